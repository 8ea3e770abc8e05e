# Model-made.
title: Codebeispiele
description: Ein Node.js- oder Python-Beispiel für eine Google-API, an ihren Protos geprüft.
examples:
  - Schreib ein Node.js-Beispiel, das ein Secret aus Secret Manager holt
empty: Nennen Sie eine Google-API oder laden Sie eine eigene hoch.
upload: .proto-Dateien hochladen
uploaded: 'Hochgeladen: {files}'
copy: Kopieren
copied: Kopiert
not_copied: Dieser Browser hat es nicht kopiert. Markieren Sie den Code oder laden Sie ihn herunter.
download: Herunterladen
not_judged: Nicht bewertet
passed: 'Bestanden: {score}/10'
failed: 'Nicht bestanden: {score}/10'
protos: Protos
methods: Methoden
