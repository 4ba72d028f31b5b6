"""An action as a task names it, and the step that this means in a given state."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from harness.scenarios.placeholders import Binding
from harness.worlds.reading.phrasebook import phrasebook_of
from harness.worlds.reading.references import UnreadableTask
from harness.worlds.simulator import Simulator, State, Step, unmet


@dataclass(frozen=True)
class Order:
    actions: Sequence[int]
    """Several, if they have the same wording."""
    given: Binding
    """The things that the task settles. The state settles the rest."""
    circumstances: Sequence[str] = field(default=(), compare=False)
    """Other things that the clause names, which must have to do with the step."""
    likely: Binding = field(default_factory=dict, compare=False)
    """The places last spoken of, in case the state leaves a choice."""
    optional: bool = field(default=False, compare=False)
    """It may be only a look or a remark, so it is done only if it can be and changes something."""

    @property
    def things(self) -> set[str]:
        return {*self.given.values(), *self.likely.values()}

    def instead(self, old: str, new: str) -> Order:
        """The same action on another thing."""

        def swapped(binding: Binding) -> Binding:
            return {name: new if thing == old else thing for name, thing in binding.items()}

        return replace(self, given=swapped(self.given), likely=swapped(self.likely))

    def step(self, simulator: Simulator, state: State) -> Step | None:
        """The step that was meant, even if it can't run. None if it is optional, and idle."""
        steps = [step for action in self.actions for step in simulator.steps_of(action, self.given)]
        if not steps:
            raise UnreadableTask("it names one thing twice")
        able = {step.after(state): step for step in reversed(steps) if step.can_run(state)}
        if len(able) > 1 and self.likely:
            narrowed = replace(self, given={**self.likely, **self.given}, likely={})
            return narrowed.step(simulator, state)
        if self.optional and (len(able) != 1 or state in able):
            return None
        if len(able) > 1:
            one, other, *_ = sorted(step.text for step in able.values())
            raise UnreadableTask(f'it could be "{one}" or "{other}"')
        step = min(able.values() or steps, key=lambda each: len(unmet(each.needs, state)))
        for thing in self.circumstances if able else ():
            if not phrasebook_of(simulator).are_linked(thing, step, state):
                raise UnreadableTask(f'"{step.text}" has nothing to do with {thing}')
        return step
