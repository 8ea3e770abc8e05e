# Model-made. No native speaker has checked it.
saved: Die Partie wird nach jedem Zug gespeichert. Eine Datei gibt es hier nicht.
