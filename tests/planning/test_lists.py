import pytest

from harness.planning.parsing.lists import listed_steps


@pytest.mark.parametrize(
    "text",
    [
        "1. Pack bags\n2. Lock up",
        "\ufeff1) Pack bags\r\n\r\n2) Lock up\r\nThanks!",
        "Please:\n  - Pack bags\n  - Lock up",
        "* [ ] Pack bags\n* [x] Lock up",
        "•Pack bags\n•Lock up",
        "1.Pack bags\n2.Lock up",
        "1. Pack bags\n1. Lock up",
        " 9. Pack bags\n10. Lock up",
        "Step 1: Pack bags\nStep 2: Lock up",
        "**1. Pack bags**\n**2.** Lock up",
        "### 1. Pack bags\nSome detail.\n### 2. Lock up",
        "a) Pack bags\nb) Lock up",
        "1、Pack bags\n2、Lock up",
        "1. Pack\n   bags\n2. Lock up",
        "1. Pack bags\n   - socks\n   - hats\n2. Lock up",
        "- Today\n  - Pack bags\n  - Lock up",
        "Notes:\n- it rains\n- it is late\nSteps:\n1. Pack bags\n2. Lock up",
        "1. Pack bags 2. Lock up",
        "Do this: 1) Pack bags, and then 2) Lock up\nThanks",
        "I need you to (1) Pack bags and (2) Lock up",
        "Please (a) Pack bags; (b) Lock up",
        "Today: - Pack bags - Lock up",
        "Today • Pack bags • Lock up",
    ],
)
def test_steps_on_lines_or_inline(text):
    assert listed_steps(text) == ["Pack bags", "Lock up"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Upgrade to Python 3.11 and then 3.12",
        "3.11 is old\n3.12 is new",
        "Work out a - b - c",
        "Work out 2 * x * y",
        "Move from version 1. Keep version 2. Thanks",
        "Compare f(x, 1) with f(x, 2) for speed",
        "It took 3. Then it took 4. Why?",
        "Meet at 1:30 or 2:30 today",
        "-v is verbose\n-q is quiet",
        "- Only one step",
        "Review these:\n- notes/a.md\n- `load()`\n- https://example.com/x",
        "Fix this:\n```yaml\n- name: a\n- name: b\n```",
        "Apply it:\n@@ -1,2 +1,2 @@\n- old line\n+ new line",
        "---\n***\n- \n- ",
    ],
)
def test_numbers_dashes_and_pasted_code_start_no_list(text):
    assert listed_steps(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Sort these out:\n1. The cache is never cleared\n2. loadUser ignores bad input",
        "Fix these findings:\n- Missing bounds check\n- Unused import",
        "- High: token in the log\n- Low: long function",
        "1. Is it fast? 2. Why is it safe?",
        "Options:\n1. Use a queue\n2. Poll the table",
        "We have two options: 1) use a queue 2) poll the table",
        "1. Use a queue\n2. Poll the table\n\nWhich one is simpler?",
        "- Option A: use a queue\n- Option B: poll the table",
    ],
)
def test_findings_options_and_questions_are_no_steps(text):
    assert listed_steps(text) == []


@pytest.mark.parametrize(
    ("lead", "steps"),
    [
        ("", ["Database schema", "Unit tests", "Docs"]),
        ("", ["Tests that are slow", "Release notes"]),
        ("", ["Can you add a test?", "Could you tag it?"]),
        ("", ["The title should be bold", "The footer needs a link"]),
        ("", ["The build is red, so fix it", "Push", "It is urgent"]),
        ("", ["Ordner anlegen", "Dateien kopieren"]),
        ("Fix these issues:", ["Add a bounds check", "Remove the import"]),
        ("Do both and say which one is faster:", ["Time the queue", "Time the poll"]),
        ("Add these options:", ["Add a quiet flag", "Add a colour flag"]),
    ],
)
def test_orders_requirements_and_names_for_work_are_steps(lead, steps):
    assert listed_steps("\n- ".join([lead, *steps])) == steps


def test_a_step_keeps_its_own_numbers_dashes_and_stars():
    steps = ["Install Python 3.11", "Work out a - b", "Match **/*.py and 2**8"]
    assert listed_steps(" ".join(f"{n}. {s}" for n, s in enumerate(steps, 1))) == steps


def test_a_step_that_ends_in_a_colon_takes_in_its_sub_list():
    assert listed_steps("1. Buy:\n   - eggs\n   - milk\n2. Bake") == ["Buy: eggs; milk", "Bake"]
