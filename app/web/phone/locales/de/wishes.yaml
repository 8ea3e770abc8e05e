# Model-made. No native speaker has checked it.
person:
  - einen Menschen, bitte
  - Mitarbeiter
  - ich möchte mit einem Mitarbeiter sprechen
  - kann ich mit jemandem sprechen?
  - verbinden Sie mich bitte
  - stellen Sie mich durch
  - ich will nicht mit einer Maschine reden
  - ich hätte gern eine echte Person
  - geben Sie mir einen Sachbearbeiter
goodbye:
  - auf Wiederhören
  - tschüss
  - auf Wiedersehen
  - danke, tschüss
  - das war alles, auf Wiederhören
  - legen Sie auf
  - Anruf beenden
own_number:
  - nehmen Sie diese Nummer
  - die Nummer, von der ich anrufe
  - rufen Sie mich unter dieser Nummer zurück
  - Sie erreichen mich auf diesem Telefon
other:
  - jemand hat Müll abgeladen
  - eine Person ist gestürzt
  - schicken Sie bitte jemanden vorbei
  - ich möchte ein Schlagloch melden
  - ja, abschicken, tschüss
  - nicht auflegen
  - meine Nummer ist 0221 123456
  - nicht diese Nummer
  - ich rufe aus Köln an
  - das ist alles
  - guten Tag
