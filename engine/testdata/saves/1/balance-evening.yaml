gmscreen: 1
name: Ash Harbor
last_id: 10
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
player_screen: {foes: words}
fight:
  name: After the storm
  phase: fighting
  round: 1
  turn: 9
  players_see: {round: 1, turn: 9}
  ordered_by_hand: true
  combatants:
    - id: 8
      name: Żaneta the Lamplighter
      system: balance
      might: 3
      mind: 5
      magic: 4
      skills:
        - {name: Long Pole, stat: might, level: 4}
      missing: {might: 1}
      lost_this_fight: {might: 1}
      side: party
      focuses:
        - {name: 'The last lamp: lit', level: 9, limits: [Nudge]}
      portrait: data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDABALDA4MChAODQ4SERATGCgaGBYWGDEjJR0oOjM9PDkzODdASFxOQERXRTc4UG1RV19iZ2hnPk1xeXBkeFxlZ2P/2wBDARESEhgVGC8aGi9jQjhCY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2P/wAARCAAYABgDASIAAhEBAxEB/8QAFgABAQEAAAAAAAAAAAAAAAAAAAUG/8QAIRAAAQIGAgMAAAAAAAAAAAAAAAIEAwUREiJhFBUhI0H/xAAYAQACAwAAAAAAAAAAAAAAAAABAwACBf/EABoRAAIDAQEAAAAAAAAAAAAAAAEDAAIEERL/2gAMAwEAAhEDEQA/AMc1bKjq0UuowraJLb4qav0cX5cHduYpnmsutYImCdNlQFaBSnNuVAa2ZhYsWMTYcMmtXKoCtFLt8KXAAbnWw9sJBYiTXTlUdWgAOrUVHBAT2f/Z
      favourite_tea: smoked
      recurring: true
      had_turn_in_round: 1
    - id: 1
      name: Odile
      system: balance
      might: 4
      mind: 4
      magic: 4
      skills:
        - {name: Harpoon, stat: might, level: 4}
        - {name: Sea Song, stat: might, level: 3}
      side: party
      focuses:
        - {name: Her lighthouse, level: 1}
      recurring: true
    - id: 4
      name: Osk
      system: balance
      might: 4
      mind: 4
      magic: 4
      skills:
        - {name: Fists, stat: might, level: 4}
        - {name: Prayer, stat: magic, level: 3}
      side: party
      focuses:
        - {name: An oath, level: 2}
      recurring: true
    - id: 2
      name: Tam
      system: balance
      might: 4
      mind: 4
      magic: 4
      skills:
        - {name: Oar, stat: might, level: 4}
        - {name: Haggle, stat: magic, level: 3}
      side: party
      focuses:
        - {name: His sister, level: 2}
      recurring: true
    - id: 3
      name: Wren
      system: balance
      might: 4
      mind: 4
      magic: 4
      skills:
        - {name: Sling, stat: might, level: 4}
        - {name: Lies, stat: magic, level: 3}
      side: party
      focuses:
        - {name: The map, level: 2}
      recurring: true
    - id: 9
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
      conditions:
        - {name: Dazzled, points: -1, ends: {round: 3, turn_of: 8, in_rounds: true}}
      had_turn_in_round: 1
  copies: {Marshal Vey: 1, Odile: 1, Osk: 1, Tam: 1, Wren: 1, Żaneta the Lamplighter: 1}
  public_copies: {Marshal Vey: 1, Odile: 1, Osk: 1, Tam: 1, Wren: 1, Żaneta the Lamplighter: 1}
  rules:
    system: balance
    turn_taken: true
    last_choices:
      8: {target: 9, attack: Long Pole}
      9: {target: 8, attack: Cleave Through Anything, defence: Cleave Through Anything}
  aids:
    - aid: ap
      points:
        1: {left: 2}
        2: {left: 2}
        3: {left: 2}
        4: {left: 2}
        8: {left: 1}
        9: {left: 1}
    - aid: zones
      zones:
        - {id: 1, name: The scene}
      positions:
        1: {zone: 1}
        2: {zone: 1}
        3: {zone: 1}
        4: {zone: 1}
        8: {zone: 1}
        9: {zone: 1}
    - aid: meter
      thirds: {1: 3, 2: 3, 3: 3, 4: 3, 8: 4, 9: 7}
      first_hit_landed: true
    - aid: pot
      bid: 9
      seats:
        - who: 8
          in: true
          stakes:
            - {name: 'The last lamp: lit', answered: true}
        - who: 9
          in: true
          stakes:
            - {name: Your Life, life: true}
  pending:
    - step: balance exchange
      attack:
        who: 9
        target: 8
        kind: attack
        ap: 1
        modifiers:
          - {name: Dazzled, points: -1}
        spent: true
        skill: {name: Cleave Through Anything, stat: might, level: 7}
        details: 4
        faces: [5, 5, 1]
      defence:
        who: 8
        target: 9
        kind: defence
        ap: 1
        skill: {name: Long Pole, stat: might, level: 4}
  openers: [8, 9]
