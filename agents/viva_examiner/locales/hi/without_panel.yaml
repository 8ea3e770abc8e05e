# Model-made. No native speaker has checked it.
help: मैं वाइवा का अभ्यास कराता हूँ और हर उत्तर को 10 में से अंक देता हूँ। स्तर, विषय और टॉपिक बताइए।
no_upload: यहाँ नोट्स नहीं लिए जा सकते, इसलिए कोई टॉपिक बताइए।
in_the_panel: "{summary}"
latest: "{title} पर पिछले वाइवा में आपका औसत 10 में से {average} था।"
progress:
  page: "{standing}"
decks:
  none: अभी आपका कोई डेक नहीं है।
deck_page: यहाँ डेक बदला या एक्सपोर्ट नहीं किया जा सकता।
