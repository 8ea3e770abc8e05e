"""Plain LLM mode: the language model with a history, and no tools."""

from google.adk.apps import App

from app.conversation.discovery import Agent
from app.kit.agents import voice_agent
from app.kit.profile import Profile

PLAIN = "llm"

SPOKEN_STYLE = (
    "You are Maatu, a helpful voice assistant. Your words are spoken aloud, so answer in two or "
    "three short, plain sentences, with no lists."
)
_INSTRUCTION = f"{SPOKEN_STYLE} You can only talk; you cannot take actions."
_PROFILE = Profile(
    title="Plain LLM",
    examples=("Why is the sky blue?", "Give me a name for a bakery", "How do bees make honey?"),
    routed=False,
)


def plain_model() -> Agent:
    description = "Ask the language model anything. It has no tools, and it can be wrong."
    agent = voice_agent(PLAIN, description=description, instruction=_INSTRUCTION)
    return Agent(PLAIN, App(name=PLAIN, root_agent=agent), _PROFILE)
