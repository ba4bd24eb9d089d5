- name: Iyra Stormheel
  system: kombat
  tags: [hero]
  side: party
  skills:
    Leg sweeps: 10
    Rope walking: 15
    Reading a feint: 10
  moves:
    - name: Thunder Heel
      description: An axe kick that lands a moment before its sound.
      enhanced: The floor cracks and throws them upward.
    - name: Squall Step
      description: She crosses ten paces as a gust of rain.
      enhanced: She arrives behind them, elbow first.
  focuses:
    - {name: Her sister's ransom, level: 3}
  description: A lighthouse keeper's daughter, struck by lightning twice and still cross about it.

- name: Old Tam
  system: kombat
  tags: [hero, ally]
  side: party
  health: 80
  skills:
    Playing drunk: 15
    Staff work: 10
  moves:
    - name: Ladle of Regret
      description: Scalding broth, flung from a pot that never empties.
      enhanced: They are blinded by steam until their next blow.
      enhanced_damage: 0
  description: Cooks for the tournament, and won it forty years ago under another name.

- name: Bex Ironwren
  system: kombat
  tags: [hero]
  side: party
  skills:
    Grappling: 10
    Improvised weapons: 10
  moves:
    - name: Piston Jab
      description: Her brass arm fires like a rivet gun.
      enhanced: Three jabs in the time of one.
      enhanced_damage: 10
    - name: Anchor Line
      description: A hooked cable that drags them close.
      enhanced: They meet her forehead on arrival.
  description: A shipwright who built her own right arm and keeps improving it.

- name: Pit Hound
  system: kombat
  tags: [mook, beast]
  health: 25
  skills:
    Dragging down: 10
  description: Bred under the arena, and has never seen a whole sky.

- name: Gate Acolyte
  system: kombat
  tags: [mook]
  health: 30
  skills:
    Fighting in step: 10
  description: One of hundreds who sweep the steps and hope to be noticed.

- name: Clay Soldier
  system: kombat
  tags: [mook, construct]
  health: 40
  moves:
    - name: Shard Burst
      description: It breaks off a hand and throws it.
      enhanced: The shards are still hot from the kiln.
  description: Fired in batches of fifty, with one order baked in.

- name: Veiled Knife
  system: kombat
  tags: [assassin]
  health: 60
  skills:
    Ambush: 20
    Throwing: 10
  moves:
    - name: Second Shadow
      description: Her shadow strikes from the other side.
      enhanced: It pins their own shadow to the floor.
  description: Three people have claimed to be her. All three were found the next morning.

- name: Brother Moth
  system: kombat
  tags: [rival]
  health: 90
  skills:
    Dodging: 15
    Fighting in the dark: 10
  moves:
    - name: Dust of Sleep
      description: A grey cloud shaken from his sleeves.
      enhanced: They drop whatever they hold.
      enhanced_damage: 0
    - name: Snuff
      description: Two fingers that put out a lamp, or a breath.
      enhanced: Every light in the hall goes with it.
  description: Courteous, soft-spoken, and drawn to anyone who burns brightly.

- name: Sable Marrow
  system: kombat
  tags: [villain]
  skills:
    Joint locks: 15
    Taunting: 10
  moves:
    - name: Bone Needle
      description: A spur grown from her wrist and snapped off in the wound.
      enhanced: It takes root.
      enhanced_damage: 10
  description: A surgeon who lost interest in the putting back together.

- name: Korrow the Tollkeeper
  system: kombat
  tags: [villain]
  health: 110
  skills:
    Holding ground: 15
    Chain fighting: 10
  moves:
    - name: Toll Chain
      description: Twenty feet of iron, strung with other fighters' coins.
      enhanced: It wraps the throat and hauls.
    - name: Bridge Shaker
      description: One stamp that sets every plank jumping.
      enhanced: They are left hanging by one hand.
  focuses:
    - {name: The bridge, level: 3}
  description: Nobody reaches the tournament without paying him in coin or in teeth.

- name: The Kiln Mother
  system: kombat
  tags: [boss, construct]
  health: 160
  skills:
    Crushing: 15
    Shrugging off blows: 15
  moves:
    - name: Open the Door
      description: The furnace in her chest swings wide.
      enhanced: The floor turns to glass.
      enhanced_damage: 10
  description: She made every clay soldier, and remembers each one that was broken.

- name: Emperor of Last Light
  system: kombat
  tags: [boss]
  health: 200
  ap: 3
  skills:
    Swordplay: 20
    Commanding fear: 15
    Seeing it coming: 10
  moves:
    - name: Dusk Blade
      description: A cut that arrives with the sunset, wherever they stand.
      enhanced: The wound does not close before dawn.
      enhanced_damage: 15
    - name: Lantern Cage
      description: Bars of light close round them.
      enhanced: The cage shrinks.
  focuses:
    - {name: Nine victories in a row, level: 5}
  description: One more tournament, and the sun sets on the mortal realm for good.
