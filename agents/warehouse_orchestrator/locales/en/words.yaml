# The words of orders. Model-made. Some are how Whisper mishears another.
# Numbers, lengths, fillers, negation and corrections are the kit's. `any` names nothing in particular.
robot:
  uav: >-
    uav, drone, drones, quadcopter, copter, flyer, flying robot, aerial robot, aerial vehicle,
    drown, drawn, throne, thrown, drone robot, u a v, u a vee, u a b, u a d, you a v, you a vee, you
    a b, you a d, uavs, uab, uad, u av, you av, ua v, yu a v, quad
  ugv: >-
    ugv, agv, rover, rovers, ground robot, ground vehicle, ground unit, ground bot, floor robot,
    wheeled robot, cart, carrier, buggy, rower, grover, roover, u g v, u g vee, u g b, u g d, u j v,
    u j vee, u j b, u j d, u gee v, u gee vee, u gee b, u gee d, you g v, you g vee, you g b, you g
    d, you j v, you j vee, you j b, you j d, you gee v, you gee vee, you gee b, you gee d, ugvs,
    ugb, ugd, ujv, u gv, you gv, ug v, yu g v
  arm: arm, arms, robot arm, robotic arm, arm robot, manipulator, gripper, armed, harm, a r m
  any: robot, bot, vehicle
  "?every": >-
    robots, everyone, everybody, every robot, each robot, all robots, all the robots, all 3 robots
item:
  any: item, box, crate, package, parcel, carton, cargo, object, atom, idem, itam
  "?it": >-
    it, this, that, them, its load, your load, the load, what you are carrying, what youre carrying,
    what you are holding, what youre holding, what its carrying, what its holding, that 1, this 1,
    whatever youre carrying, whatever youre holding, whatever its holding, whatever its carrying,
    what it is holding, what it is carrying
  "?top": top, topmost, upper, uppermost, top 1, whats on top, whatever is on top, whatevers on top
  "?nearest": nearest, closest
  "?every": >-
    items, boxes, crates, packages, parcels, inventory, everything, pallets, cartons
stack:
  any: stack, pile, tower, stock, stuck, stag, sack, stacked, stat, stacks, stak
  "+": new stack, new pile, another stack, fresh stack, stack of its own
spot:
  start: >-
    home, base, start position, starting position, starting point, the start, where it started,
    original position
  middle: middle, centre, center
  edge: corner, end, side, part, wall, edge
  shelves: shelves, shelf, racks, aisles, shelving
  here: here, a tear, where you are, where it is, where it stands, on the spot, nearby
direction:
  north: north, northward, northwards, northern, northerly, northbound, up north
  south: south, southward, southwards, southern, southerly, southbound, down south
  east: east, eastward, eastwards, eastern, easterly, eastbound
  west: west, westward, westwards, western, westerly, westbound
  northeast: northeast, north east
  northwest: northwest, north west
  southeast: southeast, south east
  southwest: southwest, south west
  up: up, upward, upwards, higher
  down: down, downward, downwards
  any: >-
    left, to the right, forward, forwards, backward, backwards, to the left, to your left, to your
    right, straight ahead
verb:
  go: >-
    move, moves, moved, moving, go, goes, send, sent, head, navigate, travel, proceed, relocate,
    reposition, shift, park, run, walk, steer, guide, direct, come, nudge, scoot, push, slide,
    dispatch, route, advance, continue, keep going, make its way, carry on, shuffle, scooch, bump,
    hop, creep, crawl, shove, shifting, driving
  fly: fly, flies, flight, hover, pilot
  drive: drive, drives, roll
  climb: climb, ascend, rise, raise
  descend: descend, sink, lower
  land: land, touch down
  launch: lift off, takeoff, launch
  return: return, come back
  pick: >-
    picking, grabbing, lifting, collecting, pick, picks, picked, pickup, grab, grabs, collect, lift,
    retrieve, load, grasp, scoop, snatch, pull, remove, peek, pic
  take: take, takes, get, fetch
  unstack: unstack
  leave: leave
  drop: >-
    drop, drops, dropped, drop off, release, unload, dropping, let go, let go of, dump, deposit,
    offload
  put: put, puts, place, places, set, add, lay, store
  bring: bring, brings, carry, deliver, transport, haul, transfer, give, hand, pass, ferry
  scan: >-
    scan, scans, scanning, sweep, survey, search, inspect, check, look, patrol, explore, scout,
    skan, take inventory
  approach: approach
preposition:
  to: to, too, into, onto, on to, unto, as far as
  at: at, in, inside, on, upon, on top of, on the top of, atop, around
  near: >-
    towards, toward, near, next to, beside, close to, closer to, nearer to, nearer, alongside, above
  from: from, off, off of, out of
  with: with, using, use
sequence:
  then: >-
    then, after that, afterwards, afterward, next, followed by, finally, once thats done, when thats
    done
  and: and, plus, and stop, then stop, and wait
back:
  any: back, back where it was, back where it came from, back where you found it
axis:
  x: x, ex
  y: y, height, altitude, elevation
  z: z, zed, zee
times:
  1: once, a step
  2: twice
  3: thrice
unit:
  stride: times, time, steps, step, moves, hops
  1: units, unit, squares, square, spaces, cells
fraction:
  0.333333333333: a third, thirds
  0.1: a tenth, tenths
minus: minus, negative
inquiry:
  any: >-
    where, wheres, what, whats, which, who, whos, how, hows, is, are, does, has, status, find,
    locate, list, show, report, tell me, wear is, watch, give me the status, should i, should the,
    should we, shall
