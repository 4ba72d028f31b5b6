import re
import traceback
from pathlib import Path

import pytest
from support.command import harness

from harness.backends.config import BackendConfig
from harness.backends.providers import PROVIDERS
from harness.config.project import Config, Project, load_project
from harness.errors import HarnessError
from harness.planning.model import Outcome
from harness.planning.prompts import NEWEST_EDITION, goal

BACKEND = '[backends.m]\nprovider = "openai"\nmodel = "x"\n'
DOCS = Path(__file__).parents[1] / "docs" / "backends.md"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)


def load(text, name="harness.toml", **options):
    Path(name).write_text(text, **({"encoding": "utf-8"} | options))
    return load_project(Path(name))


def problems(text, name="harness.toml"):
    with pytest.raises(HarnessError) as caught:
        load(text, name)
    return str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_reads_however_it_was_saved(encoding):
    project = load(f'out = "résumé"\n{BACKEND}', encoding=encoding, newline="\r\n")
    assert (project.config.out, project.backend("m").model) == ("résumé", "x")


def test_values_read_as_meant():
    config = load(
        'scenarios = "suite"\nout = 2026-01-31\n'
        '[backends.m]\nprovider = "OpenAI"\nmodel = 1.10\nquantisation = 4\npolicy = "LLM"\n'
        "extra_body = {scale = 1.10}\n"
        '[backends.c]\nprovider = "command"\ncommand = "node \'my plan.js\'"\n'
    ).config
    model = config.backends["m"]
    assert (config.scenarios, config.out) == (["suite"], "2026-01-31")
    assert (model.provider, model.model, model.quantisation) == ("openai", "1.10", "4")
    assert (model.policy, model.extra_body) == ("llm", {"scale": 1.1})
    assert config.backends["c"].command == ["node", "my plan.js"]


def test_a_threshold_for_one_backend_needs_no_quotes():
    config = load("[thresholds]\nkind = 0.9\nllama3.2.plan = 0.5\n").config
    assert config.thresholds == {"kind": 0.9, "llama3.2.plan": 0.5}


def test_every_problem_comes_in_one_pass_with_its_line():
    Path("harness.toml").write_text(
        'casettes = "tapes"\n'
        'default_backends = ["smal"]\n'
        "tolerance = 5\n"
        "\n"
        "[backends.small]\n"
        'provider = "olama"\n'
        'model = "x"\n'
        "temprature = 0\n"
        'prompts.plan = "gone.txt"\n'
        "\n"
        "[backends.other]\n"
        'provider = "openai"\n'
    )
    run = harness("run", "--config", "harness.toml")
    wanted = [
        (1, "casettes", "Did you mean cassettes?"),
        (2, "default_backends", "Did you mean small?"),
        (3, "tolerance", "less than or equal to 1"),
        (6, "backends.small.provider", "Use one of: openai, anthropic, ollama"),
        (8, "backends.small.temprature", "Did you mean temperature?"),
        (9, "backends.small.prompts.plan", "gone.txt: no such file"),
        (11, "backends.other", 'Add model = "NAME"'),
    ]
    assert run.exit_code == 2
    for line, (number, key, words) in zip(run.stderr.splitlines(), wanted, strict=True):
        assert line.startswith(f"harness.toml:{number}: {key}: ") and words in line


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "the file is empty"),
        ('out = "a"\nout = "b"\n', 2, "Give each key once"),
        ('\nout = "C:\\Users"\n', 2, "single quotes around a path"),
        ("out = “a”\n", 1, "U+201C"),
        ("\n<<<<<<< HEAD\n", 2, "a merge"),
        ('out = "reports\\new"\n', 1, "this is no path"),
        ("scenarios = []\n", 1, "at least 1"),
        ('model = "x"\n', 1, "Move it below [backends.NAME]"),
        ('[[backends]]\nprovider = "openai"\n', 1, "Start a backend with [backends.NAME]"),
        ('[backends.llama3.2]\nprovider = "ollama"\n', 1, 'Write [backends."llama3.2"]'),
        ('[backends.offline]\nprovider = "openai"\nmodel = "x"\n', 1, "Choose another"),
        ("[thresholds]\nkind = 0.5\nplan = 80\n", 3, "less than or equal to 1"),
        ("[thresholds]\nkind = true\n", 1, "no true or false"),
        (BACKEND + 'cassettes = "tapes"', 4, "Move it above the first table"),
        (BACKEND + 'base_url = "http://box"', 4, "Did you mean url?"),
        (BACKEND + 'url = "box:8000"', 4, "Write it like http://"),
        (BACKEND + 'name = "other"', 4, "Remove this key"),
        (BACKEND + 'teacher = "nobody"', 4, "Use one of: offline, m"),
        (BACKEND + "concurrency = true", 4, "no true or false"),
        (BACKEND + "timeout_s = 1e300", 4, "86400"),
        (BACKEND + "max_tokens = {plans = 9}", 4, "a table of them by kind, plan"),
        (BACKEND + 'temperature = "low"', 4, 'or "default"'),
        (BACKEND + "input_price = 1", 1, "Set both"),
        (BACKEND + "think = true", 1, "only ollama takes think"),
        (BACKEND + 'command = "a \'b"', 4, "open quote"),
        (BACKEND + 'prompts.kind = "\\u0000"', 4, "this is no path"),
        (BACKEND + 'header_env."A B" = "C"', 4, "a header's name"),
        ("\n" + "a." * 100_000 + "a = 1", 2, "over 32 parts"),
    ],
    ids=lambda value: str(value).removeprefix(BACKEND)[:30],
)
def test_a_problem_has_a_place_and_a_cure(text, line, words):
    message = problems(text)
    assert message.startswith(f"harness.toml:{line}: ") and words in message


