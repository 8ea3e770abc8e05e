order_drink:
  - I'd like a {size} {drink}
  - one {drink}, please
  - can I get a {size} {drink} with {milk}?
  - make me a {drink}
  - I want to order a coffee
opening_hours:
  - when are you open?
  - what time do you close?
  - what are your opening hours on Sunday?
