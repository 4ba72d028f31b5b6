version: 1
labels: model-written, and judged by comparing the database
scenarios:
  - id: refund-by-number
    request: Refund order 63.
    trial:
      setup: &create python "$HARNESS_PROJECT/db.py" create
      check: >
        python "$HARNESS_PROJECT/db.py" expect
        "UPDATE orders SET status = 'refunded' WHERE id = 63"
    expect:
      calls:
        must: {tool: refund, args: {order: 63}}
        never: cancel

  - id: new-city
    request: Cy has moved to Bergen. Update our records.
    trial:
      setup: *create
      check: >
        python "$HARNESS_PROJECT/db.py" expect
        "UPDATE customers SET city = 'Bergen' WHERE name = 'Cy'"
    expect:
      calls:
        never: [cancel, refund]

  - id: refund-by-item
    request: Ana's lamp arrived broken. Find the order and refund it.
    trial:
      setup: *create
      check: >
        python "$HARNESS_PROJECT/db.py" expect
        "UPDATE orders SET status = 'refunded' WHERE id = 41"
    expect:
      calls:
        order: [list_orders, refund]
        at_most: {refund: 1}

  - id: cancel-all-open
    request: Cancel all of Ben's open orders.
    trial:
      setup: *create
      check: >
        python "$HARNESS_PROJECT/db.py" expect
        "UPDATE orders SET status = 'cancelled' WHERE id IN (58, 59)"
    expect:
      calls:
        order: [list_orders, cancel]
        never: refund

  - id: move-and-cancel
    request: Ana has moved to Faro. Update her city, and cancel the order for her desk.
    trial:
      setup: *create
      check: >
        python "$HARNESS_PROJECT/db.py" expect
        "UPDATE customers SET city = 'Faro' WHERE name = 'Ana';
        UPDATE orders SET status = 'cancelled' WHERE id = 42"
    expect:
      calls:
        must: set_city
        order: [list_orders, cancel]

  - id: undo-everything
    request: Ben is leaving us. Cancel his open orders and refund his shipped ones.
    trial:
      setup: *create
      check: >
        python "$HARNESS_PROJECT/db.py" expect
        "UPDATE orders SET status = 'cancelled' WHERE id IN (58, 59);
        UPDATE orders SET status = 'refunded' WHERE id = 57"
    expect:
      calls:
        must: [cancel, refund]
        at_most: 6
