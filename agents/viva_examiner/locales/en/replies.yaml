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

question: "Question {number}: {text}"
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
why: Your last answer got {score} out of 10. {feedback} If I misheard you, say so.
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
