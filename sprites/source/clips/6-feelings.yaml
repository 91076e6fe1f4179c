# After a goal, and at the final whistle. Players take turns among the clips of one use.
celebrate:
  use: celebrate
  frames:
    - {ticks: 6, like: cheer, lean: 10, legs: [35, 65, 14, 0], arms: [10, 110, 55], arm_stretch: 1, squash: 0.9}
    - {ticks: 4, like: cheer, lift: 3, squash: 1.08}
    - {ticks: 10, like: cheer, legs: [10, 45, 36, 20], arms: [5, 5, 124], arm_stretch: 1.7, lift: 8}
    - {ticks: 5, like: cheer, roll: -7, right_leg: [45, 85, 14, 10], left_leg: [0, 8, 8, 25], arms: [0, 22, 122],
       arm_stretch: 1.7, lift: 3}

fist_pump:
  use: celebrate
  frames:
    - {ticks: 7, like: cheer, lean: 16, legs: [38, 70, 20, 0], right_arm: [-10, 115, 40], left_arm: [-10, 115, 40],
       arm_stretch: 1.3, squash: 0.9, face: grit}
    - {ticks: 11, like: cheer, roll: -8, right_leg: [0, 6, 8, 45], left_leg: [70, 100, 14, 20],
       right_arm: [0, 8, 146], left_arm: [-15, 100, 40], arm_stretch: 2.2, lift: 5, squash: 1.06, face: shout}
    - {ticks: 5, like: cheer, legs: [14, 28, 14, 0], right_arm: [0, 40, 120], left_arm: [-15, 100, 40],
       arm_stretch: 1.7}

dance:
  use: celebrate
  frames:
    - {ticks: 9, like: cheer, roll: 12, right_leg: [10, 24, 4, 0], left_leg: [20, 50, 38, 20],
       right_arm: [0, 10, 128], left_arm: [0, 20, 50], arm_stretch: 1.8, shift: [0, -1.5]}
    - {ticks: 5, like: cheer, legs: [30, 60, 18, 0], arms: [10, 100, 60], arm_stretch: 1.2, squash: 0.92}
    - {ticks: 9, like: cheer, roll: -12, left_leg: [10, 24, 4, 0], right_leg: [20, 50, 38, 20],
       left_arm: [0, 10, 128], right_arm: [0, 20, 50], arm_stretch: 1.8, shift: [0, 1.5]}
    - {ticks: 5, like: cheer, legs: [30, 60, 18, 0], arms: [10, 100, 60], arm_stretch: 1.2, squash: 0.92}

on_his_knees:
  use: celebrate
  frames:
    - {ticks: 12, like: cheer, lean: -16, nod: -12, legs: [10, 112, 20, 50], arms: [0, 6, 118], face: shout}
    - {ticks: 10, like: cheer, lean: -8, nod: -6, legs: [24, 124, 20, 50], arms: [0, 50, 104], arm_stretch: 1.7,
       squash: 0.95}

splits:
  use: celebrate
  frames:
    - {ticks: 8, like: cheer, legs: [35, 65, 14, 0], arms: [10, 110, 55], arm_stretch: 1, squash: 0.9}
    - {ticks: 4, like: cheer, lift: 5, squash: 1.08}
    - {ticks: 6, like: cheer, legs: [0, 10, 62, 40], arms: [0, 4, 96], arm_stretch: 1.7, lift: 14}
    - {ticks: 4, like: cheer, legs: [10, 45, 36, 20], arms: [5, 5, 124], arm_stretch: 1.7, lift: 8}
    - {ticks: 14, like: cheer, legs: [10, 20, 20, 0], arms: [0, 4, 100], arm_stretch: 1.7}

# A run with both arms out, banking one way and then the other.
aeroplane:
  use: celebrate
  frames:
    - {ticks: 6, like: strike, roll: 14, twist: 0, arms: [0, 2, 88], arm_stretch: 1.9, square_up: 50, face: joy}
    - {ticks: 6, like: push, roll: 20, twist: 0, arms: [0, 2, 88], arm_stretch: 1.9, square_up: 50, face: joy}
    - {ticks: 6, like: strike, mirrored: true, roll: 10, twist: 0, arms: [0, 2, 88], arm_stretch: 1.9, square_up: 50,
       face: joy}
    - {ticks: 6, like: push, mirrored: true, roll: -10, twist: 0, arms: [0, 2, 88], arm_stretch: 1.9, square_up: 50,
       face: joy}
    - {ticks: 6, like: strike, roll: -20, twist: 0, arms: [0, 2, 88], arm_stretch: 1.9, square_up: 50, face: joy}
    - {ticks: 6, like: push, mirrored: true, roll: -8, twist: 0, arms: [0, 2, 88], arm_stretch: 1.9, square_up: 50,
       face: joy}

