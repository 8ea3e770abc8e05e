# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ஒரு கட்டுரை எழுதுங்கள்
  - பள்ளிக்கு கட்டுரை வேண்டும்
