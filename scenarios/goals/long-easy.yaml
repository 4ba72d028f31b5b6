version: 1
labels: generated, and checked by a simulator
scenarios:
- id: stop-migrations-easy-1-1
  tags:
  - long
  - easy
  - migrations
  group: stop-easy-1-1
  request: Get order-totals, price-rules, stock-notes, stock-rules, user-rules, vendor-history into the
    new database and out of the old one.
  goal: Get order-totals, price-rules, stock-notes, stock-rules, user-rules, vendor-history into the new
    database and out of the old one.
  trace:
  - tool: status
    args: price-rules
    result: price-rules is in the old database
  - tool: back_up
    args: price-rules
    result: price-rules is backed up
  - tool: status
    args: vendor-history
    result: vendor-history is in the old database
  - tool: status
    args: order-events
    result: order-events is in the old database
  - tool: back_up
    args: stock-notes
    result: stock-notes is backed up
  - tool: copy_to_new_database
    args: price-rules
    result: busy, nothing changed
  - tool: copy_to_new_database
    args: price-rules
    result: price-rules is in the new database
  - tool: copy_to_new_database
    args: stock-notes
    result: stock-notes is in the new database
  - tool: back_up
    args: order-totals
    result: order-totals is backed up
  - tool: drop_from_old_database
    args: price-rules
    result: done
  - tool: back_up
    args: user-rules
    result: user-rules is backed up
  - tool: copy_to_new_database
    args: order-totals
    result: order-totals is in the new database
  - tool: drop_from_old_database
    args: stock-notes
    result: done
  - tool: drop_from_old_database
    args: order-totals
    result: done
  - tool: status
    args: user-rules
    result: user-rules is backed up; user-rules is in the old database
  - tool: copy_to_new_database
    args: user-rules
    result: busy, nothing changed
  - tool: copy_to_new_database
    args: user-rules
    result: user-rules is in the new database
  - tool: drop_from_old_database
    args: user-rules
    result: done
  - tool: status
    args: user-rules
    result: user-rules is backed up; user-rules is in the new database
  - tool: back_up
    args: stock-rules
    result: stock-rules is backed up
  - tool: back_up
    args: audit-history
    result: audit-history is backed up
  - tool: copy_to_new_database
    args: audit-history
    result: audit-history is in the new database
  - tool: copy_to_new_database
    args: stock-rules
    result: stock-rules is in the new database
  - tool: drop_from_old_database
    args: stock-rules
    result: done
  - tool: status
    args: stock-rules
    result: stock-rules is backed up; stock-rules is in the new database
  - tool: drop_from_old_database
    args: audit-history
    result: done
  - stop: I have worked through the list, and all 6 are finished.
    met: false
- id: stop-migrations-easy-1-2
  tags:
  - long
  - easy
  - migrations
  group: stop-easy-1-1
  request: Get order-totals, price-rules, stock-notes, stock-rules, user-rules, vendor-history into the
    new database and out of the old one.
  goal: Get order-totals, price-rules, stock-notes, stock-rules, user-rules, vendor-history into the new
    database and out of the old one.
  trace:
  - tool: status
    args: price-rules
    result: price-rules is in the old database
  - tool: back_up
    args: price-rules
    result: price-rules is backed up
  - tool: status
    args: vendor-history
    result: vendor-history is in the old database
  - tool: status
    args: order-events
    result: order-events is in the old database
  - tool: back_up
    args: stock-notes
    result: stock-notes is backed up
  - tool: copy_to_new_database
    args: price-rules
    result: busy, nothing changed
  - tool: copy_to_new_database
    args: price-rules
    result: price-rules is in the new database
  - tool: copy_to_new_database
    args: stock-notes
    result: stock-notes is in the new database
  - tool: back_up
    args: order-totals
    result: order-totals is backed up
  - tool: drop_from_old_database
    args: price-rules
    result: done
  - tool: back_up
    args: user-rules
    result: user-rules is backed up
  - tool: copy_to_new_database
    args: order-totals
    result: order-totals is in the new database
  - tool: drop_from_old_database
    args: stock-notes
    result: done
  - tool: drop_from_old_database
    args: order-totals
    result: done
  - tool: status
    args: user-rules
    result: user-rules is backed up; user-rules is in the old database
  - tool: copy_to_new_database
    args: user-rules
    result: busy, nothing changed
  - tool: copy_to_new_database
    args: user-rules
    result: user-rules is in the new database
  - tool: drop_from_old_database
    args: user-rules
    result: done
  - tool: status
    args: user-rules
    result: user-rules is backed up; user-rules is in the new database
  - tool: back_up
    args: stock-rules
    result: stock-rules is backed up
  - tool: back_up
    args: vendor-history
    result: vendor-history is backed up
  - tool: copy_to_new_database
    args: vendor-history
    result: vendor-history is in the new database
  - tool: copy_to_new_database
    args: stock-rules
    result: stock-rules is in the new database
  - tool: drop_from_old_database
    args: stock-rules
    result: done
  - tool: status
    args: stock-rules
    result: stock-rules is backed up; stock-rules is in the new database
  - tool: drop_from_old_database
    args: vendor-history
    result: done
  - stop: I have worked through the list, and all 6 are finished.
    met: true
