write_essay:
  topic: What should the essay be about?
help: Name a topic, and I'll write a short essay. Then ask for any change, or say “read it” or “undo”.
greeting: Hello.
not_understood: Sorry, I didn't follow that. I can write an essay, change it or read it.
keep_it: Good. It stays as it is.
cannot: I can only write, change and read the essay. It is on the screen with the critic's notes, for you to copy.
no_essay: There is no essay yet. What should it be about?
writing: I'm writing a first draft.
revising: I'm revising it.
checking: The critic is reading it.
rewriting: Rewriting it.
failed_new: Sorry, the language model failed, so there is no essay.
failed_change: Sorry, the language model failed, so nothing changed.
failed_midway: The language model failed midway, so this is the best draft so far.
approved: The critic approved it.
not_approved: After {count} rounds the critic has still not approved it.
shown: "It is on the screen, has {count} words, and begins: {opening}"
put_aside: I've kept the one on {topic}.
restored: The earlier version is back.
how_to_export: I can't send it anywhere. Use Copy, Download or Print, under the essay on the screen.
draft_restored: Draft {number} is back.
has_draft: Draft {number} is the one in use.
no_draft: The drafts go from 1 to {count}.
opened: The essay on {topic} is back.
drafts: The essay on {topic} is at draft {number} of {count}.
earlier: I've also kept {topics}.
too_many_essays: This conversation holds {most} essays, which is the most. Start a new one for the next.
open_essay:
  topic: 'Which essay: {options:or}?'
refused:
  empty: There is no essay yet.
  essay: There is no essay on that topic.
