# Model-made, and not checked by a native speaker.
help: मैं देश चुनने, घूमने की जगहें जुटाने और दिनों की योजना बनाने में मदद करती हूँ। कोई जगह या अपनी पसंद बताइए।
what_to_say: 'आप कह सकते हैं: पहले दो जोड़ो, और सुझाव दो, या चार दिन कर दो।'
ask_tastes: आपको क्या पसंद है, कब जाएँगे और बजट क्या है? या कोई जगह बताइए।
where_first: पहले बताइए, कहाँ जाना है? कोई जगह या अपनी पसंद बताइए।
add_or_ask: जोड़ने के लिए कोई जगह बताइए, या सुझाव माँगिए।
back: आपकी यात्रा पर लौटते हैं। {next}
no_quotes: दाम, खुलने का समय और वीज़ा नियम मैं जाँच नहीं सकती, इसलिए नहीं बताती। उस जगह या दूतावास से पूछिए।
no_booking: मैं बुकिंग या खोज नहीं कर सकती, पर हर दिन की योजना बना सकती हूँ।
no_routes: मुझे समय-सारणी या मौसम नहीं पता। कहीं पहुँचने का रास्ता पूछिए, तो गाइड की बात बताऊँगी।
how_to_export: मैं कुछ भेज नहीं सकती। नक्शा, प्रिंट, GPX फ़ाइल और कैलेंडर फ़ाइल पैनल में हैं। कैलेंडर के लिए तारीखें चाहिए।
no_countries: भाषा मॉडल से काम के सुझाव नहीं मिले। फिर से सुझाव माँगिए, या कोई जगह बताइए।
no_sights: भाषा मॉडल से काम के सुझाव नहीं मिले। फिर से सुझाव माँगिए, या नाम से कोई जगह जोड़िए।
no_answer: अभी मैं इसका जवाब नहीं दे सकती।
from_the_model: 'मॉडल से, बिना जाँचे: {words}'
ideas: 'मॉडल के बिना जाँचे सुझाव हैं: {names:or}। कौन सा पसंद है, या और खोजूँ?'
suggestions: 'मॉडल के बिना जाँचे सुझाव हैं: {names}। किसे जोड़ूँ?'
thinking: देखती हूँ।
chosen: तो {place} तय रहा।
put_aside: '{place} की सूची अलग रख दी है।'
no_such_place: '{name} मुझे नहीं मिला। यह किस देश में है?'
with_article: '{name}'
noted: 'लिख लिया: {details}।'
so_far: 'अब तक: {details}।'
bad_length: योजना 1 से {most} दिन की हो सकती है। यात्रा कितने दिन की है?
needs_a_start: पहले बताइए कि यात्रा किस दिन शुरू होगी।
new_trip: तो नई यात्रा।
undone: वह वापस ले लिया।
unchanged: ठीक है, कुछ नहीं बदला।
list: '{place} की सूची में: {names}।'
empty: आपकी सूची खाली है।
more: '{count} और'
saved: 'जोड़ दिया: {names}।'
had: वह पहले से सूची में है।
full: सूची {most} जगहों से भर चुकी है।
removed: 'हटा दिया: {names}।'
replaced: '{old} की जगह {new} रख दिया।'
not_listed: वह आपकी सूची में नहीं है।
save_all_first: सूची खाली है। क्या सारे सुझाव जोड़कर योजना बनाऊँ?
plan: योजना में {stays} हैं; हर दिन पैनल में है।
stay:
  one: '{place} में {count} दिन'
  other: '{place} में {count} दिन'
day: 'दिन {day}, {place} में: {names}।'
empty_day: दिन {day}, {place} में, खाली है।
no_day: योजना में सिर्फ़ दिन 1 से {last} हैं। पहले बताइए कितने दिन चाहिए।
detail:
  length:
    one: '{count} दिन'
    other: '{count} दिन'
  start: '{value:long} से'
  season: '{value} में'
  party: '{value}'
  budget: बजट {value}
fact:
  capital: GeoNames के अनुसार {place} की राजधानी {value} है।
  currency: GeoNames के अनुसार {place} की मुद्रा {value} है।
choice:
  save: क्या {names} जोड़ूँ?
  remove: क्या {names:or} हटाऊँ?
plan_trip:
  places: किस शहर या देश में?
  length: आपके पास कितने दिन हैं?
  start: यात्रा कब शुरू होगी?
  end: यात्रा कब खत्म होगी?
  read_back: मैं इसे आपकी यात्रा में लिखूँगी।
save_attractions:
  sights: किसे जोड़ूँ?
  day: किस दिन?
  read_back: मैं {sights} जोड़ूँगी।
remove_attractions:
  sights: किसे हटाऊँ?
  read_back: मैं {sights} हटाऊँगी।
replace_attraction:
  old: सूची से किसे हटाऊँ?
  new: उसकी जगह क्या रखूँ?
  read_back: मैं {old} की जगह {new} रखूँगी।
move_attraction:
  sights: किसे खिसकाऊँ?
  day: किस दिन पर?
  read_back: मैं {sights} खिसकाऊँगी।
