# Model-made.
ask:
  value: '{name} എന്താണ്?'
  name: ഏത് പേര് എഴുതണം?
  choice: 'ഏത് {name}: {options:or}?'
  among_many: ഏത് {name}? ഉദാഹരണത്തിന് {options:or}.
  flag: '{name}: അതെയോ അല്ലയോ?'
  number: '{name} എത്ര?'
  duration: എത്ര നേരം?
  day: ഏത് ദിവസം?
  time: എത്ര മണിക്ക്?
  moment: ഏത് ദിവസം, എത്ര മണിക്ക്?
  town: ഏത് പട്ടണം?
  country: ഏത് രാജ്യം?
  street: ഏത് റോഡ് അല്ലെങ്കിൽ പ്രദേശം?
  contact: നിങ്ങളുടെ {name} എന്താണ്?
  about: '{item} സംബന്ധിച്ച്: {question}'
doubt:
  which: അത് {options:or} ആകാം.
  not_offered: “{words}” കണ്ടെത്തിയില്ല.
  not_whole: അത് പൂർണ്ണസംഖ്യ ആയിരിക്കണം.
  too_small: കുറഞ്ഞത് {least}.
  too_large: പരമാവധി {most}.
  day_to_come: ആ ദിവസം ഇനിയും വന്നിട്ടില്ല.
  day_gone: ആ ദിവസം കഴിഞ്ഞുപോയി.
  no_such_day: ആ തീയതി കലണ്ടറിൽ ഇല്ല.
  either_day: അത് {first} അല്ലെങ്കിൽ {second} ആകാം.
  vague_day: ഏകദേശ സംഖ്യ മതി.
  needs_a_time: സമയവും വേണം.
read_back: '{purpose}: {items}.'
several:
  one: '{item}'
  other: '{count} {item}'
shall_i: തുടരട്ടെ?
did_you_mean: ശരിയായി മനസ്സിലായോ എന്ന് ഉറപ്പില്ല.
held: ശരി, ചെയ്തിട്ടില്ല. എന്ത് മാറ്റണമെന്ന് പറയൂ, അല്ലെങ്കിൽ റദ്ദാക്കൂ എന്ന് പറയൂ.
dropped: ശരി, ചെയ്യില്ല.
will_not: ശരി, ചെയ്യില്ല.
cannot_change: അത് കഴിഞ്ഞു. മാറ്റാനാവില്ല, വീണ്ടും ചെയ്യാനേ കഴിയൂ.
already_so: അത് ഇപ്പോഴേ അങ്ങനെയാണ്.
stands: അത് കഴിഞ്ഞു, പിൻവലിക്കാനാവില്ല.
nothing_to_undo: പിൻവലിക്കാൻ ഒന്നുമില്ല.
ignored: “{words}” മനസ്സിലായില്ല, അതുകൊണ്ട് അത് ഒഴിവാക്കുന്നു.
too_many: ഒരുമിച്ച് അത്രയും പറ്റില്ല. പരമാവധി {count}.
needed: അതില്ലാതെ തുടരാനാവില്ല.
not_done_yet: അത് ഇനിയും കഴിഞ്ഞിട്ടില്ല.
not_understood: ക്ഷമിക്കണം, മനസ്സിലായില്ല.
not_done: ഞാൻ അത് ചെയ്തിട്ടില്ല.
nothing_more: പറഞ്ഞതിൽ കൂടുതൽ ഒന്നും ചെയ്തിട്ടില്ല.
yes_or_no: അതെ അല്ലെങ്കിൽ അല്ല
failed: ക്ഷമിക്കണം, അത് നടന്നില്ല.
returned: 'കഴിഞ്ഞു: {facts}.'
finished: കഴിഞ്ഞു.
take_your_time: സാവധാനം മതി.
go_on: പറയൂ.
all_right: ശരി.
goodbye: ശരി. നന്ദി.
thanks: സന്തോഷം.
greeting: നമസ്കാരം. എന്ത് സഹായമാണ് വേണ്ടത്?
help: നിങ്ങൾക്ക് {examples:or} എന്ന് പറയാം.
quoted: “{words}”
languages: ഞാൻ {languages} മാത്രമേ സംസാരിക്കൂ.
verbatim: '{words}'
pace:
  faster: ഇനി വേഗത്തിൽ സംസാരിക്കാം.
  slower: ഇനി പതുക്കെ സംസാരിക്കാം.
  usual: ഇനി സാധാരണ വേഗത്തിൽ സംസാരിക്കാം.
  fastest: ഇതിലും വേഗത്തിൽ സംസാരിക്കാനാവില്ല.
  slowest: ഇതിലും പതുക്കെ സംസാരിക്കാനാവില്ല.
  unheard: ഇവിടെ ശബ്ദമില്ല, അതിനാൽ ഇത് അടുത്ത തവണ സംസാരിക്കുമ്പോൾ ബാധകമാകും.
apology:
  too_slow: ക്ഷമിക്കണം, വളരെ സമയമെടുക്കുന്നു. വീണ്ടും ശ്രമിക്കൂ.
  no_model: ക്ഷമിക്കണം, ഭാഷാ മോഡലിൽ നിന്ന് ഉത്തരം കിട്ടിയില്ല. വീണ്ടും ശ്രമിക്കൂ.
  fault: ക്ഷമിക്കണം, എന്റെ ഭാഗത്ത് എന്തോ പിഴച്ചു. വീണ്ടും ശ്രമിക്കൂ.
