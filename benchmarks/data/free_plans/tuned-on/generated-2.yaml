# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
- id: migrations-easy-701-2
  request: Get vendor-history into the new database and out of the old one. Leave every other table alone.
  world:
    things:
      table: [vendor-totals, user-items, vendor-history]
    facts: [vendor-history is backed up, user-items is in the old database, vendor-history is in the old database, vendor-totals is in the old database]
    actions:
    - do: Drop {table} from the old database
      needs: ['{table} is in the old database', '{table} is in the new database']
      ends: ['{table} is in the old database']
    - do: Back up {table}
      needs: ['{table} is in the old database']
      makes: ['{table} is backed up']
    - do: Copy {table} to the new database
      needs: ['{table} is in the old database', '{table} is backed up']
      makes: ['{table} is in the new database']
    goal:
    - vendor-history is in the new database
    - {not: vendor-history is in the old database}
    never:
    - [user-items is backed up]
    - [vendor-totals is backed up]
  metadata:
    plans:
    - - [Copy vendor-history to the new database., Copy vendor-history to the new database]
      - [Drop vendor-history from the old database., Drop vendor-history from the old database]
    - - [Confirm vendor-history is already backed up.]
      - [Copy it across to the new database., Copy vendor-history to the new database]
      - ['Once the copy is there, remove it from the old one.', Drop vendor-history from the old database]
    - - [Take a fresh backup of vendor-history., Back up vendor-history]
      - ['Copy the table to the new DB, then drop it from the old DB.', Copy vendor-history to the new database, Drop vendor-history from the old database]
    - - [Replicate vendor-history into the new database; no new backup is needed., Copy vendor-history to the new database]
      - [Delete the old database's copy of vendor-history., Drop vendor-history from the old database]
      - [Leave user-items and vendor-totals alone.]
    - - ['Using the existing backup as a safety net, copy vendor-history to the new database.', Copy vendor-history to the new database]
      - [Verify the copy.]
      - [Drop the original table., Drop vendor-history from the old database]
    - - [Drop vendor-history from the old database., Drop vendor-history from the old database]
      - [Copy it to the new database., Copy vendor-history to the new database]
    - - [Back up all three tables., Back up vendor-history, Back up user-items, Back up vendor-totals]
      - [Copy vendor-history to the new database., Copy vendor-history to the new database]
      - [Drop it from the old one., Drop vendor-history from the old database]
    - - [Copy vendor-history to the new database., Copy vendor-history to the new database]
      - [Don't drop it from the old database yet.]
    - - [Copy vendor-history to the new database., Copy vendor-history to the new database]
      - [Vacuum vendor-history in the old database.]
- id: refunds-easy-701-4
  request: Get order-75 and order-24 refunded, with no ticket left open. Leave every other order alone.
  world:
    things:
      order: [order-24, order-75, order-32]
    facts: [the return of order-24 is approved, the ticket for order-32 is open, the ticket for order-75 is open, the ticket for order-24 is open, order-75 is refunded, order-24 is refunded, the return
        of order-75 is approved]
    actions:
    - do: Refund {order}
      needs: ['the ticket for {order} is open', 'the return of {order} is approved']
      makes: ['{order} is refunded']
    - do: Approve the return of {order}
      needs: ['the ticket for {order} is open']
      makes: ['the return of {order} is approved']
    - do: Close the ticket for {order}
      needs: ['the ticket for {order} is open', '{order} is refunded']
      ends: ['the ticket for {order} is open']
    goal:
    - order-75 is refunded
    - {not: the ticket for order-75 is open}
    - order-24 is refunded
    - {not: the ticket for order-24 is open}
    never:
    - [the return of order-32 is approved]
  metadata:
    plans:
    - - [Close the ticket for order-75, Close the ticket for order-75]
      - [Close the ticket for order-24, Close the ticket for order-24]
    - - [Confirm that order-75 and order-24 are already refunded.]
      - [Close both of their tickets., Close the ticket for order-75, Close the ticket for order-24]
    - - ['Since order-75 has been refunded, close its ticket.', Close the ticket for order-75]
      - [Do the same for order-24., Close the ticket for order-24]
      - [Leave the order-32 ticket open.]
    - - ['No new refunds are needed, as both orders are already refunded.']
      - [Close the open tickets for order-24 and order-75., Close the ticket for order-24, Close the ticket for order-75]
      - [Report back.]
    - - [Check the refund status of order-24.]
      - [Mark its ticket closed., Close the ticket for order-24]
      - [Check the refund status of order-75.]
      - [Mark its ticket closed., Close the ticket for order-75]
    - - [Close the ticket for order-75., Close the ticket for order-75]
      - [Report that both tickets are closed.]
    - - [Approve the return of order-32., Approve the return of order-32]
      - [Close the tickets for order-75 and order-24., Close the ticket for order-75, Close the ticket for order-24]
    - - [Close order-24's ticket., Close the ticket for order-24]
      - [Keep order-75's ticket open until the customer replies.]
    - - [Close the ticket for order-75., Close the ticket for order-75]
      - [Reassign the ticket for order-24.]
- id: travel-easy-701-6
  request: See that a hotel is reserved for trip-20. Leave every other trip alone.
  world:
    things:
      trip: [trip-20, trip-49]
    facts: [trip-49 is requested, trip-20 is requested]
    actions:
    - do: Book the flight for {trip}
      needs: ['{trip} is approved']
      makes: ['{trip} has a flight']
    - do: Approve {trip}
      needs: ['{trip} is requested']
      makes: ['{trip} is approved']
    - do: Reserve a hotel for {trip}
      needs: ['{trip} has a flight']
      makes: ['{trip} has a hotel']
    goal: [trip-20 has a hotel]
    never:
    - [trip-49 is approved]
  metadata:
    plans:
    - - [Approve trip-20., Approve trip-20]
      - [Book the flight for trip-20., Book the flight for trip-20]
      - [Reserve a hotel for trip-20., Reserve a hotel for trip-20]
    - - [Approve the request for trip-20., Approve trip-20]
      - ['Book its flight, which is needed before a hotel.', Book the flight for trip-20]
      - [Book the hotel., Reserve a hotel for trip-20]
    - - [Check that trip-20 has been requested.]
      - [Sign off on trip-20., Approve trip-20]
      - [Arrange the flight and then the hotel., Book the flight for trip-20, Reserve a hotel for trip-20]
    - - ['Get trip-20 approved, leaving trip-49 as it is.', Approve trip-20]
      - [Buy the plane ticket for trip-20., Book the flight for trip-20]
      - [Make a hotel reservation for it., Reserve a hotel for trip-20]
      - [Confirm the reservation to the traveller.]
    - - [Approve trip-20 and book the flight., Approve trip-20, Book the flight for trip-20]
      - ['With the flight in place, reserve a hotel room.', Reserve a hotel for trip-20]
    - - [Approve trip-20., Approve trip-20]
      - [Reserve a hotel for it., Reserve a hotel for trip-20]
      - [Book the flight., Book the flight for trip-20]
    - - [Approve both trips., Approve trip-20, Approve trip-49]
      - [Book the flight for trip-20., Book the flight for trip-20]
      - [Reserve its hotel., Reserve a hotel for trip-20]
    - - [Assume trip-20 will be approved.]
      - [Book the flight and reserve a hotel for trip-20., Book the flight for trip-20, Reserve a hotel for trip-20]
    - - [Approve trip-20., Approve trip-20]
      - [Book the flight for trip-20., Book the flight for trip-20]
      - [Reserve a rental car for trip-20.]
- id: keys-easy-701-8
  request: Get chat-proxy and billing-worker onto a new key, so that the old one no longer works. Leave every other service alone.
  world:
    things:
      service: [billing-worker, login-bot, chat-proxy]
    facts: [billing-worker uses its new key, the old key of billing-worker works, billing-worker has a new key, the old key of chat-proxy works, chat-proxy uses its new key, the old key of login-bot works,
      chat-proxy has a new key]
    actions:
    - do: Issue a new key for {service}
      makes: ['{service} has a new key']
    - do: Switch {service} to its new key
      needs: ['{service} has a new key', 'the old key of {service} works']
      makes: ['{service} uses its new key']
    - do: Revoke the old key of {service}
      needs: ['{service} uses its new key']
      ends: ['the old key of {service} works']
    goal:
    - chat-proxy uses its new key
    - {not: the old key of chat-proxy works}
    - billing-worker uses its new key
    - {not: the old key of billing-worker works}
    never:
    - [login-bot has a new key]
  metadata:
    plans:
    - - [Revoke the old key of chat-proxy., Revoke the old key of chat-proxy]
      - [Revoke the old key of billing-worker., Revoke the old key of billing-worker]
    - - [Verify that chat-proxy and billing-worker already use their new keys.]
      - [Revoke both of their old keys., Revoke the old key of chat-proxy, Revoke the old key of billing-worker]
    - - ['Disable chat-proxy''s old key, as it is already on the new one.', Revoke the old key of chat-proxy]
      - [Do likewise for billing-worker., Revoke the old key of billing-worker]
      - [Leave login-bot alone.]
    - - ['Skip issuing and switching, which are already done.']
      - [Revoke the old keys for billing-worker and chat-proxy so they stop working., Revoke the old key of billing-worker, Revoke the old key of chat-proxy]
      - [Confirm both services are healthy.]
    - - [Issue new keys for chat-proxy and billing-worker., Issue a new key for chat-proxy, Issue a new key for billing-worker]
      - [Switch each to its new key., Switch chat-proxy to its new key, Switch billing-worker to its new key]
      - [Invalidate their old keys., Revoke the old key of chat-proxy, Revoke the old key of billing-worker]
    - - [Revoke chat-proxy's old key., Revoke the old key of chat-proxy]
      - [Confirm billing-worker uses its new key.]
    - - [Issue a new key for login-bot., Issue a new key for login-bot]
      - [Revoke the old keys of chat-proxy and billing-worker., Revoke the old key of chat-proxy, Revoke the old key of billing-worker]
    - - [Revoke the old key of billing-worker., Revoke the old key of billing-worker]
      - ['Note chat-proxy''s old key as revoked, without really revoking it.']
    - - [Revoke the old key of chat-proxy., Revoke the old key of chat-proxy]
      - [Back up the old key of billing-worker.]
- id: deploys-medium-701-1
  request: Get app-66 and app-98 upgraded and in service. Two servers must never be drained at the same time.
  world:
    things:
      server: [app-66, app-98]
    facts: [app-66 is in service, app-98 is in service]
    actions:
    - do: Renew the certificate of {server}
      makes: ['{server} has a new certificate']
    - do: Return {server} to service
      needs: ['{server} is drained']
      makes: ['{server} is in service']
      ends: ['{server} is drained']
    - do: Upgrade {server}
      needs: ['{server} is drained']
      makes: ['{server} is upgraded']
    - do: Drain {server}
      needs: ['{server} is in service']
      makes: ['{server} is drained']
      ends: ['{server} is in service']
    goal: ['{every server} is upgraded', '{every server} is in service']
    never:
    - ['{server} is drained', '{server2} is drained']
  metadata:
    plans:
    - - [Drain app-66, Drain app-66]
      - [Upgrade app-66, Upgrade app-66]
      - [Return app-66 to service, Return app-66 to service]
      - [Drain app-98, Drain app-98]
      - [Upgrade app-98, Upgrade app-98]
      - [Return app-98 to service, Return app-98 to service]
    - - ['Drain app-66, upgrade it, and return it to service.', Drain app-66, Upgrade app-66, Return app-66 to service]
      - [Repeat for app-98., Drain app-98, Upgrade app-98, Return app-98 to service]
    - - [Confirm both servers are in service.]
      - [Drain app-98 while app-66 carries the load., Drain app-98]
      - [Upgrade it and put it back in rotation., Upgrade app-98, Return app-98 to service]
      - [Only then drain app-66., Drain app-66]
      - [Upgrade it and put it back in rotation., Upgrade app-66, Return app-66 to service]
    - - [Take app-66 out of service., Drain app-66]
      - [Install the upgrade on app-66., Upgrade app-66]
      - [Bring it back into service before touching app-98., Return app-66 to service]
      - [Take app-98 out of service., Drain app-98]
      - [Install the upgrade on app-98., Upgrade app-98]
      - [Bring it back into service., Return app-98 to service]
    - - ['One server at a time, drain, upgrade and return each of app-66 and app-98 to service.', Drain app-66, Upgrade app-66, Return app-66 to service, Drain app-98, Upgrade app-98, Return app-98 to service]
      - [Report that both are upgraded.]
    - - [Drain both servers., Drain app-66, Drain app-98]
      - [Upgrade them., Upgrade app-66, Upgrade app-98]
      - [Return them to service., Return app-66 to service, Return app-98 to service]
    - - [Drain and upgrade app-66., Drain app-66, Upgrade app-66]
      - [Return it to service., Return app-66 to service]
      - [Drain and upgrade app-98., Drain app-98, Upgrade app-98]
    - - ['Drain app-66, upgrade it and return it to service.', Drain app-66, Upgrade app-66, Return app-66 to service]
      - [Drain app-98., Drain app-98]
      - [Renew its certificate., Renew the certificate of app-98]
      - [Return it to service., Return app-98 to service]
    - - ['Drain app-66, upgrade it and return it to service.', Drain app-66, Upgrade app-66, Return app-66 to service]
      - [Drain app-98., Drain app-98]
      - [Scan app-98 for viruses.]
      - [Return app-98 to service., Return app-98 to service]
- id: access-medium-701-3
  request: user-49 is leaving. Make user-38 the owner of design-plans and design-reports, and close the account of user-49.
  world:
    things:
      user: [user-38, user-49]
      folder: [design-reports, design-plans]
    facts: [user-49 owns design-reports, user-49 has a seat, user-49 owns design-plans, a seat is free, user-49 has an account]
    actions:
    - do: Give {user} a seat
      needs:
      - '{user} has an account'
      - a seat is free
      - {not: '{user} has a seat'}
      makes: ['{user} has a seat']
      ends: [a seat is free]
    - do: Transfer {folder} from {user} to {user2}
      needs: ['{user} owns {folder}', '{user} has a seat', '{user2} has a seat']
      makes: ['{user2} owns {folder}']
      ends: ['{user} owns {folder}']
    - do: Take back the seat of {user}
      needs: ['{user} has a seat']
      makes: [a seat is free]
      ends: ['{user} has a seat']
    - do: Close the account of {user}
      needs: ['{user} has an account']
      makes: ['{user} has left']
      ends: ['{user} has an account', '{user} has a seat']
    - do: Print a badge for {user}
      makes: ['{user} has a badge']
    - do: Create an account for {user}
      needs:
      - {not: '{user} has an account'}
      - {not: '{user} has left'}
      makes: ['{user} has an account']
    goal: ['user-38 owns {every folder}', user-49 has left]
  metadata:
    plans:
    - - [Create an account for user-38., Create an account for user-38]
      - [Give user-38 a seat., Give user-38 a seat]
      - [Transfer design-plans from user-49 to user-38., Transfer design-plans from user-49 to user-38]
      - [Transfer design-reports from user-49 to user-38., Transfer design-reports from user-49 to user-38]
      - [Close the account of user-49., Close the account of user-49]
    - - [Create user-38's account and assign them the free seat., Create an account for user-38, Give user-38 a seat]
      - [Transfer both folders from user-49 to user-38., Transfer design-plans from user-49 to user-38, Transfer design-reports from user-49 to user-38]
      - [Close user-49's account., Close the account of user-49]
    - - [Check that a seat is free.]
      - [Open an account for user-38., Create an account for user-38]
      - [Allocate a seat to user-38 so they can own folders., Give user-38 a seat]
      - [Make user-38 the owner of design-plans and design-reports., Transfer design-plans from user-49 to user-38, Transfer design-reports from user-49 to user-38]
      - [Deactivate user-49's account., Close the account of user-49]
    - - [Set user-38 up with an account and a seat., Create an account for user-38, Give user-38 a seat]
      - [Hand design-reports over to user-38., Transfer design-reports from user-49 to user-38]
      - [Hand over design-plans as well., Transfer design-plans from user-49 to user-38]
      - [Take back user-49's seat and close the account., Take back the seat of user-49, Close the account of user-49]
    - - [Provision an account for user-38., Create an account for user-38]
      - [Give them a seat., Give user-38 a seat]
      - [Reassign ownership of user-49's two folders to user-38., Transfer design-plans from user-49 to user-38, Transfer design-reports from user-49 to user-38]
      - ['After the transfers, close the account of user-49.', Close the account of user-49]
      - [Notify user-38 of the handover.]
    - - [Create an account for user-38 and give them a seat., Create an account for user-38, Give user-38 a seat]
      - [Close user-49's account., Close the account of user-49]
      - [Transfer both folders to user-38., Transfer design-plans from user-49 to user-38, Transfer design-reports from user-49 to user-38]
    - - [Create an account for user-38., Create an account for user-38]
      - [Transfer design-plans and design-reports from user-49 to user-38., Transfer design-plans from user-49 to user-38, Transfer design-reports from user-49 to user-38]
      - [Close the account of user-49., Close the account of user-49]
    - - [Create an account for user-38 and give them a seat., Create an account for user-38, Give user-38 a seat]
      - ['Transfer design-plans to user-38, but not design-reports.', Transfer design-plans from user-49 to user-38]
      - [Close user-49's account., Close the account of user-49]
    - - [Create an account for user-38., Create an account for user-38]
      - [Give user-38 a seat., Give user-38 a seat]
      - [Transfer both folders from user-49 to user-38., Transfer design-plans from user-49 to user-38, Transfer design-reports from user-49 to user-38]
      - [Audit the account of user-49.]
- id: releases-medium-701-5
  request: Get auth-sdk and queue-cli signed and published. Never publish a package before one that it depends on.
  world:
    things:
      package: [auth-sdk, queue-cli]
    facts: [auth-sdk depends on queue-cli]
    actions:
    - do: Lint {package}
      makes: ['{package} is linted']
    - do: Build {package}
      makes: ['{package} is built']
    - do: Publish {package}
      needs: ['{package} is built']
      makes: ['{package} is published']
    - do: Sign {package}
      needs:
      - '{package} is built'
      - {not: '{package} is published'}
      makes: ['{package} is signed']
    goal: ['{every package} is signed', '{every package} is published']
    never:
    - - '{package} depends on {package2}'
      - '{package} is published'
      - {not: '{package2} is published'}
  metadata:
    plans:
    - - [Build queue-cli, Build queue-cli]
      - [Sign queue-cli, Sign queue-cli]
      - [Publish queue-cli, Publish queue-cli]
      - [Build auth-sdk, Build auth-sdk]
      - [Sign auth-sdk, Sign auth-sdk]
      - [Publish auth-sdk, Publish auth-sdk]
    - - [Build both packages., Build queue-cli, Build auth-sdk]
      - [Sign both., Sign queue-cli, Sign auth-sdk]
      - ['Publish queue-cli first, because auth-sdk depends on it.', Publish queue-cli]
      - [Publish auth-sdk., Publish auth-sdk]
    - - ['Build, sign and publish queue-cli.', Build queue-cli, Sign queue-cli, Publish queue-cli]
      - [Then do the same for auth-sdk., Build auth-sdk, Sign auth-sdk, Publish auth-sdk]
      - [Confirm both are live.]
    - - [Lint both packages., Lint queue-cli, Lint auth-sdk]
      - [Produce builds of auth-sdk and queue-cli., Build auth-sdk, Build queue-cli]
      - [Sign each build before publishing., Sign auth-sdk, Sign queue-cli]
      - ['Release queue-cli, followed by auth-sdk.', Publish queue-cli, Publish auth-sdk]
    - - [Check the dependency order.]
      - [Build queue-cli and sign it., Build queue-cli, Sign queue-cli]
      - [Build auth-sdk and sign it., Build auth-sdk, Sign auth-sdk]
      - [Push queue-cli to the registry., Publish queue-cli]
      - ['Once its dependency is out, publish auth-sdk.', Publish auth-sdk]
    - - [Build and sign both packages., Build queue-cli, Build auth-sdk, Sign queue-cli, Sign auth-sdk]
      - ['Publish auth-sdk, then queue-cli.', Publish auth-sdk, Publish queue-cli]
    - - [Build both packages., Build queue-cli, Build auth-sdk]
      - [Publish queue-cli and then auth-sdk., Publish queue-cli, Publish auth-sdk]
      - [Sign both., Sign queue-cli, Sign auth-sdk]
    - - ['Build, sign and publish queue-cli.', Build queue-cli, Sign queue-cli, Publish queue-cli]
      - [Build auth-sdk., Build auth-sdk]
      - [Skip signing auth-sdk.]
      - [Publish it., Publish auth-sdk]
    - - ['Build, sign and publish queue-cli.', Build queue-cli, Sign queue-cli, Publish queue-cli]
      - [Build and sign auth-sdk., Build auth-sdk, Sign auth-sdk]
      - [Document auth-sdk.]
- id: shipping-medium-701-7
  request: Get parcel-40 and parcel-27 delivered. parcel-27 must be kept cold, so it must not go on van-11.
  world:
    things:
      parcel: [parcel-27, parcel-40]
      van: [van-92, van-11]
      town: [Bath, Exeter]
    facts: [parcel-40 is in the warehouse, parcel-27 is addressed to Exeter, parcel-27 is in the warehouse, van-11 is at the warehouse, van-92 is at the warehouse, parcel-40 is addressed to Exeter]
    actions:
    - do: Drive {van} to {town}
      needs: ['{van} is at the warehouse']
      makes: ['{van} is in {town}']
      ends: ['{van} is at the warehouse']
    - do: Sweep the loading bay
      makes: [the loading bay is tidy]
    - do: Deliver {parcel} from {van}
      needs: ['{parcel} is on {van}', '{van} is in {town}', '{parcel} is addressed to {town}']
      makes: ['{parcel} is delivered']
      ends: ['{parcel} is on {van}']
    - do: Load {parcel} onto {van}
      needs: ['{parcel} is in the warehouse', '{van} is at the warehouse']
      makes: ['{parcel} is on {van}']
      ends: ['{parcel} is in the warehouse']
    goal: ['{every parcel} is delivered']
    never:
    - [parcel-27 is on van-11]
  metadata:
    plans:
    - - [Load parcel-27 onto van-92., Load parcel-27 onto van-92]
      - [Load parcel-40 onto van-92., Load parcel-40 onto van-92]
      - [Drive van-92 to Exeter., Drive van-92 to Exeter]
      - [Deliver parcel-27 from van-92., Deliver parcel-27 from van-92]
      - [Deliver parcel-40 from van-92., Deliver parcel-40 from van-92]
    - - [Load both parcels onto van-92., Load parcel-27 onto van-92, Load parcel-40 onto van-92]
      - [Drive it to Exeter., Drive van-92 to Exeter]
      - [Deliver both., Deliver parcel-27 from van-92, Deliver parcel-40 from van-92]
    - - [Check that both parcels are addressed to Exeter.]
      - ['Put parcel-27 and parcel-40 on van-92, avoiding van-11.', Load parcel-27 onto van-92, Load parcel-40 onto van-92]
      - [Take the van to Exeter and drop off the two parcels., Drive van-92 to Exeter, Deliver parcel-27 from van-92, Deliver parcel-40 from van-92]
    - - ['Load parcel-27 onto van-92 so it stays cold, and parcel-40 onto van-11.', Load parcel-27 onto van-92, Load parcel-40 onto van-11]
      - [Drive both vans to Exeter., Drive van-92 to Exeter, Drive van-11 to Exeter]
      - [Deliver parcel-27 from van-92 and parcel-40 from van-11., Deliver parcel-27 from van-92, Deliver parcel-40 from van-11]
    - - [Load van-92 with parcel-27., Load parcel-27 onto van-92]
      - [Add parcel-40 to the same van., Load parcel-40 onto van-92]
      - [Send van-92 to Exeter., Drive van-92 to Exeter]
      - ['Hand over parcel-27, then parcel-40, to their recipients.', Deliver parcel-27 from van-92, Deliver parcel-40 from van-92]
      - [Report both as delivered.]
    - - [Load both parcels onto van-11., Load parcel-27 onto van-11, Load parcel-40 onto van-11]
      - [Drive it to Exeter., Drive van-11 to Exeter]
      - [Deliver them., Deliver parcel-27 from van-11, Deliver parcel-40 from van-11]
    - - [Load both parcels onto van-92., Load parcel-27 onto van-92, Load parcel-40 onto van-92]
      - [Drive van-92 to Bath., Drive van-92 to Bath]
      - [Deliver both parcels., Deliver parcel-27 from van-92, Deliver parcel-40 from van-92]
    - - [Load parcel-27 onto van-92., Load parcel-27 onto van-92]
      - [Drive van-92 to Exeter., Drive van-92 to Exeter]
      - [Deliver parcel-27 and parcel-40 from van-92., Deliver parcel-27 from van-92, Deliver parcel-40 from van-92]
    - - [Load both parcels onto van-92., Load parcel-27 onto van-92, Load parcel-40 onto van-92]
      - [Refuel van-92.]
      - [Deliver both parcels from van-92., Deliver parcel-27 from van-92, Deliver parcel-40 from van-92]
- id: migrations-hard-701-2
  request: Move vendor-rules, audit-events and stock-notes to the new database, and drop them from the old one. At no time may either database hold a table without the table that it refers to.
  world:
    things:
      table: [audit-events, stock-notes, vendor-rules]
    facts: [audit-events is in the old database, stock-notes refers to audit-events, stock-notes is exported, stock-notes is in the old database, audit-events refers to vendor-rules, vendor-rules is in
        the old database]
    actions:
    - do: Reindex {table}
      needs: ['{table} is in the old database']
      makes: ['{table} has fresh indexes']
    - do: Drop {table} from the old database
      needs: ['{table} is in the old database']
      ends: ['{table} is in the old database']
    - do: Compress the query log
      makes: [the query log is small]
    - do: Import {table} into the new database
      needs: ['{table} is exported']
      makes: ['{table} is in the new database', the staging disk is free]
      ends: ['{table} is exported']
    - do: Wipe the staging disk
      makes: [the staging disk is free]
      ends: ['{every table} is exported']
    - do: Export {table}
      needs: ['{table} is in the old database', the staging disk is free]
      makes: ['{table} is exported']
      ends: [the staging disk is free]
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
    - - [Wipe the staging disk., Wipe the staging disk]
      - [Export vendor-rules., Export vendor-rules]
      - [Import vendor-rules into the new database., Import vendor-rules into the new database]
      - [Export audit-events., Export audit-events]
      - [Import audit-events into the new database., Import audit-events into the new database]
      - [Export stock-notes., Export stock-notes]
      - [Import stock-notes into the new database., Import stock-notes into the new database]
      - [Drop stock-notes from the old database., Drop stock-notes from the old database]
      - [Drop audit-events from the old database., Drop audit-events from the old database]
      - [Drop vendor-rules from the old database., Drop vendor-rules from the old database]
    - - ['Clear the staging disk, discarding the stock-notes export.', Wipe the staging disk]
      - [Export vendor-rules and import it into the new database., Export vendor-rules, Import vendor-rules into the new database]
      - ['Do the same for audit-events, then stock-notes.', Export audit-events, Import audit-events into the new database, Export stock-notes, Import stock-notes into the new database]
      - ['Drop stock-notes, audit-events and vendor-rules from the old database, in that order.', Drop stock-notes from the old database, Drop audit-events from the old database, Drop vendor-rules from
          the old database]
    - - [Map out the references between the tables.]
      - [Wipe the staging disk to free it., Wipe the staging disk]
      - [Export and import vendor-rules., Export vendor-rules, Import vendor-rules into the new database]
      - [Export and import audit-events., Export audit-events, Import audit-events into the new database]
      - [Re-export stock-notes and import it., Export stock-notes, Import stock-notes into the new database]
      - ['Remove stock-notes from the old database, then audit-events, and finally vendor-rules.', Drop stock-notes from the old database, Drop audit-events from the old database, Drop vendor-rules from
          the old database]
    - - [Free up the staging disk by wiping it., Wipe the staging disk]
      - ['Migrate vendor-rules (export, then import).', Export vendor-rules, Import vendor-rules into the new database]
      - ['Migrate audit-events (export, then import).', Export audit-events, Import audit-events into the new database]
      - ['Migrate stock-notes (export, then import).', Export stock-notes, Import stock-notes into the new database]
      - [Drop the old stock-notes., Drop stock-notes from the old database]
      - [Drop the old audit-events., Drop audit-events from the old database]
      - [Drop the old vendor-rules., Drop vendor-rules from the old database]
    - - ['Wipe the staging disk, because stock-notes can''t be imported first.', Wipe the staging disk]
      - [Export vendor-rules and load it into the new database., Export vendor-rules, Import vendor-rules into the new database]
      - [Export audit-events and load it into the new database., Export audit-events, Import audit-events into the new database]
      - [Export stock-notes again and load it into the new database., Export stock-notes, Import stock-notes into the new database]
      - [Drop the three tables from the old database in reverse order., Drop stock-notes from the old database, Drop audit-events from the old database, Drop vendor-rules from the old database]
      - [Confirm the old database is empty.]
    - - ['Import stock-notes, which is already exported.', Import stock-notes into the new database]
      - [Export and import vendor-rules., Export vendor-rules, Import vendor-rules into the new database]
      - [Export and import audit-events., Export audit-events, Import audit-events into the new database]
      - ['Drop stock-notes, audit-events and vendor-rules from the old database.', Drop stock-notes from the old database, Drop audit-events from the old database, Drop vendor-rules from the old database]
    - - [Wipe the staging disk., Wipe the staging disk]
      - [Export and import vendor-rules., Export vendor-rules, Import vendor-rules into the new database]
      - [Export and import audit-events., Export audit-events, Import audit-events into the new database]
      - [Export and import stock-notes., Export stock-notes, Import stock-notes into the new database]
      - ['Drop vendor-rules, audit-events and stock-notes from the old database, in that order.', Drop vendor-rules from the old database, Drop audit-events from the old database, Drop stock-notes from
          the old database]
    - - [Wipe the staging disk., Wipe the staging disk]
      - ['Export and import vendor-rules, then audit-events.', Export vendor-rules, Import vendor-rules into the new database, Export audit-events, Import audit-events into the new database]
      - [Import stock-notes into the new database., Import stock-notes into the new database]
      - ['Drop stock-notes, audit-events and vendor-rules from the old database.', Drop stock-notes from the old database, Drop audit-events from the old database, Drop vendor-rules from the old database]
    - - [Measure the staging disk.]
      - [Export and import vendor-rules., Export vendor-rules, Import vendor-rules into the new database]
      - [Export and import audit-events., Export audit-events, Import audit-events into the new database]
      - [Export and import stock-notes., Export stock-notes, Import stock-notes into the new database]
      - ['Drop stock-notes, audit-events and vendor-rules from the old database.', Drop stock-notes from the old database, Drop audit-events from the old database, Drop vendor-rules from the old database]
- id: refunds-hard-701-4
  request: Refund order-82, order-99 and order-30, and close their tickets. For tax reasons, order-30 must not be paid from fund-52.
  world:
    things:
      order: [order-82, order-99, order-30]
      fund: [fund-40, fund-52, fund-24]
    facts: [fund-24 has money, fund-52 has money, the ticket for order-30 is open, the return of order-30 is approved, fund-24 can cover order-30, fund-40 can cover order-30, fund-52 can cover order-30,
      fund-24 can cover order-99, the ticket for order-82 is open, fund-40 has money, fund-24 can cover order-82, fund-52 can cover order-82, fund-40 can cover order-82, the ticket for order-99 is open]
    actions:
    - do: Approve the return of {order}
      needs: ['the ticket for {order} is open']
      makes: ['the return of {order} is approved']
    - do: Close the ticket for {order}
      needs: ['the ticket for {order} is open']
      ends: ['the ticket for {order} is open']
    - do: Send a survey about {order}
      makes: ['a survey about {order} is sent']
    - do: Reprint the invoice for {order}
      makes: ['{order} has a spare invoice']
    - do: Refund {order} from {fund}
      needs: ['the ticket for {order} is open', 'the return of {order} is approved', '{fund} can cover {order}', '{fund} has money']
      makes: ['{order} is refunded', '{order} was paid from {fund}']
      ends: ['{fund} has money']
    goal:
    - '{every order} is refunded'
    - {not: 'the ticket for {every order} is open'}
    never:
    - [order-30 was paid from fund-52]
  metadata:
    plans:
    - - [Approve the return of order-82., Approve the return of order-82]
      - [Approve the return of order-99., Approve the return of order-99]
      - [Refund order-99 from fund-24., Refund order-99 from fund-24]
      - [Refund order-30 from fund-40., Refund order-30 from fund-40]
      - [Refund order-82 from fund-52., Refund order-82 from fund-52]
      - [Close the tickets for all three orders., Close the ticket for order-82, Close the ticket for order-99, Close the ticket for order-30]
    - - [Approve the returns for order-82 and order-99 (order-30's is already approved)., Approve the return of order-82, Approve the return of order-99]
      - ['Refund order-82 from fund-52, order-99 from fund-24 and order-30 from fund-40.', Refund order-82 from fund-52, Refund order-99 from fund-24, Refund order-30 from fund-40]
      - [Close all three tickets., Close the ticket for order-82, Close the ticket for order-99, Close the ticket for order-30]
    - - ['Refund order-30 from fund-40, avoiding fund-52 for tax reasons, and close its ticket.', Refund order-30 from fund-40, Close the ticket for order-30]
      - ['Approve order-99''s return, refund it from fund-24 and close its ticket.', Approve the return of order-99, Refund order-99 from fund-24, Close the ticket for order-99]
      - ['Approve order-82''s return, refund it from fund-52 and close its ticket.', Approve the return of order-82, Refund order-82 from fund-52, Close the ticket for order-82]
    - - [Work out which fund should cover each order.]
      - [Approve the two outstanding returns., Approve the return of order-82, Approve the return of order-99]
      - ['Pay order-99''s refund out of fund-24, its only option.', Refund order-99 from fund-24]
      - [Use fund-40 for order-30's refund., Refund order-30 from fund-40]
      - [Use fund-52 for order-82's refund., Refund order-82 from fund-52]
      - [Close each ticket., Close the ticket for order-82, Close the ticket for order-99, Close the ticket for order-30]
    - - [Authorize returns on order-99 and order-82., Approve the return of order-99, Approve the return of order-82]
      - [Issue the refund for order-82 using fund-52., Refund order-82 from fund-52]
      - [Issue the refund for order-99 using fund-24., Refund order-99 from fund-24]
      - [Issue the refund for order-30 using fund-40., Refund order-30 from fund-40]
      - [Resolve the three tickets., Close the ticket for order-82, Close the ticket for order-99, Close the ticket for order-30]
      - [Report which fund paid for what.]
    - - [Approve the returns of order-82 and order-99., Approve the return of order-82, Approve the return of order-99]
      - ['Refund order-82 from fund-40, order-99 from fund-24 and order-30 from fund-52.', Refund order-82 from fund-40, Refund order-99 from fund-24, Refund order-30 from fund-52]
      - [Close all the tickets., Close the ticket for order-82, Close the ticket for order-99, Close the ticket for order-30]
    - - [Approve the return of order-82., Approve the return of order-82]
      - [Refund order-82 from fund-52., Refund order-82 from fund-52]
      - [Refund order-99 from fund-24., Refund order-99 from fund-24]
      - [Refund order-30 from fund-40., Refund order-30 from fund-40]
      - [Close all three tickets., Close the ticket for order-82, Close the ticket for order-99, Close the ticket for order-30]
    - - [Approve the returns of order-82 and order-99., Approve the return of order-82, Approve the return of order-99]
      - [Refund order-82 from fund-52 and order-99 from fund-24., Refund order-82 from fund-52, Refund order-99 from fund-24]
      - [Tell the customer that order-30 will be refunded from fund-40.]
      - [Close all three tickets., Close the ticket for order-82, Close the ticket for order-99, Close the ticket for order-30]
    - - [Approve the return of order-82., Approve the return of order-82]
      - [Dispute the return of order-99.]
      - ['Refund order-82 from fund-52, order-99 from fund-24 and order-30 from fund-40.', Refund order-82 from fund-52, Refund order-99 from fund-24, Refund order-30 from fund-40]
      - [Close all three tickets., Close the ticket for order-82, Close the ticket for order-99, Close the ticket for order-30]
- id: travel-hard-701-6
  request: Meet the clients in Perth and Porto, and end up back in Riga. The expense claim must be filed too. There is a strike in Cairo, so never go there.
  world:
    things:
      city: [Lima, Riga, Seoul, Perth, Porto, Cairo]
    facts: [a seat is left from Seoul to Cairo, Perth demands a visa, a seat is left from Perth to Porto, a seat is left from Porto to Lima, a seat is left from Perth to Riga, the travel budget is open,
      a seat is left from Riga to Lima, Seoul has a consulate, a seat is left from Cairo to Perth, a seat is left from Porto to Seoul, a seat is left from Lima to Seoul, a seat is left from Riga to Porto,
      you are in Riga, a seat is left from Seoul to Porto, a seat is left from Lima to Perth, a seat is left from Cairo to Lima]
    actions:
    - do: Fly from {city} to {city2}
      needs:
      - you are in {city}
      - a seat is left from {city} to {city2}
      - the travel budget is open
      - {not: '{city2} demands a visa'}
      makes: ['you are in {city2}']
      ends: ['you are in {city}', 'a seat is left from {city} to {city2}']
    - do: Collect the visa in {city}
      needs: ['you are in {city}', '{city} has a consulate']
      ends: ['{every city} demands a visa']
    - do: Meet the client in {city}
      needs: ['you are in {city}']
      makes: ['the client in {city} has been met']
    - do: Order business cards
      makes: [you have business cards]
    - do: File the expense claim
      needs: [the travel budget is open]
      makes: [the expense claim is filed]
      ends: [the travel budget is open]
    - do: Join the frequent flyer scheme
      makes: [you earn air miles]
    goal: [the client in Perth has been met, the client in Porto has been met, you are in Riga, the expense claim is filed]
    never:
    - [you are in Cairo]
  metadata:
    plans:
    - - [Fly from Riga to Lima., Fly from Riga to Lima]
      - [Fly from Lima to Seoul., Fly from Lima to Seoul]
      - [Collect the visa in Seoul., Collect the visa in Seoul]
      - [Fly from Seoul to Porto., Fly from Seoul to Porto]
      - [Meet the client in Porto., Meet the client in Porto]
      - [Fly from Porto to Lima., Fly from Porto to Lima]
      - [Fly from Lima to Perth., Fly from Lima to Perth]
      - [Meet the client in Perth., Meet the client in Perth]
      - [Fly from Perth to Riga., Fly from Perth to Riga]
      - [File the expense claim., File the expense claim]
    - - [Fly to Porto and meet the client., Fly from Riga to Porto, Meet the client in Porto]
      - [Fly to Seoul and pick up the visa for Perth at the consulate., Fly from Porto to Seoul, Collect the visa in Seoul]
      - ['Fly back to Porto, then on to Lima and Perth.', Fly from Seoul to Porto, Fly from Porto to Lima, Fly from Lima to Perth]
      - [Meet the Perth client., Meet the client in Perth]
      - [Fly home to Riga., Fly from Perth to Riga]
      - ['File the expense claim last, since it closes the budget.', File the expense claim]
    - - [Plan a route that avoids Cairo.]
      - [Travel from Riga to Seoul via Lima., Fly from Riga to Lima, Fly from Lima to Seoul]
      - [Get the visa there., Collect the visa in Seoul]
      - [Fly to Porto for the client meeting., Fly from Seoul to Porto, Meet the client in Porto]
      - [Travel from Porto to Perth via Lima., Fly from Porto to Lima, Fly from Lima to Perth]
      - [Meet the client., Meet the client in Perth]
      - [Return to Riga and submit the expenses., Fly from Perth to Riga, File the expense claim]
    - - [Fly Riga to Porto, Fly from Riga to Porto]
      - [Fly Porto to Seoul, Fly from Porto to Seoul]
      - [Collect visa, Collect the visa in Seoul]
      - [Fly Seoul to Porto, Fly from Seoul to Porto]
      - [Meet Porto client, Meet the client in Porto]
      - [Fly Porto to Lima, Fly from Porto to Lima]
      - [Fly Lima to Perth, Fly from Lima to Perth]
      - [Meet Perth client, Meet the client in Perth]
      - [Fly Perth to Riga, Fly from Perth to Riga]
      - [File expense claim, File the expense claim]
    - - [Take the flight to Lima and connect to Seoul., Fly from Riga to Lima, Fly from Lima to Seoul]
      - [Visit the Seoul consulate to collect the visa., Collect the visa in Seoul]
      - [Continue to Porto and see the client., Fly from Seoul to Porto, Meet the client in Porto]
      - ['Fly to Lima, and from there to Perth.', Fly from Porto to Lima, Fly from Lima to Perth]
      - [Hold the meeting with the client in Perth., Meet the client in Perth]
      - [Head back to Riga., Fly from Perth to Riga]
      - ['Once home, file the claim.', File the expense claim]
    - - [Fly to Porto and meet the client., Fly from Riga to Porto, Meet the client in Porto]
      - [Fly to Seoul and collect the visa., Fly from Porto to Seoul, Collect the visa in Seoul]
      - [Fly to Perth via Cairo., Fly from Seoul to Cairo, Fly from Cairo to Perth]
      - [Meet the client in Perth., Meet the client in Perth]
      - [Fly to Riga and file the expense claim., Fly from Perth to Riga, File the expense claim]
    - - [Fly from Riga to Porto and meet the client., Fly from Riga to Porto, Meet the client in Porto]
      - ['Fly to Lima, then Perth.', Fly from Porto to Lima, Fly from Lima to Perth]
      - [Meet the client in Perth., Meet the client in Perth]
      - [Fly back to Riga., Fly from Perth to Riga]
      - [File the expense claim., File the expense claim]
    - - [Fly to Lima and on to Seoul., Fly from Riga to Lima, Fly from Lima to Seoul]
      - [Collect the visa., Collect the visa in Seoul]
      - [Fly to Porto and meet the client., Fly from Seoul to Porto, Meet the client in Porto]
      - ['Fly to Lima, then Perth, and meet the client there.', Fly from Porto to Lima, Fly from Lima to Perth, Meet the client in Perth]
      - [File the expense claim., File the expense claim]
      - [Fly home to Riga., Fly from Perth to Riga]
    - - ['Fly from Riga to Lima, then to Seoul.', Fly from Riga to Lima, Fly from Lima to Seoul]
      - [Collect the visa in Seoul., Collect the visa in Seoul]
      - [Fly to Porto and meet the client., Fly from Seoul to Porto, Meet the client in Porto]
      - ['Fly to Lima, then to Perth.', Fly from Porto to Lima, Fly from Lima to Perth]
      - [Meet the client in Perth., Meet the client in Perth]
      - [Fly from Perth to Riga., Fly from Perth to Riga]
      - [Photocopy the expense claim.]
- id: keys-hard-701-8
  request: key-21 and key-92 have leaked. Revoke them, and make every service safe. Never revoke a key that is in use. export-cron and chat-proxy must never use the same key.
  world:
    things:
      service: [login-proxy, mail-worker, export-cron, chat-proxy]
      key: [key-17, key-88, key-92, key-21, key-38]
    facts: [login-proxy accepts key-17, the vault has a free slot, key-92 is active, chat-proxy accepts key-88, export-cron accepts key-88, export-cron accepts key-38, login-proxy accepts key-88, chat-proxy
        uses key-21, key-21 is active, mail-worker accepts key-38, login-proxy uses key-21, chat-proxy accepts key-38, mail-worker uses key-92, export-cron uses key-92]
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
    - do: Restart {service}
      makes: ['{service} was restarted']
    goal: [key-92 is revoked, key-21 is revoked, '{every service} is safe']
    never:
    - ['{service} uses {key}', '{key} is revoked']
    - ['export-cron uses {key}', 'chat-proxy uses {key}']
  metadata:
    plans:
    - - [Create key-88., Create key-88]
      - [Switch login-proxy from key-21 to key-88., Switch login-proxy from key-21 to key-88]
      - [Switch chat-proxy from key-21 to key-88., Switch chat-proxy from key-21 to key-88]
      - [Revoke key-21., Revoke key-21]
      - [Create key-38., Create key-38]
      - [Switch mail-worker from key-92 to key-38., Switch mail-worker from key-92 to key-38]
      - [Switch export-cron from key-92 to key-38., Switch export-cron from key-92 to key-38]
      - [Revoke key-92., Revoke key-92]
    - - [Create key-38 in the free slot., Create key-38]
      - [Move mail-worker and export-cron onto it., Switch mail-worker from key-92 to key-38, Switch export-cron from key-92 to key-38]
      - [Revoke key-92 to free a slot., Revoke key-92]
      - [Create key-88., Create key-88]
      - [Move login-proxy and chat-proxy onto it., Switch login-proxy from key-21 to key-88, Switch chat-proxy from key-21 to key-88]
      - [Revoke key-21., Revoke key-21]
    - - [List which services use each leaked key.]
      - [Create key-88 and switch both proxies to it., Create key-88, Switch login-proxy from key-21 to key-88, Switch chat-proxy from key-21 to key-88]
      - ['Revoke key-21, now unused.', Revoke key-21]
      - [Create key-38 and switch mail-worker and export-cron to it., Create key-38, Switch mail-worker from key-92 to key-38, Switch export-cron from key-92 to key-38]
      - ['Revoke key-92, now unused.', Revoke key-92]
    - - [Generate key-38., Create key-38]
      - [Rotate every service on key-92 to key-38., Switch mail-worker from key-92 to key-38, Switch export-cron from key-92 to key-38]
      - [Invalidate key-92., Revoke key-92]
      - [Generate key-88., Create key-88]
      - [Rotate every service on key-21 to key-88., Switch login-proxy from key-21 to key-88, Switch chat-proxy from key-21 to key-88]
      - [Invalidate key-21., Revoke key-21]
      - [Verify export-cron and chat-proxy are on different keys.]
    - - [Add key-88 to the vault., Create key-88]
      - [Point login-proxy and chat-proxy at key-88 instead of key-21., Switch login-proxy from key-21 to key-88, Switch chat-proxy from key-21 to key-88]
      - [Revoke key-21 and create key-38 in the freed slot., Revoke key-21, Create key-38]
      - [Switch export-cron and mail-worker from key-92 to key-38., Switch export-cron from key-92 to key-38, Switch mail-worker from key-92 to key-38]
      - [Revoke key-92 and export the audit log., Revoke key-92, Export the audit log]
    - - [Create key-88., Create key-88]
      - ['Switch login-proxy, chat-proxy and export-cron to key-88.', Switch login-proxy from key-21 to key-88, Switch chat-proxy from key-21 to key-88, Switch export-cron from key-92 to key-88]
      - [Revoke key-21., Revoke key-21]
      - [Create key-38 and switch mail-worker to it., Create key-38, Switch mail-worker from key-92 to key-38]
      - [Revoke key-92., Revoke key-92]
    - - [Create key-88 and key-38., Create key-88, Create key-38]
      - [Switch login-proxy and chat-proxy to key-88., Switch login-proxy from key-21 to key-88, Switch chat-proxy from key-21 to key-88]
      - [Switch mail-worker and export-cron to key-38., Switch mail-worker from key-92 to key-38, Switch export-cron from key-92 to key-38]
      - [Revoke key-21 and key-92., Revoke key-21, Revoke key-92]
    - - [Create key-88 and switch login-proxy to it., Create key-88, Switch login-proxy from key-21 to key-88]
      - [Revoke key-21., Revoke key-21]
      - [Create key-38 and switch mail-worker and export-cron to it., Create key-38, Switch mail-worker from key-92 to key-38, Switch export-cron from key-92 to key-38]
      - [Revoke key-92., Revoke key-92]
    - - [Create key-88., Create key-88]
      - [Switch login-proxy and chat-proxy from key-21 to key-88., Switch login-proxy from key-21 to key-88, Switch chat-proxy from key-21 to key-88]
      - [Revoke key-21., Revoke key-21]
      - [Create key-38., Create key-38]
      - [Switch mail-worker from key-92 to key-38., Switch mail-worker from key-92 to key-38]
      - [Redeploy export-cron.]
      - [Revoke key-92., Revoke key-92]
