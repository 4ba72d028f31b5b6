import logging
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.models import MovesWhenTold, Scripted

from harness import Prompts, Reply, Settings, Summarizer, ToolCall, ToolResult
from harness.planning.briefs import MAX_CHARS
from harness.planning.model import Outcome

JOB = "Fix the broken importer"
TASKS = ["Find the cause", "Repair it", "Confirm that it works"]
PLAN = '{"tasks": ["Find the cause", "Repair it", "Confirm that it works"]}'
SEARCH = ToolCall("shell", {"command": "grep -rn importer ."})


def start(request=JOB, **options):
    shown = []
    options = {"tasks": TASKS, "policy": MovesWhenTold()} | options
    return Summarizer(request, on_tool=lambda *sent: shown.append(sent), **options), shown


def work(summarizer, say="", call=SEARCH, result=None):
    brief = summarizer.before_batch([call], say)
    summarizer.after_batch([result or ToolResult("ok")])
    return brief


def test_default_settings():
    settings = Settings()
    assert (settings.task_summary_every, settings.task_summary_interval_s) == (5, 8.0)
    assert settings.asks_for_kind and settings.asks_for_plan and settings.max_iters == 25
    assert not settings.task_summary_verbose and not settings.recon_authorized


@pytest.mark.parametrize("name", ["task_summary_every", "task_summary_interval_s", "max_iters"])
def test_a_setting_below_one_is_refused(name):
    with pytest.raises(ValueError, match=name):
        Settings(**{name: 0})


@pytest.mark.parametrize(
    ("plan", "kind", "asked"), [(True, None, True), (False, None, False), (False, True, True)]
)
def test_the_kind_setting_follows_the_plan_setting(plan, kind, asked):
    assert Settings(task_summary_llm=plan, request_kind_llm=kind).asks_for_kind is asked


def test_the_master_switch_stops_plans_briefs_and_model_calls():
    model = Scripted()
    settings = Settings(task_summary=False, request_kind_llm=True, task_summary_verbose=True)
    summarizer, shown = start("the importer, again", model=model, settings=settings, policy="llm")
    assert summarizer.route.stage == "offline"
    for _ in range(6):
        assert work(summarizer) is None
    assert summarizer.plan is summarizer.closing_line() is summarizer.focus_prompt() is None
    assert shown == model.prompts == []


def test_two_summarizers_share_nothing():
    (one, _), (other, _) = start(), start()
    work(one, "next")
    assert (one.active_task.index, other.active_task.index) == (2, 1)


def test_the_plan_is_shown_once_and_can_be_read_again():
    summarizer, shown = start()
    text = summarizer.announce_plan()
    assert text.splitlines() == [
        f"Goal: {JOB}",
        "Plan (3 tasks):",
        "task 1/3: Find the cause",
        "task 2/3: Repair it",
        "task 3/3: Confirm that it works",
    ]
    assert summarizer.announce_plan() == text
    assert shown == [("task", text, "")]


def test_a_batch_brief_plans_first_and_names_task_tools_and_reason():
    summarizer, shown = start()
    brief = summarizer.before_batch([SEARCH, SEARCH], reason="to see\nwho calls it")
    assert brief == "task 1/3: Find the cause — via shell×2 (search) — to see who calls it"
    assert [text.split(":")[0] for _, text, _ in shown] == ["Goal", "task 1/3"]


def test_a_repeated_brief_is_suppressed():
    summarizer, _ = start()
    assert work(summarizer) and work(summarizer) is None


def test_a_one_task_plan_leaves_only_the_tools():
    summarizer, _ = start()
    summarizer.follow(["Do it"])
    assert work(summarizer) == "via shell (search)"


def test_a_question_gets_no_invented_plan():
    summarizer, _ = start("What is a monad?")
    assert work(summarizer) == "Goal: What is a monad? — via shell (search)"
    assert summarizer.plan is summarizer.plan_context() is summarizer.active_task is None


def test_moving_names_both_tasks_before_the_batch_brief():
    summarizer, shown = start()
    work(summarizer)
    work(summarizer, "next")
    assert [text for _, text, _ in shown[2:]] == [
        "Done with task 1/3: Find the cause. Now on task 2/3: Repair it",
        "task 2/3: Repair it — via shell (search)",
    ]


def progress_lines(shown):
    return [text for _, text, _ in shown if text.startswith("Progress: ")]


def test_progress_comes_every_few_tools_only_when_verbose():
    for verbose, count in ((True, 2), (False, 0)):
        settings = Settings(task_summary_verbose=verbose, task_summary_every=2)
        summarizer, shown = start(settings=settings, clock=lambda: 0)
        for _ in range(5):
            work(summarizer)
        assert len(progress_lines(shown)) == count


def test_progress_comes_after_the_interval():
    now = [0.0]
    summarizer, shown = start(settings=Settings(task_summary_verbose=True), clock=lambda: now[0])
    work(summarizer)
    now[0] = 8.0
    work(summarizer, result=ToolResult("no", error=True))
    work(summarizer)
    assert progress_lines(shown) == [
        f"Progress: 2 calls (shell×2), 1 failure — Goal: {JOB} — task 1/3: Find the cause"
    ]


def test_the_closing_line_needs_a_tool_and_counts_the_whole_turn():
    summarizer, _ = start()
    assert summarizer.closing_line() is None
    for _ in range(70):
        work(summarizer)
    assert summarizer.closing_line().startswith("Incomplete: 70 calls (shell×70), 0 failures")


