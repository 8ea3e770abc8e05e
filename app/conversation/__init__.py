"""The agent catalogue, and the one function that runs a turn."""
