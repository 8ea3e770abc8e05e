# Model-made. No native speaker has checked it.
cannot.layout: Per Sprache kann ich nichts hinzufügen, entfernen oder umbenennen.
