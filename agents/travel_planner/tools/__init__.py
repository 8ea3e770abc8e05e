"""What the two sub-agents can do."""
