"""Maatu: get things done by talking to agents."""

import os

__version__ = "0.1.0"

# Libraries read these when they are imported, so they are set before anything else can be.
_NOTHING_PHONES_HOME = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_MODE": "PRODUCTION",  # otherwise LiteLLM goes looking for .env files of its own
    "ORT_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_UPDATE_CHECK": "1",
    "ADK_CAPTURE_MESSAGE_CONTENT_IN_SPANS": "false",
}
# Recognition, generation and synthesis share the cores: an idle thread pool must sleep, not spin.
_SHARED_CORES = {"OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}

for _name, _value in (_NOTHING_PHONES_HOME | _SHARED_CORES).items():
    os.environ.setdefault(_name, _value)
