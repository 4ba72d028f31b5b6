"""A world as an agent meets it: a tool for each action, and a state that the calls change."""

from __future__ import annotations

from harness._util.wording import either
from harness.backends.conversation import Tool, ToolRequest
from harness.planning.goals.judgement import Judgement
from harness.planning.tracking.calls import ToolResult
from harness.scenarios.placeholders import choices_for
from harness.worlds.description import rules
from harness.worlds.running import lacking, said
from harness.worlds.simulator import Simulator, unmet
from harness.worlds.tools import identifier, outcome_of, tool_names


class Workplace:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._state = simulator.start
        self._broken = ""
        self._actions = {name: action for action, name in enumerate(tool_names(simulator))}
        self.tools = [self._tool(name, action) for name, action in self._actions.items()]

    @property
    def fault(self) -> str:
        """Why the trial has failed, if it ended now."""
        return self._broken or self.check().reason

    def check(self, condition: str = "", transcript: str = "") -> Judgement:
        """The true check, as an evaluator for the goal hook. It says what the goal still needs."""
        if not unmet(self._simulator.goal, self._state):
            return Judgement(True)
        return Judgement(False, f"The goal needs {lacking(self._simulator.goal, self._state)}.")

    def call(self, request: ToolRequest) -> ToolResult:
        """A step whose needs aren't met is refused. A forbidden one is not, as in real work."""
        if (action := self._actions.get(request.name)) is None:
            return _refusal(f"there is no such tool. Use {either(self._actions)}")
        binding = {}
        for key, (name, choices) in self._arguments(action).items():
            given = str((request.arguments or {}).get(key, "")).strip().casefold()
            if not (found := [each for each in choices if each.casefold() == given]):
                return _refusal(f"{key} must be {either(choices)}")
            binding[name] = found[0]
        if (step := next(self._simulator.steps_of(action, binding), None)) is None:
            return _refusal("two arguments name the same thing")
        if not step.can_run(self._state):
            return _refusal(f"this needs {lacking(step.needs, self._state)}")
        self._state = step.after(self._state)
        if not self._broken and (broken := self._simulator.violation(self._state)):
            self._broken = f'"{step.text}" led to what must never happen: {said(broken)}.'
        return ToolResult(outcome_of(step))

    def _arguments(self, action: int) -> dict[str, tuple[str, list[str]]]:
        """By the argument's name, its placeholder and the things that it may be."""
        names, things = self._simulator.parameters[action], self._simulator.world.things
        return {
            identifier(name) or f"thing_{number}": (name, list(choices_for(name, things)))
            for number, name in enumerate(names, 1)
        }

    def _tool(self, name: str, action: int) -> Tool:
        arguments = self._arguments(action)
        example = self._simulator.step(action, {n: f"<{key}>" for key, (n, _) in arguments.items()})
        properties = {key: {"type": "string", "enum": of} for key, (_, of) in arguments.items()}
        schema = {"type": "object", "properties": properties, "required": list(properties)}
        return Tool(name, f"{example.text.rstrip('.')}.{rules(example)}", schema)


def _refusal(why: str) -> ToolResult:
    return ToolResult(f"Error: {why}.", error=True)
