"""The warehouse and its rules. Nothing here knows of speech, ADK or HTTP."""
