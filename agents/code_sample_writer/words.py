"""The writer's `locales/`."""

from app import kit

WORDS = kit.Words(__file__)
