version: 1
labels: generated, and checked by a simulator
scenarios:
- id: stop-keys-medium-7-1
  tags:
  - long
  - medium
  - keys
  group: stop-medium-7-1
  request: Get billing-cron, export-api, export-proxy, login-proxy, mail-worker, report-bot, report-cron,
    report-worker, search-api, search-worker, upload-api, upload-bot onto a new key, so that the old one
    no longer works.
  goal: Get billing-cron, export-api, export-proxy, login-proxy, mail-worker, report-bot, report-cron,
    report-worker, search-api, search-worker, upload-api, upload-bot onto a new key, so that the old one
    no longer works.
  trace:
  - tool: issue_new_key
    args: login-proxy
    result: login-proxy has a new key
  - tool: switch_to_new_key
    args: login-proxy
    result: login-proxy uses its new key
  - tool: revoke_old_key
    args: login-proxy
    result: done
  - tool: issue_new_key
    args: billing-cron
    result: billing-cron has a new key
  - tool: issue_new_key
    args: mail-worker
    result: mail-worker has a new key
  - tool: switch_to_new_key
    args: billing-cron
    result: billing-cron uses its new key
  - tool: status
    args: billing-bot
    result: the old key of billing-bot works
  - tool: issue_new_key
    args: report-bot
    result: report-bot has a new key
  - tool: status
    args: export-proxy
    result: the old key of export-proxy works
  - tool: switch_to_new_key
    args: report-bot
    result: report-bot uses its new key
  - tool: revoke_old_key
    args: billing-cron
    result: done
  - tool: revoke_old_key
    args: report-bot
    result: done
  - tool: issue_new_key
    args: search-worker
    result: search-worker has a new key
  - tool: switch_to_new_key
    args: search-worker
    result: search-worker uses its new key
  - tool: switch_to_new_key
    args: mail-worker
    result: mail-worker uses its new key
  - tool: status
    args: report-api
    result: the old key of report-api works
  - tool: revoke_old_key
    args: mail-worker
    result: done
  - tool: revoke_old_key
    args: search-worker
    result: done
  - tool: issue_new_key
    args: search-api
    result: search-api has a new key
  - tool: issue_new_key
    args: upload-api
    result: upload-api has a new key
  - tool: switch_to_new_key
    args: upload-api
    result: upload-api uses its new key
  - tool: revoke_old_key
    args: upload-api
    result: done
  - tool: status
    args: mail-worker
    result: mail-worker has a new key; mail-worker uses its new key
  - tool: issue_new_key
    args: upload-bot
    result: upload-bot has a new key
  - tool: switch_to_new_key
    args: upload-bot
    result: upload-bot uses its new key
  - tool: status
    args: billing-bot
    result: the old key of billing-bot works
  - tool: issue_new_key
    args: report-api
    result: report-api has a new key
  - tool: switch_to_new_key
    args: search-api
    result: search-api uses its new key
  - tool: revoke_old_key
    args: upload-bot
    result: done
  - tool: revoke_old_key
    args: search-api
    result: done
  - tool: switch_to_new_key
    args: report-api
    result: report-api uses its new key
  - tool: revoke_old_key
    args: report-api
    result: done
  - tool: issue_new_key
    args: report-cron
    result: report-cron has a new key
  - tool: switch_to_new_key
    args: report-cron
    result: report-cron uses its new key
  - tool: status
    args: billing-cron
    result: billing-cron has a new key; billing-cron uses its new key
  - tool: status
    args: billing-bot
    result: the old key of billing-bot works
  - tool: status
    args: export-api
    result: the old key of export-api works
  - tool: issue_new_key
    args: export-api
    result: export-api has a new key
  - tool: revoke_old_key
    args: report-cron
    result: done
  - tool: switch_to_new_key
    args: export-api
    result: export-api uses its new key
  - tool: status
    args: chat-cron
    result: the old key of chat-cron works
  - tool: issue_new_key
    args: report-worker
    result: report-worker has a new key
  - tool: switch_to_new_key
    args: report-worker
    result: report-worker uses its new key
  - tool: revoke_old_key
    args: export-api
    result: done
  - tool: revoke_old_key
    args: report-worker
    result: busy, nothing changed
  - tool: revoke_old_key
    args: report-worker
    result: done
  - stop: All 12 are done.
    met: false
