renewal__renew:
  from: From which day?
  weeks: For how many weeks?
