# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - கிடங்கு ரோபோவை நகர்த்து
  - ட்ரோனைப் பறக்க விடு
