"""The model adapter: one way to ask any endpoint, or the embedded model."""
