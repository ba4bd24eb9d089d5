gmscreen: 1
name: Salt Road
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
  name: Gate
  phase: fighting
  round: 1
  players_see: {round: 1}
  combatants:
    - id: 1
      name: Ada
      system: abstract
      fight_dice: 4d6+d8
      locus: 2
      side: party
      focuses:
        - {name: Her well, level: 1}
      recurring: true
      had_turn_in_round: 1
    - id: 2
      name: Bo
      system: abstract
      fight_dice: 4d6
      locus: 1
      side: party
      focuses:
        - {name: Oath of Bo, level: 1}
      recurring: true
      had_turn_in_round: 1
    - id: 3
      name: Cyr
      system: abstract
      fight_dice: 2d6+2d10
      locus: 1
      side: party
      focuses:
        - {name: Oath of Cyr, level: 1}
      recurring: true
      had_turn_in_round: 1
    - id: 4
      name: Dov
      system: abstract
      fight_dice: 4d8
      locus: 1
      side: party
      focuses:
        - {name: Oath of Dov, level: 1}
      recurring: true
      had_turn_in_round: 1
    - id: 5
      name: Cinder
      system: abstract
      fight_dice: 3d6
      alertness: 6
      performance: 6
      side: foes
      number: 1
      public_number: 1
      had_turn_in_round: 1
    - id: 6
      name: Cinder
      system: abstract
      fight_dice: 3d6
      alertness: 6
      performance: 6
      side: foes
      number: 2
      public_number: 2
      had_turn_in_round: 1
  copies: {Ada: 1, Bo: 1, Cinder: 2, Cyr: 1, Dov: 1}
  public_copies: {Ada: 1, Bo: 1, Cinder: 2, Cyr: 1, Dov: 1}
  rules:
    system: abstract
    kind: melee
    sequence: 1
    hands:
      1: {dice: [{d: 6, is: held}, {d: 6, is: rolled, face: 3}, {d: 6, is: rolled, face: 3}, {d: 6, is: spent, face: 5}, {d: 8, is: spent, face: 5}], last_target: 5, last_held: 1}
      2: {dice: [{d: 6, is: rolled, face: 1}, {d: 6, is: rolled, face: 1}, {d: 6, is: rolled, face: 3}, {d: 6, is: rolled, face: 4}]}
      3: {dice: [{d: 6, is: rolled, face: 2}, {d: 6, is: rolled, face: 2}, {d: 10, is: rolled, face: 10}, {d: 10, is: rolled, face: 10}]}
      4: {dice: [{d: 8, is: rolled, face: 1}, {d: 8, is: rolled, face: 2}, {d: 8, is: rolled, face: 3}, {d: 8, is: rolled, face: 4}]}
      5: {dice: [{d: 6, is: held}, {d: 6, is: spent, face: 6}, {d: 6, is: spent, face: 6}], last_held: 1}
      6: {dice: [{d: 6, is: rolled, face: 4}, {d: 6, is: rolled, face: 4}, {d: 6, is: rolled, face: 4}]}
    last_attacker: 1
  pending:
    - step: abstract blow
      by: 5
      target: 1
      effect: 2
      track: alertness
encounters:
  - fight:
      name: Gate
      phase: setup
      combatants:
        - id: 1
          name: Ada
          system: abstract
          fight_dice: 4d6+d8
          locus: 2
          side: party
          focuses:
            - {name: Her well, level: 1}
          recurring: true
        - id: 2
          name: Bo
          system: abstract
          fight_dice: 4d6
          locus: 1
          side: party
          focuses:
            - {name: Oath of Bo, level: 1}
          recurring: true
        - id: 3
          name: Cyr
          system: abstract
          fight_dice: 2d6+2d10
          locus: 1
          side: party
          focuses:
            - {name: Oath of Cyr, level: 1}
          recurring: true
        - id: 4
          name: Dov
          system: abstract
          fight_dice: 4d8
          locus: 1
          side: party
          focuses:
            - {name: Oath of Dov, level: 1}
          recurring: true
        - id: 5
          name: Cinder
          system: abstract
          fight_dice: 3d6
          alertness: 6
          performance: 6
          side: foes
          number: 1
          public_number: 1
        - id: 6
          name: Cinder
          system: abstract
          fight_dice: 3d6
          alertness: 6
          performance: 6
          side: foes
          number: 2
          public_number: 2
      copies: {Ada: 1, Bo: 1, Cinder: 2, Cyr: 1, Dov: 1}
      public_copies: {Ada: 1, Bo: 1, Cinder: 2, Cyr: 1, Dov: 1}
      rules:
        system: abstract
        kind: melee
        sequence: 1
        hands:
          1: {dice: [{d: 6, is: to roll}, {d: 6, is: to roll}, {d: 6, is: to roll}, {d: 6, is: to roll}, {d: 8, is: to roll}]}
          2: {dice: [{d: 6, is: to roll}, {d: 6, is: to roll}, {d: 6, is: to roll}, {d: 6, is: to roll}]}
          3: {dice: [{d: 6, is: to roll}, {d: 6, is: to roll}, {d: 10, is: to roll}, {d: 10, is: to roll}]}
          4: {dice: [{d: 8, is: to roll}, {d: 8, is: to roll}, {d: 8, is: to roll}, {d: 8, is: to roll}]}
          5: {dice: [{d: 6, is: to roll}, {d: 6, is: to roll}, {d: 6, is: to roll}]}
          6: {dice: [{d: 6, is: to roll}, {d: 6, is: to roll}, {d: 6, is: to roll}]}
    notes: SECRET trapdoor
  - fight:
      name: Furnace
      phase: setup
      combatants:
        - id: 1
          name: Ada
          system: abstract
          fight_dice: 4d6+d8
          locus: 2
          side: party
          focuses:
            - {name: Her well, level: 1}
          recurring: true
        - id: 2
          name: Bo
          system: abstract
          fight_dice: 4d6
          locus: 1
          side: party
          focuses:
            - {name: Oath of Bo, level: 1}
          recurring: true
        - id: 3
          name: Cyr
          system: abstract
          fight_dice: 2d6+2d10
          locus: 1
          side: party
          focuses:
            - {name: Oath of Cyr, level: 1}
          recurring: true
        - id: 4
          name: Dov
          system: abstract
          fight_dice: 4d8
          locus: 1
          side: party
          focuses:
            - {name: Oath of Dov, level: 1}
          recurring: true
        - id: 7
          name: Mother Ash
          system: abstract
          fight_dice: 4d6+2d10
          side: foes
          focuses:
            - {name: Her furnace, level: 1}
      copies: {Ada: 1, Bo: 1, Cyr: 1, Dov: 1, Mother Ash: 1}
      public_copies: {Ada: 1, Bo: 1, Cyr: 1, Dov: 1, Mother Ash: 1}
      rules:
        system: abstract
        kind: melee
        sequence: 1
        hands:
          1: {dice: [{d: 6, is: to roll}, {d: 6, is: to roll}, {d: 6, is: to roll}, {d: 6, is: to roll}, {d: 8, is: to roll}]}
          2: {dice: [{d: 6, is: to roll}, {d: 6, is: to roll}, {d: 6, is: to roll}, {d: 6, is: to roll}]}
          3: {dice: [{d: 6, is: to roll}, {d: 6, is: to roll}, {d: 10, is: to roll}, {d: 10, is: to roll}]}
          4: {dice: [{d: 8, is: to roll}, {d: 8, is: to roll}, {d: 8, is: to roll}, {d: 8, is: to roll}]}
          7: {dice: [{d: 6, is: to roll}, {d: 6, is: to roll}, {d: 6, is: to roll}, {d: 6, is: to roll}, {d: 10, is: to roll}, {d: 10, is: to roll}]}
      aids:
        - aid: pot
