"""Stops an install, in plain words, where a pinned package has no wheel and would be compiled."""

import platform
import sys


def obstacle(python: "tuple[int, int]", system: str, machine: str, macos: str) -> str:
    if not (3, 11) <= python <= (3, 14):
        have = f"{python[0]}.{python[1]}"
        return f"Maatu needs Python 3.11 to 3.14, not {have}. Name one: make PYTHON=python3.13"
    if system == "Darwin" and (machine != "arm64" or int(macos.partition(".")[0]) < 14):
        return (
            "On a Mac, Maatu needs Apple silicon, macOS 14 or newer, and a Python built for arm64. "
            "On this one, use Docker: docker compose up"
        )
    return ""


if __name__ == "__main__":
    here = (sys.version_info[:2], platform.system(), platform.machine(), platform.mac_ver()[0])
    sys.exit(obstacle(*here) or 0)
