"""The spellings of traces that tests/logs/samples lacks, written from their specifications."""

import csv
import io
import json

import pytest
from support.agent_logs import calls_of, imported

USER = {"role": "user", "content": "Find order 4"}
CALL = {"id": "c", "type": "function", "function": {"name": "find", "arguments": '{"id": 4}'}}
ASKS = {"role": "assistant", "tool_calls": [CALL]}
RESULT = {"role": "tool", "tool_call_id": "c", "content": "shipped"}
ANSWER = {"role": "assistant", "content": "It has shipped."}
EXCHANGES = [([USER], ASKS), ([USER, ASKS, RESULT], ANSWER)]
FOUND = [{"tool": "find", "args": {"id": 4}, "result": "shipped"}]


def as_json(inputs, output):
    return {"gen_ai.prompt": json.dumps(inputs), "gen_ai.completion": json.dumps([output])}


def flat(value, name):
    if not isinstance(value, dict | list):
        return {name.replace(".function.", "."): value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {k: v for key, item in items for k, v in flat(item, f"{name}.{key}").items()}


def numbered(inputs, output):
    return flat(inputs, "gen_ai.prompt") | flat([output], "gen_ai.completion")


def events(inputs, output):
    """Version 1.36's, in which a tool message names its call as `id`."""
    for message in inputs:
        body = {k.replace("tool_call_id", "id"): v for k, v in message.items() if k != "role"}
        yield f"gen_ai.{message['role']}.message", body
    yield "gen_ai.choice", {"index": 0, "message": output}


def any_value(value):
    if isinstance(value, dict):
        return {"kvlistValue": {"values": pairs(value)}}
    if isinstance(value, list):
        return {"arrayValue": {"values": list(map(any_value, value))}}
    return {"stringValue": value} if isinstance(value, str) else {"intValue": str(value)}


def pairs(attributes):
    return [{"key": key, "value": any_value(value)} for key, value in attributes.items()]


def span(n, attributes, parent="root", trace="t", **more):
    ids = {"traceId": trace, "spanId": f"s{n}", "parentSpanId": parent}
    return {
        **ids,
        "name": "x",
        "startTimeUnixNano": str(n),
        "attributes": pairs(attributes),
        **more,
    }


def otlp(*spans):
    return {"resourceSpans": [{"scopeSpans": [{"spans": list(spans)}]}]}


def jaeger(n, attributes):
    tags = [{"key": key, "type": "string", "value": value} for key, value in attributes.items()]
    ids = {"traceID": "t", "spanID": f"s{n}", "references": [{"spanID": "root"}]}
    return {**ids, "operationName": "chat", "startTime": n, "tags": tags, "logs": []}


def with_span_events(n, exchange):
    listed = [
        {"name": name, "attributes": pairs({"gen_ai.event.content": json.dumps(body)})}
        for name, body in events(*exchange)
    ]
    return span(n, {"gen_ai.operation.name": "chat"}, events=listed)


def log_records():
    for n, exchange in enumerate(EXCHANGES, 1):
        for name, body in events(*exchange):
            ids = {"traceId": "t", "spanId": f"s{n}", "timeUnixNano": str(n)}
            yield {**ids, "eventName": name, "body": any_value(body)}


def observation(n, given, made):
    ids = {"id": f"o{n}", "traceId": "t", "startTime": f"2026-01-01T00:00:0{n}Z"}
    return {**ids, "type": "GENERATION", "input": given, "output": json.dumps(made)}


def run(n, given, made):
    outputs = {"choices": [{"message": made}]}
    return {"id": f"r{n}", "run_type": "llm", "inputs": {"messages": given}, "outputs": outputs}


def each(spell):
    return [spell(n, exchange) for n, exchange in enumerate(EXCHANGES, 1)]


def events_attribute(exchange):
    listed = [{"event.name": name, **body} for name, body in events(*exchange)]
    return {"gen_ai.operation.name": "chat", "events": listed}


AGENT = {
    "gen_ai.operation.name": "invoke_agent",
    "gen_ai.input.messages": [USER],
    "gen_ai.output.messages": [ASKS, RESULT, ANSWER],
}
BACKWARDS = each(lambda n, e: span(n, numbered(*e)))[::-1]
LOGS = {"resourceLogs": [{"scopeLogs": [{"logRecords": list(log_records())}]}]}
TRACES = {
    "numbered attributes, out of order": [otlp(*BACKWARDS)],
    "a batch on each line, one sent twice": [otlp(s) for s in (*BACKWARDS, BACKWARDS[0])],
    "a trace for each call": [otlp(*each(lambda n, e: span(n, as_json(*e), "", f"t{n}")))],
    "span events": [otlp(*each(with_span_events))],
    "log records": [LOGS],
    "log records beside spans": [LOGS, otlp(*each(lambda n, e: span(n, {"gen_ai.system": "x"})))],
    "jaeger": [{"data": [{"traceID": "t", "spans": each(lambda n, e: jaeger(n, numbered(*e)))}]}],
    "two libraries": [
        otlp(*each(lambda n, e: span(n, as_json(*e)))),
        otlp(*each(lambda n, e: span(n + 2, numbered(*e), f"s{n}"))),
    ],
    "langfuse's api": [{"id": "t", "observations": each(lambda n, e: observation(n, *e))[::-1]}],
    "langfuse's export": each(lambda n, e: observation(n, *e)),
    "langfuse, with events too": [
        observation(n, *exchange) | {"metadata": {"attributes": events_attribute(exchange)}}
        for n, exchange in enumerate(EXCHANGES, 1)
    ],
    "only the agent's span": [otlp(span(1, AGENT))],
    "langsmith": [{"id": "t", "run_type": "chain", "child_runs": each(lambda n, e: run(n, *e))}],
}


@pytest.mark.parametrize("name", TRACES)
def test_every_spelling_tells_each_call_once(tmp_path, name):
    [scenario], _ = imported(tmp_path, TRACES[name])
    assert (scenario["request"], scenario["trace"]) == ("Find order 4", FOUND)


@pytest.mark.parametrize("size", [1, 2_000_000])
def test_a_langfuse_download_of_any_size_is_read_past_its_outline(tmp_path, size):
    ran = observation(2, {"id": 4}, "shipped") | {"type": "TOOL", "name": "find"}
    full = [observation(1, [USER], ASKS), ran]
    outline = [each | {"input": None, "output": None} for each in full]
    download = {"trace": {"id": "t", "observations": outline}, "observations": full}
    [scenario], _ = imported(tmp_path, [download | {"notes": "x" * size}])
    assert (scenario["request"], scenario["trace"]) == ("Find order 4", FOUND)


def tool_span(n, name="find", **more):
    return span(n, {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name}, **more)


def test_a_tools_span_tells_of_failure_and_hides_a_sub_agent(tmp_path):
    failed = tool_span(2, status={"code": 2, "message": "timed out"})
    inner = span(3, as_json([{"role": "user", "content": "Search"}], ASKS), "s2")
    [scenario], _ = imported(tmp_path, [otlp(span(1, as_json(*EXCHANGES[0])), failed, inner)])
    assert calls_of(scenario) == [{**FOUND[0], "result": "timed out", "error": True}]


def test_the_request_is_the_agents_input_and_not_a_prompt_around_it(tmp_path):
    root = span(0, {"openinference.span.kind": "AGENT", "input.value": '{"task": "Find order 4"}'})
    first = [{"role": "user", "content": "New task:\nFind order 4"}]
    later = [*first, ASKS, {"role": "user", "content": "Observation: shipped"}]
    spans = [root, span(1, as_json(first, ASKS), "s0"), span(2, as_json(later, ANSWER), "s0")]
    [scenario], _ = imported(tmp_path, [otlp(*spans)])
    assert (scenario["request"], scenario["trace"]) == ("Find order 4", FOUND)


def test_a_tools_own_span_gives_its_arguments_and_its_own_result(tmp_path):
    given = json.dumps({"args": [], "kwargs": {"id": 4}, "sanitize_inputs_outputs": False})
    ran = {"openinference.span.kind": "TOOL", "tool.name": "find", "input.value": given}
    code = {"role": "assistant", "content": "print(find(id=4), 5)"}
    later = [USER, code, {"role": "user", "content": "Observation: shipped 5"}]
    spans = [span(1, as_json([USER], code)), span(2, ran | {"output.value": "shipped"})]
    [scenario], _ = imported(tmp_path, [otlp(*spans, span(3, as_json(later, ANSWER)))])
    assert scenario["trace"] == [{"say": code["content"], **FOUND[0]}]


def as_csv(rows):
    writer = csv.DictWriter(text := io.StringIO(), rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def test_a_tracing_tools_csv_gives_the_request_and_not_its_json(tmp_path):
    observations = each(lambda n, e: observation(n, json.dumps(e[0]), e[1]))
    [scenario], _ = imported(tmp_path, as_csv(observations), "observations.csv")
    assert (scenario["request"], scenario["trace"]) == ("Find order 4", FOUND)
    traces = [{"id": "t", "input": json.dumps({"messages": [USER]}), "output": "Shipped"}]
    [scenario], _ = imported(tmp_path, as_csv(traces), "traces.csv")
    assert scenario["request"] == "Find order 4"


@pytest.mark.parametrize("trace", ["t", "another"])
def test_a_later_turn_has_the_earlier_as_its_history(tmp_path, trace):
    inputs = [USER, ASKS, RESULT, ANSWER, {"role": "user", "content": "Thanks"}]
    thanks = span(3, as_json(inputs, {"role": "assistant", "content": "Bye"}), trace=trace)
    (first, second), _ = imported(tmp_path, [otlp(thanks, *BACKWARDS)])
    assert (first["trace"], second["request"], "trace" in second) == (FOUND, "Thanks", False)
    assert [said["content"] for said in second["history"]] == ["Find order 4", "It has shipped."]


def test_spans_without_content_say_how_to_get_it(tmp_path):
    [scenario], log = imported(tmp_path, [otlp(tool_span(1))])
    assert scenario["trace"] == [{"tool": "find"}]
    assert "capture of content" in log.walk.remarks[0]


def test_what_is_left_of_a_span_that_dropped_attributes_is_not_trusted(tmp_path):
    earlier = [{"role": "user", "content": "An older request"}, ANSWER]
    cut = span(2, numbered(earlier, {"role": "assistant"}), droppedAttributesCount=9)
    whole = [span(n, numbered(*pair), trace="u") for n, pair in enumerate(EXCHANGES, 3)]
    [scenario], log = imported(tmp_path, [cut, *whole])
    assert scenario["request"] == "Find order 4"
    assert "OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT" in log.walk.remarks[0]

    root = span(1, {"input.value": "Cancel order 5"}, parent="")
    cut = span(2, numbered(earlier, ANSWER), parent="s1", droppedAttributesCount=9)
    found = {each["request"]: each for each in imported(tmp_path, [root, cut, *whole])[0]}
    assert found.keys() == {"Cancel order 5", "Find order 4"}
    assert "expect" not in found["Cancel order 5"]  # a call may be what was dropped


@pytest.mark.parametrize("trace", [{"trace_id": "r"}, {}])
@pytest.mark.parametrize("field", ["question", "ticket"])
def test_a_langsmith_request_is_the_root_runs(tmp_path, trace, field):
    def run(id, kind, parent, inputs, outputs=None):
        fields = {"parent_run_id": parent, "inputs": inputs, "outputs": outputs}
        return {"id": id, "run_type": kind, **fields, **trace}

    runs = [
        run("s", "retriever", "c", {"query": "order 4"}),
        run("c", "chain", "r", {"input": "Find order 4"}),
        run("m", "llm", "c", {"messages": [USER]}, ASKS),
        run("t", "tool", "c", {"id": 4}, {"output": "shipped"}) | {"name": "find"},
        run("r", "chain", None, {field: "Where is my parcel?", "user": "u1"}),
    ]
    [scenario], _ = imported(tmp_path, runs)
    assert (scenario["request"], calls_of(scenario)) == ("Where is my parcel?", FOUND)
