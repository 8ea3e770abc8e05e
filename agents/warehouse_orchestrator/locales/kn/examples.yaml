# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ಗೋದಾಮಿನ ರೋಬೋಟ್ ಓಡಿಸಿ
  - ಡ್ರೋನ್ ಹಾರಿಸಿ
