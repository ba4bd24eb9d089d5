gmscreen: 1
name: Jade Ladder
last_id: 8
house_rules:
  - for: balance
    one_focus_at_a_time: false
    least_dice: 1
    xp_per_skill_level: 1
    limits:
      - {name: Nudge, tier: minor, effect: nudge}
      - {name: Do-Over, tier: minor, effect: reroll some, dice: 1}
      - {name: Flourish, tier: minor, effect: text, text: the scenery changes as the attacker describes}
      - {name: Second Wind, tier: significant, effect: reroll all}
      - {name: Press On, tier: significant, effect: add dice, dice: 1}
      - {name: Keen Eye, tier: significant, effect: reroll some, dice: 3}
      - {name: Perfect Moment, tier: major, effect: set a die}
      - {name: Overwhelm, tier: major, effect: add dice, dice: 3}
      - {name: Break Their Guard, tier: major, effect: discard highest, dice: 1}
    aids:
      breaker: {points: -2}
      engaged: {points: -1, per: 2}
      enhanced: {points: 1}
      overdraft: {points: -1}
      x-ray: {points: 2}
  - for: tactical
    passive_base: 10
    passive_points_per_step: 2
    haste_steps: 1
    margin_per_degree: 5
    percent_of_damage_on_a_tie: 50
    bare_hands: d3
    usual_range: area
    aim_steps_per_skill_level: 1
    ap_per_moment: 1
    ap_to_ready: {arm: 1, body: 2, hand: 1, huge: 4, large: 3}
    check_die: 20
    usual_nerve: 10
    morale: true
    a_pass_clears_the_blows: true
    aids:
      breaker: {steps: -2}
      engaged: {points: -1}
      enhanced: {steps: 1}
      overdraft: {steps: -1}
      x-ray: {steps: 2}
  - for: kombat
    health: 100
    damage: {little: 5, normal: 15, great: 25, critical: 35, x_ray: 40, more_if_enhanced: 5}
    widest_margin_for: {no_damage: 5, little: 15, normal: 40}
    window_minutes: 1
    aids:
      breaker: {points: -25}
      engaged: {points: -5}
      enhanced: {points: 10}
      overdraft: {points: -10}
      x-ray: {points: 25}
  - for: abstract
    track_points: 18
    penalty_per_level: 1
    quality_roll_up_to: {white: 4, black: 8, red: 12, orange: 15, yellow: 18, green: 20, blue: 22}
    black_rolls_again: true
    effect_ends_a_comeback: true
    rest_restores_tracks_and_locus: true
    aids:
      breaker: {points: -5}
      engaged: {points: -1}
      enhanced: {points: 2}
      overdraft: {points: -2}
      x-ray: {points: 5}
  - for: ap
    usual_ap: 2
    start_with_ap: true
  - for: zones
    usual_distance: room
    reactions_per_opponent: 1
  - for: meter
    thirds_for_landing_a_hit: 1
    thirds_for_taking_a_hit: 1
    thirds_for_trading_blows: 1
  - for: pot
    least_worth_of_a_life: 1
    followers: true
