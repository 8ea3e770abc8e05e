"""The warehouse's tools."""
