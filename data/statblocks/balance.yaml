- name: Kaede
  system: balance
  tags: [hero]
  side: party
  might: 4
  mind: 3
  magic: 5
  skills:
    - {name: Petal Storm, stat: magic, level: 5}
    - {name: Rooftop Duelling, stat: might, level: 4}
    - {name: Court Gossip, stat: mind, level: 2}
  focuses:
    - {name: The prince's freedom, level: 4, limits: [Nudge, Second Wind]}
    - {name: Her good name, level: 1}
    - {name: Mother's blade, level: 1, limits: [Do-Over]}
  description: A palace gardener who learned rather more than pruning.

- name: Brannoch
  system: balance
  tags: [hero]
  side: party
  might: 5
  mind: 3
  magic: 4
  skills:
    - {name: Swing the Anchor, stat: might, level: 5}
    - {name: Whistle Up a Wind, stat: magic, level: 4}
    - {name: Tall Tales, stat: mind, level: 2}
  focuses:
    - {name: The ferry Patience, level: 3, limits: [Press On]}
    - {name: A debt owed, level: 2, limits: [Nudge]}
  description: A ferryman who has never once left a passenger behind.

- name: Marshal Vey
  system: balance
  tags: [villain, boss]
  might: 5
  mind: 4
  magic: 3
  skills:
    - {name: Cleave Through Anything, stat: might, level: 7}
    - {name: Cold Calculation, stat: mind, level: 4}
  focuses:
    - {name: The claim to the Glass Throne, level: 5, limits: [Nudge, Second Wind]}
    - {name: Her brother's signet, level: 2}
  description: Holds the palace, and the prince, with perfect manners.
  notes: She would give up the throne before the signet.

- name: Palace Guard
  system: balance
  kind: swarm
  might: 3
  mind: 2
  magic: 1
  skills:
    - {name: Hedge of Halberds, stat: might, level: 3}
  focuses:
    - {name: The only way in, level: 3}
  description: There is always another corridor full of them.

- name: Assassin
  system: balance
  tags: [villain]
  might: 3
  mind: 4
  magic: 2
  skills:
    - {name: Already Behind You, stat: mind, level: 5}
    - {name: Needle and Wire, stat: might, level: 4}
  focuses:
    - {name: A spotless record, level: 3, limits: [Keen Eye]}
    - {name: The client's name, level: 2}
  notes: Paid by the Salt Witch, and not enough to die for it.

- name: Sky Pirate
  system: balance
  tags: [mook]
  might: 3
  mind: 3
  magic: 1
  skills:
    - {name: Cutlass on a Rope, stat: might, level: 3}
    - {name: Jeering, stat: mind, level: 2}
  focuses:
    - {name: A share of the loot, level: 1}

- name: Toll Bandit
  system: balance
  tags: [mook]
  might: 2
  mind: 2
  magic: 1
  skills:
    - {name: Cudgel and Bluster, stat: might, level: 3}
  focuses:
    - {name: Today's takings, level: 1}

- name: Clockwork Hound
  system: balance
  kind: thing
  tags: [mook, construct]
  might: 4
  mind: 1
  magic: 2
  skills:
    - {name: Jaws Like a Vice, stat: might, level: 4}
    - {name: Follow the Scent, stat: magic, level: 3}
  focuses:
    - {name: The trail, level: 2}

- name: The Salt Witch
  system: balance
  tags: [villain, boss]
  might: 2
  mind: 4
  magic: 6
  skills:
    - {name: Call the Spring Tide, stat: magic, level: 7}
    - {name: A Fair Bargain, stat: mind, level: 5}
    - {name: Crew of the Drowned, stat: magic, level: 4}
  focuses:
    - {name: Her hold on the harbour, level: 6, limits: [Nudge, Perfect Moment]}
    - {name: The jar of borrowed voices, level: 3, limits: [Press On]}
  description: Smells of low tide, and is never in a hurry.
  notes: Cannot refuse a wager.

- name: The Drowned Stair
  system: balance
  kind: place
  might: 4
  mind: 5
  magic: 1
  skills:
    - {name: Rising Water, stat: might, level: 4}
    - {name: Wrong Turnings, stat: mind, level: 5}
  focuses:
    - {name: The way into the keep, level: 3}
  description: Four hundred steps, most of them under the tide.
