# The head, its hairstyles and its headwear, as ellipsoids: pixels forward, left and up from the middle of the head.
# `pair: true` adds the same lobe on the other side.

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
  lengths: {all_round: false, strands: [[-3, 0], [-3, 1], [-3, 2], [-3, 3], [0, 1], [0, 2], [0, 3], [0, 4], [0, 5],
                                        [3, 0], [3, 1], [3, 2], [3, 3]]}
  ringlets: {all_round: true, strands: [[-4, -4], [-1, -5], [2, -5], [4, -3], [-6, -1], [-2, -2], [1, -2], [5, -1],
                                        [-3, 1], [0, 1], [3, 0], [-7, 2], [6, 2], [-5, 3], [-2, 4], [1, 4], [4, 3]]}
  rows: {all_round: true, strands: [[-4, -4], [-4, -3], [-4, -2], [-4, 0], [-4, 1], [-2, -5], [-2, -4], [-2, -3],
                                    [-2, -2], [-2, 0], [-2, 1], [-2, 2], [1, -5], [1, -4], [1, -3], [1, -2], [1, 0],
                                    [1, 1], [1, 2], [3, -4], [3, -3], [3, -2], [3, 0], [3, 1]]}
  spots: {all_round: true, strands: [[-3, -4], [0, -5], [3, -4], [-4, -2], [-1, -3], [2, -2]]}
  pads: {all_round: true, strands: [[-2, -5], [-2, -4], [-2, -3], [1, -5], [1, -4], [1, -3], [-5, -2], [-4, -2],
                                    [-3, -2], [-2, -2], [-1, -2], [0, -2], [1, -2], [2, -2], [3, -2], [4, -2], [-2, -1],
                                    [-2, 0], [-2, 1], [1, -1], [1, 0], [1, 1]]}
  folds: {all_round: true, strands: [[-5, -3], [-4, -3], [-3, -4], [-2, -4], [-1, -5], [0, -5], [1, -6], [2, -6],
                                     [1, -4], [2, -4], [3, -3], [4, -3], [-4, -5], [-3, -6], [-2, -6], [-1, -7]]}
  drape: {all_round: false, strands: [[-3, 2], [-2, 3], [-1, 3], [0, 3], [1, 3], [2, 2]]}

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
  long:
    cap: thick
    texture: lengths
    fringe_slope: 0.06
    lit_radius: 9
    tufts:
      - {at: [-1.4, 5, -2.6], radii: [3, 2.2, 5.6], pair: true}
      - {at: [-3.6, 0, -2.6], radii: [3, 5.8, 6]}
  bob:
    cap: thick
    texture: locks
    lit_radius: 8
    tufts:
      - {at: [-0.4, 5.4, -1.4], radii: [3.4, 2.2, 3.9], pair: true}
      - {at: [-3, 0, -1.4], radii: [3.8, 6.4, 3.9]}
  ponytail:
    cap: thick
    fringe_slope: -0.08
    lit_radius: 9
    tufts:
      - {at: [-6.4, 0, 5.6], radii: [2.5, 2.4, 2.2]}
      - {at: [-9, 0, 4], radii: [2.1, 2.3, 2.8]}
      - {at: [-10, 0, 0.4], radii: [1.9, 2.2, 3.6]}
      - {at: [-10.2, 0, -3.6], radii: [1.3, 1.6, 2.8]}
    ties:
      - {at: [-4.4, 0, 4.8], radii: [1.5, 2.7, 1.9]}
  bun:
    cap: thick
    fringe_slope: -0.12
    lit_radius: 9
    tufts:
      - {at: [-2.6, 0, 7.2], radii: [2.8, 2.8, 2.3]}
    ties:
      - {at: [-2.2, 0, 5.5], radii: [3, 3, 1]}
  braids:
    cap: thick
    lit_radius: 9
    tufts:
      - {at: [-1.4, 6, -2], radii: [1.8, 1.6, 2], pair: true}
      - {at: [-1.4, 6.6, -4.4], radii: [1.6, 1.5, 1.6], pair: true}
      - {at: [-1.4, 7, -7.6], radii: [1.4, 1.3, 1.4], pair: true}
    ties:
      - {at: [-1.4, 6.8, -6], radii: [1.5, 1.4, 0.8], pair: true}
  bunches:
    cap: thick
    lit_radius: 10
    tufts:
      - {at: [-2, 7.6, 3], radii: [2, 2, 2], pair: true}
      - {at: [-2.4, 8.6, 0.2], radii: [1.7, 1.5, 3], pair: true}
    ties:
      - {at: [-1.4, 6, 3.4], radii: [2.2, 0.9, 2], pair: true}
  puffs:
    texture: curls
    lit_radius: 10
    tufts:
      - {at: [-1.8, 5.2, 5.2], radii: [3.2, 3, 3], pair: true}
  curls:
    cap: round
    texture: ringlets
    lit_radius: 10
    tufts:
      - {at: [-2, 6, -1.4], radii: [3.4, 2.6, 3], pair: true}
      - {at: [-2.4, 5.4, -4.6], radii: [3, 2.6, 2.4], pair: true}
      - {at: [-4.4, 0, -2.6], radii: [3.6, 5.6, 4.6]}
  locs:
    cap: thick
    texture: rows
    spiky: true
    lit_radius: 9
    tufts:
      - {at: [0.6, 6.4, -1.2], radii: [1.1, 1.1, 4.6], pair: true}
      - {at: [-2.6, 6, -2.4], radii: [1.2, 1.2, 5.2], pair: true}
      - {at: [-5, 3.6, -2], radii: [1.2, 1.2, 5], pair: true}
      - {at: [-6, 1.2, -2.6], radii: [1.2, 1.2, 5.4], pair: true}
  cornrows:
    texture: rows
    tufts:
      - {at: [-5, 2, -3.6], radii: [1.1, 1.1, 2.6], pair: true}

