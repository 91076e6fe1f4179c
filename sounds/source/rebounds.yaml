# The ball meets the ground and what stands on it.

bounce:
  peak: -10
  layers:
    - {tone: {hz: 120, from: 260, glide: 0.008}, attack: 0.002, decay: 0.11}
    - {tone: {hz: 380}, level: -6, attack: 0.002, decay: 0.08}
    - {noise: [{keeps: middle, hz: 3200}, {keeps: low, hz: 6000}], level: -16, attack: 0.003, decay: 0.08}

# Plywood: a few low modes that die quickly, and a panel that rattles in its frame.
wall:
  peak: -4
  drive: 2
  rate: 22050
  layers:
    - {tone: {hz: 98, from: 170, glide: 0.006}, level: -2, decay: 0.24}
    - {tone: {hz: 221}, level: -2, decay: 0.22}
    - {tone: {hz: 367}, level: -5, decay: 0.16}
    - {tone: {hz: 612}, level: -9, decay: 0.11}
    - {noise: [{keeps: middle, hz: 1500}, {keeps: low, hz: 5000}], level: -2, decay: 0.04}
    - {noise: [{keeps: middle, hz: 850, q: 2.5}, {keeps: low, hz: 3000}],
       flutter: {hz: 31, volume: 0.9}, level: -9, delay: 0.015, decay: 0.33}

# The street's wire, which clashes and goes on shaking.
fence:
  peak: -9
  drive: 1.5
  rate: 22050
  layers:
    - {tone: {hz: 110, from: 240, glide: 0.008}, level: -3, decay: 0.14}
    - {tone: {hz: 2600}, throng: {count: 90, over: 0.4, spread: 11, thins: true}, decay: 0.09}
    - {noise: [{keeps: middle, hz: 3400, q: 1.5}], flutter: {hz: 19, volume: 0.85}, level: -6, decay: 0.6}

# A metal tube rings at 1, 2.76, 5.40 and 8.93 times its lowest note. Close pairs beat, as a real one's do.
post:
  peak: -4
  drive: 1.3
  rate: 22050
  layers:
    - {tone: {hz: 440}, level: -3, decay: 1.2}
    - {tone: {hz: 446}, level: -11, decay: 1.2}
    - {tone: {hz: 1214}, decay: 1.0}
    - {tone: {hz: 1225}, level: -8, decay: 1.0}
    - {tone: {hz: 2376}, level: -5, decay: 0.6}
    - {tone: {hz: 3929}, level: -9, decay: 0.3}
    - {tone: {hz: 130, from: 380, glide: 0.007}, level: -1, decay: 0.1}
    - {noise: [{keeps: middle, hz: 3500}], level: -2, decay: 0.025}

# The cords hiss, pull tight and shiver.
net:
  peak: -6
  rate: 22050
  layers:
    - {noise: [{keeps: middle, hz: 2600, from: 5500, glide: 0.05, q: 1}, {keeps: low, hz: 9000}],
       attack: 0.012, decay: 0.3}
    - {tone: {hz: 90, from: 200, glide: 0.02}, level: -7, delay: 0.02, attack: 0.012, decay: 0.2}
    - {noise: [{keeps: middle, hz: 1700, q: 1.2}, {keeps: low, hz: 6000}],
       flutter: {hz: 17, volume: 0.75}, level: -6, delay: 0.04, attack: 0.03, decay: 0.65}
