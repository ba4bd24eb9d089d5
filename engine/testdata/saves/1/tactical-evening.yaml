gmscreen: 1
name: Fen War
last_id: 7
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
    window_minutes: 10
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
fight:
  name: Reeds
  phase: fighting
  round: 3
  turn: 2
  players_see: {round: 3, turn: 2}
  combatants:
    - id: 6
      name: Eel Man
      system: tactical
      hp: 10
      skills:
        Gaff: 2
        Stealth: 3
      weapons:
        - {name: Gaff, damage: d6}
      side: foes
      number: 2
      public_number: 2
      had_turn_in_round: 3
    - id: 2
      name: Bram
      system: tactical
      hp: 10
      skills:
        Axe: 4
        Wariness: 3
      weapons:
        - {name: Axe, damage: d10+2}
      side: party
      focuses:
        - {name: My oath, level: 3}
      recurring: true
      had_turn_in_round: 3
    - id: 5
      name: Eel Man
      system: tactical
      hp: 10
      skills:
        Gaff: 2
        Stealth: 3
      weapons:
        - {name: Gaff, damage: d6}
      side: foes
      number: 1
      public_number: 1
      had_turn_in_round: 2
    - id: 1
      name: Mira
      system: tactical
      hp: 10
      skills:
        Magic: 4
        Knife: 2
      weapons:
        - {name: Knife, damage: d4}
      spells:
        - {name: Fen Fire, time: 3 AP, skill: Magic, damage: 2d6, effect: burns}
      side: party
      focuses:
        - {name: My sister, level: 1}
      recurring: true
    - id: 3
      name: Tam
      system: tactical
      hp: 10
      skills:
        Bow: 4
        Stealth: 3
      weapons:
        - {name: Bow, damage: d8, ranged: true}
      side: party
      focuses:
        - {name: The farm, level: 3}
      recurring: true
    - id: 4
      name: Ulla
      system: tactical
      hp: 10
      skills:
        Pike: 4
        Dodge: 3
      weapons:
        - {name: Pike, damage: d8+1, polearm: true}
      side: party
      focuses:
        - {name: Honour, level: 3}
      recurring: true
  copies: {Bram: 1, Eel Man: 2, Mira: 1, Tam: 1, Ulla: 1}
  public_copies: {Bram: 1, Eel Man: 2, Mira: 1, Tam: 1, Ulla: 1}
  rules:
    system: tactical
    fighters:
      1: {}
      2: {stances: [on guard], initiative: {total: 16}}
      3: {unaware: true}
      4: {unaware: true}
      5: {stances: [hiding], initiative: {total: 5}}
      6: {initiative: {total: 18}}
    scouted: true
  aids:
    - aid: ap
      points:
        1: {left: 0}
        2: {left: 1}
        3: {left: 0}
        4: {left: 0}
        5: {left: 2}
        6: {left: 1}
    - aid: zones
      zones:
        - {id: 1, name: The scene}
        - {id: 2, name: Bank}
      distances:
        - {between: 1, and: 2, distance: room}
      positions:
        1: {zone: 1}
        2: {zone: 2, engages: 5}
        3: {zone: 1}
        4: {zone: 1}
        5: {zone: 2}
        6: {zone: 1, engages: 1}
  pending:
    - step: tactical exchange
      attack:
        who: 2
        target: 5
        kind: attack
        range: melee
        ap: 1
        skill: Axe
        level: 4
      weapon: Axe
      damage: d10+2
      defence:
        who: 5
        target: 2
        kind: defence
        ap: 1
        skill: Gaff
        level: 2
      how: parry
      parrying_with: Gaff
