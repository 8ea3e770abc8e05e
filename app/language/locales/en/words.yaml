# Classes of words. An entry lists its phrases, or maps each value to the phrases that stand for it.
# Case, accents and apostrophes do not matter. Numbers, months and weekdays come from CLDR.
# word* stands for every word that begins so, and *ing for every one that ends so. Languages that
# inflect places have `case_ending`, which maps a plain word's last letters to what replaces them.

# Words that tell nothing by themselves
filler: >-
  please, pls, plz, thanks, thank you, thanks a lot, thank you very much, cheers, um, uh, er, erm,
  hmm, oh, ah, well, so, ok, okay, alright, all right, right then, hi, hello, hey, yes, yeah, yep,
  yup, sure, just, kindly, basically, you know, i think, i guess, i believe, i suppose, like i said,
  as i said, maybe, perhaps, probably, sir, madam, maam, mate, anyway, really,
  by the way, btw, honestly, lol
function: >-
  i, im, ive, id, ill, we, weve, wed, you, youre, youve, he, she, it, its, they, theyre, there,
  theres, here, me, us, them, him, is, are, was, were, be, been, being, am, has, have, had, do, does,
  did, will, would, can, could, should, shall, must, may i, the, a, an, my, our, your, his, her,
  their, this, that, thats, these, those, every, some, any, in, on, at, near, outside, opposite,
  behind, along, beside, off, around, of, from, to, by, across, inside, into, onto, for, with,
  without, about, as, than, if, because, since, until, during, after, before, which, who, whom, what,
  whats, when, where, why, how, very, too, still, again, or, lets, let, isnt, arent, wasnt, didnt,
  doesnt, cant, wont, hasnt, havent, one, next to, in front of, like, want, wanna, need
lead_in: >-
  it is, it was, its, that is, thats, this is, i am, im, my name is, the name is, names, call me,
  i said, it should be, that would be, that was, lets say, say, make it, make that, i live, i stay,
  located, how about, what about, id like, i would like, i want, ill have, ill take, go with
# A name beside one of these is the speaker's, and no place's.
own_name: my name is, my names, my name, call me, i am called, im called, myself
own_name_after: speaking, calling
determiner: the, a, an, my, our, your, his, her, their, this, that, these, those, every, some, any, no
joiner: and, also, plus, then, and then, and also, as well as, "&"
addition: and, also, plus, another, too, as well, add, one more, second
question: >-
  what, whats, who, whos, when, where, wheres, why, how, hows, which, is it, is there, is that,
  are you, are there, do you, did you, does, will, should i
abbreviation: st, dr, mt, mr, mrs, ms, no
greeting: good morning, good afternoon, good evening, good night

# Denying and correcting
negator: not, no, without, never, dont, isnt, wasnt, neither, nor, instead of, rather than, except, hold the, skip the
prohibition: dont, do not, never, no need to, not want, shouldnt, should not, rather not, wont need
not_a_prohibition: >-
  dont know, do not know, dont remember, do not remember, dont understand, do not understand,
  dont forget, do not forget, dont let me, do not let me, dont have, do not have, dont think,
  dont mind, dont recall, never mind, why dont, dont you, dont we, dont see, dont like
correction: >-
  no, nope, sorry, oops, actually, wait, rather, instead, correction, i mean, i meant, make that,
  make it, make the, make those, make them, change, changed, switch, swap, scratch that, should be,
  wrong, on second thoughts, on second thought, but
# With any of these, a sentence is no plain yes.
reservation: >-
  not, no, nope, nah, never, dont, isnt, wasnt, cant, wont, but, however, though, although, except,
  unless, only if, instead, rather, change, changed, actually, wait, hold on, later, wrong, sorry,
  make it, make that, i meant, i mean, another, first, before that, maybe, perhaps
no_reservation: >-
  no problem, no worries, why not, no changes, no change, no complaints, no mistakes, no doubt,
  not a problem, cant wait, nothing wrong, dont change, no need to change
# After one of these comes a value, so a strange word there is not passed over.
link: with, without, on, in, at, to, from, into, onto, by
with: with, without
for: for
synonym:
  large: big, venti
  small: little
  medium: regular, normal
  none: no, nothing, without
  "on": enable, activate
  "off": disable, deactivate
last: last, latter, final, latest
former: former
all: all, both, everything, every one, all of them

# Numbers
number:
  2: a couple of, couple of, a couple, a pair of
  12: a dozen
  6: half a dozen
  0: nought
indefinite:
  1: a, an, another
scale:
  100: hundred
  1000: thousand, k, grand
  100000: lakh, lakhs
  1000000: million
  10000000: crore, crores
fraction:
  0.5: half, a half, halves
  0.25: quarter, a quarter, quarters
  0.333333: thirds, a third of, one third
and_fraction:
  0.5: and a half
  0.25: and a quarter
point: point
number_joiner: and
extra: more, extra, full, whole
digit:
  0: oh, o
repeated:
  2: double
  3: triple, treble
digit_joiner: dash, hyphen, minus, um, uh
plus: plus
email_at: at, at the rate
email_sign:
  ".": dot
  "_": underscore
  "-": dash, hyphen

# Days. A span is a number of days, a month or a year.
span:
  1: day, days, night, nights
  7: week, weeks
  14: fortnight, fortnights
  month: month, months
  year: year, years
