"""A simulated warehouse whose drone, rover and arm take spoken orders."""
