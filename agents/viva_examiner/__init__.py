"""An oral examiner: asks one question at a time, and marks each answer."""
