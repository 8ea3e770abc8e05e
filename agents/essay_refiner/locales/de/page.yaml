# Model-made.
title: Aufsatzhilfe
description: Lassen Sie einen kurzen Aufsatz schreiben, kritisieren und überarbeiten.
examples:
  - Schreib einen Aufsatz über Bäume in der Stadt
  - Kürzer
  - Lies ihn mir vor
