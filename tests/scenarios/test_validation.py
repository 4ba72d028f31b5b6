"""Any pydantic model can be part of a scenario, and its errors get their lines."""

import pytest
from pydantic import BaseModel, Field, field_validator, model_validator

from harness.scenarios.fields import Json, Strict
from harness.scenarios.loading.validation import validate
from harness.scenarios.loading.yaml_reader import parse


class Door(Strict):
    to: str
    width: int = 1

    @model_validator(mode="after")
    def _leads_somewhere(self):
        if self.to.startswith("Nowhere"):
            raise ValueError(f'"{self.to}" is no room. Name a room')
        return self


class Window(BaseModel):
    panes: int
    open: bool = False


class House(Strict):
    rooms: dict[str, list[Door | Window] | str] = Field(default_factory=dict)
    extra: Json = None

    @field_validator("rooms")
    @classmethod
    def _no_attic(cls, rooms):
        if "attic" in rooms:
            raise ValueError("there is an attic. Remove it.")
        return rooms


def read(text):
    (document,) = parse(text)
    return validate(House, document.root, "a house")


def test_each_field_reads_its_own_spelling():
    house = read("rooms: {1: [{to: 007, width: ~}, {panes: 2}], no: no}\nextra: [1, '1']").value
    assert house == House(
        rooms={"1": [Door(to="007"), Window(panes=2)], "no": "no"}, extra=[1, "1"]
    )


def test_every_problem_has_its_line_and_a_union_gives_its_closest_member():
    found = read(
        "rooms:\n"
        "  hall:\n"
        "  - to: den\n"
        "    width: wide\n"
        "  - panes: many\n"
        "  - to: Nowhere. At all\n"
        "  den:\n"
        "  - {to: hall, widht: 2}\n"
    )
    assert [problem[:3] for problem in found.problems] == [
        (4, 'rooms.hall[1].width is "wide".', "Use a whole number."),
        (5, 'rooms.hall[2].panes is "many".', "Use a whole number."),
        (6, 'rooms.hall[3]: "Nowhere. At all" is no room.', "Name a room."),
        (8, 'unknown key "widht" in rooms.den[1].', 'Did you mean "width"?'),
    ]


@pytest.mark.parametrize("rooms", ["{attic: x}", "\n  attic: x"])
def test_a_field_validator_is_reported_at_its_key(rooms):
    (problem,) = read(f"extra: 1\nrooms: {rooms}").problems
    assert problem[:3] == (2, "rooms: there is an attic.", "Remove it.")
