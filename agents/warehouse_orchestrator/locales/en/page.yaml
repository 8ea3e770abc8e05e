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
  too_large: That file is over 1 MiB, the limit for a layout.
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
