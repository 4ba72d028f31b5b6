# Model-written examples for scripts/fit_reader.py.
- things: {replica: ["pg-east", "pg-west"]}
  actions:
    - {do: "Promote {replica}", needs: ["{replica} is synced"], makes: ["{replica} is primary"], ends: ["{replica} is a standby"]}
    - {do: "Demote {replica}", needs: ["{replica} is primary"], makes: ["{replica} is a standby"], ends: ["{replica} is primary"]}
    - {do: "Sync {replica}", needs: ["{replica} is a standby"], makes: ["{replica} is synced"]}
    - {do: "Vacuum {replica}", needs: ["{replica} is primary"], makes: ["{replica} is vacuumed"]}
    - {do: "Freeze writes", makes: ["writes are frozen"]}
  says:
    "Promote pg-east": ["Promote pg-east to primary", "Promote it now", "Promote the pg-east replica with pg_ctl", "Make pg-east the primary", "Fail over to pg-east", "Switch pg-east into the leader role", "Carry out the promotion of pg-east"]
    "Demote pg-east": ["Demote pg-east to standby", "Demote the node", "Cleanly demote pg-east", "Turn pg-east back into a follower", "Take the primary role away from pg-east", "Step pg-east down as leader", "Make pg-east a standby again"]
    "Sync pg-east": ["Sync pg-east with the primary", "Fully sync pg-east", "Sync the replica", "Catch pg-east up", "Bring pg-east level with the primary", "Replay the outstanding WAL on pg-east", "Synchronise the data on pg-east"]
    "Vacuum pg-east": ["Vacuum all tables on pg-east", "Vacuum it", "Vacuum pg-east overnight", "Run VACUUM on pg-east", "Reclaim the dead tuples on pg-east", "Clear the dead rows out of pg-east", "Do a full vacuum of the database"]
    "Freeze writes": ["Freeze all application writes", "Write freeze", "Temporarily freeze writes on the cluster", "Put the cluster in read-only mode", "Block incoming writes", "Stop the app from writing", "Suspend write traffic"]
  other: ["Rename pg-east", "Encrypt pg-east", "Delete pg-east", "Reboot pg-east", "Shard pg-east", "Clone pg-east", "Downsize pg-east", "Glorp pg-east", "Trevish the replica", "Promote the summer sale", "Vacuum the office carpet", "Sync the team calendar", "Request approval for promoting pg-east", "Mark pg-east as synced in the tracker"]
  idle: ["Check the lag on pg-east", "Confirm that pg-east is primary", "Wait five minutes", "Tell the team that writes are frozen", "Read the vacuum log", "Watch the connection count", "Report the outcome of the promotion"]
- things: {dough: ["the rye", "the brioche", "the sourdough"]}
  actions:
    - {do: "Knead {dough}", makes: ["{dough} is kneaded"]}
    - {do: "Proof {dough}", needs: ["{dough} is kneaded"], makes: ["{dough} is risen"]}
    - {do: "Bake {dough}", needs: ["{dough} is risen", "oven is hot"], makes: ["{dough} is baked"]}
    - {do: "Slice {dough}", needs: ["{dough} is baked"], makes: ["{dough} is sliced"]}
    - {do: "Preheat the oven", makes: ["oven is hot"]}
  says:
    "Knead the rye": ["Knead the rye for ten minutes", "Knead by hand", "Knead the rye dough thoroughly", "Work the rye until elastic", "Give the rye a good kneading", "Develop the gluten in the rye on the bench", "Work the dough with the hook"]
    "Proof the rye": ["Proof the rye for an hour", "Proof it", "Proof the rye in a basket", "Let the rye rise", "Leave the rye somewhere warm until doubled", "Put the rye in the proving cabinet", "Give the dough its rise"]
    "Bake the rye": ["Bake the rye at 230 degrees", "Bake until brown", "Bake the rye loaves", "Put the rye in the oven", "Cook the rye in the deck oven", "Give the rye forty minutes in the oven", "Do the rye bake"]
    "Slice the rye": ["Slice the rye thinly", "Slice the loaf", "Slice the cooled rye", "Cut the rye into slices", "Run the rye through the slicer", "Cut it up with the bread knife", "Do the slicing of the rye"]
    "Preheat the oven": ["Preheat the oven to 230", "Preheat", "Fully preheat the deck oven", "Heat the oven up", "Bring the oven to temperature", "Fire up the oven", "Get the oven hot"]
  other: ["Freeze the rye", "Glaze the rye", "Sell the rye", "Discard the rye", "Wrap the rye", "Label the rye", "Donate the rye", "Snibble the rye", "Quonk the dough", "Slice the tomatoes", "Bake a potato", "Knead the modelling clay", "Scrub the oven", "Order more flour for the rye"]
  idle: ["Check that the rye has risen", "Look at the oven thermometer", "Read the rye recipe", "Tell the counter that the rye is baked", "Wait for the morning staff", "Count the slices", "Report how the bake went"]
- things: {node: ["kube-a", "kube-b", "kube-c"]}
  actions:
    - {do: ["Cordon {node}", "Fence off {node}"], needs: ["{node} is schedulable"], makes: ["{node} is cordoned"], ends: ["{node} is schedulable"]}
    - {do: "Uncordon {node}", needs: ["{node} is cordoned"], makes: ["{node} is schedulable"], ends: ["{node} is cordoned"]}
    - {do: "Empty {node}", needs: ["{node} is cordoned"], makes: ["{node} is empty"]}
    - {do: "Upgrade {node}", needs: ["{node} is empty", "etcd is saved"], makes: ["{node} is upgraded"]}
    - {do: "Snapshot etcd", makes: ["etcd is saved"]}
  says:
    "Cordon kube-a": ["Cordon kube-a with kubectl", "Cordon the node", "First cordon kube-a", "Mark kube-a unschedulable", "Stop new pods landing on kube-a", "Disable scheduling on kube-a", "Close kube-a to new workloads"]
    "Uncordon kube-a": ["Uncordon kube-a afterwards", "Uncordon it", "Uncordon the kube-a worker", "Make kube-a schedulable again", "Lift the cordon on kube-a", "Let kube-a accept pods again", "Re-enable scheduling on the node"]
    "Empty kube-a": ["Empty kube-a of pods", "Gracefully empty kube-a", "Empty the node", "Evict every pod from kube-a", "Drain kube-a", "Move all workloads off kube-a", "Clear the running pods from it"]
    "Upgrade kube-a": ["Upgrade kube-a to 1.30", "Upgrade it in place", "Upgrade the kubelet on kube-a", "Install the new Kubernetes version on kube-a", "Bring kube-a up to the latest release", "Update kube-a", "Perform the version bump on the node"]
    "Snapshot etcd": ["Snapshot etcd with etcdctl", "Etcd snapshot", "Snapshot the etcd store beforehand", "Back up etcd", "Save a copy of the etcd data", "Take a point-in-time backup of etcd", "Dump the etcd state to a file"]
  other: ["Rename kube-a", "Terminate kube-a", "Benchmark kube-a", "Relocate kube-a", "Overclock kube-a", "Duplicate kube-a", "Encrypt etcd", "Frindle kube-a", "Zorb etcd", "Empty the recycle bin", "Upgrade the support contract", "Cordon the car park", "Schedule the upgrade of kube-a", "Restore etcd from a snapshot"]
  idle: ["List the pods on kube-a", "Check that kube-a is cordoned", "Read the upgrade notes", "Wait for the maintenance window", "Tell on-call that kube-a is upgraded", "Look at the snapshot size", "Watch the cluster dashboard"]
- things: {book: ["the atlas", "the almanac"], reader: ["Mina", "Otto"]}
  actions:
    - {do: "Catalogue {book}", makes: ["{book} is catalogued"]}
    - {do: "Shelve {book}", needs: ["{book} is catalogued"], makes: ["{book} is shelved"]}
    - {do: "Lend {book} to {reader}", needs: ["{book} is shelved"], makes: ["{book} is on loan"], ends: ["{book} is shelved"]}
    - {do: "Recall {book}", needs: ["{book} is on loan"], makes: ["{book} is recalled"]}
    - {do: "Repair {book}", makes: ["{book} is sound"]}
  says:
    "Catalogue the atlas": ["Catalogue the atlas under geography", "Catalogue it", "Catalogue the new atlas fully", "Enter the atlas in the catalogue", "Create a bibliographic record for the atlas", "Add the atlas to the library's holdings database", "Do the cataloguing of the book"]
    "Shelve the atlas": ["Shelve the atlas by call number", "Shelve the book", "Shelve the atlas upstairs", "Put the atlas on its shelf", "Place the atlas in the stacks", "Slot the atlas into its spot in the bookcase", "Set it out on the open shelves"]
    "Lend the atlas to Mina": ["Lend the atlas to Mina for a week", "Lend the atlas", "Lend Mina the book", "Check the atlas out to Mina", "Issue the atlas on Mina's card", "Let Mina borrow the atlas", "Loan it to her"]
    "Recall the atlas": ["Recall the atlas from loan", "Recall it early", "Urgently recall the atlas", "Ask the borrower for the atlas back", "Send a recall notice for the atlas", "Call the atlas back in", "Demand the early return of the book"]
    "Repair the atlas": ["Repair the spine of the atlas", "Repair it", "Carefully repair the atlas", "Mend the atlas", "Fix the torn pages in the atlas", "Patch up the damaged book", "Make good the damage to the atlas"]
  other: ["Sell the atlas", "Scan the atlas", "Pulp the atlas", "Translate the atlas", "Insure the atlas", "Weigh the atlas", "Fine Mina", "Plimp the atlas", "Dravel the book", "Repair the photocopier", "Lend an umbrella to the caretaker", "Shelve the extension project", "Price the repair of the atlas", "Cancel Mina's card"]
  idle: ["Check that the atlas is on the shelf", "Look up Mina's loans", "Leaf through the atlas", "Wait until opening time", "Tell the librarian that the atlas is repaired", "Count today's recalls", "Review the lending rules"]
- things: {cert: ["api-cert", "mail-cert"]}
  actions:
    - {do: "Issue {cert}", makes: ["{cert} is issued"]}
    - {do: "Install {cert}", needs: ["{cert} is issued"], makes: ["{cert} is installed"]}
    - {do: "Revoke {cert}", needs: ["{cert} is issued"], makes: ["{cert} is revoked"], ends: ["{cert} is issued"]}
    - {do: "Pin {cert}", needs: ["{cert} is installed"], makes: ["{cert} is pinned"]}
    - {do: "Unpin {cert}", needs: ["{cert} is pinned"], ends: ["{cert} is pinned"]}
  says:
    "Issue api-cert": ["Issue api-cert from the internal CA", "Issue the certificate", "Issue a fresh api-cert", "Generate api-cert", "Have the CA sign api-cert", "Mint api-cert", "Complete the issuance of api-cert"]
    "Install api-cert": ["Install api-cert on the proxy", "Install it", "Install api-cert with its chain", "Deploy api-cert", "Put api-cert in place on the server", "Load api-cert into the gateway", "Configure the proxy with the new certificate"]
    "Revoke api-cert": ["Revoke api-cert at the CA", "Revoke the cert", "Immediately revoke api-cert", "Invalidate api-cert", "Add api-cert to the revocation list", "Have the CA void api-cert", "Carry out the revocation of api-cert"]
    "Pin api-cert": ["Pin api-cert in the mobile client", "Pin it", "Pin the api-cert fingerprint", "Add api-cert to the pin set", "Hard-code the hash of api-cert in the client", "Turn on pinning for api-cert", "Make clients trust only api-cert"]
    "Unpin api-cert": ["Unpin api-cert in the client", "Unpin the certificate", "Unpin api-cert for now", "Remove the pin on api-cert", "Drop api-cert from the pin set", "Turn off pinning for api-cert", "Stop pinning it"]
  other: ["Rename api-cert", "Print api-cert", "Compress api-cert", "Archive api-cert", "Leak api-cert", "Truncate api-cert", "Sell api-cert", "Vorple api-cert", "Skrent the certificate", "Issue a refund", "Install a text editor", "Pin the welcome message", "Request approval for revoking api-cert", "Mark api-cert as installed on the checklist"]
  idle: ["Check the expiry of api-cert", "Verify that api-cert is installed", "Read the pinning policy", "Wait an hour", "Tell security that api-cert is revoked", "Look at the handshake errors", "List the issued certificates"]
- things: {flock: ["the ewes", "the lambs"]}
  actions:
    - {do: ["Pen {flock}", "Yard {flock}"], needs: ["{flock} are grazing"], makes: ["{flock} are penned"], ends: ["{flock} are grazing"]}
    - {do: "Release {flock}", needs: ["{flock} are penned"], makes: ["{flock} are grazing"], ends: ["{flock} are penned"]}
    - {do: "Shear {flock}", needs: ["{flock} are penned"], makes: ["{flock} are shorn"]}
    - {do: "Worm {flock}", needs: ["{flock} are penned"], makes: ["{flock} are wormed"]}
    - {do: "Tag {flock}", needs: ["{flock} are penned"], makes: ["{flock} are tagged"]}
  says:
    "Pen the ewes": ["Pen the ewes in the yard", "Pen them", "Pen the ewes up early", "Herd the ewes into the fold", "Shut the ewes in the enclosure", "Bring the ewes into the holding pen", "Corral the sheep"]
    "Release the ewes": ["Release the ewes onto the hill", "Release the flock", "Release the ewes from the pen", "Let the ewes out", "Turn the ewes out on the pasture", "Send the ewes back to the field", "Set them loose"]
    "Shear the ewes": ["Shear the ewes in the shed", "Shear them all", "Shear the ewes one by one", "Clip the wool off the ewes", "Take the fleeces off the ewes", "Do the shearing of the ewes", "Remove the flock's wool"]
    "Worm the ewes": ["Worm the ewes by mouth", "Worm the sheep", "Worm each of the ewes", "Give the ewes their wormer", "Drench the ewes against worms", "Deworm the ewes", "Dose them for gut parasites"]
    "Tag the ewes": ["Tag the ewes in the left ear", "Tag them", "Tag the ewes electronically", "Fit ear tags to the ewes", "Put ID tags on the ewes", "Give each ewe a numbered earpiece", "Do the flock's ear tagging"]
  other: ["Sell the ewes", "Milk the ewes", "Feed the ewes", "Weigh the ewes", "Insure the ewes", "Breed the ewes", "Wash the ewes", "Blorf the ewes", "Mundle the flock", "Release the handbrake", "Tag the holiday photos", "Worm the farm cat", "Book a shearer for the ewes", "Order ear tags for the ewes"]
  idle: ["Count the ewes", "Check that the ewes are penned", "Look at the forecast", "Wait for the dew to lift", "Tell the vet that the ewes are wormed", "Read the wormer label", "Report the shearing tally"]
- things: {build: ["the iOS build", "the Android build"]}
  actions:
    - {do: "Compile {build}", makes: ["{build} is compiled"]}
    - {do: "Sign {build}", needs: ["{build} is compiled"], makes: ["{build} is signed"]}
    - {do: "Publish {build}", needs: ["{build} is signed"], makes: ["{build} is live"]}
    - {do: "Withdraw {build}", needs: ["{build} is live"], ends: ["{build} is live"]}
    - {do: "Write the changelog", makes: ["changelog is written"]}
  says:
    "Compile the iOS build": ["Compile the iOS build in release mode", "Compile it", "Compile the iOS build on CI", "Build the iOS binary from source", "Run the compiler for the iOS build", "Produce the iOS executable in Xcode", "Kick off compilation of the iOS build"]
    "Sign the iOS build": ["Sign the iOS build with the release key", "Sign the build", "Digitally sign the iOS build", "Apply the distribution signature to the iOS build", "Run codesign on the iOS build", "Do the code signing for iOS", "Put our signature on the binary"]
    "Publish the iOS build": ["Publish the iOS build to the store", "Publish it", "Publish the iOS build worldwide", "Release the iOS build to users", "Make the iOS build live", "Ship the iOS build", "Put the app on the App Store"]
    "Withdraw the iOS build": ["Withdraw the iOS build from the store", "Withdraw the build", "Withdraw the iOS build at once", "Pull the iOS build from sale", "Take the iOS build down", "Unpublish the iOS build", "Delist the app"]
    "Write the changelog": ["Write the changelog for this version", "Write changelog", "Write a short changelog", "Draft the release notes", "Put together the list of changes", "Document what is new in this release", "Compose the changelog entry"]
  other: ["Rename the iOS build", "Polish the iOS build", "Obfuscate the iOS build", "Translate the iOS build", "Shrink the iOS build", "Fuzz the iOS build", "Delete the changelog", "Twindle the iOS build", "Grask the changelog", "Sign the office lease", "Withdraw some cash", "Compile a guest list", "Approve publication of the iOS build", "Renew the signing key"]
  idle: ["Check that the iOS build is signed", "Read the changelog", "Watch the crash rate", "Wait for Monday", "Tell marketing that the iOS build is live", "Look at the compile log", "Read the store ratings"]
