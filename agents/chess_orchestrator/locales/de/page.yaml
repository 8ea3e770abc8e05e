# Model-made.
title: Schach
description: Spielen Sie Schach per Stimme, mit oder ohne Blick aufs Brett.
examples:
  - Bauer nach e4
  - Neue Partie als Schwarz
  - Gib mir einen Tipp
tab: Schach
