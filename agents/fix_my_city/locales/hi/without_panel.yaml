# Model-made. No native speaker has checked it.
how_to_attach: यहाँ फ़ोटो या लोकेशन नहीं ली जा सकती। बस बताइए कि समस्या कैसी है और कहाँ है।