- things: {pot: ["the vase", "the bowl", "the jug"]}
  actions:
    - {do: "Throw {pot}", makes: ["{pot} is formed"]}
    - {do: "Dry {pot}", needs: ["{pot} is formed"], makes: ["{pot} is dry"]}
    - {do: "Glaze {pot}", needs: ["{pot} is dry"], makes: ["{pot} is glazed"]}
    - {do: "Fire {pot}", needs: ["{pot} is glazed"], makes: ["{pot} is fired"]}
  says:
    "Throw the vase": ["Throw the vase on the wheel", "Throw it in stoneware", "Throw a tall vase", "Shape the vase on the wheel", "Form the vase from wet clay", "Pull up the walls of the vase on the wheel", "Do the throwing of the vase"]
    "Dry the vase": ["Dry the vase slowly", "Dry it", "Dry the vase on the rack", "Leave the vase out until bone dry", "Let the moisture leave the vase", "Put the vase in the drying cupboard", "Air the piece until no damp remains"]
    "Glaze the vase": ["Glaze the vase in celadon", "Glaze the piece", "Evenly glaze the vase", "Dip the vase in glaze", "Brush a coat of tenmoku on the vase", "Apply the glaze to the vase", "Give it its glaze coat"]
    "Fire the vase": ["Fire the vase to cone 6", "Fire it overnight", "Fire the glazed vase", "Bake the vase in the kiln", "Put the vase through a firing", "Run the kiln with the vase inside", "Take the piece to full heat in the kiln"]
  other: ["Smash the vase", "Sell the vase", "Wrap the vase", "Engrave the vase", "Photograph the vase", "Exhibit the vase", "Donate the vase", "Crindle the vase", "Swomp the pot", "Fire the apprentice", "Throw a party", "Glaze the doughnuts", "Book a kiln slot for the vase", "Buy glaze for the vase"]
  idle: ["Check that the vase is dry", "Look for cracks in the vase", "Read the firing chart", "Wait for the studio to open", "Tell the buyer that the vase is fired", "Look over the glaze samples", "Report the kiln temperature"]
- things: {port: ["uplink-1", "uplink-2"], vlan: ["vlan-10", "vlan-20"]}
  actions:
    - {do: "Disable {port}", needs: ["{port} is up"], makes: ["{port} is down"], ends: ["{port} is up"]}
    - {do: "Enable {port}", needs: ["{port} is down"], makes: ["{port} is up"], ends: ["{port} is down"]}
    - {do: "Assign {port} to {vlan}", needs: ["{port} is down"], makes: ["{port} is in {vlan}"]}
    - {do: "Throttle {port}", makes: ["{port} is throttled"]}
    - {do: "Save the config", makes: ["config is saved"]}
  says:
    "Disable uplink-1": ["Disable uplink-1 on the switch", "Disable the port", "Administratively disable uplink-1", "Shut down uplink-1", "Take uplink-1 offline", "Set uplink-1 to admin down", "Turn the interface off"]
    "Enable uplink-1": ["Enable uplink-1 again", "Enable it", "Enable the uplink-1 interface", "Bring uplink-1 up", "Run no shutdown on uplink-1", "Switch uplink-1 back on", "Reactivate the port"]
    "Assign uplink-1 to vlan-10": ["Assign uplink-1 to vlan-10 as untagged", "Assign uplink-1", "Assign the port to vlan-10", "Put uplink-1 in vlan-10", "Make uplink-1 a member of vlan-10", "Set the access VLAN of uplink-1 to vlan-10", "Move it into vlan-10"]
    "Throttle uplink-1": ["Throttle uplink-1 to 100 Mbit", "Throttle it", "Throttle traffic on uplink-1", "Rate-limit uplink-1", "Cap the bandwidth of uplink-1", "Apply a traffic policer to uplink-1", "Limit the port's throughput"]
    "Save the config": ["Save the running config", "Save config", "Save the config on the switch", "Write the configuration to flash", "Copy running-config to startup-config", "Persist the switch settings", "Run write memory"]
  other: ["Label uplink-1", "Mirror uplink-1", "Rewire uplink-1", "Rename uplink-1", "Dust uplink-1", "Delete vlan-10", "Erase the config", "Snarfle uplink-1", "Pleem the config", "Enable dark mode", "Assign the ticket to the help desk", "Disable the screensaver", "Propose a throttle for uplink-1", "Order a spare cable for uplink-1"]
  idle: ["Check that uplink-1 is up", "View the saved config", "List the members of vlan-10", "Wait thirty seconds", "Tell the NOC that uplink-1 is disabled", "Watch the error counters", "Look at the topology diagram"]
- things: {filing: ["the complaint", "the motion"]}
  actions:
    - {do: "Draft {filing}", makes: ["{filing} is drafted"]}
    - {do: "File {filing}", needs: ["{filing} is drafted", "fee is paid"], makes: ["{filing} is filed"]}
    - {do: "Serve {filing}", needs: ["{filing} is filed"], makes: ["{filing} is served"]}
    - {do: "Withdraw {filing}", needs: ["{filing} is filed"], ends: ["{filing} is filed"]}
    - {do: "Pay the fee", makes: ["fee is paid"]}
  says:
    "Draft the complaint": ["Draft the complaint from the client notes", "Draft it", "Draft the complaint in full", "Write the complaint", "Draw up the complaint", "Prepare a first version of the complaint", "Compose the pleading"]
    "File the complaint": ["File the complaint with the clerk", "File it electronically", "File the complaint by Friday", "Lodge the complaint at court", "Submit the complaint to the registry", "Hand the complaint in at the courthouse", "Get the pleading on the docket"]
    "Serve the complaint": ["Serve the complaint on the defendant", "Serve the papers", "Personally serve the complaint", "Deliver the complaint to the defendant", "Effect service of the complaint", "Have a process server hand over the complaint", "Formally give the other side the complaint"]
    "Withdraw the complaint": ["Withdraw the complaint without prejudice", "Withdraw it", "Formally withdraw the complaint", "Drop the complaint", "Retract the complaint", "Pull the complaint from the court", "Enter a withdrawal of the pleading"]
    "Pay the fee": ["Pay the court fee", "Pay fee online", "Pay the fee by cheque", "Settle the court's charge", "Remit the filing fee", "Make the fee payment", "Transfer the amount due to the court"]
  other: ["Translate the complaint", "Shred the complaint", "Redact the complaint", "Laminate the complaint", "Leak the complaint", "Photocopy the complaint", "Dispute the fee", "Brivet the complaint", "Oozle the fee", "Serve lunch", "File the travel receipts", "Pay the window cleaner", "Ask for a waiver of the fee", "Mark the complaint as served in the diary"]
  idle: ["Check that the complaint is filed", "Read the service rules", "Look up the fee", "Wait for the judge", "Tell the client that the complaint was served", "Review the docket", "Confirm the hearing date"]
- things: {model: ["the ranker", "the tagger"]}
  actions:
    - {do: "Train {model}", makes: ["{model} is trained"]}
    - {do: "Quantize {model}", needs: ["{model} is trained"], makes: ["{model} is quantized"]}
    - {do: "Deploy {model}", needs: ["{model} is trained"], makes: ["{model} is serving"]}
    - {do: "Retire {model}", needs: ["{model} is serving"], ends: ["{model} is serving"]}
    - {do: "Label the data", makes: ["data is labelled"]}
  says:
    "Train the ranker": ["Train the ranker for ten epochs", "Train it", "Train the ranker on the new data", "Fit the ranker", "Run the training job for the ranker", "Learn the ranker's weights from the dataset", "Launch the model's training run"]
    "Quantize the ranker": ["Quantize the ranker to int8", "Quantize the model", "Quantize the ranker's weights", "Convert the ranker to 8-bit", "Lower the numeric precision of the ranker", "Apply quantization to the ranker", "Cast its weights down to four bits"]
    "Deploy the ranker": ["Deploy the ranker to production", "Deploy it", "Deploy the ranker behind the API", "Put the ranker live", "Roll the ranker out", "Start serving the ranker", "Ship the model to the inference cluster"]
    "Retire the ranker": ["Retire the ranker from production", "Retire the model", "Retire the ranker for good", "Take the ranker out of service", "Decommission the ranker", "Stop serving the ranker", "Sunset it"]
    "Label the data": ["Label the data by hand", "Label data", "Label the remaining raw data", "Annotate the examples", "Add ground-truth classes to the dataset", "Have annotators mark up the samples", "Do the data labelling"]
  other: ["Rename the ranker", "Document the ranker", "License the ranker", "Fork the ranker", "Watermark the ranker", "Patent the ranker", "Shuffle the data", "Flumm the ranker", "Kribble the data", "Train the new intern", "Label the moving boxes", "Deploy the office wiki", "Reserve GPUs for training the ranker", "Approve the deployment of the ranker"]
  idle: ["Look at the ranker's loss curve", "Check that the ranker is serving", "Read the labelling guide", "Wait for the stand-up", "Tell product that the ranker is trained", "Watch the latency graph", "Report the size of the quantized model"]
- things: {room: ["room 12", "room 14", "room 20"]}
  actions:
    - {do: "Strip {room}", makes: ["{room} is stripped"]}
    - {do: "Vacuum {room}", needs: ["{room} is stripped"], makes: ["{room} is vacuumed"]}
    - {do: "Restock {room}", makes: ["{room} is stocked"]}
    - {do: "Block {room}", needs: ["{room} is bookable"], makes: ["{room} is blocked"], ends: ["{room} is bookable"]}
    - {do: "Unblock {room}", needs: ["{room} is blocked"], makes: ["{room} is bookable"], ends: ["{room} is blocked"]}
  says:
    "Strip room 12": ["Strip room 12 of used linen", "Strip the room", "Strip the beds in room 12", "Pull the dirty sheets from room 12", "Take the used bedding out of room 12", "Remove the soiled linen in room 12", "Get the old sheets off its beds"]
    "Vacuum room 12": ["Vacuum room 12 thoroughly", "Vacuum it", "Vacuum the carpet in room 12", "Hoover room 12", "Run the vacuum cleaner round room 12", "Suck up the dust from the floor of room 12", "Do the hoovering in the room"]
    "Restock room 12": ["Restock room 12 with toiletries", "Restock the room", "Fully restock room 12", "Replenish the supplies in room 12", "Top up the amenities in room 12", "Refill the minibar in room 12", "Replace its used-up supplies"]
    "Block room 12": ["Block room 12 in the system", "Block it for today", "Temporarily block room 12", "Take room 12 off sale", "Make room 12 unavailable for booking", "Put room 12 out of order", "Place a block on the room"]
    "Unblock room 12": ["Unblock room 12 at reception", "Unblock it", "Unblock room 12 for tonight", "Put room 12 back on sale", "Make room 12 bookable again", "Lift the block on room 12", "Return the room to available inventory"]
  other: ["Paint room 12", "Renumber room 12", "Fumigate room 12", "Photograph room 12", "Rewire room 12", "Soundproof room 12", "Heat room 12", "Wuzzle room 12", "Tromble the room", "Unblock the kitchen drain", "Block the spam caller", "Strip the speaker wire", "Order supplies for room 12", "Tick room 12 off as vacuumed"]
  idle: ["Check that room 12 is stocked", "Look round room 12", "Read the arrivals list", "Wait for the guest to leave", "Tell reception that room 12 is vacuumed", "Count the blocked rooms", "Report progress to the supervisor"]
- things: {board: ["the mainboard", "the sensor board"]}
  actions:
    - {do: "Solder {board}", makes: ["{board} is soldered"]}
    - {do: "Wash {board}", needs: ["{board} is soldered"], makes: ["{board} is clean"]}
    - {do: "Flash {board}", needs: ["{board} is soldered"], makes: ["{board} has firmware"]}
    - {do: "Erase {board}", needs: ["{board} has firmware"], ends: ["{board} has firmware"]}
    - {do: "Coat {board}", needs: ["{board} is clean"], makes: ["{board} is coated"]}
  says:
    "Solder the mainboard": ["Solder the parts onto the mainboard", "Solder it", "Solder the mainboard by hand", "Run the mainboard through reflow", "Join the components to the mainboard with the iron", "Do the soldering on the mainboard", "Make the board's solder joints"]
    "Wash the mainboard": ["Wash the mainboard in isopropanol", "Wash the board", "Gently wash the mainboard", "Clean the flux off the mainboard", "Rinse the mainboard", "Put the mainboard in the ultrasonic bath", "Remove the residue from it with solvent"]
    "Flash the mainboard": ["Flash the mainboard over SWD", "Flash it", "Flash the mainboard with v2", "Load the firmware onto the mainboard", "Program the mainboard", "Write the image to the mainboard's chip", "Burn the firmware into the board"]
    "Erase the mainboard": ["Erase the mainboard completely", "Erase the board", "Erase the memory of the mainboard", "Wipe the firmware from the mainboard", "Blank the mainboard's chip", "Clear the program off the mainboard", "Do a full chip wipe on it"]
    "Coat the mainboard": ["Coat the mainboard in acrylic", "Coat it", "Coat both sides of the mainboard", "Spray conformal lacquer on the mainboard", "Varnish the mainboard", "Apply the protective film to the mainboard", "Give the board its conformal layer"]
  other: ["Drill the mainboard", "Ship the mainboard", "Scrap the mainboard", "Redesign the mainboard", "Bend the mainboard", "Weigh the mainboard", "Box the mainboard", "Zindle the mainboard", "Gromp the board", "Wash the mugs", "Erase the whiteboard", "Flash the headlights", "Desolder the mainboard", "Get a price for coating the mainboard"]
  idle: ["Inspect the solder joints on the mainboard", "Check that the mainboard is flashed", "Read the schematic", "Wait for the next shift", "Tell QA that the mainboard is coated", "Look at the programmer log", "Count the washed boards"]
- things: {invoice: ["INV-31", "INV-47"]}
  actions:
    - {do: "Enter {invoice}", makes: ["{invoice} is entered"]}
    - {do: "Approve {invoice}", needs: ["{invoice} is entered"], makes: ["{invoice} is approved"]}
    - {do: "Pay {invoice}", needs: ["{invoice} is approved"], makes: ["{invoice} is paid"]}
    - {do: "Hold {invoice}", needs: ["{invoice} is entered"], makes: ["{invoice} is held"]}
    - {do: "Close the month", makes: ["month is closed"]}
  says:
    "Enter INV-31": ["Enter INV-31 in the ledger", "Enter the invoice", "Enter INV-31 with its cost code", "Key INV-31 into the system", "Record INV-31 in the books", "Log INV-31 as a payable", "Do the data entry for INV-31"]
    "Approve INV-31": ["Approve INV-31 for payment", "Approve it", "Formally approve INV-31", "Sign off on INV-31", "Authorise INV-31", "Give INV-31 the go-ahead", "Grant approval for the bill"]
    "Pay INV-31": ["Pay INV-31 by transfer", "Pay the invoice", "Pay INV-31 in full", "Settle INV-31", "Send the supplier the money for INV-31", "Remit the amount due on INV-31", "Make the payment"]
    "Hold INV-31": ["Hold INV-31 until next month", "Hold it", "Hold INV-31 back for now", "Put a payment block on INV-31", "Freeze INV-31", "Suspend processing of INV-31", "Place the bill on hold"]
    "Close the month": ["Close the month in the ledger", "Close month", "Close out the current month", "Lock the accounting period", "Run the month-end close", "Finalise this month's books", "Shut the period to further postings"]
  other: ["Shred INV-31", "Translate INV-31", "Renumber INV-31", "Print INV-31", "Split INV-31", "Duplicate INV-31", "Staple INV-31", "Murple INV-31", "Dask the invoice", "Enter the raffle", "Approve the holiday request", "Close the window", "Request approval of INV-31", "Reopen the month"]
  idle: ["Check that INV-31 is paid", "Look at the total on INV-31", "Read the approval policy", "Wait for the bank statement", "Tell the supplier that INV-31 is approved", "List the held invoices", "Report that the month is closed"]
- things: {sample: ["sample A", "sample B", "sample C"]}
  actions:
    - {do: "Thaw {sample}", needs: ["{sample} is frozen"], makes: ["{sample} is thawed"], ends: ["{sample} is frozen"]}
    - {do: "Freeze {sample}", needs: ["{sample} is thawed"], makes: ["{sample} is frozen"], ends: ["{sample} is thawed"]}
    - {do: "Spin {sample}", needs: ["{sample} is thawed"], makes: ["{sample} is spun"]}
    - {do: "Sequence {sample}", needs: ["{sample} is spun"], makes: ["{sample} is sequenced"]}
  says:
    "Thaw sample A": ["Thaw sample A on ice", "Thaw it", "Slowly thaw sample A", "Defrost sample A", "Let sample A melt", "Warm sample A until liquid", "Bring the tube out of its frozen state"]
    "Freeze sample A": ["Freeze sample A at minus 80", "Freeze the sample", "Freeze sample A again", "Put sample A in the freezer", "Plunge sample A into liquid nitrogen", "Cryopreserve sample A", "Return it to the minus 80"]
    "Spin sample A": ["Spin sample A at 4000 rpm", "Spin it down", "Briefly spin sample A", "Centrifuge sample A", "Pellet sample A", "Run sample A in the centrifuge", "Do the centrifugation of the tube"]
    "Sequence sample A": ["Sequence sample A on the MiSeq", "Sequence it", "Sequence sample A at 30x", "Run sample A through the sequencer", "Determine the base order of sample A", "Generate reads from sample A", "Carry out sequencing of the specimen"]
  other: ["Dilute sample A", "Stain sample A", "Discard sample A", "Relabel sample A", "Ship sample A", "Weigh sample A", "Irradiate sample A", "Quibber sample A", "Flenk the sample", "Freeze the hiring budget", "Spin the prize wheel", "Thaw the turkey", "Book sequencer time for sample A", "Log sample A as spun without running it"]
  idle: ["Check that sample A has thawed", "Look at the pellet", "Read the sequencing protocol", "Wait for the technician", "Tell the PI that sample A is sequenced", "Check the freezer temperature", "Report the read count"]
