# Model-made.

# The syllabus
stage: class, grade, grader, year, standard, semester, form
level: >-
  school, high school, middle school, primary school, secondary school, elementary school, grad school,
  graduate school, medical school, med school, law school, undergrad, undergraduate, under graduate,
  postgrad, postgraduate, post graduate, graduate, college, university, uni, bachelor, bachelors, masters,
  phd, ph d, doctoral, btech, b tech, mtech, m tech, bsc, b sc, msc, m sc, mba, mbbs, diploma, gcse, igcse,
  a level, a levels, cbse, medical student, nursing student, law student, final year, freshman, ug, pg,
  beginner, beginners, intermediate, advanced, expert, introductory
grading: basic, easy, medium, hard
level_word: level, student, degree
subject: >-
  computer science, cs, engineering, civil engineering, mechanical engineering, electrical engineering,
  chemical engineering, software engineering, political science, environmental science, social science,
  social studies, environmental studies, science, physics, chemistry, biology, math, maths, mathematics,
  history, geography, economics, english, english literature, literature, medicine, law, psychology,
  philosophy, sociology, electronics, accounting, commerce, business studies, nursing
exam: viva, viva voce, exam, examination, oral, quiz, test, examine, grill, drill, revise, practise, practice
questions: question, questions, qs, of them, of those, of these, ones
sort: >-
  more, short, quick, easy, hard, tough, exam, viva, practice, quickfire, simple, tricky, difficult,
  random
upload: >-
  my notes, the notes, these notes, my uploaded notes, my revision notes, my lecture notes, the question bank,
  my question bank, the bank, my bank, this bank, my upload, the upload, the pdf, my pdf, this pdf, that pdf,
  the csv, my csv, my file, the file, this file, that file, the uploaded file, my questions, my document,
  the document, what i uploaded, what i just uploaded, what i sent, i uploaded, i just uploaded,
  my deck, the deck, my cards, the cards, my flashcards, my flash cards, the flashcards, my anki deck, my anki cards
# A request about a deck itself has one of these.
deck: deck, decks, card, cards, flashcard, flashcards, notes, uploaded, material, sets
tidying: rename, call the, call my, called, delete, remove, erase, export, download
# A topic follows one of the first, or comes before one of the second.
topic_cue: >-
  on, about, specifically, especially, regarding, covering, topic, knowledge of, topic to, subject
  to, bad at, rubbish at, terrible at, hopeless at, useless at, good at, weak at, weak in, struggle
  with, struggling with, trouble with, help with, practice with, keep failing, lets do, can we do,
  could we do, lets try, go with, go over, go through, brush up on, switch to, change to, swap to
topic_end: viva please, quiz please, revision please, practice please, questions please
anything: any, anything, everything, all, all of it, general, whatever
# Dropped from either end of a phrase, until the name of a topic is left.
wrapping: >-
  help, take, give, start, begin, restart, over, new, another, prepare, preparing, revising, study,
  studying, ask, few, mock, subject, knowledge, understanding, now, next week, doing, only, make,
  ready, get, using, use, based, go, going, got, coming up, up, quick, short, more, try, fire,
  throw, run, through, total, in all, instead, fine, enough, something else, different, else, stuff,
  today, bit, love, keep it, soon, revision, hit me, got time, have time, need, tonight, morning,
  forget, session, deck, cards, flashcards

# What tells a request from an answer
addressing: >-
  me, my, myself, please, i want, i need, i would like, id like, id rather, i wanna, lets, can you,
  could you, would you, will you, can we, could we, shall we, can i, could i, may i, shall i, did i,
  am i, do i, have i, are we, did you, you said, you heard, you misheard, you mean, im tired, im
  done, im stuck, i am tired, i have to, ive got to, i gotta, i havent, i never, we havent, we
  never, we didnt, i didnt, this question, that question, this one, that one, next one, last one,
  the viva, the quiz, the exam, what does, what is, whats, what was, what do, how many, how much,
  how long, how does, how come, why did, why was, why only, that mark, thats not, i said, i meant,
  should i, should my, do you, does it have to, does it need to, does it matter, is this, thatll do,
  that will do, for today, for now, was the question, is the question
not_addressing: >-
  let me see, my answer is, my guess is, my guess, in my opinion, in my view, my understanding is, lets say,
  lets assume, lets suppose, lets see, i want to say, i would like to say, id like to say, can i say,
  i know this one, seems to me, as i said, like i said, i need to say, the last one in, the next one in
# A remark has one of the first, unless one of the second offers it as an answer.
personal: >-
  i, im, ive, ill, id, me, my, youre, are you, thats, that was, this is, this was, we did, we had,
  did this, sorry, lol, haha, ugh, argh, wow, oops, omg, damn, gotta, huh
venturing: >-
  i think, i guess, i believe, i suppose, i reckon, i assume, i would say, id say, i want to say, ill say,
  ill go with, im going with, im going to say, im guessing, im thinking, i remember, i know this one, pretty sure, my guess,
  my answer is, the answer is, in my opinion, in my view, maybe, perhaps, probably, possibly, is it, was it,
  could it be, would it be, might be, must be, something like, something about, to do with, but it, because
order: >-
  plan, play, report, write, book, quiz, back to, go back, switch to, new viva, start a, start over, show,
  turn up, redo, rename, ask, give, read, say, tell, explain, leave this, cut it, make it, extend it
command: >-
  stop, quit, end, finish, cancel, repeat, again, pardon, wait, moment, pause, break, sec, hold on,
  hang on, misheard, score, questions, question, viva, quiz, tired, enough, bye, can you, could you,
  would you, can we, could we, can i, could i, may i, shall we, thatll do, that will do, for today,
  for now, due, deck, decks, flashcards, mark it
hint: >-
  hint, hints, clue, clues, nudge, tip, start with, begin with, first letter, pointer for me
skip: skip, pass, next, move on, another, different
new_topic: switch to, change to, swap to, quiz me, test me, questions on, questions about
not_knowing: >-
  dont know, do not know, dunno, idk, no idea, no clue, not sure, cant remember, dont remember, cant
  recall, forgot, forget, give up, dont know the answer, got no idea, to be honest, honestly, blank,
  blanking, not a clue, not studied, never learned, never learnt, stumped, surrender
restating: i said, i meant, what i said was, what i meant was, my answer was, i actually said, i meant to say
not_restating: what i said, what i meant, as i said, like i said
asking: what, whats, why, how, who, whos, which, where, wheres, when
verdict: yes, yeah, yep, no, nope, true, false
polar: is, are, do, does, did, was, were, will, can
polite: can you
# What a question is about follows one of these.
defining: >-
  what is, what are, what was, what were, what is meant by, what are meant by, define, explain, describe,
  name, state, list
# What follows one of these is talk, and no more of the topic.
topic_break: and im, and i am, and i have, and ive, and i need, and i want, but i, but im, because, so i, so can

# Marking leaves out what comes before one of the first, and the second where an answer opens so.
self_correcting: no sorry, sorry no, no wait, wait no, no i mean, sorry i mean, sorry i meant, scratch that
hedge: >-
  um, uh, er, erm, hmm, well, ok, okay, oh right, so, basically, i think, i guess, i believe, i reckon, id say,
  i would say, ill say, ill go with, im guessing, im pretty sure, pretty sure, my answer is, the answer is,
  my guess is, is it, was it, could it be, would it be, maybe, perhaps, probably, not sure but, im not sure but,
  oh, i know this one
