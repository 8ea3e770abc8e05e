# Model-made.
title: Lager
description: Steuern Sie eine Drohne, einen Bodenroboter und einen Arm durch ein 3D-Lager.
examples:
  - Flieg die Drohne nach Osten
  - Wo ist die Drohne?
  - Scanne das Lager
tab: Lager
