# One pea whistle, blown four ways. The ear is keenest at its pitch, so it is baked well below the kicks.

kick_off:
  peak: -16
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
