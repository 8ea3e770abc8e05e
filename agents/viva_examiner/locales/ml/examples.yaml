# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - വാചാ പരീക്ഷയ്ക്ക് പരിശീലിക്കണം
  - വൈവ ചോദ്യങ്ങൾ ചോദിക്കൂ