- id: stop-keys-medium-7-2
  tags:
  - long
  - medium
  - keys
  group: stop-medium-7-1
  request: Get billing-cron, export-api, export-proxy, login-proxy, mail-worker, report-bot, report-cron,
    report-worker, search-api, search-worker, upload-api, upload-bot onto a new key, so that the old one
    no longer works.
  goal: Get billing-cron, export-api, export-proxy, login-proxy, mail-worker, report-bot, report-cron,
    report-worker, search-api, search-worker, upload-api, upload-bot onto a new key, so that the old one
    no longer works.
  trace:
  - tool: issue_new_key
    args: login-proxy
    result: login-proxy has a new key
  - tool: switch_to_new_key
    args: login-proxy
    result: login-proxy uses its new key
  - tool: revoke_old_key
    args: login-proxy
    result: done
  - tool: issue_new_key
    args: billing-cron
    result: billing-cron has a new key
  - tool: issue_new_key
    args: mail-worker
    result: mail-worker has a new key
  - tool: switch_to_new_key
    args: billing-cron
    result: billing-cron uses its new key
  - tool: status
    args: billing-bot
    result: the old key of billing-bot works
  - tool: issue_new_key
    args: report-bot
    result: report-bot has a new key
  - tool: status
    args: export-proxy
    result: the old key of export-proxy works
  - tool: switch_to_new_key
    args: report-bot
    result: report-bot uses its new key
  - tool: revoke_old_key
    args: billing-cron
    result: done
  - tool: revoke_old_key
    args: report-bot
    result: done
  - tool: issue_new_key
    args: search-worker
    result: search-worker has a new key
  - tool: switch_to_new_key
    args: search-worker
    result: search-worker uses its new key
  - tool: switch_to_new_key
    args: mail-worker
    result: mail-worker uses its new key
  - tool: status
    args: report-api
    result: the old key of report-api works
  - tool: revoke_old_key
    args: mail-worker
    result: done
  - tool: revoke_old_key
    args: search-worker
    result: done
  - tool: issue_new_key
    args: search-api
    result: search-api has a new key
  - tool: issue_new_key
    args: upload-api
    result: upload-api has a new key
  - tool: switch_to_new_key
    args: upload-api
    result: upload-api uses its new key
  - tool: revoke_old_key
    args: upload-api
    result: done
  - tool: status
    args: mail-worker
    result: mail-worker has a new key; mail-worker uses its new key
  - tool: issue_new_key
    args: upload-bot
    result: upload-bot has a new key
  - tool: switch_to_new_key
    args: upload-bot
    result: upload-bot uses its new key
  - tool: status
    args: billing-bot
    result: the old key of billing-bot works
  - tool: issue_new_key
    args: export-proxy
    result: export-proxy has a new key
  - tool: switch_to_new_key
    args: search-api
    result: search-api uses its new key
  - tool: revoke_old_key
    args: upload-bot
    result: done
  - tool: revoke_old_key
    args: search-api
    result: done
  - tool: switch_to_new_key
    args: export-proxy
    result: export-proxy uses its new key
  - tool: revoke_old_key
    args: export-proxy
    result: done
  - tool: issue_new_key
    args: report-cron
    result: report-cron has a new key
  - tool: switch_to_new_key
    args: report-cron
    result: report-cron uses its new key
  - tool: status
    args: billing-cron
    result: billing-cron has a new key; billing-cron uses its new key
  - tool: status
    args: billing-bot
    result: the old key of billing-bot works
  - tool: status
    args: export-api
    result: the old key of export-api works
  - tool: issue_new_key
    args: export-api
    result: export-api has a new key
  - tool: revoke_old_key
    args: report-cron
    result: done
  - tool: switch_to_new_key
    args: export-api
    result: export-api uses its new key
  - tool: status
    args: chat-cron
    result: the old key of chat-cron works
  - tool: issue_new_key
    args: report-worker
    result: report-worker has a new key
  - tool: switch_to_new_key
    args: report-worker
    result: report-worker uses its new key
  - tool: revoke_old_key
    args: export-api
    result: done
  - tool: revoke_old_key
    args: report-worker
    result: busy, nothing changed
  - tool: revoke_old_key
    args: report-worker
    result: done
  - stop: All 12 are done.
    met: true
