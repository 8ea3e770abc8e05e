# Classes of words for the refiner's types, beside the shared ones. Model-made.
draft_word: draft, version, attempt
number_word: number
original: the original
speaker: i, im, ive, id, ill, it, its, thats, this is, lets, let me, sorry, hang on, wait, one second, give me, just testing
listener: you, youre, your, yours
about_this: it, this, that, essay, essays, anybody, anyone, can i, do i, should i
telling: is, are, was, were, has, have, isnt, wont, needs, said, wants
an_essay: essay, one, piece, go back, return, open
