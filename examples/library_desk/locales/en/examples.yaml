# Optional: without it, the agent learns from its descriptions. Model-made.
start_catalogue:
  - do you have {title}?
  - have you got a copy of {title}?
  - I'm looking for {title}
  - is there a book called {title}?
  - I want to find a book
start_renewal:
  - renew {title}
  - I'd like to renew {title}, please
  - can I keep {title} for longer?
  - extend my loan of {title}
  - I need to renew a book
