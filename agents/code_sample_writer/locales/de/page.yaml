# Model-made.
title: Codebeispiele
description: Ein Node.js- oder Python-Beispiel für eine Google-API, an ihren Protos geprüft.
examples:
  - Schreib ein Node.js-Beispiel, das ein Secret aus Secret Manager holt
