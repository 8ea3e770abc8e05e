# In place of those in replies.yaml, for someone who has no panel, as on a call.
how_to_export: I can't send or print anything from here.
plan: The plan has {stays}.
