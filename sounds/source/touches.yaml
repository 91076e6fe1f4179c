# A player meets the ball. Each is a falling tone for weight, the ring of the air inside, and a slap of noise.
# Small speakers play nothing under about 200 Hz, so none may rely on its lowest layer.

# Heard several times a second all match long, so it is short and dull.
dribble:
  peak: -10
  drive: 1
  layers:
    - {tone: {hz: 170, from: 340, glide: 0.007}, attack: 0.001, decay: 0.08}
    - {tone: {hz: 470}, level: -7, attack: 0.001, decay: 0.06}
    - {noise: [{keeps: middle, hz: 1100, q: 1}, {keeps: low, hz: 2500}], level: -6, decay: 0.04}

# A clean, hollow "pock" off the instep.
pass:
  peak: -5
  drive: 1.8
  layers:
    - {tone: {hz: 150, from: 520, glide: 0.007}, decay: 0.13}
    - {tone: {hz: 560, from: 640, glide: 0.01}, level: -7, decay: 0.08}
    - {tone: {hz: 940}, level: -14, decay: 0.06}
    - {noise: [{keeps: middle, hz: 1900, q: 1.2}, {keeps: low, hz: 6000}], level: -3, decay: 0.035}

# A crack, a boom, and the air that the ball tears through.
shot:
  peak: -2
  drive: 3.5
  layers:
    - {tone: {hz: 72, from: 420, glide: 0.012}, decay: 0.26}
    - {tone: {hz: 300, from: 480, glide: 0.015}, level: -4, decay: 0.2}
    - {tone: {hz: 760}, level: -11, decay: 0.14}
    - {noise: [{keeps: middle, hz: 1300, from: 3800, glide: 0.01}, {keeps: low, hz: 9000}], decay: 0.12}
    - {noise: [{keeps: middle, hz: 600, from: 2600, glide: 0.07, q: 2}, {keeps: low, hz: 4000}],
       level: -18, delay: 0.02, attack: 0.04, decay: 0.4}

# Chest, thigh or shin; the game plays it higher for a header.
thud:
  peak: -6
  drive: 2
  layers:
    - {tone: {hz: 110, from: 250, glide: 0.012}, attack: 0.002, decay: 0.16}
    - {tone: {hz: 330, from: 390, glide: 0.015}, level: -3, attack: 0.002, decay: 0.12}
    - {noise: [{keeps: low, hz: 900}, {keeps: high, hz: 200}], level: -1, attack: 0.001, decay: 0.08}

# Two padded palms, one just after the other.
gloves:
  peak: -6
  drive: 2
  layers:
    - {noise: [{keeps: middle, hz: 1400, q: 1}, {keeps: low, hz: 5000}], decay: 0.06}
    - {noise: [{keeps: middle, hz: 950, q: 1}, {keeps: low, hz: 4000}], level: -2, delay: 0.014, decay: 0.11}
    - {tone: {hz: 130, from: 280, glide: 0.008}, level: -5, decay: 0.11}

# Studs dig in, and the grass hisses lower as he slows.
slide:
  peak: -14
  layers:
    - {noise: [{keeps: middle, hz: 1200, from: 4200, glide: 0.12, q: 1.2}, {keeps: low, hz: 7000}],
       flutter: {hz: 47, volume: 0.3}, attack: 0.05, decay: 0.75}
    - {noise: [{keeps: low, hz: 450}, {keeps: high, hz: 120}], level: -5, attack: 0.02, decay: 0.45}
