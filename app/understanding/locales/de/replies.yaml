# Model-made.
ask:
  value: Was soll ich für {name} eintragen?
  name: Auf welchen Namen?
  choice: '{name}: {options:or}?'
  among_many: '{name}? Zum Beispiel {options:or}.'
  flag: '{name}: ja oder nein?'
  number: Welche Zahl für {name}?
  duration: Wie lange?
  day: An welchem Tag?
  time: Um wie viel Uhr?
  moment: An welchem Tag und um wie viel Uhr?
  town: In welcher Stadt?
  country: In welchem Land?
  street: In welcher Straße oder Gegend?
  contact: Wie lautet Ihre Angabe für {name}?
  about: 'Zu {item}: {question}'
doubt:
  which: Das könnte {options:or} sein.
  not_offered: „{words}“ habe ich nicht gefunden.
  not_whole: Das muss eine ganze Zahl sein.
  too_small: Das Minimum ist {least}.
  too_large: Das Maximum ist {most}.
  day_to_come: Dieser Tag liegt in der Zukunft.
  day_gone: Dieser Tag ist schon vorbei.
  no_such_day: Dieses Datum gibt es nicht.
  either_day: Das könnte der {first} oder der {second} sein.
  vague_day: Eine ungefähre Zahl genügt.
  needs_a_time: Ich brauche auch eine Uhrzeit.
read_back: '{purpose}: {items}.'
several:
  one: '{item}'
  other: '{count}-mal {item}'
shall_i: Soll ich das tun?
did_you_mean: Ich bin nicht sicher, ob ich Sie verstanden habe.
held: Gut, ich habe nichts getan. Sagen Sie, was ich ändern soll, oder „abbrechen“.
dropped: Gut, ich lasse es.
will_not: Gut, das tue ich nicht.
cannot_change: Das ist schon erledigt. Ich kann es nicht ändern, nur noch einmal tun.
already_so: So ist es bereits.
stands: Das ist schon erledigt, und ich kann es nicht rückgängig machen.
nothing_to_undo: Es gibt nichts zurückzunehmen.
ignored: „{words}“ habe ich nicht verstanden und lasse es weg.
too_many: Das ist zu viel auf einmal. Es gehen höchstens {count}.
needed: Ohne diese Angabe komme ich nicht weiter.
not_done_yet: Es ist noch nicht erledigt.
not_understood: Entschuldigung, das habe ich nicht verstanden.
not_done: Das habe ich nicht getan.
nothing_more: Mehr als das, was ich Ihnen gesagt habe, habe ich nicht getan.
yes_or_no: Ja oder nein
failed: Das hat leider nicht geklappt.
returned: 'Erledigt: {facts}.'
finished: Erledigt.
take_your_time: Lassen Sie sich Zeit.
go_on: Ich höre.
all_right: In Ordnung.
goodbye: In Ordnung. Vielen Dank.
thanks: Gern geschehen.
greeting: Hallo. Was kann ich für Sie tun?
help: Sie können zum Beispiel {examples:or} sagen.
quoted: „{words}“
languages: Ich spreche nur {languages}.
verbatim: '{words}'
pace:
  faster: Ich spreche jetzt schneller.
  slower: Ich spreche jetzt langsamer.
  usual: Ich spreche wieder im üblichen Tempo.
  fastest: Schneller kann ich nicht sprechen.
  slowest: Langsamer kann ich nicht sprechen.
  unheard: Hier gibt es keinen Ton; das gilt, sobald ich wieder laut spreche.
apology:
  too_slow: Entschuldigung, das dauert zu lange. Bitte noch einmal versuchen.
  no_model: Entschuldigung, das Sprachmodell hat nicht geantwortet. Bitte noch einmal versuchen.
  fault: Entschuldigung, bei mir ist etwas schiefgegangen. Bitte noch einmal versuchen.
