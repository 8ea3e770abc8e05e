# In place of those in replies.yaml, for someone who has no panel, as on a call.
cannot.save: The game is saved after every move, in this conversation. I can't give you a file here.
