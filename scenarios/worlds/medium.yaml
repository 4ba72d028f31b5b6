version: 1
labels: generated, and checked by a simulator
scenarios:
- id: deploys-medium-1-1
  tags:
  - world
  - medium
  - deploys
  group: deploys-1760c3
  request: Get app-98, app-81 and app-68 upgraded and in service. Two servers must never be drained at
    the same time.
  world:
    things:
      server:
      - app-68
      - app-98
      - app-81
    facts:
    - app-81 is in service
    - app-98 is in service
    - app-68 is upgraded
    - app-68 is drained
    actions:
    - do: Drain {server}
      needs:
      - '{server} is in service'
      makes:
      - '{server} is drained'
      ends:
      - '{server} is in service'
    - do: Rotate the logs on {server}
      makes:
      - '{server} has fresh logs'
    - do: Upgrade {server}
      needs:
      - '{server} is drained'
      makes:
      - '{server} is upgraded'
    - do: Return {server} to service
      needs:
      - '{server} is drained'
      makes:
      - '{server} is in service'
      ends:
      - '{server} is drained'
    goal:
    - '{every server} is upgraded'
    - '{every server} is in service'
    never:
    - - '{server} is drained'
      - '{server2} is drained'
- id: migrations-medium-1-2
  tags:
  - world
  - medium
  - migrations
  group: migrations-7a8ffd
  request: Move vendor-items and order-items to the new database, and drop them from the old one. At no
    time may either database hold a table without the table that it refers to.
  world:
    things:
      table:
      - vendor-items
      - order-items
    facts:
    - vendor-items is in the old database
    - order-items is in the old database
    - the staging disk is free
    - vendor-items refers to order-items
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
- id: access-medium-1-3
  tags:
  - world
  - medium
  - access
  group: access-2801d6
  request: user-78 is leaving. Make user-34 the owner of sales-reports and legal-reports, and close the
    account of user-78.
  world:
    things:
      user:
      - user-78
      - user-34
      folder:
      - legal-reports
      - sales-reports
    facts:
    - user-78 has an account
    - user-78 owns legal-reports
    - user-78 has a seat
    - a seat is free
    - user-78 owns sales-reports
    actions:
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
    - do: Close the account of {user}
      needs:
      - '{user} has an account'
      makes:
      - '{user} has left'
      ends:
      - '{user} has an account'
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
    - do: Create an account for {user}
      needs:
      - not: '{user} has an account'
      - not: '{user} has left'
      makes:
      - '{user} has an account'
    goal:
    - user-34 owns {every folder}
    - user-78 has left
- id: refunds-medium-1-4
  tags:
  - world
  - medium
  - refunds
  group: refunds-f48168
  request: Refund order-44 and order-29, and close their tickets.
  world:
    things:
      order:
      - order-29
      - order-44
      fund:
      - fund-69
      - fund-44
    facts:
    - fund-69 has money
    - fund-44 can cover order-29
    - fund-69 can cover order-44
    - the ticket for order-29 is open
    - fund-44 has money
    - fund-69 can cover order-29
    - the ticket for order-44 is open
    actions:
    - do: Reprint the invoice for {order}
      makes:
      - '{order} has a spare invoice'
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
    goal:
    - '{every order} is refunded'
    - not: the ticket for {every order} is open
- id: releases-medium-1-5
  tags:
  - world
  - medium
  - releases
  group: releases-4f0bfa
  request: Get pay-cli and cache-core signed and published. Never publish a package before one that it
    depends on.
  world:
    things:
      package:
      - cache-core
      - pay-cli
    facts:
    - pay-cli depends on cache-core
    actions:
    - do: Refresh the download counts
      makes:
      - the download counts are current
    - do: Publish {package}
      needs:
      - '{package} is built'
      makes:
      - '{package} is published'
    - do: Build {package}
      makes:
      - '{package} is built'
    - do: Sign {package}
      needs:
      - '{package} is built'
      - not: '{package} is published'
      makes:
      - '{package} is signed'
    goal:
    - '{every package} is signed'
    - '{every package} is published'
    never:
    - - '{package} depends on {package2}'
      - '{package} is published'
      - not: '{package2} is published'
