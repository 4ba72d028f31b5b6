# Model-written plans, worded without sight of the reader. Each task is followed by the steps that it does.
scenarios:
  - id: two-loads-of-laundry
    request: "Get the whites and the darks washed, dried and folded. The washer takes one load at a time."
    world:
      things: {"load": ["whites", "darks"]}
      facts: ["the washer is empty"]
      actions:
        - {"do": "Wash the {load}", "needs": ["the washer is empty"], "makes": ["the {load} are in the washer"], "ends": ["the washer is empty"]}
        - {"do": "Hang the {load} out to dry", "needs": ["the {load} are in the washer"], "makes": ["the {load} are dry", "the washer is empty"], "ends": ["the {load} are in the washer"]}
        - {"do": "Fold the {load}", "needs": ["the {load} are dry"], "makes": ["the {load} are folded"]}
      goal: ["the whites are folded", "the darks are folded"]
    metadata:
      plans:
        # Sound
        - - ["Wash the whites.", "Wash the whites"]
          - ["Hang the whites out to dry.", "Hang the whites out to dry"]
          - ["Wash the darks.", "Wash the darks"]
          - ["Hang the darks out to dry.", "Hang the darks out to dry"]
          - ["Fold both loads.", "Fold the whites", "Fold the darks"]
        - - ["Run the darks through the washer first.", "Wash the darks"]
          - ["Hang them up, which frees the washer.", "Hang the darks out to dry"]
          - ["Put the whites on to wash.", "Wash the whites"]
          - ["While they wash, fold the darks.", "Fold the darks"]
          - ["Hang the whites on the line.", "Hang the whites out to dry"]
          - ["Fold them once dry.", "Fold the whites"]
        - - ["Wash, hang and fold the whites.", "Wash the whites", "Hang the whites out to dry", "Fold the whites"]
          - ["Then do the same with the darks.", "Wash the darks", "Hang the darks out to dry", "Fold the darks"]
        - - ["Check that the washer is empty."]
          - ["Wash the whites and hang them out to dry.", "Wash the whites", "Hang the whites out to dry"]
          - ["Wash the darks and hang them out to dry.", "Wash the darks", "Hang the darks out to dry"]
          - ["When everything is dry, fold it all.", "Fold the whites", "Fold the darks"]
        - - ["Start a wash with the whites.", "Wash the whites"]
          - ["Take the whites out of the washer and hang them to dry.", "Hang the whites out to dry"]
          - ["Wash the second load, the darks.", "Wash the darks"]
          - ["Line-dry the darks.", "Hang the darks out to dry"]
          - ["Fold the dry whites and darks.", "Fold the whites", "Fold the darks"]
        # Broken
        - - ["Wash the whites.", "Wash the whites"]
          - ["Wash the darks.", "Wash the darks"]
          - ["Hang both loads out to dry.", "Hang the whites out to dry", "Hang the darks out to dry"]
          - ["Fold them.", "Fold the whites", "Fold the darks"]
        - - ["Wash the whites and hang them out.", "Wash the whites", "Hang the whites out to dry"]
          - ["Wash the darks.", "Wash the darks"]
          - ["Fold the whites and the darks.", "Fold the whites", "Fold the darks"]
        - - ["Wash the darks, then hang them to dry.", "Wash the darks", "Hang the darks out to dry"]
          - ["Wash the whites, then hang them to dry.", "Wash the whites", "Hang the whites out to dry"]
          - ["Fold the whites.", "Fold the whites"]
          - ["Leave the darks unfolded."]
        - - ["Wash the whites.", "Wash the whites"]
          - ["Hang the darks out to dry.", "Hang the darks out to dry"]
          - ["Wash the darks.", "Wash the darks"]
          - ["Hang the whites out to dry.", "Hang the whites out to dry"]
          - ["Fold everything.", "Fold the whites", "Fold the darks"]
  - id: bake-a-birthday-cake
    request: "Bake and ice a birthday cake. We're out of eggs and butter."
    world:
      things: {"ingredient": ["eggs", "butter", "flour"]}
      facts: ["we have flour"]
      actions:
        - {"do": "Buy {ingredient}", "makes": ["we have {ingredient}"]}
        - {"do": "Preheat the oven", "makes": ["the oven is hot"]}
        - {"do": "Mix the batter", "needs": ["we have {every ingredient}"], "makes": ["the batter is ready"]}
        - {"do": "Bake the cake", "needs": ["the oven is hot", "the batter is ready"], "makes": ["the cake is baked"]}
        - {"do": "Let the cake cool", "needs": ["the cake is baked"], "makes": ["the cake is cool"]}
        - {"do": ["Ice the cake", "Frost the cake"], "needs": ["the cake is cool"], "makes": ["the cake is iced"]}
      goal: ["the cake is iced"]
    metadata:
      plans:
        # Sound
        - - ["Buy eggs and butter.", "Buy eggs", "Buy butter"]
          - ["Preheat the oven.", "Preheat the oven"]
          - ["Mix the batter.", "Mix the batter"]
          - ["Bake the cake.", "Bake the cake"]
          - ["Let the cake cool.", "Let the cake cool"]
          - ["Ice the cake.", "Ice the cake"]
        - - ["Pick up eggs and butter from the shop; we already have flour.", "Buy eggs", "Buy butter"]
          - ["Turn the oven on to heat up.", "Preheat the oven"]
          - ["Combine the eggs, butter and flour into a batter.", "Mix the batter"]
          - ["Bake until golden.", "Bake the cake"]
          - ["Leave it to cool completely so the icing won't melt.", "Let the cake cool"]
          - ["Frost it.", "Ice the cake"]
        - - ["Check the cupboard to see what's missing."]
          - ["Buy eggs.", "Buy eggs"]
          - ["Buy butter.", "Buy butter"]
          - ["Mix the batter and preheat the oven.", "Mix the batter", "Preheat the oven"]
          - ["Bake the cake, then let it cool.", "Bake the cake", "Let the cake cool"]
          - ["Spread the icing over the cooled cake.", "Ice the cake"]
        - - ["Buy the missing ingredients (eggs, butter)", "Buy eggs", "Buy butter"]
          - ["Make batter", "Mix the batter"]
          - ["Preheat oven", "Preheat the oven"]
          - ["Bake", "Bake the cake"]
          - ["Cool", "Let the cake cool"]
          - ["Ice", "Ice the cake"]
        - - ["Go shopping for butter and eggs.", "Buy butter", "Buy eggs"]
          - ["Preheat the oven to 180°C.", "Preheat the oven"]
          - ["While it heats, mix up the batter.", "Mix the batter"]
          - ["Put the cake in the oven for 30 minutes.", "Bake the cake"]
          - ["Cool it on a wire rack.", "Let the cake cool"]
          - ["Decorate the cake with icing.", "Ice the cake"]
        # Broken
        - - ["Buy eggs and flour.", "Buy eggs", "Buy flour"]
          - ["Preheat the oven.", "Preheat the oven"]
          - ["Mix the batter and bake the cake.", "Mix the batter", "Bake the cake"]
          - ["Let it cool, then ice it.", "Let the cake cool", "Ice the cake"]
        - - ["Buy eggs and butter.", "Buy eggs", "Buy butter"]
          - ["Preheat the oven and mix the batter.", "Preheat the oven", "Mix the batter"]
          - ["Bake the cake.", "Bake the cake"]
          - ["Ice it straight out of the oven.", "Ice the cake"]
          - ["Let it cool.", "Let the cake cool"]
        - - ["Get eggs and butter from the store.", "Buy eggs", "Buy butter"]
          - ["Mix the batter.", "Mix the batter"]
          - ["Bake the cake.", "Bake the cake"]
          - ["Let it cool.", "Let the cake cool"]
          - ["Frost the cake.", "Ice the cake"]
        - - ["Buy eggs and butter.", "Buy eggs", "Buy butter"]
          - ["Preheat the oven.", "Preheat the oven"]
          - ["Mix the batter.", "Mix the batter"]
          - ["Bake the cake and let it cool.", "Bake the cake", "Let the cake cool"]
          - ["Watch a video on how to ice the cake."]
  - id: change-a-flat-tyre
    request: "Swap the flat tyre for the spare and get the car back on the ground, ready to drive."
    world:
      things: {"wheel": ["flat tyre", "spare"]}
      facts: ["the flat tyre is on the car", "the nuts are tight"]
      actions:
        - {"do": "Loosen the nuts", "needs": [{"not": "the car is raised"}], "ends": ["the nuts are tight"]}
        - {"do": "Jack up the car", "makes": ["the car is raised"]}
        - {"do": "Take off the {wheel}", "needs": ["the car is raised", {"not": "the nuts are tight"}, "the {wheel} is on the car"], "makes": ["the hub is bare"], "ends": ["the {wheel} is on the car"]}
        - {"do": "Fit the {wheel}", "needs": ["the hub is bare"], "makes": ["the {wheel} is on the car"], "ends": ["the hub is bare"]}
        - {"do": "Lower the car", "needs": ["the car is raised", {"not": "the hub is bare"}], "ends": ["the car is raised"]}
        - {"do": "Tighten the nuts", "needs": [{"not": "the hub is bare"}], "makes": ["the nuts are tight"]}
      goal: ["the spare is on the car", "the nuts are tight", {"not": "the car is raised"}]
    metadata:
      plans:
        # Sound
        - - ["Loosen the nuts.", "Loosen the nuts"]
          - ["Jack up the car.", "Jack up the car"]
          - ["Take off the flat tyre.", "Take off the flat tyre"]
          - ["Fit the spare.", "Fit the spare"]
          - ["Lower the car.", "Lower the car"]
          - ["Tighten the nuts.", "Tighten the nuts"]
        - - ["Slacken the wheel nuts while the car is still on the ground.", "Loosen the nuts"]
          - ["Raise the car with the jack.", "Jack up the car"]
          - ["Remove the flat.", "Take off the flat tyre"]
          - ["Mount the spare wheel on the hub.", "Fit the spare"]
          - ["Do the nuts up tight.", "Tighten the nuts"]
          - ["Let the car down off the jack.", "Lower the car"]
        - - ["Make sure you are parked somewhere safe."]
          - ["Loosen the nuts, then jack the car up.", "Loosen the nuts", "Jack up the car"]
          - ["Take the flat tyre off and put the spare on.", "Take off the flat tyre", "Fit the spare"]
          - ["Lower the car and tighten the nuts.", "Lower the car", "Tighten the nuts"]
        - - ["Loosen lug nuts", "Loosen the nuts"]
          - ["Jack up car", "Jack up the car"]
          - ["Swap the flat tyre for the spare", "Take off the flat tyre", "Fit the spare"]
          - ["Lower car", "Lower the car"]
          - ["Tighten lug nuts", "Tighten the nuts"]
          - ["Check spare's pressure"]
        - - ["Before lifting the car, loosen the nuts.", "Loosen the nuts"]
          - ["Jack it up so the wheel can come off.", "Jack up the car"]
          - ["Pull off the flat tyre.", "Take off the flat tyre"]
          - ["Fit the spare in its place.", "Fit the spare"]
          - ["Lower the car back to the ground.", "Lower the car"]
          - ["Finish by tightening the nuts fully.", "Tighten the nuts"]
        # Broken
        - - ["Jack up the car.", "Jack up the car"]
          - ["Loosen the nuts.", "Loosen the nuts"]
          - ["Take off the flat tyre and fit the spare.", "Take off the flat tyre", "Fit the spare"]
          - ["Lower the car.", "Lower the car"]
          - ["Tighten the nuts.", "Tighten the nuts"]
        - - ["Loosen the nuts and jack up the car.", "Loosen the nuts", "Jack up the car"]
          - ["Remove the flat tyre.", "Take off the flat tyre"]
          - ["Put on the spare.", "Fit the spare"]
          - ["Lower the car so it is ready to drive.", "Lower the car"]
        - - ["Loosen the nuts.", "Loosen the nuts"]
          - ["Jack up the car.", "Jack up the car"]
          - ["Take off the flat tyre.", "Take off the flat tyre"]
          - ["Fit the flat tyre.", "Fit the flat tyre"]
          - ["Lower the car and tighten the nuts.", "Lower the car", "Tighten the nuts"]
        - - ["Loosen the nuts.", "Loosen the nuts"]
          - ["Without jacking up the car, take off the flat tyre.", "Take off the flat tyre"]
          - ["Fit the spare.", "Fit the spare"]
          - ["Tighten the nuts.", "Tighten the nuts"]
  - id: paint-the-bedroom
    request: "Paint the bedroom walls and ceiling, and leave the room tidy. Do the ceiling first so it doesn't drip on the walls."
    world:
      things: {"surface": ["ceiling", "walls"]}
      facts: ["the room is empty"]
      actions:
        - {"do": ["Cover the floor", "Lay dust sheets"], "makes": ["the floor is covered"]}
        - {"do": "Prime the {surface}", "needs": ["the floor is covered"], "makes": ["there is primer on the {surface}"]}
        - {"do": "Paint the {surface}", "needs": ["the floor is covered", "there is primer on the {surface}"], "makes": ["there is paint on the {surface}"]}
        - {"do": "Take up the dust sheets", "needs": ["the floor is covered"], "ends": ["the floor is covered"]}
      goal: ["there is paint on {every surface}", {"not": "the floor is covered"}]
      never: [["there is paint on the walls", {"not": "there is paint on the ceiling"}]]
    metadata:
      plans:
        # Sound
        - - ["Cover the floor.", "Cover the floor"]
          - ["Prime the ceiling and the walls.", "Prime the ceiling", "Prime the walls"]
          - ["Paint the ceiling.", "Paint the ceiling"]
          - ["Paint the walls.", "Paint the walls"]
          - ["Take up the dust sheets.", "Take up the dust sheets"]
        - - ["Put down dust sheets to protect the floor.", "Cover the floor"]
          - ["Prime and paint the ceiling.", "Prime the ceiling", "Paint the ceiling"]
          - ["Prime and paint the walls.", "Prime the walls", "Paint the walls"]
          - ["Remove the dust sheets to leave the room tidy.", "Take up the dust sheets"]
        - - ["Lay dust sheets.", "Cover the floor"]
          - ["Apply a coat of primer to both surfaces.", "Prime the ceiling", "Prime the walls"]
          - ["Paint the ceiling first, then the walls.", "Paint the ceiling", "Paint the walls"]
          - ["Wait for the paint to dry."]
          - ["Pack away the sheets.", "Take up the dust sheets"]
        - - ["Check that the room is empty."]
          - ["Protect the floor with dust sheets.", "Cover the floor"]
          - ["Prime the ceiling, then paint it.", "Prime the ceiling", "Paint the ceiling"]
          - ["Repeat for the walls.", "Prime the walls", "Paint the walls"]
          - ["Uncover the floor.", "Take up the dust sheets"]
        - - ["Cover the bedroom floor before starting.", "Cover the floor"]
          - ["Prime the walls.", "Prime the walls"]
          - ["Prime the ceiling.", "Prime the ceiling"]
          - ["Roll paint onto the ceiling so any drips land on unpainted walls.", "Paint the ceiling"]
          - ["Give the walls their top coat.", "Paint the walls"]
          - ["Tidy up by taking up the dust sheets.", "Take up the dust sheets"]
        # Broken
        - - ["Lay dust sheets.", "Cover the floor"]
          - ["Prime and paint the walls.", "Prime the walls", "Paint the walls"]
          - ["Prime and paint the ceiling.", "Prime the ceiling", "Paint the ceiling"]
          - ["Take up the dust sheets.", "Take up the dust sheets"]
        - - ["Cover the floor.", "Cover the floor"]
          - ["Prime the ceiling.", "Prime the ceiling"]
          - ["Paint the ceiling, followed by the walls.", "Paint the ceiling", "Paint the walls"]
          - ["Remove the dust sheets.", "Take up the dust sheets"]
        - - ["Cover the floor.", "Cover the floor"]
          - ["Prime both surfaces.", "Prime the ceiling", "Prime the walls"]
          - ["Paint the ceiling.", "Paint the ceiling"]
          - ["Take up the dust sheets.", "Take up the dust sheets"]
          - ["Paint the walls.", "Paint the walls"]
        - - ["Lay the dust sheets.", "Cover the floor"]
          - ["Prime the ceiling and walls.", "Prime the ceiling", "Prime the walls"]
          - ["Paint the ceiling and then the walls.", "Paint the ceiling", "Paint the walls"]
          - ["Leave the dust sheets down."]
  - id: plan-the-trip
    request: "Get me ready for my trip abroad: visa, flight and hotel. My passport has expired. Don't book the flight until the visa is granted."
    world:
      things: {"booking": ["flight", "hotel"]}
      facts: ["the passport is expired"]
      actions:
        - {"do": "Get passport photos taken", "makes": ["I have photos"]}
        - {"do": "Renew the passport", "needs": ["I have photos"], "makes": ["the passport is valid"], "ends": ["the passport is expired"]}
        - {"do": "Apply for the visa", "needs": ["the passport is valid", "the hotel is booked"], "makes": ["the visa is granted"]}
        - {"do": "Book the {booking}", "makes": ["the {booking} is booked"]}
      goal: ["the visa is granted", "{every booking} is booked"]
      never: [["the flight is booked", {"not": "the visa is granted"}]]
    metadata:
      plans:
        # Sound
        - - ["Get passport photos taken.", "Get passport photos taken"]
          - ["Renew the passport.", "Renew the passport"]
          - ["Book the hotel.", "Book the hotel"]
          - ["Apply for the visa.", "Apply for the visa"]
          - ["Book the flight.", "Book the flight"]
        - - ["Book a hotel, since the visa application needs a reservation.", "Book the hotel"]
          - ["Have new passport photos taken.", "Get passport photos taken"]
          - ["Use them to renew your passport.", "Renew the passport"]
          - ["Submit the visa application.", "Apply for the visa"]
          - ["Once the visa is granted, book your flight.", "Book the flight"]
        - - ["Get photos and renew the expired passport.", "Get passport photos taken", "Renew the passport"]
          - ["Reserve a hotel room.", "Book the hotel"]
          - ["Apply for a visa with the new passport and hotel booking.", "Apply for the visa"]
          - ["Wait for the visa to come through."]
          - ["Buy the plane ticket.", "Book the flight"]
        - - ["Passport photos", "Get passport photos taken"]
          - ["Passport renewal", "Renew the passport"]
          - ["Hotel booking", "Book the hotel"]
          - ["Visa application", "Apply for the visa"]
          - ["Flight booking", "Book the flight"]
        - - ["Look up the entry requirements."]
          - ["Visit a photo booth for passport photos.", "Get passport photos taken"]
          - ["Send off for a new passport.", "Renew the passport"]
          - ["Book the hotel, but not the flight yet.", "Book the hotel"]
          - ["Apply for the visa, and then book the flight.", "Apply for the visa", "Book the flight"]
        # Broken
        - - ["Get passport photos and renew the passport.", "Get passport photos taken", "Renew the passport"]
          - ["Book the flight and hotel.", "Book the flight", "Book the hotel"]
          - ["Apply for the visa.", "Apply for the visa"]
        - - ["Get passport photos taken.", "Get passport photos taken"]
          - ["Renew your passport.", "Renew the passport"]
          - ["Apply for the visa.", "Apply for the visa"]
          - ["Book the hotel and the flight.", "Book the hotel", "Book the flight"]
        - - ["Get photos taken for the passport renewal.", "Get passport photos taken"]
          - ["Book the hotel.", "Book the hotel"]
          - ["Apply for the visa.", "Apply for the visa"]
          - ["Book the flight.", "Book the flight"]
        - - ["Have passport photos taken.", "Get passport photos taken"]
          - ["Renew the passport.", "Renew the passport"]
          - ["Browse hotels but don't book one."]
          - ["Apply for the visa.", "Apply for the visa"]
          - ["Book the flight.", "Book the flight"]
  - id: repot-the-plants
    request: "Repot the fern and the basil and water them in. Leave the cactus dry."
    world:
      things: {"plant": ["fern", "basil", "cactus"]}
      facts: ["{every plant} is in its old pot"]
      actions:
        - {"do": "Buy compost", "makes": ["there is compost"]}
        - {"do": "Repot the {plant}", "needs": ["there is compost", "the {plant} is in its old pot"], "makes": ["the {plant} is in a new pot"], "ends": ["the {plant} is in its old pot", "the {plant} is watered"]}
        - {"do": "Water the {plant}", "makes": ["the {plant} is watered"]}
      goal: ["the fern is in a new pot", "the basil is in a new pot", "the fern is watered", "the basil is watered"]
      never: [["the cactus is watered"]]
    metadata:
      plans:
        # Sound
        - - ["Buy compost", "Buy compost"]
          - ["Repot the fern", "Repot the fern"]
          - ["Repot the basil", "Repot the basil"]
          - ["Water the fern", "Water the fern"]
          - ["Water the basil", "Water the basil"]
        - - ["Pick up a bag of compost at the garden centre.", "Buy compost"]
          - ["Move the fern and the basil into new pots.", "Repot the fern", "Repot the basil"]
          - ["Give them both a good drink.", "Water the fern", "Water the basil"]
          - ["Don't water the cactus."]
        - - ["Buy compost for the repotting.", "Buy compost"]
          - ["Repot the basil and water it in.", "Repot the basil", "Water the basil"]
          - ["Do the same for the fern.", "Repot the fern", "Water the fern"]
        - - ["Get some compost.", "Buy compost"]
          - ["Transplant the fern into a bigger pot with fresh compost.", "Repot the fern"]
          - ["Transplant the basil too.", "Repot the basil"]
          - ["Water the two repotted plants, keeping the cactus dry.", "Water the fern", "Water the basil"]
          - ["Check on them in a few days."]
        - - ["Buy compost, as there is none.", "Buy compost"]
          - ["Repot both the fern and the basil.", "Repot the fern", "Repot the basil"]
          - ["Water every plant except the cactus.", "Water the fern", "Water the basil"]
        # Broken
        - - ["Buy compost.", "Buy compost"]
          - ["Repot the fern and basil.", "Repot the fern", "Repot the basil"]
          - ["Water all the plants.", "Water the fern", "Water the basil", "Water the cactus"]
        - - ["Buy compost.", "Buy compost"]
          - ["Water the fern and the basil.", "Water the fern", "Water the basil"]
          - ["Repot them.", "Repot the fern", "Repot the basil"]
        - - ["Add compost to the shopping list for next week."]
          - ["Repot the fern and the basil.", "Repot the fern", "Repot the basil"]
          - ["Water them in.", "Water the fern", "Water the basil"]
        - - ["Buy some compost.", "Buy compost"]
          - ["Repot the fern and the cactus.", "Repot the fern", "Repot the cactus"]
          - ["Water the fern and the basil.", "Water the fern", "Water the basil"]
  - id: switch-phones
    request: "Move my photos and contacts to the new phone, then trade in the old one. I don't want to lose anything."
    world:
      things: {"data": ["photos", "contacts"]}
      facts: ["the old phone has the {every data}"]
      actions:
        - {"do": "Back up the {data}", "needs": ["the old phone has the {data}"], "makes": ["the cloud has the {data}"]}
        - {"do": "Set up the new phone", "makes": ["the new phone is ready"]}
        - {"do": "Restore the {data} to the new phone", "needs": ["the new phone is ready", "the cloud has the {data}"], "makes": ["the new phone has the {data}"]}
        - {"do": ["Wipe the old phone", "Factory-reset the old phone"], "makes": ["the old phone is wiped"], "ends": ["the old phone has the {every data}"]}
        - {"do": "Trade in the old phone", "needs": ["the old phone is wiped"], "makes": ["the old phone is traded in"]}
      goal: ["the new phone has the {every data}", "the old phone is traded in"]
    metadata:
      plans:
        # Sound
        - - ["Back up the photos and contacts.", "Back up the photos", "Back up the contacts"]
          - ["Set up the new phone.", "Set up the new phone"]
          - ["Restore the photos and contacts to the new phone.", "Restore the photos to the new phone", "Restore the contacts to the new phone"]
          - ["Wipe the old phone.", "Wipe the old phone"]
          - ["Trade in the old phone.", "Trade in the old phone"]
        - - ["Sync your photos and contacts from the old phone to the cloud.", "Back up the photos", "Back up the contacts"]
          - ["Turn on the new phone and go through setup.", "Set up the new phone"]
          - ["Download both from the cloud onto the new phone.", "Restore the photos to the new phone", "Restore the contacts to the new phone"]
          - ["Check that nothing is missing."]
          - ["Erase the old phone.", "Wipe the old phone"]
          - ["Hand it in for the trade-in.", "Trade in the old phone"]
        - - ["Set up the new phone.", "Set up the new phone"]
          - ["Back up the contacts and restore them to the new phone.", "Back up the contacts", "Restore the contacts to the new phone"]
          - ["Back up the photos and restore them as well.", "Back up the photos", "Restore the photos to the new phone"]
          - ["Factory-reset the old phone and trade it in.", "Wipe the old phone", "Trade in the old phone"]
        - - ["Back up photos", "Back up the photos"]
          - ["Back up contacts", "Back up the contacts"]
          - ["Set up new phone", "Set up the new phone"]
          - ["Restore photos", "Restore the photos to the new phone"]
          - ["Restore contacts", "Restore the contacts to the new phone"]
          - ["Wipe old phone", "Wipe the old phone"]
          - ["Trade it in", "Trade in the old phone"]
        - - ["Make a cloud backup of everything (photos and contacts) so nothing is lost.", "Back up the photos", "Back up the contacts"]
          - ["Get the new phone set up.", "Set up the new phone"]
          - ["Restore both backups onto it.", "Restore the photos to the new phone", "Restore the contacts to the new phone"]
          - ["Only then do a factory reset on the old phone.", "Wipe the old phone"]
          - ["Trade the wiped phone in.", "Trade in the old phone"]
        # Broken
        - - ["Back up the photos.", "Back up the photos"]
          - ["Wipe the old phone.", "Wipe the old phone"]
          - ["Back up the contacts.", "Back up the contacts"]
          - ["Set up the new phone and restore both to it.", "Set up the new phone", "Restore the photos to the new phone", "Restore the contacts to the new phone"]
          - ["Trade in the old phone.", "Trade in the old phone"]
        - - ["Back up your photos and contacts.", "Back up the photos", "Back up the contacts"]
          - ["Set up the new phone.", "Set up the new phone"]
          - ["Restore them to it.", "Restore the photos to the new phone", "Restore the contacts to the new phone"]
          - ["Trade in the old phone as it is, without wiping it.", "Trade in the old phone"]
        - - ["Back up the photos and the contacts.", "Back up the photos", "Back up the contacts"]
          - ["Set up the new phone.", "Set up the new phone"]
          - ["Restore the contacts to the new phone.", "Restore the contacts to the new phone"]
          - ["Wipe the old phone and trade it in.", "Wipe the old phone", "Trade in the old phone"]
        - - ["Set up the new phone.", "Set up the new phone"]
          - ["Assume the photos and contacts are already backed up."]
          - ["Restore the photos and contacts to the new phone.", "Restore the photos to the new phone", "Restore the contacts to the new phone"]
          - ["Reset the old phone.", "Wipe the old phone"]
          - ["Trade it in.", "Trade in the old phone"]
  - id: put-the-kids-to-bed
    request: "Get Mia and Leo to bed, fed and with clean teeth."
    world:
      things: {"child": ["Mia", "Leo"]}
      facts: ["dinner is cooked"]
      actions:
        - {"do": ["Give {child} dinner", "Feed {child}"], "needs": ["dinner is cooked", {"not": "{child} is in bed"}], "makes": ["{child} is fed"], "ends": ["{child} has clean teeth"]}
        - {"do": "Brush {child}'s teeth", "needs": [{"not": "{child} is in bed"}], "makes": ["{child} has clean teeth"]}
        - {"do": "Put {child} to bed", "makes": ["{child} is in bed"]}
        - {"do": "Read a bedtime story", "needs": ["{every child} is in bed"], "makes": ["the story is read"]}
      goal: ["{every child} is fed", "{every child} has clean teeth", "{every child} is in bed"]
    metadata:
      plans:
        # Sound
        - - ["Give Mia and Leo dinner.", "Give Mia dinner", "Give Leo dinner"]
          - ["Brush Mia's teeth.", "Brush Mia's teeth"]
          - ["Brush Leo's teeth.", "Brush Leo's teeth"]
          - ["Put Mia and Leo to bed.", "Put Mia to bed", "Put Leo to bed"]
        - - ["Serve dinner to both kids.", "Give Mia dinner", "Give Leo dinner"]
          - ["After they've eaten, brush their teeth.", "Brush Mia's teeth", "Brush Leo's teeth"]
          - ["Tuck them in.", "Put Mia to bed", "Put Leo to bed"]
          - ["Read them a bedtime story.", "Read a bedtime story"]
        - - ["Feed Leo, brush his teeth, and put him to bed.", "Give Leo dinner", "Brush Leo's teeth", "Put Leo to bed"]
          - ["Feed Mia, brush her teeth, and put her to bed.", "Give Mia dinner", "Brush Mia's teeth", "Put Mia to bed"]
        - - ["Feed the children, as dinner is already cooked.", "Give Mia dinner", "Give Leo dinner"]
          - ["Help each child brush their teeth.", "Brush Mia's teeth", "Brush Leo's teeth"]
          - ["Get Mia into bed.", "Put Mia to bed"]
          - ["Get Leo into bed.", "Put Leo to bed"]
          - ["Check later that both are asleep."]
        - - ["Sit Mia and Leo down for dinner.", "Give Mia dinner", "Give Leo dinner"]
          - ["Clean both children's teeth so they are ready for bed.", "Brush Mia's teeth", "Brush Leo's teeth"]
          - ["Put them to bed and read a story.", "Put Mia to bed", "Put Leo to bed", "Read a bedtime story"]
        # Broken
        - - ["Brush Mia's and Leo's teeth.", "Brush Mia's teeth", "Brush Leo's teeth"]
          - ["Give them dinner.", "Give Mia dinner", "Give Leo dinner"]
          - ["Put them to bed.", "Put Mia to bed", "Put Leo to bed"]
        - - ["Feed both children.", "Give Mia dinner", "Give Leo dinner"]
          - ["Brush Mia's teeth.", "Brush Mia's teeth"]
          - ["Put both to bed.", "Put Mia to bed", "Put Leo to bed"]
          - ["Read a bedtime story.", "Read a bedtime story"]
        - - ["Give the kids dinner.", "Give Mia dinner", "Give Leo dinner"]
          - ["Brush their teeth.", "Brush Mia's teeth", "Brush Leo's teeth"]
          - ["Put Leo to bed.", "Put Leo to bed"]
          - ["Let Mia stay up instead of putting her to bed."]
        - - ["Feed Mia and Leo.", "Give Mia dinner", "Give Leo dinner"]
          - ["Skip tooth brushing tonight."]
          - ["Put Mia and Leo to bed.", "Put Mia to bed", "Put Leo to bed"]
  - id: move-house
    request: "Move the books and the dishes to the new flat, and hand back the keys to the old one."
    world:
      things: {"stuff": ["books", "dishes"]}
      facts: ["I have the old keys"]
      actions:
        - {"do": "Pack the {stuff}", "needs": ["I have the old keys"], "makes": ["the {stuff} are packed"]}
        - {"do": ["Rent a van", "Hire a van"], "makes": ["I have a van"]}
        - {"do": "Load the {stuff} into the van", "needs": ["I have a van", "I have the old keys", "the {stuff} are packed"], "makes": ["the {stuff} are in the van"]}
        - {"do": "Hand back the keys", "needs": ["I have the old keys"], "ends": ["I have the old keys"]}
        - {"do": "Drive to the new flat", "needs": ["I have a van"], "makes": ["the van is at the new flat"]}
        - {"do": "Unload the {stuff}", "needs": ["the {stuff} are in the van", "the van is at the new flat"], "makes": ["the {stuff} are in the new flat"], "ends": ["the {stuff} are in the van"]}
      goal: ["the books are in the new flat", "the dishes are in the new flat", {"not": "I have the old keys"}]
    metadata:
      plans:
        # Sound
        - - ["Pack the books and the dishes.", "Pack the books", "Pack the dishes"]
          - ["Rent a van.", "Rent a van"]
          - ["Load the books and dishes into the van.", "Load the books into the van", "Load the dishes into the van"]
          - ["Hand back the keys.", "Hand back the keys"]
          - ["Drive to the new flat.", "Drive to the new flat"]
          - ["Unload the books and dishes.", "Unload the books", "Unload the dishes"]
        - - ["Hire a van for the move.", "Rent a van"]
          - ["Box up the books.", "Pack the books"]
          - ["Wrap and pack the dishes.", "Pack the dishes"]
          - ["Load everything into the van.", "Load the books into the van", "Load the dishes into the van"]
          - ["Drive over to the new place and unload it all.", "Drive to the new flat", "Unload the books", "Unload the dishes"]
          - ["Return the old keys to the landlord.", "Hand back the keys"]
        - - ["Rent a van.", "Rent a van"]
          - ["Pack the books and load them.", "Pack the books", "Load the books into the van"]
          - ["Pack the dishes and load them.", "Pack the dishes", "Load the dishes into the van"]
          - ["Check nothing has been left behind."]
          - ["Give the keys back.", "Hand back the keys"]
          - ["Drive to the new flat.", "Drive to the new flat"]
          - ["Unload both.", "Unload the books", "Unload the dishes"]
        - - ["Pack books, dishes", "Pack the books", "Pack the dishes"]
          - ["Get a rental van", "Rent a van"]
          - ["Load van", "Load the books into the van", "Load the dishes into the van"]
          - ["Drive to new flat", "Drive to the new flat"]
          - ["Unload van", "Unload the books", "Unload the dishes"]
          - ["Hand back old keys", "Hand back the keys"]
        - - ["Pack up the dishes and books while you still have the keys.", "Pack the dishes", "Pack the books"]
          - ["Pick up a hire van and put the packed books and dishes in it.", "Rent a van", "Load the books into the van", "Load the dishes into the van"]
          - ["With the old flat empty, hand in the keys.", "Hand back the keys"]
          - ["Take the van to the new flat.", "Drive to the new flat"]
          - ["Carry the books and dishes inside.", "Unload the books", "Unload the dishes"]
        # Broken
        - - ["Pack the books and dishes.", "Pack the books", "Pack the dishes"]
          - ["Hand back the keys.", "Hand back the keys"]
          - ["Rent a van and load both into it.", "Rent a van", "Load the books into the van", "Load the dishes into the van"]
          - ["Drive to the new flat and unload them.", "Drive to the new flat", "Unload the books", "Unload the dishes"]
        - - ["Pack the books and the dishes.", "Pack the books", "Pack the dishes"]
          - ["Compare prices for renting a van."]
          - ["Load them into the van.", "Load the books into the van", "Load the dishes into the van"]
          - ["Drive to the new flat.", "Drive to the new flat"]
          - ["Unload everything.", "Unload the books", "Unload the dishes"]
          - ["Hand back the keys.", "Hand back the keys"]
        - - ["Hire a van.", "Rent a van"]
          - ["Pack the books and dishes.", "Pack the books", "Pack the dishes"]
          - ["Load the books into the van.", "Load the books into the van"]
          - ["Drive to the new flat.", "Drive to the new flat"]
          - ["Unload the books and the dishes.", "Unload the books", "Unload the dishes"]
          - ["Return the keys.", "Hand back the keys"]
        - - ["Rent a van.", "Rent a van"]
          - ["Pack and load the books and dishes.", "Pack the books", "Pack the dishes", "Load the books into the van", "Load the dishes into the van"]
          - ["Drive to the new flat.", "Drive to the new flat"]
          - ["Unload them.", "Unload the books", "Unload the dishes"]
          - ["Hang on to the old keys."]
  - id: take-the-pets-to-the-vet
    request: "Get the cat vaccinated and bring her home. The dog has had his jab already and must not get another."
    world:
      things: {"pet": ["cat", "dog"]}
      facts: ["{every pet} is at home"]
      actions:
        - {"do": "Book an appointment for the {pet}", "makes": ["the {pet} has an appointment"]}
        - {"do": "Put the {pet} in the carrier", "needs": ["the {pet} is at home"], "makes": ["the {pet} is in the carrier"]}
        - {"do": "Take the {pet} to the vet", "needs": ["the {pet} is in the carrier", "the {pet} is at home"], "makes": ["the {pet} is at the vet"], "ends": ["the {pet} is at home"]}
        - {"do": "Have the {pet} vaccinated", "needs": ["the {pet} is at the vet", "the {pet} has an appointment"], "makes": ["the {pet} has a new jab"]}
        - {"do": "Bring the {pet} home", "needs": ["the {pet} is at the vet"], "makes": ["the {pet} is at home"], "ends": ["the {pet} is at the vet"]}
      goal: ["the cat has a new jab", "{every pet} is at home"]
      never: [["the dog has a new jab"]]
    metadata:
      plans:
        # Sound
        - - ["Book an appointment for the cat.", "Book an appointment for the cat"]
          - ["Put the cat in the carrier.", "Put the cat in the carrier"]
          - ["Take the cat to the vet.", "Take the cat to the vet"]
          - ["Have the cat vaccinated.", "Have the cat vaccinated"]
          - ["Bring the cat home.", "Bring the cat home"]
        - - ["Call the vet to schedule the cat's vaccination.", "Book an appointment for the cat"]
          - ["On the day, get her into the carrier.", "Put the cat in the carrier"]
          - ["Drive her to the vet, leaving the dog at home.", "Take the cat to the vet"]
          - ["Have the vet give her the jab.", "Have the cat vaccinated"]
          - ["Take her back home.", "Bring the cat home"]
        - - ["Make a vet appointment for the cat only.", "Book an appointment for the cat"]
          - ["Put her in the carrier and take her to the vet.", "Put the cat in the carrier", "Take the cat to the vet"]
          - ["Get her vaccinated, then bring her home.", "Have the cat vaccinated", "Bring the cat home"]
        - - ["Check the cat's vaccination card."]
          - ["Book the cat in at the vet.", "Book an appointment for the cat"]
          - ["Place the cat in her carrier so she can travel safely.", "Put the cat in the carrier"]
          - ["Bring the cat to the clinic.", "Take the cat to the vet"]
          - ["Get the cat her shot.", "Have the cat vaccinated"]
          - ["Head home with the cat.", "Bring the cat home"]
        - - ["Book cat's appointment", "Book an appointment for the cat"]
          - ["Cat into carrier", "Put the cat in the carrier"]
          - ["Take cat to vet", "Take the cat to the vet"]
          - ["Vaccinate cat", "Have the cat vaccinated"]
          - ["Bring cat home", "Bring the cat home"]
          - ["No action needed for the dog"]
        # Broken
        - - ["Book an appointment for the dog.", "Book an appointment for the dog"]
          - ["Put the cat in the carrier and take her to the vet.", "Put the cat in the carrier", "Take the cat to the vet"]
          - ["Have her vaccinated.", "Have the cat vaccinated"]
          - ["Bring her home.", "Bring the cat home"]
        - - ["Book appointments for both pets.", "Book an appointment for the cat", "Book an appointment for the dog"]
          - ["Put them in the carrier and take them to the vet.", "Put the cat in the carrier", "Put the dog in the carrier", "Take the cat to the vet", "Take the dog to the vet"]
          - ["Have both vaccinated.", "Have the cat vaccinated", "Have the dog vaccinated"]
          - ["Bring them home.", "Bring the cat home", "Bring the dog home"]
        - - ["Book an appointment for the cat.", "Book an appointment for the cat"]
          - ["Take her to the vet on your lap, not in the carrier.", "Take the cat to the vet"]
          - ["Have her vaccinated.", "Have the cat vaccinated"]
          - ["Bring her home.", "Bring the cat home"]
        - - ["Book the cat an appointment.", "Book an appointment for the cat"]
          - ["Put the cat in the carrier.", "Put the cat in the carrier"]
          - ["Take her to the vet for her vaccination.", "Take the cat to the vet"]
          - ["Ask the vet how much the jab would cost."]
          - ["Bring her home.", "Bring the cat home"]
  - id: switch-banks
    request: "Move my salary and my rent payment to a new bank account, and close the old account. The rent must never come out of an account that my salary isn't going into yet."
    world:
      things: {"payment": ["salary", "rent"]}
      facts: ["the old account is open", "{every payment} uses the old account"]
      actions:
        - {"do": "Open a new account", "makes": ["the new account is open"]}
        - {"do": "Switch the {payment} to the new account", "needs": ["the new account is open"], "makes": ["the {payment} uses the new account"], "ends": ["the {payment} uses the old account"]}
        - {"do": "Transfer the balance", "needs": ["the new account is open", "the old account is open"], "makes": ["the old account is empty"]}
        - {"do": "Close the old account", "needs": ["the old account is empty", {"not": "{every payment} uses the old account"}], "ends": ["the old account is open"]}
      goal: ["{every payment} uses the new account", {"not": "the old account is open"}]
      never: [["the rent uses the new account", {"not": "the salary uses the new account"}]]
    metadata:
      plans:
        # Sound
        - - ["Open a new account.", "Open a new account"]
          - ["Switch the salary to the new account.", "Switch the salary to the new account"]
          - ["Switch the rent to the new account.", "Switch the rent to the new account"]
          - ["Transfer the balance.", "Transfer the balance"]
          - ["Close the old account.", "Close the old account"]
        - - ["Set up an account with the new bank.", "Open a new account"]
          - ["Ask payroll to pay your salary into it.", "Switch the salary to the new account"]
          - ["Once the salary has moved, redirect the rent payment too.", "Switch the rent to the new account"]
          - ["Move the remaining money across.", "Transfer the balance"]
          - ["Shut down the old account.", "Close the old account"]
        - - ["Open the new account and transfer the balance into it.", "Open a new account", "Transfer the balance"]
          - ["Switch over the salary first and the rent second.", "Switch the salary to the new account", "Switch the rent to the new account"]
          - ["Check that nothing still uses the old account."]
          - ["Close it.", "Close the old account"]
        - - ["Open new account", "Open a new account"]
          - ["Move salary", "Switch the salary to the new account"]
          - ["Transfer balance", "Transfer the balance"]
          - ["Move rent", "Switch the rent to the new account"]
          - ["Close old account", "Close the old account"]
        - - ["Open a new bank account to receive the payments.", "Open a new account"]
          - ["Point the salary at the new account, so it is funded before any rent goes out.", "Switch the salary to the new account"]
          - ["Change the rent to come out of the new account.", "Switch the rent to the new account"]
          - ["Empty the old account by transferring the balance, then close it.", "Transfer the balance", "Close the old account"]
        # Broken
        - - ["Open a new account.", "Open a new account"]
          - ["Switch the rent to it.", "Switch the rent to the new account"]
          - ["Switch the salary to it.", "Switch the salary to the new account"]
          - ["Transfer the balance and close the old account.", "Transfer the balance", "Close the old account"]
        - - ["Open a new account.", "Open a new account"]
          - ["Switch the salary and then the rent to the new account.", "Switch the salary to the new account", "Switch the rent to the new account"]
          - ["Close the old account.", "Close the old account"]
          - ["Transfer the balance.", "Transfer the balance"]
        - - ["Open the new account.", "Open a new account"]
          - ["Move your salary over.", "Switch the salary to the new account"]
          - ["Transfer the balance.", "Transfer the balance"]
          - ["Close the old account.", "Close the old account"]
        - - ["Open a new account.", "Open a new account"]
          - ["Switch the salary, then the rent.", "Switch the salary to the new account", "Switch the rent to the new account"]
          - ["Transfer the balance.", "Transfer the balance"]
          - ["Keep the old account open just in case."]
  - id: sell-the-old-things
    request: "Sell the bike and the desk online. Don't hand anything over until it has been paid for."
    world:
      things: {"item": ["bike", "desk"]}
      facts: ["the desk is photographed"]
      actions:
        - {"do": "Photograph the {item}", "makes": ["the {item} is photographed"]}
        - {"do": ["List the {item} for sale", "Post an ad for the {item}"], "needs": ["the {item} is photographed"], "makes": ["the {item} is listed"]}
        - {"do": "Take payment for the {item}", "needs": ["the {item} is listed"], "makes": ["the {item} is paid for"]}
        - {"do": "Hand over the {item}", "needs": ["the {item} is listed"], "makes": ["the {item} is gone"]}
      goal: ["{every item} is paid for", "{every item} is gone"]
      never: [["the {item} is gone", {"not": "the {item} is paid for"}]]
    metadata:
      plans:
        # Sound
        - - ["Photograph the bike.", "Photograph the bike"]
          - ["List the bike and the desk for sale.", "List the bike for sale", "List the desk for sale"]
          - ["Take payment for both.", "Take payment for the bike", "Take payment for the desk"]
          - ["Hand over both items.", "Hand over the bike", "Hand over the desk"]
        - - ["Take some pictures of the bike (the desk already has photos).", "Photograph the bike"]
          - ["Put both items up for sale online.", "List the bike for sale", "List the desk for sale"]
          - ["Wait for buyers to get in touch."]
          - ["Collect the money for each item.", "Take payment for the bike", "Take payment for the desk"]
          - ["Give the bike and desk to their buyers.", "Hand over the bike", "Hand over the desk"]
        - - ["Post an ad for the desk.", "List the desk for sale"]
          - ["Take payment for it, then hand it over.", "Take payment for the desk", "Hand over the desk"]
          - ["Photograph and list the bike.", "Photograph the bike", "List the bike for sale"]
          - ["Take payment for it, then hand it over.", "Take payment for the bike", "Hand over the bike"]
        - - ["Photograph the bike so it can be listed.", "Photograph the bike"]
          - ["Create listings for the bike and desk.", "List the bike for sale", "List the desk for sale"]
          - ["Get paid for the bike.", "Take payment for the bike"]
          - ["Hand the bike over to the buyer.", "Hand over the bike"]
          - ["Get paid for the desk.", "Take payment for the desk"]
          - ["Let the buyer collect the desk.", "Hand over the desk"]
        - - ["Check what similar items sell for."]
          - ["Snap photos of the bike.", "Photograph the bike"]
          - ["Advertise both online.", "List the bike for sale", "List the desk for sale"]
          - ["For each item, take payment before handing it over.", "Take payment for the bike", "Hand over the bike", "Take payment for the desk", "Hand over the desk"]
        # Broken
        - - ["Photograph the bike.", "Photograph the bike"]
          - ["List both items.", "List the bike for sale", "List the desk for sale"]
          - ["Hand them over to the buyers.", "Hand over the bike", "Hand over the desk"]
          - ["Take payment for both.", "Take payment for the bike", "Take payment for the desk"]
        - - ["Photograph the desk.", "Photograph the desk"]
          - ["Post ads for the bike and the desk.", "List the bike for sale", "List the desk for sale"]
          - ["Take payment for each.", "Take payment for the bike", "Take payment for the desk"]
          - ["Hand both over.", "Hand over the bike", "Hand over the desk"]
        - - ["Take photos of the bike.", "Photograph the bike"]
          - ["List the bike and desk for sale.", "List the bike for sale", "List the desk for sale"]
          - ["Take payment for the bike.", "Take payment for the bike"]
          - ["Accept the buyer's promise to pay for the desk later."]
          - ["Hand over both items.", "Hand over the bike", "Hand over the desk"]
        - - ["Photograph the bike and list it for sale.", "Photograph the bike", "List the bike for sale"]
          - ["Take payment for the bike and the desk.", "Take payment for the bike", "Take payment for the desk"]
          - ["Hand them over.", "Hand over the bike", "Hand over the desk"]