# For those whose hairstyle the game picks. Anybody may be given any.
usual_hairstyles:
  man: [crop, bald, quiff, afro, mop, band, tail, mohawk, spikes, locs, cornrows]
  woman: [ponytail, long, bob, bun, braids, bunches, puffs, curls, locs, afro, tail]

# The shell is cut off at the rim, and round any opening for the face: half its width, its top and its bottom.
headwear:
  cap:
    rim: 1.9
    rim_slope: 0.22
    shell:
      - {at: [-0.2, 1, 2], radii: [6, 5.4, 4.9], pair: true}
    trimmings:
      - {at: [5, 0, 3.7], radii: [5, 5.6, 0.9]}
  bandana:
    rim: 1.2
    rim_slope: 0.3
    texture: spots
    shell:
      - {at: [-0.2, 1.2, 1.5], radii: [6, 5.1, 4.3], pair: true}
    trimmings:
      - {at: [-6.4, 2, 0.4], radii: [1.5, 1.6, 1.4]}
      - {at: [-7.6, 4.4, -1.4], radii: [1.3, 1.5, 2]}
      - {at: [-7, 6.8, 0.6], radii: [1.3, 2.2, 1.2]}
  head_guard:
    rim: -3.6
    opening: [5.2, 2.5, -8]
    texture: pads
    shell:
      - {at: [-0.1, 1.4, 1.4], radii: [6.2, 5.2, 4.5], pair: true}
      - {at: [-0.6, 2, -1.2], radii: [5.6, 5.1, 3.8], pair: true}
  headscarf:
    rim: -16
    opening: [4.9, 2.7, -4.3]
    texture: drape
    shell:
      - {at: [-0.4, 1.2, 1.4], radii: [6.2, 5.2, 4.6], pair: true}
      - {at: [-0.2, 1.4, -1.6], radii: [5.9, 5.5, 4.4], pair: true}
    trimmings:
      - {at: [-1.4, 0, -4.8], radii: [4.8, 5.4, 2.2]}
  turban:
    rim: 0.1
    rim_slope: 0.46
    texture: folds
    shell:
      - {at: [-0.4, 1.4, 2.4], radii: [6.4, 5.6, 4.4], pair: true}
      - {at: [0.8, 0, 4.6], radii: [5.2, 5, 3.8]}
