name: Reed Nun
system: kombat
side: party
health: 100
skills:
  Tripping: 10
  Roof running: 15
moves:
  - name: Willow Whip
    description: A green switch that cuts like wire.
    enhanced: It coils round the ankle.
---
name: Salt Ogre
system: kombat
skills: [Shoving]
moves:
  - {name: Brine Spit, enhanced_damage: 12}
