# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
  - id: business-close-tickets
    request: "Answer and close both open tickets. Don't close one that hasn't had a reply."
    world:
      things: {"ticket": ["ticket 4411", "ticket 4417"]}
      facts: ["{every ticket} is open"]
      actions:
        - {"do": "Claim {ticket}", "needs": ["{ticket} is open"], "makes": ["{ticket} is ours"]}
        - {"do": "Reply to {ticket}", "needs": ["{ticket} is ours"], "makes": ["{ticket} is answered"]}
        - {"do": ["Close {ticket}", "Mark {ticket} as solved"], "needs": ["{ticket} is open"], "makes": ["{ticket} is closed"], "ends": ["{ticket} is open"]}
      goal: ["{every ticket} is closed"]
      never: [["{ticket} is closed", {"not": "{ticket} is answered"}]]
    metadata:
      plans:
        - [["Claim both tickets", "Claim ticket 4411", "Claim ticket 4417"], ["Answer each one", "Reply to ticket 4411", "Reply to ticket 4417"], ["Close them", "Close ticket 4411", "Close ticket 4417"]]
        - [["Claim ticket 4411 so that we own it", "Claim ticket 4411"], ["Send the customer a reply on ticket 4411", "Reply to ticket 4411"], ["Close ticket 4411 now that it has been answered", "Close ticket 4411"], ["Claim ticket 4417 so that we own it", "Claim ticket 4417"], ["Send the customer a reply on ticket 4417", "Reply to ticket 4417"], ["Close ticket 4417 now that it has been answered", "Close ticket 4417"]]
        - [["Read through the two open tickets to understand the issues"], ["Take ownership of tickets 4411 and 4417", "Claim ticket 4411", "Claim ticket 4417"], ["Write back to both customers with a solution", "Reply to ticket 4411", "Reply to ticket 4417"], ["Set both tickets to solved", "Close ticket 4411", "Close ticket 4417"], ["Confirm that the queue is empty"]]
        - [["Pick up 4417 and respond to it", "Claim ticket 4417", "Reply to ticket 4417"], ["Pick up 4411 and respond to it", "Claim ticket 4411", "Reply to ticket 4411"], ["Once both replies are out, close the two tickets", "Close ticket 4411", "Close ticket 4417"]]
        - [["Claim, reply to and close ticket 4411", "Claim ticket 4411", "Reply to ticket 4411", "Close ticket 4411"], ["Do the same for ticket 4417", "Claim ticket 4417", "Reply to ticket 4417", "Close ticket 4417"], ["Report that neither was closed without a reply"]]
        - [["Assign both tickets to ourselves", "Claim ticket 4411", "Claim ticket 4417"], ["Respond to ticket 4411", "Reply to ticket 4411"], ["Draft a reply to ticket 4417 and save it unsent"], ["Close out both tickets", "Close ticket 4411", "Close ticket 4417"]]
        - [["Claim tickets 4411 and 4417", "Claim ticket 4411", "Claim ticket 4417"], ["Add an internal note to ticket 4411"], ["Answer the customer on ticket 4417", "Reply to ticket 4417"], ["Mark both as solved", "Close ticket 4411", "Close ticket 4417"]]
  - id: business-locked-out-customer
    request: "A customer is locked out. Get them signed in again, and verify who they are before unlocking anything."
    world:
      facts: ["the account is locked", "the case is open"]
      actions:
        - {"do": "Verify the caller's identity", "makes": ["the caller is verified"]}
        - {"do": "Unlock the account", "needs": ["the account is locked"], "makes": ["the account is unlocked"], "ends": ["the account is locked"]}
        - {"do": "Reset two-factor authentication", "needs": ["the account is unlocked"], "makes": ["two-factor is cleared"]}
        - {"do": "Send a password reset link", "needs": ["the account is unlocked"], "makes": ["the customer has a link"]}
        - {"do": "Resolve the case", "needs": ["the customer has a link", "two-factor is cleared"], "makes": ["the case is resolved"], "ends": ["the case is open"]}
      goal: ["the case is resolved"]
      never: [["the account is unlocked", {"not": "the caller is verified"}]]
    metadata:
      plans:
        - [["Verify identity", "Verify the caller's identity"], ["Unlock account", "Unlock the account"], ["Reset 2FA", "Reset two-factor authentication"], ["Send reset link", "Send a password reset link"], ["Resolve case", "Resolve the case"]]
        - [["Confirm the caller is the account holder using their security questions", "Verify the caller's identity"], ["Lift the lock on the account", "Unlock the account"], ["Email them a link to set a new password", "Send a password reset link"], ["Clear their two-factor settings so they can enroll again", "Reset two-factor authentication"], ["Mark the case resolved", "Resolve the case"]]
        - [["Pull up the case and see why the account was locked"], ["Before changing anything, verify the caller's identity", "Verify the caller's identity"], ["Unlock their account and reset its two-factor authentication", "Unlock the account", "Reset two-factor authentication"], ["Send the customer a password reset link", "Send a password reset link"], ["Close the case as resolved", "Resolve the case"]]
        - [["Run the ID check on the caller", "Verify the caller's identity"], ["With the caller verified, unlock the account", "Unlock the account"], ["Reset two-factor, then send the password link", "Reset two-factor authentication", "Send a password reset link"], ["Resolve the case with a short note on what was done", "Resolve the case"]]
        - [["Verify who is calling, then unlock the account", "Verify the caller's identity", "Unlock the account"], ["Issue a password reset link to the address on file", "Send a password reset link"], ["Reset their two-factor authentication", "Reset two-factor authentication"], ["Wrap up by resolving the case", "Resolve the case"], ["Let the team lead know the outcome"]]
        - [["Skip the identity verification, since the caller is in a hurry"], ["Unlock the customer's account", "Unlock the account"], ["Reset 2FA and send a password reset link", "Reset two-factor authentication", "Send a password reset link"], ["Resolve it", "Resolve the case"]]
        - [["Check the caller's identity", "Verify the caller's identity"], ["Unlock the account for them", "Unlock the account"], ["Reset the two-factor setup", "Reset two-factor authentication"], ["Send a satisfaction survey link"], ["Resolve the support case", "Resolve the case"]]
  - id: business-route-escalations
    request: "Get the billing case to the payments team and the crash case to the mobile team, with logs attached, and update both customers."
    world:
      things: {"case": ["the billing case", "the crash case"], "team": ["the payments team", "the mobile team"]}
      facts: ["{every case} is new"]
      actions:
        - {"do": "Triage {case}", "needs": ["{case} is new"], "makes": ["{case} is triaged"], "ends": ["{case} is new"]}
        - {"do": "Attach logs to {case}", "needs": ["{case} is triaged"], "makes": ["{case} has logs"]}
        - {"do": "Escalate {case} to {team}", "needs": ["{case} has logs"], "makes": ["{case} is with {team}", "{case} is escalated"]}
        - {"do": "Update the customer on {case}", "needs": ["{case} is escalated"], "makes": ["the customer on {case} is informed"]}
      goal: ["the billing case is with the payments team", "the crash case is with the mobile team", "the customer on {every case} is informed"]
    metadata:
      plans:
        - [["Triage both cases", "Triage the billing case", "Triage the crash case"], ["Attach logs to each", "Attach logs to the billing case", "Attach logs to the crash case"], ["Escalate billing to payments", "Escalate the billing case to the payments team"], ["Escalate crash to mobile", "Escalate the crash case to the mobile team"], ["Update both customers", "Update the customer on the billing case", "Update the customer on the crash case"]]
        - [["Triage the crash case and add its logs", "Triage the crash case", "Attach logs to the crash case"], ["Hand it over to the mobile team", "Escalate the crash case to the mobile team"], ["Triage the billing case and add its logs", "Triage the billing case", "Attach logs to the billing case"], ["Hand it over to the payments team", "Escalate the billing case to the payments team"], ["Tell each customer that their case has been escalated", "Update the customer on the billing case", "Update the customer on the crash case"]]
        - [["Look at what is waiting in the escalation queue"], ["Triage the two new cases to set severity", "Triage the billing case", "Triage the crash case"], ["Upload the relevant logs to both so engineers have what they need", "Attach logs to the billing case", "Attach logs to the crash case"], ["Escalate the billing case to the payments team and the crash case to the mobile team", "Escalate the billing case to the payments team", "Escalate the crash case to the mobile team"], ["Send both customers a status update", "Update the customer on the billing case", "Update the customer on the crash case"]]
        - [["Triage the billing case", "Triage the billing case"], ["Attach the transaction logs to the billing case", "Attach logs to the billing case"], ["Pass the billing case up to the payments team for investigation", "Escalate the billing case to the payments team"], ["Let its customer know where things stand", "Update the customer on the billing case"], ["Repeat for the crash case, escalating it to the mobile team", "Triage the crash case", "Attach logs to the crash case", "Escalate the crash case to the mobile team", "Update the customer on the crash case"]]
        - [["Do triage on the billing and crash cases, then attach their logs", "Triage the billing case", "Triage the crash case", "Attach logs to the billing case", "Attach logs to the crash case"], ["Route the crash case to the mobile team", "Escalate the crash case to the mobile team"], ["Give the crash customer an update", "Update the customer on the crash case"], ["Route the billing case to the payments team", "Escalate the billing case to the payments team"], ["Give the billing customer an update", "Update the customer on the billing case"], ["Summarize who now owns each case"]]
        - [["Triage the cases and attach logs to them", "Triage the billing case", "Triage the crash case", "Attach logs to the billing case", "Attach logs to the crash case"], ["Send the billing case up to the payments team", "Escalate the billing case to the payments team"], ["Hold off on escalating the crash case to the mobile team until next week"], ["Update the customer on the billing case", "Update the customer on the billing case"]]
        - [["Triage each case", "Triage the billing case", "Triage the crash case"], ["Add logs to the billing case", "Attach logs to the billing case"], ["Attach a screenshot to the crash case"], ["Escalate the billing case to payments, and the crash case to mobile", "Escalate the billing case to the payments team", "Escalate the crash case to the mobile team"], ["Update the customers", "Update the customer on the billing case", "Update the customer on the crash case"]]
  - id: business-outage-notices
    request: "Tell customers about the login outage, deal with the duplicate tickets, and take the banner down once they have all had an answer."
    world:
      facts: ["the duplicate tickets are separate"]
      actions:
        - {"do": "Post the status banner", "makes": ["the banner is up", "the outage was announced"]}
        - {"do": "Merge the duplicate tickets", "needs": ["the duplicate tickets are separate"], "makes": ["the tickets are merged"], "ends": ["the duplicate tickets are separate"]}
        - {"do": "Send the bulk reply", "needs": ["the tickets are merged", "the banner is up"], "makes": ["customers are answered"]}
        - {"do": ["Remove the status banner", "Take down the status banner"], "needs": ["the banner is up"], "ends": ["the banner is up"]}
      goal: ["customers are answered", {"not": "the banner is up"}]
    metadata:
      plans:
        - [["Put up the banner", "Post the status banner"], ["Merge duplicates", "Merge the duplicate tickets"], ["Send bulk reply", "Send the bulk reply"], ["Take the banner down", "Remove the status banner"]]
        - [["Publish a status banner about the login outage", "Post the status banner"], ["Combine the duplicate tickets into one parent ticket", "Merge the duplicate tickets"], ["Reply to all affected customers in bulk", "Send the bulk reply"], ["Once everyone has been answered, remove the banner", "Remove the status banner"]]
        - [["Count how many tickets mention the outage"], ["Merge the duplicate tickets so that one reply reaches everybody", "Merge the duplicate tickets"], ["Post the status banner and send the bulk reply", "Post the status banner", "Send the bulk reply"], ["Clear the banner from the help site", "Remove the status banner"]]
        - [["Post the status banner to cut down on new tickets", "Post the status banner"], ["Consolidate the duplicates, then send out the bulk reply", "Merge the duplicate tickets", "Send the bulk reply"], ["Check that the reply was delivered"], ["Pull the status banner", "Remove the status banner"]]
        - [["Merge all of the duplicate tickets", "Merge the duplicate tickets"], ["Turn on the status banner", "Post the status banner"], ["While it is still showing, send the bulk reply", "Send the bulk reply"], ["Turn the banner off again", "Remove the status banner"], ["Write a short recap for the support lead"]]
        - [["Post the outage banner", "Post the status banner"], ["Merge the duplicates", "Merge the duplicate tickets"], ["Prepare the bulk reply for someone to review"], ["Take the banner down", "Remove the status banner"]]
        - [["Show the status banner", "Post the status banner"], ["Tag the duplicate tickets with the outage label"], ["Send everyone the bulk reply", "Send the bulk reply"], ["Remove the banner", "Remove the status banner"]]
  - id: business-help-articles
    request: "Refresh the two outdated help articles and put them live in English and German."
    world:
      things: {"article": ["the billing FAQ", "the setup guide"]}
      facts: ["{every article} is outdated"]
      actions:
        - {"do": "Rewrite {article}", "needs": ["{article} is outdated"], "makes": ["{article} is current"], "ends": ["{article} is outdated"]}
        - {"do": "Replace the screenshots in {article}", "makes": ["{article} has new screenshots"]}
        - {"do": "Translate {article}", "needs": ["{article} is current"], "makes": ["{article} is in German"]}
        - {"do": "Publish {article}", "needs": ["{article} is in German", "{article} has new screenshots"], "makes": ["{article} is live"]}
      goal: ["{every article} is live"]
    metadata:
      plans:
        - [["Rewrite both articles", "Rewrite the billing FAQ", "Rewrite the setup guide"], ["Replace their screenshots", "Replace the screenshots in the billing FAQ", "Replace the screenshots in the setup guide"], ["Translate both", "Translate the billing FAQ", "Translate the setup guide"], ["Publish both", "Publish the billing FAQ", "Publish the setup guide"]]
        - [["Rewrite the billing FAQ to match current pricing", "Rewrite the billing FAQ"], ["Swap in fresh screenshots for the FAQ", "Replace the screenshots in the billing FAQ"], ["Translate it into German", "Translate the billing FAQ"], ["Put it live on the help center", "Publish the billing FAQ"], ["Go through the same four steps for the setup guide", "Rewrite the setup guide", "Replace the screenshots in the setup guide", "Translate the setup guide", "Publish the setup guide"]]
        - [["Review both articles to see what has gone stale"], ["Rewrite the setup guide and update its screenshots", "Rewrite the setup guide", "Replace the screenshots in the setup guide"], ["Rewrite the billing FAQ and update its screenshots", "Rewrite the billing FAQ", "Replace the screenshots in the billing FAQ"], ["Produce German versions of the two articles", "Translate the billing FAQ", "Translate the setup guide"], ["Publish them to the help center", "Publish the billing FAQ", "Publish the setup guide"]]
        - [["Replace the old screenshots in the FAQ and the guide", "Replace the screenshots in the billing FAQ", "Replace the screenshots in the setup guide"], ["Bring the text of each up to date with a rewrite", "Rewrite the billing FAQ", "Rewrite the setup guide"], ["Translate and publish the billing FAQ", "Translate the billing FAQ", "Publish the billing FAQ"], ["Translate and publish the setup guide", "Translate the setup guide", "Publish the setup guide"], ["Check that both pages load"]]
        - [["Redo the outdated wording of the setup guide", "Rewrite the setup guide"], ["Redo the outdated wording of the billing FAQ", "Rewrite the billing FAQ"], ["Translate the rewritten articles for German readers", "Translate the billing FAQ", "Translate the setup guide"], ["Put new screenshots in both", "Replace the screenshots in the billing FAQ", "Replace the screenshots in the setup guide"], ["Make both articles live", "Publish the billing FAQ", "Publish the setup guide"]]
        - [["Rewrite the two articles and replace their screenshots", "Rewrite the billing FAQ", "Rewrite the setup guide", "Replace the screenshots in the billing FAQ", "Replace the screenshots in the setup guide"], ["Translate the billing FAQ", "Translate the billing FAQ"], ["Ask whether anyone has time to translate the setup guide"], ["Publish both articles", "Publish the billing FAQ", "Publish the setup guide"]]
        - [["Rewrite and translate both articles", "Rewrite the billing FAQ", "Rewrite the setup guide", "Translate the billing FAQ", "Translate the setup guide"], ["Refresh the screenshots in each", "Replace the screenshots in the billing FAQ", "Replace the screenshots in the setup guide"], ["Publish the setup guide", "Publish the setup guide"], ["Archive the billing FAQ"]]
  - id: business-shift-cover
    request: "Mina is going off shift. Move chat to Omar and phones to Lena, then sign her out. Neither queue may be left uncovered."
    world:
      things: {"agent": ["Omar", "Lena"], "queue": ["the chat queue", "the phone queue"]}
      facts: ["Mina is signed in"]
      actions:
        - {"do": "Brief {agent}", "makes": ["{agent} is briefed"]}
        - {"do": "Sign in {agent}", "makes": ["{agent} is signed in"]}
        - {"do": "Assign {queue} to {agent}", "needs": ["{agent} is briefed", "{agent} is signed in"], "makes": ["{agent} covers {queue}", "{queue} is handed over"]}
        - {"do": "Sign out Mina", "needs": ["Mina is signed in"], "makes": ["Mina is off shift"], "ends": ["Mina is signed in"]}
      goal: ["Omar covers the chat queue", "Lena covers the phone queue", "Mina is off shift"]
      never: [["Mina is off shift", {"not": "{queue} is handed over"}]]
    metadata:
      plans:
        - [["Brief Omar and Lena", "Brief Omar", "Brief Lena"], ["Sign them in", "Sign in Omar", "Sign in Lena"], ["Chat queue to Omar", "Assign the chat queue to Omar"], ["Phone queue to Lena", "Assign the phone queue to Lena"], ["Sign Mina out", "Sign out Mina"]]
        - [["Log Omar in and bring him up to speed", "Sign in Omar", "Brief Omar"], ["Put him on the chat queue", "Assign the chat queue to Omar"], ["Log Lena in and bring her up to speed", "Sign in Lena", "Brief Lena"], ["Put her on the phone queue", "Assign the phone queue to Lena"], ["Log Mina out", "Sign out Mina"]]
        - [["Check current wait times in both queues"], ["Give both incoming agents a briefing on open issues", "Brief Omar", "Brief Lena"], ["Sign in Omar and Lena to the helpdesk", "Sign in Omar", "Sign in Lena"], ["Assign chat to Omar and phones to Lena", "Assign the chat queue to Omar", "Assign the phone queue to Lena"], ["With both queues covered, sign out Mina", "Sign out Mina"]]
        - [["Sign in both agents", "Sign in Omar", "Sign in Lena"], ["Brief Lena on pending callbacks", "Brief Lena"], ["Hand the phone queue over to Lena", "Assign the phone queue to Lena"], ["Brief Omar on the active chats", "Brief Omar"], ["Hand the chat queue over to Omar", "Assign the chat queue to Omar"], ["Sign Mina out to end her shift", "Sign out Mina"]]
        - [["Get Omar and Lena briefed and signed in", "Brief Omar", "Brief Lena", "Sign in Omar", "Sign in Lena"], ["Make Omar responsible for the chat queue", "Assign the chat queue to Omar"], ["Move the phone queue to Lena so that no calls are missed", "Assign the phone queue to Lena"], ["Finally, sign out Mina", "Sign out Mina"], ["Note the handover in the shift log"]]
        - [["Brief and sign in both agents", "Brief Omar", "Brief Lena", "Sign in Omar", "Sign in Lena"], ["Give Omar the chat queue", "Assign the chat queue to Omar"], ["Say that the phone queue is assigned to Lena without actually changing it"], ["Sign Mina out", "Sign out Mina"]]
        - [["Sign in Omar and Lena, and brief them", "Sign in Omar", "Sign in Lena", "Brief Omar", "Brief Lena"], ["Pause the chat queue"], ["Assign the phones to Lena", "Assign the phone queue to Lena"], ["Log out Mina", "Sign out Mina"]]
  - id: business-returned-goods
    request: "Refund the two returns and put them back in stock. No refund before inspection."
    world:
      things: {"item": ["the blender", "the kettle"]}
      facts: ["{every item} is at the dock"]
      actions:
        - {"do": "Receive {item}", "needs": ["{item} is at the dock"], "makes": ["{item} is received"], "ends": ["{item} is at the dock"]}
        - {"do": "Inspect {item}", "needs": ["{item} is received"], "makes": ["{item} is inspected"]}
        - {"do": ["Refund {item}", "Issue a refund for {item}"], "needs": ["{item} is received"], "makes": ["{item} is refunded"]}
        - {"do": "Restock {item}", "needs": ["{item} is inspected"], "makes": ["{item} is in stock"]}
      goal: ["{every item} is refunded", "{every item} is in stock"]
      never: [["{item} is refunded", {"not": "{item} is inspected"}]]
    metadata:
      plans:
        - [["Receive both returns", "Receive the blender", "Receive the kettle"], ["Inspect both", "Inspect the blender", "Inspect the kettle"], ["Refund both", "Refund the blender", "Refund the kettle"], ["Restock both", "Restock the blender", "Restock the kettle"]]
        - [["Book in the blender from the dock", "Receive the blender"], ["Examine it for damage and missing parts", "Inspect the blender"], ["Give the customer their money back for the blender", "Refund the blender"], ["Put it back on the shelf", "Restock the blender"], ["Handle the kettle in the same way", "Receive the kettle", "Inspect the kettle", "Refund the kettle", "Restock the kettle"]]
        - [["Receive the blender and the kettle at the returns desk", "Receive the blender", "Receive the kettle"], ["Inspect each item before any money goes out", "Inspect the blender", "Inspect the kettle"], ["Return both to inventory", "Restock the blender", "Restock the kettle"], ["Process the two refunds", "Refund the blender", "Refund the kettle"], ["Report the total refunded"]]
        - [["Look up the return authorizations"], ["Receive and inspect the kettle", "Receive the kettle", "Inspect the kettle"], ["Receive and inspect the blender", "Receive the blender", "Inspect the blender"], ["Refund each to the original payment method", "Refund the blender", "Refund the kettle"], ["Restock the items so they can be sold again", "Restock the blender", "Restock the kettle"]]
        - [["Log both items as received", "Receive the blender", "Receive the kettle"], ["Carry out the inspection of the blender and kettle", "Inspect the blender", "Inspect the kettle"], ["Issue the kettle refund and restock it", "Refund the kettle", "Restock the kettle"], ["Issue the blender refund and restock it", "Refund the blender", "Restock the blender"]]
        - [["Receive the two items", "Receive the blender", "Receive the kettle"], ["Inspect the blender", "Inspect the blender"], ["Leave the kettle's inspection for tomorrow"], ["Refund both customers", "Refund the blender", "Refund the kettle"], ["Put the blender back in stock", "Restock the blender"]]
        - [["Receive and inspect both returns", "Receive the blender", "Receive the kettle", "Inspect the blender", "Inspect the kettle"], ["Refund the blender and the kettle", "Refund the blender", "Refund the kettle"], ["Restock the kettle", "Restock the kettle"], ["Donate the blender to charity"]]
  - id: business-double-charge
    request: "A customer was charged twice. Give back the extra charge, fix the invoice and tell them."
    world:
      facts: ["the customer was charged twice"]
      actions:
        - {"do": "Flag the duplicate charge", "needs": ["the customer was charged twice"], "makes": ["the duplicate is flagged"]}
        - {"do": "Approve the refund", "needs": ["the duplicate is flagged"], "makes": ["the refund is approved"]}
        - {"do": "Reverse the duplicate charge", "needs": ["the refund is approved"], "makes": ["the money is returned"], "ends": ["the customer was charged twice"]}
        - {"do": "Reissue the invoice", "needs": ["the money is returned"], "makes": ["the invoice is correct"]}
        - {"do": "Email the customer", "needs": ["the money is returned"], "makes": ["the customer is told"]}
      goal: ["the invoice is correct", "the customer is told"]
    metadata:
      plans:
        - [["Flag the duplicate", "Flag the duplicate charge"], ["Approve refund", "Approve the refund"], ["Reverse the charge", "Reverse the duplicate charge"], ["Reissue invoice", "Reissue the invoice"], ["Email customer", "Email the customer"]]
        - [["Look over the customer's payment history"], ["Mark the second charge as a duplicate", "Flag the duplicate charge"], ["Sign off on the refund", "Approve the refund"], ["Refund the extra charge to their card", "Reverse the duplicate charge"], ["Issue a corrected invoice", "Reissue the invoice"], ["Write to the customer to apologize and confirm the refund", "Email the customer"]]
        - [["Flag the duplicate charge in the billing system and approve its refund", "Flag the duplicate charge", "Approve the refund"], ["Reverse it so the customer gets the money back", "Reverse the duplicate charge"], ["Let the customer know by email", "Email the customer"], ["Reissue the invoice showing a single payment", "Reissue the invoice"]]
        - [["Flag the repeated charge", "Flag the duplicate charge"], ["Authorize the refund", "Approve the refund"], ["Once approved, reverse the duplicate payment", "Reverse the duplicate charge"], ["Regenerate the invoice and email the customer", "Reissue the invoice", "Email the customer"], ["Check that the account balance is zero"]]
        - [["Put a flag on the duplicate charge so it can be refunded", "Flag the duplicate charge"], ["Approve the refund, then run the reversal", "Approve the refund", "Reverse the duplicate charge"], ["Reissue their invoice with the right total", "Reissue the invoice"], ["Send the customer an email explaining what happened", "Email the customer"]]
        - [["Flag the duplicate charge", "Flag the duplicate charge"], ["Submit a request for the refund to be approved"], ["Reverse the extra charge", "Reverse the duplicate charge"], ["Reissue the invoice and email the customer", "Reissue the invoice", "Email the customer"]]
        - [["Flag the duplicate and approve the refund", "Flag the duplicate charge", "Approve the refund"], ["Reverse the second charge", "Reverse the duplicate charge"], ["Print a copy of the old invoice"], ["Email the customer about the refund", "Email the customer"]]
  - id: business-refund-methods
    request: "Cancel both orders. Order 71 goes back to the card and order 72 to store credit. Send receipts."
    world:
      things: {"order": ["order 71", "order 72"], "method": ["the card", "store credit"]}
      facts: ["{every order} is active"]
      actions:
        - {"do": "Stop shipment of {order}", "needs": ["{order} is active"], "makes": ["{order} is held"]}
        - {"do": "Cancel {order}", "needs": ["{order} is held"], "makes": ["{order} is cancelled"], "ends": ["{order} is active"]}
        - {"do": "Refund {order} to {method}", "needs": ["{order} is cancelled", {"not": "{order} is refunded"}], "makes": ["{order} is refunded", "{order} went back to {method}"]}
        - {"do": "Send a receipt for {order}", "needs": ["{order} is refunded"], "makes": ["{order} has a receipt"]}
      goal: ["order 71 went back to the card", "order 72 went back to store credit", "{every order} has a receipt"]
    metadata:
      plans:
        - [["Stop both shipments", "Stop shipment of order 71", "Stop shipment of order 72"], ["Cancel both orders", "Cancel order 71", "Cancel order 72"], ["Refund 71 to the card", "Refund order 71 to the card"], ["Refund 72 to store credit", "Refund order 72 to store credit"], ["Send receipts", "Send a receipt for order 71", "Send a receipt for order 72"]]
        - [["Halt shipping on order 71 and cancel it", "Stop shipment of order 71", "Cancel order 71"], ["Put the money for it back on the customer's card", "Refund order 71 to the card"], ["Halt shipping on order 72 and cancel it", "Stop shipment of order 72", "Cancel order 72"], ["Refund that one as store credit", "Refund order 72 to store credit"], ["Email a receipt for each refund", "Send a receipt for order 71", "Send a receipt for order 72"]]
        - [["Confirm that neither order has left the warehouse"], ["Place a shipping hold on orders 71 and 72", "Stop shipment of order 71", "Stop shipment of order 72"], ["Cancel them in the order system", "Cancel order 71", "Cancel order 72"], ["Refund order 71 to the card and order 72 to store credit", "Refund order 71 to the card", "Refund order 72 to store credit"], ["Send out both receipts", "Send a receipt for order 71", "Send a receipt for order 72"]]
        - [["Stop order 72 from shipping", "Stop shipment of order 72"], ["Cancel order 72", "Cancel order 72"], ["Issue store credit for the full value of order 72", "Refund order 72 to store credit"], ["Send its receipt", "Send a receipt for order 72"], ["Stop and cancel order 71", "Stop shipment of order 71", "Cancel order 71"], ["Issue a card refund for order 71 and send the receipt", "Refund order 71 to the card", "Send a receipt for order 71"]]
        - [["Stop shipment of the two orders so they can be cancelled", "Stop shipment of order 71", "Stop shipment of order 72"], ["Cancel each order", "Cancel order 71", "Cancel order 72"], ["Return the order 71 payment to the card", "Refund order 71 to the card"], ["Return the order 72 payment in store credit", "Refund order 72 to store credit"], ["Give both customers their refund receipts", "Send a receipt for order 71", "Send a receipt for order 72"], ["Summarize the refunds for finance"]]
        - [["Stop and cancel both orders", "Stop shipment of order 71", "Stop shipment of order 72", "Cancel order 71", "Cancel order 72"], ["Refund order 71 to the card", "Refund order 71 to the card"], ["Promise the customer that order 72 will be refunded to store credit soon"], ["Send the receipt for order 71", "Send a receipt for order 71"]]
        - [["Hold both shipments", "Stop shipment of order 71", "Stop shipment of order 72"], ["Cancel order 72", "Cancel order 72"], ["Change the delivery address of order 71"], ["Refund 71 to the card and 72 to store credit", "Refund order 71 to the card", "Refund order 72 to store credit"], ["Send both receipts", "Send a receipt for order 71", "Send a receipt for order 72"]]
  - id: business-chargeback
    request: "Contest the chargeback with full evidence, and keep the buyer's account frozen meanwhile."
    world:
      things: {"document": ["the delivery proof", "the signed receipt"]}
      facts: ["the chargeback is open"]
      actions:
        - {"do": "Freeze the buyer's account", "makes": ["the account is frozen"]}
        - {"do": "Download {document}", "makes": ["{document} is on hand"]}
        - {"do": "Add {document} to the dispute", "needs": ["{document} is on hand"], "makes": ["{document} is in the dispute"]}
        - {"do": "Submit the dispute", "needs": ["{every document} is in the dispute"], "makes": ["the dispute is submitted"]}
        - {"do": "Accept the chargeback", "needs": ["the chargeback is open"], "makes": ["the money is lost"], "ends": ["the chargeback is open"]}
      goal: ["the dispute is submitted", "the account is frozen", {"not": "the money is lost"}]
    metadata:
      plans:
        - [["Freeze the account", "Freeze the buyer's account"], ["Download both documents", "Download the delivery proof", "Download the signed receipt"], ["Add them to the dispute", "Add the delivery proof to the dispute", "Add the signed receipt to the dispute"], ["Submit it", "Submit the dispute"]]
        - [["Read the bank's reason code"], ["Put a freeze on the buyer's account to prevent new orders", "Freeze the buyer's account"], ["Download the delivery proof from the carrier and attach it to the dispute", "Download the delivery proof", "Add the delivery proof to the dispute"], ["Download the signed receipt and attach that too", "Download the signed receipt", "Add the signed receipt to the dispute"], ["File the dispute with the bank", "Submit the dispute"]]
        - [["Retrieve the signed receipt and the proof of delivery", "Download the delivery proof", "Download the signed receipt"], ["Include both as evidence in the dispute", "Add the delivery proof to the dispute", "Add the signed receipt to the dispute"], ["Send in the dispute before the deadline", "Submit the dispute"], ["Freeze the buyer's account while it is pending", "Freeze the buyer's account"]]
        - [["Freeze the buyer's account first", "Freeze the buyer's account"], ["Do not accept the chargeback"], ["Download the two pieces of evidence", "Download the delivery proof", "Download the signed receipt"], ["Upload each to the dispute, then submit it", "Add the delivery proof to the dispute", "Add the signed receipt to the dispute", "Submit the dispute"]]
        - [["Grab a copy of the delivery proof", "Download the delivery proof"], ["Grab a copy of the signed receipt", "Download the signed receipt"], ["Add both files to the dispute", "Add the delivery proof to the dispute", "Add the signed receipt to the dispute"], ["Freeze the account and submit the dispute", "Freeze the buyer's account", "Submit the dispute"], ["Tell finance to expect a decision in 30 days"]]
        - [["Freeze the buyer's account", "Freeze the buyer's account"], ["Download the evidence and add it to the dispute", "Download the delivery proof", "Download the signed receipt", "Add the delivery proof to the dispute", "Add the signed receipt to the dispute"], ["Save the dispute as a draft without submitting it"]]
        - [["Delete the buyer's account"], ["Download the delivery proof and signed receipt", "Download the delivery proof", "Download the signed receipt"], ["Attach them to the dispute", "Add the delivery proof to the dispute", "Add the signed receipt to the dispute"], ["Submit the dispute to the card issuer", "Submit the dispute"]]
  - id: business-cancel-subscription
    request: "Cancel the annual subscription and refund the unused months. Export the customer's data before access ends."
    world:
      facts: ["auto-renewal is on", "the subscription is active"]
      actions:
        - {"do": "Turn off auto-renewal", "needs": ["auto-renewal is on"], "ends": ["auto-renewal is on"]}
        - {"do": "Export the customer's data", "needs": ["the subscription is active"], "makes": ["the data is exported"]}
        - {"do": ["Cancel the subscription", "End the subscription"], "needs": [{"not": "auto-renewal is on"}], "makes": ["the subscription is cancelled"], "ends": ["the subscription is active"]}
        - {"do": "Calculate the prorated amount", "makes": ["the amount is known"]}
        - {"do": "Pay the refund", "needs": ["the amount is known", "the subscription is cancelled"], "makes": ["the refund is paid"]}
      goal: ["the refund is paid", "the data is exported"]
    metadata:
      plans:
        - [["Disable auto-renewal", "Turn off auto-renewal"], ["Export data", "Export the customer's data"], ["Cancel subscription", "Cancel the subscription"], ["Calculate proration", "Calculate the prorated amount"], ["Pay refund", "Pay the refund"]]
        - [["Export the customer's data while they still have access", "Export the customer's data"], ["Switch off automatic renewal", "Turn off auto-renewal"], ["Terminate the annual plan", "Cancel the subscription"], ["Work out what is owed for the unused months", "Calculate the prorated amount"], ["Refund that amount", "Pay the refund"]]
        - [["Check the subscription's start date"], ["Calculate the prorated refund amount", "Calculate the prorated amount"], ["Turn auto-renew off and export their data", "Turn off auto-renewal", "Export the customer's data"], ["Cancel the subscription effective today", "Cancel the subscription"], ["Send the refund to the customer", "Pay the refund"]]
        - [["Stop the subscription from renewing automatically", "Turn off auto-renewal"], ["Take a full export of the customer's data", "Export the customer's data"], ["After the export finishes, cancel the subscription", "Cancel the subscription"], ["Compute the prorated amount and pay it back", "Calculate the prorated amount", "Pay the refund"], ["Confirm everything to the customer"]]
        - [["Export all account data so nothing is lost", "Export the customer's data"], ["Figure out the prorated amount", "Calculate the prorated amount"], ["Turn off auto-renewal, then end the subscription", "Turn off auto-renewal", "Cancel the subscription"], ["Issue the prorated refund", "Pay the refund"]]
        - [["Turn off auto-renewal", "Turn off auto-renewal"], ["There is no need to export the customer's data"], ["Cancel their subscription", "Cancel the subscription"], ["Calculate and pay the prorated refund", "Calculate the prorated amount", "Pay the refund"]]
        - [["Export the data", "Export the customer's data"], ["Switch off auto-renewal", "Turn off auto-renewal"], ["Downgrade the subscription to the basic tier"], ["Calculate the prorated amount", "Calculate the prorated amount"], ["Pay out the refund", "Pay the refund"]]
  - id: business-warranty-swap
    request: "Settle the two warranty claims: a replacement from the Leeds depot for the headset and one from the Bristol depot for the webcam."
    world:
      things: {"product": ["the headset", "the webcam"], "depot": ["the Leeds depot", "the Bristol depot"]}
      facts: ["{every product} is faulty"]
      actions:
        - {"do": "Validate the warranty on {product}", "needs": ["{product} is faulty"], "makes": ["{product} is covered"]}
        - {"do": "Email a return label for {product}", "needs": ["{product} is covered"], "makes": ["{product} has a label"]}
        - {"do": "Ship a replacement for {product} from {depot}", "needs": ["{product} has a label"], "makes": ["{product} is replaced", "{depot} replaced {product}"]}
        - {"do": "Close the claim for {product}", "needs": ["{product} is replaced"], "makes": ["the claim for {product} is closed"]}
      goal: ["the Leeds depot replaced the headset", "the Bristol depot replaced the webcam", "the claim for {every product} is closed"]
    metadata:
      plans:
        - [["Validate both warranties", "Validate the warranty on the headset", "Validate the warranty on the webcam"], ["Email return labels", "Email a return label for the headset", "Email a return label for the webcam"], ["Ship a new headset from Leeds", "Ship a replacement for the headset from the Leeds depot"], ["Ship a new webcam from Bristol", "Ship a replacement for the webcam from the Bristol depot"], ["Close both claims", "Close the claim for the headset", "Close the claim for the webcam"]]
        - [["Confirm that the headset's warranty is valid", "Validate the warranty on the headset"], ["Send its owner a prepaid return label", "Email a return label for the headset"], ["Dispatch a replacement headset out of the Leeds depot", "Ship a replacement for the headset from the Leeds depot"], ["Close the headset claim", "Close the claim for the headset"], ["Do likewise for the webcam, using the Bristol depot", "Validate the warranty on the webcam", "Email a return label for the webcam", "Ship a replacement for the webcam from the Bristol depot", "Close the claim for the webcam"]]
        - [["Check stock levels at both depots"], ["Validate warranty coverage for the headset and webcam", "Validate the warranty on the headset", "Validate the warranty on the webcam"], ["Email each customer a label for returning the faulty unit", "Email a return label for the headset", "Email a return label for the webcam"], ["Ship the replacements: headset from Leeds, webcam from Bristol", "Ship a replacement for the headset from the Leeds depot", "Ship a replacement for the webcam from the Bristol depot"], ["Mark the two claims closed", "Close the claim for the headset", "Close the claim for the webcam"]]
        - [["Validate the webcam warranty and email the return label", "Validate the warranty on the webcam", "Email a return label for the webcam"], ["Send out a new webcam from the Bristol depot", "Ship a replacement for the webcam from the Bristol depot"], ["Validate the headset warranty and email the return label", "Validate the warranty on the headset", "Email a return label for the headset"], ["Send out a new headset from the Leeds depot", "Ship a replacement for the headset from the Leeds depot"], ["Close out the claims", "Close the claim for the headset", "Close the claim for the webcam"]]
        - [["Validate the warranty on each product against its serial number", "Validate the warranty on the headset", "Validate the warranty on the webcam"], ["Issue return labels for both by email", "Email a return label for the headset", "Email a return label for the webcam"], ["Ship the headset replacement from the Leeds depot and close that claim", "Ship a replacement for the headset from the Leeds depot", "Close the claim for the headset"], ["Ship the webcam replacement from the Bristol depot and close that claim", "Ship a replacement for the webcam from the Bristol depot", "Close the claim for the webcam"], ["Report the tracking numbers"]]
        - [["Validate both warranties and email the labels", "Validate the warranty on the headset", "Validate the warranty on the webcam", "Email a return label for the headset", "Email a return label for the webcam"], ["Ship the new headset from Leeds", "Ship a replacement for the headset from the Leeds depot"], ["Plan to ship the webcam replacement from Bristol next month"], ["Close both claims", "Close the claim for the headset", "Close the claim for the webcam"]]
        - [["Validate the warranties", "Validate the warranty on the headset", "Validate the warranty on the webcam"], ["Email both return labels", "Email a return label for the headset", "Email a return label for the webcam"], ["Offer a discount code for the headset"], ["Ship a replacement webcam from Bristol", "Ship a replacement for the webcam from the Bristol depot"], ["Close the claims", "Close the claim for the headset", "Close the claim for the webcam"]]
  - id: business-month-end
    request: "Close the books for March and send the report to the board."
    world:
      things: {"account": ["the checking account", "the savings account"]}
      facts: ["March is open"]
      actions:
        - {"do": "Import the statement for {account}", "needs": ["March is open"], "makes": ["{account} is imported"]}
        - {"do": "Reconcile {account}", "needs": ["{account} is imported", "March is open"], "makes": ["{account} is reconciled"]}
        - {"do": "Post the accruals", "needs": ["March is open"], "makes": ["the accruals are posted"]}
        - {"do": ["Lock the period", "Close March"], "needs": ["{every account} is reconciled", "the accruals are posted"], "makes": ["March is locked"], "ends": ["March is open"]}
        - {"do": "Send the board report", "needs": ["March is locked"], "makes": ["the board has the report"]}
      goal: ["the board has the report"]
    metadata:
      plans:
        - [["Import both statements", "Import the statement for the checking account", "Import the statement for the savings account"], ["Reconcile both accounts", "Reconcile the checking account", "Reconcile the savings account"], ["Post accruals", "Post the accruals"], ["Lock March", "Lock the period"], ["Send board report", "Send the board report"]]
        - [["Load the March bank statement for checking and reconcile it", "Import the statement for the checking account", "Reconcile the checking account"], ["Do the same for savings", "Import the statement for the savings account", "Reconcile the savings account"], ["Book the month-end accruals", "Post the accruals"], ["Lock the period so no more entries can be made", "Lock the period"], ["Email the report to the board", "Send the board report"]]
        - [["Review the close checklist"], ["Post the accrual entries while March is still open", "Post the accruals"], ["Pull in the statements for the checking and savings accounts", "Import the statement for the checking account", "Import the statement for the savings account"], ["Match each account's ledger to its statement", "Reconcile the checking account", "Reconcile the savings account"], ["Close the books for March", "Lock the period"], ["Deliver the board report", "Send the board report"]]
        - [["Import the savings statement", "Import the statement for the savings account"], ["Import the checking statement", "Import the statement for the checking account"], ["Perform the bank reconciliation for both", "Reconcile the checking account", "Reconcile the savings account"], ["Record the accruals and lock the period", "Post the accruals", "Lock the period"], ["Share the final report with the board", "Send the board report"]]
        - [["Import and reconcile the two bank accounts", "Import the statement for the checking account", "Import the statement for the savings account", "Reconcile the checking account", "Reconcile the savings account"], ["Post the accruals to the general ledger", "Post the accruals"], ["Glance over the trial balance for anything odd"], ["Lock March, then send the board its report", "Lock the period", "Send the board report"]]
        - [["Import the statements and reconcile both accounts", "Import the statement for the checking account", "Import the statement for the savings account", "Reconcile the checking account", "Reconcile the savings account"], ["Defer posting the accruals until April"], ["Lock the period", "Lock the period"], ["Send the report to the board", "Send the board report"]]
        - [["Import both statements", "Import the statement for the checking account", "Import the statement for the savings account"], ["Reconcile checking", "Reconcile the checking account"], ["Rename the savings account in the ledger"], ["Post the accruals and close March", "Post the accruals", "Lock the period"], ["Send out the board report", "Send the board report"]]
  - id: business-pay-invoices
    request: "Pay both supplier invoices and send remittance advice. Never pay one that isn't approved."
    world:
      things: {"invoice": ["the Norcott invoice", "the Belway invoice"]}
      facts: ["{every invoice} is in the inbox"]
      actions:
        - {"do": "Enter {invoice}", "needs": ["{invoice} is in the inbox"], "makes": ["{invoice} is entered"], "ends": ["{invoice} is in the inbox"]}
        - {"do": "Match {invoice} to its purchase order", "needs": ["{invoice} is entered"], "makes": ["{invoice} is matched"]}
        - {"do": "Approve {invoice}", "needs": ["{invoice} is matched"], "makes": ["{invoice} is approved"]}
        - {"do": "Pay {invoice}", "needs": ["{invoice} is entered"], "makes": ["{invoice} is paid"]}
        - {"do": "Send remittance advice for {invoice}", "needs": ["{invoice} is paid"], "makes": ["{invoice} is advised"]}
      goal: ["{every invoice} is advised"]
      never: [["{invoice} is paid", {"not": "{invoice} is approved"}]]
    metadata:
      plans:
        - [["Enter both invoices", "Enter the Norcott invoice", "Enter the Belway invoice"], ["Match them to their POs", "Match the Norcott invoice to its purchase order", "Match the Belway invoice to its purchase order"], ["Approve them", "Approve the Norcott invoice", "Approve the Belway invoice"], ["Pay them", "Pay the Norcott invoice", "Pay the Belway invoice"], ["Send remittances", "Send remittance advice for the Norcott invoice", "Send remittance advice for the Belway invoice"]]
        - [["Key the Norcott invoice into the accounting system", "Enter the Norcott invoice"], ["Match it against the purchase order and approve it", "Match the Norcott invoice to its purchase order", "Approve the Norcott invoice"], ["Pay Norcott by bank transfer", "Pay the Norcott invoice"], ["Send Norcott the remittance advice", "Send remittance advice for the Norcott invoice"], ["Repeat these steps for the Belway invoice", "Enter the Belway invoice", "Match the Belway invoice to its purchase order", "Approve the Belway invoice", "Pay the Belway invoice", "Send remittance advice for the Belway invoice"]]
        - [["Check the due dates"], ["Record the two invoices in accounts payable", "Enter the Norcott invoice", "Enter the Belway invoice"], ["Do the PO match on each", "Match the Norcott invoice to its purchase order", "Match the Belway invoice to its purchase order"], ["Sign off on both invoices for payment", "Approve the Norcott invoice", "Approve the Belway invoice"], ["Settle both", "Pay the Norcott invoice", "Pay the Belway invoice"], ["Email remittance advice to each supplier", "Send remittance advice for the Norcott invoice", "Send remittance advice for the Belway invoice"]]
        - [["Enter and match the Belway invoice", "Enter the Belway invoice", "Match the Belway invoice to its purchase order"], ["Enter and match the Norcott invoice", "Enter the Norcott invoice", "Match the Norcott invoice to its purchase order"], ["Approve both, so that nothing unapproved gets paid", "Approve the Norcott invoice", "Approve the Belway invoice"], ["Pay the two invoices and send the remittance advice for each", "Pay the Norcott invoice", "Pay the Belway invoice", "Send remittance advice for the Norcott invoice", "Send remittance advice for the Belway invoice"]]
        - [["Log the Norcott and Belway invoices from the inbox", "Enter the Norcott invoice", "Enter the Belway invoice"], ["Tie each one to its purchase order", "Match the Norcott invoice to its purchase order", "Match the Belway invoice to its purchase order"], ["Approve and pay the Norcott invoice", "Approve the Norcott invoice", "Pay the Norcott invoice"], ["Approve and pay the Belway invoice", "Approve the Belway invoice", "Pay the Belway invoice"], ["Send both suppliers a remittance notice", "Send remittance advice for the Norcott invoice", "Send remittance advice for the Belway invoice"], ["Report the total paid"]]
        - [["Enter and match both invoices", "Enter the Norcott invoice", "Enter the Belway invoice", "Match the Norcott invoice to its purchase order", "Match the Belway invoice to its purchase order"], ["Approve the Norcott invoice", "Approve the Norcott invoice"], ["Treat the Belway invoice as if it were approved"], ["Pay both", "Pay the Norcott invoice", "Pay the Belway invoice"], ["Send remittance advice for both", "Send remittance advice for the Norcott invoice", "Send remittance advice for the Belway invoice"]]
        - [["Enter, match and approve both invoices", "Enter the Norcott invoice", "Enter the Belway invoice", "Match the Norcott invoice to its purchase order", "Match the Belway invoice to its purchase order", "Approve the Norcott invoice", "Approve the Belway invoice"], ["Pay the Belway invoice", "Pay the Belway invoice"], ["Dispute the Norcott invoice"], ["Send the remittance advice for Belway", "Send remittance advice for the Belway invoice"]]
  - id: business-fund-payroll
    request: "Payroll needs cash, which is now in the reserve account. It can only move between linked accounts. Fund payroll and run it, and leave the transfer limit as it was."
    world:
      things: {"account": ["the reserve account", "the operating account", "the payroll account"]}
      facts: ["the cash is in the reserve account", "the reserve account is linked to the operating account", "the operating account is linked to the payroll account"]
      actions:
        - {"do": "Raise the transfer limit", "makes": ["the limit is raised"]}
        - {"do": "Transfer the cash from {account} to {account2}", "needs": ["the limit is raised", "the cash is in {account}", "{account} is linked to {account2}"], "makes": ["the cash is in {account2}"], "ends": ["the cash is in {account}"]}
        - {"do": "Run payroll", "needs": ["the cash is in the payroll account"], "makes": ["staff are paid"]}
        - {"do": "Restore the transfer limit", "needs": ["the limit is raised"], "ends": ["the limit is raised"]}
      goal: ["staff are paid", {"not": "the limit is raised"}]
    metadata:
      plans:
        - [["Raise the limit", "Raise the transfer limit"], ["Move cash from reserve to operating", "Transfer the cash from the reserve account to the operating account"], ["Move cash from operating to payroll", "Transfer the cash from the operating account to the payroll account"], ["Run payroll", "Run payroll"], ["Restore the limit", "Restore the transfer limit"]]
        - [["Check the reserve balance"], ["Temporarily increase the transfer limit", "Raise the transfer limit"], ["Wire the funds from the reserve account into the operating account", "Transfer the cash from the reserve account to the operating account"], ["Send them on from there to the payroll account", "Transfer the cash from the operating account to the payroll account"], ["Put the limit back to normal", "Restore the transfer limit"], ["Process payroll", "Run payroll"]]
        - [["Raise the transfer limit to allow the large transfers", "Raise the transfer limit"], ["Transfer the cash from reserve to operating, and then from operating to payroll", "Transfer the cash from the reserve account to the operating account", "Transfer the cash from the operating account to the payroll account"], ["Run payroll so staff are paid on time", "Run payroll"], ["Reset the transfer limit to its usual value", "Restore the transfer limit"]]
        - [["Lift the daily transfer limit", "Raise the transfer limit"], ["Fund the operating account from the reserve account", "Transfer the cash from the reserve account to the operating account"], ["Fund the payroll account from the operating account", "Transfer the cash from the operating account to the payroll account"], ["Run payroll and restore the limit", "Run payroll", "Restore the transfer limit"], ["Confirm that all salaries went out"]]
        - [["Bump up the transfer limit", "Raise the transfer limit"], ["Draw the cash out of reserve into the operating account, since reserve has no link to payroll", "Transfer the cash from the reserve account to the operating account"], ["Transfer it to the payroll account", "Transfer the cash from the operating account to the payroll account"], ["Execute the pay run", "Run payroll"], ["Lower the limit to where it was", "Restore the transfer limit"]]
        - [["Raise the transfer limit", "Raise the transfer limit"], ["Move the cash from reserve to operating", "Transfer the cash from the reserve account to the operating account"], ["Simulate the transfer from the operating account to the payroll account"], ["Run payroll", "Run payroll"], ["Restore the limit", "Restore the transfer limit"]]
        - [["Increase the transfer limit", "Raise the transfer limit"], ["Transfer cash from reserve to operating", "Transfer the cash from the reserve account to the operating account"], ["Transfer it on to the payroll account", "Transfer the cash from the operating account to the payroll account"], ["Audit last month's payroll"], ["Restore the transfer limit", "Restore the transfer limit"]]
  - id: business-vat-return
    request: "File and pay this quarter's VAT, then archive the papers."
    world:
      facts: ["the quarter has ended"]
      actions:
        - {"do": "Total the sales tax", "needs": ["the quarter has ended"], "makes": ["sales tax is totalled"]}
        - {"do": "Total the purchase tax", "needs": ["the quarter has ended"], "makes": ["purchase tax is totalled"]}
        - {"do": "Fill in the VAT return", "needs": ["sales tax is totalled", "purchase tax is totalled"], "makes": ["the return is filled in"]}
        - {"do": ["File the VAT return", "Submit the VAT return"], "needs": ["the return is filled in"], "makes": ["the return is filed"]}
        - {"do": "Pay the VAT", "needs": ["the return is filed"], "makes": ["the VAT is paid"]}
        - {"do": "Archive the working papers", "needs": ["the return is filed"], "makes": ["the papers are archived"]}
      goal: ["the VAT is paid", "the papers are archived"]
    metadata:
      plans:
        - [["Total sales and purchase tax", "Total the sales tax", "Total the purchase tax"], ["Fill in the return", "Fill in the VAT return"], ["File it", "File the VAT return"], ["Pay VAT", "Pay the VAT"], ["Archive papers", "Archive the working papers"]]
        - [["Add up the tax charged on sales this quarter", "Total the sales tax"], ["Add up the tax paid on purchases", "Total the purchase tax"], ["Complete the VAT return with those figures", "Fill in the VAT return"], ["Lodge it with the tax office", "File the VAT return"], ["Pay the amount due", "Pay the VAT"], ["Store the working papers in the archive", "Archive the working papers"]]
        - [["Confirm the filing deadline"], ["Calculate the purchase tax total", "Total the purchase tax"], ["Calculate the sales tax total", "Total the sales tax"], ["Fill out and submit the VAT return", "Fill in the VAT return", "File the VAT return"], ["Archive the working papers for future audits", "Archive the working papers"], ["Make the VAT payment", "Pay the VAT"]]
        - [["Sum both the sales tax and the purchase tax for the quarter", "Total the sales tax", "Total the purchase tax"], ["Enter the totals on the VAT return", "Fill in the VAT return"], ["Submit the return through the online portal", "File the VAT return"], ["Remit the VAT and archive the paperwork", "Pay the VAT", "Archive the working papers"]]
        - [["Total the sales tax from the ledger", "Total the sales tax"], ["Total the purchase tax to see what we can reclaim", "Total the purchase tax"], ["Prepare the VAT return", "Fill in the VAT return"], ["File the completed return", "File the VAT return"], ["Transfer the VAT owed to the tax authority", "Pay the VAT"], ["Put the working papers into the archive", "Archive the working papers"], ["Tell the controller it's done"]]
        - [["Total the sales tax and purchase tax", "Total the sales tax", "Total the purchase tax"], ["Fill in and file the return", "Fill in the VAT return", "File the VAT return"], ["Set a reminder to pay the VAT later"], ["Archive the working papers", "Archive the working papers"]]
        - [["Total both kinds of tax", "Total the sales tax", "Total the purchase tax"], ["Complete the VAT return", "Fill in the VAT return"], ["File the return", "File the VAT return"], ["Pay the VAT due", "Pay the VAT"], ["Shred the working papers"]]
  - id: business-expense-claims
    request: "Reimburse the two expense claims. The taxi claim belongs to the sales budget and the hotel claim to the training budget."
    world:
      things: {"claim": ["the taxi claim", "the hotel claim"], "budget": ["the sales budget", "the training budget"]}
      facts: ["{every claim} is submitted"]
      actions:
        - {"do": "Verify the receipts for {claim}", "needs": ["{claim} is submitted"], "makes": ["{claim} is verified"]}
        - {"do": "Charge {claim} to {budget}", "needs": ["{claim} is verified", {"not": "{claim} is coded"}], "makes": ["{claim} is coded", "{claim} is on {budget}"]}
        - {"do": "Reimburse {claim}", "needs": ["{claim} is coded"], "makes": ["{claim} is reimbursed"]}
      goal: ["the taxi claim is on the sales budget", "the hotel claim is on the training budget", "{every claim} is reimbursed"]
    metadata:
      plans:
        - [["Verify receipts for both claims", "Verify the receipts for the taxi claim", "Verify the receipts for the hotel claim"], ["Charge taxi to sales", "Charge the taxi claim to the sales budget"], ["Charge hotel to training", "Charge the hotel claim to the training budget"], ["Reimburse both", "Reimburse the taxi claim", "Reimburse the hotel claim"]]
        - [["Check that the taxi claim's receipts are valid", "Verify the receipts for the taxi claim"], ["Code it to the sales budget", "Charge the taxi claim to the sales budget"], ["Pay the employee back for the taxi", "Reimburse the taxi claim"], ["Check that the hotel claim's receipts are valid", "Verify the receipts for the hotel claim"], ["Code it to the training budget", "Charge the hotel claim to the training budget"], ["Pay the employee back for the hotel", "Reimburse the hotel claim"]]
        - [["See how much is left in each budget"], ["Verify the receipts attached to each claim", "Verify the receipts for the taxi claim", "Verify the receipts for the hotel claim"], ["Book the taxi claim against the sales budget and the hotel claim against the training budget", "Charge the taxi claim to the sales budget", "Charge the hotel claim to the training budget"], ["Pay out the two claims", "Reimburse the taxi claim", "Reimburse the hotel claim"]]
        - [["Verify the hotel receipts, then charge the claim to the training budget", "Verify the receipts for the hotel claim", "Charge the hotel claim to the training budget"], ["Verify the taxi receipts, then charge the claim to the sales budget", "Verify the receipts for the taxi claim", "Charge the taxi claim to the sales budget"], ["Issue both reimbursements", "Reimburse the taxi claim", "Reimburse the hotel claim"], ["Let the claimants know"]]
        - [["Go through and verify the receipts for the taxi and hotel claims", "Verify the receipts for the taxi claim", "Verify the receipts for the hotel claim"], ["Allocate the hotel claim to training", "Charge the hotel claim to the training budget"], ["Allocate the taxi claim to sales", "Charge the taxi claim to the sales budget"], ["Now that they are coded, reimburse them in the next payment run", "Reimburse the taxi claim", "Reimburse the hotel claim"]]
        - [["Verify the receipts on both claims", "Verify the receipts for the taxi claim", "Verify the receipts for the hotel claim"], ["Charge the taxi claim to sales and the hotel claim to training", "Charge the taxi claim to the sales budget", "Charge the hotel claim to the training budget"], ["Reimburse the taxi claim", "Reimburse the taxi claim"], ["Don't reimburse the hotel claim yet"]]
        - [["Verify all the receipts", "Verify the receipts for the taxi claim", "Verify the receipts for the hotel claim"], ["Charge the hotel claim to the training budget and reimburse it", "Charge the hotel claim to the training budget", "Reimburse the hotel claim"], ["Charge the taxi claim to the sales budget", "Charge the taxi claim to the sales budget"], ["Reject the taxi claim"]]
  - id: business-overdue-accounts
    request: "Chase the two overdue customers: remind them, call, and then put them on credit hold with a late fee."
    world:
      things: {"customer": ["Dunmore Foods", "Halden Print"]}
      facts: ["{every customer} is overdue"]
      actions:
        - {"do": "Send a reminder to {customer}", "needs": ["{customer} is overdue"], "makes": ["{customer} is reminded"]}
        - {"do": "Call {customer}", "needs": ["{customer} is reminded"], "makes": ["{customer} was called"]}
        - {"do": "Charge {customer} a late fee", "needs": ["{customer} is reminded"], "makes": ["{customer} has a late fee"]}
        - {"do": "Put {customer} on credit hold", "needs": ["{customer} is overdue"], "makes": ["{customer} is on hold"]}
      goal: ["{every customer} is on hold", "{every customer} has a late fee"]
      never: [["{customer} is on hold", {"not": "{customer} was called"}]]
    metadata:
      plans:
        - [["Remind both customers", "Send a reminder to Dunmore Foods", "Send a reminder to Halden Print"], ["Call both", "Call Dunmore Foods", "Call Halden Print"], ["Charge late fees", "Charge Dunmore Foods a late fee", "Charge Halden Print a late fee"], ["Put both on credit hold", "Put Dunmore Foods on credit hold", "Put Halden Print on credit hold"]]
        - [["Run the aged receivables report"], ["Email a payment reminder to Dunmore Foods and Halden Print", "Send a reminder to Dunmore Foods", "Send a reminder to Halden Print"], ["Follow up with each by phone", "Call Dunmore Foods", "Call Halden Print"], ["Add a late fee to both accounts", "Charge Dunmore Foods a late fee", "Charge Halden Print a late fee"], ["Place both accounts on credit hold", "Put Dunmore Foods on credit hold", "Put Halden Print on credit hold"]]
        - [["Send Dunmore Foods a reminder about the overdue balance", "Send a reminder to Dunmore Foods"], ["Phone their accounts department", "Call Dunmore Foods"], ["Apply the late fee and the credit hold to Dunmore", "Charge Dunmore Foods a late fee", "Put Dunmore Foods on credit hold"], ["Take the same steps with Halden Print", "Send a reminder to Halden Print", "Call Halden Print", "Charge Halden Print a late fee", "Put Halden Print on credit hold"]]
        - [["Send out the two overdue reminders", "Send a reminder to Dunmore Foods", "Send a reminder to Halden Print"], ["Ring Halden Print", "Call Halden Print"], ["Ring Dunmore Foods", "Call Dunmore Foods"], ["Having spoken to both, suspend their credit", "Put Dunmore Foods on credit hold", "Put Halden Print on credit hold"], ["Bill each of them a late fee", "Charge Dunmore Foods a late fee", "Charge Halden Print a late fee"]]
        - [["Remind and then call Halden Print", "Send a reminder to Halden Print", "Call Halden Print"], ["Remind and then call Dunmore Foods", "Send a reminder to Dunmore Foods", "Call Dunmore Foods"], ["Charge both customers the late payment fee", "Charge Dunmore Foods a late fee", "Charge Halden Print a late fee"], ["Put them on credit hold to stop further orders", "Put Dunmore Foods on credit hold", "Put Halden Print on credit hold"], ["Brief the sales team on the holds"]]
        - [["Send reminders to both customers", "Send a reminder to Dunmore Foods", "Send a reminder to Halden Print"], ["Call Dunmore Foods", "Call Dunmore Foods"], ["Write a script for a call to Halden Print"], ["Charge both a late fee and put them on credit hold", "Charge Dunmore Foods a late fee", "Charge Halden Print a late fee", "Put Dunmore Foods on credit hold", "Put Halden Print on credit hold"]]
        - [["Remind and call both customers", "Send a reminder to Dunmore Foods", "Send a reminder to Halden Print", "Call Dunmore Foods", "Call Halden Print"], ["Charge each a late fee", "Charge Dunmore Foods a late fee", "Charge Halden Print a late fee"], ["Put Halden Print on credit hold", "Put Halden Print on credit hold"], ["Run a credit check on Dunmore Foods"]]
  - id: business-buy-laptops
    request: "Order the new laptops. Get quotes from both vendors first, and don't order without budget approval."
    world:
      things: {"vendor": ["Arden Tech", "Bytewell"]}
      facts: ["the laptops are needed"]
      actions:
        - {"do": "Get a quote from {vendor}", "needs": ["the laptops are needed"], "makes": ["{vendor} has quoted"]}
        - {"do": "Compare the quotes", "needs": ["{every vendor} has quoted"], "makes": ["a winner is chosen"]}
        - {"do": "Approve the budget", "needs": ["a winner is chosen"], "makes": ["the budget is approved"]}
        - {"do": ["Issue the purchase order", "Place the order"], "needs": ["a winner is chosen"], "makes": ["the laptops are ordered"]}
      goal: ["the laptops are ordered"]
      never: [["the laptops are ordered", {"not": "the budget is approved"}]]
    metadata:
      plans:
        - [["Get both quotes", "Get a quote from Arden Tech", "Get a quote from Bytewell"], ["Compare them", "Compare the quotes"], ["Approve budget", "Approve the budget"], ["Issue PO", "Issue the purchase order"]]
        - [["Obtain pricing for the laptops from Arden Tech", "Get a quote from Arden Tech"], ["Obtain pricing from Bytewell as well", "Get a quote from Bytewell"], ["Weigh the two offers on price and delivery time", "Compare the quotes"], ["Sign off the budget", "Approve the budget"], ["Send the purchase order to the winning vendor", "Issue the purchase order"]]
        - [["Confirm how many laptops are needed"], ["Collect quotes from Arden Tech and Bytewell", "Get a quote from Arden Tech", "Get a quote from Bytewell"], ["Compare the quotes side by side to pick a winner", "Compare the quotes"], ["Approve the budget before committing to anything", "Approve the budget"], ["Order the laptops", "Issue the purchase order"]]
        - [["Gather a quote from each vendor and compare them", "Get a quote from Arden Tech", "Get a quote from Bytewell", "Compare the quotes"], ["Approve the spend", "Approve the budget"], ["Raise the PO", "Issue the purchase order"], ["Tell IT when to expect delivery"]]
        - [["Get Bytewell's quote", "Get a quote from Bytewell"], ["Get Arden Tech's quote", "Get a quote from Arden Tech"], ["Evaluate the quotes against each other", "Compare the quotes"], ["Approve the budget and then place the order", "Approve the budget", "Issue the purchase order"]]
        - [["Get quotes from both vendors", "Get a quote from Arden Tech", "Get a quote from Bytewell"], ["Compare the two", "Compare the quotes"], ["Approve the budget", "Approve the budget"], ["Draft the purchase order but hold it back"]]
        - [["Get a quote from Arden Tech", "Get a quote from Arden Tech"], ["Get a product brochure from Bytewell"], ["Compare the quotes", "Compare the quotes"], ["Approve the budget and issue the purchase order", "Approve the budget", "Issue the purchase order"]]
  - id: business-new-supplier
    request: "Set up Kestrel Packaging as an active supplier. Their bank details must be confirmed before they go active."
    world:
      facts: ["the supplier is unknown to us"]
      actions:
        - {"do": "Collect the tax form", "makes": ["the tax form is on file"]}
        - {"do": "Screen the supplier for sanctions", "makes": ["the supplier is cleared"]}
        - {"do": "Create the vendor record", "needs": ["the tax form is on file", "the supplier is cleared"], "makes": ["the record exists"], "ends": ["the supplier is unknown to us"]}
        - {"do": "Confirm the bank details by phone", "needs": ["the record exists"], "makes": ["the bank details are confirmed"]}
        - {"do": "Activate the supplier", "needs": ["the record exists"], "makes": ["the supplier is active"]}
      goal: ["the supplier is active"]
      never: [["the supplier is active", {"not": "the bank details are confirmed"}]]
    metadata:
      plans:
        - [["Collect tax form", "Collect the tax form"], ["Run sanctions screening", "Screen the supplier for sanctions"], ["Create vendor record", "Create the vendor record"], ["Confirm bank details", "Confirm the bank details by phone"], ["Activate supplier", "Activate the supplier"]]
        - [["Check Kestrel against the sanctions lists", "Screen the supplier for sanctions"], ["Get their completed tax form on file", "Collect the tax form"], ["Set them up as a vendor in the ERP", "Create the vendor record"], ["Call Kestrel to verify their bank account details", "Confirm the bank details by phone"], ["Switch the supplier to active", "Activate the supplier"]]
        - [["Search the vendor list for duplicates"], ["Collect the tax form and screen the supplier for sanctions", "Collect the tax form", "Screen the supplier for sanctions"], ["Create a vendor record for Kestrel Packaging", "Create the vendor record"], ["Confirm the bank details by phone to guard against fraud", "Confirm the bank details by phone"], ["Activate them", "Activate the supplier"]]
        - [["Obtain the supplier's tax form", "Collect the tax form"], ["Do the sanctions check", "Screen the supplier for sanctions"], ["Once cleared, add the vendor record", "Create the vendor record"], ["Verify the bank details with a callback, then activate the supplier", "Confirm the bank details by phone", "Activate the supplier"], ["Let the buyers know Kestrel is available"]]
        - [["Screen Kestrel Packaging for sanctions and collect its tax form", "Screen the supplier for sanctions", "Collect the tax form"], ["Open a new record in the vendor master", "Create the vendor record"], ["Phone a known contact and confirm the bank details", "Confirm the bank details by phone"], ["Enable the supplier for ordering", "Activate the supplier"]]
        - [["Collect the tax form", "Collect the tax form"], ["Screen them for sanctions", "Screen the supplier for sanctions"], ["Create the record", "Create the vendor record"], ["Assume the bank details are right instead of confirming them by phone"], ["Activate Kestrel", "Activate the supplier"]]
        - [["Get the tax form and run the sanctions screen", "Collect the tax form", "Screen the supplier for sanctions"], ["Create the vendor record", "Create the vendor record"], ["Confirm the bank details over the phone", "Confirm the bank details by phone"], ["Send the supplier a welcome pack"]]
  - id: business-office-supplies
    request: "Order paper from Inkline and toner from Copyhaus, and sign for both deliveries."
    world:
      things: {"supply": ["paper", "toner"], "vendor": ["Inkline", "Copyhaus"]}
      facts: ["{every supply} is low"]
      actions:
        - {"do": "Raise a requisition for {supply}", "needs": ["{supply} is low"], "makes": ["{supply} is requisitioned"]}
        - {"do": "Open an account with {vendor}", "makes": ["we have an account with {vendor}"]}
        - {"do": "Order {supply} from {vendor}", "needs": ["{supply} is requisitioned", "we have an account with {vendor}"], "makes": ["{supply} is on order", "{vendor} supplies {supply}"]}
        - {"do": "Sign for {supply}", "needs": ["{supply} is on order"], "makes": ["{supply} is stocked"], "ends": ["{supply} is low"]}
      goal: ["Inkline supplies paper", "Copyhaus supplies toner", "{every supply} is stocked"]
    metadata:
      plans:
        - [["Requisition paper and toner", "Raise a requisition for paper", "Raise a requisition for toner"], ["Open accounts with both vendors", "Open an account with Inkline", "Open an account with Copyhaus"], ["Order paper from Inkline and toner from Copyhaus", "Order paper from Inkline", "Order toner from Copyhaus"], ["Sign for both", "Sign for paper", "Sign for toner"]]
        - [["Set up an account with Inkline", "Open an account with Inkline"], ["Put in a requisition for paper", "Raise a requisition for paper"], ["Buy the paper from Inkline", "Order paper from Inkline"], ["Set up an account with Copyhaus", "Open an account with Copyhaus"], ["Put in a requisition for toner", "Raise a requisition for toner"], ["Buy the toner from Copyhaus", "Order toner from Copyhaus"], ["Sign for each delivery when it arrives", "Sign for paper", "Sign for toner"]]
        - [["Count what is left in the supply cupboard"], ["Raise requisitions for both supplies", "Raise a requisition for paper", "Raise a requisition for toner"], ["Register as a customer with Inkline and Copyhaus", "Open an account with Inkline", "Open an account with Copyhaus"], ["Place the toner order with Copyhaus", "Order toner from Copyhaus"], ["Place the paper order with Inkline", "Order paper from Inkline"], ["Accept and sign for the two deliveries", "Sign for paper", "Sign for toner"]]
        - [["Open trade accounts at the two vendors so we can order", "Open an account with Inkline", "Open an account with Copyhaus"], ["Requisition the paper and order it from Inkline", "Raise a requisition for paper", "Order paper from Inkline"], ["Requisition the toner and order it from Copyhaus", "Raise a requisition for toner", "Order toner from Copyhaus"], ["Sign for the paper", "Sign for paper"], ["Sign for the toner", "Sign for toner"]]
        - [["Create a purchase requisition for each item", "Raise a requisition for paper", "Raise a requisition for toner"], ["Open an Inkline account and order the paper there", "Open an account with Inkline", "Order paper from Inkline"], ["Open a Copyhaus account and order the toner there", "Open an account with Copyhaus", "Order toner from Copyhaus"], ["On delivery, sign for the paper and toner", "Sign for paper", "Sign for toner"], ["Report that stock is back to normal"]]
        - [["Raise both requisitions", "Raise a requisition for paper", "Raise a requisition for toner"], ["Open accounts with Inkline and Copyhaus", "Open an account with Inkline", "Open an account with Copyhaus"], ["Order paper from Inkline", "Order paper from Inkline"], ["Consider ordering toner from Copyhaus"], ["Sign for the deliveries", "Sign for paper", "Sign for toner"]]
        - [["Requisition both supplies and open both vendor accounts", "Raise a requisition for paper", "Raise a requisition for toner", "Open an account with Inkline", "Open an account with Copyhaus"], ["Return the paper to Inkline"], ["Order the toner from Copyhaus", "Order toner from Copyhaus"], ["Sign for the paper and toner", "Sign for paper", "Sign for toner"]]
  - id: business-damaged-delivery
    request: "A pallet arrived damaged. Send it back and get the credit booked. We need photos before it leaves."
    world:
      facts: ["the pallet is on site"]
      actions:
        - {"do": "Photograph the damage", "needs": ["the pallet is on site"], "makes": ["there are photos"]}
        - {"do": "Quarantine the pallet", "needs": ["the pallet is on site"], "makes": ["the pallet is quarantined"]}
        - {"do": "Request a return number", "needs": ["there are photos"], "makes": ["we have a return number"]}
        - {"do": ["Ship the pallet back", "Return the pallet to the supplier"], "needs": ["we have a return number", "the pallet is quarantined"], "makes": ["the pallet is returned"], "ends": ["the pallet is on site"]}
        - {"do": "Book the credit note", "needs": ["the pallet is returned"], "makes": ["the credit is booked"]}
      goal: ["the credit is booked"]
    metadata:
      plans:
        - [["Photograph damage", "Photograph the damage"], ["Quarantine pallet", "Quarantine the pallet"], ["Request return number", "Request a return number"], ["Ship it back", "Ship the pallet back"], ["Book credit note", "Book the credit note"]]
        - [["Move the pallet into the quarantine area so nobody picks from it", "Quarantine the pallet"], ["Take pictures of the damage", "Photograph the damage"], ["Ask the supplier for a return number", "Request a return number"], ["Send the pallet back", "Ship the pallet back"], ["Record the credit note in the ledger", "Book the credit note"]]
        - [["Compare the delivery note with the order"], ["Document the damage with photos and quarantine the pallet", "Photograph the damage", "Quarantine the pallet"], ["Contact the supplier to request an RMA number", "Request a return number"], ["Return the goods under that number", "Ship the pallet back"], ["Post the supplier's credit note", "Book the credit note"]]
        - [["Photograph the damage from several angles as evidence", "Photograph the damage"], ["Use the photos to request a return number", "Request a return number"], ["Isolate the pallet from good stock", "Quarantine the pallet"], ["Ship it back to the supplier and book the credit note", "Ship the pallet back", "Book the credit note"]]
        - [["Quarantine the damaged pallet and photograph it", "Quarantine the pallet", "Photograph the damage"], ["Get a return number from the supplier", "Request a return number"], ["Load the pallet on the return truck and send it off", "Ship the pallet back"], ["Enter the credit note in accounts payable", "Book the credit note"], ["Update the buyer"]]
        - [["Take photos of the damage", "Photograph the damage"], ["Quarantine the pallet", "Quarantine the pallet"], ["Request a return number", "Request a return number"], ["Wait until next quarter to ship the pallet back"], ["Book the credit note", "Book the credit note"]]
        - [["Photograph the damage and quarantine the pallet", "Photograph the damage", "Quarantine the pallet"], ["Ask for a return number", "Request a return number"], ["Scrap the pallet"], ["Book the credit", "Book the credit note"]]
  - id: business-cleaning-tender
    request: "Run the cleaning tender through to a signed contract, and tell the bidders who lost."
    world:
      facts: ["the tender is not started"]
      actions:
        - {"do": "Write the specification", "makes": ["the specification is written"]}
        - {"do": "Publish the tender", "needs": ["the specification is written"], "makes": ["bidding is open"], "ends": ["the tender is not started"]}
        - {"do": "Close the bidding", "needs": ["bidding is open"], "makes": ["bidding is closed"], "ends": ["bidding is open"]}
        - {"do": "Score the bids", "needs": ["bidding is closed"], "makes": ["the bids are scored"]}
        - {"do": "Award the contract", "needs": ["the bids are scored"], "makes": ["the contract is awarded"]}
        - {"do": "Notify the losing bidders", "needs": ["the contract is awarded"], "makes": ["the losers are told"]}
        - {"do": "Sign the contract", "needs": ["the losers are told"], "makes": ["the contract is signed"]}
      goal: ["the contract is signed"]
    metadata:
      plans:
        - [["Write spec", "Write the specification"], ["Publish tender", "Publish the tender"], ["Close bidding", "Close the bidding"], ["Score bids", "Score the bids"], ["Award contract", "Award the contract"], ["Notify losers", "Notify the losing bidders"], ["Sign contract", "Sign the contract"]]
        - [["Draw up the specification for the cleaning service", "Write the specification"], ["Post the tender on the procurement portal", "Publish the tender"], ["At the deadline, stop accepting bids", "Close the bidding"], ["Evaluate and score each bid", "Score the bids"], ["Award the work to the top scorer", "Award the contract"], ["Tell the unsuccessful bidders", "Notify the losing bidders"], ["Sign the contract with the winner", "Sign the contract"]]
        - [["Look at the last cleaning contract for reference"], ["Write the specification and publish the tender", "Write the specification", "Publish the tender"], ["Close the bidding and score what came in", "Close the bidding", "Score the bids"], ["Award the contract, then notify those who lost", "Award the contract", "Notify the losing bidders"], ["Sign it", "Sign the contract"]]
        - [["Write up our requirements as a specification", "Write the specification"], ["Put the tender out to market", "Publish the tender"], ["End the bidding period", "Close the bidding"], ["Mark the bids against the criteria", "Score the bids"], ["Make the award", "Award the contract"], ["Send regret letters to the other bidders", "Notify the losing bidders"], ["Execute the contract", "Sign the contract"]]
        - [["Write the specification so bidders know the scope", "Write the specification"], ["Publish the tender for three weeks, then close the bidding", "Publish the tender", "Close the bidding"], ["Score the bids and award the contract to the best", "Score the bids", "Award the contract"], ["Inform the losing bidders before signing", "Notify the losing bidders"], ["Sign the cleaning contract", "Sign the contract"], ["Report the result to management"]]
        - [["Write the spec and publish the tender", "Write the specification", "Publish the tender"], ["Close bidding", "Close the bidding"], ["Score the bids", "Score the bids"], ["Recommend that the contract be awarded to the cheapest bidder"], ["Notify the losing bidders", "Notify the losing bidders"], ["Sign the contract", "Sign the contract"]]
        - [["Write the specification", "Write the specification"], ["Publish the tender", "Publish the tender"], ["Extend the bidding by two weeks"], ["Score the bids and award the contract", "Score the bids", "Award the contract"], ["Tell the losers and sign the contract", "Notify the losing bidders", "Sign the contract"]]
  - id: business-software-seats
    request: "Buy a design licence for Priya and a video licence for Tom, and record both in the asset register. Leave the card locked."
    world:
      things: {"licence": ["the design licence", "the video licence"], "person": ["Priya", "Tom"]}
      facts: ["the company card is locked"]
      actions:
        - {"do": "Unlock the company card", "needs": ["the company card is locked"], "ends": ["the company card is locked"]}
        - {"do": "Buy {licence}", "needs": [{"not": "the company card is locked"}], "makes": ["we own {licence}"]}
        - {"do": "Assign {licence} to {person}", "needs": ["we own {licence}"], "makes": ["{person} has {licence}"]}
        - {"do": "Record {licence} in the register", "needs": ["we own {licence}"], "makes": ["{licence} is recorded"]}
        - {"do": "Lock the company card", "needs": [{"not": "the company card is locked"}], "makes": ["the company card is locked"]}
      goal: ["Priya has the design licence", "Tom has the video licence", "{every licence} is recorded", "the company card is locked"]
    metadata:
      plans:
        - [["Unlock the card", "Unlock the company card"], ["Buy both licences", "Buy the design licence", "Buy the video licence"], ["Lock the card", "Lock the company card"], ["Assign design to Priya and video to Tom", "Assign the design licence to Priya", "Assign the video licence to Tom"], ["Record both", "Record the design licence in the register", "Record the video licence in the register"]]
        - [["Unfreeze the company card for the purchase", "Unlock the company card"], ["Purchase the design licence and give it to Priya", "Buy the design licence", "Assign the design licence to Priya"], ["Purchase the video licence and give it to Tom", "Buy the video licence", "Assign the video licence to Tom"], ["Add the two licences to the asset register", "Record the design licence in the register", "Record the video licence in the register"], ["Lock the card again", "Lock the company card"]]
        - [["Check current licence prices"], ["Unlock the company card and buy the design and video licences", "Unlock the company card", "Buy the design licence", "Buy the video licence"], ["Log each in the register", "Record the design licence in the register", "Record the video licence in the register"], ["Set Tom up with the video licence", "Assign the video licence to Tom"], ["Set Priya up with the design licence", "Assign the design licence to Priya"], ["Relock the company card", "Lock the company card"]]
        - [["Take the lock off the company card", "Unlock the company card"], ["Pay for the video licence", "Buy the video licence"], ["Pay for the design licence", "Buy the design licence"], ["Lock the card so that it can't be misused", "Lock the company card"], ["Allocate the design licence to Priya and record it", "Assign the design licence to Priya", "Record the design licence in the register"], ["Allocate the video licence to Tom and record it", "Assign the video licence to Tom", "Record the video licence in the register"]]
        - [["Unlock the card, buy the two licences, and lock it again", "Unlock the company card", "Buy the design licence", "Buy the video licence", "Lock the company card"], ["Assign Priya the design licence", "Assign the design licence to Priya"], ["Assign Tom the video licence", "Assign the video licence to Tom"], ["Update the register with both licences", "Record the design licence in the register", "Record the video licence in the register"], ["Check that both can log in"]]
        - [["Unlock the company card", "Unlock the company card"], ["Buy both licences", "Buy the design licence", "Buy the video licence"], ["Assign the design licence to Priya and the video licence to Tom", "Assign the design licence to Priya", "Assign the video licence to Tom"], ["Record them in the register", "Record the design licence in the register", "Record the video licence in the register"], ["Leave the company card unlocked for now"]]
        - [["Unlock the card", "Unlock the company card"], ["Buy the design licence", "Buy the design licence"], ["Read reviews of the video licence"], ["Give Priya the design licence and Tom the video licence", "Assign the design licence to Priya", "Assign the video licence to Tom"], ["Record both and lock the card", "Record the design licence in the register", "Record the video licence in the register", "Lock the company card"]]
  - id: business-onboard-hires
    request: "Get Ana and Raj ready for Monday: on payroll, with a badge, and through orientation."
    world:
      things: {"hire": ["Ana", "Raj"]}
      facts: ["{every hire} has accepted"]
      actions:
        - {"do": "Countersign the contract for {hire}", "needs": ["{hire} has accepted"], "makes": ["{hire} is employed"]}
        - {"do": "Add {hire} to payroll", "needs": ["{hire} is employed"], "makes": ["{hire} is on payroll"]}
        - {"do": "Issue a badge to {hire}", "needs": ["{hire} is employed"], "makes": ["{hire} has a badge"]}
        - {"do": "Run orientation for {hire}", "needs": ["{hire} has a badge"], "makes": ["{hire} is oriented"]}
      goal: ["{every hire} is on payroll", "{every hire} is oriented"]
    metadata:
      plans:
        - [["Countersign both contracts", "Countersign the contract for Ana", "Countersign the contract for Raj"], ["Add both to payroll", "Add Ana to payroll", "Add Raj to payroll"], ["Issue badges", "Issue a badge to Ana", "Issue a badge to Raj"], ["Run orientation for both", "Run orientation for Ana", "Run orientation for Raj"]]
        - [["Countersign Ana's employment contract", "Countersign the contract for Ana"], ["Set her up in the payroll system", "Add Ana to payroll"], ["Give her a building badge", "Issue a badge to Ana"], ["Take her through orientation", "Run orientation for Ana"], ["Onboard Raj with the same steps", "Countersign the contract for Raj", "Add Raj to payroll", "Issue a badge to Raj", "Run orientation for Raj"]]
        - [["Confirm both start dates"], ["Add the company's signature to Ana's and Raj's contracts", "Countersign the contract for Ana", "Countersign the contract for Raj"], ["Print and hand out their badges", "Issue a badge to Ana", "Issue a badge to Raj"], ["Hold a joint orientation session for the two of them", "Run orientation for Ana", "Run orientation for Raj"], ["Enroll them in payroll", "Add Ana to payroll", "Add Raj to payroll"]]
        - [["Countersign Raj's contract and put him on payroll", "Countersign the contract for Raj", "Add Raj to payroll"], ["Countersign Ana's contract and put her on payroll", "Countersign the contract for Ana", "Add Ana to payroll"], ["Issue each new hire a badge so they can attend orientation", "Issue a badge to Ana", "Issue a badge to Raj"], ["Deliver orientation to both", "Run orientation for Ana", "Run orientation for Raj"], ["Tell their managers they are ready"]]
        - [["Countersign the two contracts to make the hires official", "Countersign the contract for Ana", "Countersign the contract for Raj"], ["Create payroll records for Ana and Raj", "Add Ana to payroll", "Add Raj to payroll"], ["Badge Ana and run her orientation", "Issue a badge to Ana", "Run orientation for Ana"], ["Badge Raj and run his orientation", "Issue a badge to Raj", "Run orientation for Raj"]]
        - [["Countersign both contracts", "Countersign the contract for Ana", "Countersign the contract for Raj"], ["Add Ana to payroll", "Add Ana to payroll"], ["Raj can be added to payroll next month"], ["Issue both badges and run orientation", "Issue a badge to Ana", "Issue a badge to Raj", "Run orientation for Ana", "Run orientation for Raj"]]
        - [["Countersign the contracts for Ana and Raj", "Countersign the contract for Ana", "Countersign the contract for Raj"], ["Put both on payroll", "Add Ana to payroll", "Add Raj to payroll"], ["Issue Raj a badge", "Issue a badge to Raj"], ["Issue Ana a parking permit"], ["Run orientation for both", "Run orientation for Ana", "Run orientation for Raj"]]
  - id: business-offboard
    request: "Offboard Greg. His files must be transferred before his account is disabled."
    world:
      facts: ["Greg's account is active", "Greg has a laptop"]
      actions:
        - {"do": "Hold the exit interview", "makes": ["the interview is done"]}
        - {"do": "Transfer Greg's files", "needs": ["Greg's account is active"], "makes": ["the files are transferred"]}
        - {"do": ["Disable Greg's account", "Deactivate Greg's login"], "needs": ["Greg's account is active"], "makes": ["Greg's account is disabled"], "ends": ["Greg's account is active"]}
        - {"do": "Collect the laptop", "needs": ["Greg has a laptop"], "makes": ["the laptop is back"], "ends": ["Greg has a laptop"]}
        - {"do": "Issue the final paycheck", "needs": ["the laptop is back"], "makes": ["Greg is paid"]}
      goal: ["the interview is done", "the files are transferred", "Greg's account is disabled", "Greg is paid"]
    metadata:
      plans:
        - [["Exit interview", "Hold the exit interview"], ["Transfer files", "Transfer Greg's files"], ["Disable account", "Disable Greg's account"], ["Collect laptop", "Collect the laptop"], ["Issue final pay", "Issue the final paycheck"]]
        - [["Move Greg's files over to his manager", "Transfer Greg's files"], ["Sit down with him for the exit interview", "Hold the exit interview"], ["Take back his laptop", "Collect the laptop"], ["Shut off his account", "Disable Greg's account"], ["Pay him his final salary", "Issue the final paycheck"]]
        - [["Confirm Greg's last working day"], ["Conduct the exit interview and collect the laptop", "Hold the exit interview", "Collect the laptop"], ["Transfer his files while the account is still active", "Transfer Greg's files"], ["Then deactivate it", "Disable Greg's account"], ["Release the final paycheck", "Issue the final paycheck"]]
        - [["Hand ownership of Greg's files to the team so nothing is lost", "Transfer Greg's files"], ["Revoke his login", "Disable Greg's account"], ["Retrieve the company laptop", "Collect the laptop"], ["Process his last paycheck, including unused leave", "Issue the final paycheck"], ["Hold an exit interview to get his feedback", "Hold the exit interview"]]
        - [["Interview Greg about his reasons for leaving", "Hold the exit interview"], ["Transfer his files, then disable his account", "Transfer Greg's files", "Disable Greg's account"], ["Get the laptop back and issue the final paycheck", "Collect the laptop", "Issue the final paycheck"], ["Note in the HR system that offboarding is complete"]]
        - [["Hold the exit interview", "Hold the exit interview"], ["Transfer Greg's files", "Transfer Greg's files"], ["Open a ticket asking IT to disable Greg's account"], ["Collect his laptop", "Collect the laptop"], ["Issue his final paycheck", "Issue the final paycheck"]]
        - [["Do the exit interview", "Hold the exit interview"], ["Delete Greg's files"], ["Disable his account", "Disable Greg's account"], ["Collect the laptop and issue the final paycheck", "Collect the laptop", "Issue the final paycheck"]]
  - id: business-hire-analyst
    request: "Interview both finalists, hire Noor and turn down Felix. Don't turn anyone down until the offer has gone out. Take the ad down too."
    world:
      things: {"candidate": ["Noor", "Felix"]}
      facts: ["{every candidate} is a finalist"]
      actions:
        - {"do": "Interview {candidate}", "needs": ["{candidate} is a finalist"], "makes": ["{candidate} is interviewed"]}
        - {"do": "Check references for {candidate}", "needs": ["{candidate} is interviewed"], "makes": ["{candidate} has references"]}
        - {"do": "Send an offer to {candidate}", "needs": ["{candidate} has references", "{every candidate} is interviewed"], "makes": ["{candidate} has an offer", "an offer is out"]}
        - {"do": "Reject {candidate}", "needs": ["{candidate} is interviewed"], "makes": ["{candidate} is rejected"]}
        - {"do": "Take down the job ad", "needs": ["an offer is out"], "makes": ["the ad is down"]}
      goal: ["Noor has an offer", "Felix is rejected", "the ad is down"]
      never: [["{candidate} is rejected", {"not": "an offer is out"}]]
    metadata:
      plans:
        - [["Interview Noor and Felix", "Interview Noor", "Interview Felix"], ["Check Noor's references", "Check references for Noor"], ["Offer Noor the job", "Send an offer to Noor"], ["Reject Felix", "Reject Felix"], ["Take down the ad", "Take down the job ad"]]
        - [["Reread both CVs"], ["Hold final interviews with the two candidates", "Interview Noor", "Interview Felix"], ["Call Noor's referees", "Check references for Noor"], ["Extend an offer to Noor", "Send an offer to Noor"], ["Let Felix know he was not selected", "Reject Felix"], ["Remove the job posting", "Take down the job ad"]]
        - [["Interview Felix", "Interview Felix"], ["Interview Noor and follow up on her references", "Interview Noor", "Check references for Noor"], ["Email her the offer letter", "Send an offer to Noor"], ["Unpublish the job ad to stop new applications", "Take down the job ad"], ["Now that the offer is out, turn Felix down", "Reject Felix"]]
        - [["Interview each finalist", "Interview Noor", "Interview Felix"], ["Run reference checks on both", "Check references for Noor", "Check references for Felix"], ["Make Noor a formal offer", "Send an offer to Noor"], ["Send Felix a polite rejection and pull the ad", "Reject Felix", "Take down the job ad"]]
        - [["Conduct interviews with Noor and Felix", "Interview Noor", "Interview Felix"], ["Check references for Noor, then send her the offer", "Check references for Noor", "Send an offer to Noor"], ["Decline Felix's application", "Reject Felix"], ["Close the job listing", "Take down the job ad"], ["Update the hiring manager"]]
        - [["Interview both finalists", "Interview Noor", "Interview Felix"], ["Check Noor's references", "Check references for Noor"], ["Write up an offer for Noor and keep it in drafts"], ["Reject Felix", "Reject Felix"], ["Take the ad down", "Take down the job ad"]]
        - [["Interview Noor and Felix", "Interview Noor", "Interview Felix"], ["Check references for Noor and send her an offer", "Check references for Noor", "Send an offer to Noor"], ["Turn down Felix", "Reject Felix"], ["Repost the job ad"]]
  - id: business-required-training
    request: "Get Iris certified in first aid and Joel in fire safety."
    world:
      things: {"employee": ["Iris", "Joel"], "course": ["first aid", "fire safety"]}
      facts: ["the training room is free"]
      actions:
        - {"do": "Book the training room", "needs": ["the training room is free"], "makes": ["the room is booked"], "ends": ["the training room is free"]}
        - {"do": "Enroll {employee} in {course}", "makes": ["{employee} is enrolled in {course}"]}
        - {"do": "Teach {course}", "needs": ["the room is booked"], "makes": ["{course} was taught"]}
        - {"do": "Certify {employee} in {course}", "needs": ["{employee} is enrolled in {course}", "{course} was taught"], "makes": ["{employee} is certified in {course}"]}
      goal: ["Iris is certified in first aid", "Joel is certified in fire safety"]
    metadata:
      plans:
        - [["Book the room", "Book the training room"], ["Enroll Iris in first aid and Joel in fire safety", "Enroll Iris in first aid", "Enroll Joel in fire safety"], ["Teach both courses", "Teach first aid", "Teach fire safety"], ["Certify Iris in first aid and Joel in fire safety", "Certify Iris in first aid", "Certify Joel in fire safety"]]
        - [["Reserve the training room for the day", "Book the training room"], ["Sign Iris up for first aid", "Enroll Iris in first aid"], ["Run the first aid class", "Teach first aid"], ["Give Iris her first aid certificate", "Certify Iris in first aid"], ["Sign Joel up for fire safety", "Enroll Joel in fire safety"], ["Run the fire safety class", "Teach fire safety"], ["Give Joel his fire safety certificate", "Certify Joel in fire safety"]]
        - [["Check when Iris and Joel are available"], ["Register Joel for the fire safety course", "Enroll Joel in fire safety"], ["Register Iris for the first aid course", "Enroll Iris in first aid"], ["Book the training room and deliver the two courses", "Book the training room", "Teach first aid", "Teach fire safety"], ["Certify each of them in the course they took", "Certify Iris in first aid", "Certify Joel in fire safety"]]
        - [["Book the training room so the courses can go ahead", "Book the training room"], ["Put Iris on the first aid roster and Joel on the fire safety roster", "Enroll Iris in first aid", "Enroll Joel in fire safety"], ["Teach fire safety, then certify Joel", "Teach fire safety", "Certify Joel in fire safety"], ["Teach first aid, then certify Iris", "Teach first aid", "Certify Iris in first aid"], ["Report compliance to HR"]]
        - [["Enroll Iris in the first aid course", "Enroll Iris in first aid"], ["Enroll Joel in the fire safety course", "Enroll Joel in fire safety"], ["Secure the training room", "Book the training room"], ["Hold the first aid and fire safety sessions", "Teach first aid", "Teach fire safety"], ["Issue Joel's fire safety certification", "Certify Joel in fire safety"], ["Issue Iris's first aid certification", "Certify Iris in first aid"]]
        - [["Book the room", "Book the training room"], ["Enroll Iris in first aid and Joel in fire safety", "Enroll Iris in first aid", "Enroll Joel in fire safety"], ["Teach first aid", "Teach first aid"], ["Postpone teaching fire safety to the autumn"], ["Certify Iris in first aid and Joel in fire safety", "Certify Iris in first aid", "Certify Joel in fire safety"]]
        - [["Clean the training room"], ["Sign up Iris for first aid and Joel for fire safety", "Enroll Iris in first aid", "Enroll Joel in fire safety"], ["Teach the two courses", "Teach first aid", "Teach fire safety"], ["Certify Iris in first aid", "Certify Iris in first aid"], ["Certify Joel in fire safety", "Certify Joel in fire safety"]]
  - id: business-annual-raise
    request: "Finish Dana's review and get her raise into payroll. She mustn't hear about the raise before it is approved."
    world:
      facts: ["the review is due"]
      actions:
        - {"do": "Gather peer feedback", "needs": ["the review is due"], "makes": ["the feedback is in"]}
        - {"do": "Write the review", "needs": ["the feedback is in"], "makes": ["the review is written"]}
        - {"do": "Approve the raise", "needs": ["the review is written"], "makes": ["the raise is approved"]}
        - {"do": "Tell Dana about the raise", "needs": ["the review is written"], "makes": ["Dana knows"]}
        - {"do": "Update her salary in payroll", "needs": ["the raise is approved"], "makes": ["the salary is updated"]}
      goal: ["Dana knows", "the salary is updated"]
      never: [["Dana knows", {"not": "the raise is approved"}]]
    metadata:
      plans:
        - [["Gather feedback", "Gather peer feedback"], ["Write review", "Write the review"], ["Approve raise", "Approve the raise"], ["Tell Dana", "Tell Dana about the raise"], ["Update payroll", "Update her salary in payroll"]]
        - [["Collect input from Dana's colleagues", "Gather peer feedback"], ["Write up her performance review based on it", "Write the review"], ["Sign off on the raise", "Approve the raise"], ["Enter the new salary in payroll", "Update her salary in payroll"], ["Share the good news with Dana", "Tell Dana about the raise"]]
        - [["Look at Dana's goals from last year"], ["Gather peer feedback and write the review", "Gather peer feedback", "Write the review"], ["Approve the raise before saying anything to her", "Approve the raise"], ["Meet Dana and tell her about the raise", "Tell Dana about the raise"], ["Adjust her pay in the payroll system", "Update her salary in payroll"]]
        - [["Get feedback from her peers", "Gather peer feedback"], ["Complete the written review", "Write the review"], ["Authorize the pay increase", "Approve the raise"], ["Inform Dana of the increase and update her salary in payroll", "Tell Dana about the raise", "Update her salary in payroll"]]
        - [["Survey Dana's teammates for feedback to inform the review", "Gather peer feedback"], ["Write the review, then approve her raise", "Write the review", "Approve the raise"], ["Change her salary in payroll, effective next month", "Update her salary in payroll"], ["Let her know about the raise", "Tell Dana about the raise"], ["Check the next payslip"]]
        - [["Gather peer feedback", "Gather peer feedback"], ["Write Dana's review", "Write the review"], ["Propose the raise to the director for approval"], ["Tell Dana about it", "Tell Dana about the raise"], ["Update her salary in payroll", "Update her salary in payroll"]]
        - [["Collect peer feedback and write the review", "Gather peer feedback", "Write the review"], ["Approve the raise", "Approve the raise"], ["Tell Dana about her raise", "Tell Dana about the raise"], ["Update her home address in payroll"]]
  - id: business-leave-cover
    request: "Kim is going on parental leave. Hand her audit project to Leo and her hiring project to Sara before the leave starts."
    world:
      things: {"project": ["the audit project", "the hiring project"], "colleague": ["Leo", "Sara"]}
      facts: ["Kim has applied for leave"]
      actions:
        - {"do": "Approve the leave", "needs": ["Kim has applied for leave"], "makes": ["the leave is approved"]}
        - {"do": "Document {project}", "needs": [{"not": "Kim is on leave"}], "makes": ["{project} is documented"]}
        - {"do": "Hand {project} to {colleague}", "needs": ["{project} is documented", {"not": "Kim is on leave"}], "makes": ["{colleague} runs {project}"]}
        - {"do": ["Start the leave", "Put Kim on leave"], "needs": ["the leave is approved"], "makes": ["Kim is on leave"]}
      goal: ["Leo runs the audit project", "Sara runs the hiring project", "Kim is on leave"]
    metadata:
      plans:
        - [["Approve leave", "Approve the leave"], ["Document both projects", "Document the audit project", "Document the hiring project"], ["Hand audit to Leo", "Hand the audit project to Leo"], ["Hand hiring to Sara", "Hand the hiring project to Sara"], ["Start leave", "Start the leave"]]
        - [["Grant Kim's leave request", "Approve the leave"], ["Write handover notes for the audit project", "Document the audit project"], ["Transfer it to Leo", "Hand the audit project to Leo"], ["Write handover notes for the hiring project", "Document the hiring project"], ["Transfer it to Sara", "Hand the hiring project to Sara"], ["Set Kim's status to on leave", "Start the leave"]]
        - [["Confirm the leave dates with Kim"], ["Document the state of her two projects", "Document the audit project", "Document the hiring project"], ["Pass the audit project to Leo and the hiring project to Sara", "Hand the audit project to Leo", "Hand the hiring project to Sara"], ["Approve the leave and start it", "Approve the leave", "Start the leave"]]
        - [["Approve the parental leave application", "Approve the leave"], ["Document the hiring and audit projects so that others can pick them up", "Document the hiring project", "Document the audit project"], ["Put Sara in charge of the hiring project", "Hand the hiring project to Sara"], ["Put Leo in charge of the audit project", "Hand the audit project to Leo"], ["With the handovers done, begin Kim's leave", "Start the leave"]]
        - [["Document the audit project and hand it over to Leo", "Document the audit project", "Hand the audit project to Leo"], ["Document the hiring project and hand it over to Sara", "Document the hiring project", "Hand the hiring project to Sara"], ["Sign off on the leave", "Approve the leave"], ["Put Kim on parental leave", "Start the leave"], ["Announce the cover arrangements to the team"]]
        - [["Approve the leave", "Approve the leave"], ["Document both projects", "Document the audit project", "Document the hiring project"], ["Hand the audit project to Leo", "Hand the audit project to Leo"], ["Ask Sara whether she would be willing to take the hiring project"], ["Start Kim's leave", "Start the leave"]]
        - [["Approve Kim's leave", "Approve the leave"], ["Document the two projects", "Document the audit project", "Document the hiring project"], ["Cancel the audit project"], ["Give the hiring project to Sara", "Hand the hiring project to Sara"], ["Put Kim on leave", "Start the leave"]]
  - id: business-sign-nda
    request: "Get the NDA signed by both sides and filed, and only then open the data room."
    world:
      facts: ["the NDA template is ready"]
      actions:
        - {"do": "Draft the NDA", "needs": ["the NDA template is ready"], "makes": ["the NDA is drafted"]}
        - {"do": "Send the NDA to the counterparty", "needs": ["the NDA is drafted"], "makes": ["they have the NDA"]}
        - {"do": "Collect their signature", "needs": ["they have the NDA"], "makes": ["they have signed"]}
        - {"do": "Countersign the NDA", "needs": ["they have signed"], "makes": ["the NDA is executed"]}
        - {"do": "File the NDA", "needs": ["the NDA is executed"], "makes": ["the NDA is filed"]}
        - {"do": "Open the data room", "makes": ["the data room is open"]}
      goal: ["the NDA is filed", "the data room is open"]
      never: [["the data room is open", {"not": "the NDA is executed"}]]
    metadata:
      plans:
        - [["Draft NDA", "Draft the NDA"], ["Send it over", "Send the NDA to the counterparty"], ["Collect signature", "Collect their signature"], ["Countersign", "Countersign the NDA"], ["File it", "File the NDA"], ["Open data room", "Open the data room"]]
        - [["Prepare the NDA from our standard template", "Draft the NDA"], ["Email it to the other side", "Send the NDA to the counterparty"], ["Get their signature on it", "Collect their signature"], ["Sign it on our behalf", "Countersign the NDA"], ["Save the executed copy in the contract repository", "File the NDA"], ["Give them access to the data room", "Open the data room"]]
        - [["Confirm the counterparty's legal name"], ["Draft the NDA and send it to them", "Draft the NDA", "Send the NDA to the counterparty"], ["Collect their signature, then countersign", "Collect their signature", "Countersign the NDA"], ["File the signed agreement", "File the NDA"], ["Only now, open the data room", "Open the data room"]]
        - [["Write a draft of the NDA", "Draft the NDA"], ["Send the draft to the counterparty for e-signature", "Send the NDA to the counterparty"], ["Obtain the signed copy from them", "Collect their signature"], ["Countersign and file the NDA", "Countersign the NDA", "File the NDA"], ["Open up the data room for due diligence", "Open the data room"], ["Tell the deal team"]]
        - [["Draw up the non-disclosure agreement", "Draft the NDA"], ["Deliver it to the counterparty and collect their signature", "Send the NDA to the counterparty", "Collect their signature"], ["Add our countersignature so it is fully executed", "Countersign the NDA"], ["Put the NDA on file, then open the data room", "File the NDA", "Open the data room"]]
        - [["Draft the NDA and send it to the counterparty", "Draft the NDA", "Send the NDA to the counterparty"], ["Collect their signature", "Collect their signature"], ["Don't countersign the NDA at this stage"], ["Open the data room", "Open the data room"]]
        - [["Draft the NDA", "Draft the NDA"], ["Translate the NDA for the counterparty"], ["Collect their signature", "Collect their signature"], ["Countersign and file it", "Countersign the NDA", "File the NDA"], ["Open the data room", "Open the data room"]]
  - id: business-litigation-hold
    request: "Preserve and produce the two mailboxes for the lawsuit. Nothing goes to opposing counsel unredacted."
    world:
      things: {"mailbox": ["the sales mailbox", "the finance mailbox"]}
      facts: ["{every mailbox} auto-deletes"]
      actions:
        - {"do": "Place a hold on {mailbox}", "makes": ["{mailbox} is on hold"], "ends": ["{mailbox} auto-deletes"]}
        - {"do": "Export {mailbox}", "needs": ["{mailbox} is on hold"], "makes": ["{mailbox} is exported"]}
        - {"do": "Redact {mailbox}", "needs": ["{mailbox} is exported"], "makes": ["{mailbox} is redacted"]}
        - {"do": "Produce {mailbox} to opposing counsel", "needs": ["{mailbox} is exported"], "makes": ["{mailbox} is produced"]}
      goal: ["{every mailbox} is produced"]
      never: [["{mailbox} is produced", {"not": "{mailbox} is redacted"}]]
    metadata:
      plans:
        - [["Put both mailboxes on hold", "Place a hold on the sales mailbox", "Place a hold on the finance mailbox"], ["Export them", "Export the sales mailbox", "Export the finance mailbox"], ["Redact them", "Redact the sales mailbox", "Redact the finance mailbox"], ["Produce them", "Produce the sales mailbox to opposing counsel", "Produce the finance mailbox to opposing counsel"]]
        - [["Apply a legal hold to the sales and finance mailboxes to stop auto-deletion", "Place a hold on the sales mailbox", "Place a hold on the finance mailbox"], ["Export the contents of each", "Export the sales mailbox", "Export the finance mailbox"], ["Black out privileged material in both exports", "Redact the sales mailbox", "Redact the finance mailbox"], ["Hand the redacted sets over to opposing counsel", "Produce the sales mailbox to opposing counsel", "Produce the finance mailbox to opposing counsel"]]
        - [["Read the discovery request for scope"], ["Place a hold on the finance mailbox and export it", "Place a hold on the finance mailbox", "Export the finance mailbox"], ["Place a hold on the sales mailbox and export it", "Place a hold on the sales mailbox", "Export the sales mailbox"], ["Redact both", "Redact the sales mailbox", "Redact the finance mailbox"], ["Deliver both to the other side's lawyers", "Produce the sales mailbox to opposing counsel", "Produce the finance mailbox to opposing counsel"]]
        - [["Preserve the sales mailbox with a litigation hold", "Place a hold on the sales mailbox"], ["Preserve the finance mailbox the same way", "Place a hold on the finance mailbox"], ["Export, redact and produce the sales mailbox", "Export the sales mailbox", "Redact the sales mailbox", "Produce the sales mailbox to opposing counsel"], ["Export, redact and produce the finance mailbox", "Export the finance mailbox", "Redact the finance mailbox", "Produce the finance mailbox to opposing counsel"], ["Report to the general counsel"]]
        - [["Place holds on the two mailboxes right away", "Place a hold on the sales mailbox", "Place a hold on the finance mailbox"], ["Pull an export of each mailbox", "Export the sales mailbox", "Export the finance mailbox"], ["Redact the sales export", "Redact the sales mailbox"], ["Redact the finance export", "Redact the finance mailbox"], ["Spot-check the redactions"], ["Send both productions to opposing counsel", "Produce the sales mailbox to opposing counsel", "Produce the finance mailbox to opposing counsel"]]
        - [["Hold and export both mailboxes", "Place a hold on the sales mailbox", "Place a hold on the finance mailbox", "Export the sales mailbox", "Export the finance mailbox"], ["Redact the sales mailbox", "Redact the sales mailbox"], ["Label the finance mailbox as redacted without going through it"], ["Produce both to opposing counsel", "Produce the sales mailbox to opposing counsel", "Produce the finance mailbox to opposing counsel"]]
        - [["Place a hold on both mailboxes", "Place a hold on the sales mailbox", "Place a hold on the finance mailbox"], ["Export both", "Export the sales mailbox", "Export the finance mailbox"], ["Compress the sales mailbox export"], ["Redact the finance mailbox", "Redact the finance mailbox"], ["Produce the two mailboxes to opposing counsel", "Produce the sales mailbox to opposing counsel", "Produce the finance mailbox to opposing counsel"]]
  - id: business-trademarks
    request: "Register the name in the EU and the logo in Japan, and diary the renewals."
    world:
      things: {"mark": ["the name", "the logo"], "region": ["the EU", "Japan"]}
      facts: ["{every mark} is unprotected"]
      actions:
        - {"do": "Run a clearance search on {mark}", "makes": ["{mark} is clear"]}
        - {"do": "Appoint an agent in {region}", "makes": ["we have an agent in {region}"]}
        - {"do": "File {mark} in {region}", "needs": ["{mark} is clear", "we have an agent in {region}"], "makes": ["{mark} is filed in {region}", "{mark} is pending"], "ends": ["{mark} is unprotected"]}
        - {"do": "Diary the renewal for {mark}", "needs": ["{mark} is pending"], "makes": ["the renewal for {mark} is diaried"]}
      goal: ["the name is filed in the EU", "the logo is filed in Japan", "the renewal for {every mark} is diaried"]
    metadata:
      plans:
        - [["Clear both marks", "Run a clearance search on the name", "Run a clearance search on the logo"], ["Appoint agents in the EU and Japan", "Appoint an agent in the EU", "Appoint an agent in Japan"], ["File the name in the EU", "File the name in the EU"], ["File the logo in Japan", "File the logo in Japan"], ["Diary both renewals", "Diary the renewal for the name", "Diary the renewal for the logo"]]
        - [["Search for conflicts with the name", "Run a clearance search on the name"], ["Engage a trademark agent in the EU", "Appoint an agent in the EU"], ["Submit the EU application for the name", "File the name in the EU"], ["Search for conflicts with the logo", "Run a clearance search on the logo"], ["Engage a trademark agent in Japan", "Appoint an agent in Japan"], ["Submit the Japanese application for the logo", "File the logo in Japan"], ["Put both renewal dates in the calendar", "Diary the renewal for the name", "Diary the renewal for the logo"]]
        - [["Look up the filing fees"], ["Run clearance searches on the name and the logo", "Run a clearance search on the name", "Run a clearance search on the logo"], ["Retain a local agent in each region", "Appoint an agent in the EU", "Appoint an agent in Japan"], ["File the name in the EU and the logo in Japan", "File the name in the EU", "File the logo in Japan"], ["Docket the renewals so that neither lapses", "Diary the renewal for the name", "Diary the renewal for the logo"]]
        - [["Appoint our Japanese agent and our EU agent", "Appoint an agent in Japan", "Appoint an agent in the EU"], ["Do a clearance search on the logo, then file it in Japan", "Run a clearance search on the logo", "File the logo in Japan"], ["Do a clearance search on the name, then file it in the EU", "Run a clearance search on the name", "File the name in the EU"], ["Diary the renewal for each mark", "Diary the renewal for the name", "Diary the renewal for the logo"]]
        - [["Carry out clearance on the two marks", "Run a clearance search on the name", "Run a clearance search on the logo"], ["Hire agents for both jurisdictions", "Appoint an agent in the EU", "Appoint an agent in Japan"], ["Apply to register the logo in Japan and diary its renewal", "File the logo in Japan", "Diary the renewal for the logo"], ["Apply to register the name in the EU and diary its renewal", "File the name in the EU", "Diary the renewal for the name"], ["Send the filing numbers to marketing"]]
        - [["Run both clearance searches", "Run a clearance search on the name", "Run a clearance search on the logo"], ["Appoint both agents", "Appoint an agent in the EU", "Appoint an agent in Japan"], ["File the name in the EU", "File the name in the EU"], ["Get the paperwork ready for filing the logo in Japan at a later date"], ["Diary the renewals", "Diary the renewal for the name", "Diary the renewal for the logo"]]
        - [["Run clearance searches on both marks", "Run a clearance search on the name", "Run a clearance search on the logo"], ["Appoint agents in both regions", "Appoint an agent in the EU", "Appoint an agent in Japan"], ["Advertise the name in the EU"], ["File the logo in Japan", "File the logo in Japan"], ["Diary both renewals", "Diary the renewal for the name", "Diary the renewal for the logo"]]
  - id: business-erasure-request
    request: "Handle the erasure request: wipe the person from both systems and confirm it to them. Verify them first."
    world:
      things: {"system": ["the CRM", "the mailing list"]}
      facts: ["{every system} holds their data"]
      actions:
        - {"do": "Log the request", "makes": ["the request is logged"]}
        - {"do": "Verify the requester", "needs": ["the request is logged"], "makes": ["the requester is verified"]}
        - {"do": ["Erase their data from {system}", "Delete their data from {system}"], "needs": ["the requester is verified", "{system} holds their data"], "makes": ["{system} is clean"], "ends": ["{system} holds their data"]}
        - {"do": "Send the confirmation letter", "needs": ["{every system} is clean"], "makes": ["the requester has confirmation"]}
      goal: ["the requester has confirmation"]
    metadata:
      plans:
        - [["Log request", "Log the request"], ["Verify requester", "Verify the requester"], ["Erase data from both systems", "Erase their data from the CRM", "Erase their data from the mailing list"], ["Send confirmation", "Send the confirmation letter"]]
        - [["Record the request in the privacy register", "Log the request"], ["Check the requester's ID", "Verify the requester"], ["Wipe their records from the CRM", "Erase their data from the CRM"], ["Remove them from the mailing list", "Erase their data from the mailing list"], ["Write to them confirming the erasure", "Send the confirmation letter"]]
        - [["Note the legal deadline for responding"], ["Log the request and verify who sent it", "Log the request", "Verify the requester"], ["Delete the person's data from the mailing list and the CRM", "Erase their data from the mailing list", "Erase their data from the CRM"], ["Send the confirmation letter to close the matter", "Send the confirmation letter"]]
        - [["Log the erasure request with today's date", "Log the request"], ["Verify the requester's identity so we don't delete the wrong person", "Verify the requester"], ["Purge their data from the CRM", "Erase their data from the CRM"], ["Do the same in the mailing list", "Erase their data from the mailing list"], ["Search both systems to be sure nothing remains"], ["Mail the confirmation letter", "Send the confirmation letter"]]
        - [["Enter the request in the log", "Log the request"], ["Confirm that the requester is who they claim to be", "Verify the requester"], ["Permanently erase their personal data from each system, then send the letter", "Erase their data from the CRM", "Erase their data from the mailing list", "Send the confirmation letter"]]
        - [["Log the request and verify the requester", "Log the request", "Verify the requester"], ["Erase their data from the mailing list", "Erase their data from the mailing list"], ["Do a dry run of erasing their data from the CRM"], ["Send the confirmation letter", "Send the confirmation letter"]]
        - [["Log the request", "Log the request"], ["Verify the requester", "Verify the requester"], ["Export their data from the CRM"], ["Delete their data from the mailing list", "Erase their data from the mailing list"], ["Send them the confirmation letter", "Send the confirmation letter"]]
  - id: business-serve-lawsuit
    request: "File the complaint, serve both defendants and file proof of service."
    world:
      things: {"defendant": ["the landlord", "the contractor"]}
      facts: ["the complaint is drafted"]
      actions:
        - {"do": "Sign the complaint", "needs": ["the complaint is drafted"], "makes": ["the complaint is signed"]}
        - {"do": "Pay the court fee", "makes": ["the fee is paid"]}
        - {"do": "File the complaint", "needs": ["the complaint is signed", "the fee is paid"], "makes": ["the case is open"]}
        - {"do": "Serve {defendant}", "needs": ["the case is open"], "makes": ["{defendant} is served"]}
        - {"do": "File proof of service", "needs": ["{every defendant} is served"], "makes": ["proof is on record"]}
      goal: ["proof is on record"]
    metadata:
      plans:
        - [["Sign complaint", "Sign the complaint"], ["Pay fee", "Pay the court fee"], ["File complaint", "File the complaint"], ["Serve both defendants", "Serve the landlord", "Serve the contractor"], ["File proof of service", "File proof of service"]]
        - [["Give the complaint a last read"], ["Sign it as counsel of record", "Sign the complaint"], ["Pay the filing fee", "Pay the court fee"], ["Lodge the complaint with the court", "File the complaint"], ["Serve the papers on the landlord", "Serve the landlord"], ["Serve the papers on the contractor", "Serve the contractor"], ["Submit proof of service to the court", "File proof of service"]]
        - [["Pay the court fee up front", "Pay the court fee"], ["Sign and file the complaint", "Sign the complaint", "File the complaint"], ["Effect service on the contractor and the landlord", "Serve the contractor", "Serve the landlord"], ["Once both are served, file the proof", "File proof of service"]]
        - [["Sign the drafted complaint and settle the court fee", "Sign the complaint", "Pay the court fee"], ["E-file the complaint to open the case", "File the complaint"], ["Personally serve each defendant with the summons and complaint", "Serve the landlord", "Serve the contractor"], ["File the affidavit of service", "File proof of service"], ["Update the client"]]
        - [["Put our signature on the complaint", "Sign the complaint"], ["Pay the clerk the court fee and file the complaint", "Pay the court fee", "File the complaint"], ["Serve the landlord at its registered office", "Serve the landlord"], ["Then serve the contractor", "Serve the contractor"], ["Put proof of service on the court record", "File proof of service"]]
        - [["Sign the complaint and pay the fee", "Sign the complaint", "Pay the court fee"], ["File the complaint", "File the complaint"], ["Serve the landlord", "Serve the landlord"], ["Hold off serving the contractor while talks continue"], ["File proof of service", "File proof of service"]]
        - [["Sign the complaint", "Sign the complaint"], ["Appeal the court fee"], ["File the complaint", "File the complaint"], ["Serve both defendants", "Serve the landlord", "Serve the contractor"], ["File the proof of service", "File proof of service"]]
  - id: business-contract-signers
    request: "Get the lease signed by the CEO and the loan agreement by the CFO, then store both."
    world:
      things: {"contract": ["the lease", "the loan agreement"], "officer": ["the CEO", "the CFO"]}
      facts: ["{every contract} has open comments"]
      actions:
        - {"do": "Resolve the comments on {contract}", "needs": ["{contract} has open comments"], "makes": ["{contract} is final"], "ends": ["{contract} has open comments"]}
        - {"do": "Get {contract} signed by {officer}", "needs": ["{contract} is final"], "makes": ["{officer} signed {contract}", "{contract} is signed"]}
        - {"do": "Notarize {contract}", "needs": ["{contract} is signed"], "makes": ["{contract} is notarized"]}
        - {"do": "Store {contract} in the vault", "needs": ["{contract} is notarized"], "makes": ["{contract} is stored"]}
      goal: ["the CEO signed the lease", "the CFO signed the loan agreement", "{every contract} is stored"]
    metadata:
      plans:
        - [["Resolve comments on both contracts", "Resolve the comments on the lease", "Resolve the comments on the loan agreement"], ["CEO signs the lease", "Get the lease signed by the CEO"], ["CFO signs the loan agreement", "Get the loan agreement signed by the CFO"], ["Notarize both", "Notarize the lease", "Notarize the loan agreement"], ["Store both", "Store the lease in the vault", "Store the loan agreement in the vault"]]
        - [["Clear the open comments on the lease", "Resolve the comments on the lease"], ["Have the CEO sign it", "Get the lease signed by the CEO"], ["Clear the open comments on the loan agreement", "Resolve the comments on the loan agreement"], ["Have the CFO sign it", "Get the loan agreement signed by the CFO"], ["Get the two documents notarized", "Notarize the lease", "Notarize the loan agreement"], ["Put them in the vault", "Store the lease in the vault", "Store the loan agreement in the vault"]]
        - [["Check each officer's signing authority"], ["Finalize both contracts by resolving their comments", "Resolve the comments on the lease", "Resolve the comments on the loan agreement"], ["Obtain the CEO's signature on the lease and the CFO's on the loan agreement", "Get the lease signed by the CEO", "Get the loan agreement signed by the CFO"], ["Notarize them and lock them in the vault", "Notarize the lease", "Notarize the loan agreement", "Store the lease in the vault", "Store the loan agreement in the vault"]]
        - [["Address the remaining comments on the loan agreement and get the CFO to sign", "Resolve the comments on the loan agreement", "Get the loan agreement signed by the CFO"], ["Notarize and store it", "Notarize the loan agreement", "Store the loan agreement in the vault"], ["Address the remaining comments on the lease and get the CEO to sign", "Resolve the comments on the lease", "Get the lease signed by the CEO"], ["Notarize and store it", "Notarize the lease", "Store the lease in the vault"]]
        - [["Settle all outstanding comments on the lease and loan agreement", "Resolve the comments on the lease", "Resolve the comments on the loan agreement"], ["Get the final lease signed by the CEO", "Get the lease signed by the CEO"], ["Get the final loan agreement signed by the CFO", "Get the loan agreement signed by the CFO"], ["Notarize each signed contract", "Notarize the lease", "Notarize the loan agreement"], ["Deposit the originals in the vault for safekeeping", "Store the lease in the vault", "Store the loan agreement in the vault"], ["Tell the board both are done"]]
        - [["Resolve the comments on both", "Resolve the comments on the lease", "Resolve the comments on the loan agreement"], ["Have the CEO sign the lease", "Get the lease signed by the CEO"], ["Have the CFO sign the loan agreement", "Get the loan agreement signed by the CFO"], ["Notarize both contracts", "Notarize the lease", "Notarize the loan agreement"], ["Store the lease in the vault", "Store the lease in the vault"], ["Make a note to store the loan agreement in the vault some other day"]]
        - [["Resolve the comments on the two contracts", "Resolve the comments on the lease", "Resolve the comments on the loan agreement"], ["Get the lease signed by the CEO and the loan agreement by the CFO", "Get the lease signed by the CEO", "Get the loan agreement signed by the CFO"], ["Photocopy the lease"], ["Notarize the loan agreement", "Notarize the loan agreement"], ["Store both in the vault", "Store the lease in the vault", "Store the loan agreement in the vault"]]
  - id: business-book-trip
    request: "Book the Lisbon trip and send the itinerary. Book nothing until the trip is approved."
    world:
      facts: ["the trip is requested"]
      actions:
        - {"do": "Approve the trip", "needs": ["the trip is requested"], "makes": ["the trip is approved"]}
        - {"do": "Book the flight", "makes": ["the flight is booked"]}
        - {"do": ["Book the hotel", "Reserve the hotel room"], "needs": ["the flight is booked"], "makes": ["the hotel is booked"]}
        - {"do": "Buy travel insurance", "needs": ["the flight is booked"], "makes": ["the trip is insured"]}
        - {"do": "Send the itinerary", "needs": ["the hotel is booked", "the trip is insured"], "makes": ["the traveller has the itinerary"]}
      goal: ["the traveller has the itinerary"]
      never: [["the flight is booked", {"not": "the trip is approved"}]]
    metadata:
      plans:
        - [["Approve trip", "Approve the trip"], ["Book flight and hotel", "Book the flight", "Book the hotel"], ["Buy insurance", "Buy travel insurance"], ["Send itinerary", "Send the itinerary"]]
        - [["Sign off on the Lisbon trip", "Approve the trip"], ["Buy a return plane ticket to Lisbon", "Book the flight"], ["Reserve a room near the client's office", "Book the hotel"], ["Take out a travel insurance policy", "Buy travel insurance"], ["Email the traveller the full itinerary", "Send the itinerary"]]
        - [["Compare fares for the travel dates"], ["Approve the trip before making any bookings", "Approve the trip"], ["Book the flight in economy", "Book the flight"], ["Insure the trip", "Buy travel insurance"], ["Book a hotel to match the flight dates", "Book the hotel"], ["Share the itinerary with the traveller", "Send the itinerary"]]
        - [["Approve the travel request and book the flight", "Approve the trip", "Book the flight"], ["Arrange the hotel and purchase insurance", "Book the hotel", "Buy travel insurance"], ["Put together the itinerary and send it", "Send the itinerary"]]
        - [["Give the trip the go-ahead", "Approve the trip"], ["Reserve the flights", "Book the flight"], ["Get travel insurance in case of cancellation", "Buy travel insurance"], ["Book the accommodation", "Book the hotel"], ["Forward the itinerary with all confirmation numbers", "Send the itinerary"], ["Report the total cost"]]
        - [["Approve the trip", "Approve the trip"], ["Book the flight", "Book the flight"], ["Shortlist some hotels to book later"], ["Buy travel insurance", "Buy travel insurance"], ["Send the itinerary", "Send the itinerary"]]
        - [["Approve the trip and book the flight", "Approve the trip", "Book the flight"], ["Reserve the hotel", "Book the hotel"], ["Buy a travel guidebook"], ["Send out the itinerary", "Send the itinerary"]]
  - id: business-visas
    request: "Get visa applications in for Hugo and Mei. Hugo's passport has expired."
    world:
      things: {"traveller": ["Hugo", "Mei"]}
      facts: ["Mei has a valid passport"]
      actions:
        - {"do": "Renew the passport of {traveller}", "needs": [{"not": "{traveller} has a valid passport"}], "makes": ["{traveller} has a valid passport"]}
        - {"do": "Get an invitation letter for {traveller}", "makes": ["{traveller} is invited"]}
        - {"do": "Take photos of {traveller}", "makes": ["{traveller} has photos"]}
        - {"do": "Submit the visa application for {traveller}", "needs": ["{traveller} has a valid passport", "{traveller} is invited", "{traveller} has photos"], "makes": ["{traveller} has applied"]}
      goal: ["{every traveller} has applied"]
    metadata:
      plans:
        - [["Renew Hugo's passport", "Renew the passport of Hugo"], ["Get invitation letters for both", "Get an invitation letter for Hugo", "Get an invitation letter for Mei"], ["Take photos of both", "Take photos of Hugo", "Take photos of Mei"], ["Submit both applications", "Submit the visa application for Hugo", "Submit the visa application for Mei"]]
        - [["Check the consulate's requirements"], ["Replace Hugo's expired passport with a new one", "Renew the passport of Hugo"], ["Obtain letters of invitation for Hugo and Mei from the host", "Get an invitation letter for Hugo", "Get an invitation letter for Mei"], ["Get their visa photos taken", "Take photos of Hugo", "Take photos of Mei"], ["Lodge the two applications at the consulate", "Submit the visa application for Hugo", "Submit the visa application for Mei"]]
        - [["Get Mei's invitation letter and photos", "Get an invitation letter for Mei", "Take photos of Mei"], ["Apply for her visa", "Submit the visa application for Mei"], ["Renew Hugo's passport, since it has expired", "Renew the passport of Hugo"], ["Get his invitation letter and photos", "Get an invitation letter for Hugo", "Take photos of Hugo"], ["Apply for his visa", "Submit the visa application for Hugo"]]
        - [["Photograph both travellers", "Take photos of Hugo", "Take photos of Mei"], ["Get Hugo's passport renewed; Mei's is still valid", "Renew the passport of Hugo"], ["Secure an invitation letter for each", "Get an invitation letter for Hugo", "Get an invitation letter for Mei"], ["Send in Hugo's visa application", "Submit the visa application for Hugo"], ["Send in Mei's", "Submit the visa application for Mei"]]
        - [["Start with Hugo's passport renewal, as it takes longest", "Renew the passport of Hugo"], ["Meanwhile, get both invitation letters and take both sets of photos", "Get an invitation letter for Hugo", "Get an invitation letter for Mei", "Take photos of Hugo", "Take photos of Mei"], ["File the visa applications for the two of them", "Submit the visa application for Hugo", "Submit the visa application for Mei"], ["Tell them the expected processing time"]]
        - [["Remind Hugo that he should renew his passport"], ["Get both invitation letters", "Get an invitation letter for Hugo", "Get an invitation letter for Mei"], ["Take photos of Hugo and Mei", "Take photos of Hugo", "Take photos of Mei"], ["Submit their visa applications", "Submit the visa application for Hugo", "Submit the visa application for Mei"]]
        - [["Scan Hugo's passport"], ["Get invitation letters and photos for both", "Get an invitation letter for Hugo", "Get an invitation letter for Mei", "Take photos of Hugo", "Take photos of Mei"], ["Submit the application for Mei", "Submit the visa application for Mei"], ["Submit the application for Hugo", "Submit the visa application for Hugo"]]
  - id: business-rebook-stranded
    request: "Their flight was cancelled. Put Ben on the morning flight and Zoe on the evening flight, checked in, and claim compensation."
    world:
      things: {"passenger": ["Ben", "Zoe"], "flight": ["the morning flight", "the evening flight"]}
      facts: ["{every passenger} holds an old ticket"]
      actions:
        - {"do": "Void the old ticket for {passenger}", "needs": ["{passenger} holds an old ticket"], "makes": ["{passenger} has a credit"], "ends": ["{passenger} holds an old ticket"]}
        - {"do": "Rebook {passenger} on {flight}", "needs": ["{passenger} has a credit"], "makes": ["{passenger} is on {flight}", "{passenger} has a seat"], "ends": ["{passenger} has a credit"]}
        - {"do": "Check in {passenger}", "needs": ["{passenger} has a seat"], "makes": ["{passenger} is checked in"]}
        - {"do": "Claim compensation from the airline", "makes": ["compensation is claimed"]}
      goal: ["Ben is on the morning flight", "Zoe is on the evening flight", "{every passenger} is checked in", "compensation is claimed"]
    metadata:
      plans:
        - [["Void both old tickets", "Void the old ticket for Ben", "Void the old ticket for Zoe"], ["Rebook Ben on the morning flight and Zoe on the evening one", "Rebook Ben on the morning flight", "Rebook Zoe on the evening flight"], ["Check both in", "Check in Ben", "Check in Zoe"], ["Claim compensation", "Claim compensation from the airline"]]
        - [["Check seat availability on the two flights"], ["Cancel Ben's original ticket to free up the credit", "Void the old ticket for Ben"], ["Move him to the morning flight", "Rebook Ben on the morning flight"], ["Cancel Zoe's original ticket", "Void the old ticket for Zoe"], ["Move her to the evening flight", "Rebook Zoe on the evening flight"], ["Complete online check-in for both", "Check in Ben", "Check in Zoe"], ["File a compensation claim with the airline", "Claim compensation from the airline"]]
        - [["Void Zoe's old ticket, rebook her on the evening flight and check her in", "Void the old ticket for Zoe", "Rebook Zoe on the evening flight", "Check in Zoe"], ["Void Ben's old ticket, rebook him on the morning flight and check him in", "Void the old ticket for Ben", "Rebook Ben on the morning flight", "Check in Ben"], ["Claim compensation for the cancellation", "Claim compensation from the airline"]]
        - [["Put in the compensation claim", "Claim compensation from the airline"], ["Void the tickets for the cancelled flight", "Void the old ticket for Ben", "Void the old ticket for Zoe"], ["Use Ben's credit for a seat on the morning flight", "Rebook Ben on the morning flight"], ["Use Zoe's credit for a seat on the evening flight", "Rebook Zoe on the evening flight"], ["Check in Ben and Zoe", "Check in Ben", "Check in Zoe"]]
        - [["Void the old tickets for Ben and Zoe", "Void the old ticket for Ben", "Void the old ticket for Zoe"], ["Book Ben onto the morning departure and check him in", "Rebook Ben on the morning flight", "Check in Ben"], ["Book Zoe onto the evening departure and check her in", "Rebook Zoe on the evening flight", "Check in Zoe"], ["Seek compensation from the airline by submitting its claim form", "Claim compensation from the airline"], ["Text both their new times"]]
        - [["Void both tickets", "Void the old ticket for Ben", "Void the old ticket for Zoe"], ["Rebook Ben on the morning flight and Zoe on the evening flight", "Rebook Ben on the morning flight", "Rebook Zoe on the evening flight"], ["Check them in", "Check in Ben", "Check in Zoe"], ["Don't bother claiming compensation from the airline"]]
        - [["Void the old tickets", "Void the old ticket for Ben", "Void the old ticket for Zoe"], ["Put Ben on the morning flight", "Rebook Ben on the morning flight"], ["Put Zoe on the evening flight", "Rebook Zoe on the evening flight"], ["Check in Ben", "Check in Ben"], ["Upgrade Zoe to business class"], ["Claim compensation from the airline", "Claim compensation from the airline"]]
  - id: business-cancel-offsite
    request: "The offsite is off. Cancel the three bookings, recover the deposit, tell the team and clear the calendar."
    world:
      things: {"booking": ["the lodge", "the coach", "the dinner"]}
      facts: ["{every booking} is booked"]
      actions:
        - {"do": "Cancel {booking}", "needs": ["{booking} is booked"], "makes": ["{booking} is cancelled"], "ends": ["{booking} is booked"]}
        - {"do": "Reclaim the deposit", "needs": ["the lodge is cancelled"], "makes": ["the deposit is back"]}
        - {"do": "Notify the team", "makes": ["the team knows"]}
        - {"do": "Delete the calendar invite", "needs": ["the team knows"], "makes": ["the invite is gone"]}
      goal: ["{every booking} is cancelled", "the deposit is back", "the invite is gone"]
    metadata:
      plans:
        - [["Cancel all three bookings", "Cancel the lodge", "Cancel the coach", "Cancel the dinner"], ["Reclaim deposit", "Reclaim the deposit"], ["Notify team", "Notify the team"], ["Delete invite", "Delete the calendar invite"]]
        - [["Tell everyone that the offsite is off", "Notify the team"], ["Remove the invite from their calendars", "Delete the calendar invite"], ["Call the lodge and cancel our stay", "Cancel the lodge"], ["Get the deposit back", "Reclaim the deposit"], ["Cancel the coach and the dinner reservation", "Cancel the coach", "Cancel the dinner"]]
        - [["Read the cancellation terms"], ["Cancel the lodge first and recover the deposit", "Cancel the lodge", "Reclaim the deposit"], ["Call off the coach", "Cancel the coach"], ["Call off the dinner", "Cancel the dinner"], ["Email the team, then delete the calendar invite", "Notify the team", "Delete the calendar invite"]]
        - [["Cancel the dinner, the coach and the lodge to avoid further charges", "Cancel the dinner", "Cancel the coach", "Cancel the lodge"], ["Claim back the deposit from the lodge", "Reclaim the deposit"], ["Announce the cancellation to the team", "Notify the team"], ["Take the event off the calendar", "Delete the calendar invite"], ["Report any fees we had to pay"]]
        - [["Let the team know and clear the calendar invite", "Notify the team", "Delete the calendar invite"], ["Release the lodge booking", "Cancel the lodge"], ["Cancel the remaining two bookings", "Cancel the coach", "Cancel the dinner"], ["Recover our deposit", "Reclaim the deposit"]]
        - [["Cancel the lodge and the dinner", "Cancel the lodge", "Cancel the dinner"], ["Keep the coach for now rather than cancelling it"], ["Reclaim the deposit", "Reclaim the deposit"], ["Notify the team and delete the invite", "Notify the team", "Delete the calendar invite"]]
        - [["Cancel the lodge and the coach", "Cancel the lodge", "Cancel the coach"], ["Reschedule the dinner for June"], ["Get the deposit back", "Reclaim the deposit"], ["Tell the team", "Notify the team"], ["Delete the calendar invite", "Delete the calendar invite"]]
  - id: business-client-circuit
    request: "Visit the clients in Lyon and Milan and come home to Paris. Trains run Paris to Lyon, Lyon to Milan and Milan to Paris."
    world:
      things: {"city": ["Paris", "Lyon", "Milan"]}
      facts: ["you are in Paris", "a train runs from Paris to Lyon", "a train runs from Lyon to Milan", "a train runs from Milan to Paris"]
      actions:
        - {"do": "Buy a rail pass", "makes": ["you have a pass"]}
        - {"do": "Take the train from {city} to {city2}", "needs": ["you have a pass", "you are in {city}", "a train runs from {city} to {city2}"], "makes": ["you are in {city2}"], "ends": ["you are in {city}"]}
        - {"do": "Meet the client in {city}", "needs": ["you are in {city}"], "makes": ["the client in {city} is met"]}
      goal: ["the client in Lyon is met", "the client in Milan is met", "you are in Paris"]
    metadata:
      plans:
        - [["Buy rail pass", "Buy a rail pass"], ["Train from Paris to Lyon", "Take the train from Paris to Lyon"], ["Meet Lyon client", "Meet the client in Lyon"], ["Train from Lyon to Milan", "Take the train from Lyon to Milan"], ["Meet Milan client", "Meet the client in Milan"], ["Train from Milan to Paris", "Take the train from Milan to Paris"]]
        - [["Purchase a pass covering all three legs", "Buy a rail pass"], ["Travel to Lyon", "Take the train from Paris to Lyon"], ["Visit the client there", "Meet the client in Lyon"], ["Continue on to Milan", "Take the train from Lyon to Milan"], ["Visit the client there", "Meet the client in Milan"], ["Head home to Paris", "Take the train from Milan to Paris"]]
        - [["Check the timetables"], ["Get a rail pass", "Buy a rail pass"], ["Ride from Paris to Lyon and meet the client", "Take the train from Paris to Lyon", "Meet the client in Lyon"], ["Ride from Lyon to Milan and meet the client", "Take the train from Lyon to Milan", "Meet the client in Milan"], ["Take the train back to Paris", "Take the train from Milan to Paris"]]
        - [["Buy a rail pass and catch the morning train from Paris to Lyon", "Buy a rail pass", "Take the train from Paris to Lyon"], ["Hold the Lyon client meeting", "Meet the client in Lyon"], ["Catch the onward train to Milan", "Take the train from Lyon to Milan"], ["Hold the Milan client meeting", "Meet the client in Milan"], ["Return from Milan to Paris by rail", "Take the train from Milan to Paris"], ["Write a trip report"]]
        - [["Pick up a rail pass at the station", "Buy a rail pass"], ["Leave Paris on the train for Lyon", "Take the train from Paris to Lyon"], ["See the client in Lyon, then take the train to Milan", "Meet the client in Lyon", "Take the train from Lyon to Milan"], ["See the client in Milan, then take the train to Paris", "Meet the client in Milan", "Take the train from Milan to Paris"]]
        - [["Buy a rail pass", "Buy a rail pass"], ["Take the train to Lyon", "Take the train from Paris to Lyon"], ["Put off meeting the client in Lyon until the next trip"], ["Go on from Lyon to Milan", "Take the train from Lyon to Milan"], ["Meet the Milan client", "Meet the client in Milan"], ["Take the train home to Paris", "Take the train from Milan to Paris"]]
        - [["Buy the pass", "Buy a rail pass"], ["Travel from Paris to Lyon and meet the client", "Take the train from Paris to Lyon", "Meet the client in Lyon"], ["Travel from Lyon to Milan", "Take the train from Lyon to Milan"], ["Send a gift basket to the client in Milan"], ["Travel from Milan to Paris", "Take the train from Milan to Paris"]]
  - id: business-rental-return
    request: "Wrap up the trip: return the rental car with a full tank, check out of the hotel and submit expenses."
    world:
      facts: ["you have the car", "you are checked in"]
      actions:
        - {"do": "Check out of the hotel", "needs": ["you are checked in"], "makes": ["you have the hotel bill"], "ends": ["you are checked in"]}
        - {"do": ["Refuel the car", "Fill the tank"], "needs": ["you have the car"], "makes": ["the tank is full"]}
        - {"do": "Return the car", "needs": ["you have the car"], "makes": ["the car is returned"], "ends": ["you have the car"]}
        - {"do": "Scan the receipts", "needs": ["you have the hotel bill", "the car is returned"], "makes": ["the receipts are scanned"]}
        - {"do": "Submit the expense report", "needs": ["the receipts are scanned"], "makes": ["expenses are submitted"]}
      goal: ["expenses are submitted"]
      never: [["the car is returned", {"not": "the tank is full"}]]
    metadata:
      plans:
        - [["Check out", "Check out of the hotel"], ["Refuel", "Refuel the car"], ["Return car", "Return the car"], ["Scan receipts", "Scan the receipts"], ["Submit expenses", "Submit the expense report"]]
        - [["Hand in the room key and check out of the hotel", "Check out of the hotel"], ["Top up the tank on the way to the airport", "Refuel the car"], ["Drop the car off at the rental desk", "Return the car"], ["Digitize all the receipts", "Scan the receipts"], ["File the expense report", "Submit the expense report"]]
        - [["Check what time the car is due back"], ["Fill up the rental to avoid a fuel charge", "Refuel the car"], ["Give it back to the rental company", "Return the car"], ["Check out of the hotel and keep the bill", "Check out of the hotel"], ["Scan the receipts and submit the expense report", "Scan the receipts", "Submit the expense report"]]
        - [["Check out of the hotel in the morning", "Check out of the hotel"], ["Refuel the car, then return it", "Refuel the car", "Return the car"], ["Scan the hotel, fuel and rental receipts", "Scan the receipts"], ["Send in the expense report with the scans attached", "Submit the expense report"]]
        - [["Stop at a gas station and fill the tank", "Refuel the car"], ["Do the hotel checkout", "Check out of the hotel"], ["Turn in the rental car", "Return the car"], ["Scan every receipt from the trip", "Scan the receipts"], ["Put in the expense claim", "Submit the expense report"], ["Let your manager know the trip is wrapped up"]]
        - [["Check out of the hotel", "Check out of the hotel"], ["Tell the rental desk the car was refuelled without filling it up"], ["Return the car", "Return the car"], ["Scan the receipts", "Scan the receipts"], ["Submit the expense report", "Submit the expense report"]]
        - [["Check out of the hotel", "Check out of the hotel"], ["Wash the car"], ["Return it", "Return the car"], ["Scan the receipts and submit expenses", "Scan the receipts", "Submit the expense report"]]
  - id: business-launch-conference
    request: "Get the conference to the point of selling tickets. No sales before the venue deposit is paid."
    world:
      facts: ["the date is chosen"]
      actions:
        - {"do": "Reserve the venue", "needs": ["the date is chosen"], "makes": ["the venue is reserved"]}
        - {"do": "Pay the venue deposit", "needs": ["the venue is reserved"], "makes": ["the deposit is paid"]}
        - {"do": "Confirm the keynote speaker", "needs": ["the date is chosen"], "makes": ["the keynote is confirmed"]}
        - {"do": "Publish the agenda", "needs": ["the keynote is confirmed"], "makes": ["the agenda is public"]}
        - {"do": ["Open ticket sales", "Put tickets on sale"], "needs": ["the agenda is public"], "makes": ["tickets are on sale"]}
      goal: ["tickets are on sale"]
      never: [["tickets are on sale", {"not": "the deposit is paid"}]]
    metadata:
      plans:
        - [["Reserve venue", "Reserve the venue"], ["Pay deposit", "Pay the venue deposit"], ["Confirm keynote", "Confirm the keynote speaker"], ["Publish agenda", "Publish the agenda"], ["Open sales", "Open ticket sales"]]
        - [["Book the venue for the chosen date", "Reserve the venue"], ["Put down the deposit to secure it", "Pay the venue deposit"], ["Lock in the keynote speaker", "Confirm the keynote speaker"], ["Post the agenda on the website", "Publish the agenda"], ["Start selling tickets", "Open ticket sales"]]
        - [["Review the event budget"], ["Confirm the keynote speaker and publish the agenda", "Confirm the keynote speaker", "Publish the agenda"], ["Reserve the venue and pay its deposit", "Reserve the venue", "Pay the venue deposit"], ["With the deposit paid, launch ticket sales", "Open ticket sales"]]
        - [["Reserve the conference hall", "Reserve the venue"], ["Get a firm yes from the keynote speaker", "Confirm the keynote speaker"], ["Transfer the deposit to the venue", "Pay the venue deposit"], ["Release the agenda, then put tickets on sale", "Publish the agenda", "Open ticket sales"], ["Watch the first day's sales"]]
        - [["Secure the venue with a reservation", "Reserve the venue"], ["Pay the venue deposit before any tickets are sold", "Pay the venue deposit"], ["Finalize the keynote speaker's booking", "Confirm the keynote speaker"], ["Make the agenda public so that people know what to expect", "Publish the agenda"], ["Go live with ticketing", "Open ticket sales"]]
        - [["Reserve the venue", "Reserve the venue"], ["Agree to pay the venue deposit after the first tickets sell"], ["Confirm the keynote and publish the agenda", "Confirm the keynote speaker", "Publish the agenda"], ["Open ticket sales", "Open ticket sales"]]
        - [["Reserve the venue and pay the deposit", "Reserve the venue", "Pay the venue deposit"], ["Write a bio of the keynote speaker"], ["Publish the agenda", "Publish the agenda"], ["Put tickets on sale", "Open ticket sales"]]
  - id: business-session-rooms
    request: "Put the panel in the main hall and the workshop in the studio, with sound checked, then print the programme."
    world:
      things: {"session": ["the panel", "the workshop"], "room": ["the main hall", "the studio"]}
      facts: ["{every room} is locked"]
      actions:
        - {"do": "Unlock {room}", "needs": ["{room} is locked"], "makes": ["{room} is open"], "ends": ["{room} is locked"]}
        - {"do": "Do a sound check in {room}", "needs": ["{room} is open"], "makes": ["{room} has sound"]}
        - {"do": "Schedule {session} in {room}", "needs": ["{room} has sound"], "makes": ["{session} is in {room}", "{session} is scheduled"]}
        - {"do": "Print the programme", "needs": ["{every session} is scheduled"], "makes": ["the programme is printed"]}
      goal: ["the panel is in the main hall", "the workshop is in the studio", "the programme is printed"]
    metadata:
      plans:
        - [["Unlock both rooms", "Unlock the main hall", "Unlock the studio"], ["Sound check both", "Do a sound check in the main hall", "Do a sound check in the studio"], ["Schedule the panel in the main hall and the workshop in the studio", "Schedule the panel in the main hall", "Schedule the workshop in the studio"], ["Print programme", "Print the programme"]]
        - [["Open up the main hall", "Unlock the main hall"], ["Test the microphones and speakers there", "Do a sound check in the main hall"], ["Slot the panel into the main hall", "Schedule the panel in the main hall"], ["Open up the studio", "Unlock the studio"], ["Test the audio there", "Do a sound check in the studio"], ["Slot the workshop into the studio", "Schedule the workshop in the studio"], ["Run off copies of the programme", "Print the programme"]]
        - [["Check the expected attendance for each session"], ["Unlock the hall and the studio", "Unlock the main hall", "Unlock the studio"], ["Run a sound check in each room", "Do a sound check in the main hall", "Do a sound check in the studio"], ["Assign the workshop to the studio", "Schedule the workshop in the studio"], ["Assign the panel to the main hall", "Schedule the panel in the main hall"], ["Print the final programme", "Print the programme"]]
        - [["Unlock the studio and do its sound check", "Unlock the studio", "Do a sound check in the studio"], ["Unlock the main hall and do its sound check", "Unlock the main hall", "Do a sound check in the main hall"], ["Book the main hall for the panel and the studio for the workshop", "Schedule the panel in the main hall", "Schedule the workshop in the studio"], ["Once both sessions have rooms, print the programme", "Print the programme"]]
        - [["Unlock the two rooms so the AV crew can get in", "Unlock the main hall", "Unlock the studio"], ["Check the sound in the main hall, then schedule the panel there", "Do a sound check in the main hall", "Schedule the panel in the main hall"], ["Check the sound in the studio, then schedule the workshop there", "Do a sound check in the studio", "Schedule the workshop in the studio"], ["Get the programme printed", "Print the programme"], ["Tell the speakers where to go"]]
        - [["Unlock both rooms", "Unlock the main hall", "Unlock the studio"], ["Do a sound check in the main hall", "Do a sound check in the main hall"], ["Skip the sound check in the studio"], ["Schedule the panel in the main hall and the workshop in the studio", "Schedule the panel in the main hall", "Schedule the workshop in the studio"], ["Print the programme", "Print the programme"]]
        - [["Unlock and sound check both rooms", "Unlock the main hall", "Unlock the studio", "Do a sound check in the main hall", "Do a sound check in the studio"], ["Put the panel in the main hall", "Schedule the panel in the main hall"], ["Put the workshop in the studio", "Schedule the workshop in the studio"], ["Proofread the programme"]]
  - id: business-gala-dinner
    request: "Finalize the gala dinner: catering ordered and place cards out."
    world:
      facts: ["the guest list is ready"]
      actions:
        - {"do": "Send the invitations", "needs": ["the guest list is ready"], "makes": ["guests are invited"]}
        - {"do": "Tally the RSVPs", "needs": ["guests are invited"], "makes": ["the headcount is known"]}
        - {"do": "Order the catering", "needs": ["the headcount is known"], "makes": ["the food is ordered"]}
        - {"do": "Make the seating chart", "needs": ["the headcount is known"], "makes": ["seats are planned"]}
        - {"do": "Set out the place cards", "needs": ["seats are planned"], "makes": ["the cards are out"]}
      goal: ["the food is ordered", "the cards are out"]
    metadata:
      plans:
        - [["Send invites", "Send the invitations"], ["Tally RSVPs", "Tally the RSVPs"], ["Order catering", "Order the catering"], ["Make seating chart", "Make the seating chart"], ["Set out place cards", "Set out the place cards"]]
        - [["Invite everyone on the guest list", "Send the invitations"], ["Count the replies to get a headcount", "Tally the RSVPs"], ["Work out who sits where", "Make the seating chart"], ["Place the food order with the caterer", "Order the catering"], ["Lay the name cards on the tables", "Set out the place cards"]]
        - [["Look over the guest list"], ["Mail the invitations and tally the RSVPs as they come back", "Send the invitations", "Tally the RSVPs"], ["Order catering for the confirmed number", "Order the catering"], ["Draw up the seating plan and put out the place cards to match", "Make the seating chart", "Set out the place cards"]]
        - [["Get the invitations out", "Send the invitations"], ["Add up the RSVPs, noting dietary needs", "Tally the RSVPs"], ["Book the dinner from the caterer", "Order the catering"], ["Create the seating chart", "Make the seating chart"], ["On the day, put a place card at each seat", "Set out the place cards"], ["Do a last walk through the room"]]
        - [["Email the gala invitations to all guests", "Send the invitations"], ["Total the RSVPs so we know how many to feed", "Tally the RSVPs"], ["Order the food and make the seating chart", "Order the catering", "Make the seating chart"], ["Arrange the place cards on the tables", "Set out the place cards"]]
        - [["Send the invitations", "Send the invitations"], ["Tally the RSVPs", "Tally the RSVPs"], ["Get an estimate for the catering, but don't order yet"], ["Make the seating chart and set out the cards", "Make the seating chart", "Set out the place cards"]]
        - [["Design the invitations"], ["Count the RSVPs", "Tally the RSVPs"], ["Order the catering", "Order the catering"], ["Do the seating chart", "Make the seating chart"], ["Put out the place cards", "Set out the place cards"]]
  - id: business-booth-teardown
    request: "Tear down our trade show booth and ship everything home. Save the leads before the scanner goes back."
    world:
      things: {"gear": ["the monitor", "the banner stand"]}
      facts: ["{every gear} is set up", "we have the scanner"]
      actions:
        - {"do": "Download the leads", "needs": ["we have the scanner"], "makes": ["the leads are saved"]}
        - {"do": "Return the badge scanner", "needs": ["we have the scanner"], "makes": ["the scanner is returned"], "ends": ["we have the scanner"]}
        - {"do": ["Dismantle {gear}", "Take down {gear}"], "needs": ["{gear} is set up"], "makes": ["{gear} is down"], "ends": ["{gear} is set up"]}
        - {"do": "Pack {gear}", "needs": ["{gear} is down"], "makes": ["{gear} is packed"]}
        - {"do": "Ship the crate", "needs": ["{every gear} is packed"], "makes": ["the crate is shipped"]}
      goal: ["the leads are saved", "the scanner is returned", "the crate is shipped"]
    metadata:
      plans:
        - [["Download leads", "Download the leads"], ["Return scanner", "Return the badge scanner"], ["Take down the monitor and banner stand", "Dismantle the monitor", "Dismantle the banner stand"], ["Pack both", "Pack the monitor", "Pack the banner stand"], ["Ship crate", "Ship the crate"]]
        - [["Export the leads from the scanner while we still have it", "Download the leads"], ["Hand the scanner back to the organizers", "Return the badge scanner"], ["Unmount the monitor and box it up", "Dismantle the monitor", "Pack the monitor"], ["Collapse the banner stand and box it up", "Dismantle the banner stand", "Pack the banner stand"], ["Send the crate back to the office", "Ship the crate"]]
        - [["Wait for the show floor to close"], ["Dismantle all the gear", "Dismantle the monitor", "Dismantle the banner stand"], ["Pack it into the crate", "Pack the monitor", "Pack the banner stand"], ["Ship the crate by freight", "Ship the crate"], ["Save the leads, then return the badge scanner", "Download the leads", "Return the badge scanner"]]
        - [["Copy the leads to a laptop so none are lost", "Download the leads"], ["Disassemble the banner stand", "Dismantle the banner stand"], ["Disassemble the monitor", "Dismantle the monitor"], ["Stow both in the crate and ship it", "Pack the monitor", "Pack the banner stand", "Ship the crate"], ["Drop off the scanner at the service desk", "Return the badge scanner"]]
        - [["Download the leads and give back the scanner", "Download the leads", "Return the badge scanner"], ["Break down and pack the two pieces of gear", "Dismantle the monitor", "Dismantle the banner stand", "Pack the monitor", "Pack the banner stand"], ["Dispatch the crate with the carrier", "Ship the crate"], ["Check that nothing is left in the booth"]]
        - [["Download the leads", "Download the leads"], ["Return the scanner", "Return the badge scanner"], ["Take down and pack the monitor and the banner stand", "Dismantle the monitor", "Dismantle the banner stand", "Pack the monitor", "Pack the banner stand"], ["Ask the carrier what it would cost to ship the crate"]]
        - [["Count the leads"], ["Return the badge scanner", "Return the badge scanner"], ["Dismantle both items", "Dismantle the monitor", "Dismantle the banner stand"], ["Pack them", "Pack the monitor", "Pack the banner stand"], ["Ship the crate", "Ship the crate"]]
  - id: business-webinar
    request: "Run the webinar, record all of it and send attendees the replay."
    world:
      facts: ["the slides are ready"]
      actions:
        - {"do": "Upload the slides", "needs": ["the slides are ready"], "makes": ["the slides are loaded"]}
        - {"do": "Start the recording", "makes": ["the recording is running"]}
        - {"do": "Present the webinar", "needs": ["the slides are loaded", "the recording is running"], "makes": ["the talk is captured"]}
        - {"do": "Stop the recording", "needs": ["the recording is running", "the talk is captured"], "makes": ["the video is saved"], "ends": ["the recording is running"]}
        - {"do": "Email the replay", "needs": ["the video is saved"], "makes": ["attendees have the replay"]}
      goal: ["attendees have the replay"]
    metadata:
      plans:
        - [["Upload slides", "Upload the slides"], ["Start recording", "Start the recording"], ["Present", "Present the webinar"], ["Stop recording", "Stop the recording"], ["Email replay", "Email the replay"]]
        - [["Load the deck into the webinar platform", "Upload the slides"], ["Hit record", "Start the recording"], ["Give the talk and take questions", "Present the webinar"], ["End the recording", "Stop the recording"], ["Send attendees a link to the replay", "Email the replay"]]
        - [["Test the microphone and camera"], ["Upload the slides and start the recording", "Upload the slides", "Start the recording"], ["Deliver the webinar", "Present the webinar"], ["Stop the recording so the video is saved", "Stop the recording"], ["Share the replay with everyone who attended", "Email the replay"]]
        - [["Put the slides up on the platform ahead of time", "Upload the slides"], ["Begin recording before anyone speaks", "Start the recording"], ["Host the session, then stop the recording", "Present the webinar", "Stop the recording"], ["Follow up by emailing the replay", "Email the replay"], ["Report the attendance figures"]]
        - [["Turn on the recording", "Start the recording"], ["Upload the presentation", "Upload the slides"], ["Run the live webinar", "Present the webinar"], ["When it's over, turn the recording off and email out the replay", "Stop the recording", "Email the replay"]]
        - [["Upload the slides", "Upload the slides"], ["Start the recording", "Start the recording"], ["Present the webinar", "Present the webinar"], ["Stop the recording", "Stop the recording"], ["Compose the replay email and leave it in drafts"]]
        - [["Upload the slides and start recording", "Upload the slides", "Start the recording"], ["Present the webinar", "Present the webinar"], ["Discard the recording"], ["Email the replay to attendees", "Email the replay"]]
  - id: business-sponsors
    request: "Sign Orbix for the lanyards and Pellam for the coffee bar, get them invoiced and show their logos."
    world:
      things: {"sponsor": ["Orbix", "Pellam"], "slot": ["the lanyards", "the coffee bar"]}
      facts: ["{every slot} is unsold"]
      actions:
        - {"do": "Pitch {sponsor}", "makes": ["{sponsor} is interested"]}
        - {"do": "Sell {slot} to {sponsor}", "needs": ["{sponsor} is interested", "{slot} is unsold"], "makes": ["{sponsor} sponsors {slot}", "{sponsor} is signed"], "ends": ["{slot} is unsold"]}
        - {"do": "Invoice {sponsor}", "needs": ["{sponsor} is signed"], "makes": ["{sponsor} is invoiced"]}
        - {"do": "Add the logo of {sponsor} to the website", "needs": ["{sponsor} is signed"], "makes": ["{sponsor} is shown"]}
      goal: ["Orbix sponsors the lanyards", "Pellam sponsors the coffee bar", "{every sponsor} is invoiced", "{every sponsor} is shown"]
    metadata:
      plans:
        - [["Pitch both sponsors", "Pitch Orbix", "Pitch Pellam"], ["Sell lanyards to Orbix", "Sell the lanyards to Orbix"], ["Sell coffee bar to Pellam", "Sell the coffee bar to Pellam"], ["Invoice both", "Invoice Orbix", "Invoice Pellam"], ["Add both logos", "Add the logo of Orbix to the website", "Add the logo of Pellam to the website"]]
        - [["Present the sponsorship offer to Orbix", "Pitch Orbix"], ["Sign them as the lanyard sponsor", "Sell the lanyards to Orbix"], ["Present the offer to Pellam", "Pitch Pellam"], ["Sign them as the coffee bar sponsor", "Sell the coffee bar to Pellam"], ["Bill both companies", "Invoice Orbix", "Invoice Pellam"], ["Put their logos on the event site", "Add the logo of Orbix to the website", "Add the logo of Pellam to the website"]]
        - [["Review the sponsorship price list"], ["Pitch Orbix and Pellam on the event", "Pitch Orbix", "Pitch Pellam"], ["Close the deals: the lanyards to Orbix, the coffee bar to Pellam", "Sell the lanyards to Orbix", "Sell the coffee bar to Pellam"], ["Display each sponsor's logo on the website", "Add the logo of Orbix to the website", "Add the logo of Pellam to the website"], ["Send each an invoice", "Invoice Orbix", "Invoice Pellam"]]
        - [["Pitch Pellam and sell them the coffee bar", "Pitch Pellam", "Sell the coffee bar to Pellam"], ["Invoice Pellam and post its logo online", "Invoice Pellam", "Add the logo of Pellam to the website"], ["Pitch Orbix and sell them the lanyards", "Pitch Orbix", "Sell the lanyards to Orbix"], ["Invoice Orbix and post its logo online", "Invoice Orbix", "Add the logo of Orbix to the website"]]
        - [["Make our pitch to the two companies to get them interested", "Pitch Orbix", "Pitch Pellam"], ["Sell Orbix the lanyard slot", "Sell the lanyards to Orbix"], ["Sell Pellam the coffee bar slot", "Sell the coffee bar to Pellam"], ["Raise invoices for both sponsorships", "Invoice Orbix", "Invoice Pellam"], ["Update the website with the Orbix and Pellam logos", "Add the logo of Orbix to the website", "Add the logo of Pellam to the website"], ["Report the sponsorship revenue"]]
        - [["Pitch both", "Pitch Orbix", "Pitch Pellam"], ["Sell the lanyards to Orbix and the coffee bar to Pellam", "Sell the lanyards to Orbix", "Sell the coffee bar to Pellam"], ["Invoice Orbix", "Invoice Orbix"], ["Delay invoicing Pellam until after the event"], ["Add both logos to the website", "Add the logo of Orbix to the website", "Add the logo of Pellam to the website"]]
        - [["Pitch Orbix and Pellam", "Pitch Orbix", "Pitch Pellam"], ["Sell Orbix the lanyards and Pellam the coffee bar", "Sell the lanyards to Orbix", "Sell the coffee bar to Pellam"], ["Invoice them", "Invoice Orbix", "Invoice Pellam"], ["Add Pellam's logo to the website", "Add the logo of Pellam to the website"], ["Resize the Orbix logo"]]
  - id: business-book-to-press
    request: "Take the manuscript to print. It can't be printed with an unchecked proof."
    world:
      facts: ["the manuscript is delivered"]
      actions:
        - {"do": "Copyedit the manuscript", "needs": ["the manuscript is delivered"], "makes": ["the text is edited"]}
        - {"do": "Typeset the book", "needs": ["the text is edited"], "makes": ["there is a proof"]}
        - {"do": "Proofread the pages", "needs": ["there is a proof"], "makes": ["the proof is checked"]}
        - {"do": "Assign an ISBN", "makes": ["the book has an ISBN"]}
        - {"do": ["Send the book to the printer", "Send the book to press"], "needs": ["there is a proof", "the book has an ISBN"], "makes": ["the book is at the printer"]}
      goal: ["the book is at the printer"]
      never: [["the book is at the printer", {"not": "the proof is checked"}]]
    metadata:
      plans:
        - [["Copyedit", "Copyedit the manuscript"], ["Typeset", "Typeset the book"], ["Proofread", "Proofread the pages"], ["Assign ISBN", "Assign an ISBN"], ["Send to printer", "Send the book to the printer"]]
        - [["Edit the manuscript for grammar and house style", "Copyedit the manuscript"], ["Lay out the pages", "Typeset the book"], ["Read the proofs for remaining errors", "Proofread the pages"], ["Give the book its ISBN", "Assign an ISBN"], ["Release the final files to the printer", "Send the book to the printer"]]
        - [["Check the production schedule"], ["Allocate an ISBN first so it can go on the copyright page", "Assign an ISBN"], ["Copyedit the manuscript and typeset it", "Copyedit the manuscript", "Typeset the book"], ["Proofread the typeset pages carefully", "Proofread the pages"], ["Go to press", "Send the book to the printer"]]
        - [["Do the copyedit", "Copyedit the manuscript"], ["Set the edited text in type", "Typeset the book"], ["Proof the pages and assign an ISBN", "Proofread the pages", "Assign an ISBN"], ["Once the proof is clean, send the book off for printing", "Send the book to the printer"], ["Let the author know"]]
        - [["Copyedit the delivered manuscript", "Copyedit the manuscript"], ["Register an ISBN for the title", "Assign an ISBN"], ["Typeset the book to produce a proof, then proofread it", "Typeset the book", "Proofread the pages"], ["Upload the print-ready PDF to the printer", "Send the book to the printer"]]
        - [["Copyedit and typeset the book", "Copyedit the manuscript", "Typeset the book"], ["Leave proofreading the pages until the second printing"], ["Assign an ISBN", "Assign an ISBN"], ["Send it to the printer", "Send the book to the printer"]]
        - [["Copyedit the manuscript", "Copyedit the manuscript"], ["Typeset it", "Typeset the book"], ["Proofread the pages", "Proofread the pages"], ["Assign the ISBN", "Assign an ISBN"], ["Send the book to a reviewer"]]
  - id: business-magazine-features
    request: "Get both features into the issue and close it. Nothing is laid out before it is fact-checked."
    world:
      things: {"story": ["the harbour story", "the chef profile"]}
      facts: ["{every story} is filed"]
      actions:
        - {"do": "Fact-check {story}", "needs": ["{story} is filed"], "makes": ["{story} is checked"]}
        - {"do": "License photos for {story}", "makes": ["{story} has photos"]}
        - {"do": "Lay out {story}", "needs": ["{story} has photos"], "makes": ["{story} is on the page"]}
        - {"do": "Close the issue", "needs": ["{every story} is on the page"], "makes": ["the issue is closed"]}
      goal: ["the issue is closed"]
      never: [["{story} is on the page", {"not": "{story} is checked"}]]
    metadata:
      plans:
        - [["Fact-check both stories", "Fact-check the harbour story", "Fact-check the chef profile"], ["License photos for both", "License photos for the harbour story", "License photos for the chef profile"], ["Lay them out", "Lay out the harbour story", "Lay out the chef profile"], ["Close the issue", "Close the issue"]]
        - [["Verify the facts and quotes in the harbour story", "Fact-check the harbour story"], ["Buy the rights to its photos", "License photos for the harbour story"], ["Design its pages", "Lay out the harbour story"], ["Put the chef profile through the same process", "Fact-check the chef profile", "License photos for the chef profile", "Lay out the chef profile"], ["Close the issue", "Close the issue"]]
        - [["Look at the flatplan for available pages"], ["Secure photo licences for the two features", "License photos for the harbour story", "License photos for the chef profile"], ["Run a fact check on each before layout", "Fact-check the harbour story", "Fact-check the chef profile"], ["Lay out the chef profile and the harbour story", "Lay out the chef profile", "Lay out the harbour story"], ["Put the issue to bed", "Close the issue"]]
        - [["Fact-check the chef profile and license its pictures", "Fact-check the chef profile", "License photos for the chef profile"], ["Fact-check the harbour story and license its pictures", "Fact-check the harbour story", "License photos for the harbour story"], ["Do the layout for both features", "Lay out the harbour story", "Lay out the chef profile"], ["Sign off and close the issue", "Close the issue"], ["Tell the editor we're done"]]
        - [["Check every claim in the two stories against sources", "Fact-check the harbour story", "Fact-check the chef profile"], ["Clear the image rights for the harbour story", "License photos for the harbour story"], ["Clear the image rights for the chef profile", "License photos for the chef profile"], ["Lay out both pieces, then close the issue", "Lay out the harbour story", "Lay out the chef profile", "Close the issue"]]
        - [["Fact-check the harbour story", "Fact-check the harbour story"], ["Take the chef profile on trust instead of fact-checking it"], ["License photos for both", "License photos for the harbour story", "License photos for the chef profile"], ["Lay out both", "Lay out the harbour story", "Lay out the chef profile"], ["Close the issue", "Close the issue"]]
        - [["Fact-check both features", "Fact-check the harbour story", "Fact-check the chef profile"], ["License the photos for the chef profile", "License photos for the chef profile"], ["Crop the photos for the harbour story"], ["Lay out both stories", "Lay out the harbour story", "Lay out the chef profile"], ["Close the issue", "Close the issue"]]
  - id: business-digital-editions
    request: "Put the ebook on Readly and the audiobook on Listenup, priced, and announce the release."
    world:
      things: {"edition": ["the ebook", "the audiobook"], "store": ["Readly", "Listenup"]}
      facts: ["{every edition} is finished"]
      actions:
        - {"do": "Add metadata to {edition}", "needs": ["{edition} is finished"], "makes": ["{edition} has metadata"]}
        - {"do": "Set the price of {edition}", "makes": ["{edition} is priced"]}
        - {"do": "Upload {edition} to {store}", "needs": ["{edition} has metadata", "{edition} is priced"], "makes": ["{edition} is on {store}", "{edition} is on sale"]}
        - {"do": "Announce the release", "needs": ["{every edition} is on sale"], "makes": ["the release is announced"]}
      goal: ["the ebook is on Readly", "the audiobook is on Listenup", "the release is announced"]
    metadata:
      plans:
        - [["Add metadata to both editions", "Add metadata to the ebook", "Add metadata to the audiobook"], ["Price both", "Set the price of the ebook", "Set the price of the audiobook"], ["Upload ebook to Readly", "Upload the ebook to Readly"], ["Upload audiobook to Listenup", "Upload the audiobook to Listenup"], ["Announce", "Announce the release"]]
        - [["Fill in the ebook's metadata: title, author and keywords", "Add metadata to the ebook"], ["Price it at 7.99", "Set the price of the ebook"], ["Publish it on Readly", "Upload the ebook to Readly"], ["Fill in the audiobook's metadata and price it", "Add metadata to the audiobook", "Set the price of the audiobook"], ["Publish it on Listenup", "Upload the audiobook to Listenup"], ["Tell our readers the book is out", "Announce the release"]]
        - [["Read each store's file requirements"], ["Set prices for the ebook and the audiobook", "Set the price of the ebook", "Set the price of the audiobook"], ["Tag both with metadata so they can be found", "Add metadata to the ebook", "Add metadata to the audiobook"], ["Upload the ebook to Readly and the audiobook to Listenup", "Upload the ebook to Readly", "Upload the audiobook to Listenup"], ["Send the release announcement", "Announce the release"]]
        - [["Enter the metadata and price for each edition", "Add metadata to the ebook", "Add metadata to the audiobook", "Set the price of the ebook", "Set the price of the audiobook"], ["List the audiobook on Listenup", "Upload the audiobook to Listenup"], ["List the ebook on Readly", "Upload the ebook to Readly"], ["Check that both listings are visible"], ["Announce the launch on social media", "Announce the release"]]
        - [["Add metadata to the audiobook, set its price and upload it to Listenup", "Add metadata to the audiobook", "Set the price of the audiobook", "Upload the audiobook to Listenup"], ["Do the same for the ebook, on Readly", "Add metadata to the ebook", "Set the price of the ebook", "Upload the ebook to Readly"], ["When both are on sale, announce the release", "Announce the release"]]
        - [["Add metadata and set prices for both editions", "Add metadata to the ebook", "Add metadata to the audiobook", "Set the price of the ebook", "Set the price of the audiobook"], ["Upload the ebook to Readly", "Upload the ebook to Readly"], ["Pretend the audiobook has been uploaded to Listenup"], ["Announce the release", "Announce the release"]]
        - [["Add metadata to both", "Add metadata to the ebook", "Add metadata to the audiobook"], ["Set both prices", "Set the price of the ebook", "Set the price of the audiobook"], ["Download the ebook from Readly"], ["Put the audiobook on Listenup", "Upload the audiobook to Listenup"], ["Announce the release", "Announce the release"]]
  - id: business-run-correction
    request: "Our article has a wrong figure. Pull it, fix it, and put it back with a correction note. Tell the reader who reported it."
    world:
      facts: ["the article is live", "the figure is wrong"]
      actions:
        - {"do": ["Unpublish the article", "Take the article offline"], "needs": ["the article is live"], "makes": ["the article is offline"], "ends": ["the article is live"]}
        - {"do": "Correct the figure", "needs": ["the article is offline"], "makes": ["the figure is right"], "ends": ["the figure is wrong"]}
        - {"do": "Append a correction note", "needs": ["the figure is right"], "makes": ["the note is added"]}
        - {"do": "Republish the article", "needs": ["the article is offline"], "makes": ["the article is live"], "ends": ["the article is offline"]}
        - {"do": "Thank the reader", "needs": ["the note is added"], "makes": ["the reader is thanked"]}
      goal: ["the article is live", "the reader is thanked"]
    metadata:
      plans:
        - [["Unpublish", "Unpublish the article"], ["Fix the figure", "Correct the figure"], ["Add correction note", "Append a correction note"], ["Republish", "Republish the article"], ["Thank the reader", "Thank the reader"]]
        - [["Pull the article from the site", "Unpublish the article"], ["Replace the wrong number with the right one", "Correct the figure"], ["Add a note at the bottom explaining the change", "Append a correction note"], ["Put the piece back online", "Republish the article"], ["Write to the reader to say thanks", "Thank the reader"]]
        - [["Look up the right figure in the source report"], ["Take the story down temporarily", "Unpublish the article"], ["Correct the figure and append a correction note", "Correct the figure", "Append a correction note"], ["Make it live again", "Republish the article"], ["Send a thank-you to the reader who spotted it", "Thank the reader"]]
        - [["Unpublish the article so the error stops spreading", "Unpublish the article"], ["Amend the figure", "Correct the figure"], ["Attach a dated correction notice for transparency", "Append a correction note"], ["Thank the reader for the tip", "Thank the reader"], ["Restore the article to the site", "Republish the article"]]
        - [["Take the article offline and fix the bad figure", "Unpublish the article", "Correct the figure"], ["Append the note, then republish", "Append a correction note", "Republish the article"], ["Email the reader our thanks", "Thank the reader"], ["Check how the live page looks"]]
        - [["Take the article offline", "Unpublish the article"], ["Correct the figure", "Correct the figure"], ["Append a correction note", "Append a correction note"], ["Thank the reader", "Thank the reader"], ["Wait for the editor to decide whether to republish the article"]]
        - [["Unpublish the article", "Unpublish the article"], ["Highlight the figure in bold"], ["Add a correction note", "Append a correction note"], ["Republish it", "Republish the article"], ["Thank the reader", "Thank the reader"]]
  - id: business-peer-review
    request: "Send the methods paper to Dr. Abe and the survey paper to Dr. Roth, blind, and get decisions to the authors."
    world:
      things: {"paper": ["the methods paper", "the survey paper"], "reviewer": ["Dr. Abe", "Dr. Roth"]}
      facts: ["{every paper} names its authors"]
      actions:
        - {"do": "Anonymize {paper}", "needs": ["{paper} names its authors"], "makes": ["{paper} is anonymous"], "ends": ["{paper} names its authors"]}
        - {"do": "Send {paper} to {reviewer}", "makes": ["{reviewer} has {paper}", "{paper} is under review"]}
        - {"do": "Collect the report on {paper}", "needs": ["{paper} is under review"], "makes": ["{paper} has a report"]}
        - {"do": "Issue a decision on {paper}", "needs": ["{paper} has a report"], "makes": ["{paper} is decided"]}
      goal: ["Dr. Abe has the methods paper", "Dr. Roth has the survey paper", "{every paper} is decided"]
      never: [["{paper} is under review", "{paper} names its authors"]]
    metadata:
      plans:
        - [["Anonymize both papers", "Anonymize the methods paper", "Anonymize the survey paper"], ["Send methods to Dr. Abe and survey to Dr. Roth", "Send the methods paper to Dr. Abe", "Send the survey paper to Dr. Roth"], ["Collect both reports", "Collect the report on the methods paper", "Collect the report on the survey paper"], ["Issue decisions", "Issue a decision on the methods paper", "Issue a decision on the survey paper"]]
        - [["Strip the author names from the methods paper", "Anonymize the methods paper"], ["Forward it to Dr. Abe for review", "Send the methods paper to Dr. Abe"], ["Strip the author names from the survey paper", "Anonymize the survey paper"], ["Forward it to Dr. Roth for review", "Send the survey paper to Dr. Roth"], ["Gather the two referee reports", "Collect the report on the methods paper", "Collect the report on the survey paper"], ["Send the authors of each paper our decision", "Issue a decision on the methods paper", "Issue a decision on the survey paper"]]
        - [["Check the reviewers for conflicts of interest"], ["Blind both manuscripts", "Anonymize the methods paper", "Anonymize the survey paper"], ["Give Dr. Roth the survey paper", "Send the survey paper to Dr. Roth"], ["Give Dr. Abe the methods paper", "Send the methods paper to Dr. Abe"], ["Get the report back on each and issue the decisions", "Collect the report on the methods paper", "Collect the report on the survey paper", "Issue a decision on the methods paper", "Issue a decision on the survey paper"]]
        - [["Anonymize the survey paper and email it to Dr. Roth", "Anonymize the survey paper", "Send the survey paper to Dr. Roth"], ["Collect the report and decide on the paper", "Collect the report on the survey paper", "Issue a decision on the survey paper"], ["Anonymize the methods paper and email it to Dr. Abe", "Anonymize the methods paper", "Send the methods paper to Dr. Abe"], ["Collect the report and decide on the paper", "Collect the report on the methods paper", "Issue a decision on the methods paper"]]
        - [["Remove identifying details from the two papers to keep the review blind", "Anonymize the methods paper", "Anonymize the survey paper"], ["Send the anonymized methods paper out to Dr. Abe", "Send the methods paper to Dr. Abe"], ["Send the anonymized survey paper out to Dr. Roth", "Send the survey paper to Dr. Roth"], ["Collect the reviews when they are due", "Collect the report on the methods paper", "Collect the report on the survey paper"], ["Issue a decision letter for each paper", "Issue a decision on the methods paper", "Issue a decision on the survey paper"], ["Update the editor-in-chief"]]
        - [["Anonymize both papers", "Anonymize the methods paper", "Anonymize the survey paper"], ["Send the methods paper to Dr. Abe and the survey paper to Dr. Roth", "Send the methods paper to Dr. Abe", "Send the survey paper to Dr. Roth"], ["Collect the reports", "Collect the report on the methods paper", "Collect the report on the survey paper"], ["Issue a decision on the methods paper", "Issue a decision on the methods paper"], ["Sketch a possible decision on the survey paper, without issuing it"]]
        - [["Spell-check the methods paper"], ["Anonymize the survey paper", "Anonymize the survey paper"], ["Send the methods paper to Dr. Abe and the survey paper to Dr. Roth", "Send the methods paper to Dr. Abe", "Send the survey paper to Dr. Roth"], ["Collect both reports", "Collect the report on the methods paper", "Collect the report on the survey paper"], ["Issue both decisions", "Issue a decision on the methods paper", "Issue a decision on the survey paper"]]
  - id: business-newsletter
    request: "Send this week's newsletter. Clean the list and send a test first, and archive it afterwards."
    world:
      facts: ["the list has dead addresses"]
      actions:
        - {"do": "Write the newsletter", "makes": ["the newsletter is written"]}
        - {"do": "Remove bounced addresses", "needs": ["the list has dead addresses"], "makes": ["the list is clean"], "ends": ["the list has dead addresses"]}
        - {"do": "Send a test email", "needs": ["the newsletter is written"], "makes": ["the newsletter is tested"]}
        - {"do": "Send the newsletter to subscribers", "needs": ["the newsletter is tested", "the list is clean"], "makes": ["the newsletter is sent"]}
        - {"do": "Post the newsletter to the archive", "needs": ["the newsletter is sent"], "makes": ["the newsletter is archived"]}
      goal: ["the newsletter is archived"]
    metadata:
      plans:
        - [["Write newsletter", "Write the newsletter"], ["Remove bounces", "Remove bounced addresses"], ["Send test", "Send a test email"], ["Send to subscribers", "Send the newsletter to subscribers"], ["Post to archive", "Post the newsletter to the archive"]]
        - [["Compose this week's issue", "Write the newsletter"], ["Email a test copy to yourself", "Send a test email"], ["Prune the dead addresses from the list", "Remove bounced addresses"], ["Mail the issue to the whole list", "Send the newsletter to subscribers"], ["Add it to the web archive", "Post the newsletter to the archive"]]
        - [["Look at last week's open rates"], ["Clean the list of bounced addresses to protect deliverability", "Remove bounced addresses"], ["Write the newsletter and send a test", "Write the newsletter", "Send a test email"], ["Send it out to all subscribers", "Send the newsletter to subscribers"], ["Archive it on the site", "Post the newsletter to the archive"]]
        - [["Write the copy for the newsletter", "Write the newsletter"], ["Drop any addresses that have bounced", "Remove bounced addresses"], ["Do a test send to catch formatting problems", "Send a test email"], ["Send the real thing to subscribers and post it to the archive", "Send the newsletter to subscribers", "Post the newsletter to the archive"]]
        - [["Scrub the bounces from the mailing list", "Remove bounced addresses"], ["Put the newsletter together", "Write the newsletter"], ["Send the team a test email", "Send a test email"], ["Launch the send to subscribers", "Send the newsletter to subscribers"], ["Publish a copy in the archive", "Post the newsletter to the archive"], ["Report the delivery numbers"]]
        - [["Write the newsletter", "Write the newsletter"], ["Leave the bounced addresses on the list this week"], ["Send a test email", "Send a test email"], ["Send the newsletter to subscribers", "Send the newsletter to subscribers"], ["Post it to the archive", "Post the newsletter to the archive"]]
        - [["Write the newsletter", "Write the newsletter"], ["Sort the bounced addresses by domain"], ["Send a test", "Send a test email"], ["Send it to the subscribers and archive it", "Send the newsletter to subscribers", "Post the newsletter to the archive"]]
  - id: business-close-deal
    request: "Close the Tarrow deal. The discount must be approved before the quote goes out."
    world:
      facts: ["the lead is new"]
      actions:
        - {"do": "Qualify the lead", "needs": ["the lead is new"], "makes": ["the lead is qualified"], "ends": ["the lead is new"]}
        - {"do": "Give a demo", "needs": ["the lead is qualified"], "makes": ["they have seen the product"]}
        - {"do": "Approve the discount", "needs": ["the lead is qualified"], "makes": ["the discount is approved"]}
        - {"do": "Send the quote", "needs": ["they have seen the product"], "makes": ["they have the quote"]}
        - {"do": "Get the order form signed", "needs": ["they have the quote"], "makes": ["the order is signed"]}
        - {"do": ["Mark the deal as won", "Close the deal in the CRM"], "needs": ["the order is signed"], "makes": ["the deal is won"]}
      goal: ["the deal is won"]
      never: [["they have the quote", {"not": "the discount is approved"}]]
    metadata:
      plans:
        - [["Qualify lead", "Qualify the lead"], ["Demo", "Give a demo"], ["Approve discount", "Approve the discount"], ["Send quote", "Send the quote"], ["Get signature", "Get the order form signed"], ["Mark won", "Mark the deal as won"]]
        - [["Hold a discovery call to qualify Tarrow", "Qualify the lead"], ["Walk them through the product", "Give a demo"], ["Sign off on the discount", "Approve the discount"], ["Email them the discounted quote", "Send the quote"], ["Have them sign the order form", "Get the order form signed"], ["Set the opportunity to Closed Won", "Mark the deal as won"]]
        - [["Research Tarrow's business"], ["Qualify the lead and give them a demo", "Qualify the lead", "Give a demo"], ["Approve the discount before quoting", "Approve the discount"], ["Send over the quote", "Send the quote"], ["Collect the signed order form and mark the deal as won", "Get the order form signed", "Mark the deal as won"]]
        - [["Qualify the lead on budget and timing", "Qualify the lead"], ["Authorize the discount", "Approve the discount"], ["Run a live demo for their team", "Give a demo"], ["Follow up with the quote", "Send the quote"], ["Secure their signature on the order form", "Get the order form signed"], ["Record the win in the CRM", "Mark the deal as won"], ["Tell the sales manager"]]
        - [["Start by qualifying Tarrow", "Qualify the lead"], ["Demonstrate the product", "Give a demo"], ["Approve the discount, then send the quote", "Approve the discount", "Send the quote"], ["Get the order form signed electronically", "Get the order form signed"], ["Close the deal as won", "Mark the deal as won"]]
        - [["Qualify the lead", "Qualify the lead"], ["Give a demo", "Give a demo"], ["Ask the VP to approve the discount"], ["Send the quote in the meantime", "Send the quote"], ["Get the order form signed", "Get the order form signed"], ["Mark the deal as won", "Mark the deal as won"]]
        - [["Qualify the lead and give a demo", "Qualify the lead", "Give a demo"], ["Approve the discount", "Approve the discount"], ["Send the quote", "Send the quote"], ["Get the order form signed", "Get the order form signed"], ["Mark the deal as lost"]]
  - id: business-reassign-accounts
    request: "A rep has left. Give the Vesta account to Carla and the Milbrook account to Dev, introduce them, and then remove the old rep's seat."
    world:
      things: {"account": ["the Vesta account", "the Milbrook account"], "rep": ["Carla", "Dev"]}
      facts: ["the old rep has a seat"]
      actions:
        - {"do": "Update the notes on {account}", "needs": ["the old rep has a seat"], "makes": ["{account} has notes"]}
        - {"do": "Reassign {account} to {rep}", "needs": ["{account} has notes"], "makes": ["{rep} owns {account}", "{account} has an owner"]}
        - {"do": "Send an introduction to {account}", "needs": ["{account} has an owner"], "makes": ["{account} is introduced"]}
        - {"do": "Remove the old rep's seat", "needs": ["{every account} has an owner"], "ends": ["the old rep has a seat"]}
      goal: ["Carla owns the Vesta account", "Dev owns the Milbrook account", "{every account} is introduced", {"not": "the old rep has a seat"}]
    metadata:
      plans:
        - [["Update notes on both accounts", "Update the notes on the Vesta account", "Update the notes on the Milbrook account"], ["Vesta to Carla", "Reassign the Vesta account to Carla"], ["Milbrook to Dev", "Reassign the Milbrook account to Dev"], ["Send introductions", "Send an introduction to the Vesta account", "Send an introduction to the Milbrook account"], ["Remove old seat", "Remove the old rep's seat"]]
        - [["Bring the Vesta notes up to date", "Update the notes on the Vesta account"], ["Make Carla the owner of Vesta", "Reassign the Vesta account to Carla"], ["Email Vesta to introduce her", "Send an introduction to the Vesta account"], ["Bring the Milbrook notes up to date", "Update the notes on the Milbrook account"], ["Make Dev the owner of Milbrook", "Reassign the Milbrook account to Dev"], ["Email Milbrook to introduce him", "Send an introduction to the Milbrook account"], ["Free up the departed rep's CRM seat", "Remove the old rep's seat"]]
        - [["List the open deals on both accounts"], ["Refresh the notes on each so that the new owners have context", "Update the notes on the Vesta account", "Update the notes on the Milbrook account"], ["Transfer Vesta to Carla and Milbrook to Dev", "Reassign the Vesta account to Carla", "Reassign the Milbrook account to Dev"], ["Introduce the new reps to both customers", "Send an introduction to the Vesta account", "Send an introduction to the Milbrook account"], ["Delete the old rep's seat", "Remove the old rep's seat"]]
        - [["Update the Milbrook account's notes and hand it to Dev", "Update the notes on the Milbrook account", "Reassign the Milbrook account to Dev"], ["Update the Vesta account's notes and hand it to Carla", "Update the notes on the Vesta account", "Reassign the Vesta account to Carla"], ["Now that both have owners, remove the old rep's seat", "Remove the old rep's seat"], ["Send each account an intro email", "Send an introduction to the Vesta account", "Send an introduction to the Milbrook account"]]
        - [["Write up the latest notes for Vesta and Milbrook", "Update the notes on the Vesta account", "Update the notes on the Milbrook account"], ["Move the Vesta account over to Carla", "Reassign the Vesta account to Carla"], ["Move the Milbrook account over to Dev", "Reassign the Milbrook account to Dev"], ["Send both introductions, then revoke the old rep's seat", "Send an introduction to the Vesta account", "Send an introduction to the Milbrook account", "Remove the old rep's seat"], ["Confirm that no account is left unowned"]]
        - [["Update the notes on both accounts", "Update the notes on the Vesta account", "Update the notes on the Milbrook account"], ["Reassign Vesta to Carla", "Reassign the Vesta account to Carla"], ["Suggest to the manager that Milbrook be reassigned to Dev"], ["Send introductions to both accounts", "Send an introduction to the Vesta account", "Send an introduction to the Milbrook account"], ["Remove the old rep's seat", "Remove the old rep's seat"]]
        - [["Update both sets of notes", "Update the notes on the Vesta account", "Update the notes on the Milbrook account"], ["Give Vesta to Carla and Milbrook to Dev", "Reassign the Vesta account to Carla", "Reassign the Milbrook account to Dev"], ["Send Vesta an introduction", "Send an introduction to the Vesta account"], ["Send Milbrook a price list"], ["Remove the old rep's seat", "Remove the old rep's seat"]]
  - id: business-renewals
    request: "Renew both customers before the quarter ends and bill them."
    world:
      things: {"customer": ["Ashgrove", "Corvin"]}
      facts: ["{every customer} is up for renewal"]
      actions:
        - {"do": "Hold a business review with {customer}", "needs": ["{customer} is up for renewal"], "makes": ["{customer} is reviewed"]}
        - {"do": "Send renewal terms to {customer}", "needs": ["{customer} is reviewed"], "makes": ["{customer} has terms"]}
        - {"do": ["Renew {customer}", "Extend the contract of {customer}"], "needs": ["{customer} has terms"], "makes": ["{customer} is renewed"], "ends": ["{customer} is up for renewal"]}
        - {"do": "Bill {customer}", "needs": ["{customer} is renewed"], "makes": ["{customer} is billed"]}
      goal: ["{every customer} is billed"]
    metadata:
      plans:
        - [["Hold reviews with both customers", "Hold a business review with Ashgrove", "Hold a business review with Corvin"], ["Send both renewal terms", "Send renewal terms to Ashgrove", "Send renewal terms to Corvin"], ["Renew both", "Renew Ashgrove", "Renew Corvin"], ["Bill both", "Bill Ashgrove", "Bill Corvin"]]
        - [["Meet Ashgrove for a business review", "Hold a business review with Ashgrove"], ["Email them the terms for next year", "Send renewal terms to Ashgrove"], ["Renew their contract", "Renew Ashgrove"], ["Invoice them", "Bill Ashgrove"], ["Repeat with Corvin", "Hold a business review with Corvin", "Send renewal terms to Corvin", "Renew Corvin", "Bill Corvin"]]
        - [["Pull usage figures for the two accounts"], ["Run a business review with Ashgrove and with Corvin", "Hold a business review with Ashgrove", "Hold a business review with Corvin"], ["Share the renewal terms with each", "Send renewal terms to Ashgrove", "Send renewal terms to Corvin"], ["Extend both contracts by a year", "Renew Ashgrove", "Renew Corvin"], ["Send out the two renewal invoices", "Bill Ashgrove", "Bill Corvin"]]
        - [["Do Corvin's business review and follow up with renewal terms", "Hold a business review with Corvin", "Send renewal terms to Corvin"], ["Do Ashgrove's business review and follow up with renewal terms", "Hold a business review with Ashgrove", "Send renewal terms to Ashgrove"], ["Process both renewals before quarter end", "Renew Ashgrove", "Renew Corvin"], ["Bill each customer for the new term", "Bill Ashgrove", "Bill Corvin"]]
        - [["Hold a business review with each customer to show the value delivered", "Hold a business review with Ashgrove", "Hold a business review with Corvin"], ["Present the renewal terms to both in writing", "Send renewal terms to Ashgrove", "Send renewal terms to Corvin"], ["Renew and bill Ashgrove", "Renew Ashgrove", "Bill Ashgrove"], ["Renew and bill Corvin", "Renew Corvin", "Bill Corvin"], ["Report the renewed revenue"]]
        - [["Hold both business reviews", "Hold a business review with Ashgrove", "Hold a business review with Corvin"], ["Send terms to both", "Send renewal terms to Ashgrove", "Send renewal terms to Corvin"], ["Renew Ashgrove and bill them", "Renew Ashgrove", "Bill Ashgrove"], ["Push renewing Corvin to next quarter"]]
        - [["Hold business reviews with Ashgrove and Corvin", "Hold a business review with Ashgrove", "Hold a business review with Corvin"], ["Send both the renewal terms", "Send renewal terms to Ashgrove", "Send renewal terms to Corvin"], ["Renew the two contracts", "Renew Ashgrove", "Renew Corvin"], ["Bill Corvin", "Bill Corvin"], ["Survey Ashgrove"]]
  - id: business-outbound-campaign
    request: "Launch the outbound campaign to the trade show leads. Nobody who opted out may be emailed."
    world:
      facts: ["the leads are in a spreadsheet"]
      actions:
        - {"do": "Import the leads", "needs": ["the leads are in a spreadsheet"], "makes": ["the leads are in the CRM"]}
        - {"do": "Deduplicate the leads", "needs": ["the leads are in the CRM"], "makes": ["the leads are unique"]}
        - {"do": "Suppress the opt-outs", "needs": ["the leads are in the CRM"], "makes": ["opt-outs are suppressed"]}
        - {"do": "Write the email sequence", "makes": ["the sequence is written"]}
        - {"do": "Launch the campaign", "needs": ["the leads are unique", "the sequence is written"], "makes": ["the campaign is running"]}
      goal: ["the campaign is running"]
      never: [["the campaign is running", {"not": "opt-outs are suppressed"}]]
    metadata:
      plans:
        - [["Import leads", "Import the leads"], ["Dedupe", "Deduplicate the leads"], ["Suppress opt-outs", "Suppress the opt-outs"], ["Write sequence", "Write the email sequence"], ["Launch", "Launch the campaign"]]
        - [["Load the spreadsheet of leads into the CRM", "Import the leads"], ["Merge duplicate records", "Deduplicate the leads"], ["Exclude anyone who has opted out", "Suppress the opt-outs"], ["Write a three-email sequence", "Write the email sequence"], ["Kick off the campaign", "Launch the campaign"]]
        - [["Skim the spreadsheet for missing fields"], ["Write the outreach emails", "Write the email sequence"], ["Import the leads and remove duplicates", "Import the leads", "Deduplicate the leads"], ["Apply the opt-out suppression list to stay compliant", "Suppress the opt-outs"], ["Turn the campaign on", "Launch the campaign"]]
        - [["Bring the trade show leads into the CRM", "Import the leads"], ["Filter out the opt-outs, then deduplicate the rest", "Suppress the opt-outs", "Deduplicate the leads"], ["Create the email sequence", "Write the email sequence"], ["Start the campaign", "Launch the campaign"], ["Monitor replies for the first week"]]
        - [["Import, dedupe and suppress opt-outs from the leads", "Import the leads", "Deduplicate the leads", "Suppress the opt-outs"], ["Write the copy for the sequence", "Write the email sequence"], ["Once the list is clean, launch the outbound campaign", "Launch the campaign"]]
        - [["Import and deduplicate the leads", "Import the leads", "Deduplicate the leads"], ["Write the sequence", "Write the email sequence"], ["Launch the campaign", "Launch the campaign"], ["Add suppressing the opt-outs to next sprint's to-do list"]]
        - [["Import the leads", "Import the leads"], ["Score the leads"], ["Suppress the opt-outs", "Suppress the opt-outs"], ["Write the email sequence and launch the campaign", "Write the email sequence", "Launch the campaign"]]
  - id: business-price-books
    request: "Roll out the new prices: the retail price book to the webshop and the wholesale price book to the dealer portal. Warn customers first, and train the sales team."
    world:
      things: {"book": ["the retail price book", "the wholesale price book"], "channel": ["the webshop", "the dealer portal"]}
      facts: ["{every book} has old prices"]
      actions:
        - {"do": "Update {book}", "needs": ["{book} has old prices"], "makes": ["{book} has new prices"], "ends": ["{book} has old prices"]}
        - {"do": "Notify customers of the increase", "makes": ["customers are warned"]}
        - {"do": "Push {book} to {channel}", "needs": ["{book} has new prices"], "makes": ["{channel} uses {book}", "new prices are showing"]}
        - {"do": "Train the sales team", "needs": ["{every book} has new prices"], "makes": ["the team is trained"]}
      goal: ["the webshop uses the retail price book", "the dealer portal uses the wholesale price book", "the team is trained"]
      never: [["new prices are showing", {"not": "customers are warned"}]]
    metadata:
      plans:
        - [["Update both price books", "Update the retail price book", "Update the wholesale price book"], ["Notify customers", "Notify customers of the increase"], ["Push retail to the webshop", "Push the retail price book to the webshop"], ["Push wholesale to the dealer portal", "Push the wholesale price book to the dealer portal"], ["Train sales", "Train the sales team"]]
        - [["Give customers advance notice of the price rise", "Notify customers of the increase"], ["Enter the new prices in the retail book", "Update the retail price book"], ["Enter the new prices in the wholesale book", "Update the wholesale price book"], ["Coach the reps on the new pricing", "Train the sales team"], ["Publish the retail book to the webshop and the wholesale book to the dealer portal", "Push the retail price book to the webshop", "Push the wholesale price book to the dealer portal"]]
        - [["Review the approved price changes"], ["Revise the retail and wholesale price books", "Update the retail price book", "Update the wholesale price book"], ["Email customers about the increase before anything goes live", "Notify customers of the increase"], ["Sync the wholesale price book to the dealer portal", "Push the wholesale price book to the dealer portal"], ["Sync the retail price book to the webshop", "Push the retail price book to the webshop"], ["Run a training session for the sales team", "Train the sales team"]]
        - [["Warn customers that prices are going up", "Notify customers of the increase"], ["Update the retail price book and push it to the webshop", "Update the retail price book", "Push the retail price book to the webshop"], ["Update the wholesale price book and push it to the dealer portal", "Update the wholesale price book", "Push the wholesale price book to the dealer portal"], ["Train the sales team to handle objections", "Train the sales team"], ["Spot-check a few prices"]]
        - [["Put the new prices into both books", "Update the retail price book", "Update the wholesale price book"], ["Train the team and notify customers of the increase", "Train the sales team", "Notify customers of the increase"], ["Load the retail prices onto the webshop", "Push the retail price book to the webshop"], ["Load the wholesale prices onto the dealer portal", "Push the wholesale price book to the dealer portal"]]
        - [["Update both price books", "Update the retail price book", "Update the wholesale price book"], ["Draft a notice to customers about the increase"], ["Push the retail book to the webshop and the wholesale book to the dealer portal", "Push the retail price book to the webshop", "Push the wholesale price book to the dealer portal"], ["Train the sales team", "Train the sales team"]]
        - [["Notify customers of the increase", "Notify customers of the increase"], ["Update the retail price book", "Update the retail price book"], ["Back up the wholesale price book"], ["Push retail to the webshop and wholesale to the dealer portal", "Push the retail price book to the webshop", "Push the wholesale price book to the dealer portal"], ["Train the sales team", "Train the sales team"]]
  - id: business-commissions
    request: "Pay Q2 commissions to Nina and Paul. Take back the commission on the cancelled deal before working anything out."
    world:
      things: {"rep": ["Nina", "Paul"]}
      facts: ["Q2 has ended"]
      actions:
        - {"do": "Export the closed deals", "needs": ["Q2 has ended"], "makes": ["the deals are listed"]}
        - {"do": "Claw back the cancelled deal", "needs": ["the deals are listed"], "makes": ["the clawback is applied"]}
        - {"do": "Calculate the commission for {rep}", "needs": ["the clawback is applied"], "makes": ["{rep} has a figure"]}
        - {"do": "Send a statement to {rep}", "needs": ["{rep} has a figure"], "makes": ["{rep} has a statement"]}
        - {"do": "Pay {rep}", "needs": ["{rep} has a statement"], "makes": ["{rep} is paid"]}
      goal: ["{every rep} is paid"]
    metadata:
      plans:
        - [["Export closed deals", "Export the closed deals"], ["Apply the clawback", "Claw back the cancelled deal"], ["Calculate both commissions", "Calculate the commission for Nina", "Calculate the commission for Paul"], ["Send statements", "Send a statement to Nina", "Send a statement to Paul"], ["Pay both reps", "Pay Nina", "Pay Paul"]]
        - [["Pull the list of Q2 closed deals out of the CRM", "Export the closed deals"], ["Deduct the commission on the deal that was cancelled", "Claw back the cancelled deal"], ["Work out what Nina earned", "Calculate the commission for Nina"], ["Work out what Paul earned", "Calculate the commission for Paul"], ["Email each of them a statement", "Send a statement to Nina", "Send a statement to Paul"], ["Pay out their commissions", "Pay Nina", "Pay Paul"]]
        - [["Reread the commission plan"], ["Export the closed deals and claw back the cancelled one", "Export the closed deals", "Claw back the cancelled deal"], ["Calculate Nina's commission, send her the statement and pay her", "Calculate the commission for Nina", "Send a statement to Nina", "Pay Nina"], ["Do the same for Paul", "Calculate the commission for Paul", "Send a statement to Paul", "Pay Paul"]]
        - [["Download the closed deals report for the quarter", "Export the closed deals"], ["Claw back the cancelled deal first so that the totals are right", "Claw back the cancelled deal"], ["Compute the commission for each rep", "Calculate the commission for Nina", "Calculate the commission for Paul"], ["Give Paul his statement and pay him", "Send a statement to Paul", "Pay Paul"], ["Give Nina her statement and pay her", "Send a statement to Nina", "Pay Nina"]]
        - [["Export Q2's closed deals", "Export the closed deals"], ["Reverse the commission for the cancelled deal", "Claw back the cancelled deal"], ["Calculate commissions for Nina and Paul and share their statements with them", "Calculate the commission for Nina", "Calculate the commission for Paul", "Send a statement to Nina", "Send a statement to Paul"], ["Release both payments", "Pay Nina", "Pay Paul"], ["Report the total payout to finance"]]
        - [["Export the closed deals", "Export the closed deals"], ["Claw back the cancelled deal", "Claw back the cancelled deal"], ["Calculate both commissions and send the statements", "Calculate the commission for Nina", "Calculate the commission for Paul", "Send a statement to Nina", "Send a statement to Paul"], ["Pay Nina", "Pay Nina"], ["Tell Paul he will be paid eventually"]]
        - [["Export the closed deals", "Export the closed deals"], ["Reopen the cancelled deal"], ["Calculate commissions for both reps", "Calculate the commission for Nina", "Calculate the commission for Paul"], ["Send their statements", "Send a statement to Nina", "Send a statement to Paul"], ["Pay Nina and Paul", "Pay Nina", "Pay Paul"]]
