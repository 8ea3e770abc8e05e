"""The columns that we export, and the headings by which other people's files know them."""

_OTHER_HEADINGS = {
    "reference": "ref, id, complaint id, complaint no, complaint number, ticket, ticket id, "
    "reference number, service request id, unique key",
    "status": "",
    "description": "problem, details, complaint, text, detail, descriptor, summary, issue, title",
    "issue_type": "type, category, complaint type, service name, service code, issue",
    "city": "town, municipality",
    "area": "location, address, street, locality, place, neighbourhood, neighborhood, "
    "incident address, street address, ward",
    "incident_date": "date of incident, date noticed, noticed, day",
    "incident_time": "time",
    "user_contact": "contact, email, phone, mobile, phone number, email address",
    "latitude": "lat",
    "longitude": "long, lon, lng",
    "priority": "",
    "assignee": "assigned to",
    "voices": "",
    "merged_into": "",
    "filed_at": "filed, filed on, date filed, created, created at, created date, reported, "
    "reported on, date reported, submitted, requested datetime, date",
    "updated_at": "updated, last updated, updated datetime",
    "resolved_at": "resolved on, date resolved, resolved date, closed date, closed at",
}

COLUMNS = {name: others.split(", ") if others else [] for name, others in _OTHER_HEADINGS.items()}
REQUIRED = ("description", "area")
DATES = ("incident_date", "filed_at", "updated_at", "resolved_at")
