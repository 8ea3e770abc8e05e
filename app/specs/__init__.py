"""Agents as data: `agent.json` read, checked, tested offline, run, and turned into a project."""
