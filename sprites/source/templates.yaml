# Poses that clips share, and that the baker draws in-betweens from. docs/sprites.md explains the keys.
# A leg is [swing, knee, spread, toe] and an arm is [swing, elbow, spread], in degrees.
stand: {legs: [0, 6, 7, 0], arms: [-6, 30, 20], square_up: 22}
bent: {like: stand, lean: 10, legs: [24, 48, 8, 0], arms: [0, 45, 30], squash: 0.95}

# One step of the run, on the right foot.
strike: {lean: 12, twist: 12, right_leg: [50, 12, 3, -15], left_leg: [-40, 62, 3, 25],
         right_arm: [-68, 55, 24], left_arm: [56, 42, 18], arm_stretch: 1.2, lift: 0.8}
sink: {lean: 16, twist: 4, right_leg: [22, 48, 3, 0], left_leg: [-12, 108, 3, 10],
       right_arm: [-36, 65, 28], left_arm: [25, 75, 26], squash: 0.94}
push: {lean: 14, twist: -8, right_leg: [-30, 14, 3, 22], left_leg: [58, 95, 3, 0],
       right_arm: [40, 55, 22], left_arm: [-48, 55, 28], lift: 0.3}
fly: {lean: 10, twist: -14, right_leg: [-56, 34, 3, 30], left_leg: [76, 50, 3, -8],
      right_arm: [66, 38, 18], left_arm: [-84, 45, 24], arm_stretch: 1.25, lift: 2.8, squash: 1.03}

# Changing pace, with the right foot ahead.
burst: {pitch: 14, lean: 18, twist: 10, right_leg: [72, 85, 3, 0], left_leg: [-22, 22, 3, 25],
        right_arm: [-55, 60, 26], left_arm: [80, 60, 20], arm_stretch: 1.15, squash: 0.95}
brake: {pitch: -14, lean: 2, right_leg: [32, 4, 6, -12], left_leg: [12, 70, 8, 10], leg_stretch: 1.1,
        right_arm: [-25, 35, 48], left_arm: [35, 45, 48], arm_stretch: 1.15, squash: 0.95}
# He already faces the new way, and skids on the leg that he has thrown out behind him.
skid: {pitch: 24, roll: -8, lean: 10, twist: -22, right_leg: [-30, 4, 16, 10], left_leg: [78, 92, 8, 0],
       leg_stretch: 1.2, right_arm: [-40, 25, 60], left_arm: [65, 30, 40], arm_stretch: 1.25, squash: 0.92,
       face: grit}

# A kick with the right foot.
backswing: {lean: 18, twist: -18, right_leg: [-72, 58, 6, 30], left_leg: [18, 34, 4, 0], leg_stretch: 1.35,
            right_arm: [10, 50, 30], left_arm: [75, 10, 25], arm_stretch: 1.3, squash: 0.94, face: grit}
swing: {lean: -4, twist: 5, right_leg: [48, 6, 0, 34], left_leg: [-4, 20, 4, 0], leg_stretch: 1.2,
        right_arm: [-60, 20, 40], left_arm: [50, 10, 45], arm_stretch: 1.3, face: grit}
follow_through: {pitch: -12, lean: -8, twist: 8, right_leg: [92, 0, 6, 30], left_leg: [-24, 10, 4, 35],
                 leg_stretch: 1.4, right_arm: [-80, 15, 40], left_arm: [70, 10, 50], arm_stretch: 1.35, lift: 2,
                 squash: 1.04, face: shout}
recover: {lean: 2, twist: 10, right_leg: [55, 55, 0, 10], left_leg: [0, 28, 4, 0],
          right_arm: [-25, 40, 40], left_arm: [20, 40, 45], squash: 0.95}

# A header in the air.
arch: {lean: -24, nod: -18, right_leg: [-12, 60, 8, 30], left_leg: [-2, 85, 8, 30], arms: [35, 30, 55],
       arm_stretch: 1.35, lift: 7, squash: 1.07, face: grit}
nod: {pitch: 10, lean: 16, nod: 10, right_leg: [20, 35, 8, 35], left_leg: [0, 70, 8, 30], arms: [-60, 25, 45],
      arm_stretch: 1.35, lift: 8, shift: [-2, 0], face: shut}

# On the way up, and on the way down.
crouch: {lean: 24, legs: [50, 90, 8, 0], arms: [-55, 20, 25], squash: 0.88, square_up: 15}
drop: {lean: 14, right_leg: [22, 25, 10, 20], left_leg: [8, 45, 10, 20], arms: [-10, 30, 70], lift: 4,
       square_up: 22}

# Flat on his front, and the way back to his feet.
prone: {pitch: 88, nod: -24, right_leg: [0, 25, 8, 55], left_leg: [0, 70, 14, 50], arms: [168, 6, 4],
        arm_stretch: 1.9, face: shut}
all_fours: {pitch: 58, lean: 6, nod: -10, legs: [62, 100, 10, 50], arms: [85, 10, 14], arm_stretch: 1.3,
            shift: [-1, 0], face: grit}
kneel: {lean: 28, right_leg: [75, 95, 8, 0], left_leg: [10, 115, 8, 20],
        right_arm: [-10, 20, 35], left_arm: [30, 40, 35], squash: 0.92}

cheer: {legs: [0, 5, 8, 45], arms: [0, 22, 128], arm_stretch: 2, square_up: 62, face: joy}

# The ball over his head, for a throw-in.
overhead: {lean: -4, right_leg: [8, 10, 9, 0], left_leg: [-8, 8, 9, 0], arms: [-6, 44, 158], arm_stretch: 3,
           square_up: 40}

# The keeper.
set: {lean: 14, legs: [35, 65, 24, 0], arms: [28, 40, 42], arm_stretch: 1.15,
      squash: 0.94, square_up: 38}
cradle: {lean: 2, legs: [8, 18, 9, 0], arms: [48, 42, 4], arm_stretch: 1.3}
spring: {pitch: 35, right_leg: [45, 75, 10, 10], left_leg: [-5, 5, 10, 40], right_arm: [105, 15, 12],
         left_arm: [115, 15, 12], arm_stretch: 1.5, lift: 1, face: grit}
full_stretch: {pitch: 70, nod: -20, right_leg: [0, 6, 8, 55], left_leg: [6, 50, 14, 50], arms: [152, 6, 2],
               arm_stretch: 2, lift: 7.5, squash: 1.12, shift: [-1, 0], face: shout}
