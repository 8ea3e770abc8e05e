# Model-made. No native speaker has checked it.
how_to_export: Von hier kann ich nichts verschicken oder drucken.
plan: Der Plan hat {stays}.
