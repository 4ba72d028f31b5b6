import pytest

from harness.planning.routing.exchange import last_exchange
from harness.planning.routing.kinds import Intent, Kind, Stage
from harness.planning.routing.router import route

ASKED = "Shall I delete the logs?"
OPEN = "The draft is ready. Let me know if you want it sent."
FINISHED = ["I fixed it, and all tests pass.", "Done. Is there anything else I can help with?"]


def after(said, text, **options):
    history = [{"role": "user", "content": "Tidy up."}, {"role": "assistant", "content": said}]
    return route(text, history=history, **options)


@pytest.mark.parametrize("said", [ASKED, OPEN, "要删除吗？", "[C] Continue\n[X] Exit"])
@pytest.mark.parametrize("text", ["ok", "b", "👍", "yes thanks", "the old ones", "好的"])
def test_an_answer_to_an_offer_is_a_job(said, text):
    found = after(said, text)
    assert (found.intent, found.use_tools) == (Intent.ACT, True)


@pytest.mark.parametrize("said", [*FINISHED, OPEN])
@pytest.mark.parametrize("text", ["thanks!", "perfect, that's all", "good night", "谢谢"])
def test_thanks_and_sign_offs_after_finished_work_are_remarks_without_tools(said, text):
    found = after(said, text)
    assert (found.intent, found.use_tools) == (Intent.STATEMENT, False)


@pytest.mark.parametrize("said", FINISHED)
@pytest.mark.parametrize(
    "text",
    [
        "ok",
        "merged",
        "thanks, the labels are tiny",
        "thanks for the fix now deploy it",
        "great now February",
        "it works but it is slow",
        "not good",
        "thanks, take it from here",
        "mark as fixed",
        "https://example.org/issues/7",
        "merci, supprime les logs",
        "how do we document this?",
    ],
)
def test_tools_stay_when_a_message_may_want_more(said, text):
    assert after(said, text).use_tools


@pytest.mark.parametrize("text", ["no", "please don't", "not yet"])
def test_a_no_is_not_a_go_ahead(text):
    assert after(ASKED, text).kind is Kind.STATEMENT


def test_thanks_for_an_offer_may_be_a_yes_but_no_thanks_is_not():
    assert after(ASKED, "thanks").use_tools
    assert not after(ASKED, "no thanks").use_tools


@pytest.mark.parametrize("text", ["it works but it's slow", "https://example.org/issues/7"])
def test_a_complaint_or_a_link_after_finished_work_is_a_job(text):
    assert after(FINISHED[0], text).kind is Kind.GOAL


@pytest.mark.parametrize("text", ["ok", "merged"])
def test_a_word_after_finished_work_is_a_remark(text):
    assert after(FINISHED[0], text).kind is Kind.STATEMENT


def test_a_question_about_an_offer_stays_a_question():
    assert after(ASKED, "ok, what is a log?").kind is Kind.QUESTION


def test_a_plain_yes_or_thanks_outranks_the_model():
    found = after(ASKED, "ok", ask_kind=lambda _: Kind.STATEMENT)
    assert (found.kind, found.stage) == (Kind.GOAL, Stage.CONVERSATION)
    assert after(FINISHED[0], "thanks", ask_kind=lambda _: Kind.GOAL).kind is Kind.STATEMENT


def test_a_models_word_alone_does_not_take_the_tools_away():
    found = after(ASKED, "the old ones", ask_kind=lambda _: Kind.STATEMENT)
    assert (found.kind, found.stage, found.use_tools) == (Kind.STATEMENT, Stage.MODEL, True)


def test_the_callers_label_outranks_the_conversation():
    found = after(ASKED, "ok", label="statement")
    assert (found.kind, found.use_tools) == (Kind.STATEMENT, False)


@pytest.mark.parametrize(
    "text", ["Hi, 请删除旧日志", "谢谢请删除旧日志", "Привет, удали логи", "hello, احذف السجلات"]
)
def test_a_script_that_the_rules_cannot_read_is_a_job(text):
    assert route(text).intent is Intent.ACT


@pytest.mark.parametrize(
    "text",
    ["Hola, borra los registros", "hi, my computer is freezing", "hi ```rm x```", "ok", "approved"],
)
def test_without_history_tools_stay_unless_it_is_sure(text):
    assert route(text).use_tools


@pytest.mark.parametrize(
    "text", ["hi", "こんにちは", "thanks", "", "The meeting moved to Thursday."]
)
def test_without_history_a_sure_remark_gets_no_tools(text):
    assert not route(text).use_tools


@pytest.mark.parametrize("answer", [None, Kind.STATEMENT])
@pytest.mark.parametrize("subject", ["The site", "FYI our backup", "Hi, my laptop", "Thanks. It"])
@pytest.mark.parametrize(
    "trouble",
    [
        "has been down since noon",
        "ran out yesterday",
        "was fine until yesterday",
        "is not green",
        "finished with errors",
        "is at zero",
        "looks great but takes all day",
        "is borked",
    ],
)
def test_a_report_of_trouble_keeps_its_tools_whatever_a_model_calls_it(subject, trouble, answer):
    assert route(f"{subject} {trouble}.", ask_kind=answer and (lambda _: answer)).use_tools


@pytest.mark.parametrize("label", [None, Kind.GOAL])
@pytest.mark.parametrize(
    "text",
    [
        "Scan my network of contacts for people at Google",
        "scan my network for people who work in sales",
        "map our supplier network",
        "scan this range for duplicates",
        "Scan the rail network for delays",
        "scan the ports of Europe for delays",
    ],
)
def test_a_network_that_is_not_of_computers_is_not_refused(text, label):
    found = route(text, label=label)
    assert (found.intent, found.refused) == (Intent.ACT, False)


@pytest.mark.parametrize(
    "text", ["scan my network", "scan our production network", "scan the network for printers"]
)
def test_a_network_of_computers_is_refused(text):
    assert route(text).refused


def test_the_last_exchange_passes_over_tools_and_the_message_itself():
    said = [("user", "a"), ("assistant", "b"), ("user", "c"), ("assistant", "d")]
    said += [("assistant", " "), ("tool", "e"), ("system", "f"), ("user", "ok")]
    history = [{"role": role, "content": content} for role, content in said]
    assert last_exchange(history, "ok") == ("c", "d")
    assert last_exchange(history[-1:], "ok") == last_exchange([], "ok") == ("", "")
