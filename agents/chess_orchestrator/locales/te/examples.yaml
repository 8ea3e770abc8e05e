# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - చెస్ ఆడదాం
  - నేను చదరంగం ఆడాలి
