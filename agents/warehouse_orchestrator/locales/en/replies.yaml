# A reply that begins in lower case is capitalised where it opens a sentence.
help: >-
  Try: fly the drone east, or bring item one to the dock. You can also scan an area, ask where things
  are, stop, undo or reset.
greeting: "Ready. Try: fly the drone east, or bring item one to the dock."
no_order: "I didn't catch an order in that, so nothing has moved. Try: fly the drone east, or bring item one to the dock."
# No whole order and no position, which would be heard in place of the user's own.
hint: Arm, rover, drone, UAV, UGV. Move north, south, east, west. Pick up item 1, drop it, give, bring, scan, undo. Stack 2
cannot:
  postpone: I can't move a job back or swap two. Name the one that should go first, or cancel one.
  turn: The robots turn by themselves as they go. Say where one should go, such as north.
  speed: I can't change how fast the robots go.
  camera: The robots take no pictures, but the drone can scan an area for items.
  battery: The robots have no batteries to watch, and never run down.
  layout: I can't add, remove or rename things by voice. Use Layout in the Warehouse tab.
  schedule: I can't wait for a time or a condition. Give the order when you want it done.
still: Nothing is moving.
stopped: Stopped.
is_at: "{robot} is at {spot}."
resumed: Carrying on.
taken_back: Taken back.
all_taken_back: All {count} jobs of that order are taken back.
already_done: That is already done. Say undo to take it back.
undoing: "Undo: {job}"
restored: The warehouse is back as it was.
was_reset: The warehouse is reset.
loaded: The new layout, {width} by {depth}, is loaded.
sentence: "{words}."
for_now: For now, {words}.
when_done: When the work is done, {words}.
aloft: "{spot}, at height {height}"
item_at: "{item} at {spot}"
finds:
  one: "{items}"
  other: "{count} items: {items}"
no_finds: no items
making_way:
  one: To make room, {robots} will move aside
  other: To make room, {robots} will move aside
list:
  and: "{rest} and {last}"
  or: "{rest} or {last}"
  more: "{count} more"
joint:
  same: "{first} and {then}"
  then: "{first}, then {then}"
  aside: "{first}. {then}"
name:
  uav: the drone
  ugv: the rover
  arm: the arm
  dock: the dock
  zone: the {name} zone
  another: another robot
  nothing: nothing
  blank: that
way:
  north: north
  south: south
  east: east
  west: west
  northeast: northeast
  northwest: northwest
  southeast: southeast
  southwest: southwest
  up: up
  down: down
  towards: towards {thing},
  into: into {zone},
compass:
  north: north
  south: south
  east: east
  west: west
  northeast: northeast
  northwest: northwest
  southeast: southeast
  southwest: southwest
area:
  all: the warehouse
  shelves: the shelves
  side: the {side} side
  between: the area from {one} to {other}
  around: the area around {spot}
  part: what it can reach of {area}
  that: that area
does:
  uav: "{robot} flies {way} to {spot}"
  ugv: "{robot} drives {way} to {spot}"
  arm: "{robot} moves {way} to {spot}"
  stays: "{robot} is already at {spot}"
  pick: "{robot} picks up {item}"
  drop: "{robot} drops {item} at {spot}"
  drop_in: "{robot} drops {item} at {spot}, in {zone}"
  unstack: "{robot} takes {item} from {stack}"
  stack: "{robot} places {item} on {stack}"
  start_stack: "{robot} places {item} on {stack}, a new stack at {spot}"
  hand: "{robot} hands it to {taker}"
  scan: "{robot} scans {area} and finds {finds}"
is:
  uav: "{robot} is at {spot}, at height {height}"
  ugv: "{robot} is at {spot}, carrying {load}"
  arm: "{robot} is at {spot}, holding {load}"
  stack:
    one: "{stack}, at {spot}, has {count} item: {items}"
    other: "{stack}, at {spot}, has {count} items, from the top down: {items}"
  empty: "{stack}, at {spot}, is empty"
  zone: "{zone}, around {spot}, has {things} in it"
  held: "{item} is with {holder}, at {spot}"
  stacked: "{item} is on {holder}, at {spot}"
  loose: "{item} is on the floor at {spot}"
  in_zone: "{item} is on the floor at {spot}, in {zone}"
  stock:
    one: "there is {count} item: {items}"
    other: "there are {count} items: {items}"
  no_stock: there are no items
which:
  robot: "Which robot: {choices}?"
  item: "Which item: {choices}?"
  stack: "Which stack: {choices}?"
  place: Where should {thing} go?
  again: Which did you mean?
undoing_all: Undo of {count} jobs.
done_in: Done in {time}.
under_way: 'Already under way: {job}.'
goes_first: 'Moved to the front: {job}.'
first_on_resuming: 'First when you say continue: {job}.'
but_after:
  one: Job {jobs} has to come before it.
  other: Jobs {jobs} have to come before it.
