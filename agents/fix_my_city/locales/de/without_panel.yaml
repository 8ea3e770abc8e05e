# Model-made. No native speaker has checked it.
how_to_attach: Ein Foto oder einen Standort kann ich hier nicht annehmen. Sagen Sie mir einfach, wie es aussieht und wo es ist.
