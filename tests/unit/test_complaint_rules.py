from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.fix_my_city import references
from agents.fix_my_city.hearing.contacts import take_contact
from agents.fix_my_city.hearing.dangers import is_dangerous
from agents.fix_my_city.hearing.places import Places, find_places
from agents.fix_my_city.hearing.when import read_when
from agents.fix_my_city.records.duplicates import is_same_place
from agents.fix_my_city.records.place_keys import area_key
from app import kit

WEDNESDAY = datetime(2025, 3, 12, 0, 30)


@pytest.mark.parametrize(
    ("words", "day", "time"),
    [
        ("yesterday at 6 p.m.", date(2025, 3, 11), "18:00"),
        ("the day before yesterday", date(2025, 3, 10), None),
        ("last Wednesday evening", date(2025, 3, 5), "evening"),
        ("last night around eleven", date(2025, 3, 11), "23:00"),
        ("since three days", date(2025, 3, 9), None),
        ("on the 28th", date(2025, 2, 28), None),
        ("December 30th at half past seven in the morning", date(2024, 12, 30), "07:30"),
        ("an hour ago", date(2025, 3, 11), "23:30"),
        ("25/02/2025 17:05", date(2025, 2, 25), "17:05"),
        ("12 am", None, "00:00"),
        ("around 9", None, "about 9 o'clock"),
        ("at 14 Mill Road", None, None),
        ("Good morning, it is by Friday Market", None, None),
    ],
)
def test_days_and_times(words, day, time):
    when = read_when(words, WEDNESDAY)
    assert (when.day, when.time) == (day, time)


@pytest.mark.parametrize(
    ("words", "doubt"),
    [
        ("tomorrow", "hasn't come"),
        ("next Monday", "hasn't come"),
        ("March 14", "hasn't come"),
        ("30 February", "calendar"),
        ("1/2/2025", "2 January or 1 February"),
    ],
)
def test_a_day_that_cannot_be_used_is_explained(words, doubt):
    when = read_when(words, WEDNESDAY)
    assert when.day is None
    assert doubt in when.doubt


PARTS = (
    "last next the at since 0 7 31 999 29/2 0000-01-01 feb may days years ago monday pm : ,".split()
)


@given(st.lists(st.sampled_from(PARTS), max_size=7).map(" ".join))
def test_no_words_give_a_day_in_the_future(words):
    day = read_when(words, WEDNESDAY, "incident_date").day
    assert day is None or day <= WEDNESDAY.date()


@pytest.mark.parametrize(
    ("words", "area", "city"),
    [
        ("A hole on Residency Road in Mysore", "Residency Road", "Mysore"),
        ("rubbish in kothrud pune", "Kothrud", "Pune"),
        ("M.G. Road Bangalore has no lights", "M.G. Road", "Bangalore"),
        ("A leak at 14 Mill Road, Leeds, United Kingdom", "14 Mill Road", "Leeds"),
        ("Noise near Sector 9 in Navi Mumbai", "Sector 9", "Navi Mumbai"),
        ("Broken street light on the main road", None, None),
        ("The road is in bad shape in front of my house", None, None),
        ("No light near Hanuman temple in Hubli 580020", "Hanuman temple", "Hubli"),
        ("I wrote to Ramesh about it", None, None),
    ],
)
def test_places(words, area, city):
    assert find_places(words) == Places(area, city)


@pytest.mark.parametrize(
    "words",
    [
        "48207719",
        "status for 4820-7719 please",
        "4 8 2 0, 7 7 1 9.",
        "48,207,719",
        "four eight two oh double seven one nine",
        "it is for 820-7719",
        "forty-eight twenty, seventy-seven nineteen",
        "four thousand eight hundred and twenty, seven thousand seven hundred nineteen",
        "4820 to 7719",
        "#4820\u20137719, filed on 12/03/2025",
        "\u0cea\u0cee\u0ce8\u0ce6 \u0ced\u0ced\u0ce7\u0cef",
    ],
)
def test_a_reference_is_understood_however_it_comes(words):
    assert references.heard_reference(words) == "4820-7719"


def test_the_check_digit_catches_any_one_misheard_digit():
    digits = references.new_reference().replace("-", "")
    variants = {digits[:i] + other + digits[i + 1 :] for i in range(8) for other in "0123456789"}
    assert set(filter(references.is_valid, variants)) == {digits}


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        ("Yes.", "yes"),
        ("Yeah, that's right, thank you!", "yes"),
        ("No thanks", "no"),
        ("That's not right", "no"),
        ("Yes, but the street is wrong", None),
        ("yes no", None),
        ("Mm-hmm", None),
        ("Right?", None),
        ("Yesterday", None),
        ("Thank you.", None),
    ],
)
def test_yes_and_no_must_be_the_whole_utterance(words, meaning):
    assert (kit.is_yes(words), kit.is_no(words)) == (meaning == "yes", meaning == "no")


@given(st.integers(3_000_0000, 9_999_9999).map(str))
def test_any_digits_are_heard_as_they_were_spoken(digits):
    names = "zero one two three four five six seven eight nine".split()
    spoken = " ".join(names[int(digit)] for digit in digits)
    assert references.heard_reference(f"my reference is {spoken}") == f"{digits[:4]}-{digits[4:]}"


@pytest.mark.parametrize(
    ("words", "contact", "rest"),
    [
        ("No water here, call me on +91 98450-12345", "+91 98450-12345", "No water here"),
        ("my email is a.b@example.org. The lamp is out", "a.b@example.org", "The lamp is out"),
        ("My e-mail is ravi dot k at example dot org", "ravi.k@example.org", ""),
        ("my number is nine eight double four five oh one two three four", "9844501234", ""),
        ("It began on 2025-03-11 18:00 at 14 Mill Road 560102", None, None),
        ("The status of 4820-7719", None, None),
        ("We met at St.Marks", None, None),
    ],
)
def test_a_contact_is_taken_out_of_the_words(words, contact, rest):
    assert take_contact(words) == (contact, rest if contact else words)


@pytest.mark.parametrize(
    ("words", "is_danger"),
    [
        ("The transformer is on fire", True),
        ("There's a strong smell of gas", True),
        ("gas is leaking from a pipe", True),
        ("A live wire is hanging low", True),
        ("The power lines have come down", True),
        ("A child has fallen into the open drain", True),
        ("The fire hydrant is leaking", False),
        ("A pothole near the fire station", False),
        ("Rubbish behind the gas station smells", False),
        ("Just smoke from a barbecue, no fire", False),
    ],
)
def test_dangers(words, is_danger):
    assert is_dangerous(words) == is_danger


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("M.G. Rd", "MG Road", True),
        ("14 Mill Road", "near Mill Road, Headingley", True),
        ("Jaya Nagar", "Jayanagara", True),
        ("14 Mill Road", "210 Mill Road", False),
        ("Mill Road", "Hill Road", False),
        ("Mill Road", "Mill Lane", False),
        ("Jayanagar", "Vijayanagar", False),
        ("4th Cross, Hebbal", "5th Cross, Hebbal", False),
        ("4th Cross, Hebbal", "4th Cross, Jayanagar", False),
    ],
)
def test_one_place_by_two_names(one, other, is_same):
    assert is_same_place(area_key(one), area_key(other)) == is_same
