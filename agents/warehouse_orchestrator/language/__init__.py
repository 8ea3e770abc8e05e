"""Reads orders and questions as people say them, and as Whisper writes them."""
