# Model-made.
draft_word: entwurf, fassung, version
number_word: nummer
original: das original
speaker: ich, moment, warte
listener: du, dein, deine, ihnen
about_this: es, aufsatz, aufsätze
telling: ist, sind, war, hat
an_essay: aufsatz, essay, zurück
another_essay: einen über, neuen aufsatz
