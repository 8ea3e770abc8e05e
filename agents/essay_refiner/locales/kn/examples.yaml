# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ಒಂದು ಪ್ರಬಂಧ ಬರೆಯಿರಿ
  - ಶಾಲೆಗೆ ಪ್ರಬಂಧ ಬೇಕು
