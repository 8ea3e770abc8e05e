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
