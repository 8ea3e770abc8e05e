"""Residents report city problems, and hear what became of them."""
