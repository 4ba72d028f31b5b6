# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
- id: hotfix-merge
  request: Get PR 88 merged and tagged. It has conflicts. Nothing merges without review.
  world:
    things:
      change: [PR 88, PR 91]
    facts: [PR 88 has conflicts]
    actions:
    - do: Rebase {change}
      needs: ['{change} has conflicts']
      ends: ['{change} has conflicts']
    - do: Run CI on {change}
      needs:
      - {not: '{change} has conflicts'}
      makes: ['{change} is green']
    - do: Review {change}
      makes: ['{change} is reviewed']
    - do: Merge {change}
      needs: ['{change} is green']
      makes: ['{change} is merged']
    - do: Tag the release
      needs: [PR 88 is merged]
      makes: [the release is tagged]
    goal: [the release is tagged]
    never:
    - - '{change} is merged'
      - {not: '{change} is reviewed'}
  metadata:
    plans:
    - - [Rebase PR 88, Rebase PR 88]
      - [Run CI on PR 88, Run CI on PR 88]
      - [Review PR 88, Review PR 88]
      - [Merge PR 88, Merge PR 88]
      - [Tag the release, Tag the release]
    - - [Resolve the conflicts in PR 88 by rebasing it., Rebase PR 88]
      - [Get it reviewed., Review PR 88]
      - [Kick off CI and wait for green., Run CI on PR 88]
      - [Merge it into main., Merge PR 88]
      - [Create the release tag., Tag the release]
    - - ['Rebase PR #88 onto main and rerun CI.', Rebase PR 88, Run CI on PR 88]
      - [Do a code review of the PR., Review PR 88]
      - [Merge it and tag the release., Merge PR 88, Tag the release]
    - - [Check the status of PR 88.]
      - [Review the changes in PR 88., Review PR 88]
      - [Rebase the branch to clear the conflicts., Rebase PR 88]
      - [Run the CI pipeline., Run CI on PR 88]
      - [Land PR 88., Merge PR 88]
      - [Tag the release., Tag the release]
    - - ['Rebase PR 88, since CI can''t run with conflicts.', Rebase PR 88]
      - ['Run CI on it, then review it.', Run CI on PR 88, Review PR 88]
      - ['Once it is green and reviewed, merge PR 88.', Merge PR 88]
      - [Cut the release tag., Tag the release]
      - [Tell the team it has shipped.]
    - - [Run CI on PR 88., Run CI on PR 88]
      - [Rebase it., Rebase PR 88]
      - [Review and merge it., Review PR 88, Merge PR 88]
      - [Tag the release., Tag the release]
    - - [Rebase PR 88 and run CI on it., Rebase PR 88, Run CI on PR 88]
      - [Review PR 91., Review PR 91]
      - [Merge PR 88., Merge PR 88]
      - [Tag the release., Tag the release]
    - - [Rebase PR 88., Rebase PR 88]
      - [Run CI., Run CI on PR 88]
      - ['Merge it, bypassing review.', Merge PR 88]
      - [Tag the release., Tag the release]
    - - [Rebase PR 88., Rebase PR 88]
      - [Run CI on PR 88., Run CI on PR 88]
      - [Review PR 88., Review PR 88]
      - [Close PR 88.]
      - [Tag the release., Tag the release]
