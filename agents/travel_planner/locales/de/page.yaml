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
  choose: Ich möchte nach {country}
where: Wohin?
empty: Nennen Sie ein Ziel, oder sagen Sie, was Sie mögen, wann Sie reisen und wie hoch Ihr Budget ist.
caveat: Länder und Städte sind mit GeoNames abgeglichen. Was als ungeprüft markiert ist, stammt nur vom Modell. Prüfen Sie Preise, Öffnungszeiten und Visa selbst.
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
