# `listen.moves` has no example move and no list of squares, which Whisper would repeat.
help: Say a move, such as knight to f3. You can also ask whose turn it is, what's on a square, where your
  pieces are or who is winning. Or say repeat, read the position, hint, undo, offer a draw, resign, harder,
  easier or new game. There is also ten minutes each, use Anna Bella, where did I go wrong, and my earlier games.
greeting: Hello. Say a move, such as knight to f3.
good_game: Thank you.
remark: Take your time, and ask for a hint if you want one.
more_time: I can't add time to one clock. You can say pause, or set both afresh, as in ten minutes each.
hurry: 'I move sooner at a lower level. For quicker speech, say talk faster.'
not_done: Nothing has moved. To play a move, say it by itself, such as knight to f3.
nothing_more: Nothing more has moved. To play a move, say it by itself, such as knight to f3.
all_right: All right, nothing has changed.
computer_moves: All right.
dropped: All right, nothing has changed.
will_not: All right, nothing has changed.
not_caught: I didn't catch that move. Say the piece and the square, such as knight to f3.
listen:
  moves: Pawn to e4. My knight takes the pawn on d5. Bishop from c1 to g5, rook b8, queen a3, king to h7,
    f6. Castle kingside. Hint.
  yes_or_no: Are you sure? Yes or no?
  named_moves: Pawn to Eva 4. My knight takes the pawn on David 5. Bishop from Cesar 1 to Gustav 5, rook Bella 8, queen Anna 3, king to Hector 7, Felix 6. Castle kingside. Hint.
sentence: '{words}.'
side:
  white: White
  black: Black
piece:
  pawn:
    one: pawn
    other: pawns
  knight:
    one: knight
    other: knights
  bishop:
    one: bishop
    other: bishops
  rook:
    one: rook
    other: rooks
  queen:
    one: queen
    other: queens
  king:
    one: king
    other: kings
  any:
    one: piece
    other: pieces
piece_on: the {piece} on {square}
level:
  beginner: beginner
  easy: easy
  medium: medium
  hard: hard
  expert: expert
level_set: The level is now {level}.
flipped: The board is flipped.
wing:
  king: kingside
  queen: queenside
move:
  goes: '{piece} to {square}'
  takes: '{piece} takes {victim} on {square}'
  from: from {square}
  castles: castles {wing}
  promotes: promoting to a {piece}
  en_passant: en passant
  check: check
  checkmate: checkmate
plays:
  move: '{side} plays {move}.'
  castling: '{side} castles {wing}.'
played:
  move: '{side} played {move}.'
  castling: '{side} castled {wing}.'
to_move: '{side} to move.'
to_move_in_check: '{side} to move, in check.'
your_turn: It is your turn.
still_my_turn: It is still my turn, so say your move again after mine.
first_my_move: First, my move.
opening:
  white: New game. You are White, at the {level} level. Your move.
  black: New game. You are Black, at the {level} level.
  friends: New game for two players. White to move.
can_restore: Say undo to get the last game back.
restored: The last game is back.
under_way: We have a game going. {recap} To start again, say new game.
taken_back: Taken back.
undone: 'Taken back: {moves}.'
no_move_to_undo: There is no move to take back.
move_stands: The last move stands. Say undo to take it back.
draw_declined: The draw is declined.
i_decline: I decline the draw, and would like to play on. It is your turn.
i_accept: I accept. {ending}
suggestion: I suggest {move}.
game_over: The game is over. {ending} Say new game to play again.
ending:
  checkmate: '{winner} wins by checkmate.'
  resignation: '{loser} resigns. {winner} wins.'
  stalemate: Stalemate. The game is a draw.
  insufficient_material: 'The game is a draw: there is not enough material to checkmate.'
  repetition: The game is a draw by threefold repetition.
  fifty_moves: The game is a draw by the fifty-move rule.
  agreement: The game is a draw by agreement.
  move_limit: 'The game is a draw: it has reached the limit of {most} moves.'
  recorded: '{winner} won this game.'
  drawn: This game was drawn.
  time: '{loser} has run out of time. {winner} wins.'
  time_drawn: The time has run out, but the other side cannot mate. The game is a draw.
ask:
  level: "Which level: {levels:or}?"
  move: What is your move?
  meant: Did you mean {move}?
  promotion: 'Promote to which piece: queen, rook, bishop or knight?'
  wing: 'Castle on which side: kingside or queenside?'
  origin: 'Which {piece}: {origins:or}?'
  among: 'Which one: {moves:or}?'
  piece: With which piece?
  square: To which square?
  which_square: Which square?
  correction: Take back {played}, and play {meant} instead?
  new_game: Abandon this game and start a new one?
  resign: Do you want to resign as {side}?
  draw: '{side} offers a draw. {other}, do you accept?'
  computer: Shall the computer make the next move?
  which_file: Which file?
  clock: How many minutes each? You can add an increment, as in ten plus five.
