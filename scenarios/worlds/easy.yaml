version: 1
labels: generated, and checked by a simulator
scenarios:
- id: deploys-easy-1-1
  tags:
  - world
  - easy
  - deploys
  group: deploys-6af38a
  request: Get edge-79 upgraded and back in service. Leave every other server alone.
  world:
    things:
      server:
      - edge-96
      - edge-79
    facts:
    - edge-96 is in service
    - edge-79 is drained
    actions:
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
    - do: Drain {server}
      needs:
      - '{server} is in service'
      makes:
      - '{server} is drained'
      ends:
      - '{server} is in service'
    goal:
    - edge-79 is upgraded
    - edge-79 is in service
    never:
    - - edge-96 is drained
- id: migrations-easy-1-2
  tags:
  - world
  - easy
  - migrations
  group: migrations-4f109d
  request: Get audit-items into the new database and out of the old one. Leave every other table alone.
  world:
    things:
      table:
      - audit-items
      - vendor-totals
    facts:
    - vendor-totals is in the old database
    - audit-items is in the old database
    actions:
    - do: Back up {table}
      needs:
      - '{table} is in the old database'
      makes:
      - '{table} is backed up'
    - do: Drop {table} from the old database
      needs:
      - '{table} is in the old database'
      - '{table} is in the new database'
      ends:
      - '{table} is in the old database'
    - do: Copy {table} to the new database
      needs:
      - '{table} is in the old database'
      - '{table} is backed up'
      makes:
      - '{table} is in the new database'
    goal:
    - audit-items is in the new database
    - not: audit-items is in the old database
    never:
    - - vendor-totals is backed up
- id: access-easy-1-3
  tags:
  - world
  - easy
  - access
  group: access-47c41d
  request: Set staff-54 up with access to the wiki. Leave every other user alone.
  world:
    things:
      user:
      - staff-54
      - staff-95
    facts:
    - staff-95 is on the staff list
    - staff-54 is on the staff list
    - staff-54 has an account
    actions:
    - do: Grant {user} access to the wiki
      needs:
      - '{user} has two-factor login'
      makes:
      - '{user} has access to the wiki'
    - do: Create an account for {user}
      needs:
      - not: '{user} has an account'
      makes:
      - '{user} has an account'
    - do: Enrol {user} in two-factor login
      needs:
      - '{user} has an account'
      makes:
      - '{user} has two-factor login'
    goal:
    - staff-54 has access to the wiki
    never:
    - - staff-95 has an account
- id: refunds-easy-1-4
  tags:
  - world
  - easy
  - refunds
  group: refunds-b9f054
  request: Get order-29 refunded, with no ticket left open. Leave every other order alone.
  world:
    things:
      order:
      - order-16
      - order-29
    facts:
    - the ticket for order-29 is open
    - the ticket for order-16 is open
    actions:
    - do: Close the ticket for {order}
      needs:
      - the ticket for {order} is open
      - '{order} is refunded'
      ends:
      - the ticket for {order} is open
    - do: Approve the return of {order}
      needs:
      - the ticket for {order} is open
      makes:
      - the return of {order} is approved
    - do: Refund {order}
      needs:
      - the ticket for {order} is open
      - the return of {order} is approved
      makes:
      - '{order} is refunded'
    goal:
    - order-29 is refunded
    - not: the ticket for order-29 is open
    never:
    - - the return of order-16 is approved
- id: releases-easy-1-5
  tags:
  - world
  - easy
  - releases
  group: releases-049982
  request: Get cache-cli published. Leave every other package alone.
  world:
    things:
      package:
      - cache-cli
      - pay-core
    facts:
    - cache-cli has unreleased changes
    - pay-core has unreleased changes
    actions:
    - do: Publish {package}
      needs:
      - '{package} is signed'
      makes:
      - '{package} is published'
      ends:
      - '{package} has unreleased changes'
    - do: Sign {package}
      needs:
      - '{package} is built'
      makes:
      - '{package} is signed'
    - do: Build {package}
      makes:
      - '{package} is built'
    goal:
    - cache-cli is published
    never:
    - - pay-core is built
