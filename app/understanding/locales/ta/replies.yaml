# Model-made.
ask:
  value: '{name} என்ன?'
  name: எந்தப் பெயரை எழுதட்டும்?
  choice: 'எந்த {name}: {options:or}?'
  among_many: எந்த {name}? உதாரணமாக {options:or}.
  flag: '{name}: ஆமா, இல்லையா?'
  number: '{name} எத்தனை?'
  duration: எவ்வளவு நேரம்?
  day: எந்த நாள்?
  time: எத்தனை மணிக்கு?
  moment: எந்த நாள், எத்தனை மணிக்கு?
  town: எந்த ஊர்?
  country: எந்த நாடு?
  street: எந்தத் தெரு அல்லது பகுதி?
  contact: உங்கள் {name} என்ன?
  about: '{item} பற்றி: {question}'
doubt:
  which: அது {options:or} ஆக இருக்கலாம்.
  not_offered: “{words}” கிடைக்கவில்லை.
  not_whole: அது முழு எண்ணாக இருக்க வேண்டும்.
  too_small: குறைந்தது {least}.
  too_large: அதிகபட்சம் {most}.
  day_to_come: அந்த நாள் இன்னும் வரவில்லை.
  day_gone: அந்த நாள் கடந்துவிட்டது.
  no_such_day: அந்தத் தேதி நாட்காட்டியில் இல்லை.
  either_day: அது {first} அல்லது {second} ஆக இருக்கலாம்.
  vague_day: தோராயமான எண் போதும்.
  needs_a_time: நேரமும் வேண்டும்.
read_back: '{purpose}: {items}.'
several:
  one: '{item}'
  other: '{count} {item}'
shall_i: தொடரட்டுமா?
did_you_mean: சரியாகப் புரிந்ததா என்று தெரியவில்லை.
held: சரி, செய்யவில்லை. எதை மாற்ற வேண்டும் என்று சொல்லுங்கள், அல்லது ரத்து செய்யச் சொல்லுங்கள்.
dropped: சரி, செய்யமாட்டேன்.
will_not: சரி, செய்யமாட்டேன்.
cannot_change: அது முடிந்துவிட்டது. மாற்ற முடியாது, மீண்டும் செய்யத்தான் முடியும்.
already_so: அது ஏற்கனவே அப்படித்தான் உள்ளது.
stands: அது முடிந்துவிட்டது, திரும்பப் பெற முடியாது.
nothing_to_undo: திரும்பப் பெற எதுவும் இல்லை.
ignored: “{words}” புரியவில்லை, அதனால் அதை விட்டுவிடுகிறேன்.
too_many: ஒரே நேரத்தில் அத்தனை முடியாது. அதிகபட்சம் {count}.
needed: அது இல்லாமல் தொடர முடியாது.
not_done_yet: அது இன்னும் முடியவில்லை.
not_understood: மன்னிக்கவும், புரியவில்லை.
not_done: நான் அதைச் செய்யவில்லை.
nothing_more: சொன்னதற்கு மேல் எதுவும் செய்யவில்லை.
yes_or_no: ஆம் அல்லது இல்லை
failed: மன்னிக்கவும், அது நடக்கவில்லை.
returned: 'முடிந்தது: {facts}.'
finished: முடிந்தது.
take_your_time: நிதானமாகச் சொல்லுங்கள்.
go_on: சொல்லுங்கள்.
all_right: சரி.
goodbye: சரி. நன்றி.
thanks: பரவாயில்லை.
greeting: வணக்கம். என்ன உதவி வேண்டும்?
help: நீங்கள் {examples:or} என்று சொல்லலாம்.
quoted: “{words}”
languages: நான் {languages} மட்டுமே பேசுவேன்.
verbatim: '{words}'
apology:
  too_slow: மன்னிக்கவும், அதிக நேரம் ஆகிறது. மீண்டும் முயலுங்கள்.
  no_model: மன்னிக்கவும், மொழி மாதிரியிடமிருந்து பதில் வரவில்லை. மீண்டும் முயலுங்கள்.
  fault: மன்னிக்கவும், என் பக்கம் ஏதோ தவறு நடந்தது. மீண்டும் முயலுங்கள்.
