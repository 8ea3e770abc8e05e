# Model-made.
title: शतरंज
description: बोलकर शतरंज खेलिए, बिसात देखकर या बिना देखे।
examples:
  - प्यादा e4 पर चलो
  - नया खेल शुरू करो
  - संकेत दो
tab: शतरंज
say:
  move: '{from} से {to}'
  level: स्तर {level}
  hint: संकेत दो
  draw: मैं ड्रॉ का प्रस्ताव रखता हूँ
  resign: रिज़ाइन
  undo: चाल वापस लो
  again: फिर से खेलें
  computer: कंप्यूटर चाल चले
  agree: हाँ
  decline: नहीं
  flip: बिसात पलटो
  review: मुझसे कहाँ ग़लती हुई?
  play_on: आगे खेलो
  play_from: चाल {number} से {side} लेकर खेलो
  clock: घड़ी {minutes} प्लस {seconds} पर लगाओ
  no_clock: बिना घड़ी के खेलो
  pause: घड़ी रोको
  resume: घड़ी चलाओ
empty: चाल बोलिए, और खेल शुरू।
full_board: पूरी बिसात खोलें
side:
  white: सफ़ेद
  black: काला
kind:
  K: राजा
  Q: वज़ीर
  R: हाथी
  B: ऊँट
  N: घोड़ा
  P: प्यादा
piece: '{side} {kind}'
level:
  beginner: शुरुआती
  easy: आसान
  medium: मध्यम
  hard: कठिन
  expert: विशेषज्ञ
standing:
  check: शह।
  to_move: 'अगली चाल: {side}'
  yours: आपकी चाल
  computers: कंप्यूटर की चाल
  move_now: अभी चलो
  you: आप
  computer: कंप्यूटर, {level}
  captured: 'मारे गए मोहरे: {side}'
  no_moves: अभी कोई चाल नहीं
  moves: चालें
button:
  level: स्तर
  hint: संकेत
  draw: ड्रॉ
  resign: हार मानें
  undo: वापस
  flip: पलटें
  import: लाएँ
  export: सहेजें
  new: नया खेल
  review: समीक्षा
  clock: घड़ी
  games: खेल
dialog:
  cancel: रद्द करें
  start: शुरू करें
  replaces: चल रहा खेल पिछले खेलों में रखा जाएगा।
  play_as: किस ओर से खेलें
  white: सफ़ेद, कंप्यूटर के विरुद्ध
  black: काला, कंप्यूटर के विरुद्ध
  friend: दोनों ओर से, दोस्त के साथ
  paste: PGN या FEN चिपकाएँ
  file: या फ़ाइल खोलें
  number: कई खेल हों तो खेल का नंबर
  too_large: यह फ़ाइल {size} kB से बड़ी है।
  close: बंद करें
  to_move: जिसकी चाल है, कंप्यूटर के विरुद्ध
  set: लगाएँ
  minutes: हर पक्ष के मिनट
  increment: हर चाल पर जुड़ने वाले सेकंड
solid:
  label: बिसात, 3D में
  no_webgl: इस ब्राउज़र में WebGL नहीं है
  failed: 3D बिसात नहीं बन सकी, इसलिए यह सपाट बिसात है।
clock:
  of: 'बचा समय: {side}'
games:
  title: पिछले खेल
  none: खेले और लाए गए खेल यहाँ रखे जाते हैं।
  moves:
    one: '{count} चाल'
    other: '{count} चालें'
review:
  title: निर्णायक मोड़
  graph: 'हर चाल के बाद कौन बेहतर था: सफ़ेद बीच से ऊपर, काला नीचे'
  none: कोई बड़ी ग़लती नहीं
  better: बेहतर {move}
  before: '{played} से पहले। बेहतर था {better}।'
  back: वापस
  try: यहाँ से खेलें
  inaccuracy: चूक
  mistake: ग़लती
  blunder: भारी भूल
