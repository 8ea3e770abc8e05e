# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - செஸ் விளையாடலாம்
  - நான் சதுரங்கம் விளையாட வேண்டும்
