help: I help you choose a country, collect things to see, and plan your days. Name a place, or tell me what you enjoy.
what_to_say: You can say add the first two, remove one by name, more ideas, or make it four days.
ask_tastes: What do you enjoy, when would you go, and on what budget? Or just name a place.
where_first: First, where would you like to go? Name a place, or tell me what you enjoy.
add_or_ask: Name a sight to add, or ask me for ideas.
back: Back to your trip. {next}
no_quotes: Prices, opening hours and visa rules change, and I can't check them, so I don't quote them. Please ask the place itself, or the country's embassy.
no_booking: I can't book or search for anything, but I can plan what to see each day.
no_routes: I don't know timetables or forecasts. Ask me how to get to a place, and I'll say what the guide does.
how_to_export: I can't send anything. The map, Print, GPX file and Calendar file are in the panel. The calendar needs the trip's dates.
no_countries: I couldn't get usable ideas from the language model. Say try again, or name a place.
no_sights: I couldn't get usable suggestions from the language model. Say try again, or add a sight by name.
no_answer: I can't answer that just now.
from_the_model: 'From the model, unverified: {words}'
ideas: The model's ideas, unverified, are {names:or}. Which appeals, or shall I find others?
suggestions: The model suggests {names}, all unverified. Which shall I save?
thinking: Let me look.
chosen: '{place} it is.'
put_aside: I've put your list for {place} aside.
no_such_place: I can't find {name} among real countries and towns. Which country is it in?
with_article: the {name}
noted: 'Noted: {details}.'
so_far: 'So far I have: {details}.'
bad_length: A plan can have 1 to {most} days. How long is the trip?
needs_a_start: Tell me first which day the trip starts.
new_trip: A new trip, then.
undone: I've taken that back.
unchanged: All right, nothing has changed.
list: Your list for {place} has {names}.
empty: Your list is empty.
more: '{count} more'
saved: Saved {names}.
had: You have that already.
full: The list is full, at {most} attractions.
removed: Removed {names}.
replaced: Replaced {old} with {new}.
not_listed: That is not on your list.
save_all_first: Your list is empty. Shall I save all the suggestions, and plan those?
plan: The plan has {stays}; the panel shows each day.
stay:
  one: 1 day in {place}
  other: '{count} days in {place}'
day: Day {day} in {place} has {names}.
empty_day: Day {day} in {place} is free.
no_day: The plan has only days 1 to {last}. Say how many days you want first.
detail:
  length:
    one: 1 day
    other: '{count} days'
  start: from {value:long}
  season: for {value}
  party: '{value}'
  budget: budget {value}
fact:
  capital: The capital of {place} is {value}, according to GeoNames.
  currency: The currency of {place} is {value}, according to GeoNames.
choice:
  save: Shall I save {names}?
  remove: Shall I remove {names:or}?
plan_trip:
  places: In which town or country?
  length: How many days do you have?
  start: When does the trip start?
  end: When does the trip end?
  read_back: I would note that for your trip.
save_attractions:
  sights: Which shall I save?
  day: On which day?
  read_back: I would save {sights}.
remove_attractions:
  sights: Which shall I remove?
  read_back: I would remove {sights}.
replace_attraction:
  old: Which shall I take off the list?
  new: What shall take its place?
  read_back: I would replace {old} with {new}.
move_attraction:
  sights: Which shall I move?
  day: To which day?
  read_back: I would move {sights}.
swap_days:
  one: Which day shall I swap?
  other: With which other day?
answer_question:
  read_back: I would ask the language model about that.
suggest_more:
  read_back: I would look for more ideas.
model_suggests: The model suggests {names}, all unverified.
model_failed: I couldn't get usable suggestions from the language model.
stops_added: The trip now takes in {names}.
now_lasts: That makes {count} days in all.
too_many_stops: A trip can have up to {most} stops.
only_country: A trip needs a country. Name another, or say start over.
order: The order is {names}.
journey: It begins with about {km} kilometres from {origin}, as the crow flies.
kept_free: Day {day} is kept free.
moved_to: '{names} moved to day {day}.'
no_day_left: That would leave no day for your sights.
no_such_sight: I don't know which sight you mean by {name}.
route: 'Day {day}: {place}'
changed:
  removed: I removed {names}.
  added: I added {names}.
  noted: I noted {details}.
  days: I rearranged the plan.
  no_removal: I haven't removed anything.
  nothing: I have no such change to tell you of.
costs:
  sum: By Wikivoyage's prices, your list comes to at least {sums} for one adult.
  free: Wikivoyage lists the sights that have a price as free.
  none: I have no price for any of your sights.
  unknown: I have no price for {names}.
  beside: Your budget is {budget}. Nothing else is counted, such as travel or beds.
  rest: Nothing else is counted, such as travel or beds.
guide:
  offer: Shall I look in Wikivoyage, the free travel guide? Only the names of places are sent to it.
  needed: I can only tell you that from a guide.
  "off": Wikivoyage is switched off on this server.
  stopped: All right, I won't use Wikivoyage.
  without: I'm not using Wikivoyage.
  unreachable: I can't reach Wikivoyage just now.
  nothing: Wikivoyage lists no sights for that place.
  exhausted: That is all that Wikivoyage lists there. Name another town, or add a sight of your own.
  suggestions: Wikivoyage suggests {names}. Which shall I save?
  which: Ask me about one of your sights or my suggestions, by name.
  silent: Wikivoyage doesn't give that for {name}.
  description: 'Wikivoyage says of {name}: {words}.'
  hours: 'Wikivoyage gives these hours for {name}: {words}.'
  price: 'Wikivoyage gives this price for {name}: {words}.'
  directions: 'Wikivoyage gives this way to {name}: {words}.'
  checked: That dates from {day:long}.
  revised: It has no date, but its page was last edited on {day:long}.
  way_in: 'On getting to {place}, Wikivoyage says: {words}'
  way_around: 'On getting around {place}, Wikivoyage says: {words}'
  no_way: Without Wikivoyage I don't know the way, and I won't guess.
  no_way_there: I can't find that way in Wikivoyage, and I won't guess.
move_day:
  day: Which day shall I move?
  to: Which day shall it become?
order_stops:
  places: Which town or country shall I move?
free_day:
  day: Which day shall I keep free?
refused:
  country: Choose a country first.
  blank: The attraction's name is blank.
  city: I can't find {name} in {place}.
  date: That date has already passed.
  day: The plan has no day {day}.
  map: Nothing in the plan has a position yet. Name a town first.
  stop: The trip does not stop in {name}.
