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
  choose: मुझे {country} जाना है
where: कहाँ चलें?
empty: कोई जगह बताइए, या अपनी पसंद, समय और बजट बताइए।
caveat: देश और शहर GeoNames से जाँचे गए हैं। जिस पर “अपुष्ट” लिखा है, वह केवल मॉडल की बात है। दाम, समय और वीज़ा ख़ुद जाँचें।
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