player_screen: {foes: none}
fight:
  name: Gate
  phase: fighting
  round: 1
  players_see: {round: 1}
  combatants:
    - id: 1
      name: Mei Lan
      system: kombat
      skills:
        Wushu: {}
      moves: [Crane Spiral]
      record: ['Fatality: Mei Lan kills Temple Rat 2. “Off the cliff”', 'Friendship: Mei Lan spares Temple Rat 1. “Tea”', 'Friendship: Mei Lan spares Lord Ash.']
      side: party
      xp: 1
      focuses:
        - {name: My sister's life, level: 2}
      recurring: true
      had_turn_in_round: 1
    - id: 2
      name: Ox Dunbar
      system: kombat
      skills:
        Wrestling: {}
      moves: [Plough]
      shame: 1
      record: ['Shame: Ox Dunbar declines Lord Ash''s challenge.']
      side: party
      recurring: true
      had_turn_in_round: 1
    - id: 4
      name: Pip
      system: kombat
      health: 22
      skills:
        Tricks: {}
      moves: [Pocket Sand]
      side: party
      focuses:
        - {name: A debt, level: 1}
      recurring: true
      had_turn_in_round: 1
    - id: 3
      name: Zo Volt
      system: kombat
      health: 30
      skills:
        Capoeira: {}
      moves: [Arc Kick]
      side: party
      focuses:
        - {name: Fame, level: 1}
      recurring: true
      had_turn_in_round: 1
    - id: 5
      name: Temple Rat
      system: kombat
      health: 15
      skills:
        Knives: {}
      side: foes
      had_turn_in_round: 1
    - id: 8
      name: Old Tam
      system: kombat
      health: 80
      skills:
        Playing drunk: 15
        Staff work: 10
      moves:
        - name: Ladle of Regret
          description: Scalding broth, flung from a pot that never empties.
          enhanced: They are blinded by steam until their next blow.
          enhanced_damage: 0
      tags: [hero, ally]
      side: party
      description: Cooks for the tournament, and won it forty years ago under another name.
      recurring: true
      had_turn_in_round: 1
  copies: {Mei Lan: 1, Old Tam: 1, Ox Dunbar: 1, Pip: 1, Temple Rat: 1, Zo Volt: 1}
  public_copies: {Mei Lan: 1, Old Tam: 1, Ox Dunbar: 1, Pip: 1, Temple Rat: 1, Zo Volt: 1}
  rules:
    system: kombat
    window:
      opened: "2026-12-25T15:24:00Z"
      seconds: 60
      entries:
        - {player: Jo, action: kick, roll: 70}
        - {player: Jo, action: kick, roll: 7, after_seconds: 12}
  aids:
    - aid: meter
      thirds: {1: 3, 2: 3, 3: 3, 4: 3, 5: 3, 8: 3}
past_fights:
  - name: Gate
    system: kombat
    rounds: 2
    outcome: ['Fatality: Mei Lan kills Temple Rat 2. “Off the cliff”', 'Friendship: Mei Lan spares Temple Rat 1. “Tea”', 'Still standing: Mei Lan, Ox Dunbar, Pip and Zo Volt.']
  - name: Throne
    system: kombat
    rounds: 1
    outcome: ['Shame: Ox Dunbar declines Lord Ash''s challenge.', 'Friendship: Mei Lan spares Lord Ash.', 'Still standing: Mei Lan, Pip, Zo Volt and Old Tam.']
encounters:
  - fight:
      name: Gate
      phase: setup
      combatants:
        - id: 1
          name: Mei Lan
          system: kombat
          skills:
            Wushu: {}
          moves: [Crane Spiral]
          side: party
          focuses:
            - {name: My sister's life, level: 1}
          recurring: true
        - id: 2
          name: Ox Dunbar
          system: kombat
          skills:
            Wrestling: {}
          moves: [Plough]
          side: party
          focuses:
            - {name: The farm, level: 1}
          recurring: true
        - id: 4
          name: Pip
          system: kombat
          health: 22
          skills:
            Tricks: {}
          moves: [Pocket Sand]
          side: party
          focuses:
            - {name: A debt, level: 1}
          recurring: true
        - id: 3
          name: Zo Volt
          system: kombat
          health: 30
          skills:
            Capoeira: {}
          moves: [Arc Kick]
          side: party
          focuses:
            - {name: Fame, level: 1}
          recurring: true
        - id: 5
          name: Temple Rat
          system: kombat
          health: 15
          skills:
            Knives: {}
          side: foes
      copies: {Mei Lan: 1, Ox Dunbar: 1, Pip: 1, Temple Rat: 1, Zo Volt: 1}
      public_copies: {Mei Lan: 1, Ox Dunbar: 1, Pip: 1, Temple Rat: 1, Zo Volt: 1}
      rules:
        system: kombat
      aids:
        - aid: meter
          thirds: {1: 3, 2: 3, 3: 3, 4: 3, 5: 3}
    notes: SECRET trapdoor
  - fight:
      name: Throne
      phase: setup
      combatants:
        - id: 1
          name: Mei Lan
          system: kombat
          skills:
            Wushu: {}
          moves: [Crane Spiral]
          side: party
          focuses:
            - {name: My sister's life, level: 1}
          recurring: true
        - id: 2
          name: Ox Dunbar
          system: kombat
          skills:
            Wrestling: {}
          moves: [Plough]
          side: party
          focuses:
            - {name: The farm, level: 1}
          recurring: true
        - id: 4
          name: Pip
          system: kombat
          health: 22
          skills:
            Tricks: {}
          moves: [Pocket Sand]
          side: party
          focuses:
            - {name: A debt, level: 1}
          recurring: true
        - id: 3
          name: Zo Volt
          system: kombat
          health: 30
          skills:
            Capoeira: {}
          moves: [Arc Kick]
          side: party
          focuses:
            - {name: Fame, level: 1}
          recurring: true
        - id: 6
          name: Lord Ash
          system: kombat
          health: 60
          skills:
            Fire: {}
          moves: [Cinder Fist]
          side: foes
          focuses:
            - {name: Secret heir, level: 1}
      copies: {Lord Ash: 1, Mei Lan: 1, Ox Dunbar: 1, Pip: 1, Zo Volt: 1}
      public_copies: {Lord Ash: 1, Mei Lan: 1, Ox Dunbar: 1, Pip: 1, Zo Volt: 1}
      rules:
        system: kombat
      aids:
        - aid: meter
          thirds: {1: 3, 2: 3, 3: 3, 4: 3, 6: 3}
        - aid: pot
log:
  - {"fight":1,"text":"The house rules of Kombat change.","detail":"Window minutes 10 to 1."}
  - {"fight":1,"text":"Mei Lan joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Mei Lan.","detail":"Skills, moves, Focuses.","prep":true}
  - {"fight":1,"text":"Ox Dunbar joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Ox Dunbar.","detail":"Skills, moves, Focuses.","prep":true}
  - {"fight":1,"text":"Zo Volt joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Zo Volt.","detail":"Skills, moves, Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Zo Volt.","detail":"Health unset to 30.","prep":true}
  - {"fight":1,"text":"Pip joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Pip.","detail":"Skills, moves, Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Pip.","detail":"Health unset to 22.","prep":true}
  - {"fight":1,"text":"The GM prepares the encounter Gate."}
  - {"fight":1,"text":"The GM prepares the encounter Throne."}
  - {"fight":1,"text":"The GM edits the encounter Gate.","prep":true}
  - {"fight":1,"text":"For Gate: Temple Rat joins the table.","prep":true}
  - {"fight":1,"text":"For Throne: Lord Ash joins the table.","prep":true}
  - {"fight":1,"text":"For Throne: The GM switches on the Focus pot.","prep":true}
  - {"fight":1,"text":"A new fight, by the rules of Kombat.","heading":true,"open":true}
  - {"fight":1,"text":"The encounter Gate is on the table."}
  - {"fight":1,"text":"Note: SECRET trapdoor"}
  - {"fight":1,"text":"At the table: Mei Lan, Ox Dunbar, Pip, Zo Volt and Temple Rat.","open":true}
  - {"fight":1,"text":"Temple Rat 2 joins the table.","open":true}
  - {"fight":1,"text":"The fight begins.","open":true}
  - {"fight":1,"text":"Round 1.","heading":true,"open":true}
  - {"fight":1,"text":"The action window is open for 1 minute.","open":true}
  - {"fight":1,"text":"Pip enters “pocket sand”.","detail":"A roll of 74.","open":true}
  - {"fight":1,"text":"Jo enters “kick Temple Rat”.","detail":"A roll of 1.","open":true}
  - {"fight":1,"text":"Al enters “punch rat 2”.","detail":"A roll of 100.","open":true}
  - {"fight":1,"text":"Bo enters “55 leg sweep”.","detail":"No roll yet.","open":true}
  - {"fight":1,"text":"Cy enters “throw”.","detail":"A roll of 15.","open":true}
  - {"fight":1,"text":"Di enters “elbow”.","detail":"A roll of 82.","open":true}
  - {"fight":1,"text":"Mei Lan attacks Temple Rat 1.","about_foes":true,"open":true}
  - {"fight":1,"text":"Ed enters “late crit”.","detail":"A roll of 100. After the window closed.","open":true}
  - {"fight":1,"text":"Mei Lan uses Crane Spiral.","open":true}
  - {"fight":1,"text":"Mei Lan spends 1 bar: Enhanced.","open":true}
  - {"fight":1,"text":"Mei Lan rolls 35 (Wushu +10, Enhanced +10), which makes 55.","open":true}
  - {"fight":1,"text":"Mei Lan: moderate.","detail":"Temple Rat 1 takes 5: health 15 to 10. Mei Lan takes 5: health 100 to 95.","about_foes":true,"open":true}
  - {"fight":1,"text":"Meter: Mei Lan has ⅓ bar, Temple Rat 1 has 1⅓ bars.","about_foes":true,"open":true}
  - {"fight":1,"text":"Mei Lan attacks Temple Rat 1.","about_foes":true,"open":true}
  - {"fight":1,"text":"Rolls now go against a secret roll."}
  - {"fight":1,"text":"Mei Lan rolls 60.","open":true}
  - {"fight":1,"text":"The GM rolls 20 in secret (Knives +10).","detail":"60 against 30: a margin of 30."}
  - {"fight":1,"text":"Mei Lan: success.","detail":"Temple Rat 1 takes 15: health 10 to 0.","about_foes":true,"open":true}
  - {"fight":1,"text":"Meter: Mei Lan has 1⅔ bars, Temple Rat 1 has 1⅔ bars.","detail":"The first hit is worth a whole bar more.","about_foes":true,"open":true}
  - {"fight":1,"text":"Temple Rat 1 is beaten.","about_foes":true,"open":true}
  - {"fight":1,"text":"Round 2.","heading":true,"open":true}
  - {"fight":1,"text":"Mei Lan is Dazed -10.","detail":"It lasts 1 round.","public":"Mei Lan is Dazed -10."}
  - {"fight":1,"text":"Mei Lan attacks Temple Rat 2.","about_foes":true,"open":true}
  - {"fight":1,"text":"Rolls now go against a flat 40."}
  - {"fight":1,"text":"Mei Lan rolls 9 (Dazed -10), which makes -1.","undone":true,"open":true}
  - {"fight":1,"text":"The value to beat is 40.","detail":"-1 against 40: a margin of 41.","undone":true}
  - {"fight":1,"text":"Mei Lan: great failure.","detail":"Mei Lan takes 25: health 95 to 70.","undone":true,"open":true}
  - {"fight":1,"text":"Meter: Temple Rat 2 has 1⅓ bars, Mei Lan has 2 bars.","about_foes":true,"undone":true,"open":true}
  - {"fight":1,"text":"Mei Lan rolls 90 (Dazed -10), which makes 80.","open":true}
  - {"fight":1,"text":"The value to beat is 40.","detail":"80 against 40: a margin of 40."}
  - {"fight":1,"text":"Mei Lan: success.","detail":"Temple Rat 2 takes 15: health 15 to 0.","about_foes":true,"open":true}
  - {"fight":1,"text":"Meter: Mei Lan has 2 bars, Temple Rat 2 has 1⅓ bars.","about_foes":true,"open":true}
  - {"fight":1,"text":"Temple Rat 2 is beaten.","about_foes":true,"open":true}
  - {"fight":1,"text":"Fatality: Mei Lan kills Temple Rat 2.","detail":"“Off the cliff”","open":true}
  - {"fight":1,"text":"Friendship: Mei Lan spares Temple Rat 1.","detail":"“Tea”","open":true}
  - {"fight":1,"text":"The fight is over.","detail":"Still standing: Mei Lan, Ox Dunbar, Pip and Zo Volt.","heading":true,"open":true}
  - {"fight":2,"text":"A new fight, by the rules of Kombat.","heading":true,"open":true}
  - {"fight":2,"text":"The encounter Throne is on the table."}
  - {"fight":2,"text":"At the table: Mei Lan, Ox Dunbar, Pip, Zo Volt and Lord Ash.","open":true}
  - {"fight":2,"text":"Player screen: foes' numbers are not shown."}
  - {"fight":2,"text":"Lord Ash stakes Secret heir.","detail":"Level 1.","about_foes":true,"open":true}
  - {"fight":2,"text":"Zo Volt stakes Fame.","detail":"Level 1.","open":true}
  - {"fight":2,"text":"Pip stakes A debt.","detail":"Level 1.","open":true}
  - {"fight":2,"text":"Ox Dunbar stakes The farm.","detail":"Level 1.","open":true}
  - {"fight":2,"text":"Mei Lan stakes My sister's life.","detail":"Level 1.","open":true}
  - {"fight":2,"text":"Shame: Ox Dunbar declines Lord Ash's challenge.","about_foes":true,"open":true}
  - {"fight":2,"text":"Ox Dunbar leaves The farm in the pot.","detail":"1 XP go to those who remain.","open":true}
  - {"fight":2,"text":"The fight begins.","open":true}
  - {"fight":2,"text":"Round 1.","heading":true,"open":true}
  - {"fight":2,"text":"Restored from the backup of 25 December 2026, 15:21."}
  - {"fight":2,"text":"Old Tam joins the table.","open":true}
  - {"fight":2,"text":"Mei Lan attacks Lord Ash.","about_foes":true,"open":true}
  - {"fight":2,"text":"Mei Lan rolls 39.","open":true}
  - {"fight":2,"text":"Mei Lan: moderate.","detail":"Lord Ash takes 5: health 60 to 55. Mei Lan takes 5: health 100 to 95.","about_foes":true,"open":true}
  - {"fight":2,"text":"Meter: Mei Lan has 1⅓ bars, Lord Ash has 1⅓ bars.","about_foes":true,"open":true}
  - {"fight":2,"text":"Mei Lan attacks Lord Ash.","about_foes":true,"open":true}
  - {"fight":2,"text":"Mei Lan rolls 100.","open":true}
  - {"fight":2,"text":"Mei Lan: critical success.","detail":"Lord Ash takes 35: health 55 to 20.","about_foes":true,"open":true}
  - {"fight":2,"text":"Meter: Mei Lan has 2⅔ bars, Lord Ash has 1⅔ bars.","detail":"The first hit is worth a whole bar more.","about_foes":true,"open":true}
  - {"fight":2,"text":"The action window is open for 1 minute.","open":true}
  - {"fight":2,"text":"Mei Lan attacks Lord Ash.","about_foes":true,"open":true}
  - {"fight":2,"text":"Mei Lan rolls 95.","open":true}
  - {"fight":2,"text":"Mei Lan: great success.","detail":"Lord Ash takes 25: health 20 to 0.","about_foes":true,"open":true}
  - {"fight":2,"text":"Meter: Mei Lan has 3 bars, Lord Ash has 2 bars.","about_foes":true,"open":true}
  - {"fight":2,"text":"Lord Ash is beaten.","about_foes":true,"open":true}
  - {"fight":2,"text":"Lord Ash loses Secret heir.","detail":"Mei Lan earns 1 XP.","open":true}
  - {"fight":2,"text":"Friendship: Mei Lan spares Lord Ash.","about_foes":true,"open":true}
  - {"fight":2,"text":"The fight is over.","detail":"Still standing: Mei Lan, Pip, Zo Volt and Old Tam.","heading":true,"open":true}
  - {"fight":2,"text":"Mei Lan raises the Focus My sister's life to level 2.","detail":"1 XP spent, 0 left.","open":true}
  - {"fight":2,"text":"Mei Lan takes 1 XP from the pot.","open":true}
  - {"fight":3,"text":"A new fight, by the rules of Kombat.","heading":true,"open":true}
  - {"fight":3,"text":"The encounter Gate is on the table."}
  - {"fight":3,"text":"Note: SECRET trapdoor"}
  - {"fight":3,"text":"At the table: Mei Lan, Ox Dunbar, Pip, Zo Volt, Temple Rat and Old Tam.","open":true}
  - {"fight":3,"text":"The fight begins.","open":true}
  - {"fight":3,"text":"Round 1.","heading":true,"open":true}
  - {"fight":3,"text":"The action window is open for 1 minute.","open":true}
  - {"fight":3,"text":"Jo enters “kick”.","detail":"A roll of 70.","open":true}
  - {"fight":3,"text":"Jo enters “kick”.","detail":"A roll of 7.","open":true}
end: true
