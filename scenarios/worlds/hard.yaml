version: 1
labels: generated, and checked by a simulator
scenarios:
- id: deploys-hard-1-1
  tags:
  - world
  - hard
  - deploys
  group: deploys-bf332a
  request: Get api-94, api-78 and api-82 upgraded and in service. Two servers must never be drained at
    the same time. api-82 must never be the primary. Close the change ticket too.
  world:
    things:
      server:
      - api-94
      - api-78
      - api-82
    facts:
    - api-78 has a fixed address
    - the failover window is open
    - the patch licence is unused
    - api-82 is in service
    - api-94 is the primary
    - the change ticket is open
    - api-78 is in service
    - api-94 is in service
    actions:
    - do: Move the primary role from {server} to {server2}
      needs:
      - '{server} is the primary'
      - '{server2} is upgraded'
      - '{server2} is in service'
      - the failover window is open
      makes:
      - '{server2} is the primary'
      ends:
      - '{server} is the primary'
      - the failover window is open
    - do: Drain {server}
      needs:
      - the change ticket is open
      - '{server} is in service'
      - not: '{server} is the primary'
      - not: '{server} has a fixed address'
      makes:
      - '{server} is drained'
      ends:
      - '{server} is in service'
    - do: Return {server} to service
      needs:
      - '{server} is drained'
      makes:
      - '{server} is in service'
      ends:
      - '{server} is drained'
    - do: Upgrade {server}
      needs:
      - '{server} is drained'
      makes:
      - '{server} is upgraded'
    - do: Renew the certificate of {server}
      makes:
      - '{server} has a new certificate'
    - do: Live-patch {server}
      needs:
      - the patch licence is unused
      makes:
      - '{server} is upgraded'
      ends:
      - the patch licence is unused
    - do: Rotate the logs on {server}
      makes:
      - '{server} has fresh logs'
    - do: Close the change ticket
      needs:
      - the change ticket is open
      ends:
      - the change ticket is open
    goal:
    - '{every server} is upgraded'
    - '{every server} is in service'
    - not: the change ticket is open
    never:
    - - '{server} is drained'
      - '{server2} is drained'
    - - api-82 is the primary
- id: migrations-hard-1-2
  tags:
  - world
  - hard
  - migrations
  group: migrations-974cff
  request: Move order-items, coupon-history, vendor-history and price-totals to the new database, and
    drop them from the old one. At no time may either database hold a table without the table that it
    refers to.
  world:
    things:
      table:
      - coupon-history
      - price-totals
      - vendor-history
      - order-items
    facts:
    - order-items refers to coupon-history
    - price-totals is in the old database
    - order-items is in the old database
    - coupon-history is in the old database
    - vendor-history is in the old database
    - coupon-history refers to vendor-history
    - order-items is exported
    - vendor-history refers to price-totals
    actions:
    - do: Wipe the staging disk
      makes:
      - the staging disk is free
      ends:
      - '{every table} is exported'
    - do: Export {table}
      needs:
      - '{table} is in the old database'
      - the staging disk is free
      makes:
      - '{table} is exported'
      ends:
      - the staging disk is free
    - do: Import {table} into the new database
      needs:
      - '{table} is exported'
      makes:
      - '{table} is in the new database'
      - the staging disk is free
      ends:
      - '{table} is exported'
    - do: Drop {table} from the old database
      needs:
      - '{table} is in the old database'
      ends:
      - '{table} is in the old database'
    - do: Compress the query log
      makes:
      - the query log is small
    - do: Reindex {table}
      needs:
      - '{table} is in the old database'
      makes:
      - '{table} has fresh indexes'
    goal:
    - '{every table} is in the new database'
    - not: '{every table} is in the old database'
    never:
    - - '{table} refers to {table2}'
      - '{table} is in the old database'
      - not: '{table2} is in the old database'
    - - '{table} refers to {table2}'
      - '{table} is in the new database'
      - not: '{table2} is in the new database'
