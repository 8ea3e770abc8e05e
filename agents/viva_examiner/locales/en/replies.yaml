help: I hold practice vivas, and mark each answer out of 10. Name a level, subject and topic, or upload your notes or a question bank.
greeting: Hello.
what_to_say: You can answer, or say repeat, hint, skip, I don't know, or stop. {next}
back: Back to your viva. {next}
vocabulary: Viva, quiz me, undergraduate.

ask:
  level: "What level are you at: school, undergraduate or postgraduate?"
  subject: Which subject?
  topic: Which topic? You can also say any.
  start: Say start for questions from your file, or name a topic.
  length: How many questions?
any_level: general
any_topic: general knowledge
name_a_topic: Name a topic to start a viva.
not_running: No viva is running. Name a topic to start one.
no_upload: Upload your notes or question bank in the panel first, or name a topic.
bad_length: A viva has 1 to {most} questions. How many, and on what?
length_between: This viva can have {fewest} to {most} questions, or say stop.
length_set:
  one: "{count} question in all. {next}"
  other: "{count} questions in all. {next}"
begin:
  one: "Let's begin: {count} question on {title}."
  other: "Let's begin: {count} questions on {title}."
begin_file: Let's begin, with questions from your file.
begin_deck: Let's begin, with questions from your deck {name}.

question: "Question {number}: {text}"
gap: blank
no_question: I couldn't get a usable question from the language model. Say continue to try again, or stop.
say_continue: Say continue for the next question.
kept_hidden: The answer stays hidden until I have marked yours. Ask for a hint, or say I don't know.
cannot_explain: I can't explain or reword a question, but you can ask for a hint or skip it.
remark: All right. Nothing is marked until you answer.
how_marked: Answer in your own words, as briefly as you like. I mark the meaning, not the spelling, and no marks are taken off.
cannot_set_difficulty: I can't set that. Questions get harder after a strong answer, and easier after a weak one.
hint:
  own: "Here is a hint: {hint}"
  term: Think about how “{term}” comes into it.
  letters: The key word has {count} letters, and begins with {first}.
  too_short: The answer is so short that any hint would give it away.
skipped: Skipped, with no mark.
not_known: I don't know

marked: "{score} out of 10: {feedback}"
unmarked: That didn't sound like an answer, so it isn't marked. If it was one, say mark it. {next}
probe:
  figure: That is part of it. Can you put a figure on it?
  reason: Right so far. And why is that?
  more: That is part of it, with {found}. What else can you add?
  vague: You are on the right lines. Can you be more precise?
verdict:
  unsure: I'm not sure how to mark that. {next}
  ask: I was looking for “{words}”. Were you right?
  taken: That is now {score} out of 10, and the report says that it is your own mark.
  agreed: We agree, so it stays at {score} out of 10.
  no_answer: You gave no answer to that one, so its mark stands.
why:
  mark: Your last answer got {score} out of 10. {feedback}
  own: Your last answer has {score} out of 10 by your own judgement, where I gave {first}.
  missed: It didn't mention {terms}.
  redress: If I misheard you, or you were right, say so.
  not_yet: There is no mark yet, because something is still missing.
lesson:
  reference: "The question was: {question} The answer is “{words}”."
  models: "The question was: {question} The model's answer, which nobody has checked, is “{words}”."
  passage: "Your notes say: “{words}”."
taken_back: Sorry, I've taken that mark back. {next}
marked_instead: Sorry, I'll mark that instead. {mark}
no_mark: There is no mark to take back. {next}
no_more_retakes: That one has been answered three times, so its mark stands.
earlier_mark_stands: Then the earlier mark stands.
feedback:
  expected: I was looking for “{words}”.
  unanswered: No answer was given; {expected}
  orders_a_mark: Only the answer is marked, not what you ask me to award; {expected}
  repeats: That restates the question without answering it; {expected}
  off_topic: That seems not to be about the question; {expected}
  contradicts: That conflicts with the expected answer; {expected}
  other_name: That is not the one; {expected}
  other_figure: The figure is not right; {expected}
  other_formula: That formula works out differently; {expected}
  other_term: You said {found}, which is something else; {expected}
  reversed: That is the wrong way round; {expected}
  guesses: That is a list of guesses, so choose one next time; {expected}
  unsure: I could not tell whether that is right; {expected}
  exact: That is exactly the expected answer.
  right: "Right: {expected}"
  no_reason: Right, but give the reason; {expected}
  good: Good, you covered {found}.
  good_but: Good, you covered {found}, and could also mention {missed}.
  partly: Partly right, with {found}; {expected}
  on_the_right_lines: You are on the right lines; {expected}
  mentions: You mention {found}, but miss the point; {expected}
  misses: That misses the point; {expected}
  unaided: "{feedback} (marked by comparison alone, as the language model gave no usable mark)."