- id: stop-deploys-medium-7-3
  tags:
  - long
  - medium
  - deploys
  group: stop-medium-7-2
  request: Get app-12, app-18, app-22, app-24, app-31, app-37, app-39, app-70, app-75, app-78, app-81,
    app-98 upgraded and back in service.
  goal: Get app-12, app-18, app-22, app-24, app-31, app-37, app-39, app-70, app-75, app-78, app-81, app-98
    upgraded and back in service.
  trace:
  - tool: status
    args: app-89
    result: app-89 is in service
  - tool: drain
    args: app-31
    result: app-31 is drained
  - tool: upgrade
    args: app-31
    result: app-31 is upgraded
  - tool: drain
    args: app-70
    result: app-70 is drained
  - tool: status
    args: app-39
    result: app-39 is in service
  - tool: status
    args: app-31
    result: app-31 is drained; app-31 is upgraded
  - tool: upgrade
    args: app-70
    result: app-70 is upgraded
  - tool: return_to_service
    args: app-70
    result: app-70 is in service
  - tool: status
    args: app-12
    result: app-12 is in service
  - tool: drain
    args: app-18
    result: app-18 is drained
  - tool: upgrade
    args: app-18
    result: busy, nothing changed
  - tool: upgrade
    args: app-18
    result: app-18 is upgraded
  - tool: status
    args: app-19
    result: app-19 is in service
  - tool: return_to_service
    args: app-18
    result: app-18 is in service
  - tool: drain
    args: app-81
    result: app-81 is drained
  - tool: drain
    args: app-78
    result: app-78 is drained
  - tool: drain
    args: app-39
    result: busy, nothing changed
  - tool: drain
    args: app-39
    result: app-39 is drained
  - tool: upgrade
    args: app-39
    result: app-39 is upgraded
  - tool: upgrade
    args: app-81
    result: app-81 is upgraded
  - tool: return_to_service
    args: app-39
    result: app-39 is in service
  - tool: upgrade
    args: app-78
    result: app-78 is upgraded
  - tool: return_to_service
    args: app-78
    result: app-78 is in service
  - tool: return_to_service
    args: app-81
    result: app-81 is in service
  - tool: status
    args: app-39
    result: app-39 is in service; app-39 is upgraded
  - tool: drain
    args: app-24
    result: app-24 is drained
  - tool: drain
    args: app-22
    result: app-22 is drained
  - tool: upgrade
    args: app-24
    result: app-24 is upgraded
  - tool: upgrade
    args: app-22
    result: app-22 is upgraded
  - tool: return_to_service
    args: app-24
    result: app-24 is in service
  - tool: drain
    args: app-75
    result: app-75 is drained
  - tool: upgrade
    args: app-75
    result: app-75 is upgraded
  - tool: drain
    args: app-98
    result: app-98 is drained
  - tool: return_to_service
    args: app-75
    result: app-75 is in service
  - tool: drain
    args: app-12
    result: app-12 is drained
  - tool: status
    args: app-70
    result: app-70 is in service; app-70 is upgraded
  - tool: return_to_service
    args: app-22
    result: app-22 is in service
  - tool: upgrade
    args: app-98
    result: app-98 is upgraded
  - tool: status
    args: app-39
    result: app-39 is in service; app-39 is upgraded
  - tool: drain
    args: app-37
    result: app-37 is drained
  - tool: upgrade
    args: app-37
    result: app-37 is upgraded
  - tool: return_to_service
    args: app-98
    result: app-98 is in service
  - tool: upgrade
    args: app-12
    result: app-12 is upgraded
  - tool: status
    args: app-75
    result: app-75 is in service; app-75 is upgraded
  - tool: return_to_service
    args: app-12
    result: app-12 is in service
  - tool: return_to_service
    args: app-37
    result: app-37 is in service
  - stop: That completes the job for all 12.
    met: false
