# Model-made. No native speaker has checked it.
cannot: Ich kann den Aufsatz nur schreiben, ändern und vorlesen.
shown: "Er hat {count} Wörter und beginnt so: {opening}"
how_to_export: Von hier kann ich ihn nicht verschicken oder drucken.
