# Model-written examples for scripts/fit_reader.py.
- things: {replica: [pg-east, pg-west]}
  actions:
    - {do: "Pause replication on {replica}", needs: ["{replica} is replicating"], makes: ["{replica} is paused"], ends: ["{replica} is replicating"]}
    - {do: "Resume replication on {replica}", needs: ["{replica} is paused"], makes: ["{replica} is replicating"], ends: ["{replica} is paused"]}
    - {do: "Upgrade {replica}", needs: ["{replica} is paused"], makes: ["{replica} runs the new version"]}
    - {do: ["Promote {replica}", "Fail over to {replica}"], needs: ["{replica} is replicating", "{replica} runs the new version"], makes: ["{replica} is the primary"]}
  says:
    Pause replication on pg-east: [Pause replication, Temporarily pause the replication on pg-east, Stop pg-east from following the primary, Suspend WAL replay on the standby, Put its replication on hold, Halt the stream of changes into pg-east, Have the standby stop applying changes for now]
    Resume replication on pg-east: [Resume replication on it, Replication resume for pg-east, Let pg-east follow the primary again, Unpause the standby, Turn WAL replay back on, Get changes flowing into pg-east once more, Restart the replication stream]
    Upgrade pg-east: [Upgrade the pg-east replica to the new version, pg-east upgrade, Move the standby to the latest Postgres release, Run pg_upgrade on it, Install the newer database version on pg-east, Bring pg-east up to the current major version, Bump its Postgres version]
    Promote pg-east: [Promote pg-east to primary, Fail over to it, Make pg-east the new leader, Switch the primary role over to the standby, Carry out the promotion of pg-east, Have pg-east take over as the writer, Perform the switchover to pg-east]
  other: [Demote pg-east, Rebuild pg-east from scratch, Pause the nightly reports, Resume the backup job on pg-east, Upgrade the monitoring agent, Request approval for the failover, Downgrade pg-east, Schedule the upgrade of pg-east, Mark pg-east as upgraded in the inventory, Drop the replication slot, Add disk space to pg-east, Cancel the promotion, Rotate the replication password, Take a snapshot of the standby]
  idle: [Check the replication lag on pg-east, Wait for the standby to catch up, Confirm that pg-east runs the new version, Tell the developers that the failover is over, Read the upgrade notes, Watch the error rate for ten minutes, Look at whether replication is paused]
