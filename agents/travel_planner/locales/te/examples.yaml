# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ఒక యాత్ర ప్లాన్ చేయండి
  - సెలవులకు ట్రిప్ వెళ్ళాలి