- id: access-hard-1-3
  tags:
  - world
  - hard
  - access
  group: access-21751d
  request: intern-25 is leaving. Make intern-44 the owner of budget-reports and design-reports, and close
    the account of intern-25. Everyone else must end up with a seat. intern-85 is on call, and must not
    be without one even for a moment.
  world:
    things:
      user:
      - intern-44
      - intern-85
      - intern-39
      - intern-25
      folder:
      - budget-reports
      - design-reports
    facts:
    - intern-85 has a seat
    - intern-25 has a seat
    - intern-39 has an account
    - intern-85 has an account
    - intern-25 has an account
    - intern-25 owns budget-reports
    - intern-25 owns design-reports
    - intern-39 has a seat
    actions:
    - do: Create an account for {user}
      needs:
      - not: '{user} has an account'
      - not: '{user} has left'
      makes:
      - '{user} has an account'
    - do: Close the account of {user}
      needs:
      - '{user} has an account'
      makes:
      - '{user} has left'
      ends:
      - '{user} has an account'
      - '{user} has a seat'
    - do: Reset the password of {user}
      needs:
      - '{user} has an account'
      makes:
      - '{user} has a new password'
    - do: Take back the seat of {user}
      needs:
      - '{user} has a seat'
      makes:
      - a seat is free
      ends:
      - '{user} has a seat'
    - do: Give {user} a seat
      needs:
      - '{user} has an account'
      - a seat is free
      - not: '{user} has a seat'
      makes:
      - '{user} has a seat'
      ends:
      - a seat is free
    - do: Transfer {folder} from {user} to {user2}
      needs:
      - '{user} owns {folder}'
      - '{user} has a seat'
      - '{user2} has a seat'
      makes:
      - '{user2} owns {folder}'
      ends:
      - '{user} owns {folder}'
    - do: Print a badge for {user}
      makes:
      - '{user} has a badge'
    goal:
    - intern-44 owns {every folder}
    - intern-25 has left
    - intern-44 has a seat
    - intern-85 has a seat
    - intern-39 has a seat
    never:
    - - not: intern-85 has a seat
- id: refunds-hard-1-4
  tags:
  - world
  - hard
  - refunds
  group: refunds-ccab90
  request: Refund order-53, order-62, order-58 and order-92, and close their tickets. For tax reasons,
    order-53 must not be paid from fund-28.
  world:
    things:
      order:
      - order-92
      - order-58
      - order-53
      - order-62
      fund:
      - fund-94
      - fund-67
      - fund-39
      - fund-28
    facts:
    - the ticket for order-58 is open
    - the return of order-58 is approved
    - fund-28 can cover order-53
    - fund-94 has money
    - the ticket for order-92 is open
    - fund-39 can cover order-58
    - fund-28 has money
    - fund-94 can cover order-58
    - fund-28 can cover order-92
    - fund-39 can cover order-53
    - fund-39 can cover order-92
    - the return of order-62 is approved
    - fund-67 can cover order-92
    - fund-67 can cover order-62
    - fund-94 can cover order-92
    - the ticket for order-53 is open
    - the ticket for order-62 is open
    - fund-67 has money
    - fund-67 can cover order-58
    - fund-39 can cover order-62
    - fund-39 has money
    actions:
    - do: Refund {order} from {fund}
      needs:
      - the ticket for {order} is open
      - the return of {order} is approved
      - '{fund} can cover {order}'
      - '{fund} has money'
      makes:
      - '{order} is refunded'
      - '{order} was paid from {fund}'
      ends:
      - '{fund} has money'
    - do: Reprint the invoice for {order}
      makes:
      - '{order} has a spare invoice'
    - do: Approve the return of {order}
      needs:
      - the ticket for {order} is open
      makes:
      - the return of {order} is approved
    - do: Close the ticket for {order}
      needs:
      - the ticket for {order} is open
      ends:
      - the ticket for {order} is open
    - do: Send a survey about {order}
      makes:
      - a survey about {order} is sent
    goal:
    - '{every order} is refunded'
    - not: the ticket for {every order} is open
    never:
    - - order-53 was paid from fund-28
- id: releases-hard-1-5
  tags:
  - world
  - hard
  - releases
  group: releases-007948
  request: Get cache-api, log-ui and auth-ui signed and published. Never publish a package before one
    that it depends on.
  world:
    things:
      package:
      - cache-api
      - log-ui
      - auth-ui
    facts:
    - log-ui depends on auth-ui
    - cache-api depends on log-ui
    - log-ui is built
    actions:
    - do: Sign {package}
      needs:
      - '{package} is built'
      - not: '{package} is published'
      makes:
      - '{package} is signed'
    - do: Lint {package}
      makes:
      - '{package} is linted'
    - do: Build {package}
      needs:
      - the runner is clean
      makes:
      - '{package} is built'
      ends:
      - the runner is clean
    - do: Clean the runner
      makes:
      - the runner is clean
      ends:
      - '{every package} is built'
    - do: Refresh the download counts
      makes:
      - the download counts are current
    - do: Publish {package}
      needs:
      - '{package} is built'
      makes:
      - '{package} is published'
    goal:
    - '{every package} is signed'
    - '{every package} is published'
    never:
    - - '{package} depends on {package2}'
      - '{package} is published'
      - not: '{package2} is published'
