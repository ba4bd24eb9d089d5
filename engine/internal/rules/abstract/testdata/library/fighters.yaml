- name: Ash
  system: abstract
  side: party
  fight_dice: 5d6
  focuses: [{name: The orchard, level: 2}]
- name: Birch
  system: abstract
  fight_dice: 4d6
  locus: 2
  focuses: [{name: The mill, level: 3}]
- name: Cedar
  system: abstract
  fight_dice: 3d6+1d8
  alertness: 18
  performance: 24
  locus: 2
