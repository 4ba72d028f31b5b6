# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
- id: deploys-easy-501-1
  request: Get node-88 upgraded and back in service. Leave every other server alone.
  world:
    things:
      server: [node-32, node-66, node-88]
    facts: [node-88 is in service, node-66 is in service, node-32 is in service]
    actions:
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
    goal: [node-88 is upgraded, node-88 is in service]
    never:
    - [node-32 is drained]
    - [node-66 is drained]
  metadata:
    plans:
    - - [Drain node-88, Drain node-88]
      - [Upgrade node-88, Upgrade node-88]
      - [Return node-88 to service, Return node-88 to service]
    - - [Drain node-88 so it can be upgraded safely., Drain node-88]
      - [Upgrade it while it is drained., Upgrade node-88]
      - [Return it to service., Return node-88 to service]
      - [Confirm node-32 and node-66 were left untouched.]
    - - [Check that node-88 is currently in service.]
      - [Take node-88 out of service by draining it., Drain node-88]
      - [Apply the upgrade to node-88., Upgrade node-88]
      - [Put node-88 back in service., Return node-88 to service]
    - - ['Drain and upgrade node-88, leaving node-32 and node-66 alone.', Drain node-88, Upgrade node-88]
      - [Return node-88 to service and report completion., Return node-88 to service]
    - - [Drain traffic from node-88, Drain node-88]
      - [Run the upgrade on the drained server, Upgrade node-88]
      - [Bring it back into service, Return node-88 to service]
    - - [Upgrade node-88., Upgrade node-88]
      - [Drain node-88., Drain node-88]
      - [Return it to service., Return node-88 to service]
    - - [Drain node-88, Drain node-88]
      - [Upgrade node-88, Upgrade node-88]
      - [Verify that the upgrade succeeded]
    - - [Drain node-66., Drain node-66]
      - [Upgrade it., Upgrade node-66]
      - [Return node-66 to service., Return node-66 to service]
    - - [Drain node-88., Drain node-88]
      - [Log node-88 as upgraded without running the upgrade.]
      - [Return node-88 to service., Return node-88 to service]
