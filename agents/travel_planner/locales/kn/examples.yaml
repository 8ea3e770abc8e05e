# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ಪ್ರವಾಸ ಯೋಜಿಸಿ
  - ರಜೆಗೆ ಟ್ರಿಪ್ ಪ್ಲಾನ್ ಮಾಡಬೇಕು