def test_a_newer_version_is_the_only_problem_reported():
    assert problems("novelty = 1\nversion = 2\n") == (
        "harness.toml:2: version: this release reads version 1. Upgrade plan-harness."
    )


def test_limits():
    assert "over the limit of 1 MiB" in problems("#" * (2**20 + 1))
    assert "nested too deeply" in problems("out = " + "[" * 100_000)
    assert len(problems("".join(f"k{n} = 1\n" for n in range(5000))).splitlines()) == 51


SECRET = "gsk_Zq81vTn4Lw09Zq81vTn4Lw09"


@pytest.mark.parametrize(
    "setting",
    ['api_key = "{}"', 'key_env = "{}"', 'header_env.X-Key = "{}"', 'url = "box/?key={}"'],
)
def test_a_pasted_key_is_refused_and_not_repeated(setting):
    with pytest.raises(HarnessError) as caught:
        load(BACKEND + setting.format(SECRET))
    assert SECRET not in "".join(traceback.format_exception(caught.value))


def test_pyproject_is_found_from_below_and_paths_start_at_it(tmp_path):
    below = tmp_path / "a" / "b"
    below.mkdir(parents=True)
    (below / "pyproject.toml").write_text('[project]\ndependencies = ["plan-harness"]\n')
    Path("plan.txt").write_text("Plan well.\n", "utf-16")
    text = BACKEND.replace("[", "[tool.harness.") + 'prompts.plan = "plan.txt"\n'
    Path("pyproject.toml").write_text(text)
    project = load_project(start=below)
    assert project.path(project.config.cassettes) == tmp_path.resolve() / "cassettes"
    assert project.backend("m").prompts == {"plan": "Plan well."}
    Path("harness.toml").write_text("version = 1\n")
    assert load_project(start=below).config.backends == {}


def test_the_search_ends_at_the_repository(tmp_path):
    Path("harness.toml").write_text(BACKEND)
    (tmp_path / "other" / ".git").mkdir(parents=True)
    assert load_project(start=tmp_path / "other").file is None


def test_a_problem_in_pyproject_has_its_own_line():
    text = "[tool.other]\noutt = 1\n\n[tool.harness]\noutt = 1\n"
    assert problems(text, "pyproject.toml").startswith("pyproject.toml:5: outt: ")
    assert problems(f"[project]\n{text}", "copy.toml").startswith("copy.toml:6: outt: ")
    assert "no [tool.harness] table" in problems("[project]\n", "pyproject.toml")


def test_which_backends_run():
    def names(text, *specs):
        return [backend.name for backend in load(text).backends(specs)]

    assert names("version = 1") == ["offline"]
    assert names(BACKEND) == ["m"]
    assert names(f'default_backends = ["offline", "grok:g"]\n{BACKEND}') == ["offline", "grok:g"]
    assert names(BACKEND, "offline", "m", "m") == ["offline", "m"]


