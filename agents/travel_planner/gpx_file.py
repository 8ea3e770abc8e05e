"""The plan as GPX 1.1: a waypoint for each sight and city, and a route for each day."""

from xml.etree.ElementTree import Element, SubElement, tostring

from agents.travel_planner.itinerary import days_of, stops_of
from agents.travel_planner.trip import LICENCE, Attraction, Position, Trip
from agents.travel_planner.words import WORDS
from app import kit


def gpx_of(trip: Trip, caller: kit.Caller) -> bytes:
    """A sight with no position of its own is named in its city's waypoint, and never placed."""
    stops = [one for one in stops_of(trip) if one.position]
    placed = [one for one in trip.saved if one.spot]
    if not stops and not placed:
        raise kit.BadInput(WORDS.reply(caller, "refused.map"))
    namespace = "http://www.topografix.com/GPX/1/1"
    gpx = Element("gpx", version="1.1", creator="Maatu", xmlns=namespace)
    metadata = _child(gpx, "metadata", name=", ".join(trip.countries))
    if any(one.listing for one in trip.saved):
        _child(metadata, "copyright", license=LICENCE).set("author", "Wikivoyage contributors")
    for stop in stops:
        unplaced = "; ".join(one.name for one in stop.sights if not one.spot)
        _point(gpx, "wpt", stop.position, name=stop.name, desc=unplaced, type="city")
    for sight in placed:
        point = _point(gpx, "wpt", sight.spot, name=sight.name, desc=_about(sight))
        if sight.listing:
            SubElement(point, "src").text = "Wikivoyage, CC BY-SA 4.0"
            _child(point, "link", text=sight.listing.article).set("href", sight.listing.url)
    for day in days_of(trip):
        if sights := [one for one in day.attractions if one.spot]:
            name = WORDS.reply(caller, "route", day=day.number, place=day.place)
            route = _child(gpx, "rte", name=name, number=str(day.number))
            for sight in sights:
                _point(route, "rtept", sight.spot, name=sight.name)
    return bytes(tostring(gpx, encoding="utf-8", xml_declaration=True))


def _about(sight: Attraction) -> str:
    one = sight.listing
    return " · ".join(filter(None, (one.description, one.hours, one.price))) if one else ""


def _point(parent: Element, tag: str, position: Position | None, **texts: str) -> Element:
    assert position
    point = _child(parent, tag, **texts)
    point.attrib = {"lat": f"{position[0]:.6f}", "lon": f"{position[1]:.6f}"}
    return point


def _child(parent: Element, tag: str, **texts: str) -> Element:
    """The schema fixes the order of `texts`. XML cannot hold control characters."""
    child = SubElement(parent, tag)
    for name, text in texts.items():
        if text:
            SubElement(child, name).text = "".join(filter(str.isprintable, text))
    return child
