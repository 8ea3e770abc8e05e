"""The grammar of orders. Its words are in `locales/*/words.yaml`."""