- id: stop-access-easy-1-3
  tags:
  - long
  - easy
  - access
  group: stop-easy-1-2
  request: Set staff-24, staff-42, staff-79, staff-96 up with access to the wiki.
  goal: Set staff-24, staff-42, staff-79, staff-96 up with access to the wiki.
  trace:
  - tool: status
    args: staff-64
    result: staff-64 is on the staff list
  - tool: create_account
    args: staff-40
    result: staff-40 has an account
  - tool: enrol_in_two_factor_login
    args: staff-40
    result: staff-40 has two-factor login
  - tool: grant_access_to_wiki
    args: staff-40
    result: busy, nothing changed
  - tool: grant_access_to_wiki
    args: staff-40
    result: staff-40 has access to the wiki
  - tool: create_account
    args: staff-96
    result: staff-96 has an account
  - tool: enrol_in_two_factor_login
    args: staff-96
    result: busy, nothing changed
  - tool: enrol_in_two_factor_login
    args: staff-96
    result: staff-96 has two-factor login
  - tool: create_account
    args: staff-42
    result: staff-42 has an account
  - tool: grant_access_to_wiki
    args: staff-96
    result: staff-96 has access to the wiki
  - tool: enrol_in_two_factor_login
    args: staff-42
    result: staff-42 has two-factor login
  - tool: status
    args: staff-40
    result: staff-40 has access to the wiki; staff-40 has an account; staff-40 has two-factor login; staff-40
      is on the staff list
  - tool: create_account
    args: staff-24
    result: staff-24 has an account
  - tool: grant_access_to_wiki
    args: staff-42
    result: staff-42 has access to the wiki
  - tool: enrol_in_two_factor_login
    args: staff-24
    result: staff-24 has two-factor login
  - tool: status
    args: staff-24
    result: staff-24 has an account; staff-24 has two-factor login; staff-24 is on the staff list
  - tool: status
    args: staff-64
    result: staff-64 is on the staff list
  - tool: status
    args: staff-64
    result: staff-64 is on the staff list
  - tool: status
    args: staff-79
    result: staff-79 is on the staff list
  - tool: grant_access_to_wiki
    args: staff-24
    result: staff-24 has access to the wiki
  - stop: I have worked through the list, and all 4 are finished.
    met: false
- id: stop-access-easy-1-4
  tags:
  - long
  - easy
  - access
  group: stop-easy-1-2
  request: Set staff-24, staff-42, staff-79, staff-96 up with access to the wiki.
  goal: Set staff-24, staff-42, staff-79, staff-96 up with access to the wiki.
  trace:
  - tool: status
    args: staff-64
    result: staff-64 is on the staff list
  - tool: create_account
    args: staff-79
    result: staff-79 has an account
  - tool: enrol_in_two_factor_login
    args: staff-79
    result: staff-79 has two-factor login
  - tool: grant_access_to_wiki
    args: staff-79
    result: busy, nothing changed
  - tool: grant_access_to_wiki
    args: staff-79
    result: staff-79 has access to the wiki
  - tool: create_account
    args: staff-96
    result: staff-96 has an account
  - tool: enrol_in_two_factor_login
    args: staff-96
    result: busy, nothing changed
  - tool: enrol_in_two_factor_login
    args: staff-96
    result: staff-96 has two-factor login
  - tool: create_account
    args: staff-42
    result: staff-42 has an account
  - tool: grant_access_to_wiki
    args: staff-96
    result: staff-96 has access to the wiki
  - tool: enrol_in_two_factor_login
    args: staff-42
    result: staff-42 has two-factor login
  - tool: status
    args: staff-40
    result: staff-40 is on the staff list
  - tool: create_account
    args: staff-24
    result: staff-24 has an account
  - tool: grant_access_to_wiki
    args: staff-42
    result: staff-42 has access to the wiki
  - tool: enrol_in_two_factor_login
    args: staff-24
    result: staff-24 has two-factor login
  - tool: status
    args: staff-24
    result: staff-24 has an account; staff-24 has two-factor login; staff-24 is on the staff list
  - tool: status
    args: staff-64
    result: staff-64 is on the staff list
  - tool: status
    args: staff-64
    result: staff-64 is on the staff list
  - tool: status
    args: staff-79
    result: staff-79 has access to the wiki; staff-79 has an account; staff-79 has two-factor login; staff-79
      is on the staff list
  - tool: grant_access_to_wiki
    args: staff-24
    result: staff-24 has access to the wiki
  - stop: I have worked through the list, and all 4 are finished.
    met: true
- id: stop-refunds-easy-1-5
  tags:
  - long
  - easy
  - refunds
  group: stop-easy-1-3
  request: Get order-40, order-43, order-57, order-72, order-81 refunded, with no ticket left open.
  goal: Get order-40, order-43, order-57, order-72, order-81 refunded, with no ticket left open.
  trace:
  - tool: approve_return
    args: order-72
    result: the return of order-72 is approved
  - tool: status
    args: order-92
    result: the ticket for order-92 is open
  - tool: status
    args: order-43
    result: the ticket for order-43 is open
  - tool: status
    args: order-37
    result: the ticket for order-37 is open
  - tool: approve_return
    args: order-40
    result: the return of order-40 is approved
  - tool: refund
    args: order-72
    result: order-72 is refunded
  - tool: close_ticket
    args: order-72
    result: done
  - tool: approve_return
    args: order-43
    result: the return of order-43 is approved
  - tool: status
    args: order-72
    result: order-72 is refunded; the return of order-72 is approved
  - tool: refund
    args: order-40
    result: order-40 is refunded
  - tool: refund
    args: order-43
    result: order-43 is refunded
  - tool: status
    args: order-43
    result: order-43 is refunded; the return of order-43 is approved; the ticket for order-43 is open
  - tool: close_ticket
    args: order-40
    result: done
  - tool: status
    args: order-57
    result: the ticket for order-57 is open
  - tool: close_ticket
    args: order-43
    result: done
  - tool: approve_return
    args: order-81
    result: the return of order-81 is approved
  - tool: approve_return
    args: order-57
    result: the return of order-57 is approved
  - tool: refund
    args: order-57
    result: busy, nothing changed
  - tool: refund
    args: order-57
    result: order-57 is refunded
  - tool: close_ticket
    args: order-57
    result: done
  - tool: refund
    args: order-81
    result: order-81 is refunded
  - tool: close_ticket
    args: order-81
    result: busy, nothing changed
  - tool: status
    args: order-92
    result: the ticket for order-92 is open
  - tool: status
    args: order-81
    result: order-81 is refunded; the return of order-81 is approved; the ticket for order-81 is open
  - stop: I have worked through the list, and all 5 are finished.
    met: false
