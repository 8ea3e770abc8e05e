# Model-made translation.
help: 'कहकर देखिए: ड्रोन को पूर्व भेजो, या डिब्बा एक डॉक पर ले जाओ। आप किसी हिस्से को स्कैन करा सकते हैं,
  चीज़ों की जगह पूछ सकते हैं, रोक सकते हैं, वापस ले सकते हैं या रीसेट कर सकते हैं।'
greeting: 'तैयार। कहकर देखिए: ड्रोन को पूर्व भेजो।'
no_order: 'इसमें मुझे कोई आदेश समझ नहीं आया, इसलिए कुछ नहीं हिला। कहकर देखिए: ड्रोन को पूर्व भेजो।'
hint: आर्म, रोवर, ड्रोन। उत्तर, दक्षिण, पूर्व, पश्चिम। डिब्बा 1, उठाओ, रखो, स्कैन। ढेर 2
cannot:
  postpone: मैं किसी काम को पीछे नहीं कर सकता, न दो की अदला-बदली। बताइए कौन सा पहले हो, या किसी को रद्द कीजिए।
  turn: रोबोट चलते हुए खुद मुड़ते हैं। बताइए कि किधर जाना है, जैसे उत्तर।
  speed: मैं रोबोटों की रफ़्तार नहीं बदल सकता।
  camera: रोबोट तस्वीर नहीं लेते, पर ड्रोन किसी हिस्से में सामान ढूँढ सकता है।
  battery: रोबोटों में ऐसी बैटरी नहीं है जो खत्म हो।
  layout: बोलकर चीज़ें जोड़ी, हटाई या उनका नाम बदला नहीं जा सकता। गोदाम टैब में Layout इस्तेमाल कीजिए।
  schedule: मैं किसी समय या शर्त का इंतज़ार नहीं कर सकता। जब काम कराना हो, तब आदेश दीजिए।
still: कुछ नहीं चल रहा।
stopped: रोक दिया।
is_at: '{robot} {spot} पर है।'
resumed: काम आगे बढ़ रहा है।
taken_back: वापस ले लिया।
all_taken_back: उस आदेश के सभी {count} काम वापस ले लिए।
already_done: वह हो चुका है। वापस लेने के लिए अनडू कहिए।
undoing: 'वापसी: {job}'
restored: गोदाम फिर पहले जैसा है।
was_reset: गोदाम रीसेट हो गया।
loaded: नया लेआउट, {width} गुणा {depth}, लोड हो गया।
sentence: '{words}।'
for_now: अभी {words}।
when_done: 'काम पूरा होने पर: {words}।'
aloft: '{spot}, ऊँचाई {height}'
item_at: '{spot} पर {item}'
finds:
  one: '{items}'
  other: '{count} चीज़ें: {items}'
no_finds: कुछ नहीं
making_way:
  one: जगह देने के लिए {robots} हट जाएगा
  other: जगह देने के लिए {robots} हट जाएँगे
list:
  and: '{rest} और {last}'
  or: '{rest} या {last}'
  more: '{count} अन्य'
joint:
  same: '{first} और {then}'
  then: '{first}, फिर {then}'
  aside: '{first}। {then}'
name:
  uav: ड्रोन
  ugv: रोवर
  arm: आर्म
  dock: डॉक
  zone: '{name} ज़ोन'
  another: दूसरा रोबोट
  nothing: कुछ नहीं
  blank: ऐसा
way:
  north: उत्तर की ओर
  south: दक्षिण की ओर
  east: पूर्व की ओर
  west: पश्चिम की ओर
  northeast: उत्तर-पूर्व की ओर
  northwest: उत्तर-पश्चिम की ओर
  southeast: दक्षिण-पूर्व की ओर
  southwest: दक्षिण-पश्चिम की ओर
  up: ऊपर
  down: नीचे
  towards: '{thing} की ओर'
  into: '{zone} में'
compass:
  north: उत्तर
  south: दक्षिण
  east: पूर्व
  west: पश्चिम
  northeast: उत्तर-पूर्व
  northwest: उत्तर-पश्चिम
  southeast: दक्षिण-पूर्व
  southwest: दक्षिण-पश्चिम
area:
  all: गोदाम
  shelves: शेल्फ़
  side: '{side} वाला हिस्सा'
  between: '{one} से {other} तक का हिस्सा'
  around: '{spot} के आसपास का हिस्सा'
  part: जहाँ तक पहुँच हो, {area}
  that: उस हिस्से
