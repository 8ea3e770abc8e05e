"""Writes a code sample for an API, grounded in its protos and checked against them."""
