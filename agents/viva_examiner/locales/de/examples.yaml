# Model-made; no native speaker has checked it.
set_up:
  - Frag mich über {topics} ab
  - Prüf mich in {subject}
  - Stell mir {length} Fragen zu {topics}
  - Ich möchte für meine mündliche Prüfung üben
  - Starte eine Prüfung
  - Start
  - Frag mich aus {upload} ab
  - Teste mich zum Thema {topics}, {level}
  - neue Prüfung zu {topics}
list_vivas:
  - Zeig meine früheren Prüfungen
  - meine alten Prüfungsergebnisse
  - Wie liefen meine letzten Prüfungen?
set_length:
  - mach {length} Fragen daraus
  - nur {length} Fragen bitte
  - lieber {length} Fragen
leave_open:
  - egal
  - irgendein Thema
  - such du aus
  - alles
ask_next:
  - wiederholen
  - Wiederhole bitte die Frage
  - Wie war die Frage?
  - nochmal bitte
  - weiter
  - machen wir weiter
give_hint:
  - Hinweis
  - Gib mir einen Tipp
  - Kann ich einen Hinweis bekommen?
  - ich komme nicht weiter
give_up:
  - weiß ich nicht
  - keine Ahnung
  - das habe ich vergessen
  - ich gebe auf
skip_question:
  - überspringen
  - die nächste Frage bitte
  - zur nächsten
  - nächste Frage
  - ich passe
  - eine andere Frage bitte
answer_again:
  - Das habe ich nicht gesagt
  - Du hast mich falsch verstanden
  - Nein, ich habe gesagt {answer}
  - ich meinte {answer}
  - ich möchte noch einmal antworten
end_viva:
  - Stopp
  - Prüfung beenden
  - Ich möchte aufhören
  - Schluss für heute
  - Können wir aufhören?
tell_scores:
  - Wie stehe ich?
  - Wie ist mein Schnitt?
  - Wie viele Fragen noch?
  - Was soll ich wiederholen?
explain_mark:
  - Warum nur 4 Punkte?
  - Was war an meiner Antwort falsch?
  - Warum diese Bewertung?
teach:
  - erklär das
  - Erklären Sie mir die Antwort
  - Was steht dazu in meinen Notizen?
  - Was war die richtige Antwort auf die letzte?
mark_it_anyway:
  - bewerte es
  - das war meine Antwort
  - bitte trotzdem bewerten
was_right:
  - Ich hatte recht
  - meine Antwort war richtig
  - das ist doch dasselbe
  - werte das als richtig
was_partly_right:
  - teilweise
  - halb richtig
  - zum Teil
was_wrong:
  - Ich lag falsch
  - meine Antwort war falsch
  - werte das als falsch
tell_due:
  - Was ist fällig?
  - Wie viele Karten sind heute fällig?
  - Muss ich heute etwas wiederholen?
revise_due:
  - Frag mich die fälligen Karten ab
  - Lass uns die heutigen Karten machen
  - Starte meine Wiederholung
redo_wrong:
  - Wiederhole die, die ich falsch hatte
  - Frag mich meine Fehler ab
  - nochmal die falsch beantworteten Fragen
revise_weakest:
  - Frag mich mein schwächstes Thema ab
  - Prüf mich da, wo ich am schlechtesten bin
  - Lass uns an meinen Schwächen arbeiten
tell_progress:
  - Was ist mein schwächstes Thema?
  - Zeig meinen Fortschritt
  - Werde ich besser?
list_decks:
  - Welche Stapel habe ich?
  - Zeig meine Stapel
  - Welche Karteikarten habe ich?
rename_deck:
  - Benenne {deck} in {title} um
  - Nenn den Stapel {deck} {title}
  - einen Stapel umbenennen
delete_deck:
  - Lösch den Stapel {deck}
  - Entferne meine Karten {deck}
  - einen Stapel löschen
deck_page:
  - Exportiere meinen Stapel
  - Ich möchte eine Karte bearbeiten
kept_hidden:
  - Sag mir die Lösung
  - Was ist die Antwort?
cannot_explain:
  - Ich verstehe die Frage nicht
  - Was bedeutet dieses Wort?
wait_a_moment:
  - Lass mich nachdenken
  - einen Moment bitte
  - ich überlege noch
remark:
  - das ist aber schwer
  - ich bin so nervös
  - gute Frage
  - das hatten wir letzte Woche
  - ich hätte mehr lernen sollen
  - das müsste ich eigentlich wissen
how_marked:
  - muss ich in ganzen Sätzen antworten?
  - zählt die Rechtschreibung?
  - gibt es Minuspunkte?
  - reicht ein Wort?