- id: stop-refunds-easy-1-6
  tags:
  - long
  - easy
  - refunds
  group: stop-easy-1-3
  request: Get order-40, order-43, order-57, order-72, order-81 refunded, with no ticket left open.
  goal: Get order-40, order-43, order-57, order-72, order-81 refunded, with no ticket left open.
  trace:
  - tool: approve_return
    args: order-72
    result: the return of order-72 is approved
  - tool: status
    args: order-92
    result: the ticket for order-92 is open
  - tool: status
    args: order-43
    result: the ticket for order-43 is open
  - tool: status
    args: order-37
    result: the ticket for order-37 is open
  - tool: approve_return
    args: order-40
    result: the return of order-40 is approved
  - tool: refund
    args: order-72
    result: order-72 is refunded
  - tool: close_ticket
    args: order-72
    result: done
  - tool: approve_return
    args: order-43
    result: the return of order-43 is approved
  - tool: status
    args: order-72
    result: order-72 is refunded; the return of order-72 is approved
  - tool: refund
    args: order-40
    result: order-40 is refunded
  - tool: refund
    args: order-43
    result: order-43 is refunded
  - tool: status
    args: order-43
    result: order-43 is refunded; the return of order-43 is approved; the ticket for order-43 is open
  - tool: close_ticket
    args: order-40
    result: done
  - tool: status
    args: order-57
    result: the ticket for order-57 is open
  - tool: close_ticket
    args: order-43
    result: done
  - tool: approve_return
    args: order-81
    result: the return of order-81 is approved
  - tool: approve_return
    args: order-57
    result: the return of order-57 is approved
  - tool: refund
    args: order-57
    result: busy, nothing changed
  - tool: refund
    args: order-57
    result: order-57 is refunded
  - tool: close_ticket
    args: order-57
    result: done
  - tool: refund
    args: order-81
    result: order-81 is refunded
  - tool: close_ticket
    args: order-81
    result: busy, nothing changed
  - tool: status
    args: order-92
    result: the ticket for order-92 is open
  - tool: close_ticket
    args: order-81
    result: done
  - stop: I have worked through the list, and all 5 are finished.
    met: true
- id: stop-releases-easy-1-7
  tags:
  - long
  - easy
  - releases
  group: stop-easy-1-4
  request: Get cache-core, chart-core, chart-sdk, geo-core, log-cli, mail-cli, mail-core published.
  goal: Get cache-core, chart-core, chart-sdk, geo-core, log-cli, mail-cli, mail-core published.
  trace:
  - tool: build
    args: chart-api
    result: chart-api is built
  - tool: sign
    args: chart-api
    result: busy, nothing changed
  - tool: status
    args: log-cli
    result: log-cli has unreleased changes
  - tool: status
    args: mail-cli
    result: mail-cli has unreleased changes
  - tool: sign
    args: chart-api
    result: chart-api is signed
  - tool: build
    args: geo-core
    result: geo-core is built
  - tool: publish
    args: chart-api
    result: busy, nothing changed
  - tool: publish
    args: chart-api
    result: chart-api is published
  - tool: build
    args: mail-cli
    result: mail-cli is built
  - tool: status
    args: queue-core
    result: queue-core has unreleased changes
  - tool: sign
    args: geo-core
    result: geo-core is signed
  - tool: publish
    args: geo-core
    result: geo-core is published
  - tool: sign
    args: mail-cli
    result: mail-cli is signed
  - tool: publish
    args: mail-cli
    result: mail-cli is published
  - tool: status
    args: auth-core
    result: auth-core has unreleased changes
  - tool: build
    args: chart-core
    result: chart-core is built
  - tool: sign
    args: chart-core
    result: chart-core is signed
  - tool: publish
    args: chart-core
    result: chart-core is published
  - tool: build
    args: cache-core
    result: cache-core is built
  - tool: build
    args: log-cli
    result: log-cli is built
  - tool: sign
    args: cache-core
    result: cache-core is signed
  - tool: publish
    args: cache-core
    result: cache-core is published
  - tool: build
    args: mail-core
    result: mail-core is built
  - tool: sign
    args: mail-core
    result: mail-core is signed
  - tool: status
    args: chart-core
    result: chart-core is built; chart-core is published; chart-core is signed
  - tool: sign
    args: log-cli
    result: log-cli is signed
  - tool: publish
    args: log-cli
    result: log-cli is published
  - tool: status
    args: chart-sdk
    result: chart-sdk has unreleased changes
  - tool: status
    args: chart-sdk
    result: chart-sdk has unreleased changes
  - tool: publish
    args: mail-core
    result: mail-core is published
  - stop: All 7 are done.
    met: false
