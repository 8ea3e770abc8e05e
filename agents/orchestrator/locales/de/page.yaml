# Model-made.
title: Vermittlung
description: Sagen Sie, was Sie brauchen, und der passende Agent übernimmt.
examples:
  - In der Goethestraße in Köln ist ein großes Schlagloch
  - Wohin soll ich reisen?
  - Lass uns Schach spielen
  - Was kannst du?