nothing_marked: Nothing has been marked yet.
standing:
  one: Your average is {average} out of 10, over {count} answer.
  other: Your average is {average} out of 10, over {count} answers.
to_go:
  one: "{standing} You have {count} question to go."
  other: "{standing} You have {count} questions to go."
summary:
  ended: That ends the viva
  over: That viva is over
  ran_out: I have no new questions left
  empty: "{opening}, with nothing marked."
  marked:
    one: "{opening}: your average is {average} out of 10, over {count} answer. {praise}; {advice}."
    other: "{opening}: your average is {average} out of 10, over {count} answers. {praise}; {advice}."
  strong: You were strongest on {topics}
  none_strong: No answer was strong yet
  revise: revise {topics}
  none_weak: there is nothing to revise
in_the_panel: "{summary} The report is in the panel."
latest: In your latest viva, on {title}, you averaged {average} out of 10. The panel links to them all.
no_vivas: You have no marked vivas yet.

due:
  title: what is due
  cards:
    one: "{count} card is due, from {names}."
    other: "{count} cards are due, from {names}."
  offer: "{due} Shall we start?"
  none: Nothing is due. Each card that you answer gets a date to come back.
  later:
    one: Nothing is due today. The next card falls due on {day}.
    other: Nothing is due today. The next {count} cards fall due on {day}.
wrong:
  title: what you got wrong
  none: There is nothing to redo, since no card's latest mark is under 7.
progress:
  none: You have no marks yet, so I can't tell which topic is weakest.
  weakest: Your weakest topic is {name}, at {average} out of 10.
  strongest: Your strongest is {name}, at {average}.
  page: "{standing} The progress page, linked in the panel, has the charts."
decks:
  examiners: The examiner's questions
  entry:
    one: "{name} with {count} card"
    other: "{name} with {count} cards"
  none: You have no decks yet. Upload your cards or notes in the panel.
  all:
    one: "You have one deck: {names}."
    other: "You have {count} decks: {names}."
  newest: You have {count} decks. The newest are {names}.
  unknown: You have no deck called {name}.
  taken: You already have a deck called {name}.
  bad_name: A deck's name has 1 to {most} characters.
  renamed: "{old} is now called {name}."
  delete: Delete the deck {name}, with its cards and their dates? That can't be undone.
  deleted: I've deleted {name}.
deck_page: You can edit and export your decks on the decks page, which is linked in the panel.
rename_deck.deck: Which deck shall I rename?
rename_deck.title: What shall I call it?
delete_deck.deck: Which deck shall I delete?

# How a guess is offered
set_up.read_back: "Set up a viva."
list_vivas.read_back: "Tell you about your past vivas."
set_length.read_back: "Make it {length} questions."
leave_open.read_back: "Leave the choice to me."
ask_next.read_back: "Ask the question."
give_hint.read_back: "Give a hint."
give_up.read_back: "Give up on this question, for a mark of 0."
skip_question.read_back: "Skip the question."
answer_again.read_back: "Take back the last mark."
end_viva.read_back: "Stop the viva."
tell_scores.read_back: "Say how you are doing."
explain_mark.read_back: "Explain the last mark."
wait_a_moment.read_back: "Wait a moment."
teach.read_back: "Explain the last answer."
mark_it_anyway.read_back: "Mark what you said."
was_right.read_back: "Count your last answer as right."
was_partly_right.read_back: "Count your last answer as partly right."
was_wrong.read_back: "Count your last answer as wrong."
tell_due.read_back: "Say what is due."
revise_due.read_back: "Go through the cards that are due."
redo_wrong.read_back: "Ask again the ones you got wrong."
revise_weakest.read_back: "Ask about your weakest topic."
tell_progress.read_back: "Say how your topics stand."
list_decks.read_back: "List your decks."
rename_deck.read_back: "Rename {deck} to {title}."
start_over.read_back: "Start the viva again."
