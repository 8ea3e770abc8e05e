# Model-made.
title: शहर की शिकायतें
description: अपने शहर की समस्या, जैसे गड्ढा, दर्ज कराइए और बाद में उसकी स्थिति जानिए।
examples:
  - मेरी सड़क पर बड़ा गड्ढा है
  - मेरे घर के बाहर की स्ट्रीट लाइट सोमवार से बंद है
  - मेरी शिकायत का क्या हुआ?
tab: मेरी शिकायतें
pages:
  /track: शिकायत की स्थिति
  /admin: कर्मचारी
say:
  file: हाँ, दर्ज कर दो
  join: मुझे भी जोड़ दो
  cancel: शिकायत रद्द कर दो
  status: '{reference} की स्थिति क्या है?'
  another: मुझे शिकायत करनी है
type:
  pothole: गड्ढा
  garbage: कचरा
  streetlight: स्ट्रीट लाइट
  water: पानी
  noise: शोर
  other: अन्य
status:
  open: खुली
  in_progress: काम जारी
  resolved: हल हो गई
  closed: बंद
time:
  morning: सुबह
  afternoon: दोपहर
  evening: शाम
  night: रात
  all day: पूरे दिन
field:
  description: समस्या
  area: सड़क या इलाक़ा
  issue_type: प्रकार
  city: शहर
  incident_date: दिन
  incident_time: समय
  user_contact: फ़ोन या ईमेल (चाहें तो)
  updates_to: अपडेट इस ईमेल पर भेजें (वैकल्पिक)
invalid:
  incident_date: वह दिन अभी आया नहीं है।
  incident_time: 'समय इस तरह लिखें: 18:30'
  user_contact: फ़ोन नंबर या ईमेल पता लिखें।
  other: यह सहेजा नहीं जा सका।
  updates_to: name@example.org जैसा ईमेल पता दीजिए।
draft:
  empty: समस्या बताइए, आपकी शिकायत यहाँ भरती जाएगी। आप इसे लिख भी सकते हैं।
  unfiled: 'मसौदा: आपके हाँ कहने तक कुछ दर्ज नहीं होगा।'
  unknown: पता नहीं
  asked: बोलें या लिखें
  danger: अगर कोई ख़तरे में है, तो अभी {number} पर फ़ोन करें।
  duplicate: वहाँ की यह समस्या कोई पहले ही दर्ज करा चुका है।
  own_duplicate: वहाँ की यह समस्या आप पहले ही दर्ज करा चुके हैं।
  review: जाँचकर दर्ज करें
  file: शिकायत दर्ज करें
  file_anyway: फिर भी दर्ज करें
  join: मुझे भी जोड़ें
  cancel: रद्द करें
photo:
  label: फ़ोटो
  alt: समस्या की फ़ोटो
  add: फ़ोटो जोड़ें
  remove: फ़ोटो हटाएँ
  too_large: फ़ोटो {size} MiB तक की हो सकती है।
  unreadable: यह फ़ाइल फ़ोटो की तरह नहीं खुली।
location:
  add: मेरी जगह लें
  remove: जगह हटाएँ
  refused: ब्राउज़र को आपकी जगह बताने की अनुमति नहीं है। सड़क का नाम काफ़ी है।
  not_found: ब्राउज़र आपकी जगह नहीं ढूँढ सका। सड़क का नाम काफ़ी है।
  pin: पिन लगाएँ
  hint: जगह बताने के लिए नक्शे पर टैप करें या पिन खींचें।
  approximate: यह सड़क के नाम से लगाया गया अनुमान है। सही जगह के लिए नक्शे पर टैप करें।
  tiles: OpenStreetMap का नक्शा दिखाएँ
  zoom_in: बड़ा करें
  zoom_out: छोटा करें
filed:
  title: आपकी शिकायत दर्ज हो गई
  keep: यह नंबर सँभालकर रखें। इससे आप किसी भी डिवाइस पर स्थिति जान सकते हैं।
  track: शिकायत देखें
  status: स्थिति पूछें
  another: नई शिकायत
report:
  reference: शिकायत नंबर
  noticed: कब देखी
  contact: संपर्क
  reported_by: बताने वाले
  people:
    one: '{count} व्यक्ति'
    other: '{count} लोग'
  merged: जोड़ी गई
  follows: यह इसी समस्या की दूसरी शिकायत के साथ चल रही है।
  filed: दर्ज हुई
  reopened: फिर खोली गई
  city_note: नगर निगम की टिप्पणी
  own_comment: आपकी टिप्पणी
  tell_more: नगर निगम को और बताएँ
  comment: टिप्पणी जोड़ें
  reopen: 'ठीक नहीं हुई: फिर खोलें'
  joined: आप इस शिकायत से जुड़े हैं।
  line: नंबर {reference} · {when} को दर्ज
mine:
  empty: आपने अभी कोई शिकायत नहीं की है। गड्ढे, कचरे, स्ट्रीट लाइट, पानी या शोर के बारे में बताइए।
  track: नंबर से शिकायत ढूँढें
track:
  digits: आठ अंक
  go: ढूँढें
  own: आपकी शिकायतें
  not_found: इस नंबर की कोई शिकायत नहीं है। आठों अंक जाँच लें।
updates:
  ask: मुझे ईमेल से अपडेट भेजें
  stop: ईमेल बंद करें
  waiting: "{email} पर आ रहा लिंक खोलिए, फिर अपडेट आने लगेंगे।"
  sending: अपडेट {email} पर जाते हैं।
  none: यहाँ से ईमेल नहीं भेजे जाते। अपडेट यहीं देखिए।
