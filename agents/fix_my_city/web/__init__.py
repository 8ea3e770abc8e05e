"""The routes for residents, for staff and for the city's other systems."""
