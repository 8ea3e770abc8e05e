set_light:
  - turn the {room} light {state}
  - switch {state} the lights in the {room}
  - "{room} lights {state}, please"
  - I want the light {state} in the {room}
  - could you put the {room} lamp {state}?
set_timer:
  - start a timer for {minutes} minutes
  - set a {minutes} minute timer
  - ring in {minutes} minutes
  - give me {minutes} minutes on the clock
  - remind me in {minutes} minutes
get_temperature:
  - what's the temperature?
  - how warm is the house?
  - is it cold inside?
  - what does the thermostat say?
  - how many degrees is it in here?
check_door:
  - did I lock the door?
  - is the front door shut?
  - check the lock
  - is the house locked?
  - has the door been left open?
