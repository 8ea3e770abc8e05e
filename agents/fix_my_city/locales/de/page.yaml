# Model-made.
title: Mängelmelder
description: Melden Sie ein Problem in Ihrer Stadt, etwa ein Schlagloch, und fragen Sie später nach.
examples:
  - In der Goethestraße in Köln ist ein großes Schlagloch
  - Die Straßenlaterne vor meinem Haus ist seit Montag aus
  - Wie ist der Stand meiner Meldung?
tab: Meldungen
pages:
  /track: Meldung verfolgen
  /admin: Verwaltung
say:
  file: Ja, bitte einreichen
  join: Ich schließe mich an
  cancel: Verwirf die Meldung
  status: Wie ist der Status von {reference}?
  another: Ich möchte etwas melden
type:
  pothole: Schlagloch
  garbage: Müll
  streetlight: Straßenlaterne
  water: Wasser
  noise: Lärm
  other: Sonstiges
status:
  open: Offen
  in_progress: In Arbeit
  resolved: Behoben
  closed: Geschlossen
time:
  morning: morgens
  afternoon: nachmittags
  evening: abends
  night: nachts
  all day: ganztags
field:
  description: Problem
  area: Straße oder Gegend
  issue_type: Art
  city: Stadt
  incident_date: Tag
  incident_time: Uhrzeit
  user_contact: Telefon oder E-Mail (freiwillig)
  updates_to: Neuigkeiten per E-Mail an (freiwillig)
invalid:
  incident_date: Dieser Tag liegt in der Zukunft.
  incident_time: Geben Sie eine Uhrzeit wie 18:30 an.
  user_contact: Geben Sie eine Telefonnummer oder E-Mail-Adresse an.
  other: Das ließ sich nicht speichern.
  updates_to: Geben Sie eine E-Mail-Adresse wie name@example.org an.
draft:
  empty: Beschreiben Sie ein Problem, und Ihre Meldung füllt sich hier. Sie können sie auch eintippen.
  unfiled: 'Entwurf: Eingereicht wird erst, wenn Sie Ja sagen.'
  unknown: Unbekannt
  asked: Sagen oder tippen
  danger: Wenn jemand in Gefahr ist, rufen Sie sofort die {number} an.
  duplicate: Jemand hat dieses Problem dort schon gemeldet.
  own_duplicate: Sie haben dieses Problem dort schon gemeldet.
  review: Prüfen und einreichen
  file: Meldung einreichen
  file_anyway: Trotzdem einreichen
  join: Mich anschließen
  cancel: Abbrechen
photo:
  label: Foto
  alt: Foto des Problems
  add: Foto hinzufügen
  remove: Foto entfernen
  too_large: Ein Foto darf bis zu {size} MiB groß sein.
  unreadable: Diese Datei lässt sich nicht als Foto lesen.
location:
  add: Mein Standort
  remove: Standort entfernen
  refused: Der Browser darf Ihren Standort nicht weitergeben. Der Straßenname genügt.
  not_found: Der Browser hat Ihren Standort nicht gefunden. Der Straßenname genügt.
  pin: Stelle markieren
  hint: Tippen Sie auf die Karte oder ziehen Sie die Nadel an die Stelle.
  approximate: Das ist ungefähr, nach dem Straßennamen. Tippen Sie auf die Karte, um die Stelle zu markieren.
  tiles: Karte von OpenStreetMap anzeigen
  zoom_in: Vergrößern
  zoom_out: Verkleinern
filed:
  title: Ihre Meldung ist eingereicht
  keep: Bewahren Sie diese Nummer auf. Damit erfahren Sie den Status auf jedem Gerät.
  track: Meldung verfolgen
  status: Status abfragen
  another: Neue Meldung
report:
  reference: Nummer
  noticed: Bemerkt
  contact: Kontakt
  reported_by: Gemeldet von
  people:
    one: '{count} Person'
    other: '{count} Personen'
  merged: Zusammengeführt
  follows: Sie folgt einer anderen Meldung desselben Problems.
  filed: Eingereicht
  reopened: Wieder geöffnet
  city_note: Hinweis der Stadt
  own_comment: Ihr Kommentar
  tell_more: Der Stadt mehr mitteilen
  comment: Kommentar hinzufügen
  reopen: 'Nicht behoben: wieder öffnen'
  joined: Sie haben sich dieser Meldung angeschlossen.
  line: Nummer {reference} · eingereicht am {when}
mine:
  empty: Sie haben noch nichts gemeldet. Erzählen Sie mir von einem Schlagloch, Müll, einer Straßenlaterne, Wasser oder Lärm.
  track: Eine Meldung über ihre Nummer verfolgen
track:
  digits: Acht Ziffern
  go: Suchen
  own: Ihre Meldungen
  not_found: Zu dieser Nummer gibt es keine Meldung. Prüfen Sie die acht Ziffern.
updates:
  ask: Per E-Mail informieren
  stop: E-Mails abbestellen
  waiting: Öffnen Sie den Link, der an {email} unterwegs ist, dann erhalten Sie Neuigkeiten.
  sending: Neuigkeiten gehen an {email}.
  none: Diese Stelle verschickt keine E-Mails. Neuigkeiten finden Sie hier.