swap_days:
  one: कौन सा दिन बदलूँ?
  other: किस दूसरे दिन से?
answer_question:
  read_back: मैं इस बारे में भाषा मॉडल से पूछूँगी।
suggest_more:
  read_back: मैं और सुझाव खोजूँगी।
model_suggests: 'मॉडल के बिना जाँचे सुझाव हैं: {names}।'
model_failed: भाषा मॉडल से काम के सुझाव नहीं मिले।
stops_added: यात्रा में अब {names} भी है।
now_lasts: कुल {count} दिन हुए।
too_many_stops: एक यात्रा में ज़्यादा से ज़्यादा {most} पड़ाव हो सकते हैं।
only_country: यात्रा के लिए एक देश चाहिए। कोई और देश बताइए, या फिर से शुरू कीजिए।
order: 'क्रम यह है: {names}।'
journey: इसकी शुरुआत {origin} से सीधी रेखा में लगभग {km} किलोमीटर के सफ़र से होगी।
kept_free: दिन {day} खाली रहेगा।
moved_to: '{names} अब दिन {day} पर।'
no_day_left: तब आपकी जगहों के लिए कोई दिन नहीं बचेगा।
no_such_sight: मुझे नहीं पता कि {name} से आपका मतलब कौन सी जगह है।
route: 'दिन {day}: {place}'
changed:
  removed: मैंने {names} हटाया।
  added: मैंने {names} जोड़ा।
  noted: 'मैंने लिखा: {details}।'
  days: मैंने योजना का क्रम बदला।
  no_removal: मैंने कुछ नहीं हटाया।
  nothing: ऐसा कोई बदलाव नहीं हुआ।
costs:
  sum: Wikivoyage के दामों से आपकी सूची का खर्च एक वयस्क के लिए कम से कम {sums} पड़ेगा।
  free: जिन जगहों का दाम दिया है, वे Wikivoyage के अनुसार मुफ़्त हैं।
  none: आपकी किसी जगह का दाम मेरे पास नहीं है।
  unknown: '{names} का दाम मेरे पास नहीं है।'
  beside: आपका बजट {budget} है। आना-जाना, ठहरना और बाकी खर्च इसमें नहीं गिना है।
  rest: आना-जाना, ठहरना और बाकी खर्च इसमें नहीं गिना है।
guide:
  offer: क्या मैं मुक्त यात्रा गाइड Wikivoyage में देखूँ? उसे सिर्फ़ जगहों के नाम भेजे जाते हैं।
  needed: यह मैं सिर्फ़ गाइड से बता सकती हूँ।
  "off": इस सर्वर पर Wikivoyage बंद है।
  stopped: ठीक है, मैं Wikivoyage का इस्तेमाल नहीं करूँगी।
  without: मैं अभी Wikivoyage का इस्तेमाल नहीं कर रही।
  unreachable: अभी Wikivoyage से संपर्क नहीं हो रहा।
  nothing: Wikivoyage में वहाँ की कोई दर्शनीय जगह नहीं दी है।
  exhausted: Wikivoyage में वहाँ बस इतना ही है। कोई और शहर या अपनी जगह बताइए।
  suggestions: 'Wikivoyage के सुझाव हैं: {names}। किसे जोड़ूँ?'
  which: अपनी सूची या मेरे सुझावों की किसी जगह का नाम लेकर पूछिए।
  silent: Wikivoyage में {name} के लिए यह नहीं दिया है।
  description: '{name} के बारे में Wikivoyage कहता है: {words}।'
  hours: 'Wikivoyage के अनुसार {name} का समय: {words}।'
  price: 'Wikivoyage के अनुसार {name} का दाम: {words}।'
  directions: 'Wikivoyage के अनुसार {name} का रास्ता: {words}।'
  checked: यह जानकारी {day:long} की है।
  revised: इस पर तारीख़ नहीं है, पर पन्ना आख़िरी बार {day:long} को बदला गया था।
  way_in: '{place} पहुँचने के बारे में Wikivoyage कहता है: {words}'
  way_around: '{place} में आने-जाने के बारे में Wikivoyage कहता है: {words}'
  no_way: Wikivoyage के बिना मुझे रास्ता नहीं पता, और मैं अंदाज़ा नहीं लगाऊँगी।
  no_way_there: वह रास्ता Wikivoyage में नहीं मिला, और मैं अंदाज़ा नहीं लगाऊँगी।
move_day:
  day: कौन सा दिन खिसकाऊँ?
  to: उसे कौन सा दिन बनाऊँ?
order_stops:
  places: किस शहर या देश का क्रम बदलूँ?
free_day:
  day: कौन सा दिन खाली रखूँ?
refused:
  country: पहले देश चुनिए।
  blank: जगह का नाम खाली है।
  city: '{place} में {name} नहीं मिला।'
  date: वह तारीख बीत चुकी है।
  day: योजना में दिन {day} नहीं है।
  map: योजना में अभी किसी जगह की स्थिति नहीं है। पहले कोई शहर बताइए।
  stop: यात्रा में {name} का पड़ाव नहीं है।
