# Model-made.
ask:
  value: '{name} ఏమిటి?'
  name: ఏ పేరు రాయమంటారు?
  choice: 'ఏ {name}: {options:or}?'
  among_many: ఏ {name}? ఉదాహరణకు {options:or}.
  flag: '{name}: అవునా, కాదా?'
  number: '{name} ఎంత?'
  duration: ఎంతసేపు?
  day: ఏ రోజు?
  time: ఎన్ని గంటలకు?
  moment: ఏ రోజు, ఎన్ని గంటలకు?
  town: ఏ ఊరు?
  country: ఏ దేశం?
  street: ఏ వీధి లేదా ప్రాంతం?
  contact: మీ {name} ఏమిటి?
  about: '{item} గురించి: {question}'
doubt:
  which: అది {options:or} కావచ్చు.
  not_offered: “{words}” దొరకలేదు.
  not_whole: అది పూర్ణ సంఖ్య అయి ఉండాలి.
  too_small: కనీసం {least}.
  too_large: గరిష్ఠంగా {most}.
  day_to_come: ఆ రోజు ఇంకా రాలేదు.
  day_gone: ఆ రోజు గడిచిపోయింది.
  no_such_day: ఆ తేదీ క్యాలెండర్‌లో లేదు.
  either_day: అది {first} లేదా {second} కావచ్చు.
  vague_day: సుమారు సంఖ్య చాలు.
  needs_a_time: సమయం కూడా కావాలి.
read_back: '{purpose}: {items}.'
several:
  one: '{item}'
  other: '{count} {item}'
shall_i: కొనసాగించనా?
did_you_mean: నాకు సరిగ్గా అర్థమైందో లేదో తెలియదు.
held: సరే, చేయలేదు. ఏమి మార్చాలో చెప్పండి, లేదా రద్దు చేయండి అనండి.
dropped: సరే, చేయను.
will_not: సరే, చేయను.
cannot_change: అది అయిపోయింది. మార్చలేను, మళ్ళీ చేయగలను అంతే.
already_so: అది ఇప్పటికే అలాగే ఉంది.
stands: అది అయిపోయింది, వెనక్కి తీసుకోలేను.
nothing_to_undo: వెనక్కి తీసుకోవడానికి ఏమీ లేదు.
ignored: “{words}” అర్థం కాలేదు, అందుకే దాన్ని వదిలేస్తున్నాను.
too_many: ఒకేసారి అన్ని కుదరవు. గరిష్ఠంగా {count}.
needed: అది లేకుండా కొనసాగించలేను.
not_done_yet: అది ఇంకా పూర్తి కాలేదు.
not_understood: క్షమించండి, అర్థం కాలేదు.
not_done: నేను అది చేయలేదు.
nothing_more: చెప్పినదానికి మించి ఏమీ చేయలేదు.
yes_or_no: అవును లేదా కాదు
failed: క్షమించండి, అది కుదరలేదు.
returned: 'అయింది: {facts}.'
finished: అయింది.
take_your_time: నెమ్మదిగా చెప్పండి.
go_on: చెప్పండి.
all_right: సరే.
goodbye: సరే. ధన్యవాదాలు.
thanks: పర్వాలేదు.
greeting: నమస్కారం. ఏమి సహాయం కావాలి?
help: మీరు {examples:or} అని చెప్పవచ్చు.
quoted: “{words}”
languages: నేను {languages} మాత్రమే మాట్లాడతాను.
verbatim: '{words}'
pace:
  faster: ఇక వేగంగా మాట్లాడతాను.
  slower: ఇక నెమ్మదిగా మాట్లాడతాను.
  usual: ఇక మామూలు వేగంతో మాట్లాడతాను.
  fastest: ఇంతకంటే వేగంగా మాట్లాడలేను.
  slowest: ఇంతకంటే నెమ్మదిగా మాట్లాడలేను.
  unheard: ఇక్కడ శబ్దం లేదు, కాబట్టి ఇది తర్వాత మాట్లాడేటప్పుడు వర్తిస్తుంది.
apology:
  too_slow: క్షమించండి, చాలా సమయం పడుతోంది. మళ్ళీ ప్రయత్నించండి.
  no_model: క్షమించండి, భాషా మోడల్ నుంచి జవాబు రాలేదు. మళ్ళీ ప్రయత్నించండి.
  fault: క్షమించండి, నా వైపు ఏదో పొరపాటు జరిగింది. మళ్ళీ ప్రయత్నించండి.
