# Model-made; no native speaker has checked it. English's file says what each class is for.
stage: klasse, semester, jahr, stufe
level: schule, grundschule, gymnasium, oberstufe, abitur, bachelor, master, studium, uni, universität, promotion, anfänger, fortgeschritten
grading: leicht, mittel, schwer
level_word: niveau, student, studentin
subject: informatik, physik, chemie, biologie, bio, mathe, mathematik, geschichte, erdkunde, geografie, wirtschaft, medizin, jura, psychologie, philosophie, deutsch, englisch
exam: prüfung, mündliche, prüf, prüfe, prüfen, quiz, test, teste, testen, frag, abfragen, üben
questions: frage, fragen, davon
sort: kurze, weitere, schnelle
upload: meine notizen, meinen notizen, meine datei, meiner datei, der datei, die datei, fragenkatalog, meinen karten, meine karten, meinem stapel
deck: stapel, karte, karten, karteikarten, deck, decks
tidying: umbenennen, benenne, lösch, lösche, löschen, entferne, exportiere
topic_cue: über, zu, zum, zur, thema
anything: egal, alles, irgendwas
wrapping: ab, mich, mir, aus, stell, stelle, start, starte, starten, beginnen, anfangen, los, neue, fach, möchte, will, kannst, können, lass, uns, jetzt
addressing: >-
  mir, mich, mein, meine, bitte, ich will, ich möchte, ich brauche, ich muss, lass uns, kannst du, können sie,
  können wir, kann ich, habe ich, hab ich, du hast, sie haben, diese frage, die frage, die prüfung, was bedeutet,
  was war, wie viele, warum nur, ich habe gesagt, ich meinte, nicht gesagt
not_addressing: meiner meinung nach, meine antwort ist
personal: ich, mir, mich, mein, meine, puh, oje, sorry, entschuldigung, das war
venturing: ich glaube, ich denke, ich schätze, ich würde sagen, glaube ich, denke ich, meiner meinung nach, meine antwort ist, vielleicht, wahrscheinlich, ist es, weil
order: plane, spiel, melde, schreib, frag, zeig, gib, zurück zu, zurück zur, zurück zum
command: stopp, stop, aufhören, beenden, schluss, wiederholen, wiederhole, nochmal, moment, warte, pause, frage, fragen, prüfung, müde, fällig, stapel, kannst du, können sie, können wir, kann ich
hint: hinweis, tipp
skip: überspringen, überspring, nächste, passe, andere
not_knowing: weiß nicht, weiß ich nicht, weiß es nicht, keine ahnung, vergessen
restating: ich habe gesagt, ich sagte, ich meinte
not_restating: was ich sagte, was ich meinte, wie ich sagte
asking: was, warum, wie, wer, welche, wo, wann
verdict: ja, nein, richtig, falsch
polar: ist, sind, hat, haben, kann, wird, gibt
defining: was ist, was sind, erkläre, definiere, beschreibe, nenne
