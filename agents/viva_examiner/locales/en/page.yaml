# The panel's words. The title, description and suggestions are in agent.py.
# `say` is what the buttons say for the user, so the agent must understand each.
say:
  repeat: Repeat
  hint: Hint
  skip: Skip
  give_up: I don't know
  stop: Stop
  continue: Continue
  misheard: That's not what I said
  from_file: Quiz me on my file
  right: I was right
  partly: Partly right
  wrong: I was wrong
  explain: Explain
  due: What's due?
empty: Say a level, subject and topic, or upload cards (Anki, Quizlet, a spreadsheet) or notes.
start_on: Start on {file}
question: Question {number} of {length}
coming: The next question is coming…
answered: Answered
were_you_right: Is this what you said?
links: Your revision
answer_again: Answer again
so_far: 'Average so far: {average} out of 10'
difficulty:
  easy: easy
  medium: medium
  hard: hard
marks:
  hinted: with a hint
  retaken: second try
  probed: with a follow-up
  missed: Not mentioned
  passage: From your notes
  own: Your own mark; the examiner gave {first}
  unsure: The examiner was not sure
  you_said: You said ({notes})
  feedback: Feedback
  reference: Reference answer
  models_reference: Reference answer (by the model, unverified)
  over:
    one: out of 10, over {count} answer
    other: out of 10, over {count} answers
  strengths: Strengths
  to_revise: To revise
report:
  printable: Printable report
  line: '{when} · {count} answered'
  empty: None yet. Say “quiz me on…” to take one.
  skipped: 'Skipped: {question}'
  all: All past vivas
  delete: Delete
  print: Print
  title: Viva report, {when}
  warning: Delete this viva, with its answers and marks?
upload:
  label: Question bank or notes
  button: Upload a file
  reading: Reading {file}…
  too_large: The file is larger than {size} MiB. Split it.
  questions: 'Questions: {count}.'
  passages: 'Passages to ask about: {count}.'
  left_out: 'Left out: {count}.'
decks:
  empty: No decks yet. Upload an Anki or Quizlet export, a spreadsheet of questions, or your notes.
  how: Say “quiz me on” and a deck's name, or “what's due?”
  keep: Keep as a deck
  cancel: Cancel
  cards:
    one: '{count} card'
    other: '{count} cards'
  passages:
    one: '{count} passage'
    other: '{count} passages'
  new: '{count} new'
  due: '{count} due'
  name: The deck's name
  rename: Rename
  csv: Export as CSV
  anki: Export for Anki
  warning: Delete “{name}”, with its cards and their dates?
cards:
  search: Search the cards
  add: Add a card
  more: Show more
  due: due {day}
  prose: A passage
  question: Question
  answer: Answer
  topic: Topic
  hint: Hint
  passage: Passage from your notes
  save: Save
  warning: Delete this card?
progress:
  weakest: Your weakest topic is {name}. Say “quiz me on my weakest topic”.
  marks: Marks by topic
  due: Cards falling due
  today: Today
  none_due: Nothing falls due in the next two weeks.
