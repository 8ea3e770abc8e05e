# In place of those in replies.yaml, for someone who has no panel, as on a call.
help: I hold practice vivas, and mark each answer out of 10. Name a level, subject and topic.
no_upload: I can't take your notes here, so name a topic.
in_the_panel: "{summary}"
latest: In your latest viva, on {title}, you averaged {average} out of 10.
progress:
  page: "{standing}"
decks:
  none: You have no decks yet.
deck_page: I can't edit or export a deck here.