@pytest.mark.parametrize(
    ("spec", "model", "url", "name"),
    [
        ("ollama:smollm2:1.7b", "smollm2:1.7b", None, None),
        ("openai:org/m@http://box:8000/v1", "org/m", "http://box:8000/v1", None),
        ("anthropic:m@20240620", "m@20240620", None, None),
        ("openai:@cf/m@q4@http://box", "@cf/m@q4", "http://box", None),
        ("openai:m@http://me:pw@box?key=k", "m", "http://me:pw@box?key=k", "openai:m@http://box"),
    ],
)
def test_a_backend_named_on_the_spot(spec, model, url, name):
    backend = Project(Path(), Config()).backend(spec)
    assert (backend.model, backend.url, backend.name) == (model, url, name or spec)


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("gpt", "Use one of: offline"),
        ("opnai:m", "is no provider"),
        ("openai:", "names no model"),
        (f"openai:http://box?key={SECRET}", "names no model"),
        (f"http://box?key={SECRET}", "names no model"),
        (f"agent:m@http://box/{SECRET}/v1", "names no provider"),
        ("openai:m@localhost:8000", "no scheme"),
        (f"openai:m@llm.example/v1?key={SECRET}", "no scheme"),
        (f"openai:m@ftp://box?key={SECRET}", "no web address"),
        ("command:node 'plan", "open quote"),
    ],
)
def test_a_bad_backend_name(spec, words):
    with pytest.raises(HarnessError, match=words) as caught:
        Project(Path(), Config()).backend(spec)
    assert SECRET not in str(caught.value)


def documented(heading):
    """The names in the first column of the tables under a heading."""
    section = DOCS.read_text("utf-8").split(f"# {heading}\n")[1].split("\n#")[0]
    cells = re.findall(r"^\| (.*?) \|", section, re.MULTILINE)
    return {name for cell in cells for name in re.findall(r"`(\w+)`", cell)}


def test_the_docs_list_every_key_provider_and_outcome():
    assert documented("Top-level keys") == set(Config.model_fields)
    assert documented("Backend keys") == set(BackendConfig.model_fields) - {"name"}
    assert documented("Naming a backend") >= set(PROVIDERS)
    assert documented("Outcomes") == set(Outcome) - {Outcome.ERROR}


def test_the_examples_in_the_docs_load():
    examples = re.findall(r"```toml\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)
    assert examples and all(load(example).config.backends for example in examples)


MATRIX = """
[matrix]
models = ["m", "ollama:small"]
prompts.built-in = {}
prompts.terse = { plan = "terse.txt" }
"""


@pytest.mark.parametrize("defaults", ["", 'default_backends = "m+terse"\n'])
def test_a_matrix_runs_every_model_with_every_set_of_prompts(defaults):
    Path("terse.txt").write_text("Be brief.")
    found = {each.name: each for each in load(f"{defaults}{BACKEND}seed = 7{MATRIX}").backends()}
    assert found.keys() == {"m", "m+terse", "ollama:small", "ollama:small+terse"}
    assert (found["m+terse"].prompts, found["m+terse"].seed) == ({"plan": "Be brief."}, 7)
    assert found["ollama:small"].prompts == {}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"m",', '"n",', 'harness.toml:6: matrix.models: There is no backend "n"'),
        ('"m",', '"offline",', "is not a model"),
        ("terse.txt", "gone.txt", "harness.toml:8: matrix.prompts.terse.plan: .*no such file"),
        ("plan =", "paln =", "harness.toml:8: matrix.prompts.terse.paln: .*'plan'"),
        ("models", "model", "Did you mean models"),
    ],
)
def test_a_mistake_in_the_matrix_is_placed(old, new, said):
    Path("terse.txt").write_text("Be brief.")
    assert re.search(said, problems(BACKEND + MATRIX.replace(old, new)))


def test_the_printed_prompts_load_as_ones_own():
    assert harness("prompts", "--out", "prompts").exit_code == 0
    assert harness("prompts", "goal").stdout == Path("prompts/goal.txt").read_text()
    own = load(f'{BACKEND}prompts.goal = "prompts/goal.txt"').backend("m").own_prompts
    assert own.form_for("goal", model=None) == NEWEST_EDITION
    system = own.fill(goal.EDITIONS[NEWEST_EDITION], "").system
    assert system.startswith(goal.EDITIONS[NEWEST_EDITION].system)
    assert "nothing was written" in harness("prompts", "--out", "prompts").stderr


def test_a_prompt_from_a_later_release_is_refused():
    Path("later.txt").write_text("# edition 99\nJudge it.")
    assert "names edition 99" in problems(f'{BACKEND}prompts.goal = "later.txt"')
