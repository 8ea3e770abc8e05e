# What residents read in the page. The title, description, suggestions and tab are in agent.py.
# What the buttons say for the resident, so the desk must understand each.
say:
  file: Yes, file it
  join: Add my voice to it
  cancel: Cancel the report
  status: What's the status of {reference}?
  another: I want to report another problem
type:
  pothole: Pothole
  garbage: Garbage
  streetlight: Streetlight
  water: Water
  noise: Noise
  other: Other
status:
  open: Open
  in_progress: In progress
  resolved: Resolved
  closed: Closed
time:
  morning: morning
  afternoon: afternoon
  evening: evening
  night: night
  all day: all day
field:
  description: Problem
  area: Street or area
  issue_type: Type
  city: City
  incident_date: Day
  incident_time: Time
  user_contact: Phone or e-mail (optional)
  updates_to: E-mail me updates at (optional)
invalid:
  incident_date: That day hasn't come yet.
  incident_time: Give a time such as 18:30.
  user_contact: Give a phone number or an e-mail address.
  other: That could not be saved.
  updates_to: Give an e-mail address such as name@example.org.
draft:
  empty: Describe a problem, and your report fills in here. You can also type it.
  unfiled: "Draft: nothing is filed until you say yes."
  unknown: Not known
  asked: Say it, or type it
  danger: If anyone is in danger, call {number} now.
  duplicate: Someone has already reported this problem there.
  own_duplicate: You have already reported this problem there.
  review: Review and file
  file: File report
  file_anyway: File anyway
  join: Add my voice to it
  cancel: Cancel
photo:
  label: Photo
  alt: Photo of the problem
  add: Add a photo
  remove: Remove photo
  too_large: A photo can be up to {size} MiB.
  unreadable: That file cannot be read as a photo.
location:
  add: Use my location
  remove: Remove location
  refused: The browser is not allowed to share your location. The street's name is enough.
  not_found: The browser could not find your location. The street's name is enough.
  pin: Drop a pin
  hint: Tap the map or drag the pin to mark the spot.
  approximate: This is approximate, from the street's name. Tap the map to mark the spot.
  tiles: Show the map from OpenStreetMap
  zoom_in: Zoom in
  zoom_out: Zoom out
filed:
  title: Your report is filed
  keep: Keep this reference. With it you can ask for the status from any device.
  track: Track the report
  status: Check its status
  another: New report
report:
  reference: Reference
  noticed: Noticed
  contact: Contact
  reported_by: Reported by
  people:
    one: "{count} person"
    other: "{count} people"
  merged: Merged
  follows: It follows another report of the same problem.
  filed: Filed
  reopened: Reopened
  city_note: Note from the city
  own_comment: Your comment
  tell_more: Tell the city more
  comment: Add comment
  reopen: "Not fixed: reopen it"
  joined: You added your voice to this.
  line: Reference {reference} · filed {when}
mine:
  empty: You have filed nothing yet. Tell me about a pothole, garbage, a streetlight, water or noise.
  track: Track a report by its reference
track:
  digits: Eight digits
  go: Track
  own: Your reports
  not_found: There is no report with that reference. Check its eight digits.
updates:
  ask: E-mail me updates
  stop: Stop the e-mails
  waiting: Open the link that is on its way to {email}, and updates will follow.
  sending: Updates go to {email}.
  none: This desk sends no e-mail. Look here for news.
