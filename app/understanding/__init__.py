"""Reads a turn once, into typed calls: signatures, the readers and the policy."""
