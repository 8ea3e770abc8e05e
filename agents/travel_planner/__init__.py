"""Helps to choose a country, collects things to see, and lays them out by day."""