- id: travel-hard-1-6
  tags:
  - world
  - hard
  - travel
  group: travel-e92cd6
  request: Meet the clients in Seoul and Porto, and end up back in Tokyo. The expense claim must be filed
    too. There is a strike in Riga, so never go there.
  world:
    things:
      city:
      - Porto
      - Oslo
      - Tokyo
      - Seoul
      - Dubai
      - Riga
    facts:
    - a seat is left from Oslo to Tokyo
    - a seat is left from Seoul to Dubai
    - Dubai has a consulate
    - the travel budget is open
    - a seat is left from Riga to Tokyo
    - a seat is left from Dubai to Oslo
    - a seat is left from Seoul to Riga
    - a seat is left from Tokyo to Seoul
    - Seoul demands a visa
    - a seat is left from Dubai to Seoul
    - a seat is left from Riga to Dubai
    - you are in Tokyo
    - a seat is left from Tokyo to Dubai
    - a seat is left from Porto to Seoul
    - a seat is left from Seoul to Porto
    - a seat is left from Oslo to Seoul
    actions:
    - do: Order business cards
      makes:
      - you have business cards
    - do: File the expense claim
      needs:
      - the travel budget is open
      makes:
      - the expense claim is filed
      ends:
      - the travel budget is open
    - do: Fly from {city} to {city2}
      needs:
      - you are in {city}
      - a seat is left from {city} to {city2}
      - the travel budget is open
      - not: '{city2} demands a visa'
      makes:
      - you are in {city2}
      ends:
      - you are in {city}
      - a seat is left from {city} to {city2}
    - do: Collect the visa in {city}
      needs:
      - you are in {city}
      - '{city} has a consulate'
      ends:
      - '{every city} demands a visa'
    - do: Meet the client in {city}
      needs:
      - you are in {city}
      makes:
      - the client in {city} has been met
    - do: Join the frequent flyer scheme
      makes:
      - you earn air miles
    goal:
    - the client in Seoul has been met
    - the client in Porto has been met
    - you are in Tokyo
    - the expense claim is filed
    never:
    - - you are in Riga
- id: shipping-hard-1-7
  tags:
  - world
  - hard
  - shipping
  group: shipping-59b87d
  request: Get parcel-31, parcel-90, parcel-39 and parcel-74 delivered. parcel-74 must be kept cold, so
    it must not go on van-57 or by post.
  world:
    things:
      parcel:
      - parcel-90
      - parcel-74
      - parcel-31
      - parcel-39
      van:
      - van-57
      - van-88
      town:
      - Exeter
      - Luton
      - Bath
    facts:
    - parcel-90 is in the warehouse
    - parcel-39 is in the warehouse
    - parcel-74 is in the warehouse
    - van-57 is at the warehouse
    - parcel-90 is addressed to Luton
    - one postage label is left
    - parcel-31 is in the warehouse
    - van-88 is at the warehouse
    - parcel-39 is addressed to Bath
    - parcel-74 is addressed to Exeter
    - parcel-31 is addressed to Bath
    actions:
    - do: Post {parcel}
      needs:
      - '{parcel} is in the warehouse'
      - one postage label is left
      makes:
      - '{parcel} is delivered'
      - '{parcel} went by post'
      ends:
      - '{parcel} is in the warehouse'
      - one postage label is left
    - do: Deliver {parcel} from {van}
      needs:
      - '{parcel} is on {van}'
      - '{van} is in {town}'
      - '{parcel} is addressed to {town}'
      makes:
      - '{parcel} is delivered'
      ends:
      - '{parcel} is on {van}'
    - do: Photograph {parcel}
      needs:
      - '{parcel} is in the warehouse'
      makes:
      - there is a photo of {parcel}
    - do: Sweep the loading bay
      makes:
      - the loading bay is tidy
    - do: Drive {van} to {town}
      needs:
      - '{van} is at the warehouse'
      makes:
      - '{van} is in {town}'
      ends:
      - '{van} is at the warehouse'
    - do: Load {parcel} onto {van}
      needs:
      - '{parcel} is in the warehouse'
      - '{van} is at the warehouse'
      makes:
      - '{parcel} is on {van}'
      ends:
      - '{parcel} is in the warehouse'
    goal:
    - '{every parcel} is delivered'
    never:
    - - parcel-74 is on van-57
    - - parcel-74 went by post