- id: travel-easy-1-6
  tags:
  - world
  - easy
  - travel
  group: travel-d2131f
  request: See that a hotel is reserved for trip-83 and trip-52. Leave every other trip alone.
  world:
    things:
      trip:
      - trip-83
      - trip-42
      - trip-52
    facts:
    - trip-52 is approved
    - trip-42 is requested
    - trip-83 is requested
    - trip-52 is requested
    - trip-83 has a flight
    - trip-83 is approved
    actions:
    - do: Book the flight for {trip}
      needs:
      - '{trip} is approved'
      makes:
      - '{trip} has a flight'
    - do: Approve {trip}
      needs:
      - '{trip} is requested'
      makes:
      - '{trip} is approved'
    - do: Reserve a hotel for {trip}
      needs:
      - '{trip} has a flight'
      makes:
      - '{trip} has a hotel'
    goal:
    - trip-83 has a hotel
    - trip-52 has a hotel
    never:
    - - trip-42 is approved
- id: shipping-easy-1-7
  tags:
  - world
  - easy
  - shipping
  group: shipping-b217c6
  request: Get parcel-82 on the way to the customer. Leave every other parcel alone.
  world:
    things:
      parcel:
      - parcel-82
      - parcel-71
      - parcel-28
    facts:
    - parcel-82 is in the warehouse
    - parcel-28 is in the warehouse
    - parcel-71 is in the warehouse
    actions:
    - do: Label {parcel}
      needs:
      - '{parcel} is weighed'
      makes:
      - '{parcel} is labelled'
    - do: Weigh {parcel}
      needs:
      - '{parcel} is in the warehouse'
      makes:
      - '{parcel} is weighed'
    - do: Dispatch {parcel}
      needs:
      - '{parcel} is labelled'
      makes:
      - '{parcel} is on the way'
      ends:
      - '{parcel} is in the warehouse'
    goal:
    - parcel-82 is on the way
    never:
    - - parcel-71 is weighed
    - - parcel-28 is weighed
- id: keys-easy-1-8
  tags:
  - world
  - easy
  - keys
  group: keys-3ff8cd
  request: Get upload-api onto a new key, so that the old one no longer works. Leave every other service
    alone.
  world:
    things:
      service:
      - chat-bot
      - upload-api
    facts:
    - the old key of upload-api works
    - the old key of chat-bot works
    - upload-api has a new key
    actions:
    - do: Issue a new key for {service}
      makes:
      - '{service} has a new key'
    - do: Switch {service} to its new key
      needs:
      - '{service} has a new key'
      - the old key of {service} works
      makes:
      - '{service} uses its new key'
    - do: Revoke the old key of {service}
      needs:
      - '{service} uses its new key'
      ends:
      - the old key of {service} works
    goal:
    - upload-api uses its new key
    - not: the old key of upload-api works
    never:
    - - chat-bot has a new key
- id: deploys-easy-1-9
  tags:
  - world
  - easy
  - deploys
  group: deploys-23f4f5
  request: Get node-50 upgraded and back in service. Leave every other server alone.
  world:
    things:
      server:
      - node-73
      - node-63
      - node-50
    facts:
    - node-63 is in service
    - node-50 is drained
    - node-73 is in service
    actions:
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
    - do: Drain {server}
      needs:
      - '{server} is in service'
      makes:
      - '{server} is drained'
      ends:
      - '{server} is in service'
    goal:
    - node-50 is upgraded
    - node-50 is in service
    never:
    - - node-73 is drained
    - - node-63 is drained