def test_focus_is_the_plan_then_nothing_then_one_line():
    summarizer, _ = start()
    first = summarizer.focus_prompt()
    assert "▶ task 1/3: Find the cause" in first and "PLAN:" in first and "task 3/3" in first
    assert summarizer.focus_prompt() is None
    work(summarizer, "next")
    line = summarizer.focus_prompt()
    assert "task 1/3" in line and "task 2/3" in line and "\n" not in line
    assert "▶ task 2/3" in summarizer.focus_prompt(force=True)


def test_the_relevance_query_leads_with_the_active_task():
    summarizer, _ = start()
    work(summarizer, "next")
    assert summarizer.relevance_query().splitlines() == [TASKS[1], TASKS[0], TASKS[2], JOB]


def test_long_text_is_whole_and_only_a_blob_is_clamped():
    long = "Fix " + "the importer and " * 500 + "the end"
    assert long in start(long)[0].announce_plan()
    blob = start("Fix " + "x" * 1_000_000)[0].announce_plan()
    assert len(blob) <= MAX_CHARS and "task 3/3" in blob and "…" not in blob


def test_an_accepted_outline_clamps_the_position_and_is_not_announced():
    summarizer, shown = start()
    work(summarizer, "next")
    work(summarizer, "next")
    summarizer.focus_prompt()
    before = len(shown)
    assert summarizer.outline("1. Patch the reader\n2. Verify the import", "plan_first").accepted
    assert summarizer.active_task.label == "task 2/2: Verify the import"
    assert "Patch the reader" in summarizer.announce_plan() and len(shown) == before
    assert "▶ task 2/2" in summarizer.focus_prompt()


def test_a_jargon_outline_keeps_the_english_plan():
    summarizer, _ = start()
    summarizer.outline("1. shell - rg foo\n2. pwn_eval ×1")
    assert (list(summarizer.plan.tasks), summarizer.plan.source) == (TASKS, "kept_english")


@pytest.mark.parametrize("silence", ["", OSError("down")])
def test_the_teacher_is_asked_first_and_the_model_if_it_fails(silence):
    model = Scripted(plan=PLAN)
    assert start(tasks=(), model=model, teacher=Scripted(plan=PLAN))[0].plan.source == "llm"
    assert model.prompts == []
    plan = start(tasks=(), model=model, teacher=Scripted(plan=silence))[0].plan
    assert (plan.source, len(plan.failures), len(model.prompts)) == ("llm", 1, 1)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (OSError("down"), "error"),
        ("", "empty"),
        ("I would rather not.", "unreadable"),
        (Reply('{"tasks": ["Fi', Outcome.CUT_OFF), "cut_off"),
        (Reply(PLAN, Outcome.REFUSED), "refused"),
    ],
)
def test_a_failed_model_falls_back_logs_and_keeps_the_cause(answer, cause, caplog):
    with caplog.at_level(logging.WARNING, "harness.planning"):
        plan = start(tasks=(), model=Scripted(plan=answer))[0].plan
    assert (plan.source, plan.failures[0].cause) == ("fallback", cause)
    assert cause in caplog.text


def test_own_instructions_replace_the_built_in_ones_and_context_is_sent():
    model = Scripted(plan=PLAN)
    start(tasks=(), model=model, prompts=Prompts(plan="Be brief."), context="A laptop")[0].plan  # noqa: B018
    assert model.prompts[0].messages() == [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": f"Context: A laptop\nRequest: {JOB}"},
    ]


def test_the_llm_policy_asks_once_a_batch_and_holds_on_nonsense():
    model = Scripted(track=["banana", '{"task": "next"}'])
    summarizer, _ = start(model=model, policy="llm")
    summarizer.before_batch([SEARCH, SEARCH], "Looking around.")
    assert (summarizer.active_task.index, summarizer.decision.code) == (1, "hold_unreadable")
    summarizer.after_batch([ToolResult("in reader.py"), ToolResult("")])
    work(summarizer)
    assert (summarizer.active_task.index, len(model.prompts)) == (2, 2)
    assert "Looking around." in model.prompts[0].user


def test_unknown_policies_and_uneven_results_are_refused():
    with pytest.raises(ValueError, match="evidence, streak or llm"):
        start(policy="best")
    with pytest.raises(ValueError, match="needs a model"):
        start(policy="llm")
    summarizer, _ = start()
    summarizer.before_batch([SEARCH])
    with pytest.raises(ValueError, match="one for each"):
        summarizer.after_batch([])


@given(
    policy=st.sampled_from(["evidence", "streak"]),
    steps=st.lists(
        st.tuples(
            st.sampled_from(["shell", "Read", "Edit", "crm.lookup"]),
            st.sampled_from(["command", "file_path", "query"]),
            st.text(max_size=20),
            st.booleans(),
        ),
        min_size=1,
        max_size=8,
    ),
)
def test_briefs_never_hold_arguments_or_results(policy, steps):
    settings = Settings(task_summary_verbose=True, task_summary_every=1)
    summarizer, shown = start(policy=policy, settings=settings)
    texts = []
    for tool, key, text, error in steps:
        call = ToolCall(tool, {key: f"zqxsecret.py {text} zqxsecret"})
        work(summarizer, call=call, result=ToolResult(f"{text} zqxsecret", error))
        texts += [summarizer.focus_prompt() or "", summarizer.relevance_query()]
    summarizer.closing_line()
    assert "zqxsecret" not in " ".join(texts + [text for _, text, _ in shown])


def test_the_library_imports_nothing_else():
    code = "import sys; from harness import Turn, GoalHook; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    ours = {name.split(".")[1] for name in modules if name.startswith("harness.")}
    assert ours == {"planning", "_util", "errors"}
    assert not {"pydantic", "numpy", "yaml", "httpx", "openai"} & set(modules)
