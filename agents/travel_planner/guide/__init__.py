"""Wikivoyage: fetching its pages, reading them, and choosing among their listings."""
