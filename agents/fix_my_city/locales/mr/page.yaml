# Model-made.
title: शहरातील तक्रारी
description: तुमच्या शहरातील समस्या, जसे खड्डा, नोंदवा आणि नंतर तिची स्थिती विचारा.
examples:
  - आमच्या रस्त्यावर मोठा खड्डा आहे
  - आमच्या गल्लीत कचरा उचलला नाही
  - माझ्या तक्रारीचे काय झाले?
tab: माझ्या तक्रारी
pages:
  /track: तक्रारीची स्थिती
  /admin: कर्मचारी
say:
  file: हो, तक्रार नोंदवा
  join: मलाही जोडा
  cancel: तक्रार रद्द करा
  status: '{reference} ची स्थिती काय आहे?'
  another: मला तक्रार करायची आहे
type:
  pothole: खड्डा
  garbage: कचरा
  streetlight: पथदिवा
  water: पाणी
  noise: आवाज
  other: इतर
status:
  open: खुली
  in_progress: काम सुरू
  resolved: सोडवली
  closed: बंद
time:
  morning: सकाळी
  afternoon: दुपारी
  evening: संध्याकाळी
  night: रात्री
  all day: दिवसभर
field:
  description: समस्या
  area: रस्ता किंवा भाग
  issue_type: प्रकार
  city: शहर
  incident_date: दिवस
  incident_time: वेळ
  user_contact: फोन किंवा ईमेल (ऐच्छिक)
  updates_to: अपडेट या ईमेलवर पाठवा (ऐच्छिक)
invalid:
  incident_date: तो दिवस अजून आलेला नाही.
  incident_time: 'वेळ अशी लिहा: 18:30'
  user_contact: फोन नंबर किंवा ईमेल पत्ता लिहा.
  other: हे जतन करता आले नाही.
  updates_to: name@example.org सारखा ईमेल पत्ता द्या.
draft:
  empty: समस्या सांगा, तुमची तक्रार इथे भरली जाईल. तुम्ही ती लिहूही शकता.
  unfiled: 'मसुदा: तुम्ही हो म्हणेपर्यंत काहीही नोंदवले जात नाही.'
  unknown: माहीत नाही
  asked: बोला किंवा लिहा
  danger: कोणाला धोका असेल तर लगेच {number} वर फोन करा.
  duplicate: तिथली ही समस्या कोणीतरी आधीच नोंदवली आहे.
  own_duplicate: तिथली ही समस्या तुम्ही आधीच नोंदवली आहे.
  review: तपासून नोंदवा
  file: तक्रार नोंदवा
  file_anyway: तरीही नोंदवा
  join: मलाही जोडा
  cancel: रद्द करा
photo:
  label: फोटो
  alt: समस्येचा फोटो
  add: फोटो जोडा
  remove: फोटो काढून टाका
  too_large: फोटो {size} MiB पर्यंत असू शकतो.
  unreadable: ही फाइल फोटो म्हणून उघडत नाही.
location:
  add: माझे ठिकाण वापरा
  remove: ठिकाण काढून टाका
  refused: ब्राउझरला तुमचे ठिकाण सांगण्याची परवानगी नाही. रस्त्याचे नाव पुरेसे आहे.
  not_found: ब्राउझरला तुमचे ठिकाण सापडले नाही. रस्त्याचे नाव पुरेसे आहे.
  pin: पिन लावा
  hint: जागा दाखवण्यासाठी नकाशावर टॅप करा किंवा पिन ओढा.
  approximate: हा रस्त्याच्या नावावरून केलेला अंदाज आहे. नेमक्या जागेसाठी नकाशावर टॅप करा.
  tiles: OpenStreetMap चा नकाशा दाखवा
  zoom_in: मोठे करा
  zoom_out: लहान करा
filed:
  title: तुमची तक्रार नोंदवली आहे
  keep: हा क्रमांक जपून ठेवा. त्याने कोणत्याही उपकरणावर स्थिती विचारता येते.
  track: तक्रार पाहा
  status: स्थिती विचारा
  another: नवी तक्रार
report:
  reference: क्रमांक
  noticed: कधी दिसली
  contact: संपर्क
  reported_by: कळवणारे
  people:
    one: '{count} व्यक्ती'
    other: '{count} जण'
  merged: एकत्र केली
  follows: ही याच समस्येच्या दुसऱ्या तक्रारीसोबत चालते.
  filed: नोंदवली
  reopened: पुन्हा उघडली
  city_note: पालिकेची टिप्पणी
  own_comment: तुमची टिप्पणी
  tell_more: पालिकेला आणखी सांगा
  comment: टिप्पणी जोडा
  reopen: 'दुरुस्ती झाली नाही: पुन्हा उघडा'
  joined: तुम्ही या तक्रारीत सहभागी आहात.
  line: क्रमांक {reference} · {when} रोजी नोंदवली
mine:
  empty: तुम्ही अजून तक्रार केलेली नाही. खड्डा, कचरा, पथदिवा, पाणी किंवा आवाजाबद्दल सांगा.
  track: क्रमांकाने तक्रार शोधा
track:
  digits: आठ अंक
  go: शोधा
  own: तुमच्या तक्रारी
  not_found: या क्रमांकाची तक्रार नाही. आठही अंक तपासा.
updates:
  ask: मला ईमेलने अपडेट पाठवा
  stop: ईमेल थांबवा
  waiting: "{email} वर येणारी लिंक उघडा, मग अपडेट येतील."
  sending: अपडेट {email} वर जातात.
  none: येथून ईमेल पाठवले जात नाहीत. अपडेट येथेच पाहा.
