# Model-made. No native speaker has checked it.
how_to_attach: ఇక్కడ ఫోటో జోడించలేము. సమస్య ఎలా ఉందో, ఎక్కడ ఉందో చెప్పండి.