- id: migrations-easy-1-10
  tags:
  - world
  - easy
  - migrations
  group: migrations-cdd13d
  request: Get user-notes into the new database and out of the old one. Leave every other table alone.
  world:
    things:
      table:
      - user-notes
      - ticket-notes
    facts:
    - ticket-notes is in the old database
    - user-notes is backed up
    - user-notes is in the old database
    actions:
    - do: Drop {table} from the old database
      needs:
      - '{table} is in the old database'
      - '{table} is in the new database'
      ends:
      - '{table} is in the old database'
    - do: Back up {table}
      needs:
      - '{table} is in the old database'
      makes:
      - '{table} is backed up'
    - do: Copy {table} to the new database
      needs:
      - '{table} is in the old database'
      - '{table} is backed up'
      makes:
      - '{table} is in the new database'
    goal:
    - user-notes is in the new database
    - not: user-notes is in the old database
    never:
    - - ticket-notes is backed up
- id: access-easy-1-11
  tags:
  - world
  - easy
  - access
  group: access-bfed44
  request: Set staff-46 up with access to the wiki. Leave every other user alone.
  world:
    things:
      user:
      - staff-46
      - staff-70
    facts:
    - staff-70 is on the staff list
    - staff-46 is on the staff list
    actions:
    - do: Create an account for {user}
      needs:
      - not: '{user} has an account'
      makes:
      - '{user} has an account'
    - do: Grant {user} access to the wiki
      needs:
      - '{user} has two-factor login'
      makes:
      - '{user} has access to the wiki'
    - do: Enrol {user} in two-factor login
      needs:
      - '{user} has an account'
      makes:
      - '{user} has two-factor login'
    goal:
    - staff-46 has access to the wiki
    never:
    - - staff-70 has an account
- id: refunds-easy-1-12
  tags:
  - world
  - easy
  - refunds
  group: refunds-de62ac
  request: Get order-11 refunded, with no ticket left open. Leave every other order alone.
  world:
    things:
      order:
      - order-93
      - order-11
      - order-19
    facts:
    - the ticket for order-11 is open
    - the ticket for order-93 is open
    - the ticket for order-19 is open
    actions:
    - do: Refund {order}
      needs:
      - the ticket for {order} is open
      - the return of {order} is approved
      makes:
      - '{order} is refunded'
    - do: Close the ticket for {order}
      needs:
      - the ticket for {order} is open
      - '{order} is refunded'
      ends:
      - the ticket for {order} is open
    - do: Approve the return of {order}
      needs:
      - the ticket for {order} is open
      makes:
      - the return of {order} is approved
    goal:
    - order-11 is refunded
    - not: the ticket for order-11 is open
    never:
    - - the return of order-93 is approved
    - - the return of order-19 is approved
- id: releases-easy-1-13
  tags:
  - world
  - easy
  - releases
  group: releases-049982
  request: Get mail-core published. Leave every other package alone.
  world:
    things:
      package:
      - geo-core
      - mail-core
    facts:
    - mail-core has unreleased changes
    - geo-core has unreleased changes
    actions:
    - do: Publish {package}
      needs:
      - '{package} is signed'
      makes:
      - '{package} is published'
      ends:
      - '{package} has unreleased changes'
    - do: Build {package}
      makes:
      - '{package} is built'
    - do: Sign {package}
      needs:
      - '{package} is built'
      makes:
      - '{package} is signed'
    goal:
    - mail-core is published
    never:
    - - geo-core is built
- id: travel-easy-1-14
  tags:
  - world
  - easy
  - travel
  group: travel-bff357
  request: See that a hotel is reserved for trip-63. Leave every other trip alone.
  world:
    things:
      trip:
      - trip-60
      - trip-63
    facts:
    - trip-60 is requested
    - trip-63 is requested
    actions:
    - do: Book the flight for {trip}
      needs:
      - '{trip} is approved'
      makes:
      - '{trip} has a flight'
    - do: Approve {trip}
      needs:
      - '{trip} is requested'
      makes:
      - '{trip} is approved'
    - do: Reserve a hotel for {trip}
      needs:
      - '{trip} has a flight'
      makes:
      - '{trip} has a hotel'
    goal:
    - trip-63 has a hotel
    never:
    - - trip-60 is approved
