# Classes of words for the refiner's types, beside the shared ones. Model-made.
draft_word: draft, version, attempt
number_word: number
original: the original
speaker: i, im, ive, id, ill, it, its, thats, this is, lets, sorry, hang on, hold on, wait, one second, one sec, just testing
listener: let me, give me, you, youre, your, yours
about_this: it, this, that, essay, essays, anybody, anyone, can i, do i, should i
telling: is, are, was, were, has, have, isnt, wont, needs, said, wants
an_essay: essay, one, piece, go back, return, open
another_essay: one about, one on, new essay, another essay, next essay