log:
  - {"fight":1,"text":"Ada joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Ada.","detail":"Fight dice 3d6 to 4d6+d8.","prep":true}
  - {"fight":1,"text":"The GM edits Ada.","detail":"Locus 0 to 2, Focuses.","prep":true}
  - {"fight":1,"text":"Bo joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Bo.","detail":"Fight dice 3d6 to 4d6.","prep":true}
  - {"fight":1,"text":"The GM edits Bo.","detail":"Locus 0 to 1, Focuses.","prep":true}
  - {"fight":1,"text":"Cyr joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Cyr.","detail":"Fight dice 3d6 to 2d6+2d10.","prep":true}
  - {"fight":1,"text":"The GM edits Cyr.","detail":"Locus 0 to 1, Focuses.","prep":true}
  - {"fight":1,"text":"Dov joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Dov.","detail":"Fight dice 3d6 to 4d8.","prep":true}
  - {"fight":1,"text":"The GM edits Dov.","detail":"Locus 0 to 1, Focuses.","prep":true}
  - {"fight":1,"text":"The GM prepares the encounter Gate."}
  - {"fight":1,"text":"The GM edits the encounter Gate.","prep":true}
  - {"fight":1,"text":"For Gate: Cinder 1 and Cinder 2 join the table.","prep":true}
  - {"fight":1,"text":"The GM prepares the encounter Furnace."}
  - {"fight":1,"text":"For Furnace: Mother Ash joins the table.","prep":true}
  - {"fight":1,"text":"For Furnace: The GM switches on the Focus pot.","prep":true}
  - {"fight":1,"text":"A new fight, by the rules of Abstract Combat.","heading":true,"open":true}
  - {"fight":1,"text":"The encounter Gate is on the table."}
  - {"fight":1,"text":"Note: SECRET trapdoor"}
  - {"fight":1,"text":"At the table: Ada, Bo, Cyr, Dov, Cinder 1 and Cinder 2.","open":true}
  - {"fight":1,"text":"The fight begins.","open":true}
  - {"fight":1,"text":"Round 1.","heading":true,"open":true}
  - {"fight":1,"text":"Ada holds back d6.","open":true}
  - {"fight":1,"text":"Cinder 1 holds back d6.","about_foes":true,"open":true}
  - {"fight":1,"text":"Ada rolls 3 3 5 5.","detail":"On 3d6+d8. Sets: 10, 6.","open":true}
  - {"fight":1,"text":"Bo rolls 1 2 3 4.","detail":"On 4d6. Sets: 4, 3, 2, 1.","undone":true,"open":true}
  - {"fight":1,"text":"Bo rolls 1 1 3 4.","detail":"On 4d6. Sets: 4, 3, 2.","open":true}
  - {"fight":1,"text":"Cyr rolls 2 2 10 10.","detail":"On 2d6+2d10. Sets: 20, 4.","open":true}
  - {"fight":1,"text":"Dov rolls 1 2 3 4.","detail":"On 4d8. Sets: 4, 3, 2, 1.","open":true}
  - {"fight":1,"text":"Cinder 1 rolls 6 6.","detail":"On 2d6. Sets: 12.","about_foes":true,"open":true}
  - {"fight":1,"text":"Cinder 2 rolls 4 4 4.","detail":"On 3d6. Sets: 12.","about_foes":true,"open":true}
  - {"fight":1,"text":"Ada attacks Cinder 1.","about_foes":true,"open":true}
  - {"fight":1,"text":"Cinder 1 beats Ada: Effect 2.","detail":"Cinder 1 counts 12: 6 6. Ada counts 10: 5 5.","about_foes":true,"open":true}
  - {"fight":1,"text":"Restored from the backup of 25 December 2026, 15:19."}
end: true
