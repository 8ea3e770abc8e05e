# Model-made.
title: Reiseplaner
description: Wählen Sie ein Ziel, sammeln Sie Sehenswürdigkeiten und planen Sie jeden Tag.
examples:
  - Plane vier Tage in Japan
  - Wohin soll ich reisen?
  - Was sollte ich in Lissabon sehen?
pages:
  /trip: Reiseplan
say:
  more: mehr Ideen
  choose: Ich möchte nach {country}
where: Wohin?
empty: Nennen Sie ein Ziel, oder sagen Sie, was Sie mögen, wann Sie reisen und wie hoch Ihr Budget ist.
caveat: "Länder und Städte sind mit GeoNames abgeglichen. Was als ungeprüft markiert ist, stammt nur vom Modell. Öffnungszeiten und Preise ändern sich; prüfen Sie diese und Visa vor der Reise."
unverified: ungeprüft
ideas: Ideen
suggestions: Vorschläge
list: Ihre Liste
day: Tag {number}
day_for: Tag für {name}
free_day: Freier Tag
choose: Wählen
save: Merken
saved: Gemerkt
remove: Entfernen
add: Hinzufügen
own_sight: Eigenes Ziel
city: Stadt
field:
  start: Beginn
  length: Tage
  party: Reisende
  budget: Budget
calendar: Kalenderdatei
undated: Für eine Kalenderdatei fehlt das Datum
print: Drucken
no_trip: Noch keine Reise. Sagen Sie „Plane eine Reise“.
your_trip: 'Ihre Reise: {country}'
gpx: GPX-Datei
undo: Rückgängig
stops: Route
earlier: '{name} früher besuchen'
stay:
  one: 1 Tag
  other: '{count} Tage'
journey: Etwa {km} km Luftlinie ab {from}
long_journey: 'Ein Reisetag: etwa {km} km Luftlinie ab {from}'
kept_free: Bleibt frei
arrange: Tag {number} ändern
arranging:
  title: Ändern…
  free: Frei lassen
  use: Wieder nutzen
  swap: Mit Tag {number} tauschen
  move: Auf Tag {number} verschieben
checked: Stand {date}
revised: ohne Datum; Seite bearbeitet am {date}
source: 'Wikivoyage: {article}'
credit: Beschreibungen, Zeiten und Preise sind gekürzt aus den verlinkten Artikeln von Wikivoyage, von deren Autoren, unter
costs:
  title: Kosten
  sights: Ihre Liste, für einen Erwachsenen
  at_least: mindestens {sums}
  free: kostenlos
  none: nicht bekannt
  unknown: Kein Preis für
guide:
  offer: Echte Ziele mit Zeiten und Preisen aus Wikivoyage. Dorthin gehen nur Ortsnamen.
  allow: Wikivoyage nutzen
  stop: Wikivoyage nicht mehr nutzen
  "off": Wikivoyage ist auf diesem Server abgeschaltet.
map:
  title: Karte der Reise
  show: OpenStreetMap laden
  zoom_in: Vergrößern
  zoom_out: Verkleinern
  whole: Ganze Reise