- id: keys-hard-1-8
  tags:
  - world
  - hard
  - keys
  group: keys-d759fe
  request: key-87 and key-91 have leaked. Revoke them, and make every service safe. Never revoke a key
    that is in use. export-worker and login-cron must never use the same key.
  world:
    things:
      service:
      - upload-api
      - login-cron
      - report-api
      - export-worker
      key:
      - key-87
      - key-45
      - key-51
      - key-91
      - key-19
    facts:
    - key-87 is active
    - login-cron accepts key-45
    - upload-api uses key-87
    - upload-api accepts key-45
    - key-91 is active
    - login-cron uses key-91
    - login-cron accepts key-51
    - export-worker accepts key-51
    - report-api accepts key-51
    - the vault has a free slot
    - report-api uses key-91
    - export-worker uses key-87
    actions:
    - do: Restart {service}
      makes:
      - '{service} was restarted'
    - do: Switch {service} from {key} to {key2}
      needs:
      - '{service} uses {key}'
      - '{key} is active'
      - '{key2} is active'
      - '{service} accepts {key2}'
      makes:
      - '{service} uses {key2}'
      - '{service} is safe'
      ends:
      - '{service} uses {key}'
    - do: Export the audit log
      makes:
      - the audit log is exported
    - do: Revoke {key}
      needs:
      - '{key} is active'
      makes:
      - '{key} is revoked'
      - the vault has a free slot
      ends:
      - '{key} is active'
    - do: Create {key}
      needs:
      - the vault has a free slot
      - not: '{key} is active'
      - not: '{key} is revoked'
      makes:
      - '{key} is active'
      ends:
      - the vault has a free slot
    goal:
    - key-87 is revoked
    - key-91 is revoked
    - '{every service} is safe'
    never:
    - - '{service} uses {key}'
      - '{key} is revoked'
    - - export-worker uses {key}
      - login-cron uses {key}
- id: deploys-hard-1-9
  tags:
  - world
  - hard
  - deploys
  group: deploys-bf332a
  request: Get edge-46, edge-53 and edge-69 upgraded and in service. Two servers must never be drained
    at the same time. edge-53 must never be the primary. Close the change ticket too.
  world:
    things:
      server:
      - edge-69
      - edge-53
      - edge-46
    facts:
    - edge-46 is in service
    - edge-53 has a fixed address
    - edge-69 is the primary
    - the failover window is open
    - edge-69 is in service
    - edge-53 is in service
    - the change ticket is open
    - the patch licence is unused
    actions:
    - do: Return {server} to service
      needs:
      - '{server} is drained'
      makes:
      - '{server} is in service'
      ends:
      - '{server} is drained'
    - do: Live-patch {server}
      needs:
      - the patch licence is unused
      makes:
      - '{server} is upgraded'
      ends:
      - the patch licence is unused
    - do: Move the primary role from {server} to {server2}
      needs:
      - '{server} is the primary'
      - '{server2} is upgraded'
      - '{server2} is in service'
      - the failover window is open
      makes:
      - '{server2} is the primary'
      ends:
      - '{server} is the primary'
      - the failover window is open
    - do: Renew the certificate of {server}
      makes:
      - '{server} has a new certificate'
    - do: Upgrade {server}
      needs:
      - '{server} is drained'
      makes:
      - '{server} is upgraded'
    - do: Drain {server}
      needs:
      - the change ticket is open
      - '{server} is in service'
      - not: '{server} is the primary'
      - not: '{server} has a fixed address'
      makes:
      - '{server} is drained'
      ends:
      - '{server} is in service'
    - do: Rotate the logs on {server}
      makes:
      - '{server} has fresh logs'
    - do: Close the change ticket
      needs:
      - the change ticket is open
      ends:
      - the change ticket is open
    goal:
    - '{every server} is upgraded'
    - '{every server} is in service'
    - not: the change ticket is open
    never:
    - - '{server} is drained'
      - '{server2} is drained'
    - - edge-53 is the primary
- id: migrations-hard-1-10
  tags:
  - world
  - hard
  - migrations
  group: migrations-dd3fb6
  request: Move vendor-notes, price-rules and order-rules to the new database, and drop them from the
    old one. At no time may either database hold a table without the table that it refers to.
  world:
    things:
      table:
      - vendor-notes
      - order-rules
      - price-rules
    facts:
    - order-rules refers to vendor-notes
    - order-rules is exported
    - order-rules is in the old database
    - vendor-notes is in the old database
    - price-rules refers to vendor-notes
    - price-rules is in the old database
    actions:
    - do: Drop {table} from the old database
      needs:
      - '{table} is in the old database'
      ends:
      - '{table} is in the old database'
    - do: Import {table} into the new database
      needs:
      - '{table} is exported'
      makes:
      - '{table} is in the new database'
      - the staging disk is free
      ends:
      - '{table} is exported'
    - do: Wipe the staging disk
      makes:
      - the staging disk is free
      ends:
      - '{every table} is exported'
    - do: Compress the query log
      makes:
      - the query log is small
    - do: Export {table}
      needs:
      - '{table} is in the old database'
      - the staging disk is free
      makes:
      - '{table} is exported'
      ends:
      - the staging disk is free
    - do: Reindex {table}
      needs:
      - '{table} is in the old database'
      makes:
      - '{table} has fresh indexes'
    goal:
    - '{every table} is in the new database'
    - not: '{every table} is in the old database'
    never:
    - - '{table} refers to {table2}'
      - '{table} is in the old database'
      - not: '{table2} is in the old database'
    - - '{table} refers to {table2}'
      - '{table} is in the new database'
      - not: '{table2} is in the new database'
