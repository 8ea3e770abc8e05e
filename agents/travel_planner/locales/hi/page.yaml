# Model-made.
title: यात्रा योजना
description: कहाँ जाना है चुनिए, देखने की जगहें जोड़िए और हर दिन की योजना बनाइए।
examples:
  - जापान में चार दिन की योजना बनाओ
  - छुट्टी पर कहाँ जाऊँ?
  - जयपुर में घूमने की जगहें बताओ
pages:
  /trip: यात्रा का कार्यक्रम
say:
  more: और सुझाव दो
  choose: मुझे {country} जाना है
where: कहाँ चलें?
empty: कोई जगह बताइए, या अपनी पसंद, समय और बजट बताइए।
caveat: "देश और शहर GeoNames से जाँचे गए हैं। जिस पर “अपुष्ट” लिखा है, वह केवल मॉडल की बात है। समय और दाम बदलते हैं; जाने से पहले इन्हें और वीज़ा जाँच लें।"
unverified: अपुष्ट
ideas: विकल्प
suggestions: सुझाव
list: आपकी सूची
day: दिन {number}
day_for: '{name} का दिन'
free_day: खाली दिन
choose: चुनें
save: जोड़ें
saved: जुड़ गया
remove: हटाएँ
add: जोड़ें
own_sight: अपनी जगह
city: शहर
field:
  start: शुरुआत
  length: दिन
  party: यात्री
  budget: बजट
calendar: कैलेंडर फ़ाइल
undated: कैलेंडर फ़ाइल के लिए तारीख़ डालें
print: छापें
no_trip: अभी कोई यात्रा नहीं। कहिए “यात्रा की योजना बनाओ”।
your_trip: 'आपकी यात्रा: {country}'
gpx: GPX फ़ाइल
undo: वापस लें
stops: मार्ग
earlier: '{name} पहले जाएँ'
stay:
  one: 1 दिन
  other: '{count} दिन'
journey: '{from} से सीधी रेखा में लगभग {km} किमी'
long_journey: 'सफ़र का दिन: {from} से सीधी रेखा में लगभग {km} किमी'
kept_free: खाली रखा है
arrange: दिन {number} बदलें
arranging:
  title: बदलें…
  free: खाली रखें
  use: फिर इस्तेमाल करें
  swap: दिन {number} से अदला-बदली
  move: दिन {number} पर ले जाएँ
checked: '{date} की जानकारी'
revised: बिना तारीख़; पन्ना {date} को बदला गया
source: 'Wikivoyage: {article}'
credit: 'विवरण, समय और दाम Wikivoyage के जुड़े लेखों से संक्षिप्त किए गए हैं, जो उनके लेखकों के हैं। लाइसेंस:'
costs:
  title: खर्च
  sights: आपकी सूची, एक वयस्क के लिए
  at_least: कम से कम {sums}
  free: मुफ़्त
  none: पता नहीं
  unknown: इनका दाम नहीं पता
guide:
  offer: Wikivoyage से असली जगहें, समय और दाम पाइए। सिर्फ़ जगहों के नाम भेजे जाते हैं।
  allow: Wikivoyage इस्तेमाल करें
  stop: Wikivoyage बंद करें
  "off": इस सर्वर पर Wikivoyage बंद है।
map:
  title: यात्रा का नक्शा
  show: OpenStreetMap लोड करें
  zoom_in: बड़ा करें
  zoom_out: छोटा करें
  whole: पूरी यात्रा
