# Running with the ball, and bringing it under control.
dribble:
  use: dribble
  one_sided: true
  with: boot
  reach: 0.2
  frames:
    - {ticks: 3, like: push, mirrored: true, right_leg: [24, 90, 3, 15], left_leg: [-14, 20, 3, 12]}
    - {ticks: 2, touch: main, like: strike, right_leg: [40, 24, 0, 12], left_leg: [-24, 40, 3, 25], lift: 0.6}
    - {ticks: 2, like: sink, right_leg: [34, 42, 3, 0], left_leg: [-24, 92, 3, 15]}

dribble_stretch:
  use: dribble
  one_sided: true
  head_on: aside
  with: boot
  reach: 0.2
  frames:
    - {ticks: 3, like: push, mirrored: true, shift: [0.5, 0]}
    - {ticks: 2, touch: main, like: strike, lean: 4, right_leg: [60, 6, 0, 36], left_leg: [-44, 40, 3, 30],
       leg_stretch: 1.2, lift: 0.5, shift: [1, 0]}
    - {ticks: 2, like: sink, right_leg: [44, 44, 3, 0], left_leg: [-34, 80, 3, 20], shift: [1, 0]}

# He drops his shoulder to the right, and takes the ball away to the left.
dodge:
  use: dodge
  one_sided: true
  with: boot
  reach: 0.45
  frames:
    - {ticks: 3, roll: 16, lean: 16, twist: -20, right_leg: [10, 70, 14, 15], left_leg: [30, 50, 20, 0],
       right_arm: [10, 30, 35], left_arm: [-10, 30, 75], arm_stretch: 1.2, squash: 0.92, face: grit}
    - {ticks: 3, touch: main, roll: -14, lean: 8, twist: 16, right_leg: [44, 16, -10, 30], left_leg: [-6, 40, 8, 0],
       right_arm: [-35, 20, 75], left_arm: [40, 40, 40], arm_stretch: 1.3, face: grit}
    - {ticks: 4, like: fly, roll: -22, twist: 20, right_leg: [-30, 30, 16, 30], left_leg: [60, 70, 10, 0],
       right_arm: [20, 20, 80], left_arm: [-40, 40, 40], lift: 2}
    - {ticks: 4, like: sink, mirrored: true, roll: -9}

trap:
  use: trap
  one_sided: true
  with: boot
  reach: 0.25
  frames:
    - {ticks: 2, like: bent, right_leg: [28, 62, 6, 10], left_leg: [12, 28, 6, 0]}
    - {in_between: [1], touch: extra}
    - {ticks: 3, touch: main, lean: 8, nod: 8, right_leg: [42, 36, 4, -10], left_leg: [4, 22, 6, 0],
       right_arm: [-25, 30, 45], left_arm: [20, 35, 45], arm_stretch: 1.1}
    - {in_between: [3], to: bent, touch: extra}

trap_stretch:
  use: trap
  one_sided: true
  head_on: aside
  with: boot
  reach: 0.25
  frames:
    - {ticks: 2, like: bent, right_leg: [52, 75, 6, 10], left_leg: [8, 34, 6, 0]}
    - {in_between: [1], touch: extra}
    - {ticks: 3, touch: main, lean: -6, nod: 8, right_leg: [60, 6, 2, 36], left_leg: [-6, 62, 8, 15],
       leg_stretch: 1.25, right_arm: [-50, 20, 55], left_arm: [40, 25, 55], arm_stretch: 1.3, shift: [1.3, 0]}
    - {in_between: [3], to: bent, touch: extra}

trap_thigh:
  use: trap
  one_sided: true
  head_on: aside
  with: thigh
  reach: 0.25
  frames:
    - {ticks: 2, like: stand, right_leg: [40, 70, 6, 15], arms: [0, 35, 35]}
    - {in_between: [1], touch: extra}
    - {ticks: 3, touch: main, lean: -10, nod: 10, right_leg: [84, 80, 4, 25], left_leg: [-6, 12, 6, 0],
       leg_stretch: 1.25, arms: [-15, 30, 60], arm_stretch: 1.25, shift: [0.5, 0]}
    - {in_between: [3], to: bent, touch: extra}

chest:
  use: trap
  with: chest
  reach: 0.25
  frames:
    - {ticks: 2, like: bent, lean: 0, arms: [-10, 45, 45]}
    - {in_between: [1], touch: extra}
    - {ticks: 4, touch: main, lean: -26, nod: -6, right_leg: [14, 30, 9, 0], left_leg: [-16, 16, 9, 0],
       arms: [-50, 50, 62], arm_stretch: 1.35, shift: [2, 0], square_up: 28, face: grit}
    - {in_between: [2], touch: extra}
    - {ticks: 3, like: bent}

chest_jump:
  use: trap
  with: chest
  reach: 0.25
  frames:
    - {ticks: 3, like: crouch}
    - {ticks: 2, touch: extra, lean: -10, legs: [0, 15, 8, 40], arms: [-10, 40, 55], arm_stretch: 1.25, lift: 3.5,
       squash: 1.06, shift: [1, 0], square_up: 22}
    - {ticks: 4, touch: main, lean: -26, nod: -6, right_leg: [10, 60, 9, 30], left_leg: [-16, 50, 9, 30],
       arms: [-50, 50, 62], arm_stretch: 1.35, lift: 7.5, shift: [2, 0], square_up: 28, face: grit}
    - {ticks: 2, touch: extra, like: drop, lean: 0}
    - {ticks: 3, like: bent}
