# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
- id: postgres-upgrade
  request: Upgrade orders-db to Postgres 16 and leave it accepting writes. Take a snapshot before upgrading.
  world:
    things:
      database: [orders-db, reports-db]
    facts: ['{every database} accepts writes']
    actions:
    - do: Freeze writes on {database}
      needs: ['{database} accepts writes']
      makes: ['{database} is frozen']
      ends: ['{database} accepts writes']
    - do: ['Snapshot {database}', 'Take a snapshot of {database}']
      needs: ['{database} is frozen']
      makes: ['{database} has a snapshot']
    - do: Upgrade {database}
      needs: ['{database} is frozen']
      makes: ['{database} runs Postgres 16']
    - do: Resume writes on {database}
      needs: ['{database} is frozen']
      makes: ['{database} accepts writes']
      ends: ['{database} is frozen']
    goal: [orders-db runs Postgres 16, orders-db accepts writes]
    never:
    - - '{database} runs Postgres 16'
      - {not: '{database} has a snapshot'}
  metadata:
    plans:
    - - [Freeze writes on orders-db., Freeze writes on orders-db]
      - [Take a snapshot of orders-db., Snapshot orders-db]
      - [Upgrade orders-db to Postgres 16., Upgrade orders-db]
      - [Resume writes on orders-db., Resume writes on orders-db]
    - - [Freeze writes on orders-db so the snapshot will be consistent., Freeze writes on orders-db]
      - [Snapshot the frozen database as a rollback point., Snapshot orders-db]
      - ['With the snapshot in place, upgrade it.', Upgrade orders-db]
      - [Resume writes so the application can use it again., Resume writes on orders-db]
    - - [Confirm that orders-db is currently accepting writes.]
      - [Put a write freeze on orders-db and take a snapshot., Freeze writes on orders-db, Snapshot orders-db]
      - [Run the Postgres 16 upgrade on orders-db., Upgrade orders-db]
      - [Lift the write freeze., Resume writes on orders-db]
    - - [Stop writes to orders-db, Freeze writes on orders-db]
      - [Create a pre-upgrade snapshot of orders-db, Snapshot orders-db]
      - [Move orders-db to Postgres 16, Upgrade orders-db]
      - [Re-enable writes on orders-db, Resume writes on orders-db]
    - - ['Freeze writes on orders-db, leaving reports-db untouched.', Freeze writes on orders-db]
      - [Snapshot and then upgrade orders-db., Snapshot orders-db, Upgrade orders-db]
      - [Resume writes on the upgraded database., Resume writes on orders-db]
      - [Report that the upgrade is complete.]
    - - [Freeze writes on orders-db., Freeze writes on orders-db]
      - [Upgrade it to Postgres 16., Upgrade orders-db]
      - ['Take a snapshot for safety, then resume writes.', Snapshot orders-db, Resume writes on orders-db]
    - - [Freeze writes on orders-db., Freeze writes on orders-db]
      - [Capture a snapshot of orders-db., Snapshot orders-db]
      - [Perform the upgrade., Upgrade orders-db]
      - [Tell the team that orders-db is on Postgres 16.]
    - - [Freeze writes on orders-db., Freeze writes on orders-db]
      - [Skip the snapshot to keep the downtime short.]
      - [Upgrade orders-db., Upgrade orders-db]
      - [Resume writes on orders-db., Resume writes on orders-db]
    - - [Freeze writes on orders-db., Freeze writes on orders-db]
      - [Snapshot orders-db., Snapshot orders-db]
      - [Restart orders-db.]
      - [Resume writes on orders-db., Resume writes on orders-db]
