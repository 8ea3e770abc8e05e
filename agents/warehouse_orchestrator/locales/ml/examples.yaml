# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ഗോഡൗണിലെ റോബോട്ടിനെ നീക്കൂ
  - ഡ്രോൺ പറത്തൂ
