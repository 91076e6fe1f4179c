# Kicks and headers.
kick:
  use: kick
  one_sided: true
  head_on: aside
  with: boot
  reach: 0.22
  frames:
    - {ticks: 2, lean: 10, twist: -15, right_leg: [-35, 70, 6, 25], left_leg: [35, 15, 4, -10],
       right_arm: [10, 40, 40], left_arm: [30, 40, 50], lift: 1}
    - {ticks: 3, like: backswing}
    - {ticks: 1, touch: extra, like: swing, lean: 4, right_leg: [22, 30, 2, 20], leg_stretch: 1.1}
    - {ticks: 2, touch: main, like: swing}
    - {ticks: 2, touch: extra, like: follow_through, right_leg: [62, 0, 4, 30], lift: 1, smear: true}
    - {ticks: 4, like: follow_through, smear: true}
    - {ticks: 4, like: recover}

kick_stretch:
  use: kick
  one_sided: true
  head_on: aside
  with: boot
  reach: 0.22
  frames:
    - {ticks: 2, lean: 14, twist: -15, right_leg: [-45, 60, 6, 25], left_leg: [55, 20, 4, -10],
       right_arm: [20, 40, 40], left_arm: [30, 40, 50], lift: 1.5}
    - {ticks: 3, like: backswing, left_leg: [34, 52, 4, 0], shift: [1, 0]}
    - {ticks: 1, touch: extra, like: swing, right_leg: [42, 30, 2, 30], left_leg: [-10, 50, 4, 10], shift: [1.5, 0]}
    - {ticks: 2, touch: main, like: swing, pitch: -10, right_leg: [56, 4, 0, 42], left_leg: [-36, 48, 4, 25],
       leg_stretch: 1.4, shift: [1.5, 0]}
    - {ticks: 2, touch: extra, like: follow_through, right_leg: [66, 0, 4, 35], left_leg: [-40, 30, 4, 35], lift: 0.5,
       shift: [1.5, 0], smear: true}
    - {ticks: 4, like: follow_through, pitch: -18, right_leg: [84, 0, 6, 30], shift: [1.5, 0], smear: true}
    - {ticks: 4, like: recover, shift: [0.5, 0]}

volley:
  use: kick
  one_sided: true
  head_on: aside
  with: boot
  reach: 0.3
  frames:
    - {ticks: 2, roll: -6, lean: 4, twist: -20, right_leg: [-25, 80, 16, 25], left_leg: [20, 20, 4, 0],
       right_arm: [10, 40, 45], left_arm: [45, 30, 55]}
    - {ticks: 3, like: backswing, roll: -14, lean: 6, right_leg: [-55, 85, 28, 30], left_leg: [8, 20, -6, 0], lift: 1}
    - {ticks: 1, touch: extra, like: swing, pitch: -8, roll: -14, right_leg: [58, 45, 14, 45], lift: 1}
    - {ticks: 2, touch: main, like: swing, pitch: -16, roll: -12, right_leg: [66, 6, 6, 55],
       left_leg: [-20, 30, 0, 35], lift: 1}
    - {ticks: 2, touch: extra, like: follow_through, pitch: -22, roll: -10, right_leg: [74, 0, 0, 50], lift: 2,
       smear: true}
    - {ticks: 4, like: follow_through, pitch: -24, right_leg: [90, 6, -6, 40], lift: 2.5, smear: true}
    - {ticks: 4, like: recover}

header:
  use: kick
  with: brow
  reach: 0.3
  frames:
    - {ticks: 2, like: bent, lean: -4, nod: -8, arms: [20, 40, 45]}
    - {ticks: 3, like: arch, right_leg: [16, 30, 8, 0], left_leg: [-14, 22, 8, 0], lift: 0, squash: 1}
    - {in_between: [1], touch: extra}
    - {ticks: 3, touch: main, like: nod, pitch: 0, lean: 14, nod: 8, right_leg: [22, 24, 8, 0],
       left_leg: [-22, 26, 8, 10], lift: 0, squash: 0.95, shift: [-1.3, 0]}
    - {ticks: 2, touch: extra, like: nod, pitch: 4, lean: 22, nod: 14, right_leg: [32, 40, 8, 0],
       left_leg: [-20, 40, 8, 10], lift: 0, squash: 0.93, shift: [-1, 0]}
    - {in_between: [3]}
    - {ticks: 4, like: bent}

header_jump:
  use: kick
  with: brow
  reach: 0.3
  frames:
    - {ticks: 3, like: crouch}
    - {ticks: 4, like: arch}
    - {in_between: [1], touch: extra}
    - {ticks: 3, touch: main, like: nod}
    - {in_between: [2], touch: extra}
    - {ticks: 4, like: drop}
    - {ticks: 3, like: bent}

dive_header:
  use: diving_header
  head_on: aside
  with: brow
  reach: 0.35
  frames:
    - {ticks: 4, like: crouch, pitch: 10}
    - {ticks: 3, pitch: 38, lean: 6, nod: -12, right_leg: [40, 70, 8, 20], left_leg: [-8, 8, 8, 45],
       arms: [-35, 20, 35], arm_stretch: 1.3, lift: 1, squash: 1.05, shift: [-2, 0], face: grit}
    - {in_between: [2], touch: extra}
    - {ticks: 4, touch: main, pitch: 84, nod: -4, right_leg: [0, 8, 8, 55], left_leg: [-4, 40, 12, 55],
       arms: [-20, 15, 45], arm_stretch: 1.35, lift: 1, squash: 1.08, shift: [-2.5, 0], face: shut}
    - {ticks: 3, touch: extra, like: prone, pitch: 92, nod: -10, arms: [158, 20, 30], arm_stretch: 1.4,
       shift: [-2, 0]}
    - {ticks: 16, like: prone, arms: [168, 6, 16], arm_stretch: 1.6, shift: [-2, 0]}
    - {ticks: 6, like: all_fours}
    - {ticks: 6, like: kneel}
    - {ticks: 4, like: bent}