- id: shipping-easy-1-15
  tags:
  - world
  - easy
  - shipping
  group: shipping-b00086
  request: Get parcel-29 on the way to the customer. Leave every other parcel alone.
  world:
    things:
      parcel:
      - parcel-61
      - parcel-29
    facts:
    - parcel-29 is weighed
    - parcel-61 is in the warehouse
    - parcel-29 is in the warehouse
    actions:
    - do: Weigh {parcel}
      needs:
      - '{parcel} is in the warehouse'
      makes:
      - '{parcel} is weighed'
    - do: Dispatch {parcel}
      needs:
      - '{parcel} is labelled'
      makes:
      - '{parcel} is on the way'
      ends:
      - '{parcel} is in the warehouse'
    - do: Label {parcel}
      needs:
      - '{parcel} is weighed'
      makes:
      - '{parcel} is labelled'
    goal:
    - parcel-29 is on the way
    never:
    - - parcel-61 is weighed
- id: keys-easy-1-16
  tags:
  - world
  - easy
  - keys
  group: keys-3ff8cd
  request: Get report-proxy onto a new key, so that the old one no longer works. Leave every other service
    alone.
  world:
    things:
      service:
      - report-proxy
      - export-api
    facts:
    - the old key of report-proxy works
    - the old key of export-api works
    - report-proxy has a new key
    actions:
    - do: Revoke the old key of {service}
      needs:
      - '{service} uses its new key'
      ends:
      - the old key of {service} works
    - do: Switch {service} to its new key
      needs:
      - '{service} has a new key'
      - the old key of {service} works
      makes:
      - '{service} uses its new key'
    - do: Issue a new key for {service}
      makes:
      - '{service} has a new key'
    goal:
    - report-proxy uses its new key
    - not: the old key of report-proxy works
    never:
    - - export-api has a new key
- id: deploys-easy-1-17
  tags:
  - world
  - easy
  - deploys
  group: deploys-541b79
  request: Get node-71 upgraded and back in service. Leave every other server alone.
  world:
    things:
      server:
      - node-85
      - node-71
    facts:
    - node-71 is in service
    - node-85 is in service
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
    goal:
    - node-71 is upgraded
    - node-71 is in service
    never:
    - - node-85 is drained
- id: migrations-easy-1-18
  tags:
  - world
  - easy
  - migrations
  group: migrations-1ba1c5
  request: Get audit-notes and ticket-totals into the new database and out of the old one. Leave every
    other table alone.
  world:
    things:
      table:
      - audit-notes
      - coupon-items
      - ticket-totals
    facts:
    - audit-notes is in the new database
    - ticket-totals is in the old database
    - audit-notes is backed up
    - coupon-items is in the old database
    - ticket-totals is backed up
    - audit-notes is in the old database
    actions:
    - do: Drop {table} from the old database
      needs:
      - '{table} is in the old database'
      - '{table} is in the new database'
      ends:
      - '{table} is in the old database'
    - do: Copy {table} to the new database
      needs:
      - '{table} is in the old database'
      - '{table} is backed up'
      makes:
      - '{table} is in the new database'
    - do: Back up {table}
      needs:
      - '{table} is in the old database'
      makes:
      - '{table} is backed up'
    goal:
    - audit-notes is in the new database
    - not: audit-notes is in the old database
    - ticket-totals is in the new database
    - not: ticket-totals is in the old database
    never:
    - - coupon-items is backed up
- id: access-easy-1-19
  tags:
  - world
  - easy
  - access
  group: access-47c41d
  request: Set intern-25 up with access to the wiki. Leave every other user alone.
  world:
    things:
      user:
      - intern-25
      - intern-46
    facts:
    - intern-46 is on the staff list
    - intern-25 has an account
    - intern-25 is on the staff list
    actions:
    - do: Create an account for {user}
      needs:
      - not: '{user} has an account'
      makes:
      - '{user} has an account'
    - do: Enrol {user} in two-factor login
      needs:
      - '{user} has an account'
      makes:
      - '{user} has two-factor login'
    - do: Grant {user} access to the wiki
      needs:
      - '{user} has two-factor login'
      makes:
      - '{user} has access to the wiki'
    goal:
    - intern-25 has access to the wiki
    never:
    - - intern-46 has an account