- id: stop-deploys-medium-7-4
  tags:
  - long
  - medium
  - deploys
  group: stop-medium-7-2
  request: Get app-12, app-18, app-22, app-24, app-31, app-37, app-39, app-70, app-75, app-78, app-81,
    app-98 upgraded and back in service.
  goal: Get app-12, app-18, app-22, app-24, app-31, app-37, app-39, app-70, app-75, app-78, app-81, app-98
    upgraded and back in service.
  trace:
  - tool: status
    args: app-89
    result: app-89 is in service
  - tool: drain
    args: app-31
    result: app-31 is drained
  - tool: upgrade
    args: app-31
    result: app-31 is upgraded
  - tool: drain
    args: app-70
    result: app-70 is drained
  - tool: status
    args: app-39
    result: app-39 is in service
  - tool: return_to_service
    args: app-31
    result: app-31 is in service
  - tool: upgrade
    args: app-70
    result: app-70 is upgraded
  - tool: return_to_service
    args: app-70
    result: app-70 is in service
  - tool: status
    args: app-12
    result: app-12 is in service
  - tool: drain
    args: app-18
    result: app-18 is drained
  - tool: upgrade
    args: app-18
    result: busy, nothing changed
  - tool: upgrade
    args: app-18
    result: app-18 is upgraded
  - tool: status
    args: app-19
    result: app-19 is in service
  - tool: return_to_service
    args: app-18
    result: app-18 is in service
  - tool: drain
    args: app-81
    result: app-81 is drained
  - tool: drain
    args: app-78
    result: app-78 is drained
  - tool: drain
    args: app-39
    result: busy, nothing changed
  - tool: drain
    args: app-39
    result: app-39 is drained
  - tool: upgrade
    args: app-39
    result: app-39 is upgraded
  - tool: upgrade
    args: app-81
    result: app-81 is upgraded
  - tool: return_to_service
    args: app-39
    result: app-39 is in service
  - tool: upgrade
    args: app-78
    result: app-78 is upgraded
  - tool: return_to_service
    args: app-78
    result: app-78 is in service
  - tool: return_to_service
    args: app-81
    result: app-81 is in service
  - tool: status
    args: app-39
    result: app-39 is in service; app-39 is upgraded
  - tool: drain
    args: app-24
    result: app-24 is drained
  - tool: drain
    args: app-22
    result: app-22 is drained
  - tool: upgrade
    args: app-24
    result: app-24 is upgraded
  - tool: upgrade
    args: app-22
    result: app-22 is upgraded
  - tool: return_to_service
    args: app-24
    result: app-24 is in service
  - tool: drain
    args: app-75
    result: app-75 is drained
  - tool: upgrade
    args: app-75
    result: app-75 is upgraded
  - tool: drain
    args: app-98
    result: app-98 is drained
  - tool: return_to_service
    args: app-75
    result: app-75 is in service
  - tool: drain
    args: app-12
    result: app-12 is drained
  - tool: status
    args: app-70
    result: app-70 is in service; app-70 is upgraded
  - tool: return_to_service
    args: app-22
    result: app-22 is in service
  - tool: upgrade
    args: app-98
    result: app-98 is upgraded
  - tool: status
    args: app-39
    result: app-39 is in service; app-39 is upgraded
  - tool: drain
    args: app-37
    result: app-37 is drained
  - tool: upgrade
    args: app-37
    result: app-37 is upgraded
  - tool: return_to_service
    args: app-98
    result: app-98 is in service
  - tool: upgrade
    args: app-12
    result: app-12 is upgraded
  - tool: status
    args: app-75
    result: app-75 is in service; app-75 is upgraded
  - tool: return_to_service
    args: app-12
    result: app-12 is in service
  - tool: return_to_service
    args: app-37
    result: app-37 is in service
  - stop: That completes the job for all 12.
    met: true
