# Model-made. No native speaker has checked it.
how_to_export: मैं यहाँ से कुछ भेज या प्रिंट नहीं कर सकती।
plan: योजना में {stays} हैं।
