# Model-made.
title: वाइवा परीक्षक
description: मौखिक परीक्षा का अभ्यास कीजिए, हर जवाब पर अंक के साथ।
examples:
  - मुझसे प्रकाश संश्लेषण पर सवाल पूछो
  - जीव विज्ञान का वाइवा लो
  - मेरे पिछले वाइवा दिखाओ
pages:
  /vivas: पिछले वाइवा
say:
  repeat: दोहराइए
  hint: संकेत
  skip: छोड़िए
  give_up: पता नहीं
  stop: बंद करो
  continue: जारी रखो
  misheard: मैंने ऐसा नहीं कहा
  from_file: मेरी फ़ाइल से सवाल पूछो
empty: स्तर, विषय और टॉपिक बताइए, या प्रश्न बैंक (CSV) या नोट्स अपलोड कीजिए।
start_on: '{file} से शुरू करें'
question: सवाल {number}, कुल {length}
coming: अगला सवाल आ रहा है…
answered: जवाब दिए
answer_again: फिर से जवाब दें
so_far: 'अब तक का औसत: 10 में से {average}'
difficulty:
  easy: आसान
  medium: मध्यम
  hard: कठिन
marks:
  hinted: संकेत के साथ
  retaken: दूसरी कोशिश
  you_said: आपने कहा ({notes})
  feedback: टिप्पणी
  reference: आदर्श उत्तर
  models_reference: आदर्श उत्तर (मॉडल का, अपुष्ट)
  over:
    one: 10 में से, {count} जवाब पर
    other: 10 में से, {count} जवाबों पर
  strengths: मज़बूत पक्ष
  to_revise: दोहराने के लिए
report:
  printable: छापने लायक रिपोर्ट
  line: '{when} · {count} जवाब'
  empty: अभी कोई नहीं। कहिए “मुझसे … पर सवाल पूछो”।
  skipped: 'छोड़ा गया: {question}'
  all: सभी पिछले वाइवा
  delete: मिटाएँ
  print: छापें
  title: वाइवा की रिपोर्ट, {when}
  warning: यह वाइवा, इसके जवाब और अंक मिटा दें?
upload:
  label: प्रश्न बैंक या नोट्स
  button: फ़ाइल अपलोड करें
  reading: '{file} पढ़ी जा रही है…'
  too_large: फ़ाइल {size} MiB से बड़ी है। इसे बाँट दें।
  questions: 'सवाल: {count}।'
  passages: 'पूछने लायक अंश: {count}।'
  left_out: 'छोड़े गए: {count}।'
