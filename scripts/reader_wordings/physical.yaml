# Model-written examples for scripts/fit_reader.py.
- things: {parcel: [parcel A, parcel B], town: [Leeds, York, Hull]}
  actions:
    - {do: "Load {parcel} into the van", needs: ["{parcel} is on the ground"], makes: ["{parcel} is in the van"], ends: ["{parcel} is on the ground"]}
    - {do: "Unload {parcel} from the van", needs: ["{parcel} is in the van"], makes: ["{parcel} is on the ground"], ends: ["{parcel} is in the van"]}
    - {do: "Drive from {town} to {town2}", needs: ["the van is in {town}", "the tank is full"], makes: ["the van is in {town2}"], ends: ["the van is in {town}", "the tank is full"]}
    - {do: "Refuel the van", makes: ["the tank is full"]}
  says:
    Load parcel A into the van: [Load parcel A, Load it carefully into the back of the van, Put the package on board, Stow parcel A in the cargo area, Lift the box into the vehicle, Get parcel A onto the van, Place it in the van with the tail lift]
    Unload parcel A from the van: [Unload parcel A on arrival, Parcel A unloading, Take the package out of the vehicle, Get it off the van, Offload parcel A at the kerb, Remove the box from the cargo area, Lift parcel A down from the back]
    Drive from Leeds to York: [Drive to York, Drive the van from Leeds to York on the A64, Head over to York, Leave Leeds for York, Take the van on to York, Make the Leeds to York run, Travel by road to York]
    Refuel the van: [Refuel, Refuel the van at the nearest station, Fill up the tank, Stop for diesel, Top up the vehicle with fuel, Get a full tank before setting off, Put fuel in the van]
  other: [Weigh parcel A, Open parcel A, Load parcel A onto the train, Wash the van, Drive from Leeds to Manchester, Mark parcel A as loaded, Cancel the trip to York, Order a fuel card, Refuel the forklift, Relabel the package, Unload the ladders from the van, Rent a second van in Leeds, Insure parcel A, Change the oil in the van]
  idle: [Check that parcel A is in the van, Look at the fuel gauge, Tell dispatch that the van has reached York, Review the route from Leeds to York, Wait for the traffic to clear, Confirm that the parcel was unloaded, Report the day's mileage]
- things: {container: [container 14, container 27]}
  actions:
    - {do: "Stuff {container}", needs: ["{container} is empty"], makes: ["{container} is full"], ends: ["{container} is empty"]}
    - {do: "Seal {container}", needs: ["{container} is full"], makes: ["{container} is sealed"]}
    - {do: "Break the seal on {container}", needs: ["{container} is sealed"], ends: ["{container} is sealed"]}
    - {do: "File the export declaration for {container}", needs: ["{container} is full"], makes: ["{container} is declared"]}
    - {do: ["Haul {container} to the port", "Deliver {container} to the terminal"], needs: ["{container} is sealed", "{container} is declared"], makes: ["{container} is at the port"]}
  says:
    Stuff container 14: [Stuff container 14 at the factory, Container stuffing, Load the cargo into container 14, Pack the goods into it, Fill the container with the export cartons, Put the freight inside the box, Forklift the shipment into container 14]
    Seal container 14: [Seal it, Seal container 14 with a numbered bolt, Fit a bolt seal to the doors, Apply the security seal, Secure the container doors with a tamper-proof seal, Put a fresh seal on container 14, Affix the carrier's seal]
    Break the seal on container 14: [Break the seal, Break container 14's seal in front of a witness, Unseal the container, Cut the bolt seal off, Remove the seal from the doors, Snap its seal with bolt cutters, Take the seal off container 14]
    File the export declaration for container 14: [File its export declaration, Export declaration filing for container 14, Declare the container to customs, Lodge the export entry, Submit the customs paperwork for container 14, Send the declaration through the customs portal, Make the outbound customs filing]
    Haul container 14 to the port: [Haul it to the port, Deliver container 14 to the terminal before cut-off, Truck the container to the docks, Drayage of container 14 to the port, Get the box down to the harbour, Bring it to the terminal gate by road, Transport container 14 portside]
  other: [Fumigate container 14, Order bolt seals, Withdraw the export declaration for container 14, Haul container 14 to the repair depot, Get a haulage quote for the port run, Empty container 14, Seal the document envelope, File an insurance claim for container 14, Mark container 14 as declared, Weigh the container, Book space on the vessel, Patch the roof of container 14, Pay the port storage fee, Haul the spare chassis to the port]
  idle: [Check that the seal is intact, Read over the export declaration, Let the forwarder know that container 14 is at the port, Wait for the customs response, Look up the vessel cut-off, Confirm that stuffing is finished, Track the container online]
- things: {load: [the steel load, the timber load]}
  actions:
    - {do: "Get a freight quote for {load}", makes: ["{load} is quoted"]}
    - {do: "Book a carrier for {load}", needs: ["{load} is quoted"], makes: ["{load} has a carrier"]}
    - {do: "Cancel the carrier for {load}", needs: ["{load} has a carrier"], ends: ["{load} has a carrier"]}
    - {do: "Issue the bill of lading for {load}", needs: ["{load} has a carrier"], makes: ["{load} has papers"]}
    - {do: "Notify the consignee about {load}", needs: ["{load} has papers"], makes: ["the consignee expects {load}"]}
  says:
    Get a freight quote for the steel load: [Get a quote for it, Freight quote for the steel, Ask hauliers for a price on the steel load, Obtain a shipping rate, Find out what the haul will cost, Have the broker price the move, Request transport pricing for the shipment]
    Book a carrier for the steel load: [Book the carrier, Book a flatbed carrier for the steel load, Hire a haulier for the steel, Line up a truck for it, Secure transport for the shipment, Award the load to a trucking firm, Reserve a lorry through the broker]
    Cancel the carrier for the steel load: [Cancel its carrier, Carrier cancellation for the steel load, Call off the truck, Stand the haulier down, Drop the transport booking for the steel, Withdraw the load from the trucking firm, Undo the carrier booking]
    Issue the bill of lading for the steel load: [Issue the bill of lading, Issue a signed bill of lading for the steel, Generate the BOL, Draw up the lading document for the shipment, Produce its B/L, Cut a bill of lading in the freight system, Create the BOL for the steel load]
    Notify the consignee about the steel load: [Notify the consignee, Notify the consignee by email about the steel, Tell the receiver that the steel is coming, Send an advance shipping notice to the consignee, Give the recipient a heads-up on the load, Phone the receiving party about the delivery, Let the consignee know about it]
  other: [Pay the carrier for the steel load, Void the bill of lading, Get an insurance quote for the steel load, Book a crane for the steel load, Invoice the consignee, Reject the freight quote, Strap down the steel load, Issue a credit note for the steel, Cancel the warehouse lease, Mark the steel load as booked, Split the steel load in two, Change the consignee's address, Order blank bill of lading forms, Claim damages from the carrier]
  idle: [Read through the freight quote, Check that the carrier is booked, Proofread the bill of lading, Tell my manager that the consignee was notified, Wait for the carrier's reply, Look at the weather along the route, Summarize the status of the steel load]
- things: {trailer: [trailer 8, trailer 9], door: [door 1, door 2]}
  actions:
    - {do: "Back {trailer} into {door}", needs: ["{door} is free"], makes: ["{trailer} is docked"], ends: ["{door} is free"]}
    - {do: "Chock the wheels of {trailer}", needs: ["{trailer} is docked"], makes: ["{trailer} is chocked"]}
    - {do: "Remove the chocks from {trailer}", needs: ["{trailer} is chocked"], ends: ["{trailer} is chocked"]}
    - {do: "Unload {trailer}", needs: ["{trailer} is chocked"], makes: ["{trailer} is empty"]}
  says:
    Back trailer 8 into door 1: [Back it into door 1, Back trailer 8 slowly into the door with a spotter, Reverse the trailer onto door 1, Dock trailer 8, Spot trailer 8 at the first door, Have the shunter put it on door 1, Position the trailer against the dock]
    Chock the wheels of trailer 8: [Chock trailer 8, Chock both rear wheels of the trailer, Put wedges under its tyres, Block the wheels against rolling, Set the chocks, Secure trailer 8 with wheel blocks, Place chocks at the rear axle]
    Remove the chocks from trailer 8: [Remove the chocks, Chock removal on trailer 8, Unchock the trailer, Pull the wedges out from under its tyres, Free the wheels of trailer 8, Take the wheel blocks away, Clear the chocks before departure]
    Unload trailer 8: [Unload it, Unload trailer 8 completely by forklift, Empty the trailer, Take all the pallets off trailer 8, Strip the freight out of it, Bring its cargo onto the dock, Offload the goods]
  other: [Back trailer 8 into the wash bay, Reserve door 1 for trailer 8, Change a wheel on trailer 8, Buy new chocks, Load trailer 8 with returns, Pull trailer 8 away from door 1, Repair door 1, Remove the placards from trailer 8, Chock the wheels of the forklift, Mark trailer 8 as empty in the yard system, Unload the courier van, Schedule the unloading crew, Inflate the trailer's tyres, Weigh trailer 8]
  idle: [Check that the chocks are in place, See whether door 1 is free, Tell the driver that unloading is done, Wait for trailer 8 to arrive, Look over the dock schedule, Confirm that the trailer is empty, Report the turnaround time]
- things: {shipment: [the vaccine shipment, the insulin shipment]}
  actions:
    - {do: "Freeze the gel packs", makes: ["the gel packs are frozen"]}
    - {do: "Pack {shipment} in a cool box", needs: ["the gel packs are frozen"], makes: ["{shipment} is packed"]}
    - {do: "Start the temperature logger for {shipment}", needs: ["{shipment} is packed"], makes: ["{shipment} is monitored"]}
    - {do: "Stop the temperature logger for {shipment}", needs: ["{shipment} is monitored"], ends: ["{shipment} is monitored"]}
    - {do: "Hand {shipment} to the courier", needs: ["{shipment} is monitored"], makes: ["{shipment} is on its way"]}
  says:
    Freeze the gel packs: [Freeze the packs overnight, Gel pack freezing, Put the ice packs in the freezer, Get the coolant packs frozen solid, Chill the gel packs until hard, Bring the cold packs down to minus 20, Blast-freeze the coolant bricks]
    Pack the vaccine shipment in a cool box: [Pack the vaccines, Pack it in a cool box with padding, Put the vials into an insulated shipper, Box up the shipment in a cooler, Load the doses into the cold box, Do the cold-chain packout for the vaccines, Place the vaccine shipment inside the thermal container]
    Start the temperature logger for the vaccine shipment: [Start the logger, Start its temperature logger just before pickup, Activate the data logger, Begin recording the temperature of the vaccines, Switch on the temperature monitor in the box, Press start on the shipment's recorder, Set the logger running]
    Stop the temperature logger for the vaccine shipment: [Stop the logger, Stop temperature logging for the vaccines, Switch off the data logger, End the temperature recording, Deactivate the monitor in the vaccine box, Press stop on its recorder, Halt the shipment's temperature tracking]
    Hand the vaccine shipment to the courier: [Hand it to the courier, Courier handover of the vaccine shipment, Give the box to the driver, Release the vaccines to the carrier, Send the shipment off with the courier, Pass custody to the delivery driver, Have the courier take the vaccines]
  other: [Thaw the gel packs, Order more gel packs, Freeze the vaccine shipment, Calibrate the temperature logger, Book the courier, Hand the vaccine shipment to the quality lab, Unpack the vaccine shipment, Disinfect the cool box, Replace the logger battery, Mark the vaccine shipment as collected, Start the backup generator, Pay the courier, Destroy the expired vaccines, Pack the blood samples in a cool box]
  idle: [Check that the gel packs are frozen, Look at the temperature on the logger, Wait for the courier, Tell the clinic that the vaccines are on their way, Review the packing instructions, Confirm that the logger is running, Follow the tracking updates]
- things: {consignment: [the coffee consignment, the tea consignment]}
  actions:
    - {do: "Classify the goods in {consignment}", makes: ["{consignment} has tariff codes"]}
    - {do: "Pay the duty on {consignment}", needs: ["{consignment} has tariff codes"], makes: ["{consignment} is duty paid"]}
    - {do: "Request the release of {consignment}", needs: ["{consignment} is duty paid"], makes: ["{consignment} is released"]}
    - {do: "Collect {consignment} from the bonded store", needs: ["{consignment} is released"], makes: ["{consignment} is with us"]}
  says:
    Classify the goods in the coffee consignment: [Classify the goods, Tariff classification of the coffee consignment, Assign HS codes to the coffee, Work out the commodity code for each line, Determine its tariff headings, Have the broker code the goods for customs, Put every item under the right customs category]
    Pay the duty on the coffee consignment: [Pay the duty, Pay the import duty on the coffee by bank transfer, Settle the customs charges, Remit the tariff owed on it, Duty payment for the shipment, Clear the outstanding duty bill, Wire the import tax to customs]
    Request the release of the coffee consignment: [Request its release, Request customs release for the coffee today, Ask customs to let the goods go, Apply for release of the shipment, Submit a release application, Put in for the coffee to be freed from bond, Seek a release order from the customs office]
    Collect the coffee consignment from the bonded store: [Collect the coffee, Collect it from the bonded store with our own truck, Pick up the goods from bond, Fetch the shipment from the customs warehouse, Bring the coffee back from the bonded store, Bonded store pickup, Retrieve the consignment from bonded storage]
  other: [Appeal the duty on the coffee consignment, Pay the freight on the coffee consignment, Request a duty refund, Withdraw the release request, Roast the coffee, Return the coffee consignment to the exporter, Mark the duty as paid, Extend the storage contract at the bonded store, Insure the coffee consignment, Request a sample of the coffee, Collect the empty pallets from the bonded store, Hire a customs broker, Defer the duty payment, Sell the consignment while in bond]
  idle: [Check that the duty payment cleared, Wait for customs to answer, Read the release notice, Tell the buyer that the coffee has been collected, Look up the bonded store's opening hours, Review the commercial invoice, Report on the clearance time]
- things: {item: [the piano, the wardrobe, the sofa]}
  actions:
    - {do: "Wrap {item}", makes: ["{item} is wrapped"]}
    - {do: "Unwrap {item}", needs: ["{item} is wrapped"], ends: ["{item} is wrapped"]}
    - {do: "Carry {item} to the lorry", needs: ["{item} is wrapped", "we may park outside"], makes: ["{item} is on the lorry"]}
    - {do: ["Strap down {item}", "Tie down {item}"], needs: ["{item} is on the lorry"], makes: ["{item} is secure"]}
    - {do: "Get a parking permit", makes: ["we may park outside"]}
  says:
    Wrap the piano: [Wrap it, Wrap the piano in thick blankets, Cover the instrument with moving pads, Pad the piano all over, Put protective wrapping on it, Bundle the piano up in quilts, Protect it with bubble wrap]
    Unwrap the piano: [Unwrap it, Unwrap the piano at the new house, Take the blankets off, Remove the protective padding from the instrument, Strip the packing from the piano, Peel away its bubble wrap, Uncover the piano]
    Carry the piano to the lorry: [Carry it out to the lorry, Carry the piano to the lorry with four movers, Move the piano out to the truck, Load the instrument onto the vehicle, Get it from the house into the lorry, Bring the piano up the lorry ramp, Take it out to the removal van]
    Strap down the piano: [Strap it down, Tie the piano down tightly, Lash the instrument to the side rails, Secure it with ratchet straps, Fasten the piano to the anchor points, Restrain it against shifting in transit, Rope the piano in place]
    Get a parking permit: [Get the permit, Get a parking permit for moving day, Obtain permission from the council for parking, Take out a kerbside permit, Sort out a parking pass for the lorry, Secure authorisation for parking outside, Buy a one-day parking permit online]
  other: [Tune the piano, Carry the piano to the basement, Buy wrapping blankets, Unstrap the piano, Pay the parking fine, Cancel the parking permit, Wrap the mirrors, Get a valuation of the piano, Take the legs off the piano, Hire a bigger lorry, Tick the piano off as loaded, Strap down the trolley, Get a skip permit, Polish the piano]
  idle: [Check that the straps are tight, Look the piano over for scratches, Wait for the lorry, Tell the owner that the piano is wrapped, Read the conditions on the parking permit, Go over the moving checklist, Confirm that the permit came through]
- things: {order: [order 5521, order 5522, order 5523]}
  actions:
    - {do: "Pick {order}", makes: ["{order} is picked"]}
    - {do: "Pack {order}", needs: ["{order} is picked"], makes: ["{order} is packed"]}
    - {do: "Print a shipping label for {order}", needs: ["{order} is packed"], makes: ["{order} has a label"]}
    - {do: "Void the shipping label for {order}", needs: ["{order} has a label"], ends: ["{order} has a label"]}
    - {do: ["Ship {order}", "Dispatch {order}"], needs: ["{order} has a label"], makes: ["{order} is shipped"]}
  says:
    Pick order 5521: [Pick it, Pick all lines of order 5521, Pull the items from the shelves, Gather the goods for order 5521, Fetch the ordered products from their bins, Collect everything on the pick list, Do the picking run for the order]
    Pack order 5521: [Pack the order, Pack order 5521 at bench 2, Box up the items, Put the goods in a carton, Package it securely, Parcel up order 5521, Get the order into its shipping box]
    Print a shipping label for order 5521: [Print the label, Shipping label print for 5521, Generate a carrier label for the order, Run off its address label, Create the postage label, Produce a label on the thermal printer, Make the mailing sticker for order 5521]
    Void the shipping label for order 5521: [Void its label, Void the label for 5521 in the carrier portal, Cancel the postage label, Invalidate the order's carrier label, Annul the label that was printed, Label cancellation for order 5521, Make the existing shipping label invalid]
    Ship order 5521: [Ship it, Dispatch order 5521 today, Send the parcel out, Hand the order over to the carrier, Get it on the outbound truck, Post the package to the customer, Put order 5521 on its way]
  other: [Cancel order 5521, Refund order 5521, Print the invoice for order 5521, Mark order 5521 as shipped, Unpack order 5521, Assign a picker to order 5521, Order more cartons, Refill the label printer, Void the payment for order 5521, Ship the faulty scanner to the maker, Put order 5521 on hold, Get a shipping rate for order 5521, Approve order 5521, Add an item to the order]
  idle: [Check that all items were picked, Proofread the shipping label, Tell the supervisor that order 5521 has shipped, Wait for the carrier's truck, View the order details, Confirm that the old label is void, Watch the tracking page]
- things: {pallet: [pallet P1, pallet P2], rack: [rack A, rack B]}
  actions:
    - {do: "Scan in {pallet}", makes: ["{pallet} is received"]}
    - {do: "Inspect {pallet} for damage", needs: ["{pallet} is received"], makes: ["{pallet} is inspected"]}
    - {do: "Put {pallet} away in {rack}", needs: ["{pallet} is inspected", "{rack} is free"], makes: ["{pallet} is in {rack}"], ends: ["{rack} is free"]}
    - {do: "Take {pallet} out of {rack}", needs: ["{pallet} is in {rack}"], makes: ["{rack} is free"], ends: ["{pallet} is in {rack}"]}
  says:
    Scan in pallet P1: [Scan it in, Scan in P1 at the receiving dock, Read the pallet's barcode into the system, Book P1 in with the handheld, Register its arrival by scanner, Inbound scan of the pallet, Capture the barcode on pallet P1 at goods-in]
    Inspect pallet P1 for damage: [Inspect the pallet, Damage inspection of P1, Check it for crushed cartons, Look pallet P1 over for breakage, Examine the load for transit harm, Assess the physical condition of P1, Go over the goods for dents or tears]
    Put pallet P1 away in rack A: [Put it away in rack A, P1 putaway to rack A, Store the pallet in rack A, Slot P1 into the racking, Lift it into rack A with the reach truck, Stow the load in its rack, Move pallet P1 up into rack A]
    Take pallet P1 out of rack A: [Take it out of the rack, Take P1 out of rack A by forklift, Retrieve the pallet from rack A, Bring P1 down from the racking, Pull it from storage, Clear rack A of pallet P1, Lower the load from its slot to the floor]
  other: [Shrink-wrap pallet P1, Put pallet P1 away in the freezer, Reserve rack A for pallet P1, Repair rack A, File a damage claim for pallet P1, Send pallet P1 back to the supplier, Mark pallet P1 as inspected, Charge the scanner, Break pallet P1 down into cartons, Take the beams out of rack A, Weigh the pallet, Print a new barcode for P1, Schedule an inspection of pallet P1, Put the ladder away in rack A]
  idle: [See whether rack A is free, Read the inspection notes, Tell purchasing that pallet P1 was scanned in, Wait for the forklift, Confirm that P1 is in rack A, Look at the inbound schedule, Report the putaway totals]
- things: {aisle: [aisle 3, aisle 4, aisle 5]}
  actions:
    - {do: "Freeze stock movements in {aisle}", makes: ["{aisle} is frozen"]}
    - {do: "Count {aisle}", needs: ["{aisle} is frozen"], makes: ["{aisle} is counted"]}
    - {do: "Post the adjustments for {aisle}", needs: ["{aisle} is counted"], makes: ["{aisle} is reconciled"]}
    - {do: "Unfreeze stock movements in {aisle}", needs: ["{aisle} is frozen"], ends: ["{aisle} is frozen"]}
  says:
    Freeze stock movements in aisle 3: [Freeze aisle 3, Freeze all movements there in the WMS, Block transactions for the aisle, Stop goods going in or out of aisle 3, Lock its locations in the system, Put a hold on all stock activity in aisle 3, Suspend inventory moves there]
    Count aisle 3: [Count it, Count every bin in aisle 3, Do a stocktake of the aisle, Tally the units on its shelves, Take physical inventory in aisle 3, Run the cycle count, Go bin by bin totting up the quantities]
    Post the adjustments for aisle 3: [Post the adjustments, Post aisle 3's adjustments to the ledger, Book the count variances, Correct the system quantities for aisle 3, Bring the stock records into line with the count, Enter the differences in the WMS, Apply the inventory corrections]
    Unfreeze stock movements in aisle 3: [Unfreeze aisle 3, Unfreeze movements there after the count, Lift the stock hold on the aisle, Let goods move in aisle 3 again, Unlock its locations, Resume normal transactions in aisle 3, Release the inventory block]
  other: [Sweep aisle 3, Schedule a count of aisle 3, Approve the adjustments for aisle 3, Reverse the adjustments for aisle 3, Print count sheets, Relabel the bins in aisle 3, Mark aisle 3 as counted, Freeze the supplier's account, Restock aisle 3, Post the shift rota, Hire temporary counters, Move the stock from aisle 3 to the mezzanine, Request a freeze on hiring, Replace the lights in aisle 3]
  idle: [Check that aisle 3 is frozen, Review the count results, Tell finance that the adjustments are posted, Wait for the pickers to finish, Read last year's variance report, Look at the movement history, Confirm that stock is moving again]
- things: {return: [return R-10, return R-11]}
  actions:
    - {do: "Open the box of {return}", makes: ["{return} is open"]}
    - {do: "Grade {return}", needs: ["{return} is open"], makes: ["{return} is graded"]}
    - {do: "Restock {return}", needs: ["{return} is graded"], makes: ["{return} is dealt with"]}
    - {do: "Scrap {return}", needs: ["{return} is graded"], makes: ["{return} is dealt with", "{return} is destroyed"]}
    - {do: "Refund the customer for {return}", needs: ["{return} is graded"], makes: ["{return} is refunded"]}
  says:
    Open the box of return R-10: [Open the box, Open R-10's box at the returns bench, Unbox the returned item, Slit the tape on the carton, Unpack return R-10, Cut the parcel open, Take the product out of its shipping carton]
    Grade return R-10: [Grade it, Grade R-10 from A to C, Rate the item's condition, Assess how resaleable it is, Assign a condition class to the return, Condition grading for R-10, Judge the state of the returned product]
    Restock return R-10: [Restock it, Restock R-10 in its home bin, Put the item back on the shelf, Return it to sellable inventory, Reshelve the product, Move R-10 back into stock, Place the unit back in its pick location]
    Scrap return R-10: [Scrap it, Scrap R-10 as unsellable, Throw the item away, Dispose of the returned product, Send it to the crusher, Bin return R-10, Destroy the unit]
    Refund the customer for return R-10: [Refund the customer, Issue the refund for R-10, Give the buyer their money back, Credit the purchase price to the original card, Reimburse the shopper, Pay the customer back for the return, Reverse the charge for the returned item]
  other: [Repair return R-10, Deny the refund for R-10, Send return R-10 back to the customer, Tape the box of R-10 shut, Send the customer a replacement, Mark return R-10 as refunded, Open a dispute with the carrier, Restock the packing tape, Request approval for scrapping R-10, Charge the customer a restocking fee, Issue a return label, Scrap the broken pallets, Donate the item to charity, Assign R-10 to a grader]
  idle: [Read the customer's reason for return, Check that the refund went through, Tell the buyer team about the grade, Wait for the returns cage, Look up the grading guide, Confirm that R-10 is back in stock, Report this week's scrap rate]
- things: {forklift: [forklift 1, forklift 2]}
  actions:
    - {do: "Plug in {forklift}", makes: ["{forklift} is charging"]}
    - {do: "Unplug {forklift}", needs: ["{forklift} is charging"], makes: ["{forklift} is charged"], ends: ["{forklift} is charging"]}
    - {do: "Water the battery of {forklift}", needs: ["{forklift} is charged"], makes: ["{forklift} is watered"]}
    - {do: "Do the pre-shift check on {forklift}", needs: ["{forklift} is charged"], makes: ["{forklift} is checked"]}
    - {do: "Assign a driver to {forklift}", needs: ["{forklift} is checked"], makes: ["{forklift} has a driver"]}
  says:
    Plug in forklift 1: [Plug it in, Plug forklift 1 in at the charging bay, Put the truck on charge, Connect it to the charger, Hook up the charging cable, Start charging forklift 1, Attach the charger lead to the battery]
    Unplug forklift 1: [Unplug it, Unplug forklift 1 once full, Take the truck off charge, Disconnect the charger, Pull the charging cable out, Detach forklift 1 from the charging station, Remove its power lead]
    Water the battery of forklift 1: [Water the battery, Battery watering on forklift 1, Top up the cells with distilled water, Refill its electrolyte to the mark, Add deionised water to the truck's battery, Bring the cell levels back up, Fill each cell with the watering gun]
    Do the pre-shift check on forklift 1: [Do its pre-shift check, Pre-shift check of forklift 1, Carry out the daily safety inspection, Run through the pre-use checklist on the truck, Inspect forklift 1 before the shift, Complete the start-of-day walkaround, Give it the pre-operation once-over]
    Assign a driver to forklift 1: [Assign a driver, Assign a licensed driver to it, Put an operator on forklift 1, Allocate the truck to someone on the shift, Name its operator for the day, Choose who will drive forklift 1, Roster somebody onto the forklift]
  other: [Replace the battery of forklift 1, Plug in the floor scrubber, Wash forklift 1, Order distilled water, Train a new driver, Take the driver off forklift 1, Repair the charger, Unplug the dock heater, Mark forklift 1 as checked, Book the annual service for forklift 1, Assign a driver to the delivery van, Change the forks, Rewrite the pre-shift checklist, Sell forklift 1]
  idle: [Look at the charge indicator, Wait for the battery to fill, Read yesterday's pre-shift sheet, Tell the shift lead that forklift 1 is ready, See who is assigned to it, Confirm that the cable is unplugged, Report the hour meter reading]
- things: {lot: [lot 88, lot 89]}
  actions:
    - {do: ["Quarantine {lot}", "Put {lot} on hold"], makes: ["{lot} is quarantined"]}
    - {do: "Take a sample from {lot}", needs: ["{lot} is quarantined"], makes: ["{lot} is sampled"]}
    - {do: "Send the sample of {lot} to the lab", needs: ["{lot} is sampled"], makes: ["{lot} has lab results"]}
    - {do: "Release {lot} from quarantine", needs: ["{lot} has lab results", "{lot} is quarantined"], ends: ["{lot} is quarantined"]}
  says:
    Quarantine lot 88: [Quarantine it immediately, Put the lot on quality hold, Isolate lot 88 from good stock, Block the batch from being shipped, Move it into the hold cage, Segregate the suspect goods, Place lot 88 under embargo]
    Take a sample from lot 88: [Take a sample, Sample lot 88, Pull a few units for testing, Draw a specimen from the batch, Collect test material from it, Scoop a small portion into a sterile jar, Random sampling of the lot]
    Send the sample of lot 88 to the lab: [Send the sample to the lab, Send lot 88's sample to the lab by noon, Courier the specimen to the laboratory, Submit the sample for analysis, Get the test units over to the lab, Drop the jar off at the testing facility, Ship the specimen to the analysts]
    Release lot 88 from quarantine: [Release the lot, Quarantine release for lot 88, Lift the hold on it, Unblock the batch, Return lot 88 to available stock, End its isolation, Free the goods for picking again]
  other: [Destroy lot 88, Send lot 88 back to the supplier, Discard the sample, Send the sample of lot 88 to the customer, Pay the lab's invoice, Request permission for releasing lot 88, Relabel lot 88, Take a sample from the water tank, Quarantine the faulty scale, Mark lot 88 as tested, Order sample jars, Cancel the lab test, Discount lot 88, Get a price list from the lab]
  idle: [Wait for the lab results, Read the lab report, Check that lot 88 is on hold, Tell sales that the lot is released, Look up where lot 88 came from, Review the sampling procedure, Confirm that the lab received the sample]
- things: {product: [the kettles, the toasters], site: [the north depot, the south depot]}
  actions:
    - {do: "Raise a transfer order for {product}", makes: ["a transfer is raised for {product}"]}
    - {do: "Approve the transfer order for {product}", needs: ["a transfer is raised for {product}"], makes: ["a transfer is approved for {product}"]}
    - {do: "Palletize {product}", makes: ["{product} are on pallets"]}
    - {do: "Send {product} to {site}", needs: ["a transfer is approved for {product}", "{product} are on pallets"], makes: ["{product} are at {site}"]}
  says:
    Raise a transfer order for the kettles: [Raise the transfer order, Raise a kettle transfer order in the ERP, Create a stock transfer request, Open a transfer for them, Put in the paperwork for moving the kettles, Enter a new inter-depot order, Write up the transfer requisition]
    Approve the transfer order for the kettles: [Approve the transfer, Transfer order approval for the kettles, Sign off on the stock move, Authorise the kettle transfer, Give the transfer the go-ahead, Have the inventory manager OK the order, Green-light the transfer request]
    Palletize the kettles: [Palletize them, Palletize the kettles five layers high, Stack the cartons on pallets, Build pallets of kettles, Load the goods onto skids, Make the kettle stock up into pallet loads, Arrange the cases on a pallet]
    Send the kettles to the north depot: [Send them to the north depot, Send the kettles north on the evening trunk, Ship the stock to the north depot, Truck the pallets up to the northern site, Dispatch the kettles to the depot, Deliver the goods to the north warehouse, Get them over to the north depot by lorry]
  other: [Reject the transfer order for the kettles, Raise a purchase order for the kettles, Send the kettles to the outlet store, Depalletize the kettles, Approve overtime at the north depot, Close the transfer order as delivered, Reprice the kettles, Order empty pallets, Send a forklift to the north depot, Recall the kettles, Delete the transfer order, Raise the reorder level for kettles, Get a haulage price for the north depot, Write off the damaged kettles]
  idle: [Check that the transfer order is approved, Look up kettle stock at the north depot, Wait for the approval, Tell the depot that the kettles are coming, Reread the transfer order, Confirm that the pallets arrived, Report the cost of the transfer]
- things: {traveller: [Ana, Ben]}
  actions:
    - {do: "Renew the passport of {traveller}", makes: ["{traveller} has a valid passport"]}
    - {do: "Apply for a visa for {traveller}", needs: ["{traveller} has a valid passport"], makes: ["{traveller} has a visa"]}
    - {do: "Book a flight for {traveller}", needs: ["{traveller} has a visa"], makes: ["{traveller} has a flight"]}
    - {do: "Cancel the flight of {traveller}", needs: ["{traveller} has a flight"], ends: ["{traveller} has a flight"]}
    - {do: "Buy travel insurance", makes: ["the trip is insured"]}
  says:
    Renew the passport of Ana: [Renew her passport, Passport renewal for Ana, Get Ana a new passport, Replace her expiring passport, Have the passport office reissue it, Bring Ana's passport up to date, Obtain a fresh passport through the fast-track service]
    Apply for a visa for Ana: [Apply for her visa, Visa application for Ana, Submit the visa forms at the consulate, Put in for Ana's entry permit, Lodge her e-visa request, File the traveller's visa paperwork, Ask the embassy for a visa]
    Book a flight for Ana: [Book her flight, Book Ana an economy flight, Buy her plane ticket, Reserve air travel for Ana, Get the traveller a seat on a plane, Purchase the airfare online, Have the agency ticket her flight]
    Cancel the flight of Ana: [Cancel her flight, Flight cancellation for Ana, Void her plane ticket, Drop Ana's airline reservation, Call off her air booking, Tell the airline to scrap her ticket, Give up the seat booked for Ana]
    Buy travel insurance: [Buy the insurance, Buy travel insurance for the whole trip, Take out a travel policy, Insure the trip, Get cover for the journey, Purchase trip protection online, Sign up for holiday cover]
  other: [Renew Ana's driving licence, Photocopy Ana's passport, Withdraw Ana's visa application, Book a hotel for Ana, Upgrade Ana's flight, Cancel the travel insurance, Get quotes for travel insurance, Apply for a credit card for Ana, Check Ana in for her flight, Claim on the travel insurance, Mark the visa as granted, Buy a suitcase, Cancel Ana's taxi, Approve Ana's leave]
  idle: [Check the expiry date on Ana's passport, Wait for the visa decision, Read the insurance terms, Tell Ana that her flight is booked, Look at the flight timetable, Review the visa rules, Confirm that the cancellation went through]
- things: {passenger: [Mia, Omar]}
  actions:
    - {do: "Check {passenger} in", makes: ["{passenger} has a boarding pass"]}
    - {do: "Drop off the bags of {passenger}", needs: ["{passenger} has a boarding pass"], makes: ["{passenger} has no hold bags"]}
    - {do: "Take {passenger} through security", needs: ["{passenger} has no hold bags"], makes: ["{passenger} is airside"]}
    - {do: "Board {passenger}", needs: ["{passenger} is airside"], makes: ["{passenger} is on the plane"]}
  says:
    Check Mia in: [Check her in online, Mia's check-in, Get her boarding pass issued, Register Mia for the flight at the kiosk, Complete the airline check-in for the passenger, Obtain a boarding card for Mia, Sign her in for the flight at the desk]
    Drop off the bags of Mia: [Drop off her bags, Bag drop for Mia, Hand her suitcases to the airline, Check Mia's luggage into the hold, Leave the cases at the baggage counter, Put her luggage on the belt at the desk, Turn in the passenger's hold baggage]
    Take Mia through security: [Take her through security, Take Mia through the fast-track security lane, Get her past the screening point, Clear security with Mia, Escort the passenger through the scanners, Security screening for Mia, Walk her through the checkpoint]
    Board Mia: [Board her, Board Mia at gate 12, Get her onto the plane, See the passenger onto the aircraft, Embark Mia, Walk her down the jet bridge into the cabin, Put Mia on her flight]
  other: [Check Mia in at the hotel, Weigh Mia's bags, Pack Mia's bags, Take Mia to the lounge, Buy priority boarding for Mia, Cancel Mia's check-in, Collect Mia's bags from the carousel, Drop off the rental car, Change Mia's seat, Book a fast-track security slot, Mark Mia as boarded, Take Mia off the plane, Pay the excess baggage fee, Order a meal for Mia]
  idle: [Check the departures board, Wait for the boarding call, Tell her parents that Mia has boarded, Look at the security queue times, Read the baggage rules, Confirm that Mia is checked in, Watch the plane take off]
- things: {room: [room 101, room 102, room 103]}
  actions:
    - {do: "Check the guest out of {room}", needs: ["{room} is occupied"], makes: ["{room} is vacant"], ends: ["{room} is occupied"]}
    - {do: "Clean {room}", needs: ["{room} is vacant"], makes: ["{room} is clean"]}
    - {do: "Restock the minibar in {room}", makes: ["{room} is stocked"]}
    - {do: "Encode a key card for {room}", makes: ["{room} has a key"]}
    - {do: "Check a guest into {room}", needs: ["{room} is clean", "{room} has a key"], makes: ["{room} is occupied"], ends: ["{room} is vacant"]}
  says:
    Check the guest out of room 101: [Check the guest out, Room 101 checkout, Process the departure from 101, Close out the current occupant's stay, Sign the departing visitor out at reception, End the stay in room 101, Complete the leaving guest's departure formalities]
    Clean room 101: [Clean it, Clean room 101 thoroughly, Have housekeeping do the room, Make up room 101, Give the room a full scrub, Get it spotless for the next arrival, Departure cleaning of 101]
    Restock the minibar in room 101: [Restock the minibar, Minibar restock in 101, Refill the room's drinks fridge, Replace the drinks that were consumed, Top up its minibar, Put fresh bottles in the little fridge, Replenish the in-room bar]
    Encode a key card for room 101: [Encode the key card, Encode a new card for 101 at the desk, Program a room key, Make a key for room 101, Write the room's access onto a blank card, Cut a fresh keycard, Activate a door card for it]
    Check a guest into room 101: [Check the new guest in, Room 101 check-in, Register the arriving visitor for 101, Process the arrival at reception, Sign the next occupant into the room, Start the new guest's stay in room 101, Admit the incoming guest to it]
  other: [Repaint room 101, Clean the lobby, Empty the minibar in room 101, Deactivate the key card for room 101, Mark room 101 as clean, Grant room 101 a late checkout, Order blank key cards, Reserve room 101 for next month, Restock the linen cupboard, Raise the minibar prices, Fix the shower in room 101, Encode a key card for the gym, Cancel the booking for room 101, Bring breakfast to the guest]
  idle: [Check that room 101 is clean, Look at today's arrivals, Wait for the guest to come down, Tell reception that the minibar is restocked, Read the guest's feedback, See whether the room is vacant, Report tonight's occupancy]
- things: {car: [the hatchback, the estate]}
  actions:
    - {do: "Reserve {car}", makes: ["{car} is reserved"]}
    - {do: "Verify the driving licence", makes: ["the licence is verified"]}
    - {do: "Pick up {car}", needs: ["{car} is reserved", "the licence is verified"], makes: ["we have {car}"]}
    - {do: "Fill the tank of {car}", needs: ["we have {car}"], makes: ["{car} is full"]}
    - {do: ["Return {car}", "Drop off {car}"], needs: ["we have {car}", "{car} is full"], ends: ["we have {car}"]}
  says:
    Reserve the hatchback: [Reserve it, Reserve the hatchback for three days, Book the rental car, Make a reservation for the hatchback, Have the hire firm hold the car for us, Secure the vehicle online in advance, Put our name down for the hatchback]
    Verify the driving licence: [Verify the licence, Driving licence verification, Check that the driver's licence is valid, Validate the driver's permit, Run the licence against the national register, Confirm the renter's entitlement to drive, Have the desk authenticate the licence]
    Pick up the hatchback: [Pick it up, Pick up the hatchback at the airport desk, Collect the rental car, Take possession of the vehicle, Fetch the hatchback from the hire lot, Car collection at the branch, Drive it off the rental forecourt]
    Fill the tank of the hatchback: [Fill the tank, Fill its tank near the airport, Refuel the car, Put petrol in the hatchback, Gas up the rental, Brim it with unleaded, Stop at a pump for a full tank]
    Return the hatchback: [Return it, Drop the hatchback off by ten, Give the car back to the hire firm, Hand in the rental, Bring the vehicle back to the branch, Turn the hatchback in at the airport, Leave it in the rental returns lane]
  other: [Cancel the reservation for the hatchback, Renew the driving licence, Wash the hatchback, Extend the rental, Pick up the luggage, Fill the washer bottle of the hatchback, Return the hotel key, Reserve a parking space, Add a second driver, Get a price for the hatchback, Mark the hatchback as returned, Buy damage cover, Fit a child seat, Verify the credit card]
  idle: [Check the fuel gauge, Read the rental agreement, Wait in the queue at the desk, Tell the office that the car is returned, Look up the drop-off address, Confirm that the reservation is in place, Review the final receipt]
- things: {trip: [the Berlin trip, the Madrid trip]}
  actions:
    - {do: "Request approval for {trip}", makes: ["{trip} is requested"]}
    - {do: "Approve {trip}", needs: ["{trip} is requested"], makes: ["{trip} is approved"]}
    - {do: "Buy train tickets for {trip}", needs: ["{trip} is approved"], makes: ["{trip} has tickets"]}
    - {do: "Book a hotel for {trip}", needs: ["{trip} is approved"], makes: ["{trip} has a hotel"]}
    - {do: "Submit the expenses for {trip}", needs: ["{trip} has tickets", "{trip} has a hotel"], makes: ["{trip} is claimed"]}
  says:
    Request approval for the Berlin trip: [Request approval, Approval request for Berlin, Ask the manager for permission to travel, Put in a travel request, Send the trip up for sign-off, Seek authorisation for the Berlin visit, Apply for the go-ahead in the travel portal]
    Approve the Berlin trip: [Approve it, Approve the Berlin trip as line manager, Sign off on the travel, Authorise the journey to Berlin, Grant the travel request, Give the visit the green light, Say yes to the trip]
    Buy train tickets for the Berlin trip: [Buy the train tickets, Buy return train tickets to Berlin, Book the rail journey, Purchase seats on the ICE, Get rail tickets through the app, Pay for the train fare, Secure rail passage to Berlin]
    Book a hotel for the Berlin trip: [Book the hotel, Hotel booking for Berlin, Reserve a room near the venue, Arrange accommodation for the trip, Secure lodging in Berlin, Sort out somewhere to stay, Get a room for both nights]
    Submit the expenses for the Berlin trip: [Submit the expenses, Submit Berlin expenses with receipts, File the expense report, Claim back the travel costs, Put in for reimbursement, Send finance the claim for the trip, Hand in the receipts for repayment]
  other: [Reject the Berlin trip, Approve the expenses for the Berlin trip, Cancel the hotel in Berlin, Refund the train tickets, Buy theatre tickets in Berlin, Book a meeting room for the Berlin trip, Request a cash advance, Postpone the Berlin trip, Submit the timesheet, Withdraw the travel request, Get a group rate quote from the hotel, Pack for the trip, Mark the hotel as booked, Request approval for a new laptop]
  idle: [Wait for the approval, Check the train times, Read the hotel reviews, Tell the client that the trip is approved, Review the expenses policy, Confirm that the tickets have arrived, See whether the claim has been paid]
- things: {boat: [the Heron, the Puffin]}
  actions:
    - {do: "Moor {boat}", makes: ["{boat} is moored"]}
    - {do: "Lower the ramp of {boat}", needs: ["{boat} is moored"], makes: ["{boat} has its ramp down"]}
    - {do: "Load the cars onto {boat}", needs: ["{boat} has its ramp down"], makes: ["{boat} is loaded"]}
    - {do: "Raise the ramp of {boat}", needs: ["{boat} has its ramp down"], ends: ["{boat} has its ramp down"]}
    - {do: "Cast off {boat}", needs: ["{boat} is moored", not: "{boat} has its ramp down"], ends: ["{boat} is moored"]}
  says:
    Moor the Heron: [Moor her, Moor the Heron at berth 2, Tie the ferry up, Make the vessel fast to the quay, Secure her lines to the bollards, Berth the Heron, Get the boat tied alongside]
    Lower the ramp of the Heron: [Lower the ramp, Lower the Heron's bow ramp slowly, Drop the ramp onto the slipway, Put her vehicle ramp down, Deploy the ferry's loading ramp, Winch the ramp down to the quay, Let down the car ramp]
    Load the cars onto the Heron: [Load the cars, Car loading on the Heron, Wave the vehicles aboard, Embark the waiting traffic, Drive the cars onto the ferry, Fill her vehicle deck, Get the motorists on board lane by lane]
    Raise the ramp of the Heron: [Raise the ramp, Raise the Heron's ramp fully, Pull the ramp up, Stow her vehicle ramp for sea, Lift the ramp off the slipway, Retract the ferry's loading ramp, Hoist the ramp with the hydraulics]
    Cast off the Heron: [Cast off, Cast the Heron off on time, Let go the lines, Untie the ferry, Slip her moorings, Release the vessel from the quay, Take the ropes off the bollards]
  other: [Refuel the Heron, Grease the ramp of the Heron, Unload the cars from the Heron, Lower the lifeboat, Raise the flag on the Heron, Pay the mooring fee, Sell tickets to the drivers, Load the catering supplies onto the Heron, Replace the mooring ropes, Cancel the sailing, Mark the Heron as departed, Moor the pilot launch, Scrub the car deck, Request a berth for the Heron]
  idle: [Check that the ramp is up, Look at the tide table, Wait for the last car, Tell the harbour office that the Heron has cast off, Listen to the shipping forecast, Confirm that she is moored, Report the number of cars loaded]
- things: {group: [the school group, the choir], sight: [the castle, the museum]}
  actions:
    - {do: "Collect the deposit from {group}", makes: ["{group} has paid"]}
    - {do: "Hire a coach", makes: ["we have a coach"]}
    - {do: "Email the itinerary to {group}", needs: ["{group} has paid"], makes: ["{group} is informed"]}
    - {do: "Take {group} to {sight}", needs: ["we have a coach", "{group} is informed"], makes: ["{group} has seen {sight}"]}
  says:
    Collect the deposit from the school group: [Collect their deposit, Deposit collection from the school, Take the down payment, Get the advance from the group leader, Charge the school its booking deposit, Receive the upfront payment by card, Gather the deposit money from the pupils]
    Hire a coach: [Hire the coach, Hire a 50-seat coach for the day, Charter a bus, Book a coach with a driver, Rent a tour bus, Arrange coach transport, Line up a motorcoach from the local operator]
    Email the itinerary to the school group: [Email them the itinerary, Email the final itinerary to the school, Send the group their schedule, Share the day's programme with the teachers, Mail out the tour plan, Forward the trip timetable to the party, Let the school have the itinerary as a PDF]
    Take the school group to the castle: [Take them to the castle, Take the group to the castle after lunch, Drive the pupils to the castle, Bring the party up to the fortress, Run the castle outing for the school, Bus the children over to the castle, Escort the class to the castle]
  other: [Refund the deposit to the school group, Cancel the coach, Get a quote for a coach, Hire a guide, Rewrite the itinerary, Take the school group to the beach, Buy tickets for the castle, Waive the deposit, Collect consent forms from the school group, Email the invoice to the school group, Mark the deposit as received, Clean the coach, Take the school group home, Order packed lunches]
  idle: [Check that the deposit has arrived, Proofread the itinerary, Wait for the coach, Look up the castle's opening hours, Tell the office that the visit went well, Confirm that the email was delivered, Read the group's feedback]
- things: {part: [the bracket, the housing]}
  actions:
    - {do: "Clamp {part}", makes: ["{part} is clamped"]}
    - {do: "Mill {part}", needs: ["{part} is clamped"], makes: ["{part} is milled"]}
    - {do: "Unclamp {part}", needs: ["{part} is clamped"], ends: ["{part} is clamped"]}
    - {do: "Deburr {part}", needs: ["{part} is milled", not: "{part} is clamped"], makes: ["{part} is smooth"]}
    - {do: "Measure {part}", needs: ["{part} is smooth"], makes: ["{part} is measured"]}
  says:
    Clamp the bracket: [Clamp it, Clamp the bracket firmly to the table, Secure the workpiece in the vice, Fixture the part, Tighten the jaws on the bracket, Lock it down on the machine bed, Mount the blank in the workholding]
    Mill the bracket: [Mill it, Mill the bracket to the drawing, Machine the part on the CNC, Run the milling program, Cut its profile with the end mill, Bracket milling operation, Machine the workpiece down to size]
    Unclamp the bracket: [Unclamp it, Unclamp the bracket once the spindle stops, Release the part from the vice, Open the jaws, Free the workpiece from the fixture, Loosen the hold-downs on the bracket, Take it out of the workholding]
    Deburr the bracket: [Deburr it, Deburr all edges of the bracket, File off the burrs, Break the sharp edges on the part, Smooth its rough edges by hand, Remove the burrs with a scraper, Clean up the ragged edges left by the cutter]
    Measure the bracket: [Measure it, Measure the bracket with calipers, Check the part's dimensions, Gauge it against the tolerances, Run the bracket through the CMM, Dimensional inspection of the workpiece, Take micrometer readings of the finished piece]
  other: [Anodize the bracket, Weld the bracket, Change the end mill, Clamp the coolant hose, Quote a price for milling the bracket, Scrap the bracket, Calibrate the calipers, Write the milling program, Mark the bracket as deburred, Order aluminium stock, Heat-treat the part, Mill the soft jaws, Ship the bracket, Oil the vice]
  idle: [Check that the clamp is tight, Study the drawing, Wait for the cycle to end, Tell the foreman that the bracket is milled, Review the measurement report, Watch the spindle load, Confirm that no burrs remain]
- things: {panel: [the door panel, the bonnet]}
  actions:
    - {do: "Sand {panel}", makes: ["{panel} is sanded"]}
    - {do: "Mask {panel}", needs: ["{panel} is sanded"], makes: ["{panel} is masked"]}
    - {do: "Prime {panel}", needs: ["{panel} is masked"], makes: ["{panel} is primed"]}
    - {do: "Spray the topcoat on {panel}", needs: ["{panel} is primed", "{panel} is masked"], makes: ["{panel} is painted"]}
    - {do: "Bake {panel}", needs: ["{panel} is painted"], makes: ["{panel} is cured"]}
    - {do: "Unmask {panel}", needs: ["{panel} is masked"], ends: ["{panel} is masked"]}
  says:
    Sand the door panel: [Sand it, Sand the door panel with 320 grit, Rub the surface down, Key the panel with abrasive, Go over it with the orbital sander, Scuff the door smooth, Flat the surface back with sandpaper]
    Mask the door panel: [Mask it, Mask off the edges of the door panel, Tape up the trim, Cover the areas that must stay unpainted, Apply masking paper to the door, Shield its fittings from overspray, Put masking tape round the panel]
    Prime the door panel: [Prime it, Prime the door panel with two coats, Apply the primer, Lay down an undercoat on the door, Spray primer on the bare metal, Give the panel its etch coat, Undercoat the part]
    Spray the topcoat on the door panel: [Spray the topcoat, Topcoat the door panel, Apply the finish coat, Paint the door in its final colour, Lay on the gloss with the spray gun, Give it the last coat of paint, Shoot the colour over the primer]
    Bake the door panel: [Bake it, Bake the panel for 30 minutes, Cure the paint in the oven, Run the door through the curing oven, Heat-cure its finish, Stove the part at 80 degrees, Harden the coating with the booth's heat cycle]
    Unmask the door panel: [Unmask it, Unmask the door panel carefully, Peel off the tape, Remove the masking from the door, Strip away the protective paper, Demask the part, Pull the tape from its edges]
  other: [Mix the topcoat, Order primer, Strip the paint from the door panel, Fit the door panel to the car, Clean the spray gun, Preheat the oven, Prime the paint pump, Knock the dent out of the door panel, Sand the workbench, Mark the door panel as baked, Approve the topcoat colour, Spray the topcoat on a test card, Buy masking tape, Drill the door panel]
  idle: [Check that the primer is dry, Look for runs in the topcoat, Wait for the panel to cool, Read the paint data sheet, Tell assembly that the door panel is baked, Watch the oven temperature, Confirm that all the tape is off]
- things: {line: [line 1, line 2], drink: [cola, lemonade]}
  actions:
    - {do: "Stop {line}", needs: ["{line} is running"], ends: ["{line} is running"]}
    - {do: "Flush the pipes of {line}", needs: [not: "{line} is running"], makes: ["{line} is clean"]}
    - {do: "Switch {line} to {drink}", needs: ["{line} is clean"], makes: ["{line} is set for {drink}"], ends: ["{line} is clean"]}
    - {do: ["Start {line}", "Restart {line}"], makes: ["{line} is running"]}
  says:
    Stop line 1: [Stop the line, Stop line 1 at the end of the batch, Halt bottling on line 1, Shut it down, Bring the line to a standstill, Pause production there, Line 1 shutdown]
    Flush the pipes of line 1: [Flush the pipes, Flush line 1 with hot water, Rinse out its pipework, Run a clean-in-place cycle, Purge the old syrup from the tubing, Wash the product circuit through, CIP on line 1]
    Switch line 1 to cola: [Switch it to cola, Switch line 1 over to the cola recipe, Do the cola changeover, Set the line up for cola, Reconfigure line 1 for bottling cola, Make cola the product on it, Convert the filler over to cola]
    Start line 1: [Start it up, Restart line 1 at low speed, Get the line running, Resume bottling, Bring line 1 back into production, Set it going from the control panel, Line 1 startup]
  other: [Switch line 1 to tonic water, Replace the pipes of line 1, Schedule a stop for line 1, Order cola syrup, Flush the floor drains, Speed up line 1, Start the air compressor, Stop the cola promotion, Approve the changeover, Mark line 1 as flushed, Lubricate the conveyor on line 1, Change the cola recipe, Pressure-test the pipes, Ship the cola]
  idle: [Check that line 1 has stopped, Look at the flush log, Wait for the last bottles to clear, Tell planning that line 1 is on cola, Watch the first bottles come off, Review the changeover checklist, Report the downtime]
- things: {board: [board A, board B]}
  actions:
    - {do: "Apply solder paste to {board}", makes: ["{board} is pasted"]}
    - {do: "Place the components on {board}", needs: ["{board} is pasted"], makes: ["{board} is populated"]}
    - {do: "Reflow {board}", needs: ["{board} is populated"], makes: ["{board} is soldered"]}
    - {do: "Flash the firmware onto {board}", needs: ["{board} is soldered"], makes: ["{board} is programmed"]}
    - {do: "Run the functional test on {board}", needs: ["{board} is programmed"], makes: ["{board} is tested"]}
  says:
    Apply solder paste to board A: [Apply the paste, Solder paste application on board A, Stencil-print the PCB, Squeegee paste onto its pads, Paste the board, Deposit solder cream through the stencil, Run board A through the paste printer]
    Place the components on board A: [Place the components, Component placement on board A, Populate the PCB, Run it through the chip mounter, Mount the parts on their pads, Put the chips onto the board, Position the SMD parts with tweezers]
    Reflow board A: [Reflow it, Reflow board A on the lead-free profile, Send the PCB through the oven, Melt the solder, Solder the parts down in the reflow oven, Heat the board until the joints form, Give board A its oven pass]
    Flash the firmware onto board A: [Flash it, Flash the latest firmware onto board A, Program the microcontroller, Load the software onto the PCB, Write the firmware image over JTAG, Burn the code into the board, Firmware install on board A]
    Run the functional test on board A: [Run the functional test, Functional test of board A, Test that the board works, Put the PCB through its paces on the test jig, Exercise all its functions on the rig, Do the end-of-line test, Verify board A's operation on the test fixture]
  other: [Order solder paste, Wipe the solder paste off board A, Desolder the components from board A, Compile the firmware, Erase the firmware on board A, Mark board A as passed, Clean the stencil, Conformal-coat board A, Place an order for components, Flash the firmware onto the oven controller, Write a functional test for board A, Put board A in its enclosure, Waive the functional test, Service the reflow oven]
  idle: [Wait for board A to cool, Read the test results, Look at the reflow profile, Tell the engineer that the firmware is flashed, Review the bill of materials, Check that the paste is in date, Report the day's yield]
- things: {mould: [the cap mould, the lid mould]}
  actions:
    - {do: "Install {mould} in the press", needs: ["the press is empty"], makes: ["{mould} is installed"], ends: ["the press is empty"]}
    - {do: "Dry the resin", makes: ["the resin is dry"]}
    - {do: "Preheat {mould}", needs: ["{mould} is installed"], makes: ["{mould} is hot"]}
    - {do: "Run a batch with {mould}", needs: ["{mould} is hot", "the resin is dry"], makes: ["{mould} has made its batch"]}
    - {do: "Remove {mould} from the press", needs: ["{mould} is installed"], makes: ["the press is empty"], ends: ["{mould} is installed", "{mould} is hot"]}
  says:
    Install the cap mould in the press: [Install the cap mould, Install it in the press with the hoist, Hang the cap tool in the machine, Bolt the mould to the platens, Mount the cap tooling, Fit it into the moulding machine, Set the cap mould in the press]
    Dry the resin: [Dry the resin for four hours, Resin drying, Run the pellets through the dryer, Drive the moisture out of the granules, Dehumidify the plastic feedstock, Put the material in the desiccant hopper, Get the polymer moisture-free]
    Preheat the cap mould: [Preheat it, Preheat the cap mould to 60 degrees, Warm up the tool, Bring the mould up to temperature, Turn on its heaters ahead of the run, Mould warm-up, Circulate hot oil through the cap tool]
    Run a batch with the cap mould: [Run the batch, Run a full batch on the cap mould, Mould the caps, Produce the lot of caps, Do the production run with it, Shoot the order quantity on the cap tool, Make the parts on the press]
    Remove the cap mould from the press: [Remove the cap mould, Cap mould removal, Pull the tool out of the machine, Take it off the platens, Crane the mould out, Dismount the cap tooling, Clear the press of the cap mould]
  other: [Polish the cap mould, Order resin, Cool down the cap mould, Install a guard on the press, Schedule a batch with the cap mould, Scrap the batch of caps, Remove the hopper from the press, Dry the floor, Add colourant to the resin, Mark the batch as complete, Send the cap mould for repair, Preheat the barrel, Cost a batch of caps, Grease the press]
  idle: [Check that the resin is dry, Read the mould temperature, Wait for the hoist, Tell planning that the batch has run, Look at the setup sheet, Confirm that the press is empty, Report the cycle time]
- things: {garment: [the jacket, the trousers]}
  actions:
    - {do: "Cut the fabric for {garment}", makes: ["{garment} is cut"]}
    - {do: "Sew {garment}", needs: ["{garment} is cut", "the machine is threaded"], makes: ["{garment} is sewn"]}
    - {do: "Thread the machine", makes: ["the machine is threaded"]}
    - {do: ["Press {garment}", "Iron {garment}"], needs: ["{garment} is sewn"], makes: ["{garment} is pressed"]}
  says:
    Cut the fabric for the jacket: [Cut the fabric, Cut the jacket fabric on the grain, Cut out the pattern pieces, Shear the cloth into the jacket's panels, Run the knife round the jacket marker, Cloth cutting for the garment, Slice its pieces from the roll]
    Sew the jacket: [Sew it, Sew the jacket on the lockstitch machine, Stitch the pieces together, Assemble the garment at the sewing machine, Join the jacket's seams, Make up the jacket from the cut panels, Do the stitching]
    Thread the machine: [Thread the machine with navy cotton, Machine threading, Load thread into the sewing machine, Feed the cotton through to the needle, Set up the thread on the lockstitcher, Run a new spool through the guides, Get the needle threaded]
    Press the jacket: [Press it, Iron the jacket on low heat, Steam the creases out, Smooth the garment with a hot iron, Give the jacket a final pressing, Flatten its seams on the steam table, Take the wrinkles out of it]
  other: [Dye the fabric for the jacket, Order fabric for the jacket, Unpick the jacket, Oil the machine, Wash the jacket, Cut the price of the jacket, Draft the jacket pattern, Sew a tote bag, Buy thread, Descale the iron, Mark the jacket as sewn, Bag the jacket for shipping, Unthread the machine, Sharpen the cutting shears]
  idle: [Check that the seams are straight, Look over the fabric for flaws, Wait for the iron to heat, Tell the buyer that the jacket is sewn, Read the size chart, See whether the machine is threaded, Report the day's output]
- things: {frame: [frame 1, frame 2]}
  actions:
    - {do: "Turn on the fume extractor", makes: ["the extractor is on"]}
    - {do: "Weld {frame}", needs: ["the extractor is on"], makes: ["{frame} is welded"]}
    - {do: "Grind the seams of {frame}", needs: ["{frame} is welded"], makes: ["{frame} is ground"]}
    - {do: "Galvanize {frame}", needs: ["{frame} is ground"], makes: ["{frame} is galvanized"]}
    - {do: "Turn off the fume extractor", needs: ["the extractor is on"], ends: ["the extractor is on"]}
  says:
    Turn on the fume extractor: [Turn the extractor on, Fume extractor on, Start the extraction fan, Get the ventilation running, Power up the smoke hood, Switch on fume extraction at the bench, Activate the exhaust system]
    Weld frame 1: [Weld it, Weld frame 1 in the jig, Join the tubes with the MIG torch, Run the beads on the frame, Fuse its joints, Do the welding on frame 1, Lay full seams at every corner]
    Grind the seams of frame 1: [Grind the seams, Grind frame 1's seams flush, Dress the welds, Smooth the beads with a flap disc, Take the angle grinder to its joints, Level off the weld beads on the frame, Weld dressing on frame 1]
    Galvanize frame 1: [Galvanize it, Hot-dip galvanize frame 1, Dip the frame in the zinc bath, Coat it with zinc, Give frame 1 its zinc finish, Galvanizing of the steelwork, Rustproof the frame in molten zinc]
    Turn off the fume extractor: [Turn the extractor off, Fume extractor off, Stop the extraction fan, Shut down the ventilation, Kill the power to the smoke hood, Switch off fume extraction at day's end, Deactivate the exhaust system]
  other: [Change the filter in the fume extractor, Turn on the welder, Turn off the shop lights, Paint frame 1, Get a galvanizing quote for frame 1, Cut frame 1 apart, Weld the yard gate, Order grinding discs, Mark frame 1 as welded, Drill holes in frame 1, Grind the tungsten tip, Book a welder for frame 1, Straighten the frame, Move the fume extractor]
  idle: [Check that the extractor is running, Look at the seams, Wait for frame 1 to cool, Read the welding procedure, Tell the customer that the frame is galvanized, Confirm that the fan has stopped, Report the hours spent]
- things: {pump: [pump 1, pump 2]}
  actions:
    - {do: "Lock out {pump}", makes: ["{pump} is locked out"]}
    - {do: "Drain {pump}", needs: ["{pump} is locked out"], makes: ["{pump} is dry"]}
    - {do: "Replace the seal of {pump}", needs: ["{pump} is dry"], makes: ["{pump} has a new seal"]}
    - {do: "Remove the lock from {pump}", needs: ["{pump} is locked out"], ends: ["{pump} is locked out"]}
    - {do: "Test-run {pump}", needs: ["{pump} has a new seal", not: "{pump} is locked out"], makes: ["{pump} is proven"]}
  says:
    Lock out pump 1: [Lock it out, Lockout of pump 1 at the breaker, Apply LOTO to the pump, Padlock its isolator in the off position, Isolate pump 1 under a personal lock, Hang a safety lock on the disconnect, Secure the unit against being energised]
    Drain pump 1: [Drain it, Drain pump 1 into a tray, Empty the casing, Let the fluid out of the pump, Open its drain plug, Run off the remaining liquid, Get all the water out of pump 1]
    Replace the seal of pump 1: [Replace the seal, Seal replacement on pump 1, Fit a new mechanical seal, Swap out the leaking seal, Renew its shaft seal, Put a fresh seal cartridge in the pump, Reseal pump 1]
    Remove the lock from pump 1: [Remove the lock, Remove my lock from pump 1's breaker, Clear the lockout, Take the padlock off its isolator, Lift the LOTO on the pump, Unlock pump 1, End the unit's safety isolation]
    Test-run pump 1: [Test-run it, Test-run pump 1 for ten minutes, Give the pump a trial run, Spin it up briefly as a test, Try pump 1 under load, Do a proving run, Operate the unit on trial]
  other: [Order a seal for pump 1, Replace the bearings of pump 1, Drain the storage tank, Lock out the mixer, Refill pump 1, Remove the guard from pump 1, Request a lockout permit, Mark the seal as replaced, Schedule a test run, Paint pump 1, Lock the pump room, Get a price for a new pump, Align the motor shaft, Decommission pump 1]
  idle: [Check that the lock is on, Look for drips under the seal, Wait for the casing to cool, Tell operations that pump 1 is drained, Read the pump manual, Review the test-run readings, Report the repair to the supervisor]
- things: {lift: [the east lift, the west lift]}
  actions:
    - {do: "Warn the tenants about {lift}", makes: ["the tenants know about {lift}"]}
    - {do: "Take {lift} out of service", needs: ["the tenants know about {lift}", "{lift} is in service"], ends: ["{lift} is in service"]}
    - {do: "Lubricate the rails of {lift}", needs: [not: "{lift} is in service"], makes: ["{lift} is lubricated"]}
    - {do: "Adjust the brake of {lift}", needs: [not: "{lift} is in service"], makes: ["{lift} brakes well"]}
    - {do: "Put {lift} back in service", makes: ["{lift} is in service"]}
  says:
    Warn the tenants about the east lift: [Warn the tenants, Warn all tenants about the east lift outage, Notify residents of the downtime, Send the building a notice about the lift work, Let the occupants know that it will be unavailable, Give residents advance notice, Email everyone in the block about the elevator closure]
    Take the east lift out of service: [Take it out of service, Take the east lift out of service at nine, Shut the elevator down, Close the east lift to passengers, Withdraw the car from use, Take it offline with the key switch, Stop the east lift answering calls]
    Lubricate the rails of the east lift: [Lubricate the rails, Rail lubrication on the east lift, Oil the guide rails, Grease its guides, Apply lubricant along the shaft rails, Brush oil onto the elevator's guideways, Lube the rails from the car top]
    Adjust the brake of the east lift: [Adjust the brake, Brake adjustment on the east lift, Set the brake gap to spec, Tune its braking, Reset the brake spring tension, Correct the shoe clearance on the hoist brake, Fine-tune the elevator's brake]
    Put the east lift back in service: [Put it back in service, Put the east lift back in normal service, Reopen the elevator to passengers, Restore the east lift to operation, Bring it online again, Hand the car back for public use, Let residents ride it again]
  other: [Replace the ropes of the east lift, Order brake linings, Bill the tenants for the east lift, Lubricate the front door hinges, Adjust the door timer of the east lift, Take the boiler out of service, Renew the lift service contract, Mark the brake as adjusted, Mop the east lift, Get a quote for new rails, Book the statutory inspection, Change the light in the car, Put the escalator back in service, Postpone the lift work]
  idle: [Check that the east lift is out of service, Read the fault history, Wait for the car to empty, Tell my supervisor that the brake is adjusted, Listen for rail noise, Confirm that the tenants got the warning, Review the service checklist]
- things: {van: [van 4, van 6]}
  actions:
    - {do: "Raise {van} on the hoist", makes: ["{van} is up"]}
    - {do: "Change the oil of {van}", needs: ["{van} is up"], makes: ["{van} has new oil"]}
    - {do: "Rotate the tyres of {van}", needs: ["{van} is up"], makes: ["{van} has rotated tyres"]}
    - {do: "Lower {van}", needs: ["{van} is up"], ends: ["{van} is up"]}
    - {do: "Reset the service light of {van}", needs: ["{van} has new oil"], makes: ["{van} shows no warning"]}
  says:
    Raise van 4 on the hoist: [Raise van 4, Raise it to working height on the hoist, Lift the vehicle, Put van 4 up on the ramp, Get it in the air, Hoist the van, Elevate it on the two-post lift]
    Change the oil of van 4: [Change the oil, Oil change on van 4, Replace its engine oil, Swap the old oil for fresh 5W-30, Renew the engine lubricant, Give the van new oil, Do the vehicle's oil service]
    Rotate the tyres of van 4: [Rotate the tyres, Tyre rotation for van 4, Swap the wheels front to back, Move its rear tyres to the front axle, Switch the van's wheels around, Cross the tyres over between axles, Shift each wheel to its next position]
    Lower van 4: [Lower it, Lower van 4 slowly off the hoist, Bring the vehicle down, Set it back on the ground, Let the lift down, Return the van to floor level, Drop van 4 back onto its wheels]
    Reset the service light of van 4: [Reset the service light, Service light reset on van 4, Clear the maintenance reminder, Turn off the spanner symbol on the dash, Zero its service interval counter, Wipe the service warning with the scan tool, Restart the van's service indicator]
  other: [Order oil for van 4, Change the brake fluid of van 4, Inflate the tyres of van 4, Service the hoist, Lower the tyre pressure, Reset the radio of van 4, Raise an invoice for van 4, Book van 4 in for an oil change, Mark the tyres as rotated, Wash van 4, Replace the headlight, Change the oil of the compressor, Recycle the waste oil, Get a price for new tyres]
  idle: [Check the oil level, Look at the tyre tread, Wait for the engine to cool, Tell the driver that the oil is changed, Read the service history, Confirm that the service light is out, See whether the hoist is free]
- things: {unit: [the roof unit, the basement unit]}
  actions:
    - {do: "Switch off {unit}", needs: ["{unit} is on"], ends: ["{unit} is on"]}
    - {do: "Change the filter in {unit}", needs: [not: "{unit} is on"], makes: ["{unit} has a new filter"]}
    - {do: "Clean the coils of {unit}", needs: [not: "{unit} is on"], makes: ["{unit} has clean coils"]}
    - {do: "Switch on {unit}", makes: ["{unit} is on"]}
    - {do: "Log the service of {unit}", needs: ["{unit} has a new filter"], makes: ["{unit} is logged"]}
  says:
    Switch off the roof unit: [Switch it off, Switch off the roof unit at the isolator, Power down the air handler, Cut the power to it, Shut the rooftop AC down, De-energise the roof unit, Stop the unit from its panel]
    Change the filter in the roof unit: [Change the filter, Filter change on the roof unit, Fit a fresh air filter, Swap out its dirty filter, Put new filter media in the air handler, Renew the rooftop filter, Slide in a replacement filter]
    Clean the coils of the roof unit: [Clean the coils, Coil cleaning on the roof unit, Wash down its heat exchanger, Hose the dirt off the coils, Brush the dust out of the fins, Degrease the coils with foam cleaner, Remove the grime from the air handler's coils]
    Switch on the roof unit: [Switch it back on, Switch on the roof unit at the isolator, Power up the air handler, Restore power to it, Get the rooftop AC running again, Re-energise the roof unit, Start the unit]
    Log the service of the roof unit: [Log the service, Log the roof unit's service in the CMMS, Record the work in the maintenance book, Write up the visit, Update its service history, Enter the job in the asset record, Document the maintenance done on the unit]
  other: [Order filters for the roof unit, Recharge the refrigerant in the roof unit, Replace the coils of the roof unit, Switch off the fire alarm, Switch on the roof lights, Change the belt in the roof unit, Clean the gutters, Schedule the next service, Invoice the service of the roof unit, Delete the old service log, Lower the thermostat setting, Change the filter in the water cooler, Get a quote for coil cleaning, Remove the roof unit]
  idle: [Check that the roof unit is off, Read the previous service log, Wait for the fan to stop, Look at the supply air temperature, Tell the tenant that the filter is changed, Listen for rattles, Confirm that the coils are dry]
- things: {machine: [the lathe, the bandsaw]}
  actions:
    - {do: "Open a work order for {machine}", makes: ["{machine} has an open work order"]}
    - {do: "Diagnose the fault on {machine}", needs: ["{machine} has an open work order"], makes: ["{machine} is diagnosed"]}
    - {do: "Order spare parts for {machine}", needs: ["{machine} is diagnosed"], makes: ["{machine} has spares"]}
    - {do: ["Repair {machine}", "Fix {machine}"], needs: ["{machine} has spares"], makes: ["{machine} works"]}
    - {do: "Close the work order for {machine}", needs: ["{machine} works"], ends: ["{machine} has an open work order"]}
  says:
    Open a work order for the lathe: [Open a work order, Open an urgent work order for it, Raise a maintenance ticket, Create a job card for the lathe, Log a new repair job in the CMMS, Start a ticket on the machine, File a maintenance request for the lathe]
    Diagnose the fault on the lathe: [Diagnose the fault, Fault diagnosis on the lathe, Find out what is wrong with it, Troubleshoot the machine, Trace the cause of the breakdown, Pin down the failed component with a multimeter, Work out why the lathe stopped]
    Order spare parts for the lathe: [Order the spares, Order lathe parts for next-day delivery, Buy the replacement components, Place a purchase order for the needed parts, Procure spares from the manufacturer, Send off for the bits it needs, Parts purchase for the machine]
    Repair the lathe: [Repair it, Fix the lathe with the new parts, Mend the machine, Get the lathe working again, Put the fault right, Carry out the repair, Restore it to working order]
    Close the work order for the lathe: [Close the work order, Work order closure for the lathe, Mark the ticket as complete, Close out the job card, Set the maintenance job to finished, Resolve its ticket in the CMMS, Sign the work order off as done]
  other: [Reassign the work order for the lathe, Get a repair quote for the lathe, Return the spare parts, Sell the lathe, Repair the workshop door, Open the lathe's chuck, Order cutting fluid, Cancel the parts order, Close the workshop, Move the lathe, Approve the repair budget, Raise the priority of the work order, Diagnose the fault on the compressor, Rent a replacement lathe]
  idle: [Wait for the spare parts, Read the work order, Tell production that the lathe is repaired, Check the delivery status of the parts, Confirm that the ticket is closed, Look at the downtime figures, Share the diagnosis with the team]
- things: {main: [the High Street main, the Mill Lane main]}
  actions:
    - {do: "Close the valve on {main}", makes: ["{main} is shut"]}
    - {do: "Dig down to {main}", makes: ["{main} is exposed"]}
    - {do: "Fit a repair clamp to {main}", needs: ["{main} is shut", "{main} is exposed"], makes: ["{main} is sound"]}
    - {do: "Open the valve on {main}", needs: ["{main} is shut"], ends: ["{main} is shut"]}
    - {do: "Backfill the hole over {main}", needs: ["{main} is exposed"], ends: ["{main} is exposed"]}
  says:
    Close the valve on the High Street main: [Close the valve, Close the High Street valve slowly, Shut off the water, Isolate the main, Stop the flow in the High Street pipe, Wind its stop valve shut, Cut the supply to the burst section]
    Dig down to the High Street main: [Dig down to it, Dig down to the main by hand, Excavate the pipe, Expose the High Street main, Open up the road above the leak, Uncover the burst section with the mini digger, Unearth the pipe]
    Fit a repair clamp to the High Street main: [Fit the clamp, Fit a stainless repair clamp to the main, Clamp the leak, Bolt a repair collar over the crack, Seal the split with a sleeve, Install a leak band on the pipe, Tighten a wraparound clamp over the burst]
    Open the valve on the High Street main: [Open the valve, Reopen the High Street valve gradually, Turn the water back on, Restore the supply, Let the main flow again, Wind its stop valve open, Put the pipe back under mains pressure]
    Backfill the hole over the High Street main: [Backfill the hole, Backfill over the main in layers, Fill in the excavation, Put the soil back, Bury the pipe again, Refill the pit with aggregate, Cover the High Street main back up with earth]
  other: [Close High Street to traffic, Replace the valve on the High Street main, Apply for a digging permit, Order a repair clamp, Take the clamp off the main, Chlorinate the High Street main, Dig down to the gas line, Open a hydrant, Fence off the hole, Mark the leak as fixed, Deliver bottled water, Fit a meter to the High Street main, Hire a digger, Repaint the road markings]
  idle: [Check that the valve is closed, Study the utility drawings, Watch the clamp for drips, Tell the control room that the water is back on, Wait for the pressure to settle, Read the pressure gauge, Report that backfilling is done]
- things: {turbine: [turbine 5, turbine 7]}
  actions:
    - {do: "Apply the rotor brake on {turbine}", makes: ["{turbine} is braked"]}
    - {do: "Climb {turbine}", needs: ["{turbine} is braked"], makes: ["the crew is up {turbine}"]}
    - {do: "Inspect the blades of {turbine}", needs: ["the crew is up {turbine}"], makes: ["{turbine} is inspected"]}
    - {do: "Torque the bolts of {turbine}", needs: ["the crew is up {turbine}"], makes: ["{turbine} is torqued"]}
    - {do: "Descend from {turbine}", needs: ["the crew is up {turbine}"], ends: ["the crew is up {turbine}"]}
    - {do: "Release the rotor brake on {turbine}", needs: [not: "the crew is up {turbine}"], ends: ["{turbine} is braked"]}
  says:
    Apply the rotor brake on turbine 5: [Apply the brake, Rotor brake on for turbine 5, Engage its brake, Stop the rotor from turning, Brake turbine 5 from the base panel, Hold the blades still with the brake, Immobilise the rotor]
    Climb turbine 5: [Climb it, Climb turbine 5 in full harness, Go up the tower, Ascend to the nacelle, Send the crew to the top, Take the ladder up turbine 5, Tower ascent]
    Inspect the blades of turbine 5: [Inspect the blades, Blade inspection on turbine 5, Check each blade for cracks, Examine the leading edges, Look its blades over for lightning damage, Survey the condition of all three blades, Go over the blades with a camera]
    Torque the bolts of turbine 5: [Torque the bolts, Torque turbine 5's bolts to spec, Tighten the fasteners, Retension its flange bolts, Go round the bolts with the hydraulic wrench, Do up every nut to the rated value, Bolt tightening on the turbine]
    Descend from turbine 5: [Descend, Descend from turbine 5 one at a time, Climb down the tower, Come back to the ground, Bring the crew down, Leave the nacelle for ground level, Take the ladder back down]
    Release the rotor brake on turbine 5: [Release the brake, Rotor brake off for turbine 5, Disengage its brake, Let the rotor spin again, Free the blades to turn, Take the brake off from the base panel, Unbrake the turbine]
  other: [Replace the rotor brake pads, Repair the blades of turbine 5, Wash the blades, Loosen the bolts of turbine 5, Calibrate the torque wrench, Apply for a climbing permit, Climb the met mast, Change the gearbox oil, Mark the blades as inspected, Order new bolts, Release the crew's timesheets, Schedule a blade inspection, Torque the wheel nuts of the truck, Update the controller software on turbine 5]
  idle: [Check the wind speed, Confirm that the brake is holding, Wait for the gusts to drop, Radio that the crew is down, Read the last blade inspection report, Look up the torque values, Watch the power output]
- things: {slab: [the garage slab, the patio slab]}
  actions:
    - {do: "Build the formwork for {slab}", makes: ["{slab} has formwork"]}
    - {do: "Lay the rebar for {slab}", needs: ["{slab} has formwork"], makes: ["{slab} is reinforced"]}
    - {do: "Order concrete", makes: ["concrete is on site"]}
    - {do: "Pour {slab}", needs: ["{slab} is reinforced", "concrete is on site"], makes: ["{slab} is poured"], ends: ["concrete is on site"]}
    - {do: "Strip the formwork from {slab}", needs: ["{slab} is poured"], ends: ["{slab} has formwork"]}
  says:
    Build the formwork for the garage slab: [Build the formwork, Build timber formwork for the garage, Set the forms, Put up the shuttering, Box out the slab's perimeter with boards, Erect edge forms for it, Form up the garage slab]
    Lay the rebar for the garage slab: [Lay the rebar, Lay the garage rebar on spacers, Place the reinforcement, Fix the steel inside the forms, Tie in the reinforcing mesh, Reinforce the slab with steel bars, Install its steel grid]
    Order concrete: [Order the concrete for Friday, Concrete order, Book a ready-mix delivery, Call the batching plant for six cubic metres, Arrange a mixer truck load, Buy the ready-mix, Have the supplier send the concrete]
    Pour the garage slab: [Pour it, Garage slab pour, Place the concrete in the forms, Cast the garage floor, Pump the mix over the rebar, Concrete the slab, Fill the shuttering with ready-mix]
    Strip the formwork from the garage slab: [Strip the formwork, Strip the garage forms after three days, Strike the shuttering, Take the boards off the edges, Remove its forms, Dismantle the timber moulds, Knock away the shutters from the slab]
  other: [Order rebar, Cancel the concrete order, Get a price for concrete, Break up the garage slab, Pour the fence footings, Oil the formwork, Lay tiles on the garage slab, Seal the garage slab, Strip the topsoil, Build the garage walls, Mark the pour as complete, Pay the concrete supplier, Book the rebar inspection, Do a slump test]
  idle: [Check that the formwork is level, Wait for the slab to cure, Look at the forecast for the pour, Tell the client that the slab is poured, Study the rebar drawing, Confirm that the concrete is on its way, Look for cracks]
- things: {wall: [the north wall, the south wall]}
  actions:
    - {do: "Erect scaffolding at {wall}", makes: ["{wall} has scaffolding"]}
    - {do: "Repoint {wall}", needs: ["{wall} has scaffolding"], makes: ["{wall} is repointed"]}
    - {do: "Paint {wall}", needs: ["{wall} is repointed", "{wall} has scaffolding"], makes: ["{wall} is painted"]}
    - {do: "Dismantle the scaffolding at {wall}", needs: ["{wall} has scaffolding"], ends: ["{wall} has scaffolding"]}
  says:
    Erect scaffolding at the north wall: [Erect the scaffolding, Scaffold erection on the north side, Put up a scaffold against the wall, Scaffold the north face, Build the access tower there, Have the scaffolders set up along the north wall, Assemble the working platforms]
    Repoint the north wall: [Repoint it, Repoint the north wall with lime mortar, Renew the mortar joints, Fill the gaps between the bricks with fresh mortar, Redo the pointing on the north face, Replace its crumbling mortar, Make good the brickwork joints]
    Paint the north wall: [Paint it, Paint the north wall white, Apply masonry paint, Give the wall two coats, Roll colour onto the north face, Coat the brickwork in exterior emulsion, Do the painting on that side]
    Dismantle the scaffolding at the north wall: [Dismantle the scaffolding, Dismantle the north scaffold from the top down, Take the scaffold down, Strike the access tower, Remove the platforms from the wall, Have the scaffolders clear their kit from the north face, Scaffold teardown]
  other: [Get a quote for scaffolding, Demolish the north wall, Pressure-wash the north wall, Mix the mortar, Buy paint for the north wall, Erect a fence at the north wall, Repoint the chimney, Paint the front door, Strip the paint from the north wall, Dismantle the shed, Extend the scaffold hire, Insulate the north wall, Mark the repointing as finished, Hang netting on the scaffolding]
  idle: [Check that the mortar has set, Wait for the paint to dry, Look at the scaffold tag, Tell the owner that the scaffolding is down, Read the paint instructions, View the wall from the street, Report progress on the repointing]
- things: {room: [the kitchen, the bathroom, the study]}
  actions:
    - {do: "Wire {room}", makes: ["{room} is wired"]}
    - {do: "Get the wiring in {room} inspected", needs: ["{room} is wired"], makes: ["{room} has passed"]}
    - {do: "Hang drywall in {room}", needs: ["{room} has passed"], makes: ["{room} is boarded"]}
    - {do: "Plaster {room}", needs: ["{room} is boarded"], makes: ["{room} is plastered"]}
    - {do: "Tile the floor of {room}", needs: ["{room} is plastered"], makes: ["{room} is tiled"]}
  says:
    Wire the kitchen: [Wire it, Wire the kitchen to the drawings, Run the electrical cables, Do the first-fix electrics, Rough in the kitchen circuits, Have the electrician cable the room, Pull cable to every outlet box]
    Get the wiring in the kitchen inspected: [Get the wiring inspected, Kitchen wiring inspection, Have the inspector examine the electrics, Put the circuits through the rough-in inspection, Get building control's check of the cabling done, Have its electrical work officially checked, Walk the inspector through the kitchen electrics]
    Hang drywall in the kitchen: [Hang the drywall, Hang drywall on all the kitchen walls, Put up the plasterboard, Board out the room, Screw gypsum sheets to the studs, Sheetrock the kitchen, Close up the walls with wallboard]
    Plaster the kitchen: [Plaster it, Plaster the kitchen walls smooth, Skim the boards, Apply a finish coat of plaster, Trowel a skim over the drywall, Have the plasterer do the room, Kitchen skim coat]
    Tile the floor of the kitchen: [Tile the floor, Kitchen floor tiling, Lay the floor tiles, Set porcelain squares on the screed, Put down ceramic flooring in the room, Cover its floor with tiles, Bed the tiles in adhesive across the kitchen floor]
  other: [Plumb the kitchen, Rip out the wiring in the kitchen, Pay the inspection fee, Order drywall, Hang cabinets in the kitchen, Paint the kitchen, Tile the roof, Choose the floor tiles, Plaster the hallway, Cancel the wiring inspection, Wire the deposit to the tiler, Mark the kitchen as plastered, Get the gas pipe inspected, Get a price for the plastering]
  idle: [Wait for the plaster to dry, Read the inspector's report, Check that the tiles are level, Tell the owner that the drywall is up, Study the wiring plan, Look at the kitchen's progress, Report that the inspection was passed]
- things: {beam: [beam B1, beam B2]}
  actions:
    - {do: "Cordon off the lift zone", makes: ["the zone is closed"]}
    - {do: "Rig {beam}", makes: ["{beam} is on the hook"]}
    - {do: ["Hoist {beam}", "Lift {beam} into place"], needs: ["{beam} is on the hook", "the zone is closed"], makes: ["{beam} is in place"]}
    - {do: "Bolt {beam} to the columns", needs: ["{beam} is in place"], makes: ["{beam} is fixed"]}
    - {do: "Unhook {beam}", needs: ["{beam} is fixed"], ends: ["{beam} is on the hook"]}
  says:
    Cordon off the lift zone: [Cordon off the zone, Cordon off the lift zone with tape, Set up an exclusion area under the crane, Put barriers round the lifting area, Close the drop zone to workers, Rope off the ground beneath the lift, Barricade the crane's working radius]
    Rig beam B1: [Rig it, Rig B1 with two chains, Sling the beam, Attach beam B1 to the crane hook, Fit the lifting slings to it, Hook the steel up to the crane, Shackle the lifting gear onto B1]
    Hoist beam B1: [Hoist it, Lift B1 slowly into place, Crane the beam up, Raise it to the second floor, Fly the steel into position, Swing beam B1 up between the columns, Take the load up with the tower crane]
    Bolt beam B1 to the columns: [Bolt it to the columns, Bolt up B1 at both ends, Fasten the beam to the uprights, Make its end connections, Secure B1 to the stanchions with M20s, Fix the steel to the columns with the impact wrench, Connect the beam to its supports]
    Unhook beam B1: [Unhook it, Unhook B1 from the crane, Take the slings off, Derig the beam, Release the lifting gear from it, Free the crane from beam B1, Detach the chains]
  other: [Paint beam B1, Reopen the lift zone, Order bolts, Cut beam B1 to length, Hoist the toolbox, Approve the lift plan for B1, Unbolt beam B1, Hire a crane, Rig the safety net, Cordon off the car park, Mark beam B1 as installed, Load-test the slings, Bolt the columns to the footings, Unhook the trailer]
  idle: [Check the wind before the lift, Review the lift plan, Confirm that the zone is empty, Wait for the crane, Tell the engineer that B1 is bolted, Look up the weight of the beam, Watch the load indicator]
- things: {house: [number 12, number 14]}
  actions:
    - {do: "Strip the old roof off {house}", makes: ["{house} is stripped"]}
    - {do: "Cover {house} with a tarp", makes: ["{house} is covered"]}
    - {do: "Take the tarp off {house}", needs: ["{house} is covered"], ends: ["{house} is covered"]}
    - {do: "Shingle {house}", needs: ["{house} is stripped", not: "{house} is covered"], makes: ["{house} has a new roof"]}
    - {do: "Haul away the debris", makes: ["the site is clear"]}
  says:
    Strip the old roof off number 12: [Strip the old roof, Strip number 12's roof down to the deck, Tear off the worn shingles, Remove the existing roofing, Do the tear-off at number 12, Pry the old roofing from the house, Take its roof back to bare boards]
    Cover number 12 with a tarp: [Cover it with a tarp, Tarp number 12 overnight, Sheet over the open roof, Pull a tarpaulin across the house, Put up temporary rain sheeting, Protect the bare deck with plastic sheet, Lash a waterproof cover over it]
    Take the tarp off number 12: [Take the tarp off, Take the tarp off number 12 in the morning, Uncover the roof, Roll back the tarpaulin, Remove the temporary sheeting from the house, Pull away its rain cover, Tarp removal]
    Shingle number 12: [Shingle it, Shingle number 12 from the eaves up, Nail on the new shingles, Lay the new roof covering, Install asphalt shingles on the house, Put the new roof on number 12, Fix fresh shingles with the nail gun]
    Haul away the debris: [Haul the debris to the tip, Debris haul-away, Cart off the rubbish, Take the roofing waste to the dump, Clear the scrap from the site, Get rid of the torn-off material, Truck the waste out]
  other: [Order shingles for number 12, Buy a tarp, Cover the lawn with a tarp, Take the aerial off number 12, Replace the gutters on number 12, Quote for a new roof, Strip the wallpaper in number 12, Shingle the garden shed, Mend the tarp, Invoice the owner, Mark the roof as finished, Haul the shingles up the ladder, Insulate the loft, Apply for a roofing permit]
  idle: [Check the rain forecast, Look at the deck for rot, Confirm that the tarp is holding, Tell the owner that the shingles are on, Wait for the dew to dry, Read the shingle warranty, Report that the debris is gone]
- things: {plot: [plot 1, plot 2]}
  actions:
    - {do: "Survey {plot}", makes: ["{plot} is surveyed"]}
    - {do: "Get a building permit for {plot}", needs: ["{plot} is surveyed"], makes: ["{plot} has a permit"]}
    - {do: "Fence {plot}", makes: ["{plot} is fenced"]}
    - {do: "Clear the trees from {plot}", needs: ["{plot} has a permit"], makes: ["{plot} is clear"]}
    - {do: "Dig the foundations on {plot}", needs: ["{plot} is clear", "{plot} is fenced"], makes: ["{plot} is dug"]}
  says:
    Survey plot 1: [Survey it, Topographic survey of plot 1, Map the site's boundaries, Have a surveyor measure the land, Take levels across the plot, Chart the ground with a total station, Measure up the lot]
    Get a building permit for plot 1: [Get the permit, Get plot 1's building permit from the council, Obtain consent for the build, Pull a construction permit, Secure the city's permission for building there, Have the authority license the works, Acquire building approval for the site]
    Fence plot 1: [Fence it, Fence plot 1 on all sides, Put up site hoarding, Enclose the lot with mesh panels, Install perimeter fencing, Run a barrier round the boundary, Close the site in with Heras panels]
    Clear the trees from plot 1: [Clear the trees, Tree clearance on plot 1, Fell the timber on the site, Cut down everything growing there, Have a tree surgeon take out the oaks, Remove the woodland from the lot, Chainsaw the standing trees]
    Dig the foundations on plot 1: [Dig the foundations, Dig plot 1's foundations a metre deep, Excavate the footings, Cut the foundation trenches, Trench the house footprint with the digger, Foundation excavation on the site, Open up the ground for the footings]
  other: [Buy plot 1, Plant trees on plot 1, Take down the fence on plot 1, Pour the foundations on plot 1, Survey the neighbours about noise, Get a mortgage for plot 1, Withdraw the permit application, Order fence panels, Dig a pond on plot 1, Get a price for tree clearance, Mark plot 1 as surveyed, Connect power to the site, Clear the snow from the access road, Hire an architect]
  idle: [Read the survey report, Wait for the council's letter, Check that the fence is standing, Tell the developer that the trees are cleared, Review the permit conditions, Look at the foundation drawings, Report progress on plot 1]
- things: {trench: [the road trench, the verge trench]}
  actions:
    - {do: "Shore up {trench}", makes: ["{trench} is shored"]}
    - {do: "Pump the water out of {trench}", makes: ["{trench} is dry"]}
    - {do: "Lay the duct in {trench}", needs: ["{trench} is shored", "{trench} is dry"], makes: ["{trench} has a duct"]}
    - {do: "Remove the shoring from {trench}", needs: ["{trench} is shored"], ends: ["{trench} is shored"]}
  says:
    Shore up the road trench: [Shore it up, Shore the road trench along its full length, Install trench boxes, Brace the sides of the excavation, Prop its walls against collapse, Put in hydraulic supports, Support the cut with sheet piles]
    Pump the water out of the road trench: [Pump the water out, Pump out the road trench first thing, Dewater the excavation, Drain it with the submersible, Get the trench dry, Remove the standing water, Suck the groundwater from the bottom]
    Lay the duct in the road trench: [Lay the duct, Duct laying in the road trench, Install the conduit, Bed the ducting on sand, Run the cable pipe along the bottom, Place the duct lengths in the excavation, Put the conduit in the ground]
    Remove the shoring from the road trench: [Remove the shoring, Shoring removal from the road trench, Pull the trench boxes, Take out the props, Withdraw its wall supports, Lift the bracing clear with the excavator, Extract the sheet piles]
  other: [Backfill the road trench, Widen the road trench, Hire a pump, Order ducting, Pull cable through the duct, Shore up the garden wall, Pump the water out of the cellar, Remove the cones from the road, Lay asphalt over the road trench, Mark the duct as laid, Approve the shoring design, Dig up the old duct, Put a ladder in the trench, Refuel the pump]
  idle: [Check that the trench is dry, Look at the shoring for movement, Wait for the rain to stop, Tell the client that the duct is laid, Read the method statement, Confirm that nobody is in the trench, Report the metres completed]
- things: {block: [the red block, the blue block, the green block]}
  actions:
    - {do: "Pick up {block}", needs: ["the hand is empty", "{block} is on the table"], makes: ["{block} is held"], ends: ["the hand is empty", "{block} is on the table"]}
    - {do: "Put {block} on the table", needs: ["{block} is held"], makes: ["the hand is empty", "{block} is on the table"], ends: ["{block} is held"]}
    - {do: "Stack {block} on {block2}", needs: ["{block} is held"], makes: ["{block} is on {block2}", "the hand is empty"], ends: ["{block} is held"]}
    - {do: "Unstack {block} from {block2}", needs: ["{block} is on {block2}", "the hand is empty"], makes: ["{block} is held"], ends: ["{block} is on {block2}", "the hand is empty"]}
  says:
    Pick up the red block: [Pick it up from the table, Pick up red, Grab the red block from the table, Lift the red cube off the tabletop, Take the red one from the table, Grasp it where it lies on the table, Raise the red block from the work surface]
    Put the red block on the table: [Put it on the table, Put red down on a free part of the table, Set the red block down, Lower the cube to the tabletop, Leave the red one on the work surface, Release it onto the table, Deposit the red block on the table]
    Stack the red block on the blue block: [Stack red on blue, Stack it squarely on the blue block, Place the red cube on top of the blue one, Set it down on blue, Top the blue block with the red one, Rest the red block upon the blue, Lower red onto the blue cube]
    Unstack the red block from the blue block: [Unstack red from blue, Unstack it gently from the blue block, Lift the red cube off the blue one, Take it off the top of blue, Clear the blue block of the red one, Remove red from the stack on blue, Pick the red block off the blue block]
  other: [Paint the red block, Put the red block in the bin, Rotate the red block, Push the red block off the table, Glue the red block to the blue block, Pick up the screwdriver, Wipe the table, Stack the red block on the shelf, Weigh the red block, Calibrate the arm, Mark the tower as built, Put the camera on the table, Slide the red block next to the blue block, Label the blue block]
  idle: [Check that the hand is empty, Look at where the red block is, Confirm that red is on blue, Wait for the arm to settle, Report that the stack is finished, Review the goal layout, See whether the blue block is clear]
- things: {tote: [tote 1, tote 2], station: [the packing station, the storage station]}
  actions:
    - {do: "Drive the robot to {station}", needs: [not: "the robot is docked"], makes: ["the robot is at {station}"]}
    - {do: "Load {tote} onto the robot", makes: ["{tote} is on the robot"]}
    - {do: "Drop {tote} at {station}", needs: ["{tote} is on the robot", "the robot is at {station}"], makes: ["{tote} is at {station}"], ends: ["{tote} is on the robot"]}
    - {do: "Dock the robot", makes: ["the robot is docked"]}
    - {do: "Undock the robot", needs: ["the robot is docked"], ends: ["the robot is docked"]}
  says:
    Drive the robot to the packing station: [Drive to the packing station, Drive the robot over to packing at low speed, Navigate to the packing bench, Send the AMR to packing, Head for the packing station, Move the bot across to the pack area, Have it travel to the packing station]
    Load tote 1 onto the robot: [Load tote 1, Load it onto the robot's deck, Put the bin on the AMR, Have the robot pick up tote 1, Take the tote on board, Roll tote 1 onto the bot, Place the crate on its top plate]
    Drop tote 1 at the packing station: [Drop it at packing, Drop off tote 1 at the packing station, Unload the bin onto the packing bench, Leave tote 1 with the packers, Set the tote down at the station, Hand it over at the pack area, Offload tote 1 at packing]
    Dock the robot: [Dock it, Dock the robot for the night, Park the AMR on its charger, Return the bot to its dock, Seat it on the charging contacts, Robot docking, Put the robot in its charging bay]
    Undock the robot: [Undock it, Undock the robot at shift start, Back the AMR off its charger, Leave the dock, Pull the bot out of its charging bay, Disengage from the charging contacts, Take the robot off its base]
  other: [Drive the robot to the repair bay, Reboot the robot, Empty tote 1, Load a new map onto the robot, Drop tote 1 at the returns cage, Clean the robot's lidar, Move the charging dock, Mark tote 1 as delivered, Reserve the packing station, Replace the robot's battery, Load tote 1 onto the conveyor, Cancel the robot's mission, Relabel tote 1, Drive the forklift to the packing station]
  idle: [Check the robot's battery level, Confirm that tote 1 is on board, Wait for the aisle to clear, Tell the packers that the tote has arrived, Look at the robot's position, Review the mission log, See whether the dock is free]
- things: {package: [the medicine package, the mail package], pad: [the island pad, the hill pad]}
  actions:
    - {do: "Attach {package} to the drone", needs: [not: "the drone is airborne"], makes: ["{package} is attached"]}
    - {do: "Take off", makes: ["the drone is airborne"]}
    - {do: "Fly to {pad}", needs: ["the drone is airborne"], makes: ["the drone is at {pad}"]}
    - {do: "Land", needs: ["the drone is airborne"], ends: ["the drone is airborne"]}
    - {do: "Release {package}", needs: ["{package} is attached", not: "the drone is airborne"], ends: ["{package} is attached"]}
  says:
    Attach the medicine package to the drone: [Attach the package, Attach it securely under the drone, Clip the medicine onto the cargo hook, Load the payload, Fasten the box to the aircraft, Mount the medicine package in the cradle, Strap it to the UAV]
    Take off: [Take off vertically, Drone takeoff, Launch the drone, Get airborne, Lift off from the ground, Send the aircraft up, Rise into the air]
    Fly to the island pad: [Fly to the island, Fly the drone to the island pad at 80 metres, Cruise over to the island, Head for the island pad, Pilot the aircraft across to the pad, Make the crossing to the island, Follow the waypoints to the island site]
    Land: [Land gently, Drone landing, Touch down, Bring the aircraft to the ground, Set the drone down, Descend until it is on the ground, Put the UAV down on its skids]
    Release the medicine package: [Release it, Release the medicine package from the hook, Detach the payload, Unclip the box from the drone, Let go of the medicine, Open the cargo latch, Free the package from its cradle]
  other: [Weigh the medicine package, Attach a camera to the drone, Fly to the mainland hangar, Request takeoff clearance, Charge the drone, Open the medicine package, Sweep the island pad, File a flight plan, Cancel the flight, Mark the medicine package as delivered, Replace a propeller, Take off the lens cap, Release the firmware update, Reserve the island pad]
  idle: [Check the wind at the island pad, Confirm that the package is attached, Watch the telemetry, Tell the clinic that the drone has landed, Wait for the rotors to stop, Review the flight path, Report the flight time]
- things: {plate: [plate 1, plate 2]}
  actions:
    - {do: "Home the arm", makes: ["the arm is homed"]}
    - {do: "Open the incubator", makes: ["the incubator is open"]}
    - {do: "Move {plate} into the incubator", needs: ["the arm is homed", "the incubator is open"], makes: ["{plate} is incubating"]}
    - {do: "Move {plate} to the reader", needs: ["the arm is homed", "{plate} is incubating", "the incubator is open"], makes: ["{plate} is in the reader"], ends: ["{plate} is incubating"]}
    - {do: "Close the incubator", needs: ["the incubator is open"], ends: ["the incubator is open"]}
  says:
    Home the arm: [Home the arm on all axes, Arm homing, Send the robot to its zero position, Return the manipulator to its origin, Run the homing routine, Bring every joint to its reference point, Park the arm at home]
    Open the incubator: [Open the incubator door, Incubator open, Slide back the incubator hatch, Swing the warming chamber's door wide, Command the incubator gate open, Raise the incubator's shutter, Pull the door of the incubator open]
    Move plate 1 into the incubator: [Move it into the incubator, Move plate 1 into incubator slot 3, Load the microplate into the warming chamber, Have the arm put plate 1 in for incubation, Place the plate on the incubator shelf, Transfer it inside the incubator, Insert plate 1 in the incubator with the gripper]
    Move plate 1 to the reader: [Move it to the reader, Move plate 1 over to the reader tray, Load the microplate into the plate reader, Have the arm carry plate 1 to the reader, Set the plate in the reader's nest, Reader transfer for plate 1, Bring it across to the photometer]
    Close the incubator: [Close the incubator door, Incubator closed, Shut the hatch, Seal the warming chamber again, Command the incubator gate shut, Lower the incubator's shutter, Push the door to until it latches]
  other: [Move plate 1 to the waste bin, Sterilize the incubator, Open the centrifuge, Close the fridge, Power off the arm, Calibrate the reader, Add reagent to plate 1, Raise the incubator temperature, Take the lid off plate 1, Mark plate 1 as incubated, Book time on the reader, Move the flasks into the incubator, Change the arm's gripper, Shake plate 1]
  idle: [Check that the incubator is closed, Look at the incubator temperature, Wait an hour, Confirm that the arm is homed, Tell the scientist that plate 1 is in the reader, Review the protocol, Watch the arm move]
- things: {cart: [the linen cart, the meal cart], floor: [floor 2, floor 3]}
  actions:
    - {do: "Hitch {cart} to the tug", makes: ["{cart} is hitched"]}
    - {do: "Call the elevator", makes: ["the elevator is here"]}
    - {do: "Tow {cart} to {floor}", needs: ["{cart} is hitched", "the elevator is here"], makes: ["{cart} is on {floor}"], ends: ["the elevator is here"]}
    - {do: "Unhitch {cart}", needs: ["{cart} is hitched"], ends: ["{cart} is hitched"]}
    - {do: "Page the nurse on {floor}", makes: ["the nurse on {floor} is alerted"]}
  says:
    Hitch the linen cart to the tug: [Hitch the linen cart, Hitch it to the tug's rear pin, Couple the trolley to the robot, Hook up the linen, Connect the cart to the towing robot, Latch the tug onto it, Attach the laundry trolley behind the tug]
    Call the elevator: [Call the service elevator, Elevator call, Summon the lift, Request a car over wifi, Press the lift button, Have the elevator come to this level, Signal for the lift]
    Tow the linen cart to floor 2: [Tow it to floor 2, Tow the linen cart up to the floor 2 ward, Haul the trolley to the second floor, Take the linen up to level 2, Have the tug pull it to floor 2, Deliver the cart to the second floor, Linen run to floor 2]
    Unhitch the linen cart: [Unhitch it, Unhitch the linen cart by the store room, Uncouple the trolley, Detach the cart from the robot, Release the tow pin, Separate the tug from the linen cart, Let go of the trolley]
    Page the nurse on floor 2: [Page the nurse, Page the floor 2 duty nurse, Bleep the ward nurse, Alert nursing staff on the second floor, Send a pager message to the nurse, Let the nurse on floor 2 know about the delivery, Buzz the nurses' station on level 2]
  other: [Fill the linen cart, Tow the linen cart to the basement, Charge the tug, Repair the elevator, Hitch the waste bin to the tug, Disinfect the linen cart, Call a taxi, Mark the linen as delivered, Cancel the elevator call, Mop floor 2, Replace the nurse's pager, Grease the hitch, Tow the wheelchair to floor 2, Schedule tomorrow's linen run]
  idle: [Wait for the elevator, Check that the cart is hitched, Look at the tug's battery level, Confirm that the nurse got the page, Report the delivery time to facilities, Review the route, See whether the corridor is clear]
- things: {tool: [the suction cup, the claw], load: [the glass sheet, the carton]}
  actions:
    - {do: "Mount {tool} on the arm", needs: ["the wrist is bare"], makes: ["{tool} is mounted"], ends: ["the wrist is bare"]}
    - {do: "Take {tool} off the arm", needs: ["{tool} is mounted"], makes: ["the wrist is bare"], ends: ["{tool} is mounted"]}
    - {do: "Grip {load} with {tool}", needs: ["{tool} is mounted"], makes: ["{load} is gripped"]}
    - {do: "Set {load} on the conveyor", needs: ["{load} is gripped"], makes: ["{load} is on the conveyor"], ends: ["{load} is gripped"]}
    - {do: "Start the conveyor", makes: ["the conveyor is running"]}
  says:
    Mount the suction cup on the arm: [Mount the suction cup, Mount it on the arm's wrist, Fit the vacuum gripper, Equip the robot with the suction tool, Attach the cup to the flange, Install the suction end effector, Couple the vacuum head at the tool changer]
    Take the suction cup off the arm: [Take the suction cup off, Take it off the arm at the tool rack, Remove the vacuum gripper, Detach the cup from the flange, Unmount the suction tool, Uncouple the vacuum head from the robot, Strip the suction end effector from the wrist]
    Grip the glass sheet with the suction cup: [Grip the glass sheet, Grip it at the centre with the suction cup, Pick up the pane by vacuum, Take hold of the glass with the cup, Suction onto the sheet, Grab the pane with the vacuum gripper, Get a vacuum hold on the glass]
    Set the glass sheet on the conveyor: [Set it on the conveyor, Set the glass gently down on the conveyor, Lay the pane on the belt, Place the sheet onto the line, Lower the glass to the rollers, Release it onto the belt, Deposit the glass sheet on the outfeed]
    Start the conveyor: [Start the conveyor at half speed, Conveyor start, Switch on the belt, Get the belt moving, Run the conveyor, Power up the belt drive, Set the rollers turning]
  other: [Clean the suction cup, Stop the conveyor, Set the glass sheet on the reject rack, Cut the glass sheet, Mount a camera on the arm, Take the cover off the arm, Order a spare suction cup, Start the air compressor, Tension the conveyor belt, Mark the glass sheet as transferred, Leak-test the suction cup, Reprogram the arm, Polish the glass sheet, Set a test weight on the conveyor]
  idle: [Read the vacuum gauge, Check that the suction cup is mounted, Wait for a gap on the conveyor, Look at the glass for chips, Tell the operator that the belt is running, Confirm that the sheet is on the conveyor, Review the cycle times]
- things: {field: [the top field, the river field]}
  actions:
    - {do: "Plough {field}", makes: ["{field} is ploughed"]}
    - {do: "Test the soil of {field}", makes: ["{field} is tested"]}
    - {do: "Fertilize {field}", needs: ["{field} is tested"], makes: ["{field} is fed"]}
    - {do: ["Sow {field}", "Drill wheat in {field}"], needs: ["{field} is ploughed", "{field} is fed"], makes: ["{field} is sown"]}
    - {do: "Harvest {field}", needs: ["{field} is sown"], makes: ["{field} is harvested"], ends: ["{field} is sown"]}
  says:
    Plough the top field: [Plough it, Plough the top field eight inches deep, Turn the soil over, Till the ground with the tractor, Break up the land with the mouldboard, Top field ploughing, Turn the stubble under]
    Test the soil of the top field: [Test the soil, Soil test for the top field, Analyse its nutrient levels, Have the lab assess the ground's fertility, Check the pH of the earth there, Run an analysis on cores from the field, Measure what nutrients the land lacks]
    Fertilize the top field: [Fertilize it, Fertilize the top field at the advised rate, Spread nitrogen on the land, Feed the soil, Apply NPK with the spreader, Put nutrients on the field, Broadcast the fertiliser granules]
    Sow the top field: [Sow it, Drill the wheat in the top field in October, Plant the crop, Put the seed in the ground, Seed the field with wheat, Get the wheat in, Run the seed drill over the top field]
    Harvest the top field: [Harvest it, Top field harvest, Combine the wheat, Bring in the crop, Reap the top field, Cut the ripe grain, Gather the wheat with the combine]
  other: [Irrigate the top field, Spray the top field for weeds, Order fertilizer, Buy seed wheat, Sharpen the plough, Lease out the top field, Test the well water, Sow the vegetable garden, Book a contractor for the harvest, Mark the top field as sown, Sell the wheat, Fence the top field, Plough the snow off the lane, Insure the crop]
  idle: [Read the soil test results, Wait for the wheat to ripen, Check that the seed has come up, Look at the forecast, Tell the landlord that the field is ploughed, Review last year's fertilizer records, Report the harvest yield]
- things: {herd: [the Jersey herd, the Holstein herd]}
  actions:
    - {do: "Bring {herd} in from the pasture", needs: ["{herd} is outside"], ends: ["{herd} is outside"]}
    - {do: "Sanitize the milking machine", makes: ["the machine is clean"]}
    - {do: "Milk {herd}", needs: ["the machine is clean", not: "{herd} is outside"], makes: ["{herd} is milked"], ends: ["the machine is clean"]}
    - {do: "Feed {herd}", makes: ["{herd} is fed"]}
    - {do: "Turn {herd} out to pasture", makes: ["{herd} is outside"]}
  says:
    Bring the Jersey herd in from the pasture: [Bring the Jerseys in, Bring them in from the pasture at five, Fetch the cows from the field, Round the herd up into the yard, Walk the cattle back to the barn, Get the Jerseys indoors, Call the cows home from grazing]
    Sanitize the milking machine: [Sanitize the machine, Sanitize the milking machine with peracetic acid, Disinfect the clusters, Run the parlour wash cycle, Sterilise the milking equipment, Flush the milk lines with hot detergent, Clean the milking plant]
    Milk the Jersey herd: [Milk them, Milk the Jerseys in the parlour, Do the morning milking, Put the clusters on the cows, Draw off the herd's milk, Run the Jerseys through milking, Take the day's milk from the cows]
    Feed the Jersey herd: [Feed them, Feed the Jerseys silage, Give the cows their ration, Put out fodder for the herd, Fill their troughs with cattle cake, Jersey feeding, Fork hay to the cattle]
    Turn the Jersey herd out to pasture: [Turn them out, Turn the Jerseys out to pasture after milking, Let the cows back into the field, Send the herd off grazing, Walk the cattle out to the paddock, Put the Jerseys on grass, Release them to the meadow]
  other: [Vaccinate the Jersey herd, Repair the milking machine, Order feed, Milk the goats, Sell the milk, Mow the pasture, Bring the sheep in from the pasture, Sanitize the calf pens, Feed the dogs, Trim the cows' hooves, Mark the Jersey herd as milked, Take the Jersey herd to market, Test the milk for antibiotics, Mend the pasture gate]
  idle: [Check that all the cows are in, Look at the milk tank level, Wait for the wash cycle to end, Tell the dairy that milking is done, Watch the herd for lameness, Review the feed chart, Report the day's yield]
- things: {crop: [the tomatoes, the peppers]}
  actions:
    - {do: "Transplant {crop}", makes: ["{crop} are in the beds"]}
    - {do: "Water {crop}", needs: ["{crop} are in the beds"], makes: ["{crop} are watered"]}
    - {do: "Close the vents", makes: ["the vents are closed"]}
    - {do: "Spray {crop} for aphids", needs: ["the vents are closed"], makes: ["{crop} are treated"]}
    - {do: "Open the vents", needs: ["the vents are closed"], ends: ["the vents are closed"]}
  says:
    Transplant the tomatoes: [Transplant them, Transplant the tomato seedlings into the beds, Plant out the young tomatoes, Move the seedlings from trays to the beds, Set the plants in their final positions, Bed the tomatoes in with a trowel, Shift them from pots into the ground]
    Water the tomatoes: [Water them, Water the tomatoes at the base, Irrigate the plants, Give the tomato bed a good soak, Run the drip line on them, Hose the crop's roots, Give the seedlings a drink]
    Close the vents: [Close all the roof vents, Vents closed, Shut the greenhouse windows, Seal up the glasshouse openings, Wind the louvres shut, Stop the outside air coming in, Crank the roof lights down]
    Spray the tomatoes for aphids: [Spray them for aphids, Aphid spray on the tomatoes, Apply insecticide to the plants, Treat the crop against greenfly, Mist the leaves with insecticidal soap, Knock back the aphids with the knapsack sprayer, Dose the tomatoes with pesticide]
    Open the vents: [Open all the roof vents, Vents open, Air the greenhouse, Let fresh air in, Wind the louvres open, Ventilate the glasshouse, Crank the roof lights up]
  other: [Pick the tomatoes, Prune the tomatoes, Water the lawn, Buy aphid spray, Repair the vents, Close the farm gate, Open the seed packets, Spray the roses for aphids, Stake the tomatoes, Mark the tomatoes as sprayed, Transplant the lettuces, Turn on the heater, Calibrate the sprayer, Fill the water butt]
  idle: [Look under the leaves for aphids, Check that the vents are closed, Wait for the spray to dry, Read the pesticide label, Tell the grower that the tomatoes are transplanted, See whether the soil is moist, Report the greenhouse temperature]
- things: {flock: [the ewes, the rams]}
  actions:
    - {do: "Pen {flock}", makes: ["{flock} are penned"]}
    - {do: "Shear {flock}", needs: ["{flock} are penned"], makes: ["{flock} are shorn"]}
    - {do: ["Worm {flock}", "Drench {flock}"], needs: ["{flock} are penned"], makes: ["{flock} are wormed"]}
    - {do: "Let {flock} out of the pen", needs: ["{flock} are penned"], ends: ["{flock} are penned"]}
    - {do: "Bale the wool", makes: ["the wool is baled"]}
  says:
    Pen the ewes: [Pen them, Pen the ewes the night before, Drive the sheep into the yards, Gather the flock into the fold with the dog, Shut the ewes in the holding pen, Corral them, Muster the animals into the enclosure]
    Shear the ewes: [Shear them, Ewe shearing, Clip the sheep, Take their fleeces off, Remove the wool with electric clippers, Have the shearers do the ewes, Give the flock its annual clip]
    Worm the ewes: [Worm them, Drench the ewes by weight, Dose the sheep against worms, Give each one an anthelmintic, Deworm the flock, Treat the ewes for gut parasites, Administer wormer with the dosing gun]
    Let the ewes out of the pen: [Let them out, Let the ewes out of the pen by evening, Release the sheep, Turn the flock loose, Open the pen gate for them, Free the ewes from the yards, Run the animals back out of the fold]
    Bale the wool: [Bale all the wool, Wool baling, Press the fleeces into bales, Pack the clip into woolsacks, Compress the wool in the press, Bundle up the fleeces, Make up bales from the day's clip]
  other: [Tag the ewes, Sell the wool, Bale the hay, Book the shearers, Order wormer, Mend the pen, Worm the sheepdog, Weigh the ewes, Sharpen the shears, Let the hens out of the coop, Mark the ewes as wormed in the book, Dye the wool, Load the ewes onto the trailer, Pen the calves]
  idle: [Check that the fleeces are dry, Wait for the shearers, Read the wormer's dosage chart, Tell the wool buyer that the bales are ready, Look over the ewes for cuts, Confirm that the pen is empty, Report the shearing tally]
- things: {variety: [the Galas, the Bramleys]}
  actions:
    - {do: "Hire pickers", makes: ["we have pickers"]}
    - {do: "Pick {variety}", needs: ["we have pickers"], makes: ["{variety} are picked"]}
    - {do: "Sort {variety} by size", needs: ["{variety} are picked"], makes: ["{variety} are sorted"]}
    - {do: "Put {variety} in the cold store", needs: ["{variety} are picked"], makes: ["{variety} are chilled"]}
    - {do: "Take {variety} out of the cold store", needs: ["{variety} are chilled"], ends: ["{variety} are chilled"]}
  says:
    Hire pickers: [Hire a dozen pickers, Picker hiring, Take on seasonal workers, Recruit a harvest crew, Engage picking labour through the agency, Sign up hands for the harvest, Staff the picking team]
    Pick the Galas: [Pick them, Pick the Galas by hand, Harvest the Gala apples, Get the fruit off the trees, Gather the Gala crop, Strip the Gala rows into bins, Bring in the apples from the orchard]
    Sort the Galas by size: [Sort them by size, Size sorting of the Galas, Grade the apples by diameter, Run the fruit over the sizer, Separate the large Galas from the small, Size the crop, Split them into size classes]
    Put the Galas in the cold store: [Put them in the cold store, Put the Galas into cold storage the same day, Refrigerate the apples, Move the bins into the chiller, Store the fruit at two degrees, Forklift the Galas into the cool room, Get the crop under refrigeration]
    Take the Galas out of the cold store: [Take them out of the cold store, Take the Galas out of storage on Monday, Fetch the apples from the chiller, Bring the bins out of the cool room, Withdraw the fruit from refrigeration, Pull the Galas from cold storage, Unload them from the fridge]
  other: [Pay the pickers, Lay off the pickers, Hire a forklift, Press the Galas for juice, Wash the Galas, Put the Galas in the farm shop, Defrost the cold store, Pick the plums, Prune the Gala trees, Mark the Galas as sorted, Take the pears out of the cold store, Set a price for the Galas, Order picking bins, Sort the invoices by date]
  idle: [Check that the Galas are ripe, Read the cold store thermometer, Wait for the pickers to arrive, Tell the buyer that the Galas are sorted, Look at the size chart, Report how many bins were picked, Review last year's harvest dates]
- things: {hive: [hive 1, hive 2, hive 3]}
  actions:
    - {do: "Smoke {hive}", makes: ["{hive} is calm"]}
    - {do: "Open {hive}", needs: ["{hive} is calm"], makes: ["{hive} is open"]}
    - {do: "Take the honey frames from {hive}", needs: ["{hive} is open"], makes: ["we have frames"]}
    - {do: "Close {hive}", needs: ["{hive} is open"], ends: ["{hive} is open"]}
    - {do: "Extract the honey", needs: ["we have frames"], makes: ["we have honey"]}
  says:
    Smoke hive 1: [Smoke it, Smoke hive 1 lightly at the entrance, Calm the bees with the smoker, Puff smoke into the colony, Give it a few puffs, Subdue the colony with cool smoke, Use the smoker on hive 1]
    Open hive 1: [Open it up, Open hive 1 gently, Lift off the lid, Take the roof off the hive, Prise up the crown board, Uncover the colony, Crack the top with the hive tool]
    Take the honey frames from hive 1: [Take the honey frames, Take the capped frames from hive 1, Pull the full combs, Lift out its honey-laden frames, Remove the filled super, Collect the honeycomb from the colony, Rob hive 1 of its ripe frames]
    Close hive 1: [Close it up, Close hive 1 without crushing bees, Put the lid back on, Replace the hive's roof, Cover the colony again, Shut the hive, Refit the top on hive 1]
    Extract the honey: [Extract the honey in the shed, Honey extraction, Spin the frames, Run the combs through the extractor, Get the honey out of the comb, Centrifuge the uncapped frames, Separate the honey from the wax]
  other: [Move hive 1, Requeen hive 1, Buy smoker fuel, Jar the honey, Put empty frames in hive 1, Feed syrup to hive 1, Paint hive 1, Open the honey stall, Close the apiary gate, Clean the extractor, Mark hive 1 as harvested, Treat hive 1 for mites, Sell the honey, Take the mouse guard from hive 1]
  idle: [Watch the entrance of hive 1, Wait for the smoke to work, Check that the lid is on, Read the hive notes, Tell the shop that the honey is extracted, See whether the frames are capped, Report the honey yield]
- things: {till: [till 1, till 2]}
  actions:
    - {do: "Disarm the alarm", makes: ["the alarm is off"]}
    - {do: "Put the float in {till}", needs: ["the alarm is off"], makes: ["{till} has cash"]}
    - {do: "Unlock the front door", needs: ["the alarm is off"], makes: ["the shop is open"]}
    - {do: "Lock the front door", needs: ["the shop is open"], ends: ["the shop is open"]}
    - {do: "Cash up {till}", needs: ["{till} has cash", not: "the shop is open"], makes: ["{till} is balanced"]}
    - {do: "Set the alarm", needs: [not: "the shop is open"], ends: ["the alarm is off"]}
  says:
    Disarm the alarm: [Disarm the alarm on entry, Alarm disarm, Turn off the security system, Deactivate the burglar alarm, Key in the code that unsets the alarm, Unset the intruder system, Switch the alarm off at the keypad]
    Put the float in till 1: [Put the float in, Put a 100 pound float in till 1, Load the register with starting cash, Fill its drawer with change, Stock till 1 with the opening money, Float the till, Give the register its cash for the day]
    Unlock the front door: [Unlock the door, Unlock the front door at nine, Open the entrance to customers, Unbolt the shop door, Take the lock off the main entrance, Open up the front with the key, Release the street door's latch]
    Lock the front door: [Lock the door, Lock the front door at closing time, Secure the entrance, Bolt the shop door, Lock up the front, Turn the key behind the last customer, Put the deadbolt on the street door]
    Cash up till 1: [Cash it up, Till 1 cash-up, Count the day's takings, Balance the register, Reconcile its drawer against the sales total, Tally the money in till 1, Do the end-of-day count on the till]
    Set the alarm: [Set the alarm on the way out, Alarm set, Arm the security system, Activate the burglar alarm, Switch the alarm on at the keypad, Put the intruder system in away mode, Turn on the night alarm]
  other: [Change the alarm code, Put the float in the safe, Unlock the stockroom, Lock the display cabinet, Bank the takings, Replace the receipt roll in till 1, Clean the front door, Order change from the bank, Mark till 1 as balanced, Test the fire alarm, Set the heating timer, Get a spare front door key cut, Reboot till 1, Turn on the lights]
  idle: [Check that the front door is locked, Wait for the last customer to leave, Look at the alarm panel, Tell the owner that till 1 is cashed up, Read the handover note, Confirm that the float is in, Report the day's sales]
- things: {range: [the winter coats, the boots]}
  actions:
    - {do: "Mark down {range}", makes: ["{range} are reduced"]}
    - {do: "Print sale tags for {range}", needs: ["{range} are reduced"], makes: ["{range} have tags"]}
    - {do: "Display {range} in the window", needs: ["{range} have tags"], makes: ["{range} are on show"]}
    - {do: "Announce the sale", makes: ["the sale is announced"]}
    - {do: "Restore the full price of {range}", needs: ["{range} are reduced"], ends: ["{range} are reduced"]}
  says:
    Mark down the winter coats: [Mark them down, Mark the coats down by 30 percent, Discount the winter coats, Cut their prices in the till system, Reduce the outerwear, Apply the sale price to the coats, Knock a third off them]
    Print sale tags for the winter coats: [Print the sale tags, Print red sale tags for the coats, Run off discount labels, Produce their reduced-price tickets, Make markdown stickers on the label printer, Generate new price tickets for the outerwear, Sale tag printing]
    Display the winter coats in the window: [Display them in the window, Window display of the coats, Dress the shopfront mannequins in the coats, Put the outerwear in the front window, Showcase them behind the street glass, Feature the coats in the storefront, Arrange the winter coats where passers-by see them]
    Announce the sale: [Announce the sale on social media, Sale announcement, Tell customers about the discounts, Publicise the promotion, Send the mailing list news of the sale, Spread the word that the sale is on, Advertise the markdowns]
    Restore the full price of the winter coats: [Restore the full price, Restore the coats to full price on Monday, End the discount on the coats, Put their prices back up, Reverse the markdown, Return the outerwear to its regular price, Take the coats off promotion]
  other: [Reorder the winter coats, Approve the markdown for the coats, Print a receipt, Take the winter coats out of the window, Clean the window, Mark down the scarves, Send the winter coats back to the supplier, Steam the winter coats, Announce the new opening hours, Put security tags on the coats, Display the winter coats on the back wall, Buy tag paper, Restore the till backup, Set the budget for the sale]
  idle: [Check that the markdown shows on the till, Proofread the sale tags, Look at the window from outside, Tell the area manager that prices are restored, Review coat sales, Wait for the weekend, See how many people read the announcement]
- things: {goods: [the yoghurt, the milk, the cheese]}
  actions:
    - {do: "Reorder {goods}", makes: ["{goods} is on order"]}
    - {do: "Accept the delivery of {goods}", needs: ["{goods} is on order"], makes: ["{goods} is in the back"], ends: ["{goods} is on order"]}
    - {do: "Pull the expired packs of {goods}", makes: ["{goods} is all in date"]}
    - {do: ["Shelve {goods}", "Put {goods} out"], needs: ["{goods} is in the back", "{goods} is all in date"], makes: ["{goods} is on sale"]}
  says:
    Reorder the yoghurt: [Reorder it, Reorder six cases of yoghurt, Order more from the dairy, Place a top-up order for the yoghurt, Ask the supplier for fresh stock, Buy in another batch of it, Send the wholesaler a yoghurt order]
    Accept the delivery of the yoghurt: [Accept the delivery, Accept the yoghurt delivery at the back door, Sign for the yoghurt, Receive the goods from the driver, Take in the dairy drop, Book the arriving cases in, Take receipt of it from the lorry]
    Pull the expired packs of the yoghurt: [Pull the expired packs, Pull expired yoghurt from the chiller, Remove the out-of-date pots, Clear anything past its use-by, Take the old yoghurt off sale, Weed out the stale stock, Cull the pots whose date has gone]
    Shelve the yoghurt: [Shelve it, Put the yoghurt out before opening, Fill the chiller with the new pots, Stock the yoghurt shelf, Move it from the back to the display, Replenish the yoghurt section, Load the fresh cases onto the shop floor shelves]
  other: [Cancel the yoghurt order, Refuse the delivery of the yoghurt, Reprice the yoghurt, Pay the dairy's invoice, Wipe down the shelves, Reorder carrier bags, Accept the delivery of the newspapers, Mark the yoghurt as shelved, Claim credit for the expired packs, Reschedule the yoghurt delivery, Delist the yoghurt, Hand out yoghurt samples, Pull down the shutters, Shelve the crisps]
  idle: [Wait for the delivery, Check the chiller temperature, Look at yoghurt sales, Tell the manager that the shelf is full, Confirm that the order went through, Read the supplier's newsletter, Report the waste figure]
- things: {customer: [Priya, Tom]}
  actions:
    - {do: "Set aside the order of {customer}", makes: ["the order of {customer} is held"]}
    - {do: "Text {customer} that the order is ready", needs: ["the order of {customer} is held"], makes: ["{customer} is told"]}
    - {do: "Check the ID of {customer}", needs: ["{customer} is told"], makes: ["{customer} is identified"]}
    - {do: "Take payment from {customer}", makes: ["{customer} has paid"]}
    - {do: "Hand the order to {customer}", needs: ["{customer} is identified", "{customer} has paid"], makes: ["{customer} has the order"]}
  says:
    Set aside the order of Priya: [Set her order aside, Set aside Priya's order behind the counter, Put her items on the collection shelf, Hold the goods for Priya, Reserve the customer's purchases in the back, Keep her things to one side, Stage the order for pickup]
    Text Priya that the order is ready: [Text Priya, Text her that it is ready for pickup, Send the customer a ready-for-collection SMS, Let Priya know she can come in, Message her phone about the pickup, Notify the shopper that her goods are waiting, Send the collection alert]
    Check the ID of Priya: [Check her ID, ID check for Priya, Verify the customer's identity, Look at her driving licence, Confirm that she is who she says, Match Priya's photo card to the name on the order, Ask for proof of identity at the counter]
    Take payment from Priya: [Take her payment, Take payment from Priya by card, Charge the customer, Ring up the sale, Collect the amount she owes, Have Priya settle the bill, Run her card through the terminal]
    Hand the order to Priya: [Hand her the order, Order handover to Priya, Give the customer her goods, Pass the bag across the counter, Release the items to Priya, Let her take her purchases, Present the shopper with her parcel]
  other: [Cancel Priya's order, Refund Priya, Gift-wrap the order, Hand the order to the courier, Sign Priya up for the loyalty card, Put Priya's order back on the shelves, Mark the order as collected, Give Priya a discount, Take a survey response from Priya, Set aside the damaged stock, Change Priya's phone number, Substitute an item in the order, Waive the ID check, Hand a catalogue to Priya]
  idle: [Wait for Priya to arrive, Check that the text was delivered, Look up the order number, Confirm that the payment cleared, Tell the manager that the order was collected, Review the pickup list, Thank Priya for coming]
- things: {loaf: [the sourdough, the rye]}
  actions:
    - {do: "Mix the dough for {loaf}", makes: ["{loaf} is mixed"]}
    - {do: "Shape {loaf}", needs: ["{loaf} is mixed"], makes: ["{loaf} is shaped"]}
    - {do: "Preheat the oven", makes: ["the oven is hot"]}
    - {do: "Bake {loaf}", needs: ["{loaf} is shaped", "the oven is hot"], makes: ["{loaf} is baked"]}
    - {do: "Put {loaf} on the counter", needs: ["{loaf} is baked"], makes: ["{loaf} is for sale"]}
  says:
    Mix the dough for the sourdough: [Mix the dough, Mix the sourdough in the spiral mixer, Combine the ingredients, Make up the sourdough dough, Work the flour into the wet starter, Bring the dough together by hand, Blend everything into a rough dough]
    Shape the sourdough: [Shape it, Shape the sourdough into rounds, Form the loaves, Mould the dough into boules, Roll each piece into a batard, Do the final shaping, Give the bread its form on the bench]
    Preheat the oven: [Preheat the oven to 240, Oven preheat, Fire up the deck oven, Get the oven hot, Bring the decks up to temperature, Switch the oven on early, Warm the oven through]
    Bake the sourdough: [Bake it, Bake the sourdough for 40 minutes, Put the loaves in the oven, Cook the bread until dark, Do the sourdough bake, Load the boules onto the hot deck, Give the loaves their time in the oven]
    Put the sourdough on the counter: [Put it on the counter, Put the sourdough out on the front counter, Display the loaves for sale, Set the bread out for customers, Stock the shop counter with sourdough, Bring the loaves through to the front of the shop, Arrange them in the counter baskets]
  other: [Slice the sourdough, Order flour, Clean the oven, Turn off the oven, Put the sourdough in the freezer, Bake the croissants, Mix the icing, Price the sourdough, Wipe the counter, Throw out the dough, Mark the sourdough as baked, Shape the pretzels, Deliver the sourdough to the cafe, Put the tip jar on the counter]
  idle: [Check that the oven is hot, Wait for the loaves to cool, Read the recipe, Tell the front staff that the sourdough is baked, Look at the crust colour, See whether the dough has risen, Report how many loaves sold]
- things: {bike: [the road bike, the tandem]}
  actions:
    - {do: "Assemble {bike}", makes: ["{bike} is built"]}
    - {do: "Pump up the tyres of {bike}", needs: ["{bike} is built"], makes: ["{bike} has hard tyres"]}
    - {do: "Take {bike} for a test ride", needs: ["{bike} has hard tyres"], makes: ["{bike} is tested"]}
    - {do: "List {bike} on the website", needs: ["{bike} is tested"], makes: ["{bike} is listed"]}
    - {do: "Delist {bike}", needs: ["{bike} is listed"], ends: ["{bike} is listed"]}
  says:
    Assemble the road bike: [Assemble it, Road bike assembly, Build the bike up from the box, Put the bicycle together, Fit all its parts to the frame, Do the build on the workstand, Bolt the racer together]
    Pump up the tyres of the road bike: [Pump up the tyres, Pump the road bike's tyres to 90 psi, Inflate both tubes, Put air in its wheels, Bring the tyres up to pressure, Use the track pump on the bike, Air up the bicycle]
    Take the road bike for a test ride: [Take it for a test ride, Road bike test ride, Ride it round the block, Try the bicycle out on the street, Road-test the bike, Give it a quick spin, Do a shakedown lap of the car park]
    List the road bike on the website: [List it on the website, List the road bike online with photos, Publish its product page, Put the bike up for sale in the web shop, Add it to the online catalogue, Post an advert for the bicycle on our site, Make the road bike live in the online store]
    Delist the road bike: [Delist it, Delist the road bike once sold, Take its listing down, Remove the bike from the web shop, Unpublish the product page, Pull the advert from our site, Withdraw it from the online catalogue]
  other: [Disassemble the road bike, Replace the tyres of the road bike, Let the air out of the tyres, Book a test ride for a customer, Take the road bike to the post office, List the helmets on the website, Photograph the road bike, Assemble the display stand, Mark the road bike as tested, Oil the chain, Order a new pump, Redesign the website, Lock the road bike to the rack, Delist the child seat]
  idle: [Check the tyre pressure, Read the assembly manual, Confirm that the listing is live, Tell the owner that the test ride went well, Wait for enquiries, Look at the page views, Admire the finished bike]