encounters:
  - fight:
      name: Reeds
      phase: setup
      combatants:
        - id: 2
          name: Bram
          system: tactical
          hp: 10
          skills:
            Axe: 4
            Wariness: 3
          weapons:
            - {name: Axe, damage: d10+2}
          side: party
          focuses:
            - {name: My oath, level: 3}
          recurring: true
        - id: 1
          name: Mira
          system: tactical
          hp: 10
          skills:
            Magic: 4
            Knife: 2
          weapons:
            - {name: Knife, damage: d4}
          spells:
            - {name: Fen Fire, time: 3 AP, skill: Magic, damage: 2d6, effect: burns}
          side: party
          focuses:
            - {name: My sister, level: 1}
          recurring: true
        - id: 3
          name: Tam
          system: tactical
          hp: 10
          skills:
            Bow: 4
            Stealth: 3
          weapons:
            - {name: Bow, damage: d8, ranged: true}
          side: party
          focuses:
            - {name: The farm, level: 3}
          recurring: true
        - id: 4
          name: Ulla
          system: tactical
          hp: 10
          skills:
            Pike: 4
            Dodge: 3
          weapons:
            - {name: Pike, damage: d8+1, polearm: true}
          side: party
          focuses:
            - {name: Honour, level: 3}
          recurring: true
        - id: 5
          name: Eel Man
          system: tactical
          hp: 10
          skills:
            Gaff: 2
            Stealth: 3
          weapons:
            - {name: Gaff, damage: d6}
          side: foes
          number: 1
          hidden: true
          public_number: 1
      held_back:
        - id: 6
          name: Eel Man
          system: tactical
          hp: 10
          skills:
            Gaff: 2
            Stealth: 3
          weapons:
            - {name: Gaff, damage: d6}
          side: foes
          number: 2
          public_number: 2
      copies: {Bram: 1, Eel Man: 2, Mira: 1, Tam: 1, Ulla: 1}
      public_copies: {Bram: 1, Eel Man: 2, Mira: 1, Tam: 1, Ulla: 1}
      rules:
        system: tactical
        fighters:
          2: {stances: [on guard]}
          5: {stances: [hiding], concealed: true}
      aids:
        - aid: ap
          points:
            1: {left: 2}
            2: {left: 2}
            3: {left: 2}
            4: {left: 2}
            5: {left: 2}
        - aid: zones
          zones:
            - {id: 1, name: The scene}
            - {id: 2, name: Bank}
          distances:
            - {between: 1, and: 2, distance: room}
          positions:
            1: {zone: 1}
            2: {zone: 1}
            3: {zone: 1}
            4: {zone: 1}
            5: {zone: 2}
            6: {zone: 1}
    notes: SECRET trap
  - fight:
      name: Hut
      phase: setup
      combatants:
        - id: 2
          name: Bram
          system: tactical
          hp: 10
          skills:
            Axe: 4
            Wariness: 3
          weapons:
            - {name: Axe, damage: d10+2}
          side: party
          focuses:
            - {name: My oath, level: 3}
          recurring: true
        - id: 1
          name: Mira
          system: tactical
          hp: 10
          skills:
            Magic: 4
            Knife: 2
          weapons:
            - {name: Knife, damage: d4}
          spells:
            - {name: Fen Fire, time: 3 AP, skill: Magic, damage: 2d6, effect: burns}
          side: party
          focuses:
            - {name: My sister, level: 1}
          recurring: true
        - id: 3
          name: Tam
          system: tactical
          hp: 10
          skills:
            Bow: 4
            Stealth: 3
          weapons:
            - {name: Bow, damage: d8, ranged: true}
          side: party
          focuses:
            - {name: The farm, level: 3}
          recurring: true
        - id: 4
          name: Ulla
          system: tactical
          hp: 10
          skills:
            Pike: 4
            Dodge: 3
          weapons:
            - {name: Pike, damage: d8+1, polearm: true}
          side: party
          focuses:
            - {name: Honour, level: 3}
          recurring: true
        - id: 7
          name: Hag Ysolt
          system: tactical
          hp: 10
          skills:
            Hex: 5
          spells:
            - {name: Drown, time: 1 round, skill: Hex, damage: 3d6}
          morale: Flees if burnt
          side: foes
          focuses:
            - {name: Secret heir, level: 3}
      copies: {Bram: 1, Hag Ysolt: 1, Mira: 1, Tam: 1, Ulla: 1}
      public_copies: {Bram: 1, Hag Ysolt: 1, Mira: 1, Tam: 1, Ulla: 1}
      rules:
        system: tactical
      aids:
        - aid: ap
          points:
            1: {left: 2}
            2: {left: 2}
            3: {left: 2}
            4: {left: 2}
            7: {left: 2}
        - aid: zones
          zones:
            - {id: 1, name: The scene}
          positions:
            1: {zone: 1}
            2: {zone: 1}
            3: {zone: 1}
            4: {zone: 1}
            7: {zone: 1}
        - aid: pot
