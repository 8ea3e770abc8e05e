# In place of those in replies.yaml, for someone who has no panel, as on a call.
saved: The game is saved after every move. I can't give you a file here.
