# Model-made.
write_essay:
  - schreib einen Aufsatz über {topic}
  - ich brauche einen Essay zum Thema {topic}
  - jetzt einen neuen über {topic}
  - hilf mir bei einem Aufsatz
revise_essay:
  - kürzer
  - mach ihn länger
  - einfachere Wörter bitte
  - füge einen Absatz über die Kosten hinzu
  - der Schluss ist schwach
read_essay:
  - vorlesen
  - lies ihn mir vor
restore_version:
  - die vorige Fassung war besser
  - zurück zur alten Version
  - stell Entwurf 2 wieder her
  - nimm die erste Fassung
open_essay:
  - zurück zum Aufsatz über {topic}
  - öffne den Aufsatz über {topic}
list_essays:
  - welche Aufsätze habe ich?
  - wie viele Entwürfe gibt es?
how_to_export:
  - druck ihn aus
  - kann ich ihn herunterladen?
keep_it:
  - der ist perfekt so
  - danke, den nehme ich