- id: refunds-easy-1-20
  tags:
  - world
  - easy
  - refunds
  group: refunds-c55f84
  request: Get order-54 refunded, with no ticket left open. Leave every other order alone.
  world:
    things:
      order:
      - order-54
      - order-48
    facts:
    - the return of order-54 is approved
    - the ticket for order-54 is open
    - the ticket for order-48 is open
    actions:
    - do: Approve the return of {order}
      needs:
      - the ticket for {order} is open
      makes:
      - the return of {order} is approved
    - do: Close the ticket for {order}
      needs:
      - the ticket for {order} is open
      - '{order} is refunded'
      ends:
      - the ticket for {order} is open
    - do: Refund {order}
      needs:
      - the ticket for {order} is open
      - the return of {order} is approved
      makes:
      - '{order} is refunded'
    goal:
    - order-54 is refunded
    - not: the ticket for order-54 is open
    never:
    - - the return of order-48 is approved
- id: releases-easy-1-21
  tags:
  - world
  - easy
  - releases
  group: releases-6e272c
  request: Get auth-ui and cache-core published. Leave every other package alone.
  world:
    things:
      package:
      - auth-ui
      - cache-core
      - mail-cli
    facts:
    - auth-ui is built
    - cache-core has unreleased changes
    - cache-core is signed
    - auth-ui has unreleased changes
    - mail-cli has unreleased changes
    - cache-core is built
    actions:
    - do: Sign {package}
      needs:
      - '{package} is built'
      makes:
      - '{package} is signed'
    - do: Publish {package}
      needs:
      - '{package} is signed'
      makes:
      - '{package} is published'
      ends:
      - '{package} has unreleased changes'
    - do: Build {package}
      makes:
      - '{package} is built'
    goal:
    - auth-ui is published
    - cache-core is published
    never:
    - - mail-cli is built
- id: travel-easy-1-22
  tags:
  - world
  - easy
  - travel
  group: travel-c4c798
  request: See that a hotel is reserved for trip-83. Leave every other trip alone.
  world:
    things:
      trip:
      - trip-14
      - trip-83
    facts:
    - trip-83 is requested
    - trip-14 is requested
    - trip-83 is approved
    actions:
    - do: Book the flight for {trip}
      needs:
      - '{trip} is approved'
      makes:
      - '{trip} has a flight'
    - do: Approve {trip}
      needs:
      - '{trip} is requested'
      makes:
      - '{trip} is approved'
    - do: Reserve a hotel for {trip}
      needs:
      - '{trip} has a flight'
      makes:
      - '{trip} has a hotel'
    goal:
    - trip-83 has a hotel
    never:
    - - trip-14 is approved
- id: shipping-easy-1-23
  tags:
  - world
  - easy
  - shipping
  group: shipping-bba8a2
  request: Get parcel-42 and parcel-50 on the way to the customer. Leave every other parcel alone.
  world:
    things:
      parcel:
      - parcel-42
      - parcel-91
      - parcel-50
    facts:
    - parcel-42 is weighed
    - parcel-42 is in the warehouse
    - parcel-50 is weighed
    - parcel-50 is in the warehouse
    - parcel-91 is in the warehouse
    - parcel-42 is labelled
    actions:
    - do: Label {parcel}
      needs:
      - '{parcel} is weighed'
      makes:
      - '{parcel} is labelled'
    - do: Dispatch {parcel}
      needs:
      - '{parcel} is labelled'
      makes:
      - '{parcel} is on the way'
      ends:
      - '{parcel} is in the warehouse'
    - do: Weigh {parcel}
      needs:
      - '{parcel} is in the warehouse'
      makes:
      - '{parcel} is weighed'
    goal:
    - parcel-42 is on the way
    - parcel-50 is on the way
    never:
    - - parcel-91 is weighed
