"""A plain ADK agent with examples, and arguments of several types."""

from datetime import date, time
from enum import Enum

from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool, ToolContext


class Doctor(Enum):
    RAO = "Rao"
    SMITH = "Smith"


def book(name: str, day: date, at: time, doctor: Doctor, tool_context: ToolContext) -> str:
    """Book an appointment."""
    return f"Booked {name} with {doctor.value} on {day:%A} at {at:%H:%M}."


def remind(task: str, minutes: int) -> dict:
    """Set a reminder."""
    return {"task": task, "minutes": minutes}


def send_notes(origin: str, destination: str) -> str:
    """Send a patient's notes."""
    return f"From {origin} to {destination}."


root_agent = LlmAgent(
    name="clinic", tools=[FunctionTool(book, require_confirmation=True), remind, send_notes]
)
