"""Reads what a traveller says, without a model."""
