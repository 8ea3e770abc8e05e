# The panel's words. The title, description and suggestions are in agent.py.
# `say` is what the buttons say for the user, so the agent must understand each.
say:
  send: Send {robot} to {x}, {z}
  pick_up: Have {robot} pick up {item}
  undo: Undo
  reset: Reset the warehouse
  default_layout: Load the default layout
empty: Give an order, and the robots start.
open: Open in 3D
robot:
  uav: Drone
  ugv: Rover
  arm: Arm
in_sentence:
  uav: the drone
  ugv: the rover
  arm: the arm
doing:
  move: Moving
  make_way: Making way
  scan: Scanning
  handle: Lifting
  idle: Idle
  with: with {item}
  has: Has {item}
job:
  waiting: waiting
  running: running
  done: done
  stopped: stopped
  undone: undone
  cancelled: cancelled
queue:
  first: First
  first_label: Do job {number} first
  cancel: Cancel job {number}
  resume: Continue
  ends: '{count} to do · done in {time}'
  held: '{count} stopped'
  more: Show {count} more
  planning: Planning…
picks:
  title: Pick list
  file: Pick list file
  about: A CSV or .xlsx file with a row for each item. It goes to a zone, a stack, or a position. Robot and priority are optional.
  choose: Choose a file…
  close: Close
  line: Line
  item: Item
  to: To
  plan: Plan
  row: '{robot}, done in {time}'
  good:
    one: '{count} row can be done, in {time}.'
    other: '{count} rows can be done, in {time}.'
  bad:
    one: '{count} row cannot be done, and will be left out.'
    other: '{count} rows cannot be done, and will be left out.'
  ignored: 'Columns not used: {names}.'
  start:
    one: Start {count} job
    other: Start {count} jobs
board:
  robots: Robots
  jobs: Jobs
  log: Log
  no_jobs: Orders wait their turn here.
  no_log: Nothing has happened yet.
button:
  undo: Undo
  stop: Stop robots
layout:
  menu: Layout
  file: Layout file
  load: Load a layout…
  download: Download this layout
  default: Use the default layout
  reset: Reset
  too_large: That file is over the limit of 1 MiB.
camera:
  label: Camera
  orbit: Orbit
  top: Top
  follow: Follow
  plan: 2D
view:
  compass: Compass
  points: N E S W
  choose: Click a robot, then the floor, to send it.
  aim: Now click the floor to send {robot}.
  flat: The warehouse, as a plan
  solid: The warehouse, in 3D
  failed: The 3D view could not be drawn, so here is the plan.
