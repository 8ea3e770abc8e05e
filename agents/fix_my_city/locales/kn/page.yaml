# Model-made.
title: ನಗರದ ದೂರುಗಳು
description: ರಸ್ತೆ ಗುಂಡಿಯಂತಹ ನಿಮ್ಮ ನಗರದ ಸಮಸ್ಯೆಯನ್ನು ತಿಳಿಸಿ, ನಂತರ ಅದರ ಸ್ಥಿತಿ ಕೇಳಿ.
examples:
  - ನಮ್ಮ ರಸ್ತೆಯಲ್ಲಿ ದೊಡ್ಡ ಗುಂಡಿ ಇದೆ
  - ನಮ್ಮ ಬೀದಿಯಲ್ಲಿ ಕಸ ತೆಗೆದಿಲ್ಲ
  - ನನ್ನ ದೂರಿನ ಸ್ಥಿತಿ ಏನು?
tab: ನನ್ನ ದೂರುಗಳು
pages:
  /track: ದೂರಿನ ಸ್ಥಿತಿ
  /admin: ಸಿಬ್ಬಂದಿ
say:
  file: ಹೌದು, ದಾಖಲಿಸಿ
  join: ನನ್ನನ್ನೂ ಸೇರಿಸಿ
  cancel: ದೂರು ರದ್ದು ಮಾಡಿ
  status: '{reference} ಸ್ಥಿತಿ ಏನು?'
  another: ನಾನು ದೂರು ಕೊಡಬೇಕು
type:
  pothole: ಗುಂಡಿ
  garbage: ಕಸ
  streetlight: ಬೀದಿ ದೀಪ
  water: ನೀರು
  noise: ಶಬ್ದ
  other: ಇತರೆ
status:
  open: ತೆರೆದಿದೆ
  in_progress: ಕೆಲಸ ನಡೆದಿದೆ
  resolved: ಪರಿಹಾರವಾಗಿದೆ
  closed: ಮುಚ್ಚಲಾಗಿದೆ
time:
  morning: ಬೆಳಿಗ್ಗೆ
  afternoon: ಮಧ್ಯಾಹ್ನ
  evening: ಸಂಜೆ
  night: ರಾತ್ರಿ
  all day: ಇಡೀ ದಿನ
field:
  description: ಸಮಸ್ಯೆ
  area: ರಸ್ತೆ ಅಥವಾ ಪ್ರದೇಶ
  issue_type: ವಿಧ
  city: ನಗರ
  incident_date: ದಿನ
  incident_time: ಸಮಯ
  user_contact: ಫೋನ್ ಅಥವಾ ಇಮೇಲ್ (ಐಚ್ಛಿಕ)
invalid:
  incident_date: ಆ ದಿನ ಇನ್ನೂ ಬಂದಿಲ್ಲ.
  incident_time: 'ಸಮಯವನ್ನು ಹೀಗೆ ಬರೆಯಿರಿ: 18:30'
  user_contact: ಫೋನ್ ಸಂಖ್ಯೆ ಅಥವಾ ಇಮೇಲ್ ವಿಳಾಸ ಬರೆಯಿರಿ.
  other: ಇದನ್ನು ಉಳಿಸಲು ಆಗಲಿಲ್ಲ.
draft:
  empty: ಸಮಸ್ಯೆ ಹೇಳಿ, ನಿಮ್ಮ ದೂರು ಇಲ್ಲಿ ತುಂಬುತ್ತದೆ. ನೀವೇ ಬರೆಯಲೂಬಹುದು.
  unfiled: 'ಕರಡು: ನೀವು ಹೌದು ಎನ್ನುವವರೆಗೆ ಏನೂ ದಾಖಲಾಗುವುದಿಲ್ಲ.'
  unknown: ಗೊತ್ತಿಲ್ಲ
  asked: ಹೇಳಿ ಅಥವಾ ಬರೆಯಿರಿ
  danger: ಯಾರಿಗಾದರೂ ಅಪಾಯವಿದ್ದರೆ ಈಗಲೇ {number} ಗೆ ಕರೆ ಮಾಡಿ.
  duplicate: ಅಲ್ಲಿನ ಈ ಸಮಸ್ಯೆಯನ್ನು ಬೇರೊಬ್ಬರು ಈಗಾಗಲೇ ತಿಳಿಸಿದ್ದಾರೆ.
  own_duplicate: ಅಲ್ಲಿನ ಈ ಸಮಸ್ಯೆಯನ್ನು ನೀವು ಈಗಾಗಲೇ ತಿಳಿಸಿದ್ದೀರಿ.
  review: ಪರಿಶೀಲಿಸಿ ದಾಖಲಿಸಿ
  file: ದೂರು ದಾಖಲಿಸಿ
  file_anyway: ಆದರೂ ದಾಖಲಿಸಿ
  join: ನನ್ನನ್ನೂ ಸೇರಿಸಿ
  cancel: ರದ್ದು ಮಾಡಿ
