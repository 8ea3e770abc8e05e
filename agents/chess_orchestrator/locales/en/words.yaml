# The words of chess. Model-made.
# `says` and `near` give the symbols of grammar/lexicon.py: `near` is what a recogniser writes instead.
"says K": king, k
"says Q": queen, q
"says R": rook, rooks, r, tower, castle
"says B": bishop, bishops
"says N": knight, knights, night, nights, nite, n, horse
"says P": pawn, pawns, porn, p
"says k": kings, kingside, short, king side, kings side, short side
"says q": queens, queenside, long, queen side, queens side, long side
"says a": a, ay, eh, alpha, alfa, anna, ana
"says b": b, be, bee, bea, bravo, bella, berta
"says c": c, see, sea, cee, si, charlie, charley, cesar, caesar, ceasar, cezar
"says d": d, dee, delta, david, dora
"says e": e, ee, echo, eva, ava, emil
"says f": f, ef, eff, foxtrot, felix
"says g": g, gee, golf, gustav, gustaf, gustave
"says h": h, aitch, haitch, hotel, hector, hektor, heinrich
"says 1": 1, one, eins, won, once, by one
"says 2": 2, two, zwei, zwo, ii, twice, double, by two
"says 3": 3, three, drei, iii
"says 4": 4, four, vier, for, fore, iv
"says 5": 5, five, fünf
"says 6": 6, six, sechs, vi
"says 7": 7, seven, sieben, vii
"says 8": 8, eight, acht, ate, viii
"says >": to, too, two, 2, ii, onto, into
"says <": from
"says @": on, at, in
"says x": >-
  kill, eat, grab, grabs, snatch, x, takes, take, taking, took, captures, capture, capturing,
  recapture, recaptures, eats, kills, gobble, gobbles, snap off, snaps off, chop, chops, nab, nabs,
  wins, trade on, exchange on
"says w": with, using
"says O": castle, castles, castling, castled
"says =": >-
  promote, promotes, promoting, promoted, promotion, underpromote, equals, equal, becomes, make, get
"says =Q": queening, queen my, queen the, queen that
"says *": ep, enpassant, en passant, on passant, in passing
"says ^": forward, forwards, ahead, up, push, pushes, advance, advances
"says |": square, squares, step, steps, space, spaces, place, places
"says !": front, in front, ahead of
"says b4": before
"says Re": rookie
"says Qe": queenie
"says Ne": nightie, nighty
"says nothing": >-
  drop, swing, slide, shift, pull, tuck, stick, send, hop, jump, open, start, begin, the, my, his,
  her, your, their, it, that, of, and, then, now, so, ok, okay, alright, well, um, uh, er, please,
  i, ill, id, will, would, like, want, wanna, lets, let, us, me, just, move, moves, moving, play,
  plays, go, goes, going, get, put, bring, develop, retreat, back, over, file, rank, square, place,
  piece, white, black, whites, blacks, check, checkmate, mate, thanks, thank, you, yeah, yes, oh,
  hmm, erm, right then, again, out, other, take my, nudge, edge, shove, make, try, something,
  different, else, simple, simply, gonna, this time, for now, for me, first, next, as usual, of
  course, obviously, little, good old, classic, solid, safe, to safety, across, along, all the way,
  lift, tuck away, kindly, pls, plz, sir, shall we, will be, today, please do, throw, pushing,
  bringing, putting, playing, developing, sacrifice, sac, gimme, give me, going with, i shall, time
  to
"near K": kings, kin, keen
"near Q": queens, quinn, quin, clean, cream, green, win, wean
"near R": rock, rocks, rok, ruck, brook, brooke, rick, route, root, look, book, rogue, work
"near B": b
"near N": 9, nine, nice, knife, might, light, right, nate
"near P": >-
  pond, ponds, pon, paul, palm, point, prawn, born, porno, corn, upon, phone, fawn, pan, pong
"near a": 8, eight, hey, hay, i, may, is, the
"near b": v, bi
"near c": z, she, seat
"near d": t, v, the, di, de
"near e": he, me, is, it, eat, v, ye, the
"near f": if, of, off, s, have, fox
"near g": j, ji, gi, go, gulf
"near h": 8, eight, age, each, edge, ache
"near 2": to, too
"near 3": free, tree
"near 4": far, or, fall
"near 5": fife, fight, fine, v
"near 6": sex, sicks, sick
"near >": do, through, till
"near <": for
"near x": tax, text, tex, tanks, ticks, stakes, cakes, makes
"near >e": t, 2
"near d5": defy
"near Ne": 90, ninety
"near nothing": a, mother
# For matching by sound: words that are long enough for it, and those that it respells wrongly.
sounded: >-
  king, queen, rook, bishop, knight, pawn, takes, captures, castle, castles, kingside, queenside,
  promote, alpha, bravo, charlie, delta, echo, foxtrot, golf, hotel, enpassant, bella, cesar,
  david, felix, gustav, hector
