# Winning the ball back.
poke:
  use: poke
  one_sided: true
  head_on: aside
  with: boot
  reach: 0.25
  frames:
    - {ticks: 2, like: bent, lean: 16, right_leg: [20, 75, 6, 15], face: grit}
    # He coils, low and wide, so that the dribbler can see it coming.
    - {ticks: 4, lean: 26, twist: -14, right_leg: [-40, 80, 10, 30], left_leg: [52, 84, 8, 0], leg_stretch: 1.2,
       right_arm: [70, 30, 60], left_arm: [-50, 20, 60], arm_stretch: 1.4, squash: 0.88, shift: [-2, 0], face: grit}
    - {ticks: 5, touch: main, pitch: -14, lean: 4, twist: 14, right_leg: [56, 2, 0, 52], left_leg: [-14, 92, 10, 20],
       leg_stretch: 1.4, right_arm: [-65, 15, 45], left_arm: [55, 25, 45], arm_stretch: 1.35, shift: [1.5, 0],
       face: shout}
    - {in_between: [4]}
    - {ticks: 3, like: bent}

slide:
  use: slide
  one_sided: true
  head_on: aside
  with: boot
  reach: 0.35
  frames:
    - {ticks: 3, pitch: -22, lean: 8, right_leg: [42, 12, 3, 0], left_leg: [5, 85, 8, 20],
       right_arm: [-40, 30, 45], left_arm: [50, 40, 50], squash: 0.95, face: grit}
    - {ticks: 12, touch: main, pitch: -66, lean: 16, right_leg: [14, 0, 3, 42], left_leg: [62, 105, 18, 20],
       leg_stretch: 1.3, right_arm: [-70, 10, 55], left_arm: [70, 35, 40], face: grit}
    - {ticks: 7, touch: extra, pitch: -58, lean: 20, right_leg: [26, 4, 3, 30], left_leg: [66, 105, 18, 20],
       leg_stretch: 1.2, right_arm: [-65, 10, 55], left_arm: [50, 45, 45], face: shout}
    - {ticks: 9, pitch: -34, lean: 30, right_leg: [62, 45, 6, 10], left_leg: [78, 115, 16, 20],
       right_arm: [-35, 10, 40], left_arm: [45, 45, 40], squash: 0.96}
    - {ticks: 9, like: kneel}
    - {ticks: 6, like: bent}