- things: {scene: ["the prologue", "the finale"]}
  actions:
    - {do: "Cast {scene}", makes: ["{scene} is cast"]}
    - {do: "Rehearse {scene}", needs: ["{scene} is cast"], makes: ["{scene} is rehearsed"]}
    - {do: "Light {scene}", makes: ["{scene} is lit"]}
    - {do: "Cut {scene}", needs: ["{scene} is in the show"], makes: ["{scene} is cut"], ends: ["{scene} is in the show"]}
    - {do: "Restore {scene}", needs: ["{scene} is cut"], makes: ["{scene} is in the show"], ends: ["{scene} is cut"]}
  says:
    "Cast the prologue": ["Cast the prologue from the company", "Cast it", "Cast every role in the prologue", "Choose the actors for the prologue", "Hand out the parts in the prologue", "Fill the prologue's roles", "Settle the casting of the scene"]
    "Rehearse the prologue": ["Rehearse the prologue on stage", "Rehearse the scene", "Rehearse the prologue twice", "Run through the prologue with the actors", "Practise the prologue", "Hold a rehearsal of the prologue", "Take the cast through it"]
    "Light the prologue": ["Light the prologue in blue", "Light it", "Light the prologue from above", "Plot the lighting cues for the prologue", "Set the lamps for the prologue", "Do the prologue's lighting", "Focus the spots for the scene"]
    "Cut the prologue": ["Cut the prologue from the show", "Cut the scene", "Cut the prologue entirely", "Drop the prologue", "Take the prologue out of the running order", "Remove the prologue from the play", "Axe it"]
    "Restore the prologue": ["Restore the prologue to the show", "Restore it", "Restore the prologue in full", "Put the prologue back in", "Reinstate the prologue", "Return the prologue to the running order", "Bring the scene back"]
  other: ["Translate the prologue", "Film the prologue", "Rewrite the prologue", "Retitle the prologue", "Advertise the prologue", "Subtitle the prologue", "Publish the prologue", "Yarble the prologue", "Fendle the scene", "Light a cigarette", "Cut the birthday cake", "Cast a vote", "Cancel the rehearsal of the prologue", "Price the lamps for the prologue"]
  idle: ["Read the prologue", "Check that the prologue is lit", "Look at the rehearsal schedule", "Wait for the director", "Tell the producer that the prologue is cast", "Count the seats sold", "Report on the rehearsal"]
- things: {branch: ["fix-login", "new-search"]}
  actions:
    - {do: "Rebase {branch}", makes: ["{branch} is current"]}
    - {do: "Squash {branch}", makes: ["{branch} is squashed"]}
    - {do: "Merge {branch}", needs: ["{branch} is current"], makes: ["{branch} is merged"]}
    - {do: "Revert {branch}", needs: ["{branch} is merged"], ends: ["{branch} is merged"]}
    - {do: "Tag the release", makes: ["release is tagged"]}
  says:
    "Rebase fix-login": ["Rebase fix-login onto main", "Rebase it", "Rebase the fix-login branch locally", "Replay the commits of fix-login on top of main", "Run git rebase on fix-login", "Move the base of fix-login to the latest main", "Do a rebase of the branch"]
    "Squash fix-login": ["Squash the commits on fix-login", "Squash the branch", "Squash fix-login into one commit", "Collapse fix-login into a single commit", "Combine all the commits of fix-login", "Flatten the history of fix-login", "Fold its commits into one"]
    "Merge fix-login": ["Merge fix-login into main", "Merge it", "Merge the fix-login pull request", "Land fix-login", "Integrate fix-login into the trunk", "Bring the changes from fix-login into main", "Hit the merge button on the PR"]
    "Revert fix-login": ["Revert fix-login on main", "Revert the change", "Revert the fix-login merge", "Back out fix-login", "Undo the merge of fix-login", "Roll back the fix-login changes", "Reverse its commits on main"]
    "Tag the release": ["Tag the release as v2.1", "Tag release", "Tag the release on main", "Create the version tag", "Run git tag for the new version", "Put a version label on the release commit", "Add an annotated release tag"]
  other: ["Rename fix-login", "Delete fix-login", "Lock fix-login", "Reformat fix-login", "Archive fix-login", "Document fix-login", "Reassign fix-login", "Spronk fix-login", "Jibble the release", "Merge the two spreadsheets", "Squash the cardboard boxes", "Tag the luggage", "Approve the merge of fix-login", "Postpone the release"]
  idle: ["Look at the diff of fix-login", "Check that fix-login is merged", "Read the commit log", "Wait for CI", "Tell the author that fix-login was reverted", "List the release tags", "Report the status at stand-up"]
- things: {plant: ["the rose", "the fig", "the vine"]}
  actions:
    - {do: "Prune {plant}", makes: ["{plant} is pruned"]}
    - {do: "Water {plant}", makes: ["{plant} is watered"]}
    - {do: "Mulch {plant}", needs: ["{plant} is watered"], makes: ["{plant} is mulched"]}
    - {do: "Cover {plant}", makes: ["{plant} is covered"]}
    - {do: "Uncover {plant}", needs: ["{plant} is covered"], ends: ["{plant} is covered"]}
  says:
    "Prune the rose": ["Prune the rose hard", "Prune it", "Prune the rose to three buds", "Cut the rose back", "Trim the dead wood from the rose", "Take the secateurs to the rose", "Shorten the bush's stems"]
    "Water the rose": ["Water the rose deeply", "Water the plant", "Water the rose at the roots", "Give the rose a drink", "Soak the soil round the rose", "Irrigate the rose", "Empty a watering can over it"]
    "Mulch the rose": ["Mulch the rose with bark", "Mulch it", "Thickly mulch the rose", "Spread wood chips round the rose", "Lay a blanket of bark at the foot of the rose", "Put mulch down under the rose", "Top the soil around the plant with straw"]
    "Cover the rose": ["Cover the rose with fleece", "Cover it up", "Cover the rose overnight", "Wrap the rose against frost", "Put a cloche over the rose", "Drape fleece over the rose", "Tuck the bush under frost cloth"]
    "Uncover the rose": ["Uncover the rose in the morning", "Uncover it", "Carefully uncover the rose", "Take the fleece off the rose", "Unwrap the rose", "Remove the rose's frost protection", "Lift the cover from the plant"]
  other: ["Uproot the rose", "Graft the rose", "Stake the rose", "Sell the rose", "Label the rose", "Repot the rose", "Sketch the rose", "Thrumble the rose", "Nerp the plant", "Prune the mailing list", "Water the horses", "Cover the late shift", "Buy mulch for the rose", "Get a quote for pruning the rose"]
  idle: ["Check the rose for aphids", "See whether the rose is covered", "Read the frost forecast", "Wait until dusk", "Tell the owner that the rose is pruned", "Look at the mulch depth", "Count the buds"]
- things: {account: ["the intern account", "the vendor account"], group: ["editors", "auditors"]}
  actions:
    - {do: "Create {account}", makes: ["{account} exists"]}
    - {do: "Suspend {account}", needs: ["{account} exists"], makes: ["{account} is suspended"]}
    - {do: "Reinstate {account}", needs: ["{account} is suspended"], ends: ["{account} is suspended"]}
    - {do: "Add {account} to {group}", needs: ["{account} exists"], makes: ["{account} is in {group}"]}
    - {do: "Verify the owner of {account}", needs: ["{account} exists"], makes: ["{account} is verified"]}
  says:
    "Create the intern account": ["Create the intern account in the directory", "Create the account", "Create a new intern account", "Set up the intern account", "Provision a login for the intern", "Register the intern as a user", "Open an account for the intern"]
    "Suspend the intern account": ["Suspend the intern account immediately", "Suspend it", "Suspend the intern account in Okta", "Disable the intern account", "Block sign-in for the intern account", "Deactivate the intern's login for now", "Put the account under suspension"]
    "Reinstate the intern account": ["Reinstate the intern account today", "Reinstate the account", "Fully reinstate the intern account", "Reactivate the intern account", "Lift the suspension on the intern account", "Let the intern sign in again", "Turn the intern account back on"]
    "Add the intern account to editors": ["Add the intern account to the editors group", "Add it to editors", "Add the intern account", "Make the intern account a member of editors", "Put the intern account in editors", "Grant the intern editors membership", "Enrol the account in the editors group"]
    "Verify the owner of the intern account": ["Verify the owner of the intern account by phone", "Verify the owner", "Verify the intern account's owner in person", "Confirm the identity of the intern account's holder", "Check the intern's ID", "Run an identity check on the account holder", "Have the intern prove who they are"]
  other: ["Rename the intern account", "Bill the intern account", "Migrate the intern account", "Export the intern account", "Clone the intern account", "Purge the intern account", "Dissolve editors", "Blenk the intern account", "Sporl editors", "Create a slide deck", "Suspend the newsletter", "Add milk to the shopping list", "Remove the intern account from editors", "Request suspension of the intern account"]
  idle: ["Check that the intern account exists", "List the members of editors", "Read the access policy", "Wait for the directory sync", "Tell HR that the intern account is suspended", "Look at the sign-in log", "Report the number of new accounts"]
- things: {sail: ["the jib", "the mainsail"]}
  actions:
    - {do: ["Hoist {sail}", "Send up {sail}"], needs: ["{sail} is down"], makes: ["{sail} is up"], ends: ["{sail} is down"]}
    - {do: "Lower {sail}", needs: ["{sail} is up"], makes: ["{sail} is down"], ends: ["{sail} is up"]}
    - {do: "Reef {sail}", needs: ["{sail} is up"], makes: ["{sail} is reefed"]}
    - {do: "Mend {sail}", needs: ["{sail} is down"], makes: ["{sail} is whole"]}
    - {do: "Drop anchor", makes: ["boat is anchored"]}
  says:
    "Hoist the jib": ["Hoist the jib fully", "Hoist it", "Hoist the jib on the port halyard", "Raise the jib", "Haul the jib up", "Run the jib up the forestay", "Get the sail up"]
    "Lower the jib": ["Lower the jib onto the deck", "Lower the sail", "Slowly lower the jib", "Drop the jib", "Take the jib down", "Douse the jib", "Bring it down"]
    "Reef the jib": ["Reef the jib before the squall", "Reef it", "Reef the jib by a third", "Shorten the jib", "Put a reef in the jib", "Reduce the area of the jib", "Tie in a reef on the sail"]
    "Mend the jib": ["Mend the tear in the jib", "Mend the sail", "Mend the jib with tape", "Repair the jib", "Patch the jib", "Stitch up the rip in the jib", "Sew its split seam"]
    "Drop anchor": ["Drop anchor in the bay", "Drop the anchor", "Drop anchor in five metres", "Anchor the boat", "Let go the anchor", "Set the hook in the seabed", "Put the anchor down"]
  other: ["Dye the jib", "Sell the jib", "Wash the jib", "Measure the jib", "Insure the jib", "Lend the jib", "Polish the anchor", "Skoffle the jib", "Brund the anchor", "Lower the mooring fee", "Mend the garden fence", "Hoist the piano", "Weigh anchor", "Get a quote for mending the jib"]
  idle: ["Check that the jib is up", "Look at the wind gauge", "Read the chart", "Wait for the tide", "Tell the skipper that the jib is reefed", "See whether the anchor is holding", "Report our position"]
- things: {table: ["orders_raw", "clicks_raw"]}
  actions:
    - {do: "Ingest {table}", makes: ["{table} is ingested"]}
    - {do: ["Dedupe {table}", "Deduplicate {table}"], needs: ["{table} is ingested"], makes: ["{table} is deduped"]}
    - {do: "Mask {table}", needs: ["{table} is ingested"], makes: ["{table} is masked"]}
    - {do: "Export {table}", needs: ["{table} is masked"], makes: ["{table} is exported"]}
    - {do: "Pause the scheduler", needs: ["scheduler is running"], ends: ["scheduler is running"]}
    - {do: "Resume the scheduler", makes: ["scheduler is running"]}
  says:
    "Ingest orders_raw": ["Ingest orders_raw from the source", "Ingest the table", "Ingest today's orders_raw", "Load orders_raw into the warehouse", "Import orders_raw", "Pull orders_raw in from upstream", "Run the ingestion job for orders_raw"]
    "Dedupe orders_raw": ["Dedupe orders_raw by id", "Dedupe it", "Dedupe the rows of orders_raw", "Remove the duplicates from orders_raw", "Keep one row per key in orders_raw", "Drop repeated records in orders_raw", "Run deduplication on the table"]
    "Mask orders_raw": ["Mask the personal fields of orders_raw", "Mask the table", "Mask orders_raw with hashes", "Anonymise orders_raw", "Redact the PII in orders_raw", "Obscure customer details in orders_raw", "Apply the masking rules to it"]
    "Export orders_raw": ["Export orders_raw as Parquet", "Export it", "Export orders_raw to the bucket", "Write orders_raw out to files", "Dump orders_raw to CSV", "Unload orders_raw to S3", "Produce an extract of the table"]
    "Pause the scheduler": ["Pause the scheduler in Airflow", "Pause scheduler", "Briefly pause the job scheduler", "Suspend scheduled runs", "Put the scheduler on hold", "Halt the scheduler for now", "Stop the scheduler from triggering jobs"]
    "Resume the scheduler": ["Resume the scheduler afterwards", "Resume scheduler", "Resume the Airflow scheduler", "Unpause the scheduler", "Turn scheduled runs back on", "Let the scheduler trigger jobs again", "Get the scheduler going again"]
  other: ["Rename orders_raw", "Partition orders_raw", "Truncate orders_raw", "Index orders_raw", "Sort orders_raw", "Pivot orders_raw", "Upgrade the scheduler", "Gliver orders_raw", "Thwock the scheduler", "Mask the skirting board", "Pause the music", "Export the browser bookmarks", "Unmask orders_raw", "Request permission for the export of orders_raw"]
  idle: ["Count the rows in orders_raw", "Check that orders_raw is masked", "Read the ingest log", "Wait until midnight", "Tell the analysts that orders_raw is exported", "See whether the scheduler is paused", "Look at the schema"]
- things: {patient: ["Ada", "Ravi"]}
  actions:
    - {do: "Admit {patient}", makes: ["{patient} is on the ward"]}
    - {do: "Discharge {patient}", needs: ["{patient} is on the ward"], makes: ["{patient} is home"], ends: ["{patient} is on the ward"]}
    - {do: "Sedate {patient}", needs: ["{patient} is on the ward"], makes: ["{patient} is sedated"]}
    - {do: "Scan {patient}", needs: ["{patient} is sedated"], makes: ["{patient} is scanned"]}
    - {do: "Phone the family of {patient}", makes: ["family of {patient} knows"]}
  says:
    "Admit Ada": ["Admit Ada to the ward", "Admit her", "Admit Ada overnight", "Take Ada in as an inpatient", "Complete Ada's admission", "Check Ada into the hospital", "Hospitalise the patient"]
    "Discharge Ada": ["Discharge Ada this afternoon", "Discharge the patient", "Discharge Ada from the ward", "Send Ada home", "Release Ada from hospital", "Sign Ada out of our care", "Complete her discharge"]
    "Sedate Ada": ["Sedate Ada lightly", "Sedate her", "Sedate Ada with midazolam", "Give Ada a sedative", "Put Ada under sedation", "Administer the tranquilliser to Ada", "Start the patient's sedation"]
    "Scan Ada": ["Scan Ada in radiology", "Scan the patient", "Scan Ada's abdomen", "Do Ada's MRI", "Take CT images of Ada", "Put Ada through the scanner", "Perform the imaging on her"]
    "Phone the family of Ada": ["Phone the family of Ada with an update", "Phone the family", "Phone Ada's family tonight", "Call Ada's relatives", "Ring Ada's next of kin", "Speak with Ada's parents by telephone", "Give her family a call"]
  other: ["Bathe Ada", "Feed Ada", "Vaccinate Ada", "Weigh Ada", "Bill Ada", "Bandage Ada", "Shave Ada", "Florn Ada", "Dwindge the patient", "Scan the parking permit", "Discharge the battery", "Admit the evidence in court", "Book a scan for Ada", "Cancel Ada's discharge"]
  idle: ["Read Ada's chart", "Check that Ada is sedated", "Look at the scan results", "Wait for the consultant", "Tell the ward sister that Ada is admitted", "Watch the monitor", "Count the free beds"]
- things: {volume: ["vol-7", "vol-9"]}
  actions:
    - {do: "Mount {volume}", needs: ["{volume} is formatted"], makes: ["{volume} is mounted"]}
    - {do: "Unmount {volume}", needs: ["{volume} is mounted"], ends: ["{volume} is mounted"]}
    - {do: "Format {volume}", makes: ["{volume} is formatted"]}
    - {do: "Grow {volume}", makes: ["{volume} is larger"]}
    - {do: ["Back up {volume}", "Make a safety copy of {volume}"], needs: ["{volume} is mounted"], makes: ["{volume} is backed up"]}
  says:
    "Mount vol-7": ["Mount vol-7 at /data", "Mount it", "Mount vol-7 read-write", "Attach vol-7 to the directory tree", "Make vol-7 accessible under /data", "Bring the filesystem on vol-7 online", "Run mount for the volume"]
    "Unmount vol-7": ["Unmount vol-7 cleanly", "Unmount the volume", "Unmount vol-7 from /data", "Run umount on vol-7", "Detach vol-7 from its mount point", "Take the filesystem on vol-7 offline", "Dismount it"]
    "Format vol-7": ["Format vol-7 as ext4", "Format it", "Format the whole of vol-7", "Create a filesystem on vol-7", "Run mkfs on vol-7", "Lay down fresh XFS on vol-7", "Initialise the disk with a new filesystem"]
    "Grow vol-7": ["Grow vol-7 to 2 TB", "Grow the volume", "Grow vol-7 online", "Expand vol-7", "Add capacity to vol-7", "Increase the size of vol-7", "Make it bigger"]
    "Back up vol-7": ["Back up vol-7 to tape", "Back it up", "Back up all of vol-7", "Take a backup of vol-7", "Save a safety copy of vol-7", "Copy the contents of vol-7 to the backup store", "Run the backup job on the volume"]
  other: ["Rename vol-7", "Encrypt vol-7", "Defragment vol-7", "Shrink vol-7", "Sell vol-7", "Throttle vol-7", "Tag vol-7", "Crozzle vol-7", "Vump the volume", "Format the cover letter", "Mount the television", "Grow the sales team", "Delete the backup of vol-7", "Estimate the cost of growing vol-7"]
  idle: ["Check the free space on vol-7", "Confirm that vol-7 is mounted", "Read the backup log", "Wait ten minutes", "Tell the owner that vol-7 is formatted", "Watch the disk latency", "List the volumes"]
