"""The base model and field types of scenario files.

The loader gives every scalar as text, and the field decides what the spelling means. A validator
reports a problem by raising `ValueError("The cause. The cure.")`.
"""

from __future__ import annotations

import json
import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    JsonValue,
    StringConstraints,
    ValidationError,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticCustomError, core_schema

from harness._util.wording import quoted
from harness.scenarios.written import NULLS, CutText, Unquoted, YamlDict, is_blank

T = TypeVar("T")

_BOOLEANS = frozenset({"true", "True", "TRUE", "false", "False", "FALSE"})
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,99}|-?(?:0|[1-9][0-9]*)\.[0-9]+([eE][-+][0-9]+)?")
_SEPARATORS = re.compile(r"[-_\s]")


class Strict(BaseModel):
    """Refuses unknown keys. A key that is null, or has no value, gets its default."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)
    blank_is_default: ClassVar[bool] = True

    @model_validator(mode="before")
    @classmethod
    def _null_is_default(cls, data: object) -> object:
        if not isinstance(data, YamlDict):
            return data
        fields = data.known_keys = cls.__pydantic_fields__
        nulls = [key for key, value in data.items() if type(value) is Unquoted and value in NULLS]
        given = dict(data) if nulls else data
        for key in filter(fields.__contains__, nulls):
            if fields[key].is_required():
                given[key] = ""
            elif is_blank(data[key]):
                if cls.blank_is_default:
                    del given[key]
            elif _JSON not in fields[key].metadata:
                del given[key]
        return given


def _typed(value: object) -> object:
    """What JSON lacks or would respell (`007`, `1.10`, a date) stays text."""
    if isinstance(value, list):
        return [_typed(item) for item in value]
    if isinstance(value, dict):
        if isinstance(value, YamlDict) and value.in_braces:
            for key in (key for key in value if is_blank(value[key])):
                raise ValueError(
                    f"{quoted(key)} is a key with no value. "
                    "Put text that holds a comma or braces in quotes, or write null."
                )
        return {key: _typed(item) for key, item in value.items()}
    if not isinstance(value, Unquoted):
        return value
    if value in NULLS:
        return None
    if value in _BOOLEANS:
        return value.lower() == "true"
    if match := _NUMBER.fullmatch(value):
        number = json.loads(value)
        if math.isfinite(number) and (match[1] or repr(number) == value):
            return number
    return str(value)


def _as_list(value: object) -> object:
    if not isinstance(value, str | CutText):
        return value
    text = value.text if isinstance(value, CutText) else value
    if "\n" in text.strip() or (isinstance(value, Unquoted) and "," in text):
        raise PydanticCustomError("several", "Write several as [a, b], or put one in quotes.")
    return [value]


class _OneAsList:
    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        return core_schema.no_info_before_validator_function(_as_list, handler(source))

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        array = handler(schema)
        return {"anyOf": [array["items"], array]}


def cure(advice: str) -> WrapValidator:
    """Gives this advice for whatever is wrong with the value."""

    def check(value: object, handler: Callable[[object], object]) -> object:
        try:
            return handler(value)
        except ValidationError as failure:
            if any(isinstance(error["input"], CutText) for error in failure.errors()):
                raise
            raise PydanticCustomError("unfit", "{advice}", {"advice": advice}) from None

    return WrapValidator(check)


def _stripped(value: object) -> object:
    return value.strip() if isinstance(value, str) else value


def spelt_freely(names: Iterable[str]) -> BeforeValidator:
    """For an enum or a literal: case, spaces, hyphens and underscores don't count."""
    known = {_bare(name): name for name in names}
    return BeforeValidator(
        lambda value: known.get(_bare(value), value.strip()) if isinstance(value, str) else value
    )


def _bare(name: str) -> str:
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name)).lower().removesuffix(".")


_JSON = BeforeValidator(_typed)

Json = Annotated[JsonValue, _JSON]
"""Any value. With a bare `JsonValue`, `1` and `true` would stay text."""
JsonObject = Annotated[dict[str, JsonValue], _JSON]
OneOrMore = Annotated[list[T], _OneAsList()]
Boolean = Annotated[bool, BeforeValidator(_stripped)]
Words = Annotated[str, StringConstraints(pattern=r"\S")]
Wordings = Annotated[list[Words], Field(min_length=1)]
