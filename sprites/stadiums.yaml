# Where matches are played, smallest first. docs/picture.md explains the keys. The names are invented.
molehill:
  hosts: named
  names: {stadium: Molehill Fields, ground: Molehill Fields, street: Molehill Close}
  mowing: stripes
  mown_width: 8.75
  tone: [10, -8, -4]
  wear: 1
  shadow: trees
  stands: park
  walls: 986c44
  seats: [brown, brown]
  full: 0.7
gasworks:
  names: {stadium: Gasworks Lane, ground: Gasworks Rec, street: Gas Street}
  mowing: stripes
  mown_width: 2.75
  tone: [-6, -8, -2]
  wear: 0.9
  shadow: gable
  stands: shed
  walls: 944c48
  seats: [claret, brown]
  full: 0.95
herring:
  names: {stadium: Herring Quay, ground: Herring Green, street: Kipper Alley}
  mowing: diamonds
  mown_width: 6
  tone: [-10, 2, 10]
  wear: 0.4
  shadow: sails
  stands: sails
  walls: 7c94b0
  seats: [teal, white]
  full: 0.75
aqueduct:
  names: {stadium: The Aqueduct, ground: Aqueduct Meadow, street: Under the Arches}
  mowing: bands
  mown_width: 4.25
  tone: [14, -10, -8]
  wear: 0.55
  shadow: arches
  stands: arches
  walls: c8a878
  seats: [forest, green]
  full: 0.86
  track: 4868a8
solana:
  names: {stadium: Solana Bowl, ground: Solana Sands, street: Calle Solana}
  mowing: rings
  mown_width: 3.05
  tone: [30, -4, -4]
  wear: 0.65
  shadow: pylons
  stands: bowl
  walls: c0a484
  seats: [orange, yellow]
  full: 0.62
  track: b85840
kestrel:
  names: {stadium: Kestrel Arena, ground: Kestrel Academy, street: Kestrel Flats}
  mowing: checks
  mown_width: 5.25
  tone: [-26, -6, 16]
  wear: 0.1
  shadow: girders
  stands: boxes
  walls: 4c5878
  seats: [sky, blue]
  full: 0.82
  apron: 2c5490
thunderhead:
  names: {stadium: Thunderhead Park, ground: Thunder Common, street: Rumble Row}
  mowing: slants
  mown_width: 4
  tone: [0, 0, 0]
  wear: 0.5
  shadow: corner
  stands: tiers
  walls: 56548c
  seats: [red, white]
  full: 0.92
coronet:
  hosts: finals
  names: {stadium: The Coronet, ground: Coronet Gardens, street: Coronet Square}
  mowing: rays
  mown_width: 3
  tone: [-14, 0, 2]
  wear: 0
  shadow: oval
  stands: tiers
  walls: cream
  seats: [violet, gold]
  full: 1
  apron: 78284c
orchard:
  hosts: earned
  names: {stadium: Windfall Orchard, ground: Windfall Orchard, street: Cider Yard}
  mowing: diamonds
  mown_width: 3.5
  tone: [32, -6, -14]
  wear: 0.2
  shadow: espaliers
  stands: park
  walls: c2481c
  seats: [orange, gold]
  full: 1
glacier:
  hosts: earned
  names: {stadium: The Glacier, ground: Glacier Rink, street: Icicle Row}
  mowing: slants
  mown_width: 2
  tone: [-24, 6, 32]
  wear: 0
  shadow: icicles
  stands: sails
  walls: c8ecff
  seats: [sky, white]
  full: 0.95
  apron: a9c4e6
volcano:
  hosts: earned
  names: {stadium: The Caldera, ground: Caldera Pit, street: Cinder Lane}
  mowing: rings
  mown_width: 1.8
  tone: [-8, -32, -10]
  wear: 0.3
  shadow: crags
  stands: bowl
  walls: 3c2838
  seats: [red, orange]
  full: 1
  apron: 40283c
  track: e05820
