"""Complaints to and from spreadsheets."""
