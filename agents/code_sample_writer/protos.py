"""Parses protos, in a process of its own: the parser is pure Python, and takes seconds."""

import asyncio
import json
import os
import sys
from collections.abc import Iterator
from typing import Any

from agents.code_sample_writer.api import Api, Field, Method

LONGEST_PARSE_S = 90

_LONGEST_COMMENT = 240
_parsers = asyncio.Semaphore(2)


class Unparsable(Exception):
    pass


async def parsed(files: dict[str, str]) -> Api:
    """Imports are not followed, so a proto cannot name another file to read."""
    async with _parsers:
        pipe = asyncio.subprocess.PIPE
        child = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", __name__, stdin=pipe, stdout=pipe, stderr=pipe
        )
        try:
            async with asyncio.timeout(LONGEST_PARSE_S):
                answer, complaint = await child.communicate(json.dumps(files).encode())
        except TimeoutError:
            raise Unparsable(f"The protos take over {LONGEST_PARSE_S} seconds to parse.") from None
        finally:
            if child.returncode is None:
                child.kill()
    if child.returncode:
        raise Unparsable(complaint.decode(errors="replace").strip().rpartition("\n")[2][:300])
    return Api.model_validate_json(answer)


def _commented(elements: list[Any]) -> Iterator[tuple[Any, str]]:
    comment = ""
    for element in elements:
        if type(element).__name__ == "Comment":
            comment += f" {element.text.strip('/* ')}"
        else:
            yield element, " ".join(comment.split())[:_LONGEST_COMMENT]
            comment = ""


def _read(elements: list[Any], api: Api, fields: dict[str, Field], package: str = "") -> None:
    for element, comment in _commented(elements):
        match type(element).__name__:
            case "Package":
                package = element.name
            case "Message":
                _read(element.elements, api, api.messages.setdefault(element.name, {}))
            case "OneOf":
                fields[element.name] = Field(type="oneof")
                _read(element.elements, api, fields)
            case "Field":
                is_repeated = "REPEATED" in str(element.cardinality)
                fields[element.name] = Field(
                    type=element.type, comment=comment, is_repeated=is_repeated
                )
            case "MapField":
                fields[element.name] = Field(type="map", comment=comment)
            case "Service":
                api.methods += [
                    Method(
                        service=element.name,
                        package=package,
                        name=rpc.name,
                        request=rpc.input_type.type,
                        response=rpc.output_type.type,
                        comment=about,
                    )
                    for rpc, about in _commented(element.elements)
                    if type(rpc).__name__ == "Method"
                ]


def _main() -> None:
    from antlr4.error.ErrorListener import ErrorListener
    from proto_schema_parser.parser import Parser

    class Strict(ErrorListener):  # type: ignore[misc]
        def syntaxError(
            self, _by: Any, _at: Any, line: int, _column: int, why: str, _e: Any
        ) -> None:
            raise SyntaxError(f"line {line}: {why[:120]}")

    def listen(part: Any) -> None:
        part.removeErrorListeners()
        part.addErrorListener(Strict())

    if hasattr(os, "nice"):
        os.nice(10)
    api = Api()
    for name, text in json.load(sys.stdin).items():
        try:
            tree = Parser(setup_lexer=listen, setup_parser=listen).parse(text)
        except Exception as error:  # the parser has no error class of its own
            sys.exit(f"{name} is not a valid proto file: {' '.join(str(error).split())}")
        _read(tree.file_elements, api, {})
    print(api.model_dump_json())


if __name__ == "__main__":
    _main()