cast:
  - id: 10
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
encounters:
  - fight:
      name: Docks
      phase: setup
      combatants:
        - id: 1
          name: Odile
          system: balance
          might: 4
          mind: 4
          magic: 4
          skills:
            - {name: Harpoon, stat: might, level: 4}
            - {name: Sea Song, stat: might, level: 3}
          side: party
          focuses:
            - {name: Her lighthouse, level: 1}
          recurring: true
        - id: 4
          name: Osk
          system: balance
          might: 4
          mind: 4
          magic: 4
          skills:
            - {name: Fists, stat: might, level: 4}
            - {name: Prayer, stat: magic, level: 3}
          side: party
          focuses:
            - {name: An oath, level: 2}
          recurring: true
        - id: 2
          name: Tam
          system: balance
          might: 4
          mind: 4
          magic: 4
          skills:
            - {name: Oar, stat: might, level: 4}
            - {name: Haggle, stat: magic, level: 3}
          side: party
          focuses:
            - {name: His sister, level: 2}
          recurring: true
        - id: 3
          name: Wren
          system: balance
          might: 4
          mind: 4
          magic: 4
          skills:
            - {name: Sling, stat: might, level: 4}
            - {name: Lies, stat: magic, level: 3}
          side: party
          focuses:
            - {name: The map, level: 2}
          recurring: true
        - id: 5
          name: Wharf Rat
          system: balance
          might: 1
          mind: 4
          magic: 4
          skills:
            - {name: Club, stat: might, level: 2}
          side: foes
          focuses:
            - {name: Pay, level: 1}
      copies: {Odile: 1, Osk: 1, Tam: 1, Wharf Rat: 1, Wren: 1}
      public_copies: {Odile: 1, Osk: 1, Tam: 1, Wharf Rat: 1, Wren: 1}
      rules:
        system: balance
      aids:
        - aid: pot
    notes: SECRET trapdoor
  - fight:
      name: Deck
      phase: setup
      combatants:
        - id: 1
          name: Odile
          system: balance
          might: 4
          mind: 4
          magic: 4
          skills:
            - {name: Harpoon, stat: might, level: 4}
            - {name: Sea Song, stat: might, level: 3}
          side: party
          focuses:
            - {name: Her lighthouse, level: 1}
          recurring: true
        - id: 4
          name: Osk
          system: balance
          might: 4
          mind: 4
          magic: 4
          skills:
            - {name: Fists, stat: might, level: 4}
            - {name: Prayer, stat: magic, level: 3}
          side: party
          focuses:
            - {name: An oath, level: 2}
          recurring: true
        - id: 2
          name: Tam
          system: balance
          might: 4
          mind: 4
          magic: 4
          skills:
            - {name: Oar, stat: might, level: 4}
            - {name: Haggle, stat: magic, level: 3}
          side: party
          focuses:
            - {name: His sister, level: 2}
          recurring: true
        - id: 3
          name: Wren
          system: balance
          might: 4
          mind: 4
          magic: 4
          skills:
            - {name: Sling, stat: might, level: 4}
            - {name: Lies, stat: magic, level: 3}
          side: party
          focuses:
            - {name: The map, level: 2}
          recurring: true
        - id: 6
          name: Captain Gull
          system: balance
          might: 4
          mind: 4
          magic: 4
          skills:
            - {name: Cutlass, stat: might, level: 5}
          side: foes
          focuses:
            - {name: His ship, level: 2}
          notes: SECRET is Tam's father
        - id: 7
          name: Wharf Rat
          system: balance
          might: 1
          mind: 4
          magic: 4
          skills:
            - {name: Club, stat: might, level: 2}
          side: foes
          focuses:
            - {name: Pay, level: 1}
      copies: {Captain Gull: 1, Odile: 1, Osk: 1, Tam: 1, Wharf Rat: 1, Wren: 1}
      public_copies: {Captain Gull: 1, Odile: 1, Osk: 1, Tam: 1, Wharf Rat: 1, Wren: 1}
      rules:
        system: balance
      aids:
        - aid: pot
