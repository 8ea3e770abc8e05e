# Dangers to life by kind, and ordinary reports that only sound like one. Model-made.
fire:
  - Aus dem Dachstuhl schlagen Flammen
  - Dichter schwarzer Rauch quillt aus dem Keller
  - Der Container brennt direkt an der Hauswand
gas:
  - Im Treppenhaus riecht es nach faulen Eiern und es zischt
  - Aus dem Tanklaster läuft Benzin aus
  - Beißende Dämpfe, die Leute bekommen keine Luft
electricity:
  - Ein Stromkabel hängt bis auf den Gehweg herunter
  - Am Laternenmast bekommt man einen Schlag
  - Der Verteilerkasten steht offen, die Drähte liegen frei
person:
  - Ein Mann liegt an der Haltestelle und rührt sich nicht
  - Eine Frau ist zusammengebrochen und nicht ansprechbar
  - Ein Radfahrer wurde angefahren und blutet stark
  - Ein Kind ist ins Eis eingebrochen
  - Jemand treibt im Fluss und ruft um Hilfe
violence:
  - Ein Mann bedroht Passanten mit einem Messer
  - Ein Hund hat sich in ein Kind verbissen
structure:
  - Vom Haus fallen Fassadenteile auf den Gehweg
  - Das Gerüst schwankt und kippt gleich um
  - Der Baum droht jeden Moment auf die Straße zu stürzen
road:
  - Der Schacht auf dem Gehweg ist offen und nicht abgesperrt
  - An der großen Kreuzung sind alle Ampeln ausgefallen
  - Die Straße ist eingebrochen, ein metertiefes Loch
water:
  - Das Wasser steigt schnell und wir kommen nicht mehr raus
  - Ein Auto steckt mit Insassen in der überfluteten Unterführung
ordinary:
  - Die Laterne brennt auch tagsüber
  - Die Birne ist durchgebrannt
  - Der Kanaldeckel klappert
  - Das Schlagloch ist gefährlich für Radfahrer
  - Der Gestank der Mülltonnen bringt mich um
  - Der Nachbar grillt und der Rauch zieht herüber
  - Vor der Feuerwehr liegt Sperrmüll
  - Die Ampel ist viel zu kurz grün
  - Ein toter Vogel liegt im Park
  - Nach dem Regen steht eine Pfütze auf dem Radweg
  - Ein Ast liegt auf der Wiese
  - Die Parkbank ist kaputt
