"""How each type is said."""

from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app import kit
from app.language.lexicon import lexicon_for

WEDNESDAY = datetime(2025, 3, 12, 0, 30)
PAST = kit.Day(is_past=True)


def found(kind, words, code="en", is_asked=False):
    return kind.find(
        kit.Utterance(words, lexicon_for(code)), kit.Scene(WEDNESDAY, is_asked=is_asked)
    )


def value(kind, words, code="en", is_asked=False):
    usable = (one for one in found(kind, words, code, is_asked) if not one.doubt)
    return next((one.value for one in usable if one.is_sure or is_asked), None)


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
    assert (value(PAST, words), value(kit.RoughTime(), words)) == (day and str(day), time)


@pytest.mark.parametrize(
    ("words", "doubt"),
    [
        ("tomorrow", "day_to_come"),
        ("next Monday", "day_to_come"),
        ("March 14", "day_to_come"),
        ("30 February", "no_such_day"),
        ("1/2/2025", "either_day"),
    ],
)
def test_a_day_that_cannot_be_used_is_explained(words, doubt):
    assert [one.doubt for one in found(PAST, words)] == [doubt]


PARTS = (
    "last next the at since 0 7 31 999 29/2 0000-01-01 feb may days years ago monday pm : ,".split()
)


@given(st.lists(st.sampled_from(PARTS), max_size=7).map(" ".join))
def test_no_words_give_a_day_in_the_future(words):
    assert (value(PAST, words, is_asked=True) or "") <= str(WEDNESDAY.date())


SIZES = kit.Choice(("small", "large", "twelve ounce", "cappuccino"))


@pytest.mark.parametrize(
    ("kind", "words", "meant"),
    [
        (kit.Day(), "next Tuesday, say half past two", "2025-03-18"),
        (kit.Day(), "a week on Friday", "2025-03-21"),
        (kit.Day(), "the twenty-first of March, 10 people", "2025-03-21"),
        (kit.Day(), "at Easter", "2025-04-20"),
        (kit.Time(), "next Tuesday, say half past two", "14:30"),
        (kit.Time(), "quarter to nine in the evening", "20:45"),
        (kit.Time(), "at ten thirty", "10:30"),
        (kit.Time(), "for two people", None),
        (kit.Number(), "one thousand two hundred and forty six", 1246),
        (kit.Number(), "two and a half", 2.5),
        (kit.Number(), "1,50,000", 150_000),
        (kit.Number(), "the big one", None),
        (kit.Quantity(), "half a metre east", 0.5),
        (kit.Quantity(), "east a metre", 1),
        (kit.Quantity(), "five feet two inches", 1.5748),
        (kit.Quantity("mass"), "five hundred micrograms", 0.0005),
        (kit.Duration(60), "an hour and a half", 90),
        (kit.Offset(86_400), "push it back a week", 7),
        (kit.Offset(86_400), "two days earlier", -2),
        (SIZES, "two capuccinos", "cappuccino"),
        (SIZES, "a big one", "large"),
        (SIZES, "the 12 ounce", "twelve ounce"),
        (kit.Country(), "ten days in the UK", "United Kingdom"),
        (kit.Town(), "A leak at 14 Mill Road, Leeds, United Kingdom", "Leeds"),
        (kit.Town(), "rubbish in kothrud pune", "Pune"),
        (kit.Town(), "No light near Hanuman temple in Hubli 580020", "Hubli"),
        (kit.Town(), "I wrote to Ramesh about it", None),
        (kit.Street(), "M.G. Road Bangalore has no lights", "M.G. Road"),
        (kit.Street(), "Noise near Sector 9 in Navi Mumbai", "Sector 9"),
        (kit.Street(), "Broken street light on the main road", None),
        (kit.Street(), "The road is in bad shape in front of my house", None),
        (kit.Landmark(), "No light near Hanuman temple in Hubli", "near Hanuman temple"),
        (kit.Contact(), "No water here, call me on +91 98450-12345", "+91 98450-12345"),
        (kit.Contact(), "my email is a.b@example.org. The lamp is out", "a.b@example.org"),
        (kit.Contact(), "It began on 2025-03-11 18:00 at 14 Mill Road 560102", None),
        (kit.Contact(), "The status of 4820-7719", None),
    ],
)
def test_a_value_is_found_by_its_type(kind, words, meant):
    assert value(kind, words) == meant


@pytest.mark.parametrize(
    ("kind", "words", "meant"),
    [
        (kit.Contact(), "ravi dot k at example dot org", "ravi.k@example.org"),
        (kit.Contact(), "nine eight double four five oh one two three four", "9844501234"),
        (kit.Town(), "it's geyserville", "Geyserville"),
        (kit.Time(), "nine", "09:00"),
        (SIZES, "the second one", "large"),
    ],
)
def test_an_answer_needs_less_to_count(kind, words, meant):
    assert value(kind, words, is_asked=True) == meant


@pytest.mark.parametrize(
    ("code", "kind", "words", "meant"),
    [
        ("de", kit.Day(), "am 3. Oktober", "2025-10-03"),
        ("de", PAST, "vor drei Tagen", "2025-03-09"),
        ("de", kit.Time(), "um halb drei", "14:30"),
        ("de", kit.Quantity(), "1,5 Meter", 1.5),
        ("hi", PAST, "कल शाम", "2025-03-11"),
        ("hi", kit.Day(), "kal subah", "2025-03-13"),
        ("hi", kit.Time(), "शाम साढ़े छह बजे", "18:30"),
        ("kn", kit.Town(), "ಬೆಂಗಳೂರಿನಲ್ಲಿ ಗುಂಡಿ", "ಬೆಂಗಳೂರು"),
    ],
)
def test_types_are_said_in_other_languages_too(code, kind, words, meant):
    assert value(kind, words, code) == meant


def test_plain_words_keep_their_vowel_signs():
    assert kit.plain_words("हाँ, ठीक है!") == "हाँ ठीक है"
