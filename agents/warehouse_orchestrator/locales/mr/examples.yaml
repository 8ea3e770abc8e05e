# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - गोदामातला रोबोट हलवा
  - ड्रोन उडवा
