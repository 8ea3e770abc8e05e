# Model-made, and not checked by a native speaker.
help: Ich helfe, ein Land zu wählen, Sehenswürdigkeiten zu sammeln und die Tage zu planen. Nennen Sie einen Ort oder was Sie mögen.
what_to_say: 'Sagen Sie etwa: die ersten zwei speichern, mehr Ideen oder vier Tage.'
ask_tastes: Was mögen Sie, wann reisen Sie, und mit welchem Budget? Oder nennen Sie einen Ort.
where_first: Wohin möchten Sie denn? Nennen Sie einen Ort oder was Sie mögen.
add_or_ask: Nennen Sie eine Sehenswürdigkeit, oder fragen Sie nach Ideen.
back: Zurück zu Ihrer Reise. {next}
no_quotes: Preise, Öffnungszeiten und Visaregeln kann ich nicht prüfen und nenne sie daher nicht. Fragen Sie bitte vor Ort oder bei der Botschaft.
no_booking: Buchen oder suchen kann ich nichts, aber Ihre Tage planen.
no_routes: Fahrpläne und Wetter kenne ich nicht. Fragen Sie nach der Anreise, dann sage ich, was im Reiseführer steht.
how_to_export: Verschicken kann ich nichts. Karte, Drucken, GPX-Datei und Kalenderdatei finden Sie beim Plan. Der Kalender braucht die Reisedaten.
no_countries: Das Sprachmodell lieferte keine brauchbaren Ideen. Sagen Sie „mehr Ideen“, oder nennen Sie einen Ort.
no_sights: Das Sprachmodell lieferte keine brauchbaren Vorschläge. Sagen Sie „mehr Ideen“, oder nennen Sie eine Sehenswürdigkeit.
no_answer: Das kann ich gerade nicht beantworten.
from_the_model: 'Vom Modell, ungeprüft: {words}'
ideas: Das Modell schlägt ungeprüft {names:or} vor. Was gefällt Ihnen, oder soll ich weitersuchen?
suggestions: Das Modell schlägt ungeprüft {names} vor. Was soll ich speichern?
thinking: Ich sehe nach.
chosen: Also {place}.
put_aside: Ihre Liste für {place} habe ich beiseitegelegt.
no_such_place: '{name} finde ich nicht. In welchem Land liegt das?'
with_article: '{name}'
noted: 'Notiert: {details}.'
so_far: 'Bisher habe ich: {details}.'
bad_length: Ein Plan hat 1 bis {most} Tage. Wie lange reisen Sie?
needs_a_start: Sagen Sie mir zuerst, wann die Reise beginnt.
new_trip: Also eine neue Reise.
undone: Das habe ich zurückgenommen.
unchanged: Gut, es bleibt alles so.
list: 'Auf Ihrer Liste für {place}: {names}.'
empty: Ihre Liste ist leer.
more: '{count} weitere'
saved: 'Gespeichert: {names}.'
had: Das haben Sie schon.
full: Die Liste ist mit {most} Einträgen voll.
removed: 'Entfernt: {names}.'
replaced: '{old} ist durch {new} ersetzt.'
not_listed: Das steht nicht auf Ihrer Liste.
save_all_first: Ihre Liste ist leer. Soll ich alle Vorschläge speichern und einplanen?
plan: Der Plan hat {stays}; die Tage stehen in der Übersicht.
stay:
  one: 1 Tag in {place}
  other: '{count} Tage in {place}'
day: 'Tag {day} in {place}: {names}.'
empty_day: Tag {day} in {place} ist frei.
no_day: Der Plan hat nur die Tage 1 bis {last}. Sagen Sie zuerst, wie viele Tage Sie möchten.
detail:
  length:
    one: 1 Tag
    other: '{count} Tage'
  start: ab {value:long}
  season: Reisezeit {value}
  party: '{value}'
  budget: Budget {value}
fact:
  capital: Die Hauptstadt von {place} ist laut GeoNames {value}.
  currency: Die Währung von {place} ist laut GeoNames {value}.
choice:
  save: Soll ich {names} speichern?
  remove: Soll ich {names:or} entfernen?
plan_trip:
  places: In welcher Stadt oder welchem Land?
  length: Wie viele Tage haben Sie?
  start: Wann beginnt die Reise?
  end: Wann endet die Reise?
  read_back: Ich würde das für Ihre Reise notieren.
save_attractions:
  sights: Was soll ich speichern?
  day: An welchem Tag?
  read_back: Ich würde {sights} speichern.
remove_attractions:
  sights: Was soll ich entfernen?
  read_back: Ich würde {sights} entfernen.
replace_attraction:
  old: Was soll von der Liste?
  new: Was kommt stattdessen?
  read_back: Ich würde {old} durch {new} ersetzen.
