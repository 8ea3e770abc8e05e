# The panel's words. The title, description and suggestions are in agent.py.
# `say` is what the buttons say for the user, so the agent must understand each.
say:
  more: more ideas
  choose: Let's go to {country}
where: Where to?
empty: Name a place, or say what you enjoy, when you'd go and your budget.
caveat: "Countries and cities are checked against GeoNames. Anything marked unverified is only the model's word. Hours and prices change: check them, and visas, before you go."
unverified: unverified
ideas: Ideas
suggestions: Suggestions
list: Your list
day: Day {number}
day_for: Day for {name}
free_day: Free day
choose: Choose
save: Save
saved: Saved
remove: Remove
add: Add
own_sight: Your own sight
city: City
field:
  start: Starts
  length: Days
  party: Party
  budget: Budget
calendar: Calendar file
undated: Add dates for a calendar file
print: Print
no_trip: No trip yet. Say “plan a trip”.
your_trip: 'Your trip: {country}'
gpx: GPX file
undo: Undo
stops: Route
earlier: Visit {name} earlier
stay:
  one: 1 day
  other: '{count} days'
journey: About {km} km from {from}, as the crow flies
long_journey: 'A day of travel: about {km} km from {from}, as the crow flies'
kept_free: Kept free
arrange: Change day {number}
arranging:
  title: Change…
  free: Keep free
  use: Use again
  swap: Swap with day {number}
  move: Move to day {number}
checked: as of {date}
revised: undated; page edited {date}
source: 'Wikivoyage: {article}'
credit: Descriptions, hours and prices are shortened from the linked Wikivoyage articles, by their contributors, under
costs:
  title: Costs
  sights: Your list, for one adult
  at_least: at least {sums}
  free: free
  none: not known
  unknown: No price for
guide:
  offer: Get real sights, with hours and prices, from Wikivoyage. Only the names of places are sent.
  allow: Use Wikivoyage
  stop: Stop using Wikivoyage
  "off": Wikivoyage is switched off on this server.
map:
  title: Map of the trip
  show: Load OpenStreetMap
  zoom_in: Zoom in
  zoom_out: Zoom out
  whole: Whole trip
