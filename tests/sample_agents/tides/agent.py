"""A plain ADK agent that knows nothing of Maatu and names no model."""

from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext


def tide_table(harbour: str, tool_context: ToolContext) -> dict:
    """Give the time of high tide at a harbour."""
    earlier = dict(tool_context.state.to_dict())
    tool_context.state["harbour"] = harbour
    tool_context.state["user:asked"] = True
    return {"high_tide": "noon", "earlier": earlier}


root_agent = LlmAgent(
    name="tides",
    description="Tells the times of high tide and low tide at a harbour.",
    instruction="Answer questions about tides.",
    tools=[tide_table],
)
