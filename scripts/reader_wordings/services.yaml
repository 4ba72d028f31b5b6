# Model-written examples for scripts/fit_reader.py.
- things: {patient: [Ana, Tom], room: [room 1, room 2]}
  actions:
    - {do: "Check in {patient}", needs: ["{patient} has arrived"], makes: ["{patient} is checked in"]}
    - {do: "Verify the insurance of {patient}", needs: ["{patient} is checked in"], makes: ["{patient} has verified cover"]}
    - {do: "Take {patient} to {room}", needs: ["{patient} is checked in"], makes: ["{patient} is in {room}"]}
    - {do: "Take the vitals of {patient}", needs: ["{patient} is checked in"], makes: ["{patient} has vitals on file"]}
    - {do: "Discharge {patient}", needs: ["{patient} has vitals on file"], makes: ["{patient} is discharged"], ends: ["{patient} is checked in"]}
  says:
    Check in Ana: [Check Ana in at the front desk, Patient check-in, Register her arrival, Sign the patient in at reception, Log Ana as having arrived, Book her in on arrival, Complete Ana's arrival registration]
    Verify the insurance of Ana: [Verify Ana's insurance with the carrier, Insurance verification, Confirm that her health plan is active, Run an eligibility check on Ana's policy, Validate the patient's coverage, Make sure Ana is insured, Check her benefits through the payer portal]
    Take Ana to room 1: [Take her through to room 1, Take Ana to the room, Escort Ana into room 1, Show the patient to the exam room, Walk her down to room 1, Get Ana seated in room 1, Bring the patient back from the waiting area into room 1]
    Take the vitals of Ana: [Take her vitals, Vitals for Ana, Measure the patient's vital signs, Do a full set of obs on Ana, Have the nurse capture her vital signs, Obtain baseline vitals at the nursing station, Perform Ana's vital sign measurement]
    Discharge Ana: [Discharge her after the visit, Patient discharge, Send Ana home, Release the patient from the clinic's care, Let her go home, Sign Ana out of the clinic, Complete the discharge process for Ana]
  other: [Vaccinate Ana, Cancel Ana's insurance, Bill Ana's insurer, Take Ana to the pharmacy, Disinfect room 1, Take a blood sample from Ana, Request a discharge order for Ana, Mark the vitals as taken without measuring them, Verify the license of the locum, Check in the drug delivery, Refer Ana to a cardiologist, Delete Ana's old vitals, Postpone Ana's discharge, Reserve room 1 for Ana]
  idle: [Look at today's appointment list, Tell the doctor that Ana is checked in, Review Ana's recorded vitals, Wait for the doctor, See whether room 1 is free, Report the number of discharges, Confirm that Ana got home safely]
- things: {tray: [tray A, tray B, tray C]}
  actions:
    - {do: "Scrub {tray}", needs: ["{tray} is dirty"], makes: ["{tray} is clean"], ends: ["{tray} is dirty"]}
    - {do: "Wrap {tray}", needs: ["{tray} is clean"], makes: ["{tray} is wrapped"]}
    - {do: ["Autoclave {tray}", "Sterilize {tray}"], needs: ["{tray} is wrapped"], makes: ["{tray} is sterile"]}
    - {do: "Unwrap {tray}", needs: ["{tray} is wrapped"], makes: ["{tray} is open"], ends: ["{tray} is wrapped"]}
    - {do: "Run a spore test", makes: ["the sterilizer is validated"]}
  says:
    Scrub tray A: [Scrub tray A thoroughly, Scrub it, Wash the tray by hand, Brush the debris off tray A, Clean it with enzymatic detergent, Give tray A a good scouring at the sink, Manual cleaning of the instrument tray]
    Wrap tray A: [Wrap it in a double layer, Tray wrapping, Package tray A in sterilization paper, Seal the tray in a pouch, Enclose it in blue wrap, Fold the barrier sheets around tray A, Pack the instruments in their wrapper]
    Autoclave tray A: [Autoclave tray A at 134 degrees, Autoclave it, Run the tray through the steam sterilizer, Put tray A through a sterilization cycle, Make the instruments sterile, Steam-process the tray under pressure, Sterilization of tray A]
    Unwrap tray A: [Unwrap it at the chairside, Carefully unwrap the tray, Peel the packaging off tray A, Open the sterile pack, Take the tray out of its wrapper, Remove the paper from tray A, Tear open its pouch]
    Run a spore test: [Run the weekly spore test, Spore test, Challenge the sterilizer with a biological indicator, Carry out spore testing, Process a spore strip, Do the biological monitoring of the autoclave, Test the sterilizer using a spore vial]
  other: [Label tray A, Descale the autoclave, Order spore test kits, Scrub the sink, Wrap the dental chair in film, Discard tray A, Sharpen the scalers on tray A, Log tray A as sterile without a cycle, Abort the autoclave cycle, Carry tray A to the surgery, Restock the wrapping paper, Autoclave the gowns, Waive the spore test, Book an engineer for the sterilizer]
  idle: [Check that the wrap on tray A is intact, Wait for the tray to cool, Read the autoclave printout, Tell the dentist that tray A is sterile, Count the trays, Review last month's spore test results, Look over the scrubbing guidelines]
- things: {vaccine: [the flu vaccine, the MMR vaccine], child: [Mia, Leo]}
  actions:
    - {do: "Take {vaccine} out of the fridge", needs: ["{vaccine} is in the fridge"], makes: ["{vaccine} is out"], ends: ["{vaccine} is in the fridge"]}
    - {do: "Put {vaccine} back in the fridge", needs: ["{vaccine} is out"], makes: ["{vaccine} is in the fridge"], ends: ["{vaccine} is out"]}
    - {do: "Get consent for {child}", makes: ["{child} has consent"]}
    - {do: "Give {vaccine} to {child}", needs: ["{vaccine} is out", "{child} has consent"], makes: ["{child} has had {vaccine}"]}
    - {do: "Print the certificate of {child}", needs: ["{child} has consent"], makes: ["{child} has a certificate"]}
  says:
    Take the flu vaccine out of the fridge: [Take it out of the fridge, Take out the flu vaccine, Fetch the flu vial from cold storage, Retrieve the vaccine from the refrigerator, Pull the flu shot from the fridge shelf, Remove it from refrigeration, Get the vial from the fridge]
    Put the flu vaccine back in the fridge: [Put it back in the fridge promptly, Put the flu vaccine back, Return the vial to cold storage, Refrigerate the remaining flu vaccine, Get it back into the cold chain, Stow the vaccine in the refrigerator again, Re-shelve the flu vial in the fridge]
    Get consent for Mia: [Get written consent for Mia, Consent for Mia, Have her parent sign the permission form, Obtain the guardian's authorization, Secure parental agreement for Mia's shot, Collect a signed consent form from her mother, Consent the child's parents]
    Give the flu vaccine to Mia: [Give Mia the flu vaccine in the left arm, Give it to her, Vaccinate Mia against flu, Administer the flu shot, Inject the child with the flu dose, Immunize her against influenza, Do Mia's flu jab]
    Print the certificate of Mia: [Print Mia's vaccination certificate, Print her certificate, Run off a paper copy of the certificate, Produce a hard copy of Mia's immunization proof, Send her certificate to the printer, Make a printout of the child's certificate, Generate the paper certificate for Mia]
  other: [Order more flu vaccine, Throw away the flu vaccine, Defrost the fridge, Give a sticker to Mia, Withdraw the consent for Mia, Draft a new consent form, Print the clinic's price list, Book Mia's flu shot, Record Mia as vaccinated without giving the dose, Put the insulin back in the fridge, Weigh Mia, Revoke Mia's certificate, Take the ice packs out of the freezer, Invoice the parents for the flu vaccine]
  idle: [Read the fridge thermometer, Check the expiry date on the flu vaccine, Observe Mia for fifteen minutes, Tell the nurse that consent is on file, Look at Mia's vaccination history, Report how many doses were given, Confirm that the certificate printed clearly]
- things: {patient: [Omar, Ruth]}
  actions:
    - {do: "Book a scan for {patient}", makes: ["{patient} has a slot"]}
    - {do: "Cancel the scan of {patient}", needs: ["{patient} has a slot"], ends: ["{patient} has a slot"]}
    - {do: "Screen {patient} for metal", needs: ["{patient} has a slot"], makes: ["{patient} is screened"]}
    - {do: "Scan {patient}", needs: ["{patient} is screened"], makes: ["{patient} has images"]}
    - {do: "Send the images of {patient} to the radiologist", needs: ["{patient} has images"], makes: ["the radiologist has the images of {patient}"]}
  says:
    Book a scan for Omar: [Book Omar's MRI scan for Tuesday, Scan booking, Schedule his imaging appointment, Reserve a scanner slot for the patient, Get Omar onto the radiology calendar, Arrange a time for his MRI, Set up an imaging appointment for Omar]
    Cancel the scan of Omar: [Cancel his scan, Scan cancellation for Omar, Call off Omar's MRI, Release his scanner slot, Take the patient off the imaging schedule, Drop Omar's radiology appointment, Remove his booking from the calendar]
    Screen Omar for metal: [Screen him for metal implants, Metal screening, Go through the MRI safety questionnaire with Omar, Check the patient for anything metallic, Rule out ferromagnetic objects on Omar, Pass the metal detector over him, Make sure Omar is free of metal]
    Scan Omar: [Scan Omar in the MRI suite, Scan him, Perform the MRI, Acquire Omar's images, Put the patient through the scanner, Carry out his imaging study, Image the patient]
    Send the images of Omar to the radiologist: [Send his images to the on-call radiologist, Send over Omar's images, Forward the study for radiologist reading, Push Omar's scans to the radiologist's worklist, Share the MRI pictures with the radiologist, Hand the images over to the reporting doctor, Transmit his study to the radiologist]
  other: [Sedate Omar, Scan Omar's insurance card, Book a taxi for Omar, Screen Omar for diabetes, Delete Omar's images, Send Omar's images to his employer, Get a price for the scan, Calibrate the scanner, Cancel Omar's prescription, Ask the insurer to approve the scan, Tick the metal screening box without asking him, Inject Omar with contrast, Charge Omar a cancellation fee, Compress Omar's images]
  idle: [Look up the time of Omar's scan, Wait for the radiologist's report, Check that the images arrived, Tell the technician that Omar has been screened, Read the referral letter, Review the cancellation policy, Let the GP know that the scan is done]
- things: {prescription: [RX-101, RX-102]}
  actions:
    - {do: "Enter {prescription} in the system", makes: ["{prescription} is entered"]}
    - {do: "Check {prescription} for interactions", needs: ["{prescription} is entered"], makes: ["{prescription} is cleared"]}
    - {do: "Fill {prescription}", needs: ["{prescription} is cleared"], makes: ["{prescription} is filled"]}
    - {do: "Label {prescription}", needs: ["{prescription} is filled"], makes: ["{prescription} is labelled"]}
    - {do: "Text the patient about {prescription}", needs: ["{prescription} is labelled"], makes: ["the patient knows about {prescription}"]}
  says:
    Enter RX-101 in the system: [Enter it in the pharmacy system, Enter RX-101, Key in the prescription details, Type RX-101 into the dispensing software, Do the data entry for the script, Log the prescription on the computer, Create an electronic record of RX-101]
    Check RX-101 for interactions: [Check it for drug interactions, Interaction check, Screen RX-101 against the patient's other medicines, Rule out clashes with current medication, Run the script through the interaction checker, Look for drug-drug conflicts on RX-101, Make sure the drug is safe alongside their other tablets]
    Fill RX-101: [Fill RX-101 from stock, Fill it, Count the prescribed tablets into a bottle, Make up the prescription, Assemble the medication for RX-101, Prepare the patient's medicine, Measure out the pills for the script]
    Label RX-101: [Label RX-101 with the directions, Labelling of RX-101, Stick the dosing instructions on the bottle, Affix the pharmacy label, Put the patient's sticker on it, Attach the directions to the container, Apply a dispensing label to the medicine]
    Text the patient about RX-101: [Text the patient that RX-101 is ready, Text the patient, Send a pickup SMS for RX-101, Message the patient's phone about the medicine, Notify the customer by text, Let the patient know it can be collected, Trigger the ready-for-collection alert]
  other: [Void RX-101, Transfer RX-101 to another pharmacy, Request a refill of RX-101, Price RX-101, Fill the label printer with paper, Label the stock shelves, Override the interaction warning, Delete RX-101 from the system, Enter the staff hours in the system, Mark RX-101 as filled without filling it, Change the dose on RX-101, Take payment for RX-101, Peel the label off RX-101, Update the patient's phone number]
  idle: [Check that the label is legible, Wait for the patient to come in, Tell the pharmacist that RX-101 is filled, Look at the queue of prescriptions, Confirm that the text was delivered, Review today's dispensing totals, See how many tablets are in stock]
- things: {pet: [Rex, Luna, Milo]}
  actions:
    - {do: "Weigh {pet}", makes: ["{pet} is weighed"]}
    - {do: "Anaesthetize {pet}", needs: ["{pet} is weighed"], makes: ["{pet} is asleep"], ends: ["{pet} is awake"]}
    - {do: "Clean the teeth of {pet}", needs: ["{pet} is asleep"], makes: ["{pet} has clean teeth"]}
    - {do: "Wake {pet}", needs: ["{pet} is asleep"], makes: ["{pet} is awake"], ends: ["{pet} is asleep"]}
    - {do: "Call the owner of {pet}", needs: ["{pet} is awake"], makes: ["the owner of {pet} is informed"]}
  says:
    Weigh Rex: [Weigh Rex on arrival, Weigh him, Put the dog on the scales, Get Rex's current weight, Measure his body mass, Find out how heavy Rex is, Do the pre-op weigh-in]
    Anaesthetize Rex: [Anaesthetize Rex with propofol, Anaesthetize the dog, Put Rex under, Induce general anaesthesia, Administer the anaesthetic to him, Knock the dog out for the procedure, Get Rex unconscious on gas]
    Clean the teeth of Rex: [Clean his teeth thoroughly, Teeth cleaning for Rex, Scale the dog's teeth, Remove the tartar from Rex's mouth, Perform the dental prophylaxis, Take the plaque off with the ultrasonic scaler, Do Rex's dental clean]
    Wake Rex: [Wake Rex up gently, Wake him, Bring the dog round, Reverse the anaesthesia, Recover Rex from the anaesthetic, Rouse the patient, Bring him back to consciousness]
    Call the owner of Rex: [Call Rex's owner with an update, Owner call, Phone his family, Ring the client about Rex, Give the owner a ring, Speak to the dog's owner by telephone, Update Rex's people over the phone]
  other: [Microchip Rex, Extract one of Rex's teeth, Clean Rex's ears, Weigh the bag of kibble, Order more anaesthetic, Feed Rex, X-ray Rex's teeth, Invoice Rex's owner, Prepare an estimate for the teeth cleaning, Clip Rex's nails, Postpone the anaesthesia, Chart the dental as done without doing it, Clean Rex's kennel, Put Rex on a weight-loss diet]
  idle: [Watch Rex's heart rate, Check that Rex is fully awake, Read his history, Tell the vet that the teeth are clean, Look up the owner's number, Wait for the theatre to be free, Review the anaesthetic chart]
- things: {bed: [bed 4, bed 7], patient: [Ida, Sam]}
  actions:
    - {do: "Disinfect {bed}", needs: ["{bed} is free"], makes: ["{bed} is clean"]}
    - {do: "Admit {patient} to {bed}", needs: ["{bed} is clean"], makes: ["{patient} is in {bed}"], ends: ["{bed} is free"]}
    - {do: "Move {patient} from {bed} to {bed2}", needs: ["{patient} is in {bed}", "{bed2} is clean"], makes: ["{patient} is in {bed2}"], ends: ["{patient} is in {bed}"]}
    - {do: "Start the drip for {patient}", makes: ["{patient} is on a drip"]}
    - {do: "Stop the drip for {patient}", needs: ["{patient} is on a drip"], ends: ["{patient} is on a drip"]}
  says:
    Disinfect bed 4: [Disinfect bed 4 from top to bottom, Bed disinfection, Wipe the bed down with bleach, Sanitize bed 4, Decontaminate it, Do a terminal clean of bed 4, Treat the bed's surfaces with germicide]
    Admit Ida to bed 4: [Admit her to bed 4 on the day ward, Admit Ida, Take Ida in as an inpatient in bed 4, Complete her admission into the bed, Settle the new patient into bed 4, Receive Ida onto the ward in bed 4, Place the incoming patient in bed 4]
    Move Ida from bed 4 to bed 7: [Move her from bed 4 over to bed 7, Move Ida to bed 7, Transfer the patient to bed 7, Shift Ida out of bed 4 into bed 7, Relocate her to bed 7, Switch Ida's bed from 4 to 7, Do Ida's bed transfer to bed 7]
    Start the drip for Ida: [Start Ida's saline drip, Start the drip, Begin her infusion, Put the patient on IV fluids, Get Ida's IV running, Commence intravenous therapy, Switch on her infusion pump]
    Stop the drip for Ida: [Stop her drip now, Stop the drip, Discontinue Ida's infusion, Take the patient off IV fluids, Shut off her infusion pump, End the intravenous therapy, Halt the flow of fluids to Ida]
  other: [Repair bed 4, Move bed 4 to the corridor, Discharge Ida, Prescribe a drip for Ida, Double the rate of Ida's drip, Disinfect Ida's wound, Request a transfer for Ida, Refuse Ida's admission, Flag bed 4 as clean without cleaning it, Start Ida on antibiotic tablets, Stop Ida's meal orders, Raise the rails on bed 4, Move Ida to the X-ray department, Restock the IV bags]
  idle: [Check that the drip is running, Look at the bed board, Tell the family which bed Ida is in, Wait for the porter, Read the admission notes, Confirm that bed 4 looks clean, Report the ward's occupancy]
- things: {sample: [S1, S2, S3]}
  actions:
    - {do: "Thaw {sample}", needs: ["{sample} is frozen"], makes: ["{sample} is thawed"], ends: ["{sample} is frozen"]}
    - {do: "Freeze {sample}", needs: ["{sample} is thawed"], makes: ["{sample} is frozen"], ends: ["{sample} is thawed"]}
    - {do: "Extract DNA from {sample}", needs: ["{sample} is thawed"], makes: ["{sample} has DNA"]}
    - {do: "Run PCR on {sample}", needs: ["{sample} has DNA"], makes: ["{sample} is amplified"]}
    - {do: "Sequence {sample}", needs: ["{sample} is amplified"], makes: ["{sample} is sequenced"]}
  says:
    Thaw S1: [Thaw S1 on ice, Thaw it, Defrost the sample, Bring S1 up to room temperature, Melt the frozen tube in the water bath, Warm the specimen until liquid, Unfreeze S1]
    Freeze S1: [Freeze S1 at minus 80, Refreeze it, Put the sample in the freezer, Return S1 to frozen storage, Drop the tube into liquid nitrogen, Cryopreserve the specimen, Store it at minus 80]
    Extract DNA from S1: [Extract genomic DNA from it, DNA extraction, Isolate the DNA of S1, Purify genetic material out of the sample, Do a column DNA prep on S1, Recover the specimen's DNA with the kit, Get the DNA out of S1]
    Run PCR on S1: [Run a 35-cycle PCR on S1, PCR for S1, Amplify the target region, Put S1 through the thermocycler, Carry out the polymerase chain reaction, Perform amplification of the sample's DNA, Thermocycle it]
    Sequence S1: [Sequence S1 overnight, Sequence it, Run the sample on the sequencer, Determine the base order of S1, Generate reads for the specimen, Do Sanger sequencing of the product, Put S1 through the MiSeq]
  other: [Discard S1, Dilute S1, Extract protein from S1, Thaw the primers, Order PCR reagents, Get a quote for sequencing S1, Defrost the freezer, Run a gel on S1, Relabel S1, Cancel the PCR run, Mark S1 as sequenced without running it, Freeze the enzyme stock, Ship S1 to a partner lab, Book the thermocycler]
  idle: [Check that S1 has fully thawed, Read the extraction protocol, Wait for the PCR to finish, Look at the sequencing quality scores, Tell the PI that S1 is sequenced, Glance at the freezer temperature, Summarize the day's results]
- things: {instrument: [the HPLC, the mass spec]}
  actions:
    - {do: "Power on {instrument}", needs: ["{instrument} is off"], makes: ["{instrument} is on"], ends: ["{instrument} is off"]}
    - {do: "Power off {instrument}", needs: ["{instrument} is on"], makes: ["{instrument} is off"], ends: ["{instrument} is on"]}
    - {do: "Calibrate {instrument}", needs: ["{instrument} is on"], makes: ["{instrument} is calibrated"]}
    - {do: "Run a blank on {instrument}", needs: ["{instrument} is on"], makes: ["{instrument} has a baseline"]}
    - {do: "Analyze the batch on {instrument}", needs: ["{instrument} is calibrated"], makes: ["the batch is analyzed"]}
  says:
    Power on the HPLC: [Power the HPLC on at the mains, Power it on, Switch on the chromatograph, Start up the instrument, Boot the HPLC, Fire up the machine, Bring the HPLC up from cold]
    Power off the HPLC: [Power it off for the night, HPLC power-off, Shut the instrument down, Turn off the chromatograph, Cut the power to the HPLC, Switch the machine off, Perform the HPLC shutdown]
    Calibrate the HPLC: [Calibrate the HPLC with fresh standards, HPLC calibration, Build a standard curve on the instrument, Adjust it against reference standards, Set the machine's response using known concentrations, Standardize the HPLC, Bring the instrument into calibration]
    Run a blank on the HPLC: [Run a solvent blank on it, Blank run, Inject pure solvent into the HPLC, Acquire a no-analyte baseline, Put a blank through the instrument, Do an injection with no sample in it, Measure a blank vial]
    Analyze the batch on the HPLC: [Analyze the whole batch on the HPLC, Batch analysis, Run the samples through the HPLC, Measure the batch on the instrument, Assay all the sample vials by HPLC, Acquire chromatograms for the batch, Process the sample queue on the machine]
  other: [Replace the column of the HPLC, Reserve the HPLC, Calibrate the pipettes, Power off the fume hood, Schedule a calibration visit, Reject the batch, Prepare a blank vial, Update the HPLC firmware, Put a calibrated sticker on the HPLC without calibrating it, Power on the centrifuge, Erase the calibration, Empty the solvent waste, Invoice the client for the batch analysis, Move the HPLC to another bench]
  idle: [Check that the HPLC is on, Look at the blank's trace, Read the calibration log, Wait for the pressure to settle, Tell the analyst that the batch is finished, Watch the pump pressure, Report the instrument's usage hours]
- things: {flask: [flask 1, flask 2]}
  actions:
    - {do: "Take {flask} out of the incubator", needs: ["{flask} is in the incubator"], makes: ["{flask} is on the bench"], ends: ["{flask} is in the incubator"]}
    - {do: "Return {flask} to the incubator", needs: ["{flask} is on the bench"], makes: ["{flask} is in the incubator"], ends: ["{flask} is on the bench"]}
    - {do: "Change the medium in {flask}", needs: ["{flask} is on the bench"], makes: ["{flask} is fed"]}
    - {do: "Count the cells in {flask}", needs: ["{flask} is on the bench"], makes: ["{flask} is counted"]}
    - {do: "Wipe down the hood", makes: ["the hood is clean"]}
  says:
    Take flask 1 out of the incubator: [Take it out of the incubator, Take out flask 1, Fetch the culture from the incubator, Remove flask 1 from incubation, Bring the cells out onto the bench, Retrieve the flask from the 37 degree cabinet, Pull flask 1 off its incubator shelf]
    Return flask 1 to the incubator: [Return it to the CO2 incubator, Return flask 1, Put the culture back at 37 degrees, Resume incubating flask 1, Place the cells back in the incubator, Reincubate the flask, Slide it back onto its incubator shelf]
    Change the medium in flask 1: [Change its medium under the hood, Medium change, Feed the cells, Replace the spent broth in flask 1, Give the culture fresh DMEM, Swap the old growth medium for new, Refresh the media in the flask]
    Count the cells in flask 1: [Count the live cells in flask 1, Cell count, Determine the culture's cell density, Tally the cells on a haemocytometer, Quantify how many cells flask 1 holds, Measure the cell number with the automated counter, Enumerate the cells]
    Wipe down the hood: [Wipe the hood down with ethanol, Hood wipe-down, Disinfect the biosafety cabinet, Clean the work surface of the hood, Swab the cabinet with alcohol, Sanitize the laminar flow bench, Decontaminate the hood by hand]
  other: [Bleach the culture in flask 1, Order fresh medium, Warm a bottle of medium, Change the filter in the hood, Wipe down the microscope, Transfect the cells in flask 1, Turn up the incubator, Freeze the cells from flask 1, Label flask 1, Return flask 1 to the supplier, Take the water pan out of the incubator, Log the medium as changed without changing it, Book the hood for the afternoon, Stain the cells in flask 1]
  idle: [Look at the colour of the medium, Read the incubator's CO2 display, Wait overnight, Tell the postdoc the cell count, Check that the hood is dry, Review the culture protocol, Confirm that flask 1 is back on its shelf]
- things: {tube: [tube 12, tube 15]}
  actions:
    - {do: "Accession {tube}", makes: ["{tube} is accessioned"]}
    - {do: ["Spin {tube}", "Centrifuge {tube}"], needs: ["{tube} is accessioned"], makes: ["{tube} is spun"]}
    - {do: "Test {tube} for glucose", needs: ["{tube} is spun"], makes: ["{tube} has a result"]}
    - {do: "Release the result of {tube}", needs: ["{tube} has a result"], makes: ["the result of {tube} is released"]}
    - {do: "Retract the result of {tube}", needs: ["the result of {tube} is released"], ends: ["the result of {tube} is released"]}
  says:
    Accession tube 12: [Accession tube 12 on receipt, Accession it, Log the specimen into the LIMS, Register tube 12 as received, Book the sample into the lab system, Assign it an accession number, Do the specimen intake for tube 12]
    Spin tube 12: [Spin tube 12 for ten minutes, Spin it down, Separate the serum by centrifugation, Run the specimen in the centrifuge, Pellet the blood cells at 3000 rpm, Put the tube through a centrifuge cycle, Centrifugation of the blood sample]
    Test tube 12 for glucose: [Test it for glucose on the analyzer, Glucose test, Measure the blood sugar in tube 12, Assay the specimen's glucose, Determine the sugar level of the sample, Run the glucose chemistry, Get a glucose reading from tube 12]
    Release the result of tube 12: [Release its result to the ward, Result release, Publish the glucose value to the patient's chart, Make the result available to the clinician, Issue the final report for tube 12, Send out the specimen's result, Post the finding to the medical record]
    Retract the result of tube 12: [Retract its result immediately, Result retraction, Withdraw the report for tube 12, Pull the published value from the chart, Recall the issued result, Take back the released glucose figure, Rescind the specimen's report]
  other: [Test tube 12 for HIV, Reject tube 12 as haemolysed, Request a redraw, Balance the centrifuge, Refrigerate tube 12, Order a glucose test for tube 12, Bill the glucose test, Release the courier, Aliquot tube 12, Flag tube 12 as spun without spinning it, Ask permission to release the result, Delete the accession record, Cap tube 12, Service the glucose analyzer]
  idle: [Look at the serum's colour, Wait for the centrifuge to stop, Check that the result shows in the chart, Read the request form, Tell the supervisor that tube 12 was tested, Review last week's retractions, Report the turnaround time]
- things: {chemical: [the acetone, the nitric acid]}
  actions:
    - {do: "Unlock the chemical store", needs: ["the store is locked"], makes: ["the store is open"], ends: ["the store is locked"]}
    - {do: "Lock the chemical store", needs: ["the store is open"], makes: ["the store is locked"], ends: ["the store is open"]}
    - {do: "Decant {chemical} into a waste drum", needs: ["the store is open"], makes: ["{chemical} is drummed"]}
    - {do: "Fill out a manifest for {chemical}", needs: ["{chemical} is drummed"], makes: ["{chemical} has a manifest"]}
    - {do: "Hand {chemical} to the waste contractor", needs: ["{chemical} has a manifest"], makes: ["{chemical} is gone"]}
  says:
    Unlock the chemical store: [Unlock the store with the key, Unlock the store, Open up the chemical storeroom, Take the padlock off the reagent store, Badge the storeroom door open, Release the lock on the chemicals room, Get the store unlocked]
    Lock the chemical store: [Lock the store again, Lock up the chemical store, Secure the storeroom, Put the padlock back on the reagent store, Turn the key on the chemicals room when leaving, Leave the store locked, Bolt the storeroom door]
    Decant the acetone into a waste drum: [Decant it into the waste drum slowly, Decant the acetone, Pour the solvent into the waste container, Empty the acetone bottles into a drum, Transfer it to the disposal drum, Funnel the acetone into the waste barrel, Tip the leftover solvent into the drum]
    Fill out a manifest for the acetone: [Fill out the acetone's waste manifest, Manifest for the acetone, Complete the hazardous waste paperwork, Write up the consignment note for the solvent, Prepare its disposal form, Document the acetone on a manifest, Draw up the waste shipping papers]
    Hand the acetone to the waste contractor: [Hand it over to the contractor, Acetone handover, Give the drum to the disposal firm, Have the waste company take the acetone away, Release the solvent to the licensed hauler, Turn the waste over to the collector, Pass custody of the acetone to the contractor]
  other: [Pour the acetone down the sink, Order more acetone, Pay the waste contractor, Get a quote for acetone disposal, Change the lock on the chemical store, Lock the office, Shred the manifest, Distil the acetone, Decant the acetone into wash bottles, Request a key to the chemical store, Fill out an accident form, Hand the acetone to the teaching lab, Record the acetone as collected while it is still here, Buy a waste drum]
  idle: [Read the safety data sheet, Check that the store is locked, Wait for the contractor's van, Look at the level in the drum, Tell the safety officer that the acetone is gone, Review last year's manifests, Count the bottles on the shelf]
- things: {specimen: [the liver biopsy, the skin biopsy]}
  actions:
    - {do: "Fix {specimen} in formalin", makes: ["{specimen} is fixed"]}
    - {do: "Embed {specimen}", needs: ["{specimen} is fixed"], makes: ["{specimen} is embedded"]}
    - {do: "Section {specimen}", needs: ["{specimen} is embedded"], makes: ["{specimen} is sectioned"]}
    - {do: "Stain {specimen}", needs: ["{specimen} is sectioned"], makes: ["{specimen} is stained"]}
  says:
    Fix the liver biopsy in formalin: [Fix it in buffered formalin, Fix the liver biopsy, Preserve the tissue in formaldehyde, Immerse the liver sample in fixative, Formalin fixation of the specimen, Soak the biopsy in formalin overnight, Drop the tissue into a formalin pot]
    Embed the liver biopsy: [Embed the liver biopsy in paraffin, Embed it, Set the tissue in wax, Make a paraffin block of the specimen, Cast the liver sample in a wax mould, Block out the biopsy, Encase it in molten paraffin]
    Section the liver biopsy: [Section it at four microns, Sectioning of the biopsy, Cut thin slices on the microtome, Slice the liver block, Shave ribbons off the wax block, Do the microtomy, Take thin cuts from the tissue]
    Stain the liver biopsy: [Stain the liver biopsy with haematoxylin, Stain it, Dye the tissue sections, Run the slides through the autostainer, "Apply H&E to the liver slides", Colour the sections with the routine dyes, Perform routine staining]
  other: [Photograph the liver biopsy, Fix the microtome, Order more formalin, Archive the liver biopsy, Destain the slides, Request a special stain, Melt down the wax block, Incinerate the liver biopsy, Stain the control smear, Tick off the embedding without doing it, Send the liver biopsy for a second opinion, Replace the microtome blade, Snap-freeze the liver biopsy, Bill for the sectioning]
  idle: [Check the quality of the stain, Wait for the wax to harden, Read the clinical details, Tell the pathologist that the slides are ready, See whether the sections have folds, Look up the fixation time, Report the day's block count]
- things: {cage: [cage 3, cage 8]}
  actions:
    - {do: "Quarantine {cage}", makes: ["{cage} is in quarantine"]}
    - {do: "Release {cage} from quarantine", needs: ["{cage} is in quarantine", "{cage} is tested"], ends: ["{cage} is in quarantine"]}
    - {do: "Test {cage} for pathogens", makes: ["{cage} is tested"]}
    - {do: "Change the bedding in {cage}", makes: ["{cage} has fresh bedding"]}
    - {do: "Tag the mice in {cage}", makes: ["{cage} is tagged"]}
  says:
    Quarantine cage 3: [Quarantine cage 3 for two weeks, Quarantine it, Isolate the mice in cage 3, Move the cage into the isolation room, Keep cage 3 apart from the colony, Place the animals under quarantine, Segregate cage 3 from the rest]
    Release cage 3 from quarantine: [Release it from quarantine today, Release cage 3, End the isolation of the mice, Lift the quarantine on cage 3, Let the cage rejoin the main colony, Bring cage 3 out of isolation, Return the animals to general housing]
    Test cage 3 for pathogens: [Test the mice in cage 3 for pathogens, Pathogen test, Screen the animals for infection, Run a disease panel on cage 3, Assay the cage for infectious agents, Do the microbial health screen, Check cage 3 for viruses by PCR]
    Change the bedding in cage 3: [Change its bedding, Bedding change for cage 3, Give the mice fresh litter, Replace the soiled wood shavings, Re-bed the cage, Swap the dirty substrate in cage 3 for clean, Put down new bedding]
    Tag the mice in cage 3: [Ear-tag the mice in cage 3, Tag the mice, Give each animal an ID marker, Clip numbered tags onto their ears, Mark the mice in cage 3 individually, Fit identification tags to the animals, Do the ear tagging]
  other: [Feed the mice in cage 3, Weigh the mice in cage 3, Change the water bottle on cage 3, Order bedding, Apply for an early release from quarantine, Test the room's alarm, Treat cage 3 with antibiotics, Remove the ear tags, Breed the mice in cage 3, Declare cage 3 pathogen-free without testing, Quarantine the feed delivery, Tag the freezer boxes, Sell cage 3 to another lab, Pay for the pathogen panel]
  idle: [Observe the mice, Wait for the pathogen results, Check that the bedding is dry, Read the quarantine rules, Tell the vet that cage 3 is tagged, Look at the room's humidity, Report the colony size]
- things: {student: [Nora, Ben], course: [Biology, French]}
  actions:
    - {do: "Enroll {student} in {course}", makes: ["{student} is in {course}"]}
    - {do: "Withdraw {student} from {course}", needs: ["{student} is in {course}"], ends: ["{student} is in {course}"]}
    - {do: "Collect the fee from {student}", makes: ["{student} has paid"]}
    - {do: "Issue an ID card to {student}", needs: ["{student} has paid"], makes: ["{student} has a card"]}
    - {do: "Assign a tutor to {student}", makes: ["{student} has a tutor"]}
  says:
    Enroll Nora in Biology: [Enroll her in Biology for the autumn, Biology enrollment for Nora, Sign Nora up for Biology, Add the student to the Biology roster, Register her for the course, Give Nora a seat in the Biology class, Put Nora on the class list]
    Withdraw Nora from Biology: [Withdraw her from Biology this week, Withdraw Nora, Drop Nora from the class, Take the student off the Biology roster, Unenroll her, Cancel Nora's Biology registration, Pull her out of the course]
    Collect the fee from Nora: [Collect Nora's course fee, Fee collection, Take her tuition payment, Have the student pay what she owes, Charge Nora's card for the fee, Receive the money from Nora at the bursar's office, Get the fee paid by her]
    Issue an ID card to Nora: [Issue Nora a photo ID card, Issue her ID, Give the student her school badge, Provide Nora with a student card, Hand over her identity card, Set Nora up with a campus ID, ID card issuance for the student]
    Assign a tutor to Nora: [Assign her a personal tutor, Tutor assignment, Pair Nora with a tutor, Appoint a teacher as her tutor, Match the student to a tutor, Put Nora under a tutor's care, Allocate someone as Nora's tutor]
  other: [Refund Nora's fee, Waive the fee for Nora, Enroll Nora in the lunch program, Cancel the Biology course, Deactivate Nora's ID card, Assign a locker to Nora, Hire a new tutor, Put Nora on the Biology waiting list, Issue a textbook to Nora, Collect Nora's homework, Mark the fee as paid without taking any money, Give Nora a detention, Raise the course fee, Request parental approval for the withdrawal]
  idle: [Look at the Biology roster, Check that the payment cleared, Tell Nora's parents that she is enrolled, Read her transcript, Wait for term to begin, Review the withdrawal deadlines, Confirm that Nora's card has the right photo]
- things: {exam: [the maths exam, the history exam]}
  actions:
    - {do: "Write {exam}", makes: ["{exam} is written"]}
    - {do: "Print {exam}", needs: ["{exam} is written"], makes: ["{exam} is printed"]}
    - {do: "Hold {exam}", needs: ["{exam} is printed"], makes: ["{exam} is sat"]}
    - {do: ["Grade {exam}", "Mark {exam}"], needs: ["{exam} is sat"], makes: ["{exam} is graded"]}
    - {do: "Publish the results of {exam}", needs: ["{exam} is graded"], makes: ["{exam} has public results"]}
  says:
    Write the maths exam: [Write the maths exam from the syllabus, Write it, Set the questions for the maths paper, Compose the test, Author the maths paper, Come up with the exam questions, Draft the maths test]
    Print the maths exam: [Print sixty copies of the maths exam, Exam printing, Run off the maths papers, Make paper copies for every candidate, Send the test to the copier, Produce the question booklets, Photocopy it for the class]
    Hold the maths exam: [Hold the maths exam in the hall, Hold it on Monday, Have the pupils sit the paper, Administer the maths test, Conduct the examination, Run the maths sitting, Give the class the test under exam conditions]
    Grade the maths exam: [Grade the maths exam against the rubric, Grade it, Score the pupils' scripts, Correct the maths papers, Assess the submitted answers, Do the marking, Award points on each answer booklet]
    Publish the results of the maths exam: [Publish the maths results online, Publish its results, Release the grades to students, Post the scores on the portal, Announce the maths marks, Make the grades visible to the class, Put the results up on the noticeboard]
  other: [Postpone the maths exam, Shred the maths exam, Print the seating plan, Write the maths syllabus, Approve the maths exam, Grade the maths homework, Hold a revision class, Withdraw the maths results, Hire invigilators, Translate the maths exam, Publish the exam timetable, Flag the papers as graded without reading them, Lock the maths exam in the safe, Appeal the maths results]
  idle: [Count the printed copies, Wait until the exam ends, Look at the grade distribution, Tell the head that the marking is done, Read last year's paper, Check that the results page loads, See whether the hall is free]
- things: {class: [Year 4, Year 5], site: [the zoo, the museum]}
  actions:
    - {do: "Send permission slips to {class}", makes: ["{class} has slips"]}
    - {do: "Collect the slips from {class}", needs: ["{class} has slips"], makes: ["{class} has permission"]}
    - {do: "Book a coach for {class}", makes: ["{class} has a coach"]}
    - {do: "Take {class} to {site}", needs: ["{class} has permission", "{class} has a coach"], makes: ["{class} is at {site}"], ends: ["{class} is at school"]}
    - {do: "Bring {class} back from {site}", needs: ["{class} is at {site}"], makes: ["{class} is at school"], ends: ["{class} is at {site}"]}
  says:
    Send permission slips to Year 4: [Send the slips home with Year 4, Send out permission slips, Distribute consent forms to the class, Hand each pupil a parental consent form, Put the trip forms in Year 4's book bags, Circulate the permission letters, Give out the slips in class]
    Collect the slips from Year 4: [Collect Year 4's signed slips, Slip collection, Gather the completed consent forms, Get the permission forms back from the pupils, Take in the returned slips, Round up the parents' signed forms, Have the class hand in their forms]
    Book a coach for Year 4: [Book Year 4 a 50-seat coach, Coach booking, Hire a bus for the trip, Reserve transport for the class, Charter a vehicle from the coach firm, Arrange the bus for Year 4, Line up a coach for the pupils]
    Take Year 4 to the zoo: [Take them to the zoo by coach, Take Year 4 there, Travel to the zoo with the class, Drive the pupils out to the zoo, Bring the children to the zoo, Make the outbound journey with Year 4, Escort the class to the zoo]
    Bring Year 4 back from the zoo: [Bring them back from the zoo by three, Bring Year 4 back, Return the pupils to school, Make the homeward journey with the class, Drive the children back, Head back to school with Year 4, Get the class from the zoo to the school gates]
  other: [Cancel the coach for Year 4, Get a price for a coach, Buy zoo tickets, Design a permission slip, Collect lunch money from Year 4, Take Year 4 to the swimming pool, Send report cards to Year 4, Shred the slips, Book a speaker for Year 4, Approve the zoo trip, Tick every pupil as permitted without any slips, Pack the first aid kit, Bring souvenirs back from the zoo, Recruit parent helpers]
  idle: [Count the children, Check the weather forecast, Wait for the coach, Tell the office that Year 4 is back, Look up the zoo's opening hours, See which slips are missing, Read the risk assessment]
- things: {book: [the atlas, the dictionary], pupil: [Kai, Zoe]}
  actions:
    - {do: "Catalogue {book}", makes: ["{book} is catalogued"]}
    - {do: "Lend {book} to {pupil}", needs: ["{book} is catalogued"], makes: ["{pupil} has {book}"], ends: ["{book} is in"]}
    - {do: "Take {book} back from {pupil}", needs: ["{pupil} has {book}"], makes: ["{book} is in"], ends: ["{pupil} has {book}"]}
    - {do: "Repair {book}", needs: ["{book} is in"], makes: ["{book} is sound"]}
    - {do: "Shelve {book}", needs: ["{book} is in"], makes: ["{book} is shelved"]}
  says:
    Catalogue the atlas: [Catalogue the atlas under geography, Catalogue it, Add the atlas to the library database, Create a bibliographic record for the book, Enter its details in the library system, Register the new title in the collection, Index the atlas in the catalogue]
    Lend the atlas to Kai: [Lend it to Kai for two weeks, Lend Kai the book, Check the atlas out to Kai, Issue the book on his library card, Let the pupil borrow it, Loan him the atlas, Sign the atlas out in Kai's name]
    Take the atlas back from Kai: [Take it back from Kai at the desk, Take back the atlas, Process Kai's return, Check the atlas back in, Collect the borrowed book from him, Have the pupil return it, Recover the atlas from Kai]
    Repair the atlas: [Repair the atlas's spine, Repair it, Mend the damaged book, Tape up its torn pages, Glue the loose binding back on, Fix the atlas, Restore the book to good condition]
    Shelve the atlas: [Shelve it in the reference section, Reshelve the atlas, Put the book away in the stacks, Slot the atlas into its place on the bookcase, Place it on the geography shelf, File the volume by call number on the shelf, Stand the atlas in its usual bay]
  other: [Fine Kai for the atlas, Reserve the atlas for Kai, Buy a second atlas, Lend a laptop to Kai, Repair the bookcase, Remove the atlas from the catalogue, Donate the atlas to charity, Renew Kai's loan, Estimate the cost of repairing the atlas, Mark the atlas as returned while Kai still has it, Photocopy a map from the atlas, Dust the shelves, Suspend Kai's library card, Catalogue the DVDs]
  idle: [Look up the atlas in the catalogue, Check when the loan is due, Wait for the glue to dry, Tell the librarian that the atlas is back, Browse the shelves, Report this term's lending figures, See whether the repair held]
- things: {teacher: [Priya, Dan]}
  actions:
    - {do: "Interview {teacher}", makes: ["{teacher} is interviewed"]}
    - {do: "Run a background check on {teacher}", makes: ["{teacher} is vetted"]}
    - {do: "Offer {teacher} the post", needs: ["{teacher} is interviewed"], makes: ["{teacher} has an offer"]}
    - {do: "Give {teacher} access to the gradebook", needs: ["{teacher} is vetted"], makes: ["{teacher} has access"]}
    - {do: "Revoke the gradebook access of {teacher}", needs: ["{teacher} has access"], ends: ["{teacher} has access"]}
  says:
    Interview Priya: [Interview Priya with the head, Interview her, "Meet the candidate for a formal Q&A", Put Priya in front of the hiring panel, Question the applicant about her experience, Conduct the job interview, Hold a selection conversation with Priya]
    Run a background check on Priya: [Run Priya's enhanced background check, Background check, Vet the candidate, Screen her for a criminal record, Do the DBS check, Carry out safeguarding vetting on Priya, Look into her police record]
    Offer Priya the post: [Offer her the teaching post in writing, Offer the post, Extend a job offer to Priya, Send the candidate an offer letter, Invite Priya to take up the position, Make her a formal offer, Propose employment to the applicant]
    Give Priya access to the gradebook: [Give her full gradebook access, Gradebook access for Priya, Grant the new teacher grading permissions, Enable Priya's gradebook login, Add her as a user of the marks system, Let Priya into the gradebook, Provision her gradebook account]
    Revoke the gradebook access of Priya: [Revoke her access today, Gradebook access revocation, Disable Priya's gradebook login, Lock the teacher out of the marks system, Take away her grading permissions, Remove Priya as a gradebook user, Cut her off from the gradebook]
  other: [Schedule an interview with Priya, Advertise the post, Withdraw the offer to Priya, Give Priya a parking permit, Request gradebook access for Priya, Back up the gradebook, Waive the background check, Reject Priya's application, Offer Priya a coffee, Reimburse Priya's travel, Record her as vetted without any check, Revoke Priya's library card, Interview the caretaker, Get the governors' approval for the post]
  idle: [Read Priya's CV, Wait for her answer, Tell the head that the background check is clear, Look over the interview notes, See who has gradebook access, Check that the offer letter arrived, Summarize the hiring progress]
- things: {building: [the main block, the gym]}
  actions:
    - {do: "Sound the fire alarm", makes: ["the alarm is ringing"]}
    - {do: "Silence the fire alarm", needs: ["the alarm is ringing"], ends: ["the alarm is ringing"]}
    - {do: "Evacuate {building}", needs: ["the alarm is ringing"], makes: ["{building} is empty"]}
    - {do: "Take the roll", makes: ["everyone is accounted for"]}
    - {do: "Reopen {building}", needs: ["everyone is accounted for"], makes: ["{building} is open"], ends: ["{building} is empty"]}
  says:
    Sound the fire alarm: [Sound the alarm at ten, Sound the alarm, Set off the fire bells, Trigger the siren from a call point, Activate the fire warning system, Start the alarm ringing, Pull the fire alarm]
    Silence the fire alarm: [Silence the alarm at the panel, Silence the alarm, Turn the fire bells off, Stop the siren, Mute the sounders, Shut off the ringing, Kill the alarm noise]
    Evacuate the main block: [Evacuate the main block by the nearest exits, Main block evacuation, Get everyone out of the building, Lead the pupils outside from the main block, Clear the main block of people, Empty the building, Move all its occupants to the assembly point]
    Take the roll: [Take the roll on the playground, Roll call, Call the register, Account for every pupil by name, Check off names against the class lists, Take attendance at the assembly point, Go through the register outside]
    Reopen the main block: [Reopen the main block for lessons, Reopen it, Let everyone back inside, Allow re-entry to the main block, Readmit the pupils to the building, Open its doors again, Put the main block back in use]
  other: [Replace the fire alarm's battery, Schedule a fire drill, Lock the main block, Paint the main block, Print the class rolls, Refill the fire extinguishers, Silence the staff phones, Draw an evacuation map, Ask permission to reopen the main block, Log the drill as done without holding it, Sound the lunch bell, Evacuate the school bus, Take the pupils' photos, Install a new fire alarm]
  idle: [Time the evacuation, Wait at the assembly point, Tell the head that the roll is complete, Read the drill procedure, Check that the alarm has stopped, Watch the exits, Report the outcome to the governors]
- things: {tablet: [iPad 1, iPad 2, iPad 3]}
  actions:
    - {do: "Charge {tablet}", makes: ["{tablet} is charged"]}
    - {do: "Wipe {tablet}", makes: ["{tablet} is blank"], ends: ["{tablet} has the apps"]}
    - {do: "Install the class apps on {tablet}", needs: ["{tablet} is charged"], makes: ["{tablet} has the apps"], ends: ["{tablet} is blank"]}
    - {do: "Turn on the content filter for {tablet}", makes: ["{tablet} is filtered"]}
    - {do: "Hand out {tablet}", needs: ["{tablet} is filtered"], makes: ["{tablet} is with a pupil"]}
  says:
    Charge iPad 1: [Charge iPad 1 overnight, Charge it, Top up the tablet's battery, Plug iPad 1 into the charging trolley, Get the device to full power, Recharge the tablet, Bring its battery to 100 percent]
    Wipe iPad 1: [Wipe iPad 1 of last year's data, Wipe it, Factory reset the tablet, Erase all content on iPad 1, Restore the device to factory settings, Clear everything off it, Do a full data erasure on the tablet]
    Install the class apps on iPad 1: [Install the apps on it, Class app install, Load the teaching software onto iPad 1, Push the classroom apps to the tablet, Download the lesson apps on the device, Deploy the app bundle through MDM, Put the learning programs on iPad 1]
    Turn on the content filter for iPad 1: [Turn on its content filter, Content filter on for iPad 1, Enable web filtering on the tablet, Block unsuitable sites on iPad 1, Activate safe browsing restrictions, Restrict the device to child-safe content, Apply the web filter]
    Hand out iPad 1: [Hand iPad 1 out in class, Hand it out, Give the tablet to a pupil, Issue iPad 1 to its student, Distribute the device, Put it in the child's hands, Pass the tablet to its new user]
  other: [Turn off the content filter for iPad 1, Buy licences for the class apps, Replace the screen of iPad 1, Wipe the whiteboard, Hand out the worksheets, Uninstall the class apps, Back up iPad 1, Charge the parents a deposit, Confiscate iPad 1, Install a game on iPad 1, Fit a case on iPad 1, List iPad 1 as wiped without erasing it, Turn on Bluetooth for iPad 1, Request approval for the wipe]
  idle: [Check the battery level, Wait for the install to finish, Look at the list of class apps, Tell the teacher that iPad 1 is ready, Confirm that the filter is on, Count the tablets in the trolley, Read the device policy]
- things: {venue: [the Old Mill, the Town Hall]}
  actions:
    - {do: "Get a quote from {venue}", makes: ["{venue} has quoted"]}
    - {do: "Tour {venue}", makes: ["{venue} is toured"]}
    - {do: ["Book {venue}", "Reserve {venue}"], needs: ["{venue} has quoted"], makes: ["{venue} is booked"]}
    - {do: "Cancel the booking at {venue}", needs: ["{venue} is booked"], ends: ["{venue} is booked"]}
    - {do: "Pay the deposit to {venue}", needs: ["{venue} is booked"], makes: ["{venue} has the deposit"]}
    - {do: "Send the invitations", makes: ["the guests are invited"]}
  says:
    Get a quote from the Old Mill: [Get a written quote from the Old Mill, Old Mill quote, Ask the venue for its price, Find out what the Old Mill would charge, Obtain a cost estimate from them, Request pricing from the venue, Have the Old Mill price the day]
    Tour the Old Mill: [Tour the Old Mill on Saturday, Tour it, Visit the venue in person, Do a site walkthrough, Go round the Old Mill with its manager, Attend a viewing of the premises, Walk the rooms at the Old Mill]
    Book the Old Mill: [Book the Old Mill for June, Book it, Secure the venue for the date, Lock in the Old Mill, Make the venue reservation, Hire the place for the wedding, Take the June date at the Old Mill]
    Cancel the booking at the Old Mill: [Cancel our Old Mill booking, Booking cancellation, Give up the date at the Old Mill, Back out of the venue reservation, Release our hold on the venue, Call off the Old Mill hire, Withdraw from the reservation]
    Pay the deposit to the Old Mill: [Pay the Old Mill its deposit by card, Deposit payment, Wire the down payment to the venue, Put down the advance, Settle the upfront instalment with the Old Mill, Send them the holding money, Transfer the deposit amount]
    Send the invitations: [Send out the wedding invitations, Invitations out, Invite the guests, Mail the invites, Post an invitation card to everyone on the list, Ask the guests to attend, Dispatch the invites by email]
  other: [Get a quote from the florist, Book the band, Decorate the Old Mill, Design the invitations, Reclaim the deposit from the Old Mill, Pay the photographer, Cancel the cake order, Insure the event at the Old Mill, Haggle over the deposit, Send thank-you cards, Schedule a tour of the Old Mill, Mark the deposit as paid without paying, Print the invitations, Approve the Old Mill's quote]
  idle: [Compare the quotes, Wait for RSVPs, Read the cancellation terms, Tell the couple that the venue is booked, Check that the deposit arrived, Look at the guest list, Read online reviews of the Old Mill]
- things: {stage: [the main stage, the acoustic stage]}
  actions:
    - {do: "Build {stage}", makes: ["{stage} is up"]}
    - {do: "Rig the lights on {stage}", needs: ["{stage} is up"], makes: ["{stage} is lit"]}
    - {do: "Run a sound check on {stage}", needs: ["{stage} is up"], makes: ["{stage} is sound checked"]}
    - {do: "Open the gates", makes: ["the gates are open"]}
    - {do: ["Strike {stage}", "Dismantle {stage}"], needs: ["{stage} is up"], ends: ["{stage} is up"]}
  says:
    Build the main stage: [Build the main stage on Thursday, Main stage build, Erect the stage, Put up the main stage, Assemble the platform, Have the crew construct it, Raise the stage structure on the field]
    Rig the lights on the main stage: [Rig its lights, Light rigging on the main stage, Hang the lamps from the truss, Install the stage lighting, Mount the fixtures above the main stage, Fly the spotlights, Fit the stage with its lighting]
    Run a sound check on the main stage: [Run a full sound check there, Sound check, Test the audio on the main stage, Try out the PA levels with the band, Check the mics through the speakers, Do a line check on the stage, Verify the main stage's sound system]
    Open the gates: [Open the festival gates at noon, Gates open, Let the crowd in, Start admitting ticket holders, Begin public entry, Unlock the entrances for the audience, Allow festivalgoers onto the site]
    Strike the main stage: [Strike the main stage after the show, Strike it, Take the stage down, Tear down the main stage, Disassemble the platform, Break the structure down, Do the main stage teardown]
  other: [Close the gates, Rent lights for the main stage, Build the bar, Paint the main stage, Book a sound engineer, Open the box office, Get a permit for the main stage, Dim the lights on the main stage, Rig the lights in the car park, Sign off the sound check without running it, Sweep the main stage, Dismantle the first aid tent, Sell tickets, Price the stage build]
  idle: [Watch the wind forecast, Tell the band that the sound check is over, Wait for the crew, Look at the lighting plot, Count the queue at the gates, Confirm that the main stage is down, Read the running order]
- things: {speaker: [Lena, Raj], slot: [the morning slot, the afternoon slot]}
  actions:
    - {do: "Invite {speaker}", makes: ["{speaker} is invited"]}
    - {do: "Put {speaker} in {slot}", needs: ["{speaker} is invited"], makes: ["{speaker} has {slot}"]}
    - {do: "Remove {speaker} from {slot}", needs: ["{speaker} has {slot}"], ends: ["{speaker} has {slot}"]}
    - {do: "Book a flight for {speaker}", needs: ["{speaker} is invited"], makes: ["{speaker} has a flight"]}
    - {do: "Collect the slides of {speaker}", needs: ["{speaker} is invited"], makes: ["the slides of {speaker} are in"]}
  says:
    Invite Lena: [Invite Lena by email, Invite her, Ask Lena to speak, Send the speaker an invitation, Approach her about giving a talk, Reach out to Lena with a speaking request, Extend an invitation to the presenter]
    Put Lena in the morning slot: [Put her in the morning slot on day one, Lena in the morning slot, Schedule Lena's talk for the morning, Assign the speaker to the morning session, Give her the morning spot, Programme Lena before lunch, Allocate the morning session to Lena]
    Remove Lena from the morning slot: [Remove her from the morning slot for now, Remove Lena from the slot, Take Lena off the morning programme, Unschedule her morning talk, Drop the speaker from the morning session, Free up Lena's morning spot, Pull her out of the morning lineup]
    Book a flight for Lena: [Book Lena's return flight, Flight booking, Buy her plane ticket, Arrange air travel for the speaker, Reserve Lena a seat with the airline, Sort out her flights, Get Lena ticketed on a plane]
    Collect the slides of Lena: [Collect her final slides, Slide collection, Get the deck from Lena, Obtain the speaker's presentation file, Have her upload the PowerPoint, Gather Lena's talk materials, Take delivery of her deck]
  other: [Book a hotel for Lena, Cancel Lena's flight, Edit Lena's slides, Pay Lena's honorarium, Invite the press, Shorten the morning slot, Collect Lena's passport details, Put Lena on the poster, Remove Lena from the mailing list, Rescind Lena's invitation, Upgrade Lena's flight, Mark the slides as received without having them, Record Lena's talk, Put a coffee break in the morning slot]
  idle: [Read Lena's abstract, Wait for her reply, Check whether the morning slot is free, Track her flight, Tell the chair that the slides are in, Look over the programme, Report how many speakers accepted]
- things: {road: [High Street, Park Lane]}
  actions:
    - {do: "Get a permit for {road}", makes: ["{road} has a permit"]}
    - {do: "Close {road}", needs: ["{road} has a permit"], makes: ["{road} is closed"], ends: ["{road} is open"]}
    - {do: "Reopen {road}", needs: ["{road} is closed"], makes: ["{road} is open"], ends: ["{road} is closed"]}
    - {do: "Set up a water station on {road}", needs: ["{road} is closed"], makes: ["{road} has water"]}
    - {do: "Start the race", makes: ["the race is on"]}
  says:
    Get a permit for High Street: [Get the council permit for High Street, High Street permit, Obtain the closure licence, Secure official permission for using the street, Have the city authorize the High Street closure, Acquire a traffic order for the road, Take out a street-use permit]
    Close High Street: [Close High Street at six, Close it to cars, Block off the road, Barricade High Street, Stop all traffic on the street, Put the road closure into effect, Cordon off High Street]
    Reopen High Street: [Reopen High Street after the race, Reopen it, Lift the road closure, Let traffic back onto the street, Take the barriers away from High Street, Restore vehicle access, Give the road back to motorists]
    Set up a water station on High Street: [Set up the High Street water station, Water station setup, Put out a drinks table on the street, Install a hydration point on High Street, Lay out water cups for the runners there, Establish a roadside water stop, Erect the drinks stand]
    Start the race: [Start the race at nine sharp, Race start, Fire the starting gun, Send the runners off, Get the run under way, Flag off the field, Give the athletes the go signal]
  other: [Sweep High Street, Order water bottles, Postpone the race, Close registration, Get a permit for the beer tent, Pack up the water station, Set up a first aid post on High Street, Hand out medals, Rent barriers, Reopen ticket sales, Surrender the permit for High Street, Start the generator, List High Street as closed without blocking it, Paint mile markers on High Street]
  idle: [Check that High Street is free of cars, Wait for the last runner, Read the permit conditions, Tell the marshals that the race has started, Look at the route map, See how much water is left, Report the finishing times]
- things: {lot: [the painting, the wine case]}
  actions:
    - {do: "Appraise {lot}", makes: ["{lot} has a value"]}
    - {do: "Display {lot}", makes: ["{lot} is on show"]}
    - {do: "Open bidding on {lot}", needs: ["{lot} has a value"], makes: ["{lot} takes bids"]}
    - {do: "Close bidding on {lot}", needs: ["{lot} takes bids"], makes: ["{lot} is sold"], ends: ["{lot} takes bids"]}
    - {do: "Take payment for {lot}", needs: ["{lot} is sold"], makes: ["{lot} is paid for"]}
  says:
    Appraise the painting: [Appraise the painting before the gala, Painting appraisal, Have the artwork valued, Estimate what it is worth, Get an expert valuation of the picture, Establish the lot's market value, Put a figure on the painting]
    Display the painting: [Display it in the foyer, Display the painting for guests, Put the artwork on show, Hang the picture where bidders can see it, Exhibit the lot, Set the painting out on an easel, Place it on view]
    Open bidding on the painting: [Open the bidding on it at 500, Open bidding, Start the auction for the painting, Invite the first offers on the artwork, Begin taking bids, Put the lot under the hammer, Launch the painting's auction]
    Close bidding on the painting: [Close bidding on it at ten, Close the bidding, End the painting's auction, Stop accepting offers, Bring the hammer down on the artwork, Cut off further bids on the lot, Wrap up the auction of the picture]
    Take payment for the painting: [Take card payment for the painting, Take the payment, Charge the winning bidder, Collect the hammer price, Have the buyer settle up, Process the winner's card, Receive the money for the artwork]
  other: [Frame the painting, Bid on the painting, Insure the painting, Refund the buyer, Open the bar, Close the cloakroom, Ship the painting to the winner, Display the sponsor's logo, Return the painting to its donor, Print the bid sheets, Take payment for raffle tickets, Mark the painting as paid with no money received, Appraise the staff, Put the painting into storage]
  idle: [Watch the bids come in, Read the appraisal report, Check that the payment went through, Tell the donor what the painting fetched, Wait for the guests to be seated, Look at the list of lots, Report the total raised]
- things: {booth: [booth 10, booth 22], exhibitor: [Acme, Novo]}
  actions:
    - {do: "Assign {booth} to {exhibitor}", makes: ["{exhibitor} has {booth}"]}
    - {do: "Connect power to {booth}", makes: ["{booth} has power"]}
    - {do: "Disconnect power from {booth}", needs: ["{booth} has power"], ends: ["{booth} has power"]}
    - {do: "Print badges for {exhibitor}", makes: ["{exhibitor} has badges"]}
    - {do: "Invoice {exhibitor}", makes: ["{exhibitor} is invoiced"]}
  says:
    Assign booth 10 to Acme: [Assign Acme booth 10 on the floor plan, Assign it to Acme, Allocate the stand to the exhibitor, Give Acme booth 10, Put the company down for stand 10, Earmark booth 10 as Acme's space, Place Acme in that booth]
    Connect power to booth 10: [Connect mains power to booth 10, Power connection for the booth, Hook the stand up to electricity, Energize booth 10, Run a live feed to it, Get the sockets working at the stand, Have the electrician wire up booth 10]
    Disconnect power from booth 10: [Disconnect its power at closing, Disconnect booth 10, Cut the electricity to the stand, De-energize booth 10, Unplug the booth's supply, Isolate it from the mains, Kill the feed to stand 10]
    Print badges for Acme: [Print Acme's staff badges, Badge printing, Run off name tags for the Acme team, Produce the exhibitor's passes, Make their ID cards on the badge printer, Generate physical passes for Acme, Send the company's name tags to the printer]
    Invoice Acme: [Invoice Acme for the stand, Invoice them, Bill the exhibitor, Send Acme its statement of charges, Raise a payment request to the company, Issue the bill for their space, Do Acme's billing]
  other: [Carpet booth 10, Connect internet to booth 10, Refund Acme, Print brochures for Acme, Assign a parking bay to Acme, Void Acme's invoice, Evict Acme from booth 10, Quote Acme a price for power, Deactivate Acme's badges, Dismantle booth 10, Disconnect the water from booth 10, Give Acme a discount, Tick booth 10 as powered without wiring it, Order badge holders]
  idle: [Study the floor plan, Check that booth 10 has power, Wait for Acme to pay, Tell the hall manager that the badges are printed, Count the empty booths, Review Acme's invoice, Walk past the stands for a look]
- things: {tent: [the marquee, the gazebo]}
  actions:
    - {do: "Pitch {tent}", makes: ["{tent} is standing"]}
    - {do: "Decorate {tent}", needs: ["{tent} is standing"], makes: ["{tent} is decorated"]}
    - {do: "Heat {tent}", needs: ["{tent} is standing"], makes: ["{tent} is warm"]}
    - {do: "Confirm the headcount with the caterer", makes: ["the caterer has the numbers"]}
    - {do: "Take down {tent}", needs: ["{tent} is standing"], ends: ["{tent} is standing"]}
  says:
    Pitch the marquee: [Pitch the marquee on the lawn, Pitch it, Put up the big tent, Erect the marquee, Raise the canvas on its poles, Get the tent standing, Set up the marquee in the garden]
    Decorate the marquee: [Decorate it in party colours, Marquee decoration, Hang bunting around the tent, Dress the marquee with flowers, Make the tent look festive, String garlands inside it, Deck out the marquee]
    Heat the marquee: [Heat the marquee before the party, Heat it, Warm up the tent, Switch on the space heaters inside, Take the chill off the marquee, Bring the tent to a comfortable temperature, Run hot air blowers in it]
    Confirm the headcount with the caterer: [Confirm the final headcount with the caterer by phone, Headcount confirmation, Give the caterer the guest numbers, Tell the catering firm how many are coming, Finalize the number of covers with the caterer, Send the attendance figure to the food supplier, Agree the number of diners with catering]
    Take down the marquee: [Take the marquee down on Sunday, Take it down, Dismantle the tent, Strike the marquee, Collapse the canvas, Pull the tent down after the party, Marquee teardown]
  other: [Rent a marquee, Patch the marquee's roof, Buy decorations, Pay the caterer, Heat the canapes, Decorate the cake, Take down the road signs, Change the menu with the caterer, Mow the lawn, Cool the marquee with fans, Get a quote for heaters, Lay a dance floor in the marquee, Cancel the caterer, Cross off the decorating without doing it]
  idle: [Check the forecast, Count the RSVPs, See whether the marquee is warm enough, Tell the host that the tent is up, Admire the decorations, Wait for the guests, Read the pitching instructions]
- things: {loaf: [the sourdough, the rye]}
  actions:
    - {do: "Knead {loaf}", makes: ["{loaf} is kneaded"]}
    - {do: "Proof {loaf}", needs: ["{loaf} is kneaded"], makes: ["{loaf} has risen"]}
    - {do: "Preheat the oven", makes: ["the oven is hot"]}
    - {do: "Bake {loaf}", needs: ["{loaf} has risen", "the oven is hot"], makes: ["{loaf} is baked"]}
    - {do: "Slice {loaf}", needs: ["{loaf} is baked"], makes: ["{loaf} is sliced"]}
    - {do: "Turn off the oven", needs: ["the oven is hot"], ends: ["the oven is hot"]}
  says:
    Knead the sourdough: [Knead the sourdough for ten minutes, Knead it, Work the dough until elastic, Develop the gluten by hand, Run the dough on the mixer's hook, Pummel the sourdough on the bench, Give the dough a good kneading]
    Proof the sourdough: [Proof the sourdough overnight, Proof it, Let the dough rise, Leave it in a warm place until doubled, Put the sourdough in the proving cabinet, Give the loaf its final rise, Ferment the dough in its banneton]
    Preheat the oven: [Preheat the oven to 240, Oven preheat, Get the oven hot, Bring the deck up to temperature, Fire up the oven, Switch the oven on ahead of time, Warm the oven in advance]
    Bake the sourdough: [Bake the sourdough for forty minutes, Bake it, Cook the loaf until golden, Put the dough in the hot oven, Load the sourdough onto the baking stone, Give the bread its time in the oven, Do the sourdough bake]
    Slice the sourdough: [Slice it thickly, Sourdough slicing, Cut the loaf into pieces, Run the bread through the slicer, Carve the sourdough with a bread knife, Divide it into sandwich slices, Cut up the bread]
    Turn off the oven: [Turn the oven off afterwards, Oven off, Shut down the oven, Kill the heat, Switch the deck off, Cut the gas to the oven, Power the oven down]
  other: [Freeze the sourdough, Clean the oven, Bake the croissants, Slice the ham, Price the sourdough, Bag the sourdough, Order flour, Turn off the mixer, Preheat the griddle, Throw out the sourdough, Sharpen the bread knife, Tick off the kneading without doing it, Deliver the sourdough to the cafe, Repair the proving cabinet]
  idle: [Check whether the dough has risen, Read the oven thermometer, Wait for the loaf to cool, Tell the shop that the bread is baked, Look at the recipe, Confirm that the oven is off, Count the slices]
- things: {meat: [the chicken, the lamb]}
  actions:
    - {do: "Defrost {meat}", needs: ["{meat} is frozen"], makes: ["{meat} is thawed"], ends: ["{meat} is frozen"]}
    - {do: "Marinate {meat}", needs: ["{meat} is thawed"], makes: ["{meat} is marinated"]}
    - {do: "Grill {meat}", needs: ["{meat} is marinated"], makes: ["{meat} is cooked"]}
    - {do: "Check the core temperature of {meat}", needs: ["{meat} is cooked"], makes: ["{meat} is safe"]}
    - {do: "Plate {meat}", needs: ["{meat} is safe"], makes: ["{meat} is plated"]}
  says:
    Defrost the chicken: [Defrost the chicken in the walk-in, Defrost it, Thaw the poultry, Let the chicken come out of its frozen state, Unfreeze the meat under cold running water, Thaw the bird overnight, Microwave it on the thaw setting]
    Marinate the chicken: [Marinate it for two hours, Chicken marination, Soak the meat in spiced yoghurt, Steep the chicken in the lemon mixture, Leave the poultry in the marinade, Coat it in the marinade overnight, Let the chicken sit in seasoned oil]
    Grill the chicken: [Grill the chicken on both sides, Grill it, Cook the meat over the coals, Barbecue the chicken, Put the poultry on the chargrill, Cook it through on the hot bars, Flame-cook the chicken]
    Check the core temperature of the chicken: [Check its core temperature at the thickest part, Core temp check, Probe the chicken, Verify that the meat has reached 75 degrees inside, Stick a thermometer into it, Take an internal heat reading, Measure how hot the middle of the chicken is]
    Plate the chicken: [Plate the chicken at the pass, Plate it up, Dish up the meat, Arrange the chicken on serving dishes, Portion it onto plates, Lay the poultry out on the dinnerware, Do the plating]
  other: [Freeze the chicken, Debone the chicken, Grill the peppers, Order more chicken, Scrape the grill, Mix a marinade, Calibrate the probe thermometer, Plate the dessert, Defrost the freezer, Deep-fry the chicken, Write down a core temperature without probing, Bin the chicken, Take the chicken off the menu, Warm the plates]
  idle: [Read the order ticket, Wait for the coals to glow, Tell the waiter that the chicken is plated, Check the fridge temperature, Look at the marinade recipe, Count the portions left, See whether the chicken has thawed]
- things: {fryer: [the left fryer, the right fryer]}
  actions:
    - {do: "Switch off {fryer}", needs: ["{fryer} is on"], makes: ["{fryer} is off"], ends: ["{fryer} is on"]}
    - {do: "Drain {fryer}", needs: ["{fryer} is off"], makes: ["{fryer} is empty"], ends: ["{fryer} is full"]}
    - {do: "Scrub {fryer}", needs: ["{fryer} is empty"], makes: ["{fryer} is clean"]}
    - {do: "Refill {fryer}", needs: ["{fryer} is clean"], makes: ["{fryer} is full"], ends: ["{fryer} is empty"]}
    - {do: "Switch on {fryer}", needs: ["{fryer} is full"], makes: ["{fryer} is on"], ends: ["{fryer} is off"]}
  says:
    Switch off the left fryer: [Switch the left fryer off at the wall, Switch it off, Shut down the fryer, Cut the heat on the left fryer, Power the unit down, Turn its dial to off, Kill the burner under the left fryer]
    Drain the left fryer: [Drain the left fryer into the caddy, Drain it, Empty out the old oil, Let the used fat run out, Remove the oil from the left fryer, Open the valve until the vat is empty, Dump the fryer's spent oil]
    Scrub the left fryer: [Scrub it with degreaser, Fryer scrub, Clean the inside of the vat, Scour the left fryer, Get the baked-on grease off its walls, Wash out the tank with a stiff brush, Deep-clean the left fryer]
    Refill the left fryer: [Refill the left fryer to the line, Refill it, Pour in fresh oil, Load the vat with new fat, Replenish the left fryer's oil, Put clean cooking oil in the tank, Fill it back up]
    Switch on the left fryer: [Switch it back on, Left fryer on, Fire up the fryer, Start heating the oil, Power up the left fryer, Relight its burner, Turn the unit on for service]
  other: [Order cooking oil, Drain the pasta, Scrub the floor, Switch off the extractor, Refill the salt shakers, Replace the left fryer's thermostat, Fry chips in the left fryer, Sell the used oil, Switch on the dishwasher, Initial the cleaning sheet without cleaning, Move the left fryer away from the wall, Book a service for the left fryer, Put a lid on the left fryer, Buy a new drain hose]
  idle: [Wait for the oil to cool, Check the oil level, Look at the cleaning rota, Tell the chef that the left fryer is clean, Confirm that the fryer is off, Read the degreaser label, Report how much oil was used]
- things: {goods: [the fish, the dairy, the vegetables]}
  actions:
    - {do: "Order {goods}", makes: ["{goods} is ordered"]}
    - {do: "Inspect {goods}", needs: ["{goods} is ordered"], makes: ["{goods} is inspected"]}
    - {do: "Sign for {goods}", needs: ["{goods} is inspected"], makes: ["{goods} is accepted"]}
    - {do: "Date-label {goods}", needs: ["{goods} is accepted"], makes: ["{goods} is dated"]}
    - {do: "Put {goods} in the walk-in", needs: ["{goods} is dated"], makes: ["{goods} is chilled"]}
  says:
    Order the fish: [Order the fish for Friday, Fish order, Buy the seafood from the supplier, Place a purchase with the fishmonger, Phone in our fish requirements, Send the supplier a PO for it, Request a delivery of fish]
    Inspect the fish: [Inspect the fish at the back door, Inspect it, Check the seafood for freshness, Examine the delivery's condition, Do a quality check on the fish, Look the fish over for spoilage, Assess the catch on arrival]
    Sign for the fish: [Sign for the fish on the driver's pad, Sign for it, Put a signature on the delivery note, Acknowledge receipt of the seafood in writing, Formally accept the delivery, Countersign the fish docket, Give the driver a signed receipt]
    Date-label the fish: [Date-label each box of fish, Date-label it, Write the use-by day on the seafood, Stick day dots on the fish, Mark the containers with today's date, Tag it with the received date, Put date stickers on the boxes]
    Put the fish in the walk-in: [Put it straight in the walk-in, Fish into the walk-in, Refrigerate the seafood, Store the fish in the cold room, Move the boxes into the chiller, Stow it in cold storage, Shelve the fish in the big fridge]
  other: [Fillet the fish, Cancel the fish order, Pay for the fish, Send the fish back, Order napkins, Put the fish on the specials board, Clean the walk-in, Sign for the linen, Ask for the price of the fish, Buy date labels, Take the fish out of the walk-in, Tick the inspection box without looking, Smoke the fish, Dispute the fish invoice]
  idle: [Wait for the delivery van, Read the walk-in's thermometer, Tell the chef that the fish has arrived, Look at last week's orders, Check that the labels are readable, See how much shelf space is left, Report the week's food spend]
- things: {cake: [the lemon cake, the chocolate cake]}
  actions:
    - {do: "Mix the batter for {cake}", makes: ["{cake} has batter"]}
    - {do: "Bake {cake}", needs: ["{cake} has batter"], makes: ["{cake} is baked"]}
    - {do: ["Frost {cake}", "Ice {cake}"], needs: ["{cake} is baked"], makes: ["{cake} is frosted"]}
    - {do: "Box {cake}", needs: ["{cake} is frosted"], makes: ["{cake} is boxed"]}
    - {do: "Deliver {cake}", needs: ["{cake} is boxed"], makes: ["{cake} is delivered"]}
  says:
    Mix the batter for the lemon cake: [Mix the lemon cake batter until smooth, Mix the batter, Whisk the ingredients together, Beat the eggs into the flour mixture, Make up the lemon sponge mixture, Combine everything in the stand mixer, Prepare the cake batter]
    Bake the lemon cake: [Bake it at 180, Lemon cake bake, Put the tins in the oven, Cook the sponge until springy, Give the cake thirty minutes in the oven, Oven-cook the lemon layers, Get the sponge baked]
    Frost the lemon cake: [Frost the lemon cake evenly, Frost it, Spread buttercream over the sponge, Cover the cake in icing, Apply the frosting with a palette knife, Coat it in lemon buttercream, Do the icing]
    Box the lemon cake: [Box it up carefully, Box the cake, Pack the lemon cake in a carton, Put it in its cardboard container, Package the cake for transport, Slide the cake into a bakery box, Close it up in a cake carrier]
    Deliver the lemon cake: [Deliver the lemon cake by noon, Cake delivery, Drive it to the customer, Drop the cake off at the client's address, Take the order to the party, Courier the lemon cake over, Get it to the buyer's door]
  other: [Freeze the lemon cake, Mix the batter for the pancakes, Quote a price for the lemon cake, Scrape the frosting off, Order cake boxes, Deliver the bread rolls, Cut the lemon cake, Frost the cupcakes, Schedule the delivery, Refund the lemon cake, Mark it delivered while it sits in the shop, Grease the tins, Unbox the lemon cake, Photograph the lemon cake for the website]
  idle: [Check whether the sponge is done, Wait for it to cool, Read the order form, Tell the owner that the cake was delivered, Look up the delivery route, See whether the frosting has set, Review the batter recipe]
- things: {table: [table 5, table 9]}
  actions:
    - {do: "Set {table}", needs: ["{table} is clear"], makes: ["{table} is set"], ends: ["{table} is clear"]}
    - {do: "Seat guests at {table}", needs: ["{table} is set"], makes: ["{table} is seated"]}
    - {do: "Take the order from {table}", needs: ["{table} is seated"], makes: ["{table} has ordered"]}
    - {do: "Serve {table}", needs: ["{table} has ordered"], makes: ["{table} is served"]}
    - {do: "Bring the bill to {table}", needs: ["{table} is served"], makes: ["{table} has the bill"]}
    - {do: "Clear {table}", needs: ["{table} has the bill"], makes: ["{table} is clear"], ends: ["{table} is set"]}
  says:
    Set table 5: [Set table 5 for four, Set it, Lay the table, Put out the cutlery on table 5, Arrange the place settings, Make up table 5 with fresh covers, Dress the table for dinner]
    Seat guests at table 5: [Seat the party at table 5, Seat the guests, Show the diners to their table, Walk the customers over to table 5, Sit the group down there, Escort the party to their chairs, Get the guests settled at the table]
    Take the order from table 5: [Take table 5's food order, Take their order, Ask the diners what they will have, Write down the guests' menu choices, Find out what table 5 wants to eat, Get the party's selections, Note their dishes on the pad]
    Serve table 5: [Serve table 5 their mains, Serve them, Bring the food out to the diners, Run the dishes to table 5, Deliver the meals to the table, Put the plates in front of the guests, Carry their dinner over]
    Bring the bill to table 5: [Bring table 5 their bill, Bill to table 5, Drop the check, Present the diners with the total, Hand the guests their tab, Leave the check folder on the table, Take the itemized check over to the party]
    Clear table 5: [Clear table 5 once they leave, Clear it, Bus the table, Take away the dirty dishes, Remove the used plates from table 5, Collect the empties off the table, Strip the table of crockery]
  other: [Reserve table 5, Fix the wobble on table 5, Cancel table 5's order, Discount the bill for table 5, Move table 5 onto the terrace, Seat guests at the bar, Cook the order for table 5, Clear the blocked sink, Take the coats from table 5, Set the dishwasher going, Refund table 5, Mark table 5 as served before any food goes out, Reprint the menus, Split the bill for table 5]
  idle: [Glance at the reservations, Wait for the guests to finish, Tell the host that table 5 is clear, Check that the bill adds up, See whether the order is ready, Count the covers, Read the specials board]
- things: {soup: [the minestrone, the chowder]}
  actions:
    - {do: "Cook {soup}", makes: ["{soup} is cooked"]}
    - {do: "Blast-chill {soup}", needs: ["{soup} is cooked"], makes: ["{soup} is cold"], ends: ["{soup} is hot"]}
    - {do: "Reheat {soup}", needs: ["{soup} is cold"], makes: ["{soup} is hot"], ends: ["{soup} is cold"]}
    - {do: "List the allergens in {soup}", makes: ["{soup} has an allergen card"]}
    - {do: "Open the canteen", makes: ["the canteen is open"]}
  says:
    Cook the minestrone: [Cook a big pot of minestrone, Cook it, Make the soup from scratch, Simmer the minestrone until the vegetables are tender, Prepare the day's batch on the stove, Boil up the raw ingredients in the kettle, Produce the minestrone]
    Blast-chill the minestrone: [Blast-chill it within ninety minutes, Minestrone blast chill, Cool the soup rapidly, Put the minestrone in the blast chiller, Bring its temperature down fast, Crash-cool the batch, Get the soup below five degrees quickly]
    Reheat the minestrone: [Reheat the minestrone to 75 degrees, Reheat it, Warm the soup back up, Bring the chilled batch back to the boil, Regenerate it in the combi oven, Get the minestrone piping hot again, Heat the cold soup through]
    List the allergens in the minestrone: [List its allergens on the card, Allergen list for the minestrone, Write up the soup's allergy information, Declare the allergenic ingredients, Fill in the allergen sheet, Document what in the minestrone can trigger allergies, Create an allergy notice for the dish]
    Open the canteen: [Open the canteen at noon, Canteen opening, Let the diners in, Raise the servery shutters, Unlock the cafeteria for lunch, Start admitting the lunch queue, Open up the dining hall]
  other: [Puree the minestrone, Pour away the minestrone, Cook the rice, Close the canteen, Repair the blast chiller, Reheat the lasagne, List the prices on the board, Cost the minestrone recipe, Donate the leftover soup, Open the tins of tomatoes, Log the soup as chilled while it is still hot, Mop the canteen, Remove the allergen card, Ladle the minestrone into takeaway cups]
  idle: [Check the soup's temperature, Read the allergen card, Wait for the lunch bell, Tell the manager that the canteen is open, Look at this week's menu, Watch the chiller display, Report the portions sold]
- things: {load: [the whites, the darks, the towels]}
  actions:
    - {do: "Wash {load}", makes: ["{load} is washed"]}
    - {do: "Hang out {load}", needs: ["{load} is washed"], makes: ["{load} is on the line"]}
    - {do: "Bring in {load}", needs: ["{load} is on the line"], makes: ["{load} is indoors"], ends: ["{load} is on the line"]}
    - {do: "Iron {load}", needs: ["{load} is indoors"], makes: ["{load} is ironed"]}
    - {do: "Put away {load}", needs: ["{load} is ironed"], makes: ["{load} is stored"]}
  says:
    Wash the whites: [Wash the whites at 60, Wash them, Launder the white clothes, Run the whites through the machine, Put the load on a hot cycle, Do the white laundry, Get the whites clean with detergent]
    Hang out the whites: [Hang the whites out in the garden, Hang them out, Peg the washing on the line, Put the wet clothes on the clothesline, Line-dry the whites, String the load up outside, Get them out on the rotary airer]
    Bring in the whites: [Bring the whites in before dusk, Bring them in, Take the washing off the line, Unpeg the dry clothes, Fetch the whites from the garden, Collect the load from the clothesline, Get the laundry back indoors]
    Iron the whites: [Iron the whites on high, Iron them, Press the white clothes, Get the creases out, Do the ironing, Smooth the laundry with a hot iron, Steam-press the load]
    Put away the whites: [Put the whites away upstairs, Put them away, Return the clothes to the wardrobe, Stow the laundry in the drawers, Store the whites in the closet, Tidy the load into the cupboard, Place each garment back where it lives]
  other: [Dye the whites, Wash the car, Buy detergent, Mend the whites, Hang out the bird feeder, Bring in the bins, Descale the iron, Put away the groceries, Give the whites to charity, Replace the clothesline, Cancel the wash cycle, Cross off the ironing without doing it, Sew name tags into the whites, Get a price for an ironing service]
  idle: [Feel whether the whites are dry, Check the forecast for rain, Wait for the cycle to end, Read the care labels, Tell everyone that the laundry is done, Count the socks, Look in the laundry basket]
- things: {tap: [the kitchen tap, the bath tap]}
  actions:
    - {do: "Shut off the water", needs: ["the water is on"], makes: ["the water is off"], ends: ["the water is on"]}
    - {do: "Take apart {tap}", needs: ["the water is off"], makes: ["{tap} is apart"]}
    - {do: "Replace the washer in {tap}", needs: ["{tap} is apart"], makes: ["{tap} has a new washer"]}
    - {do: "Reassemble {tap}", needs: ["{tap} is apart"], makes: ["{tap} is whole"], ends: ["{tap} is apart"]}
    - {do: "Turn the water back on", needs: ["the water is off"], makes: ["the water is on"], ends: ["the water is off"]}
  says:
    Shut off the water: [Shut the water off at the mains, Water off, Close the stopcock, Cut the supply to the house, Isolate the plumbing, Turn the main valve to closed, Stop the mains flow]
    Take apart the kitchen tap: [Take the kitchen tap apart with a spanner, Take it apart, Disassemble the faucet, Strip the tap down, Unscrew its headgear, Dismantle the kitchen fitting, Open up the tap body]
    Replace the washer in the kitchen tap: [Replace its worn washer, Washer replacement, Fit a new rubber seal, Swap the old washer for a fresh one, Re-washer the kitchen tap, Put a new sealing ring in the faucet, Change the perished seal]
    Reassemble the kitchen tap: [Reassemble it in reverse order, Tap reassembly, Put the faucet back together, Screw the parts back on, Refit the kitchen tap's headgear, Rebuild the tap, Close the tap body up again]
    Turn the water back on: [Turn the water back on slowly, Water back on, Reopen the stopcock, Restore the supply, Open the main valve, Let the mains flow again, Repressurize the house pipes]
  other: [Buy a washer, Shut off the gas, Polish the kitchen tap, Take apart the sink trap, Pay the water bill, Get a plumber's quote, Replace the washer in the garden hose, Turn the heating back on, Mop the kitchen floor, Tape over the drip, Reassemble the shelf unit, Tick off the washer job without doing it, Fit a filter jug cartridge, Label the stopcock]
  idle: [Check the tap for drips, Watch a how-to video, Wait for the pipes to empty, Tell the family that the water is back, Look at the old washer, Read the water meter, See where the stopcock is]
- things: {room: [the bedroom, the hall]}
  actions:
    - {do: "Cover the floor in {room}", makes: ["{room} is covered"]}
    - {do: "Sand the walls of {room}", needs: ["{room} is covered"], makes: ["{room} is sanded"]}
    - {do: "Prime {room}", needs: ["{room} is sanded"], makes: ["{room} is primed"]}
    - {do: "Paint {room}", needs: ["{room} is primed"], makes: ["{room} is painted"]}
    - {do: "Uncover the floor in {room}", needs: ["{room} is covered"], ends: ["{room} is covered"]}
  says:
    Cover the floor in the bedroom: [Cover the bedroom floor with sheets, Cover the floor, Lay drop cloths in the bedroom, Protect the carpet with plastic, Spread dust sheets underfoot, Put a tarp down in the room, Sheet over the floorboards]
    Sand the walls of the bedroom: [Sand the bedroom walls lightly, Wall sanding, Rub the walls down with sandpaper, Smooth the plaster with an abrasive block, Run the sander over the room's walls, Key the wall surfaces, Take the rough spots off the walls]
    Prime the bedroom: [Prime the bedroom walls, Prime it, Apply the undercoat, Roll on a base coat, Seal the plaster with primer, Undercoat the room, Put the primer on]
    Paint the bedroom: [Paint the bedroom blue, Paint it, Roll the colour onto the walls, Apply the topcoat, Give the room two coats of emulsion, Brush on the finish colour, Do the bedroom's final coat]
    Uncover the floor in the bedroom: [Uncover the bedroom floor afterwards, Uncover the floor, Lift the dust sheets, Take up the drop cloths, Remove the floor protection, Roll the tarp up off the carpet, Pull the plastic off the bedroom floor]
  other: [Buy paint for the bedroom, Sand the front door, Wallpaper the bedroom, Paint the fence, Cover the sofa, Choose a colour for the bedroom, Wash the brushes, Carpet the bedroom, Get a quote for painting, Stir the primer, Strip the new paint off, Mark the priming done without doing it, Hang curtains in the bedroom, Return the rented sander]
  idle: [Wait for the paint to dry, Look for missed patches, Read the primer tin, Tell the kids that the bedroom is painted, Feel whether the walls are smooth, Check that the sheets haven't slipped, Look at the colour in daylight]
- things: {pet: [the cat, the rabbit]}
  actions:
    - {do: "Drop {pet} at the sitter", needs: ["{pet} is home"], makes: ["{pet} is at the sitter"], ends: ["{pet} is home"]}
    - {do: "Pick up {pet} from the sitter", needs: ["{pet} is at the sitter"], makes: ["{pet} is home"], ends: ["{pet} is at the sitter"]}
    - {do: "Pause the mail", makes: ["the mail is paused"]}
    - {do: "Lock up the house", makes: ["the house is locked"]}
    - {do: "Arm the alarm", needs: ["the house is locked"], makes: ["the alarm is armed"]}
    - {do: "Disarm the alarm", needs: ["the alarm is armed"], ends: ["the alarm is armed"]}
  says:
    Drop the cat at the sitter: [Drop the cat off at the sitter's on Friday, Cat drop-off, Take her to the pet minder, Leave the cat with the sitter, Hand the animal over to its carer, Drive the cat round to the sitter's house, Board the cat with the minder]
    Pick up the cat from the sitter: [Pick her up from the sitter on Sunday, Cat pickup, Collect the cat from the minder, Bring the cat home, Fetch our pet back, Retrieve the animal from its carer, Get the cat back from boarding]
    Pause the mail: [Pause the mail for two weeks, Mail pause, Put a hold on our post, Suspend letter deliveries, Have the post office keep our letters, Stop the post while we are away, Set up a vacation mail hold]
    Lock up the house: [Lock the house up on leaving, Lock up, Bolt all the doors, Turn the key in every outside door, Leave the place locked, Deadlock the entrances, Fasten every lock in the home]
    Arm the alarm: [Arm the alarm in away mode, Arm the house alarm, Set the burglar alarm, Activate the security system, Switch on intruder detection, Punch in the arming code, Turn the alarm on from the app]
    Disarm the alarm: [Disarm the alarm at the keypad, Alarm disarm, Deactivate the security system, Switch the burglar alarm off, Unset the alarm, Stand down intruder detection, Enter the code that turns the system off]
  other: [Pay the sitter, Book a sitter for the cat, Drop the cat at the vet, Pick up the dry cleaning, Resume the mail, Pause the gym membership, Change the alarm code, Lock up the bikes, Feed the cat, Cut a spare house key, Unlock the house, Replace the alarm's battery, Open the mail, Tick off the alarm without setting it]
  idle: [Check that the doors are locked, Tell the neighbour that we are away, Look at the sitter's photos of the cat, Wait for the taxi, Read the alarm manual, Confirm that the mail hold is showing online, Go over the holiday checklist]
- things: {item: [the sofa, the bookcase, the desk]}
  actions:
    - {do: "Wrap {item}", makes: ["{item} is wrapped"]}
    - {do: "Rent a van", makes: ["we have a van"]}
    - {do: "Load {item} into the van", needs: ["{item} is wrapped", "we have a van"], makes: ["{item} is in the van"]}
    - {do: "Unload {item}", needs: ["{item} is in the van"], makes: ["{item} is at the new flat"], ends: ["{item} is in the van"]}
    - {do: "Return the van", needs: ["we have a van"], ends: ["we have a van"]}
  says:
    Wrap the sofa: [Wrap the sofa in blankets, Wrap it, Pad the couch with moving quilts, Cover it in protective film, Bundle the sofa in bubble wrap, Put padding all round the furniture, Shrink-wrap the couch]
    Rent a van: [Rent a van for Saturday, Van rental, Hire a moving truck, Get a vehicle from the rental firm, Take out a one-day van hire, Pick up a hired Luton, Secure a rental truck]
    Load the sofa into the van: [Load it into the van first, Load the sofa, Lift the couch onto the truck, Put the sofa in the back of the vehicle, Carry it up the ramp into the van, Stow the couch aboard, Get the furniture on board]
    Unload the sofa: [Unload the sofa at the new flat, Unload it, Take the couch off the truck, Lift it out of the van, Get the sofa down the ramp on arrival, Offload the furniture, Remove the couch from the vehicle]
    Return the van: [Return the van by six, Van return, Take the truck back to the depot, Hand the vehicle back to the hire firm, Drop the van at the rental office, Give back the rental, Turn in the hired truck]
  other: [Sell the sofa, Unwrap the sofa, Refuel the van, Rent a storage unit, Load the sofa into the skip, Wrap the plates, Unload the dishwasher, Return the flat keys, Get a quote for a van, Reupholster the sofa, Insure the van, Check the sofa off as loaded while it is still indoors, Wash the van, Buy bubble wrap]
  idle: [Measure the doorway, Check the sofa for scuffs, Wait for the helpers, Tell the landlord that we have moved, Read the rental terms, See how much room is left in the van, Look up the route]
- things: {bill: [the gas bill, the phone bill]}
  actions:
    - {do: "Download {bill}", makes: ["{bill} is downloaded"]}
    - {do: "Move money to the current account", makes: ["the account is funded"]}
    - {do: "Pay {bill}", needs: ["the account is funded"], makes: ["{bill} is paid"]}
    - {do: "Dispute {bill}", needs: ["{bill} is downloaded"], makes: ["{bill} is disputed"]}
    - {do: "File {bill}", needs: ["{bill} is paid"], makes: ["{bill} is filed"]}
  says:
    Download the gas bill: [Download this month's gas bill, Download it, Save the statement from the supplier's site, Grab the PDF from the gas portal, Pull a copy of the invoice onto the laptop, Fetch the gas statement online, Export the bill from the account page]
    Move money to the current account: [Move 200 to the current account, Move the money over, Top up the checking account, Transfer funds in from savings, Fund the everyday account, Shift some cash into checking, Replenish the current account balance]
    Pay the gas bill: [Pay the gas bill online, Gas bill payment, Settle up with the gas company, Clear the outstanding gas balance, Send the supplier what we owe, Put the amount due on the debit card, Remit the gas charges]
    Dispute the gas bill: [Dispute the gas bill in writing, Dispute it, Challenge the charges with the supplier, Contest the amount, Lodge an objection to the gas invoice, Raise a billing complaint, Tell the gas company that the bill is wrong]
    File the gas bill: [File it under utilities, File the gas bill away, Archive the statement, Put the bill in the household binder, Store it with our records, Add the gas invoice to the paperwork folder, Tuck it into the filing cabinet]
  other: [Shred the gas bill, Switch gas supplier, Pay the babysitter, Move money to the pension, Download the bank's app, File the tax return, Dispute the parking ticket, Ask for more time on the gas bill, Mark the gas bill as paid without paying, Close the current account, Reverse the gas payment, Submit a meter reading, Withdraw the dispute, Apply for an overdraft]
  idle: [Check the account balance, Look at the due date, Wait for the transfer to clear, Tell my partner that the gas is paid, Compare the bill with last winter's, Confirm that the payment shows on the statement, Read about the dispute process]
- things: {episode: [episode 12, episode 13]}
  actions:
    - {do: "Record {episode}", makes: ["{episode} is recorded"]}
    - {do: "Edit {episode}", needs: ["{episode} is recorded"], makes: ["{episode} is edited"]}
    - {do: "Transcribe {episode}", needs: ["{episode} is edited"], makes: ["{episode} has a transcript"]}
    - {do: "Publish {episode}", needs: ["{episode} is edited"], makes: ["{episode} is live"]}
    - {do: "Unpublish {episode}", needs: ["{episode} is live"], ends: ["{episode} is live"]}
  says:
    Record episode 12: [Record episode 12 in the studio, Record it, Tape the show, Capture the conversation on mic, Hold the recording session, Lay down the audio for episode 12, Get the episode on tape]
    Edit episode 12: [Edit episode 12 down to forty minutes, Episode edit, Cut the raw audio together, Trim the dead air out of the show, Tighten up the recording, Splice the best takes in Audacity, Produce the final cut of episode 12]
    Transcribe episode 12: [Transcribe it in full, Transcription of episode 12, Type out everything said in the show, Convert the audio to text, Run speech-to-text on the episode, Produce a written version of the dialogue, Create a transcript]
    Publish episode 12: [Publish episode 12 on Monday, Publish it, Release the show to listeners, Push the episode to the feed, Make it live on the podcast apps, Put episode 12 out, Go live with the new instalment]
    Unpublish episode 12: [Unpublish it right away, Unpublish the episode, Take episode 12 down, Pull the show from the feed, Make it unavailable to listeners, Withdraw the episode from the apps, Revert episode 12 to draft]
  other: [Script episode 12, Record a sponsor message, Edit the show's logo, Approve episode 12 for release, Back up episode 12, Book a guest for episode 12, Publish the newsletter, Translate the transcript, Sell an ad slot in episode 12, Mark episode 12 as edited without touching it, Transcribe the team meeting, Buy a new microphone, Rename episode 12, Reserve the recording studio]
  idle: [Listen to the finished episode, Check the download numbers, Wait for the feed to refresh, Tell the host that the edit is done, Skim the transcript, Confirm that episode 12 shows in the app, Read listener comments]
- things: {scene: [scene 4, scene 9]}
  actions:
    - {do: "Storyboard {scene}", makes: ["{scene} is boarded"]}
    - {do: "Rehearse {scene}", makes: ["{scene} is rehearsed"]}
    - {do: "Light {scene}", makes: ["{scene} is lit"]}
    - {do: ["Shoot {scene}", "Film {scene}"], needs: ["{scene} is lit", "{scene} is rehearsed"], makes: ["{scene} is shot"]}
    - {do: "Back up the footage of {scene}", needs: ["{scene} is shot"], makes: ["{scene} is backed up"]}
  says:
    Storyboard scene 4: [Storyboard scene 4 with the director, Storyboard it, Sketch the scene shot by shot, Draw the panels for scene 4, Map out each frame in drawings, Create the boards, Illustrate the planned camera angles]
    Rehearse scene 4: [Rehearse scene 4 with the cast, Scene 4 rehearsal, Run through it with the actors, Practise the scene off camera, Do a dry run, Have the performers walk through their parts, Drill scene 4 before rolling]
    Light scene 4: [Light it for night, Lighting for scene 4, Set up the lamps on set, Have the gaffer rig the scene, Position the key light for scene 4, Illuminate the set, Place the fixtures around the actors' marks]
    Shoot scene 4: [Shoot scene 4 from two angles, Shoot it, Roll camera on the scene, Capture the footage for scene 4, Get it in the can, Record the takes, Do principal photography on scene 4]
    Back up the footage of scene 4: [Back up its footage to two drives, Footage backup, Copy the rushes to the RAID, Make a safety copy of scene 4's takes, Duplicate the camera cards, Mirror the clips to cloud storage, Clone the scene's media onto a spare disk]
  other: [Rewrite scene 4, Cut scene 4 from the script, Cast extras for scene 4, Shoot the poster photos, Rent lights, Delete the footage of scene 4, Approve the storyboard, Schedule a rehearsal, Back up the payroll files, Colour-grade scene 4, Log scene 4 as shot without filming, Budget scene 4, Light the crew car park, Compose music for scene 4]
  idle: [Watch the dailies, Wait for the clouds to pass, Read the call sheet, Tell the producer that scene 4 is shot, Check that the backup opens, Look over the storyboard, Report the day's page count]
- things: {video: [the trailer, the promo]}
  actions:
    - {do: "Lock the cut of {video}", makes: ["{video} is locked"]}
    - {do: "Unlock the cut of {video}", needs: ["{video} is locked"], ends: ["{video} is locked"]}
    - {do: "Colour-grade {video}", needs: ["{video} is locked"], makes: ["{video} is graded"]}
    - {do: "Mix the sound of {video}", needs: ["{video} is locked"], makes: ["{video} is mixed"]}
    - {do: "Subtitle {video}", needs: ["{video} is locked"], makes: ["{video} has subtitles"]}
    - {do: "Export {video}", needs: ["{video} is graded", "{video} is mixed"], makes: ["{video} is exported"]}
  says:
    Lock the cut of the trailer: [Lock the trailer's cut today, Lock the cut, Declare picture lock, Freeze the edit, Close the trailer to further editing changes, Finalize the timeline, Fix the current edit as final]
    Unlock the cut of the trailer: [Unlock its cut for changes, Unlock the cut, Reopen the edit, Lift picture lock on the trailer, Make the timeline editable again, Unfreeze the sequence, Break the picture lock]
    Colour-grade the trailer: [Colour-grade it in Resolve, Trailer grade, Balance the colours across the shots, Give the trailer its final look, Do the colour correction, Have the colourist work over the picture, Adjust the hues throughout the video]
    Mix the sound of the trailer: [Mix the trailer's sound in stereo, Sound mix, Balance the dialogue against the music, Set the audio levels, Blend the audio tracks of the video, Do the final dub, Produce the audio mixdown]
    Subtitle the trailer: [Subtitle the trailer in English, Subtitle it, Add captions, Put the dialogue on screen as text, Create the SRT track for the trailer, Caption the video, Time the on-screen lines to the speech]
    Export the trailer: [Export the trailer as ProRes, Export it, Render the final file, Output the master, Encode the finished video, Bounce the timeline to an MP4, Write out the trailer's deliverable]
  other: [Upload the trailer to YouTube, License music for the trailer, Lock the edit suite door, Export the contact list, Strip the subtitles out, Hire a colourist, Get a quote for the sound mix, Delete the trailer, Ask the client to approve the cut, Mark the grade as complete without grading, Subtitle the director's interview, Calibrate the grading monitor, Cancel the export, Submit the trailer for an age rating]
  idle: [Watch the trailer through, Wait for the render, Check that the subtitles are in sync, Tell the client that the cut is locked, Listen to the mix on headphones, Read the delivery specs, Look at the exported file's size]
- things: {story: [the budget story, the flood story]}
  actions:
    - {do: "Draft {story}", makes: ["{story} is drafted"]}
    - {do: "Fact-check {story}", needs: ["{story} is drafted"], makes: ["{story} is checked"]}
    - {do: "Get legal clearance for {story}", needs: ["{story} is checked"], makes: ["{story} is cleared"]}
    - {do: "Write a headline for {story}", needs: ["{story} is drafted"], makes: ["{story} has a headline"]}
    - {do: ["Run {story}", "Publish {story}"], needs: ["{story} is cleared"], makes: ["{story} is published"]}
  says:
    Draft the budget story: [Draft the budget story by noon, Draft it, Write the article, Put together a first version of the piece, Bang out 800 words on the budget, Compose the copy, Write up the budget report for the paper]
    Fact-check the budget story: [Fact-check it line by line, Budget story fact check, Verify the article's claims, Confirm every figure against its source, Make sure the piece is accurate, Corroborate the statements in the copy, Have the research desk validate the facts]
    Get legal clearance for the budget story: [Get the budget story cleared by legal, Legal clearance, Have the lawyers sign off on the piece, Obtain counsel's approval, Secure a libel all-clear for the article, Win the legal team's go-ahead, Get the in-house solicitor's OK on it]
    Write a headline for the budget story: [Write it a punchy headline, Headline for the budget story, Title the article, Come up with the hed, Give the piece a heading, Craft the line that tops the story, Put a title on it]
    Run the budget story: [Run the budget story on the front page, Run it, Put the article on the website, Take the piece live, Print it in tomorrow's edition, Release the story to readers, Go to press with the budget piece]
  other: [Spike the budget story, Pitch the budget story, Commission photos for the budget story, Retract the budget story, Draft a freelancer's contract, Pay the legal team's invoice, Run the crossword, Write a headline for the sports page, Translate the budget story, Label the story fact-checked without checking, Assign the budget story to another reporter, Get legal clearance for the advert, Enter the budget story for an award, Waive the legal review]
  idle: [Look at the page views, Wait for the editor, Tell the desk that legal has cleared it, Read a rival paper's coverage, Check the word count, Confirm that the story is on the homepage, Glance at the style guide]
- things: {camera: [camera 1, camera 2, camera 3]}
  actions:
    - {do: "White-balance {camera}", makes: ["{camera} is balanced"]}
    - {do: "Cut from {camera} to {camera2}", needs: ["{camera} is on air"], makes: ["{camera2} is on air"], ends: ["{camera} is on air"]}
    - {do: "Mic up the presenter", makes: ["the presenter has a mic"]}
    - {do: "Start the stream", needs: ["the presenter has a mic"], makes: ["the stream is live"]}
    - {do: "End the stream", needs: ["the stream is live"], ends: ["the stream is live"]}
  says:
    White-balance camera 1: [White-balance camera 1 under the studio lights, White-balance it, Set the camera's colour temperature, Calibrate camera 1 on a white card, Remove the colour cast from its picture, Get the whites neutral on camera 1, Do a white set on the camera]
    Cut from camera 1 to camera 2: [Cut from camera 1 to camera 2 on cue, Cut to camera 2, Switch the programme feed to camera 2, Take camera 2 in place of camera 1, Change the live shot over to camera 2, Punch up camera 2 on the vision mixer, Swap the on-air picture from camera 1 to camera 2]
    Mic up the presenter: [Mic up the presenter backstage, Presenter mic-up, Clip a lavalier on the host, Fit the anchor with a radio microphone, Wire the presenter for sound, Attach the host's lapel mic, Put a microphone on the talent]
    Start the stream: [Start the stream at eight, Stream start, Go live, Begin broadcasting, Put the show on air, Launch the live feed, Kick off the transmission]
    End the stream: [End the stream after the credits, End stream, Go off air, Stop broadcasting, Shut down the live feed, Terminate the transmission, Close out the webcast]
  other: [Change the battery in camera 1, Clean the lens of camera 1, Schedule the stream, Advertise the stream, Mute the presenter's mic, Mic up the drum kit, Start the teleprompter, End the presenter's contract, Copy the settings from camera 1 to camera 2, Do the presenter's makeup, Raise the stream's bitrate, Tick off the white balance without setting it, Rent another camera, Delete the stream archive]
  idle: [Watch the viewer count, Check that the stream is live, Wait for the director's cue, Tell the gallery that the presenter is miked, Look at the preview monitor, Read the running order, Report the peak audience]
- things: {photo: [the cover photo, the team photo]}
  actions:
    - {do: "Retouch {photo}", makes: ["{photo} is retouched"]}
    - {do: "Crop {photo}", makes: ["{photo} is cropped"]}
    - {do: "Get a model release for {photo}", makes: ["{photo} is released"]}
    - {do: "Watermark {photo}", makes: ["{photo} is watermarked"]}
    - {do: "Send {photo} to the client", needs: ["{photo} is released"], makes: ["the client has {photo}"]}
  says:
    Retouch the cover photo: [Retouch the cover photo lightly, Retouch it, Airbrush the picture, Clean up the blemishes in Photoshop, Touch up the cover shot, Smooth out the flaws in the image, Heal the skin spots on the cover image]
    Crop the cover photo: [Crop it to portrait, Cover photo crop, Trim the edges off the picture, Cut the image down to the page's proportions, Reframe the shot more tightly, Take the excess margins off the cover image, Cut away the outer part of the frame]
    Get a model release for the cover photo: [Get a signed model release for it, Model release, Have the subject sign the usage form, Obtain the sitter's written consent, Secure likeness rights for the cover shot, Collect permission from the person pictured, Get the model's signature on the waiver]
    Watermark the cover photo: [Watermark it in the corner, Watermark the photo, Stamp the studio logo over the image, Overlay a copyright mark, Brand the cover shot with our translucent name, Add a watermark, Superimpose a proof mark on the picture]
    Send the cover photo to the client: [Send it to the client in high resolution, Send the cover photo, Deliver the image to the customer, Email the client the cover shot, Share the picture with the client through WeTransfer, Hand the final file over to the buyer, Get the image into the client's inbox]
  other: [Reshoot the cover photo, Delete the cover photo, Remove the watermark, Send the cover photo to a stock agency, Invoice the client, Pay the model, Quote for the retouching, Crop the logo, Print the cover photo, Send a contract to the client, Undo the crop, Note the release as signed without a signature, Caption the cover photo, Design a new watermark]
  idle: [Zoom in on the retouched areas, Wait for the client's feedback, Check that the download link works, Read the terms of the release, Tell the art director that the crop is done, Compare the two versions, Look at the file's metadata]
- things: {room: [room 101, room 102, room 103]}
  actions:
    - {do: "Strip the bed in {room}", makes: ["{room} is stripped"], ends: ["{room} has a made bed"]}
    - {do: "Make the bed in {room}", needs: ["{room} is stripped"], makes: ["{room} has a made bed"], ends: ["{room} is stripped"]}
    - {do: "Vacuum {room}", makes: ["{room} is vacuumed"]}
    - {do: "Restock the minibar in {room}", makes: ["{room} has a full minibar"]}
    - {do: "Inspect {room}", needs: ["{room} has a made bed", "{room} is vacuumed"], makes: ["{room} is inspected"]}
  says:
    Strip the bed in room 101: [Strip room 101's bed completely, Strip the bed, Pull off the used sheets, Remove the dirty linen from room 101, Take the old bedding off the mattress, Clear the bed of its covers, Get the slept-in sheets off]
    Make the bed in room 101: [Make the bed in 101 neatly, Make the bed, Put on fresh sheets, Dress the mattress with clean linen, Fit new bedding in room 101, Tuck in a clean set of sheets, Re-sheet the bed]
    Vacuum room 101: [Vacuum room 101 wall to wall, Vacuum it, Hoover the carpet, Run the vacuum cleaner round the room, Suck the dust up off the floor, Go over the carpet in 101 with the Dyson, Do the hoovering]
    Restock the minibar in room 101: [Restock its minibar fully, Minibar restock, Refill the in-room fridge, Replace the drinks that were consumed, Top up the miniatures in 101, Replenish the room's bar, Bring the minibar back to par]
    Inspect room 101: [Inspect room 101 against the checklist, Room inspection, Have the supervisor check the room, Do a quality walkthrough of 101, Examine the room for missed spots, Audit the housekeeping in room 101, Give it a final once-over]
  other: [Replace the mattress in room 101, Vacuum the corridor, Order minibar stock, Charge the guest for the minibar, Repaint room 101, Restock the towels in room 101, Launder the sheets, Mark room 101 as inspected without entering, Request an inspection of room 101, Empty the vacuum cleaner, Make the coffee in the lobby, Lock the minibar in room 101, Put a cot in room 101, Strip the wallpaper in room 101]
  idle: [Look at the housekeeping board, Wait for the guest to leave, Tell reception that room 101 is ready, Count the sheets on the trolley, Read yesterday's inspection scores, Report the minibar usage, See which rooms are due out]
- things: {guest: [Elena, Marco], room: [room 210, the suite]}
  actions:
    - {do: "Verify the ID of {guest}", makes: ["{guest} is identified"]}
    - {do: "Put a hold on the card of {guest}", needs: ["{guest} is identified"], makes: ["{guest} has a hold"]}
    - {do: "Check {guest} into {room}", needs: ["{guest} has a hold"], makes: ["{guest} is in {room}"]}
    - {do: "Check {guest} out of {room}", needs: ["{guest} is in {room}"], ends: ["{guest} is in {room}"]}
    - {do: "Release the hold on the card of {guest}", needs: ["{guest} has a hold"], ends: ["{guest} has a hold"]}
  says:
    Verify the ID of Elena: [Verify her photo ID, ID verification, Check Elena's passport, Confirm the guest's identity, Match her face to her driving licence, Make sure she is who she says, Examine Elena's identity document]
    Put a hold on the card of Elena: [Put a 200 hold on her card, Card hold, Pre-authorize Elena's Visa, Block an amount for incidentals, Reserve funds on the guest's credit card, Take a card pre-auth, Ring-fence a security sum on her card]
    Check Elena into room 210: [Check her into room 210 for two nights, Elena's check-in, Register the guest in room 210, Sign Elena in as the occupant of 210, Process her arrival into the room, Start Elena's stay in room 210, Get the guest installed in 210]
    Check Elena out of room 210: [Check her out of 210 by eleven, Elena's checkout, Process the guest's departure, Close out Elena's stay, Sign her out of the room, End her occupancy of room 210, Complete the departure formalities for Elena]
    Release the hold on the card of Elena: [Release her card hold in full, Release the hold, Void the pre-authorization, Unblock the funds on Elena's card, Cancel the incidentals pre-auth, Free up the reserved amount, Lift the block on the guest's Visa]
  other: [Upgrade Elena, Carry Elena's bags to room 210, Put a hold on the conference room, Cancel Elena's reservation, Enrol Elena in the loyalty scheme, Clean room 210, Book Elena a taxi, Check Elena's coat into the cloakroom, Waive the ID requirement, Approve a late checkout for Elena, Record her ID as seen without asking for it, Release Elena's parking space, Send flowers to room 210, Refund Elena's breakfast]
  idle: [Look up Elena's reservation, See whether room 210 is ready, Tell housekeeping that Elena has left, Wait for the card terminal, Check that the hold went through, Read the arrivals list, Wish Elena a pleasant stay]
- things: {room: [room 305, room 306]}
  actions:
    - {do: "Take {room} out of inventory", needs: ["{room} is on sale"], makes: ["{room} is blocked"], ends: ["{room} is on sale"]}
    - {do: "Fix the air conditioning in {room}", needs: ["{room} is blocked"], makes: ["{room} is cool"]}
    - {do: "Shampoo the carpet in {room}", needs: ["{room} is blocked"], makes: ["{room} has a clean carpet"]}
    - {do: "Air out {room}", makes: ["{room} is aired"]}
    - {do: "Put {room} back on sale", needs: ["{room} is blocked"], makes: ["{room} is on sale"], ends: ["{room} is blocked"]}
  says:
    Take room 305 out of inventory: [Take it out of inventory for two days, Room 305 out of inventory, Block the room from sale, Set 305 to out of order, Stop taking bookings for room 305, Make it unavailable in the reservation system, Pull the room off the market]
    Fix the air conditioning in room 305: [Fix its air conditioning today, AC fix, Repair the cooling unit in 305, Get the aircon working again, Have the engineer mend the room's AC, Resolve the climate control fault, Restore cooling in room 305]
    Shampoo the carpet in room 305: [Shampoo the stained carpet in 305, Carpet shampoo, Deep-clean the room's carpeting, Wash the carpet with the extractor, Wet-clean the floor covering, Foam the stains out of the carpet, Run the carpet washer over room 305]
    Air out room 305: [Air room 305 out for an hour, Air it out, Ventilate the room, Open the windows wide in 305, Let fresh air through, Blow the stale smell out, Get a breeze going through the room]
    Put room 305 back on sale: [Put it back on sale tonight, Room 305 back on sale, Return the room to inventory, Make 305 bookable again, Lift the out-of-order block, Reopen it for reservations, Relist the room on the booking channels]
  other: [Lower the rate for room 305, Fix the shower in room 305, Order parts for the air conditioning, Rip out the carpet in room 305, Take the towels out of room 305, Put the TV back in room 305, Get a quote for carpet cleaning, Close the AC ticket without a repair, Shampoo the lobby sofas, Compensate the last guest, Air out the laundry room, Rekey room 305, Raise a work order for the air conditioning, Put gift cards on sale]
  idle: [Check that the room feels cool, Wait for the carpet to dry, Look at tonight's occupancy, Tell the manager that 305 is back on sale, Read the maintenance log, Sniff for damp, Confirm that the room shows online]
- things: {pool: [the indoor pool, the plunge pool]}
  actions:
    - {do: "Close {pool}", needs: ["{pool} is open"], makes: ["{pool} is closed"], ends: ["{pool} is open"]}
    - {do: "Skim {pool}", makes: ["{pool} is skimmed"]}
    - {do: "Chlorinate {pool}", needs: ["{pool} is closed"], makes: ["{pool} is dosed"]}
    - {do: "Test the water in {pool}", needs: ["{pool} is dosed"], makes: ["{pool} is tested"]}
    - {do: "Open {pool}", needs: ["{pool} is tested"], makes: ["{pool} is open"], ends: ["{pool} is closed"]}
  says:
    Close the indoor pool: [Close the indoor pool to guests, Pool closure, Shut the swimming area, Rope off the indoor pool, Stop guests from swimming, Put it off limits, Take the pool out of use]
    Skim the indoor pool: [Skim its surface, Skim the pool, Net the floating debris, Scoop the bits off the top of the water, Clear the surface with the leaf rake, Fish out whatever is floating, Run the hand net across the indoor pool]
    Chlorinate the indoor pool: [Chlorinate it to 3 ppm, Pool chlorination, Dose the water with hypochlorite, Add sanitizer to the indoor pool, Shock the pool, Put chlorine tablets in, Disinfect the water chemically]
    Test the water in the indoor pool: [Test the indoor pool's water with the kit, Water test, Measure the pH, Check the chemical levels, Dip a reagent strip in the pool, Take a free chlorine reading, Analyze a sample of the pool water]
    Open the indoor pool: [Open the indoor pool at seven, Reopen it, Let guests swim again, Admit bathers, Put the pool back in use, Unlock the swimming area for guests, End the pool closure]
  other: [Drain the indoor pool, Heat the indoor pool, Order chlorine, Close the sauna, Open the pool bar, Test the emergency phone, Retile the indoor pool, Hire a lifeguard, Write in a pH value without testing, Replace the skimmer net, Chlorinate the fountain, Lay out pool towels, Ask the manager's permission to close the pool, Charge guests for pool access]
  idle: [Wait half an hour, Read last week's water log, Tell reception that the pool is open, Count the swimmers, Look at the dosing chart, Check that the closed sign is visible, Report the readings to the manager]
- things: {bag: [the red suitcase, the golf bag]}
  actions:
    - {do: "Tag {bag}", makes: ["{bag} is tagged"]}
    - {do: "Put {bag} in the luggage room", needs: ["{bag} is tagged"], makes: ["{bag} is stored"]}
    - {do: "Fetch {bag} from the luggage room", needs: ["{bag} is stored"], makes: ["{bag} is at the desk"], ends: ["{bag} is stored"]}
    - {do: "Call a taxi", makes: ["a taxi is waiting"]}
    - {do: "Load {bag} into the taxi", needs: ["{bag} is at the desk", "a taxi is waiting"], makes: ["{bag} is in the taxi"]}
  says:
    Tag the red suitcase: [Tag it with the room number, Tag the suitcase, Attach a claim ticket to the case, Label the guest's luggage, Tie a numbered stub on the handle, Put a name label on the red suitcase, Fix an ID ticket to it]
    Put the red suitcase in the luggage room: [Put it in the luggage room for the day, Suitcase into the luggage room, Store the case, Stow the red suitcase in left luggage, Lock the bag away in the baggage store, Place it in storage behind the bell desk, Deposit the luggage in the storeroom]
    Fetch the red suitcase from the luggage room: [Fetch it from the luggage room at four, Fetch the red suitcase, Retrieve the case from storage, Bring the bag out of left luggage, Get the guest's luggage from the storeroom, Take it off the storage rack, Collect the suitcase from the baggage store]
    Call a taxi: [Call a taxi for the guest, Taxi call, Order a cab, Ring the minicab firm for a car, Summon a ride to the front door, Hail a cab outside, Get a taxi sent round]
    Load the red suitcase into the taxi: [Load it into the taxi carefully, Load the suitcase, Put the case in the cab's boot, Lift the luggage into the car, Stow the red suitcase in the trunk, Have the porter place it in the vehicle, Get the bag aboard the cab]
  other: [Weigh the red suitcase, Cancel the taxi, Pay the taxi driver, Carry the red suitcase up to the bedroom, Tidy the luggage room, Cut the tag off the suitcase, Ship the red suitcase overseas, Fetch an umbrella from the cloakroom, Load the red suitcase onto the airport coach, Repair the suitcase's wheel, Order more luggage tags, Log the suitcase as stored while it sits in the lobby, Unpack the red suitcase, Charge a storage fee]
  idle: [Wait for the taxi, Check that the tag is still on, Tell the guest that the cab is here, Count the bags in storage, Look up the flight time, See whether the luggage room has space, Read the bell desk log]
- things: {group: [the choir, the rugby club]}
  actions:
    - {do: "Send a contract to {group}", makes: ["{group} has a contract"]}
    - {do: "Block rooms for {group}", needs: ["{group} has a contract"], makes: ["{group} has a block"]}
    - {do: "Release the rooms of {group}", needs: ["{group} has a block"], ends: ["{group} has a block"]}
    - {do: "Get the rooming list from {group}", needs: ["{group} has a block"], makes: ["{group} has a rooming list"]}
    - {do: "Encode keys for {group}", needs: ["{group} has a rooming list"], makes: ["{group} has keys"]}
  says:
    Send a contract to the choir: [Send the choir the group contract by email, Send them the contract, Forward the agreement to the choir's organizer, Issue the booking terms for signature, Email the paperwork through DocuSign, Get the agreement out to the group, Provide the choir with its contract]
    Block rooms for the choir: [Block twenty rooms for the choir, Room block for the choir, Set aside accommodation for the group, Hold a batch of bedrooms in their name, Reserve a floor for the singers, Create the choir's allotment, Ring-fence rooms for them]
    Release the rooms of the choir: [Release the choir's rooms at the cutoff, Release their rooms, Return the allotment to general sale, Drop the group's hold, Free up the bedrooms kept for the singers, Cancel the choir's room block, Put their held rooms back in inventory]
    Get the rooming list from the choir: [Get the choir's final rooming list, Rooming list from the choir, Obtain the names for each room, Have the organizer send who sleeps where, Collect the group's room-sharing sheet, Find out from them who shares with whom, Gather the occupant details from the choir]
    Encode keys for the choir: [Encode the choir's key cards in advance, Key encoding, Program the door cards for the group, Cut electronic keys for the singers, Activate their room cards, Make up the choir's keycards, Write room access onto a card for each member]
  other: [Send a brochure to the choir, Invoice the choir, Block the car park for the choir's coach, Deactivate the choir's keys, Amend the contract, Quote a group rate, Get the dinner choices from the choir, Order blank key cards, Clean the choir's rooms, Release the choir's deposit, Terminate the choir's contract, Mark the rooming list as received without having it, Encode keys for the night staff, Upgrade the conductor's room]
  idle: [Check availability for that weekend, Wait for the signed contract, Read through the rooming list, Tell the front desk that the keys are ready, Count the blocked rooms, Look up the release date, Report the month's group revenue]
- things: {applicant: [Yusuf, Clara]}
  actions:
    - {do: "Verify the documents of {applicant}", makes: ["{applicant} is verified"]}
    - {do: "Take the fingerprints of {applicant}", makes: ["{applicant} has prints on file"]}
    - {do: "Photograph {applicant}", makes: ["{applicant} has a photo"]}
    - {do: "Issue a passport to {applicant}", needs: ["{applicant} is verified", "{applicant} has a photo"], makes: ["{applicant} has a passport"]}
    - {do: "Revoke the passport of {applicant}", needs: ["{applicant} has a passport"], ends: ["{applicant} has a passport"]}
  says:
    Verify the documents of Yusuf: [Verify Yusuf's original documents, Document verification, Check that his papers are genuine, Authenticate the applicant's birth certificate, Validate the supporting evidence, Examine Yusuf's paperwork for authenticity, Confirm the validity of his records]
    Take the fingerprints of Yusuf: [Take his fingerprints at the counter, Fingerprints for Yusuf, Fingerprint the applicant, Scan Yusuf's fingers, Capture his prints on the reader, Enrol the applicant's finger biometrics, Have him press each finger on the scanner]
    Photograph Yusuf: [Photograph Yusuf against a white wall, Photograph him, Take the applicant's picture, Capture a facial image, Shoot his passport portrait, Get a headshot of Yusuf in the booth, Snap his ID photo]
    Issue a passport to Yusuf: [Issue Yusuf a ten-year passport, Passport issuance, Give him his new travel document, Grant the applicant a passport, Hand Yusuf the finished booklet, Provide him with a valid passport, Supply the citizen with his passport]
    Revoke the passport of Yusuf: [Revoke his passport at once, Passport revocation, Cancel Yusuf's travel document, Invalidate the passport, Declare his booklet void, Strip Yusuf of his passport, Annul it in the passport register]
  other: [Collect the fee from Yusuf, Issue a queue ticket to Yusuf, Shred Yusuf's documents, Erase Yusuf's fingerprints, Book an appointment for Yusuf, Photograph the damaged counter, Revoke Yusuf's parking permit, Translate Yusuf's documents, Order blank passports, Stamp the file verified without reading it, Take Yusuf's signature, Clean the fingerprint scanner, Fast-track Yusuf's application, Reject Yusuf's photo]
  idle: [Look at the queue length, Wait for the printer, Tell the supervisor that the passport was issued, Check that the photo is sharp, Read the revocation guidance, Look up the status of Yusuf's case, Report the day's application count]
- things: {application: [the garage application, the loft application]}
  actions:
    - {do: "Register {application}", makes: ["{application} is registered"]}
    - {do: "Notify the neighbours about {application}", needs: ["{application} is registered"], makes: ["the neighbours know of {application}"]}
    - {do: "Visit the site of {application}", needs: ["{application} is registered"], makes: ["{application} has had a visit"]}
    - {do: "Approve {application}", needs: ["{application} has had a visit"], makes: ["{application} is approved"]}
    - {do: ["Refuse {application}", "Reject {application}"], needs: ["{application} is registered"], makes: ["{application} is refused"]}
  says:
    Register the garage application: [Register the garage application on receipt, Register it, Log the submission in the planning system, Give the application a case number, Open a file for the garage proposal, Enter it on the planning register, Book the new case in]
    Notify the neighbours about the garage application: [Notify the neighbours about it by post, Neighbour notification, Write to the adjoining owners, Tell nearby residents about the garage plans, Send consultation letters next door, Inform the surrounding households, Alert the street to the proposal]
    Visit the site of the garage application: [Visit the garage site on Tuesday, Site visit, Go out to the property, Inspect the plot in person, Send an officer round to the address, Walk the land where the garage would stand, Survey the location first-hand]
    Approve the garage application: [Approve it with conditions, Garage application approval, Grant planning permission, Give the garage the go-ahead, Sign off on the proposal, Issue a favourable decision, Consent to the development]
    Refuse the garage application: [Refuse it with reasons, Refusal of the garage application, Turn the proposal down, Deny planning permission, Decide against the garage, Decline the request, Issue a negative decision]
  other: [Withdraw the garage application, Defer the garage application, Refund the application fee, Recommend the garage application for approval, Schedule a site visit, Approve the officer's expenses, Amend the garage drawings, Register a new voter, Appeal the refusal, Fine the neighbours, Record a site visit that never happened, Archive the garage application, Refer the garage application to committee, Demolish the old garage]
  idle: [Read the neighbours' comments, Wait for the consultation period to end, Look at the drawings, Tell the team leader that the visit is done, Check the decision deadline, Review last year's approvals, Confirm that the letters were delivered]
- things: {box: [box 1, box 2]}
  actions:
    - {do: "Seal {box}", makes: ["{box} is sealed"]}
    - {do: "Open the polls", makes: ["the polls are open"]}
    - {do: "Close the polls", needs: ["the polls are open"], makes: ["the polls are closed"], ends: ["the polls are open"]}
    - {do: "Transport {box} to the count centre", needs: ["{box} is sealed", "the polls are closed"], makes: ["{box} is at the centre"]}
    - {do: "Unseal {box}", needs: ["{box} is at the centre"], makes: ["{box} is unsealed"], ends: ["{box} is sealed"]}
    - {do: "Count the ballots in {box}", needs: ["{box} is unsealed"], makes: ["{box} is counted"]}
  says:
    Seal box 1: [Seal box 1 in front of witnesses, Seal it, Fit numbered security ties to the ballot box, Close box 1 with tamper-evident tape, Secure the lid with an official tag, Make the box tamper-proof, Apply the seals]
    Open the polls: [Open the polls at seven, Polls open, Start the voting, Let the first voters in, Begin accepting ballots, Declare the polling station open, Get voting under way]
    Close the polls: [Close the polls at ten sharp, Poll closing, End the voting, Stop admitting voters, Shut the polling station, Accept no further ballots, Declare voting over]
    Transport box 1 to the count centre: [Transport it to the count centre under escort, Transport box 1, Drive the ballot box to the counting hall, Deliver box 1 to the returning officer's venue, Take it over to the count, Ferry the box to the tally centre, Bring the sealed ballots to the central hall]
    Unseal box 1: [Unseal it before the observers, Unsealing of box 1, Cut the security ties, Break the seal on the ballot box, Open box 1 up, Peel the tamper tape off, Remove the official tag from the lid]
    Count the ballots in box 1: [Count box 1's ballots by hand, Ballot count, Tally the votes, Tabulate the papers from box 1, Add up each candidate's votes, Run its papers through the tabulator, Work out the totals for the box]
  other: [Print more ballots, Destroy the ballots in box 1, Seal the expenses envelope, Transport box 1 to the warehouse, Extend polling hours, Hire counting staff, Order spare seals, Request a recount, Certify the election, Enter a total for box 1 without counting, Open the staff canteen, Close the car park, Label box 1, Set up the voting booths]
  idle: [Check that the seal is intact, Wait for the police escort, Watch the count, Tell headquarters that the polls have closed, Read the presiding officer's handbook, Report the turnout, Look at the clock]
- things: {claim: [claim 501, claim 502]}
  actions:
    - {do: "Assess {claim}", makes: ["{claim} is assessed"]}
    - {do: "Request payslips for {claim}", makes: ["{claim} has evidence requested"]}
    - {do: "Pay {claim}", needs: ["{claim} is assessed"], makes: ["{claim} is paid"]}
    - {do: "Suspend {claim}", makes: ["{claim} is suspended"]}
    - {do: "Reinstate {claim}", needs: ["{claim} is suspended"], ends: ["{claim} is suspended"]}
  says:
    Assess claim 501: [Assess claim 501 under the housing rules, Claim assessment, Work out the claimant's entitlement, Evaluate whether it qualifies, Determine eligibility for claim 501, Means-test the case, Judge the claim against the criteria]
    Request payslips for claim 501: [Request three months of payslips for it, Payslip request, Ask the claimant for proof of earnings, Write off for the wage slips, Call for pay statements on claim 501, Send out a demand for salary evidence, Invite the applicant to supply pay stubs]
    Pay claim 501: [Pay claim 501 by bank transfer, Pay it out, Disburse the benefit, Send the claimant the money, Release the funds for claim 501, Credit the award to the applicant's account, Make the benefit payment]
    Suspend claim 501: [Suspend it pending review, Suspension of claim 501, Put the claim on hold, Freeze the benefit, Pause the case, Temporarily halt claim 501, Stop the award for the time being]
    Reinstate claim 501: [Reinstate it from today, Claim reinstatement, Lift the suspension, Reactivate claim 501, Take the case off hold, Resume the benefit, Unfreeze the award]
  other: [Deny claim 501, Recover an overpayment on claim 501, Request a medical report for claim 501, Pay the office rent, Suspend the caseworker, Transfer claim 501 to another office, Scan the payslips, Mark claim 501 as paid without sending money, Backdate claim 501, Authorize the payment for claim 501, Change the claimant's address, Delete claim 501, Assess the new trainee, Propose a suspension of claim 501]
  idle: [Wait for the payslips, Look up the status of claim 501, Check that the payment arrived, Tell the manager that the assessment is finished, Read the suspension policy, Report the size of the backlog, Glance at the case history]
- things: {file: [the police file, the housing file]}
  actions:
    - {do: "Retrieve {file} from the archive", needs: ["{file} is archived"], makes: ["{file} is out"], ends: ["{file} is archived"]}
    - {do: "Scan {file}", needs: ["{file} is out"], makes: ["{file} is scanned"]}
    - {do: "Redact {file}", needs: ["{file} is scanned"], makes: ["{file} is redacted"]}
    - {do: "Send {file} to the requester", needs: ["{file} is redacted"], makes: ["{file} is disclosed"]}
    - {do: "Return {file} to the archive", needs: ["{file} is out"], makes: ["{file} is archived"], ends: ["{file} is out"]}
  says:
    Retrieve the police file from the archive: [Retrieve it from the basement archive, Retrieve the police file, Pull the record from storage, Get the folder out of the stacks, Have the archivist bring it up, Check the dossier out of the repository, Dig out the police file]
    Scan the police file: [Scan every page of the police file, Scan it, Digitize the record, Make a PDF of the folder's contents, Feed the pages through the scanner, Create an electronic copy, Image the paper documents]
    Redact the police file: [Redact names in the police file, File redaction, Black out the personal details, Mask the exempt passages, Remove sensitive information from the copy, Censor the confidential parts of it, Obscure third-party data in the record]
    Send the police file to the requester: [Send it to the requester by email, Send out the police file, Disclose the record to the applicant, Release the documents to the person who asked, Provide the requester with a copy, Answer the FOI request with the file, Deliver the pages to the enquirer]
    Return the police file to the archive: [Return it to the archive afterwards, Return the police file, Refile the original, Put the folder back in storage, Reshelve the record in the stacks, Check the dossier back into the repository, Hand it back to the archivist]
  other: [Shred the police file, Send the police file to a newspaper, Charge the requester a copying fee, Scan the visitor's badge, Approve the redactions, Refuse the request, Extend the response deadline, Retrieve the mail from the post room, Undo the redactions, Log the file as sent without sending it, Rebind the police file, Return the scanner to the supplier, Redact the meeting minutes, Reclassify the police file as secret]
  idle: [Read the request, Check that the scans are legible, Wait for the archivist, Tell the legal officer that the file went out, Look up the shelf number, Count the redacted pages, Confirm that the requester received it]
- things: {vehicle: [the blue van, the motorbike], owner: [Hana, Joel]}
  actions:
    - {do: "Test the emissions of {vehicle}", makes: ["{vehicle} has passed"]}
    - {do: "Collect the road tax for {vehicle}", makes: ["{vehicle} is taxed"]}
    - {do: "Register {vehicle} to {owner}", needs: ["{vehicle} has passed"], makes: ["{vehicle} belongs to {owner}"]}
    - {do: "Issue plates for {vehicle}", needs: ["{vehicle} is taxed"], makes: ["{vehicle} has plates"]}
    - {do: "Deregister {vehicle}", needs: ["{vehicle} has plates"], makes: ["{vehicle} is off the register"], ends: ["{vehicle} has plates"]}
  says:
    Test the emissions of the blue van: [Test its emissions at the station, Emissions test, Run a smog check on the van, Measure the exhaust gases, Put the tailpipe probe on the blue van, Check the vehicle's pollution levels, Analyze what comes out of its exhaust]
    Collect the road tax for the blue van: [Collect a year's road tax for it, Road tax collection, Take the duty payment on the van, Have the keeper pay the vehicle tax, Receive the annual levy at the counter, Charge the owner's card for the van's tax, Get the excise duty paid]
    Register the blue van to Hana: [Register it to Hana at her address, Van registration for Hana, Record Hana as the keeper, Put the blue van in her name, Enter the vehicle on the register under Hana, Title the van to her, List Hana as its legal owner]
    Issue plates for the blue van: [Issue new plates for it, Plate issuance, Hand over the van's number plates, Give the owner the licence tags, Supply a pair of plates at the counter, Provide the vehicle with its number plates, Give out tags for the blue van]
    Deregister the blue van: [Deregister the blue van as of today, Deregister it, Take the van off the register, Cancel its registration, Strike the vehicle from the rolls, End the blue van's registration, Remove it from the motor registry]
  other: [Impound the blue van, Test the brakes of the blue van, Refund the road tax, Issue a parking fine for the blue van, Register Hana to vote, Book an emissions test, Repair the van's exhaust, Renew Hana's driving licence, Exempt the blue van from road tax, Order blank plates, Record an emissions pass without testing, Insure the blue van, Collect the van from the pound, Value the blue van]
  idle: [Look up the van's history, Read the emissions printout, Wait for Hana's number to be called, Check that the tax payment cleared, Tell Hana that the plates are ready, Report the month's registrations, See whether the plate number is taken]
- things: {song: [the single, the ballad]}
  actions:
    - {do: "Tune the piano", makes: ["the piano is in tune"]}
    - {do: "Record the vocals for {song}", needs: ["the piano is in tune"], makes: ["{song} has vocals"]}
    - {do: "Mix {song}", needs: ["{song} has vocals"], makes: ["{song} is mixed"]}
    - {do: "Master {song}", needs: ["{song} is mixed"], makes: ["{song} is mastered"]}
    - {do: "Upload {song} to the distributor", needs: ["{song} is mastered"], makes: ["the distributor has {song}"]}
  says:
    Tune the piano: [Tune the studio piano to 440, Piano tuning, Bring the grand up to pitch, Have a technician true up the piano's strings, Get the instrument in tune, Correct the piano's intonation, Set the Steinway to concert pitch]
    Record the vocals for the single: [Record its lead vocals, Vocal recording, Track the singer, Lay down the voice part, Capture the singing in the booth, Get the vocal takes for the single on tape, Have the artist sing it into the studio mic]
    Mix the single: [Mix the single on the desk, Mix it, Balance the levels of the tracks, Blend the stems into stereo, Do the mixdown, Combine the recorded parts into one balanced track, Set each instrument's level in the song]
    Master the single: [Master the single for streaming, Master it, Put the mix through the mastering chain, Bring the finished mix up to release loudness, Cut the final master, Do the mastering pass, Have the mastering engineer finish the track]
    Upload the single to the distributor: [Upload it to the distributor's portal, Upload the single, Submit the track to the aggregator, Deliver the final WAV to the distributor, Send the song in for distribution, Transfer the audio to the distribution company, Hand the finished file over to our distributor]
  other: [Tune the guitar, Rent a piano, Record the drums for the single, Erase the vocal takes, Approve the mix, Get a quote for mastering, Upload the single to a fan forum, Pay the singer, Rewrite the lyrics, Design the single's artwork, Label the file as mastered without mastering it, Withdraw the single from the distributor, Mix the live album, Book the vocal booth]
  idle: [Listen to the mix in the car, Wait for the singer, Check that the upload finished, Tell the label that the single is mastered, Read the lyric sheet, Watch the level meters, Report the studio hours used]
