# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - बुद्धिबळ खेळूया
  - मला चेस खेळायचं आहे
