book:
  - I need an appointment
  - book me in on {day} at {at}
  - can I see doctor {doctor} {day}?
  - appointment for {name} please
remind:
  - remind me to {task} in {minutes}
  - set a reminder to {task}
send_notes:
  - send my notes from {origin} to {destination}
  - move my records to {destination}
