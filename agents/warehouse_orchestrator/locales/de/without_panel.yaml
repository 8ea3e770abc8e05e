# Model-made. No native speaker has checked it.
cannot.layout: Per Sprache kann ich nichts hinzufügen, entfernen oder umbenennen.
picks.how: Hier kann ich keine Datei annehmen. Nennen Sie mir jeden Artikel und sein Ziel.
