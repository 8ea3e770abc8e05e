# Classes of words for the planner's types, beside the shared ones. Model-made.

# Dates and lengths
until: to, until, till, through, thru
returning: until, till, through, return, returning, back, home, end, ends, ending
moving: change, move, shift, push, switch, reschedule, postpone, instead, not
day_word: day, days
night: night, nights
longer: more, extra, longer, another, add, extend, lengthen, additional
shorter: fewer, less, shorter, shorten, cut, remove, drop, knock, reduce
extra: fewer, less, additional
break:
  2: weekend
  3: long weekend
season:
  spring: spring
  summer: summer
  autumn: autumn, the fall, this fall, next fall, in fall
  winter: winter
  the monsoon: monsoon
  Christmas: christmas
  Easter: easter
also_a_word: may, mar, jan, sep, dec, split, nice, reading, bath, mobile, male, orange, date, deal, sale, hope, surprise, best

# Company and money
companion: >-
  wife, husband, partner, girlfriend, boyfriend, spouse, family, friend, friends, kid, kids, children,
  child, son, sons, daughter, daughters, parents, mother, father, mum, mom, dad, sister, sisters,
  brother, brothers, colleagues, baby, toddler, toddlers, adult, adults, people, persons, travellers,
  travelers, teenager, teenagers, seniors
of_us: of us, and i, and me
we_are: we are, were
group: family, group, party
party: solo, alone, by myself, on my own, just me, honeymoon, as a couple, me and
said_back:
  your: my, our
  you: me, i, us, we
  yourself: myself
currency: $, €, £, ₹, ¥, rs, dollar, dollars, euro, euros, pound, pounds, rupee, rupees, yen, baht, peso, pesos, bucks, quid, usd, eur, gbp, inr
rate: a day, per day, a night, per night, a week, per week, per person, a head, per head, each
budget_word: budget, budgets, spend, spending, afford
price_level:
  low: low budget, tight budget, small budget, limited budget, on a budget, budget is low, budget is tight, shoestring, backpacking
  cheap: cheap, cheaply, cheaper, affordable, inexpensive
  moderate: mid range, midrange, modest budget, moderate budget, medium budget, budget is moderate, budget is flexible
  high: big budget, high budget, large budget, generous budget, budget is high, money is no object
  luxury: luxury, luxurious

# Tastes
liking: i like, we like, i love, we love, i enjoy, we enjoy, i prefer, we prefer, interested in, im into, were into, really like, really into, both love, fan of
disliking: dont like, do not like, not like, hate, dislike, not into, not interested in, tired of, sick of, no more
pastime: >-
  beach, beaches, mountain, mountains, hiking, trekking, history, historical, historic, culture, art,
  museum, museums, food, street food, wine, nature, wildlife, safari, adventure, diving, snorkelling,
  snorkeling, surfing, skiing, snow, nightlife, shopping, architecture, temples, castles, islands,
  relax, relaxing, relaxation, romantic, warm, hot, sunny, tropical, music, photography, parks, a park,
  gardens, markets, outdoor, outdoors, galleries, art gallery, theme park, playground, zoo, events,
  sports, performing arts, worship, child friendly, kid friendly, for the kids, for children, for the children, for free, family friendly, for kids, europe,
  asia, southeast asia, south east asia, africa, north america, south america, central america,
  latin america, scandinavia, caribbean, middle east, oceania

# Places and sights
origin: from, live in, based in, been to, anywhere but, other than, forget, out of
with_article: united, netherlands, philippines, maldives, bahamas, seychelles, dominican
sight: museum, museums, temple, church, basilica, mosque, monastery, fountain, theatre, theater, cinema, lake, ruins, castle, palace, tower, shrine, park, garden, gardens, market, zoo, gallery, cathedral, bridge, beach, aquarium, fort, square, old town
listing: add, save, remove, delete, drop, keep, put, take, move, replace, swap, list, plan, trip, itinerary, number, numbers, attraction, attractions
adding: add, include, save, pencil, stick, pop
guide: guide, guidebook, wikivoyage, wiki, voyage, online, look up, look anything up, real, made up
removing: remove, delete, drop, take, skip, forget
resting: free, clear, empty, rest, off, nothing, anything, relax, lazy, open, block, no sightseeing, quiet, blank
numbered: number, numbers, option
top: top
giving_up: instead of, rather than, in place of, dont want, do not want, do without
excepting: except, but, apart from, other than, besides, without
all: the lot, whole list, clear, empty, wipe
them: them, those, these, the ones, your suggestions, the suggestions
it: it, that, this

one_thing: the one, the sight, the thing, the place, the visit, the attraction, that one

# The itinerary
the_end: the end, the very end
total: total, all
joining:
  also: also, too, as well, add, adding, include, tack on, squeeze in
  next: then, after that, afterwards, on to, onwards, continue to
  instead: instead, rather, switch, change of plan, change the country
position:
  first: first, start, begin, starting, beginning, kick off
  last: last, end, finish, ending, finishing, final
  before: before, ahead of
  after: after
  reversed: reverse, swap, switch, flip, other way round, other way around, backwards

# What the guide is ranked and asked by
child: kid, kids, child, children, toddler, toddlers, baby, son, sons, daughter, daughters, family, grandchildren, playground
thrifty: low, cheap, free
daily: a day, per day, a night, per night
currency_code:
  EUR: euro, euros, eur
  USD: dollar, dollars, bucks, usd
  GBP: pound, pounds, quid, gbp
  INR: rupee, rupees, inr
  JPY: yen
  THB: baht
means:
  plane: plane, fly, flying, flight, flights, air, airport
  train: train, trains, rail, metro, subway, underground
  bus: bus, buses, coach
  car: car, drive, driving
  boat: boat, ferry, ship
  taxi: taxi, cab
  foot: foot, walk, walking
  bicycle: bike, bicycle, cycle

# What a model may not state
changeable: >-
  cost, costs, price, prices, priced, fee, fees, fare, fares, admission, free entry, free of charge,
  free to, is free, visa, visas, passport, passports, permit, permits, opening hours, opening times,
  open at, opens at, open on, opens on, open from, opens from, open until, open daily, opens daily,
  open every, open all, open 24, open late, open between, close at, closes at, closed at, closed on,
  closes on, closed from, closed until, closed every, closed between
