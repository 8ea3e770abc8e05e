"""The desk's tools."""