asking:
  any: >-
    holding, carrying, doing, got, many, located, currently, high, tall, empty, busy, idle, loaded,
    held, stored, happening, going on, contain, contains, whereabouts, state, any, being, anyone
hedge:
  or: or
  any: >-
    everything back, cant, cannot, wont, didnt, without, if, unless, why, did, when, until, before, after, except,
    avoid, away, later, was, under, behind, turn, face, rotate
retraction:
  firm: no, nope, oops, i mean, i meant, make that, scratch that, correction, wrong
  instead: instead
same:
  any: same, same thing, do the same, do the same thing, likewise, ditto
besides: also, as well, too
also_mistyped: stop, halt, freeze, abort
halt:
  any: >-
    stop, stopp, stopped, halt, freeze, abort, pause, whoa, hold it, hold still, hold position,
    stand still, emergency stop, emergency, e stop, estop
padding:
  any: >-
    too far, not far enough, same direction, same way, that way, the, a, an, now, right, can you,
    could you, would you, will you, can we, could we, you, i, we, me, us, my, our, your, its, id
    like, would like, like, want, wants, need, needs, should, must, lets, let, have, make, tell,
    ask, order, command, instruct, try, do, be, go ahead and, for, of, by, over, across, straight,
    directly, quickly, slowly, carefully, gently, also, again, more, further, farther, bit, little,
    due, way, all, whole, entire, full, quick, number, position, point, location, coordinates,
    coordinate, spot, grid, direction, warehouse, floor, ground, room, building, there, equals,
    equal, start, begin, perform, right away, at the moment, asap, immediately, another, current,
    out, along, going, may, we can, you can, time to, real quick, for me, can i have, about, bout,
    roughly, approximately, exactly, make the, comma, would you mind, go ahead, as well, gonna, id,
    im, slightly, a tad, right now, in the air, cool, great, good, perfect, nice, overshot, overshot
    it, a touch, a smidge, not quite, nearly there, almost there, if you would, if you could, if you
    dont mind, if you can, when you can, when youre ready, when you get a chance, lovely, brilliant,
    excellent, fine, well done, good job, nice one, this time, precisely, distance of, a distance
    of, total of, pls, thx, ta, buddy, guys, little bit, tiny bit, has to, have to, ought to,
    urgently, straight away, before anything else, before everything else, first of all,
    supposed to, too much, too little, can it, could it
# Whole utterances that are obeyed as they stand. Other wordings are examples.
signal:
  stop: >-
    wait, hang on, hold on, cancel, dont move, stay, hold up, kill it
  undo: >-
    undo, un do, undue, and do, and two, revert, reverse, go back, undo that, undo it, undo this,
    undue that, and do that, revert that, reverse that, take
    that back, take it back, undo the last order, undo the last move, undo the last command, cancel
    the last order, cancel the last move
  cancel: cancel that, cancel it, scratch that
  clear: cancel all, cancel everything, cancel it all, cancel them all
  again: again, do it again, do that again, same again, once more, one more time
# A turn that ends in one of these is not over.
unfinished: >-
  and, then, to, the, at, on, of, off, from, by, for, with, in, into, onto, a, next, item, number,
  height, altitude, point, minus, toward, towards, after that, x, y, z, stack, about
# Before or after a name from the layout.
noun:
  item: item
  stack: stack
  zone: zone
job_noun: job, jobs, order, orders, task, tasks, number, numbers, delivery
number_noun: number, numbers
job_pronoun: one
job_place:
  next: next
  current: current, running, present
  all: all, every, everything, both, whole, the lot
  rest: the rest, the others, everything else, all the rest, all the others
unwanted: &unwanted dont need, do not need, wont need, no need for, skip the
not_a_prohibition: *unwanted
job_range: to, through, thru
sparing: >-
  except, except for, apart from, other than, but, keep, leave, ahead of, before, in front of
queue_noun: queue, backlog, top of the list, front of the line, up the list, off the list, priority
urgent: urgently, straight away, right away, immediately, asap, before anything else, before everything else
foremost: first
# These only make the examples of one tool likelier.
calling_off: >-
  cancel, cancelled, canceled, scrap, scratch, skip, bin, ditch, axe, kill, delete, strike, call off,
  forget, withdraw, no longer, any more, anymore, off the list
postponing: to the back, to the end, to the bottom, later, postpone, defer, swap, switch
hurrying: first, urgent, priority, prioritise, prioritize, rush, expedite, ahead of, to the top, to the front
zone_noun: zone, area, station, bay, section, region
zone_name:
  dock: loading dock, loading bay, loading, docking, doc, docs, dok, duck, dog, dark, talk
  packing: packaging, pack, packing table, backing, pecking
  charging: charger, charge, recharge, recharging, charging pad, charging dock
article: the, top, that, this
# Mishearings: of a number, of a robot at the start of a turn, and words that are none.
number_sound:
  1: won
  2: to, too, tu
  3: tree, free
  4: for
  8: ate
clipped_robot:
  ugv: over
  uav: you have
not_misheard: >-
  best, black, block, brake, call, clock, cover, done, fill, flip, forth, help, hide, kick, kill, last,
  least, live, lock, love, past, remote, repair, reset, rest, resume, ride, rock, rotate, save,
  sell, shake, slip, spin, stay, step, swap, test, track, undo, wake
default: default, standard, built in, factory, original layout
