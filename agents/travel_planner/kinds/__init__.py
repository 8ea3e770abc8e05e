"""Types that are particular to travel. Their words are in `locales/*/words.yaml`."""
