# Model-made.
title: Modelltest
description: Prüfen Sie, ob das Sprachmodell antwortet.
examples:
  - Bist du da?
  - Was ist zwei plus zwei?
