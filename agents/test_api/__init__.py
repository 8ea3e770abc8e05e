"""Shows that the language model answers."""
