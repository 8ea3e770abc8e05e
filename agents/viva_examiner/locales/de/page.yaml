# Model-made.
title: Mündliche Prüfung
description: Üben Sie für eine mündliche Prüfung, mit Punkten für jede Antwort.
examples:
  - Frag mich über Photosynthese ab
  - Prüf mich in Informatik
  - Zeig meine früheren Prüfungen
pages:
  /vivas: Frühere Prüfungen
