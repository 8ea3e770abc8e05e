# Model-made. en/words.yaml explains the classes.
taking_back: nein, nee, ne, halt, moment, warte, entschuldigung, sorry, ups, quatsch, ich meine, ich meinte, doch nicht, lieber
surprise: oh, ach, äh
unfinished: und, oder, aber, weil, dass, in der, auf der, an der, im, beim, vom, zum, zur, seit, gegen, äh, ähm
acknowledgement: ja, ok, okay, genau, gut, aha, ach so, alles klar, verstehe
