# Model-made.
title: Lager
description: Steuern Sie eine Drohne, einen Bodenroboter und einen Arm durch ein 3D-Lager.
examples:
  - Flieg die Drohne nach Osten
  - Wo ist die Drohne?
  - Scanne das Lager
tab: Lager
say:
  send: '{robot} nach {x}, {z}'
  pick_up: '{robot}, heb {item} auf'
  undo: Rückgängig
  reset: Setz das Lager zurück
  default_layout: Lade das Standardlayout
empty: Geben Sie einen Auftrag, und die Roboter legen los.
open: In 3D öffnen
robot:
  uav: Drohne
  ugv: Rover
  arm: Arm
in_sentence:
  uav: Drohne
  ugv: Rover
  arm: Arm
doing:
  move: Unterwegs
  make_way: Macht Platz
  scan: Scannt
  handle: Hebt
  idle: Bereit
  with: mit {item}
  has: Hält {item}
job:
  waiting: wartet
  running: läuft
  done: fertig
  stopped: gestoppt
  undone: zurück
  cancelled: storniert
queue:
  first: Zuerst
  first_label: Auftrag {number} zuerst
  cancel: Auftrag {number} stornieren
  resume: Fortsetzen
  ends: '{count} offen · fertig in {time}'
  held: '{count} gestoppt'
  more: '{count} weitere zeigen'
  planning: Wird geplant…
picks:
  title: Pickliste
  file: Datei der Pickliste
  about: Eine CSV- oder .xlsx-Datei mit einer Zeile je Artikel. Das Ziel ist eine Zone, ein Stapel oder eine Position. Roboter und Priorität sind optional.
  choose: Datei wählen…
  close: Schließen
  line: Zeile
  item: Artikel
  to: Ziel
  plan: Plan
  row: '{robot}, fertig in {time}'
  good:
    one: '{count} Zeile ist machbar, in {time}.'
    other: '{count} Zeilen sind machbar, in {time}.'
  bad:
    one: '{count} Zeile geht nicht und wird ausgelassen.'
    other: '{count} Zeilen gehen nicht und werden ausgelassen.'
  ignored: 'Nicht verwendete Spalten: {names}.'
  start:
    one: '{count} Auftrag starten'
    other: '{count} Aufträge starten'
board:
  robots: Roboter
  jobs: Aufträge
  log: Protokoll
  no_jobs: Hier warten die Aufträge.
  no_log: Bisher ist nichts geschehen.
button:
  undo: Rückgängig
  stop: Roboter stoppen
layout:
  menu: Layout
  file: Layoutdatei
  load: Layout laden…
  download: Dieses Layout herunterladen
  default: Standardlayout verwenden
  reset: Zurücksetzen
  too_large: Die Datei ist größer als die Grenze von 1 MiB.
camera:
  label: Kamera
  orbit: Rundum
  top: Oben
  follow: Folgen
  plan: 2D
view:
  compass: Kompass
  points: N O S W
  choose: Klicken Sie auf einen Roboter und dann auf den Boden.
  aim: '{robot}: Klicken Sie jetzt auf das Ziel.'
  flat: Das Lager als Plan
  solid: Das Lager in 3D
  failed: Die 3D-Ansicht ließ sich nicht zeichnen; hier ist der Plan.