- things: {batch: ["the stout", "the lager"]}
  actions:
    - {do: "Boil {batch}", makes: ["{batch} is boiled"]}
    - {do: "Chill {batch}", needs: ["{batch} is boiled"], makes: ["{batch} is cool"]}
    - {do: "Ferment {batch}", needs: ["{batch} is cool"], makes: ["{batch} is fermented"]}
    - {do: "Bottle {batch}", needs: ["{batch} is fermented"], makes: ["{batch} is bottled"]}
    - {do: "Sanitise the tank", makes: ["tank is clean"]}
  says:
    "Boil the stout": ["Boil the stout for an hour", "Boil it", "Boil the stout wort hard", "Bring the stout to a rolling boil", "Keep the stout bubbling in the kettle", "Do the kettle boil for the stout", "Heat the batch to boiling point"]
    "Chill the stout": ["Chill the stout to 18 degrees", "Chill the batch", "Quickly chill the stout", "Cool the stout down", "Run the stout through the plate cooler", "Bring the temperature of the stout down", "Take the heat out of it"]
    "Ferment the stout": ["Ferment the stout for two weeks", "Ferment it", "Ferment the stout in tank 2", "Let the yeast work on the stout", "Put the stout through primary fermentation", "Have the yeast turn the stout's sugars into alcohol", "Run the fermentation of the batch"]
    "Bottle the stout": ["Bottle the stout in half litres", "Bottle the beer", "Bottle all of the stout", "Fill the bottles with the stout", "Put the stout into bottles", "Run the stout down the bottling line", "Package it in glass"]
    "Sanitise the tank": ["Sanitise the tank with peracetic acid", "Sanitise tank", "Thoroughly sanitise the tank", "Disinfect the vessel", "Sterilise the fermenter", "Run sanitiser through the tank", "Kill off any microbes in the tank"]
  other: ["Rename the stout", "Sell the stout", "Dump the stout", "Sweeten the stout", "Advertise the stout", "Dilute the stout", "Paint the tank", "Snorfip the stout", "Grunnel the tank", "Boil an egg", "Chill the champagne", "Bottle the ketchup", "Order bottles for the stout", "Record the stout as fermented ahead of time"]
  idle: ["Check the gravity of the stout", "See whether the stout has cooled", "Read the boil notes", "Wait for the head brewer", "Tell the pub that the stout is bottled", "Look inside the tank", "Count the bottles"]
- things: {part: ["the shaft", "the flange"]}
  actions:
    - {do: "Clamp {part}", makes: ["{part} is clamped"]}
    - {do: "Unclamp {part}", needs: ["{part} is clamped"], ends: ["{part} is clamped"]}
    - {do: "Drill {part}", needs: ["{part} is clamped"], makes: ["{part} is drilled"]}
    - {do: "Deburr {part}", needs: ["{part} is drilled"], makes: ["{part} is deburred"]}
    - {do: "Harden {part}", needs: ["{part} is deburred"], makes: ["{part} is hard"]}
  says:
    "Clamp the shaft": ["Clamp the shaft in the vice", "Clamp it", "Clamp the shaft down tightly", "Secure the shaft in the fixture", "Tighten the jaws on the shaft", "Fix the shaft to the machine table", "Lock the workpiece in the vice"]
    "Unclamp the shaft": ["Unclamp the shaft from the vice", "Unclamp the part", "Carefully unclamp the shaft", "Release the shaft from the fixture", "Open the jaws holding the shaft", "Take the shaft out of the vice", "Undo its clamps"]
    "Drill the shaft": ["Drill the shaft at 6 mm", "Drill it", "Drill two holes in the shaft", "Bore the holes in the shaft", "Put the cross hole through the shaft", "Do the drilling on the shaft", "Make the holes in the workpiece"]
    "Deburr the shaft": ["Deburr the shaft by hand", "Deburr the part", "Deburr the edges of the shaft", "Take the burrs off the shaft", "File the sharp edges from the shaft", "Break the shaft's rough edges", "Clean up its ragged edges"]
    "Harden the shaft": ["Harden the shaft to 58 HRC", "Harden it", "Harden the shaft by induction", "Heat-treat the shaft", "Quench the shaft from red heat", "Put the shaft through hardening", "Raise the hardness of the steel"]
  other: ["Paint the shaft", "Weld the shaft", "Bend the shaft", "Ship the shaft", "Engrave the shaft", "Grease the shaft", "Scrap the shaft", "Frazz the shaft", "Tolk the part", "Drill the recruits", "Harden the web server", "Clamp the illegally parked van", "Quote for hardening the shaft", "Sharpen the drill"]
  idle: ["Look at the drawing of the shaft", "Check that the shaft is clamped", "Inspect the drilled holes", "Wait for the foreman", "Tell the customer that the shaft is hardened", "Read the job card", "Count the finished parts"]
- things: {candidate: ["Priya", "Tom", "Lena"]}
  actions:
    - {do: "Shortlist {candidate}", makes: ["{candidate} is shortlisted"]}
    - {do: "Interview {candidate}", needs: ["{candidate} is shortlisted"], makes: ["{candidate} is interviewed"]}
    - {do: "Hire {candidate}", needs: ["{candidate} is interviewed"], makes: ["{candidate} is hired"]}
    - {do: "Reject {candidate}", makes: ["{candidate} is rejected"]}
    - {do: "Post the vacancy", makes: ["vacancy is posted"]}
  says:
    "Shortlist Priya": ["Shortlist Priya for the role", "Shortlist her", "Shortlist Priya today", "Put Priya on the shortlist", "Name Priya as a finalist", "Add Priya to the final few", "Move the applicant onto the short list"]
    "Interview Priya": ["Interview Priya by video", "Interview the candidate", "Interview Priya with the panel", "Hold Priya's interview", "Question Priya about her experience in person", "Put Priya in front of the panel", "Conduct the interview"]
    "Hire Priya": ["Hire Priya full time", "Hire her", "Hire Priya as an analyst", "Take Priya on", "Give Priya the job", "Bring Priya on as an employee", "Appoint the candidate"]
    "Reject Priya": ["Reject Priya politely", "Reject the candidate", "Reject Priya by email", "Turn Priya down", "Decline Priya's application", "Send Priya a rejection", "Tell her that she didn't get the job"]
    "Post the vacancy": ["Post the vacancy online", "Post vacancy", "Post the vacancy on two boards", "Advertise the job", "Publish the opening", "Put the job ad up", "List the role on the careers page"]
  other: ["Reimburse Priya", "Photograph Priya", "Train Priya", "Relocate Priya", "Mentor Priya", "Insure Priya", "Translate the vacancy", "Zemble Priya", "Plonge the vacancy", "Hire a van", "Post the parcel", "Reject the software update", "Schedule an interview with Priya", "Withdraw the vacancy"]
  idle: ["Read Priya's CV", "Check that the vacancy is posted", "Look over the interview notes", "Wait for more applications", "Tell the manager that Priya is shortlisted", "Count the applicants", "Report the hiring numbers"]
- things: {queue: ["billing-q", "email-q"]}
  actions:
    - {do: "Declare {queue}", makes: ["{queue} exists"]}
    - {do: "Bind {queue}", needs: ["{queue} exists"], makes: ["{queue} is bound"]}
    - {do: "Unbind {queue}", needs: ["{queue} is bound"], ends: ["{queue} is bound"]}
    - {do: "Purge {queue}", needs: ["{queue} exists"], makes: ["{queue} is empty"]}
    - {do: "Restart the broker", makes: ["broker is fresh"]}
  says:
    "Declare billing-q": ["Declare billing-q as durable", "Declare the queue", "Declare billing-q on the broker", "Create billing-q", "Set up billing-q in RabbitMQ", "Define a new queue called billing-q", "Provision billing-q"]
    "Bind billing-q": ["Bind billing-q to the exchange", "Bind it", "Bind billing-q with its routing key", "Connect billing-q to the exchange", "Add a binding for billing-q", "Route the exchange's messages into billing-q", "Hook the queue up to the exchange"]
    "Unbind billing-q": ["Unbind billing-q from the exchange", "Unbind the queue", "Unbind billing-q for now", "Remove the binding of billing-q", "Disconnect billing-q from the exchange", "Stop routing messages into billing-q", "Detach it from the exchange"]
    "Purge billing-q": ["Purge billing-q completely", "Purge it", "Purge the backlog in billing-q", "Discard all messages in billing-q", "Empty billing-q", "Throw away everything waiting in billing-q", "Clear out the queue"]
    "Restart the broker": ["Restart the broker gracefully", "Broker restart", "Restart the message broker tonight", "Bounce RabbitMQ", "Reboot the broker", "Cycle the broker process", "Relaunch the broker service"]
  other: ["Rename billing-q", "Mirror billing-q", "Encrypt billing-q", "Document billing-q", "Shard billing-q", "Benchmark billing-q", "Downgrade the broker", "Quindle billing-q", "Slorp the broker", "Bind the thesis", "Declare the goods at customs", "Restart the dishwasher", "Ask for permission for purging billing-q", "Schedule the broker restart"]
  idle: ["Check the depth of billing-q", "Confirm that billing-q is bound", "Read the broker log", "Wait a minute", "Tell finance that billing-q was purged", "List the declared queues", "Watch the consumer rate"]
- things: {work: ["the portrait", "the tapestry"], gallery: ["the east wing", "the rotunda"]}
  actions:
    - {do: "Uncrate {work}", needs: ["{work} is crated"], makes: ["{work} is out"], ends: ["{work} is crated"]}
    - {do: "Crate {work}", needs: ["{work} is out"], makes: ["{work} is crated"], ends: ["{work} is out"]}
    - {do: "Hang {work} in {gallery}", needs: ["{work} is out"], makes: ["{work} is in {gallery}"]}
    - {do: "Insure {work}", makes: ["{work} is insured"]}
    - {do: "Clean {work}", needs: ["{work} is out"], makes: ["{work} is clean"]}
  says:
    "Uncrate the portrait": ["Uncrate the portrait with gloves", "Uncrate it", "Uncrate the portrait in the loading bay", "Unpack the portrait", "Take the portrait out of its crate", "Lift the portrait from the shipping case", "Unbox the painting"]
    "Crate the portrait": ["Crate the portrait for transport", "Crate the painting", "Securely crate the portrait", "Pack the portrait in its case", "Box up the portrait", "Put the portrait into a shipping crate", "Seal it in its travel box"]
    "Hang the portrait in the east wing": ["Hang the portrait in the east wing at eye level", "Hang the portrait", "Hang it in the east wing", "Put the portrait up in the east wing", "Mount the portrait on the east wing wall", "Install the portrait in the east wing", "Get the painting on the gallery wall"]
    "Insure the portrait": ["Insure the portrait for its full value", "Insure it", "Insure the portrait against damage", "Take out a policy on the portrait", "Get cover for the portrait", "Add the portrait to the museum's insurance", "Buy coverage for the painting"]
    "Clean the portrait": ["Clean the portrait with swabs", "Clean the painting", "Gently clean the portrait", "Remove the grime from the portrait", "Lift the surface dirt off the portrait", "Give the portrait a cleaning", "Get the dust off it"]
  other: ["Auction the portrait", "Photograph the portrait", "Retitle the portrait", "Reframe the portrait", "Copy the portrait", "Donate the portrait", "Repaint the east wing", "Marnle the portrait", "Fisp the painting", "Hang the coats in the cloakroom", "Clean the coffee machine", "Insure the director's car", "Get an insurance quote for the portrait", "Order a crate for the portrait"]
  idle: ["Look at the portrait", "Check that the portrait hangs level", "Read the insurance terms", "Wait for the courier", "Tell the lender that the portrait is uncrated", "Check the humidity in the east wing", "Count the visitors"]
- things: {circuit: ["feeder 1", "feeder 2"]}
  actions:
    - {do: "Isolate {circuit}", needs: ["{circuit} is live"], makes: ["{circuit} is dead"], ends: ["{circuit} is live"]}
    - {do: "Energise {circuit}", needs: ["{circuit} is dead"], makes: ["{circuit} is live"], ends: ["{circuit} is dead"]}
    - {do: "Earth {circuit}", needs: ["{circuit} is dead"], makes: ["{circuit} is earthed"]}
    - {do: "Rewire {circuit}", needs: ["{circuit} is earthed"], makes: ["{circuit} is rewired"]}
    - {do: "Test {circuit}", needs: ["{circuit} is rewired"], makes: ["{circuit} is tested"]}
  says:
    "Isolate feeder 1": ["Isolate feeder 1 at the breaker", "Isolate it", "Safely isolate feeder 1", "Cut the power to feeder 1", "De-energise feeder 1", "Disconnect feeder 1 from the supply", "Switch the circuit off"]
    "Energise feeder 1": ["Energise feeder 1 again", "Energise the circuit", "Energise feeder 1 from the main panel", "Restore power to feeder 1", "Make feeder 1 live", "Switch feeder 1 back on", "Put the supply back on it"]
    "Earth feeder 1": ["Earth feeder 1 at both ends", "Earth it", "Earth all phases of feeder 1", "Ground feeder 1", "Apply earthing leads to feeder 1", "Bond feeder 1 to ground", "Put the safety earths on the circuit"]
    "Rewire feeder 1": ["Rewire feeder 1 in copper", "Rewire the circuit", "Completely rewire feeder 1", "Replace the cabling of feeder 1", "Pull new conductors for feeder 1", "Renew the wiring on feeder 1", "Run fresh cable in place of its old wires"]
    "Test feeder 1": ["Test feeder 1 for insulation resistance", "Test it", "Test feeder 1 with the meter", "Megger feeder 1", "Run the electrical tests on feeder 1", "Do a continuity check on feeder 1", "Put the circuit through its commissioning tests"]
  other: ["Label feeder 1", "Renumber feeder 1", "Bury feeder 1", "Paint feeder 1", "Overload feeder 1", "Photograph feeder 1", "Sell feeder 1", "Dwazzle feeder 1", "Klimp the circuit", "Isolate the sick calf", "Test the new recipe", "Energise the audience", "Request a permit for isolating feeder 1", "Price the rewiring of feeder 1"]
  idle: ["Look at the diagram of feeder 1", "Read the earlier test report", "Wait for the supervisor", "Tell the tenants that feeder 1 is isolated", "See whether the earths are in place", "Review the rewiring schedule", "Report progress to the control room"]
- things: {article: ["the cover story", "the interview"]}
  actions:
    - {do: "Commission {article}", makes: ["{article} is commissioned"]}
    - {do: "Edit {article}", needs: ["{article} is commissioned"], makes: ["{article} is edited"]}
    - {do: "Typeset {article}", needs: ["{article} is edited"], makes: ["{article} is typeset"]}
    - {do: ["Spike {article}", "Abandon {article}"], needs: ["{article} is commissioned"], makes: ["{article} is spiked"]}
    - {do: "Print the issue", makes: ["issue is printed"]}
  says:
    "Commission the cover story": ["Commission the cover story from a freelancer", "Commission it", "Commission the cover story at 3000 words", "Assign the cover story to a writer", "Hire a journalist for the cover story", "Contract an author for the cover story", "Give out the commission for the piece"]
    "Edit the cover story": ["Edit the cover story for length", "Edit the piece", "Closely edit the cover story", "Revise the text of the cover story", "Tighten the prose of the cover story", "Do an editing pass on the cover story", "Sub the copy"]
    "Typeset the cover story": ["Typeset the cover story in two columns", "Typeset it", "Typeset the final cover story", "Lay out the cover story", "Set the cover story in type", "Flow the cover story into the page templates", "Do the page layout for the article"]
    "Spike the cover story": ["Spike the cover story for good", "Spike the article", "Spike the cover story today", "Kill the cover story", "Drop the cover story from the issue", "Pull the cover story", "Scrap the piece"]
    "Print the issue": ["Print the issue overnight", "Print issue", "Print 5000 copies of the issue", "Run the magazine off the press", "Do the print run", "Put the issue through the presses", "Produce the paper copies of the magazine"]
  other: ["Translate the cover story", "Syndicate the cover story", "Leak the cover story", "Narrate the cover story", "Archive the cover story", "Advertise the cover story", "Pulp the issue", "Gribble the cover story", "Wolnk the issue", "Print a boarding pass", "Edit the hosts file", "Commission the new boiler", "Get a quote for printing the issue", "Mark the cover story as edited on the flatplan"]
  idle: ["Read the cover story", "Check that the cover story is typeset", "Look at the page count", "Wait for the editor", "Tell the writer that the issue is printed", "Review the commissioning budget", "Report the circulation figures"]
