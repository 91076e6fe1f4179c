# Heard on top of the ball's own sounds, and so quieter than they are. data/modifiers/ says when.

# A slack skin that wobbles.
boing:
  peak: -11
  rate: 22050
  layers:
    - {tone: {hz: 330, from: 150, glide: 0.04, wave: triangle}, attack: 0.003, decay: 0.45, flutter: {hz: 18, pitch: 0.08}}

# A slow bubble.
bloop:
  peak: -13
  rate: 22050
  reverb: {decay: 0.6, level: -8}
  layers: [{tone: {hz: 880, from: 220, glide: 0.12}, attack: 0.02, decay: 0.5}]

gong:
  peak: -9
  rate: 22050
  layers:
    - {tone: {hz: 131}, attack: 0.004, decay: 1.5}
    - {tone: {hz: 277}, level: -2, attack: 0.004, decay: 1.3, flutter: {hz: 4, volume: 0.3}}
    - {tone: {hz: 419}, level: -5, attack: 0.01, decay: 1.1}
    - {tone: {hz: 733}, level: -10, attack: 0.03, decay: 0.8}

klaxon:
  peak: -13
  rate: 22050
  layers:
    - {tone: {hz: 349, from: 280, glide: 0.03, wave: saw}, attack: 0.01, decay: 0.1}
    - {tone: {hz: 440, from: 350, glide: 0.03, wave: saw}, level: -3, attack: 0.01, decay: 0.1}
  notes: [{at: 0, hold: 0.1}, {at: 0.22, hold: 0.3}]

coins:
  peak: -10
  rate: 22050
  tune:
    tempo: 300
    parts: [{layers: [{tone: {hz: 440, wave: square}, attack: 0.001, decay: 0.25}], score: B5 E6 - - B5 E6 - - - . . .}]

power_up:
  peak: -12
  rate: 22050
  tune:
    tempo: 380
    parts: [{layers: [{tone: {hz: 440, wave: saw}, attack: 0.001, decay: 0.15}], score: C4 G4 C5 E5 G5 C6 E6 G6 - . . .}]

blast:
  peak: -6
  drive: 4
  rate: 22050
  layers:
    - {tone: {hz: 60, from: 1400, glide: 0.04, wave: saw}, decay: 0.5}
    - {noise: [{keeps: low, hz: 300, from: 5000, glide: 0.1}], level: -2, decay: 0.8}

# A blade on ice.
skate:
  peak: -17
  layers:
    - {noise: [{keeps: middle, hz: 3200, from: 6000, glide: 0.06, q: 4}], attack: 0.02, decay: 0.3}
    - {tone: {hz: 2637}, level: -10, attack: 0.001, decay: 0.25}

# An engine that goes past.
zoom:
  peak: -15
  rate: 22050
  layers: [{tone: {hz: 180, from: 620, glide: 0.08, wave: saw}, attack: 0.02, decay: 0.35, flutter: {hz: 40, volume: 0.4}}]

# A swanee whistle.
whizz:
  peak: -14
  rate: 22050
  layers: [{tone: {hz: 1500, from: 600, glide: 0.15}, attack: 0.03, decay: 0.55, flutter: {hz: 9, pitch: 0.04}}]

# A bumper's bell.
ding:
  peak: -14
  rate: 22050
  layers:
    - {tone: {hz: 1568}, attack: 0.001, decay: 0.4}
    - {tone: {hz: 4330}, level: -10, attack: 0.001, decay: 0.15}
