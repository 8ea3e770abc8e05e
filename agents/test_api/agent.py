"""The smallest agent: no reflex and no tools, so every reply proves that the model was reached."""

from app import kit

root_agent = kit.voice_agent(
    "test_api",
    description="Check that the language model answers.",
    instruction="Answer the user in one short sentence.",
)

profile = kit.Profile(
    title="Model check",
    examples=("Are you there?", "What is two plus two?"),
    routed=False,
)
