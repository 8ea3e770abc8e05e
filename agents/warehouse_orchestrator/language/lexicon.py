"""What each phrase means in an order. Some are how Whisper mishears another. Model-made."""

from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from agents.warehouse_orchestrator.simulation.orders import NEW_STACK


class Tag(StrEnum):
    ROBOT = auto()
    ITEM = auto()
    STACK = auto()
    ZONE = auto()
    LANDMARK = auto()
    DIRECTION = auto()
    NUMBER = auto()
    ORDINAL = auto()
    TIMES = auto()
    UNIT = auto()
    AXIS = auto()
    VERB = auto()
    LINK = auto()
    """A preposition."""
    BREAK = auto()
    BACK = auto()
    QUESTION = auto()
    ASKING = auto()
    """A word that has a place only in a question."""
    NEGATION = auto()
    FILLER = auto()
    UNKNOWN = auto()


class Token(NamedTuple):
    tag: Tag
    value: str


Phrases: TypeAlias = dict[tuple[str, ...], Token]

IT, TOP, NEAREST, EVERY = "?it", "?top", "?nearest", "?every"

_PHRASES: dict[Tag, dict[str, str]] = {
    Tag.ROBOT: {
        "uav": "uav, drone, drones, quadcopter, copter, flyer, flying robot, aerial robot, "
        "aerial vehicle, drown, drawn, throne, thrown, drone robot",
        "ugv": "ugv, agv, rover, rovers, ground robot, ground vehicle, ground unit, ground bot, "
        "floor robot, wheeled robot, cart, carrier, buggy, rower, grover, roover",
        "arm": "arm, arms, robot arm, robotic arm, arm robot, manipulator, gripper, armed, harm",
        "": "robot, bot, vehicle",
        EVERY: "robots, everyone, everybody, every robot, each robot",
    },
    Tag.ITEM: {
        "": "item, box, crate, package, parcel, carton, cargo, object, atom, idem, itam",
        IT: "it, this, that, them, its load, your load, the load, what you are carrying, "
        "what youre carrying, what you are holding, what youre holding, what its carrying, "
        "what its holding, that 1, this 1",
        TOP: "top, topmost, upper, uppermost, top 1",
        NEAREST: "nearest, closest",
        EVERY: "items, boxes, crates, packages, parcels, inventory, everything, anything",
    },
    Tag.STACK: {
        "": "stack, pile, tower, stock, stuck, stag, sack, stacked, stat, stacks, stak",
        NEW_STACK: "new stack, new pile, another stack, fresh stack, stack of its own",
    },
    Tag.LANDMARK: {
        "start": "home, base, start position, starting position, starting point, the start, "
        "where it started, original position",
        "middle": "middle, centre, center",
        "edge": "corner, end, side, half, part, wall, edge",
        "shelves": "shelves, shelf, racks, aisles, shelving",
        "here": "here, a tear, where you are, where it is, where it stands, on the spot, nearby",
    },
    Tag.DIRECTION: {
        **{
            way: f"{way}, {way}ward, {way}wards, {way}ern, {way}erly, {way}bound"
            for way in ("north", "south", "east", "west")
        },
        **{a + b: f"{a}{b}, {a} {b}" for a in ("north", "south") for b in ("east", "west")},
        "up": "up, upward, upwards, higher",
        "down": "down, downward, downwards",
        "": "left, to the right, forward, forwards, backward, backwards",
    },
    Tag.ORDINAL: {
        str(n): word
        for n, word in enumerate(
            "last first second third fourth fifth sixth seventh eighth ninth tenth".split()
        )
    },
    Tag.TIMES: {"1": "once, a step", "2": "twice", "3": "thrice"},
    Tag.UNIT: {
        "stride": "times, time, steps, step, moves, hops",
        "metre": "metres, meters, metre, meter, m, units, unit, squares, square, spaces, cells",
    },
    Tag.AXIS: {"x": "x, ex", "y": "y, height, altitude, elevation", "z": "z, zed, zee"},
    Tag.VERB: {
        "go": "move, moves, moved, moving, go, goes, send, sent, head, navigate, travel, proceed, "
        "relocate, reposition, shift, park, run, walk, steer, guide, direct, come, nudge, scoot, "
        "push, slide, dispatch, route, advance, continue, keep going, make its way, approach",
        "fly": "fly, flies, flight, hover, pilot",
        "drive": "drive, drives, roll",
        "climb": "climb, ascend, rise, raise",
        "descend": "descend, sink, lower",
        "land": "land, touch down",
        "launch": "lift off, takeoff, launch",
        "return": "return, come back",
        "pick": "pick, picks, picked, pickup, grab, grabs, collect, lift, retrieve, load, grasp, "
        "scoop, snatch, pull, remove, peek, pic",
        "take": "take, takes, get, fetch",
        "unstack": "unstack",
        "drop": "drop, drops, dropped, drop off, release, unload, leave, let go, let go of, dump, "
        "deposit, offload",
        "put": "put, puts, place, places, set, add, lay, store",
        "bring": "bring, brings, carry, deliver, transport, haul, transfer, give, hand, pass, "
        "ferry",
        "scan": "scan, scans, scanning, sweep, survey, search, inspect, check, look, patrol, "
        "explore, scout, skan, take inventory",
    },
    Tag.LINK: {
        "to": "to, too, into, onto, on to, unto, as far as",
        "at": "at, in, inside, on, upon, on top of, on the top of, atop, around",
        "near": "towards, toward, near, next to, beside, close to, closer to, nearer to, "
        "nearer, alongside, above",
        "from": "from, off, off of, out of",
        "with": "with, using, use",
    },
    Tag.BREAK: {
        "then": "then, after that, afterwards, afterward, next, followed by, finally, "
        "once thats done, when thats done",
        "and": "and, plus, and stop, then stop, and wait",
    },
    Tag.BACK: {"": "back"},
    Tag.QUESTION: {
        "": "where, wheres, what, whats, which, who, whos, how, hows, is, are, does, has, status, "
        "find, locate, list, show, report, tell me, wear is, watch, "
        "give me the status",
    },
    Tag.ASKING: {
        "": "holding, carrying, doing, got, many, located, currently, high, tall, empty, busy, "
        "idle, loaded, held, stored, happening, going on, about, contain, contains, whereabouts, "
        "state, any, being, anyone",
    },
    Tag.NEGATION: {
        "": "dont, do not, not, never, no, cant, cannot, shouldnt, wont, didnt, without, if, "
        "unless, why, did, when, before, after, except, but, avoid, away, or, later, was, stop",
    },
    Tag.FILLER: {
        "": "the, a, an, please, pls, kindly, now, just, ok, okay, hey, hi, so, well, um, uh, er, "
        "oh, ah, alright, all right, right, thanks, thank you, can you, could you, would you, "
        "will you, can we, could we, you, i, we, me, us, my, our, your, its, id like, "
        "would like, like, want, wants, need, needs, should, must, lets, let, have, make, "
        "tell, ask, order, command, instruct, try, do, be, go ahead and, for, of, by, over, "
        "across, straight, directly, quickly, slowly, carefully, gently, also, again, more, "
        "further, farther, bit, little, due, way, all, whole, entire, full, quick, number, "
        "position, point, location, coordinates, coordinate, spot, grid, zone, area, station, "
        "bay, section, region, direction, warehouse, floor, ground, room, building, there, "
        "equals, equal, start, begin, perform, right away, at the moment, asap, immediately, "
        "instead, another, current, out, along, going, yes, yeah, actually, may, we can, "
        "you can, time to, real quick, for me, can i have",
    },
}

LEXICON = {
    tuple(phrase.split()): Token(tag, value)
    for tag, meanings in _PHRASES.items()
    for value, phrases in meanings.items()
    for phrase in phrases.split(", ")
} | {(mark,): Token(Tag.BREAK, ",") for mark in ",.;!?"}

# Other names for the usual zones, where a layout has them.
ZONE_NAMES = {
    "dock": "loading dock, loading bay, loading, docking, doc, docs, dok, duck, dog, dark, talk",
    "packing": "packaging, pack, packing table, backing, pecking",
    "charging": "charger, charge, recharge, recharging, charging pad, charging dock",
}
# Straight after "item" or "stack".
NUMBER_SOUNDS = {"won": "1", "too": "2", "tu": "2", "tree": "3", "free": "3", "ate": "8"}