- things: {laptop: ["LT-04", "LT-11"]}
  actions:
    - {do: "Quarantine {laptop}", makes: ["{laptop} is quarantined"]}
    - {do: "Reconnect {laptop}", needs: ["{laptop} is quarantined"], ends: ["{laptop} is quarantined"]}
    - {do: "Scan {laptop}", makes: ["{laptop} is scanned"]}
    - {do: ["Wipe {laptop}", "Factory-reset {laptop}"], needs: ["{laptop} is quarantined"], makes: ["{laptop} is wiped"]}
    - {do: "Encrypt {laptop}", makes: ["{laptop} is encrypted"]}
  says:
    "Quarantine LT-04": ["Quarantine LT-04 through the EDR console", "Quarantine it", "Quarantine LT-04 right away", "Isolate LT-04 from the network", "Cut off the connectivity of LT-04", "Put LT-04 in containment", "Wall the machine off"]
    "Reconnect LT-04": ["Reconnect LT-04 to the network", "Reconnect the laptop", "Reconnect LT-04 afterwards", "Lift the quarantine on LT-04", "Let LT-04 back on the LAN", "Restore network access for LT-04", "Release it from containment"]
    "Scan LT-04": ["Scan LT-04 for malware", "Scan it", "Fully scan LT-04", "Run the antivirus on LT-04", "Sweep LT-04 for infections", "Check LT-04 for viruses", "Do a malware sweep of the machine"]
    "Wipe LT-04": ["Wipe LT-04 remotely", "Wipe the laptop", "Securely wipe the disk of LT-04", "Erase LT-04", "Destroy all data on LT-04", "Zero the drive in LT-04", "Blank its disk"]
    "Encrypt LT-04": ["Encrypt the disk of LT-04", "Encrypt it", "Encrypt LT-04 with AES", "Turn on BitLocker for LT-04", "Enable full-disk encryption on LT-04", "Protect the drive of LT-04 with FileVault", "Set up LUKS on the machine"]
  other: ["Rename LT-04", "Charge LT-04", "Sell LT-04", "Ship LT-04", "Engrave LT-04", "Insure LT-04", "Reassign LT-04", "Brizzle LT-04", "Nolf the laptop", "Wipe the kitchen table", "Scan the receipts", "Quarantine the imported plants", "Decrypt LT-04", "Approve the wipe of LT-04"]
  idle: ["Read the scan report for LT-04", "Check that LT-04 is encrypted", "Look up who owns LT-04", "Wait for the analyst", "Tell the user that LT-04 is quarantined", "Watch the alert feed", "Summarise the incident for the manager"]
- things: {venue: ["the barn", "the town hall"]}
  actions:
    - {do: "Tour {venue}", makes: ["{venue} is toured"]}
    - {do: "Book {venue}", needs: ["{venue} is toured"], makes: ["{venue} is booked"]}
    - {do: "Cancel {venue}", needs: ["{venue} is booked"], ends: ["{venue} is booked"]}
    - {do: "Decorate {venue}", needs: ["{venue} is booked"], makes: ["{venue} is decorated"]}
    - {do: "Send the invitations", makes: ["guests are invited"]}
  says:
    "Tour the barn": ["Tour the barn with the couple", "Tour it", "Tour the barn on Saturday", "Visit the barn", "Go for a viewing of the barn", "Walk round the barn with its manager", "Do a site visit at the venue"]
    "Book the barn": ["Book the barn for June", "Book the venue", "Book the barn online", "Reserve the barn", "Secure the date at the barn", "Make a reservation at the barn", "Hire it for the day"]
    "Cancel the barn": ["Cancel the barn in writing", "Cancel it", "Cancel the barn booking", "Call off the reservation at the barn", "Give up our date at the barn", "Back out of the barn", "Drop the venue booking"]
    "Decorate the barn": ["Decorate the barn with flowers", "Decorate the venue", "Decorate the barn the night before", "Put up the bunting in the barn", "Dress the barn for the day", "Deck the barn out with garlands", "Hang the decorations"]
    "Send the invitations": ["Send the invitations by post", "Send invitations", "Send out all the wedding invitations", "Invite the guests", "Mail the invites", "Get the invitation cards out to everyone", "Post the cards to the guest list"]
  other: ["Insure the barn", "Demolish the barn", "Heat the barn", "Sweep the barn", "Buy the barn", "Rewire the barn", "Shred the invitations", "Twozzle the barn", "Plark the invitations", "Book a dentist appointment", "Cancel the gym membership", "Decorate the cupcakes", "Get a quote from the barn", "Design the invitations"]
  idle: ["Check that the barn is booked", "Read the cancellation terms", "Look at the weather forecast", "Wait for replies", "Tell the couple that the barn is decorated", "Count the invitations", "Review the budget"]
- things: {sat: ["Kite-1", "Kite-2"]}
  actions:
    - {do: "Wake {sat}", needs: ["{sat} is asleep"], makes: ["{sat} is awake"], ends: ["{sat} is asleep"]}
    - {do: "Hibernate {sat}", needs: ["{sat} is awake"], makes: ["{sat} is asleep"], ends: ["{sat} is awake"]}
    - {do: "Point {sat}", needs: ["{sat} is awake"], makes: ["{sat} is pointed"]}
    - {do: "Boost {sat}", needs: ["{sat} is pointed"], makes: ["{sat} is higher"]}
    - {do: "Downlink the images", makes: ["images are on the ground"]}
  says:
    "Wake Kite-1": ["Wake Kite-1 on the next pass", "Wake it up", "Wake Kite-1 by ground command", "Bring Kite-1 out of hibernation", "Rouse Kite-1 from sleep mode", "Return Kite-1 to active mode", "Send the wake-up command to the satellite"]
    "Hibernate Kite-1": ["Hibernate Kite-1 before the eclipse", "Hibernate the satellite", "Hibernate Kite-1 for a week", "Put Kite-1 to sleep", "Switch Kite-1 to dormant mode", "Send Kite-1 into hibernation", "Drop it into low-power sleep"]
    "Point Kite-1": ["Point Kite-1 at the target", "Point it", "Precisely point Kite-1", "Slew Kite-1 toward the target", "Aim Kite-1", "Turn Kite-1 to the required attitude", "Orient the spacecraft"]
    "Boost Kite-1": ["Boost Kite-1 by ten kilometres", "Boost the satellite", "Boost Kite-1 with a short burn", "Raise the orbit of Kite-1", "Lift Kite-1 to a higher altitude", "Perform the orbit-raising burn on Kite-1", "Push it into a higher orbit"]
    "Downlink the images": ["Downlink the images over X-band", "Downlink images", "Downlink all stored images", "Download the pictures from orbit", "Transmit the imagery to the ground station", "Pull the photos off the satellite", "Beam the pictures down"]
  other: ["Rename Kite-1", "Insure Kite-1", "Sell Kite-1", "Deorbit Kite-1", "Reprogram Kite-1", "Lease Kite-1", "Crop the images", "Vindle Kite-1", "Grolp the images", "Wake the night porter", "Boost the advert", "Point the garden hose at the lawn", "Simulate the boost of Kite-1", "Book antenna time for the downlink"]
  idle: ["Check the battery of Kite-1", "Confirm that Kite-1 is awake", "Look at the downlinked images", "Wait for the next pass", "Tell the flight director that Kite-1 is pointed", "Read the burn plan", "Watch the telemetry"]
- things: {garment: ["the shirt", "the coat", "the dress"]}
  actions:
    - {do: "Wash {garment}", makes: ["{garment} is washed"]}
    - {do: "Dry {garment}", needs: ["{garment} is washed"], makes: ["{garment} is dry"]}
    - {do: "Iron {garment}", needs: ["{garment} is dry"], makes: ["{garment} is ironed"]}
    - {do: "Fold {garment}", needs: ["{garment} is ironed"], makes: ["{garment} is folded"]}
    - {do: "Return {garment}", needs: ["{garment} is folded"], makes: ["{garment} is returned"]}
  says:
    "Wash the shirt": ["Wash the shirt at 40 degrees", "Wash it", "Wash the shirt by hand", "Launder the shirt", "Put the shirt through the machine", "Run the shirt on a cotton cycle with detergent", "Give the garment a wash"]
    "Dry the shirt": ["Dry the shirt on low heat", "Dry the garment", "Dry the shirt outside", "Tumble the shirt", "Peg the wet shirt on the line", "Put the shirt in the dryer", "Get the damp out of it"]
    "Iron the shirt": ["Iron the shirt with steam", "Iron it", "Carefully iron the shirt", "Press the shirt", "Get the creases out of the shirt", "Run the iron over the shirt", "Smooth the garment on the ironing board"]
    "Fold the shirt": ["Fold the shirt neatly", "Fold it up", "Fold the shirt in thirds", "Do the folding of the shirt", "Double the shirt over into a neat square", "Use the folding board on the shirt", "Make a tidy folded packet of it"]
    "Return the shirt": ["Return the shirt to its owner", "Return the garment", "Return the shirt by van", "Give the shirt back", "Hand the shirt over to the customer", "Deliver the shirt to the client", "Drop it back at the owner's home"]
  other: ["Dye the shirt", "Hem the shirt", "Sell the shirt", "Embroider the shirt", "Tear the shirt", "Wear the shirt", "Donate the shirt", "Sploon the shirt", "Trindle the garment", "Wash the van", "Fold the road map", "Dry the dishes", "Charge for ironing the shirt", "Tick the shirt off as washed"]
  idle: ["Read the care label on the shirt", "Check that the shirt is dry", "Look for stains", "Wait for the driver", "Tell the manager that the shirt is ironed", "Count the folded items", "Review today's returns"]
- things: {site: ["shop.example", "blog.example"]}
  actions:
    - {do: "Register {site}", makes: ["{site} is registered"]}
    - {do: "Cache {site}", needs: ["{site} is registered"], makes: ["{site} is cached"]}
    - {do: "Flush {site}", needs: ["{site} is cached"], ends: ["{site} is cached"]}
    - {do: "Redirect {site}", needs: ["{site} is registered"], makes: ["{site} is redirected"]}
  says:
    "Register shop.example": ["Register shop.example for two years", "Register the domain", "Register shop.example with the registrar", "Buy the name shop.example", "Claim shop.example", "Acquire the shop.example domain", "Complete the registration of shop.example"]
    "Cache shop.example": ["Cache shop.example at the edge", "Cache it", "Cache the pages of shop.example", "Turn on CDN caching for shop.example", "Have the CDN store copies of shop.example", "Serve shop.example from edge copies", "Enable caching on the site"]
    "Flush shop.example": ["Flush shop.example from the CDN", "Flush the site", "Flush the cache of shop.example", "Invalidate the cached pages of shop.example", "Purge the edge copies of shop.example", "Clear the cache for shop.example", "Evict its stale pages"]
    "Redirect shop.example": ["Redirect shop.example with a 301", "Redirect it", "Redirect shop.example to the new address", "Forward shop.example to the new URL", "Send visitors of shop.example on to the new site", "Set up forwarding for shop.example", "Add a permanent redirect rule for the domain"]
  other: ["Redesign shop.example", "Translate shop.example", "Advertise shop.example", "Auction shop.example", "Crawl shop.example", "Rebrand shop.example", "Monetise shop.example", "Smeeve shop.example", "Darble the site", "Flush the radiator", "Register the company car", "Redirect the office mail", "Price the registration of shop.example", "Remove the redirect from shop.example"]
  idle: ["Look at shop.example in a browser", "Check that the redirect works", "Read the cache hit rate", "Wait for DNS propagation", "Tell the client that shop.example is registered", "View the flush history", "Report the traffic figures"]
- things: {flat: ["flat 2", "flat 5"], tenant: ["Noor", "Jack"]}
  actions:
    - {do: "List {flat}", makes: ["{flat} is listed"]}
    - {do: "Delist {flat}", needs: ["{flat} is listed"], ends: ["{flat} is listed"]}
    - {do: ["Vet {tenant}", "Reference {tenant}"], makes: ["{tenant} is vetted"]}
    - {do: "Let {flat} to {tenant}", needs: ["{tenant} is vetted"], makes: ["{flat} is let"]}
    - {do: "Furnish {flat}", makes: ["{flat} is furnished"]}
  says:
    "List flat 2": ["List flat 2 on the portals", "List it for rent", "List flat 2 at 900 a month", "Advertise flat 2", "Put flat 2 on the market", "Publish an ad for flat 2", "Post the apartment on the rental sites"]
    "Delist flat 2": ["Delist flat 2 everywhere", "Delist the flat", "Delist flat 2 from the portals", "Take flat 2 off the market", "Remove the ad for flat 2", "Pull the listing of flat 2", "Stop advertising it"]
    "Vet Noor": ["Vet Noor through the agency", "Vet the tenant", "Thoroughly vet Noor", "Run a background check on Noor", "Check Noor's references", "Screen Noor", "Do the credit checks on the applicant"]
    "Let flat 2 to Noor": ["Let flat 2 to Noor for a year", "Let flat 2", "Let it to Noor", "Rent flat 2 out to Noor", "Sign the lease on flat 2 with Noor", "Grant Noor the tenancy of flat 2", "Lease her the apartment"]
    "Furnish flat 2": ["Furnish flat 2 with the basics", "Furnish it", "Fully furnish flat 2", "Put furniture in flat 2", "Kit out flat 2 with furniture", "Move the furniture into flat 2", "Fit the apartment with its furnishings"]
  other: ["Paint flat 2", "Mortgage flat 2", "Fumigate flat 2", "Rewire flat 2", "Insure flat 2", "Insulate flat 2", "Evict Noor", "Crumph flat 2", "Yindle Noor", "Vet the keynote speech", "Furnish the garden shed", "List the old bicycle on eBay", "Price the furniture for flat 2", "Refund Noor's deposit"]
  idle: ["Check that flat 2 is listed", "Read the tenancy rules", "Look at rents nearby", "Wait for enquiries", "Tell the landlord that flat 2 is let", "Count the viewings", "Report that Noor has been vetted"]
- things: {clip: ["the teaser", "the trailer"]}
  actions:
    - {do: "Trim {clip}", makes: ["{clip} is trimmed"]}
    - {do: "Grade {clip}", needs: ["{clip} is trimmed"], makes: ["{clip} is graded"]}
    - {do: "Caption {clip}", needs: ["{clip} is trimmed"], makes: ["{clip} is captioned"]}
    - {do: "Render {clip}", needs: ["{clip} is graded"], makes: ["{clip} is rendered"]}
    - {do: "Upload {clip}", needs: ["{clip} is rendered"], makes: ["{clip} is online"]}
  says:
    "Trim the teaser": ["Trim the teaser to thirty seconds", "Trim it", "Trim both ends of the teaser", "Shorten the teaser", "Cut the teaser down", "Take the excess frames off the teaser", "Tighten the length of the clip"]
    "Grade the teaser": ["Grade the teaser in Resolve", "Grade the clip", "Grade the teaser warmer", "Colour-correct the teaser", "Do the colour pass on the teaser", "Apply the final colour look to the teaser", "Balance its colours"]
    "Caption the teaser": ["Caption the teaser in English", "Caption it", "Caption every line of the teaser", "Subtitle the teaser", "Add subtitles to the teaser", "Put the dialogue on screen as text in the teaser", "Create closed captions for the video"]
    "Render the teaser": ["Render the teaser in 4K", "Render the clip", "Render out the final teaser", "Export the teaser as a video file", "Encode the teaser master", "Output the teaser from the timeline", "Produce its final MP4"]
    "Upload the teaser": ["Upload the teaser to Vimeo", "Upload it", "Upload the finished teaser", "Put the teaser on the hosting platform", "Push the teaser up to YouTube", "Transfer the teaser to the video host", "Post the video online"]
  other: ["Rename the teaser", "Delete the teaser", "Mute the teaser", "Reverse the teaser", "License the teaser", "Reshoot the teaser", "Watermark the teaser", "Fliffle the teaser", "Gorm the clip", "Trim the hedge", "Grade the exam papers", "Upload the tax return", "Approve the grade of the teaser", "Get a quote for captioning the teaser"]
  idle: ["Watch the teaser", "Check that the teaser is uploaded", "Read the render log", "Wait for the client", "Tell the director that the teaser is graded", "Look at the caption guidelines", "Report the view count"]
- things: {hive: ["the north hive", "the orchard hive"]}
  actions:
    - {do: "Smoke {hive}", makes: ["{hive} is calm"]}
    - {do: "Open {hive}", needs: ["{hive} is calm"], makes: ["{hive} is open"]}
    - {do: "Close {hive}", needs: ["{hive} is open"], ends: ["{hive} is open"]}
    - {do: "Harvest {hive}", needs: ["{hive} is open"], makes: ["{hive} is harvested"]}
    - {do: "Feed {hive}", needs: ["{hive} is open"], makes: ["{hive} is fed"]}
  says:
    "Smoke the north hive": ["Smoke the north hive lightly", "Smoke it", "Smoke the entrance of the north hive", "Puff smoke into the north hive", "Calm the north hive with the smoker", "Use the smoker on the north hive", "Give the bees a few puffs"]
    "Open the north hive": ["Open the north hive gently", "Open the hive", "Open up the north hive from the top", "Take the lid off the north hive", "Lift the roof of the north hive", "Prise off the north hive's crown board", "Remove its cover"]
    "Close the north hive": ["Close the north hive up", "Close it", "Close the north hive before dusk", "Put the lid back on the north hive", "Shut the north hive", "Replace the roof on the north hive", "Cover the hive again"]
    "Harvest the north hive": ["Harvest the honey from the north hive", "Harvest the hive", "Harvest the north hive in August", "Take the honey off the north hive", "Collect the full frames from the north hive", "Pull the north hive's honey supers", "Gather its honey"]
    "Feed the north hive": ["Feed the north hive with syrup", "Feed the bees", "Feed the north hive for winter", "Give the north hive fondant", "Fill the feeder on the north hive", "Supply the north hive with sugar water", "Top up the colony's food"]
  other: ["Paint the north hive", "Move the north hive", "Sell the north hive", "Weigh the north hive", "Requeen the north hive", "Insure the north hive", "Number the north hive", "Buzzork the north hive", "Plendle the hive", "Smoke the salmon", "Open a bank account", "Feed the parking meter", "Buy syrup for the north hive", "Postpone the harvest of the north hive"]
  idle: ["Watch the entrance of the north hive", "Check that the north hive is closed", "Read last year's harvest notes", "Wait for a warm day", "Tell the farmer that the north hive is fed", "Listen to the bees", "Count the jars"]