does:
  uav: '{robot} {way} {spot} तक उड़ रहा है'
  ugv: '{robot} {way} {spot} तक जा रहा है'
  arm: '{robot} {way} {spot} तक जा रहा है'
  stays: '{robot} पहले से {spot} पर है'
  pick: '{robot} {item} उठा रहा है'
  drop: '{robot} {item} को {spot} पर रख रहा है'
  drop_in: '{robot} {item} को {zone} में {spot} पर रख रहा है'
  unstack: '{robot} {stack} से {item} उठा रहा है'
  stack: '{robot} {item} को {stack} पर रख रहा है'
  start_stack: '{robot} {item} को {spot} पर नए ढेर {stack} पर रख रहा है'
  hand: '{robot} उसे {taker} को दे रहा है'
  scan: '{robot} {area} स्कैन कर रहा है; मिला: {finds}'
is:
  uav: '{robot} {spot} पर, ऊँचाई {height} पर है'
  ugv: '{robot} {spot} पर है और उसके पास {load} है'
  arm: '{robot} {spot} पर है और उसके पास {load} है'
  stack:
    one: '{spot} पर {stack} में {count} चीज़ है: {items}'
    other: '{spot} पर {stack} में {count} चीज़ें हैं, ऊपर से नीचे: {items}'
  empty: '{spot} पर {stack} खाली है'
  zone: '{spot} के आसपास {zone} में {things} है'
  held: '{item} {spot} पर {holder} के पास है'
  stacked: '{item} {spot} पर {holder} में है'
  loose: '{item} फ़र्श पर {spot} पर है'
  in_zone: '{item} {zone} में फ़र्श पर {spot} पर है'
  stock:
    one: '{count} चीज़ है: {items}'
    other: '{count} चीज़ें हैं: {items}'
  no_stock: कोई सामान नहीं है
which:
  robot: 'कौन सा रोबोट: {choices}?'
  item: 'कौन सी चीज़: {choices}?'
  stack: 'कौन सा ढेर: {choices}?'
  place: '{thing} कहाँ जाए?'
  again: आपका मतलब किससे था?
undoing_all: '{count} कामों की वापसी।'
done_in: '{time} में पूरा होगा।'
under_way: 'पहले से चल रहा है: {job}।'
goes_first: 'सबसे आगे कर दिया: {job}।'
first_on_resuming: 'काम फिर शुरू होने पर सबसे पहले: {job}।'
but_after:
  one: उससे पहले काम {jobs} होना ज़रूरी है।
  other: उससे पहले काम {jobs} होने ज़रूरी हैं।
cancelled: 'रद्द कर दिया: {job}।'
putting_back: '{item} अपनी पुरानी जगह लौटेगा।'
rest_stay:
  one: दूसरा काम बना रहेगा।
  other: बाकी {count} काम बने रहेंगे।
cleared:
  one: '{count} काम रद्द हुआ।'
  other: '{count} काम रद्द हुए।'
held:
  one: 'काम {jobs} आगे नहीं बढ़ सकता और रुका है: {reason}'
  other: 'काम {jobs} आगे नहीं बढ़ सकते और रुके हैं: {reason}'
rest_kept: ठीक है।
queue_restored: कतार फिर पहले जैसी है।
too_late: वे सब काम शुरू हो चुके हैं, इसलिए उनका क्रम वही रहेगा।
time:
  seconds:
    one: '{count} सेकंड'
    other: '{count} सेकंड'
  minutes: लगभग {count} मिनट
job:
  one: काम {number}, {what}
  several: काम {numbers}
  another: कोई और
  move: '{thing} को {place} तक'
  scan: '{thing} से स्कैन'
  undo: काम {number} की वापसी
queue:
  empty: कोई काम न चल रहा है, न बाकी है।
  running:
    one: 'चल रहा है: {jobs}।'
    other: '{count} चल रहे हैं: {jobs}।'
  waiting:
    one: 'बाकी है: {jobs}।'
    other: '{count} बाकी हैं: {jobs}।'
  stopped:
    one: 'रुका है: {jobs}।'
    other: '{count} रुके हैं: {jobs}।'
  ends: सब {time} में पूरा होगा।
  given_to: 'यह {robots} के ज़िम्मे है।'
  free: 'इनके पास कोई काम नहीं है: {robots}।'
  none_free: हर रोबोट के पास काम है।
  rest_ends: बाकी {time} में पूरा होगा।
  held:
    one: '{count} काम रुका है; जारी रखो कहिए।'
    other: '{count} काम रुके हैं; जारी रखो कहिए।'
