# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
  - id: practical-reefer-departure
    request: "Get the chilled load on the road. The trailer has to be cold before anything goes in."
    world:
      things: {"pallet": ["the yogurt pallet", "the cheese pallet"]}
      facts: ["the trailer is at the dock"]
      actions:
        - {"do": "Pre-cool the trailer", "needs": ["the trailer is at the dock"], "makes": ["the trailer is cold"]}
        - {"do": "Load {pallet}", "needs": ["the trailer is cold", {"not": "the trailer is sealed"}], "makes": ["{pallet} is on board"]}
        - {"do": "Seal the trailer", "needs": ["{every pallet} is on board"], "makes": ["the trailer is sealed"]}
        - {"do": ["Dispatch the truck", "Send the truck off"], "needs": ["the trailer is sealed"], "makes": ["the truck is on the road"], "ends": ["the trailer is at the dock"]}
      goal: ["the truck is on the road"]
    metadata:
      plans:
        - [["Pre-cool trailer", "Pre-cool the trailer"], ["Load yogurt", "Load the yogurt pallet"], ["Load cheese", "Load the cheese pallet"], ["Seal trailer", "Seal the trailer"], ["Dispatch", "Dispatch the truck"]]
        - [["Run the reefer unit until the trailer is down to temperature.", "Pre-cool the trailer"], ["Move both pallets from the dock into the trailer.", "Load the yogurt pallet", "Load the cheese pallet"], ["Close the doors and apply the seal.", "Seal the trailer"], ["Release the truck for departure.", "Dispatch the truck"]]
        - [["Confirm the trailer is at the dock."], ["Pre-cool it so the cold chain is never broken.", "Pre-cool the trailer"], ["Load the cheese pallet, followed by the yogurt pallet.", "Load the cheese pallet", "Load the yogurt pallet"], ["With everything on board, seal the trailer.", "Seal the trailer"], ["Send the truck on its way.", "Dispatch the truck"]]
        - [["Chill the trailer before loading starts", "Pre-cool the trailer"], ["Put the yogurt pallet on board", "Load the yogurt pallet"], ["Do the same with the cheese pallet", "Load the cheese pallet"], ["Seal up and dispatch the truck", "Seal the trailer", "Dispatch the truck"], ["Let the customer know the load is en route"]]
        - [["Cooling: bring the empty trailer down to 3°C.", "Pre-cool the trailer"], ["Loading: forklift the yogurt and cheese pallets in.", "Load the yogurt pallet", "Load the cheese pallet"], ["Sealing: fit a numbered bolt seal to the trailer.", "Seal the trailer"], ["Departure: dispatch the sealed truck.", "Dispatch the truck"]]
        - [["Cool the trailer down.", "Pre-cool the trailer"], ["Load the two pallets.", "Load the yogurt pallet", "Load the cheese pallet"], ["Leave the trailer unsealed for now to save time."], ["Get the truck on the road.", "Dispatch the truck"]]
        - [["Sweep out the trailer."], ["Load both dairy pallets.", "Load the yogurt pallet", "Load the cheese pallet"], ["Put the seal on the trailer.", "Seal the trailer"], ["Send off the truck.", "Dispatch the truck"]]
  - id: practical-import-containers
    request: "Both containers have landed. Get them to our depot."
    world:
      things: {"container": ["container C41", "container C77"]}
      facts: ["{every container} is at the port"]
      actions:
        - {"do": "File the customs entry for {container}", "makes": ["{container} is declared"]}
        - {"do": "Pay the duty on {container}", "needs": ["{container} is declared"], "makes": ["{container} is cleared"]}
        - {"do": "Book a haulier", "makes": ["a haulier is booked"]}
        - {"do": "Collect {container} from the port", "needs": ["{container} is cleared", "a haulier is booked", "{container} is at the port"], "makes": ["{container} is at the depot"], "ends": ["{container} is at the port"]}
      goal: ["{every container} is at the depot"]
    metadata:
      plans:
        - [["File customs entries for C41 and C77.", "File the customs entry for container C41", "File the customs entry for container C77"], ["Pay duty on both.", "Pay the duty on container C41", "Pay the duty on container C77"], ["Book haulage.", "Book a haulier"], ["Collect both containers.", "Collect container C41 from the port", "Collect container C77 from the port"]]
        - [["Line up a haulier for the port run.", "Book a haulier"], ["Declare container C41 to customs.", "File the customs entry for container C41"], ["Settle its duty so that it clears.", "Pay the duty on container C41"], ["Declare container C77 and settle its duty too.", "File the customs entry for container C77", "Pay the duty on container C77"], ["Pick the two containers up and bring them to the depot.", "Collect container C41 from the port", "Collect container C77 from the port"]]
        - [["Review the arrival notices"], ["Submit the import declaration for each container", "File the customs entry for container C41", "File the customs entry for container C77"], ["Pay the duty owed on C41", "Pay the duty on container C41"], ["Pay the duty owed on C77", "Pay the duty on container C77"], ["Reserve a trucking company", "Book a haulier"], ["Fetch C41 from the port", "Collect container C41 from the port"], ["Fetch C77 from the port", "Collect container C77 from the port"]]
        - [["Lodge the customs entry for C77, then pay the duty on it.", "File the customs entry for container C77", "Pay the duty on container C77"], ["Repeat for C41.", "File the customs entry for container C41", "Pay the duty on container C41"], ["Once both are cleared, book a haulier to move them.", "Book a haulier"], ["Haul the cleared containers from the port to the depot.", "Collect container C41 from the port", "Collect container C77 from the port"], ["Confirm that both have arrived."]]
        - [["Start by booking a haulier, since slots fill quickly.", "Book a haulier"], ["Get both customs entries filed.", "File the customs entry for container C41", "File the customs entry for container C77"], ["Clear the containers by paying their import duty.", "Pay the duty on container C41", "Pay the duty on container C77"], ["Collect container C41 from the terminal with the booked haulier.", "Collect container C41 from the port"], ["Finally, collect the other container.", "Collect container C77 from the port"]]
        - [["File the entry for C41.", "File the customs entry for container C41"], ["Prepare a draft customs entry for C77, to be filed later."], ["Pay the duty on both containers.", "Pay the duty on container C41", "Pay the duty on container C77"], ["Hire a haulier.", "Book a haulier"], ["Pick up both from the port.", "Collect container C41 from the port", "Collect container C77 from the port"]]
        - [["Declare both containers to customs.", "File the customs entry for container C41", "File the customs entry for container C77"], ["Pay C41's duty.", "Pay the duty on container C41"], ["Dispute the duty on container C77."], ["Arrange a haulier.", "Book a haulier"], ["Collect them from the port.", "Collect container C41 from the port", "Collect container C77 from the port"]]
  - id: practical-parcel-vans
    request: "Send the north parcels out in the blue van and the south parcels in the white van."
    world:
      things: {"batch": ["the north parcels", "the south parcels"], "van": ["the blue van", "the white van"]}
      facts: ["{every batch} are in the depot"]
      actions:
        - {"do": "Scan {batch}", "makes": ["{batch} are scanned"]}
        - {"do": "Load {batch} into {van}", "needs": ["{batch} are scanned", "{batch} are in the depot", {"not": "{van} is on its round"}], "makes": ["{batch} are in {van}"], "ends": ["{batch} are in the depot"]}
        - {"do": "Refuel {van}", "makes": ["{van} has fuel"]}
        - {"do": "Send out {van}", "needs": ["{van} has fuel"], "makes": ["{van} is on its round"]}
      goal: ["the north parcels are in the blue van", "the south parcels are in the white van", "{every van} is on its round"]
    metadata:
      plans:
        - [["Scan all parcels", "Scan the north parcels", "Scan the south parcels"], ["North parcels into blue van", "Load the north parcels into the blue van"], ["South parcels into white van", "Load the south parcels into the white van"], ["Refuel both vans", "Refuel the blue van", "Refuel the white van"], ["Send both out", "Send out the blue van", "Send out the white van"]]
        - [["Fill up the blue van's tank.", "Refuel the blue van"], ["Scan the north parcels and load them into it.", "Scan the north parcels", "Load the north parcels into the blue van"], ["Dispatch the blue van on its round.", "Send out the blue van"], ["Fill up the white van's tank.", "Refuel the white van"], ["Scan the south parcels and load them into that van.", "Scan the south parcels", "Load the south parcels into the white van"], ["Dispatch the white van.", "Send out the white van"]]
        - [["Check that both batches are in the depot."], ["Scan the barcodes on the north and south parcels for tracking.", "Scan the north parcels", "Scan the south parcels"], ["Fuel the two vans.", "Refuel the blue van", "Refuel the white van"], ["Load the blue van with the north parcels.", "Load the north parcels into the blue van"], ["Load the white van with the south parcels.", "Load the south parcels into the white van"], ["Get the vans on the road.", "Send out the blue van", "Send out the white van"]]
        - [["Scan the south batch.", "Scan the south parcels"], ["Scan the north batch.", "Scan the north parcels"], ["Put the north parcels in the blue van and the south parcels in the white one.", "Load the north parcels into the blue van", "Load the south parcels into the white van"], ["Top up the diesel in each van so neither runs dry.", "Refuel the blue van", "Refuel the white van"], ["Send the loaded vans out on their rounds.", "Send out the blue van", "Send out the white van"]]
        - [["Refuel the blue and white vans first thing", "Refuel the blue van", "Refuel the white van"], ["Run every parcel past the scanner", "Scan the north parcels", "Scan the south parcels"], ["Stow the scanned south parcels in the white van, then send it off", "Load the south parcels into the white van", "Send out the white van"], ["Stow the scanned north parcels in the blue van, then send it off", "Load the north parcels into the blue van", "Send out the blue van"], ["Report the departure times to the office"]]
        - [["Scan both batches.", "Scan the north parcels", "Scan the south parcels"], ["Load the north parcels on the blue van.", "Load the north parcels into the blue van"], ["Load the south parcels on the white van.", "Load the south parcels into the white van"], ["Refuel the blue one.", "Refuel the blue van"], ["Put off refuelling the white van until tomorrow."], ["Dispatch both vans.", "Send out the blue van", "Send out the white van"]]
        - [["Scan the north parcels.", "Scan the north parcels"], ["Weigh the south parcels."], ["Fuel both vans.", "Refuel the blue van", "Refuel the white van"], ["Pack the north parcels into the blue van and the south parcels into the white van.", "Load the north parcels into the blue van", "Load the south parcels into the white van"], ["Send them out.", "Send out the blue van", "Send out the white van"]]
  - id: practical-sofa-delivery
    request: "Deliver the sofa and close the job."
    world:
      things: {"item": ["the sofa"]}
      facts: ["the sofa is in the store"]
      actions:
        - {"do": "Agree a delivery slot with the customer", "makes": ["a slot is agreed"]}
        - {"do": "Wrap {item}", "makes": ["{item} is wrapped"]}
        - {"do": "Deliver {item}", "needs": ["a slot is agreed", "{item} is wrapped"], "makes": ["{item} is delivered"], "ends": ["{item} is in the store"]}
        - {"do": "Get the customer's signature", "needs": ["the sofa is delivered"], "makes": ["the delivery is signed for"]}
        - {"do": "Close the job", "needs": ["the delivery is signed for"], "makes": ["the job is closed"]}
      goal: ["the job is closed"]
    metadata:
      plans:
        - [["Agree slot", "Agree a delivery slot with the customer"], ["Wrap sofa", "Wrap the sofa"], ["Deliver it", "Deliver the sofa"], ["Get signature", "Get the customer's signature"], ["Close job", "Close the job"]]
        - [["Phone the customer and settle on a delivery time.", "Agree a delivery slot with the customer"], ["Cover the sofa in protective wrap.", "Wrap the sofa"], ["Drive it to the customer's home in the agreed window.", "Deliver the sofa"], ["Have the customer sign for it.", "Get the customer's signature"], ["Mark the job as closed.", "Close the job"]]
        - [["Wrap the sofa in blankets to prevent scuffs in transit.", "Wrap the sofa"], ["Fix a slot that suits the customer.", "Agree a delivery slot with the customer"], ["Deliver the wrapped sofa and collect their signature.", "Deliver the sofa", "Get the customer's signature"], ["Close out the job in the system.", "Close the job"]]
        - [["Look up the order details."], ["Arrange a delivery window with the buyer.", "Agree a delivery slot with the customer"], ["Wrap and deliver the sofa.", "Wrap the sofa", "Deliver the sofa"], ["Obtain a signed proof of delivery.", "Get the customer's signature"], ["With the signature in hand, close the job.", "Close the job"]]
        - [["First, book a delivery slot with the customer", "Agree a delivery slot with the customer"], ["Next, shrink-wrap the sofa", "Wrap the sofa"], ["Drop the sofa off at their address", "Deliver the sofa"], ["Take the customer's signature on the handheld, then close the job", "Get the customer's signature", "Close the job"], ["Tell the store it's done"]]
        - [["Agree a time with the customer.", "Agree a delivery slot with the customer"], ["Wrap up the sofa.", "Wrap the sofa"], ["Tell the office the sofa was delivered, without actually taking it."], ["Get the customer to sign.", "Get the customer's signature"], ["Close the job off.", "Close the job"]]
        - [["Set a delivery slot with the customer.", "Agree a delivery slot with the customer"], ["Measure the sofa."], ["Take it to the customer.", "Deliver the sofa"], ["Collect a signature.", "Get the customer's signature"], ["Close the ticket for the job.", "Close the job"]]
  - id: practical-trailer-swap
    request: "Drop the empty trailer and leave the yard with the loaded one."
    world:
      things: {"trailer": ["the empty trailer", "the loaded trailer"]}
      facts: ["the empty trailer is coupled"]
      actions:
        - {"do": "Lower the legs of {trailer}", "needs": ["{trailer} is coupled"], "makes": ["{trailer} is on its legs"]}
        - {"do": ["Uncouple {trailer}", "Unhitch {trailer}"], "needs": ["{trailer} is on its legs", "{trailer} is coupled"], "makes": ["{trailer} is parked"], "ends": ["{trailer} is coupled"]}
        - {"do": "Couple {trailer}", "makes": ["{trailer} is coupled"]}
        - {"do": "Test the brakes", "needs": ["the loaded trailer is coupled"], "makes": ["the brakes are tested"]}
        - {"do": "Drive out of the yard", "needs": ["the brakes are tested"], "makes": ["the truck has left"]}
      goal: ["the empty trailer is parked", "the truck has left"]
      never: [["the empty trailer is coupled", "the loaded trailer is coupled"]]
    metadata:
      plans:
        - [["Lower empty trailer's legs", "Lower the legs of the empty trailer"], ["Uncouple it", "Uncouple the empty trailer"], ["Couple loaded trailer", "Couple the loaded trailer"], ["Brake test", "Test the brakes"], ["Drive out", "Drive out of the yard"]]
        - [["Wind down the landing gear on the empty trailer.", "Lower the legs of the empty trailer"], ["Unhook the empty trailer from the tractor.", "Uncouple the empty trailer"], ["Back under the loaded trailer and hitch it up.", "Couple the loaded trailer"], ["Test that the brakes hold.", "Test the brakes"], ["Leave the yard.", "Drive out of the yard"]]
        - [["Check that the ground is firm and level."], ["Lower the legs of the empty trailer and unhitch it.", "Lower the legs of the empty trailer", "Uncouple the empty trailer"], ["Hook up the loaded one.", "Couple the loaded trailer"], ["Do a brake test before moving off.", "Test the brakes"], ["Pull out through the yard gate.", "Drive out of the yard"]]
        - [["Put the empty trailer's legs down so it can stand on its own.", "Lower the legs of the empty trailer"], ["Disconnect that trailer.", "Uncouple the empty trailer"], ["Couple the loaded trailer, then test the brakes.", "Couple the loaded trailer", "Test the brakes"], ["Drive the rig out of the yard.", "Drive out of the yard"], ["Radio dispatch that the swap is complete."]]
        - [["Support the empty trailer by lowering its legs", "Lower the legs of the empty trailer"], ["Detach the empty trailer, as only one can be coupled at a time", "Uncouple the empty trailer"], ["Attach the loaded trailer to the truck", "Couple the loaded trailer"], ["Test the brakes and exit the yard", "Test the brakes", "Drive out of the yard"]]
        - [["Lower the legs on the empty trailer.", "Lower the legs of the empty trailer"], ["Unhitch it.", "Uncouple the empty trailer"], ["Hitch the loaded trailer.", "Couple the loaded trailer"], ["Skip the brake test."], ["Head out of the yard.", "Drive out of the yard"]]
        - [["Grease the legs of the empty trailer."], ["Uncouple that trailer.", "Uncouple the empty trailer"], ["Couple up to the loaded trailer.", "Couple the loaded trailer"], ["Try the brakes.", "Test the brakes"], ["Drive off the yard.", "Drive out of the yard"]]
  - id: practical-air-freight
    request: "Get the two crates to the airline today, screened and labelled."
    world:
      things: {"crate": ["the pump crate", "the valve crate"]}
      facts: ["{every crate} is packed"]
      actions:
        - {"do": "Weigh {crate}", "needs": ["{crate} is packed"], "makes": ["{crate} is weighed"]}
        - {"do": "Issue the air waybill", "needs": ["{every crate} is weighed"], "makes": ["the air waybill is issued"]}
        - {"do": "Label {crate}", "needs": ["the air waybill is issued"], "makes": ["{crate} is labelled"]}
        - {"do": "X-ray {crate}", "makes": ["{crate} is screened"]}
        - {"do": "Hand {crate} to the airline", "needs": ["{crate} is labelled", "{crate} is screened"], "makes": ["{crate} is with the airline"]}
      goal: ["{every crate} is with the airline"]
    metadata:
      plans:
        - [["Weigh both crates.", "Weigh the pump crate", "Weigh the valve crate"], ["Issue AWB.", "Issue the air waybill"], ["Label both.", "Label the pump crate", "Label the valve crate"], ["X-ray both.", "X-ray the pump crate", "X-ray the valve crate"], ["Hand over to airline.", "Hand the pump crate to the airline", "Hand the valve crate to the airline"]]
        - [["Put the pump crate on the scale.", "Weigh the pump crate"], ["Put the valve crate on the scale.", "Weigh the valve crate"], ["Raise the air waybill using those weights.", "Issue the air waybill"], ["Stick shipping labels on the crates.", "Label the pump crate", "Label the valve crate"], ["Pass each one through the X-ray machine.", "X-ray the pump crate", "X-ray the valve crate"], ["Tender both crates to the carrier.", "Hand the pump crate to the airline", "Hand the valve crate to the airline"]]
        - [["Screen the two crates by X-ray to meet security rules.", "X-ray the pump crate", "X-ray the valve crate"], ["Record the weight of each on the floor scale.", "Weigh the pump crate", "Weigh the valve crate"], ["Generate and issue the waybill.", "Issue the air waybill"], ["Label the pump crate and give it to the airline.", "Label the pump crate", "Hand the pump crate to the airline"], ["Likewise for the valve crate.", "Label the valve crate", "Hand the valve crate to the airline"]]
        - [["Check today's cargo cut-off time"], ["Weigh and X-ray the pump crate", "Weigh the pump crate", "X-ray the pump crate"], ["Weigh and X-ray the valve crate", "Weigh the valve crate", "X-ray the valve crate"], ["Issue an air waybill covering both", "Issue the air waybill"], ["Apply labels to each crate", "Label the pump crate", "Label the valve crate"], ["Deliver the screened, labelled crates to the airline's cargo desk", "Hand the pump crate to the airline", "Hand the valve crate to the airline"]]
        - [["Weigh the packed crates, then issue the air waybill.", "Weigh the pump crate", "Weigh the valve crate", "Issue the air waybill"], ["Label the valve crate with the waybill number.", "Label the valve crate"], ["Label the pump crate the same way.", "Label the pump crate"], ["Run both through X-ray screening.", "X-ray the pump crate", "X-ray the valve crate"], ["Turn them over to the airline.", "Hand the pump crate to the airline", "Hand the valve crate to the airline"], ["Email the tracking number to the shipper."]]
        - [["Weigh the crates.", "Weigh the pump crate", "Weigh the valve crate"], ["Draft the air waybill but hold off on issuing it."], ["Label both crates.", "Label the pump crate", "Label the valve crate"], ["X-ray them.", "X-ray the pump crate", "X-ray the valve crate"], ["Hand both to the airline.", "Hand the pump crate to the airline", "Hand the valve crate to the airline"]]
        - [["Weigh each crate.", "Weigh the pump crate", "Weigh the valve crate"], ["Issue the waybill.", "Issue the air waybill"], ["Label the pair.", "Label the pump crate", "Label the valve crate"], ["X-ray the pump crate first.", "X-ray the pump crate"], ["Fumigate the valve crate."], ["Give both crates to the airline.", "Hand the pump crate to the airline", "Hand the valve crate to the airline"]]
  - id: practical-driver-cover
    request: "The coast route has no driver. Put Priya on it and Tom on the city route, then publish the rota."
    world:
      things: {"driver": ["Priya", "Tom"], "route": ["the coast route", "the city route"]}
      facts: ["Priya is on the city route", "Tom is free"]
      actions:
        - {"do": "Take {driver} off {route}", "needs": ["{driver} is on {route}"], "makes": ["{driver} is free"], "ends": ["{driver} is on {route}"]}
        - {"do": "Assign {driver} to {route}", "needs": ["{driver} is free"], "makes": ["{driver} is on {route}"], "ends": ["{driver} is free"]}
        - {"do": "Brief {driver}", "needs": [{"not": "{driver} is free"}], "makes": ["{driver} is briefed"]}
        - {"do": "Publish the rota", "needs": ["{every driver} is briefed"], "makes": ["the rota is published"]}
      goal: ["Priya is on the coast route", "Tom is on the city route", "the rota is published"]
    metadata:
      plans:
        - [["Priya off city route", "Take Priya off the city route"], ["Priya onto coast route", "Assign Priya to the coast route"], ["Tom onto city route", "Assign Tom to the city route"], ["Brief both", "Brief Priya", "Brief Tom"], ["Publish rota", "Publish the rota"]]
        - [["Release Priya from the city route so she is free.", "Take Priya off the city route"], ["Give her the coast route.", "Assign Priya to the coast route"], ["Have Tom take over the city route.", "Assign Tom to the city route"], ["Talk both drivers through their new runs.", "Brief Priya", "Brief Tom"], ["Post the updated rota.", "Publish the rota"]]
        - [["Look at the current rota."], ["Move Priya from the city route to the coast route.", "Take Priya off the city route", "Assign Priya to the coast route"], ["Brief her on the stops.", "Brief Priya"], ["Put Tom on the city route and brief him.", "Assign Tom to the city route", "Brief Tom"], ["Send the rota out to everyone.", "Publish the rota"]]
        - [["Unassign Priya from her city route", "Take Priya off the city route"], ["Assign the city route to Tom, who is free", "Assign Tom to the city route"], ["Assign the uncovered coast route to Priya", "Assign Priya to the coast route"], ["Hold a short briefing with Priya and Tom", "Brief Priya", "Brief Tom"], ["Publish the new rota", "Publish the rota"]]
        - [["Remove Priya from the city route.", "Take Priya off the city route"], ["Allocate Priya to the coast route and Tom to the city route.", "Assign Priya to the coast route", "Assign Tom to the city route"], ["Give Tom his briefing.", "Brief Tom"], ["Give Priya hers.", "Brief Priya"], ["Make the rota live.", "Publish the rota"], ["Verify both routes are covered."]]
        - [["Take Priya off the city run.", "Take Priya off the city route"], ["Put her on the coast route.", "Assign Priya to the coast route"], ["Ask the supervisor whether Tom could be assigned to the city route."], ["Brief the two drivers.", "Brief Priya", "Brief Tom"], ["Publish the finished rota.", "Publish the rota"]]
        - [["Drop Priya from the city route.", "Take Priya off the city route"], ["Put Priya on the coast route.", "Assign Priya to the coast route"], ["Put Tom on the city route.", "Assign Tom to the city route"], ["Brief them both.", "Brief Priya", "Brief Tom"], ["Archive the rota."]]
  - id: practical-goods-in
    request: "Receive the delivery. The paint goes in the cage and the brushes in aisle 4."
    world:
      things: {"goods": ["the paint", "the brushes"], "place": ["the cage", "aisle 4"]}
      facts: ["the lorry is at the dock"]
      actions:
        - {"do": "Unload the lorry", "needs": ["the lorry is at the dock"], "makes": ["the lorry is unloaded"]}
        - {"do": "Count {goods}", "needs": ["the lorry is unloaded"], "makes": ["there is a count for {goods}"]}
        - {"do": "Book in {goods}", "needs": ["there is a count for {goods}"], "makes": ["the system shows {goods}"]}
        - {"do": "Put {goods} away in {place}", "needs": ["the system shows {goods}"], "makes": ["{place} holds {goods}"]}
      goal: ["the cage holds the paint", "aisle 4 holds the brushes"]
      never: [["the cage holds the brushes"]]
    metadata:
      plans:
        - [["Unload lorry", "Unload the lorry"], ["Count paint and brushes", "Count the paint", "Count the brushes"], ["Book both in", "Book in the paint", "Book in the brushes"], ["Paint to the cage", "Put the paint away in the cage"], ["Brushes to aisle 4", "Put the brushes away in aisle 4"]]
        - [["Get everything off the lorry.", "Unload the lorry"], ["Count the paint against the delivery note.", "Count the paint"], ["Enter it into the stock system.", "Book in the paint"], ["Store it in the cage.", "Put the paint away in the cage"], ["Count the brushes and enter them as well.", "Count the brushes", "Book in the brushes"], ["Shelve them in aisle 4.", "Put the brushes away in aisle 4"]]
        - [["Read the delivery note."], ["Offload the lorry at the dock.", "Unload the lorry"], ["Tally both lines to catch any shortages.", "Count the paint", "Count the brushes"], ["Book the counted goods into inventory.", "Book in the paint", "Book in the brushes"], ["Put the paint in the cage and the brushes in aisle 4.", "Put the paint away in the cage", "Put the brushes away in aisle 4"]]
        - [["Empty the lorry", "Unload the lorry"], ["Count and book in the brushes", "Count the brushes", "Book in the brushes"], ["Count and book in the paint", "Count the paint", "Book in the paint"], ["Take the brushes to their location in aisle 4", "Put the brushes away in aisle 4"], ["Lock the paint away in the cage, since it is flammable", "Put the paint away in the cage"]]
        - [["Unload the delivery and count all the goods.", "Unload the lorry", "Count the paint", "Count the brushes"], ["Record the paint as received in the system.", "Book in the paint"], ["Record the brushes as received.", "Book in the brushes"], ["Move the paint into the cage.", "Put the paint away in the cage"], ["Place the brushes on the aisle 4 racking.", "Put the brushes away in aisle 4"], ["Tell purchasing the order has arrived."]]
        - [["Unload the truck.", "Unload the lorry"], ["Count both products.", "Count the paint", "Count the brushes"], ["Book in the brushes only.", "Book in the brushes"], ["Don't book the paint in yet."], ["Put the paint in the cage.", "Put the paint away in the cage"], ["Put the brushes in aisle 4.", "Put the brushes away in aisle 4"]]
        - [["Unload the waiting lorry.", "Unload the lorry"], ["Count the paint and the brushes.", "Count the paint", "Count the brushes"], ["Book them in.", "Book in the paint", "Book in the brushes"], ["Stow the paint in the cage.", "Put the paint away in the cage"], ["Return the brushes to the supplier."]]
  - id: practical-pick-and-pack
    request: "Ship orders 501 and 502 before the courier's cut-off."
    world:
      things: {"order": ["order 501", "order 502"]}
      facts: ["{every order} is paid"]
      actions:
        - {"do": "Pick {order}", "needs": ["{order} is paid"], "makes": ["{order} is picked"]}
        - {"do": ["Pack {order}", "Box up {order}"], "needs": ["{order} is picked"], "makes": ["{order} is packed"]}
        - {"do": "Print the label for {order}", "needs": ["{order} is packed"], "makes": ["{order} has a label"]}
        - {"do": "Give {order} to the courier", "needs": ["{order} has a label"], "makes": ["{order} is shipped"]}
      goal: ["{every order} is shipped"]
    metadata:
      plans:
        - [["Pick 501 and 502", "Pick order 501", "Pick order 502"], ["Pack both", "Pack order 501", "Pack order 502"], ["Print labels", "Print the label for order 501", "Print the label for order 502"], ["Hand to courier", "Give order 501 to the courier", "Give order 502 to the courier"]]
        - [["Pull the items for order 501 from the shelves.", "Pick order 501"], ["Box them up.", "Pack order 501"], ["Print its shipping label.", "Print the label for order 501"], ["Pick, pack and print a label for order 502.", "Pick order 502", "Pack order 502", "Print the label for order 502"], ["Hand both parcels to the courier.", "Give order 501 to the courier", "Give order 502 to the courier"]]
        - [["Verify both orders are paid."], ["Pick the two orders in one walk to save time.", "Pick order 501", "Pick order 502"], ["Pack each into its own carton.", "Pack order 501", "Pack order 502"], ["Print a carrier label for each.", "Print the label for order 501", "Print the label for order 502"], ["Ship them with the courier before the cut-off.", "Give order 501 to the courier", "Give order 502 to the courier"]]
        - [["Gather the goods for order 502 and pack them.", "Pick order 502", "Pack order 502"], ["Gather the goods for order 501 and pack them.", "Pick order 501", "Pack order 501"], ["Run off the labels for both boxes.", "Print the label for order 501", "Print the label for order 502"], ["Pass order 501 to the courier driver.", "Give order 501 to the courier"], ["Pass order 502 to the driver too.", "Give order 502 to the courier"]]
        - [["Pick and pack order 501", "Pick order 501", "Pack order 501"], ["Print the label and give the order to the courier", "Print the label for order 501", "Give order 501 to the courier"], ["Repeat the same four steps for order 502", "Pick order 502", "Pack order 502", "Print the label for order 502", "Give order 502 to the courier"], ["Confirm both show as shipped"]]
        - [["Pick both orders.", "Pick order 501", "Pick order 502"], ["Pack them.", "Pack order 501", "Pack order 502"], ["Print both labels.", "Print the label for order 501", "Print the label for order 502"], ["Hand 501 to the courier.", "Give order 501 to the courier"], ["Hold order 502 back for tomorrow's courier."]]
        - [["Pick the orders.", "Pick order 501", "Pick order 502"], ["Box both up.", "Pack order 501", "Pack order 502"], ["Print 502's label.", "Print the label for order 502"], ["Print the invoice for order 501."], ["Give both to the courier.", "Give order 501 to the courier", "Give order 502 to the courier"]]
  - id: practical-rack-repair
    request: "Replace the bent beam in the rack and get the aisle back in use. Nobody works on a loaded rack."
    world:
      things: {"pallet": ["the top pallet", "the bottom pallet"]}
      facts: ["{every pallet} is on the rack", "the aisle is open"]
      actions:
        - {"do": "Cordon off the aisle", "needs": ["the aisle is open"], "makes": ["the aisle is closed"], "ends": ["the aisle is open"]}
        - {"do": "Take down {pallet}", "needs": ["the aisle is closed", "{pallet} is on the rack"], "makes": ["{pallet} is on the floor"], "ends": ["{pallet} is on the rack"]}
        - {"do": "Replace the beam", "needs": ["{every pallet} is on the floor"], "makes": ["the beam is new"]}
        - {"do": "Put back {pallet}", "needs": ["{pallet} is on the floor"], "makes": ["{pallet} is on the rack"], "ends": ["{pallet} is on the floor"]}
        - {"do": "Reopen the aisle", "needs": ["the aisle is closed"], "makes": ["the aisle is open"], "ends": ["the aisle is closed"]}
      goal: ["the beam is new", "{every pallet} is on the rack", "the aisle is open"]
      never: [["the aisle is open", "{pallet} is on the floor"]]
    metadata:
      plans:
        - [["Cordon aisle", "Cordon off the aisle"], ["Take down both pallets", "Take down the top pallet", "Take down the bottom pallet"], ["Replace beam", "Replace the beam"], ["Put pallets back", "Put back the top pallet", "Put back the bottom pallet"], ["Reopen aisle", "Reopen the aisle"]]
        - [["Close the aisle with barriers to keep people clear.", "Cordon off the aisle"], ["Lift the top pallet down.", "Take down the top pallet"], ["Remove the bottom pallet from the rack.", "Take down the bottom pallet"], ["Swap the bent beam for a new one.", "Replace the beam"], ["Return both pallets to the rack.", "Put back the top pallet", "Put back the bottom pallet"], ["Take the barriers away and open the aisle.", "Reopen the aisle"]]
        - [["Assess the damage."], ["Tape off the aisle.", "Cordon off the aisle"], ["Clear all pallets off the rack.", "Take down the top pallet", "Take down the bottom pallet"], ["Fit a replacement beam.", "Replace the beam"], ["Re-rack the bottom pallet, then the top one.", "Put back the bottom pallet", "Put back the top pallet"], ["Open the aisle to traffic again.", "Reopen the aisle"]]
        - [["Block off the aisle and lower both pallets to the floor", "Cordon off the aisle", "Take down the top pallet", "Take down the bottom pallet"], ["With the rack empty, change the beam", "Replace the beam"], ["Lift the top pallet back into place", "Put back the top pallet"], ["Slide the bottom pallet back in", "Put back the bottom pallet"], ["Lift the cordon", "Reopen the aisle"], ["Log the repair"]]
        - [["Make the area safe by cordoning off the aisle.", "Cordon off the aisle"], ["Unload the top and bottom pallets.", "Take down the top pallet", "Take down the bottom pallet"], ["Unbolt the damaged beam and install the new one.", "Replace the beam"], ["Reload the pallets and reopen the aisle.", "Put back the top pallet", "Put back the bottom pallet", "Reopen the aisle"]]
        - [["Close off the aisle.", "Cordon off the aisle"], ["Take both pallets down.", "Take down the top pallet", "Take down the bottom pallet"], ["Raise a request for the beam to be replaced."], ["Put them back on the rack.", "Put back the top pallet", "Put back the bottom pallet"], ["Open the aisle again.", "Reopen the aisle"]]
        - [["Rope off the aisle.", "Cordon off the aisle"], ["Bring down the pallets.", "Take down the top pallet", "Take down the bottom pallet"], ["Repaint the beam."], ["Restore both pallets to the rack.", "Put back the top pallet", "Put back the bottom pallet"], ["Put the aisle back in use.", "Reopen the aisle"]]
  - id: practical-cycle-count
    request: "Correct the stock figures for bins A7 and B2, and leave them open for picking."
    world:
      things: {"bin": ["bin A7", "bin B2"]}
      facts: ["{every bin} is pickable"]
      actions:
        - {"do": "Freeze {bin}", "needs": ["{bin} is pickable"], "makes": ["{bin} is frozen"], "ends": ["{bin} is pickable"]}
        - {"do": "Count {bin}", "needs": ["{bin} is frozen"], "makes": ["{bin} is counted"]}
        - {"do": "Post the adjustment for {bin}", "needs": ["{bin} is frozen", "{bin} is counted"], "makes": ["the figure for {bin} is right"]}
        - {"do": "Unfreeze {bin}", "needs": ["{bin} is frozen"], "makes": ["{bin} is pickable"], "ends": ["{bin} is frozen"]}
      goal: ["the figure for {every bin} is right", "{every bin} is pickable"]
    metadata:
      plans:
        - [["Freeze A7 and B2", "Freeze bin A7", "Freeze bin B2"], ["Count both", "Count bin A7", "Count bin B2"], ["Post adjustments", "Post the adjustment for bin A7", "Post the adjustment for bin B2"], ["Unfreeze both", "Unfreeze bin A7", "Unfreeze bin B2"]]
        - [["Lock bin A7 against picking.", "Freeze bin A7"], ["Count what is physically in it.", "Count bin A7"], ["Post the difference to the system.", "Post the adjustment for bin A7"], ["Release the bin.", "Unfreeze bin A7"], ["Go through the same process for bin B2.", "Freeze bin B2", "Count bin B2", "Post the adjustment for bin B2", "Unfreeze bin B2"]]
        - [["Pull up the current stock figures."], ["Freeze both bins so nothing moves during the count.", "Freeze bin A7", "Freeze bin B2"], ["Do a physical count of each.", "Count bin A7", "Count bin B2"], ["Adjust the recorded quantities to match.", "Post the adjustment for bin A7", "Post the adjustment for bin B2"], ["Open the bins for picking again.", "Unfreeze bin A7", "Unfreeze bin B2"]]
        - [["Freeze and count bin B2.", "Freeze bin B2", "Count bin B2"], ["Freeze and count bin A7.", "Freeze bin A7", "Count bin A7"], ["Book the stock adjustment for B2.", "Post the adjustment for bin B2"], ["Book the one for A7.", "Post the adjustment for bin A7"], ["Lift the freeze on both.", "Unfreeze bin A7", "Unfreeze bin B2"], ["Summarise the variances for the manager."]]
        - [["Put a freeze on the two bins", "Freeze bin A7", "Freeze bin B2"], ["Tally the contents of A7", "Count bin A7"], ["Tally the contents of B2", "Count bin B2"], ["Post A7's adjustment, then unfreeze it", "Post the adjustment for bin A7", "Unfreeze bin A7"], ["Post B2's adjustment, then unfreeze it", "Post the adjustment for bin B2", "Unfreeze bin B2"]]
        - [["Freeze the bins.", "Freeze bin A7", "Freeze bin B2"], ["Count them.", "Count bin A7", "Count bin B2"], ["Post the A7 adjustment.", "Post the adjustment for bin A7"], ["Save the B2 adjustment as an unposted draft."], ["Unfreeze them.", "Unfreeze bin A7", "Unfreeze bin B2"]]
        - [["Freeze both bins.", "Freeze bin A7", "Freeze bin B2"], ["Tidy bin A7."], ["Count B2.", "Count bin B2"], ["Post both adjustments.", "Post the adjustment for bin A7", "Post the adjustment for bin B2"], ["Make both pickable again.", "Unfreeze bin A7", "Unfreeze bin B2"]]
  - id: practical-forklift-battery
    request: "Give the forklift the fresh battery, get the flat one charging and put the truck back to work."
    world:
      things: {"battery": ["the flat battery", "the fresh battery"]}
      facts: ["the flat battery is in the forklift", "the forklift is working"]
      actions:
        - {"do": "Park the forklift", "makes": ["the forklift is parked"], "ends": ["the forklift is working"]}
        - {"do": "Lift out {battery}", "needs": ["the forklift is parked", "{battery} is in the forklift"], "makes": ["{battery} is out"], "ends": ["{battery} is in the forklift"]}
        - {"do": "Fit {battery}", "needs": ["the forklift is parked"], "makes": ["{battery} is in the forklift"], "ends": ["{battery} is out"]}
        - {"do": "Put {battery} on charge", "needs": ["{battery} is out"], "makes": ["{battery} is charging"]}
        - {"do": "Return the forklift to work", "needs": ["the fresh battery is in the forklift"], "makes": ["the forklift is working"], "ends": ["the forklift is parked"]}
      goal: ["the fresh battery is in the forklift", "the flat battery is charging", "the forklift is working"]
      never: [["the flat battery is in the forklift", "the fresh battery is in the forklift"]]
    metadata:
      plans:
        - [["Park forklift", "Park the forklift"], ["Remove flat battery", "Lift out the flat battery"], ["Fit fresh battery", "Fit the fresh battery"], ["Charge flat battery", "Put the flat battery on charge"], ["Forklift back to work", "Return the forklift to work"]]
        - [["Bring the forklift to the battery bay and park it.", "Park the forklift"], ["Hoist the flat battery out.", "Lift out the flat battery"], ["Connect it to the charger.", "Put the flat battery on charge"], ["Lower the fresh battery into the truck.", "Fit the fresh battery"], ["Put the truck back into service.", "Return the forklift to work"]]
        - [["Park up with the forks lowered and the brake on.", "Park the forklift"], ["Swap the flat battery for the fresh one.", "Lift out the flat battery", "Fit the fresh battery"], ["Send the forklift back out on the floor.", "Return the forklift to work"], ["Plug in the flat battery so it is ready for the next shift.", "Put the flat battery on charge"]]
        - [["Make sure the fresh battery shows a full charge"], ["Park the truck safely", "Park the forklift"], ["Take out the dead battery and start it charging", "Lift out the flat battery", "Put the flat battery on charge"], ["Install the fresh one", "Fit the fresh battery"], ["Resume work with the forklift", "Return the forklift to work"]]
        - [["Park the forklift, then pull its flat battery.", "Park the forklift", "Lift out the flat battery"], ["Put in the fresh battery and secure it.", "Fit the fresh battery"], ["Set the old battery charging.", "Put the flat battery on charge"], ["Return the machine to its duties.", "Return the forklift to work"], ["Note the change on the battery sheet."]]
        - [["Park the lift truck.", "Park the forklift"], ["Lift the flat battery out.", "Lift out the flat battery"], ["Fit the fresh one.", "Fit the fresh battery"], ["Leave a note asking the night shift to charge the flat battery."], ["Put the forklift back to work.", "Return the forklift to work"]]
        - [["Park the truck.", "Park the forklift"], ["Remove the flat battery.", "Lift out the flat battery"], ["Scrap the flat battery."], ["Install the fresh battery.", "Fit the fresh battery"], ["Get the forklift working again.", "Return the forklift to work"]]
  - id: practical-product-recall
    request: "Lots 18 and 19 are recalled. Stop them selling, get them back to the supplier and claim the credit."
    world:
      things: {"lot": ["lot 18", "lot 19"]}
      facts: ["{every lot} is on sale"]
      actions:
        - {"do": "Block {lot} in the system", "makes": ["{lot} is blocked"], "ends": ["{lot} is on sale"]}
        - {"do": ["Move {lot} to quarantine", "Quarantine {lot}"], "needs": ["{lot} is blocked"], "makes": ["{lot} is in quarantine"]}
        - {"do": "Get a return number from the supplier", "makes": ["we have a return number"]}
        - {"do": "Ship {lot} back", "needs": ["{lot} is in quarantine", "we have a return number"], "makes": ["{lot} is returned"]}
        - {"do": "Claim the credit", "needs": ["{every lot} is returned"], "makes": ["the credit is claimed"]}
      goal: ["the credit is claimed"]
    metadata:
      plans:
        - [["Block lots 18 and 19", "Block lot 18 in the system", "Block lot 19 in the system"], ["Quarantine both", "Move lot 18 to quarantine", "Move lot 19 to quarantine"], ["Get return number", "Get a return number from the supplier"], ["Ship both back", "Ship lot 18 back", "Ship lot 19 back"], ["Claim credit", "Claim the credit"]]
        - [["Put a system block on both recalled lots so they can't be sold.", "Block lot 18 in the system", "Block lot 19 in the system"], ["Carry the stock over to the quarantine area.", "Move lot 18 to quarantine", "Move lot 19 to quarantine"], ["Obtain an RMA number from the supplier.", "Get a return number from the supplier"], ["Return the lots under that number.", "Ship lot 18 back", "Ship lot 19 back"], ["Submit the credit claim.", "Claim the credit"]]
        - [["Read the recall notice."], ["Block lot 18 and quarantine it.", "Block lot 18 in the system", "Move lot 18 to quarantine"], ["Block lot 19 and quarantine it.", "Block lot 19 in the system", "Move lot 19 to quarantine"], ["Call the supplier and get a return number.", "Get a return number from the supplier"], ["Send lot 18 back.", "Ship lot 18 back"], ["Send lot 19 back.", "Ship lot 19 back"], ["File a claim for the credit.", "Claim the credit"]]
        - [["Secure a return authorisation number from the supplier", "Get a return number from the supplier"], ["Flag each lot as blocked in the WMS", "Block lot 18 in the system", "Block lot 19 in the system"], ["Isolate them in quarantine", "Move lot 18 to quarantine", "Move lot 19 to quarantine"], ["Dispatch the quarantined lots to the supplier", "Ship lot 18 back", "Ship lot 19 back"], ["Claim our money back as a credit", "Claim the credit"], ["Update the quality manager"]]
        - [["Stop sales of lot 19 by blocking it.", "Block lot 19 in the system"], ["Do the same for lot 18.", "Block lot 18 in the system"], ["Transfer both from the racks to quarantine.", "Move lot 18 to quarantine", "Move lot 19 to quarantine"], ["Get the supplier's return number, then ship both lots back.", "Get a return number from the supplier", "Ship lot 18 back", "Ship lot 19 back"], ["Once they've gone, claim the credit due.", "Claim the credit"]]
        - [["Block both lots.", "Block lot 18 in the system", "Block lot 19 in the system"], ["Move them into quarantine.", "Move lot 18 to quarantine", "Move lot 19 to quarantine"], ["Get a return number.", "Get a return number from the supplier"], ["Ship lot 18 to the supplier.", "Ship lot 18 back"], ["Mark lot 19 as returned on paper but keep it here."], ["Put in the credit claim.", "Claim the credit"]]
        - [["Block the two lots.", "Block lot 18 in the system", "Block lot 19 in the system"], ["Quarantine them.", "Move lot 18 to quarantine", "Move lot 19 to quarantine"], ["Obtain the return number.", "Get a return number from the supplier"], ["Destroy lot 18."], ["Return lot 19 to the supplier.", "Ship lot 19 back"], ["Claim the supplier credit.", "Claim the credit"]]
  - id: practical-reslot
    request: "Move the fans from the front bay to the mezzanine and the heaters the other way, then update the map."
    world:
      things: {"stock": ["the fans", "the heaters"], "spot": ["the front bay", "the mezzanine"]}
      facts: ["the fans are in the front bay", "the heaters are in the mezzanine"]
      actions:
        - {"do": "Pull {stock} from {spot}", "needs": ["{stock} are in {spot}"], "makes": ["{stock} are in staging", "{spot} is empty"], "ends": ["{stock} are in {spot}"]}
        - {"do": "Sweep {spot}", "needs": ["{spot} is empty"], "makes": ["{spot} is clean"]}
        - {"do": "Stack {stock} in {spot}", "needs": ["{stock} are in staging", "{spot} is clean", "{spot} is empty"], "makes": ["{stock} are in {spot}"], "ends": ["{stock} are in staging", "{spot} is empty"]}
        - {"do": "Update the slot map", "needs": ["the fans are in the mezzanine", "the heaters are in the front bay"], "makes": ["the map is current"]}
      goal: ["the map is current"]
    metadata:
      plans:
        - [["Pull fans from front bay", "Pull the fans from the front bay"], ["Pull heaters from mezzanine", "Pull the heaters from the mezzanine"], ["Sweep both spots", "Sweep the front bay", "Sweep the mezzanine"], ["Stack fans in mezzanine", "Stack the fans in the mezzanine"], ["Stack heaters in front bay", "Stack the heaters in the front bay"], ["Update map", "Update the slot map"]]
        - [["Clear the fans out of the front bay into staging.", "Pull the fans from the front bay"], ["Sweep the empty bay.", "Sweep the front bay"], ["Bring the heaters down from the mezzanine.", "Pull the heaters from the mezzanine"], ["Stack them in the front bay.", "Stack the heaters in the front bay"], ["Sweep the mezzanine and stack the fans there.", "Sweep the mezzanine", "Stack the fans in the mezzanine"], ["Record the new locations on the slot map.", "Update the slot map"]]
        - [["Look over the current layout."], ["Take the fans out of the front bay and the heaters out of the mezzanine.", "Pull the fans from the front bay", "Pull the heaters from the mezzanine"], ["Give both areas a sweep.", "Sweep the front bay", "Sweep the mezzanine"], ["Put the heaters in the front bay, ready for winter.", "Stack the heaters in the front bay"], ["Put the fans up on the mezzanine.", "Stack the fans in the mezzanine"], ["Revise the slot map so pickers can find them.", "Update the slot map"]]
        - [["Empty the mezzanine of heaters", "Pull the heaters from the mezzanine"], ["Sweep it out", "Sweep the mezzanine"], ["Empty the front bay of fans", "Pull the fans from the front bay"], ["Sweep that too", "Sweep the front bay"], ["Restack the fans in the mezzanine and the heaters in the front bay", "Stack the fans in the mezzanine", "Stack the heaters in the front bay"], ["Bring the map up to date", "Update the slot map"]]
        - [["Pull both products from their current spots.", "Pull the fans from the front bay", "Pull the heaters from the mezzanine"], ["Sweep the floor of the front bay and the mezzanine.", "Sweep the front bay", "Sweep the mezzanine"], ["Fill the mezzanine with the fans.", "Stack the fans in the mezzanine"], ["Fill the front bay with the heaters.", "Stack the heaters in the front bay"], ["Edit the slot map to reflect the swap.", "Update the slot map"], ["Let the pickers know."]]
        - [["Pull the fans out of the front bay.", "Pull the fans from the front bay"], ["Pull the heaters off the mezzanine.", "Pull the heaters from the mezzanine"], ["Sweep both.", "Sweep the front bay", "Sweep the mezzanine"], ["Stack the fans on the mezzanine.", "Stack the fans in the mezzanine"], ["Stack the heaters at the front bay.", "Stack the heaters in the front bay"], ["Leave the slot map update for next week."]]
        - [["Remove the fans from the front bay.", "Pull the fans from the front bay"], ["Remove the heaters from the mezzanine.", "Pull the heaters from the mezzanine"], ["Sweep both places.", "Sweep the front bay", "Sweep the mezzanine"], ["Sell off the fans."], ["Place the heaters in the front bay.", "Stack the heaters in the front bay"], ["Update the map.", "Update the slot map"]]
  - id: practical-pcr-run
    request: "Run PCR on the two swabs and read the result."
    world:
      things: {"sample": ["swab A", "swab B"]}
      facts: ["the reagents are frozen"]
      actions:
        - {"do": "Extract DNA from {sample}", "makes": ["{sample} is extracted"]}
        - {"do": "Thaw the reagents", "needs": ["the reagents are frozen"], "makes": ["the reagents are thawed"], "ends": ["the reagents are frozen"]}
        - {"do": "Prepare the master mix", "needs": ["the reagents are thawed"], "makes": ["the master mix is ready"]}
        - {"do": "Add {sample} to the plate", "needs": ["{sample} is extracted", "the master mix is ready"], "makes": ["{sample} is on the plate"]}
        - {"do": "Run the thermocycler", "needs": ["{every sample} is on the plate"], "makes": ["the plate is amplified"]}
      goal: ["the plate is amplified"]
    metadata:
      plans:
        - [["Extract DNA from both swabs", "Extract DNA from swab A", "Extract DNA from swab B"], ["Thaw reagents", "Thaw the reagents"], ["Make master mix", "Prepare the master mix"], ["Plate both samples", "Add swab A to the plate", "Add swab B to the plate"], ["Run thermocycler", "Run the thermocycler"], ["Read result"]]
        - [["Let the reagents defrost on ice.", "Thaw the reagents"], ["Meanwhile, isolate the DNA from swab A and swab B.", "Extract DNA from swab A", "Extract DNA from swab B"], ["Combine the thawed reagents into a master mix.", "Prepare the master mix"], ["Pipette each extract into its well.", "Add swab A to the plate", "Add swab B to the plate"], ["Start the PCR program on the cycler.", "Run the thermocycler"], ["Look at the curves."]]
        - [["Thaw the frozen reagents and mix up the master mix.", "Thaw the reagents", "Prepare the master mix"], ["Extract swab A and add it to the plate.", "Extract DNA from swab A", "Add swab A to the plate"], ["Extract swab B and add it to the plate.", "Extract DNA from swab B", "Add swab B to the plate"], ["Amplify the plate in the thermocycler.", "Run the thermocycler"]]
        - [["Check the labels on the swabs."], ["Perform a DNA extraction on swab A.", "Extract DNA from swab A"], ["Repeat for swab B with fresh tips.", "Extract DNA from swab B"], ["Bring the reagents out of the freezer to thaw.", "Thaw the reagents"], ["Make up enough master mix for two reactions.", "Prepare the master mix"], ["Load both samples onto the plate.", "Add swab A to the plate", "Add swab B to the plate"], ["Run the cycler for 40 cycles.", "Run the thermocycler"]]
        - [["Purify DNA from each sample", "Extract DNA from swab A", "Extract DNA from swab B"], ["Defrost the reagents so the mix can be made", "Thaw the reagents"], ["Prepare the PCR master mix", "Prepare the master mix"], ["Transfer swab B's DNA to the plate", "Add swab B to the plate"], ["Transfer swab A's DNA to the plate", "Add swab A to the plate"], ["Run the PCR", "Run the thermocycler"], ["Report the outcome"]]
        - [["Extract both swabs.", "Extract DNA from swab A", "Extract DNA from swab B"], ["Thaw out the reagents.", "Thaw the reagents"], ["Write up the recipe for the master mix without preparing it."], ["Add the samples to the plate.", "Add swab A to the plate", "Add swab B to the plate"], ["Start the thermocycler.", "Run the thermocycler"]]
        - [["Get DNA out of both swabs.", "Extract DNA from swab A", "Extract DNA from swab B"], ["Defrost the reagents.", "Thaw the reagents"], ["Make the master mix.", "Prepare the master mix"], ["Put both on the plate.", "Add swab A to the plate", "Add swab B to the plate"], ["Descale the thermocycler."]]
  - id: practical-freezer-defrost
    request: "Defrost the old freezer. The samples go to the spare freezer and must not warm up."
    world:
      things: {"box": ["the serum box", "the enzyme box"], "freezer": ["the old freezer", "the spare freezer"]}
      facts: ["{every box} is in the old freezer", "the old freezer is on"]
      actions:
        - {"do": "Switch on {freezer}", "makes": ["{freezer} is on"]}
        - {"do": "Move {box} from {freezer} to {freezer2}", "needs": ["{box} is in {freezer}", "{freezer2} is on"], "makes": ["{box} is in {freezer2}"], "ends": ["{box} is in {freezer}"]}
        - {"do": "Switch off {freezer}", "needs": ["{freezer} is on"], "makes": ["{freezer} is off"], "ends": ["{freezer} is on"]}
        - {"do": "Scrape the ice out of {freezer}", "needs": ["{freezer} is off"], "makes": ["{freezer} is free of ice"]}
      goal: ["the old freezer is free of ice", "{every box} is in the spare freezer"]
      never: [["{box} is in {freezer}", {"not": "{freezer} is on"}]]
    metadata:
      plans:
        - [["Spare freezer on", "Switch on the spare freezer"], ["Move both boxes to the spare", "Move the serum box from the old freezer to the spare freezer", "Move the enzyme box from the old freezer to the spare freezer"], ["Old freezer off", "Switch off the old freezer"], ["Scrape out its ice", "Scrape the ice out of the old freezer"]]
        - [["Power up the spare freezer and let it get cold.", "Switch on the spare freezer"], ["Transfer the serum box from the old freezer to the spare.", "Move the serum box from the old freezer to the spare freezer"], ["Transfer the enzyme box as well.", "Move the enzyme box from the old freezer to the spare freezer"], ["Unplug the old freezer.", "Switch off the old freezer"], ["Chip the ice out of it.", "Scrape the ice out of the old freezer"]]
        - [["Check what is stored in the old freezer."], ["Turn on the spare.", "Switch on the spare freezer"], ["Relocate the serum and enzyme boxes into it so they stay frozen.", "Move the serum box from the old freezer to the spare freezer", "Move the enzyme box from the old freezer to the spare freezer"], ["Turn off the old unit and scrape away the ice.", "Switch off the old freezer", "Scrape the ice out of the old freezer"]]
        - [["Start the spare freezer", "Switch on the spare freezer"], ["Quickly carry the enzyme box over to the spare freezer", "Move the enzyme box from the old freezer to the spare freezer"], ["Quickly carry the serum box over to the spare freezer", "Move the serum box from the old freezer to the spare freezer"], ["Now that it is empty, power down the old freezer", "Switch off the old freezer"], ["De-ice the old freezer with a plastic scraper", "Scrape the ice out of the old freezer"]]
        - [["Switch the spare freezer on, then shift all samples there from the old one.", "Switch on the spare freezer", "Move the serum box from the old freezer to the spare freezer", "Move the enzyme box from the old freezer to the spare freezer"], ["Cut the power to the old freezer.", "Switch off the old freezer"], ["Remove the built-up ice from its walls.", "Scrape the ice out of the old freezer"], ["Tell the lab where the samples are now."]]
        - [["Turn the spare freezer on.", "Switch on the spare freezer"], ["Move the serum box into it.", "Move the serum box from the old freezer to the spare freezer"], ["Ask the box's owner to move the enzyme box at some point."], ["Turn the old freezer off.", "Switch off the old freezer"], ["Scrape its ice out.", "Scrape the ice out of the old freezer"]]
        - [["Wipe down the spare freezer."], ["Move both boxes from the old freezer to the spare.", "Move the serum box from the old freezer to the spare freezer", "Move the enzyme box from the old freezer to the spare freezer"], ["Shut off the old freezer.", "Switch off the old freezer"], ["Scrape it free of ice.", "Scrape the ice out of the old freezer"]]
  - id: practical-ph-readings
    request: "Measure the pH of the river water and leave the probe stored properly."
    world:
      things: {"buffer": ["the pH 4 buffer", "the pH 7 buffer"]}
      facts: ["the probe is dirty"]
      actions:
        - {"do": "Rinse the probe", "makes": ["the probe is rinsed"], "ends": ["the probe is dirty"]}
        - {"do": "Calibrate with {buffer}", "needs": ["the probe is rinsed"], "makes": ["the meter is set against {buffer}"]}
        - {"do": "Measure the river water", "needs": ["the meter is set against {every buffer}"], "makes": ["the pH is known"]}
        - {"do": "Store the probe", "needs": ["the pH is known"], "makes": ["the probe is stored"]}
      goal: ["the probe is stored"]
    metadata:
      plans:
        - [["Rinse probe", "Rinse the probe"], ["Calibrate at pH 7", "Calibrate with the pH 7 buffer"], ["Calibrate at pH 4", "Calibrate with the pH 4 buffer"], ["Measure sample", "Measure the river water"], ["Store probe", "Store the probe"]]
        - [["Wash the electrode with deionised water.", "Rinse the probe"], ["Do a two-point calibration using the pH 4 and pH 7 buffers.", "Calibrate with the pH 4 buffer", "Calibrate with the pH 7 buffer"], ["Take a pH reading of the river water.", "Measure the river water"], ["Put the probe back in its storage solution.", "Store the probe"]]
        - [["Rinse off the probe.", "Rinse the probe"], ["Calibrate the meter in the pH 7 buffer.", "Calibrate with the pH 7 buffer"], ["Rinse again to avoid carry-over.", "Rinse the probe"], ["Calibrate it in the pH 4 buffer.", "Calibrate with the pH 4 buffer"], ["Dip the probe in the river water and read the pH.", "Measure the river water"], ["Rinse and store the probe.", "Rinse the probe", "Store the probe"]]
        - [["Check the buffers' expiry dates"], ["Clean the probe with a rinse", "Rinse the probe"], ["Standardise the meter against both buffers", "Calibrate with the pH 4 buffer", "Calibrate with the pH 7 buffer"], ["Determine the river sample's pH", "Measure the river water"], ["Cap the probe and put it away", "Store the probe"], ["Write down the value"]]
        - [["Since the probe is dirty, rinse it first.", "Rinse the probe"], ["Set the first calibration point with the pH 4 buffer.", "Calibrate with the pH 4 buffer"], ["Set the second with the pH 7 buffer.", "Calibrate with the pH 7 buffer"], ["Measure the river water, then store the probe upright.", "Measure the river water", "Store the probe"]]
        - [["Give the probe a rinse.", "Rinse the probe"], ["Calibrate using pH 7 buffer.", "Calibrate with the pH 7 buffer"], ["Assume the pH 4 calibration is still good and don't redo it."], ["Measure the water's pH.", "Measure the river water"], ["Put the probe away.", "Store the probe"]]
        - [["Rinse the electrode.", "Rinse the probe"], ["Calibrate with both buffers.", "Calibrate with the pH 4 buffer", "Calibrate with the pH 7 buffer"], ["Filter the river water."], ["Return the probe to storage.", "Store the probe"]]
  - id: practical-autoclave
    request: "Sterilise the flasks and the pipette tips and shelve them."
    world:
      things: {"load": ["the flasks", "the pipette tips"]}
      facts: ["the autoclave is empty"]
      actions:
        - {"do": "Fill the autoclave with water", "makes": ["the autoclave has water"]}
        - {"do": "Tape {load}", "makes": ["{load} have indicator tape"]}
        - {"do": "Put {load} in the autoclave", "needs": ["{load} have indicator tape"], "makes": ["{load} are loaded"], "ends": ["the autoclave is empty"]}
        - {"do": "Run the cycle", "needs": ["the autoclave has water", "{every load} are loaded"], "makes": ["the cycle is finished"]}
        - {"do": "Shelve {load}", "needs": ["the cycle is finished"], "makes": ["{load} are on the shelf"], "ends": ["{load} are loaded"]}
      goal: ["{every load} are on the shelf"]
    metadata:
      plans:
        - [["Add water", "Fill the autoclave with water"], ["Tape flasks and tips", "Tape the flasks", "Tape the pipette tips"], ["Load both", "Put the flasks in the autoclave", "Put the pipette tips in the autoclave"], ["Run cycle", "Run the cycle"], ["Shelve both", "Shelve the flasks", "Shelve the pipette tips"]]
        - [["Stick indicator tape on the flasks.", "Tape the flasks"], ["Stick some on the tip boxes too.", "Tape the pipette tips"], ["Top up the autoclave's reservoir.", "Fill the autoclave with water"], ["Place everything in the chamber.", "Put the flasks in the autoclave", "Put the pipette tips in the autoclave"], ["Sterilise at 121°C for 20 minutes.", "Run the cycle"], ["Put the flasks and tips away on the shelf.", "Shelve the flasks", "Shelve the pipette tips"]]
        - [["Confirm the autoclave is empty."], ["Fill it with distilled water to the line.", "Fill the autoclave with water"], ["Tape the flasks and load them.", "Tape the flasks", "Put the flasks in the autoclave"], ["Tape the pipette tips and load them.", "Tape the pipette tips", "Put the pipette tips in the autoclave"], ["Run a full sterilisation cycle.", "Run the cycle"], ["When cool, shelve the items.", "Shelve the flasks", "Shelve the pipette tips"]]
        - [["Mark both loads with autoclave tape to show they were processed", "Tape the flasks", "Tape the pipette tips"], ["Load the tips and flasks into the autoclave", "Put the flasks in the autoclave", "Put the pipette tips in the autoclave"], ["Fill with water and start the cycle", "Fill the autoclave with water", "Run the cycle"], ["Check the tape has darkened"], ["Return the flasks to the shelf", "Shelve the flasks"], ["Return the tips to the shelf", "Shelve the pipette tips"]]
        - [["Pour water into the autoclave so it can make steam.", "Fill the autoclave with water"], ["Apply indicator tape to everything.", "Tape the flasks", "Tape the pipette tips"], ["Arrange the flasks inside.", "Put the flasks in the autoclave"], ["Add the pipette tips next to them.", "Put the pipette tips in the autoclave"], ["Run the autoclave.", "Run the cycle"], ["Store the sterile items on the shelf.", "Shelve the flasks", "Shelve the pipette tips"]]
        - [["Fill the autoclave.", "Fill the autoclave with water"], ["Tape both loads.", "Tape the flasks", "Tape the pipette tips"], ["Put them inside.", "Put the flasks in the autoclave", "Put the pipette tips in the autoclave"], ["Sign the log as if the cycle had run."], ["Shelve them.", "Shelve the flasks", "Shelve the pipette tips"]]
        - [["Add water to the autoclave.", "Fill the autoclave with water"], ["Tape the flasks and tips.", "Tape the flasks", "Tape the pipette tips"], ["Load them both.", "Put the flasks in the autoclave", "Put the pipette tips in the autoclave"], ["Start the cycle.", "Run the cycle"], ["Shelve the tips.", "Shelve the pipette tips"], ["Lend the flasks to the lab next door."]]
  - id: practical-cell-passage
    request: "Split the HeLa cells into new flasks and get them back in the incubator."
    world:
      things: {"culture": ["the HeLa cells"]}
      facts: ["the medium is cold"]
      actions:
        - {"do": "Disinfect the hood", "makes": ["the hood is clean"]}
        - {"do": "Warm the medium", "makes": ["the medium is warm"], "ends": ["the medium is cold"]}
        - {"do": "Wash {culture} with PBS", "needs": ["the hood is clean"], "makes": ["{culture} are washed"]}
        - {"do": "Trypsinise {culture}", "needs": ["{culture} are washed"], "makes": ["{culture} are detached"]}
        - {"do": "Seed {culture} into new flasks", "needs": ["the medium is warm", "{culture} are detached"], "makes": ["{culture} are seeded"]}
        - {"do": "Incubate {culture}", "needs": ["{culture} are seeded"], "makes": ["{culture} are in the incubator"]}
      goal: ["the HeLa cells are in the incubator"]
    metadata:
      plans:
        - [["Disinfect hood", "Disinfect the hood"], ["Warm medium", "Warm the medium"], ["PBS wash", "Wash the HeLa cells with PBS"], ["Trypsinise", "Trypsinise the HeLa cells"], ["Seed new flasks", "Seed the HeLa cells into new flasks"], ["Incubate", "Incubate the HeLa cells"]]
        - [["Put the medium in the 37°C water bath.", "Warm the medium"], ["Spray down the hood with 70% ethanol.", "Disinfect the hood"], ["Rinse the cells with PBS.", "Wash the HeLa cells with PBS"], ["Add trypsin to detach them.", "Trypsinise the HeLa cells"], ["Divide the suspension among fresh flasks.", "Seed the HeLa cells into new flasks"], ["Return the flasks to the incubator.", "Incubate the HeLa cells"]]
        - [["Look at the cells under the microscope."], ["Sterilise the hood and pre-warm the medium.", "Disinfect the hood", "Warm the medium"], ["Wash the HeLa cells in PBS to remove serum.", "Wash the HeLa cells with PBS"], ["Lift them with trypsin.", "Trypsinise the HeLa cells"], ["Reseed at 1:5 in new flasks.", "Seed the HeLa cells into new flasks"], ["Incubate them at 37°C.", "Incubate the HeLa cells"]]
        - [["Clean the biosafety hood with disinfectant", "Disinfect the hood"], ["Bring the medium up to temperature", "Warm the medium"], ["Wash with PBS, then trypsinise the culture", "Wash the HeLa cells with PBS", "Trypsinise the HeLa cells"], ["Plate the detached cells into new flasks and place in the incubator", "Seed the HeLa cells into new flasks", "Incubate the HeLa cells"]]
        - [["Wipe the hood with ethanol to keep things sterile.", "Disinfect the hood"], ["Give the cells a PBS wash.", "Wash the HeLa cells with PBS"], ["Treat them with trypsin.", "Trypsinise the HeLa cells"], ["Warm up the medium while they detach.", "Warm the medium"], ["Seed the new flasks.", "Seed the HeLa cells into new flasks"], ["Move the cells into the incubator.", "Incubate the HeLa cells"], ["Note the passage number."]]
        - [["Disinfect the cabinet.", "Disinfect the hood"], ["Use the medium cold, without warming it."], ["Wash the cells with PBS.", "Wash the HeLa cells with PBS"], ["Trypsinise them.", "Trypsinise the HeLa cells"], ["Seed into new flasks.", "Seed the HeLa cells into new flasks"], ["Put them in the incubator.", "Incubate the HeLa cells"]]
        - [["Clean the hood.", "Disinfect the hood"], ["Heat the medium.", "Warm the medium"], ["Wash the cells in PBS.", "Wash the HeLa cells with PBS"], ["Stain the HeLa cells."], ["Seed them in fresh flasks.", "Seed the HeLa cells into new flasks"], ["Incubate the flasks.", "Incubate the HeLa cells"]]
  - id: practical-lab-waste
    request: "Get rid of the acetone and the acid. Acetone goes in the solvent drum and acid in the acid drum, never mixed."
    world:
      things: {"waste": ["the acetone", "the nitric acid"], "drum": ["the solvent drum", "the acid drum"]}
      facts: ["{every drum} is open"]
      actions:
        - {"do": "Put on protective gear", "makes": ["protective gear is on"]}
        - {"do": "Pour {waste} into {drum}", "needs": ["protective gear is on", "{drum} is open"], "makes": ["{waste} is in {drum}"]}
        - {"do": "Cap {drum}", "makes": ["{drum} is capped"], "ends": ["{drum} is open"]}
        - {"do": "Book the waste collection", "needs": ["{every drum} is capped"], "makes": ["the collection is booked"]}
      goal: ["the acetone is in the solvent drum", "the nitric acid is in the acid drum", "the collection is booked"]
      never: [["the acetone is in {drum}", "the nitric acid is in {drum}"]]
    metadata:
      plans:
        - [["PPE on", "Put on protective gear"], ["Acetone into solvent drum", "Pour the acetone into the solvent drum"], ["Nitric acid into acid drum", "Pour the nitric acid into the acid drum"], ["Cap both drums", "Cap the solvent drum", "Cap the acid drum"], ["Book collection", "Book the waste collection"]]
        - [["Don gloves, goggles and a lab coat.", "Put on protective gear"], ["Empty the acetone into the solvent drum.", "Pour the acetone into the solvent drum"], ["Close that drum.", "Cap the solvent drum"], ["Slowly decant the nitric acid into the acid drum.", "Pour the nitric acid into the acid drum"], ["Close it as well.", "Cap the acid drum"], ["Schedule the waste pickup.", "Book the waste collection"]]
        - [["Read the safety data sheets."], ["Suit up in protective gear.", "Put on protective gear"], ["Dispose of the nitric acid in the acid drum and the acetone in the solvent drum.", "Pour the nitric acid into the acid drum", "Pour the acetone into the solvent drum"], ["Screw the caps on both to contain fumes.", "Cap the solvent drum", "Cap the acid drum"], ["Arrange for the contractor to collect the waste.", "Book the waste collection"]]
        - [["Wear the proper protective equipment", "Put on protective gear"], ["Transfer the acid to the acid drum and cap it", "Pour the nitric acid into the acid drum", "Cap the acid drum"], ["Transfer the acetone to the solvent drum and cap it", "Pour the acetone into the solvent drum", "Cap the solvent drum"], ["Book a hazardous waste collection", "Book the waste collection"], ["Inform the safety officer"]]
        - [["Get your PPE on before handling anything.", "Put on protective gear"], ["Tip the acetone in the solvent drum, keeping it away from the acid.", "Pour the acetone into the solvent drum"], ["Use a funnel to pour the nitric acid into its own drum.", "Pour the nitric acid into the acid drum"], ["Seal the drums and book their collection.", "Cap the solvent drum", "Cap the acid drum", "Book the waste collection"]]
        - [["Put on PPE.", "Put on protective gear"], ["Pour the acetone in the solvent drum.", "Pour the acetone into the solvent drum"], ["Pour the acid in the acid drum.", "Pour the nitric acid into the acid drum"], ["Cap the drums.", "Cap the solvent drum", "Cap the acid drum"], ["Draft an email about a waste collection, but don't book yet."]]
        - [["Gear up with protective clothing.", "Put on protective gear"], ["Distil the acetone for reuse."], ["Pour the nitric acid in the acid drum.", "Pour the nitric acid into the acid drum"], ["Put the caps on both drums.", "Cap the solvent drum", "Cap the acid drum"], ["Book the pickup.", "Book the waste collection"]]
  - id: practical-blood-analysis
    request: "Get results out for both blood tubes."
    world:
      things: {"tube": ["tube 11", "tube 12"]}
      facts: ["{every tube} is at reception"]
      actions:
        - {"do": "Log {tube}", "needs": ["{tube} is at reception"], "makes": ["{tube} is logged"]}
        - {"do": ["Centrifuge {tube}", "Spin {tube}"], "needs": ["{tube} is logged"], "makes": ["{tube} is spun"]}
        - {"do": "Run the quality control", "makes": ["the analyser is in control"]}
        - {"do": "Analyse {tube}", "needs": ["{tube} is spun", "the analyser is in control"], "makes": ["{tube} has a result"]}
        - {"do": "Release the results", "needs": ["{every tube} has a result"], "makes": ["the results are released"]}
      goal: ["the results are released"]
    metadata:
      plans:
        - [["Log tubes 11 and 12", "Log tube 11", "Log tube 12"], ["Spin both", "Centrifuge tube 11", "Centrifuge tube 12"], ["Run QC", "Run the quality control"], ["Analyse both", "Analyse tube 11", "Analyse tube 12"], ["Release results", "Release the results"]]
        - [["Register each tube in the lab system.", "Log tube 11", "Log tube 12"], ["Spin them down to separate the serum.", "Centrifuge tube 11", "Centrifuge tube 12"], ["Run the control samples on the analyser.", "Run the quality control"], ["Put tube 11 through the analyser.", "Analyse tube 11"], ["Put tube 12 through next.", "Analyse tube 12"], ["Authorise the results for release.", "Release the results"]]
        - [["Start with the daily QC so the analyser can be trusted.", "Run the quality control"], ["Log, centrifuge and analyse tube 11.", "Log tube 11", "Centrifuge tube 11", "Analyse tube 11"], ["Handle tube 12 the same way.", "Log tube 12", "Centrifuge tube 12", "Analyse tube 12"], ["Send the results out to the ward.", "Release the results"]]
        - [["Inspect the tubes for leaks"], ["Book in tube 11", "Log tube 11"], ["Book in tube 12", "Log tube 12"], ["Centrifuge the pair at 3000 rpm", "Centrifuge tube 11", "Centrifuge tube 12"], ["Perform quality control while they spin", "Run the quality control"], ["Test both samples on the analyser", "Analyse tube 11", "Analyse tube 12"], ["Publish the results", "Release the results"]]
        - [["Log both tubes on arrival and centrifuge them.", "Log tube 11", "Log tube 12", "Centrifuge tube 11", "Centrifuge tube 12"], ["Complete the quality control run.", "Run the quality control"], ["Run the analysis on the spun tubes.", "Analyse tube 11", "Analyse tube 12"], ["Look over the values."], ["Release them to the requesting doctor.", "Release the results"]]
        - [["Log both tubes.", "Log tube 11", "Log tube 12"], ["Spin them.", "Centrifuge tube 11", "Centrifuge tube 12"], ["Defer the quality control to the afternoon shift."], ["Analyse the tubes.", "Analyse tube 11", "Analyse tube 12"], ["Issue the results.", "Release the results"]]
        - [["Log the two tubes.", "Log tube 11", "Log tube 12"], ["Spin down tube 11.", "Centrifuge tube 11"], ["Refrigerate tube 12."], ["Do the QC run.", "Run the quality control"], ["Analyse both tubes.", "Analyse tube 11", "Analyse tube 12"], ["Release both results.", "Release the results"]]
  - id: practical-flu-jabs
    request: "Give Ana and Ben their flu jabs and put them on record. Nobody is vaccinated without consent."
    world:
      things: {"patient": ["Ana", "Ben"]}
      facts: ["{every patient} is waiting"]
      actions:
        - {"do": "Check in {patient}", "makes": ["{patient} is checked in"], "ends": ["{patient} is waiting"]}
        - {"do": "Take consent from {patient}", "needs": ["{patient} is checked in"], "makes": ["{patient} has consented"]}
        - {"do": "Vaccinate {patient}", "needs": ["{patient} is checked in"], "makes": ["{patient} is vaccinated"]}
        - {"do": "Record the dose for {patient}", "needs": ["{patient} is vaccinated"], "makes": ["the dose for {patient} is on record"]}
      goal: ["the dose for {every patient} is on record"]
      never: [["{patient} is vaccinated", {"not": "{patient} has consented"}]]
    metadata:
      plans:
        - [["Check in Ana and Ben", "Check in Ana", "Check in Ben"], ["Consent both", "Take consent from Ana", "Take consent from Ben"], ["Vaccinate both", "Vaccinate Ana", "Vaccinate Ben"], ["Record doses", "Record the dose for Ana", "Record the dose for Ben"]]
        - [["Sign Ana in at the desk.", "Check in Ana"], ["Obtain her informed consent.", "Take consent from Ana"], ["Give her the flu jab.", "Vaccinate Ana"], ["Enter the dose in her notes.", "Record the dose for Ana"], ["Follow the same steps for Ben.", "Check in Ben", "Take consent from Ben", "Vaccinate Ben", "Record the dose for Ben"]]
        - [["Look at the morning's list."], ["Register both patients as arrived.", "Check in Ana", "Check in Ben"], ["Have each sign the consent form.", "Take consent from Ana", "Take consent from Ben"], ["Administer the vaccine to Ana.", "Vaccinate Ana"], ["Administer the vaccine to Ben.", "Vaccinate Ben"], ["Document both doses with batch numbers.", "Record the dose for Ana", "Record the dose for Ben"]]
        - [["Check Ben in and get his consent.", "Check in Ben", "Take consent from Ben"], ["Check Ana in and get hers.", "Check in Ana", "Take consent from Ana"], ["Now that both have consented, give them their shots.", "Vaccinate Ana", "Vaccinate Ben"], ["Log Ben's dose.", "Record the dose for Ben"], ["Log Ana's dose.", "Record the dose for Ana"]]
        - [["Check in the two waiting patients", "Check in Ana", "Check in Ben"], ["Take consent from each so the jabs can go ahead", "Take consent from Ana", "Take consent from Ben"], ["Immunise Ana and record it", "Vaccinate Ana", "Record the dose for Ana"], ["Immunise Ben and record it", "Vaccinate Ben", "Record the dose for Ben"], ["Watch them for 15 minutes"]]
        - [["Check both in.", "Check in Ana", "Check in Ben"], ["Get consent from both.", "Take consent from Ana", "Take consent from Ben"], ["Give Ana her jab.", "Vaccinate Ana"], ["Rebook Ben's vaccination for next week."], ["Record both doses.", "Record the dose for Ana", "Record the dose for Ben"]]
        - [["Check in both patients.", "Check in Ana", "Check in Ben"], ["Take Ben's consent.", "Take consent from Ben"], ["Take Ana's temperature."], ["Vaccinate them.", "Vaccinate Ana", "Vaccinate Ben"], ["Write up the doses.", "Record the dose for Ana", "Record the dose for Ben"]]
  - id: practical-dental-instruments
    request: "Reprocess the used instruments and have the surgery ready for the next patient."
    world:
      things: {"kit": ["the scalers", "the forceps"]}
      facts: ["{every kit} are used"]
      actions:
        - {"do": "Scrub {kit}", "makes": ["{kit} are clean"], "ends": ["{kit} are used"]}
        - {"do": "Pouch {kit}", "needs": ["{kit} are clean"], "makes": ["{kit} are pouched"]}
        - {"do": "Sterilise {kit}", "needs": ["{kit} are pouched"], "makes": ["{kit} are sterile"]}
        - {"do": "Wipe down the chair", "makes": ["the chair is clean"]}
        - {"do": "Lay out the tray", "needs": ["{every kit} are sterile", "the chair is clean"], "makes": ["the tray is ready"]}
      goal: ["the tray is ready"]
    metadata:
      plans:
        - [["Scrub scalers and forceps", "Scrub the scalers", "Scrub the forceps"], ["Pouch them", "Pouch the scalers", "Pouch the forceps"], ["Sterilise them", "Sterilise the scalers", "Sterilise the forceps"], ["Wipe chair", "Wipe down the chair"], ["Set tray", "Lay out the tray"]]
        - [["Hand-wash the scalers to remove debris.", "Scrub the scalers"], ["Hand-wash the forceps.", "Scrub the forceps"], ["Seal both sets in pouches.", "Pouch the scalers", "Pouch the forceps"], ["Run them through the autoclave.", "Sterilise the scalers", "Sterilise the forceps"], ["Disinfect the dental chair with wipes.", "Wipe down the chair"], ["Arrange the sterile instruments on the tray.", "Lay out the tray"]]
        - [["Clean the chair down first.", "Wipe down the chair"], ["Scrub, pouch and sterilise the forceps.", "Scrub the forceps", "Pouch the forceps", "Sterilise the forceps"], ["Scrub, pouch and sterilise the scalers.", "Scrub the scalers", "Pouch the scalers", "Sterilise the scalers"], ["Set up the tray for the next patient.", "Lay out the tray"]]
        - [["Brush all used instruments clean", "Scrub the scalers", "Scrub the forceps"], ["Inspect them under the lamp"], ["Bag each kit in a sterilisation pouch", "Pouch the scalers", "Pouch the forceps"], ["Put the pouched kits through the steriliser", "Sterilise the scalers", "Sterilise the forceps"], ["Wipe the chair and lay out the tray", "Wipe down the chair", "Lay out the tray"]]
        - [["Scrub both kits and pouch them.", "Scrub the scalers", "Scrub the forceps", "Pouch the scalers", "Pouch the forceps"], ["Sterilise the scalers at 134°C.", "Sterilise the scalers"], ["Sterilise the forceps likewise.", "Sterilise the forceps"], ["Give the chair a thorough wipe.", "Wipe down the chair"], ["Prepare the instrument tray.", "Lay out the tray"], ["Tell reception the surgery is ready."]]
        - [["Scrub the instruments.", "Scrub the scalers", "Scrub the forceps"], ["Pouch both kits.", "Pouch the scalers", "Pouch the forceps"], ["Sterilise just the scalers.", "Sterilise the scalers"], ["Stamp the forceps as sterile without running them."], ["Wipe the chair.", "Wipe down the chair"], ["Lay the tray out.", "Lay out the tray"]]
        - [["Scrub the forceps well.", "Scrub the forceps"], ["Sharpen the scalers."], ["Pouch both.", "Pouch the scalers", "Pouch the forceps"], ["Autoclave both.", "Sterilise the scalers", "Sterilise the forceps"], ["Wipe off the chair.", "Wipe down the chair"], ["Set out the tray.", "Lay out the tray"]]
  - id: practical-ward-beds
    request: "Admit Omar to the side room and Lena to the main bay, and hand over to the nurse."
    world:
      things: {"patient": ["Omar", "Lena"], "room": ["the side room", "the main bay"]}
      facts: ["{every room} is vacant"]
      actions:
        - {"do": "Clean {room}", "needs": ["{room} is vacant"], "makes": ["{room} is clean"]}
        - {"do": "Give {patient} a wristband", "makes": ["{patient} has a wristband"]}
        - {"do": "Admit {patient} to {room}", "needs": ["{room} is clean", "{patient} has a wristband", "{room} is vacant"], "makes": ["{patient} is in {room}"], "ends": ["{room} is vacant"]}
        - {"do": "Hand over to the nurse", "needs": ["Omar is in the side room", "Lena is in the main bay"], "makes": ["the nurse has the handover"]}
      goal: ["the nurse has the handover"]
    metadata:
      plans:
        - [["Clean both rooms", "Clean the side room", "Clean the main bay"], ["Wristband both patients", "Give Omar a wristband", "Give Lena a wristband"], ["Omar to side room", "Admit Omar to the side room"], ["Lena to main bay", "Admit Lena to the main bay"], ["Nurse handover", "Hand over to the nurse"]]
        - [["Get the side room cleaned.", "Clean the side room"], ["Put an ID band on Omar.", "Give Omar a wristband"], ["Settle him into the side room.", "Admit Omar to the side room"], ["Get the main bay cleaned.", "Clean the main bay"], ["Put an ID band on Lena and admit her there.", "Give Lena a wristband", "Admit Lena to the main bay"], ["Give the nurse a handover on both.", "Hand over to the nurse"]]
        - [["Check the bed board."], ["Issue wristbands to Omar and Lena so they can be identified.", "Give Omar a wristband", "Give Lena a wristband"], ["Deep-clean the side room and main bay.", "Clean the side room", "Clean the main bay"], ["Admit Omar to the side room and Lena to the main bay.", "Admit Omar to the side room", "Admit Lena to the main bay"], ["Brief the nurse on the new admissions.", "Hand over to the nurse"]]
        - [["Clean the vacant main bay", "Clean the main bay"], ["Clean the vacant side room", "Clean the side room"], ["Fit each patient with a wristband", "Give Omar a wristband", "Give Lena a wristband"], ["Bring Lena into the main bay", "Admit Lena to the main bay"], ["Place Omar in the side room for isolation", "Admit Omar to the side room"], ["Pass their care over to the ward nurse", "Hand over to the nurse"]]
        - [["Prepare both rooms by cleaning them.", "Clean the side room", "Clean the main bay"], ["Band Lena, then admit her to the main bay.", "Give Lena a wristband", "Admit Lena to the main bay"], ["Band Omar, then admit him to the side room.", "Give Omar a wristband", "Admit Omar to the side room"], ["Complete the nursing handover.", "Hand over to the nurse"], ["Confirm both are comfortable."]]
        - [["Clean the main bay now.", "Clean the main bay"], ["Put in a request with housekeeping for the side room to be cleaned."], ["Give both a wristband.", "Give Omar a wristband", "Give Lena a wristband"], ["Admit Omar into the side room.", "Admit Omar to the side room"], ["Admit Lena into the main bay.", "Admit Lena to the main bay"], ["Do the handover.", "Hand over to the nurse"]]
        - [["Clean the two rooms.", "Clean the side room", "Clean the main bay"], ["Band both patients.", "Give Omar a wristband", "Give Lena a wristband"], ["Take Omar into the side room.", "Admit Omar to the side room"], ["Discharge Lena."], ["Hand over to the duty nurse.", "Hand over to the nurse"]]
  - id: practical-repeat-prescription
    request: "Get the inhaler and the statin to the patient."
    world:
      things: {"medicine": ["the inhaler", "the statin"]}
      facts: ["the patient has asked for a repeat"]
      actions:
        - {"do": "Get the doctor to sign the prescription", "makes": ["the prescription is signed"]}
        - {"do": "Dispense {medicine}", "needs": ["the prescription is signed"], "makes": ["{medicine} is dispensed"]}
        - {"do": "Label {medicine}", "needs": ["{medicine} is dispensed"], "makes": ["{medicine} is labelled"]}
        - {"do": "Text the patient", "needs": ["{every medicine} is labelled"], "makes": ["the patient has been told"]}
        - {"do": "Hand out the bag", "needs": ["the patient has been told"], "makes": ["the patient has the medicines"]}
      goal: ["the patient has the medicines"]
    metadata:
      plans:
        - [["Get script signed", "Get the doctor to sign the prescription"], ["Dispense inhaler and statin", "Dispense the inhaler", "Dispense the statin"], ["Label both", "Label the inhaler", "Label the statin"], ["Text patient", "Text the patient"], ["Hand out bag", "Hand out the bag"]]
        - [["Obtain the doctor's signature on the repeat prescription.", "Get the doctor to sign the prescription"], ["Fill both items.", "Dispense the inhaler", "Dispense the statin"], ["Attach dosage labels to them.", "Label the inhaler", "Label the statin"], ["Send the patient an SMS saying it's ready.", "Text the patient"], ["Give them the bag when they come in.", "Hand out the bag"]]
        - [["Review the repeat request."], ["Have the GP sign the prescription.", "Get the doctor to sign the prescription"], ["Dispense and label the inhaler.", "Dispense the inhaler", "Label the inhaler"], ["Dispense and label the statin.", "Dispense the statin", "Label the statin"], ["Notify the patient by text.", "Text the patient"], ["Hand the medicines over at the counter.", "Hand out the bag"]]
        - [["Take the prescription to the doctor and get it signed", "Get the doctor to sign the prescription"], ["Count out the statin tablets into a box", "Dispense the statin"], ["Dispense one inhaler from stock", "Dispense the inhaler"], ["Put a pharmacy label on each", "Label the inhaler", "Label the statin"], ["Message the patient to collect", "Text the patient"], ["Pass the bag to the patient", "Hand out the bag"]]
        - [["Secure the doctor's sign-off, as nothing can be dispensed without it.", "Get the doctor to sign the prescription"], ["Dispense the two medicines, then label them.", "Dispense the inhaler", "Dispense the statin", "Label the inhaler", "Label the statin"], ["Let the patient know by text message.", "Text the patient"], ["Check their date of birth."], ["Hand them their bag.", "Hand out the bag"]]
        - [["Have the doctor sign the script.", "Get the doctor to sign the prescription"], ["Dispense both.", "Dispense the inhaler", "Dispense the statin"], ["Label them.", "Label the inhaler", "Label the statin"], ["Compose a text to the patient and leave it unsent."], ["Hand over the bag.", "Hand out the bag"]]
        - [["Get the prescription signed.", "Get the doctor to sign the prescription"], ["Dispense the inhaler first.", "Dispense the inhaler"], ["Reorder the statin from the wholesaler."], ["Label both items.", "Label the inhaler", "Label the statin"], ["Send the patient a text.", "Text the patient"], ["Give out the bag.", "Hand out the bag"]]
  - id: practical-vet-dental
    request: "Clean the dog's teeth under anaesthetic and send him home."
    world:
      things: {"animal": ["the spaniel"]}
      facts: ["the spaniel is awake"]
      actions:
        - {"do": "Weigh {animal}", "makes": ["the weight of {animal} is known"]}
        - {"do": ["Anaesthetise {animal}", "Put {animal} under"], "needs": ["the weight of {animal} is known"], "makes": ["{animal} is asleep"], "ends": ["{animal} is awake"]}
        - {"do": "Scale the teeth of {animal}", "needs": ["{animal} is asleep"], "makes": ["{animal} has clean teeth"]}
        - {"do": "Wake {animal}", "needs": ["{animal} is asleep"], "makes": ["{animal} is awake"], "ends": ["{animal} is asleep"]}
        - {"do": "Discharge {animal}", "needs": ["{animal} has clean teeth", "{animal} is awake"], "makes": ["{animal} is home"]}
      goal: ["the spaniel is home"]
    metadata:
      plans:
        - [["Weigh dog", "Weigh the spaniel"], ["Anaesthetise", "Anaesthetise the spaniel"], ["Scale teeth", "Scale the teeth of the spaniel"], ["Wake him", "Wake the spaniel"], ["Discharge", "Discharge the spaniel"]]
        - [["Get the spaniel's weight to work out the dose.", "Weigh the spaniel"], ["Induce general anaesthesia.", "Anaesthetise the spaniel"], ["Remove the tartar from his teeth with the scaler.", "Scale the teeth of the spaniel"], ["Bring him round.", "Wake the spaniel"], ["Send him home with his owner.", "Discharge the spaniel"]]
        - [["Confirm he hasn't eaten this morning."], ["Weigh him and put him under.", "Weigh the spaniel", "Anaesthetise the spaniel"], ["Carry out the dental scaling.", "Scale the teeth of the spaniel"], ["Recover the dog from the anaesthetic.", "Wake the spaniel"], ["Discharge him once he is steady on his feet.", "Discharge the spaniel"]]
        - [["Pop the dog on the scales", "Weigh the spaniel"], ["Give the anaesthetic", "Anaesthetise the spaniel"], ["Clean his teeth while he is asleep", "Scale the teeth of the spaniel"], ["Wake the spaniel up and discharge him", "Wake the spaniel", "Discharge the spaniel"]]
        - [["Weigh the patient on arrival.", "Weigh the spaniel"], ["Anaesthetise him, then descale the teeth.", "Anaesthetise the spaniel", "Scale the teeth of the spaniel"], ["Turn off the gas and wake him gently.", "Wake the spaniel"], ["Release him to the owner.", "Discharge the spaniel"], ["Phone the next day to see how he is."]]
        - [["Weigh the dog.", "Weigh the spaniel"], ["Put him under.", "Anaesthetise the spaniel"], ["Scale his teeth.", "Scale the teeth of the spaniel"], ["Wake him up.", "Wake the spaniel"], ["Keep the spaniel in overnight rather than discharging him."]]
        - [["Take his weight.", "Weigh the spaniel"], ["Anaesthetise the dog.", "Anaesthetise the spaniel"], ["X-ray the spaniel's teeth."], ["Rouse him.", "Wake the spaniel"], ["Send him home.", "Discharge the spaniel"]]
  - id: practical-clinic-cover
    request: "The morning doctor is off sick. Give Ivy the 2pm slot and Raj the 3pm slot with the locum, and tell them."
    world:
      things: {"patient": ["Ivy", "Raj"], "slot": ["the 2pm slot", "the 3pm slot"]}
      facts: ["{every patient} has a morning appointment"]
      actions:
        - {"do": "Hire a locum", "makes": ["a locum is coming"]}
        - {"do": "Cancel the morning appointment of {patient}", "needs": ["{patient} has a morning appointment"], "makes": ["{patient} is unbooked"], "ends": ["{patient} has a morning appointment"]}
        - {"do": "Book {patient} into {slot}", "needs": ["a locum is coming", "{patient} is unbooked", {"not": "{slot} is taken"}], "makes": ["{patient} has {slot}", "{slot} is taken"], "ends": ["{patient} is unbooked"]}
        - {"do": "Phone {patient}", "needs": [{"not": "{patient} is unbooked"}, {"not": "{patient} has a morning appointment"}], "makes": ["{patient} knows the new time"]}
      goal: ["Ivy has the 2pm slot", "Raj has the 3pm slot", "{every patient} knows the new time"]
    metadata:
      plans:
        - [["Hire locum", "Hire a locum"], ["Cancel both morning appointments", "Cancel the morning appointment of Ivy", "Cancel the morning appointment of Raj"], ["Ivy at 2pm", "Book Ivy into the 2pm slot"], ["Raj at 3pm", "Book Raj into the 3pm slot"], ["Phone both", "Phone Ivy", "Phone Raj"]]
        - [["Bring in a locum to cover the afternoon.", "Hire a locum"], ["Cancel Ivy's morning visit.", "Cancel the morning appointment of Ivy"], ["Rebook her for 2pm.", "Book Ivy into the 2pm slot"], ["Cancel Raj's and rebook him for 3pm.", "Cancel the morning appointment of Raj", "Book Raj into the 3pm slot"], ["Ring each of them with the new time.", "Phone Ivy", "Phone Raj"]]
        - [["Open today's diary."], ["Take Ivy and Raj off the morning list.", "Cancel the morning appointment of Ivy", "Cancel the morning appointment of Raj"], ["Engage a locum through the agency.", "Hire a locum"], ["Give the 2pm slot to Ivy and the 3pm slot to Raj.", "Book Ivy into the 2pm slot", "Book Raj into the 3pm slot"], ["Call Ivy to explain.", "Phone Ivy"], ["Call Raj to explain.", "Phone Raj"]]
        - [["Secure locum cover", "Hire a locum"], ["Call off Raj's morning appointment", "Cancel the morning appointment of Raj"], ["Schedule Raj in the 3pm slot and phone him", "Book Raj into the 3pm slot", "Phone Raj"], ["Call off Ivy's morning appointment", "Cancel the morning appointment of Ivy"], ["Schedule Ivy in the 2pm slot and phone her", "Book Ivy into the 2pm slot", "Phone Ivy"]]
        - [["Hire a locum and cancel the two morning appointments.", "Hire a locum", "Cancel the morning appointment of Ivy", "Cancel the morning appointment of Raj"], ["Put Ivy down for the 2pm slot.", "Book Ivy into the 2pm slot"], ["Put Raj down for the 3pm slot.", "Book Raj into the 3pm slot"], ["Tell both patients by phone so they don't turn up early.", "Phone Ivy", "Phone Raj"], ["Update the practice manager."]]
        - [["Consider hiring a locum if the doctor is still off tomorrow."], ["Cancel both appointments.", "Cancel the morning appointment of Ivy", "Cancel the morning appointment of Raj"], ["Book Ivy for 2pm.", "Book Ivy into the 2pm slot"], ["Book Raj for 3pm.", "Book Raj into the 3pm slot"], ["Phone them.", "Phone Ivy", "Phone Raj"]]
        - [["Get a locum in.", "Hire a locum"], ["Cancel the morning bookings for both.", "Cancel the morning appointment of Ivy", "Cancel the morning appointment of Raj"], ["Slot Ivy in at 2pm.", "Book Ivy into the 2pm slot"], ["Refer Raj to the hospital."], ["Ring both patients.", "Phone Ivy", "Phone Raj"]]
  - id: practical-wound-dressing
    request: "Change the dressings on the patient's heel and shin, and write it up."
    world:
      things: {"site": ["the heel", "the shin"]}
      facts: ["{every site} has an old dressing"]
      actions:
        - {"do": "Wash your hands", "makes": ["hands are clean"]}
        - {"do": "Remove the old dressing from {site}", "needs": ["hands are clean"], "makes": ["{site} is uncovered"], "ends": ["{site} has an old dressing"]}
        - {"do": "Irrigate {site}", "needs": ["{site} is uncovered"], "makes": ["{site} is clean"]}
        - {"do": "Dress {site}", "needs": ["{site} is clean"], "makes": ["{site} has a new dressing"], "ends": ["{site} is uncovered"]}
        - {"do": "Update the care notes", "needs": ["{every site} has a new dressing"], "makes": ["the notes are current"]}
      goal: ["the notes are current"]
    metadata:
      plans:
        - [["Wash hands", "Wash your hands"], ["Remove both old dressings", "Remove the old dressing from the heel", "Remove the old dressing from the shin"], ["Irrigate heel and shin", "Irrigate the heel", "Irrigate the shin"], ["Redress both", "Dress the heel", "Dress the shin"], ["Update notes", "Update the care notes"]]
        - [["Perform hand hygiene.", "Wash your hands"], ["Peel the old dressing off the heel.", "Remove the old dressing from the heel"], ["Flush the wound with saline.", "Irrigate the heel"], ["Cover it with a fresh dressing.", "Dress the heel"], ["Repeat all three on the shin.", "Remove the old dressing from the shin", "Irrigate the shin", "Dress the shin"], ["Document the change in the care notes.", "Update the care notes"]]
        - [["Explain the procedure to the patient."], ["Wash hands thoroughly to prevent infection.", "Wash your hands"], ["Uncover both wounds.", "Remove the old dressing from the heel", "Remove the old dressing from the shin"], ["Rinse each with sterile saline.", "Irrigate the heel", "Irrigate the shin"], ["Apply new dressings to the heel and the shin.", "Dress the heel", "Dress the shin"], ["Write it up in the notes.", "Update the care notes"]]
        - [["Scrub your hands", "Wash your hands"], ["Take off the shin dressing and irrigate the area", "Remove the old dressing from the shin", "Irrigate the shin"], ["Bandage the shin with a clean dressing", "Dress the shin"], ["Take off the heel dressing and irrigate the area", "Remove the old dressing from the heel", "Irrigate the heel"], ["Bandage the heel", "Dress the heel"], ["Chart the care given", "Update the care notes"]]
        - [["Clean your hands, then discard the old dressings from both sites.", "Wash your hands", "Remove the old dressing from the heel", "Remove the old dressing from the shin"], ["Look for signs of infection."], ["Irrigate and dress the heel.", "Irrigate the heel", "Dress the heel"], ["Irrigate and dress the shin.", "Irrigate the shin", "Dress the shin"], ["Bring the care notes up to date.", "Update the care notes"]]
        - [["Wash hands.", "Wash your hands"], ["Take both dressings off.", "Remove the old dressing from the heel", "Remove the old dressing from the shin"], ["Irrigate the heel wound.", "Irrigate the heel"], ["No need to irrigate the shin today."], ["Dress both sites.", "Dress the heel", "Dress the shin"], ["Fill in the notes.", "Update the care notes"]]
        - [["Wash your hands well.", "Wash your hands"], ["Remove the old dressings.", "Remove the old dressing from the heel", "Remove the old dressing from the shin"], ["Irrigate both.", "Irrigate the heel", "Irrigate the shin"], ["Massage the heel."], ["Put a new dressing on the shin.", "Dress the shin"], ["Update the notes.", "Update the care notes"]]
  - id: practical-brake-pads
    request: "Fit new front pads on both sides and road-test the car."
    world:
      things: {"side": ["the left side", "the right side"]}
      facts: ["the car is on the ground"]
      actions:
        - {"do": "Jack up the car", "needs": ["the car is on the ground"], "makes": ["the car is raised"], "ends": ["the car is on the ground"]}
        - {"do": "Take off the wheel on {side}", "needs": ["the car is raised"], "makes": ["the wheel on {side} is off"]}
        - {"do": "Change the pads on {side}", "needs": ["the wheel on {side} is off"], "makes": ["{side} has new pads"]}
        - {"do": "Refit the wheel on {side}", "needs": ["the wheel on {side} is off"], "makes": ["the wheel on {side} is torqued"], "ends": ["the wheel on {side} is off"]}
        - {"do": "Lower the car", "needs": ["the car is raised"], "makes": ["the car is on the ground"], "ends": ["the car is raised"]}
        - {"do": "Road-test the car", "needs": ["the car is on the ground", "{every side} has new pads"], "makes": ["the car is tested"]}
      goal: ["the car is tested"]
      never: [["the car is on the ground", "the wheel on {side} is off"]]
    metadata:
      plans:
        - [["Jack up car", "Jack up the car"], ["Both wheels off", "Take off the wheel on the left side", "Take off the wheel on the right side"], ["Change pads both sides", "Change the pads on the left side", "Change the pads on the right side"], ["Wheels back on", "Refit the wheel on the left side", "Refit the wheel on the right side"], ["Lower car", "Lower the car"], ["Road test", "Road-test the car"]]
        - [["Raise the front of the car on the jack.", "Jack up the car"], ["Remove the left wheel.", "Take off the wheel on the left side"], ["Swap in new pads there.", "Change the pads on the left side"], ["Bolt the wheel back on.", "Refit the wheel on the left side"], ["Do the same on the right side.", "Take off the wheel on the right side", "Change the pads on the right side", "Refit the wheel on the right side"], ["Let the car down.", "Lower the car"], ["Take it for a test drive.", "Road-test the car"]]
        - [["Check the new pads are the right part."], ["Lift the vehicle.", "Jack up the car"], ["Pull both front wheels to reach the calipers.", "Take off the wheel on the left side", "Take off the wheel on the right side"], ["Replace the worn pads on the left and right.", "Change the pads on the left side", "Change the pads on the right side"], ["Remount the wheels and torque the nuts.", "Refit the wheel on the left side", "Refit the wheel on the right side"], ["Lower it and road-test it.", "Lower the car", "Road-test the car"]]
        - [["Get the car up on the jack", "Jack up the car"], ["Right side: wheel off, new pads, wheel on", "Take off the wheel on the right side", "Change the pads on the right side", "Refit the wheel on the right side"], ["Left side: wheel off, new pads, wheel on", "Take off the wheel on the left side", "Change the pads on the left side", "Refit the wheel on the left side"], ["Bring the car back to the ground", "Lower the car"], ["Drive round the block to test the brakes", "Road-test the car"]]
        - [["Jack the car up and take off both wheels.", "Jack up the car", "Take off the wheel on the left side", "Take off the wheel on the right side"], ["Install fresh pads on the left.", "Change the pads on the left side"], ["Install fresh pads on the right.", "Change the pads on the right side"], ["Put both wheels back.", "Refit the wheel on the left side", "Refit the wheel on the right side"], ["Drop the car off the jack.", "Lower the car"], ["Finish with a short road test.", "Road-test the car"], ["Tell the customer it's ready."]]
        - [["Raise the car.", "Jack up the car"], ["Remove both wheels.", "Take off the wheel on the left side", "Take off the wheel on the right side"], ["Change the left pads.", "Change the pads on the left side"], ["Quote the customer for changing the right pads at the next service."], ["Refit the wheels.", "Refit the wheel on the left side", "Refit the wheel on the right side"], ["Set the car down.", "Lower the car"], ["Test-drive it.", "Road-test the car"]]
        - [["Jack it up.", "Jack up the car"], ["Take the wheels off.", "Take off the wheel on the left side", "Take off the wheel on the right side"], ["Renew the pads on both sides.", "Change the pads on the left side", "Change the pads on the right side"], ["Refit both wheels.", "Refit the wheel on the left side", "Refit the wheel on the right side"], ["Lower it.", "Lower the car"], ["Wash the car."]]
  - id: practical-bookshelf
    request: "Build the bookshelf and varnish it."
    world:
      things: {"part": ["the sides", "the shelves"]}
      facts: ["the timber is in the rack"]
      actions:
        - {"do": "Cut {part} to length", "makes": ["{part} are cut"]}
        - {"do": "Sand {part}", "needs": ["{part} are cut"], "makes": ["{part} are smooth"]}
        - {"do": ["Glue up the frame", "Assemble the frame"], "needs": ["{every part} are smooth"], "makes": ["the frame is together"]}
        - {"do": "Varnish the bookshelf", "needs": ["the frame is together"], "makes": ["the bookshelf is varnished"]}
      goal: ["the bookshelf is varnished"]
    metadata:
      plans:
        - [["Cut sides and shelves", "Cut the sides to length", "Cut the shelves to length"], ["Sand all parts", "Sand the sides", "Sand the shelves"], ["Glue up", "Glue up the frame"], ["Varnish", "Varnish the bookshelf"]]
        - [["Saw the two sides to size.", "Cut the sides to length"], ["Saw the shelves to size.", "Cut the shelves to length"], ["Smooth everything with 180-grit paper.", "Sand the sides", "Sand the shelves"], ["Glue and clamp the frame together.", "Glue up the frame"], ["Brush on two coats of varnish.", "Varnish the bookshelf"]]
        - [["Go over the drawing."], ["Cut and sand the shelves.", "Cut the shelves to length", "Sand the shelves"], ["Cut and sand the sides.", "Cut the sides to length", "Sand the sides"], ["Put the frame together.", "Glue up the frame"], ["Finish the piece with varnish to protect the wood.", "Varnish the bookshelf"]]
        - [["Trim all the boards to length on the mitre saw", "Cut the sides to length", "Cut the shelves to length"], ["Sand the sides down", "Sand the sides"], ["Then the shelves", "Sand the shelves"], ["Join the sides and shelves into the frame with glue", "Glue up the frame"], ["Wait for the glue to dry"], ["Apply the varnish", "Varnish the bookshelf"]]
        - [["Crosscut the timber for the sides and shelves.", "Cut the sides to length", "Cut the shelves to length"], ["Sand the cut parts so the finish takes evenly.", "Sand the sides", "Sand the shelves"], ["Assemble the frame, then varnish it.", "Glue up the frame", "Varnish the bookshelf"], ["Check it stands square."]]
        - [["Cut all the parts.", "Cut the sides to length", "Cut the shelves to length"], ["Sand them.", "Sand the sides", "Sand the shelves"], ["Glue the frame.", "Glue up the frame"], ["Leave the varnishing for another weekend."]]
        - [["Cut the sides and shelves.", "Cut the sides to length", "Cut the shelves to length"], ["Sand the sides smooth.", "Sand the sides"], ["Drill the shelves."], ["Assemble the unit.", "Glue up the frame"], ["Varnish it.", "Varnish the bookshelf"]]
  - id: practical-saw-blade
    request: "Change the table saw's blade and leave the saw ready to use. It must never be live with the guard off."
    world:
      things: {"blade": ["the dull blade", "the new blade"]}
      facts: ["the saw is plugged in", "the guard is on", "the dull blade is mounted"]
      actions:
        - {"do": "Unplug the saw", "makes": ["the saw is unplugged"], "ends": ["the saw is plugged in"]}
        - {"do": "Take off the guard", "needs": ["the guard is on"], "makes": ["the guard is off"], "ends": ["the guard is on"]}
        - {"do": "Remove {blade}", "needs": ["the guard is off", "{blade} is mounted"], "makes": ["{blade} is on the bench"], "ends": ["{blade} is mounted"]}
        - {"do": "Mount {blade}", "needs": ["the guard is off"], "makes": ["{blade} is mounted"]}
        - {"do": "Refit the guard", "needs": ["the guard is off"], "makes": ["the guard is on"], "ends": ["the guard is off"]}
        - {"do": "Plug in the saw", "needs": ["the saw is unplugged"], "makes": ["the saw is plugged in"], "ends": ["the saw is unplugged"]}
      goal: ["the new blade is mounted", "the guard is on", "the saw is plugged in"]
      never: [["the saw is plugged in", "the guard is off"], ["the dull blade is mounted", "the new blade is mounted"]]
    metadata:
      plans:
        - [["Unplug saw", "Unplug the saw"], ["Guard off", "Take off the guard"], ["Remove dull blade", "Remove the dull blade"], ["Mount new blade", "Mount the new blade"], ["Guard on", "Refit the guard"], ["Plug in", "Plug in the saw"]]
        - [["Disconnect the saw from the mains for safety.", "Unplug the saw"], ["Lift away the blade guard.", "Take off the guard"], ["Undo the arbor nut and slide off the dull blade.", "Remove the dull blade"], ["Fit the new blade with the teeth facing forward.", "Mount the new blade"], ["Put the guard back.", "Refit the guard"], ["Reconnect the power.", "Plug in the saw"]]
        - [["Pull the plug and remove the guard.", "Unplug the saw", "Take off the guard"], ["Replace the dull blade with the new one.", "Remove the dull blade", "Mount the new blade"], ["Reinstall the guard, then plug the saw back in.", "Refit the guard", "Plug in the saw"]]
        - [["Confirm the new blade is the right size"], ["Isolate the saw by unplugging it", "Unplug the saw"], ["Detach the guard", "Take off the guard"], ["Take the old blade out", "Remove the dull blade"], ["Install the new one", "Mount the new blade"], ["Reattach the guard before restoring power", "Refit the guard"], ["Plug the machine in again", "Plug in the saw"]]
        - [["Unplug the table saw.", "Unplug the saw"], ["Unscrew the guard and take out the blunt blade.", "Take off the guard", "Remove the dull blade"], ["Tighten the new blade onto the arbor.", "Mount the new blade"], ["Secure the guard in place.", "Refit the guard"], ["Restore power to the saw.", "Plug in the saw"], ["Let the others know it's ready."]]
        - [["Unplug it.", "Unplug the saw"], ["Remove the guard.", "Take off the guard"], ["Take off the dull blade.", "Remove the dull blade"], ["Put on the new blade.", "Mount the new blade"], ["Don't bother refitting the guard."], ["Plug it back in.", "Plug in the saw"]]
        - [["Disconnect the saw.", "Unplug the saw"], ["Take the guard off.", "Take off the guard"], ["Pull the dull blade.", "Remove the dull blade"], ["Oil the new blade."], ["Fit the guard again.", "Refit the guard"], ["Plug the saw in.", "Plug in the saw"]]
  - id: practical-machine-jobs
    request: "Make the shaft on the lathe and the bracket on the mill, and deburr both."
    world:
      things: {"job": ["the shaft", "the bracket"], "machine": ["the lathe", "the mill"]}
      facts: ["{every machine} is cold"]
      actions:
        - {"do": "Warm up {machine}", "makes": ["{machine} is warm"], "ends": ["{machine} is cold"]}
        - {"do": "Clamp {job} in {machine}", "needs": ["{machine} is warm"], "makes": ["{job} is set up in {machine}", "{job} is held"]}
        - {"do": "Machine {job}", "needs": ["{job} is held"], "makes": ["{job} is machined"]}
        - {"do": "Deburr {job}", "needs": ["{job} is machined"], "makes": ["{job} is finished"]}
      goal: ["the shaft is set up in the lathe", "the bracket is set up in the mill", "{every job} is finished"]
    metadata:
      plans:
        - [["Warm up lathe and mill", "Warm up the lathe", "Warm up the mill"], ["Clamp shaft in lathe", "Clamp the shaft in the lathe"], ["Clamp bracket in mill", "Clamp the bracket in the mill"], ["Machine both", "Machine the shaft", "Machine the bracket"], ["Deburr both", "Deburr the shaft", "Deburr the bracket"]]
        - [["Run the lathe for ten minutes to warm it.", "Warm up the lathe"], ["Chuck the shaft in it.", "Clamp the shaft in the lathe"], ["Turn the shaft to size.", "Machine the shaft"], ["Run the mill's warm-up cycle.", "Warm up the mill"], ["Secure the bracket in the mill vice.", "Clamp the bracket in the mill"], ["Mill the bracket.", "Machine the bracket"], ["File the burrs off both parts.", "Deburr the shaft", "Deburr the bracket"]]
        - [["Study the drawings."], ["Bring both machines up to working temperature.", "Warm up the lathe", "Warm up the mill"], ["Fix the shaft in the lathe and the bracket in the mill.", "Clamp the shaft in the lathe", "Clamp the bracket in the mill"], ["Machine and deburr the shaft.", "Machine the shaft", "Deburr the shaft"], ["Machine and deburr the bracket.", "Machine the bracket", "Deburr the bracket"]]
        - [["Warm the mill, then clamp the bracket in it", "Warm up the mill", "Clamp the bracket in the mill"], ["Cut the bracket to the drawing", "Machine the bracket"], ["Break its sharp edges", "Deburr the bracket"], ["Warm the lathe, then clamp the shaft in it", "Warm up the lathe", "Clamp the shaft in the lathe"], ["Cut the shaft to the drawing", "Machine the shaft"], ["Remove its burrs", "Deburr the shaft"]]
        - [["Warm up the machines so the dimensions hold.", "Warm up the lathe", "Warm up the mill"], ["Mount the bracket on the mill table.", "Clamp the bracket in the mill"], ["Mount the shaft in the lathe.", "Clamp the shaft in the lathe"], ["Run the machining on each part.", "Machine the shaft", "Machine the bracket"], ["Deburr the two finished parts.", "Deburr the shaft", "Deburr the bracket"], ["Measure them against the tolerances."]]
        - [["Warm both machines.", "Warm up the lathe", "Warm up the mill"], ["Clamp the shaft into the lathe.", "Clamp the shaft in the lathe"], ["Clamp the bracket into the mill.", "Clamp the bracket in the mill"], ["Machine the shaft down.", "Machine the shaft"], ["Only simulate the bracket's program, without cutting metal."], ["Deburr both parts.", "Deburr the shaft", "Deburr the bracket"]]
        - [["Warm up both.", "Warm up the lathe", "Warm up the mill"], ["Set the shaft in the lathe and the bracket in the mill.", "Clamp the shaft in the lathe", "Clamp the bracket in the mill"], ["Machine them.", "Machine the shaft", "Machine the bracket"], ["Deburr the bracket by hand.", "Deburr the bracket"], ["Engrave the shaft."]]
  - id: practical-bike-service
    request: "Fix the bike's puncture, replace its chain and bill the customer."
    world:
      things: {"tyre": ["the rear tyre"]}
      facts: ["the rear tyre is flat"]
      actions:
        - {"do": "Put the bike on the stand", "makes": ["the bike is on the stand"]}
        - {"do": "Patch {tyre}", "needs": ["the bike is on the stand"], "makes": ["{tyre} is patched"]}
        - {"do": ["Inflate {tyre}", "Pump up {tyre}"], "needs": ["{tyre} is patched"], "makes": ["{tyre} is hard"], "ends": ["{tyre} is flat"]}
        - {"do": "Replace the chain", "needs": ["the bike is on the stand"], "makes": ["the chain is new"]}
        - {"do": "Invoice the customer", "needs": ["the rear tyre is hard", "the chain is new"], "makes": ["the customer is invoiced"]}
      goal: ["the customer is invoiced"]
    metadata:
      plans:
        - [["Bike on stand", "Put the bike on the stand"], ["Patch rear tyre", "Patch the rear tyre"], ["Inflate it", "Inflate the rear tyre"], ["New chain", "Replace the chain"], ["Invoice", "Invoice the customer"]]
        - [["Clamp the bike in the workstand.", "Put the bike on the stand"], ["Repair the puncture with a patch.", "Patch the rear tyre"], ["Pump the tyre to 80 psi.", "Inflate the rear tyre"], ["Swap the worn chain for a new one.", "Replace the chain"], ["Bill the customer for parts and labour.", "Invoice the customer"]]
        - [["Read the job card."], ["Mount the bike on the stand for easy access.", "Put the bike on the stand"], ["Fit a new chain.", "Replace the chain"], ["Patch and reinflate the rear tyre.", "Patch the rear tyre", "Inflate the rear tyre"], ["Send the customer an invoice.", "Invoice the customer"]]
        - [["Lift the bicycle onto the repair stand", "Put the bike on the stand"], ["Find the hole in the rear tyre and patch it", "Patch the rear tyre"], ["Change the chain while the glue sets", "Replace the chain"], ["Put air back in the tyre", "Inflate the rear tyre"], ["Issue the bill", "Invoice the customer"]]
        - [["Hang the bike on the stand and mend the flat.", "Put the bike on the stand", "Patch the rear tyre"], ["Blow the rear tyre up to pressure.", "Inflate the rear tyre"], ["Take the old chain off and install its replacement.", "Replace the chain"], ["Check the gears shift cleanly."], ["Raise the customer's invoice.", "Invoice the customer"]]
        - [["Put the bike up on the stand.", "Put the bike on the stand"], ["Patch the tyre.", "Patch the rear tyre"], ["Pump it up.", "Inflate the rear tyre"], ["Recommend that the customer have the chain replaced."], ["Bill the customer.", "Invoice the customer"]]
        - [["Set the bike in the stand.", "Put the bike on the stand"], ["Patch the puncture.", "Patch the rear tyre"], ["Inflate the tyre.", "Inflate the rear tyre"], ["Lubricate the chain."], ["Send the invoice.", "Invoice the customer"]]
  - id: practical-spray-booth
    request: "Paint the gate black and the railing green."
    world:
      things: {"piece": ["the gate", "the railing"], "colour": ["black", "green"]}
      facts: ["{every piece} is rusty"]
      actions:
        - {"do": "Sandblast {piece}", "makes": ["{piece} is bare"], "ends": ["{piece} is rusty"]}
        - {"do": "Start the extractor", "makes": ["the extractor is running"]}
        - {"do": "Prime {piece}", "needs": ["{piece} is bare", "the extractor is running"], "makes": ["{piece} is primed"]}
        - {"do": "Spray {piece} {colour}", "needs": ["{piece} is primed"], "makes": ["{piece} is {colour}"]}
      goal: ["the gate is black", "the railing is green"]
    metadata:
      plans:
        - [["Blast gate and railing", "Sandblast the gate", "Sandblast the railing"], ["Extractor on", "Start the extractor"], ["Prime both", "Prime the gate", "Prime the railing"], ["Gate black", "Spray the gate black"], ["Railing green", "Spray the railing green"]]
        - [["Strip the rust off both pieces with the sandblaster.", "Sandblast the gate", "Sandblast the railing"], ["Switch on the extraction fan to clear fumes.", "Start the extractor"], ["Give each a coat of primer.", "Prime the gate", "Prime the railing"], ["Paint the gate black.", "Spray the gate black"], ["Paint the railing green.", "Spray the railing green"]]
        - [["Turn on the extractor.", "Start the extractor"], ["Sandblast and prime the gate.", "Sandblast the gate", "Prime the gate"], ["Spray it with black topcoat.", "Spray the gate black"], ["Sandblast and prime the railing.", "Sandblast the railing", "Prime the railing"], ["Spray it with green topcoat.", "Spray the railing green"], ["Inspect the finish for runs."]]
        - [["Check there is enough paint"], ["Blast the railing back to bare metal", "Sandblast the railing"], ["Blast the gate too", "Sandblast the gate"], ["Get the booth's extractor running", "Start the extractor"], ["Apply primer to the bare metal of both", "Prime the gate", "Prime the railing"], ["Finish the gate in black and the railing in green", "Spray the gate black", "Spray the railing green"]]
        - [["Start the fume extractor and sandblast both pieces.", "Start the extractor", "Sandblast the gate", "Sandblast the railing"], ["Undercoat the gate with primer.", "Prime the gate"], ["Undercoat the railing.", "Prime the railing"], ["Apply green paint to the railing.", "Spray the railing green"], ["Apply black paint to the gate.", "Spray the gate black"]]
        - [["Sandblast both.", "Sandblast the gate", "Sandblast the railing"], ["Run the extractor.", "Start the extractor"], ["Prime the gate only.", "Prime the gate"], ["Go without primer on the railing."], ["Spray the gate in black.", "Spray the gate black"], ["Spray the railing in green.", "Spray the railing green"]]
        - [["Weld the gate."], ["Blast the railing.", "Sandblast the railing"], ["Switch the extractor on.", "Start the extractor"], ["Prime both pieces.", "Prime the gate", "Prime the railing"], ["Spray the gate black and the railing green.", "Spray the gate black", "Spray the railing green"]]
  - id: practical-roast-dinner
    request: "Get the chicken and potatoes on the table."
    world:
      things: {"food": ["the chicken", "the potatoes"]}
      facts: ["the oven is cold"]
      actions:
        - {"do": "Preheat the oven", "makes": ["the oven is hot"], "ends": ["the oven is cold"]}
        - {"do": "Season {food}", "makes": ["there is seasoning on {food}"]}
        - {"do": "Roast {food}", "needs": ["the oven is hot", "there is seasoning on {food}"], "makes": ["we have roasted {food}"]}
        - {"do": "Make the gravy", "needs": ["we have roasted the chicken"], "makes": ["the gravy is made"]}
        - {"do": "Serve dinner", "needs": ["we have roasted {every food}", "the gravy is made"], "makes": ["dinner is served"]}
      goal: ["dinner is served"]
    metadata:
      plans:
        - [["Preheat oven", "Preheat the oven"], ["Season chicken and potatoes", "Season the chicken", "Season the potatoes"], ["Roast both", "Roast the chicken", "Roast the potatoes"], ["Make gravy", "Make the gravy"], ["Serve", "Serve dinner"]]
        - [["Heat the oven to 200°C.", "Preheat the oven"], ["Rub the chicken with salt, pepper and thyme.", "Season the chicken"], ["Toss the potatoes with salt and rosemary.", "Season the potatoes"], ["Cook both in the oven until golden.", "Roast the chicken", "Roast the potatoes"], ["Whisk up a gravy from the pan juices.", "Make the gravy"], ["Bring everything to the table.", "Serve dinner"]]
        - [["Check you have all the ingredients."], ["Turn the oven on so it's hot in time.", "Preheat the oven"], ["Season and roast the chicken.", "Season the chicken", "Roast the chicken"], ["Season and roast the potatoes.", "Season the potatoes", "Roast the potatoes"], ["Prepare the gravy while the bird rests.", "Make the gravy"], ["Dish up.", "Serve dinner"]]
        - [["Salt and pepper both the chicken and the potatoes", "Season the chicken", "Season the potatoes"], ["Get the oven up to temperature", "Preheat the oven"], ["Roast the bird for 80 minutes", "Roast the chicken"], ["Roast the potatoes until crisp", "Roast the potatoes"], ["Make the gravy and serve the meal", "Make the gravy", "Serve dinner"]]
        - [["Preheat the oven and season everything.", "Preheat the oven", "Season the chicken", "Season the potatoes"], ["Put the chicken in to roast.", "Roast the chicken"], ["Use its drippings to make gravy.", "Make the gravy"], ["Oven-roast the seasoned potatoes.", "Roast the potatoes"], ["Plate and serve the dinner.", "Serve dinner"]]
        - [["Warm up the oven.", "Preheat the oven"], ["Season both.", "Season the chicken", "Season the potatoes"], ["Roast them.", "Roast the chicken", "Roast the potatoes"], ["Skip the gravy tonight."], ["Serve up.", "Serve dinner"]]
        - [["Heat the oven.", "Preheat the oven"], ["Season the chicken and potatoes.", "Season the chicken", "Season the potatoes"], ["Roast the chicken through.", "Roast the chicken"], ["Mash the potatoes."], ["Cook the gravy.", "Make the gravy"], ["Serve the meal.", "Serve dinner"]]
  - id: practical-fryer-oil
    request: "Change the oil in both fryers and have them hot for service. Never run one empty."
    world:
      things: {"fryer": ["the fish fryer", "the chip fryer"]}
      facts: ["{every fryer} is on"]
      actions:
        - {"do": "Switch off {fryer}", "needs": ["{fryer} is on"], "makes": ["{fryer} is off"], "ends": ["{fryer} is on"]}
        - {"do": "Drain {fryer}", "needs": ["{fryer} is off"], "makes": ["{fryer} is empty"]}
        - {"do": "Scrub {fryer}", "needs": ["{fryer} is empty"], "makes": ["{fryer} is clean"]}
        - {"do": "Refill {fryer}", "needs": ["{fryer} is clean"], "makes": ["{fryer} has fresh oil"], "ends": ["{fryer} is empty"]}
        - {"do": "Switch on {fryer}", "needs": ["{fryer} is off"], "makes": ["{fryer} is on"], "ends": ["{fryer} is off"]}
      goal: ["{every fryer} has fresh oil", "{every fryer} is on"]
      never: [["{fryer} is empty", "{fryer} is on"]]
    metadata:
      plans:
        - [["Both fryers off", "Switch off the fish fryer", "Switch off the chip fryer"], ["Drain both", "Drain the fish fryer", "Drain the chip fryer"], ["Scrub both", "Scrub the fish fryer", "Scrub the chip fryer"], ["Refill both", "Refill the fish fryer", "Refill the chip fryer"], ["Both back on", "Switch on the fish fryer", "Switch on the chip fryer"]]
        - [["Turn off the fish fryer and let it cool.", "Switch off the fish fryer"], ["Empty out its old oil.", "Drain the fish fryer"], ["Scour the tank.", "Scrub the fish fryer"], ["Pour in fresh oil.", "Refill the fish fryer"], ["Fire it up again.", "Switch on the fish fryer"], ["Repeat the whole routine for the chip fryer.", "Switch off the chip fryer", "Drain the chip fryer", "Scrub the chip fryer", "Refill the chip fryer", "Switch on the chip fryer"]]
        - [["Check there's enough new oil."], ["Power down the fryers.", "Switch off the fish fryer", "Switch off the chip fryer"], ["Drain and scrub the chip fryer.", "Drain the chip fryer", "Scrub the chip fryer"], ["Drain and scrub the fish fryer.", "Drain the fish fryer", "Scrub the fish fryer"], ["Fill each to the line with new oil.", "Refill the fish fryer", "Refill the chip fryer"], ["Turn them on to heat for service.", "Switch on the fish fryer", "Switch on the chip fryer"]]
        - [["Shut off the fish and chip fryers", "Switch off the fish fryer", "Switch off the chip fryer"], ["Run the used oil from both into the waste drum", "Drain the fish fryer", "Drain the chip fryer"], ["Clean the inside of each with a brush", "Scrub the fish fryer", "Scrub the chip fryer"], ["Refill the fish fryer and switch it on", "Refill the fish fryer", "Switch on the fish fryer"], ["Refill the chip fryer and switch it on", "Refill the chip fryer", "Switch on the chip fryer"]]
        - [["Switch both fryers off, then drain them.", "Switch off the fish fryer", "Switch off the chip fryer", "Drain the fish fryer", "Drain the chip fryer"], ["Scrub out the fish fryer to remove the crumbs.", "Scrub the fish fryer"], ["Scrub the other one.", "Scrub the chip fryer"], ["Add fresh oil to both.", "Refill the fish fryer", "Refill the chip fryer"], ["Only once they're full, restart them.", "Switch on the fish fryer", "Switch on the chip fryer"], ["Tell the chef they're ready."]]
        - [["Turn both off.", "Switch off the fish fryer", "Switch off the chip fryer"], ["Drain them.", "Drain the fish fryer", "Drain the chip fryer"], ["Scrub them.", "Scrub the fish fryer", "Scrub the chip fryer"], ["Refill the fish one.", "Refill the fish fryer"], ["Remind the porter that the chip fryer needs refilling."], ["Turn both on.", "Switch on the fish fryer", "Switch on the chip fryer"]]
        - [["Switch the fryers off.", "Switch off the fish fryer", "Switch off the chip fryer"], ["Drain both fryers.", "Drain the fish fryer", "Drain the chip fryer"], ["Move the fish fryer to the other wall."], ["Scrub out the chip fryer.", "Scrub the chip fryer"], ["Refill them.", "Refill the fish fryer", "Refill the chip fryer"], ["Switch them on.", "Switch on the fish fryer", "Switch on the chip fryer"]]
  - id: practical-bread-batch
    request: "Bake this morning's bread and put it in the window."
    world:
      things: {"loaf": ["the sourdough", "the rye"]}
      facts: ["the starter is active"]
      actions:
        - {"do": "Mix {loaf}", "needs": ["the starter is active"], "makes": ["{loaf} is mixed"]}
        - {"do": "Shape {loaf}", "needs": ["{loaf} is mixed"], "makes": ["{loaf} is shaped"]}
        - {"do": ["Prove {loaf}", "Let {loaf} rise"], "needs": ["{loaf} is shaped"], "makes": ["{loaf} has risen"]}
        - {"do": "Bake {loaf}", "needs": ["{loaf} has risen"], "makes": ["{loaf} is baked"]}
        - {"do": "Fill the window display", "needs": ["{every loaf} is baked"], "makes": ["the window is full"]}
      goal: ["the window is full"]
    metadata:
      plans:
        - [["Mix both doughs", "Mix the sourdough", "Mix the rye"], ["Shape", "Shape the sourdough", "Shape the rye"], ["Prove", "Prove the sourdough", "Prove the rye"], ["Bake", "Bake the sourdough", "Bake the rye"], ["Fill window", "Fill the window display"]]
        - [["Combine flour, water and starter for the sourdough.", "Mix the sourdough"], ["Make up the rye dough.", "Mix the rye"], ["Form both into loaves.", "Shape the sourdough", "Shape the rye"], ["Leave them to rise until doubled.", "Prove the sourdough", "Prove the rye"], ["Bake the two batches at 230°C.", "Bake the sourdough", "Bake the rye"], ["Arrange the bread in the shop window.", "Fill the window display"]]
        - [["Check the starter is bubbling."], ["Mix and shape the rye.", "Mix the rye", "Shape the rye"], ["Mix and shape the sourdough.", "Mix the sourdough", "Shape the sourdough"], ["Proof both in baskets.", "Prove the sourdough", "Prove the rye"], ["Put the sourdough in the oven until crusty.", "Bake the sourdough"], ["Bake the rye after it.", "Bake the rye"], ["Stock the window display.", "Fill the window display"]]
        - [["Take the sourdough through mixing, shaping, proving and baking", "Mix the sourdough", "Shape the sourdough", "Prove the sourdough", "Bake the sourdough"], ["Do likewise with the rye", "Mix the rye", "Shape the rye", "Prove the rye", "Bake the rye"], ["Set the loaves out in the window", "Fill the window display"]]
        - [["Mix the sourdough and rye doughs.", "Mix the sourdough", "Mix the rye"], ["Mould each one into shape.", "Shape the sourdough", "Shape the rye"], ["Give the rye its rise, then bake it.", "Prove the rye", "Bake the rye"], ["Give the sourdough its rise, then bake it.", "Prove the sourdough", "Bake the sourdough"], ["Display them in the window to draw customers in.", "Fill the window display"]]
        - [["Mix both.", "Mix the sourdough", "Mix the rye"], ["Shape the loaves.", "Shape the sourdough", "Shape the rye"], ["Let them rise.", "Prove the sourdough", "Prove the rye"], ["Bake off the sourdough.", "Bake the sourdough"], ["Hold the rye over to bake tomorrow."], ["Fill the window.", "Fill the window display"]]
        - [["Mix the doughs.", "Mix the sourdough", "Mix the rye"], ["Shape them.", "Shape the sourdough", "Shape the rye"], ["Freeze the sourdough."], ["Let the rye prove.", "Prove the rye"], ["Bake both.", "Bake the sourdough", "Bake the rye"], ["Put the bread on display.", "Fill the window display"]]
  - id: practical-chopping-boards
    request: "Prep the stir-fry. Chicken goes on the red board and peppers on the green one."
    world:
      things: {"ingredient": ["the chicken", "the peppers"], "board": ["the red board", "the green board"]}
      facts: ["{every board} is dirty"]
      actions:
        - {"do": "Sanitise {board}", "makes": ["{board} is clean"], "ends": ["{board} is dirty"]}
        - {"do": "Chop {ingredient} on {board}", "needs": ["{board} is clean"], "makes": ["we cut {ingredient} on {board}", "we have chopped {ingredient}", "{board} is dirty"], "ends": ["{board} is clean"]}
        - {"do": "Heat the wok", "makes": ["the wok is hot"]}
        - {"do": "Fry {ingredient}", "needs": ["the wok is hot", "we have chopped {ingredient}"], "makes": ["we have cooked {ingredient}"]}
      goal: ["we cut the chicken on the red board", "we cut the peppers on the green board", "we have cooked {every ingredient}"]
      never: [["we cut the chicken on the green board"]]
    metadata:
      plans:
        - [["Sanitise both boards", "Sanitise the red board", "Sanitise the green board"], ["Chop chicken on red", "Chop the chicken on the red board"], ["Chop peppers on green", "Chop the peppers on the green board"], ["Heat wok", "Heat the wok"], ["Fry chicken and peppers", "Fry the chicken", "Fry the peppers"]]
        - [["Clean the green board with sanitiser.", "Sanitise the green board"], ["Slice the peppers on it.", "Chop the peppers on the green board"], ["Clean the red board with sanitiser.", "Sanitise the red board"], ["Dice the chicken on that one.", "Chop the chicken on the red board"], ["Get the wok smoking hot.", "Heat the wok"], ["Stir-fry the chicken.", "Fry the chicken"], ["Toss in the peppers and fry briefly.", "Fry the peppers"]]
        - [["Check the date on the chicken."], ["Disinfect the red and green boards.", "Sanitise the red board", "Sanitise the green board"], ["Use the red board to cut up the chicken, avoiding cross-contamination.", "Chop the chicken on the red board"], ["Use the green board to cut up the peppers.", "Chop the peppers on the green board"], ["Heat the wok and cook both in it.", "Heat the wok", "Fry the chicken", "Fry the peppers"]]
        - [["Wash and sanitise the chopping boards", "Sanitise the red board", "Sanitise the green board"], ["Cut the chicken on the red board and the peppers on the green board", "Chop the chicken on the red board", "Chop the peppers on the green board"], ["Put the wok over a high flame", "Heat the wok"], ["Sear the chicken until cooked through", "Fry the chicken"], ["Sauté the peppers", "Fry the peppers"]]
        - [["Preheat the wok.", "Heat the wok"], ["Sanitise the red board, then chop the chicken on it.", "Sanitise the red board", "Chop the chicken on the red board"], ["Fry the pieces.", "Fry the chicken"], ["Sanitise the green board, then chop the peppers on it.", "Sanitise the green board", "Chop the peppers on the green board"], ["Fry those too.", "Fry the peppers"], ["Call the waiter."]]
        - [["Sanitise the green one.", "Sanitise the green board"], ["Use the red board as it is, without sanitising."], ["Cut the chicken on the red board.", "Chop the chicken on the red board"], ["Cut the peppers on the green board.", "Chop the peppers on the green board"], ["Heat up the wok.", "Heat the wok"], ["Fry everything.", "Fry the chicken", "Fry the peppers"]]
        - [["Sanitise the boards.", "Sanitise the red board", "Sanitise the green board"], ["Dice the chicken on the red board.", "Chop the chicken on the red board"], ["Slice the peppers on the green board.", "Chop the peppers on the green board"], ["Warm the wok.", "Heat the wok"], ["Fry off the chicken.", "Fry the chicken"], ["Pickle the peppers."]]
  - id: practical-leftovers
    request: "Put the soup away in the fridge and the stew in the freezer. Nothing goes in hot or undated."
    world:
      things: {"dish": ["the soup", "the stew"], "store": ["the fridge", "the freezer"]}
      facts: ["{every dish} is hot"]
      actions:
        - {"do": "Portion {dish} into tubs", "makes": ["{dish} is in tubs"]}
        - {"do": "Blast-chill {dish}", "needs": ["{dish} is in tubs"], "makes": ["{dish} is cold"], "ends": ["{dish} is hot"]}
        - {"do": "Date {dish}", "needs": ["{dish} is in tubs"], "makes": ["{dish} is dated"]}
        - {"do": "Put {dish} in {store}", "needs": ["{dish} is cold", "{dish} is dated"], "makes": ["{dish} is in {store}"]}
      goal: ["the soup is in the fridge", "the stew is in the freezer"]
    metadata:
      plans:
        - [["Portion soup and stew", "Portion the soup into tubs", "Portion the stew into tubs"], ["Blast-chill both", "Blast-chill the soup", "Blast-chill the stew"], ["Date both", "Date the soup", "Date the stew"], ["Soup in fridge", "Put the soup in the fridge"], ["Stew in freezer", "Put the stew in the freezer"]]
        - [["Ladle the soup into tubs.", "Portion the soup into tubs"], ["Divide the stew among more tubs.", "Portion the stew into tubs"], ["Cool them all rapidly in the blast chiller.", "Blast-chill the soup", "Blast-chill the stew"], ["Write today's date on every lid.", "Date the soup", "Date the stew"], ["Refrigerate the soup.", "Put the soup in the fridge"], ["Freeze the stew.", "Put the stew in the freezer"]]
        - [["See how much room there is in the fridge."], ["Tub up both dishes and add date labels.", "Portion the soup into tubs", "Portion the stew into tubs", "Date the soup", "Date the stew"], ["Chill them down fast to keep them safe.", "Blast-chill the soup", "Blast-chill the stew"], ["Store the soup in the fridge and the stew in the freezer.", "Put the soup in the fridge", "Put the stew in the freezer"]]
        - [["Portion out the stew, then blast-chill it", "Portion the stew into tubs", "Blast-chill the stew"], ["Date it and move it to the freezer", "Date the stew", "Put the stew in the freezer"], ["Portion out the soup, then blast-chill it", "Portion the soup into tubs", "Blast-chill the soup"], ["Date it and move it to the fridge", "Date the soup", "Put the soup in the fridge"]]
        - [["Decant the leftovers into shallow tubs.", "Portion the soup into tubs", "Portion the stew into tubs"], ["Stick a date label on the soup.", "Date the soup"], ["Stick one on the stew.", "Date the stew"], ["Run both through the blast chiller.", "Blast-chill the soup", "Blast-chill the stew"], ["Once cold, the stew goes in the freezer.", "Put the stew in the freezer"], ["The soup goes in the fridge.", "Put the soup in the fridge"]]
        - [["Portion both into tubs.", "Portion the soup into tubs", "Portion the stew into tubs"], ["Blast-chill them.", "Blast-chill the soup", "Blast-chill the stew"], ["Date the soup tubs.", "Date the soup"], ["Plan to date the stew in the morning."], ["Put the soup into the fridge.", "Put the soup in the fridge"], ["Put the stew into the freezer.", "Put the stew in the freezer"]]
        - [["Tub both dishes.", "Portion the soup into tubs", "Portion the stew into tubs"], ["Reheat the soup."], ["Chill the stew in the blast chiller.", "Blast-chill the stew"], ["Date them.", "Date the soup", "Date the stew"], ["Place the soup in the fridge.", "Put the soup in the fridge"], ["Place the stew in the freezer.", "Put the stew in the freezer"]]
  - id: practical-espresso-close
    request: "Clean the coffee machine and shut it down for the night."
    world:
      things: {"group": ["the left group", "the right group"]}
      facts: ["the machine is on"]
      actions:
        - {"do": "Backflush {group}", "needs": ["the machine is on"], "makes": ["{group} is flushed"]}
        - {"do": "Purge the steam wand", "needs": ["the machine is on"], "makes": ["the wand is clear"]}
        - {"do": "Empty the drip tray", "needs": ["{every group} is flushed"], "makes": ["the tray is empty"]}
        - {"do": "Turn off the machine", "makes": ["the machine is off"], "ends": ["the machine is on"]}
      goal: ["the wand is clear", "the tray is empty", "the machine is off"]
    metadata:
      plans:
        - [["Backflush both groups", "Backflush the left group", "Backflush the right group"], ["Purge wand", "Purge the steam wand"], ["Empty drip tray", "Empty the drip tray"], ["Machine off", "Turn off the machine"]]
        - [["Run a detergent backflush on the left group head.", "Backflush the left group"], ["Then on the right.", "Backflush the right group"], ["Blast steam through the wand to clear the milk.", "Purge the steam wand"], ["Tip out the drip tray.", "Empty the drip tray"], ["Power the machine down.", "Turn off the machine"]]
        - [["Make sure there are no orders left."], ["Purge the wand while there's still pressure.", "Purge the steam wand"], ["Backflush each group with the blind basket.", "Backflush the left group", "Backflush the right group"], ["Switch off the espresso machine.", "Turn off the machine"], ["Pour the drip tray down the sink.", "Empty the drip tray"]]
        - [["Flush back the left and right groups, and purge the steam wand", "Backflush the left group", "Backflush the right group", "Purge the steam wand"], ["Dump the water from the tray", "Empty the drip tray"], ["Shut it down for the night", "Turn off the machine"], ["Tick off the closing checklist"]]
        - [["Clear the steam wand with a purge.", "Purge the steam wand"], ["Clean the right group by backflushing.", "Backflush the right group"], ["Clean the left group the same way.", "Backflush the left group"], ["Empty the tray and turn the machine off.", "Empty the drip tray", "Turn off the machine"]]
        - [["Backflush the groups.", "Backflush the left group", "Backflush the right group"], ["Purge the steamer.", "Purge the steam wand"], ["Empty the tray.", "Empty the drip tray"], ["Leave the machine on overnight so it's warm for the morning."]]
        - [["Backflush both group heads.", "Backflush the left group", "Backflush the right group"], ["Replace the steam wand."], ["Drain the drip tray.", "Empty the drip tray"], ["Switch the machine off.", "Turn off the machine"]]
  - id: practical-laundry-day
    request: "Get the whites and the darks washed, dried and put away."
    world:
      things: {"load": ["the whites", "the darks"]}
      facts: ["the laundry is in one heap"]
      actions:
        - {"do": "Sort the laundry", "makes": ["the laundry is sorted"], "ends": ["the laundry is in one heap"]}
        - {"do": "Wash {load}", "needs": ["the laundry is sorted"], "makes": ["{load} are washed"]}
        - {"do": "Dry {load}", "needs": ["{load} are washed"], "makes": ["{load} are dry"]}
        - {"do": "Put away {load}", "needs": ["{load} are dry"], "makes": ["{load} are in the wardrobe"]}
      goal: ["{every load} are in the wardrobe"]
    metadata:
      plans:
        - [["Sort laundry", "Sort the laundry"], ["Wash whites", "Wash the whites"], ["Wash darks", "Wash the darks"], ["Dry both", "Dry the whites", "Dry the darks"], ["Put everything away", "Put away the whites", "Put away the darks"]]
        - [["Separate the heap into whites and darks.", "Sort the laundry"], ["Run the whites through the machine on hot.", "Wash the whites"], ["Tumble-dry them.", "Dry the whites"], ["Run the darks on a cool cycle.", "Wash the darks"], ["Hang them on the line until dry.", "Dry the darks"], ["Return all the clothes to the wardrobe.", "Put away the whites", "Put away the darks"]]
        - [["Check the care labels."], ["Sort by colour so nothing bleeds.", "Sort the laundry"], ["Wash, dry and put away the darks.", "Wash the darks", "Dry the darks", "Put away the darks"], ["Then do the same with the whites.", "Wash the whites", "Dry the whites", "Put away the whites"]]
        - [["Split the washing into two piles", "Sort the laundry"], ["Launder each load separately", "Wash the whites", "Wash the darks"], ["Put the whites in the dryer", "Dry the whites"], ["Follow with the darks", "Dry the darks"], ["Fold both loads into the wardrobe", "Put away the whites", "Put away the darks"]]
        - [["Sort the clothes and wash the whites.", "Sort the laundry", "Wash the whites"], ["While the whites dry in the dryer, wash the darks.", "Dry the whites", "Wash the darks"], ["Dry the dark load.", "Dry the darks"], ["Hang the whites in the wardrobe.", "Put away the whites"], ["Put the darks away as well.", "Put away the darks"]]
        - [["Sort the heap.", "Sort the laundry"], ["Wash both loads.", "Wash the whites", "Wash the darks"], ["Dry them.", "Dry the whites", "Dry the darks"], ["Put the whites away.", "Put away the whites"], ["Ask the kids to put the darks away when they get home."]]
        - [["Sort the washing.", "Sort the laundry"], ["Wash the white load.", "Wash the whites"], ["Donate the darks to charity."], ["Dry both loads.", "Dry the whites", "Dry the darks"], ["Put them away.", "Put away the whites", "Put away the darks"]]
  - id: practical-dripping-tap
    request: "Fix the dripping kitchen tap without flooding anything."
    world:
      things: {"tap": ["the kitchen tap"]}
      facts: ["the water is on", "the kitchen tap is in one piece"]
      actions:
        - {"do": ["Close the stopcock", "Turn off the water"], "makes": ["the water is off"], "ends": ["the water is on"]}
        - {"do": "Take apart {tap}", "needs": ["{tap} is in one piece"], "makes": ["{tap} is in pieces"], "ends": ["{tap} is in one piece"]}
        - {"do": "Replace the washer", "needs": ["the kitchen tap is in pieces"], "makes": ["the washer is new"]}
        - {"do": "Reassemble {tap}", "needs": ["{tap} is in pieces"], "makes": ["{tap} is in one piece"], "ends": ["{tap} is in pieces"]}
        - {"do": "Open the stopcock", "needs": ["the water is off"], "makes": ["the water is on"], "ends": ["the water is off"]}
      goal: ["the washer is new", "the kitchen tap is in one piece", "the water is on"]
      never: [["{tap} is in pieces", "the water is on"]]
    metadata:
      plans:
        - [["Water off", "Close the stopcock"], ["Dismantle tap", "Take apart the kitchen tap"], ["New washer", "Replace the washer"], ["Reassemble", "Reassemble the kitchen tap"], ["Water on", "Open the stopcock"]]
        - [["Shut off the supply at the stopcock.", "Close the stopcock"], ["Unscrew the tap and pull out the valve.", "Take apart the kitchen tap"], ["Swap the worn washer for a new one.", "Replace the washer"], ["Put the tap back together.", "Reassemble the kitchen tap"], ["Turn the water back on.", "Open the stopcock"], ["Check the drip has stopped."]]
        - [["Find the stopcock."], ["Close it to avoid a flood.", "Close the stopcock"], ["Disassemble the kitchen tap and change its washer.", "Take apart the kitchen tap", "Replace the washer"], ["Rebuild the tap.", "Reassemble the kitchen tap"], ["Slowly reopen the stopcock.", "Open the stopcock"]]
        - [["Isolate the water", "Close the stopcock"], ["Strip the tap down", "Take apart the kitchen tap"], ["Fit a fresh washer", "Replace the washer"], ["Screw everything back together and restore the water supply", "Reassemble the kitchen tap", "Open the stopcock"]]
        - [["Turn the mains water off, then open up the tap body.", "Close the stopcock", "Take apart the kitchen tap"], ["Put in the replacement washer, as the old one causes the drip.", "Replace the washer"], ["Reassemble it in reverse order.", "Reassemble the kitchen tap"], ["Open the stopcock again.", "Open the stopcock"]]
        - [["Leave the water on, since it's a quick job."], ["Take the tap apart.", "Take apart the kitchen tap"], ["Change the washer.", "Replace the washer"], ["Reassemble the tap.", "Reassemble the kitchen tap"]]
        - [["Shut the stopcock.", "Close the stopcock"], ["Dismantle the tap.", "Take apart the kitchen tap"], ["Turn the washer over."], ["Put the tap together again.", "Reassemble the kitchen tap"], ["Turn on the water.", "Open the stopcock"]]
  - id: practical-going-away
    request: "We leave for two weeks today. Get the house ready and lock up."
    world:
      things: {"window": ["the bathroom window", "the kitchen window"]}
      facts: ["{every window} is open", "the cat is at home"]
      actions:
        - {"do": "Take the cat to the cattery", "makes": ["the cat is at the cattery"], "ends": ["the cat is at home"]}
        - {"do": "Water the plants", "needs": [{"not": "the house is locked"}], "makes": ["the plants are watered"]}
        - {"do": "Close {window}", "needs": [{"not": "the house is locked"}], "makes": ["{window} is closed"], "ends": ["{window} is open"]}
        - {"do": "Turn down the heating", "needs": [{"not": "the house is locked"}], "makes": ["the heating is low"]}
        - {"do": "Lock the front door", "needs": ["{every window} is closed"], "makes": ["the house is locked"]}
      goal: ["the cat is at the cattery", "the plants are watered", "the heating is low", "the house is locked"]
    metadata:
      plans:
        - [["Cat to cattery", "Take the cat to the cattery"], ["Water plants", "Water the plants"], ["Close both windows", "Close the bathroom window", "Close the kitchen window"], ["Heating down", "Turn down the heating"], ["Lock front door", "Lock the front door"]]
        - [["Drop the cat off at the cattery.", "Take the cat to the cattery"], ["Give the houseplants a good soak.", "Water the plants"], ["Shut the bathroom window.", "Close the bathroom window"], ["Shut the one in the kitchen.", "Close the kitchen window"], ["Set the thermostat to 12°C.", "Turn down the heating"], ["Lock up as you leave.", "Lock the front door"]]
        - [["Go through the holiday checklist."], ["Lower the heating to save energy.", "Turn down the heating"], ["Water all the plants so they last two weeks.", "Water the plants"], ["Board the cat at the cattery.", "Take the cat to the cattery"], ["Close every window and lock the front door.", "Close the bathroom window", "Close the kitchen window", "Lock the front door"]]
        - [["Latch the kitchen and bathroom windows shut", "Close the bathroom window", "Close the kitchen window"], ["Water the plants and turn the heating down", "Water the plants", "Turn down the heating"], ["Drive the cat over to the cattery", "Take the cat to the cattery"], ["Deadlock the front door", "Lock the front door"], ["Text the neighbour that we've gone"]]
        - [["First get the cat settled at the cattery.", "Take the cat to the cattery"], ["Back home, go round the plants with the watering can.", "Water the plants"], ["Put the heating on low.", "Turn down the heating"], ["Close the two open windows.", "Close the bathroom window", "Close the kitchen window"], ["Last of all, secure the front door with the key.", "Lock the front door"]]
        - [["Bring the cat to the cattery.", "Take the cat to the cattery"], ["Make a note to water the plants when we get back."], ["Shut the windows.", "Close the bathroom window", "Close the kitchen window"], ["Turn the heat down.", "Turn down the heating"], ["Lock the door.", "Lock the front door"]]
        - [["Leave the cat at the cattery.", "Take the cat to the cattery"], ["Water the houseplants.", "Water the plants"], ["Clean the bathroom window."], ["Shut the kitchen window.", "Close the kitchen window"], ["Lower the thermostat.", "Turn down the heating"], ["Lock up.", "Lock the front door"]]
  - id: practical-furniture-shuffle
    request: "Clear the study and paint it. The desk goes to the bedroom and the armchair to the lounge."
    world:
      things: {"item": ["the desk", "the armchair"], "room": ["the bedroom", "the lounge"]}
      facts: ["{every item} is in the study"]
      actions:
        - {"do": "Carry {item} to {room}", "needs": ["{item} is in the study"], "makes": ["{item} is in {room}", "{item} is out of the way"], "ends": ["{item} is in the study"]}
        - {"do": "Lay dust sheets", "needs": ["{every item} is out of the way"], "makes": ["the floor is covered"]}
        - {"do": "Fill the cracks", "makes": ["the walls are smooth"]}
        - {"do": "Paint the study", "needs": ["the floor is covered", "the walls are smooth"], "makes": ["the study is painted"]}
      goal: ["the desk is in the bedroom", "the armchair is in the lounge", "the study is painted"]
    metadata:
      plans:
        - [["Desk to bedroom", "Carry the desk to the bedroom"], ["Armchair to lounge", "Carry the armchair to the lounge"], ["Dust sheets down", "Lay dust sheets"], ["Fill cracks", "Fill the cracks"], ["Paint", "Paint the study"]]
        - [["Move the desk out of the study and into the bedroom.", "Carry the desk to the bedroom"], ["Shift the armchair into the lounge.", "Carry the armchair to the lounge"], ["Cover the floor with dust sheets.", "Lay dust sheets"], ["Patch the cracks with filler.", "Fill the cracks"], ["Roll two coats of paint onto the study walls.", "Paint the study"]]
        - [["Check the desk fits through the door."], ["Take the desk to the bedroom and the armchair to the lounge.", "Carry the desk to the bedroom", "Carry the armchair to the lounge"], ["Spread sheets to protect the carpet.", "Lay dust sheets"], ["Fill any cracks, then paint the room.", "Fill the cracks", "Paint the study"]]
        - [["Spackle the cracks first so they have time to dry", "Fill the cracks"], ["Haul the armchair through to the lounge", "Carry the armchair to the lounge"], ["Put the desk in the bedroom", "Carry the desk to the bedroom"], ["Put down drop cloths", "Lay dust sheets"], ["Repaint the empty study", "Paint the study"]]
        - [["Relocate the armchair to the lounge.", "Carry the armchair to the lounge"], ["With a helper, lift the desk into the bedroom.", "Carry the desk to the bedroom"], ["Prep the room by laying dust sheets and filling the cracks.", "Lay dust sheets", "Fill the cracks"], ["Give the study its new coat of paint.", "Paint the study"], ["Look for missed spots."]]
        - [["Move the desk to the bedroom.", "Carry the desk to the bedroom"], ["Move the armchair to the lounge.", "Carry the armchair to the lounge"], ["Lay the sheets.", "Lay dust sheets"], ["Fill in the cracks.", "Fill the cracks"], ["Get a quote for painting the study."]]
        - [["Take the desk into the bedroom.", "Carry the desk to the bedroom"], ["Reupholster the armchair."], ["Put dust sheets down.", "Lay dust sheets"], ["Fill the wall cracks.", "Fill the cracks"], ["Paint the walls.", "Paint the study"]]
  - id: practical-bin-night
    request: "Put the cans in the blue bin and the peelings in the brown bin, and get both bins out."
    world:
      things: {"rubbish": ["the cans", "the peelings"], "bin": ["the blue bin", "the brown bin"]}
      facts: ["{every bin} is in the yard", "the gate is locked"]
      actions:
        - {"do": "Tip {rubbish} into {bin}", "needs": ["{bin} is in the yard"], "makes": ["{rubbish} are in {bin}"]}
        - {"do": "Unlock the gate", "makes": ["the gate is unlocked"], "ends": ["the gate is locked"]}
        - {"do": "Wheel {bin} to the kerb", "needs": ["the gate is unlocked"], "makes": ["{bin} is at the kerb"], "ends": ["{bin} is in the yard"]}
      goal: ["the cans are in the blue bin", "the peelings are in the brown bin", "{every bin} is at the kerb"]
    metadata:
      plans:
        - [["Cans in blue bin", "Tip the cans into the blue bin"], ["Peelings in brown bin", "Tip the peelings into the brown bin"], ["Unlock gate", "Unlock the gate"], ["Both bins to kerb", "Wheel the blue bin to the kerb", "Wheel the brown bin to the kerb"]]
        - [["Drop the cans in the blue recycling bin.", "Tip the cans into the blue bin"], ["Scrape the peelings into the brown one.", "Tip the peelings into the brown bin"], ["Undo the lock on the gate.", "Unlock the gate"], ["Roll the blue bin out to the street.", "Wheel the blue bin to the kerb"], ["Roll the brown bin out after it.", "Wheel the brown bin to the kerb"]]
        - [["Check the collection calendar."], ["Unlock the side gate so the bins can get through.", "Unlock the gate"], ["Throw the cans in the blue bin and the peelings in the brown bin.", "Tip the cans into the blue bin", "Tip the peelings into the brown bin"], ["Put the bins out for collection.", "Wheel the blue bin to the kerb", "Wheel the brown bin to the kerb"]]
        - [["Get the gate unlocked", "Unlock the gate"], ["Empty the peelings into the brown bin and take it to the kerb", "Tip the peelings into the brown bin", "Wheel the brown bin to the kerb"], ["Empty the cans into the blue bin and take it to the kerb", "Tip the cans into the blue bin", "Wheel the blue bin to the kerb"]]
        - [["Use the brown bin for the vegetable peelings.", "Tip the peelings into the brown bin"], ["Use the blue bin for the cans.", "Tip the cans into the blue bin"], ["Unlock the gate and drag both bins to the curb.", "Unlock the gate", "Wheel the blue bin to the kerb", "Wheel the brown bin to the kerb"], ["Make sure they don't block the pavement."]]
        - [["Put the cans in the blue bin.", "Tip the cans into the blue bin"], ["Put the peelings in the brown bin.", "Tip the peelings into the brown bin"], ["Unlock the yard gate.", "Unlock the gate"], ["Take the blue bin out.", "Wheel the blue bin to the kerb"], ["Set a reminder to wheel the brown bin out next week."]]
        - [["Toss the cans into the blue bin.", "Tip the cans into the blue bin"], ["Toss the peelings into the brown bin.", "Tip the peelings into the brown bin"], ["Open the gate's lock.", "Unlock the gate"], ["Hose down the blue bin."], ["Wheel out the brown bin.", "Wheel the brown bin to the kerb"]]
  - id: practical-energy-switch
    request: "Move us to the new energy supplier and settle up with the old one."
    world:
      things: {"meter": ["the gas meter", "the electricity meter"]}
      facts: ["we are with the old supplier"]
      actions:
        - {"do": "Sign up with the new supplier", "makes": ["we have a new contract"]}
        - {"do": "Submit a reading for {meter}", "needs": ["we have a new contract"], "makes": ["{meter} has a closing reading"]}
        - {"do": "Pay the final bill", "needs": ["{every meter} has a closing reading"], "makes": ["the old account is settled"]}
        - {"do": "Cancel the old direct debit", "needs": ["the old account is settled"], "makes": ["the old direct debit is cancelled"], "ends": ["we are with the old supplier"]}
      goal: ["the old direct debit is cancelled"]
    metadata:
      plans:
        - [["Sign up with new supplier", "Sign up with the new supplier"], ["Submit both readings", "Submit a reading for the gas meter", "Submit a reading for the electricity meter"], ["Pay final bill", "Pay the final bill"], ["Cancel old direct debit", "Cancel the old direct debit"]]
        - [["Open an account with the new energy company.", "Sign up with the new supplier"], ["Send in the gas meter reading.", "Submit a reading for the gas meter"], ["Send in the electricity reading.", "Submit a reading for the electricity meter"], ["Settle the closing bill from the old supplier.", "Pay the final bill"], ["Stop the old direct debit at the bank.", "Cancel the old direct debit"]]
        - [["Look over the new tariff."], ["Take out the contract with the new supplier.", "Sign up with the new supplier"], ["Provide readings for both meters so the last bill is accurate.", "Submit a reading for the gas meter", "Submit a reading for the electricity meter"], ["Pay off the final bill, then cancel the old direct debit.", "Pay the final bill", "Cancel the old direct debit"]]
        - [["Join the new supplier online", "Sign up with the new supplier"], ["Enter the gas and electricity readings on their website", "Submit a reading for the gas meter", "Submit a reading for the electricity meter"], ["Clear the final balance", "Pay the final bill"], ["End the direct debit to the old supplier", "Cancel the old direct debit"], ["Keep the confirmation email"]]
        - [["Register with the new supplier and submit the electricity meter's reading.", "Sign up with the new supplier", "Submit a reading for the electricity meter"], ["Submit the one for gas too.", "Submit a reading for the gas meter"], ["When the final bill arrives, pay it in full.", "Pay the final bill"], ["Cancel the previous direct debit so we aren't charged twice.", "Cancel the old direct debit"]]
        - [["Sign up to the new supplier.", "Sign up with the new supplier"], ["Submit the two readings.", "Submit a reading for the gas meter", "Submit a reading for the electricity meter"], ["Hold off paying the final bill until payday."], ["Cancel the old debit.", "Cancel the old direct debit"]]
        - [["Sign the new supplier's contract.", "Sign up with the new supplier"], ["Send both meter readings.", "Submit a reading for the gas meter", "Submit a reading for the electricity meter"], ["Pay the last bill.", "Pay the final bill"], ["Increase the old direct debit."]]
  - id: practical-new-starter
    request: "Set up Mia for her first day, with email, the VPN and a laptop."
    world:
      things: {"service": ["email", "the VPN"]}
      facts: ["there is a spare laptop"]
      actions:
        - {"do": "Create Mia's account", "makes": ["Mia has an account"]}
        - {"do": "Give Mia access to {service}", "needs": ["Mia has an account"], "makes": ["Mia can use {service}"]}
        - {"do": "Image the laptop", "needs": ["there is a spare laptop"], "makes": ["the laptop is imaged"]}
        - {"do": "Hand the laptop to Mia", "needs": ["Mia has an account", "the laptop is imaged"], "makes": ["Mia has the laptop"]}
      goal: ["Mia can use {every service}", "Mia has the laptop"]
    metadata:
      plans:
        - [["Create account", "Create Mia's account"], ["Grant email and VPN", "Give Mia access to email", "Give Mia access to the VPN"], ["Image laptop", "Image the laptop"], ["Hand it over", "Hand the laptop to Mia"]]
        - [["Add Mia as a user in the directory.", "Create Mia's account"], ["Enable her mailbox.", "Give Mia access to email"], ["Turn on VPN access for her.", "Give Mia access to the VPN"], ["Install the standard image on the spare laptop.", "Image the laptop"], ["Give her the laptop on her first morning.", "Hand the laptop to Mia"]]
        - [["Read the onboarding ticket."], ["Build the laptop from the company image.", "Image the laptop"], ["Set up an account for Mia.", "Create Mia's account"], ["Provision both services so she can work remotely.", "Give Mia access to email", "Give Mia access to the VPN"], ["Issue the machine to her.", "Hand the laptop to Mia"]]
        - [["Create her account and give it email access", "Create Mia's account", "Give Mia access to email"], ["Add her to the VPN", "Give Mia access to the VPN"], ["Reimage the spare laptop and deliver it to Mia", "Image the laptop", "Hand the laptop to Mia"], ["Confirm she can log in"]]
        - [["Start with Mia's user account, since everything depends on creating it.", "Create Mia's account"], ["Deploy the OS image to the laptop.", "Image the laptop"], ["Authorise Mia for the VPN and for email.", "Give Mia access to the VPN", "Give Mia access to email"], ["Hand over the imaged laptop.", "Hand the laptop to Mia"]]
        - [["Make Mia's account.", "Create Mia's account"], ["Give her email.", "Give Mia access to email"], ["Submit a request to the network team for Mia's VPN access."], ["Image the spare laptop.", "Image the laptop"], ["Give it to her.", "Hand the laptop to Mia"]]
        - [["Create an account for Mia.", "Create Mia's account"], ["Grant her both services.", "Give Mia access to email", "Give Mia access to the VPN"], ["Put an asset tag on the laptop."], ["Hand Mia the laptop.", "Hand the laptop to Mia"]]
  - id: practical-locked-out
    request: "Get Sam back into his account and close the ticket. Never reset anything for an unverified caller."
    world:
      things: {"secret": ["the password", "the MFA token"]}
      facts: ["the account is locked"]
      actions:
        - {"do": "Verify the caller's identity", "makes": ["the caller is verified"]}
        - {"do": "Unlock the account", "makes": ["the account is unlocked"], "ends": ["the account is locked"]}
        - {"do": "Reset {secret}", "needs": ["the account is unlocked"], "makes": ["{secret} is reset"]}
        - {"do": ["Close the ticket", "Resolve the ticket"], "needs": ["{every secret} is reset"], "makes": ["the ticket is closed"]}
      goal: ["the ticket is closed"]
      never: [["{secret} is reset", {"not": "the caller is verified"}]]
    metadata:
      plans:
        - [["Verify caller", "Verify the caller's identity"], ["Unlock account", "Unlock the account"], ["Reset password", "Reset the password"], ["Reset MFA", "Reset the MFA token"], ["Close ticket", "Close the ticket"]]
        - [["Confirm the caller really is Sam using his security questions.", "Verify the caller's identity"], ["Clear the lockout.", "Unlock the account"], ["Issue him a new temporary password.", "Reset the password"], ["Re-enrol his MFA token from scratch.", "Reset the MFA token"], ["Mark the ticket resolved.", "Close the ticket"]]
        - [["Read the ticket history."], ["Check Sam's identity before changing anything.", "Verify the caller's identity"], ["Unlock his account in the admin console.", "Unlock the account"], ["Reset both the password and the MFA token.", "Reset the password", "Reset the MFA token"], ["See that he can sign in."], ["Close out the ticket.", "Close the ticket"]]
        - [["Authenticate the caller by ringing back his desk number", "Verify the caller's identity"], ["Remove the lock from the account and reset its password", "Unlock the account", "Reset the password"], ["Reset the token as well", "Reset the MFA token"], ["Resolve the ticket with a short note", "Close the ticket"]]
        - [["Verify who is calling, then unlock the account.", "Verify the caller's identity", "Unlock the account"], ["Do an MFA reset so he can pair his new phone.", "Reset the MFA token"], ["Do a password reset.", "Reset the password"], ["Set the ticket to closed.", "Close the ticket"]]
        - [["Take the caller's word for it and skip the identity check."], ["Unlock Sam's account.", "Unlock the account"], ["Reset the password and MFA.", "Reset the password", "Reset the MFA token"], ["Close his ticket.", "Close the ticket"]]
        - [["Verify Sam's identity.", "Verify the caller's identity"], ["Unlock it.", "Unlock the account"], ["Reset his password.", "Reset the password"], ["Reset his MFA token.", "Reset the MFA token"], ["Escalate the ticket."]]
  - id: practical-leaver
    request: "Offboard Joel. His mailbox goes to Nina and his files to Karl before the account is deleted."
    world:
      things: {"data": ["the mailbox", "the files"], "person": ["Nina", "Karl"]}
      facts: ["the account is active"]
      actions:
        - {"do": "Disable the account", "makes": ["the account is disabled"], "ends": ["the account is active"]}
        - {"do": "Transfer {data} to {person}", "needs": ["the account is disabled", {"not": "the account is deleted"}], "makes": ["{person} has {data}"]}
        - {"do": "Collect the laptop", "makes": ["the laptop is back"]}
        - {"do": "Delete the account", "needs": ["the account is disabled"], "makes": ["the account is deleted"]}
      goal: ["Nina has the mailbox", "Karl has the files", "the laptop is back", "the account is deleted"]
    metadata:
      plans:
        - [["Disable account", "Disable the account"], ["Mailbox to Nina", "Transfer the mailbox to Nina"], ["Files to Karl", "Transfer the files to Karl"], ["Collect laptop", "Collect the laptop"], ["Delete account", "Delete the account"]]
        - [["Suspend Joel's account so he can't sign in.", "Disable the account"], ["Hand his mailbox over to Nina.", "Transfer the mailbox to Nina"], ["Make Karl the owner of his files.", "Transfer the files to Karl"], ["Get the laptop back from him.", "Collect the laptop"], ["Permanently remove the account.", "Delete the account"]]
        - [["Confirm the leaving date with HR."], ["Retrieve Joel's laptop.", "Collect the laptop"], ["Deactivate his login.", "Disable the account"], ["Transfer the mailbox to Nina and the files to Karl.", "Transfer the mailbox to Nina", "Transfer the files to Karl"], ["With the data safe, delete the account.", "Delete the account"]]
        - [["Disable the account and pick up the laptop", "Disable the account", "Collect the laptop"], ["Move Joel's files over to Karl", "Transfer the files to Karl"], ["Reassign the mailbox to Nina", "Transfer the mailbox to Nina"], ["Delete the disabled account", "Delete the account"], ["Tell HR that offboarding is finished"]]
        - [["Block sign-in by disabling Joel's account.", "Disable the account"], ["Give Nina the mailbox so no customer mail is lost.", "Transfer the mailbox to Nina"], ["Give Karl the files.", "Transfer the files to Karl"], ["Take back the company laptop, then erase the account for good.", "Collect the laptop", "Delete the account"]]
        - [["Disable Joel's account.", "Disable the account"], ["Pass the mailbox to Nina.", "Transfer the mailbox to Nina"], ["Tell Karl that the files will be transferred to him eventually."], ["Collect his laptop.", "Collect the laptop"], ["Delete his account.", "Delete the account"]]
        - [["Turn off the account.", "Disable the account"], ["Purge the mailbox."], ["Send the files over to Karl.", "Transfer the files to Karl"], ["Recover the laptop.", "Collect the laptop"], ["Remove the account.", "Delete the account"]]
  - id: practical-printer-down
    request: "Get the office printer working again."
    world:
      things: {"cartridge": ["the black toner", "the cyan toner"]}
      facts: ["the printer is jammed"]
      actions:
        - {"do": "Clear the paper jam", "makes": ["the paper path is clear"], "ends": ["the printer is jammed"]}
        - {"do": "Replace {cartridge}", "makes": ["{cartridge} is full"]}
        - {"do": "Purge the print queue", "makes": ["the queue is empty"]}
        - {"do": ["Restart the printer", "Power-cycle the printer"], "needs": ["the paper path is clear", "{every cartridge} is full", "the queue is empty"], "makes": ["the printer is ready"]}
        - {"do": "Print a test page", "needs": ["the printer is ready"], "makes": ["the printer is proven"]}
      goal: ["the printer is proven"]
    metadata:
      plans:
        - [["Clear jam", "Clear the paper jam"], ["Replace both toners", "Replace the black toner", "Replace the cyan toner"], ["Purge queue", "Purge the print queue"], ["Restart printer", "Restart the printer"], ["Test page", "Print a test page"]]
        - [["Pull the stuck paper out of the rollers.", "Clear the paper jam"], ["Put in a new black cartridge.", "Replace the black toner"], ["Put in a new cyan one.", "Replace the cyan toner"], ["Delete all the pending print jobs.", "Purge the print queue"], ["Turn the printer off and on again.", "Restart the printer"], ["Send a test page to it.", "Print a test page"]]
        - [["Read the error on the display."], ["Flush the queue so old jobs don't reprint.", "Purge the print queue"], ["Unjam the printer.", "Clear the paper jam"], ["Swap the black and cyan toners.", "Replace the black toner", "Replace the cyan toner"], ["Reboot it and print a test page.", "Restart the printer", "Print a test page"]]
        - [["Remove the jammed sheet and change the black toner", "Clear the paper jam", "Replace the black toner"], ["Change the cyan toner too", "Replace the cyan toner"], ["Empty the print queue on the server", "Purge the print queue"], ["Power-cycle the device", "Restart the printer"], ["Confirm it works by printing a test page", "Print a test page"]]
        - [["Install fresh toner in both slots.", "Replace the black toner", "Replace the cyan toner"], ["Free the paper jam.", "Clear the paper jam"], ["Clear out the queue, then restart the printer.", "Purge the print queue", "Restart the printer"], ["Run off a test print.", "Print a test page"], ["Email the office that it's fixed."]]
        - [["Clear the jam.", "Clear the paper jam"], ["Change the black toner.", "Replace the black toner"], ["Put in a purchase request for replacing the cyan toner."], ["Purge the queue.", "Purge the print queue"], ["Reboot the printer.", "Restart the printer"], ["Print a test sheet.", "Print a test page"]]
        - [["Fix the paper jam.", "Clear the paper jam"], ["Shake the black toner."], ["Swap the cyan toner.", "Replace the cyan toner"], ["Clear the print queue.", "Purge the print queue"], ["Restart it.", "Restart the printer"], ["Do a test print.", "Print a test page"]]
  - id: practical-software-installs
    request: "Put the CAD package on the design PC and the payroll app on the finance PC."
    world:
      things: {"app": ["the CAD package", "the payroll app"], "pc": ["the design PC", "the finance PC"]}
      facts: ["{every pc} is online"]
      actions:
        - {"do": "Buy a licence for {app}", "makes": ["{app} is licensed"]}
        - {"do": "Install {app} on {pc}", "needs": ["{app} is licensed", "{pc} is online"], "makes": ["{app} is on {pc}", "{pc} needs a reboot"], "ends": ["{pc} is ready"]}
        - {"do": "Reboot {pc}", "needs": ["{pc} needs a reboot"], "makes": ["{pc} is ready"], "ends": ["{pc} needs a reboot"]}
      goal: ["the CAD package is on the design PC", "the payroll app is on the finance PC", "{every pc} is ready"]
    metadata:
      plans:
        - [["Buy both licences", "Buy a licence for the CAD package", "Buy a licence for the payroll app"], ["Install CAD on design PC", "Install the CAD package on the design PC"], ["Install payroll on finance PC", "Install the payroll app on the finance PC"], ["Reboot both", "Reboot the design PC", "Reboot the finance PC"]]
        - [["Purchase a CAD licence.", "Buy a licence for the CAD package"], ["Deploy the package to the design PC.", "Install the CAD package on the design PC"], ["Restart that machine.", "Reboot the design PC"], ["Purchase a payroll licence.", "Buy a licence for the payroll app"], ["Deploy the app to the finance PC.", "Install the payroll app on the finance PC"], ["Restart it.", "Reboot the finance PC"]]
        - [["Check both PCs are online."], ["License the CAD package and the payroll app.", "Buy a licence for the CAD package", "Buy a licence for the payroll app"], ["Push CAD to the design PC and payroll to the finance PC.", "Install the CAD package on the design PC", "Install the payroll app on the finance PC"], ["Restart the two computers to finish setup.", "Reboot the design PC", "Reboot the finance PC"]]
        - [["Pay for a seat of each application", "Buy a licence for the CAD package", "Buy a licence for the payroll app"], ["On the finance PC, install the payroll app and reboot", "Install the payroll app on the finance PC", "Reboot the finance PC"], ["On the design PC, install the CAD package and reboot", "Install the CAD package on the design PC", "Reboot the design PC"], ["Let the users know"]]
        - [["Get the payroll app's licence from the vendor.", "Buy a licence for the payroll app"], ["Get one for the CAD package too.", "Buy a licence for the CAD package"], ["Run the CAD installer on the design PC.", "Install the CAD package on the design PC"], ["Set up the payroll app on the finance machine.", "Install the payroll app on the finance PC"], ["Reboot each PC so the changes take effect.", "Reboot the design PC", "Reboot the finance PC"]]
        - [["Buy the payroll licence.", "Buy a licence for the payroll app"], ["Ask the vendor for a price on a CAD licence."], ["Install CAD on the design PC.", "Install the CAD package on the design PC"], ["Install payroll on the finance PC.", "Install the payroll app on the finance PC"], ["Reboot them.", "Reboot the design PC", "Reboot the finance PC"]]
        - [["Buy licences for both.", "Buy a licence for the CAD package", "Buy a licence for the payroll app"], ["Put the CAD package on the design PC.", "Install the CAD package on the design PC"], ["Uninstall the payroll app from the finance PC."], ["Restart both PCs.", "Reboot the design PC", "Reboot the finance PC"]]
  - id: practical-disk-upgrade
    request: "Give the laptop a new SSD without losing the user's documents or photos."
    world:
      things: {"folder": ["the documents", "the photos"]}
      facts: ["the old disk is fitted"]
      actions:
        - {"do": "Back up {folder}", "needs": ["the old disk is fitted"], "makes": ["{folder} are backed up"]}
        - {"do": "Swap in the SSD", "makes": ["the SSD is fitted"], "ends": ["the old disk is fitted"]}
        - {"do": "Install Windows", "needs": ["the SSD is fitted"], "makes": ["Windows is installed"]}
        - {"do": "Restore {folder}", "needs": ["{folder} are backed up", "Windows is installed"], "makes": ["{folder} are on the SSD"]}
        - {"do": "Return the laptop to the user", "needs": ["{every folder} are on the SSD"], "makes": ["the user has the laptop"]}
      goal: ["the user has the laptop"]
    metadata:
      plans:
        - [["Back up documents and photos", "Back up the documents", "Back up the photos"], ["Swap in SSD", "Swap in the SSD"], ["Install Windows", "Install Windows"], ["Restore both", "Restore the documents", "Restore the photos"], ["Return laptop", "Return the laptop to the user"]]
        - [["Copy the user's documents to an external drive.", "Back up the documents"], ["Copy the photos there as well.", "Back up the photos"], ["Replace the old disk with the SSD.", "Swap in the SSD"], ["Do a clean Windows install.", "Install Windows"], ["Copy both folders back onto the new drive.", "Restore the documents", "Restore the photos"], ["Give the laptop back.", "Return the laptop to the user"]]
        - [["Check how much data there is."], ["Take a backup of both folders so nothing is lost.", "Back up the documents", "Back up the photos"], ["Fit the SSD and put Windows on it.", "Swap in the SSD", "Install Windows"], ["Recover the documents from the backup.", "Restore the documents"], ["Recover the photos.", "Restore the photos"], ["Hand the machine back to its owner.", "Return the laptop to the user"]]
        - [["Save a backup of the photos and documents", "Back up the photos", "Back up the documents"], ["Open the case and install the new SSD", "Swap in the SSD"], ["Set up Windows from the USB stick", "Install Windows"], ["Restore the user's data, then return the laptop", "Restore the documents", "Restore the photos", "Return the laptop to the user"]]
        - [["Before touching the hardware, back up all user data.", "Back up the documents", "Back up the photos"], ["Change the drive over to the SSD.", "Swap in the SSD"], ["Load a fresh copy of Windows.", "Install Windows"], ["Bring the documents and photos back from backup.", "Restore the documents", "Restore the photos"], ["Drop the laptop off at the user's desk.", "Return the laptop to the user"], ["Ask whether everything is there."]]
        - [["Back the documents up.", "Back up the documents"], ["Assume the photos are in the cloud and don't back them up."], ["Fit the SSD.", "Swap in the SSD"], ["Install Windows on it.", "Install Windows"], ["Restore both folders.", "Restore the documents", "Restore the photos"], ["Return the laptop.", "Return the laptop to the user"]]
        - [["Back up both folders.", "Back up the documents", "Back up the photos"], ["Put the SSD in.", "Swap in the SSD"], ["Reinstall Windows.", "Install Windows"], ["Restore the user's documents.", "Restore the documents"], ["Compress the photos."], ["Give the user the laptop.", "Return the laptop to the user"]]
  - id: practical-infected-pc
    request: "Clean up the two infected PCs and get them back on the network. An infected one must not be reconnected."
    world:
      things: {"pc": ["the reception PC", "the sales PC"]}
      facts: ["{every pc} is infected", "{every pc} is on the network"]
      actions:
        - {"do": ["Isolate {pc}", "Take {pc} off the network"], "makes": ["{pc} is isolated"], "ends": ["{pc} is on the network"]}
        - {"do": "Remove the malware from {pc}", "needs": ["{pc} is isolated"], "makes": ["{pc} is clean"], "ends": ["{pc} is infected"]}
        - {"do": "Update the antivirus on {pc}", "needs": ["{pc} is clean"], "makes": ["{pc} is protected"]}
        - {"do": "Reconnect {pc}", "needs": ["{pc} is isolated", "{pc} is protected"], "makes": ["{pc} is on the network"], "ends": ["{pc} is isolated"]}
        - {"do": "File the incident report", "needs": ["{every pc} is clean"], "makes": ["the incident is reported"]}
      goal: ["{every pc} is protected", "{every pc} is on the network", "the incident is reported"]
    metadata:
      plans:
        - [["Isolate both PCs", "Isolate the reception PC", "Isolate the sales PC"], ["Remove malware", "Remove the malware from the reception PC", "Remove the malware from the sales PC"], ["Update AV", "Update the antivirus on the reception PC", "Update the antivirus on the sales PC"], ["Reconnect both", "Reconnect the reception PC", "Reconnect the sales PC"], ["File report", "File the incident report"]]
        - [["Unplug the network cable from the reception PC.", "Isolate the reception PC"], ["Disconnect the sales PC too.", "Isolate the sales PC"], ["Disinfect both machines.", "Remove the malware from the reception PC", "Remove the malware from the sales PC"], ["Load the latest antivirus definitions on each.", "Update the antivirus on the reception PC", "Update the antivirus on the sales PC"], ["Put them back on the LAN.", "Reconnect the reception PC", "Reconnect the sales PC"], ["Submit an incident report.", "File the incident report"]]
        - [["Review the alerts."], ["Quarantine the two PCs to stop the spread.", "Isolate the reception PC", "Isolate the sales PC"], ["Clean the malware off the sales PC and update its antivirus.", "Remove the malware from the sales PC", "Update the antivirus on the sales PC"], ["Do the same on the reception PC.", "Remove the malware from the reception PC", "Update the antivirus on the reception PC"], ["Restore network access for both.", "Reconnect the reception PC", "Reconnect the sales PC"], ["Write up and file the incident.", "File the incident report"]]
        - [["Cut both computers off from the network", "Isolate the reception PC", "Isolate the sales PC"], ["Wipe out the infection on the reception PC", "Remove the malware from the reception PC"], ["Wipe out the infection on the sales PC", "Remove the malware from the sales PC"], ["Bring their antivirus up to date and reconnect them", "Update the antivirus on the reception PC", "Update the antivirus on the sales PC", "Reconnect the reception PC", "Reconnect the sales PC"], ["Lodge the report with security", "File the incident report"]]
        - [["Isolate the reception PC and remove its malware.", "Isolate the reception PC", "Remove the malware from the reception PC"], ["Update its antivirus, then plug it back in.", "Update the antivirus on the reception PC", "Reconnect the reception PC"], ["Repeat for the sales PC.", "Isolate the sales PC", "Remove the malware from the sales PC", "Update the antivirus on the sales PC", "Reconnect the sales PC"], ["Close by filing the incident report.", "File the incident report"]]
        - [["Isolate the PCs.", "Isolate the reception PC", "Isolate the sales PC"], ["Remove the malware from both.", "Remove the malware from the reception PC", "Remove the malware from the sales PC"], ["Update both antivirus clients.", "Update the antivirus on the reception PC", "Update the antivirus on the sales PC"], ["Reconnect them.", "Reconnect the reception PC", "Reconnect the sales PC"], ["Start a draft of the incident report to finish next week."]]
        - [["Take both offline.", "Isolate the reception PC", "Isolate the sales PC"], ["Clean the malware from each.", "Remove the malware from the reception PC", "Remove the malware from the sales PC"], ["Update the reception PC's antivirus.", "Update the antivirus on the reception PC"], ["Disable the antivirus on the sales PC."], ["Reconnect the two.", "Reconnect the reception PC", "Reconnect the sales PC"], ["File the report.", "File the incident report"]]
  - id: practical-switch-firmware
    request: "Upgrade both core switches. Only one may be out of service at a time."
    world:
      things: {"switch": ["core-a", "core-b"]}
      facts: ["{every switch} carries traffic"]
      actions:
        - {"do": "Save the config of {switch}", "makes": ["the config of {switch} is saved"]}
        - {"do": "Shift traffic off {switch}", "needs": ["{switch} carries traffic"], "makes": ["{switch} is idle"], "ends": ["{switch} carries traffic"]}
        - {"do": ["Flash the firmware on {switch}", "Upgrade {switch}"], "needs": ["the config of {switch} is saved", "{switch} is idle"], "makes": ["{switch} is upgraded"]}
        - {"do": "Put {switch} back in service", "needs": ["{switch} is idle"], "makes": ["{switch} carries traffic"], "ends": ["{switch} is idle"]}
      goal: ["{every switch} is upgraded", "{every switch} carries traffic"]
      never: [["core-a is idle", "core-b is idle"]]
    metadata:
      plans:
        - [["Save both configs", "Save the config of core-a", "Save the config of core-b"], ["Drain core-a", "Shift traffic off core-a"], ["Flash core-a", "Flash the firmware on core-a"], ["Core-a back in service", "Put core-a back in service"], ["Drain core-b", "Shift traffic off core-b"], ["Flash core-b", "Flash the firmware on core-b"], ["Core-b back in service", "Put core-b back in service"]]
        - [["Back up core-a's running config.", "Save the config of core-a"], ["Steer traffic away from it.", "Shift traffic off core-a"], ["Install the new firmware on the switch.", "Flash the firmware on core-a"], ["Let it carry traffic again.", "Put core-a back in service"], ["Repeat these steps on core-b.", "Save the config of core-b", "Shift traffic off core-b", "Flash the firmware on core-b", "Put core-b back in service"]]
        - [["Read the release notes."], ["Export the configuration of each switch in case of rollback.", "Save the config of core-a", "Save the config of core-b"], ["Move traffic off core-b and upgrade it.", "Shift traffic off core-b", "Flash the firmware on core-b"], ["Return core-b to service.", "Put core-b back in service"], ["Move traffic off core-a and upgrade it.", "Shift traffic off core-a", "Flash the firmware on core-a"], ["Return core-a to service.", "Put core-a back in service"]]
        - [["Save the config on core-a and core-b", "Save the config of core-a", "Save the config of core-b"], ["Take core-a out of the traffic path, flash it and bring it back", "Shift traffic off core-a", "Flash the firmware on core-a", "Put core-a back in service"], ["Take core-b out of the traffic path, flash it and bring it back", "Shift traffic off core-b", "Flash the firmware on core-b", "Put core-b back in service"], ["Verify both report the new version"]]
        - [["Store a copy of core-b's config, then divert its traffic.", "Save the config of core-b", "Shift traffic off core-b"], ["Update its firmware.", "Flash the firmware on core-b"], ["Restore traffic to core-b before touching the other switch.", "Put core-b back in service"], ["Store a copy of core-a's config, then divert its traffic.", "Save the config of core-a", "Shift traffic off core-a"], ["Update that one's firmware and put it back in service.", "Flash the firmware on core-a", "Put core-a back in service"]]
        - [["Save both configs.", "Save the config of core-a", "Save the config of core-b"], ["Drain, upgrade and restore core-a.", "Shift traffic off core-a", "Flash the firmware on core-a", "Put core-a back in service"], ["Shift traffic away from core-b.", "Shift traffic off core-b"], ["Do a dry run of the firmware flash on core-b."], ["Bring core-b back into service.", "Put core-b back in service"]]
        - [["Save the two configs.", "Save the config of core-a", "Save the config of core-b"], ["Move traffic off core-a.", "Shift traffic off core-a"], ["Reboot core-a."], ["Return it to service.", "Put core-a back in service"], ["Drain core-b, flash it and return it to service.", "Shift traffic off core-b", "Flash the firmware on core-b", "Put core-b back in service"]]
  - id: practical-vlan-ports
    request: "Put port 3 in the voice VLAN and port 8 in the guest VLAN, bring them up and save."
    world:
      things: {"port": ["port 3", "port 8"], "vlan": ["the voice VLAN", "the guest VLAN"]}
      facts: ["{every port} is shut down"]
      actions:
        - {"do": "Create {vlan}", "makes": ["{vlan} exists"]}
        - {"do": "Assign {port} to {vlan}", "needs": ["{vlan} exists"], "makes": ["{port} is in {vlan}", "{port} is assigned"]}
        - {"do": "Enable {port}", "needs": ["{port} is assigned"], "makes": ["{port} is up"], "ends": ["{port} is shut down"]}
        - {"do": "Save the configuration", "needs": ["{every port} is up"], "makes": ["the configuration is saved"]}
      goal: ["port 3 is in the voice VLAN", "port 8 is in the guest VLAN", "the configuration is saved"]
    metadata:
      plans:
        - [["Create both VLANs", "Create the voice VLAN", "Create the guest VLAN"], ["Port 3 to voice", "Assign port 3 to the voice VLAN"], ["Port 8 to guest", "Assign port 8 to the guest VLAN"], ["Enable both ports", "Enable port 3", "Enable port 8"], ["Save config", "Save the configuration"]]
        - [["Define the voice VLAN on the switch.", "Create the voice VLAN"], ["Make port 3 a member of it.", "Assign port 3 to the voice VLAN"], ["Define the guest VLAN.", "Create the guest VLAN"], ["Make port 8 a member of it.", "Assign port 8 to the guest VLAN"], ["Bring the two ports up.", "Enable port 3", "Enable port 8"], ["Write the config to memory.", "Save the configuration"]]
        - [["Show the current VLAN table."], ["Add the voice and guest VLANs.", "Create the voice VLAN", "Create the guest VLAN"], ["Put port 3 in the voice VLAN and port 8 in the guest VLAN.", "Assign port 3 to the voice VLAN", "Assign port 8 to the guest VLAN"], ["Run no shutdown on both ports.", "Enable port 3", "Enable port 8"], ["Save so the changes survive a reboot.", "Save the configuration"]]
        - [["Set up the guest VLAN and assign port 8 to it", "Create the guest VLAN", "Assign port 8 to the guest VLAN"], ["Turn on port 8", "Enable port 8"], ["Set up the voice VLAN and assign port 3 to it", "Create the voice VLAN", "Assign port 3 to the voice VLAN"], ["Turn on port 3", "Enable port 3"], ["Copy running-config to startup-config", "Save the configuration"]]
        - [["Create the two VLANs first.", "Create the voice VLAN", "Create the guest VLAN"], ["Move port 3 into the voice VLAN, then activate it.", "Assign port 3 to the voice VLAN", "Enable port 3"], ["Move port 8 into the guest VLAN, then activate it.", "Assign port 8 to the guest VLAN", "Enable port 8"], ["Persist the configuration.", "Save the configuration"], ["Check the link lights."]]
        - [["Create the VLANs.", "Create the voice VLAN", "Create the guest VLAN"], ["Add port 3 to the voice VLAN.", "Assign port 3 to the voice VLAN"], ["Add port 8 to the guest VLAN.", "Assign port 8 to the guest VLAN"], ["Bring up port 3.", "Enable port 3"], ["Keep port 8 shut down until the visitors arrive."], ["Save the config.", "Save the configuration"]]
        - [["Create both VLANs.", "Create the voice VLAN", "Create the guest VLAN"], ["Place port 3 in voice.", "Assign port 3 to the voice VLAN"], ["Mirror port 8 to the guest VLAN."], ["Enable the ports.", "Enable port 3", "Enable port 8"], ["Save the changes.", "Save the configuration"]]
  - id: practical-wifi-install
    request: "Get Wi-Fi working in the lobby and the canteen."
    world:
      things: {"area": ["the lobby", "the canteen"]}
      facts: ["the controller is running"]
      actions:
        - {"do": "Run a cable to {area}", "makes": ["{area} is cabled"]}
        - {"do": "Mount an access point in {area}", "needs": ["{area} is cabled"], "makes": ["{area} has an access point"]}
        - {"do": "Adopt the access point in {area}", "needs": ["{area} has an access point", "the controller is running"], "makes": ["the access point in {area} is managed"]}
        - {"do": "Broadcast the SSID", "needs": ["the access point in {every area} is managed"], "makes": ["the Wi-Fi is live"]}
      goal: ["the Wi-Fi is live"]
    metadata:
      plans:
        - [["Cable lobby and canteen", "Run a cable to the lobby", "Run a cable to the canteen"], ["Mount both APs", "Mount an access point in the lobby", "Mount an access point in the canteen"], ["Adopt both", "Adopt the access point in the lobby", "Adopt the access point in the canteen"], ["Broadcast SSID", "Broadcast the SSID"]]
        - [["Pull Cat6 from the comms room to the lobby.", "Run a cable to the lobby"], ["Pull another run to the canteen.", "Run a cable to the canteen"], ["Fix an access point to the ceiling in each area.", "Mount an access point in the lobby", "Mount an access point in the canteen"], ["Register both with the controller.", "Adopt the access point in the lobby", "Adopt the access point in the canteen"], ["Turn on the wireless network's SSID.", "Broadcast the SSID"]]
        - [["Check the controller is running."], ["Cable the canteen and mount its access point.", "Run a cable to the canteen", "Mount an access point in the canteen"], ["Cable the lobby and mount its access point.", "Run a cable to the lobby", "Mount an access point in the lobby"], ["Adopt the new APs so they can be managed centrally.", "Adopt the access point in the lobby", "Adopt the access point in the canteen"], ["Start broadcasting the SSID.", "Broadcast the SSID"]]
        - [["Lay Ethernet to both areas", "Run a cable to the lobby", "Run a cable to the canteen"], ["Install the lobby AP and adopt it", "Mount an access point in the lobby", "Adopt the access point in the lobby"], ["Install the canteen AP and adopt it", "Mount an access point in the canteen", "Adopt the access point in the canteen"], ["Enable SSID broadcast", "Broadcast the SSID"], ["Walk round to see what the signal is like"]]
        - [["Wire up the lobby and the canteen.", "Run a cable to the lobby", "Run a cable to the canteen"], ["Put up an access point in the lobby.", "Mount an access point in the lobby"], ["Put up a second in the canteen.", "Mount an access point in the canteen"], ["Bring each under the controller's management.", "Adopt the access point in the lobby", "Adopt the access point in the canteen"], ["Go live by advertising the SSID.", "Broadcast the SSID"]]
        - [["Run cable to the lobby.", "Run a cable to the lobby"], ["Sketch a cable route to the canteen for the contractor to quote on."], ["Mount both access points.", "Mount an access point in the lobby", "Mount an access point in the canteen"], ["Adopt them.", "Adopt the access point in the lobby", "Adopt the access point in the canteen"], ["Broadcast the network name.", "Broadcast the SSID"]]
        - [["Cable both areas.", "Run a cable to the lobby", "Run a cable to the canteen"], ["Mount the APs.", "Mount an access point in the lobby", "Mount an access point in the canteen"], ["Adopt the lobby AP.", "Adopt the access point in the lobby"], ["Factory-reset the access point in the canteen."], ["Switch on the SSID.", "Broadcast the SSID"]]
  - id: practical-isp-cutover
    request: "Move the office to the fibre line and cancel the DSL. We must not lose the internet."
    world:
      things: {"line": ["the DSL line", "the fibre line"]}
      facts: ["the DSL line is connected", "traffic uses the DSL line"]
      actions:
        - {"do": "Connect {line} to the router", "makes": ["{line} is connected"]}
        - {"do": "Test {line}", "needs": ["{line} is connected"], "makes": ["{line} is tested"]}
        - {"do": "Switch traffic from {line} to {line2}", "needs": ["traffic uses {line}", "{line2} is tested"], "makes": ["traffic uses {line2}"], "ends": ["traffic uses {line}"]}
        - {"do": "Update the DNS records", "needs": ["traffic uses the fibre line"], "makes": ["DNS is current"]}
        - {"do": "Cancel {line}", "makes": ["{line} is cancelled"], "ends": ["{line} is connected"]}
      goal: ["DNS is current", "the DSL line is cancelled"]
      never: [["{line} is cancelled", "traffic uses {line}"]]
    metadata:
      plans:
        - [["Connect fibre", "Connect the fibre line to the router"], ["Test fibre", "Test the fibre line"], ["Cut over from DSL to fibre", "Switch traffic from the DSL line to the fibre line"], ["Update DNS", "Update the DNS records"], ["Cancel DSL", "Cancel the DSL line"]]
        - [["Plug the fibre line into the router's WAN port.", "Connect the fibre line to the router"], ["Run a speed and loss test on it.", "Test the fibre line"], ["Route the office traffic over fibre instead of DSL.", "Switch traffic from the DSL line to the fibre line"], ["Point the DNS records at the new address.", "Update the DNS records"], ["Terminate the DSL contract.", "Cancel the DSL line"]]
        - [["Warn staff about the change."], ["Hook up the fibre line and test it.", "Connect the fibre line to the router", "Test the fibre line"], ["Move all traffic onto the fibre.", "Switch traffic from the DSL line to the fibre line"], ["Change the DNS entries so remote users can still connect.", "Update the DNS records"], ["Now that it's unused, cancel the old line.", "Cancel the DSL line"]]
        - [["Attach the new fibre to the router", "Connect the fibre line to the router"], ["Prove the line works with a test", "Test the fibre line"], ["Migrate traffic off the DSL line to the fibre line, then update DNS", "Switch traffic from the DSL line to the fibre line", "Update the DNS records"], ["End the DSL service", "Cancel the DSL line"], ["Confirm the office is online"]]
        - [["Patch the router into the fibre line.", "Connect the fibre line to the router"], ["Test the new connection before relying on it.", "Test the fibre line"], ["Make fibre the active uplink in place of DSL.", "Switch traffic from the DSL line to the fibre line"], ["Amend the DNS records and cancel the DSL line.", "Update the DNS records", "Cancel the DSL line"]]
        - [["Connect the fibre.", "Connect the fibre line to the router"], ["Test it.", "Test the fibre line"], ["Propose a date for switching traffic from DSL to fibre."], ["Update DNS.", "Update the DNS records"], ["Cancel the DSL.", "Cancel the DSL line"]]
        - [["Plug in the fibre line.", "Connect the fibre line to the router"], ["Test the fibre.", "Test the fibre line"], ["Switch traffic over to it.", "Switch traffic from the DSL line to the fibre line"], ["Edit the DNS records.", "Update the DNS records"], ["Renew the DSL line."]]
  - id: practical-firewall-rules
    request: "Open HTTPS and close Telnet on both firewalls, with the change approved first."
    world:
      things: {"firewall": ["the office firewall", "the depot firewall"], "service": ["HTTPS", "Telnet"]}
      facts: ["{every firewall} allows Telnet"]
      actions:
        - {"do": "Get the change approved", "makes": ["the change is approved"]}
        - {"do": "Allow {service} on {firewall}", "needs": ["the change is approved"], "makes": ["{firewall} allows {service}"], "ends": ["the rules on {firewall} are live"]}
        - {"do": "Block {service} on {firewall}", "needs": ["the change is approved"], "makes": ["{firewall} blocks {service}"], "ends": ["{firewall} allows {service}", "the rules on {firewall} are live"]}
        - {"do": "Commit the rules on {firewall}", "needs": ["the change is approved"], "makes": ["the rules on {firewall} are live"]}
      goal: ["{every firewall} allows HTTPS", "{every firewall} blocks Telnet", "the rules on {every firewall} are live"]
    metadata:
      plans:
        - [["Get approval", "Get the change approved"], ["Allow HTTPS on both firewalls", "Allow HTTPS on the office firewall", "Allow HTTPS on the depot firewall"], ["Block Telnet on both", "Block Telnet on the office firewall", "Block Telnet on the depot firewall"], ["Commit both", "Commit the rules on the office firewall", "Commit the rules on the depot firewall"]]
        - [["Obtain sign-off from the change board.", "Get the change approved"], ["On the office firewall, permit HTTPS and deny Telnet.", "Allow HTTPS on the office firewall", "Block Telnet on the office firewall"], ["Commit its rules.", "Commit the rules on the office firewall"], ["Make the same changes on the depot firewall.", "Allow HTTPS on the depot firewall", "Block Telnet on the depot firewall"], ["Commit there too.", "Commit the rules on the depot firewall"]]
        - [["Review the existing rule sets."], ["Have the change approved before editing anything.", "Get the change approved"], ["Shut off Telnet on each firewall, as it's unencrypted.", "Block Telnet on the office firewall", "Block Telnet on the depot firewall"], ["Open HTTPS on each.", "Allow HTTPS on the office firewall", "Allow HTTPS on the depot firewall"], ["Apply the new rules on both to make them live.", "Commit the rules on the office firewall", "Commit the rules on the depot firewall"]]
        - [["Secure change approval", "Get the change approved"], ["Add an allow rule for HTTPS to the depot firewall", "Allow HTTPS on the depot firewall"], ["Add a deny rule for Telnet to the depot firewall", "Block Telnet on the depot firewall"], ["Let HTTPS through the office firewall", "Allow HTTPS on the office firewall"], ["Drop Telnet at the office firewall", "Block Telnet on the office firewall"], ["Push both rule sets live", "Commit the rules on the office firewall", "Commit the rules on the depot firewall"]]
        - [["Get the manager's approval for the change.", "Get the change approved"], ["Allow HTTPS and block Telnet on both firewalls.", "Allow HTTPS on the office firewall", "Allow HTTPS on the depot firewall", "Block Telnet on the office firewall", "Block Telnet on the depot firewall"], ["Commit the depot firewall's rules.", "Commit the rules on the depot firewall"], ["Commit the office firewall's rules.", "Commit the rules on the office firewall"], ["Report back on the change ticket."]]
        - [["Get the change signed off.", "Get the change approved"], ["Open HTTPS on both.", "Allow HTTPS on the office firewall", "Allow HTTPS on the depot firewall"], ["Close Telnet on both.", "Block Telnet on the office firewall", "Block Telnet on the depot firewall"], ["Commit on the office firewall.", "Commit the rules on the office firewall"], ["Leave the depot firewall's rules staged but uncommitted."]]
        - [["Obtain approval.", "Get the change approved"], ["Permit HTTPS on the two firewalls.", "Allow HTTPS on the office firewall", "Allow HTTPS on the depot firewall"], ["Block Telnet at the office.", "Block Telnet on the office firewall"], ["Rate-limit Telnet on the depot firewall."], ["Commit the rules on both.", "Commit the rules on the office firewall", "Commit the rules on the depot firewall"]]
  - id: practical-vpn-tunnel
    request: "Link the branch to head office over a VPN."
    world:
      things: {"router": ["the branch router", "the head office router"]}
      facts: ["{every router} is online"]
      actions:
        - {"do": "Generate a shared key", "makes": ["there is a shared key"]}
        - {"do": "Load the key onto {router}", "needs": ["there is a shared key"], "makes": ["{router} has the key"]}
        - {"do": "Bring up the tunnel", "needs": ["{every router} has the key"], "makes": ["the tunnel is up"]}
        - {"do": "Add a route on {router}", "needs": ["the tunnel is up"], "makes": ["{router} routes over the tunnel"]}
      goal: ["{every router} routes over the tunnel"]
    metadata:
      plans:
        - [["Generate key", "Generate a shared key"], ["Load it on both routers", "Load the key onto the branch router", "Load the key onto the head office router"], ["Tunnel up", "Bring up the tunnel"], ["Add routes on both", "Add a route on the branch router", "Add a route on the head office router"]]
        - [["Create a strong pre-shared key.", "Generate a shared key"], ["Enter it on the branch router.", "Load the key onto the branch router"], ["Enter the same key at head office.", "Load the key onto the head office router"], ["Establish the VPN tunnel.", "Bring up the tunnel"], ["Configure a static route on each router for the far subnet.", "Add a route on the branch router", "Add a route on the head office router"]]
        - [["Make sure both routers are online."], ["Generate the shared key and install it on both ends.", "Generate a shared key", "Load the key onto the branch router", "Load the key onto the head office router"], ["Start the tunnel.", "Bring up the tunnel"], ["Add the branch router's route to head office.", "Add a route on the branch router"], ["Add the return route on the head office router.", "Add a route on the head office router"], ["Ping across to confirm."]]
        - [["Produce a random shared secret", "Generate a shared key"], ["Copy the key to the head office and branch routers", "Load the key onto the head office router", "Load the key onto the branch router"], ["Initiate the tunnel between the sites", "Bring up the tunnel"], ["Set up routing over the tunnel at both ends", "Add a route on the branch router", "Add a route on the head office router"]]
        - [["Make a new shared key for the link.", "Generate a shared key"], ["Configure each router with it so they can authenticate.", "Load the key onto the branch router", "Load the key onto the head office router"], ["Activate the tunnel, then add a route on both routers.", "Bring up the tunnel", "Add a route on the branch router", "Add a route on the head office router"], ["Tell the branch that it's working."]]
        - [["Generate the key.", "Generate a shared key"], ["Load it onto the head office router.", "Load the key onto the head office router"], ["Email the branch asking someone to load the key on their router."], ["Bring the tunnel up.", "Bring up the tunnel"], ["Add both routes.", "Add a route on the branch router", "Add a route on the head office router"]]
        - [["Create the shared key.", "Generate a shared key"], ["Put it on both routers.", "Load the key onto the branch router", "Load the key onto the head office router"], ["Rename the tunnel."], ["Add a route on each router.", "Add a route on the branch router", "Add a route on the head office router"]]
  - id: practical-dead-switch
    request: "Replace the dead switch with the spare and get it monitored."
    world:
      things: {"cable": ["the uplink", "the desk cables"]}
      facts: ["the dead switch is in the rack"]
      actions:
        - {"do": "Label {cable}", "makes": ["there are labels on {cable}"]}
        - {"do": "Unrack the dead switch", "needs": ["there are labels on {every cable}"], "makes": ["the slot is free"], "ends": ["the dead switch is in the rack"]}
        - {"do": "Rack the spare switch", "needs": ["the slot is free"], "makes": ["the spare is racked"]}
        - {"do": "Restore the config", "needs": ["the spare is racked"], "makes": ["the spare is configured"]}
        - {"do": "Plug in {cable}", "needs": ["the spare is configured"], "makes": ["the spare is connected to {cable}"]}
        - {"do": "Add the spare switch to monitoring", "needs": ["the spare is connected to the uplink"], "makes": ["the spare is monitored"]}
      goal: ["the spare is connected to {every cable}", "the spare is monitored"]
    metadata:
      plans:
        - [["Label all cables", "Label the uplink", "Label the desk cables"], ["Unrack dead switch", "Unrack the dead switch"], ["Rack spare", "Rack the spare switch"], ["Restore config", "Restore the config"], ["Plug in uplink and desk cables", "Plug in the uplink", "Plug in the desk cables"], ["Add to monitoring", "Add the spare switch to monitoring"]]
        - [["Tag the uplink and the desk cables with their port numbers.", "Label the uplink", "Label the desk cables"], ["Pull the failed switch out of the rack.", "Unrack the dead switch"], ["Bolt the spare into its place.", "Rack the spare switch"], ["Load last night's config backup onto it.", "Restore the config"], ["Reconnect the uplink.", "Plug in the uplink"], ["Patch the desk cables back in.", "Plug in the desk cables"], ["Enrol the new switch in the monitoring system.", "Add the spare switch to monitoring"]]
        - [["Confirm the switch really is dead."], ["Label every cable so it goes back in the right port.", "Label the uplink", "Label the desk cables"], ["Swap the dead switch for the spare in the rack.", "Unrack the dead switch", "Rack the spare switch"], ["Reapply the saved configuration.", "Restore the config"], ["Connect all the cables.", "Plug in the uplink", "Plug in the desk cables"], ["Set up monitoring for the spare.", "Add the spare switch to monitoring"]]
        - [["Mark the desk cables", "Label the desk cables"], ["Mark the uplink", "Label the uplink"], ["Remove the dead unit", "Unrack the dead switch"], ["Mount the spare and restore its config", "Rack the spare switch", "Restore the config"], ["Attach the uplink, then add the switch to monitoring", "Plug in the uplink", "Add the spare switch to monitoring"], ["Reattach the desk cables", "Plug in the desk cables"]]
        - [["Put labels on the cabling, then take out the dead switch.", "Label the uplink", "Label the desk cables", "Unrack the dead switch"], ["Install the replacement in the free slot.", "Rack the spare switch"], ["Restore its settings from backup.", "Restore the config"], ["Plug everything back in.", "Plug in the uplink", "Plug in the desk cables"], ["Register it with the monitoring server.", "Add the spare switch to monitoring"], ["Tell users the network is back."]]
        - [["Label the cables.", "Label the uplink", "Label the desk cables"], ["Take the dead switch out.", "Unrack the dead switch"], ["Rack the spare.", "Rack the spare switch"], ["Restore the configuration.", "Restore the config"], ["Plug all cables in.", "Plug in the uplink", "Plug in the desk cables"], ["Open a backlog ticket to add the spare to monitoring."]]
        - [["Label both sets of cables.", "Label the uplink", "Label the desk cables"], ["Unrack the dead one.", "Unrack the dead switch"], ["Put the spare in the rack.", "Rack the spare switch"], ["Print out the config."], ["Plug in the cables.", "Plug in the uplink", "Plug in the desk cables"], ["Add it to monitoring.", "Add the spare switch to monitoring"]]
