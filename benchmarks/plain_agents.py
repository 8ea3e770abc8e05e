"""Plain ADK agents made from public data: ten examples a tool, and the language model down."""

import asyncio
from collections import defaultdict
from pathlib import Path

import yaml

from benchmarks.figures import Figure
from benchmarks.routing import halves, rows_of
from benchmarks.talking import talking

_EXAMPLES = 10
_FEWEST_TESTED = 20


def measure(data: Path, public: Path) -> list[Figure]:
    rows = rows_of(public / "people" / "tool_requests.tsv")
    tests = {"many_tools": ("en", [row for row in rows if row["use"] == "test"])}
    _write_agent(
        data / "agents" / "many_tools", "en", [row for row in rows if row["use"] == "example"]
    )
    by_language: dict[str, dict[str, list[dict[str, str]]]] = defaultdict(lambda: defaultdict(list))
    for row in rows_of(public / "people" / "home_requests.tsv"):
        by_language[row["language"]][row["tool"]].append(row)
    for code, tools in by_language.items():
        # A tool with few rows gives half of them as examples.
        cuts = [(own, min(_EXAMPLES, (len(own) + 1) // 2)) for own in tools.values()]
        if len(tested := [row for own, cut in cuts for row in own[cut:]]) >= _FEWEST_TESTED:
            _write_agent(
                data / "agents" / f"home_{code}",
                code,
                [row for own, cut in cuts for row in own[:cut]],
            )
            tests[f"home_{code}"] = (code, tested)
    others = rows_of(public / "routing" / "out_of_scope.tsv")
    return asyncio.run(_score(data, tests, others))


def _write_agent(folder: Path, code: str, rows: list[dict[str, str]]) -> None:
    examples = defaultdict(list)
    for row in rows:
        examples[row["tool"]].append(row["text"])
    (folder / "locales" / code).mkdir(parents=True)
    written = yaml.safe_dump(dict(examples), allow_unicode=True)
    (folder / "locales" / code / "examples.yaml").write_text(written, encoding="utf-8")
    tools = "".join(f"def {name}() -> str:\n    return 'Done.'\n" for name in examples)
    agent = f"root_agent = LlmAgent(name='{folder.name}', tools=[{', '.join(examples)}])"
    (folder / "agent.py").write_text(f"from google.adk.agents import LlmAgent\n{tools}{agent}\n")


async def _score(
    data: Path, tests: dict[str, tuple[str, list[dict[str, str]]]], others: list[dict[str, str]]
) -> list[Figure]:
    figures = []
    async with talking(data, data / "agents") as (meet, _model):

        async def called(agent: str, code: str, text: str) -> list[str]:
            user = await meet(agent, code)
            await user.says(text)
            return user.tools

        for agent, (code, rows) in tests.items():
            calls = [(await called(agent, code, row["text"]), [row["tool"]]) for row in rows]
            figures += halves(
                f"{agent}: right, of {len(rows)}",
                [got == wanted for got, wanted in calls],
                at_least=85,
            )
            wrong = sum(bool(got) and got != wanted for got, wanted in calls)
            figures.append(
                Figure(
                    "  wrong", 100 * wrong / len(rows), "%", 2 if agent == "many_tools" else None
                )
            )
        acted = [bool(await called("many_tools", "en", row["text"])) for row in others]
    return [*figures, *halves("many_tools: acts out of scope", acted, at_most=5)]