cancelled: Cancelled {job}.
putting_back: '{item} goes back where it was.'
rest_stay:
  one: The other job stays.
  other: The other {count} stay.
cleared:
  one: '{count} job is cancelled.'
  other: '{count} jobs are cancelled.'
held:
  one: 'Job {jobs} cannot go on, and is stopped: {reason}'
  other: 'Jobs {jobs} cannot go on, and are stopped: {reason}'
rest_kept: All right.
queue_restored: The queue is back as it was.
too_late: Those jobs have all begun, so their order stays.
time:
  seconds:
    one: '{count} second'
    other: '{count} seconds'
  minutes: about {count} minutes
job:
  one: job {number}, {what}
  several: jobs {numbers}
  another: another
  move: '{thing} to {place}'
  scan: a scan by {thing}
  undo: taking back job {number}
queue:
  empty: No job is under way or waiting.
  running:
    one: 'Under way: {jobs}.'
    other: '{count} under way: {jobs}.'
  waiting:
    one: 'Waiting: {jobs}.'
    other: '{count} waiting: {jobs}.'
  stopped:
    one: 'Stopped: {jobs}.'
    other: '{count} stopped: {jobs}.'
  ends: All done in {time}.
  given_to: 'It is given to {robots}.'
  free: 'Without a job: {robots}.'
  none_free: Every robot has a job.
  rest_ends: The rest is done in {time}.
  held:
    one: '{count} job is stopped until you say continue.'
    other: '{count} jobs are stopped until you say continue.'
forecast:
  due: '{job}: done in {time}.'
  stopped: '{job}: stopped until you say continue.'
  done: '{job}: already done.'
  dropped: '{job}: called off.'
planner:
  busy: Several long plans are being worked out. Try again in a moment.
  overtaken: The warehouse changed while that was being planned, so it was not done. Try again.
picks:
  how: Choose Pick list in the Warehouse tab, and give it a CSV with the columns item and to.
  started:
    one: '{count} job is queued, and will be done in {time}.'
    other: '{count} jobs are queued, and will be done in {time}.'
  skipped:
    one: Line {lines} is left out.
    other: Lines {lines} are left out.
