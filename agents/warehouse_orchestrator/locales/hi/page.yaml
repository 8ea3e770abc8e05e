# Model-made.
title: गोदाम
description: 3D गोदाम में ड्रोन, ज़मीनी रोबोट और रोबोट बाँह चलाइए।
examples:
  - ड्रोन को पूर्व भेजो
  - ड्रोन कहाँ है?
  - गोदाम स्कैन करो
tab: गोदाम
say:
  send: '{robot} को {x}, {z} पर भेजो'
  pick_up: '{robot}, {item} उठाओ'
  undo: पिछला आदेश वापस लो
  reset: गोदाम रीसेट करो
  default_layout: डिफ़ॉल्ट लेआउट लोड करो
empty: आदेश दीजिए, और रोबोट चल पड़ेंगे।
open: 3D में खोलें
robot:
  uav: ड्रोन
  ugv: रोवर
  arm: आर्म
in_sentence:
  uav: ड्रोन
  ugv: रोवर
  arm: आर्म
doing:
  move: चल रहा है
  make_way: रास्ता दे रहा है
  scan: स्कैन कर रहा है
  handle: उठा रहा है
  idle: खाली
  with: '{item} के साथ'
  has: पास में {item}
job:
  waiting: बाकी
  running: जारी
  done: पूरा
  stopped: रुका
  undone: वापस
  cancelled: रद्द
queue:
  first: पहले
  first_label: काम {number} पहले करें
  cancel: काम {number} रद्द करें
  resume: जारी रखें
  ends: '{count} बाकी · {time} में पूरा'
  held: '{count} रुके'
  more: '{count} और दिखाएँ'
  planning: योजना बन रही है…
picks:
  title: पिक लिस्ट
  file: पिक लिस्ट की फ़ाइल
  about: CSV या .xlsx फ़ाइल, हर सामान की एक पंक्ति। सामान किसी ज़ोन, ढेर या जगह पर जाता है। robot और priority वैकल्पिक हैं।
  choose: फ़ाइल चुनें…
  close: बंद करें
  line: पंक्ति
  item: सामान
  to: जगह
  plan: योजना
  row: '{robot}, {time} में पूरा'
  good:
    one: '{count} पंक्ति {time} में हो सकती है।'
    other: '{count} पंक्तियाँ {time} में हो सकती हैं।'
  bad:
    one: '{count} पंक्ति नहीं हो सकती और छोड़ दी जाएगी।'
    other: '{count} पंक्तियाँ नहीं हो सकतीं और छोड़ दी जाएँगी।'
  ignored: 'ये कॉलम इस्तेमाल नहीं हुए: {names}।'
  start:
    one: '{count} काम शुरू करें'
    other: '{count} काम शुरू करें'
board:
  robots: रोबोट
  jobs: काम
  log: ब्योरा
  no_jobs: आदेश यहाँ अपनी बारी का इंतज़ार करते हैं।
  no_log: अभी कुछ नहीं हुआ।
button:
  undo: वापस
  stop: रोबोट रोकें
layout:
  menu: लेआउट
  file: लेआउट फ़ाइल
  load: लेआउट लोड करें…
  download: यह लेआउट डाउनलोड करें
  default: डिफ़ॉल्ट लेआउट लें
  reset: रीसेट करें
  too_large: यह फ़ाइल 1 MiB की सीमा से बड़ी है।
camera:
  label: कैमरा
  orbit: घुमाएँ
  top: ऊपर से
  follow: पीछे
  plan: 2D
view:
  compass: दिशा सूचक
  points: उ पू द प
  choose: रोबोट पर क्लिक करें, फिर फ़र्श पर।
  aim: अब {robot} को भेजने के लिए फ़र्श पर क्लिक करें।
  flat: गोदाम का नक़्शा
  solid: गोदाम, 3D में
  failed: 3D दृश्य नहीं बन सका, इसलिए यह नक़्शा है।
