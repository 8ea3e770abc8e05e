"""Messages to residents, to staff and to the city's other systems."""