refused:
  which_job: 'Which job: {choices}?'
  no_jobs: No job is under way or waiting.
  no_such_job: No job like that is under way or waiting.
  no_job: There is no job {number}.
  job_over: Job {number} is no longer in the queue.
  follows: it has to follow job {number}.
  cannot_be_first: 'The queue stays as it is, since job {number} could then not be done: {why}'
  cannot_undo: 'That cannot be taken back now: {why}'
  not_on_top: '{item} is not on top of {stack}.'
  picks:
    no_destinations: The pick list needs a column “to” (or “destination”), or the columns x and z.
    no_rows: The pick list has no rows below its header.
    bad:
      one: 'Nothing was queued. Line {lines} cannot be done: {why}'
      other: 'Nothing was queued. Lines {lines} cannot be done. The first: {why}'
    cells: It has more cells than the header. Put a position such as "10, 5" in quotes.
    no_item: It names no item.
    no_destination: It does not say where the item goes.
    two_destinations: It has two destinations. Keep one.
    twice: '{item} is already on line {line}.'
    quantity: The quantity is {quantity}, but there is one of each item.
    place: '{name} is no zone, stack or position. The places are {known}.'
    priority: The priority {name} is not a number, urgent, high, normal or low.
  map:
    heading: A map begins with the lines type, height, width and map. Height and width are whole numbers.
    letter: Line {line} of the map has {letter}. Its cells are . G S for floor, and @ O T W for walls.
    width: Line {line} of the map has {cells} cells, but its width is {width}.
    height: The map has {rows} rows, but its height is {height}.
    too_large: The map is {width} by {height} cells; the limit is {most} cells, and {side} to a side.
    too_intricate: The map's walls make {count} shelves; the limit is {most}.
    no_room: 'The map has no room for that many. Rovers: {rovers}. Items: {items}.'
  all: "{reason} None of those orders was carried out."
  too_many_orders: That is too much at once; the limit is {most} orders.
  queue: The queue holds {most} jobs at most. Let some finish, or cancel some.
  no_order: There is no order yet.
  nothing_to_undo: There is nothing to undo.
  nothing_to_resume: Nothing is waiting to go on.
  nothing_to_drop: "There is nothing to drop: pick an item up first."
  stranger: I know no robot, item or place called “{name}”, so nothing has moved.
  how_far: Say how far, such as two metres north.
  which_way: Say which way too, such as north.
  relative: Say north, south, east or west, since the robots face different ways.
  direction: "{name} is not a direction. Use north, south, east or west."
  one_number: "I heard only one number. Say it like this: x 10, z 20."
  which_spot: "That could be {choices}. Say it like this: x 10, z 20."
  shelf: The robots cannot reach onto the shelves. Name a stack, a zone or a position.
  one_at_a_time: A robot takes one item at a time. Name one, or say where they all go.
  none_to_move: There are no items to move there.
  none_loose: There is no item on the floor for a rover to take.
  none_there: There is no item there.
  several_there: Several items are there; name one.
  not_stacked: "{item} is not on a stack. Put it on a new stack first."
  not_finite: A position must be made of finite numbers.
  bounds: "{spot} is out of bounds: x runs from 0 to {width}, and z from 0 to {depth}."
  height: "Height {height} is out of bounds: y runs from 0 to {most}."
  grounded: "{robot} stays on the floor, so its height must be 0."
  blocked: "{spot} is blocked by {other}."
  collision: "{robot} would collide with {other} at {spot}: robots keep {gap} apart."
  unreachable: "{robot} cannot reach {place}: there is no way through."
  in_the_way: "{robot} cannot reach {place}: {other} is in the way."
  towards_itself: "{robot} cannot move towards itself."
  cannot_carry: The drone cannot carry anything.
  already_on: "{item} is already on {stack}."
  already_in: "{item} is already in {zone}."
  already_has: "{robot} already has {item}."
  under: "{item} is under {others} on {stack}."
  stacked: "{item} is on {stack}, where only the arm can take it."
  not_on: "{item} is not on {stack}."
  held: "{item} is already held by {robot}."
  taken: "{item} would collide with {other} at {spot}."
  empty: "{stack} is empty."
  too_high: "{stack} would be too high: the roof is at {height}."
  no_room: There is no room in {zone}.
  no_room_for_stack: There is no room for a new stack near {robot}.
  too_many_stacks: There are already {most} stacks, which is the limit.
  stack_name: A stack's name needs a letter or digit, and {most} at most.
  name_taken: Something that is not a stack is already called {name}.
  loaded:
    ugv: "{robot} is already carrying {item}."
    arm: "{robot} is already holding {item}."
  without:
    ugv: "{robot} is not carrying {item}."
    arm: "{robot} is not holding {item}."
  only:
    uav: "{robot} cannot do that: only the drone scans."
    ugv: "{robot} cannot do that: only the rover handles items on the floor."
    arm: "{robot} cannot do that: only the arm works stacks."
  unknown:
    robot: There is no robot called {name}. Choose {known}.
    action: There is no action called {name}. Choose {known}.
    item: There is no item called {name}. The items are {known}.
    stack: There is no stack called {name}. The stacks are {known}.
    zone: There is no zone called {name}. The zones are {known}.
  none:
    uav: This warehouse has no drone.
    ugv: This warehouse has no rover.
    arm: This warehouse has no arm.
    item: This warehouse has no items.
    stack: This warehouse has no stacks.
    zone: This warehouse has no zones.
    shelf: This warehouse has no shelves.
  needs:
    target: The action {action} needs x and z, or a direction.
    spot: The action {action} needs x and z.
    item: The action {action} needs an item_id.
    stack: The action {action} needs a stack_id.
  layout:
    not_text: The layout is not a text file. Save it as UTF-8.
    not_json: "The layout is not valid JSON: {cause} (line {line}, column {column})."
    too_deep: The layout is nested too deeply, or has an endless number.
    no_object: A layout is a JSON object with size, shelves, zones, robots and items.
    invalid: The layout cannot be used. {problems}
    twice: The layout gives {name} twice in one object.
    area: The floor's area is {area}; the limit is {most}.
    unprintable: The name {name} has a character that cannot be shown.
    twins: Two things in the layout are called {name}.
    nowhere: "{name} needs a position, or the stack_id of one of the stacks."
    astray: "{name} is on {stack}, but not at {spot} where that is."
    overhang: "{name} reaches outside the warehouse."
    outside: "{name} is outside the warehouse."
    aloft: "{name} must stand on the floor, at y 0. A position is [x, y, z]."
    shelved: "{name} is in {shelf}, or less than {gap} from it."
    close: "{one} and {other} are less than {gap} apart."
    overlap: "{one} and {other} overlap at {spot}."
move_robot:
  read_back: "Move {robot} {direction} {metres} {zone} {x} {z}."
pick_up:
  read_back: "Pick up {item} {stack}."
bring_item:
  read_back: "Take {item} to {stack} {zone} {x} {z}."
put_down:
  read_back: "Put the load down {zone}."
scan:
  read_back: "Scan {zone}."
describe:
  read_back: "Say how things stand."
repeat_orders:
  read_back: "Repeat the last order."
stop_robots:
  read_back: "Stop the robots."
resume:
  read_back: "Go on with what was stopped."
undo:
  read_back: "Take back the last order."
reset:
  read_back: "Reset the warehouse."
do_first:
  jobs: Which job should go first?
  read_back: 'Move that job to the front: {jobs} {item} {robot} {zone}.'
cancel_job:
  jobs: Which job shall I cancel?
  read_back: 'Cancel that job: {jobs} {item} {robot} {zone}.'
clear_queue:
  read_back: Cancel every job.
list_jobs:
  read_back: Say what is waiting.
finish_time:
  read_back: Say when it will be done.
