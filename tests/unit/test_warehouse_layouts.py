"""Layout files, as people save them and as they break them."""

import json

import pytest

from agents.warehouse_orchestrator.simulation.layout import default_floor, file_from, floor_from
from agents.warehouse_orchestrator.simulation.map_file import floor_from_map
from tests.support.warehouse import aisles, refused

LAYOUT = file_from(default_floor())
ROVER = {"type": "ugv", "position": [1, 1]}


def test_the_default_leaves_x_up_to_30_clear():
    floor = default_floor()
    assert not any(shelf.blocks((30, 0, z)) for shelf in floor.shelves for z in range(31))
    assert list(floor.zones) == ["dock", "packing", "charging"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_encoding_and_letter_case_reads_the_same(encoding):
    text = json.dumps(LAYOUT, indent=2).replace('"packing"', '"café"').replace("\n", "\r\n")
    shouted = text.replace('"size"', '"Size"').replace('"ugv"', '"UGV"').replace('"x"', '"X"')
    floor = floor_from(shouted.encode(encoding))
    assert floor == floor_from(text.encode())
    assert "café" in floor.zones


def test_a_remark_is_passed_over_and_a_position_has_several_forms():
    places = [{"position": [3, 0, 4]}, {"position": [3, 4]}, {"x": 3, "z": 4}]
    for place in places:
        changes = {"comment": "mine", "items": [{"name": "blue\u00a0crate ", **place}]}
        floor = floor_from(json.dumps(LAYOUT | changes).encode())
        assert floor.position_of("blue crate") == (3, 0, 4)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"size": None}, "size is needed"),
        ({"size": {"width": float("nan"), "depth": 5}}, "size.width must be a number"),
        ({"size": {"width": 900, "depth": 900}}, "the limit is 300,000"),
        ({"shelfs": []}, "shelfs is not a known field"),
        ({"robots": [{"type": "tank", "position": [1, 1]}]}, r"robots\[0\].type"),
        ({"robots": [ROVER, ROVER]}, "ugv-1 and ugv-2 are less than 2 apart"),
        ({"robots": [ROVER | {"position": [1, 2, 1]}]}, "must stand on the floor"),
        ({"robots": [ROVER | {"position": [51, 1]}]}, "ugv-1 is outside"),
        ({"items": [{"id": "a", "position": [40, 7]}]}, "a is in shelf-1"),
        ({"items": [{"id": "a", "stack_id": "b"}]}, "a needs a position"),
        ({"items": [{"id": n, "position": [3, 3]} for n in "ab"]}, "a and b overlap"),
        ({"items": [{"id": n, "position": [3, 3]} for n in "aA"]}, "Two things .* called A"),
        ({"zones": [{"id": "yard", "x": 45, "z": 0, "width": 9, "depth": 2}]}, "yard reaches out"),
    ],
)
def test_a_broken_layout_is_refused_by_name(changes, reason):
    with refused(reason):
        floor_from(json.dumps(LAYOUT | changes).encode())


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b'{"size":\n}', "line 2, column 1"),
        (b"", "not valid JSON"),
        (b"[]", "a JSON object"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"size": 1, "Size": 2}', "gives Size twice"),
    ],
    ids=range(5),
)
def test_what_is_no_layout_says_so(content, reason):
    with refused(reason):
        floor_from(content)


def test_a_map_is_scaled_and_furnished_and_can_be_saved_as_a_layout():
    floor = floor_from_map(text := aisles(2, 2), rovers=3, items=5)
    assert (floor.size.width, floor.size.depth) == (29 * 2.5, 7 * 2.5)
    assert (len(floor.of_kind("ugv")), len(floor.items)) == (3, 5)
    for row, cells in enumerate(text.splitlines()[4:]):
        middles = (((column + 0.5) * 2.5, 0, (row + 0.5) * 2.5) for column in range(len(cells)))
        walls = [any(shelf.blocks(spot) for shelf in floor.shelves) for spot in middles]
        assert walls == [cell == "T" for cell in cells]
    assert floor_from(json.dumps(file_from(floor)).encode()) == floor
    assert floor_from_map(text.upper().replace("\n", " \r\n\r\n"), 3, 5) == floor


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("height 7", "height 8", "7 rows, but its height is 8"),
        ("width 29", "width 30", "Line 5 of the map has 29 cells"),
        ("width 29", "", "begins with the lines"),
        (".TTTT.", ".T?TT.", "Line 7 of the map has '\\?'"),
        (".", "T", "no room"),
    ],
)
def test_a_broken_map_is_refused_by_line(old, new, reason):
    with refused(reason):
        floor_from_map(aisles(2, 2).replace(old, new))
