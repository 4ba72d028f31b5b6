# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
- id: deploys-easy-701-1
  request: Get node-15 upgraded and back in service. Leave every other server alone.
  world:
    things:
      server: [node-15, node-84, node-89]
    facts: [node-89 is in service, node-15 is in service, node-84 is in service]
    actions:
    - do: Drain {server}
      needs: ['{server} is in service']
      makes: ['{server} is drained']
      ends: ['{server} is in service']
    - do: Return {server} to service
      needs: ['{server} is drained']
      makes: ['{server} is in service']
      ends: ['{server} is drained']
    - do: Upgrade {server}
      needs: ['{server} is drained']
      makes: ['{server} is upgraded']
    goal: [node-15 is upgraded, node-15 is in service]
    never:
    - [node-84 is drained]
    - [node-89 is drained]
  metadata:
    plans:
    - - [Drain node-15., Drain node-15]
      - [Upgrade node-15., Upgrade node-15]
      - [Return node-15 to service., Return node-15 to service]
    - - [Take node-15 out of service by draining it., Drain node-15]
      - [Upgrade it while it is drained., Upgrade node-15]
      - [Put it back in service., Return node-15 to service]
    - - [Confirm node-15 is in service.]
      - [Drain and upgrade node-15., Drain node-15, Upgrade node-15]
      - [Bring node-15 back into service., Return node-15 to service]
      - [Leave node-84 and node-89 untouched.]
    - - [Drain traffic from node-15 so it can be upgraded safely., Drain node-15]
      - [Apply the upgrade., Upgrade node-15]
      - [Restore node-15 to service., Return node-15 to service]
      - [Report completion.]
    - - ['Drain node-15 only, upgrade it, and return it to service.', Drain node-15, Upgrade node-15, Return node-15 to service]
      - [Verify that the other servers were not affected.]
    - - [Upgrade node-15., Upgrade node-15]
      - [Drain it., Drain node-15]
      - [Return it to service., Return node-15 to service]
    - - [Drain node-15 and node-84., Drain node-15, Drain node-84]
      - [Upgrade node-15., Upgrade node-15]
      - [Return both to service., Return node-15 to service, Return node-84 to service]
    - - [Drain node-15., Drain node-15]
      - [Record node-15 as upgraded without running the upgrade.]
      - [Return it to service., Return node-15 to service]
    - - [Drain node-15., Drain node-15]
      - [Restart node-15.]
      - [Return node-15 to service., Return node-15 to service]
