# Model-made.
title: कोड के नमूने
description: किसी Google API के लिए Node.js या Python का नमूना, उसके प्रोटो से जाँचा हुआ।
examples:
  - Secret Manager से सीक्रेट लाने का Node.js सैंपल लिखो
