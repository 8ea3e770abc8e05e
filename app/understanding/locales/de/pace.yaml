# Model-made. No native speaker has checked it.
speed_stems:
  - schnell langsam tempo geschwindigkeit sprechtempo sprechgeschwindigkeit zügig
speech_stems:
  - sprich sprech red stimme lies les sag
manner_stems:
  - deutlich laut klar
faster:
  - sprich schneller
  - schneller
  - bitte schneller sprechen
  - sprechen Sie etwas schneller
  - kannst du schneller reden?
  - noch schneller
  - lies schneller vor
  - erhöhe das Sprechtempo
  - sprich schnell
  - reden Sie bitte zügig
too_slow:
  - du sprichst zu langsam
  - Sie reden mir zu langsam
  - nicht so langsam
slower:
  - sprich langsamer
  - langsamer
  - bitte langsamer sprechen
  - sprechen Sie etwas langsamer
  - kannst du langsamer reden?
  - noch langsamer
  - lies langsamer vor
  - verringere das Sprechtempo
  - sprich langsam
  - reden Sie bitte langsam
too_fast:
  - du sprichst zu schnell
  - Sie reden mir zu schnell
  - nicht so schnell
usual:
  - normales Tempo
  - sprich wieder normal
  - normale Geschwindigkeit bitte
  - reden Sie wieder im üblichen Tempo
again:
  - noch einmal, aber langsamer
  - wiederhole das bitte langsam
  - sagen Sie das noch mal langsamer
reason:
  - ich komme nicht mit
  - ich verstehe sonst nichts
  - ich schreibe mit
  - bitte
  - danke
  - wenn es geht
other:
  - fahr schneller
  - mach die Drohne langsamer
  - der Roboter ist zu langsam
  - die Autos fahren hier zu schnell
  - eine Partie Schnellschach
  - zieh schneller
  - das ging schnell
  - Enzyme machen Reaktionen schneller
  - bitte schnell reparieren
  - eine Reise mit langsamerem Tempo
  - Stufe normal
