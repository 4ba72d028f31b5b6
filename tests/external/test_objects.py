"""A planner object among the backends of `harness.run`."""

import threading

import pytest
from support.agents import by_id, write_trials

from harness import HarnessError, Prompt


class Writer:
    """This file is not importable by its name, so the class has to travel with the object."""

    def __init__(self, name_file):
        self.name_file = name_file

    def classify(self, request):
        return "question"

    async def act(self, request, folder, client):
        (folder / self.name_file(request)).write_text(client.complete(Prompt(request)).text)


def test_it_acts_with_its_state_and_the_settings_of_its_name(shop, server):
    trial = {"trial": {"check": "grep statement job.txt"}, "expect": {"kind": "question"}}
    write_trials(shop, job=trial)
    shop.configure(provider="python", model="absent:Planner", calls=server.spec())
    backends = {"mine": Writer(lambda request: f"{request}.txt")}
    shop.run(backends=backends, record="missing")
    assert by_id(shop.run(backends=backends))["job"].scores == {"success": 1, "kind": 1}
    assert len(server.requests) == 1


def test_a_class_needs_no_configuration(shop):
    class Asker:
        def classify(self):
            return "statement"

    results = shop.run(paths="scenarios", backends=[Asker, "offline"], metrics="kind")
    assert (results.summary[0].backend, results.summary[0].mean) == ("Asker", 0.5)


@pytest.mark.parametrize(
    ("given", "cause"),
    [(Writer(threading.Lock()), "can't be copied"), (object(), "neither a model nor a planner")],
)
def test_an_unusable_object_is_bad_input(shop, given, cause):
    with pytest.raises(HarnessError, match=cause):
        shop.run(paths="scenarios", backends=[given])
