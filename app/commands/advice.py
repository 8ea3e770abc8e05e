"""Which set of models suits a machine."""

from app.settings import Settings

# The strong set is two to three times the work of the light one, which needs two cores.
_STRONG_CORES, _STRONG_GB = 6, 8


def advice_on_models(settings: Settings, memory_bytes: int) -> str:
    """Empty where the choice is right, or the operator has named the models."""
    if {"whisper_model", "llm_model"} & settings.model_fields_set:
        return ""
    machine = f"{settings.threads} cores and {memory_bytes / 1e9:.0f} GB"
    has_room = settings.threads >= _STRONG_CORES and memory_bytes >= _STRONG_GB * 1e9
    if settings.model_set == "light" and has_room:
        return f"{machine} can run better ones. Set MAATU_MODEL_SET=strong, then run: maatu models"
    if settings.model_set == "strong" and not has_room:
        needs = f"{_STRONG_CORES} cores and {_STRONG_GB} GB"
        return f"the strong set wants {needs}, and will be slow on {machine}."
    return ""
