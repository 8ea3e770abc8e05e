"""The grammar of moves, and matching by sound. Its words are in `locales/*/words.yaml`."""
