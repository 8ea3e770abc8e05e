# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ഒരു ഉപന്യാസം എഴുതൂ
  - സ്കൂളിലേക്ക് ഉപന്യാസം വേണം
