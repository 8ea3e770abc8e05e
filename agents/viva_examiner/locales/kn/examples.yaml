# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ಮೌಖಿಕ ಪರೀಕ್ಷೆಗೆ ಅಭ್ಯಾಸ ಮಾಡಿಸಿ
  - ವೈವಾ ಪ್ರಶ್ನೆಗಳನ್ನು ಕೇಳಿ