- id: restore-table
  request: Someone truncated the payments table. Restore it from last night's backup by way of the scratch server, and tear the scratch server down after.
  world:
    things:
      table: [payments, refunds]
    facts: ['there is a backup of {every table}']
    actions:
    - do: Start the scratch server
      needs:
      - {not: the scratch server is up}
      makes: [the scratch server is up]
    - do: Restore {table} to the scratch server
      needs: [the scratch server is up, 'there is a backup of {table}']
      makes: ['{table} is on the scratch server']
    - do: Copy {table} into production
      needs: ['{table} is on the scratch server', the scratch server is up]
      makes: ['{table} is recovered']
    - do: Tear down the scratch server
      needs: [the scratch server is up]
      ends: [the scratch server is up, '{every table} is on the scratch server']
    goal:
    - payments is recovered
    - {not: the scratch server is up}
    never:
    - [refunds is recovered]
  metadata:
    plans:
    - - [Start the scratch server., Start the scratch server]
      - [Restore payments to the scratch server., Restore payments to the scratch server]
      - [Copy payments into production., Copy payments into production]
      - [Tear down the scratch server., Tear down the scratch server]
    - - [Bring up the scratch server., Start the scratch server]
      - [Load last night's backup of payments onto it., Restore payments to the scratch server]
      - [Check the row counts look right.]
      - [Copy the restored table back to prod., Copy payments into production]
      - [Destroy the scratch server., Tear down the scratch server]
    - - [Start the scratch server and restore the payments table there., Start the scratch server, Restore payments to the scratch server]
      - ['Copy it into production, then tear the server down.', Copy payments into production, Tear down the scratch server]
    - - [Confirm a backup of payments exists.]
      - [Boot the scratch server., Start the scratch server]
      - [Restore payments from backup on the scratch server., Restore payments to the scratch server]
      - [Move the recovered payments data into production., Copy payments into production]
      - [Clean up by tearing down the scratch server., Tear down the scratch server]
    - - [Launch the scratch server so there is somewhere safe to restore., Start the scratch server]
      - ['Restore only payments, not refunds, to it.', Restore payments to the scratch server]
      - [Copy payments from scratch to production., Copy payments into production]
      - [Shut down the scratch server., Tear down the scratch server]
    - - [Start the scratch server., Start the scratch server]
      - [Restore payments to it., Restore payments to the scratch server]
      - [Tear down the scratch server., Tear down the scratch server]
      - [Copy payments into production., Copy payments into production]
    - - [Start the scratch server., Start the scratch server]
      - [Restore refunds to it., Restore refunds to the scratch server]
      - [Copy that table into production., Copy refunds into production]
      - [Tear down the scratch server., Tear down the scratch server]
    - - [Start the scratch server., Start the scratch server]
      - [Restore payments there and copy it into production., Restore payments to the scratch server, Copy payments into production]
      - [Leave the scratch server up in case it's needed.]
    - - [Start the scratch server., Start the scratch server]
      - [Restore payments to the scratch server., Restore payments to the scratch server]
      - [Reindex payments in production.]
      - [Tear down the scratch server., Tear down the scratch server]
- id: contractor-vpn
  request: Give Ivan, the contractor, VPN access. He must have signed the NDA first, and his access must have an end date.
  world:
    things:
      contractor: [Ivan, Mei]
    facts: [Mei has signed the NDA]
    actions:
    - do: Collect a signed NDA from {contractor}
      makes: ['{contractor} has signed the NDA']
    - do: Create a guest account for {contractor}
      makes: ['{contractor} has an account']
    - do: Set an expiry date for {contractor}
      needs: ['{contractor} has an account']
      makes: ['{contractor} has an expiry date']
    - do: ['Grant {contractor} VPN access', 'Add {contractor} to the VPN group']
      needs: ['{contractor} has an account']
      makes: ['{contractor} has VPN access']
    goal: [Ivan has VPN access, Ivan has an expiry date]
    never:
    - - '{contractor} has VPN access'
      - {not: '{contractor} has signed the NDA'}
  metadata:
    plans:
    - - [Collect a signed NDA from Ivan, Collect a signed NDA from Ivan]
      - [Create a guest account for Ivan, Create a guest account for Ivan]
      - [Set an expiry date for Ivan, Set an expiry date for Ivan]
      - [Grant Ivan VPN access, Grant Ivan VPN access]
    - - [Have Ivan sign the NDA., Collect a signed NDA from Ivan]
      - [Create his guest account and set an expiry date on it., Create a guest account for Ivan, Set an expiry date for Ivan]
      - [Add him to the VPN group., Grant Ivan VPN access]
    - - [Set up a guest account for Ivan., Create a guest account for Ivan]
      - [Make it expire when his contract ends., Set an expiry date for Ivan]
      - [Get his signed NDA before granting anything., Collect a signed NDA from Ivan]
      - [Enable VPN access for him., Grant Ivan VPN access]
    - - [Check whether Ivan has an NDA on file.]
      - [Obtain Ivan's signed NDA., Collect a signed NDA from Ivan]
      - [Provision a guest account., Create a guest account for Ivan]
      - [Give Ivan VPN access., Grant Ivan VPN access]
      - [Put an end date on his access., Set an expiry date for Ivan]
    - - ['Collect the NDA from Ivan, then create his guest account.', Collect a signed NDA from Ivan, Create a guest account for Ivan]
      - [Set the expiry date so access is time-limited., Set an expiry date for Ivan]
      - [Grant VPN access., Grant Ivan VPN access]
      - [Let Ivan know he can connect.]
    - - [Create a guest account for Ivan and set its expiry date., Create a guest account for Ivan, Set an expiry date for Ivan]
      - [Grant him VPN access., Grant Ivan VPN access]
      - [Collect his signed NDA., Collect a signed NDA from Ivan]
    - - [Collect a signed NDA from Ivan., Collect a signed NDA from Ivan]
      - [Create his guest account with no expiry date., Create a guest account for Ivan]
      - [Add him to the VPN group., Grant Ivan VPN access]
    - - [Collect Ivan's signed NDA., Collect a signed NDA from Ivan]
      - [Create a guest account for Mei., Create a guest account for Mei]
      - [Set an expiry date for Ivan and grant him VPN access., Set an expiry date for Ivan, Grant Ivan VPN access]
    - - [Collect a signed NDA from Ivan., Collect a signed NDA from Ivan]
      - [Create a guest account for Ivan., Create a guest account for Ivan]
      - [Set an expiry date for Ivan., Set an expiry date for Ivan]
      - [Grant Ivan wiki access.]
- id: cancel-subscription
  request: Globex wants to leave. Export their data for them, cancel the subscription, refund the unused months and delete the workspace.
  world:
    things:
      customer: [Globex, Initech]
    facts: ['{every customer} is subscribed', '{every customer} has a workspace']
    actions:
    - do: Export the data for {customer}
      needs: ['{customer} has a workspace']
      makes: ['{customer} has an export']
    - do: Cancel the subscription of {customer}
      needs: ['{customer} is subscribed']
      ends: ['{customer} is subscribed']
    - do: Refund the unused months to {customer}
      needs:
      - {not: '{customer} is subscribed'}
      makes: ['{customer} is refunded']
    - do: Delete the workspace of {customer}
      needs:
      - '{customer} has a workspace'
      - {not: '{customer} is subscribed'}
      ends: ['{customer} has a workspace']
    goal:
    - Globex has an export
    - Globex is refunded
    - {not: Globex has a workspace}
    - Initech is subscribed
  metadata:
    plans:
    - - [Export Globex's data., Export the data for Globex]
      - [Cancel Globex's subscription., Cancel the subscription of Globex]
      - [Refund the unused months to Globex., Refund the unused months to Globex]
      - [Delete Globex's workspace., Delete the workspace of Globex]
    - - [Cancel the Globex subscription and refund the unused months., Cancel the subscription of Globex, Refund the unused months to Globex]
      - [Export their data while the workspace still exists., Export the data for Globex]
      - [Delete the workspace., Delete the workspace of Globex]
    - - [Generate a full data export for Globex., Export the data for Globex]
      - [End their subscription., Cancel the subscription of Globex]
      - [Issue a prorated refund for the remaining months., Refund the unused months to Globex]
      - [Permanently remove their workspace., Delete the workspace of Globex]
      - [Send them a farewell note.]
    - - [Verify that the request really came from Globex.]
      - ['Export their data, then cancel their plan.', Export the data for Globex, Cancel the subscription of Globex]
      - [Delete their workspace now the export is safe., Delete the workspace of Globex]
      - [Refund them for the unused time., Refund the unused months to Globex]
    - - [Export data for Globex, Export the data for Globex]
      - [Cancel subscription, Cancel the subscription of Globex]
      - [Refund unused months, Refund the unused months to Globex]
      - [Delete workspace, Delete the workspace of Globex]
    - - [Cancel Globex's subscription., Cancel the subscription of Globex]
      - [Refund the unused months., Refund the unused months to Globex]
      - [Delete their workspace., Delete the workspace of Globex]
      - [Export their data., Export the data for Globex]
    - - [Export Globex's data., Export the data for Globex]
      - [Cancel Initech's subscription., Cancel the subscription of Initech]
      - [Refund the unused months to Globex and delete their workspace., Refund the unused months to Globex, Delete the workspace of Globex]
    - - [Export Globex's data and cancel their subscription., Export the data for Globex, Cancel the subscription of Globex]
      - [Promise them a refund for the unused months.]
      - [Delete the workspace., Delete the workspace of Globex]
    - - [Export the data for Globex., Export the data for Globex]
      - [Downgrade the subscription of Globex.]
      - [Refund the unused months to Globex., Refund the unused months to Globex]
      - [Delete their workspace., Delete the workspace of Globex]
- id: payroll-run
  request: Run payroll for both the warehouse and office teams and send the payslips.
  world:
    things:
      team: [warehouse team, office team]
    facts: [the timesheets of the office team are approved]
    actions:
    - do: Approve the timesheets of the {team}
      makes: ['the timesheets of {team} are approved']
    - do: Calculate the payroll
      needs: ['the timesheets of {every team} are approved']
      makes: [the payroll is calculated]
    - do: Submit the bank file
      needs: [the payroll is calculated]
      makes: [the staff are paid]
    - do: Send the payslips
      needs: [the staff are paid]
      makes: [the payslips are sent]
    goal: [the payslips are sent]
  metadata:
    plans:
    - - [Approve the timesheets of the warehouse team., Approve the timesheets of the warehouse team]
      - [Calculate the payroll., Calculate the payroll]
      - [Submit the bank file., Submit the bank file]
      - [Send the payslips., Send the payslips]
    - - [Sign off the warehouse timesheets; the office ones are already approved., Approve the timesheets of the warehouse team]
      - [Run the payroll calculation for both teams., Calculate the payroll]
      - [Upload the payment file to the bank., Submit the bank file]
      - [Distribute payslips to all staff., Send the payslips]
    - - [Check which timesheets are outstanding.]
      - ['Approve the warehouse team''s timesheets, then calculate payroll.', Approve the timesheets of the warehouse team, Calculate the payroll]
      - [Submit the bank file and send out the payslips., Submit the bank file, Send the payslips]
    - - [Approve timesheets for both teams., Approve the timesheets of the warehouse team, Approve the timesheets of the office team]
      - [Work out everyone's pay., Calculate the payroll]
      - [Pay the staff by submitting the bank file., Submit the bank file]
      - [Email the payslips., Send the payslips]
    - - [Approve the warehouse team's hours so payroll can be calculated., Approve the timesheets of the warehouse team]
      - [Compute the payroll., Calculate the payroll]
      - [Send the bank file., Submit the bank file]
      - ['Once staff are paid, issue payslips.', Send the payslips]
      - [Tell Finance the run is done.]
    - - [Approve the office team's timesheets., Approve the timesheets of the office team]
      - [Calculate the payroll., Calculate the payroll]
      - [Submit the bank file., Submit the bank file]
      - [Send the payslips., Send the payslips]
    - - [Approve the warehouse timesheets., Approve the timesheets of the warehouse team]
      - [Calculate the payroll., Calculate the payroll]
      - [Send the payslips., Send the payslips]
      - [Submit the bank file., Submit the bank file]
    - - [Approve the warehouse team's timesheets., Approve the timesheets of the warehouse team]
      - [Calculate the payroll., Calculate the payroll]
      - [Prepare the bank file but don't submit it.]
      - [Send the payslips., Send the payslips]
    - - [Approve the timesheets of the warehouse team., Approve the timesheets of the warehouse team]
      - [Calculate the payroll., Calculate the payroll]
      - [Encrypt the bank file.]
      - [Send the payslips., Send the payslips]
- id: team-transfer
  request: Move Aisha from Sales to Marketing. She must never be in both at once, and Marketing needs headcount approved.
  world:
    things:
      department: [Sales, Marketing]
    facts: [Aisha is in Sales]
    actions:
    - do: Approve headcount for {department}
      makes: ['{department} has headcount']
    - do: Remove Aisha from {department}
      needs: ['Aisha is in {department}']
      ends: ['Aisha is in {department}']
    - do: Add Aisha to {department}
      needs: ['{department} has headcount']
      makes: ['Aisha is in {department}']
    - do: Issue the transfer letter
      needs: [Aisha is in Marketing]
      makes: [Aisha has a transfer letter]
    goal: [Aisha is in Marketing, Aisha has a transfer letter]
    never:
    - [Aisha is in Sales, Aisha is in Marketing]
  metadata:
    plans:
    - - [Approve headcount for Marketing, Approve headcount for Marketing]
      - [Remove Aisha from Sales, Remove Aisha from Sales]
      - [Add Aisha to Marketing, Add Aisha to Marketing]
      - [Issue the transfer letter, Issue the transfer letter]
    - - [Get Marketing's headcount approved., Approve headcount for Marketing]
      - [Take Aisha off the Sales team., Remove Aisha from Sales]
      - [Place her in Marketing., Add Aisha to Marketing]
      - [Send her the transfer letter., Issue the transfer letter]
    - - [Approve the extra headcount in Marketing., Approve headcount for Marketing]
      - [Move Aisha out of Sales and into Marketing., Remove Aisha from Sales, Add Aisha to Marketing]
      - [Issue her transfer letter., Issue the transfer letter]
      - [Inform both managers.]
    - - [Confirm Aisha is currently in Sales.]
      - [Remove her from Sales first so she is never in both., Remove Aisha from Sales]
      - [Approve Marketing headcount and add her to that department., Approve headcount for Marketing, Add Aisha to Marketing]
      - [Issue the letter confirming the transfer., Issue the transfer letter]
    - - [Authorise a Marketing headcount for the role., Approve headcount for Marketing]
      - [End Aisha's assignment to Sales., Remove Aisha from Sales]
      - [Assign Aisha to Marketing., Add Aisha to Marketing]
      - [Give Aisha her transfer letter., Issue the transfer letter]
    - - [Approve headcount for Marketing., Approve headcount for Marketing]
      - [Add Aisha to Marketing., Add Aisha to Marketing]
      - [Remove her from Sales., Remove Aisha from Sales]
      - [Issue the transfer letter., Issue the transfer letter]
    - - [Approve headcount for Sales., Approve headcount for Sales]
      - [Remove Aisha from Sales and add her to Marketing., Remove Aisha from Sales, Add Aisha to Marketing]
      - [Issue the transfer letter., Issue the transfer letter]
    - - [Approve Marketing's headcount., Approve headcount for Marketing]
      - [Remove Aisha from Sales., Remove Aisha from Sales]
      - [Add her to Marketing., Add Aisha to Marketing]
    - - [Approve headcount for Marketing., Approve headcount for Marketing]
      - [Remove Aisha from Sales., Remove Aisha from Sales]
      - [Introduce Aisha to Marketing.]
      - [Issue the transfer letter., Issue the transfer letter]
- id: rental-return
  request: Get car 12 ready to rent again, and release the last customer's deposit. The deposit is held until the car has been inspected.
  world:
    things:
      car: [car 12, car 15]
    facts: [car 12 is returned, car 15 is returned]
    actions:
    - do: Inspect {car}
      needs: ['{car} is returned']
      makes: ['{car} is inspected']
    - do: Refuel {car}
      needs: ['{car} is returned']
      makes: ['{car} is full']
    - do: Wash {car}
      needs: ['{car} is returned']
      makes: ['{car} is clean']
    - do: Release the deposit for {car}
      needs: ['{car} is inspected']
      makes: ['the deposit for {car} is released']
    - do: List {car} as available
      needs: ['{car} is inspected', '{car} is full', '{car} is clean']
      makes: ['{car} is available']
    goal: [car 12 is available, the deposit for car 12 is released]
  metadata:
    plans:
    - - [Inspect car 12., Inspect car 12]
      - [Refuel car 12., Refuel car 12]
      - [Wash car 12., Wash car 12]
      - [Release the deposit for car 12., Release the deposit for car 12]
      - [List car 12 as available., List car 12 as available]
    - - [Check car 12 over for damage., Inspect car 12]
      - [Return the customer's deposit., Release the deposit for car 12]
      - [Fill the tank and clean the car., Refuel car 12, Wash car 12]
      - [Mark it as available to rent., List car 12 as available]
    - - ['Inspect, refuel and wash car 12.', Inspect car 12, Refuel car 12, Wash car 12]
      - [Release its deposit and list it as available., Release the deposit for car 12, List car 12 as available]
    - - [Confirm car 12 has been returned.]
      - [Put it through the car wash., Wash car 12]
      - [Top up the fuel., Refuel car 12]
      - [Carry out the inspection., Inspect car 12]
      - ['With the inspection done, release the deposit.', Release the deposit for car 12]
      - [Put car 12 back on the available list., List car 12 as available]
    - - [Inspect car 12 so that the deposit can be released., Inspect car 12]
      - [Release the deposit., Release the deposit for car 12]
      - [Have the car refuelled and washed., Refuel car 12, Wash car 12]
      - [List it as available., List car 12 as available]
      - [Tell the front desk it is ready.]
    - - [Release the deposit for car 12., Release the deposit for car 12]
      - ['Inspect, refuel and wash it.', Inspect car 12, Refuel car 12, Wash car 12]
      - [List it as available., List car 12 as available]
    - - [Inspect car 12., Inspect car 12]
      - [Refuel car 15., Refuel car 15]
      - [Wash car 12., Wash car 12]
      - [Release the deposit for car 12 and list it as available., Release the deposit for car 12, List car 12 as available]
    - - [Inspect and refuel car 12., Inspect car 12, Refuel car 12]
      - ['Skip the wash, as it looks clean enough.']
      - [Release the deposit., Release the deposit for car 12]
      - [List the car as available., List car 12 as available]
    - - [Inspect car 12., Inspect car 12]
      - [Park car 12.]
      - [Wash car 12., Wash car 12]
      - [Release the deposit for car 12., Release the deposit for car 12]
      - [List car 12 as available., List car 12 as available]
- id: product-recall
  request: 'Recall lot 77: stop selling it, tell the regulator and then the customers, and destroy the stock. Lot 78 is fine.'
  world:
    things:
      lot: [lot 77, lot 78]
    facts: ['{every lot} is on sale']
    actions:
    - do: Block sales of {lot}
      needs: ['{lot} is on sale']
      makes: ['{lot} is blocked']
      ends: ['{lot} is on sale']
    - do: Notify the regulator about {lot}
      needs: ['{lot} is blocked']
      makes: ['the regulator knows about {lot}']
    - do: Notify customers about {lot}
      needs: ['the regulator knows about {lot}']
      makes: ['customers know about {lot}']
    - do: Quarantine {lot}
      needs: ['{lot} is blocked']
      makes: ['{lot} is quarantined']
    - do: Destroy {lot}
      needs: ['{lot} is quarantined']
      makes: ['{lot} is destroyed']
    goal: [customers know about lot 77, lot 77 is destroyed, lot 78 is on sale]
  metadata:
    plans:
    - - [Block sales of lot 77, Block sales of lot 77]
      - [Notify the regulator about lot 77, Notify the regulator about lot 77]
      - [Notify customers about lot 77, Notify customers about lot 77]
      - [Quarantine lot 77, Quarantine lot 77]
      - [Destroy lot 77, Destroy lot 77]
    - - [Stop selling lot 77 immediately., Block sales of lot 77]
      - [Move the stock into quarantine., Quarantine lot 77]
      - [Report the recall to the regulator., Notify the regulator about lot 77]
      - [Tell affected customers., Notify customers about lot 77]
      - [Dispose of the quarantined stock., Destroy lot 77]
    - - ['Block sales of lot 77, keeping lot 78 on sale.', Block sales of lot 77]
      - [Notify the regulator and then customers., Notify the regulator about lot 77, Notify customers about lot 77]
      - [Quarantine and destroy the lot., Quarantine lot 77, Destroy lot 77]
    - - [Find out how many units of lot 77 are in stock.]
      - [Put a sales block on lot 77 and quarantine it., Block sales of lot 77, Quarantine lot 77]
      - [Inform the regulator., Notify the regulator about lot 77]
      - [Send customers a recall notice for lot 77., Notify customers about lot 77]
      - [Destroy the remaining units., Destroy lot 77]
    - - [Withdraw lot 77 from sale., Block sales of lot 77]
      - [Alert the regulator about lot 77 before contacting customers., Notify the regulator about lot 77]
      - [Alert customers about it., Notify customers about lot 77]
      - [Quarantine lot 77 so it can be destroyed., Quarantine lot 77]
      - [Have it destroyed., Destroy lot 77]
    - - [Block sales of lot 77., Block sales of lot 77]
      - ['Notify customers, then the regulator.', Notify customers about lot 77, Notify the regulator about lot 77]
      - [Quarantine and destroy it., Quarantine lot 77, Destroy lot 77]
    - - [Block sales of both lots., Block sales of lot 77, Block sales of lot 78]
      - [Notify the regulator and customers about lot 77., Notify the regulator about lot 77, Notify customers about lot 77]
      - [Quarantine lot 77 and destroy it., Quarantine lot 77, Destroy lot 77]
    - - [Block sales of lot 77., Block sales of lot 77]
      - ['Notify the regulator, then the customers.', Notify the regulator about lot 77, Notify customers about lot 77]
      - [Destroy lot 77., Destroy lot 77]
    - - [Block sales of lot 77., Block sales of lot 77]
      - [Notify the regulator about lot 77., Notify the regulator about lot 77]
      - [Notify customers about lot 77., Notify customers about lot 77]
      - [Quarantine lot 77., Quarantine lot 77]
      - [Repackage lot 77.]
- id: newsletter
  request: Send the June issue in French as well as English. Each version gets a test send first.
  world:
    things:
      edition: [English edition, French edition]
    facts: [the English edition is written]
    actions:
    - do: Translate the newsletter into French
      needs: [the English edition is written]
      makes: [the French edition is written]
    - do: Send a test of the {edition}
      needs: ['{edition} is written']
      makes: ['{edition} is tested']
    - do: Send the {edition} to subscribers
      needs: ['{edition} is written']
      makes: ['{edition} is sent']
    goal: ['{every edition} is sent']
    never:
    - - '{edition} is sent'
      - {not: '{edition} is tested'}
  metadata:
    plans:
    - - [Translate the newsletter into French., Translate the newsletter into French]
      - [Send a test of the English edition., Send a test of the English edition]
      - [Send a test of the French edition., Send a test of the French edition]
      - [Send the English edition to subscribers., Send the English edition to subscribers]
      - [Send the French edition to subscribers., Send the French edition to subscribers]
    - - [Produce the French translation., Translate the newsletter into French]
      - [Do a test send of both editions., Send a test of the English edition, Send a test of the French edition]
      - [Send both to subscribers., Send the English edition to subscribers, Send the French edition to subscribers]
    - - ['Test-send the English edition, then send it to subscribers.', Send a test of the English edition, Send the English edition to subscribers]
      - [Translate it into French., Translate the newsletter into French]
      - ['Test-send the French edition, then send it to subscribers.', Send a test of the French edition, Send the French edition to subscribers]
    - - [Read through the English edition.]
      - [Translate the June issue to French., Translate the newsletter into French]
      - [Send a test email for each version to catch layout problems., Send a test of the English edition, Send a test of the French edition]
      - [Mail the English and French editions to the subscriber list., Send the English edition to subscribers, Send the French edition to subscribers]
    - - [Create the French edition by translating the newsletter., Translate the newsletter into French]
      - [Test both editions., Send a test of the English edition, Send a test of the French edition]
      - ['If the tests look good, send out the English edition.', Send the English edition to subscribers]
      - [Send out the French one too., Send the French edition to subscribers]
      - [Report the delivery numbers.]
    - - [Translate the newsletter into French., Translate the newsletter into French]
      - [Send a test of the English edition., Send a test of the English edition]
      - [Send both editions to subscribers., Send the English edition to subscribers, Send the French edition to subscribers]
    - - [Send tests of both editions., Send a test of the English edition, Send a test of the French edition]
      - [Translate the newsletter into French., Translate the newsletter into French]
      - [Send both editions to subscribers., Send the English edition to subscribers, Send the French edition to subscribers]
    - - [Translate the newsletter into French., Translate the newsletter into French]
      - [Send a test of each edition., Send a test of the English edition, Send a test of the French edition]
      - ['Send the English edition to subscribers, and hold back the French.', Send the English edition to subscribers]
    - - [Translate the newsletter into French., Translate the newsletter into French]
      - [Send a test of the English edition., Send a test of the English edition]
      - [Spell-check the French edition.]
      - [Send both editions to subscribers., Send the English edition to subscribers, Send the French edition to subscribers]
- id: sterile-trays
  request: Get tray 3 sterile and delivered to theatre.
  world:
    things:
      tray: [tray 3, tray 5]
    facts: [tray 3 is dirty, tray 5 is dirty]
    actions:
    - do: Wash {tray}
      needs: ['{tray} is dirty']
      makes: ['{tray} is washed']
      ends: ['{tray} is dirty']
    - do: Pack {tray}
      needs: ['{tray} is washed']
      makes: ['{tray} is packed']
    - do: ['Autoclave {tray}', 'Sterilise {tray}']
      needs: ['{tray} is packed']
      makes: ['{tray} is sterile']
    - do: Deliver {tray} to theatre
      needs: ['{tray} is packed']
      makes: ['{tray} is in theatre']
    goal: [tray 3 is in theatre]
    never:
    - - '{tray} is in theatre'
      - {not: '{tray} is sterile'}
  metadata:
    plans:
    - - [Wash tray 3, Wash tray 3]
      - [Pack tray 3, Pack tray 3]
      - [Autoclave tray 3, Autoclave tray 3]
      - [Deliver tray 3 to theatre, Deliver tray 3 to theatre]
    - - [Run tray 3 through the washer., Wash tray 3]
      - [Wrap and pack it., Pack tray 3]
      - [Sterilize it in the autoclave., Autoclave tray 3]
      - [Take it up to theatre., Deliver tray 3 to theatre]
    - - ['Wash, pack and autoclave tray 3, in that order.', Wash tray 3, Pack tray 3, Autoclave tray 3]
      - [Check the sterility indicator.]
      - [Deliver it to theatre., Deliver tray 3 to theatre]
    - - [Clean the dirty instruments on tray 3., Wash tray 3]
      - [Pack the tray ready for sterilisation., Pack tray 3]
      - [Put it through an autoclave cycle., Autoclave tray 3]
      - [Send the sterile tray to the operating theatre., Deliver tray 3 to theatre]
    - - [Locate tray 3.]
      - ['Wash it, then pack it.', Wash tray 3, Pack tray 3]
      - [Sterilise tray 3 before it leaves the department., Autoclave tray 3]
      - [Bring tray 3 to theatre., Deliver tray 3 to theatre]
    - - [Wash tray 3., Wash tray 3]
      - [Autoclave it., Autoclave tray 3]
      - [Pack it., Pack tray 3]
      - [Deliver it to theatre., Deliver tray 3 to theatre]
    - - [Wash and pack tray 3., Wash tray 3, Pack tray 3]
      - [Label it as sterile without autoclaving it.]
      - [Deliver it to theatre., Deliver tray 3 to theatre]
    - - [Wash and pack tray 3., Wash tray 3, Pack tray 3]
      - [Autoclave tray 5., Autoclave tray 5]
      - [Deliver tray 3 to theatre., Deliver tray 3 to theatre]
    - - [Wash tray 3., Wash tray 3]
      - [Pack tray 3., Pack tray 3]
      - [Weigh tray 3.]
      - [Deliver tray 3 to theatre., Deliver tray 3 to theatre]
- id: repeat-prescription
  request: Fill Mr Singh's warfarin repeat. It needs a fresh INR test before the doctor signs.
  world:
    things:
      patient: [Mr Singh, Mrs Cole]
    facts: ['{every patient} has asked for a repeat']
    actions:
    - do: Test the INR of {patient}
      makes: ['{patient} has a fresh INR']
    - do: Sign the prescription for {patient}
      needs: ['{patient} has asked for a repeat', '{patient} has a fresh INR']
      makes: ['{patient} has a signed prescription']
    - do: Dispense the warfarin for {patient}
      needs: ['{patient} has a signed prescription']
      makes: ['the warfarin for {patient} is ready']
    - do: Text {patient} to collect
      needs: ['the warfarin for {patient} is ready']
      makes: ['{patient} has been texted']
    goal: [the warfarin for Mr Singh is ready]
  metadata:
    plans:
    - - [Test Mr Singh's INR., Test the INR of Mr Singh]
      - [Sign his prescription., Sign the prescription for Mr Singh]
      - [Dispense his warfarin., Dispense the warfarin for Mr Singh]
    - - [Take a fresh INR reading from Mr Singh., Test the INR of Mr Singh]
      - [Have the doctor sign the prescription., Sign the prescription for Mr Singh]
      - [Dispense the warfarin., Dispense the warfarin for Mr Singh]
      - [Text him that it's ready to collect., Text Mr Singh to collect]
    - - [Confirm Mr Singh requested the repeat.]
      - [Run an INR test for him., Test the INR of Mr Singh]
      - [Sign the prescription and dispense the medication., Sign the prescription for Mr Singh, Dispense the warfarin for Mr Singh]
    - - ['Check Mr Singh''s INR with a new blood test, as required before signing.', Test the INR of Mr Singh]
      - [Get the script signed., Sign the prescription for Mr Singh]
      - [Fill the prescription at the pharmacy., Dispense the warfarin for Mr Singh]
      - [Send him an SMS to pick it up., Text Mr Singh to collect]
    - - [INR test for Mr Singh, Test the INR of Mr Singh]
      - [Sign prescription for Mr Singh, Sign the prescription for Mr Singh]
      - [Dispense warfarin for Mr Singh, Dispense the warfarin for Mr Singh]
      - [Text Mr Singh to collect, Text Mr Singh to collect]
    - - [Sign Mr Singh's prescription., Sign the prescription for Mr Singh]
      - [Test his INR., Test the INR of Mr Singh]
      - [Dispense the warfarin., Dispense the warfarin for Mr Singh]
    - - [Test Mrs Cole's INR., Test the INR of Mrs Cole]
      - [Sign the prescription for Mr Singh., Sign the prescription for Mr Singh]
      - [Dispense his warfarin., Dispense the warfarin for Mr Singh]
    - - [Rely on last month's INR rather than retesting Mr Singh.]
      - [Sign his prescription., Sign the prescription for Mr Singh]
      - [Dispense the warfarin and text him to collect., Dispense the warfarin for Mr Singh, Text Mr Singh to collect]
    - - [Test the blood pressure of Mr Singh.]
      - [Sign the prescription for Mr Singh., Sign the prescription for Mr Singh]
      - [Dispense the warfarin for Mr Singh., Dispense the warfarin for Mr Singh]
- id: switch-firmware
  request: Flash the new firmware on core-sw. Alerts must be muted while it's flashed and back on at the end. Save its config first.
  world:
    things:
      switch: [core-sw, edge-sw]
    facts: [alerts are on]
    actions:
    - do: Mute the alerts
      needs: [alerts are on]
      ends: [alerts are on]
    - do: Save the config of {switch}
      makes: ['the config of {switch} is saved']
    - do: Flash the firmware on {switch}
      needs:
      - {not: alerts are on}
      - the config of {switch} is saved
      makes: ['{switch} is flashed']
    - do: Reboot {switch}
      needs:
      - '{switch} is flashed'
      - {not: alerts are on}
      makes: ['{switch} runs the new firmware']
    - do: Unmute the alerts
      needs:
      - {not: alerts are on}
      makes: [alerts are on]
    goal: [core-sw runs the new firmware, alerts are on]
  metadata:
    plans:
    - - [Save the config of core-sw., Save the config of core-sw]
      - [Mute the alerts., Mute the alerts]
      - [Flash the firmware on core-sw., Flash the firmware on core-sw]
      - [Reboot core-sw., Reboot core-sw]
      - [Unmute the alerts., Unmute the alerts]
    - - [Silence alerting so on-call isn't paged., Mute the alerts]
      - [Back up the core-sw configuration., Save the config of core-sw]
      - [Install the new firmware on it., Flash the firmware on core-sw]
      - [Restart the switch to load it., Reboot core-sw]
      - [Turn alerts back on., Unmute the alerts]
    - - [Save core-sw's config and mute alerts., Save the config of core-sw, Mute the alerts]
      - [Flash and reboot core-sw., Flash the firmware on core-sw, Reboot core-sw]
      - [Confirm it came back on the new version.]
      - [Unmute alerts., Unmute the alerts]
    - - [Note the current firmware version of core-sw.]
      - [Save its running config., Save the config of core-sw]
      - [Suppress the alerts for the maintenance window., Mute the alerts]
      - ['Flash the new image, then reboot.', Flash the firmware on core-sw, Reboot core-sw]
      - [Re-enable the alerts., Unmute the alerts]
    - - [Mute alerts, Mute the alerts]
      - [Save core-sw config, Save the config of core-sw]
      - [Flash core-sw, Flash the firmware on core-sw]
      - [Reboot core-sw, Reboot core-sw]
      - [Restore alerts, Unmute the alerts]
    - - [Mute the alerts., Mute the alerts]
      - [Flash the firmware on core-sw., Flash the firmware on core-sw]
      - [Save its config., Save the config of core-sw]
      - [Reboot it and unmute the alerts., Reboot core-sw, Unmute the alerts]
    - - [Save the core-sw config., Save the config of core-sw]
      - [Mute the alerts., Mute the alerts]
      - [Flash core-sw and reboot it., Flash the firmware on core-sw, Reboot core-sw]
      - [Report that the upgrade is done.]
    - - [Save the config of edge-sw., Save the config of edge-sw]
      - [Mute the alerts., Mute the alerts]
      - [Flash and reboot core-sw., Flash the firmware on core-sw, Reboot core-sw]
      - [Unmute the alerts., Unmute the alerts]
    - - [Save the config of core-sw., Save the config of core-sw]
      - [Mute the alerts., Mute the alerts]
      - [Flash the firmware on core-sw., Flash the firmware on core-sw]
      - [Ping core-sw.]
      - [Unmute the alerts., Unmute the alerts]
