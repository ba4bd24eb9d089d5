gmscreen: 1
name: The Salt Road
last_id: 4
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
  name: Ambush at the pump house
  phase: fighting
  round: 1
  players_see: {round: 1}
  combatants:
    - id: 1
      name: Ysolde Kerrow
      system: abstract
      fight_dice: 4d6+2d8
      performance: 24
      locus: 2
      tags: [hero]
      side: party
      focuses:
        - {name: The last clean well, level: 3}
        - {name: Her caravan's trust, level: 2}
      description: A caravan guard who never shows her whole strength in the first rush.
      recurring: true
      had_turn_in_round: 1
    - id: 2
      name: Tamrin Vale
      system: abstract
      fight_dice: 3d6+2d10
      alertness: 24
      locus: 3
      tags: [hero]
      side: party
      focuses:
        - {name: His sister's map, level: 2}
        - {name: A quiet mind, level: 1}
      description: A dowser who hears thoughts as easily as water.
      recurring: true
      had_turn_in_round: 1
    - id: 3
      name: Brine Reeve
      system: abstract
      fight_dice: 4d6+2d10
      alertness: 24
      performance: 24
      locus: 2
      tags: [villain, human]
      side: foes
      focuses:
        - {name: The water tax, level: 3}
        - {name: His chain of office, level: 1}
      description: He owns every well on the road, and has the papers to prove it.
      recurring: true
      had_turn_in_round: 1
    - id: 4
      name: Salt Raider
      system: abstract
      fight_dice: 4d6
      alertness: 12
      performance: 12
      tags: [mook, human]
      side: foes
      description: Masked against the glare, and brave while the odds are good.
      had_turn_in_round: 1
  copies: {Brine Reeve: 1, Salt Raider: 1, Tamrin Vale: 1, Ysolde Kerrow: 1}
  public_copies: {Brine Reeve: 1, Salt Raider: 1, Tamrin Vale: 1, Ysolde Kerrow: 1}
  rules:
    system: abstract
    kind: melee
    sequence: 1
    hands:
      1: {dice: [{d: 6, is: held}, {d: 6, is: rolled, face: 4}, {d: 6, is: rolled, face: 1}, {d: 6, is: rolled, face: 5}, {d: 8, is: rolled, face: 1}, {d: 8, is: rolled, face: 5}], last_held: 1}
      2: {dice: [{d: 6, is: rolled, face: 4}, {d: 6, is: rolled, face: 5}, {d: 6, is: rolled, face: 4}, {d: 10, is: rolled, face: 4}, {d: 10, is: rolled, face: 2}]}
      3: {dice: [{d: 6, is: held}, {d: 6, is: rolled, face: 3}, {d: 6, is: rolled, face: 1}, {d: 6, is: rolled, face: 6}, {d: 10, is: rolled, face: 2}, {d: 10, is: rolled, face: 9}], last_held: 1}
      4: {dice: [{d: 6, is: rolled, face: 2}, {d: 6, is: rolled, face: 5}, {d: 6, is: rolled, face: 3}, {d: 6, is: rolled, face: 6}]}
  pending:
    - step: abstract exchange
      attack:
        who: 1
        target: 3
        kind: attack
        ap: 1
      defence:
        who: 3
        target: 1
        kind: defence
        ap: 1
      track: performance
log:
  - {fight: 1, text: The campaign is now called "The Salt Road".}
  - {fight: 1, text: The fight is now called "Ambush at the pump house".}
  - {fight: 1, text: Ysolde Kerrow joins the table., open: true}
  - {fight: 1, text: Tamrin Vale joins the table., open: true}
  - {fight: 1, text: Brine Reeve joins the table., open: true}
  - {fight: 1, text: Salt Raider joins the table., open: true}
  - {fight: 1, text: 'Note: The Reeve wants the pump key, not a killing. The raider runs once the Reeve is eliminated.'}
  - {fight: 1, text: The fight begins., open: true}
  - {fight: 1, text: Round 1., heading: true, open: true}
  - {fight: 1, text: Ysolde Kerrow holds back d6., open: true}
  - {fight: 1, text: Brine Reeve holds back d6., about_foes: true, open: true}
  - {fight: 1, text: Ysolde Kerrow rolls 4 1 5 1 5., detail: 'On 3d6+2d8. Sets: 10, 4, 2.', open: true}
  - {fight: 1, text: Tamrin Vale rolls 4 5 4 4 2., detail: 'On 3d6+2d10. Sets: 12, 5, 2.', open: true}
  - {fight: 1, text: Brine Reeve rolls 3 1 6 2 9., detail: 'On 3d6+2d10. Sets: 9, 6, 3, 2, 1.', about_foes: true, open: true}
  - {fight: 1, text: Salt Raider rolls 2 5 3 6., detail: 'On 4d6. Sets: 6, 5, 3, 2.', about_foes: true, open: true}
  - {fight: 1, text: Ysolde Kerrow attacks Brine Reeve., about_foes: true, open: true}
end: true
