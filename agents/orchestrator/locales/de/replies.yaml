# Model-made.
help: Ich kann {team:or} hinzuholen. Sagen Sie, was Sie brauchen, etwa ein Schlagloch melden. Oder stellen Sie mir einfach eine Frage.
admission: Ich habe nichts getan, und von hier aus kann ich das auch nicht. Fragen Sie, was ich kann.
which: Ist das für {first} oder für {second}?
back_with: Wir sind wieder bei {title}.
go_ahead: Bitte sehr.
hint: Schlagloch, Straßenlaterne, Prüfung, Schach, Drohne. Berlin, Hamburg, München.
