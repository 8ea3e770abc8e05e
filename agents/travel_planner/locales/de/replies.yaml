# Model-made, and not checked by a native speaker.
help: Ich helfe, ein Land zu wählen, Sehenswürdigkeiten zu sammeln und die Tage zu planen. Nennen Sie einen Ort oder was Sie mögen.
what_to_say: 'Sagen Sie etwa: die ersten zwei speichern, mehr Ideen oder vier Tage.'
ask_tastes: Was mögen Sie, wann reisen Sie, und mit welchem Budget? Oder nennen Sie einen Ort.
where_first: Wohin möchten Sie denn? Nennen Sie einen Ort oder was Sie mögen.
add_or_ask: Nennen Sie eine Sehenswürdigkeit, oder fragen Sie nach Ideen.
back: Zurück zu Ihrer Reise. {next}
no_quotes: Preise, Öffnungszeiten und Visaregeln kann ich nicht prüfen und nenne sie daher nicht. Fragen Sie bitte vor Ort oder bei der Botschaft.
no_booking: Buchen oder suchen kann ich nichts, aber Ihre Tage planen.
no_routes: Fahrzeiten, Verbindungen und Wetter kenne ich nicht. Ich fasse nur die Ziele jeder Stadt zusammen.
how_to_export: Verschicken kann ich nichts. Nutzen Sie Drucken oder die Kalenderdatei unter dem Plan. Der Kalender braucht die Reisedaten.
no_countries: Das Sprachmodell lieferte keine brauchbaren Ideen. Sagen Sie „mehr Ideen“, oder nennen Sie einen Ort.
no_sights: Das Sprachmodell lieferte keine brauchbaren Vorschläge. Sagen Sie „mehr Ideen“, oder nennen Sie eine Sehenswürdigkeit.
no_answer: Das kann ich gerade nicht beantworten.
from_the_model: 'Vom Modell, ungeprüft: {words}'
ideas: Das Modell schlägt ungeprüft {names:or} vor. Was gefällt Ihnen, oder soll ich weitersuchen?
suggestions: Das Modell schlägt ungeprüft {names} vor. Was soll ich speichern?
thinking: Ich sehe nach.
chosen: Also {place}.
put_aside: Ihre Liste für {place} habe ich beiseitegelegt.
one_country: 'Ich plane ein Land nach dem anderen. Welches zuerst: {names:or}?'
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
free_day: Tag {day} in {place} ist frei.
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
refused:
  country: Wählen Sie zuerst ein Land.
  blank: Der Name fehlt.
  city: '{name} finde ich in {place} nicht.'
  date: Dieses Datum ist schon vorbei.
  day: Der Plan hat keinen Tag {day}.
