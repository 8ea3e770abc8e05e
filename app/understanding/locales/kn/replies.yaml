# Model-made.
ask:
  value: '{name} ಏನು?'
  name: ಯಾವ ಹೆಸರು ಬರೆಯಲಿ?
  choice: 'ಯಾವ {name}: {options:or}?'
  among_many: ಯಾವ {name}? ಉದಾಹರಣೆಗೆ {options:or}.
  flag: '{name}: ಹೌದೇ, ಇಲ್ಲವೇ?'
  number: '{name} ಎಷ್ಟು?'
  duration: ಎಷ್ಟು ಹೊತ್ತು?
  day: ಯಾವ ದಿನ?
  time: ಎಷ್ಟು ಗಂಟೆಗೆ?
  moment: ಯಾವ ದಿನ, ಎಷ್ಟು ಗಂಟೆಗೆ?
  town: ಯಾವ ಊರು?
  country: ಯಾವ ದೇಶ?
  street: ಯಾವ ರಸ್ತೆ ಅಥವಾ ಬಡಾವಣೆ?
  contact: ನಿಮ್ಮ {name} ಏನು?
  about: '{item} ಬಗ್ಗೆ: {question}'
doubt:
  which: ಅದು {options:or} ಆಗಿರಬಹುದು.
  not_offered: “{words}” ಸಿಗಲಿಲ್ಲ.
  not_whole: ಅದು ಪೂರ್ಣ ಸಂಖ್ಯೆ ಆಗಿರಬೇಕು.
  too_small: ಕನಿಷ್ಠ {least}.
  too_large: ಗರಿಷ್ಠ {most}.
  day_to_come: ಆ ದಿನ ಇನ್ನೂ ಬಂದಿಲ್ಲ.
  day_gone: ಆ ದಿನ ಕಳೆದುಹೋಗಿದೆ.
  no_such_day: ಆ ದಿನಾಂಕ ಕ್ಯಾಲೆಂಡರಿನಲ್ಲಿ ಇಲ್ಲ.
  either_day: ಅದು {first} ಅಥವಾ {second} ಆಗಿರಬಹುದು.
  vague_day: ಅಂದಾಜು ಸಂಖ್ಯೆ ಸಾಕು.
  needs_a_time: ಸಮಯವೂ ಬೇಕು.
read_back: '{purpose}: {items}.'
several:
  one: '{item}'
  other: '{count} {item}'
shall_i: ಮುಂದುವರಿಯಲೇ?
did_you_mean: ನನಗೆ ಸರಿಯಾಗಿ ಅರ್ಥವಾಯಿತೋ ಗೊತ್ತಿಲ್ಲ.
held: ಸರಿ, ಮಾಡಿಲ್ಲ. ಏನು ಬದಲಿಸಬೇಕು ಹೇಳಿ, ಅಥವಾ ರದ್ದು ಮಾಡಿ ಎನ್ನಿ.
dropped: ಸರಿ, ಮಾಡುವುದಿಲ್ಲ.
will_not: ಸರಿ, ಮಾಡುವುದಿಲ್ಲ.
cannot_change: ಅದು ಆಗಿಹೋಗಿದೆ. ಬದಲಿಸಲು ಆಗದು, ಮತ್ತೊಮ್ಮೆ ಮಾಡಬಹುದು ಅಷ್ಟೇ.
already_so: ಅದು ಈಗಾಗಲೇ ಹಾಗೆಯೇ ಇದೆ.
stands: ಅದು ಆಗಿಹೋಗಿದೆ, ಹಿಂಪಡೆಯಲು ಆಗದು.
nothing_to_undo: ಹಿಂಪಡೆಯಲು ಏನೂ ಇಲ್ಲ.
ignored: “{words}” ಅರ್ಥವಾಗಲಿಲ್ಲ, ಹಾಗಾಗಿ ಅದನ್ನು ಬಿಡುತ್ತಿದ್ದೇನೆ.
too_many: ಒಮ್ಮೆಗೆ ಅಷ್ಟೊಂದು ಆಗದು. ಗರಿಷ್ಠ {count}.
needed: ಅದಿಲ್ಲದೆ ಮುಂದುವರಿಯಲು ಆಗದು.
not_done_yet: ಅದು ಇನ್ನೂ ಆಗಿಲ್ಲ.
not_understood: ಕ್ಷಮಿಸಿ, ಅರ್ಥವಾಗಲಿಲ್ಲ.
not_done: ನಾನು ಅದನ್ನು ಮಾಡಿಲ್ಲ.
nothing_more: ಹೇಳಿದ್ದಕ್ಕಿಂತ ಹೆಚ್ಚೇನೂ ಮಾಡಿಲ್ಲ.
yes_or_no: ಹೌದು ಅಥವಾ ಇಲ್ಲ
failed: ಕ್ಷಮಿಸಿ, ಅದು ಆಗಲಿಲ್ಲ.
returned: 'ಆಯಿತು: {facts}.'
finished: ಆಯಿತು.
take_your_time: ನಿಧಾನವಾಗಿ ಹೇಳಿ.
go_on: ಹೇಳಿ.
all_right: ಸರಿ.
goodbye: ಸರಿ. ಧನ್ಯವಾದಗಳು.
thanks: ಪರವಾಗಿಲ್ಲ.
greeting: ನಮಸ್ಕಾರ. ಏನು ಸಹಾಯ ಬೇಕು?
help: ನೀವು {examples:or} ಎಂದು ಹೇಳಬಹುದು.
quoted: “{words}”
languages: ನಾನು {languages} ಮಾತ್ರ ಮಾತನಾಡುತ್ತೇನೆ.
verbatim: '{words}'
pace:
  faster: ಇನ್ನು ವೇಗವಾಗಿ ಮಾತನಾಡುತ್ತೇನೆ.
  slower: ಇನ್ನು ನಿಧಾನವಾಗಿ ಮಾತನಾಡುತ್ತೇನೆ.
  usual: ಇನ್ನು ಎಂದಿನ ವೇಗದಲ್ಲಿ ಮಾತನಾಡುತ್ತೇನೆ.
  fastest: ಇದಕ್ಕಿಂತ ವೇಗವಾಗಿ ಮಾತನಾಡಲಾರೆ.
  slowest: ಇದಕ್ಕಿಂತ ನಿಧಾನವಾಗಿ ಮಾತನಾಡಲಾರೆ.
  unheard: ಇಲ್ಲಿ ಧ್ವನಿ ಇಲ್ಲ, ಹಾಗಾಗಿ ಇದು ಮುಂದಿನ ಸಲ ಮಾತನಾಡುವಾಗ ಅನ್ವಯಿಸುತ್ತದೆ.
apology:
  too_slow: ಕ್ಷಮಿಸಿ, ತುಂಬಾ ಹೊತ್ತಾಗುತ್ತಿದೆ. ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ.
  no_model: ಕ್ಷಮಿಸಿ, ಭಾಷಾ ಮಾದರಿಯಿಂದ ಉತ್ತರ ಬರಲಿಲ್ಲ. ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ.
  fault: ಕ್ಷಮಿಸಿ, ನನ್ನ ಕಡೆ ಏನೋ ತಪ್ಪಾಯಿತು. ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ.
