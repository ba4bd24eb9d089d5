gmscreen: 1
name: The Lantern Tournament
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
  name: The rope bridge
  phase: fighting
  round: 1
  players_see: {round: 1}
  combatants:
    - id: 1
      name: Iyra Stormheel
      system: kombat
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
      tags: [hero]
      side: party
      focuses:
        - {name: Her sister's ransom, level: 3}
      description: A lighthouse keeper's daughter, struck by lightning twice and still cross about it.
      recurring: true
      had_turn_in_round: 1
    - id: 2
      name: Korrow the Tollkeeper
      system: kombat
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
      tags: [villain]
      side: foes
      focuses:
        - {name: The bridge, level: 3}
      description: Nobody reaches the tournament without paying him in coin or in teeth.
      recurring: true
      had_turn_in_round: 1
    - id: 3
      name: Pit Hound
      system: kombat
      health: 25
      skills:
        Dragging down: 10
      tags: [mook, beast]
      side: foes
      description: Bred under the arena, and has never seen a whole sky.
      had_turn_in_round: 1
    - id: 4
      name: Veiled Knife
      system: kombat
      health: 60
      skills:
        Ambush: 20
        Throwing: 10
      moves:
        - name: Second Shadow
          description: Her shadow strikes from the other side.
          enhanced: It pins their own shadow to the floor.
      tags: [assassin]
      side: foes
      description: Three people have claimed to be her. All three were found the next morning.
      hidden: true
      recurring: true
      had_turn_in_round: 1
  copies: {Iyra Stormheel: 1, Korrow the Tollkeeper: 1, Pit Hound: 1, Veiled Knife: 1}
  public_copies: {Iyra Stormheel: 1, Korrow the Tollkeeper: 1, Pit Hound: 1}
  rules:
    system: kombat
    mode: {secret_roll: true}
  aids:
    - aid: meter
      thirds: {1: 3, 2: 3, 3: 3, 4: 3}
  pending:
    - step: kombat exchange
      hero:
        who: 1
        target: 2
        kind: attack
        ap: 1
        spent: true
      opponent:
        who: 2
        target: 1
        kind: defence
        ap: 1
        spent: true
      action: sweep the legs
      mode: {secret_roll: true}
      roll: 74
log:
  - {fight: 1, text: The campaign is now called "The Lantern Tournament".}
  - {fight: 1, text: The fight is now called "The rope bridge".}
  - {fight: 1, text: Iyra Stormheel joins the table., open: true}
  - {fight: 1, text: Korrow the Tollkeeper joins the table., open: true}
  - {fight: 1, text: Pit Hound joins the table., open: true}
  - {fight: 1, text: 'Veiled Knife joins the table, hidden.'}
  - {fight: 1, text: 'Note: Korrow lets the hound tire her first. The Veiled Knife cuts the ropes if he is losing; Old Tam can come to her aid.'}
  - {fight: 1, text: The fight begins., open: true}
  - {fight: 1, text: Round 1., heading: true, open: true}
  - {fight: 1, text: Rolls now go against a secret roll.}
  - {fight: 1, text: The action window is open for 10 minutes., open: true}
  - {fight: 1, text: Mira enters “sweep the legs”., detail: A roll of 74., open: true}
  - {fight: 1, text: Iyra Stormheel attacks Korrow the Tollkeeper., about_foes: true, open: true}
  - {fight: 1, text: Mira's entry is played., open: true}
  - {fight: 1, text: 'Iyra Stormheel: “sweep the legs”', open: true}
  - {fight: 1, text: Iyra Stormheel rolls 74., open: true}
end: true