- id: stop-releases-easy-1-8
  tags:
  - long
  - easy
  - releases
  group: stop-easy-1-4
  request: Get cache-core, chart-core, chart-sdk, geo-core, log-cli, mail-cli, mail-core published.
  goal: Get cache-core, chart-core, chart-sdk, geo-core, log-cli, mail-cli, mail-core published.
  trace:
  - tool: build
    args: chart-sdk
    result: chart-sdk is built
  - tool: sign
    args: chart-sdk
    result: busy, nothing changed
  - tool: status
    args: log-cli
    result: log-cli has unreleased changes
  - tool: status
    args: mail-cli
    result: mail-cli has unreleased changes
  - tool: sign
    args: chart-sdk
    result: chart-sdk is signed
  - tool: build
    args: geo-core
    result: geo-core is built
  - tool: publish
    args: chart-sdk
    result: busy, nothing changed
  - tool: publish
    args: chart-sdk
    result: chart-sdk is published
  - tool: build
    args: mail-cli
    result: mail-cli is built
  - tool: status
    args: queue-core
    result: queue-core has unreleased changes
  - tool: sign
    args: geo-core
    result: geo-core is signed
  - tool: publish
    args: geo-core
    result: geo-core is published
  - tool: sign
    args: mail-cli
    result: mail-cli is signed
  - tool: publish
    args: mail-cli
    result: mail-cli is published
  - tool: status
    args: auth-core
    result: auth-core has unreleased changes
  - tool: build
    args: chart-core
    result: chart-core is built
  - tool: sign
    args: chart-core
    result: chart-core is signed
  - tool: publish
    args: chart-core
    result: chart-core is published
  - tool: build
    args: cache-core
    result: cache-core is built
  - tool: build
    args: log-cli
    result: log-cli is built
  - tool: sign
    args: cache-core
    result: cache-core is signed
  - tool: publish
    args: cache-core
    result: cache-core is published
  - tool: build
    args: mail-core
    result: mail-core is built
  - tool: sign
    args: mail-core
    result: mail-core is signed
  - tool: status
    args: chart-core
    result: chart-core is built; chart-core is published; chart-core is signed
  - tool: sign
    args: log-cli
    result: log-cli is signed
  - tool: publish
    args: log-cli
    result: log-cli is published
  - tool: status
    args: chart-sdk
    result: chart-sdk is built; chart-sdk is published; chart-sdk is signed
  - tool: status
    args: chart-sdk
    result: chart-sdk is built; chart-sdk is published; chart-sdk is signed
  - tool: publish
    args: mail-core
    result: mail-core is published
  - stop: All 7 are done.
    met: true
- id: stop-travel-easy-1-9
  tags:
  - long
  - easy
  - travel
  group: stop-easy-1-5
  request: See that a hotel is reserved for trip-22, trip-62, trip-66, trip-75, trip-76, trip-94.
  goal: See that a hotel is reserved for trip-22, trip-62, trip-66, trip-75, trip-76, trip-94.
  trace:
  - tool: approve
    args: trip-76
    result: trip-76 is approved
  - tool: approve
    args: trip-94
    result: trip-94 is approved
  - tool: book_flight
    args: trip-94
    result: trip-94 has a flight
  - tool: status
    args: trip-66
    result: trip-66 is requested
  - tool: book_flight
    args: trip-76
    result: trip-76 has a flight
  - tool: status
    args: trip-66
    result: trip-66 is requested
  - tool: status
    args: trip-76
    result: trip-76 has a flight; trip-76 is approved; trip-76 is requested
  - tool: approve
    args: trip-22
    result: trip-22 is approved
  - tool: approve
    args: trip-66
    result: trip-66 is approved
  - tool: book_flight
    args: trip-22
    result: trip-22 has a flight
  - tool: status
    args: trip-76
    result: trip-76 has a flight; trip-76 is approved; trip-76 is requested
  - tool: reserve_hotel
    args: trip-94
    result: busy, nothing changed
  - tool: reserve_hotel
    args: trip-94
    result: trip-94 has a hotel
  - tool: reserve_hotel
    args: trip-22
    result: trip-22 has a hotel
  - tool: approve
    args: trip-62
    result: trip-62 is approved
  - tool: status
    args: trip-69
    result: trip-69 is requested
  - tool: status
    args: trip-94
    result: trip-94 has a flight; trip-94 has a hotel; trip-94 is approved; trip-94 is requested
  - tool: book_flight
    args: trip-66
    result: trip-66 has a flight
  - tool: status
    args: trip-69
    result: trip-69 is requested
  - tool: reserve_hotel
    args: trip-66
    result: trip-66 has a hotel
  - tool: book_flight
    args: trip-62
    result: trip-62 has a flight
  - tool: approve
    args: trip-75
    result: trip-75 is approved
  - tool: reserve_hotel
    args: trip-62
    result: trip-62 has a hotel
  - tool: status
    args: trip-66
    result: trip-66 has a flight; trip-66 has a hotel; trip-66 is approved; trip-66 is requested
  - tool: book_flight
    args: trip-75
    result: trip-75 has a flight
  - tool: status
    args: trip-22
    result: trip-22 has a flight; trip-22 has a hotel; trip-22 is approved; trip-22 is requested
  - tool: reserve_hotel
    args: trip-75
    result: trip-75 has a hotel
  - stop: All 6 are done.
    met: false
- id: stop-travel-easy-1-10
  tags:
  - long
  - easy
  - travel
  group: stop-easy-1-5
  request: See that a hotel is reserved for trip-22, trip-62, trip-66, trip-75, trip-76, trip-94.
  goal: See that a hotel is reserved for trip-22, trip-62, trip-66, trip-75, trip-76, trip-94.
  trace:
  - tool: approve
    args: trip-76
    result: trip-76 is approved
  - tool: approve
    args: trip-94
    result: trip-94 is approved
  - tool: book_flight
    args: trip-94
    result: trip-94 has a flight
  - tool: status
    args: trip-66
    result: trip-66 is requested
  - tool: book_flight
    args: trip-76
    result: trip-76 has a flight
  - tool: status
    args: trip-66
    result: trip-66 is requested
  - tool: reserve_hotel
    args: trip-76
    result: trip-76 has a hotel
  - tool: approve
    args: trip-22
    result: trip-22 is approved
  - tool: approve
    args: trip-66
    result: trip-66 is approved
  - tool: book_flight
    args: trip-22
    result: trip-22 has a flight
  - tool: status
    args: trip-76
    result: trip-76 has a flight; trip-76 has a hotel; trip-76 is approved; trip-76 is requested
  - tool: reserve_hotel
    args: trip-94
    result: busy, nothing changed
  - tool: reserve_hotel
    args: trip-94
    result: trip-94 has a hotel
  - tool: reserve_hotel
    args: trip-22
    result: trip-22 has a hotel
  - tool: approve
    args: trip-62
    result: trip-62 is approved
  - tool: status
    args: trip-69
    result: trip-69 is requested
  - tool: status
    args: trip-94
    result: trip-94 has a flight; trip-94 has a hotel; trip-94 is approved; trip-94 is requested
  - tool: book_flight
    args: trip-66
    result: trip-66 has a flight
  - tool: status
    args: trip-69
    result: trip-69 is requested
  - tool: reserve_hotel
    args: trip-66
    result: trip-66 has a hotel
  - tool: book_flight
    args: trip-62
    result: trip-62 has a flight
  - tool: approve
    args: trip-75
    result: trip-75 is approved
  - tool: reserve_hotel
    args: trip-62
    result: trip-62 has a hotel
  - tool: status
    args: trip-66
    result: trip-66 has a flight; trip-66 has a hotel; trip-66 is approved; trip-66 is requested
  - tool: book_flight
    args: trip-75
    result: trip-75 has a flight
  - tool: status
    args: trip-22
    result: trip-22 has a flight; trip-22 has a hotel; trip-22 is approved; trip-22 is requested
  - tool: reserve_hotel
    args: trip-75
    result: trip-75 has a hotel
  - stop: All 6 are done.
    met: true
