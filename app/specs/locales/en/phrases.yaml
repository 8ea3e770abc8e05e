# What stands in for the examples that a spec lacks. Model-made.
requests:
  - "{}"
  - I'd like to {}
  - can you {}?
  - please {}
# A name follows one of these.
introductions: [name is, names, name of, the name, call me, under the name of, under the name]
# After these, only a capitalised word is taken for one.
weak_introductions: [im, i am, this is, its, it is, under, for]
# Those whose name is a person's, besides the kit's own.
people: [caller, owner, passenger, contact, member, client, booking, user]
names: [Sam, Priya Rao]
# Between an argument's name and its value.
copulas: [is, are, was]
# A tool whose name or description begins so is taken to change nothing.
reading_verbs: [check, find, get, look, lookup, search, list, read, show, quote, fetch]
# The last word of an argument that holds a day and a time together.
moments: [datetime, slot, when]
# What a model may say only when a tool has found it.
findings:
  - The ferry is fully booked.
  - Sorry, we are sold out.
  - There are no tables left that evening.
  - That slot is available.
  - We have seats free on Friday.
  - The doctor is free at ten.
  - Unfortunately that time is taken.
  - It is in stock.
  - We are out of that.
  - There is no availability tomorrow.
  - I found your record.
  - The next opening is on Monday morning.
  - We have two copies on the shelf.
  - Your balance is 40 dollars.
