# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - గిడ్డంగి రోబోను కదపండి
  - డ్రోన్ ఎగరేయండి
