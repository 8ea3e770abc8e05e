"""Marks on the real models, and what the examiner does when they leave a doubt."""

import json

import pytest

from agents.viva_examiner.marking.marks import mark
from app import kit

DOSE = "How is anaphylaxis treated?", "Intramuscular adrenaline 0.5 mg"
FOCUS = "What is the epicentre?", "The point on the surface directly above the focus"
REWORDED = "the spot at ground level right over where the rupture began"


@pytest.fixture
def measured(runtime, monkeypatch):
    monkeypatch.setattr(kit, "uses_embedded_model", lambda: True)


@pytest.mark.parametrize(
    ("question", "reference", "wrong", "right"),
    [
        (*DOSE, "intravenous adrenaline 0.5 mg", "adrenaline, intramuscular, half a milligram"),
        (*DOSE, "intramuscular adrenaline 0.5 grams", "intramuscular adrenaline 500 mcg"),
        (
            "What dose?",
            "Digoxin 0.5 mg",
            "digoxin five milligrams",
            "digoxin point five milligrams",
        ),
        (*DOSE, "intramuscular adrenaline half a gram", "Intramuscular adrenaline, 0.50 mg"),
        ("How many chromosomes?", "46", "24 pairs", "23 pairs"),
        ("How many bones has an adult?", "206", "two hundred and sixty", "two hundred and six"),
        ("When was Hastings?", "1066", "ten sixty-eight", "ten sixty-six"),
        ("How fast is light?", "3 x 10^8 m/s", "3 x 10^8 km/s", "300,000 kilometres per second"),
        ("How slow is bubble sort?", "O(n^2)", "O(n log n)", "n squared"),
        ("State Ohm's law.", "V = IR", "V equals I over R", "I = V/R"),
        ("What is low sodium called?", "Hyponatraemia", "hypernatraemia", "hyponatremia"),
        ("Which organ makes bile?", "The liver", "spleen, liver, kidney or gut", "it's the liver"),
        ("Where is the capital?", "Canberra", "Sydney", "Sydney, no sorry, Canberra"),
        ("Is a whale a fish?", "No", "yes", "no, it is a mammal"),
        ("What is a stack's order?", "Last in, first out", "First in, first out", "LIFO"),
        ("Where is it?", "It is stored on disk", "It isn't stored on disk", "It's kept on disk"),
        ("What happens?", "Resistance increases", "Resistance gets lower", "Resistance rises"),
        (
            "Where does bile flow?",
            "From the liver to the gut",
            "From the gut to the liver",
            "To the gut from the liver",
        ),
    ],
)
async def test_a_near_miss_fails_a_rewording_passes(measured, question, reference, wrong, right):
    assert (await mark(question, reference, wrong)).score <= 4
    assert (await mark(question, reference, right)).score >= 7


async def test_without_the_entailment_model_a_swapped_word_is_left_to_the_student(
    measured, monkeypatch
):
    async def none():
        return None

    monkeypatch.setattr(kit, "entailment_model", none)
    paper = "What is an enzyme?", "A protein that speeds up a reaction"
    swapped = await mark(*paper, "A fat that speeds up a reaction")
    assert (swapped.is_sure, swapped.score <= 6) == (False, True)
    assert (await mark(*paper, "It's a protein which speeds reactions up")).score >= 7


async def test_an_endpoint_lifts_a_rewording_but_not_a_wrong_dose(model):
    model.will(json.dumps({"score": 9, "feedback": "That is the place."}), times=2)
    lifted = await mark(*FOCUS, REWORDED)
    assert (lifted.score >= 7, lifted.is_sure) == (True, True)
    assert (await mark(*DOSE, "Intramuscular adrenaline 5 mg")).score <= 4