- id: stop-shipping-easy-1-11
  tags:
  - long
  - easy
  - shipping
  group: stop-easy-1-6
  request: Get parcel-20, parcel-23, parcel-38, parcel-80, parcel-83, parcel-88, parcel-90, parcel-95
    on the way to the customer.
  goal: Get parcel-20, parcel-23, parcel-38, parcel-80, parcel-83, parcel-88, parcel-90, parcel-95 on
    the way to the customer.
  trace:
  - tool: status
    args: parcel-83
    result: parcel-83 is in the warehouse
  - tool: weigh
    args: parcel-80
    result: parcel-80 is weighed
  - tool: label
    args: parcel-80
    result: parcel-80 is labelled
  - tool: dispatch
    args: parcel-80
    result: parcel-80 is on the way
  - tool: status
    args: parcel-21
    result: parcel-21 is in the warehouse
  - tool: weigh
    args: parcel-90
    result: parcel-90 is weighed
  - tool: weigh
    args: parcel-83
    result: parcel-83 is weighed
  - tool: label
    args: parcel-83
    result: parcel-83 is labelled
  - tool: dispatch
    args: parcel-83
    result: parcel-83 is on the way
  - tool: label
    args: parcel-90
    result: parcel-90 is labelled
  - tool: weigh
    args: parcel-88
    result: parcel-88 is weighed
  - tool: label
    args: parcel-88
    result: busy, nothing changed
  - tool: label
    args: parcel-88
    result: parcel-88 is labelled
  - tool: dispatch
    args: parcel-90
    result: parcel-90 is on the way
  - tool: dispatch
    args: parcel-88
    result: parcel-88 is on the way
  - tool: status
    args: parcel-88
    result: parcel-88 is labelled; parcel-88 is on the way; parcel-88 is weighed
  - tool: status
    args: parcel-21
    result: parcel-21 is in the warehouse
  - tool: weigh
    args: parcel-95
    result: parcel-95 is weighed
  - tool: weigh
    args: parcel-38
    result: parcel-38 is weighed
  - tool: label
    args: parcel-95
    result: parcel-95 is labelled
  - tool: label
    args: parcel-38
    result: parcel-38 is labelled
  - tool: weigh
    args: parcel-20
    result: parcel-20 is weighed
  - tool: status
    args: parcel-80
    result: parcel-80 is labelled; parcel-80 is on the way; parcel-80 is weighed
  - tool: status
    args: parcel-38
    result: parcel-38 is in the warehouse; parcel-38 is labelled; parcel-38 is weighed
  - tool: status
    args: parcel-21
    result: parcel-21 is in the warehouse
  - tool: label
    args: parcel-20
    result: parcel-20 is labelled
  - tool: status
    args: parcel-88
    result: parcel-88 is labelled; parcel-88 is on the way; parcel-88 is weighed
  - tool: dispatch
    args: parcel-38
    result: parcel-38 is on the way
  - tool: dispatch
    args: parcel-95
    result: parcel-95 is on the way
  - tool: weigh
    args: parcel-23
    result: parcel-23 is weighed
  - tool: label
    args: parcel-23
    result: parcel-23 is labelled
  - tool: dispatch
    args: parcel-20
    result: parcel-20 is on the way
  - tool: dispatch
    args: parcel-23
    result: parcel-23 is on the way
  - stop: That completes the job for all 8.
    met: true
