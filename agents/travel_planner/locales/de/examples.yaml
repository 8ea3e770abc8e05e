# Model-made, and not checked by a native speaker.
plan_trip(ideas=sights):
  - Was sollte ich in {places} sehen?
  - Sehenswürdigkeiten in {places}
  - Was kann man in {places} unternehmen?
  - Ich möchte ein Museum besuchen
  - Schlag mir Ausflugsziele vor
plan_trip(ideas=countries):
  - Wohin soll ich reisen?
  - Schlag ein anderes Land vor
  - Ich weiß nicht, wohin im Urlaub
  - Überrasch mich
plan_trip:
  - Plane {length} in {places}
  - Ich möchte nach {places}
  - Hilf mir, eine Reise zu planen
  - lieber {places}
  - mach vier Tage daraus
  - fünf Tage
  - einen Tag länger
  - zwei Tage kürzer
  - wir fahren am 3. Mai los
  - vom 3. bis 7. Juni
  - eine Woche später
  - mit meiner Frau
  - zwei Erwachsene und ein Kind
  - mein Budget ist 2000 Euro
  - ich mag Strände und Essen
  - im Sommer
  - danach zwei Tage in {places}
  - wir wollen auch nach {places}
suggest_more:
  - was noch?
  - mehr Ideen
  - andere Vorschläge bitte
  - nichts davon
save_attractions:
  - füge {sights} hinzu
  - speichere {sights}
  - "{sights} speichern"
  - nimm {sights} auf die Liste
  - die ersten zwei speichern
  - speichere alle
  - füge {sights} in {city} hinzu
  - füge {sights} an {day} hinzu
  - füge {sights} und {sights} hinzu
remove_attractions:
  - entferne {sights}
  - lösche {sights}
  - streich {sights} von der Liste
  - entferne das Museum
  - lösch die ganze Liste
  - entferne alles an {day}
replace_attraction:
  - ersetze {old} durch {new}
  - tausche {old} gegen {new}
  - "{new} statt {old}"
move_attraction:
  - verschiebe {sights} auf {day}
  - verschiebe die Burg auf Tag zwei
  - leg {sights} auf den letzten Tag
swap_days:
  - tausche {one} und {other}
  - tausche Tag 1 mit Tag 2
  - vertausche die beiden Tage
read_list:
  - was steht auf meiner Liste?
  - lies die Liste vor
  - was habe ich gespeichert?
plan_days:
  - plane meine Tage
  - was machen wir an Tag zwei?
  - zeig mir den Reiseplan
read_details:
  - wie hoch ist mein Budget?
  - wann fahren wir?
  - wie lange dauert die Reise?
answer_question:
  - wie ist das Essen dort?
  - erzähl mir mehr über den Tempel
  - ist es dort sicher?
tell_fact(fact=capital):
  - was ist die Hauptstadt?
tell_fact(fact=currency):
  - welche Währung gilt dort?
start_over:
  - von vorn anfangen
  - eine neue Reise
  - fang noch mal ganz neu an
move_day:
  - verschiebe {day} auf {to}
  - verschiebe Tag 2 ans Ende
free_day:
  - lass {day} frei
  - halte Tag 3 frei
  - an Tag zwei wollen wir nichts machen
order_stops:
  - zuerst nach {places}
  - "{places} vor {places}"
  - die Reise soll in {places} enden
  - die Reihenfolge umdrehen
read_changes(sort=removed):
  - was hast du gerade entfernt?
  - was wurde gelöscht?
read_changes(sort=added):
  - was hast du gerade hinzugefügt?
read_changes:
  - was hast du geändert?
use_guide:
  - nutze Wikivoyage
  - schau im Reiseführer nach
stop_guide:
  - nutze Wikivoyage nicht mehr
  - schalte den Reiseführer aus
tell_listed(fact=price):
  - was kostet der Eintritt?
  - wie teuer ist das Museum?
tell_listed(fact=hours):
  - wann hat das Museum geöffnet?
  - wie sind die Öffnungszeiten?
tell_way(way=in):
  - wie kommen wir dorthin?
  - wie komme ich von Rom nach Florenz?
tell_way(way=around):
  - wie kommt man in der Stadt herum?
read_costs:
  - was kostet das alles zusammen?
  - reicht unser Budget?
no_quotes:
  - brauche ich ein Visum?
no_booking:
  - buch mir einen Flug
  - such ein Hotel
no_routes:
  - wie wird das Wetter?
  - wie lange dauert die Zugfahrt?
how_to_export:
  - druck den Plan aus
  - schick mir den Plan per E-Mail
topics:
  - Plane vier Tage in Japan
  - Ich möchte nach Italien reisen
  - Hilf mir, einen Urlaub zu planen
  - Was sollte ich in Lissabon sehen?
  - Sehenswürdigkeiten in Wien
  - Was kann man in Hamburg unternehmen?
  - Wohin soll ich in den Urlaub fahren?
  - Ich möchte ein Museum besuchen
  - eine Woche in Spanien mit meiner Familie
  - Plane zehn Tage in Portugal
  - Plane eine Reise nach Frankreich
  - Plane mir ein Wochenende in Prag
  - sechs Tage in Griechenland
  - drei Tage in Rom ab dem 3. Mai
  - Wir wollen zwei Wochen nach Thailand
  - Plan unseren Urlaub in Kroatien