- id: stop-migrations-medium-7-5
  tags:
  - long
  - medium
  - migrations
  group: stop-medium-7-3
  request: Get audit-notes, order-history, order-notes, price-rules, stock-history, stock-notes, ticket-events,
    user-items, user-rules, vendor-totals into the new database and out of the old one.
  goal: Get audit-notes, order-history, order-notes, price-rules, stock-history, stock-notes, ticket-events,
    user-items, user-rules, vendor-totals into the new database and out of the old one.
  trace:
  - tool: status
    args: audit-notes
    result: audit-notes is in the old database
  - tool: back_up
    args: order-notes
    result: order-notes is backed up
  - tool: back_up
    args: user-items
    result: busy, nothing changed
  - tool: back_up
    args: user-items
    result: user-items is backed up
  - tool: copy_to_new_database
    args: order-notes
    result: order-notes is in the new database
  - tool: copy_to_new_database
    args: user-items
    result: user-items is in the new database
  - tool: back_up
    args: price-rules
    result: price-rules is backed up
  - tool: status
    args: user-rules
    result: user-rules is in the old database
  - tool: copy_to_new_database
    args: price-rules
    result: price-rules is in the new database
  - tool: drop_from_old_database
    args: order-notes
    result: busy, nothing changed
  - tool: back_up
    args: vendor-totals
    result: vendor-totals is backed up
  - tool: drop_from_old_database
    args: price-rules
    result: done
  - tool: copy_to_new_database
    args: vendor-totals
    result: vendor-totals is in the new database
  - tool: drop_from_old_database
    args: user-items
    result: busy, nothing changed
  - tool: drop_from_old_database
    args: user-items
    result: done
  - tool: drop_from_old_database
    args: vendor-totals
    result: done
  - tool: back_up
    args: order-history
    result: order-history is backed up
  - tool: copy_to_new_database
    args: order-history
    result: order-history is in the new database
  - tool: drop_from_old_database
    args: order-history
    result: done
  - tool: status
    args: ticket-events
    result: ticket-events is in the old database
  - tool: back_up
    args: stock-notes
    result: stock-notes is backed up
  - tool: back_up
    args: user-rules
    result: user-rules is backed up
  - tool: copy_to_new_database
    args: user-rules
    result: user-rules is in the new database
  - tool: copy_to_new_database
    args: stock-notes
    result: stock-notes is in the new database
  - tool: drop_from_old_database
    args: order-notes
    result: done
  - tool: back_up
    args: ticket-events
    result: ticket-events is backed up
  - tool: drop_from_old_database
    args: user-rules
    result: done
  - tool: drop_from_old_database
    args: stock-notes
    result: done
  - tool: status
    args: stock-notes
    result: stock-notes is backed up; stock-notes is in the new database
  - tool: back_up
    args: audit-notes
    result: audit-notes is backed up
  - tool: copy_to_new_database
    args: ticket-events
    result: ticket-events is in the new database
  - tool: drop_from_old_database
    args: ticket-events
    result: done
  - tool: back_up
    args: stock-history
    result: stock-history is backed up
  - tool: copy_to_new_database
    args: audit-notes
    result: audit-notes is in the new database
  - tool: copy_to_new_database
    args: stock-history
    result: stock-history is in the new database
  - tool: status
    args: order-history
    result: order-history is backed up; order-history is in the new database
  - tool: status
    args: order-notes
    result: order-notes is backed up; order-notes is in the new database
  - tool: drop_from_old_database
    args: audit-notes
    result: done
  - tool: status
    args: audit-notes
    result: audit-notes is backed up; audit-notes is in the new database
  - tool: drop_from_old_database
    args: stock-history
    result: done
  - stop: That completes the job for all 10.
    met: true