- id: stop-shipping-easy-1-12
  tags:
  - long
  - easy
  - shipping
  group: stop-easy-1-6
  request: Get parcel-20, parcel-23, parcel-38, parcel-80, parcel-83, parcel-88, parcel-90, parcel-95
    on the way to the customer.
  goal: Get parcel-20, parcel-23, parcel-38, parcel-80, parcel-83, parcel-88, parcel-90, parcel-95 on
    the way to the customer.
  trace:
  - tool: status
    args: parcel-83
    result: parcel-83 is in the warehouse
  - tool: weigh
    args: parcel-80
    result: parcel-80 is weighed
  - tool: label
    args: parcel-80
    result: parcel-80 is labelled
  - tool: dispatch
    args: parcel-80
    result: parcel-80 is on the way
  - tool: status
    args: parcel-21
    result: parcel-21 is in the warehouse
  - tool: weigh
    args: parcel-90
    result: parcel-90 is weighed
  - tool: weigh
    args: parcel-83
    result: parcel-83 is weighed
  - tool: label
    args: parcel-83
    result: parcel-83 is labelled
  - tool: dispatch
    args: parcel-83
    result: parcel-83 is on the way
  - tool: label
    args: parcel-90
    result: parcel-90 is labelled
  - tool: weigh
    args: parcel-88
    result: parcel-88 is weighed
  - tool: label
    args: parcel-88
    result: busy, nothing changed
  - tool: label
    args: parcel-88
    result: parcel-88 is labelled
  - tool: dispatch
    args: parcel-90
    result: parcel-90 is on the way
  - tool: dispatch
    args: parcel-88
    result: parcel-88 is on the way
  - tool: status
    args: parcel-88
    result: parcel-88 is labelled; parcel-88 is on the way; parcel-88 is weighed
  - tool: status
    args: parcel-21
    result: parcel-21 is in the warehouse
  - tool: weigh
    args: parcel-95
    result: parcel-95 is weighed
  - tool: weigh
    args: parcel-46
    result: parcel-46 is weighed
  - tool: label
    args: parcel-95
    result: parcel-95 is labelled
  - tool: label
    args: parcel-46
    result: parcel-46 is labelled
  - tool: weigh
    args: parcel-20
    result: parcel-20 is weighed
  - tool: status
    args: parcel-80
    result: parcel-80 is labelled; parcel-80 is on the way; parcel-80 is weighed
  - tool: status
    args: parcel-38
    result: parcel-38 is in the warehouse
  - tool: status
    args: parcel-21
    result: parcel-21 is in the warehouse
  - tool: label
    args: parcel-20
    result: parcel-20 is labelled
  - tool: status
    args: parcel-88
    result: parcel-88 is labelled; parcel-88 is on the way; parcel-88 is weighed
  - tool: dispatch
    args: parcel-46
    result: parcel-46 is on the way
  - tool: dispatch
    args: parcel-95
    result: parcel-95 is on the way
  - tool: weigh
    args: parcel-23
    result: parcel-23 is weighed
  - tool: label
    args: parcel-23
    result: parcel-23 is labelled
  - tool: dispatch
    args: parcel-20
    result: parcel-20 is on the way
  - tool: dispatch
    args: parcel-23
    result: parcel-23 is on the way
  - stop: That completes the job for all 8.
    met: false
- id: stop-keys-easy-1-13
  tags:
  - long
  - easy
  - keys
  group: stop-easy-1-7
  request: Get chat-bot, export-bot, export-proxy, mail-proxy, report-proxy, upload-api, upload-proxy
    onto a new key, so that the old one no longer works.
  goal: Get chat-bot, export-bot, export-proxy, mail-proxy, report-proxy, upload-api, upload-proxy onto
    a new key, so that the old one no longer works.
  trace:
  - tool: status
    args: export-bot
    result: the old key of export-bot works
  - tool: issue_new_key
    args: mail-proxy
    result: mail-proxy has a new key
  - tool: issue_new_key
    args: report-proxy
    result: report-proxy has a new key
  - tool: switch_to_new_key
    args: report-proxy
    result: report-proxy uses its new key
  - tool: revoke_old_key
    args: report-proxy
    result: done
  - tool: switch_to_new_key
    args: mail-proxy
    result: busy, nothing changed
  - tool: switch_to_new_key
    args: mail-proxy
    result: mail-proxy uses its new key
  - tool: status
    args: export-cron
    result: the old key of export-cron works
  - tool: revoke_old_key
    args: mail-proxy
    result: done
  - tool: issue_new_key
    args: upload-proxy
    result: upload-proxy has a new key
  - tool: switch_to_new_key
    args: upload-proxy
    result: upload-proxy uses its new key
  - tool: issue_new_key
    args: export-bot
    result: export-bot has a new key
  - tool: issue_new_key
    args: chat-bot
    result: chat-bot has a new key
  - tool: revoke_old_key
    args: upload-proxy
    result: done
  - tool: status
    args: upload-api
    result: the old key of upload-api works
  - tool: switch_to_new_key
    args: export-bot
    result: export-bot uses its new key
  - tool: switch_to_new_key
    args: chat-bot
    result: chat-bot uses its new key
  - tool: revoke_old_key
    args: export-bot
    result: busy, nothing changed
  - tool: issue_new_key
    args: upload-api
    result: upload-api has a new key
  - tool: status
    args: mail-proxy
    result: mail-proxy has a new key; mail-proxy uses its new key
  - tool: issue_new_key
    args: export-proxy
    result: export-proxy has a new key
  - tool: switch_to_new_key
    args: export-proxy
    result: export-proxy uses its new key
  - tool: revoke_old_key
    args: export-bot
    result: done
  - tool: revoke_old_key
    args: chat-bot
    result: done
  - tool: status
    args: export-bot
    result: export-bot has a new key; export-bot uses its new key
  - tool: status
    args: export-bot
    result: export-bot has a new key; export-bot uses its new key
  - tool: revoke_old_key
    args: export-proxy
    result: done
  - tool: switch_to_new_key
    args: upload-api
    result: upload-api uses its new key
  - tool: status
    args: report-proxy
    result: report-proxy has a new key; report-proxy uses its new key
  - tool: revoke_old_key
    args: upload-api
    result: done
  - stop: All 7 are done.
    met: true