radio: >-
  alpha, bravo, charlie, delta, echo, foxtrot, golf, hotel, anna, bella, cesar, david, eva, felix,
  gustav, hector
sound:
  ei: a
  bi: b
  si: c
  di: d, the
  i: e
  ef: f
  ji: g
  eiC: h
  wan: 1, one
  tu: 2, to, two
  Tri: 3
  for: 4
  faif: 5, five
  siks: 6
  sefen: 7
  eit: 8, eight
  nain: 9, nine
  pi: p
  ti: t
  fi: v
  teiks: takes
  teik: take
  eko: echo
  muf: move
# Round a move
move_intro: >-
  ill open with, i open with, ill start with, lets start with, lets open with, ill answer with,
  i want to, i would like to, id like to, im going to, i am going to, im gonna, my move is, ill go
  with, ill go for, ill try, ill play, ill do, i will go with, i will go for, i will try, i will
  play, i will do, lets go with, lets go for, lets try, lets play, lets do, i think ill go with, i
  think ill go for, i think ill try, i think ill play, i think ill do, i think i will go with, i
  think i will go for, i think i will try, i think i will play, i think i will do, i guess ill go
  with, i guess ill go for, i guess ill try, i guess ill play, i guess ill do, i think ill, i guess
  ill
request: can you, could you, would you, will you
musing: >-
  what, whats, why, how, when, where, wheres, which, who, whos, whose, should, shall, is, are, am,
  was, does, did, do you, do i, can, could, may, would, will, if, tell, explain, describe, teach,
  maybe, perhaps, suppose, imagine, i think, i wonder, i might, you take white, you take black, watson, read, list, show
may_i: can i, may i, could i, can i still, am i allowed to, is it legal to, is it possible to
legal: legal, allowed, possible, a legal move
prohibition: cant, cannot, wont, wouldnt, didnt, avoid
retraction: no, i mean, i meant, sorry, oops
in_its_place: instead
goes: goes, moves
onward: to, takes
takes: takes
the_one: the, one
# The API's orders, with the mode and the side that each starts.
typed_order:
  human_vs_ai white: reset, new game, new game human vs ai, new game human vs ai as white
  human_vs_ai black: new game human vs ai as black
  human_vs_human white: new game human vs human, new game human vs human as white
  human_vs_human black: new game human vs human as black
# The tools' arguments
piece:
  pawn: pawn, pawns, porn
  knight: knight, knights, night, nights, horse, horses
  bishop: bishop, bishops
  rook: rook, rooks, rock, rocks, castles
  queen: queen
  king: king
owner:
  mine: my, did i, have i
  yours: >-
    your, their, his, her, did you, opponent, opponents, my opponent, my opponents, computer,
    computers
  white: whites
  black: blacks
colour:
  white: white, light
  black: black, dark
player:
  user: i, im, ill, id, me, my, lets, as
  computer: you, youre, youll, computer
opponent:
  friend: >-
    two players, two player, 2 players, 2 player, two people, two humans, two of us, human vs human,
    human versus human, human against human, each other, both sides
  computer: ai, a i, engine, bot, machine, against you
level:
  beginner: >-
    easiest, novice, lowest, level one, level 1, minimum, weakest, newbie, noob, total beginner
  easy: level two, level 2
  medium: normal, intermediate, level three, level 3, average, moderate
  hard: difficult, level four, level 4, advanced
  expert: >-
    hardest, strongest, highest, master, level five, level 5, max, maximum, toughest, top level,
    full strength, grandmaster, top setting, top difficulty
way:
  harder: too easy, tougher, stronger, increase, raise
  easier: too hard, too difficult, too strong, too good, weaker, gentler, reduce, lower, decrease
outcome:
  won: win, victory, beat you, you lost
  lost: loss, defeat, resigned, gave up, conceded, you won, you beat me
  drawn: draw, drew, tied
  unfinished: adjourned, didnt finish, never finished
lines:
  ranks: rank, row, rows
  files: file, column, columns
file_word: file, column, line
# A time control
plus: plus, and, with, increment
each_side: each, a side, per side, each side, per player, apiece
increment: increment, increments, a move, per move, each move, every move, bonus, fischer
speed:
  60+0: bullet
  300+3: blitz
  900+10: rapid
  5400+30: classical
