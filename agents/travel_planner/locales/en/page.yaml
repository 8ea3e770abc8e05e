# The panel's words. The title, description and suggestions are in agent.py.
# `say` is what the buttons say for the user, so the agent must understand each.
say:
  choose: Let's go to {country}
where: Where to?
empty: Name a place, or say what you enjoy, when you'd go and your budget.
caveat: Countries and cities are checked against GeoNames. Anything marked unverified is only the model's word. Check prices, hours and visas yourself.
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