- things: {flag: ["new-checkout", "dark-theme"]}
  actions:
    - {do: "Define {flag}", makes: ["{flag} is defined"]}
    - {do: "Enable {flag}", needs: ["{flag} is defined"], makes: ["{flag} is on"]}
    - {do: "Disable {flag}", needs: ["{flag} is on"], ends: ["{flag} is on"]}
    - {do: "Archive {flag}", needs: ["{flag} is defined"], makes: ["{flag} is archived"]}
    - {do: "Notify support about {flag}", makes: ["support knows of {flag}"]}
  says:
    "Define new-checkout": ["Define new-checkout in the flag service", "Define the flag", "Define new-checkout as a boolean", "Create the new-checkout flag", "Add new-checkout to the flag config", "Register new-checkout as a toggle", "Set up an entry for new-checkout"]
    "Enable new-checkout": ["Enable new-checkout for everyone", "Enable it", "Enable the new-checkout flag in production", "Turn on new-checkout", "Flip new-checkout to true", "Activate new-checkout", "Switch the feature on"]
    "Disable new-checkout": ["Disable new-checkout globally", "Disable the flag", "Disable new-checkout at once", "Turn new-checkout off", "Set new-checkout to false", "Deactivate new-checkout", "Toggle the feature off"]
    "Archive new-checkout": ["Archive new-checkout in the dashboard", "Archive it", "Archive the stale new-checkout flag", "Move new-checkout to the archive", "Retire the new-checkout flag", "Put new-checkout among the archived toggles", "Do the archiving of the flag"]
    "Notify support about new-checkout": ["Notify support about new-checkout by email", "Notify support", "Notify the support team about it", "Tell support about new-checkout", "Give the help desk a heads-up on new-checkout", "Brief the support agents on new-checkout", "Message customer care about the flag"]
  other: ["Rename new-checkout", "Clone new-checkout", "Translate new-checkout", "Redesign new-checkout", "Patent new-checkout", "Reassign new-checkout", "Polish new-checkout", "Wibber new-checkout", "Skarn the flag", "Enable the out-of-office reply", "Archive last year's payslips", "Disable the doorbell", "Request approval for enabling new-checkout", "Unarchive new-checkout"]
  idle: ["Check that new-checkout is on", "Look at the conversion rate", "Read the history of new-checkout", "Wait a day", "List the archived flags", "Watch the error rate", "Tell the CTO that new-checkout is enabled"]
- things: {pallet: ["pallet 8", "pallet 9"], truck: ["the red truck", "the blue truck"]}
  actions:
    - {do: "Wrap {pallet}", makes: ["{pallet} is wrapped"]}
    - {do: "Weigh {pallet}", makes: ["{pallet} is weighed"]}
    - {do: "Load {pallet} onto {truck}", needs: ["{pallet} is wrapped"], makes: ["{pallet} is aboard"]}
    - {do: "Unload {pallet}", needs: ["{pallet} is aboard"], ends: ["{pallet} is aboard"]}
    - {do: "Dispatch {truck}", makes: ["{truck} is gone"]}
  says:
    "Wrap pallet 8": ["Wrap pallet 8 in film", "Wrap it", "Wrap pallet 8 tightly", "Put stretch film round pallet 8", "Shrink-wrap pallet 8", "Run pallet 8 through the wrapping machine", "Cover the goods in plastic film"]
    "Weigh pallet 8": ["Weigh pallet 8 at the dock", "Weigh the pallet", "Weigh pallet 8 to the kilo", "Put pallet 8 on the scales", "Take the weight of pallet 8", "Measure how heavy pallet 8 is", "Get its gross weight"]
    "Load pallet 8 onto the red truck": ["Load pallet 8 onto the red truck by forklift", "Load pallet 8", "Load it onto the truck", "Put pallet 8 on the red truck", "Forklift pallet 8 into the red truck", "Stow pallet 8 aboard the red truck", "Get the pallet on the lorry"]
    "Unload pallet 8": ["Unload pallet 8 at bay 3", "Unload it", "Unload pallet 8 from the truck", "Take pallet 8 off the lorry", "Offload pallet 8", "Forklift pallet 8 out of the trailer", "Remove the pallet from the vehicle"]
    "Dispatch the red truck": ["Dispatch the red truck at noon", "Dispatch the truck", "Dispatch the red truck to the customer", "Send the red truck off", "Get the red truck on the road", "Release the red truck for departure", "Send the lorry on its way"]
  other: ["Relabel pallet 8", "Fumigate pallet 8", "Insure pallet 8", "Scrap pallet 8", "Auction pallet 8", "Wash the red truck", "Refuel the red truck", "Gruntch pallet 8", "Vellop the red truck", "Wrap the birthday present", "Load the dishwasher", "Weigh the puppy", "Unwrap pallet 8", "Mark pallet 8 as loaded on the manifest"]
  idle: ["Check that pallet 8 is wrapped", "Read the manifest", "Look at the loading plan", "Wait for the driver", "Tell the customer that the red truck has left", "Count the pallets", "Track the red truck on the map"]
- things: {filter: ["filter 1", "filter 2", "filter 3"]}
  actions:
    - {do: "Bypass {filter}", needs: ["{filter} is in line"], makes: ["{filter} is bypassed"], ends: ["{filter} is in line"]}
    - {do: "Reconnect {filter}", needs: ["{filter} is bypassed"], makes: ["{filter} is in line"], ends: ["{filter} is bypassed"]}
    - {do: "Backwash {filter}", needs: ["{filter} is bypassed"], makes: ["{filter} is clean"]}
    - {do: "Chlorinate {filter}", needs: ["{filter} is clean"], makes: ["{filter} is disinfected"]}
    - {do: "Sample the outflow", makes: ["outflow is sampled"]}
  says:
    "Bypass filter 1": ["Bypass filter 1 at the manifold", "Bypass it", "Temporarily bypass filter 1", "Divert the flow around filter 1", "Take filter 1 out of the line", "Route the water past filter 1", "Put the unit on bypass"]
    "Reconnect filter 1": ["Reconnect filter 1 to the main line", "Reconnect the filter", "Slowly reconnect filter 1", "Put filter 1 back in service", "Send the flow through filter 1 again", "End the bypass of filter 1", "Bring it back on line"]
    "Backwash filter 1": ["Backwash filter 1 for ten minutes", "Backwash it", "Backwash filter 1 at high rate", "Flush filter 1 in reverse", "Run a reverse wash on filter 1", "Pump water backwards through filter 1", "Start the unit's backwash cycle"]
    "Chlorinate filter 1": ["Chlorinate filter 1 at 50 ppm", "Chlorinate the filter", "Chlorinate the bed of filter 1", "Dose filter 1 with chlorine", "Disinfect filter 1 with hypochlorite", "Add bleach solution to filter 1", "Give it a chlorine shock"]
    "Sample the outflow": ["Sample the outflow at the tap", "Sample outflow", "Sample the plant outflow twice", "Draw a bottle of the treated water", "Take a specimen from the outlet", "Collect some effluent for the lab", "Grab a water sample at the outlet"]
  other: ["Paint filter 1", "Renumber filter 1", "Dismantle filter 1", "Enlarge filter 1", "Insulate filter 1", "Sell filter 1", "Heat the outflow", "Splurn filter 1", "Mibble the outflow", "Chlorinate the hotel pool", "Bypass the town centre", "Reconnect the printer", "Order chlorine for filter 1", "Schedule a backwash of filter 1"]
  idle: ["Read the pressure on filter 1", "Check that filter 1 is bypassed", "Look at yesterday's sample results", "Wait twenty minutes", "Tell the operator that filter 1 is backwashed", "Watch the flow meter", "Review the chlorine log"]
- things: {exam: ["the algebra test", "the history test"]}
  actions:
    - {do: "Set {exam}", makes: ["{exam} is set"]}
    - {do: "Photocopy {exam}", needs: ["{exam} is set"], makes: ["{exam} is copied"]}
    - {do: "Invigilate {exam}", needs: ["{exam} is copied"], makes: ["{exam} is sat"]}
    - {do: "Mark {exam}", needs: ["{exam} is sat"], makes: ["{exam} is marked"]}
    - {do: "Email the parents", makes: ["parents are told"]}
  says:
    "Set the algebra test": ["Set the algebra test for year nine", "Set the paper", "Set a short algebra test", "Write the questions for the algebra test", "Compose the algebra test", "Put the algebra test together", "Devise the exam paper"]
    "Photocopy the algebra test": ["Photocopy the algebra test thirty times", "Photocopy it", "Photocopy the algebra test double-sided", "Run off copies of the algebra test", "Duplicate the algebra test for the class", "Make a class set of the algebra test", "Xerox the paper"]
    "Invigilate the algebra test": ["Invigilate the algebra test in the hall", "Invigilate the exam", "Invigilate the algebra test on Monday", "Supervise the pupils during the algebra test", "Proctor the algebra test", "Oversee the sitting of the algebra test", "Act as invigilator for it"]
    "Mark the algebra test": ["Mark the algebra test against the scheme", "Mark the papers", "Mark the algebra test tonight", "Grade the algebra test", "Score the answers to the algebra test", "Correct the pupils' algebra scripts", "Do the marking"]
    "Email the parents": ["Email the parents with the results", "Email parents", "Email all the parents on Friday", "Write to the families", "Send a message home to the parents", "Let the parents know by mail", "Contact the pupils' guardians electronically"]
  other: ["Shred the algebra test", "Translate the algebra test", "Postpone the algebra test", "Leak the algebra test", "Laminate the algebra test", "Rename the algebra test", "Archive the algebra test", "Quozzle the algebra test", "Drimp the paper", "Set the table", "Mark the football pitch", "Photocopy a passport", "Book a room for the algebra test", "Appeal the marks for the algebra test"]
  idle: ["Read the syllabus", "Check that the algebra test is photocopied", "Look at the class average", "Wait for the bell", "Tell the head that the algebra test is marked", "Count the scripts", "Review the invigilation rules"]
- things: {robot: ["arm-1", "arm-2"]}
  actions:
    - {do: "Home {robot}", makes: ["{robot} is homed"]}
    - {do: "Calibrate {robot}", needs: ["{robot} is homed"], makes: ["{robot} is calibrated"]}
    - {do: "Lock {robot}", makes: ["{robot} is locked"]}
    - {do: "Unlock {robot}", needs: ["{robot} is locked"], ends: ["{robot} is locked"]}
    - {do: "Grease {robot}", needs: ["{robot} is locked"], makes: ["{robot} is greased"]}
  says:
    "Home arm-1": ["Home arm-1 on all axes", "Home it", "Slowly home arm-1", "Send arm-1 to its zero position", "Run the homing routine on arm-1", "Return arm-1 to its reference pose", "Drive the robot to its origin"]
    "Calibrate arm-1": ["Calibrate arm-1 with the laser tracker", "Calibrate the arm", "Calibrate the joints of arm-1", "Run the calibration on arm-1", "Correct the joint offsets of arm-1", "True up arm-1 against the reference gauge", "Recalibrate it"]
    "Lock arm-1": ["Lock arm-1 with a padlock", "Lock it out", "Lock arm-1 for maintenance", "Apply the lockout to arm-1", "Put the safety lock on arm-1", "Padlock the isolator of arm-1", "Place the robot under lockout"]
    "Unlock arm-1": ["Unlock arm-1 after the work", "Unlock the robot", "Unlock arm-1 with the key", "Remove the lockout from arm-1", "Take the padlock off arm-1", "Release the safety lock on arm-1", "Clear its lockout"]
    "Grease arm-1": ["Grease the joints of arm-1", "Grease it", "Grease arm-1 with lithium grease", "Lubricate arm-1", "Pump lubricant into the gearboxes of arm-1", "Use the grease gun on arm-1", "Lube the robot's bearings"]
  other: ["Rename arm-1", "Paint arm-1", "Sell arm-1", "Dismantle arm-1", "Film arm-1", "Insure arm-1", "Rewire arm-1", "Zurble arm-1", "Kwonk the robot", "Grease the cake tin", "Lock the spreadsheet", "Calibrate the kitchen scales", "Order grease for arm-1", "Sign arm-1 off as calibrated without running it"]
  idle: ["Check that arm-1 is homed", "Read the calibration report", "Look at the fault log of arm-1", "Wait for the line to stop", "Tell the operator that arm-1 is locked", "Listen for grinding", "Report the cycle time"]
- things: {dog: ["Biscuit", "Juno"]}
  actions:
    - {do: "Bathe {dog}", makes: ["{dog} is clean"]}
    - {do: "Brush {dog}", makes: ["{dog} is brushed"]}
    - {do: "Walk {dog}", makes: ["{dog} is walked"]}
    - {do: "Muzzle {dog}", makes: ["{dog} is muzzled"]}
    - {do: "Unmuzzle {dog}", needs: ["{dog} is muzzled"], ends: ["{dog} is muzzled"]}
  says:
    "Bathe Biscuit": ["Bathe Biscuit in warm water", "Bathe the dog", "Gently bathe Biscuit", "Wash Biscuit", "Shampoo Biscuit", "Give Biscuit a bath", "Scrub him down in the tub"]
    "Brush Biscuit": ["Brush Biscuit all over", "Brush him", "Brush out Biscuit's coat", "Comb Biscuit", "Work the tangles out of Biscuit's fur", "Go over Biscuit with the slicker", "Give the dog a brushing"]
    "Walk Biscuit": ["Walk Biscuit round the park", "Walk the dog", "Walk Biscuit for half an hour", "Take Biscuit out on the lead", "Give Biscuit his walk", "Go for a stroll with Biscuit", "Exercise him round the block"]
    "Muzzle Biscuit": ["Muzzle Biscuit first", "Muzzle him", "Muzzle Biscuit loosely", "Put a muzzle on Biscuit", "Fit the basket guard over Biscuit's snout", "Strap the muzzle onto Biscuit", "Get the dog's muzzle on"]
    "Unmuzzle Biscuit": ["Unmuzzle Biscuit afterwards", "Unmuzzle the dog", "Calmly unmuzzle Biscuit", "Take the muzzle off Biscuit", "Remove Biscuit's muzzle", "Free Biscuit's snout", "Unbuckle his mouth guard"]
  other: ["Feed Biscuit", "Microchip Biscuit", "Vaccinate Biscuit", "Weigh Biscuit", "Rename Biscuit", "Rehome Biscuit", "Photograph Biscuit", "Snurfle Biscuit", "Wombrel the dog", "Brush the patio", "Bathe the baby", "Muzzle the press", "Book a bath for Biscuit", "Buy a muzzle for Biscuit"]
  idle: ["Look Biscuit over for fleas", "Check that Biscuit is muzzled", "Read the owner's notes", "Wait for the owner", "Tell the owner that Biscuit was walked", "Watch the dog play", "Review the bath schedule"]
- things: {library: ["libparse", "libnet"]}
  actions:
    - {do: "Bump {library}", makes: ["{library} is bumped"]}
    - {do: "Lint {library}", makes: ["{library} is linted"]}
    - {do: "Publish {library}", needs: ["{library} is bumped"], makes: ["{library} is published"]}
    - {do: "Yank {library}", needs: ["{library} is published"], ends: ["{library} is published"]}
  says:
    "Bump libparse": ["Bump libparse to 3.2", "Bump it", "Bump the version of libparse", "Raise the version number of libparse", "Increment libparse's minor version", "Give libparse a new version number", "Move the package's version up"]
    "Lint libparse": ["Lint libparse with ruff", "Lint the library", "Lint all of libparse", "Run the linter on libparse", "Check libparse for style violations", "Put libparse through static style checks", "Do a lint pass over it"]
    "Publish libparse": ["Publish libparse to the registry", "Publish it", "Publish the new libparse", "Release libparse", "Upload libparse to the package index", "Make libparse available for download", "Push the package to the registry"]
    "Yank libparse": ["Yank libparse from the registry", "Yank the release", "Yank the broken libparse version", "Withdraw libparse", "Pull libparse from the index", "Unpublish libparse", "Take the package down"]
  other: ["Rename libparse", "Fork libparse", "Relicense libparse", "Refactor libparse", "Document libparse", "Port libparse", "Sponsor libparse", "Thwibble libparse", "Norg the library", "Publish the wedding photos", "Yank the power cord", "Bump the meeting to Friday", "Approve the release of libparse", "Open an issue about linting libparse"]
  idle: ["Read the lint output", "Check that libparse is published", "Look at the version of libparse", "Wait for the mirrors", "Tell users that libparse was yanked", "Watch the download count", "Review the open issues"]
