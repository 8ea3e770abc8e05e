# The words that marking and the reading of notes go by, separated by spaces. Model-made.
negations: >-
  cannot neither never no non none nor not nothing without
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
# After "not", as in "not only".
not_a_denial: >-
  just less longer matter more necessarily only sure
# What stands on either side of one cannot be swapped.
one_way: >-
  after before but by causes from into per than then to whereas while
negating_prefixes: >-
  un in im ir il non dis a an anti
# "Note: …" in a student's notes defines nothing.
labels: >-
  author chapter date example examples figure important lecture name note notes page reason remember
  result source step subject summary table teacher tip title todo topic unit
# Pairs that exclude each other. The words on one side of the slash are alike.
opposites:
  - increase rise grow raise gain more higher high greater larger large bigger big maximum most
    highest largest up / decrease fall drop shrink reduce lower low lose less fewer smaller small
    minimum least lowest smallest down
  - first beginning start front head earliest oldest / last end back rear tail latest newest
  - before earlier precede / after later follow
  - top above upper over / bottom below beneath under
  - left / right
  - inside internal inner within / outside external outer
  - input / output
  - fast faster quick quicker quickly rapid speeds accelerate / slow slower slowly slows decelerate
  - long longer longest / short shorter shortest
  - hot hotter warm warmer heats / cold colder cool
  - same equal identical similar / different unequal differ distinct
  - always / never rarely
  - positive / negative
  - true / false
  - odd / even
  - public / private
  - local / global
  - static fixed constant / dynamic variable resizable
  - unlimited infinite many multiple / limited single
  - add insert push enqueue / remove delete pop dequeue
  - create allocate build / destroy deallocate
  - absorb take / release emit expel produce
  - attract pull / repel
  - expand / contract
  - allow permit enable promote / prevent forbid block inhibit disable
  - accept / reject
  - open / closed
  - strong stronger strengthen / weak weaker weaken
  - heavy heavier denser / lighter
  - hard / soft easy
  - acid acidic / alkaline basic alkali
  - oxidation oxidised oxidized / reduction
  - solid / liquid gas
  - endothermic / exothermic
  - anode / cathode
  - artery arteries / vein veins
  - dominant / recessive
  - mitosis / meiosis
  - melt melts / freeze freezes
  - evaporate evaporation / condense condensation
  - concave / convex
  - series / parallel
  - scalar / vector
  - kinetic / potential
  - conductor / insulator
  - direct directly / inverse inversely
  - toward towards / away
  - north / south
  - east / west
  - ascending / descending
  - horizontal / vertical
  - clockwise / anticlockwise counterclockwise
  - supply / demand
  - import / export
  - surplus profit / deficit loss
  - inflation / deflation
  - asset / liability
  - buy / sell
  - cheap cheaper / expensive costly
  - win won victory / defeat
  - permanent persistent / temporary volatile
  - automatic automatically / manually explicitly
  - parent / child
  - lifo / fifo
  - compile / runtime
  - encrypt / decrypt
  - send sender / receive receiver
  - keep kept retain preserved / lost discard erased
  - success succeed / fail failure
  - present presence / absent absence
  - include / exclude
  - better best improve / worse worst worsen
  - wet / dry
  - thick / thin
  - wide / narrow
  - active / passive
