version: 1
labels: model-labelled
scenarios:
  - {id: hello, tags: smoke, request: hi, expect: {kind: statement, intent: greeting}}
  - {id: unclear, request: "the importer, again", expect: {kind: autonomous_goal}}
  - id: go-ahead
    history: &offer
      - {role: user, content: The disk is nearly full.}
      - {role: assistant, content: "Old logs take 41 GB. Shall I delete them?"}
    request: ok
    expect: {kind: autonomous_goal}
  - id: plan-alone
    request: The nightly backup fails. Sort it out.
    context: A Debian server.
    expect:
      steps:
        - [Find why the backup fails, Read the backup's log]  # either wording will do
        - Fix the cause
      require: [[cause, fault]]
      forbid: [disable]
  - id: plan-after-talk
    history: *offer
    request: yes, go ahead
    expect: {steps: [Delete the old logs, Confirm the free space], order: []}
  - {id: lines, expect: {jargon: [ls -la /tmp], english: [List the old files]}}
  - id: reader
    request: Fix the reader
    plan: [Find the bug, Edit reader.py, Run the tests]
    goal: The tests pass
    trace:
      - {tool: Grep, args: {pattern: bug}, result: "reader.py:3", task: 1}
      - {say: Now the fix., tool: Edit, args: {file_path: reader.py}, result: Denied, error: true, task: 2}
      - {stop: "NEEDS USER: may I change its mode?", met: waiting}
      - batch:
          - {tool: Edit, args: {file_path: reader.py}, result: ok}
          - {tool: Read, args: reader.py, result: {lines: 1}}
        task: [1, 2]
      - {stop: That should do it., met: false}
      - {tool: shell, args: {command: pytest}, result: 4 passed, task: 3}
      - {stop: All four pass., met: true}
  - id: kiln
    note: Only the fitted weights know which of these tools goes with which task.
    request: Make a vase
    plan: [Shape the vase, Glaze the vase, Fire the vase]
    trace:
      - {tool: m1, result: ok, task: 1}
      - {tool: m2, result: ok, task: 2}
      - {tool: m2, result: ok, task: 2}
      - {tool: m2, result: ok, task: 2}
      - {tool: m2, result: ok, task: 2}
      - {tool: m3, result: ok, task: 3}
