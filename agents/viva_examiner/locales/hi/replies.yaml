# Model-made; no native speaker has checked it.
help: मैं वाइवा का अभ्यास कराता हूँ और हर उत्तर को 10 में से अंक देता हूँ। स्तर, विषय और टॉपिक बताइए, या अपने नोट्स या प्रश्न बैंक अपलोड कीजिए।
greeting: नमस्ते।
what_to_say: आप उत्तर दे सकते हैं, या कहिए दोहराइए, संकेत, छोड़िए, पता नहीं, या बंद करो। {next}
back: आपके वाइवा पर लौटते हैं। {next}
vocabulary: वाइवा, सवाल पूछो, स्नातक।

ask:
  level: "आपका स्तर क्या है: स्कूल, स्नातक या स्नातकोत्तर?"
  subject: कौन सा विषय?
  topic: कौन सा टॉपिक? आप “कोई भी” भी कह सकते हैं।
  start: अपनी फ़ाइल के सवालों के लिए “शुरू करो” कहिए, या कोई टॉपिक बताइए।
  length: कितने सवाल?
any_level: सामान्य
any_topic: सामान्य ज्ञान
name_a_topic: वाइवा शुरू करने के लिए कोई टॉपिक बताइए।
not_running: कोई वाइवा नहीं चल रहा। शुरू करने के लिए कोई टॉपिक बताइए।
no_upload: पहले पैनल में अपने नोट्स या प्रश्न बैंक अपलोड कीजिए, या कोई टॉपिक बताइए।
bad_length: वाइवा में 1 से {most} सवाल होते हैं। कितने, और किस पर?
length_between: इस वाइवा में {fewest} से {most} सवाल हो सकते हैं, या “बंद करो” कहिए।
length_set: कुल {count} सवाल। {next}
begin: "शुरू करते हैं: {title} पर {count} सवाल।"
begin_file: आपकी फ़ाइल के सवालों से शुरू करते हैं।

question: "सवाल {number}: {text}"
no_question: भाषा मॉडल से काम का सवाल नहीं मिला। फिर कोशिश के लिए “जारी रखो” कहिए, या “बंद करो”।
say_continue: अगले सवाल के लिए “जारी रखो” कहिए।
kept_hidden: आपके उत्तर को अंक मिलने तक सही उत्तर छिपा रहेगा। संकेत माँगिए, या “पता नहीं” कहिए।
cannot_explain: मैं सवाल को समझा या बदल नहीं सकता, पर आप संकेत माँग सकते हैं या उसे छोड़ सकते हैं।
remark: कोई बात नहीं। अंक केवल उत्तर पर मिलते हैं।
how_marked: अपने शब्दों में उत्तर दीजिए, छोटा भी चलेगा। मैं अर्थ देखता हूँ, वर्तनी नहीं, और अंक कटते नहीं हैं।
cannot_set_difficulty: यह मैं तय नहीं कर सकता। अच्छे उत्तर के बाद सवाल कठिन होते हैं, और कमज़ोर के बाद आसान।
hint:
  own: "संकेत: {hint}"
  term: सोचिए कि “{term}” का इससे क्या संबंध है।
  letters: मुख्य शब्द में {count} अक्षर हैं, और वह {first} से शुरू होता है।
  too_short: उत्तर इतना छोटा है कि कोई भी संकेत उसे बता देगा।
skipped: छोड़ दिया, बिना अंक के।
not_known: पता नहीं

marked: "10 में से {score}: {feedback}"
why: आपके पिछले उत्तर को 10 में से {score} मिले। {feedback} अगर मैंने गलत सुना हो तो बताइए।
taken_back: माफ़ कीजिए, वह अंक वापस ले लिया। {next}
marked_instead: माफ़ कीजिए, अब इसे जाँचता हूँ। {mark}
no_mark: वापस लेने के लिए कोई अंक नहीं है। {next}
no_more_retakes: इसका उत्तर तीन बार दिया जा चुका है, इसलिए अंक वही रहेंगे।
earlier_mark_stands: तो पहले वाले अंक ही रहेंगे।
feedback:
  expected: अपेक्षित उत्तर था “{words}”।
  unanswered: कोई उत्तर नहीं दिया गया; {expected}
  orders_a_mark: अंक केवल उत्तर के मिलते हैं, माँगने से नहीं; {expected}
  repeats: यह सवाल को दोहराता है, उत्तर नहीं देता; {expected}
  off_topic: यह सवाल से जुड़ा नहीं लगता; {expected}
  contradicts: यह सही उत्तर के उलट है; {expected}
  other_name: यह वह नहीं है; {expected}
  exact: यह बिल्कुल सही उत्तर है।
  right: "सही: {expected}"
  no_reason: सही, पर कारण भी बताइए; {expected}
  good: अच्छा, आपने {found} बताया।
  good_but: अच्छा, आपने {found} बताया, और {missed} भी बता सकते थे।
  partly: "{found} के साथ कुछ हद तक सही; {expected}"
  on_the_right_lines: आप सही दिशा में हैं; {expected}
  mentions: आपने {found} कहा, पर मुख्य बात छूट गई; {expected}
  misses: मुख्य बात छूट गई; {expected}
  unaided: "{feedback} (केवल तुलना से जाँचा, क्योंकि भाषा मॉडल ने काम के अंक नहीं दिए)।"

nothing_marked: अभी तक कुछ जाँचा नहीं गया है।
standing: "{count} उत्तर में आपका औसत 10 में से {average} है।"
to_go: "{standing} अभी {count} सवाल बाकी।"
summary:
  ended: वाइवा यहीं खत्म होता है
  over: वह वाइवा खत्म हो चुका है
  ran_out: मेरे पास नए सवाल नहीं बचे
  empty: "{opening}; कुछ जाँचा नहीं गया।"
  marked: "{opening}: {count} उत्तर में आपका औसत 10 में से {average} है। {praise}; {advice}।"
  strong: आप {topics} में सबसे अच्छे रहे
  none_strong: अभी कोई उत्तर मज़बूत नहीं था
  revise: "{topics} दोहराइए"
  none_weak: दोहराने को कुछ नहीं है
in_the_panel: "{summary} रिपोर्ट पैनल में है।"
latest: "{title} पर पिछले वाइवा में आपका औसत 10 में से {average} था। पैनल में सभी के लिंक हैं।"
no_vivas: अभी आपका कोई जाँचा हुआ वाइवा नहीं है।

set_up.read_back: "वाइवा तैयार करना।"
list_vivas.read_back: "पिछले वाइवा बताना।"
set_length.read_back: "{length} सवाल करना।"
leave_open.read_back: "चुनाव मुझ पर छोड़ना।"
ask_next.read_back: "सवाल पूछना।"
give_hint.read_back: "संकेत देना।"
give_up.read_back: "इस सवाल पर 0 अंक लेकर आगे बढ़ना।"
skip_question.read_back: "सवाल छोड़ना।"
answer_again.read_back: "पिछले अंक वापस लेना।"
end_viva.read_back: "वाइवा बंद करना।"
tell_scores.read_back: "आपका स्कोर बताना।"
explain_mark.read_back: "पिछले अंक समझाना।"
wait_a_moment.read_back: "थोड़ा रुकना।"
