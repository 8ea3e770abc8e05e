from typing import Literal

from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool


def order_drink(
    drink: Literal["espresso", "americano", "cappuccino", "latte", "mocha"],
    size: Literal["small", "medium", "large"],
    milk: Literal["whole milk", "oat milk", "soy milk"] | None = None,
) -> str:
    """Order a coffee."""
    return f"One {size} {drink}{f' with {milk}' if milk else ''}, coming up."


def opening_hours() -> str:
    """Say when the bar is open."""
    return "We are open from seven to five."


root_agent = LlmAgent(
    name="coffee_bar",
    description="Order a coffee.",
    instruction="You take orders at a coffee bar. Answer in one short sentence.",
    tools=[FunctionTool(order_drink, require_confirmation=True), opening_hours],
)
