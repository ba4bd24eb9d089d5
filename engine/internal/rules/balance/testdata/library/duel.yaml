- name: Peter
  system: balance
  side: party
  might: 5
  mind: 4
  magic: 3
  skills:
    - {name: Mosquito Style, stat: might, level: 5}
    - {name: White Magic, stat: magic, level: 6}
    - {name: Riddles, stat: mind, level: 3}
  focuses:
    - {name: The princess, level: 4, limits: [Nudge, Second Wind]}
    - {name: Lucky charm, level: 2}
- name: Lord Doom
  system: balance
  might: 5
  mind: 2
  magic: 3
  skills:
    - {name: Hacking, stat: might, level: 7}
    - {name: Scheming, stat: mind, level: 4}
  focuses:
    - {name: The will to rule, level: 5}
  notes: Afraid of moths.
- name: Trickster
  system: balance
  side: party
  might: 3
  mind: 3
  magic: 3
  skills:
    - {name: Tricks, stat: mind, level: 6}
  focuses:
    - name: Bag of tricks
      level: 20
      limits:
        - Do-Over
        - Press On
        - Perfect Moment
        - Break Their Guard
        - {name: Smoke, tier: minor, text: the room fills with smoke}
