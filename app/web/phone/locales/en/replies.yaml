# What the line says for itself.
welcome: This is an automated assistant.
for_a_person: For a person, press zero.
dropped: Sorry, the line dropped.
nobody_answered: Sorry, nobody answered, so you are back with the assistant.
go_on: Please go on.
transferring: I'll try to put you through. Please hold.
no_person: Sorry, I can't put you through to a person on this line.
are_you_there: Are you still there? You can speak, or press one for yes and two for no.
nothing_heard: I can't hear you, so I'll hang up.
too_long: This call has reached its limit of an hour.
goodbye: Thank you for calling. Goodbye.
unavailable: Sorry, we can't take your call now. Please try again later.
may_i_keep: The number that you are calling from ends in {digits}. May I keep it and pass it on?
number_not_used: All right, I won't keep it. You can say another number, or go on without one.
no_number: I can't see your number. You can say it, or key it in.

# What it says to the agent, for the caller.
my_number: My phone number is {number}
"yes": "Yes"
"no": "No"
