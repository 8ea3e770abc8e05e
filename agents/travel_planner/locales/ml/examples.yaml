# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ഒരു യാത്ര പ്ലാൻ ചെയ്യൂ
  - അവധിക്ക് ട്രിപ്പ് പോകണം
