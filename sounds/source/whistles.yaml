# One pea whistle, blown a different way for each decision. The ear is keenest at its pitch, so it is baked well below the kicks.

kick_off:
  peak: -14
  rate: 16000
  layers:
    - {tone: {hz: 2750, from: 2250, glide: 0.008}, flutter: {hz: 38, pitch: 0.035, volume: 0.55},
       attack: 0.012, decay: 0.1}
    - {tone: {hz: 5500, from: 4500, glide: 0.008}, flutter: {hz: 38, pitch: 0.035, volume: 0.55},
       level: -22, attack: 0.012, decay: 0.07}
    - {noise: [{keeps: middle, hz: 2900, q: 3}], level: -13, attack: 0.006, decay: 0.12}
  notes: [{at: 0, hold: 0.16}]

# It waits a moment, so that the net is heard first.
goal:
  like: kick_off
  notes: [{at: 0.25, hold: 0.55}]

half_time:
  like: kick_off
  notes: [{at: 0, hold: 0.22}, {at: 0.38, hold: 0.6}]

full_time:
  like: kick_off
  notes: [{at: 0, hold: 0.22}, {at: 0.38, hold: 0.22}, {at: 0.76, hold: 0.9}]

# The ball is out: a pip, since it comes often.
out:
  like: kick_off
  peak: -18
  notes: [{at: 0, hold: 0.05}]

foul:
  like: kick_off
  peak: -12
  notes: [{at: 0.08, hold: 0.36}]

offside:
  like: kick_off
  notes: [{at: 0, hold: 0.06}, {at: 0.2, hold: 0.24}]

penalty:
  like: kick_off
  peak: -11
  notes: [{at: 0.08, hold: 0.95}]

# "You. Here." It follows the whistle for the foul.
booking:
  like: kick_off
  notes: [{at: 0.65, hold: 0.03}, {at: 0.83, hold: 0.03}, {at: 1.01, hold: 0.03}]
