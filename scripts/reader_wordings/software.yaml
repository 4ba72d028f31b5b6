# Model-written examples for scripts/fit_reader.py.
- things: {stack: [green, blue]}
  actions:
    - {do: "Deploy the new build to {stack}", needs: [not: "{stack} is live"], makes: ["{stack} has the new build"]}
    - {do: "Run the smoke tests on {stack}", needs: ["{stack} has the new build"], makes: ["{stack} is tested"]}
    - {do: "Switch traffic to {stack}", needs: ["{stack} is tested"], makes: ["{stack} is live"]}
    - {do: "Tear down {stack}", needs: [not: "{stack} is live"], makes: ["{stack} is gone"], ends: ["{stack} has the new build"]}
  says:
    Deploy the new build to green: [Deploy new build on green, Deploy it to the idle green stack, Ship the latest version to green, Install the new release in that environment, Green deployment, Get the new code running on green, Roll the update out onto the green side]
    Run the smoke tests on green: [Run smoke tests, Run the full smoke suite against green, Smoke-test it, Execute the basic sanity tests in that environment, Put green through its smoke checks, Green smoke testing, Kick off the post-deploy test suite there]
    Switch traffic to green: [Switch all production traffic to green, Switch traffic over to it, Cut over to green, Point the load balancer at that stack, Make green the live environment, Send users to the green side, Traffic cutover]
    Tear down green: [Tear it down, Tear down the unused green stack, Destroy the green environment, Delete all of green's resources, Green teardown, Dismantle the stack, Get rid of green entirely]
  other: [Compile the new build, Approve the deployment to green, Write smoke tests for green, Deploy the old build to green, Mirror a copy of the traffic to green, Mark the smoke tests as passed, Schedule the teardown of green, Switch green to debug logging, Add two instances to green, Cancel the cutover, Tear down the test database, Restart green, Run a license scan on the build, Back up the green stack]
  idle: [Check that traffic is reaching green, Read the smoke test results, Tell the team the new build is deployed, Watch the error rate for ten minutes, Confirm the teardown finished, Look up which stack is live, Wait for connections to settle]
- things: {service: [checkout, search, billing]}
  actions:
    - {do: "Start a canary for {service}", needs: [not: "{service} has a canary"], makes: ["{service} has a canary"]}
    - {do: "Abort the canary of {service}", needs: ["{service} has a canary"], ends: ["{service} has a canary"]}
    - {do: "Run the canary analysis for {service}", needs: ["{service} has a canary"], makes: ["{service} is analysed"]}
    - {do: "Promote {service} to full traffic", needs: ["{service} is analysed"], makes: ["{service} is fully rolled out"], ends: ["{service} has a canary"]}
  says:
    Start a canary for checkout: [Start the checkout canary, Start a 5% canary for it, Launch a canary release of checkout, Put the new version on a small slice of traffic, Canary the service, Spin up canary pods for checkout, Begin the canary phase]
    Abort the canary of checkout: [Abort the canary, Abort checkout's canary immediately, Call off the canary rollout, Pull the canary out of production, Kill the checkout canary, Back out the canary release, Canary cancellation for the service]
    Run the canary analysis for checkout: [Run canary analysis, Run the automated analysis on checkout's canary, Score the canary against the baseline, Analyse the canary with Kayenta, Perform the statistical canary comparison, Have the canary judge evaluate checkout, Trigger the analysis job for it]
    Promote checkout to full traffic: [Promote checkout, Promote it to 100% of traffic, Roll the new version out to everyone, Take the canary to 100%, Complete the checkout rollout, Full promotion of the service, Shift all remaining requests onto the new version]
  other: [Pause the canary of checkout, Request approval for the promotion, Define the thresholds for the canary analysis, Start a load test for checkout, Abort the nightly backup, Promote the database replica, Skip the canary analysis, Rate-limit traffic to checkout, Build the checkout image, Schedule a canary for Thursday, Record the rollout as complete in the tracker, Rename the canary dashboard, Rotate the service's API key, Raise the memory limit of checkout]
  idle: [Wait fifteen minutes, Confirm the canary pods are up, Share the analysis score with the team, Check that checkout is at full traffic, Report that the canary was aborted, Read the rollout runbook, Keep an eye on latency]
- things: {node: [node-a, node-b, node-c]}
  actions:
    - {do: "Cordon {node}", needs: ["{node} is schedulable"], makes: ["{node} is cordoned"], ends: ["{node} is schedulable"]}
    - {do: "Evict the pods from {node}", needs: ["{node} is cordoned"], makes: ["{node} is empty"]}
    - {do: "Upgrade the kubelet on {node}", needs: ["{node} is empty"], makes: ["{node} is upgraded"]}
    - {do: "Uncordon {node}", needs: ["{node} is cordoned"], makes: ["{node} is schedulable"], ends: ["{node} is cordoned"]}
  says:
    Cordon node-a: [Cordon it, Cordon node-a with kubectl, Mark the node unschedulable, Stop new pods from landing on node-a, Disable scheduling on it, Close the worker to new workloads, Keep the scheduler from placing anything else there]
    Evict the pods from node-a: [Evict the pods, Gracefully evict all pods from node-a, Drain node-a, Move the workloads off the node, Empty it of pods, Pod eviction on node-a, Clear everything running on that worker]
    Upgrade the kubelet on node-a: [Upgrade kubelet, Upgrade node-a's kubelet to 1.30, Install the newer kubelet package on it, Bring the node up to the target Kubernetes version, Bump the kubelet version, Update the node agent on node-a, Perform the node upgrade]
    Uncordon node-a: [Uncordon it, Uncordon node-a after the upgrade, Mark the node schedulable again, Let node-a accept pods again, Re-enable scheduling on the worker, Lift the cordon, Reopen it to new workloads]
  other: [Delete node-a from the cluster, Upgrade the ingress controller, Download the kubelet package, Label node-a as upgraded, Restart the kubelet on node-a, Create a pod disruption budget, Evict stale keys from the cache, Add a new worker to the pool, Approve the kubelet upgrade, Snapshot etcd, Downgrade the kubelet on node-a, Rotate the node's certificate, Power-cycle node-a, Prune unused images on it]
  idle: [List the pods on node-a, Check the kubelet version, Wait until the node reports Ready, Confirm that node-a is cordoned, Tell the platform team the eviction is finished, Read the Kubernetes changelog, Look at spare cluster capacity]
- things: {database: [orders-db, users-db]}
  actions:
    - {do: "Put up the maintenance page", needs: ["site is open"], makes: ["site is closed"], ends: ["site is open"]}
    - {do: "Back up {database}", needs: ["site is closed"], makes: ["{database} is backed up"]}
    - {do: ["Migrate the schema of {database}", "Run the migrations on {database}"], needs: ["{database} is backed up"], makes: ["{database} is migrated"]}
    - {do: "Take down the maintenance page", needs: ["site is closed"], makes: ["site is open"], ends: ["site is closed"]}
  says:
    Put up the maintenance page: [Put the maintenance page up, Put up the maintenance page for all visitors, Enable maintenance mode, Show visitors the downtime notice, Switch the site into maintenance, Serve the holding page at the proxy, Maintenance mode on]
    Back up orders-db: [Back it up, Back up orders-db in full, Take a dump of the database, Save a copy of orders-db to S3, Run pg_dump against it, Pre-migration backup, Make a safety copy of the orders data]
    Migrate the schema of orders-db: [Migrate the schema, Run pending migrations on orders-db, Apply the table changes to it, Bring the database up to the new schema version, Execute the Flyway scripts, Schema migration for orders-db, Alter the orders tables to the new layout]
    Take down the maintenance page: [Take the maintenance page down, Take down the maintenance page afterwards, Disable maintenance mode, Reopen the site to visitors, Remove the downtime notice, Bring the site out of maintenance, Maintenance mode off]
  other: [Design a new maintenance page, Restore orders-db from the backup, Write the migration script, Dry-run the migrations, Delete old backups of orders-db, Back up the nginx config, Mark the migrations as applied without running them, Revert the schema change, Vacuum orders-db, Book a maintenance window, Take down the marketing blog, Translate the maintenance page, Migrate the wiki to Notion, Change the database password]
  idle: [Check that the backup file exists, Confirm the maintenance page is showing, Review the migration log, Tell support the site is back, Count the rows in orders-db, Wait for open transactions to finish, Note how long the migration took]
- things: {image: [api-image, worker-image], registry: [Harbor, ECR]}
  actions:
    - {do: "Build {image}", makes: ["{image} is built"]}
    - {do: "Scan {image} for vulnerabilities", needs: ["{image} is built"], makes: ["{image} is scanned"]}
    - {do: "Log in to {registry}", makes: ["we are logged in to {registry}"]}
    - {do: "Push {image} to {registry}", needs: ["{image} is scanned", "we are logged in to {registry}"], makes: ["{image} is in {registry}"]}
    - {do: "Log out of {registry}", needs: ["we are logged in to {registry}"], ends: ["we are logged in to {registry}"]}
  says:
    Build api-image: [Build it, Build api-image from main, Run docker build for the API, Create the container image from its Dockerfile, Bake the image, Image build, Produce a fresh api-image with BuildKit]
    Scan api-image for vulnerabilities: [Scan api-image, Scan it for known vulnerabilities, Run Trivy on the image, Check api-image for CVEs, Security scan of the container, Put it through the vulnerability scanner, Audit the image's packages for security holes]
    Log in to Harbor: [Log in to the Harbor registry, Harbor login, Authenticate with the registry, Sign in to Harbor as the robot account, Run docker login, Open an authenticated session with Harbor, Sign the Docker client into it]
    Push api-image to Harbor: [Push it to Harbor, Push the scanned api-image, Upload the image to the registry, Publish api-image on Harbor, Run docker push, Get the container stored in Harbor, Send its layers up to the registry]
    Log out of Harbor: [Log out, Log out of Harbor when finished, Sign out of the registry, End the Harbor session, Run docker logout, Close the authenticated registry session, Sign off from it]
  other: [Pull api-image from Harbor, Sign api-image with cosign, Delete the image from Harbor, Fix the vulnerabilities in api-image, Edit the Dockerfile, Push the commit to GitHub, Create a Harbor account, Build the documentation, Waive the vulnerability scan, Deploy api-image to staging, Reset the Harbor password, Log in to Grafana, Raise the registry's storage quota, Update the scanner's database]
  idle: [Read the scan report, Check that the image shows up in Harbor, Look at the image size, Wait for the build to finish, Tell the developers it was pushed, Confirm the login worked, Note the image digest]
- things: {disk: [disk-3, disk-7]}
  actions:
    - {do: "Order a replacement for {disk}", makes: ["spare for {disk} is here"]}
    - {do: "Take {disk} out of the array", needs: ["{disk} is in the array"], makes: ["{disk} is offline"], ends: ["{disk} is in the array"]}
    - {do: "Swap {disk}", needs: ["{disk} is offline", "spare for {disk} is here"], makes: ["{disk} is new"]}
    - {do: "Rebuild the array onto {disk}", needs: ["{disk} is new"], makes: ["{disk} is in the array"], ends: ["{disk} is offline"]}
  says:
    Order a replacement for disk-3: [Order the replacement, Order a 4 TB replacement for disk-3, Buy a new drive, Place an order with the supplier for a spare, Purchase a matching disk, Procure a substitute for disk-3, Replacement drive purchase]
    Take disk-3 out of the array: [Take it out of the array, Take failing disk-3 out of the RAID array, Drop disk-3 from the RAID set, Remove the member with mdadm, Offline the drive in the controller, Detach it from the array, End disk-3's membership of the RAID group]
    Swap disk-3: [Swap it, Swap disk-3 for the spare, Physically replace the drive, Fit the new disk in place of the old one, Hot-swap in bay 3, Exchange the faulty unit for the replacement, Have remote hands change the drive]
    Rebuild the array onto disk-3: [Rebuild the array, Rebuild the RAID array onto the new disk-3, Resilver onto the new drive, Resync the RAID set, Reconstruct the data on disk-3 from parity, RAID rebuild, Restore redundancy on the fresh disk]
  other: [Get a price for a replacement disk, Cancel the drive order, Shred the old disk, Swap the power supply, Order more rack screws, Update the RAID controller firmware, Back up the array, Label disk-3 as replaced, Rebuild the search index, Silence the disk alarm, Return the spare to the supplier, Encrypt the array, Abort the rebuild, Approve the budget for spares]
  idle: [Read the SMART data of disk-3, Watch the rebuild progress, Check the delivery status, Confirm the array is healthy, Tell the storage team the swap is done, Look up the drive's serial number, Wait for the courier]
- things: {server: [r740-1, r740-2]}
  actions:
    - {do: "Rack {server}", makes: ["{server} is racked"]}
    - {do: "Cable {server}", needs: ["{server} is racked"], makes: ["{server} is cabled"]}
    - {do: "Power on {server}", needs: ["{server} is cabled"], makes: ["{server} is on"]}
    - {do: "Install the operating system on {server}", needs: ["{server} is on"], makes: ["{server} has an OS"]}
    - {do: "Power off {server}", needs: ["{server} is on"], ends: ["{server} is on"]}
  says:
    Rack r740-1: [Rack it, Rack r740-1 in cabinet B4, Mount the server on its rails, Slide the machine into the cabinet, Bolt r740-1 into its slot, Physical mounting of the chassis, Fit the box into the rack]
    Cable r740-1: [Cable it up, Cable r740-1 per the diagram, Plug in all of the server's leads, Wire up the machine, Connect its cords at the back, Do the cabling for r740-1, Hook the box up with patch leads]
    Power on r740-1: [Power it on, Power on r740-1 via iDRAC, Boot the machine, Switch the server on, Start up r740-1, Fire up the box, First power-up]
    Install the operating system on r740-1: [Install the OS, Install the standard operating system on r740-1, Put Ubuntu on it, Image the machine over PXE, Load Linux onto the server, OS installation, Lay down the base system with kickstart]
    Power off r740-1: [Power it off, Power off r740-1 cleanly, Shut the machine down, Turn off the server, Halt r740-1, Graceful shutdown of the box, Switch it off from the console]
  other: [Unbox r740-1, Order cables for the server, Remove r740-1 from the rack, Download the OS image, Install more memory in r740-1, Reserve rack space, Stick an asset tag on it, Power on the KVM console, Buy an operating system license, Label the cables, Flash the BIOS, Insure the server, Ship r740-1 to the other site, Mark the install ticket as done]
  idle: [Check the link lights, Confirm that r740-1 is powered on, Look at the rack diagram, Wait for the installer to finish, Tell the requester the server is racked, Read the power draw, Verify the OS version]
- things: {host: [legacy-01, legacy-02]}
  actions:
    - {do: "Notify the owner of {host}", makes: ["owner of {host} is warned"]}
    - {do: "Archive the data on {host}", needs: ["owner of {host} is warned"], makes: ["{host} is archived"]}
    - {do: "Wipe {host}", needs: ["{host} is archived"], makes: ["{host} is wiped"]}
    - {do: "Remove {host} from the inventory", needs: ["{host} is wiped"], makes: ["{host} is delisted"]}
    - {do: "Send {host} for recycling", needs: ["{host} is wiped"], makes: ["{host} is recycled"]}
  says:
    Notify the owner of legacy-01: [Notify its owner, Notify legacy-01's owner about the retirement, Email the team that owns the machine, Give the owner a heads-up, Let the person responsible for legacy-01 know, Owner notification, Send the host's owner a decommission notice]
    Archive the data on legacy-01: [Archive its data, Archive all data on legacy-01 to tape, Copy the machine's files into cold storage, Preserve the contents of legacy-01 in Glacier, Data archival, Save everything on it for long-term retention, Put the host's files in the archive]
    Wipe legacy-01: [Wipe it, Securely wipe legacy-01's disks, Erase the machine, Zero out the drives, Sanitise the storage on legacy-01, Run DBAN on the box, Destroy all data left on the host]
    Remove legacy-01 from the inventory: [Remove it from inventory, Remove the legacy-01 entry from the asset inventory, Delete its CMDB record, Strike the machine off the asset register, Deregister the host in NetBox, Take legacy-01 off the books, Inventory delisting]
    Send legacy-01 for recycling: [Send it for recycling, Send legacy-01 to the certified recycler, Hand the machine to the e-waste firm, Recycle the hardware, Dispose of the box as electronic waste, Ship the chassis off to the recycling vendor, E-waste disposal of legacy-01]
  other: [Assign a new owner to legacy-01, Restore the archived data, Get a quote from the recycler, Remove legacy-01 from monitoring, Sell legacy-01, Archive the project's Slack channel, Request permission for the wipe, Add legacy-01 to the inventory, Unplug the host, Extend its warranty, Encrypt the data on legacy-01, Wipe the office laptop, Postpone the decommission, Cancel its support contract]
  idle: [Look up who owns legacy-01, Check that the archive is complete, Read the wipe log, Wait a week for objections, Tell finance the host was recycled, Confirm the inventory entry is gone, See how much data is on it]
- things: {site: [docs-site, blog]}
  actions:
    - {do: "Generate {site}", makes: ["{site} is generated"]}
    - {do: "Check the links of {site}", needs: ["{site} is generated"], makes: ["links of {site} are checked"]}
    - {do: "Upload {site} to the origin", needs: ["links of {site} are checked"], makes: ["{site} is uploaded"]}
    - {do: "Purge the CDN cache for {site}", needs: ["{site} is uploaded"], makes: ["{site} is fresh"]}
  says:
    Generate docs-site: [Generate it, Generate docs-site from the Markdown sources, Build the static pages, Run Hugo, Render the site to HTML, Static build of docs-site, Compile the docs into web pages]
    Check the links of docs-site: [Check its links, Check all outbound links of docs-site, Run the link checker, Crawl the site for dead URLs, Look for broken links in the pages, Link validation, Make sure no hyperlink in docs-site gives a 404]
    Upload docs-site to the origin: [Upload docs-site, Upload it to the origin bucket, Sync the generated files to the origin, Copy the HTML onto the web host, Rsync the output to the origin server, Push the built pages up to hosting, Transfer the site to its origin]
    Purge the CDN cache for docs-site: [Purge the CDN, Purge docs-site's CDN cache globally, Invalidate the CloudFront distribution, Flush the edge copies, Clear the stale pages from the CDN, Cache invalidation for the site, Force the edge servers to drop the old content]
  other: [Fix the broken links, Warm the CDN cache, Download docs-site from the origin, Generate an SSH key, Change the CDN provider, Purge the old access logs, Rewrite the landing page, Upload the logo to the wiki, Lengthen the cache lifetime, Turn off the link checker, Approve the upload, Register a domain for docs-site, Translate the site, Add a link to the footer]
  idle: [Open the home page in a browser, Check the cache hit ratio, Tell the writers the site is uploaded, Wait for the purge to propagate, Count the generated pages, Look at last week's visitor numbers, Read the build warnings]
- things: {function: [resize-fn, mailer-fn]}
  actions:
    - {do: "Package {function}", makes: ["{function} is packaged"]}
    - {do: "Publish a new version of {function}", needs: ["{function} is packaged"], makes: ["{function} has a new version"]}
    - {do: "Point the live alias of {function} at the new version", needs: ["{function} has a new version"], makes: ["{function} serves new code"]}
    - {do: "Roll back {function}", needs: ["{function} serves new code"], ends: ["{function} serves new code"]}
  says:
    Package resize-fn: [Package it, Package resize-fn with its dependencies, Zip up the function code, Create the deployment bundle, Bundle the Lambda, Packaging of resize-fn, Assemble its code into an archive]
    Publish a new version of resize-fn: [Publish the new version, Publish version 12 of resize-fn, Register the bundle as a new Lambda version, Cut a numbered version of the function, Run publish-version for it, Version publication, Create the next immutable version in AWS]
    Point the live alias of resize-fn at the new version: [Point the live alias at it, Point resize-fn's alias at the new version, Move the live alias forward, Route production invocations to the latest version, Make the new version the live one, Alias switch to the new release, Have live resolve to the fresh code]
    Roll back resize-fn: [Roll it back, Roll back resize-fn to the prior version, Revert the function, Return the live alias to the old version, Go back to the last good code, Function rollback, Put the previous release back in service]
  other: [Delete old versions of resize-fn, Raise the function's timeout, Write a rollback plan, Publish the API docs, Create a test alias, Package the CLI tool, Invoke resize-fn with a sample event, Grant the function access to S3, Approve the new version, Rewrite resize-fn in Go, Roll back the database, Throttle the function, Estimate the cost of the new version, Disable its trigger]
  idle: [Check where the live alias points, Look at the package size, Tail the function's logs, Tell the team about the rollback, List the published versions, Wait for the first invocations, Confirm that errors are flat]
- things: {proxy: [edge-1, edge-2]}
  actions:
    - {do: "Copy the new config to {proxy}", makes: ["{proxy} has the new config"]}
    - {do: "Validate the config on {proxy}", needs: ["{proxy} has the new config"], makes: ["config on {proxy} is valid"]}
    - {do: "Reload {proxy}", needs: ["config on {proxy} is valid"], makes: ["{proxy} runs the new config"]}
    - {do: "Restore the old config on {proxy}", needs: ["{proxy} has the new config"], ends: ["{proxy} has the new config"]}
  says:
    Copy the new config to edge-1: [Copy the config over, Copy the new nginx config to edge-1, Scp the updated file onto the proxy, Put the revised configuration on edge-1, Upload the new nginx.conf, Transfer the changed settings file to it, Drop the fresh config into /etc/nginx]
    Validate the config on edge-1: [Validate the config, Validate edge-1's new configuration, Run nginx -t, Check the file for syntax errors, Do a config test on the proxy, Syntax check on edge-1, Make sure the configuration parses]
    Reload edge-1: [Reload it, Gracefully reload nginx on edge-1, Send the proxy a SIGHUP, Have nginx re-read its settings, Make edge-1 pick up the new file, Hot reload of the proxy, Signal the daemon for a config refresh]
    Restore the old config on edge-1: [Restore the old config, Restore edge-1's old config from the .bak file, Put the previous configuration back, Revert the settings on the proxy, Undo the config change on edge-1, Config rollback, Reinstate the original nginx.conf]
  other: [Write the new config, Back up the old config, Copy the logs off edge-1, Reinstall nginx on edge-1, Validate the billing address, Delete the old config, Reload the firewall rules, Commit the config to Git, Stop edge-1, Approve the config change, Restore the database, Copy the new config to the wiki, Rotate the access logs, Benchmark the proxy]
  idle: [Tail the error log, Confirm the reload went through, Tell the web team the config is live, Look at the current connection count, Read the change ticket, Wait for old workers to exit, Check the uptime of edge-1]
- things: {domain: [shop.example, api.example]}
  actions:
    - {do: "Create a signing request for {domain}", makes: ["{domain} has a CSR"]}
    - {do: "Prove ownership of {domain}", needs: ["{domain} has a CSR"], makes: ["{domain} is validated"]}
    - {do: "Download the certificate for {domain}", needs: ["{domain} is validated"], makes: ["certificate for {domain} is here"]}
    - {do: "Install the certificate for {domain}", needs: ["certificate for {domain} is here"], makes: ["{domain} has a new certificate"]}
    - {do: "Revoke the old certificate of {domain}", needs: ["{domain} has a new certificate"], makes: ["old certificate of {domain} is revoked"]}
  says:
    Create a signing request for shop.example: [Create the signing request, Create a certificate signing request for shop.example, Generate a CSR, Run openssl req for the domain, Prepare the CSR file, CSR generation for shop.example, Produce a PKCS10 request for it]
    Prove ownership of shop.example: [Prove ownership, Prove that we own shop.example, Complete the DNS challenge, Pass the CA's domain validation, Demonstrate control of the domain, Answer the ACME challenge for it, Domain control verification]
    Download the certificate for shop.example: [Download the cert, Download the issued certificate for shop.example, Fetch the signed cert from the CA, Retrieve the PEM file, Collect the new certificate from the portal, Grab the issued chain, Save the CA's certificate bundle locally]
    Install the certificate for shop.example: [Install the cert, Install shop.example's certificate on the load balancer, Bind the new cert to the HTTPS listener, Deploy it to the web server, Swap in the fresh certificate, Certificate installation, Start serving the domain with the new cert]
    Revoke the old certificate of shop.example: [Revoke the old cert, Revoke shop.example's old certificate at the CA, Invalidate the previous certificate, Have the CA cancel the superseded cert, Get the former cert onto the CRL, Old certificate revocation, Void the outgoing TLS certificate]
  other: [Renew the domain registration, Transfer ownership of shop.example, Pay the certificate authority, Install certbot, Revoke the contractor's SSH key, Delete the signing request, Download the access logs, Set an expiry reminder, Disable TLS 1.0, Create a subdomain, Compare prices for wildcard certificates, Back up the old certificate, Mark the renewal ticket done, Redirect shop.example to the blog]
  idle: [Check the expiry date, Wait for the CA to issue it, Look at the padlock in a browser, Tell security the old certificate is revoked, Read the CA's instructions, Confirm the install succeeded, Note the new fingerprint]
- things: {queue: [emails, invoices]}
  actions:
    - {do: "Pause {queue}", needs: ["{queue} is flowing"], makes: ["{queue} is paused"], ends: ["{queue} is flowing"]}
    - {do: "Deploy the workers for {queue}", needs: ["{queue} is paused"], makes: ["workers for {queue} are new"]}
    - {do: "Resume {queue}", needs: ["{queue} is paused"], makes: ["{queue} is flowing"], ends: ["{queue} is paused"]}
    - {do: "Replay the dead letters of {queue}", needs: ["{queue} is flowing", "workers for {queue} are new"], makes: ["dead letters of {queue} are replayed"]}
  says:
    Pause emails: [Pause the emails queue, Pause it for the deploy, Suspend job processing on emails, Stop handing out jobs from the queue, Put the queue on hold, Halt consumption temporarily, Freeze dispatch from emails]
    Deploy the workers for emails: [Deploy the workers, Deploy the new worker build for emails, Ship the updated consumers, Roll out the new code to its workers, Worker rollout for emails, Put the queue's consumers on the latest release, Update the job processors]
    Resume emails: [Resume it, Resume the emails queue after the deploy, Unpause the queue, Let jobs flow again, Take emails off hold, Turn consumption back on, Lift the pause on processing]
    Replay the dead letters of emails: [Replay the dead letters, Replay all dead-lettered messages of emails, Redrive the DLQ, Requeue the failed jobs, Move the parked messages back onto the queue, Retry everything in its dead-letter queue, Give the dead messages another run]
  other: [Purge the emails queue, Delete the dead letters, Create a dead-letter queue, Pause the CI pipeline, Deploy the web frontend, Rename the queue, Export the dead letters to CSV, Build the worker image, Raise the retry limit, Resume the database backup, Schedule the worker deploy, Upgrade RabbitMQ, Enqueue a test message, Shorten message retention]
  idle: [Check the queue depth, Count the dead letters, Wait for running jobs to end, Confirm that emails is paused, Tell support that processing has resumed, Watch the worker logs, Report how many messages were replayed]
- things: {db: [pg-east, pg-west]}
  actions:
    - {do: "Make {db} read-only", needs: ["{db} is writable"], makes: ["{db} is read-only"], ends: ["{db} is writable"]}
    - {do: "Replicate {db} to {db2}", makes: ["{db2} follows {db}"]}
    - {do: "Promote {db}", needs: [not: "{db} is writable"], makes: ["{db} is writable"], ends: ["{db} is read-only"]}
    - {do: "Point the application at {db}", needs: ["{db} is writable"], makes: ["application uses {db}"]}
  says:
    Make pg-east read-only: [Make it read-only, Make pg-east read-only for the switchover, Block writes on pg-east, Stop the database accepting changes, Freeze writes, Put the instance in read-only mode, Allow only SELECTs on it]
    Replicate pg-east to pg-west: [Replicate it to pg-west, Replicate pg-east to pg-west over streaming, Set up pg-west as a standby of pg-east, Stream the WAL from pg-east into pg-west, Have pg-west follow it, Start east-to-west replication, Mirror its changes onto pg-west]
    Promote pg-east: [Promote it, Promote pg-east to primary, Make pg-east the leader, Run pg_promote on the standby, Turn the replica into the master, Standby promotion, Give it the primary role]
    Point the application at pg-east: [Point the app at it, Point the application's connections at pg-east, Change the connection string to pg-east, Have the app use that database, Set DATABASE_URL to the east instance, Redirect application queries to pg-east, Repoint the clients there]
  other: [Back up pg-east, Create a read-only user on pg-east, Break the replication link, Promote the build to staging, Reindex pg-east, Point the dashboard at the metrics store, Upgrade Postgres on it, Schedule the switchover, Replicate the image bucket, Restart the application, Drop pg-east, Make the wiki read-only, Approve the promotion, Enlarge the connection pool]
  idle: [Check the replication lag, Wait for pg-west to catch up, Confirm which one is primary, Tell the DBAs the promotion is done, List the open connections, Compare row counts, Read the failover runbook]
- things: {server: [app-1, app-2, app-3]}
  actions:
    - {do: "Find the largest files on {server}", makes: ["big files on {server} are known"]}
    - {do: "Compress the logs on {server}", needs: ["big files on {server} are known"], makes: ["logs on {server} are small"]}
    - {do: "Delete the old releases from {server}", needs: ["big files on {server} are known"], makes: ["{server} has no old releases"]}
    - {do: "Grow the filesystem of {server}", makes: ["{server} has more room"]}
  says:
    Find the largest files on app-1: [Find the largest files, Find the ten biggest files on app-1, Run du on the machine, Work out what is eating the disk, Identify the space hogs, Hunt down the biggest items with ncdu, Disk usage breakdown by file]
    Compress the logs on app-1: [Compress the logs, Compress last month's logs on app-1, Gzip the log files, Zip up everything in /var/log, Shrink its logs with zstd, Log compression on the server, Pack the logs into compressed archives]
    Delete the old releases from app-1: [Delete old releases, Delete the old release folders from app-1, Prune past deployments on the machine, Clear out the outdated builds, Remove all but the current release, Old release cleanup, Get rid of the superseded versions on it]
    Grow the filesystem of app-1: [Grow the filesystem, Grow app-1's filesystem by 50 GB, Extend the root partition, Run resize2fs on the machine, Enlarge its disk, Give the server a bigger volume, Filesystem expansion]
  other: [Delete the logs on app-1, Compress the product images, Raise the disk alert threshold, Run fsck on the filesystem, Ship the logs to Splunk, Redeploy an old release, Shrink the filesystem, Request a bigger storage budget, Add RAM to app-1, Delete old user accounts, Reboot the server, Lower the log level, Close the disk ticket, Unmount the filesystem]
  idle: [Tell on-call that space was freed, Confirm the alert has cleared, Wait for the compression to end, Read the cleanup runbook, Check that the app still responds, Report which releases were deleted, Look at the CPU graph]
- things: {package: [corelib, cli-tools]}
  actions:
    - {do: "Bump the version of {package}", makes: ["{package} is bumped"]}
    - {do: "Write the changelog for {package}", makes: ["{package} has a changelog"]}
    - {do: "Tag {package}", needs: ["{package} is bumped", "{package} has a changelog"], makes: ["{package} is tagged"]}
    - {do: "Publish {package} to PyPI", needs: ["{package} is tagged"], makes: ["{package} is public"]}
    - {do: "Yank {package} from PyPI", needs: ["{package} is public"], ends: ["{package} is public"]}
  says:
    Bump the version of corelib: [Bump the version, Bump corelib to 2.4.0, Increment its version number, Set the new version in pyproject.toml, Raise the library's minor number, Version increase for corelib, Move the package on to the next semver]
    Write the changelog for corelib: [Write the changelog, Write corelib's changelog entry for this release, Document what changed since the last version, Draft the release notes, Add the new section to CHANGELOG.md, Summarise the merged changes in its history file, Changelog update]
    Tag corelib: [Tag it, Tag corelib as v2.4.0, Create the git tag, Put an annotated tag on the release commit, Release tagging, Mark the commit with a version ref in Git, Cut a tag for the library]
    Publish corelib to PyPI: [Publish corelib, Publish it to PyPI with twine, Upload the wheels to the package index, Make the library available through pip, Push the distribution to PyPI, PyPI release, Put the new version on the public index]
    Yank corelib from PyPI: [Yank it, Yank the broken corelib release from PyPI, Withdraw the version from the index, Pull the release off PyPI, Retract the published package, Unpublish corelib, Take the bad upload down]
  other: [Publish corelib to TestPyPI, Delete the tag, Write the README, Bump the version of pytest, Create a PyPI token, Build the wheels, Install corelib from PyPI, Approve the changelog, Run the unit tests, Publish a blog post, Relicense the package, Close the release milestone, Reserve the name on npm, Fork corelib]
  idle: [Check the PyPI page, Read the changelog, List the existing tags, Tell users that corelib is published, Look up the current version, Wait for mirrors to update, Watch the download count]
- things: {app: [Rider, Driver]}
  actions:
    - {do: "Upload the build of {app}", makes: ["{app} is uploaded"]}
    - {do: "Submit {app} for review", needs: ["{app} is uploaded"], makes: ["{app} is in review"]}
    - {do: "Withdraw {app} from review", needs: ["{app} is in review"], ends: ["{app} is in review"]}
    - {do: "Release {app} to the store", needs: ["{app} is in review"], makes: ["{app} is on sale"], ends: ["{app} is in review"]}
    - {do: "Update the screenshots of {app}", makes: ["{app} has new screenshots"]}
  says:
    Upload the build of Rider: [Upload the build, Upload Rider's release build, Send the IPA to App Store Connect, Deliver the binary with Transporter, Get the archive into Apple's portal, Binary upload for the app, Transfer its build to the store console]
    Submit Rider for review: [Submit it for review, Submit Rider for App Store review, Send the app to Apple's reviewers, Request store approval, Put it in the review queue, Review submission, Ask Apple for a review of this version]
    Withdraw Rider from review: [Withdraw it from review, Withdraw Rider from the review queue, Cancel the submission, Pull the app out of Apple's queue, Retract the review request, Developer-reject the binary, Take back the pending submission]
    Release Rider to the store: [Release Rider, Release it to the App Store worldwide, Make the app publicly downloadable, Go live in the store, Publish the approved version, Public launch of Rider, Ship the update to all customers]
    Update the screenshots of Rider: [Update the screenshots, Update Rider's store screenshots, Replace the listing images, Put fresh screen captures on the product page, Screenshot refresh, Swap in new pictures of the UI, Redo the app's preview shots]
  other: [Compile Rider, Reply to a customer review of Rider, Release Rider to internal testers, Change the app's price, Update the privacy policy, Renew the developer membership, Upload the crash symbols, Remove Rider from sale, Submit an expense report, Design a new icon, Appeal the rejection, Expire the old build, Pick a release date, Translate the store description]
  idle: [Check the review status, Wait for Apple's decision, Look at the screenshots, Tell marketing that Rider is released, Read the store guidelines, Confirm the upload was processed, Watch the crash rate]
- things: {fix: [fix-101, fix-102], branch: [release-4, release-5]}
  actions:
    - {do: "Reproduce the bug behind {fix}", makes: ["bug behind {fix} is reproduced"]}
    - {do: "Cherry-pick {fix} onto {branch}", needs: ["bug behind {fix} is reproduced"], makes: ["{branch} has {fix}"]}
    - {do: "Revert {fix} on {branch}", needs: ["{branch} has {fix}"], ends: ["{branch} has {fix}"]}
    - {do: "Run the regression suite on {branch}", makes: ["{branch} is tested"]}
    - {do: "Cut a patch release from {branch}", needs: ["{branch} is tested"], makes: ["{branch} is released"]}
  says:
    Reproduce the bug behind fix-101: [Reproduce the bug, Reproduce the fix-101 bug locally, Trigger the failure on a dev machine, Recreate the reported problem, Get a repro, Make the defect happen again, Replicate the issue from the customer's steps]
    Cherry-pick fix-101 onto release-4: [Cherry-pick it, Cherry-pick fix-101 onto release-4 with -x, Backport the fix, Apply that commit to the release branch, Bring fix-101 into release-4, Port the patch over to the branch, Backport of fix-101 to release-4]
    Revert fix-101 on release-4: [Revert it, Revert the fix-101 commit on release-4, Back the patch out of the branch, Undo the cherry-pick, Take fix-101 off release-4, Reverse that change on the release line, Remove the backported commit]
    Run the regression suite on release-4: [Run the regression suite, Run all regression tests on release-4, Regression-test the branch, Execute the full test pack against it, Do a regression pass, Put release-4 through the automated tests, Kick off regression testing]
    Cut a patch release from release-4: [Cut the patch release, Cut patch release 4.0.1 from release-4, Ship a point release off the branch, Issue the hotfix version, Put out 4.0.1, Make a bugfix release from it, Produce the maintenance release]
  other: [Write a regression test, Delete release-4, Request a backport of fix-101, Close the bug as fixed, Cherry-pick fix-101 onto main, Run the linter on release-4, Protect the branch, Reassign the bug, Revert the logo change, Postpone the patch release, Reword the commit message, Approve fix-101, Lower the bug's priority, Cut a new feature branch]
  idle: [Read the bug report, Look at the diff of fix-101, Check the regression results, Tell support the patch release is out, View the branch history, Wait for CI, Confirm the cherry-pick landed]
- things: {repo: [backend, frontend]}
  actions:
    - {do: "Freeze {repo}", needs: ["{repo} is open"], makes: ["{repo} is frozen"], ends: ["{repo} is open"]}
    - {do: "Create the release branch of {repo}", needs: ["{repo} is frozen"], makes: ["{repo} is branched"]}
    - {do: "Get QA sign-off for {repo}", needs: ["{repo} is branched"], makes: ["{repo} is signed off"]}
    - {do: "Unfreeze {repo}", needs: ["{repo} is frozen"], makes: ["{repo} is open"], ends: ["{repo} is frozen"]}
  says:
    Freeze backend: [Freeze it, Freeze the backend repo for the release, Block merges to backend, Start the code freeze, Lock the main branch, Close the repository to new changes, Put a merge embargo in place]
    Create the release branch of backend: [Create the release branch, Create backend's release branch from main, Branch off for the release, Cut release/7.2, Split a stabilisation branch from trunk, Branch cut in the repo, Start a separate line for this release]
    Get QA sign-off for backend: [Get QA sign-off, Get written sign-off from QA for backend, Obtain the testers' approval, Have QA approve the candidate, Secure a go from the quality team, QA acceptance of backend, Collect the test lead's OK]
    Unfreeze backend: [Unfreeze it, Unfreeze the backend repo for everyone, Lift the code freeze, Allow merges again, Unlock main, Reopen the repository to changes, Thaw backend]
  other: [Schedule the next freeze, Request a freeze exception, Delete the release branch, Hire a QA contractor, Get legal sign-off for the terms, Create a release calendar, Mirror backend to GitLab, Freeze the hiring budget, Waive QA sign-off, Rename the repository, Merge the release branch into main, Write the QA plan, Close stale issues, Add a maintainer to backend]
  idle: [List the open pull requests, Confirm the freeze is in effect, Tell product that QA signed off, Check that the release branch exists, Read the QA report, Wait until Monday, Look at the latest commits]
- things: {installer: [mac-installer, win-installer]}
  actions:
    - {do: "Unlock the signing key", needs: ["key is locked"], makes: ["key is unlocked"], ends: ["key is locked"]}
    - {do: "Sign {installer}", needs: ["key is unlocked"], makes: ["{installer} is signed"]}
    - {do: "Lock the signing key", needs: ["key is unlocked"], makes: ["key is locked"], ends: ["key is unlocked"]}
    - {do: "Compute the checksum of {installer}", needs: ["{installer} is signed"], makes: ["{installer} has a checksum"]}
    - {do: "Put {installer} on the download page", needs: ["{installer} has a checksum"], makes: ["{installer} is downloadable"]}
  says:
    Unlock the signing key: [Unlock the key, Unlock the signing key on the HSM, Enter the PIN for the signing token, Open the signing keychain, Make the private key available for use, Signing key activation, Decrypt the code-signing key with its passphrase]
    Sign mac-installer: [Sign it, Sign mac-installer with the release key, Run codesign on the package, Apply our digital signature to the installer, Code signing of mac-installer, Attach the Developer ID signature, Put a cryptographic signature on the file]
    Lock the signing key: [Lock the key, Lock the signing key again, Close the signing keychain, Seal the private key away, End the HSM session, Put the key back under its passphrase, Relock the token]
    Compute the checksum of mac-installer: [Compute the checksum, Compute mac-installer's SHA-256 checksum, Hash the file, Run sha256sum on it, Generate a digest for the installer, Checksum calculation, Produce its SHA256SUMS entry]
    Put mac-installer on the download page: [Put it on the download page, Put the signed mac-installer on the downloads page, Publish the installer on our website, Make it available for download, Post the file in the downloads section, Offer mac-installer to the public, Add the package to the site's download list]
  other: [Rotate the signing key, Build mac-installer, Sign the vendor contract, Redesign the download page, Remove mac-installer from the download page, Back up the signing key, Strip the signature from the installer, Put mac-installer on a USB stick, Scan it for viruses, Unlock the admin account, Buy a signing certificate, Rename the installer, Lock the release thread, Compute the bandwidth bill]
  idle: [Inspect the signature details, Check that the key is locked, View the download page, Tell support the installer is signed, Look at the file size, Wait for the timestamp server, Read the signing policy]
- things: {ring: [pilot-ring, broad-ring]}
  actions:
    - {do: "Approve the update for {ring}", makes: ["update is approved for {ring}"]}
    - {do: "Push the update to {ring}", needs: ["update is approved for {ring}"], makes: ["{ring} has the update"]}
    - {do: "Collect feedback from {ring}", needs: ["{ring} has the update"], makes: ["{ring} gave feedback"]}
    - {do: "Recall the update from {ring}", needs: ["{ring} has the update"], ends: ["{ring} has the update"]}
  says:
    Approve the update for pilot-ring: [Approve the update, Approve this month's update for pilot-ring, Sign off on the pilot rollout, Give the go-ahead for that ring, Authorise the patch for the pilot group, Update approval, Green-light it for pilot-ring]
    Push the update to pilot-ring: [Push the update, Push it to all devices in pilot-ring, Distribute the patch to the pilot group, Send the new version over the air, Roll it out to that ring, Deliver the package via Intune, Pilot deployment]
    Collect feedback from pilot-ring: [Collect feedback, Collect user feedback from pilot-ring, Survey the pilot users, Ask the group how the update went, Gather the testers' impressions, Feedback round with the ring, Find out what the pilot users think]
    Recall the update from pilot-ring: [Recall the update, Recall it from every pilot-ring device, Uninstall the patch across the pilot group, Roll the ring back, Return those devices to the prior version, Update withdrawal, Take the new version off the pilot machines]
  other: [Request approval for the update, Reject the update, Add devices to pilot-ring, Push a wallpaper to pilot-ring, Design the feedback form, Collect old laptops from pilot-ring, Download the update from the vendor, Approve the travel budget, Rename the ring, Reboot the pilot devices, Test the update in the lab, Mark the ring as compliant, Defer the update by a month, Delete the survey responses]
  idle: [Check the install rate, Wait three days, Read the vendor's notes, Tell the helpdesk the update was pushed, List the devices in pilot-ring, Confirm the recall completed, See who approved it]
- things: {runner: [runner-1, runner-2]}
  actions:
    - {do: "Provision a VM for {runner}", makes: ["{runner} has a VM"]}
    - {do: "Install the toolchain on {runner}", needs: ["{runner} has a VM"], makes: ["{runner} has tools"]}
    - {do: "Register {runner} with CI", needs: ["{runner} has tools"], makes: ["{runner} is registered"]}
    - {do: "Unregister {runner}", needs: ["{runner} is registered"], ends: ["{runner} is registered"]}
    - {do: "Run a trial job on {runner}", needs: ["{runner} is registered"], makes: ["{runner} is proven"]}
  says:
    Provision a VM for runner-1: [Provision the VM, Provision an 8-core VM for runner-1, Spin up a machine for it, Launch an EC2 instance for the runner, Create its virtual host, VM creation, Stand up a cloud box for runner-1]
    Install the toolchain on runner-1: [Install the toolchain, Install the pinned toolchain on runner-1, Put the compilers on the machine, Set up the build tools, Load the SDKs onto it, Toolchain setup, Equip the runner with its build software]
    Register runner-1 with CI: [Register it, Register runner-1 with GitLab CI, Enrol the machine as a build agent, Add it to the runner pool, Connect the agent to the CI server, Runner registration, Join runner-1 to the build fleet]
    Unregister runner-1: [Unregister it, Unregister runner-1 from CI, Remove the agent from the pool, Deregister the runner, Delete its entry on the CI server, Take runner-1 out of the build fleet, Runner de-enrolment]
    Run a trial job on runner-1: [Run a trial job, Run a short trial job on runner-1, Send it a test build, Try the agent with a sample pipeline, Trigger a hello-world job there, Trial build on the runner, Exercise runner-1 with a dummy task]
  other: [Request VM quota, Uninstall the toolchain, Generate a registration token, Cancel the trial job, Install antivirus on runner-1, Register a domain, Provision a database, Snapshot the VM, Rename runner-1, Price a larger VM, Write the trial job's script, Reboot the runner, Upgrade the CI server, Clear the runner's workspace]
  idle: [Check that runner-1 shows as online, Read the trial job's log, Wait for the VM to boot, Print the compiler version, Tell developers the runner is registered, Look at the job backlog, List the current runners]
- things: {test: [test_login, test_cart, test_export]}
  actions:
    - {do: "Quarantine {test}", needs: ["{test} is blocking"], makes: ["{test} is quarantined"], ends: ["{test} is blocking"]}
    - {do: "File a ticket for {test}", makes: ["{test} has a ticket"]}
    - {do: "Fix {test}", needs: ["{test} has a ticket"], makes: ["{test} is fixed"]}
    - {do: "Run {test} a hundred times", needs: ["{test} is fixed"], makes: ["{test} is stable"]}
    - {do: "Take {test} out of quarantine", needs: ["{test} is stable"], makes: ["{test} is blocking"], ends: ["{test} is quarantined"]}
  says:
    Quarantine test_login: [Quarantine it, Quarantine flaky test_login for now, Move the test to the non-blocking suite, Stop test_login from gating merges, Sideline the flaky test, Add it to the skip list, Exclude it from required CI runs]
    File a ticket for test_login: [File a ticket, File a Jira ticket for flaky test_login, Open an issue about the flake, Log a bug against the test, Raise it in the tracker, Ticket creation, Create a backlog item for test_login]
    Fix test_login: [Fix it, Fix the race in test_login, Deflake the test, Repair test_login, Make it pass reliably, Eliminate the cause of the flakiness, Stabilise the login test]
    Run test_login a hundred times: [Run it 100 times, Run test_login a hundred times in a row, Loop the test for 100 iterations, Stress it with repeated runs, Do a hundred-run soak, Repeat test_login with --count=100, Execute the test over many repetitions]
    Take test_login out of quarantine: [Take it out of quarantine, Take test_login back out of quarantine, Unquarantine the test, Return it to the blocking suite, Re-enable test_login as a merge gate, Remove it from the skip list, Reinstate the test in required CI]
  other: [Delete test_login, Close the ticket, Fix the README typo, Rename the test, Mark the ticket as fixed, Quarantine the infected laptop, Write a new test for logout, Upgrade pytest, Assign the ticket to the auth team, Run the linter, Revert the fix, Estimate the effort of the fix, File an expense claim, Add more CI machines]
  idle: [Look at the failure history, Read the ticket, Tell the team test_login is quarantined, Check that main is green, Count the tests in quarantine, Wait for the runs to finish, Report the flake rate]
- things: {pr: [PR-12, PR-15]}
  actions:
    - {do: "Rebase {pr}", makes: ["{pr} is up to date"]}
    - {do: "Trigger CI for {pr}", needs: ["{pr} is up to date"], makes: ["{pr} is green"]}
    - {do: "Request a review of {pr}", makes: ["{pr} has a reviewer"]}
    - {do: "Approve {pr}", needs: ["{pr} has a reviewer"], makes: ["{pr} is approved"]}
    - {do: "Merge {pr}", needs: ["{pr} is approved", "{pr} is green"], makes: ["{pr} is merged"]}
  says:
    Rebase PR-12: [Rebase it, Rebase PR-12 on main, Replay its commits on the latest trunk, Bring the branch up to date with main, Run git rebase on the pull request, Move the change onto the current tip, Catch PR-12 up with upstream]
    Trigger CI for PR-12: [Trigger CI, Trigger a fresh CI run for PR-12, Kick off the pipeline, Start the automated checks on it, Run the build for the pull request, Have Jenkins test the change, Pipeline launch for PR-12]
    Request a review of PR-12: [Request review, Request a code review of PR-12 from the owners, Ask a teammate for a review, Add a reviewer to it, Send the change out for peer review, Ping the code owners for their review, Solicit a second pair of eyes on the pull request]
    Approve PR-12: [Approve it, Approve PR-12 on GitHub, Give the change an LGTM, Sign off on the pull request, Leave an approving review, Reviewer approval, Give PR-12 a +2]
    Merge PR-12: [Merge it, Squash-merge PR-12 into main, Land the change, Integrate the pull request into trunk, Get its commits onto main, Hit the merge button, Fold the branch into the mainline]
  other: [Close PR-12 unmerged, Convert it to a draft, Reject the pull request, Cancel the CI run, Revert PR-12, Dismiss the review, Split the change in two, Edit the PR description, Request a bigger laptop, Merge the duplicate tickets, Label PR-12 as ready, Disable the required checks, Approve the holiday request, Delete the branch]
  idle: [Check the CI status, Wait for the reviewer, Tell the author it is merged, See whether PR-12 has conflicts, Count the approvals, Look at the merge queue, Confirm the rebase was clean]
- things: {pipeline: [web-ci, data-ci]}
  actions:
    - {do: "Clear the cache of {pipeline}", makes: ["cache of {pipeline} is empty"]}
    - {do: "Pin the base image of {pipeline}", makes: ["{pipeline} is pinned"]}
    - {do: "Regenerate the lockfile for {pipeline}", makes: ["{pipeline} has a fresh lockfile"]}
    - {do: "Rerun {pipeline}", needs: ["cache of {pipeline} is empty", "{pipeline} is pinned"], makes: ["{pipeline} is green"]}
  says:
    Clear the cache of web-ci: [Clear the cache, Clear web-ci's dependency cache, Wipe the cached artifacts, Flush its build cache, Throw away the stale cache entries, Cache purge for the pipeline, Bust the CI cache]
    Pin the base image of web-ci: [Pin the base image, Pin web-ci's base image by digest, Lock the container to an exact version, Replace the latest tag with a fixed SHA, Freeze the image version it builds on, Base image pinning, Hold the pipeline at a known image digest]
    Regenerate the lockfile for web-ci: [Regenerate the lockfile, Regenerate web-ci's lockfile from scratch, Recreate package-lock.json, Re-resolve the dependencies into a new lock, Run poetry lock, Lockfile refresh, Produce a fresh dependency lock for it]
    Rerun web-ci: [Rerun it, Rerun web-ci from the first stage, Retry the failed build, Kick the pipeline off again, Start another run of web-ci, Retrigger CI, Give the workflow a second go]
  other: [Enlarge the cache, Unpin the base image, Delete web-ci, Clear the browser cache, Pin the message in Slack, Regenerate the API token, Force the status to green, Scan the base image, Cancel the current run, Add a lint stage, Move web-ci to CircleCI, Raise the job timeout, Add the lockfile to .gitignore, Rerun the payroll export]
  idle: [Read the failing log, Check the cache size, Look at the lockfile diff, Wait for the rerun to finish, Tell the team web-ci is green, See which base image is in use, Compare build durations]
- things: {api: [v1, v2]}
  actions:
    - {do: "Announce the deprecation of {api}", makes: ["{api} is deprecated"]}
    - {do: "Move the clients from {api} to {api2}", needs: ["{api} is deprecated"], makes: ["{api} has no clients"]}
    - {do: "Turn off {api}", needs: ["{api} has no clients"], makes: ["{api} is off"]}
    - {do: "Turn {api} back on", needs: ["{api} is off"], ends: ["{api} is off"]}
    - {do: "Delete the code of {api}", needs: ["{api} is off"], makes: ["{api} is deleted"]}
  says:
    Announce the deprecation of v1: [Announce the deprecation, Announce v1's deprecation on the developer blog, Tell API users that v1 is going away, Publish a sunset notice, Email integrators about its end of life, Deprecation notice for the old API, Warn customers of the coming retirement]
    Move the clients from v1 to v2: [Move the clients to v2, Move all remaining clients from v1 to v2, Migrate its callers onto v2, Switch the integrations over to v2, Get every v1 consumer using v2, Client migration from v1 to v2, Port the calling apps to v2]
    Turn off v1: [Turn it off, Turn off v1 at the gateway, Disable the v1 endpoints, Stop serving that API, Shut down the old version, Return 410 for every v1 request, API switch-off]
    Turn v1 back on: [Turn it back on, Turn v1 back on temporarily, Re-enable the endpoints, Resume serving v1, Bring the API back online, Reactivation of v1, Restore its routes at the gateway]
    Delete the code of v1: [Delete the code, Delete v1's code from the repo, Rip out the old handlers, Remove its controllers from the codebase, Strip the v1 implementation, Dead code removal for the API, Drop the v1 source files]
  other: [Rate-limit v1, Write a migration guide, Announce the new pricing, Delete the docs of v1, Move the clients to a paid plan, Extend the sunset date, Turn off debug logging, Refactor the v1 code, Approve the deprecation, Add an endpoint to v1, Rotate the clients' keys, Load-test v2, Turn the office lights back on, Mark the migration as complete in Jira]
  idle: [Check who still calls v1, Wait ninety days, Watch v2 traffic grow, Confirm that v1 is off, Tell the manager the code is deleted, Read the deprecation policy, Count the migrated clients]
- things: {change: [CHG-41, CHG-42]}
  actions:
    - {do: "Write a rollback plan for {change}", makes: ["{change} has a rollback plan"]}
    - {do: "Present {change} to the change board", needs: ["{change} has a rollback plan"], makes: ["{change} is approved"]}
    - {do: "Book a window for {change}", needs: ["{change} is approved"], makes: ["{change} has a window"]}
    - {do: "Cancel the window for {change}", needs: ["{change} has a window"], ends: ["{change} has a window"]}
    - {do: "Implement {change}", needs: ["{change} has a window"], makes: ["{change} is done"]}
  says:
    Write a rollback plan for CHG-41: [Write the rollback plan, Write a step-by-step rollback plan for CHG-41, Document how the change can be undone, Draft the back-out procedure, Prepare reversal instructions for it, Back-out planning, Spell out the fallback steps in the ticket]
    Present CHG-41 to the change board: [Present it to the board, Present CHG-41 at Tuesday's change board, Take the change to CAB, Walk the advisory board through it, Make the case for CHG-41 at the CAB meeting, CAB presentation, Bring the proposal before the board]
    Book a window for CHG-41: [Book a window, Book Saturday's maintenance window for CHG-41, Reserve a slot in the change calendar, Schedule the change, Fix a date for the work, Window reservation, Claim a downtime slot for it]
    Cancel the window for CHG-41: [Cancel the window, Cancel CHG-41's Saturday window, Give up the reserved slot, Take the change off the calendar, Unschedule it, Free the booked maintenance time, Drop the downtime booking]
    Implement CHG-41: [Implement it, Implement CHG-41 in production, Carry out the change, Execute the planned work, Apply the approved modification, Change execution, Perform the steps of CHG-41]
  other: [Execute the rollback plan, Close CHG-41 as successful, Book a meeting room, Cancel the support contract, Write a test plan for CHG-41, Appoint a new board member, Reassign the change, Present the roadmap to sales, Estimate the cost of CHG-41, Delete the rollback plan, Reclassify it as low risk, Implement a new on-call rota, Duplicate the change record, Link CHG-41 to the incident]
  idle: [Read the rollback plan, Look at the change calendar, Wait for the window to open, Tell the service desk CHG-41 is implemented, Check the board's minutes, Confirm the booking went through, Monitor the service afterwards]
- things: {env: [preview-1, preview-2]}
  actions:
    - {do: "Create {env}", needs: [not: "{env} exists"], makes: ["{env} exists"]}
    - {do: "Seed {env} with test data", needs: ["{env} exists"], makes: ["{env} has data"]}
    - {do: "Run the browser tests against {env}", needs: ["{env} has data"], makes: ["{env} is tested"]}
    - {do: "Send the link to {env} to the designer", needs: ["{env} has data"], makes: ["designer has {env}"]}
    - {do: "Destroy {env}", needs: ["{env} exists"], ends: ["{env} exists", "{env} has data"]}
  says:
    Create preview-1: [Create it, Create preview-1 for the branch, Spin up the preview environment, Stand up a temporary stack, Provision preview-1, Bring up the review app, Environment creation]
    Seed preview-1 with test data: [Seed it, Seed preview-1 with anonymised test data, Load the fixtures, Populate its database with sample records, Fill the environment with dummy accounts, Test data import, Insert demo content into preview-1]
    Run the browser tests against preview-1: [Run the browser tests, Run all browser tests on preview-1, Execute the Playwright suite there, End-to-end test the environment, Drive the UI tests against it, Cypress run on the preview, Put preview-1 through the e2e scenarios]
    Send the link to preview-1 to the designer: [Send the designer the link, Send preview-1's link to the designer on Slack, Share the preview URL with design, Give the designer its address, Message the URL to our UX person, Link handoff to design, Tell the designer where the preview is]
    Destroy preview-1: [Destroy it, Destroy preview-1 once finished, Tear down the preview, Delete the environment, Remove the temporary stack, Preview teardown, Dispose of the review app]
  other: [Write new browser tests, Extend the lifetime of preview-1, Export the test data, Password-protect the preview, Create a feature branch, Send the invoice to the designer, Seed production with coupons, Restart preview-1, Skip the browser tests, Destroy the old backup tapes, Upgrade the browser, Rename the environment, Run a spell check on the docs, Request budget for previews]
  idle: [Check that preview-1 is reachable, Read the browser test report, Wait for the designer's reply, List the running previews, Confirm it was destroyed, Look at the seeded rows, Tell the author the tests passed]
- things: {artifact: [build-88, build-89], stage: [staging, production]}
  actions:
    - {do: "Generate an SBOM for {artifact}", makes: ["{artifact} has an SBOM"]}
    - {do: "Check the licenses in {artifact}", needs: ["{artifact} has an SBOM"], makes: ["{artifact} is cleared"]}
    - {do: "Promote {artifact} to {stage}", needs: ["{artifact} is cleared"], makes: ["{artifact} is in {stage}"]}
    - {do: "Smoke-test {stage}", makes: ["{stage} is tested"]}
  says:
    Generate an SBOM for build-88: [Generate the SBOM, Generate a CycloneDX SBOM for build-88, Produce its software bill of materials, Run Syft on the artifact, Create the component inventory, SBOM creation, Write out a manifest of every dependency in the build]
    Check the licenses in build-88: [Check the licenses, Check all third-party licenses in build-88, Audit it for license compliance, Run FOSSA on the build, Make sure no dependency has forbidden terms, License review, Vet the artifact's open-source licensing]
    Promote build-88 to staging: [Promote it to staging, Promote build-88 to the staging stage, Move the artifact up into staging, Advance the build to staging, Deploy build-88 on staging, Staging promotion, Push it forward to the staging tier]
    Smoke-test staging: [Smoke-test it, Quickly smoke-test the staging environment, Run the sanity suite on staging, Exercise the main flows there, Execute basic end-to-end checks in that environment, Staging sanity run, Try the critical paths on staging]
  other: [Delete build-88, Buy a commercial license, Sign the SBOM, Demote build-88 from staging, Request promotion of the build, Generate a coverage report, Reset the staging database, Replace the GPL dependency, Recompile the artifact, Promote the intern, Write new smoke tests, Mark the licenses as cleared without looking, Lock staging, Copy build-88 to a laptop]
  idle: [See which build is in staging, Tell legal the SBOM is ready, Read the smoke test output, Wait for the promotion to finish, Look up the commit of build-88, Note the artifact's size, Report the result in the release channel]
- things: {workspace: [network-prod, compute-prod]}
  actions:
    - {do: "Lock the state of {workspace}", needs: [not: "{workspace} is locked"], makes: ["{workspace} is locked"]}
    - {do: "Run a plan for {workspace}", needs: ["{workspace} is locked"], makes: ["{workspace} has a plan"]}
    - {do: "Apply the plan to {workspace}", needs: ["{workspace} has a plan"], makes: ["{workspace} is applied"]}
    - {do: "Unlock the state of {workspace}", needs: ["{workspace} is locked"], ends: ["{workspace} is locked"]}
  says:
    Lock the state of network-prod: [Lock the state, Lock network-prod's Terraform state, Acquire the state lock, Take exclusive hold of the workspace, Keep other runs out of its state file, State locking, Grab the DynamoDB lock for network-prod]
    Run a plan for network-prod: [Run the plan, Run terraform plan for network-prod, Preview the infrastructure changes, Generate the execution plan, Do a dry run on the workspace, Compute what Terraform would change, Produce a planfile for it]
    Apply the plan to network-prod: [Apply the plan, Apply the saved plan to network-prod, Execute the planned changes, Make the infrastructure match the code, Terraform apply, Roll out the diff to the workspace, Carry out the resource changes for real]
    Unlock the state of network-prod: [Unlock the state, Unlock network-prod's state afterwards, Release the lock, Free the workspace for other runs, Give up our hold on the state file, Lock release, Drop the DynamoDB lock]
  other: [Back up the state of network-prod, Discard the plan, Approve the plan, Destroy network-prod, Upgrade the AWS provider, Import a bucket into the state, Format the Terraform files, Move the state to another backend, Lock the user's account, Apply for cloud credits, Rename the workspace, Write a new module, Run a fire drill, Price the planned resources]
  idle: [See who holds the lock, Wait for the apply to finish, Tell the team the state is unlocked, List the workspace outputs, Read the module docs, Confirm the new subnets exist, Report how many resources changed]
- things: {vm: [vm-alpha, vm-beta]}
  actions:
    - {do: "Stop {vm}", needs: ["{vm} is running"], makes: ["{vm} is stopped"], ends: ["{vm} is running"]}
    - {do: "Snapshot {vm}", needs: ["{vm} is stopped"], makes: ["{vm} has a snapshot"]}
    - {do: ["Resize {vm}", "Change the instance type of {vm}"], needs: ["{vm} is stopped", "{vm} has a snapshot"], makes: ["{vm} is resized"]}
    - {do: "Start {vm}", needs: ["{vm} is stopped"], makes: ["{vm} is running"], ends: ["{vm} is stopped"]}
  says:
    Stop vm-alpha: [Stop it, Stop vm-alpha from the console, Shut the instance down, Power off the machine, Halt vm-alpha, Instance shutdown, Turn the virtual machine off]
    Snapshot vm-alpha: [Snapshot it, Snapshot vm-alpha's disks, Capture a point-in-time image of the machine, Create a restore point, Take a disk backup of the instance, Save its current state as an AMI, Pre-resize snapshot]
    Resize vm-alpha: [Resize it, Change vm-alpha's instance type to m6i.xlarge, Move the machine to a bigger size, Give it more vCPUs, Scale the instance up vertically, Upsize vm-alpha, Switch the VM to the larger SKU]
    Start vm-alpha: [Start it, Start vm-alpha again, Boot the instance, Power the machine back on, Bring vm-alpha up, Instance startup, Get the virtual machine running]
  other: [Terminate vm-alpha permanently, Delete the snapshot, Price the larger instance type, Restore vm-alpha from the snapshot, Stop the billing export, Start a support case, Resize the thumbnails, Tag the instance, Move vm-alpha to another region, Request a vCPU quota increase, Attach a public IP, Change the hostname of vm-alpha, Buy a reserved instance, Share the snapshot with another account]
  idle: [Check the instance state, Wait for the snapshot to complete, Look at CPU usage, Confirm the new size, Tell the owner vm-alpha has started, Read the boot log, List the available instance types]
- things: {volume: [vol-data, vol-logs], instance: [old-box, new-box]}
  actions:
    - {do: "Unmount {volume}", needs: ["{volume} is mounted"], ends: ["{volume} is mounted"]}
    - {do: "Detach {volume} from {instance}", needs: [not: "{volume} is mounted", "{volume} is on {instance}"], makes: ["{volume} is free"], ends: ["{volume} is on {instance}"]}
    - {do: "Attach {volume} to {instance}", needs: ["{volume} is free"], makes: ["{volume} is on {instance}"], ends: ["{volume} is free"]}
    - {do: "Mount {volume}", needs: [not: "{volume} is free"], makes: ["{volume} is mounted"]}
  says:
    Unmount vol-data: [Unmount it, Cleanly unmount vol-data, Run umount on /data, Take the filesystem offline in the OS, Dismount the volume, Release its mount point, Remove vol-data from the directory tree]
    Detach vol-data from old-box: [Detach it, Detach vol-data from old-box in the console, Disconnect the disk from the instance, Unhook the block device from old-box, Volume detachment, Remove the EBS attachment, Take the disk away from that machine]
    Attach vol-data to old-box: [Attach it, Attach vol-data to old-box as /dev/sdf, Connect the disk to the instance, Hook the block device up to old-box, Volume attachment, Add it as a second drive on the machine, Present the EBS disk to old-box]
    Mount vol-data: [Mount it, Mount vol-data at /data, Bring the filesystem online in the OS, Make its files accessible under /data, Run mount for the volume, Put it on its mount point, Filesystem mounting]
  other: [Format vol-data, Snapshot the volume, Delete vol-data, Attach an IAM role to old-box, Detach the network interface from old-box, Encrypt the volume, Mount the install ISO, Raise the IOPS of vol-data, Stop old-box, Clone the volume, Create a new volume, Rename the disk, Approve the volume move, Copy the files to S3]
  idle: [List the block devices, Check that vol-data is mounted, Wait for the detach to complete, See which processes use the disk, Tell the app team the volume is attached, Look at the free space, Read the kernel messages]
- things: {bucket: [uploads, reports, backups]}
  actions:
    - {do: "Block public access to {bucket}", makes: ["{bucket} is private"]}
    - {do: "Turn on versioning for {bucket}", makes: ["{bucket} is versioned"]}
    - {do: "Encrypt {bucket}", makes: ["{bucket} is encrypted"]}
    - {do: "Add a lifecycle rule to {bucket}", needs: ["{bucket} is versioned"], makes: ["{bucket} has a lifecycle rule"]}
  says:
    Block public access to uploads: [Block public access, Block all public access to the uploads bucket, Make the bucket private, Shut out anonymous readers, Remove its world-readable permissions, Close uploads off from the internet, Public access lockdown]
    Turn on versioning for uploads: [Turn on versioning, Turn object versioning on for uploads, Keep every revision of its objects, Enable version history on the bucket, Make uploads retain overwritten files, Versioning activation, Switch it to a versioned bucket]
    Encrypt uploads: [Encrypt it, Encrypt uploads with a KMS key, Enable SSE on the bucket, Protect its objects with AES-256 at rest, Set up at-rest encryption, Have the stored files enciphered, Server-side encryption for uploads]
    Add a lifecycle rule to uploads: [Add a lifecycle rule, Add a 90-day lifecycle rule to uploads, Set old objects to expire automatically, Configure automatic tiering by age, Define an expiry policy on the bucket, Lifecycle configuration, Make it age out stale files on a schedule]
  other: [Make uploads public, Suspend versioning, Empty the bucket, Create a KMS key, Remove the lifecycle rule, Turn on access logging for uploads, Add a CORS rule to uploads, Encrypt the laptop, Copy uploads to another region, Block the spammer's account, Tag the bucket as compliant, Download its contents, Request an encryption exemption, Grant the analyst read access]
  idle: [List the objects in uploads, Check whether it is public, Read the bucket policy, Confirm that encryption is on, Tell the auditor versioning is enabled, Look at the storage bill, Wait for the settings to propagate]
- things: {service: [payments, notifier]}
  actions:
    - {do: "Issue a new key for {service}", makes: ["{service} has a new key"]}
    - {do: "Store the new key of {service} in the vault", needs: ["{service} has a new key"], makes: ["key of {service} is stored"]}
    - {do: "Restart {service}", needs: ["key of {service} is stored"], makes: ["{service} uses the new key"]}
    - {do: "Revoke the old key of {service}", needs: ["{service} uses the new key"], makes: ["old key of {service} is dead"]}
  says:
    Issue a new key for payments: [Issue a new key, Issue a fresh API key for payments, Generate replacement credentials, Mint another token for the service, Create a second access key in IAM, New key generation, Get payments a brand-new secret]
    Store the new key of payments in the vault: [Store the key in the vault, Store payments' new key in Vault, Save the secret to the secrets manager, Write the fresh credential to its vault path, Put it in the secret store, Update the vault entry with the new value, Deposit the token in Vault]
    Restart payments: [Restart it, Restart payments one pod at a time, Bounce the service, Cycle the payments pods, Rolling restart, Relaunch its processes, Reboot the payments app]
    Revoke the old key of payments: [Revoke the old key, Revoke payments' old API key for good, Invalidate the previous credential, Deactivate the former token, Make the outgoing secret unusable, Old key revocation, Kill the superseded access key]
  other: [Email the new key to the vendor, Revoke the new key, Seal the vault, Stop payments, Issue a refund, Extend the old key's validity, Store the new key in a spreadsheet, Restart the vault, Schedule the next rotation, Widen the key's permissions, Mark the rotation as done, Request approval for the restart, Scale payments up, Back up the vault]
  idle: [Check when the old key was last used, Confirm payments is healthy, Read the vault audit log, Wait for the pods to come back, Tell security the key is revoked, Look for authentication errors, Note the rotation date]
- things: {team: [analytics, mobile]}
  actions:
    - {do: "Open a cloud account for {team}", makes: ["{team} has an account"]}
    - {do: "Set a budget for {team}", needs: ["{team} has an account"], makes: ["{team} has a budget"]}
    - {do: "Enable audit logging for {team}", needs: ["{team} has an account"], makes: ["{team} is audited"]}
    - {do: "Grant {team} admin access", needs: ["{team} is audited"], makes: ["{team} has admin"]}
    - {do: "Remove admin access from {team}", needs: ["{team} has admin"], ends: ["{team} has admin"]}
  says:
    Open a cloud account for analytics: [Open the account, Open a new AWS account for analytics, Create the team's own cloud subscription, Vend an account through Control Tower, Set analytics up with a cloud tenant, Account creation, Provision a dedicated account for them]
    Set a budget for analytics: [Set a budget, Set a monthly budget of $2000 for analytics, Cap the team's spending, Define their cost limit, Put a spend ceiling on the account, Budget setup, Establish how much analytics may spend]
    Enable audit logging for analytics: [Enable audit logging, Enable audit logs in the analytics account, Turn on CloudTrail, Start recording every API call there, Switch on the activity trail for the team, Audit trail activation, Have all account actions logged]
    Grant analytics admin access: [Grant admin access, Grant analytics admin access through SSO, Give the team administrator rights, Assign them the owner role, Make the analysts admins of the account, Admin role assignment, Hand analytics full privileges]
    Remove admin access from analytics: [Remove their admin access, Remove admin rights from analytics, Revoke the team's administrator role, Strip them of elevated privileges, Take the owner permissions away, Demote the analysts to ordinary users, Admin revocation]
  other: [Close the analytics account, Request admin access for analytics, Pay the cloud invoice, Disable audit logging, Open a support case for analytics, Set a password policy, Grant analytics a day off, Enable MFA on the root user, Delete the audit logs, Remove the budget, Train the team on AWS, Rename the account, Create a VPC for analytics, Remove unused volumes]
  idle: [Check this month's spend, Read the audit log, List who has admin access, Tell analytics the account is open, Wait for the account to activate, Confirm the budget is in place, Look up the account ID]
- things: {group: [web-pool, batch-pool]}
  actions:
    - {do: "Request a quota increase for {group}", makes: ["{group} has quota"]}
    - {do: "Scale up {group}", needs: ["{group} has quota"], makes: ["{group} is large"]}
    - {do: "Load-test {group}", needs: ["{group} is large"], makes: ["{group} is proven"]}
    - {do: "Scale down {group}", needs: ["{group} is large"], ends: ["{group} is large"]}
  says:
    Request a quota increase for web-pool: [Request a quota increase, Request more vCPU quota for web-pool, Ask the provider for a higher limit, File a limit-raise case with AWS, Apply for a bigger instance allowance, Quota request, Petition cloud support for more headroom]
    Scale up web-pool: [Scale it up, Scale web-pool up to 40 instances, Add more machines to the pool, Raise the desired capacity, Grow the fleet, Scale-out of web-pool, Double its instance count]
    Load-test web-pool: [Load-test it, Load-test web-pool at peak volume, Run k6 against the pool, Simulate sale-day traffic on it, Stress the fleet with synthetic users, Performance test under heavy load, Drive peak request rates at web-pool]
    Scale down web-pool: [Scale it down, Scale web-pool down to its usual size, Remove the extra instances, Lower the desired capacity, Shrink the fleet, Scale-in of web-pool, Shed the surplus machines]
  other: [Withdraw the quota request, Write the load test script, Estimate the cost of scaling up, Move web-pool to spot instances, Request a discount from the provider, Scale up the support team, Patch the pool's image, Cancel the load test, Rename web-pool, Approve the scale-down, Change the health check path, Scale down the database, Buy a k6 license, Tag the instances]
  idle: [Check the current quota, Count the running instances, Read the load test results, Wait for the provider's answer, Tell marketing the pool is scaled up, Watch CPU across web-pool, Look at last year's peak]
- things: {record: [www, api, mail]}
  actions:
    - {do: "Lower the TTL of {record}", needs: ["{record} has a long TTL"], makes: ["{record} has a short TTL"], ends: ["{record} has a long TTL"]}
    - {do: "Point {record} at the new address", needs: ["{record} has a short TTL"], makes: ["{record} is moved"]}
    - {do: "Verify that {record} resolves", needs: ["{record} is moved"], makes: ["{record} is verified"]}
    - {do: "Raise the TTL of {record}", needs: ["{record} is verified"], makes: ["{record} has a long TTL"], ends: ["{record} has a short TTL"]}
  says:
    Lower the TTL of www: [Lower the TTL, Lower www's TTL to 60 seconds, Shorten the record's cache lifetime, Drop its time-to-live, Make resolvers cache www for only a minute, TTL reduction, Cut the DNS caching period]
    Point www at the new address: [Point it at the new address, Point www at the new IP, Update the A record, Make the name resolve to the new server, DNS cutover for www, Change the record's target to the new host, Swap the new IP into its zone entry]
    Verify that www resolves: [Verify it resolves, Verify that www resolves from several regions, Run dig on the name, Check the DNS answer for www, Do an nslookup of the record, Resolution check, Confirm that lookups return the new IP]
    Raise the TTL of www: [Raise the TTL, Raise www's TTL back to an hour, Lengthen the record's cache lifetime, Restore the normal long time-to-live, Let resolvers cache it for a day again, TTL increase, Bump the DNS caching period up]
  other: [Delete the www record, Reserve the new address, Transfer the domain to another registrar, Enable DNSSEC, Lower the session timeout, Raise the rate limit, Point www back at the old address, Add a TXT record, Export the zone file, Renew the domain, Release the old address, Change the nameservers, Approve the DNS change, Flush the laptop's DNS cache]
  idle: [Wait for the old TTL to expire, Tell the client www has moved, Watch traffic on the old server, Read the cutover checklist, Note the time of the change, Look at the web error rate, Report that the TTL is lowered]
- things: {port: [port 443, port 8443], firewall: [fw-dmz, fw-core]}
  actions:
    - {do: "Get security approval for {port}", makes: ["{port} is approved"]}
    - {do: "Export the rules of {firewall}", makes: ["rules of {firewall} are saved"]}
    - {do: "Open {port} on {firewall}", needs: ["{port} is approved", "rules of {firewall} are saved"], makes: ["{port} is open on {firewall}"]}
    - {do: "Close {port} on {firewall}", needs: ["{port} is open on {firewall}"], ends: ["{port} is open on {firewall}"]}
  says:
    Get security approval for port 443: [Get security approval, Get the security team's approval for port 443, Obtain infosec sign-off, Have security OK the port, Secure the CISO's go-ahead for it, Security clearance for 443, Win the security reviewers' consent]
    Export the rules of fw-dmz: [Export the rules, Export fw-dmz's rules to a file, Back up the ruleset, Dump the firewall's policy, Save a copy of its ACLs, Ruleset backup, Download the current policy from fw-dmz]
    Open port 443 on fw-dmz: [Open the port, Open TCP port 443 on fw-dmz, Allow HTTPS through the firewall, Add a permit rule for 443, Let that traffic pass fw-dmz, Unblock it, Whitelist 443 inbound]
    Close port 443 on fw-dmz: [Close the port, Close port 443 on fw-dmz again, Block HTTPS at the firewall, Remove the permit rule for 443, Deny that traffic on fw-dmz, Shut it off at the perimeter, Drop all packets for 443]
  other: [Reboot fw-dmz, Import rules into fw-dmz, Get budget approval for a new firewall, Close the firewall ticket, Open a case with the vendor, Upgrade the firewall's firmware, Export the user list, Move the app to another port, Rename the rule, Bypass the security review, Renew the license of fw-dmz, Turn on logging for port 443, Change the admin password, Throttle traffic on port 443]
  idle: [Look at the rule hit counters, Check whether port 443 is open, Tell the requester it is closed, Read the security policy, Wait for the commit to finish, Confirm the export file exists, Watch the firewall's CPU]
- things: {switch: [sw-1, sw-2]}
  actions:
    - {do: "Save the running config of {switch}", makes: ["config of {switch} is saved"]}
    - {do: "Upload the firmware to {switch}", makes: ["{switch} has the image"]}
    - {do: "Move the uplink traffic from {switch} to {switch2}", makes: ["{switch} is idle"], ends: ["{switch2} is idle"]}
    - {do: "Reboot {switch}", needs: ["{switch} is idle", "{switch} has the image", "config of {switch} is saved"], makes: ["{switch} is upgraded"]}
  says:
    Save the running config of sw-1: [Save the running config, Save sw-1's running config to startup, Run write memory, Persist its current settings, Copy run start on the switch, Commit the live configuration to NVRAM, Config save]
    Upload the firmware to sw-1: [Upload the firmware, Upload the new firmware image to sw-1, Copy the image into its flash, TFTP the software onto the switch, Stage the new IOS file on the device, Firmware transfer, Get the binary onto sw-1's bootflash]
    Move the uplink traffic from sw-1 to sw-2: [Move the traffic to sw-2, Move all uplink traffic from sw-1 over to sw-2, Fail over to sw-2, Let sw-2 carry its load, Reroute sw-1's flows through sw-2, Make sw-2 the active path in place of sw-1, Divert the uplinks onto sw-2]
    Reboot sw-1: [Reboot it, Reboot sw-1 into the new image, Reload the switch, Power-cycle the device, Restart sw-1, Switch restart, Bounce the box from the console]
  other: [Download the firmware from the vendor, Erase the config of sw-1, Schedule the reboot, Replace sw-1, Move sw-1 to another rack, Upload the diagram to the wiki, Reboot the router, Add a VLAN on sw-1, Delete the old firmware, Rate-limit the uplink, Order a spare switch, Relabel the ports, Renew the support contract, Record sw-1 as upgraded in the inventory]
  idle: [Show the firmware version, Wait for sw-1 to come back, Check the uplink utilisation, Read the release notes, Tell the NOC the reboot is over, Look at the interface counters, Confirm the upload completed]
- things: {office: [Leeds, Porto]}
  actions:
    - {do: "Exchange keys with {office}", makes: ["{office} has keys"]}
    - {do: "Bring up the tunnel to {office}", needs: ["{office} has keys"], makes: ["tunnel to {office} is up"]}
    - {do: "Add routes to {office}", needs: ["tunnel to {office} is up"], makes: ["{office} is routed"]}
    - {do: "Ping {office}", needs: ["{office} is routed"], makes: ["{office} is reachable"]}
    - {do: "Take down the tunnel to {office}", needs: ["tunnel to {office} is up"], ends: ["tunnel to {office} is up"]}
  says:
    Exchange keys with Leeds: [Exchange keys, Exchange WireGuard keys with Leeds, Swap public keys with the branch, Share the pre-shared secret with that site, Key exchange, Trade VPN credentials with the Leeds admin, Get each end the other's public key]
    Bring up the tunnel to Leeds: [Bring up the tunnel, Bring the IPsec tunnel to Leeds up, Establish the VPN, Connect the site-to-site link, Start the encrypted connection with the branch, Tunnel activation, Run wg-quick up for Leeds]
    Add routes to Leeds: [Add the routes, Add static routes to the Leeds subnets, Put the branch's prefixes in the routing table, Route its networks over the tunnel, Tell the router how the Leeds LAN is reached, Routing setup for the site, Set the tunnel as next hop for Leeds]
    Ping Leeds: [Ping it, Ping the Leeds gateway from HQ, Send ICMP echoes to the branch, Test reachability of that site, Check that Leeds answers over the VPN, Connectivity test, See whether packets get through to the office]
    Take down the tunnel to Leeds: [Take the tunnel down, Take down the VPN tunnel to Leeds, Disconnect the site-to-site link, Drop the VPN, Terminate the encrypted connection with the branch, Tunnel shutdown, Run wg-quick down for Leeds]
  other: [Ship a router to Leeds, Revoke the keys of Leeds, Remove the routes to Leeds, Change the tunnel's MTU, Order a faster line for Leeds, Renumber the office network, Bring up the test database, Add users to the Leeds printer, Take down the intranet, Draw the tunnel on the network diagram, Buy VPN licenses, Exchange the faulty router, Approve the tunnel request, Set up guest Wi-Fi there]
  idle: [View the routing table, Read the IKE log, Tell the manager the tunnel is up, Wait for the handshake, Look up the Leeds subnet, Report the ping results, Look at the bandwidth graph]
- things: {prefix: [block-a, block-b], carrier: [Lumen, Cogent]}
  actions:
    - {do: "Create a ROA for {prefix}", makes: ["{prefix} has a ROA"]}
    - {do: "Establish a BGP session with {carrier}", makes: ["we peer with {carrier}"]}
    - {do: "Announce {prefix} to {carrier}", needs: ["{prefix} has a ROA", "we peer with {carrier}"], makes: ["{carrier} carries {prefix}"]}
    - {do: "Withdraw {prefix} from {carrier}", needs: ["{carrier} carries {prefix}"], ends: ["{carrier} carries {prefix}"]}
  says:
    Create a ROA for block-a: [Create the ROA, Create a ROA for block-a at RIPE, Sign the prefix in RPKI, Publish a route origin authorisation, Authorise our ASN as its origin, RPKI registration of block-a, Issue the origin attestation for the range]
    Establish a BGP session with Lumen: [Establish the BGP session, Establish an eBGP session with Lumen, Peer with the carrier, Bring up the Lumen neighbour, Turn up peering with them, BGP turn-up, Form an adjacency with the upstream's router]
    Announce block-a to Lumen: [Announce it to Lumen, Announce block-a over the Lumen session, Advertise the prefix upstream, Export the route to the carrier, Start originating block-a towards Lumen, Route advertisement, Send our range out in BGP updates to them]
    Withdraw block-a from Lumen: [Withdraw it, Withdraw the block-a route from Lumen, Stop advertising the prefix, Pull the announcement from the carrier, Cease exporting block-a to Lumen, Route withdrawal, Retract our range from that upstream]
  other: [Buy another address block, Delete the ROA, Shut down the BGP session with Lumen, Sign a contract with Lumen, Announce the office move to staff, Pay the carrier's invoice, Split block-a into subnets, Withdraw the purchase order, Create reverse DNS for block-a, Change the BGP password, Get a transit quote, Upgrade the border router, Lease block-a to a customer, Apply for a new ASN]
  idle: [Check a looking glass, Wait for the routes to converge, Show the BGP summary, Tell the NOC block-a is withdrawn, Confirm the ROA is valid, Read Lumen's routing policy, Watch inbound traffic]
- things: {floor: [floor-2, floor-3]}
  actions:
    - {do: "Survey {floor}", makes: ["{floor} is surveyed"]}
    - {do: "Pull cable on {floor}", needs: ["{floor} is surveyed"], makes: ["{floor} is wired"]}
    - {do: "Mount the access points on {floor}", needs: ["{floor} is wired"], makes: ["{floor} has access points"]}
    - {do: "Broadcast the staff network on {floor}", needs: ["{floor} has access points"], makes: ["{floor} has Wi-Fi"]}
  says:
    Survey floor-2: [Survey it, Survey floor-2 for Wi-Fi coverage, Map the signal strength across the floor, Walk the area with Ekahau, Do an RF site assessment, Wireless heat-mapping of floor-2, Measure the radio conditions up there]
    Pull cable on floor-2: [Pull the cable, Pull Cat6 cable on floor-2, Run Ethernet through the ceiling, Lay the network drops, Wire the floor, Cabling work on floor-2, Have the electrician install the data lines]
    Mount the access points on floor-2: [Mount the APs, Mount six access points on floor-2, Fix the Wi-Fi units to the ceiling, Hang the radios, Put up the wireless hardware there, AP installation, Screw the access points onto their brackets]
    Broadcast the staff network on floor-2: [Broadcast the staff network, Broadcast the staff SSID on floor-2, Turn on the employee Wi-Fi there, Enable the corporate WLAN on the floor, Put the staff wireless on the air, Staff SSID activation, Make the company Wi-Fi available upstairs]
  other: [Order the access points, Get a quote for the cabling, Remove the old access points, Change the staff Wi-Fi password, Broadcast the guest network on floor-2, Mount a TV on floor-2, Survey staff about lunch options, Label the cables, Book a ladder, Update the access points' firmware, Pull out the old phone cable, Repaint floor-2, Hide the staff network, Pay the installer]
  idle: [Look at the floor plan, Read the survey report, Count the connected clients, Tell staff the Wi-Fi is ready, Wait for the access points to boot, Check that the mounts are level, Confirm the cabling is finished]
- things: {carrier: [Colt, Zayo, BT]}
  actions:
    - {do: "Get a quote from {carrier}", makes: ["{carrier} has quoted"]}
    - {do: "Order a circuit from {carrier}", needs: ["{carrier} has quoted"], makes: ["circuit from {carrier} is ordered"]}
    - {do: "Cancel the order with {carrier}", needs: ["circuit from {carrier} is ordered"], ends: ["circuit from {carrier} is ordered"]}
    - {do: "Patch in the circuit from {carrier}", needs: ["circuit from {carrier} is ordered"], makes: ["circuit from {carrier} is connected"]}
    - {do: "Test the throughput of the circuit from {carrier}", needs: ["circuit from {carrier} is connected"], makes: ["circuit from {carrier} is accepted"]}
  says:
    Get a quote from Colt: [Get a quote, Get a written quote from Colt for 10G, Ask the carrier for pricing, Find out what Colt would charge, Obtain their cost estimate for the line, Price enquiry with Colt, Have them price the circuit]
    Order a circuit from Colt: [Order the circuit, Order a 10G circuit from Colt, Buy the line from them, Place the fibre order, Sign up for Colt's leased line, Circuit purchase, Send the carrier a PO for the link]
    Cancel the order with Colt: [Cancel the order, Cancel the circuit order with Colt, Call off the purchase, Back out of the Colt deal, Rescind the PO, Order cancellation, Tell the carrier we no longer want the line]
    Patch in the circuit from Colt: [Patch it in, Patch the Colt circuit into the edge router, Plug their fibre into our equipment, Run the cross-connect from the demarc, Connect the new line, Physical hookup of the Colt link, Cable the handoff to our port]
    Test the throughput of the circuit from Colt: [Test the throughput, Test the Colt circuit's throughput in both directions, Run iperf over the link, Measure the line's speed, Bandwidth test, Benchmark how much it can carry, Check that we get the full 10 Gbps]
  other: [Pay Colt's invoice, Order a router, Cancel the site visit, Unplug the Colt circuit, Patch the router's software, Dispute the installation fee, Get a reference from another customer, Test the UPS, Assign addresses to the circuit, Sign an NDA with Colt, Expedite the order, Label the fibre, Mark the circuit as accepted untested, Send a quote to our customer]
  idle: [Read the quote, Wait for the delivery date, Check the order status, Tell finance the order is cancelled, Look at the link light, Share the throughput figures, Note the circuit ID]
- things: {device: [printer-1, camera-1], vlan: [vlan-20, vlan-30]}
  actions:
    - {do: "Create {vlan}", makes: ["{vlan} exists"]}
    - {do: "Reserve an address for {device}", makes: ["{device} has an address"]}
    - {do: "Move {device} into {vlan}", needs: ["{vlan} exists", "{device} has an address"], makes: ["{device} is in {vlan}"]}
    - {do: "Release the address of {device}", needs: ["{device} has an address"], ends: ["{device} has an address"]}
  says:
    Create vlan-20: [Create the VLAN, Create vlan-20 on the core switch, Define the new segment, Add ID 20 to the VLAN database, Set up that virtual LAN, VLAN provisioning, Carve out vlan-20 as its own broadcast domain]
    Reserve an address for printer-1: [Reserve an address, Reserve an IP address for printer-1, Add a DHCP reservation, Give the printer a fixed IP, Bind its MAC to a permanent lease, Static lease for printer-1, Set aside an IP for the device in IPAM]
    Move printer-1 into vlan-20: [Move it into the VLAN, Move printer-1 over to vlan-20, Set the printer's switch port to access VLAN 20, Put the device on the new segment, Reassign it to vlan-20, VLAN change for the printer, Make printer-1 a member of that network]
    Release the address of printer-1: [Release the address, Release printer-1's reserved address, Delete its DHCP reservation, Return the printer's IP to the pool, Free up that IP, Reservation removal, Unassign the device's fixed lease]
  other: [Delete vlan-20, Move printer-1 to the mail room, Reserve a desk, Rename the VLAN, Update the printer's firmware, Create a print queue, Release the held print jobs, Restart the DHCP server, Put an ACL on vlan-20, Request a new subnet, Replace the toner, Unplug the device, Change printer-1's admin password, Draw vlan-20 on the diagram]
  idle: [Look up its MAC address, List the VLANs, Check that printer-1 responds, Tell reception the printer has moved, View the DHCP leases, Wait for the port to come up, Confirm the address was released]
- things: {alert: [high-latency, disk-full]}
  actions:
    - {do: "Acknowledge {alert}", needs: ["{alert} is firing"], makes: ["{alert} is acknowledged"]}
    - {do: "Diagnose {alert}", needs: ["{alert} is acknowledged"], makes: ["cause of {alert} is known"]}
    - {do: "Escalate {alert}", needs: ["{alert} is acknowledged"], makes: ["{alert} is escalated"]}
    - {do: "Resolve {alert}", needs: ["cause of {alert} is known"], makes: ["{alert} is resolved"], ends: ["{alert} is firing"]}
  says:
    Acknowledge high-latency: [Acknowledge it, Acknowledge the high-latency alert in PagerDuty, Ack the page, Claim the alert, Signal that on-call has seen it, Alert acknowledgement, Accept the page on the phone]
    Diagnose high-latency: [Diagnose it, Diagnose the high-latency alert from traces, Find the root cause, Work out why requests are slow, Investigate what set it off, Troubleshooting of the slowdown, Track down the source of the problem]
    Escalate high-latency: [Escalate it, Escalate high-latency to the second tier, Page the secondary on-call, Pass the alert up the chain, Bring in the senior engineer, Escalation to level two, Raise it with the next support tier]
    Resolve high-latency: [Resolve it, Resolve the high-latency alert in PagerDuty, Close the alert, Set the page's status to resolved, Clear it from the active list, Alert closure, Close out the high-latency page]
  other: [Snooze high-latency, Delete the alert rule, Raise the latency threshold, Swap on-call shifts, Resolve the merge conflict, Write a runbook for high-latency, Edit the escalation policy, Reopen the alert, Fire a test page, Lower its severity, Acknowledge the vendor's invoice, Add a latency dashboard, Renew the PagerDuty plan, Rename the alert]
  idle: [Check who is on call, Wait five minutes, Tell the team it is resolved, Note when the alert fired, Count this week's pages, Confirm the acknowledgement registered, Read the on-call handbook]
- things: {incident: [INC-7, INC-8]}
  actions:
    - {do: "Declare {incident}", makes: ["{incident} is declared"]}
    - {do: "Appoint a commander for {incident}", needs: ["{incident} is declared"], makes: ["{incident} has a commander"]}
    - {do: "Open a bridge for {incident}", needs: ["{incident} is declared"], makes: ["{incident} has a bridge"]}
    - {do: "Brief the executives on {incident}", needs: ["{incident} has a commander"], makes: ["executives know of {incident}"]}
    - {do: "Close the bridge for {incident}", needs: ["{incident} has a bridge"], ends: ["{incident} has a bridge"]}
  says:
    Declare INC-7: [Declare it, Declare INC-7 as a SEV1, Formally call an incident, Invoke the major incident process, Make the outage an official incident, Incident declaration, Raise INC-7 with the incident bot]
    Appoint a commander for INC-7: [Appoint a commander, Appoint an incident commander for INC-7, Put someone in charge of the response, Name the IC, Assign the lead role to the senior on-call, Commander designation, Pick who runs the incident]
    Open a bridge for INC-7: [Open a bridge, Open a Zoom bridge for INC-7, Start the war room call, Set up a conference line for responders, Get everyone onto a live call, Bridge launch, Spin up the incident meeting]
    Brief the executives on INC-7: [Brief the executives, Brief the execs on INC-7's impact, Update senior leadership, Send the CTO a situation summary, Tell top management what is going on, Leadership briefing, Fill the C-suite in on the outage]
    Close the bridge for INC-7: [Close the bridge, Close INC-7's bridge for everyone, End the war room call, Hang up the conference line, Wrap up the responders' meeting, Bridge shutdown, Disband the live call]
  other: [Downgrade INC-7, Relieve the commander of duty, Appoint a scribe for INC-7, Record the bridge, Open a vendor ticket for INC-7, Merge INC-7 into another incident, Declare a code freeze, Close the Jira epic, Restart the database, Order food for the responders, Hire a PR agency, Mute everyone on the bridge, Schedule the postmortem, Issue service credits]
  idle: [Check who is on the bridge, Read the incident timeline, Watch the error graph, Wait for responders to join, Look up the severity levels, Tell a teammate the bridge is closed, Note the start time]
- things: {component: [Dashboard, Webhooks]}
  actions:
    - {do: "Mark {component} as degraded on the status page", needs: ["{component} shows green"], makes: ["{component} shows degraded"], ends: ["{component} shows green"]}
    - {do: "Email the customers of {component}", needs: ["{component} shows degraded"], makes: ["customers of {component} are told"]}
    - {do: "Mark {component} as operational on the status page", needs: ["{component} shows degraded"], makes: ["{component} shows green"], ends: ["{component} shows degraded"]}
    - {do: "Issue credits for {component}", needs: ["{component} shows green"], makes: ["credits for {component} are issued"]}
  says:
    Mark Dashboard as degraded on the status page: [Mark it as degraded, Mark Dashboard degraded on the public status page, Turn its status indicator yellow, Post a partial outage for Dashboard, Flag the component as impaired on Statuspage, Status change to degraded, Show publicly on the status site that it is having trouble]
    Email the customers of Dashboard: [Email the customers, Email all Dashboard customers about the outage, Send affected users a message by mail, Write to the impacted accounts, Customer outage mailing, Notify its users through Mailchimp, Get a notice into every client's inbox]
    Mark Dashboard as operational on the status page: [Mark it as operational, Mark Dashboard operational again on the status page, Turn its status indicator green, Post the all-clear on Statuspage, Set the component back to healthy publicly, Status change to normal, Remove the degraded label from the status site]
    Issue credits for Dashboard: [Issue the credits, Issue SLA credits for the Dashboard outage, Compensate the affected accounts, Refund customers for the downtime, Apply a discount to their next bills, SLA payout, Credit the users' balances]
  other: [Calculate the credits owed, Redesign the status page, Restart Dashboard, Remove Dashboard from the status page, Export the customer list, Deny the credit claims, Issue a security patch, Create an email template, Renegotiate the SLA, Add a new component to the status page, Invoice the customers, Roll back Dashboard, Unsubscribe bounced addresses, Mark the ticket as a duplicate]
  idle: [View the status page, Check the email open rate, Tell finance the credits are issued, Read the SLA, Wait for metrics to recover, Count the support tickets, Confirm Dashboard loads]
- things: {outage: [march-outage, june-outage]}
  actions:
    - {do: "Build the timeline of {outage}", makes: ["{outage} has a timeline"]}
    - {do: "Interview the responders of {outage}", makes: ["responders of {outage} are heard"]}
    - {do: "Write the postmortem for {outage}", needs: ["{outage} has a timeline", "responders of {outage} are heard"], makes: ["{outage} has a postmortem"]}
    - {do: "Assign the action items of {outage}", needs: ["{outage} has a postmortem"], makes: ["actions of {outage} have owners"]}
    - {do: "Publish the postmortem for {outage}", needs: ["{outage} has a postmortem"], makes: ["postmortem of {outage} is public"]}
  says:
    Build the timeline of march-outage: [Build the timeline, Build march-outage's timeline from the logs, Reconstruct the sequence of events, Piece together what happened when, Put the events in chronological order, Outage chronology, Assemble a minute-by-minute account]
    Interview the responders of march-outage: [Interview the responders, Interview each march-outage responder separately, Talk to the engineers who were on call, Get first-hand accounts from those involved, Hold one-to-one debriefs with the on-call staff, Responder interviews, Ask the people who handled it what they saw]
    Write the postmortem for march-outage: [Write the postmortem, Write a blameless postmortem for march-outage, Draft the incident report, Author the RCA document, Put the findings into a retrospective doc, Postmortem write-up, Document the outage's causes in the template]
    Assign the action items of march-outage: [Assign the action items, Assign every march-outage action item to an owner, Hand out the follow-up tasks, Give each remediation a named person, Decide who does which fix, Follow-up allocation, Divide the corrective work among the teams]
    Publish the postmortem for march-outage: [Publish the postmortem, Publish march-outage's postmortem on the blog, Make the incident report public, Post the RCA online, Release the write-up to customers, Postmortem publication, Put the finished document on our website]
  other: [Complete the action items, Delete the draft postmortem, Interview a job candidate, Build a latency dashboard, Approve the postmortem, Redact customer names from it, Pay the responders overtime, Assign next week's on-call, Publish the quarterly roadmap, Translate the postmortem, Write a new postmortem template, Waive the postmortem, Close the action items as done, Book a room for the review]
  idle: [Read an earlier postmortem, Look over the timeline, Check that each item has an owner, Tell the manager it is published, Wait for comments, Count the report's views, See who responded that night]
- things: {host: [build-7, vpn-2]}
  actions:
    - {do: "Isolate {host}", needs: ["{host} is connected"], makes: ["{host} is isolated"], ends: ["{host} is connected"]}
    - {do: "Capture the memory of {host}", needs: ["{host} is isolated"], makes: ["memory of {host} is captured"]}
    - {do: "Reimage {host}", needs: ["memory of {host} is captured"], makes: ["{host} is clean"]}
    - {do: "Reset the passwords used on {host}", makes: ["passwords of {host} are new"]}
    - {do: "Reconnect {host}", needs: ["{host} is clean"], makes: ["{host} is connected"], ends: ["{host} is isolated"]}
  says:
    Isolate build-7: [Isolate it, Isolate build-7 from the network, Quarantine the machine, Cut the host off from everything else, Contain it with the EDR agent, Network containment of build-7, Sever the box's connectivity]
    Capture the memory of build-7: [Capture its memory, Capture a full memory image of build-7, Dump the RAM, Acquire the volatile evidence, Run LiME on the machine, Forensic RAM acquisition, Preserve what is in the host's memory]
    Reimage build-7: [Reimage it, Reimage build-7 from the golden image, Rebuild the machine from scratch, Reinstall its operating system, Put a clean system on the host, Fresh OS install on build-7, Overwrite the box with a trusted image]
    Reset the passwords used on build-7: [Reset the passwords, Reset every password used on build-7, Rotate the exposed credentials, Change the logins of the accounts on it, Force new passwords for its users, Credential reset, Replace the compromised passphrases]
    Reconnect build-7: [Reconnect it, Reconnect build-7 to the network, Lift the quarantine, Put the machine back on the LAN, Release the host from containment, Restore its connectivity, End the isolation of build-7]
  other: [Add memory to build-7, Run an antivirus scan on it, Delete the memory dump, Hire a forensics firm, Reset the office router, Declare build-7 clean without a rebuild, Update the golden image, Power off the host, Tighten the password policy, File an insurance claim, Capture a screenshot of the dashboard, Request approval for isolation, Scrap build-7, Reconnect the printer]
  idle: [Read the EDR alert, Check that build-7 is isolated, Tell its users the passwords were reset, Wait for the reimage to finish, Look at recent logins, Note the size of the dump, Watch for new detections]
- things: {flag: [new-checkout, dark-mode, smart-search]}
  actions:
    - {do: "Create {flag}", needs: [not: "{flag} exists"], makes: ["{flag} exists"]}
    - {do: "Enable {flag} for staff", needs: ["{flag} exists"], makes: ["{flag} is on for staff"]}
    - {do: "Enable {flag} for everyone", needs: ["{flag} is on for staff"], makes: ["{flag} is on for all"]}
    - {do: ["Disable {flag}", "Turn {flag} off"], needs: ["{flag} exists"], ends: ["{flag} is on for all", "{flag} is on for staff"]}
  says:
    Create new-checkout: [Create the flag, Create new-checkout in LaunchDarkly, Define the feature toggle, Add a new switch called new-checkout, Register it in the flag service, Flag setup, Set up a gate for the feature]
    Enable new-checkout for staff: [Enable it for staff, Enable new-checkout for internal staff only, Turn the feature on for employees, Start dogfooding it, Give company accounts the new checkout, Internal rollout, Target the flag at our own people]
    Enable new-checkout for everyone: [Enable it for everyone, Enable new-checkout for all users, Roll the feature out to 100%, Flip the toggle on globally, Make the new checkout generally available, Full public rollout, Serve true to the whole user base]
    Disable new-checkout: [Disable it, Turn new-checkout off in production, Hit the feature's kill switch, Set the toggle to false, Hide the new checkout from all users, Flag deactivation, Drop its rollout to zero]
  other: [Rename new-checkout, Request approval for the rollout, Create a dashboard for new-checkout, Enable SSO for staff, Disable the cron job, Train staff on the new checkout, Change the flag's owner, Implement the checkout redesign, Write tests for the feature, Enable two-factor login for everyone, Mark the launch as done in Jira, Tag the flag as temporary, Buy more LaunchDarkly seats, Edit the flag's description]
  idle: [Check the flag's current state, Watch the conversion rate, Tell support it is enabled for everyone, Read staff feedback, Wait two days, View the flag's audit history, Confirm that it is off]
- things: {flag: [old-nav, beta-export]}
  actions:
    - {do: "Search the code for {flag}", makes: ["uses of {flag} are known"]}
    - {do: "Remove the checks of {flag}", needs: ["uses of {flag} are known"], makes: ["{flag} is out of the code"]}
    - {do: "Deploy the cleanup of {flag}", needs: ["{flag} is out of the code"], makes: ["{flag} is unused"]}
    - {do: "Archive {flag}", needs: ["{flag} is unused"], makes: ["{flag} is archived"]}
    - {do: "Unarchive {flag}", needs: ["{flag} is archived"], ends: ["{flag} is archived"]}
  says:
    Search the code for old-nav: [Search the code for it, Search every repo for old-nav, Grep for the flag key, Find all references to the toggle, Locate where it is evaluated, Usage search, List the call sites of old-nav]
    Remove the checks of old-nav: [Remove the checks, Remove all old-nav checks from the code, Strip out its conditionals, Delete the if-branches on the toggle, Hard-wire the winning path, Flag cleanup in the source, Refactor old-nav out of the codebase]
    Deploy the cleanup of old-nav: [Deploy the cleanup, Deploy the old-nav cleanup to production, Ship the flag-free build, Release the removal change, Push the simplified code live, Cleanup rollout, Get the version without the toggle into prod]
    Archive old-nav: [Archive it, Archive old-nav in Unleash, Retire the toggle in the flag console, Move the flag to the archived list, Shelve it in the flag service, Flag archival, Put old-nav away among the retired flags]
    Unarchive old-nav: [Unarchive it, Unarchive old-nav in Unleash, Restore the flag from the archive, Revive the toggle, Bring it back to the active list, Undo the archival, Reinstate the retired flag]
  other: [Add another check of old-nav, Archive the repository, File a cleanup ticket, Approve the cleanup PR, Roll back the cleanup, Remove the health checks, Clone the flag, Extend old-nav's expiry date, Deploy the pricing page, Reassign the flag to another team, Run the unit tests, Reindex code search, Rename the toggle, Estimate the cleanup effort]
  idle: [Check when old-nav was created, Tell its owner it is archived, Watch errors after the deploy, Read the flag policy, Wait a week, Count the stale flags, Confirm the navigation still renders]
- things: {experiment: [pricing-test, signup-test]}
  actions:
    - {do: "Choose the metric for {experiment}", makes: ["{experiment} has a metric"]}
    - {do: "Start {experiment}", needs: ["{experiment} has a metric"], makes: ["{experiment} is running"]}
    - {do: "Stop {experiment}", needs: ["{experiment} is running"], makes: ["{experiment} has data"], ends: ["{experiment} is running"]}
    - {do: "Analyse the results of {experiment}", needs: ["{experiment} has data"], makes: ["{experiment} has a winner"]}
    - {do: "Ship the winner of {experiment}", needs: ["{experiment} has a winner"], makes: ["{experiment} is shipped"]}
  says:
    Choose the metric for pricing-test: [Choose the metric, Choose the primary metric for pricing-test, Decide how success is measured, Pick conversion as its KPI, Define the goal measure, Metric selection, Settle on what the test is judged by]
    Start pricing-test: [Start it, Start pricing-test with a 50/50 split, Launch the A/B test, Begin bucketing users into variants, Put the experiment live, Experiment kickoff, Switch the split test on]
    Stop pricing-test: [Stop it, Stop pricing-test after two weeks, End the A/B test, Cease enrolling users, Conclude the experiment, Experiment shutdown, Switch the split test off]
    Analyse the results of pricing-test: [Analyse the results, Analyse pricing-test's results by segment, Work out which variant won, Run the significance test, Crunch the numbers from both arms, Statistical readout, Compare treatment with control]
    Ship the winner of pricing-test: [Ship the winner, Ship pricing-test's winning variant to everyone, Make the best variant the default, Roll out the better arm to 100%, Give all users the version that won, Winner rollout, Adopt the top performer in production]
  other: [Design a third variant, Delete the experiment's data, Extend pricing-test by a week, Choose a vendor for analytics, Start the sprint, Stop the ad campaign, Get legal approval for the test, Ship the loser, Export the raw events, Exclude bots from the audience, Rename pricing-test, Mark it as shipped in the roadmap, Fix the tracking pixel, Budget for the next experiment]
  idle: [Wait two weeks, Check that pricing-test is running, Tell product the winner has shipped, Read the experiment brief, Look at the list of past tests, Confirm it has stopped, Note the start date]
- things: {customer: [Acme, Globex], feature: [audit-log, bulk-import]}
  actions:
    - {do: "Get the beta agreement signed by {customer}", makes: ["{customer} has signed"]}
    - {do: "Turn on {feature} for {customer}", needs: ["{customer} has signed"], makes: ["{customer} has {feature}"]}
    - {do: "Demo {feature} to {customer}", needs: ["{customer} has {feature}"], makes: ["{customer} has seen {feature}"]}
    - {do: "Turn off {feature} for {customer}", needs: ["{customer} has {feature}"], ends: ["{customer} has {feature}"]}
  says:
    Get the beta agreement signed by Acme: [Get the agreement signed, Get Acme's signature on the beta agreement, Have the customer accept the beta terms, Collect their countersigned early-access contract, Obtain Acme's consent via DocuSign, Beta paperwork with Acme, Secure the client's sign-off on the preview terms]
    Turn on audit-log for Acme: [Turn it on for Acme, Turn on audit-log in Acme's tenant, Add the customer to the flag's allowlist, Give them access to the feature, Activate audit-log on their account, Feature enablement for Acme, Unlock the beta capability for the client]
    Demo audit-log to Acme: [Demo it to Acme, Demo audit-log to Acme's admins, Show the customer how it works, Walk them through the feature on a call, Give a live tour of audit-log, Product walkthrough for Acme, Present the new capability to the client]
    Turn off audit-log for Acme: [Turn it off for Acme, Turn off audit-log in Acme's tenant, Take the customer off the flag's allowlist, Withdraw their access to the feature, Deactivate audit-log on their account, Feature removal for Acme, Hide the beta capability from the client]
  other: [Draft the beta agreement, Bill Acme for audit-log, Schedule a demo, Turn on SSO for Acme, Turn off Acme's marketing emails, Demo audit-log to the board, Fix a bug in audit-log, Renew Acme's subscription, Terminate the beta agreement, Write the feature's help page, Set a price for audit-log, Get the office lease signed, Delete Acme's tenant, Assign Acme an account manager]
  idle: [Check Acme's usage, Read the signed agreement, Tell sales the feature is on, See who is on the allowlist, Wait for their reply, Confirm it is off for Acme, Look up the customer's plan]
- things: {region: [us-east, eu-west]}
  actions:
    - {do: "Scale up the standby in {region}", makes: ["{region} is warm"]}
    - {do: "Restore the latest backup in {region}", needs: ["{region} is warm"], makes: ["{region} has data"]}
    - {do: "Fail over from {region} to {region2}", needs: ["{region2} has data"], makes: ["{region2} is active"], ends: ["{region} is active"]}
    - {do: "Record the recovery time", makes: ["recovery time is recorded"]}
  says:
    Scale up the standby in us-east: [Scale up the standby, Scale the us-east standby up to full size, Bring the spare site to production capacity, Add instances to the DR stack there, Warm up the region's pilot light, Standby capacity increase, Grow the backup fleet in us-east]
    Restore the latest backup in us-east: [Restore the latest backup, Restore last night's backup in us-east, Load the newest snapshot there, Recover the data from the most recent dump, Rehydrate the region's database, Data recovery in us-east, Repopulate it from the last saved copy]
    Fail over from us-east to eu-west: [Fail over to eu-west, Fail over all traffic from us-east to eu-west, Evacuate us-east into eu-west, Make eu-west the active region instead, Send its users to eu-west, Regional failover from us-east to eu-west, Swing production across to eu-west]
    Record the recovery time: [Record recovery time, Record the total recovery time in the drill log, Write down how long recovery took, Log the achieved RTO, Enter the downtime minutes in the DR sheet, RTO logging, Document the time from failure to restored service]
  other: [Take a new backup in us-east, Shut down the standby, Schedule a failover drill, Delete the latest backup, Tighten the recovery time target, Restore a deleted Slack channel, Price a third region, Approve the failover, Record a training video, Scale up the support desk, Rewrite the DR plan, Encrypt the backups, Cancel the drill, Open a case with the cloud provider]
  idle: [Check the provider's status page, Look at the age of the latest backup, Wait for the restore to finish, Tell leadership the failover is complete, See which region is active, Read the DR runbook, Watch latency in eu-west]
- things: {endpoint: ["/search", "/login"]}
  actions:
    - {do: "Identify the abusive clients of {endpoint}", makes: ["abusers of {endpoint} are known"]}
    - {do: "Block the abusive clients of {endpoint}", needs: ["abusers of {endpoint} are known"], makes: ["abusers of {endpoint} are blocked"]}
    - {do: "Rate-limit {endpoint}", makes: ["{endpoint} is limited"]}
    - {do: "Lift the rate limit on {endpoint}", needs: ["{endpoint} is limited"], ends: ["{endpoint} is limited"]}
  says:
    Identify the abusive clients of /search: [Identify the abusive clients, Identify who is abusing /search, Find the top offending IPs in our logs, Work out where the flood comes from, Pinpoint the bots hammering it, Offender identification, Single out the heaviest callers of the endpoint]
    Block the abusive clients of /search: [Block the abusive clients, Block the /search abusers at the WAF, Ban the offending IPs, Add those addresses to the denylist, Shut the bots out, Offender blacklisting, Drop all requests from the bad actors]
    Rate-limit /search: [Rate-limit it, Rate-limit /search to 10 requests a second, Throttle the endpoint, Cap how often each caller can hit it, Return 429 above a set request rate, Throttling on /search, Put a per-client quota on that route]
    Lift the rate limit on /search: [Lift the rate limit, Lift the temporary limit on /search, Stop throttling the endpoint, Remove the request cap, Let callers hit it at full speed again, Throttle removal, Delete the 429 rule for that route]
  other: [Unblock the abusive clients, Cache the responses of /search, Add a CAPTCHA to it, Take /search offline, Lift the code freeze, Buy DDoS protection, Add more search servers, Rate-limit outgoing email, Optimise the search query, Block the calendar on Friday, Document the rate limit, Sue the scraper, Delete the access logs, Request approval for the block]
  idle: [Watch the total request rate, Check that real users can search, Tell support about the rate limit, Wait for the flood to subside, Count the 429 responses, Confirm the block is holding, Read the abuse runbook]
- things: {engineer: [Priya, Tom]}
  actions:
    - {do: "Give {engineer} production access", makes: ["{engineer} has access"]}
    - {do: "Send a test page to {engineer}", makes: ["{engineer} is pageable"]}
    - {do: "Have {engineer} shadow a shift", needs: ["{engineer} has access"], makes: ["{engineer} has shadowed"]}
    - {do: "Add {engineer} to the rota", needs: ["{engineer} has shadowed", "{engineer} is pageable"], makes: ["{engineer} is on the rota"]}
    - {do: "Take {engineer} off the rota", needs: ["{engineer} is on the rota"], ends: ["{engineer} is on the rota"]}
  says:
    Give Priya production access: [Give her production access, Give Priya full production access, Grant the engineer prod permissions, Add Priya to the prod-admins group, Let her into the live systems, Prod access grant, Provision her rights on the production cluster]
    Send a test page to Priya: [Send a test page, Send Priya a test page from Opsgenie, Fire a dummy alert at her phone, Try out the engineer's pager, Trigger a practice notification for Priya, Pager test, Page her with a fake alarm]
    Have Priya shadow a shift: [Have her shadow a shift, Have Priya shadow one full on-call shift, Pair the newcomer with the current on-call, Let Priya observe a week of duty, Shadow shift, Sit her alongside an experienced responder, Get the engineer a ride-along on call]
    Add Priya to the rota: [Add her to the rota, Add Priya to the primary on-call rota, Put the engineer in the rotation, Schedule her for regular on-call weeks, Enrol Priya in the pager schedule, Rota entry for Priya, Make her one of the on-call responders]
    Take Priya off the rota: [Take her off the rota, Take Priya off the on-call rota for now, Remove the engineer from the rotation, Relieve her of pager duty, Drop Priya from the schedule, Rota removal, Stop giving her on-call shifts]
  other: [Revoke Priya's production access, Request production access for Priya, Give Priya a laptop, Pay her the on-call allowance, Add Priya to the social channel, Shorten the shifts, Send Priya on a first-aid course, Change her phone number in the directory, Tick shadowing as done on the checklist, Approve Priya's holiday, Take Priya off the newsletter, Rewrite the on-call guide, Promote her to senior, Buy another pager license]
  idle: [Look at next month's rota, Check that the test page arrived, Tell the team Priya is on the rota, Ask how the shadow shift went, Wait for the access to sync, Read the onboarding checklist, Count the people in the rotation]
- things: {service: [ledger, gateway]}
  actions:
    - {do: "Silence the alerts for {service}", needs: [not: "{service} is silenced"], makes: ["{service} is silenced"]}
    - {do: "Take a heap dump of {service}", makes: ["{service} has a heap dump"]}
    - {do: "Raise the memory limit of {service}", makes: ["{service} has more memory"]}
    - {do: "Restart {service}", needs: ["{service} is silenced", "{service} has a heap dump"], makes: ["{service} is fresh"]}
    - {do: "Unsilence the alerts for {service}", needs: ["{service} is silenced"], ends: ["{service} is silenced"]}
  says:
    Silence the alerts for ledger: [Silence the alerts, Silence ledger's alerts for an hour, Mute its monitors, Suppress paging for the service, Set a downtime in Datadog for ledger, Alert suppression, Keep its alarms from going off]
    Take a heap dump of ledger: [Take a heap dump, Take a heap dump from one ledger pod, Run jmap on the process, Capture the JVM's memory contents, Snapshot its heap, Heap capture, Write the service's live objects to an hprof file]
    Raise the memory limit of ledger: [Raise the memory limit, Raise ledger's memory limit to 8 GB, Give it more RAM, Bump the container's memory cap, Increase -Xmx for the service, Memory ceiling increase, Allow ledger a bigger heap]
    Restart ledger: [Restart it, Restart ledger gracefully, Bounce the service, Recycle its pods, Relaunch the JVM, Rolling restart of ledger, Cycle the process with systemctl]
    Unsilence the alerts for ledger: [Unsilence the alerts, Unsilence all of ledger's alerts, Unmute its monitors, Turn paging back on for the service, Expire the silence, End the Datadog downtime, Let its alarms fire again]
  other: [Delete the alerts for ledger, Fix the memory leak, Lower the memory limit, Raise the CPU limit of ledger, Delete the heap dump, Restart the monitoring agent, Take a database dump, Roll ledger back, Add a new memory alert, Silence the phone, Schedule a nightly restart, Upgrade the JDK, Add replicas to ledger, Raise a ticket about the leak]
  idle: [Watch memory usage, Check that ledger came back, List the active silences, Tell on-call about the restart, Wait for the dump to be written, Read the GC log, Confirm the new limit applies]
- things: {dependency: [recommendations, reviews]}
  actions:
    - {do: "Trip the circuit breaker for {dependency}", needs: ["{dependency} is called"], makes: ["{dependency} is cut off"], ends: ["{dependency} is called"]}
    - {do: "Serve the fallback for {dependency}", needs: ["{dependency} is cut off"], makes: ["fallback for {dependency} is shown"]}
    - {do: "Open a support case about {dependency}", makes: ["{dependency} has a case"]}
    - {do: "Reset the circuit breaker for {dependency}", needs: ["{dependency} is cut off", "{dependency} has a case"], makes: ["{dependency} is called"], ends: ["{dependency} is cut off"]}
  says:
    Trip the circuit breaker for recommendations: [Trip the breaker, Manually trip the circuit breaker for recommendations, Force the circuit open, Stop calling the failing dependency, Cut off requests to recommendations, Make calls to it fail fast, Breaker trip]
    Serve the fallback for recommendations: [Serve the fallback, Serve the static fallback for recommendations, Show users the default content instead, Switch to cached results, Display a canned list in its place, Fallback activation, Fill the widget with backup data]
    Open a support case about recommendations: [Open a support case, Open an urgent support case about recommendations, File a ticket with the vendor, Report the fault to the provider's helpdesk, Raise a P1 with their support, Vendor ticket, Log the problem in the supplier's portal]
    Reset the circuit breaker for recommendations: [Reset the breaker, Reset the recommendations circuit breaker to closed, Close the circuit again, Resume calls to the dependency, Let requests reach recommendations once more, Breaker reset, Put the service back in the request path]
  other: [Tune the breaker's threshold, Design a fallback for recommendations, Close the support case, Cancel the vendor contract, Reset the admin password, Raise the client timeout, Delete the fallback content, Retrain the recommendation model, Upgrade the support plan, Serve a cookie banner, Open a pull request, Unit-test the circuit breaker, Claim a refund from the vendor, Replace the client library]
  idle: [Check the breaker's state, Read the vendor's status page, Wait for their answer, Tell product the fallback is showing, Watch page load times, Note the case number, Confirm that timeouts have stopped]
- things: {deploy: [deploy-311, deploy-312]}
  actions:
    - {do: "Pause the deploy pipeline", needs: ["pipeline is running"], makes: ["pipeline is paused"], ends: ["pipeline is running"]}
    - {do: "Roll back {deploy}", needs: ["pipeline is paused"], makes: ["{deploy} is rolled back"]}
    - {do: "Repair the data written by {deploy}", needs: ["{deploy} is rolled back"], makes: ["data of {deploy} is repaired"]}
    - {do: "Add a regression test for {deploy}", makes: ["{deploy} has a test"]}
    - {do: "Resume the deploy pipeline", needs: ["pipeline is paused"], makes: ["pipeline is running"], ends: ["pipeline is paused"]}
  says:
    Pause the deploy pipeline: [Pause the pipeline, Pause the deploy pipeline for all services, Halt further releases, Put continuous delivery on hold, Stop anything else from shipping, Deploy freeze, Suspend auto-sync in Argo CD]
    Roll back deploy-311: [Roll it back, Roll back deploy-311 in production, Redeploy the previous version, Return prod to the last good release, Run helm rollback, Emergency rollback, Take the bad release out of production]
    Repair the data written by deploy-311: [Repair the data, Repair the rows written by deploy-311, Correct the corrupted records, Run the data fix script, Backfill the right values over the bad ones, Data remediation, Clean up the damage it did in the database]
    Add a regression test for deploy-311: [Add a regression test, Add a regression test for the deploy-311 bug, Write a test that catches this failure, Cover the defect in the suite, Guard against a repeat with a new test case, Regression coverage, Commit a spec reproducing the fault]
    Resume the deploy pipeline: [Resume the pipeline, Resume the deploy pipeline for all teams, Unpause continuous delivery, Let releases flow again, Lift the deploy freeze, Turn Argo CD auto-sync back on, Reopen shipping to production]
  other: [Retry deploy-311, Request approval for the rollback, Export the bad data, Run the existing regression tests, Pause the ad campaign, Delete the deploy pipeline, Mark deploy-311 as healthy, Repair the office printer, Add a reviewer to the pull request, Resume the video call, Back up the database, Estimate the cost of the data loss, Speed up the pipeline, Remove an obsolete test]
  idle: [Look at the diff of deploy-311, Count the affected rows, Check that the pipeline is paused, Tell engineering the rollback is done, Watch the error rate fall, Wait for the pods to settle, See which version is live]
- things: {setting: [max-upload, retry-count], env: [dev, prod]}
  actions:
    - {do: "Lock the flags in {env}", needs: [not: "{env} is locked"], makes: ["{env} is locked"]}
    - {do: "Unlock the flags in {env}", needs: ["{env} is locked"], ends: ["{env} is locked"]}
    - {do: "Copy {setting} from {env} to {env2}", needs: [not: "{env2} is locked"], makes: ["{setting} is set in {env2}"]}
    - {do: "Document {setting}", makes: ["{setting} is documented"]}
  says:
    Lock the flags in dev: [Lock the flags, Lock all feature flags in dev, Make the dev toggles read-only, Freeze flag edits there, Keep anyone from changing toggles in that environment, Flag lockdown, Write-protect dev's flag settings]
    Unlock the flags in dev: [Unlock the flags, Unlock dev's feature flags again, Make the dev toggles editable, Lift the freeze on flag edits, Let people change toggles in that environment, Flag lock removal, Take the write protection off dev's flag settings]
    Copy max-upload from dev to prod: [Copy it to prod, Copy the max-upload value from dev over to prod, Sync the setting into production, Make prod's max-upload match dev, Carry the dev value across to prod, Dev-to-prod promotion of max-upload, Apply the same value in production]
    Document max-upload: [Document it, Document max-upload on the wiki, Write up what the setting does, Add an entry for it in the config reference, Describe the parameter in the handbook, Docs for max-upload, Explain its allowed values in the README]
  other: [Delete max-upload, Copy max-upload from prod to dev, Rename the setting, Request an unlock of dev, Lock the server room, Unlock a user's account, Copy the dev database to a laptop, Document the release process, Reset max-upload to its default, Create a new flag in dev, Approve the config change, Upgrade the flag SDK, Load-test large uploads, Mark the sync ticket as done]
  idle: [Look at the value in prod, Check whether dev is locked, Tell the team the setting was copied, Read the flag change history, Wait for clients to refresh, Compare the two environments, Watch upload errors]
