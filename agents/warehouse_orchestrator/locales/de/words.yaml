# The words of orders. Model-made. `en/words.yaml` explains the classes.
customs: decimal comma, verb last
robot:
  uav: drohne, uav, flugroboter
  ugv: rover, ugv, bodenroboter, wagen, fahrzeug
  arm: arm, roboterarm, greifarm, greifer
  any: roboter
  "?every": alle roboter
item:
  any: kiste, box, paket, karton, artikel, gegenstand, item, objekt, teil, ladung, last
  "?it": sie, es, ihn
  "?top": oberste, obersten, oberstes, obere
  "?nearest": nächste, nächsten, nächstgelegene
  "?every": kisten, pakete, kartons, gegenstände, alles
stack:
  any: stapel, stack
  "+": neuen stapel, neuer stapel, eigenen stapel
spot:
  start: hause, start, startposition, ausgangsposition
  middle: mitte
  edge: ecke, ende, seite, hälfte, wand, rand
  shelves: regal, regale, regalen
  here: hier, hierhin
direction:
  north: norden, nord, nordwärts
  south: süden, süd, südwärts
  east: osten, ost, ostwärts
  west: westen, west, westwärts
  northeast: nordosten, nordost, nordostwärts
  northwest: nordwesten, nordwest, nordwestwärts
  southeast: südosten, südost, südostwärts
  southwest: südwesten, südwest, südwestwärts
  up: hoch, oben, höher, aufwärts
  down: runter, unten, tiefer, abwärts
  any: links, rechts, vorwärts, rückwärts, geradeaus
verb:
  go: >-
    geh, gehe, gehen, beweg, bewege, bewegen, schick, schicke, schicken, sende, fahr, fahre, fahren,
    fährt, steuere, park, parke
  fly: flieg, fliege, fliegen, fliegt
  climb: steig, steige, steigen
  descend: sink, sinke, sinken, senke
  land: lande, landen
  launch: abheben, starte
  return: kehr, kehre, zurückkehren
  pick: heb, hebe, aufheben, greif, greife, greifen, schnapp, aufnehmen
  take: nimm, nehmen, hol, hole, holen
  drop: ablegen, abstellen, absetzen, abladen, loslassen, fallen
  put: leg, lege, legen, stell, stelle, stellen, setz, setze, pack, staple, stapeln
  bring: bring, bringe, bringen, trag, trage, tragen, liefere, transportiere, gib, geben, übergib
  scan: scanne, scan, scannen, durchsuche, absuchen, prüfe, überprüfe, inspiziere
preposition:
  to: nach, zu, zur, zum, bis, richtung, ins
  at: auf, bei, an, am, in, im
  near: neben, in die nähe, in die nähe von
  from: von, vom, aus
  with: mit
sequence:
  then: dann, danach, anschließend
  and: und
back:
  any: zurück
axis:
  x: x
  y: y, höhe
  z: z
times:
  1: einmal, einen schritt
  2: zweimal
  3: dreimal
unit:
  stride: mal, schritt, schritte
  1: felder, einheiten
minus: minus
inquiry:
  any: wo, was, wer, wie, welche, welcher, welches, ist, sind, hat, status, zeig, zeige, finde
asking:
  any: hält, trägt, viele, liegt, steht, gibt, befindet, leer
hedge:
  any: >-
    lager zurück, alles zurück, wenn, falls, oder, warum, bevor, nachdem, außer, ohne, später, weg, unter, hinter, dreh, drehe
retraction:
  firm: nein, nee, hoppla, ich meine, ich meinte, falsch
  instead: stattdessen, lieber
same:
  any: dasselbe, das gleiche
besides: auch, außerdem, zusätzlich
halt:
  any: stopp, stop, halt, stoppe, stoppen, anhalten, stehen bleiben
padding:
  any: >-
    der, die, das, den, dem, des, einen, einem, bitte, jetzt, nun, noch, doch, kannst du, können
    sie, könntest du, soll, lass, ich, möchte, will, um, etwa, ungefähr, weiter, ganze, ganzen,
    gesamte, lager, boden, position, nummer, auch, außerdem, alle, dir, mir, sich, ab, hin, rüber,
    sofort, dringend, zuerst
signal:
  stop: warte, moment, abbrechen
  undo: rückgängig, mach das rückgängig, nimm das zurück
  again: nochmal, noch mal, noch einmal
unfinished: >-
  und, dann, nach, zu, zur, zum, auf, bei, an, in, von, vom, mit, der, die, das, den, dem, kiste,
  stapel, nummer, höhe, komma, minus, x, y, z
noun:
  item: kiste
  stack: stapel
  zone: zone
job_noun: auftrag, aufträge, job, jobs, aufgabe, nummer
number_noun: nummer
job_place:
  next: nächste, nächsten, nächster
  current: aktuelle, aktuellen, laufende, laufenden
  all: alle, alles, beide
  rest: der rest, den rest, die anderen, alle anderen, alles andere
unwanted: brauchen nicht, brauche nicht
job_range: bis
sparing: außer, ausser, bis auf, vor, behalte, behalt
queue_noun: warteschlange, vorrang, priorität
urgent: sofort, dringend
foremost: zuerst
calling_off: storniere, stornieren, storno, streich, streiche, streichen, lösch, lösche, löschen, abbrechen, nicht mehr
postponing: zuletzt, ans ende, nach hinten, später, tausche, tauschen
hurrying: zuerst, vorziehen, vorrang, dringend, eilig, als erstes
zone_noun: zone, bereich, station, bucht
zone_name:
  dock: rampe, laderampe, ladedock
  packing: verpackung, packstation, packbereich, packzone
  charging: ladestation, ladezone, ladebereich, aufladen
default: standard, standardlayout