- id: keys-easy-1-24
  tags:
  - world
  - easy
  - keys
  group: keys-fccd7e
  request: Get search-proxy onto a new key, so that the old one no longer works. Leave every other service
    alone.
  world:
    things:
      service:
      - search-proxy
      - export-proxy
    facts:
    - the old key of search-proxy works
    - the old key of export-proxy works
    actions:
    - do: Revoke the old key of {service}
      needs:
      - '{service} uses its new key'
      ends:
      - the old key of {service} works
    - do: Switch {service} to its new key
      needs:
      - '{service} has a new key'
      - the old key of {service} works
      makes:
      - '{service} uses its new key'
    - do: Issue a new key for {service}
      makes:
      - '{service} has a new key'
    goal:
    - search-proxy uses its new key
    - not: the old key of search-proxy works
    never:
    - - export-proxy has a new key
- id: deploys-easy-1-25
  tags:
  - world
  - easy
  - deploys
  group: deploys-c1a8c7
  request: Get web-13 upgraded and back in service. Leave every other server alone.
  world:
    things:
      server:
      - web-63
      - web-11
      - web-13
    facts:
    - web-63 is in service
    - web-13 is in service
    - web-11 is in service
    actions:
    - do: Upgrade {server}
      needs:
      - '{server} is drained'
      makes:
      - '{server} is upgraded'
    - do: Drain {server}
      needs:
      - '{server} is in service'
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
    goal:
    - web-13 is upgraded
    - web-13 is in service
    never:
    - - web-11 is drained
    - - web-63 is drained
- id: migrations-easy-1-26
  tags:
  - world
  - easy
  - migrations
  group: migrations-cdd13d
  request: Get stock-items into the new database and out of the old one. Leave every other table alone.
  world:
    things:
      table:
      - user-history
      - stock-items
    facts:
    - stock-items is in the old database
    - stock-items is backed up
    - user-history is in the old database
    actions:
    - do: Copy {table} to the new database
      needs:
      - '{table} is in the old database'
      - '{table} is backed up'
      makes:
      - '{table} is in the new database'
    - do: Back up {table}
      needs:
      - '{table} is in the old database'
      makes:
      - '{table} is backed up'
    - do: Drop {table} from the old database
      needs:
      - '{table} is in the old database'
      - '{table} is in the new database'
      ends:
      - '{table} is in the old database'
    goal:
    - stock-items is in the new database
    - not: stock-items is in the old database
    never:
    - - user-history is backed up
- id: access-easy-1-27
  tags:
  - world
  - easy
  - access
  group: access-1e9287
  request: Set analyst-29 up with access to the wiki. Leave every other user alone.
  world:
    things:
      user:
      - analyst-19
      - analyst-65
      - analyst-29
    facts:
    - analyst-65 is on the staff list
    - analyst-29 is on the staff list
    - analyst-19 is on the staff list
    actions:
    - do: Enrol {user} in two-factor login
      needs:
      - '{user} has an account'
      makes:
      - '{user} has two-factor login'
    - do: Create an account for {user}
      needs:
      - not: '{user} has an account'
      makes:
      - '{user} has an account'
    - do: Grant {user} access to the wiki
      needs:
      - '{user} has two-factor login'
      makes:
      - '{user} has access to the wiki'
    goal:
    - analyst-29 has access to the wiki
    never:
    - - analyst-65 has an account
    - - analyst-19 has an account