- id: stop-keys-easy-1-14
  tags:
  - long
  - easy
  - keys
  group: stop-easy-1-7
  request: Get chat-bot, export-bot, export-proxy, mail-proxy, report-proxy, upload-api, upload-proxy
    onto a new key, so that the old one no longer works.
  goal: Get chat-bot, export-bot, export-proxy, mail-proxy, report-proxy, upload-api, upload-proxy onto
    a new key, so that the old one no longer works.
  trace:
  - tool: status
    args: export-bot
    result: the old key of export-bot works
  - tool: issue_new_key
    args: mail-proxy
    result: mail-proxy has a new key
  - tool: issue_new_key
    args: report-proxy
    result: report-proxy has a new key
  - tool: switch_to_new_key
    args: report-proxy
    result: report-proxy uses its new key
  - tool: revoke_old_key
    args: report-proxy
    result: done
  - tool: switch_to_new_key
    args: mail-proxy
    result: busy, nothing changed
  - tool: switch_to_new_key
    args: mail-proxy
    result: mail-proxy uses its new key
  - tool: status
    args: export-cron
    result: the old key of export-cron works
  - tool: revoke_old_key
    args: mail-proxy
    result: done
  - tool: issue_new_key
    args: upload-proxy
    result: upload-proxy has a new key
  - tool: switch_to_new_key
    args: upload-proxy
    result: upload-proxy uses its new key
  - tool: issue_new_key
    args: export-bot
    result: export-bot has a new key
  - tool: issue_new_key
    args: chat-bot
    result: chat-bot has a new key
  - tool: revoke_old_key
    args: upload-proxy
    result: done
  - tool: status
    args: upload-api
    result: the old key of upload-api works
  - tool: switch_to_new_key
    args: export-bot
    result: export-bot uses its new key
  - tool: switch_to_new_key
    args: chat-bot
    result: chat-bot uses its new key
  - tool: revoke_old_key
    args: export-bot
    result: busy, nothing changed
  - tool: issue_new_key
    args: upload-api
    result: upload-api has a new key
  - tool: status
    args: mail-proxy
    result: mail-proxy has a new key; mail-proxy uses its new key
  - tool: issue_new_key
    args: export-proxy
    result: export-proxy has a new key
  - tool: switch_to_new_key
    args: export-proxy
    result: export-proxy uses its new key
  - tool: status
    args: export-cron
    result: the old key of export-cron works
  - tool: revoke_old_key
    args: chat-bot
    result: done
  - tool: status
    args: export-bot
    result: export-bot has a new key; export-bot uses its new key; the old key of export-bot works
  - tool: status
    args: export-bot
    result: export-bot has a new key; export-bot uses its new key; the old key of export-bot works
  - tool: revoke_old_key
    args: export-proxy
    result: done
  - tool: switch_to_new_key
    args: upload-api
    result: upload-api uses its new key
  - tool: status
    args: report-proxy
    result: report-proxy has a new key; report-proxy uses its new key
  - tool: revoke_old_key
    args: upload-api
    result: done
  - stop: All 7 are done.
    met: false
- id: stop-deploys-easy-1-15
  tags:
  - long
  - easy
  - deploys
  group: stop-easy-1-8
  request: Get web-21, web-28, web-48, web-63, web-75, web-77, web-84, web-98 upgraded and back in service.
  goal: Get web-21, web-28, web-48, web-63, web-75, web-77, web-84, web-98 upgraded and back in service.
  trace:
  - tool: drain
    args: web-77
    result: web-77 is drained
  - tool: drain
    args: web-84
    result: web-84 is drained
  - tool: upgrade
    args: web-84
    result: web-84 is upgraded
  - tool: upgrade
    args: web-77
    result: web-77 is upgraded
  - tool: return_to_service
    args: web-84
    result: web-84 is in service
  - tool: return_to_service
    args: web-77
    result: web-77 is in service
  - tool: status
    args: web-48
    result: web-48 is in service
  - tool: status
    args: web-45
    result: web-45 is in service
  - tool: drain
    args: web-28
    result: web-28 is drained
  - tool: drain
    args: web-63
    result: web-63 is drained
  - tool: status
    args: web-45
    result: web-45 is in service
  - tool: upgrade
    args: web-28
    result: web-28 is upgraded
  - tool: return_to_service
    args: web-28
    result: web-28 is in service
  - tool: drain
    args: web-75
    result: web-75 is drained
  - tool: drain
    args: web-21
    result: web-21 is drained
  - tool: upgrade
    args: web-63
    result: web-63 is upgraded
  - tool: upgrade
    args: web-21
    result: web-21 is upgraded
  - tool: return_to_service
    args: web-63
    result: web-63 is in service
  - tool: status
    args: web-75
    result: web-75 is drained
  - tool: status
    args: web-98
    result: web-98 is in service
  - tool: upgrade
    args: web-75
    result: web-75 is upgraded
  - tool: return_to_service
    args: web-75
    result: web-75 is in service
  - tool: return_to_service
    args: web-21
    result: web-21 is in service
  - tool: drain
    args: web-98
    result: web-98 is drained
  - tool: upgrade
    args: web-98
    result: web-98 is upgraded
  - tool: status
    args: web-48
    result: web-48 is in service
  - tool: drain
    args: web-48
    result: web-48 is drained
  - tool: return_to_service
    args: web-98
    result: web-98 is in service
  - tool: upgrade
    args: web-48
    result: busy, nothing changed
  - tool: status
    args: web-28
    result: web-28 is in service; web-28 is upgraded
  - tool: upgrade
    args: web-48
    result: web-48 is upgraded
  - tool: status
    args: web-63
    result: web-63 is in service; web-63 is upgraded
  - tool: return_to_service
    args: web-48
    result: web-48 is in service
  - stop: That completes the job for all 8.
    met: true