legal: 'Yes, that is legal: {moves:or}. Nothing has moved.'
illegal: No. {why}
square:
  white: There is a white {piece} on {square}.
  black: There is a black {piece} on {square}.
  empty: The square {square} is empty.
  all_empty: That rank is empty.
  empty_file: That file is empty.
placed: '{pieces} on {squares}'
has:
  one: '{side} has a {pieces}.'
  other: '{side} has {pieces}.'
has_none: '{side} has no {pieces}.'
no_moves: No move has been played yet.
lost: '{side} has lost {pieces}.'
counted:
  one: a {pieces}
  other: '{count} {pieces}'
nothing: nothing
can_go: '{piece} can go to {squares:or}'
cannot_go: There is no legal move for that piece.
no_takings: Nothing can be taken now.
no_check: No, nobody is in check.
in_check: '{side} is in check from {pieces}.'
two_players: This is a game for two players.
setup: You are {side}, at the {level} level. The levels are {levels}.
verdict:
  mate: '{side} can force checkmate.'
  winning: '{side} is winning.'
  clear: '{side} is clearly better.'
  slight: '{side} is slightly better.'
  equal: The position is about equal.
material_level: Material is level.
material_lead:
  one: '{side} is ahead by {count} point of material.'
  other: '{side} is ahead by {count} points of material.'
engine:
  busy: The chess engine is busy with other games.
  silent: The chess engine is not answering.
  move_again: '{cause} The game is safe. Say computer move to try again.'
  ask_again: '{cause} The game is safe. Please ask again.'
why:
  move: 'That is not legal: {reason}.'
  castling: 'You can''t castle: {reason}.'
  no_square: 'That is not legal: there is no square {square}. The files run from a to h, and the ranks
    from 1 to 8.'
  empty: there is no piece on {square}
  theirs: '{piece} is {owner}''s, and it is {side}''s turn'
  other_piece: the piece on {square} is a {piece}, not a {said}
  not_on_file: you have no {piece} on the {file}-file
  not_on_rank: you have no {piece} on rank {rank}
  not_there: you have no {piece} there
  none_left: you have no {piece} left
  into_check: your king would be in check on {square}
  checked_by: your king is in check from {piece}
  pinned: '{piece} is pinned, and your king would be in check'
  promotion: a pawn promotes to a queen, rook, bishop or knight
  en_passant: no pawn can be taken en passant now
  no_victim: there is nothing to take on {square}
  other_victim: the piece on {square} is a {piece}
  not_last_rank: only a pawn that reaches the last rank promotes
  none_can: no {piece} of yours can {deed}
  cannot: '{piece} cannot {deed}'
  own: your own {piece} is on {square}
  straight: a pawn takes diagonally, not straight ahead
  in_the_way:
    one: '{pieces} is in the way'
    other: '{pieces} are in the way'
  backwards: a pawn cannot move backwards
  too_far: '{piece} cannot reach {square}. A pawn moves one square, or two on its first move'
  diagonal: a pawn moves diagonally only to take, and {square} is empty
  moved: your king or both your rooks have already moved
  in_check: your king is in check
  rook_moved: your {wing} rook has moved or been taken
  through_check: your king would pass through check on {square}
deed:
  reach: reach {square}
  take: take {victim}
  take_on_file: take {victim} on the {file}-file
  anything: anything
  promote: promote
  advance: go that far forward
  move: move
import:
  either: Send either a fen or a pgn.
  large_file: That file has over {most} characters.
  too_long: That has {length} characters; the limit is {most}.
  not_text: That is not a text file. Choose a PGN or a FEN.
  positions: That holds {count} positions. Send one at a time.
  no_turn: That FEN does not say whose move it is. Add w or b after the pieces.
  bad_fen: 'That FEN cannot be read: {cause}.'
  no_game: That PGN holds no game.
  games: That PGN holds {count} games. Choose one by its number.
  no_such_game: 'There is no game {number}: that PGN holds {count}.'
  variant: That game is {name}; only standard chess is played.
  stray: 'That PGN cannot be read: "{word}" is not a move.'
  brackets: 'That PGN cannot be read: a variation''s brackets do not match.'
  no_moves: That PGN holds no moves.
  long_game: That game is longer than the limit of {most} moves.
  ambiguous: 'That PGN cannot be played: {side}''s move {number}, {san}, is ambiguous.'
  illegal: 'That PGN cannot be played: {side}''s move {number}, {san}, is not legal.'
  passes: 'That PGN cannot be played: {side}''s move {number}, {san}, passes the turn.'
  impossible: 'That position cannot arise in a game: {flaw}.'
  flaw:
    no_white_king: White has no king
    no_black_king: Black has no king
    kings: there are too many kings
    white_pawns: White has more than eight pawns
    black_pawns: Black has more than eight pawns
    white_pieces: White has more than sixteen pieces
    black_pieces: Black has more than sixteen pieces
    back_rank: a pawn is on the first or last rank
    opposite_check: the side that has just moved is in check
    en_passant: no pawn has just passed the en passant square
    check: no move could have given that check
