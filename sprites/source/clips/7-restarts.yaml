# Throw-ins, and the referee.
hold_up:
  use: hold_up
  with: gloves
  reach: 0.5
  frames:
    - {ticks: 30, touch: main, like: overhead}
    - {ticks: 24, touch: extra, like: overhead, right_leg: [18, 30, 9, 0], left_leg: [2, 26, 9, 0], squash: 0.97}

throw_in:
  use: throw_in
  with: gloves
  reach: 0.5
  frames:
    - {ticks: 5, touch: extra, like: overhead, lean: -16, right_leg: [24, 30, 9, 0], left_leg: [-8, 26, 9, 0],
       square_up: 25, face: grit}
    - {ticks: 3, touch: main, like: overhead, lean: 4, right_leg: [22, 14, 9, 0], left_leg: [-20, 14, 9, 20],
       arms: [-22, 40, 160], arm_stretch: 2.9, square_up: 25, face: shout}
    - {ticks: 6, lean: 18, right_leg: [28, 26, 9, 0], left_leg: [-26, 20, 9, 30], arms: [118, 6, 14],
       arm_stretch: 1.8, square_up: 15, face: shout}
    - {ticks: 4, like: bent, arms: [45, 25, 22], arm_stretch: 1.2}

signal:
  use: signal
  head_on: aside
  frames:
    - {ticks: 10, like: stand, right_arm: [60, 105, -10], arm_stretch: 1.3, face: shut}
    - {ticks: 50, like: stand, twist: 20, right_leg: [16, 10, 7, 0], left_leg: [-12, 6, 7, 0], right_arm: [98, 0, 10],
       left_arm: [-10, 10, 12], arm_stretch: 1.9, square_up: 0, face: shout}

# The game draws the card, in its colour, at the touch point.
book:
  use: book
  with: glove
  reach: 0
  frames:
    - {ticks: 10, like: stand, nod: 8, right_arm: [30, 100, -10], square_up: 45}
    - {ticks: 60, touch: main, like: stand, roll: -5, legs: [0, 2, 6, 0], right_arm: [0, 16, 146],
       left_arm: [-10, 95, 28], arm_stretch: 2.3, squash: 1.03, square_up: 62, face: grit}