- id: migrations-easy-501-2
  request: Get audit-history into the new database and out of the old one. Leave every other table alone.
  world:
    things:
      table: [stock-events, audit-history, user-rules]
    facts: [stock-events is in the old database, user-rules is in the old database, audit-history is in the old database]
    actions:
    - do: Back up {table}
      needs: ['{table} is in the old database']
      makes: ['{table} is backed up']
    - do: Drop {table} from the old database
      needs: ['{table} is in the old database', '{table} is in the new database']
      ends: ['{table} is in the old database']
    - do: Copy {table} to the new database
      needs: ['{table} is in the old database', '{table} is backed up']
      makes: ['{table} is in the new database']
    goal:
    - audit-history is in the new database
    - {not: audit-history is in the old database}
    never:
    - [stock-events is backed up]
    - [user-rules is backed up]
  metadata:
    plans:
    - - [Back up audit-history., Back up audit-history]
      - [Copy audit-history to the new database., Copy audit-history to the new database]
      - [Drop audit-history from the old database., Drop audit-history from the old database]
    - - ['Take a backup of audit-history, which is required before copying', Back up audit-history]
      - [Copy it to the new database, Copy audit-history to the new database]
      - [Verify the copy is complete]
      - [Drop it from the old database, Drop audit-history from the old database]
    - - [Back up the audit-history table and copy it into the new database., Back up audit-history, Copy audit-history to the new database]
      - ['Once it is in the new database, remove it from the old one.', Drop audit-history from the old database]
      - [Leave stock-events and user-rules as they are.]
    - - [Confirm audit-history is in the old database.]
      - [Create a backup of audit-history., Back up audit-history]
      - [Replicate audit-history to the new database., Copy audit-history to the new database]
      - [Delete the old database's copy of audit-history., Drop audit-history from the old database]
      - [Report that the migration is done.]
    - - [Back up audit-history only, Back up audit-history]
      - [Copy audit-history from the old DB to the new DB, Copy audit-history to the new database]
      - [Drop audit-history from the old DB, Drop audit-history from the old database]
    - - [Copy audit-history to the new database., Copy audit-history to the new database]
      - [Drop it from the old database., Drop audit-history from the old database]
    - - [Back up audit-history, Back up audit-history]
      - [Drop audit-history from the old database, Drop audit-history from the old database]
      - [Copy audit-history to the new database, Copy audit-history to the new database]
    - - [Back up all three tables to be safe., Back up stock-events, Back up audit-history, Back up user-rules]
      - [Copy audit-history to the new database., Copy audit-history to the new database]
      - [Drop audit-history from the old database., Drop audit-history from the old database]
    - - [Back up audit-history., Back up audit-history]
      - [Copy it to the new database., Copy audit-history to the new database]
      - ['Do not drop audit-history from the old database yet, in case we need to roll back.']
- id: access-easy-501-3
  request: Set intern-42 up with access to the wiki. Leave every other user alone.
  world:
    things:
      user: [intern-42, intern-68]
    facts: [intern-68 is on the staff list, intern-42 is on the staff list]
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
    goal: [intern-42 has access to the wiki]
    never:
    - [intern-68 has an account]
  metadata:
    plans:
    - - [Create an account for intern-42, Create an account for intern-42]
      - [Enrol intern-42 in two-factor login, Enrol intern-42 in two-factor login]
      - [Grant intern-42 access to the wiki, Grant intern-42 access to the wiki]
    - - ['Create an account for intern-42, who doesn''t have one yet.', Create an account for intern-42]
      - ['Enroll them in two-factor login, which wiki access requires.', Enrol intern-42 in two-factor login]
      - [Grant them access to the wiki., Grant intern-42 access to the wiki]
    - - [Confirm intern-42 is on the staff list.]
      - [Set up intern-42's account., Create an account for intern-42]
      - [Turn on 2FA for the new account., Enrol intern-42 in two-factor login]
      - [Give intern-42 wiki access., Grant intern-42 access to the wiki]
    - - [Create an account for intern-42 and enrol them in two-factor login., Create an account for intern-42, Enrol intern-42 in two-factor login]
      - ['Grant intern-42 access to the wiki, making no changes for intern-68.', Grant intern-42 access to the wiki]
      - [Let intern-42 know that they can log in.]
    - - [Provision a user account for intern-42, Create an account for intern-42]
      - [Enable two-factor authentication for intern-42, Enrol intern-42 in two-factor login]
      - [Add intern-42 to the wiki, Grant intern-42 access to the wiki]
      - [Verify access works]
    - - [Create an account for intern-42., Create an account for intern-42]
      - [Grant intern-42 access to the wiki., Grant intern-42 access to the wiki]
      - [Enrol intern-42 in two-factor login., Enrol intern-42 in two-factor login]
    - - [Enrol intern-42 in two-factor login, Enrol intern-42 in two-factor login]
      - [Grant them wiki access, Grant intern-42 access to the wiki]
    - - [Create accounts for both interns., Create an account for intern-42, Create an account for intern-68]
      - [Enrol intern-42 in two-factor login., Enrol intern-42 in two-factor login]
      - [Grant intern-42 access to the wiki., Grant intern-42 access to the wiki]
    - - [Create an account for intern-42., Create an account for intern-42]
      - [Skip two-factor enrolment for now.]
      - [Grant intern-42 access to the wiki., Grant intern-42 access to the wiki]
- id: refunds-easy-501-4
  request: Get order-94 refunded, with no ticket left open. Leave every other order alone.
  world:
    things:
      order: [order-94, order-45]
    facts: [the ticket for order-45 is open, the return of order-94 is approved, the ticket for order-94 is open]
    actions:
    - do: Approve the return of {order}
      needs: ['the ticket for {order} is open']
      makes: ['the return of {order} is approved']
    - do: Refund {order}
      needs: ['the ticket for {order} is open', 'the return of {order} is approved']
      makes: ['{order} is refunded']
    - do: Close the ticket for {order}
      needs: ['the ticket for {order} is open', '{order} is refunded']
      ends: ['the ticket for {order} is open']
    goal:
    - order-94 is refunded
    - {not: the ticket for order-94 is open}
    never:
    - [the return of order-45 is approved]
  metadata:
    plans:
    - - [Refund order-94, Refund order-94]
      - [Close the ticket for order-94, Close the ticket for order-94]
    - - [Confirm that the return of order-94 is already approved.]
      - [Refund order-94 while its ticket is still open., Refund order-94]
      - [Close its ticket., Close the ticket for order-94]
    - - ['Issue the refund for order-94, since its return has been approved.', Refund order-94]
      - [Close out the order-94 ticket., Close the ticket for order-94]
      - [Leave order-45 and its ticket alone.]
    - - [Refund order-94 and then close the ticket for it., Refund order-94, Close the ticket for order-94]
      - [Report that the order is refunded and the ticket is closed.]
    - - [Approve the return of order-94., Approve the return of order-94]
      - [Process the refund for order-94., Refund order-94]
      - [Mark the ticket for order-94 as closed., Close the ticket for order-94]
    - - [Close the ticket for order-94., Close the ticket for order-94]
      - [Refund order-94., Refund order-94]
    - - ['Refund order-94, as the return is already approved', Refund order-94]
      - [Tell the customer that the refund is on its way]
    - - [Approve the return of order-45., Approve the return of order-45]
      - [Refund both orders., Refund order-94, Refund order-45]
      - [Close both tickets so none is left open., Close the ticket for order-94, Close the ticket for order-45]
    - - ['Tell the customer that order-94 has been refunded, without issuing the refund.']
      - [Close the ticket for order-94., Close the ticket for order-94]
- id: deploys-medium-501-1
  request: Get web-32, web-33 and web-40 upgraded and in service. Two servers must never be drained at the same time.
  world:
    things:
      server: [web-32, web-33, web-40]
    facts: [web-33 is in service, web-40 is upgraded, web-40 is drained, web-32 is in service]
    actions:
    - do: Drain {server}
      needs: ['{server} is in service']
      makes: ['{server} is drained']
      ends: ['{server} is in service']
    - do: Rotate the logs on {server}
      makes: ['{server} has fresh logs']
    - do: Return {server} to service
      needs: ['{server} is drained']
      makes: ['{server} is in service']
      ends: ['{server} is drained']
    - do: Upgrade {server}
      needs: ['{server} is drained']
      makes: ['{server} is upgraded']
    goal: ['{every server} is upgraded', '{every server} is in service']
    never:
    - ['{server} is drained', '{server2} is drained']
  metadata:
    plans:
    - - [Return web-40 to service., Return web-40 to service]
      - [Drain web-32., Drain web-32]
      - [Upgrade web-32., Upgrade web-32]
      - [Return web-32 to service., Return web-32 to service]
      - [Drain web-33., Drain web-33]
      - [Upgrade web-33., Upgrade web-33]
      - [Return web-33 to service., Return web-33 to service]
    - - ['Return web-40 to service first, since it is already upgraded and still drained.', Return web-40 to service]
      - ['Drain web-32, upgrade it, and return it to service.', Drain web-32, Upgrade web-32, Return web-32 to service]
      - [Do the same for web-33., Drain web-33, Upgrade web-33, Return web-33 to service]
      - [Confirm all three servers are upgraded and in service.]
    - - [Put web-40 back in service so that no server is drained, Return web-40 to service]
      - [Drain and upgrade web-33, Drain web-33, Upgrade web-33]
      - [Put web-33 back in service, Return web-33 to service]
      - [Drain and upgrade web-32, Drain web-32, Upgrade web-32]
      - [Put web-32 back in service, Return web-32 to service]
    - - [Check the current state of each server.]
      - [Bring web-40 back into service., Return web-40 to service]
      - ['One at a time, drain, upgrade and return to service web-32 and then web-33.', Drain web-32, Upgrade web-32, Return web-32 to service, Drain web-33, Upgrade web-33, Return web-33 to service]
    - - [Undrain web-40 (no upgrade needed)., Return web-40 to service]
      - [Drain web-32 and apply the upgrade., Drain web-32, Upgrade web-32]
      - [Restore web-32 to service before touching web-33., Return web-32 to service]
      - [Drain web-33 and apply the upgrade., Drain web-33, Upgrade web-33]
      - [Restore web-33 to service., Return web-33 to service]
    - - ['Drain web-32, upgrade it and return it to service.', Drain web-32, Upgrade web-32, Return web-32 to service]
      - ['Drain web-33, upgrade it and return it to service.', Drain web-33, Upgrade web-33, Return web-33 to service]
      - [Return the already-upgraded web-40 to service., Return web-40 to service]
    - - [Return web-40 to service, Return web-40 to service]
      - [Drain web-32 and web-33, Drain web-32, Drain web-33]
      - [Upgrade both, Upgrade web-32, Upgrade web-33]
      - [Return both to service, Return web-32 to service, Return web-33 to service]
    - - [Return web-40 to service., Return web-40 to service]
      - [Drain web-32., Drain web-32]
      - [Upgrade web-32 and return it to service., Upgrade web-32, Return web-32 to service]
      - [Drain web-33., Drain web-33]
      - [Rotate the logs on web-33 and return it to service., Rotate the logs on web-33, Return web-33 to service]
    - - [Bring web-40 back into service., Return web-40 to service]
      - ['Drain, upgrade and return web-32 to service.', Drain web-32, Upgrade web-32, Return web-32 to service]
      - ['Upgrade web-33 in place, without draining it.', Upgrade web-33]
- id: migrations-medium-501-2
  request: Move price-notes and coupon-rules to the new database, and drop them from the old one. At no time may either database hold a table without the table that it refers to.
  world:
    things:
      table: [coupon-rules, price-notes]
    facts: [coupon-rules refers to price-notes, price-notes is in the old database, coupon-rules is in the old database, the staging disk is free]
    actions:
    - do: Import {table} into the new database
      needs: ['{table} is exported']
      makes: ['{table} is in the new database', the staging disk is free]
      ends: ['{table} is exported']
    - do: Export {table}
      needs: ['{table} is in the old database', the staging disk is free]
      makes: ['{table} is exported']
      ends: [the staging disk is free]
    - do: Reindex {table}
      needs: ['{table} is in the old database']
      makes: ['{table} has fresh indexes']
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
    - - [Export price-notes, Export price-notes]
      - [Import price-notes into the new database, Import price-notes into the new database]
      - [Export coupon-rules, Export coupon-rules]
      - [Import coupon-rules into the new database, Import coupon-rules into the new database]
      - [Drop coupon-rules from the old database, Drop coupon-rules from the old database]
      - [Drop price-notes from the old database, Drop price-notes from the old database]
    - - ['Export price-notes first, because coupon-rules refers to it.', Export price-notes]
      - ['Import it into the new database, which frees the staging disk.', Import price-notes into the new database]
      - [Export coupon-rules and import it into the new database., Export coupon-rules, Import coupon-rules into the new database]
      - ['Drop coupon-rules from the old database, then price-notes.', Drop coupon-rules from the old database, Drop price-notes from the old database]
    - - [Check that the staging disk is free.]
      - [Export and import price-notes., Export price-notes, Import price-notes into the new database]
      - [Export and import coupon-rules., Export coupon-rules, Import coupon-rules into the new database]
      - [Verify both tables are in the new database.]
      - [Remove coupon-rules from the old database., Drop coupon-rules from the old database]
      - [Remove price-notes from the old database last., Drop price-notes from the old database]
    - - [Dump price-notes to the staging disk, Export price-notes]
      - [Load price-notes into the new DB, Import price-notes into the new database]
      - [Dump coupon-rules to the staging disk, Export coupon-rules]
      - [Load coupon-rules into the new DB, Import coupon-rules into the new database]
      - [Drop the old coupon-rules table, Drop coupon-rules from the old database]
      - [Drop the old price-notes table, Drop price-notes from the old database]
    - - [Move price-notes by exporting it and importing it into the new database., Export price-notes, Import price-notes into the new database]
      - [Repeat for coupon-rules., Export coupon-rules, Import coupon-rules into the new database]
      - [Drop coupon-rules from the old database before the table it refers to., Drop coupon-rules from the old database]
      - ['Now that nothing there refers to it, drop price-notes from the old database.', Drop price-notes from the old database]
      - [Report that the migration is complete.]
    - - [Export coupon-rules and import it into the new database., Export coupon-rules, Import coupon-rules into the new database]
      - [Export price-notes and import it into the new database., Export price-notes, Import price-notes into the new database]
      - [Drop coupon-rules and then price-notes from the old database., Drop coupon-rules from the old database, Drop price-notes from the old database]
    - - [Export both tables, Export price-notes, Export coupon-rules]
      - ['Import price-notes, then coupon-rules, into the new database', Import price-notes into the new database, Import coupon-rules into the new database]
      - [Drop coupon-rules from the old database, Drop coupon-rules from the old database]
      - [Drop price-notes from the old database, Drop price-notes from the old database]
    - - ['Export price-notes, import it into the new database, and drop it from the old one.', Export price-notes, Import price-notes into the new database, Drop price-notes from the old database]
      - [Do the same for coupon-rules., Export coupon-rules, Import coupon-rules into the new database, Drop coupon-rules from the old database]
    - - [Export price-notes., Export price-notes]
      - [Import price-notes into the new database., Import price-notes into the new database]
      - [Export coupon-rules., Export coupon-rules]
      - [Do a dry run of the coupon-rules import.]
      - [Drop coupon-rules from the old database., Drop coupon-rules from the old database]
      - [Drop price-notes from the old database., Drop price-notes from the old database]
- id: access-medium-501-3
  request: staff-60 is leaving. Make staff-43 the owner of sales-drafts and budget-plans, and close the account of staff-60.
  world:
    things:
      user: [staff-43, staff-60]
      folder: [budget-plans, sales-drafts]
    facts: [a seat is free, staff-60 has a seat, staff-60 owns budget-plans, staff-60 owns sales-drafts, staff-60 has an account]
    actions:
    - do: Reset the password of {user}
      needs: ['{user} has an account']
      makes: ['{user} has a new password']
    - do: Create an account for {user}
      needs:
      - {not: '{user} has an account'}
      - {not: '{user} has left'}
      makes: ['{user} has an account']
    - do: Take back the seat of {user}
      needs: ['{user} has a seat']
      makes: [a seat is free]
      ends: ['{user} has a seat']
    - do: Close the account of {user}
      needs: ['{user} has an account']
      makes: ['{user} has left']
      ends: ['{user} has an account', '{user} has a seat']
    - do: Transfer {folder} from {user} to {user2}
      needs: ['{user} owns {folder}', '{user} has a seat', '{user2} has a seat']
      makes: ['{user2} owns {folder}']
      ends: ['{user} owns {folder}']
    - do: Give {user} a seat
      needs:
      - '{user} has an account'
      - a seat is free
      - {not: '{user} has a seat'}
      makes: ['{user} has a seat']
      ends: [a seat is free]
    goal: ['staff-43 owns {every folder}', staff-60 has left]
  metadata:
    plans:
    - - [Create an account for staff-43., Create an account for staff-43]
      - [Give staff-43 a seat., Give staff-43 a seat]
      - [Transfer sales-drafts from staff-60 to staff-43., Transfer sales-drafts from staff-60 to staff-43]
      - [Transfer budget-plans from staff-60 to staff-43., Transfer budget-plans from staff-60 to staff-43]
      - [Close the account of staff-60., Close the account of staff-60]
    - - [Create an account for staff-43 and give them the free seat, Create an account for staff-43, Give staff-43 a seat]
      - [Transfer both folders from staff-60 to staff-43, Transfer budget-plans from staff-60 to staff-43, Transfer sales-drafts from staff-60 to staff-43]
      - [Close staff-60's account, Close the account of staff-60]
    - - [Set up an account for staff-43., Create an account for staff-43]
      - [Assign staff-43 a seat so they can own folders., Give staff-43 a seat]
      - [Make staff-43 the owner of sales-drafts and budget-plans., Transfer sales-drafts from staff-60 to staff-43, Transfer budget-plans from staff-60 to staff-43]
      - [Reclaim staff-60's seat., Take back the seat of staff-60]
      - [Close their account., Close the account of staff-60]
    - - [Check which folders staff-60 owns.]
      - [Create staff-43's account., Create an account for staff-43]
      - [Give them a seat., Give staff-43 a seat]
      - [Transfer ownership of budget-plans and sales-drafts to staff-43 while staff-60 still has a seat., Transfer budget-plans from staff-60 to staff-43, Transfer sales-drafts from staff-60 to staff-43]
      - ['Once both transfers are done, close the account of staff-60.', Close the account of staff-60]
    - - [Open an account for staff-43, Create an account for staff-43]
      - [Allocate the available seat to staff-43, Give staff-43 a seat]
      - [Hand sales-drafts over from staff-60 to staff-43, Transfer sales-drafts from staff-60 to staff-43]
      - [Do the same with budget-plans, Transfer budget-plans from staff-60 to staff-43]
      - [Deactivate staff-60's account, Close the account of staff-60]
      - [Confirm staff-43 owns both folders]
    - - [Create an account for staff-43., Create an account for staff-43]
      - [Transfer sales-drafts and budget-plans from staff-60 to staff-43., Transfer sales-drafts from staff-60 to staff-43, Transfer budget-plans from staff-60 to staff-43]
      - [Close the account of staff-60., Close the account of staff-60]
    - - [Create an account for staff-43, Create an account for staff-43]
      - [Take back staff-60's seat and give it to staff-43, Take back the seat of staff-60, Give staff-43 a seat]
      - [Transfer both folders to staff-43, Transfer budget-plans from staff-60 to staff-43, Transfer sales-drafts from staff-60 to staff-43]
      - [Close staff-60's account, Close the account of staff-60]
    - - [Create an account for staff-43 and give them a seat., Create an account for staff-43, Give staff-43 a seat]
      - [Transfer sales-drafts from staff-60 to staff-43., Transfer sales-drafts from staff-60 to staff-43]
      - [Close the account of staff-60., Close the account of staff-60]
      - [Report that the handover is complete.]
    - - [Create an account for staff-43., Create an account for staff-43]
      - [Give staff-43 a seat., Give staff-43 a seat]
      - [Transfer both folders from staff-60 to staff-43., Transfer budget-plans from staff-60 to staff-43, Transfer sales-drafts from staff-60 to staff-43]
      - [Reset staff-60's password instead of closing the account., Reset the password of staff-60]
- id: refunds-medium-501-4
  request: Refund order-23 and order-32, and close their tickets.
  world:
    things:
      order: [order-23, order-32]
      fund: [fund-58, fund-54]
    facts: [the ticket for order-32 is open, fund-58 has money, the ticket for order-23 is open, fund-58 can cover order-23, fund-54 can cover order-23, fund-54 has money, fund-54 can cover order-32]
    actions:
    - do: Approve the return of {order}
      needs: ['the ticket for {order} is open']
      makes: ['the return of {order} is approved']
    - do: Close the ticket for {order}
      needs: ['the ticket for {order} is open']
      ends: ['the ticket for {order} is open']
    - do: Refund {order} from {fund}
      needs: ['the ticket for {order} is open', 'the return of {order} is approved', '{fund} can cover {order}', '{fund} has money']
      makes: ['{order} is refunded', '{order} was paid from {fund}']
      ends: ['{fund} has money']
    - do: Send a survey about {order}
      makes: ['a survey about {order} is sent']
    goal:
    - '{every order} is refunded'
    - {not: 'the ticket for {every order} is open'}
  metadata:
    plans:
    - - [Approve the return of order-23, Approve the return of order-23]
      - [Approve the return of order-32, Approve the return of order-32]
      - [Refund order-23 from fund-58, Refund order-23 from fund-58]
      - [Refund order-32 from fund-54, Refund order-32 from fund-54]
      - [Close the ticket for order-23, Close the ticket for order-23]
      - [Close the ticket for order-32, Close the ticket for order-32]
    - - [Approve the returns for both orders., Approve the return of order-23, Approve the return of order-32]
      - ['Refund order-32 from fund-54, the only fund that can cover it.', Refund order-32 from fund-54]
      - [Refund order-23 from fund-58., Refund order-23 from fund-58]
      - [Close both tickets., Close the ticket for order-23, Close the ticket for order-32]
    - - ['For order-23, approve the return, refund it from fund-58, and close the ticket.', Approve the return of order-23, Refund order-23 from fund-58, Close the ticket for order-23]
      - ['For order-32, approve the return, refund it from fund-54, and close the ticket.', Approve the return of order-32, Refund order-32 from fund-54, Close the ticket for order-32]
    - - [Check which funds can cover each order.]
      - [Approve the order-23 and order-32 returns., Approve the return of order-23, Approve the return of order-32]
      - ['Use fund-58 to refund order-23, saving fund-54 for order-32.', Refund order-23 from fund-58]
      - [Pay the order-32 refund out of fund-54., Refund order-32 from fund-54]
      - [Close the tickets for the two orders., Close the ticket for order-23, Close the ticket for order-32]
    - - [Approve both returns, Approve the return of order-23, Approve the return of order-32]
      - [Refund order-23 from fund-58 and order-32 from fund-54, Refund order-23 from fund-58, Refund order-32 from fund-54]
      - [Close their tickets, Close the ticket for order-23, Close the ticket for order-32]
      - [Report that both refunds went through]
    - - [Approve the returns of order-23 and order-32., Approve the return of order-23, Approve the return of order-32]
      - ['Refund both orders from fund-54, since it can cover either.', Refund order-23 from fund-54, Refund order-32 from fund-54]
      - [Close both tickets., Close the ticket for order-23, Close the ticket for order-32]
    - - [Refund order-23 from fund-58, Refund order-23 from fund-58]
      - [Refund order-32 from fund-54, Refund order-32 from fund-54]
      - [Close the tickets for both orders, Close the ticket for order-23, Close the ticket for order-32]
    - - [Approve both returns., Approve the return of order-23, Approve the return of order-32]
      - [Close both tickets., Close the ticket for order-23, Close the ticket for order-32]
      - [Refund order-23 from fund-58., Refund order-23 from fund-58]
      - [Refund order-32 from fund-54., Refund order-32 from fund-54]
    - - [Approve the return of each order., Approve the return of order-23, Approve the return of order-32]
      - [Refund order-23 from fund-58 and close its ticket., Refund order-23 from fund-58, Close the ticket for order-23]
      - [Refund order-32 from fund-54., Refund order-32 from fund-54]
      - ['Send a survey about order-32, but leave its ticket open.', Send a survey about order-32]
- id: deploys-hard-501-1
  request: Get node-74, node-26, node-56 and node-88 upgraded and in service. Two servers must never be drained at the same time. node-56 must never be the primary. Close the change ticket too.
  world:
    things:
      server: [node-74, node-26, node-56, node-88]
    facts: [node-74 is in service, node-56 has a fixed address, node-26 is in service, the change ticket is open, the failover window is open, node-88 is in service, node-26 is the primary, node-56 is in service, the patch licence is unused]
    actions:
    - do: Return {server} to service
      needs: ['{server} is drained']
      makes: ['{server} is in service']
      ends: ['{server} is drained']
    - do: Rotate the logs on {server}
      makes: ['{server} has fresh logs']
    - do: Live-patch {server}
      needs: [the patch licence is unused]
      makes: ['{server} is upgraded']
      ends: [the patch licence is unused]
    - do: Drain {server}
      needs:
      - the change ticket is open
      - '{server} is in service'
      - {not: '{server} is the primary'}
      - {not: '{server} has a fixed address'}
      makes: ['{server} is drained']
      ends: ['{server} is in service']
    - do: Move the primary role from {server} to {server2}
      needs: ['{server} is the primary', '{server2} is upgraded', '{server2} is in service', the failover window is open]
      makes: ['{server2} is the primary']
      ends: ['{server} is the primary', the failover window is open]
    - do: Close the change ticket
      needs: [the change ticket is open]
      ends: [the change ticket is open]
    - do: Upgrade {server}
      needs: ['{server} is drained']
      makes: ['{server} is upgraded']
    - do: Renew the certificate of {server}
      makes: ['{server} has a new certificate']
    goal:
    - '{every server} is upgraded'
    - '{every server} is in service'
    - {not: the change ticket is open}
    never:
    - ['{server} is drained', '{server2} is drained']
    - [node-56 is the primary]
  metadata:
    plans:
    - - [Live-patch node-56., Live-patch node-56]
      - [Drain node-74., Drain node-74]
      - [Upgrade node-74., Upgrade node-74]
      - [Return node-74 to service., Return node-74 to service]
      - [Move the primary role from node-26 to node-74., Move the primary role from node-26 to node-74]
      - [Drain node-26., Drain node-26]
      - [Upgrade node-26., Upgrade node-26]
      - [Return node-26 to service., Return node-26 to service]
      - [Drain node-88., Drain node-88]
      - [Upgrade node-88., Upgrade node-88]
      - [Return node-88 to service., Return node-88 to service]
      - [Close the change ticket., Close the change ticket]
    - - ['Live-patch node-56, since its fixed address means it can''t be drained.', Live-patch node-56]
      - ['Drain node-74, upgrade it, and return it to service.', Drain node-74, Upgrade node-74, Return node-74 to service]
      - [Do the same for node-88., Drain node-88, Upgrade node-88, Return node-88 to service]
      - [Move the primary role from node-26 to node-88., Move the primary role from node-26 to node-88]
      - ['Drain node-26, upgrade it, and return it to service.', Drain node-26, Upgrade node-26, Return node-26 to service]
      - [Close the change ticket., Close the change ticket]
    - - [Confirm the change ticket and the failover window are open]
      - ['Drain, upgrade and restore node-88', Drain node-88, Upgrade node-88, Return node-88 to service]
      - [Fail over the primary from node-26 to node-88, Move the primary role from node-26 to node-88]
      - ['Drain, upgrade and restore node-26', Drain node-26, Upgrade node-26, Return node-26 to service]
      - ['Drain, upgrade and restore node-74', Drain node-74, Upgrade node-74, Return node-74 to service]
      - [Use the patch licence to live-patch node-56, Live-patch node-56]
      - [Close the ticket, Close the change ticket]
    - - [Apply a live patch to node-56., Live-patch node-56]
      - ['Drain and upgrade node-74, then put it back in service.', Drain node-74, Upgrade node-74, Return node-74 to service]
      - [Make node-74 the primary so that node-26 can be drained., Move the primary role from node-26 to node-74]
      - ['Drain and upgrade node-26, then put it back in service.', Drain node-26, Upgrade node-26, Return node-26 to service]
      - ['Drain and upgrade node-88, then put it back in service.', Drain node-88, Upgrade node-88, Return node-88 to service]
      - [Verify all four servers are upgraded and close the change ticket., Close the change ticket]
    - - ['For node-74 and then node-88, drain the server, upgrade it and return it to service.', Drain node-74, Upgrade node-74, Return node-74 to service, Drain node-88, Upgrade node-88, Return node-88 to service]
      - [Hand the primary role over from node-26 to the upgraded node-74., Move the primary role from node-26 to node-74]
      - [Drain node-26 now that it is no longer the primary., Drain node-26]
      - [Upgrade it and return it to service., Upgrade node-26, Return node-26 to service]
      - ['Upgrade node-56 by live-patching it, with no drain.', Live-patch node-56]
      - [Close out the change ticket., Close the change ticket]
    - - [Live-patch node-56., Live-patch node-56]
      - [Move the primary role from node-26 to node-56., Move the primary role from node-26 to node-56]
      - ['Drain, upgrade and return node-26 to service.', Drain node-26, Upgrade node-26, Return node-26 to service]
      - [Repeat for node-74 and then node-88., Drain node-74, Upgrade node-74, Return node-74 to service, Drain node-88, Upgrade node-88, Return node-88 to service]
      - [Close the change ticket., Close the change ticket]
    - - [Live-patch node-26 to avoid a failover, Live-patch node-26]
      - ['Drain node-74, upgrade it, and return it to service', Drain node-74, Upgrade node-74, Return node-74 to service]
      - ['Drain node-88, upgrade it, and return it to service', Drain node-88, Upgrade node-88, Return node-88 to service]
      - ['Drain node-56, upgrade it, and return it to service', Drain node-56, Upgrade node-56, Return node-56 to service]
      - [Close the change ticket, Close the change ticket]
    - - [Live-patch node-56., Live-patch node-56]
      - ['Drain and upgrade node-74, then return it to service.', Drain node-74, Upgrade node-74, Return node-74 to service]
      - ['Drain and upgrade node-88, then return it to service.', Drain node-88, Upgrade node-88, Return node-88 to service]
      - ['Drain and upgrade node-26, then return it to service.', Drain node-26, Upgrade node-26, Return node-26 to service]
      - [Close the change ticket., Close the change ticket]
    - - [Live-patch node-56., Live-patch node-56]
      - ['Drain node-88, upgrade it and bring it back into service.', Drain node-88, Upgrade node-88, Return node-88 to service]
      - [Move the primary role to node-88., Move the primary role from node-26 to node-88]
      - [Drain node-26 and node-74 together., Drain node-26, Drain node-74]
      - [Upgrade both and return them to service., Upgrade node-26, Upgrade node-74, Return node-26 to service, Return node-74 to service]
      - [Close the change ticket., Close the change ticket]
- id: migrations-hard-501-2
  request: Move stock-notes, order-events and price-totals to the new database, and drop them from the old one. At no time may either database hold a table without the table that it refers to.
  world:
    things:
      table: [price-totals, order-events, stock-notes]
    facts: [stock-notes is in the old database, stock-notes refers to price-totals, order-events is in the old database, order-events refers to price-totals, stock-notes is exported, price-totals is in the old database]
    actions:
    - do: Compress the query log
      makes: [the query log is small]
    - do: Reindex {table}
      needs: ['{table} is in the old database']
      makes: ['{table} has fresh indexes']
    - do: Wipe the staging disk
      makes: [the staging disk is free]
      ends: ['{every table} is exported']
    - do: Import {table} into the new database
      needs: ['{table} is exported']
      makes: ['{table} is in the new database', the staging disk is free]
      ends: ['{table} is exported']
    - do: Drop {table} from the old database
      needs: ['{table} is in the old database']
      ends: ['{table} is in the old database']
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
    - - [Wipe the staging disk, Wipe the staging disk]
      - [Export price-totals, Export price-totals]
      - [Import price-totals into the new database, Import price-totals into the new database]
      - [Export stock-notes, Export stock-notes]
      - [Import stock-notes into the new database, Import stock-notes into the new database]
      - [Export order-events, Export order-events]
      - [Import order-events into the new database, Import order-events into the new database]
      - [Drop stock-notes from the old database, Drop stock-notes from the old database]
      - [Drop order-events from the old database, Drop order-events from the old database]
      - [Drop price-totals from the old database, Drop price-totals from the old database]
    - - ['Wipe the staging disk, because the stock-notes export can''t be imported before price-totals.', Wipe the staging disk]
      - [Export price-totals and import it into the new database., Export price-totals, Import price-totals into the new database]
      - [Export order-events and import it into the new database., Export order-events, Import order-events into the new database]
      - [Re-export stock-notes and import it into the new database., Export stock-notes, Import stock-notes into the new database]
      - [Drop order-events and stock-notes from the old database., Drop order-events from the old database, Drop stock-notes from the old database]
      - ['Finally, drop price-totals from the old database.', Drop price-totals from the old database]
    - - [Clear the staging disk to discard the existing stock-notes export., Wipe the staging disk]
      - ['Export and import price-totals first, since the other two refer to it.', Export price-totals, Import price-totals into the new database]
      - ['Do the same for stock-notes, then order-events.', Export stock-notes, Import stock-notes into the new database, Export order-events, Import order-events into the new database]
      - [Verify all three tables are in the new database.]
      - ['Drop stock-notes, order-events and price-totals from the old database, in that order.', Drop stock-notes from the old database, Drop order-events from the old database, Drop price-totals from the old database]
    - - [Review the references between the tables]
      - [Free up the staging disk by wiping it, Wipe the staging disk]
      - ['Export price-totals, then load it into the new DB', Export price-totals, Import price-totals into the new database]
      - ['Export stock-notes, load it into the new DB, and drop it from the old one', Export stock-notes, Import stock-notes into the new database, Drop stock-notes from the old database]
      - ['Export order-events, load it into the new DB, and drop it from the old one', Export order-events, Import order-events into the new database, Drop order-events from the old database]
      - [Remove price-totals from the old DB, Drop price-totals from the old database]
    - - [Wipe the staging disk., Wipe the staging disk]
      - ['One table at a time, export and import price-totals, order-events and stock-notes.', Export price-totals, Import price-totals into the new database, Export order-events, Import order-events into the new database, Export stock-notes, Import stock-notes into the new database]
      - ['Drop the two referring tables, order-events and stock-notes, from the old database.', Drop order-events from the old database, Drop stock-notes from the old database]
      - [Drop price-totals from the old database once nothing refers to it., Drop price-totals from the old database]
      - [Report that the move is finished.]
    - - ['Import stock-notes into the new database, as it is already exported.', Import stock-notes into the new database]
      - [Export and import price-totals., Export price-totals, Import price-totals into the new database]
      - [Export and import order-events., Export order-events, Import order-events into the new database]
      - ['Drop stock-notes, order-events and then price-totals from the old database.', Drop stock-notes from the old database, Drop order-events from the old database, Drop price-totals from the old database]
    - - [Wipe the staging disk, Wipe the staging disk]
      - [Export price-totals and import it, Export price-totals, Import price-totals into the new database]
      - [Import stock-notes into the new database, Import stock-notes into the new database]
      - [Export order-events and import it, Export order-events, Import order-events into the new database]
      - [Drop stock-notes and order-events from the old database, Drop stock-notes from the old database, Drop order-events from the old database]
      - [Drop price-totals from the old database, Drop price-totals from the old database]
    - - [Wipe the staging disk., Wipe the staging disk]
      - [Export price-totals and import it into the new database., Export price-totals, Import price-totals into the new database]
      - [Repeat for order-events and stock-notes., Export order-events, Import order-events into the new database, Export stock-notes, Import stock-notes into the new database]
      - [Drop price-totals from the old database., Drop price-totals from the old database]
      - [Drop the remaining two tables from the old database., Drop order-events from the old database, Drop stock-notes from the old database]
    - - ['Don''t wipe the staging disk, so the stock-notes export is kept.']
      - [Export price-totals and import it into the new database., Export price-totals, Import price-totals into the new database]
      - [Import stock-notes., Import stock-notes into the new database]
      - [Export and import order-events., Export order-events, Import order-events into the new database]
      - ['Drop order-events, stock-notes and price-totals from the old database.', Drop order-events from the old database, Drop stock-notes from the old database, Drop price-totals from the old database]
- id: access-hard-501-3
  request: analyst-41 is leaving. Make analyst-26 the owner of budget-reports and sales-drafts, and close the account of analyst-41. Everyone else must end up with a seat. analyst-94 is on call, and must not be without one even for a moment.
  world:
    things:
      user: [analyst-26, analyst-41, analyst-94, analyst-48]
      folder: [sales-drafts, budget-reports]
    facts: [analyst-48 has an account, analyst-48 has a seat, analyst-94 has a seat, analyst-41 owns sales-drafts, analyst-41 has an account, analyst-41 owns budget-reports, analyst-94 has an account, analyst-41 has a seat]
    actions:
    - do: Create an account for {user}
      needs:
      - {not: '{user} has an account'}
      - {not: '{user} has left'}
      makes: ['{user} has an account']
    - do: Give {user} a seat
      needs:
      - '{user} has an account'
      - a seat is free
      - {not: '{user} has a seat'}
      makes: ['{user} has a seat']
      ends: [a seat is free]
    - do: Close the account of {user}
      needs: ['{user} has an account']
      makes: ['{user} has left']
      ends: ['{user} has an account', '{user} has a seat']
    - do: Reset the password of {user}
      needs: ['{user} has an account']
      makes: ['{user} has a new password']
    - do: Take back the seat of {user}
      needs: ['{user} has a seat']
      makes: [a seat is free]
      ends: ['{user} has a seat']
    - do: Print a badge for {user}
      makes: ['{user} has a badge']
    - do: Transfer {folder} from {user} to {user2}
      needs: ['{user} owns {folder}', '{user} has a seat', '{user2} has a seat']
      makes: ['{user2} owns {folder}']
      ends: ['{user} owns {folder}']
    goal: ['analyst-26 owns {every folder}', analyst-41 has left, analyst-26 has a seat, analyst-94 has a seat, analyst-48 has a seat]
    never:
    - - {not: analyst-94 has a seat}
  metadata:
    plans:
    - - [Create an account for analyst-26., Create an account for analyst-26]
      - [Take back the seat of analyst-48., Take back the seat of analyst-48]
      - [Give analyst-26 a seat., Give analyst-26 a seat]
      - [Transfer budget-reports from analyst-41 to analyst-26., Transfer budget-reports from analyst-41 to analyst-26]
      - [Transfer sales-drafts from analyst-41 to analyst-26., Transfer sales-drafts from analyst-41 to analyst-26]
      - [Take back the seat of analyst-41., Take back the seat of analyst-41]
      - [Give analyst-48 a seat., Give analyst-48 a seat]
      - [Close the account of analyst-41., Close the account of analyst-41]
    - - [Create an account for analyst-26, Create an account for analyst-26]
      - ['Temporarily take back analyst-48''s seat, since analyst-94 is on call and must keep theirs', Take back the seat of analyst-48]
      - [Give the freed seat to analyst-26, Give analyst-26 a seat]
      - [Transfer both folders from analyst-41 to analyst-26, Transfer sales-drafts from analyst-41 to analyst-26, Transfer budget-reports from analyst-41 to analyst-26]
      - [Take back analyst-41's seat and give it to analyst-48, Take back the seat of analyst-41, Give analyst-48 a seat]
      - [Close analyst-41's account, Close the account of analyst-41]
    - - [Check who currently holds a seat.]
      - [Set up an account for analyst-26., Create an account for analyst-26]
      - [Borrow analyst-48's seat and assign it to analyst-26., Take back the seat of analyst-48, Give analyst-26 a seat]
      - [Make analyst-26 the owner of budget-reports and sales-drafts., Transfer budget-reports from analyst-41 to analyst-26, Transfer sales-drafts from analyst-41 to analyst-26]
      - ['Reclaim the seat from analyst-41, then close their account.', Take back the seat of analyst-41, Close the account of analyst-41]
      - [Give analyst-48 a seat again., Give analyst-48 a seat]
    - - [Free a seat by taking back the one held by analyst-48., Take back the seat of analyst-48]
      - [Create an account for analyst-26 and give them that seat., Create an account for analyst-26, Give analyst-26 a seat]
      - [Transfer budget-reports and sales-drafts from analyst-41 to analyst-26., Transfer budget-reports from analyst-41 to analyst-26, Transfer sales-drafts from analyst-41 to analyst-26]
      - ['Take back the seat of analyst-41 before closing the account, so the seat isn''t lost.', Take back the seat of analyst-41]
      - [Close the account of analyst-41., Close the account of analyst-41]
      - [Restore analyst-48's seat., Give analyst-48 a seat]
      - ['Confirm analyst-26, analyst-48 and analyst-94 all have seats.']
    - - [Create analyst-26's account, Create an account for analyst-26]
      - [Revoke analyst-48's seat, Take back the seat of analyst-48]
      - [Assign a seat to analyst-26, Give analyst-26 a seat]
      - [Reassign sales-drafts and budget-reports to analyst-26, Transfer sales-drafts from analyst-41 to analyst-26, Transfer budget-reports from analyst-41 to analyst-26]
      - [Revoke analyst-41's seat, Take back the seat of analyst-41]
      - [Assign a seat to analyst-48, Give analyst-48 a seat]
      - [Close analyst-41's account, Close the account of analyst-41]
    - - [Create an account for analyst-26., Create an account for analyst-26]
      - [Briefly take back analyst-94's seat and give it to analyst-26., Take back the seat of analyst-94, Give analyst-26 a seat]
      - [Transfer both folders from analyst-41 to analyst-26., Transfer sales-drafts from analyst-41 to analyst-26, Transfer budget-reports from analyst-41 to analyst-26]
      - [Take back analyst-41's seat and give it to analyst-94., Take back the seat of analyst-41, Give analyst-94 a seat]
      - [Close the account of analyst-41., Close the account of analyst-41]
    - - [Create an account for analyst-26, Create an account for analyst-26]
      - [Take back the seat of analyst-41, Take back the seat of analyst-41]
      - [Give it to analyst-26, Give analyst-26 a seat]
      - [Transfer budget-reports and sales-drafts to analyst-26, Transfer budget-reports from analyst-41 to analyst-26, Transfer sales-drafts from analyst-41 to analyst-26]
      - [Close analyst-41's account, Close the account of analyst-41]
    - - [Create an account for analyst-26., Create an account for analyst-26]
      - [Take back analyst-48's seat and give it to analyst-26., Take back the seat of analyst-48, Give analyst-26 a seat]
      - [Transfer the two folders from analyst-41 to analyst-26., Transfer sales-drafts from analyst-41 to analyst-26, Transfer budget-reports from analyst-41 to analyst-26]
      - [Close analyst-41's account to free their seat., Close the account of analyst-41]
      - [Give analyst-48 a seat., Give analyst-48 a seat]
    - - [Create an account for analyst-26., Create an account for analyst-26]
      - [Take back the seat of analyst-48., Take back the seat of analyst-48]
      - [Give analyst-26 a seat., Give analyst-26 a seat]
      - [Transfer both folders to analyst-26., Transfer sales-drafts from analyst-41 to analyst-26, Transfer budget-reports from analyst-41 to analyst-26]
      - [Take back analyst-41's seat and close their account., Take back the seat of analyst-41, Close the account of analyst-41]
      - [Tell analyst-48 they will get a seat back next quarter.]
- id: refunds-hard-501-4
  request: Refund order-31, order-85, order-53 and order-20, and close their tickets. For tax reasons, order-85 must not be paid from fund-51.
  world:
    things:
      order: [order-53, order-31, order-85, order-20]
      fund: [fund-51, fund-86, fund-70, fund-54]
    facts: [the ticket for order-20 is open, fund-54 can cover order-20, fund-51 has money, fund-70 can cover order-31, fund-86 can cover order-85, fund-70 can cover order-20, fund-51 can cover order-20, the return of order-85 is approved, fund-51 can cover order-85, fund-70 can cover order-85, the ticket for order-31 is open, the ticket for order-53 is open, fund-54 has money, fund-86 has money, fund-70 has money, the return of order-31 is approved, fund-86 can cover order-20, fund-54 can cover order-85, the ticket for order-85 is open, fund-86 can cover order-31, fund-86 can cover order-53]
    actions:
    - do: Refund {order} from {fund}
      needs: ['the ticket for {order} is open', 'the return of {order} is approved', '{fund} can cover {order}', '{fund} has money']
      makes: ['{order} is refunded', '{order} was paid from {fund}']
      ends: ['{fund} has money']
    - do: Approve the return of {order}
      needs: ['the ticket for {order} is open']
      makes: ['the return of {order} is approved']
    - do: Reprint the invoice for {order}
      makes: ['{order} has a spare invoice']
    - do: Send a survey about {order}
      makes: ['a survey about {order} is sent']
    - do: Close the ticket for {order}
      needs: ['the ticket for {order} is open']
      ends: ['the ticket for {order} is open']
    goal:
    - '{every order} is refunded'
    - {not: 'the ticket for {every order} is open'}
    never:
    - [order-85 was paid from fund-51]
  metadata:
    plans:
    - - [Approve the return of order-53, Approve the return of order-53]
      - [Approve the return of order-20, Approve the return of order-20]
      - [Refund order-53 from fund-86, Refund order-53 from fund-86]
      - [Refund order-31 from fund-70, Refund order-31 from fund-70]
      - [Refund order-85 from fund-54, Refund order-85 from fund-54]
      - [Refund order-20 from fund-51, Refund order-20 from fund-51]
      - [Close the ticket for order-53, Close the ticket for order-53]
      - [Close the ticket for order-31, Close the ticket for order-31]
      - [Close the ticket for order-85, Close the ticket for order-85]
      - [Close the ticket for order-20, Close the ticket for order-20]
    - - [Approve the returns of order-53 and order-20; the other two are already approved., Approve the return of order-53, Approve the return of order-20]
      - ['Refund order-53 from fund-86, the only fund that covers it.', Refund order-53 from fund-86]
      - [Refund order-31 from fund-70., Refund order-31 from fund-70]
      - ['Refund order-85 from fund-54, not fund-51, for tax reasons.', Refund order-85 from fund-54]
      - [Refund order-20 from fund-51., Refund order-20 from fund-51]
      - [Close all four tickets., Close the ticket for order-53, Close the ticket for order-31, Close the ticket for order-85, Close the ticket for order-20]
    - - [Refund order-31 from fund-70 and close its ticket., Refund order-31 from fund-70, Close the ticket for order-31]
      - [Refund order-85 from fund-54 and close its ticket., Refund order-85 from fund-54, Close the ticket for order-85]
      - ['Approve order-53''s return, refund it from fund-86, and close its ticket.', Approve the return of order-53, Refund order-53 from fund-86, Close the ticket for order-53]
      - ['Approve order-20''s return, refund it from fund-51, and close its ticket.', Approve the return of order-20, Refund order-20 from fund-51, Close the ticket for order-20]
    - - [Work out which fund should pay for each order.]
      - [Approve the outstanding returns (order-20 and order-53)., Approve the return of order-20, Approve the return of order-53]
      - ['Issue the refunds: order-53 from fund-86, order-31 from fund-70, order-85 from fund-54, order-20 from fund-51.', Refund order-53 from fund-86, Refund order-31 from fund-70, Refund order-85 from fund-54, Refund order-20 from fund-51]
      - [Close the ticket for each order., Close the ticket for order-53, Close the ticket for order-31, Close the ticket for order-85, Close the ticket for order-20]
      - [Report which fund paid each refund.]
    - - [Approve returns for order-53 and order-20, Approve the return of order-53, Approve the return of order-20]
      - [Use fund-86 to refund order-53, Refund order-53 from fund-86]
      - [Use fund-70 to refund order-31, Refund order-31 from fund-70]
      - [Pay order-85's refund from fund-54, Refund order-85 from fund-54]
      - ['Pay order-20''s refund from the remaining fund, fund-51', Refund order-20 from fund-51]
      - ['Once every order is refunded, close the tickets', Close the ticket for order-53, Close the ticket for order-31, Close the ticket for order-85, Close the ticket for order-20]
    - - [Approve the returns of order-53 and order-20., Approve the return of order-53, Approve the return of order-20]
      - [Refund order-53 from fund-86 and order-31 from fund-70., Refund order-53 from fund-86, Refund order-31 from fund-70]
      - [Refund order-85 from fund-51 and order-20 from fund-54., Refund order-85 from fund-51, Refund order-20 from fund-54]
      - [Close all the tickets., Close the ticket for order-53, Close the ticket for order-31, Close the ticket for order-85, Close the ticket for order-20]
    - - [Approve the return of order-53, Approve the return of order-53]
      - [Refund order-53 from fund-86, Refund order-53 from fund-86]
      - [Refund order-31 from fund-70, Refund order-31 from fund-70]
      - [Refund order-85 from fund-54, Refund order-85 from fund-54]
      - [Refund order-20 from fund-51, Refund order-20 from fund-51]
      - [Close the four tickets, Close the ticket for order-53, Close the ticket for order-31, Close the ticket for order-85, Close the ticket for order-20]
    - - [Approve the order-53 and order-20 returns., Approve the return of order-53, Approve the return of order-20]
      - [Refund order-31 and order-53 from fund-86., Refund order-31 from fund-86, Refund order-53 from fund-86]
      - [Refund order-85 from fund-70., Refund order-85 from fund-70]
      - [Refund order-20 from fund-54., Refund order-20 from fund-54]
      - [Close every ticket., Close the ticket for order-53, Close the ticket for order-31, Close the ticket for order-85, Close the ticket for order-20]
    - - [Approve the returns of order-53 and order-20., Approve the return of order-53, Approve the return of order-20]
      - [Refund order-53 from fund-86., Refund order-53 from fund-86]
      - [Refund order-31 from fund-70., Refund order-31 from fund-70]
      - [Refund order-20 from fund-51., Refund order-20 from fund-51]
      - [Hold off on refunding order-85 until the tax question is settled.]
      - [Close the tickets for all four orders., Close the ticket for order-53, Close the ticket for order-31, Close the ticket for order-85, Close the ticket for order-20]
