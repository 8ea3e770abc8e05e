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
dialog:
  cancel: Cancel
  start: Start
  replaces: This replaces the game in progress.
  play_as: Play as
  white: White, against the computer
  black: Black, against the computer
  friend: Both sides, with a friend
  paste: Paste a PGN or a FEN
  file: Or open a file
  number: Game number, if there are several
  too_large: That file is over {size} kB.
solid:
  label: The board, in 3D
  no_webgl: This browser has no WebGL
  failed: The 3D board could not be drawn, so here is the flat one.
