"""Reads what a resident said. Nothing here is stored, and no language model is asked."""
