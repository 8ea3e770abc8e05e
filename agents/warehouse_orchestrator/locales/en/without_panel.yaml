# In place of those in replies.yaml, for someone who has no panel, as on a call.
cannot.layout: I can't add, remove or rename things by voice.
picks.how: I can't take a file here. Tell me each item and where it goes.
