# Model-made. No native speaker has checked it.
help: Ich halte mündliche Übungsprüfungen ab und gebe für jede Antwort bis zu 10 Punkte. Nennen Sie Niveau, Fach und Thema.
no_upload: Notizen kann ich hier nicht annehmen. Nennen Sie ein Thema.
in_the_panel: "{summary}"
latest: In Ihrer letzten Prüfung, zu {title}, hatten Sie im Schnitt {average} von 10.
progress:
  page: "{standing}"
decks:
  none: Sie haben noch keine Stapel.
deck_page: Hier kann ich einen Stapel weder bearbeiten noch exportieren.
