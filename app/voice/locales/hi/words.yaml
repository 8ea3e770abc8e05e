# Model-made. en/words.yaml explains the classes.
taking_back: नहीं, नही, रुको, रुकिए, सॉरी, माफ़ कीजिए, माफ कीजिए, मतलब, मेरा मतलब, गलत, ग़लत, nahi, nahin, ruko, matlab
surprise: अरे, ओह, arre
unfinished: और, या, लेकिन, मगर, क्योंकि, कि
acknowledgement: अच्छा, जी, हम्म, ठीक है, ओके
