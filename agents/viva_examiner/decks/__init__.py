"""A person's cards, which outlast a conversation, and when each is due."""
