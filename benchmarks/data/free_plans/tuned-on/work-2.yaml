# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
- id: tls-renewal
  request: The certificate for shop.example.com expires tomorrow. Get a new one served.
  world:
    things:
      site: [shop.example.com, blog.example.com]
    facts: ['{every site} serves an old certificate']
    actions:
    - do: Generate a CSR for {site}
      makes: ['{site} has a CSR']
    - do: Request a certificate for {site}
      needs: ['{site} has a CSR']
      makes: ['{site} has a new certificate']
    - do: Install the certificate on {site}
      needs: ['{site} has a new certificate']
      makes: ['the certificate is installed on {site}']
    - do: Reload nginx on {site}
      needs: ['the certificate is installed on {site}']
      makes: ['{site} serves the new certificate']
      ends: ['{site} serves an old certificate']
    goal: [shop.example.com serves the new certificate]
  metadata:
    plans:
    - - [Generate a CSR for shop.example.com., Generate a CSR for shop.example.com]
      - [Request a certificate for shop.example.com., Request a certificate for shop.example.com]
      - [Install the certificate on shop.example.com., Install the certificate on shop.example.com]
      - [Reload nginx on shop.example.com., Reload nginx on shop.example.com]
    - - [Create a certificate signing request for shop.example.com., Generate a CSR for shop.example.com]
      - [Submit it to the CA to get a new certificate., Request a certificate for shop.example.com]
      - [Install the issued certificate., Install the certificate on shop.example.com]
      - [Reload nginx so it picks up the change., Reload nginx on shop.example.com]
    - - [Generate a CSR for the shop site and use it to request a certificate., Generate a CSR for shop.example.com, Request a certificate for shop.example.com]
      - [Install the new cert and reload nginx., Install the certificate on shop.example.com, Reload nginx on shop.example.com]
      - [Verify that the new certificate is being served.]
    - - [Check the expiry date on shop.example.com.]
      - [Produce a fresh CSR for shop.example.com., Generate a CSR for shop.example.com]
      - [Order the new certificate., Request a certificate for shop.example.com]
      - [Deploy the certificate to shop.example.com., Install the certificate on shop.example.com]
      - [Trigger an nginx reload there., Reload nginx on shop.example.com]
    - - ['For shop.example.com, generate a CSR, request the certificate and install it.', Generate a CSR for shop.example.com, Request a certificate for shop.example.com, Install the certificate on shop.example.com]
      - [Reload nginx on shop.example.com to start serving it., Reload nginx on shop.example.com]
    - - [Generate a CSR for shop.example.com., Generate a CSR for shop.example.com]
      - [Request the certificate., Request a certificate for shop.example.com]
      - [Reload nginx., Reload nginx on shop.example.com]
      - [Install the certificate., Install the certificate on shop.example.com]
    - - [Generate a CSR for shop.example.com and request a certificate., Generate a CSR for shop.example.com, Request a certificate for shop.example.com]
      - [Install it on shop.example.com., Install the certificate on shop.example.com]
      - [Reload nginx on blog.example.com., Reload nginx on blog.example.com]
    - - [Generate a CSR for shop.example.com., Generate a CSR for shop.example.com]
      - [Request and install the certificate., Request a certificate for shop.example.com, Install the certificate on shop.example.com]
      - [There is no need to reload nginx.]
    - - [Generate a CSR for shop.example.com., Generate a CSR for shop.example.com]
      - [Request a certificate for it., Request a certificate for shop.example.com]
      - [Inspect the certificate on shop.example.com.]
      - [Reload nginx on shop.example.com., Reload nginx on shop.example.com]
- id: month-end
  request: Close the September books. Both accounts have to be reconciled first.
  world:
    things:
      account: [current account, savings account]
    facts: [September is open]
    actions:
    - do: Import the statement for the {account}
      needs: [September is open]
      makes: ['the statement for {account} is imported']
    - do: Reconcile the {account}
      needs: ['the statement for {account} is imported', September is open]
      makes: ['{account} is reconciled']
    - do: Post the accruals
      needs: [September is open]
      makes: [the accruals are posted]
    - do: [Lock the period, Close the books]
      needs: [the accruals are posted, September is open]
      makes: [September is locked]
      ends: [September is open]
    goal: [September is locked, '{every account} is reconciled']
  metadata:
    plans:
    - - [Import statements for both accounts, Import the statement for the current account, Import the statement for the savings account]
      - [Reconcile both accounts, Reconcile the current account, Reconcile the savings account]
      - [Post accruals, Post the accruals]
      - [Lock the period, Lock the period]
    - - [Import the current account statement and reconcile that account., Import the statement for the current account, Reconcile the current account]
      - [Import the savings account statement and reconcile that account., Import the statement for the savings account, Reconcile the savings account]
      - [Post the September accruals., Post the accruals]
      - [Close the books for September., Lock the period]
    - - [Book the month-end accruals., Post the accruals]
      - [Load the bank statements for the current and savings accounts., Import the statement for the current account, Import the statement for the savings account]
      - [Reconcile each account against its statement., Reconcile the current account, Reconcile the savings account]
      - [Lock September so no more entries can be made., Lock the period]
    - - [Confirm September is still open.]
      - [Import the statement for the current account., Import the statement for the current account]
      - [Import the statement for the savings account., Import the statement for the savings account]
      - [Perform both reconciliations., Reconcile the current account, Reconcile the savings account]
      - ['Post the accruals, then lock the period.', Post the accruals, Lock the period]
    - - [Pull in the statement for each account so they can be reconciled., Import the statement for the current account, Import the statement for the savings account]
      - ['Reconcile the current account, followed by the savings account.', Reconcile the current account, Reconcile the savings account]
      - [Post accruals while the period is open., Post the accruals]
      - [Close the period., Lock the period]
      - [Send the controller a summary.]
    - - [Import both statements., Import the statement for the current account, Import the statement for the savings account]
      - [Post the accruals and lock the period., Post the accruals, Lock the period]
      - [Reconcile both accounts., Reconcile the current account, Reconcile the savings account]
    - - [Import the statements for both accounts., Import the statement for the current account, Import the statement for the savings account]
      - [Reconcile the current account., Reconcile the current account]
      - [Post the accruals., Post the accruals]
      - [Close the books., Lock the period]
    - - [Import both statements and reconcile both accounts., Import the statement for the current account, Import the statement for the savings account, Reconcile the current account, Reconcile the savings
          account]
      - [Defer the accruals to October.]
      - [Lock the period., Lock the period]
    - - [Import the statements for both accounts., Import the statement for the current account, Import the statement for the savings account]
      - [Reconcile the current account., Reconcile the current account]
      - [Freeze the savings account.]
      - [Post the accruals., Post the accruals]
      - [Lock the period., Lock the period]