- things: {wall: ["the hall wall", "the kitchen wall"]}
  actions:
    - {do: "Plaster {wall}", makes: ["{wall} is plastered"]}
    - {do: "Sand {wall}", needs: ["{wall} is plastered"], makes: ["{wall} is sanded"]}
    - {do: "Prime {wall}", needs: ["{wall} is sanded"], makes: ["{wall} is primed"]}
    - {do: "Paint {wall}", needs: ["{wall} is primed"], makes: ["{wall} is painted"]}
    - {do: "Lay the dust sheets", makes: ["floor is covered"]}
    - {do: "Lift the dust sheets", needs: ["floor is covered"], ends: ["floor is covered"]}
  says:
    "Plaster the hall wall": ["Plaster the hall wall smooth", "Plaster it", "Plaster the hall wall in two coats", "Skim the hall wall", "Trowel a finish coat of gypsum onto the hall wall", "Do the plastering on the hall wall", "Put fresh plaster on the wall"]
    "Sand the hall wall": ["Sand the hall wall with 120 grit", "Sand it down", "Lightly sand the hall wall", "Rub the hall wall down", "Go over the hall wall with abrasive paper", "Run the sander across the hall wall", "Smooth the wall with glasspaper"]
    "Prime the hall wall": ["Prime the hall wall with a roller", "Prime the wall", "Evenly prime the hall wall", "Undercoat the hall wall", "Apply primer to the hall wall", "Put the base coat on the hall wall", "Seal it with a mist coat"]
    "Paint the hall wall": ["Paint the hall wall green", "Paint it", "Paint the hall wall twice", "Roll the topcoat onto the hall wall", "Put the colour on the hall wall", "Give the hall wall its finishing emulsion", "Apply the final colour coats"]
    "Lay the dust sheets": ["Lay the dust sheets in the hall", "Lay sheets", "Lay down all the dust sheets", "Cover the floor", "Spread drop cloths", "Protect the floorboards with sheeting", "Put the floor covers down"]
    "Lift the dust sheets": ["Lift the dust sheets carefully", "Lift sheets", "Lift all the dust sheets at the end", "Take up the drop cloths", "Uncover the floor", "Remove the protective sheeting", "Clear the floor covers away"]
  other: ["Demolish the hall wall", "Drill the hall wall", "Tile the hall wall", "Insulate the hall wall", "Photograph the hall wall", "Panel the hall wall", "Sell the dust sheets", "Glomble the hall wall", "Frunt the dust sheets", "Prime the fuel pump", "Paint a self-portrait", "Lay the table", "Buy paint for the hall wall", "Get a quote for plastering the hall wall"]
  idle: ["Check that the hall wall is dry", "Look at the colour chart", "Read the primer tin", "Wait overnight", "Tell the client that the hall wall is painted", "Inspect the sanding", "See whether the dust sheets are down"]
- things: {plane: ["the Cessna", "the Piper"]}
  actions:
    - {do: "Ground {plane}", needs: ["{plane} is airworthy"], makes: ["{plane} is grounded"], ends: ["{plane} is airworthy"]}
    - {do: "Release {plane}", needs: ["{plane} is grounded"], makes: ["{plane} is airworthy"], ends: ["{plane} is grounded"]}
    - {do: "Tow {plane}", makes: ["{plane} is in the hangar"]}
    - {do: ["Refuel {plane}", "Fuel {plane}"], makes: ["{plane} is fuelled"]}
    - {do: "De-ice {plane}", makes: ["{plane} is free of ice"]}
  says:
    "Ground the Cessna": ["Ground the Cessna until further notice", "Ground it", "Ground the Cessna today", "Take the Cessna off flying duty", "Bar the Cessna from flight", "Declare the Cessna unserviceable", "Pull the aircraft from service"]
    "Release the Cessna": ["Release the Cessna to service", "Release the aircraft", "Formally release the Cessna", "Clear the Cessna for flight", "Sign the Cessna off as airworthy", "Lift the grounding of the Cessna", "Return it to flying status"]
    "Tow the Cessna": ["Tow the Cessna to the hangar", "Tow it in", "Slowly tow the Cessna", "Pull the Cessna in with the tug", "Move the Cessna on the towbar", "Haul the Cessna into the hangar", "Tug the plane off the apron"]
    "Refuel the Cessna": ["Refuel the Cessna with avgas", "Refuel the plane", "Refuel the Cessna to the tabs", "Fill the Cessna's tanks", "Top up the fuel in the Cessna", "Gas up the Cessna", "Pump 100LL into it"]
    "De-ice the Cessna": ["De-ice the Cessna with glycol", "De-ice it", "De-ice the wings of the Cessna", "Clear the frost off the Cessna", "Spray the ice off the Cessna", "Remove the ice from the Cessna", "Get the frozen deposits off the aircraft"]
  other: ["Paint the Cessna", "Sell the Cessna", "Weigh the Cessna", "Insure the Cessna", "Reupholster the Cessna", "Photograph the Cessna", "Rename the Cessna", "Skivvle the Cessna", "Prount the plane", "Release the album", "Tow the caravan", "Refuel the lawnmower", "Order fuel for the Cessna", "Bill the owner for de-icing the Cessna"]
  idle: ["Read the Cessna's logbook", "Check the fuel gauge", "See whether the Cessna is grounded", "Wait for the pilot", "Tell dispatch that the Cessna is refuelled", "Look at the weather", "Report the towing time"]
- things: {card: ["the debit card", "the credit card"]}
  actions:
    - {do: "Issue {card}", makes: ["{card} is issued"]}
    - {do: "Activate {card}", needs: ["{card} is issued"], makes: ["{card} is active"]}
    - {do: "Freeze {card}", needs: ["{card} is active"], makes: ["{card} is frozen"]}
    - {do: "Unfreeze {card}", needs: ["{card} is frozen"], ends: ["{card} is frozen"]}
    - {do: "Verify the customer", makes: ["customer is verified"]}
  says:
    "Issue the debit card": ["Issue the debit card at the branch", "Issue it", "Issue a new debit card", "Produce the debit card for the customer", "Have the debit card made", "Create the customer's debit card", "Complete the issuance of the card"]
    "Activate the debit card": ["Activate the debit card by phone", "Activate the card", "Activate the new debit card", "Enable the debit card for first use", "Complete the activation of the debit card", "Make the new debit card live", "Switch it on for the first time"]
    "Freeze the debit card": ["Freeze the debit card in the app", "Freeze it", "Freeze the debit card immediately", "Put a temporary block on the debit card", "Suspend the debit card", "Lock the debit card", "Pause all spending on the card"]
    "Unfreeze the debit card": ["Unfreeze the debit card again", "Unfreeze the card", "Unfreeze the debit card online", "Lift the block on the debit card", "Unlock the debit card", "End the suspension of the debit card", "Take the freeze off it"]
    "Verify the customer": ["Verify the customer by passport", "Verify customer", "Verify the customer at the counter", "Check the customer's ID", "Confirm the cardholder's identity", "Ask the client the security questions", "Run the identity check"]
  other: ["Shred the debit card", "Photocopy the debit card", "Redesign the debit card", "Insure the debit card", "Swipe the debit card", "Bend the debit card", "Overcharge the customer", "Blimber the debit card", "Taunch the card", "Freeze the leftovers", "Activate the sprinklers", "Issue a press release", "Change the PIN on the debit card", "Waive the fee for issuing the debit card"]
  idle: ["Look at the debit card's transactions", "Check that the debit card is active", "Read the card terms", "Wait for the next customer", "Tell the manager that the debit card is frozen", "Count the cards issued today", "Review the fraud alerts"]
- things: {vm: ["vm-red", "vm-blue"], host: ["rack-1", "rack-2"]}
  actions:
    - {do: "Start {vm}", needs: ["{vm} is stopped"], makes: ["{vm} is running"], ends: ["{vm} is stopped"]}
    - {do: "Stop {vm}", needs: ["{vm} is running"], makes: ["{vm} is stopped"], ends: ["{vm} is running"]}
    - {do: "Migrate {vm} to {host}", needs: ["{vm} is stopped"], makes: ["{vm} is on {host}"]}
    - {do: "Snapshot {vm}", makes: ["{vm} has a snapshot"]}
    - {do: "Resize {vm}", needs: ["{vm} is stopped"], makes: ["{vm} is resized"]}
  says:
    "Start vm-red": ["Start vm-red from the console", "Start it up", "Start vm-red again", "Boot vm-red", "Power on vm-red", "Bring vm-red up", "Spin up the guest"]
    "Stop vm-red": ["Stop vm-red gracefully", "Stop the VM", "Stop vm-red for the night", "Shut down vm-red", "Power off vm-red", "Halt vm-red", "Turn the guest off"]
    "Migrate vm-red to rack-1": ["Migrate vm-red to rack-1 offline", "Migrate vm-red", "Migrate it to rack-1", "Move vm-red onto rack-1", "Relocate vm-red to rack-1", "Rehost vm-red on rack-1", "Transfer the guest over to rack-1"]
    "Snapshot vm-red": ["Snapshot vm-red before the change", "Snapshot it", "Snapshot the disks of vm-red", "Take a checkpoint of vm-red", "Capture the current state of vm-red", "Create a restore point for vm-red", "Save a point-in-time image of the machine"]
    "Resize vm-red": ["Resize vm-red to eight cores", "Resize the VM", "Resize vm-red one tier up", "Give vm-red more memory", "Change the instance size of vm-red", "Scale vm-red up", "Allocate more CPUs to it"]
  other: ["Rename vm-red", "Encrypt vm-red", "Tag vm-red", "Patch vm-red", "License vm-red", "Benchmark vm-red", "Dust rack-1", "Flarp vm-red", "Oonch rack-1", "Start a podcast", "Resize the logo", "Stop the newspaper delivery", "Delete the snapshot of vm-red", "Estimate the cost of resizing vm-red"]
  idle: ["Check that vm-red is running", "List the snapshots of vm-red", "Look at the load on rack-1", "Wait two minutes", "Tell the owner that vm-red was migrated", "Read the boot log", "Watch the memory graph"]
- things: {fish: ["the salmon", "the trout"]}
  actions:
    - {do: "Gut {fish}", makes: ["{fish} is gutted"]}
    - {do: "Fillet {fish}", needs: ["{fish} is gutted"], makes: ["{fish} is filleted"]}
    - {do: "Season {fish}", needs: ["{fish} is filleted"], makes: ["{fish} is seasoned"]}
    - {do: "Grill {fish}", needs: ["{fish} is seasoned"], makes: ["{fish} is cooked"]}
    - {do: "Plate {fish}", needs: ["{fish} is cooked"], makes: ["{fish} is plated"]}
  says:
    "Gut the salmon": ["Gut the salmon at the sink", "Gut it", "Gut the whole salmon", "Remove the innards of the salmon", "Take the entrails out of the salmon", "Eviscerate the salmon", "Clean out the fish's belly"]
    "Fillet the salmon": ["Fillet the salmon with a thin knife", "Fillet the fish", "Neatly fillet the salmon", "Take the salmon off the bone", "Cut the salmon into fillets", "Remove both sides of the salmon from the frame", "Debone it"]
    "Season the salmon": ["Season the salmon well", "Season it", "Season the salmon on both sides", "Salt the salmon", "Rub the spices into the salmon", "Sprinkle seasoning over the salmon", "Give the fish a pinch of salt"]
    "Grill the salmon": ["Grill the salmon for six minutes", "Grill the fish", "Grill the salmon skin side down", "Broil the salmon", "Cook the salmon over the coals", "Put the salmon under the salamander", "Char it on the barbecue"]
    "Plate the salmon": ["Plate the salmon with lemon", "Plate it up", "Plate the salmon at the pass", "Arrange the salmon on the dish", "Dish up the salmon", "Transfer the salmon to a warm plate", "Do the plating of the fish"]
  other: ["Freeze the salmon", "Weigh the salmon", "Bin the salmon", "Pickle the salmon", "Mince the salmon", "Photograph the salmon", "Can the salmon", "Squarn the salmon", "Dibbet the fish", "Grill the witness", "Gut the old bathroom", "Season the firewood", "Order more salmon", "Price the grilled salmon"]
  idle: ["Smell the salmon", "Check that the salmon is cooked", "Read the ticket", "Wait for the starters to clear", "Tell the waiter that the salmon is plated", "Look at the grill temperature", "Count the fillets"]
- things: {alert: ["disk-full", "high-latency"]}
  actions:
    - {do: "Acknowledge {alert}", makes: ["{alert} is acknowledged"]}
    - {do: "Silence {alert}", makes: ["{alert} is silent"]}
    - {do: "Unsilence {alert}", needs: ["{alert} is silent"], ends: ["{alert} is silent"]}
    - {do: "Escalate {alert}", needs: ["{alert} is acknowledged"], makes: ["{alert} is escalated"]}
    - {do: "Resolve {alert}", needs: ["{alert} is acknowledged"], makes: ["{alert} is resolved"]}
  says:
    "Acknowledge disk-full": ["Acknowledge disk-full in the pager app", "Acknowledge it", "Acknowledge the disk-full page promptly", "Ack disk-full", "Mark disk-full as seen", "Confirm receipt of the disk-full page", "Send an acknowledgement for the alert"]
    "Silence disk-full": ["Silence disk-full for an hour", "Silence the alert", "Silence disk-full in Alertmanager", "Mute disk-full", "Snooze disk-full", "Suppress notifications from disk-full", "Stop it from paging"]
    "Unsilence disk-full": ["Unsilence disk-full afterwards", "Unsilence it", "Unsilence the disk-full alert now", "Unmute disk-full", "Expire the silence on disk-full", "Let disk-full page again", "Turn the alert's notifications back on"]
    "Escalate disk-full": ["Escalate disk-full to second line", "Escalate the alert", "Urgently escalate disk-full", "Pass disk-full up to the senior engineer", "Page the next tier about disk-full", "Raise disk-full to the next support level", "Hand it up the chain"]
    "Resolve disk-full": ["Resolve disk-full in the console", "Resolve it", "Resolve the disk-full incident", "Close disk-full", "Set disk-full to resolved", "Close out the disk-full page", "Record the alert's resolution"]
  other: ["Rename disk-full", "Duplicate disk-full", "Translate disk-full", "Export disk-full", "Reword disk-full", "Recolour disk-full", "Trigger disk-full", "Pringe disk-full", "Zabble the alert", "Silence the squeaky hinge", "Resolve the merge conflict", "Acknowledge the sponsors in the foreword", "Change the threshold of disk-full", "Write a runbook for disk-full"]
  idle: ["Look at the graph behind disk-full", "Check that disk-full is silenced", "Read the escalation policy", "Wait fifteen minutes", "Tell the channel that disk-full is resolved", "List the open alerts", "See who is on call"]
- things: {box: ["box 1", "box 2"]}
  actions:
    - {do: "Seal {box}", needs: ["{box} is open"], makes: ["{box} is sealed"], ends: ["{box} is open"]}
    - {do: "Unseal {box}", needs: ["{box} is sealed"], makes: ["{box} is open"], ends: ["{box} is sealed"]}
    - {do: "Transport {box}", needs: ["{box} is sealed"], makes: ["{box} is at the hall"]}
    - {do: "Count {box}", needs: ["{box} is at the hall"], makes: ["{box} is counted"]}
    - {do: "Declare the result", makes: ["result is declared"]}
  says:
    "Seal box 1": ["Seal box 1 with a numbered tie", "Seal it", "Seal box 1 before witnesses", "Put the security seal on box 1", "Close box 1 with tamper tape", "Fasten the official tags on box 1", "Secure the lid of the ballot box"]
    "Unseal box 1": ["Unseal box 1 at the count", "Unseal the box", "Unseal box 1 in public", "Break the seal on box 1", "Cut the ties off box 1", "Open box 1", "Remove its tamper tape"]
    "Transport box 1": ["Transport box 1 to the counting hall", "Transport it", "Transport box 1 under escort", "Drive box 1 to the count centre", "Take box 1 over to the hall", "Deliver box 1 to the returning officer", "Move the ballot box by van"]
    "Count box 1": ["Count the ballots in box 1", "Count the box", "Count box 1 by hand", "Tally box 1", "Add up the votes from box 1", "Tabulate the papers in box 1", "Total its votes"]
    "Declare the result": ["Declare the result from the stage", "Declare result", "Formally declare the final result", "Announce the winner", "Read out the official totals in public", "Proclaim the outcome", "Make the declaration"]
  other: ["Paint box 1", "Renumber box 1", "Weigh box 1", "Burn box 1", "Hide box 1", "Photograph box 1", "Contest the result", "Mornk box 1", "Fribe the result", "Seal the driveway", "Transport the piano", "Declare bankruptcy", "Book a van for box 1", "Order spare seals for box 1"]
  idle: ["Check that box 1 is sealed", "Read the counting rules", "Look at the turnout", "Wait for the polls to close", "Tell the agents that box 1 has arrived", "Watch the door", "Inspect the label on box 1"]