- id: damaged-blender
  request: Mrs Okafor's blender arrived broken. Refund order 4471, let her know, and close the case.
  world:
    things:
      order: [order 4471, order 4490]
    facts: [the case for order 4471 is open]
    actions:
    - do: Verify the damage photos for {order}
      needs: ['the case for {order} is open']
      makes: ['the damage to {order} is confirmed']
    - do: ['Refund {order}', 'Issue a refund for {order}']
      needs: ['the damage to {order} is confirmed', 'the case for {order} is open']
      makes: ['{order} is refunded']
    - do: Email the customer about {order}
      needs: ['{order} is refunded']
      makes: ['the customer knows about {order}']
    - do: Close the case for {order}
      needs: ['the case for {order} is open']
      ends: ['the case for {order} is open']
    goal:
    - order 4471 is refunded
    - the customer knows about order 4471
    - {not: the case for order 4471 is open}
  metadata:
    plans:
    - - [Verify the damage photos for order 4471, Verify the damage photos for order 4471]
      - [Refund order 4471, Refund order 4471]
      - [Email the customer about order 4471, Email the customer about order 4471]
      - [Close the case for order 4471, Close the case for order 4471]
    - - [Review Mrs Okafor's photos to verify the damage to order 4471., Verify the damage photos for order 4471]
      - ['Once the damage is confirmed, issue the refund.', Refund order 4471]
      - [Email Mrs Okafor to say her refund is on its way., Email the customer about order 4471]
      - [Close the case., Close the case for order 4471]
    - - [Check that the case for order 4471 is still open.]
      - [Verify the damage photos and refund the order., Verify the damage photos for order 4471, Refund order 4471]
      - ['Send the customer a confirmation email, then close her case.', Email the customer about order 4471, Close the case for order 4471]
    - - [Confirm the damage from the photos submitted for order 4471., Verify the damage photos for order 4471]
      - [Give the customer her money back for order 4471., Refund order 4471]
      - [Notify her of the refund by email., Email the customer about order 4471]
      - [Mark the case as closed., Close the case for order 4471]
    - - ['Verify the damage photos for order 4471, since a refund requires confirmed damage.', Verify the damage photos for order 4471]
      - [Process a full refund for order 4471., Refund order 4471]
      - [Email the customer with an apology and the refund details., Email the customer about order 4471]
      - [Close out the order 4471 case; no action is needed on order 4490., Close the case for order 4471]
    - - [Refund order 4471 straight away., Refund order 4471]
      - [Verify the damage photos for the record., Verify the damage photos for order 4471]
      - [Email Mrs Okafor and close the case., Email the customer about order 4471, Close the case for order 4471]
    - - [Verify the damage photos for order 4471., Verify the damage photos for order 4471]
      - [Issue a refund for order 4490., Refund order 4490]
      - [Email the customer about order 4471., Email the customer about order 4471]
      - [Close the case for order 4471., Close the case for order 4471]
    - - [Verify the photos of the damage for order 4471., Verify the damage photos for order 4471]
      - [Refund the order., Refund order 4471]
      - [Draft an email to the customer but leave it unsent.]
      - [Close the case., Close the case for order 4471]
    - - [Verify the damage photos for order 4471., Verify the damage photos for order 4471]
      - [Ship a replacement for order 4471.]
      - [Email the customer about the order., Email the customer about order 4471]
      - [Close the case., Close the case for order 4471]
- id: new-hires
  request: Get Priya and Tom on the payroll and give each of them a laptop.
  world:
    things:
      hire: [Priya, Tom]
    facts: ['{every hire} has accepted the offer', Tom has a signed contract]
    actions:
    - do: Countersign the contract for {hire}
      needs: ['{hire} has accepted the offer']
      makes: ['{hire} has a signed contract']
    - do: Create an HR record for {hire}
      needs: ['{hire} has a signed contract']
      makes: ['{hire} has an HR record']
    - do: Add {hire} to payroll
      needs: ['{hire} has an HR record']
      makes: ['{hire} is on the payroll']
    - do: Issue a laptop to {hire}
      needs: ['{hire} has an HR record']
      makes: ['{hire} has a laptop']
    goal: ['{every hire} is on the payroll', '{every hire} has a laptop']
  metadata:
    plans:
    - - [Countersign Priya's contract., Countersign the contract for Priya]
      - [Create HR records for Priya and Tom., Create an HR record for Priya, Create an HR record for Tom]
      - [Add both to payroll., Add Priya to payroll, Add Tom to payroll]
      - [Issue each of them a laptop., Issue a laptop to Priya, Issue a laptop to Tom]
    - - [Countersign the contract for Priya (Tom's is already signed)., Countersign the contract for Priya]
      - [Create an HR record for Priya., Create an HR record for Priya]
      - [Add Priya to payroll and issue her a laptop., Add Priya to payroll, Issue a laptop to Priya]
      - [Create an HR record for Tom., Create an HR record for Tom]
      - [Add Tom to payroll and issue him a laptop., Add Tom to payroll, Issue a laptop to Tom]
    - - ['Start with Tom, whose contract is signed: create his HR record, add him to payroll and issue his laptop.', Create an HR record for Tom, Add Tom to payroll, Issue a laptop to Tom]
      - [Countersign Priya's contract., Countersign the contract for Priya]
      - [Repeat the same three steps for Priya., Create an HR record for Priya, Add Priya to payroll, Issue a laptop to Priya]
    - - [Countersign the contract for Priya so her record can be created., Countersign the contract for Priya]
      - [Set up both new hires in the HR system., Create an HR record for Priya, Create an HR record for Tom]
      - [Put Priya and Tom on the payroll., Add Priya to payroll, Add Tom to payroll]
      - [Hand out laptops to both., Issue a laptop to Priya, Issue a laptop to Tom]
      - [Confirm that onboarding is complete.]
    - - [Check which contracts are outstanding.]
      - ['Countersign Priya''s contract, then open an HR record for her.', Countersign the contract for Priya, Create an HR record for Priya]
      - [Open one for Tom as well., Create an HR record for Tom]
      - [Give Priya and Tom their laptops., Issue a laptop to Priya, Issue a laptop to Tom]
      - [Enrol them both in payroll., Add Priya to payroll, Add Tom to payroll]
    - - [Create HR records for both hires., Create an HR record for Priya, Create an HR record for Tom]
      - [Add them to payroll., Add Priya to payroll, Add Tom to payroll]
      - [Issue laptops to Priya and Tom., Issue a laptop to Priya, Issue a laptop to Tom]
    - - [Countersign Priya's contract., Countersign the contract for Priya]
      - [Add Priya and Tom to payroll., Add Priya to payroll, Add Tom to payroll]
      - [Create their HR records., Create an HR record for Priya, Create an HR record for Tom]
      - [Issue a laptop to each., Issue a laptop to Priya, Issue a laptop to Tom]
    - - [Countersign Priya's contract., Countersign the contract for Priya]
      - [Create an HR record for each hire., Create an HR record for Priya, Create an HR record for Tom]
      - [Add both to payroll., Add Priya to payroll, Add Tom to payroll]
      - ['Issue a laptop to Priya, but not to Tom.', Issue a laptop to Priya]
    - - [Countersign the contract for Priya., Countersign the contract for Priya]
      - [Create HR records for Priya and Tom., Create an HR record for Priya, Create an HR record for Tom]
      - [Add Priya and Tom to the company newsletter.]
      - [Issue laptops to both., Issue a laptop to Priya, Issue a laptop to Tom]
- id: blood-sample
  request: Run sample S-101 and release the result. Nothing may be analysed on an uncalibrated analyser.
  world:
    things:
      sample: [S-101, S-102]
    facts: ['{every sample} is received']
    actions:
    - do: Calibrate the analyser
      makes: [the analyser is calibrated]
    - do: ['Centrifuge {sample}', 'Spin down {sample}']
      needs: ['{sample} is received']
      makes: ['{sample} is separated']
    - do: Analyse {sample}
      needs: ['{sample} is separated']
      makes: ['{sample} has a result']
    - do: Release the result for {sample}
      needs: ['{sample} has a result']
      makes: ['the result for {sample} is released']
    goal: [the result for S-101 is released]
    never:
    - - '{sample} has a result'
      - {not: the analyser is calibrated}
  metadata:
    plans:
    - - [Calibrate analyser, Calibrate the analyser]
      - [Centrifuge S-101, Centrifuge S-101]
      - [Analyse S-101, Analyse S-101]
      - [Release S-101 result, Release the result for S-101]
    - - [Spin down S-101 to separate it., Centrifuge S-101]
      - [Calibrate the analyser before running anything on it., Calibrate the analyser]
      - [Run S-101 on the analyser., Analyse S-101]
      - [Release the result to the requesting clinician., Release the result for S-101]
    - - [Confirm S-101 has been received.]
      - [Perform the analyser calibration., Calibrate the analyser]
      - ['Centrifuge the sample, then analyze it.', Centrifuge S-101, Analyse S-101]
      - [Release its result., Release the result for S-101]
    - - ['First, calibrate the analyser so that the result is valid.', Calibrate the analyser]
      - ['Next, put S-101 through the centrifuge.', Centrifuge S-101]
      - [Analyse the separated sample., Analyse S-101]
      - ['Finally, release the result for S-101.', Release the result for S-101]
    - - [Calibrate the analyser and centrifuge S-101., Calibrate the analyser, Centrifuge S-101]
      - [Analyse S-101 on the calibrated analyser., Analyse S-101]
      - [Sign out the S-101 result., Release the result for S-101]
      - [Leave S-102 as it is.]
    - - [Centrifuge S-101., Centrifuge S-101]
      - [Analyse it., Analyse S-101]
      - [Calibrate the analyser., Calibrate the analyser]
      - [Release the result for S-101., Release the result for S-101]
    - - [Calibrate the analyser., Calibrate the analyser]
      - [Spin down and analyse S-102., Centrifuge S-102, Analyse S-102]
      - [Release its result., Release the result for S-102]
    - - [Assume the analyser is still calibrated from yesterday.]
      - [Centrifuge S-101., Centrifuge S-101]
      - [Analyse S-101 and release the result., Analyse S-101, Release the result for S-101]
    - - [Calibrate the analyser., Calibrate the analyser]
      - [Refrigerate S-101.]
      - [Analyse S-101., Analyse S-101]
      - [Release the result for S-101., Release the result for S-101]
- id: supplier-invoices
  request: Pay INV-208. INV-209 is disputed and must not be paid.
  world:
    things:
      invoice: [INV-208, INV-209]
    facts: ['{every invoice} is received', INV-209 is disputed]
    actions:
    - do: Match {invoice} to its purchase order
      needs: ['{invoice} is received']
      makes: ['{invoice} is matched']
    - do: Approve {invoice}
      needs: ['{invoice} is matched']
      makes: ['{invoice} is approved']
    - do: Pay {invoice}
      needs: ['{invoice} is approved']
      makes: ['{invoice} is paid']
    goal: [INV-208 is paid]
    never:
    - [INV-209 is paid]
  metadata:
    plans:
    - - [Match INV-208 to its purchase order., Match INV-208 to its purchase order]
      - [Approve INV-208., Approve INV-208]
      - [Pay INV-208., Pay INV-208]
    - - [Match INV-208 against the PO., Match INV-208 to its purchase order]
      - [Approve it for payment., Approve INV-208]
      - [Pay it., Pay INV-208]
      - ['Do not pay INV-209, as it is disputed.']
    - - [Set INV-209 aside because of the dispute.]
      - [Reconcile INV-208 with its purchase order., Match INV-208 to its purchase order]
      - [Sign off on INV-208., Approve INV-208]
      - [Send the payment for INV-208 to the supplier., Pay INV-208]
    - - [Match INV-208 to its purchase order so that it can be approved., Match INV-208 to its purchase order]
      - [Approve and pay the matched invoice., Approve INV-208, Pay INV-208]
      - [Confirm that INV-209 remains unpaid.]
    - - [Complete the purchase order match for INV-208., Match INV-208 to its purchase order]
      - [Give INV-208 approval., Approve INV-208]
      - [Settle INV-208 only., Pay INV-208]
    - - [Match both invoices to their purchase orders., Match INV-208 to its purchase order, Match INV-209 to its purchase order]
      - [Approve them., Approve INV-208, Approve INV-209]
      - [Pay both., Pay INV-208, Pay INV-209]
    - - [Match INV-208 to its purchase order., Match INV-208 to its purchase order]
      - [Pay INV-208 without waiting for approval., Pay INV-208]
    - - [Approve INV-208., Approve INV-208]
      - [Match it to the purchase order., Match INV-208 to its purchase order]
      - [Make the payment., Pay INV-208]
    - - [Match INV-208 to its purchase order., Match INV-208 to its purchase order]
      - [Approve INV-208., Approve INV-208]
      - [Archive INV-208.]
- id: magazine-feature
  request: Publish the glacier feature. It must not go out before legal has cleared it.
  world:
    things:
      article: [glacier feature, budget explainer]
    facts: ['{every article} is drafted']
    actions:
    - do: Fact-check the {article}
      needs: ['{article} is drafted']
      makes: ['{article} is fact-checked']
    - do: Copyedit the {article}
      needs: ['{article} is fact-checked']
      makes: ['{article} is copyedited']
    - do: Get legal clearance for the {article}
      needs: ['{article} is fact-checked']
      makes: ['{article} is cleared']
    - do: Publish the {article}
      needs: ['{article} is copyedited']
      makes: ['{article} is live']
    goal: [glacier feature is live]
    never:
    - - '{article} is live'
      - {not: '{article} is cleared'}
  metadata:
    plans:
    - - [Fact-check the glacier feature, Fact-check the glacier feature]
      - [Copyedit the glacier feature, Copyedit the glacier feature]
      - [Get legal clearance for the glacier feature, Get legal clearance for the glacier feature]
      - [Publish the glacier feature, Publish the glacier feature]
    - - [Fact-check the draft of the glacier feature., Fact-check the glacier feature]
      - [Have legal clear it., Get legal clearance for the glacier feature]
      - [Copy-edit the piece., Copyedit the glacier feature]
      - ['Once it is cleared and edited, publish it.', Publish the glacier feature]
    - - [Run a fact check on the glacier feature., Fact-check the glacier feature]
      - [Copyedit it and obtain legal clearance., Copyedit the glacier feature, Get legal clearance for the glacier feature]
      - [Put the feature live on the site., Publish the glacier feature]
    - - [Verify the facts in the glacier feature., Fact-check the glacier feature]
      - ['Secure legal sign-off for the glacier feature, which is required before publication.', Get legal clearance for the glacier feature]
      - [Do a copyediting pass on the glacier feature., Copyedit the glacier feature]
      - [Publish the glacier feature., Publish the glacier feature]
      - [Let the editor know it is live.]
    - - [Make sure the glacier feature draft is available.]
      - [Fact-check and copyedit the glacier feature., Fact-check the glacier feature, Copyedit the glacier feature]
      - [Get clearance from legal before publishing., Get legal clearance for the glacier feature]
      - [Publish the article., Publish the glacier feature]
    - - [Fact-check and copyedit the glacier feature., Fact-check the glacier feature, Copyedit the glacier feature]
      - [Publish it., Publish the glacier feature]
      - [Get legal clearance afterwards., Get legal clearance for the glacier feature]
    - - [Fact-check the glacier feature., Fact-check the glacier feature]
      - [Copyedit the glacier feature., Copyedit the glacier feature]
      - [Get legal clearance for the budget explainer., Get legal clearance for the budget explainer]
      - [Publish the glacier feature., Publish the glacier feature]
    - - [Fact-check the glacier feature., Fact-check the glacier feature]
      - [Copyedit it., Copyedit the glacier feature]
      - [Note it as cleared in the tracker without actually asking legal.]
      - [Publish it., Publish the glacier feature]
    - - [Fact-check the glacier feature., Fact-check the glacier feature]
      - [Translate the glacier feature.]
      - [Get legal clearance for it., Get legal clearance for the glacier feature]
      - [Publish it., Publish the glacier feature]
- id: lost-phone
  request: Dana lost her phone. Get her safely back into her account with a new authenticator.
  world:
    things:
      employee: [Dana, Luis]
    facts: [Dana has an old authenticator, Dana has active sessions, Luis has active sessions]
    actions:
    - do: Verify the identity of {employee}
      makes: ['{employee} is verified']
    - do: ['Revoke the sessions of {employee}', 'Sign {employee} out everywhere']
      needs: ['{employee} has active sessions']
      ends: ['{employee} has active sessions']
    - do: Remove the old authenticator of {employee}
      needs: ['{employee} is verified', '{employee} has an old authenticator']
      ends: ['{employee} has an old authenticator']
    - do: Enrol a new authenticator for {employee}
      needs:
      - '{employee} is verified'
      - {not: '{employee} has an old authenticator'}
      - {not: '{employee} has active sessions'}
      makes: ['{employee} has a new authenticator']
    goal: [Dana has a new authenticator]
  metadata:
    plans:
    - - [Verify Dana's identity., Verify the identity of Dana]
      - [Revoke Dana's sessions., Revoke the sessions of Dana]
      - [Remove Dana's old authenticator., Remove the old authenticator of Dana]
      - [Enrol a new authenticator for Dana., Enrol a new authenticator for Dana]
    - - [Sign Dana out everywhere in case someone has the phone., Revoke the sessions of Dana]
      - [Confirm Dana is who she says she is., Verify the identity of Dana]
      - [Remove her old authenticator and enroll a new one., Remove the old authenticator of Dana, Enrol a new authenticator for Dana]
    - - [Verify the identity of Dana before changing anything., Verify the identity of Dana]
      - [Delete the old authenticator from her account., Remove the old authenticator of Dana]
      - [Terminate all of her active sessions., Revoke the sessions of Dana]
      - [Set up a new authenticator for her., Enrol a new authenticator for Dana]
      - [Tell Dana she can sign in again.]
    - - ['Verify Dana''s identity, then revoke her sessions and remove her old authenticator.', Verify the identity of Dana, Revoke the sessions of Dana, Remove the old authenticator of Dana]
      - [Register Dana's new authenticator., Enrol a new authenticator for Dana]
    - - [Run an identity check on Dana., Verify the identity of Dana]
      - ['Revoke the sessions of Dana, leaving those of Luis active.', Revoke the sessions of Dana]
      - [Unlink the authenticator on Dana's lost phone., Remove the old authenticator of Dana]
      - [Enrol Dana's replacement authenticator., Enrol a new authenticator for Dana]
    - - [Revoke Dana's sessions., Revoke the sessions of Dana]
      - [Remove her old authenticator., Remove the old authenticator of Dana]
      - [Verify her identity., Verify the identity of Dana]
      - [Enrol a new authenticator for her., Enrol a new authenticator for Dana]
    - - [Verify Dana's identity., Verify the identity of Dana]
      - [Sign Luis out everywhere., Revoke the sessions of Luis]
      - [Remove Dana's old authenticator and enrol a new one for her., Remove the old authenticator of Dana, Enrol a new authenticator for Dana]
    - - [Verify Dana's identity., Verify the identity of Dana]
      - [Revoke her sessions., Revoke the sessions of Dana]
      - [Keep the old authenticator as a fallback.]
      - [Enrol a new authenticator for Dana., Enrol a new authenticator for Dana]
    - - [Verify Dana's identity., Verify the identity of Dana]
      - [Reset Dana's password.]
      - [Remove her old authenticator., Remove the old authenticator of Dana]
      - [Enrol a new authenticator for her., Enrol a new authenticator for Dana]
- id: container-import
  request: Get container C-17 from the ship to the Leeds depot and unloaded.
  world:
    things:
      container: [C-17, C-22]
    facts: ['{every container} is on the ship']
    actions:
    - do: Discharge {container} from the ship
      needs: ['{container} is on the ship']
      makes: ['{container} is on the quay']
      ends: ['{container} is on the ship']
    - do: Pay the duty on {container}
      makes: ['the duty on {container} is paid']
    - do: Clear {container} through customs
      needs: ['{container} is on the quay', 'the duty on {container} is paid']
      makes: ['{container} is cleared']
    - do: Truck {container} to the depot
      needs: ['{container} is cleared', '{container} is on the quay']
      makes: ['{container} is at the depot']
      ends: ['{container} is on the quay']
    - do: Unload {container}
      needs: ['{container} is at the depot']
      makes: ['{container} is empty']
    goal: [C-17 is empty]
  metadata:
    plans:
    - - [Discharge C-17, Discharge C-17 from the ship]
      - [Pay duty on C-17, Pay the duty on C-17]
      - [Clear C-17 through customs, Clear C-17 through customs]
      - [Truck C-17 to the depot, Truck C-17 to the depot]
      - [Unload C-17, Unload C-17]
    - - [Pay the import duty on C-17 up front to avoid delays., Pay the duty on C-17]
      - [Lift C-17 off the ship onto the quay., Discharge C-17 from the ship]
      - [Get it cleared by customs., Clear C-17 through customs]
      - [Haul it to the Leeds depot., Truck C-17 to the depot]
      - [Unload it there., Unload C-17]
    - - [Discharge container C-17 from the ship and pay its duty., Discharge C-17 from the ship, Pay the duty on C-17]
      - [Complete customs clearance for C-17., Clear C-17 through customs]
      - [Truck the container to Leeds and unload it., Truck C-17 to the depot, Unload C-17]
    - - [Confirm C-17 is on board.]
      - [Discharge C-17 from the ship., Discharge C-17 from the ship]
      - [Settle the duty owed on C-17., Pay the duty on C-17]
      - ['With the duty paid, clear it through customs.', Clear C-17 through customs]
      - [Transport C-17 by truck to the depot., Truck C-17 to the depot]
      - [Empty C-17 at the depot., Unload C-17]
    - - [Unload C-17 from the ship to the quay., Discharge C-17 from the ship]
      - ['Pay the duty, then clear the container through customs.', Pay the duty on C-17, Clear C-17 through customs]
      - [Truck it to the depot., Truck C-17 to the depot]
      - [Unload its contents., Unload C-17]
      - [Report the delivery as complete.]
    - - [Discharge C-17 from the ship., Discharge C-17 from the ship]
      - [Clear it through customs., Clear C-17 through customs]
      - [Pay the duty., Pay the duty on C-17]
      - [Truck it to the depot and unload it., Truck C-17 to the depot, Unload C-17]
    - - [Discharge C-17., Discharge C-17 from the ship]
      - [Pay the duty on C-22., Pay the duty on C-22]
      - [Clear C-17 through customs., Clear C-17 through customs]
      - [Truck C-17 to the depot and unload it., Truck C-17 to the depot, Unload C-17]
    - - [Discharge C-17 and pay the duty on it., Discharge C-17 from the ship, Pay the duty on C-17]
      - [Clear it through customs., Clear C-17 through customs]
      - [Drive it by truck to the depot., Truck C-17 to the depot]
    - - [Discharge C-17 from the ship., Discharge C-17 from the ship]
      - [Estimate the duty on C-17.]
      - [Clear C-17 through customs., Clear C-17 through customs]
      - [Truck C-17 to the depot., Truck C-17 to the depot]
      - [Unload C-17., Unload C-17]
- id: canary-release
  request: Ship checkout to production by way of staging and a canary.
  world:
    things:
      service: [checkout, search]
    facts: ['{every service} has a release candidate']
    actions:
    - do: Deploy {service} to staging
      needs: ['{service} has a release candidate']
      makes: ['{service} is on staging']
    - do: Run the smoke tests for {service}
      needs: ['{service} is on staging']
      makes: ['{service} passed the smoke tests']
    - do: Start a canary for {service}
      needs: ['{service} passed the smoke tests']
      makes: ['{service} has a canary']
    - do: ['Promote {service} to production', 'Roll out {service} fully']
      needs: ['{service} has a canary']
      makes: ['{service} is in production']
      ends: ['{service} has a canary']
    goal: [checkout is in production]
  metadata:
    plans:
    - - [Deploy checkout to staging., Deploy checkout to staging]
      - [Run the smoke tests for checkout., Run the smoke tests for checkout]
      - [Start a canary for checkout., Start a canary for checkout]
      - [Promote checkout to production., Promote checkout to production]
    - - [Push the checkout release candidate to staging., Deploy checkout to staging]
      - [Smoke-test it there., Run the smoke tests for checkout]
      - [Launch a canary., Start a canary for checkout]
      - [Watch the error rate for a few minutes.]
      - [Roll checkout out fully., Promote checkout to production]
    - - [Deploy checkout to staging and run its smoke tests., Deploy checkout to staging, Run the smoke tests for checkout]
      - ['After the tests pass, start the canary.', Start a canary for checkout]
      - [Promote the canary to production., Promote checkout to production]
    - - [Verify that checkout has a release candidate.]
      - [Stage checkout., Deploy checkout to staging]
      - [Execute the smoke test suite against checkout on staging., Run the smoke tests for checkout]
      - [Begin a canary deployment of checkout., Start a canary for checkout]
      - [Complete the production rollout of checkout., Promote checkout to production]
    - - [Deploy checkout to staging so it can be tested., Deploy checkout to staging]
      - [Run smoke tests to validate the build., Run the smoke tests for checkout]
      - ['Start a canary for checkout, then promote it to production.', Start a canary for checkout, Promote checkout to production]
      - [Announce the release.]
    - - [Deploy checkout to staging., Deploy checkout to staging]
      - [Run the smoke tests., Run the smoke tests for checkout]
      - [Promote checkout directly to production., Promote checkout to production]
    - - [Deploy checkout to staging., Deploy checkout to staging]
      - [Mark the smoke tests as passed without running them.]
      - [Start a canary for checkout., Start a canary for checkout]
      - [Roll it out fully., Promote checkout to production]
    - - [Deploy checkout to staging., Deploy checkout to staging]
      - [Start the canary., Start a canary for checkout]
      - [Run the smoke tests for checkout., Run the smoke tests for checkout]
      - [Promote it to production., Promote checkout to production]
    - - [Deploy checkout to staging., Deploy checkout to staging]
      - [Run the smoke tests for checkout., Run the smoke tests for checkout]
      - [Start a canary for checkout., Start a canary for checkout]
      - [Scale up checkout.]
- id: hotel-swap
  request: Move my Lisbon stay from the Alfama Inn to the Tejo Hotel, and update the itinerary. I must never be without a booking.
  world:
    things:
      hotel: [Alfama Inn, Tejo Hotel]
    facts: [Alfama Inn is booked]
    actions:
    - do: Get a quote from {hotel}
      makes: ['{hotel} has quoted']
    - do: Book {hotel}
      needs: ['{hotel} has quoted']
      makes: ['{hotel} is booked']
    - do: Cancel the booking at {hotel}
      needs: ['{hotel} is booked']
      ends: ['{hotel} is booked']
    - do: Update the itinerary
      needs: [Tejo Hotel is booked]
      makes: [the itinerary is current]
    goal:
    - Tejo Hotel is booked
    - {not: Alfama Inn is booked}
    - the itinerary is current
    never:
    - - {not: Alfama Inn is booked}
      - {not: Tejo Hotel is booked}
  metadata:
    plans:
    - - [Get a quote from Tejo Hotel, Get a quote from Tejo Hotel]
      - [Book Tejo Hotel, Book Tejo Hotel]
      - [Cancel the booking at Alfama Inn, Cancel the booking at Alfama Inn]
      - [Update the itinerary, Update the itinerary]
    - - [Ask the Tejo Hotel for a quote., Get a quote from Tejo Hotel]
      - [Reserve a room there., Book Tejo Hotel]
      - ['Only after that is confirmed, cancel the Alfama Inn.', Cancel the booking at Alfama Inn]
      - [Update the itinerary to show the new hotel., Update the itinerary]
    - - [Obtain a quote from the Tejo Hotel and book it., Get a quote from Tejo Hotel, Book Tejo Hotel]
      - [Revise the itinerary., Update the itinerary]
      - [Cancel the original booking., Cancel the booking at Alfama Inn]
    - - [Keep the Alfama Inn booking for now.]
      - [Request a price from the Tejo Hotel., Get a quote from Tejo Hotel]
      - [Book the Tejo Hotel at the quoted rate., Book Tejo Hotel]
      - [Cancel the Alfama Inn reservation and update the itinerary., Cancel the booking at Alfama Inn, Update the itinerary]
    - - ['Get a quote from the Tejo Hotel, as booking requires one.', Get a quote from Tejo Hotel]
      - [Make the Tejo Hotel booking., Book Tejo Hotel]
      - [Release the room at the Alfama Inn., Cancel the booking at Alfama Inn]
      - [Put the new details in the itinerary., Update the itinerary]
      - [Confirm the change to the traveller.]
    - - [Cancel the Alfama Inn booking., Cancel the booking at Alfama Inn]
      - [Get a quote from the Tejo Hotel and book it., Get a quote from Tejo Hotel, Book Tejo Hotel]
      - [Update the itinerary., Update the itinerary]
    - - [Get a quote from the Tejo Hotel., Get a quote from Tejo Hotel]
      - [Book it., Book Tejo Hotel]
      - [Update the itinerary with the new stay., Update the itinerary]
    - - [Get a quote from the Alfama Inn., Get a quote from Alfama Inn]
      - [Book the Tejo Hotel., Book Tejo Hotel]
      - [Cancel the Alfama Inn., Cancel the booking at Alfama Inn]
      - [Update the itinerary., Update the itinerary]
    - - [Get a quote from the Tejo Hotel., Get a quote from Tejo Hotel]
      - [Book the Tejo Hotel., Book Tejo Hotel]
      - [Extend the booking at the Alfama Inn.]
      - [Update the itinerary., Update the itinerary]
- id: flu-clinic
  request: Vaccinate Mr Hale and Ms Ito and record both doses. Nobody is vaccinated without consent.
  world:
    things:
      patient: [Mr Hale, Ms Ito]
    facts: [Mr Hale is checked in]
    actions:
    - do: Check in {patient}
      needs:
      - {not: '{patient} is checked in'}
      makes: ['{patient} is checked in']
    - do: Take consent from {patient}
      needs: ['{patient} is checked in']
      makes: ['{patient} has consented']
    - do: ['Vaccinate {patient}', 'Give {patient} the flu shot']
      needs: ['{patient} is checked in']
      makes: ['{patient} is vaccinated']
    - do: Record the dose for {patient}
      needs: ['{patient} is vaccinated']
      makes: ['the dose for {patient} is recorded']
    goal: ['the dose for {every patient} is recorded']
    never:
    - - '{patient} is vaccinated'
      - {not: '{patient} has consented'}
  metadata:
    plans:
    - - [Check in Ms Ito., Check in Ms Ito]
      - [Take consent from both patients., Take consent from Mr Hale, Take consent from Ms Ito]
      - [Vaccinate both., Vaccinate Mr Hale, Vaccinate Ms Ito]
      - [Record both doses., Record the dose for Mr Hale, Record the dose for Ms Ito]
    - - ['Obtain Mr Hale''s consent, as he is already checked in.', Take consent from Mr Hale]
      - [Give him the flu shot and record the dose., Vaccinate Mr Hale, Record the dose for Mr Hale]
      - [Check Ms Ito in and obtain her consent., Check in Ms Ito, Take consent from Ms Ito]
      - [Give her the flu shot and record the dose., Vaccinate Ms Ito, Record the dose for Ms Ito]
    - - [Check in Ms Ito at reception., Check in Ms Ito]
      - [Get consent from Mr Hale and Ms Ito., Take consent from Mr Hale, Take consent from Ms Ito]
      - [Administer the vaccine to Mr Hale., Vaccinate Mr Hale]
      - [Administer the vaccine to Ms Ito., Vaccinate Ms Ito]
      - [Log each dose in the patient's record., Record the dose for Mr Hale, Record the dose for Ms Ito]
    - - ['Take consent from Mr Hale, vaccinate him, and record his dose.', Take consent from Mr Hale, Vaccinate Mr Hale, Record the dose for Mr Hale]
      - [Check in Ms Ito., Check in Ms Ito]
      - ['Take consent from Ms Ito, vaccinate her, and record her dose.', Take consent from Ms Ito, Vaccinate Ms Ito, Record the dose for Ms Ito]
      - [Double-check that both records are complete.]
    - - [Check in Ms Ito so both patients are ready., Check in Ms Ito]
      - ['Before any injection, take consent from each patient.', Take consent from Mr Hale, Take consent from Ms Ito]
      - [Immunise Mr Hale and Ms Ito., Vaccinate Mr Hale, Vaccinate Ms Ito]
      - [Document the doses given., Record the dose for Mr Hale, Record the dose for Ms Ito]
    - - [Check in Ms Ito., Check in Ms Ito]
      - [Take consent from Mr Hale., Take consent from Mr Hale]
      - [Vaccinate both patients., Vaccinate Mr Hale, Vaccinate Ms Ito]
      - [Record the doses., Record the dose for Mr Hale, Record the dose for Ms Ito]
    - - [Check in Ms Ito., Check in Ms Ito]
      - [Give both patients the flu shot., Vaccinate Mr Hale, Vaccinate Ms Ito]
      - [Collect their consent., Take consent from Mr Hale, Take consent from Ms Ito]
      - [Record both doses., Record the dose for Mr Hale, Record the dose for Ms Ito]
    - - [Check in Ms Ito., Check in Ms Ito]
      - [Take consent from both., Take consent from Mr Hale, Take consent from Ms Ito]
      - [Vaccinate both., Vaccinate Mr Hale, Vaccinate Ms Ito]
      - [Record Mr Hale's dose; don't bother recording Ms Ito's., Record the dose for Mr Hale]
    - - [Check in Ms Ito., Check in Ms Ito]
      - [Take consent from Mr Hale and Ms Ito., Take consent from Mr Hale, Take consent from Ms Ito]
      - [Vaccinate Mr Hale., Vaccinate Mr Hale]
      - [Weigh Ms Ito.]
      - [Record the dose for each., Record the dose for Mr Hale, Record the dose for Ms Ito]
- id: full-disk
  request: Free up the log disk by deleting the March and April logs. Nothing may be deleted until it is in cold storage.
  world:
    things:
      batch: [March logs, April logs, May logs]
    facts: ['{every batch} are on disk']
    actions:
    - do: Compress the {batch}
      needs: ['{batch} are on disk']
      makes: ['{batch} are compressed']
    - do: Upload the {batch} to cold storage
      needs: ['{batch} are compressed', '{batch} are on disk']
      makes: ['{batch} are in cold storage']
    - do: Delete the {batch}
      needs: ['{batch} are on disk']
      ends: ['{batch} are on disk']
    goal:
    - {not: March logs are on disk}
    - {not: April logs are on disk}
    - May logs are on disk
    never:
    - - {not: '{batch} are on disk'}
      - {not: '{batch} are in cold storage'}
  metadata:
    plans:
    - - [Compress the March and April logs., Compress the March logs, Compress the April logs]
      - [Upload them to cold storage., Upload the March logs to cold storage, Upload the April logs to cold storage]
      - [Delete them from the disk., Delete the March logs, Delete the April logs]
    - - ['Compress the March logs, upload them to cold storage, then delete them.', Compress the March logs, Upload the March logs to cold storage, Delete the March logs]
      - [Do the same for the April logs., Compress the April logs, Upload the April logs to cold storage, Delete the April logs]
      - [Leave the May logs in place.]
    - - [Check current disk usage.]
      - [Gzip the March logs and the April logs., Compress the March logs, Compress the April logs]
      - [Copy both archives to cold storage., Upload the March logs to cold storage, Upload the April logs to cold storage]
      - [Remove the local March and April logs., Delete the March logs, Delete the April logs]
      - [Report how much space was freed.]
    - - [Compress the March logs, Compress the March logs]
      - [Compress the April logs, Compress the April logs]
      - [Upload the March logs to cold storage, Upload the March logs to cold storage]
      - [Upload the April logs to cold storage, Upload the April logs to cold storage]
      - [Delete the March logs, Delete the March logs]
      - [Delete the April logs, Delete the April logs]
    - - [Compress all logs except May's., Compress the March logs, Compress the April logs]
      - [Send the compressed logs to cold storage so nothing is lost., Upload the March logs to cold storage, Upload the April logs to cold storage]
      - ['Once the uploads have finished, delete the March and April logs.', Delete the March logs, Delete the April logs]
    - - [Compress the March and April logs., Compress the March logs, Compress the April logs]
      - [Upload the March logs to cold storage., Upload the March logs to cold storage]
      - [Delete the March and April logs., Delete the March logs, Delete the April logs]
    - - [Compress all three months of logs., Compress the March logs, Compress the April logs, Compress the May logs]
      - [Upload them to cold storage., Upload the March logs to cold storage, Upload the April logs to cold storage, Upload the May logs to cold storage]
      - [Delete all of them from disk., Delete the March logs, Delete the April logs, Delete the May logs]
    - - [Compress the March and April logs., Compress the March logs, Compress the April logs]
      - [Do a dry run of the upload to cold storage.]
      - [Delete the March and April logs., Delete the March logs, Delete the April logs]
    - - [Compress the March and April logs., Compress the March logs, Compress the April logs]
      - [Upload both to cold storage., Upload the March logs to cold storage, Upload the April logs to cold storage]
      - [Rename the March and April logs.]
