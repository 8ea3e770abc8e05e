# Model-made.
title: कोड के नमूने
description: किसी Google API के लिए Node.js या Python का नमूना, उसके प्रोटो से जाँचा हुआ।
examples:
  - Secret Manager से सीक्रेट लाने का Node.js सैंपल लिखो
empty: किसी Google API का नाम बताइए, या अपनी अपलोड कीजिए।
upload: .proto फ़ाइलें अपलोड करें
uploaded: 'अपलोड हुईं: {files}'
copy: कॉपी करें
copied: कॉपी हो गया
not_copied: ब्राउज़र ने कॉपी नहीं किया। कोड चुनें, या डाउनलोड करें।
download: डाउनलोड करें
not_judged: परखा नहीं गया
passed: 'पास: {score}/10'
failed: 'पास नहीं: {score}/10'
protos: प्रोटो
methods: मेथड
