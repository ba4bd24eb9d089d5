gmscreen: 1
name: The Palace Coup
last_id: 5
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
  name: The throne room
  phase: fighting
  round: 1
  turn: 1
  players_see: {round: 1, turn: 1}
  combatants:
    - id: 2
      name: Marshal Vey
      system: balance
      might: 5
      mind: 4
      magic: 3
      skills:
        - {name: Cleave Through Anything, stat: might, level: 7}
        - {name: Cold Calculation, stat: mind, level: 4}
      tags: [villain, boss]
      side: foes
      focuses:
        - {name: The claim to the Glass Throne, level: 5, limits: [Nudge, Second Wind]}
        - {name: Her brother's signet, level: 2}
      description: Holds the palace, and the prince, with perfect manners.
      notes: She would give up the throne before the signet.
      recurring: true
      had_turn_in_round: 1
    - id: 1
      name: Kaede
      system: balance
      might: 4
      mind: 3
      magic: 5
      skills:
        - {name: Petal Storm, stat: magic, level: 5}
        - {name: Rooftop Duelling, stat: might, level: 4}
        - {name: Court Gossip, stat: mind, level: 2}
      tags: [hero]
      side: party
      focuses:
        - {name: The prince's freedom, level: 4, limits: [Nudge, Second Wind]}
        - {name: Her good name, level: 1}
        - {name: Mother's blade, level: 1, limits: [Do-Over]}
      description: A palace gardener who learned rather more than pruning.
      recurring: true
      conditions:
        - {name: Dazzled, points: -1, ends: {round: 3, turn_of: 1, in_rounds: true}}
      had_turn_in_round: 1
    - id: 4
      name: Palace Guard
      system: balance
      kind: swarm
      might: 3
      mind: 2
      magic: 1
      skills:
        - {name: Hedge of Halberds, stat: might, level: 3}
      tags: [swarm]
      side: foes
      focuses:
        - {name: The only way in, level: 3}
      description: There is always another corridor full of them.
    - id: 3
      name: Brannoch
      system: balance
      might: 5
      mind: 3
      magic: 4
      skills:
        - {name: Swing the Anchor, stat: might, level: 5}
        - {name: Whistle Up a Wind, stat: magic, level: 4}
        - {name: Tall Tales, stat: mind, level: 2}
      tags: [hero]
      side: party
      focuses:
        - {name: The ferry Patience, level: 3, limits: [Press On]}
        - {name: A debt owed, level: 2, limits: [Nudge]}
      description: A ferryman who has never once left a passenger behind.
      recurring: true
    - id: 5
      name: Assassin
      system: balance
      might: 3
      mind: 4
      magic: 2
      skills:
        - {name: Already Behind You, stat: mind, level: 5}
        - {name: Needle and Wire, stat: might, level: 4}
      tags: [villain]
      side: foes
      focuses:
        - {name: A spotless record, level: 3, limits: [Keen Eye]}
        - {name: The client's name, level: 2}
      notes: Paid by the Salt Witch, and not enough to die for it.
      hidden: true
      recurring: true
  copies: {Assassin: 1, Brannoch: 1, Kaede: 1, Marshal Vey: 1, Palace Guard: 1}
  public_copies: {Brannoch: 1, Kaede: 1, Marshal Vey: 1, Palace Guard: 1}
  rules:
    system: balance
    turn_taken: true
    last_choices:
      1: {target: 2, attack: Petal Storm, defence: Petal Storm}
      2: {target: 1, attack: Cleave Through Anything}
  aids:
    - aid: ap
      points:
        1: {left: 1}
        2: {left: 1}
        3: {left: 2}
        4: {left: 2}
        5: {left: 2}
    - aid: zones
      zones:
        - {id: 1, name: Throne dais}
        - {id: 2, name: Gallery}
        - {id: 3, name: Courtyard}
      distances:
        - {between: 1, and: 3, distance: area}
        - {between: 2, and: 3, distance: area}
      positions:
        1: {zone: 1, engages: 2}
        2: {zone: 1, engages: 1}
        3: {zone: 3}
        4: {zone: 1, engages: 1}
        5: {zone: 2}
    - aid: meter
      thirds: {1: 0, 2: 3, 3: 3, 4: 3, 5: 3}
    - aid: pot
      bid: 5
      seats:
        - who: 2
          in: true
          stakes:
            - {name: The claim to the Glass Throne, answered: true}
        - who: 1
          in: true
          stakes:
            - {name: The prince's freedom, limits_used: [0]}
            - {name: Your Life, life: true}
        - who: 4
          in: true
          stakes:
            - {name: The only way in, answered: true}
  pending:
    - step: balance exchange
      attack:
        who: 1
        target: 2
        kind: attack
        ap: 1
        moves: [enhanced]
        modifiers:
          - {name: Dazzled, points: -1}
          - {name: Enhanced, points: 1}
        spent: true
        skill: {name: Petal Storm, stat: magic, level: 5}
        details: 5
        faces: [6, 4, 4, 4, 1]
      defence:
        who: 2
        target: 1
        kind: defence
        ap: 1
        skill: {name: Cleave Through Anything, stat: might, level: 7}
        details: 3
  openers: [2, 1]
log:
  - {fight: 1, text: The campaign is now called "The Palace Coup".}
  - {fight: 1, text: The fight is now called "The throne room".}
  - {fight: 1, text: Kaede joins the table., open: true}
  - {fight: 1, text: Marshal Vey joins the table., open: true}
  - {fight: 1, text: Brannoch joins the table., open: true}
  - {fight: 1, text: Palace Guard joins the table., open: true}
  - {fight: 1, text: 'Assassin joins the table, hidden.'}
  - {fight: 1, text: The GM switches on zones., open: true}
  - {fight: 1, text: The GM switches on action points., open: true}
  - {fight: 1, text: The GM switches on the meter., open: true}
  - {fight: 1, text: The scene is now called Throne dais., open: true}
  - {fight: 1, text: 'A new zone: Gallery.', open: true}
  - {fight: 1, text: 'A new zone: Courtyard.', open: true}
  - {fight: 1, text: Brannoch is in Courtyard., open: true}
  - {fight: 1, text: Assassin is in Gallery., about_foes: true}
  - {fight: 1, text: Marshal Vey engages Kaede., about_foes: true, open: true}
  - {fight: 1, text: Kaede engages Marshal Vey., about_foes: true, open: true}
  - {fight: 1, text: Palace Guard engages Kaede., about_foes: true, open: true}
  - {fight: 1, text: 'Marshal Vey starts a fight, and drags Kaede in.', about_foes: true, open: true}
  - {fight: 1, text: Marshal Vey stakes The claim to the Glass Throne., detail: Level 5. The bid is now 5., about_foes: true, open: true}
  - {fight: 1, text: Palace Guard stakes The only way in., detail: Level 3. That covers the bid., about_foes: true, open: true}
  - {fight: 1, text: 'Note: The prince is locked behind the throne. The assassin waits in the gallery until Vey is losing.'}
  - {fight: 1, text: Kaede stakes The prince's freedom., detail: Level 4. Still 1 short., open: true}
  - {fight: 1, text: Kaede stakes their Life., detail: It covers any bid., open: true}
  - {fight: 1, text: The fight begins., open: true}
  - {fight: 1, text: 'Marshal Vey started it, and dragged Kaede in.', about_foes: true, open: true}
  - {fight: 1, text: The bid is fixed at 5., open: true}
  - {fight: 1, text: Round 1., heading: true, open: true}
  - {fight: 1, text: Marshal Vey's turn., about_foes: true, open: true}
  - {fight: 1, text: Marshal Vey attacks Kaede., about_foes: true, open: true}
  - {fight: 1, text: Marshal Vey and Kaede tie., detail: 'The rolls are the same, so nothing happens.', about_foes: true, open: true}
  - {fight: 1, text: Kaede's turn., open: true}
  - {fight: 1, text: Kaede is Dazzled -1., detail: It lasts 2 rounds., public: Kaede is Dazzled -1.}
  - {fight: 1, text: Kaede attacks Marshal Vey., about_foes: true, open: true}
  - {fight: 1, text: 'Kaede spends 1 bar: Enhanced.', open: true}
  - {fight: 1, text: Kaede rolls 6 4 4 3 1., detail: 'Petal Storm (Magic 5), 5 details (Dazzled -1, Enhanced +1). Two alike: enough for a Minor Limit.', open: true}
  - {fight: 1, text: Kaede uses the Limit Nudge., detail: 'A 3 becomes a 4: 6 4 4 4 1. Three alike: enough for a Significant Limit.', open: true}
  - {fight: 1, text: 'Note: Zoë says: "wait" # and she means it'}
  - {fight: 1, text: Marshal Vey is hurt by 1., detail: Might 5 to 4., about_foes: true, undone: true, open: true}
end: true
