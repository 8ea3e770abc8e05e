"""The desk's tools. Whoever calls one, reflex or model, it acts only on what the resident said."""
