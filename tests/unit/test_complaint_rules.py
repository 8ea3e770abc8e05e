import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.fix_my_city import references
from agents.fix_my_city.dangers import names_a_danger
from agents.fix_my_city.records.duplicates import is_same_place
from agents.fix_my_city.records.place_keys import area_key
from app import kit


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
    ("words", "is_danger"),
    [
        ("The transformer is on fire", True),
        ("There's a strong smell of gas", True),
        ("gas is leaking from a pipe", True),
        ("A live wire is hanging low", True),
        ("The power lines have come down", True),
        ("A child has fallen into the open drain", True),
        ("The tax office is on fire", True),
        ("My gas bill has exploded", False),
        ("The fire hydrant is leaking", False),
        ("A pothole near the fire station", False),
        ("Rubbish behind the gas station smells", False),
        ("Just smoke from a barbecue, no fire", False),
    ],
)
def test_dangers(words, is_danger):
    assert names_a_danger(words) == is_danger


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
