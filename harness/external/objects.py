"""Copying a planner object into a Python backend's process.

It can't stay in the caller's, where its SDKs would go live and a timeout couldn't end it.
"""

from __future__ import annotations

import base64
import inspect
import sys
from importlib.machinery import PathFinder

import cloudpickle

from harness.errors import HarnessError
from harness.external.contract import Op


def pack(name: str, planner: object) -> str:
    if not any(callable(getattr(planner, op, None)) for op in Op):
        raise HarnessError(
            f'The backend "{name}" is neither a model nor a planner.\n'
            f"Give it the method complete, or any of: {', '.join(Op)}."
        )
    module = inspect.getmodule(planner if inspect.isclass(planner) else type(planner))
    # cloudpickle takes any loaded module to be importable, which a test file may not be.
    is_apart = module is not None and not _can_import(module.__name__)
    if is_apart:
        cloudpickle.register_pickle_by_value(module)
    try:
        return base64.b64encode(cloudpickle.dumps(planner)).decode()
    except Exception as error:  # pickling runs the object's own code
        raise HarnessError(
            f'The planner "{name}" can\'t be copied into its own process: {error}.\n'
            "Make clients and connections in its __init__ and pass the class, or name it as "
            "python:module:name."
        ) from error
    finally:
        if is_apart:
            cloudpickle.unregister_pickle_by_value(module)


def unpack(packed: str) -> object:
    return cloudpickle.loads(base64.b64decode(packed))


def _can_import(name: str) -> bool:
    if name.partition(".")[0] in (*sys.stdlib_module_names, "harness"):
        return True
    places: list[str] | None = None
    for part in name.split("."):
        if (found := PathFinder.find_spec(part, places)) is None:
            return False
        places = list(found.submodule_search_locations or ())
    return True
