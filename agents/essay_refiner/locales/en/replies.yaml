write_essay:
  topic: What should the essay be about?
help: Name a topic, and I'll write a short essay. Then ask for any change, or say “read it” or “undo”.
greeting: Hello. What should the essay be about?
not_understood: Sorry, I didn't follow that. Name a topic for an essay, or say what to change.
keep_it: Good. It stays as it is.
cannot: I can only write, change and read the essay. It is on the screen with the critic's notes, for you to copy.
no_essay: There is no essay yet. What should it be about?
writing: I'm writing a first draft.
revising: I'm revising it.
checking: Draft {number} is with the critic.
rewriting: Rewriting it.
failed_new: Sorry, the language model failed, so there is no essay.
failed_change: Sorry, the language model failed, so nothing changed.
failed_midway: The language model failed midway, so this is the best draft so far.
approved: The critic approved it.
not_approved: After {count} rounds the critic has still not approved it.
shown: "It is on the screen, has {count} words, and begins: {opening}"
put_aside: Say undo to get the one on {topic} back.
restored: The earlier version is back.
