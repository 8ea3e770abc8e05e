# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ఒక వ్యాసం రాయండి
  - బడికి వ్యాసం కావాలి
