# Model-made. No native speaker has checked it.
cannot.layout: बोलकर चीज़ें जोड़ी, हटाई या उनका नाम बदला नहीं जा सकता।
picks.how: यहाँ फ़ाइल नहीं ली जा सकती। हर सामान और उसकी जगह बोलकर बताइए।
