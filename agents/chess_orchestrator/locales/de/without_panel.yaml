# Model-made. No native speaker has checked it.
cannot.save: Die Partie wird nach jedem Zug in diesem Gespräch gespeichert. Eine Datei gibt es hier nicht.
