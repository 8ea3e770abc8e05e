"""Pick lists, as people save them and as they break them."""

import pytest

from agents.warehouse_orchestrator.public import preview
from agents.warehouse_orchestrator.simulation import pick_list
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.wording import worded
from tests.support.warehouse import refused


def started(content, skips_bad_rows=False):
    warehouse = Warehouse()
    return warehouse, worded(pick_list.start(pick_list.read(content), skips_bad_rows, warehouse, 0))


@pytest.mark.parametrize(
    "content",
    [
        b'item,to\nitem-2,"12.5, 20"\nitem-1,dock\n',
        "Monday\r\n\r\nSKU;Destination\r\nItem 2;12,5 / 20\r\n;\r\n1;Dock zone\r\n".encode(
            "utf-16"
        ),
        b"item,zone,x,z,priority\nitem-1,dock,,,low\nitem-2,,12.5,20,high\n",
    ],
    ids=["plain", "from a spreadsheet", "by priority"],
)
def test_each_row_becomes_a_job(content):
    warehouse, reply = started(content)
    assert reply.startswith("2 jobs are queued")
    assert [job.items for job in warehouse.jobs] == [["item-2"], ["item-1"]]
    assert warehouse.floor.position_of("item-2") == (12.5, 0, 20)
    assert warehouse.floor.zones["dock"].covers(warehouse.floor.position_of("item-1"))


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("item-9,dock", "no item called item-9"),
        ("item-1,packing", "item-1 is already on line 2"),
        ("item-2,the moon", "no zone, stack or position"),
        ("item-2,", "does not say where"),
        ("item-2,40 7", "blocked by shelf-1"),
        ("item-2,dock,3", "there is one of each item"),
        ("item-2,dock,1,soon", "priority"),
    ],
)
def test_a_bad_row_is_named_and_nothing_starts_unless_it_is_skipped(row, reason):
    content, warehouse = f"item,to,qty,priority\nitem-1,dock\n{row}\n".encode(), Warehouse()
    sheet = pick_list.read(content)
    good, bad = preview(pick_list.planned(sheet, warehouse, 0), [], 0, "en")["rows"]
    assert (good["robot"], good["problem"], bad["line"]) == ("ugv-1", None, 3)
    assert reason in bad["problem"]
    with refused("Nothing was queued. Line 3"):
        pick_list.start(sheet, False, warehouse, 0)
    assert warehouse == Warehouse()
    assert "Line 3 is left out" in started(content, skips_bad_rows=True)[1]


def test_a_list_is_undone_as_a_whole():
    warehouse, _reply = started(b"item,to\nitem-1,stack-1\nitem-2,dock\n")
    warehouse.undo(500)
    assert warehouse.floor == Warehouse().floor
