# Model-written examples for scripts/fit_reader.py.
- things: {node: [app-1, app-2, app-3], version: [v2.4, v2.5]}
  actions:
    - {do: "Drain {node}", needs: ["{node} is serving"], makes: ["{node} is drained"], ends: ["{node} is serving"]}
    - {do: "Deploy {version} to {node}", needs: ["{node} is drained"], makes: ["{node} runs {version}"]}
    - {do: "Smoke-test {node}", needs: ["{node} is drained"], makes: ["{node} is tested"]}
    - {do: "Undrain {node}", needs: ["{node} is drained", "{node} is tested"], makes: ["{node} is serving"], ends: ["{node} is drained"]}
  says:
    Drain app-1: [Drain app-1 gracefully, Drain it, Take app-1 out of rotation, Stop sending requests to the node, Pull it from the load balancer, Bleed off the live connections on app-1, Divert traffic away from the machine]
    Deploy v2.4 to app-1: [Deploy v2.4 there, v2.4 deployment on app-1, Install v2.4 on the drained node, Roll the new build out to app-1, Upgrade app-1 to v2.4, Ship the release to that machine, Put the new version on it with Ansible]
    Smoke-test app-1: [Smoke-test the upgraded node, Smoke tests on app-1, Run the smoke suite against it, Put app-1 through a quick sanity test, Exercise the main endpoints of app-1 with test requests, Execute the post-deploy tests on the machine, Give the node a basic functional test]
    Undrain app-1: [Undrain it, Undrain app-1 right away, Put app-1 back in rotation, Resume traffic to the node, Add it to the load balancer again, Return the machine to service, Let app-1 take requests again]
  other: [Reboot app-1, Build v2.4, Approve v2.4 for app-1, Uninstall v2.4 from app-1, Deploy v2.4 to the demo cluster, Drain the email queue, Write smoke tests for app-1, Mark app-1 as upgraded in the tracker, Terminate app-1, Schedule the deployment of v2.4, Snapshot the node, Tag v2.4 in git, Resize app-1, Waive the smoke test for app-1]
  idle: [Check that app-1 is drained, Read the v2.4 release notes, Wait two minutes, Tell the team that v2.4 is on app-1, Watch the error rate, Look at the smoke test results, Confirm that app-1 is serving again]
