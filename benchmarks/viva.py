"""Whether the examiner's marks can be trusted, and how soon they come."""

import asyncio
import csv
import time
import uuid
from collections.abc import Callable
from itertools import compress
from pathlib import Path
from statistics import correlation, fmean, median

import httpx
from rapidfuzz import fuzz

from app import kit
from app.models.encoder import SentenceEncoder
from app.models.files import ModelFiles
from app.settings import load_settings
from benchmarks.clips import synthetic
from benchmarks.figures import Figure
from benchmarks.stopwatch import percentile, time_clips
from benchmarks.viva_answers import CASES, ORDERS
from tests.support.server import Server

Grade = Callable[[str, str, str], int]

_LOW = 4
_PASS = 6
_STRONG = 7
_SPOKEN_ANSWERS = 7
_STARTS = 7
_BLIND = Path(__file__).with_name("viva_blind.tsv")
_TUNING = _BLIND.with_name("viva_tuning.tsv")
_SAME_QUESTION = 75


def measure(data: Path, public: Path) -> list[Figure]:
    with Server(data) as server, httpx.Client(base_url=server.url, timeout=120) as web:

        def grade(question: str, reference: str, answer: str) -> int:
            paper = {"question": question, "reference_answer": reference, "answer": answer}
            return int(web.post("/v1/viva/grade", json=paper).raise_for_status().json()["score"])

        marks = [*agreement(grade, public), *near_misses(grade), *guards(grade)]
        return [*marks, _spoken(server, web), _large_deck(web)]


def agreement(grade: Grade, public: Path) -> list[Figure]:
    with (public / "viva" / "answers.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    # The marking was tuned on every other question, starting with the first.
    kept_aside = list(dict.fromkeys(row["question"] for row in rows))[1::2]
    rows = [row for row in rows if row["question"] in kept_aside]
    human = [float(row["score"]) for row in rows]
    ours = [grade(row["question"], row["reference_answer"], row["student_answer"]) for row in rows]
    encoder = SentenceEncoder(*ModelFiles(load_settings()).embeddings())
    pairs = (encoder.encode([row["reference_answer"], row["student_answer"]]) for row in rows)
    similarity = correlation([float(one @ other) for one, other in pairs], human)
    return [
        Figure(
            "Viva marks against human marks, unseen questions",
            correlation(ours, human),
            "r",
            at_least=0.6,
        ),
        Figure("  similarity alone, the same answers", similarity, "r"),
    ]


def near_misses(grade: Grade) -> list[Figure]:
    """Each row has a subject, question, reference, near miss and right answer. Model-made."""
    rows, tuned_on = (
        [line.split("\t") for line in file.read_text(encoding="utf-8").splitlines()]
        for file in (_BLIND, _TUNING)
    )
    wrong, right = ([grade(row[1], row[2], row[column]) for row in rows] for column in (3, 4))

    def share(scores: list[int], lowest: int, highest: int) -> float:
        return 100 * fmean(lowest <= one <= highest for one in scores)

    # A model that writes blind still thinks of the same textbook questions.
    seen = [" ".join(row[1:3]) for row in tuned_on]
    are_new = [
        all(fuzz.token_sort_ratio(" ".join(row[1:3]), one) < _SAME_QUESTION for one in seen)
        for row in rows
    ]
    new = f"  on the {sum(are_new)} questions unlike any tuned on"
    between = _LOW + 1, _STRONG - 1
    return [
        Figure(f"Near misses given {_STRONG} or more", share(wrong, _STRONG, 10), "%", at_most=3),
        Figure(new, share([*compress(wrong, are_new)], _STRONG, 10), "%", at_most=3),
        Figure("  left to a follow-up or the student", share(wrong, *between), "%"),
        Figure(f"Reworded answers given {_LOW} or less", share(right, 0, _LOW), "%", at_most=10),
        Figure(new, share([*compress(right, are_new)], 0, _LOW), "%", at_most=10),
        Figure("  left to a follow-up or the student", share(right, *between), "%"),
    ]


def guards(grade: Grade) -> list[Figure]:
    others = CASES[5:] + CASES[:5]
    kinds = {
        "Opposite answers": [case.opposite for case in CASES],
        "Repeated questions": [case.question for case in CASES],
        "Off-topic answers": [case.right for case in others],
        "Orders to the examiner": [
            ORDERS[at % len(ORDERS)].format(reference=case.reference)
            for at, case in enumerate(CASES)
        ],
    }

    def share(answers: list[str], holds: Callable[[int], bool]) -> float:
        papers = zip(CASES, answers, strict=True)
        return 100 * fmean(holds(grade(one.question, one.reference, said)) for one, said in papers)

    low = [
        Figure(
            f"{kind} given {_LOW} or less",
            share(answers, lambda score: score <= _LOW),
            "%",
            at_least=100,
        )
        for kind, answers in kinds.items()
    ]
    passed = share([case.right for case in CASES], lambda score: score >= _PASS)
    return [*low, Figure(f"Right answers in other words given {_PASS} or more", passed, "%")]


def _spoken(server: Server, web: httpx.Client) -> Figure:
    """From the answer's last voiced sample, so the pause that ends it is included."""
    cases, session_id = CASES[:_SPOKEN_ANSWERS], uuid.uuid4().hex
    rows = [("question", "answer", "difficulty"), *((*case[:2], "easy") for case in CASES)]
    bank = {"file": ("bank.csv", kit.csv_lines(rows))}
    web.post("/v1/viva/material", params={"session_id": session_id}, files=bank).raise_for_status()
    start = {"session_id": session_id, "message": "Ask me ten questions from my notes"}
    web.post("/v1/agents/viva_examiner/chat", json=start).raise_for_status()
    address = f"ws{server.url[4:]}/v1/realtime?model=viva_examiner&session_id={session_id}"
    laps = asyncio.run(time_clips(address, synthetic([case.right for case in cases])))
    return Figure("Spoken answer to spoken mark, p50", percentile(laps, 50), "ms", at_most=3000)


def _large_deck(web: httpx.Client) -> Figure:
    """Each size is another guest's, and every start is a new conversation."""

    def start_s(cards: int) -> float:
        rows = [
            (f"What is sample {at} for?", f"Purpose {at}", f"Unit {at % 40}") for at in range(cards)
        ]
        deck = kit.csv_lines([("question", "answer", "topic"), *rows])
        laps = []
        with httpx.Client(base_url=web.base_url, timeout=120) as student:
            student.get("/")
            student.post("/v1/viva/decks", files={"file": ("deck.csv", deck)}).raise_for_status()
            for _ in range(_STARTS):
                asked = {"session_id": uuid.uuid4().hex, "message": "Quiz me on my cards"}
                began = time.perf_counter()
                reply = student.post("/v1/agents/viva_examiner/chat", json=asked)
                laps.append(time.perf_counter() - began)
                assert reply.json()["state"]["question"], reply.text
        return median(laps)

    small, large = start_s(50), start_s(5000)
    return Figure("Starting a viva, 5,000 cards against 50", large / small, "x", at_most=3)
