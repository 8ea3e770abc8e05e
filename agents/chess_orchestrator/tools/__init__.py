"""The tools of a game of chess."""
