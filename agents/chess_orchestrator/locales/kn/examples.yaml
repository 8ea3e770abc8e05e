# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ಚೆಸ್ ಆಡೋಣ
  - ನಾನು ಚದುರಂಗ ಆಡಬೇಕು
