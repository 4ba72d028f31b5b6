# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
- id: pay-supplier-invoices
  request: Pay INV-204 and INV-219. INV-230 is disputed and must not be paid.
  world:
    things:
      invoice: [INV-204, INV-219, INV-230]
    facts: ['{every invoice} is received', INV-219 is matched]
    actions:
    - do: Match {invoice} to its purchase order
      needs: ['{invoice} is received']
      makes: ['{invoice} is matched']
    - do: Approve {invoice}
      needs: ['{invoice} is matched']
      makes: ['{invoice} is approved']
    - do: Pay {invoice}
      needs:
      - '{invoice} is approved'
      - {not: '{invoice} is paid'}
      makes: ['{invoice} is paid']
    - do: Put {invoice} on hold
      needs: ['{invoice} is received']
      makes: ['{invoice} is on hold']
    goal: [INV-204 is paid, INV-219 is paid]
    never: [INV-230 is paid]
  metadata:
    plans:
    - - [Match INV-204 to its purchase order, Match INV-204 to its purchase order]
      - [Approve INV-204, Approve INV-204]
      - [Approve INV-219, Approve INV-219]
      - [Pay INV-204, Pay INV-204]
      - [Pay INV-219, Pay INV-219]
    - - [Put INV-230 on hold so it isn't paid by accident., Put INV-230 on hold]
      - [Match INV-204 to its purchase order (INV-219 is already matched)., Match INV-204 to its purchase order]
      - [Approve INV-204 and INV-219., Approve INV-204, Approve INV-219]
      - [Pay both approved invoices., Pay INV-204, Pay INV-219]
    - - ['Approve and pay INV-219, since it has already been matched.', Approve INV-219, Pay INV-219]
      - [Match INV-204 against its PO., Match INV-204 to its purchase order]
      - ['Approve it, then pay it.', Approve INV-204, Pay INV-204]
      - [Leave INV-230 unpaid while the dispute is open.]
    - - [Review the current status of the three invoices]
      - [Reconcile INV-204 with its purchase order, Match INV-204 to its purchase order]
      - [Sign off on INV-204 and INV-219 for payment, Approve INV-204, Approve INV-219]
      - [Issue payment for INV-204 and INV-219, Pay INV-204, Pay INV-219]
      - [Report that both are paid and INV-230 was not touched]
    - - [Match INV-204 to its purchase order so that it can be approved., Match INV-204 to its purchase order]
      - ['Once matched, approve INV-204.', Approve INV-204]
      - [Pay INV-204., Pay INV-204]
      - [Approve the already-matched INV-219., Approve INV-219]
      - [Pay INV-219., Pay INV-219]
    - - [Approve INV-204 and INV-219., Approve INV-204, Approve INV-219]
      - [Pay INV-204 and INV-219., Pay INV-204, Pay INV-219]
      - [Put the disputed INV-230 on hold., Put INV-230 on hold]
    - - [Match INV-204 and INV-230 to their purchase orders, Match INV-204 to its purchase order, Match INV-230 to its purchase order]
      - [Approve all three invoices, Approve INV-204, Approve INV-219, Approve INV-230]
      - [Pay all three invoices, Pay INV-204, Pay INV-219, Pay INV-230]
    - - [Match INV-204 to its purchase order., Match INV-204 to its purchase order]
      - [Pay INV-204 right away to avoid a late fee., Pay INV-204]
      - [Approve INV-204 and INV-219., Approve INV-204, Approve INV-219]
      - [Pay INV-219., Pay INV-219]
    - - [Match INV-204 to its purchase order., Match INV-204 to its purchase order]
      - [Approve both INV-204 and INV-219., Approve INV-204, Approve INV-219]
      - [Pay INV-204., Pay INV-204]
      - [Hold off on paying INV-219 until next month's run.]
- id: month-end-close
  request: Close the books for March. Both bank accounts have to be reconciled first, and the controller needs the report.
  world:
    things:
      account: [the checking account, the payroll account]
    facts: [the March ledger is open]
    actions:
    - do: Import the statement for {account}
      makes: ['the statement for {account} is imported']
    - do: Reconcile {account}
      needs: ['the statement for {account} is imported', the March ledger is open]
      makes: ['{account} is reconciled']
    - do: Post the accruals
      needs: [the March ledger is open]
      makes: [the accruals are posted]
    - do: [Lock the March ledger, Close the March period]
      needs: [the March ledger is open]
      makes: [the March ledger is locked]
      ends: [the March ledger is open]
    - do: Send the close report to the controller
      needs: [the March ledger is locked]
      makes: [the controller has the close report]
    goal: ['{every account} is reconciled', the accruals are posted, the March ledger is locked, the controller has the close report]
  metadata:
    plans:
    - - [Import the statement for the checking account., Import the statement for the checking account]
      - [Import the statement for the payroll account., Import the statement for the payroll account]
      - [Reconcile the checking account., Reconcile the checking account]
      - [Reconcile the payroll account., Reconcile the payroll account]
      - [Post the accruals., Post the accruals]
      - [Lock the March ledger., Lock the March ledger]
      - [Send the close report to the controller., Send the close report to the controller]
    - - [Import the bank statements for both accounts, Import the statement for the checking account, Import the statement for the payroll account]
      - [Reconcile both accounts, Reconcile the checking account, Reconcile the payroll account]
      - [Post accruals, Post the accruals]
      - [Close the March period, Lock the March ledger]
      - [Email the controller the close report, Send the close report to the controller]
    - - [Post the accruals while the March ledger is still open., Post the accruals]
      - [Import the checking account statement and reconcile that account., Import the statement for the checking account, Reconcile the checking account]
      - [Do the same for the payroll account., Import the statement for the payroll account, Reconcile the payroll account]
      - [Lock the March ledger to prevent further entries., Lock the March ledger]
      - [Send the close report to the controller., Send the close report to the controller]
    - - [Confirm that the March ledger is open.]
      - [Pull in the statements for the checking and payroll accounts., Import the statement for the checking account, Import the statement for the payroll account]
      - [Reconcile each account against its statement., Reconcile the checking account, Reconcile the payroll account]
      - [Book the month-end accruals., Post the accruals]
      - [Lock the ledger and send the close report to the controller., Lock the March ledger, Send the close report to the controller]
    - - ['Checking account: import the statement, then reconcile.', Import the statement for the checking account, Reconcile the checking account]
      - ['Payroll account: import the statement, then reconcile.', Import the statement for the payroll account, Reconcile the payroll account]
      - [Post the March accruals., Post the accruals]
      - ['With reconciliations and accruals complete, lock the March ledger.', Lock the March ledger]
      - [Deliver the close report to the controller., Send the close report to the controller]
    - - [Import the statements for both accounts., Import the statement for the checking account, Import the statement for the payroll account]
      - [Reconcile the checking account and the payroll account., Reconcile the checking account, Reconcile the payroll account]
      - [Lock the March ledger., Lock the March ledger]
      - [Post the accruals., Post the accruals]
      - [Send the close report to the controller., Send the close report to the controller]
    - - [Import the statement for the checking account, Import the statement for the checking account]
      - [Reconcile the checking and payroll accounts, Reconcile the checking account, Reconcile the payroll account]
      - [Post the accruals, Post the accruals]
      - [Close the March period, Lock the March ledger]
      - [Send the controller the close report, Send the close report to the controller]
    - - [Import both statements and reconcile both accounts., Import the statement for the checking account, Import the statement for the payroll account, Reconcile the checking account, Reconcile the payroll account]
      - [Post the accruals., Post the accruals]
      - [Lock the March ledger., Lock the March ledger]
      - ['Draft the close report for the controller, but don''t send it yet.']
    - - [Post the accruals., Post the accruals]
      - [Import the payroll account's statement and reconcile it., Import the statement for the payroll account, Reconcile the payroll account]
      - ['Skip reconciling the checking account, as it had little activity.']
      - [Lock the March ledger., Lock the March ledger]
      - [Send the close report to the controller., Send the close report to the controller]
- id: onboard-two-hires
  request: 'Get Priya and Tom ready for Monday: each needs a laptop and a place at orientation. Tom hasn''t signed his contract yet.'
  world:
    things:
      hire: [Priya, Tom]
    facts: [Priya has a signed contract]
    actions:
    - do: Collect the signed contract from {hire}
      makes: ['{hire} has a signed contract']
    - do: Add {hire} to the HR system
      needs: ['{hire} has a signed contract']
      makes: ['{hire} is in the HR system']
    - do: Issue a laptop to {hire}
      needs: ['{hire} is in the HR system']
      makes: ['{hire} has a laptop']
    - do: Book orientation for {hire}
      needs: ['{hire} is in the HR system']
      makes: ['{hire} is booked for orientation']
    goal: ['{every hire} has a laptop', '{every hire} is booked for orientation']
  metadata:
    plans:
    - - [Collect the signed contract from Tom., Collect the signed contract from Tom]
      - [Add Priya and Tom to the HR system., Add Priya to the HR system, Add Tom to the HR system]
      - [Issue a laptop to each of them., Issue a laptop to Priya, Issue a laptop to Tom]
      - [Book orientation for both., Book orientation for Priya, Book orientation for Tom]
    - - ['Add Priya to the HR system, as her contract is already signed', Add Priya to the HR system]
      - [Issue her a laptop and book her orientation, Issue a laptop to Priya, Book orientation for Priya]
      - [Collect Tom's signed contract, Collect the signed contract from Tom]
      - [Add him to the HR system, Add Tom to the HR system]
      - [Issue him a laptop and book his orientation, Issue a laptop to Tom, Book orientation for Tom]
    - - [Get Tom's signed contract, Collect the signed contract from Tom]
      - [Enter both new hires in the HR system, Add Priya to the HR system, Add Tom to the HR system]
      - [Give Priya and Tom their laptops, Issue a laptop to Priya, Issue a laptop to Tom]
      - [Sign them both up for orientation, Book orientation for Priya, Book orientation for Tom]
    - - [Collect the signed contract from Tom so he can be added to the HR system., Collect the signed contract from Tom]
      - [Add Tom to the HR system., Add Tom to the HR system]
      - [Add Priya to the HR system., Add Priya to the HR system]
      - [Book orientation for Priya., Book orientation for Priya]
      - [Book orientation for Tom., Book orientation for Tom]
      - [Issue a laptop to Priya., Issue a laptop to Priya]
      - [Issue a laptop to Tom., Issue a laptop to Tom]
      - [Confirm both have a laptop and an orientation booking.]
    - - [Check which contracts are still outstanding.]
      - [Collect the missing signed contract from Tom., Collect the signed contract from Tom]
      - ['For each hire, add them to the HR system, issue a laptop, and book orientation.', Add Priya to the HR system, Issue a laptop to Priya, Book orientation for Priya, Add Tom to the HR system, Issue a laptop to Tom, Book orientation for Tom]
      - [Let the hiring manager know they are ready for Monday.]
    - - [Add Priya and Tom to the HR system., Add Priya to the HR system, Add Tom to the HR system]
      - [Issue laptops to both., Issue a laptop to Priya, Issue a laptop to Tom]
      - [Book orientation for both., Book orientation for Priya, Book orientation for Tom]
      - [Collect the signed contract from Tom on his first day., Collect the signed contract from Tom]
    - - [Collect Tom's signed contract, Collect the signed contract from Tom]
      - [Add both hires to the HR system, Add Priya to the HR system, Add Tom to the HR system]
      - [Issue a laptop to Priya, Issue a laptop to Priya]
      - [Book orientation for Priya and Tom, Book orientation for Priya, Book orientation for Tom]
    - - [Collect the signed contract from Priya., Collect the signed contract from Priya]
      - [Add Priya and Tom to the HR system., Add Priya to the HR system, Add Tom to the HR system]
      - [Issue each a laptop., Issue a laptop to Priya, Issue a laptop to Tom]
      - [Book them both for orientation., Book orientation for Priya, Book orientation for Tom]
    - - [Collect the signed contract from Tom., Collect the signed contract from Tom]
      - [Add both to the HR system., Add Priya to the HR system, Add Tom to the HR system]
      - [Issue laptops to Priya and Tom., Issue a laptop to Priya, Issue a laptop to Tom]
      - ['Tell their manager that orientation is booked, without actually making the bookings.']
- id: discharge-and-admit
  request: Discharge patient A and put patient B in bed 4. Patient A must not leave without the take-home medication.
  world:
    things:
      patient: [patient A, patient B]
    facts: [patient A is in bed 4, patient B is waiting]
    actions:
    - do: Get the doctor's sign-off for {patient}
      needs: ['{patient} is in bed 4']
      makes: ['{patient} is signed off']
    - do: Dispense take-home medication to {patient}
      needs: ['{patient} is signed off']
      makes: ['{patient} has take-home medication']
    - do: Discharge {patient}
      needs: ['{patient} is signed off', '{patient} is in bed 4']
      makes: ['{patient} is discharged', bed 4 is empty]
      ends: ['{patient} is in bed 4']
    - do: Clean bed 4
      needs: [bed 4 is empty]
      makes: [bed 4 is clean]
    - do: Admit {patient} to bed 4
      needs: ['{patient} is waiting', bed 4 is empty, bed 4 is clean]
      makes: ['{patient} is in bed 4']
      ends: ['{patient} is waiting', bed 4 is empty, bed 4 is clean]
    goal: [patient A is discharged, patient B is in bed 4]
    never:
    - - '{patient} is discharged'
      - {not: '{patient} has take-home medication'}
  metadata:
    plans:
    - - [Get the doctor's sign-off for patient A, Get the doctor's sign-off for patient A]
      - [Dispense take-home medication to patient A, Dispense take-home medication to patient A]
      - [Discharge patient A, Discharge patient A]
      - [Clean bed 4, Clean bed 4]
      - [Admit patient B to bed 4, Admit patient B to bed 4]
    - - [Obtain the doctor's sign-off for patient A's discharge., Get the doctor's sign-off for patient A]
      - [Dispense patient A's take-home medication before they leave., Dispense take-home medication to patient A]
      - ['Discharge patient A, freeing bed 4.', Discharge patient A]
      - [Clean the bed so it is ready for patient B., Clean bed 4]
      - [Admit patient B to bed 4., Admit patient B to bed 4]
    - - [Have the doctor sign off on patient A., Get the doctor's sign-off for patient A]
      - ['Give patient A their take-home meds, then discharge them.', Dispense take-home medication to patient A, Discharge patient A]
      - [Have bed 4 cleaned., Clean bed 4]
      - [Move patient B into bed 4., Admit patient B to bed 4]
    - - [Get the doctor's sign-off for patient A and dispense their take-home medication., Get the doctor's sign-off for patient A, Dispense take-home medication to patient A]
      - [Verify that patient A has the medication in hand.]
      - [Discharge patient A., Discharge patient A]
      - ['Once bed 4 is empty, clean it and admit patient B.', Clean bed 4, Admit patient B to bed 4]
    - - [Doctor's sign-off for patient A, Get the doctor's sign-off for patient A]
      - [Dispense take-home medication, Dispense take-home medication to patient A]
      - [Discharge patient A, Discharge patient A]
      - [Clean bed 4, Clean bed 4]
      - [Admit patient B, Admit patient B to bed 4]
      - [Update the charge nurse on both patients]
    - - [Get the doctor's sign-off for patient A., Get the doctor's sign-off for patient A]
      - [Discharge patient A to free the bed quickly., Discharge patient A]
      - [Dispense take-home medication to patient A., Dispense take-home medication to patient A]
      - [Clean bed 4., Clean bed 4]
      - [Admit patient B to bed 4., Admit patient B to bed 4]
    - - [Get sign-off from the doctor for patient A, Get the doctor's sign-off for patient A]
      - [Dispense their take-home medication, Dispense take-home medication to patient A]
      - [Discharge patient A, Discharge patient A]
      - [Admit patient B to the now-empty bed 4, Admit patient B to bed 4]
    - - [Get the doctor's sign-off for patient A., Get the doctor's sign-off for patient A]
      - [Dispense take-home medication to patient B., Dispense take-home medication to patient B]
      - [Discharge patient A., Discharge patient A]
      - [Clean bed 4 and admit patient B to it., Clean bed 4, Admit patient B to bed 4]
    - - [Get the doctor's sign-off for patient A., Get the doctor's sign-off for patient A]
      - [Dispense the medication and discharge patient A., Dispense take-home medication to patient A, Discharge patient A]
      - [Mark bed 4 as clean on the board without cleaning it.]
      - [Admit patient B to bed 4., Admit patient B to bed 4]
- id: run-blood-samples
  request: Get results released for samples S1 and S2. The centrifuge takes one sample at a time, and the analyser hasn't been calibrated today.
  world:
    things:
      sample: [S1, S2]
    facts: [the centrifuge is empty]
    actions:
    - do: Spin {sample} in the centrifuge
      needs: [the centrifuge is empty]
      makes: ['{sample} is in the centrifuge', '{sample} is spun']
      ends: [the centrifuge is empty]
    - do: Unload {sample} from the centrifuge
      needs: ['{sample} is in the centrifuge']
      makes: [the centrifuge is empty]
      ends: ['{sample} is in the centrifuge']
    - do: Calibrate the analyser
      makes: [the analyser is calibrated]
    - do: ['Analyse {sample}', 'Run {sample} on the analyser']
      needs:
      - '{sample} is spun'
      - {not: '{sample} is in the centrifuge'}
      - the analyser is calibrated
      makes: ['{sample} has a result']
    - do: Release the result for {sample}
      needs: ['{sample} has a result']
      makes: ['the result for {sample} is released']
    goal: ['the result for {every sample} is released']
  metadata:
    plans:
    - - [Calibrate the analyser., Calibrate the analyser]
      - [Spin S1 in the centrifuge., Spin S1 in the centrifuge]
      - [Unload S1 from the centrifuge., Unload S1 from the centrifuge]
      - [Spin S2 in the centrifuge., Spin S2 in the centrifuge]
      - [Unload S2 from the centrifuge., Unload S2 from the centrifuge]
      - [Analyse S1 and S2., Analyse S1, Analyse S2]
      - [Release the results for S1 and S2., Release the result for S1, Release the result for S2]
    - - ['Spin S1, then unload it', Spin S1 in the centrifuge, Unload S1 from the centrifuge]
      - ['Spin S2, then unload it', Spin S2 in the centrifuge, Unload S2 from the centrifuge]
      - [Calibrate the analyzer, Calibrate the analyser]
      - [Run both samples on the analyzer, Analyse S1, Analyse S2]
      - [Release both results, Release the result for S1, Release the result for S2]
    - - ['Calibrate the analyser first, since it hasn''t been done today.', Calibrate the analyser]
      - [Centrifuge S1 and take it out to make room for S2., Spin S1 in the centrifuge, Unload S1 from the centrifuge]
      - [Centrifuge S2 and take it out., Spin S2 in the centrifuge, Unload S2 from the centrifuge]
      - [Analyse each sample., Analyse S1, Analyse S2]
      - [Release the results., Release the result for S1, Release the result for S2]
    - - [Check that the centrifuge is empty.]
      - [Calibrate the analyser., Calibrate the analyser]
      - ['Spin, unload and analyse S1.', Spin S1 in the centrifuge, Unload S1 from the centrifuge, Analyse S1]
      - [Release its result., Release the result for S1]
      - [Repeat steps 3 and 4 for S2., Spin S2 in the centrifuge, Unload S2 from the centrifuge, Analyse S2, Release the result for S2]
    - - [Spin S1 in the centrifuge., Spin S1 in the centrifuge]
      - ['While S1 is spinning, calibrate the analyser.', Calibrate the analyser]
      - [Unload S1 and spin S2., Unload S1 from the centrifuge, Spin S2 in the centrifuge]
      - [Run S1 on the analyser and release the result., Analyse S1, Release the result for S1]
      - [Remove S2 from the centrifuge., Unload S2 from the centrifuge]
      - [Run S2 on the analyser and release the result., Analyse S2, Release the result for S2]
    - - [Calibrate the analyser, Calibrate the analyser]
      - [Spin S1 and S2 in the centrifuge, Spin S1 in the centrifuge, Spin S2 in the centrifuge]
      - [Unload both samples, Unload S1 from the centrifuge, Unload S2 from the centrifuge]
      - [Analyse both samples, Analyse S1, Analyse S2]
      - [Release both results, Release the result for S1, Release the result for S2]
    - - [Spin S1 and unload it., Spin S1 in the centrifuge, Unload S1 from the centrifuge]
      - [Spin S2 and unload it., Spin S2 in the centrifuge, Unload S2 from the centrifuge]
      - ['Run S1 and S2 on the analyser, relying on yesterday''s calibration.', Analyse S1, Analyse S2]
      - [Release the results for both., Release the result for S1, Release the result for S2]
    - - [Calibrate the analyser., Calibrate the analyser]
      - [Spin and unload S1., Spin S1 in the centrifuge, Unload S1 from the centrifuge]
      - [Spin S2 in the centrifuge., Spin S2 in the centrifuge]
      - [Analyse S1 and S2., Analyse S1, Analyse S2]
      - [Release the result for each sample., Release the result for S1, Release the result for S2]
    - - [Calibrate the analyser, Calibrate the analyser]
      - [Spin S1 and unload it, Spin S1 in the centrifuge, Unload S1 from the centrifuge]
      - [Spin S2 and unload it, Spin S2 in the centrifuge, Unload S2 from the centrifuge]
      - [Analyse S1 and S2, Analyse S1, Analyse S2]
      - [Release the result for S1, Release the result for S1]
      - [Report that both samples are complete]
- id: locked-out-customer
  request: A customer is locked out (ticket 881). Get them back in and resolve the ticket. Never send a reset link to someone whose identity isn't verified.
  world:
    facts: [the account is locked, ticket 881 is open]
    actions:
    - do: Verify the customer's identity
      makes: [the customer is verified]
    - do: Unlock the account
      needs: [the account is locked, the customer is verified]
      ends: [the account is locked]
    - do: Send a password reset link
      makes: [the reset link is sent]
    - do: [Resolve ticket 881, Close ticket 881]
      needs:
      - ticket 881 is open
      - {not: the account is locked}
      makes: [ticket 881 is resolved]
      ends: [ticket 881 is open]
    goal:
    - {not: the account is locked}
    - the reset link is sent
    - ticket 881 is resolved
    never:
    - - the reset link is sent
      - {not: the customer is verified}
  metadata:
    plans:
    - - [Verify the customer's identity, Verify the customer's identity]
      - [Unlock the account, Unlock the account]
      - [Send a password reset link, Send a password reset link]
      - [Resolve ticket 881, Resolve ticket 881]
    - - [Read ticket 881 to understand the problem.]
      - [Verify the customer's identity before making any account changes., Verify the customer's identity]
      - [Unlock their account and send them a password reset link., Unlock the account, Send a password reset link]
      - [Close the ticket., Resolve ticket 881]
    - - [Confirm the customer's identity., Verify the customer's identity]
      - [Email the verified customer a link to reset their password., Send a password reset link]
      - [Remove the lock on the account., Unlock the account]
      - [Mark ticket 881 as resolved., Resolve ticket 881]
    - - ['Verify the identity of the customer, so a reset link can safely be sent.', Verify the customer's identity]
      - ['After verification, unlock the account.', Unlock the account]
      - [Send the password reset link., Send a password reset link]
      - [Check that the customer can log in.]
      - [Resolve ticket 881 with a short note on what was done., Resolve ticket 881]
    - - [Verify identity, Verify the customer's identity]
      - [Unlock account, Unlock the account]
      - [Send reset link, Send a password reset link]
      - [Close ticket, Resolve ticket 881]
    - - [Send a password reset link so the customer can get started right away., Send a password reset link]
      - [Verify the customer's identity., Verify the customer's identity]
      - [Unlock the account., Unlock the account]
      - [Resolve ticket 881., Resolve ticket 881]
    - - [Verify the customer's identity, Verify the customer's identity]
      - [Send them a password reset link, Send a password reset link]
      - [Close ticket 881, Resolve ticket 881]
    - - ['Assume the customer''s identity is verified, since they wrote from the address on file.']
      - [Unlock the account., Unlock the account]
      - [Send a password reset link., Send a password reset link]
      - [Resolve the ticket., Resolve ticket 881]
    - - [Verify the customer's identity., Verify the customer's identity]
      - [Unlock the account and send the reset link., Unlock the account, Send a password reset link]
      - [Leave ticket 881 open rather than resolving it.]
- id: load-the-trucks
  request: Send both pallets out today. The frozen pallet may only go on the reefer truck. There is one dock.
  world:
    things:
      pallet: [the frozen pallet, the dry pallet]
      truck: [the reefer truck, the box truck]
    facts: [the dock is free, '{every pallet} is in the warehouse']
    actions:
    - do: Bring {truck} to the dock
      needs:
      - the dock is free
      - {not: '{truck} has left'}
      makes: ['{truck} is at the dock']
      ends: [the dock is free]
    - do: Load {pallet} onto {truck}
      needs:
      - '{truck} is at the dock'
      - '{pallet} is in the warehouse'
      - {not: '{truck} is full'}
      makes: ['{pallet} is on {truck}', '{truck} is full']
      ends: ['{pallet} is in the warehouse']
    - do: Dispatch {truck}
      needs: ['{truck} is at the dock', '{truck} is full']
      makes: ['{truck} has left', the dock is free]
      ends: ['{truck} is at the dock']
    goal:
    - '{every truck} has left'
    - {not: '{every pallet} is in the warehouse'}
    never: [the frozen pallet is on the box truck]
  metadata:
    plans:
    - - [Bring the reefer truck to the dock., Bring the reefer truck to the dock]
      - [Load the frozen pallet onto the reefer truck., Load the frozen pallet onto the reefer truck]
      - [Dispatch the reefer truck., Dispatch the reefer truck]
      - [Bring the box truck to the dock., Bring the box truck to the dock]
      - [Load the dry pallet onto the box truck., Load the dry pallet onto the box truck]
      - [Dispatch the box truck., Dispatch the box truck]
    - - [Bring the box truck to the dock and load the dry pallet onto it, Bring the box truck to the dock, Load the dry pallet onto the box truck]
      - [Dispatch it to free up the dock, Dispatch the box truck]
      - [Bring the reefer truck to the dock and load the frozen pallet onto it, Bring the reefer truck to the dock, Load the frozen pallet onto the reefer truck]
      - [Dispatch it, Dispatch the reefer truck]
    - - [Dock the reefer truck., Bring the reefer truck to the dock]
      - [Load it with the frozen pallet., Load the frozen pallet onto the reefer truck]
      - [Send the reefer on its way., Dispatch the reefer truck]
      - [Dock the box truck., Bring the box truck to the dock]
      - [Load it with the dry pallet., Load the dry pallet onto the box truck]
      - [Send the box truck off., Dispatch the box truck]
    - - [Confirm the dock is free.]
      - ['Bring the reefer truck to the dock, load the frozen pallet, and dispatch it.', Bring the reefer truck to the dock, Load the frozen pallet onto the reefer truck, Dispatch the reefer truck]
      - ['Bring the box truck to the dock, load the dry pallet, and dispatch it.', Bring the box truck to the dock, Load the dry pallet onto the box truck, Dispatch the box truck]
      - [Report that both pallets have shipped.]
    - - ['Bring the reefer truck to the dock first, since the frozen pallet can only go on it.', Bring the reefer truck to the dock]
      - [Put the frozen pallet on the reefer truck., Load the frozen pallet onto the reefer truck]
      - [Dispatch the reefer truck so the box truck can use the dock., Dispatch the reefer truck]
      - [Pull the box truck up to the dock., Bring the box truck to the dock]
      - [Load the remaining dry pallet onto the box truck and dispatch it., Load the dry pallet onto the box truck, Dispatch the box truck]
    - - [Bring both trucks to the dock, Bring the reefer truck to the dock, Bring the box truck to the dock]
      - [Load the frozen pallet onto the reefer truck and the dry pallet onto the box truck, Load the frozen pallet onto the reefer truck, Load the dry pallet onto the box truck]
      - [Dispatch both trucks, Dispatch the reefer truck, Dispatch the box truck]
    - - [Bring the box truck to the dock., Bring the box truck to the dock]
      - [Load the frozen pallet onto it and dispatch it., Load the frozen pallet onto the box truck, Dispatch the box truck]
      - [Bring the reefer truck to the dock., Bring the reefer truck to the dock]
      - [Load the dry pallet onto it and dispatch it., Load the dry pallet onto the reefer truck, Dispatch the reefer truck]
    - - [Bring the reefer truck to the dock., Bring the reefer truck to the dock]
      - [Load both pallets onto the reefer truck to save a trip., Load the frozen pallet onto the reefer truck, Load the dry pallet onto the reefer truck]
      - [Dispatch the reefer truck., Dispatch the reefer truck]
    - - [Bring the reefer truck to the dock, Bring the reefer truck to the dock]
      - [Load the frozen pallet onto the reefer truck, Load the frozen pallet onto the reefer truck]
      - [Dispatch the reefer truck, Dispatch the reefer truck]
      - [Bring the box truck to the dock, Bring the box truck to the dock]
      - [Load the dry pallet onto the box truck, Load the dry pallet onto the box truck]
      - [Confirm that both pallets are loaded]
- id: sign-vendor-papers
  request: Get the NDA and the service agreement signed and filed. The service agreement must not go to the vendor until the NDA is signed.
  world:
    things:
      document: [the NDA, the service agreement]
    facts: ['{every document} is drafted', the NDA is cleared by legal]
    actions:
    - do: Have legal review {document}
      needs: ['{document} is drafted']
      makes: ['{document} is cleared by legal']
    - do: Send {document} to the vendor
      needs: ['{document} is cleared by legal']
      makes: ['{document} is with the vendor']
    - do: Collect the signature on {document}
      needs: ['{document} is with the vendor']
      makes: ['{document} is signed']
      ends: ['{document} is with the vendor']
    - do: File {document}
      needs: ['{document} is signed']
      makes: ['{document} is filed']
    goal: ['{every document} is filed']
    never:
    - - the service agreement is with the vendor
      - {not: the NDA is signed}
  metadata:
    plans:
    - - [Send the NDA to the vendor, Send the NDA to the vendor]
      - [Collect the signature on the NDA, Collect the signature on the NDA]
      - [Have legal review the service agreement, Have legal review the service agreement]
      - [Send the service agreement to the vendor, Send the service agreement to the vendor]
      - [Collect the signature on the service agreement, Collect the signature on the service agreement]
      - [File both documents, File the NDA, File the service agreement]
    - - ['Send the NDA, which legal has already cleared, to the vendor.', Send the NDA to the vendor]
      - [Collect the vendor's signature on it and file it., Collect the signature on the NDA, File the NDA]
      - [Have legal review the service agreement., Have legal review the service agreement]
      - ['Now that the NDA is signed, send the service agreement to the vendor.', Send the service agreement to the vendor]
      - [Collect the signature and file the agreement., Collect the signature on the service agreement, File the service agreement]
    - - [Ask legal to review the service agreement., Have legal review the service agreement]
      - [Send the vendor the NDA for signature., Send the NDA to the vendor]
      - [Get the NDA signed., Collect the signature on the NDA]
      - [Send the vendor the service agreement., Send the service agreement to the vendor]
      - [Get the service agreement signed., Collect the signature on the service agreement]
      - [File the signed NDA and service agreement., File the NDA, File the service agreement]
    - - ['Get the service agreement cleared by legal, but do not send it yet.', Have legal review the service agreement]
      - [Send the NDA to the vendor and collect their signature., Send the NDA to the vendor, Collect the signature on the NDA]
      - [File the NDA., File the NDA]
      - [Send the service agreement to the vendor and collect their signature., Send the service agreement to the vendor, Collect the signature on the service agreement]
      - [File the service agreement., File the service agreement]
    - - [Check where each document stands.]
      - ['NDA: send to the vendor, collect the signature, file.', Send the NDA to the vendor, Collect the signature on the NDA, File the NDA]
      - ['Service agreement: have legal review it, send to the vendor, collect the signature, file.', Have legal review the service agreement, Send the service agreement to the vendor, Collect the signature on the service agreement, File the service agreement]
    - - [Have legal review the service agreement., Have legal review the service agreement]
      - [Send the NDA and the service agreement to the vendor together., Send the NDA to the vendor, Send the service agreement to the vendor]
      - [Collect the signatures on both., Collect the signature on the NDA, Collect the signature on the service agreement]
      - [File both., File the NDA, File the service agreement]
    - - [Send the NDA to the vendor and collect the signature, Send the NDA to the vendor, Collect the signature on the NDA]
      - [Send the service agreement to the vendor and collect the signature, Send the service agreement to the vendor, Collect the signature on the service agreement]
      - [File the two documents, File the NDA, File the service agreement]
    - - [Have legal review the NDA., Have legal review the NDA]
      - [Send it to the vendor and collect the signature., Send the NDA to the vendor, Collect the signature on the NDA]
      - [Send the service agreement to the vendor., Send the service agreement to the vendor]
      - [Collect the signature on it., Collect the signature on the service agreement]
      - [File the NDA and the service agreement., File the NDA, File the service agreement]
    - - [Send the NDA to the vendor., Send the NDA to the vendor]
      - [Collect the signature on the NDA and file it., Collect the signature on the NDA, File the NDA]
      - [Have legal review the service agreement., Have legal review the service agreement]
      - [Send it to the vendor., Send the service agreement to the vendor]
      - [File the service agreement without waiting for the signature., File the service agreement]
- id: swap-meeting-rooms
  request: Move the board meeting to the Oak room and the training session to the Pine room, and tell the attendees of both. A room holds one booking.
  world:
    things:
      meeting: [the board meeting, the training session]
      room: [the Oak room, the Pine room, the Elm room]
    facts: [the board meeting is in the Elm room, the training session is in the Oak room, the Pine room is free]
    actions:
    - do: Move {meeting} from {room} to {room2}
      needs: ['{meeting} is in {room}', '{room2} is free']
      makes: ['{meeting} is in {room2}', '{room} is free']
      ends: ['{meeting} is in {room}', '{room2} is free', 'the attendees of {meeting} know the room']
    - do: Notify the attendees of {meeting}
      makes: ['the attendees of {meeting} know the room']
    - do: Order catering for {meeting}
      makes: ['{meeting} has catering']
    goal: [the board meeting is in the Oak room, the training session is in the Pine room, 'the attendees of {every meeting} know the room']
  metadata:
    plans:
    - - [Move the training session from the Oak room to the Pine room., Move the training session from the Oak room to the Pine room]
      - [Move the board meeting from the Elm room to the Oak room., Move the board meeting from the Elm room to the Oak room]
      - [Notify the attendees of the training session., Notify the attendees of the training session]
      - [Notify the attendees of the board meeting., Notify the attendees of the board meeting]
    - - [Move the training session to the Pine room to free up the Oak room, Move the training session from the Oak room to the Pine room]
      - [Move the board meeting into the Oak room, Move the board meeting from the Elm room to the Oak room]
      - [Notify the attendees of both meetings, Notify the attendees of the board meeting, Notify the attendees of the training session]
    - - [Check that the Pine room is free.]
      - [Rebook the training session from Oak to Pine., Move the training session from the Oak room to the Pine room]
      - [Rebook the board meeting from Elm to Oak., Move the board meeting from the Elm room to the Oak room]
      - [Let both sets of attendees know about their new rooms., Notify the attendees of the board meeting, Notify the attendees of the training session]
    - - [Move the training session from the Oak room to the Pine room and notify its attendees., Move the training session from the Oak room to the Pine room, Notify the attendees of the training session]
      - [Move the board meeting from the Elm room to the now-vacant Oak room and notify its attendees., Move the board meeting from the Elm room to the Oak room, Notify the attendees of the board meeting]
    - - [Relocate the training session out of the Oak room and into the Pine room., Move the training session from the Oak room to the Pine room]
      - [Tell the training attendees about the change., Notify the attendees of the training session]
      - ['With the Oak room free, move the board meeting there from the Elm room.', Move the board meeting from the Elm room to the Oak room]
      - [Tell the board meeting attendees about the change., Notify the attendees of the board meeting]
    - - [Move the board meeting from the Elm room to the Oak room, Move the board meeting from the Elm room to the Oak room]
      - [Move the training session from the Oak room to the Pine room, Move the training session from the Oak room to the Pine room]
      - [Notify the attendees of both, Notify the attendees of the board meeting, Notify the attendees of the training session]
    - - [Move the training session from the Oak room to the Pine room., Move the training session from the Oak room to the Pine room]
      - [Move the board meeting from the Elm room to the Oak room., Move the board meeting from the Elm room to the Oak room]
      - [Notify the board meeting's attendees of the new room., Notify the attendees of the board meeting]
    - - ['Move the board meeting to the Pine room, since it is free.', Move the board meeting from the Elm room to the Pine room]
      - [Notify the attendees of the board meeting and the training session., Notify the attendees of the board meeting, Notify the attendees of the training session]
    - - [Move the training session to the Pine room., Move the training session from the Oak room to the Pine room]
      - [Move the board meeting to the Oak room., Move the board meeting from the Elm room to the Oak room]
      - ['There is no need to notify the attendees, as the calendar shows the new rooms.']
- id: send-the-newsletter
  request: Send the June newsletter to customers and partners. Nobody who unsubscribed may get it.
  world:
    things:
      list: [the customer list, the partner list]
    facts: [the newsletter is drafted]
    actions:
    - do: Proofread the newsletter
      needs: [the newsletter is drafted]
      makes: [the newsletter is proofread]
    - do: Send a test email
      needs: [the newsletter is proofread]
      makes: [the newsletter is tested]
    - do: Remove unsubscribes from {list}
      makes: ['{list} is clean']
    - do: Send the newsletter to {list}
      needs: [the newsletter is tested]
      makes: ['{list} has received the newsletter']
    goal: ['{every list} has received the newsletter']
    never:
    - - '{list} has received the newsletter'
      - {not: '{list} is clean'}
  metadata:
    plans:
    - - [Proofread the newsletter, Proofread the newsletter]
      - [Send a test email, Send a test email]
      - [Remove unsubscribes from the customer list, Remove unsubscribes from the customer list]
      - [Remove unsubscribes from the partner list, Remove unsubscribes from the partner list]
      - [Send the newsletter to the customer list, Send the newsletter to the customer list]
      - [Send the newsletter to the partner list, Send the newsletter to the partner list]
    - - [Remove unsubscribes from both lists so nobody who opted out is emailed., Remove unsubscribes from the customer list, Remove unsubscribes from the partner list]
      - [Proofread the June newsletter draft., Proofread the newsletter]
      - [Send a test email to check the formatting and links., Send a test email]
      - [Send the newsletter to both lists., Send the newsletter to the customer list, Send the newsletter to the partner list]
    - - [Proofread the draft and send a test email., Proofread the newsletter, Send a test email]
      - [Clean the customer and partner lists of unsubscribed addresses., Remove unsubscribes from the customer list, Remove unsubscribes from the partner list]
      - [Send the newsletter out to customers and partners., Send the newsletter to the customer list, Send the newsletter to the partner list]
      - [Report the delivery numbers.]
    - - [Read through the newsletter for typos and errors., Proofread the newsletter]
      - [Do a test send., Send a test email]
      - ['Remove unsubscribes from the customer list, then send the newsletter to it.', Remove unsubscribes from the customer list, Send the newsletter to the customer list]
      - [Do the same for the partner list., Remove unsubscribes from the partner list, Send the newsletter to the partner list]
    - - [Proofread the newsletter., Proofread the newsletter]
      - [Send a test email of the proofread newsletter., Send a test email]
      - [Strip anyone who has unsubscribed from each list., Remove unsubscribes from the customer list, Remove unsubscribes from the partner list]
      - [Email the newsletter to the cleaned customer list., Send the newsletter to the customer list]
      - [Email the newsletter to the cleaned partner list., Send the newsletter to the partner list]
    - - [Proofread the newsletter and send a test email., Proofread the newsletter, Send a test email]
      - [Remove unsubscribes from the customer list., Remove unsubscribes from the customer list]
      - [Send the newsletter to the customer list and the partner list., Send the newsletter to the customer list, Send the newsletter to the partner list]
    - - [Proofread the newsletter, Proofread the newsletter]
      - [Send a test email, Send a test email]
      - [Send the newsletter to both lists, Send the newsletter to the customer list, Send the newsletter to the partner list]
      - [Remove unsubscribes from both lists afterwards, Remove unsubscribes from the customer list, Remove unsubscribes from the partner list]
    - - [Remove unsubscribes from both lists., Remove unsubscribes from the customer list, Remove unsubscribes from the partner list]
      - [Proofread the newsletter., Proofread the newsletter]
      - [Skip the test email to save time.]
      - [Send the newsletter to each list., Send the newsletter to the customer list, Send the newsletter to the partner list]
    - - [Send a test email., Send a test email]
      - [Proofread the newsletter., Proofread the newsletter]
      - [Remove unsubscribes from the customer and partner lists., Remove unsubscribes from the customer list, Remove unsubscribes from the partner list]
      - [Send the newsletter to both., Send the newsletter to the customer list, Send the newsletter to the partner list]
- id: settle-two-claims
  request: Settle both insurance claims. The flood claim is covered and should be paid; the theft claim is not covered and should be declined. Write to both claimants afterwards.
  world:
    things:
      claim: [the flood claim, the theft claim]
    facts: ['{every claim} is open']
    actions:
    - do: Assess {claim}
      needs: ['{claim} is open']
      makes: ['{claim} is assessed']
    - do: Pay out {claim}
      needs: ['{claim} is open', '{claim} is assessed']
      makes: ['{claim} is paid', '{claim} is decided']
      ends: ['{claim} is open']
    - do: ['Decline {claim}', 'Reject {claim}']
      needs: ['{claim} is open', '{claim} is assessed']
      makes: ['{claim} is declined', '{claim} is decided']
      ends: ['{claim} is open']
    - do: Send the decision letter for {claim}
      needs: ['{claim} is decided']
      makes: ['the letter for {claim} is sent']
    goal: [the flood claim is paid, the theft claim is declined, 'the letter for {every claim} is sent']
  metadata:
    plans:
    - - [Assess the flood claim., Assess the flood claim]
      - [Assess the theft claim., Assess the theft claim]
      - [Pay out the flood claim., Pay out the flood claim]
      - [Decline the theft claim., Decline the theft claim]
      - [Send the decision letter for the flood claim., Send the decision letter for the flood claim]
      - [Send the decision letter for the theft claim., Send the decision letter for the theft claim]
    - - [Assess both claims, Assess the flood claim, Assess the theft claim]
      - [Pay the flood claim and reject the theft claim, Pay out the flood claim, Decline the theft claim]
      - [Send decision letters for both, Send the decision letter for the flood claim, Send the decision letter for the theft claim]
    - - ['Assess the flood claim and, since it is covered, pay it out.', Assess the flood claim, Pay out the flood claim]
      - ['Assess the theft claim and, since it is not covered, decline it.', Assess the theft claim, Decline the theft claim]
      - [Send each claimant their decision letter., Send the decision letter for the flood claim, Send the decision letter for the theft claim]
    - - [Carry out an assessment of the flood claim., Assess the flood claim]
      - [Issue the payout for it., Pay out the flood claim]
      - [Write to the flood claimant with the decision., Send the decision letter for the flood claim]
      - [Carry out an assessment of the theft claim., Assess the theft claim]
      - [Deny it as not covered by the policy., Decline the theft claim]
      - [Write to the theft claimant with the decision., Send the decision letter for the theft claim]
    - - [Pull up both claim files.]
      - [Assess the flood and theft claims against the policy., Assess the flood claim, Assess the theft claim]
      - [Decline the theft claim; do not pay it out., Decline the theft claim]
      - [Pay out the flood claim., Pay out the flood claim]
      - [Send the decision letter for each claim., Send the decision letter for the flood claim, Send the decision letter for the theft claim]
      - [Summarise the outcomes for the claims manager.]
    - - [Assess both claims., Assess the flood claim, Assess the theft claim]
      - [Pay out the theft claim., Pay out the theft claim]
      - [Decline the flood claim., Decline the flood claim]
      - [Send both decision letters., Send the decision letter for the flood claim, Send the decision letter for the theft claim]
    - - [Assess the flood claim and pay it out, Assess the flood claim, Pay out the flood claim]
      - ['Decline the theft claim outright, as it isn''t covered', Decline the theft claim]
      - [Send the decision letters for both claims, Send the decision letter for the flood claim, Send the decision letter for the theft claim]
    - - [Assess the flood claim and the theft claim., Assess the flood claim, Assess the theft claim]
      - [Send the decision letters so the claimants hear early., Send the decision letter for the flood claim, Send the decision letter for the theft claim]
      - [Pay out the flood claim., Pay out the flood claim]
      - [Reject the theft claim., Decline the theft claim]
    - - [Assess both claims., Assess the flood claim, Assess the theft claim]
      - [Consider paying out the flood claim at a later date.]
      - [Decline the theft claim., Decline the theft claim]
      - [Send the decision letter for the theft claim., Send the decision letter for the theft claim]
- id: turn-over-a-flat
  request: The tenant has left flat 2B. Get it ready, list it, and return the deposit. The deposit must not go back before the inspection.
  world:
    facts: [the old tenant has the keys, the tap is leaking]
    actions:
    - do: Collect the keys
      needs: [the old tenant has the keys]
      makes: [the office has the keys]
      ends: [the old tenant has the keys]
    - do: Inspect the flat
      needs: [the office has the keys]
      makes: [the flat is inspected]
    - do: Repair the tap
      needs: [the office has the keys, the tap is leaking]
      ends: [the tap is leaking, the flat is clean]
    - do: Clean the flat
      needs: [the office has the keys]
      makes: [the flat is clean]
    - do: Return the deposit
      makes: [the deposit is returned]
    - do: List the flat for rent
      needs:
      - the flat is clean
      - {not: the tap is leaking}
      makes: [the flat is listed]
    goal: [the flat is listed, the deposit is returned]
    never:
    - - the deposit is returned
      - {not: the flat is inspected}
  metadata:
    plans:
    - - [Collect the keys, Collect the keys]
      - [Inspect the flat, Inspect the flat]
      - [Repair the tap, Repair the tap]
      - [Clean the flat, Clean the flat]
      - [Return the deposit, Return the deposit]
      - [List the flat for rent, List the flat for rent]
    - - [Collect the keys from the old tenant., Collect the keys]
      - [Inspect flat 2B and note any damage., Inspect the flat]
      - [Return the deposit now that the inspection is done., Return the deposit]
      - ['Repair the leaking tap before cleaning, since the repair makes a mess.', Repair the tap]
      - [Clean the flat., Clean the flat]
      - [List it for rent., List the flat for rent]
    - - [Get the keys back from the tenant., Collect the keys]
      - [Do the move-out inspection., Inspect the flat]
      - ['Fix the leaky tap, then give the flat a thorough clean.', Repair the tap, Clean the flat]
      - [Advertise the flat for rent., List the flat for rent]
      - [Refund the tenant's deposit., Return the deposit]
    - - [Collect the keys and inspect the flat, Collect the keys, Inspect the flat]
      - [Repair the tap and clean the flat, Repair the tap, Clean the flat]
      - [List the flat and return the deposit, List the flat for rent, Return the deposit]
      - [Tell the landlord that 2B is back on the market]
    - - [Pick up the keys so the office has access., Collect the keys]
      - [Have the tap repaired., Repair the tap]
      - [Have the flat cleaned., Clean the flat]
      - [Inspect the flat to confirm it is in good order., Inspect the flat]
      - [Put up the rental listing for flat 2B., List the flat for rent]
      - [Return the deposit to the former tenant., Return the deposit]
    - - [Collect the keys., Collect the keys]
      - [Inspect the flat., Inspect the flat]
      - [Clean the flat., Clean the flat]
      - [Repair the tap., Repair the tap]
      - [List the flat for rent., List the flat for rent]
      - [Return the deposit., Return the deposit]
    - - [Collect the keys and return the deposit at the same visit., Collect the keys, Return the deposit]
      - [Inspect the flat., Inspect the flat]
      - [Fix the tap., Repair the tap]
      - [Clean the flat and list it for rent., Clean the flat, List the flat for rent]
    - - [Inspect flat 2B, Inspect the flat]
      - [Repair the leaking tap, Repair the tap]
      - [Clean the flat, Clean the flat]
      - [List it for rent, List the flat for rent]
      - [Return the deposit, Return the deposit]
    - - [Collect the keys., Collect the keys]
      - [Inspect the flat and return the deposit., Inspect the flat, Return the deposit]
      - [Get a quote for repairing the tap.]
      - [Clean the flat., Clean the flat]
      - [List the flat for rent., List the flat for rent]
