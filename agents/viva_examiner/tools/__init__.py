"""What the examiner can do."""
