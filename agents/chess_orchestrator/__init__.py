"""Chess by voice, against the computer or between two people."""