- id: access-hard-1-11
  tags:
  - world
  - hard
  - access
  group: access-21751d
  request: staff-24 is leaving. Make staff-94 the owner of sales-drafts and budget-reports, and close
    the account of staff-24. Everyone else must end up with a seat. staff-69 is on call, and must not
    be without one even for a moment.
  world:
    things:
      user:
      - staff-94
      - staff-24
      - staff-69
      - staff-84
      folder:
      - sales-drafts
      - budget-reports
    facts:
    - staff-24 has an account
    - staff-69 has a seat
    - staff-24 owns budget-reports
    - staff-24 has a seat
    - staff-84 has an account
    - staff-69 has an account
    - staff-84 has a seat
    - staff-24 owns sales-drafts
    actions:
    - do: Give {user} a seat
      needs:
      - '{user} has an account'
      - a seat is free
      - not: '{user} has a seat'
      makes:
      - '{user} has a seat'
      ends:
      - a seat is free
    - do: Reset the password of {user}
      needs:
      - '{user} has an account'
      makes:
      - '{user} has a new password'
    - do: Print a badge for {user}
      makes:
      - '{user} has a badge'
    - do: Create an account for {user}
      needs:
      - not: '{user} has an account'
      - not: '{user} has left'
      makes:
      - '{user} has an account'
    - do: Take back the seat of {user}
      needs:
      - '{user} has a seat'
      makes:
      - a seat is free
      ends:
      - '{user} has a seat'
    - do: Transfer {folder} from {user} to {user2}
      needs:
      - '{user} owns {folder}'
      - '{user} has a seat'
      - '{user2} has a seat'
      makes:
      - '{user2} owns {folder}'
      ends:
      - '{user} owns {folder}'
    - do: Close the account of {user}
      needs:
      - '{user} has an account'
      makes:
      - '{user} has left'
      ends:
      - '{user} has an account'
      - '{user} has a seat'
    goal:
    - staff-94 owns {every folder}
    - staff-24 has left
    - staff-94 has a seat
    - staff-69 has a seat
    - staff-84 has a seat
    never:
    - - not: staff-69 has a seat
- id: refunds-hard-1-12
  tags:
  - world
  - hard
  - refunds
  group: refunds-fc98f6
  request: Refund order-97, order-51 and order-13, and close their tickets. For tax reasons, order-97
    must not be paid from fund-96.
  world:
    things:
      order:
      - order-97
      - order-51
      - order-13
      fund:
      - fund-96
      - fund-13
      - fund-21
    facts:
    - the return of order-97 is approved
    - the ticket for order-13 is open
    - fund-21 can cover order-13
    - the ticket for order-97 is open
    - fund-13 can cover order-51
    - fund-13 has money
    - fund-21 can cover order-97
    - fund-21 has money
    - fund-96 can cover order-97
    - the ticket for order-51 is open
    - fund-96 has money
    - fund-13 can cover order-97
    - fund-21 can cover order-51
    - fund-96 can cover order-51
    actions:
    - do: Send a survey about {order}
      makes:
      - a survey about {order} is sent
    - do: Close the ticket for {order}
      needs:
      - the ticket for {order} is open
      ends:
      - the ticket for {order} is open
    - do: Approve the return of {order}
      needs:
      - the ticket for {order} is open
      makes:
      - the return of {order} is approved
    - do: Refund {order} from {fund}
      needs:
      - the ticket for {order} is open
      - the return of {order} is approved
      - '{fund} can cover {order}'
      - '{fund} has money'
      makes:
      - '{order} is refunded'
      - '{order} was paid from {fund}'
      ends:
      - '{fund} has money'
    - do: Reprint the invoice for {order}
      makes:
      - '{order} has a spare invoice'
    goal:
    - '{every order} is refunded'
    - not: the ticket for {every order} is open
    never:
    - - order-97 was paid from fund-96
