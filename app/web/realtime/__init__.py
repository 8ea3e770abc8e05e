"""`/v1/realtime`, which speaks OpenAI's Realtime protocol."""
