# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ஒரு சுற்றுலா திட்டமிடுங்கள்
  - விடுமுறைக்கு பயணம் போக வேண்டும்
