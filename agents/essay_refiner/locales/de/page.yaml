# Model-made.
title: Aufsatzhilfe
description: Lassen Sie einen kurzen Aufsatz schreiben, kritisieren und überarbeiten.
examples:
  - Schreib einen Aufsatz über Bäume in der Stadt
  - Kürzer
  - Lies ihn mir vor
empty: Nennen Sie zuerst ein Thema.
no_draft: Es gibt noch keinen Entwurf.
draft: Entwurf {number}
critic: 'Kritik: {findings}'
approved: Angenommen
not_approved: Nicht angenommen
not_judged: Nicht bewertet
pages:
  /essay: Aufsatz
current_draft: Entwurf {number}, aktuell
restore: Entwurf {number} wiederherstellen
earlier: Frühere Aufsätze
open: Daran weiterarbeiten
copy: Kopieren
copied: Kopiert
not_copied: Dieser Browser hat ihn nicht kopiert. Markieren Sie den Aufsatz oder laden Sie ihn herunter.
download: Herunterladen
print: Drucken
