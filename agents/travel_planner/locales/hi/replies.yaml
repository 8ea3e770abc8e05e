# Model-made, and not checked by a native speaker.
help: मैं देश चुनने, घूमने की जगहें जुटाने और दिनों की योजना बनाने में मदद करती हूँ। कोई जगह या अपनी पसंद बताइए।
what_to_say: 'आप कह सकते हैं: पहले दो जोड़ो, और सुझाव दो, या चार दिन कर दो।'
ask_tastes: आपको क्या पसंद है, कब जाएँगे और बजट क्या है? या कोई जगह बताइए।
where_first: पहले बताइए, कहाँ जाना है? कोई जगह या अपनी पसंद बताइए।
add_or_ask: जोड़ने के लिए कोई जगह बताइए, या सुझाव माँगिए।
back: आपकी यात्रा पर लौटते हैं। {next}
no_quotes: दाम, खुलने का समय और वीज़ा नियम मैं जाँच नहीं सकती, इसलिए नहीं बताती। उस जगह या दूतावास से पूछिए।
no_booking: मैं बुकिंग या खोज नहीं कर सकती, पर हर दिन की योजना बना सकती हूँ।
no_routes: मुझे सफ़र का समय, साधन या मौसम नहीं पता। मैं बस हर शहर की जगहें साथ रखती हूँ।
how_to_export: मैं कुछ भेज नहीं सकती। योजना के नीचे प्रिंट या कैलेंडर फ़ाइल चुनिए। कैलेंडर के लिए तारीखें चाहिए।
no_countries: भाषा मॉडल से काम के सुझाव नहीं मिले। फिर से सुझाव माँगिए, या कोई जगह बताइए।
no_sights: भाषा मॉडल से काम के सुझाव नहीं मिले। फिर से सुझाव माँगिए, या नाम से कोई जगह जोड़िए।
no_answer: अभी मैं इसका जवाब नहीं दे सकती।
from_the_model: 'मॉडल से, बिना जाँचे: {words}'
ideas: 'मॉडल के बिना जाँचे सुझाव हैं: {names:or}। कौन सा पसंद है, या और खोजूँ?'
suggestions: 'मॉडल के बिना जाँचे सुझाव हैं: {names}। किसे जोड़ूँ?'
thinking: देखती हूँ।
chosen: तो {place} तय रहा।
put_aside: '{place} की सूची अलग रख दी है।'
one_country: 'मैं एक बार में एक देश की योजना बनाती हूँ। पहले कौन सा: {names:or}?'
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
free_day: दिन {day}, {place} में, खाली है।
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
refused:
  country: पहले देश चुनिए।
  blank: जगह का नाम खाली है।
  city: '{place} में {name} नहीं मिला।'
  date: वह तारीख बीत चुकी है।
  day: योजना में दिन {day} नहीं है।
