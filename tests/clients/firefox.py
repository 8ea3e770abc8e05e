"""Firefox over WebDriver BiDi. Playwright drives only a build of its own."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from websockets.sync.client import connect

FIREFOX = shutil.which("firefox") or shutil.which("firefox-esr")
IS_INSTALLED = FIREFOX and shutil.which("pulseaudio") and shutil.which("paplay")
TAB, ENTER = "\ue004", "\ue007"
_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "nimbus.rollouts.enabled": False,
    "network.proxy.type": 0,
    "network.dns.forceResolve": "127.0.0.1",  # so that nothing leaves this machine
    "media.navigator.permission.disabled": True,
    "network.cookie.cookieBehavior": 1,  # none from third parties
}


class Tab:
    def __init__(self, socket):
        self._socket = socket
        self._ask("session.new", capabilities={})
        self._context = self._ask("browsingContext.create", type="tab")["context"]

    def visit(self, url):
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self._context}
        answer = self._ask(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"].get("value")

    def until(self, expression):
        deadline = time.monotonic() + 40
        while not self.evaluate(f"Boolean({expression})"):
            assert time.monotonic() < deadline, (expression, self.evaluate("JSON.stringify(told)"))
            time.sleep(0.05)

    def press(self, keys):
        actions = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": actions}
        self._ask("input.performActions", context=self._context, actions=[keyboard])

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=60))
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def sound_card(folder):
    """Firefox's audio stands still without one. Its microphone hears what `mouth` plays."""
    modules = [
        f"native-protocol-unix auth-anonymous=1 socket={folder}/card",
        "null-sink sink_name=speakers",
        "null-sink sink_name=mouth",
        "remap-source master=mouth.monitor source_name=microphone",
    ]
    script = [f"load-module module-{one}" for one in modules]
    script += ["set-default-sink speakers", "set-default-source microphone"]
    (folder / "card.pa").write_text("\n".join(script))
    own = {
        "PULSE_SERVER": f"unix:{folder}/card",
        "HOME": str(folder),
        "XDG_RUNTIME_DIR": str(folder),
    }
    command = ["pulseaudio", "-nF", folder / "card.pa", "--exit-idle-time=-1", "--daemonize=no"]
    with subprocess.Popen(command, env=os.environ | own) as process:
        try:
            while not (folder / "card").is_socket():
                assert process.poll() is None
                time.sleep(0.05)
            yield os.environ | own
        finally:
            process.terminate()


@contextmanager
def firefox(profile, environment):
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [FIREFOX, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "BiDi listening" in line)
            with connect(f"{address}/session") as socket:
                yield Tab(socket)
        finally:
            process.terminate()
