# Model-made.
title: Reiseplaner
description: Wählen Sie ein Ziel, sammeln Sie Sehenswürdigkeiten und planen Sie jeden Tag.
examples:
  - Plane vier Tage in Japan
  - Wohin soll ich reisen?
  - Was sollte ich in Lissabon sehen?
pages:
  /trip: Reiseplan
