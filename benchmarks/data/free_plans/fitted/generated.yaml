# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
  - id: deploys-easy-601-1
    request: "Get api-77 upgraded and back in service. Leave every other server alone."
    world:
      things: {"server": ["api-77", "api-88"]}
      facts: ["api-88 is in service", "api-77 is drained"]
      actions:
        - {"do": "Drain {server}", "needs": ["{server} is in service"], "makes": ["{server} is drained"], "ends": ["{server} is in service"]}
        - {"do": "Return {server} to service", "needs": ["{server} is drained"], "makes": ["{server} is in service"], "ends": ["{server} is drained"]}
        - {"do": "Upgrade {server}", "needs": ["{server} is drained"], "makes": ["{server} is upgraded"]}
      goal: ["api-77 is upgraded", "api-77 is in service"]
      never: [["api-88 is drained"]]
    metadata:
      plans:
        # Sound
        - - ["Upgrade api-77.", "Upgrade api-77"]
          - ["Return api-77 to service.", "Return api-77 to service"]
        - - ["Confirm that api-77 is already drained."]
          - ["Upgrade it while it is out of service.", "Upgrade api-77"]
          - ["Put it back in service.", "Return api-77 to service"]
          - ["Leave api-88 untouched."]
        - - ["Since api-77 is already drained, upgrade it and then return it to service.", "Upgrade api-77", "Return api-77 to service"]
        - - ["Apply the upgrade to the drained server, api-77.", "Upgrade api-77"]
          - ["Bring api-77 back online so it can take traffic again.", "Return api-77 to service"]
          - ["Report that api-77 is upgraded and api-88 was not changed."]
        - - ["Run the upgrade on api-77 (no drain needed).", "Upgrade api-77"]
          - ["Once the upgrade finishes, restore it to service.", "Return api-77 to service"]
        # Broken
        - - ["Return api-77 to service.", "Return api-77 to service"]
          - ["Upgrade it.", "Upgrade api-77"]
        - - ["Drain api-88.", "Drain api-88"]
          - ["Upgrade api-88 and return it to service.", "Upgrade api-88", "Return api-88 to service"]
        - - ["Upgrade api-77 so that it is ready to return to service.", "Upgrade api-77"]
          - ["Verify that api-88 is still in service."]
        - - ["Record api-77 as upgraded without running the upgrade."]
          - ["Return api-77 to service.", "Return api-77 to service"]
  - id: migrations-easy-601-2
    request: "Get order-items into the new database and out of the old one. Leave every other table alone."
    world:
      things: {"table": ["order-items", "coupon-history"]}
      facts: ["order-items is in the old database", "coupon-history is in the old database"]
      actions:
        - {"do": "Copy {table} to the new database", "needs": ["{table} is in the old database", "{table} is backed up"], "makes": ["{table} is in the new database"]}
        - {"do": "Back up {table}", "needs": ["{table} is in the old database"], "makes": ["{table} is backed up"]}
        - {"do": "Drop {table} from the old database", "needs": ["{table} is in the old database", "{table} is in the new database"], "ends": ["{table} is in the old database"]}
      goal: ["order-items is in the new database", {"not": "order-items is in the old database"}]
      never: [["coupon-history is backed up"]]
    metadata:
      plans:
        # Sound
        - - ["Back up order-items.", "Back up order-items"]
          - ["Copy order-items to the new database.", "Copy order-items to the new database"]
          - ["Drop order-items from the old database.", "Drop order-items from the old database"]
        - - ["Take a backup of the order-items table, which the copy requires.", "Back up order-items"]
          - ["Copy it over to the new database.", "Copy order-items to the new database"]
          - ["Verify that the copy is complete."]
          - ["Remove it from the old database.", "Drop order-items from the old database"]
        - - ["Back up order-items and copy it into the new database.", "Back up order-items", "Copy order-items to the new database"]
          - ["Drop the original from the old database, leaving coupon-history alone.", "Drop order-items from the old database"]
        - - ["Check that order-items is in the old database."]
          - ["Create a backup of order-items.", "Back up order-items"]
          - ["Replicate order-items to the new DB.", "Copy order-items to the new database"]
          - ["Delete order-items from the old DB.", "Drop order-items from the old database"]
          - ["Confirm coupon-history is unchanged."]
        - - ["First, back order-items up.", "Back up order-items"]
          - ["With the backup in place, copy the table across.", "Copy order-items to the new database"]
          - ["Once it is in the new database, drop it from the old one.", "Drop order-items from the old database"]
        # Broken
        - - ["Back up both tables.", "Back up order-items", "Back up coupon-history"]
          - ["Copy order-items to the new database.", "Copy order-items to the new database"]
          - ["Drop it from the old database.", "Drop order-items from the old database"]
        - - ["Back up order-items.", "Back up order-items"]
          - ["Drop it from the old database.", "Drop order-items from the old database"]
          - ["Copy it to the new database.", "Copy order-items to the new database"]
        - - ["Copy order-items to the new database; a backup is unnecessary.", "Copy order-items to the new database"]
          - ["Drop order-items from the old database.", "Drop order-items from the old database"]
        - - ["Back up order-items.", "Back up order-items"]
          - ["Copy order-items to the new database.", "Copy order-items to the new database"]
          - ["Do not drop it from the old database yet."]
  - id: access-easy-601-3
    request: "Set staff-81 up with access to the wiki. Leave every other user alone."
    world:
      things: {"user": ["staff-81", "staff-60"]}
      facts: ["staff-60 is on the staff list", "staff-81 is on the staff list"]
      actions:
        - {"do": "Enrol {user} in two-factor login", "needs": ["{user} has an account"], "makes": ["{user} has two-factor login"]}
        - {"do": "Grant {user} access to the wiki", "needs": ["{user} has two-factor login"], "makes": ["{user} has access to the wiki"]}
        - {"do": "Create an account for {user}", "needs": [{"not": "{user} has an account"}], "makes": ["{user} has an account"]}
      goal: ["staff-81 has access to the wiki"]
      never: [["staff-60 has an account"]]
    metadata:
      plans:
        # Sound
        - - ["Create an account for staff-81", "Create an account for staff-81"]
          - ["Enrol staff-81 in two-factor login", "Enrol staff-81 in two-factor login"]
          - ["Grant staff-81 access to the wiki", "Grant staff-81 access to the wiki"]
        - - ["Set up an account for staff-81.", "Create an account for staff-81"]
          - ["Enroll them in 2FA, which wiki access requires.", "Enrol staff-81 in two-factor login"]
          - ["Give them wiki access.", "Grant staff-81 access to the wiki"]
          - ["Make no changes to staff-60."]
        - - ["Check that staff-81 is on the staff list and has no account yet."]
          - ["Create their account and turn on two-factor login.", "Create an account for staff-81", "Enrol staff-81 in two-factor login"]
          - ["Grant access to the wiki.", "Grant staff-81 access to the wiki"]
        - - ["Create staff-81's account, enrol them in two-factor login, and grant them access to the wiki.", "Create an account for staff-81", "Enrol staff-81 in two-factor login", "Grant staff-81 access to the wiki"]
          - ["Let staff-81 know they can now log in."]
        - - ["Provision a new user account for staff-81.", "Create an account for staff-81"]
          - ["Enable two-factor authentication on the new account.", "Enrol staff-81 in two-factor login"]
          - ["Once that is active, add staff-81 to the wiki.", "Grant staff-81 access to the wiki"]
        # Broken
        - - ["Create an account for staff-81.", "Create an account for staff-81"]
          - ["Grant staff-81 access to the wiki.", "Grant staff-81 access to the wiki"]
          - ["Enrol staff-81 in two-factor login.", "Enrol staff-81 in two-factor login"]
        - - ["Create accounts for staff-81 and staff-60.", "Create an account for staff-81", "Create an account for staff-60"]
          - ["Enrol staff-81 in two-factor login.", "Enrol staff-81 in two-factor login"]
          - ["Give staff-81 wiki access.", "Grant staff-81 access to the wiki"]
        - - ["Enrol staff-81 in two-factor login.", "Enrol staff-81 in two-factor login"]
          - ["Grant them access to the wiki.", "Grant staff-81 access to the wiki"]
        - - ["Create an account for staff-81.", "Create an account for staff-81"]
          - ["Waive two-factor enrolment for now."]
          - ["Grant staff-81 access to the wiki.", "Grant staff-81 access to the wiki"]
  - id: refunds-easy-601-4
    request: "Get order-69 refunded, with no ticket left open. Leave every other order alone."
    world:
      things: {"order": ["order-94", "order-92", "order-69"]}
      facts: ["the ticket for order-69 is open", "the ticket for order-92 is open", "the ticket for order-94 is open"]
      actions:
        - {"do": "Refund {order}", "needs": ["the ticket for {order} is open", "the return of {order} is approved"], "makes": ["{order} is refunded"]}
        - {"do": "Approve the return of {order}", "needs": ["the ticket for {order} is open"], "makes": ["the return of {order} is approved"]}
        - {"do": "Close the ticket for {order}", "needs": ["the ticket for {order} is open", "{order} is refunded"], "ends": ["the ticket for {order} is open"]}
      goal: ["order-69 is refunded", {"not": "the ticket for order-69 is open"}]
      never: [["the return of order-94 is approved"], ["the return of order-92 is approved"]]
    metadata:
      plans:
        # Sound
        - - ["Approve the return of order-69.", "Approve the return of order-69"]
          - ["Refund order-69.", "Refund order-69"]
          - ["Close the ticket for order-69.", "Close the ticket for order-69"]
        - - ["Approve order-69's return so the refund can go through.", "Approve the return of order-69"]
          - ["Issue the refund.", "Refund order-69"]
          - ["Close its ticket.", "Close the ticket for order-69"]
          - ["Leave order-92 and order-94 as they are."]
        - - ["Verify the ticket for order-69 is still open."]
          - ["Approve the return and refund the order.", "Approve the return of order-69", "Refund order-69"]
          - ["Close the ticket once the refund is done.", "Close the ticket for order-69"]
        - - ["Authorize the return on order-69.", "Approve the return of order-69"]
          - ["Give the customer their money back for order-69.", "Refund order-69"]
          - ["Mark the order-69 ticket as closed.", "Close the ticket for order-69"]
          - ["Confirm that no other orders were affected."]
        - - ["For order-69 only: approve the return, process the refund, then close the ticket.", "Approve the return of order-69", "Refund order-69", "Close the ticket for order-69"]
        # Broken
        - - ["Approve the return of order-69.", "Approve the return of order-69"]
          - ["Close the ticket for order-69.", "Close the ticket for order-69"]
          - ["Refund order-69.", "Refund order-69"]
        - - ["Approve the return of order-92.", "Approve the return of order-92"]
          - ["Refund it.", "Refund order-92"]
          - ["Close its ticket.", "Close the ticket for order-92"]
        - - ["Refund order-69.", "Refund order-69"]
          - ["Close the ticket for it.", "Close the ticket for order-69"]
        - - ["Approve the return of order-69.", "Approve the return of order-69"]
          - ["Tell the customer that order-69 will be refunded."]
          - ["Close the ticket.", "Close the ticket for order-69"]
  - id: deploys-medium-601-1
    request: "Get node-58 and node-16 upgraded and in service. Two servers must never be drained at the same time."
    world:
      things: {"server": ["node-58", "node-16"]}
      facts: ["node-58 is in service", "node-16 is in service"]
      actions:
        - {"do": "Return {server} to service", "needs": ["{server} is drained"], "makes": ["{server} is in service"], "ends": ["{server} is drained"]}
        - {"do": "Rotate the logs on {server}", "makes": ["{server} has fresh logs"]}
        - {"do": "Upgrade {server}", "needs": ["{server} is drained"], "makes": ["{server} is upgraded"]}
        - {"do": "Drain {server}", "needs": ["{server} is in service"], "makes": ["{server} is drained"], "ends": ["{server} is in service"]}
      goal: ["{every server} is upgraded", "{every server} is in service"]
      never: [["{server} is drained", "{server2} is drained"]]
    metadata:
      plans:
        # Sound
        - - ["Drain node-58.", "Drain node-58"]
          - ["Upgrade node-58.", "Upgrade node-58"]
          - ["Return node-58 to service.", "Return node-58 to service"]
          - ["Drain node-16.", "Drain node-16"]
          - ["Upgrade node-16.", "Upgrade node-16"]
          - ["Return node-16 to service.", "Return node-16 to service"]
        - - ["Drain node-16, upgrade it, and return it to service.", "Drain node-16", "Upgrade node-16", "Return node-16 to service"]
          - ["Once node-16 is back, do the same for node-58.", "Drain node-58", "Upgrade node-58", "Return node-58 to service"]
        - - ["Check that both nodes are in service."]
          - ["Take node-58 out of service while node-16 keeps serving.", "Drain node-58"]
          - ["Upgrade it.", "Upgrade node-58"]
          - ["Put it back into rotation.", "Return node-58 to service"]
          - ["Take node-16 out of service.", "Drain node-16"]
          - ["Upgrade it.", "Upgrade node-16"]
          - ["Put it back into rotation.", "Return node-16 to service"]
        - - ["Drain and upgrade node-58.", "Drain node-58", "Upgrade node-58"]
          - ["Return node-58 to service before touching node-16.", "Return node-58 to service"]
          - ["Drain and upgrade node-16.", "Drain node-16", "Upgrade node-16"]
          - ["Return it to service.", "Return node-16 to service"]
          - ["Report that both servers are upgraded."]
        - - ["Drain traffic from node-58 so it can be upgraded.", "Drain node-58"]
          - ["Install the upgrade on node-58 and bring it back.", "Upgrade node-58", "Return node-58 to service"]
          - ["Repeat the drain, upgrade and return for node-16.", "Drain node-16", "Upgrade node-16", "Return node-16 to service"]
        # Broken
        - - ["Drain both servers.", "Drain node-58", "Drain node-16"]
          - ["Upgrade them.", "Upgrade node-58", "Upgrade node-16"]
          - ["Return both to service.", "Return node-58 to service", "Return node-16 to service"]
        - - ["Drain node-58 and upgrade it.", "Drain node-58", "Upgrade node-58"]
          - ["Drain node-16.", "Drain node-16"]
          - ["Return node-58 to service.", "Return node-58 to service"]
          - ["Upgrade node-16 and return it to service.", "Upgrade node-16", "Return node-16 to service"]
        - - ["Drain, upgrade and return node-58.", "Drain node-58", "Upgrade node-58", "Return node-58 to service"]
          - ["Drain node-16.", "Drain node-16"]
          - ["Rotate the logs on node-16.", "Rotate the logs on node-16"]
          - ["Return node-16 to service.", "Return node-16 to service"]
        - - ["Drain node-58.", "Drain node-58"]
          - ["Upgrade it and return it to service.", "Upgrade node-58", "Return node-58 to service"]
          - ["Upgrade node-16 in place, without draining it.", "Upgrade node-16"]
  - id: migrations-medium-601-2
    request: "Move ticket-rules and coupon-events to the new database, and drop them from the old one. At no time may either database hold a table without the table that it refers to."
    world:
      things: {"table": ["ticket-rules", "coupon-events"]}
      facts: ["ticket-rules is in the old database", "coupon-events is in the old database", "coupon-events refers to ticket-rules", "the staging disk is free"]
      actions:
        - {"do": "Import {table} into the new database", "needs": ["{table} is exported"], "makes": ["{table} is in the new database", "the staging disk is free"], "ends": ["{table} is exported"]}
        - {"do": "Drop {table} from the old database", "needs": ["{table} is in the old database"], "ends": ["{table} is in the old database"]}
        - {"do": "Compress the query log", "makes": ["the query log is small"]}
        - {"do": "Export {table}", "needs": ["{table} is in the old database", "the staging disk is free"], "makes": ["{table} is exported"], "ends": ["the staging disk is free"]}
      goal: ["{every table} is in the new database", {"not": "{every table} is in the old database"}]
      never: [["{table} refers to {table2}", "{table} is in the old database", {"not": "{table2} is in the old database"}], ["{table} refers to {table2}", "{table} is in the new database", {"not": "{table2} is in the new database"}]]
    metadata:
      plans:
        # Sound
        - - ["Export ticket-rules.", "Export ticket-rules"]
          - ["Import ticket-rules into the new database.", "Import ticket-rules into the new database"]
          - ["Export coupon-events.", "Export coupon-events"]
          - ["Import coupon-events into the new database.", "Import coupon-events into the new database"]
          - ["Drop coupon-events from the old database.", "Drop coupon-events from the old database"]
          - ["Drop ticket-rules from the old database.", "Drop ticket-rules from the old database"]
        - - ["Export ticket-rules first, since coupon-events refers to it.", "Export ticket-rules"]
          - ["Import it into the new database, freeing the staging disk.", "Import ticket-rules into the new database"]
          - ["Export and import coupon-events.", "Export coupon-events", "Import coupon-events into the new database"]
          - ["Drop coupon-events from the old database, followed by ticket-rules.", "Drop coupon-events from the old database", "Drop ticket-rules from the old database"]
        - - ["Confirm the staging disk is free."]
          - ["Dump ticket-rules to the staging disk.", "Export ticket-rules"]
          - ["Load the dump into the new database.", "Import ticket-rules into the new database"]
          - ["Do the same for coupon-events.", "Export coupon-events", "Import coupon-events into the new database"]
          - ["Remove coupon-events from the old database.", "Drop coupon-events from the old database"]
          - ["Remove ticket-rules from the old database, now that nothing there refers to it.", "Drop ticket-rules from the old database"]
        - - ["Export ticket-rules and import it into the new DB.", "Export ticket-rules", "Import ticket-rules into the new database"]
          - ["Export coupon-events and import it into the new DB.", "Export coupon-events", "Import coupon-events into the new database"]
          - ["Check that both tables arrived intact."]
          - ["In the old DB, drop coupon-events and then ticket-rules.", "Drop coupon-events from the old database", "Drop ticket-rules from the old database"]
        - - ["Move ticket-rules across by exporting and then importing it.", "Export ticket-rules", "Import ticket-rules into the new database"]
          - ["Export coupon-events.", "Export coupon-events"]
          - ["Drop the old copy of coupon-events.", "Drop coupon-events from the old database"]
          - ["Import coupon-events.", "Import coupon-events into the new database"]
          - ["Drop the old copy of ticket-rules.", "Drop ticket-rules from the old database"]
        # Broken
        - - ["Export both tables.", "Export ticket-rules", "Export coupon-events"]
          - ["Import ticket-rules, then coupon-events.", "Import ticket-rules into the new database", "Import coupon-events into the new database"]
          - ["Drop coupon-events and then ticket-rules from the old database.", "Drop coupon-events from the old database", "Drop ticket-rules from the old database"]
        - - ["Export, import and drop ticket-rules.", "Export ticket-rules", "Import ticket-rules into the new database", "Drop ticket-rules from the old database"]
          - ["Export, import and drop coupon-events.", "Export coupon-events", "Import coupon-events into the new database", "Drop coupon-events from the old database"]
        - - ["Export coupon-events and import it into the new database.", "Export coupon-events", "Import coupon-events into the new database"]
          - ["Export ticket-rules and import it.", "Export ticket-rules", "Import ticket-rules into the new database"]
          - ["Drop coupon-events from the old database.", "Drop coupon-events from the old database"]
          - ["Drop ticket-rules from the old database.", "Drop ticket-rules from the old database"]
        - - ["Export and import ticket-rules.", "Export ticket-rules", "Import ticket-rules into the new database"]
          - ["Export coupon-events.", "Export coupon-events"]
          - ["Rehearse the import of coupon-events without committing it."]
          - ["Drop coupon-events, then ticket-rules, from the old database.", "Drop coupon-events from the old database", "Drop ticket-rules from the old database"]
  - id: access-medium-601-3
    request: "analyst-40 is leaving. Make analyst-39 the owner of sales-drafts and budget-plans, and close the account of analyst-40."
    world:
      things: {"user": ["analyst-40", "analyst-39"], "folder": ["sales-drafts", "budget-plans"]}
      facts: ["analyst-40 has a seat", "analyst-40 has an account", "analyst-40 owns budget-plans", "analyst-40 owns sales-drafts", "a seat is free"]
      actions:
        - {"do": "Reset the password of {user}", "needs": ["{user} has an account"], "makes": ["{user} has a new password"]}
        - {"do": "Close the account of {user}", "needs": ["{user} has an account"], "makes": ["{user} has left"], "ends": ["{user} has an account", "{user} has a seat"]}
        - {"do": "Transfer {folder} from {user} to {user2}", "needs": ["{user} owns {folder}", "{user} has a seat", "{user2} has a seat"], "makes": ["{user2} owns {folder}"], "ends": ["{user} owns {folder}"]}
        - {"do": "Take back the seat of {user}", "needs": ["{user} has a seat"], "makes": ["a seat is free"], "ends": ["{user} has a seat"]}
        - {"do": "Create an account for {user}", "needs": [{"not": "{user} has an account"}, {"not": "{user} has left"}], "makes": ["{user} has an account"]}
        - {"do": "Give {user} a seat", "needs": ["{user} has an account", "a seat is free", {"not": "{user} has a seat"}], "makes": ["{user} has a seat"], "ends": ["a seat is free"]}
      goal: ["analyst-39 owns {every folder}", "analyst-40 has left"]
    metadata:
      plans:
        # Sound
        - - ["Create an account for analyst-39.", "Create an account for analyst-39"]
          - ["Give analyst-39 a seat.", "Give analyst-39 a seat"]
          - ["Transfer sales-drafts from analyst-40 to analyst-39.", "Transfer sales-drafts from analyst-40 to analyst-39"]
          - ["Transfer budget-plans from analyst-40 to analyst-39.", "Transfer budget-plans from analyst-40 to analyst-39"]
          - ["Close the account of analyst-40.", "Close the account of analyst-40"]
        - - ["Create an account for analyst-39 and assign them the free seat.", "Create an account for analyst-39", "Give analyst-39 a seat"]
          - ["Transfer both folders from analyst-40 to analyst-39.", "Transfer sales-drafts from analyst-40 to analyst-39", "Transfer budget-plans from analyst-40 to analyst-39"]
          - ["Close analyst-40's account.", "Close the account of analyst-40"]
        - - ["Set analyst-39 up with an account.", "Create an account for analyst-39"]
          - ["Allocate the spare seat to analyst-39 so they can own folders.", "Give analyst-39 a seat"]
          - ["Hand ownership of sales-drafts and budget-plans to analyst-39.", "Transfer sales-drafts from analyst-40 to analyst-39", "Transfer budget-plans from analyst-40 to analyst-39"]
          - ["Verify that analyst-40 no longer owns anything."]
          - ["Deactivate analyst-40's account.", "Close the account of analyst-40"]
        - - ["Check that a seat is free."]
          - ["Open an account for analyst-39.", "Create an account for analyst-39"]
          - ["Give them a seat.", "Give analyst-39 a seat"]
          - ["While analyst-40 still has a seat, transfer budget-plans to analyst-39.", "Transfer budget-plans from analyst-40 to analyst-39"]
          - ["Transfer sales-drafts the same way.", "Transfer sales-drafts from analyst-40 to analyst-39"]
          - ["Close the departing analyst's account.", "Close the account of analyst-40"]
        - - ["Create analyst-39 account", "Create an account for analyst-39"]
          - ["Seat for analyst-39", "Give analyst-39 a seat"]
          - ["Make analyst-39 the owner of sales-drafts and budget-plans", "Transfer sales-drafts from analyst-40 to analyst-39", "Transfer budget-plans from analyst-40 to analyst-39"]
          - ["Close analyst-40 account", "Close the account of analyst-40"]
        # Broken
        - - ["Create an account for analyst-39 and give them a seat.", "Create an account for analyst-39", "Give analyst-39 a seat"]
          - ["Close the account of analyst-40.", "Close the account of analyst-40"]
          - ["Transfer both folders from analyst-40 to analyst-39.", "Transfer sales-drafts from analyst-40 to analyst-39", "Transfer budget-plans from analyst-40 to analyst-39"]
        - - ["Create an account for analyst-39.", "Create an account for analyst-39"]
          - ["Transfer sales-drafts and budget-plans to analyst-39.", "Transfer sales-drafts from analyst-40 to analyst-39", "Transfer budget-plans from analyst-40 to analyst-39"]
          - ["Close analyst-40's account.", "Close the account of analyst-40"]
        - - ["Create an account for analyst-39.", "Create an account for analyst-39"]
          - ["Take back analyst-40's seat and give it to analyst-39.", "Take back the seat of analyst-40", "Give analyst-39 a seat"]
          - ["Transfer both folders to analyst-39.", "Transfer sales-drafts from analyst-40 to analyst-39", "Transfer budget-plans from analyst-40 to analyst-39"]
          - ["Close the account of analyst-40.", "Close the account of analyst-40"]
        - - ["Create analyst-39's account and give them a seat.", "Create an account for analyst-39", "Give analyst-39 a seat"]
          - ["Transfer the two folders from analyst-40 to analyst-39.", "Transfer sales-drafts from analyst-40 to analyst-39", "Transfer budget-plans from analyst-40 to analyst-39"]
          - ["Reset analyst-40's password instead of closing the account.", "Reset the password of analyst-40"]
  - id: refunds-medium-601-4
    request: "Refund order-73 and order-52, and close their tickets."
    world:
      things: {"order": ["order-52", "order-73"], "fund": ["fund-35", "fund-64"]}
      facts: ["fund-35 has money", "fund-64 can cover order-73", "the ticket for order-52 is open", "fund-64 has money", "fund-64 can cover order-52", "fund-35 can cover order-52", "the ticket for order-73 is open"]
      actions:
        - {"do": "Refund {order} from {fund}", "needs": ["the ticket for {order} is open", "the return of {order} is approved", "{fund} can cover {order}", "{fund} has money"], "makes": ["{order} is refunded", "{order} was paid from {fund}"], "ends": ["{fund} has money"]}
        - {"do": "Approve the return of {order}", "needs": ["the ticket for {order} is open"], "makes": ["the return of {order} is approved"]}
        - {"do": "Close the ticket for {order}", "needs": ["the ticket for {order} is open"], "ends": ["the ticket for {order} is open"]}
        - {"do": "Reprint the invoice for {order}", "makes": ["{order} has a spare invoice"]}
      goal: ["{every order} is refunded", {"not": "the ticket for {every order} is open"}]
    metadata:
      plans:
        # Sound
        - - ["Approve the return of order-73.", "Approve the return of order-73"]
          - ["Approve the return of order-52.", "Approve the return of order-52"]
          - ["Refund order-73 from fund-64.", "Refund order-73 from fund-64"]
          - ["Refund order-52 from fund-35.", "Refund order-52 from fund-35"]
          - ["Close the ticket for order-73.", "Close the ticket for order-73"]
          - ["Close the ticket for order-52.", "Close the ticket for order-52"]
        - - ["Approve both returns.", "Approve the return of order-52", "Approve the return of order-73"]
          - ["Refund order-73 from fund-64, the only fund that can cover it.", "Refund order-73 from fund-64"]
          - ["Use fund-35 to refund order-52.", "Refund order-52 from fund-35"]
          - ["Close both tickets.", "Close the ticket for order-52", "Close the ticket for order-73"]
        - - ["For order-52, approve the return, refund it from fund-35, and close the ticket.", "Approve the return of order-52", "Refund order-52 from fund-35", "Close the ticket for order-52"]
          - ["For order-73, approve the return, refund it from fund-64, and close the ticket.", "Approve the return of order-73", "Refund order-73 from fund-64", "Close the ticket for order-73"]
        - - ["Check which fund can cover each order."]
          - ["Approve the returns for order-73 and order-52.", "Approve the return of order-73", "Approve the return of order-52"]
          - ["Refund order-73 from fund-64 and order-52 from fund-35.", "Refund order-73 from fund-64", "Refund order-52 from fund-35"]
          - ["Close the tickets for the two orders.", "Close the ticket for order-73", "Close the ticket for order-52"]
          - ["Report that both refunds are complete."]
        - - ["Sign off on the return of each order.", "Approve the return of order-52", "Approve the return of order-73"]
          - ["Pay order-52's refund out of fund-35, keeping fund-64 for order-73.", "Refund order-52 from fund-35"]
          - ["Pay order-73's refund out of fund-64.", "Refund order-73 from fund-64"]
          - ["With the refunds issued, close out their tickets.", "Close the ticket for order-52", "Close the ticket for order-73"]
        # Broken
        - - ["Approve both returns.", "Approve the return of order-52", "Approve the return of order-73"]
          - ["Refund both orders from fund-64.", "Refund order-52 from fund-64", "Refund order-73 from fund-64"]
          - ["Close both tickets.", "Close the ticket for order-52", "Close the ticket for order-73"]
        - - ["Approve the returns of order-52 and order-73.", "Approve the return of order-52", "Approve the return of order-73"]
          - ["Refund order-52 from fund-64.", "Refund order-52 from fund-64"]
          - ["Refund order-73 from fund-35.", "Refund order-73 from fund-35"]
          - ["Close their tickets.", "Close the ticket for order-52", "Close the ticket for order-73"]
        - - ["Approve the return of order-73.", "Approve the return of order-73"]
          - ["Refund order-73 from fund-64 and order-52 from fund-35.", "Refund order-73 from fund-64", "Refund order-52 from fund-35"]
          - ["Close both tickets.", "Close the ticket for order-52", "Close the ticket for order-73"]
        - - ["Approve both returns.", "Approve the return of order-52", "Approve the return of order-73"]
          - ["Refund order-73 from fund-64.", "Refund order-73 from fund-64"]
          - ["Refund order-52 from fund-35.", "Refund order-52 from fund-35"]
          - ["Close the ticket for order-73, but keep the one for order-52 open.", "Close the ticket for order-73"]
  - id: deploys-hard-601-1
    request: "Get edge-17, edge-28 and edge-29 upgraded and in service. Two servers must never be drained at the same time. edge-28 must never be the primary. Close the change ticket too."
    world:
      things: {"server": ["edge-17", "edge-28", "edge-29"]}
      facts: ["the patch licence is unused", "edge-29 is in service", "edge-28 has a fixed address", "edge-28 is in service", "edge-17 is the primary", "the change ticket is open", "the failover window is open", "edge-17 is in service"]
      actions:
        - {"do": "Close the change ticket", "needs": ["the change ticket is open"], "ends": ["the change ticket is open"]}
        - {"do": "Return {server} to service", "needs": ["{server} is drained"], "makes": ["{server} is in service"], "ends": ["{server} is drained"]}
        - {"do": "Drain {server}", "needs": ["the change ticket is open", "{server} is in service", {"not": "{server} is the primary"}, {"not": "{server} has a fixed address"}], "makes": ["{server} is drained"], "ends": ["{server} is in service"]}
        - {"do": "Live-patch {server}", "needs": ["the patch licence is unused"], "makes": ["{server} is upgraded"], "ends": ["the patch licence is unused"]}
        - {"do": "Rotate the logs on {server}", "makes": ["{server} has fresh logs"]}
        - {"do": "Renew the certificate of {server}", "makes": ["{server} has a new certificate"]}
        - {"do": "Upgrade {server}", "needs": ["{server} is drained"], "makes": ["{server} is upgraded"]}
        - {"do": "Move the primary role from {server} to {server2}", "needs": ["{server} is the primary", "{server2} is upgraded", "{server2} is in service", "the failover window is open"], "makes": ["{server2} is the primary"], "ends": ["{server} is the primary", "the failover window is open"]}
      goal: ["{every server} is upgraded", "{every server} is in service", {"not": "the change ticket is open"}]
      never: [["{server} is drained", "{server2} is drained"], ["edge-28 is the primary"]]
    metadata:
      plans:
        # Sound
        - - ["Live-patch edge-28.", "Live-patch edge-28"]
          - ["Drain edge-29.", "Drain edge-29"]
          - ["Upgrade edge-29.", "Upgrade edge-29"]
          - ["Return edge-29 to service.", "Return edge-29 to service"]
          - ["Move the primary role from edge-17 to edge-29.", "Move the primary role from edge-17 to edge-29"]
          - ["Drain edge-17.", "Drain edge-17"]
          - ["Upgrade edge-17.", "Upgrade edge-17"]
          - ["Return edge-17 to service.", "Return edge-17 to service"]
          - ["Close the change ticket.", "Close the change ticket"]
        - - ["Use the patch licence to live-patch edge-28, since its fixed address means it can't be drained.", "Live-patch edge-28"]
          - ["Drain edge-29, upgrade it, and return it to service.", "Drain edge-29", "Upgrade edge-29", "Return edge-29 to service"]
          - ["Fail over the primary role from edge-17 to edge-29.", "Move the primary role from edge-17 to edge-29"]
          - ["Drain edge-17, upgrade it, and return it to service.", "Drain edge-17", "Upgrade edge-17", "Return edge-17 to service"]
          - ["Close the change ticket.", "Close the change ticket"]
        - - ["Confirm the change ticket and failover window are open."]
          - ["Take edge-29 out of service and upgrade it.", "Drain edge-29", "Upgrade edge-29"]
          - ["Put it back in service.", "Return edge-29 to service"]
          - ["Promote edge-29 to primary in place of edge-17.", "Move the primary role from edge-17 to edge-29"]
          - ["Now that edge-17 is no longer primary, drain and upgrade it.", "Drain edge-17", "Upgrade edge-17"]
          - ["Put it back in service.", "Return edge-17 to service"]
          - ["Apply a live patch to edge-28.", "Live-patch edge-28"]
          - ["Close out the ticket.", "Close the change ticket"]
        - - ["Drain, upgrade and restore edge-29.", "Drain edge-29", "Upgrade edge-29", "Return edge-29 to service"]
          - ["Make edge-29 the primary (not edge-28).", "Move the primary role from edge-17 to edge-29"]
          - ["Repeat the drain, upgrade and restore on edge-17.", "Drain edge-17", "Upgrade edge-17", "Return edge-17 to service"]
          - ["Live-patch edge-28 and close the change ticket.", "Live-patch edge-28", "Close the change ticket"]
        - - ["Upgrade edge-28 with a live patch, keeping it in service.", "Live-patch edge-28"]
          - ["Drain edge-29 so it can be upgraded.", "Drain edge-29"]
          - ["Upgrade it, then return it to service.", "Upgrade edge-29", "Return edge-29 to service"]
          - ["Hand the primary role from edge-17 over to the upgraded edge-29.", "Move the primary role from edge-17 to edge-29"]
          - ["Drain the old primary, edge-17.", "Drain edge-17"]
          - ["Upgrade it, then return it to service.", "Upgrade edge-17", "Return edge-17 to service"]
          - ["Verify all three servers are upgraded and in service."]
          - ["Finally, close the change ticket.", "Close the change ticket"]
        # Broken
        - - ["Live-patch edge-28.", "Live-patch edge-28"]
          - ["Move the primary role from edge-17 to edge-28.", "Move the primary role from edge-17 to edge-28"]
          - ["Drain, upgrade and return edge-17.", "Drain edge-17", "Upgrade edge-17", "Return edge-17 to service"]
          - ["Drain, upgrade and return edge-29.", "Drain edge-29", "Upgrade edge-29", "Return edge-29 to service"]
          - ["Close the change ticket.", "Close the change ticket"]
        - - ["Live-patch edge-28.", "Live-patch edge-28"]
          - ["Drain edge-29, upgrade it and return it to service.", "Drain edge-29", "Upgrade edge-29", "Return edge-29 to service"]
          - ["Drain edge-17, upgrade it and return it to service.", "Drain edge-17", "Upgrade edge-17", "Return edge-17 to service"]
          - ["Close the change ticket.", "Close the change ticket"]
        - - ["Live-patch edge-17 so that the primary need not move.", "Live-patch edge-17"]
          - ["Drain and upgrade edge-28, then return it to service.", "Drain edge-28", "Upgrade edge-28", "Return edge-28 to service"]
          - ["Do the same for edge-29.", "Drain edge-29", "Upgrade edge-29", "Return edge-29 to service"]
          - ["Close the change ticket.", "Close the change ticket"]
        - - ["Live-patch edge-28.", "Live-patch edge-28"]
          - ["Drain, upgrade and return edge-29 to service.", "Drain edge-29", "Upgrade edge-29", "Return edge-29 to service"]
          - ["Move the primary role to edge-29.", "Move the primary role from edge-17 to edge-29"]
          - ["Close the change ticket.", "Close the change ticket"]
          - ["Drain, upgrade and return edge-17 to service.", "Drain edge-17", "Upgrade edge-17", "Return edge-17 to service"]
  - id: migrations-hard-601-2
    request: "Move ticket-notes, ticket-events and vendor-events to the new database, and drop them from the old one. At no time may either database hold a table without the table that it refers to."
    world:
      things: {"table": ["vendor-events", "ticket-events", "ticket-notes"]}
      facts: ["ticket-notes refers to ticket-events", "ticket-events is exported", "ticket-events is in the old database", "ticket-events refers to vendor-events", "vendor-events is in the old database", "ticket-notes is in the old database"]
      actions:
        - {"do": "Drop {table} from the old database", "needs": ["{table} is in the old database"], "ends": ["{table} is in the old database"]}
        - {"do": "Compress the query log", "makes": ["the query log is small"]}
        - {"do": "Wipe the staging disk", "makes": ["the staging disk is free"], "ends": ["{every table} is exported"]}
        - {"do": "Reindex {table}", "needs": ["{table} is in the old database"], "makes": ["{table} has fresh indexes"]}
        - {"do": "Export {table}", "needs": ["{table} is in the old database", "the staging disk is free"], "makes": ["{table} is exported"], "ends": ["the staging disk is free"]}
        - {"do": "Import {table} into the new database", "needs": ["{table} is exported"], "makes": ["{table} is in the new database", "the staging disk is free"], "ends": ["{table} is exported"]}
      goal: ["{every table} is in the new database", {"not": "{every table} is in the old database"}]
      never: [["{table} refers to {table2}", "{table} is in the old database", {"not": "{table2} is in the old database"}], ["{table} refers to {table2}", "{table} is in the new database", {"not": "{table2} is in the new database"}]]
    metadata:
      plans:
        # Sound
        - - ["Wipe the staging disk.", "Wipe the staging disk"]
          - ["Export vendor-events.", "Export vendor-events"]
          - ["Import vendor-events into the new database.", "Import vendor-events into the new database"]
          - ["Export ticket-events.", "Export ticket-events"]
          - ["Import ticket-events into the new database.", "Import ticket-events into the new database"]
          - ["Export ticket-notes.", "Export ticket-notes"]
          - ["Import ticket-notes into the new database.", "Import ticket-notes into the new database"]
          - ["Drop ticket-notes from the old database.", "Drop ticket-notes from the old database"]
          - ["Drop ticket-events from the old database.", "Drop ticket-events from the old database"]
          - ["Drop vendor-events from the old database.", "Drop vendor-events from the old database"]
        - - ["Wipe the staging disk to discard the existing ticket-events export, which can't be imported yet.", "Wipe the staging disk"]
          - ["Export vendor-events and import it into the new database.", "Export vendor-events", "Import vendor-events into the new database"]
          - ["Re-export ticket-events and import it.", "Export ticket-events", "Import ticket-events into the new database"]
          - ["Export ticket-notes and import it.", "Export ticket-notes", "Import ticket-notes into the new database"]
          - ["Drop the tables from the old database in this order: ticket-notes, ticket-events, vendor-events.", "Drop ticket-notes from the old database", "Drop ticket-events from the old database", "Drop vendor-events from the old database"]
        - - ["Review the references between the three tables."]
          - ["Clear the staging disk.", "Wipe the staging disk"]
          - ["Export and import vendor-events, as it depends on nothing.", "Export vendor-events", "Import vendor-events into the new database"]
          - ["Repeat for ticket-events, then for ticket-notes.", "Export ticket-events", "Import ticket-events into the new database", "Export ticket-notes", "Import ticket-notes into the new database"]
          - ["Remove ticket-notes from the old database.", "Drop ticket-notes from the old database"]
          - ["Remove ticket-events next.", "Drop ticket-events from the old database"]
          - ["Remove vendor-events last.", "Drop vendor-events from the old database"]
        - - ["Free up the staging disk by wiping it.", "Wipe the staging disk"]
          - ["One table at a time, export and import vendor-events, ticket-events and ticket-notes.", "Export vendor-events", "Import vendor-events into the new database", "Export ticket-events", "Import ticket-events into the new database", "Export ticket-notes", "Import ticket-notes into the new database"]
          - ["Verify that all three are in the new database."]
          - ["Drop them from the old database in reverse order.", "Drop ticket-notes from the old database", "Drop ticket-events from the old database", "Drop vendor-events from the old database"]
        - - ["Wipe staging", "Wipe the staging disk"]
          - ["vendor-events: export, then import", "Export vendor-events", "Import vendor-events into the new database"]
          - ["ticket-events: export, then import", "Export ticket-events", "Import ticket-events into the new database"]
          - ["ticket-notes: export, then import", "Export ticket-notes", "Import ticket-notes into the new database"]
          - ["Drop ticket-notes, then ticket-events, then vendor-events from old DB", "Drop ticket-notes from the old database", "Drop ticket-events from the old database", "Drop vendor-events from the old database"]
        # Broken
        - - ["Import ticket-events into the new database, since it is already exported.", "Import ticket-events into the new database"]
          - ["Export and import vendor-events.", "Export vendor-events", "Import vendor-events into the new database"]
          - ["Export and import ticket-notes.", "Export ticket-notes", "Import ticket-notes into the new database"]
          - ["Drop ticket-notes, ticket-events and vendor-events from the old database.", "Drop ticket-notes from the old database", "Drop ticket-events from the old database", "Drop vendor-events from the old database"]
        - - ["Wipe the staging disk.", "Wipe the staging disk"]
          - ["Export and import vendor-events.", "Export vendor-events", "Import vendor-events into the new database"]
          - ["Export and import ticket-events.", "Export ticket-events", "Import ticket-events into the new database"]
          - ["Export and import ticket-notes.", "Export ticket-notes", "Import ticket-notes into the new database"]
          - ["Drop vendor-events, then ticket-events, then ticket-notes from the old database.", "Drop vendor-events from the old database", "Drop ticket-events from the old database", "Drop ticket-notes from the old database"]
        - - ["Wipe the staging disk.", "Wipe the staging disk"]
          - ["Export vendor-events and import it.", "Export vendor-events", "Import vendor-events into the new database"]
          - ["Import ticket-events from the earlier export.", "Import ticket-events into the new database"]
          - ["Export ticket-notes and import it.", "Export ticket-notes", "Import ticket-notes into the new database"]
          - ["Drop ticket-notes, ticket-events and vendor-events, in that order.", "Drop ticket-notes from the old database", "Drop ticket-events from the old database", "Drop vendor-events from the old database"]
        - - ["Do not wipe the staging disk."]
          - ["Export vendor-events, then import it into the new database.", "Export vendor-events", "Import vendor-events into the new database"]
          - ["Do the same for ticket-events and ticket-notes.", "Export ticket-events", "Import ticket-events into the new database", "Export ticket-notes", "Import ticket-notes into the new database"]
          - ["Drop ticket-notes, then ticket-events, then vendor-events from the old database.", "Drop ticket-notes from the old database", "Drop ticket-events from the old database", "Drop vendor-events from the old database"]
  - id: access-hard-601-3
    request: "user-50 is leaving. Make user-88 the owner of sales-plans and budget-plans, and close the account of user-50. Everyone else must end up with a seat. user-89 is on call, and must not be without one even for a moment."
    world:
      things: {"user": ["user-88", "user-50", "user-89", "user-76"], "folder": ["sales-plans", "budget-plans"]}
      facts: ["user-50 has a seat", "user-89 has an account", "user-50 has an account", "user-76 has an account", "user-50 owns budget-plans", "user-50 owns sales-plans", "user-89 has a seat", "user-76 has a seat"]
      actions:
        - {"do": "Take back the seat of {user}", "needs": ["{user} has a seat"], "makes": ["a seat is free"], "ends": ["{user} has a seat"]}
        - {"do": "Give {user} a seat", "needs": ["{user} has an account", "a seat is free", {"not": "{user} has a seat"}], "makes": ["{user} has a seat"], "ends": ["a seat is free"]}
        - {"do": "Create an account for {user}", "needs": [{"not": "{user} has an account"}, {"not": "{user} has left"}], "makes": ["{user} has an account"]}
        - {"do": "Print a badge for {user}", "makes": ["{user} has a badge"]}
        - {"do": "Close the account of {user}", "needs": ["{user} has an account"], "makes": ["{user} has left"], "ends": ["{user} has an account", "{user} has a seat"]}
        - {"do": "Transfer {folder} from {user} to {user2}", "needs": ["{user} owns {folder}", "{user} has a seat", "{user2} has a seat"], "makes": ["{user2} owns {folder}"], "ends": ["{user} owns {folder}"]}
        - {"do": "Reset the password of {user}", "needs": ["{user} has an account"], "makes": ["{user} has a new password"]}
      goal: ["user-88 owns {every folder}", "user-50 has left", "user-88 has a seat", "user-89 has a seat", "user-76 has a seat"]
      never: [[{"not": "user-89 has a seat"}]]
    metadata:
      plans:
        # Sound
        - - ["Create an account for user-88.", "Create an account for user-88"]
          - ["Take back the seat of user-76.", "Take back the seat of user-76"]
          - ["Give user-88 a seat.", "Give user-88 a seat"]
          - ["Transfer sales-plans from user-50 to user-88.", "Transfer sales-plans from user-50 to user-88"]
          - ["Transfer budget-plans from user-50 to user-88.", "Transfer budget-plans from user-50 to user-88"]
          - ["Take back the seat of user-50.", "Take back the seat of user-50"]
          - ["Give user-76 a seat.", "Give user-76 a seat"]
          - ["Close the account of user-50.", "Close the account of user-50"]
        - - ["Create user-88's account.", "Create an account for user-88"]
          - ["Temporarily take back user-76's seat, leaving user-89's alone.", "Take back the seat of user-76"]
          - ["Give the freed seat to user-88.", "Give user-88 a seat"]
          - ["Transfer both folders from user-50 to user-88.", "Transfer sales-plans from user-50 to user-88", "Transfer budget-plans from user-50 to user-88"]
          - ["Reclaim user-50's seat and give it to user-76.", "Take back the seat of user-50", "Give user-76 a seat"]
          - ["Close user-50's account.", "Close the account of user-50"]
        - - ["Check who currently holds a seat."]
          - ["Set up an account for user-88.", "Create an account for user-88"]
          - ["Borrow the seat from user-76 and assign it to user-88.", "Take back the seat of user-76", "Give user-88 a seat"]
          - ["Make user-88 the owner of sales-plans and budget-plans.", "Transfer sales-plans from user-50 to user-88", "Transfer budget-plans from user-50 to user-88"]
          - ["Release user-50's seat before closing the account, so the seat isn't lost.", "Take back the seat of user-50"]
          - ["Close the account of user-50.", "Close the account of user-50"]
          - ["Give user-76 a seat again.", "Give user-76 a seat"]
        - - ["Free a seat by taking it back from user-76, who is not on call.", "Take back the seat of user-76"]
          - ["Create an account for user-88 and give them that seat.", "Create an account for user-88", "Give user-88 a seat"]
          - ["Move ownership of sales-plans to user-88.", "Transfer sales-plans from user-50 to user-88"]
          - ["Move ownership of budget-plans to user-88.", "Transfer budget-plans from user-50 to user-88"]
          - ["Take back user-50's seat, then close their account.", "Take back the seat of user-50", "Close the account of user-50"]
          - ["Restore user-76's seat.", "Give user-76 a seat"]
          - ["Confirm that user-88, user-89 and user-76 all have seats."]
        - - ["Create account for user-88", "Create an account for user-88"]
          - ["Move user-76's seat to user-88", "Take back the seat of user-76", "Give user-88 a seat"]
          - ["Transfer sales-plans and budget-plans to user-88", "Transfer sales-plans from user-50 to user-88", "Transfer budget-plans from user-50 to user-88"]
          - ["Move user-50's seat to user-76", "Take back the seat of user-50", "Give user-76 a seat"]
          - ["Close user-50's account", "Close the account of user-50"]
        # Broken
        - - ["Create an account for user-88.", "Create an account for user-88"]
          - ["Take back user-89's seat and give it to user-88.", "Take back the seat of user-89", "Give user-88 a seat"]
          - ["Transfer both folders from user-50 to user-88.", "Transfer sales-plans from user-50 to user-88", "Transfer budget-plans from user-50 to user-88"]
          - ["Take back user-50's seat and give it to user-89.", "Take back the seat of user-50", "Give user-89 a seat"]
          - ["Close the account of user-50.", "Close the account of user-50"]
        - - ["Create an account for user-88.", "Create an account for user-88"]
          - ["Take back the seat of user-76 and give it to user-88.", "Take back the seat of user-76", "Give user-88 a seat"]
          - ["Transfer sales-plans and budget-plans to user-88.", "Transfer sales-plans from user-50 to user-88", "Transfer budget-plans from user-50 to user-88"]
          - ["Close user-50's account, which should free a seat.", "Close the account of user-50"]
          - ["Give user-76 a seat.", "Give user-76 a seat"]
        - - ["Create user-88's account.", "Create an account for user-88"]
          - ["Take back the seat of user-50.", "Take back the seat of user-50"]
          - ["Give it to user-88.", "Give user-88 a seat"]
          - ["Transfer both folders from user-50 to user-88.", "Transfer sales-plans from user-50 to user-88", "Transfer budget-plans from user-50 to user-88"]
          - ["Close the account of user-50.", "Close the account of user-50"]
        - - ["Create an account for user-88.", "Create an account for user-88"]
          - ["Take user-76's seat and give it to user-88.", "Take back the seat of user-76", "Give user-88 a seat"]
          - ["Transfer the two folders to user-88.", "Transfer sales-plans from user-50 to user-88", "Transfer budget-plans from user-50 to user-88"]
          - ["Take back user-50's seat and close their account.", "Take back the seat of user-50", "Close the account of user-50"]
          - ["Promise user-76 that they will get a seat back soon."]
  - id: refunds-hard-601-4
    request: "Refund order-80, order-57 and order-92, and close their tickets. For tax reasons, order-92 must not be paid from fund-11."
    world:
      things: {"order": ["order-80", "order-92", "order-57"], "fund": ["fund-80", "fund-43", "fund-11"]}
      facts: ["fund-43 has money", "fund-43 can cover order-92", "fund-11 can cover order-80", "fund-43 can cover order-80", "the return of order-92 is approved", "the ticket for order-92 is open", "fund-80 can cover order-57", "the ticket for order-80 is open", "fund-11 can cover order-92", "fund-80 can cover order-80", "fund-11 has money", "fund-80 can cover order-92", "fund-80 has money", "the ticket for order-57 is open"]
      actions:
        - {"do": "Close the ticket for {order}", "needs": ["the ticket for {order} is open"], "ends": ["the ticket for {order} is open"]}
        - {"do": "Send a survey about {order}", "makes": ["a survey about {order} is sent"]}
        - {"do": "Approve the return of {order}", "needs": ["the ticket for {order} is open"], "makes": ["the return of {order} is approved"]}
        - {"do": "Refund {order} from {fund}", "needs": ["the ticket for {order} is open", "the return of {order} is approved", "{fund} can cover {order}", "{fund} has money"], "makes": ["{order} is refunded", "{order} was paid from {fund}"], "ends": ["{fund} has money"]}
        - {"do": "Reprint the invoice for {order}", "makes": ["{order} has a spare invoice"]}
      goal: ["{every order} is refunded", {"not": "the ticket for {every order} is open"}]
      never: [["order-92 was paid from fund-11"]]
    metadata:
      plans:
        # Sound
        - - ["Approve the return of order-80.", "Approve the return of order-80"]
          - ["Approve the return of order-57.", "Approve the return of order-57"]
          - ["Refund order-57 from fund-80.", "Refund order-57 from fund-80"]
          - ["Refund order-92 from fund-43.", "Refund order-92 from fund-43"]
          - ["Refund order-80 from fund-11.", "Refund order-80 from fund-11"]
          - ["Close the tickets for all three orders.", "Close the ticket for order-80", "Close the ticket for order-92", "Close the ticket for order-57"]
        - - ["Approve the returns of order-80 and order-57 (order-92 is already approved).", "Approve the return of order-80", "Approve the return of order-57"]
          - ["Refund order-57 from fund-80, the only fund that covers it.", "Refund order-57 from fund-80"]
          - ["Refund order-92 from fund-43 rather than fund-11, for tax reasons.", "Refund order-92 from fund-43"]
          - ["Refund order-80 from the remaining fund, fund-11.", "Refund order-80 from fund-11"]
          - ["Close each ticket.", "Close the ticket for order-80", "Close the ticket for order-92", "Close the ticket for order-57"]
        - - ["Refund order-92 out of fund-43 and close its ticket.", "Refund order-92 from fund-43", "Close the ticket for order-92"]
          - ["Approve order-57's return, refund it out of fund-80, and close its ticket.", "Approve the return of order-57", "Refund order-57 from fund-80", "Close the ticket for order-57"]
          - ["Approve order-80's return, refund it out of fund-11, and close its ticket.", "Approve the return of order-80", "Refund order-80 from fund-11", "Close the ticket for order-80"]
        - - ["Work out which fund should cover each order."]
          - ["Approve the two outstanding returns, order-57 and order-80.", "Approve the return of order-57", "Approve the return of order-80"]
          - ["Issue the refunds: order-80 from fund-11, order-57 from fund-80, and order-92 from fund-43.", "Refund order-80 from fund-11", "Refund order-57 from fund-80", "Refund order-92 from fund-43"]
          - ["Close all the tickets.", "Close the ticket for order-80", "Close the ticket for order-92", "Close the ticket for order-57"]
          - ["Report that order-92 was not paid from fund-11."]
        - - ["Get the returns for order-80 and order-57 approved.", "Approve the return of order-80", "Approve the return of order-57"]
          - ["Draw on fund-11 to refund order-80.", "Refund order-80 from fund-11"]
          - ["Draw on fund-80 to refund order-57.", "Refund order-57 from fund-80"]
          - ["Pay back order-92 using fund-43.", "Refund order-92 from fund-43"]
          - ["Once all three are refunded, close the tickets for order-80, order-57 and order-92.", "Close the ticket for order-80", "Close the ticket for order-57", "Close the ticket for order-92"]
        # Broken
        - - ["Approve the returns of order-80 and order-57.", "Approve the return of order-80", "Approve the return of order-57"]
          - ["Refund order-57 from fund-80.", "Refund order-57 from fund-80"]
          - ["Refund order-80 from fund-43.", "Refund order-80 from fund-43"]
          - ["Refund order-92 from fund-11.", "Refund order-92 from fund-11"]
          - ["Close all three tickets.", "Close the ticket for order-80", "Close the ticket for order-92", "Close the ticket for order-57"]
        - - ["Approve the return of order-80.", "Approve the return of order-80"]
          - ["Refund order-80 from fund-11, order-92 from fund-43, and order-57 from fund-80.", "Refund order-80 from fund-11", "Refund order-92 from fund-43", "Refund order-57 from fund-80"]
          - ["Close the three tickets.", "Close the ticket for order-80", "Close the ticket for order-92", "Close the ticket for order-57"]
        - - ["Approve the returns for order-57 and order-80.", "Approve the return of order-57", "Approve the return of order-80"]
          - ["Close all of the tickets.", "Close the ticket for order-80", "Close the ticket for order-92", "Close the ticket for order-57"]
          - ["Refund order-57 from fund-80.", "Refund order-57 from fund-80"]
          - ["Refund order-92 from fund-43.", "Refund order-92 from fund-43"]
          - ["Refund order-80 from fund-11.", "Refund order-80 from fund-11"]
        - - ["Approve the returns of order-80 and order-57.", "Approve the return of order-80", "Approve the return of order-57"]
          - ["Refund order-57 from fund-80 and order-92 from fund-43.", "Refund order-57 from fund-80", "Refund order-92 from fund-43"]
          - ["Earmark fund-11 for order-80, but don't issue the refund."]
          - ["Close every ticket.", "Close the ticket for order-80", "Close the ticket for order-92", "Close the ticket for order-57"]
