# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - வாய்மொழித் தேர்வுக்குப் பயிற்சி வேண்டும்
  - வைவா கேள்விகள் கேளுங்கள்