forecast:
  due: '{job}: {time} में पूरा होगा।'
  stopped: '{job}: रुका है; जारी रखो कहिए।'
  done: '{job}: पूरा हो चुका है।'
  dropped: '{job}: रद्द हो चुका है।'
planner:
  busy: अभी कई लंबी योजनाएँ बन रही हैं। थोड़ी देर में फिर कोशिश कीजिए।
  overtaken: योजना बनते समय गोदाम बदल गया, इसलिए यह नहीं हुआ। फिर कोशिश कीजिए।
picks:
  how: गोदाम टैब में पिक लिस्ट चुनिए, और item तथा to कॉलम वाली CSV दीजिए।
  started:
    one: '{count} काम कतार में है, और {time} में पूरा होगा।'
    other: '{count} काम कतार में हैं, और {time} में पूरे होंगे।'
  skipped:
    one: पंक्ति {lines} छोड़ दी गई।
    other: पंक्तियाँ {lines} छोड़ दी गईं।
refused:
  which_job: 'कौन सा काम: {choices}?'
  no_jobs: कोई काम न चल रहा है, न बाकी है।
  no_such_job: ऐसा कोई काम न चल रहा है, न बाकी है।
  no_job: काम {number} है ही नहीं।
  job_over: काम {number} अब कतार में नहीं है।
  follows: इसे काम {number} के बाद ही होना है।
  cannot_be_first: 'कतार वैसी ही रहेगी, वरना काम {number} नहीं हो पाएगा: {why}'
  cannot_undo: 'इसे अभी वापस नहीं लिया जा सकता: {why}'
  not_on_top: '{item} {stack} में सबसे ऊपर नहीं है।'
  picks:
    no_destinations: पिक लिस्ट में “to” कॉलम, या x और z कॉलम चाहिए।
    no_rows: पिक लिस्ट में शीर्षक के नीचे कोई पंक्ति नहीं है।
    bad:
      one: 'कुछ भी कतार में नहीं लगा। पंक्ति {lines} नहीं हो सकती: {why}'
      other: 'कुछ भी कतार में नहीं लगा। पंक्तियाँ {lines} नहीं हो सकतीं। पहली: {why}'
    cells: इसमें शीर्षक से ज़्यादा खाने हैं। "10, 5" जैसी जगह को उद्धरण चिह्नों में लिखिए।
    no_item: इसमें कोई सामान नहीं लिखा।
    no_destination: इसमें नहीं लिखा कि सामान कहाँ जाएगा।
    two_destinations: इसमें दो जगहें हैं। एक रखिए।
    twice: '{item} पहले ही पंक्ति {line} में है।'
    quantity: मात्रा {quantity} है, पर हर सामान एक ही है।
    place: '{name} कोई ज़ोन, ढेर या जगह नहीं है। जगहें हैं: {known}।'
    priority: प्राथमिकता {name} कोई संख्या, urgent, high, normal या low नहीं है।
  map:
    heading: नक़्शा type, height, width और map पंक्तियों से शुरू होता है। height और width पूर्ण संख्याएँ हैं।
    letter: नक़्शे की पंक्ति {line} में {letter} है। फ़र्श . G S से और दीवारें @ O T W से लिखी जाती हैं।
    width: नक़्शे की पंक्ति {line} में {cells} खाने हैं, पर चौड़ाई {width} है।
    height: नक़्शे में {rows} पंक्तियाँ हैं, पर ऊँचाई {height} है।
    too_large: नक़्शा {width} गुणा {height} खानों का है; सीमा {most} खाने और हर तरफ़ {side} है।
    too_intricate: नक़्शे की दीवारों से {count} शेल्फ़ बनते हैं; सीमा {most} है।
    no_room: 'नक़्शे में इतनी जगह नहीं है। रोवर: {rovers}। सामान: {items}।'
  all: '{reason} इनमें से कोई आदेश पूरा नहीं किया गया।'
  too_many_orders: यह एक बार में बहुत है; सीमा {most} आदेश है।
  queue: कतार में ज़्यादा से ज़्यादा {most} काम आते हैं। कुछ पूरे होने दीजिए, या कुछ रद्द कीजिए।
  no_order: अभी कोई आदेश नहीं है।
  nothing_to_undo: वापस लेने को कुछ नहीं है।
  nothing_to_resume: आगे बढ़ाने को कुछ रुका नहीं है।
  nothing_to_drop: 'रखने को कुछ नहीं है: पहले कोई चीज़ उठाइए।'
  stranger: “{name}” नाम का कोई रोबोट, सामान या जगह नहीं है, इसलिए कुछ नहीं हिला।
  how_far: बताइए कितनी दूर, जैसे दो मीटर उत्तर।
  which_way: दिशा भी बताइए, जैसे उत्तर।
  relative: उत्तर, दक्षिण, पूर्व या पश्चिम कहिए, क्योंकि रोबोटों का रुख अलग-अलग है।
  direction: '{name} कोई दिशा नहीं है। north, south, east या west लिखिए।'
  one_number: 'मुझे एक ही संख्या सुनाई दी। ऐसे कहिए: x 10, z 20।'
  which_spot: 'यह {choices} हो सकता है। ऐसे कहिए: x 10, z 20।'
  shelf: रोबोट शेल्फ़ तक नहीं पहुँचते। कोई ढेर, ज़ोन या जगह बताइए।
  one_at_a_time: रोबोट एक बार में एक ही चीज़ लेता है। एक का नाम लीजिए, या बताइए सब कहाँ जाएँ।
  none_to_move: वहाँ ले जाने को कोई सामान नहीं है।
  none_loose: रोवर के उठाने के लिए फ़र्श पर कुछ नहीं है।
  none_there: वहाँ कोई सामान नहीं है।
  several_there: वहाँ कई चीज़ें हैं; एक का नाम लीजिए।
  not_stacked: '{item} किसी ढेर पर नहीं है। पहले उसे नए ढेर पर रखिए।'
  not_finite: जगह सीमित संख्याओं में होनी चाहिए।
  bounds: '{spot} सीमा से बाहर है: x 0 से {width} तक है, और z 0 से {depth} तक।'
  height: 'ऊँचाई {height} सीमा से बाहर है: y 0 से {most} तक है।'
  grounded: '{robot} फ़र्श पर रहता है, इसलिए उसकी ऊँचाई 0 होनी चाहिए।'
  blocked: '{spot} पर {other} की रुकावट है।'
  collision: '{robot} {spot} पर {other} से टकरा जाएगा: रोबोट {gap} की दूरी रखते हैं।'
  unreachable: '{robot} {place} तक नहीं पहुँच सकता: कोई रास्ता नहीं है।'
  in_the_way: '{robot} {place} तक नहीं पहुँच सकता: रास्ते में {other} है।'
  towards_itself: '{robot} अपनी ही ओर नहीं जा सकता।'
  cannot_carry: ड्रोन कुछ उठा नहीं सकता।
  already_on: '{item} पहले से {stack} पर है।'
  already_in: '{item} पहले से {zone} में है।'
  already_has: '{item} पहले से {robot} के पास है।'
  under: '{item} {stack} में {others} के नीचे है।'
  stacked: '{item} {stack} पर है, जहाँ से सिर्फ़ आर्म उठा सकता है।'
  not_on: '{item} {stack} पर नहीं है।'
  held: '{item} पहले से {robot} के पास है।'
  taken: '{item} {spot} पर {other} से टकराएगा।'
  empty: '{stack} खाली है।'
  too_high: '{stack} बहुत ऊँचा हो जाएगा: छत {height} पर है।'
  no_room: '{zone} में जगह नहीं है।'
  no_room_for_stack: '{robot} के पास नए ढेर की जगह नहीं है।'
  too_many_stacks: पहले से {most} ढेर हैं, जो सीमा है।
  stack_name: ढेर के नाम में कोई अक्षर या अंक चाहिए, अधिकतम {most}।
  name_taken: '{name} पहले से किसी और चीज़ का नाम है।'
  loaded:
    ugv: '{robot} पहले से {item} लिए हुए है।'
    arm: '{robot} पहले से {item} पकड़े हुए है।'
  without:
    ugv: '{robot} के पास {item} नहीं है।'
    arm: '{robot} के पास {item} नहीं है।'
  only:
    uav: '{robot} यह नहीं कर सकता: स्कैन सिर्फ़ ड्रोन करता है।'
    ugv: '{robot} यह नहीं कर सकता: फ़र्श का सामान सिर्फ़ रोवर उठाता है।'
    arm: '{robot} यह नहीं कर सकता: ढेरों पर सिर्फ़ आर्म काम करता है।'
  unknown:
    robot: '{name} नाम का कोई रोबोट नहीं है। {known} चुनिए।'
    action: '{name} नाम की कोई क्रिया नहीं है। {known} चुनिए।'
    item: '{name} नाम की कोई चीज़ नहीं है। चीज़ें ये हैं: {known}।'
    stack: '{name} नाम का कोई ढेर नहीं है। ढेर ये हैं: {known}।'
    zone: '{name} नाम का कोई ज़ोन नहीं है। ज़ोन ये हैं: {known}।'
  none:
    uav: इस गोदाम में ड्रोन नहीं है।
    ugv: इस गोदाम में रोवर नहीं है।
    arm: इस गोदाम में आर्म नहीं है।
    item: इस गोदाम में सामान नहीं है।
    stack: इस गोदाम में ढेर नहीं हैं।
    zone: इस गोदाम में ज़ोन नहीं हैं।
    shelf: इस गोदाम में शेल्फ़ नहीं हैं।
  needs:
    target: क्रिया {action} को x और z, या direction चाहिए।
    spot: क्रिया {action} को x और z चाहिए।
    item: क्रिया {action} को item_id चाहिए।
    stack: क्रिया {action} को stack_id चाहिए।
  layout:
    not_text: लेआउट टेक्स्ट फ़ाइल नहीं है। उसे UTF-8 में सहेजिए।
    not_json: 'लेआउट सही JSON नहीं है: {cause} (पंक्ति {line}, स्तंभ {column})।'
    too_deep: लेआउट में बहुत परतें हैं, या कोई अंतहीन संख्या है।
    no_object: लेआउट एक JSON ऑब्जेक्ट है जिसमें size, shelves, zones, robots और items होते हैं।
    invalid: यह लेआउट इस्तेमाल नहीं हो सकता। {problems}
    twice: लेआउट के एक ऑब्जेक्ट में {name} दो बार है।
    area: फ़र्श का क्षेत्रफल {area} है; सीमा {most} है।
    unprintable: नाम {name} में ऐसा अक्षर है जो दिखाया नहीं जा सकता।
    twins: लेआउट में दो चीज़ों का नाम {name} है।
    nowhere: '{name} को position या किसी ढेर की stack_id चाहिए।'
    astray: '{name} {stack} पर है, पर उसकी जगह {spot} पर नहीं।'
    overhang: '{name} गोदाम से बाहर निकलता है।'
    outside: '{name} गोदाम के बाहर है।'
    aloft: '{name} फ़र्श पर, y 0 पर होना चाहिए। जगह [x, y, z] होती है।'
    shelved: '{name} {shelf} में है, या उससे {gap} से कम दूरी पर।'
    close: '{one} और {other} के बीच {gap} से कम दूरी है।'
    overlap: '{one} और {other} {spot} पर एक-दूसरे पर चढ़े हैं।'
