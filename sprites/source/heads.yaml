# The head and its hairstyles, as ellipsoids: pixels forward, left and up from the middle of the head.

# Six lobes make a rounded box. One sphere comes out as an onion. The last two are the ears.
skull:
  - {at: [0.5, -1.4, 1.3], radii: [4.6, 4.5, 3.8]}
  - {at: [0.5, 1.4, 1.3], radii: [4.6, 4.5, 3.8]}
  - {at: [0.9, -1.4, -0.8], radii: [4.6, 4.5, 3.8]}
  - {at: [0.9, 1.4, -0.8], radii: [4.6, 4.5, 3.8]}
  - {at: [-1.2, -1.4, 0.8], radii: [4.6, 4.5, 3.8]}
  - {at: [-1.2, 1.4, 0.8], radii: [4.6, 4.5, 3.8]}
  - {at: [0.2, -5.6, -1.6], radii: [1.2, 1.3, 1.4]}
  - {at: [0.2, 5.6, -1.6], radii: [1.2, 1.3, 1.4]}

# Hair that stands off the skull, and is cut at the hairline.
caps:
  thick:
    - {at: [-0.3, -1.2, 1.5], radii: [5.8, 5, 4.2]}
    - {at: [-0.3, 1.2, 1.5], radii: [5.8, 5, 4.2]}
  round:
    - {at: [-1.2, 0, 2.4], radii: [6.6, 7.4, 5.3]}

# Single pixels, right of and below the middle of the head, that stop hair reading as a helmet.
textures:
  locks: {all_round: false, strands: [[-3, 0], [-3, 1], [0, 0], [0, 1], [0, 2], [3, -1], [3, 0]]}
  curls: {all_round: true, strands: [[-4, -4], [-1, -5], [2, -5], [4, -3], [-5, -1], [-2, -2], [1, -2], [-3, 1],
                                     [0, 1], [3, 0]]}

hairstyles:
  crop: {hairline: full}
  bald: {hairline: horseshoe}
  quiff:
    cap: thick
    texture: locks
    fringe_slope: 0.16
    tufts:
      - {at: [4, 1, 4.2], radii: [3.1, 3.2, 2.1]}
  afro: {cap: round, texture: curls, lit_radius: 8}
  mop:
    cap: thick
    texture: locks
    fringe_slope: 0.16
    tufts:
      - {at: [-2.2, -3, -1.2], radii: [3.9, 4, 3.8]}
      - {at: [-2.2, 3, -1.2], radii: [3.9, 4, 3.8]}
  band:
    cap: thick
    texture: locks
    headband: true
    tufts:
      - {at: [-3, 0, -1.8], radii: [3.4, 6, 3.8]}
  tail:
    cap: thick
    tufts:
      - {at: [-6.8, 0, 3], radii: [2.2, 2.2, 2.2]}
      - {at: [-8.6, 0, 0.2], radii: [1.6, 1.7, 2.8]}
  mohawk:
    hairline: shaved
    tufts:
      - {at: [3.4, 0, 4], radii: [1.9, 1.9, 2.1]}
      - {at: [1.4, 0, 5.2], radii: [1.9, 1.9, 2.1]}
      - {at: [-1, 0, 5.4], radii: [1.9, 1.9, 2.1]}
      - {at: [-3.2, 0, 4.4], radii: [1.9, 1.9, 2.1]}
      - {at: [-4.8, 0, 2.2], radii: [1.9, 1.9, 2.1]}
  spikes:
    cap: thick
    texture: locks
    spiky: true
    tufts:
      - {at: [3.6, 0, 5], radii: [1.2, 1.15, 2.3]}
      - {at: [0, 4, 4.6], radii: [1.2, 1.15, 2.3]}
      - {at: [0, -4, 4.6], radii: [1.2, 1.15, 2.3]}
      - {at: [-0.4, 0, 5.6], radii: [1.2, 1.15, 2.3]}
      - {at: [-4.2, 0, 4.4], radii: [1.2, 1.15, 2.3]}
