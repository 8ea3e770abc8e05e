# The words that marking and the reading of notes go by, separated by spaces. Model-made.
negations: >-
  cannot neither never no non none nor not nothing without
  nicht kein keine keinen nie ohne नहीं बिना
# They are never key terms.
empty: >-
  a about actually also am an and another answer any are as at basically be because been being
  believe briefly but by called can carries carry case consist consists could define describe did do
  does done each er etc every explain for from get gets got guess had happen happens has have having
  he her here him his how i if in into involve involves is it its just kind known like made make
  makes may maybe me mean means meant might must my of ok okay on one ones onto or other our own
  please probably question quite really refer refers s shall she should simply since so some
  something sort such than that the their them then there these they thing things think this those
  to true uh um us use used uses using very was way ways we well were what when where whereas which
  while who whom whose why will with would yes you your
# What stands on either side of one cannot be swapped.
one_way: >-
  after before but by causes from into per than then to whereas while
# "Note: …" in a student's notes defines nothing.
labels: >-
  author chapter date example examples figure important lecture name note notes page reason remember
  result source step subject summary table teacher tip title todo topic unit
# Between guesses.
alternatives: >-
  either maybe or perhaps possibly
instances: [such as, for example, for instance, like, including, also called, also known as]
# After one of these, a reference gives its reason.
reasons: >-
  because since so

scales: {thousand: 1.0e+3, million: 1.0e+6, billion: 1.0e+9, trillion: 1.0e+12}
roman: II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX
# Single letters that are units, and words that Pint takes for units but students do not.
unit_letters: A C F J K L M N T V W g h l m s
no_units: >-
  ad am bag bar barn bc bit ce cup dash drop gal gon hand link main man mass mean mil pace pan part
  pas pat pin point put rod section shot star stone tablet turn unit units war
# As students say them, and as Pint knows them.
units:
  degrees celsius: degC
  degrees centigrade: degC
  degrees c: degC
  degree celsius: degC
  centigrade: degC
  degrees fahrenheit: degF
  degrees f: degF
  degrees kelvin: K
  per cent: percent
  millimetres of mercury: mmHg
  millimeters of mercury: mmHg
  an hour: per hour
  a second: per second
  a minute: per minute
  a day: per day
  mils: ml
  mls: ml
  mics: mcg
  kilos: kg
  light years: ly
  electron volts: eV
symbols:
  squared: ^2
  cubed: ^3
  to the power of: ^
  to the power: ^
  to the: ^
  times: "*"
  multiplied by: "*"
  over: /
  divided by: /
  plus: +
  minus: "-"
  negative: "-"
  equals: "="
  is equal to: "="
  square root of: sqrt
  root: sqrt
  log of: log
  natural log of: ln
  sine: sin
  cosine: cos
  factorial: "!"
growth:
  constant: "1"
  logarithmic: log n
  linear: n
  linearithmic: n log n
  quadratic: n^2
  cubic: n^3
  exponential: 2^n

spellings: {ae: e, oe: e, our: or, ph: f, ise: ize, isi: izi, isa: iza, yse: yze, tre: ter, bre: ber}
# What makes one root into another term. A dash marks an ending, and _ is the root alone.
rival_affixes:
  - hyper hypo iso
  - endo exo ecto
  - intra inter extra
  - homo hetero
  - micro macro
  - brady tachy
  - ab ad
  - affer effer
  - pre post
  - mono di tri tetra poly
  - _ a an anti de deoxy dis non para un
  - -ane -ene -yne
  - -ate -ite -ide
  - -ase -ose
  - -blast -clast -cyte
  - -ectomy -ostomy -otomy