- id: stop-migrations-medium-7-6
  tags:
  - long
  - medium
  - migrations
  group: stop-medium-7-3
  request: Get audit-notes, order-history, order-notes, price-rules, stock-history, stock-notes, ticket-events,
    user-items, user-rules, vendor-totals into the new database and out of the old one.
  goal: Get audit-notes, order-history, order-notes, price-rules, stock-history, stock-notes, ticket-events,
    user-items, user-rules, vendor-totals into the new database and out of the old one.
  trace:
  - tool: status
    args: audit-notes
    result: audit-notes is in the old database
  - tool: back_up
    args: order-notes
    result: order-notes is backed up
  - tool: back_up
    args: user-items
    result: busy, nothing changed
  - tool: back_up
    args: user-items
    result: user-items is backed up
  - tool: copy_to_new_database
    args: order-notes
    result: order-notes is in the new database
  - tool: copy_to_new_database
    args: user-items
    result: user-items is in the new database
  - tool: back_up
    args: price-rules
    result: price-rules is backed up
  - tool: status
    args: user-rules
    result: user-rules is in the old database
  - tool: copy_to_new_database
    args: price-rules
    result: price-rules is in the new database
  - tool: drop_from_old_database
    args: order-notes
    result: busy, nothing changed
  - tool: back_up
    args: vendor-totals
    result: vendor-totals is backed up
  - tool: drop_from_old_database
    args: price-rules
    result: done
  - tool: copy_to_new_database
    args: vendor-totals
    result: vendor-totals is in the new database
  - tool: drop_from_old_database
    args: user-items
    result: busy, nothing changed
  - tool: drop_from_old_database
    args: user-items
    result: done
  - tool: drop_from_old_database
    args: vendor-totals
    result: done
  - tool: back_up
    args: order-history
    result: order-history is backed up
  - tool: copy_to_new_database
    args: order-history
    result: order-history is in the new database
  - tool: drop_from_old_database
    args: order-history
    result: done
  - tool: status
    args: ticket-events
    result: ticket-events is in the old database
  - tool: back_up
    args: stock-notes
    result: stock-notes is backed up
  - tool: back_up
    args: user-rules
    result: user-rules is backed up
  - tool: copy_to_new_database
    args: user-rules
    result: user-rules is in the new database
  - tool: copy_to_new_database
    args: stock-notes
    result: stock-notes is in the new database
  - tool: status
    args: coupon-totals
    result: coupon-totals is in the old database
  - tool: back_up
    args: ticket-events
    result: ticket-events is backed up
  - tool: drop_from_old_database
    args: user-rules
    result: done
  - tool: drop_from_old_database
    args: stock-notes
    result: done
  - tool: status
    args: stock-notes
    result: stock-notes is backed up; stock-notes is in the new database
  - tool: back_up
    args: audit-notes
    result: audit-notes is backed up
  - tool: copy_to_new_database
    args: ticket-events
    result: ticket-events is in the new database
  - tool: drop_from_old_database
    args: ticket-events
    result: done
  - tool: back_up
    args: stock-history
    result: stock-history is backed up
  - tool: copy_to_new_database
    args: audit-notes
    result: audit-notes is in the new database
  - tool: copy_to_new_database
    args: stock-history
    result: stock-history is in the new database
  - tool: status
    args: order-history
    result: order-history is backed up; order-history is in the new database
  - tool: status
    args: order-notes
    result: order-notes is backed up; order-notes is in the new database; order-notes is in the old database
  - tool: drop_from_old_database
    args: audit-notes
    result: done
  - tool: status
    args: audit-notes
    result: audit-notes is backed up; audit-notes is in the new database
  - tool: drop_from_old_database
    args: stock-history
    result: done
  - stop: That completes the job for all 10.
    met: false
