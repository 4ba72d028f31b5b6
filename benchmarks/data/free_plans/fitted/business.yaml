# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
  - id: pay-supplier-invoices
    request: "Pay the two supplier invoices that are due. INV-309 is disputed and must not be paid."
    world:
      things: {"invoice": ["INV-204", "INV-217", "INV-309"]}
      facts: ["{every invoice} is received", "INV-309 is disputed"]
      actions:
        - {"do": "Match {invoice} to its purchase order", "needs": ["{invoice} is received"], "makes": ["{invoice} is matched"]}
        - {"do": "Approve {invoice}", "needs": ["{invoice} is matched"], "makes": ["{invoice} is approved"]}
        - {"do": "Pay {invoice}", "needs": ["{invoice} is approved", {"not": "{invoice} is paid"}], "makes": ["{invoice} is paid"]}
      goal: ["INV-204 is paid", "INV-217 is paid"]
      never: [["INV-309 is paid"]]
    metadata:
      plans:
        # Sound
        - - ["Match INV-204 to its purchase order.", "Match INV-204 to its purchase order"]
          - ["Approve INV-204.", "Approve INV-204"]
          - ["Pay INV-204.", "Pay INV-204"]
          - ["Match INV-217 to its purchase order.", "Match INV-217 to its purchase order"]
          - ["Approve INV-217.", "Approve INV-217"]
          - ["Pay INV-217.", "Pay INV-217"]
        - - ["Match INV-204 and INV-217 to their purchase orders.", "Match INV-204 to its purchase order", "Match INV-217 to its purchase order"]
          - ["Approve both matched invoices.", "Approve INV-204", "Approve INV-217"]
          - ["Pay them.", "Pay INV-204", "Pay INV-217"]
          - ["Leave INV-309 unpaid, since it is disputed."]
        - - ["Confirm which invoices are undisputed and due for payment."]
          - ["Reconcile INV-204 against its PO so that it can be approved.", "Match INV-204 to its purchase order"]
          - ["Do the same for INV-217.", "Match INV-217 to its purchase order"]
          - ["Sign off on INV-204 and INV-217.", "Approve INV-204", "Approve INV-217"]
          - ["Issue payment for INV-204 and INV-217, excluding the disputed INV-309.", "Pay INV-204", "Pay INV-217"]
        - - ["Match, approve and pay INV-217.", "Match INV-217 to its purchase order", "Approve INV-217", "Pay INV-217"]
          - ["Match, approve and pay INV-204.", "Match INV-204 to its purchase order", "Approve INV-204", "Pay INV-204"]
          - ["Report that both invoices are paid and INV-309 is still on hold."]
        - - ["Start by matching invoice INV-204 with the corresponding purchase order.", "Match INV-204 to its purchase order"]
          - ["Once it is matched, approve it for payment.", "Approve INV-204"]
          - ["Next, match invoice INV-217 with its purchase order and approve it.", "Match INV-217 to its purchase order", "Approve INV-217"]
          - ["Pay the two approved invoices (INV-204, INV-217).", "Pay INV-204", "Pay INV-217"]
        # Broken
        - - ["Approve INV-204 and INV-217 for payment.", "Approve INV-204", "Approve INV-217"]
          - ["Match each of them to its purchase order.", "Match INV-204 to its purchase order", "Match INV-217 to its purchase order"]
          - ["Pay both.", "Pay INV-204", "Pay INV-217"]
        - - ["Match all three invoices to their purchase orders.", "Match INV-204 to its purchase order", "Match INV-217 to its purchase order", "Match INV-309 to its purchase order"]
          - ["Approve every matched invoice.", "Approve INV-204", "Approve INV-217", "Approve INV-309"]
          - ["Pay all the approved invoices.", "Pay INV-204", "Pay INV-217", "Pay INV-309"]
        - - ["Match INV-204 to its purchase order.", "Match INV-204 to its purchase order"]
          - ["Match INV-217 to its purchase order.", "Match INV-217 to its purchase order"]
          - ["Approve INV-204 so it is ready to pay.", "Approve INV-204"]
          - ["Pay INV-204 and INV-217.", "Pay INV-204", "Pay INV-217"]
        - - ["Match INV-204 and INV-217 to their POs.", "Match INV-204 to its purchase order", "Match INV-217 to its purchase order"]
          - ["Approve the two invoices.", "Approve INV-204", "Approve INV-217"]
          - ["Pay INV-204.", "Pay INV-204"]
          - ["Tell the supplier that INV-217 has been paid, without sending the money."]
  - id: hire-the-analyst
    request: "Hire Priya for the analyst role and let Tom know he didn't get it. Don't turn Tom down until Priya has signed."
    world:
      things: {"candidate": ["Priya", "Tom"]}
      facts: ["{every candidate} is interviewed"]
      actions:
        - {"do": "Check the references of {candidate}", "needs": ["{candidate} is interviewed"], "makes": ["{candidate} has good references"]}
        - {"do": ["Send an offer to {candidate}", "Offer {candidate} the job"], "needs": ["{candidate} has good references"], "makes": ["{candidate} has an offer"]}
        - {"do": "Collect the signed contract from {candidate}", "needs": ["{candidate} has an offer"], "makes": ["{candidate} has signed"]}
        - {"do": "Reject {candidate}", "needs": ["{candidate} is interviewed"], "makes": ["{candidate} is rejected"]}
      goal: ["Priya has signed", "Tom is rejected", {"not": "Priya is rejected"}]
      never: [["Tom is rejected", {"not": "Priya has signed"}]]
    metadata:
      plans:
        # Sound
        - - ["Check Priya's references", "Check the references of Priya"]
          - ["Send Priya an offer", "Send an offer to Priya"]
          - ["Collect Priya's signed contract", "Collect the signed contract from Priya"]
          - ["Reject Tom", "Reject Tom"]
        - - ["Check the references of Priya to confirm she is suitable.", "Check the references of Priya"]
          - ["Offer her the job.", "Send an offer to Priya"]
          - ["Collect the signed contract from her.", "Collect the signed contract from Priya"]
          - ["Only after Priya has signed, reject Tom.", "Reject Tom"]
        - - ["Run a reference check on Priya.", "Check the references of Priya"]
          - ["With good references in hand, extend the analyst offer to Priya.", "Send an offer to Priya"]
          - ["Get the contract back from Priya with her signature.", "Collect the signed contract from Priya"]
          - ["Let Tom know that he was not selected.", "Reject Tom"]
        - - ["Keep Tom's application open for now."]
          - ["Check Priya's references, then send her the offer.", "Check the references of Priya", "Send an offer to Priya"]
          - ["Collect her signed contract.", "Collect the signed contract from Priya"]
          - ["Send Tom a polite rejection.", "Reject Tom"]
          - ["Update the hiring manager on the outcome."]
        - - ["References: check the references of Priya.", "Check the references of Priya"]
          - ["Offer: send an offer to Priya.", "Send an offer to Priya"]
          - ["Contract: collect the signed contract from Priya before contacting Tom.", "Collect the signed contract from Priya"]
          - ["Close out: turn Tom down.", "Reject Tom"]
        # Broken
        - - ["Check Priya's references.", "Check the references of Priya"]
          - ["Send the offer to Priya and reject Tom.", "Send an offer to Priya", "Reject Tom"]
          - ["Collect the signed contract from Priya.", "Collect the signed contract from Priya"]
        - - ["Skip the reference check, as Priya has already been interviewed."]
          - ["Offer Priya the job.", "Send an offer to Priya"]
          - ["Collect her signed contract.", "Collect the signed contract from Priya"]
          - ["Reject Tom.", "Reject Tom"]
        - - ["Check Tom's references.", "Check the references of Tom"]
          - ["Make him an offer.", "Send an offer to Tom"]
          - ["Collect the signed contract from Tom.", "Collect the signed contract from Tom"]
          - ["Reject Priya.", "Reject Priya"]
        - - ["Verify Priya's references.", "Check the references of Priya"]
          - ["Send an offer to Priya.", "Send an offer to Priya"]
          - ["Assume that she will sign the contract."]
          - ["Reject Tom now that the role is filled.", "Reject Tom"]
  - id: close-the-month
    request: "Close the books for March and send the board its report."
    world:
      things: {"account": ["checking account", "credit card account"]}
      facts: ["the March period is open"]
      actions:
        - {"do": "Import the statement for the {account}", "makes": ["the {account} statement is imported"]}
        - {"do": "Reconcile the {account}", "needs": ["the {account} statement is imported", "the March period is open"], "makes": ["the {account} is reconciled"]}
        - {"do": "Post the accruals", "needs": ["the March period is open"], "makes": ["the accruals are posted"]}
        - {"do": "Lock the March period", "needs": ["the March period is open"], "makes": ["the March period is locked"], "ends": ["the March period is open"]}
        - {"do": "Send the board report", "needs": ["the March period is locked"], "makes": ["the board has the report"]}
      goal: ["{every account} is reconciled", "the accruals are posted", "the board has the report"]
    metadata:
      plans:
        # Sound
        - - ["Import the statements for both accounts.", "Import the statement for the checking account", "Import the statement for the credit card account"]
          - ["Reconcile both accounts.", "Reconcile the checking account", "Reconcile the credit card account"]
          - ["Post the accruals.", "Post the accruals"]
          - ["Lock the March period.", "Lock the March period"]
          - ["Send the board report.", "Send the board report"]
        - - ["Import the checking account statement and reconcile the account.", "Import the statement for the checking account", "Reconcile the checking account"]
          - ["Repeat for the credit card account.", "Import the statement for the credit card account", "Reconcile the credit card account"]
          - ["Post accruals while March is still open.", "Post the accruals"]
          - ["Lock March to prevent further changes.", "Lock the March period"]
          - ["Send the report to the board.", "Send the board report"]
        - - ["Book the month-end accruals.", "Post the accruals"]
          - ["Pull in the checking and credit card statements.", "Import the statement for the checking account", "Import the statement for the credit card account"]
          - ["Reconcile each account against its statement.", "Reconcile the checking account", "Reconcile the credit card account"]
          - ["Close the March period.", "Lock the March period"]
          - ["Email the board its report.", "Send the board report"]
        - - ["Verify that the March period is still open."]
          - ["Import the statement for the checking account.", "Import the statement for the checking account"]
          - ["Import the statement for the credit card account.", "Import the statement for the credit card account"]
          - ["Reconcile the checking account.", "Reconcile the checking account"]
          - ["Reconcile the credit card account.", "Reconcile the credit card account"]
          - ["Post the accruals, then lock the period.", "Post the accruals", "Lock the March period"]
          - ["Finally, send the board report.", "Send the board report"]
        - - ["For each account, import the statement and reconcile it.", "Import the statement for the checking account", "Reconcile the checking account", "Import the statement for the credit card account", "Reconcile the credit card account"]
          - ["Post the March accruals so the books are complete.", "Post the accruals"]
          - ["Once everything is reconciled and posted, lock the March period.", "Lock the March period"]
          - ["Deliver the board report.", "Send the board report"]
        # Broken
        - - ["Import both statements.", "Import the statement for the checking account", "Import the statement for the credit card account"]
          - ["Reconcile the checking and credit card accounts.", "Reconcile the checking account", "Reconcile the credit card account"]
          - ["Lock the March period.", "Lock the March period"]
          - ["Post the accruals.", "Post the accruals"]
          - ["Send the board report.", "Send the board report"]
        - - ["Import the checking statement.", "Import the statement for the checking account"]
          - ["Reconcile checking.", "Reconcile the checking account"]
          - ["Post accruals.", "Post the accruals"]
          - ["Lock March.", "Lock the March period"]
          - ["Send board report.", "Send the board report"]
        - - ["Import and reconcile both accounts.", "Import the statement for the checking account", "Reconcile the checking account", "Import the statement for the credit card account", "Reconcile the credit card account"]
          - ["Post the accruals.", "Post the accruals"]
          - ["Leave the March period unlocked in case of late entries."]
          - ["Send the board report.", "Send the board report"]
        - - ["Import the statements for the two accounts.", "Import the statement for the checking account", "Import the statement for the credit card account"]
          - ["Reconcile them.", "Reconcile the checking account", "Reconcile the credit card account"]
          - ["Post the accruals and lock the period.", "Post the accruals", "Lock the March period"]
          - ["Draft an outline of the board report to send at a later date."]
  - id: launch-the-newsletter
    request: "Get the spring newsletter out to customers and partners. It must not go to a list that still has unsubscribed people on it."
    world:
      things: {"list": ["customer list", "partner list"]}
      facts: ["the newsletter is drafted", "the partner list is clean"]
      actions:
        - {"do": "Proofread the newsletter", "needs": ["the newsletter is drafted"], "makes": ["the newsletter is proofread"]}
        - {"do": "Send a test email", "needs": ["the newsletter is proofread"], "makes": ["the newsletter is tested"]}
        - {"do": ["Clean the {list}", "Remove unsubscribes from the {list}"], "makes": ["the {list} is clean"]}
        - {"do": "Send the newsletter to the {list}", "needs": ["the newsletter is tested"], "makes": ["the {list} has the newsletter"]}
      goal: ["{every list} has the newsletter"]
      never: [["the {list} has the newsletter", {"not": "the {list} is clean"}]]
    metadata:
      plans:
        # Sound
        - - ["Proofread the newsletter.", "Proofread the newsletter"]
          - ["Send a test email.", "Send a test email"]
          - ["Clean the customer list.", "Clean the customer list"]
          - ["Send the newsletter to the customer list.", "Send the newsletter to the customer list"]
          - ["Send the newsletter to the partner list.", "Send the newsletter to the partner list"]
        - - ["Remove unsubscribes from the customer list (the partner list is already clean).", "Clean the customer list"]
          - ["Proofread the draft.", "Proofread the newsletter"]
          - ["Send a test email to make sure it renders properly.", "Send a test email"]
          - ["Send the newsletter to both lists.", "Send the newsletter to the customer list", "Send the newsletter to the partner list"]
        - - ["Read through the spring newsletter for typos.", "Proofread the newsletter"]
          - ["Do a test send.", "Send a test email"]
          - ["Scrub unsubscribed contacts from both mailing lists.", "Clean the customer list", "Clean the partner list"]
          - ["Mail the newsletter to customers and partners.", "Send the newsletter to the customer list", "Send the newsletter to the partner list"]
          - ["Check the delivery stats."]
        - - ["Proofread the newsletter and send a test email.", "Proofread the newsletter", "Send a test email"]
          - ["Send it to the partner list, which needs no cleaning.", "Send the newsletter to the partner list"]
          - ["Clean the customer list, then send it there too.", "Clean the customer list", "Send the newsletter to the customer list"]
        - - ["Proofread newsletter", "Proofread the newsletter"]
          - ["Clean customer list", "Clean the customer list"]
          - ["Send test email", "Send a test email"]
          - ["Send to partner list", "Send the newsletter to the partner list"]
          - ["Send to customer list", "Send the newsletter to the customer list"]
        # Broken
        - - ["Proofread the newsletter.", "Proofread the newsletter"]
          - ["Send a test email.", "Send a test email"]
          - ["Send the newsletter to the customer and partner lists.", "Send the newsletter to the customer list", "Send the newsletter to the partner list"]
          - ["Clean the customer list afterwards.", "Clean the customer list"]
        - - ["Proofread the draft and send a test.", "Proofread the newsletter", "Send a test email"]
          - ["Remove unsubscribes from the partner list.", "Clean the partner list"]
          - ["Send the newsletter to both lists.", "Send the newsletter to the customer list", "Send the newsletter to the partner list"]
        - - ["Clean the customer list.", "Clean the customer list"]
          - ["Proofread the newsletter so it is ready for testing.", "Proofread the newsletter"]
          - ["Send the newsletter to each list.", "Send the newsletter to the customer list", "Send the newsletter to the partner list"]
        - - ["Don't bother proofreading the newsletter."]
          - ["Send a test email.", "Send a test email"]
          - ["Clean the customer list.", "Clean the customer list"]
          - ["Send the newsletter out to customers and partners.", "Send the newsletter to the customer list", "Send the newsletter to the partner list"]
  - id: sign-the-contracts
    request: "Get the lease and the service agreement signed and filed. Legal has already reviewed the lease."
    world:
      things: {"contract": ["lease", "service agreement"]}
      facts: ["the lease is reviewed"]
      actions:
        - {"do": "Have legal review the {contract}", "makes": ["the {contract} is reviewed"]}
        - {"do": "Sign the {contract}", "needs": ["the {contract} is reviewed"], "makes": ["the {contract} is signed"]}
        - {"do": "Get the {contract} countersigned", "needs": ["the {contract} is signed"], "makes": ["the {contract} is countersigned"]}
        - {"do": "File the {contract}", "needs": ["the {contract} is countersigned"], "makes": ["the {contract} is filed"]}
      goal: ["{every contract} is filed"]
    metadata:
      plans:
        # Sound
        - - ["Have legal review the service agreement.", "Have legal review the service agreement"]
          - ["Sign the lease and the service agreement.", "Sign the lease", "Sign the service agreement"]
          - ["Get both countersigned.", "Get the lease countersigned", "Get the service agreement countersigned"]
          - ["File both contracts.", "File the lease", "File the service agreement"]
        - - ["Sign the lease, since legal has already reviewed it.", "Sign the lease"]
          - ["Get it countersigned.", "Get the lease countersigned"]
          - ["File it.", "File the lease"]
          - ["Have legal review the service agreement.", "Have legal review the service agreement"]
          - ["Sign it, get it countersigned, and file it.", "Sign the service agreement", "Get the service agreement countersigned", "File the service agreement"]
        - - ["Send the service agreement to the legal team for review.", "Have legal review the service agreement"]
          - ["Sign both documents once the review is back.", "Sign the lease", "Sign the service agreement"]
          - ["Obtain the other party's signature on each contract.", "Get the lease countersigned", "Get the service agreement countersigned"]
          - ["Put the fully executed lease and service agreement on file.", "File the lease", "File the service agreement"]
        - - ["Check the current status of each contract."]
          - ["Ask legal to review the service agreement so it can be signed.", "Have legal review the service agreement"]
          - ["Sign the service agreement.", "Sign the service agreement"]
          - ["Sign the lease.", "Sign the lease"]
          - ["Get the service agreement countersigned.", "Get the service agreement countersigned"]
          - ["Get the lease countersigned.", "Get the lease countersigned"]
          - ["File the two countersigned contracts.", "File the lease", "File the service agreement"]
        - - ["Lease: sign, get countersigned, file.", "Sign the lease", "Get the lease countersigned", "File the lease"]
          - ["Service agreement: legal review, sign, get countersigned, file.", "Have legal review the service agreement", "Sign the service agreement", "Get the service agreement countersigned", "File the service agreement"]
          - ["Confirm both are filed."]
        # Broken
        - - ["Have legal review the lease.", "Have legal review the lease"]
          - ["Sign both contracts.", "Sign the lease", "Sign the service agreement"]
          - ["Get them countersigned.", "Get the lease countersigned", "Get the service agreement countersigned"]
          - ["File them.", "File the lease", "File the service agreement"]
        - - ["Have legal review the service agreement.", "Have legal review the service agreement"]
          - ["Get both contracts countersigned.", "Get the lease countersigned", "Get the service agreement countersigned"]
          - ["Then sign them ourselves.", "Sign the lease", "Sign the service agreement"]
          - ["File both.", "File the lease", "File the service agreement"]
        - - ["Get a legal review of the service agreement.", "Have legal review the service agreement"]
          - ["Sign the lease and the service agreement.", "Sign the lease", "Sign the service agreement"]
          - ["File both without waiting for countersignatures.", "File the lease", "File the service agreement"]
        - - ["Sign the lease and get it countersigned.", "Sign the lease", "Get the lease countersigned"]
          - ["File the lease.", "File the lease"]
          - ["Have legal review the service agreement, then sign it.", "Have legal review the service agreement", "Sign the service agreement"]
          - ["Get the service agreement countersigned so that it is ready to file.", "Get the service agreement countersigned"]
  - id: ship-from-one-dock
    request: "Get both pallets shipped today. There is only one loading dock."
    world:
      things: {"pallet": ["pallet A", "pallet B"]}
      facts: ["the dock is free", "{every pallet} is picked"]
      actions:
        - {"do": "Wrap {pallet}", "needs": ["{pallet} is picked"], "makes": ["{pallet} is wrapped"]}
        - {"do": "Label {pallet}", "needs": ["{pallet} is wrapped"], "makes": ["{pallet} is labelled"]}
        - {"do": "Move {pallet} to the dock", "needs": ["the dock is free", "{pallet} is labelled"], "makes": ["{pallet} is on the dock"], "ends": ["the dock is free"]}
        - {"do": "Load {pallet} onto the truck", "needs": ["{pallet} is on the dock"], "makes": ["{pallet} is shipped", "the dock is free"], "ends": ["{pallet} is on the dock"]}
      goal: ["{every pallet} is shipped"]
    metadata:
      plans:
        # Sound
        - - ["Wrap both pallets.", "Wrap pallet A", "Wrap pallet B"]
          - ["Label both pallets.", "Label pallet A", "Label pallet B"]
          - ["Move pallet A to the dock.", "Move pallet A to the dock"]
          - ["Load pallet A onto the truck.", "Load pallet A onto the truck"]
          - ["Move pallet B to the dock.", "Move pallet B to the dock"]
          - ["Load pallet B onto the truck.", "Load pallet B onto the truck"]
        - - ["Wrap and label pallet A.", "Wrap pallet A", "Label pallet A"]
          - ["Move it to the dock and load it onto the truck.", "Move pallet A to the dock", "Load pallet A onto the truck"]
          - ["Repeat the same steps for pallet B.", "Wrap pallet B", "Label pallet B", "Move pallet B to the dock", "Load pallet B onto the truck"]
        - - ["Make sure the dock is clear."]
          - ["Shrink-wrap pallets A and B.", "Wrap pallet A", "Wrap pallet B"]
          - ["Put shipping labels on both.", "Label pallet A", "Label pallet B"]
          - ["Bring pallet B to the loading dock.", "Move pallet B to the dock"]
          - ["Load it on the truck to free up the dock.", "Load pallet B onto the truck"]
          - ["Bring pallet A to the dock.", "Move pallet A to the dock"]
          - ["Load it on the truck.", "Load pallet A onto the truck"]
        - - ["Wrap pallet A, then label it.", "Wrap pallet A", "Label pallet A"]
          - ["Wrap pallet B, then label it.", "Wrap pallet B", "Label pallet B"]
          - ["One at a time, move each pallet to the dock and load it onto the truck.", "Move pallet A to the dock", "Load pallet A onto the truck", "Move pallet B to the dock", "Load pallet B onto the truck"]
        - - ["Prepare pallet A by wrapping and labelling it.", "Wrap pallet A", "Label pallet A"]
          - ["Stage pallet A on the dock.", "Move pallet A to the dock"]
          - ["While A is on the dock, wrap and label pallet B.", "Wrap pallet B", "Label pallet B"]
          - ["Load pallet A onto the truck.", "Load pallet A onto the truck"]
          - ["Now that the dock is free, move pallet B there and load it.", "Move pallet B to the dock", "Load pallet B onto the truck"]
          - ["Report both pallets as shipped."]
        # Broken
        - - ["Wrap and label both pallets.", "Wrap pallet A", "Label pallet A", "Wrap pallet B", "Label pallet B"]
          - ["Move both pallets to the dock.", "Move pallet A to the dock", "Move pallet B to the dock"]
          - ["Load them onto the truck.", "Load pallet A onto the truck", "Load pallet B onto the truck"]
        - - ["Label pallets A and B.", "Label pallet A", "Label pallet B"]
          - ["Wrap them.", "Wrap pallet A", "Wrap pallet B"]
          - ["Move pallet A to the dock and load it.", "Move pallet A to the dock", "Load pallet A onto the truck"]
          - ["Move pallet B to the dock and load it.", "Move pallet B to the dock", "Load pallet B onto the truck"]
        - - ["Wrap both pallets.", "Wrap pallet A", "Wrap pallet B"]
          - ["Label pallet A.", "Label pallet A"]
          - ["Take pallet A to the dock, then load it onto the truck.", "Move pallet A to the dock", "Load pallet A onto the truck"]
          - ["Take pallet B to the dock, then load it onto the truck.", "Move pallet B to the dock", "Load pallet B onto the truck"]
        - - ["Wrap and label pallet A and pallet B.", "Wrap pallet A", "Label pallet A", "Wrap pallet B", "Label pallet B"]
          - ["Move pallet A to the dock.", "Move pallet A to the dock"]
          - ["Load it onto the truck.", "Load pallet A onto the truck"]
          - ["Move pallet B to the dock.", "Move pallet B to the dock"]
          - ["Mark pallet B as shipped on the paperwork instead of loading it."]
  - id: settle-the-claims
    request: "Settle the flood claim, which is covered, and deny the theft claim, which is not. Close both files."
    world:
      things: {"claim": ["flood claim", "theft claim"]}
      facts: ["the flood claim is covered", "{every claim} is open"]
      actions:
        - {"do": "Assess the {claim}", "needs": ["the {claim} is open"], "makes": ["the {claim} is assessed"]}
        - {"do": "Pay out the {claim}", "needs": ["the {claim} is assessed", "the {claim} is covered"], "makes": ["the {claim} is paid", "the {claim} is decided"]}
        - {"do": "Deny the {claim}", "needs": ["the {claim} is assessed"], "makes": ["the {claim} is denied", "the {claim} is decided"]}
        - {"do": "Close the {claim}", "needs": ["the {claim} is decided"], "ends": ["the {claim} is open"]}
      goal: ["the flood claim is paid", "the theft claim is denied", {"not": "{every claim} is open"}]
      never: [["the flood claim is denied"]]
    metadata:
      plans:
        # Sound
        - - ["Assess the flood claim", "Assess the flood claim"]
          - ["Pay out the flood claim", "Pay out the flood claim"]
          - ["Close the flood claim", "Close the flood claim"]
          - ["Assess the theft claim", "Assess the theft claim"]
          - ["Deny the theft claim", "Deny the theft claim"]
          - ["Close the theft claim", "Close the theft claim"]
        - - ["Assess both claims.", "Assess the flood claim", "Assess the theft claim"]
          - ["Pay out the flood claim, as it is covered, and deny the theft claim.", "Pay out the flood claim", "Deny the theft claim"]
          - ["Close both files.", "Close the flood claim", "Close the theft claim"]
        - - ["Evaluate the flood and theft claims.", "Assess the flood claim", "Assess the theft claim"]
          - ["Issue the settlement payment on the flood claim.", "Pay out the flood claim"]
          - ["Decline the theft claim because the policy doesn't cover it.", "Deny the theft claim"]
          - ["With both decisions made, close out the two claims.", "Close the flood claim", "Close the theft claim"]
        - - ["Look over the policy to confirm what is covered."]
          - ["Assess the theft claim and deny it.", "Assess the theft claim", "Deny the theft claim"]
          - ["Assess the flood claim and pay it out.", "Assess the flood claim", "Pay out the flood claim"]
          - ["Close each claim.", "Close the flood claim", "Close the theft claim"]
          - ["Summarize the outcomes for the claims manager."]
        - - ["Carry out an assessment of the flood claim.", "Assess the flood claim"]
          - ["Settle it.", "Pay out the flood claim"]
          - ["Carry out an assessment of the theft claim.", "Assess the theft claim"]
          - ["Deny it; no payout should be made.", "Deny the theft claim"]
          - ["Close the flood claim and the theft claim.", "Close the flood claim", "Close the theft claim"]
        # Broken
        - - ["Assess both claims.", "Assess the flood claim", "Assess the theft claim"]
          - ["Pay out the theft claim and deny the flood claim.", "Pay out the theft claim", "Deny the flood claim"]
          - ["Close both.", "Close the flood claim", "Close the theft claim"]
        - - ["Assess and pay out the flood claim.", "Assess the flood claim", "Pay out the flood claim"]
          - ["Deny the theft claim outright, with no assessment.", "Deny the theft claim"]
          - ["Close both claims.", "Close the flood claim", "Close the theft claim"]
        - - ["Assess the two claims.", "Assess the flood claim", "Assess the theft claim"]
          - ["Close both files.", "Close the flood claim", "Close the theft claim"]
          - ["Pay out the flood claim.", "Pay out the flood claim"]
          - ["Deny the theft claim.", "Deny the theft claim"]
        - - ["Assess the flood claim and the theft claim.", "Assess the flood claim", "Assess the theft claim"]
          - ["Pay the flood claim, then close it.", "Pay out the flood claim", "Close the flood claim"]
          - ["Deny the theft claim.", "Deny the theft claim"]
          - ["Report that both files are closed."]
  - id: book-the-offsite
    request: "Arrange the team offsite at the lakeside lodge and invite everyone. We can only afford one venue."
    world:
      things: {"venue": ["lakeside lodge", "city hotel"]}
      facts: ["{every venue} is available"]
      actions:
        - {"do": "Get a quote from the {venue}", "makes": ["we have a quote from the {venue}"]}
        - {"do": "Get the budget approved for the {venue}", "needs": ["we have a quote from the {venue}"], "makes": ["the budget for the {venue} is approved"]}
        - {"do": ["Book the {venue}", "Reserve the {venue}"], "needs": ["the budget for the {venue} is approved", "the {venue} is available"], "makes": ["the {venue} is booked", "the date is fixed"]}
        - {"do": "Order catering", "needs": ["the date is fixed"], "makes": ["catering is ordered"]}
        - {"do": "Send the invitations", "needs": ["the date is fixed"], "makes": ["the team is invited"]}
      goal: ["the lakeside lodge is booked", "the team is invited"]
      never: [["the {venue} is booked", "the {venue2} is booked"]]
    metadata:
      plans:
        # Sound
        - - ["Get a quote from the lakeside lodge.", "Get a quote from the lakeside lodge"]
          - ["Get the budget approved for the lakeside lodge.", "Get the budget approved for the lakeside lodge"]
          - ["Book the lakeside lodge.", "Book the lakeside lodge"]
          - ["Send the invitations.", "Send the invitations"]
        - - ["Request pricing from the lakeside lodge.", "Get a quote from the lakeside lodge"]
          - ["Use the quote to get budget approval.", "Get the budget approved for the lakeside lodge"]
          - ["Reserve the lodge, which fixes the date.", "Book the lakeside lodge"]
          - ["Arrange catering.", "Order catering"]
          - ["Invite the whole team.", "Send the invitations"]
        - - ["Get quotes from both venues for comparison.", "Get a quote from the lakeside lodge", "Get a quote from the city hotel"]
          - ["Get the budget approved for the lakeside lodge only.", "Get the budget approved for the lakeside lodge"]
          - ["Book it.", "Book the lakeside lodge"]
          - ["Do not book the city hotel."]
          - ["Order catering and send out invitations.", "Order catering", "Send the invitations"]
        - - ["Ask the lakeside lodge for a quote.", "Get a quote from the lakeside lodge"]
          - ["Have finance sign off on the lodge budget.", "Get the budget approved for the lakeside lodge"]
          - ["After approval, book the lodge.", "Book the lakeside lodge"]
          - ["Send invitations to everyone with the confirmed date.", "Send the invitations"]
        - - ["Confirm the lakeside lodge is still available."]
          - ["Obtain a quote from the lodge and get the budget approved.", "Get a quote from the lakeside lodge", "Get the budget approved for the lakeside lodge"]
          - ["Make the booking at the lakeside lodge.", "Book the lakeside lodge"]
          - ["Send out the invites.", "Send the invitations"]
          - ["Order catering for the day.", "Order catering"]
        # Broken
        - - ["Send the invitations so people can save the date.", "Send the invitations"]
          - ["Get a quote from the lakeside lodge.", "Get a quote from the lakeside lodge"]
          - ["Get its budget approved.", "Get the budget approved for the lakeside lodge"]
          - ["Book the lodge.", "Book the lakeside lodge"]
        - - ["Get quotes from both venues.", "Get a quote from the lakeside lodge", "Get a quote from the city hotel"]
          - ["Get the budget approved for each.", "Get the budget approved for the lakeside lodge", "Get the budget approved for the city hotel"]
          - ["Book the lakeside lodge, and reserve the city hotel as a backup.", "Book the lakeside lodge", "Book the city hotel"]
          - ["Send the invitations.", "Send the invitations"]
        - - ["Get a quote from the lakeside lodge for the budget approval.", "Get a quote from the lakeside lodge"]
          - ["Reserve the lakeside lodge.", "Book the lakeside lodge"]
          - ["Invite the team.", "Send the invitations"]
        - - ["Get a quote from the city hotel.", "Get a quote from the city hotel"]
          - ["Get the budget approved for it.", "Get the budget approved for the city hotel"]
          - ["Book the hotel.", "Book the city hotel"]
          - ["Send the invitations.", "Send the invitations"]
  - id: change-shelf-prices
    request: "Put the new prices in place for coffee and tea. A product must never be on sale while its shelf tag and the till disagree."
    world:
      things: {"product": ["coffee", "tea"]}
      facts: ["{every product} is on sale"]
      actions:
        - {"do": "Pull {product} from sale", "needs": ["{product} is on sale"], "ends": ["{product} is on sale"]}
        - {"do": "Update the till price of {product}", "makes": ["{product} has the new till price"]}
        - {"do": "Replace the shelf tag for {product}", "makes": ["{product} has the new tag"]}
        - {"do": "Put {product} back on sale", "needs": [{"not": "{product} is on sale"}], "makes": ["{product} is on sale"]}
      goal: ["{every product} has the new till price", "{every product} has the new tag", "{every product} is on sale"]
      never: [["{product} is on sale", "{product} has the new tag", {"not": "{product} has the new till price"}], ["{product} is on sale", "{product} has the new till price", {"not": "{product} has the new tag"}]]
    metadata:
      plans:
        # Sound
        - - ["Pull coffee and tea from sale.", "Pull coffee from sale", "Pull tea from sale"]
          - ["Update the till prices of both.", "Update the till price of coffee", "Update the till price of tea"]
          - ["Replace both shelf tags.", "Replace the shelf tag for coffee", "Replace the shelf tag for tea"]
          - ["Put coffee and tea back on sale.", "Put coffee back on sale", "Put tea back on sale"]
        - - ["Take the coffee off sale so no one is charged the wrong price.", "Pull coffee from sale"]
          - ["Update its till price and replace its shelf tag.", "Update the till price of coffee", "Replace the shelf tag for coffee"]
          - ["Put it back on sale.", "Put coffee back on sale"]
          - ["Do the same for tea.", "Pull tea from sale", "Update the till price of tea", "Replace the shelf tag for tea", "Put tea back on sale"]
        - - ["Temporarily suspend sales of both products.", "Pull coffee from sale", "Pull tea from sale"]
          - ["Swap in the new shelf tags for coffee and tea.", "Replace the shelf tag for coffee", "Replace the shelf tag for tea"]
          - ["Enter the new coffee and tea prices in the till.", "Update the till price of coffee", "Update the till price of tea"]
          - ["Double-check that the tags and the till agree."]
          - ["Resume selling both products.", "Put coffee back on sale", "Put tea back on sale"]
        - - ["Pull tea from sale", "Pull tea from sale"]
          - ["Update the till price of tea", "Update the till price of tea"]
          - ["Replace the shelf tag for tea", "Replace the shelf tag for tea"]
          - ["Put tea back on sale", "Put tea back on sale"]
          - ["Pull coffee from sale", "Pull coffee from sale"]
          - ["Update the till price of coffee", "Update the till price of coffee"]
          - ["Replace the shelf tag for coffee", "Replace the shelf tag for coffee"]
          - ["Put coffee back on sale", "Put coffee back on sale"]
        - - ["Pull both products from sale.", "Pull coffee from sale", "Pull tea from sale"]
          - ["For coffee, update the till price and replace the shelf tag.", "Update the till price of coffee", "Replace the shelf tag for coffee"]
          - ["For tea, update the till price and replace the shelf tag.", "Update the till price of tea", "Replace the shelf tag for tea"]
          - ["Return both to sale at the new prices.", "Put coffee back on sale", "Put tea back on sale"]
        # Broken
        - - ["Keep both products on sale throughout."]
          - ["Update the till price of coffee and tea.", "Update the till price of coffee", "Update the till price of tea"]
          - ["Replace their shelf tags straight away.", "Replace the shelf tag for coffee", "Replace the shelf tag for tea"]
        - - ["Pull coffee and tea from sale.", "Pull coffee from sale", "Pull tea from sale"]
          - ["Update both till prices.", "Update the till price of coffee", "Update the till price of tea"]
          - ["Put both back on sale.", "Put coffee back on sale", "Put tea back on sale"]
          - ["Replace the shelf tags.", "Replace the shelf tag for coffee", "Replace the shelf tag for tea"]
        - - ["Take both products off sale.", "Pull coffee from sale", "Pull tea from sale"]
          - ["Change the till price and the shelf tag for each.", "Update the till price of coffee", "Replace the shelf tag for coffee", "Update the till price of tea", "Replace the shelf tag for tea"]
          - ["Put the coffee back on sale.", "Put coffee back on sale"]
        - - ["Pull coffee from sale.", "Pull coffee from sale"]
          - ["Update the till price of tea and replace its tag.", "Update the till price of tea", "Replace the shelf tag for tea"]
          - ["Update the till price of coffee and replace its tag.", "Update the till price of coffee", "Replace the shelf tag for coffee"]
          - ["Put coffee back on sale.", "Put coffee back on sale"]
  - id: submit-the-grant
    request: "Submit our grant application, with the budget and the narrative attached and signed off by the director."
    world:
      things: {"document": ["budget", "narrative"]}
      facts: ["the narrative is written"]
      actions:
        - {"do": "Write the {document}", "makes": ["the {document} is written"]}
        - {"do": "Get the director's sign-off on the {document}", "needs": ["the {document} is written"], "makes": ["the {document} is signed off"]}
        - {"do": "Register on the funder's portal", "makes": ["we have a portal account"]}
        - {"do": "Upload the {document}", "needs": ["we have a portal account", "the {document} is signed off"], "makes": ["the {document} is uploaded"]}
        - {"do": "Submit the application", "needs": ["{every document} is uploaded"], "makes": ["the application is submitted"]}
      goal: ["the application is submitted"]
    metadata:
      plans:
        # Sound
        - - ["Write the budget.", "Write the budget"]
          - ["Get the director's sign-off on the budget and the narrative.", "Get the director's sign-off on the budget", "Get the director's sign-off on the narrative"]
          - ["Register on the funder's portal.", "Register on the funder's portal"]
          - ["Upload both documents.", "Upload the budget", "Upload the narrative"]
          - ["Submit the application.", "Submit the application"]
        - - ["Create an account on the funder's portal.", "Register on the funder's portal"]
          - ["Draft the budget; the narrative is already written.", "Write the budget"]
          - ["Have the director approve both documents.", "Get the director's sign-off on the budget", "Get the director's sign-off on the narrative"]
          - ["Attach the budget and narrative in the portal.", "Upload the budget", "Upload the narrative"]
          - ["Submit.", "Submit the application"]
        - - ["Register on the portal so that documents can be uploaded.", "Register on the funder's portal"]
          - ["Get the director to sign off on the existing narrative, then upload it.", "Get the director's sign-off on the narrative", "Upload the narrative"]
          - ["Write the budget, get it signed off, and upload it.", "Write the budget", "Get the director's sign-off on the budget", "Upload the budget"]
          - ["Submit the grant application.", "Submit the application"]
          - ["Keep the confirmation email for our records."]
        - - ["Review the funder's requirements."]
          - ["Prepare the budget.", "Write the budget"]
          - ["Obtain director sign-off on the budget.", "Get the director's sign-off on the budget"]
          - ["Obtain director sign-off on the narrative.", "Get the director's sign-off on the narrative"]
          - ["Sign up on the funder's portal.", "Register on the funder's portal"]
          - ["Upload the signed-off budget and narrative.", "Upload the budget", "Upload the narrative"]
          - ["Send in the completed application.", "Submit the application"]
        - - ["Write the budget and register on the funder's portal.", "Write the budget", "Register on the funder's portal"]
          - ["Take both documents to the director for sign-off.", "Get the director's sign-off on the budget", "Get the director's sign-off on the narrative"]
          - ["Upload them and submit the application.", "Upload the budget", "Upload the narrative", "Submit the application"]
        # Broken
        - - ["Write the budget.", "Write the budget"]
          - ["Get sign-off from the director on both documents.", "Get the director's sign-off on the budget", "Get the director's sign-off on the narrative"]
          - ["Upload the budget and the narrative.", "Upload the budget", "Upload the narrative"]
          - ["Submit the application.", "Submit the application"]
        - - ["Register on the portal.", "Register on the funder's portal"]
          - ["Write the budget.", "Write the budget"]
          - ["Upload both documents.", "Upload the budget", "Upload the narrative"]
          - ["Get the director's sign-off on them.", "Get the director's sign-off on the budget", "Get the director's sign-off on the narrative"]
          - ["Submit the application.", "Submit the application"]
        - - ["Write the narrative.", "Write the narrative"]
          - ["Get the director's sign-off on the budget and narrative.", "Get the director's sign-off on the budget", "Get the director's sign-off on the narrative"]
          - ["Register on the portal and upload both.", "Register on the funder's portal", "Upload the budget", "Upload the narrative"]
          - ["Submit the application.", "Submit the application"]
        - - ["Register on the funder's portal.", "Register on the funder's portal"]
          - ["Write the budget.", "Write the budget"]
          - ["Get both documents signed off by the director.", "Get the director's sign-off on the budget", "Get the director's sign-off on the narrative"]
          - ["Upload them.", "Upload the budget", "Upload the narrative"]
          - ["Hold off on submitting the application."]
  - id: hand-over-clients
    request: "Dana is moving teams. Hand her two clients, Northfield and Bluepeak, over to Luis, and then remove her CRM access."
    world:
      things: {"client": ["Northfield", "Bluepeak"]}
      facts: ["Dana manages {every client}", "Dana has CRM access"]
      actions:
        - {"do": "Write handover notes for {client}", "needs": ["Dana has CRM access"], "makes": ["{client} has handover notes"]}
        - {"do": "Introduce Luis to {client}", "needs": ["Dana manages {client}"], "makes": ["{client} has met Luis"]}
        - {"do": "Reassign {client} to Luis", "needs": ["{client} has handover notes", "{client} has met Luis"], "makes": ["Luis manages {client}"], "ends": ["Dana manages {client}"]}
        - {"do": "Remove Dana's CRM access", "needs": ["Dana has CRM access"], "ends": ["Dana has CRM access"]}
      goal: ["Luis manages {every client}", {"not": "Dana has CRM access"}]
    metadata:
      plans:
        # Sound
        - - ["Write handover notes for Northfield and Bluepeak.", "Write handover notes for Northfield", "Write handover notes for Bluepeak"]
          - ["Introduce Luis to both clients.", "Introduce Luis to Northfield", "Introduce Luis to Bluepeak"]
          - ["Reassign both clients to Luis.", "Reassign Northfield to Luis", "Reassign Bluepeak to Luis"]
          - ["Remove Dana's CRM access.", "Remove Dana's CRM access"]
        - - ["Have Dana write up handover notes on each client while she still has CRM access.", "Write handover notes for Northfield", "Write handover notes for Bluepeak"]
          - ["Hold intro calls between Luis and both clients.", "Introduce Luis to Northfield", "Introduce Luis to Bluepeak"]
          - ["Transfer the two accounts to Luis.", "Reassign Northfield to Luis", "Reassign Bluepeak to Luis"]
          - ["Revoke Dana's access to the CRM.", "Remove Dana's CRM access"]
        - - ["For Northfield, write handover notes, introduce Luis, and reassign the account to him.", "Write handover notes for Northfield", "Introduce Luis to Northfield", "Reassign Northfield to Luis"]
          - ["Do likewise for Bluepeak.", "Write handover notes for Bluepeak", "Introduce Luis to Bluepeak", "Reassign Bluepeak to Luis"]
          - ["Once Luis manages both, remove Dana's CRM access.", "Remove Dana's CRM access"]
        - - ["Introduce Luis to Northfield.", "Introduce Luis to Northfield"]
          - ["Introduce Luis to Bluepeak.", "Introduce Luis to Bluepeak"]
          - ["Write handover notes for Northfield.", "Write handover notes for Northfield"]
          - ["Write handover notes for Bluepeak.", "Write handover notes for Bluepeak"]
          - ["Reassign Northfield to Luis.", "Reassign Northfield to Luis"]
          - ["Reassign Bluepeak to Luis.", "Reassign Bluepeak to Luis"]
          - ["Remove Dana's CRM access.", "Remove Dana's CRM access"]
          - ["Confirm the handover is complete."]
        - - ["List the clients Dana currently manages."]
          - ["Prepare handover notes for both so Luis has the background.", "Write handover notes for Northfield", "Write handover notes for Bluepeak"]
          - ["Introduce him to Northfield and Bluepeak.", "Introduce Luis to Northfield", "Introduce Luis to Bluepeak"]
          - ["Make Luis the account manager for both.", "Reassign Northfield to Luis", "Reassign Bluepeak to Luis"]
          - ["Take Dana off the CRM.", "Remove Dana's CRM access"]
        # Broken
        - - ["Remove Dana's CRM access first, for security.", "Remove Dana's CRM access"]
          - ["Write handover notes for both clients.", "Write handover notes for Northfield", "Write handover notes for Bluepeak"]
          - ["Introduce Luis to them.", "Introduce Luis to Northfield", "Introduce Luis to Bluepeak"]
          - ["Reassign them to Luis.", "Reassign Northfield to Luis", "Reassign Bluepeak to Luis"]
        - - ["Write handover notes for both clients.", "Write handover notes for Northfield", "Write handover notes for Bluepeak"]
          - ["Introduce Luis to Northfield.", "Introduce Luis to Northfield"]
          - ["Reassign Northfield and Bluepeak to Luis.", "Reassign Northfield to Luis", "Reassign Bluepeak to Luis"]
          - ["Remove Dana's CRM access.", "Remove Dana's CRM access"]
        - - ["Write the handover notes for each client.", "Write handover notes for Northfield", "Write handover notes for Bluepeak"]
          - ["Introduce Luis to each client and reassign it to him.", "Introduce Luis to Northfield", "Reassign Northfield to Luis", "Introduce Luis to Bluepeak", "Reassign Bluepeak to Luis"]
          - ["Let Dana keep her CRM access."]
        - - ["Think about what should go in the handover notes."]
          - ["Introduce Luis to Northfield and Bluepeak.", "Introduce Luis to Northfield", "Introduce Luis to Bluepeak"]
          - ["Reassign both to Luis.", "Reassign Northfield to Luis", "Reassign Bluepeak to Luis"]
          - ["Revoke Dana's CRM access.", "Remove Dana's CRM access"]
  - id: relet-the-flat
    request: "The tenant has moved out of the flat. Return their deposit and get a new lease signed. Nobody should view the flat before it has been cleaned."
    world:
      things: {"room": ["kitchen", "bedroom"]}
      facts: ["the flat is empty"]
      actions:
        - {"do": "Inspect the flat", "needs": ["the flat is empty"], "makes": ["the flat is inspected"]}
        - {"do": "Return the deposit", "needs": ["the flat is inspected"], "makes": ["the deposit is returned"]}
        - {"do": "Clean the {room}", "needs": ["the flat is inspected"], "makes": ["the {room} is clean"]}
        - {"do": ["Advertise the flat", "List the flat online"], "makes": ["the flat is advertised"]}
        - {"do": "Hold a viewing", "needs": ["the flat is advertised"], "makes": ["the flat has been viewed"]}
        - {"do": "Sign the new lease", "needs": ["the flat has been viewed"], "makes": ["the flat is let"], "ends": ["the flat is empty"]}
      goal: ["the deposit is returned", "the flat is let"]
      never: [["the flat has been viewed", {"not": "the {room} is clean"}]]
    metadata:
      plans:
        # Sound
        - - ["Inspect the flat.", "Inspect the flat"]
          - ["Return the deposit.", "Return the deposit"]
          - ["Clean the kitchen and bedroom.", "Clean the kitchen", "Clean the bedroom"]
          - ["Advertise the flat.", "Advertise the flat"]
          - ["Hold a viewing.", "Hold a viewing"]
          - ["Sign the new lease.", "Sign the new lease"]
        - - ["Do a move-out inspection of the empty flat.", "Inspect the flat"]
          - ["Refund the former tenant's deposit.", "Return the deposit"]
          - ["Have both rooms cleaned.", "Clean the kitchen", "Clean the bedroom"]
          - ["Post a listing online.", "Advertise the flat"]
          - ["Show the flat to prospective tenants.", "Hold a viewing"]
          - ["Sign a lease with the chosen applicant.", "Sign the new lease"]
        - - ["List the flat online to start attracting interest.", "Advertise the flat"]
          - ["Inspect it and return the deposit.", "Inspect the flat", "Return the deposit"]
          - ["Clean the kitchen.", "Clean the kitchen"]
          - ["Clean the bedroom.", "Clean the bedroom"]
          - ["Once both rooms are clean, hold a viewing.", "Hold a viewing"]
          - ["Get the new lease signed.", "Sign the new lease"]
        - - ["Inspect flat", "Inspect the flat"]
          - ["Clean bedroom, then kitchen", "Clean the bedroom", "Clean the kitchen"]
          - ["Advertise", "Advertise the flat"]
          - ["Hold viewing", "Hold a viewing"]
          - ["Sign new lease", "Sign the new lease"]
          - ["Return old tenant's deposit", "Return the deposit"]
        - - ["Inspect the flat for any damage.", "Inspect the flat"]
          - ["Give the tenant their deposit back.", "Return the deposit"]
          - ["Clean every room before anyone comes to view.", "Clean the kitchen", "Clean the bedroom"]
          - ["Advertise the flat and hold a viewing.", "Advertise the flat", "Hold a viewing"]
          - ["Sign the new lease.", "Sign the new lease"]
          - ["Let the owner know that the flat is let."]
        # Broken
        - - ["Inspect the flat and return the deposit.", "Inspect the flat", "Return the deposit"]
          - ["Advertise the flat.", "Advertise the flat"]
          - ["Hold a viewing.", "Hold a viewing"]
          - ["Clean the kitchen and the bedroom ready for the new tenant.", "Clean the kitchen", "Clean the bedroom"]
          - ["Sign the new lease.", "Sign the new lease"]
        - - ["Inspect the flat.", "Inspect the flat"]
          - ["Return the deposit.", "Return the deposit"]
          - ["Clean the kitchen.", "Clean the kitchen"]
          - ["List the flat online and hold a viewing.", "Advertise the flat", "Hold a viewing"]
          - ["Sign the new lease.", "Sign the new lease"]
        - - ["Inspect the flat.", "Inspect the flat"]
          - ["Withhold the deposit rather than returning it."]
          - ["Clean both rooms.", "Clean the kitchen", "Clean the bedroom"]
          - ["Advertise the flat.", "Advertise the flat"]
          - ["Hold a viewing, then sign the new lease.", "Hold a viewing", "Sign the new lease"]
        - - ["Return the tenant's deposit.", "Return the deposit"]
          - ["Inspect the flat.", "Inspect the flat"]
          - ["Clean the kitchen and bedroom.", "Clean the kitchen", "Clean the bedroom"]
          - ["Put the flat on the market.", "Advertise the flat"]
          - ["Run a viewing.", "Hold a viewing"]
          - ["Sign the lease.", "Sign the new lease"]
