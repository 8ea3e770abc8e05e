"""The plan as an iCalendar file, with one all-day event for each day."""

from datetime import UTC, datetime, timedelta

from agents.travel_planner.itinerary import days_of
from agents.travel_planner.trip import Attraction, Trip
from app import kit

_UNVERIFIED = " (suggested by a language model, unverified)"


def calendar_of(trip: Trip) -> bytes:
    import icalendar  # here, because few start-ups need it

    days = days_of(trip)
    if not trip.country or not days:
        raise kit.BadInput("There is no plan yet. Choose a place, and say how many days.")
    calendar = icalendar.Calendar(prodid="-//Maatu//Travel planner//EN", version="2.0")
    for day in days:
        if not day.on:
            raise kit.BadInput("A calendar needs dates. Say which day the trip starts.")
        sights = [_line(one) for one in day.attractions]
        event = icalendar.Event()
        # The same each time, so that importing a changed plan replaces the old one.
        event.add("uid", f"{trip.id}-{day.number}@maatu")
        event.add("sequence", trip.revision)
        event.add("dtstamp", datetime.now(UTC))
        event.add("dtstart", day.on)
        event.add("dtend", day.on + timedelta(1))
        event.add("summary", f"Day {day.number}: {day.place}")
        event.add("location", ", ".join(filter(None, (day.city, day.country))))
        event.add("description", "\n".join(sights) or "Free day")
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _line(sight: Attraction) -> str:
    if not (listing := sight.listing):
        return sight.name + _UNVERIFIED * sight.is_from_model
    credit = f"(Wikivoyage, CC BY-SA 4.0, {listing.url})"
    return " · ".join(filter(None, (sight.name, listing.hours, listing.price, credit)))