move_attraction:
  sights: Was soll ich verschieben?
  day: Auf welchen Tag?
  read_back: Ich würde {sights} verschieben.
swap_days:
  one: Welchen Tag soll ich tauschen?
  other: Mit welchem anderen Tag?
answer_question:
  read_back: Ich würde das Sprachmodell danach fragen.
suggest_more:
  read_back: Ich würde weitere Ideen suchen.
model_suggests: Das Modell schlägt ungeprüft {names} vor.
model_failed: Das Sprachmodell lieferte keine brauchbaren Vorschläge.
stops_added: Die Reise führt jetzt auch nach {names}.
now_lasts: Das sind zusammen {count} Tage.
too_many_stops: Eine Reise hat höchstens {most} Stationen.
only_country: Eine Reise braucht ein Land. Nennen Sie ein anderes, oder fangen Sie von vorn an.
order: Die Reihenfolge ist {names}.
journey: Er beginnt mit etwa {km} Kilometern Luftlinie ab {origin}.
kept_free: Tag {day} bleibt frei.
moved_to: 'Jetzt an Tag {day}: {names}.'
no_day_left: Dann bliebe kein Tag für Ihre Ziele.
no_such_sight: Ich weiß nicht, welches Ziel Sie mit {name} meinen.
route: 'Tag {day}: {place}'
changed:
  removed: Ich habe {names} entfernt.
  added: Ich habe {names} hinzugefügt.
  noted: 'Ich habe notiert: {details}.'
  days: Ich habe den Plan umgestellt.
  no_removal: Ich habe nichts entfernt.
  nothing: Eine solche Änderung gab es nicht.
costs:
  sum: Nach den Preisen bei Wikivoyage kostet Ihre Liste für einen Erwachsenen mindestens {sums}.
  free: Die Ziele mit Preisangabe sind laut Wikivoyage kostenlos.
  none: Ich kenne für keines Ihrer Ziele einen Preis.
  unknown: Für {names} kenne ich keinen Preis.
  beside: Ihr Budget ist {budget}. Anderes wie Fahrten und Unterkunft ist nicht mitgezählt.
  rest: Anderes wie Fahrten und Unterkunft ist nicht mitgezählt.
guide:
  offer: Soll ich im freien Reiseführer Wikivoyage nachsehen? Dorthin gehen nur Ortsnamen.
  needed: Das kann ich nur aus einem Reiseführer sagen.
  "off": Wikivoyage ist auf diesem Server abgeschaltet.
  stopped: Gut, ich nutze Wikivoyage nicht.
  without: Wikivoyage nutze ich gerade nicht.
  unreachable: Wikivoyage ist gerade nicht erreichbar.
  nothing: Wikivoyage nennt für diesen Ort keine Sehenswürdigkeiten.
  exhausted: Mehr nennt Wikivoyage dort nicht. Nennen Sie eine andere Stadt oder ein eigenes Ziel.
  suggestions: Wikivoyage schlägt {names} vor. Was soll ich speichern?
  which: Fragen Sie mit Namen nach einem Ihrer Ziele oder meiner Vorschläge.
  silent: Dazu steht bei Wikivoyage für {name} nichts.
  description: 'Wikivoyage schreibt über {name}: {words}.'
  hours: 'Öffnungszeiten für {name} laut Wikivoyage: {words}.'
  price: 'Preis für {name} laut Wikivoyage: {words}.'
  directions: 'Der Weg zu {name} laut Wikivoyage: {words}.'
  checked: Die Angabe stammt vom {day:long}.
  revised: Die Angabe hat kein Datum; die Seite wurde zuletzt am {day:long} bearbeitet.
  way_in: 'Zur Anreise nach {place} schreibt Wikivoyage: {words}'
  way_around: 'Zum Verkehr in {place} schreibt Wikivoyage: {words}'
  no_way: Ohne Wikivoyage kenne ich den Weg nicht, und ich rate nicht.
  no_way_there: Diesen Weg finde ich bei Wikivoyage nicht, und ich rate nicht.
move_day:
  day: Welchen Tag soll ich verschieben?
  to: Der wievielte Tag soll er werden?
order_stops:
  places: Welche Stadt oder welches Land soll ich verschieben?
free_day:
  day: Welcher Tag soll frei bleiben?
refused:
  country: Wählen Sie zuerst ein Land.
  blank: Der Name fehlt.
  city: '{name} finde ich in {place} nicht.'
  date: Dieses Datum ist schon vorbei.
  day: Der Plan hat keinen Tag {day}.
  map: Im Plan hat noch nichts eine Position. Nennen Sie zuerst eine Stadt.
  stop: Die Reise führt nicht nach {name}.
