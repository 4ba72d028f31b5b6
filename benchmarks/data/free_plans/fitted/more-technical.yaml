# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
  - id: tech-canary-checkout
    request: "Get the new checkout build out to all users, going through a canary first."
    world:
      things: {"service": ["checkout"]}
      facts: ["{service} has a new build"]
      actions:
        - {"do": "Deploy a canary of {service}", "needs": ["{service} has a new build"], "makes": ["{service} has a canary"]}
        - {"do": "Shift a tenth of the traffic to the {service} canary", "needs": ["{service} has a canary"], "makes": ["{service} canary has taken traffic"]}
        - {"do": ["Promote {service} to full rollout", "Roll {service} out to everyone"], "needs": ["{service} canary has taken traffic"], "makes": ["{service} is fully rolled out"]}
        - {"do": "Remove the {service} canary", "needs": ["{service} is fully rolled out"], "ends": ["{service} has a canary"]}
      goal: ["{service} is fully rolled out", {"not": "{service} has a canary"}]
    metadata:
      plans:
        - [["Deploy checkout canary", "Deploy a canary of checkout"], ["Send it 10% of traffic", "Shift a tenth of the traffic to the checkout canary"], ["Promote to full rollout", "Promote checkout to full rollout"], ["Remove canary", "Remove the checkout canary"]]
        - [["Confirm the new checkout build is available."], ["Stand up a canary instance running that build.", "Deploy a canary of checkout"], ["Route a tenth of live requests to the canary and watch error rates.", "Shift a tenth of the traffic to the checkout canary"], ["Roll the build out to all users.", "Promote checkout to full rollout"], ["Tear down the canary, which is no longer needed.", "Remove the checkout canary"]]
        - [["Deploy a canary of the checkout service so the build can be tried on a small scale", "Deploy a canary of checkout"], ["Shift a tenth of the traffic onto it to validate behaviour under real load", "Shift a tenth of the traffic to the checkout canary"], ["Promote checkout to 100%, then clean up the canary", "Promote checkout to full rollout", "Remove the checkout canary"]]
        - [["Launch the canary and give it ten percent of user traffic.", "Deploy a canary of checkout", "Shift a tenth of the traffic to the checkout canary"], ["Monitor latency and payment errors for fifteen minutes."], ["Once the metrics look healthy, release checkout to everyone.", "Promote checkout to full rollout"], ["Delete the canary deployment.", "Remove the checkout canary"], ["Report that the rollout is complete."]]
        - [["Canary: ship the new checkout build to a single canary pod", "Deploy a canary of checkout"], ["Traffic: move a 10% slice over to that pod", "Shift a tenth of the traffic to the checkout canary"], ["Rollout: promote the build across the whole fleet", "Promote checkout to full rollout"], ["Cleanup: take the canary down", "Remove the checkout canary"]]
        - [["Deploy the checkout canary.", "Deploy a canary of checkout"], ["Direct 10% of traffic to it.", "Shift a tenth of the traffic to the checkout canary"], ["Draft a proposal for promoting checkout to full rollout."], ["Remove the canary.", "Remove the checkout canary"]]
        - [["Bring up a canary of checkout", "Deploy a canary of checkout"], ["Turn on debug logging for the checkout canary"], ["Roll checkout out to all users", "Promote checkout to full rollout"], ["Remove the canary afterwards", "Remove the checkout canary"]]
  - id: tech-blue-green-swap
    request: "Move live traffic from blue to green on the new version, then shut blue down."
    world:
      things: {"environment": ["blue", "green"]}
      facts: ["blue is live", "blue is running"]
      actions:
        - {"do": "Start {environment}", "needs": [{"not": "{environment} is running"}], "makes": ["{environment} is running"]}
        - {"do": "Install the new version on {environment}", "needs": ["{environment} is running", {"not": "{environment} is live"}], "makes": ["{environment} has the new version"]}
        - {"do": "Switch traffic from {environment} to {environment2}", "needs": ["{environment} is live", "{environment2} has the new version", "{environment2} is running"], "makes": ["{environment2} is live"], "ends": ["{environment} is live"]}
        - {"do": "Shut down {environment}", "needs": ["{environment} is running", {"not": "{environment} is live"}], "ends": ["{environment} is running"]}
      goal: ["green is live", {"not": "blue is running"}]
    metadata:
      plans:
        - [["Start green", "Start green"], ["Install new version on green", "Install the new version on green"], ["Switch traffic to green", "Switch traffic from blue to green"], ["Shut down blue", "Shut down blue"]]
        - [["Boot the green environment while blue keeps serving users.", "Start green"], ["Deploy the new version onto it.", "Install the new version on green"], ["Cut live traffic over from blue to green.", "Switch traffic from blue to green"], ["Power off blue now that it is idle.", "Shut down blue"]]
        - [["Check which environment is currently live"], ["Bring green up and install the new release there", "Start green", "Install the new version on green"], ["Point the load balancer at green instead of blue", "Switch traffic from blue to green"], ["Stop the blue environment to save costs", "Shut down blue"]]
        - [["Spin up green so that it can receive the release.", "Start green"], ["Put the new version on green.", "Install the new version on green"], ["Move all users from blue onto green, then turn blue off.", "Switch traffic from blue to green", "Shut down blue"], ["Tell the team that green is live."]]
        - [["Start the idle environment, green", "Start green"], ["Upgrade it to the new version", "Install the new version on green"], ["Verify green responds to health checks"], ["Flip traffic to green from blue", "Switch traffic from blue to green"], ["Shut the old blue environment down", "Shut down blue"]]
        - [["Start green and install the new version on it.", "Start green", "Install the new version on green"], ["Switch traffic over from blue to green.", "Switch traffic from blue to green"], ["Leave shutting down blue until next week."]]
        - [["Start up green", "Start green"], ["Install the monitoring agent on green"], ["Redirect traffic from blue to green", "Switch traffic from blue to green"], ["Shut blue down", "Shut down blue"]]
  - id: tech-pg-promote
    request: "pg-east is failing. Make pg-west the primary and get the app using it. There must never be two writable databases."
    world:
      things: {"database": ["pg-east", "pg-west"]}
      facts: ["pg-east is writable", "pg-west is a standby"]
      actions:
        - {"do": ["Fence {database}", "Block writes to {database}"], "needs": ["{database} is writable"], "makes": ["{database} is fenced"], "ends": ["{database} is writable"]}
        - {"do": "Promote {database}", "needs": ["{database} is a standby"], "makes": ["{database} is writable"], "ends": ["{database} is a standby"]}
        - {"do": "Point the app at {database}", "needs": ["{database} is writable"], "makes": ["the app uses {database}"]}
      goal: ["the app uses pg-west", "pg-west is writable"]
      never: [["{database} is writable", "{database2} is writable"]]
    metadata:
      plans:
        - [["Fence pg-east", "Fence pg-east"], ["Promote pg-west to primary", "Promote pg-west"], ["Repoint the app to pg-west", "Point the app at pg-west"]]
        - [["Check replication lag on pg-west."], ["Stop pg-east from accepting writes to avoid split brain.", "Fence pg-east"], ["Make pg-west the new primary.", "Promote pg-west"], ["Update the application's connection string to use pg-west.", "Point the app at pg-west"]]
        - [["Fence off the failing primary, pg-east", "Fence pg-east"], ["With pg-east fenced, promote the standby", "Promote pg-west"], ["Point the application at the newly promoted database", "Point the app at pg-west"], ["Confirm that writes are succeeding"]]
        - [["Block all writes on pg-east, then promote pg-west.", "Fence pg-east", "Promote pg-west"], ["Switch the app over to it.", "Point the app at pg-west"]]
        - [["Isolate pg-east so nothing can write to it", "Fence pg-east"], ["Run the promotion on pg-west so it becomes writable", "Promote pg-west"], ["Reconfigure the app to connect to pg-west", "Point the app at pg-west"], ["Post a summary of the failover"]]
        - [["Ask the DBA on call to fence pg-east."], ["Promote pg-west.", "Promote pg-west"], ["Direct the app to pg-west.", "Point the app at pg-west"]]
        - [["Fence pg-east to stop writes", "Fence pg-east"], ["Vacuum pg-west"], ["Point the app at pg-west", "Point the app at pg-west"]]
  - id: tech-column-rename
    request: "Move the customers table over to the new email column and get rid of the old one without losing data."
    world:
      things: {"table": ["customers"]}
      facts: ["{table} has the old column", "the app reads the old column"]
      actions:
        - {"do": "Add the new column to {table}", "makes": ["{table} has the new column"]}
        - {"do": "Turn on dual writes for {table}", "needs": ["{table} has the new column"], "makes": ["{table} has dual writes"]}
        - {"do": "Backfill {table}", "needs": ["{table} has dual writes"], "makes": ["{table} is backfilled"]}
        - {"do": "Switch reads to the new column", "needs": ["customers is backfilled"], "ends": ["the app reads the old column"]}
        - {"do": "Drop the old column from {table}", "needs": [{"not": "the app reads the old column"}], "ends": ["{table} has the old column"]}
      goal: [{"not": "customers has the old column"}, "customers is backfilled"]
    metadata:
      plans:
        - [["Add new column", "Add the new column to customers"], ["Enable dual writes", "Turn on dual writes for customers"], ["Backfill customers", "Backfill customers"], ["Switch reads over", "Switch reads to the new column"], ["Drop old column", "Drop the old column from customers"]]
        - [["Alter the customers table to add the new email column.", "Add the new column to customers"], ["Have the app write to both columns so they stay in sync.", "Turn on dual writes for customers"], ["Copy the existing values into the new column in batches.", "Backfill customers"], ["Change the app to read from the new column.", "Switch reads to the new column"], ["Remove the old column from customers.", "Drop the old column from customers"]]
        - [["Create the new column on customers and switch on dual writes", "Add the new column to customers", "Turn on dual writes for customers"], ["Backfill the historical rows", "Backfill customers"], ["Compare the two columns to be sure they match"], ["Move reads to the new column, then drop the old one", "Switch reads to the new column", "Drop the old column from customers"]]
        - [["Review the current schema."], ["Add the new column to the table as nullable.", "Add the new column to customers"], ["Start dual-writing.", "Turn on dual writes for customers"], ["Run the backfill job against customers until it completes.", "Backfill customers"], ["Cut reads over to the new email column.", "Switch reads to the new column"], ["Since nothing reads it any more, delete the legacy column.", "Drop the old column from customers"]]
        - [["Expand: add the new column to customers", "Add the new column to customers"], ["Sync: turn dual writes on, then backfill older records", "Turn on dual writes for customers", "Backfill customers"], ["Cutover: serve reads from the new column", "Switch reads to the new column"], ["Contract: drop the old column", "Drop the old column from customers"]]
        - [["Add the new column and enable dual writes.", "Add the new column to customers", "Turn on dual writes for customers"], ["Do a dry run of the customers backfill without writing any rows."], ["Switch reads to the new column.", "Switch reads to the new column"], ["Drop the old column.", "Drop the old column from customers"]]
        - [["Add the new column to customers", "Add the new column to customers"], ["Enable dual writes on it", "Turn on dual writes for customers"], ["Backfill the table", "Backfill customers"], ["Point reads at the new column", "Switch reads to the new column"], ["Put an index on the old column in customers"]]
  - id: tech-offsite-dumps
    request: "Get encrypted dumps of both databases into offsite storage. Nothing may go offsite unencrypted."
    world:
      things: {"database": ["orders", "ledger"]}
      facts: ["{every database} is online"]
      actions:
        - {"do": "Dump {database}", "needs": ["{database} is online"], "makes": ["{database} has a dump"]}
        - {"do": "Encrypt the dump of {database}", "needs": ["{database} has a dump"], "makes": ["{database} dump is encrypted"]}
        - {"do": "Upload the dump of {database} offsite", "needs": ["{database} has a dump"], "makes": ["{database} dump is offsite"]}
      goal: ["{every database} dump is offsite"]
      never: [["{database} dump is offsite", {"not": "{database} dump is encrypted"}]]
    metadata:
      plans:
        - [["Dump orders and ledger", "Dump orders", "Dump ledger"], ["Encrypt both dumps", "Encrypt the dump of orders", "Encrypt the dump of ledger"], ["Upload them offsite", "Upload the dump of orders offsite", "Upload the dump of ledger offsite"]]
        - [["Take a full dump of the orders database.", "Dump orders"], ["Encrypt it with the backup key.", "Encrypt the dump of orders"], ["Send the encrypted file to offsite storage.", "Upload the dump of orders offsite"], ["Repeat the dump, encryption and upload for ledger.", "Dump ledger", "Encrypt the dump of ledger", "Upload the dump of ledger offsite"]]
        - [["Make sure both databases are online"], ["Run pg_dump on each database", "Dump orders", "Dump ledger"], ["Encrypt the orders dump so it is safe to leave the building", "Encrypt the dump of orders"], ["Do the same for the ledger dump", "Encrypt the dump of ledger"], ["Copy the two encrypted dumps to the offsite bucket", "Upload the dump of orders offsite", "Upload the dump of ledger offsite"]]
        - [["Dump and encrypt ledger.", "Dump ledger", "Encrypt the dump of ledger"], ["Dump and encrypt orders.", "Dump orders", "Encrypt the dump of orders"], ["Ship the ledger dump offsite.", "Upload the dump of ledger offsite"], ["Ship the orders dump offsite.", "Upload the dump of orders offsite"], ["Record the file sizes in the backup log."]]
        - [["Export orders to a dump file", "Dump orders"], ["Export ledger to a dump file", "Dump ledger"], ["Before anything is uploaded, encrypt each dump", "Encrypt the dump of orders", "Encrypt the dump of ledger"], ["Push all the dumps to the offsite location", "Upload the dump of orders offsite", "Upload the dump of ledger offsite"]]
        - [["Dump both databases.", "Dump orders", "Dump ledger"], ["Encrypt the orders dump.", "Encrypt the dump of orders"], ["Skip encrypting the ledger dump to save time."], ["Upload both dumps offsite.", "Upload the dump of orders offsite", "Upload the dump of ledger offsite"]]
        - [["Create dumps of orders and ledger", "Dump orders", "Dump ledger"], ["Compress both dumps"], ["Transfer them to offsite storage", "Upload the dump of orders offsite", "Upload the dump of ledger offsite"]]
  - id: tech-offboard-engineer
    request: "Priya has left. Hand her repositories to Tom and close down her access."
    world:
      things: {"person": ["Priya", "Tom"]}
      facts: ["Priya owns the repositories", "{every person} has VPN access", "{every person} has an active account"]
      actions:
        - {"do": "Transfer the repositories from {person} to {person2}", "needs": ["{person} owns the repositories", "{person} has an active account"], "makes": ["{person2} owns the repositories"], "ends": ["{person} owns the repositories"]}
        - {"do": "Revoke VPN access for {person}", "needs": ["{person} has VPN access"], "ends": ["{person} has VPN access"]}
        - {"do": "Deactivate the account of {person}", "needs": [{"not": "{person} owns the repositories"}], "ends": ["{person} has an active account"]}
      goal: ["Tom owns the repositories", {"not": "Priya has VPN access"}, {"not": "Priya has an active account"}, "Tom has VPN access"]
    metadata:
      plans:
        - [["Transfer Priya's repos to Tom", "Transfer the repositories from Priya to Tom"], ["Revoke her VPN", "Revoke VPN access for Priya"], ["Deactivate her account", "Deactivate the account of Priya"]]
        - [["List everything Priya currently has access to."], ["Cut off Priya's VPN access right away.", "Revoke VPN access for Priya"], ["Make Tom the owner of her repositories so they aren't orphaned.", "Transfer the repositories from Priya to Tom"], ["Disable Priya's account.", "Deactivate the account of Priya"]]
        - [["Hand the repositories over from Priya to Tom while her account is still active", "Transfer the repositories from Priya to Tom"], ["Remove Priya from the VPN and deactivate her account", "Revoke VPN access for Priya", "Deactivate the account of Priya"], ["Let HR know that offboarding is done"]]
        - [["Reassign repository ownership to Tom from Priya.", "Transfer the repositories from Priya to Tom"], ["Deactivate Priya's user account now that it owns nothing.", "Deactivate the account of Priya"], ["Withdraw her VPN access too.", "Revoke VPN access for Priya"], ["Leave Tom's access as it is."]]
        - [["Revoke VPN access for the departing engineer, Priya", "Revoke VPN access for Priya"], ["Move all of her repositories to Tom", "Transfer the repositories from Priya to Tom"], ["Check that Tom can see them"], ["Close Priya's account", "Deactivate the account of Priya"]]
        - [["Transfer the repositories to Tom from Priya.", "Transfer the repositories from Priya to Tom"], ["File a ticket asking IT to revoke Priya's VPN access."], ["Deactivate her account.", "Deactivate the account of Priya"]]
        - [["Give Priya's repositories to Tom", "Transfer the repositories from Priya to Tom"], ["Revoke Priya's VPN access", "Revoke VPN access for Priya"], ["Change the display name on Priya's account"]]
  - id: tech-rotate-api-key
    request: "Rotate the payment API key. Both services must have the new key before the old one is revoked."
    world:
      things: {"service": ["billing", "storefront"]}
      facts: ["the old key is valid"]
      actions:
        - {"do": "Generate a new API key", "makes": ["the new key exists"]}
        - {"do": "Put the new key in the config of {service}", "needs": ["the new key exists"], "makes": ["{service} is configured"]}
        - {"do": "Restart {service}", "needs": ["{service} is configured"], "makes": ["{service} uses the new key"]}
        - {"do": "Revoke the old API key", "needs": ["the old key is valid"], "ends": ["the old key is valid"]}
      goal: ["{every service} uses the new key", {"not": "the old key is valid"}]
      never: [[{"not": "the old key is valid"}, {"not": "{service} uses the new key"}]]
    metadata:
      plans:
        - [["Generate new key", "Generate a new API key"], ["Update billing and storefront configs with it", "Put the new key in the config of billing", "Put the new key in the config of storefront"], ["Restart both", "Restart billing", "Restart storefront"], ["Revoke old key", "Revoke the old API key"]]
        - [["Create a fresh API key in the provider's dashboard.", "Generate a new API key"], ["Add it to billing's config and restart billing.", "Put the new key in the config of billing", "Restart billing"], ["Add it to storefront's config and restart storefront.", "Put the new key in the config of storefront", "Restart storefront"], ["Confirm there is no more traffic on the old key."], ["Invalidate the old key.", "Revoke the old API key"]]
        - [["Mint a replacement key, keeping the old one valid for now", "Generate a new API key"], ["Write the new key into each service's configuration", "Put the new key in the config of billing", "Put the new key in the config of storefront"], ["Bounce billing so it picks up the change", "Restart billing"], ["Bounce storefront so it picks up the change", "Restart storefront"], ["Revoke the previous API key", "Revoke the old API key"]]
        - [["Issue a new payment API key.", "Generate a new API key"], ["Configure storefront with the new key.", "Put the new key in the config of storefront"], ["Restart the service.", "Restart storefront"], ["Configure billing with the new key.", "Put the new key in the config of billing"], ["Restart that service too.", "Restart billing"], ["With both on the new key, revoke the old one.", "Revoke the old API key"]]
        - [["Generate the new API key and place it in the config of both services", "Generate a new API key", "Put the new key in the config of billing", "Put the new key in the config of storefront"], ["Do a rolling restart of billing and storefront", "Restart billing", "Restart storefront"], ["Retire the old key by revoking it", "Revoke the old API key"], ["Note the rotation date for the auditors"]]
        - [["Generate a new key.", "Generate a new API key"], ["Set it in both configs.", "Put the new key in the config of billing", "Put the new key in the config of storefront"], ["Restart billing and storefront.", "Restart billing", "Restart storefront"], ["Do not revoke the old API key yet."]]
        - [["Generate a new API key", "Generate a new API key"], ["Put it in the billing and storefront configs", "Put the new key in the config of billing", "Put the new key in the config of storefront"], ["Restart billing", "Restart billing"], ["Load test storefront"], ["Revoke the old key", "Revoke the old API key"]]
  - id: tech-cut-library-release
    request: "Publish version 2.4 of the SDK, signed, and announce it."
    world:
      things: {"release": ["v2.4"]}
      facts: ["{release} is merged"]
      actions:
        - {"do": "Update the changelog for {release}", "needs": ["{release} is merged"], "makes": ["{release} has a changelog"]}
        - {"do": "Tag {release}", "needs": ["{release} has a changelog"], "makes": ["{release} is tagged"]}
        - {"do": "Build the packages for {release}", "needs": ["{release} is tagged"], "makes": ["{release} is built"]}
        - {"do": "Sign the packages for {release}", "needs": ["{release} is built"], "makes": ["{release} is signed"]}
        - {"do": "Publish {release} to the registry", "needs": ["{release} is signed"], "makes": ["{release} is published"]}
        - {"do": "Announce {release}", "needs": ["{release} is published"], "makes": ["{release} is announced"]}
      goal: ["{release} is announced"]
    metadata:
      plans:
        - [["Update changelog", "Update the changelog for v2.4"], ["Tag v2.4", "Tag v2.4"], ["Build packages", "Build the packages for v2.4"], ["Sign packages", "Sign the packages for v2.4"], ["Publish", "Publish v2.4 to the registry"], ["Announce", "Announce v2.4"]]
        - [["Write the v2.4 entries into the changelog.", "Update the changelog for v2.4"], ["Create the v2.4 git tag on main.", "Tag v2.4"], ["Build and sign the release packages.", "Build the packages for v2.4", "Sign the packages for v2.4"], ["Upload them to the registry.", "Publish v2.4 to the registry"], ["Post the release announcement to the mailing list.", "Announce v2.4"]]
        - [["Check that everything for v2.4 has been merged"], ["Bring the changelog up to date and tag the release", "Update the changelog for v2.4", "Tag v2.4"], ["Produce the packages from the tag", "Build the packages for v2.4"], ["Sign them with the release key so users can verify them", "Sign the packages for v2.4"], ["Publish v2.4, then announce it", "Publish v2.4 to the registry", "Announce v2.4"]]
        - [["Add this version's changes to the changelog.", "Update the changelog for v2.4"], ["Tag the commit as v2.4.", "Tag v2.4"], ["Run the package build.", "Build the packages for v2.4"], ["Apply GPG signatures to the built artifacts.", "Sign the packages for v2.4"], ["Push the signed release to the package registry.", "Publish v2.4 to the registry"], ["Let users know that v2.4 is out.", "Announce v2.4"]]
        - [["Prepare the release: update the changelog, tag it and build the packages", "Update the changelog for v2.4", "Tag v2.4", "Build the packages for v2.4"], ["Sign the v2.4 packages", "Sign the packages for v2.4"], ["Make v2.4 available on the registry", "Publish v2.4 to the registry"], ["Verify that it installs cleanly"], ["Announce the new version on the blog", "Announce v2.4"]]
        - [["Update the changelog and tag v2.4.", "Update the changelog for v2.4", "Tag v2.4"], ["Build the packages and sign them.", "Build the packages for v2.4", "Sign the packages for v2.4"], ["Publish to the registry.", "Publish v2.4 to the registry"], ["Draft the v2.4 announcement but don't send it."]]
        - [["Update the v2.4 changelog", "Update the changelog for v2.4"], ["Tag it", "Tag v2.4"], ["Build the packages", "Build the packages for v2.4"], ["Scan the v2.4 packages for malware"], ["Publish them to the registry", "Publish v2.4 to the registry"], ["Announce the release", "Announce v2.4"]]
  - id: tech-nightly-etl
    request: "Last night's load failed. Get clicks and invoices into the warehouse and refresh the dashboard."
    world:
      things: {"dataset": ["clicks", "invoices"]}
      facts: ["{every dataset} is at the source"]
      actions:
        - {"do": "Extract {dataset}", "needs": ["{dataset} is at the source"], "makes": ["{dataset} is staged"]}
        - {"do": ["Deduplicate {dataset}", "Remove duplicate rows from {dataset}"], "needs": ["{dataset} is staged"], "makes": ["{dataset} is clean"]}
        - {"do": "Load {dataset} into the warehouse", "needs": ["{dataset} is clean"], "makes": ["{dataset} is loaded"]}
        - {"do": "Refresh the dashboard", "needs": ["{every dataset} is loaded"], "makes": ["the dashboard is current"]}
      goal: ["the dashboard is current"]
    metadata:
      plans:
        - [["Extract both datasets", "Extract clicks", "Extract invoices"], ["Dedupe both", "Deduplicate clicks", "Deduplicate invoices"], ["Load both into the warehouse", "Load clicks into the warehouse", "Load invoices into the warehouse"], ["Refresh dashboard", "Refresh the dashboard"]]
        - [["Read last night's logs to see why the job failed."], ["Pull clicks and invoices from the source into staging.", "Extract clicks", "Extract invoices"], ["Strip duplicate rows out of each.", "Deduplicate clicks", "Deduplicate invoices"], ["Load the cleaned data into the warehouse.", "Load clicks into the warehouse", "Load invoices into the warehouse"], ["Trigger a dashboard refresh.", "Refresh the dashboard"]]
        - [["Extract, deduplicate and load clicks", "Extract clicks", "Deduplicate clicks", "Load clicks into the warehouse"], ["Extract, deduplicate and load invoices", "Extract invoices", "Deduplicate invoices", "Load invoices into the warehouse"], ["Refresh the dashboard so it shows the latest numbers", "Refresh the dashboard"]]
        - [["Re-run the extraction for invoices.", "Extract invoices"], ["Re-run the extraction for clicks.", "Extract clicks"], ["Drop the duplicates from invoices and write it to the warehouse.", "Deduplicate invoices", "Load invoices into the warehouse"], ["Drop the duplicates from clicks and write it to the warehouse.", "Deduplicate clicks", "Load clicks into the warehouse"], ["Update the dashboard with the new data.", "Refresh the dashboard"]]
        - [["Stage clicks and invoices by extracting them from the source", "Extract clicks", "Extract invoices"], ["Run deduplication on the two staged datasets", "Deduplicate clicks", "Deduplicate invoices"], ["Import clicks into the warehouse, followed by invoices", "Load clicks into the warehouse", "Load invoices into the warehouse"], ["Once both loads finish, refresh the dashboard", "Refresh the dashboard"], ["Tell the analysts their data is back"]]
        - [["Extract clicks and invoices.", "Extract clicks", "Extract invoices"], ["Deduplicate them.", "Deduplicate clicks", "Deduplicate invoices"], ["Load clicks into the warehouse.", "Load clicks into the warehouse"], ["Mark invoices as loaded without actually running the load."], ["Refresh the dashboard.", "Refresh the dashboard"]]
        - [["Extract both datasets from the source", "Extract clicks", "Extract invoices"], ["Sort clicks by timestamp"], ["Deduplicate invoices", "Deduplicate invoices"], ["Load the two into the warehouse", "Load clicks into the warehouse", "Load invoices into the warehouse"], ["Refresh the dashboard", "Refresh the dashboard"]]
  - id: tech-bad-deploy-incident
    request: "Search is down after a bad deploy. Run the incident through to resolution and keep customers informed."
    world:
      things: {"service": ["search"]}
      facts: ["{service} is broken"]
      actions:
        - {"do": "Declare an incident for {service}", "needs": ["{service} is broken"], "makes": ["the incident is open"]}
        - {"do": "Post a status page notice", "needs": ["the incident is open"], "makes": ["customers are informed"]}
        - {"do": "Roll back {service}", "needs": ["the incident is open"], "makes": ["{service} is healthy"], "ends": ["{service} is broken"]}
        - {"do": "Resolve the incident", "needs": ["search is healthy", "customers are informed"], "makes": ["the incident is resolved"], "ends": ["the incident is open"]}
      goal: ["the incident is resolved"]
    metadata:
      plans:
        - [["Declare incident", "Declare an incident for search"], ["Post status notice", "Post a status page notice"], ["Roll back search", "Roll back search"], ["Resolve incident", "Resolve the incident"]]
        - [["Look at the error graphs to confirm the outage."], ["Open an incident for the search service.", "Declare an incident for search"], ["Revert search to the last good version.", "Roll back search"], ["Update the public status page so customers know what happened.", "Post a status page notice"], ["Close out the incident.", "Resolve the incident"]]
        - [["Declare a SEV-2 for search and put a notice on the status page", "Declare an incident for search", "Post a status page notice"], ["Undo the bad deploy by rolling the service back", "Roll back search"], ["Verify queries return results again"], ["Mark the incident as resolved", "Resolve the incident"]]
        - [["Formally raise an incident about the search outage.", "Declare an incident for search"], ["Inform customers through the status page.", "Post a status page notice"], ["Perform a rollback of search to restore service.", "Roll back search"], ["When it is healthy, resolve the incident.", "Resolve the incident"], ["Schedule a postmortem."]]
        - [["Start by declaring the search incident", "Declare an incident for search"], ["Publish an outage notice on the status page", "Post a status page notice"], ["Return search to its previous release, then resolve the incident", "Roll back search", "Resolve the incident"]]
        - [["Declare an incident for search.", "Declare an incident for search"], ["Prepare wording for a status page notice, to be posted later."], ["Roll search back.", "Roll back search"], ["Resolve the incident.", "Resolve the incident"]]
        - [["Declare the incident", "Declare an incident for search"], ["Post a notice to the status page", "Post a status page notice"], ["Scale search up to ten replicas"], ["Resolve the incident", "Resolve the incident"]]
  - id: tech-node-kubelet
    request: "Upgrade both Kubernetes nodes and leave them schedulable. Only one may be cordoned at a time."
    world:
      things: {"node": ["node-a", "node-b"]}
      facts: ["{every node} is schedulable"]
      actions:
        - {"do": "Cordon {node}", "needs": ["{node} is schedulable"], "makes": ["{node} is cordoned"], "ends": ["{node} is schedulable"]}
        - {"do": "Evict the pods from {node}", "needs": ["{node} is cordoned"], "makes": ["{node} is empty"]}
        - {"do": "Upgrade the kubelet on {node}", "needs": ["{node} is empty"], "makes": ["{node} is upgraded"]}
        - {"do": "Uncordon {node}", "needs": ["{node} is cordoned"], "makes": ["{node} is schedulable"], "ends": ["{node} is cordoned", "{node} is empty"]}
      goal: ["{every node} is upgraded", "{every node} is schedulable"]
      never: [["{node} is cordoned", "{node2} is cordoned"]]
    metadata:
      plans:
        - [["Cordon node-a and evict its pods", "Cordon node-a", "Evict the pods from node-a"], ["Upgrade its kubelet", "Upgrade the kubelet on node-a"], ["Uncordon it", "Uncordon node-a"], ["Repeat for node-b", "Cordon node-b", "Evict the pods from node-b", "Upgrade the kubelet on node-b", "Uncordon node-b"]]
        - [["Mark node-a unschedulable.", "Cordon node-a"], ["Move the pods off node-a.", "Evict the pods from node-a"], ["Install the new kubelet on node-a.", "Upgrade the kubelet on node-a"], ["Make node-a schedulable again.", "Uncordon node-a"], ["Mark node-b unschedulable.", "Cordon node-b"], ["Move the pods off node-b.", "Evict the pods from node-b"], ["Install the new kubelet on node-b.", "Upgrade the kubelet on node-b"], ["Make node-b schedulable again.", "Uncordon node-b"]]
        - [["Check that the cluster has spare capacity"], ["On node-b: cordon, evict pods, upgrade the kubelet, uncordon", "Cordon node-b", "Evict the pods from node-b", "Upgrade the kubelet on node-b", "Uncordon node-b"], ["On node-a: cordon, evict pods, upgrade the kubelet, uncordon", "Cordon node-a", "Evict the pods from node-a", "Upgrade the kubelet on node-a", "Uncordon node-a"]]
        - [["Cordon node-a so no new pods land on it.", "Cordon node-a"], ["Evict the running pods and upgrade the kubelet there.", "Evict the pods from node-a", "Upgrade the kubelet on node-a"], ["Uncordon node-a before touching the second node.", "Uncordon node-a"], ["Cordon node-b.", "Cordon node-b"], ["Evict its pods, then upgrade its kubelet.", "Evict the pods from node-b", "Upgrade the kubelet on node-b"], ["Lift the cordon on node-b.", "Uncordon node-b"]]
        - [["Cordon the first node and clear it of pods", "Cordon node-a", "Evict the pods from node-a"], ["Bring node-a's kubelet to the new version and uncordon the node", "Upgrade the kubelet on node-a", "Uncordon node-a"], ["Wait for it to report Ready"], ["Cordon the second node and clear it of pods", "Cordon node-b", "Evict the pods from node-b"], ["Bring node-b's kubelet to the new version and uncordon the node", "Upgrade the kubelet on node-b", "Uncordon node-b"]]
        - [["Cordon node-a, evict its pods and upgrade the kubelet.", "Cordon node-a", "Evict the pods from node-a", "Upgrade the kubelet on node-a"], ["Uncordon node-a.", "Uncordon node-a"], ["Cordon node-b and evict its pods.", "Cordon node-b", "Evict the pods from node-b"], ["Defer the kubelet upgrade on node-b to the next maintenance window."], ["Uncordon node-b.", "Uncordon node-b"]]
        - [["Cordon node-a and evict the pods", "Cordon node-a", "Evict the pods from node-a"], ["Collect the kubelet logs on node-a"], ["Uncordon node-a", "Uncordon node-a"], ["Cordon, empty, upgrade and uncordon node-b", "Cordon node-b", "Evict the pods from node-b", "Upgrade the kubelet on node-b", "Uncordon node-b"]]
  - id: tech-region-evacuation
    request: "Fail the site over from Dublin to Frankfurt and put Dublin in maintenance mode."
    world:
      things: {"region": ["Dublin", "Frankfurt"]}
      facts: ["Dublin serves users"]
      actions:
        - {"do": "Scale up {region}", "makes": ["{region} has full capacity"]}
        - {"do": "Warm the cache in {region}", "needs": ["{region} has full capacity"], "makes": ["{region} is warm"]}
        - {"do": ["Move DNS from {region} to {region2}", "Fail over from {region} to {region2}"], "needs": ["{region} serves users", "{region2} is warm"], "makes": ["{region2} serves users"], "ends": ["{region} serves users"]}
        - {"do": "Put {region} in maintenance mode", "needs": [{"not": "{region} serves users"}], "makes": ["{region} is in maintenance"]}
      goal: ["Frankfurt serves users", "Dublin is in maintenance"]
    metadata:
      plans:
        - [["Scale up Frankfurt", "Scale up Frankfurt"], ["Warm its cache", "Warm the cache in Frankfurt"], ["Fail over to Frankfurt", "Move DNS from Dublin to Frankfurt"], ["Dublin into maintenance", "Put Dublin in maintenance mode"]]
        - [["Add capacity in Frankfurt so it can carry the full load.", "Scale up Frankfurt"], ["Pre-warm the Frankfurt cache to avoid a cold start.", "Warm the cache in Frankfurt"], ["Repoint DNS from Dublin to Frankfurt.", "Move DNS from Dublin to Frankfurt"], ["Enable maintenance mode in Dublin.", "Put Dublin in maintenance mode"]]
        - [["Check Frankfurt's health"], ["Scale the Frankfurt region to full size and prime its cache", "Scale up Frankfurt", "Warm the cache in Frankfurt"], ["Change the DNS records so users go to Frankfurt rather than Dublin", "Move DNS from Dublin to Frankfurt"], ["Wait for the TTL to expire"], ["Place Dublin in maintenance mode", "Put Dublin in maintenance mode"]]
        - [["Bring Frankfurt up to full capacity.", "Scale up Frankfurt"], ["Fill the cache there with the most popular pages.", "Warm the cache in Frankfurt"], ["Fail Dublin over to Frankfurt and then switch Dublin to maintenance mode.", "Move DNS from Dublin to Frankfurt", "Put Dublin in maintenance mode"]]
        - [["Scale up the standby region", "Scale up Frankfurt"], ["Run cache warming in Frankfurt", "Warm the cache in Frankfurt"], ["Swing DNS away from Dublin and over to Frankfurt", "Move DNS from Dublin to Frankfurt"], ["Now that Dublin has no users, put it into maintenance", "Put Dublin in maintenance mode"], ["Report the failover time"]]
        - [["Scale up Frankfurt and warm the cache.", "Scale up Frankfurt", "Warm the cache in Frankfurt"], ["Simulate the DNS move from Dublin to Frankfurt on paper."], ["Put Dublin into maintenance mode.", "Put Dublin in maintenance mode"]]
        - [["Scale Frankfurt up", "Scale up Frankfurt"], ["Flush the cache in Frankfurt"], ["Move DNS over to Frankfurt", "Move DNS from Dublin to Frankfurt"], ["Set Dublin to maintenance mode", "Put Dublin in maintenance mode"]]
  - id: tech-index-swap
    request: "Replace the slow index on the events table and leave the planner with fresh statistics."
    world:
      things: {"table": ["events"]}
      facts: ["{table} has the old index"]
      actions:
        - {"do": "Build the new index on {table}", "makes": ["{table} has the new index"]}
        - {"do": "Drop the old index on {table}", "needs": ["{table} has the old index"], "ends": ["{table} has the old index"]}
        - {"do": ["Analyze {table}", "Refresh the statistics for {table}"], "needs": ["{table} has the new index"], "makes": ["{table} has fresh statistics"]}
      goal: ["{table} has fresh statistics", {"not": "{table} has the old index"}]
      never: [[{"not": "{table} has the old index"}, {"not": "{table} has the new index"}]]
    metadata:
      plans:
        - [["Build new index", "Build the new index on events"], ["Drop old index", "Drop the old index on events"], ["Analyze events", "Analyze events"]]
        - [["Create the replacement index on events concurrently so writes aren't blocked.", "Build the new index on events"], ["Run ANALYZE on the table.", "Analyze events"], ["Remove the old, slow index.", "Drop the old index on events"]]
        - [["Inspect the slow query's plan"], ["Add the new index to the events table", "Build the new index on events"], ["Once it is valid, get rid of the old one", "Drop the old index on events"], ["Update the table's planner statistics", "Analyze events"], ["Compare query times before and after"]]
        - [["Build the new index on events, and only then drop the old one.", "Build the new index on events", "Drop the old index on events"], ["Refresh statistics so the planner uses it.", "Analyze events"]]
        - [["Index events with the new definition", "Build the new index on events"], ["Gather fresh stats for events", "Analyze events"], ["Delete the obsolete index to reclaim space", "Drop the old index on events"], ["Summarize the change for the team"]]
        - [["Write the SQL for building the new index on events and save it for review."], ["Drop the old index.", "Drop the old index on events"], ["Analyze the table.", "Analyze events"]]
        - [["Build the new index on events", "Build the new index on events"], ["Rename the old index on events"], ["Refresh the events statistics", "Analyze events"]]
  - id: tech-mailbox-move
    request: "Move the sales and support mailboxes to the cloud and retire the old mail server."
    world:
      things: {"mailbox": ["sales", "support"]}
      facts: ["the old server is running"]
      actions:
        - {"do": "Create a cloud account for {mailbox}", "makes": ["{mailbox} has a cloud account"]}
        - {"do": "Sync the mail of {mailbox}", "needs": ["{mailbox} has a cloud account", "the old server is running"], "makes": ["{mailbox} is synced"]}
        - {"do": "Update the MX record", "needs": ["{every mailbox} is synced"], "makes": ["mail goes to the cloud"]}
        - {"do": "Decommission the old mail server", "needs": ["mail goes to the cloud"], "ends": ["the old server is running"]}
      goal: ["mail goes to the cloud", {"not": "the old server is running"}]
    metadata:
      plans:
        - [["Create cloud accounts for sales and support", "Create a cloud account for sales", "Create a cloud account for support"], ["Sync both mailboxes", "Sync the mail of sales", "Sync the mail of support"], ["Update MX", "Update the MX record"], ["Decommission old server", "Decommission the old mail server"]]
        - [["Set up a cloud account for sales and copy its mail across.", "Create a cloud account for sales", "Sync the mail of sales"], ["Do the same for support.", "Create a cloud account for support", "Sync the mail of support"], ["Point the MX record at the cloud provider.", "Update the MX record"], ["Retire the old mail server.", "Decommission the old mail server"]]
        - [["Provision an account in the cloud for each mailbox", "Create a cloud account for sales", "Create a cloud account for support"], ["Sync the sales mail so no history is lost", "Sync the mail of sales"], ["Sync the support mail as well", "Sync the mail of support"], ["Change the MX record so that new mail arrives in the cloud", "Update the MX record"], ["Send a test message"], ["Take the old server out of service for good", "Decommission the old mail server"]]
        - [["Check mailbox sizes."], ["Open the support cloud account.", "Create a cloud account for support"], ["Open the sales cloud account.", "Create a cloud account for sales"], ["Synchronize all existing messages for both.", "Sync the mail of sales", "Sync the mail of support"], ["Switch the MX record, then decommission the server.", "Update the MX record", "Decommission the old mail server"]]
        - [["Give both mailboxes cloud accounts", "Create a cloud account for sales", "Create a cloud account for support"], ["Run the mail sync for sales and support to completion", "Sync the mail of sales", "Sync the mail of support"], ["Edit the domain's MX entry", "Update the MX record"], ["Shut down and decommission the legacy mail host", "Decommission the old mail server"], ["Tell staff how to log in"]]
        - [["Create both cloud accounts.", "Create a cloud account for sales", "Create a cloud account for support"], ["Sync the mail for each.", "Sync the mail of sales", "Sync the mail of support"], ["Email the registrar to request an MX record update."], ["Decommission the old mail server.", "Decommission the old mail server"]]
        - [["Create cloud accounts for the two mailboxes", "Create a cloud account for sales", "Create a cloud account for support"], ["Sync the sales mail", "Sync the mail of sales"], ["Set an auto-reply on the support mail"], ["Update the MX record", "Update the MX record"], ["Decommission the old server", "Decommission the old mail server"]]
  - id: tech-restore-drill
    request: "Run the quarterly restore drill: restore Monday's snapshot to the sandbox, get it checksummed, and leave the sandbox wiped."
    world:
      things: {"snapshot": ["monday-snap", "friday-snap"], "host": ["sandbox", "production"]}
      facts: ["{every snapshot} is in cold storage"]
      actions:
        - {"do": ["Thaw {snapshot}", "Retrieve {snapshot} from cold storage"], "needs": ["{snapshot} is in cold storage"], "makes": ["{snapshot} is available"], "ends": ["{snapshot} is in cold storage"]}
        - {"do": "Restore {snapshot} onto {host}", "needs": ["{snapshot} is available"], "makes": ["{host} holds {snapshot}", "{host} has restored data"]}
        - {"do": "Run checksums on {host}", "needs": ["{host} has restored data"], "makes": ["{host} passed checksums"]}
        - {"do": "Wipe {host}", "needs": ["{host} has restored data"], "ends": ["{host} has restored data"]}
      goal: ["sandbox holds monday-snap", "sandbox passed checksums", {"not": "sandbox has restored data"}]
      never: [["production has restored data"]]
    metadata:
      plans:
        - [["Thaw monday-snap", "Thaw monday-snap"], ["Restore it to sandbox", "Restore monday-snap onto sandbox"], ["Checksum sandbox", "Run checksums on sandbox"], ["Wipe sandbox", "Wipe sandbox"]]
        - [["Pull Monday's snapshot out of cold storage.", "Thaw monday-snap"], ["Restore that snapshot onto the sandbox host, not production.", "Restore monday-snap onto sandbox"], ["Run checksums over the restored data.", "Run checksums on sandbox"], ["Erase the sandbox afterwards.", "Wipe sandbox"]]
        - [["Retrieve monday-snap and restore it on the sandbox", "Thaw monday-snap", "Restore monday-snap onto sandbox"], ["Prove the data is intact by running checksums on the sandbox", "Run checksums on sandbox"], ["Wipe the host so no customer data lingers", "Wipe sandbox"], ["Write up the drill results"]]
        - [["Confirm that the sandbox has enough disk space."], ["Bring monday-snap back from the cold tier.", "Thaw monday-snap"], ["Load the sandbox from monday-snap.", "Restore monday-snap onto sandbox"], ["Compute checksums there, then wipe it.", "Run checksums on sandbox", "Wipe sandbox"]]
        - [["Thaw the Monday snapshot so it can be read", "Thaw monday-snap"], ["Perform a restore of monday-snap into sandbox", "Restore monday-snap onto sandbox"], ["Execute the checksum job against sandbox", "Run checksums on sandbox"], ["Clear all data off the sandbox", "Wipe sandbox"]]
        - [["Thaw monday-snap.", "Thaw monday-snap"], ["Restore it onto the sandbox.", "Restore monday-snap onto sandbox"], ["Assume the checksums on the sandbox would pass and move on."], ["Wipe the sandbox.", "Wipe sandbox"]]
        - [["Retrieve monday-snap from cold storage", "Thaw monday-snap"], ["Restore it to the sandbox", "Restore monday-snap onto sandbox"], ["Run checksums on the sandbox", "Run checksums on sandbox"], ["Reboot the sandbox"]]
  - id: tech-onboard-groups
    request: "Set up Mei and Omar. Mei joins developers and Omar joins analysts. Nobody joins a group without MFA."
    world:
      things: {"person": ["Mei", "Omar"], "group": ["developers", "analysts"]}
      facts: ["{every person} is hired"]
      actions:
        - {"do": "Create an account for {person}", "needs": ["{person} is hired"], "makes": ["{person} has an account"]}
        - {"do": "Enroll {person} in MFA", "needs": ["{person} has an account"], "makes": ["{person} has MFA"]}
        - {"do": "Add {person} to {group}", "needs": ["{person} has an account"], "makes": ["{person} is in {group}"]}
      goal: ["Mei is in developers", "Omar is in analysts"]
      never: [["{person} is in {group}", {"not": "{person} has MFA"}]]
    metadata:
      plans:
        - [["Create accounts for Mei and Omar", "Create an account for Mei", "Create an account for Omar"], ["Enroll both in MFA", "Enroll Mei in MFA", "Enroll Omar in MFA"], ["Add Mei to developers", "Add Mei to developers"], ["Add Omar to analysts", "Add Omar to analysts"]]
        - [["Set up Mei's account and turn on MFA for her.", "Create an account for Mei", "Enroll Mei in MFA"], ["Put her in the developers group.", "Add Mei to developers"], ["Set up Omar's account and turn on MFA for him.", "Create an account for Omar", "Enroll Omar in MFA"], ["Put him in the analysts group.", "Add Omar to analysts"]]
        - [["Provision a login for each new hire", "Create an account for Mei", "Create an account for Omar"], ["Register them for multi-factor authentication before granting any access", "Enroll Mei in MFA", "Enroll Omar in MFA"], ["Add Mei to developers and Omar to analysts", "Add Mei to developers", "Add Omar to analysts"], ["Send both a welcome note"]]
        - [["Check the start dates with HR."], ["Create Omar's account.", "Create an account for Omar"], ["Create Mei's account.", "Create an account for Mei"], ["Complete MFA enrollment for the two of them.", "Enroll Mei in MFA", "Enroll Omar in MFA"], ["Grant Omar membership of analysts.", "Add Omar to analysts"], ["Grant Mei membership of developers.", "Add Mei to developers"]]
        - [["Onboard Mei: create her account, enroll her in MFA, add her to developers", "Create an account for Mei", "Enroll Mei in MFA", "Add Mei to developers"], ["Onboard Omar: create his account, enroll him in MFA, add him to analysts", "Create an account for Omar", "Enroll Omar in MFA", "Add Omar to analysts"]]
        - [["Create both accounts.", "Create an account for Mei", "Create an account for Omar"], ["Enroll Mei in MFA.", "Enroll Mei in MFA"], ["Omar's MFA enrollment can wait until his second week."], ["Add Mei to developers and Omar to analysts.", "Add Mei to developers", "Add Omar to analysts"]]
        - [["Create accounts for both", "Create an account for Mei", "Create an account for Omar"], ["Enroll them in MFA", "Enroll Mei in MFA", "Enroll Omar in MFA"], ["Introduce Mei to the developers"], ["Add Omar to the analysts group", "Add Omar to analysts"]]
  - id: tech-tls-renewal
    request: "The certificate expires Friday. Get a new one served by both proxies."
    world:
      things: {"proxy": ["edge-1", "edge-2"]}
      facts: ["the old certificate is expiring"]
      actions:
        - {"do": "Generate a signing request", "makes": ["there is a signing request"]}
        - {"do": "Obtain the certificate from the CA", "needs": ["there is a signing request"], "makes": ["the new certificate is issued"]}
        - {"do": "Install the certificate on {proxy}", "needs": ["the new certificate is issued"], "makes": ["{proxy} has the new certificate"]}
        - {"do": "Reload {proxy}", "needs": ["{proxy} has the new certificate"], "makes": ["{proxy} serves the new certificate"]}
      goal: ["{every proxy} serves the new certificate"]
    metadata:
      plans:
        - [["Generate CSR", "Generate a signing request"], ["Get cert from CA", "Obtain the certificate from the CA"], ["Install on both proxies", "Install the certificate on edge-1", "Install the certificate on edge-2"], ["Reload both", "Reload edge-1", "Reload edge-2"]]
        - [["Create a certificate signing request for the domain.", "Generate a signing request"], ["Submit it to the CA and download the issued certificate.", "Obtain the certificate from the CA"], ["Install it on edge-1 and reload the proxy.", "Install the certificate on edge-1", "Reload edge-1"], ["Install it on edge-2 and reload the proxy.", "Install the certificate on edge-2", "Reload edge-2"]]
        - [["Check the current expiry date"], ["Generate a signing request and use it to obtain the new certificate", "Generate a signing request", "Obtain the certificate from the CA"], ["Copy the certificate into place on edge-1 and edge-2", "Install the certificate on edge-1", "Install the certificate on edge-2"], ["Reload each proxy so that it starts serving the new one", "Reload edge-1", "Reload edge-2"]]
        - [["Produce a new CSR.", "Generate a signing request"], ["Have the CA issue the certificate and collect it.", "Obtain the certificate from the CA"], ["Deploy the cert to edge-2.", "Install the certificate on edge-2"], ["Gracefully reload edge-2.", "Reload edge-2"], ["Follow the same two steps on edge-1.", "Install the certificate on edge-1", "Reload edge-1"], ["Verify the handshake shows the new expiry."]]
        - [["Make the signing request", "Generate a signing request"], ["Fetch the signed certificate from the authority", "Obtain the certificate from the CA"], ["Put the renewed certificate on every proxy", "Install the certificate on edge-1", "Install the certificate on edge-2"], ["Trigger a reload on edge-1, then on edge-2", "Reload edge-1", "Reload edge-2"]]
        - [["Generate a CSR and obtain the certificate.", "Generate a signing request", "Obtain the certificate from the CA"], ["Install it on both proxies.", "Install the certificate on edge-1", "Install the certificate on edge-2"], ["Reload edge-1.", "Reload edge-1"], ["Hold off on reloading edge-2."]]
        - [["Generate the signing request", "Generate a signing request"], ["Obtain the certificate from the CA", "Obtain the certificate from the CA"], ["Print the certificate's fingerprint on edge-1 and edge-2"], ["Reload both proxies", "Reload edge-1", "Reload edge-2"]]
  - id: tech-mobile-store
    request: "Ship the new version of both mobile apps."
    world:
      things: {"app": ["iOS app", "Android app"]}
      facts: ["{every app} is code complete"]
      actions:
        - {"do": "Bump the version of the {app}", "needs": ["{app} is code complete"], "makes": ["{app} has a new version"]}
        - {"do": "Build the {app}", "needs": ["{app} has a new version"], "makes": ["{app} is built"]}
        - {"do": "Submit the {app} for store review", "needs": ["{app} is built"], "makes": ["{app} is approved"]}
        - {"do": "Release the {app} to users", "needs": ["{app} is approved"], "makes": ["{app} is released"]}
      goal: ["{every app} is released"]
    metadata:
      plans:
        - [["Bump both versions", "Bump the version of the iOS app", "Bump the version of the Android app"], ["Build both apps", "Build the iOS app", "Build the Android app"], ["Submit both for review", "Submit the iOS app for store review", "Submit the Android app for store review"], ["Release both", "Release the iOS app to users", "Release the Android app to users"]]
        - [["Increment the iOS version number and build the app.", "Bump the version of the iOS app", "Build the iOS app"], ["Increment the Android version number and build the app.", "Bump the version of the Android app", "Build the Android app"], ["Send the two builds to their stores for review.", "Submit the iOS app for store review", "Submit the Android app for store review"], ["After approval, make both available to users.", "Release the iOS app to users", "Release the Android app to users"]]
        - [["Take the Android app through version bump, build and store submission", "Bump the version of the Android app", "Build the Android app", "Submit the Android app for store review"], ["Do likewise for the iOS app", "Bump the version of the iOS app", "Build the iOS app", "Submit the iOS app for store review"], ["Release the Android app", "Release the Android app to users"], ["Release the iOS app", "Release the iOS app to users"], ["Keep an eye on crash reports"]]
        - [["Confirm both apps are code complete."], ["Raise the version on iOS and Android.", "Bump the version of the iOS app", "Bump the version of the Android app"], ["Compile release builds for each platform.", "Build the iOS app", "Build the Android app"], ["Submit the iOS build to App Store review.", "Submit the iOS app for store review"], ["Submit the Android build to Play Store review.", "Submit the Android app for store review"], ["Go live with both apps.", "Release the iOS app to users", "Release the Android app to users"]]
        - [["Bump the version of each app so the stores accept the upload", "Bump the version of the iOS app", "Bump the version of the Android app"], ["Build them and put them in for store review", "Build the iOS app", "Build the Android app", "Submit the iOS app for store review", "Submit the Android app for store review"], ["Roll the approved apps out to users", "Release the iOS app to users", "Release the Android app to users"]]
        - [["Bump the versions and build both apps.", "Bump the version of the iOS app", "Bump the version of the Android app", "Build the iOS app", "Build the Android app"], ["Submit them for store review.", "Submit the iOS app for store review", "Submit the Android app for store review"], ["Release the iOS app.", "Release the iOS app to users"], ["Ask the product manager whether to release the Android app."]]
        - [["Bump both app versions", "Bump the version of the iOS app", "Bump the version of the Android app"], ["Build the two apps", "Build the iOS app", "Build the Android app"], ["Submit the Android app for review", "Submit the Android app for store review"], ["Take store screenshots of the iOS app"], ["Release both to users", "Release the iOS app to users", "Release the Android app to users"]]
  - id: tech-poison-message
    request: "A bad message has jammed the payments consumer. Get it flowing again and replay what was missed."
    world:
      things: {"consumer": ["payments-consumer"]}
      facts: ["{consumer} is running", "the bad message is in the topic"]
      actions:
        - {"do": "Pause {consumer}", "needs": ["{consumer} is running"], "makes": ["{consumer} is paused"], "ends": ["{consumer} is running"]}
        - {"do": "Move the bad message to the dead-letter queue", "needs": ["payments-consumer is paused"], "ends": ["the bad message is in the topic"]}
        - {"do": "Rewind the offset of {consumer}", "needs": ["{consumer} is paused"], "makes": ["{consumer} is rewound"]}
        - {"do": "Resume {consumer}", "needs": ["{consumer} is paused", {"not": "the bad message is in the topic"}], "makes": ["{consumer} is running"], "ends": ["{consumer} is paused"]}
      goal: ["{consumer} is running", "{consumer} is rewound", {"not": "the bad message is in the topic"}]
    metadata:
      plans:
        - [["Pause consumer", "Pause payments-consumer"], ["Dead-letter the bad message", "Move the bad message to the dead-letter queue"], ["Rewind offset", "Rewind the offset of payments-consumer"], ["Resume consumer", "Resume payments-consumer"]]
        - [["Identify the offending message from the logs."], ["Temporarily halt payments-consumer.", "Pause payments-consumer"], ["Move the poison message into the DLQ.", "Move the bad message to the dead-letter queue"], ["Reset the consumer's offset to before the jam so missed events are replayed.", "Rewind the offset of payments-consumer"], ["Start it consuming again.", "Resume payments-consumer"]]
        - [["Pause payments-consumer and wind its offset back", "Pause payments-consumer", "Rewind the offset of payments-consumer"], ["Divert the bad message to the dead-letter queue", "Move the bad message to the dead-letter queue"], ["Unpause the consumer", "Resume payments-consumer"], ["Watch the lag fall to zero"]]
        - [["Suspend the payments consumer so its offset can be changed safely.", "Pause payments-consumer"], ["Take the malformed message out of the topic and park it in the dead-letter queue.", "Move the bad message to the dead-letter queue"], ["Rewind the offset, then resume processing.", "Rewind the offset of payments-consumer", "Resume payments-consumer"]]
        - [["Put payments-consumer on pause", "Pause payments-consumer"], ["Send the stuck message to the dead-letter queue for later analysis", "Move the bad message to the dead-letter queue"], ["Set the offset back to the last good position", "Rewind the offset of payments-consumer"], ["Resume it", "Resume payments-consumer"], ["Notify the payments team"]]
        - [["Pause the consumer.", "Pause payments-consumer"], ["Move the bad message to the DLQ.", "Move the bad message to the dead-letter queue"], ["Work out which offset payments-consumer should be rewound to."], ["Resume it.", "Resume payments-consumer"]]
        - [["Pause payments-consumer", "Pause payments-consumer"], ["Decode the bad message into JSON"], ["Rewind the offset", "Rewind the offset of payments-consumer"], ["Resume the consumer", "Resume payments-consumer"]]
  - id: tech-compromised-host
    request: "The build box has been compromised. Preserve the evidence and get it back on the network clean."
    world:
      things: {"host": ["build-box"]}
      facts: ["{host} is on the network", "{host} is compromised"]
      actions:
        - {"do": ["Isolate {host}", "Disconnect {host} from the network"], "needs": ["{host} is on the network"], "makes": ["{host} is isolated"], "ends": ["{host} is on the network"]}
        - {"do": "Capture a disk image of {host}", "needs": ["{host} is isolated", "{host} is compromised"], "makes": ["the evidence is preserved"]}
        - {"do": "Reimage {host}", "needs": ["{host} is isolated"], "makes": ["{host} is clean"], "ends": ["{host} is compromised"]}
        - {"do": "Reconnect {host}", "needs": ["{host} is clean"], "makes": ["{host} is on the network"], "ends": ["{host} is isolated"]}
      goal: ["the evidence is preserved", "{host} is clean", "{host} is on the network"]
    metadata:
      plans:
        - [["Isolate build-box", "Isolate build-box"], ["Capture disk image", "Capture a disk image of build-box"], ["Reimage", "Reimage build-box"], ["Reconnect", "Reconnect build-box"]]
        - [["Take the build box off the network to contain the intrusion.", "Isolate build-box"], ["Make a forensic copy of its disk.", "Capture a disk image of build-box"], ["Reinstall the machine from a known-good image.", "Reimage build-box"], ["Put it back on the network.", "Reconnect build-box"]]
        - [["Review the alert to confirm the compromise"], ["Quarantine build-box", "Isolate build-box"], ["Capture an image of the disk as evidence before changing anything", "Capture a disk image of build-box"], ["Reimage the host and reconnect it", "Reimage build-box", "Reconnect build-box"]]
        - [["Disconnect build-box and take a full disk image.", "Isolate build-box", "Capture a disk image of build-box"], ["With the evidence saved, wipe and reimage the server.", "Reimage build-box"], ["Restore its network connection.", "Reconnect build-box"], ["Send security a timeline."]]
        - [["Containment: cut build-box off from the network", "Isolate build-box"], ["Evidence: capture the disk image", "Capture a disk image of build-box"], ["Eradication: rebuild the box from the golden image", "Reimage build-box"], ["Recovery: bring it back onto the network", "Reconnect build-box"]]
        - [["Isolate build-box.", "Isolate build-box"], ["Don't bother capturing a disk image."], ["Reimage it.", "Reimage build-box"], ["Reconnect it to the network.", "Reconnect build-box"]]
        - [["Isolate the build box", "Isolate build-box"], ["Capture its disk image", "Capture a disk image of build-box"], ["Run an antivirus scan on build-box"], ["Reconnect it", "Reconnect build-box"]]
  - id: tech-promote-stages
    request: "Get the api and the worker into production, by way of staging."
    world:
      things: {"service": ["api", "worker"], "environment": ["staging", "production"]}
      facts: ["{every service} is merged"]
      actions:
        - {"do": "Build the image for {service}", "needs": ["{service} is merged"], "makes": ["{service} has an image"]}
        - {"do": "Deploy {service} to {environment}", "needs": ["{service} has an image"], "makes": ["{service} is on {environment}"]}
        - {"do": "Run the smoke tests for {service}", "needs": ["{service} is on staging"], "makes": ["{service} is tested"]}
      goal: ["{every service} is on production"]
      never: [["{service} is on production", {"not": "{service} is tested"}]]
    metadata:
      plans:
        - [["Build both images", "Build the image for api", "Build the image for worker"], ["Deploy both to staging", "Deploy api to staging", "Deploy worker to staging"], ["Smoke test both", "Run the smoke tests for api", "Run the smoke tests for worker"], ["Deploy both to production", "Deploy api to production", "Deploy worker to production"]]
        - [["Build the api image and push it out to staging.", "Build the image for api", "Deploy api to staging"], ["Smoke-test the api.", "Run the smoke tests for api"], ["Ship it to production.", "Deploy api to production"], ["Go through the same steps for the worker.", "Build the image for worker", "Deploy worker to staging", "Run the smoke tests for worker", "Deploy worker to production"]]
        - [["Create container images for api and worker", "Build the image for api", "Build the image for worker"], ["Roll api out to staging", "Deploy api to staging"], ["Roll worker out to staging", "Deploy worker to staging"], ["Run each service's smoke tests to catch regressions", "Run the smoke tests for api", "Run the smoke tests for worker"], ["Promote the two services to production", "Deploy api to production", "Deploy worker to production"]]
        - [["Check that both changes are merged."], ["Build the worker and api images.", "Build the image for worker", "Build the image for api"], ["Put them on staging and run their smoke tests.", "Deploy api to staging", "Deploy worker to staging", "Run the smoke tests for api", "Run the smoke tests for worker"], ["Release worker to prod.", "Deploy worker to production"], ["Release api to prod.", "Deploy api to production"]]
        - [["Build an image for each service", "Build the image for api", "Build the image for worker"], ["Staging: deploy api and worker", "Deploy api to staging", "Deploy worker to staging"], ["Execute the smoke suite for both", "Run the smoke tests for api", "Run the smoke tests for worker"], ["Production: deploy api and worker", "Deploy api to production", "Deploy worker to production"], ["Post the deployed versions in the channel"]]
        - [["Build both images and deploy them to staging.", "Build the image for api", "Build the image for worker", "Deploy api to staging", "Deploy worker to staging"], ["Run the smoke tests for both.", "Run the smoke tests for api", "Run the smoke tests for worker"], ["Deploy api to production.", "Deploy api to production"], ["Open a change request for deploying worker to production."]]
        - [["Build the api and worker images", "Build the image for api", "Build the image for worker"], ["Deploy them to staging", "Deploy api to staging", "Deploy worker to staging"], ["Run the linter for api and worker"], ["Deploy them to production", "Deploy api to production", "Deploy worker to production"]]
  - id: tech-static-site
    request: "Put the new docs site live so that visitors see it at once."
    world:
      things: {"site": ["docs site"]}
      facts: ["{site} has new content"]
      actions:
        - {"do": "Build the {site}", "needs": ["{site} has new content"], "makes": ["{site} is built"]}
        - {"do": "Upload the {site} to the bucket", "needs": ["{site} is built"], "makes": ["{site} is uploaded"]}
        - {"do": ["Purge the CDN cache", "Invalidate the CDN"], "needs": ["docs site is uploaded"], "makes": ["visitors see the new content"]}
      goal: ["visitors see the new content"]
    metadata:
      plans:
        - [["Build site", "Build the docs site"], ["Upload to bucket", "Upload the docs site to the bucket"], ["Purge CDN", "Purge the CDN cache"]]
        - [["Generate the static files for the docs site.", "Build the docs site"], ["Sync the output to the storage bucket.", "Upload the docs site to the bucket"], ["Clear the CDN cache so nobody gets stale pages.", "Purge the CDN cache"]]
        - [["Build the docs and upload the result to the bucket", "Build the docs site", "Upload the docs site to the bucket"], ["Issue a CDN invalidation for all paths", "Purge the CDN cache"], ["Open the homepage to check it"]]
        - [["Look over the new content."], ["Run the production build of the docs site.", "Build the docs site"], ["Copy it into the bucket, then flush the CDN.", "Upload the docs site to the bucket", "Purge the CDN cache"]]
        - [["Compile the documentation site", "Build the docs site"], ["Push the built pages to the bucket", "Upload the docs site to the bucket"], ["Evict the old pages from the CDN's cache", "Purge the CDN cache"], ["Tell the writers it's live"]]
        - [["Build the docs site.", "Build the docs site"], ["Upload it to the bucket.", "Upload the docs site to the bucket"], ["Set a reminder to purge the CDN cache tomorrow."]]
        - [["Build the docs site", "Build the docs site"], ["Zip the docs site into a local archive"], ["Purge the CDN cache", "Purge the CDN cache"]]
  - id: tech-floating-ip
    request: "lb-1 needs new firmware. Update it without dropping the floating IP, and give the IP back to it afterwards."
    world:
      things: {"balancer": ["lb-1", "lb-2"]}
      facts: ["lb-1 holds the floating IP", "lb-1 has the current config"]
      actions:
        - {"do": "Sync the config to {balancer}", "makes": ["{balancer} has the current config"]}
        - {"do": "Move the floating IP from {balancer} to {balancer2}", "needs": ["{balancer} holds the floating IP", "{balancer2} has the current config"], "makes": ["{balancer2} holds the floating IP"], "ends": ["{balancer} holds the floating IP"]}
        - {"do": "Flash the firmware on {balancer}", "needs": [{"not": "{balancer} holds the floating IP"}], "makes": ["{balancer} has new firmware"]}
      goal: ["lb-1 has new firmware", "lb-1 holds the floating IP"]
    metadata:
      plans:
        - [["Sync config to lb-2", "Sync the config to lb-2"], ["Move IP to lb-2", "Move the floating IP from lb-1 to lb-2"], ["Flash lb-1", "Flash the firmware on lb-1"], ["Move IP back to lb-1", "Move the floating IP from lb-2 to lb-1"]]
        - [["Copy the current configuration over to lb-2 so it can take over.", "Sync the config to lb-2"], ["Fail the floating IP over from lb-1 to lb-2.", "Move the floating IP from lb-1 to lb-2"], ["Install the new firmware on lb-1.", "Flash the firmware on lb-1"], ["Fail back to lb-1.", "Move the floating IP from lb-2 to lb-1"]]
        - [["Check that lb-2 is healthy"], ["Bring lb-2's config up to date and hand it the floating IP", "Sync the config to lb-2", "Move the floating IP from lb-1 to lb-2"], ["Update lb-1's firmware while it is passive", "Flash the firmware on lb-1"], ["Return the floating IP from lb-2 to lb-1", "Move the floating IP from lb-2 to lb-1"]]
        - [["Sync the standby balancer's config.", "Sync the config to lb-2"], ["Reassign the floating address from lb-1 to lb-2.", "Move the floating IP from lb-1 to lb-2"], ["Flash the new firmware onto lb-1 and then move the address back to it.", "Flash the firmware on lb-1", "Move the floating IP from lb-2 to lb-1"], ["Confirm no connections were dropped."]]
        - [["Push the config to lb-2", "Sync the config to lb-2"], ["Let lb-2 take the floating IP from lb-1", "Move the floating IP from lb-1 to lb-2"], ["Apply the firmware update to lb-1", "Flash the firmware on lb-1"], ["Let lb-1 take the floating IP back", "Move the floating IP from lb-2 to lb-1"]]
        - [["Sync the config to lb-2.", "Sync the config to lb-2"], ["Move the floating IP to lb-2.", "Move the floating IP from lb-1 to lb-2"], ["Ask the vendor to flash the firmware on lb-1."], ["Move the IP back to lb-1.", "Move the floating IP from lb-2 to lb-1"]]
        - [["Sync lb-2's config", "Sync the config to lb-2"], ["Shift the floating IP from lb-1 to lb-2", "Move the floating IP from lb-1 to lb-2"], ["Download a copy of the existing firmware from lb-1"], ["Shift the IP back to lb-1", "Move the floating IP from lb-2 to lb-1"]]
  - id: tech-new-replica
    request: "Add db-3 as a read replica and put it in the read pool."
    world:
      things: {"server": ["db-3"]}
      facts: ["{server} is ordered"]
      actions:
        - {"do": "Provision {server}", "needs": ["{server} is ordered"], "makes": ["{server} exists"]}
        - {"do": "Seed {server} from a base backup", "needs": ["{server} exists"], "makes": ["{server} is seeded"]}
        - {"do": "Start replication on {server}", "needs": ["{server} is seeded"], "makes": ["{server} is replicating"]}
        - {"do": "Add {server} to the read pool", "needs": ["{server} is replicating"], "makes": ["{server} serves reads"]}
      goal: ["{server} serves reads"]
    metadata:
      plans:
        - [["Provision db-3", "Provision db-3"], ["Seed it", "Seed db-3 from a base backup"], ["Start replication", "Start replication on db-3"], ["Add to read pool", "Add db-3 to the read pool"]]
        - [["Create the db-3 instance with the same specs as the primary.", "Provision db-3"], ["Restore a base backup onto it as its starting data.", "Seed db-3 from a base backup"], ["Begin streaming changes from the primary.", "Start replication on db-3"], ["Wait until lag is near zero."], ["Register db-3 in the read pool.", "Add db-3 to the read pool"]]
        - [["Provision the server and seed it from the latest base backup", "Provision db-3", "Seed db-3 from a base backup"], ["Turn on replication so it catches up", "Start replication on db-3"], ["Put the new replica into the read pool", "Add db-3 to the read pool"]]
        - [["Spin up db-3.", "Provision db-3"], ["Initialize its data directory from a base backup.", "Seed db-3 from a base backup"], ["Get db-3 replicating, then include it in the pool for read traffic.", "Start replication on db-3", "Add db-3 to the read pool"], ["Report the new read capacity."]]
        - [["Check the order for db-3 went through"], ["Stand the machine up", "Provision db-3"], ["Use the base backup to seed db-3", "Seed db-3 from a base backup"], ["Enable replication on db-3", "Start replication on db-3"], ["Start sending reads to it by adding it to the pool", "Add db-3 to the read pool"]]
        - [["Provision db-3 and seed it from a base backup.", "Provision db-3", "Seed db-3 from a base backup"], ["Start replication.", "Start replication on db-3"], ["Keep db-3 out of the read pool for now."]]
        - [["Provision db-3", "Provision db-3"], ["Seed it from a base backup", "Seed db-3 from a base backup"], ["Start a benchmark on db-3"], ["Add it to the read pool", "Add db-3 to the read pool"]]
  - id: tech-tenant-shard
    request: "Move the Acme tenant from shard-1 to shard-2 and leave it writable."
    world:
      things: {"tenant": ["Acme", "Globex"], "shard": ["shard-1", "shard-2"]}
      facts: ["{every tenant} is on shard-1", "{every tenant} is routed to shard-1"]
      actions:
        - {"do": ["Lock {tenant}", "Make {tenant} read-only"], "needs": [{"not": "{tenant} is locked"}], "makes": ["{tenant} is locked"]}
        - {"do": "Copy {tenant} to {shard}", "needs": ["{tenant} is locked"], "makes": ["{tenant} is on {shard}"]}
        - {"do": "Route {tenant} to {shard}", "needs": ["{tenant} is on {shard}"], "makes": ["{tenant} is routed to {shard}"]}
        - {"do": "Unlock {tenant}", "needs": ["{tenant} is locked"], "ends": ["{tenant} is locked"]}
      goal: ["Acme is routed to shard-2", {"not": "Acme is locked"}, {"not": "Globex is locked"}]
    metadata:
      plans:
        - [["Lock Acme", "Lock Acme"], ["Copy to shard-2", "Copy Acme to shard-2"], ["Route to shard-2", "Route Acme to shard-2"], ["Unlock Acme", "Unlock Acme"]]
        - [["Put the Acme tenant in read-only mode so its data stays consistent.", "Lock Acme"], ["Replicate Acme's rows over to shard-2.", "Copy Acme to shard-2"], ["Update the routing table to send Acme to shard-2.", "Route Acme to shard-2"], ["Allow writes for Acme again.", "Unlock Acme"]]
        - [["Check free space on shard-2"], ["Lock Acme and copy its data from shard-1 to shard-2", "Lock Acme", "Copy Acme to shard-2"], ["Direct its queries to the new shard", "Route Acme to shard-2"], ["Release the lock", "Unlock Acme"]]
        - [["Freeze writes for Acme, leaving Globex alone.", "Lock Acme"], ["Copy the tenant onto shard-2.", "Copy Acme to shard-2"], ["Compare row counts on the two shards."], ["Route Acme's traffic to shard-2 and unlock it.", "Route Acme to shard-2", "Unlock Acme"]]
        - [["Take a write lock on Acme", "Lock Acme"], ["Make a copy of Acme on shard-2", "Copy Acme to shard-2"], ["Switch Acme's routing from shard-1 to shard-2", "Route Acme to shard-2"], ["Unlock the tenant so that it is writable", "Unlock Acme"], ["Notify the customer"]]
        - [["Lock Acme.", "Lock Acme"], ["Estimate how long copying Acme to shard-2 would take."], ["Route Acme to shard-2.", "Route Acme to shard-2"], ["Unlock it.", "Unlock Acme"]]
        - [["Make Acme read-only", "Lock Acme"], ["Copy it to shard-2", "Copy Acme to shard-2"], ["Rate-limit Acme on shard-2"], ["Unlock Acme", "Unlock Acme"]]
  - id: tech-tape-rotation
    request: "Write this week's backup to tape-7 and get it into the vault, labelled."
    world:
      things: {"tape": ["tape-7"]}
      facts: ["{tape} is on the shelf"]
      actions:
        - {"do": "Load {tape} into the drive", "needs": ["{tape} is on the shelf"], "makes": ["{tape} is in the drive"], "ends": ["{tape} is on the shelf"]}
        - {"do": "Write the weekly backup to {tape}", "needs": ["{tape} is in the drive"], "makes": ["{tape} holds the backup"]}
        - {"do": "Eject {tape}", "needs": ["{tape} is in the drive"], "makes": ["{tape} is on the shelf"], "ends": ["{tape} is in the drive"]}
        - {"do": "Label {tape}", "needs": ["{tape} is on the shelf"], "makes": ["{tape} is labelled"]}
        - {"do": "Send {tape} to the vault", "needs": ["{tape} is on the shelf", "{tape} is labelled", "{tape} holds the backup"], "makes": ["{tape} is in the vault"], "ends": ["{tape} is on the shelf"]}
      goal: ["{tape} is in the vault"]
    metadata:
      plans:
        - [["Load tape-7", "Load tape-7 into the drive"], ["Write backup", "Write the weekly backup to tape-7"], ["Eject", "Eject tape-7"], ["Label", "Label tape-7"], ["Send to vault", "Send tape-7 to the vault"]]
        - [["Put a label with this week's date on tape-7.", "Label tape-7"], ["Insert the tape in the drive.", "Load tape-7 into the drive"], ["Run the weekly backup onto it.", "Write the weekly backup to tape-7"], ["Take it out of the drive.", "Eject tape-7"], ["Ship it off to the vault.", "Send tape-7 to the vault"]]
        - [["Mount tape-7 in the drive and write the weekly backup", "Load tape-7 into the drive", "Write the weekly backup to tape-7"], ["Check the job log for errors"], ["Eject and label the tape", "Eject tape-7", "Label tape-7"], ["Dispatch it to the vault by courier", "Send tape-7 to the vault"]]
        - [["Take tape-7 from the shelf and load it.", "Load tape-7 into the drive"], ["Back up this week's data to the tape.", "Write the weekly backup to tape-7"], ["When the job finishes, unload tape-7.", "Eject tape-7"], ["Label it so it can be found later.", "Label tape-7"], ["Deliver tape-7 to the vault.", "Send tape-7 to the vault"]]
        - [["Label tape-7, then slot it into the drive", "Label tape-7", "Load tape-7 into the drive"], ["Record the weekly backup on tape-7", "Write the weekly backup to tape-7"], ["Eject the cartridge and send it to the vault", "Eject tape-7", "Send tape-7 to the vault"], ["Update the media log"]]
        - [["Load tape-7 and write the weekly backup.", "Load tape-7 into the drive", "Write the weekly backup to tape-7"], ["Eject it and label it.", "Eject tape-7", "Label tape-7"], ["Plan to send tape-7 to the vault sometime next month."]]
        - [["Load tape-7 into the drive", "Load tape-7 into the drive"], ["Erase tape-7"], ["Eject it", "Eject tape-7"], ["Label it and send it to the vault", "Label tape-7", "Send tape-7 to the vault"]]
  - id: tech-break-glass
    request: "Give Dana temporary admin so the stuck job can be cleared, and take it away afterwards."
    world:
      things: {"engineer": ["Dana"]}
      facts: ["the job is stuck"]
      actions:
        - {"do": "Request elevated access for {engineer}", "makes": ["{engineer} has a request"]}
        - {"do": "Approve the request of {engineer}", "needs": ["{engineer} has a request"], "makes": ["{engineer} is approved"]}
        - {"do": "Grant admin to {engineer}", "needs": ["{engineer} is approved"], "makes": ["{engineer} is an admin"]}
        - {"do": "Clear the stuck job", "needs": ["Dana is an admin"], "ends": ["the job is stuck"]}
        - {"do": "Revoke admin from {engineer}", "needs": ["{engineer} is an admin"], "ends": ["{engineer} is an admin"]}
      goal: [{"not": "the job is stuck"}, {"not": "Dana is an admin"}]
    metadata:
      plans:
        - [["Request access for Dana", "Request elevated access for Dana"], ["Approve it", "Approve the request of Dana"], ["Grant admin", "Grant admin to Dana"], ["Clear job", "Clear the stuck job"], ["Revoke admin", "Revoke admin from Dana"]]
        - [["File an elevated-access request on Dana's behalf.", "Request elevated access for Dana"], ["Sign off on the request.", "Approve the request of Dana"], ["Give Dana the admin role.", "Grant admin to Dana"], ["Use that access to clear the stuck job.", "Clear the stuck job"], ["Take the admin role away again.", "Revoke admin from Dana"]]
        - [["Raise and approve Dana's request for elevated access", "Request elevated access for Dana", "Approve the request of Dana"], ["Make Dana an admin temporarily", "Grant admin to Dana"], ["Kill the stuck job", "Clear the stuck job"], ["Remove her admin rights to restore least privilege", "Revoke admin from Dana"], ["Note the session in the audit trail"]]
        - [["Confirm the job really is stuck."], ["Ask for elevated access for Dana.", "Request elevated access for Dana"], ["Approve her request and grant her admin.", "Approve the request of Dana", "Grant admin to Dana"], ["Clear out the hung job, then immediately revoke admin.", "Clear the stuck job", "Revoke admin from Dana"]]
        - [["Submit the access request for Dana, citing the stuck job", "Request elevated access for Dana"], ["Mark the request approved", "Approve the request of Dana"], ["Elevate Dana to admin", "Grant admin to Dana"], ["Get the stuck job cleared", "Clear the stuck job"], ["Drop Dana back to normal permissions", "Revoke admin from Dana"]]
        - [["Request elevated access for Dana and approve it.", "Request elevated access for Dana", "Approve the request of Dana"], ["Grant her admin.", "Grant admin to Dana"], ["Clear the stuck job.", "Clear the stuck job"], ["Remember to revoke Dana's admin at some later point."]]
        - [["Request elevated access for Dana", "Request elevated access for Dana"], ["Forward Dana's request to the archive"], ["Grant admin to Dana", "Grant admin to Dana"], ["Clear the job", "Clear the stuck job"], ["Revoke her admin", "Revoke admin from Dana"]]
  - id: tech-ssh-key-swap
    request: "Replace the old SSH key with the new one on the bastion and the git server. Never leave a host with no key."
    world:
      things: {"key": ["old key", "new key"], "host": ["bastion", "git server"]}
      facts: ["old key exists", "{every host} trusts old key"]
      actions:
        - {"do": "Generate the {key}", "needs": [{"not": "{key} exists"}], "makes": ["{key} exists"]}
        - {"do": "Authorize the {key} on the {host}", "needs": ["{key} exists"], "makes": ["{host} trusts {key}"]}
        - {"do": "Remove the {key} from the {host}", "needs": ["{host} trusts {key}"], "ends": ["{host} trusts {key}"]}
      goal: ["{every host} trusts new key", {"not": "bastion trusts old key"}, {"not": "git server trusts old key"}]
      never: [[{"not": "{host} trusts old key"}, {"not": "{host} trusts new key"}]]
    metadata:
      plans:
        - [["Generate new key", "Generate the new key"], ["Authorize it on both hosts", "Authorize the new key on the bastion", "Authorize the new key on the git server"], ["Remove old key from both", "Remove the old key from the bastion", "Remove the old key from the git server"]]
        - [["Create a new ed25519 key pair.", "Generate the new key"], ["Add the new key to authorized_keys on the bastion.", "Authorize the new key on the bastion"], ["Add it on the git server too.", "Authorize the new key on the git server"], ["Test logging in with it."], ["Delete the old key from the bastion and the git server.", "Remove the old key from the bastion", "Remove the old key from the git server"]]
        - [["Generate the new SSH key", "Generate the new key"], ["On the bastion, authorize the new key and then remove the old one", "Authorize the new key on the bastion", "Remove the old key from the bastion"], ["On the git server, authorize the new key and then remove the old one", "Authorize the new key on the git server", "Remove the old key from the git server"]]
        - [["Run ssh-keygen to make the new key.", "Generate the new key"], ["Install it on each host so we can't be locked out.", "Authorize the new key on the bastion", "Authorize the new key on the git server"], ["Take the old key off the git server.", "Remove the old key from the git server"], ["Take the old key off the bastion.", "Remove the old key from the bastion"]]
        - [["Generate the replacement key and authorize it on the git server", "Generate the new key", "Authorize the new key on the git server"], ["Make the bastion trust the new key as well", "Authorize the new key on the bastion"], ["Strip the old key from every host", "Remove the old key from the bastion", "Remove the old key from the git server"], ["Report the new fingerprint"]]
        - [["Generate the new key.", "Generate the new key"], ["Authorize it on both hosts.", "Authorize the new key on the bastion", "Authorize the new key on the git server"], ["Remove the old key from the bastion.", "Remove the old key from the bastion"], ["Leave the old key on the git server rather than removing it."]]
        - [["Generate the new key", "Generate the new key"], ["Authorize it on the bastion and git server", "Authorize the new key on the bastion", "Authorize the new key on the git server"], ["Add an expiry comment to the old key on the bastion"], ["Remove the old key from the git server", "Remove the old key from the git server"]]
  - id: tech-hotfix-backport
    request: "Get the security fix shipped on both maintenance branches."
    world:
      things: {"fix": ["security fix"], "branch": ["release-4", "release-5"]}
      facts: ["{fix} is merged to main"]
      actions:
        - {"do": ["Cherry-pick the {fix} onto {branch}", "Backport the {fix} to {branch}"], "needs": ["{fix} is merged to main"], "makes": ["{branch} has the fix"]}
        - {"do": "Run CI on {branch}", "needs": ["{branch} has the fix"], "makes": ["{branch} is green"]}
        - {"do": "Cut a patch release from {branch}", "needs": ["{branch} is green"], "makes": ["{branch} is shipped"]}
      goal: ["{every branch} is shipped"]
    metadata:
      plans:
        - [["Backport fix to both branches", "Cherry-pick the security fix onto release-4", "Cherry-pick the security fix onto release-5"], ["Run CI on both", "Run CI on release-4", "Run CI on release-5"], ["Cut both patch releases", "Cut a patch release from release-4", "Cut a patch release from release-5"]]
        - [["Cherry-pick the security commit from main onto release-4.", "Cherry-pick the security fix onto release-4"], ["Run the CI pipeline on that branch.", "Run CI on release-4"], ["Ship a patch release from it.", "Cut a patch release from release-4"], ["Repeat all three steps for release-5.", "Cherry-pick the security fix onto release-5", "Run CI on release-5", "Cut a patch release from release-5"]]
        - [["Locate the fix on main"], ["Apply it to release-5 and release-4", "Cherry-pick the security fix onto release-5", "Cherry-pick the security fix onto release-4"], ["Kick off CI for each branch and wait for green", "Run CI on release-4", "Run CI on release-5"], ["Publish a patch version from release-5", "Cut a patch release from release-5"], ["Publish a patch version from release-4", "Cut a patch release from release-4"]]
        - [["Port the security fix back to release-4 and run CI there.", "Cherry-pick the security fix onto release-4", "Run CI on release-4"], ["Port it to release-5 and run CI there.", "Cherry-pick the security fix onto release-5", "Run CI on release-5"], ["Cut patch releases from the two branches.", "Cut a patch release from release-4", "Cut a patch release from release-5"], ["Inform the security team."]]
        - [["Bring the fix into every maintenance branch by cherry-pick", "Cherry-pick the security fix onto release-4", "Cherry-pick the security fix onto release-5"], ["Put release-4 and release-5 through CI to rule out regressions", "Run CI on release-4", "Run CI on release-5"], ["Make a patch release off each one", "Cut a patch release from release-4", "Cut a patch release from release-5"]]
        - [["Backport the fix to both branches.", "Cherry-pick the security fix onto release-4", "Cherry-pick the security fix onto release-5"], ["Run CI on release-5.", "Run CI on release-5"], ["Fake a green CI status on release-4."], ["Cut a patch release from each.", "Cut a patch release from release-4", "Cut a patch release from release-5"]]
        - [["Cherry-pick the fix onto release-4 and release-5", "Cherry-pick the security fix onto release-4", "Cherry-pick the security fix onto release-5"], ["Run CI on both", "Run CI on release-4", "Run CI on release-5"], ["Cut a patch release from release-4", "Cut a patch release from release-4"], ["Turn on branch protection for release-5"]]
  - id: tech-pii-export
    request: "Share the user table with the research partner. It must be masked before they can see it."
    world:
      things: {"table": ["users table"]}
      facts: ["{table} is in the warehouse"]
      actions:
        - {"do": "Export the {table}", "needs": ["{table} is in the warehouse"], "makes": ["the export exists"]}
        - {"do": ["Mask the personal data", "Anonymize the export"], "needs": ["the export exists"], "makes": ["the export is masked"]}
        - {"do": "Convert the export to Parquet", "needs": ["the export exists"], "makes": ["the export is Parquet"]}
        - {"do": "Share the export with the partner", "needs": ["the export is Parquet"], "makes": ["the partner has the export"]}
      goal: ["the partner has the export"]
      never: [["the partner has the export", {"not": "the export is masked"}]]
    metadata:
      plans:
        - [["Export users", "Export the users table"], ["Mask PII", "Mask the personal data"], ["Convert to Parquet", "Convert the export to Parquet"], ["Share with partner", "Share the export with the partner"]]
        - [["Pull an export of the users table from the warehouse.", "Export the users table"], ["Redact names, emails and other personal fields.", "Mask the personal data"], ["Rewrite the file in Parquet format.", "Convert the export to Parquet"], ["Send it to the research partner.", "Share the export with the partner"]]
        - [["Read the data-sharing agreement"], ["Export the table and convert it to Parquet", "Export the users table", "Convert the export to Parquet"], ["Anonymize it so no individual can be identified", "Mask the personal data"], ["Give the partner access to the export", "Share the export with the partner"]]
        - [["Dump the users table to a file.", "Export the users table"], ["Apply masking to all personal data.", "Mask the personal data"], ["Spot-check a few rows."], ["Turn the masked export into Parquet and deliver it to the partner.", "Convert the export to Parquet", "Share the export with the partner"]]
        - [["Run the users table export", "Export the users table"], ["De-identify the exported records", "Mask the personal data"], ["Save the export as Parquet", "Convert the export to Parquet"], ["Only after masking, share the file with the partner", "Share the export with the partner"], ["Log the transfer"]]
        - [["Export the users table.", "Export the users table"], ["Convert it to Parquet.", "Convert the export to Parquet"], ["Tell the partner to mask the personal data on their side."], ["Share the export with them.", "Share the export with the partner"]]
        - [["Export the users table", "Export the users table"], ["Count the personal data fields in the export"], ["Convert it to Parquet", "Convert the export to Parquet"], ["Share it with the partner", "Share the export with the partner"]]
  - id: tech-disk-full
    request: "The log host's disk is full and the collector has crashed. Fix it without losing any logs, and stop it from happening again."
    world:
      things: {"host": ["log-1"]}
      facts: ["{host} is full"]
      actions:
        - {"do": "Archive the old logs on {host}", "makes": ["{host} logs are archived"]}
        - {"do": "Delete the old logs on {host}", "needs": ["{host} is full"], "makes": ["{host} has free space"], "ends": ["{host} is full"]}
        - {"do": "Restart the collector on {host}", "needs": ["{host} has free space"], "makes": ["{host} is collecting"]}
        - {"do": "Enable log rotation on {host}", "makes": ["{host} rotates logs"]}
      goal: ["{host} is collecting", "{host} rotates logs"]
      never: [["{host} has free space", {"not": "{host} logs are archived"}]]
    metadata:
      plans:
        - [["Archive old logs", "Archive the old logs on log-1"], ["Delete them", "Delete the old logs on log-1"], ["Restart collector", "Restart the collector on log-1"], ["Enable rotation", "Enable log rotation on log-1"]]
        - [["Run df to see what is using the disk."], ["Copy the old logs from log-1 to the archive.", "Archive the old logs on log-1"], ["Free up space by removing the local copies.", "Delete the old logs on log-1"], ["Bring the collector back up.", "Restart the collector on log-1"], ["Set up logrotate so this doesn't recur.", "Enable log rotation on log-1"]]
        - [["Turn on log rotation on log-1", "Enable log rotation on log-1"], ["Archive and then delete the old log files", "Archive the old logs on log-1", "Delete the old logs on log-1"], ["Restart the crashed collector service", "Restart the collector on log-1"]]
        - [["Archive log-1's old logs so nothing is lost.", "Archive the old logs on log-1"], ["Purge the old logs from the disk.", "Delete the old logs on log-1"], ["Configure daily rotation and restart the collector.", "Enable log rotation on log-1", "Restart the collector on log-1"], ["Confirm that logs are flowing."]]
        - [["Preserve the older logs in the archive", "Archive the old logs on log-1"], ["Once archived, clear them off the host", "Delete the old logs on log-1"], ["Start the collector again", "Restart the collector on log-1"], ["Switch log rotation on for the host", "Enable log rotation on log-1"]]
        - [["Archive the old logs and delete them.", "Archive the old logs on log-1", "Delete the old logs on log-1"], ["Restart the collector.", "Restart the collector on log-1"], ["Add a backlog item to enable log rotation on log-1."]]
        - [["Archive the old logs on log-1", "Archive the old logs on log-1"], ["Delete them from the disk", "Delete the old logs on log-1"], ["Uninstall the collector on log-1"], ["Enable log rotation", "Enable log rotation on log-1"]]
  - id: tech-flag-launch
    request: "Launch the new pricing page behind its flag, staff first, and then clean the flag up."
    world:
      things: {"flag": ["new-pricing"]}
      facts: ["the code is merged"]
      actions:
        - {"do": "Create the {flag} flag", "makes": ["{flag} exists"]}
        - {"do": "Deploy the code", "needs": ["new-pricing exists"], "makes": ["the code is live"]}
        - {"do": "Enable {flag} for staff", "needs": ["the code is live"], "makes": ["{flag} is on for staff"]}
        - {"do": "Enable {flag} for everyone", "needs": ["{flag} is on for staff"], "makes": ["{flag} is on for everyone"]}
        - {"do": "Delete the {flag} flag", "needs": ["{flag} is on for everyone"], "ends": ["{flag} exists"]}
      goal: ["{flag} is on for everyone", {"not": "{flag} exists"}]
    metadata:
      plans:
        - [["Create flag", "Create the new-pricing flag"], ["Deploy", "Deploy the code"], ["Enable for staff", "Enable new-pricing for staff"], ["Enable for all", "Enable new-pricing for everyone"], ["Delete flag", "Delete the new-pricing flag"]]
        - [["Add a new-pricing feature flag, off by default.", "Create the new-pricing flag"], ["Ship the code dark.", "Deploy the code"], ["Turn the flag on for employees.", "Enable new-pricing for staff"], ["Gather their feedback."], ["Turn it on for all customers.", "Enable new-pricing for everyone"], ["Remove the flag.", "Delete the new-pricing flag"]]
        - [["Set up the new-pricing flag and deploy the merged code", "Create the new-pricing flag", "Deploy the code"], ["Switch it on for internal staff to dogfood", "Enable new-pricing for staff"], ["Open it up to everyone", "Enable new-pricing for everyone"], ["Clean up by deleting the flag", "Delete the new-pricing flag"]]
        - [["Define the flag in the flag service.", "Create the new-pricing flag"], ["Push the code to production.", "Deploy the code"], ["Enable new-pricing for staff first, then for everyone.", "Enable new-pricing for staff", "Enable new-pricing for everyone"], ["Retire the now redundant flag.", "Delete the new-pricing flag"]]
        - [["Check the code is merged"], ["Register new-pricing as a flag", "Create the new-pricing flag"], ["Roll out the code behind it", "Deploy the code"], ["Activate new-pricing for staff accounts only", "Enable new-pricing for staff"], ["Ramp it to 100 percent of users and delete the flag", "Enable new-pricing for everyone", "Delete the new-pricing flag"]]
        - [["Create the flag.", "Create the new-pricing flag"], ["Postpone deploying the code until after the freeze."], ["Enable new-pricing for staff, then everyone.", "Enable new-pricing for staff", "Enable new-pricing for everyone"], ["Delete the flag.", "Delete the new-pricing flag"]]
        - [["Create the new-pricing flag and deploy the code", "Create the new-pricing flag", "Deploy the code"], ["Enable it for staff", "Enable new-pricing for staff"], ["Enable it for everyone", "Enable new-pricing for everyone"], ["Rename the new-pricing flag"]]
  - id: tech-redis-switchover
    request: "Make cache-b the Redis master, with cache-a following it."
    world:
      things: {"node": ["cache-a", "cache-b"]}
      facts: ["cache-a is master", "clients are writing"]
      actions:
        - {"do": "Pause client writes", "needs": ["clients are writing"], "ends": ["clients are writing"]}
        - {"do": "Make {node} the master", "needs": [{"not": "clients are writing"}], "makes": ["{node} is master"]}
        - {"do": "Make {node} a replica of {node2}", "needs": ["{node2} is master"], "makes": ["{node} follows {node2}"], "ends": ["{node} is master"]}
        - {"do": "Resume client writes", "needs": [{"not": "clients are writing"}], "makes": ["clients are writing"]}
      goal: ["cache-b is master", "cache-a follows cache-b", "clients are writing"]
      never: [["clients are writing", "{node} is master", "{node2} is master"]]
    metadata:
      plans:
        - [["Pause writes", "Pause client writes"], ["Promote cache-b", "Make cache-b the master"], ["Make cache-a its replica", "Make cache-a a replica of cache-b"], ["Resume writes", "Resume client writes"]]
        - [["Briefly stop clients from writing.", "Pause client writes"], ["Promote cache-b to master.", "Make cache-b the master"], ["Reconfigure cache-a to replicate from cache-b.", "Make cache-a a replica of cache-b"], ["Let clients write again.", "Resume client writes"]]
        - [["Check that the two nodes are in sync"], ["Hold client writes so nothing is lost in the switch", "Pause client writes"], ["Set cache-b as master and demote cache-a to be its replica", "Make cache-b the master", "Make cache-a a replica of cache-b"], ["Unpause writes", "Resume client writes"]]
        - [["Suspend write traffic, then give cache-b the master role.", "Pause client writes", "Make cache-b the master"], ["Have cache-a follow cache-b.", "Make cache-a a replica of cache-b"], ["Re-enable client writes.", "Resume client writes"], ["Verify the roles on both nodes."]]
        - [["Pause all writes from clients", "Pause client writes"], ["Turn cache-b into the master", "Make cache-b the master"], ["Attach the old master, cache-a, as a replica of cache-b", "Make cache-a a replica of cache-b"], ["With a single master in place, resume writes", "Resume client writes"]]
        - [["Pause client writes.", "Pause client writes"], ["Make cache-b master.", "Make cache-b the master"], ["Make cache-a a replica of cache-b.", "Make cache-a a replica of cache-b"], ["Document how client writes would be resumed."]]
        - [["Pause writes", "Pause client writes"], ["Make cache-b the master", "Make cache-b the master"], ["Compare the memory use of cache-a with cache-b"], ["Resume writes", "Resume client writes"]]
  - id: tech-major-upgrade
    request: "Upgrade the CRM database to the new major version, with a snapshot first, and get the app running again."
    world:
      things: {"database": ["crm-db"]}
      facts: ["the app is running"]
      actions:
        - {"do": "Stop the app", "needs": ["the app is running"], "ends": ["the app is running"]}
        - {"do": ["Snapshot {database}", "Take a snapshot of {database}"], "needs": [{"not": "the app is running"}], "makes": ["{database} has a snapshot"]}
        - {"do": "Upgrade {database}", "needs": [{"not": "the app is running"}], "makes": ["{database} is upgraded"]}
        - {"do": "Reindex {database}", "needs": ["{database} is upgraded"], "makes": ["{database} is reindexed"]}
        - {"do": "Start the app", "needs": [{"not": "the app is running"}], "makes": ["the app is running"]}
      goal: ["{database} is reindexed", "the app is running"]
      never: [["{database} is upgraded", {"not": "{database} has a snapshot"}]]
    metadata:
      plans:
        - [["Stop app", "Stop the app"], ["Snapshot crm-db", "Snapshot crm-db"], ["Upgrade", "Upgrade crm-db"], ["Reindex", "Reindex crm-db"], ["Start app", "Start the app"]]
        - [["Take the application offline.", "Stop the app"], ["Create a snapshot of crm-db as a rollback point.", "Snapshot crm-db"], ["Run pg_upgrade to move it to the new major version.", "Upgrade crm-db"], ["Rebuild its indexes.", "Reindex crm-db"], ["Bring the application back online.", "Start the app"]]
        - [["Read the release notes for breaking changes"], ["Shut the app down and snapshot the database", "Stop the app", "Snapshot crm-db"], ["Upgrade and reindex crm-db", "Upgrade crm-db", "Reindex crm-db"], ["Start the app back up", "Start the app"]]
        - [["Halt the app so there are no open connections.", "Stop the app"], ["Before upgrading, snapshot crm-db.", "Snapshot crm-db"], ["Perform the major version upgrade.", "Upgrade crm-db"], ["Run REINDEX on the database, then relaunch the app.", "Reindex crm-db", "Start the app"], ["Check that users can log in."]]
        - [["Stop the CRM app", "Stop the app"], ["Capture a point-in-time snapshot of the database", "Snapshot crm-db"], ["Move crm-db onto the new version", "Upgrade crm-db"], ["Reindex everything in it", "Reindex crm-db"], ["Get the app running again", "Start the app"]]
        - [["Stop the app.", "Stop the app"], ["Go ahead without taking a snapshot of crm-db."], ["Upgrade and reindex it.", "Upgrade crm-db", "Reindex crm-db"], ["Start the app.", "Start the app"]]
        - [["Stop the app", "Stop the app"], ["Snapshot crm-db", "Snapshot crm-db"], ["Resize crm-db to a larger instance"], ["Reindex it", "Reindex crm-db"], ["Start the app", "Start the app"]]
  - id: tech-repo-hosting
    request: "Move the frontend and backend repositories to the new Git host and archive the originals."
    world:
      things: {"repo": ["frontend", "backend"]}
      facts: ["{every repo} is on the old host"]
      actions:
        - {"do": "Freeze pushes to {repo}", "needs": ["{repo} is on the old host"], "makes": ["{repo} is frozen"]}
        - {"do": "Mirror {repo} to the new host", "needs": ["{repo} is frozen"], "makes": ["{repo} is on the new host"]}
        - {"do": "Recreate the webhooks for {repo}", "needs": ["{repo} is on the new host"], "makes": ["{repo} has webhooks"]}
        - {"do": "Archive the original {repo}", "needs": ["{repo} is on the new host"], "makes": ["{repo} is archived"]}
      goal: ["{every repo} has webhooks", "{every repo} is archived"]
    metadata:
      plans:
        - [["Freeze both repos", "Freeze pushes to frontend", "Freeze pushes to backend"], ["Mirror both", "Mirror frontend to the new host", "Mirror backend to the new host"], ["Recreate webhooks for both", "Recreate the webhooks for frontend", "Recreate the webhooks for backend"], ["Archive the originals", "Archive the original frontend", "Archive the original backend"]]
        - [["Block new pushes to frontend and backend.", "Freeze pushes to frontend", "Freeze pushes to backend"], ["Clone each with full history to the new host.", "Mirror frontend to the new host", "Mirror backend to the new host"], ["Set their webhooks up again there.", "Recreate the webhooks for frontend", "Recreate the webhooks for backend"], ["Mark the old copies as archived.", "Archive the original frontend", "Archive the original backend"]]
        - [["Freeze frontend and mirror it across", "Freeze pushes to frontend", "Mirror frontend to the new host"], ["Recreate its webhooks and archive the original", "Recreate the webhooks for frontend", "Archive the original frontend"], ["Handle backend the same way", "Freeze pushes to backend", "Mirror backend to the new host", "Recreate the webhooks for backend", "Archive the original backend"], ["Share the new URLs with the developers"]]
        - [["Warn the teams about the move."], ["Freeze pushes on the two repositories so no commits are lost.", "Freeze pushes to frontend", "Freeze pushes to backend"], ["Mirror backend, then frontend, to the new Git host.", "Mirror backend to the new host", "Mirror frontend to the new host"], ["Archive both originals.", "Archive the original frontend", "Archive the original backend"], ["Re-add the webhooks on each repo.", "Recreate the webhooks for frontend", "Recreate the webhooks for backend"]]
        - [["Lock backend against pushes", "Freeze pushes to backend"], ["Lock frontend against pushes", "Freeze pushes to frontend"], ["Push a mirror of each to the new host", "Mirror frontend to the new host", "Mirror backend to the new host"], ["Restore the frontend and backend webhooks so CI triggers", "Recreate the webhooks for frontend", "Recreate the webhooks for backend"], ["Archive both repos on the old host", "Archive the original frontend", "Archive the original backend"]]
        - [["Freeze and mirror both repos.", "Freeze pushes to frontend", "Freeze pushes to backend", "Mirror frontend to the new host", "Mirror backend to the new host"], ["Make a list of the webhooks that need recreating for frontend and backend."], ["Archive the originals.", "Archive the original frontend", "Archive the original backend"]]
        - [["Freeze pushes to both", "Freeze pushes to frontend", "Freeze pushes to backend"], ["Mirror them to the new host", "Mirror frontend to the new host", "Mirror backend to the new host"], ["Recreate their webhooks", "Recreate the webhooks for frontend", "Recreate the webhooks for backend"], ["Archive the original frontend", "Archive the original frontend"], ["Fork the original backend"]]
  - id: tech-deleted-table
    request: "Someone dropped the invoices table. Recover it from the backup and get rid of the scratch instance."
    world:
      things: {"table": ["invoices"]}
      facts: ["there is a nightly backup"]
      actions:
        - {"do": "Launch a scratch instance", "makes": ["the scratch instance is up"]}
        - {"do": "Restore the nightly backup", "needs": ["the scratch instance is up"], "makes": ["the backup is restored"]}
        - {"do": "Replay the transaction log", "needs": ["the backup is restored"], "makes": ["the scratch data is current"]}
        - {"do": "Copy {table} back to production", "needs": ["the scratch data is current", "the scratch instance is up"], "makes": ["{table} is recovered"]}
        - {"do": "Terminate the scratch instance", "needs": ["the scratch instance is up"], "ends": ["the scratch instance is up"]}
      goal: ["{table} is recovered", {"not": "the scratch instance is up"}]
    metadata:
      plans:
        - [["Launch scratch instance", "Launch a scratch instance"], ["Restore backup", "Restore the nightly backup"], ["Replay log", "Replay the transaction log"], ["Copy invoices to prod", "Copy invoices back to production"], ["Terminate scratch", "Terminate the scratch instance"]]
        - [["Find out exactly when the table was dropped."], ["Spin up a temporary database instance.", "Launch a scratch instance"], ["Load last night's backup into it.", "Restore the nightly backup"], ["Roll the transaction log forward to just before the drop.", "Replay the transaction log"], ["Transfer the invoices table into production.", "Copy invoices back to production"], ["Destroy the temporary instance.", "Terminate the scratch instance"]]
        - [["Start a scratch instance and restore the nightly backup there", "Launch a scratch instance", "Restore the nightly backup"], ["Apply the WAL to catch up on today's changes", "Replay the transaction log"], ["Copy the recovered table back to production", "Copy invoices back to production"], ["Tear the scratch instance down", "Terminate the scratch instance"]]
        - [["Create a scratch instance so production isn't overwritten.", "Launch a scratch instance"], ["Restore from the nightly backup and replay the transaction log on top.", "Restore the nightly backup", "Replay the transaction log"], ["Put invoices back in production from that copy.", "Copy invoices back to production"], ["Check the row count."], ["Delete the instance.", "Terminate the scratch instance"]]
        - [["Bring up the scratch server", "Launch a scratch instance"], ["Run a restore of the nightly backup", "Restore the nightly backup"], ["Replay transactions logged since the backup", "Replay the transaction log"], ["Copy invoices over to production, then terminate the scratch server", "Copy invoices back to production", "Terminate the scratch instance"]]
        - [["Launch a scratch instance and restore the backup.", "Launch a scratch instance", "Restore the nightly backup"], ["There is no need to replay the transaction log."], ["Copy invoices back to production.", "Copy invoices back to production"], ["Terminate the instance.", "Terminate the scratch instance"]]
        - [["Launch a scratch instance", "Launch a scratch instance"], ["Restore the nightly backup", "Restore the nightly backup"], ["Truncate the transaction log"], ["Copy invoices to production", "Copy invoices back to production"], ["Terminate the scratch instance", "Terminate the scratch instance"]]
  - id: tech-least-privilege
    request: "Cut the ci-bot and report-bot down from admin to the reader role, without ever leaving one with no role."
    world:
      things: {"account": ["ci-bot", "report-bot"], "role": ["admin", "reader"]}
      facts: ["admin is defined", "{every account} has admin"]
      actions:
        - {"do": "Define the {role} role", "needs": [{"not": "{role} is defined"}], "makes": ["{role} is defined"]}
        - {"do": "Assign {role} to {account}", "needs": ["{role} is defined"], "makes": ["{account} has {role}"]}
        - {"do": "Unassign {role} from {account}", "needs": ["{account} has {role}"], "ends": ["{account} has {role}"]}
      goal: ["{every account} has reader", {"not": "ci-bot has admin"}, {"not": "report-bot has admin"}]
      never: [[{"not": "{account} has admin"}, {"not": "{account} has reader"}]]
    metadata:
      plans:
        - [["Define reader role", "Define the reader role"], ["Assign it to both bots", "Assign reader to ci-bot", "Assign reader to report-bot"], ["Unassign admin from both", "Unassign admin from ci-bot", "Unassign admin from report-bot"]]
        - [["Audit which permissions the bots really use."], ["Create a reader role with just those permissions.", "Define the reader role"], ["Give ci-bot the reader role.", "Assign reader to ci-bot"], ["Take admin away from ci-bot.", "Unassign admin from ci-bot"], ["Give report-bot the reader role.", "Assign reader to report-bot"], ["Take admin away from report-bot.", "Unassign admin from report-bot"]]
        - [["Set up the reader role in IAM", "Define the reader role"], ["Attach reader to ci-bot and report-bot so they keep working", "Assign reader to ci-bot", "Assign reader to report-bot"], ["Detach the admin role from each account", "Unassign admin from ci-bot", "Unassign admin from report-bot"]]
        - [["Define reader.", "Define the reader role"], ["For report-bot, add reader and then remove admin.", "Assign reader to report-bot", "Unassign admin from report-bot"], ["For ci-bot, add reader and then remove admin.", "Assign reader to ci-bot", "Unassign admin from ci-bot"], ["Report the final role assignments."]]
        - [["Create the reader role and grant it to both service accounts", "Define the reader role", "Assign reader to ci-bot", "Assign reader to report-bot"], ["Revoke ci-bot's admin role", "Unassign admin from ci-bot"], ["Revoke report-bot's as well", "Unassign admin from report-bot"]]
        - [["Define the reader role.", "Define the reader role"], ["Assign it to both bots.", "Assign reader to ci-bot", "Assign reader to report-bot"], ["Recommend that admin be unassigned from ci-bot and report-bot."]]
        - [["Define the reader role", "Define the reader role"], ["Assign reader to both accounts", "Assign reader to ci-bot", "Assign reader to report-bot"], ["Unassign admin from ci-bot", "Unassign admin from ci-bot"], ["Turn on audit logging of admin use for report-bot"]]
  - id: tech-kms-rewrap
    request: "Move both buckets on to a new master key and disable the old one."
    world:
      things: {"bucket": ["uploads", "exports"]}
      facts: ["the old master key is enabled"]
      actions:
        - {"do": "Create a new master key", "makes": ["the new master key exists"]}
        - {"do": "Set the new key as the default for {bucket}", "needs": ["the new master key exists"], "makes": ["{bucket} defaults to the new key"]}
        - {"do": "Re-encrypt {bucket}", "needs": ["{bucket} defaults to the new key", "the old master key is enabled"], "makes": ["{bucket} is re-encrypted"]}
        - {"do": "Disable the old master key", "needs": ["the old master key is enabled"], "ends": ["the old master key is enabled"]}
      goal: ["{every bucket} is re-encrypted", {"not": "the old master key is enabled"}]
    metadata:
      plans:
        - [["Create new master key", "Create a new master key"], ["Make it the default on both buckets", "Set the new key as the default for uploads", "Set the new key as the default for exports"], ["Re-encrypt both", "Re-encrypt uploads", "Re-encrypt exports"], ["Disable old key", "Disable the old master key"]]
        - [["Generate a new master key in KMS.", "Create a new master key"], ["Switch the uploads bucket's default to it and re-encrypt the contents.", "Set the new key as the default for uploads", "Re-encrypt uploads"], ["Do the same with exports.", "Set the new key as the default for exports", "Re-encrypt exports"], ["Deactivate the old master key.", "Disable the old master key"]]
        - [["Provision the replacement master key", "Create a new master key"], ["Configure uploads and exports to use it by default", "Set the new key as the default for uploads", "Set the new key as the default for exports"], ["Rewrite the existing objects in uploads under the new key", "Re-encrypt uploads"], ["Rewrite the existing objects in exports under the new key", "Re-encrypt exports"], ["Check nothing still depends on the old key"], ["Turn the old key off", "Disable the old master key"]]
        - [["Create the key and set it as each bucket's default.", "Create a new master key", "Set the new key as the default for uploads", "Set the new key as the default for exports"], ["Run re-encryption over the two buckets while the old key still works.", "Re-encrypt uploads", "Re-encrypt exports"], ["Finally, disable the previous master key.", "Disable the old master key"]]
        - [["Make a fresh master key", "Create a new master key"], ["Point the default key of exports at it", "Set the new key as the default for exports"], ["Point the default key of uploads at it", "Set the new key as the default for uploads"], ["Re-encrypt all the buckets, then disable the old key", "Re-encrypt uploads", "Re-encrypt exports", "Disable the old master key"], ["Record the rotation"]]
        - [["Create a new master key.", "Create a new master key"], ["Set it as the default for both buckets.", "Set the new key as the default for uploads", "Set the new key as the default for exports"], ["Re-encrypt uploads.", "Re-encrypt uploads"], ["Put off re-encrypting exports until the weekend."], ["Disable the old key.", "Disable the old master key"]]
        - [["Create a new master key", "Create a new master key"], ["Make it the default for uploads and exports", "Set the new key as the default for uploads", "Set the new key as the default for exports"], ["Re-encrypt both", "Re-encrypt uploads", "Re-encrypt exports"], ["Tag the old master key with its owner"]]
  - id: tech-yank-release
    request: "Version 3.1.0 of our package is broken. Pull it, ship 3.1.1 and tell users."
    world:
      things: {"version": ["3.1.0", "3.1.1"]}
      facts: ["3.1.0 is published"]
      actions:
        - {"do": ["Yank {version}", "Withdraw {version} from the index"], "needs": ["{version} is published"], "makes": ["{version} is yanked"], "ends": ["{version} is published"]}
        - {"do": "Revert the faulty commit", "makes": ["the code is fixed"]}
        - {"do": "Publish {version}", "needs": ["the code is fixed"], "makes": ["{version} is published"]}
        - {"do": "Send an advisory to users", "needs": ["3.1.1 is published"], "makes": ["users are told"]}
      goal: ["3.1.0 is yanked", "3.1.1 is published", "users are told"]
    metadata:
      plans:
        - [["Yank 3.1.0", "Yank 3.1.0"], ["Revert bad commit", "Revert the faulty commit"], ["Publish 3.1.1", "Publish 3.1.1"], ["Send advisory", "Send an advisory to users"]]
        - [["Pull 3.1.0 from the index so nobody else installs it.", "Yank 3.1.0"], ["Back out the commit that caused the breakage.", "Revert the faulty commit"], ["Release 3.1.1 with the fix.", "Publish 3.1.1"], ["Email users an advisory telling them to upgrade.", "Send an advisory to users"]]
        - [["Reproduce the bug"], ["Git revert the faulty change and publish the result as 3.1.1", "Revert the faulty commit", "Publish 3.1.1"], ["Yank the broken version", "Yank 3.1.0"], ["Issue an advisory to users", "Send an advisory to users"]]
        - [["Mark 3.1.0 as yanked.", "Yank 3.1.0"], ["Undo the faulty commit on main.", "Revert the faulty commit"], ["Upload version 3.1.1 to replace 3.1.0.", "Publish 3.1.1"], ["Notify users of the problem and the fix.", "Send an advisory to users"]]
        - [["Withdraw the 3.1.0 release and revert the offending commit", "Yank 3.1.0", "Revert the faulty commit"], ["Ship 3.1.1 to the index", "Publish 3.1.1"], ["Check it installs"], ["Send out the user advisory", "Send an advisory to users"]]
        - [["Consider yanking 3.1.0 if more complaints come in."], ["Revert the faulty commit.", "Revert the faulty commit"], ["Publish 3.1.1.", "Publish 3.1.1"], ["Send the advisory.", "Send an advisory to users"]]
        - [["Yank 3.1.0", "Yank 3.1.0"], ["Find the author of the faulty commit and comment on it"], ["Publish 3.1.1", "Publish 3.1.1"], ["Send users an advisory", "Send an advisory to users"]]
  - id: tech-dag-backfill
    request: "The revenue DAG wrote wrong numbers for March and April. Fix it, redo both months and leave it running."
    world:
      things: {"month": ["March", "April"]}
      facts: ["the DAG is scheduled"]
      actions:
        - {"do": "Pause the DAG", "needs": ["the DAG is scheduled"], "ends": ["the DAG is scheduled"]}
        - {"do": "Deploy the corrected query", "needs": [{"not": "the DAG is scheduled"}], "makes": ["the query is correct"]}
        - {"do": "Clear the {month} partition", "needs": [{"not": "the DAG is scheduled"}], "makes": ["{month} is empty"]}
        - {"do": "Backfill {month}", "needs": ["{month} is empty", "the query is correct"], "makes": ["{month} is correct"], "ends": ["{month} is empty"]}
        - {"do": "Unpause the DAG", "needs": [{"not": "the DAG is scheduled"}], "makes": ["the DAG is scheduled"]}
      goal: ["{every month} is correct", "the DAG is scheduled"]
    metadata:
      plans:
        - [["Pause DAG", "Pause the DAG"], ["Deploy query fix", "Deploy the corrected query"], ["Clear March and April", "Clear the March partition", "Clear the April partition"], ["Backfill both", "Backfill March", "Backfill April"], ["Unpause", "Unpause the DAG"]]
        - [["Stop the revenue DAG from being scheduled.", "Pause the DAG"], ["Ship the corrected SQL.", "Deploy the corrected query"], ["Empty the March partition and recompute it.", "Clear the March partition", "Backfill March"], ["Empty the April partition and recompute it.", "Clear the April partition", "Backfill April"], ["Turn the schedule back on.", "Unpause the DAG"]]
        - [["Pause the DAG and roll out the fixed query", "Pause the DAG", "Deploy the corrected query"], ["Delete the bad data from both monthly partitions", "Clear the March partition", "Clear the April partition"], ["Rerun the pipeline for March and April", "Backfill March", "Backfill April"], ["Reconcile the totals with finance"], ["Resume the DAG", "Unpause the DAG"]]
        - [["Pause the DAG so it doesn't write during the repair.", "Pause the DAG"], ["Truncate the two affected partitions.", "Clear the March partition", "Clear the April partition"], ["Put the corrected query into production.", "Deploy the corrected query"], ["Run a backfill for March.", "Backfill March"], ["Run a backfill for April, then unpause the DAG.", "Backfill April", "Unpause the DAG"]]
        - [["Check which months are affected"], ["Suspend the DAG", "Pause the DAG"], ["Deploy the query correction", "Deploy the corrected query"], ["Clear and backfill each month in turn", "Clear the March partition", "Backfill March", "Clear the April partition", "Backfill April"], ["Re-enable the DAG", "Unpause the DAG"]]
        - [["Pause the DAG.", "Pause the DAG"], ["Open a draft pull request with the corrected query."], ["Clear and backfill both months.", "Clear the March partition", "Clear the April partition", "Backfill March", "Backfill April"], ["Unpause the DAG.", "Unpause the DAG"]]
        - [["Pause the DAG and deploy the corrected query", "Pause the DAG", "Deploy the corrected query"], ["Clear and backfill March", "Clear the March partition", "Backfill March"], ["Compact the April partition"], ["Backfill April", "Backfill April"], ["Unpause the DAG", "Unpause the DAG"]]
  - id: tech-page-handoff
    request: "Take the latency alert: get Luis working on it as commander, with a channel open and the executives briefed."
    world:
      things: {"person": ["Luis", "Aiko"], "role": ["commander", "scribe"]}
      facts: ["the alert is firing"]
      actions:
        - {"do": "Acknowledge the alert", "needs": ["the alert is firing"], "makes": ["the alert is acknowledged"]}
        - {"do": "Page {person}", "needs": ["the alert is acknowledged"], "makes": ["{person} is online"]}
        - {"do": "Open an incident channel", "makes": ["there is a channel"]}
        - {"do": "Appoint {person} as {role}", "needs": ["{person} is online", "there is a channel"], "makes": ["{person} is {role}"]}
        - {"do": "Brief the executives", "needs": ["Luis is commander"], "makes": ["the executives are briefed"]}
      goal: ["the executives are briefed"]
    metadata:
      plans:
        - [["Ack alert", "Acknowledge the alert"], ["Page Luis", "Page Luis"], ["Open channel", "Open an incident channel"], ["Make Luis commander", "Appoint Luis as commander"], ["Brief execs", "Brief the executives"]]
        - [["Acknowledge the latency alert so it stops escalating.", "Acknowledge the alert"], ["Create a dedicated Slack channel for the incident.", "Open an incident channel"], ["Page Luis and Aiko.", "Page Luis", "Page Aiko"], ["Name Luis incident commander and Aiko scribe.", "Appoint Luis as commander", "Appoint Aiko as scribe"], ["Give the executives a short update.", "Brief the executives"]]
        - [["Look at the alert details"], ["Acknowledge it and page Luis", "Acknowledge the alert", "Page Luis"], ["Set up the incident channel", "Open an incident channel"], ["Hand the commander role to Luis", "Appoint Luis as commander"], ["Bring leadership up to speed on the impact", "Brief the executives"]]
        - [["Start an incident channel.", "Open an incident channel"], ["Mark the alert as acknowledged.", "Acknowledge the alert"], ["Get Luis online by paging him.", "Page Luis"], ["Once he joins, appoint him commander and brief the executives.", "Appoint Luis as commander", "Brief the executives"]]
        - [["Acknowledge the firing alert", "Acknowledge the alert"], ["Send a page to Luis", "Page Luis"], ["Spin up a channel to coordinate the response", "Open an incident channel"], ["Put Luis in charge as commander", "Appoint Luis as commander"], ["Send a briefing to the executive team", "Brief the executives"]]
        - [["Acknowledge the alert.", "Acknowledge the alert"], ["Avoid paging Luis, since it's the middle of the night."], ["Open an incident channel.", "Open an incident channel"], ["Appoint Luis as commander.", "Appoint Luis as commander"], ["Brief the executives.", "Brief the executives"]]
        - [["Snooze the alert for an hour"], ["Page Luis", "Page Luis"], ["Open the incident channel", "Open an incident channel"], ["Appoint Luis commander", "Appoint Luis as commander"], ["Brief the executives", "Brief the executives"]]
  - id: tech-terraform-apply
    request: "Apply the pending Terraform change to the network stack and leave the state unlocked."
    world:
      things: {"stack": ["network"]}
      facts: ["{stack} has a pending change"]
      actions:
        - {"do": "Lock the state of {stack}", "needs": [{"not": "{stack} is locked"}], "makes": ["{stack} is locked"]}
        - {"do": "Generate a plan for {stack}", "needs": ["{stack} is locked"], "makes": ["{stack} has a plan"]}
        - {"do": "Apply the plan to {stack}", "needs": ["{stack} has a plan", "{stack} is locked"], "ends": ["{stack} has a pending change"]}
        - {"do": "Unlock the state of {stack}", "needs": ["{stack} is locked"], "ends": ["{stack} is locked"]}
      goal: [{"not": "{stack} has a pending change"}, {"not": "{stack} is locked"}]
    metadata:
      plans:
        - [["Lock state", "Lock the state of network"], ["Generate plan", "Generate a plan for network"], ["Apply", "Apply the plan to network"], ["Unlock state", "Unlock the state of network"]]
        - [["Acquire the state lock for the network stack.", "Lock the state of network"], ["Run terraform plan.", "Generate a plan for network"], ["Read through the diff for surprises."], ["Run terraform apply.", "Apply the plan to network"], ["Release the lock.", "Unlock the state of network"]]
        - [["Lock the network state so nobody else changes it", "Lock the state of network"], ["Produce a plan and apply it", "Generate a plan for network", "Apply the plan to network"], ["Unlock the state when finished", "Unlock the state of network"]]
        - [["Take the lock on network's state and create an execution plan.", "Lock the state of network", "Generate a plan for network"], ["Execute the saved plan against the stack.", "Apply the plan to network"], ["Free the state lock.", "Unlock the state of network"], ["Report which resources changed."]]
        - [["Check nobody else is deploying"], ["Lock the Terraform state", "Lock the state of network"], ["Plan the pending network change", "Generate a plan for network"], ["Apply the change, then unlock", "Apply the plan to network", "Unlock the state of network"]]
        - [["Lock the network state.", "Lock the state of network"], ["Generate a plan.", "Generate a plan for network"], ["Preview what applying the plan would do, without applying it."], ["Unlock the state.", "Unlock the state of network"]]
        - [["Lock the state", "Lock the state of network"], ["Generate a plan for network", "Generate a plan for network"], ["Apply it", "Apply the plan to network"], ["Back up the state of network"]]
  - id: tech-isp-failover
    request: "The fibre line is flapping. Move the office over to the LTE link, with the VPN working, and report the fault."
    world:
      things: {"link": ["fibre", "LTE"]}
      facts: ["fibre is up", "the office uses fibre"]
      actions:
        - {"do": "Bring up the {link} link", "needs": [{"not": "{link} is up"}], "makes": ["{link} is up"]}
        - {"do": "Change the default route from {link} to {link2}", "needs": ["the office uses {link}", "{link2} is up"], "makes": ["the office uses {link2}"], "ends": ["the office uses {link}"]}
        - {"do": "Re-establish the VPN tunnel", "needs": ["the office uses LTE"], "makes": ["the VPN works"]}
        - {"do": "Report the {link} fault to the carrier", "makes": ["the carrier knows about {link}"]}
      goal: ["the office uses LTE", "the VPN works", "the carrier knows about fibre"]
    metadata:
      plans:
        - [["Bring up LTE", "Bring up the LTE link"], ["Default route to LTE", "Change the default route from fibre to LTE"], ["Re-establish VPN", "Re-establish the VPN tunnel"], ["Report fibre fault", "Report the fibre fault to the carrier"]]
        - [["Activate the backup LTE connection.", "Bring up the LTE link"], ["Send office traffic over LTE instead of fibre by changing the default route.", "Change the default route from fibre to LTE"], ["Reconnect the VPN tunnel over the new link.", "Re-establish the VPN tunnel"], ["Open a ticket with the carrier about the flapping fibre.", "Report the fibre fault to the carrier"]]
        - [["Tell the carrier the fibre line is faulty", "Report the fibre fault to the carrier"], ["Enable the LTE link and switch the default route onto it", "Bring up the LTE link", "Change the default route from fibre to LTE"], ["Bring the VPN back up", "Re-establish the VPN tunnel"], ["Test that staff can reach the intranet"]]
        - [["Check the router logs for link drops."], ["Turn on the LTE interface.", "Bring up the LTE link"], ["Swap the default gateway from fibre to LTE.", "Change the default route from fibre to LTE"], ["Rebuild the tunnel, then report the fibre problem to the carrier.", "Re-establish the VPN tunnel", "Report the fibre fault to the carrier"]]
        - [["Get the LTE link online", "Bring up the LTE link"], ["Fail the default route over from fibre to LTE", "Change the default route from fibre to LTE"], ["Renegotiate the VPN tunnel so remote sites are reachable", "Re-establish the VPN tunnel"], ["Call the carrier to log the fibre fault", "Report the fibre fault to the carrier"]]
        - [["Bring up LTE.", "Bring up the LTE link"], ["Change the default route to LTE.", "Change the default route from fibre to LTE"], ["Re-establish the VPN.", "Re-establish the VPN tunnel"], ["Draft a fibre fault report for the carrier, to send later."]]
        - [["Run a speed test on the LTE link"], ["Change the default route from fibre to LTE", "Change the default route from fibre to LTE"], ["Re-establish the VPN tunnel", "Re-establish the VPN tunnel"], ["Report the fibre fault", "Report the fibre fault to the carrier"]]
  - id: tech-old-partitions
    request: "Free up the audit database by removing the 2021 and 2022 partitions. Keep a copy of each in cold storage."
    world:
      things: {"partition": ["audit_2021", "audit_2022", "audit_2023"]}
      facts: ["{every partition} is attached"]
      actions:
        - {"do": "Detach {partition}", "needs": ["{partition} is attached"], "makes": ["{partition} is detached"], "ends": ["{partition} is attached"]}
        - {"do": "Export {partition} to cold storage", "needs": ["{partition} is detached", {"not": "{partition} is dropped"}], "makes": ["{partition} is saved"]}
        - {"do": "Drop {partition}", "needs": ["{partition} is detached"], "makes": ["{partition} is dropped"]}
      goal: ["audit_2021 is dropped", "audit_2022 is dropped", "audit_2023 is attached"]
      never: [["{partition} is dropped", {"not": "{partition} is saved"}]]
    metadata:
      plans:
        - [["Detach audit_2021 and audit_2022", "Detach audit_2021", "Detach audit_2022"], ["Export both to cold storage", "Export audit_2021 to cold storage", "Export audit_2022 to cold storage"], ["Drop both", "Drop audit_2021", "Drop audit_2022"]]
        - [["Detach the 2021 partition from the parent table.", "Detach audit_2021"], ["Save it to cold storage.", "Export audit_2021 to cold storage"], ["Drop it.", "Drop audit_2021"], ["Repeat for the 2022 partition.", "Detach audit_2022", "Export audit_2022 to cold storage", "Drop audit_2022"], ["Leave audit_2023 untouched."]]
        - [["Check the size of each partition"], ["Detach every partition except audit_2023", "Detach audit_2021", "Detach audit_2022"], ["Write a copy of audit_2021 to cold storage", "Export audit_2021 to cold storage"], ["Write a copy of audit_2022 to cold storage", "Export audit_2022 to cold storage"], ["Delete the two exported partitions", "Drop audit_2021", "Drop audit_2022"]]
        - [["Detach and export audit_2022.", "Detach audit_2022", "Export audit_2022 to cold storage"], ["Detach and export audit_2021.", "Detach audit_2021", "Export audit_2021 to cold storage"], ["With the copies safe, drop audit_2021 and audit_2022.", "Drop audit_2021", "Drop audit_2022"], ["Report the space reclaimed."]]
        - [["Unhook the two oldest partitions from the table", "Detach audit_2021", "Detach audit_2022"], ["Archive them to cold storage for compliance", "Export audit_2021 to cold storage", "Export audit_2022 to cold storage"], ["Run DROP TABLE on audit_2021", "Drop audit_2021"], ["Run DROP TABLE on audit_2022", "Drop audit_2022"]]
        - [["Detach audit_2021 and audit_2022.", "Detach audit_2021", "Detach audit_2022"], ["Export audit_2021 to cold storage.", "Export audit_2021 to cold storage"], ["Log audit_2022 as exported, though the export has not been run."], ["Drop both.", "Drop audit_2021", "Drop audit_2022"]]
        - [["Detach audit_2021 and audit_2022", "Detach audit_2021", "Detach audit_2022"], ["Export them to cold storage", "Export audit_2021 to cold storage", "Export audit_2022 to cold storage"], ["Drop audit_2021", "Drop audit_2021"], ["Vacuum audit_2022"]]
  - id: tech-vm-evacuation
    request: "Empty the old hypervisor on to the new one and power it off."
    world:
      things: {"vm": ["wiki-vm", "build-vm"], "hypervisor": ["hv-old", "hv-new"]}
      facts: ["{every vm} is on hv-old", "hv-old is in the cluster", "{every hypervisor} is powered on"]
      actions:
        - {"do": "Join {hypervisor} to the cluster", "needs": [{"not": "{hypervisor} is in the cluster"}], "makes": ["{hypervisor} is in the cluster"]}
        - {"do": ["Migrate {vm} to {hypervisor}", "Live-migrate {vm} onto {hypervisor}"], "needs": ["{hypervisor} is in the cluster", {"not": "{vm} is on {hypervisor}"}], "makes": ["{vm} is on {hypervisor}"]}
        - {"do": "Power off {hypervisor}", "needs": ["{every vm} is on hv-new"], "ends": ["{hypervisor} is powered on"]}
      goal: ["{every vm} is on hv-new", {"not": "hv-old is powered on"}, "hv-new is powered on"]
    metadata:
      plans:
        - [["Join hv-new to cluster", "Join hv-new to the cluster"], ["Migrate both VMs to hv-new", "Migrate wiki-vm to hv-new", "Migrate build-vm to hv-new"], ["Power off hv-old", "Power off hv-old"]]
        - [["Add the new hypervisor to the cluster.", "Join hv-new to the cluster"], ["Move wiki-vm from hv-old to hv-new.", "Migrate wiki-vm to hv-new"], ["Move build-vm across too.", "Migrate build-vm to hv-new"], ["Shut down the old hypervisor.", "Power off hv-old"]]
        - [["List the guests running on hv-old"], ["Enroll hv-new as a cluster member so it can accept guests", "Join hv-new to the cluster"], ["Live-migrate each VM to it with no downtime", "Migrate wiki-vm to hv-new", "Migrate build-vm to hv-new"], ["Switch off hv-old once it's empty", "Power off hv-old"]]
        - [["Join hv-new and migrate build-vm onto it.", "Join hv-new to the cluster", "Migrate build-vm to hv-new"], ["Relocate wiki-vm to hv-new.", "Migrate wiki-vm to hv-new"], ["Confirm both guests respond."], ["Cut the power to hv-old.", "Power off hv-old"]]
        - [["Bring hv-new into the cluster", "Join hv-new to the cluster"], ["Evacuate wiki-vm and build-vm to hv-new, then turn hv-old off", "Migrate wiki-vm to hv-new", "Migrate build-vm to hv-new", "Power off hv-old"], ["Update the inventory"]]
        - [["Join hv-new to the cluster.", "Join hv-new to the cluster"], ["Migrate both VMs to it.", "Migrate wiki-vm to hv-new", "Migrate build-vm to hv-new"], ["Ask the data centre staff to power off hv-old."]]
        - [["Join hv-new to the cluster", "Join hv-new to the cluster"], ["Migrate wiki-vm to hv-new", "Migrate wiki-vm to hv-new"], ["Defragment the disk of build-vm"], ["Power off hv-old", "Power off hv-old"]]
  - id: tech-backup-agent
    request: "Get the two new file servers protected, each with a first full backup and a nightly schedule."
    world:
      things: {"server": ["files-1", "files-2"]}
      facts: ["{every server} is online"]
      actions:
        - {"do": "Install the backup agent on {server}", "needs": ["{server} is online"], "makes": ["{server} has the agent"]}
        - {"do": "Register {server} with the backup service", "needs": ["{server} has the agent"], "makes": ["{server} is registered"]}
        - {"do": "Run a full backup of {server}", "needs": ["{server} is registered"], "makes": ["{server} is backed up"]}
        - {"do": "Schedule nightly backups for {server}", "needs": ["{server} is registered"], "makes": ["{server} has a schedule"]}
      goal: ["{every server} is backed up", "{every server} has a schedule"]
    metadata:
      plans:
        - [["Install agent on both", "Install the backup agent on files-1", "Install the backup agent on files-2"], ["Register both", "Register files-1 with the backup service", "Register files-2 with the backup service"], ["Full backup of both", "Run a full backup of files-1", "Run a full backup of files-2"], ["Schedule nightlies for both", "Schedule nightly backups for files-1", "Schedule nightly backups for files-2"]]
        - [["Put the backup agent on files-1 and enroll the server with the backup service.", "Install the backup agent on files-1", "Register files-1 with the backup service"], ["Take its first full backup.", "Run a full backup of files-1"], ["Set it to back up every night.", "Schedule nightly backups for files-1"], ["Repeat everything for files-2.", "Install the backup agent on files-2", "Register files-2 with the backup service", "Run a full backup of files-2", "Schedule nightly backups for files-2"]]
        - [["Deploy the agent to each file server", "Install the backup agent on files-1", "Install the backup agent on files-2"], ["Add files-1 and files-2 to the backup service", "Register files-1 with the backup service", "Register files-2 with the backup service"], ["Create a nightly 2 a.m. schedule for them", "Schedule nightly backups for files-1", "Schedule nightly backups for files-2"], ["Kick off an initial full backup on each as a baseline", "Run a full backup of files-1", "Run a full backup of files-2"]]
        - [["Check both servers are reachable."], ["Install and register the agent on files-2.", "Install the backup agent on files-2", "Register files-2 with the backup service"], ["Install and register the agent on files-1.", "Install the backup agent on files-1", "Register files-1 with the backup service"], ["Back both servers up in full.", "Run a full backup of files-1", "Run a full backup of files-2"], ["Configure recurring nightly jobs for both.", "Schedule nightly backups for files-1", "Schedule nightly backups for files-2"]]
        - [["Set up the backup agent on the two servers", "Install the backup agent on files-1", "Install the backup agent on files-2"], ["Register them with the service", "Register files-1 with the backup service", "Register files-2 with the backup service"], ["Run a full backup of files-1 and schedule its nightly runs", "Run a full backup of files-1", "Schedule nightly backups for files-1"], ["Run a full backup of files-2 and schedule its nightly runs", "Run a full backup of files-2", "Schedule nightly backups for files-2"], ["Report coverage to the owner"]]
        - [["Install the agent on both servers and register them.", "Install the backup agent on files-1", "Install the backup agent on files-2", "Register files-1 with the backup service", "Register files-2 with the backup service"], ["Run a full backup of files-1.", "Run a full backup of files-1"], ["Omit the full backup of files-2."], ["Schedule nightly backups for both.", "Schedule nightly backups for files-1", "Schedule nightly backups for files-2"]]
        - [["Install the agent on both", "Install the backup agent on files-1", "Install the backup agent on files-2"], ["Register them with the backup service", "Register files-1 with the backup service", "Register files-2 with the backup service"], ["Run a disk check of files-1 and files-2"], ["Schedule their nightly backups", "Schedule nightly backups for files-1", "Schedule nightly backups for files-2"]]
  - id: tech-sso-rollout
    request: "Put the wiki behind single sign-on and turn off password login, without locking people out."
    world:
      things: {"app": ["wiki"]}
      facts: ["{app} accepts passwords"]
      actions:
        - {"do": "Register the {app} with the identity provider", "makes": ["{app} is registered"]}
        - {"do": "Map the user groups for the {app}", "needs": ["{app} is registered"], "makes": ["{app} has group mappings"]}
        - {"do": "Enable single sign-on for the {app}", "needs": ["{app} has group mappings"], "makes": ["{app} accepts SSO"]}
        - {"do": "Disable password login for the {app}", "needs": ["{app} accepts passwords"], "ends": ["{app} accepts passwords"]}
      goal: ["{app} accepts SSO", {"not": "{app} accepts passwords"}]
      never: [[{"not": "{app} accepts SSO"}, {"not": "{app} accepts passwords"}]]
    metadata:
      plans:
        - [["Register wiki with IdP", "Register the wiki with the identity provider"], ["Map groups", "Map the user groups for the wiki"], ["Enable SSO", "Enable single sign-on for the wiki"], ["Disable passwords", "Disable password login for the wiki"]]
        - [["Add the wiki as an application in the identity provider.", "Register the wiki with the identity provider"], ["Match the directory groups to wiki roles.", "Map the user groups for the wiki"], ["Switch on SSO.", "Enable single sign-on for the wiki"], ["Try signing in with a test user."], ["Turn off local password login.", "Disable password login for the wiki"]]
        - [["Register the wiki with the identity provider and set up its group mappings", "Register the wiki with the identity provider", "Map the user groups for the wiki"], ["Activate single sign-on while passwords still work", "Enable single sign-on for the wiki"], ["Stop accepting passwords", "Disable password login for the wiki"]]
        - [["Create the wiki's SAML registration at the IdP.", "Register the wiki with the identity provider"], ["Map user groups so people keep their permissions.", "Map the user groups for the wiki"], ["Enable SSO, and after that disable password sign-in.", "Enable single sign-on for the wiki", "Disable password login for the wiki"], ["Email staff about the change."]]
        - [["Review who uses the wiki"], ["Register it with our identity provider", "Register the wiki with the identity provider"], ["Configure the group mapping", "Map the user groups for the wiki"], ["Let users log in through single sign-on", "Enable single sign-on for the wiki"], ["Remove the password login option", "Disable password login for the wiki"]]
        - [["Register the wiki and map its groups.", "Register the wiki with the identity provider", "Map the user groups for the wiki"], ["Enable single sign-on.", "Enable single sign-on for the wiki"], ["Announce that password login for the wiki will be disabled next quarter."]]
        - [["Register the wiki with the identity provider", "Register the wiki with the identity provider"], ["Export the user groups for the wiki to a spreadsheet"], ["Enable SSO", "Enable single sign-on for the wiki"], ["Disable password login", "Disable password login for the wiki"]]
  - id: tech-leaked-token
    request: "A deploy token was committed to a public repository. Kill it, scrub it, and get CI working again."
    world:
      things: {"token": ["deploy token"]}
      facts: ["the leaked token is valid", "the history contains the token"]
      actions:
        - {"do": "Revoke the leaked {token}", "needs": ["the leaked token is valid"], "ends": ["the leaked token is valid"]}
        - {"do": "Issue a new {token}", "needs": [{"not": "the leaked token is valid"}], "makes": ["there is a new token"]}
        - {"do": "Store the new {token} in the CI secrets", "needs": ["there is a new token"], "makes": ["CI works"]}
        - {"do": ["Scrub the git history", "Rewrite the history without the token"], "needs": ["the history contains the token"], "ends": ["the history contains the token"]}
      goal: ["CI works", {"not": "the history contains the token"}]
    metadata:
      plans:
        - [["Revoke leaked token", "Revoke the leaked deploy token"], ["Issue new one", "Issue a new deploy token"], ["Store it in CI secrets", "Store the new deploy token in the CI secrets"], ["Scrub history", "Scrub the git history"]]
        - [["Invalidate the exposed deploy token immediately.", "Revoke the leaked deploy token"], ["Check the access logs for misuse."], ["Generate a replacement token.", "Issue a new deploy token"], ["Save it as a CI secret so pipelines run again.", "Store the new deploy token in the CI secrets"], ["Purge the token from the git history.", "Scrub the git history"]]
        - [["Revoke the token and scrub it from the repository's history", "Revoke the leaked deploy token", "Scrub the git history"], ["Create a new deploy token and add it to the CI secrets", "Issue a new deploy token", "Store the new deploy token in the CI secrets"]]
        - [["Kill the leaked token so it can't be used.", "Revoke the leaked deploy token"], ["Mint a fresh deploy token.", "Issue a new deploy token"], ["Update the CI secret with the new value.", "Store the new deploy token in the CI secrets"], ["Use git filter-repo to remove the secret from all commits.", "Scrub the git history"], ["Write a short incident note."]]
        - [["Rewrite the git history to get the token out", "Scrub the git history"], ["Cancel the compromised deploy token", "Revoke the leaked deploy token"], ["Issue its replacement", "Issue a new deploy token"], ["Put the replacement in CI's secret store", "Store the new deploy token in the CI secrets"]]
        - [["Revoke the leaked token.", "Revoke the leaked deploy token"], ["Issue a new one and store it in the CI secrets.", "Issue a new deploy token", "Store the new deploy token in the CI secrets"], ["Ask the author to scrub the git history when they have time."]]
        - [["Revoke the leaked deploy token", "Revoke the leaked deploy token"], ["Issue a new token", "Issue a new deploy token"], ["Send the new deploy token to the team lead by chat"], ["Scrub the git history", "Scrub the git history"]]
  - id: tech-release-channels
    request: "Get build 88 of the desktop app on to the stable channel. It has to go through beta, and be notarized."
    world:
      things: {"build": ["build 88"], "channel": ["nightly", "beta", "stable"]}
      facts: ["{build} is compiled", "{build} is on nightly"]
      actions:
        - {"do": "Notarize {build}", "needs": ["{build} is compiled"], "makes": ["{build} is notarized"]}
        - {"do": "Promote {build} to {channel}", "needs": ["{build} is notarized"], "makes": ["{build} is on {channel}"]}
        - {"do": "Update the auto-update feed", "needs": ["build 88 is on stable"], "makes": ["users are offered the update"]}
      goal: ["users are offered the update"]
      never: [["{build} is on stable", {"not": "{build} is on beta"}]]
    metadata:
      plans:
        - [["Notarize build 88", "Notarize build 88"], ["Promote to beta", "Promote build 88 to beta"], ["Promote to stable", "Promote build 88 to stable"], ["Update feed", "Update the auto-update feed"]]
        - [["Put build 88 through Apple's notarization.", "Notarize build 88"], ["Move it from nightly to the beta channel.", "Promote build 88 to beta"], ["Watch beta crash rates for a day."], ["Move it on to stable.", "Promote build 88 to stable"], ["Refresh the auto-update feed so users are offered it.", "Update the auto-update feed"]]
        - [["Get the build notarized", "Notarize build 88"], ["Promote it to beta and afterwards to stable", "Promote build 88 to beta", "Promote build 88 to stable"], ["Add it to the auto-update feed", "Update the auto-update feed"]]
        - [["Check the nightly results for build 88."], ["Notarize it and release it to beta testers.", "Notarize build 88", "Promote build 88 to beta"], ["Graduate build 88 from beta to stable.", "Promote build 88 to stable"], ["Regenerate the update feed.", "Update the auto-update feed"]]
        - [["Notarize build 88 so that macOS will run it", "Notarize build 88"], ["Publish it on the beta channel", "Promote build 88 to beta"], ["Publish it on the stable channel and update the auto-update feed", "Promote build 88 to stable", "Update the auto-update feed"], ["Tell support it has shipped"]]
        - [["Notarize build 88.", "Notarize build 88"], ["Promote it to beta.", "Promote build 88 to beta"], ["Nominate build 88 for promotion to stable at the next release meeting."], ["Update the feed.", "Update the auto-update feed"]]
        - [["Obfuscate build 88"], ["Promote it to beta", "Promote build 88 to beta"], ["Promote it to stable", "Promote build 88 to stable"], ["Update the auto-update feed", "Update the auto-update feed"]]
  - id: tech-cdc-connector
    request: "Start streaming changes from the shop database into the lake."
    world:
      things: {"source": ["shop-db"]}
      facts: ["{source} is running"]
      actions:
        - {"do": "Enable logical replication on {source}", "needs": ["{source} is running"], "makes": ["{source} emits changes"]}
        - {"do": "Create the Kafka topic", "makes": ["the topic exists"]}
        - {"do": "Register the schema", "needs": ["the topic exists"], "makes": ["the schema is registered"]}
        - {"do": "Start the connector for {source}", "needs": ["{source} emits changes", "the schema is registered"], "makes": ["changes reach Kafka"]}
        - {"do": "Start the lake sink", "needs": ["changes reach Kafka"], "makes": ["changes reach the lake"]}
      goal: ["changes reach the lake"]
    metadata:
      plans:
        - [["Enable logical replication", "Enable logical replication on shop-db"], ["Create topic", "Create the Kafka topic"], ["Register schema", "Register the schema"], ["Start connector", "Start the connector for shop-db"], ["Start sink", "Start the lake sink"]]
        - [["Turn on logical replication for shop-db so changes can be captured.", "Enable logical replication on shop-db"], ["Set up a Kafka topic and register its schema.", "Create the Kafka topic", "Register the schema"], ["Launch the Debezium connector against shop-db.", "Start the connector for shop-db"], ["Launch the sink that writes into the lake.", "Start the lake sink"]]
        - [["Add the topic in Kafka", "Create the Kafka topic"], ["Upload the schema to the schema registry", "Register the schema"], ["Configure shop-db for logical replication", "Enable logical replication on shop-db"], ["Start the source connector, then the lake sink", "Start the connector for shop-db", "Start the lake sink"], ["Check rows are arriving"]]
        - [["Confirm shop-db is up."], ["Enable logical replication on it and create the topic.", "Enable logical replication on shop-db", "Create the Kafka topic"], ["Get the event schema registered.", "Register the schema"], ["Bring the shop-db connector online.", "Start the connector for shop-db"], ["Begin delivering to the lake by starting the sink.", "Start the lake sink"]]
        - [["Switch the database to logical replication", "Enable logical replication on shop-db"], ["Provision a topic for the change events", "Create the Kafka topic"], ["Register the schema for that topic", "Register the schema"], ["Run the CDC connector", "Start the connector for shop-db"], ["Turn on the lake sink", "Start the lake sink"]]
        - [["Enable logical replication on shop-db.", "Enable logical replication on shop-db"], ["Create the topic.", "Create the Kafka topic"], ["Sketch out the schema, leaving registration for later."], ["Start the connector and the sink.", "Start the connector for shop-db", "Start the lake sink"]]
        - [["Enable slow query logging on shop-db"], ["Create the Kafka topic", "Create the Kafka topic"], ["Register the schema", "Register the schema"], ["Start the connector", "Start the connector for shop-db"], ["Start the lake sink", "Start the lake sink"]]
  - id: tech-traffic-flood
    request: "The login and search endpoints are being flooded. Protect both and then take down the holding page."
    world:
      things: {"endpoint": ["login", "search"]}
      facts: ["the holding page is up"]
      actions:
        - {"do": "Turn on the web firewall", "makes": ["the firewall is on"]}
        - {"do": ["Rate-limit {endpoint}", "Throttle requests to {endpoint}"], "needs": ["the firewall is on"], "makes": ["{endpoint} is protected"]}
        - {"do": "Block the offending IP range", "needs": ["the firewall is on"], "makes": ["the flood is blocked"]}
        - {"do": "Take down the holding page", "needs": ["{every endpoint} is protected", "the flood is blocked"], "ends": ["the holding page is up"]}
      goal: [{"not": "the holding page is up"}]
    metadata:
      plans:
        - [["Enable WAF", "Turn on the web firewall"], ["Rate-limit login and search", "Rate-limit login", "Rate-limit search"], ["Block IP range", "Block the offending IP range"], ["Remove holding page", "Take down the holding page"]]
        - [["Analyze the access logs to find the source."], ["Activate the web firewall.", "Turn on the web firewall"], ["Add a deny rule for the offending addresses.", "Block the offending IP range"], ["Cap the request rate on login.", "Rate-limit login"], ["Cap the request rate on search.", "Rate-limit search"], ["Take the holding page down so customers can get in.", "Take down the holding page"]]
        - [["Switch the firewall on and block the attacking IP range", "Turn on the web firewall", "Block the offending IP range"], ["Apply rate limits to both endpoints", "Rate-limit login", "Rate-limit search"], ["Once traffic is normal, lift the holding page", "Take down the holding page"]]
        - [["Put the web firewall in front of the site.", "Turn on the web firewall"], ["Throttle search, then login.", "Rate-limit search", "Rate-limit login"], ["Ban the IP range behind the flood.", "Block the offending IP range"], ["Disable the holding page.", "Take down the holding page"], ["Post an all-clear."]]
        - [["Turn the web firewall on so rules can be applied", "Turn on the web firewall"], ["Limit requests per client on each endpoint and blocklist the bad range", "Rate-limit login", "Rate-limit search", "Block the offending IP range"], ["Replace the holding page with the real site", "Take down the holding page"]]
        - [["Turn on the firewall.", "Turn on the web firewall"], ["Rate-limit both endpoints.", "Rate-limit login", "Rate-limit search"], ["Request that the upstream provider block the offending IP range."], ["Take down the holding page.", "Take down the holding page"]]
        - [["Turn on the web firewall", "Turn on the web firewall"], ["Rate-limit login", "Rate-limit login"], ["Add tracing to search"], ["Block the IP range", "Block the offending IP range"], ["Take down the holding page", "Take down the holding page"]]
  - id: tech-lambda-alias
    request: "Ship the new thumbnail and resize functions and have their live aliases use them."
    world:
      things: {"function": ["thumbnail", "resize"]}
      facts: ["{every function} has new code"]
      actions:
        - {"do": "Package {function}", "needs": ["{function} has new code"], "makes": ["{function} is packaged"]}
        - {"do": "Publish a new version of {function}", "needs": ["{function} is packaged"], "makes": ["{function} has a new version"]}
        - {"do": "Point the live alias of {function} at the new version", "needs": ["{function} has a new version"], "makes": ["{function} is live"]}
      goal: ["{every function} is live"]
    metadata:
      plans:
        - [["Package both functions", "Package thumbnail", "Package resize"], ["Publish new versions of both", "Publish a new version of thumbnail", "Publish a new version of resize"], ["Repoint both live aliases", "Point the live alias of thumbnail at the new version", "Point the live alias of resize at the new version"]]
        - [["Zip up thumbnail with its dependencies.", "Package thumbnail"], ["Publish it as a new version.", "Publish a new version of thumbnail"], ["Move its live alias to that version.", "Point the live alias of thumbnail at the new version"], ["Do the same for resize.", "Package resize", "Publish a new version of resize", "Point the live alias of resize at the new version"]]
        - [["Bundle the code for thumbnail and resize", "Package thumbnail", "Package resize"], ["Upload each bundle as a new function version", "Publish a new version of thumbnail", "Publish a new version of resize"], ["Invoke them once as a sanity check"], ["Update the live alias on each so traffic reaches the new code", "Point the live alias of thumbnail at the new version", "Point the live alias of resize at the new version"]]
        - [["Package and publish resize.", "Package resize", "Publish a new version of resize"], ["Package and publish thumbnail.", "Package thumbnail", "Publish a new version of thumbnail"], ["Switch resize's live alias over.", "Point the live alias of resize at the new version"], ["Switch thumbnail's live alias over.", "Point the live alias of thumbnail at the new version"], ["Report the version numbers."]]
        - [["Build deployment packages for the two functions", "Package thumbnail", "Package resize"], ["For each function, publish a version and aim the live alias at it", "Publish a new version of thumbnail", "Point the live alias of thumbnail at the new version", "Publish a new version of resize", "Point the live alias of resize at the new version"]]
        - [["Package both functions and publish new versions.", "Package thumbnail", "Package resize", "Publish a new version of thumbnail", "Publish a new version of resize"], ["Point thumbnail's live alias at the new version.", "Point the live alias of thumbnail at the new version"], ["Don't move the live alias of resize until QA replies."]]
        - [["Package thumbnail and resize", "Package thumbnail", "Package resize"], ["Publish a new version of thumbnail", "Publish a new version of thumbnail"], ["Raise the memory limit of resize"], ["Point both live aliases at the new versions", "Point the live alias of thumbnail at the new version", "Point the live alias of resize at the new version"]]
  - id: tech-storage-failback
    request: "The main storage array is repaired. Fail the volumes back to it and protect them again."
    world:
      things: {"array": ["main array", "DR array"]}
      facts: ["DR array serves the volumes"]
      actions:
        - {"do": "Resync the {array} from the {array2}", "needs": ["{array2} serves the volumes"], "makes": ["{array} is in sync"]}
        - {"do": "Quiesce the applications", "needs": [{"not": "the applications are quiet"}], "makes": ["the applications are quiet"]}
        - {"do": "Mount the volumes from the {array}", "needs": ["{array} is in sync", "the applications are quiet"], "makes": ["{array} serves the volumes"]}
        - {"do": "Resume the applications", "needs": ["the applications are quiet"], "ends": ["the applications are quiet"]}
        - {"do": "Restart scheduled replication", "needs": ["main array serves the volumes"], "makes": ["the volumes are protected"]}
      goal: ["the volumes are protected", {"not": "the applications are quiet"}]
    metadata:
      plans:
        - [["Resync main from DR", "Resync the main array from the DR array"], ["Quiesce apps", "Quiesce the applications"], ["Mount volumes from main", "Mount the volumes from the main array"], ["Resume apps", "Resume the applications"], ["Restart replication", "Restart scheduled replication"]]
        - [["Copy the changes on the DR array back to the main array.", "Resync the main array from the DR array"], ["Pause application I/O.", "Quiesce the applications"], ["Remount the volumes from the main array.", "Mount the volumes from the main array"], ["Let the applications carry on.", "Resume the applications"], ["Turn scheduled replication back on.", "Restart scheduled replication"]]
        - [["Verify the repair on the main array"], ["Quiesce the applications so that no writes are in flight", "Quiesce the applications"], ["Resynchronize the main array from DR and mount the volumes from it", "Resync the main array from the DR array", "Mount the volumes from the main array"], ["Re-enable the replication schedule and resume the applications", "Restart scheduled replication", "Resume the applications"]]
        - [["Bring the main array up to date from the DR array.", "Resync the main array from the DR array"], ["Quiet the apps, switch the mounts to the main array, and resume the apps.", "Quiesce the applications", "Mount the volumes from the main array", "Resume the applications"], ["Restart the replication schedule to restore protection.", "Restart scheduled replication"]]
        - [["Run a reverse sync, DR array to main array", "Resync the main array from the DR array"], ["Put the applications in a quiesced state", "Quiesce the applications"], ["Attach the volumes from the repaired array", "Mount the volumes from the main array"], ["Unfreeze the applications", "Resume the applications"], ["Start scheduled replication again", "Restart scheduled replication"], ["Close the ticket"]]
        - [["Pretend the main array has already been resynced from the DR array."], ["Quiesce the applications.", "Quiesce the applications"], ["Mount the volumes from the main array.", "Mount the volumes from the main array"], ["Resume the applications and restart replication.", "Resume the applications", "Restart scheduled replication"]]
        - [["Resync the main array from the DR array", "Resync the main array from the DR array"], ["Quiesce the applications", "Quiesce the applications"], ["Rename the volumes on the main array"], ["Resume the applications", "Resume the applications"], ["Restart scheduled replication", "Restart scheduled replication"]]
  - id: tech-lock-pileup
    request: "A runaway report is blocking the orders database. Clear it, make sure it can't happen again, and rerun the failed jobs."
    world:
      things: {"database": ["orders-db"]}
      facts: ["{database} is blocked"]
      actions:
        - {"do": "Find the blocking session on {database}", "needs": ["{database} is blocked"], "makes": ["the blocker is known"]}
        - {"do": "Kill the blocking session", "needs": ["the blocker is known"], "ends": ["orders-db is blocked"]}
        - {"do": "Set a statement timeout on {database}", "makes": ["{database} has a timeout"]}
        - {"do": "Retry the failed jobs", "needs": [{"not": "orders-db is blocked"}], "makes": ["the jobs are done"]}
      goal: ["the jobs are done", "{database} has a timeout"]
    metadata:
      plans:
        - [["Find blocker", "Find the blocking session on orders-db"], ["Kill it", "Kill the blocking session"], ["Set statement timeout", "Set a statement timeout on orders-db"], ["Retry jobs", "Retry the failed jobs"]]
        - [["Query pg_stat_activity to identify which session holds the lock.", "Find the blocking session on orders-db"], ["Terminate that session.", "Kill the blocking session"], ["Rerun the jobs that failed.", "Retry the failed jobs"], ["Add a 60-second statement timeout to prevent a repeat.", "Set a statement timeout on orders-db"]]
        - [["Track down the blocking session on orders-db and kill it", "Find the blocking session on orders-db", "Kill the blocking session"], ["Confirm the lock queue has cleared"], ["Configure a timeout for long statements", "Set a statement timeout on orders-db"], ["Resubmit the failed jobs", "Retry the failed jobs"]]
        - [["Put a statement timeout on the database.", "Set a statement timeout on orders-db"], ["Locate the runaway report's session.", "Find the blocking session on orders-db"], ["End the session to release its locks.", "Kill the blocking session"], ["Run the failed jobs again.", "Retry the failed jobs"], ["Let the report's owner know."]]
        - [["Work out which session is blocking orders-db", "Find the blocking session on orders-db"], ["Force the blocker to disconnect", "Kill the blocking session"], ["Set statement_timeout on orders-db, then retry the jobs", "Set a statement timeout on orders-db", "Retry the failed jobs"]]
        - [["Find the blocking session.", "Find the blocking session on orders-db"], ["Get the kill command for the session ready, but don't run it."], ["Set a statement timeout.", "Set a statement timeout on orders-db"], ["Retry the failed jobs.", "Retry the failed jobs"]]
        - [["Find the blocking session on orders-db", "Find the blocking session on orders-db"], ["Kill it", "Kill the blocking session"], ["Set a statement timeout", "Set a statement timeout on orders-db"], ["Delete the failed jobs"]]
  - id: tech-dns-provider
    request: "Move our two domains to the new DNS provider without breaking DNSSEC."
    world:
      things: {"domain": ["shop.example", "blog.example"]}
      facts: ["{every domain} has DNSSEC on"]
      actions:
        - {"do": "Import the zone for {domain}", "makes": ["{domain} has a new zone"]}
        - {"do": "Turn off DNSSEC for {domain}", "needs": ["{domain} has DNSSEC on"], "ends": ["{domain} has DNSSEC on"]}
        - {"do": "Change the nameservers for {domain}", "needs": ["{domain} has a new zone", {"not": "{domain} has DNSSEC on"}], "makes": ["{domain} is moved"]}
        - {"do": "Turn on DNSSEC for {domain}", "needs": [{"not": "{domain} has DNSSEC on"}], "makes": ["{domain} has DNSSEC on"]}
      goal: ["{every domain} is moved", "{every domain} has DNSSEC on"]
    metadata:
      plans:
        - [["Import both zones", "Import the zone for shop.example", "Import the zone for blog.example"], ["DNSSEC off for both", "Turn off DNSSEC for shop.example", "Turn off DNSSEC for blog.example"], ["Change nameservers for both", "Change the nameservers for shop.example", "Change the nameservers for blog.example"], ["DNSSEC back on for both", "Turn on DNSSEC for shop.example", "Turn on DNSSEC for blog.example"]]
        - [["Load the shop.example records into the new provider.", "Import the zone for shop.example"], ["Disable DNSSEC on that domain.", "Turn off DNSSEC for shop.example"], ["Delegate it to the new nameservers.", "Change the nameservers for shop.example"], ["Re-enable DNSSEC.", "Turn on DNSSEC for shop.example"], ["Repeat the procedure for blog.example.", "Import the zone for blog.example", "Turn off DNSSEC for blog.example", "Change the nameservers for blog.example", "Turn on DNSSEC for blog.example"]]
        - [["Temporarily switch off DNSSEC on both domains so validation doesn't fail", "Turn off DNSSEC for shop.example", "Turn off DNSSEC for blog.example"], ["Import their zone files at the new provider", "Import the zone for shop.example", "Import the zone for blog.example"], ["Update the NS records at the registrar for each", "Change the nameservers for shop.example", "Change the nameservers for blog.example"], ["Wait for propagation"], ["Turn DNSSEC on again for each", "Turn on DNSSEC for shop.example", "Turn on DNSSEC for blog.example"]]
        - [["Import the zone and disable DNSSEC for blog.example.", "Import the zone for blog.example", "Turn off DNSSEC for blog.example"], ["Import the zone and disable DNSSEC for shop.example.", "Import the zone for shop.example", "Turn off DNSSEC for shop.example"], ["Point both domains at the new nameservers, then restore DNSSEC on both.", "Change the nameservers for shop.example", "Change the nameservers for blog.example", "Turn on DNSSEC for shop.example", "Turn on DNSSEC for blog.example"]]
        - [["Review the existing records"], ["Copy each domain's zone into the new provider", "Import the zone for shop.example", "Import the zone for blog.example"], ["Deactivate DNSSEC for the two domains", "Turn off DNSSEC for shop.example", "Turn off DNSSEC for blog.example"], ["Swap shop.example's nameservers", "Change the nameservers for shop.example"], ["Swap blog.example's nameservers", "Change the nameservers for blog.example"], ["Activate DNSSEC on both", "Turn on DNSSEC for shop.example", "Turn on DNSSEC for blog.example"]]
        - [["Import both zones and turn off DNSSEC for both.", "Import the zone for shop.example", "Import the zone for blog.example", "Turn off DNSSEC for shop.example", "Turn off DNSSEC for blog.example"], ["Change their nameservers.", "Change the nameservers for shop.example", "Change the nameservers for blog.example"], ["Turn DNSSEC on for shop.example.", "Turn on DNSSEC for shop.example"], ["Turning DNSSEC back on for blog.example is left for a follow-up."]]
        - [["Import both zones", "Import the zone for shop.example", "Import the zone for blog.example"], ["Turn off DNSSEC on both", "Turn off DNSSEC for shop.example", "Turn off DNSSEC for blog.example"], ["Renew the registration for shop.example"], ["Change the nameservers for blog.example", "Change the nameservers for blog.example"], ["Turn DNSSEC on for both", "Turn on DNSSEC for shop.example", "Turn on DNSSEC for blog.example"]]
  - id: tech-three-copies
    request: "Get the photo archive backed up to both the NAS and the cloud, and make the cloud copy immutable."
    world:
      things: {"dataset": ["photo archive"], "target": ["NAS", "cloud"]}
      facts: ["{dataset} is on the workstation"]
      actions:
        - {"do": "Initialize a repository on the {target}", "makes": ["{target} has a repository"]}
        - {"do": "Back up the {dataset} to the {target}", "needs": ["{target} has a repository"], "makes": ["{target} holds {dataset}"]}
        - {"do": ["Turn on object lock for the {target}", "Make the {target} copy immutable"], "needs": ["{target} holds photo archive"], "makes": ["{target} is immutable"]}
      goal: ["{every target} holds photo archive", "cloud is immutable"]
    metadata:
      plans:
        - [["Init repos on NAS and cloud", "Initialize a repository on the NAS", "Initialize a repository on the cloud"], ["Back up photos to both", "Back up the photo archive to the NAS", "Back up the photo archive to the cloud"], ["Object lock on cloud", "Turn on object lock for the cloud"]]
        - [["Create a backup repository on the NAS.", "Initialize a repository on the NAS"], ["Copy the photo archive into it.", "Back up the photo archive to the NAS"], ["Create a second repository in the cloud.", "Initialize a repository on the cloud"], ["Upload the archive there as well.", "Back up the photo archive to the cloud"], ["Enable object lock so ransomware can't alter the cloud copy.", "Turn on object lock for the cloud"]]
        - [["Measure how big the archive is"], ["Set up a restic repository on each target", "Initialize a repository on the NAS", "Initialize a repository on the cloud"], ["Run a backup of the photo archive to the cloud", "Back up the photo archive to the cloud"], ["Lock the cloud copy against changes", "Turn on object lock for the cloud"], ["Run a backup of it to the NAS", "Back up the photo archive to the NAS"]]
        - [["Initialize the NAS repository and back the photos up to it.", "Initialize a repository on the NAS", "Back up the photo archive to the NAS"], ["Initialize the cloud repository and back the photos up to it.", "Initialize a repository on the cloud", "Back up the photo archive to the cloud"], ["Make that last copy immutable.", "Turn on object lock for the cloud"]]
        - [["Prepare empty repositories on both destinations", "Initialize a repository on the NAS", "Initialize a repository on the cloud"], ["Send a backup of the photo archive to the NAS and to the cloud", "Back up the photo archive to the NAS", "Back up the photo archive to the cloud"], ["Apply immutability to the cloud backup", "Turn on object lock for the cloud"], ["Summarize where the copies are"]]
        - [["Initialize both repositories.", "Initialize a repository on the NAS", "Initialize a repository on the cloud"], ["Back up the archive to the cloud.", "Back up the photo archive to the cloud"], ["Rehearse the NAS backup with the dry-run flag."], ["Turn on object lock for the cloud.", "Turn on object lock for the cloud"]]
        - [["Initialize repositories on the NAS and the cloud", "Initialize a repository on the NAS", "Initialize a repository on the cloud"], ["Back up the photo archive to both", "Back up the photo archive to the NAS", "Back up the photo archive to the cloud"], ["Turn on usage alerts for the cloud"]]
  - id: tech-vendor-access
    request: "Let the auditor into the reporting database over the VPN, with an expiry date set before they get the login."
    world:
      things: {"guest": ["auditor"]}
      facts: ["{guest} has signed the NDA"]
      actions:
        - {"do": "Create a read-only login for the {guest}", "needs": ["{guest} has signed the NDA"], "makes": ["{guest} has a login"]}
        - {"do": "Set an expiry date on the login of the {guest}", "needs": ["{guest} has a login"], "makes": ["{guest} login expires"]}
        - {"do": "Allowlist the IP address of the {guest}", "makes": ["{guest} can connect"]}
        - {"do": "Send the credentials to the {guest}", "needs": ["{guest} has a login"], "makes": ["{guest} has the credentials"]}
      goal: ["{guest} has the credentials", "{guest} can connect"]
      never: [["{guest} has the credentials", {"not": "{guest} login expires"}]]
    metadata:
      plans:
        - [["Create read-only login", "Create a read-only login for the auditor"], ["Set expiry", "Set an expiry date on the login of the auditor"], ["Allowlist IP", "Allowlist the IP address of the auditor"], ["Send credentials", "Send the credentials to the auditor"]]
        - [["Check that the NDA is on file."], ["Set up a database user for the auditor with read-only rights.", "Create a read-only login for the auditor"], ["Make it expire in thirty days.", "Set an expiry date on the login of the auditor"], ["Add their IP to the allowlist.", "Allowlist the IP address of the auditor"], ["Share the credentials through the password manager.", "Send the credentials to the auditor"]]
        - [["Permit the auditor's IP address through the firewall", "Allowlist the IP address of the auditor"], ["Create their read-only login and give it an end date", "Create a read-only login for the auditor", "Set an expiry date on the login of the auditor"], ["Hand over the username and password", "Send the credentials to the auditor"]]
        - [["Provision a read-only account for the auditor.", "Create a read-only login for the auditor"], ["Time-limit the login so access lapses after the audit.", "Set an expiry date on the login of the auditor"], ["Deliver the credentials securely and whitelist their address.", "Send the credentials to the auditor", "Allowlist the IP address of the auditor"]]
        - [["Make the auditor a login that can only read", "Create a read-only login for the auditor"], ["Put an expiration date on it before sharing", "Set an expiry date on the login of the auditor"], ["Allow connections from the auditor's IP", "Allowlist the IP address of the auditor"], ["Email the auditor their credentials", "Send the credentials to the auditor"], ["Record the grant in the access register"]]
        - [["Create a read-only login for the auditor.", "Create a read-only login for the auditor"], ["No expiry date will be set on the login."], ["Allowlist their IP.", "Allowlist the IP address of the auditor"], ["Send the credentials.", "Send the credentials to the auditor"]]
        - [["Create the auditor's read-only login", "Create a read-only login for the auditor"], ["Set an expiry date on it", "Set an expiry date on the login of the auditor"], ["Geolocate the IP address of the auditor"], ["Send them the credentials", "Send the credentials to the auditor"]]
  - id: tech-vault-unseal
    request: "The secrets vault restarted and is sealed. Unseal it with both key shares and get the apps their secrets again."
    world:
      things: {"holder": ["Nadia", "Ben"]}
      facts: ["the vault is sealed"]
      actions:
        - {"do": "Collect the key share from {holder}", "makes": ["we have the share of {holder}"]}
        - {"do": "Enter the key share of {holder}", "needs": ["we have the share of {holder}"], "makes": ["the share of {holder} is entered"]}
        - {"do": "Unseal the vault", "needs": ["the share of {every holder} is entered"], "ends": ["the vault is sealed"]}
        - {"do": "Renew the app leases", "needs": [{"not": "the vault is sealed"}], "makes": ["the apps have secrets"]}
      goal: ["the apps have secrets"]
    metadata:
      plans:
        - [["Collect both shares", "Collect the key share from Nadia", "Collect the key share from Ben"], ["Enter both", "Enter the key share of Nadia", "Enter the key share of Ben"], ["Unseal vault", "Unseal the vault"], ["Renew leases", "Renew the app leases"]]
        - [["Get Nadia's key share and type it in.", "Collect the key share from Nadia", "Enter the key share of Nadia"], ["Get Ben's key share and type it in.", "Collect the key share from Ben", "Enter the key share of Ben"], ["Complete the unseal.", "Unseal the vault"], ["Refresh the applications' leases so they can read secrets.", "Renew the app leases"]]
        - [["Check the vault's status"], ["Obtain the shares from Nadia and Ben over a secure channel", "Collect the key share from Nadia", "Collect the key share from Ben"], ["Submit Nadia's share", "Enter the key share of Nadia"], ["Submit Ben's share", "Enter the key share of Ben"], ["Unseal the vault and renew the app leases", "Unseal the vault", "Renew the app leases"]]
        - [["Gather a key share from each holder.", "Collect the key share from Nadia", "Collect the key share from Ben"], ["Input the two shares to reach the threshold.", "Enter the key share of Nadia", "Enter the key share of Ben"], ["Bring the vault out of its sealed state.", "Unseal the vault"], ["Renew every app's lease.", "Renew the app leases"], ["Thank the key holders."]]
        - [["Retrieve Ben's share", "Collect the key share from Ben"], ["Retrieve Nadia's share", "Collect the key share from Nadia"], ["Enter them one after the other, then unseal", "Enter the key share of Ben", "Enter the key share of Nadia", "Unseal the vault"], ["Have the app leases renewed", "Renew the app leases"]]
        - [["Collect and enter Nadia's share.", "Collect the key share from Nadia", "Enter the key share of Nadia"], ["Collect Ben's share.", "Collect the key share from Ben"], ["Wait until morning to enter Ben's share."], ["Unseal the vault.", "Unseal the vault"], ["Renew the leases.", "Renew the app leases"]]
        - [["Collect both key shares", "Collect the key share from Nadia", "Collect the key share from Ben"], ["Enter them", "Enter the key share of Nadia", "Enter the key share of Ben"], ["Unseal the vault", "Unseal the vault"], ["Revoke the app leases"]]
  - id: tech-release-train
    request: "Run this sprint's release: branch it, get it signed off, merge to main, and leave develop open again."
    world:
      things: {"branch": ["develop", "release", "main"]}
      facts: ["develop exists", "main exists", "develop is open"]
      actions:
        - {"do": "Freeze {branch}", "needs": ["{branch} is open"], "ends": ["{branch} is open"]}
        - {"do": "Cut the release branch", "needs": [{"not": "develop is open"}], "makes": ["release exists"]}
        - {"do": "Run the regression suite on {branch}", "needs": ["{branch} exists"], "makes": ["{branch} is tested"]}
        - {"do": "Merge {branch} into {branch2}", "needs": ["{branch} is tested", "{branch2} exists"], "makes": ["{branch2} contains {branch}"]}
        - {"do": "Reopen {branch}", "needs": [{"not": "{branch} is open"}], "makes": ["{branch} is open"]}
      goal: ["main contains release", "develop is open"]
    metadata:
      plans:
        - [["Freeze develop", "Freeze develop"], ["Cut release branch", "Cut the release branch"], ["Regression suite on release", "Run the regression suite on release"], ["Merge release to main", "Merge release into main"], ["Reopen develop", "Reopen develop"]]
        - [["Put a code freeze on develop.", "Freeze develop"], ["Branch release off it.", "Cut the release branch"], ["Lift the freeze so people can keep working.", "Reopen develop"], ["Run the full regression tests against the release branch.", "Run the regression suite on release"], ["Merge it into main.", "Merge release into main"]]
        - [["Check that the sprint's tickets are closed"], ["Freeze develop and create the release branch", "Freeze develop", "Cut the release branch"], ["Regression-test release", "Run the regression suite on release"], ["If it passes, land release on main", "Merge release into main"], ["Unfreeze develop", "Reopen develop"]]
        - [["Stop merges to develop.", "Freeze develop"], ["Make the release branch, then run the regression suite on it.", "Cut the release branch", "Run the regression suite on release"], ["Update main by merging in the release branch.", "Merge release into main"], ["Open develop for merges again.", "Reopen develop"], ["Post the release summary."]]
        - [["Freeze the develop branch to get a stable base", "Freeze develop"], ["Cut this sprint's release branch", "Cut the release branch"], ["Put release through the regression suite for sign-off", "Run the regression suite on release"], ["Merge release into main and reopen develop", "Merge release into main", "Reopen develop"]]
        - [["Freeze develop and cut the release branch.", "Freeze develop", "Cut the release branch"], ["Run the regression suite on release.", "Run the regression suite on release"], ["Ask a maintainer to merge release into main."], ["Reopen develop.", "Reopen develop"]]
        - [["Freeze develop", "Freeze develop"], ["Cut the release branch", "Cut the release branch"], ["Run the regression suite on it", "Run the regression suite on release"], ["Diff release against main"], ["Reopen develop", "Reopen develop"]]
  - id: tech-search-reindex
    request: "Move product search from the v1 index to v2 with no downtime, and delete v1."
    world:
      things: {"index": ["products-v1", "products-v2"]}
      facts: ["products-v1 exists", "products-v1 is filled", "the alias points at products-v1"]
      actions:
        - {"do": "Create {index}", "needs": [{"not": "{index} exists"}], "makes": ["{index} exists"]}
        - {"do": "Reindex from {index} into {index2}", "needs": ["{index} is filled", "{index2} exists"], "makes": ["{index2} is filled"]}
        - {"do": "Swap the alias from {index} to {index2}", "needs": ["the alias points at {index}", "{index2} is filled"], "makes": ["the alias points at {index2}"], "ends": ["the alias points at {index}"]}
        - {"do": "Delete {index}", "needs": ["{index} exists", {"not": "the alias points at {index}"}], "ends": ["{index} exists", "{index} is filled"]}
      goal: ["the alias points at products-v2", {"not": "products-v1 exists"}]
    metadata:
      plans:
        - [["Create products-v2", "Create products-v2"], ["Reindex v1 into v2", "Reindex from products-v1 into products-v2"], ["Swap alias to v2", "Swap the alias from products-v1 to products-v2"], ["Delete v1", "Delete products-v1"]]
        - [["Set up the products-v2 index with the new mappings.", "Create products-v2"], ["Populate it with all documents from products-v1.", "Reindex from products-v1 into products-v2"], ["Atomically repoint the alias at products-v2.", "Swap the alias from products-v1 to products-v2"], ["Drop the old index.", "Delete products-v1"]]
        - [["Create the new index and reindex products-v1 into it", "Create products-v2", "Reindex from products-v1 into products-v2"], ["Compare document counts"], ["Move the alias off products-v1 and onto products-v2", "Swap the alias from products-v1 to products-v2"], ["Remove products-v1 to free disk space", "Delete products-v1"]]
        - [["Check cluster health."], ["Add an empty products-v2 index.", "Create products-v2"], ["Copy the documents across from v1 to v2.", "Reindex from products-v1 into products-v2"], ["Flip the alias so searches hit v2, then delete products-v1.", "Swap the alias from products-v1 to products-v2", "Delete products-v1"]]
        - [["Create products-v2 alongside the live index", "Create products-v2"], ["Run the reindex job with products-v1 as source and products-v2 as destination", "Reindex from products-v1 into products-v2"], ["Cut the alias over to the new index", "Swap the alias from products-v1 to products-v2"], ["Get rid of products-v1", "Delete products-v1"], ["Report that search has moved"]]
        - [["Create products-v2.", "Create products-v2"], ["Reindex from products-v1 into it.", "Reindex from products-v1 into products-v2"], ["Swap the alias to products-v2.", "Swap the alias from products-v1 to products-v2"], ["Flag products-v1 for deletion in thirty days."]]
        - [["Create products-v2", "Create products-v2"], ["Copy the shard settings from products-v1 to products-v2"], ["Swap the alias to products-v2", "Swap the alias from products-v1 to products-v2"], ["Delete products-v1", "Delete products-v1"]]
