# The proportions of each build, as multiples of the figure that touch points are measured on.
# Legs, arms and trunk are lengths, shoulders and waist are widths, and limbs is their thickness.
average: {legs: 1, arms: 1, trunk: 1, shoulders: 1, waist: 1, limbs: 1}
slight: {legs: 0.84, arms: 0.88, trunk: 0.84, shoulders: 0.8, waist: 0.8, limbs: 0.88}
stocky: {legs: 0.86, arms: 1, trunk: 1.06, shoulders: 1.3, waist: 1.4, limbs: 1.3}
tall: {legs: 1.42, arms: 1.25, trunk: 1.2, shoulders: 0.96, waist: 0.86, limbs: 0.94}