- things: {piece: ["the bracket", "the gear"]}
  actions:
    - {do: "Slice {piece}", makes: ["{piece} is sliced"]}
    - {do: "Print {piece}", needs: ["{piece} is sliced", "bed is level"], makes: ["{piece} is printed"]}
    - {do: "Rinse {piece}", needs: ["{piece} is printed"], makes: ["{piece} is rinsed"]}
    - {do: "Cure {piece}", needs: ["{piece} is rinsed"], makes: ["{piece} is cured"]}
    - {do: "Level the bed", makes: ["bed is level"]}
  says:
    "Slice the bracket": ["Slice the bracket at 0.2 mm", "Slice the model", "Slice the bracket in Cura", "Generate the G-code for the bracket", "Run the bracket through the slicer", "Convert the bracket into toolpaths", "Turn its STL into layers"]
    "Print the bracket": ["Print the bracket in resin", "Print it", "Print the bracket overnight", "Run the bracket job on the printer", "Build the bracket layer by layer", "Fabricate the bracket on the machine", "Start the print of the part"]
    "Rinse the bracket": ["Rinse the bracket in alcohol", "Rinse the part", "Rinse the bracket twice", "Wash the bracket", "Clean the wet resin off the bracket", "Dunk the bracket in the IPA bath", "Put it through the wash station"]
    "Cure the bracket": ["Cure the bracket under UV", "Cure it", "Cure the bracket for ten minutes", "Harden the bracket with ultraviolet light", "Put the bracket in the UV chamber", "Set the resin of the bracket under the lamp", "Do the post-cure on the part"]
    "Level the bed": ["Level the bed with a feeler gauge", "Level bed", "Level the print bed first", "Tram the build plate", "Adjust the platform until it is flat", "Run the auto-levelling routine", "True up the build surface"]
  other: ["Paint the bracket", "Ship the bracket", "Drill the bracket", "Rename the bracket", "Snap the bracket", "Patent the bracket", "Glue the bracket", "Vreeble the bracket", "Tunk the bed", "Slice the onions", "Cure the ham", "Print the agenda", "Quote for printing the bracket", "Cancel the print of the bracket"]
  idle: ["Look at the preview of the bracket", "Check that the bed is level", "Read the resin datasheet", "Wait for the technician", "Tell the designer that the bracket is cured", "Watch the first layer", "Report the print time"]
- things: {claim: ["the flood claim", "the theft claim"]}
  actions:
    - {do: "Open {claim}", makes: ["{claim} is open"]}
    - {do: "Assess {claim}", needs: ["{claim} is open"], makes: ["{claim} is assessed"]}
    - {do: "Pay {claim}", needs: ["{claim} is assessed"], makes: ["{claim} is paid"]}
    - {do: "Deny {claim}", needs: ["{claim} is assessed"], makes: ["{claim} is denied"]}
    - {do: "Close {claim}", needs: ["{claim} is open"], ends: ["{claim} is open"]}
  says:
    "Open the flood claim": ["Open the flood claim in the system", "Open it", "Open a file for the flood claim", "Register the flood claim", "Log the flood claim as a new case", "Start a case for the flood loss", "Set up the claim record"]
    "Assess the flood claim": ["Assess the flood claim on site", "Assess the claim", "Fully assess the flood claim", "Evaluate the damage in the flood claim", "Put a value on the flood loss", "Appraise the flood claim", "Carry out the loss assessment"]
    "Pay the flood claim": ["Pay the flood claim in full", "Pay it out", "Pay the flood claim by transfer", "Send the policyholder the money for the flood claim", "Disburse the funds for the flood claim", "Make the payout on the flood claim", "Compensate the claimant"]
    "Deny the flood claim": ["Deny the flood claim in writing", "Deny the claim", "Deny the flood claim under clause 4", "Reject the flood claim", "Turn down the flood claim", "Refuse cover for the flood loss", "Decline it"]
    "Close the flood claim": ["Close the flood claim for good", "Close it", "Close out the flood claim file", "Mark the flood claim as closed", "Wrap up the flood case", "Shut the file on the flood claim", "Complete the closure of the claim"]
  other: ["Renumber the flood claim", "Translate the flood claim", "Reassign the flood claim", "Print the flood claim", "Duplicate the flood claim", "Backdate the flood claim", "Redact the flood claim", "Hurple the flood claim", "Stemble the claim", "Pay the electricity bill", "Open the wine", "Deny the rumour", "Appeal the denial of the flood claim", "Book an assessor for the flood claim"]
  idle: ["Read the policy wording", "Check that the flood claim is paid", "Look at the status of the flood claim", "Wait for the post", "Tell the broker that the flood claim is closed", "Count the open claims", "Report the week's payouts"]
- things: {index: ["products-v2", "users-v2"]}
  actions:
    - {do: "Build {index}", makes: ["{index} is built"]}
    - {do: "Warm {index}", needs: ["{index} is built"], makes: ["{index} is warm"]}
    - {do: "Compact {index}", needs: ["{index} is built"], makes: ["{index} is compact"]}
    - {do: "Replicate {index}", needs: ["{index} is built"], makes: ["{index} is replicated"]}
    - {do: "Drop {index}", needs: ["{index} is built"], ends: ["{index} is built"]}
  says:
    "Build products-v2": ["Build products-v2 from scratch", "Build the index", "Build products-v2 overnight", "Create products-v2 from the source documents", "Index all documents into products-v2", "Populate products-v2", "Run the indexer for products-v2"]
    "Warm products-v2": ["Warm products-v2 with common queries", "Warm it up", "Warm the caches of products-v2", "Preload products-v2 into memory", "Prime the cache for products-v2", "Run the warm-up queries against products-v2", "Get the index hot"]
    "Compact products-v2": ["Compact products-v2 to one segment", "Compact the index", "Compact products-v2 off-peak", "Force-merge products-v2", "Merge the segments of products-v2", "Run compaction on products-v2", "Squeeze the deleted documents out of it"]
    "Replicate products-v2": ["Replicate products-v2 across zones", "Replicate it", "Replicate products-v2 to two nodes", "Add replicas of products-v2", "Mirror products-v2 on a second node", "Keep redundant copies of products-v2 on other nodes", "Turn on replication for the index"]
    "Drop products-v2": ["Drop products-v2 from the cluster", "Drop the index", "Permanently drop products-v2", "Delete products-v2", "Remove products-v2 altogether", "Destroy products-v2", "Get rid of it"]
  other: ["Rename products-v2", "Encrypt products-v2", "Document products-v2", "Lock products-v2", "Translate products-v2", "Tag products-v2", "Sell products-v2", "Quarble products-v2", "Snid the index", "Warm the soup", "Build a bookcase", "Compact the gravel", "Approve dropping products-v2", "Schedule the compaction of products-v2"]
  idle: ["Count the documents in products-v2", "Check that products-v2 is replicated", "Read the build log", "Wait for green status", "Tell the team that products-v2 is warm", "Watch the query latency", "Look at the segment sizes"]
- things: {instrument: ["the cello", "the violin"]}
  actions:
    - {do: "String {instrument}", makes: ["{instrument} is strung"]}
    - {do: "Unstring {instrument}", needs: ["{instrument} is strung"], makes: ["{instrument} is bare"], ends: ["{instrument} is strung"]}
    - {do: "Varnish {instrument}", needs: ["{instrument} is bare"], makes: ["{instrument} is varnished"]}
    - {do: "Tune {instrument}", needs: ["{instrument} is strung"], makes: ["{instrument} is in tune"]}
  says:
    "String the cello": ["String the cello with steel", "String it", "String the cello from the C up", "Fit strings to the cello", "Put a new set of strings on the cello", "Wind the strings onto the cello's pegs", "Install the instrument's strings"]
    "Unstring the cello": ["Unstring the cello slowly", "Unstring the instrument", "Completely unstring the cello", "Take the strings off the cello", "Remove the cello's strings", "Strip the old strings from the cello", "Get its strings off"]
    "Varnish the cello": ["Varnish the cello in amber", "Varnish it", "Thinly varnish the cello", "Lacquer the cello", "Brush a coat of finish onto the cello", "Apply oil varnish to the cello", "Give the body its finish coat"]
    "Tune the cello": ["Tune the cello to A440", "Tune it up", "Tune the cello by ear", "Bring the cello to pitch", "Adjust the pegs until the cello sounds true", "Set the cello's strings in perfect fifths", "Get the instrument in tune"]
  other: ["Sell the cello", "Insure the cello", "Ship the cello", "Engrave the cello", "Lend the cello", "Weigh the cello", "Photograph the cello", "Plunkle the cello", "Dreeb the instrument", "Tune the database", "String the fairy lights", "Varnish the garden bench", "Order strings for the cello", "Quote for varnishing the cello"]
  idle: ["Look the cello over", "Check that the varnish is dry", "Read the repair ticket", "Wait for the owner", "Tell the owner that the cello is tuned", "Count the spare strings", "Check the workshop humidity"]
- things: {sensor: ["probe-3", "probe-6"]}
  actions:
    - {do: "Pair {sensor}", makes: ["{sensor} is paired"]}
    - {do: "Unpair {sensor}", needs: ["{sensor} is paired"], ends: ["{sensor} is paired"]}
    - {do: "Charge {sensor}", makes: ["{sensor} is charged"]}
    - {do: "Update {sensor}", needs: ["{sensor} is paired", "{sensor} is charged"], makes: ["{sensor} is current"]}
    - {do: "Zero {sensor}", needs: ["{sensor} is paired"], makes: ["{sensor} is zeroed"]}
  says:
    "Pair probe-3": ["Pair probe-3 with the gateway", "Pair it", "Pair probe-3 over Bluetooth", "Link probe-3 to the hub", "Join probe-3 to the gateway's network", "Bond probe-3 with the base station", "Complete the pairing of the sensor"]
    "Unpair probe-3": ["Unpair probe-3 from the gateway", "Unpair the sensor", "Unpair probe-3 in the app", "Unlink probe-3 from the hub", "Make the gateway forget probe-3", "Remove probe-3 from the paired devices", "Break its bond with the base station"]
    "Charge probe-3": ["Charge probe-3 to full", "Charge it", "Charge probe-3 over USB", "Top up the battery of probe-3", "Put probe-3 on the charger", "Recharge probe-3", "Refill the device's battery"]
    "Update probe-3": ["Update probe-3 over the air", "Update the sensor", "Update the firmware on probe-3", "Flash the new firmware to probe-3", "Push the latest image to probe-3", "Upgrade probe-3", "Install the newest software on it"]
    "Zero probe-3": ["Zero probe-3 in still air", "Zero it", "Zero the reading of probe-3", "Tare probe-3", "Set the baseline of probe-3 to nought", "Null the offset on probe-3", "Run the sensor's zero-point adjustment"]
  other: ["Rename probe-3", "Bury probe-3", "Waterproof probe-3", "Ship probe-3", "Recycle probe-3", "Paint probe-3", "Dismantle probe-3", "Gizzen probe-3", "Morfle the sensor", "Pair the socks", "Charge the client for travel", "Update the staff handbook", "Order a charger for probe-3", "Defer the update of probe-3"]
  idle: ["Check the battery level of probe-3", "Confirm that probe-3 is paired", "Read the update notes", "Wait for the next heartbeat", "Tell the site that probe-3 is zeroed", "Look at the signal strength", "List the devices on the gateway"]
- things: {tree: ["the oak", "the ash", "the larch"]}
  actions:
    - {do: "Mark {tree}", makes: ["{tree} is marked"]}
    - {do: ["Fell {tree}", "Saw down {tree}"], needs: ["{tree} is marked", "trail is closed"], makes: ["{tree} is down"]}
    - {do: "Limb {tree}", needs: ["{tree} is down"], makes: ["{tree} is limbed"]}
    - {do: "Haul {tree}", needs: ["{tree} is limbed"], makes: ["{tree} is at the road"]}
    - {do: "Close the trail", makes: ["trail is closed"]}
    - {do: "Reopen the trail", needs: ["trail is closed"], ends: ["trail is closed"]}
  says:
    "Mark the oak": ["Mark the oak with orange paint", "Mark it", "Mark the oak at chest height", "Spray a cross on the oak", "Put a blaze on the oak", "Flag the oak with tape", "Paint a dot on the trunk"]
    "Fell the oak": ["Fell the oak toward the clearing", "Fell the tree", "Safely fell the oak", "Cut the oak down", "Bring the oak down with the chainsaw", "Chop down the oak", "Take it down at the stump"]
    "Limb the oak": ["Limb the oak where it lies", "Limb it", "Limb the fallen oak", "Cut the branches off the oak", "Strip the oak of its boughs", "Sned the oak", "Remove the side branches from the trunk"]
    "Haul the oak": ["Haul the oak to the roadside", "Haul the log", "Haul the oak out by tractor", "Drag the oak to the landing", "Skid the oak out of the wood", "Winch the oak up to the track", "Pull the trunk out of the forest"]
    "Close the trail": ["Close the trail at both ends", "Close trail", "Close the trail to walkers", "Block off the footpath", "Put barriers across the trail", "Keep the public off the path", "Shut the walking route"]
    "Reopen the trail": ["Reopen the trail by evening", "Reopen trail", "Reopen the trail to the public", "Take the barriers off the path", "Let walkers back on the trail", "Lift the trail closure", "Open the footpath again"]
  other: ["Water the oak", "Sell the oak", "Fertilise the oak", "Climb the oak", "Photograph the oak", "Graft the oak", "Pave the trail", "Thrunk the oak", "Wendle the trail", "Mark the homework", "Close the savings account", "Reopen the murder case", "Apply for a licence for felling the oak", "Price the haulage of the oak"]
  idle: ["Look at the lean of the oak", "Check that the trail is closed", "Read the felling licence", "Wait for the wind to drop", "Tell the ranger that the oak is down", "Count the rings", "Report the timber volume"]
- things: {player: ["Wolf99", "PixelFox"]}
  actions:
    - {do: "Warn {player}", makes: ["{player} is warned"]}
    - {do: "Mute {player}", needs: ["{player} is warned"], makes: ["{player} is muted"]}
    - {do: "Ban {player}", needs: ["{player} is warned"], makes: ["{player} is banned"]}
    - {do: "Unban {player}", needs: ["{player} is banned"], ends: ["{player} is banned"]}
    - {do: "Restart the server", makes: ["server is fresh"]}
  says:
    "Warn Wolf99": ["Warn Wolf99 in chat", "Warn the player", "Formally warn Wolf99", "Give Wolf99 a warning", "Caution Wolf99", "Send Wolf99 a conduct notice", "Tell them that another offence will be punished"]
    "Mute Wolf99": ["Mute Wolf99 for a day", "Mute them", "Mute Wolf99 in all channels", "Silence Wolf99", "Take away Wolf99's chat rights", "Stop Wolf99 from posting messages", "Disable the player's chat"]
    "Ban Wolf99": ["Ban Wolf99 permanently", "Ban the player", "Ban Wolf99 from the server", "Bar Wolf99 from the game", "Put Wolf99 on the blocklist", "Block Wolf99 from logging in", "Issue a ban on the account"]
    "Unban Wolf99": ["Unban Wolf99 on appeal", "Unban them", "Unban Wolf99 tonight", "Lift the ban on Wolf99", "Let Wolf99 back on the server", "Take Wolf99 off the blocklist", "Restore the player's access to the game"]
    "Restart the server": ["Restart the server at dawn", "Server restart", "Restart the game server cleanly", "Reboot the server", "Bounce the game process", "Cycle the server", "Relaunch the game host"]
  other: ["Rename Wolf99", "Teleport Wolf99", "Refund Wolf99", "Promote Wolf99", "Heal Wolf99", "Reward Wolf99", "Overclock the server", "Glonk Wolf99", "Sprell the server", "Mute the television", "Ban plastic straws", "Restart the marathon training", "Propose a ban on Wolf99", "Unmute Wolf99"]
  idle: ["Read Wolf99's chat log", "Check that Wolf99 is banned", "Look at the player count", "Wait for the match to end", "Tell the moderators that Wolf99 is muted", "Review the warning history", "Watch the tick rate"]
- things: {scope: ["the reflector", "the refractor"]}
  actions:
    - {do: "Park {scope}", needs: ["{scope} is free"], makes: ["{scope} is parked"], ends: ["{scope} is free"]}
    - {do: "Unpark {scope}", needs: ["{scope} is parked"], makes: ["{scope} is free"], ends: ["{scope} is parked"]}
    - {do: "Collimate {scope}", needs: ["{scope} is free"], makes: ["{scope} is collimated"]}
    - {do: "Focus {scope}", needs: ["{scope} is collimated"], makes: ["{scope} is focused"]}
    - {do: "Cool the camera", makes: ["camera is cold"]}
  says:
    "Park the reflector": ["Park the reflector before dawn", "Park it", "Park the reflector facing north", "Stow the reflector", "Send the reflector to its rest position", "Put the reflector in its stow pose", "Drive the telescope to park"]
    "Unpark the reflector": ["Unpark the reflector at dusk", "Unpark the telescope", "Unpark the reflector from the console", "Unstow the reflector", "Bring the reflector out of its rest position", "Release the reflector from park", "Take it out of stow"]
    "Collimate the reflector": ["Collimate the reflector with a laser", "Collimate it", "Carefully collimate the reflector", "Align the mirrors of the reflector", "Line up the reflector's optics", "Centre the optical axis of the reflector", "Do the collimation of the telescope"]
    "Focus the reflector": ["Focus the reflector on a bright star", "Focus the telescope", "Finely focus the reflector", "Run autofocus on the reflector", "Bring the reflector to a sharp image", "Adjust the reflector's focuser", "Get it in focus"]
    "Cool the camera": ["Cool the camera to minus 20", "Cool camera", "Slowly cool the camera down", "Chill the CCD", "Bring the detector down to working temperature", "Switch on the camera's cooler", "Lower the sensor temperature"]
  other: ["Paint the reflector", "Sell the reflector", "Insure the reflector", "Dismantle the reflector", "Rename the reflector", "Grease the reflector", "Replace the camera", "Strimble the reflector", "Yorb the camera", "Park the minibus", "Cool the lemonade", "Focus the sales campaign", "Book time on the reflector", "Order a laser for collimating the reflector"]
  idle: ["Check that the reflector is parked", "Read the camera temperature", "Look at the cloud forecast", "Wait for darkness", "Tell the observer that the reflector is focused", "Review the collimation log", "Report the seeing"]
