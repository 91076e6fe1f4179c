# Blips, in the key of the title tune, so that they never clash with it.

move:
  peak: -13
  rate: 22050
  layers: [{tone: {hz: 784, wave: pulse}, attack: 0.001, decay: 0.09}]

adjust:
  like: move
  layers: [{tone: {hz: 1047, from: 784, glide: 0.004, wave: square}, attack: 0.001, decay: 0.07}]

choose:
  peak: -12
  rate: 22050
  layers:
    - {tone: {hz: 784, wave: pulse}, attack: 0.001, decay: 0.13}
    - {tone: {hz: 1047, wave: pulse}, delay: 0.06, attack: 0.001, decay: 0.3}

back:
  like: move
  layers:
    - {tone: {hz: 523, wave: square}, attack: 0.001, decay: 0.13}
    - {tone: {hz: 392, wave: square}, delay: 0.06, attack: 0.001, decay: 0.22}

# Somebody takes a seat, or something is saved.
join:
  peak: -13
  rate: 22050
  tune:
    tempo: 400
    parts: [{layers: [{tone: {hz: 440, wave: pulse}, attack: 0.001, decay: 0.2}], score: C5 E5 G5 C6 - . . . . . . .}]

refuse:
  like: move
  layers: [{tone: {hz: 131, wave: saw}, attack: 0.002, decay: 0.05}]
  notes: [{at: 0, hold: 0.05}, {at: 0.11, hold: 0.1}]

# The wipe into a replay.
swoosh:
  peak: -14
  rate: 22050
  layers: [{noise: [{keeps: middle, hz: 4200, from: 350, glide: 0.16, q: 3}], attack: 0.16, decay: 0.3}]
