# Model-made.
title: निबंध सहायक
description: छोटा निबंध लिखवाइए, परखवाइए और सुधरवाइए।
examples:
  - शहर के पेड़ों पर निबंध लिखो
  - छोटा करो
  - पढ़कर सुनाओ
empty: शुरू करने के लिए विषय बताइए।
no_draft: अभी कोई मसौदा नहीं है।
draft: मसौदा {number}
critic: 'समीक्षक: {findings}'
approved: मंज़ूर
not_approved: मंज़ूर नहीं
not_judged: परखा नहीं गया
pages:
  /essay: निबंध
current_draft: मसौदा {number}, मौजूदा
restore: मसौदा {number} वापस लाएँ
earlier: पिछले निबंध
open: इस पर काम करें
copy: कॉपी करें
copied: कॉपी हो गया
not_copied: ब्राउज़र ने कॉपी नहीं किया। निबंध चुनें, या डाउनलोड करें।
download: डाउनलोड करें
print: छापें
