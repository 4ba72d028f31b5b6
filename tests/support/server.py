"""A loopback server that speaks the openai, anthropic and ollama APIs, whole or streamed."""

import itertools
import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

SDKS = ("openai", "anthropic", "ollama")
_PURPOSES = {"kind": "kind", "tasks": "plan", "task": "track", "met": "goal", "done": "judge"}
_PURPOSES["satisfied"] = "judge"
_ANSWERS = {
    "kind": '{"kind": "goal"}',
    "plan": '{"tasks": ["Find the cause", "Fix the cause", "Confirm that it works"]}',
    "track": '{"task": "current"}',
    "goal": '{"met": false}',
    "judge": '{"done": true}',
}


@dataclass
class Seen:
    """A request that arrived."""

    target: str
    headers: dict
    body: dict

    @property
    def sdk(self):
        path = urlsplit(self.target).path
        sdks = {"completions": "openai", "responses": "openai", "messages": "anthropic"}
        return sdks.get(path.split("/")[-1], "ollama")

    @property
    def user(self):
        return (self.body.get("messages") or self.body["input"])[-1].get("content")

    @property
    def purpose(self):
        """Read from the schema or, without one, from what the instructions ask for."""
        text = json.dumps(self.body)
        for pattern in ('"required": ["%s"]', '\\"%s\\"'):
            for key, purpose in _PURPOSES.items():
                if pattern % key in text:
                    return purpose
        return "other"


@dataclass
class Raw:
    """A response exactly as given. A body of None drops the connection."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def plain_answer(seen):
    return _ANSWERS.get(seen.purpose, "Hello.")


def envelope(seen, text, serial=0):
    model = seen.body.get("model")
    if seen.target.endswith("/responses"):
        part = {"type": "output_text", "text": text, "annotations": []}
        item = {"id": "m", "type": "message", "role": "assistant", "status": "completed"}
        return {
            "id": f"resp_{serial}",
            "object": "response",
            "model": model,
            "status": "completed",
            "output": [item | {"content": [part]}],
            "usage": {
                "input_tokens": 20,
                "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
                "output_tokens": 5,
                "output_tokens_details": {"reasoning_tokens": 0},
                "total_tokens": 25,
            },
        }
    if seen.sdk == "openai":
        message = {"role": "assistant", "content": text}
        return {
            "id": f"chatcmpl-{serial}",
            "object": "chat.completion",
            "created": serial,
            "model": model,
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 20, "completion_tokens": 5, "total_tokens": 25},
        }
    if seen.sdk == "anthropic":
        return {
            "id": f"msg_{serial}",
            "type": "message",
            "role": "assistant",
            "model": model,
            "content": [{"type": "text", "text": text}],
            "stop_reason": "end_turn",
            "usage": {"input_tokens": 20, "output_tokens": 5},
        }
    return {
        "model": model,
        "created_at": f"2026-01-01T00:00:00.{serial:06d}Z",
        "message": {"role": "assistant", "content": text},
        "done": True,
        "done_reason": "stop",
        "total_duration": serial,
        "prompt_eval_count": 20,
        "eval_count": 5,
    }


def events(seen, text):
    """The same reply as the events of a stream, with the text in two pieces."""
    whole, pieces = envelope(seen, text), (text[:3], text[3:])
    if seen.target.endswith("/responses"):
        start = whole | {"status": "in_progress", "output": []}
        deltas = [{"type": "response.output_text.delta", "delta": piece} for piece in pieces]
        last = {"type": "response.completed", "response": whole}
        return [{"type": "response.created", "response": start}, *deltas, last]
    if seen.sdk == "openai":
        choices = [{"delta": {"role": "assistant", "content": piece}} for piece in pieces]
        choices.append({"delta": {}, "finish_reason": "stop"})
        chunk = whole | {"object": "chat.completion.chunk", "usage": None}
        chunks = [chunk | {"choices": [{"index": 0} | each]} for each in choices]
        return [*chunks, chunk | {"choices": [], "usage": whole["usage"]}, "[DONE]"]
    if seen.sdk == "anthropic":
        usage = {"input_tokens": 20, "output_tokens": 1}
        start = whole | {"content": [], "stop_reason": None, "usage": usage}
        block = {"type": "text", "text": ""}
        deltas = [{"type": "text_delta", "text": piece} for piece in pieces]
        ending = {"delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 5}}
        return [
            {"type": "message_start", "message": start},
            {"type": "content_block_start", "index": 0, "content_block": block},
            *({"type": "content_block_delta", "index": 0, "delta": each} for each in deltas),
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", **ending},
            {"type": "message_stop"},
        ]
    messages = [{"role": "assistant", "content": piece} for piece in (*pieces, "")]
    early = [{"model": whole["model"], "message": each, "done": False} for each in messages[:2]]
    return [*early, whole | {"message": messages[2]}]


def stream(seen, events):
    if seen.sdk == "ollama":
        text = "".join(f"{json.dumps(each)}\n" for each in events)
        return Raw(text, headers={"content-type": "application/x-ndjson"})
    blocks = [
        f"event: {each['type']}\ndata: {json.dumps(each)}\n\n"
        if isinstance(each, dict) and "type" in each
        else f"data: {each if isinstance(each, str) else json.dumps(each)}\n\n"
        for each in events
    ]
    return Raw("".join(blocks), headers={"content-type": "text/event-stream"})


class StubServer:
    """`answer(seen)` gives the model's text, or a `Raw` response. Use it in a `with`."""

    def __init__(self, answer=plain_answer, delay_s=0.0):
        self.answer = answer
        self.delay_s = delay_s
        self.requests = []
        self.lists_models = False
        self._serial = itertools.count(1)
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.stub = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def base_url(self, sdk="openai"):
        return self.url + ("/v1" if sdk == "openai" else "")

    def spec(self, sdk="openai", model="stub"):
        """A value for `-b`."""
        return f"{sdk}:{model}@{self.base_url(sdk)}"

    def respond(self, seen):
        self.requests.append(seen)
        time.sleep(self.delay_s)
        answer = self.answer(seen)
        if isinstance(answer, Raw):
            return answer
        if seen.body.get("stream"):
            return stream(seen, events(seen, answer))
        return Raw(envelope(seen, answer, next(self._serial)))

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._http.shutdown()
        self._http.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 256
    block_on_close = False


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.send_response(
            200 if self.server.stub.lists_models and self.path == "/v1/models" else 404
        )
        self.send_header("content-length", "0")
        self.end_headers()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        raw = self.server.stub.respond(Seen(self.path, headers, body))
        if raw.body is None:
            self.close_connection = True
            return
        text = raw.body if isinstance(raw.body, str | bytes) else json.dumps(raw.body)
        content = text if isinstance(text, bytes) else text.encode()
        try:
            self.send_response(raw.status)
            defaults = {"content-type": "application/json", "content-length": len(content)}
            for name, value in (defaults | raw.headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)
        except ConnectionError:  # the client has timed out or been killed
            self.close_connection = True

    def log_message(self, *arguments):
        pass