- things: {table: [orders, invoices]}
  actions:
    - {do: "Lock {table}", needs: ["{table} is open"], makes: ["{table} is locked"], ends: ["{table} is open"]}
    - {do: "Unlock {table}", needs: ["{table} is locked"], makes: ["{table} is open"], ends: ["{table} is locked"]}
    - {do: "Vacuum {table}", needs: ["{table} is locked"], makes: ["{table} is compact"]}
    - {do: "Rebuild the indexes of {table}", needs: ["{table} is compact"], makes: ["{table} has fresh indexes"]}
    - {do: "Refresh the planner statistics", makes: ["the statistics are fresh"]}
  says:
    Lock orders: [Lock the orders table exclusively, Lock it, Take an exclusive lock on orders, Block other sessions from the table, Acquire the table lock, Shut out concurrent access to orders, Place orders under a write lock]
    Unlock orders: [Unlock the table, Unlock orders again afterwards, Release the lock on orders, Let other sessions back into the table, Lift the write block, Reopen orders for normal access, Give up the exclusive lock]
    Vacuum orders: [Run a full vacuum on orders, Vacuum it, Reclaim the dead space in orders, Clear out the table's dead tuples, Get rid of the bloat in orders, Compact the table on disk, Free the storage held by its dead rows]
    Rebuild the indexes of orders: [Rebuild its indexes, Index rebuild on orders, Reindex orders, Recreate every index on the table, Run REINDEX against it, Regenerate the orders indexes from scratch, Build the table's indexes anew]
    Refresh the planner statistics: [Refresh statistics, Refresh the query planner's statistics database-wide, Run ANALYZE, Update the optimizer stats, Gather new statistics for the planner, Recompute the stats that the optimizer relies on, Bring planner stats up to date]
  other: [Truncate orders, Drop the indexes of orders, Lock the reporting user's account, Partition the table by month, Refresh the sales dashboard, Rebuild the application image, Disable autovacuum on orders, Schedule a vacuum for Sunday, Rename orders, Raise the lock timeout, Export the table as CSV, Log the reindex as complete, Book a maintenance window, Add a column to orders]
  idle: [Check the size of orders, See who holds a lock on the table, Wait for the vacuum to finish, Report how much space was reclaimed, Confirm that the indexes are valid, Look over the slow query log, Let the team know that orders is unlocked]
- things: {column: [email_lower, country_code]}
  actions:
    - {do: "Add the column {column}", makes: ["{column} exists"]}
    - {do: "Drop the column {column}", needs: ["{column} exists"], ends: ["{column} exists", "{column} is filled"]}
    - {do: "Backfill {column}", needs: ["{column} exists"], makes: ["{column} is filled"]}
    - {do: "Make {column} required", needs: ["{column} is filled"], makes: ["{column} is required"]}
  says:
    Add the column email_lower: [Add email_lower, Add the email_lower column as nullable, Create the new field in the table, Extend the schema with email_lower, Run ALTER TABLE ADD COLUMN for it, Introduce an email_lower field, Give the table its new column]
    Drop the column email_lower: [Drop email_lower, Drop that column from the table, Remove the email_lower field, Take it out of the schema, Delete the column altogether, Get rid of email_lower, Removal of the email_lower column]
    Backfill email_lower: [Backfill email_lower in batches, Run the backfill, Populate the column for existing rows, Fill in the historical values of email_lower, Compute its value for every old record, Write the missing values into the new field, Give all earlier rows an email_lower value]
    Make email_lower required: [Make it required, Make the email_lower column a required field, Add a NOT NULL constraint on email_lower, Forbid nulls in the column, Set it to NOT NULL, Enforce that every row has an email_lower, Turn the field into a mandatory one]
  other: [Rename email_lower, Index the column, Make email_lower unique, Drop the staging table, Add a comment to the column, Change the type of email_lower, Draft the backfill script, Remove the NOT NULL constraint, Get a sign-off for the backfill, Encrypt the field, Tick off the backfill in the tracker, Add a read replica, Abort the backfill, Hide email_lower from the API]
  idle: [Count the nulls left in email_lower, Check that the column exists, Monitor the progress of the backfill, Tell the app team that the field is now required, Look at a few sample rows, Wait until traffic is low, Review the table definition]
- things: {database: [crm, billing]}
  actions:
    - {do: "Dump {database}", makes: ["{database} is dumped"]}
    - {do: "Load {database} into the new cluster", needs: ["{database} is dumped"], makes: ["{database} is on the new cluster"]}
    - {do: "Compare the row counts of {database}", needs: ["{database} is on the new cluster"], makes: ["{database} is verified"]}
    - {do: "Point the app at the new copy of {database}", needs: ["{database} is verified"], makes: ["{database} is cut over"]}
    - {do: "Delete the old copy of {database}", needs: ["{database} is cut over"], makes: ["the old {database} is gone"]}
  says:
    Dump crm: [Dump the crm database to a file, Take a dump of it, Export crm with pg_dump, Write the whole database out as SQL, Produce a logical export of crm, Save its contents in a SQL file, Generate a full export of the database]
    Load crm into the new cluster: [Load it into the new cluster, Load the crm dump on the new cluster, Import crm on the target cluster, Restore the export onto the new servers, Populate the new cluster with the crm data, Run pg_restore for crm at the destination, Replay the SQL file against the new cluster]
    Compare the row counts of crm: [Compare row counts, Compare the crm row counts across both clusters, Check that both copies of crm have the same number of rows, Reconcile the record totals across the two clusters, Verify that the per-table counts match, Do a row count comparison, Match the source's row totals against the target's]
    Point the app at the new copy of crm: [Point the app at the new crm, Point the application at its new copy, Switch the crm connection string to the new cluster, Cut the application over, Redirect the app's queries to the migrated database, Have the app use crm on the new cluster, Repoint the service to the new crm host]
    Delete the old copy of crm: [Delete the old copy, Delete the old crm database for good, Drop crm from the legacy cluster, Remove the original database, Wipe the source copy of crm, Get rid of the pre-migration database, Destroy what is left of crm on the old servers]
  other: [Load crm into a developer laptop, Delete the dump file, Point the app back at the old cluster, Compress the dump, Provision the new cluster, Dump the Java heap, Rename the old copy of crm, Get a price for the new cluster, Restart the app, Mark crm as migrated, Postpone the cutover, Delete the new copy of crm, Approve the migration plan, Encrypt the crm export]
  idle: [Wait for the load to complete, Check the size of the dump file, Announce that crm has moved, Watch the app's logs, Read the cutover runbook, See how much disk the new cluster has free, Report the timings to the project lead]
- things: {shard: [shard-a, shard-b, shard-c]}
  actions:
    - {do: "Stop the balancer", needs: ["the balancer is running"], makes: ["the balancer is stopped"], ends: ["the balancer is running"]}
    - {do: "Start the balancer", needs: ["the balancer is stopped"], makes: ["the balancer is running"], ends: ["the balancer is stopped"]}
    - {do: "Move the chunks from {shard} to {shard2}", needs: ["the balancer is stopped"], makes: ["{shard} is empty"]}
    - {do: "Remove {shard} from the cluster", needs: ["{shard} is empty"], makes: ["{shard} is removed"]}
  says:
    Stop the balancer: [Stop the cluster balancer first, Balancer stop, Turn off automatic balancing, Disable the balancer process, Halt background chunk balancing, Run sh.stopBalancer in the shell, Switch auto-rebalancing off]
    Start the balancer: [Start the balancer again, Balancer start, Re-enable automatic balancing, Turn the balancer back on, Let background rebalancing resume, Bring the balancer process back up, Reactivate chunk balancing]
    Move the chunks from shard-a to shard-b: [Move shard-a's chunks to shard-b, Move all its chunks over to shard-b, Migrate the data on shard-a to shard-b, Empty shard-a into shard-b, Hand shard-a's key ranges to shard-b, Relocate everything it holds onto shard-b, Have shard-b take over the data of shard-a]
    Remove shard-a from the cluster: [Remove shard-a, Remove the empty shard from the cluster, Take shard-a out of the cluster, Run removeShard on it, Deregister the shard, End shard-a's cluster membership, Detach it from the sharded deployment]
  other: [Add a new shard to the cluster, Split the chunks on shard-a, Stop the query router, Start the nightly export, Move the logs from shard-a to the archive, Change the shard key, Upgrade the balancer, Remove the alerts for shard-a, Back up shard-a, Request permission for the chunk move, Label shard-a as empty, Resize shard-b, Merge the small chunks on shard-b, Reboot the shard]
  idle: [Check whether the balancer is running, Count the chunks on shard-b, Wait for the move to end, Confirm that shard-a is empty, Tell on-call that the shard is gone, Look at the cluster dashboard, Review the data distribution]
- things: {query: [the search query, the report query]}
  actions:
    - {do: "Capture the plan of {query}", makes: ["{query} has a known plan"]}
    - {do: "Create an index for {query}", needs: ["{query} has a known plan"], makes: ["{query} has an index"]}
    - {do: "Rewrite {query}", needs: ["{query} has a known plan"], makes: ["{query} is rewritten"]}
    - {do: "Benchmark {query}", needs: ["{query} has an index", "{query} is rewritten"], makes: ["{query} is measured"]}
  says:
    Capture the plan of the search query: [Capture its plan, Capture the execution plan of the search query, Run EXPLAIN on the search query, Get the optimizer's plan for it, Record how the database executes the query, Pull the query plan, Save the EXPLAIN ANALYZE output]
    Create an index for the search query: [Create the index, Create a covering index for the search query, Index the columns that it filters on, Add a supporting index, Build a B-tree on the search columns, Give the query an index, Put an index in place for the search]
    Rewrite the search query: [Rewrite it, Rewrite the search query with a join, Restructure the SQL, Refactor the search statement, Recast the query in a more efficient form, Rework the text of the search query, Replace its SQL with a leaner version]
    Benchmark the search query: [Benchmark it again, Search query benchmark, Time the search query over repeated runs, Measure how fast the query runs, Run a performance test on it, Collect latency figures for the search SQL, Put the query through pgbench]
  other: [Kill the search query, Drop the unused index, Cache the results of the query, Create a view for the search query, Rewrite the tuning guide, Benchmark the new disks, Raise the statement timeout, File a ticket about the slow search, Approve the rewrite, Revert the rewrite, Route the search query to a replica, Mark the query as tuned, Capture a packet trace, Buy a larger instance]
  idle: [Read the captured plan, Wait for the index build, Share the benchmark results with the team, Check that the index exists, See who owns the search feature, Note the current CPU load, Tell support that search is faster]
- things: {cache: [redis-1, redis-2]}
  actions:
    - {do: "Save a snapshot of {cache}", makes: ["{cache} is saved"]}
    - {do: "Flush {cache}", needs: ["{cache} is saved"], makes: ["{cache} is empty"], ends: ["{cache} is warm"]}
    - {do: "Raise the memory limit of {cache}", makes: ["{cache} has more memory"]}
    - {do: "Warm {cache}", needs: ["{cache} is empty"], makes: ["{cache} is warm"], ends: ["{cache} is empty"]}
  says:
    Save a snapshot of redis-1: [Save a snapshot, Save an RDB snapshot of redis-1, Run BGSAVE on redis-1, Persist its contents to disk, Snapshot the instance, Write the in-memory data out to a file, Take a point-in-time copy of the cache]
    Flush redis-1: [Flush it completely, Flush the redis-1 cache, Clear all keys from redis-1, Empty the cache, Run FLUSHALL against it, Purge every cached entry, Wipe what redis-1 holds in memory]
    Raise the memory limit of redis-1: [Raise its memory limit, Raise the redis-1 memory limit to 8 GB, Increase maxmemory on redis-1, Give the instance more RAM headroom, Bump the memory cap, Allow redis-1 a bigger memory allowance, Set a higher ceiling on its memory use]
    Warm redis-1: [Warm it up, Cache warm-up on redis-1, Preload the hot keys into redis-1, Prime the cache, Repopulate it with the popular entries, Fill redis-1 with frequently used data, Seed the instance ahead of traffic]
  other: [Restart redis-1, Lower the memory limit of redis-1, Delete the snapshot, Flush the DNS resolver, Change the eviction policy, Raise the connection limit of redis-1, Set a password on the cache, Write a warm-up script, Ask finance for a memory budget, Schedule the flush for tonight, Upgrade Redis, Record redis-1 as flushed, Copy the snapshot off site, Add a replica for redis-1]
  idle: [Check the hit rate, Look at the memory usage of redis-1, Wait for the snapshot to finish, Warn the web team about slower pages, Confirm that the cache is empty, List the largest keys, Report that the warm-up is complete]
- things: {migration: [m041, m042], environment: [staging, production]}
  actions:
    - {do: "Review {migration}", makes: ["{migration} is reviewed"]}
    - {do: "Take a backup of {environment}", makes: ["{environment} is backed up"]}
    - {do: "Apply {migration} to {environment}", needs: ["{migration} is reviewed", "{environment} is backed up"], makes: ["{migration} is live in {environment}"]}
    - {do: "Roll back {migration} in {environment}", needs: ["{migration} is live in {environment}"], ends: ["{migration} is live in {environment}"]}
    - {do: "Run the smoke tests in {environment}", makes: ["{environment} is tested"]}
  says:
    Review m041: [Review the m041 migration script, Review it, Do a code review of m041, Read through the migration for mistakes, Have a second engineer go over the SQL, Get m041 peer-reviewed, Look the script over carefully]
    Take a backup of staging: [Back up staging, Take a full backup of the staging database, Snapshot the staging data, Save a restorable copy of staging, Create a restore point for the environment, Dump staging as a safety copy, Make a safety copy of the database]
    Apply m041 to staging: [Apply m041, Apply the migration to the staging database, Run m041 on staging, Migrate staging up to m041, Execute the schema change there, Roll out m041 in staging with Flyway, Put the m041 changes into effect on staging]
    Roll back m041 in staging: [Roll back m041, Roll the migration back on staging, Revert m041 in staging, Run its down script, Undo the schema change, Return the staging schema to its pre-m041 state, Back m041 out of staging]
    Run the smoke tests in staging: [Run the smoke tests, Staging smoke tests, Smoke-test staging, Execute the quick sanity suite there, Put staging through the basic end-to-end tests, Kick off the smoke suite against the environment, Exercise the critical paths on staging with the smoke pack]
  other: [Write migration m043, Squash m041 into the baseline, Mark m041 as applied without running it, Apply the firewall rules to staging, Roll back the frontend release, Delete the staging backup, Restore staging from last week's backup, Write new smoke tests, Rename m041, Run a load test in staging, Schedule m041 for Friday, Apply m041 to my local database, Tear down staging, Disable the smoke tests]
  idle: [Check which migrations staging has, Wait for the backup to end, Tell QA that m041 is live, Read the smoke test results, Watch the staging error logs, Confirm that the rollback worked, Note how long the migration took]
- things: {tenant: [Acme, Globex, Initech]}
  actions:
    - {do: "Put {tenant} in read-only mode", needs: ["{tenant} can write"], makes: ["{tenant} is read-only"], ends: ["{tenant} can write"]}
    - {do: "Restore write access for {tenant}", needs: ["{tenant} is read-only"], makes: ["{tenant} can write"], ends: ["{tenant} is read-only"]}
    - {do: "Copy the data of {tenant} to the EU region", needs: ["{tenant} is read-only"], makes: ["{tenant} is in the EU"]}
    - {do: "Update the routing entry of {tenant}", needs: ["{tenant} is in the EU"], makes: ["{tenant} is routed to the EU"]}
    - {do: "Email {tenant} about the move", makes: ["{tenant} is informed"]}
  says:
    Put Acme in read-only mode: [Put Acme in read-only, Put the tenant into read-only mode for the move, Freeze writes for Acme, Stop the customer from changing data, Disable edits on the Acme workspace, Make their account view-only, Block all Acme updates]
    Restore write access for Acme: [Restore write access, Restore Acme's full write access, Lift the write freeze, Let the customer edit again, Take Acme out of read-only mode, Re-enable updates for the tenant, Make their workspace writable]
    Copy the data of Acme to the EU region: [Copy Acme's data to the EU, Copy their data over to the EU region, Replicate the tenant's records into Europe, Transfer a copy of Acme to the European data centre, Sync the customer's tables to the EU, Clone the Acme dataset in the EU region, Ship a duplicate of its data to the European cluster]
    Update the routing entry of Acme: [Update the routing entry, Update Acme's routing entry in the directory, Route Acme's requests to the EU, Repoint the tenant to its new region, Change where the router sends their traffic, Edit the tenant map for Acme, Direct the customer's connections to Europe]
    Email Acme about the move: [Email Acme, Email the customer about the planned move, Send Acme a migration notice, Let their admin know about the region change, Notify the tenant of the relocation, Write to Acme with details of the move, Give the customer a heads-up on the migration]
  other: [Copy the data of Acme to the test environment, Suspend Acme's subscription, Delete Acme's US data, Invoice Acme for the move, Update the billing address of Acme, Restore Acme's deleted projects, Cancel the move, Get legal approval for the transfer, Reserve capacity in the EU region, Flag Acme as moved, Anonymise the tenant's records, Email Acme a renewal quote, Put the wiki in read-only mode, Raise Acme's storage quota]
  idle: [Check the size of Acme's data, Wait for the copy to finish, Confirm that Acme can write, Look up the current routing entry, Tell our support desk that the move is done, Watch latency in the EU region, Read Acme's contract]
- things: {list: [the contacts, the leads]}
  actions:
    - {do: "Export {list} from the old CRM", makes: ["{list} are exported"]}
    - {do: "Deduplicate {list}", needs: ["{list} are exported"], makes: ["{list} are unique"]}
    - {do: "Map the fields of {list}", needs: ["{list} are exported"], makes: ["{list} are mapped"]}
    - {do: "Import {list} into the new CRM", needs: ["{list} are unique", "{list} are mapped"], makes: ["{list} are imported"]}
    - {do: "Cancel the old CRM subscription", makes: ["the old CRM is cancelled"]}
  says:
    Export the contacts from the old CRM: [Export the contacts, Export the contacts from the old CRM as CSV, Pull the contact records out of the legacy system, Download them from the old CRM, Extract the contact list into a file, Get a CSV of all contacts from the previous tool, Dump the contacts out of the source system]
    Deduplicate the contacts: [Deduplicate them, Contact deduplication, Remove the repeated contacts, Merge records that describe the same person, Weed out the duplicates, Keep just one row per contact, Collapse double entries in the list]
    Map the fields of the contacts: [Map the fields, Map the contact fields to the new schema, Match each old column with its new counterpart, Define the field mapping for the contacts, Line up the source attributes with the target ones, Decide which new property each contact column goes into, Set up the column correspondence]
    Import the contacts into the new CRM: [Import the contacts, Import them into the new CRM in bulk, Upload the cleaned contact file to the new system, Load the records into the target CRM, Bring the contacts into the new tool, Feed the CSV through the new CRM's import wizard, Populate the new CRM with the contacts]
    Cancel the old CRM subscription: [Cancel the old subscription, Cancel our old CRM subscription at month end, Terminate the legacy CRM contract, End the plan with the previous vendor, Stop subscribing to the old system, Close our paid account with the old CRM, Give the former CRM provider notice of termination]
  other: [Import the contacts into the newsletter tool, Renew the old CRM subscription, Export the invoices from the old CRM, Delete all the contacts, Assign the contacts to sales reps, Undo the import, Buy seats on the new CRM, Enrich the contacts with job titles, Cancel the new CRM trial, Train the sales team, Mark the import as finished, Ask the vendor for a migration quote, Translate the contact notes, Print the list]
  idle: [Count the exported rows, Spot-check a few imported contacts, Wait for the import to complete, Tell sales that the new CRM is ready, Read the vendor's import guide, Check that no duplicates remain, Report the number of merged records]
- things: {mailbox: [the sales mailbox, the hr mailbox]}
  actions:
    - {do: "Assign a cloud licence to {mailbox}", makes: ["{mailbox} is licensed"]}
    - {do: "Sync {mailbox} to the cloud", needs: ["{mailbox} is licensed"], makes: ["{mailbox} is synced"]}
    - {do: "Switch the MX records", makes: ["mail goes to the cloud"]}
    - {do: "Shut down the old mail server", needs: ["mail goes to the cloud"], makes: ["the old mail server is off"]}
  says:
    Assign a cloud licence to the sales mailbox: [Assign it a licence, Assign an E3 cloud licence to the sales mailbox, License the sales mailbox, Give the mailbox a Microsoft 365 seat, Allocate one of our cloud seats to it, Attach a subscription to the sales account, Licence assignment for sales]
    Sync the sales mailbox to the cloud: [Sync it to the cloud, Run the initial cloud sync of the sales mailbox, Copy the sales mail into Exchange Online, Upload its messages to the hosted service, Replicate the mailbox contents to Microsoft 365, Push all existing sales email up to the cloud, Mirror the mailbox online]
    Switch the MX records: [Switch MX, Switch the domain's MX records to the cloud, Point incoming mail at the new provider in DNS, Change the mail exchanger entries, Do the MX cutover, Update DNS with the cloud mail hosts, Redirect the domain's inbound email to the hosted service]
    Shut down the old mail server: [Shut down the old server, Old mail server shutdown, Power off the on-premises Exchange box, Turn the legacy mail host off, Halt the previous email server, Take the on-site mail machine down, Switch off the former mail system]
  other: [Delete the sales mailbox, Buy more cloud licences, Remove the licence from the sales mailbox, Sync the calendar to a phone, Update the SPF record, Reboot the old mail server, Set an auto-reply on the mailbox, Lower the TTL of the MX records, Assign a delegate to the sales mailbox, Cancel the sync, Shut down the print server, List the mailbox as migrated in the tracker, Get approval for the MX switch, Empty its junk folder]
  idle: [Check the sync status, Wait for DNS to propagate, Look up the current MX records, Tell staff that mail has moved, Confirm that the old server is off, Count the free licences, Review the migration report]
- things: {topic: [clicks, payments]}
  actions:
    - {do: "Create {topic} on the new brokers", makes: ["{topic} exists on the new brokers"]}
    - {do: "Start mirroring {topic}", needs: ["{topic} exists on the new brokers"], makes: ["{topic} is mirrored"]}
    - {do: "Stop mirroring {topic}", needs: ["{topic} is mirrored"], ends: ["{topic} is mirrored"]}
    - {do: "Move the consumers of {topic}", needs: ["{topic} is mirrored"], makes: ["{topic} is read from the new brokers"]}
    - {do: "Move the producers of {topic}", needs: ["{topic} is read from the new brokers"], makes: ["{topic} is written to the new brokers"]}
  says:
    Create clicks on the new brokers: [Create the clicks topic, Create the topic there with twelve partitions, Set up an empty clicks topic in the new cluster, Provision it on the target Kafka, Define clicks on the destination brokers, Add the topic to the new cluster, Topic creation for clicks]
    Start mirroring clicks: [Start mirroring it, Start mirroring clicks to the new brokers, Turn on MirrorMaker for clicks, Begin replicating the topic across clusters, Enable continuous copying of its messages, Launch the clicks mirror, Get cross-cluster replication going]
    Stop mirroring clicks: [Stop the mirroring, Stop mirroring clicks for good, Turn off MirrorMaker for the topic, End the cross-cluster replication, Shut the clicks mirror down, Cease copying its messages over, Disable replication of clicks between the clusters]
    Move the consumers of clicks: [Move its consumers, Move the clicks consumers to the new brokers, Repoint the readers at the new cluster, Have subscribers read clicks from the new Kafka, Cut the consumer groups over, Switch the consuming services to the new brokers, Migrate everything that reads the topic]
    Move the producers of clicks: [Move the producers, Move the clicks producers across too, Repoint the writers at the new cluster, Have publishers send clicks to the new Kafka, Cut the producing apps over, Switch the event sources to the new brokers, Migrate everything that writes to the topic]
  other: [Delete clicks from the old brokers, Add partitions to clicks, Reset the consumer offsets, Stop the producers of clicks, Create a dashboard for clicks, Shorten the topic's retention, Start the old brokers, Throttle the consumers, Register a schema for clicks, Move the Kafka docs to the wiki, Approve the producer cutover, Declare clicks migrated, Patch MirrorMaker, Order hardware for the new brokers]
  idle: [Check the mirror lag, List the consumers of clicks, Wait until the offsets line up, Tell the owners that the producers have moved, Confirm that the topic exists, Watch broker throughput, Read the cutover checklist]
- things: {site: [the blog, the shop]}
  actions:
    - {do: "Show the maintenance page on {site}", needs: ["{site} is public"], makes: ["{site} is in maintenance"], ends: ["{site} is public"]}
    - {do: "Remove the maintenance page from {site}", needs: ["{site} is in maintenance"], makes: ["{site} is public"], ends: ["{site} is in maintenance"]}
    - {do: "Convert the tables of {site} to UTF-8", needs: ["{site} is in maintenance"], makes: ["{site} uses UTF-8"]}
    - {do: "Rebuild the search index of {site}", needs: ["{site} uses UTF-8"], makes: ["{site} is searchable"]}
  says:
    Show the maintenance page on the blog: [Show the maintenance page, Show a maintenance page to the blog's visitors, Put the blog into maintenance mode, Display a back-soon notice on the site, Swap the blog for a holding page, Turn on the downtime screen, Put up the under-construction page]
    Remove the maintenance page from the blog: [Remove the maintenance page, Remove the blog's maintenance page again, Take the blog out of maintenance mode, Reopen the site to visitors, Take down the holding page, Switch off the downtime screen, Let the public back onto the blog]
    Convert the tables of the blog to UTF-8: [Convert the tables, Convert the blog's tables from latin1 to UTF-8, Change the blog database's character set to utf8mb4, Re-encode its tables as Unicode, Run the charset conversion, Move the site's stored text over to UTF-8, Alter each blog table to the Unicode encoding]
    Rebuild the search index of the blog: [Rebuild the search index, Search index rebuild for the blog, Reindex the blog's posts for search, Regenerate its full-text index, Have the search engine index the site afresh, Recreate the blog's search data, Do a full search reindex]
  other: [Redesign the maintenance page, Convert the blog's images to WebP, Remove the contact page from the blog, Show a cookie banner on the blog, Back up the blog's tables, Delete the search index, Convert the tables to InnoDB, Rebuild the blog's theme, Book a slot for the conversion, Revert the tables to latin1, Update the plugins, Note the conversion as done without running it, Purge the CDN, Renew the blog's domain]
  idle: [Check that accents display properly, See whether the maintenance page is showing, Wait for the conversion to finish, Tell the editors that the blog is back, Look at the current encoding, Read the MySQL manual on collations, Report the downtime]
- things: {volume: [vol-data, vol-logs]}
  actions:
    - {do: "Freeze {volume}", needs: ["{volume} is writable"], makes: ["{volume} is frozen"], ends: ["{volume} is writable"]}
    - {do: "Thaw {volume}", needs: ["{volume} is frozen"], makes: ["{volume} is writable"], ends: ["{volume} is frozen"]}
    - {do: ["Snapshot {volume}", "Take a snapshot of {volume}"], needs: ["{volume} is frozen"], makes: ["{volume} has a snapshot"]}
    - {do: "Copy the snapshot of {volume} off site", needs: ["{volume} has a snapshot"], makes: ["{volume} is safe off site"]}
  says:
    Freeze vol-data: [Freeze it briefly, Freeze the filesystem on vol-data, Quiesce vol-data, Suspend writes to the disk, Hold all I/O on the volume, Run fsfreeze -f on it, Bring write activity on vol-data to a standstill]
    Thaw vol-data: [Thaw the volume, Thaw vol-data straight away, Unfreeze vol-data, Let writes through again, Resume I/O on the disk, Release the filesystem freeze, Make it writable once more]
    Snapshot vol-data: [Snapshot it, Take a consistent snapshot of vol-data, Capture a point-in-time image of the disk, Create an EBS snapshot, Preserve the volume's current state as an image, Make a block-level copy of vol-data, Cut a new restore point for it]
    Copy the snapshot of vol-data off site: [Copy the snapshot off site, Copy vol-data's snapshot to the off-site store, Replicate the image to another region, Send a duplicate of the snapshot to the DR location, Ship it to remote storage, Put a second copy of the snapshot in a different data centre, Off-site transfer of the vol-data image]
  other: [Resize vol-data, Delete the snapshot of vol-data, Freeze the release branch, Detach the volume, Restore vol-data from its snapshot, Copy the runbook off site, Tag the snapshot, Format vol-data, Set up a snapshot schedule, Price the off-site storage, Encrypt the volume, Mark vol-data as backed up, Cancel the off-site copy, Snapshot the boot disk]
  idle: [Check that vol-data is writable, List the existing snapshots, Wait for the copy to complete, Report the snapshot ID to the team, Look at the disk's I/O graph, Confirm that the off-site copy arrived, Note how long the freeze lasted]
- things: {tape: [tape-07, tape-08, tape-09]}
  actions:
    - {do: "Load {tape} into the drive", needs: ["the drive is empty"], makes: ["{tape} is loaded"], ends: ["the drive is empty"]}
    - {do: "Eject {tape}", needs: ["{tape} is loaded"], makes: ["the drive is empty"], ends: ["{tape} is loaded"]}
    - {do: "Write the monthly backup to {tape}", needs: ["{tape} is loaded"], makes: ["{tape} holds the backup"]}
    - {do: "Label {tape}", needs: ["{tape} holds the backup"], makes: ["{tape} is labelled"]}
    - {do: "Send {tape} to the vault", needs: ["{tape} is labelled", not: "{tape} is loaded"], makes: ["{tape} is in the vault"]}
  says:
    Load tape-07 into the drive: [Load tape-07, Load it into the LTO drive, Insert the cartridge, Put tape-07 in the drive, Mount the tape, Have the robot feed tape-07 into the drive, Slide the cartridge into the tape unit]
    Eject tape-07: [Eject it, Eject tape-07 from the drive, Unload the cartridge, Take tape-07 out of the drive, Remove the tape from the unit, Have the drive release tape-07, Pop the cartridge out]
    Write the monthly backup to tape-07: [Write the backup to it, Write this month's full backup to tape-07, Run the monthly job onto the cartridge, Back up the month's data on tape-07, Record the month-end set on the tape, Stream the monthly archive onto it, Save the monthly full to tape]
    Label tape-07: [Label the tape, Label tape-07 with the date, Put a sticker on the cartridge, Write the month on its case, Affix an ID tag to tape-07, Stick a barcode on it, Mark the outside of the tape with its contents]
    Send tape-07 to the vault: [Send it to the vault, Send tape-07 off to the vault by courier, Ship the cartridge to secure storage, Hand tape-07 to the vault's driver, Dispatch the tape off site, Have it taken to the vault, Vault tape-07]
  other: [Erase tape-07, Recall tape-07 from the vault, Clean the drive, Order more tapes, Shred the cartridge, Send tape-07 back to the manufacturer, Write the monthly backup to the NAS, Restore a file from tape-07, Pay the vault's invoice, Label the server rack, Load paper into the printer, Log tape-07 as vaulted, Update the drive's firmware, Cancel the courier]
  idle: [Check that the drive is empty, Wait for the write to finish, Read the backup job log, Confirm that the vault received tape-07, Tell the manager that the monthly backup is done, Count the blank tapes, Look at the rotation calendar]
- things: {backup: [the Monday backup, the Friday backup]}
  actions:
    - {do: "Start a sandbox server", makes: ["the sandbox is up"]}
    - {do: "Destroy the sandbox server", needs: ["the sandbox is up"], ends: ["the sandbox is up"]}
    - {do: "Decrypt {backup}", makes: ["{backup} is readable"]}
    - {do: "Restore {backup} in the sandbox", needs: ["the sandbox is up", "{backup} is readable"], makes: ["{backup} is restored"]}
    - {do: "Sign off the drill for {backup}", needs: ["{backup} is restored"], makes: ["{backup} is proven"]}
  says:
    Start a sandbox server: [Start the sandbox, Start a fresh sandbox server for the drill, Spin up a scratch machine, Launch an isolated test instance, Provision a throwaway host, Bring up a temporary VM, Boot a disposable server]
    Destroy the sandbox server: [Destroy the sandbox, Destroy the sandbox server after the drill, Tear down the scratch machine, Terminate the test instance, Delete the temporary VM, Dispose of the throwaway host, Sandbox teardown]
    Decrypt the Monday backup: [Decrypt it, Decrypt the Monday backup with the recovery key, Unlock the encrypted archive, Turn Monday's file back into plaintext, Run gpg -d on the backup, Strip the encryption from it, Decryption of the Monday archive]
    Restore the Monday backup in the sandbox: [Restore the Monday backup, Restore it onto the sandbox server, Load Monday's data into the test instance, Recover the archive on the scratch machine, Do a trial restore of the backup, Rebuild the database in the sandbox from Monday's copy, Unpack the backup into the temporary server]
    Sign off the drill for the Monday backup: [Sign off the drill, Sign off on the Monday backup's restore drill, Formally approve the recovery exercise, Give the drill its sign-off, Put a signature on the Monday drill record, Certify the restore exercise as passed, Officially accept the outcome of the drill]
  other: [Restore the Monday backup in production, Encrypt the Monday backup, Delete the Monday backup, Resize the sandbox server, Start a new backup, Destroy the recovery key, Schedule next quarter's drill, Decrypt the password file, Request a sandbox quota increase, Move the backup to cold storage, Call off the drill, Extend the retention of the backup, Patch the sandbox, Sign off the timesheets]
  idle: [Check that the sandbox is up, Wait for the restore to finish, Look at the restored tables, Tell the auditors that the drill took place, Read the recovery runbook, Note the size of the Monday backup, Confirm that the sandbox is gone]
- things: {laptop: [mac-12, mac-15]}
  actions:
    - {do: "Install the backup agent on {laptop}", makes: ["{laptop} has the agent"]}
    - {do: "Choose the folders to protect on {laptop}", needs: ["{laptop} has the agent"], makes: ["{laptop} has a selection"]}
    - {do: "Run the first backup of {laptop}", needs: ["{laptop} has a selection"], makes: ["{laptop} is backed up"]}
    - {do: "Turn on nightly backups for {laptop}", needs: ["{laptop} is backed up"], makes: ["{laptop} is on the schedule"]}
    - {do: "Turn off nightly backups for {laptop}", needs: ["{laptop} is on the schedule"], ends: ["{laptop} is on the schedule"]}
  says:
    Install the backup agent on mac-12: [Install the agent, Install the latest backup agent on mac-12, Put the backup client on the laptop, Deploy the backup software through MDM, Push the agent package to mac-12, Set the machine up with the backup app, Backup client installation on it]
    Choose the folders to protect on mac-12: [Choose the folders, Choose which folders on mac-12 get protected, Select the directories for backup, Define its backup scope, Pick what gets backed up on the laptop, Tick the folders that the agent should cover, Specify the include list for mac-12]
    Run the first backup of mac-12: [Run the first backup, Run a first full backup of mac-12, Seed the initial copy, Back the laptop up for the first time, Kick off its baseline backup, Do the initial upload of mac-12's files, Trigger the opening full backup by hand]
    Turn on nightly backups for mac-12: [Turn on nightly backups, Turn nightly backups on for it at 2 am, Schedule mac-12 for a backup every night, Enable the overnight job, Have the laptop back itself up each night, Activate its recurring backup, Add the machine to the nightly rota]
    Turn off nightly backups for mac-12: [Turn off nightly backups, Turn its nightly backups off for now, Disable the overnight job on mac-12, Unschedule the laptop's backups, Stop it from backing up every night, Suspend the recurring backup, Take the machine off the nightly rota]
  other: [Uninstall the backup agent from mac-12, Install the antivirus on mac-12, Delete the protected folders, Restore a folder to the laptop, Turn on nightly updates for mac-12, Turn off the laptop, Buy a licence for the agent, Run a virus scan of mac-12, Abort the first backup, Mark mac-12 as protected in the asset list, Choose a new laptop model, Replace its battery, Throttle the upload speed, Erase mac-12]
  idle: [Check that the agent is running, Wait for the first backup to finish, See how large the folders are, Tell the owner that nightly backups are on, Read last night's job log, Confirm that mac-12 shows in the console, Look up the agent's version]
- things: {bucket: [archive-2019, archive-2020]}
  actions:
    - {do: "Place a legal hold on {bucket}", makes: ["{bucket} is on hold"]}
    - {do: "Lift the legal hold on {bucket}", needs: ["{bucket} is on hold"], ends: ["{bucket} is on hold"]}
    - {do: "Move {bucket} to cold storage", makes: ["{bucket} is cold"]}
    - {do: "Get approval to purge {bucket}", makes: ["{bucket} may be purged"]}
    - {do: "Purge {bucket}", needs: ["{bucket} may be purged", not: "{bucket} is on hold"], makes: ["{bucket} is empty"]}
  says:
    Place a legal hold on archive-2019: [Place a hold on it, Place archive-2019 under legal hold, Lock the bucket against deletion for the lawsuit, Apply a litigation hold, Turn on the legal hold flag for archive-2019, Put its contents under a preservation order, Freeze the archive for legal reasons]
    Lift the legal hold on archive-2019: [Lift the hold, Lift archive-2019's legal hold now, Release the bucket from litigation hold, Clear the legal hold flag, End the preservation order on it, Take archive-2019 off hold, Remove the legal freeze]
    Move archive-2019 to cold storage: [Move it to cold storage, Move all of archive-2019 into the cold storage tier, Transition the bucket to Glacier, Shift its objects to the deep archive class, Tier archive-2019 down, Put the data in the cheap long-term tier, Change its storage class to cold]
    Get approval to purge archive-2019: [Get purge approval, Get the data owner's approval to purge archive-2019, Obtain sign-off for deleting the bucket, Have the records officer authorise its deletion, Secure the go-ahead for the purge, Get the disposal of archive-2019 okayed, Collect written consent for wiping it]
    Purge archive-2019: [Purge it, Purge the archive-2019 bucket permanently, Delete every object in archive-2019, Empty the bucket for good, Erase the 2019 backups, Destroy its contents, Carry out the disposal of the archived data]
  other: [Make archive-2019 public, Retrieve archive-2019 from cold storage, Move archive-2019 to another account, Purge the CDN cache, Get approval to hire an archivist, Rename the bucket, Turn on versioning for archive-2019, Get a quote for cold storage, Postpone the purge, Record the bucket as purged, Lift the spending cap, Place an order for disks, Encrypt archive-2019, Rewrite the retention policy]
  idle: [Check whether archive-2019 is on hold, List the objects in the bucket, Read the retention policy, Tell legal that the purge is done, Wait for the transition to finish, Look at last month's storage bill, Confirm that the bucket is empty]
- things: {disk: [disk-2, disk-5]}
  actions:
    - {do: "Order a replacement for {disk}", makes: ["{disk} has a spare"]}
    - {do: "Take {disk} offline", needs: ["{disk} is online"], makes: ["{disk} is offline"], ends: ["{disk} is online"]}
    - {do: "Swap {disk}", needs: ["{disk} is offline", "{disk} has a spare"], makes: ["{disk} is new"]}
    - {do: "Bring {disk} online", needs: ["{disk} is offline"], makes: ["{disk} is online"], ends: ["{disk} is offline"]}
    - {do: "Scrub the backup pool", makes: ["the pool is scrubbed"]}
  says:
    Order a replacement for disk-2: [Order a replacement, Order a same-size replacement for disk-2, Buy a new drive for that bay, Purchase a spare from the supplier, Put in an order for disk-2's successor, Procure a matching hard drive, Get a new unit on order]
    Take disk-2 offline: [Take it offline, Take disk-2 offline in the NAS console, Run zpool offline on disk-2, Stop the array from using the drive, Deactivate the failing disk, Drop disk-2 out of service, Set its state to offline]
    Swap disk-2: [Swap it out, Hot-swap disk-2 for the spare, Replace the failed drive, Fit the new drive in place of disk-2, Exchange the old unit for the new one, Put the spare into disk-2's bay, Do the physical replacement]
    Bring disk-2 online: [Bring it back online, Bring the new disk-2 online, Run zpool online on disk-2, Return the drive to service, Activate the disk in the pool, Let the NAS use it again, Set disk-2's state to online]
    Scrub the backup pool: [Scrub the pool, Backup pool scrub, Run zpool scrub, Have ZFS verify every block's checksum, Start a full integrity pass over the pool, Sweep the backup storage for silent corruption, Kick off a data scrubbing run on the NAS]
  other: [Get a quote for a replacement disk, Cancel the disk order, Wipe disk-2, Take the website offline, Swap the power supply, Expand the backup pool, Return disk-2 under warranty, Order more tapes, Silence the disk alarm, Mark disk-2 as replaced in the asset log, Destroy the backup pool, Update the NAS firmware, Bring the standby site online, Schedule a monthly scrub]
  idle: [Read the SMART data of disk-2, Wait for the replacement to arrive, Check that the disk is online, Look at the scrub results, Tell the team that the swap is over, Note the drive's serial number, Watch the pool's temperature]
- things: {database: [ledger, catalog]}
  actions:
    - {do: "Find the last good timestamp for {database}", makes: ["{database} has a recovery point"]}
    - {do: "Restore the base backup of {database}", makes: ["{database} has its base"]}
    - {do: "Replay the logs of {database}", needs: ["{database} has its base", "{database} has a recovery point"], makes: ["{database} is recovered"]}
    - {do: "Open {database} to clients", needs: ["{database} is recovered"], makes: ["{database} is open"]}
  says:
    Find the last good timestamp for ledger: [Find the last good timestamp, Find ledger's last good timestamp in the logs, Identify the moment just before the corruption, Work out the recovery target time, Pin down when ledger was last intact, Determine the point in time for recovery, Establish the latest clean moment of the database]
    Restore the base backup of ledger: [Restore the base backup, Restore ledger's latest base backup, Lay down the last full copy of ledger, Recover the data directory from the full backup, Unpack its base image onto the server, Put the most recent full backup back in place, Reload the database from Sunday's full]
    Replay the logs of ledger: [Replay the logs, Replay ledger's logs up to the target time, Roll the database forward, Apply the archived WAL, Reapply the transactions made since the base backup, Run log recovery on ledger, Feed it the transaction log segments]
    Open ledger to clients: [Open it to clients, Open ledger to client connections again, Let applications connect, Start accepting connections on ledger, Put the database back in service, Allow users back in, Make ledger available to the apps]
  other: [Take a new base backup of ledger, Delete the logs of ledger, Close ledger to clients, Replay the webhook events, Open a ticket with the vendor, Restore the wiki's backup, Compress the archived logs, Correct the server's clock, Declare ledger recovered, Get permission for the restore, Drop ledger, Abort the log replay, Revoke the intern's write access, Move the base backup to tape]
  idle: [Wait for the replay to end, Check that the missing rows are back, Tell finance that ledger is open, Watch the connection count, Read the recovery guide, Confirm that the restore succeeded, Post a status update]
- things: {dag: [daily_sales, hourly_stock]}
  actions:
    - {do: "Pause {dag}", needs: ["{dag} is active"], makes: ["{dag} is paused"], ends: ["{dag} is active"]}
    - {do: "Unpause {dag}", needs: ["{dag} is paused"], makes: ["{dag} is active"], ends: ["{dag} is paused"]}
    - {do: "Deploy the fix for {dag}", needs: ["{dag} is paused"], makes: ["{dag} is fixed"]}
    - {do: "Clear the failed tasks of {dag}", needs: ["{dag} is fixed"], makes: ["{dag} has no failures"]}
    - {do: "Backfill {dag}", needs: ["{dag} has no failures"], makes: ["{dag} is caught up"]}
  says:
    Pause daily_sales: [Pause the DAG, Pause daily_sales in Airflow, Stop scheduling new runs of daily_sales, Toggle the workflow off, Put the pipeline on hold, Suspend its schedule, Keep the scheduler from launching it]
    Unpause daily_sales: [Unpause it, Unpause the daily_sales DAG in the UI, Resume scheduling of daily_sales, Toggle the workflow back on, Reactivate the pipeline, Let its scheduled runs go ahead again, Take daily_sales off hold]
    Deploy the fix for daily_sales: [Deploy the fix, Deploy the bug fix for daily_sales to Airflow, Ship the corrected DAG code, Roll out the patch, Release the repaired version of daily_sales, Push the corrected workflow live, Put the patched pipeline into production]
    Clear the failed tasks of daily_sales: [Clear the failed tasks, Clear its failed task instances, Reset the red tasks in daily_sales, Wipe the failure state from its tasks, Run airflow tasks clear on the failures, Set the errored steps back to no status, Blank the state of the tasks that broke]
    Backfill daily_sales: [Backfill it for last week, daily_sales backfill, Run the pipeline for the missed dates, Catch up on the skipped days, Process the historical intervals of daily_sales, Fill the gap in its past runs, Execute the DAG over the outage period]
  other: [Delete daily_sales, Mark the failed tasks as successful, Write the fix for daily_sales, Revert the fix, Pause the ad campaign, Clear the browser cache, Restart the scheduler, Change the owner of the DAG, Deploy the new Airflow version, Cancel the backfill, Approve the pull request, Add retries to daily_sales, Mute its alerts, Backfill the vacant analyst post]
  idle: [Read the logs of the failed tasks, Check that daily_sales is paused, Wait for the backfill to finish, Tell the analysts that the data is current, Watch the next run, Look at the DAG graph, Confirm that the fix is live]
- things: {feed: [the supplier feed, the bank feed]}
  actions:
    - {do: "Fetch {feed}", makes: ["{feed} is fetched"]}
    - {do: "Validate {feed}", needs: ["{feed} is fetched"], makes: ["{feed} is valid"]}
    - {do: "Transform {feed}", needs: ["{feed} is valid"], makes: ["{feed} is transformed"]}
    - {do: "Load {feed} into the warehouse", needs: ["{feed} is transformed"], makes: ["{feed} is loaded"]}
    - {do: "Archive the raw file of {feed}", needs: ["{feed} is loaded"], makes: ["{feed} is archived"]}
  says:
    Fetch the supplier feed: [Fetch it over SFTP, Fetch today's supplier feed, Download the supplier's file, Pull the latest drop from the vendor's server, Collect the feed, Retrieve today's supplier data, Grab the incoming file]
    Validate the supplier feed: [Validate it against the schema, Supplier feed validation, Check that the file is well formed, Run the data quality rules on the feed, Verify its columns against the contract, Screen the supplier rows for bad values, Put the file through the schema checks]
    Transform the supplier feed: [Transform the feed, Transform the supplier feed into our format, Reshape the rows into the warehouse layout, Convert the supplier data to the internal model, Run the transformation step, Normalise its records, Apply the mapping logic to the file]
    Load the supplier feed into the warehouse: [Load it, Load the transformed supplier feed into the warehouse, Insert the rows into Snowflake, Write the supplier data to the warehouse tables, Run COPY INTO for the file, Ingest the result into the DWH, Land the records in the warehouse]
    Archive the raw file of the supplier feed: [Archive the raw file, Archive the supplier feed's raw file in S3, Move the original to long-term storage, File away the source CSV, Keep the untouched input in the archive folder, Store the as-received file for the record, Put the unprocessed copy in the archive]
  other: [Delete the raw file, Load the supplier feed into a spreadsheet, Ask the supplier to resend the feed, Disable validation for the feed, Fetch the exchange rates, Archive the project channel, Unsubscribe from the supplier feed, Pay the supplier, Write a new validation rule, Flag the feed as loaded, Roll back the load, Resize the warehouse, Change the SFTP password, Forward the file to marketing]
  idle: [Wait for the supplier's file to appear, Report how many rows were loaded, Look at the job duration, Tell purchasing that the data is in, Read the feed specification, Confirm that the archive copy exists, Glance at the pipeline dashboard]
- things: {model: [dim_customer, fct_revenue]}
  actions:
    - {do: "Build {model} in dev", makes: ["{model} is built"]}
    - {do: "Run the tests for {model}", needs: ["{model} is built"], makes: ["{model} is tested"]}
    - {do: "Document {model}", makes: ["{model} is documented"]}
    - {do: "Merge the pull request for {model}", needs: ["{model} is tested", "{model} is documented"], makes: ["{model} is merged"]}
    - {do: "Refresh the dashboards", makes: ["the dashboards are fresh"]}
  says:
    Build dim_customer in dev: [Build it in dev, Build the dim_customer model in my dev schema, Materialise dim_customer in the development target, Do a dbt run of it against dev, Create the table in the development schema, Run the model's SQL in dev, Dev build of dim_customer]
    Run the tests for dim_customer: [Run its tests, Run the dbt tests for dim_customer, Test dim_customer, Execute the model's assertions, Put it through the uniqueness checks of the test suite, Invoke dbt test on the model, Kick off the data tests]
    Document dim_customer: [Document it, Document the columns of dim_customer, Write descriptions for the model, Add dim_customer's docs to schema.yml, Describe what each of its fields means, Fill in the data dictionary entry, Write up the table for the catalogue]
    Merge the pull request for dim_customer: [Merge the PR, Merge the dim_customer pull request into main, Land the change on main, Squash the branch into the trunk, Get dim_customer's code into the main branch, Hit the merge button, Integrate the model's branch]
    Refresh the dashboards: [Refresh all dashboards, Dashboard refresh, Reload the BI reports with the new data, Update the Looker views, Have the charts pull current numbers, Rerun the queries behind the dashboards, Bring the reporting boards up to date]
  other: [Open a pull request for dim_customer, Close the pull request unmerged, Write more tests for dim_customer, Drop dim_customer from dev, Skip the tests, Build a new dashboard, Rename the model, Refresh the API token, Document the on-call process, Approve the pull request, Merge the duplicate customer accounts, Delete the old dashboards, Upgrade dbt, Move the card to Done]
  idle: [Read the test output, Look at the lineage of dim_customer, Wait for the build to finish, Tell the analysts that the change is merged, Check that the dashboards load, Skim the existing docs, See who uses the model]
- things: {job: [the fraud job, the metrics job]}
  actions:
    - {do: "Take a savepoint of {job}", needs: ["{job} is running"], makes: ["{job} has a savepoint"]}
    - {do: "Stop {job}", needs: ["{job} is running"], makes: ["{job} is stopped"], ends: ["{job} is running"]}
    - {do: "Change the parallelism of {job}", needs: ["{job} is stopped"], makes: ["{job} is rescaled"]}
    - {do: "Start {job}", needs: ["{job} is stopped", "{job} has a savepoint"], makes: ["{job} is running"], ends: ["{job} is stopped"]}
  says:
    Take a savepoint of the fraud job: [Take a savepoint, Take a fresh savepoint of the fraud job, Snapshot the job's state, Persist its current state to S3, Trigger a Flink savepoint, Save where the fraud job has got to, Capture a restorable state image]
    Stop the fraud job: [Stop it, Stop the fraud job gracefully, Shut the stream processor down, Halt fraud processing, Cancel the running Flink job, Bring the job to a standstill, Terminate the fraud stream]
    Change the parallelism of the fraud job: [Change its parallelism, Change the fraud job's parallelism to 16, Rescale the job, Set a new number of parallel tasks, Adjust how many subtasks it runs, Spread the fraud job over more slots, Double the parallelism setting]
    Start the fraud job: [Start it again, Start the fraud job from the savepoint, Relaunch the stream processor, Resubmit the job to the cluster, Get fraud processing going again, Bring it back up, Resume the fraud stream]
  other: [Delete the savepoint, Change the owner of the fraud job, Stop the test cluster, Start a new Kafka broker, Recompile the fraud job, Change its log level, Request more task slots from the platform team, Rename the job, Edit the fraud rules, Mark the rescale as done, Plan a stop for next week, Take a heap dump of the job, Silence the lag alert, Purge the dead letter queue]
  idle: [Check the backpressure, Wait for the savepoint to complete, Confirm that the fraud job is running, Tell the risk team about the short gap, Look up the current parallelism, Watch the consumer lag, Read the job's logs]
- things: {dataset: [patients, visits], partner: [the university, the insurer]}
  actions:
    - {do: "Mask the personal data in {dataset}", makes: ["{dataset} is masked"]}
    - {do: "Sign a data agreement with {partner}", makes: ["{partner} has an agreement"]}
    - {do: "Share {dataset} with {partner}", needs: ["{dataset} is masked", "{partner} has an agreement"], makes: ["{partner} can read {dataset}"]}
    - {do: "Stop sharing {dataset} with {partner}", needs: ["{partner} can read {dataset}"], ends: ["{partner} can read {dataset}"]}
  says:
    Mask the personal data in patients: [Mask the personal data, Mask all personal data fields in the patients dataset, Anonymise patients, Strip the identifiers from the dataset, De-identify the records, Redact the PII columns, Replace the patient names with tokens]
    Sign a data agreement with the university: [Sign the agreement, Sign a data-sharing agreement with the university, Execute the DSA with them, Put our signature on the university's data contract, Conclude the data use contract, Enter into sharing terms with the partner, Get the data agreement signed by both sides]
    Share patients with the university: [Share patients with them, Share the masked patients dataset with the university, Give the university access to patients, Make the data available to the researchers, Grant the partner read rights on the dataset, Open the patients table to the university, Release the dataset to them]
    Stop sharing patients with the university: [Stop sharing it, Stop sharing the patients dataset with them, Revoke the university's access to patients, Withdraw the share, Cut the partner off from the data, Unshare patients from the university, End their read rights on the dataset]
  other: [Share patients with the press, Draft a data agreement, Terminate the agreement with the university, Unmask the personal data, Delete patients, Invoice the university, Sign the office lease, Share the slide deck with the university, Stop collecting patient data, Label patients as anonymous, Request an ethics review, Back up the dataset, Add a column to patients, Negotiate a fee for the data]
  idle: [Check that no names remain, Read the agreement's terms, Wait for the university's reply, Tell the privacy officer that the share is live, Look at the access log, Count the rows in patients, Confirm that sharing has stopped]
- things: {batch: [batch-17, batch-18]}
  actions:
    - {do: "Quarantine {batch}", makes: ["{batch} is quarantined"]}
    - {do: "Repair the records in {batch}", needs: ["{batch} is quarantined"], makes: ["{batch} is repaired"]}
    - {do: "Release {batch} from quarantine", needs: ["{batch} is repaired"], makes: ["{batch} is released"], ends: ["{batch} is quarantined"]}
    - {do: "Recompute the totals", makes: ["the totals are right"]}
    - {do: "Notify the owner of {batch}", makes: ["the owner of {batch} knows"]}
  says:
    Quarantine batch-17: [Quarantine it, Quarantine the bad batch-17 rows, Isolate batch-17 from downstream jobs, Move the batch into the holding area, Set the suspect records aside, Fence it off from consumers, Divert batch-17 to the quarantine table]
    Repair the records in batch-17: [Repair the records, Repair the malformed records in batch-17, Fix the bad rows, Correct the broken values in the batch, Clean up its corrupt entries, Patch the faulty data with a script, Put the errors in batch-17 right]
    Release batch-17 from quarantine: [Release batch-17, Release it from quarantine now, Let the batch flow downstream again, Move it out of the holding area, End the isolation of batch-17, Return the rows to the main pipeline, Lift the quarantine]
    Recompute the totals: [Recompute totals, Recompute the daily totals from scratch, Rerun the aggregation, Recalculate the sums, Rebuild the roll-up figures, Add the numbers up afresh, Regenerate the aggregates]
    Notify the owner of batch-17: [Notify the owner, Notify batch-17's owner on Slack, Alert the team that produced the batch, Let its data owner know, Message whoever is responsible for batch-17, Send the owner a note about the bad rows, Inform the source team]
  other: [Discard batch-17, Split the batch in two, Change the owner of batch-17, Release the new app version, Quarantine the flaky test, Repair the ingestion server, Publish the totals, Mark the records as repaired, Request a new extract, Compress batch-17, Delete the totals, Extend the quarantine by a week, Loosen the validation rules, Get approval for the release]
  idle: [Count the bad records, Look at a sample from batch-17, Check that the totals match, Wait for the repair script to finish, Tell my manager that the batch is released, Read the error log, See what else is in quarantine]
- things: {connector: [Stripe, Zendesk, HubSpot]}
  actions:
    - {do: "Authorise the {connector} connector", makes: ["{connector} is authorised"]}
    - {do: "Select the tables to sync from {connector}", needs: ["{connector} is authorised"], makes: ["{connector} has tables selected"]}
    - {do: "Run a historical sync of {connector}", needs: ["{connector} has tables selected"], makes: ["{connector} has history"]}
    - {do: "Set up failure alerts for {connector}", makes: ["{connector} has alerts"]}
  says:
    Authorise the Stripe connector: [Authorise the connector, Authorise the Stripe connector with an admin login, Complete the OAuth consent for Stripe, Give the connector permission on our Stripe account, Authenticate it against Stripe, Enter the Stripe credentials in Fivetran, Grant the integration access]
    Select the tables to sync from Stripe: [Select the tables, Select which Stripe tables to sync, Pick the objects that get replicated, Tick the streams we need, Choose what comes over from Stripe, Define the connector's table list, Set the scope of the sync]
    Run a historical sync of Stripe: [Run the historical sync, Run a full historical sync for Stripe, Pull in all past Stripe data, Do the initial full load, Backfill the connector from day one, Import its entire history, Replicate every old record from Stripe]
    Set up failure alerts for Stripe: [Set up alerts, Set up Slack failure alerts for the Stripe connector, Configure notifications for broken syncs, Have on-call paged whenever it fails, Add an error alarm on the connector, Turn on sync-failure emails, Wire Stripe's errors into PagerDuty]
  other: [Delete the Stripe connector, Revoke the connector's token, Authorise a Stripe refund, Drop the synced tables, Cancel the historical sync, Mute the failure alerts, Get a price for the sync volume, Rename the connector, Set up a Stripe dashboard, Run payroll, Upgrade the Fivetran plan, Mark Stripe as onboarded, Pause the connector, Select a new BI vendor]
  idle: [Check the connector's status, Wait for the historical sync to end, Read the Stripe schema docs, Tell finance that the tables are there, Look at the row counts, Confirm that alerts are configured, See when it last synced]
- things: {model: [the churn model, the ranking model]}
  actions:
    - {do: "Train {model}", makes: ["{model} is trained"]}
    - {do: "Evaluate {model}", needs: ["{model} is trained"], makes: ["{model} is evaluated"]}
    - {do: "Register {model}", needs: ["{model} is evaluated"], makes: ["{model} is registered"]}
    - {do: "Deploy {model}", needs: ["{model} is registered"], makes: ["{model} is serving"]}
    - {do: "Withdraw {model}", needs: ["{model} is serving"], ends: ["{model} is serving"]}
  says:
    Train the churn model: [Train it on the latest data, Churn model training, Fit the classifier, Run the training job for churn, Learn its weights from the training set, Launch a fitting run on the GPU, Fit the churn predictor on last quarter's customers]
    Evaluate the churn model: [Evaluate it, Evaluate the churn model on the holdout set, Measure its accuracy on unseen data, Score the classifier against the test split, Compute the AUC for churn, Run the offline evaluation, Assess how well the model performs]
    Register the churn model: [Register it in MLflow, Register the new churn model version, Add the model to the registry, Create a registry entry for it, Enter the artifact in the model catalogue, Log churn as a new version in the registry, Model registration]
    Deploy the churn model: [Deploy it to production, Deploy the registered churn model, Put the model behind the live endpoint, Start serving churn predictions, Ship it to the inference cluster, Roll the classifier out, Take the churn model live]
    Withdraw the churn model: [Withdraw it from production, Withdraw the deployed churn model, Undeploy the model, Stop serving churn predictions, Pull the classifier off the endpoint, Take it out of service, Remove churn from live inference]
  other: [Quantise the churn model, Train the support staff, Register for the ML conference, Deploy the marketing site, Delete the training data, Approve the deployment, Write a model card, Cancel the training run, Withdraw the budget request, Tag the model as evaluated without testing it, Reserve GPUs for training, Rename the churn model, Collect more labels, Export the model to ONNX]
  idle: [Watch the loss curve, Wait for training to finish, Share the evaluation results, Check that the endpoint is up, Read the previous experiment's notes, Tell product that the model is live, Look up the current registry version]
- things: {set: [the street images, the indoor images]}
  actions:
    - {do: "Write the labelling guidelines", makes: ["the guidelines exist"]}
    - {do: "Blur the faces in {set}", makes: ["{set} are blurred"]}
    - {do: ["Label {set}", "Annotate {set}"], needs: ["the guidelines exist", "{set} are blurred"], makes: ["{set} are labelled"]}
    - {do: "Audit the labels of {set}", needs: ["{set} are labelled"], makes: ["{set} are audited"]}
    - {do: "Split {set}", needs: ["{set} are audited"], makes: ["{set} are split"]}
  says:
    Write the labelling guidelines: [Write the guidelines, Write clear labelling guidelines with examples, Draft the annotation instructions, Put together a manual for the labellers, Set down the rules for tagging, Author the annotator handbook, Document how each class should be labelled]
    Blur the faces in the street images: [Blur the faces, Blur every face in the street images, Pixelate people's faces, Obscure the pedestrians' facial features, Run face redaction over the photos, Make the faces in them unrecognisable, Apply the face anonymiser to the street set]
    Label the street images: [Label them, Annotate the street images in CVAT, Draw bounding boxes on the photos, Have the annotators tag each picture, Assign classes to the objects in the street set, Produce the ground truth, Do the annotation pass]
    Audit the labels of the street images: [Audit the labels, Audit a sample of the street image labels, Quality-check the annotations, Have a senior reviewer verify the boxes, Inspect the tags for mistakes, Run label QA on the street set, Double-check the annotators' work]
    Split the street images: [Split them 80/20, Split the street images with a fixed seed, Carve out a holdout from the photos, Partition the data into folds, Create the train/test division, Divide the street set into its three subsets, Assign each picture to train or validation]
  other: [Resize the street images, Hire more annotators, Delete the labels, Blur the company logo on the slides, Get a quote for labelling, Translate the guidelines, Audit the cloud bill, Collect more photos, Publish the street images, Mark the set as audited, Pay the labelling vendor, Split the invoice, Train a detector on them, Write the grant report]
  idle: [Count the images, Read the guidelines, Wait for the annotators to finish, Report the audit's error rate, Check that the faces are blurred, Tell the modellers that the split is ready, Look at the vendor's progress chart]
- things: {experiment: [run-a, run-b], node: [gpu-1, gpu-2]}
  actions:
    - {do: "Reserve {node}", needs: ["{node} is free"], makes: ["{node} is reserved"], ends: ["{node} is free"]}
    - {do: "Release {node}", needs: ["{node} is reserved"], makes: ["{node} is free"], ends: ["{node} is reserved"]}
    - {do: "Stage the training data on {node}", needs: ["{node} is reserved"], makes: ["{node} has the data"]}
    - {do: "Launch {experiment} on {node}", needs: ["{node} is reserved", "{node} has the data"], makes: ["{experiment} has run"]}
    - {do: "Upload the checkpoints of {experiment}", needs: ["{experiment} has run"], makes: ["{experiment} is saved"]}
  says:
    Reserve gpu-1: [Reserve gpu-1 for the night, Reserve the node, Book the GPU machine, Claim gpu-1 in the scheduler, Get an allocation on gpu-1, Put our name down for the box, Hold gpu-1 for our exclusive use]
    Release gpu-1: [Release the node, Release gpu-1 back to the pool, Give up the GPU reservation, Free gpu-1 for others, Hand the machine back, End our allocation on gpu-1, Relinquish the box]
    Stage the training data on gpu-1: [Stage the data, Stage the training data on gpu-1's local disk, Copy the dataset onto the machine, Rsync the training shards to gpu-1, Put the corpus on the node's scratch drive, Preload the inputs onto gpu-1, Transfer the training files to the GPU box]
    Launch run-a on gpu-1: [Launch run-a, Launch the experiment on the gpu-1 node, Start training run-a there, Submit the run-a job to gpu-1, Kick off the experiment, Set run-a going on the GPU, Execute run-a with sbatch]
    Upload the checkpoints of run-a: [Upload the checkpoints, Upload run-a's checkpoints to the bucket, Push the saved weights to S3, Copy its model snapshots into remote storage, Sync the checkpoint folder to the artifact store, Send run-a's weight files to the cloud, Checkpoint upload]
  other: [Reboot gpu-1, Kill run-a, Delete the checkpoints of run-a, Reserve a meeting room, Release the paper, Update the drivers on gpu-1, Launch run-a on my laptop, Wipe the training data from gpu-1, Upload the slides, Buy another GPU, Change run-a's learning rate, Mark run-a as complete, Shuffle the training data, Price a cloud GPU]
  idle: [Check whether gpu-1 is free, Watch GPU utilisation, Wait for run-a to finish, Tell the lab that the node is released, Look at the loss plot, Confirm that the checkpoints arrived, Read the experiment config]
- things: {assistant: [the support bot, the sales bot]}
  actions:
    - {do: "Collect example dialogues for {assistant}", makes: ["{assistant} has examples"]}
    - {do: "Fine-tune {assistant}", needs: ["{assistant} has examples"], makes: ["{assistant} is tuned"]}
    - {do: "Run the safety evaluation for {assistant}", needs: ["{assistant} is tuned"], makes: ["{assistant} is cleared"]}
    - {do: "Quantise {assistant}", needs: ["{assistant} is tuned"], makes: ["{assistant} is small"]}
    - {do: "Publish {assistant}", needs: ["{assistant} is cleared", "{assistant} is small"], makes: ["{assistant} is live"]}
  says:
    Collect example dialogues for the support bot: [Collect example dialogues, Collect a thousand example dialogues for the support bot, Gather sample conversations, Assemble a corpus of past chats, Put together its training transcripts, Source demonstration exchanges from the ticket history, Compile the chat dataset for the bot]
    Fine-tune the support bot: [Fine-tune it with LoRA, Support bot fine-tuning, Train the bot on the collected chats, Adapt the base model to our dialogues, Run supervised training on the examples, Update its weights using the transcripts, Specialise the model on support conversations]
    Run the safety evaluation for the support bot: [Run the safety eval, Run the full safety evaluation on the support bot, Test the bot for harmful replies, Put it through the safety suite, Assess the model for unsafe behaviour, Score its answers on the harm benchmark, Check the tuned bot for toxic output]
    Quantise the support bot: [Quantise it to 4 bits, Support bot quantisation, Reduce the precision of its weights, Convert the model to int8, Shrink the bot with GPTQ, Produce a low-bit version, Store the weights in fewer bits]
    Publish the support bot: [Publish it, Publish the support bot to customers, Release the assistant, Go live with the bot, Make it available to users, Launch the support chatbot publicly, Roll the finished bot out]
  other: [Unpublish the support bot, Delete the example dialogues, Waive the safety evaluation, Publish a blog post about the bot, Design an avatar for the support bot, Collect the overdue payments, Get a quote for fine-tuning, Fine-tune the marketing budget, Write new safety test cases, Approve the launch date, Rename the bot, List the bot as safe without testing, Run a load test for the support bot, Translate the dialogues]
  idle: [Read a few of the dialogues, Wait for the fine-tune to finish, Report the safety scores, Check the size of the quantised file, Tell support that the bot is live, Watch the first chats, Look at the training bill]
- things: {feature: [basket_size, days_since_login]}
  actions:
    - {do: "Define {feature}", makes: ["{feature} is defined"]}
    - {do: "Compute the history of {feature}", needs: ["{feature} is defined"], makes: ["{feature} has history"]}
    - {do: "Push {feature} to the online store", needs: ["{feature} has history"], makes: ["{feature} is online"]}
    - {do: "Enable drift monitoring for {feature}", needs: ["{feature} is online"], makes: ["{feature} is monitored"]}
    - {do: "Disable drift monitoring for {feature}", needs: ["{feature} is monitored"], ends: ["{feature} is monitored"]}
  says:
    Define basket_size: [Define the feature, Define basket_size in the feature repo, Write the spec for basket_size, Declare it in Feast, Specify how the feature is calculated, Add a definition for basket_size, Set out its formula]
    Compute the history of basket_size: [Compute its history, Compute two years of basket_size history, Backfill basket_size, Calculate the feature for past dates, Generate its historical values, Populate the offline store with earlier values, Derive basket_size retroactively]
    Push basket_size to the online store: [Push it online, Push the latest basket_size values to the online store, Materialise the feature into Redis, Make basket_size available for real-time lookups, Load it into the low-latency store, Sync the values to the serving layer, Publish basket_size for online serving]
    Enable drift monitoring for basket_size: [Enable drift monitoring, Enable daily drift monitoring on basket_size, Turn on distribution-shift alerts, Set up a drift detector for the feature, Put basket_size under automatic drift watch, Activate its skew alarms, Switch on tracking of shifts in its values]
    Disable drift monitoring for basket_size: [Disable drift monitoring, Disable its drift monitoring for now, Turn off the distribution-shift alerts, Shut down the drift detector for basket_size, Stop tracking shifts in the feature, Deactivate its skew alarms, Take basket_size off drift watch]
  other: [Deprecate basket_size, Remove basket_size from the online store, Delete the history of basket_size, Push the branch to GitHub, Define the team's goals, Enable billing alerts, Disable the online store, Rename the feature, Retrain the recommender, Request a review of the definition, Mark basket_size as production-ready, Compute the storage cost, Transfer ownership of basket_size, Scale up Redis]
  idle: [Look at the distribution of basket_size, Wait for the history job to end, Check that the feature is online, Tell the modellers that it is ready, Read yesterday's drift report, See which models use it, Confirm that monitoring is on]
- things: {candidate: [model-v7, model-v8]}
  actions:
    - {do: "Run {candidate} in shadow mode", makes: ["{candidate} has shadow results"]}
    - {do: "Start an A/B test for {candidate}", needs: ["{candidate} has shadow results"], makes: ["{candidate} is under test"]}
    - {do: "End the A/B test for {candidate}", needs: ["{candidate} is under test"], makes: ["{candidate} has test results"], ends: ["{candidate} is under test"]}
    - {do: "Make {candidate} the default", needs: ["{candidate} has test results"], makes: ["{candidate} is the default"]}
  says:
    Run model-v7 in shadow mode: [Run it in shadow, Run model-v7 in shadow mode for a week, Mirror live requests to model-v7, Dark-launch the candidate, Let it score real traffic without serving the answers, Shadow production with the new model, Feed it a silent copy of live traffic]
    Start an A/B test for model-v7: [Start the A/B test, Start a 10% A/B test for model-v7, Launch the online experiment, Begin testing model-v7 against the incumbent on real users, Begin a controlled trial of the candidate, Open a treatment arm for it, Kick off the split test]
    End the A/B test for model-v7: [End the test, End model-v7's A/B test after two weeks, Stop the online experiment, Close the treatment arm, Wrap up the split test, Conclude the trial of the candidate, Shut the experiment down]
    Make model-v7 the default: [Make it the default, Make model-v7 the default for everyone, Promote the candidate to champion, Send all traffic to model-v7, Adopt it as the standard model, Roll model-v7 out to 100% of users, Replace the incumbent with the new model]
  other: [Retrain model-v7, Delete model-v7, Design the A/B test, Extend the A/B test, Start a customer survey, End the vendor contract, Make dark mode the default, Get approval for the rollout, Run model-v7 on a phone, Archive the shadow logs, Declare the test a success without data, Compress the candidate, Change the success metric, Budget for the experiment]
  idle: [Look at the shadow results, Wait for statistical significance, Check which model is the default, Tell product that the A/B test has ended, Watch the latency of model-v7, Read the experiment plan, Report the click-through rates]
- things: {corpus: [the help articles, the contracts]}
  actions:
    - {do: "Chunk {corpus}", makes: ["{corpus} are chunked"]}
    - {do: "Embed {corpus}", needs: ["{corpus} are chunked"], makes: ["{corpus} are embedded"]}
    - {do: "Add {corpus} to the vector index", needs: ["{corpus} are embedded"], makes: ["{corpus} are indexed"]}
    - {do: "Remove {corpus} from the vector index", needs: ["{corpus} are indexed"], ends: ["{corpus} are indexed"]}
    - {do: "Measure the retrieval quality", makes: ["the quality is known"]}
  says:
    Chunk the help articles: [Chunk them, Chunk the help articles by heading, Split the articles into passages, Break the documents into 500-token pieces, Segment the text, Cut each article into short sections, Run the text splitter over them]
    Embed the help articles: [Embed the chunks, Embed the help articles in batches, Turn each passage into a vector, Compute embeddings for the articles, Vectorise them, Run the sentence encoder over the text, Generate dense representations of the documents]
    Add the help articles to the vector index: [Add them to the index, Add the embedded help articles to the vector index, Upsert the vectors into Pinecone, Index the articles, Load their embeddings into the vector store, Insert the passages in the similarity index, Store the vectors in the retrieval database]
    Remove the help articles from the vector index: [Remove them from the index, Remove all help articles from the vector index, Delete their vectors from Pinecone, De-index the articles, Purge the help passages from the vector store, Drop them out of the retrieval database, Take the articles' entries out of the index]
    Measure the retrieval quality: [Measure retrieval quality, Measure the retrieval quality on the gold questions, Compute recall at ten, Evaluate how well search finds the right passages, Benchmark the retriever's relevance, Score the search results against the answer key, Run the retrieval evaluation]
  other: [Translate the help articles, Rewrite the help articles, Embed a video in the homepage, Add the help articles to the newsletter, Remove the help articles from the website, Buy a vector database plan, Price the embedding calls, Swap the embedding model, Mark the articles as indexed, Measure the server room, Write the gold questions, Back up the vector index, Cancel the embedding job, Print the articles]
  idle: [Count the chunks, Wait for the embedding job, Check the size of the index, Share the quality figures with the team, Read a couple of articles, Confirm that they are indexed, Tell support that search is updated]
- things: {hire: [Priya, Tomas], group: [engineering, finance]}
  actions:
    - {do: "Create an account for {hire}", makes: ["{hire} has an account"]}
    - {do: "Add {hire} to {group}", needs: ["{hire} has an account"], makes: ["{hire} is in {group}"]}
    - {do: "Remove {hire} from {group}", needs: ["{hire} is in {group}"], ends: ["{hire} is in {group}"]}
    - {do: "Enrol {hire} in MFA", needs: ["{hire} has an account"], makes: ["{hire} has MFA"]}
    - {do: "Send the welcome email to {hire}", needs: ["{hire} has an account"], makes: ["{hire} is welcomed"]}
  says:
    Create an account for Priya: [Create her account, Create a directory account for Priya, Provision Priya in Okta, Set up a login for the new starter, Register her as a user, Give Priya a company identity, Account creation for the new hire]
    Add Priya to engineering: [Add her to engineering, Add Priya to the engineering group in Okta, Make Priya a member of engineering, Put the new hire in the group, Grant her engineering membership, Enrol Priya in the engineers' security group, Include her account in engineering]
    Remove Priya from engineering: [Remove her from the group, Remove Priya's account from engineering, Take Priya out of engineering, Revoke her engineering membership, Drop the new hire from the group, Strike Priya off the engineering member list, End her membership]
    Enrol Priya in MFA: [Enrol her in MFA, MFA enrolment for Priya, Set up two-factor authentication for Priya, Register her authenticator app, Add a second factor to the account, Get the new starter onto 2FA, Turn on two-step sign-in for her]
    Send the welcome email to Priya: [Send the welcome email, Send Priya her welcome email with login details, Email the new starter a greeting, Mail her the onboarding message, Welcome Priya by email, Get the first-day note into her inbox, Write to Priya with a welcome]
  other: [Delete Priya's account, Add Priya to the payroll, Create the engineering group, Request an account for Priya, Exempt Priya from MFA, Draft the welcome email, Send the contract to Priya, Order a laptop for her, Enrol Priya in the pension plan, Remove Priya from the lunch rota, Rename the engineering group, Tick off her onboarding as complete, Reset Priya's password, Create a badge for Priya]
  idle: [Check that Priya can sign in, List the members of engineering, Wait for the directory to sync, Tell her manager that the account is ready, Read the onboarding checklist, Confirm that MFA is active, Look up her start date]
- things: {leaver: [Marco, Dana]}
  actions:
    - {do: "Suspend the account of {leaver}", needs: ["{leaver} is active"], makes: ["{leaver} is suspended"], ends: ["{leaver} is active"]}
    - {do: "Reinstate the account of {leaver}", needs: ["{leaver} is suspended"], makes: ["{leaver} is active"], ends: ["{leaver} is suspended"]}
    - {do: "Transfer the files of {leaver} to {leaver2}", makes: ["the files of {leaver} are handed over"]}
    - {do: "Collect the badge of {leaver}", makes: ["{leaver} has no badge"]}
    - {do: "Delete the account of {leaver}", needs: ["{leaver} is suspended", "the files of {leaver} are handed over"], makes: ["{leaver} is deleted"]}
  says:
    Suspend the account of Marco: [Suspend his account, Suspend Marco's account at 5 pm, Disable Marco's login, Block him from signing in, Deactivate the user, Lock the leaver out of the directory, Account suspension for Marco]
    Reinstate the account of Marco: [Reinstate Marco, Reinstate his suspended account, Re-enable Marco's login, Let him sign in again, Lift the suspension, Reactivate the user, Switch his account back on]
    Transfer the files of Marco to Dana: [Transfer his files to Dana, Transfer all of Marco's Drive files to Dana, Make Dana the owner of Marco's documents, Hand his Drive over to Dana, Reassign Marco's folders to Dana, Pass ownership of his work to Dana, Have Dana inherit everything in Marco's Drive]
    Collect the badge of Marco: [Collect his badge, Collect Marco's badge at reception, Take back his access card, Get the door pass from Marco, Have him hand in his ID card, Retrieve the leaver's keycard, Badge return from Marco]
    Delete the account of Marco: [Delete his account, Delete Marco's account permanently, Erase the user from the directory, Remove Marco's identity for good, Purge his login from Workspace, Destroy the leaver's user record, Account deletion for Marco]
  other: [Delete Marco's files, Print a new badge for Marco, Collect Marco's laptop, Transfer Marco's phone number to Dana, Forward his mail, Suspend the backup job, Schedule the account deletion, Hold the exit interview, Reset Marco's password, Pay his final salary, Mark Marco as offboarded, Transfer Marco's files to a USB stick, Get HR's approval for the suspension, Reinstate the old leave policy]
  idle: [Check Marco's last login, Confirm that the account is suspended, Wait for the transfer to finish, Tell HR that the badge is back, List the files that he owns, Read the leaver policy, Look up his last working day]
- things: {engineer: [Lena, Omar], system: [the billing database, the admin console]}
  actions:
    - {do: "Request access to {system} for {engineer}", makes: ["{engineer} has asked for {system}"]}
    - {do: "Approve the request of {engineer} for {system}", needs: ["{engineer} has asked for {system}"], makes: ["{engineer} is approved for {system}"]}
    - {do: "Grant {engineer} access to {system}", needs: ["{engineer} is approved for {system}"], makes: ["{engineer} can use {system}"]}
    - {do: "Revoke the access of {engineer} to {system}", needs: ["{engineer} can use {system}"], ends: ["{engineer} can use {system}"]}
  says:
    Request access to the billing database for Lena: [Request access for Lena, Request temporary access to the billing database for her, File an access ticket for Lena, Apply for billing database rights on her behalf, Ask for Lena to be let into the database, Submit her access application, Put in for database permissions for the engineer]
    Approve the request of Lena for the billing database: [Approve her request, Approve Lena's billing database request as the owner, Sign off on her access, Give the go-ahead on Lena's ticket, Okay the application, Have the data owner authorise it, Say yes to the engineer's request]
    Grant Lena access to the billing database: [Grant Lena access, Grant her read access to the billing database, Give Lena the database role, Provision her permissions on billing, Let the engineer into the database, Add Lena to the billing database's ACL, Switch on her billing rights]
    Revoke the access of Lena to the billing database: [Revoke her access, Revoke Lena's billing database access afterwards, Take the database role away from Lena, Remove her permissions on billing, Shut the engineer out of the database, Strike Lena from its ACL, Withdraw her billing rights]
  other: [Deny Lena's request, Grant Lena access to the car park, Approve Lena's holiday, Request a new laptop for Lena, Revoke the database's certificate, Cancel the access request, Back up the billing database, Reset her password, Extend the expiry of her access, Close the ticket as done, Enrol Lena in security training, Change the approval policy, Restart the billing database, Create a new database role]
  idle: [Check that Lena can connect, Wait for the owner's decision, Tell Lena that access is granted, Read the audit trail, List who can use the billing database, Confirm that her access is gone, Look at the ticket's status]
- things: {app: [Slack, Figma, Jira]}
  actions:
    - {do: "Upload the SAML metadata to {app}", makes: ["{app} trusts the provider"]}
    - {do: "Test single sign-on for {app}", needs: ["{app} trusts the provider"], makes: ["{app} is tested"]}
    - {do: "Enforce single sign-on for {app}", needs: ["{app} is tested"], makes: ["{app} requires SSO"]}
    - {do: "Assign users to {app}", makes: ["{app} has users"]}
  says:
    Upload the SAML metadata to Slack: [Upload the metadata, Upload our SAML metadata file to Slack, Give Slack the identity provider's XML, Import the IdP descriptor in its admin page, Load the federation metadata into the app, Paste the Okta metadata into Slack's settings, Supply the app with our SAML configuration file]
    Test single sign-on for Slack: [Test SSO, Test single sign-on for Slack with a pilot user, Try logging in to Slack through Okta, Do a trial federated login, Verify that the SAML flow works, Check that a pilot account gets in via the IdP, Run through the SSO login once]
    Enforce single sign-on for Slack: [Enforce SSO, Enforce single sign-on for all Slack members, Make Okta login mandatory in Slack, Require everyone to come in through the IdP, Set SSO to required, Allow only federated logins to the app, Turn on SSO enforcement]
    Assign users to Slack: [Assign the users, Assign all staff users to Slack in Okta, Put the Slack tile on employees' dashboards, Entitle the staff to the app, Give our people the Slack assignment, Attach the all-staff group to the application, User assignment for Slack]
  other: [Disable single sign-on for Slack, Upload the logo to Slack, Remove users from Slack, Buy the Slack enterprise plan, Test the fire alarm, Enforce the password length rule, Delete the SAML metadata, Assign the ticket to a colleague, Get security's approval for enforcement, Mark Slack as SSO-ready, Create a Slack channel, Renew the signing certificate, Schedule the SSO test, Uninstall the app]
  idle: [Read Slack's SAML guide, Tell staff that SSO is now required, Count the assigned users, Wait for the settings to propagate, Look at the sign-in logs, Report the test outcome, See which plan we are on]
- things: {team: [marketing, legal]}
  actions:
    - {do: "Export the permission list of {team}", makes: ["{team} has a list"]}
    - {do: "Get the manager of {team} to attest", needs: ["{team} has a list"], makes: ["{team} is attested"]}
    - {do: "Remove the unused permissions of {team}", needs: ["{team} is attested"], makes: ["{team} is trimmed"]}
    - {do: "File the audit evidence", makes: ["the evidence is filed"]}
  says:
    Export the permission list of marketing: [Export the permission list, Export marketing's permission list as a spreadsheet, Pull a report of who can access what in marketing, Download the team's entitlements, Dump their access rights to CSV, Generate the entitlement extract, Produce a file of marketing's current permissions]
    Get the manager of marketing to attest: [Get the manager to attest, Get marketing's manager to attest the list, Have the team lead certify each person's access, Obtain the manager's attestation, Collect sign-off on the entitlements from the head of marketing, Have their boss vouch for the permissions, Secure the lead's confirmation of who needs what]
    Remove the unused permissions of marketing: [Remove the unused permissions, Remove marketing's unused permissions in bulk, Revoke the rights that nobody uses, Prune the team's stale access, Strip the dormant entitlements, Trim marketing down to least privilege, Take away their surplus grants]
    File the audit evidence: [File the evidence, File the audit evidence in the compliance folder, Upload the proof to the GRC tool, Store the review records for the auditors, Lodge the supporting documents, Put the audit artefacts on record, Save the paper trail in the evidence locker]
  other: [Grant marketing more permissions, Export marketing's contact list, Replace the manager of marketing, Remove the unused desks, Delete the audit evidence, File an expense claim, Hire an external auditor, Postpone the access review, Mark marketing as attested without asking, Restore the removed permissions, Get the manager to approve the budget, Rewrite the access policy, Merge marketing with sales, Reset the team's passwords]
  idle: [Read last year's audit findings, Wait for the manager's answer, Count the permissions on the list, Tell compliance that the review is over, Check that the evidence is there, See who manages marketing, Report how many rights were removed]
- things: {user: [Aisha, Ben]}
  actions:
    - {do: "Verify the identity of {user}", makes: ["{user} is verified"]}
    - {do: "Unlock the account of {user}", needs: ["{user} is verified"], makes: ["{user} is unlocked"]}
    - {do: "Reset the password of {user}", needs: ["{user} is verified"], makes: ["{user} has a new password"]}
    - {do: "Sign {user} out everywhere", makes: ["{user} has no sessions"]}
    - {do: "Close the ticket of {user}", needs: ["{user} has a new password"], makes: ["the ticket of {user} is closed"]}
  says:
    Verify the identity of Aisha: [Verify her identity, Verify Aisha's identity by video call, Confirm that the caller really is Aisha, Ask her the security questions, Check her photo ID, Authenticate the caller, Make sure she is who she claims]
    Unlock the account of Aisha: [Unlock her account, Unlock Aisha's account in Active Directory, Clear the lockout, Lift the sign-in block on Aisha, Release her login from its locked state, Remove the lock from the user, Account unlock]
    Reset the password of Aisha: [Reset her password, Password reset for Aisha, Issue Aisha a temporary password, Give the caller a new passphrase, Replace her forgotten password, Set a fresh password on the account, Generate a new login secret for her]
    Sign Aisha out everywhere: [Sign her out everywhere, Sign Aisha out of all devices, Revoke her active sessions, Force a global logout, Kill every open session of the user, Invalidate Aisha's session tokens, Kick her off all logged-in devices]
    Close the ticket of Aisha: [Close the ticket, Close Aisha's ticket with a note, Mark her case as resolved, Set the request to closed, Resolve the helpdesk record, Ticket closure for Aisha, Move her incident to Done]
  other: [Lock Aisha's account, Reset Aisha's router, Reopen her ticket, Escalate the ticket, Delete the account, Change Aisha's username, Unlock the supply cupboard, Sign Aisha up for training, Waive the identity check, Change the password policy, Close Aisha's mailbox, Issue her a new phone, Raise the lockout threshold, Reassign the ticket]
  idle: [Read the ticket, Look at her failed sign-ins, Wait while she tries logging in, Tell Aisha that the account is unlocked, Check that the new password works, Note the time of the call, Report the lockout trend to security]
- things: {domain: [shop.example, api.example]}
  actions:
    - {do: "Generate a signing request for {domain}", makes: ["{domain} has a request"]}
    - {do: "Prove ownership of {domain}", makes: ["{domain} is validated"]}
    - {do: "Obtain the certificate for {domain}", needs: ["{domain} has a request", "{domain} is validated"], makes: ["{domain} has a certificate"]}
    - {do: "Install the certificate for {domain}", needs: ["{domain} has a certificate"], makes: ["the certificate of {domain} is installed"]}
    - {do: "Reload the web server", makes: ["the web server is reloaded"]}
  says:
    Generate a signing request for shop.example: [Generate the signing request, Generate a CSR for shop.example with openssl, Create the CSR, Prepare a certificate request file for the domain, Run openssl req for it, "Produce the PKCS#10 file", Make a new CSR covering shop.example]
    Prove ownership of shop.example: [Prove ownership, Prove we own shop.example with a TXT record, Complete the DNS challenge, Pass domain validation, Show the CA that we control the domain, Answer the ACME challenge for it, Demonstrate control of shop.example]
    Obtain the certificate for shop.example: [Obtain the cert, Obtain the signed certificate for shop.example from the CA, Have the authority issue it, Get the new TLS certificate, Collect the issued cert from Let's Encrypt, Fetch the signed chain for the domain, Certificate issuance for shop.example]
    Install the certificate for shop.example: [Install the cert, Install shop.example's new certificate on the server, Put the PEM files in place, Deploy the renewed cert to nginx, Swap the new certificate into the site's config, Configure the web server with the issued chain, Bind the certificate to shop.example]
    Reload the web server: [Reload the server, Reload the web server gracefully, Run nginx -s reload, Have nginx re-read its configuration, Send the HTTP daemon a SIGHUP, Make the web server pick up the new settings, Do a config reload]
  other: [Revoke the certificate for shop.example, Renew the registration of shop.example, Transfer ownership of the domain, Get a price for a wildcard certificate, Install a firewall on the web server, Delete the signing request, Generate a sitemap for shop.example, Upgrade the web server, Back up the old certificate, Mark the certificate as renewed, Silence the expiry alert, Reload the prepaid card, Disable HTTPS, Approve the certificate purchase]
  idle: [Check the certificate's expiry date, Wait for DNS to propagate, Look at the padlock in a browser, Tell the team that the certificate is installed, Read the CA's instructions, Confirm that the reload succeeded, Note the new serial number]
- things: {service: [checkout, mailer]}
  actions:
    - {do: "Create a new API key for {service}", makes: ["{service} has a new key"]}
    - {do: "Store the new key of {service} in the vault", needs: ["{service} has a new key"], makes: ["the key of {service} is stored"]}
    - {do: "Restart {service}", needs: ["the key of {service} is stored"], makes: ["{service} uses the new key"]}
    - {do: "Revoke the old key of {service}", needs: ["{service} uses the new key"], makes: ["the old key of {service} is dead"]}
  says:
    Create a new API key for checkout: [Create a new key, Create a second API key for checkout in the console, Generate a fresh credential for checkout, Mint a replacement token, Issue the service a new secret, Have the provider produce another key, New key generation]
    Store the new key of checkout in the vault: [Store it in the vault, Store checkout's new key under its vault path, Save the secret in the secrets manager, Write the fresh credential to Vault, Put the new token into secure storage, Update checkout's vault entry with the new value, Deposit the key in the secret store]
    Restart checkout: [Restart it, Do a rolling restart of checkout, Bounce the service, Recycle the checkout pods, Relaunch its processes, Cycle checkout, Reboot the checkout application]
    Revoke the old key of checkout: [Revoke the old key, Revoke checkout's old API key at the provider, Invalidate the previous credential, Deactivate the former token, Kill the outgoing secret, Make the earlier key stop working, Retire the superseded key]
  other: [Revoke the new key of checkout, Store the new key in a spreadsheet, Create a new dashboard for checkout, Restart the vault, Scale checkout down, Extend the life of the old key, Request permission for the rotation, Mark the key as rotated, Widen the key's scopes, Seal the vault, Schedule a restart of checkout, Store the logs in the archive, Roll back checkout, Raise the API rate limit]
  idle: [Check that checkout is healthy, See when the old key was last used, Wait for the restart to finish, Tell security that the old key is revoked, Read the rotation runbook, Watch for authentication errors, Confirm that the vault entry exists]
- things: {admin: [Noor, Felix], host: [bastion, build-1]}
  actions:
    - {do: "Generate an SSH key for {admin}", makes: ["{admin} has a key"]}
    - {do: "Authorise the key of {admin} on {host}", needs: ["{admin} has a key"], makes: ["{admin} can reach {host}"]}
    - {do: "Remove the key of {admin} from {host}", needs: ["{admin} can reach {host}"], ends: ["{admin} can reach {host}"]}
    - {do: "Disable password login on {host}", makes: ["{host} is key-only"]}
  says:
    Generate an SSH key for Noor: [Generate her SSH key, Generate an ed25519 SSH key for Noor, Run ssh-keygen for Noor, Create a key pair for the admin, Make her a new SSH identity, Have Noor produce a fresh keypair, Key pair creation for Noor]
    Authorise the key of Noor on bastion: [Authorise her key, Authorise Noor's public key on the bastion, Append her key to authorized_keys, Install Noor's public key on the jump host, Run ssh-copy-id for her against bastion, Make the server trust her key, Allow Noor's key on the machine]
    Remove the key of Noor from bastion: [Remove her key, Remove Noor's public key from the bastion, Delete her line in authorized_keys, Deauthorise Noor's key on the jump host, Make the server stop trusting her key, Revoke her SSH access to bastion, Take Noor's key off the machine]
    Disable password login on bastion: [Disable password login, Disable SSH password login on the bastion, Set PasswordAuthentication to no, Make bastion key-only, Turn off password authentication in sshd, Stop the server from accepting passwords, Forbid signing in by password on the jump host]
  other: [Enable password login on bastion, Generate a GPG key for Noor, Authorise Noor's expenses, Remove Noor from the on-call rota, Disable the firewall on bastion, Change the SSH port, Reboot bastion, Give Noor sudo rights, Add Noor's key to GitHub, Change her key's passphrase, Request bastion access for Noor, Record bastion as hardened, Rotate the host key, Patch OpenSSH]
  idle: [Check that Noor can log in, List the authorised keys on bastion, Read the auth log, Tell the admins that passwords no longer work, Look at the key's fingerprint, Wait for Noor's confirmation, Review the sshd settings]
- things: {intermediate: [the web CA, the device CA]}
  actions:
    - {do: "Take the root key out of the safe", needs: ["the root key is in the safe"], makes: ["the root key is out"], ends: ["the root key is in the safe"]}
    - {do: "Return the root key to the safe", needs: ["the root key is out"], makes: ["the root key is in the safe"], ends: ["the root key is out"]}
    - {do: "Sign the certificate of {intermediate}", needs: ["the root key is out"], makes: ["{intermediate} is signed"]}
    - {do: "Distribute the certificate of {intermediate}", needs: ["{intermediate} is signed"], makes: ["{intermediate} is trusted"]}
    - {do: "Publish the revocation list", needs: ["the root key is out"], makes: ["the revocation list is current"]}
  says:
    Take the root key out of the safe: [Take the root key out, Take the root key out of the safe with a witness, Retrieve the root HSM from the strongbox, Fetch the offline root token, Withdraw the root key from secure storage, Get the root out of the vault room, Check the root key out of the safe]
    Return the root key to the safe: [Return the root key, Return the root key to the safe straight afterwards, Lock the root HSM away again, Put the offline root token back, Stow the root key in the strongbox, Check the root key back in, Place the root back in secure storage]
    Sign the certificate of the web CA: [Sign its certificate, Sign the web CA's certificate with the root, Issue the intermediate cert from the root, Have the root certify the web CA, Apply the root's signature to its request, Perform the signing for the web CA, Endorse the intermediate with the root key]
    Distribute the certificate of the web CA: [Distribute the certificate, Distribute the web CA's certificate to all machines, Push the intermediate to the trust stores, Roll its cert out across the fleet, Deliver the web CA cert through group policy, Get the new intermediate onto every client, Propagate the signed certificate]
    Publish the revocation list: [Publish the CRL, Publish an updated revocation list, Post the list of revoked certificates, Upload the new CRL to its distribution point, Make the latest revocation data available, Put out a fresh CRL, Release the current list of revoked serials]
  other: [Destroy the root key, Change the safe's combination, Revoke the certificate of the web CA, Sign the visitor book, Distribute the meeting agenda, Publish the security policy, Return the HSM to the manufacturer, Make a copy of the root key, Book witnesses for the ceremony, Log the certificate as signed, Take the cash box out of the safe, Delete the revocation list, Rename the web CA, Buy a new safe]
  idle: [Check that the root key is in the safe, Read the ceremony script, Look at the certificate's validity dates, Tell the auditors that the signing is over, Wait for the witnesses, Confirm that clients trust the web CA, See when the revocation list expires]
- things: {store: [the uploads bucket, the reports bucket]}
  actions:
    - {do: "Create a new master key", makes: ["the new master key exists"]}
    - {do: "Re-encrypt {store}", needs: ["the new master key exists"], makes: ["{store} uses the new key"]}
    - {do: "Disable the old master key", needs: ["the old master key is enabled"], makes: ["the old master key is disabled"], ends: ["the old master key is enabled"]}
    - {do: "Enable the old master key", needs: ["the old master key is disabled"], makes: ["the old master key is enabled"], ends: ["the old master key is disabled"]}
  says:
    Create a new master key: [Create the master key, Create a new master key in KMS, Generate a fresh root encryption key, Provision another KMS key, Mint the replacement key-encryption key, Have the HSM produce a new master, Master key generation]
    Re-encrypt the uploads bucket: [Re-encrypt it, Re-encrypt the uploads bucket under the new key, Rewrap its objects with the new master, Move the uploads onto the fresh key, Rekey the bucket, Encrypt every upload again with the replacement key, Run the re-encryption job]
    Disable the old master key: [Disable the old key, Disable the old master key in KMS, Switch the previous key off, Deactivate the former master, Suspend use of the outgoing key, Put the earlier KMS key in an inactive state, Block operations with the legacy key for now]
    Enable the old master key: [Enable the old key, Enable the old master key again, Switch the previous key back on, Reactivate the former master, Make the legacy key usable once more, Lift the suspension of the outgoing key, Put the earlier KMS key back in service]
  other: [Destroy the old master key, Disable the new master key, Decrypt the uploads bucket, Empty the uploads bucket, Create a new bucket, Enable versioning on the bucket, Export the master key, Get a cost estimate for re-encryption from the vendor, Tag the bucket as re-encrypted, Abort the re-encryption, Edit the key policy, Re-encrypt the staff laptops, Approve the key rotation, Replicate the bucket]
  idle: [Check which key the bucket uses, Wait for the re-encryption to finish, Look for recent use of the old key, Tell security that the old key is disabled, Read the KMS documentation, Count the objects in the bucket, Confirm that uploads still open]
- things: {installer: [the Windows installer, the Mac installer]}
  actions:
    - {do: "Plug in the signing token", makes: ["the token is connected"]}
    - {do: "Unplug the signing token", needs: ["the token is connected"], ends: ["the token is connected"]}
    - {do: "Sign {installer}", needs: ["the token is connected"], makes: ["{installer} is signed"]}
    - {do: "Timestamp {installer}", needs: ["{installer} is signed"], makes: ["{installer} is timestamped"]}
    - {do: "Verify the signature of {installer}", needs: ["{installer} is signed"], makes: ["{installer} is verified"]}
  says:
    Plug in the signing token: [Plug in the token, Plug the signing token into the build machine, Connect the USB dongle, Insert the hardware key, Attach the YubiKey to the signing host, Put the token in the USB port, Hook up the signing device]
    Unplug the signing token: [Unplug the token, Unplug the signing token when finished, Disconnect the USB dongle, Pull the hardware key out, Detach the YubiKey from the signing host, Take the token out of the port, Remove the signing device from the machine]
    Sign the Windows installer: [Sign it, Sign the Windows installer with the EV certificate, Run signtool sign on the MSI, Apply our Authenticode signature, Code-sign the setup file, Add a digital signature to the package, Put the publisher's signature on the installer]
    Timestamp the Windows installer: [Timestamp it, Timestamp the Windows installer's signature, Add a trusted time to the signed file, Get an RFC 3161 stamp on the MSI, Have the time authority countersign it, Attach proof of the signing time, Record the signing date in the package through the TSA]
    Verify the signature of the Windows installer: [Verify the signature, Verify the Windows installer's signature on a clean machine, Check that the MSI is validly signed, Run signtool verify on it, Validate its Authenticode chain, Confirm that the signature holds, Signature verification for the setup file]
  other: [Build the Windows installer, Upload the installer to the website, Strip the signature from the installer, Change the token's PIN, Order a spare signing token, Plug in the monitor, Unplug the build machine, Sign the purchase order, Renew the signing certificate, Label the installer as signed, Compress the installer, Request approval for signing, Run the installer, Revoke the certificate]
  idle: [See whether the token's light is on, Note the installer's file size, Tell the release manager that signing is done, Wait for the timestamp server's reply, Read the signing procedure, Look up the version number, Check who last had the token]
- things: {device: [tablet-3, tablet-4]}
  actions:
    - {do: "Enrol {device} in device management", makes: ["{device} is managed"]}
    - {do: "Issue a client certificate to {device}", needs: ["{device} is managed"], makes: ["{device} has a certificate"]}
    - {do: "Revoke the client certificate of {device}", needs: ["{device} has a certificate"], ends: ["{device} has a certificate"]}
    - {do: "Push the Wi-Fi profile to {device}", needs: ["{device} has a certificate"], makes: ["{device} has Wi-Fi"]}
  says:
    Enrol tablet-3 in device management: [Enrol it in MDM, Enrol tablet-3 in device management with a QR code, Register the tablet with Intune, Bring tablet-3 under central management, Join it to the MDM, Make the device a managed one, MDM enrolment of the tablet]
    Issue a client certificate to tablet-3: [Issue a client cert, Issue tablet-3 a one-year client certificate, Give the tablet its own certificate, Have the CA sign an identity for it, Provision a device cert through SCEP, Mint an X.509 credential for tablet-3, Certificate issuance for the device]
    Revoke the client certificate of tablet-3: [Revoke its certificate, Revoke tablet-3's client cert at the CA, Invalidate the tablet's certificate, Put its serial on the CRL, Cancel the device's X.509 credential, Withdraw the cert from tablet-3, Make its certificate untrusted]
    Push the Wi-Fi profile to tablet-3: [Push the Wi-Fi profile, Push the corporate Wi-Fi profile to it, Send the wireless settings to tablet-3, Deploy the network configuration for the office SSID, Configure the tablet's wireless remotely, Install the 802.1X payload on the device, Deliver the WLAN config through Intune]
  other: [Wipe tablet-3, Unenrol the tablet, Issue a charger to tablet-3's user, Push a wallpaper to tablet-3, Remove the Wi-Fi profile, Change the guest Wi-Fi password, Revoke the server's certificate, Update the tablet's operating system, Buy more management licences, List tablet-3 as compliant, Replace its screen, Edit the certificate template, Lock the device remotely, Enrol the technician in a course]
  idle: [Check that tablet-3 is on the network, Look at its certificate's expiry, Wait for the device to check in, Tell the user that Wi-Fi is ready, Read the RADIUS log, Confirm that the enrolment worked, Note its serial number]
- things: {laptop: [LT-204, LT-311], employee: [Grace, Hugo]}
  actions:
    - {do: "Wipe {laptop}", makes: ["{laptop} is blank"]}
    - {do: "Image {laptop}", needs: ["{laptop} is blank"], makes: ["{laptop} is ready"], ends: ["{laptop} is blank"]}
    - {do: "Put an asset tag on {laptop}", makes: ["{laptop} is tagged"]}
    - {do: "Hand {laptop} to {employee}", needs: ["{laptop} is ready", "{laptop} is tagged"], makes: ["{employee} has {laptop}"]}
    - {do: "Take {laptop} back from {employee}", needs: ["{employee} has {laptop}"], ends: ["{employee} has {laptop}"]}
  says:
    Wipe LT-204: [Wipe it securely, Wipe the LT-204 laptop's disk, Erase everything on the machine, Clear all data off LT-204, Sanitise its drive, Blank the SSD, Run a secure erase on the laptop]
    Image LT-204: [Image the laptop, Image LT-204 with the standard build, Install the corporate Windows build on it, Put the golden image on the machine, Load the company OS over PXE, Lay down the standard operating environment, Deploy our base system to LT-204]
    Put an asset tag on LT-204: [Put a tag on it, Put a numbered asset tag on LT-204's base, Stick an inventory label on the machine, Affix the property barcode, Asset-tag the laptop, Attach an ID sticker to LT-204, Label its case with the inventory number]
    Hand LT-204 to Grace: [Hand it to Grace, Hand LT-204 over to Grace at the desk, Give Grace the laptop, Issue the machine to her, Deliver LT-204 to the employee, Have Grace pick up her computer, Laptop handover to Grace]
    Take LT-204 back from Grace: [Take it back from Grace, Take the LT-204 laptop back, Collect the machine from her, Have Grace return LT-204, Reclaim the computer from the employee, Retrieve her laptop, Get LT-204 back into IT's hands]
  other: [Recycle LT-204, Order a laptop for Grace, Hand a headset to Grace, Replace the keyboard of LT-204, Remove the asset tag, Wipe Grace's phone, Update the standard image, Hand LT-204 to the repair shop, Record LT-204 as wiped, Extend its warranty, Book a handover slot, Put a privacy filter on LT-204, Take the monitor back from Grace, Charge the laptop]
  idle: [Check that LT-204 boots, Wait for imaging to finish, Tell Grace that the laptop is ready, Look up its warranty status, Read the asset tag, Confirm that the wipe completed, Count the spare laptops]
- things: {printer: [the lobby printer, the office printer]}
  actions:
    - {do: "Clear the jam in {printer}", needs: ["{printer} is off"], makes: ["{printer} is clear"]}
    - {do: "Replace the toner in {printer}", makes: ["{printer} has toner"]}
    - {do: "Switch off {printer}", needs: ["{printer} is on"], makes: ["{printer} is off"], ends: ["{printer} is on"]}
    - {do: "Switch on {printer}", needs: ["{printer} is off"], makes: ["{printer} is on"], ends: ["{printer} is off"]}
    - {do: "Print a test page on {printer}", needs: ["{printer} is on", "{printer} is clear", "{printer} has toner"], makes: ["{printer} is tested"]}
  says:
    Clear the jam in the lobby printer: [Clear the jam, Clear the paper jam in the lobby printer's rear tray, Pull out the stuck sheet, Unjam the printer, Free the crumpled paper from the rollers, Remove the blockage from its paper path, Get the trapped page out]
    Replace the toner in the lobby printer: [Replace the toner, Replace the lobby printer's black toner, Fit a new cartridge, Swap the empty cartridge for a full one, Put fresh toner in the machine, Toner change in the lobby, Load a new toner unit]
    Switch off the lobby printer: [Switch it off, Switch off the lobby printer at the wall, Power the printer down, Shut the machine down, Cut its power, Turn off the device in the lobby, Printer shutdown]
    Switch on the lobby printer: [Switch it back on, Switch on the lobby printer again, Power the printer up, Start the machine, Restore its power, Turn on the device in the lobby, Boot the printer]
    Print a test page on the lobby printer: [Print a test page, Print one test page on it from the panel, Run off a trial sheet, Do a test print, Send a sample job to the lobby printer, Have the machine output its diagnostic page, Try the printer with a one-page job]
  other: [Order toner for the lobby printer, Clear the print queue, Replace the drum, Move the lobby printer upstairs, Switch off the lobby lights, Switch on duplex printing, Print the visitor badges, Call out a service engineer, Update the printer's firmware, Mark the jam as fixed, Refill the paper tray, Recycle the old cartridge, Install the driver on a laptop, Lease a new printer]
  idle: [Check the toner level, Read the error on the display, Wait for it to warm up, Tell reception that the printer works, Look at the printed test page, Note the page counter, See whether the jam light is off]
- things: {ticket: [INC-101, INC-102, INC-103]}
  actions:
    - {do: "Triage {ticket}", makes: ["{ticket} has a priority"]}
    - {do: "Assign {ticket} to a technician", needs: ["{ticket} has a priority"], makes: ["{ticket} has an owner"]}
    - {do: "Merge {ticket} into {ticket2}", makes: ["{ticket} is merged"]}
    - {do: "Call the requester of {ticket}", needs: ["{ticket} has an owner"], makes: ["{ticket} has details"]}
    - {do: "Resolve {ticket}", needs: ["{ticket} has details"], makes: ["{ticket} is resolved"]}
    - {do: "Reopen {ticket}", needs: ["{ticket} is resolved"], ends: ["{ticket} is resolved"]}
  says:
    Triage INC-101: [Triage it, Triage the INC-101 ticket first, Assess how urgent the incident is, Set a priority on INC-101, Classify the case by severity, Rate its impact, Do the initial assessment of the ticket]
    Assign INC-101 to a technician: [Assign it, Assign INC-101 to an available technician, Give the incident an owner, Allocate the case to someone on the desk, Put a technician on it, Hand INC-101 to a support agent, Drop the ticket in an engineer's queue]
    Merge INC-101 into INC-102: [Merge it into INC-102, Merge the duplicate INC-101 into INC-102, Fold INC-101 into INC-102, Combine this ticket with INC-102 as the parent, Consolidate the case under INC-102, Have INC-102 absorb it, Roll INC-101 up into INC-102]
    Call the requester of INC-101: [Call the requester, Call INC-101's requester for details, Phone the person who reported it, Ring the affected user, Get the reporter on the line, Speak with the customer by telephone, Give whoever raised INC-101 a ring]
    Resolve INC-101: [Resolve it, Resolve INC-101 with a solution note, Close the incident as fixed, Set the ticket to solved, Bring the case to resolution, Close out INC-101, Mark it resolved]
    Reopen INC-101: [Reopen it, Reopen the INC-101 ticket after all, Set the incident back to open, Undo its resolution, Reactivate the closed case, Put INC-101 back among the active tickets, Revive the solved ticket]
  other: [Delete INC-101, Split INC-101 in two, Put the ticket on hold, Assign a locker to a technician, Merge the two support calendars, Call the vendor about INC-101, Attach a screenshot to the ticket, Bill the requester's department, Resolve the merge conflict, Reopen the helpdesk counter, Write a knowledge base article, Flag INC-101 as spam, Change the SLA targets, Schedule a call with the requester]
  idle: [Look at the history of INC-101, Check who is on shift, Wait for the technician's update, Tell the team lead that it is resolved, Count the open tickets, See whether the SLA was met, Read the satisfaction score]
- things: {pc: [PC-17, PC-22]}
  actions:
    - {do: "Disconnect {pc} from the network", needs: ["{pc} is connected"], makes: ["{pc} is isolated"], ends: ["{pc} is connected"]}
    - {do: "Reconnect {pc} to the network", needs: ["{pc} is isolated"], makes: ["{pc} is connected"], ends: ["{pc} is isolated"]}
    - {do: "Scan {pc} for malware", makes: ["{pc} is scanned"]}
    - {do: "Remove the malware from {pc}", needs: ["{pc} is scanned", "{pc} is isolated"], makes: ["{pc} is clean"]}
    - {do: "Update the virus definitions", makes: ["the definitions are current"]}
  says:
    Disconnect PC-17 from the network: [Disconnect it, Disconnect PC-17 from the office network at once, Isolate the machine, Pull its Ethernet cable, Take PC-17 off the LAN, Cut the workstation's connectivity, Contain the computer through the EDR console]
    Reconnect PC-17 to the network: [Reconnect it, Reconnect the clean PC-17 to the network, End the machine's isolation, Plug its Ethernet cable back in, Put PC-17 back on the LAN, Restore the workstation's connectivity, Bring the computer online again]
    Scan PC-17 for malware: [Scan it, Run a full malware scan of PC-17, Sweep the machine with Defender, Check the computer for viruses, Run the antivirus over its disk, Search the workstation for infections, Do an AV pass on PC-17]
    Remove the malware from PC-17: [Remove the malware, Remove the detected malware from it, Disinfect PC-17, Delete the infected files, Clean the virus off the machine, Eradicate the trojan, Rid the workstation of the infection]
    Update the virus definitions: [Update the definitions, Update the virus definitions to today's release, Download the latest signatures, Refresh the antivirus database, Bring the AV signature set up to date, Pull new threat definitions, Signature update]
  other: [Replace PC-17, Disconnect the monitor from PC-17, Reconnect the printer, Scan the receipts, Remove the games from PC-17, Update the graphics driver, Disable the antivirus, Mark PC-17 as clean, Reset the user's password, Renew the antivirus licence, Schedule a weekly scan, Back up the user's documents, Dismiss the malware alert, Lend the user a spare laptop]
  idle: [Read the scan report, Wait for the scan to finish, Check that PC-17 is off the network, Tell the user that the machine is clean, Look up the date of the definitions, Ask the user what they clicked, Report the incident's outcome to the manager]
- things: {package: [Photoshop, AutoCAD], user: [Ivy, Jonas]}
  actions:
    - {do: "Get a quote for {package}", makes: ["{package} has a price"]}
    - {do: "Buy a licence for {package}", needs: ["{package} has a price"], makes: ["{package} is licensed"]}
    - {do: "Install {package} for {user}", needs: ["{package} is licensed"], makes: ["{user} has {package}"]}
    - {do: "Uninstall {package} for {user}", needs: ["{user} has {package}"], ends: ["{user} has {package}"]}
    - {do: "Train {user} on {package}", needs: ["{user} has {package}"], makes: ["{user} knows {package}"]}
  says:
    Get a quote for Photoshop: [Get a quote, Get a reseller's quote for Photoshop, Ask the vendor what it costs, Obtain pricing for one seat, Have Adobe price the software, Request a cost estimate for Photoshop, Find out the licence price from the supplier]
    Buy a licence for Photoshop: [Buy the licence, Buy a one-year Photoshop licence, Purchase a seat, Pay for a Photoshop subscription, Place the order for the software, Procure it from the reseller, Acquire one more seat of Photoshop]
    Install Photoshop for Ivy: [Install it for her, Install the latest Photoshop on Ivy's computer, Put the software on her machine, Deploy Photoshop to Ivy through Intune, Run the setup on the user's laptop, Push the app to her PC, Photoshop installation for Ivy]
    Uninstall Photoshop for Ivy: [Uninstall it, Uninstall Photoshop from Ivy's computer, Remove the software from her machine, Take Photoshop off the user's laptop, Delete the app from her PC, Run the remover on Ivy's workstation, Photoshop removal for Ivy]
    Train Ivy on Photoshop: [Train Ivy, Train her on the Photoshop basics, Teach Ivy the software, Give the user a Photoshop lesson, Walk her through the app, Show Ivy how it works, Hold a tutorial session with her]
  other: [Cancel the Photoshop licence, Get a quote for a new monitor, Buy a drawing tablet for Ivy, Install a printer for Ivy, Uninstall Ivy's browser, Approve Ivy's software request, Book a room for the training, Claim a refund for Photoshop, Upgrade her RAM, Mark Photoshop as installed, Train Ivy on fire safety, Reject the quote, Add Photoshop to the software catalogue, Transfer the licence to another office]
  idle: [Check that Photoshop opens, Read the system requirements, Wait for the reseller's answer, Tell Ivy that it is installed, Count the licences in use, Look at the invoice, Ask Ivy whether the lesson helped]
- things: {folder: [Projects, Photos, Invoices]}
  actions:
    - {do: "Mount the external drive", makes: ["the drive is mounted"]}
    - {do: "Unmount the external drive", needs: ["the drive is mounted"], ends: ["the drive is mounted"]}
    - {do: "Compress {folder}", makes: ["{folder} is compressed"]}
    - {do: "Copy the archive of {folder} to the external drive", needs: ["{folder} is compressed", "the drive is mounted"], makes: ["{folder} is copied"]}
    - {do: "Delete the original of {folder}", needs: ["{folder} is copied"], makes: ["{folder} is gone"]}
  says:
    Mount the external drive: [Mount the drive, Mount the external drive at /mnt/usb, Attach the USB disk to the filesystem, Make the portable disk accessible, Bring the external volume online, Run mount on the USB device, Give the portable drive a mount point]
    Unmount the external drive: [Unmount the drive, Unmount the external drive cleanly, Eject the USB disk, Safely remove the portable drive, Detach the external volume, Run umount on the USB device, Dismount the portable disk]
    Compress Projects: [Compress it, Compress the Projects folder with gzip, Zip up Projects, Pack the directory into a tarball, Make a 7z archive of it, Squeeze the files into one archive, Bundle Projects as a zip]
    Copy the archive of Projects to the external drive: [Copy the archive to the drive, Copy the Projects archive onto the external drive with rsync, Put the zip on the USB disk, Transfer the tarball to the portable drive, Save a duplicate of the archive on the external volume, Write Projects.zip to the USB, Drag the zip over to the external disk]
    Delete the original of Projects: [Delete the original, Delete the original Projects folder from the laptop, Remove the source directory, Trash the uncompressed files, Erase the local Projects folder, Get rid of the unzipped version, Run rm -r on the source folder]
  other: [Format the external drive, Extract the archive of Projects, Copy the archive to Dropbox, Delete the archive from the drive, Rename Projects, Mount the network share, Compress the holiday video, Encrypt the external drive, Buy a larger drive, Mark Projects as archived, Share the folder with a colleague, Unmount the DVD, Sort the files by year, Cancel the copy]
  idle: [Check the free space on the drive, Wait for the copy to finish, List the contents of Projects, Look at the archive's size, Tell my partner that the folder is archived, Confirm that the drive is mounted, See how much space was freed]
- things: {document: [the contract, the budget], guest: [the auditor, the lawyer]}
  actions:
    - {do: "Convert {document} to PDF", makes: ["{document} is a PDF"]}
    - {do: "Redact {document}", needs: ["{document} is a PDF"], makes: ["{document} is redacted"]}
    - {do: "Watermark {document}", needs: ["{document} is a PDF"], makes: ["{document} is watermarked"]}
    - {do: "Send {guest} a link to {document}", needs: ["{document} is redacted", "{document} is watermarked"], makes: ["{guest} can open {document}"]}
    - {do: "Expire the link of {guest} to {document}", needs: ["{guest} can open {document}"], ends: ["{guest} can open {document}"]}
  says:
    Convert the contract to PDF: [Convert it to PDF, Convert the contract from Word to PDF, Export the contract as a PDF, Save a PDF version, Turn the document into a .pdf file, Render it in Acrobat format, PDF conversion of the contract]
    Redact the contract: [Redact it, Redact the names in the contract, Black out the sensitive passages, Strip the confidential details from the file, Censor the private clauses, Hide the personal information for good, Apply redactions to the document]
    Watermark the contract: [Watermark it, Watermark every page of the contract, Stamp CONFIDENTIAL faintly across the pages, Overlay a translucent logo on the file, Add a diagonal background mark, Put a watermark on the document, Imprint faint ownership text behind its content]
    Send the auditor a link to the contract: [Send the auditor the link, Send them a view-only link to the contract, Share the contract with the auditor, Email the URL of the file to the guest, Give the auditor online access to the document, Invite them to view it, Pass the download address on to the auditor]
    Expire the link of the auditor to the contract: [Expire the link, Expire the auditor's contract link now, Disable the shared URL, Revoke the auditor's access to the file, Unshare the contract, Kill their link, Make the guest's link stop working]
  other: [Sign the contract, Convert the contract to HTML, Remove the watermark, Send the auditor an invoice, Extend the auditor's link, Delete the contract, Print the document, Translate the contract, Post the contract on the public website, Label the file as redacted, Ask legal for permission to share it, Expire the auditor's parking pass, Watermark the product photos, Rename the file]
  idle: [Read through the contract, Check that the redactions hold, See whether the auditor opened the link, Wait for the auditor's comments, Tell my boss that the link went out, Count the pages, Confirm that the link has expired]
- things: {box: [box-A, box-B]}
  actions:
    - {do: "Remove the staples from {box}", makes: ["{box} is prepared"]}
    - {do: "Scan {box}", needs: ["{box} is prepared"], makes: ["{box} is scanned"]}
    - {do: "Run OCR on {box}", needs: ["{box} is scanned"], makes: ["{box} is searchable"]}
    - {do: "Upload {box} to the document system", needs: ["{box} is searchable"], makes: ["{box} is filed"]}
    - {do: "Shred {box}", needs: ["{box} is filed"], makes: ["{box} is shredded"]}
  says:
    Remove the staples from box-A: [Remove the staples, Remove all staples from the papers in box-A, Unstaple the documents, Pull the metal fasteners out of the pages, Destaple box-A, Go through the box with a staple remover, Free the sheets of their staples]
    Scan box-A: [Scan it at 300 dpi, Scan the papers in box-A, Digitise the box, Run the pages through the sheet feeder, Capture an image of each document, Make electronic copies of box-A's papers, Feed the sheets into the scanner]
    Run OCR on box-A: [Run OCR, Run OCR on the box-A scans, Extract the text from the page images, Make the scans searchable, Put them through Tesseract, Apply character recognition, Add a text layer to the scanned files]
    Upload box-A to the document system: [Upload the scans, Upload box-A's files to the document system, Import the PDFs into the DMS, Put the digital copies in SharePoint, File them in the records repository, Load the scanned box into the document library, Store the files in the records system]
    Shred box-A: [Shred it, Shred the paper originals in box-A, Destroy the hard copies, Feed the papers into the shredder, Have the box's contents securely destroyed, Cut the originals to confetti, Confidential destruction of box-A]
  other: [Photocopy box-A, Move box-A to the basement, Staple the pages together again, Get a quote for shredding, Upload box-A to a personal drive, Clean the scanner glass, Delete the scans, Label the box as scanned, Buy OCR software, Shred the junk mail, Return box-A to the client, Run a backup of the document system, Get approval for the shredding, Tape the box shut]
  idle: [Count the pages in box-A, Check that the scans are legible, Wait for OCR to finish, Tell records that the box is uploaded, Read the retention schedule, Confirm that the files appear in search, Report the day's progress]
- things: {drawing: [floorplan.dwg, wiring.dwg]}
  actions:
    - {do: "Check out {drawing}", needs: ["{drawing} is available"], makes: ["{drawing} is checked out"], ends: ["{drawing} is available"]}
    - {do: "Edit {drawing}", needs: ["{drawing} is checked out"], makes: ["{drawing} is changed"]}
    - {do: "Check in {drawing}", needs: ["{drawing} is checked out"], makes: ["{drawing} is available"], ends: ["{drawing} is checked out"]}
    - {do: "Raise the revision number of {drawing}", needs: ["{drawing} is changed"], makes: ["{drawing} has a new revision"]}
    - {do: ["Plot {drawing}", "Print {drawing}"], needs: ["{drawing} has a new revision"], makes: ["{drawing} is on paper"]}
  says:
    Check out floorplan.dwg: [Check it out, Check out floorplan.dwg from the vault, Lock the drawing for my editing, Take the exclusive edit lock on the file, Reserve floorplan.dwg under my name, Claim a working copy of it, Checkout of the floor plan]
    Edit floorplan.dwg: [Edit it in CAD, Edit the floorplan.dwg file, Make the changes to the floor plan, Modify the drawing, Draw in the requested alterations, Amend the layout, Work the markups into the file]
    Check in floorplan.dwg: [Check it in, Check floorplan.dwg back in with a comment, Commit the drawing to the vault, Return the edited file to the repository, Hand my working copy back to the document server, Submit the new version into the vault, Check-in of the floor plan]
    Raise the revision number of floorplan.dwg: [Raise the revision number, Raise its revision from B to C, Bump the rev, Increment the drawing's version, Give floorplan.dwg the next revision letter, Up-rev the floor plan, Advance the issue number by one]
    Plot floorplan.dwg: [Plot it at A1, Print the floorplan.dwg sheet, Send the drawing to the plotter, Produce a hard copy of the floor plan, Run off a full-size sheet, Output it on paper, Make a paper copy of the drawing]
  other: [Delete floorplan.dwg, Rename the drawing, Check out a library book, Check in the visitor, Edit the project schedule, Raise a change request for floorplan.dwg, Approve the drawing, Convert floorplan.dwg to DXF, Restore last month's version, Plot the sales figures, Refill the plotter's ink, Mark the changes as made, Move the file to another project, Lower the revision number]
  idle: [Check who has floorplan.dwg, Look at the revision history, Wait for the plot to finish, Tell the architect that it is checked in, Read the client's markups, Check that the scale is right, View the drawing in the previewer]
- things: {share: [the design share, the finance share]}
  actions:
    - {do: "Find the large files on {share}", makes: ["{share} is surveyed"]}
    - {do: "Warn the users of {share}", makes: ["the users of {share} are warned"]}
    - {do: "Move the old files on {share} to the trash", needs: ["{share} is surveyed", "the users of {share} are warned"], makes: ["{share} has files in the trash"]}
    - {do: "Empty the trash of {share}", needs: ["{share} has files in the trash"], makes: ["{share} has free space"], ends: ["{share} has files in the trash"]}
    - {do: "Set a quota on {share}", makes: ["{share} has a quota"]}
  says:
    Find the large files on the design share: [Find the large files, Find files over 1 GB on the design share, Identify what takes up the most space, Run a disk usage scan of the share, List its biggest items, Track down the space hogs, Locate the heaviest files with WinDirStat]
    Warn the users of the design share: [Warn the users, Warn the design share's users about the cleanup, Give the designers advance notice, Email everyone on the share about the coming deletion, Send its users a heads-up, Announce the cleanup to the people who use it, Alert the design team beforehand]
    Move the old files on the design share to the trash: [Move the old files to the trash, Move the design share's old files into its trash folder, Bin the stale documents, Soft-delete the outdated items, Send the aged files to the recycle bin, Trash whatever is out of date on the share, Drop the obsolete files in the wastebasket]
    Empty the trash of the design share: [Empty the trash, Empty the design share's trash for good, Purge its recycle bin, Permanently erase the binned files, Clear out the deleted items, Hard-delete everything in the wastebasket, Flush the share's bin]
    Set a quota on the design share: [Set a quota, Set a 2 TB quota on the design share, Cap how much it can hold, Limit the share's size, Impose a storage ceiling, Give design a fixed space allowance, Put a disk usage limit in place]
  other: [Restore the files from the trash, Move the old files to tape, Remove the quota from the design share, Add a disk to the file server, Set a password on the share, Empty the office fridge, Compress the large files, Remove the users of the design share, Rename the share, Get a quote for more storage, Mark the cleanup as done, Back up the design share, Postpone the cleanup, Make the share read-only]
  idle: [Check that the trash is empty, Wait a week for objections, Tell my manager how much space was freed, Read the storage policy, Confirm that the quota applies, Look at the server's uptime, See who owns the share]
- things: {computer: [the desktop, the notebook]}
  actions:
    - {do: "Pause syncing on {computer}", needs: ["{computer} is syncing"], makes: ["{computer} is paused"], ends: ["{computer} is syncing"]}
    - {do: "Resume syncing on {computer}", needs: ["{computer} is paused"], makes: ["{computer} is syncing"], ends: ["{computer} is paused"]}
    - {do: "Resolve the conflicted copies on {computer}", needs: ["{computer} is paused"], makes: ["{computer} has no conflicts"]}
    - {do: "Fix the invalid file names on {computer}", needs: ["{computer} is paused"], makes: ["{computer} has valid names"]}
  says:
    Pause syncing on the desktop: [Pause syncing, Pause Dropbox syncing on the desktop for an hour, Suspend the sync client, Stop the desktop from exchanging files for now, Put cloud sync on hold, Halt its background file transfers, Snooze synchronisation on the machine]
    Resume syncing on the desktop: [Resume syncing, Resume the desktop's syncing afterwards, Unpause the sync client, Let the desktop exchange files again, Turn cloud sync back on, Get its background transfers going again, Continue synchronisation on the machine]
    Resolve the conflicted copies on the desktop: [Resolve the conflicts, Resolve each conflicted copy on the desktop by hand, Merge the clashing versions, Pick the right version of each disputed file, Reconcile the divergent copies, Sort out its sync conflicts, Settle which of the competing edits wins]
    Fix the invalid file names on the desktop: [Fix the file names, Fix the desktop's invalid file names with a script, Rename the files that have illegal characters, Sanitise the filenames, Strip forbidden symbols from the names, Give the rejected files acceptable names, Correct the badly named items on the machine]
  other: [Uninstall the sync client from the desktop, Unlink the desktop from the account, Pause the Windows update, Resume the video download, Fix the desktop's fan, Upgrade the storage plan, Dismiss the conflict warnings, Move the sync folder to another disk, Restart the desktop, Limit the sync bandwidth, Mark the conflicts as handled without opening them, Open a support case, Change the account password, Rename the computer]
  idle: [Check the sync status icon, List the conflicted copies, Wait until everything is up to date, Tell my colleague that syncing has resumed, Read the client's error log, Count the invalid names, Confirm that the files appear online]
- things: {file: [payroll.csv, claims.xml]}
  actions:
    - {do: "Encrypt {file}", makes: ["{file} is encrypted"]}
    - {do: "Compute the checksum of {file}", needs: ["{file} is encrypted"], makes: ["{file} has a checksum"]}
    - {do: "Upload {file} to the bank", needs: ["{file} is encrypted", "{file} has a checksum"], makes: ["{file} is delivered"]}
    - {do: "Get a receipt for {file}", needs: ["{file} is delivered"], makes: ["{file} is acknowledged"]}
  says:
    Encrypt payroll.csv: [Encrypt it, Encrypt payroll.csv with the bank's public key, Run gpg -e on the file, Protect the payroll data with PGP, Turn it into ciphertext, Make the CSV unreadable without the key, Apply encryption to the payroll file]
    Compute the checksum of payroll.csv: [Compute the checksum, Compute a SHA-256 checksum of payroll.csv, Hash the file, Run sha256sum on it, Generate a digest for the payroll data, Calculate its fingerprint, Produce an integrity hash]
    Upload payroll.csv to the bank: [Upload it, Upload the encrypted payroll.csv to the bank's portal, Send the file to the bank over SFTP, Transmit the payroll data, Drop it on the bank's server, Deliver the CSV to our bank, Submit the payroll file]
    Get a receipt for payroll.csv: [Get the receipt, Get the bank's receipt for payroll.csv, Obtain an acknowledgement from the bank, Download the proof of delivery, Have the bank confirm in writing that it arrived, Collect the submission confirmation, Fetch the ACK file]
  other: [Decrypt payroll.csv, Upload payroll.csv to the team wiki, Recall the file from the bank, Edit the salaries in payroll.csv, Delete the local copy, Compute the overtime pay, Encrypt the laptop, Get a receipt for the taxi, Get the CFO's approval for the upload, Mark the file as sent, Compress payroll.csv, Renew the bank's PGP key, Schedule the upload for Friday, Rename the file]
  idle: [Look at the file's size, Wait for the upload to finish, Tell HR that payroll went out, Read the bank's format guide, Check the bank's cut-off time, Count the lines in payroll.csv, Note the time of the transfer]
- things: {room: [the boardroom, the studio]}
  actions:
    - {do: "Block the calendar of {room}", needs: ["{room} is bookable"], makes: ["{room} is blocked"], ends: ["{room} is bookable"]}
    - {do: "Unblock the calendar of {room}", needs: ["{room} is blocked"], makes: ["{room} is bookable"], ends: ["{room} is blocked"]}
    - {do: "Update the firmware in {room}", needs: ["{room} is blocked"], makes: ["{room} is updated"]}
    - {do: "Pair the microphone in {room}", needs: ["{room} is updated"], makes: ["{room} has audio"]}
    - {do: "Make a test call from {room}", needs: ["{room} has audio"], makes: ["{room} is tested"]}
  says:
    Block the calendar of the boardroom: [Block its calendar, Block the boardroom's calendar for the afternoon, Make the room unavailable for bookings, Reserve the boardroom for maintenance, Put a hold on the room in Outlook, Stop people from booking it, Close the boardroom to meetings]
    Unblock the calendar of the boardroom: [Unblock the calendar, Unblock the boardroom's calendar again, Make the room bookable, Release the maintenance hold, Reopen the boardroom for meetings, Let people reserve it again, Free the room up in Outlook]
    Update the firmware in the boardroom: [Update the firmware, Update the firmware of the boardroom's video bar, Flash the conferencing unit, Install the latest device software in the room, Upgrade the room system's firmware, Load the vendor's new build onto its equipment, Bring the boardroom kit up to the current release]
    Pair the microphone in the boardroom: [Pair the mic, Pair the boardroom's wireless microphone with the base, Link the table mic to the room system, Connect the microphone over Bluetooth, Bind the mic pod to its receiver, Get the wireless mic talking to the video bar, Microphone pairing]
    Make a test call from the boardroom: [Make a test call, Make a short test call from the boardroom, Dial into a trial meeting, Try a Teams call from the room, Ring the echo service from there, Hold a dummy video conference, Check the setup with a practice call]
  other: [Repaint the boardroom, Replace the microphone, Roll back the firmware, Block a spam caller, Unblock the kitchen sink, Update the room's signage, Mute the microphone, Order a new screen, Delete the boardroom's calendar, Mark the room as tested, Get a quote for a camera, Make a sales call from the boardroom, Unpair the mic, Schedule a test call for next month]
  idle: [Look at the boardroom's bookings, Read the firmware release notes, Wait for the update to finish, Tell the office manager that the room is ready, Check the microphone's battery, Note the installed version, Report how the test call went]
