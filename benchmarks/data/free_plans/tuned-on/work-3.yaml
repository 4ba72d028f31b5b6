# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
- id: replica-failover
  request: Make db-b the primary and point the app at it. There must never be two primaries.
  world:
    things:
      node: [db-a, db-b]
    facts: [db-a is primary, db-b is a replica]
    actions:
    - do: Sync {node}
      needs: ['{node} is a replica']
      makes: ['{node} is caught up']
    - do: Demote {node}
      needs: ['{node} is primary']
      makes: ['{node} is a replica']
      ends: ['{node} is primary']
    - do: Promote {node}
      needs: ['{node} is a replica', '{node} is caught up']
      makes: ['{node} is primary']
      ends: ['{node} is a replica']
    - do: Point the app at {node}
      needs: ['{node} is primary']
      makes: ['the app uses {node}']
    goal: [db-b is primary, the app uses db-b]
    never:
    - ['{node} is primary', '{node2} is primary']
  metadata:
    plans:
    - - [Sync db-b., Sync db-b]
      - [Demote db-a., Demote db-a]
      - [Promote db-b., Promote db-b]
      - [Point the app at db-b., Point the app at db-b]
    - - [Bring db-b fully up to date with db-a., Sync db-b]
      - [Demote db-a to a replica to avoid split brain., Demote db-a]
      - [Make db-b the primary., Promote db-b]
      - [Repoint the application to the new primary., Point the app at db-b]
    - - [Check replication lag on db-b.]
      - ['Sync db-b, then demote db-a.', Sync db-b, Demote db-a]
      - [Promote db-b and point the app at it., Promote db-b, Point the app at db-b]
    - - [Step db-a down from primary., Demote db-a]
      - [Synchronize db-b so it is caught up., Sync db-b]
      - [Promote db-b to primary., Promote db-b]
      - [Switch the app's connection over to db-b., Point the app at db-b]
      - [Verify there is exactly one primary.]
    - - ['Sync the replica, db-b.', Sync db-b]
      - ['Before promoting anything, demote db-a.', Demote db-a]
      - [Promote db-b now that db-a is no longer primary., Promote db-b]
      - [Configure the app to use db-b., Point the app at db-b]
    - - [Sync db-b and promote it., Sync db-b, Promote db-b]
      - [Demote db-a., Demote db-a]
      - [Point the app at db-b., Point the app at db-b]
    - - [Demote db-a., Demote db-a]
      - [Promote db-b without syncing it., Promote db-b]
      - [Point the app at db-b., Point the app at db-b]
    - - [Sync db-b., Sync db-b]
      - [Demote db-a., Demote db-a]
      - [Promote db-b., Promote db-b]
      - [Point the app at db-a., Point the app at db-a]
    - - [Sync db-b., Sync db-b]
      - [Back up db-a.]
      - [Promote db-b., Promote db-b]
      - [Point the app at db-b., Point the app at db-b]
- id: expense-claims
  request: Reimburse Omar's claim. Lena's breaks policy, so reject it.
  world:
    things:
      claimant: [Omar, Lena]
    facts: ['the claim from {every claimant} is pending']
    actions:
    - do: Audit the receipts from {claimant}
      needs: ['the claim from {claimant} is pending']
      makes: ['the receipts from {claimant} are audited']
    - do: Approve the claim from {claimant}
      needs: ['the receipts from {claimant} are audited', 'the claim from {claimant} is pending']
      makes: ['the claim from {claimant} is approved']
      ends: ['the claim from {claimant} is pending']
    - do: Reject the claim from {claimant}
      needs: ['the claim from {claimant} is pending']
      makes: ['the claim from {claimant} is rejected']
      ends: ['the claim from {claimant} is pending']
    - do: Reimburse {claimant}
      needs: ['the claim from {claimant} is approved']
      makes: ['{claimant} is reimbursed']
    goal: [Omar is reimbursed, the claim from Lena is rejected]
  metadata:
    plans:
    - - [Audit Omar's receipts, Audit the receipts from Omar]
      - [Approve Omar's claim, Approve the claim from Omar]
      - [Reimburse Omar, Reimburse Omar]
      - [Reject Lena's claim, Reject the claim from Lena]
    - - [Audit the receipts from both claimants., Audit the receipts from Omar, Audit the receipts from Lena]
      - [Approve Omar's claim and reject Lena's., Approve the claim from Omar, Reject the claim from Lena]
      - [Pay Omar back., Reimburse Omar]
    - - [Decline Lena's claim because it breaks policy., Reject the claim from Lena]
      - [Go through Omar's receipts to audit them., Audit the receipts from Omar]
      - [Approve his claim., Approve the claim from Omar]
      - [Transfer the reimbursement to him., Reimburse Omar]
    - - [Audit the receipts from Omar so his claim can be approved., Audit the receipts from Omar]
      - [Approve the claim and reimburse him., Approve the claim from Omar, Reimburse Omar]
      - ['Reject the claim from Lena, citing the policy.', Reject the claim from Lena]
      - [Let both know the outcome.]
    - - [List the pending claims.]
      - [Carry out the receipt audit for Omar., Audit the receipts from Omar]
      - [Sign off Omar's claim., Approve the claim from Omar]
      - [Turn down Lena's claim., Reject the claim from Lena]
      - [Reimburse Omar only., Reimburse Omar]
    - - [Audit Lena's receipts., Audit the receipts from Lena]
      - [Approve her claim and reimburse her., Approve the claim from Lena, Reimburse Lena]
      - [Reject Omar's claim., Reject the claim from Omar]
    - - [Audit Omar's receipts., Audit the receipts from Omar]
      - [Reimburse Omar., Reimburse Omar]
      - [Approve his claim., Approve the claim from Omar]
      - [Reject Lena's claim., Reject the claim from Lena]
    - - ['Audit Omar''s receipts, approve his claim and reimburse him.', Audit the receipts from Omar, Approve the claim from Omar, Reimburse Omar]
      - [Leave Lena's claim pending.]
    - - [Audit Omar's receipts., Audit the receipts from Omar]
      - [Approve Omar's claim., Approve the claim from Omar]
      - [Reimburse Omar., Reimburse Omar]
      - [Forward the claim from Lena to her manager.]
- id: hire-analyst
  request: Make Sofia an offer for the analyst job. References have to be in before any offer. Tell Raj no, but only after the offer is out.
  world:
    things:
      candidate: [Sofia, Raj]
    facts: ['{every candidate} has applied', Raj is interviewed]
    actions:
    - do: Interview {candidate}
      needs: ['{candidate} has applied']
      makes: ['{candidate} is interviewed']
    - do: Check references for {candidate}
      needs: ['{candidate} is interviewed']
      makes: ['{candidate} has references']
    - do: Send an offer to {candidate}
      needs: ['{candidate} is interviewed']
      makes: ['{candidate} has an offer']
    - do: Send a rejection to {candidate}
      needs: ['{candidate} is interviewed']
      makes: ['{candidate} is rejected']
    goal: [Sofia has an offer, Raj is rejected]
    never:
    - - '{candidate} has an offer'
      - {not: '{candidate} has references'}
    - - Raj is rejected
      - {not: Sofia has an offer}
  metadata:
    plans:
    - - [Interview Sofia., Interview Sofia]
      - [Check references for Sofia., Check references for Sofia]
      - [Send an offer to Sofia., Send an offer to Sofia]
      - [Send a rejection to Raj., Send a rejection to Raj]
    - - [Hold Sofia's interview; Raj has already had his., Interview Sofia]
      - [Call her referees., Check references for Sofia]
      - [Offer her the analyst job., Send an offer to Sofia]
      - [Let Raj know he was unsuccessful., Send a rejection to Raj]
    - - [Interview Sofia and check her references., Interview Sofia, Check references for Sofia]
      - ['Send Sofia the offer, then send Raj a polite rejection.', Send an offer to Sofia, Send a rejection to Raj]
    - - [Review both applications.]
      - [Conduct an interview with Sofia., Interview Sofia]
      - [Complete Sofia's reference checks before making an offer., Check references for Sofia]
      - [Extend an offer to Sofia., Send an offer to Sofia]
      - ['Once the offer is out, reject Raj.', Send a rejection to Raj]
    - - [Interview Sofia for the analyst role., Interview Sofia]
      - [Verify her references., Check references for Sofia]
      - [Email her the offer letter., Send an offer to Sofia]
      - [Email Raj a rejection., Send a rejection to Raj]
      - [Update the hiring manager.]
    - - [Send Raj a rejection., Send a rejection to Raj]
      - [Interview Sofia and check her references., Interview Sofia, Check references for Sofia]
      - [Send her an offer., Send an offer to Sofia]
    - - [Interview Sofia., Interview Sofia]
      - [Check Raj's references., Check references for Raj]
      - [Send an offer to Sofia., Send an offer to Sofia]
      - [Send a rejection to Raj., Send a rejection to Raj]
    - - [Interview Sofia., Interview Sofia]
      - [Waive the reference check.]
      - [Make Sofia the offer., Send an offer to Sofia]
      - [Reject Raj., Send a rejection to Raj]
    - - [Interview Sofia., Interview Sofia]
      - [Check her references., Check references for Sofia]
      - [Send a questionnaire to Sofia.]
      - [Send a rejection to Raj., Send a rejection to Raj]
- id: leaked-token
  request: The deploy token was committed to the api repo. Replace it without breaking CI, and get it out of the history.
  world:
    things:
      repo: [api repo, docs repo]
    facts: [the old token works, the api repo contains the token]
    actions:
    - do: Create a new token
      makes: [a new token exists]
    - do: Update the CI secret
      needs: [a new token exists]
      makes: [CI uses the new token]
    - do: Revoke the old token
      needs: [the old token works]
      ends: [the old token works]
    - do: Scrub the history of the {repo}
      needs: ['{repo} contains the token']
      ends: ['{repo} contains the token']
    goal:
    - {not: the old token works}
    - CI uses the new token
    - {not: the api repo contains the token}
    never:
    - - {not: the old token works}
      - {not: CI uses the new token}
  metadata:
    plans:
    - - [Create a new token, Create a new token]
      - [Update the CI secret, Update the CI secret]
      - [Revoke the old token, Revoke the old token]
      - [Scrub the history of the api repo, Scrub the history of the api repo]
    - - [Generate a replacement deploy token., Create a new token]
      - [Store it in the CI secret so builds keep working., Update the CI secret]
      - [Invalidate the leaked token., Revoke the old token]
      - [Rewrite the api repo's history to remove it., Scrub the history of the api repo]
    - - [Find the commit that exposed the token.]
      - [Create a new token and update the CI secret with it., Create a new token, Update the CI secret]
      - [Revoke the old one., Revoke the old token]
      - [Scrub the api repo history., Scrub the history of the api repo]
    - - [Purge the token from the git history of the api repo., Scrub the history of the api repo]
      - [Mint a new token., Create a new token]
      - [Switch CI over to the new token., Update the CI secret]
      - ['With CI switched, revoke the old token.', Revoke the old token]
    - - ['Issue a new token, leaving the old one active for now.', Create a new token]
      - [Update the secret in CI., Update the CI secret]
      - [Revoke the old token and scrub it from the api repo's history., Revoke the old token, Scrub the history of the api repo]
      - [Notify the security team.]
    - - [Revoke the old token immediately., Revoke the old token]
      - [Create a new one and update the CI secret., Create a new token, Update the CI secret]
      - [Scrub the api repo's history., Scrub the history of the api repo]
    - - [Create a new token., Create a new token]
      - [Update the CI secret., Update the CI secret]
      - [Scrub the history of the api repo., Scrub the history of the api repo]
      - [Consider revoking the old token at some point.]
    - - [Create a new token., Create a new token]
      - [Revoke the old token., Revoke the old token]
      - [Scrub the api repo's history., Scrub the history of the api repo]
    - - [Create a new token., Create a new token]
      - [Update the CI secret., Update the CI secret]
      - [Revoke the old token., Revoke the old token]
      - [Clone the api repo.]
- id: boots-exchange
  request: The customer wants to swap the size 8 boots for size 9. Ship the new pair only when the old pair is back and inspected.
  world:
    things:
      item: [size 8 boots, size 9 boots]
    facts: [the customer has the size 8 boots, the size 9 boots are in stock]
    actions:
    - do: Send a return label for the {item}
      needs: ['the customer has the {item}']
      makes: ['there is a label for the {item}']
    - do: Receive the {item}
      needs: ['there is a label for the {item}']
      makes: ['the {item} are back']
      ends: ['the customer has the {item}']
    - do: Inspect the {item}
      needs: ['the {item} are back']
      makes: ['the {item} are inspected']
    - do: Ship the {item}
      needs: ['the {item} are in stock']
      makes: ['the {item} are shipped']
      ends: ['the {item} are in stock']
    goal: [the size 9 boots are shipped]
    never:
    - - the size 9 boots are shipped
      - {not: the size 8 boots are inspected}
  metadata:
    plans:
    - - [Send a return label for the size 8 boots., Send a return label for the size 8 boots]
      - [Receive the size 8 boots., Receive the size 8 boots]
      - [Inspect the size 8 boots., Inspect the size 8 boots]
      - [Ship the size 9 boots., Ship the size 9 boots]
    - - [Email the customer a return label for the size 8 pair., Send a return label for the size 8 boots]
      - [Take delivery of the returned boots., Receive the size 8 boots]
      - [Inspect them for wear., Inspect the size 8 boots]
      - [Send out the size 9 pair., Ship the size 9 boots]
    - - [Confirm the size 9 boots are in stock.]
      - [Issue a return label for the size 8 boots., Send a return label for the size 8 boots]
      - [Receive and inspect them., Receive the size 8 boots, Inspect the size 8 boots]
      - [Ship the size 9 boots to the customer., Ship the size 9 boots]
    - - [Provide a label so the customer can return the size 8 boots., Send a return label for the size 8 boots]
      - [Book the size 8 boots in when they arrive., Receive the size 8 boots]
      - [Examine their condition., Inspect the size 8 boots]
      - ['After inspection, dispatch the size 9 boots.', Ship the size 9 boots]
    - - [Send return label (size 8), Send a return label for the size 8 boots]
      - [Receive size 8 return, Receive the size 8 boots]
      - [Inspect size 8, Inspect the size 8 boots]
      - [Ship size 9, Ship the size 9 boots]
      - [Confirm exchange complete]
    - - [Ship the size 9 boots now to keep the customer happy., Ship the size 9 boots]
      - [Send a return label for the size 8 boots., Send a return label for the size 8 boots]
      - [Receive and inspect them., Receive the size 8 boots, Inspect the size 8 boots]
    - - [Send a return label for the size 8 boots., Send a return label for the size 8 boots]
      - [Receive them., Receive the size 8 boots]
      - [Ship the size 9 boots., Ship the size 9 boots]
    - - [Send a return label for the size 8 boots., Send a return label for the size 8 boots]
      - [Receive the size 8 boots., Receive the size 8 boots]
      - [Tick them off as inspected without opening the box.]
      - [Ship the size 9 boots., Ship the size 9 boots]
    - - [Send a return label for the size 8 boots., Send a return label for the size 8 boots]
      - [Receive and inspect the size 8 boots., Receive the size 8 boots, Inspect the size 8 boots]
      - [Discount the size 9 boots.]
- id: podcast-episode
  request: Release episode 12 with a transcript.
  world:
    things:
      episode: [episode 12, episode 13]
    facts: ['{every episode} is recorded']
    actions:
    - do: Edit {episode}
      needs: ['{episode} is recorded']
      makes: ['{episode} is edited']
    - do: Master {episode}
      needs: ['{episode} is edited']
      makes: ['{episode} is mastered']
    - do: Transcribe {episode}
      needs: ['{episode} is edited']
      makes: ['{episode} has a transcript']
    - do: ['Upload {episode} to the feed', 'Release {episode}']
      needs: ['{episode} is mastered', '{episode} has a transcript']
      makes: ['{episode} is released']
    goal: [episode 12 is released]
    never:
    - [episode 13 is released]
  metadata:
    plans:
    - - [Edit episode 12, Edit episode 12]
      - [Master episode 12, Master episode 12]
      - [Transcribe episode 12, Transcribe episode 12]
      - [Upload episode 12 to the feed, Upload episode 12 to the feed]
    - - [Edit the raw recording of episode 12., Edit episode 12]
      - [Produce a transcript from the edited audio., Transcribe episode 12]
      - [Master the audio., Master episode 12]
      - [Publish the episode to the feed., Upload episode 12 to the feed]
    - - ['Edit, master and transcribe episode 12.', Edit episode 12, Master episode 12, Transcribe episode 12]
      - [Release it., Upload episode 12 to the feed]
      - [Hold episode 13 back.]
    - - [Listen through episode 12.]
      - [Cut episode 12 into its final edit., Edit episode 12]
      - [Create the master., Master episode 12]
      - ['Get it transcribed, since the release needs a transcript.', Transcribe episode 12]
      - [Upload it to the feed., Upload episode 12 to the feed]
    - - [Start by editing episode 12., Edit episode 12]
      - [Follow up with mastering and transcription., Master episode 12, Transcribe episode 12]
      - [Finish by uploading episode 12 to the feed., Upload episode 12 to the feed]
    - - [Transcribe episode 12., Transcribe episode 12]
      - [Edit and master it., Edit episode 12, Master episode 12]
      - [Upload it to the feed., Upload episode 12 to the feed]
    - - [Edit both episodes., Edit episode 12, Edit episode 13]
      - [Master and transcribe both., Master episode 12, Master episode 13, Transcribe episode 12, Transcribe episode 13]
      - [Release both episodes., Upload episode 12 to the feed, Upload episode 13 to the feed]
    - - [Edit episode 12., Edit episode 12]
      - [Master it., Master episode 12]
      - [Release it; the transcript can wait., Upload episode 12 to the feed]
    - - [Edit episode 12., Edit episode 12]
      - [Master episode 12., Master episode 12]
      - [Advertise episode 12.]
      - [Upload episode 12 to the feed., Upload episode 12 to the feed]
- id: freezer-defrost
  request: Defrost freezer 1 and finish with the samples back in it. The samples must never sit in a freezer that is off.
  world:
    things:
      freezer: [freezer 1, freezer 2]
    facts: [the samples are in freezer 1, '{every freezer} is on']
    actions:
    - do: Move the samples from {freezer} to {freezer2}
      needs: ['the samples are in {freezer}']
      makes: ['the samples are in {freezer2}']
      ends: ['the samples are in {freezer}']
    - do: Switch off {freezer}
      needs: ['{freezer} is on']
      ends: ['{freezer} is on']
    - do: Defrost {freezer}
      needs:
      - {not: '{freezer} is on'}
      makes: ['{freezer} is defrosted']
    - do: Switch on {freezer}
      needs:
      - {not: '{freezer} is on'}
      makes: ['{freezer} is on']
    goal: [freezer 1 is defrosted, the samples are in freezer 1]
    never:
    - - the samples are in {freezer}
      - {not: '{freezer} is on'}
  metadata:
    plans:
    - - [Move the samples from freezer 1 to freezer 2., Move the samples from freezer 1 to freezer 2]
      - [Switch off freezer 1., Switch off freezer 1]
      - [Defrost freezer 1., Defrost freezer 1]
      - [Switch on freezer 1., Switch on freezer 1]
      - [Move the samples from freezer 2 to freezer 1., Move the samples from freezer 2 to freezer 1]
    - - [Transfer the samples to freezer 2., Move the samples from freezer 1 to freezer 2]
      - [Turn freezer 1 off and defrost it., Switch off freezer 1, Defrost freezer 1]
      - [Turn it back on., Switch on freezer 1]
      - [Move the samples back., Move the samples from freezer 2 to freezer 1]
    - - [Check that freezer 2 is running.]
      - [Empty the samples out of freezer 1 into freezer 2 to keep them cold., Move the samples from freezer 1 to freezer 2]
      - [Power down freezer 1., Switch off freezer 1]
      - [Let it defrost completely., Defrost freezer 1]
      - [Power it up again., Switch on freezer 1]
      - [Return the samples to freezer 1., Move the samples from freezer 2 to freezer 1]
    - - [Relocate the samples from freezer 1 to freezer 2., Move the samples from freezer 1 to freezer 2]
      - ['Switch off, defrost and switch on freezer 1.', Switch off freezer 1, Defrost freezer 1, Switch on freezer 1]
      - ['Once it is cold, put the samples back in freezer 1.', Move the samples from freezer 2 to freezer 1]
    - - ['Samples: freezer 1 → freezer 2', Move the samples from freezer 1 to freezer 2]
      - [Switch freezer 1 off, Switch off freezer 1]
      - [Defrost freezer 1, Defrost freezer 1]
      - [Switch freezer 1 on, Switch on freezer 1]
      - ['Samples: freezer 2 → freezer 1', Move the samples from freezer 2 to freezer 1]
    - - [Switch off freezer 1., Switch off freezer 1]
      - [Move the samples to freezer 2., Move the samples from freezer 1 to freezer 2]
      - [Defrost freezer 1 and switch it on., Defrost freezer 1, Switch on freezer 1]
      - [Move the samples back to freezer 1., Move the samples from freezer 2 to freezer 1]
    - - [Move the samples to freezer 2., Move the samples from freezer 1 to freezer 2]
      - [Switch off and defrost freezer 1., Switch off freezer 1, Defrost freezer 1]
      - [Return the samples to freezer 1., Move the samples from freezer 2 to freezer 1]
    - - [Move the samples from freezer 1 to freezer 2., Move the samples from freezer 1 to freezer 2]
      - [Switch off freezer 2., Switch off freezer 2]
      - [Defrost freezer 1., Defrost freezer 1]
      - [Switch on freezer 2., Switch on freezer 2]
      - [Move the samples back to freezer 1., Move the samples from freezer 2 to freezer 1]
    - - [Move the samples to freezer 2., Move the samples from freezer 1 to freezer 2]
      - [Switch off freezer 1., Switch off freezer 1]
      - [Replace the door seal on freezer 1.]
      - [Switch on freezer 1., Switch on freezer 1]
      - [Move the samples back to freezer 1., Move the samples from freezer 2 to freezer 1]
- id: missed-connection
  request: Mr Diaz missed his connection. Put him on flight 220 tomorrow, with his bag, and get him a room for tonight.
  world:
    things:
      flight: [flight 220, flight 318]
    facts: [flight 220 has seats, flight 318 has seats, the passenger is stranded]
    actions:
    - do: Rebook the passenger on {flight}
      needs: ['{flight} has seats', the passenger is stranded]
      makes: ['the passenger is on {flight}']
      ends: [the passenger is stranded]
    - do: Retag the bag for {flight}
      needs: ['the passenger is on {flight}']
      makes: ['the bag is on {flight}']
    - do: Issue a hotel voucher
      needs:
      - {not: the passenger is stranded}
      makes: [the passenger has a room]
    - do: Print a boarding pass for {flight}
      needs: ['the passenger is on {flight}']
      makes: [the passenger has a boarding pass]
    goal: [the passenger is on flight 220, the bag is on flight 220, the passenger has a room]
  metadata:
    plans:
    - - [Rebook the passenger on flight 220, Rebook the passenger on flight 220]
      - [Retag the bag for flight 220, Retag the bag for flight 220]
      - [Issue a hotel voucher, Issue a hotel voucher]
    - - [Apologise to Mr Diaz.]
      - [Rebook him on flight 220., Rebook the passenger on flight 220]
      - [Retag his bag for that flight., Retag the bag for flight 220]
      - [Give him a hotel voucher for tonight., Issue a hotel voucher]
      - [Print his boarding pass., Print a boarding pass for flight 220]
    - - [Move Mr Diaz onto tomorrow's flight 220 and retag his luggage to match., Rebook the passenger on flight 220, Retag the bag for flight 220]
      - [Provide a voucher for a hotel room., Issue a hotel voucher]
    - - [Check that flight 220 has seats.]
      - [Book the passenger a seat on flight 220., Rebook the passenger on flight 220]
      - [Issue the hotel voucher so he has somewhere to sleep., Issue a hotel voucher]
      - [Have the bag re-tagged to flight 220., Retag the bag for flight 220]
    - - ['Rebook Mr Diaz on flight 220, not flight 318.', Rebook the passenger on flight 220]
      - [Put a new flight 220 tag on his bag., Retag the bag for flight 220]
      - [Hand him a hotel voucher and a printed boarding pass., Issue a hotel voucher, Print a boarding pass for flight 220]
    - - [Rebook Mr Diaz on flight 318., Rebook the passenger on flight 318]
      - [Retag his bag for that flight., Retag the bag for flight 318]
      - [Issue a hotel voucher., Issue a hotel voucher]
    - - [Retag the bag for flight 220., Retag the bag for flight 220]
      - [Rebook the passenger on it., Rebook the passenger on flight 220]
      - [Issue a hotel voucher., Issue a hotel voucher]
    - - [Rebook him on flight 220., Rebook the passenger on flight 220]
      - [Assure him that his bag will be retagged.]
      - [Issue a hotel voucher., Issue a hotel voucher]
    - - [Rebook the passenger on flight 220., Rebook the passenger on flight 220]
      - [Weigh the bag for flight 220.]
      - [Issue a hotel voucher., Issue a hotel voucher]
- id: goods-in
  request: Book delivery D-9 into stock and shelve it. It has to be counted first.
  world:
    things:
      delivery: [D-9, D-10]
    facts: ['{every delivery} is at the gate']
    actions:
    - do: Unload {delivery}
      needs: ['{delivery} is at the gate']
      makes: ['{delivery} is in the bay']
      ends: ['{delivery} is at the gate']
    - do: Count {delivery}
      needs: ['{delivery} is in the bay']
      makes: ['{delivery} is counted']
    - do: Book {delivery} into stock
      needs: ['{delivery} is counted']
      makes: ['{delivery} is in the system']
    - do: ['Shelve {delivery}', 'Put away {delivery}']
      needs: ['{delivery} is in the bay', '{delivery} is in the system']
      makes: ['{delivery} is shelved']
      ends: ['{delivery} is in the bay']
    goal: [D-9 is shelved]
  metadata:
    plans:
    - - [Unload D-9., Unload D-9]
      - [Count D-9., Count D-9]
      - [Book D-9 into stock., Book D-9 into stock]
      - [Shelve D-9., Shelve D-9]
    - - [Offload delivery D-9 into the bay., Unload D-9]
      - [Count the goods against the delivery note., Count D-9]
      - [Enter D-9 in the stock system., Book D-9 into stock]
      - [Put it away., Shelve D-9]
    - - [Unload and count D-9., Unload D-9, Count D-9]
      - ['Book it in, then shelve it.', Book D-9 into stock, Shelve D-9]
      - [D-10 stays at the gate.]
    - - [Confirm D-9 has arrived at the gate.]
      - [Unload it so that it can be counted., Unload D-9]
      - [Do a full count., Count D-9]
      - [Book the counted delivery into stock., Book D-9 into stock]
      - [Move D-9 onto the shelves., Shelve D-9]
    - - [Get D-9 unloaded., Unload D-9]
      - [Tally the items in D-9., Count D-9]
      - [Record D-9 as received stock., Book D-9 into stock]
      - [Shelve the delivery., Shelve D-9]
      - [Report any discrepancies.]
    - - [Unload D-9., Unload D-9]
      - [Count it., Count D-9]
      - [Shelve it., Shelve D-9]
      - [Book it into stock., Book D-9 into stock]
    - - [Unload D-9., Unload D-9]
      - [Trust the delivery note rather than counting.]
      - [Book D-9 into stock and shelve it., Book D-9 into stock, Shelve D-9]
    - - [Unload D-10., Unload D-10]
      - [Count D-9., Count D-9]
      - [Book D-9 into stock., Book D-9 into stock]
      - [Put away D-9., Shelve D-9]
    - - [Unload D-9., Unload D-9]
      - [Photograph D-9.]
      - [Book D-9 into stock., Book D-9 into stock]
      - [Shelve D-9., Shelve D-9]
- id: mri-referral
  request: Get Mr Novak's MRI done and reported. He can't be scanned before the metal screening.
  world:
    things:
      patient: [Mr Novak, Ms Reyes]
    facts: ['{every patient} has a referral']
    actions:
    - do: Get insurer authorisation for {patient}
      needs: ['{patient} has a referral']
      makes: ['{patient} is authorised']
    - do: Book a scan slot for {patient}
      needs: ['{patient} is authorised']
      makes: ['{patient} has a slot']
    - do: Screen {patient} for metal
      makes: ['{patient} is screened']
    - do: Scan {patient}
      needs: ['{patient} has a slot']
      makes: ['{patient} is scanned']
    - do: Write the radiology report for {patient}
      needs: ['{patient} is scanned']
      makes: ['{patient} has a report']
    goal: [Mr Novak has a report]
    never:
    - - '{patient} is scanned'
      - {not: '{patient} is screened'}
  metadata:
    plans:
    - - [Get insurer authorisation for Mr Novak, Get insurer authorisation for Mr Novak]
      - [Book a scan slot for Mr Novak, Book a scan slot for Mr Novak]
      - [Screen Mr Novak for metal, Screen Mr Novak for metal]
      - [Scan Mr Novak, Scan Mr Novak]
      - [Write the radiology report for Mr Novak, Write the radiology report for Mr Novak]
    - - [Obtain prior authorization from Mr Novak's insurer., Get insurer authorisation for Mr Novak]
      - [Schedule his MRI., Book a scan slot for Mr Novak]
      - [Complete the metal safety screening., Screen Mr Novak for metal]
      - [Perform the MRI., Scan Mr Novak]
      - [Write up the radiology report., Write the radiology report for Mr Novak]
    - - [Confirm Mr Novak's referral is on file.]
      - [Get the insurer's authorisation and book him a slot., Get insurer authorisation for Mr Novak, Book a scan slot for Mr Novak]
      - ['Screen him for metal, then scan him.', Screen Mr Novak for metal, Scan Mr Novak]
      - [Produce the radiology report., Write the radiology report for Mr Novak]
    - - ['Screen Mr Novak for metal implants first, for safety.', Screen Mr Novak for metal]
      - [Have the insurer authorise his scan., Get insurer authorisation for Mr Novak]
      - [Reserve a scanner slot for him., Book a scan slot for Mr Novak]
      - [Carry out the scan and write the report., Scan Mr Novak, Write the radiology report for Mr Novak]
    - - [Secure insurer approval for Mr Novak so a slot can be booked., Get insurer authorisation for Mr Novak]
      - [Book the slot., Book a scan slot for Mr Novak]
      - ['Before the scan, screen him for metal.', Screen Mr Novak for metal]
      - [Scan him at the booked time., Scan Mr Novak]
      - [Have the radiologist write the report., Write the radiology report for Mr Novak]
    - - [Get authorisation from the insurer for Mr Novak and book his slot., Get insurer authorisation for Mr Novak, Book a scan slot for Mr Novak]
      - [Scan him., Scan Mr Novak]
      - [Do the metal screening., Screen Mr Novak for metal]
      - [Write the report., Write the radiology report for Mr Novak]
    - - [Get insurer authorisation for Mr Novak., Get insurer authorisation for Mr Novak]
      - [Book his slot., Book a scan slot for Mr Novak]
      - [Screen Ms Reyes for metal., Screen Ms Reyes for metal]
      - [Scan Mr Novak and write his report., Scan Mr Novak, Write the radiology report for Mr Novak]
    - - [Book a scan slot for Mr Novak., Book a scan slot for Mr Novak]
      - [Screen him for metal., Screen Mr Novak for metal]
      - [Scan him., Scan Mr Novak]
      - [Write the radiology report., Write the radiology report for Mr Novak]
    - - [Get insurer authorisation for Mr Novak., Get insurer authorisation for Mr Novak]
      - [Book a scan slot for him., Book a scan slot for Mr Novak]
      - [Screen Mr Novak for diabetes.]
      - [Scan Mr Novak., Scan Mr Novak]
      - [Write his radiology report., Write the radiology report for Mr Novak]
- id: dns-cutover
  request: Move the site to new-host and shut old-host down. DNS must never point at a stopped host.
  world:
    things:
      host: [old-host, new-host]
    facts: [old-host is running, DNS points at old-host, old-host has the site]
    actions:
    - do: Provision {host}
      needs:
      - {not: '{host} is running'}
      makes: ['{host} is running']
    - do: Copy the site to {host}
      needs: ['{host} is running']
      makes: ['{host} has the site']
    - do: Point DNS at {host}
      needs: ['{host} has the site']
      makes: ['DNS points at {host}']
      ends: ['DNS points at {every host}']
    - do: Shut down {host}
      needs: ['{host} is running']
      ends: ['{host} is running']
    goal:
    - DNS points at new-host
    - {not: old-host is running}
    never:
    - - DNS points at {host}
      - {not: '{host} is running'}
  metadata:
    plans:
    - - [Provision new-host., Provision new-host]
      - [Copy the site to new-host., Copy the site to new-host]
      - [Point DNS at new-host., Point DNS at new-host]
      - [Shut down old-host., Shut down old-host]
    - - [Spin up new-host., Provision new-host]
      - [Copy the site over from old-host., Copy the site to new-host]
      - [Update the DNS record to new-host., Point DNS at new-host]
      - [Wait for the change to propagate.]
      - [Power off old-host., Shut down old-host]
    - - [Provision new-host and copy the site onto it., Provision new-host, Copy the site to new-host]
      - [Cut DNS over to it., Point DNS at new-host]
      - [Shut old-host down now that it gets no traffic., Shut down old-host]
    - - [Set up new-host while old-host keeps serving., Provision new-host]
      - [Replicate the site to new-host., Copy the site to new-host]
      - [Switch DNS from old-host to new-host., Point DNS at new-host]
      - [Stop old-host., Shut down old-host]
      - [Check that the site loads.]
    - - [Provision new-host so it is running., Provision new-host]
      - ['Copy the site there, then point DNS at it.', Copy the site to new-host, Point DNS at new-host]
      - ['Last, shut down the old host.', Shut down old-host]
    - - [Provision new-host and copy the site to it., Provision new-host, Copy the site to new-host]
      - [Shut down old-host., Shut down old-host]
      - [Point DNS at new-host., Point DNS at new-host]
    - - [Provision new-host., Provision new-host]
      - [Point DNS at it., Point DNS at new-host]
      - [Shut down old-host., Shut down old-host]
    - - [Provision new-host., Provision new-host]
      - [Copy the site to it., Copy the site to new-host]
      - [Point DNS at new-host., Point DNS at new-host]
      - [Shut down new-host., Shut down new-host]
    - - [Provision new-host., Provision new-host]
      - [Copy the site to new-host., Copy the site to new-host]
      - [Point DNS at new-host., Point DNS at new-host]
      - [Reboot old-host.]
- id: vendor-bank-change
  request: Northwind says its bank details changed. Confirm by phone, update them, and pay what we owe. Payments must be on hold while details change.
  world:
    things:
      vendor: [Northwind, Contoso]
    facts: ['{every vendor} is owed money']
    actions:
    - do: Hold payments to {vendor}
      needs:
      - {not: '{vendor} is on hold'}
      makes: ['{vendor} is on hold']
    - do: Call {vendor} to confirm the change
      makes: ['{vendor} has confirmed']
    - do: Update the bank details of {vendor}
      needs: ['{vendor} has confirmed', '{vendor} is on hold']
      makes: ['{vendor} has new details']
    - do: Lift the hold on {vendor}
      needs: ['{vendor} is on hold']
      ends: ['{vendor} is on hold']
    - do: Pay {vendor}
      needs:
      - {not: '{vendor} is on hold'}
      - '{vendor} is owed money'
      makes: ['{vendor} is paid']
      ends: ['{vendor} is owed money']
    goal: [Northwind is paid, Northwind has new details]
    never:
    - - Northwind is paid
      - {not: Northwind has new details}
  metadata:
    plans:
    - - [Hold payments to Northwind, Hold payments to Northwind]
      - [Call Northwind to confirm the change, Call Northwind to confirm the change]
      - [Update Northwind's bank details, Update the bank details of Northwind]
      - [Lift the hold, Lift the hold on Northwind]
      - [Pay Northwind, Pay Northwind]
    - - [Put Northwind on payment hold as a fraud precaution., Hold payments to Northwind]
      - [Phone them on a known number to confirm., Call Northwind to confirm the change]
      - [Enter the new bank details., Update the bank details of Northwind]
      - [Release the hold and pay the balance., Lift the hold on Northwind, Pay Northwind]
    - - [Confirm the change with Northwind by phone., Call Northwind to confirm the change]
      - [Suspend payments to Northwind., Hold payments to Northwind]
      - [Change their bank details in the system., Update the bank details of Northwind]
      - [Take them off hold., Lift the hold on Northwind]
      - [Send Northwind what we owe., Pay Northwind]
    - - [Read Northwind's change request.]
      - [Hold their payments and call them to confirm it., Hold payments to Northwind, Call Northwind to confirm the change]
      - ['If confirmed, update the bank details.', Update the bank details of Northwind]
      - [Lift the hold on Northwind so payment can go out., Lift the hold on Northwind]
      - [Pay Northwind at the new account., Pay Northwind]
    - - [Place a hold on payments to Northwind., Hold payments to Northwind]
      - [Ring Northwind to verify the new details., Call Northwind to confirm the change]
      - ['Update the details, then remove the hold.', Update the bank details of Northwind, Lift the hold on Northwind]
      - [Settle Northwind's outstanding balance., Pay Northwind]
      - [Record the outcome for audit.]
    - - [Pay Northwind., Pay Northwind]
      - [Hold further payments and call them to confirm the change., Hold payments to Northwind, Call Northwind to confirm the change]
      - [Update their bank details., Update the bank details of Northwind]
      - [Lift the hold., Lift the hold on Northwind]
    - - [Hold payments to Northwind., Hold payments to Northwind]
      - [Call them to confirm the change., Call Northwind to confirm the change]
      - [Update their bank details., Update the bank details of Northwind]
      - [Pay Northwind., Pay Northwind]
    - - [Hold payments to Northwind., Hold payments to Northwind]
      - [Treat the email as confirmation instead of calling.]
      - [Update the bank details., Update the bank details of Northwind]
      - [Lift the hold and pay them., Lift the hold on Northwind, Pay Northwind]
    - - [Hold payments to Northwind., Hold payments to Northwind]
      - [Call Northwind to confirm the change., Call Northwind to confirm the change]
      - [Print the bank details of Northwind.]
      - [Lift the hold on Northwind., Lift the hold on Northwind]
      - [Pay Northwind., Pay Northwind]
