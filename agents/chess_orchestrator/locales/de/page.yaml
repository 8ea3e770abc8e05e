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
dialog:
  cancel: Abbrechen
  start: Beginnen
  replaces: Das ersetzt die laufende Partie.
  play_as: Spielen als
  white: Weiß, gegen den Computer
  black: Schwarz, gegen den Computer
  friend: Beide Seiten, zu zweit
  paste: PGN oder FEN einfügen
  file: Oder eine Datei öffnen
  number: Nummer der Partie, falls es mehrere sind
  too_large: Die Datei ist größer als {size} kB.
solid:
  label: Das Brett in 3D
  no_webgl: Dieser Browser hat kein WebGL
  failed: Das 3D-Brett ließ sich nicht zeichnen; hier ist das flache.