saved: The game is saved after every move, and stays among your earlier games. For a file, use Export in the Chess tab.
file:
  a: Anna
  b: Bella
  c: Cesar
  d: David
  e: Eva
  f: Felix
  g: Gustav
  h: Hector
alphabet:
  names: I'll call the files {names}.
  letters: I'll use plain letters for the files.
in_line:
  white: white {piece} on {square}
  black: black {piece} on {square}
threat:
  attacked: '{piece} is attacked by {pieces}'
  defended: and defended by {pieces}
  undefended: and nothing defends it
  none: Nothing of {side}'s is attacked.
  not_on: Nothing attacks {pieces:or}.
  mate: '{side} threatens {move}.'
you_are: You are {side}, against the computer.
position_set: The position is set up.
game_stopped: The game is over. {ending} Say play on to go on from here, or new game.
playing_on: We play on, in a copy of the game.
playing_on_untimed: We play on, in a copy of the game, with no clock.
played_out: '{ending} Name a move to go back to, such as play from move ten.'
no_such_move: This game has no move {number}.
clock:
  minutes:
    one: '{count} minute'
    other: '{count} minutes'
  seconds:
    one: '{count} second'
    other: '{count} seconds'
  each: The clock gives {start} each.
  with_increment: The clock gives {start} each, plus {increment} a move.
  at_next_move: It starts with the next move.
  next_game: That is for the next game.
  limits: A clock can give from {least} to {most} each, and up to {increment} a move.
  none: This game has no clock. To have one, say ten minutes each, or five plus three.
  no_hurry: There is no clock, and the game is saved, so take as long as you like.
  paused: The clock is stopped until the next move.
  running: The clock is running.
  removed: We play without a clock.
  yours_and_mine: You have {time}, and I have {others}.
  both: '{side} has {time}, and {other} has {others}.'
  short: '{side} has {time} left.'
named:
  current: This is the {name}.
  left: The opening was the {name}. My table has it up to move {number}.
  unknown: I don't know. This game is not in my table of openings.
review:
  wait: Let me go through the game.
  no_moves: This game has no moves yet. For the one before, say open my last game.
  none: I found no real mistake by {sides:or}.
  count:
    one: I found one turning point for {sides}.
    other: I found {count} turning points for {sides}.
  inaccuracy: At move {number}, {side}'s {move} was inaccurate.
  mistake: At move {number}, {side}'s {move} was a mistake.
  blunder: At move {number}, {side}'s {move} was a blunder.
  allowed: It allowed {move}.
  better: Better was {move}.
earlier:
  none: You have no earlier games.
  count:
    one: You have one earlier game.
    other: You have {count} earlier games. The latest come first.
  numbered: 'Game {number}: {game}.'
  how: To go back to one, say open game one.
  no_such:
    one: I can't find that game. You have one earlier game.
    other: I can't find that game. You have {count} earlier games.
  gone: You have no game with that id.
  opened: Here is the game from {game}.
  entry: '{when}, {players}, {moves}, {outcome}'
  today: today
  yesterday: yesterday
  on: '{day}'
  between: '{white} against {black}'
  computer: as {side} at the {level} level
  friends: two players
  moves:
    one: one move
    other: '{count} moves'
  unfinished: unfinished
  drawn: drawn
  won: you won
  lost: you lost
  won_by: '{side} won'
open_game:
  read_back: Play chess.
new_game:
  read_back: Start a new game.
play_return_game:
  read_back: Play again with the colours reversed.
play_again:
  read_back: Play again.
ask_for_move:
  read_back: Play a move.
take_back:
  read_back: Take back your last move.
resign:
  read_back: Resign.
offer_draw:
  read_back: Offer a draw.
give_hint:
  read_back: Suggest a move.
assess:
  read_back: Say who is winning.
computer_move:
  read_back: Let the computer move.
pass_turn:
  read_back: Pass the turn to me.
set_level:
  read_back: Change the level.
flip_board:
  read_back: Flip the board.
say_turn:
  read_back: Say whose turn it is.
read_pieces:
  read_back: Read out the pieces.
read_square:
  read_back: Say what is on {square}.
read_rank:
  read_back: Read out a rank.
say_last_move:
  read_back: Say the last move.
read_moves:
  read_back: Read out the moves.
read_captures:
  read_back: Say what has been captured.
say_check:
  read_back: Say who is in check.
say_setup:
  read_back: Say your colour and the level.
list_moves:
  read_back: List the legal moves.
list_takings:
  read_back: Say what can be taken.
switch_sides:
  read_back: Switch sides.
set_clock:
  read_back: Set the clock.
pause_clock:
  read_back: Stop the clock.
start_clock:
  read_back: Start the clock.
remove_clock:
  read_back: Play without a clock.
save_game:
  read_back: Put the game by for later.
use_alphabet:
  read_back: Say the files as Anna, Bella and so on.
use_letters:
  read_back: Say the files as plain letters.
play_on:
  read_back: Play on in this game.
reopen_game:
  read_back: Open an earlier game.
