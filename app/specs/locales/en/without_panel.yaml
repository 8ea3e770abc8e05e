# In place of those in replies.yaml, for someone who has no panel, as on a call.
form.in_doubt: Nobody knows whether the last try worked, and I can't settle that here.
form.needs_approval: That is not done. It needs an approval that I can't take here.
