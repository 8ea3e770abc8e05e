# Model-made.
title: वाइवा परीक्षक
description: मौखिक परीक्षा का अभ्यास कीजिए, हर जवाब पर अंक के साथ।
examples:
  - मुझसे प्रकाश संश्लेषण पर सवाल पूछो
  - जीव विज्ञान का वाइवा लो
  - मेरे पिछले वाइवा दिखाओ
pages:
  /vivas: पिछले वाइवा
  /decks: डेक
  /progress: प्रगति
say:
  repeat: दोहराइए
  hint: संकेत
  skip: छोड़िए
  give_up: पता नहीं
  stop: बंद करो
  continue: जारी रखो
  misheard: मैंने ऐसा नहीं कहा
  from_file: मेरी फ़ाइल से सवाल पूछो
  right: मेरा उत्तर सही था
  partly: आधा सही
  wrong: मेरा उत्तर गलत था
  explain: समझाइए
  due: आज क्या दोहराना है?
empty: स्तर, विषय और टॉपिक बताइए, या कार्ड (Anki, Quizlet, स्प्रेडशीट) या नोट्स अपलोड कीजिए।
start_on: '{file} से शुरू करें'
question: सवाल {number}, कुल {length}
coming: अगला सवाल आ रहा है…
answered: जवाब दिए
were_you_right: क्या आपने यही कहा था?
links: आपका रिवीज़न
answer_again: फिर से जवाब दें
so_far: 'अब तक का औसत: 10 में से {average}'
difficulty:
  easy: आसान
  medium: मध्यम
  hard: कठिन
marks:
  hinted: संकेत के साथ
  retaken: दूसरी कोशिश
  probed: पूरक सवाल के साथ
  missed: जो छूट गया
  passage: आपके नोट्स से
  own: आपके अपने अंक; परीक्षक ने {first} दिए
  unsure: परीक्षक को पक्का नहीं था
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
decks:
  empty: अभी कोई डेक नहीं है। Anki या Quizlet का एक्सपोर्ट, सवालों की स्प्रेडशीट, या नोट्स अपलोड कीजिए।
  how: डेक का नाम लेकर कहिए “… पर सवाल पूछो”, या “आज क्या दोहराना है?”
  keep: डेक के रूप में रखें
  cancel: रद्द करें
  cards:
    one: '{count} कार्ड'
    other: '{count} कार्ड'
  passages:
    one: '{count} अंश'
    other: '{count} अंश'
  new: '{count} नए'
  due: '{count} दोहराने हैं'
  name: डेक का नाम
  rename: नाम बदलें
  csv: CSV में एक्सपोर्ट
  anki: Anki के लिए एक्सपोर्ट
  warning: “{name}” को उसके कार्ड और तारीखों समेत मिटाएँ?
cards:
  search: कार्ड खोजें
  add: कार्ड जोड़ें
  more: और दिखाएँ
  due: अगली बार {day}
  prose: एक अंश
  question: सवाल
  answer: उत्तर
  topic: टॉपिक
  hint: संकेत
  passage: आपके नोट्स का अंश
  save: सहेजें
  warning: यह कार्ड मिटाएँ?
progress:
  weakest: आपका सबसे कमज़ोर टॉपिक {name} है। कहिए “मेरे सबसे कमज़ोर टॉपिक पर पूछो”।
  marks: टॉपिक के अनुसार अंक
  due: आने वाले कार्ड
  today: आज
  none_due: अगले दो हफ़्तों में कुछ दोहराना नहीं है।