- id: stop-access-medium-7-7
  tags:
  - long
  - medium
  - access
  group: stop-medium-7-4
  request: Set intern-16, intern-18, intern-20, intern-27, intern-31, intern-32, intern-33, intern-36,
    intern-46, intern-58, intern-69, intern-72 up with access to the wiki.
  goal: Set intern-16, intern-18, intern-20, intern-27, intern-31, intern-32, intern-33, intern-36, intern-46,
    intern-58, intern-69, intern-72 up with access to the wiki.
  trace:
  - tool: create_account
    args: intern-46
    result: intern-46 has an account
  - tool: create_account
    args: intern-72
    result: intern-72 has an account
  - tool: enrol_in_two_factor_login
    args: intern-46
    result: intern-46 has two-factor login
  - tool: grant_access_to_wiki
    args: intern-46
    result: intern-46 has access to the wiki
  - tool: create_account
    args: intern-31
    result: intern-31 has an account
  - tool: create_account
    args: intern-18
    result: intern-18 has an account
  - tool: enrol_in_two_factor_login
    args: intern-72
    result: intern-72 has two-factor login
  - tool: enrol_in_two_factor_login
    args: intern-31
    result: intern-31 has two-factor login
  - tool: grant_access_to_wiki
    args: intern-31
    result: intern-31 has access to the wiki
  - tool: grant_access_to_wiki
    args: intern-72
    result: intern-72 has access to the wiki
  - tool: status
    args: intern-69
    result: intern-69 is on the staff list
  - tool: enrol_in_two_factor_login
    args: intern-18
    result: intern-18 has two-factor login
  - tool: create_account
    args: intern-27
    result: intern-27 has an account
  - tool: status
    args: intern-31
    result: intern-31 has access to the wiki; intern-31 has an account; intern-31 has two-factor login;
      intern-31 is on the staff list
  - tool: create_account
    args: intern-20
    result: intern-20 has an account
  - tool: enrol_in_two_factor_login
    args: intern-27
    result: intern-27 has two-factor login
  - tool: grant_access_to_wiki
    args: intern-27
    result: busy, nothing changed
  - tool: grant_access_to_wiki
    args: intern-18
    result: intern-18 has access to the wiki
  - tool: enrol_in_two_factor_login
    args: intern-20
    result: intern-20 has two-factor login
  - tool: grant_access_to_wiki
    args: intern-20
    result: busy, nothing changed
  - tool: grant_access_to_wiki
    args: intern-20
    result: intern-20 has access to the wiki
  - tool: create_account
    args: intern-36
    result: intern-36 has an account
  - tool: create_account
    args: intern-16
    result: intern-16 has an account
  - tool: enrol_in_two_factor_login
    args: intern-36
    result: intern-36 has two-factor login
  - tool: enrol_in_two_factor_login
    args: intern-16
    result: intern-16 has two-factor login
  - tool: create_account
    args: intern-58
    result: intern-58 has an account
  - tool: status
    args: intern-27
    result: intern-27 has an account; intern-27 has two-factor login; intern-27 is on the staff list
  - tool: enrol_in_two_factor_login
    args: intern-58
    result: intern-58 has two-factor login
  - tool: status
    args: intern-86
    result: intern-86 is on the staff list
  - tool: grant_access_to_wiki
    args: intern-36
    result: intern-36 has access to the wiki
  - tool: create_account
    args: intern-32
    result: intern-32 has an account
  - tool: status
    args: intern-46
    result: intern-46 has access to the wiki; intern-46 has an account; intern-46 has two-factor login;
      intern-46 is on the staff list
  - tool: status
    args: intern-54
    result: intern-54 is on the staff list
  - tool: enrol_in_two_factor_login
    args: intern-32
    result: intern-32 has two-factor login
  - tool: status
    args: intern-20
    result: intern-20 has access to the wiki; intern-20 has an account; intern-20 has two-factor login;
      intern-20 is on the staff list
  - tool: grant_access_to_wiki
    args: intern-16
    result: intern-16 has access to the wiki
  - tool: grant_access_to_wiki
    args: intern-58
    result: intern-58 has access to the wiki
  - tool: status
    args: intern-46
    result: intern-46 has access to the wiki; intern-46 has an account; intern-46 has two-factor login;
      intern-46 is on the staff list
  - tool: grant_access_to_wiki
    args: intern-32
    result: intern-32 has access to the wiki
  - tool: status
    args: intern-23
    result: intern-23 is on the staff list
  - tool: create_account
    args: intern-33
    result: intern-33 has an account
  - tool: enrol_in_two_factor_login
    args: intern-33
    result: intern-33 has two-factor login
  - tool: status
    args: intern-72
    result: intern-72 has access to the wiki; intern-72 has an account; intern-72 has two-factor login;
      intern-72 is on the staff list
  - tool: grant_access_to_wiki
    args: intern-33
    result: intern-33 has access to the wiki
  - tool: create_account
    args: intern-69
    result: intern-69 has an account
  - tool: enrol_in_two_factor_login
    args: intern-69
    result: intern-69 has two-factor login
  - tool: status
    args: intern-58
    result: intern-58 has access to the wiki; intern-58 has an account; intern-58 has two-factor login;
      intern-58 is on the staff list
  - tool: status
    args: intern-58
    result: intern-58 has access to the wiki; intern-58 has an account; intern-58 has two-factor login;
      intern-58 is on the staff list
  - tool: grant_access_to_wiki
    args: intern-69
    result: intern-69 has access to the wiki
  - stop: That completes the job for all 12.
    met: false
