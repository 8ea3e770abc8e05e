"""The child process that serves the embedded model on loopback.

It reads one line of options from standard input, prints its address, and lives until standard
input closes. That happens however the parent ends, even by `kill -9`.
"""

import json
import os
import sys
from typing import Any

import xllamacpp

# A cancelled request stops at the end of a batch: small batches free the model quickly.
_BATCH_TOKENS = 32
# Prompts of other agents and conversations are parked here, so that switching rereads nothing.
_PARKED_PROMPTS_MIB = 256
# When old turns leave the window, runs of this many tokens are shifted instead of reread.
_SHORTEST_REUSED_RUN = 16
# Hearing and speaking come first when the cores are contested.
_NICENESS = 5


def _parameters(options: dict[str, Any]) -> Any:
    params = xllamacpp.CommonParams()
    params.model.path = options["path"]
    params.hostnames = ["127.0.0.1"]
    params.api_keys = [options["key"]]
    params.ui = False
    params.enable_reasoning = 0
    params.endpoint_slots = False
    params.verbosity = 1
    params.n_ctx = options["context"]
    params.n_parallel = 1
    params.n_batch = params.n_ubatch = _BATCH_TOKENS
    params.cache_ram_mib = _PARKED_PROMPTS_MIB
    params.n_cache_reuse = _SHORTEST_REUSED_RUN
    # The weights are repacked for the CPU; mapping the file too would hold them twice.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = options["threads"]
    return params


def main() -> None:
    options = json.loads(sys.stdin.readline())
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    # llama.cpp logs to standard output too; the parent must find only the address there.
    to_parent = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    server = xllamacpp.Server(_parameters(options))
    print(server.listening_address, file=to_parent, flush=True)
    sys.stdin.read()
    os._exit(0)  # a clean shutdown would wait for the running request


if __name__ == "__main__":
    main()