move_robot:
  read_back: "भेजना: {robot} {direction} {metres} {zone} {x} {z}।"
pick_up:
  read_back: "उठाना: {item} {stack}।"
bring_item:
  read_back: "ले जाना: {item} {stack} {zone} {x} {z}।"
put_down:
  read_back: "सामान रखना {zone}।"
scan:
  read_back: "स्कैन करना {zone}।"
describe:
  read_back: "स्थिति बताना।"
repeat_orders:
  read_back: "पिछला आदेश दोहराना।"
stop_robots:
  read_back: "रोबोटों को रोकना।"
resume:
  read_back: "रुका काम आगे बढ़ाना।"
undo:
  read_back: "पिछला आदेश वापस लेना।"
reset:
  read_back: "गोदाम रीसेट करना।"
do_first:
  jobs: कौन सा काम पहले हो?
  read_back: 'यह काम पहले करना: {jobs} {item} {robot} {zone}।'
cancel_job:
  jobs: कौन सा काम रद्द करूँ?
  read_back: 'यह काम रद्द करना: {jobs} {item} {robot} {zone}।'
clear_queue:
  read_back: सारे काम रद्द करना।
list_jobs:
  read_back: बताना कि क्या बाकी है।
finish_time:
  read_back: बताना कि कब पूरा होगा।
