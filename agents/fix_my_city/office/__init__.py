"""What the city keeps for itself: its services, its answers and its calls to return."""
