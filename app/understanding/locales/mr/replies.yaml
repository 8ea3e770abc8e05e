# Model-made.
ask:
  value: '{name} काय आहे?'
  name: कोणते नाव लिहू?
  choice: 'कोणते {name}: {options:or}?'
  among_many: कोणते {name}? उदाहरणार्थ {options:or}.
  flag: '{name}: हो की नाही?'
  number: '{name} किती?'
  duration: किती वेळ?
  day: कोणत्या दिवशी?
  time: किती वाजता?
  moment: कोणत्या दिवशी आणि किती वाजता?
  town: कोणते गाव किंवा शहर?
  country: कोणता देश?
  street: कोणता रस्ता किंवा भाग?
  contact: तुमचा {name} काय आहे?
  about: '{item} साठी: {question}'
doubt:
  which: ते {options:or} असू शकते.
  not_offered: “{words}” सापडले नाही.
  not_whole: ती पूर्ण संख्या हवी.
  too_small: किमान {least}.
  too_large: कमाल {most}.
  day_to_come: तो दिवस अजून आलेला नाही.
  day_gone: तो दिवस होऊन गेला आहे.
  no_such_day: ती तारीख कॅलेंडरमध्ये नाही.
  either_day: ते {first} किंवा {second} असू शकते.
  vague_day: अंदाजे आकडा चालेल.
  needs_a_time: वेळही हवी.
read_back: '{purpose}: {items}.'
several:
  one: '{item}'
  other: '{count} {item}'
shall_i: पुढे जाऊ का?
did_you_mean: मला नीट समजले की नाही, खात्री नाही.
held: ठीक आहे, केलेले नाही. काय बदलायचे ते सांगा, किंवा रद्द करा म्हणा.
dropped: ठीक आहे, करत नाही.
will_not: ठीक आहे, करत नाही.
cannot_change: ते झाले आहे. बदलता येणार नाही, फक्त पुन्हा करता येईल.
already_so: ते आधीच तसे आहे.
stands: ते झाले आहे, मागे घेता येणार नाही.
nothing_to_undo: मागे घेण्यासारखे काही नाही.
ignored: “{words}” समजले नाही, म्हणून ते वगळत आहे.
too_many: एका वेळी इतके जमणार नाही. जास्तीत जास्त {count}.
needed: त्याशिवाय पुढे जाता येणार नाही.
not_done_yet: ते अजून झालेले नाही.
not_understood: माफ करा, समजले नाही.
not_done: मी ते केलेले नाही.
nothing_more: सांगितल्यापेक्षा जास्त काही मी केलेले नाही.
yes_or_no: हो किंवा नाही
failed: माफ करा, ते जमले नाही.
returned: 'झाले: {facts}.'
finished: झाले.
take_your_time: सावकाश सांगा.
go_on: बोला.
all_right: ठीक आहे.
goodbye: ठीक आहे. धन्यवाद.
thanks: काही हरकत नाही.
greeting: नमस्कार. काय मदत करू?
help: तुम्ही {examples:or} असे म्हणू शकता.
quoted: “{words}”
languages: मी फक्त {languages} बोलते.
verbatim: '{words}'
pace:
  faster: आता मी भरभर बोलेन.
  slower: आता मी सावकाश बोलेन.
  usual: आता मी नेहमीच्या वेगाने बोलेन.
  fastest: यापेक्षा भरभर बोलता येत नाही.
  slowest: यापेक्षा सावकाश बोलता येत नाही.
  unheard: इथे आवाज नाही, म्हणून हे पुढच्या वेळी बोलताना लागू होईल.
apology:
  too_slow: माफ करा, खूप वेळ लागत आहे. पुन्हा प्रयत्न करा.
  no_model: माफ करा, भाषा मॉडेलकडून उत्तर मिळाले नाही. पुन्हा प्रयत्न करा.
  fault: माफ करा, माझ्याकडे काहीतरी चुकले. पुन्हा प्रयत्न करा.
