"""Writes a short essay, has it criticised, and rewrites it."""