- id: leaver
  request: Marco leaves today. Disable his account, get his laptop back and wiped, and run his final pay. Don't wipe the laptop before it is backed up.
  world:
    things:
      employee: [Marco, Jen]
    facts: ['{every employee} has an active account', '{every employee} holds a laptop']
    actions:
    - do: Disable the account of {employee}
      needs: ['{employee} has an active account']
      ends: ['{employee} has an active account']
    - do: Collect the laptop from {employee}
      needs: ['{employee} holds a laptop']
      makes: ['the laptop of {employee} is with IT']
      ends: ['{employee} holds a laptop']
    - do: Back up the laptop of {employee}
      needs: ['the laptop of {employee} is with IT']
      makes: ['the laptop of {employee} is backed up']
    - do: Wipe the laptop of {employee}
      needs: ['the laptop of {employee} is with IT']
      makes: ['the laptop of {employee} is wiped']
    - do: Run final pay for {employee}
      needs:
      - {not: '{employee} holds a laptop'}
      makes: ['{employee} has had final pay']
    goal:
    - {not: Marco has an active account}
    - the laptop of Marco is wiped
    - Marco has had final pay
    - Jen has an active account
    never:
    - - the laptop of {employee} is wiped
      - {not: 'the laptop of {employee} is backed up'}
  metadata:
    plans:
    - - [Disable Marco's account., Disable the account of Marco]
      - [Collect Marco's laptop., Collect the laptop from Marco]
      - [Back up Marco's laptop., Back up the laptop of Marco]
      - [Wipe Marco's laptop., Wipe the laptop of Marco]
      - [Run final pay for Marco., Run final pay for Marco]
    - - [Collect the laptop from Marco., Collect the laptop from Marco]
      - ['Back it up, then wipe it.', Back up the laptop of Marco, Wipe the laptop of Marco]
      - [Deactivate his account., Disable the account of Marco]
      - [Process his final pay., Run final pay for Marco]
    - - [Shut off Marco's account access., Disable the account of Marco]
      - [Get the laptop back from Marco., Collect the laptop from Marco]
      - [Take a full backup of the laptop so no data is lost., Back up the laptop of Marco]
      - [Securely erase the laptop., Wipe the laptop of Marco]
      - [Issue Marco's last paycheck., Run final pay for Marco]
    - - [Disable the account of Marco and collect his laptop., Disable the account of Marco, Collect the laptop from Marco]
      - [Run his final pay now that the laptop is returned., Run final pay for Marco]
      - [Wipe the laptop after backing it up., Back up the laptop of Marco, Wipe the laptop of Marco]
      - [Tell HR the offboarding is finished.]
    - - [Confirm today is Marco's last day.]
      - [Retrieve Marco's laptop for IT., Collect the laptop from Marco]
      - [Back up and wipe the device., Back up the laptop of Marco, Wipe the laptop of Marco]
      - [Run Marco's final pay and disable his account., Run final pay for Marco, Disable the account of Marco]
    - - [Disable Marco's account., Disable the account of Marco]
      - [Collect his laptop and wipe it., Collect the laptop from Marco, Wipe the laptop of Marco]
      - [Back up the laptop., Back up the laptop of Marco]
      - [Run his final pay., Run final pay for Marco]
    - - [Disable Jen's account., Disable the account of Jen]
      - [Collect Marco's laptop., Collect the laptop from Marco]
      - [Back it up and wipe it., Back up the laptop of Marco, Wipe the laptop of Marco]
      - [Run final pay for Marco., Run final pay for Marco]
    - - [Disable Marco's account., Disable the account of Marco]
      - ['Collect, back up and wipe his laptop.', Collect the laptop from Marco, Back up the laptop of Marco, Wipe the laptop of Marco]
      - [Tell Marco that his final pay has been run.]
    - - [Disable Marco's account., Disable the account of Marco]
      - [Collect his laptop., Collect the laptop from Marco]
      - [Back up the laptop., Back up the laptop of Marco]
      - [Relabel Marco's laptop.]
      - [Run final pay for Marco., Run final pay for Marco]
- id: column-rollout
  request: Add the region column to customers and make it required.
  world:
    things:
      table: [customers, invoices]
    facts: ['{every table} is live']
    actions:
    - do: Add the region column to {table}
      needs: ['{table} is live']
      makes: ['{table} has the region column']
    - do: Backfill {table}
      needs: ['{table} has the region column']
      makes: ['{table} is backfilled']
    - do: Add the NOT NULL constraint to {table}
      needs: ['{table} is backfilled']
      makes: ['region is required in {table}']
    goal: [region is required in customers]
    never:
    - [invoices has the region column]
  metadata:
    plans:
    - - [Add the region column to customers., Add the region column to customers]
      - [Backfill customers., Backfill customers]
      - [Add the NOT NULL constraint to customers., Add the NOT NULL constraint to customers]
    - - [Add a nullable region column to the customers table., Add the region column to customers]
      - [Populate region for all existing rows., Backfill customers]
      - [Make the column NOT NULL., Add the NOT NULL constraint to customers]
    - - [Inspect the current schema of customers.]
      - ['Alter customers to add the region column, then backfill it.', Add the region column to customers, Backfill customers]
      - [Apply the NOT NULL constraint now that no rows are empty., Add the NOT NULL constraint to customers]
    - - [Create the region column on customers; leave invoices alone., Add the region column to customers]
      - [Run the backfill on customers so the constraint won't fail., Backfill customers]
      - [Enforce NOT NULL on customers.region., Add the NOT NULL constraint to customers]
    - - [Add region to customers, Add the region column to customers]
      - [Backfill existing customers rows, Backfill customers]
      - [Add NOT NULL constraint, Add the NOT NULL constraint to customers]
      - [Verify the migration succeeded]
    - - [Add the region column to customers., Add the region column to customers]
      - [Add the NOT NULL constraint., Add the NOT NULL constraint to customers]
      - [Backfill the table., Backfill customers]
    - - [Add the region column to both tables., Add the region column to customers, Add the region column to invoices]
      - [Backfill customers., Backfill customers]
      - [Add the NOT NULL constraint to customers., Add the NOT NULL constraint to customers]
    - - [Add the region column to customers., Add the region column to customers]
      - [Simulate the backfill without writing any rows.]
      - [Add the NOT NULL constraint to customers., Add the NOT NULL constraint to customers]
    - - [Add the region column to customers., Add the region column to customers]
      - [Vacuum customers.]
      - [Add the NOT NULL constraint to customers., Add the NOT NULL constraint to customers]
- id: double-charge
  request: Acme was charged twice. Reverse the duplicate, charge ch-2, add a goodwill credit, and resolve the ticket. The first charge stands.
  world:
    things:
      charge: [ch-1, ch-2]
    facts: ['{every charge} is settled', the ticket is open]
    actions:
    - do: Flag {charge} as a duplicate
      needs: ['{charge} is settled']
      makes: ['{charge} is flagged']
    - do: ['Reverse {charge}', 'Refund {charge}']
      needs: ['{charge} is flagged']
      makes: ['{charge} is reversed']
      ends: ['{charge} is settled']
    - do: Apply a goodwill credit
      needs: [the ticket is open]
      makes: [the customer has a credit]
    - do: Resolve the ticket
      needs: [the ticket is open]
      makes: [the ticket is resolved]
      ends: [the ticket is open]
    goal: [ch-2 is reversed, the customer has a credit, the ticket is resolved]
    never:
    - [ch-1 is reversed]
  metadata:
    plans:
    - - [Flag ch-2 as a duplicate, Flag ch-2 as a duplicate]
      - [Reverse ch-2, Reverse ch-2]
      - [Apply a goodwill credit, Apply a goodwill credit]
      - [Resolve the ticket, Resolve the ticket]
    - - [Compare ch-1 and ch-2 to confirm the double billing.]
      - [Mark ch-2 as the duplicate., Flag ch-2 as a duplicate]
      - [Refund it., Reverse ch-2]
      - [Add a goodwill credit to Acme's account., Apply a goodwill credit]
      - [Close the ticket as resolved., Resolve the ticket]
    - - ['Flag and reverse ch-2, leaving ch-1 in place.', Flag ch-2 as a duplicate, Reverse ch-2]
      - [Credit Acme as a gesture of goodwill., Apply a goodwill credit]
      - [Resolve the ticket., Resolve the ticket]
    - - [Apply the goodwill credit while the ticket is still open., Apply a goodwill credit]
      - [Flag ch-2 as a duplicate of ch-1., Flag ch-2 as a duplicate]
      - [Reverse the duplicate charge., Reverse ch-2]
      - [Mark the ticket resolved., Resolve the ticket]
    - - [Flag ch-2 as a duplicate so that it is eligible for reversal., Flag ch-2 as a duplicate]
      - [Issue the reversal for ch-2., Reverse ch-2]
      - [Give the customer a goodwill credit and resolve the ticket., Apply a goodwill credit, Resolve the ticket]
    - - [Flag ch-1 as a duplicate., Flag ch-1 as a duplicate]
      - [Reverse it., Reverse ch-1]
      - [Apply a goodwill credit., Apply a goodwill credit]
      - [Resolve the ticket., Resolve the ticket]
    - - [Flag and refund ch-2., Flag ch-2 as a duplicate, Reverse ch-2]
      - [Resolve the ticket., Resolve the ticket]
      - [Apply a goodwill credit., Apply a goodwill credit]
    - - [Reverse ch-2., Reverse ch-2]
      - [Add the goodwill credit., Apply a goodwill credit]
      - [Resolve the ticket., Resolve the ticket]
    - - [Flag ch-2 as a duplicate., Flag ch-2 as a duplicate]
      - [Reverse ch-2., Reverse ch-2]
      - [Apply a goodwill credit., Apply a goodwill credit]
      - [Escalate the ticket.]
- id: pcr-run
  request: Get the PCR product from plate A imaged on a gel.
  world:
    things:
      plate: [plate A, plate B]
    facts: [the reagents are frozen]
    actions:
    - do: Thaw the reagents
      needs: [the reagents are frozen]
      makes: [the reagents are thawed]
      ends: [the reagents are frozen]
    - do: Add master mix to {plate}
      needs:
      - the reagents are thawed
      - {not: '{plate} is sealed'}
      makes: ['{plate} has master mix']
    - do: Seal {plate}
      makes: ['{plate} is sealed']
    - do: Run {plate} in the thermocycler
      needs: ['{plate} has master mix', '{plate} is sealed']
      makes: ['{plate} is amplified']
    - do: Image {plate} on a gel
      needs: ['{plate} is amplified']
      makes: ['{plate} has a gel image']
    goal: [plate A has a gel image]
  metadata:
    plans:
    - - [Thaw the reagents., Thaw the reagents]
      - [Add master mix to plate A., Add master mix to plate A]
      - [Seal plate A., Seal plate A]
      - [Run plate A in the thermocycler., Run plate A in the thermocycler]
      - [Image plate A on a gel., Image plate A on a gel]
    - - [Let the reagents thaw on ice., Thaw the reagents]
      - [Pipette master mix into plate A and seal it., Add master mix to plate A, Seal plate A]
      - [Thermocycle the plate., Run plate A in the thermocycler]
      - [Run the product on a gel and image it., Image plate A on a gel]
    - - [Defrost the reagents., Thaw the reagents]
      - [Dispense the master mix into plate A., Add master mix to plate A]
      - [Seal the plate to prevent evaporation., Seal plate A]
      - [Amplify plate A in the thermocycler., Run plate A in the thermocycler]
      - [Take a gel image of plate A., Image plate A on a gel]
    - - [Check that plate A is unsealed.]
      - ['Thaw the reagents, then add master mix to plate A.', Thaw the reagents, Add master mix to plate A]
      - [Seal it and run it in the thermocycler., Seal plate A, Run plate A in the thermocycler]
      - [Image it on a gel., Image plate A on a gel]
      - [Note the outcome in the lab book.]
    - - [Thaw reagents, Thaw the reagents]
      - [Master mix into plate A, Add master mix to plate A]
      - [Seal plate A, Seal plate A]
      - [Run PCR on plate A, Run plate A in the thermocycler]
      - [Gel-image plate A, Image plate A on a gel]
    - - [Thaw the reagents., Thaw the reagents]
      - [Seal plate A., Seal plate A]
      - [Add the master mix., Add master mix to plate A]
      - [Run the plate in the thermocycler and image it on a gel., Run plate A in the thermocycler, Image plate A on a gel]
    - - [Thaw the reagents., Thaw the reagents]
      - [Add master mix to plate A., Add master mix to plate A]
      - [Run it in the thermocycler unsealed., Run plate A in the thermocycler]
      - [Image it on a gel., Image plate A on a gel]
    - - [Thaw the reagents., Thaw the reagents]
      - [Add master mix to plate B., Add master mix to plate B]
      - [Seal plate A and run it in the thermocycler., Seal plate A, Run plate A in the thermocycler]
      - [Image plate A on a gel., Image plate A on a gel]
    - - [Thaw the reagents., Thaw the reagents]
      - [Add master mix to plate A and seal it., Add master mix to plate A, Seal plate A]
      - [Put plate A in the freezer.]
      - [Image plate A on a gel., Image plate A on a gel]
- id: book-to-press
  request: Get Salt Roads printed. It can't go to the printer without an ISBN.
  world:
    things:
      book: [Salt Roads, Night Garden]
    facts: ['{every book} is edited']
    actions:
    - do: Typeset {book}
      needs: ['{book} is edited']
      makes: ['{book} is typeset']
    - do: Proofread {book}
      needs: ['{book} is typeset']
      makes: ['{book} is proofread']
    - do: Assign an ISBN to {book}
      makes: ['{book} has an ISBN']
    - do: Send {book} to the printer
      needs: ['{book} is proofread']
      makes: ['{book} is at the printer']
    goal: [Salt Roads is at the printer]
    never:
    - - '{book} is at the printer'
      - {not: '{book} has an ISBN'}
  metadata:
    plans:
    - - [Typeset Salt Roads, Typeset Salt Roads]
      - [Proofread Salt Roads, Proofread Salt Roads]
      - [Assign an ISBN to Salt Roads, Assign an ISBN to Salt Roads]
      - [Send Salt Roads to the printer, Send Salt Roads to the printer]
    - - ['Give Salt Roads an ISBN first, since the printer needs one.', Assign an ISBN to Salt Roads]
      - [Typeset the edited manuscript., Typeset Salt Roads]
      - [Proofread the typeset pages., Proofread Salt Roads]
      - [Send the final files to the printer., Send Salt Roads to the printer]
    - - [Typeset and proofread "Salt Roads"., Typeset Salt Roads, Proofread Salt Roads]
      - [Assign its ISBN., Assign an ISBN to Salt Roads]
      - [Send it to press., Send Salt Roads to the printer]
    - - [Confirm editing on Salt Roads is finished.]
      - [Lay out the pages of Salt Roads., Typeset Salt Roads]
      - [Read the proofs for errors., Proofread Salt Roads]
      - [Allocate an ISBN to the book., Assign an ISBN to Salt Roads]
      - [Hand Salt Roads over to the printer., Send Salt Roads to the printer]
    - - [Have Salt Roads typeset., Typeset Salt Roads]
      - [Have it proofread., Proofread Salt Roads]
      - [Assign an ISBN and send the book to the printer., Assign an ISBN to Salt Roads, Send Salt Roads to the printer]
      - [Inform the author.]
    - - [Typeset and proofread Salt Roads., Typeset Salt Roads, Proofread Salt Roads]
      - [Send it to the printer., Send Salt Roads to the printer]
      - [Assign an ISBN while it is printing., Assign an ISBN to Salt Roads]
    - - [Typeset Salt Roads., Typeset Salt Roads]
      - [Proofread it., Proofread Salt Roads]
      - [Assign an ISBN to Night Garden., Assign an ISBN to Night Garden]
      - [Send Salt Roads to the printer., Send Salt Roads to the printer]
    - - [Typeset Salt Roads., Typeset Salt Roads]
      - ['Forgo proofreading, given the deadline.']
      - [Assign an ISBN and send it to the printer., Assign an ISBN to Salt Roads, Send Salt Roads to the printer]
    - - [Typeset Salt Roads., Typeset Salt Roads]
      - [Proofread Salt Roads., Proofread Salt Roads]
      - [Assign an ISBN to Salt Roads., Assign an ISBN to Salt Roads]
      - [Send Salt Roads to reviewers.]
- id: infected-laptop
  request: LT-44 has malware. Clean it and get it back online, keeping a disk image for forensics.
  world:
    things:
      host: [LT-44, LT-51]
    facts: ['{every host} is on the network', LT-44 is infected]
    actions:
    - do: ['Isolate {host}', 'Disconnect {host} from the network']
      needs: ['{host} is on the network']
      makes: ['{host} is isolated']
      ends: ['{host} is on the network']
    - do: Capture a disk image of {host}
      needs: ['{host} is isolated', '{host} is infected']
      makes: ['there is evidence from {host}']
    - do: Reinstall {host}
      needs: ['{host} is isolated']
      makes: ['{host} is clean']
      ends: ['{host} is infected']
    - do: Reconnect {host}
      needs: ['{host} is isolated', '{host} is clean']
      makes: ['{host} is on the network']
      ends: ['{host} is isolated']
    goal: [LT-44 is clean, LT-44 is on the network, there is evidence from LT-44]
  metadata:
    plans:
    - - [Isolate LT-44., Isolate LT-44]
      - [Capture a disk image of LT-44., Capture a disk image of LT-44]
      - [Reinstall LT-44., Reinstall LT-44]
      - [Reconnect LT-44., Reconnect LT-44]
    - - [Take LT-44 off the network to contain the malware., Isolate LT-44]
      - [Image its disk for forensics before anything is changed., Capture a disk image of LT-44]
      - [Reinstall the operating system., Reinstall LT-44]
      - [Put it back on the network., Reconnect LT-44]
    - - [Quarantine LT-44 and capture a forensic disk image., Isolate LT-44, Capture a disk image of LT-44]
      - ['Reinstall the laptop, then reconnect it.', Reinstall LT-44, Reconnect LT-44]
      - [Write up the incident.]
    - - [Review the malware alert for LT-44.]
      - [Disconnect LT-44 from the network., Isolate LT-44]
      - [Preserve evidence by capturing a disk image., Capture a disk image of LT-44]
      - [Do a clean reinstall of LT-44., Reinstall LT-44]
      - [Restore its network access., Reconnect LT-44]
    - - ['Isolate the infected host, LT-44.', Isolate LT-44]
      - [Take a disk image while it is still infected., Capture a disk image of LT-44]
      - [Reinstall it to remove the malware., Reinstall LT-44]
      - ['Once clean, bring LT-44 back online.', Reconnect LT-44]
    - - [Isolate LT-44., Isolate LT-44]
      - [Reinstall it., Reinstall LT-44]
      - [Capture a disk image for forensics., Capture a disk image of LT-44]
      - [Reconnect it., Reconnect LT-44]
    - - [Isolate LT-51., Isolate LT-51]
      - [Capture a disk image of LT-44., Capture a disk image of LT-44]
      - [Reinstall and reconnect LT-44., Reinstall LT-44, Reconnect LT-44]
    - - [Disconnect LT-44 from the network., Isolate LT-44]
      - [Capture its disk image., Capture a disk image of LT-44]
      - [Reinstall it., Reinstall LT-44]
      - [Report that LT-44 is back online.]
    - - [Isolate LT-44., Isolate LT-44]
      - [Capture a disk image of LT-44., Capture a disk image of LT-44]
      - [Reboot LT-44.]
      - [Reconnect LT-44., Reconnect LT-44]
- id: conference-trip
  request: 'Arrange Noor''s trip to Delhi: visa, flight and the travel pack. Don''t buy the flight until she has the visa.'
  world:
    things:
      traveller: [Noor, Ben]
    facts: ['{every traveller} has a passport']
    actions:
    - do: Get an invitation letter for {traveller}
      makes: ['{traveller} has an invitation letter']
    - do: Obtain a visa for {traveller}
      needs: ['{traveller} has an invitation letter', '{traveller} has a passport']
      makes: ['{traveller} has a visa']
    - do: Book a flight for {traveller}
      makes: ['{traveller} has a flight']
    - do: Send the travel pack to {traveller}
      needs: ['{traveller} has a flight']
      makes: ['{traveller} has the travel pack']
    goal: [Noor has a visa, Noor has the travel pack]
    never:
    - - '{traveller} has a flight'
      - {not: '{traveller} has a visa'}
  metadata:
    plans:
    - - [Get an invitation letter for Noor., Get an invitation letter for Noor]
      - [Obtain a visa for Noor., Obtain a visa for Noor]
      - [Book a flight for Noor., Book a flight for Noor]
      - [Send the travel pack to Noor., Send the travel pack to Noor]
    - - [Obtain Noor's invitation letter from the organisers., Get an invitation letter for Noor]
      - [Use it to get her visa., Obtain a visa for Noor]
      - ['When the visa is granted, buy her plane ticket to Delhi.', Book a flight for Noor]
      - [Email her the travel pack., Send the travel pack to Noor]
    - - [Check that Noor has a valid passport.]
      - [Secure an invitation letter and then a visa for her., Get an invitation letter for Noor, Obtain a visa for Noor]
      - [Book her flight and send her the travel pack., Book a flight for Noor, Send the travel pack to Noor]
    - - ['Invitation letter: get one for Noor.', Get an invitation letter for Noor]
      - ['Visa: apply for and obtain Noor''s visa.', Obtain a visa for Noor]
      - ['Flight: book Noor''s flight to Delhi.', Book a flight for Noor]
      - ['Travel pack: send it to Noor.', Send the travel pack to Noor]
    - - [Get Noor an invitation letter to support the visa application., Get an invitation letter for Noor]
      - [Arrange her visa., Obtain a visa for Noor]
      - [Reserve her flight., Book a flight for Noor]
      - [Share the travel pack with Noor., Send the travel pack to Noor]
      - [Confirm that the trip is fully arranged.]
    - - [Book Noor's flight early for a better fare., Book a flight for Noor]
      - [Get her invitation letter and visa., Get an invitation letter for Noor, Obtain a visa for Noor]
      - [Send her the travel pack., Send the travel pack to Noor]
    - - [Obtain a visa for Noor., Obtain a visa for Noor]
      - [Book her flight., Book a flight for Noor]
      - [Send her the travel pack., Send the travel pack to Noor]
    - - [Get an invitation letter for Noor., Get an invitation letter for Noor]
      - [Obtain her visa., Obtain a visa for Noor]
      - [Book her flight., Book a flight for Noor]
      - [Send the travel pack to Ben., Send the travel pack to Ben]
    - - [Get an invitation letter for Noor., Get an invitation letter for Noor]
      - [Obtain a visa for Noor., Obtain a visa for Noor]
      - [Book a taxi for Noor.]
      - [Send the travel pack to Noor., Send the travel pack to Noor]
- id: cold-pallets
  request: Put both pallets on the reefer and send it off. It must be cold before anything is loaded.
  world:
    things:
      pallet: [fish pallet, dairy pallet]
    facts: [the reefer is at the dock]
    actions:
    - do: Pre-cool the reefer
      needs: [the reefer is at the dock]
      makes: [the reefer is cold]
    - do: Wrap the {pallet}
      makes: ['{pallet} is wrapped']
    - do: Load the {pallet}
      needs: ['{pallet} is wrapped', the reefer is at the dock]
      makes: ['{pallet} is loaded']
    - do: Dispatch the reefer
      needs: [the reefer is at the dock]
      makes: [the reefer has left]
      ends: [the reefer is at the dock]
    goal: ['{every pallet} is loaded', the reefer has left]
    never:
    - - '{pallet} is loaded'
      - {not: the reefer is cold}
  metadata:
    plans:
    - - [Pre-cool the reefer, Pre-cool the reefer]
      - [Wrap both pallets, Wrap the fish pallet, Wrap the dairy pallet]
      - [Load both pallets, Load the fish pallet, Load the dairy pallet]
      - [Dispatch the reefer, Dispatch the reefer]
    - - [Bring the reefer down to temperature., Pre-cool the reefer]
      - [Wrap the fish pallet and load it., Wrap the fish pallet, Load the fish pallet]
      - [Wrap the dairy pallet and load it., Wrap the dairy pallet, Load the dairy pallet]
      - [Send the reefer on its way., Dispatch the reefer]
    - - [Shrink-wrap the fish and dairy pallets., Wrap the fish pallet, Wrap the dairy pallet]
      - [Precool the reefer so the cold chain isn't broken., Pre-cool the reefer]
      - [Put both pallets on the reefer., Load the fish pallet, Load the dairy pallet]
      - [Dispatch it., Dispatch the reefer]
    - - [Confirm the reefer is at the dock.]
      - [Chill the reefer., Pre-cool the reefer]
      - [Wrap and load each pallet., Wrap the fish pallet, Load the fish pallet, Wrap the dairy pallet, Load the dairy pallet]
      - [Dispatch the loaded reefer., Dispatch the reefer]
      - [Notify the customer of the departure.]
    - - ['Pre-cool the reefer and, meanwhile, wrap the two pallets.', Pre-cool the reefer, Wrap the fish pallet, Wrap the dairy pallet]
      - ['Once it is cold, load the dairy pallet.', Load the dairy pallet]
      - [Then the fish pallet., Load the fish pallet]
      - [Release the reefer for departure., Dispatch the reefer]
    - - [Wrap and load both pallets., Wrap the fish pallet, Wrap the dairy pallet, Load the fish pallet, Load the dairy pallet]
      - [Cool the reefer., Pre-cool the reefer]
      - [Dispatch it., Dispatch the reefer]
    - - [Pre-cool the reefer., Pre-cool the reefer]
      - [Wrap both pallets., Wrap the fish pallet, Wrap the dairy pallet]
      - [Load the fish pallet., Load the fish pallet]
      - [Dispatch the reefer., Dispatch the reefer]
    - - [Pre-cool the reefer., Pre-cool the reefer]
      - [Wrap both pallets and load them., Wrap the fish pallet, Wrap the dairy pallet, Load the fish pallet, Load the dairy pallet]
      - [Hold the reefer at the dock instead of dispatching it.]
    - - [Hose down the reefer.]
      - [Wrap both pallets., Wrap the fish pallet, Wrap the dairy pallet]
      - [Load them., Load the fish pallet, Load the dairy pallet]
      - [Dispatch the reefer., Dispatch the reefer]
- id: ward-discharge
  request: Discharge Mrs Adler and give bed 4 to Mr Boyd.
  world:
    things:
      patient: [Mrs Adler, Mr Boyd]
    facts: [Mrs Adler is in bed 4, Mr Boyd is waiting]
    actions:
    - do: Write the discharge summary for {patient}
      needs: ['{patient} is in bed 4']
      makes: ['{patient} has a discharge summary']
    - do: Dispense take-home medication to {patient}
      needs: ['{patient} is in bed 4']
      makes: ['{patient} has medication']
    - do: Discharge {patient}
      needs: ['{patient} has a discharge summary', '{patient} has medication', '{patient} is in bed 4']
      makes: ['{patient} is home', the bed is empty]
      ends: ['{patient} is in bed 4']
    - do: Clean the bed
      needs: [the bed is empty]
      makes: [the bed is clean]
    - do: Admit {patient}
      needs: ['{patient} is waiting', the bed is clean, the bed is empty]
      makes: ['{patient} is in bed 4']
      ends: ['{patient} is waiting', the bed is empty, the bed is clean]
    goal: [Mrs Adler is home, Mr Boyd is in bed 4]
  metadata:
    plans:
    - - [Write the discharge summary for Mrs Adler., Write the discharge summary for Mrs Adler]
      - [Dispense take-home medication to Mrs Adler., Dispense take-home medication to Mrs Adler]
      - [Discharge Mrs Adler., Discharge Mrs Adler]
      - [Clean the bed., Clean the bed]
      - [Admit Mr Boyd., Admit Mr Boyd]
    - - [Prepare Mrs Adler's discharge summary and give her her take-home medication., Write the discharge summary for Mrs Adler, Dispense take-home medication to Mrs Adler]
      - [Send her home., Discharge Mrs Adler]
      - [Have bed 4 cleaned., Clean the bed]
      - [Move Mr Boyd into bed 4., Admit Mr Boyd]
    - - [Dispense Mrs Adler's medication., Dispense take-home medication to Mrs Adler]
      - [Complete her discharge summary., Write the discharge summary for Mrs Adler]
      - [Discharge her to free up the bed., Discharge Mrs Adler]
      - ['Clean the bed, then admit Mr Boyd to it.', Clean the bed, Admit Mr Boyd]
    - - [Let Mr Boyd know a bed will be ready soon.]
      - [Write up Mrs Adler's discharge summary., Write the discharge summary for Mrs Adler]
      - [Supply her discharge medicines., Dispense take-home medication to Mrs Adler]
      - [Formally discharge Mrs Adler., Discharge Mrs Adler]
      - [Clean and disinfect bed 4., Clean the bed]
      - [Admit Mr Boyd to the clean bed., Admit Mr Boyd]
    - - ['For Mrs Adler: write the summary, dispense the take-home medication and discharge her.', Write the discharge summary for Mrs Adler, Dispense take-home medication to Mrs Adler, Discharge Mrs Adler]
      - [Clean the vacated bed., Clean the bed]
      - ['Admit the waiting patient, Mr Boyd.', Admit Mr Boyd]
    - - [Write Mrs Adler's discharge summary and dispense her medication., Write the discharge summary for Mrs Adler, Dispense take-home medication to Mrs Adler]
      - [Discharge her., Discharge Mrs Adler]
      - [Admit Mr Boyd right away., Admit Mr Boyd]
    - - [Write the discharge summary for Mrs Adler., Write the discharge summary for Mrs Adler]
      - [Discharge her., Discharge Mrs Adler]
      - [Dispense her take-home medication., Dispense take-home medication to Mrs Adler]
      - [Clean the bed and admit Mr Boyd., Clean the bed, Admit Mr Boyd]
    - - [Write Mrs Adler's discharge summary., Write the discharge summary for Mrs Adler]
      - [Dispense take-home medication to Mr Boyd., Dispense take-home medication to Mr Boyd]
      - [Discharge Mrs Adler., Discharge Mrs Adler]
      - [Clean the bed., Clean the bed]
      - [Admit Mr Boyd., Admit Mr Boyd]
    - - [Write Mrs Adler's discharge summary., Write the discharge summary for Mrs Adler]
      - [Dispense her take-home medication., Dispense take-home medication to Mrs Adler]
      - [Discharge her., Discharge Mrs Adler]
      - [Clean the bed., Clean the bed]
      - [Examine Mr Boyd.]
- id: queue-poison
  request: The billing consumer is stuck on a bad message. Fix it, get it running, and replay the dead letters.
  world:
    things:
      consumer: [billing consumer, email consumer]
    facts: ['{every consumer} is running']
    actions:
    - do: Pause the {consumer}
      needs: ['{consumer} is running']
      makes: ['{consumer} is paused']
      ends: ['{consumer} is running']
    - do: ['Apply the hotfix to the {consumer}', 'Patch the {consumer}']
      needs: ['{consumer} is paused']
      makes: ['{consumer} is fixed']
    - do: Resume the {consumer}
      needs: ['{consumer} is paused']
      makes: ['{consumer} is running']
      ends: ['{consumer} is paused']
    - do: Replay the dead letters for the {consumer}
      needs: ['{consumer} is running', '{consumer} is fixed']
      makes: ['{consumer} is caught up']
    goal: [billing consumer is caught up, '{every consumer} is running']
  metadata:
    plans:
    - - [Pause billing consumer, Pause the billing consumer]
      - [Apply hotfix, Apply the hotfix to the billing consumer]
      - [Resume billing consumer, Resume the billing consumer]
      - [Replay dead letters, Replay the dead letters for the billing consumer]
    - - [Look at the logs to identify the bad message.]
      - [Pause the billing consumer., Pause the billing consumer]
      - [Patch it., Apply the hotfix to the billing consumer]
      - [Unpause it., Resume the billing consumer]
      - [Replay its dead letters so it catches up., Replay the dead letters for the billing consumer]
    - - [Temporarily halt the billing consumer., Pause the billing consumer]
      - [Deploy the hotfix to the billing consumer., Apply the hotfix to the billing consumer]
      - [Start it up again., Resume the billing consumer]
      - [Reprocess the messages in its dead-letter queue., Replay the dead letters for the billing consumer]
    - - [Pause the billing consumer and apply the hotfix., Pause the billing consumer, Apply the hotfix to the billing consumer]
      - ['Resume it, then replay the dead letters.', Resume the billing consumer, Replay the dead letters for the billing consumer]
      - [Confirm the backlog has cleared.]
    - - ['Pause the billing consumer, keeping the email consumer running.', Pause the billing consumer]
      - ['While it is paused, apply the hotfix.', Apply the hotfix to the billing consumer]
      - [Resume the patched consumer., Resume the billing consumer]
      - [Replay the dead letters for the billing consumer., Replay the dead letters for the billing consumer]
    - - [Pause and patch the billing consumer., Pause the billing consumer, Apply the hotfix to the billing consumer]
      - [Replay the dead letters., Replay the dead letters for the billing consumer]
      - [Resume the consumer., Resume the billing consumer]
    - - [Pause both consumers., Pause the billing consumer, Pause the email consumer]
      - [Patch the billing consumer., Apply the hotfix to the billing consumer]
      - [Resume the billing consumer and replay its dead letters., Resume the billing consumer, Replay the dead letters for the billing consumer]
    - - [Apply the hotfix to the billing consumer while it is running., Apply the hotfix to the billing consumer]
      - [Replay its dead letters., Replay the dead letters for the billing consumer]
    - - [Pause the billing consumer., Pause the billing consumer]
      - [Apply the hotfix to it., Apply the hotfix to the billing consumer]
      - [Resume it., Resume the billing consumer]
      - [Purge the dead letters for the billing consumer.]
