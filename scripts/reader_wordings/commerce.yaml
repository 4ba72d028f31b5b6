# Model-written examples for scripts/fit_reader.py.
- things: {order: [order 1041, order 1042]}
  actions:
    - {do: "Pick the items for {order}", makes: ["{order} is picked"]}
    - {do: "Pack {order}", needs: ["{order} is picked"], makes: ["{order} is packed"]}
    - {do: "Print the shipping label for {order}", needs: ["{order} is packed"], makes: ["{order} has a label"]}
    - {do: ["Ship {order}", "Hand {order} to the courier"], needs: ["{order} has a label"], makes: ["{order} is shipped"]}
  says:
    Pick the items for order 1041: [Pick the items for order 1041 from aisle four, Pick order 1041, Pick all listed items, Pull the goods for order 1041 off the shelves, Gather the products on order 1041 in the warehouse, Do the picking for order 1041, Collect its items from stock]
    Pack order 1041: [Pack order 1041 in a padded carton, Pack it, Pack the picked items of order 1041, Box up order 1041, Put the goods for order 1041 in a shipping carton, Complete the packing of order 1041, Parcel up the order]
    Print the shipping label for order 1041: [Print the label for order 1041, Print a prepaid shipping label for order 1041 at the bench, Print label, Run off the address label for order 1041, Send the shipping label for order 1041 to the printer, Produce the parcel's postage label, Shipping label printout for order 1041]
    Ship order 1041: [Ship order 1041 by ground service, Ship it today, Ship the packed order 1041 to the buyer, Dispatch order 1041, Hand order 1041 over to the carrier, Send the parcel out, Get order 1041 on its way to the customer]
  other: [Cancel order 1041, Unpack order 1041, Refund order 1041, Mark order 1041 as shipped without sending it, Print the invoice for order 1041, Void the shipping label for order 1041, Get a shipping quote for order 1041, Put the items for order 1041 back on the shelf, Insure order 1041, Ship a catalogue to the buyer, Pack the trade show kit, Charge the card for order 1041, Split order 1041 into two orders, Pick a new packaging supplier]
  idle: [Check that order 1041 has shipped, Look at the pick list for order 1041, Tell the buyer that order 1041 is packed, Wait for the carrier's van, Confirm the label is legible, Review today's open orders, Report the shipment to the sales team]
- things: {order: [order A-17, order A-18]}
  actions:
    - {do: ["Put {order} on hold", "Hold {order}"], needs: ["{order} is active"], makes: ["{order} is on hold"], ends: ["{order} is active"]}
    - {do: "Change the delivery address of {order}", needs: ["{order} is on hold"], makes: ["{order} has the new address"]}
    - {do: "Release the hold on {order}", needs: ["{order} is on hold"], makes: ["{order} is active"], ends: ["{order} is on hold"]}
    - {do: "Verify the identity of the customer", makes: ["the customer is verified"]}
    - {do: "Email the customer about {order}", needs: ["{order} has the new address"], makes: ["the customer knows about {order}"]}
  says:
    Put order A-17 on hold: [Put order A-17 on a temporary hold, Put it on hold, Put a hold on order A-17 in the order system, Pause order A-17, Freeze fulfilment of order A-17, Suspend processing of the order for now, Hold order A-17 back]
    Change the delivery address of order A-17: [Change the address of order A-17, Change the delivery address on order A-17 to the customer's office, Change delivery address, Update where order A-17 ships to, Correct the ship-to details on order A-17, Enter the new street address on the order, Redirect order A-17 to the new address]
    Release the hold on order A-17: [Release order A-17, Release the hold, Release the temporary hold on order A-17 in the order system, Take order A-17 off hold, Resume fulfilment of order A-17, Unfreeze the order, Lift the block on order A-17]
    Verify the identity of the customer: [Verify the customer's identity by security question, Verify identity, Verify the customer, Authenticate the caller, Confirm the customer is who they claim, Run an ID check on the customer, Have the customer prove their identity]
    Email the customer about order A-17: [Email the customer, Email the customer about the change to order A-17, Email the buyer a short update on order A-17, Write to the customer regarding order A-17, Send the shopper an email on order A-17, Let the customer know by mail where order A-17 stands, Drop the buyer a message about it]
  other: [Cancel order A-17, Change the billing address of order A-17, Change the quantity on order A-17, Ship order A-17, Put the customer's account on hold, Extend the hold on order A-17, Ask a supervisor for permission to hold order A-17, Release the new price list, Reset the customer's password, Waive the identity check, Upgrade order A-17 to express delivery, Duplicate order A-17, Delete the customer's profile, Apply a coupon to order A-17]
  idle: [Look up order A-17, Check whether order A-17 is still on hold, Read the current delivery address, Tell the warehouse lead that the address was changed, Wait for the customer's reply, Review the order history, Summarize the call for the team]
- things: {order: [the Patel order, the Novak order]}
  actions:
    - {do: "Authorize the payment for {order}", makes: ["payment for {order} is authorized"]}
    - {do: "Capture the payment for {order}", needs: ["payment for {order} is authorized"], makes: ["{order} is paid"], ends: ["payment for {order} is authorized"]}
    - {do: "Void the authorization for {order}", needs: ["payment for {order} is authorized"], ends: ["payment for {order} is authorized"]}
    - {do: "Run a fraud check on {order}", makes: ["{order} is screened"]}
    - {do: "Send the receipt for {order}", needs: ["{order} is paid"], makes: ["the buyer has a receipt for {order}"]}
  says:
    Authorize the payment for the Patel order: [Authorize payment, Authorize the card payment for the Patel order through the gateway, Authorize the full amount of the Patel order, Place a card hold for the Patel order, Get a payment authorization on the Patel order, Pre-auth the card for the Patel order, Reserve the funds on the buyer's card]
    Capture the payment for the Patel order: [Capture the payment, Capture the authorized $240 for the Patel order, Capture funds for the Patel order, Collect the held amount for the Patel order, Settle the authorized charge on the Patel order, Turn the card hold into a real charge, Payment capture for the Patel order]
    Void the authorization for the Patel order: [Void the authorization, Void the pending card authorization for the Patel order, Void the auth on the Patel order, Release the card hold for the Patel order, Reverse the pre-auth on the Patel order, Cancel the uncaptured authorization, Free the funds reserved for the Patel order]
    Run a fraud check on the Patel order: [Run the fraud check, Run an automated fraud check on the Patel order, Run fraud checks for the Patel order in the risk tool, Screen the Patel order for fraud, Put the Patel order through fraud scoring, Fraud screening of the Patel order, Vet the purchase for signs of fraud]
    Send the receipt for the Patel order: [Send the receipt, Send a PDF receipt for the Patel order to the buyer, Send receipt for the Patel order by email, Email the buyer proof of payment for the Patel order, Issue the customer a receipt for the Patel order, Give the buyer their receipt, Deliver the payment receipt for the Patel order]
  other: [Refund the payment for the Patel order, Dispute the chargeback on the Patel order, Mark the Patel order as paid without charging, Skip the fraud check on the Patel order, Ship the Patel order, Authorize overtime for the warehouse, Void the gift card, Send a discount code to the buyer, Change the card on file, Blacklist the buyer, Add a tip to the Patel order, Run the payroll, Discount the Patel order by ten percent, Delete the receipt for the Patel order]
  idle: [Check that the payment for the Patel order was captured, Look at the order total, Wait for the gateway's response, Tell finance that the Patel order is paid, Read the fraud policy, See whether the receipt arrived, Report the day's takings]
- things: {item: [the toner, the copy paper], supplier: [Brightway, Officeline]}
  actions:
    - {do: "Get a quote for {item} from {supplier}", makes: ["{supplier} has quoted for {item}"]}
    - {do: "Order {item} from {supplier}", needs: ["{supplier} has quoted for {item}"], makes: ["{item} is ordered"]}
    - {do: "Cancel the order for {item}", needs: ["{item} is ordered"], ends: ["{item} is ordered"]}
    - {do: "Receive the delivery of {item}", needs: ["{item} is ordered"], makes: ["{item} is in stock"]}
    - {do: "Pay {supplier}", makes: ["{supplier} is paid"]}
  says:
    Get a quote for the toner from Brightway: [Get a quote from Brightway, Get a written quote for the toner from Brightway, Get Brightway's quote for the toner, Ask Brightway for a price on the toner, Request pricing for the toner from Brightway, Have the supplier quote it, Obtain an estimate on the toner from Brightway]
    Order the toner from Brightway: [Order the toner, Order ten boxes of the toner from Brightway, Order it from Brightway at the quoted price, Buy the toner from Brightway, Place the order for the toner with Brightway, Purchase the toner through the supplier's portal, Put in an order with the vendor]
    Cancel the order for the toner: [Cancel the order, Cancel the open order for the toner with the supplier, Cancel the toner order, Call off the purchase of the toner, Withdraw our order for the toner, Order cancellation for the toner, Revoke the order we placed]
    Receive the delivery of the toner: [Receive the toner, Receive the delivery of the toner at the loading dock, Receive the delivery, Take delivery of the toner, Accept the shipment of the toner from the driver, Sign for the toner on arrival, Take in the goods at the dock]
    Pay Brightway: [Pay Brightway by bank transfer, Pay the supplier, Pay Brightway the amount due, Settle up with Brightway, Wire the money to Brightway, Make the payment to Brightway, Clear the vendor's bill]
  other: [Return the toner to Brightway, Negotiate a discount with Brightway, Order new chairs from Brightway, Get a quote for office cleaning, Refuse the delivery of the toner, Cancel the contract with Brightway, Pay the electricity bill, Approve the budget for the toner, Reschedule the delivery of the toner, Dispute the bill from Brightway, Throw out the toner, Add Brightway to the preferred vendor list, Borrow the toner from the office next door, Mark the toner as received before it arrives]
  idle: [Read the quote from Brightway, Check how much of the toner is left, Wait for the delivery, Track the shipment of the toner, Tell the office manager that the toner is ordered, Confirm that Brightway got the payment, Look through last month's purchases]
- things: {product: [the oak desk, the floor lamp]}
  actions:
    - {do: "Add {product} to the cart", makes: ["{product} is in the cart"]}
    - {do: "Remove {product} from the cart", needs: ["{product} is in the cart"], ends: ["{product} is in the cart"]}
    - {do: "Apply the discount code", makes: ["the discount is applied"]}
    - {do: "Choose express delivery", makes: ["delivery is express"]}
    - {do: "Place the order", makes: ["the order is placed"]}
  says:
    Add the oak desk to the cart: [Add the oak desk, Add one unit of the oak desk to the shopping cart, Add it to the cart, Put the oak desk in the basket, Drop the oak desk into the cart, Place the item in the shopping bag, Include the oak desk in the cart]
    Remove the oak desk from the cart: [Remove the oak desk, Remove it from the cart, Remove the oak desk from the customer's online cart, Take the oak desk out of the basket, Delete the cart line for the oak desk, Drop the oak desk from the cart, Clear the item out of the basket]
    Apply the discount code: [Apply the code, Apply the discount code SPRING10 to the cart, Apply discount, Enter the promo code, Redeem the coupon, Use the voucher code on the basket, Key in the discount code at the till]
    Choose express delivery: [Choose express, Choose express delivery as the shipping method, Choose the express option for the order, Select express shipping, Switch the shipping method to express, Opt for the fast delivery service, Set delivery to express]
    Place the order: [Place the order on the website, Place order, Place the customer's order for the oak desk, Submit the order, Complete the purchase, Finish checkout, Put the order through]
  other: [Add the oak desk to the wish list, Remove the discount code, Create a new discount code, Choose store pickup, Cancel the order, Remove the oak desk from the catalogue, Write a customer rating for the oak desk, Apply for store financing, Lower the list price of the oak desk, Place an ad for the oak desk, Open a shopper account, Buy a gift card, Return the oak desk, Delete the saved card]
  idle: [Look at the cart total, Check that the oak desk is in stock, Read the delivery terms, Confirm that the discount shows, Tell the customer the order is placed, Wait for the confirmation email, Compare the product photos]
- things: {order: [order 5530, order 5531], warehouse: [the Reno warehouse, the Dayton warehouse]}
  actions:
    - {do: "Reserve stock for {order}", makes: ["stock is reserved for {order}"]}
    - {do: "Release the stock for {order}", needs: ["stock is reserved for {order}"], ends: ["stock is reserved for {order}"]}
    - {do: "Route {order} to {warehouse}", needs: ["stock is reserved for {order}"], makes: ["{order} is at {warehouse}"]}
    - {do: "Split {order}", makes: ["{order} is split"]}
    - {do: "Send the tracking number for {order}", makes: ["the buyer can track {order}"]}
  says:
    Reserve stock for order 5530: [Reserve stock, Reserve twelve units of stock for order 5530, Reserve the inventory for order 5530, Set aside the goods for order 5530, Earmark inventory for order 5530, Stock reservation for order 5530, Put the units on hold for this order]
    Release the stock for order 5530: [Release the stock, Release the reserved stock for order 5530 back to general inventory, Release order 5530's units, Free up the inventory held for order 5530, Undo the stock reservation on order 5530, Unreserve the goods, Make the units held for order 5530 available again]
    Route order 5530 to the Reno warehouse: [Route order 5530 to Reno, Route it to the Reno warehouse, Route order 5530 to the Reno warehouse for fulfilment, Assign order 5530 to the Reno warehouse, Make the Reno warehouse the fulfilment site for order 5530, Pass the order to the Reno team, Direct order 5530 to the Reno warehouse]
    Split order 5530: [Split order 5530 into two shipments, Split it, Split order 5530 by availability, Divide order 5530 into separate deliveries, Break order 5530 into two parts, Separate the backordered lines from the rest of order 5530, Turn the order into partial shipments]
    Send the tracking number for order 5530: [Send the tracking number, Send the buyer the carrier's tracking number for order 5530, Send tracking for order 5530, Email the customer the tracking link for order 5530, Share the tracking details of order 5530 with the buyer, Text the customer their tracking code, Give the buyer the tracking ID for order 5530]
  other: [Merge order 5530 with another order, Cancel order 5530, Reorder stock from the factory, Write off the damaged stock, Reserve a loading bay at the Reno warehouse, Close the Reno warehouse for the holiday, Route the support calls to the Reno warehouse, Split the payment for order 5530, Send the invoice for order 5530, Invalidate the tracking number for order 5530, Raise the priority of order 5530, Request approval for splitting order 5530, Gift wrap order 5530, Sell the surplus stock to a liquidator]
  idle: [Check stock levels at the Reno warehouse, Look up the tracking status of order 5530, Confirm that the reservation is in place, Wait for the carrier scan, Tell sales that order 5530 was split, Review the routing rules, Report on open backorders]
- things: {return: [return R-204, return R-205]}
  actions:
    - {do: "Authorize {return}", makes: ["{return} is authorized"]}
    - {do: "Send a prepaid label for {return}", needs: ["{return} is authorized"], makes: ["{return} has a label"]}
    - {do: "Inspect the goods of {return}", needs: ["{return} has a label"], makes: ["{return} is inspected"]}
    - {do: "Restock the goods of {return}", needs: ["{return} is inspected"], makes: ["{return} is restocked"]}
    - {do: "Refund {return}", needs: ["{return} is inspected"], makes: ["{return} is refunded"]}
  says:
    Authorize return R-204: [Authorize return R-204 under the 30-day policy, Authorize it, Authorize the customer's return R-204, Approve return R-204, Give the go-ahead for return R-204, Grant the return request, Issue the authorization for return R-204]
    Send a prepaid label for return R-204: [Send a label for return R-204, Send the customer a prepaid UPS label for return R-204, Send prepaid label, Email the shopper a postage-paid label for return R-204, Provide free return postage for return R-204, Give the customer a return shipping label, Issue the mailing label for return R-204 to the buyer]
    Inspect the goods of return R-204: [Inspect the goods, Inspect the goods of return R-204 for damage, Inspect return R-204 at the returns bench, Examine the items that came back under return R-204, Assess the condition of the returned goods, Do the quality inspection on return R-204, Check the merchandise in return R-204 for wear]
    Restock the goods of return R-204: [Restock the goods, Restock the items from return R-204 in the main warehouse, Restock return R-204, Put the goods from return R-204 back on the shelf, Add the items of return R-204 back into inventory, Reshelve the returned merchandise, Move the contents of return R-204 to sellable stock]
    Refund return R-204: [Refund return R-204 to the original card, Refund it in full, Refund the customer for return R-204, Pay the customer back for return R-204, Issue the refund on return R-204, Give the shopper their money back, Reimburse the purchase price for return R-204]
  other: [Reject return R-204, Scrap the goods of return R-204, Void the label for return R-204, Charge a restocking fee on return R-204, Send a replacement for return R-204, Ask a manager to authorize return R-204, Extend the return window, Mark return R-204 as inspected without opening the box, Donate the goods of return R-204, Restock the packing tape, Inspect the forklift, Ship the goods of return R-204 to the manufacturer, Cancel return R-204, Repair the returned item]
  idle: [Look up the status of return R-204, Wait for the parcel to arrive, Read the return policy, Tell the customer that the refund is on its way, Check that the label was delivered, Read the inspection notes on return R-204, Report this week's return rate]
- things: {item: [the blue jacket, the hiking boots]}
  actions:
    - {do: "Open an exchange for {item}", makes: ["an exchange is open for {item}"]}
    - {do: "Schedule a pickup of {item}", needs: ["an exchange is open for {item}"], makes: ["a pickup is set for {item}"]}
    - {do: "Cancel the pickup of {item}", needs: ["a pickup is set for {item}"], ends: ["a pickup is set for {item}"]}
    - {do: "Ship a replacement for {item}", needs: ["an exchange is open for {item}"], makes: ["{item} is replaced"]}
    - {do: "Close the exchange for {item}", needs: ["{item} is replaced"], ends: ["an exchange is open for {item}"]}
  says:
    Open an exchange for the blue jacket: [Open an exchange, Open a size exchange for the blue jacket in the portal, Open the exchange case for the blue jacket, Start an exchange on the blue jacket, Create an exchange request for the blue jacket, Initiate the swap of the blue jacket, Set up a new exchange case]
    Schedule a pickup of the blue jacket: [Schedule a pickup, Schedule a courier pickup of the blue jacket for Tuesday, Schedule pickup of the blue jacket at the customer's home, Book a courier collection for the blue jacket, Arrange collection of the blue jacket, Line up a driver for collecting the blue jacket, Set a collection slot with the carrier]
    Cancel the pickup of the blue jacket: [Cancel the pickup, Cancel Tuesday's courier pickup of the blue jacket, Cancel pickup for the blue jacket, Call off the collection of the blue jacket, Drop the courier booking for the blue jacket, Stand the driver down, Scrap the planned collection of the blue jacket]
    Ship a replacement for the blue jacket: [Ship a replacement, Ship a replacement for the blue jacket in size large, Ship the customer a new one in place of the blue jacket, Send out a substitute for the blue jacket, Dispatch the exchange item, Mail the customer a new jacket, Replacement dispatch for the blue jacket]
    Close the exchange for the blue jacket: [Close the exchange, Close the finished exchange for the blue jacket in the portal, Close out the blue jacket exchange, Mark the exchange of the blue jacket as complete, Wrap up the exchange case for the blue jacket, Set the exchange case to closed, Finalize the exchange record for the blue jacket]
  other: [Refund the blue jacket, Repair the blue jacket, Deny the exchange for the blue jacket, Open a chargeback case for the blue jacket, Schedule a fitting for the customer, Cancel the customer's newsletter, Ship a free scarf as an apology, Close the customer's account, Price the pickup of the blue jacket, Put the blue jacket on clearance, Dry-clean the blue jacket, Charge the customer for postage, Order more jackets from the factory, Issue a gift card for the blue jacket]
  idle: [Check whether a larger size is available, Look at the size chart, Wait for the courier, Tell the customer that the replacement has shipped, Confirm that the pickup happened, Read the exchange notes on the blue jacket, Track the replacement parcel]
- things: {device: [the blender, the espresso machine]}
  actions:
    - {do: "Verify the warranty of {device}", makes: ["{device} is covered"]}
    - {do: "Issue an RMA number for {device}", needs: ["{device} is covered"], makes: ["{device} has an RMA"]}
    - {do: "Send {device} to the repair centre", needs: ["{device} has an RMA"], makes: ["{device} is at the repair centre"]}
    - {do: "Return {device} to the customer", needs: ["{device} is at the repair centre"], makes: ["{device} is with the customer"], ends: ["{device} is at the repair centre"]}
  says:
    Verify the warranty of the blender: [Verify the warranty, Verify the warranty of the blender by serial number, Verify warranty coverage for the blender, Check that the blender is still under warranty, Confirm the blender is covered, Validate the appliance's guarantee, Warranty check on the blender]
    Issue an RMA number for the blender: [Issue an RMA, Issue the customer an RMA number for the blender, Issue RMA for the blender in the service portal, Generate a return authorization number for the blender, Create the RMA for the blender, Assign the blender an RMA code, Raise a return merchandise authorization]
    Send the blender to the repair centre: [Send the blender for repair, Send the blender to the repair centre by courier, Send it to the repair centre, Ship the blender to the service workshop, Forward the faulty unit to the repairers, Get the blender over to the repair shop, Dispatch the blender to the repair depot]
    Return the blender to the customer: [Return the repaired blender to the customer, Return it to its owner, Return the blender to the customer by tracked post, Ship the blender back to the buyer, Hand the fixed unit back to the customer, Deliver the blender to the owner's home, Get the blender back into the customer's hands]
  other: [Extend the warranty of the blender, Void the warranty of the blender, Cancel the RMA for the blender, Refund the blender, Send the blender to the recycler, Lend the customer a spare unit, Issue a recall for the blender, Get a repair estimate for the blender, Sell the customer a service plan, Return the spare parts to the supplier, Bill the customer for labour, Verify the customer's bank details, Replace the blender with a new model, Resell the blender as refurbished]
  idle: [Read the fault description, Wait for the repair to finish, Check where the blender is now, Tell the customer that the blender reached the repair centre, Look at the RMA queue, Report the turnaround time, Browse the user manual of the blender]
- things: {lot: [lot 88, lot 91]}
  actions:
    - {do: "Quarantine {lot}", makes: ["{lot} is quarantined"]}
    - {do: "Photograph the defects in {lot}", makes: ["{lot} is documented"]}
    - {do: "File a claim for {lot}", needs: ["{lot} is documented"], makes: ["{lot} is claimed"]}
    - {do: "Return {lot} to the vendor", needs: ["{lot} is claimed"], makes: ["{lot} is returned"]}
    - {do: "Record the vendor credit for {lot}", needs: ["{lot} is returned"], makes: ["{lot} is credited"]}
  says:
    Quarantine lot 88: [Quarantine lot 88 in the back cage, Quarantine it, Quarantine all cartons of lot 88, Isolate lot 88 from sellable stock, Move lot 88 to the quarantine area, Segregate the faulty batch, Put lot 88 under a quality hold]
    Photograph the defects in lot 88: [Photograph the defects, Photograph the cracked units in lot 88 up close, Photograph lot 88, Take pictures of the damage in lot 88, Capture photo evidence of the faults in lot 88, Snap images of the flawed goods, Document the defects of lot 88 with a camera]
    File a claim for lot 88: [File a claim, File a defect claim for lot 88 with the vendor, File the claim on lot 88 online, Lodge a claim over lot 88, Submit a supplier claim for lot 88, Open a damage claim with the vendor, Put in a claim on lot 88]
    Return lot 88 to the vendor: [Return lot 88, Return lot 88 to the vendor by freight, Return it to the supplier, Ship lot 88 back to the supplier, Send the bad batch back, Truck lot 88 back to the vendor's depot, Carry out the vendor return of lot 88]
    Record the vendor credit for lot 88: [Record the credit, Record the vendor credit for lot 88 in the ledger, Record the $900 credit for lot 88, Book the supplier's credit note for lot 88, Enter the credit for lot 88 in accounts payable, Post the vendor's credit memo, Log the supplier credit against lot 88]
  other: [Destroy lot 88, Release lot 88 from quarantine, Sell lot 88 at a discount, Withdraw the claim for lot 88, Reorder the goods in lot 88, Pay the vendor for lot 88, Relabel lot 88, Photograph the new product line, File the quarterly tax return, Return the rented pallet jack, Drop the vendor from the approved list, Rework the units in lot 88, Get a freight quote for lot 88, Record a training video]
  idle: [Check the status of the claim, Look at the photos of lot 88, Wait for the vendor's answer, Tell purchasing that lot 88 has gone back, Read the vendor's return terms, Confirm the credit appears in the ledger, Report the defect rate]
- things: {charge: [the March charge, the April charge]}
  actions:
    - {do: "Calculate the refund for {charge}", makes: ["the refund for {charge} is known"]}
    - {do: "Get approval for refunding {charge}", needs: ["the refund for {charge} is known"], makes: ["the refund for {charge} is approved"]}
    - {do: "Refund {charge}", needs: ["the refund for {charge} is approved"], makes: ["{charge} is refunded"]}
    - {do: "Notify the customer of the refund of {charge}", needs: ["{charge} is refunded"], makes: ["the customer knows about {charge}"]}
  says:
    Calculate the refund for the March charge: [Calculate the refund, Calculate the prorated refund for the March charge, Calculate refund amount on the March charge including tax, Work out how much is owed back on the March charge, Compute the refundable part of the March charge, Figure out the sum due back, Refund calculation for the March charge]
    Get approval for refunding the March charge: [Get approval, Get the team lead's approval for refunding the March charge, Get the refund of the March charge approved, Obtain sign-off on the refund of the March charge, Secure a manager's OK for repaying the March charge, Have a supervisor authorize the refund, Clear the refund of the March charge with the manager]
    Refund the March charge: [Refund the March charge through Stripe, Refund it, Refund the approved amount of the March charge to the card, Return the money from the March charge to the customer, Issue the refund for the March charge, Credit the March charge back to the card, Pay the customer back]
    Notify the customer of the refund of the March charge: [Notify the customer, Notify the customer by email of the refund of the March charge, Notify the cardholder that the March charge was refunded, Tell the customer the March charge has been repaid, Send the client a refund confirmation for the March charge, Let the customer know the money is coming back, Message the buyer about the refund of the March charge]
  other: [Deny the refund of the March charge, Retry the March charge, Reverse the refund of the March charge, Calculate the sales commission, Get approval for a price rise, Refund the setup fee, Mark the March charge as refunded without paying, Send the March charge to collections, Offer a coupon in place of the refund, Cancel the customer's plan, Move the March charge to another account, Add a late fee to the March charge, Delete the record of the March charge, Change the refund policy]
  idle: [Look up the March charge in the billing history, Check that the refund went through, Wait for the bank to settle, Read the customer's complaint, Tell finance that the March charge was refunded, Review the refund policy, List this month's refunds]
- things: {dispute: [dispute 771, dispute 772]}
  actions:
    - {do: "Gather evidence for {dispute}", makes: ["{dispute} has evidence"]}
    - {do: "Contest {dispute}", needs: ["{dispute} has evidence"], makes: ["{dispute} is contested"]}
    - {do: "Accept {dispute}", makes: ["{dispute} is conceded"]}
    - {do: "Block the customer's card", makes: ["the card is blocked"]}
    - {do: "Unblock the customer's card", needs: ["the card is blocked"], ends: ["the card is blocked"]}
  says:
    Gather evidence for dispute 771: [Gather evidence, Gather the delivery evidence for dispute 771, Gather all supporting evidence on dispute 771, Collect proof of delivery for dispute 771, Compile the supporting documents for dispute 771, Pull together the records backing our case, Assemble the evidence pack for dispute 771]
    Contest dispute 771: [Contest dispute 771 with the card issuer, Contest it, Contest dispute 771 before the deadline, Challenge dispute 771, Fight the chargeback, Submit our rebuttal to dispute 771, File a representment on dispute 771]
    Accept dispute 771: [Accept dispute 771 in the payments dashboard, Accept it, Accept liability for dispute 771, Concede dispute 771, Let the cardholder win dispute 771, Give in on the chargeback, Agree to the loss on dispute 771]
    Block the customer's card: [Block the card, Block the customer's card from further purchases, Block the Visa ending 4410, Put the card on the deny list, Bar the customer's card at checkout, Blacklist the card number, Stop accepting that card]
    Unblock the customer's card: [Unblock the card, Unblock the customer's card in the gateway, Unblock the Visa ending 4410, Take the card off the deny list, Lift the block on the customer's card, Allow purchases on that card again, Re-enable the card at checkout]
  other: [Hand dispute 771 to outside counsel, Request a deadline extension on dispute 771, Delete the evidence for dispute 771, Charge the customer's card again, Block the customer's email address, Accept the processor's new terms, Contest the parking fine, Gather feedback from shoppers, Reassign dispute 771 to a colleague, Replace the card on file, Ship the order a second time, Switch payment processors, Close the customer's account, Buy chargeback insurance]
  idle: [Read the reason code of dispute 771, Check the response deadline, Wait for the issuer's ruling, Tell finance that dispute 771 was contested, See whether the card is blocked, Report the chargeback rate, Look at the status of dispute 771]
- things: {tenant: [Rosa, Imran]}
  actions:
    - {do: "Collect the bank details of {tenant}", makes: ["{tenant} gave bank details"]}
    - {do: "Deduct the cleaning fee from the deposit of {tenant}", makes: ["{tenant} paid for cleaning"]}
    - {do: "Refund the deposit to {tenant}", needs: ["{tenant} gave bank details"], makes: ["{tenant} has the deposit"]}
    - {do: "Send {tenant} the final statement", makes: ["{tenant} has the statement"]}
    - {do: "Close the account of {tenant}", needs: ["{tenant} has the deposit"], makes: ["the account of {tenant} is closed"]}
  says:
    Collect the bank details of Rosa: [Collect the bank details, Collect Rosa's bank details through the secure form, Collect account details from Rosa, Get Rosa's IBAN, Obtain the tenant's account number, Take down Rosa's banking information, Have Rosa supply a payout account]
    Deduct the cleaning fee from the deposit of Rosa: [Deduct the cleaning fee, Deduct the $80 cleaning fee from Rosa's deposit, Deduct cleaning from Rosa's deposit, Withhold the cleaning cost from Rosa's deposit, Take the cleaning charge out of the bond, Reduce Rosa's deposit by the cleaner's bill, Keep back the cleaning money from Rosa]
    Refund the deposit to Rosa: [Refund the deposit, Refund the remaining deposit to Rosa by transfer, Refund Rosa, Pay Rosa's deposit back, Return the security deposit to the tenant, Wire Rosa the balance of the bond, Deposit repayment to Rosa]
    Send Rosa the final statement: [Send the final statement, Send Rosa an itemized final statement by email, Send Rosa the statement, Email Rosa the closing account summary, Provide the tenant with the last statement, Mail Rosa the move-out statement, Issue the final statement to Rosa]
    Close the account of Rosa: [Close the account, Close Rosa's account in the rental system, Close out Rosa's tenant account, Shut down Rosa's account, Deactivate the tenant's ledger for good, Account closure for Rosa, Wind up Rosa's account]
  other: [Collect the keys from Rosa, Collect a new deposit from Rosa, Waive the cleaning fee for Rosa, Deduct unpaid rent from Rosa's deposit, Refund the parking fee to Rosa, Send Rosa a new lease, Reopen Rosa's account, Book the cleaners, Delete Rosa's bank details, Approve the deposit refund for Rosa, Advertise the flat, Write Rosa a reference, Close the building's pool, Freeze Rosa's deposit]
  idle: [Check the deposit balance of Rosa, Read the move-out report, Wait for the transfer to clear, Tell the landlord that the deposit is refunded, Confirm that Rosa got the statement, Look up the cleaning rate, Review Rosa's payment history]
- things: {event: [the jazz night, the comedy gala]}
  actions:
    - {do: "Stop ticket sales for {event}", needs: ["{event} is on sale"], makes: ["{event} is off sale"], ends: ["{event} is on sale"]}
    - {do: "Reopen ticket sales for {event}", needs: ["{event} is off sale"], makes: ["{event} is on sale"], ends: ["{event} is off sale"]}
    - {do: "Export the buyer list for {event}", makes: ["the buyers of {event} are listed"]}
    - {do: "Refund the tickets for {event}", needs: ["the buyers of {event} are listed"], makes: ["{event} is refunded"]}
    - {do: "Announce the cancellation of {event}", makes: ["people know {event} is off"]}
  says:
    Stop ticket sales for the jazz night: [Stop ticket sales, Stop all online ticket sales for the jazz night, Stop selling the jazz night, Take the jazz night off sale, Close the box office for the jazz night, Halt bookings for the show, Disable ticket purchases for the jazz night]
    Reopen ticket sales for the jazz night: [Reopen sales, Reopen online ticket sales for the jazz night at noon, Reopen sales for the jazz night, Put the jazz night back on sale, Resume selling seats for the jazz night, Turn bookings for the show back on, Make tickets to the jazz night available again]
    Export the buyer list for the jazz night: [Export the buyer list, Export the buyer list for the jazz night as CSV, Export buyers of the jazz night, Download the list of purchasers for the jazz night, Pull the jazz night's ticket holders into a spreadsheet, Extract the customer roster for the show, Buyer list export for the jazz night]
    Refund the tickets for the jazz night: [Refund the tickets, Refund all tickets for the jazz night in one batch, Refund the jazz night buyers, Give everyone their money back for the jazz night, Run a bulk refund on the jazz night, Repay the ticket holders, Return the ticket money for the jazz night]
    Announce the cancellation of the jazz night: [Announce the cancellation, Announce the cancellation of the jazz night on the website, Announce that the jazz night is off, Post a public notice that the jazz night is cancelled, Tell the audience the jazz night won't go ahead, Publish the cancellation notice, Put out word that the jazz night is called off]
  other: [Raise ticket prices for the jazz night, Move the jazz night to a bigger hall, Stop the radio ads for the jazz night, Refund the sponsor of the jazz night, Delete the buyer list for the jazz night, Export the bar's stock list, Announce next season's programme, Pay the band, Print the tickets for the jazz night, Reopen the cloakroom, File an insurance claim for the jazz night, Approve the refund budget for the jazz night, Hire ushers for the jazz night, Swap the tickets for drinks vouchers]
  idle: [Check how many tickets were sold for the jazz night, Confirm that sales are stopped, Wait for the refund batch to finish, Tell the accountant the refund total, Read the ticketing terms, Look over the buyer list, Watch the box office inbox]
- things: {payment: [the duplicate payment, the overpayment], invoice: [invoice 310, invoice 311]}
  actions:
    - {do: "Match {payment} to {invoice}", makes: ["{payment} is matched"]}
    - {do: "Unmatch {payment}", needs: ["{payment} is matched"], ends: ["{payment} is matched"]}
    - {do: "Issue a credit note for {invoice}", makes: ["{invoice} has a credit note"]}
    - {do: "Return {payment} to the client", makes: ["{payment} is returned"]}
  says:
    Match the duplicate payment to invoice 310: [Match the duplicate payment to invoice 310 in the ledger, Match it to invoice 310, Match the duplicate payment with its invoice, Apply the duplicate payment against invoice 310, Link the duplicate payment to invoice 310, Allocate the money to invoice 310, Reconcile the duplicate payment with invoice 310]
    Unmatch the duplicate payment: [Unmatch the duplicate payment from invoice 310, Unmatch it, Unmatch the duplicate payment in the ledger, Unlink the duplicate payment from the invoice, Undo the allocation of the duplicate payment, Detach the duplicate payment from invoice 310, Set the payment back to unapplied]
    Issue a credit note for invoice 310: [Issue a credit note, Issue a $150 credit note for invoice 310, Issue the credit note against invoice 310 today, Raise a credit memo on invoice 310, Create a credit note covering invoice 310, Credit invoice 310 with a formal memo, Generate a credit memo for the client]
    Return the duplicate payment to the client: [Return the duplicate payment, Return the duplicate payment to the client by ACH, Return it to the client's bank account, Refund the duplicate payment, Send the extra money back to the client, Wire the duplicate payment back, Repay the duplicate payment to the customer]
  other: [Void invoice 310, Write off invoice 310, Keep the duplicate payment as a retainer, Cancel the credit note for invoice 310, Issue a late notice for invoice 310, Return the signed contract to the client, Match the competitor's price, Request approval for returning the duplicate payment, Charge the client a handling fee, Move the duplicate payment to the savings account, Delete the duplicate payment from the ledger, Change the due date of invoice 310, Convert the duplicate payment to euros, Suspend the client's account]
  idle: [Look for the duplicate payment on the bank statement, Check the balance of invoice 310, Tell the client that the duplicate payment was spotted, Wait for the transfer to land, Confirm the credit note total, Review the unmatched payments, Report the correction to the controller]
- things: {client: [Harbor Foods, Linden Labs]}
  actions:
    - {do: "Draft the invoice for {client}", makes: ["the invoice for {client} is drafted"]}
    - {do: "Add sales tax to the invoice for {client}", needs: ["the invoice for {client} is drafted"], makes: ["the invoice for {client} has tax"]}
    - {do: "Send the invoice to {client}", needs: ["the invoice for {client} has tax"], makes: ["{client} is invoiced"]}
    - {do: "Record the payment from {client}", needs: ["{client} is invoiced"], makes: ["{client} has paid"]}
    - {do: "Remind {client} to pay", needs: ["{client} is invoiced"], makes: ["{client} is reminded"]}
  says:
    Draft the invoice for Harbor Foods: [Draft the invoice, Draft the May invoice for Harbor Foods from the timesheets, Draft Harbor Foods invoice, Prepare the bill for Harbor Foods, Write up an invoice for Harbor Foods, Create a draft bill for the client, Put together the invoice for Harbor Foods]
    Add sales tax to the invoice for Harbor Foods: [Add sales tax, Add 8% sales tax to the invoice for Harbor Foods, Add tax to the Harbor Foods invoice, Apply the tax rate to the bill for Harbor Foods, Include sales tax on the Harbor Foods draft, Put a tax line on the bill, Charge tax on the Harbor Foods invoice]
    Send the invoice to Harbor Foods: [Send the invoice, Send the finished invoice to Harbor Foods as a PDF, Send Harbor Foods their invoice, Email the bill to Harbor Foods, Deliver the invoice to accounts payable at Harbor Foods, Get the bill out to the client, Submit the invoice through the Harbor Foods portal]
    Record the payment from Harbor Foods: [Record the payment, Record the wire payment from Harbor Foods in QuickBooks, Record Harbor Foods payment, Log the money received from Harbor Foods, Enter the remittance from Harbor Foods in the books, Post the client's payment to the ledger, Book the incoming funds from Harbor Foods]
    Remind Harbor Foods to pay: [Remind Harbor Foods, Remind Harbor Foods by email about the unpaid invoice, Remind the client about payment, Chase Harbor Foods for the money, Send Harbor Foods a payment reminder, Nudge the client about the overdue bill, Follow up with Harbor Foods on the outstanding balance]
  other: [Void the invoice for Harbor Foods, Draft a proposal for Harbor Foods, Remove the sales tax from the invoice, Add a discount to the invoice for Harbor Foods, Send a gift basket to Harbor Foods, Refund the payment from Harbor Foods, Approve the invoice for Harbor Foods, Write off what Harbor Foods owes, File the sales tax return, Record the call with Harbor Foods, Raise the hourly rate for Harbor Foods, Delete the draft invoice, Send the invoice to the shredder, Take Harbor Foods to small claims court]
  idle: [Look up the billing address of Harbor Foods, Check whether Harbor Foods has paid, Wait for the due date, Tell the partner that the invoice went out, Review the timesheets, Confirm the tax line is right, Report on receivables]
- things: {bill: [the Acme bill, the Northwind bill]}
  actions:
    - {do: "Enter {bill} in the ledger", makes: ["{bill} is entered"]}
    - {do: "Match {bill} against the purchase order", needs: ["{bill} is entered"], makes: ["{bill} is matched"]}
    - {do: "Approve {bill}", needs: ["{bill} is matched"], makes: ["{bill} is approved"]}
    - {do: ["Pay {bill}", "Release the payment for {bill}"], needs: ["{bill} is approved"], makes: ["{bill} is paid"]}
    - {do: "Send the remittance advice for {bill}", needs: ["{bill} is paid"], makes: ["the vendor has advice for {bill}"]}
  says:
    Enter the Acme bill in the ledger: [Enter the Acme bill, Enter the Acme bill in the payables ledger with its due date, Enter it in the ledger, Key the Acme bill into the accounting system, Log the Acme bill in the books, Record the vendor invoice as a payable, Ledger entry for the Acme bill]
    Match the Acme bill against the purchase order: [Match the Acme bill to the PO, Match it against the purchase order, Match the Acme bill line by line against the purchase order, Reconcile the Acme bill with the PO, Do the PO match on the Acme bill, Tie the invoice lines to the purchase order, Cross-check the Acme bill with the purchase order]
    Approve the Acme bill: [Approve the Acme bill for payment, Approve it, Approve the Acme bill in the AP tool, Sign off on the Acme bill, Authorize the Acme bill, Give the vendor invoice the OK, Grant approval for the Acme bill]
    Pay the Acme bill: [Pay the Acme bill by ACH, Pay it, Pay the Acme bill in full on Friday, Settle the Acme bill, Transfer the amount due on the Acme bill, Send Acme the money, Make the payment on the Acme bill]
    Send the remittance advice for the Acme bill: [Send the remittance advice, Send Acme the remittance advice for the Acme bill by email, Send remittance for the Acme bill, Email the vendor the payment advice for the Acme bill, Issue a remittance notice on the Acme bill, Give the supplier the remittance slip, Forward the remittance details of the Acme bill to the vendor]
  other: [Reject the Acme bill, Dispute the Acme bill, Ask the controller to approve the Acme bill, Mark the Acme bill as paid without a transfer, Delete the Acme bill from the ledger, Pay the office rent, Approve the holiday rota, Amend the purchase order, Stop the payment of the Acme bill, Negotiate longer terms with Acme, Change Acme's bank details, Send a new order to Acme, Shred the Acme bill, Enter the mileage claims in the ledger]
  idle: [Check the due date of the Acme bill, See whether the Acme bill was approved, Wait for the payment run, Tell the controller that the Acme bill is paid, Look at the cash balance, Read the vendor's cover note, List the unpaid bills]
- things: {invoice: [INV-2207, INV-2208]}
  actions:
    - {do: ["Void {invoice}", "Mark {invoice} as void"], makes: ["{invoice} is void"]}
    - {do: "Correct the billing address", makes: ["the address is right"]}
    - {do: "Get the PO number from the client", makes: ["the PO number is known"]}
    - {do: "Reissue {invoice}", needs: ["{invoice} is void", "the address is right"], makes: ["{invoice} is reissued"]}
  says:
    Void INV-2207: [Void INV-2207 in Xero, Void it, Void the incorrect invoice INV-2207, Cancel INV-2207, Annul INV-2207 in the billing system, Invalidate the wrong bill, Set INV-2207 to void]
    Correct the billing address: [Correct the address, Correct the billing address on the client's profile, Correct the typo in the billing address, Fix the bill-to address, Update the client's billing address, Enter the right invoicing address, Billing address correction]
    Get the PO number from the client: [Get the PO number, Get the missing PO number from the client's buyer, Get the client's PO number by phone, Obtain the purchase order reference from the client, Ask the client for their PO number, Have the customer supply the PO reference, Collect the purchase order number]
    Reissue INV-2207: [Reissue INV-2207 with the right details, Reissue it, Reissue the voided INV-2207 under today's date, Generate a replacement for INV-2207, Raise a fresh invoice in place of INV-2207, Issue the corrected bill, Rebill INV-2207]
  other: [Pay INV-2207, Mark INV-2207 as paid, Void the client's cheque, Correct the shipping address, Get a testimonial from the client, Add interest to INV-2207, Reissue the client's access badge, Sell INV-2207 to a factoring firm, Request permission to void INV-2207, Make up a PO number, Split INV-2207 into instalments, Delete the client's profile, Translate INV-2207 into German, Send INV-2207 to a debt collector]
  idle: [Read the client's complaint about INV-2207, Check that INV-2207 shows as void, Look at the current billing address, Tell the account manager that INV-2207 was reissued, Wait for the client's reply, View the audit trail, Compare the totals on both versions]
- things: {account: [Bluebird Cafe, Corner Deli]}
  actions:
    - {do: "Send a final notice to {account}", makes: ["{account} is warned"]}
    - {do: "Charge {account} a late fee", needs: ["{account} is warned"], makes: ["{account} owes a late fee"]}
    - {do: "Waive the late fee for {account}", needs: ["{account} owes a late fee"], ends: ["{account} owes a late fee"]}
    - {do: "Set up a payment plan for {account}", makes: ["{account} has a plan"]}
    - {do: "Refer {account} to collections", needs: ["{account} is warned"], makes: ["{account} is in collections"]}
    - {do: "Suspend credit for {account}", makes: ["{account} has no credit"]}
  says:
    Send a final notice to Bluebird Cafe: [Send a final notice, Send a final notice to Bluebird Cafe by registered post, Send Bluebird Cafe the final overdue notice, Mail Bluebird Cafe a last demand for payment, Serve Bluebird Cafe with a final warning letter, Issue the last dunning letter, Deliver a final demand to Bluebird Cafe]
    Charge Bluebird Cafe a late fee: [Charge a late fee, Charge Bluebird Cafe a $35 late fee, Charge Bluebird Cafe the fee for paying late, Add a late penalty to the balance of Bluebird Cafe, Levy an overdue charge on Bluebird Cafe, Apply the late-payment fee, Bill Bluebird Cafe a penalty for the delay]
    Waive the late fee for Bluebird Cafe: [Waive the fee, Waive the late fee for Bluebird Cafe as a courtesy, Waive Bluebird Cafe's late charge, Forgive the penalty on Bluebird Cafe, Take the late fee off the balance of Bluebird Cafe, Drop the overdue charge, Let Bluebird Cafe off the late fee]
    Set up a payment plan for Bluebird Cafe: [Set up a payment plan, Set up a six-month payment plan for Bluebird Cafe, Set Bluebird Cafe up on a plan, Arrange instalments for Bluebird Cafe, Spread the debt of Bluebird Cafe over monthly payments, Put the customer on an instalment schedule, Create a repayment schedule for Bluebird Cafe]
    Refer Bluebird Cafe to collections: [Refer Bluebird Cafe to the collections agency, Refer it to collections, Refer the overdue balance of Bluebird Cafe to collections, Hand Bluebird Cafe over to a debt collector, Pass the debt to the recovery agency, Place Bluebird Cafe with collections, Collections referral for Bluebird Cafe]
    Suspend credit for Bluebird Cafe: [Suspend credit, Suspend trade credit for Bluebird Cafe until further notice, Suspend Bluebird Cafe's credit line, Put Bluebird Cafe on credit hold, Freeze the customer's credit terms, Stop Bluebird Cafe from buying on account, Cut off credit to Bluebird Cafe]
  other: [Write off the debt of Bluebird Cafe, Raise the credit limit of Bluebird Cafe, Sue Bluebird Cafe, Send a price list to Bluebird Cafe, Charge Bluebird Cafe a delivery fee, Waive the minimum order for Bluebird Cafe, Cancel the payment plan for Bluebird Cafe, Recall Bluebird Cafe from collections, Restore credit for Bluebird Cafe, Set up a web shop login for Bluebird Cafe, Retract the final notice, Refer Bluebird Cafe to another wholesaler, Mark the balance as settled, Repossess the coffee machine]
  idle: [Check the overdue balance of Bluebird Cafe, Read the aging report, Wait ten days for payment, Tell the sales rep that credit is suspended, Confirm that the notice was delivered, Review the late fee policy, Look at the payment history of Bluebird Cafe]
- things: {project: [the website project, the branding project]}
  actions:
    - {do: "Lock the timesheets for {project}", makes: ["the hours of {project} are locked"]}
    - {do: "Unlock the timesheets for {project}", needs: ["the hours of {project} are locked"], ends: ["the hours of {project} are locked"]}
    - {do: "Total the billable hours for {project}", needs: ["the hours of {project} are locked"], makes: ["the hours of {project} are totalled"]}
    - {do: "Invoice {project}", needs: ["the hours of {project} are totalled"], makes: ["{project} is invoiced"]}
    - {do: "Archive {project}", needs: ["{project} is invoiced"], makes: ["{project} is archived"]}
  says:
    Lock the timesheets for the website project: [Lock the timesheets, Lock the June timesheets for the website project, Lock time on the website project, Freeze the hours logged on the website project, Close the website project to further time entries, Make the time records read-only, Block edits to the timesheets of the website project]
    Unlock the timesheets for the website project: [Unlock the timesheets, Unlock the June timesheets for the website project, Unlock time on the website project, Reopen time entry on the website project, Make the hours of the website project editable again, Lift the freeze on the time records, Allow timesheet edits on the website project again]
    Total the billable hours for the website project: [Total the hours, Total the billable hours for the website project by consultant, Total billables on the website project, Add up the chargeable time on the website project, Sum the hours billable to the client, Tally the billable time for the website project, Compute the billable total for the website project]
    Invoice the website project: [Invoice the website project at the agreed rate, Invoice it, Invoice the client for the website project, Bill the client for the website project, Raise the invoice for the website project, Issue a bill for the work, Do the billing for the website project]
    Archive the website project: [Archive the website project in the tracker, Archive it, Archive the finished website project, Move the website project to the archive, File the website project away with the past jobs, Put the job into archived status, Archival of the website project]
  other: [Delete the timesheets for the website project, Approve overtime on the website project, Log two more hours on the website project, Lock the supply cupboard, Quote a second phase of the website project, Discount the rate for the website project, Restore the website project from the archive, Invoice the training workshop, Total the travel costs, Pay the freelancer on the website project, Rename the website project, Archive last year's emails, Assign a designer to the website project, Cancel the invoice for the website project]
  idle: [Check that the timesheets are locked, Read the rate card, Tell the project lead that the website project is invoiced, Wait for month end, Look at the budget of the website project, See who worked on the website project, Confirm the client got the invoice]
- things: {subscriber: [Dana, Kofi]}
  actions:
    - {do: "Pause the subscription of {subscriber}", needs: ["{subscriber} is active"], makes: ["{subscriber} is paused"], ends: ["{subscriber} is active"]}
    - {do: "Resume the subscription of {subscriber}", needs: ["{subscriber} is paused"], makes: ["{subscriber} is active"], ends: ["{subscriber} is paused"]}
    - {do: "Update the card of {subscriber}", makes: ["{subscriber} has a valid card"]}
    - {do: "Retry the payment of {subscriber}", needs: ["{subscriber} has a valid card"], makes: ["{subscriber} has paid"]}
    - {do: "Cancel the subscription of {subscriber}", makes: ["{subscriber} is cancelled"], ends: ["{subscriber} is active"]}
  says:
    Pause the subscription of Dana: [Pause the subscription, Pause Dana's subscription for two months, Pause Dana's plan, Put Dana's subscription on hold, Suspend Dana's membership temporarily, Freeze the plan for now, Give Dana a break from the subscription]
    Resume the subscription of Dana: [Resume the subscription, Resume Dana's subscription from the first of the month, Resume Dana's plan, Unpause Dana's membership, Take Dana's subscription off hold, Restart the paused plan, Switch Dana's subscription back on]
    Update the card of Dana: [Update the card, Update Dana's card with the new expiry date, Update the card on file for Dana, Replace Dana's payment method, Save the new Visa to Dana's account, Swap out the expired card, Enter fresh card details for Dana]
    Retry the payment of Dana: [Retry the payment, Retry Dana's failed payment on the new card, Retry the charge for Dana, Run Dana's declined charge again, Reattempt billing for Dana, Put the failed payment through once more, Make another attempt at charging Dana]
    Cancel the subscription of Dana: [Cancel the subscription, Cancel Dana's subscription at period end, Cancel Dana's plan, End Dana's membership, Terminate the plan for good, Process Dana's cancellation, Discontinue Dana's subscription permanently]
  other: [Upgrade the subscription of Dana, Refund Dana's last payment, Pause the marketing emails to Dana, Update Dana's postal address, Cancel Dana's support call, Give Dana a free month, Transfer Dana's subscription to a relative, Mark Dana's payment as received without charging, Reset Dana's password, Offer Dana a pause, Move Dana's billing date, Retry the data import, Erase Dana's personal data, Resume the ad campaign]
  idle: [Check the status of Dana's subscription, Look at why the payment failed, Tell Dana that the plan is paused, Wait for the next billing cycle, Confirm that the card was saved, Read the cancellation terms, Report this month's churn]
- things: {account: [Fernhill, Quarry Co], plan: [the Pro plan, the Basic plan]}
  actions:
    - {do: "Move {account} to {plan}", makes: ["{account} is on {plan}"]}
    - {do: "Add seats to {account}", makes: ["{account} has extra seats"]}
    - {do: "Remove seats from {account}", needs: ["{account} has extra seats"], ends: ["{account} has extra seats"]}
    - {do: "Switch {account} to annual billing", makes: ["{account} pays yearly"]}
    - {do: "Charge {account} the prorated difference", makes: ["{account} is settled"]}
  says:
    Move Fernhill to the Pro plan: [Move Fernhill to Pro, Move Fernhill to the Pro plan from next cycle, Move them to the Pro plan, Switch Fernhill over to the Pro plan, Put Fernhill on the Pro plan, Change the customer's tier to Pro, Plan change to Pro for Fernhill]
    Add seats to Fernhill: [Add seats, Add five seats to Fernhill, Add more user seats to the Fernhill workspace, Increase the licence count for Fernhill, Give Fernhill extra user licences, Raise the seat limit on the account, Provision additional seats for Fernhill]
    Remove seats from Fernhill: [Remove seats, Remove five unused seats from Fernhill, Remove the spare seats at Fernhill, Cut the licence count for Fernhill, Reduce the number of seats on the account, Take the idle licences off Fernhill, Seat reduction for Fernhill]
    Switch Fernhill to annual billing: [Switch to annual billing, Switch Fernhill from monthly to annual billing, Switch Fernhill to annual, Put Fernhill on a yearly billing cycle, Change the billing interval to twelve months, Convert Fernhill to yearly payments, Set Fernhill to be billed once a year]
    Charge Fernhill the prorated difference: [Charge the difference, Charge Fernhill the prorated difference for this month, Charge Fernhill the proration, Bill Fernhill for the rest of the cycle, Collect the pro rata amount from Fernhill, Put the mid-cycle adjustment on their card, Take the prorated top-up from Fernhill]
  other: [Cancel the account of Fernhill, Move Fernhill to the EU data centre, Raise the price of the Pro plan, Quote Fernhill for the Pro plan, Add a logo to the Fernhill workspace, Remove the admin of Fernhill, Switch Fernhill to paper invoices, Refund Fernhill for last month, Charge Fernhill a setup fee, Retire the Pro plan, Extend the trial for Fernhill, Merge Fernhill with another account, Approve a discount for Fernhill, Give Fernhill a demo of the Pro plan]
  idle: [Check which plan Fernhill is on, Compare the features of the plans, Look at seat usage for Fernhill, Tell Fernhill that the change is live, Wait for the next invoice, Confirm that the charge succeeded, Read the proration rules]
- things: {tool: [Figma, Notion]}
  actions:
    - {do: "Export our data from {tool}", makes: ["the data of {tool} is saved"]}
    - {do: "Turn off auto-renewal for {tool}", needs: ["{tool} renews itself"], ends: ["{tool} renews itself"]}
    - {do: "Turn on auto-renewal for {tool}", makes: ["{tool} renews itself"]}
    - {do: "Negotiate a discount on {tool}", makes: ["{tool} is cheaper"]}
    - {do: "Delete our workspace in {tool}", needs: ["the data of {tool} is saved"], makes: ["{tool} is gone"]}
  says:
    Export our data from Figma: [Export our data, Export all our data from Figma as a zip, Export from Figma, Download everything we keep in Figma, Pull a full copy of our files out of Figma, Back up the workspace contents locally, Data export from Figma]
    Turn off auto-renewal for Figma: [Turn off auto-renewal, Turn off auto-renewal for Figma in the billing settings, Turn Figma auto-renew off, Disable automatic renewal of Figma, Stop Figma from renewing by itself, Untick the auto-renew box, Opt out of automatic renewal with Figma]
    Turn on auto-renewal for Figma: [Turn on auto-renewal, Turn on auto-renewal for Figma in the billing settings, Turn Figma auto-renew back on, Enable automatic renewal of Figma, Set Figma to renew by itself, Tick the auto-renew box, Opt in to automatic renewal with Figma]
    Negotiate a discount on Figma: [Negotiate a discount, Negotiate a 15% discount on Figma with the rep, Negotiate Figma pricing down, Bargain with Figma for a lower rate, Talk the vendor down on price, Haggle over the cost of Figma, Work out a cheaper deal on Figma]
    Delete our workspace in Figma: [Delete our workspace, Delete our workspace in Figma permanently, Delete the Figma workspace, Wipe out our Figma workspace, Remove the team space from Figma for good, Erase the whole workspace, Workspace deletion in Figma]
  other: [Import our data into Figma, Buy more licences for Figma, Turn off notifications in Figma, Turn on single sign-on for Figma, Negotiate the office lease, Rename our workspace in Figma, Delete the exported archive, Pay the Figma invoice, Invite a contractor to Figma, Start a trial of a rival tool, Request a refund from Figma, Change the billing contact for Figma, Export the payroll report, Train the staff on Figma]
  idle: [Check the renewal date of Figma, Look at who still uses Figma, Read the vendor's terms, Wait for the export to finish, Tell the team that Figma is going away, Confirm that auto-renewal is off, Report the yearly savings]
- things: {member: [Priya, Lucas]}
  actions:
    - {do: "Start a trial for {member}", makes: ["{member} is on trial"]}
    - {do: "Extend the trial of {member}", needs: ["{member} is on trial"], makes: ["{member} has more time"]}
    - {do: "Set up a direct debit for {member}", makes: ["{member} has a mandate"]}
    - {do: "Convert {member} to a paid membership", needs: ["{member} has a mandate"], makes: ["{member} is a paying member"], ends: ["{member} is on trial"]}
    - {do: "Issue a membership card to {member}", needs: ["{member} is a paying member"], makes: ["{member} has a card"]}
  says:
    Start a trial for Priya: [Start a trial, Start a 14-day trial for Priya, Start Priya's free trial today, Activate Priya's trial period, Put Priya on a free trial, Begin the no-cost tryout, Enrol Priya in the trial]
    Extend the trial of Priya: [Extend the trial, Extend Priya's trial by a week, Extend Priya's free period, Give Priya seven more trial days, Push back the end of Priya's trial, Lengthen the tryout, Trial extension for Priya]
    Set up a direct debit for Priya: [Set up a direct debit, Set up a monthly direct debit for Priya, Set up Priya's debit mandate, Register a bank mandate for Priya, Arrange automatic bank collection of Priya's dues, Create the recurring debit, Put Priya on direct debit]
    Convert Priya to a paid membership: [Convert Priya to paid, Convert Priya from trial to a full paid membership, Convert the trial to paid, Make Priya a paying member, Upgrade Priya to full membership, Activate the paid plan, Move Priya onto the paying tier]
    Issue a membership card to Priya: [Issue a card, Issue a photo membership card to Priya at reception, Issue Priya's card, Hand Priya a member pass, Give the new member their card, Provide Priya with a club card, Supply Priya with a membership badge]
  other: [End Priya's trial early, Cancel Priya's direct debit, Start a yoga class, Extend the opening hours, Set up a locker for Priya, Deactivate Priya's membership card, Issue a refund to Priya, Book Priya a personal trainer, Waive the joining fee for Priya, Order blank membership cards, Send Priya a quote for membership, Ban Priya from the club, Convert the squash court to a studio, Sell Priya a towel]
  idle: [Check when Priya's trial ends, Look at Priya's visits, Wait for the bank to confirm the mandate, Tell reception that Priya is now a member, Read the membership rules, Confirm the card works, Report trial conversions]
- things: {box: [the October box, the November box]}
  actions:
    - {do: "Skip {box}", needs: ["{box} is scheduled"], makes: ["{box} is skipped"], ends: ["{box} is scheduled"]}
    - {do: "Reinstate {box}", needs: ["{box} is skipped"], makes: ["{box} is scheduled"], ends: ["{box} is skipped"]}
    - {do: "Swap the coffee in {box}", makes: ["{box} has the new coffee"]}
    - {do: "Add a gift note to {box}", makes: ["{box} has a note"]}
    - {do: "Bill the customer for {box}", needs: ["{box} is scheduled"], makes: ["{box} is paid"]}
  says:
    Skip the October box: [Skip the October box for this customer, Skip it, Skip the delivery of the October box, Leave the October box out of the schedule, Opt the customer out of the October box, Pass on this month's box, Mark the October box as skipped]
    Reinstate the October box: [Reinstate the October box on the schedule, Reinstate it, Reinstate the skipped delivery of the October box, Unskip the October box, Put the October box back on the calendar, Undo the skip, Restore the delivery of the October box]
    Swap the coffee in the October box: [Swap the coffee, Swap the coffee in the October box for decaf, Swap the October box's beans, Change the roast in the October box, Substitute a different blend in the October box, Replace the beans with decaf, Pick another coffee for the October box]
    Add a gift note to the October box: [Add a gift note, Add a birthday gift note to the October box, Add a note to the October box, Include a greeting card in the October box, Tuck a personal message into the October box, Enclose a gift message, Put a handwritten card in the October box]
    Bill the customer for the October box: [Bill the customer, Bill the customer $28 for the October box, Bill for the October box, Charge the subscriber for the October box, Take payment for the October box, Run the card for this month's delivery, Collect the fee for the October box]
  other: [Ship the October box, Refund the October box, Cancel the whole subscription, Remove the gift note from the October box, Add a mug to the October box, Swap the carrier for the October box, Roast the coffee for the October box, Skip the staff meeting, Bill the wholesaler for pallets, Reinstate the old logo, Discount the October box, Change the delivery address of the October box, Pack the October box, Double the size of the October box]
  idle: [Check what is in the October box, Look at the delivery schedule, Tell the customer that the October box is skipped, Wait for the cutoff date, Confirm the charge cleared, Read the tasting notes, Review the customer's preferences]
- things: {traveller: [Elena, Marcus], flight: [flight 212, flight 640]}
  actions:
    - {do: "Book {traveller} on {flight}", makes: ["{traveller} is on {flight}"]}
    - {do: "Cancel the booking of {traveller} on {flight}", needs: ["{traveller} is on {flight}"], ends: ["{traveller} is on {flight}"]}
    - {do: "Choose a seat for {traveller}", makes: ["{traveller} has a seat"]}
    - {do: "Add a checked bag for {traveller}", makes: ["{traveller} has a bag allowance"]}
    - {do: "Check {traveller} in", needs: ["{traveller} has a seat"], makes: ["{traveller} is checked in"]}
    - {do: "Send {traveller} the itinerary", makes: ["{traveller} has the itinerary"]}
  says:
    Book Elena on flight 212: [Book Elena on flight 212 in economy, Book Elena on the flight, Book flight 212, Buy Elena a ticket for flight 212, Reserve a place for Elena on flight 212, Get the traveller ticketed on flight 212, Make Elena's reservation on flight 212]
    Cancel the booking of Elena on flight 212: [Cancel the booking, Cancel Elena's booking on flight 212 through the airline site, Cancel Elena's flight, Take Elena off flight 212, Drop Elena's reservation on flight 212, Void the ticket for flight 212, Withdraw the passenger from flight 212]
    Choose a seat for Elena: [Choose a seat, Choose an aisle seat for Elena on flight 212, Choose Elena's seat, Pick 14C for Elena, Select a window spot for Elena on the seat map, Do the seat selection, Assign Elena a seat]
    Add a checked bag for Elena: [Add a bag, Add one 23 kg checked bag for Elena, Add checked baggage to Elena's booking, Buy hold luggage for Elena, Purchase a baggage allowance for Elena, Include a suitcase on the ticket, Pay for Elena's checked suitcase]
    Check Elena in: [Check Elena in online, Check in for flight 212, Check Elena in for flight 212 on the app, Complete Elena's check-in, Do online check-in for the passenger, Get Elena checked in, Web check-in for Elena]
    Send Elena the itinerary: [Send the itinerary, Send Elena the final itinerary as a PDF, Send itinerary to Elena, Email Elena the travel schedule, Forward the trip details to Elena, Share the flight plan with the traveller, Give Elena a copy of the itinerary]
  other: [Book Elena a hotel, Upgrade Elena to business class, Cancel Elena's rental car, Choose a meal for Elena, Remove Elena's checked bag, Renew Elena's passport, Get approval for Elena's trip, Buy travel insurance for Elena, Claim delay compensation for flight 212, Send Elena a lounge voucher, Apply for Elena's visa, Add a frequent flyer number for Elena, Expense the fare of flight 212, Report Elena's suitcase as lost to the airline]
  idle: [Check whether flight 212 is on time, Look at the fares, Read the baggage rules, Wait for check-in to open, Tell the manager that Elena is booked, Confirm that the seat shows on the ticket, Check Elena's departure gate]
- things: {passenger: [Omar, Greta]}
  actions:
    - {do: ["Rebook {passenger} on the next flight", "Book {passenger} on the next flight"], makes: ["{passenger} is rebooked"]}
    - {do: "Waive the change fee for {passenger}", makes: ["{passenger} owes no fee"]}
    - {do: "Retag the bags of {passenger}", needs: ["{passenger} is rebooked"], makes: ["the bags of {passenger} follow"]}
    - {do: "Give {passenger} a meal voucher", makes: ["{passenger} can eat"]}
    - {do: "Arrange a hotel for {passenger}", makes: ["{passenger} has a bed"]}
  says:
    Rebook Omar on the next flight: [Rebook Omar, Rebook Omar on the next flight to Lisbon, Rebook the passenger on the next departure, Move Omar to the following flight, Put Omar on the first available plane, Transfer the ticket to the next service, Get Omar a seat on the next flight out]
    Waive the change fee for Omar: [Waive the fee, Waive the $75 change fee for Omar, Waive Omar's rebooking fee, Drop the change penalty for Omar, Let Omar change at no charge, Zero out the amendment fee, Fee waiver for Omar]
    Retag the bags of Omar: [Retag the bags, Retag Omar's bags for the new flight, Retag Omar's luggage at the transfer desk, Put new tags on Omar's suitcases, Relabel the luggage with the new flight number, Replace the baggage tags for Omar, Attach updated routing tags to Omar's bags]
    Give Omar a meal voucher: [Give a meal voucher, Give Omar a $20 meal voucher, Give Omar a voucher for dinner, Issue a food coupon to Omar, Hand the passenger a dining credit, Provide Omar with a restaurant voucher, Cover Omar's meal with a coupon]
    Arrange a hotel for Omar: [Arrange a hotel, Arrange an airport hotel for Omar for tonight, Arrange Omar's hotel stay, Book Omar a room for the night, Put Omar up near the airport, Secure overnight lodging, Reserve accommodation for Omar]
  other: [Refund Omar's ticket, Charge Omar the change fee, Rebook the crew on another aircraft, Waive the excess baggage fee for Omar, Send Omar's bags to lost property, Give Omar bonus miles, Arrange a taxi for Omar, Cancel Omar's hotel, Delay the next flight, Upgrade Omar to first class, Void Omar's meal voucher, Ask the duty manager to approve a hotel, Cancel Omar's return leg, Book Omar a wheelchair]
  idle: [Check seat availability on the next flight, Apologize to Omar for the delay, Look up where Omar's bags are, Wait for the new boarding time, Tell the gate that Omar is rebooked, Read the disruption policy, Confirm the voucher printed]
- things: {guest: [Ms Okafor, Mr Lind], room: [room 12, room 30]}
  actions:
    - {do: "Reserve {room} for {guest}", makes: ["{guest} holds {room}"]}
    - {do: "Release {room}", makes: ["{room} is free"]}
    - {do: "Take a deposit from {guest}", makes: ["{guest} paid a deposit"]}
    - {do: "Change the dates of the stay of {guest}", makes: ["{guest} has new dates"]}
    - {do: "Send {guest} a confirmation", makes: ["{guest} has a confirmation"]}
  says:
    Reserve room 12 for Ms Okafor: [Reserve room 12, Reserve room 12 for Ms Okafor for three nights, Reserve the room for Ms Okafor, Book Ms Okafor into room 12, Hold room 12 under the name of Ms Okafor, Make a reservation in room 12 for the guest, Put Ms Okafor down for room 12]
    Release room 12: [Release room 12 back to inventory, Release the room, Release the hold on room 12, Free up room 12, Make room 12 bookable again, Put room 12 back on sale, Drop the reservation on room 12]
    Take a deposit from Ms Okafor: [Take a deposit, Take a one-night deposit from Ms Okafor by card, Take Ms Okafor's deposit, Collect the advance payment from Ms Okafor, Charge Ms Okafor the booking deposit, Get a down payment from the guest, Deposit collection from Ms Okafor]
    Change the dates of the stay of Ms Okafor: [Change the dates, Change Ms Okafor's stay to 4-7 June, Change the dates for Ms Okafor, Move Ms Okafor's stay to the following week, Reschedule Ms Okafor's visit, Shift the booking by two days, Rebook Ms Okafor for the new dates]
    Send Ms Okafor a confirmation: [Send a confirmation, Send Ms Okafor a booking confirmation by email, Send confirmation to Ms Okafor, Email Ms Okafor the reservation details, Confirm the stay to Ms Okafor in writing, Text the guest the confirmation number, Issue a confirmation letter to Ms Okafor]
  other: [Clean room 12, Refund the deposit to Ms Okafor, Check Ms Okafor out, Reserve a dinner table for Ms Okafor, Raise the rate of room 12, Take a photo of room 12, Change the lock of room 12, Send Ms Okafor flowers, Add breakfast for Ms Okafor, Quote Ms Okafor a rate for room 12, Charge Ms Okafor for the minibar, Book an airport shuttle for Ms Okafor, Repaint room 12, Release the staff rota]
  idle: [Check whether room 12 is free, Look up Ms Okafor's booking, Wait for the deposit to clear, Tell housekeeping that room 12 is reserved, Read the cancellation policy, Review tonight's arrivals, Check that the confirmation didn't bounce]
- things: {party: [the Chen party, the Duarte party]}
  actions:
    - {do: "Book a table for {party}", makes: ["{party} has a table"]}
    - {do: "Cancel the table of {party}", needs: ["{party} has a table"], ends: ["{party} has a table"]}
    - {do: "Put {party} on the waitlist", makes: ["{party} is waiting"]}
    - {do: "Record the allergies of {party}", makes: ["the allergies of {party} are known"]}
    - {do: "Order a cake for {party}", needs: ["{party} has a table"], makes: ["{party} has a cake"]}
  says:
    Book a table for the Chen party: [Book a table, Book a table for the Chen party at 7 pm, Book the Chen party a table for six, Make a dinner reservation for the Chen party, Reserve seating for the Chen party, Put the group in the reservation book, Hold a six-top for the Chen party]
    Cancel the table of the Chen party: [Cancel the table, Cancel the Chen party's 7 pm table, Cancel the booking for the Chen party, Strike the Chen party from the reservation book, Call off the Chen party's dinner reservation, Give up the group's table, Release the table held for the Chen party]
    Put the Chen party on the waitlist: [Put them on the waitlist, Put the Chen party on the waitlist for Saturday, Put the Chen party on the waiting list, Waitlist the Chen party, Add the Chen party to the standby list, Queue the group for the next opening, Enter the Chen party in line for a cancellation]
    Record the allergies of the Chen party: [Record the allergies, Record the Chen party's nut allergy on the booking, Record allergies for the Chen party, Note the Chen party's food allergies in the system, Log what the guests are allergic to, Write down the allergens that the Chen party must avoid, Add allergy details to the Chen party's file]
    Order a cake for the Chen party: [Order a cake, Order a chocolate birthday cake for the Chen party, Order the Chen party's cake from the bakery, Arrange a birthday cake for the Chen party, Have the bakery make a cake for the Chen party, Put in a request for the celebration cake, Buy a cake for the Chen party]
  other: [Seat the Chen party, Take the Chen party off the waitlist, Book a band for the Chen party, Cancel the cake for the Chen party, Charge the Chen party a no-show fee, Order wine for the Chen party, Price a cake for the Chen party, Set the table for the Chen party, Serve the cake, Delete the allergy notes, Bring the Chen party the bill, Put the specials on the board, Record the fridge temperatures, Call a taxi for the Chen party]
  idle: [Check which tables are free, Look at the waitlist, Tell the host that the Chen party is booked, Wait for the guests to arrive, Read the dessert menu, Confirm that the cake was delivered, Review Saturday's covers]
- things: {patient: [Mrs Alvarez, Mr Boyd]}
  actions:
    - {do: "Offer {patient} a new slot", makes: ["{patient} was offered a slot"]}
    - {do: "Reschedule the appointment of {patient}", needs: ["{patient} was offered a slot"], makes: ["{patient} is rescheduled"]}
    - {do: "Cancel the appointment of {patient}", makes: ["{patient} has no appointment"]}
    - {do: "Verify the insurance of {patient}", makes: ["{patient} is covered"]}
    - {do: "Text {patient} a reminder", makes: ["{patient} is reminded"]}
  says:
    Offer Mrs Alvarez a new slot: [Offer a new slot, Offer Mrs Alvarez the Thursday 10 am slot, Offer Mrs Alvarez another time, Propose a different appointment time to Mrs Alvarez, Suggest an alternative opening to the patient, Give Mrs Alvarez the option of Thursday morning, Present Mrs Alvarez with the next free time]
    Reschedule the appointment of Mrs Alvarez: [Reschedule the appointment, Reschedule Mrs Alvarez's appointment to Thursday, Reschedule Mrs Alvarez, Move Mrs Alvarez's visit to the new time, Rebook Mrs Alvarez for Thursday morning, Shift the checkup to next week, Change the date of Mrs Alvarez's appointment]
    Cancel the appointment of Mrs Alvarez: [Cancel the appointment, Cancel Mrs Alvarez's Monday appointment outright, Cancel Mrs Alvarez's visit, Take Mrs Alvarez off the schedule, Call off Mrs Alvarez's checkup, Delete the booking from the diary, Appointment cancellation for Mrs Alvarez]
    Verify the insurance of Mrs Alvarez: [Verify insurance, Verify Mrs Alvarez's insurance with the carrier, Verify coverage for Mrs Alvarez, Confirm that Mrs Alvarez's policy is active, Run an eligibility check on Mrs Alvarez, Check the patient's cover with the insurer, Validate Mrs Alvarez's health plan]
    Text Mrs Alvarez a reminder: [Text a reminder, Text Mrs Alvarez a reminder the day before, Text Mrs Alvarez about the upcoming visit, Send Mrs Alvarez an SMS reminder, Remind Mrs Alvarez of the visit by text, Ping the patient's phone with a reminder, Message Mrs Alvarez a reminder of the time]
  other: [Bill the insurance of Mrs Alvarez, Charge Mrs Alvarez a missed-visit fee, Offer Mrs Alvarez a whitening discount, Reschedule the staff training, Cancel Mrs Alvarez's prescription, Refer Mrs Alvarez to a specialist, Update Mrs Alvarez's phone number, Check Mrs Alvarez in at the desk, Opt Mrs Alvarez out of reminders, Take Mrs Alvarez's X-rays, Transfer Mrs Alvarez's records to another clinic, Mark Mrs Alvarez as attended, Collect the copay from Mrs Alvarez, Verify the dentist's licence]
  idle: [Look at the open slots, Check when Mrs Alvarez is due, Wait for Mrs Alvarez to reply, Tell the dentist that Mrs Alvarez was moved, Read the cancellation policy, See whether the reminder was delivered, Review tomorrow's list]
- things: {car: [the sedan, the van]}
  actions:
    - {do: "Reserve {car}", makes: ["{car} is reserved"]}
    - {do: "Add insurance to the rental of {car}", needs: ["{car} is reserved"], makes: ["{car} is insured"]}
    - {do: "Pick up {car}", needs: ["{car} is reserved"], makes: ["we have {car}"]}
    - {do: "Extend the rental of {car}", needs: ["we have {car}"], makes: ["{car} is extended"]}
    - {do: "Return {car}", needs: ["we have {car}"], makes: ["{car} is returned"], ends: ["we have {car}"]}
  says:
    Reserve the sedan: [Reserve the sedan for the weekend, Reserve it, Reserve the sedan at the airport branch, Book the sedan, Make a rental reservation for the sedan, Put a hold on the vehicle, Secure the sedan for Friday]
    Add insurance to the rental of the sedan: [Add insurance, Add full collision insurance to the rental of the sedan, Add cover for the sedan, Insure the sedan, Take out the damage waiver on the sedan, Buy rental protection for the vehicle, Opt in to coverage on the sedan]
    Pick up the sedan: [Pick up the sedan at the airport counter, Pick it up, Pick the sedan up on Friday morning, Collect the sedan from the rental lot, Fetch the sedan from the branch, Take possession of the vehicle, Pickup of the sedan]
    Extend the rental of the sedan: [Extend the rental, Extend the rental of the sedan by two days, Extend the sedan until Monday, Add two more days to the hire of the sedan, Push back the return date of the sedan, Prolong the hire, Arrange a longer rental period for the sedan]
    Return the sedan: [Return the sedan to the airport branch, Return it, Return the sedan by noon, Drop the sedan off at the rental lot, Hand the sedan back, Bring the vehicle back to the agency, Turn in the sedan]
  other: [Refuel the sedan, Wash the sedan, Cancel the reservation of the sedan, Get a rate for the sedan, Add a second driver to the rental of the sedan, Decline the insurance on the sedan, Pick up the client from the hotel, Extend the hotel stay, Return the parking pass, Reserve a parking space, Buy the sedan, Pay the speeding fine, File a damage claim for the sedan, Swap the sedan for an SUV]
  idle: [Check the fuel gauge of the sedan, Read the rental agreement, Look up the branch hours, Wait at the counter, Tell the office that the sedan is returned, Confirm the insurance appears on the booking, Look at the final rental bill]
- things: {venue: [the Glasshouse, the Old Mill]}
  actions:
    - {do: "Get a quote from {venue}", makes: ["{venue} has quoted"]}
    - {do: "Tour {venue}", makes: ["{venue} is seen"]}
    - {do: ["Book {venue}", "Make a booking at {venue}"], needs: ["{venue} has quoted"], makes: ["{venue} is booked"]}
    - {do: "Cancel the booking at {venue}", needs: ["{venue} is booked"], ends: ["{venue} is booked"]}
    - {do: "Pay the deposit to {venue}", needs: ["{venue} is booked"], makes: ["{venue} has the deposit"]}
    - {do: "Give {venue} the final headcount", needs: ["{venue} is booked"], makes: ["{venue} has the numbers"]}
  says:
    Get a quote from the Glasshouse: [Get a quote, Get a quote from the Glasshouse for 80 guests, Get the Glasshouse's day-rate quote, Ask the Glasshouse for pricing, Request an estimate from the Glasshouse, Have the venue price the offsite, Obtain hire rates from the Glasshouse]
    Tour the Glasshouse: [Tour the Glasshouse with the events manager, Tour it, Tour the rooms at the Glasshouse on Monday, Visit the Glasshouse in person, Do a site walkthrough at the Glasshouse, Walk around the venue, Go to a viewing of the Glasshouse]
    Book the Glasshouse: [Book the Glasshouse for 12 May, Book it, Book the main hall at the Glasshouse, Reserve the Glasshouse, Lock in the Glasshouse for the offsite, Hire the venue for the day, Make a firm reservation at the Glasshouse]
    Cancel the booking at the Glasshouse: [Cancel the booking, Cancel our 12 May booking at the Glasshouse, Cancel the Glasshouse, Pull out of the Glasshouse, Give up our date at the Glasshouse, Withdraw the venue reservation, Call off the hire of the Glasshouse]
    Pay the deposit to the Glasshouse: [Pay the deposit, Pay the 25% deposit to the Glasshouse by transfer, Pay the Glasshouse its deposit, Wire the down payment to the Glasshouse, Put money down with the Glasshouse, Settle the upfront instalment, Send the Glasshouse the advance]
    Give the Glasshouse the final headcount: [Give the final headcount, Give the Glasshouse the final headcount of 74, Give the Glasshouse our numbers, Tell the Glasshouse how many are coming, Send the attendee total to the Glasshouse, Confirm guest numbers with the venue, Submit the final attendance figure to the Glasshouse]
  other: [Decorate the Glasshouse, Get a quote from the caterer, Book a coach to the Glasshouse, Reclaim the deposit from the Glasshouse, Pay the photographer, Cancel the keynote speaker, Give the Glasshouse a five-star rating, Haggle with the Glasshouse over the price, Insure the event at the Glasshouse, Send the invitations, Approve the venue budget, Rent a projector from the Glasshouse, Print the name badges, Choose the lunch menu at the Glasshouse]
  idle: [Read the quote from the Glasshouse, Look at photos of the Glasshouse online, Wait for the venue's reply, Tell the team that the Glasshouse is booked, Check that the deposit arrived, Review the offsite agenda, Check the weather for 12 May]
- things: {report: [the Berlin report, the Austin report]}
  actions:
    - {do: "Attach the receipts to {report}", makes: ["{report} has receipts"]}
    - {do: "Categorize the expenses in {report}", makes: ["{report} is coded"]}
    - {do: ["Submit {report}", "Send in {report}"], needs: ["{report} has receipts", "{report} is coded"], makes: ["{report} is submitted"]}
    - {do: "Recall {report}", needs: ["{report} is submitted"], ends: ["{report} is submitted"]}
    - {do: "Reimburse {report}", needs: ["{report} is submitted"], makes: ["{report} is repaid"]}
  says:
    Attach the receipts to the Berlin report: [Attach the receipts, Attach the scanned taxi receipts to the Berlin report, Attach receipts to the Berlin report in Concur, Upload the receipts for the Berlin report, Add proof of purchase to each line of the Berlin report, Include the receipt images in the claim, Put the receipt scans on the Berlin report]
    Categorize the expenses in the Berlin report: [Categorize the expenses, Categorize each expense in the Berlin report by type, Categorize the Berlin report's lines, Assign expense codes in the Berlin report, Tag every item in the Berlin report with a category, Classify the spending, Code the line items of the Berlin report]
    Submit the Berlin report: [Submit the Berlin report for approval, Submit it, Submit the completed Berlin report in Concur, Send the Berlin report to the approver, File the Berlin report, Turn in the expense claim, Hand the Berlin report in to finance]
    Recall the Berlin report: [Recall the Berlin report from the approver, Recall it, Recall the submitted Berlin report for edits, Withdraw the Berlin report, Pull the Berlin report back out of the queue, Unsubmit the claim, Retract the submission of the Berlin report]
    Reimburse the Berlin report: [Reimburse the Berlin report by direct deposit, Reimburse it, Reimburse the employee for the Berlin report, Pay out the Berlin report, Repay the traveller's costs on the Berlin report, Transfer the claimed amount to the employee, Issue the reimbursement for the Berlin report]
  other: [Approve the Berlin report, Reject the Berlin report, Delete the Berlin report, Remove the receipts from the Berlin report, Attach the slides to the meeting invite, Submit a leave request, Add a hotel night to the Berlin report, Mark the Berlin report as paid without paying, Request a cash advance, Convert the Berlin report to dollars, Recall the marketing email, Forge a receipt for the Berlin report, Reimburse the client's parking, Merge the Berlin report with last month's claim]
  idle: [Check the total of the Berlin report, Read the expense policy, Wait for the approver, Tell the employee that the Berlin report is paid, See whether the receipts are legible, Look at the status of the Berlin report, Report travel spend for the quarter]
- things: {employee: [Nadia, Victor]}
  actions:
    - {do: "Issue a company card to {employee}", makes: ["{employee} has a card"]}
    - {do: "Freeze the card of {employee}", needs: ["{employee} has a card"], makes: ["the card of {employee} is frozen"]}
    - {do: "Unfreeze the card of {employee}", needs: ["the card of {employee} is frozen"], ends: ["the card of {employee} is frozen"]}
    - {do: "Raise the spending limit of {employee}", needs: ["{employee} has a card"], makes: ["{employee} has a higher limit"]}
    - {do: "Reconcile the card statement of {employee}", needs: ["{employee} has a card"], makes: ["the statement of {employee} is reconciled"]}
  says:
    Issue a company card to Nadia: [Issue a card, Issue a virtual company card to Nadia, Issue Nadia a corporate card, Give Nadia a corporate Visa, Create a company card in Nadia's name, Provide the employee with a business card account, Set Nadia up with a company credit card]
    Freeze the card of Nadia: [Freeze the card, Freeze Nadia's card in the banking app, Freeze Nadia's corporate card right away, Lock Nadia's card, Put a temporary block on Nadia's card, Suspend spending on the card, Temporarily disable Nadia's Visa]
    Unfreeze the card of Nadia: [Unfreeze the card, Unfreeze Nadia's card in the banking app, Unfreeze Nadia's corporate card, Unlock Nadia's card, Lift the block on Nadia's card, Allow spending on the card again, Reactivate Nadia's Visa]
    Raise the spending limit of Nadia: [Raise the limit, "Raise Nadia's spending limit to $5,000", Raise Nadia's card limit for the trip, Increase Nadia's monthly cap, Bump up how much Nadia can spend, Give the cardholder a higher ceiling, Limit increase for Nadia]
    Reconcile the card statement of Nadia: [Reconcile the statement, Reconcile Nadia's July card statement against receipts, Reconcile Nadia's card, Match Nadia's card charges to receipts, Tie out the transactions on Nadia's statement, Square the statement with the books, Do the card reconciliation for Nadia]
  other: [Lower the spending limit of Nadia, Dispute a charge on Nadia's card, Reset the PIN of Nadia's card, Issue a laptop to Nadia, Freeze hiring in Nadia's team, Raise Nadia's salary, Request a higher limit for Nadia, Pay off Nadia's card balance, Cut up Nadia's card, Reconcile the petty cash, Deduct a personal charge from Nadia's pay, Redeem the card's reward points, Change the card provider, Shred Nadia's statement]
  idle: [Look at Nadia's recent charges, Check whether the card is frozen, Read the card policy, Tell Nadia that the limit is higher, Wait for the statement date, Report card spend by team, Confirm that the card arrived]
- things: {claim: [the mileage claim, the meal claim]}
  actions:
    - {do: "Audit {claim}", makes: ["{claim} is audited"]}
    - {do: "Request the missing receipt for {claim}", makes: ["the receipt for {claim} is requested"]}
    - {do: "Approve {claim}", needs: ["{claim} is audited"], makes: ["{claim} is approved"]}
    - {do: "Reject {claim}", needs: ["{claim} is audited"], makes: ["{claim} is rejected"]}
    - {do: "Add {claim} to the payroll run", needs: ["{claim} is approved"], makes: ["{claim} is in payroll"]}
  says:
    Audit the mileage claim: [Audit the mileage claim against the travel policy, Audit it, Audit every line of the mileage claim, Run a compliance check on the mileage claim, Vet the mileage claim for policy breaches, Put the claim through audit, Scrutinize the mileage claim for compliance]
    Request the missing receipt for the mileage claim: [Request the receipt, Request the missing toll receipt for the mileage claim from the employee, Request a receipt for the mileage claim, Ask the claimant for the absent receipt, Chase the proof of purchase for the mileage claim, Email the employee for the receipt that the mileage claim lacks, Prompt the submitter for the receipt on the mileage claim]
    Approve the mileage claim: [Approve the mileage claim in full, Approve it, Approve the mileage claim as line manager, Sign off on the mileage claim, Accept the mileage claim, Give the expense the green light, Authorize the mileage claim]
    Reject the mileage claim: [Reject the mileage claim as out of policy, Reject it, Reject the mileage claim with a reason, Deny the mileage claim, Turn down the mileage claim, Decline the expense, Disallow the mileage claim]
    Add the mileage claim to the payroll run: [Add the mileage claim to payroll, Add the mileage claim to Friday's payroll run, Add it to the pay run, Include the mileage claim in the next payroll, Queue the mileage claim for payment with wages, Put the amount on this month's payslip, Load the mileage claim into the payroll batch]
  other: [Submit the mileage claim, Ask the director to approve the mileage claim, Delete the mileage claim, Remove the mileage claim from the payroll run, Audit the warehouse, Request a new laptop, Approve the team's leave, Add a bonus to the payroll run, Change the mileage rate, Waive the receipt rule for the mileage claim, Edit the distance on the mileage claim, Reassign the mileage claim to another cost centre, Appeal the decision on the mileage claim, Pay the mileage claim from petty cash]
  idle: [Look up who filed the mileage claim, Wait for the receipt, Check whether the mileage claim was approved, Tell the employee the outcome, Look at the payroll calendar, Count the claims in the queue, Read the audit notes]
- things: {trip: [the Oslo trip, the Lima trip]}
  actions:
    - {do: "Estimate the cost of {trip}", makes: ["{trip} is costed"]}
    - {do: "Request an advance for {trip}", needs: ["{trip} is costed"], makes: ["an advance is requested for {trip}"]}
    - {do: "Pay out the advance for {trip}", needs: ["an advance is requested for {trip}"], makes: ["the advance for {trip} is out"]}
    - {do: "Recover the unspent advance for {trip}", needs: ["the advance for {trip} is out"], ends: ["the advance for {trip} is out"]}
    - {do: "Charge {trip} to the sales budget", makes: ["{trip} is allocated"]}
  says:
    Estimate the cost of the Oslo trip: [Estimate the cost, Estimate the total cost of the Oslo trip including hotels, Estimate the Oslo trip spend, Work out a budget for the Oslo trip, Price up the Oslo trip, Forecast what the journey will cost, Cost estimate for the Oslo trip]
    Request an advance for the Oslo trip: [Request an advance, Request a $600 cash advance for the Oslo trip, Request the advance for the Oslo trip from finance, Apply for upfront travel money for the Oslo trip, Ask finance for cash ahead of the Oslo trip, Put in for a travel advance, File an advance request for the Oslo trip]
    Pay out the advance for the Oslo trip: [Pay out the advance, Pay out the $600 advance for the Oslo trip by transfer, Pay the advance for the Oslo trip, Disburse the travel money for the Oslo trip, Transfer the advance for the Oslo trip to the traveller, Hand the employee the upfront cash, Release the advance funds for the Oslo trip]
    Recover the unspent advance for the Oslo trip: [Recover the unspent advance, Recover the unspent $140 from the Oslo trip, Recover what is left of the advance for the Oslo trip, Collect the leftover cash from the Oslo trip, Get the unused travel money back, Claw back the surplus from the Oslo trip, Reclaim the remaining advance on the Oslo trip]
    Charge the Oslo trip to the sales budget: [Charge the Oslo trip to sales, Charge it to the sales budget, Charge all costs of the Oslo trip to the sales budget, Book the Oslo trip against the sales cost centre, Allocate the cost of the Oslo trip to sales, Put the travel spend on the sales department's budget, Code the Oslo trip to the sales account]
  other: [Cancel the Oslo trip, Book the flights for the Oslo trip, Deny the advance for the Oslo trip, Approve the advance for the Oslo trip, Write off the advance for the Oslo trip, Charge the Oslo trip to the client, Estimate the cost of the office move, Request a visa for the Oslo trip, Pay out the annual bonus, Cut the sales budget, Extend the Oslo trip by a day, Buy kroner for the Oslo trip, Insure the Oslo trip, Recover the deleted spreadsheet]
  idle: [Look up the per diem rate, Check what is left in the sales budget, Wait for finance to respond, Tell the traveller that the advance is paid, Read the itinerary of the Oslo trip, Confirm that the transfer landed, List the outstanding advances]
- things: {request: [the laptop request, the software request]}
  actions:
    - {do: "Submit {request}", makes: ["{request} is submitted"]}
    - {do: "Get the manager's approval for {request}", needs: ["{request} is submitted"], makes: ["the manager approved {request}"]}
    - {do: "Get finance approval for {request}", needs: ["the manager approved {request}"], makes: ["finance approved {request}"]}
    - {do: "Raise a purchase order for {request}", needs: ["finance approved {request}"], makes: ["{request} has a PO"]}
    - {do: "Withdraw {request}", needs: ["{request} is submitted"], ends: ["{request} is submitted"]}
  says:
    Submit the laptop request: [Submit the laptop request in the procurement portal, Submit it, Submit the laptop request with a justification, File the laptop request, Put in the requisition, Send the laptop request into the approval queue, Lodge the laptop request]
    Get the manager's approval for the laptop request: [Get the manager's approval, Get the line manager's written approval for the laptop request, Get manager approval on the laptop request, Have the manager sign off on the laptop request, Obtain the boss's OK for the laptop request, Secure the supervisor's sign-off, Clear the laptop request with the manager]
    Get finance approval for the laptop request: [Get finance approval, Get finance approval for the laptop request from the controller, Get the laptop request approved by finance, Have finance sign off on the laptop request, Obtain the finance team's OK for the laptop request, Secure the controller's authorization, Clear the laptop request with finance]
    Raise a purchase order for the laptop request: [Raise a PO, Raise a purchase order for the laptop request in SAP, Raise the PO for the laptop request, Create the purchase order for the laptop request, Convert the laptop request into a PO, Generate the purchase order, Cut a PO for the laptop request]
    Withdraw the laptop request: [Withdraw the laptop request from the portal, Withdraw it, Withdraw the pending laptop request, Retract the laptop request, Cancel the laptop request, Pull the requisition out of the queue, Take back the laptop request]
  other: [Reject the laptop request, Get legal approval for the laptop request, Bypass finance on the laptop request, Mark the laptop request as approved without asking anyone, Cancel the purchase order for the laptop request, Raise the budget ceiling, Submit the timesheet, Withdraw cash from the bank, Buy the laptop on a personal card, Change the model in the laptop request, Pay the supplier, Get three quotes for the laptop request, Duplicate the laptop request, Unbox the laptop]
  idle: [Check where the laptop request is in the queue, Read the procurement policy, Wait for finance to answer, Tell the requester that the PO is out, Look at the remaining budget, See who the approver is, Review the approval history]
- things: {employee: [Hana, Diego]}
  actions:
    - {do: "Check the leave balance of {employee}", makes: ["the balance of {employee} is known"]}
    - {do: "Approve the leave of {employee}", needs: ["the balance of {employee} is known"], makes: ["the leave of {employee} is approved"]}
    - {do: "Revoke the leave of {employee}", needs: ["the leave of {employee} is approved"], ends: ["the leave of {employee} is approved"]}
    - {do: "Arrange cover for {employee}", makes: ["{employee} is covered"]}
    - {do: "Add the leave of {employee} to the team calendar", needs: ["the leave of {employee} is approved"], makes: ["the leave of {employee} is on the calendar"]}
  says:
    Check the leave balance of Hana: [Check the leave balance, Check Hana's leave balance in the HR system, Check Hana's remaining days, Look up how much holiday Hana has left, Verify Hana's PTO entitlement, See how many vacation days remain, Pull up Hana's time-off balance]
    Approve the leave of Hana: [Approve the leave, Approve Hana's leave for 3-14 August, Approve Hana's time off, Grant Hana's holiday request, Sign off on Hana's vacation, Say yes to the PTO request, Authorize Hana's absence]
    Revoke the leave of Hana: [Revoke the leave, Revoke Hana's approved August leave, Revoke Hana's time off, Withdraw the approval of Hana's holiday, Rescind Hana's vacation, Take back the granted PTO, Cancel Hana's approved absence]
    Arrange cover for Hana: [Arrange cover, Arrange shift cover for Hana in August, Arrange a stand-in for Hana, Find a substitute for Hana, Line up a colleague for Hana's shifts, Get someone to fill in, Assign a backup for Hana's duties]
    Add the leave of Hana to the team calendar: [Add the leave to the calendar, Add Hana's August leave to the shared team calendar, Add Hana's days off to the calendar, Put Hana's holiday on the team calendar, Mark Hana as away in the shared diary, Enter the absence on the team planner, Block out Hana's vacation dates for the team]
  other: [Request leave for Hana, Pay out Hana's unused leave, Approve Hana's expenses, Revoke Hana's building pass, Arrange a farewell lunch for Hana, Add Hana's birthday to the team calendar, Carry over Hana's leave to next year, Record a sick day for Hana, Change the leave policy, Cancel the cover for Hana, Promote Hana, Give Hana two extra days of entitlement, Forward Hana's leave request to HR, Book Hana's flights]
  idle: [Read Hana's leave request, Look at who else is away, Tell Hana that the leave is approved, Wait for HR's reply, Confirm the calendar entry shows, Review the holiday policy, Wish Hana a good trip]
- things: {deal: [the Orion deal, the Vega deal]}
  actions:
    - {do: "Prepare a quote for {deal}", makes: ["{deal} has a quote"]}
    - {do: "Escalate the discount on {deal} to the VP", needs: ["{deal} has a quote"], makes: ["the VP has {deal}"]}
    - {do: "Approve the discount on {deal}", needs: ["the VP has {deal}"], makes: ["the discount on {deal} is approved"]}
    - {do: "Send the quote for {deal} to the buyer", needs: ["the discount on {deal} is approved"], makes: ["the buyer has the quote for {deal}"]}
    - {do: "Mark {deal} as won", needs: ["the buyer has the quote for {deal}"], makes: ["{deal} is won"]}
  says:
    Prepare a quote for the Orion deal: [Prepare a quote, Prepare a three-year quote for the Orion deal, Prepare the Orion deal quote in the CRM, Draw up pricing for the Orion deal, Build the price proposal for the Orion deal, Draft the quotation, Put together a quote on the Orion deal]
    Escalate the discount on the Orion deal to the VP: [Escalate the discount, Escalate the 30% discount on the Orion deal to the VP of sales, Escalate the Orion deal to the VP, Send the discount on the Orion deal up to the VP, Refer the price cut on the Orion deal to the vice president, Put the markdown in front of the VP, Route the Orion deal's discount to the VP for a decision]
    Approve the discount on the Orion deal: [Approve the discount, Approve the 30% discount on the Orion deal, Approve the Orion deal's discount in the deal desk tool, Sign off on the price cut for the Orion deal, Authorize the reduced price on the Orion deal, Green-light the markdown, Give the OK to the discount for the Orion deal]
    Send the quote for the Orion deal to the buyer: [Send the quote, Send the approved quote for the Orion deal to the buyer as a PDF, Send the Orion deal quote to the buyer, Email the customer the pricing for the Orion deal, Deliver the quotation on the Orion deal to the prospect, Share the final price proposal with the client, Get the quote for the Orion deal into the buyer's inbox]
    Mark the Orion deal as won: [Mark the Orion deal won, Mark the Orion deal as closed-won in Salesforce, Mark it as won, Set the stage of the Orion deal to won, Record the Orion deal as a win, Move the opportunity to closed-won, Log the win on the Orion deal in the CRM]
  other: [Mark the Orion deal as lost, Reject the discount on the Orion deal, Deepen the discount on the Orion deal, Withdraw the quote for the Orion deal, Prepare a demo for the Orion deal, Send a case study to the buyer, Escalate the outage to the VP, Approve the commission on the Orion deal, Reassign the Orion deal to another rep, Invoice the Orion deal, Sign the contract for the Orion deal, Delete the Orion deal from the CRM, Take the buyer to lunch, Send the quote for the Orion deal to a competitor]
  idle: [Check the margin on the Orion deal, Read the discount policy, Wait for the VP's decision, Tell the team that the Orion deal is won, See whether the buyer opened the quote, Review the pipeline, Look at the notes on the Orion deal]
- things: {approver: [Sofia, Ben], document: [the Q3 budget, the hiring plan]}
  actions:
    - {do: "Send {document} to {approver} for sign-off", makes: ["{approver} has {document}"]}
    - {do: "Remind {approver} about {document}", needs: ["{approver} has {document}"], makes: ["{approver} is reminded"]}
    - {do: "Delegate the approvals of {approver}", makes: ["{approver} has a deputy"]}
    - {do: "Revise {document}", makes: ["{document} is revised"]}
    - {do: "Publish {document}", makes: ["{document} is published"]}
  says:
    Send the Q3 budget to Sofia for sign-off: [Send the Q3 budget to Sofia, Send the Q3 budget to Sofia for final sign-off by Friday, Send it to Sofia for sign-off, Route the Q3 budget to Sofia for approval, Submit the Q3 budget for Sofia's signature, Ask Sofia to approve the Q3 budget, Put the document in Sofia's approval queue]
    Remind Sofia about the Q3 budget: [Remind Sofia, Remind Sofia on Slack about the Q3 budget, Remind Sofia that the Q3 budget is pending, Nudge Sofia about the Q3 budget, Chase Sofia for a decision on the Q3 budget, Follow up with the approver, Send Sofia a reminder on the Q3 budget]
    Delegate the approvals of Sofia: [Delegate the approvals, Delegate Sofia's approvals to the deputy for a week, Delegate Sofia's sign-off rights, Hand Sofia's approval authority to a stand-in, Name a proxy approver for Sofia, Let the deputy sign in Sofia's place, Set up approval delegation for Sofia]
    Revise the Q3 budget: [Revise the Q3 budget per the comments, Revise it, Revise the figures in the Q3 budget, Rework the Q3 budget, Make the requested changes to the Q3 budget, Edit the document in line with the feedback, Update the Q3 budget with the corrections]
    Publish the Q3 budget: [Publish the Q3 budget on the intranet, Publish it, Publish the signed-off Q3 budget, Release the Q3 budget to all staff, Post the Q3 budget on the company wiki, Make the document available company-wide, Put the Q3 budget live on the intranet]
  other: [Reject the Q3 budget, Forge Sofia's signature on the Q3 budget, Delete the Q3 budget, Unpublish the Q3 budget, Send the Q3 budget to the auditors, Revise the travel policy, Publish the staff newsletter, Revoke Sofia's approval rights, Delegate the filing to an intern, Translate the Q3 budget, Print the Q3 budget, Archive the Q3 budget, Mark the Q3 budget as approved without a signature, Book a lunch with Sofia]
  idle: [Check whether Sofia has signed, Read the comments on the Q3 budget, Wait for the sign-off, Tell the CFO that the Q3 budget is published, Look at Sofia's availability, Compare the two versions of the Q3 budget, List the pending approvals]
- things: {candidate: [Amara, Jonas]}
  actions:
    - {do: "Screen {candidate}", makes: ["{candidate} is screened"]}
    - {do: "Schedule an interview with {candidate}", needs: ["{candidate} is screened"], makes: ["{candidate} has an interview slot"]}
    - {do: "Interview {candidate}", needs: ["{candidate} has an interview slot"], makes: ["{candidate} is interviewed"]}
    - {do: "Check the references of {candidate}", needs: ["{candidate} is interviewed"], makes: ["{candidate} is vouched for"]}
    - {do: "Make {candidate} an offer", needs: ["{candidate} is vouched for"], makes: ["{candidate} has an offer"]}
    - {do: "Reject {candidate}", makes: ["{candidate} is rejected"]}
  says:
    Screen Amara: [Screen Amara by phone, Screen the candidate, Screen Amara against the must-haves, Do a screening call with Amara, Run the initial phone screen for Amara, Pre-qualify the applicant, Hold a first-pass recruiter screen with Amara]
    Schedule an interview with Amara: [Schedule an interview, Schedule a panel interview with Amara for Tuesday, Schedule Amara's interview, Book Amara in for an interview, Set up an interview time with Amara, Put the applicant's interview on the calendar, Arrange an interview slot for Amara]
    Interview Amara: [Interview Amara with the full panel, Interview the candidate, Interview Amara on site, Conduct Amara's interview, Hold the panel session with Amara, Put the interview questions to the applicant, Run the onsite round with Amara]
    Check the references of Amara: [Check references, Check Amara's two references by phone, Check references for Amara, Call Amara's referees, Speak with Amara's former managers, Do the reference calls, Take up references on Amara]
    Make Amara an offer: [Make an offer, Make Amara a written offer at $85k, Make the offer to Amara, Offer Amara the job, Extend an offer to Amara, Send the candidate the offer letter, Present Amara with the employment offer]
    Reject Amara: [Reject Amara with a kind note, Reject the candidate, Reject Amara's application, Turn Amara down, Send Amara a rejection email, Decline the applicant, Tell Amara we won't be moving forward]
  other: [Cancel the interview with Amara, Rescind Amara's offer, Get approval for Amara's offer, Give Amara a take-home test, Reimburse Amara's travel, Interview a customer for the blog, Schedule Amara's first-day orientation, Write a reference for Amara, Run a credit check on Amara, Make Amara an email account, Delete Amara's application data, Repost the job ad, Reject the agency's invoice, Mark Amara as interviewed without meeting]
  idle: [Look up Amara's stage in the tracker, Wait for Amara's answer, Read the panel's feedback, Tell the hiring manager that the offer is out, Check that the interview room is free, Review the salary band, Report on the hiring funnel]
- things: {role: [the analyst role, the designer role]}
  actions:
    - {do: "Write the job description for {role}", makes: ["{role} is described"]}
    - {do: "Get headcount approval for {role}", makes: ["{role} is approved"]}
    - {do: ["Post {role}", "Put up an ad for {role}"], needs: ["{role} is described", "{role} is approved"], makes: ["{role} is posted"]}
    - {do: "Take down the posting for {role}", needs: ["{role} is posted"], ends: ["{role} is posted"]}
    - {do: "Shortlist applicants for {role}", needs: ["{role} is posted"], makes: ["{role} has a shortlist"]}
  says:
    Write the job description for the analyst role: [Write the job description, Write a one-page job description for the analyst role, Write the JD for the analyst role, Draft the job spec for the analyst role, Put together the duties of the analyst role in a document, Compose the position description, Prepare the role profile for the analyst role]
    Get headcount approval for the analyst role: [Get headcount approval, Get headcount approval for the analyst role from the CFO, Get the analyst role approved, Obtain sign-off on hiring for the analyst role, Secure authorization for the new position, Have leadership OK the headcount for the analyst role, Clear the requisition for the analyst role with finance]
    Post the analyst role: [Post the analyst role on LinkedIn, Post it, Post the ad for the analyst role on the careers page, Advertise the analyst role, Publish the vacancy, List the analyst role on the job boards, Put the opening for the analyst role live]
    Take down the posting for the analyst role: [Take down the posting, Take down the LinkedIn posting for the analyst role, Take the analyst role down, Unpublish the ad for the analyst role, Remove the analyst role from the job boards, Delist the vacancy, Pull the listing for the analyst role]
    Shortlist applicants for the analyst role: [Shortlist applicants, Shortlist the top five applicants for the analyst role, Shortlist for the analyst role, Pick the strongest candidates for the analyst role, Narrow the pool for the analyst role to five, Select the finalists, Draw up a shortlist for the analyst role]
  other: [Hire an agency for the analyst role, Freeze the headcount for the analyst role, Raise the salary of the analyst role, Interview applicants for the analyst role, Write the onboarding guide for the analyst role, Post the quarterly results, Take down the holiday banner, Shortlist venues for the party, Reject all applicants for the analyst role, Fill the analyst role with a temp, Get approval for a new printer, Delete the job description for the analyst role, Pay the job board's bill, Offer a referral bonus for the analyst role]
  idle: [Count the applications for the analyst role, Check that the posting is live, Read the job description, Wait for applications to come in, Tell the manager that the shortlist is ready, Look at market salaries, Report views of the ad]
- things: {hire: [Yusuf, Clara]}
  actions:
    - {do: "Run a background check on {hire}", makes: ["{hire} is cleared"]}
    - {do: "Collect the tax forms from {hire}", makes: ["{hire} gave tax forms"]}
    - {do: "Add {hire} to payroll", needs: ["{hire} gave tax forms"], makes: ["{hire} is on payroll"]}
    - {do: "Order a laptop for {hire}", makes: ["{hire} has a laptop coming"]}
    - {do: "Set the start date of {hire}", needs: ["{hire} is cleared"], makes: ["{hire} has a start date"]}
  says:
    Run a background check on Yusuf: [Run a background check, Run a criminal background check on Yusuf through Checkr, Run Yusuf's background check, Vet Yusuf's history, Put Yusuf through pre-employment screening, Have the new hire's record screened, Background screening for Yusuf]
    Collect the tax forms from Yusuf: [Collect the tax forms, Collect the signed W-4 from Yusuf, Collect Yusuf's tax paperwork, Get Yusuf's withholding forms, Have Yusuf hand in the tax documents, Obtain the new hire's W-4, Gather the completed tax forms from Yusuf]
    Add Yusuf to payroll: [Add Yusuf to payroll from 1 March, Add the new hire to payroll, Add Yusuf to the monthly payroll in Gusto, Set Yusuf up in the pay system, Enrol Yusuf for salary payments, Create a payroll record for the employee, Put Yusuf on the payroll]
    Order a laptop for Yusuf: [Order a laptop, Order a 14-inch laptop for Yusuf, Order Yusuf's laptop from IT, Buy Yusuf a work computer, Procure a MacBook for Yusuf, Put in an order for the new starter's machine, Purchase a notebook computer for Yusuf]
    Set the start date of Yusuf: [Set the start date, Set Yusuf's start date to 1 March, Set a start date with Yusuf, Fix Yusuf's first day, Agree on the day Yusuf begins, Lock in the joining date, Schedule Yusuf's first day of work]
  other: [Remove Yusuf from payroll, Waive the background check for Yusuf, Send blank tax forms to the printer, Add Yusuf to the team chat, Order business cards for Yusuf, Cancel the laptop for Yusuf, Set Yusuf's quarterly goals, Pay Yusuf a signing bonus, Enrol Yusuf in the dental plan, Assign Yusuf a mentor, Run a drug test on Yusuf, Withdraw Yusuf's offer, Collect the laptop from Yusuf, Price a laptop for Yusuf]
  idle: [Wait for the background check result, Check that Yusuf appears in payroll, Track the laptop delivery, Tell the team when Yusuf starts, Read the onboarding checklist, Look at Yusuf's signed offer, Welcome Yusuf by email]
- things: {finalist: [Leila, Tom]}
  actions:
    - {do: "Draft the offer letter for {finalist}", makes: ["the letter for {finalist} is drafted"]}
    - {do: "Send the offer to {finalist}", needs: ["the letter for {finalist} is drafted"], makes: ["{finalist} has an offer"]}
    - {do: "Negotiate salary with {finalist}", needs: ["{finalist} has an offer"], makes: ["{finalist} agreed on pay"]}
    - {do: "Rescind the offer to {finalist}", needs: ["{finalist} has an offer"], ends: ["{finalist} has an offer"]}
    - {do: "Close the requisition", makes: ["the requisition is closed"]}
  says:
    Draft the offer letter for Leila: [Draft the offer letter, Draft Leila's offer letter from the template, Draft the offer for Leila, Write up Leila's offer, Prepare the employment offer document for Leila, Put the terms into a letter, Compose the job offer for Leila]
    Send the offer to Leila: [Send the offer, Send the offer to Leila through DocuSign, Send Leila the letter, Email Leila the offer letter, Extend the formal offer to Leila, Deliver the offer to the candidate, Get the offer letter out to Leila]
    Negotiate salary with Leila: [Negotiate salary, Negotiate base salary with Leila by phone, Negotiate with Leila, Work out the pay with Leila, Bargain over compensation with Leila, Hash out a figure with the candidate, Salary talks with Leila]
    Rescind the offer to Leila: [Rescind the offer, Rescind the offer to Leila in writing, Rescind Leila's offer, Withdraw the job offer from Leila, Take back Leila's offer, Revoke the employment offer, Pull the offer made to Leila]
    Close the requisition: [Close the req, Close the requisition in Greenhouse, Close out the job requisition as filled, Mark the opening as filled, Shut the vacancy in the applicant tracker, Set the requisition status to closed, Requisition closure]
  other: [Approve the offer for Leila, Draft a rejection letter for Leila, Send a welcome hamper to Leila, Negotiate fees with the recruiter, Reopen the requisition, Accept the offer on Leila's behalf, Extend the deadline of Leila's offer, Interview Leila again, Sponsor Leila's visa, Shred the draft letter, Close the office early, Book Leila's relocation, Rescind the remote work policy, Add Leila to the talent pool]
  idle: [Wait for Leila to sign, Look up the salary range, Check whether Leila opened the offer, Tell the manager that pay is agreed, Read Leila's interview scores, Confirm the requisition shows as closed, Report time to hire]
- things: {contractor: [Ivy, Raj], job: [the audit job, the migration job]}
  actions:
    - {do: "Verify the work permit of {contractor}", makes: ["{contractor} may work"]}
    - {do: "Agree a day rate with {contractor}", makes: ["{contractor} has a rate"]}
    - {do: "Assign {contractor} to {job}", needs: ["{contractor} may work", "{contractor} has a rate"], makes: ["{contractor} is on {job}"]}
    - {do: "Take {contractor} off {job}", needs: ["{contractor} is on {job}"], ends: ["{contractor} is on {job}"]}
    - {do: "Approve the timesheet of {contractor}", makes: ["the hours of {contractor} are approved"]}
  says:
    Verify the work permit of Ivy: [Verify the work permit, Verify Ivy's work permit on the government portal, Verify Ivy's permit, Confirm Ivy's right to work, Check that Ivy is legally allowed to work here, Validate the contractor's work authorization, Right-to-work check on Ivy]
    Agree a day rate with Ivy: [Agree a rate, Agree a $500 day rate with Ivy, Agree Ivy's day rate by email, Settle on a daily fee with Ivy, Fix what Ivy is paid per day, Reach a deal on the contractor's rate, Negotiate Ivy's daily price]
    Assign Ivy to the audit job: [Assign Ivy, Assign Ivy to the audit job from Monday, Assign the contractor to the audit job, Put Ivy on the audit job, Staff the audit job with Ivy, Give the audit job to Ivy, Place the freelancer on the audit]
    Take Ivy off the audit job: [Take Ivy off, Take Ivy off the audit job as of Friday, Take the contractor off the audit job, Remove Ivy from the audit job, Unassign Ivy from the audit job, End Ivy's placement on the audit, Roll the freelancer off the audit job]
    Approve the timesheet of Ivy: [Approve the timesheet, Approve Ivy's timesheet for last week, Approve Ivy's hours, Sign off on the hours that Ivy logged, Authorize Ivy's time record, OK the contractor's weekly hours, Timesheet sign-off for Ivy]
  other: [Apply for a work permit for Ivy, Pay Ivy, Reject the timesheet of Ivy, Fill in the timesheet for Ivy, Hire Ivy permanently, Cancel the audit job, Assign a desk to Ivy, Take Ivy off the mailing list, Approve Ivy's travel, Agree a deadline with the client, Bill the client for the audit job, Train Ivy on the tools, Skip the permit check for Ivy, Extend the audit job by a month]
  idle: [Look at Ivy's portfolio, Check the progress of the audit job, Wait for the timesheet, Tell the client that Ivy is assigned, Read the scope of the audit job, Compare typical day rates, Report contractor spend]
- things: {contract: [the Delta contract, the Summit contract]}
  actions:
    - {do: "Draft {contract}", makes: ["{contract} is drafted"]}
    - {do: "Get legal review of {contract}", needs: ["{contract} is drafted"], makes: ["{contract} is reviewed"]}
    - {do: "Send {contract} for signature", needs: ["{contract} is reviewed"], makes: ["{contract} is signed by them"]}
    - {do: "Countersign {contract}", needs: ["{contract} is signed by them"], makes: ["{contract} is executed"]}
    - {do: ["File {contract}", "Put {contract} on file"], needs: ["{contract} is executed"], makes: ["{contract} is filed"]}
  says:
    Draft the Delta contract: [Draft the Delta contract from our template, Draft it, Draft a first version of the Delta contract, Write up the Delta contract, Draw up the agreement, Prepare the text of the Delta contract, Put together an initial version of the Delta contract]
    Get legal review of the Delta contract: [Get legal review, Get a legal review of the Delta contract from in-house counsel, Get the Delta contract reviewed by legal, Have counsel vet the Delta contract, Run the Delta contract past the lawyers, Put the agreement through legal, Obtain an attorney's opinion on the Delta contract]
    Send the Delta contract for signature: [Send the Delta contract for signature through DocuSign, Send it for signing, Send the Delta contract to the client for e-signature, Route the Delta contract to the signatories, Issue a signature request for the Delta contract, Ask the client to sign the agreement, Put the Delta contract out for signing]
    Countersign the Delta contract: [Countersign the Delta contract as director, Countersign it, Countersign the returned copy of the Delta contract, Add our signature to the Delta contract, Sign the Delta contract on our side, Execute the agreement on the company's behalf, Put our countersignature on the Delta contract]
    File the Delta contract: [File the Delta contract in the contracts folder, File it, File the executed copy of the Delta contract, Store the Delta contract in the repository, Save the signed agreement to the records system, Archive the final copy of the Delta contract, Upload the Delta contract to the contract library]
  other: [Terminate the Delta contract, Skip legal review of the Delta contract, Void the signature request for the Delta contract, Draft the press release, File a lawsuit over the Delta contract, Translate the Delta contract, Notarize the Delta contract, Mark the Delta contract as signed without a signature, Send the brochure to the client, Countersign the cheque, Shred the Delta contract, Renew the Delta contract, Invoice the first milestone of the Delta contract, Get a tax review of the accounts]
  idle: [Check whether the client has signed, Wait for legal's comments, Tell sales that the Delta contract is executed, Look up the value of the Delta contract, See which template is current, Confirm that the Delta contract is in the folder, List contracts awaiting signature]
- things: {agreement: [the cleaning agreement, the security agreement]}
  actions:
    - {do: "Give notice on {agreement}", makes: ["notice is given on {agreement}"]}
    - {do: "Withdraw the notice on {agreement}", needs: ["notice is given on {agreement}"], ends: ["notice is given on {agreement}"]}
    - {do: "Renegotiate {agreement}", makes: ["{agreement} has new terms"]}
    - {do: "Renew {agreement}", makes: ["{agreement} is renewed"]}
    - {do: "Pay the exit fee for {agreement}", needs: ["notice is given on {agreement}"], makes: ["the fee for {agreement} is paid"]}
  says:
    Give notice on the cleaning agreement: [Give notice, Give 60 days' written notice on the cleaning agreement, Give the vendor notice on the cleaning agreement, Serve a termination notice for the cleaning agreement, Formally tell the supplier we are ending the cleaning agreement, Send the notice letter, Notify the provider of our exit from the cleaning agreement]
    Withdraw the notice on the cleaning agreement: [Withdraw the notice, Withdraw our termination notice on the cleaning agreement in writing, Withdraw notice on the cleaning agreement, Retract the notice for the cleaning agreement, Take back our termination letter, Rescind the notice served on the cleaning agreement, Revoke the exit notice for the cleaning agreement]
    Renegotiate the cleaning agreement: [Renegotiate the cleaning agreement with the vendor, Renegotiate it, Renegotiate the rates in the cleaning agreement, Bargain for better terms on the cleaning agreement, Work out new conditions for the cleaning agreement with the supplier, Hammer out a better deal, Reopen talks on the terms of the cleaning agreement]
    Renew the cleaning agreement: [Renew the cleaning agreement for twelve months, Renew it, Renew the cleaning agreement on the new terms, Extend the cleaning agreement for another year, Sign up for a further term of the cleaning agreement, Roll the contract over, Complete the renewal of the cleaning agreement]
    Pay the exit fee for the cleaning agreement: [Pay the exit fee, "Pay the $2,000 exit fee for the cleaning agreement", Pay the cleaning agreement's termination fee, Settle the early termination charge on the cleaning agreement, Wire the break fee for the cleaning agreement, Cover the cancellation penalty, Remit the exit charge under the cleaning agreement]
  other: [Dispute the exit fee for the cleaning agreement, Calculate the exit fee for the cleaning agreement, Pay the monthly bill under the cleaning agreement, Give notice on the office lease, Renew the parking permits, Put the cleaning work out to tender, Transfer the cleaning agreement to our subsidiary, Ask the board to approve renewing the cleaning agreement, Sue the vendor over the cleaning agreement, Collect the vendor's keys, Renegotiate the bank loan, Withdraw the job ad, Scan the cleaning agreement, Claim service credits under the cleaning agreement]
  idle: [Check the end date of the cleaning agreement, Read the termination clause, Wait for the notice period to run, Tell facilities that the cleaning agreement is renewed, Look at last year's spend, Confirm the vendor received the notice, Review the service complaints]
- things: {partner: [Kestrel, Marlow]}
  actions:
    - {do: "Send the NDA to {partner}", makes: ["{partner} has the NDA"]}
    - {do: "Get the signature of {partner}", needs: ["{partner} has the NDA"], makes: ["{partner} has signed"]}
    - {do: "Give {partner} access to the data room", needs: ["{partner} has signed"], makes: ["{partner} has access"]}
    - {do: "Revoke the access of {partner}", needs: ["{partner} has access"], ends: ["{partner} has access"]}
    - {do: "Watermark the documents", makes: ["the documents are watermarked"]}
  says:
    Send the NDA to Kestrel: [Send the NDA, Send our mutual NDA to Kestrel by email, Send Kestrel the NDA, Email Kestrel the confidentiality agreement, Forward the non-disclosure form to Kestrel, Get the NDA over to the partner, Share our standard NDA with Kestrel]
    Get the signature of Kestrel: [Get the signature, Get Kestrel's signature on the NDA, Get Kestrel to sign, Have Kestrel execute the NDA, Obtain the signed NDA from Kestrel, Collect the partner's signature, Secure a signed copy from Kestrel]
    Give Kestrel access to the data room: [Give Kestrel access, Give Kestrel read-only access to the data room, Give data room access, Let Kestrel into the data room, Grant Kestrel permissions on the deal folder, Open the data room to the partner, Add Kestrel as a data room user]
    Revoke the access of Kestrel: [Revoke access, Revoke Kestrel's access to the data room, Revoke Kestrel's permissions today, Lock Kestrel out of the data room, Remove Kestrel from the deal folder, Disable the partner's login, Cut off Kestrel's access]
    Watermark the documents: [Watermark the documents as confidential, Watermark everything, Watermark the PDFs in the data room, Stamp each page with a confidential overlay, Apply a watermark to the files, Add a faint identifying mark across the documents, Document watermarking]
  other: [Amend the NDA for Kestrel, Waive the NDA for Kestrel, Send the term sheet to Kestrel, Sign in Kestrel's name, Give Kestrel a tour of the factory, Request data room access for Kestrel, Delete the data room, Redact the documents, Remove the watermarks, Revoke the intern's badge, Get the logo of Kestrel, Upload the accounts to the data room, Terminate the NDA with Kestrel, Print the documents]
  idle: [Check whether Kestrel has signed, Read the NDA, Look at the data room log, Wait for Kestrel's lawyers, Tell the CEO that Kestrel has access, Confirm that the watermark shows, List the files in the data room]
- things: {clause: [the liability clause, the payment clause]}
  actions:
    - {do: "Redline {clause}", makes: ["{clause} is redlined"]}
    - {do: "Accept the changes to {clause}", makes: ["{clause} is settled"]}
    - {do: "Strike {clause}", needs: ["{clause} is in the draft"], ends: ["{clause} is in the draft"]}
    - {do: "Restore {clause}", makes: ["{clause} is in the draft"]}
    - {do: "Send the draft to the counterparty", makes: ["the counterparty has the draft"]}
  says:
    Redline the liability clause: [Redline the liability clause in Word, Redline it, Redline the cap in the liability clause, Mark up the liability clause with our changes, Propose tracked edits to the liability clause, Put our revisions into the clause as tracked changes, Do a markup of the liability clause]
    Accept the changes to the liability clause: [Accept the changes, Accept the other side's changes to the liability clause, Accept edits on the liability clause, Agree to their wording of the liability clause, Take the counterparty's revisions to the liability clause, Adopt the proposed language, Go along with their edits to the liability clause]
    Strike the liability clause: [Strike the liability clause from the draft, Strike it, Strike out the liability clause entirely, Delete the liability clause, Remove the liability clause from the agreement, Cut the whole provision, Take the liability clause out]
    Restore the liability clause: [Restore the liability clause to the draft, Restore it, Restore the deleted liability clause, Put the liability clause back in, Reinstate the liability clause, Reinsert the provision, Undo the deletion of the liability clause]
    Send the draft to the counterparty: [Send the draft, Send the latest draft to the counterparty's counsel, Send the draft back to them, Email the revised agreement to the other side, Return our version to opposing counsel, Share the current text with the counterparty, Turn the document back to the other party]
  other: [Reject the changes to the liability clause, Invoke the liability clause, Translate the liability clause, Renumber the liability clause, Sign the draft, Send the draft to our insurer, Accept the meeting invite, Strike a deal with another vendor, Restore the laptop from backup, Redline the employee handbook, Ask the CEO to approve the liability clause, Walk away from the deal, Copy the liability clause into the template library, Bill the client for the drafting]
  idle: [Read the liability clause, Compare the two drafts, Wait for the counterparty's reply, Tell the client that the liability clause is settled, Check that the draft was delivered, Look up our standard position, Summarize the open points]
- things: {lease: [the downtown lease, the depot lease]}
  actions:
    - {do: "Draft an amendment to {lease}", makes: ["{lease} has a draft amendment"]}
    - {do: "Get the landlord's consent for {lease}", needs: ["{lease} has a draft amendment"], makes: ["the landlord agrees on {lease}"]}
    - {do: "Sign the amendment to {lease}", needs: ["the landlord agrees on {lease}"], makes: ["{lease} is amended"]}
    - {do: "Update the rent schedule for {lease}", needs: ["{lease} is amended"], makes: ["the rent of {lease} is current"]}
    - {do: "Set a renewal reminder for {lease}", makes: ["{lease} has a reminder"]}
  says:
    Draft an amendment to the downtown lease: [Draft an amendment, Draft a rent amendment to the downtown lease, Draft the addendum for the downtown lease, Write up the changes to the downtown lease as a rider, Prepare a variation of the downtown lease, Draw up the lease addendum, Put together amendment wording for the downtown lease]
    Get the landlord's consent for the downtown lease: [Get consent, Get the landlord's written consent for the change to the downtown lease, Get landlord consent on the downtown lease, Obtain the owner's permission for amending the downtown lease, Have the landlord agree to the change, Secure the lessor's approval on the downtown lease, Win the landlord's OK for the downtown lease]
    Sign the amendment to the downtown lease: [Sign the amendment, Sign the amendment to the downtown lease electronically, Sign the downtown lease's addendum, Execute the amendment to the downtown lease, Put our signature on the rider to the downtown lease, E-sign the lease variation, Amendment signing for the downtown lease]
    Update the rent schedule for the downtown lease: [Update the rent schedule, Update the rent schedule for the downtown lease with the new amount, Update the downtown lease's rent figures, Enter the new monthly rent for the downtown lease in the schedule, Revise the payment table for the downtown lease, Bring the rent timetable up to date, Adjust the scheduled rent on the downtown lease]
    Set a renewal reminder for the downtown lease: [Set a reminder, Set a renewal reminder for the downtown lease 90 days ahead, Set the downtown lease's renewal alert, Put the renewal date of the downtown lease in the calendar, Create an alert for when the downtown lease comes up, Diarize the renewal deadline, Schedule a heads-up before the downtown lease expires]
  other: [Terminate the downtown lease, Renew the downtown lease, Pay the rent on the downtown lease, Sublet the space under the downtown lease, Draft a complaint to the landlord, Sign the cleaning contract, Tear up the amendment to the downtown lease, Delete the renewal reminder for the downtown lease, Update the fire plan, Get the bank's consent for the loan, Withhold the rent on the downtown lease, Register the downtown lease with the land office, Insure the premises, Set the office thermostat]
  idle: [Read the break clause of the downtown lease, Check when the downtown lease expires, Wait for the landlord's answer, Tell finance that the amendment is signed, Look at the current rent, Confirm the reminder is in place, Compare rents nearby]
- things: {meeting: [the budget review, the design sync], room: [the Atrium, the Loft]}
  actions:
    - {do: "Find a time for {meeting}", makes: ["{meeting} has a time"]}
    - {do: "Book {room} for {meeting}", needs: ["{meeting} has a time"], makes: ["{meeting} is in {room}"]}
    - {do: "Release {room}", makes: ["{room} is free"]}
    - {do: "Send the invitations for {meeting}", needs: ["{meeting} has a time"], makes: ["people are invited to {meeting}"]}
    - {do: "Circulate the agenda for {meeting}", needs: ["people are invited to {meeting}"], makes: ["{meeting} has an agenda"]}
  says:
    Find a time for the budget review: [Find a time, Find a free hour for the budget review next week, Find a slot for the budget review, Identify a common opening for the budget review, Pick a time that suits all attendees, Work out when everyone can make the budget review, Settle on a slot for the budget review]
    Book the Atrium for the budget review: [Book the Atrium, Book the Atrium for the budget review from 2 to 3, Book the room for the budget review, Reserve the Atrium for the budget review, Hold the Atrium for the session, Secure the Atrium as the venue of the budget review, Room reservation in the Atrium for the budget review]
    Release the Atrium: [Release the Atrium in the booking tool, Release the room, Release our hold on the Atrium, Free up the Atrium, Cancel the reservation of the Atrium, Give the Atrium back, Drop the room booking]
    Send the invitations for the budget review: [Send the invitations, Send calendar invitations for the budget review to all attendees, Send invites for the budget review, Invite the participants to the budget review, Issue the calendar invite for the budget review, Email everyone a meeting request, Get the invites for the budget review out]
    Circulate the agenda for the budget review: [Circulate the agenda, Circulate the agenda for the budget review a day ahead, Circulate the budget review agenda by email, Share the list of topics for the budget review, Send the attendees the agenda of the budget review, Distribute the running order, Pass round the agenda for the budget review]
  other: [Cancel the budget review, Chair the budget review, Take the minutes of the budget review, Book lunch for the budget review, Clean the Atrium, Decline the invitation to the budget review, Circulate the minutes of the budget review, Send the invitations for the holiday party, Find a note-taker for the budget review, Release the budget figures, Record the budget review, Fix the projector in the Atrium, Make the slides for the budget review, Recall the invitations for the budget review]
  idle: [Check who has accepted, See whether the Atrium has a screen, Read the agenda, Wait for replies, Tell the director that the Atrium is booked, Look at last month's minutes, Confirm the booking shows on the door panel]
- things: {meeting: [the client call, the board prep]}
  actions:
    - {do: "Move {meeting} to Thursday", makes: ["{meeting} is on Thursday"]}
    - {do: "Cancel {meeting}", makes: ["{meeting} is cancelled"]}
    - {do: "Add a video link to {meeting}", makes: ["{meeting} has a link"]}
    - {do: "Notify the attendees of {meeting}", makes: ["the attendees of {meeting} know"]}
    - {do: "Block focus time", makes: ["focus time is blocked"]}
  says:
    Move the client call to Thursday: [Move the client call to Thursday at 3, Move it to Thursday, Move the client call from Monday to Thursday, Reschedule the client call for Thursday, Push the client call to Thursday afternoon, Shift the meeting to Thursday, Rebook the client call on Thursday]
    Cancel the client call: [Cancel the client call in Outlook, Cancel it, Cancel the client call for all attendees, Call off the client call, Delete the client call from everyone's calendar, Scrap the meeting, Cancellation of the client call]
    Add a video link to the client call: [Add a video link, Add a Zoom link to the client call, Add the link to the client call invite, Attach conferencing details to the client call, Put a Meet URL in the invite, Set up a Teams bridge for the client call, Include video dial-in details on the client call]
    Notify the attendees of the client call: [Notify the attendees, Notify the attendees of the client call about the change, Notify everyone on the client call, Tell the participants of the client call about the new plan, Send an update to those invited to the client call, Let the invitees know, Email the client call guests about the change]
    Block focus time: [Block two hours of focus time, Block focus time on Monday morning, Block off time for deep work, Reserve a no-meetings stretch in the calendar, Put a focus hold in the diary, Set aside the morning for uninterrupted work, Create a do-not-book slot for concentration]
  other: [Move the client call to Friday, Shorten the client call, Join the client call, Remove the video link from the client call, Add the intern to the client call, Cancel the Zoom subscription, Delete the focus block, Block a spam caller, Make the client call recurring, Rename the client call, Hand the client call to a colleague, Transcribe the client call, Move the desk to the window, Attach the price list to the client call]
  idle: [Look at Thursday's calendar, Check for clashes, See who is invited to the client call, Wait for the client to accept, Tell my manager that the diary is sorted, Check that the link opens, Read the notes from last time]
- things: {invite: [the vendor demo, the team lunch], person: [Maya, Felix]}
  actions:
    - {do: "Accept {invite}", makes: ["{invite} is accepted"]}
    - {do: "Decline {invite}", makes: ["{invite} is declined"], ends: ["{invite} is accepted"]}
    - {do: "Forward {invite} to {person}", makes: ["{person} has {invite}"]}
    - {do: "Turn on the out-of-office reply", makes: ["the auto-reply is on"]}
    - {do: "Turn off the out-of-office reply", needs: ["the auto-reply is on"], ends: ["the auto-reply is on"]}
    - {do: "Share the calendar with {person}", makes: ["{person} sees the calendar"]}
  says:
    Accept the vendor demo: [Accept the vendor demo invite, Accept it, Accept the invitation to the vendor demo in Outlook, RSVP yes to the vendor demo, Confirm attendance at the vendor demo, Reply that I'll be there, Say yes to the vendor demo]
    Decline the vendor demo: [Decline the vendor demo with apologies, Decline it, Decline the invitation to the vendor demo, RSVP no to the vendor demo, Send regrets for the vendor demo, Turn down the invitation, Reply that I can't make the vendor demo]
    Forward the vendor demo to Maya: [Forward it to Maya, Forward the vendor demo invite to Maya with a note, Forward the vendor demo, Pass the invitation for the vendor demo on to Maya, Send Maya the invite to the vendor demo, Share the vendor demo invitation with Maya, Relay the calendar request to Maya]
    Turn on the out-of-office reply: [Turn on out-of-office, Turn on the out-of-office reply until Monday, Turn the auto-reply on, Enable the vacation responder, Set an away message on the mailbox, Activate automatic replies, Switch on the OOO notice]
    Turn off the out-of-office reply: [Turn off out-of-office, Turn off the out-of-office reply on Monday morning, Turn the auto-reply off, Disable the vacation responder, Clear the away message from the mailbox, Deactivate automatic replies, Switch off the OOO notice]
    Share the calendar with Maya: [Share the calendar, Share my work calendar with Maya as view-only, Share calendar with Maya, Give Maya access to my diary, Let Maya see my schedule, Grant Maya calendar permissions, Add Maya as a viewer of the calendar]
  other: [Propose a new time for the vendor demo, Host the vendor demo, Accept the software licence, Decline Maya's expense claim, Forward the phone line to Maya, Turn on two-factor login, Turn off calendar notifications, Share the budget sheet with Maya, Revoke Maya's calendar access, Change the calendar's time zone, Order food for the vendor demo, Book a room for the vendor demo, Delete the calendar, Change the email signature]
  idle: [Read the invitation to the vendor demo, Check who else is going, Look at next week's diary, See whether the auto-reply is on, Wait for Maya's answer, Check when the vendor demo starts, Count the unanswered invites]
- things: {session: [the March webinar, the April webinar]}
  actions:
    - {do: "Create the calendar event for {session}", makes: ["{session} is on the calendar"]}
    - {do: "Confirm the speaker for {session}", makes: ["{session} has a speaker"]}
    - {do: "Open registration for {session}", needs: ["{session} has a speaker"], makes: ["{session} takes sign-ups"]}
    - {do: "Close registration for {session}", needs: ["{session} takes sign-ups"], ends: ["{session} takes sign-ups"]}
    - {do: "Postpone {session}", needs: ["{session} is on the calendar"], makes: ["{session} is later"]}
  says:
    Create the calendar event for the March webinar: [Create the event, Create a one-hour calendar event for the March webinar, Create the March webinar calendar entry, Put the March webinar on the calendar, Add the March webinar to the shared diary, Set up a calendar item for the session, Enter the March webinar in Google Calendar]
    Confirm the speaker for the March webinar: [Confirm the speaker, Confirm the guest speaker for the March webinar by phone, Confirm the March webinar's presenter, Get a firm yes from the presenter of the March webinar, Lock in the speaker for the March webinar, Secure the presenter's commitment, Firm up who is speaking at the March webinar]
    Open registration for the March webinar: [Open registration, Open online registration for the March webinar today, Open sign-ups for the March webinar, Start taking bookings for the March webinar, Put the sign-up form for the March webinar live, Let people register, Launch enrolment for the March webinar]
    Close registration for the March webinar: [Close registration, Close registration for the March webinar at midnight, Close sign-ups for the March webinar, Stop taking bookings for the March webinar, Take the sign-up form for the March webinar offline, End enrolment, Shut off new registrations for the March webinar]
    Postpone the March webinar: [Postpone the March webinar by two weeks, Postpone it, Postpone the March webinar until the 28th, Push the March webinar back, Move the March webinar to a later date, Delay the session a fortnight, Defer the March webinar]
  other: [Cancel the March webinar for good, Host the March webinar, Pay the speaker for the March webinar, Create the slides for the March webinar, Register myself for the March webinar, Bring the March webinar forward a week, Delete the calendar event for the March webinar, Open a poll during the March webinar, Close the help desk, Advertise the March webinar on social media, Upload the recording of the March webinar, Drop the speaker from the March webinar, Postpone the office move, Rehearse the March webinar]
  idle: [Check the sign-up count for the March webinar, Read the speaker's bio, Wait for registrations, Tell marketing that registration is open, Confirm that the event shows in the calendar, Look at last year's attendance, Report the numbers to the boss]
- things: {staff: [Noor, Eli], shift: [the Saturday shift, the Sunday shift]}
  actions:
    - {do: "Put {staff} on {shift}", makes: ["{staff} works {shift}"]}
    - {do: "Take {staff} off {shift}", needs: ["{staff} works {shift}"], ends: ["{staff} works {shift}"]}
    - {do: "Ask {staff} for availability", makes: ["the availability of {staff} is known"]}
    - {do: "Approve overtime for {staff}", makes: ["{staff} may do overtime"]}
    - {do: "Publish the rota", makes: ["the rota is out"]}
  says:
    Put Noor on the Saturday shift: [Put Noor on Saturday, Put Noor on the Saturday shift in the rota, Put Noor down for the Saturday shift, Schedule Noor for the Saturday shift, Assign the Saturday shift to Noor, Roster Noor on Saturday, Give the shift to Noor]
    Take Noor off the Saturday shift: [Take Noor off Saturday, Take Noor off the Saturday shift in the rota, Take Noor off the shift, Remove Noor from the Saturday shift, Unassign Noor from the Saturday shift, Release Noor from working Saturday, Drop Noor's name from the Saturday shift]
    Ask Noor for availability: [Ask for availability, Ask Noor for next week's availability by text, Ask Noor which days work, Find out from Noor when they can work, Request Noor's free days, Collect availability from the employee, Get Noor's available hours]
    Approve overtime for Noor: [Approve overtime, Approve six hours of overtime for Noor, Approve Noor's extra hours, Authorize Noor to work beyond contract hours, Sign off on Noor's overtime, OK the additional hours, Overtime approval for Noor]
    Publish the rota: [Publish the rota for next week, Publish rota, Publish the final rota in the staff app, Post the shift schedule, Release the roster to the team, Make the new schedule visible to staff, Send out the rota]
  other: [Cancel the Saturday shift, Shorten the Saturday shift, Pay Noor for the Saturday shift, Deny overtime for Noor, Request overtime for Noor, Approve Noor's holiday, Put Noor on probation, Take Noor off the payroll, Ask Noor for a doctor's note, Unpublish the rota, Publish the new menu, Clock Noor in, Hire a temp for the Saturday shift, Train Noor on the till]
  idle: [Check who is on the Saturday shift, Look at the draft rota, Wait for Noor to reply, Tell the owner that the Saturday shift is covered, Read the overtime rules, Look at Noor's hours last month, Confirm the rota shows in the app]
- things: {ticket: [ticket 4821, ticket 4822], agent: [Sam, Bea]}
  actions:
    - {do: "Triage {ticket}", makes: ["{ticket} is triaged"]}
    - {do: "Assign {ticket} to {agent}", needs: ["{ticket} is triaged"], makes: ["{agent} owns {ticket}"]}
    - {do: "Reply to the customer on {ticket}", makes: ["{ticket} is answered"]}
    - {do: ["Close {ticket}", "Solve {ticket}"], needs: ["{ticket} is answered"], makes: ["{ticket} is closed"]}
    - {do: "Reopen {ticket}", needs: ["{ticket} is closed"], ends: ["{ticket} is closed"]}
  says:
    Triage ticket 4821: [Triage ticket 4821 by severity, Triage it, Triage the new ticket 4821 in Zendesk, Classify ticket 4821 by urgency, Do the first assessment of ticket 4821, Sort the case into a severity class, Initial triage of ticket 4821]
    Assign ticket 4821 to Sam: [Assign it to Sam, Assign ticket 4821 to Sam in billing support, Assign ticket 4821, Give ticket 4821 to Sam, Make Sam the owner of ticket 4821, Route the case to Sam, Put ticket 4821 in Sam's queue]
    Reply to the customer on ticket 4821: [Reply to the customer, Reply to the customer on ticket 4821 with the fix, Reply on ticket 4821, Answer the requester of ticket 4821, Write back to the customer about ticket 4821, Post a public response on the case, Respond to the user who raised ticket 4821]
    Close ticket 4821: [Close ticket 4821 as solved, Close it, Close out ticket 4821 in Zendesk, Mark ticket 4821 as resolved, Set the status of ticket 4821 to closed, Wrap up the case, Ticket closure for 4821]
    Reopen ticket 4821: [Reopen ticket 4821 for more work, Reopen it, Reopen the closed ticket 4821, Set ticket 4821 back to open, Reactivate ticket 4821, Undo the closure of the case, Bring ticket 4821 back into the active queue]
  other: [Delete ticket 4821, Escalate ticket 4821 to engineering, Merge ticket 4821 with a duplicate, Snooze ticket 4821, Unassign Sam from ticket 4821, Assign Sam a training course, Close the customer's account, Reopen the phone lines, Refund the customer on ticket 4821, Mark ticket 4821 as spam, Reply to the app store review, Change the subject line of ticket 4821, Split ticket 4821 in two, Triage the sales leads]
  idle: [Read ticket 4821, Check how busy Sam is, Wait for the customer's response, Tell the team lead that ticket 4821 is closed, Look at the queue length, See whether ticket 4821 is within SLA, Report today's solved count]
- things: {case: [case 903, case 907]}
  actions:
    - {do: "Raise the priority of {case}", makes: ["{case} is urgent"]}
    - {do: "Lower the priority of {case}", needs: ["{case} is urgent"], ends: ["{case} is urgent"]}
    - {do: "Request logs from the customer for {case}", makes: ["{case} has logs"]}
    - {do: "Reproduce the problem in {case}", needs: ["{case} has logs"], makes: ["{case} is reproduced"]}
    - {do: "Escalate {case} to tier two", needs: ["{case} is reproduced"], makes: ["{case} is with tier two"]}
  says:
    Raise the priority of case 903: [Raise the priority, Raise the priority of case 903 to urgent, Raise case 903 to P1, Bump case 903 up to high priority, Mark case 903 as urgent, Increase the ticket's severity, Flag case 903 as top priority]
    Lower the priority of case 903: [Lower the priority, Lower the priority of case 903 to normal, Lower case 903 to P3, Downgrade case 903, Deprioritize case 903, Take the urgent flag off the ticket, Reduce the severity of case 903]
    Request logs from the customer for case 903: [Request logs, Request the error logs from the customer for case 903, Request logs for case 903, Ask the customer for diagnostics on case 903, Have the user send their log files, Get the client to upload logs to case 903, Email the reporter of case 903 for the log bundle]
    Reproduce the problem in case 903: [Reproduce the problem, Reproduce the problem in case 903 on a test account, Reproduce case 903, Recreate the fault described in case 903, Replicate the customer's error, Trigger the bug from case 903 in staging, Get a repro for case 903]
    Escalate case 903 to tier two: [Escalate case 903, Escalate case 903 to tier two with the repro steps, Escalate it to tier 2, Hand case 903 to second-line support, Pass the ticket up to level two, Transfer case 903 to the L2 queue, Send case 903 on to the tier-two specialists]
  other: [Close case 903, Fix the problem in case 903, Escalate case 903 to legal, Pull case 903 back from tier two, Delete the logs on case 903, Request a testimonial from the customer, Raise the support fees, Lower the customer's bill, Put case 903 on hold, Write a help article about case 903, Give the customer a service credit, Ask the lead whether case 903 may be escalated, Clone case 903, Reset the customer's password]
  idle: [Read the history of case 903, Check the current priority of case 903, Wait for the logs, Tell the account manager that case 903 is escalated, Search for similar cases, Look at the SLA timer, See whether tier two has responded]
- things: {ticket: [the login ticket, the billing ticket]}
  actions:
    - {do: "Tag {ticket}", makes: ["{ticket} is tagged"]}
    - {do: "Merge {ticket} into {ticket2}", makes: ["{ticket} is merged"]}
    - {do: "Add an internal note to {ticket}", makes: ["{ticket} has a note"]}
    - {do: "Snooze {ticket}", makes: ["{ticket} is snoozed"]}
    - {do: "Send a satisfaction survey for {ticket}", makes: ["{ticket} is surveyed"]}
  says:
    Tag the login ticket: [Tag the login ticket as a known issue, Tag it, Tag the login ticket with the product area, Label the login ticket, Add a category label to the login ticket, Apply the right tags to the case, Put a topic tag on the login ticket]
    Merge the login ticket into the billing ticket: [Merge the login ticket into the billing ticket as a duplicate, Merge it into the billing ticket, Merge the two tickets under the billing one, Fold the login ticket into the billing ticket, Combine the login ticket with the billing ticket, Consolidate the login case under the billing case, Roll the login ticket into the billing one]
    Add an internal note to the login ticket: [Add an internal note, Add an internal note to the login ticket about the call, Add a private note on the login ticket, Leave a staff-only comment on the login ticket, Write a private remark in the login ticket, Log the findings on the case for agents only, Annotate the login ticket internally]
    Snooze the login ticket: [Snooze the login ticket until Monday, Snooze it, Snooze the login ticket for 48 hours, Park the login ticket for a few days, Hide the login ticket from the queue until next week, Defer the case until Monday, Put the login ticket to sleep for now]
    Send a satisfaction survey for the login ticket: [Send a survey, Send the customer a satisfaction survey for the login ticket, Send the CSAT survey on the login ticket, Ask the customer to rate how the login ticket was handled, Email a feedback form for the login ticket, Trigger the CSAT request, Invite the requester of the login ticket to score our support]
  other: [Close the login ticket, Remove the tags from the login ticket, Unmerge the login ticket, Wake the login ticket from its snooze, Delete the internal note on the login ticket, Add a follower to the login ticket, Send a coupon for the login ticket, Merge the customer's two accounts, Tag the release in git, Snooze the marketing alerts, Fill in the survey on the customer's behalf, Assign the login ticket to the night team, Redact the card number in the login ticket, Escalate the login ticket]
  idle: [Read the notes on the login ticket, Check whether the two tickets are duplicates, Look at the survey score, Wait for the customer to write back, Tell the lead that the tickets were merged, List the snoozed tickets, Review the tag guide]
- things: {complaint: [the late delivery complaint, the rude driver complaint], customer: [Mrs Dunn, Mr Sato]}
  actions:
    - {do: ["Log {complaint}", "Open a ticket for {complaint}"], makes: ["{complaint} is logged"]}
    - {do: "Investigate {complaint}", needs: ["{complaint} is logged"], makes: ["the cause of {complaint} is known"]}
    - {do: "Apologize to {customer}", makes: ["{customer} has an apology"]}
    - {do: "Give {customer} a goodwill voucher", makes: ["{customer} has a voucher"]}
    - {do: "Resolve {complaint}", needs: ["the cause of {complaint} is known"], makes: ["{complaint} is resolved"]}
  says:
    Log the late delivery complaint: [Log the late delivery complaint in the help desk, Log it, Log the late delivery complaint from Mrs Dunn with today's date, Record the late delivery complaint in the system, Create a case for the late delivery complaint, Enter the grievance in the register, Raise a ticket on the late delivery complaint]
    Investigate the late delivery complaint: [Investigate the late delivery complaint with the depot, Investigate it, Investigate the cause of the late delivery complaint, Look into the late delivery complaint, Find out what went wrong in the late delivery complaint, Get to the bottom of the delay, Carry out an inquiry into the late delivery complaint]
    Apologize to Mrs Dunn: [Apologize to Mrs Dunn by phone, Apologize, Apologize to Mrs Dunn for the late delivery, Say sorry to Mrs Dunn, Send Mrs Dunn a written apology, Express our regret to the customer, Offer Mrs Dunn our apologies]
    Give Mrs Dunn a goodwill voucher: [Give Mrs Dunn a voucher, Give Mrs Dunn a $15 goodwill voucher, Give a goodwill voucher, Issue Mrs Dunn a courtesy coupon, Compensate Mrs Dunn with a gift code, Send the customer a voucher as a gesture, Grant Mrs Dunn a goodwill credit code]
    Resolve the late delivery complaint: [Resolve the late delivery complaint in the help desk, Resolve it, Resolve the late delivery complaint with an outcome code, Close the late delivery complaint, Mark the late delivery complaint as settled, Close out the case, Bring the late delivery complaint to a resolution]
  other: [Delete the late delivery complaint, Refer the late delivery complaint to the ombudsman, Reopen the late delivery complaint, Refund Mrs Dunn's order, Cancel Mrs Dunn's voucher, Give Mrs Dunn a new delivery slot, Log the van's mileage, Investigate the stock shortfall, Discipline the driver, Request approval for a voucher, Block Mrs Dunn, Switch delivery firms, Sign Mrs Dunn up for the newsletter, Reassign the late delivery complaint to another branch]
  idle: [Check the status of the late delivery complaint, Look up Mrs Dunn's contact details, Wait for the depot's answer, Tell the manager that the late delivery complaint is resolved, Read the goodwill policy, See whether the voucher was used, Report complaint numbers for the month]
- things: {order: [the catering order, the flower order]}
  actions:
    - {do: "Confirm {order} with the shop", makes: ["{order} is confirmed"]}
    - {do: ["Change the quantity of {order}", "Amend the quantity of {order}"], makes: ["{order} has the right quantity"]}
    - {do: "Choose a delivery slot for {order}", needs: ["{order} is confirmed"], makes: ["{order} has a slot"]}
    - {do: "Pay for {order}", needs: ["{order} is confirmed"], makes: ["{order} is paid"]}
    - {do: "Cancel {order}", needs: ["{order} is confirmed"], ends: ["{order} is confirmed"]}
  says:
    Confirm the catering order with the shop: [Confirm the catering order, Confirm the catering order with the shop by phone, Confirm it with the shop, Give the shop a firm go-ahead on the catering order, Firm up the catering order with the vendor, Tell the shop that the order is definite, Lock in the catering order with the supplier]
    Change the quantity of the catering order: [Change the quantity, Change the quantity of the catering order to forty, Change the catering order to forty portions, Adjust the number of portions on the catering order, Update how many we want on the catering order, Revise the unit count, Set the catering order at forty servings]
    Choose a delivery slot for the catering order: [Choose a slot, Choose the 11 am delivery slot for the catering order, Choose the catering order's delivery time, Pick a drop-off window for the catering order, Schedule the delivery of the catering order, Select when the food should arrive, Book a delivery window for the catering order]
    Pay for the catering order: [Pay for the catering order with the company card, Pay for it, Pay the shop for the catering order, Settle the bill for the catering order, Make the payment on the catering order, Put the cost on the corporate card, Cover the balance due on the catering order]
    Cancel the catering order: [Cancel the catering order with the shop, Cancel it, Cancel the catering order before the cutoff, Call off the catering order, Withdraw the catering order, Tell the shop we no longer want the order, Scrap the catering order]
  other: [Get a price for the catering order, Collect the catering order from the shop, Send the catering order back, Claim a refund for the catering order, Change the menu of the catering order, Choose a different shop, Pay for the parking, Cancel the meeting room, Expense the catering order, Tip the driver, Get the boss's approval for the catering order, Mark the catering order as paid without paying, Unpack the catering order, Rate the shop online]
  idle: [Check the total of the catering order, Look at the shop's menu, Wait for the delivery, Tell the team that the catering order is confirmed, Track the driver, Check that the payment cleared, Read the shop's cancellation terms]
