# In place of those in replies.yaml, for someone who has no panel, as on a call.
how_to_attach: I can't take a photo or a location here. Just tell me what it looks like, and where it is.
