# Model-made.
ask:
  value: '{name} क्या है?'
  name: किस नाम से लिखूँ?
  choice: 'कौन सा {name}: {options:or}?'
  among_many: कौन सा {name}? जैसे {options:or}।
  flag: '{name}: हाँ या नहीं?'
  number: '{name} की संख्या क्या है?'
  duration: कितने समय के लिए?
  day: किस दिन?
  time: किस समय?
  moment: किस दिन और किस समय?
  town: कौन सा शहर?
  country: कौन सा देश?
  street: कौन सी सड़क या इलाका?
  contact: आपका {name} क्या है?
  about: '{item} के लिए: {question}'
doubt:
  which: यह {options:or} हो सकता है।
  not_offered: मुझे “{words}” नहीं मिला।
  not_whole: यह पूरी संख्या होनी चाहिए।
  too_small: कम से कम {least} होना चाहिए।
  too_large: ज़्यादा से ज़्यादा {most} हो सकता है।
  day_to_come: वह दिन अभी आया नहीं है।
  day_gone: वह दिन बीत चुका है।
  no_such_day: यह तारीख़ कैलेंडर में नहीं है।
  either_day: यह {first} या {second} हो सकता है।
  vague_day: अंदाज़न संख्या भी चलेगी।
  needs_a_time: मुझे समय भी चाहिए।
read_back: '{purpose}: {items}।'
several:
  one: '{item}'
  other: '{count} बार {item}'
shall_i: क्या मैं यह कर दूँ?
did_you_mean: मुझे पक्का नहीं कि मैंने ठीक समझा।
held: ठीक है, मैंने कुछ नहीं किया। बताइए क्या बदलना है, या “रद्द करो” कहिए।
dropped: ठीक है, इसे रहने देते हैं।
will_not: ठीक है, यह नहीं होगा।
cannot_change: यह हो चुका है। इसे बदला नहीं जा सकता, सिर्फ़ दोबारा किया जा सकता है।
already_so: यह पहले से ऐसा ही है।
stands: यह हो चुका है, और इसे वापस नहीं लिया जा सकता।
nothing_to_undo: वापस लेने के लिए कुछ नहीं है।
ignored: “{words}” समझ नहीं आया, इसलिए उसे छोड़ दिया है।
too_many: एक बार में यह बहुत ज़्यादा है। अधिकतम {count} हो सकते हैं।
needed: इसके बिना आगे नहीं बढ़ सकते।
not_done_yet: यह अभी हुआ नहीं है।
not_understood: माफ़ कीजिए, यह समझ नहीं आया।
not_done: मैंने यह नहीं किया है।
nothing_more: जितना बताया, उससे ज़्यादा मैंने कुछ नहीं किया है।
yes_or_no: हाँ या नहीं
failed: माफ़ कीजिए, यह नहीं हो पाया।
returned: 'हो गया: {facts}।'
finished: हो गया।
take_your_time: आराम से बताइए।
go_on: जी, कहिए।
all_right: ठीक है।
goodbye: ठीक है। धन्यवाद।
thanks: आपका स्वागत है।
greeting: नमस्ते। मैं आपकी क्या मदद करूँ?
help: आप {examples:or} जैसा कुछ कह सकते हैं।
quoted: “{words}”
languages: मुझे सिर्फ़ {languages} आती है।
verbatim: '{words}'
pace:
  faster: अब मैं तेज़ बोलूँगा।
  slower: अब मैं धीरे बोलूँगा।
  usual: अब मैं सामान्य गति से बोलूँगा।
  fastest: इससे तेज़ मैं नहीं बोल सकता।
  slowest: इससे धीरे मैं नहीं बोल सकता।
  unheard: यहाँ आवाज़ नहीं है, इसलिए यह अगली बार बोलने पर लागू होगा।
apology:
  too_slow: माफ़ कीजिए, इसमें बहुत समय लग रहा है। कृपया फिर कोशिश करें।
  no_model: माफ़ कीजिए, भाषा मॉडल से जवाब नहीं मिला। कृपया फिर कोशिश करें।
  fault: माफ़ कीजिए, मेरी तरफ़ कुछ गड़बड़ हो गई। कृपया फिर कोशिश करें।