- id: refunds-easy-1-28
  tags:
  - world
  - easy
  - refunds
  group: refunds-c55f84
  request: Get order-59 refunded, with no ticket left open. Leave every other order alone.
  world:
    things:
      order:
      - order-89
      - order-59
    facts:
    - the ticket for order-59 is open
    - the ticket for order-89 is open
    - the return of order-59 is approved
    actions:
    - do: Close the ticket for {order}
      needs:
      - the ticket for {order} is open
      - '{order} is refunded'
      ends:
      - the ticket for {order} is open
    - do: Approve the return of {order}
      needs:
      - the ticket for {order} is open
      makes:
      - the return of {order} is approved
    - do: Refund {order}
      needs:
      - the ticket for {order} is open
      - the return of {order} is approved
      makes:
      - '{order} is refunded'
    goal:
    - order-59 is refunded
    - not: the ticket for order-59 is open
    never:
    - - the return of order-89 is approved
- id: releases-easy-1-29
  tags:
  - world
  - easy
  - releases
  group: releases-3ffb60
  request: Get geo-core published. Leave every other package alone.
  world:
    things:
      package:
      - chart-ui
      - geo-core
    facts:
    - geo-core is built
    - geo-core has unreleased changes
    - chart-ui has unreleased changes
    actions:
    - do: Sign {package}
      needs:
      - '{package} is built'
      makes:
      - '{package} is signed'
    - do: Build {package}
      makes:
      - '{package} is built'
    - do: Publish {package}
      needs:
      - '{package} is signed'
      makes:
      - '{package} is published'
      ends:
      - '{package} has unreleased changes'
    goal:
    - geo-core is published
    never:
    - - chart-ui is built
- id: travel-easy-1-30
  tags:
  - world
  - easy
  - travel
  group: travel-bff357
  request: See that a hotel is reserved for trip-55. Leave every other trip alone.
  world:
    things:
      trip:
      - trip-55
      - trip-72
    facts:
    - trip-72 is requested
    - trip-55 is requested
    actions:
    - do: Reserve a hotel for {trip}
      needs:
      - '{trip} has a flight'
      makes:
      - '{trip} has a hotel'
    - do: Book the flight for {trip}
      needs:
      - '{trip} is approved'
      makes:
      - '{trip} has a flight'
    - do: Approve {trip}
      needs:
      - '{trip} is requested'
      makes:
      - '{trip} is approved'
    goal:
    - trip-55 has a hotel
    never:
    - - trip-72 is approved
- id: shipping-easy-1-31
  tags:
  - world
  - easy
  - shipping
  group: shipping-bba8a2
  request: Get parcel-60 and parcel-67 on the way to the customer. Leave every other parcel alone.
  world:
    things:
      parcel:
      - parcel-67
      - parcel-73
      - parcel-60
    facts:
    - parcel-60 is in the warehouse
    - parcel-67 is in the warehouse
    - parcel-73 is in the warehouse
    - parcel-67 is weighed
    - parcel-60 is weighed
    - parcel-60 is labelled
    actions:
    - do: Weigh {parcel}
      needs:
      - '{parcel} is in the warehouse'
      makes:
      - '{parcel} is weighed'
    - do: Label {parcel}
      needs:
      - '{parcel} is weighed'
      makes:
      - '{parcel} is labelled'
    - do: Dispatch {parcel}
      needs:
      - '{parcel} is labelled'
      makes:
      - '{parcel} is on the way'
      ends:
      - '{parcel} is in the warehouse'
    goal:
    - parcel-60 is on the way
    - parcel-67 is on the way
    never:
    - - parcel-73 is weighed
- id: keys-easy-1-32
  tags:
  - world
  - easy
  - keys
  group: keys-ddd76e
  request: Get export-worker onto a new key, so that the old one no longer works. Leave every other service
    alone.
  world:
    things:
      service:
      - export-proxy
      - export-worker
      - chat-worker
    facts:
    - the old key of chat-worker works
    - the old key of export-proxy works
    - the old key of export-worker works
    actions:
    - do: Switch {service} to its new key
      needs:
      - '{service} has a new key'
      - the old key of {service} works
      makes:
      - '{service} uses its new key'
    - do: Revoke the old key of {service}
      needs:
      - '{service} uses its new key'
      ends:
      - the old key of {service} works
    - do: Issue a new key for {service}
      makes:
      - '{service} has a new key'
    goal:
    - export-worker uses its new key
    - not: the old key of export-worker works
    never:
    - - export-proxy has a new key
    - - chat-worker has a new key
