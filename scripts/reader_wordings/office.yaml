# Model-written examples for scripts/fit_reader.py.
- things: {ticket: [ticket 4410, ticket 4427, ticket 4502]}
  actions:
    - {do: "Claim {ticket}", needs: ["{ticket} is unowned"], makes: ["{ticket} is ours"], ends: ["{ticket} is unowned"]}
    - {do: "Escalate {ticket} to tier 2", needs: ["{ticket} is ours"], makes: ["{ticket} is with tier 2"]}
    - {do: ["Close {ticket}", "Mark {ticket} as solved"], needs: ["{ticket} is ours", "{ticket} is open"], makes: ["{ticket} is closed"], ends: ["{ticket} is open"]}
    - {do: "Reopen {ticket}", needs: ["{ticket} is closed"], makes: ["{ticket} is open"], ends: ["{ticket} is closed"]}
    - {do: "Send a satisfaction survey for {ticket}", needs: ["{ticket} is closed"], makes: ["{ticket} is surveyed"]}
  says:
    Claim ticket 4410: [Claim ticket 4410 from the shared queue, Claim it, Take ownership of the ticket, Assign ticket 4410 to yourself, Pick up the case from the unowned pile, Put your name on it as owner, Self-assign the request in the helpdesk]
    Escalate ticket 4410 to tier 2: [Escalate ticket 4410, Tier 2 escalation, Hand the case to second-line support, Pass it up to the tier 2 team, Move ticket 4410 into the level two queue, Refer the issue to the next support tier, Route it to the second-level engineers]
    Close ticket 4410: [Close out ticket 4410 in the helpdesk, Ticket closure, Set its status to solved, Mark the case resolved, Move ticket 4410 to Done, Wrap up the ticket with a closed status, Resolve it in the ticketing tool]
    Reopen ticket 4410: [Reopen it for further work, Re-open the ticket, Set ticket 4410 back to open, Undo the closure of the case, Reactivate the solved request, Bring the closed ticket back into the active queue, Revert its status from closed]
    Send a satisfaction survey for ticket 4410: [Send the survey, Send a short satisfaction survey for it, Ask the customer to rate our support, Trigger the CSAT questionnaire, Email the requester a feedback form, Survey the customer on ticket 4410, Invite a rating of how the case was handled]
  other: [Delete ticket 4410, Merge ticket 4410 into an older case, Escalate ticket 4410 to the legal team, Lower the priority of ticket 4410, Snooze the ticket until Monday, Flag ticket 4410 as spam, Rewrite the survey questions, Turn off satisfaction surveys, Close the customer's account, Reopen the phone line, Send a voucher for ticket 4410, Hire another tier 2 engineer, Split the ticket in two, Mark the survey as sent without sending it]
  idle: [Read the history of ticket 4410, Check whether the ticket is closed, Wait for tier 2 to respond, Look at the survey scores, Tell the shift lead about the escalation, Count the unowned tickets, Confirm that the survey went out]
- things: {customer: [Ms Okafor, Mr Lindqvist]}
  actions:
    - {do: "Verify the identity of {customer}", makes: ["{customer} is verified"]}
    - {do: "Lock the account of {customer}", makes: ["{customer} is locked out"]}
    - {do: "Reset the password of {customer}", needs: ["{customer} is verified"], makes: ["{customer} has a new password"]}
    - {do: "Unlock the account of {customer}", needs: ["{customer} is verified", "{customer} is locked out"], ends: ["{customer} is locked out"]}
  says:
    Verify the identity of Ms Okafor: [Verify her identity over the phone, Identity verification, Confirm that the caller really is Ms Okafor, Take the customer through the security questions, Run an ID check on her, Authenticate the caller, Have Ms Okafor prove who she is]
    Lock the account of Ms Okafor: [Lock her account immediately, Lock the account, Block all sign-ins for Ms Okafor, Freeze the customer's login, Put a security lock on her profile, Temporarily suspend her access, Impose an account lockout from the admin console]
    Reset the password of Ms Okafor: [Reset her password in the admin panel, Password reset, Issue Ms Okafor a new password, Give the customer fresh login credentials, Replace her old password, Set a temporary password on the account, Change the password for her]
    Unlock the account of Ms Okafor: [Unlock her account again, Account unlock for Ms Okafor, Lift the lock on the account, Restore the customer's access, Let Ms Okafor sign in again, Clear the lockout, Re-enable her login]
  other: [Delete the account of Ms Okafor, Change her email address, Reset her loyalty points, Waive the identity check, Upgrade Ms Okafor to the premium plan, Verify her bank's sort code with the bank, Lock the support mailbox, Tighten the password policy, Turn off her two-factor authentication, Request approval for the unlock, Open a second account for her, Flag her as verified without any check, Export her personal data, Cancel her pending orders]
  idle: [Look at her recent sign-in attempts, Check whether the account is locked, Tell Ms Okafor that her password was reset, Stay on the line while she tries again, Read the identity verification policy, Report the outcome to the security team, Confirm that the unlock worked]
- things: {order: [order 881, order 904]}
  actions:
    - {do: "Issue a return label for {order}", makes: ["{order} has a label"]}
    - {do: "Receive the return of {order}", needs: ["{order} has a label"], makes: ["{order} is back"]}
    - {do: "Inspect the goods from {order}", needs: ["{order} is back"], makes: ["{order} is inspected"]}
    - {do: ["Refund {order}", "Give the money back for {order}"], needs: ["{order} is inspected"], makes: ["{order} is refunded"]}
    - {do: "Restock the goods from {order}", needs: ["{order} is inspected"], makes: ["{order} is restocked"]}
  says:
    Issue a return label for order 881: [Issue a prepaid return label, Return label for order 881, Generate the shipping label for the return, Send the buyer a postage-paid label, Create a returns sticker in the carrier portal, Provide the customer with return postage, Email a printable label for order 881]
    Receive the return of order 881: [Receive the returned parcel at the warehouse, Receive it back, Book in the returned package, Take delivery of the items sent back, Sign for the parcel at the dock, Scan order 881 in on arrival, Accept the inbound return from the courier]
    Inspect the goods from order 881: [Inspect the goods for damage, Inspection of order 881, Examine the returned items, Check the condition of the merchandise, Look the products over for signs of wear, Put the return through quality control, Assess what state the items came back in]
    Refund order 881: [Refund order 881 in full, Process the refund, Pay the customer back, Return the purchase price to the original card, Reimburse the buyer, Reverse the payment on order 881, Credit the full amount to her bank account]
    Restock the goods from order 881: [Restock the items, Restock the goods from it in aisle 4, Put the products back on the shelf, Return the merchandise to sellable inventory, Reshelve what came back, Add the returned units back into stock, Place the items in their pick bins again]
  other: [Void the return label for order 881, Approve the refund for order 881, Deny the refund, Ship a replacement for order 881, Scrap the returned goods, Charge a restocking fee, Issue a discount code, Refuse the parcel at the dock, Restock the packing tape, Inspect the forklift, Repair the returned item, Mark order 881 as refunded without paying, Donate the goods to charity, Extend the return window]
  idle: [Track the return parcel, Wait for the courier, Check that the refund has cleared, Read the reason for the return, Tell the buyer that the parcel arrived, Look up the current stock level, Review the inspection notes]
- things: {account: [the Brightside account, the Kestrel account], plan: [Pro, Basic, Team]}
  actions:
    - {do: "Pause billing for {account}", needs: ["{account} is billed"], makes: ["{account} is paused"], ends: ["{account} is billed"]}
    - {do: "Resume billing for {account}", needs: ["{account} is paused"], makes: ["{account} is billed"], ends: ["{account} is paused"]}
    - {do: "Move {account} to {plan}", needs: ["{account} is paused"], makes: ["{account} is on {plan}"]}
    - {do: "Credit the overcharge to {account}", makes: ["{account} is credited"]}
    - {do: "Apologise to the owner of {account}", makes: ["{account} has had an apology"]}
  says:
    Pause billing for the Brightside account: [Pause billing for now, Billing pause on Brightside, Put their charges on hold, Temporarily stop invoicing the customer, Suspend the recurring payments, Freeze collection on the account, Halt Brightside's monthly charge for the time being]
    Resume billing for the Brightside account: [Resume normal billing for it, Resume Brightside billing, Start charging them again, Turn the recurring payments back on, Lift the billing hold, Unpause invoicing on the account, Reactivate the monthly charge]
    Move the Brightside account to Pro: [Move it to Pro, Move Brightside onto the Pro plan today, Switch their subscription to Pro, Put the customer on the Pro tier, Change the plan to Pro in the billing portal, Migrate Brightside over to Pro, Make Pro their active plan]
    Credit the overcharge to the Brightside account: [Credit the overcharge, Overcharge credit for Brightside, Put the excess amount back on their balance, Apply a credit for what was overbilled, Make good the extra they paid, Issue a credit note for the billing error, Add the wrongly charged sum to their account credit]
    Apologise to the owner of the Brightside account: [Apologize to the owner by email, Apology to Brightside, Say sorry to the customer, Tell the account holder we are sorry for the mistake, Send a note of regret to the owner, Phone them with a sincere apology, Express our regret over the error]
  other: [Cancel the Brightside account, Raise the price of Pro, Quote Brightside for Pro, Move the Brightside account to another data region, Change the billing address, Dispute the overcharge, Pause marketing emails for Brightside, Replace the card on file, Transfer ownership of the account, Get approval for the credit, Add five seats to the account, Retire the Pro plan, Charge Brightside a late fee, Resume the onboarding course]
  idle: [Check which plan Brightside is on, Review the last three invoices, Confirm that billing is paused, Wait for the next billing cycle, Tell finance about the overcharge, Compare the features of the plans, See whether the credit shows on the balance]
- things: {line: [the billing line, the orders line]}
  actions:
    - {do: "Record an outage greeting", makes: ["the greeting exists"]}
    - {do: "Divert {line} to voicemail", needs: ["the greeting exists"], makes: ["{line} is diverted"]}
    - {do: "Take {line} off voicemail", needs: ["{line} is diverted"], ends: ["{line} is diverted"]}
    - {do: "Call in extra agents", makes: ["the desk is staffed"]}
    - {do: "Return the missed calls on {line}", needs: ["the desk is staffed"], makes: ["{line} has no backlog"]}
  says:
    Record an outage greeting: [Record a short outage greeting, Record the greeting, Tape a message about the disruption for callers, Make an audio announcement of the outage, Voice a new phone greeting explaining the downtime, Create the recorded service-down message, Capture the outage announcement on the studio mic]
    Divert the billing line to voicemail: [Divert it to voicemail for the afternoon, Voicemail divert on billing, Send billing calls to the answering machine, Forward the line to the voice mailbox, Route incoming callers to voicemail, Switch the billing number over to the answerphone, Let voicemail take all billing calls]
    Take the billing line off voicemail: [Take it off voicemail, Take billing back off voicemail at noon, Cancel the divert, Put billing calls through to live agents again, Restore normal call routing, Turn off forwarding on the line, Reopen the billing number to live callers]
    Call in extra agents: [Call in three extra agents from the standby list, Call in more agents, Bring in additional support staff, Get off-duty reps onto the phones, Staff up the desk, Summon the backup team, Draft in reinforcements for the call centre]
    Return the missed calls on the billing line: [Return the missed calls, Return all missed billing calls in order, Ring back everyone who could not get through, Work through the callback list, Phone the customers who left messages, Do the billing callbacks, Get back to each unanswered caller by phone]
  other: [Delete the outage greeting, Divert the billing line to an outside call centre, Disconnect the billing line for good, Erase the missed call log, Send the agents home, Record a training video, Change the hold music, Approve the overtime budget, Return the faulty headsets, Call in an electrician, Give the billing line a new number, Block a nuisance caller, Enlarge the voicemail storage, Mark the callbacks as done without phoning]
  idle: [Listen to the outage greeting, Count the missed calls, Check whether the divert is on, Wait for the extra agents to arrive, Watch the queue dashboard, Tell the manager that the line is back, Look at the standby rota]
- things: {device: [the blender, the toaster, the kettle]}
  actions:
    - {do: "Validate the warranty on {device}", makes: ["{device} is covered"]}
    - {do: "Collect {device} from the customer", needs: ["{device} is covered"], makes: ["{device} is at the workshop"]}
    - {do: "Diagnose {device}", needs: ["{device} is at the workshop"], makes: ["{device} is diagnosed"]}
    - {do: "Repair {device}", needs: ["{device} is diagnosed", "{device} is at the workshop"], makes: ["{device} works"]}
    - {do: "Ship {device} back", needs: ["{device} is at the workshop"], ends: ["{device} is at the workshop"]}
  says:
    Validate the warranty on the blender: [Validate its warranty against the receipt, Warranty validation, Confirm the blender is still under guarantee, Check that the appliance is covered, Establish warranty eligibility from the serial number, Make sure its cover has not expired, Verify the guarantee on the unit]
    Collect the blender from the customer: [Collect it from the customer's home, Blender collection, Pick up the faulty appliance, Fetch the blender from its owner, Bring the unit in to the workshop, Have our driver retrieve it, Get the machine from her house by van]
    Diagnose the blender: [Diagnose the fault in the blender, Diagnose it, Find out what is wrong with the appliance, Troubleshoot the unit on the bench, Pinpoint the cause of the failure, Run diagnostics, Work out why it stopped working]
    Repair the blender: [Repair it under warranty, Blender repair, Fix the appliance, Get the unit working again, Mend the fault, Put the blender right in the workshop, Restore the machine to working order]
    Ship the blender back: [Ship it back by courier, Ship the blender, Return the appliance to its owner, Post the unit to the customer, Dispatch the mended blender, Send it home with tracked delivery, Courier the machine to her address]
  other: [Extend the warranty on the blender, Void the warranty, Recycle the blender, Order a spare motor, Quote for the repair, Refund the blender, Collect payment from the customer, Ship a recipe book to the customer, Lend the customer a spare machine, Repair the workshop door, Cancel the collection, Sell the blender as seconds, Polish the casing, Log the blender as repaired without touching it]
  idle: [Read the technician's diagnosis, Track the shipment, Tell the customer that the repair is finished, Wait for the van, Check that the parcel was delivered, Look at the workshop queue, Report the turnaround time]
- things: {dispute: [dispute D-17, dispute D-23]}
  actions:
    - {do: "Get the proof of delivery for {dispute}", makes: ["{dispute} has proof"]}
    - {do: "Write a rebuttal for {dispute}", needs: ["{dispute} has proof"], makes: ["{dispute} has a rebuttal"]}
    - {do: "Submit the evidence for {dispute} to the bank", needs: ["{dispute} has a rebuttal"], makes: ["{dispute} is contested"]}
    - {do: ["Concede {dispute}", "Accept the chargeback in {dispute}"], makes: ["{dispute} is lost"]}
    - {do: "Block the card behind {dispute}", makes: ["the card in {dispute} is blocked"]}
  says:
    Get the proof of delivery for dispute D-17: [Get proof of delivery from the carrier, Proof of delivery for D-17, Obtain the signed delivery receipt, Download the courier's POD, Pull the record showing the parcel arrived, Retrieve the recipient's signature from the shipping portal, Gather documentation that the goods were delivered]
    Write a rebuttal for dispute D-17: [Write the rebuttal letter, Write a one-page rebuttal for it, Draft our response to the chargeback, Set out in writing why the charge was valid, Compose the counter-argument, Prepare the merchant's defence statement, Put our side of D-17 on paper]
    Submit the evidence for dispute D-17 to the bank: [Submit the evidence before the deadline, Evidence submission for D-17, Upload the case file to the acquirer's portal, Send our documents to the bank, File the representment package, Lodge the supporting papers with the card issuer, Give the bank our proof]
    Concede dispute D-17: [Concede it, Concede D-17 in the portal, Let the chargeback stand, Accept liability for the disputed charge, Give up the case, Yield to the cardholder's claim, Take the loss without a fight]
    Block the card behind dispute D-17: [Block the card, Block the card used in D-17 at checkout, Add the card number to the deny list, Bar that Visa from future purchases, Blacklist the payment card, Stop accepting the disputed card, Ban it from our store by card fingerprint]
  other: [Ask the bank for a deadline extension, Submit the evidence to the police, Delete the proof of delivery, Unblock the card, Charge the card again, Withdraw the rebuttal, Write a chargeback policy, Get proof of address from a new hire, Switch to another bank, Reship the goods, Assign dispute D-17 to a colleague, Block the customer's phone number, Translate the rebuttal into French, Sue the carrier]
  idle: [Read the reason code on D-17, Wait for the bank's ruling, Check that the evidence was received, Look up the response deadline, Tell finance about the dispute, See whether the card is blocked, Review this month's chargeback rate]
- things: {booking: [booking HX12, booking HX48]}
  actions:
    - {do: "Cancel {booking}", needs: ["{booking} is live"], makes: ["{booking} is cancelled"], ends: ["{booking} is live"]}
    - {do: "Reinstate {booking}", needs: ["{booking} is cancelled"], makes: ["{booking} is live"], ends: ["{booking} is cancelled"]}
    - {do: "Waive the fee on {booking}", makes: ["{booking} has no fee"]}
    - {do: "Issue a voucher for {booking}", needs: ["{booking} is cancelled"], makes: ["{booking} has a voucher"]}
    - {do: "Reclaim the fare for {booking} from the airline", needs: ["{booking} is cancelled"], makes: ["the fare for {booking} is reclaimed"]}
  says:
    Cancel booking HX12: [Cancel it in the reservation system, Cancellation of HX12, Call off the trip, Void the reservation, Release the traveller's seats, Annul the itinerary, Scrap the customer's reservation]
    Reinstate booking HX12: [Reinstate it on the original dates, HX12 reinstatement, Restore the reservation, Undo the cancellation, Make the booking live again, Put the trip back on, Revive the cancelled itinerary]
    Waive the fee on booking HX12: [Waive the fee as a courtesy, Fee waiver for HX12, Drop the penalty charge, Let the customer off the fee, Zero out the admin charge, Exempt the traveller from the penalty, Cancel the fee on the booking]
    Issue a voucher for booking HX12: [Issue a travel voucher, Voucher for HX12, Give the customer credit toward a future trip, Generate a travel credit code, Send the traveller a coupon for the booking's value, Compensate them with a voucher, Grant future flight credit]
    Reclaim the fare for booking HX12 from the airline: [Reclaim the fare, Reclaim the HX12 fare through the airline's trade desk, Get our money back from the carrier, Recover the ticket cost, Claim the airfare back, Recoup what we paid the airline, Obtain reimbursement of the fare from the airline]
  other: [Change the dates of booking HX12, Charge the fee on booking HX12, Cancel the voucher, Redeem the voucher, Upgrade the seats on HX12, Pay the airline for extra baggage, Correct the passenger's name, Waive the minimum stay rule, Issue boarding passes for HX12, Reclaim the lost suitcase, Ask a supervisor to approve the waiver, Add travel insurance to the booking, Reinstate the customer's gold status, Extend the voucher's expiry date]
  idle: [Read the fare rules, Check whether HX12 is still live, Wait for the airline's reply, Tell the traveller that the fee was waived, Look up the voucher balance, Confirm that the cancellation went through, Review the booking history]
- things: {show: [the Friday show, the Sunday matinee]}
  actions:
    - {do: "Stop ticket sales for {show}", needs: ["{show} is on sale"], ends: ["{show} is on sale"]}
    - {do: "Put {show} on sale", makes: ["{show} is on sale"]}
    - {do: "Export the buyer list for {show}", makes: ["{show} has a buyer list"]}
    - {do: "Notify the ticket holders of {show}", needs: ["{show} has a buyer list"], makes: ["buyers for {show} know"]}
    - {do: "Run the bulk refund for {show}", needs: ["{show} has a buyer list", not: "{show} is on sale"], makes: ["{show} is refunded"]}
  says:
    Stop ticket sales for the Friday show: [Stop sales right away, Stop Friday ticket sales online, Take the performance off sale, Close bookings for Friday, Disable the buy button for it, Suspend selling seats, Block any further purchases for that night]
    Put the Friday show on sale: [Put it back on sale, Put Friday on sale at ten, Open bookings for the performance, Start selling seats for Friday, Make tickets available to the public, Enable purchases on the event page, Release the tickets at the box office]
    Export the buyer list for the Friday show: [Export the buyer list as a CSV, Buyer list export, Download the names of everyone who booked, Pull the purchaser records from the ticketing system, Extract Friday's customers into a spreadsheet, Generate a file of ticket holders, Dump the booking contacts for that night]
    Notify the ticket holders of the Friday show: [Notify the ticket holders by text, Ticket holder notification, Email everyone who booked for Friday, Let the audience know, Break the news to the buyers, Send a notice to all purchasers, Contact the people with seats that night]
    Run the bulk refund for the Friday show: [Run the bulk refund overnight, Bulk refund for Friday, Pay every buyer back, Refund all the tickets in one batch, Return the audience's money, Reverse all payments for the performance, Reimburse the ticket holders en masse]
  other: [Reschedule the Friday show, Halve the ticket price, Stop the bar sales, Put the programmes on sale, Export the seating plan, Delete the buyer list, Get sign-off for the bulk refund, Abort the refund batch, Book an understudy, Sell the buyer list to a sponsor, Move the Friday show to the studio, Run the dress rehearsal, Print new posters, Pay the band's cancellation fee]
  idle: [Count the tickets sold, Check that sales have stopped, Monitor the refund batch, Tell the producer that buyers were notified, Skim the buyer list, Wait for the payments to settle, Read the venue's refund terms]
- things: {payment: [payment P-301, payment P-322]}
  actions:
    - {do: "Trace {payment}", makes: ["{payment} is traced"]}
    - {do: "Put a fraud hold on {payment}", makes: ["{payment} is held"]}
    - {do: "Lift the fraud hold on {payment}", needs: ["{payment} is held", "{payment} is traced"], ends: ["{payment} is held"]}
    - {do: "Get a supervisor's approval for {payment}", needs: ["{payment} is traced"], makes: ["{payment} is approved"]}
    - {do: "Reverse {payment}", needs: ["{payment} is approved", not: "{payment} is held"], makes: ["{payment} is reversed"]}
  says:
    Trace payment P-301: [Trace it through the gateway logs, Payment trace on P-301, Find out where the money went, Track down the transaction, Follow the funds from card to bank, Locate P-301 in the processor's records, Establish the route the transfer took]
    Put a fraud hold on payment P-301: [Put a hold on it, Fraud hold on P-301, Freeze the transaction as suspicious, Hold the funds pending a fraud review, Quarantine the payment, Apply a risk block to P-301, Stop the suspect money from moving]
    Lift the fraud hold on payment P-301: [Lift the hold, Lift the fraud hold on it in the risk console, Unfreeze the transaction, Clear the risk block, Take P-301 out of quarantine, Remove the restriction from the held funds, End the freeze on the payment]
    Get a supervisor's approval for payment P-301: [Get supervisor approval in writing, Supervisor approval for P-301, Have the team lead sign it off, Obtain a manager's authorisation, Secure the go-ahead from the shift boss, Get the OK from above, Collect a senior's sign-off on the transaction]
    Reverse payment P-301: [Reverse it in the gateway, P-301 reversal, Send the money back to the payer, Undo the transaction, Refund the charge, Back out the payment, Return the funds to the originating card]
  other: [Retry payment P-301, Report the payer to the police, Put a hold on the customer's parcel, Lift the daily spending cap, Reverse the late-delivery penalty points, Delete the record of P-301, Split the payment into instalments, Withdraw the approval request, Get a supervisor's approval for annual leave, Retrain the fraud model, Convert P-301 to euros, Reprint the receipt, Trace the missing parcel, Label P-301 as reversed without moving money]
  idle: [Check whether the hold is still on, Read the fraud policy, Wait two business days, Tell the customer that the reversal is done, Confirm that the approval is on file, Look at today's refund total, Update the team on progress]
- things: {lot: [lot A7, lot B2]}
  actions:
    - {do: "Announce the recall of {lot}", makes: ["{lot} is recalled"]}
    - {do: "Set up a recall hotline", makes: ["the hotline is running"]}
    - {do: "Shut down the recall hotline", needs: ["the hotline is running"], ends: ["the hotline is running"]}
    - {do: "Reimburse the buyers of {lot}", needs: ["{lot} is recalled", "the hotline is running"], makes: ["buyers of {lot} are paid"]}
    - {do: "Destroy {lot}", needs: ["{lot} is recalled"], makes: ["{lot} is destroyed"]}
  says:
    Announce the recall of lot A7: [Announce the recall publicly, Recall announcement for A7, Publish a product recall notice, Warn the public that the batch must come back, Go public with the A7 recall, Issue a safety notice recalling it, Tell consumers the lot is being recalled]
    Set up a recall hotline: [Set up the hotline, Set up a freephone recall hotline, Open a dedicated phone line for affected buyers, Launch the helpline, Stand up a call-in number for the recall, Get the recall phone service running, Activate a toll-free number for worried customers]
    Shut down the recall hotline: [Shut the hotline down at month end, Hotline shutdown, Close the helpline, Retire the recall phone number, Stop taking calls on the dedicated line, Wind up the call-in service, Disconnect the toll-free number]
    Reimburse the buyers of lot A7: [Reimburse the buyers in full, A7 buyer reimbursement, Refund everyone who bought from the batch, Give affected customers their money back, Pay out the recall refunds, Repay the purchase price to consumers, Make the purchasers whole]
    Destroy lot A7: [Destroy it under supervision, Destruction of lot A7, Incinerate the recalled batch, Dispose of the affected stock, Put the faulty units through the crusher, Scrap all of A7, Get rid of the recalled goods for good]
  other: [Relabel lot A7, Retract the recall notice, Resell lot A7 abroad, Announce a new flavour, Destroy the old packaging artwork, Reimburse the drivers' mileage, Set up a recall web page, Shut down the bottling line, Write a script for the hotline, Send samples of lot A7 to the lab, Request a budget for refunds, Sue the ingredient supplier, Move lot A7 to the back store, Obtain a quote for incineration]
  idle: [Monitor hotline call volumes, Read the press coverage of the recall, Count the buyers reimbursed so far, Check the destruction certificate, Brief the board on progress, Wait for the lab results, Look up where lot A7 was sold]
- things: {month: [March, April]}
  actions:
    - {do: "Post the accruals for {month}", needs: ["{month} is open"], makes: ["{month} is accrued"]}
    - {do: "Reconcile the bank account for {month}", makes: ["{month} is reconciled"]}
    - {do: "Run depreciation for {month}", needs: ["{month} is open"], makes: ["{month} is depreciated"]}
    - {do: ["Close the books for {month}", "Lock {month}"], needs: ["{month} is accrued", "{month} is reconciled"], makes: ["{month} is closed"], ends: ["{month} is open"]}
    - {do: "Reopen the books for {month}", needs: ["{month} is closed"], makes: ["{month} is open"], ends: ["{month} is closed"]}
  says:
    Post the accruals for March: [Post accruals to the general ledger, March accruals, Book the expenses incurred but not yet billed, Accrue for outstanding March costs, Enter the month-end accrual journals, Recognise unbilled costs in the period, Record the accrued liabilities]
    Reconcile the bank account for March: [Reconcile the bank account line by line, March bank rec, Match the statement against the cash book, Tie the ledger cash to the bank balance, Agree our records to the March statement, Tick off each bank transaction against the ledger, Square the cash account with the bank]
    Run depreciation for March: [Run the monthly depreciation, Depreciation run, Depreciate the fixed assets, Book the period's wear on equipment, Post the March depreciation charge, Write down the asset register by one month, Charge this month's share of asset cost]
    Close the books for March: [Close the March books in the ERP, Close March, Lock the accounting period, Finalise the month's ledger, Block any further postings to March, Perform the period close, Freeze the ledger for the month]
    Reopen the books for March: [Reopen March, Reopen the books for one late entry, Unlock the period, Allow postings to March again, Undo the month-end close, Set the period status back to open, Take the lock off the ledger]
  other: [Reverse the accruals for March, Close the bank account, Run payroll for March, Change the depreciation method, Reconcile the stock count, Post the March statements to customers, Sell the old van, Ask the controller for permission to close, Open a savings account, Revise the March forecast, Delete the bank feed, Tick off the reconciliation without doing it, Postpone the close by a week, Add a new ledger code]
  idle: [Review the trial balance, Check that March is locked, Look over last month's accruals, Wait for the bank statement, Tell the CFO that the books are closed, Read the depreciation schedule, Report the March result]
- things: {invoice: [INV-2041, INV-2077, INV-2090]}
  actions:
    - {do: "Enter {invoice} in the ledger", makes: ["{invoice} is entered"]}
    - {do: "Match {invoice} to its purchase order", needs: ["{invoice} is entered"], makes: ["{invoice} is matched"]}
    - {do: "Approve {invoice}", needs: ["{invoice} is matched"], makes: ["{invoice} is approved"]}
    - {do: "Pay {invoice}", needs: ["{invoice} is approved"], makes: ["{invoice} is paid"]}
    - {do: "Send the remittance advice for {invoice}", needs: ["{invoice} is paid"], makes: ["{invoice} is advised"]}
  says:
    Enter INV-2041 in the ledger: [Enter it in the purchase ledger, Ledger entry for INV-2041, Key the bill into the accounting system, Record the supplier's invoice, Book INV-2041 as a payable, Log it in accounts payable, Capture the invoice details in Xero]
    Match INV-2041 to its purchase order: [Match it to the PO, PO match for INV-2041, Check the bill against what was ordered, Tie the invoice lines to the order, Reconcile INV-2041 with the purchase order, Do the two-way match, Cross-check billed quantities with the PO]
    Approve INV-2041: [Approve it for payment, Invoice approval, Sign off the bill, Authorise INV-2041, Give the invoice the green light, OK it in the payables workflow, Have the budget holder pass the invoice]
    Pay INV-2041: [Pay it by bank transfer, Payment of INV-2041, Settle the bill, Transfer the amount due to the supplier, Wire the vendor their money, Remit the funds, Clear the outstanding balance on the invoice by BACS]
    Send the remittance advice for INV-2041: [Send the remittance advice by email, Remittance advice for INV-2041, Give the supplier a payment notice, Email the vendor the details of what we paid, Issue the remittance slip, Advise the supplier formally of the payment, Forward the payment advice to their accounts team]
  other: [Reject INV-2041, Dispute the amount on INV-2041, Cancel the purchase order, Pay the office rent, Approve the new supplier, Mark INV-2041 as paid without a transfer, Ask for a corrected invoice, Delete INV-2041 from the ledger, Recall the payment, Send the supplier a new order, Negotiate longer payment terms, Change the vendor's bank details, Shred the paper copy, Put INV-2041 on hold]
  idle: [Look up the due date of INV-2041, Check that the payment cleared, Wait for the approver, Review the aged creditors report, Tell the buyer that the match was clean, See whether the remittance email bounced, Count the unpaid invoices]
- things: {account: [the operating account, the reserve account, the payroll account]}
  actions:
    - {do: "Prepare the cash forecast", makes: ["the forecast is ready"]}
    - {do: "Transfer funds from {account} to {account2}", needs: ["{account} is funded", "the forecast is ready"], makes: ["{account2} is funded"], ends: ["{account} is funded"]}
    - {do: "Draw on the credit line", needs: ["the forecast is ready"], makes: ["we owe the bank"]}
    - {do: "Repay the credit line", needs: ["we owe the bank"], ends: ["we owe the bank"]}
    - {do: "Add a signatory to {account}", makes: ["{account} has two signatories"]}
  says:
    Prepare the cash forecast: [Prepare a 13-week cash forecast, Cash forecast prep, Project our cash position for the coming weeks, Build the liquidity outlook, Model the expected cash flow, Forecast the cash needs, Draw up a cash flow projection in Excel]
    Transfer funds from the operating account to the reserve account: [Transfer funds from operating to reserve today, Operating-to-reserve transfer, Sweep the operating balance into the reserve account, Top up the reserve from the operating account, Move the cash out of operating into reserves, Fund the reserve account with operating money, Wire the surplus in the operating account over to the reserve]
    Draw on the credit line: [Draw 50k on the credit line, Credit line drawdown, Borrow against the facility, Tap the revolver, Take an advance from the bank's facility, Use our line of credit for cash, Pull funds from the revolving loan]
    Repay the credit line: [Repay the credit line in full, Credit line repayment, Pay the bank back, Clear the revolver balance, Settle what we borrowed, Bring the facility down to zero, Pay off the drawn amount]
    Add a signatory to the operating account: [Add a second signatory to it, New signatory on operating, Put another signer on the bank mandate, Give a colleague signing authority over the account, Register one more authorised signer, Name the controller as co-signer on the operating account, Extend signing rights to a second person]
  other: [Close the operating account, Transfer funds from the operating account to a broker, Raise the limit on the credit line, Cancel the credit line, Remove a signatory from the operating account, Prepare the tax return, Repay the director's expenses, Order a new chequebook, Freeze the reserve account, Request approval for the transfer, Renegotiate the interest rate, Add a debit card to the operating account, Discard the cash forecast, Buy dollars forward]
  idle: [Check the balance of the operating account, Read the cash forecast, Confirm that the transfer landed, Look up the headroom on the credit line, Wait for the bank cut-off, Report the cash position to the CFO, See who the current signatories are]
- things: {client: [Dunmore Ltd, Pavo Foods]}
  actions:
    - {do: "Send a payment reminder to {client}", makes: ["{client} is reminded"]}
    - {do: "Put {client} on credit stop", needs: ["{client} is reminded"], makes: ["{client} is on stop"]}
    - {do: "Take {client} off credit stop", needs: ["{client} is on stop"], ends: ["{client} is on stop"]}
    - {do: "Agree a payment plan with {client}", needs: ["{client} is reminded"], makes: ["{client} has a plan"]}
    - {do: "Refer {client} to a collection agency", needs: ["{client} is on stop"], makes: ["{client} is referred"]}
    - {do: "Write off the debt of {client}", needs: ["{client} is referred"], makes: ["{client} is written off"]}
  says:
    Send a payment reminder to Dunmore Ltd: [Send them a polite reminder, Payment reminder to Dunmore, Chase the overdue invoice, Nudge the client about what they owe, Email a dunning letter, Remind Dunmore that their bill is late, Issue a past-due notice]
    Put Dunmore Ltd on credit stop: [Put them on stop, Credit stop for Dunmore, Suspend their credit facility, Block new orders on account, Freeze the client's trade credit, Place a credit hold on Dunmore, Cut off further supply on credit]
    Take Dunmore Ltd off credit stop: [Take them off stop, Take Dunmore off credit stop in the ERP, Lift the credit hold, Let the client order on account again, Restore their trade credit, Unblock Dunmore's account, Reinstate their credit facility]
    Agree a payment plan with Dunmore Ltd: [Agree a six-month payment plan, Payment plan with Dunmore, Settle on instalments with the client, Work out a repayment schedule with them, Arrange for the arrears to be paid monthly, Strike a deal on staged payments, Put an instalment agreement in place]
    Refer Dunmore Ltd to a collection agency: [Refer them to collections, Collection agency referral, Hand the debt to outside collectors, Instruct a debt recovery firm, Place the account with a third-party collector, Pass Dunmore's file to the agency, Turn the arrears over to professional debt collectors]
    Write off the debt of Dunmore Ltd: [Write it off at year end, Dunmore debt write-off, Book the balance as a bad debt, Remove the uncollectable amount from receivables, Charge off what they owe, Take the unpaid sum as a loss, Expense the receivable as irrecoverable]
  other: [Charge Dunmore Ltd late interest, Send a price list to Dunmore Ltd, Cancel the payment plan, Take Dunmore Ltd off the newsletter, Refer Dunmore Ltd to another supplier, Write off the damaged stock, Pay the collection agency's fee, Recall the file from the agency, Invoice Dunmore for a new order, Edit the reminder template, Bank a cheque from Dunmore, Seek approval for the write-off, Agree a delivery date with Dunmore, Assign Dunmore a new account manager]
  idle: [Review the aged debtors list, Check whether Dunmore has paid, Wait fourteen days, Tell sales about the credit stop, Read the agency's progress report, Look at their payment history, Confirm that the reminder was delivered]
- things: {quarter: [Q1, Q2]}
  actions:
    - {do: "Register for VAT", makes: ["we are registered"]}
    - {do: "Gather the receipts for {quarter}", makes: ["{quarter} has receipts"]}
    - {do: "Calculate the VAT for {quarter}", needs: ["{quarter} has receipts"], makes: ["{quarter} is calculated"]}
    - {do: "File the return for {quarter}", needs: ["we are registered", "{quarter} is calculated"], makes: ["{quarter} is filed"]}
    - {do: "Pay the VAT for {quarter}", needs: ["{quarter} is filed"], makes: ["{quarter} is paid"]}
  says:
    Register for VAT: [Register the company for VAT online, VAT registration, Obtain a VAT number, Sign the business up for value added tax, Enrol with the tax office as a VAT trader, Become VAT-registered, Get the firm onto the VAT register]
    Gather the receipts for Q1: [Gather all the receipts, Q1 receipt gathering, Collect the quarter's proofs of purchase, Round up the till slips from staff, Pull together the purchase paperwork, Assemble the Q1 receipts in one folder, Compile the supporting dockets for the period]
    Calculate the VAT for Q1: [Calculate the VAT due, Q1 VAT calculation, Work out how much tax we owe, Net input tax against output tax, Compute the quarter's liability, Total up the VAT in a spreadsheet, Determine the amount payable for Q1]
    File the return for Q1: [File it before the deadline, Q1 return filing, Submit the VAT declaration, Send the quarterly return to HMRC, Lodge the form through the tax portal, Transmit the completed return, Declare the Q1 figures to the tax authority]
    Pay the VAT for Q1: [Pay the VAT by direct debit, Q1 VAT payment, Settle the tax bill, Transfer the amount owed to HMRC, Remit the quarter's tax, Clear our VAT liability, Send the tax office its money]
  other: [Deregister from VAT, Shred the receipts for Q1, Ask for a filing extension, Appeal the late penalty, Pay the accountant, File the annual accounts, Calculate the Q1 bonuses, Register a company car, Switch to the flat rate scheme, Withdraw the Q1 return, Gather the timesheets for Q1, Mark Q1 as filed without submitting, Install new tax software, Add the VAT number to our invoices]
  idle: [Look up the filing deadline, Check that the return was accepted, Read the guidance on VAT rates, Wait for the registration certificate, Tell the owner that the VAT is paid, Glance at last year's return, Confirm that the payment left the bank]
- things: {employee: [Priya, Tomas, Wen]}
  actions:
    - {do: "Issue a company card to {employee}", makes: ["{employee} has a card"]}
    - {do: "Cancel the company card of {employee}", needs: ["{employee} has a card"], ends: ["{employee} has a card"]}
    - {do: "Audit the expenses of {employee}", makes: ["{employee} is audited"]}
    - {do: "Reimburse {employee}", needs: ["{employee} is audited"], makes: ["{employee} is reimbursed"]}
  says:
    Issue a company card to Priya: [Issue her a card, Company card issue for Priya, Give Priya a corporate Visa, Set her up with a business credit card, Provide the employee with a spending card, Hand her a new corporate card, Make Priya a company cardholder]
    Cancel the company card of Priya: [Cancel her card with the bank, Card cancellation, Deactivate Priya's corporate Visa for good, Close her business card account, Revoke the employee's spending card, Terminate the card in the banking portal, Have the issuer kill her card]
    Audit the expenses of Priya: [Audit her expenses for the quarter, Expense audit, Check Priya's claims against policy, Go through her spending receipt by receipt, Scrutinise the employee's expense report, Verify each item she claimed, Vet her claims for irregularities]
    Reimburse Priya: [Reimburse her with the next payroll, Reimbursement for Priya, Pay her back, Repay the employee's out-of-pocket costs, Transfer the claimed amount to Priya, Settle her expense claim, Refund what she spent]
  other: [Raise the limit on Priya's card, Reject Priya's claim, Issue a laptop to Priya, Cancel Priya's flight, Audit the petty cash, Change the PIN on her card, Rewrite the expenses policy, Give Priya a pay rise, Dock Priya's wages, Pay the card provider's annual fee, Schedule an audit for next year, Reimburse the landlord, Delete her expense report, Book Priya a hotel]
  idle: [Read the expenses policy, Check that the card arrived, Tell Priya that the audit is finished, Wait for payday, Look up her card limit, Confirm that the reimbursement landed, Report total spend to the manager]
- things: {dept: [Engineering, Operations]}
  actions:
    - {do: "Set the spending targets", makes: ["targets exist"]}
    - {do: "Draft the budget of {dept}", needs: ["targets exist"], makes: ["{dept} has a draft"]}
    - {do: "Present the budget of {dept} to the board", needs: ["{dept} has a draft"], makes: ["{dept} is presented"]}
    - {do: "Freeze spending in {dept}", makes: ["{dept} is frozen"]}
    - {do: "Unfreeze spending in {dept}", needs: ["{dept} is frozen", "{dept} is presented"], ends: ["{dept} is frozen"]}
  says:
    Set the spending targets: [Set next year's spending targets, Target setting, Decide the top-down cost goals, Fix the company-wide expenditure targets, Establish how much we aim to spend, Define the cost envelopes, Lay down the spend goals for the year]
    Draft the budget of Engineering: [Draft its budget for next year, Engineering budget draft, Put together the department's financial plan, Build a first version of the budget, Work up Engineering's numbers in the template, Prepare the team's spending proposal, Cost out the department's coming year]
    Present the budget of Engineering to the board: [Present it to the board on Tuesday, Board presentation of the budget, Walk the directors through Engineering's numbers, Pitch the spending plan at the board meeting, Put the budget before the directors, Take the proposal to the board, Show the board the department's budget deck]
    Freeze spending in Engineering: [Freeze its spending at once, Engineering spend freeze, Halt all purchases in the department, Put a moratorium on their outlays, Block new Engineering expenditure, Suspend the team's buying, Stop the department from spending]
    Unfreeze spending in Engineering: [Unfreeze it, Unfreeze Engineering spending from Monday, Lift the spending freeze, Let the department buy again, End the moratorium on purchases, Release the block on their outlays, Allow Engineering expenditure to resume]
  other: [Set the sales targets, Draft the org chart of Engineering, Present the budget to the union, Freeze salaries company-wide, Reject the Engineering budget, Appoint a new board member, Book a room for the board meeting, Merge Engineering with another unit, Scrap the spending targets, Buy new servers for Engineering, Request an exemption from the freeze, Delete the draft budget, Postpone the presentation, Hire a budget analyst]
  idle: [Review last year's spending, Check whether the freeze is in force, Wait for the board's verdict, Read the draft budget, Tell the managers how the presentation went, Look up the date of the board meeting, Monitor spend against target]
- things: {vendor: [Acme Supply, Norland, Tessier]}
  actions:
    - {do: "Write the specification", makes: ["the spec exists"]}
    - {do: "Get a quote from {vendor}", needs: ["the spec exists"], makes: ["{vendor} has quoted"]}
    - {do: "Negotiate the price with {vendor}", needs: ["{vendor} has quoted"], makes: ["{vendor} has a final price"]}
    - {do: ["Place an order with {vendor}", "Send {vendor} a purchase order"], needs: ["{vendor} has a final price"], makes: ["{vendor} has our order"]}
    - {do: "Cancel the order with {vendor}", needs: ["{vendor} has our order"], ends: ["{vendor} has our order"]}
  says:
    Write the specification: [Write a detailed specification, Write the spec, Document what we need to buy, Draw up the requirements, Define the technical requirements on paper, Prepare the statement of needs, Spec out the purchase]
    Get a quote from Acme Supply: [Get a written quote from them, Acme quote, Obtain pricing from the supplier, Have Acme price the job, Find out what Acme would charge, Solicit a bid from the vendor, Collect their cost estimate]
    Negotiate the price with Acme Supply: [Negotiate the price by phone, Price negotiation with Acme, Haggle with the supplier, Bargain them down, Push Acme for a better rate, Hammer out a final figure with the vendor, Talk their rep into a discount]
    Place an order with Acme Supply: [Place the order, Place a firm order with Acme today, Issue the PO to the supplier, Buy the goods from Acme, Order from them through the portal, Commit to the purchase with a PO, Go ahead with the purchase from the vendor]
    Cancel the order with Acme Supply: [Cancel it in writing, Acme order cancellation, Withdraw the PO, Call off the purchase, Tell the supplier we no longer want the goods, Rescind our order, Back out of the buy from Acme]
  other: [Pay Acme Supply a deposit, Blacklist Acme Supply, Get a sample from Acme Supply, Approve the specification, Cancel the site visit with Acme, Place an advert for a buyer, Negotiate the office lease, Change the delivery address on the order, Return the goods to Acme, Sign an NDA with Acme Supply, Translate the specification, Throw away Acme's quote, Write the user manual, Request a budget increase]
  idle: [Compare the quotes, Read the specification, Wait for Acme to reply, Track the order, Tell the requester that the order is placed, Check that the cancellation was acknowledged, Browse Acme's reviews]
- things: {supplier: [Halden Metals, Orbit Plastics]}
  actions:
    - {do: "Screen {supplier} for sanctions", makes: ["{supplier} is screened"]}
    - {do: "Confirm the bank details of {supplier}", makes: ["{supplier} has trusted bank details"]}
    - {do: "Audit the factory of {supplier}", makes: ["{supplier} is audited"]}
    - {do: "Add {supplier} to the approved list", needs: ["{supplier} is screened", "{supplier} is audited"], makes: ["{supplier} is approved"]}
    - {do: "Remove {supplier} from the approved list", needs: ["{supplier} is approved"], ends: ["{supplier} is approved"]}
  says:
    Screen Halden Metals for sanctions: [Screen them for sanctions online, Sanctions screening, Check Halden against the OFAC list, Run the company through the watchlists, Do a denied-party search on the supplier, Make sure the firm is not under embargo, Look for Halden on the restricted entities register]
    Confirm the bank details of Halden Metals: [Confirm their bank details by phone, Bank details confirmation, Verify the supplier's IBAN, Validate the account number with a callback, Check that the payee account belongs to Halden, Authenticate their payment information, Do a penny test on the vendor's account]
    Audit the factory of Halden Metals: [Audit their factory on site, Halden factory audit, Inspect the supplier's plant, Assess the production site against our standards, Carry out an on-site quality assessment, Have our auditor examine the works, Evaluate their manufacturing facility in person]
    Add Halden Metals to the approved list: [Add them to the list, Add Halden to the approved vendor list in SAP, Make them an approved supplier, Grant the firm approved status, Put Halden on our supplier panel, Register the company as an authorised source, Whitelist the vendor]
    Remove Halden Metals from the approved list: [Remove them from the list, Removal of Halden from the approved list, Delist the supplier, Revoke their approved status, Strike Halden off the panel, Drop the firm as an authorised source, De-approve the vendor]
  other: [Order steel from Halden Metals, Change the bank details of Halden Metals, Add Halden Metals to the newsletter list, Waive the factory audit, Book flights for the audit, Screen the job applicants, Remove Halden's logo from our website, Pay Halden's first invoice, Buy the factory, Sign a supply contract with Halden, Renew the screening tool licence, Audit our own warehouse, Record Halden as screened without a search, Fine Halden for late delivery]
  idle: [Read the audit report, Check whether Halden is on the approved list, Wait for the screening result, Tell the buyers about the new supplier, Browse Halden's catalogue, Look up the factory's address, Summarise onboarding progress]
- things: {delivery: [the paper delivery, the toner delivery]}
  actions:
    - {do: "Book a dock slot for {delivery}", makes: ["{delivery} has a slot"]}
    - {do: "Unload {delivery}", needs: ["{delivery} has a slot"], makes: ["{delivery} is unloaded"]}
    - {do: "Count {delivery}", needs: ["{delivery} is unloaded"], makes: ["{delivery} is counted"]}
    - {do: "Sign for {delivery}", needs: ["{delivery} is counted"], makes: ["{delivery} is accepted"]}
    - {do: "Put away {delivery}", needs: ["{delivery} is accepted"], makes: ["{delivery} is stored"]}
  says:
    Book a dock slot for the paper delivery: [Book a morning dock slot for it, Dock slot booking, Reserve the loading bay, Schedule a time at the dock for the truck, Secure a receiving window for the paper, Arrange a bay appointment, Block out dock time in the calendar]
    Unload the paper delivery: [Unload it with the forklift, Paper unloading, Get the pallets off the truck, Offload the shipment, Empty the lorry at the bay, Take the boxes out of the van, Bring the load down onto the dock]
    Count the paper delivery: [Count it box by box, Delivery count, Tally the cartons, Check the quantity against the packing slip, Verify how many reams arrived, Total up the units received, Do a piece count of the shipment]
    Sign for the paper delivery: [Sign for it at the dock, Sign for the paper, Put a signature on the delivery note, Acknowledge receipt on the driver's handheld, Formally accept the shipment, Initial the carrier's docket, Give the driver a signed receipt]
    Put away the paper delivery: [Put it away in bay 3, Paper putaway, Shelve the boxes, Move the reams into the storeroom, Stow the shipment on the racks, Store the goods in their place, Stack the cartons in the supply cupboard]
  other: [Cancel the dock slot, Refuse the paper delivery, Pay for the paper delivery, Reorder paper, Load the paper back onto the truck, Count the petty cash, Sign the cleaning contract, Put away the ladder, Book a meeting room, Label the cartons, Claim for water damage, Sweep the dock, Redirect the delivery to the annex, Unload the dishwasher]
  idle: [Wait for the truck, Track the paper delivery, Look at the dock calendar, Tell purchasing that the count was right, Check that the note was signed, See how much shelf space is free, Report the delivery as on time]
- things: {bidder: [Corvid Cleaning, Lumen Services]}
  actions:
    - {do: "Publish the tender", makes: ["bidding is open"]}
    - {do: "Close the bidding", needs: ["bidding is open"], makes: ["bidding is over"], ends: ["bidding is open"]}
    - {do: "Score the bid from {bidder}", needs: ["bidding is over"], makes: ["{bidder} is scored"]}
    - {do: "Award the contract to {bidder}", needs: ["{every bidder} is scored"], makes: ["{bidder} has won"]}
    - {do: "Disqualify {bidder}", makes: ["{bidder} is out"]}
  says:
    Publish the tender: [Publish the tender on the procurement portal, Tender publication, Advertise the contract opportunity, Put the work out to bid, Issue the RFP publicly, Invite bids from the market, Post the call for proposals]
    Close the bidding: [Close bidding at noon, Bid closing, Stop accepting submissions, End the tender period, Shut the portal to new offers, Cut off further proposals, Declare the submission window over]
    Score the bid from Corvid Cleaning: [Score their bid against the criteria, Corvid bid scoring, Evaluate the proposal, Mark Corvid's submission out of 100, Rate their offer on the matrix, Have the panel grade it, Assign points to the firm's tender response]
    Award the contract to Corvid Cleaning: [Award it to Corvid, Contract award to them, Name Corvid as the winner, Give the firm the job, Select them as the successful bidder, Accept Corvid's offer, Appoint Corvid as our contractor]
    Disqualify Corvid Cleaning: [Disqualify them for non-compliance, Corvid disqualification, Exclude the firm from the competition, Rule their bid ineligible, Throw out Corvid's submission, Eliminate the bidder from the process, Strike them from the running]
  other: [Withdraw the tender, Extend the bidding deadline, Draft the tender documents, Change the scoring criteria, Publish the annual report, Close the procurement office, Pay Corvid Cleaning, Ask Corvid for a revised price, Appoint the evaluation panel, Terminate the old cleaning contract, Award a prize to the best buyer, Split the tender into lots, Return Corvid's bid bond, Give Corvid a site pass]
  idle: [Count the bids received, Wait for the deadline, Check that the tender is visible online, Look over the score sheet, Tell the director who won, Read the disqualification rules, Monitor the portal]
- things: {tool: [Figma, Zoom, Notion]}
  actions:
    - {do: "Turn off auto-renewal for {tool}", needs: ["{tool} auto-renews"], ends: ["{tool} auto-renews"]}
    - {do: "Turn on auto-renewal for {tool}", makes: ["{tool} auto-renews"]}
    - {do: "Measure the usage of {tool}", makes: ["usage of {tool} is known"]}
    - {do: "Cut the unused seats in {tool}", needs: ["usage of {tool} is known"], makes: ["{tool} is right-sized"]}
    - {do: "Get a security review of {tool}", makes: ["{tool} is reviewed"]}
  says:
    Turn off auto-renewal for Figma: [Turn off its auto-renewal in settings, Figma auto-renew off, Stop the subscription from rolling over, Disable automatic renewal, Opt out of the evergreen term, Switch Figma to manual renewal, Keep the licence from renewing by itself]
    Turn on auto-renewal for Figma: [Turn auto-renewal back on, Figma auto-renew on, Let the subscription roll over each year, Enable automatic renewal in the admin console, Opt in to the evergreen term, Set the licence to renew by itself, Put it on automatic rollover]
    Measure the usage of Figma: [Measure its usage over 90 days, Usage measurement, Find out how many people really use it, Pull the active user numbers, Quantify seat utilisation, Analyse login activity in Figma, Gauge how heavily the tool is used]
    Cut the unused seats in Figma: [Cut the unused seats, Cut twelve idle Figma seats, Remove the dormant licences, Trim the subscription to active users, Drop the licences nobody uses, Right-size the seat count, Shed the spare Figma licences]
    Get a security review of Figma: [Get it security reviewed, Figma security review, Have infosec vet the tool, Put the app through a cyber risk assessment, Obtain the security team's evaluation, Get the vendor's data protection controls assessed, Run Figma past the CISO's team]
  other: [Buy more seats in Figma, Turn off notifications in Figma, Turn on single sign-on for Figma, Pay the Figma invoice, Export all files from Figma, Skip the security review, Get a demo of a rival product, Cut the training budget, Measure the office floor, Train the designers on Figma, Change the billing contact, Upgrade Figma to Enterprise, Ask Figma for a discount, Uninstall Figma from the laptops]
  idle: [Look up the renewal date, Check whether auto-renewal is on, Read the security findings, Wait for infosec, Tell the designers about the seat cut, Report the savings, Skim the licence terms]
- things: {item: [the standing desks, the monitors], centre: [cost centre 410, cost centre 520]}
  actions:
    - {do: "Raise a requisition for {item}", makes: ["{item} are requested"]}
    - {do: "Reserve funds in {centre}", makes: ["{centre} has funds reserved"]}
    - {do: "Release the reserved funds in {centre}", needs: ["{centre} has funds reserved"], ends: ["{centre} has funds reserved"]}
    - {do: "Charge {item} to {centre}", needs: ["{item} are requested", "{centre} has funds reserved"], makes: ["{item} are charged"]}
    - {do: "Tag {item} as assets", needs: ["{item} are charged"], makes: ["{item} are tagged"]}
  says:
    Raise a requisition for the standing desks: [Raise a requisition for them in Coupa, Desk requisition, Submit a purchase request, Put in an internal request for the desks, Fill out the request-to-buy form, Requisition the furniture, Formally ask procurement for the desks]
    Reserve funds in cost centre 410: [Reserve the funds, Reserve 4000 in cost centre 410, Earmark the money in 410, Set budget aside, Encumber the amount on the cost centre, Ring-fence enough of that budget, Place a budget hold on 410]
    Release the reserved funds in cost centre 410: [Release the reserved funds, Release the leftover reservation in 410, Free up the earmarked money, Lift the budget hold, Remove the encumbrance, Return the set-aside amount to the available budget, Cancel the funds reservation]
    Charge the standing desks to cost centre 410: [Charge them to 410, Charge the full cost of the desks to the cost centre, Book the purchase against 410, Code the desks to that cost centre, Allocate the furniture expense to 410, Debit 410 for the desks, Put the cost on that centre's budget]
    Tag the standing desks as assets: [Tag them on arrival, Asset tagging of the desks, Stick inventory labels on the furniture, Give each desk an asset number, Barcode the desks for the fixed asset register, Attach property tags, Label them as company assets]
  other: [Reject the requisition, Assemble the standing desks, Close cost centre 410, Reserve a parking space, Charge the team lunch to cost centre 410, Return the desks to the seller, Rename cost centre 410, Peel the asset tags off, Raise a complaint about the desks, Insure the standing desks, Release the new catalogue, Sell the old desks, Approve the requisition, Move the desks upstairs]
  idle: [Check the balance of cost centre 410, Look at the requisition status, Wait for the desks to arrive, Confirm that the charge posted, Tell the requester that funds are reserved, Read the asset tagging rules, Browse desk models]
- things: {candidate: [Amara, Jonas, Mei]}
  actions:
    - {do: "Post the job advert", makes: ["the advert is up"]}
    - {do: "Take down the job advert", needs: ["the advert is up"], ends: ["the advert is up"]}
    - {do: "Interview {candidate}", needs: ["the advert is up"], makes: ["{candidate} is interviewed"]}
    - {do: "Check the references of {candidate}", needs: ["{candidate} is interviewed"], makes: ["{candidate} has references"]}
    - {do: "Make an offer to {candidate}", needs: ["{candidate} has references"], makes: ["{candidate} has an offer"]}
    - {do: "Reject {candidate}", makes: ["{candidate} is rejected"]}
  says:
    Post the job advert: [Post the advert on LinkedIn, Post the job, Advertise the vacancy, Publish the opening on the careers page, Put the role up on the job boards, List the position online, Make the job listing live]
    Take down the job advert: [Take the advert down, Take down the job ad from every board, Remove the listing, Unpublish the vacancy, Stop advertising the role, Pull the posting from the careers page, Delist the opening]
    Interview Amara: [Interview her over video, Interview with Amara, Have the panel question the candidate, Talk with Amara about her fit for the role, Hold a face-to-face hiring conversation, Put her through the competency round, Meet the applicant for a structured Q&A]
    Check the references of Amara: [Check her references by phone, Reference check, Call Amara's former managers, Speak to her referees, Ask past employers about the candidate, Take up references, Get feedback from the people she listed]
    Make an offer to Amara: [Make her a written offer, Offer to Amara, Offer her the job, Send the candidate an offer letter, Invite Amara to join the company, Extend employment terms, Tell her the role is hers if she wants it]
    Reject Amara: [Reject her politely, Rejection for Amara, Turn the candidate down, Tell Amara she did not get the job, Decline her application, Send her a regret email, Drop the applicant from the process]
  other: [Write the job advert, Schedule an interview with Amara, Cancel Amara's interview, Withdraw the offer to Amara, Pay Amara's travel costs, Write a reference for a former intern, Post the holiday rota, Take down the office noticeboard, Make an offer on a new office, Reject the agency's invoice, Send Amara a coding test, Approve the salary band, Waive the reference check, Hire a recruitment agency]
  idle: [Read Amara's CV, Wait for her answer, Check that the advert is showing, Go over the interview notes, Tell the hiring manager that the references were good, Count the applications, Look up market salaries]
- things: {hire: [Diego, Farah]}
  actions:
    - {do: "Verify the right to work of {hire}", makes: ["{hire} may work"]}
    - {do: "Add {hire} to payroll", needs: ["{hire} may work"], makes: ["{hire} is on payroll"]}
    - {do: "Give {hire} a badge", needs: ["{hire} may work"], makes: ["{hire} has a badge"]}
    - {do: "Assign a buddy to {hire}", makes: ["{hire} has a buddy"]}
    - {do: ["Run the induction for {hire}", "Induct {hire}"], needs: ["{hire} has a badge"], makes: ["{hire} is inducted"]}
  says:
    Verify the right to work of Diego: [Verify his right to work on day one, Right-to-work check, Confirm Diego can legally be employed, Examine his work visa, Complete the I-9 verification, Validate the new hire's work authorisation, Establish his employment eligibility from his passport]
    Add Diego to payroll: [Add him to this month's payroll, Payroll setup for Diego, Enrol the new hire in the pay system, Create his salary record in ADP, Set Diego up for wage payments, Register him with the payroll bureau, Put the starter on the pay run]
    Give Diego a badge: [Give him his badge at reception, Badge for Diego, Issue a building pass, Hand the new hire an access card, Provide his photo ID card, Get Diego a keycard from security, Equip him with a door pass]
    Assign a buddy to Diego: [Assign him a buddy from his team, Buddy assignment, Pair Diego with an experienced colleague, Name a peer mentor for the new hire, Match him with an onboarding partner, Appoint a teammate as his go-to person, Buddy him up with someone]
    Run the induction for Diego: [Run his induction on Monday, Diego's induction, Take the new hire through orientation, Hold the welcome session, Introduce Diego to how the company works, Deliver the new-starter briefing, Walk him through the first-day programme]
  other: [Remove Diego from payroll, Give Diego a laptop, Assign a desk to Diego, Deactivate Diego's badge, Add Diego to the football club, Postpone the induction, Apply for a visa for Diego, Verify Diego's degree, Pay Diego a signing bonus, Redesign the badges, Rewrite the induction slides, Change Diego's start date, Run the fire drill, Tick the induction off without holding it]
  idle: [Look at the onboarding checklist, Check that his badge works, Tell the team when Diego starts, Wait for him to arrive, Ask how the induction went, Confirm that he shows up on the payroll report, Read his contract]
- things: {leaver: [Greta, Omar]}
  actions:
    - {do: "Accept the resignation of {leaver}", makes: ["{leaver} is leaving"]}
    - {do: "Hold an exit interview with {leaver}", needs: ["{leaver} is leaving"], makes: ["{leaver} is debriefed"]}
    - {do: "Collect the laptop from {leaver}", needs: ["{leaver} is leaving"], makes: ["{leaver} has no laptop"]}
    - {do: "Revoke the system access of {leaver}", needs: ["{leaver} is leaving"], makes: ["{leaver} has no access"]}
    - {do: "Issue the final pay to {leaver}", needs: ["{leaver} has no laptop"], makes: ["{leaver} is paid up"]}
  says:
    Accept the resignation of Greta: [Accept her resignation in writing, Resignation acceptance, Formally acknowledge Greta's notice, Agree to her departure, Countersign her notice letter, Reply to Greta that her notice is accepted, Approve the employee's decision to quit]
    Hold an exit interview with Greta: [Hold her exit interview on Friday, Exit interview, Sit down with Greta about why she is leaving, Debrief the departing employee, Gather her parting feedback in person, Have a leaver's conversation with her, Interview Greta on her time here]
    Collect the laptop from Greta: [Collect her laptop on the last day, Laptop collection, Get the company computer back, Have Greta hand in her MacBook, Retrieve her work machine, Take back the notebook PC, Recover the device from the leaver]
    Revoke the system access of Greta: [Revoke her access at five, Access revocation for Greta, Disable all her accounts, Lock the leaver out of company systems, Deactivate her logins, Deprovision Greta in Okta, Cut off her IT permissions]
    Issue the final pay to Greta: [Issue her final pay with unused holiday, Final pay for Greta, Send her last paycheck, Pay out the remaining wages, Settle what the company still owes her, Transfer the leaver's closing salary, Process her last salary payment]
  other: [Make Greta a counteroffer, Refuse Greta's resignation, Cancel the exit interview, Wipe the laptop, Collect money for a leaving gift, Restore Greta's access, Issue a reference to Greta, Revoke her parking permit, Hold a farewell party for Greta, Withhold the final pay, Advertise Greta's job, Extend her notice period, Sell the laptop to Greta, Reassign her clients]
  idle: [Read the resignation letter, Check that her logins no longer work, Tell the team about Greta's last day, Wait until her notice ends, Review the exit interview notes, Look up the laptop's serial number, Confirm that the final pay arrived]
- things: {worker: [Lena, Kofi], team: [the night shift, the day shift]}
  actions:
    - {do: "Consult the union", makes: ["the union is consulted"]}
    - {do: "Get written consent from {worker}", makes: ["{worker} has consented"]}
    - {do: "Transfer {worker} to {team}", needs: ["the union is consulted", "{worker} has consented"], makes: ["{worker} is on {team}"]}
    - {do: "Amend the contract of {worker}", needs: ["{worker} has consented"], makes: ["{worker} has new terms"]}
    - {do: "Publish the rota for {team}", makes: ["{team} has a rota"]}
  says:
    Consult the union: [Consult the union about the change, Union consultation, Talk the proposal over with the shop steward, Seek the views of the staff representatives, Meet the union reps, Sound out the trade union, Hold talks with organised labour]
    Get written consent from Lena: [Get her consent in writing, Written consent from Lena, Have Lena sign the agreement form, Obtain the employee's signed permission, Secure her yes on paper, Collect a signed opt-in from her, Get Lena's agreement by email]
    Transfer Lena to the night shift: [Transfer her to nights from June, Night shift transfer, Move Lena onto nights, Reassign the employee to the overnight crew, Switch her over to that shift, Put her on the night team, Redeploy Lena to night work]
    Amend the contract of Lena: [Amend her contract with the new hours, Contract amendment, Update Lena's employment terms, Issue a variation to her agreement, Revise the hours clause, Write the change into her contract, Add an addendum to the employee's terms]
    Publish the rota for the night shift: [Publish the night rota, Publish next month's rota for that shift, Post the overnight schedule on the board, Release the roster to the crew, Circulate the night timetable, Put the shift pattern up on the staff app, Share the finished duty roster with the night team]
  other: [Terminate the contract of Lena, Transfer Lena's pension, Consult a tax adviser, Abolish the night shift, Promote Lena, Get a sick note from Lena, Publish the canteen menu, Amend the cleaning contract, Withdraw the rota, Pay Lena a night allowance, Deduct union dues, Train Lena on the forklift, Design a consent form, Cancel Lena's transfer]
  idle: [Read Lena's current contract, Wait for the union's response, Check that her consent is on file, Look at the night shift headcount, Tell the supervisor that the transfer is done, See whether the rota has gaps, Review the working time rules]
- things: {employee: [Marcus, Ines]}
  actions:
    - {do: "Suspend {employee}", needs: ["{employee} is at work"], makes: ["{employee} is suspended"], ends: ["{employee} is at work"]}
    - {do: "Reinstate {employee}", needs: ["{employee} is suspended"], makes: ["{employee} is at work"], ends: ["{employee} is suspended"]}
    - {do: "Take witness statements", makes: ["statements are taken"]}
    - {do: "Hold a disciplinary hearing for {employee}", needs: ["statements are taken"], makes: ["{employee} was heard"]}
    - {do: "Give {employee} a written warning", needs: ["{employee} was heard"], makes: ["{employee} is warned"]}
  says:
    Suspend Marcus: [Suspend him on full pay, Suspension of Marcus, Send Marcus home pending the inquiry, Place the employee on administrative leave, Stand him down from duty, Temporarily relieve him of his duties, Keep Marcus off work during the investigation]
    Reinstate Marcus: [Reinstate him from Monday, Reinstatement of Marcus, Lift his suspension, Bring the employee back to work, Return Marcus to normal duties, End his administrative leave, Let him resume his job]
    Take witness statements: [Take signed statements from the witnesses, Witness statements, Interview the colleagues who saw it, Record what the bystanders observed, Collect eyewitness accounts, Get testimony from those present, Write down each onlooker's version of events]
    Hold a disciplinary hearing for Marcus: [Hold his hearing, Disciplinary hearing for Marcus, Bring Marcus before the conduct panel, Hear his case formally, Conduct the misconduct meeting, Chair a formal session on the allegations against him, Let him answer the charges before the panel]
    Give Marcus a written warning: [Give him a first written warning, Written warning for Marcus, Issue a letter of reprimand, Formally caution the employee in writing, Write Marcus up, Hand him a disciplinary letter, Warn him by letter]
  other: [Dismiss Marcus, Demote Marcus, Adjourn the hearing, Invite Marcus to a hearing, Withdraw the written warning, Destroy the witness statements, Suspend the bonus scheme, Reinstate the dress code, Give Marcus a written reference, Take the minutes at the sales meeting, Appoint an outside investigator, Cut Marcus's pay, Move the witnesses to another site, Drop the complaint]
  idle: [Read the witness statements, Look up the disciplinary procedure, Check whether Marcus is still suspended, Wait out the appeal period, Tell his manager how the hearing went, Review his personnel file, Confirm that he received the warning]
- things: {site: [the Leeds office, the Bristol depot]}
  actions:
    - {do: "Collect the timesheets from {site}", makes: ["{site} has timesheets in"]}
    - {do: "Calculate the wages for {site}", needs: ["{site} has timesheets in"], makes: ["{site} is calculated"]}
    - {do: "Send the payment file to the bank", needs: ["{every site} is calculated"], makes: ["the bank has the file"]}
    - {do: "Recall the payment file", needs: ["the bank has the file"], ends: ["the bank has the file"]}
    - {do: "Distribute the payslips at {site}", needs: ["the bank has the file"], makes: ["{site} has payslips"]}
  says:
    Collect the timesheets from the Leeds office: [Collect the timesheets by Tuesday, Leeds timesheet collection, Gather everyone's hours from Leeds, Get the time cards in, Pull the clocking records for the site, Round up the staff's hours worked, Obtain the attendance sheets from the office]
    Calculate the wages for the Leeds office: [Calculate the wages with overtime, Leeds wage calculation, Work out what each person there is owed, Compute gross-to-net for the site, Figure the staff's pay, Turn the hours into pay amounts, Do the payroll maths for Leeds]
    Send the payment file to the bank: [Send the file to the bank before three, Payment file to bank, Upload the BACS batch, Submit the salary run through online banking, Transmit the direct deposit instructions, Give the bank the wage transfers, Release the ACH file]
    Recall the payment file: [Recall the file urgently, Payment file recall, Withdraw the BACS batch, Have the bank pull the salary run, Retract the transfer instructions, Cancel the submitted batch, Get the file back before it is processed]
    Distribute the payslips at the Leeds office: [Distribute the payslips by email, Leeds payslip distribution, Hand out the pay stubs, Give each employee a wage statement, Release pay advices on the staff portal, Send the Leeds staff their payslips, Deliver the earnings statements to the site]
  other: [Approve the overtime at Leeds, Raise the wages at the Leeds office, Send the payment file to the auditors, Encrypt the payment file, Recall the staff from leave, Distribute the hard hats at Leeds, Collect the keys from the Leeds office, Calculate the rent for Leeds, Redesign the payslip, Shred last year's timesheets, Move payday forward, Change payroll providers, Install a time clock, Flag the run as paid without sending anything]
  idle: [Check that the bank accepted the file, Compare the total with last month's, Wait for payday, Tell the manager that payslips are out, Look up the bank's cut-off time, See who is on holiday, Read the payroll calendar]
- things: {person: [Sana, Viktor]}
  actions:
    - {do: "Gather peer feedback on {person}", makes: ["{person} has feedback"]}
    - {do: "Appraise {person}", needs: ["{person} has feedback"], makes: ["{person} is appraised"]}
    - {do: "Promote {person}", needs: ["{person} is appraised"], makes: ["{person} is promoted"]}
    - {do: "Raise the salary of {person}", needs: ["{person} is appraised"], makes: ["{person} has a raise"]}
  says:
    Gather peer feedback on Sana: [Gather feedback from three of her peers, Peer feedback on Sana, Ask her colleagues how she is doing, Run a 360 survey, Collect teammates' views of her work, Canvass Sana's coworkers, Get input from the people who work alongside her]
    Appraise Sana: [Appraise her against her goals, Sana's appraisal, Conduct her performance review, Evaluate the employee's year, Rate how she has performed, Hold the annual review meeting with Sana, Formally assess her work]
    Promote Sana: [Promote her to senior analyst, Promotion for Sana, Move her up a grade, Advance the employee to the next level, Give Sana the senior role, Elevate her to team lead, Step her up the career ladder]
    Raise the salary of Sana: [Raise her salary by five percent, Salary raise, Give Sana a pay rise, Increase her base pay, Bump up the employee's wage, Apply a merit increase in the HR system, Pay her more from next month]
  other: [Nominate Sana for promotion, Give Sana a one-off bonus, Benchmark Sana's pay with a consultancy, Promote the wellness programme, Raise the mileage rate, Appraise the office furniture, Delete the peer feedback, Postpone her review, Freeze Sana's salary, Enrol Sana in a leadership course, Gather feedback on the canteen, Demote Sana, Approve her holiday, Redesign the appraisal form]
  idle: [Read the peer feedback, Look up her current salary, Congratulate Sana on the promotion, Check that the raise shows on her payslip, Wait for the review cycle, Tell HR that the appraisal is done, Skim the promotion criteria]
- things: {contract: [the Vantage MSA, the Helix licence]}
  actions:
    - {do: "Draft {contract}", makes: ["{contract} is drafted"]}
    - {do: "Get counsel's opinion on {contract}", needs: ["{contract} is drafted"], makes: ["{contract} is vetted"]}
    - {do: "Send {contract} to the counterparty", needs: ["{contract} is vetted"], makes: ["{contract} is sent"]}
    - {do: ["Sign {contract}", "Execute {contract}"], needs: ["{contract} is sent"], makes: ["{contract} is in force"]}
    - {do: "Archive {contract}", needs: ["{contract} is in force"], makes: ["{contract} is archived"]}
  says:
    Draft the Vantage MSA: [Draft it from our template, MSA drafting, Write the first version of the agreement, Draw up the contract, Put the Vantage terms on paper, Prepare the master services agreement text, Produce initial wording for the deal]
    Get counsel's opinion on the Vantage MSA: [Get counsel's opinion on it in writing, Counsel's opinion, Have a lawyer vet the agreement, Run the draft past legal, Obtain legal advice on the terms, Put the contract through attorney review, Hear what our solicitor makes of the MSA]
    Send the Vantage MSA to the counterparty: [Send it to the counterparty by email, Send Vantage the MSA, Share the agreement with the other side, Forward the contract to Vantage's team, Deliver the draft to the other party, Get the paperwork over to Vantage, Pass it across to their lawyers]
    Sign the Vantage MSA: [Sign it in DocuSign, MSA signing, Put our signature on the agreement, Have the CEO ink the contract, Formally enter into the agreement, Countersign the Vantage paperwork, Add the director's e-signature]
    Archive the Vantage MSA: [Archive the signed copy, MSA archiving, File the agreement in the contract repository, Store the original in the records room, Put it away in long-term storage, Save the executed version to the vault, Deposit the contract with records management]
  other: [Terminate the Vantage MSA, Translate the Vantage MSA, Send the Vantage MSA to the press, Draft a privacy notice, Sign the office lease, Archive the old emails, Pay counsel's bill, Shred the draft, Renew the Vantage MSA, Invoice Vantage, Schedule the signing, Get counsel's opinion on the dismissal, Mark the MSA as signed with no signature, Assign the contract to a subsidiary]
  idle: [Wait for the counterparty's reply, Check that every page is signed, Tell sales that the contract is in force, Look up the renewal date, See whether counsel has answered, Confirm that the archive copy opens, Report the status of the deal]
- things: {custodian: [the CFO, the plant manager]}
  actions:
    - {do: "Place {custodian} under legal hold", makes: ["{custodian} is on hold"]}
    - {do: "Release {custodian} from legal hold", needs: ["{custodian} is on hold"], ends: ["{custodian} is on hold"]}
    - {do: "Collect the emails of {custodian}", needs: ["{custodian} is on hold"], makes: ["emails of {custodian} are collected"]}
    - {do: "Redact the emails of {custodian}", needs: ["emails of {custodian} are collected"], makes: ["emails of {custodian} are redacted"]}
    - {do: "Produce the documents to opposing counsel", needs: ["emails of {every custodian} are redacted"], makes: ["documents are produced"]}
  says:
    Place the CFO under legal hold: [Place her under hold today, Legal hold on the CFO, Issue a preservation notice to the finance chief, Order the CFO to keep all records, Suspend deletion of the custodian's data, Apply a litigation hold to her files, Impose a duty to preserve on the CFO]
    Release the CFO from legal hold: [Release her from the hold, Hold release for the CFO, Lift the preservation notice, End the litigation hold on her files, Return the custodian's data to normal retention, Tell the CFO she need no longer preserve records, Take the finance chief off hold]
    Collect the emails of the CFO: [Collect her emails from Exchange, CFO email collection, Export the custodian's mailbox, Take a forensic copy of her inbox, Pull the CFO's messages into the review platform, Harvest her correspondence from the mail server, Gather the finance chief's mail]
    Redact the emails of the CFO: [Redact her emails for privilege, Email redaction, Black out the privileged passages, Mask confidential details in the messages, Obscure sensitive text in the CFO's mail, Blank out what the other side may not see, Censor the protected parts of her correspondence]
    Produce the documents to opposing counsel: [Produce the documents by the deadline, Document production, Hand the disclosure set to the other side, Deliver the discovery materials to the plaintiff's lawyers, Turn over the files to our opponent's attorney, Serve our disclosure bundle, Upload the production to the other firm's portal]
  other: [Delete the emails of the CFO, Depose the CFO, Place the CFO on leave, Release a statement to the press, Collect the CFO's company car, Produce the documents to the tax office, Redact the board minutes, Object to the discovery request, Ask the court for more time, Translate the emails, Hire an e-discovery vendor, Draft a template hold notice, Undo the redactions, Settle the lawsuit]
  idle: [Check that the hold is active, Count the collected emails, Read the discovery request, Wait for opposing counsel's acknowledgement, Tell the partner that redaction is finished, Look up the production deadline, Monitor the export job]
- things: {mark: [ZEPHRA, NOVALINE]}
  actions:
    - {do: "Run a clearance search for {mark}", makes: ["{mark} is clear"]}
    - {do: "Apply to register {mark}", needs: ["{mark} is clear"], makes: ["{mark} is pending"]}
    - {do: "Withdraw the application for {mark}", needs: ["{mark} is pending"], ends: ["{mark} is pending"]}
    - {do: "Pay the official fee for {mark}", needs: ["{mark} is pending"], makes: ["{mark} is paid for"]}
    - {do: "Answer the examiner's objection to {mark}", needs: ["{mark} is paid for"], makes: ["{mark} is defended"]}
  says:
    Run a clearance search for ZEPHRA: [Run a clearance search in class 9, ZEPHRA clearance search, Look for conflicting trademarks, Check whether the name is already taken, Search the register for similar marks, Screen the brand against prior rights, Investigate the availability of ZEPHRA]
    Apply to register ZEPHRA: [Apply to register it in the EU, ZEPHRA registration application, File the trademark application, Submit the mark to the IP office, Lodge a filing for the brand name, Seek trademark protection through the online form, Put in for registration of the name]
    Withdraw the application for ZEPHRA: [Withdraw the application formally, ZEPHRA withdrawal, Abandon the filing, Pull our trademark request, Tell the registry we are no longer proceeding, Retract the pending submission, Drop the bid for registration]
    Pay the official fee for ZEPHRA: [Pay the fee by card, Official fee payment, Settle the registry's charge, Remit the filing cost to the IP office, Cover the government charges for the mark, Transfer the amount due to the trademark office, Clear the statutory dues on ZEPHRA]
    Answer the examiner's objection to ZEPHRA: [Answer the objection within two months, Answer to the examiner, Respond to the office action, Rebut the provisional refusal, Submit arguments against the examiner's concerns, Write back defending the mark, Counter the registry's grounds for refusal]
  other: [Design a logo for ZEPHRA, License ZEPHRA to a distributor, Buy the ZEPHRA domain name, Oppose a rival's application, Pay the attorney's retainer, Request a refund of the official fee, Apply for a patent, Withdraw the product from sale, Run an advert for ZEPHRA, Ask for more time on the objection, Sell the mark, Send an infringer a warning letter, Answer the customer survey, Print ZEPHRA on the packaging]
  idle: [Read the examiner's letter, Check the status of the application, Look up the official fee, Wait for the opposition period to end, Tell the client that the search was clean, Confirm that the payment was received, Review the filing receipt]
- things: {debtor: [Rowan Builders, Castell Motors]}
  actions:
    - {do: "Send a letter before action to {debtor}", makes: ["{debtor} is warned"]}
    - {do: ["Sue {debtor}", "File a claim against {debtor}"], needs: ["{debtor} is warned"], makes: ["{debtor} is sued"]}
    - {do: "Serve the papers on {debtor}", needs: ["{debtor} is sued"], makes: ["{debtor} is served"]}
    - {do: "Attend mediation with {debtor}", needs: ["{debtor} is served"], makes: ["{debtor} has mediated"]}
    - {do: "Drop the case against {debtor}", needs: ["{debtor} is sued"], ends: ["{debtor} is sued"]}
  says:
    Send a letter before action to Rowan Builders: [Send them the letter before action by recorded post, Letter before action, Warn Rowan in writing that we will sue, Issue a final legal demand, Mail the debtor a pre-action notice, Put the builders on notice of proceedings, Write to them threatening court]
    Sue Rowan Builders: [Sue them for the unpaid balance, File the claim, Take the builders to court, Start legal proceedings, Bring a lawsuit against Rowan, Lodge the complaint with the county court, Commence litigation against the debtor]
    Serve the papers on Rowan Builders: [Serve them at their registered office, Service of the papers, Deliver the summons to the defendant, Have a process server hand over the claim form, Get the court documents formally into Rowan's hands, Effect service, Present the writ to the builders in person]
    Attend mediation with Rowan Builders: [Attend the mediation on Thursday, Mediation with Rowan, Sit down with them before a neutral third party, Take part in the mediated talks, Meet the defendant with a mediator present, Go through the ADR session, Mediate the dispute]
    Drop the case against Rowan Builders: [Drop the case, Drop our case against them entirely, Discontinue the proceedings, Withdraw the lawsuit, File a notice of discontinuance, Abandon the claim against Rowan, Voluntarily dismiss the action]
  other: [Book a mediator, Refuse mediation, Send a Christmas card to Rowan Builders, Sue the architect, Hire a barrister, Amend the amount claimed, Send in the bailiffs, Appeal the judgment, Attend a legal seminar, Sell the debt to a factor, Photocopy the papers, Drop Rowan from the mailing list, Approve the litigation budget, Serve notice on our landlord]
  idle: [Wait for their defence, Check that service was completed, Read the mediator's note, Look up the court fee, Update the client on the case, Review the unpaid invoices, See whether the letter was signed for]
- things: {company: [Larch Holdings, Larch Trading]}
  actions:
    - {do: "Reserve the name of {company}", makes: ["{company} has a name"]}
    - {do: "Incorporate {company}", needs: ["{company} has a name"], makes: ["{company} exists"]}
    - {do: "Appoint the directors of {company}", needs: ["{company} exists"], makes: ["{company} has a board"]}
    - {do: "Issue shares in {company}", needs: ["{company} has a board"], makes: ["{company} has owners"]}
    - {do: "Dissolve {company}", needs: ["{company} exists"], ends: ["{company} exists"]}
  says:
    Reserve the name of Larch Holdings: [Reserve its name with the registrar, Name reservation, Put a hold on the company name, Secure the Larch Holdings name, Claim the name before anyone else does, Lock in the corporate name, Have the registry set the name aside]
    Incorporate Larch Holdings: [Incorporate it in Delaware, Incorporation of Larch Holdings, Form the company, File the articles of incorporation, Register the new entity at Companies House, Bring the corporation into legal existence, Set up Larch Holdings as a limited company]
    Appoint the directors of Larch Holdings: [Appoint its first directors, Director appointments, Put a board in place, Elect the board members, Name who will sit on the board, Install the founders as directors, Fill the company's board seats]
    Issue shares in Larch Holdings: [Issue 1000 ordinary shares, Share issue, Allot stock to the founders, Give the investors their equity, Distribute the initial shareholdings, Grant ownership stakes in the company, Make the first allotment in Larch Holdings]
    Dissolve Larch Holdings: [Dissolve it voluntarily, Dissolution of Larch Holdings, Wind up the company, Have the entity struck off the register, End its legal existence, Close the corporation down for good, Liquidate Larch Holdings]
  other: [Rename Larch Holdings, Open a bank account for Larch Holdings, Remove a director, Buy back the shares, Appoint the auditors of Larch Holdings, Issue bonds, Declare a dividend, Reserve a table for the board dinner, Incorporate the client's comments, Dissolve the social committee, Get the shares valued, Insure the directors, Change the registered address, Order a company seal]
  idle: [Check whether the name is free, Wait for the certificate of incorporation, Look at the share register, Tell the founders that the company exists, Read the model articles, Confirm that the directors are listed online, Review the dissolution rules]
- things: {lead: [Orion Labs, Baxter Retail, Fennel Co]}
  actions:
    - {do: "Qualify {lead}", makes: ["{lead} is qualified"]}
    - {do: "Give a demo to {lead}", needs: ["{lead} is qualified"], makes: ["{lead} has seen a demo"]}
    - {do: "Start a trial for {lead}", needs: ["{lead} has seen a demo"], makes: ["{lead} is on trial"]}
    - {do: "End the trial for {lead}", needs: ["{lead} is on trial"], ends: ["{lead} is on trial"]}
    - {do: "Send a proposal to {lead}", needs: ["{lead} has seen a demo"], makes: ["{lead} has a proposal"]}
  says:
    Qualify Orion Labs: [Qualify them on a short call, Lead qualification, Find out whether Orion is a real fit, Run the prospect through BANT, Assess their readiness to buy, Vet the lead against our ideal customer profile, Establish that Orion is worth pursuing]
    Give a demo to Orion Labs: [Give them a live demo, Orion demo, Show the prospect the product, Walk their team through the software, Demonstrate the key features over Zoom, Present the platform in action, Take Orion on a guided product tour]
    Start a trial for Orion Labs: [Start their 14-day trial, Trial start for Orion, Give the prospect free evaluation access, Kick off the pilot, Let them try the product, Activate a test account for Orion, Spin up their evaluation workspace]
    End the trial for Orion Labs: [End their trial on Friday, End the trial, Switch off the evaluation access, Wrap up the pilot, Expire Orion's test account, Bring the free period to a close, Deactivate their evaluation licence]
    Send a proposal to Orion Labs: [Send them the proposal as a PDF, Proposal to Orion, Email the prospect our commercial offer, Submit our bid to their buyer, Put a written offer in front of them, Deliver the priced solution document, Share our proposed terms with Orion]
  other: [Extend the trial for Orion Labs, Schedule a demo with Orion Labs, Cancel the demo, Send a gift basket to Orion Labs, Withdraw the proposal, Invoice Orion Labs, Give a demo to our new interns, Delete Orion Labs from the CRM, Start a newsletter, End the reseller agreement, Get the proposal approved internally, Reassign the lead to another rep, Mark the deal as won, Invite Orion to our conference]
  idle: [Browse Orion's website, Watch their trial usage, Wait for an answer to the proposal, Tell the manager how the demo went, Check when the trial ends, Read the qualification notes, Look at the pipeline report]
- things: {deal: [the Marlow deal, the Quill deal]}
  actions:
    - {do: "Price {deal}", makes: ["{deal} is priced"]}
    - {do: "Request a discount for {deal}", needs: ["{deal} is priced"], makes: ["{deal} has a discount request"]}
    - {do: "Approve the discount for {deal}", needs: ["{deal} has a discount request"], makes: ["{deal} is discounted"]}
    - {do: "Get the order form signed for {deal}", needs: ["{deal} is priced"], makes: ["{deal} is signed"]}
    - {do: "Pay the commission on {deal}", needs: ["{deal} is signed"], makes: ["commission on {deal} is paid"]}
    - {do: "Claw back the commission on {deal}", needs: ["commission on {deal} is paid"], ends: ["commission on {deal} is paid"]}
  says:
    Price the Marlow deal: [Price it from the rate card, Marlow pricing, Work out what to charge them, Put a figure on the opportunity, Calculate the contract value in CPQ, Cost up the package for Marlow, Set the selling price]
    Request a discount for the Marlow deal: [Request ten percent off for it, Discount request, Ask deal desk for a lower price, Apply for a pricing exception, Put in for a price concession on Marlow, Seek permission to go below list, Submit a markdown for approval]
    Approve the discount for the Marlow deal: [Approve the discount as sales director, Discount approval, Sign off the lower price, Grant the pricing exception, Authorise the concession for Marlow, Say yes to the requested reduction, Green-light the markdown]
    Get the order form signed for the Marlow deal: [Get the order form signed this week, Order form signature, Have the customer sign the order, Obtain Marlow's signature on the paperwork, Collect the buyer's e-signature, Secure an executed order from the client, Get their ink on the sales order]
    Pay the commission on the Marlow deal: [Pay the commission next payroll, Marlow commission payout, Give the rep her cut, Transfer the seller's incentive, Disburse the sales bonus for this deal, Reward the account executive with the agreed percentage, Release the variable pay earned on Marlow]
    Claw back the commission on the Marlow deal: [Claw it back from next month's pay, Commission clawback, Recover the rep's payout, Take back the seller's cut, Reverse the commission payment, Deduct the Marlow incentive from her wages, Have the account executive repay the bonus]
  other: [Deny the discount for the Marlow deal, Withdraw the discount request, Draft the order form, Void the order form, Change the commission plan, Request a reference from Marlow, Approve the rep's travel, Pay the trade show fee, Price the new product line, Move the Marlow deal to next quarter, Deliver the goods to Marlow, Get the NDA signed, Hand the account to customer success, Abandon the Marlow deal]
  idle: [Check whether the discount was approved, Read the commission plan, Wait for the signed order form, Look at the rate card, Tell the team that Marlow signed, Review the deal's margin, Confirm that the clawback shows on the payslip]
- things: {account: [Tidewater, Glenco], rep: [Nadia, Paul]}
  actions:
    - {do: "Write handover notes for {account}", makes: ["{account} has notes"]}
    - {do: "Assign {account} to {rep}", needs: ["{account} has notes"], makes: ["{rep} owns {account}"]}
    - {do: "Introduce {rep} to {account}", needs: ["{rep} owns {account}"], makes: ["{account} knows {rep}"]}
    - {do: "Set a quota for {rep}", makes: ["{rep} has a quota"]}
    - {do: "Deduplicate the CRM", makes: ["the CRM is clean"]}
  says:
    Write handover notes for Tidewater: [Write the handover notes in the wiki, Tidewater handover notes, Document the account for its next owner, Put together a transition brief, Capture the client history for the incoming rep, Prepare a handoff memo, Jot down what a successor needs to know about Tidewater]
    Assign Tidewater to Nadia: [Assign it to her in Salesforce, Tidewater assignment to Nadia, Make Nadia the account owner, Put her in charge of Tidewater, Move the client into Nadia's book, Give her the account, Transfer ownership of Tidewater to the new rep]
    Introduce Nadia to Tidewater: [Introduce her to them by email, Nadia's introduction to Tidewater, Present Nadia to the client as their new contact, Connect the rep with Tidewater's buyer, Host a meet-the-new-rep call with the customer, Make a warm intro for Nadia, Acquaint the Tidewater team with her]
    Set a quota for Nadia: [Set her quota for the year, Quota setting, Give Nadia a sales target, Decide how much she must sell, Fix the rep's revenue goal, Assign her a number for the quarter, Establish Nadia's bookings objective]
    Deduplicate the CRM: [Deduplicate the CRM contacts, CRM dedupe, Merge the duplicate records, Remove repeated entries from Salesforce, Collapse double listings in the customer database, Clean out the dupes, Leave one record per customer in the CRM]
  other: [Assign Tidewater to a reseller, Introduce a new price list to Tidewater, Set a meeting with Nadia, Back up the CRM, Replace the CRM, Delete the handover notes, Write a case study on Tidewater, Give Nadia a company car, Close the Tidewater account, Scrap Nadia's quota, Renew Tidewater's contract, Import new leads into the CRM, Assign Nadia a mentor, Redraw the sales regions]
  idle: [Read the handover notes, Check who owns Tidewater, Look at Nadia's quota attainment, Count the duplicate records, Tell the manager that the intro went well, Wait for the CRM sync, Review Tidewater's order history]
- things: {fair: [the Hanover fair, the Lyon expo]}
  actions:
    - {do: "Book a stand at {fair}", makes: ["we have a stand at {fair}"]}
    - {do: "Print the brochures", makes: ["brochures are ready"]}
    - {do: "Set up the booth at {fair}", needs: ["we have a stand at {fair}"], makes: ["the booth at {fair} is up"]}
    - {do: "Tear down the booth at {fair}", needs: ["the booth at {fair} is up"], makes: ["{fair} is over"], ends: ["the booth at {fair} is up"]}
    - {do: "Follow up the leads from {fair}", needs: ["{fair} is over"], makes: ["leads from {fair} are contacted"]}
  says:
    Book a stand at the Hanover fair: [Book a corner stand there, Hanover stand booking, Reserve exhibition space, Sign up as an exhibitor, Secure a spot on the show floor, Rent a pitch in hall 5, Take floor space at Hanover]
    Print the brochures: [Print 500 brochures, Brochure printing, Run off the leaflets, Get the handouts produced at the copy shop, Make paper copies of the sales literature, Put the brochure through the press, Have the pamphlets printed]
    Set up the booth at the Hanover fair: [Set up the booth the night before, Booth setup, Assemble our stand, Build the exhibit in the hall, Put up the display at Hanover, Erect the stand walls, Get our stall rigged on site]
    Tear down the booth at the Hanover fair: [Tear it down after closing, Booth teardown, Dismantle the stand, Pack up our exhibit, Strike the display, Take the stall apart, Clear our structure from the Hanover hall]
    Follow up the leads from the Hanover fair: [Follow up the leads within two days, Hanover lead follow-up, Contact everyone who visited the stand, Email the prospects we met, Call the people whose badges we scanned, Reach out to the show contacts, Get back in touch with interested visitors]
  other: [Cancel the stand at the Hanover fair, Book a hotel in Hanover, Design the brochures, Print the name badges, Pulp the old brochures, Insure the booth, Set up a webinar, Sell the leads to a partner, Follow up the missing freight, Sponsor the fair's dinner, Get a quote for booth carpet, Tear down the office partition, Delete the lead list, Give a keynote at the fair]
  idle: [Study the floor plan, Count the leads, Check that the brochures arrived, Wait for the hall to open, Tell the team that the booth is up, Look at rival stands, Report on the fair's results]
- things: {buyer: [Mr Adeyemi, Mrs Novak], car: [the blue hatchback, the grey estate]}
  actions:
    - {do: "Take {buyer} on a test drive in {car}", makes: ["{buyer} has driven {car}"]}
    - {do: "Value the trade-in of {buyer}", makes: ["{buyer} has a trade-in price"]}
    - {do: "Arrange finance for {buyer}", needs: ["{buyer} has a trade-in price"], makes: ["{buyer} has finance"]}
    - {do: "Valet {car}", makes: ["{car} is clean"]}
    - {do: "Hand over {car} to {buyer}", needs: ["{buyer} has finance", "{car} is clean"], makes: ["{buyer} has {car}"]}
  says:
    Take Mr Adeyemi on a test drive in the blue hatchback: [Take him on a test drive, Hatchback test drive with Mr Adeyemi, Let the customer try the car on the road, Go for a spin with him in the hatchback, Put the buyer behind the wheel for a trial run, Accompany him on a demo drive, Have Mr Adeyemi road-test it]
    Value the trade-in of Mr Adeyemi: [Value his trade-in from the guide, Trade-in valuation, Appraise his old car, Put a price on the part exchange, Work out what the customer's current vehicle is worth, Assess the worth of the car he is giving up, Give him a part-ex figure]
    Arrange finance for Mr Adeyemi: [Arrange his finance over four years, Finance for Mr Adeyemi, Set up a car loan, Get the customer a credit agreement, Secure funding through our lender, Sort out his hire purchase, Line up an auto loan for the buyer]
    Valet the blue hatchback: [Valet it thoroughly, Hatchback valet, Give the car a full clean, Detail the vehicle, Get it spotless in the wash bay, Have the hatchback washed, Spruce up the car with a deep clean]
    Hand over the blue hatchback to Mr Adeyemi: [Hand it over on Saturday, Hatchback handover, Give the buyer his new car, Deliver the vehicle to Mr Adeyemi, Let him drive it home for keeps, Present the customer with the keys at collection, Release the car to its new owner]
  other: [Service the blue hatchback, Take a deposit from Mr Adeyemi, Cancel the test drive, Auction the trade-in, Cancel his finance agreement, Arrange insurance for Mr Adeyemi, Refuel the hatchback, Hand over the hatchback to the body shop, Clean the showroom, Cut the price of the hatchback, Photograph the car for the website, Sell him an extended warranty, Fit new tyres, Value the dealership]
  idle: [Check the mileage on the hatchback, Wait for the lender's decision, Ask how he liked the drive, Tell the manager that the handover is done, Look at the valet schedule, Read the finance terms, See whether the car is clean]
- things: {campaign: [the spring newsletter, the win-back email]}
  actions:
    - {do: "Write the copy for {campaign}", makes: ["{campaign} has copy"]}
    - {do: "Clean the mailing list", makes: ["the list is clean"]}
    - {do: "Send a test of {campaign}", needs: ["{campaign} has copy"], makes: ["{campaign} is tested"]}
    - {do: "Schedule {campaign}", needs: ["{campaign} is tested", "the list is clean"], makes: ["{campaign} is queued"]}
    - {do: "Unschedule {campaign}", needs: ["{campaign} is queued"], ends: ["{campaign} is queued"]}
  says:
    Write the copy for the spring newsletter: [Write its copy in our house voice, Newsletter copywriting, Draft the text of the email, Compose the wording, Come up with the body text for the spring issue, Author the message content, Put the newsletter into words]
    Clean the mailing list: [Clean the list in Mailchimp, List cleaning, Remove the bounced addresses, Scrub the subscriber database, Prune dead contacts, Purge invalid recipients, Do list hygiene]
    Send a test of the spring newsletter: [Send a test to my own inbox, Test send, Email a preview to the team, Fire off a proof copy, Try it on the seed list, Do a trial mailing internally, Mail ourselves a sample of the newsletter]
    Schedule the spring newsletter: [Schedule it for Tuesday at nine, Newsletter scheduling, Queue the email for delivery, Set the send time, Line it up for automatic dispatch, Program the mailing for next week, Put the campaign in the send queue]
    Unschedule the spring newsletter: [Unschedule it for now, Unschedule the newsletter in Mailchimp, Cancel the planned send, Pull the email from the queue, Revert the queued campaign to draft, Stop it from going out as timed, Clear its send date]
  other: [Translate the copy, Approve the copy for the spring newsletter, Buy a mailing list, Export the mailing list, Schedule a team meeting, Design a header image, Write the copy for the homepage, Send a test of the fire alarm, Clean the photo studio, Print the newsletter for reception, Sell an ad slot in the newsletter, Change email providers, Add a signup form to the site, Mark the test as passed without sending one]
  idle: [Read the copy once more, Check that the test arrived, Look at last month's open rate, Confirm that the newsletter is queued, Wait until Tuesday, Count the subscribers, Tell sales when it goes out]
- things: {ad: [the video ad, the carousel ad], channel: [Instagram, YouTube]}
  actions:
    - {do: "Install the tracking pixel", makes: ["tracking works"]}
    - {do: "Define the audience for {ad}", makes: ["{ad} has an audience"]}
    - {do: "Set the daily budget for {channel}", makes: ["{channel} has a budget"]}
    - {do: "Launch {ad} on {channel}", needs: ["tracking works", "{ad} has an audience", "{channel} has a budget"], makes: ["{ad} runs on {channel}"]}
    - {do: "Pause {ad} on {channel}", needs: ["{ad} runs on {channel}"], ends: ["{ad} runs on {channel}"]}
  says:
    Install the tracking pixel: [Install the pixel on the checkout page, Pixel install, Add the conversion tag to the site, Embed the tracking snippet, Set up conversion tracking, Deploy the pixel through Tag Manager, Put the measurement code on our pages]
    Define the audience for the video ad: [Define its audience by age, Audience definition, Choose who should see the video, Set the targeting, Pick the demographic for the ad, Build the target segment, Specify which people it should reach]
    Set the daily budget for Instagram: [Set a daily budget of 200, Instagram daily budget, Cap the spend per day, Decide how much Instagram gets each day, Enter a per-day spending limit, Allocate a daily amount to the channel, Fix the day rate of spend in Ads Manager]
    Launch the video ad on Instagram: [Launch it on Instagram this morning, Video ad launch, Go live with the video, Start running the ad in Instagram feeds, Switch the placement on, Begin serving the spot on that platform, Activate the video campaign on Insta]
    Pause the video ad on Instagram: [Pause it for the weekend, Video ad pause on Instagram, Stop serving the video for now, Switch the placement off, Put the ad on hold, Suspend delivery on that platform, Temporarily halt the Instagram spot]
  other: [Remove the tracking pixel, Shoot the video ad, Add subtitles to the video ad, Launch the video ad on cinema screens, Launch a loyalty scheme, Pause the podcast, Set the profile photo for Instagram, Install a chat widget, Define the brand colours, Pay the Instagram bill, Get the video ad cleared by legal, Hire an influencer, Ask finance for more budget, Close the Instagram account]
  idle: [Watch the click-through rate, Check that the pixel fires, Look at today's spend, Wait for the learning phase to end, Tell the client that the ad is live, See how large the audience is, Report the weekly results]
- things: {release: [the merger release, the product release], outlet: [the Tribune, TechWire]}
  actions:
    - {do: "Get a quote from the CEO for {release}", makes: ["{release} has a quote"]}
    - {do: "Clear {release} with legal", needs: ["{release} has a quote"], makes: ["{release} is cleared"]}
    - {do: "Embargo {release}", makes: ["{release} is embargoed"]}
    - {do: "Pitch {release} to {outlet}", needs: ["{release} is cleared", "{release} is embargoed"], makes: ["{outlet} has {release}"]}
    - {do: "Lift the embargo on {release}", needs: ["{release} is embargoed"], makes: ["{release} is public"], ends: ["{release} is embargoed"]}
  says:
    Get a quote from the CEO for the merger release: [Get a CEO quote for it, CEO quote, Obtain a comment from the chief executive, Have the boss supply a soundbite, Collect a few attributable words from the CEO, Secure a statement from our top executive, Source a line from the CEO on the merger]
    Clear the merger release with legal: [Clear it with legal first, Legal clearance, Have the lawyers sign off the announcement, Get counsel's approval of the wording, Run the text past the legal team, Obtain the OK from our attorneys, Put the statement through legal vetting]
    Embargo the merger release: [Embargo it until Monday, Merger release embargo, Put a do-not-publish date on the announcement, Restrict publication until nine, Mark it as hold for release, Bar the press from running it early, Impose a news hold on the story]
    Pitch the merger release to the Tribune: [Pitch it to the Tribune's business desk, Tribune pitch, Offer the story to the paper, Approach a Tribune reporter with the news, Sell the announcement in to their editor, Email the journalist our merger angle, Try to interest the Tribune in the story]
    Lift the embargo on the merger release: [Lift the embargo at nine, Embargo lift, Tell the press they may now publish, End the news hold, Free journalists to run the story, Remove the publication restriction, Declare the announcement open for immediate use]
  other: [Retract the merger release, Translate the merger release, Get a quote from a printer, Take a new photo of the CEO, Buy an advert in the Tribune, Pitch the merger to investors, Clear the press room, Lift the travel ban, Cut the CEO's quote, Demand a correction from the Tribune, Hire a PR agency, Give the CEO media training, Subscribe to the Tribune, Shorten the headline]
  idle: [Monitor the coverage, Wait for legal to reply, Check when the embargo ends, Reread the CEO's quote, Tell the board that the pitch went out, Look up the Tribune's circulation, Count the media mentions]
- things: {code: [SAVE20, WELCOME10]}
  actions:
    - {do: "Create {code}", makes: ["{code} exists"]}
    - {do: "Limit {code} to one use per customer", needs: ["{code} exists"], makes: ["{code} is limited"]}
    - {do: ["Activate {code}", "Switch {code} on"], needs: ["{code} exists"], makes: ["{code} is active"]}
    - {do: "Deactivate {code}", needs: ["{code} is active"], ends: ["{code} is active"]}
    - {do: "Put up a homepage banner for {code}", needs: ["{code} is active"], makes: ["{code} is advertised"]}
  says:
    Create SAVE20: [Create it in Shopify, SAVE20 creation, Set up the new coupon, Add the discount code to the store backend, Generate the promo code, Define SAVE20 as a twenty percent voucher, Make a new coupon record]
    Limit SAVE20 to one use per customer: [Limit it to one use each, One-use limit on SAVE20, Make the coupon single-use per shopper, Prevent repeat redemptions, Cap redemptions at one per account, Stop anyone using the code twice, Restrict each buyer to a single redemption]
    Activate SAVE20: [Activate it at midnight, SAVE20 activation, Make the coupon redeemable, Enable the code at checkout, Turn the discount on, Set the promo live, Start accepting SAVE20]
    Deactivate SAVE20: [Deactivate it on Sunday night, SAVE20 deactivation, Turn the coupon off, Stop accepting the code, Expire the discount, Disable the promo at checkout, Make SAVE20 unusable]
    Put up a homepage banner for SAVE20: [Put up the banner, SAVE20 homepage banner, Feature the code on the front page, Advertise the offer at the top of the site, Add a hero graphic for the discount, Display the coupon in the home page header, Publish a promo strip on the storefront]
  other: [Take down the homepage banner, Email SAVE20 to subscribers, Limit SAVE20 to shoes, Raise the discount to thirty percent, Create a gift guide, Activate the new warehouse, Deactivate the chatbot, Put up a poster in the shop, Get approval for the promotion, Redeem SAVE20 on an order, Print SAVE20 on flyers, Redesign the homepage menu, Order extra stock, Give SAVE20 to an affiliate]
  idle: [Count the redemptions, Check whether SAVE20 is active, Look at the banner on a phone, Wait for the sale to end, Tell support about the one-use limit, Review the margin impact, Watch the site traffic]
- things: {webinar: [the tax webinar, the onboarding webinar]}
  actions:
    - {do: "Line up a speaker for {webinar}", makes: ["{webinar} has a speaker"]}
    - {do: "Open registration for {webinar}", needs: ["{webinar} has a speaker"], makes: ["{webinar} takes signups"]}
    - {do: "Close registration for {webinar}", needs: ["{webinar} takes signups"], ends: ["{webinar} takes signups"]}
    - {do: "Rehearse {webinar}", needs: ["{webinar} has a speaker"], makes: ["{webinar} is rehearsed"]}
    - {do: "Host {webinar}", needs: ["{webinar} is rehearsed"], makes: ["{webinar} is held"]}
  says:
    Line up a speaker for the tax webinar: [Line up a guest speaker, Speaker for the tax webinar, Book a presenter, Recruit an expert for the session, Secure someone who will give the talk, Engage a tax specialist as presenter, Sign up a guest lecturer]
    Open registration for the tax webinar: [Open registration two weeks ahead, Registration opening, Start taking signups, Put the signup form live, Let people reserve a place, Enable enrolment on the event page, Begin accepting attendees]
    Close registration for the tax webinar: [Close registration the night before, Registration close, Stop taking signups, Take the signup form offline, End enrolment for the session, Accept no more attendees, Shut the guest list]
    Rehearse the tax webinar: [Rehearse it with the speaker, Webinar rehearsal, Do a dry run, Practise the session end to end, Run through the talk without an audience, Hold a mock broadcast, Stage a practice session on Zoom]
    Host the tax webinar: [Host it on Zoom, Host Thursday's tax webinar, Run the live session, Go on air with the audience, Deliver the online event, Broadcast the talk to attendees, Hold the webinar for real]
  other: [Cancel the tax webinar, Pay the speaker, Edit the recording, Open a poll on LinkedIn, Close the Zoom account, Host a client dinner, Rehearse the investor pitch, Line up a sponsor for the tax webinar, Design the slides, Move the webinar to June, Buy a better microphone, Issue attendance certificates, Export the registration list, Drop the speaker]
  idle: [Count the registrations, Check that the signup form loads, Read the speaker's bio, Wait for the start time, Tell the team how the rehearsal went, Look at the attendance figures, Review the audience feedback]
- things: {book: [The Salt Road, Winter Orchard]}
  actions:
    - {do: "Copyedit {book}", makes: ["{book} is edited"]}
    - {do: "Typeset {book}", needs: ["{book} is edited"], makes: ["{book} is typeset"]}
    - {do: "Get an ISBN for {book}", makes: ["{book} has an ISBN"]}
    - {do: "Design the cover of {book}", makes: ["{book} has a cover"]}
    - {do: ["Send {book} to press", "Print {book}"], needs: ["{book} is typeset", "{book} has an ISBN", "{book} has a cover"], makes: ["{book} is printed"]}
  says:
    Copyedit The Salt Road: [Copyedit it to house style, Salt Road copyedit, Correct the manuscript's grammar, Line-edit the text, Tidy the author's prose for consistency, Do a sentence-level editing pass, Mark up the typescript for style errors]
    Typeset The Salt Road: [Typeset it in Garamond, Typesetting, Lay out the pages, Flow the text into InDesign, Format the book's interior, Turn the manuscript into page proofs, Set the novel in type]
    Get an ISBN for The Salt Road: [Get an ISBN from Nielsen, ISBN for it, Obtain the book's standard number, Assign the title its 13-digit identifier, Register the novel with the ISBN agency, Buy a book number from Bowker, Secure an ISBN for the edition]
    Design the cover of The Salt Road: [Design its cover, Cover design, Create the jacket artwork, Have the illustrator make the front of the book, Come up with the look of the dust jacket, Produce cover art for the novel, Draw up the jacket in Photoshop]
    Send The Salt Road to press: [Send it to press on Monday, Salt Road to press, Release the final files to the printer, Start the print run, Have 3000 copies manufactured, Get the novel printed, Put the book on the presses]
  other: [Translate The Salt Road, Send The Salt Road to reviewers, Get a blurb for The Salt Road, Approve the cover, Get a printing quote, Record the audiobook, Pulp the unsold copies, Design the spring catalogue, Copyedit the press release, Pay the typesetter, Retitle the novel, Halt the print run, Set the cover price, Sell the film rights]
  idle: [Read the editor's notes, Check that the ISBN is on the back, Wait for the printer, Look at the cover proof, Tell the author that typesetting is done, Count the pages, Review the production schedule]
- things: {story: [the housing story, the budget story]}
  actions:
    - {do: "Fact-check {story}", makes: ["{story} is checked"]}
    - {do: "Ask the council for comment on {story}", makes: ["{story} has a right of reply"]}
    - {do: "License a photo for {story}", makes: ["{story} has a photo"]}
    - {do: "Publish {story}", needs: ["{story} is checked", "{story} has a right of reply"], makes: ["{story} is online"]}
    - {do: "Unpublish {story}", needs: ["{story} is online"], ends: ["{story} is online"]}
  says:
    Fact-check the housing story: [Fact-check it line by line, Fact check, Verify every claim in the piece, Confirm the figures against their sources, Make sure the article is accurate, Corroborate the reporter's assertions, Have the research desk stand up the details]
    Ask the council for comment on the housing story: [Ask the council for comment by five, Council comment request, Give the local authority a right of reply, Put the allegations to the town hall, Contact the council's press office for a response, Invite officials to give their side, Seek a statement from the council]
    License a photo for the housing story: [License a photo from Getty, Photo licensing, Buy the rights to a picture, Get permission for an image, Pay the agency for use of a shot, Clear a stock picture for the piece, Acquire a lead image under licence]
    Publish the housing story: [Publish it at six, Housing story publication, Put the article online, Run the piece on the site, Set it live in the CMS, Release the report to readers, Post the story on our news page]
    Unpublish the housing story: [Unpublish it immediately, Unpublish the story in the CMS, Take the article down, Pull the piece from the site, Make it no longer visible to readers, Revert the live story to draft, Take the report offline]
  other: [Rewrite the headline, Crop the photo, Commission a follow-up, Publish the crossword, Fact-check the obituary, Ask the council for a parking permit, License the housing story to another paper, Enter the story for an award, Pay the freelancer, Turn off reader comments, Cut the story by 300 words, Label the story as checked without checking, Translate the story into Welsh, Unpublish an old job advert]
  idle: [Wait for the council's reply, Watch the page views, Check that the story is online, Read the photo's licence terms, Tell the editor that the fact check is done, See what rival papers have, Skim the reader comments]
- things: {paper: [manuscript 112, manuscript 140], referee: [Dr Haas, Dr Iyer]}
  actions:
    - {do: "Run a plagiarism check on {paper}", makes: ["{paper} is original"]}
    - {do: "Anonymise {paper}", makes: ["{paper} is blind"]}
    - {do: "Send {paper} to {referee}", needs: ["{paper} is original", "{paper} is blind"], makes: ["{paper} is refereed"]}
    - {do: "Accept {paper}", needs: ["{paper} is refereed"], makes: ["{paper} is accepted"]}
    - {do: "Mint a DOI for {paper}", needs: ["{paper} is accepted"], makes: ["{paper} has a DOI"]}
  says:
    Run a plagiarism check on manuscript 112: [Run a plagiarism check on it, Plagiarism check, Put the paper through iThenticate, Screen the submission for copied text, Test its originality, Scan 112 for overlap with published work, Generate a similarity report]
    Anonymise manuscript 112: [Anonymize it for review, Anonymisation of 112, Strip the authors' names, Blind the submission, Remove identifying details from the paper, Hide who wrote it, De-identify the file]
    Send manuscript 112 to Dr Haas: [Send it to Dr Haas for review, Send 112 to the referee, Forward the paper to the reviewer, Assign Dr Haas as its referee, Give Haas the submission, Put it out for peer review with Dr Haas, Share the PDF with the reviewer through the portal]
    Accept manuscript 112: [Accept it for publication, Acceptance of 112, Issue a positive final decision, Tell the authors their paper is in, Take the article for the journal, Approve the submission for the next issue, Send the acceptance letter]
    Mint a DOI for manuscript 112: [Mint its DOI, DOI minting for 112, Register the article with Crossref, Assign a digital object identifier, Give the paper a persistent identifier, Create its permanent citation link, Obtain a DOI for the article]
  other: [Reject manuscript 112, Ask the authors for revisions, Send manuscript 112 to the typesetter, Pay Dr Haas an honorarium, Accept Dr Haas's resignation from the board, Run a spell check on manuscript 112, Anonymise the reader survey, Delete the DOI, Invoice the open access fee, Extend the review deadline, Transfer the paper to a sister journal, Restore the authors' names, Renew the iThenticate licence, Retract an older article]
  idle: [Read the referee's report, Wait for Dr Haas, Check that the DOI resolves, Look at the similarity score, Tell the chief editor where 112 stands, Skim the abstract, Count the papers under review]
- things: {title: [the cookbook, the atlas]}
  actions:
    - {do: "Convert {title} to EPUB", makes: ["{title} is an ebook"]}
    - {do: "Fill in the metadata for {title}", makes: ["{title} has metadata"]}
    - {do: "List {title} in the store", needs: ["{title} is an ebook", "{title} has metadata"], makes: ["{title} is on sale"]}
    - {do: "Delist {title}", needs: ["{title} is on sale"], ends: ["{title} is on sale"]}
    - {do: "Pay the royalties on {title}", needs: ["{title} is on sale"], makes: ["the author of {title} is paid"]}
  says:
    Convert the cookbook to EPUB: [Convert it to EPUB 3, EPUB conversion, Make an ebook version, Export the book in e-reader format, Turn the print files into a digital edition, Generate the EPUB with Calibre, Build the reflowable file of the cookbook]
    Fill in the metadata for the cookbook: [Fill in its metadata on the dashboard, Cookbook metadata, Enter the bibliographic details, Complete the ONIX record, Populate the catalogue fields for the book, Supply the title's descriptive data, Key in its subject codes]
    List the cookbook in the store: [List it in the online store, Cookbook store listing, Put the ebook on sale, Make it available to buy, Set the product page live, Offer the title in the shop, Start selling the cookbook]
    Delist the cookbook: [Delist it everywhere, Cookbook delisting, Take the book off sale, Remove the title from the store, Stop selling it, Pull its product page, Withdraw the ebook from the shop]
    Pay the royalties on the cookbook: [Pay the quarterly royalties, Royalty payment, Send the author her share of sales, Remit the writer's earnings, Settle what is due to the author, Transfer the rights holder's cut, Disburse the cookbook's royalty money]
  other: [Convert the cookbook to an audiobook, Discount the cookbook, Renegotiate the royalty rate, Pay the photographer's day rate, Fill in the tax form, List the office for rent, Erase the metadata, Add a new recipe, Reprint the hardback, Buy adverts for the cookbook, Delete the EPUB file, Withhold the royalties, Delist a wholesaler, Send the cookbook to a prize jury]
  idle: [Open the EPUB on a tablet, Check that the listing is live, Look at the sales rank, Wait for the store's review, Tell the author that the royalties went out, Read the metadata guidelines, Browse the reader reviews]
- things: {claim: [claim 7731, claim 7790]}
  actions:
    - {do: "Register {claim}", makes: ["{claim} is open"]}
    - {do: "Confirm coverage for {claim}", needs: ["{claim} is open"], makes: ["{claim} is covered"]}
    - {do: "Send an adjuster to {claim}", needs: ["{claim} is open"], makes: ["{claim} is assessed"]}
    - {do: ["Settle {claim}", "Pay out {claim}"], needs: ["{claim} is covered", "{claim} is assessed"], makes: ["{claim} is paid"], ends: ["{claim} is open"]}
    - {do: "Deny {claim}", needs: ["{claim} is open"], makes: ["{claim} is denied"], ends: ["{claim} is open"]}
  says:
    Register claim 7731: [Register it in the claims system, Claim registration, Open a file for the loss, Log the first notice of loss, Record the policyholder's new claim, Set up case 7731, Enter the reported incident in Guidewire]
    Confirm coverage for claim 7731: [Confirm coverage under the policy, Coverage confirmation, Check that the policy responds to this loss, Verify the damage is an insured peril, Establish that cover was in force, Make sure the claimant is insured for it, Validate 7731 against the policy terms]
    Send an adjuster to claim 7731: [Send an adjuster out tomorrow, Adjuster to 7731, Dispatch a loss assessor, Have a field inspector visit the damage, Get a surveyor out to the scene, Deploy someone from loss adjusting, Put an assessor on site]
    Settle claim 7731: [Settle it in full, Settlement of 7731, Pay the policyholder, Transfer the compensation, Issue the indemnity cheque, Release the payout to the claimant, Reimburse the insured for the loss]
    Deny claim 7731: [Deny it in writing, Denial of 7731, Turn the claim down, Refuse to pay, Repudiate the loss, Send the claimant a rejection letter, Decline the policyholder's request for compensation]
  other: [Refer claim 7731 to the fraud unit, Set a reserve for claim 7731, Pay the adjuster's fee, Cancel the adjuster's visit, Send a plumber to the house, Register a new broker, Deny the broker portal access, Increase the coverage limit, Ask the claimant for photos, Cancel the policy, Reassign claim 7731 to another handler, Settle the office phone bill, Mark the claim as paid without paying, Sell the salvage]
  idle: [Read the adjuster's report, Check that the payout arrived, Wait for the photos, Look at the claimant's history, Tell the broker that the claim is registered, Review the open claims list, See whether the denial letter was delivered]
- things: {applicant: [the bakery, the garage]}
  actions:
    - {do: "Obtain the loss history of {applicant}", makes: ["{applicant} has a history"]}
    - {do: "Survey the premises of {applicant}", makes: ["{applicant} is surveyed"]}
    - {do: "Quote a premium to {applicant}", needs: ["{applicant} has a history", "{applicant} is surveyed"], makes: ["{applicant} has a quote"]}
    - {do: "Bind cover for {applicant}", needs: ["{applicant} has a quote"], makes: ["{applicant} is insured"]}
    - {do: "Cancel cover for {applicant}", needs: ["{applicant} is insured"], ends: ["{applicant} is insured"]}
  says:
    Obtain the loss history of the bakery: [Obtain its five-year loss history, Bakery loss history, Get the past claims record, Pull loss runs from the previous insurer, Find out what they have claimed before, Retrieve the applicant's claims experience, Gather details of earlier losses]
    Survey the premises of the bakery: [Survey the premises for fire risk, Premises survey, Inspect the shop, Have a risk engineer walk the building, Assess the hazards on site, Carry out a physical risk inspection, Look over the bakery's property in person]
    Quote a premium to the bakery: [Quote them an annual premium, Premium quote, Tell the applicant what the insurance would cost, Offer the bakery a price, Send the owner our rate, Issue priced terms, Give them a figure for the policy]
    Bind cover for the bakery: [Bind cover from midnight, Bind it, Put the policy in force, Go on risk, Start the bakery's insurance, Incept the policy, Make their protection effective today]
    Cancel cover for the bakery: [Cancel its cover with 30 days' notice, Cover cancellation, Terminate the policy, Come off risk, End the bakery's insurance, Stop insuring them, Discontinue the client's protection]
  other: [Collect the premium from the bakery, Waive the survey, Cancel the survey appointment, Withdraw the quote, Reinsure the risk, Install sprinklers at the bakery, Pay the broker's commission, Obtain the bakery's food licence, Survey our brokers on service, Bind the annual report, Refer the case to a senior underwriter, Raise the excess, Pay a claim for the bakery, Erase the loss history]
  idle: [Read the survey report, Wait for the bakery's decision, Check whether cover is in force, Look at the underwriting guide, Tell the manager that the quote went out, Review the application form, See when the policy expires]
- things: {policy: [policy M-55, policy M-81], driver: [Elena, Rafi]}
  actions:
    - {do: "Check the licence of {driver}", makes: ["{driver} is vetted"]}
    - {do: "Add {driver} to {policy}", needs: ["{driver} is vetted"], makes: ["{driver} is on {policy}"]}
    - {do: "Remove {driver} from {policy}", needs: ["{driver} is on {policy}"], ends: ["{driver} is on {policy}"]}
    - {do: "Renew {policy}", makes: ["{policy} is renewed"]}
    - {do: "Issue a certificate for {policy}", needs: ["{policy} is renewed"], makes: ["{policy} has a certificate"]}
  says:
    Check the licence of Elena: [Check her licence with the DVLA, Licence check, Verify that Elena may legally drive, Pull her driving record, Look for points on the driver's permit, Validate her driving entitlement, Run an MVR on Elena]
    Add Elena to policy M-55: [Add her to the policy from Friday, Add Elena to M-55, List her as a named driver, Extend the cover to Elena, Insure her under M-55, Put the new driver on the schedule, Include Elena among the insured drivers]
    Remove Elena from policy M-55: [Remove her from it, Removal of Elena from M-55, Take her off the insurance, Drop Elena as a named driver, End her cover under the policy, Strike the driver from the schedule, Delete her name from the insured drivers]
    Renew policy M-55: [Renew it for twelve months, M-55 renewal, Roll the cover over for another year, Continue the insurance into a new term, Extend the policy past its expiry, Take out the next year's cover, Re-up the motor policy]
    Issue a certificate for policy M-55: [Issue the new certificate, Certificate for M-55, Provide proof of insurance, Generate the evidence-of-cover document, Send the policyholder an insurance card, Produce the motor certificate as a PDF, Give the customer written proof of cover]
  other: [Cancel policy M-55, Add a trailer to policy M-55, Remove breakdown cover from policy M-55, Renew Elena's licence, Get a renewal quote, Issue a refund on policy M-55, Revoke the certificate, Add Elena to the mailing list, Change the garaging address, Book Elena a driving course, Report an accident as a new claim, Fit a black box to the car, Skip the licence check, Switch to monthly payments]
  idle: [See who is named on M-55, Look up the expiry date, Tell Elena that she is covered, Wait for the DVLA's answer, Check that the certificate arrived, Read the renewal terms, Compare this year's premium with last year's]
- things: {car: [the Corolla, the Transit]}
  actions:
    - {do: "Tow {car} to the body shop", makes: ["{car} is at the shop"]}
    - {do: "Estimate the damage to {car}", needs: ["{car} is at the shop"], makes: ["{car} has an estimate"]}
    - {do: "Authorise repairs to {car}", needs: ["{car} has an estimate"], makes: ["{car} may be repaired"]}
    - {do: "Write off {car}", needs: ["{car} has an estimate"], makes: ["{car} is a total loss"]}
    - {do: "Provide a courtesy car", makes: ["the customer has a courtesy car"]}
    - {do: "Take back the courtesy car", needs: ["the customer has a courtesy car"], ends: ["the customer has a courtesy car"]}
  says:
    Tow the Corolla to the body shop: [Tow it to the shop, Corolla tow, Haul the wreck to the repairer, Have a recovery truck bring the car in, Transport the vehicle to the garage on a flatbed, Recover the Corolla from the roadside, Get the damaged car to the panel beater]
    Estimate the damage to the Corolla: [Estimate the damage in Audatex, Damage estimate, Work out what the repair would cost, Price up the bodywork, Appraise the crash damage, Have the engineer cost the job, Put a figure on fixing the car]
    Authorise repairs to the Corolla: [Authorize the repairs, Repair authorisation for the Corolla, Give the garage the go-ahead, Approve the work, Sign off on fixing the car, Tell the shop it may start, Green-light the bodywork]
    Write off the Corolla: [Write it off, Corolla write-off, Declare the car a total loss, Total the vehicle, Class it as beyond economic repair, Rule the Corolla not worth fixing, Categorise the wreck as salvage]
    Provide a courtesy car: [Provide a small courtesy car, Courtesy car provision, Give the customer a loaner, Put the policyholder in a hire vehicle, Supply temporary wheels, Lend the driver a replacement car, Set them up with a rental]
    Take back the courtesy car: [Take the courtesy car back on Friday, Courtesy car return, Collect the loaner, End the hire, Retrieve the rental from the customer, Have the driver hand in the temporary vehicle, Reclaim the replacement car]
  other: [Respray the Corolla, Tow the Corolla to the customer's home, Pay the body shop, Refuse the repairs, Dispute the estimate, Refuel the courtesy car, Write off the unpaid premium, Provide a claim form, Take back the parking permit, Collect the excess, Authorise the adjuster's overtime, Order a new bumper, Auction the wreck, Estimate next year's claims]
  idle: [Read the estimate, Check that the Corolla reached the shop, Wait for the parts, Tell the customer how the repair is going, Look up the police report, See whether a courtesy car is free, Review the towing log]
- things: {patient: [Mr Silva, Ms Brandt]}
  actions:
    - {do: "Enrol {patient} in the health plan", makes: ["{patient} is a member"]}
    - {do: "Request the medical records of {patient}", needs: ["{patient} is a member"], makes: ["records of {patient} are requested"]}
    - {do: "Pre-authorise the surgery of {patient}", needs: ["records of {patient} are requested"], makes: ["{patient} is authorised"]}
    - {do: "Pay the hospital for {patient}", needs: ["{patient} is authorised"], makes: ["the bill of {patient} is paid"]}
    - {do: "Bill {patient} for the deductible", needs: ["the bill of {patient} is paid"], makes: ["{patient} is billed"]}
  says:
    Enrol Mr Silva in the health plan: [Enroll him in the plan from January, Plan enrolment, Sign Mr Silva up for medical cover, Make him a member, Add the patient to the scheme, Register him as an insured person, Start his health insurance membership]
    Request the medical records of Mr Silva: [Request his records from the GP, Medical records request, Ask the clinic for his chart, Write to his doctor for the case notes, Send for the patient's history, Order a copy of his health file, Apply to the practice for Mr Silva's notes]
    Pre-authorise the surgery of Mr Silva: [Preauthorize his surgery, Surgery pre-auth, Approve the operation in advance, Grant prior authorisation, Give the go-ahead for the procedure, Agree up front that we will cover the operation, Issue an approval code for his procedure]
    Pay the hospital for Mr Silva: [Pay the hospital at the contracted rate, Hospital payment, Settle his treatment bill, Reimburse the provider, Remit the surgical fees to the facility, Transfer the cost of his stay to the hospital, Clear the provider's invoice]
    Bill Mr Silva for the deductible: [Bill him for it at 500, Deductible billing, Invoice the member for his excess, Charge Mr Silva his out-of-pocket share, Send him a statement of the deductible due, Ask the patient for his portion of the cost, Raise an invoice for the excess]
  other: [Remove Mr Silva from the health plan, Waive the deductible, Schedule the surgery, Deny the surgery, Request a second opinion, Destroy the medical records, Enrol Mr Silva in a diet class, Pay the pharmacy, Bill the employer for premiums, Dispute the hospital's charges, Drop the hospital from the network, Book an ambulance, Change his family doctor, Pre-authorise a hotel card]
  idle: [Check whether Mr Silva is a member, Wait for the records, Read the surgeon's letter, Look up his deductible, Confirm that the hospital was paid, Review the plan's exclusions, Tell the case manager where things stand]
- things: {flat: [flat 2A, flat 5C], tenant: [Ms Reyes, Mr Dunn]}
  actions:
    - {do: "Advertise {flat}", makes: ["{flat} is advertised"]}
    - {do: "Show {flat} to {tenant}", needs: ["{flat} is advertised"], makes: ["{tenant} has seen {flat}"]}
    - {do: "Run a credit check on {tenant}", makes: ["{tenant} is vetted"]}
    - {do: "Take a deposit from {tenant}", needs: ["{tenant} is vetted"], makes: ["{tenant} has paid a deposit"]}
    - {do: "Give {tenant} the keys to {flat}", needs: ["{tenant} has paid a deposit", "{tenant} has seen {flat}"], makes: ["{tenant} lives in {flat}"]}
  says:
    Advertise flat 2A: [Advertise it on Rightmove, Flat 2A advertising, List the apartment for rent, Put the unit on the rental market, Post a to-let notice online, Market the vacancy, Publish a listing for 2A]
    Show flat 2A to Ms Reyes: [Show it to her on Saturday, Showing of 2A, Conduct a viewing with Ms Reyes, Walk the applicant round the apartment, Give her a tour of the unit, Let Ms Reyes see the place, Take the prospective tenant through the rooms]
    Run a credit check on Ms Reyes: [Run her credit, Credit check on Ms Reyes, Pull the applicant's Experian report, Screen her financial history, Assess her creditworthiness, Look up her credit score with the bureau, Vet the tenant for past defaults]
    Take a deposit from Ms Reyes: [Take five weeks' deposit from her, Deposit from Ms Reyes, Collect the security money, Have the tenant pay the bond, Receive her damage deposit by transfer, Get the security payment in, Charge her the rental bond]
    Give Ms Reyes the keys to flat 2A: [Give her the keys at noon, Keys to Ms Reyes, Do the key handover, Hand the tenant her door keys, Let her take possession of the apartment, Pass over the fobs for 2A, Issue the new occupant a set of keys]
  other: [Repaint flat 2A, Return the deposit to Ms Reyes, Cancel the viewing, Show flat 2A to a surveyor, Cut spare keys for flat 2A, Advertise for a caretaker, Raise the rent on flat 2A, Send a meter reading to the supplier, Give Ms Reyes a parking permit, Waive the credit check, Take the listing down, Furnish the flat, Run a credit check on the roofing firm, Turn down her application]
  idle: [Count the enquiries, Check that the deposit cleared, Wait for her decision, Tell the landlord how the viewing went, Look at local rents, See whether the advert is live, Read the tenancy rules]
- things: {unit: [unit 14, unit 22]}
  actions:
    - {do: "Do the move-out inspection of {unit}", makes: ["{unit} is inspected"]}
    - {do: "Deep clean {unit}", needs: ["{unit} is inspected"], makes: ["{unit} is clean"]}
    - {do: "Repaint {unit}", needs: ["{unit} is inspected"], makes: ["{unit} is painted"]}
    - {do: ["Change the locks on {unit}", "Rekey {unit}"], makes: ["{unit} is secure"]}
    - {do: "Return the deposit for {unit}", needs: ["{unit} is inspected"], makes: ["the deposit for {unit} is returned"]}
  says:
    Do the move-out inspection of unit 14: [Do the move-out inspection with the checklist, Unit 14 inspection, Walk through the vacated apartment for damage, Compare its condition with the inventory, Carry out the check-out visit, Assess the state the tenant left it in, Go over the empty unit room by room for defects]
    Deep clean unit 14: [Deep clean it top to bottom, Unit 14 cleaning, Scrub the whole apartment, Have the cleaners do an end-of-tenancy job, Get the place spotless, Give every room a thorough wash, Sanitise the vacant unit throughout]
    Repaint unit 14: [Repaint it in white, Unit 14 repaint, Give the walls a fresh coat, Have the decorators redo the paintwork, Roll new emulsion on every room, Freshen the apartment with new paint, Paint over the scuffed walls]
    Change the locks on unit 14: [Change its locks today, Lock change, Fit new cylinders on the doors, Have a locksmith replace the deadbolt, Make the old keys useless, Swap out the door barrels, Install fresh locks at the apartment]
    Return the deposit for unit 14: [Return the deposit within 14 days, Deposit return, Refund the tenant's bond, Pay back the security money, Release the held funds to the former occupant, Send the outgoing renter her deposit, Transfer the bond back]
  other: [Keep the deposit for unit 14, Schedule the move-out inspection, Buy paint for unit 14, Get a cleaning quote, Replace the carpet in unit 14, Change the light bulbs in unit 14, Return the ladder to the depot, Repaint the lobby, Deep clean the bin store, Relet unit 14, Forward the tenant's mail, Pay the locksmith, Sign off the inspection without visiting, Disconnect the broadband]
  idle: [Wait for the paint to dry, Read the inspection report, Check that the new key turns, Tell the owner that the unit is clean, Look up the deposit amount, Confirm that the refund arrived, Review the turnover schedule]
- things: {house: [12 Elm Street, 4 Mill Lane]}
  actions:
    - {do: "Get a valuation of {house}", makes: ["{house} is valued"]}
    - {do: "Run a title search on {house}", makes: ["{house} has clear title"]}
    - {do: "Exchange contracts on {house}", needs: ["{house} is valued", "{house} has clear title"], makes: ["{house} is under contract"]}
    - {do: "Wire the purchase money for {house}", needs: ["{house} is under contract"], makes: ["{house} is paid for"]}
    - {do: "Record the deed to {house}", needs: ["{house} is paid for"], makes: ["{house} is ours"]}
  says:
    Get a valuation of 12 Elm Street: [Get an independent valuation of it, Elm Street valuation, Have the house appraised, Find out what the property is worth, Obtain a market value from a surveyor, Bring in an appraiser, Establish its fair price professionally]
    Run a title search on 12 Elm Street: [Run the title search, Title search on Elm Street, Check the property for liens, Verify that the seller really owns it, Examine the chain of ownership, Look through the land records for encumbrances, Investigate the title at the registry]
    Exchange contracts on 12 Elm Street: [Exchange contracts on Friday, Contract exchange, Swap signed agreements with the seller's solicitor, Make the sale legally binding, Go under contract on the house, Trade executed copies with the vendor, Commit both sides to the purchase contract]
    Wire the purchase money for 12 Elm Street: [Wire the money before noon, Purchase money wire, Pay the seller, Transfer the completion funds, Send the balance of the price by CHAPS, Remit the closing amount, Pay for the house by bank transfer]
    Record the deed to 12 Elm Street: [Record the deed with the county, Deed recording, Register the new ownership, Lodge the transfer at the Land Registry, File the conveyance at the recorder's office, Put the title in our name officially, Enter the sale in the public land records]
  other: [Insure 12 Elm Street, Apply for a mortgage, Pay the stamp duty, Pull out of the purchase, Get a valuation of the furniture, Rewire 12 Elm Street, Record a video tour of the house, Exchange dollars for pounds, Challenge the valuation, Book the removal van, Wire the agent's fee, Draft the deed, Buy title insurance, Lower our offer]
  idle: [Read the valuation report, Wait for the search results, Check that the wire arrived, Tell the buyer that contracts are exchanged, Look at the street on a map, Confirm that the deed shows as recorded, Review the completion statement]
- things: {block: [Ash Court, Birch House]}
  actions:
    - {do: "Give notice to the residents of {block}", makes: ["residents of {block} know"]}
    - {do: "Shut off the water at {block}", needs: ["residents of {block} know"], makes: ["{block} is dry"]}
    - {do: "Replace the boiler at {block}", needs: ["{block} is dry"], makes: ["{block} has a new boiler"]}
    - {do: "Turn the water back on at {block}", needs: ["{block} is dry"], ends: ["{block} is dry"]}
    - {do: "Get a gas safety certificate for {block}", needs: ["{block} has a new boiler"], makes: ["{block} is certified"]}
  says:
    Give notice to the residents of Ash Court: [Give residents 48 hours' notice, Notice to Ash Court residents, Warn the tenants about the works, Put a letter through every door, Let the occupants know of the outage, Alert everyone in the building, Text the households about the shutdown]
    Shut off the water at Ash Court: [Shut off the water at eight, Water shutoff, Close the main stopcock, Isolate the building's supply, Cut the mains feed to the block, Stop the flow at the street valve, Turn off the water to all flats]
    Replace the boiler at Ash Court: [Replace the old boiler, Boiler replacement, Fit a new heating unit, Swap out the boiler in the plant room, Install the new condensing model, Have the engineer put in a new boiler, Change the block's water heater for a new one]
    Turn the water back on at Ash Court: [Turn the water on again, Water back on at Ash Court, Restore the supply, Reopen the main stopcock, Get the taps running again, Reconnect the block to the mains, End the water outage]
    Get a gas safety certificate for Ash Court: [Get the gas certificate, Gas safety certificate for the block, Have a registered engineer certify the installation, Obtain the CP12, Get the gas appliances signed off as safe, Secure the landlord's gas record, Have the building gas-certified]
  other: [Order a boiler for Ash Court, Shut off the electricity at Ash Court, Replace the lift at Ash Court, Turn the hall lights back on, Get an energy rating for Ash Court, Give notice to the cleaning contractor, Pay the water bill, Get a quote for the boiler, Hand out bottled water, Raise the service charge, Paint the boiler room, Postpone the works, Change gas supplier, Fit water meters]
  idle: [Check the water pressure, Read the boiler manual, Wait for the engineer, Tell the freeholder that the boiler is in, Look up when the certificate expires, See whether the notices were delivered, Listen for leaks]
- things: {shop: [the florist, the barber]}
  actions:
    - {do: "Invoice {shop} for the rent", makes: ["{shop} is invoiced"]}
    - {do: "Serve an eviction notice on {shop}", needs: ["{shop} is invoiced"], makes: ["{shop} is under notice"]}
    - {do: "Withdraw the eviction notice on {shop}", needs: ["{shop} is under notice"], ends: ["{shop} is under notice"]}
    - {do: "Grant {shop} a rent holiday", makes: ["{shop} has a rent holiday"]}
    - {do: "Extend the lease of {shop}", needs: [not: "{shop} is under notice"], makes: ["{shop} has a longer lease"]}
  says:
    Invoice the florist for the rent: [Invoice them for this quarter's rent, Rent invoice, Bill the tenant, Send the flower shop its rent demand, Raise the quarterly rental charge, Issue a request for the rent due, Email the florist a bill for the premises]
    Serve an eviction notice on the florist: [Serve the eviction notice by hand, Eviction notice to the florist, Give the tenant notice to quit, Formally order them to vacate, Deliver a demand for possession, Tell the flower shop in writing that it must leave, Hand them the termination papers]
    Withdraw the eviction notice on the florist: [Withdraw the notice in writing, Eviction notice withdrawal, Call off the eviction, Rescind the notice to quit, Tell the tenant they need not leave after all, Retract our demand for possession, Cancel the order to vacate]
    Grant the florist a rent holiday: [Grant them a three-month rent holiday, Rent holiday for the florist, Let the tenant skip rent for a while, Give the shop a rent-free period, Suspend their payments until spring, Waive the next quarter's rent, Allow a temporary break from paying]
    Extend the lease of the florist: [Extend their lease by five years, Lease extension, Renew the tenancy, Push back the end date of the agreement, Sign the flower shop up for a further term, Lengthen their term of occupancy, Add more years to the lease]
  other: [Raise the florist's rent, Invoice the florist for a broken window, Extend the florist's storeroom, Grant the florist permission for a sign, Withdraw cash from the rent account, Serve a repair notice on the builder, Request a lease extension from our own freeholder, Sell the building, Bank the florist's cheque, Void the rent invoice, End the rent holiday early, Hire an eviction lawyer, Fix the shop's shutter, Ask for a guarantor]
  idle: [Check whether the rent has come in, Read the lease, Wait for the notice period to run, Tell the owner about the rent holiday, Look at the arrears report, Confirm that the notice was received, Compare rents on the high street]
