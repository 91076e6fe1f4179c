# Getting about, without the ball.
stand:
  use: stand
  frames:
    - {ticks: 34, like: stand}
    - {ticks: 26, like: stand, legs: [12, 28, 8, 0], squash: 0.93}

# The game steps through these by distance covered; the ticks suit a jog.
run:
  use: run
  stride: 0.42
  frames:
    - {ticks: 3, like: strike}
    - {ticks: 3, like: sink}
    - {ticks: 3, like: push}
    - {ticks: 3, like: fly}
    - {ticks: 3, like: strike, mirrored: true}
    - {ticks: 3, like: sink, mirrored: true}
    - {ticks: 3, like: push, mirrored: true}
    - {ticks: 3, like: fly, mirrored: true}

set_off:
  use: set_off
  one_sided: true
  frames:
    - {in_between: [2], from: stand}
    - {ticks: 3, like: burst}
    - {in_between: [2], to: strike}

stop:
  use: stop
  one_sided: true
  frames:
    - {in_between: [2], from: strike}
    - {ticks: 3, like: brake}
    - {in_between: [2, 2], to: stand}

turn:
  use: turn
  one_sided: true
  frames:
    - {in_between: [2], from: bent}
    - {ticks: 4, like: skid}
    - {in_between: [2], to: push}

stumble:
  use: stumble
  frames:
    - {ticks: 3, pitch: 12, lean: 18, right_leg: [40, 25, 6, 0], left_leg: [-35, 50, 6, 30],
       right_arm: [60, 20, 55], left_arm: [-30, 20, 65], arm_stretch: 1.3, face: shout}
    - {ticks: 5, pitch: 26, roll: 8, lean: 18, right_leg: [34, 25, 6, 0], left_leg: [-45, 55, 10, 40],
       right_arm: [-50, 10, 70], left_arm: [125, 10, 40], arm_stretch: 1.5, lift: 1, face: shout}
    - {ticks: 4, pitch: 12, roll: -6, lean: 20, right_leg: [-15, 60, 8, 30], left_leg: [62, 70, 8, 0],
       right_arm: [90, 20, 50], left_arm: [-25, 20, 65], arm_stretch: 1.35, squash: 0.93, face: grit}
    - {ticks: 4, like: bent}

fall:
  use: fall
  head_on: diagonal
  frames:
    - {ticks: 3, pitch: 28, lean: 6, nod: -10, right_leg: [-15, 50, 8, 40], left_leg: [10, 30, 8, 30],
       arms: [70, 20, 60], arm_stretch: 1.4, lift: 2, face: shout}
    - {ticks: 6, pitch: 72, nod: -20, right_leg: [-25, 60, 14, 50], left_leg: [5, 25, 14, 50],
       arms: [140, 10, 18], arm_stretch: 1.7, lift: 6, squash: 1.06, face: shout}
    - {ticks: 4, like: prone, pitch: 96, legs: [-6, 48, 12, 50], arms: [168, 6, 16], arm_stretch: 1.6, squash: 0.92}
    - {ticks: 16, like: prone, arms: [168, 6, 12], arm_stretch: 1.6}
    - {ticks: 6, like: all_fours}
    - {ticks: 6, like: kneel}
    - {ticks: 4, like: bent}
