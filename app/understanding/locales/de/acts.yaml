# Model-made.
"yes":
  - ja
  - ja bitte
  - jawohl
  - genau
  - richtig
  - stimmt
  - das stimmt so
  - passt
  - ja, das passt
  - in Ordnung
  - klar
  - gerne
  - mach das
  - ja, bitte abschicken
  - alles korrekt, danke
  - klingt gut
  - einverstanden
"no":
  - nein
  - nee
  - nein danke
  - falsch
  - das stimmt nicht
  - noch nicht
  - jetzt nicht
  - lieber nicht
  - vielleicht später
  - bitte nicht
  - auf keinen Fall
change:
  - ändere das
  - ich möchte etwas ändern
  - nein, ich meinte Dienstag
  - mach vier daraus
  - lieber am Freitag
  - ja, aber um sechs
cancel:
  - abbrechen
  - vergiss es
  - egal, lass es
  - stopp
  - ich will doch nicht mehr
  - verwerfen
undo:
  - rückgängig
  - mach das rückgängig
  - nimm das zurück
  - stell es wieder her
repeat:
  - wie bitte?
  - noch einmal bitte
  - wiederhol das
  - was hast du gesagt?
wait:
  - Moment
  - warte
  - einen Augenblick
  - lass mich überlegen
help:
  - Hilfe
  - was kannst du?
  - wobei kannst du mir helfen?
  - wie funktioniert das?
thanks:
  - danke
  - vielen Dank
  - danke schön
  - danke für die Hilfe
greeting:
  - hallo
  - guten Tag
  - guten Morgen
  - servus
  - moin
done:
  - das war's
  - das ist alles
  - tschüss
  - auf Wiedersehen
  - fertig
unknown:
  - ich weiß es nicht
  - keine Ahnung
  - weiß ich nicht mehr
  - ich bin nicht sicher
back:
  - zurück
  - wo waren wir?
  - machen wir weiter
  - zurück zu meiner Meldung
other:
  - Berlin
  - in München
  - Hauptstraße
  - gestern
  - morgen um drei
  - zwei
  - groß
  - der zweite
  - da ist ein Schlagloch
  - die Lampe geht nicht
  - ist das richtig?
  - wie lange dauert das?
  - vielleicht