backflip:
  use: celebrate
  frames:
    - {ticks: 9, like: crouch, face: grit}
    - {ticks: 4, like: cheer, pitch: -22, lean: -12, nod: -14, lift: 6, squash: 1.08, square_up: 0}
    - {ticks: 4, pitch: -80, nod: -20, legs: [80, 90, 16, 30], arms: [40, 50, 50], arm_stretch: 1.3, lift: 16, face: shut}
    - {ticks: 5, pitch: -170, legs: [30, 50, 22, 30], arms: [0, 20, 80], arm_stretch: 1.5, lift: 20, face: shut}
    - {ticks: 4, pitch: 80, legs: [70, 80, 16, 30], arms: [40, 50, 50], arm_stretch: 1.3, lift: 13, face: shut}
    - {ticks: 3, like: drop, face: grit}
    - {ticks: 6, like: crouch, arms: [40, 20, 50], face: grit}
    - {ticks: 22, like: cheer, legs: [0, 5, 14, 0]}

# No in-betweens: each pose snaps to the next.
robot:
  use: celebrate
  frames:
    - {ticks: 11, legs: [0, 4, 14, 0], right_arm: [0, 86, 92], left_arm: [-90, 90, 88], arm_stretch: 2, square_up: 62}
    - {ticks: 11, twist: 30, legs: [16, 32, 14, 0], right_arm: [0, 90, 20], left_arm: [90, 0, 30], arm_stretch: 1.6,
       square_up: 40}
    - {ticks: 11, legs: [0, 4, 14, 0], left_arm: [0, 86, 92], right_arm: [-90, 90, 88], arm_stretch: 2, square_up: 62}
    - {ticks: 11, twist: -30, legs: [16, 32, 14, 0], left_arm: [0, 90, 20], right_arm: [90, 0, 30], arm_stretch: 1.6,
       square_up: 40}

dejected:
  use: dejected
  frames:
    - {ticks: 36, like: stand, lean: 14, nod: 14, legs: [4, 12, 5, 0], arms: [16, 4, 12], face: sad}
    - {ticks: 30, like: stand, lean: 18, nod: 18, legs: [10, 26, 5, 0], arms: [22, 4, 12], squash: 0.95, face: sad}

sunk:
  use: dejected
  frames:
    - {ticks: 40, lean: 18, nod: 16, legs: [34, 134, 12, 50], arms: [24, 6, 16], square_up: 22, face: sad}
    - {ticks: 30, lean: 24, nod: 20, legs: [40, 140, 12, 50], arms: [32, 6, 16], squash: 0.95, square_up: 22, face: sad}

# On the knees, beating the grass.
despair:
  use: dejected
  frames:
    - {ticks: 18, lean: -10, nod: -14, legs: [20, 122, 16, 50], arms: [10, 50, 125], arm_stretch: 1.9, square_up: 40,
       face: shut}
    - {ticks: 7, pitch: 38, lean: 16, nod: 14, legs: [76, 136, 16, 50], arms: [70, 10, 34], arm_stretch: 1.5,
       square_up: 22, face: shut}
    - {ticks: 9, pitch: 30, lean: 12, nod: 10, legs: [66, 134, 16, 50], right_arm: [30, 40, 112],
       left_arm: [60, 10, 34], arm_stretch: 1.7, square_up: 22, face: grit}
    - {ticks: 7, pitch: 38, lean: 16, nod: 14, legs: [76, 136, 16, 50], arms: [70, 10, 34], arm_stretch: 1.5,
       square_up: 22, face: shut}
    - {ticks: 9, pitch: 30, lean: 12, nod: 10, legs: [66, 134, 16, 50], right_arm: [30, 40, 112],
       left_arm: [60, 10, 34], arm_stretch: 1.7, square_up: 22, face: grit}
    - {ticks: 30, pitch: 38, lean: 16, nod: 14, legs: [76, 136, 16, 50], arms: [70, 10, 34], arm_stretch: 1.5,
       square_up: 22, face: sad}
