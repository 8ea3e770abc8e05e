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
empty: Say a level, subject and topic, or upload a question bank (CSV) or notes.
start_on: Start on {file}
question: Question {number} of {length}
coming: The next question is coming…
answered: Answered
answer_again: Answer again
so_far: 'Average so far: {average} out of 10'
difficulty:
  easy: easy
  medium: medium
  hard: hard
marks:
  hinted: with a hint
  retaken: second try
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