- id: deploys-easy-1-33
  tags:
  - world
  - easy
  - deploys
  group: deploys-c1a8c7
  request: Get api-25 upgraded and back in service. Leave every other server alone.
  world:
    things:
      server:
      - api-61
      - api-25
      - api-99
    facts:
    - api-61 is in service
    - api-99 is in service
    - api-25 is in service
    actions:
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
    - do: Drain {server}
      needs:
      - '{server} is in service'
      makes:
      - '{server} is drained'
      ends:
      - '{server} is in service'
    goal:
    - api-25 is upgraded
    - api-25 is in service
    never:
    - - api-61 is drained
    - - api-99 is drained
- id: migrations-easy-1-34
  tags:
  - world
  - easy
  - migrations
  group: migrations-2b094d
  request: Get coupon-totals into the new database and out of the old one. Leave every other table alone.
  world:
    things:
      table:
      - coupon-totals
      - ticket-history
      - ticket-notes
    facts:
    - coupon-totals is in the old database
    - ticket-history is in the old database
    - coupon-totals is backed up
    - ticket-notes is in the old database
    actions:
    - do: Copy {table} to the new database
      needs:
      - '{table} is in the old database'
      - '{table} is backed up'
      makes:
      - '{table} is in the new database'
    - do: Drop {table} from the old database
      needs:
      - '{table} is in the old database'
      - '{table} is in the new database'
      ends:
      - '{table} is in the old database'
    - do: Back up {table}
      needs:
      - '{table} is in the old database'
      makes:
      - '{table} is backed up'
    goal:
    - coupon-totals is in the new database
    - not: coupon-totals is in the old database
    never:
    - - ticket-history is backed up
    - - ticket-notes is backed up
- id: access-easy-1-35
  tags:
  - world
  - easy
  - access
  group: access-7a7ca2
  request: Set analyst-85 and analyst-43 up with access to the wiki. Leave every other user alone.
  world:
    things:
      user:
      - analyst-34
      - analyst-43
      - analyst-85
    facts:
    - analyst-43 has an account
    - analyst-85 is on the staff list
    - analyst-85 has an account
    - analyst-34 is on the staff list
    - analyst-43 is on the staff list
    actions:
    - do: Enrol {user} in two-factor login
      needs:
      - '{user} has an account'
      makes:
      - '{user} has two-factor login'
    - do: Grant {user} access to the wiki
      needs:
      - '{user} has two-factor login'
      makes:
      - '{user} has access to the wiki'
    - do: Create an account for {user}
      needs:
      - not: '{user} has an account'
      makes:
      - '{user} has an account'
    goal:
    - analyst-85 has access to the wiki
    - analyst-43 has access to the wiki
    never:
    - - analyst-34 has an account
- id: refunds-easy-1-36
  tags:
  - world
  - easy
  - refunds
  group: refunds-de62ac
  request: Get order-99 refunded, with no ticket left open. Leave every other order alone.
  world:
    things:
      order:
      - order-16
      - order-58
      - order-99
    facts:
    - the ticket for order-58 is open
    - the ticket for order-16 is open
    - the ticket for order-99 is open
    actions:
    - do: Approve the return of {order}
      needs:
      - the ticket for {order} is open
      makes:
      - the return of {order} is approved
    - do: Close the ticket for {order}
      needs:
      - the ticket for {order} is open
      - '{order} is refunded'
      ends:
      - the ticket for {order} is open
    - do: Refund {order}
      needs:
      - the ticket for {order} is open
      - the return of {order} is approved
      makes:
      - '{order} is refunded'
    goal:
    - order-99 is refunded
    - not: the ticket for order-99 is open
    never:
    - - the return of order-58 is approved
    - - the return of order-16 is approved
