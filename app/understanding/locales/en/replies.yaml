# What any agent may need to say. An agent's own replies.yaml can replace any of them.
ask:
  value: What is the {name}?
  name: What name shall I put?
  choice: "Which {name}: {options:or}?"
  among_many: Which {name}? For example, {options:or}.
  flag: "{name}: yes or no?"
  number: What number for {name}?
  duration: For how long?
  day: Which day?
  time: What time?
  moment: Which day, and what time?
  town: Which town or city?
  country: Which country?
  street: Which street or area?
  contact: What is your {name}?
  about: "For the {item}: {question}"
doubt:
  which: That could be {options:or}.
  not_offered: I didn't find “{words}”.
  not_whole: That needs to be a whole number.
  too_small: The least is {least}.
  too_large: The most is {most}.
  day_to_come: That day hasn't come yet.
  day_gone: That day has already passed.
  no_such_day: That date isn't in the calendar.
  either_day: That could be {first} or {second}.
  vague_day: A rough number will do.
  needs_a_time: I need a time as well.
read_back: "{purpose}: {items}."
several:
  one: "{item}"
  other: "{count} times {item}"
shall_i: Shall I go ahead?
did_you_mean: I'm not sure I understood.
held: All right, I haven't. Tell me what to change, or say cancel.
dropped: All right, I won't.
will_not: All right, I won't.
cannot_change: That is already done, and I can't change it, only do it again.
already_so: That is how it is already.
stands: That is already done, and I can't undo it.
nothing_to_undo: There is nothing to take back.
ignored: I didn't understand “{words}”, so I am leaving that out.
too_many: That is too many at once. I can take up to {count}.
needed: I can't go on without that.
not_done_yet: It isn't done yet.
not_understood: Sorry, I didn't understand that.
not_done: I haven't done that.
nothing_more: I haven't done anything more than I told you.
yes_or_no: Yes or no
failed: Sorry, that didn't work.
returned: "Done: {facts}."
finished: Done.
take_your_time: Take your time.
go_on: Go on.
all_right: All right.
goodbye: All right. Thank you.
thanks: You're welcome.
greeting: Hello. What can I do for you?
help: You can say things like {examples:or}.
quoted: “{words}”
languages: I speak only {languages}.
verbatim: "{words}"
pace:
  faster: I'll talk faster.
  slower: I'll talk more slowly.
  usual: I'll talk at my usual speed.
  fastest: That is as fast as I talk.
  slowest: That is as slowly as I talk.
  unheard: There is no sound here, so that is for when I next speak aloud.
apology:
  too_slow: Sorry, that is taking too long. Please try again.
  no_model: Sorry, I couldn't get an answer from the language model. Please try again.
  fault: Sorry, something went wrong on my side. Please try again.