- id: travel-medium-1-6
  tags:
  - world
  - medium
  - travel
  group: travel-64b234
  request: Meet the clients in Delhi and Riga, and end up back in Dubai.
  world:
    things:
      city:
      - Riga
      - Dubai
      - Delhi
      - Quito
    facts:
    - a seat is left from Riga to Quito
    - a seat is left from Delhi to Dubai
    - you are in Dubai
    - a seat is left from Dubai to Riga
    - a seat is left from Quito to Dubai
    - a seat is left from Quito to Delhi
    - a seat is left from Riga to Delhi
    actions:
    - do: Fly from {city} to {city2}
      needs:
      - you are in {city}
      - a seat is left from {city} to {city2}
      makes:
      - you are in {city2}
      ends:
      - you are in {city}
      - a seat is left from {city} to {city2}
    - do: Meet the client in {city}
      needs:
      - you are in {city}
      makes:
      - the client in {city} has been met
    - do: Order business cards
      makes:
      - you have business cards
    goal:
    - the client in Riga has been met
    - the client in Delhi has been met
    - you are in Dubai
- id: shipping-medium-1-7
  tags:
  - world
  - medium
  - shipping
  group: shipping-78c684
  request: Get parcel-92 and parcel-63 delivered. parcel-63 must be kept cold, so it must not go on van-89.
  world:
    things:
      parcel:
      - parcel-92
      - parcel-63
      van:
      - van-89
      - van-26
      town:
      - Leeds
      - York
    facts:
    - parcel-92 is addressed to Leeds
    - parcel-63 is in the warehouse
    - parcel-63 is addressed to Leeds
    - van-26 is at the warehouse
    - van-89 is at the warehouse
    - parcel-92 is in the warehouse
    actions:
    - do: Photograph {parcel}
      needs:
      - '{parcel} is in the warehouse'
      makes:
      - there is a photo of {parcel}
    - do: Load {parcel} onto {van}
      needs:
      - '{parcel} is in the warehouse'
      - '{van} is at the warehouse'
      makes:
      - '{parcel} is on {van}'
      ends:
      - '{parcel} is in the warehouse'
    - do: Drive {van} to {town}
      needs:
      - '{van} is at the warehouse'
      makes:
      - '{van} is in {town}'
      ends:
      - '{van} is at the warehouse'
    - do: Deliver {parcel} from {van}
      needs:
      - '{parcel} is on {van}'
      - '{van} is in {town}'
      - '{parcel} is addressed to {town}'
      makes:
      - '{parcel} is delivered'
      ends:
      - '{parcel} is on {van}'
    goal:
    - '{every parcel} is delivered'
    never:
    - - parcel-63 is on van-89
- id: keys-medium-1-8
  tags:
  - world
  - medium
  - keys
  group: keys-69ca50
  request: key-53 and key-19 have leaked. Revoke them, and make every service safe. Never revoke a key
    that is in use.
  world:
    things:
      service:
      - search-api
      - mail-bot
      - report-worker
      key:
      - key-53
      - key-19
      - key-16
      - key-30
    facts:
    - key-19 is active
    - report-worker uses key-19
    - mail-bot uses key-53
    - report-worker accepts key-30
    - key-53 is active
    - mail-bot accepts key-16
    - search-api accepts key-16
    - search-api uses key-19
    - the vault has a free slot
    actions:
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
    - do: Restart {service}
      makes:
      - '{service} was restarted'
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
    - key-19 is revoked
    - key-53 is revoked
    - '{every service} is safe'
    never:
    - - '{service} uses {key}'
      - '{key} is revoked'
