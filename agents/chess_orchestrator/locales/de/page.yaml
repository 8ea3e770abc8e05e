# Model-made.
title: Schach
description: Spielen Sie Schach per Stimme, mit oder ohne Blick aufs Brett.
examples:
  - Bauer nach e4
  - Neue Partie als Schwarz
  - Gib mir einen Tipp
tab: Schach
say:
  move: '{from} nach {to}'
  level: Stufe {level}
  hint: Tipp
  draw: Ich biete Remis an
  resign: Ich gebe auf
  undo: Rückgängig
  again: Revanche
  computer: Computer zieht
  agree: Ja
  decline: Nein
  flip: Dreh das Brett
  review: Wo habe ich Fehler gemacht?
  play_on: Weiterspielen
  play_from: Weiter ab Zug {number} als {side}
  clock: Stell die Uhr auf {minutes} plus {seconds}
  no_clock: Ohne Uhr spielen
  pause: Halte die Uhr an
  resume: Starte die Uhr
empty: Sagen Sie einen Zug, und die Partie beginnt.
full_board: Großes Brett öffnen
side:
  white: Weiß
  black: Schwarz
kind:
  K: König
  Q: Dame
  R: Turm
  B: Läufer
  N: Springer
  P: Bauer
piece: '{kind} von {side}'
level:
  beginner: Anfänger
  easy: Leicht
  medium: Mittel
  hard: Schwer
  expert: Experte
standing:
  check: Schach.
  to_move: '{side} ist am Zug'
  yours: Sie sind am Zug
  computers: Der Computer ist am Zug
  move_now: Jetzt ziehen
  you: Sie
  computer: Computer, {level}
  captured: Von {side} geschlagen
  no_moves: Noch keine Züge
  moves: Züge
button:
  level: Stufe
  hint: Tipp
  draw: Remis
  resign: Aufgeben
  undo: Zurück
  flip: Drehen
  import: Import
  export: Export
  new: Neue Partie
  review: Analyse
  clock: Uhr
  games: Partien
dialog:
  cancel: Abbrechen
  start: Beginnen
  replaces: Die laufende Partie bleibt unter Partien erhalten.
  play_as: Spielen als
  white: Weiß, gegen den Computer
  black: Schwarz, gegen den Computer
  friend: Beide Seiten, zu zweit
  paste: PGN oder FEN einfügen
  file: Oder eine Datei öffnen
  number: Nummer der Partie, falls es mehrere sind
  too_large: Die Datei ist größer als {size} kB.
  close: Schließen
  to_move: Die Seite am Zug, gegen den Computer
  set: Stellen
  minutes: Minuten für jeden
  increment: Sekunden Zuschlag pro Zug
solid:
  label: Das Brett in 3D
  no_webgl: Dieser Browser hat kein WebGL
  failed: Das 3D-Brett ließ sich nicht zeichnen; hier ist das flache.
clock:
  of: Restzeit von {side}
games:
  title: Frühere Partien
  none: Gespielte und importierte Partien werden hier aufbewahrt.
  moves:
    one: '{count} Zug'
    other: '{count} Züge'
review:
  title: Wendepunkte
  graph: 'Wer nach jedem Zug besser stand: Weiß über der Mitte, Schwarz darunter'
  none: Keine echten Fehler
  better: besser {move}
  before: Vor {played}. Besser war {better}.
  back: Zurück
  try: Ab hier spielen
  inaccuracy: Ungenauigkeit
  mistake: Fehler
  blunder: Grober Fehler
