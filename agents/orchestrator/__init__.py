"""The front door: sends each turn to the specialist that fits, and chats when none does."""
