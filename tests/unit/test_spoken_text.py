import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.language.languages import find_language
from app.language.sentences import SentenceCutter
from app.llm.filters import without_reasoning
from app.speech.speakable import speakable


def cut(chunks, **options):
    cutter = SentenceCutter(**options)
    return [piece for chunk in chunks for piece in cutter.feed(chunk)] + cutter.finish()


@pytest.mark.parametrize(
    "sentences",
    [
        ["Mr. Rao walked 3.5 km. ", "Really? ", "Yes!"],
        ["It is on M.G. Road. ", "J. Rao said so."],
        ["Steps:\n", "1. Mix it.\n", "2. Bake it."],
        ["नमस्ते। ", "आप कैसे हैं?"],
        ["डॉ. राव आए। ", "ಡಾ. ರಾವ್ ಬಂದರು. ", "அவர் வந்தார். ", "సరే!"],
        ["Try:\n", "```\na = 1. \nb = 2\n```\n", "Done."],
    ],
)
def test_sentences_end_only_where_a_reader_would_end_them(sentences):
    assert cut(["".join(sentences)]) == sentences
    assert [piece.strip() for piece in cut("".join(sentences))] == [s.strip() for s in sentences]


def test_a_german_ordinal_ends_no_sentence_and_german_numbers_are_left_to_the_voice():
    german = find_language("de")
    sentences = ["Am 3. Oktober ist z. B. frei. ", "Es kostet 5 €."]
    assert cut("".join(sentences), language=german) == sentences
    assert speakable("**3,5 km** für $5", german) == "3,5 km für $5"


def test_a_slow_first_sentence_is_begun_after_a_few_words():
    cutter = SentenceCutter(first_clause_after=12)
    assert cutter.feed("The sky looks blue because the air sca") == []
    assert cutter.opening(is_slow=False) == []
    assert cutter.opening(is_slow=True) == ["The sky looks "]
    assert cutter.feed("tters light in all directions and") + cutter.opening(is_slow=True) == []


def test_only_the_opening_clause_is_released_early():
    text = "After a long day, we left. After a longer one, we slept."
    expected = ["After a long day, ", "we left. ", "After a longer one, we slept."]
    assert cut(text, first_clause_after=10) == expected


def test_text_without_punctuation_is_still_spoken_in_pieces():
    assert max(map(len, cut(["word " * 500]))) <= 160
    assert max(map(len, cut(["x" * 2000]))) <= 160


@given(st.lists(st.text("aB1 .,!\n`", max_size=80), max_size=12))
def test_cutting_loses_nothing(chunks):
    assert "".join(cut(chunks, first_clause_after=5)) == "".join(chunks)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (
            "**Mr Rao**, that is $500 for 3.5 km 😀",
            "Mr Rao, that is 500 dollars for 3.5 kilometres",
        ),
        ("Your reference is 4820-7719.", "Your reference is 4 8 2 0, 7 7 1 9."),
        ("The war of 1939-1945", "The war of 19 39 to 19 45"),
        ("Due 2026-03-01 at 18:05.", "Due the 1st of March 20 26 at 18 oh 5."),
        ("On 25/12/2005, 9:00 am", "On the 25th of December 2005, 9 am"),
        ("Since March 22, 1999", "Since March 22nd, 19 99"),
        (
            "£3.50, $0.99, $2M or Rs. 1,20,000",
            "3 pounds and 50 pence, 99 cents, 2 million dollars or 120000 rupees",
        ),
        ("Call +91 98450 12345", "Call plus 9 1, 9 8 4 5 0, 1 2 3 4 5"),
        (
            "Dr. Rao walks 1 km in 10-15 minutes [2]",
            "Doctor Rao walks 1 kilometre in 10 to 15 minutes",
        ),
        ("You got 7/10, and 3 < 5", "You got 7 out of 10, and 3 is less than 5"),
        ("| Goa | warm |", "Goa, warm"),
        ("- See [the guide](https://example.org/a) for ₹1", "See the guide for 1 rupee"),
        ("```py\nprint(1)\n```", "The code is on the screen."),
        ("🎉 ---", ""),
    ],
)
def test_speakable(written, said):
    assert speakable(written) == said


@pytest.mark.parametrize("size", range(1, 9))
async def test_reasoning_is_dropped_however_it_is_split(size):
    text = "1 < 2 <think>it is 42</think>Try again. <th"

    async def pieces():
        for start in range(0, len(text), size):
            yield text[start : start + size]

    assert "".join([piece async for piece in without_reasoning(pieces())]) == "1 < 2 Try again. <th"