- things: {db: [pg-east, pg-west]}
  actions:
    - {do: "Fence {db}", needs: ["{db} is primary"], makes: ["{db} is fenced"], ends: ["{db} is primary"]}
    - {do: ["Promote {db}", "Make {db} primary"], needs: ["{db} is a standby"], makes: ["{db} is primary"], ends: ["{db} is a standby"]}
    - {do: "Repoint the app to {db}", needs: ["{db} is primary"], makes: ["the app uses {db}"]}
    - {do: "Resync {db} from {db2}", needs: ["{db} is fenced", "{db2} is primary"], makes: ["{db} is a standby"], ends: ["{db} is fenced"]}
  says:
    Fence pg-east: [Fence pg-east off, Fence the old primary, Cut pg-east off from all writers, Isolate the failing database, Block every client connection to it, Fencing of pg-east through the cluster manager, Lock writers out of pg-east]
    Promote pg-east: [Promote pg-east to primary, Promote it now, Make pg-east the new primary, Turn the standby into the leader, Run pg_ctl promote on pg-east, Give it the primary role, Standby promotion on pg-east]
    Repoint the app to pg-east: [Repoint the app to it, Repoint the application at pg-east right away, Change the app's connection string to pg-east, Have the application connect to pg-east, Switch the app over to the new primary, Set the app's database host to pg-east, Direct the application's queries to that database]
    Resync pg-east from pg-west: [Resync it from pg-west, Full resync of pg-east from pg-west, Rebuild pg-east as a replica of pg-west, Re-clone the old primary from pg-west, Bring pg-east back in step with pg-west, Reseed pg-east with the data on pg-west, Catch it up from pg-west using pg_rewind]
  other: [Vacuum pg-east, Back up pg-east, Request approval for promoting pg-east, Repoint the BI dashboard to pg-east, Restart the app, Drop pg-east, Upgrade Postgres on pg-west, Label pg-east as primary in the wiki, Resync the clock on pg-east, Promote the app build to staging, Change the admin password of pg-east, Cancel the failover, Enlarge the disk of pg-west, Benchmark pg-east]
  idle: [Check the replication lag on pg-east, Confirm that pg-east is fenced, Wait for the resync to finish, Announce the promotion of pg-east, Read the failover runbook, See which database the app is using, Watch the connection count]
- things: {service: [checkout, search]}
  actions:
    - {do: "Freeze deploys", makes: ["deploys are frozen"]}
    - {do: ["Roll back {service}", "Revert {service}"], needs: ["deploys are frozen"], makes: ["{service} is on the old build"]}
    - {do: "Flush the cache of {service}", needs: ["{service} is on the old build"], makes: ["{service} has a clean cache"]}
    - {do: "Unfreeze deploys", needs: ["deploys are frozen"], ends: ["deploys are frozen"]}
  says:
    Freeze deploys: [Freeze all deploys now, Deploy freeze, Put a hold on new releases, Lock the deployment pipeline, Stop any further changes from shipping, Block rollouts for everyone, Impose a release moratorium]
    Roll back checkout: [Roll it back, Checkout rollback, Return checkout to the previous build, Redeploy the last good version of the service, Undo the bad checkout release, Back out today's deployment of checkout, Downgrade it to yesterday's image]
    Flush the cache of checkout: [Flush its cache, Checkout cache flush, Clear the cached entries for checkout, Empty the service's cache, Invalidate everything checkout has cached, Wipe the stale cache keys for it, Evict all of checkout's cached data from Redis]
    Unfreeze deploys: [Unfreeze deploys for all teams, Deploy unfreeze, Lift the release hold, Unlock the deployment pipeline, Allow rollouts again, End the deploy freeze, Let teams resume shipping]
  other: [Restart checkout, Scale up checkout, Get sign-off for the checkout rollback, Hotfix checkout, Warm the cache of checkout, Flush the DNS resolver on the bastion, Freeze the customer's account, Roll back the database migration, Close the incident as resolved, Delete the old checkout build, Enlarge the checkout cache, Rehearse the rollback in a sandbox, Silence the checkout alerts, Request an exemption from the deploy freeze]
  idle: [Check which build checkout is running, Tell support about the rollback, Watch the cache hit rate, Wait for errors to subside, Confirm that deploys are frozen, Read the diff of the bad release, Summarize the incident]
- things: {migration: ["0042", "0043"], database: [orders, billing]}
  actions:
    - {do: "Back up {database}", makes: ["{database} is backed up"]}
    - {do: "Lock {database}", makes: ["{database} is locked"]}
    - {do: "Apply {migration} to {database}", needs: ["{database} is locked", "{database} is backed up"], makes: ["{database} has {migration}"]}
    - {do: "Revert {migration} on {database}", needs: ["{database} has {migration}"], ends: ["{database} has {migration}"]}
    - {do: "Unlock {database}", needs: ["{database} is locked"], ends: ["{database} is locked"]}
  says:
    Back up orders: [Back it up first, Orders backup, Take a full dump of orders, Save a safety copy of the database, Run pg_dump against orders, Create a restore point for it, Capture a copy of the orders data in S3]
    Lock orders: [Lock it, Lock the orders database against writes, Make orders read-only for clients, Block application writes to the database, Take an exclusive lock on orders, Stop orders from accepting client changes, Put a write lock on it]
    Apply 0042 to orders: [Apply 0042, Apply migration 0042 to the orders database, Run 0042 against orders, Migrate the database up to 0042, Execute the schema change on it, Bring the orders schema forward to 0042, Push the migration through on orders with Flyway]
    Revert 0042 on orders: [Revert 0042, Revert the migration on orders right away, Roll back 0042 on the database, Undo the schema change on orders, Run the down script of 0042 against it, Back 0042 out of orders, Return the orders schema to its state before 0042]
    Unlock orders: [Unlock it, Unlock the orders database for clients, Release the lock on orders, Allow writes to the database again, Make orders writable, Lift the write block, Reopen orders for client changes]
  other: [Write migration 0042, Dry-run 0042 against orders, Approve migration 0042, Mark 0042 as applied without running it, Apply 0042 to the analytics warehouse, Restore orders from the dump, Delete the orders backup, Reindex orders, Lock the main branch, Back up the nginx config, Merge the pull request for 0042, Rename the orders database, Squash 0042 into the baseline, Unlock the DBA's laptop]
  idle: [Read the SQL in 0042, Check that orders is locked, List the migrations applied to orders, Wait for 0042 to finish, Tell the developers that orders is unlocked, Look at the size of the backup, Count the rows in orders]
- things: {snapshot: [snap-mon, snap-tue], host: [files-1, files-2]}
  actions:
    - {do: "Fetch {snapshot}", makes: ["{snapshot} is local"]}
    - {do: "Decrypt {snapshot}", needs: ["{snapshot} is local"], makes: ["{snapshot} is readable"]}
    - {do: "Stop {host}", needs: ["{host} is running"], makes: ["{host} is stopped"], ends: ["{host} is running"]}
    - {do: "Restore {snapshot} to {host}", needs: ["{snapshot} is readable", "{host} is stopped"], makes: ["{host} is restored"]}
    - {do: "Start {host}", needs: ["{host} is stopped"], makes: ["{host} is running"], ends: ["{host} is stopped"]}
  says:
    Fetch snap-mon: [Fetch snap-mon from cold storage, Fetch it, Download the snapshot, Pull snap-mon down from the archive, Retrieve Monday's backup, Get a local copy of snap-mon, Bring it over from the offsite bucket]
    Decrypt snap-mon: [Decrypt it, Decrypt snap-mon with the backup key, Run gpg -d on the snapshot, Strip the encryption from snap-mon, Turn the encrypted backup into plaintext, Snapshot decryption, Decipher snap-mon using the recovery key]
    Stop files-1: [Stop files-1 cleanly, Stop the host, Shut files-1 down, Power off the file server, Halt it, Bring the machine down, Graceful shutdown of files-1]
    Restore snap-mon to files-1: [Restore snap-mon there, Restore of snap-mon onto files-1, Load the backup onto files-1, Recover files-1 from snap-mon, Write the snapshot's contents back to the host, Overwrite the data on files-1 with snap-mon, Roll the server back to Monday's snapshot]
    Start files-1: [Start it again, Start files-1 from the console, Boot the file server, Power files-1 on, Bring the host back up, Turn the machine on, Fire up files-1]
  other: [Delete snap-mon, Encrypt snap-mon, Take a new snapshot of files-1, Restore snap-mon to a developer laptop, Request access to snap-mon, Patch files-1, Stop the nightly backup job, Extend the retention of snap-mon, Rename files-1, Fetch the latest git changes, Record the restore as complete, Get a price for retrieving snap-mon, Add a disk to files-1, Start a virus scan]
  idle: [List the available snapshots, Check that files-1 is stopped, Wait for the download, Tell users that the restore is finished, Look at the date of snap-mon, Browse the restored folders, Watch the boot log]
- things: {secret: [db-password, api-token], service: [web, worker]}
  actions:
    - {do: "Generate a new {secret}", makes: ["{secret} has a new value"]}
    - {do: "Push {secret} to {service}", needs: ["{secret} has a new value"], makes: ["{service} has {secret}"]}
    - {do: ["Restart {service}", "Bounce {service}"], makes: ["{service} is restarted"]}
    - {do: "Revoke the old {secret}", needs: ["{secret} has a new value"], makes: ["the old {secret} is dead"]}
  says:
    Generate a new db-password: [Generate a new db-password of 32 characters, Generate db-password, Create a fresh database password, Mint a replacement value for the secret, Come up with a new random db-password, Produce its successor with openssl rand, Have Vault issue a new db-password]
    Push db-password to web: [Push it to web, Push the new db-password to the web service, Update web's config with the new password, Give web the fresh secret, Inject db-password into the service's environment, Deliver the new value to web, Set the new db-password on web]
    Restart web: [Restart it, Rolling restart of web, Bounce web, Cycle the web processes, Relaunch the service, Recycle the web pods, Kick web over with systemctl restart]
    Revoke the old db-password: [Revoke the old one, Revoke the old db-password for good, Invalidate the previous password, Disable the outgoing credential, Retire the former value of db-password, Make the old password stop working, Kill the superseded secret]
  other: [Email db-password to the vendor, Push db-password to the CI runner, Push the web image to the registry, Extend the expiry of the old db-password, Scale web down, Restart the database, Revoke the intern's badge, Generate a new SSH host key, Mark db-password as rotated, Request approval for the rotation, Reinstate the old db-password, Remove db-password from web, Rename the secret, Schedule a restart of web]
  idle: [Check when db-password was last changed, List the services that use db-password, Confirm that web has restarted, Watch for login failures, Tell security that the old password is revoked, Wait a minute, Read the rotation policy]
- things: {user: [Priya, Tom], group: [engineering, on-call]}
  actions:
    - {do: "Create an account for {user}", makes: ["{user} has an account"]}
    - {do: "Add {user} to {group}", needs: ["{user} has an account"], makes: ["{user} is in {group}"]}
    - {do: "Remove {user} from {group}", needs: ["{user} is in {group}"], ends: ["{user} is in {group}"]}
    - {do: "Enroll {user} in MFA", needs: ["{user} has an account"], makes: ["{user} has MFA"]}
    - {do: "Ship a laptop to {user}", makes: ["{user} has a laptop"]}
  says:
    Create an account for Priya: [Create her account, Create an Okta account for Priya, Provision Priya in the directory, Set up a login for the new hire, Register Priya as a user, Open a company account in her name, Account creation for Priya]
    Add Priya to engineering: [Add her to engineering, Add Priya to the engineering group in Okta, Make Priya a member of engineering, Put the new hire in the group, Give her engineering membership, Assign Priya to that group, Include her account in engineering]
    Remove Priya from engineering: [Remove her from engineering, Remove Priya from the group today, Take Priya out of engineering, End her engineering membership, Drop the user from that group, Unassign Priya from engineering, Strike her off the engineering member list]
    Enroll Priya in MFA: [Enroll her in MFA, MFA enrollment for Priya, Set up two-factor login for Priya, Register a second factor on her account, Turn on 2FA for the new hire, Pair an authenticator app with Priya's login, Get her onto multi-factor authentication]
    Ship a laptop to Priya: [Ship her laptop, Ship a laptop to Priya by courier, Send the new hire a computer, Mail Priya her MacBook, Dispatch a work machine to her home, Have a laptop delivered to Priya, Courier the notebook out to her]
  other: [Delete Priya's account, Exempt Priya from MFA, Add Priya to payroll, Create the engineering group, Request engineering membership for Priya, Get a quote for Priya's laptop, Ship a monitor to Priya, Reset Priya's password, Enroll Priya in the pension plan, Wipe the laptop, Rename the engineering group, Mark Priya's onboarding as finished, Book a desk for Priya, Remove Priya from the lunch rota]
  idle: [Look up Priya's start date, Check that Priya is in engineering, Tell her manager that the account exists, Track the laptop parcel, Wait for her first day, Review the onboarding checklist, See whether MFA is active for her]
- things: {person: [Dana, Omar]}
  actions:
    - {do: "Suspend {person}", needs: ["{person} is active"], makes: ["{person} is suspended"], ends: ["{person} is active"]}
    - {do: "Reinstate {person}", needs: ["{person} is suspended"], makes: ["{person} is active"], ends: ["{person} is suspended"]}
    - {do: "Transfer the files of {person} to {person2}", needs: ["{person} is suspended"], makes: ["the files of {person} are safe"]}
    - {do: "Archive the mailbox of {person}", needs: ["{person} is suspended"], makes: ["the mail of {person} is kept"]}
    - {do: "Delete {person}", needs: ["the files of {person} are safe", "the mail of {person} is kept"], makes: ["{person} is deleted"], ends: ["{person} is suspended"]}
  says:
    Suspend Dana: [Suspend Dana's account, Suspend her immediately, Disable Dana's login, Lock the leaver out, Deactivate her in the admin console, Block Dana from signing in, Account suspension for Dana]
    Reinstate Dana: [Reinstate her, Reinstate Dana's account today, Lift Dana's suspension, Reactivate the user, Let Dana sign in again, Turn her login back on, Unsuspend Dana in the admin console]
    Transfer the files of Dana to Omar: [Transfer her files to Omar, File transfer from Dana to Omar, Make Omar the owner of Dana's documents, Hand Dana's Drive over to Omar, Move the leaver's folders into Omar's account, Reassign her documents to Omar, Give Omar ownership of all Dana's files]
    Archive the mailbox of Dana: [Archive her mailbox, Mailbox archive for Dana, Put Dana's email into long-term storage, Export her mail to the retention vault, Preserve a copy of the leaver's inbox, Save all of Dana's messages in the archive, Move her email history to cold storage]
    Delete Dana: [Delete Dana's account, Delete the user permanently, Remove Dana from the directory for good, Erase her account, Purge the leaver's user record, Destroy Dana's identity in Workspace, Final account deletion for Dana]
  other: [Collect Dana's badge, Forward Dana's calls to Omar, Transfer Dana's files to an outside lawyer, Empty Dana's mailbox, Delete Dana's calendar events, Suspend the nightly sync, Ask HR to approve Dana's suspension, Set an auto-reply on her mailbox, Pay out Dana's holiday, Change Dana's job title, Close the offboarding ticket, Archive the project channel, Give Omar more storage, Hold an exit interview with Dana]
  idle: [Check Dana's last day, List the files that Dana owns, Confirm that she is suspended, Tell Omar that the files are his, Wait for the mailbox export, Read the leavers policy, Report the deletion to HR]
- things: {package: [acme-core, acme-cli], registry: [PyPI, Artifactory]}
  actions:
    - {do: "Bump {package}", makes: ["{package} has a new version"]}
    - {do: "Build {package}", needs: ["{package} has a new version"], makes: ["{package} is built"]}
    - {do: "Sign {package}", needs: ["{package} is built"], makes: ["{package} is signed"]}
    - {do: "Publish {package} to {registry}", needs: ["{package} is signed"], makes: ["{package} is on {registry}"]}
    - {do: "Yank {package} from {registry}", needs: ["{package} is on {registry}"], ends: ["{package} is on {registry}"]}
  says:
    Bump acme-core: [Bump the acme-core version, Bump it to 1.8.0, Increment the package's version number, Raise the version in acme-core's pyproject.toml, Give acme-core its next version number, Set the new version string for it, Version increase for acme-core]
    Build acme-core: [Build it, Clean build of acme-core, Produce the acme-core wheel, Compile the package, Create the distribution files for acme-core, Generate its release artifacts, Package acme-core up as a wheel]
    Sign acme-core: [Sign it, Sign the acme-core artifacts with GPG, Attach a signature to the wheel, Run cosign over the package, Put our release key's signature on acme-core, Code signing for acme-core, Produce a detached signature for it]
    Publish acme-core to PyPI: [Publish it to PyPI, Publish acme-core, Upload the wheel to PyPI, Release acme-core on the index, Push the package up with twine, Make acme-core installable from PyPI, Ship the new version to the registry]
    Yank acme-core from PyPI: [Yank it from PyPI, Yank the broken acme-core release, Withdraw acme-core from PyPI, Pull the package off the index, Unpublish the release, Take acme-core down from the registry, Retract the PyPI upload]
  other: [Lint acme-core, Install acme-core from PyPI, Publish acme-core to npm, Publish the acme-core docs, Create a PyPI token, Sign the contributor agreement, Build the marketing site, Bump the priority of the ticket, Approve the acme-core release, Mark acme-core as released in Jira, Delete the local acme-core wheel, Fork acme-core, Add a maintainer on PyPI, Run the unit tests of acme-core]
  idle: [Check the current version of acme-core, Look at the PyPI page, Wait for the build, Announce that acme-core is published, Read the build log, Confirm that the wheel is signed, Watch the download count]
- things: {folder: [/var/log, /srv/uploads], bucket: [cold-store, warm-store]}
  actions:
    - {do: "Compress {folder}", makes: ["{folder} is compressed"]}
    - {do: "Upload {folder} to {bucket}", needs: ["{folder} is compressed"], makes: ["{folder} is saved"]}
    - {do: "Empty {folder}", needs: ["{folder} is saved"], makes: ["{folder} is empty"]}
    - {do: "Pause logging", needs: ["logging is on"], ends: ["logging is on"]}
    - {do: "Resume logging", makes: ["logging is on"]}
  says:
    Compress /var/log: [Compress it, Compress everything under /var/log, Gzip the log files, Zip up the folder, Pack /var/log into a tarball with zstd, Shrink the directory's files with xz, Compression of /var/log]
    Upload /var/log to cold-store: [Upload it to cold-store, Upload the compressed /var/log, Copy the logs into cold-store, Send /var/log off to the bucket, Sync the folder to cold-store with rclone, Store a copy of /var/log in cold-store, Ship the log tarball to object storage]
    Empty /var/log: [Empty it, Empty /var/log on the local disk, Delete everything in /var/log, Clear out the folder, Remove the local log files, Wipe the contents of the directory, Purge /var/log]
    Pause logging: [Pause logging briefly, Logging pause, Stop the log writer for now, Suspend log output, Turn logging off temporarily, Halt rsyslog, Keep the app from writing new log lines]
    Resume logging: [Resume logging now, Resume the logging, Start the log writer again, Turn logging back on, Unpause log output, Bring rsyslog back up, Let the app write logs again]
  other: [Empty cold-store, Download /var/log from cold-store, Upload /var/log to the vendor's portal, Decompress /var/log, Change the permissions of /var/log, Grow the disk, Create the cold-store bucket, Encrypt /var/log, Pause the cron jobs, Change the log format, Silence the disk alert, Request permission for emptying /var/log, Compress the database dump, Mark the clean-up as done]
  idle: [Measure the size of /var/log, List the objects in cold-store, Check that logging is paused, Wait for the upload, Report the space freed, Look for the largest files, Confirm that /var/log is empty]
- things: {queue: [emails, webhooks]}
  actions:
    - {do: "Pause {queue}", needs: ["{queue} is flowing"], makes: ["{queue} is paused"], ends: ["{queue} is flowing"]}
    - {do: ["Purge {queue}", "Empty {queue}"], needs: ["{queue} is paused"], makes: ["{queue} is empty"]}
    - {do: "Move messages from {queue} to {queue2}", needs: ["{queue} is paused"], makes: ["{queue2} holds the backlog of {queue}"]}
    - {do: "Resume {queue}", needs: ["{queue} is paused"], makes: ["{queue} is flowing"], ends: ["{queue} is paused"]}
  says:
    Pause emails: [Pause the emails queue, Pause it for now, Stop delivery from emails, Suspend consumption on the queue, Put emails on hold, Halt processing of the email jobs, Freeze the queue in Sidekiq]
    Purge emails: [Purge it, Purge the emails queue completely, Delete every message in emails, Discard the backlog, Empty the queue, Throw away all waiting email jobs, Clear emails out with rabbitmqctl]
    Move messages from emails to webhooks: [Move its messages to webhooks, Move the emails messages over to webhooks, Shovel the emails backlog into webhooks, Transfer the waiting jobs from emails to webhooks, Requeue everything in emails on webhooks, Shift its backlog across to webhooks, Hand the pending emails jobs to the webhooks queue]
    Resume emails: [Resume it, Resume the emails queue at full speed, Unpause emails, Let the queue flow again, Take emails off hold, Turn delivery from emails back on, Start processing the email jobs again]
  other: [Rename the emails queue, Move messages from emails to a file, Raise the length limit of emails, Purge the CDN, Pause the ad campaign, Publish a test message on emails, Upgrade the broker, Get approval for purging emails, Create a dead-letter queue, Set an alert on the depth of emails, Mark the backlog ticket as solved, Resume the file download, Change the message TTL on webhooks, Encrypt the queue]
  idle: [Check the depth of emails, Peek at the first message, Confirm that emails is paused, Wait for the backlog to shrink, Tell support that the queue has resumed, Watch the consumer lag, Report how many messages were purged]
- things: {cache: [redis-a, redis-b]}
  actions:
    - {do: "Bypass {cache}", needs: ["{cache} is in use"], makes: ["{cache} is bypassed"], ends: ["{cache} is in use"]}
    - {do: "Flush {cache}", needs: ["{cache} is bypassed"], makes: ["{cache} is empty"]}
    - {do: ["Warm {cache}", "Prime {cache}"], needs: ["{cache} is empty"], makes: ["{cache} is warm"], ends: ["{cache} is empty"]}
    - {do: "Enable {cache}", needs: ["{cache} is bypassed"], makes: ["{cache} is in use"], ends: ["{cache} is bypassed"]}
  says:
    Bypass redis-a: [Bypass it, Bypass redis-a temporarily, Route reads around redis-a, Take the cache out of the request path, Have the app skip redis-a, Stop the application from using it, Send lookups straight to the database instead of redis-a]
    Flush redis-a: [Flush it, Full flush of redis-a, Delete all keys in redis-a, Clear the cache, Wipe the stale entries from it, Run FLUSHALL on redis-a, Evict everything from the instance]
    Warm redis-a: [Warm it up, Warm redis-a with the top keys, Preload the hot entries into redis-a, Prime the cache, Repopulate it from the database, Fill redis-a with the most requested items, Seed the empty instance with fresh data]
    Enable redis-a: [Enable it again, Re-enable redis-a for the app, Put redis-a back in the request path, Turn the cache back on, Remove the bypass on redis-a, Let the application read from it again, Resume serving lookups from redis-a]
  other: [Upgrade redis-a, Add memory to redis-a, Change the eviction policy of redis-a, Dump redis-a to disk, Flush the mail spool, Enable TLS on redis-a, Bypass the code review, Write a warm-up script, Benchmark redis-a, Rotate the redis-a password, Schedule the flush of redis-a, Tick off the warm-up without running it, Replicate redis-a to redis-b, Decommission redis-a]
  idle: [Check the hit rate of redis-a, Count the keys, Wait for the warm-up to end, Tell the team that redis-a is flushed, Watch the database load, Confirm that redis-a is bypassed, Read the slow log]
- things: {stack: [blue, green]}
  actions:
    - {do: "Provision {stack}", makes: ["{stack} exists"]}
    - {do: "Load-test {stack}", needs: ["{stack} exists"], makes: ["{stack} is proven"]}
    - {do: "Switch traffic from {stack} to {stack2}", needs: ["{stack} is live", "{stack2} is proven"], makes: ["{stack2} is live"], ends: ["{stack} is live"]}
    - {do: ["Tear down {stack}", "Destroy {stack}"], needs: ["{stack} exists"], ends: ["{stack} exists"]}
  says:
    Provision blue: [Provision the blue stack, Provision it with Terraform, Spin up blue, Stand up the blue environment, Create the infrastructure for it, Bring the blue stack into being, Launch blue's servers]
    Load-test blue: [Load-test it, Load test of blue at peak volume, Run k6 against blue, Hammer the stack with synthetic traffic, Put blue under simulated peak load, Stress the new environment, Benchmark blue under heavy traffic]
    Switch traffic from blue to green: [Switch traffic to green, Traffic switch from blue to green, Cut over from blue to green, Send all users to green instead of blue, Flip the router from blue to green, Make green live in place of blue, Move production requests off blue onto green]
    Tear down blue: [Tear it down, Teardown of the blue stack, Destroy blue, Delete the blue environment, Decommission the idle stack, Run terraform destroy on blue, Get rid of all blue's resources]
  other: [Price the blue stack, Patch blue, Mirror a copy of the traffic to green, Switch traffic to the maintenance page, Approve the cutover to green, Write a load test for blue, Tag blue's resources, Provision a laptop, Snapshot blue, Mark green as live in the wiki, Postpone the teardown of blue, Renew blue's certificate, Tear down the old wiki, Run a security scan on blue]
  idle: [See which stack is live, Read the load test report, Wait for connections to settle, Announce the switch to green, Watch the latency on green, Check that blue is provisioned, List blue's resources]
- things: {cert: [shop-cert, api-cert], proxy: [edge-1, edge-2]}
  actions:
    - {do: "Renew {cert}", makes: ["{cert} is fresh"]}
    - {do: "Install {cert} on {proxy}", needs: ["{cert} is fresh"], makes: ["{proxy} has {cert}"]}
    - {do: "Reload {proxy}", makes: ["{proxy} is reloaded"]}
    - {do: "Revoke the old {cert}", needs: ["{cert} is fresh"], makes: ["the old {cert} is revoked"]}
  says:
    Renew shop-cert: [Renew it, Renew shop-cert through Let's Encrypt, Get shop-cert reissued, Obtain a fresh certificate for the shop, Run certbot for shop-cert, Certificate renewal, Have the CA issue a successor to shop-cert]
    Install shop-cert on edge-1: [Install it on edge-1, Install the renewed shop-cert, Copy the new certificate onto edge-1, Deploy shop-cert to the proxy, Put the fresh cert in edge-1's TLS directory, Equip edge-1 with shop-cert, Swap the new shop-cert in on that proxy]
    Reload edge-1: [Reload it, Graceful reload of edge-1, Send SIGHUP to edge-1, Make the proxy re-read its configuration, Run nginx -s reload on edge-1, Have edge-1 pick up its new settings, Refresh the running config of the proxy]
    Revoke the old shop-cert: [Revoke the old one, Revoke the old shop-cert at the CA, Invalidate the previous certificate, Have the CA cancel the outgoing cert, Put the former shop-cert on the CRL, Revocation of the superseded certificate, Void the earlier shop-cert]
  other: [Install shop-cert on the mail server, Renew the domain name, Remove shop-cert from edge-1, Install htop on edge-1, Shut down edge-1, Get a price for renewing shop-cert, Mute the expiry alert, Convert shop-cert to PKCS12, Reload the firewall, Revoke the contractor's VPN access, Mark shop-cert as renewed, Drain edge-1, Set a reminder for the next renewal, Pin shop-cert in the mobile app]
  idle: [Check the expiry date of shop-cert, Look at the chain that edge-1 serves, Wait for the CA, Tell the team that the cert is installed, Read the reload log, Confirm that the old cert is revoked, List the certificates on edge-1]
- things: {node: [k8s-1, k8s-2, k8s-3]}
  actions:
    - {do: "Cordon {node}", needs: ["{node} is schedulable"], makes: ["{node} is cordoned"], ends: ["{node} is schedulable"]}
    - {do: "Evict the pods from {node}", needs: ["{node} is cordoned"], makes: ["{node} is empty"]}
    - {do: "Upgrade {node}", needs: ["{node} is empty"], makes: ["{node} is upgraded"]}
    - {do: "Reboot {node}", needs: ["{node} is empty"], makes: ["{node} is rebooted"]}
    - {do: "Uncordon {node}", needs: ["{node} is cordoned"], makes: ["{node} is schedulable"], ends: ["{node} is cordoned"]}
  says:
    Cordon k8s-1: [Cordon it, Cordon k8s-1 with kubectl, Mark k8s-1 unschedulable, Stop new pods from landing on the node, Close k8s-1 to new workloads, Disable scheduling on it, Keep the scheduler away from k8s-1]
    Evict the pods from k8s-1: [Evict its pods, Pod eviction on k8s-1, Move all workloads off k8s-1, Drain the node, Clear the running pods from it, Empty k8s-1 of workloads, Evacuate the machine]
    Upgrade k8s-1: [Upgrade it, Upgrade k8s-1 to 1.30, Install the new kubelet on k8s-1, Bring the node up to the latest Kubernetes version, Update the machine with kubeadm, Move k8s-1 onto the new release, Kubelet version bump on it]
    Reboot k8s-1: [Reboot it, Clean reboot of k8s-1, Restart the machine, Power-cycle k8s-1, Bounce the node, Run shutdown -r on it, Give k8s-1 a fresh boot]
    Uncordon k8s-1: [Uncordon it, Uncordon k8s-1 afterwards, Make k8s-1 schedulable again, Let pods land on the node again, Reopen it to workloads, Lift the cordon, Re-enable scheduling on k8s-1]
  other: [Delete k8s-1 from the cluster, Downgrade k8s-1, Upgrade the ingress chart, Label k8s-1 with its rack, Back up etcd, Reboot the office router, Book a maintenance window for k8s-1, Add a GPU to k8s-1, Record k8s-1 as upgraded, Raise the pod limit on k8s-1, Cancel the reboot, Evict stale keys from Redis, Prune the images on k8s-1, Approve the node upgrade]
  idle: [List the pods on k8s-1, Check that it is cordoned, Wait for k8s-1 to report Ready, Read the upgrade notes, Tell the team about the reboot, Look at the kubelet version, Watch the cluster events]
- things: {region: [us-east, eu-west]}
  actions:
    - {do: "Declare an incident", makes: ["an incident is open"]}
    - {do: "Scale up {region}", makes: ["{region} has spare capacity"]}
    - {do: "Fail over from {region} to {region2}", needs: ["an incident is open", "{region2} has spare capacity"], makes: ["{region2} is active"], ends: ["{region} is active"]}
    - {do: "Scale down {region}", needs: ["{region} has spare capacity"], ends: ["{region} has spare capacity"]}
    - {do: "Resolve the incident", needs: ["an incident is open"], ends: ["an incident is open"]}
  says:
    Declare an incident: [Declare a SEV1 incident, Incident declaration, Open an incident in PagerDuty, Raise a major incident, Start the formal incident process, Call this an official outage, Trigger a SEV1]
    Scale up us-east: [Scale it up, Scale up us-east to double size, Add capacity in us-east, Launch more instances in the region, Grow the us-east fleet, Raise the server count there, Beef up us-east with extra machines]
    Fail over from us-east to eu-west: [Fail over to eu-west, Failover from us-east to eu-west, Shift all traffic from us-east to eu-west, Make eu-west the active region instead of us-east, Evacuate us-east into eu-west, Send users to eu-west in place of us-east, Swing production over to eu-west]
    Scale down us-east: [Scale it down, Scale us-east back down to baseline, Shrink the us-east fleet, Release the extra capacity in the region, Cut the instance count there, Remove the surplus servers from us-east, Downsize us-east]
    Resolve the incident: [Resolve it in PagerDuty, Resolve the open incident, Close the incident, Mark the outage as over, End the SEV1, Stand the incident down, Set the incident status to resolved]
  other: [Request a higher quota in us-east, Schedule a failover drill, Approve the failover to eu-west, Copy the backups from us-east to eu-west, Fail over the office phone line, Scale up the support team, Reassign the incident, Refund affected customers, Patch the servers in us-east, Buy reserved pricing for eu-west, Mute the us-east alerts, Cancel the failover, Book the postmortem meeting, Resolve the merge conflict]
  idle: [Check the provider's status page, Watch the traffic in eu-west, Wait for DNS to settle, Brief the executives on the failover, Count the instances in us-east, Read the incident timeline, Confirm that eu-west is active]
- things: {table: [users, invoices]}
  actions:
    - {do: "Add the new column to {table}", makes: ["{table} has the new column"]}
    - {do: "Backfill {table}", needs: ["{table} has the new column"], makes: ["{table} is backfilled"]}
    - {do: "Index {table}", needs: ["{table} is backfilled"], makes: ["{table} is indexed"]}
    - {do: "Switch reads on {table}", needs: ["{table} is indexed"], makes: ["{table} is read the new way"]}
    - {do: "Drop the old column from {table}", needs: ["{table} is read the new way"], makes: ["{table} is migrated"]}
  says:
    Add the new column to users: [Add the column, Add the new nullable column to users, Extend users with the new field, Create the new column on the table, Run ALTER TABLE ADD COLUMN on users, Give users its extra column, Introduce the new field in the users schema]
    Backfill users: [Backfill it in batches, Users backfill, Populate the new column for existing users rows, Copy the old values into the new field, Fill in the historical rows of the table, Bring every existing row's new column up to date, Run the batch job that fills the new column of users]
    Index users: [Index it, Index users on the new column, Build an index on the table, Run CREATE INDEX CONCURRENTLY on users, Put a B-tree on the new field, Index creation for users, Add the lookup index to users]
    Switch reads on users: [Switch the reads, Switch reads on users to the new column, Have the app read from the new field of users, Point users queries at the new column, Cut the read path over for the table, Start serving users lookups from the new column, Flip the read flag for users]
    Drop the old column from users: [Drop the old column, Drop the old users column for good, Remove the legacy field from users, Delete the obsolete column, Get rid of the table's former column, Run ALTER TABLE DROP COLUMN on the legacy field, Take the deprecated column out of users]
  other: [Drop the users table, Truncate users, Rename the old column, Drop the index on users, Write the backfill script, Cancel the backfill, Partition users, Export users as CSV, Add a new column to the spreadsheet, Approve the schema change, Mark the backfill as complete, Vacuum users, Grant analysts read access to users, Index the help center]
  idle: [Count the null rows in users, Look at the table definition, Wait for the index build, Tell the developers that reads are switched, Check the backfill progress, Read the query plan, Confirm that the old column is gone]
- things: {image: [api-image, web-image], env: [staging, production]}
  actions:
    - {do: "Build {image}", makes: ["{image} is built"]}
    - {do: "Scan {image}", needs: ["{image} is built"], makes: ["{image} is scanned"]}
    - {do: "Push {image}", needs: ["{image} is scanned"], makes: ["{image} is in the registry"]}
    - {do: "Deploy {image} to {env}", needs: ["{image} is in the registry"], makes: ["{env} runs {image}"]}
    - {do: "Roll back {env}", makes: ["{env} is on the previous release"]}
  says:
    Build api-image: [Build it, Build api-image from main, Run docker build for the API, Bake the container image, Produce a fresh api-image, Assemble the image from its Dockerfile, Create the API container with buildx]
    Scan api-image: [Scan it, Scan api-image for CVEs, Run Trivy on the image, Put api-image through the vulnerability scanner, Security scan of the container, Audit the image for known vulnerabilities, Analyze api-image with Grype]
    Push api-image: [Push it, Push api-image to the registry, Upload the image to ECR, Publish api-image in the container registry, Send the built container to the registry, Store it in Docker Hub, Make api-image available for pulling]
    Deploy api-image to staging: [Deploy it to staging, Staging deploy of api-image, Roll api-image out in staging, Get staging running the new image, Update the staging pods to api-image, Release the container into staging, Launch it on staging with Helm]
    Roll back staging: [Roll it back, Staging rollback, Revert staging to the previous release, Undo the last staging deploy, Put the earlier image back on staging, Return the environment to its last good state, Run helm rollback in staging]
  other: [Delete api-image from the registry, Pull api-image onto a laptop, Edit the Dockerfile, Deploy api-image to the partner sandbox, Approve api-image for staging, Scan the office network, Push the branch to GitHub, Waive the scan of api-image, Seed staging with test data, Lock staging, Build the docs, Mark the deploy ticket done, Schedule the staging rollback, Shut staging down]
  idle: [Read the scan report, Check the size of api-image, Wait for the push to finish, Tell QA that staging is updated, See which image staging runs, Watch the rollout, List the tags in the registry]
- things: {flag: [new-cart, dark-mode], cohort: [staff, beta users]}
  actions:
    - {do: "Create {flag}", makes: ["{flag} exists"]}
    - {do: "Enable {flag} for {cohort}", needs: ["{flag} exists"], makes: ["{flag} is on for {cohort}"]}
    - {do: "Disable {flag} for {cohort}", needs: ["{flag} is on for {cohort}"], ends: ["{flag} is on for {cohort}"]}
    - {do: "Delete {flag}", needs: ["{flag} exists"], ends: ["{flag} exists"]}
  says:
    Create new-cart: [Create the new-cart flag, Create it in LaunchDarkly, Define a flag called new-cart, Register new-cart in the flag service, Add the new toggle to the flag system, Set up a new-cart feature switch, Make an entry for new-cart in the flag list]
    Enable new-cart for staff: [Enable it for staff, Enable new-cart for staff only, Turn new-cart on for employees, Roll the feature out to staff, Give staff the new cart, Flip the flag on for that cohort, Expose new-cart to internal staff]
    Disable new-cart for staff: [Disable it for staff, Disable new-cart for staff at once, Turn new-cart off for employees, Hide the feature from staff, Switch the flag off for that cohort, Take the new cart away from staff, Hit the new-cart kill switch for staff]
    Delete new-cart: [Delete it, Delete the new-cart flag permanently, Remove new-cart from the flag service, Retire the toggle for good, Get rid of the flag altogether, Erase the new-cart definition, Drop new-cart from the flag list]
  other: [Rename new-cart, Enable new-cart for resellers, Enable SSO for staff, Survey staff about new-cart, Approve the new-cart rollout, Change the owner of new-cart, Create a staff mailing list, Delete the staff cohort, Fix the bug in new-cart, Schedule new-cart for next week, Mark new-cart as launched on the roadmap, Disable USB ports for staff, Train staff on the new cart, Add people to the beta users cohort]
  idle: [Check whether new-cart is on for staff, Watch the conversion rate, Wait a day, Tell product that new-cart is enabled, Read the flag's history, List all flags, Report the rollout numbers]
- things: {volume: [vol-data, vol-logs], vm: [vm-1, vm-2]}
  actions:
    - {do: "Snapshot {volume}", makes: ["{volume} has a snapshot"]}
    - {do: "Detach {volume} from {vm}", needs: ["{volume} is on {vm}"], makes: ["{volume} is free"], ends: ["{volume} is on {vm}"]}
    - {do: ["Grow {volume}", "Expand {volume}"], needs: ["{volume} is free", "{volume} has a snapshot"], makes: ["{volume} is bigger"]}
    - {do: "Attach {volume} to {vm}", needs: ["{volume} is free"], makes: ["{volume} is on {vm}"], ends: ["{volume} is free"]}
  says:
    Snapshot vol-data: [Snapshot it, Snapshot vol-data beforehand, Take a point-in-time copy of the volume, Capture an image of vol-data, Back the disk up, Create an EBS snapshot for it, Save the current state of vol-data]
    Detach vol-data from vm-1: [Detach it from vm-1, Detach vol-data, Disconnect the disk from vm-1, Unhook vol-data from the instance, Take the volume off vm-1, Unplug it from the VM, Release vol-data from vm-1]
    Grow vol-data: [Grow it, Grow vol-data to 500 GB, Enlarge the disk, Expand vol-data, Increase the volume's capacity, Add 200 GB to it, Resize vol-data upward]
    Attach vol-data to vm-1: [Attach it to vm-1, Reattach vol-data, Connect the disk to vm-1, Hook vol-data up to the instance, Plug the volume into the VM, Give vm-1 the vol-data disk, Present it to vm-1 as /dev/sdf]
  other: [Format vol-data, Shrink vol-data, Delete the snapshot of vol-data, Encrypt vol-data, Reboot vm-1, Attach a public IP to vm-1, Detach the IAM policy from vm-1, Price a larger vol-data, Request a storage quota increase, Add memory to vm-1, Rename vol-data, Restore vol-data from its snapshot, Close the disk-space ticket, Defragment vol-data]
  idle: [Check the free space on vol-data, List the disks on vm-1, Wait for the snapshot, Confirm that vol-data is detached, Tell the owner that the disk has grown, Watch the I/O graph, Note the volume ID]
- things: {key: [deploy-key, backup-key], host: [bastion, ci-box]}
  actions:
    - {do: "Generate {key}", makes: ["{key} exists"]}
    - {do: "Authorize {key} on {host}", needs: ["{key} exists"], makes: ["{host} trusts {key}"]}
    - {do: "Test {key} on {host}", needs: ["{host} trusts {key}"], makes: ["{key} works on {host}"]}
    - {do: "Remove {key} from {host}", needs: ["{host} trusts {key}"], ends: ["{host} trusts {key}"]}
  says:
    Generate deploy-key: [Generate it, Generate a new ed25519 deploy-key, Create the deploy-key pair, Run ssh-keygen for deploy-key, Make a fresh SSH key for deploys, Mint the new keypair, Key generation for deploy-key]
    Authorize deploy-key on bastion: [Authorize it on bastion, Authorize the new deploy-key there, Append deploy-key to the bastion's authorized_keys, Install the public key on bastion, Make bastion trust deploy-key, Allow logins to the host with that key, Run ssh-copy-id with deploy-key against bastion]
    Test deploy-key on bastion: [Test it on bastion, Quick test of deploy-key on bastion, Try logging in to bastion with deploy-key, Attempt an SSH session on the host using the new key, Do a trial login with it on bastion, Try the key out against bastion, Make a test connection to bastion under deploy-key]
    Remove deploy-key from bastion: [Remove it from bastion, Remove deploy-key from the host entirely, Delete deploy-key from the bastion's authorized_keys, Deauthorize the key on bastion, Stop bastion from accepting deploy-key, Revoke that key's access to the host, Strip deploy-key off bastion]
  other: [Put a passphrase on deploy-key, Authorize deploy-key on GitHub, Store deploy-key in the password manager, Restart sshd on bastion, Disable password logins on bastion, Remove old kernels from bastion, Generate a TLS certificate, Test the fire alarm, Request permission for a new deploy-key, Rename deploy-key, Mark deploy-key as rotated, Patch bastion, Authorize the purchase order, Send deploy-key to the contractor]
  idle: [Look at the fingerprint of deploy-key, List the keys that bastion trusts, Read the auth log, Tell the team that deploy-key is authorized, Wait five minutes, Check the age of deploy-key, Report the test result]
- things: {index: [products-v1, products-v2]}
  actions:
    - {do: "Create {index}", makes: ["{index} exists"]}
    - {do: "Reindex {index} into {index2}", needs: ["{index2} exists"], makes: ["{index2} is filled"]}
    - {do: "Point the alias at {index}", needs: ["{index} is filled"], makes: ["{index} is live"]}
    - {do: "Delete {index}", needs: ["{index} exists"], ends: ["{index} exists"]}
  says:
    Create products-v1: [Create it, Create products-v1 with the new mapping, Set up an empty products-v1 index, Define the index in Elasticsearch, Add a new index named products-v1, Initialize products-v1, Provision the search index]
    Reindex products-v1 into products-v2: [Reindex it into products-v2, Full reindex from products-v1 into products-v2, Copy all documents from products-v1 to products-v2, Fill products-v2 from products-v1, Migrate its documents over to products-v2, Load products-v2 with the contents of products-v1, Stream the products-v1 data into products-v2]
    Point the alias at products-v1: [Point the alias at it, Repoint the search alias at products-v1, Swap the alias over to products-v1, Make products-v1 the index behind the alias, Send searches to products-v1 through the alias, Alias switch to products-v1, Have the alias resolve to that index]
    Delete products-v1: [Delete it, Delete the products-v1 index permanently, Drop products-v1, Remove the old index from the cluster, Get rid of products-v1, Destroy the index, Send a DELETE request for products-v1]
  other: [Snapshot products-v1, Force-merge products-v1, Add a replica to products-v1, Delete the alias, Rename the alias, Cancel the reindex, Make products-v1 read-only, Export products-v1 to BigQuery, Create a Kibana dashboard, Approve the deletion of products-v1, Mark the reindex as done, Point the domain at the CDN, Update the synonyms list, Restart the search cluster]
  idle: [Count the documents in products-v1, Check where the alias points, Wait for the reindex, Look at the mapping, Tell the search team that the alias has moved, Watch the query latency, Compare the sizes of both indexes]
- things: {branch: [release-3.1, release-3.2], fix: [fix-101, fix-102]}
  actions:
    - {do: "Cut {branch}", makes: ["{branch} exists"]}
    - {do: "Cherry-pick {fix} onto {branch}", needs: ["{branch} exists"], makes: ["{branch} has {fix}"]}
    - {do: "Revert {fix} on {branch}", needs: ["{branch} has {fix}"], ends: ["{branch} has {fix}"]}
    - {do: "Run CI on {branch}", needs: ["{branch} exists"], makes: ["{branch} is green"]}
    - {do: "Tag {branch}", needs: ["{branch} is green"], makes: ["{branch} is tagged"]}
  says:
    Cut release-3.1: [Cut it from main, Cut the release-3.1 branch, Branch release-3.1 off main, Create the release branch, Start a new branch named release-3.1, Fork release-3.1 from trunk, Open the 3.1 release line in git]
    Cherry-pick fix-101 onto release-3.1: [Cherry-pick it onto release-3.1, Cherry-pick fix-101, Backport fix-101 to release-3.1, Apply the fix to the release branch, Bring that commit into release-3.1, Port fix-101 over to the branch, Land the patch on release-3.1]
    Revert fix-101 on release-3.1: [Revert it on release-3.1, Revert fix-101, Back fix-101 out of the branch, Undo the patch on release-3.1, Take that commit out of the release, Roll back fix-101 in release-3.1, Commit the inverse of fix-101 on the branch]
    Run CI on release-3.1: [Run CI on it, Full CI run for release-3.1, Trigger the pipeline for the branch, Kick off the automated tests on release-3.1, Put release-3.1 through the test suite, Start a GitHub Actions run for it, Test the release branch in Jenkins]
    Tag release-3.1: [Tag it, Tag release-3.1 as v3.1.0, Put a version tag on the branch head, Create the v3.1.0 git tag, Label the tip of release-3.1 with its version, Stamp the release commit with an annotated tag, Release tagging on release-3.1]
  other: [Delete release-3.1, Merge release-3.1 into main, Write fix-101, Cherry-pick fix-101 onto the customer fork, Approve fix-101, Protect release-3.1, Skip CI on release-3.1, Remove the tag from release-3.1, Deploy release-3.1, Mark fix-101 as backported, Cut the CI budget, Tag the EC2 instances, Rename release-3.1, Edit the CI config]
  idle: [Read the diff of fix-101, List the commits on release-3.1, Wait for CI, Look at the CI result, Announce that release-3.1 is tagged, Check that the branch has fix-101, Summarize the release]
- things: {runner: [runner-a, runner-b]}
  actions:
    - {do: "Disable {runner}", needs: ["{runner} takes jobs"], makes: ["{runner} is idle"], ends: ["{runner} takes jobs"]}
    - {do: "Prune images on {runner}", needs: ["{runner} is idle"], makes: ["{runner} has no old images"]}
    - {do: "Wipe the workspace of {runner}", needs: ["{runner} is idle"], makes: ["{runner} has a clean workspace"]}
    - {do: "Enable {runner}", needs: ["{runner} is idle"], makes: ["{runner} takes jobs"], ends: ["{runner} is idle"]}
  says:
    Disable runner-a: [Disable it, Disable runner-a in GitLab, Stop runner-a from taking jobs, Pause the runner, Take it out of the CI pool, Keep new builds off runner-a, Set the build agent offline]
    Prune images on runner-a: [Prune its images, Image prune on runner-a, Delete unused Docker images from runner-a, Clear out the dangling images, Remove stale container images on the machine, Garbage-collect the runner's image store, Get rid of old image layers there]
    Wipe the workspace of runner-a: [Wipe its workspace, Workspace wipe on runner-a, Delete the old checkouts on runner-a, Empty the runner's working directory, Clear the leftover build folders, Remove everything under its builds directory, Clean out the job workspace on the agent]
    Enable runner-a: [Enable it again, Re-enable runner-a in GitLab, Put runner-a back in the CI pool, Let the runner pick up jobs, Unpause it, Bring the build agent back online, Reopen runner-a for builds]
  other: [Upgrade Docker on runner-a, Pull fresh images on runner-a, Prune stale git branches, Back up the workspace of runner-a, Add a disk to runner-a, Disable the disk alert, Enable debug logs on runner-a, Wipe the returned phone, Schedule a weekly prune, Rotate the token of runner-a, Mark runner-a as cleaned, Rename runner-a, Retry the failed build, Order a replacement for runner-a]
  idle: [Check the disk usage on runner-a, List its images, Wait for the current job to end, Tell developers that runner-a is enabled, Report the gigabytes freed, Look inside the workspace, Confirm that the runner is idle]
- things: {topic: [clicks, payments], group: [etl, fraud]}
  actions:
    - {do: "Stop {group}", needs: ["{group} is running"], makes: ["{group} is stopped"], ends: ["{group} is running"]}
    - {do: "Rewind {group} on {topic}", needs: ["{group} is stopped"], makes: ["{group} will reread {topic}"]}
    - {do: "Repartition {topic}", makes: ["{topic} has more partitions"]}
    - {do: "Start {group}", needs: ["{group} is stopped"], makes: ["{group} is running"], ends: ["{group} is stopped"]}
  says:
    Stop etl: [Stop the etl consumers, Stop it cleanly, Shut down etl, Halt the consumer group, Scale etl to zero, Bring the etl workers down, Turn the consumers off]
    Rewind etl on clicks: [Rewind it on clicks, Rewind etl on clicks by six hours, Reset etl's clicks offsets to the earliest, Move the group's position in clicks back, Seek etl back to yesterday on the topic, Set an earlier clicks offset for etl, Wind the consumer offsets back on clicks]
    Repartition clicks: [Repartition it, Repartition clicks into 24, Raise the partition count of clicks, Add partitions to the topic, Split clicks across more partitions, Double the number of its partitions, Partition increase for clicks]
    Start etl: [Start it again, Start the etl consumers, Bring etl back up, Launch the consumer group, Get etl consuming again, Turn the consumers back on, Scale etl up from zero]
  other: [Delete clicks, Fast-forward etl to the end of clicks, Shorten the retention of clicks, Stop the clicks producer, Compact clicks, Grant etl access to clicks, Rename the etl group, Upgrade the Kafka brokers, Repartition the laptop disk, Approve the rewind of etl, Start a broker, Mark the replay as finished, Mirror clicks to another cluster, Register a schema for clicks]
  idle: [Check the lag of etl, Look at the offsets on clicks, Wait for the rebalance, Tell the data team about the rewind, Confirm that etl is stopped, Count the partitions of clicks, Watch the throughput]
- things: {contractor: [Lee, Marta], system: [GitHub, AWS]}
  actions:
    - {do: "Verify the identity of {contractor}", makes: ["{contractor} is verified"]}
    - {do: "Get an NDA from {contractor}", makes: ["{contractor} is under NDA"]}
    - {do: "Grant {contractor} access to {system}", needs: ["{contractor} is verified", "{contractor} is under NDA"], makes: ["{contractor} can use {system}"]}
    - {do: "Revoke the access of {contractor} to {system}", needs: ["{contractor} can use {system}"], ends: ["{contractor} can use {system}"]}
  says:
    Verify the identity of Lee: [Verify Lee's identity, Identity verification for Lee, Check Lee's passport on a video call, Confirm that the contractor is who he claims to be, Run an ID check on him, Validate Lee's photo ID, Establish who Lee is from his documents]
    Get an NDA from Lee: [Get his NDA, Get a signed NDA from Lee, Have Lee sign the confidentiality agreement, Collect the contractor's non-disclosure agreement, Put Lee under NDA, Obtain his signature on the NDA through DocuSign, Secure a confidentiality undertaking from Lee]
    Grant Lee access to GitHub: [Grant him GitHub access, Grant Lee access, Let Lee into GitHub, Add the contractor to our GitHub organization, Give him permissions on the system, Set Lee up on GitHub, Open GitHub up to Lee]
    Revoke the access of Lee to GitHub: [Revoke his GitHub access, Revoke Lee's access, Remove Lee from GitHub, Cut the contractor off from the system, Take away his GitHub permissions, Lock Lee out of our GitHub organization, Deprovision Lee in GitHub]
  other: [Request GitHub access for Lee, Grant Lee access to the building, Draft an NDA for Lee, Release Lee from the NDA, Pay Lee's invoice, Extend Lee's contract, Buy more GitHub seats, Revoke Lee's parking permit, Waive the identity check for Lee, Mark Lee as offboarded, Get a quote from Lee, Interview Lee, Archive the GitHub repository, Issue Lee a laptop]
  idle: [Look up Lee's end date, List who has GitHub access, Tell Lee that access is granted, Wait for his reply, Read the NDA template, Check that Lee's access is gone, Review the GitHub audit log]
- things: {site: [blog, shop]}
  actions:
    - {do: "Enable maintenance mode on {site}", needs: ["{site} is open"], makes: ["{site} is in maintenance"], ends: ["{site} is open"]}
    - {do: "Back up {site}", makes: ["{site} is backed up"]}
    - {do: "Update {site}", needs: ["{site} is in maintenance", "{site} is backed up"], makes: ["{site} is updated"]}
    - {do: "Restore {site}", needs: ["{site} is backed up"], ends: ["{site} is updated"]}
    - {do: "Disable maintenance mode on {site}", needs: ["{site} is in maintenance"], makes: ["{site} is open"], ends: ["{site} is in maintenance"]}
  says:
    Enable maintenance mode on blog: [Enable maintenance mode, Maintenance mode on for the blog, Put up the blog's maintenance page, Close the site to visitors, Take the blog offline behind a holding page, Show readers the be-right-back screen, Switch it into maintenance]
    Back up blog: [Back it up, Full blog backup, Save a copy of the whole site, Take a snapshot of the blog, Export a safety copy of it, Create a restore point for the blog, Run UpdraftPlus on the site]
    Update blog: [Update it, Update the blog to the latest WordPress, Upgrade the site's software, Install the new CMS version on the blog, Apply the pending updates, Bring the blog up to date, Move it to the newest release]
    Restore blog: [Restore it, Restore the blog from backup, Put the saved copy of the site back, Recover the blog from last night's snapshot, Roll it back to the backup, Reload the blog from its restore point, Return the site to its backed-up state]
    Disable maintenance mode on blog: [Disable maintenance mode, Maintenance mode off for the blog, Take down the holding page, Reopen the site to visitors, Bring the blog back online, Let readers in again, Switch it out of maintenance]
  other: [Redesign the maintenance page, Delete the blog's backup, Publish a post on the blog, Disable comments on the blog, Enable caching on the blog, Update the DNS record, Back up the mail server, Schedule the blog update, Renew the blog's domain, Restore a deleted Slack channel, Mark the blog as updated, Move the blog to another host, Buy a backup plugin, Approve the maintenance window]
  idle: [Look at the blog's home page, Check that the backup exists, Wait for the update to finish, Tell the editors about the maintenance, Read the update's changelog, See whether maintenance mode is on, Watch the error log]
- things: {record: [www, api], balancer: [lb-old, lb-new]}
  actions:
    - {do: "Lower the TTL of {record}", makes: ["{record} has a short TTL"]}
    - {do: "Point {record} at {balancer}", needs: ["{record} has a short TTL"], makes: ["{record} resolves to {balancer}"]}
    - {do: "Raise the TTL of {record}", needs: ["{record} has a short TTL"], ends: ["{record} has a short TTL"]}
    - {do: "Retire {balancer}", makes: ["{balancer} is gone"]}
  says:
    Lower the TTL of www: [Lower its TTL, Lower the www TTL to 60 seconds, Shorten the cache lifetime of the www record, Cut the time-to-live on www, Make resolvers cache www for only a minute, Drop the record's TTL, TTL reduction for www]
    Point www at lb-old: [Point it at lb-old, Repoint www at lb-old in Route 53, Change the www CNAME to lb-old, Make www resolve to that balancer, Switch the DNS entry over to lb-old, Set lb-old as the target of www, Direct the hostname to lb-old]
    Raise the TTL of www: [Raise its TTL, Raise the www TTL back to an hour, Lengthen the cache lifetime of the www record, Increase the time-to-live on www, Let resolvers cache www for longer, Put the record's TTL back up, Restore the long TTL on www]
    Retire lb-old: [Retire it, Retire lb-old for good, Decommission the old load balancer, Delete lb-old, Tear the balancer down, Remove lb-old from our infrastructure, Shut it down permanently]
  other: [Delete the www record, Point www at the parking page, Add a backend to lb-old, Renew the domain, Enable DNSSEC, Lower the idle timeout of lb-old, Raise the connection limit on lb-old, Request a DNS change for www, Restart lb-old, Install a certificate on lb-old, Mark lb-old as retired in the inventory, Point the MX record at Google, Transfer the zone to another registrar, Retire the old style guide]
  idle: [Look up www with dig, Wait for the TTL to expire, Check the traffic on lb-old, Tell the team where www points, Read the zone file, Watch the propagation, Confirm that the TTL is lowered]
- things: {tenant: [Acme, Globex], shard: [shard-1, shard-2]}
  actions:
    - {do: "Notify {tenant}", makes: ["{tenant} is notified"]}
    - {do: "Freeze {tenant}", needs: ["{tenant} is notified"], makes: ["{tenant} is frozen"]}
    - {do: "Copy {tenant} to {shard}", needs: ["{tenant} is frozen"], makes: ["{shard} holds {tenant}"]}
    - {do: "Route {tenant} to {shard}", needs: ["{shard} holds {tenant}"], makes: ["{tenant} is served by {shard}"]}
    - {do: "Unfreeze {tenant}", needs: ["{tenant} is frozen"], ends: ["{tenant} is frozen"]}
  says:
    Notify Acme: [Notify them, Notify Acme of the move, Email Acme about the downtime, Give the customer a heads-up, Let Acme's admin know about the migration, Send the tenant a maintenance notice, Warn Acme in advance]
    Freeze Acme: [Freeze the tenant, Freeze Acme's writes, Make Acme read-only, Block changes to the customer's data, Stop accepting writes from Acme, Put their workspace under a write lock, Suspend all edits for Acme]
    Copy Acme to shard-1: [Copy it to shard-1, Copy Acme's data over to shard-1, Replicate the tenant onto shard-1, Load Acme's rows into the shard, Clone the customer's data on shard-1, Duplicate their tables onto shard-1, Seed shard-1 with Acme's records]
    Route Acme to shard-1: [Route them to shard-1, Route Acme's requests to the shard, Point Acme at shard-1 in the shard map, Serve the tenant from shard-1, Send the customer's queries to shard-1, Switch Acme's traffic over to shard-1, Set shard-1 as Acme's home in the router]
    Unfreeze Acme: [Unfreeze the tenant, Unfreeze Acme's writes, Make Acme writable again, Lift the write lock on the customer, Let them edit their data again, Thaw Acme, End read-only mode for Acme]
  other: [Delete Acme from shard-1, Invoice Acme, Copy Acme to the demo environment, Resize shard-1, Vacuum shard-1, Upgrade Acme's plan, Freeze the release branch, Route alerts to the night shift, Mark Acme as migrated, Postpone Acme's move, Anonymize Acme's data, Credit Acme for the downtime, Approve the copy to shard-1, Rename the tenant]
  idle: [Measure Acme's data size, Check the free space on shard-1, Wait for the copy, Compare the row counts, Confirm that Acme is frozen, Tell our own team that the routing has changed, Read the shard map]
- things: {service: [gateway, ledger]}
  actions:
    - {do: "Start a canary of {service}", makes: ["{service} has a canary"]}
    - {do: "Analyze the canary of {service}", needs: ["{service} has a canary"], makes: ["{service} has a verdict"]}
    - {do: "Promote {service}", needs: ["{service} has a verdict"], makes: ["{service} is fully released"], ends: ["{service} has a canary"]}
    - {do: "Abort the canary of {service}", needs: ["{service} has a canary"], ends: ["{service} has a canary"]}
  says:
    Start a canary of gateway: [Start the canary, Start a 5% canary of gateway, Launch one gateway instance on the new build, Send a sliver of traffic to the new gateway version, Begin a canary release for the service, Deploy the new build to a small slice of gateway, Spin up a gateway canary in Argo]
    Analyze the canary of gateway: [Analyze the canary, Canary analysis for gateway, Score the gateway canary against the baseline, Run Kayenta on it, Evaluate the canary's metrics, Judge how the new gateway instances are doing, Compare the canary's error rate with the stable version]
    Promote gateway: [Promote it, Promote the gateway canary to 100%, Roll the new build out to all of gateway, Give the new version all the traffic, Complete the gateway rollout, Make the canary the stable release, Take the service to full rollout]
    Abort the canary of gateway: [Abort the canary, Abort gateway's canary immediately, Kill the canary instances, Call off the gateway rollout, Send all traffic back to the stable gateway, Pull the canary out of production, Cancel the trial release of the service]
  other: [Build gateway, Restart gateway, Request sign-off for promoting gateway, Change the canary's pass threshold, Skip the canary analysis, Start a backup of gateway, Abort the database import, Analyze the cloud bill, Promote the replica, Mark gateway as released, Add a dashboard for the canary, Rate-limit gateway, Schedule the gateway canary, Rotate gateway's credentials]
  idle: [Wait fifteen minutes, Tell the team that the canary has started, Read the release notes, See which version gateway runs, Announce the promotion, Look at the deploy history, Check who is on call]
- things: {token: [ci-token, bot-token]}
  actions:
    - {do: "Revoke {token}", needs: ["{token} is valid"], makes: ["{token} is revoked"], ends: ["{token} is valid"]}
    - {do: "Reissue {token}", needs: ["{token} is revoked"], makes: ["{token} has a replacement"]}
    - {do: "Store {token} in the vault", needs: ["{token} has a replacement"], makes: ["{token} is in the vault"]}
    - {do: "Scrub {token} from git", needs: ["{token} is revoked"], makes: ["{token} is out of git"]}
    - {do: "File a security report", makes: ["the leak is reported"]}
  says:
    Revoke ci-token: [Revoke it at once, Revoke the leaked ci-token, Invalidate ci-token, Kill the exposed credential, Make the token unusable, Deactivate it at the provider, Cancel ci-token]
    Reissue ci-token: [Reissue it, Reissue ci-token with the same scopes, Create a replacement for ci-token, Mint a new CI credential, Generate a fresh token, Get a new ci-token from the provider, Issue its successor]
    Store ci-token in the vault: [Store it in the vault, Store the new ci-token, Save the replacement in Vault, Write ci-token to the secrets manager, Put the fresh credential into the vault, Update the vault entry with the new token, Stash it in the secret store]
    Scrub ci-token from git: [Scrub it from git, Scrub ci-token from the git history, Rewrite the commits that contain ci-token, Purge the leaked value from the repository, Run BFG on the exposed token, Erase every trace of it in the repo, Strip the secret out of past commits]
    File a security report: [File the report with security, Security report filing, Submit a write-up of the leak to the security team, Log the exposure in the security tracker, Open a security ticket about the leak, Formally report the incident to infosec, Lodge a breach report]
  other: [Extend the life of ci-token, Narrow the scopes of ci-token, Commit ci-token to git, Store ci-token in a text file, Make the repository private, Dismiss the leak alert, Seal the vault, Revoke the developer's admin role, Reissue the invoice, Install a pre-commit secret scanner, Mark ci-token as revoked in the spreadsheet, Scrub the ZFS pool, File an expense report, Ask the owner to revoke ci-token]
  idle: [See where ci-token was used, Find the commit that leaked it, Check that the token is revoked, Wait for the pipeline, List the entries in the vault, Read the leak playbook, Watch for suspicious calls]
- things: {dump: [nightly-dump, weekly-dump], sandbox: [test-a, test-b]}
  actions:
    - {do: "Create {sandbox}", makes: ["{sandbox} exists"]}
    - {do: "Load {dump} into {sandbox}", needs: ["{sandbox} exists"], makes: ["{sandbox} has data"]}
    - {do: "Mask {sandbox}", needs: ["{sandbox} has data"], makes: ["{sandbox} is masked"]}
    - {do: "Validate {sandbox}", needs: ["{sandbox} has data"], makes: ["{sandbox} is validated"]}
    - {do: "Destroy {sandbox}", needs: ["{sandbox} exists"], ends: ["{sandbox} exists"]}
  says:
    Create test-a: [Create it, Create the test-a sandbox, Spin up test-a, Provision a scratch instance called test-a, Stand up the throwaway environment, Launch an empty test-a, Set up the sandbox]
    Load nightly-dump into test-a: [Load it into test-a, Load nightly-dump, Restore nightly-dump in test-a, Import last night's backup into the sandbox, Run pg_restore with the dump against test-a, Populate test-a from nightly-dump, Replay the dump file there]
    Mask test-a: [Mask it, Mask the personal data in test-a, Anonymize test-a, Scramble the customer details in the sandbox, Redact the PII there, Replace real names in test-a with fake ones, Sanitize the restored data]
    Validate test-a: [Validate it, Validation of the data in test-a, Run the integrity checks on test-a, Verify that the restored data is consistent, Put the sandbox through the consistency suite, Test test-a for corruption, Prove the restored tables are intact]
    Destroy test-a: [Destroy it, Destroy test-a afterwards, Tear down the sandbox, Delete test-a, Dispose of the scratch instance, Terminate the throwaway environment, Get rid of test-a]
  other: [Delete nightly-dump, Load nightly-dump into production, Take a new nightly-dump, Encrypt nightly-dump, Share test-a with the vendor, Resize test-a, Unmask the data in test-a, Write masking rules, Mark the drill as passed, Request a budget for test-a, Create a calendar event for the drill, Destroy the old tapes, Validate the Terraform config, Extend the lease on test-a]
  idle: [Look at the size of nightly-dump, Wait for the load to finish, Note how long the restore took, Tell the auditors about the drill, List the sandboxes, Check that test-a is gone, Read the drill runbook]
- things: {proxy: [ha-1, ha-2]}
  actions:
    - {do: "Sync the config from {proxy} to {proxy2}", makes: ["{proxy2} is current"]}
    - {do: "Move the VIP to {proxy}", needs: ["{proxy} is current"], makes: ["{proxy} holds the VIP"]}
    - {do: "Patch {proxy}", makes: ["{proxy} is patched"]}
    - {do: "Mute {proxy}", makes: ["{proxy} is muted"]}
    - {do: "Unmute {proxy}", needs: ["{proxy} is muted"], ends: ["{proxy} is muted"]}
  says:
    Sync the config from ha-1 to ha-2: [Sync its config to ha-2, Config sync from ha-1 to ha-2, Copy ha-1's settings onto ha-2, Make ha-2's configuration match ha-1's, Rsync haproxy.cfg from ha-1 over to ha-2, Replicate its settings to ha-2, Bring ha-2 in line with the ha-1 config]
    Move the VIP to ha-1: [Move the VIP to it, Move the VIP over to ha-1 now, Give ha-1 the floating IP, Fail the virtual address over to ha-1, Have ha-1 take over the shared IP, Reassign the virtual IP to that proxy, Make ha-1 the VIP holder in keepalived]
    Patch ha-1: [Patch it, Patch ha-1 with the latest fixes, Apply the security updates to ha-1, Install the fix on the proxy, Run apt upgrade on it, Bring ha-1's packages up to date, Close the CVE on ha-1 with the vendor update]
    Mute ha-1: [Mute it, Mute the ha-1 alerts for an hour, Silence monitoring for ha-1, Suppress pages from the proxy, Snooze its alarms, Set a downtime for ha-1 in Nagios, Turn off notifications about ha-1]
    Unmute ha-1: [Unmute it, Unmute the ha-1 alerts, Remove the silence on ha-1, Let the proxy page us again, Turn its alarms back on, End the Nagios downtime for ha-1, Restore alerting for ha-1]
  other: [Reimage ha-1, Reserve a new VIP, Release the VIP back to the provider, Move ha-1 to another rack, Sync the config from ha-1 to the wiki, Lint the config of ha-1, Download the patch, Uninstall the patch from ha-1, Mute the team chat, Add a new alert for ha-1, Approve the VIP move, Record ha-1 as patched, Load-test ha-2, Change the root password on ha-1]
  idle: [See which proxy holds the VIP, Ping the VIP, Diff the two configs, Wait thirty seconds, Tell the NOC that ha-1 is muted, Read the patch advisory, Check the uptime of ha-1]
- things: {app: [Jotter, Tasks], store: [App Store, Play Store]}
  actions:
    - {do: "Build {app}", makes: ["{app} is built"]}
    - {do: "Submit {app} to {store}", needs: ["{app} is built"], makes: ["{app} is in review at {store}"]}
    - {do: "Withdraw {app} from {store}", needs: ["{app} is in review at {store}"], ends: ["{app} is in review at {store}"]}
    - {do: "Release {app} on {store}", needs: ["{app} is in review at {store}"], makes: ["{app} is live on {store}"]}
    - {do: "Write the changelog for {app}", makes: ["{app} has a changelog"]}
  says:
    Build Jotter: [Build it, Release build of Jotter, Compile the app, Produce the Jotter binary, Run fastlane gym for Jotter, Generate its release bundle, Create the installable Jotter package]
    Submit Jotter to App Store: [Submit it to the App Store, Submit Jotter for review, Send the build in for App Store review, Hand Jotter to Apple's reviewers, Put the app in the store's review queue, App Store submission of Jotter, File the new version with App Store review]
    Withdraw Jotter from App Store: [Withdraw it from the App Store, Withdraw Jotter from review, Cancel the App Store submission, Pull Jotter out of the review queue, Retract the build we sent to Apple, Take the app back from store review, Developer-reject the Jotter submission]
    Release Jotter on App Store: [Release it on the App Store, Release Jotter to all App Store users, Make Jotter live in the store, Launch the approved version on the App Store, Let customers download the new Jotter from the App Store, Go live with the app on Apple's store, Publish the approved build to App Store users]
    Write the changelog for Jotter: [Write its changelog, Jotter changelog write-up, Draft the what's-new text for the app, Document the changes in this version of Jotter, Put together the list of changes, Compose the version history entry for Jotter, Prepare the update description for it]
  other: [Submit Jotter to a design award, Change the price of Jotter, Upload new screenshots for Jotter, Renew the App Store membership, Translate the changelog, Run the UI tests of Jotter, Release Jotter on F-Droid, Buy App Store ads for Jotter, Reply to user reviews, Build the landing page, Mark Jotter as shipped in Jira, Withdraw the payout, Write the privacy policy for Jotter, Delete the old Jotter builds]
  idle: [Check the review status, Wait for Apple's decision, Read the changelog, Tell marketing that Jotter is live, Watch the crash rate, Look at the build number, Report the download figures]
- things: {job: [nightly-report, invoice-run], host: [cron-1, cron-2]}
  actions:
    - {do: "Disable {job} on {host}", needs: ["{job} is scheduled on {host}"], makes: ["{job} is off"], ends: ["{job} is scheduled on {host}"]}
    - {do: "Copy {job} to {host}", makes: ["{host} has {job}"]}
    - {do: "Dry-run {job}", makes: ["{job} is rehearsed"]}
    - {do: "Enable {job} on {host}", needs: ["{host} has {job}", "{job} is off"], makes: ["{job} is scheduled on {host}"], ends: ["{job} is off"]}
  says:
    Disable nightly-report on cron-1: [Disable it on cron-1, Disable nightly-report, Comment nightly-report out of the cron-1 crontab, Turn the job off on that host, Stop cron-1 from launching nightly-report, Unschedule it on cron-1, Deactivate the nightly-report timer there]
    Copy nightly-report to cron-1: [Copy it to cron-1, Copy the nightly-report script to the host, Put the job's files on cron-1, Transfer nightly-report onto cron-1 with scp, Upload the script to that machine, Give cron-1 a copy of nightly-report, Rsync the job's code over to cron-1]
    Dry-run nightly-report: [Dry-run it, Dry run of nightly-report, Execute nightly-report in no-op mode, Rehearse the job without side effects, Do a trial run of it, Simulate a nightly-report run, Try the script with writes turned off]
    Enable nightly-report on cron-1: [Enable it on cron-1, Enable nightly-report, Add nightly-report to the cron-1 crontab, Turn the job on for that host, Schedule it on cron-1, Activate the nightly-report timer there, Have cron-1 launch nightly-report every night]
  other: [Rewrite nightly-report in Go, Copy nightly-report to a USB stick, Reboot cron-1, Disable SELinux on cron-1, Enable swap on cron-1, Change the recipients of nightly-report, Mark last night's run as successful, Approve moving nightly-report, Set the time zone of cron-1, Delete the logs of nightly-report, Copy the SSH keys to cron-1, Dry-run the database migration, Decommission cron-1, Assign an owner to nightly-report]
  idle: [Read the crontab on cron-1, Check when nightly-report last ran, Wait until midnight, Look at the dry-run output, Tell finance that the job is enabled, Confirm that it is disabled, List the jobs on cron-2]
- things: {bucket: [raw-events, exports]}
  actions:
    - {do: "Inventory {bucket}", makes: ["{bucket} is inventoried"]}
    - {do: "Archive {bucket}", needs: ["{bucket} is inventoried"], makes: ["{bucket} is archived"]}
    - {do: "Lock {bucket}", makes: ["{bucket} is locked"]}
    - {do: "Unlock {bucket}", needs: ["{bucket} is locked"], ends: ["{bucket} is locked"]}
    - {do: "Delete {bucket}", needs: ["{bucket} is archived"], makes: ["{bucket} is gone"]}
  says:
    Inventory raw-events: [Inventory it, Full inventory of raw-events, Catalogue every object in raw-events, Generate a manifest of the bucket, Produce a complete object listing for it, Build a register of what raw-events holds, Run S3 Inventory on the bucket]
    Archive raw-events: [Archive it, Archive raw-events to Glacier, Move the bucket's objects to cold storage, Put raw-events in the deep archive tier, Send its contents to long-term storage, Glacier transition for raw-events, Preserve the raw-events data in the archive]
    Lock raw-events: [Lock it, Lock raw-events against deletion, Turn on deletion protection for the bucket, Place a hold on raw-events, Make its objects immutable, Apply Object Lock to raw-events, Protect the bucket from any removal]
    Unlock raw-events: [Unlock it, Unlock the raw-events bucket, Lift the hold on raw-events, Turn off its deletion protection, Make the bucket's objects deletable again, Release the Object Lock, Remove the lock from raw-events]
    Delete raw-events: [Delete it, Delete raw-events permanently, Destroy the bucket, Remove raw-events from the account, Get rid of the whole bucket, Run aws s3 rb on raw-events, Bucket deletion for raw-events]
  other: [Make raw-events public, Encrypt raw-events, Tag raw-events for deletion, Retrieve raw-events from the archive, Get legal's approval for deleting raw-events, Upload new files to raw-events, Turn on access logging for raw-events, Archive the Jira project, Lock the Terraform state, Delete the inventory report, Inventory the spare laptops, Mark the clean-up as complete, Change the owner of raw-events, Unlock the admin's account]
  idle: [Check the monthly cost of raw-events, See whether it is locked, Wait for the archiving to finish, Tell the owner that the bucket is deleted, Read the retention policy, Look up who created it, Report the savings]
- things: {device: [laptop-17, laptop-22], employee: [Noor, Felix]}
  actions:
    - {do: "Collect {device} from {employee}", needs: ["{employee} has {device}"], makes: ["{device} is in stock"], ends: ["{employee} has {device}"]}
    - {do: ["Wipe {device}", "Erase {device}"], needs: ["{device} is in stock"], makes: ["{device} is blank"]}
    - {do: "Image {device}", needs: ["{device} is blank"], makes: ["{device} is ready"], ends: ["{device} is blank"]}
    - {do: "Issue {device} to {employee}", needs: ["{device} is ready"], makes: ["{employee} has {device}"], ends: ["{device} is in stock"]}
  says:
    Collect laptop-17 from Noor: [Collect it from Noor, Collect laptop-17, Get the laptop back from Noor, Retrieve laptop-17 from the leaver, Pick up her machine, Take Noor's computer back, Reclaim laptop-17 at her desk]
    Wipe laptop-17: [Wipe it, Secure wipe of laptop-17, Erase the laptop's disk, Factory-reset laptop-17, Remove all data from the machine, Zero out its drive, Blank the computer through Jamf]
    Image laptop-17: [Image it, Image laptop-17 with the standard build, Install the company OS on the laptop, Load the golden image onto it, Put the corporate build on laptop-17, Flash the machine with our base system, Lay down a fresh operating system on it]
    Issue laptop-17 to Noor: [Issue it to Noor, Issue laptop-17 to her on day one, Hand the laptop over to Noor, Give Noor laptop-17, Equip the new starter with that machine, Deliver the computer to her, Check laptop-17 out to Noor]
  other: [Replace the battery of laptop-17, Sell laptop-17, Insure laptop-17, Collect the badge from Noor, Issue a phone to Noor, Back up laptop-17, Mark laptop-17 as wiped, Order a charger for laptop-17, Bill Noor for the damage, Wipe the whiteboard, Put an asset sticker on laptop-17, Suspend Noor's account, Report laptop-17 stolen to the police, Approve Noor's laptop request]
  idle: [Look up the serial number of laptop-17, Check who has it, Wait for the wipe to end, Tell Noor that the laptop is ready, Read the asset policy, Confirm that the image boots, Count the laptops in stock]
- things: {replica: [mysql-2, mysql-3]}
  actions:
    - {do: "Depool {replica}", needs: ["{replica} is pooled"], makes: ["{replica} is depooled"], ends: ["{replica} is pooled"]}
    - {do: "Stop replication on {replica}", needs: ["{replica} is replicating"], ends: ["{replica} is replicating"]}
    - {do: "Alter {replica}", needs: ["{replica} is depooled"], makes: ["{replica} has the new schema"]}
    - {do: "Start replication on {replica}", makes: ["{replica} is replicating"]}
    - {do: "Repool {replica}", needs: ["{replica} is depooled", "{replica} is replicating"], makes: ["{replica} is pooled"], ends: ["{replica} is depooled"]}
  says:
    Depool mysql-2: [Depool it, Depool mysql-2 in ProxySQL, Take mysql-2 out of the read pool, Stop sending queries to the replica, Pull it from rotation, Steer reads away from mysql-2, Remove the replica from the load balancer]
    Stop replication on mysql-2: [Stop its replication, Replication stop on mysql-2, Pause the replica's sync from the primary, Halt the replication threads, Run STOP REPLICA on mysql-2, Keep mysql-2 from applying binlogs, Suspend its feed from the source]
    Alter mysql-2: [Alter it, Alter the tables on mysql-2, Apply the schema change to mysql-2, Run the DDL on the replica, Migrate its schema, Give mysql-2 the new table layout, Execute the migration there]
    Start replication on mysql-2: [Start its replication, Start replication on mysql-2 again, Resume the replica's sync from the primary, Turn the replication threads back on, Run START REPLICA on mysql-2, Let mysql-2 apply binlogs again, Have it follow the source again]
    Repool mysql-2: [Repool it, Repool mysql-2 gradually, Put mysql-2 back in the read pool, Send queries to the replica again, Return it to rotation, Let mysql-2 serve reads, Add the replica back to the load balancer]
  other: [Promote mysql-2, Reboot mysql-2, Dump mysql-2, Purge the binlogs on mysql-2, Write the ALTER statement, Undo the schema change on mysql-2, Stop the backup agent on mysql-2, Start profiling on mysql-2, Mark mysql-2 as migrated, Get the DBA's approval for the alter, Create a replication user, Enlarge the buffer pool, Alter the on-call schedule, Upgrade MySQL on mysql-2]
  idle: [Check the lag on mysql-2, Wait for it to catch up, Look at the process list, Confirm that mysql-2 is depooled, Tell the DBAs that the alter is done, Watch the query rate, Read the table definition]
- things: {path: [/assets, /docs], cdn: [Fastly, Cloudflare]}
  actions:
    - {do: "Minify {path}", makes: ["{path} is minified"]}
    - {do: "Upload {path}", needs: ["{path} is minified"], makes: ["{path} is on the origin"]}
    - {do: "Purge {path} from {cdn}", needs: ["{path} is on the origin"], makes: ["{cdn} has dropped {path}"]}
    - {do: "Prefetch {path} on {cdn}", needs: ["{cdn} has dropped {path}"], makes: ["{cdn} has the new {path}"]}
  says:
    Minify /assets: [Minify it, Minify the files under /assets, Run terser over /assets, Strip whitespace from the asset files, Shrink the asset source with esbuild, Minification of the assets, Produce minified versions of those files]
    Upload /assets: [Upload it, Upload /assets to the origin, Copy the new assets to the origin server, Sync /assets to the origin bucket, Push the files up to the origin, Put the fresh /assets on the origin, Transfer the asset folder to S3]
    Purge /assets from Fastly: [Purge it from Fastly, Purge /assets, Invalidate /assets on Fastly, Clear the CDN's cached copies of the assets, Evict that path from the edge, Make Fastly forget the old /assets, Bust the Fastly cache for it]
    Prefetch /assets on Fastly: [Prefetch it on Fastly, Prefetch /assets, Warm Fastly with /assets, Preload the assets at the edge, Prime the CDN for that path, Pull the new /assets into Fastly's cache, Fill the edge caches with those files]
  other: [Delete /assets from the origin, Purge /assets from git, Block /assets on Fastly, Raise the cache TTL for /assets, Rotate the Fastly API key, Upload the sitemap, Rename /assets, Lint /assets, Get a quote from Fastly, Request permission for the purge, Mark the purge as done, Prefetch the npm dependencies, Enable HTTP/3 on Fastly, Password-protect /assets]
  idle: [Look at the cache headers of /assets, Check the Fastly hit ratio, Wait for the purge to spread, Tell the designers that the upload is done, Compare the file sizes, Watch the origin load, Read Fastly's status page]
- things: {queue: [orders-dlq, refunds-dlq]}
  actions:
    - {do: "Export {queue}", makes: ["{queue} is saved"]}
    - {do: "Fix the consumer", makes: ["the consumer is fixed"]}
    - {do: "Dedupe {queue}", needs: ["{queue} is saved"], makes: ["{queue} has no duplicates"]}
    - {do: ["Replay {queue}", "Redrive {queue}"], needs: ["the consumer is fixed", "{queue} has no duplicates"], makes: ["{queue} is replayed"]}
  says:
    Export orders-dlq: [Export it, Export orders-dlq to a file, Dump the dead letters to disk, Save a copy of the messages in orders-dlq, Back up the queue's contents, Write the failed messages out as JSON, Keep a snapshot of orders-dlq in S3]
    Fix the consumer: [Fix the consumer bug, Consumer fix, Patch the failing handler, Repair the worker's parsing code, Correct the defect in the message processor, Ship a hotfix for the consumer, Resolve the crash in the worker]
    Dedupe orders-dlq: [Dedupe it, Dedupe orders-dlq by message ID, Remove the duplicate messages from orders-dlq, Drop repeated entries in the queue, Keep only one copy of each dead letter, Deduplication of orders-dlq, Weed the doubles out of it]
    Replay orders-dlq: [Replay it, Replay orders-dlq in small batches, Redrive the dead letters, Send the failed orders back to the main queue, Reprocess everything in orders-dlq, Retry the parked messages, Requeue its contents for another attempt]
  other: [Purge orders-dlq, Extend the retention of orders-dlq, Restart the consumer, File a bug about the consumer, Scale up the consumer, Export the billing report, Dedupe the contact list, Replay the access logs against staging, Approve the replay of orders-dlq, Mark the failed orders as processed, Mute the orders-dlq alarm, Fix the dashboard, Rename orders-dlq, Refund the affected customers]
  idle: [Count the messages in orders-dlq, Read one failed message, Look at the consumer's stack trace, Wait for the replay to finish, Tell support that the consumer is fixed, Check that the export exists, Watch the failure rate]
- things: {key: [key-2024, key-2025], dataset: [customers, payroll]}
  actions:
    - {do: "Create {key}", makes: ["{key} exists"]}
    - {do: "Re-encrypt {dataset} with {key}", needs: ["{key} exists"], makes: ["{dataset} is under {key}"]}
    - {do: "Disable {key}", needs: ["{key} exists"], makes: ["{key} is disabled"]}
    - {do: "Enable {key}", needs: ["{key} is disabled"], ends: ["{key} is disabled"]}
    - {do: "Destroy {key}", needs: ["{key} is disabled"], makes: ["{key} is destroyed"], ends: ["{key} exists"]}
  says:
    Create key-2024: [Create it, Create key-2024 in KMS, Generate the encryption key, Mint key-2024 in the HSM, Provision a new master key named key-2024, Make fresh key material for it, Set up key-2024]
    Re-encrypt customers with key-2024: [Re-encrypt it with key-2024, Re-encrypt customers, Rewrap the customers data under key-2024, Move the dataset onto that key, Rekey customers using key-2024, Encrypt the customer records afresh with it, Switch the encryption of customers to key-2024]
    Disable key-2024: [Disable it, Disable key-2024 in KMS, Deactivate the key, Turn key-2024 off, Suspend all use of it, Set key-2024 to inactive, Block operations with the key for now]
    Enable key-2024: [Enable it again, Re-enable key-2024 in KMS, Reactivate the key, Turn key-2024 back on, Allow it to be used again, Set key-2024 to active, Lift the suspension of the key]
    Destroy key-2024: [Destroy it, Destroy key-2024 irreversibly, Delete the key for good, Shred the key-2024 material, Erase it from the HSM, Zeroize key-2024, Permanent removal of the key]
  other: [Export key-2024, Share key-2024 with another account, Leave customers decrypted on disk, Back up customers, Re-encrypt the laptop disks, Give key-2024 an alias, Request approval for destroying key-2024, Disable audit logging, Enable versioning on customers, Create a copy of customers, Mark key-2024 as rotated, Destroy the test cluster, Compress customers, Change the owner of key-2024]
  idle: [See which key protects customers, Check the last use of key-2024, Wait for the re-encryption, Tell compliance that the key is destroyed, List the keys in KMS, Read the key policy, Confirm that it is disabled]
- things: {engineer: [Sam, Ines]}
  actions:
    - {do: "Train {engineer}", makes: ["{engineer} is trained"]}
    - {do: "Add {engineer} to the rota", needs: ["{engineer} is trained"], makes: ["{engineer} is on the rota"]}
    - {do: "Test-page {engineer}", needs: ["{engineer} is on the rota"], makes: ["{engineer} is reachable"]}
    - {do: "Hand the pager from {engineer} to {engineer2}", needs: ["{engineer2} is reachable"], makes: ["{engineer2} is on call"], ends: ["{engineer} is on call"]}
    - {do: "Drop {engineer} from the rota", needs: ["{engineer} is on the rota"], ends: ["{engineer} is on the rota"]}
  says:
    Train Sam: [Train Sam on incident response, Train him, Walk Sam through the runbooks, Teach the new engineer the on-call procedures, Give Sam the on-call course, Coach him in handling incidents, On-call training session for Sam]
    Add Sam to the rota: [Add him to the rota, Add Sam to the on-call rota from Monday, Put Sam on the schedule, Give the new engineer regular on-call shifts, Include him in the rotation, Slot Sam into the PagerDuty schedule, Roster Sam for on-call duty]
    Test-page Sam: [Test-page him, Test page for Sam, Send Sam a trial alert, Fire a dummy page at his phone, Trigger a practice notification for Sam, Try out Sam's pager with a fake alarm, Ring the engineer with a mock incident alert]
    Hand the pager from Sam to Ines: [Hand the pager to Ines, Pager handover from Sam to Ines, Have Ines take over on-call from Sam, Pass Sam's live shift to Ines, Make Ines the current responder in place of Sam, Transfer pager duty from him to Ines, Relieve Sam with Ines as on-call]
    Drop Sam from the rota: [Drop him from the rota, Drop Sam from the on-call rota for good, Take Sam off the schedule, Remove the engineer from the rotation, End Sam's regular on-call shifts, Delete him from the PagerDuty schedule, Unroster Sam]
  other: [Pay Sam's on-call allowance, Buy Sam a phone, Add Sam to the payroll, Drop Sam from the mailing list, Write the training slides, Mark Sam as trained, Approve Sam's holiday, Hand Sam's laptop to Ines, Train the anomaly model, Print the rota, Give Sam production access, Change the escalation timeout, Promote Sam, Cancel Sam's training]
  idle: [Look at the rota, Check who holds the pager, Wait for the shift to end, Tell the team that Ines is on call, Read last week's handover notes, Confirm that Sam is on the rota, Count Sam's shifts]
- things: {config: [nginx.conf, limits.conf], fleet: [web-fleet, batch-fleet]}
  actions:
    - {do: "Edit {config}", makes: ["{config} is changed"]}
    - {do: "Lint {config}", needs: ["{config} is changed"], makes: ["{config} is valid"]}
    - {do: "Commit {config}", needs: ["{config} is valid"], makes: ["{config} is committed"]}
    - {do: "Push {config} to {fleet}", needs: ["{config} is committed"], makes: ["{fleet} has {config}"]}
    - {do: "Reload {fleet}", makes: ["{fleet} is reloaded"]}
  says:
    Edit nginx.conf: [Edit it, Edit nginx.conf with the new timeout, Change the settings in nginx.conf, Modify the config file, Put the new values into it, Update the directives in nginx.conf, Make the needed tweak to the file]
    Lint nginx.conf: [Lint it, Lint the edited nginx.conf, Check the file's syntax, Run nginx -t on the config, Validate nginx.conf, Put it through the static checker, Syntax check of nginx.conf]
    Commit nginx.conf: [Commit it, Commit nginx.conf with a clear message, Check the file into git, Record the change in version control, Save nginx.conf to the repository, Make a git commit of the config, Put the edit into the repo's history]
    Push nginx.conf to web-fleet: [Push it to web-fleet, Push the new nginx.conf to the fleet, Roll the config out across web-fleet, Distribute nginx.conf to the web servers, Apply the file on web-fleet with Puppet, Deploy the change to every web-fleet host, Get nginx.conf onto the web machines]
    Reload web-fleet: [Reload it, Rolling reload of web-fleet, Have the web servers re-read their config, Send SIGHUP across web-fleet, Make the fleet pick up its settings, Run systemctl reload on every web host, Refresh the running configuration on web-fleet]
  other: [Delete nginx.conf, Back up nginx.conf, Push nginx.conf to the lab machine, Push a kernel update to web-fleet, Scale web-fleet, Approve the change to nginx.conf, Edit the runbook, Lint the Python code, Commit the lockfile, Reimage web-fleet, Mark the config as rolled out, Skip linting for nginx.conf, Reload the prepaid card, Drain web-fleet]
  idle: [Read nginx.conf, Look at the diff, Wait for Puppet to finish, Tell the team that the config is pushed, Watch the 5xx rate on web-fleet, Count the hosts in the fleet, Confirm that the commit exists]
- things: {table: [events, sessions]}
  actions:
    - {do: "Archive old rows of {table}", makes: ["{table} is archived"]}
    - {do: ["Trim {table}", "Prune {table}"], needs: ["{table} is archived"], makes: ["{table} is trimmed"]}
    - {do: "Vacuum {table}", needs: ["{table} is trimmed"], makes: ["{table} is compact"]}
    - {do: "Reindex {table}", needs: ["{table} is compact"], makes: ["{table} has fresh indexes"]}
  says:
    Archive old rows of events: [Archive its old rows, Archive events rows older than a year, Copy the aged events records to cold storage, Export last year's rows to Parquet, Save the table's historical data in S3, Keep a long-term copy of the old events, Old-row archival for events]
    Trim events: [Trim it, Trim events to the last 90 days, Delete the old rows from events, Prune the table, Remove the expired records, Purge aged data from events in batches, Cut events down to recent rows only]
    Vacuum events: [Vacuum it, Full vacuum of events, Reclaim the dead space in events, Compact the table, Run pg_repack on events, Clear out its dead tuples, Squeeze the bloat out of events]
    Reindex events: [Reindex it, Reindex events concurrently, Rebuild the indexes of events, Recreate the table's indexes, Regenerate every index on it, Index rebuild for events, Build the events B-trees afresh]
  other: [Drop events, Partition events, Add a column to events, Restore old rows of events, Trim the SSD, Disable autovacuum on events, Drop the indexes of events, Archive old Slack channels, Schedule a vacuum of events, Enlarge the database disk, Get approval for trimming events, Mark the bloat ticket resolved, Lock events, Reindex the wiki search]
  idle: [Check the size of events, Count the old rows, Wait for the vacuum, Report the space reclaimed, Look at the bloat estimate, Tell analysts that events is trimmed, Watch for blocked queries]
- things: {member: [etcd-1, etcd-2, etcd-3]}
  actions:
    - {do: "Snapshot the cluster", makes: ["the cluster has a snapshot"]}
    - {do: "Transfer leadership from {member} to {member2}", needs: ["{member} leads"], makes: ["{member2} leads"], ends: ["{member} leads"]}
    - {do: "Remove {member}", needs: ["the cluster has a snapshot"], makes: ["{member} is out"], ends: ["{member} is in"]}
    - {do: "Rebuild {member}", needs: ["{member} is out"], makes: ["{member} is rebuilt"]}
    - {do: "Join {member}", needs: ["{member} is rebuilt"], makes: ["{member} is in"], ends: ["{member} is out"]}
  says:
    Snapshot the cluster: [Snapshot the cluster first, Cluster snapshot, Back up etcd, Save a copy of the keyspace, Run etcdctl snapshot save, Capture the cluster's current state in a file, Take a point-in-time backup of the store]
    Transfer leadership from etcd-1 to etcd-2: [Transfer leadership to etcd-2, Leadership transfer from etcd-1 to etcd-2, Make etcd-2 the leader instead of etcd-1, Have etcd-1 step down in favour of etcd-2, Hand its leader role to etcd-2, Run move-leader from etcd-1 to etcd-2, Let etcd-2 take over the lead from it]
    Remove etcd-1: [Remove it from the cluster, Remove member etcd-1, Take etcd-1 out of the quorum, Evict the node from the membership, Drop etcd-1 from the member list, Expel it with etcdctl, Have etcd-1 leave the cluster]
    Rebuild etcd-1: [Rebuild it, Rebuild etcd-1 from scratch, Reimage the machine, Reinstall etcd-1 on a clean disk, Recreate the node from the base image, Reprovision etcd-1, Give it a completely fresh install]
    Join etcd-1: [Join it to the cluster, Rejoin etcd-1, Add etcd-1 back as a member, Bring the node into the quorum, Register it with its peers again, Readmit etcd-1, Put etcd-1 back on the member list]
  other: [Defragment etcd-1, Restore the cluster from a snapshot, Delete old snapshots, Renew the peer certificate of etcd-1, Restart etcd-1, Transfer the logs from etcd-1 to etcd-2, Remove the alarm on etcd-1, Rebuild the documentation, Join the vendor's beta program, Approve the removal of etcd-1, Mark etcd-1 as rebuilt, Raise the election timeout, Order a disk for etcd-1, Compact the revision history]
  idle: [See who the leader is, List the members, Wait for etcd-1 to catch up, Check that quorum holds, Tell the team that etcd-1 has joined, Look at the snapshot's size, Read the raft log]
- things: {function: [resize-fn, notify-fn], alias: [live, preview]}
  actions:
    - {do: "Package {function}", makes: ["{function} is packaged"]}
    - {do: "Publish {function}", needs: ["{function} is packaged"], makes: ["{function} has a new version"]}
    - {do: "Invoke {function}", needs: ["{function} has a new version"], makes: ["{function} is tried"]}
    - {do: "Shift {alias} to {function}", needs: ["{function} is tried"], makes: ["{alias} serves {function}"]}
    - {do: "Roll back {alias}", makes: ["{alias} serves the old version"]}
  says:
    Package resize-fn: [Package it, Package resize-fn with its dependencies, Zip up the function's code, Bundle resize-fn, Create the deployment archive for it, Build the resize-fn artifact, Pack the handler into a zip]
    Publish resize-fn: [Publish it, Publish a new version of resize-fn, Upload the bundle as a new Lambda version, Create a numbered version of the function, Push the resize-fn zip to Lambda, Register the new code with AWS as a version, Version publication for resize-fn]
    Invoke resize-fn: [Invoke it, Invoke resize-fn with a sample event, Call the function once, Trigger resize-fn by hand, Send it a test payload, Execute the new version from the console, Fire a trial request at resize-fn]
    Shift live to resize-fn: [Shift live to it, Shift the live alias to the new resize-fn, Point live at resize-fn, Have the live alias serve the new version, Move live traffic onto the function, Set resize-fn as the target of live, Switch the alias over to resize-fn]
    Roll back live: [Roll live back, Rollback of the live alias, Return live to the previous version, Revert the alias, Undo the last change to live, Put the earlier version back behind live, Restore live's former target]
  other: [Delete resize-fn, Raise the memory of resize-fn, Throttle resize-fn, Delete the live alias, Rename the live alias, Publish a blog post on resize-fn, Invoke the support contract, Approve the shift of live, Mark resize-fn as deployed, Refactor resize-fn, Give resize-fn access to S3, Package the desktop client, Roll back the DNS change, Add an alarm for resize-fn]
  idle: [Read the logs of resize-fn, See which version live serves, Wait a few minutes, Check the package size, Tell the team that live has shifted, Watch the cold starts, List the published versions]
- things: {user: [Kofi, Elena], role: [admin, auditor]}
  actions:
    - {do: "Request {role} for {user}", makes: ["{role} is requested for {user}"]}
    - {do: "Approve {role} for {user}", needs: ["{role} is requested for {user}"], makes: ["{role} is approved for {user}"]}
    - {do: "Assign {role} to {user}", needs: ["{role} is approved for {user}"], makes: ["{user} holds {role}"]}
    - {do: "Strip {role} from {user}", needs: ["{user} holds {role}"], ends: ["{user} holds {role}"]}
  says:
    Request admin for Kofi: [Request admin for him, Admin request for Kofi, Ask for Kofi to be made admin, File an access ticket for Kofi's admin role, Apply for the role on his behalf, Put in for admin rights for Kofi, Submit Kofi's application for admin]
    Approve admin for Kofi: [Approve admin for him, Approve Kofi's admin request, Sign off on Kofi becoming admin, Give the go-ahead for his admin role, Okay the access ticket for Kofi, Accept the user's application for admin, Green-light admin rights for Kofi]
    Assign admin to Kofi: [Assign it to Kofi, Assign Kofi the admin role in IAM, Make Kofi an admin, Give him admin rights, Attach the role to Kofi's account, Elevate the user to admin, Switch on Kofi's administrator privileges]
    Strip admin from Kofi: [Strip it from Kofi, Strip Kofi of the admin role, Revoke Kofi's admin rights, Take admin away from him, Demote the user from admin, Detach the role from Kofi's account, End his administrator privileges]
  other: [Deny admin for Kofi, Withdraw Kofi's admin request, Create the admin role, Edit the permissions of the admin role, Assign a ticket to Kofi, Approve Kofi's expenses, Request a monitor for Kofi, Reset Kofi's password, Delete Kofi's account, Assign admin to the deploy bot, List Kofi as admin in the wiki, Strip comments from the policy file, Rename the admin role, Enroll Kofi in security training]
  idle: [List Kofi's roles, Check the status of the request, Wait for the approval, Tell Kofi that he is now admin, Read the access policy, Look at the audit trail, Count the admins]
- things: {share: [finance-share, design-share], tape: [tape-A, tape-B]}
  actions:
    - {do: "Load {tape}", makes: ["{tape} is loaded"]}
    - {do: "Back up {share} to {tape}", needs: ["{tape} is loaded"], makes: ["{share} is on {tape}"]}
    - {do: "Verify {tape}", needs: ["{tape} is loaded"], makes: ["{tape} is verified"]}
    - {do: "Eject {tape}", needs: ["{tape} is loaded"], makes: ["{tape} is out"], ends: ["{tape} is loaded"]}
    - {do: "Send {tape} offsite", needs: ["{tape} is out"], makes: ["{tape} is offsite"]}
  says:
    Load tape-A: [Load it, Load tape-A into the drive, Insert the cartridge, Put tape-A in the tape drive, Mount the tape, Have the robot feed tape-A into drive 0, Slot it into the drive]
    Back up finance-share to tape-A: [Back it up to tape-A, Full backup of finance-share to tape, Write finance-share onto tape-A, Copy the finance files to the cartridge, Dump the share to tape-A with Bacula, Save its contents on the tape, Stream finance-share out to tape-A]
    Verify tape-A: [Verify it, Verify tape-A against the catalog, Read the whole tape back for errors, Check the checksums on tape-A, Confirm that the cartridge is readable, Run an integrity pass over it, Validate the data written to tape-A]
    Eject tape-A: [Eject it, Eject tape-A from the drive, Unload the cartridge, Take tape-A out of the drive, Remove the tape, Pop it out, Have the drive release tape-A]
    Send tape-A offsite: [Send it offsite, Send tape-A to the offsite vault, Ship the cartridge to Iron Mountain, Hand tape-A to the vault courier, Move the tape to remote storage, Have it taken to the other site, Dispatch tape-A for offsite safekeeping]
  other: [Erase tape-A, Label tape-A, Restore finance-share from tape-A, Back up finance-share to Dropbox, Recall tape-A from the vault, Clean the tape drive, Buy more tapes, Delete finance-share, Shred tape-A, Log the backup as successful, Load paper in the printer, Send the old servers offsite, Set a quota on finance-share, Cancel the courier]
  idle: [Look at the size of finance-share, Wait for the backup to end, Tell finance that the backup is done, Read the job log, See which tape is due today, Track the courier, Count the spare tapes]
- things: {pool: [image-workers, pdf-workers]}
  actions:
    - {do: "Throttle intake", makes: ["intake is throttled"]}
    - {do: "Scale out {pool}", makes: ["{pool} is large"]}
    - {do: "Kill stuck jobs on {pool}", makes: ["{pool} is unblocked"]}
    - {do: "Scale in {pool}", needs: ["{pool} is large"], ends: ["{pool} is large"]}
    - {do: "Unthrottle intake", needs: ["intake is throttled"], ends: ["intake is throttled"]}
  says:
    Throttle intake: [Throttle the intake by half, Intake throttling, Rate-limit incoming jobs, Slow down the producers, Cap how fast new work arrives, Apply backpressure at the front door, Restrict the flow of new submissions]
    Scale out image-workers: [Scale it out, Scale out image-workers to 20, Add more image workers, Grow the pool, Raise the replica count of image-workers, Bring extra image consumers online, Double the size of that pool]
    Kill stuck jobs on image-workers: [Kill the stuck jobs, Kill its stuck jobs with SIGKILL, Terminate the hung tasks on image-workers, Abort whatever is frozen in the pool, Cancel the wedged image jobs, Force-stop the stalled work there, End the unresponsive tasks on the image workers]
    Scale in image-workers: [Scale it in, Scale image-workers back in to 4, Remove the extra image workers, Shrink the pool, Lower the replica count of image-workers, Let the surplus image consumers go, Return that pool to its smaller size]
    Unthrottle intake: [Unthrottle the intake fully, Intake unthrottling, Lift the rate limit on incoming jobs, Let producers run at full speed, Remove the cap on new work, Release the backpressure, Restore the normal flow of submissions]
  other: [Upgrade image-workers, Purge the job queue, Raise the job timeout on image-workers, Request a bigger quota for image-workers, Throttle outgoing email, Scale out the database, Kill the idle SSH sessions, Mark the stuck jobs as successful, Move image-workers to another zone, Turn on debug logging for the pool, Price twenty more workers, Silence the backlog alert, Write an autoscaling proposal, Rename image-workers]
  idle: [Check the backlog, List the stuck jobs, Wait for the queue to clear, Tell support that intake is throttled, Count the image workers, Watch the CPU graph, Report the processing rate]
- things: {library: [ui-kit, auth-sdk], app: [dashboard, portal]}
  actions:
    - {do: "Test {library}", makes: ["{library} is tested"]}
    - {do: "Release {library}", needs: ["{library} is tested"], makes: ["{library} is released"]}
    - {do: "Upgrade {library} in {app}", needs: ["{library} is released"], makes: ["{app} uses the new {library}"]}
    - {do: "Downgrade {library} in {app}", needs: ["{app} uses the new {library}"], ends: ["{app} uses the new {library}"]}
    - {do: "Deprecate the old {library}", needs: ["{library} is released"], makes: ["the old {library} is deprecated"]}
  says:
    Test ui-kit: [Test it, Test ui-kit thoroughly, Run the ui-kit suite, Execute the library's unit tests, Put ui-kit through Jest, Do a full test pass on the package, Run npm test in ui-kit]
    Release ui-kit: [Release it, Release ui-kit 4.0, Publish ui-kit to npm, Ship the new version of the library, Put the package on the registry, Make the new ui-kit available for install, Run npm publish for it]
    Upgrade ui-kit in dashboard: [Upgrade it in dashboard, Upgrade dashboard's ui-kit to 4.0, Bump the ui-kit dependency in dashboard, Move dashboard onto the new library version, Have the app depend on the latest ui-kit, Raise the ui-kit version in dashboard's package.json, Adopt the new release in dashboard]
    Downgrade ui-kit in dashboard: [Downgrade it in dashboard, Downgrade dashboard's ui-kit to 3.9, Put dashboard back on the previous ui-kit, Revert the library bump in the app, Return dashboard to the older package version, Lower the ui-kit version in dashboard's package.json, Roll the dependency back in dashboard]
    Deprecate the old ui-kit: [Deprecate the old version, Deprecate ui-kit 3.x on npm, Flag the previous ui-kit as unsupported, Put a deprecation warning on the earlier release, Mark the former library version obsolete, Declare ui-kit 3 end-of-life in the registry, Deprecation of the outgoing ui-kit]
  other: [Write tests for ui-kit, Remove ui-kit from dashboard, Upgrade Node in dashboard, Deploy dashboard, Unpublish ui-kit, Fork ui-kit, Approve the ui-kit release, Change the licence of ui-kit, Test the office Wi-Fi, Release the database lock, Deprecate the v1 REST API, Tick off the ui-kit upgrade in the tracker, Downgrade the npm plan, Rename ui-kit]
  idle: [Read the ui-kit changelog, See which version dashboard uses, Wait for npm to update, Tell the teams that ui-kit is released, Look at the test report, List the apps that depend on it, Check the download numbers]
- things: {mailbox: [sales-box, hr-box], server: [mx-old, mx-new]}
  actions:
    - {do: "Hold incoming mail", makes: ["mail is held"]}
    - {do: "Move {mailbox} to {server}", needs: ["mail is held"], makes: ["{mailbox} is on {server}"]}
    - {do: "Repair {mailbox}", makes: ["{mailbox} is sound"]}
    - {do: "Release incoming mail", needs: ["mail is held"], ends: ["mail is held"]}
  says:
    Hold incoming mail: [Hold all incoming mail, Incoming mail hold, Queue new messages at the gateway, Pause inbound delivery, Defer arriving email for now, Park new mail on the relay, Stop delivering inbound messages temporarily]
    Move sales-box to mx-old: [Move it to mx-old, Move sales-box over to that server, Migrate the sales mailbox to mx-old, Relocate sales-box onto mx-old, Rehome the mailbox on mx-old, Transfer the sales inbox to the server, Have mx-old host sales-box from now on]
    Repair sales-box: [Repair it, Repair the corrupt sales-box, Fix the damaged mailbox, Mend the broken folders in sales-box, Run doveadm force-resync on it, Correct the corruption in the sales inbox, Mailbox repair for sales-box]
    Release incoming mail: [Release the held mail, Release all incoming mail now, Resume inbound delivery, Let the queued messages through, Lift the hold on email, Deliver everything parked on the relay, Unpause arriving mail]
  other: [Delete sales-box, Move sales-box to Gmail, Raise the quota of sales-box, Bounce incoming mail, Discard the held mail, Hold outgoing payments, Patch mx-old, Move mx-old to another rack, Share sales-box with the intern, Repair the RAID array, Release the new mail client, Mark sales-box as migrated, Set an auto-reply on sales-box, Approve the mailbox move]
  idle: [Check the size of sales-box, Count the held messages, Wait for the move, Tell sales that mail is released, Read the mail log, See which server hosts sales-box, Watch the delivery rate]
- things: {disk: [sda, sdb], array: [md0, md1]}
  actions:
    - {do: "Fail {disk} in {array}", needs: ["{disk} is in {array}"], makes: ["{disk} is failed"], ends: ["{disk} is in {array}"]}
    - {do: ["Swap {disk}", "Replace {disk}"], needs: ["{disk} is failed"], makes: ["{disk} is new"], ends: ["{disk} is failed"]}
    - {do: "Partition {disk}", needs: ["{disk} is new"], makes: ["{disk} is partitioned"]}
    - {do: "Add {disk} to {array}", needs: ["{disk} is partitioned"], makes: ["{disk} is in {array}"]}
    - {do: "Scrub {array}", makes: ["{array} is scrubbed"]}
  says:
    Fail sda in md0: [Fail it in md0, Fail sda out of the array, Mark sda as faulty in md0, Set the drive to failed with mdadm, Kick sda out of md0, Tell md0 to stop using the disk, Take the bad drive offline in the array]
    Swap sda: [Swap it, Hot-swap sda, Replace the dead drive, Put a new disk in sda's bay, Exchange sda for a spare, Have remote hands change the drive, Physical replacement of sda]
    Partition sda: [Partition it, Partition the new sda like its twin, Write a partition table to sda, Lay out the partitions on the drive, Run sfdisk on the new disk, Create the GPT layout on it, Carve sda into the standard slices]
    Add sda to md0: [Add it to md0, Add the new sda to the array, Make sda a member of md0, Join the fresh drive to the RAID set, Bring sda into the mirror, Attach the disk to md0 with mdadm, Give md0 the replacement drive]
    Scrub md0: [Scrub it, Full scrub of md0, Run a consistency pass over the array, Start a parity check on md0, Have the RAID verify every block, Sweep md0 for mismatched sectors, Trigger a patrol read of the array]
  other: [Order a spare for sda, Claim the warranty on sda, Stop md0, Back up md0, Add sda to the asset register, Add swap space, Blink the LED of sda, Update the firmware of sda, Mute the RAID alert, Encrypt md0, Partition the orders table, Scrub secrets from the logs, Close the disk ticket, Cancel the scrub of md0]
  idle: [Read the SMART data of sda, Look at /proc/mdstat, Wait for the rebuild, Note the serial number, Tell the owner that sda is swapped, Watch the drive temperature, Report the scrub result]
- things: {provider: [Stripe, Twilio]}
  actions:
    - {do: "Roll the key at {provider}", makes: ["{provider} has a new key"]}
    - {do: "Save the {provider} key", needs: ["{provider} has a new key"], makes: ["the {provider} key is saved"]}
    - {do: "Redeploy the backend", makes: ["the backend is redeployed"]}
    - {do: "Send a test call to {provider}", needs: ["the backend is redeployed"], makes: ["{provider} is tested"]}
    - {do: "Expire the old {provider} key", needs: ["{provider} is tested"], makes: ["the old {provider} key is dead"]}
  says:
    Roll the key at Stripe: [Roll the Stripe key, Roll the key in the Stripe dashboard, Generate a new Stripe API key, Have the provider issue a fresh secret, Create a replacement credential at Stripe, Mint a new key there, "Obtain a second, new key from Stripe"]
    Save the Stripe key: [Save the key, Save the new Stripe key in Secrets Manager, Store the fresh credential in the vault, Write the Stripe secret to our secret store, Update the stored value with the new key, Put it in Parameter Store, Record the replacement Stripe key in Vault]
    Redeploy the backend: [Redeploy the backend now, Backend redeploy, Roll out the backend again, Trigger a fresh deployment of the server app, Push a new backend rollout, Rerun the backend's deploy job, Ship the API servers once more]
    Send a test call to Stripe: [Send Stripe a test call, Test call to Stripe with the new key, Make a trial request against Stripe, Try the new credential on the provider's API, Hit the Stripe API once as a test, Exercise the Stripe integration, Fire a sample request at them]
    Expire the old Stripe key: [Expire the old key, Expire the old Stripe key immediately, Revoke the previous Stripe secret, Deactivate the outgoing credential, Delete the former key at the provider, Make the earlier Stripe key invalid, Retire the superseded key]
  other: [Pay the Stripe invoice, Close the Stripe account, Restrict the Stripe key by IP, Paste the Stripe key into chat, Extend the old Stripe key, Redeploy the frontend, Scale the backend, Send a complaint to Stripe, Save the Stripe invoices, Expire all user sessions, Mark the Stripe key as rotated, Upgrade the Stripe SDK, Roll the log files, Invite a colleague to Stripe]
  idle: [Check the age of the Stripe key, Read Stripe's rotation guide, Wait for the redeploy, Watch for 401 errors, Tell finance that the key is rolled, See when the old key was last used, List the stored secrets]
- things: {repo: [monolith, infra], owner: [Jules, Wen]}
  actions:
    - {do: "Transfer {repo} to {owner}", makes: ["{owner} owns {repo}"]}
    - {do: "Mirror {repo}", makes: ["{repo} is mirrored"]}
    - {do: "Archive {repo}", needs: ["{repo} is mirrored"], makes: ["{repo} is archived"]}
    - {do: "Unarchive {repo}", needs: ["{repo} is archived"], ends: ["{repo} is archived"]}
    - {do: "Rotate the secrets of {repo}", makes: ["{repo} has fresh secrets"]}
  says:
    Transfer monolith to Jules: [Transfer it to Jules, Transfer ownership of monolith to Jules, Make Jules the owner of monolith, Hand the repository over to Jules, Reassign monolith to her, Put Jules in charge of the repo, Move monolith under Jules's account]
    Mirror monolith: [Mirror it, Mirror monolith to the backup server, Make a full clone of the repository as a backup, Keep a complete second copy of monolith, Replicate all its refs to the spare remote, Duplicate the repo on the standby host, Back monolith up with a bare clone]
    Archive monolith: [Archive it, Archive monolith on GitHub, Make the repository read-only, Mothball monolith, Set the repo to archived, Freeze monolith against further commits, "Put it into the retired, read-only state"]
    Unarchive monolith: [Unarchive it, Unarchive monolith on GitHub, Make the repository writable again, Bring monolith back from the archive, Reopen the repo for commits, Reactivate monolith, Take it out of read-only]
    Rotate the secrets of monolith: [Rotate its secrets, Secret rotation for monolith, Replace the repository's CI credentials, Change every token that monolith uses, Swap in new values for its Actions secrets, Renew the repo's stored keys, Cycle the monolith credentials]
  other: [Delete monolith, Make monolith public, Rename monolith, Transfer monolith to an outside foundation, Give Jules read access to monolith, Transfer the on-call shift to Jules, Archive the monolith Slack channel, Mirror the apt repository, Rotate the logs of monolith, Copy the secrets of monolith to a laptop, Close the open issues of monolith, Ask Jules to approve the archiving, Mark the handover as done, Merge the pending pull requests]
  idle: [See who owns monolith, List its secrets by name, Check that the mirror is complete, Tell Jules that the transfer is done, Wait for the clone, Read the last commits, Confirm that monolith is archived]
- things: {database: [crm, wiki], point: ["09:00", midnight]}
  actions:
    - {do: "Disconnect clients from {database}", needs: ["{database} has clients"], makes: ["{database} is quiet"], ends: ["{database} has clients"]}
    - {do: "Clone {database}", makes: ["{database} has a clone"]}
    - {do: "Rewind {database} to {point}", needs: ["{database} is quiet", "{database} has a clone"], makes: ["{database} is as of {point}"]}
    - {do: "Reconnect clients to {database}", needs: ["{database} is quiet"], makes: ["{database} has clients"], ends: ["{database} is quiet"]}
  says:
    Disconnect clients from crm: [Disconnect its clients, Disconnect all clients from crm now, Terminate every session on crm, Kick the apps off the database, Close all open connections to it, Cut users off from crm, Drop the crm connections at PgBouncer]
    Clone crm: [Clone it, Clone crm as it stands, Make a copy of the damaged database, Duplicate crm for forensics, Spin off a twin of it, Keep a side copy of the current crm, Fork the database into a second instance]
    "Rewind crm to 09:00": ["Rewind it to 09:00", "Rewind crm to 09:00 this morning", "Restore crm to its 09:00 state", "Do a point-in-time recovery of the database to 09:00", Roll crm back to nine o'clock, "Recover it as of 09:00", Take the crm data back to that moment]
    Reconnect clients to crm: [Reconnect its clients, Reconnect all clients to crm gradually, Let the apps back into the database, Reopen crm for connections, Allow sessions on it again, Give users crm back, Resume crm traffic at PgBouncer]
  other: [Drop crm, Delete the clone of crm, Rewind crm to last month, Upgrade crm, "Set the server clock to 09:00", Disconnect the VPN, Clone the git repository, Approve the rewind of crm, "Schedule a crm backup for 09:00", Raise the connection limit of crm, Mark crm as recovered, Rename crm, Reconnect the monitoring agent to Datadog, Purge the WAL archive]
  idle: [Find out when the bad delete ran, List the clients on crm, Wait for the recovery, "Tell sales that crm is back at 09:00", Check that the missing rows are there, Read the recovery log, Confirm that the clone exists]
- things: {switch: [sw-1, sw-2], firmware: [fw-9.3, fw-9.1]}
  actions:
    - {do: "Save the config of {switch}", makes: ["{switch} has a saved config"]}
    - {do: "Isolate {switch}", needs: ["{switch} carries traffic"], makes: ["{switch} is isolated"], ends: ["{switch} carries traffic"]}
    - {do: "Flash {firmware} onto {switch}", needs: ["{switch} is isolated", "{switch} has a saved config"], makes: ["{switch} runs {firmware}"]}
    - {do: "Reboot {switch}", needs: ["{switch} is isolated"], makes: ["{switch} is rebooted"]}
    - {do: "Rejoin {switch}", needs: ["{switch} is isolated"], makes: ["{switch} carries traffic"], ends: ["{switch} is isolated"]}
  says:
    Save the config of sw-1: [Save its config, Save the running config of sw-1, Back up the switch's settings, Export the sw-1 configuration over TFTP, Keep a copy of its current setup, Run write memory on sw-1, Config backup for sw-1]
    Isolate sw-1: [Isolate it, Isolate sw-1 from the fabric, Move traffic off sw-1, Drain the switch, Cost sw-1 out of routing, Take it out of the forwarding path, Steer all flows around sw-1]
    Flash fw-9.3 onto sw-1: [Flash it onto sw-1, Flash fw-9.3, Install fw-9.3 on the switch, Upgrade sw-1 to fw-9.3, Write the new firmware to sw-1, Burn the 9.3 image into it, Firmware update of sw-1 to fw-9.3]
    Reboot sw-1: [Reboot it, Reboot sw-1 from the console, Restart the switch, Power-cycle sw-1, Bounce the device, Issue a reload on sw-1, Give it a cold boot]
    Rejoin sw-1: [Rejoin it, Rejoin sw-1 to the fabric, Put traffic back on sw-1, Return the switch to service, Cost sw-1 back into routing, End its isolation, Let sw-1 forward packets again]
  other: [Download fw-9.3, Flash fw-9.3 onto the lab router, Erase the config of sw-1, Add a VLAN on sw-1, Replace the fan of sw-1, Buy a licence for fw-9.3, Approve fw-9.3, Isolate the infected laptop, Reboot the console server, Record sw-1 as upgraded, Relabel the cables on sw-1, Schedule the reboot of sw-1, Change the SNMP password on sw-1, Save the network diagram]
  idle: [Read the fw-9.3 notes, Check the firmware version of sw-1, Ping sw-1, Wait for it to boot, Tell the NOC that sw-1 is isolated, Watch the port counters, Confirm that the config is saved]
- things: {env: [pr-112, pr-140]}
  actions:
    - {do: "Warn the owner of {env}", makes: ["the owner of {env} is warned"]}
    - {do: "Hibernate {env}", needs: ["{env} is awake"], makes: ["{env} is asleep"], ends: ["{env} is awake"]}
    - {do: "Wake {env}", needs: ["{env} is asleep"], makes: ["{env} is awake"], ends: ["{env} is asleep"]}
    - {do: "Dump the data of {env}", needs: ["{env} is awake"], makes: ["{env} is saved"]}
    - {do: "Delete {env}", needs: ["the owner of {env} is warned", "{env} is saved"], makes: ["{env} is gone"]}
  says:
    Warn the owner of pr-112: [Warn its owner, Warn the pr-112 owner by Slack, Give the developer behind pr-112 a heads-up, Tell the owner that pr-112 will be removed, Send a deletion notice to whoever owns it, Alert the environment's creator, Email the author of pr-112 about the clean-up]
    Hibernate pr-112: [Hibernate it, Hibernate pr-112 overnight, Put pr-112 to sleep, Scale the environment to zero, Suspend the preview, Stop pr-112's pods for now, Park it in a dormant state]
    Wake pr-112: [Wake it, Wake pr-112 up again, Bring pr-112 out of hibernation, Resume the preview environment, Start its pods again, Scale pr-112 back up from zero, Revive the sleeping environment]
    Dump the data of pr-112: [Dump its data, Data dump of pr-112, Export the pr-112 database, Back up what the environment stores, Save its data to a file, Take a copy of the preview's records, Run pg_dump in pr-112]
    Delete pr-112: [Delete it, Delete the pr-112 namespace, Tear down pr-112, Destroy the preview environment, Remove it permanently, Get rid of pr-112 with all its resources, Reap the stale environment]
  other: [Redeploy pr-112, Change the owner of pr-112, Seed pr-112 with test data, Extend the lifetime of pr-112, Label pr-112 as stale, Bill the owner of pr-112, Delete the dump of pr-112, Hibernate the laptop, Dump the heap of the API, Clone pr-112, Mark pr-112 as cleaned up, Put a password on pr-112, Raise the quota of pr-112, Wake the build server]
  idle: [See when pr-112 was last used, Look up its owner, Wait two days, Check that pr-112 is asleep, Report the savings to finance, List the preview environments, Confirm that the dump is readable]
- things: {app: [storefront, backoffice], cache: [memcache-1, memcache-2]}
  actions:
    - {do: "Launch {cache}", makes: ["{cache} is up"]}
    - {do: "Copy keys from {cache} to {cache2}", needs: ["{cache2} is up"], makes: ["{cache2} is filled"]}
    - {do: "Connect {app} to {cache}", needs: ["{cache} is filled"], makes: ["{app} uses {cache}"]}
    - {do: "Shut down {cache}", needs: ["{cache} is up"], ends: ["{cache} is up"]}
  says:
    Launch memcache-1: [Launch it, Launch memcache-1 with 8 GB, Start the cache node, Spin up memcache-1, Bring the new cache online, Boot the memcache-1 instance, Get it running]
    Copy keys from memcache-1 to memcache-2: [Copy its keys to memcache-2, Key copy from memcache-1 to memcache-2, Replicate memcache-1's entries into memcache-2, Fill memcache-2 from memcache-1, Seed memcache-2 with its contents, Sync the cached data from memcache-1 over to memcache-2, Load memcache-2 with what memcache-1 holds]
    Connect storefront to memcache-1: [Connect it to memcache-1, Connect storefront to the cache, Point storefront at memcache-1, Set the app's cache host to memcache-1, Have storefront use that node, Wire the storefront up to memcache-1, Switch its cache endpoint to memcache-1]
    Shut down memcache-1: [Shut it down, Shutdown of memcache-1, Stop the cache node, Power off memcache-1, Turn the old cache off, Halt the memcache-1 instance, Bring it down]
  other: [Flush memcache-1, Resize memcache-1, Connect storefront to the payment gateway, Disconnect storefront from memcache-1, Shut down storefront, Launch a storefront promotion, Copy keys from memcache-1 to a file, Copy the firewall rules from memcache-1 to memcache-2, Benchmark memcache-1, Approve the shutdown of memcache-1, Mark the cache move as done, Patch memcache-1, Price a managed cache, Shorten the key TTLs]
  idle: [Count the keys in memcache-1, Check the hit rate, Wait for the copy, See which cache storefront uses, Tell the team that memcache-1 is shut down, Watch the evictions, Look at the memory use]
- things: {hire: [Aiko, Ben], tool: [Slack, Figma]}
  actions:
    - {do: "Buy a seat on {tool}", makes: ["{tool} has a free seat"]}
    - {do: "Invite {hire} to {tool}", needs: ["{tool} has a free seat"], makes: ["{hire} is on {tool}"], ends: ["{tool} has a free seat"]}
    - {do: "Deactivate {hire} on {tool}", needs: ["{hire} is on {tool}"], makes: ["{tool} has a free seat"], ends: ["{hire} is on {tool}"]}
    - {do: "Brief {hire}", makes: ["{hire} is briefed"]}
    - {do: "Badge {hire}", needs: ["{hire} is briefed"], makes: ["{hire} has a badge"]}
  says:
    Buy a seat on Slack: [Buy a Slack seat, Buy one more seat, Purchase an extra Slack licence, Pay for another user on the tool, Add a paid seat to our Slack plan, Raise the Slack subscription by one user, Acquire one additional licence for it]
    Invite Aiko to Slack: [Invite her to Slack, Invite Aiko by email, Send Aiko a Slack invitation, Add the new hire to the workspace, Get her onto Slack, Email Aiko a join link for the tool, Bring Aiko into our Slack]
    Deactivate Aiko on Slack: [Deactivate her on Slack, Deactivate Aiko's Slack account, Remove Aiko from Slack, Turn off her login for the tool, Shut Aiko out of the workspace, Disable the leaver's Slack profile, End her Slack membership]
    Brief Aiko: [Brief her, Brief Aiko on the IT rules, Give Aiko the orientation talk, Walk the new hire through our policies, Hold an induction session with her, Explain the security basics to Aiko, First-day briefing for Aiko]
    Badge Aiko: [Badge her, Badge Aiko at reception, Issue Aiko an access card, Give the new hire her building pass, Hand her a door fob, Provide Aiko with an ID badge, Set Aiko up with a keycard]
  other: [Get a quote for Slack seats, Cancel the Slack subscription, Invite Aiko to lunch, Buy Aiko a chair, Deactivate Aiko's badge, Request budget for a Slack seat, Create a Slack channel, Write the briefing slides, Mark Aiko as briefed, Add Aiko to payroll, Invite the auditor to Slack, Deactivate the Slack bot, Order blank badges, Export the Slack history]
  idle: [Count the free Slack seats, Check Aiko's start date, Wait for her to accept, Tell her manager that she is invited, See whether Aiko is on Slack, Read the onboarding list, Look at the Slack bill]
- things: {host: [build-1, build-2]}
  actions:
    - {do: "Rotate logs on {host}", makes: ["{host} has rotated logs"]}
    - {do: "Clear /tmp on {host}", makes: ["{host} has an empty /tmp"]}
    - {do: "Remove old kernels from {host}", makes: ["{host} has one kernel"]}
    - {do: "Silence the disk alert", makes: ["the alert is silenced"]}
    - {do: "Rearm the disk alert", needs: ["the alert is silenced"], ends: ["the alert is silenced"]}
  says:
    Rotate logs on build-1: [Rotate its logs, Log rotation on build-1, Force logrotate on the machine, Roll the log files over, Start fresh log files on build-1, Cycle the host's logs, Close out the current logs in favour of new ones]
    Clear /tmp on build-1: [Clear its /tmp, Clear out /tmp on build-1 completely, Delete the temporary files on build-1, Empty the host's temp directory, Wipe the scratch files there, Remove everything under /tmp, Temp folder clean-up on build-1]
    Remove old kernels from build-1: [Remove the old kernels, Old kernel removal on build-1, Uninstall the outdated kernel packages, Purge unused linux-image versions from build-1, Free up /boot by dropping superseded kernels, Keep only the running kernel on the host, Get rid of its previous kernels]
    Silence the disk alert: [Silence the alert, Silence the disk alert for an hour, Mute the low-space alarm, Snooze the disk-full page, Suppress the storage warning in Alertmanager, Stop the disk monitor from paging, Turn the disk notifications off for now]
    Rearm the disk alert: [Rearm the alert, Rearm the disk alert afterwards, Unmute the low-space alarm, Lift the silence on the disk-full page, Turn the storage warning back on, Let the disk monitor page again, Re-enable disk notifications]
  other: [Grow the disk of build-1, Install a new kernel on build-1, Rotate the SSH keys on build-1, Ship the logs of build-1 to Splunk, Clear the apt cache on build-1, Remove old users from build-1, Mount /tmp as noexec, Change the threshold of the disk alert, Silence the CPU alert, Reboot build-1, Close the disk ticket, Back up /tmp on build-1, Schedule a weekly clean-up, Rearm the door alarm]
  idle: [Run df on build-1, List the installed kernels, Find the biggest files in /tmp, Wait for the alert to clear, Report how much space was freed, Read the logrotate config, Check that the alert is silenced]
