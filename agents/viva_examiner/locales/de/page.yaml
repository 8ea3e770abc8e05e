# Model-made.
title: Mündliche Prüfung
description: Üben Sie für eine mündliche Prüfung, mit Punkten für jede Antwort.
examples:
  - Frag mich über Photosynthese ab
  - Prüf mich in Informatik
  - Zeig meine früheren Prüfungen
pages:
  /vivas: Frühere Prüfungen
say:
  repeat: Wiederholen
  hint: Hinweis
  skip: Überspringen
  give_up: Weiß ich nicht
  stop: Stopp
  continue: Weiter
  misheard: Das habe ich nicht gesagt
  from_file: Frag mich aus meiner Datei ab
empty: Nennen Sie Niveau, Fach und Thema, oder laden Sie einen Fragenkatalog (CSV) oder Notizen hoch.
start_on: Mit {file} beginnen
question: Frage {number} von {length}
coming: Die nächste Frage kommt gleich…
answered: Beantwortet
answer_again: Noch einmal antworten
so_far: 'Schnitt bisher: {average} von 10'
difficulty:
  easy: leicht
  medium: mittel
  hard: schwer
marks:
  hinted: mit Hinweis
  retaken: zweiter Versuch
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
