# In place of those in replies.yaml, for someone who has no panel, as on a call.
cannot: I can only write, change and read the essay.
shown: "It has {count} words, and begins: {opening}"
how_to_export: I can't send or print it from here.