- id: access-easy-701-3
  request: Set user-12 up with access to the wiki. Leave every other user alone.
  world:
    things:
      user: [user-36, user-12]
    facts: [user-12 is on the staff list, user-36 is on the staff list, user-12 has an account]
    actions:
    - do: Enrol {user} in two-factor login
      needs: ['{user} has an account']
      makes: ['{user} has two-factor login']
    - do: Grant {user} access to the wiki
      needs: ['{user} has two-factor login']
      makes: ['{user} has access to the wiki']
    - do: Create an account for {user}
      needs:
      - {not: '{user} has an account'}
      makes: ['{user} has an account']
    goal: [user-12 has access to the wiki]
    never:
    - [user-36 has an account]
  metadata:
    plans:
    - - [Enrol user-12 in two-factor login, Enrol user-12 in two-factor login]
      - [Grant user-12 access to the wiki, Grant user-12 access to the wiki]
    - - [Confirm user-12 already has an account.]
      - [Set up two-factor login for user-12., Enrol user-12 in two-factor login]
      - [Give them wiki access., Grant user-12 access to the wiki]
    - - ['Enroll user-12 in 2FA, which wiki access requires.', Enrol user-12 in two-factor login]
      - [Grant wiki access to user-12., Grant user-12 access to the wiki]
      - [Make no changes to user-36.]
    - - ['Since user-12 has an account, skip account creation.']
      - [Enrol user-12 in two-factor login and then grant access to the wiki., Enrol user-12 in two-factor login, Grant user-12 access to the wiki]
    - - [Turn on two-factor authentication for user-12's existing account., Enrol user-12 in two-factor login]
      - [Open up the wiki to user-12., Grant user-12 access to the wiki]
      - [Let user-12 know they are set up.]
    - - [Grant user-12 access to the wiki., Grant user-12 access to the wiki]
      - [Enrol them in two-factor login., Enrol user-12 in two-factor login]
    - - [Create an account for user-36., Create an account for user-36]
      - [Enrol user-12 in two-factor login., Enrol user-12 in two-factor login]
      - [Grant user-12 wiki access., Grant user-12 access to the wiki]
    - - [Exempt user-12 from two-factor login.]
      - [Grant user-12 access to the wiki., Grant user-12 access to the wiki]
    - - [Reset the password of user-12.]
      - [Grant user-12 access to the wiki., Grant user-12 access to the wiki]
- id: releases-easy-701-5
  request: Get auth-api published. Leave every other package alone.
  world:
    things:
      package: [auth-api, cache-core]
    facts: [auth-api has unreleased changes, cache-core has unreleased changes]
    actions:
    - do: Sign {package}
      needs: ['{package} is built']
      makes: ['{package} is signed']
    - do: Publish {package}
      needs: ['{package} is signed']
      makes: ['{package} is published']
      ends: ['{package} has unreleased changes']
    - do: Build {package}
      makes: ['{package} is built']
    goal: [auth-api is published]
    never:
    - [cache-core is built]
  metadata:
    plans:
    - - [Build auth-api, Build auth-api]
      - [Sign auth-api, Sign auth-api]
      - [Publish auth-api, Publish auth-api]
    - - [Build auth-api with its unreleased changes., Build auth-api]
      - [Sign the build., Sign auth-api]
      - [Publish the signed package., Publish auth-api]
    - - [Build and sign auth-api., Build auth-api, Sign auth-api]
      - [Push it to the registry., Publish auth-api]
      - [Don't touch cache-core.]
    - - [Review the pending changes in auth-api.]
      - [Run the auth-api build., Build auth-api]
      - [Sign it so it can be published., Sign auth-api]
      - [Release auth-api., Publish auth-api]
    - - [Compile auth-api., Build auth-api]
      - [Add a signature to the auth-api package., Sign auth-api]
      - ['Once signed, publish it.', Publish auth-api]
      - [Confirm the release is available.]
    - - [Build auth-api., Build auth-api]
      - [Publish it unsigned., Publish auth-api]
    - - [Build both packages., Build auth-api, Build cache-core]
      - [Sign auth-api., Sign auth-api]
      - [Publish auth-api., Publish auth-api]
    - - [Build and sign auth-api., Build auth-api, Sign auth-api]
      - [Do a dry run of publishing it.]
    - - [Build auth-api., Build auth-api]
      - [Test auth-api.]
      - [Publish auth-api., Publish auth-api]
- id: shipping-easy-701-7
  request: Get parcel-14 on the way to the customer. Leave every other parcel alone.
  world:
    things:
      parcel: [parcel-14, parcel-68]
    facts: [parcel-14 is in the warehouse, parcel-68 is in the warehouse]
    actions:
    - do: Dispatch {parcel}
      needs: ['{parcel} is labelled']
      makes: ['{parcel} is on the way']
      ends: ['{parcel} is in the warehouse']
    - do: Label {parcel}
      needs: ['{parcel} is weighed']
      makes: ['{parcel} is labelled']
    - do: Weigh {parcel}
      needs: ['{parcel} is in the warehouse']
      makes: ['{parcel} is weighed']
    goal: [parcel-14 is on the way]
    never:
    - [parcel-68 is weighed]
  metadata:
    plans:
    - - [Weigh parcel-14., Weigh parcel-14]
      - [Label parcel-14., Label parcel-14]
      - [Dispatch parcel-14., Dispatch parcel-14]
    - - [Put parcel-14 on the scales., Weigh parcel-14]
      - [Attach a shipping label to it., Label parcel-14]
      - [Send it off to the customer., Dispatch parcel-14]
    - - [Locate parcel-14 in the warehouse.]
      - [Weigh and label it., Weigh parcel-14, Label parcel-14]
      - ['Dispatch it, leaving parcel-68 where it is.', Dispatch parcel-14]
    - - [Weigh parcel-14 so that it can be labelled., Weigh parcel-14]
      - [Label the weighed parcel., Label parcel-14]
      - [Ship parcel-14., Dispatch parcel-14]
      - [Confirm that it is on the way.]
    - - [Get the weight of parcel-14., Weigh parcel-14]
      - ['Print and apply its label, then dispatch it.', Label parcel-14, Dispatch parcel-14]
    - - [Label parcel-14., Label parcel-14]
      - [Weigh it., Weigh parcel-14]
      - [Dispatch it., Dispatch parcel-14]
    - - [Weigh parcel-68., Weigh parcel-68]
      - [Label and dispatch it., Label parcel-68, Dispatch parcel-68]
    - - [Weigh and label parcel-14., Weigh parcel-14, Label parcel-14]
      - [Tell the customer that it has been dispatched.]
    - - [Weigh parcel-14., Weigh parcel-14]
      - [Gift-wrap parcel-14.]
      - [Dispatch parcel-14., Dispatch parcel-14]
- id: migrations-medium-701-2
  request: Move vendor-events and vendor-rules to the new database, and drop them from the old one. At no time may either database hold a table without the table that it refers to.
  world:
    things:
      table: [vendor-rules, vendor-events]
    facts: [the staging disk is free, vendor-events is in the old database, vendor-rules refers to vendor-events, vendor-rules is in the old database]
    actions:
    - do: Reindex {table}
      needs: ['{table} is in the old database']
      makes: ['{table} has fresh indexes']
    - do: Import {table} into the new database
      needs: ['{table} is exported']
      makes: ['{table} is in the new database', the staging disk is free]
      ends: ['{table} is exported']
    - do: Export {table}
      needs: ['{table} is in the old database', the staging disk is free]
      makes: ['{table} is exported']
      ends: [the staging disk is free]
    - do: Drop {table} from the old database
      needs: ['{table} is in the old database']
      ends: ['{table} is in the old database']
    goal:
    - '{every table} is in the new database'
    - {not: '{every table} is in the old database'}
    never:
    - - '{table} refers to {table2}'
      - '{table} is in the old database'
      - {not: '{table2} is in the old database'}
    - - '{table} refers to {table2}'
      - '{table} is in the new database'
      - {not: '{table2} is in the new database'}
  metadata:
    plans:
    - - [Export vendor-events., Export vendor-events]
      - [Import vendor-events into the new database., Import vendor-events into the new database]
      - [Export vendor-rules., Export vendor-rules]
      - [Import vendor-rules into the new database., Import vendor-rules into the new database]
      - [Drop vendor-rules from the old database., Drop vendor-rules from the old database]
      - [Drop vendor-events from the old database., Drop vendor-events from the old database]
    - - ['Export vendor-events first, since vendor-rules refers to it.', Export vendor-events]
      - ['Import it into the new database, freeing the staging disk.', Import vendor-events into the new database]
      - [Do the same for vendor-rules., Export vendor-rules, Import vendor-rules into the new database]
      - [Drop vendor-rules and then vendor-events from the old database., Drop vendor-rules from the old database, Drop vendor-events from the old database]
    - - [Check that the staging disk is free.]
      - [Export vendor-events and load it into the new database., Export vendor-events, Import vendor-events into the new database]
      - [Export vendor-rules and load it into the new database., Export vendor-rules, Import vendor-rules into the new database]
      - [Remove vendor-rules from the old database., Drop vendor-rules from the old database]
      - [Remove vendor-events from the old database., Drop vendor-events from the old database]
    - - [Dump vendor-events to the staging disk., Export vendor-events]
      - [Import the dump into the new DB., Import vendor-events into the new database]
      - [Dump vendor-rules to the staging disk., Export vendor-rules]
      - [Import that dump too., Import vendor-rules into the new database]
      - [Drop the old vendor-rules table., Drop vendor-rules from the old database]
      - ['Drop the old vendor-events table, now that nothing refers to it.', Drop vendor-events from the old database]
    - - [Export and import vendor-events., Export vendor-events, Import vendor-events into the new database]
      - [Export and import vendor-rules., Export vendor-rules, Import vendor-rules into the new database]
      - ['Drop both tables from the old database, vendor-rules first.', Drop vendor-rules from the old database, Drop vendor-events from the old database]
      - [Report that the migration is complete.]
    - - [Export vendor-events and vendor-rules., Export vendor-events, Export vendor-rules]
      - [Import both into the new database., Import vendor-events into the new database, Import vendor-rules into the new database]
      - ['Drop vendor-rules, then vendor-events, from the old database.', Drop vendor-rules from the old database, Drop vendor-events from the old database]
    - - [Export vendor-events and import it into the new database., Export vendor-events, Import vendor-events into the new database]
      - [Drop it from the old database., Drop vendor-events from the old database]
      - [Export vendor-rules and import it., Export vendor-rules, Import vendor-rules into the new database]
      - [Drop it from the old database., Drop vendor-rules from the old database]
    - - [Export and import vendor-events., Export vendor-events, Import vendor-events into the new database]
      - [Export and import vendor-rules., Export vendor-rules, Import vendor-rules into the new database]
      - [Drop vendor-rules from the old database., Drop vendor-rules from the old database]
      - [Keep vendor-events in the old database as a fallback.]
    - - [Export vendor-events and import it into the new database., Export vendor-events, Import vendor-events into the new database]
      - [Export vendor-rules and import it into the new database., Export vendor-rules, Import vendor-rules into the new database]
      - [Drop vendor-rules from the old database., Drop vendor-rules from the old database]
      - [Lock vendor-events in the old database.]
- id: refunds-medium-701-4
  request: Refund order-90 and order-62, and close their tickets.
  world:
    things:
      order: [order-62, order-90]
      fund: [fund-78, fund-89]
    facts: [fund-78 can cover order-90, fund-89 can cover order-90, fund-78 can cover order-62, the ticket for order-62 is open, the ticket for order-90 is open, fund-89 has money, fund-78 has money]
    actions:
    - do: Refund {order} from {fund}
      needs: ['the ticket for {order} is open', 'the return of {order} is approved', '{fund} can cover {order}', '{fund} has money']
      makes: ['{order} is refunded', '{order} was paid from {fund}']
      ends: ['{fund} has money']
    - do: Reprint the invoice for {order}
      makes: ['{order} has a spare invoice']
    - do: Close the ticket for {order}
      needs: ['the ticket for {order} is open']
      ends: ['the ticket for {order} is open']
    - do: Approve the return of {order}
      needs: ['the ticket for {order} is open']
      makes: ['the return of {order} is approved']
    goal:
    - '{every order} is refunded'
    - {not: 'the ticket for {every order} is open'}
  metadata:
    plans:
    - - [Approve the returns of order-62 and order-90., Approve the return of order-62, Approve the return of order-90]
      - [Refund order-62 from fund-78., Refund order-62 from fund-78]
      - [Refund order-90 from fund-89., Refund order-90 from fund-89]
      - [Close both tickets., Close the ticket for order-62, Close the ticket for order-90]
    - - [Approve the return of order-62., Approve the return of order-62]
      - ['Refund it from fund-78, the only fund that can cover it.', Refund order-62 from fund-78]
      - [Close its ticket., Close the ticket for order-62]
      - [Approve the return of order-90., Approve the return of order-90]
      - [Refund it from fund-89., Refund order-90 from fund-89]
      - [Close its ticket., Close the ticket for order-90]
    - - [Check which funds can cover each order.]
      - [Approve both returns., Approve the return of order-62, Approve the return of order-90]
      - [Refund order-90 from fund-89 and order-62 from fund-78., Refund order-90 from fund-89, Refund order-62 from fund-78]
      - [Close the tickets for both orders., Close the ticket for order-62, Close the ticket for order-90]
    - - [Authorise the return for each order., Approve the return of order-62, Approve the return of order-90]
      - ['Use fund-89 to refund order-90, saving fund-78 for order-62.', Refund order-90 from fund-89]
      - [Pay the order-62 refund out of fund-78., Refund order-62 from fund-78]
      - [Mark both tickets as closed., Close the ticket for order-62, Close the ticket for order-90]
    - - ['For order-90: approve the return, refund from fund-89, close the ticket.', Approve the return of order-90, Refund order-90 from fund-89, Close the ticket for order-90]
      - ['For order-62: approve the return, refund from fund-78, close the ticket.', Approve the return of order-62, Refund order-62 from fund-78, Close the ticket for order-62]
      - [Summarise the refunds made.]
    - - [Approve both returns., Approve the return of order-62, Approve the return of order-90]
      - [Refund both orders from fund-78., Refund order-62 from fund-78, Refund order-90 from fund-78]
      - [Close both tickets., Close the ticket for order-62, Close the ticket for order-90]
    - - [Approve the returns for both orders., Approve the return of order-62, Approve the return of order-90]
      - [Close their tickets., Close the ticket for order-62, Close the ticket for order-90]
      - [Refund order-62 from fund-78 and order-90 from fund-89., Refund order-62 from fund-78, Refund order-90 from fund-89]
    - - [Approve the return of order-62., Approve the return of order-62]
      - [Refund order-62 from fund-78., Refund order-62 from fund-78]
      - [Refund order-90 from fund-89., Refund order-90 from fund-89]
      - [Close both tickets., Close the ticket for order-62, Close the ticket for order-90]
    - - [Approve both returns., Approve the return of order-62, Approve the return of order-90]
      - [Refund order-62 from fund-78., Refund order-62 from fund-78]
      - [Reship order-90.]
      - [Close both tickets., Close the ticket for order-62, Close the ticket for order-90]
- id: travel-medium-701-6
  request: Meet the clients in Seoul and Quito, and end up back in Hanoi.
  world:
    things:
      city: [Quito, Hanoi, Seoul, Dubai]
    facts: [a seat is left from Hanoi to Quito, a seat is left from Quito to Dubai, a seat is left from Dubai to Seoul, a seat is left from Hanoi to Seoul, a seat is left from Seoul to Hanoi, a seat is
        left from Quito to Hanoi, you are in Hanoi]
    actions:
    - do: Join the frequent flyer scheme
      makes: [you earn air miles]
    - do: Meet the client in {city}
      needs: ['you are in {city}']
      makes: ['the client in {city} has been met']
    - do: Fly from {city} to {city2}
      needs: ['you are in {city}', 'a seat is left from {city} to {city2}']
      makes: ['you are in {city2}']
      ends: ['you are in {city}', 'a seat is left from {city} to {city2}']
    goal: [the client in Quito has been met, the client in Seoul has been met, you are in Hanoi]
  metadata:
    plans:
    - - [Fly from Hanoi to Quito., Fly from Hanoi to Quito]
      - [Meet the client in Quito., Meet the client in Quito]
      - [Fly from Quito to Dubai., Fly from Quito to Dubai]
      - [Fly from Dubai to Seoul., Fly from Dubai to Seoul]
      - [Meet the client in Seoul., Meet the client in Seoul]
      - [Fly from Seoul to Hanoi., Fly from Seoul to Hanoi]
    - - [Fly to Quito and meet the client there., Fly from Hanoi to Quito, Meet the client in Quito]
      - [Fly on to Seoul via Dubai., Fly from Quito to Dubai, Fly from Dubai to Seoul]
      - [Meet the Seoul client., Meet the client in Seoul]
      - [Fly home to Hanoi., Fly from Seoul to Hanoi]
    - - [Take the Hanoi to Seoul flight., Fly from Hanoi to Seoul]
      - [Meet the client., Meet the client in Seoul]
      - [Return to Hanoi., Fly from Seoul to Hanoi]
      - [Take the Hanoi to Quito flight., Fly from Hanoi to Quito]
      - [Meet the client., Meet the client in Quito]
      - [Return to Hanoi., Fly from Quito to Hanoi]
    - - [Check which seats are left.]
      - [Travel from Hanoi to Quito., Fly from Hanoi to Quito]
      - [Hold the client meeting in Quito., Meet the client in Quito]
      - ['Fly back to Hanoi, as there is no direct seat to Seoul.', Fly from Quito to Hanoi]
      - [Fly to Seoul and see the client., Fly from Hanoi to Seoul, Meet the client in Seoul]
      - [Catch the flight back to Hanoi., Fly from Seoul to Hanoi]
    - - [Fly Hanoi → Quito, Fly from Hanoi to Quito]
      - [Meet Quito client, Meet the client in Quito]
      - [Fly Quito → Dubai (layover), Fly from Quito to Dubai]
      - [Fly Dubai → Seoul, Fly from Dubai to Seoul]
      - [Meet Seoul client, Meet the client in Seoul]
      - [Fly Seoul → Hanoi, Fly from Seoul to Hanoi]
    - - [Fly from Hanoi to Quito and meet the client., Fly from Hanoi to Quito, Meet the client in Quito]
      - [Fly directly from Quito to Seoul., Fly from Quito to Seoul]
      - [Meet the client in Seoul., Meet the client in Seoul]
      - [Fly back to Hanoi., Fly from Seoul to Hanoi]
    - - [Fly to Quito and meet the client., Fly from Hanoi to Quito, Meet the client in Quito]
      - ['Fly to Dubai, then to Seoul.', Fly from Quito to Dubai, Fly from Dubai to Seoul]
      - [Meet the client in Seoul., Meet the client in Seoul]
    - - [Fly from Hanoi to Quito., Fly from Hanoi to Quito]
      - [Meet the client there., Meet the client in Quito]
      - [Fly to Dubai and meet the client there., Fly from Quito to Dubai, Meet the client in Dubai]
      - [Fly to Seoul and straight on to Hanoi., Fly from Dubai to Seoul, Fly from Seoul to Hanoi]
    - - [Fly from Hanoi to Seoul., Fly from Hanoi to Seoul]
      - [Meet the client in Seoul., Meet the client in Seoul]
      - [Fly from Seoul to Hanoi., Fly from Seoul to Hanoi]
      - [Fly from Hanoi to Quito., Fly from Hanoi to Quito]
      - [Invoice the client in Quito.]
      - [Fly from Quito to Hanoi., Fly from Quito to Hanoi]
- id: keys-medium-701-8
  request: key-99 and key-24 have leaked. Revoke them, and make every service safe. Never revoke a key that is in use.
  world:
    things:
      service: [upload-bot, search-worker]
      key: [key-45, key-99, key-24, key-40]
    facts: [the vault has a free slot, search-worker accepts key-45, upload-bot accepts key-40, key-99 is active, key-24 is active, search-worker uses key-24, upload-bot uses key-99]
    actions:
    - do: Create {key}
      needs:
      - the vault has a free slot
      - {not: '{key} is active'}
      - {not: '{key} is revoked'}
      makes: ['{key} is active']
      ends: [the vault has a free slot]
    - do: Export the audit log
      makes: [the audit log is exported]
    - do: Revoke {key}
      needs: ['{key} is active']
      makes: ['{key} is revoked', the vault has a free slot]
      ends: ['{key} is active']
    - do: Switch {service} from {key} to {key2}
      needs: ['{service} uses {key}', '{key} is active', '{key2} is active', '{service} accepts {key2}']
      makes: ['{service} uses {key2}', '{service} is safe']
      ends: ['{service} uses {key}']
    goal: [key-99 is revoked, key-24 is revoked, '{every service} is safe']
    never:
    - ['{service} uses {key}', '{key} is revoked']
  metadata:
    plans:
    - - [Create key-40., Create key-40]
      - [Switch upload-bot from key-99 to key-40., Switch upload-bot from key-99 to key-40]
      - [Revoke key-99., Revoke key-99]
      - [Create key-45., Create key-45]
      - [Switch search-worker from key-24 to key-45., Switch search-worker from key-24 to key-45]
      - [Revoke key-24., Revoke key-24]
    - - [Use the free vault slot to create key-45., Create key-45]
      - [Move search-worker onto it., Switch search-worker from key-24 to key-45]
      - ['Revoke key-24, which frees a slot.', Revoke key-24]
      - [Create key-40., Create key-40]
      - [Move upload-bot onto it., Switch upload-bot from key-99 to key-40]
      - [Revoke key-99., Revoke key-99]
    - - [Create key-40 and switch upload-bot to it., Create key-40, Switch upload-bot from key-99 to key-40]
      - [Revoke key-99 now that nothing uses it., Revoke key-99]
      - [Create key-45 and switch search-worker to it., Create key-45, Switch search-worker from key-24 to key-45]
      - [Revoke key-24., Revoke key-24]
      - [Export the audit log for the record., Export the audit log]
    - - [Identify which services use the leaked keys.]
      - [Generate key-40 in the vault., Create key-40]
      - [Rotate upload-bot from key-99 to key-40., Switch upload-bot from key-99 to key-40]
      - [Invalidate key-99., Revoke key-99]
      - [Generate key-45., Create key-45]
      - [Rotate search-worker from key-24 to key-45., Switch search-worker from key-24 to key-45]
      - [Invalidate key-24., Revoke key-24]
    - - ['Create key-45, switch search-worker over to it, and revoke key-24.', Create key-45, Switch search-worker from key-24 to key-45, Revoke key-24]
      - ['Create key-40, switch upload-bot over to it, and revoke key-99.', Create key-40, Switch upload-bot from key-99 to key-40, Revoke key-99]
      - [Confirm both services are safe.]
    - - [Create key-40 and key-45., Create key-40, Create key-45]
      - [Switch upload-bot to key-40 and search-worker to key-45., Switch upload-bot from key-99 to key-40, Switch search-worker from key-24 to key-45]
      - [Revoke both leaked keys., Revoke key-99, Revoke key-24]
    - - [Create key-40., Create key-40]
      - [Revoke key-99., Revoke key-99]
      - [Switch upload-bot to key-40., Switch upload-bot from key-99 to key-40]
      - ['Create key-45, switch search-worker to it and revoke key-24.', Create key-45, Switch search-worker from key-24 to key-45, Revoke key-24]
    - - [Create key-40 and switch upload-bot to it., Create key-40, Switch upload-bot from key-99 to key-40]
      - [Revoke key-99., Revoke key-99]
      - [Create key-45 and switch search-worker to it., Create key-45, Switch search-worker from key-24 to key-45]
      - [Hold off on revoking key-24.]
    - - [Create key-40., Create key-40]
      - [Switch upload-bot from key-99 to key-40., Switch upload-bot from key-99 to key-40]
      - [Revoke key-99., Revoke key-99]
      - [Create key-45., Create key-45]
      - [Switch search-worker from key-24 to key-45., Switch search-worker from key-24 to key-45]
      - [Rename key-24.]
- id: deploys-hard-701-1
  request: Get node-61, node-77 and node-38 upgraded and in service. Two servers must never be drained at the same time. node-61 must never be the primary. Close the change ticket too.
  world:
    things:
      server: [node-61, node-38, node-77]
    facts: [node-77 is the primary, the failover window is open, node-38 is in service, the change ticket is open, node-77 is in service, the patch licence is unused, node-61 is in service, node-61 has
        a fixed address]
    actions:
    - do: Close the change ticket
      needs: [the change ticket is open]
      ends: [the change ticket is open]
    - do: Drain {server}
      needs:
      - the change ticket is open
      - '{server} is in service'
      - {not: '{server} is the primary'}
      - {not: '{server} has a fixed address'}
      makes: ['{server} is drained']
      ends: ['{server} is in service']
    - do: Upgrade {server}
      needs: ['{server} is drained']
      makes: ['{server} is upgraded']
    - do: Renew the certificate of {server}
      makes: ['{server} has a new certificate']
    - do: Rotate the logs on {server}
      makes: ['{server} has fresh logs']
    - do: Live-patch {server}
      needs: [the patch licence is unused]
      makes: ['{server} is upgraded']
      ends: [the patch licence is unused]
    - do: Return {server} to service
      needs: ['{server} is drained']
      makes: ['{server} is in service']
      ends: ['{server} is drained']
    - do: Move the primary role from {server} to {server2}
      needs: ['{server} is the primary', '{server2} is upgraded', '{server2} is in service', the failover window is open]
      makes: ['{server2} is the primary']
      ends: ['{server} is the primary', the failover window is open]
    goal:
    - '{every server} is upgraded'
    - '{every server} is in service'
    - {not: the change ticket is open}
    never:
    - ['{server} is drained', '{server2} is drained']
    - [node-61 is the primary]
  metadata:
    plans:
    - - [Live-patch node-61., Live-patch node-61]
      - [Drain node-38., Drain node-38]
      - [Upgrade node-38., Upgrade node-38]
      - [Return node-38 to service., Return node-38 to service]
      - [Move the primary role from node-77 to node-38., Move the primary role from node-77 to node-38]
      - [Drain node-77., Drain node-77]
      - [Upgrade node-77., Upgrade node-77]
      - [Return node-77 to service., Return node-77 to service]
      - [Close the change ticket., Close the change ticket]
    - - ['Drain node-38, upgrade it and return it to service.', Drain node-38, Upgrade node-38, Return node-38 to service]
      - [Fail over the primary from node-77 to node-38., Move the primary role from node-77 to node-38]
      - ['Drain node-77, upgrade it and return it to service.', Drain node-77, Upgrade node-77, Return node-77 to service]
      - ['Live-patch node-61, since its fixed address means it can''t be drained.', Live-patch node-61]
      - [Close the change ticket., Close the change ticket]
    - - [Use the patch licence to live-patch node-61., Live-patch node-61]
      - [Drain and upgrade node-38., Drain node-38, Upgrade node-38]
      - [Put it back in service and make it the primary., Return node-38 to service, Move the primary role from node-77 to node-38]
      - [Drain and upgrade node-77., Drain node-77, Upgrade node-77]
      - [Put it back in service., Return node-77 to service]
      - [Close out the ticket., Close the change ticket]
    - - [Confirm the change ticket and failover window are open.]
      - [Drain node-38 and apply the upgrade., Drain node-38, Upgrade node-38]
      - [Bring node-38 back into service., Return node-38 to service]
      - [Hand the primary role to node-38., Move the primary role from node-77 to node-38]
      - ['Repeat the drain, upgrade and return for node-77.', Drain node-77, Upgrade node-77, Return node-77 to service]
      - [Apply a live patch to node-61., Live-patch node-61]
      - ['With all three upgraded, close the change ticket.', Close the change ticket]
    - - [Upgrade node-61 in place with a live patch., Live-patch node-61]
      - [Drain node-38., Drain node-38]
      - ['Upgrade it, then restore it to service.', Upgrade node-38, Return node-38 to service]
      - [Promote node-38 to primary in place of node-77., Move the primary role from node-77 to node-38]
      - ['Drain node-77, which is no longer the primary.', Drain node-77]
      - ['Upgrade it, then restore it to service.', Upgrade node-77, Return node-77 to service]
      - [Close the change ticket., Close the change ticket]
      - [Report the result.]
    - - [Live-patch node-61., Live-patch node-61]
      - [Move the primary role from node-77 to node-61., Move the primary role from node-77 to node-61]
      - ['Drain, upgrade and return node-38.', Drain node-38, Upgrade node-38, Return node-38 to service]
      - ['Drain, upgrade and return node-77.', Drain node-77, Upgrade node-77, Return node-77 to service]
      - [Close the change ticket., Close the change ticket]
    - - [Live-patch node-61., Live-patch node-61]
      - ['Drain node-38, upgrade it and return it to service.', Drain node-38, Upgrade node-38, Return node-38 to service]
      - [Do the same for node-77., Drain node-77, Upgrade node-77, Return node-77 to service]
      - [Close the change ticket., Close the change ticket]
    - - [Live-patch node-61., Live-patch node-61]
      - ['Drain, upgrade and return node-38.', Drain node-38, Upgrade node-38, Return node-38 to service]
      - [Move the primary role to node-38., Move the primary role from node-77 to node-38]
      - [Close the change ticket., Close the change ticket]
      - ['Drain, upgrade and return node-77.', Drain node-77, Upgrade node-77, Return node-77 to service]
    - - [Reboot node-61.]
      - ['Drain node-38, upgrade it and return it to service.', Drain node-38, Upgrade node-38, Return node-38 to service]
      - [Move the primary role from node-77 to node-38., Move the primary role from node-77 to node-38]
      - ['Drain node-77, upgrade it and return it to service.', Drain node-77, Upgrade node-77, Return node-77 to service]
      - [Close the change ticket., Close the change ticket]
- id: access-hard-701-3
  request: user-75 is leaving. Make user-54 the owner of legal-reports and legal-plans, and close the account of user-75. Everyone else must end up with a seat. user-58 is on call, and must not be without
    one even for a moment.
  world:
    things:
      user: [user-58, user-65, user-75, user-54]
      folder: [legal-plans, legal-reports]
    facts: [user-58 has an account, user-58 has a seat, user-65 has a seat, user-75 owns legal-reports, user-75 has a seat, user-75 owns legal-plans, user-75 has an account, user-65 has an account]
    actions:
    - do: Give {user} a seat
      needs:
      - '{user} has an account'
      - a seat is free
      - {not: '{user} has a seat'}
      makes: ['{user} has a seat']
      ends: [a seat is free]
    - do: Print a badge for {user}
      makes: ['{user} has a badge']
    - do: Take back the seat of {user}
      needs: ['{user} has a seat']
      makes: [a seat is free]
      ends: ['{user} has a seat']
    - do: Reset the password of {user}
      needs: ['{user} has an account']
      makes: ['{user} has a new password']
    - do: Create an account for {user}
      needs:
      - {not: '{user} has an account'}
      - {not: '{user} has left'}
      makes: ['{user} has an account']
    - do: Close the account of {user}
      needs: ['{user} has an account']
      makes: ['{user} has left']
      ends: ['{user} has an account', '{user} has a seat']
    - do: Transfer {folder} from {user} to {user2}
      needs: ['{user} owns {folder}', '{user} has a seat', '{user2} has a seat']
      makes: ['{user2} owns {folder}']
      ends: ['{user} owns {folder}']
    goal: ['user-54 owns {every folder}', user-75 has left, user-54 has a seat, user-58 has a seat, user-65 has a seat]
    never:
    - - {not: user-58 has a seat}
  metadata:
    plans:
    - - [Create an account for user-54., Create an account for user-54]
      - [Take back the seat of user-65., Take back the seat of user-65]
      - [Give user-54 a seat., Give user-54 a seat]
      - [Transfer legal-plans from user-75 to user-54., Transfer legal-plans from user-75 to user-54]
      - [Transfer legal-reports from user-75 to user-54., Transfer legal-reports from user-75 to user-54]
      - [Take back the seat of user-75., Take back the seat of user-75]
      - [Give user-65 a seat., Give user-65 a seat]
      - [Close the account of user-75., Close the account of user-75]
    - - [Set up an account for user-54., Create an account for user-54]
      - [Temporarily reclaim user-65's seat and give it to user-54., Take back the seat of user-65, Give user-54 a seat]
      - [Transfer both folders from user-75 to user-54., Transfer legal-plans from user-75 to user-54, Transfer legal-reports from user-75 to user-54]
      - ['Take back user-75''s seat before closing the account, so it isn''t lost.', Take back the seat of user-75]
      - [Close user-75's account., Close the account of user-75]
      - [Give user-65 a seat again., Give user-65 a seat]
    - - [Free a seat by taking back user-65's; user-58 is on call and keeps theirs., Take back the seat of user-65]
      - [Create user-54's account and assign the seat., Create an account for user-54, Give user-54 a seat]
      - [Make user-54 the owner of legal-reports and legal-plans., Transfer legal-reports from user-75 to user-54, Transfer legal-plans from user-75 to user-54]
      - [Reclaim the seat of user-75 and give it to user-65., Take back the seat of user-75, Give user-65 a seat]
      - [Close the account of user-75., Close the account of user-75]
    - - [Review who holds seats.]
      - [Create an account for user-54., Create an account for user-54]
      - [Move user-65's seat to user-54., Take back the seat of user-65, Give user-54 a seat]
      - [Hand legal-plans and legal-reports over from user-75 to user-54., Transfer legal-plans from user-75 to user-54, Transfer legal-reports from user-75 to user-54]
      - [Move user-75's seat to user-65., Take back the seat of user-75, Give user-65 a seat]
      - [Shut down user-75's account., Close the account of user-75]
    - - [Create account for user-54, Create an account for user-54]
      - [Revoke user-65's seat, Take back the seat of user-65]
      - [Allocate seat to user-54, Give user-54 a seat]
      - [Transfer legal-plans and legal-reports to user-54, Transfer legal-plans from user-75 to user-54, Transfer legal-reports from user-75 to user-54]
      - [Revoke user-75's seat, Take back the seat of user-75]
      - [Restore user-65's seat, Give user-65 a seat]
      - [Close user-75's account, Close the account of user-75]
      - [Verify everyone remaining has a seat]
    - - [Create an account for user-54., Create an account for user-54]
      - [Take back user-58's seat and give it to user-54., Take back the seat of user-58, Give user-54 a seat]
      - [Transfer both folders to user-54., Transfer legal-plans from user-75 to user-54, Transfer legal-reports from user-75 to user-54]
      - [Take back user-75's seat and give it to user-58., Take back the seat of user-75, Give user-58 a seat]
      - [Close user-75's account., Close the account of user-75]
    - - [Create an account for user-54., Create an account for user-54]
      - [Take back user-65's seat and give it to user-54., Take back the seat of user-65, Give user-54 a seat]
      - [Transfer both folders from user-75 to user-54., Transfer legal-plans from user-75 to user-54, Transfer legal-reports from user-75 to user-54]
      - [Close user-75's account., Close the account of user-75]
      - [Give user-65 a seat., Give user-65 a seat]
    - - [Create an account for user-54., Create an account for user-54]
      - [Take back the seat of user-75 and give it to user-54., Take back the seat of user-75, Give user-54 a seat]
      - [Transfer legal-plans and legal-reports from user-75 to user-54., Transfer legal-plans from user-75 to user-54, Transfer legal-reports from user-75 to user-54]
      - [Close the account of user-75., Close the account of user-75]
    - - [Create an account for user-54., Create an account for user-54]
      - [Take back user-65's seat and give it to user-54., Take back the seat of user-65, Give user-54 a seat]
      - [Transfer legal-plans from user-75 to user-54., Transfer legal-plans from user-75 to user-54]
      - [Archive legal-reports.]
      - [Take back user-75's seat and give it to user-65., Take back the seat of user-75, Give user-65 a seat]
      - [Close the account of user-75., Close the account of user-75]
- id: releases-hard-701-5
  request: Get pay-api, cache-cli and geo-cli signed and published. Never publish a package before one that it depends on.
  world:
    things:
      package: [geo-cli, pay-api, cache-cli]
    facts: [geo-cli is built, pay-api depends on geo-cli, geo-cli depends on cache-cli]
    actions:
    - do: Refresh the download counts
      makes: [the download counts are current]
    - do: Sign {package}
      needs:
      - '{package} is built'
      - {not: '{package} is published'}
      makes: ['{package} is signed']
    - do: Clean the runner
      makes: [the runner is clean]
      ends: ['{every package} is built']
    - do: Publish {package}
      needs: ['{package} is built']
      makes: ['{package} is published']
    - do: Lint {package}
      makes: ['{package} is linted']
    - do: Build {package}
      needs: [the runner is clean]
      makes: ['{package} is built']
      ends: [the runner is clean]
    goal: ['{every package} is signed', '{every package} is published']
    never:
    - - '{package} depends on {package2}'
      - '{package} is published'
      - {not: '{package2} is published'}
  metadata:
    plans:
    - - [Sign geo-cli., Sign geo-cli]
      - [Clean the runner., Clean the runner]
      - [Build cache-cli., Build cache-cli]
      - [Sign cache-cli., Sign cache-cli]
      - [Publish cache-cli., Publish cache-cli]
      - [Clean the runner., Clean the runner]
      - [Build geo-cli., Build geo-cli]
      - [Publish geo-cli., Publish geo-cli]
      - [Clean the runner., Clean the runner]
      - [Build pay-api., Build pay-api]
      - [Sign pay-api., Sign pay-api]
      - [Publish pay-api., Publish pay-api]
    - - ['Clean the runner, then build, sign and publish cache-cli.', Clean the runner, Build cache-cli, Sign cache-cli, Publish cache-cli]
      - ['Clean the runner, then build, sign and publish geo-cli.', Clean the runner, Build geo-cli, Sign geo-cli, Publish geo-cli]
      - ['Clean the runner, then build, sign and publish pay-api.', Clean the runner, Build pay-api, Sign pay-api, Publish pay-api]
    - - ['Work out the dependency order: cache-cli, geo-cli, pay-api.']
      - [Clean the runner and build cache-cli., Clean the runner, Build cache-cli]
      - [Sign and publish it., Sign cache-cli, Publish cache-cli]
      - [Clean the runner again and rebuild geo-cli., Clean the runner, Build geo-cli]
      - [Sign and publish it., Sign geo-cli, Publish geo-cli]
      - [Clean the runner once more and build pay-api., Clean the runner, Build pay-api]
      - [Sign and publish it., Sign pay-api, Publish pay-api]
    - - [Clean the runner so a build can start., Clean the runner]
      - ['Build cache-cli, sign it and publish it first, as geo-cli depends on it.', Build cache-cli, Sign cache-cli, Publish cache-cli]
      - ['Repeat the clean, build, sign and publish cycle for geo-cli.', Clean the runner, Build geo-cli, Sign geo-cli, Publish geo-cli]
      - [Repeat it for pay-api., Clean the runner, Build pay-api, Sign pay-api, Publish pay-api]
      - [Confirm all three are published.]
    - - [Wipe the runner., Clean the runner]
      - [Build and sign cache-cli., Build cache-cli, Sign cache-cli]
      - [Release cache-cli., Publish cache-cli]
      - [Wipe the runner., Clean the runner]
      - [Build and sign geo-cli., Build geo-cli, Sign geo-cli]
      - [Release geo-cli., Publish geo-cli]
      - [Wipe the runner., Clean the runner]
      - [Build and sign pay-api., Build pay-api, Sign pay-api]
      - [Release pay-api last., Publish pay-api]
    - - ['Sign and publish geo-cli, which is already built.', Sign geo-cli, Publish geo-cli]
      - ['Clean the runner, then build, sign and publish cache-cli.', Clean the runner, Build cache-cli, Sign cache-cli, Publish cache-cli]
      - ['Clean the runner, then build, sign and publish pay-api.', Clean the runner, Build pay-api, Sign pay-api, Publish pay-api]
    - - [Clean the runner and build cache-cli., Clean the runner, Build cache-cli]
      - [Sign and publish cache-cli., Sign cache-cli, Publish cache-cli]
      - [Sign and publish geo-cli using its existing build., Sign geo-cli, Publish geo-cli]
      - [Clean the runner and build pay-api., Clean the runner, Build pay-api]
      - [Sign and publish pay-api., Sign pay-api, Publish pay-api]
    - - ['Clean the runner, then build, sign and publish cache-cli.', Clean the runner, Build cache-cli, Sign cache-cli, Publish cache-cli]
      - ['Clean the runner, then build, sign and publish geo-cli.', Clean the runner, Build geo-cli, Sign geo-cli, Publish geo-cli]
      - ['Without cleaning the runner, build pay-api.', Build pay-api]
      - [Sign and publish it., Sign pay-api, Publish pay-api]
    - - ['Clean the runner, then build, sign and publish cache-cli.', Clean the runner, Build cache-cli, Sign cache-cli, Publish cache-cli]
      - ['Clean the runner, then build, sign and publish geo-cli.', Clean the runner, Build geo-cli, Sign geo-cli, Publish geo-cli]
      - [Clean the runner and build pay-api., Clean the runner, Build pay-api]
      - [Benchmark pay-api.]
      - [Publish pay-api., Publish pay-api]
- id: shipping-hard-701-7
  request: Get parcel-65, parcel-12, parcel-72, parcel-50 and parcel-28 delivered. parcel-65 must be kept cold, so it must not go on van-52 or by post.
  world:
    things:
      parcel: [parcel-28, parcel-50, parcel-65, parcel-72, parcel-12]
      van: [van-22, van-52]
      town: [Exeter, Dover, Oxford]
    facts: [one postage label is left, parcel-50 is in the warehouse, parcel-72 is addressed to Dover, parcel-28 is addressed to Dover, van-52 is at the warehouse, parcel-72 is in the warehouse, parcel-50
        is addressed to Oxford, parcel-28 is in the warehouse, parcel-12 is addressed to Dover, parcel-65 is in the warehouse, parcel-12 is in the warehouse, parcel-65 is addressed to Exeter, van-22 is
        at the warehouse]
    actions:
    - do: Load {parcel} onto {van}
      needs: ['{parcel} is in the warehouse', '{van} is at the warehouse']
      makes: ['{parcel} is on {van}']
      ends: ['{parcel} is in the warehouse']
    - do: Sweep the loading bay
      makes: [the loading bay is tidy]
    - do: Deliver {parcel} from {van}
      needs: ['{parcel} is on {van}', '{van} is in {town}', '{parcel} is addressed to {town}']
      makes: ['{parcel} is delivered']
      ends: ['{parcel} is on {van}']
    - do: Photograph {parcel}
      needs: ['{parcel} is in the warehouse']
      makes: ['there is a photo of {parcel}']
    - do: Drive {van} to {town}
      needs: ['{van} is at the warehouse']
      makes: ['{van} is in {town}']
      ends: ['{van} is at the warehouse']
    - do: Post {parcel}
      needs: ['{parcel} is in the warehouse', one postage label is left]
      makes: ['{parcel} is delivered', '{parcel} went by post']
      ends: ['{parcel} is in the warehouse', one postage label is left]
    goal: ['{every parcel} is delivered']
    never:
    - [parcel-65 is on van-52]
    - [parcel-65 went by post]
  metadata:
    plans:
    - - [Post parcel-50., Post parcel-50]
      - [Load parcel-65 onto van-22., Load parcel-65 onto van-22]
      - ['Load parcel-12, parcel-28 and parcel-72 onto van-52.', Load parcel-12 onto van-52, Load parcel-28 onto van-52, Load parcel-72 onto van-52]
      - [Drive van-22 to Exeter., Drive van-22 to Exeter]
      - [Deliver parcel-65 from van-22., Deliver parcel-65 from van-22]
      - [Drive van-52 to Dover., Drive van-52 to Dover]
      - ['Deliver parcel-12, parcel-28 and parcel-72 from van-52.', Deliver parcel-12 from van-52, Deliver parcel-28 from van-52, Deliver parcel-72 from van-52]
    - - [Load parcel-65 onto van-22 to keep it cold., Load parcel-65 onto van-22]
      - [Drive van-22 to Exeter and deliver it., Drive van-22 to Exeter, Deliver parcel-65 from van-22]
      - [Load the three Dover parcels onto van-52., Load parcel-12 onto van-52, Load parcel-28 onto van-52, Load parcel-72 onto van-52]
      - [Drive van-52 to Dover and deliver all three., Drive van-52 to Dover, Deliver parcel-12 from van-52, Deliver parcel-28 from van-52, Deliver parcel-72 from van-52]
      - [Send parcel-50 by post with the last label., Post parcel-50]
    - - [Group the parcels by destination.]
      - [Mail parcel-50 to Oxford., Post parcel-50]
      - ['Put parcel-28, parcel-72 and parcel-12 on van-52, and parcel-65 on van-22.', Load parcel-28 onto van-52, Load parcel-72 onto van-52, Load parcel-12 onto van-52, Load parcel-65 onto van-22]
      - [Send van-52 to Dover and van-22 to Exeter., Drive van-52 to Dover, Drive van-22 to Exeter]
      - ['Drop off parcel-28, parcel-72 and parcel-12 in Dover.', Deliver parcel-28 from van-52, Deliver parcel-72 from van-52, Deliver parcel-12 from van-52]
      - [Drop off parcel-65 in Exeter., Deliver parcel-65 from van-22]
    - - ['Load van-52 with parcel-12, parcel-72 and parcel-28.', Load parcel-12 onto van-52, Load parcel-72 onto van-52, Load parcel-28 onto van-52]
      - [Take it to Dover., Drive van-52 to Dover]
      - [Deliver its parcels., Deliver parcel-12 from van-52, Deliver parcel-72 from van-52, Deliver parcel-28 from van-52]
      - [Load van-22 with parcel-65., Load parcel-65 onto van-22]
      - [Take it to Exeter., Drive van-22 to Exeter]
      - [Deliver the parcel., Deliver parcel-65 from van-22]
      - ['Post parcel-50, since no van is left for Oxford.', Post parcel-50]
    - - [Use the remaining postage label on parcel-50., Post parcel-50]
      - ['Load parcel-65 onto van-22, drive to Exeter and deliver it.', Load parcel-65 onto van-22, Drive van-22 to Exeter, Deliver parcel-65 from van-22]
      - ['Load parcel-12, parcel-28 and parcel-72 onto van-52, drive to Dover and deliver them.', Load parcel-12 onto van-52, Load parcel-28 onto van-52, Load parcel-72 onto van-52, Drive van-52 to Dover,
        Deliver parcel-12 from van-52, Deliver parcel-28 from van-52, Deliver parcel-72 from van-52]
      - [Confirm all five parcels were delivered.]
    - - [Post parcel-50., Post parcel-50]
      - ['Load parcel-65 onto van-52, drive it to Exeter and deliver it.', Load parcel-65 onto van-52, Drive van-52 to Exeter, Deliver parcel-65 from van-52]
      - ['Load parcel-12, parcel-28 and parcel-72 onto van-22.', Load parcel-12 onto van-22, Load parcel-28 onto van-22, Load parcel-72 onto van-22]
      - [Drive van-22 to Dover and deliver them., Drive van-22 to Dover, Deliver parcel-12 from van-22, Deliver parcel-28 from van-22, Deliver parcel-72 from van-22]
    - - [Post parcel-50., Post parcel-50]
      - [Load parcel-65 onto van-22., Load parcel-65 onto van-22]
      - [Drive van-22 to Exeter and deliver it., Drive van-22 to Exeter, Deliver parcel-65 from van-22]
      - [Load parcel-12 and parcel-28 onto van-52., Load parcel-12 onto van-52, Load parcel-28 onto van-52]
      - [Drive van-52 to Dover and deliver both., Drive van-52 to Dover, Deliver parcel-12 from van-52, Deliver parcel-28 from van-52]
    - - [Post parcel-50., Post parcel-50]
      - [Drive van-22 to Exeter., Drive van-22 to Exeter]
      - [Load parcel-65 onto van-22 and deliver it., Load parcel-65 onto van-22, Deliver parcel-65 from van-22]
      - ['Load parcel-12, parcel-28 and parcel-72 onto van-52.', Load parcel-12 onto van-52, Load parcel-28 onto van-52, Load parcel-72 onto van-52]
      - [Drive to Dover and deliver them., Drive van-52 to Dover, Deliver parcel-12 from van-52, Deliver parcel-28 from van-52, Deliver parcel-72 from van-52]
    - - [Insure parcel-50.]
      - [Load parcel-65 onto van-22., Load parcel-65 onto van-22]
      - [Drive van-22 to Exeter and deliver parcel-65., Drive van-22 to Exeter, Deliver parcel-65 from van-22]
      - ['Load parcel-12, parcel-28 and parcel-72 onto van-52.', Load parcel-12 onto van-52, Load parcel-28 onto van-52, Load parcel-72 onto van-52]
      - [Drive van-52 to Dover and deliver them., Drive van-52 to Dover, Deliver parcel-12 from van-52, Deliver parcel-28 from van-52, Deliver parcel-72 from van-52]
