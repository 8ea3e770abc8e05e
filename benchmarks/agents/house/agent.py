"""A plain ADK agent, which knows nothing of Maatu."""

from typing import Literal

from google.adk.agents import LlmAgent


def set_light(room: Literal["kitchen", "bedroom", "hall"], state: Literal["on", "off"]) -> str:
    """Switch a room's light."""
    return f"The {room} light is {state}."


def set_timer(minutes: int) -> str:
    """Start a timer."""
    return f"The timer will ring in {minutes} minutes."


def get_temperature() -> str:
    """Say how warm it is."""
    return "It is twenty degrees."


def check_door() -> str:
    """Say whether the front door is locked."""
    return "The front door is locked."


root_agent = LlmAgent(name="house", tools=[set_light, set_timer, get_temperature, check_door])
