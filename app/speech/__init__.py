"""Audio in and out: formats, voice activity, recognition and synthesis."""
