# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - ചെസ്സ് കളിക്കാം
  - എനിക്ക് ചെസ് കളിക്കണം