week_word: week
month_word: month
month:
  9: sept
weekday:
  1: tues, tue
  3: thurs, thu
  4: fri
relative_day:
  0: today, tonight, this morning, this afternoon, this evening, earlier today, later today
  -1: yesterday, yesterdays, last night, last nights, last evening
  -2: day before yesterday, the day before yesterday
  1: tomorrow, tmrw
  2: day after tomorrow, the day after tomorrow
which:
  1: next, coming, this coming, the following
  0: this
  -1: last, past, previous
holiday:
  easter: easter
  12-25: christmas, christmas day, xmas
  12-24: christmas eve
  12-31: new years eve
  01-01: new years day, new year
the: the
of: of
"on": "on"
in_: in
from_: from, "on"
every: every, each
ago: ago, back, before
later: from now, from today, time
lasting: for, since, for the last, for the past, past, last, been, over the last, over the past
lasting_after: now
about: about, around, roughly, approximately, almost, nearly, over, more than, like
vague: a few, few, some, several, many
just_now: just now, a moment ago, a minute ago, moments ago
now: now, right now
shift:
  1: later, back, after, postpone, delay, afterwards
  -1: earlier, sooner, forward, before

# Times. A short span is a number of seconds, and a named time a number of minutes.
short_span:
  1: second, seconds, sec, secs
  60: minute, minutes, min, mins
  3600: hour, hours, hr, hrs
named_time:
  720: noon, midday, 12 noon, twelve noon
  0: midnight
part_of_day:
  morning: morning, mornings, in the morning, this morning, breakfast
  afternoon: afternoon, afternoons, in the afternoon, this afternoon, lunch, lunchtime
  evening: evening, evenings, in the evening, this evening, dinner
  night: night, nights, at night, tonight
  all day: all day, all day long, all the time
meridiem:
  am: am, a m
  pm: pm, p m
oclock: oclock, o clock, ish, sharp
at_time: at
say: say
past: past, after
to_hour: to, till
minute_word: minutes, minute
hour_shift:
  30: half

# Units, each by its size in metres, grams or litres.
length:
  1: metre, metres, meter, meters, m
  0.01: centimetre, centimetres, centimeter, centimeters, cm
  0.001: millimetre, millimetres, millimeter, millimeters, mm
  1000: kilometre, kilometres, kilometer, kilometers, km
  0.3048: foot, feet, ft
  0.0254: inch, inches
  0.9144: yard, yards
  1609.344: mile, miles
mass:
  1: gram, grams, g
  1000: kilogram, kilograms, kilo, kilos, kg
  0.001: milligram, milligrams, mg
  0.000001: microgram, micrograms, mcg
  453.59237: pound, pounds, lb, lbs
  28.349523: ounce, ounces, oz
volume:
  1: litre, litres, liter, liters, l
  0.001: millilitre, millilitres, milliliter, milliliters, ml

# Places
in_place: in, to, from, at, around, near, of
on_place: on, at, along, off, down, up, across, outside
near: near, near to, close to, next to, beside, outside, opposite, behind, in front of, across from, by
junction: corner of, junction of, intersection of, crossing of
crossing: and, "&", with
kind_of_place: >-
  road, rd, street, st, avenue, ave, lane, ln, drive, boulevard, blvd, highway, hwy, way, cross, main,
  block, sector, phase, stage, layout, nagar, colony, circle, junction, square, park, market, marg,
  chowk, bazaar, bagh, vihar, enclave, extension, garden, gardens, hill, hills, bridge, flyover,
  station, terrace, close, court, place, crescent, ward, town, lake, row, grove, estate, parkway,
  mews, walk, quarter
kind_of_town: park, hill, hills, town, lake, grove, station, gardens, bridge
numbered_place: sector, phase, block, stage, ward, highway
unnamed: >-
  road, street, busy, whole, entire, same, public, side, service, narrow, small, big, many, several,
  all, both, other, wrong, right, correct, different, bus, bike, left, slow, fast, middle, main road
place_ending: nagar, nagara, halli, pura, puram, palya, ganj, gudi, wadi, kkam
landmark: >-
  temple, church, mosque, school, college, university, hospital, clinic, mall, metro, bus stop,
  bus stand, depot, theatre, cinema, hotel, signal, lights, library, pub, shop, shops, store,
  supermarket, bank, post office, playground, roundabout, gate, entrance, tank, pharmacy, chemist,
  bakery, cafe, restaurant, stadium, museum, centre, center, office, hall, pump
country:
  US: usa, america, the states, united states of america
  GB: uk, britain, great britain, england, scotland, wales
  AE: uae, emirates
  NL: holland
  KR: korea
  TR: turkey
  CZ: czech republic
region: >-
  andhra pradesh, assam, bihar, chhattisgarh, gujarat, haryana, himachal pradesh, jharkhand,
  karnataka, kerala, madhya pradesh, maharashtra, odisha, punjab, rajasthan, tamil nadu, telangana,
  uttar pradesh, uttarakhand, west bengal, ontario, quebec, british columbia, bc, alberta,
  new south wales, nsw, queensland, yorkshire, dc, d c
street_fitting: [light, lights, lighting, lamp, lamps, sign, signs]
today: today
