# Goalkeeping.
guard:
  use: guard
  frames:
    - {ticks: 14, like: set}
    - {ticks: 12, like: set, lean: 12, legs: [24, 44, 22, 0], arms: [24, 44, 48], squash: 0.98}

# The game draws the ball between the gloves of the first frame.
hold:
  use: hold
  frames:
    - {ticks: 30, like: cradle}
    - {ticks: 24, like: cradle, legs: [14, 30, 9, 0], arms: [54, 42, 4], squash: 0.96}

throw:
  use: throw
  with: glove
  reach: 0.5
  frames:
    - {ticks: 3, like: cradle, lean: -8, twist: -18, right_arm: [50, 70, 20], left_leg: [30, 40, 8, 0]}
    - {ticks: 3, lean: -14, twist: -32, right_leg: [-8, 24, 8, 0], left_leg: [48, 34, 6, -10],
       right_arm: [70, 75, 40], left_arm: [60, 15, 30], arm_stretch: 1.35, face: grit}
    - {ticks: 3, touch: main, lean: 12, twist: 18, right_leg: [-28, 20, 6, 25], left_leg: [32, 28, 6, 0],
       right_arm: [118, 10, 4], left_arm: [-35, 35, 40], arm_stretch: 1.3, shift: [-0.5, 0], face: shout}
    - {ticks: 5, lean: 26, twist: 28, right_leg: [-38, 55, 6, 30], left_leg: [34, 44, 6, 0],
       right_arm: [78, 6, -6], left_arm: [-50, 30, 40], arm_stretch: 1.4, squash: 0.96}
    - {ticks: 4, like: bent}

catch_low:
  use: catch
  with: gloves
  reach: 0.4
  frames:
    - {ticks: 2, like: set, lean: 26, arms: [50, 20, 25]}
    - {ticks: 6, touch: main, like: kneel, lean: 36, nod: 8, arms: [62, 6, 2], arm_stretch: 1.3, face: grit}
    - {in_between: [3, 3], to: cradle}

catch:
  use: catch
  with: gloves
  reach: 0.4
  frames:
    - {ticks: 2, like: set, lean: 10, arms: [60, 30, 30], arm_stretch: 1.2}
    - {ticks: 6, touch: main, lean: 2, legs: [16, 32, 16, 0], arms: [78, 24, 4], arm_stretch: 1.25, face: grit}
    - {ticks: 3, like: cradle, lean: 14, legs: [26, 50, 14, 0], arms: [48, 60, 4], squash: 0.94, face: shut}
    - {ticks: 3, like: cradle}

catch_high:
  use: catch
  with: gloves
  reach: 0.4
  frames:
    - {ticks: 2, like: stand, nod: -8, legs: [12, 26, 14, 0], arms: [85, 25, 40], arm_stretch: 1.5}
    - {ticks: 6, touch: main, lean: -6, nod: -14, legs: [0, 4, 9, 25], arms: [138, 8, 24], arm_stretch: 2.2,
       squash: 1.04, square_up: 55, face: grit}
    - {ticks: 3, like: cradle, arms: [68, 36, 10], arm_stretch: 1.4}
    - {ticks: 3, like: cradle}

catch_jump:
  use: catch
  with: gloves
  reach: 0.4
  frames:
    - {ticks: 3, like: crouch, arms: [20, 50, 35]}
    - {ticks: 2, nod: -10, legs: [0, 8, 8, 45], arms: [115, 20, 42], arm_stretch: 1.8, lift: 2.5, squash: 1.08,
       square_up: 40}
    - {ticks: 6, touch: main, lean: -6, nod: -14, right_leg: [70, 95, 8, 25], left_leg: [-6, 14, 8, 45],
       arms: [144, 8, 24], arm_stretch: 2.3, lift: 6.5, squash: 1.05, square_up: 55, face: grit}
    - {ticks: 3, like: cradle, legs: [20, 40, 10, 20], arms: [75, 40, 6], lift: 2}

dive_low:
  use: dive
  head_on: diagonal
  with: gloves
  reach: 0.3
  frames:
    - {ticks: 3, like: set, pitch: 14, legs: [60, 90, 20, 0], squash: 0.9}
    - {ticks: 2, touch: extra, like: spring, pitch: 58, arms: [118, 15, 10], lift: 0}
    - {ticks: 14, touch: main, like: full_stretch, pitch: 86, arms: [164, 6, 2], arm_stretch: 1.85, lift: 1.5}
    - {ticks: 4, like: prone, legs: [-12, 65, 12, 50], squash: 0.96}
    - {ticks: 4, like: prone}

dive:
  use: dive
  head_on: diagonal
  with: gloves
  reach: 0.3
  frames:
    - {ticks: 3, like: set, pitch: 8}
    - {ticks: 2, touch: extra, like: spring}
    - {ticks: 14, touch: main, like: full_stretch}
    - {ticks: 4, like: prone, pitch: 92, legs: [-12, 55, 12, 50], lift: 2}
    - {ticks: 4, like: prone}

dive_high:
  use: dive
  head_on: diagonal
  with: gloves
  reach: 0.3
  frames:
    - {ticks: 3, like: crouch, arms: [20, 40, 45]}
    - {ticks: 2, touch: extra, like: spring, pitch: 24, arms: [125, 15, 12], lift: 4, squash: 1.06}
    - {ticks: 14, touch: main, like: full_stretch, pitch: 46, arms: [152, 6, 6], arm_stretch: 1.9, lift: 10}
    - {ticks: 4, like: prone, pitch: 82, legs: [-8, 45, 12, 50], lift: 4}
    - {ticks: 4, like: prone}

get_up:
  use: get_up
  head_on: diagonal
  frames:
    - {ticks: 4, like: all_fours}
    - {ticks: 3, like: kneel}
    - {ticks: 3, like: set}
