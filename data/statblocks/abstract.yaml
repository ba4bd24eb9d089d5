- name: Ysolde Kerrow
  system: abstract
  tags: [hero]
  side: party
  fight_dice: 4d6+2d8
  performance: 24
  locus: 2
  focuses:
    - {name: The last clean well, level: 3}
    - {name: Her caravan's trust, level: 2}
  description: A caravan guard who never shows her whole strength in the first rush.

- name: Tamrin Vale
  system: abstract
  tags: [hero]
  side: party
  fight_dice: 3d6+2d10
  alertness: 24
  locus: 3
  focuses:
    - {name: His sister's map, level: 2}
    - {name: A quiet mind, level: 1}
  description: A dowser who hears thoughts as easily as water.

- name: Old Pell
  system: abstract
  tags: [hero]
  side: party
  fight_dice: 6d6
  locus: 1
  focuses:
    - {name: One more journey, level: 2}
  description: A mule driver with a long staff and a longer memory.

- name: Salt Raider
  system: abstract
  tags: [mook, human]
  fight_dice: 4d6
  alertness: 12
  performance: 12
  description: Masked against the glare, and brave while the odds are good.

- name: Dune Jackal
  system: abstract
  tags: [mook, beast]
  fight_dice: 4d4
  alertness: 9
  performance: 6
  description: It bites often and never deep.

- name: Tithe Clerk
  system: abstract
  tags: [mook, human]
  fight_dice: 2d6
  alertness: 12
  performance: 6
  description: Dangerous only in a fight of authority.

- name: Crust Crawler
  system: abstract
  tags: [beast]
  fight_dice: 6d4+1d8
  alertness: 12
  performance: 24
  description: A plated thing that waits under the salt for footsteps.

- name: Hired Longrifle
  system: abstract
  tags: [human]
  fight_dice: 2d6+2d12
  performance: 12
  locus: 1
  focuses:
    - {name: A perfect record, level: 2}
  description: Two good shots, and little to follow them.

- name: Mirage Singer
  system: abstract
  tags: [spirit]
  fight_dice: 5d8
  alertness: 30
  performance: 12
  locus: 2
  focuses:
    - {name: The song's last verse, level: 2}
  description: It offers travellers the home that they miss most.

- name: Pump-House Automaton
  system: abstract
  tags: [construct]
  fight_dice: 8d6
  alertness: 12
  performance: 36
  description: Still guarding a valve that rusted shut a century ago.

- name: Brine Reeve
  system: abstract
  tags: [villain, human]
  fight_dice: 4d6+2d10
  alertness: 24
  performance: 24
  locus: 2
  focuses:
    - {name: The water tax, level: 3}
    - {name: His chain of office, level: 1}
  description: He owns every well on the road, and has the papers to prove it.

- name: The Drowned Regent
  system: abstract
  tags: [boss, spirit]
  fight_dice: 4d8+4d10+2d12
  alertness: 36
  performance: 42
  locus: 4
  focuses:
    - {name: The sea's return, level: 5}
    - {name: A crown of coral, level: 3}
  description: The ruler of a vanished sea, who has not been told that it is gone.
