"""A small world of two servers, for the tests of plans and of the built-in agent."""

import yaml

PATCHING = """
things:
  server: [web-1, web-2]
facts: ['{every server} is in service']
actions:
  - do: Drain {server}
    needs: '{server} is in service'
    makes: '{server} is drained'
    ends: '{server} is in service'
  - do: Patch {server}
    needs: '{server} is drained'
    makes: '{server} is patched'
  - do: Return {server} to service
    needs: '{server} is drained'
    makes: '{server} is in service'
    ends: '{server} is drained'
goal: ['{every server} is patched', '{every server} is in service']
never:
  - ['{server} is drained', '{server2} is drained']
"""
SOUND = [
    f"{verb} {server}{rest}"
    for server in ("web-1", "web-2")
    for verb, rest in (("Drain", ""), ("Patch", ""), ("Return", " to service"))
]


def patching(**changes):
    return yaml.safe_load(PATCHING) | changes


def write_world(path, world=None, **keys):
    scenario = {"id": "patch", "request": "Patch both servers.", "world": world or patching()}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump({"scenarios": [scenario | keys]}, sort_keys=False))
    return path