log:
  - {"fight":1,"text":"Odile joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Odile.","detail":"Skills, Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Odile.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Odile.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"Tam joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Tam.","detail":"Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Tam.","detail":"Skills, Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Tam.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Tam.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Tam.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"Wren joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Wren.","detail":"Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Wren.","detail":"Skills, Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Wren.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Wren.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Wren.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"Osk joins the cast, on the side of the party."}
  - {"fight":1,"text":"The GM edits Osk.","detail":"Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Osk.","detail":"Skills, Focuses.","prep":true}
  - {"fight":1,"text":"The GM edits Osk.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Osk.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM edits Osk.","detail":"Skills.","prep":true}
  - {"fight":1,"text":"The GM prepares the encounter Docks."}
  - {"fight":1,"text":"For Docks: Wharf Rat joins the table.","prep":true}
  - {"fight":1,"text":"The GM edits the encounter Docks.","prep":true}
  - {"fight":1,"text":"The GM prepares the encounter Deck."}
  - {"fight":1,"text":"For Deck: Captain Gull joins the table.","prep":true}
  - {"fight":1,"text":"For Deck: Wharf Rat joins the table.","prep":true}
  - {"fight":1,"text":"Restored from the backup of 25 December 2026, 15:19."}
  - {"fight":1,"text":"A new fight, by the rules of World of Balance.","heading":true,"open":true}
  - {"fight":1,"text":"The encounter Deck is on the table."}
  - {"fight":1,"text":"At the table: Odile, Osk, Tam, Wren, Captain Gull and Wharf Rat.","open":true}
  - {"fight":1,"text":"A new fight, by the rules of World of Balance.","heading":true,"open":true}
  - {"fight":1,"text":"The GM switches on zones.","open":true}
  - {"fight":1,"text":"The GM switches on action points.","open":true}
  - {"fight":1,"text":"The GM switches on the meter.","open":true}
  - {"fight":1,"text":"Żaneta the Lamplighter joins the table.","open":true}
  - {"fight":1,"text":"Marshal Vey joins the table.","open":true}
  - {"fight":1,"text":"Żaneta the Lamplighter stakes The last lamp: lit.","detail":"Level 9. The bid is now 9.","open":true}
  - {"fight":1,"text":"Marshal Vey stakes their Life.","detail":"It covers any bid.","about_foes":true,"open":true}
  - {"fight":1,"text":"Żaneta the Lamplighter moves to place 1 in the order."}
  - {"fight":1,"text":"The fight begins.","open":true}
  - {"fight":1,"text":"Żaneta the Lamplighter started it, and dragged Marshal Vey in.","about_foes":true,"open":true}
  - {"fight":1,"text":"The bid is fixed at 9.","open":true}
  - {"fight":1,"text":"Round 1.","heading":true,"open":true}
  - {"fight":1,"text":"Żaneta the Lamplighter's turn.","open":true}
  - {"fight":1,"text":"Player screen: foes' numbers are in words."}
  - {"fight":1,"text":"Marshal Vey is Dazzled -1.","detail":"It lasts 2 rounds.","public":"Marshal Vey is Dazzled -1.","about_foes":true}
  - {"fight":1,"text":"Żaneta the Lamplighter attacks Marshal Vey.","about_foes":true,"open":true}
  - {"fight":1,"text":"Żaneta the Lamplighter rolls 2 1.","detail":"Long Pole (Might 4), 2 details.","open":true}
  - {"fight":1,"text":"Marshal Vey rolls 6 6.","detail":"Cleave Through Anything (Might 7), 3 details (Dazzled -1).","about_foes":true,"open":true}
  - {"fight":1,"text":"Marshal Vey beats Żaneta the Lamplighter.","detail":"6 6 against 2 1: more sixes. Żaneta the Lamplighter's Might 3 to 2.","party_detail":"Żaneta the Lamplighter's Might 3 to 2.","about_foes":true,"open":true}
  - {"fight":1,"text":"Meter: Marshal Vey has 2⅓ bars, Żaneta the Lamplighter has 1⅓ bars.","detail":"The first hit is worth a whole bar more.","about_foes":true,"open":true}
  - {"fight":1,"text":"Marshal Vey's turn.","about_foes":true,"open":true}
  - {"fight":1,"text":"Marshal Vey attacks Żaneta the Lamplighter.","about_foes":true,"open":true}
  - {"fight":1,"text":"Marshal Vey rolls 5 5 1.","detail":"Cleave Through Anything (Might 7), 4 details (Dazzled -1). Two alike: enough for a Minor Limit.","about_foes":true,"open":true}
  - {"fight":1,"text":"Brannoch joins the table.","open":true}
  - {"fight":1,"text":"Brannoch leaves the table.","open":true}
end: true