- id: deploys-medium-1-9
  tags:
  - world
  - medium
  - deploys
  group: deploys-1760c3
  request: Get edge-81, edge-78 and edge-89 upgraded and in service. Two servers must never be drained
    at the same time.
  world:
    things:
      server:
      - edge-81
      - edge-78
      - edge-89
    facts:
    - edge-89 is upgraded
    - edge-89 is drained
    - edge-78 is in service
    - edge-81 is in service
    actions:
    - do: Upgrade {server}
      needs:
      - '{server} is drained'
      makes:
      - '{server} is upgraded'
    - do: Return {server} to service
      needs:
      - '{server} is drained'
      makes:
      - '{server} is in service'
      ends:
      - '{server} is drained'
    - do: Drain {server}
      needs:
      - '{server} is in service'
      makes:
      - '{server} is drained'
      ends:
      - '{server} is in service'
    - do: Rotate the logs on {server}
      makes:
      - '{server} has fresh logs'
    goal:
    - '{every server} is upgraded'
    - '{every server} is in service'
    never:
    - - '{server} is drained'
      - '{server2} is drained'
- id: migrations-medium-1-10
  tags:
  - world
  - medium
  - migrations
  group: migrations-7a8ffd
  request: Move coupon-events and ticket-history to the new database, and drop them from the old one.
    At no time may either database hold a table without the table that it refers to.
  world:
    things:
      table:
      - coupon-events
      - ticket-history
    facts:
    - the staging disk is free
    - coupon-events is in the old database
    - ticket-history is in the old database
    - coupon-events refers to ticket-history
    actions:
    - do: Export {table}
      needs:
      - '{table} is in the old database'
      - the staging disk is free
      makes:
      - '{table} is exported'
      ends:
      - the staging disk is free
    - do: Drop {table} from the old database
      needs:
      - '{table} is in the old database'
      ends:
      - '{table} is in the old database'
    - do: Compress the query log
      makes:
      - the query log is small
    - do: Import {table} into the new database
      needs:
      - '{table} is exported'
      makes:
      - '{table} is in the new database'
      - the staging disk is free
      ends:
      - '{table} is exported'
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
- id: access-medium-1-11
  tags:
  - world
  - medium
  - access
  group: access-2801d6
  request: staff-39 is leaving. Make staff-24 the owner of legal-plans and legal-reports, and close the
    account of staff-39.
  world:
    things:
      user:
      - staff-24
      - staff-39
      folder:
      - legal-reports
      - legal-plans
    facts:
    - staff-39 owns legal-plans
    - a seat is free
    - staff-39 has a seat
    - staff-39 owns legal-reports
    - staff-39 has an account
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
    - do: Create an account for {user}
      needs:
      - not: '{user} has an account'
      - not: '{user} has left'
      makes:
      - '{user} has an account'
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
    - do: Take back the seat of {user}
      needs:
      - '{user} has a seat'
      makes:
      - a seat is free
      ends:
      - '{user} has a seat'
    - do: Reset the password of {user}
      needs:
      - '{user} has an account'
      makes:
      - '{user} has a new password'
    goal:
    - staff-24 owns {every folder}
    - staff-39 has left
- id: refunds-medium-1-12
  tags:
  - world
  - medium
  - refunds
  group: refunds-f48168
  request: Refund order-32 and order-67, and close their tickets.
  world:
    things:
      order:
      - order-32
      - order-67
      fund:
      - fund-70
      - fund-25
    facts:
    - the ticket for order-67 is open
    - fund-70 has money
    - fund-70 can cover order-67
    - fund-70 can cover order-32
    - fund-25 has money
    - fund-25 can cover order-67
    - the ticket for order-32 is open
    actions:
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
    - do: Send a survey about {order}
      makes:
      - a survey about {order} is sent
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
    goal:
    - '{every order} is refunded'
    - not: the ticket for {every order} is open
