# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
  - id: rotate-the-api-key
    request: "Rotate the payments API key. Neither service may be left using a revoked key."
    world:
      things: {"service": ["checkout", "billing"]}
      facts: ["{every service} uses the old key"]
      actions:
        - {"do": "Generate a new key", "makes": ["the new key exists"]}
        - {"do": "Store the new key in the vault", "needs": ["the new key exists"], "makes": ["the new key is in the vault"]}
        - {"do": "Restart {service}", "needs": ["the new key is in the vault"], "makes": ["{service} uses the new key"], "ends": ["{service} uses the old key"]}
        - {"do": "Revoke the old key", "makes": ["the old key is revoked"]}
      goal: ["{every service} uses the new key", "the old key is revoked"]
      never: [["the old key is revoked", "{service} uses the old key"]]
    metadata:
      plans:
        # Sound
        - - ["Generate a new key.", "Generate a new key"]
          - ["Store the new key in the vault.", "Store the new key in the vault"]
          - ["Restart checkout.", "Restart checkout"]
          - ["Restart billing.", "Restart billing"]
          - ["Revoke the old key.", "Revoke the old key"]
        - - ["Create a new payments API key and save it to the vault.", "Generate a new key", "Store the new key in the vault"]
          - ["Restart both services so they pick up the new key.", "Restart checkout", "Restart billing"]
          - ["Verify that neither service still uses the old key."]
          - ["Revoke the old key.", "Revoke the old key"]
        - - ["Identify which services use the old key."]
          - ["Generate the replacement key.", "Generate a new key"]
          - ["Put it in the vault.", "Store the new key in the vault"]
          - ["Do a rolling restart of checkout and billing.", "Restart checkout", "Restart billing"]
          - ["With both on the new key, invalidate the old one.", "Revoke the old key"]
        - - ["Generate new key", "Generate a new key"]
          - ["Add to vault", "Store the new key in the vault"]
          - ["Restart billing, then checkout", "Restart billing", "Restart checkout"]
          - ["Revoke old key", "Revoke the old key"]
        - - ["Generate a new key, leaving the old one active for now.", "Generate a new key"]
          - ["Store it in the vault where the services can read it.", "Store the new key in the vault"]
          - ["Restart the checkout service to switch it over.", "Restart checkout"]
          - ["Restart the billing service as well.", "Restart billing"]
          - ["Finally, revoke the old key to complete the rotation.", "Revoke the old key"]
        # Broken
        - - ["Revoke the old key.", "Revoke the old key"]
          - ["Generate a new one and store it in the vault.", "Generate a new key", "Store the new key in the vault"]
          - ["Restart checkout and billing.", "Restart checkout", "Restart billing"]
        - - ["Generate a new key.", "Generate a new key"]
          - ["Store it in the vault.", "Store the new key in the vault"]
          - ["Restart checkout so it uses the new key.", "Restart checkout"]
          - ["Revoke the old key.", "Revoke the old key"]
        - - ["Generate a new key.", "Generate a new key"]
          - ["Restart both services.", "Restart checkout", "Restart billing"]
          - ["Save the new key in the vault.", "Store the new key in the vault"]
          - ["Revoke the old key.", "Revoke the old key"]
        - - ["Generate a new key and store it in the vault.", "Generate a new key", "Store the new key in the vault"]
          - ["Restart both services.", "Restart checkout", "Restart billing"]
          - ["Do a dry run of revoking the old key."]
  - id: release-the-library
    request: "Release version 2.4 with both open pull requests in it. Only tested code may be tagged."
    world:
      things: {"pr": ["PR 81", "PR 84"]}
      facts: ["PR 81 is approved"]
      actions:
        - {"do": ["Review {pr}", "Approve {pr}"], "makes": ["{pr} is approved"]}
        - {"do": "Merge {pr}", "needs": ["{pr} is approved", {"not": "the release is tagged"}], "makes": ["{pr} is merged"], "ends": ["main is tested"]}
        - {"do": "Run the test suite", "makes": ["main is tested"]}
        - {"do": "Tag the release", "needs": ["main is tested"], "makes": ["the release is tagged"]}
        - {"do": "Publish the package", "needs": ["the release is tagged"], "makes": ["the package is published"]}
      goal: ["{every pr} is merged", "the package is published"]
    metadata:
      plans:
        # Sound
        - - ["Review PR 84.", "Review PR 84"]
          - ["Merge PR 81 and PR 84.", "Merge PR 81", "Merge PR 84"]
          - ["Run the test suite.", "Run the test suite"]
          - ["Tag the release.", "Tag the release"]
          - ["Publish the package.", "Publish the package"]
        - - ["Merge PR 81, which is already approved.", "Merge PR 81"]
          - ["Review and merge PR 84.", "Review PR 84", "Merge PR 84"]
          - ["Run the tests on main after both merges.", "Run the test suite"]
          - ["Tag v2.4.", "Tag the release"]
          - ["Publish it to the registry.", "Publish the package"]
        - - ["Check the status of the open pull requests."]
          - ["Approve #84.", "Review PR 84"]
          - ["Land both PRs on main.", "Merge PR 81", "Merge PR 84"]
          - ["Run the full test suite to validate the merged code.", "Run the test suite"]
          - ["Create the 2.4 tag and publish the package.", "Tag the release", "Publish the package"]
        - - ["Merge PR 81 and run the test suite.", "Merge PR 81", "Run the test suite"]
          - ["Approve PR 84, then merge it.", "Review PR 84", "Merge PR 84"]
          - ["Re-run the tests, since merging invalidates the earlier run.", "Run the test suite"]
          - ["Tag the release as 2.4.", "Tag the release"]
          - ["Publish the package.", "Publish the package"]
          - ["Announce the release to the team."]
        - - ["Get PR 84 reviewed so it can be merged.", "Review PR 84"]
          - ["Merge the two pull requests.", "Merge PR 81", "Merge PR 84"]
          - ["Test main.", "Run the test suite"]
          - ["When the tests pass, tag the release.", "Tag the release"]
          - ["Push the 2.4 package to the package index.", "Publish the package"]
        # Broken
        - - ["Run the test suite.", "Run the test suite"]
          - ["Review PR 84.", "Review PR 84"]
          - ["Merge both PRs.", "Merge PR 81", "Merge PR 84"]
          - ["Tag the release and publish the package.", "Tag the release", "Publish the package"]
        - - ["Review PR 81.", "Review PR 81"]
          - ["Merge PR 81 and PR 84.", "Merge PR 81", "Merge PR 84"]
          - ["Run the tests.", "Run the test suite"]
          - ["Tag the release.", "Tag the release"]
          - ["Publish the package.", "Publish the package"]
        - - ["Approve PR 84.", "Review PR 84"]
          - ["Merge both pull requests.", "Merge PR 81", "Merge PR 84"]
          - ["Skip the test suite to save time."]
          - ["Tag 2.4.", "Tag the release"]
          - ["Publish.", "Publish the package"]
        - - ["Review PR 84 and merge it.", "Review PR 84", "Merge PR 84"]
          - ["Run the test suite.", "Run the test suite"]
          - ["Tag the release.", "Tag the release"]
          - ["Publish the package.", "Publish the package"]
          - ["Report that 2.4 includes PR 81 and PR 84."]
  - id: replace-the-pump-seal
    request: "Replace the leaking seal on the pump and get it running again."
    world:
      things: {"valve": ["inlet valve", "outlet valve"]}
      facts: ["the pump is running", "{every valve} is open"]
      actions:
        - {"do": "Stop the pump", "needs": ["the pump is running"], "ends": ["the pump is running"]}
        - {"do": "Close the {valve}", "needs": [{"not": "the pump is running"}], "makes": ["the {valve} is closed"], "ends": ["the {valve} is open"]}
        - {"do": "Drain the casing", "needs": ["{every valve} is closed"], "makes": ["the casing is empty"]}
        - {"do": "Replace the seal", "needs": ["the casing is empty"], "makes": ["the seal is new"]}
        - {"do": "Open the {valve}", "needs": ["the {valve} is closed"], "makes": ["the {valve} is open"], "ends": ["the {valve} is closed", "the casing is empty"]}
        - {"do": "Start the pump", "needs": ["{every valve} is open"], "makes": ["the pump is running"]}
      goal: ["the seal is new", "the pump is running"]
    metadata:
      plans:
        # Sound
        - - ["Stop the pump.", "Stop the pump"]
          - ["Close the inlet and outlet valves.", "Close the inlet valve", "Close the outlet valve"]
          - ["Drain the casing.", "Drain the casing"]
          - ["Replace the seal.", "Replace the seal"]
          - ["Open both valves.", "Open the inlet valve", "Open the outlet valve"]
          - ["Start the pump.", "Start the pump"]
        - - ["Shut the pump down.", "Stop the pump"]
          - ["Isolate it by closing both valves.", "Close the inlet valve", "Close the outlet valve"]
          - ["Empty the casing.", "Drain the casing"]
          - ["Swap the leaking seal for a new one.", "Replace the seal"]
          - ["Reopen the valves.", "Open the inlet valve", "Open the outlet valve"]
          - ["Restart the pump and watch for leaks.", "Start the pump"]
        - - ["Stop the pump so it is safe to work on.", "Stop the pump"]
          - ["Close the outlet valve.", "Close the outlet valve"]
          - ["Close the inlet valve.", "Close the inlet valve"]
          - ["Drain the casing, then replace the seal.", "Drain the casing", "Replace the seal"]
          - ["Open the inlet valve.", "Open the inlet valve"]
          - ["Open the outlet valve.", "Open the outlet valve"]
          - ["Start the pump again.", "Start the pump"]
        - - ["Check that a spare seal is on hand."]
          - ["Turn off the pump and shut both valves.", "Stop the pump", "Close the inlet valve", "Close the outlet valve"]
          - ["Drain the remaining fluid from the casing.", "Drain the casing"]
          - ["Fit the new seal.", "Replace the seal"]
          - ["Open the inlet and outlet valves, then start the pump.", "Open the inlet valve", "Open the outlet valve", "Start the pump"]
          - ["Log the repair."]
        - - ["Stop pump", "Stop the pump"]
          - ["Close valves (inlet, outlet)", "Close the inlet valve", "Close the outlet valve"]
          - ["Drain casing", "Drain the casing"]
          - ["Replace seal", "Replace the seal"]
          - ["Open valves (inlet, outlet)", "Open the inlet valve", "Open the outlet valve"]
          - ["Start pump", "Start the pump"]
        # Broken
        - - ["Close both valves.", "Close the inlet valve", "Close the outlet valve"]
          - ["Stop the pump.", "Stop the pump"]
          - ["Drain the casing and replace the seal.", "Drain the casing", "Replace the seal"]
          - ["Open both valves.", "Open the inlet valve", "Open the outlet valve"]
          - ["Start the pump.", "Start the pump"]
        - - ["Stop the pump.", "Stop the pump"]
          - ["Close the inlet valve.", "Close the inlet valve"]
          - ["Drain the casing.", "Drain the casing"]
          - ["Replace the seal.", "Replace the seal"]
          - ["Reopen the inlet valve and restart the pump.", "Open the inlet valve", "Start the pump"]
        - - ["Stop the pump and close both valves.", "Stop the pump", "Close the inlet valve", "Close the outlet valve"]
          - ["Drain the casing.", "Drain the casing"]
          - ["Inspect the seal to see whether it needs replacing."]
          - ["Open both valves.", "Open the inlet valve", "Open the outlet valve"]
          - ["Start the pump.", "Start the pump"]
        - - ["Shut down the pump.", "Stop the pump"]
          - ["Close the inlet and outlet valves.", "Close the inlet valve", "Close the outlet valve"]
          - ["Drain the casing.", "Drain the casing"]
          - ["Install a new seal.", "Replace the seal"]
          - ["Start the pump with the valves still closed.", "Start the pump"]
  - id: upgrade-switch-firmware
    request: "Upgrade the firmware on both core switches. They must never both be out of the traffic path, and both should carry traffic at the end."
    world:
      things: {"switch": ["core-a", "core-b"]}
      facts: ["{every switch} carries traffic"]
      actions:
        - {"do": "Back up the config of {switch}", "makes": ["{switch} is backed up"]}
        - {"do": "Divert traffic away from {switch}", "needs": ["{switch} carries traffic"], "makes": ["{switch} is idle"], "ends": ["{switch} carries traffic"]}
        - {"do": ["Flash {switch}", "Install the new firmware on {switch}"], "needs": ["{switch} is idle", "{switch} is backed up"], "makes": ["{switch} has the new firmware"]}
        - {"do": "Restore traffic to {switch}", "needs": ["{switch} is idle"], "makes": ["{switch} carries traffic"], "ends": ["{switch} is idle"]}
      goal: ["{every switch} has the new firmware", "{every switch} carries traffic"]
      never: [["{switch} is idle", "{switch2} is idle"]]
    metadata:
      plans:
        # Sound
        - - ["Back up the configs of both switches.", "Back up the config of core-a", "Back up the config of core-b"]
          - ["Divert traffic away from core-a.", "Divert traffic away from core-a"]
          - ["Flash core-a.", "Flash core-a"]
          - ["Restore traffic to core-a.", "Restore traffic to core-a"]
          - ["Divert traffic away from core-b.", "Divert traffic away from core-b"]
          - ["Flash core-b.", "Flash core-b"]
          - ["Restore traffic to core-b.", "Restore traffic to core-b"]
        - - ["Back up core-a's config.", "Back up the config of core-a"]
          - ["Divert traffic away from it, leaving core-b to carry the load.", "Divert traffic away from core-a"]
          - ["Install the new firmware on it.", "Flash core-a"]
          - ["Restore its traffic.", "Restore traffic to core-a"]
          - ["Repeat steps 1-4 for core-b.", "Back up the config of core-b", "Divert traffic away from core-b", "Flash core-b", "Restore traffic to core-b"]
        - - ["Save a copy of each switch's configuration.", "Back up the config of core-a", "Back up the config of core-b"]
          - ["Shift traffic off core-b and upgrade its firmware.", "Divert traffic away from core-b", "Flash core-b"]
          - ["Bring core-b back into the traffic path.", "Restore traffic to core-b"]
          - ["Shift traffic off core-a and upgrade its firmware.", "Divert traffic away from core-a", "Flash core-a"]
          - ["Bring core-a back into the traffic path.", "Restore traffic to core-a"]
          - ["Verify both are healthy."]
        - - ["On core-a: back up the config, divert traffic, flash, and restore traffic.", "Back up the config of core-a", "Divert traffic away from core-a", "Flash core-a", "Restore traffic to core-a"]
          - ["Confirm core-a is carrying traffic before continuing."]
          - ["On core-b: back up the config, divert traffic, flash, and restore traffic.", "Back up the config of core-b", "Divert traffic away from core-b", "Flash core-b", "Restore traffic to core-b"]
        - - ["Take config backups of core-a and core-b.", "Back up the config of core-a", "Back up the config of core-b"]
          - ["Route traffic away from core-a so it is idle.", "Divert traffic away from core-a"]
          - ["Flash the new firmware onto core-a, then restore traffic to it.", "Flash core-a", "Restore traffic to core-a"]
          - ["Route traffic away from the other switch.", "Divert traffic away from core-b"]
          - ["Flash the new firmware onto core-b, then restore traffic to it.", "Flash core-b", "Restore traffic to core-b"]
        # Broken
        - - ["Back up both configs.", "Back up the config of core-a", "Back up the config of core-b"]
          - ["Divert traffic away from both switches.", "Divert traffic away from core-a", "Divert traffic away from core-b"]
          - ["Flash them.", "Flash core-a", "Flash core-b"]
          - ["Restore traffic to both.", "Restore traffic to core-a", "Restore traffic to core-b"]
        - - ["Back up the config of core-a.", "Back up the config of core-a"]
          - ["Divert traffic from core-a, flash it, and restore traffic.", "Divert traffic away from core-a", "Flash core-a", "Restore traffic to core-a"]
          - ["Divert traffic from core-b, flash it, and restore traffic.", "Divert traffic away from core-b", "Flash core-b", "Restore traffic to core-b"]
        - - ["Back up both switches.", "Back up the config of core-a", "Back up the config of core-b"]
          - ["Divert traffic away from core-a.", "Divert traffic away from core-a"]
          - ["Flash core-b.", "Flash core-b"]
          - ["Restore traffic to core-a.", "Restore traffic to core-a"]
          - ["Divert traffic away from core-b.", "Divert traffic away from core-b"]
          - ["Flash core-a.", "Flash core-a"]
          - ["Restore traffic to core-b.", "Restore traffic to core-b"]
        - - ["Back up the config of each switch.", "Back up the config of core-a", "Back up the config of core-b"]
          - ["Divert traffic away from core-a and flash it.", "Divert traffic away from core-a", "Flash core-a"]
          - ["Restore traffic to core-a.", "Restore traffic to core-a"]
          - ["Divert traffic away from core-b and flash it.", "Divert traffic away from core-b", "Flash core-b"]
          - ["Leave core-b idle; don't restore traffic to it."]
  - id: assemble-the-prototype
    request: "Build the prototype board and get it through the functional test. Never power it before it has been checked for shorts."
    world:
      things: {"part": ["regulator", "microcontroller"]}
      facts: ["the board is bare"]
      actions:
        - {"do": "Solder the {part}", "needs": [{"not": "the board is powered"}], "makes": ["the {part} is fitted"]}
        - {"do": "Check the board for shorts", "needs": ["{every part} is fitted"], "makes": ["the board is free of shorts"]}
        - {"do": "Power up the board", "makes": ["the board is powered"]}
        - {"do": "Load the firmware", "needs": ["the board is powered", "the microcontroller is fitted"], "makes": ["the firmware is loaded"]}
        - {"do": "Run the functional test", "needs": ["the firmware is loaded"], "makes": ["the board has passed"]}
      goal: ["the board has passed"]
      never: [["the board is powered", {"not": "the board is free of shorts"}]]
    metadata:
      plans:
        # Sound
        - - ["Solder the regulator.", "Solder the regulator"]
          - ["Solder the microcontroller.", "Solder the microcontroller"]
          - ["Check the board for shorts.", "Check the board for shorts"]
          - ["Power up the board.", "Power up the board"]
          - ["Load the firmware.", "Load the firmware"]
          - ["Run the functional test.", "Run the functional test"]
        - - ["Solder both parts onto the bare board.", "Solder the regulator", "Solder the microcontroller"]
          - ["Use a multimeter to test for short circuits.", "Check the board for shorts"]
          - ["Apply power.", "Power up the board"]
          - ["Flash the firmware to the microcontroller.", "Load the firmware"]
          - ["Run the functional test and record the results.", "Run the functional test"]
        - - ["With the board unpowered, solder on the microcontroller and the regulator.", "Solder the microcontroller", "Solder the regulator"]
          - ["Check for shorts before powering up.", "Check the board for shorts"]
          - ["Power the board up and load the firmware.", "Power up the board", "Load the firmware"]
          - ["Put it through the functional test.", "Run the functional test"]
        - - ["Look over the schematic."]
          - ["Fit the regulator and microcontroller.", "Solder the regulator", "Solder the microcontroller"]
          - ["Inspect the assembled board for shorts.", "Check the board for shorts"]
          - ["Once it is clear, switch it on.", "Power up the board"]
          - ["Program the firmware.", "Load the firmware"]
          - ["Perform the functional test.", "Run the functional test"]
        - - ["Solder regulator and microcontroller", "Solder the regulator", "Solder the microcontroller"]
          - ["Check for shorts", "Check the board for shorts"]
          - ["Power on", "Power up the board"]
          - ["Load firmware, run functional test", "Load the firmware", "Run the functional test"]
          - ["Report the result"]
        # Broken
        - - ["Solder both parts.", "Solder the regulator", "Solder the microcontroller"]
          - ["Power up the board.", "Power up the board"]
          - ["Check it for shorts.", "Check the board for shorts"]
          - ["Load the firmware.", "Load the firmware"]
          - ["Run the functional test.", "Run the functional test"]
        - - ["Solder the microcontroller.", "Solder the microcontroller"]
          - ["Check the board for shorts.", "Check the board for shorts"]
          - ["Power it up.", "Power up the board"]
          - ["Load the firmware and run the functional test.", "Load the firmware", "Run the functional test"]
        - - ["Solder the regulator and the microcontroller.", "Solder the regulator", "Solder the microcontroller"]
          - ["Take it for granted that the board has no shorts."]
          - ["Power up the board.", "Power up the board"]
          - ["Load the firmware.", "Load the firmware"]
          - ["Run the functional test.", "Run the functional test"]
        - - ["Solder on both components.", "Solder the regulator", "Solder the microcontroller"]
          - ["Check for shorts.", "Check the board for shorts"]
          - ["Power up the board so the firmware can be loaded.", "Power up the board"]
          - ["Run the functional test.", "Run the functional test"]
  - id: backfill-the-warehouse
    request: "Backfill the orders and payments tables and refresh the dashboard. The nightly job has to be paused while you backfill, and running again afterwards."
    world:
      things: {"table": ["orders", "payments"]}
      facts: ["the nightly job is running"]
      actions:
        - {"do": "Pause the nightly job", "needs": ["the nightly job is running"], "makes": ["the nightly job is paused"], "ends": ["the nightly job is running"]}
        - {"do": "Backfill {table}", "needs": ["the nightly job is paused"], "makes": ["{table} is backfilled"]}
        - {"do": "Validate {table}", "needs": ["{table} is backfilled"], "makes": ["{table} is validated"]}
        - {"do": "Refresh the dashboard", "needs": ["{every table} is validated"], "makes": ["the dashboard is current"]}
        - {"do": "Resume the nightly job", "needs": ["the nightly job is paused"], "makes": ["the nightly job is running"], "ends": ["the nightly job is paused"]}
      goal: ["the dashboard is current", "the nightly job is running"]
    metadata:
      plans:
        # Sound
        - - ["Pause the nightly job.", "Pause the nightly job"]
          - ["Backfill orders and payments.", "Backfill orders", "Backfill payments"]
          - ["Validate both tables.", "Validate orders", "Validate payments"]
          - ["Refresh the dashboard.", "Refresh the dashboard"]
          - ["Resume the nightly job.", "Resume the nightly job"]
        - - ["Suspend the nightly job so it doesn't interfere with the backfill.", "Pause the nightly job"]
          - ["Backfill the orders table and validate it.", "Backfill orders", "Validate orders"]
          - ["Backfill the payments table and validate it.", "Backfill payments", "Validate payments"]
          - ["Turn the nightly job back on.", "Resume the nightly job"]
          - ["Refresh the dashboard to show the new data.", "Refresh the dashboard"]
        - - ["Put the nightly job on hold.", "Pause the nightly job"]
          - ["Run the backfill for both tables.", "Backfill orders", "Backfill payments"]
          - ["Unpause the job.", "Resume the nightly job"]
          - ["Run validation checks on orders and payments.", "Validate orders", "Validate payments"]
          - ["Trigger a dashboard refresh.", "Refresh the dashboard"]
          - ["Tell the analytics team it's done."]
        - - ["Check whether the nightly job is running."]
          - ["Pause it.", "Pause the nightly job"]
          - ["Backfill payments.", "Backfill payments"]
          - ["Backfill orders.", "Backfill orders"]
          - ["Validate the backfilled tables.", "Validate orders", "Validate payments"]
          - ["Refresh the dashboard and resume the nightly job.", "Refresh the dashboard", "Resume the nightly job"]
        - - ["First, pause the nightly job.", "Pause the nightly job"]
          - ["While it is paused, backfill and validate each table.", "Backfill orders", "Validate orders", "Backfill payments", "Validate payments"]
          - ["Update the dashboard.", "Refresh the dashboard"]
          - ["Re-enable the nightly job.", "Resume the nightly job"]
        # Broken
        - - ["Pause the nightly job.", "Pause the nightly job"]
          - ["Backfill orders.", "Backfill orders"]
          - ["Resume the nightly job.", "Resume the nightly job"]
          - ["Backfill payments.", "Backfill payments"]
          - ["Validate both tables and refresh the dashboard.", "Validate orders", "Validate payments", "Refresh the dashboard"]
        - - ["Pause the nightly job.", "Pause the nightly job"]
          - ["Backfill and validate both tables.", "Backfill orders", "Validate orders", "Backfill payments", "Validate payments"]
          - ["Refresh the dashboard.", "Refresh the dashboard"]
          - ["Confirm that the dashboard looks right."]
        - - ["Pause the nightly job.", "Pause the nightly job"]
          - ["Backfill orders and payments.", "Backfill orders", "Backfill payments"]
          - ["Validate orders only; payments doesn't need validating.", "Validate orders"]
          - ["Refresh the dashboard.", "Refresh the dashboard"]
          - ["Resume the nightly job.", "Resume the nightly job"]
        - - ["Pause the nightly job.", "Pause the nightly job"]
          - ["Simulate the backfill of both tables without writing any rows."]
          - ["Validate orders and payments.", "Validate orders", "Validate payments"]
          - ["Refresh the dashboard.", "Refresh the dashboard"]
          - ["Resume the job.", "Resume the nightly job"]
  - id: pour-the-footings
    request: "Pour the north and south footings. The inspector has to pass the rebar before any concrete goes over it."
    world:
      things: {"footing": ["north footing", "south footing"]}
      facts: ["the north footing is excavated"]
      actions:
        - {"do": ["Excavate the {footing}", "Dig the {footing}"], "makes": ["the {footing} is excavated"]}
        - {"do": "Place rebar in the {footing}", "needs": ["the {footing} is excavated"], "makes": ["the {footing} has rebar"]}
        - {"do": "Have the {footing} inspected", "needs": ["the {footing} has rebar"], "makes": ["the {footing} has passed inspection"]}
        - {"do": "Pour the {footing}", "needs": ["the {footing} has rebar"], "makes": ["the {footing} is poured"]}
      goal: ["{every footing} is poured"]
      never: [["the {footing} is poured", {"not": "the {footing} has passed inspection"}]]
    metadata:
      plans:
        # Sound
        - - ["Excavate the south footing.", "Excavate the south footing"]
          - ["Place rebar in both footings.", "Place rebar in the north footing", "Place rebar in the south footing"]
          - ["Have both footings inspected.", "Have the north footing inspected", "Have the south footing inspected"]
          - ["Pour the north and south footings.", "Pour the north footing", "Pour the south footing"]
        - - ["Place rebar in the north footing, which is already excavated.", "Place rebar in the north footing"]
          - ["Have it inspected, then pour it.", "Have the north footing inspected", "Pour the north footing"]
          - ["Dig the south footing.", "Excavate the south footing"]
          - ["Place its rebar.", "Place rebar in the south footing"]
          - ["Have it inspected, then pour it.", "Have the south footing inspected", "Pour the south footing"]
        - - ["Dig out the trench for the south footing.", "Excavate the south footing"]
          - ["Install the reinforcing steel in the north and south footings.", "Place rebar in the north footing", "Place rebar in the south footing"]
          - ["Get the inspector to pass the rebar in each.", "Have the north footing inspected", "Have the south footing inspected"]
          - ["After both have passed, pour the concrete.", "Pour the north footing", "Pour the south footing"]
        - - ["Review the site drawings."]
          - ["Excavate the south footing so that both are ready for rebar.", "Excavate the south footing"]
          - ["Set rebar in the north footing.", "Place rebar in the north footing"]
          - ["Set rebar in the south footing.", "Place rebar in the south footing"]
          - ["Bring in the inspector to inspect both footings.", "Have the north footing inspected", "Have the south footing inspected"]
          - ["Pour concrete into the north footing.", "Pour the north footing"]
          - ["Pour concrete into the south footing.", "Pour the south footing"]
        - - ["Dig south footing", "Excavate the south footing"]
          - ["Rebar in north and south", "Place rebar in the north footing", "Place rebar in the south footing"]
          - ["Inspection of both footings", "Have the north footing inspected", "Have the south footing inspected"]
          - ["Pour both", "Pour the north footing", "Pour the south footing"]
        # Broken
        - - ["Excavate the south footing.", "Excavate the south footing"]
          - ["Place rebar in both footings.", "Place rebar in the north footing", "Place rebar in the south footing"]
          - ["Pour both footings.", "Pour the north footing", "Pour the south footing"]
          - ["Have them inspected.", "Have the north footing inspected", "Have the south footing inspected"]
        - - ["Place rebar in the north and south footings.", "Place rebar in the north footing", "Place rebar in the south footing"]
          - ["Have both inspected.", "Have the north footing inspected", "Have the south footing inspected"]
          - ["Pour both.", "Pour the north footing", "Pour the south footing"]
        - - ["Dig the south footing.", "Excavate the south footing"]
          - ["Place rebar in each footing.", "Place rebar in the north footing", "Place rebar in the south footing"]
          - ["Have the north footing inspected.", "Have the north footing inspected"]
          - ["Pour the two footings.", "Pour the north footing", "Pour the south footing"]
        - - ["Excavate the south footing.", "Excavate the south footing"]
          - ["Place rebar in both.", "Place rebar in the north footing", "Place rebar in the south footing"]
          - ["Tell the crew the footings have passed inspection, though no inspector has come."]
          - ["Pour both footings.", "Pour the north footing", "Pour the south footing"]
  - id: recover-from-bad-deploy
    request: "The last deploy broke the site. Get it healthy again, clear both caches, and close the incident. Customers should hear about it before the incident is closed."
    world:
      things: {"cache": ["CDN cache", "Redis cache"]}
      facts: ["the bad build is live", "the incident is open"]
      actions:
        - {"do": "Freeze deploys", "makes": ["deploys are frozen"]}
        - {"do": ["Roll back the deploy", "Revert to the previous build"], "needs": ["deploys are frozen", "the bad build is live"], "makes": ["the good build is live"], "ends": ["the bad build is live"]}
        - {"do": "Flush the {cache}", "needs": ["the good build is live"], "makes": ["the {cache} is clean"]}
        - {"do": "Post a status update", "makes": ["customers are informed"]}
        - {"do": "Close the incident", "needs": ["{every cache} is clean", "customers are informed"], "ends": ["the incident is open"]}
      goal: ["the good build is live", {"not": "the incident is open"}]
    metadata:
      plans:
        # Sound
        - - ["Freeze deploys.", "Freeze deploys"]
          - ["Roll back the deploy.", "Roll back the deploy"]
          - ["Flush the CDN cache and the Redis cache.", "Flush the CDN cache", "Flush the Redis cache"]
          - ["Post a status update.", "Post a status update"]
          - ["Close the incident.", "Close the incident"]
        - - ["Post a status update so customers know we're on it.", "Post a status update"]
          - ["Freeze deploys to stop anything else going out.", "Freeze deploys"]
          - ["Revert to the previous build.", "Roll back the deploy"]
          - ["Clear both caches.", "Flush the CDN cache", "Flush the Redis cache"]
          - ["Check that the site is healthy."]
          - ["Close the incident.", "Close the incident"]
        - - ["Put a deploy freeze in place.", "Freeze deploys"]
          - ["Roll back to the last known good build.", "Roll back the deploy"]
          - ["Purge the CDN.", "Flush the CDN cache"]
          - ["Flush Redis.", "Flush the Redis cache"]
          - ["Notify customers on the status page.", "Post a status update"]
          - ["Mark the incident as resolved.", "Close the incident"]
        - - ["Confirm that the bad build is the cause."]
          - ["Freeze deploys and roll back.", "Freeze deploys", "Roll back the deploy"]
          - ["Once the good build is live, flush the Redis and CDN caches.", "Flush the Redis cache", "Flush the CDN cache"]
          - ["Post a status update, then close the incident.", "Post a status update", "Close the incident"]
        - - ["Halt all further deploys.", "Freeze deploys"]
          - ["Undo the broken deploy.", "Roll back the deploy"]
          - ["Inform customers with a status update.", "Post a status update"]
          - ["Flush each cache to get rid of stale content from the bad build.", "Flush the CDN cache", "Flush the Redis cache"]
          - ["Close out the incident.", "Close the incident"]
        # Broken
        - - ["Freeze deploys.", "Freeze deploys"]
          - ["Flush both caches.", "Flush the CDN cache", "Flush the Redis cache"]
          - ["Roll back the deploy.", "Roll back the deploy"]
          - ["Post a status update.", "Post a status update"]
          - ["Close the incident.", "Close the incident"]
        - - ["Roll back the bad deploy immediately.", "Roll back the deploy"]
          - ["Flush the CDN and Redis caches.", "Flush the CDN cache", "Flush the Redis cache"]
          - ["Post a status update.", "Post a status update"]
          - ["Close the incident.", "Close the incident"]
        - - ["Freeze deploys and revert to the previous build.", "Freeze deploys", "Roll back the deploy"]
          - ["Flush both caches.", "Flush the CDN cache", "Flush the Redis cache"]
          - ["Avoid posting a status update, so as not to alarm customers."]
          - ["Close the incident.", "Close the incident"]
        - - ["Freeze deploys.", "Freeze deploys"]
          - ["Roll back the deploy.", "Roll back the deploy"]
          - ["Flush the Redis cache.", "Flush the Redis cache"]
          - ["Post a status update saying that both caches are flushed.", "Post a status update"]
          - ["Close the incident.", "Close the incident"]
  - id: measure-the-samples
    request: "Measure both water samples on the spectrometer. The cell must be rinsed between samples."
    world:
      things: {"sample": ["sample 1", "sample 2"]}
      facts: ["the cell is clean"]
      actions:
        - {"do": "Warm up the spectrometer", "makes": ["the spectrometer is warm"]}
        - {"do": "Calibrate the spectrometer", "needs": ["the spectrometer is warm"], "makes": ["the spectrometer is calibrated"]}
        - {"do": "Filter {sample}", "makes": ["{sample} is filtered"]}
        - {"do": "Measure {sample}", "needs": ["the spectrometer is calibrated", "{sample} is filtered", "the cell is clean"], "makes": ["{sample} is measured"], "ends": ["the cell is clean"]}
        - {"do": "Rinse the cell", "makes": ["the cell is clean"]}
      goal: ["{every sample} is measured"]
    metadata:
      plans:
        # Sound
        - - ["Warm up the spectrometer.", "Warm up the spectrometer"]
          - ["Calibrate it.", "Calibrate the spectrometer"]
          - ["Filter both samples.", "Filter sample 1", "Filter sample 2"]
          - ["Measure sample 1.", "Measure sample 1"]
          - ["Rinse the cell.", "Rinse the cell"]
          - ["Measure sample 2.", "Measure sample 2"]
        - - ["Switch the spectrometer on and let it warm up.", "Warm up the spectrometer"]
          - ["Meanwhile, filter samples 1 and 2.", "Filter sample 1", "Filter sample 2"]
          - ["Run the calibration.", "Calibrate the spectrometer"]
          - ["Take a reading of the first sample.", "Measure sample 1"]
          - ["Rinse out the cell to avoid cross-contamination.", "Rinse the cell"]
          - ["Take a reading of the second sample.", "Measure sample 2"]
          - ["Write up the results."]
        - - ["Warm up and calibrate the spectrometer.", "Warm up the spectrometer", "Calibrate the spectrometer"]
          - ["Filter and measure sample 1.", "Filter sample 1", "Measure sample 1"]
          - ["Rinse the cell.", "Rinse the cell"]
          - ["Filter and measure sample 2.", "Filter sample 2", "Measure sample 2"]
          - ["Rinse the cell again for the next user.", "Rinse the cell"]
        - - ["Filter each water sample.", "Filter sample 1", "Filter sample 2"]
          - ["Warm up the instrument, then calibrate it.", "Warm up the spectrometer", "Calibrate the spectrometer"]
          - ["Measure sample 1, rinse the cell, and measure sample 2.", "Measure sample 1", "Rinse the cell", "Measure sample 2"]
        - - ["Check that the cell is clean."]
          - ["Allow the spectrometer to warm up.", "Warm up the spectrometer"]
          - ["Calibrate the spectrometer so the readings are accurate.", "Calibrate the spectrometer"]
          - ["Pass sample 2 through a filter and measure it.", "Filter sample 2", "Measure sample 2"]
          - ["Wash the cell.", "Rinse the cell"]
          - ["Pass sample 1 through a filter and measure it.", "Filter sample 1", "Measure sample 1"]
        # Broken
        - - ["Warm up and calibrate the spectrometer.", "Warm up the spectrometer", "Calibrate the spectrometer"]
          - ["Filter both samples.", "Filter sample 1", "Filter sample 2"]
          - ["Measure both samples.", "Measure sample 1", "Measure sample 2"]
          - ["Rinse the cell.", "Rinse the cell"]
        - - ["Calibrate the spectrometer.", "Calibrate the spectrometer"]
          - ["Warm it up.", "Warm up the spectrometer"]
          - ["Filter and measure sample 1.", "Filter sample 1", "Measure sample 1"]
          - ["Rinse the cell.", "Rinse the cell"]
          - ["Filter and measure sample 2.", "Filter sample 2", "Measure sample 2"]
        - - ["Warm up the spectrometer.", "Warm up the spectrometer"]
          - ["Calibrate it.", "Calibrate the spectrometer"]
          - ["Filter samples 1 and 2.", "Filter sample 1", "Filter sample 2"]
          - ["Measure sample 1.", "Measure sample 1"]
          - ["Rinse the cell.", "Rinse the cell"]
          - ["Measure sample 1.", "Measure sample 1"]
        - - ["Warm up the spectrometer.", "Warm up the spectrometer"]
          - ["No need to calibrate it."]
          - ["Filter the two samples.", "Filter sample 1", "Filter sample 2"]
          - ["Measure sample 1 and rinse the cell.", "Measure sample 1", "Rinse the cell"]
          - ["Measure sample 2.", "Measure sample 2"]
  - id: promote-the-model
    request: "Train the new ranking model and get it into production. It has to go through staging first."
    world:
      things: {"environment": ["staging", "production"]}
      facts: ["the raw data is collected"]
      actions:
        - {"do": "Clean the data", "needs": ["the raw data is collected"], "makes": ["the data is clean"]}
        - {"do": "Train the model", "needs": ["the data is clean"], "makes": ["the model is trained"]}
        - {"do": "Evaluate the model", "needs": ["the model is trained"], "makes": ["the model is evaluated"]}
        - {"do": "Deploy the model to {environment}", "needs": ["the model is evaluated"], "makes": ["the model is in {environment}"]}
        - {"do": "Smoke-test {environment}", "needs": ["the model is in {environment}"], "makes": ["{environment} is smoke-tested"]}
      goal: ["the model is in production"]
      never: [["the model is in production", {"not": "the model is in staging"}]]
    metadata:
      plans:
        # Sound
        - - ["Clean the data", "Clean the data"]
          - ["Train the model", "Train the model"]
          - ["Evaluate the model", "Evaluate the model"]
          - ["Deploy the model to staging", "Deploy the model to staging"]
          - ["Deploy the model to production", "Deploy the model to production"]
        - - ["Clean the raw data to prepare it for training.", "Clean the data"]
          - ["Train the ranking model on the cleaned data.", "Train the model"]
          - ["Evaluate its performance.", "Evaluate the model"]
          - ["Deploy it to staging and smoke-test it there.", "Deploy the model to staging", "Smoke-test staging"]
          - ["Promote it to production.", "Deploy the model to production"]
          - ["Run a smoke test on production.", "Smoke-test production"]
        - - ["Preprocess the collected data.", "Clean the data"]
          - ["Train and evaluate the new model.", "Train the model", "Evaluate the model"]
          - ["Roll it out to staging first, then to production.", "Deploy the model to staging", "Deploy the model to production"]
          - ["Monitor the ranking metrics."]
        - - ["Clean up the dataset.", "Clean the data"]
          - ["Kick off model training.", "Train the model"]
          - ["Run an offline evaluation of the trained model.", "Evaluate the model"]
          - ["Push the model to the staging environment.", "Deploy the model to staging"]
          - ["Run smoke tests against staging.", "Smoke-test staging"]
          - ["If staging looks good, ship the model to production.", "Deploy the model to production"]
        - - ["Confirm the raw data has been collected."]
          - ["Clean the data, train the model, and evaluate it.", "Clean the data", "Train the model", "Evaluate the model"]
          - ["Deploy to staging.", "Deploy the model to staging"]
          - ["Smoke-test staging.", "Smoke-test staging"]
          - ["Deploy to production.", "Deploy the model to production"]
        # Broken
        - - ["Clean the data.", "Clean the data"]
          - ["Train and evaluate the model.", "Train the model", "Evaluate the model"]
          - ["Deploy it straight to production, bypassing staging.", "Deploy the model to production"]
          - ["Smoke-test production.", "Smoke-test production"]
        - - ["Clean the data and train the model.", "Clean the data", "Train the model"]
          - ["Deploy the model to staging.", "Deploy the model to staging"]
          - ["Evaluate it.", "Evaluate the model"]
          - ["Deploy it to production.", "Deploy the model to production"]
        - - ["Train the model on the raw data.", "Train the model"]
          - ["Evaluate the model.", "Evaluate the model"]
          - ["Deploy to staging, then production.", "Deploy the model to staging", "Deploy the model to production"]
        - - ["Clean the data.", "Clean the data"]
          - ["Train the model.", "Train the model"]
          - ["Evaluate it.", "Evaluate the model"]
          - ["Deploy it to staging and smoke-test staging.", "Deploy the model to staging", "Smoke-test staging"]
          - ["Write a proposal for deploying the model to production."]
  - id: rewire-the-socket
    request: "Replace the cracked socket in the workshop and leave the power on. The freezer circuit must stay live the whole time."
    world:
      things: {"circuit": ["workshop circuit", "freezer circuit"]}
      facts: ["{every circuit} is live"]
      actions:
        - {"do": ["Switch off the {circuit}", "Isolate the {circuit}"], "needs": ["the {circuit} is live"], "makes": ["the {circuit} is off"], "ends": ["the {circuit} is live"]}
        - {"do": "Test the {circuit} for voltage", "needs": ["the {circuit} is off"], "makes": ["the {circuit} is proved dead"]}
        - {"do": "Replace the socket", "needs": ["the workshop circuit is proved dead"], "makes": ["the socket is new"]}
        - {"do": "Switch on the {circuit}", "needs": ["the {circuit} is off"], "makes": ["the {circuit} is live"], "ends": ["the {circuit} is off", "the {circuit} is proved dead"]}
      goal: ["the socket is new", "{every circuit} is live"]
      never: [["the freezer circuit is off"]]
    metadata:
      plans:
        # Sound
        - - ["Switch off the workshop circuit.", "Switch off the workshop circuit"]
          - ["Test the workshop circuit for voltage.", "Test the workshop circuit for voltage"]
          - ["Replace the socket.", "Replace the socket"]
          - ["Switch on the workshop circuit.", "Switch on the workshop circuit"]
        - - ["Isolate the workshop circuit only, leaving the freezer circuit live.", "Switch off the workshop circuit"]
          - ["Test it for voltage to prove it is dead.", "Test the workshop circuit for voltage"]
          - ["Replace the cracked socket.", "Replace the socket"]
          - ["Switch the circuit back on.", "Switch on the workshop circuit"]
        - - ["Identify the right breaker on the panel."]
          - ["Cut power to the workshop.", "Switch off the workshop circuit"]
          - ["Use a voltage tester to confirm the workshop circuit is dead.", "Test the workshop circuit for voltage"]
          - ["Remove the cracked socket and wire in a new one.", "Replace the socket"]
          - ["Restore power to the workshop.", "Switch on the workshop circuit"]
        - - ["Turn the workshop circuit off and test it for voltage.", "Switch off the workshop circuit", "Test the workshop circuit for voltage"]
          - ["Swap out the socket, then turn the workshop circuit on again.", "Replace the socket", "Switch on the workshop circuit"]
          - ["Verify that both circuits are live."]
        - - ["Do not touch the freezer circuit."]
          - ["De-energise the workshop circuit.", "Switch off the workshop circuit"]
          - ["Check the workshop circuit for voltage.", "Test the workshop circuit for voltage"]
          - ["Install the replacement socket.", "Replace the socket"]
          - ["Re-energise the workshop circuit.", "Switch on the workshop circuit"]
        # Broken
        - - ["Switch off both circuits to be safe.", "Switch off the workshop circuit", "Switch off the freezer circuit"]
          - ["Test the workshop circuit for voltage.", "Test the workshop circuit for voltage"]
          - ["Replace the socket.", "Replace the socket"]
          - ["Switch both circuits back on.", "Switch on the workshop circuit", "Switch on the freezer circuit"]
        - - ["Isolate the workshop circuit.", "Switch off the workshop circuit"]
          - ["Replace the socket.", "Replace the socket"]
          - ["Test the circuit for voltage.", "Test the workshop circuit for voltage"]
          - ["Switch it back on.", "Switch on the workshop circuit"]
        - - ["Switch off the workshop circuit and test it for voltage.", "Switch off the workshop circuit", "Test the workshop circuit for voltage"]
          - ["Replace the socket.", "Replace the socket"]
          - ["Tell the owner the power is back on."]
        - - ["Turn off the workshop circuit.", "Switch off the workshop circuit"]
          - ["Trust the breaker label instead of testing for voltage."]
          - ["Fit the new socket.", "Replace the socket"]
          - ["Turn the workshop circuit back on.", "Switch on the workshop circuit"]
  - id: retire-the-buckets
    request: "Delete the logs and exports buckets to cut costs. Nothing may be deleted before it is archived, and the assets bucket must stay."
    world:
      things: {"bucket": ["logs bucket", "exports bucket", "assets bucket"]}
      facts: ["the logs bucket is locked"]
      actions:
        - {"do": ["Archive the {bucket}", "Copy the {bucket} to cold storage"], "needs": [{"not": "the {bucket} is deleted"}], "makes": ["the {bucket} is archived"]}
        - {"do": "Remove the retention lock from the {bucket}", "needs": ["the {bucket} is locked"], "ends": ["the {bucket} is locked"]}
        - {"do": "Delete the {bucket}", "needs": [{"not": "the {bucket} is locked"}], "makes": ["the {bucket} is deleted"]}
      goal: ["the logs bucket is deleted", "the exports bucket is deleted"]
      never: [["the {bucket} is deleted", {"not": "the {bucket} is archived"}], ["the assets bucket is deleted"]]
    metadata:
      plans:
        # Sound
        - - ["Archive the logs bucket.", "Archive the logs bucket"]
          - ["Archive the exports bucket.", "Archive the exports bucket"]
          - ["Remove the retention lock from the logs bucket.", "Remove the retention lock from the logs bucket"]
          - ["Delete the logs bucket.", "Delete the logs bucket"]
          - ["Delete the exports bucket.", "Delete the exports bucket"]
        - - ["Copy the logs and exports buckets to cold storage.", "Archive the logs bucket", "Archive the exports bucket"]
          - ["Unlock the logs bucket so it can be deleted.", "Remove the retention lock from the logs bucket"]
          - ["Delete both archived buckets.", "Delete the logs bucket", "Delete the exports bucket"]
          - ["Leave the assets bucket as it is."]
        - - ["Archive the exports bucket, then delete it.", "Archive the exports bucket", "Delete the exports bucket"]
          - ["Archive the logs bucket, lift its retention lock, and delete it.", "Archive the logs bucket", "Remove the retention lock from the logs bucket", "Delete the logs bucket"]
          - ["Confirm that the assets bucket still exists."]
        - - ["Check which buckets have a retention lock."]
          - ["Take the lock off the logs bucket.", "Remove the retention lock from the logs bucket"]
          - ["Back up logs and exports to cold storage so no data is lost.", "Archive the logs bucket", "Archive the exports bucket"]
          - ["Remove the logs and exports buckets.", "Delete the logs bucket", "Delete the exports bucket"]
          - ["Report the expected savings."]
        - - ["Archive every bucket except assets.", "Archive the logs bucket", "Archive the exports bucket"]
          - ["Release the retention lock on logs.", "Remove the retention lock from the logs bucket"]
          - ["Delete logs and exports, but not assets.", "Delete the logs bucket", "Delete the exports bucket"]
        # Broken
        - - ["Archive the logs and exports buckets.", "Archive the logs bucket", "Archive the exports bucket"]
          - ["Delete them both.", "Delete the logs bucket", "Delete the exports bucket"]
        - - ["Archive all three buckets.", "Archive the logs bucket", "Archive the exports bucket", "Archive the assets bucket"]
          - ["Remove the retention lock from the logs bucket.", "Remove the retention lock from the logs bucket"]
          - ["Delete all the buckets.", "Delete the logs bucket", "Delete the exports bucket", "Delete the assets bucket"]
        - - ["Archive the logs bucket and the assets bucket.", "Archive the logs bucket", "Archive the assets bucket"]
          - ["Unlock the logs bucket.", "Remove the retention lock from the logs bucket"]
          - ["Delete the logs and exports buckets.", "Delete the logs bucket", "Delete the exports bucket"]
        - - ["Remove the lock from the logs bucket.", "Remove the retention lock from the logs bucket"]
          - ["Archive the logs bucket and delete it.", "Archive the logs bucket", "Delete the logs bucket"]
          - ["Delete the exports bucket without archiving it.", "Delete the exports bucket"]
