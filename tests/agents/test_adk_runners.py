"""Every built-in agent under ADK's own runner, and the manual's tutorial."""

import re
import sys
from pathlib import Path

import pytest
from google.adk.runners import InMemoryRunner

from app.testing import trial

ROOT = Path(__file__).parents[2]
BUILT_IN = sorted(file.parent.name for file in ROOT.glob("agents/*/agent.py"))


@pytest.mark.parametrize("name", BUILT_IN)
async def test_run_debug(runtime, name):
    agent = runtime.team.find(name).app.root_agent
    events = await InMemoryRunner(agent).run_debug("Hello", quiet=True)
    assert not [event for event in events if event.error_code]
    assert any(part.text for event in events if event.content for part in event.content.parts)


async def test_the_tutorial_makes_a_talking_agent_in_at_most_40_lines(tmp_path, monkeypatch):
    manual = (ROOT / "docs" / "writing-an-agent.md").read_text()
    agent, test = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[:2]
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)[0]
    assert len(agent.splitlines()) + len(examples.splitlines()) <= 40
    folder = tmp_path / "mine" / "coffee_bar"
    (folder / "locales" / "en").mkdir(parents=True)
    for name, text in (("agent.py", agent), ("locales/en/examples.yaml", examples)):
        assert text == (ROOT / "examples" / "coffee_bar" / name).read_text()
        (folder / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(folder.parent)  # other tests load an agent of the same name
    for name in ("coffee_bar", "coffee_bar.agent"):
        monkeypatch.delitem(sys.modules, name, raising=False)
    module = {}
    exec(test, module)
    await module["test_an_order"]()
    del sys.modules["coffee_bar"], sys.modules["coffee_bar.agent"]


async def test_the_helper_fails_on_what_did_not_happen():
    async with trial(ROOT / "tests" / "sample_agents" / "counter") as (user, _model):
        await user.says("2")
        for wrong in ({"reply": "3"}, {"tools": []}, {"state": {"total": 3}}, {"model_calls": 1}):
            with pytest.raises(AssertionError, match="expected"):
                user.expect(**wrong)
