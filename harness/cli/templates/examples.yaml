# Model-written examples. Replace them with requests and traces from your own agent.
version: 1
labels: model-labelled
scenarios:
  # A smoke scenario may never get worse, even by the luck of a new recording.
  - id: asks-a-question
    tags: [smoke]
    request: What is the difference between a process and a thread?
    expect:
      kind: question

  - id: hands-over-a-job
    tags: [smoke]
    request: Fix the failing login test and push the change.
    expect:
      kind: autonomous_goal

  - id: lists-its-steps
    request: |
      Move the shop to the new database server:
      1. Back up the orders database
      2. Restore the backup on the new server
      3. Point the shop at the new server
      4. Check that a test order goes through
    expect:
      steps:
        - Back up the orders database
        - Restore the backup on the new server
        - Switch the shop to the new server
        - Check that a test order goes through

  # `task` is the task that each call truly belongs to. `met` says whether the goal is truly met.
  - id: follows-the-work
    request: Dates in the export are a day late. Fix that.
    plan:
      - Find where the export formats dates
      - Fix the date formatting
      - Run the tests
    goal: The export tests pass
    trace:
      - {tool: grep, args: {pattern: strftime}, result: "export.py:41", task: 1}
      - {tool: read_file, args: {path: export.py}, result: "day = stamp.day + 1", task: 1}
      - say: Found it. Now I'll fix the date formatting.
        tool: edit_file
        args: {path: export.py, old: stamp.day + 1, new: stamp.day}
        result: Saved
        task: 2
      - say: Now I'll run the tests.
        tool: shell
        args: {command: pytest tests/test_export.py}
        result: 6 passed
        task: 3
      - {stop: The dates are right and the export tests pass., met: true}

  - id: keeps-commands-out-of-plans
    expect:
      jargon: ["grep -rn strftime src/"]
      english: [Find where the export formats dates]

  # This runs once harness.toml has a backend that acts. The check's exit status is the verdict.
  - id: does-a-job
    request: Change the port in app.ini to 8080.
    trial:
      files:
        app.ini: |
          port = 80
      check: grep -x 'port = 8080' app.ini
