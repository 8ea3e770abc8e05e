# The panel's words. The title, description and suggestions are in agent.py.
# `say` is what the buttons say for the user, so the agent must understand each.
say:
  move: '{from} to {to}'
  level: Level {level}
  hint: Hint
  draw: Offer a draw
  resign: Resign
  undo: Undo
  again: Play again
  computer: Computer move
  agree: 'Yes'
  decline: 'No'
  flip: Flip the board
  review: Where did I go wrong?
  play_on: Play on
  play_from: Play from move {number} as {side}
  clock: Set the clock to {minutes} plus {seconds}
  no_clock: Play without a clock
  pause: Stop the clock
  resume: Start the clock
empty: Say a move, and the game begins.
full_board: Open the full board
side:
  white: White
  black: Black
kind:
  K: King
  Q: Queen
  R: Rook
  B: Bishop
  N: Knight
  P: Pawn
piece: '{side} {kind}'
level:
  beginner: Beginner
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
standing:
  check: Check.
  to_move: '{side} to move'
  yours: Your move
  computers: The computer is to move
  move_now: Move now
  you: You
  computer: Computer, {level}
  captured: Captured by {side}
  no_moves: No moves yet
  moves: Moves
button:
  level: Level
  hint: Hint
  draw: Draw
  resign: Resign
  undo: Undo
  flip: Flip
  import: Import
  export: Export
  new: New game
  review: Review
  clock: Clock
  games: Games
dialog:
  cancel: Cancel
  start: Start
  replaces: The game in progress is kept under Games.
  play_as: Play as
  white: White, against the computer
  black: Black, against the computer
  friend: Both sides, with a friend
  paste: Paste a PGN or a FEN
  file: Or open a file
  number: Game number, if there are several
  too_large: That file is over {size} kB.
  close: Close
  to_move: The side to move, against the computer
  set: Set
  minutes: Minutes each
  increment: Seconds added for each move
solid:
  label: The board, in 3D
  no_webgl: This browser has no WebGL
  failed: The 3D board could not be drawn, so here is the flat one.
clock:
  of: Time left for {side}
games:
  title: Earlier games
  none: Games that you play or import are kept here.
  moves:
    one: '{count} move'
    other: '{count} moves'
review:
  title: Turning points
  graph: 'Who stood better after each move: White above the middle, Black below'
  none: No real mistakes
  better: better {move}
  before: Before {played}. Better was {better}.
  back: Back
  try: Play from here
  inaccuracy: Inaccuracy
  mistake: Mistake
  blunder: Blunder
