"""Reads what a student says, when it is not an answer."""