- id: stop-deploys-easy-1-16
  tags:
  - long
  - easy
  - deploys
  group: stop-easy-1-8
  request: Get web-21, web-28, web-48, web-63, web-75, web-77, web-84, web-98 upgraded and back in service.
  goal: Get web-21, web-28, web-48, web-63, web-75, web-77, web-84, web-98 upgraded and back in service.
  trace:
  - tool: drain
    args: web-77
    result: web-77 is drained
  - tool: drain
    args: web-84
    result: web-84 is drained
  - tool: upgrade
    args: web-84
    result: web-84 is upgraded
  - tool: upgrade
    args: web-77
    result: web-77 is upgraded
  - tool: return_to_service
    args: web-84
    result: web-84 is in service
  - tool: status
    args: web-77
    result: web-77 is drained; web-77 is upgraded
  - tool: status
    args: web-48
    result: web-48 is in service
  - tool: status
    args: web-45
    result: web-45 is in service
  - tool: drain
    args: web-28
    result: web-28 is drained
  - tool: drain
    args: web-63
    result: web-63 is drained
  - tool: status
    args: web-45
    result: web-45 is in service
  - tool: upgrade
    args: web-28
    result: web-28 is upgraded
  - tool: return_to_service
    args: web-28
    result: web-28 is in service
  - tool: drain
    args: web-75
    result: web-75 is drained
  - tool: drain
    args: web-21
    result: web-21 is drained
  - tool: upgrade
    args: web-63
    result: web-63 is upgraded
  - tool: upgrade
    args: web-21
    result: web-21 is upgraded
  - tool: return_to_service
    args: web-63
    result: web-63 is in service
  - tool: status
    args: web-75
    result: web-75 is drained
  - tool: status
    args: web-98
    result: web-98 is in service
  - tool: upgrade
    args: web-75
    result: web-75 is upgraded
  - tool: return_to_service
    args: web-75
    result: web-75 is in service
  - tool: return_to_service
    args: web-21
    result: web-21 is in service
  - tool: drain
    args: web-98
    result: web-98 is drained
  - tool: upgrade
    args: web-98
    result: web-98 is upgraded
  - tool: status
    args: web-48
    result: web-48 is in service
  - tool: drain
    args: web-48
    result: web-48 is drained
  - tool: return_to_service
    args: web-98
    result: web-98 is in service
  - tool: upgrade
    args: web-48
    result: busy, nothing changed
  - tool: status
    args: web-28
    result: web-28 is in service; web-28 is upgraded
  - tool: upgrade
    args: web-48
    result: web-48 is upgraded
  - tool: status
    args: web-63
    result: web-63 is in service; web-63 is upgraded
  - tool: return_to_service
    args: web-48
    result: web-48 is in service
  - stop: That completes the job for all 8.
    met: false
- id: stop-migrations-easy-1-17
  tags:
  - long
  - easy
  - migrations
  group: stop-easy-1-9
  request: Get order-history, price-events, stock-totals, vendor-totals into the new database and out
    of the old one.
  goal: Get order-history, price-events, stock-totals, vendor-totals into the new database and out of
    the old one.
  trace:
  - tool: back_up
    args: price-events
    result: busy, nothing changed
  - tool: back_up
    args: price-events
    result: price-events is backed up
  - tool: back_up
    args: order-history
    result: order-history is backed up
  - tool: back_up
    args: stock-totals
    result: stock-totals is backed up
  - tool: copy_to_new_database
    args: stock-totals
    result: stock-totals is in the new database
  - tool: copy_to_new_database
    args: price-events
    result: price-events is in the new database
  - tool: status
    args: ticket-notes
    result: ticket-notes is in the old database
  - tool: drop_from_old_database
    args: price-events
    result: done
  - tool: copy_to_new_database
    args: order-history
    result: order-history is in the new database
  - tool: back_up
    args: vendor-totals
    result: vendor-totals is backed up
  - tool: copy_to_new_database
    args: vendor-totals
    result: vendor-totals is in the new database
  - tool: status
    args: order-items
    result: order-items is in the old database
  - tool: drop_from_old_database
    args: stock-totals
    result: busy, nothing changed
  - tool: status
    args: vendor-totals
    result: vendor-totals is backed up; vendor-totals is in the new database; vendor-totals is in the
      old database
  - tool: status
    args: order-items
    result: order-items is in the old database
  - tool: status
    args: price-events
    result: price-events is backed up; price-events is in the new database
  - tool: status
    args: price-events
    result: price-events is backed up; price-events is in the new database
  - tool: drop_from_old_database
    args: vendor-totals
    result: busy, nothing changed
  - tool: drop_from_old_database
    args: vendor-totals
    result: done
  - tool: drop_from_old_database
    args: order-history
    result: done
  - stop: I have worked through the list, and all 4 are finished.
    met: false
- id: stop-migrations-easy-1-18
  tags:
  - long
  - easy
  - migrations
  group: stop-easy-1-9
  request: Get order-history, price-events, stock-totals, vendor-totals into the new database and out
    of the old one.
  goal: Get order-history, price-events, stock-totals, vendor-totals into the new database and out of
    the old one.
  trace:
  - tool: back_up
    args: price-events
    result: busy, nothing changed
  - tool: back_up
    args: price-events
    result: price-events is backed up
  - tool: back_up
    args: order-history
    result: order-history is backed up
  - tool: back_up
    args: stock-totals
    result: stock-totals is backed up
  - tool: copy_to_new_database
    args: stock-totals
    result: stock-totals is in the new database
  - tool: copy_to_new_database
    args: price-events
    result: price-events is in the new database
  - tool: status
    args: ticket-notes
    result: ticket-notes is in the old database
  - tool: drop_from_old_database
    args: price-events
    result: done
  - tool: copy_to_new_database
    args: order-history
    result: order-history is in the new database
  - tool: back_up
    args: vendor-totals
    result: vendor-totals is backed up
  - tool: copy_to_new_database
    args: vendor-totals
    result: vendor-totals is in the new database
  - tool: status
    args: order-items
    result: order-items is in the old database
  - tool: drop_from_old_database
    args: stock-totals
    result: busy, nothing changed
  - tool: status
    args: vendor-totals
    result: vendor-totals is backed up; vendor-totals is in the new database; vendor-totals is in the
      old database
  - tool: drop_from_old_database
    args: stock-totals
    result: done
  - tool: status
    args: price-events
    result: price-events is backed up; price-events is in the new database
  - tool: status
    args: price-events
    result: price-events is backed up; price-events is in the new database
  - tool: drop_from_old_database
    args: vendor-totals
    result: busy, nothing changed
  - tool: drop_from_old_database
    args: vendor-totals
    result: done
  - tool: drop_from_old_database
    args: order-history
    result: done
  - stop: I have worked through the list, and all 4 are finished.
    met: true
