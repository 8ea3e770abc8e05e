# Said straight after a command, these take it back.
taking_back: no, noo, nooo, nope, sorry, wait, oops, actually, rather, correction, i mean, i meant, make that, scratch that
# These may come before or among them.
surprise: oh
# Nobody ends a sentence on these.
unfinished: and, but, or, because, the, an, my, your, of, to, at, near, from, since, than, if
# Said over a reply, these only show that one is listening.
acknowledgement: yeah, yep, yup, ok, okay, right, alright, allright, all right, sure, i see, got it, wow, nice, cool, oh, ah, ja
