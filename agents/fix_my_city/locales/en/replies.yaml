help: I can file a report about a problem in your city, or check on one that you filed.
greeting: Hello. I can file a report about a problem in your city, or check on one that you filed.
cannot: I can't help with that. I can file a report about a problem in your city, or check on one that you filed.
not_understood: Sorry, I didn't follow that.
emergency: If anyone is in danger, keep away and call {number} now. I can't send help.
needed: I can't file it without that, but a rough answer will do.
what_i_need: I need to know what the problem is, where it is, and roughly when you noticed it. A contact and a photo are up to you.
how_to_attach: You can add a photo or your location with the buttons under your report.
who_sees_it: Anyone with the reference can see the type, the place, the status and public notes. Your words, photo and contact are for you and the city alone.
not_yours: Only the person who filed a report, or someone who added their voice to it, can do that.
own_types: The city also takes reports of {names}.
next_steps: Once a report is filed, it goes to the department that deals with it. I can't say how long they will take, but you can ask me for its status at any time.
how_to_follow_up: You can ask for a report's status, or say “add a comment” or “reopen it”.
how_to_correct: That report is filed. Tell me the right detail, and I will pass it on to the staff.
only_staff: Only the city's staff can change a report's status. You can comment on your own report, or reopen it if it isn't really fixed.
read_me_the_reference: Please read me its eight-digit reference.

ask:
  anything: What would you like to report?
  description: What is the problem?
  issue_type: Is it a pothole, garbage, a streetlight, water, noise, or something else?
  city: Which city is this in?
  area: Which street or area is it in?
  incident_date: What day did you notice it?
  incident_time: About what time was that?
  user_contact: What phone number or e-mail address should staff use?
  confirm: Shall I file it?
  change: I haven't filed it. What should I change? You can also say cancel.
  change_or_join: I haven't filed it. You can change it, add your voice to the other one, or cancel.
  report: Which report do you mean? Describe it, or read me its reference.
  words: What would you like to add?
  "yes": Shall I reopen it?
  email: Which e-mail address shall I use?
problem:
  pothole: a pothole
  garbage: a garbage problem
  streetlight: a streetlight problem
  water: a water problem
  noise: a noise problem
  other: a problem
subject:
  at: "{what} at {place}"
  in: "{what} in {place}"
  near: "{what} {place}"
day:
  today: today, {day}
  yesterday: yesterday, {day}
  weekday: on {day:weekday}, {day}
  dated: on {day:long}
time:
  at: at {time}
  about: at about {time}
  morning: in the morning
  afternoon: in the afternoon
  evening: in the evening
  night: at night
  all_day: all day
read_back:
  dated: "Here is your report: {subject}, noticed {when}."
  undated: "Here is your report: {subject}."
  quote: "You said: “{words}”."
  contact: Your contact is {contact}.
duplicate:
  own: You have already reported this problem there, and it is {status}. You can say “add my voice to it”, or file anyway.
  another: Someone has already reported this problem there, and it is {status}. You can say “add my voice to it”, or file anyway.
  none: I have found no earlier report to add your voice to.
  gone: The other report has just been marked {status}.
  joined: I added your voice to that report. Its reference is {reference}.
  added_to_own: I added this to your earlier report. Its reference is {reference}.

note_details.read_back: "Report this: “{problem}”."
got_it: Got it, {subject}.
so_far: So far I have {subject}.
added: I added that to the description.
noted_contact: I noted your contact.
no_contact: There is no contact on it.
will_wait: After this one, we'll report {subject}.
too_many_waiting: Too many problems are waiting. Let's finish this one first.
now_the_next: Now for {subject}.
filed: Your report is filed. The reference is {reference}.
already_filed: Your last report is already filed. The reference is {reference}.
nothing_filed: Nothing is filed yet.
not_filed_yet: The report we are working on is not filed yet.
no_draft: There is no report in progress.
stays_filed: There is no report in progress. The one that you filed stays filed, but you can add a comment to it.
dropped_draft: I dropped that report. Nothing was filed. Say undo to bring it back.
restored: It is back.
say_what_to_change: There is nothing to bring back. You can correct any detail by saying it.
left_as_it_is: All right, I left it as it is.
passed_on: "That report is already filed, so I passed your correction on to the staff: {details}."

status:
  open: open
  in_progress: in progress
  resolved: resolved
  closed: closed
report:
  standing: The report about {subject} is filed, and its status is {status}.
  merged: It was merged with another report of the same problem.
  note: "The city says: “{note}”."
  reference: The reference is {reference}.
  may_reopen: If it isn't fixed, say “reopen it”.
as_for_earlier: "As for an earlier one: {words}"
which_report: "Which report do you mean: {subjects:or}?"
no_such_report: I found no such report from you. If you have its reference, read it to me.
no_such_reference: I found no report with the reference {reference}.
bad_reference: That isn't a valid reference. Please say its eight digits again.
list:
  none: You have filed no reports.
  count:
    one: You have {count} report.
    other: You have {count} reports.
  latest: These are the latest {count}.
  line: "{subject}: {status}, reference {reference}."
comment:
  what: What would you like to add to the report about {subject}?
  added: I added your comment to the report about {subject}.
reopen:
  offer: Your report about {subject} is marked {status}. Shall I reopen it?
  done: I reopened your report about {subject}, so its status is open. The reference is {reference}.
  still_open: Your report about {subject} is still {status}. You can add a comment to it.

# For the recogniser
hint:
  places: Pothole, garbage, streetlight. Mumbai, Delhi, Bangalore, Chennai, Hyderabad, Pune.
  incident_date: What day? Today, yesterday, last Monday, two days ago.
  incident_time: What time? In the morning, around 6 pm, I don't know.
  confirm: Shall I file it? Yes or no?
  user_contact: My phone number or email address.
  duplicate: Add my voice to it, or file anyway.
  filed: Status, comment, reopen.
answer:
  unknown: I don't know that.
  nearest: "The nearest question that I have an answer to is: “{question}”"
  office: You can reach the office at {contact}.
call:
  offer: Say “a person, please”, and I will ask the staff to call you back.
  which_number: I can ask the staff to call you back. What is your number?
  requested: I have left a request for the staff to get back to you at {contact}. I can't say when they will.
mail:
  none: This desk sends no e-mail or text messages to residents.
  offer: To hear back, say “e-mail me updates”.
  once_filed: Once it is filed, I will write to {email}.
  open_link: I am sending a link to {email}. Open it, and updates will follow.
  will_hear: Updates on the report will go to {email}.
  too_many: Too many e-mails have been asked for, so I sent none. Ask me again tomorrow.
  stopped: You will get no more e-mail about your reports.
  stopped_one: You will get no more e-mail about this report.
  subject: "Report {reference}: {status}"
  track: "Follow the report here:"
  stop: "To stop these e-mails, open this link:"
  confirm_title: Confirm that you want updates on a report
  asked: Someone asked the city's complaint desk to send updates on a report to this address. If it was you, open this link within seven days. If not, do nothing, and no updates will be sent.
  stop_title: Stop the e-mails about this report?
  expired: This link has expired, or the e-mails have already been stopped.
  button.confirm: Confirm
  button.stop: Stop the e-mails
