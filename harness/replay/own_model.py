"""A `Model` object that was given to `harness.run`. It is called directly, with no cassette."""

from __future__ import annotations

from harness.backends.errors import Unavailable
from harness.planning.awaiting import settled
from harness.planning.clipping import room_in
from harness.planning.model import Model, Prompt, Reply
from harness.planning.prompts import NEWEST_EDITION
from harness.results import Exchange


class OwnModel:
    def __init__(self, name: str, model: Model) -> None:
        self.name = name
        self.local = bool(getattr(model, "local", False))
        self.max_prompt_chars = room_in(model)
        self.prompt_edition = int(getattr(model, "prompt_edition", NEWEST_EDITION))
        self._model = model

    def ask(self, prompt: Prompt, instructions: str) -> tuple[Reply, Exchange]:
        """An exception is no reply, so its scores are missing."""
        try:
            reply = settled(self._model.complete(prompt), "The model")
            if not isinstance(reply, Reply):
                raise TypeError(f"complete() returned {reply!r:.60}. Return Reply(text).")
        except Exception as error:
            raise Unavailable(f"{self.name} raised {type(error).__name__}: {error}") from error
        return reply, Exchange(
            purpose=prompt.purpose,
            backend=self.name,
            prompt=instructions,
            user=prompt.user,
            reply=reply.text,
            outcome=reply.outcome,
            input_tokens=reply.input_tokens,
            output_tokens=reply.output_tokens,
            latency_s=reply.latency_s,
        )
