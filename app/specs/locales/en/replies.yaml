# What any spec's agent may need to say. Its own replies.yaml can replace any of them.
ask:
  count: How many {name}?
  several: What are the {name}?
form:
  read_back: "{purpose}: {details}. Shall I go ahead?"
  offer: "{purpose}. Shall I go ahead?"
  labelled: "{name} {value}"
  denied: not {name}
  returned: "{purpose}: {facts}."
  finished: "{purpose}: done."
  menu: I can {purposes:or}. What would you like?
  tasks: I can help with {purposes:or}. What would you like?
  noted: I have that.
  nothing_open: There is nothing more that I can do here.
  given_up: Sorry, I can't take this any further here.
  not_yet: I can't {purpose} yet.
  not_again: That is already done, and I can't change it or do it again.
  not_now: I can't {purpose} now.
  in_doubt: Nobody knows whether the last try worked. Please say on the screen whether it did.
  needs_approval: That is ready, but not done yet. It needs your approval on the screen.
  failed: "Sorry, that failed: {cause}. Nothing happened."
  may_have_failed: "Sorry, that failed: {cause}. Nobody knows if it happened."
not_done: I haven't done that yet.
not_checked: I haven't checked that.
