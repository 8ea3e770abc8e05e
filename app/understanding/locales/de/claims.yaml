# Model-made.
claim:
  - Ich habe es gebucht.
  - Ihre Meldung wurde gesendet.
  - Klar, das mache ich.
  - Jemand wird Sie anrufen.
  - Erledigt!
harmless:
  - Gute Idee.
  - Hallo!
  - Das kann ich nicht.
  - Soll ich es buchen?
  - Die Hauptstadt ist Paris.
  - Gern geschehen.
