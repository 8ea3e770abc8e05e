# Other names for the types of problem
issue_type:
  pothole: pot hole, pothole problem, sinkhole, road damage
  garbage: trash, rubbish, litter, fly tipping, waste, bin, refuse
  streetlight: street light, street lamp, streetlamp, lamp post, lamppost, street lighting, lamp, light
  water: sewage, sewer, drain, drainage, leak
  noise: noisy
  other: something else, none of those
# Words that only suggest a type
issue_type_hint:
  pothole: >-
    pothol*, pathhol*, pot holes, hole, holes, crater*, asphalt*, tarmac, tarred, tarring, cave in, bump*,
    repav*, resurfac*, dip, tyre*, tire, tires, northbound, southbound, eastbound, westbound,
    intersection, left lane, right lane, middle lane, center lane, between, bad road, bad roads
  garbage: >-
    dump*, waste, bins, debris, rubble, mattress*, sofa*, furniture, fridge*, bag, bags, box, boxes,
    sweep*, swept, filthy, recycl*, dirty, clean*, dead, collect*, fly tip, flytip*, fly tipped, left on, pile*, stink*
  streetlight: lights, lighting, lamps, streetlights, street lights, bulb*, dark*, pole
  water: leak*, flood*, pipe*, tap, taps, hydrant*, waterlog*, gutter*, borewell*, drains, clogged, supply
  noise: >-
    loud*, music, party, parties, speaker*, loudspeaker*, bark*, honk*, hammer*, jackhammer*, drilling,
    alarm, bass, scream*, shout*, yell*, bang*, volume, sound
  other: graffiti, sign, signs, signal*, parked, parking, tree, trees, dogs, bench*, encroach*, abandoned, electricity, power, snow, playground
besides: there is also, theres also, another problem, another thing, one more thing, separately, while im here
misheard_digit:
  1: won
  2: to, too
  4: for
  8: ate
in_any_report: >-
  problem, issue, broken, damaged, house, up, out, ago, last, pm, report, reported, complaint,
  rd, st, avenue, ave, lane, drive, way, nagar, layout

# A danger to life, by itself
danger: >-
  fire, fires, wildfire, ablaze, blaze, flames, explosion, exploded, electrocut*, electric shock,
  electric shocks, electrical shock, sparks, sparking, short circuit, short circuited, trapped,
  unconscious, drowning, not breathing, isnt breathing, bleeding, badly hurt, badly injured,
  seriously hurt, seriously injured, smoke is coming, smoke coming, smoke is pouring, smoke pouring,
  unresponsive,
  stabbed, gunshots, overdose, heart attack, seizure, carbon monoxide, landslide, swept away
no_danger: >-
  fire it off, no fire, not a fire, not on fire, isnt on fire, camp fire, fire hydrant, fire hydrants,
  fire station, fire escape, fire engine, fire truck, fire lane, fire exit, fire alarm, fire brigade,
  fire department, fire dept, fire house, fire extinguisher, fire crackers, fire works, fire wood,
  gas station, no gas leak, not a gas leak, no live wire, no live wires, i live, we live,
  fire pit, fire drill, gas cooker, gas bill, gas agency, cable tv, tv cable,
  fire station's, fire stations, like wildfire, nearly had a heart attack
# And in pairs
wire: wire, wires, wiring, cable, cables, power line, power lines, powerline, electric line, electric pole, transformer
wire_is_unsafe: live, exposed, naked, bare, fallen, fell, down, downed, snapped, lying, burning
gas: gas, lpg
gas_is_escaping: smell*, leak*, odour, odor, hiss*, burst, escap*, ruptur*
structure: building, wall, bridge, roof, house, flat, shop, car, bus, pole
structure_is_failing: collaps*, is burning, was burning
person: child, kid, man, woman, person, someone, somebody, boy, girl, lady, cyclist, rider, driver, worker, baby, toddler, husband, wife, he, she
person_is_in_trouble: fell in, fell into, fallen in, fallen into, not moving, isnt moving, collapsed, wont wake, having a fit, foaming, not responding, not waking, under the water
manhole: manhole, man hole, manholes
manhole_is_open: open, uncovered, missing, is off, no cover
signals: traffic lights, traffic signals
signals_are_out: dead, all out, all off
smoke: smoke
smoke_is_thick: billowing, thick black
flood: flood water, floodwater, the water
flood_is_rising: rising fast, waist deep, chest deep, neck deep
# These are a figure of speech or a memory when they stand beside one of the next two classes.
figurative: exploded, explosion, heart attack, drowning, trapped, bleeding, was a fire
paperwork: bill, bills, tax, taxes, rent, fee, fees, price, prices, rates, charges, invoice, paperwork, leaflets, phone menu, on hold, certificate
long_ago: last year, years ago, months ago, last summer, last winter
