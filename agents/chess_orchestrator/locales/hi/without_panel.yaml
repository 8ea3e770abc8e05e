# Model-made. No native speaker has checked it.
cannot.save: खेल हर चाल के बाद इस बातचीत में सहेजा जाता है। यहाँ फ़ाइल नहीं मिल सकती।
