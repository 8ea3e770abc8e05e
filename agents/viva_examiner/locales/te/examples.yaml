# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - మౌఖిక పరీక్షకు సాధన చేయించండి
  - వైవా ప్రశ్నలు అడగండి