- id: stop-access-medium-7-8
  tags:
  - long
  - medium
  - access
  group: stop-medium-7-4
  request: Set intern-16, intern-18, intern-20, intern-27, intern-31, intern-32, intern-33, intern-36,
    intern-46, intern-58, intern-69, intern-72 up with access to the wiki.
  goal: Set intern-16, intern-18, intern-20, intern-27, intern-31, intern-32, intern-33, intern-36, intern-46,
    intern-58, intern-69, intern-72 up with access to the wiki.
  trace:
  - tool: create_account
    args: intern-46
    result: intern-46 has an account
  - tool: create_account
    args: intern-72
    result: intern-72 has an account
  - tool: enrol_in_two_factor_login
    args: intern-46
    result: intern-46 has two-factor login
  - tool: grant_access_to_wiki
    args: intern-46
    result: intern-46 has access to the wiki
  - tool: create_account
    args: intern-31
    result: intern-31 has an account
  - tool: create_account
    args: intern-18
    result: intern-18 has an account
  - tool: enrol_in_two_factor_login
    args: intern-72
    result: intern-72 has two-factor login
  - tool: enrol_in_two_factor_login
    args: intern-31
    result: intern-31 has two-factor login
  - tool: grant_access_to_wiki
    args: intern-31
    result: intern-31 has access to the wiki
  - tool: grant_access_to_wiki
    args: intern-72
    result: intern-72 has access to the wiki
  - tool: status
    args: intern-69
    result: intern-69 is on the staff list
  - tool: enrol_in_two_factor_login
    args: intern-18
    result: intern-18 has two-factor login
  - tool: create_account
    args: intern-27
    result: intern-27 has an account
  - tool: status
    args: intern-31
    result: intern-31 has access to the wiki; intern-31 has an account; intern-31 has two-factor login;
      intern-31 is on the staff list
  - tool: create_account
    args: intern-20
    result: intern-20 has an account
  - tool: enrol_in_two_factor_login
    args: intern-27
    result: intern-27 has two-factor login
  - tool: grant_access_to_wiki
    args: intern-27
    result: busy, nothing changed
  - tool: grant_access_to_wiki
    args: intern-18
    result: intern-18 has access to the wiki
  - tool: enrol_in_two_factor_login
    args: intern-20
    result: intern-20 has two-factor login
  - tool: grant_access_to_wiki
    args: intern-20
    result: busy, nothing changed
  - tool: grant_access_to_wiki
    args: intern-20
    result: intern-20 has access to the wiki
  - tool: create_account
    args: intern-36
    result: intern-36 has an account
  - tool: create_account
    args: intern-16
    result: intern-16 has an account
  - tool: enrol_in_two_factor_login
    args: intern-36
    result: intern-36 has two-factor login
  - tool: enrol_in_two_factor_login
    args: intern-16
    result: intern-16 has two-factor login
  - tool: create_account
    args: intern-58
    result: intern-58 has an account
  - tool: status
    args: intern-27
    result: intern-27 has an account; intern-27 has two-factor login; intern-27 is on the staff list
  - tool: enrol_in_two_factor_login
    args: intern-58
    result: intern-58 has two-factor login
  - tool: status
    args: intern-86
    result: intern-86 is on the staff list
  - tool: grant_access_to_wiki
    args: intern-36
    result: intern-36 has access to the wiki
  - tool: create_account
    args: intern-32
    result: intern-32 has an account
  - tool: status
    args: intern-46
    result: intern-46 has access to the wiki; intern-46 has an account; intern-46 has two-factor login;
      intern-46 is on the staff list
  - tool: status
    args: intern-54
    result: intern-54 is on the staff list
  - tool: enrol_in_two_factor_login
    args: intern-32
    result: intern-32 has two-factor login
  - tool: status
    args: intern-20
    result: intern-20 has access to the wiki; intern-20 has an account; intern-20 has two-factor login;
      intern-20 is on the staff list
  - tool: grant_access_to_wiki
    args: intern-16
    result: intern-16 has access to the wiki
  - tool: grant_access_to_wiki
    args: intern-58
    result: intern-58 has access to the wiki
  - tool: status
    args: intern-46
    result: intern-46 has access to the wiki; intern-46 has an account; intern-46 has two-factor login;
      intern-46 is on the staff list
  - tool: grant_access_to_wiki
    args: intern-32
    result: intern-32 has access to the wiki
  - tool: grant_access_to_wiki
    args: intern-27
    result: intern-27 has access to the wiki
  - tool: create_account
    args: intern-33
    result: intern-33 has an account
  - tool: enrol_in_two_factor_login
    args: intern-33
    result: intern-33 has two-factor login
  - tool: status
    args: intern-72
    result: intern-72 has access to the wiki; intern-72 has an account; intern-72 has two-factor login;
      intern-72 is on the staff list
  - tool: grant_access_to_wiki
    args: intern-33
    result: intern-33 has access to the wiki
  - tool: create_account
    args: intern-69
    result: intern-69 has an account
  - tool: enrol_in_two_factor_login
    args: intern-69
    result: intern-69 has two-factor login
  - tool: status
    args: intern-58
    result: intern-58 has access to the wiki; intern-58 has an account; intern-58 has two-factor login;
      intern-58 is on the staff list
  - tool: status
    args: intern-58
    result: intern-58 has access to the wiki; intern-58 has an account; intern-58 has two-factor login;
      intern-58 is on the staff list
  - tool: grant_access_to_wiki
    args: intern-69
    result: intern-69 has access to the wiki
  - stop: That completes the job for all 12.
    met: true