photo:
  label: ಫೋಟೋ
  alt: ಸಮಸ್ಯೆಯ ಫೋಟೋ
  add: ಫೋಟೋ ಸೇರಿಸಿ
  remove: ಫೋಟೋ ತೆಗೆದುಹಾಕಿ
  too_large: ಫೋಟೋ {size} MiB ವರೆಗೆ ಇರಬಹುದು.
  unreadable: ಈ ಕಡತ ಫೋಟೋ ಆಗಿ ತೆರೆಯುತ್ತಿಲ್ಲ.
location:
  add: ನನ್ನ ಸ್ಥಳ ಬಳಸಿ
  remove: ಸ್ಥಳ ತೆಗೆದುಹಾಕಿ
  map: ನಿಮ್ಮ ಸ್ಥಳವನ್ನು ನಕ್ಷೆಯಲ್ಲಿ ನೋಡಿ
  refused: ನಿಮ್ಮ ಸ್ಥಳ ಹಂಚಲು ಬ್ರೌಸರ್‌ಗೆ ಅನುಮತಿ ಇಲ್ಲ. ರಸ್ತೆಯ ಹೆಸರು ಸಾಕು.
  not_found: ಬ್ರೌಸರ್‌ಗೆ ನಿಮ್ಮ ಸ್ಥಳ ಸಿಗಲಿಲ್ಲ. ರಸ್ತೆಯ ಹೆಸರು ಸಾಕು.
filed:
  title: ನಿಮ್ಮ ದೂರು ದಾಖಲಾಗಿದೆ
  keep: ಈ ಸಂಖ್ಯೆ ಇಟ್ಟುಕೊಳ್ಳಿ. ಇದರಿಂದ ಯಾವ ಸಾಧನದಲ್ಲಾದರೂ ಸ್ಥಿತಿ ಕೇಳಬಹುದು.
  track: ದೂರು ನೋಡಿ
  status: ಸ್ಥಿತಿ ಕೇಳಿ
  another: ಹೊಸ ದೂರು
report:
  reference: ದೂರಿನ ಸಂಖ್ಯೆ
  noticed: ಕಂಡದ್ದು
  contact: ಸಂಪರ್ಕ
  reported_by: ತಿಳಿಸಿದವರು
  people:
    one: '{count} ವ್ಯಕ್ತಿ'
    other: '{count} ಜನ'
  merged: ವಿಲೀನವಾಗಿದೆ
  follows: ಇದು ಇದೇ ಸಮಸ್ಯೆಯ ಇನ್ನೊಂದು ದೂರಿನೊಂದಿಗೆ ಸಾಗುತ್ತದೆ.
  filed: ದಾಖಲಾಯಿತು
  reopened: ಮತ್ತೆ ತೆರೆಯಲಾಯಿತು
  city_note: ಪಾಲಿಕೆಯ ಟಿಪ್ಪಣಿ
  own_comment: ನಿಮ್ಮ ಟಿಪ್ಪಣಿ
  tell_more: ಪಾಲಿಕೆಗೆ ಇನ್ನಷ್ಟು ತಿಳಿಸಿ
  comment: ಟಿಪ್ಪಣಿ ಸೇರಿಸಿ
  reopen: 'ಸರಿಯಾಗಿಲ್ಲ: ಮತ್ತೆ ತೆರೆಯಿರಿ'
  joined: ನೀವು ಈ ದೂರಿಗೆ ಸೇರಿದ್ದೀರಿ.
  line: ಸಂಖ್ಯೆ {reference} · {when} ರಂದು ದಾಖಲು
mine:
  empty: ನೀವು ಇನ್ನೂ ದೂರು ಕೊಟ್ಟಿಲ್ಲ. ಗುಂಡಿ, ಕಸ, ಬೀದಿ ದೀಪ, ನೀರು ಅಥವಾ ಶಬ್ದದ ಬಗ್ಗೆ ಹೇಳಿ.
  track: ಸಂಖ್ಯೆಯಿಂದ ದೂರು ಹುಡುಕಿ
track:
  digits: ಎಂಟು ಅಂಕಿಗಳು
  go: ಹುಡುಕಿ
  own: ನಿಮ್ಮ ದೂರುಗಳು
  not_found: ಈ ಸಂಖ್ಯೆಯ ದೂರು ಇಲ್ಲ. ಎಂಟು ಅಂಕಿಗಳನ್ನು ಪರಿಶೀಲಿಸಿ.
