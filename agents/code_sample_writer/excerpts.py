"""Cuts a proto that is too large to parse down to the services that a request is about."""

import re

from agents.code_sample_writer.api import words_of

_MOST_SERVICES = 2
_MOST_METHODS = 16
_LONGEST_EXCERPT = 200 * 1024
# Published protos start each top-level block, and end it, in the first column.
_BLOCK = re.compile(r"^(message|service|enum) (\w+) \{(?:\}|.*?^\})", re.MULTILINE | re.DOTALL)
_HEADER = re.compile(r"^(?:syntax|package) .*;", re.MULTILINE)
_METHOD = re.compile(r"((?:^ *//.*\n)?) *(rpc (\w+) ?\([^)]*\)\s+returns ?\([^)]*\))", re.MULTILINE)
_LATER_COMMENT_LINES = re.compile(r"(^ *//.{0,240}).*\n(?: *//.*\n)*", re.MULTILINE)


def excerpt(proto: str, wanted: set[str]) -> str:
    """`wanted` is the request's words, in the singular."""

    def distance(name: str) -> tuple[int, int]:
        words = {word.removesuffix("s") for word in words_of(name)}
        return -len(words & wanted), len(words - wanted)

    blocks = list(_BLOCK.finditer(_LATER_COMMENT_LINES.sub("\\1\n", proto)))
    messages = {block[2]: block[0] for block in blocks if block[1] != "service"}
    services = [block for block in blocks if block[1] == "service"]
    kept = []
    for service in sorted(services, key=lambda block: distance(block[2]))[:_MOST_SERVICES]:
        methods = sorted(_METHOD.findall(service[0]), key=lambda found: distance(found[2]))
        lines = (f"{comment}  {rpc};\n" for comment, rpc, _name in methods[:_MOST_METHODS])
        kept.append(f"service {service[2]} {{\n{''.join(lines)}}}")
    size = 0
    for block in kept:  # which grows, nearest types first
        for name in re.findall(r"\w+", re.sub("//.*", "", block)):
            if name in messages and size < _LONGEST_EXCERPT:
                kept.append(messages.pop(name))
                size += len(kept[-1])
    return "\n".join([*_HEADER.findall(proto), *kept])
