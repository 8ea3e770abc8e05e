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
begin_deck: आपके डेक {name} के सवालों से शुरू करते हैं।

question: "सवाल {number}: {text}"
gap: खाली जगह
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
unmarked: यह उत्तर जैसा नहीं लगा, इसलिए जाँचा नहीं। अगर यह उत्तर था तो कहिए “इसे जाँचो”। {next}
probe:
  figure: यह एक हिस्सा है। क्या आप संख्या बता सकते हैं?
  reason: यहाँ तक सही। और ऐसा क्यों?
  more: "{found} इसका एक हिस्सा है। और क्या जोड़ेंगे?"
  vague: आप सही दिशा में हैं। थोड़ा और सटीक बताइए?
verdict:
  unsure: इस पर मुझे पक्का नहीं है। {next}
  ask: अपेक्षित उत्तर था “{words}”। क्या आप सही थे?
  taken: अब इसके 10 में से {score} हैं, और रिपोर्ट में लिखा है कि ये अंक आपने खुद दिए।
  agreed: हम सहमत हैं, इसलिए 10 में से {score} ही रहेंगे।
  no_answer: उसका आपने उत्तर नहीं दिया था, इसलिए अंक वही रहेंगे।
why:
  mark: आपके पिछले उत्तर को 10 में से {score} मिले। {feedback}
  own: आपके अपने फ़ैसले से पिछले उत्तर के 10 में से {score} हैं; मैंने {first} दिए थे।
  missed: उसमें {terms} नहीं था।
  redress: अगर मैंने गलत सुना हो, या आप सही थे, तो बताइए।
  not_yet: अभी अंक नहीं दिए हैं, क्योंकि कुछ बाकी है।
lesson:
  reference: "सवाल था: {question} उत्तर है “{words}”।"
  models: "सवाल था: {question} मॉडल का उत्तर, जिसे किसी ने जाँचा नहीं, है “{words}”।"
  passage: "आपके नोट्स में लिखा है: “{words}”।"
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
  other_figure: संख्या सही नहीं है; {expected}
  other_formula: इस सूत्र से कुछ और निकलता है; {expected}
  other_term: आपने {found} कहा, जो कुछ और है; {expected}
  reversed: बात इसकी उलटी है; {expected}
  guesses: ये कई अंदाज़े हैं, अगली बार एक चुनिए; {expected}
  unsure: मैं तय नहीं कर पाया कि यह सही है या नहीं; {expected}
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

due:
  title: आज के कार्ड
  cards: "{names} के {count} कार्ड दोहराने हैं।"
  offer: "{due} शुरू करें?"
  none: अभी कुछ दोहराना नहीं है। जिस कार्ड का आप उत्तर देते हैं, उसकी अगली तारीख तय हो जाती है।
  later: आज कुछ दोहराना नहीं है। अगले {count} कार्ड {day} को आएँगे।
wrong:
  title: आपके गलत उत्तर
  none: दोबारा करने को कुछ नहीं है, क्योंकि किसी कार्ड के पिछले अंक 7 से कम नहीं हैं।
progress:
  none: अभी आपके कोई अंक नहीं हैं, इसलिए सबसे कमज़ोर टॉपिक नहीं बता सकता।
  weakest: आपका सबसे कमज़ोर टॉपिक {name} है, 10 में से {average}।
  strongest: सबसे मज़बूत {name} है, {average} के साथ।
  page: "{standing} चार्ट प्रगति पेज पर हैं, जिसका लिंक पैनल में है।"
decks:
  examiners: परीक्षक के सवाल
  entry: "{count} कार्ड वाला {name}"
  none: अभी आपका कोई डेक नहीं है। पैनल में अपने कार्ड या नोट्स अपलोड कीजिए।
  all: "आपके {count} डेक हैं: {names}।"
  newest: आपके {count} डेक हैं। सबसे नए हैं {names}।
  unknown: आपके पास {name} नाम का डेक नहीं है।
  taken: आपके पास {name} नाम का डेक पहले से है।
  bad_name: डेक के नाम में 1 से {most} अक्षर होते हैं।
  renamed: "{old} का नाम अब {name} है।"
  delete: डेक {name} को उसके कार्ड और तारीखों समेत मिटा दूँ? यह वापस नहीं होगा।
  deleted: मैंने {name} मिटा दिया।
deck_page: डेक पेज पर आप डेक बदल और एक्सपोर्ट कर सकते हैं; उसका लिंक पैनल में है।
rename_deck.deck: किस डेक का नाम बदलूँ?
rename_deck.title: नया नाम क्या रखूँ?
delete_deck.deck: कौन सा डेक मिटाऊँ?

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
teach.read_back: "पिछला उत्तर समझाना।"
mark_it_anyway.read_back: "आपकी कही बात जाँचना।"
was_right.read_back: "पिछले उत्तर को सही मानना।"
was_partly_right.read_back: "पिछले उत्तर को कुछ हद तक सही मानना।"
was_wrong.read_back: "पिछले उत्तर को गलत मानना।"
tell_due.read_back: "बताना कि क्या दोहराना है।"
revise_due.read_back: "आज के कार्ड दोहराना।"
redo_wrong.read_back: "गलत हुए सवाल फिर पूछना।"
revise_weakest.read_back: "सबसे कमज़ोर टॉपिक पर पूछना।"
tell_progress.read_back: "टॉपिकों का हाल बताना।"
list_decks.read_back: "आपके डेक बताना।"
rename_deck.read_back: "{deck} का नाम {title} करना।"
start_over.read_back: "वाइवा फिर से शुरू करना।"
