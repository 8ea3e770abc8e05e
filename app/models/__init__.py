"""Model files, and the embedded language model."""