log:
  - {"fight":1,"text":"Mira joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Mira.","detail":"Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Mira.","detail":"Skills, weapons, spells.","prep":true}
  - {"fight":1,"text":"The GM edits Mira.","detail":"Spells.","prep":true}
  - {"fight":1,"text":"The GM edits Mira.","detail":"Spells.","prep":true}
  - {"fight":1,"text":"The GM edits Mira.","detail":"Spells.","prep":true}
  - {"fight":1,"text":"Bram joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Bram.","detail":"Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Bram.","detail":"Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Bram.","detail":"Skills, weapons.","prep":true}
  - {"fight":1,"text":"The GM edits Bram.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Bram.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Bram.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"Tam joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Tam.","detail":"Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Tam.","detail":"Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Tam.","detail":"Skills, weapons.","prep":true}
  - {"fight":1,"text":"The GM edits Tam.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Tam.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Tam.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Tam.","detail":"Weapons.","prep":true}
  - {"fight":1,"text":"Ulla joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Ulla.","detail":"Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Ulla.","detail":"Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Ulla.","detail":"Skills, weapons.","prep":true}
  - {"fight":1,"text":"The GM edits Ulla.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Ulla.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Ulla.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Ulla.","detail":"Weapons.","prep":true}
  - {"fight":1,"text":"The GM prepares the encounter Reeds."}
  - {"fight":1,"text":"The GM edits the encounter Reeds.","prep":true}
  - {"fight":1,"text":"For Reeds: Eel Man joins the table.","prep":true}
  - {"fight":1,"text":"For Reeds: Eel Man 2 joins the table.","prep":true}
  - {"fight":1,"text":"For Reeds: A new zone: Bank.","prep":true}
  - {"fight":1,"text":"For Reeds: Eel Man 1 is in Bank.","prep":true}
  - {"fight":1,"text":"For Reeds: Eel Man 2 is held back.","prep":true}
  - {"fight":1,"text":"For Reeds: Eel Man 1 is hidden.","prep":true}
  - {"fight":1,"text":"For Reeds: Eel Man 1: hiding.","prep":true}
  - {"fight":1,"text":"The GM prepares the encounter Hut."}
  - {"fight":1,"text":"For Hut: Hag Ysolt joins the table.","prep":true}
  - {"fight":1,"text":"For Hut: The GM switches on the Focus pot.","prep":true}
  - {"fight":1,"text":"For Reeds: Bram: on guard.","prep":true}
  - {"fight":1,"text":"A new fight, by the rules of Tactical (action points).","heading":true,"open":true}
  - {"fight":1,"text":"The encounter Reeds is on the table."}
  - {"fight":1,"text":"Note: SECRET trap"}
  - {"fight":1,"text":"At the table: Bram, Mira, Tam, Ulla and Eel Man 1.","public":"At the table: Bram, Mira, Tam and Ulla."}
  - {"fight":1,"text":"Held back: Eel Man 2.","detail":"They wait under Add combatant."}
  - {"fight":1,"text":"Wariness is set against Stealth."}
  - {"fight":1,"text":"Eel Man 1 rolls 10 for Stealth.","detail":"Stealth 3: 2d10+3 shows 3 4.","about_foes":true}
  - {"fight":1,"text":"Bram rolls 21 for Wariness.","detail":"Wariness 3: 2d10+3 shows 9 9.","open":true}
  - {"fight":1,"text":"Bram notices Eel Man 1."}
  - {"fight":1,"text":"Eel Man 1 appears.","public":"Eel Man appears.","about_foes":true}
  - {"fight":1,"text":"Mira notices nobody.","detail":"Passive Wariness 10."}
  - {"fight":1,"text":"Tam notices nobody.","detail":"Passive Wariness 10."}
  - {"fight":1,"text":"Ulla notices nobody.","detail":"Passive Wariness 10."}
  - {"fight":1,"text":"The fight begins.","open":true}
  - {"fight":1,"text":"Round 1.","heading":true,"open":true}
  - {"fight":1,"text":"Eel Man 1 has initiative 5.","detail":"Intuition 0: 2d10 shows 2 3.","public":"Eel Man has initiative 5.","public_detail":"Intuition 0: 2d10 shows 2 3.","about_foes":true}
  - {"fight":1,"text":"Bram has initiative 16.","detail":"Intuition 0: 2d10 shows 8 8.","open":true}
  - {"fight":1,"text":"Bram's turn.","open":true}
  - {"fight":1,"text":"Bram heads for Bank.","detail":"d6 shows 1: 1 AP.","undone":true,"open":true}
  - {"fight":1,"text":"Bram arrives in Bank.","detail":"1 AP paid, 1 left.","undone":true,"open":true}
  - {"fight":1,"text":"Bram heads for Bank.","detail":"d6 shows 5: 5 AP.","open":true}
  - {"fight":1,"text":"Bram is on the way to Bank.","detail":"2 AP paid, 3 to go.","open":true}
  - {"fight":1,"text":"Eel Man 1's turn.","public":"Eel Man's turn.","about_foes":true}
  - {"fight":1,"text":"Round 2.","heading":true,"open":true}
  - {"fight":1,"text":"Bram's turn.","open":true}
  - {"fight":1,"text":"Bram is on the way to Bank.","detail":"2 AP paid, 1 to go.","open":true}
  - {"fight":1,"text":"Eel Man 1's turn.","public":"Eel Man's turn.","about_foes":true}
  - {"fight":1,"text":"Reinforcements: Eel Man 2.","open":true}
  - {"fight":1,"text":"Round 3.","heading":true,"open":true}
  - {"fight":1,"text":"Eel Man 2 has initiative 18.","detail":"Intuition 0: 2d10 shows 9 9.","about_foes":true,"open":true}
  - {"fight":1,"text":"Eel Man 2's turn.","about_foes":true,"open":true}
  - {"fight":1,"text":"Eel Man 2 attacks Mira.","detail":"Gaff.","about_foes":true,"open":true}
  - {"fight":1,"text":"Eel Man 2 engages Mira.","detail":"Mira is at -1.","about_foes":true,"open":true}
  - {"fight":1,"text":"Eel Man 2 rolls 8 to attack.","detail":"Gaff 2: 2d10+2 shows 3 3.","about_foes":true,"open":true}
  - {"fight":1,"text":"Eel Man 2 misses Mira.","detail":"8 against passive 10: caught unaware.","about_foes":true,"open":true}
  - {"fight":1,"text":"Mira is aware.","open":true}
  - {"fight":1,"text":"Bram's turn.","open":true}
  - {"fight":1,"text":"Bram arrives in Bank.","detail":"1 AP paid, 1 left.","open":true}
  - {"fight":1,"text":"Bram attacks Eel Man 1.","detail":"Axe.","about_foes":true,"open":true}
  - {"fight":1,"text":"Bram engages Eel Man 1.","detail":"Eel Man 1 is at -1.","about_foes":true,"open":true}
  - {"fight":1,"text":"Restored from the backup of 25 December 2026, 15:20."}
end: true
