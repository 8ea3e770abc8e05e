"""Gives an answer its score and feedback."""
