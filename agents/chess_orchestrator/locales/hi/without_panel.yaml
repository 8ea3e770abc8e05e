# Model-made. No native speaker has checked it.
saved: खेल हर चाल के बाद सहेजा जाता है। यहाँ फ़ाइल नहीं मिल सकती।
