# Model-made.
title: Mündliche Prüfung
description: Üben Sie für eine mündliche Prüfung, mit Punkten für jede Antwort.
examples:
  - Frag mich über Photosynthese ab
  - Prüf mich in Informatik
  - Zeig meine früheren Prüfungen
pages:
  /vivas: Frühere Prüfungen
  /decks: Stapel
  /progress: Fortschritt
say:
  repeat: Wiederholen
  hint: Hinweis
  skip: Überspringen
  give_up: Weiß ich nicht
  stop: Stopp
  continue: Weiter
  misheard: Das habe ich nicht gesagt
  from_file: Frag mich aus meiner Datei ab
  right: Ich hatte recht
  partly: Halb richtig
  wrong: Ich lag falsch
  explain: Erklär das
  due: Was ist fällig?
empty: Nennen Sie Niveau, Fach und Thema, oder laden Sie Karten (Anki, Quizlet, Tabelle) oder Notizen hoch.
start_on: Mit {file} beginnen
question: Frage {number} von {length}
coming: Die nächste Frage kommt gleich…
answered: Beantwortet
were_you_right: Haben Sie das gemeint?
links: Ihre Wiederholung
answer_again: Noch einmal antworten
so_far: 'Schnitt bisher: {average} von 10'
difficulty:
  easy: leicht
  medium: mittel
  hard: schwer
marks:
  hinted: mit Hinweis
  retaken: zweiter Versuch
  probed: mit Nachfrage
  missed: Nicht erwähnt
  passage: Aus Ihren Notizen
  own: Eigene Bewertung; der Prüfer gab {first}
  unsure: Der Prüfer war unsicher
  you_said: Sie sagten ({notes})
  feedback: Rückmeldung
  reference: Musterantwort
  models_reference: Musterantwort (vom Modell, ungeprüft)
  over:
    one: von 10, bei {count} Antwort
    other: von 10, bei {count} Antworten
  strengths: Stärken
  to_revise: Zu wiederholen
report:
  printable: Bericht zum Drucken
  line: '{when} · {count} beantwortet'
  empty: Noch keine. Sagen Sie „Frag mich über … ab“.
  skipped: 'Übersprungen: {question}'
  all: Alle früheren Prüfungen
  delete: Löschen
  print: Drucken
  title: Prüfungsbericht, {when}
  warning: Diese Prüfung mit Antworten und Punkten löschen?
upload:
  label: Fragenkatalog oder Notizen
  button: Datei hochladen
  reading: '{file} wird gelesen…'
  too_large: Die Datei ist größer als {size} MiB. Teilen Sie sie auf.
  questions: 'Fragen: {count}.'
  passages: 'Abschnitte zum Abfragen: {count}.'
  left_out: 'Ausgelassen: {count}.'
decks:
  empty: Noch keine Stapel. Laden Sie einen Export aus Anki oder Quizlet, eine Tabelle oder Notizen hoch.
  how: Sagen Sie „Frag mich über … ab“ mit dem Namen eines Stapels, oder „Was ist fällig?“
  keep: Als Stapel behalten
  cancel: Abbrechen
  cards:
    one: '{count} Karte'
    other: '{count} Karten'
  passages:
    one: '{count} Abschnitt'
    other: '{count} Abschnitte'
  new: '{count} neu'
  due: '{count} fällig'
  name: Name des Stapels
  rename: Umbenennen
  csv: Als CSV exportieren
  anki: Für Anki exportieren
  warning: „{name}“ mit Karten und Terminen löschen?
cards:
  search: Karten durchsuchen
  add: Neue Karte
  more: Mehr zeigen
  due: fällig am {day}
  prose: Ein Abschnitt
  question: Frage
  answer: Antwort
  topic: Thema
  hint: Hinweis
  passage: Abschnitt aus Ihren Notizen
  save: Speichern
  warning: Diese Karte löschen?
progress:
  weakest: Ihr schwächstes Thema ist {name}. Sagen Sie „Frag mich mein schwächstes Thema ab“.
  marks: Punkte nach Thema
  due: Fällige Karten
  today: Heute
  none_due: In den nächsten zwei Wochen wird nichts fällig.
