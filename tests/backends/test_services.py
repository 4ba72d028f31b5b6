"""What particular services want, and that meeting it costs no recording."""

import json

import pytest
from support.command import harness
from support.recording import error
from support.server import Raw, plain_answer

from harness.backends.cassettes.cassette import folder_name
from harness.backends.config import BackendConfig
from harness.backends.endpoint import locate
from harness.backends.urls import without_secrets

KEY = "Zq8vK2mXw9" + "Lp4Rt7Hn3b"
AZURE = (
    "Unsupported parameter: 'max_tokens' is not supported with this model. "
    "Use 'max_completion_tokens' instead."
)


def edit_recordings(folder, change):
    for file in folder.glob("*.json"):
        cassette = json.loads(file.read_text())
        for each in cassette["interactions"]:
            change(each["request"])
        file.write_text(json.dumps(cassette))


def test_chat_completions_are_not_stored_and_older_recordings_still_answer(bench, server):
    bench.backend(server)
    bench.record()
    body = server.requests[0].body
    assert body.pop("store") is False
    edit_recordings(bench.folder, lambda request: request.update(body=json.dumps(body)))
    assert bench.replay().exit_code == 0


@pytest.mark.parametrize(
    ("field", "refusal"),
    [
        ("store", Raw([{"error": {"message": 'Unknown name "store": Cannot find field.'}}], 400)),
        ("store", Raw({"detail": [{"type": "extra_forbidden", "loc": ["body", "store"]}]}, 422)),
        ("store", error(400, "Bad request")),
        ("max_tokens", error(400, AZURE)),
    ],
    ids=["gemini", "mistral", "a gateway", "azure"],
)
def test_a_refused_field_is_given_up_once_and_for_all(bench, server, field, refusal):
    bench.scenarios(3)
    server.answer = lambda seen: refusal if field in seen.body else plain_answer(seen)
    bench.backend(server)
    assert bench.record().exit_code == bench.replay().exit_code == 0
    last = server.requests[-1].body
    assert (len(server.requests), last.get("max_tokens") or last["max_completion_tokens"]) == (
        4,
        4096,
    )


@pytest.mark.parametrize(
    "settings", [{"url": "https://ollama.com", "model": "gemma4:31b"}, {"model": "gemma4:cloud"}]
)
def test_ollamas_hosted_models_are_not_local_and_are_asked_as_before(settings):
    config = BackendConfig(name="m", provider="ollama", **settings)
    assert (config.is_local, config.is_free, config.sampling) == (False, False, {"temperature": 0})


def test_ollamas_hosted_service_gets_its_key(bench, monkeypatch):
    config = BackendConfig(name="m", provider="ollama", model="m", url="https://ollama.com")
    assert "OLLAMA_API_KEY is not set" in locate(config).obstacle
    monkeypatch.setenv("OLLAMA_API_KEY", KEY)
    assert locate(config).headers == {"authorization": f"Bearer {KEY}"}


@pytest.mark.parametrize(
    "segment",
    [
        KEY,
        f"sk-{KEY[:9]}",
        "0f8fad5b-d9cb-469f-a165-70867728950e",
        "aB3_x9Qz-7Lm_2Kp9",
        "key=opensesame",
    ],
)
def test_a_key_in_a_path_is_masked(segment):
    assert (
        without_secrets(f"https://me:pw@a.example/{segment}/v1?k=1")
        == "https://a.example/REDACTED/v1"
    )


@pytest.mark.parametrize(
    "path", ["openai/deployments/gpt-4o-mini-2024-07-18", "Meta-Llama-3.1-8B-Instruct/v1"]
)
def test_a_name_in_a_path_is_kept(path):
    assert without_secrets(f"https://a.example/{path}") == f"https://a.example/{path}"


def everything_written(root):
    files = [path for path in root.rglob("*") if path.is_file()]
    return "".join(f"{path}{path.read_text()}" for path in files)


def test_an_agents_key_in_a_path_is_written_nowhere(bench, server):
    worlds = bench.root / "worlds.yaml"
    harness("generate", "--seed", 1, "--count", 1, "--level", "easy", "--out", worlds)
    agent = f"agent:openai:stub@{server.url}/{KEY}/v1"
    folders = ["--cassettes", bench.root / "cassettes", "--out", bench.root / "report"]
    run = harness("run", worlds, "-b", agent, "--record", "missing", *folders)
    assert server.requests[0].target == f"/{KEY}/v1/chat/completions"
    assert KEY not in run.stdout + run.stderr + everything_written(bench.root)


def test_a_key_in_a_path_is_sent_and_is_written_nowhere(bench, server):
    bench.scenarios(2)
    server.answer = lambda seen: error(404, f"No {seen.target}") if "1" in seen.user else "goal"
    run = bench.record("scenarios", "-b", f"ollama:stub@{server.url}/{KEY}")
    assert server.requests[0].target == f"/{KEY}/api/chat"
    assert KEY not in run.stdout + run.stderr + everything_written(bench.root)
    rotated = f"ollama:stub@{server.url}/{KEY[::-1]}"
    assert bench.replay("scenarios", "-b", rotated, "--id", "s0").exit_code == 0


def test_recordings_that_hold_a_key_still_answer_and_lose_it_at_the_next_recording(bench, server):
    spec = f"ollama:stub@{server.url}/{KEY}"
    bench.record("scenarios", "-b", spec)
    (folder,) = (bench.root / "cassettes").iterdir()
    edit_recordings(folder, lambda request: request.update(uri=f"{server.url}/{KEY}/api/chat"))
    folder.rename(folder.with_name(folder_name(spec)))
    assert harness("cassettes", "status", "scenarios", "-b", spec).stdout.count("1 used") == 1
    bench.scenarios(2)
    assert bench.record("scenarios", "-b", spec).exit_code == 0
    assert len(server.requests) == 2
    assert KEY not in everything_written(bench.root)
