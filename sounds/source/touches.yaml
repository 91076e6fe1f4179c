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

# The boot goes under the ball: softer than a pass, and it rises.
lob:
  peak: -6
  drive: 1.5
  rate: 22050
  layers:
    - {tone: {hz: 125, from: 380, glide: 0.011}, attack: 0.002, decay: 0.18}
    - {tone: {hz: 480, from: 390, glide: 0.02}, level: -6, attack: 0.002, decay: 0.13}
    - {noise: [{keeps: middle, hz: 1300, q: 1.2}, {keeps: low, hz: 4000}], level: -5, decay: 0.04}
    - {noise: [{keeps: middle, hz: 2400, from: 700, glide: 0.08, q: 3}], level: -21, attack: 0.05, decay: 0.3}

# A crack, a boom, and the air that the ball tears through.
shot:
  peak: -3
  drive: 3.5
  layers:
    - {tone: {hz: 72, from: 420, glide: 0.012}, decay: 0.26}
    - {tone: {hz: 300, from: 480, glide: 0.015}, level: -4, decay: 0.2}
    - {tone: {hz: 760}, level: -11, decay: 0.14}
    - {noise: [{keeps: middle, hz: 1300, from: 3800, glide: 0.01}, {keeps: low, hz: 9000}], decay: 0.12}
    - {noise: [{keeps: middle, hz: 600, from: 2600, glide: 0.07, q: 2}, {keeps: low, hz: 4000}],
       level: -18, delay: 0.02, attack: 0.04, decay: 0.4}

# The hardest shots of all, which come back off the stands.
thunderbolt:
  peak: -2
  drive: 6
  rate: 22050
  reverb: {decay: 0.8, level: -17}
  layers:
    - {tone: {hz: 55, from: 460, glide: 0.014}, decay: 0.36}
    - {tone: {hz: 240, from: 520, glide: 0.015}, level: -4, decay: 0.26}
    - {tone: {hz: 700}, level: -12, decay: 0.16}
    - {noise: [{keeps: middle, hz: 1500, from: 5200, glide: 0.01}], decay: 0.14}
    - {noise: [{keeps: middle, hz: 500, from: 4200, glide: 0.09, q: 4}], level: -17, delay: 0.02, attack: 0.04, decay: 0.55}

# Boot, ball and shin pad, all but at once.
tackle:
  peak: -5
  drive: 3
  rate: 22050
  layers:
    - {tone: {hz: 120, from: 400, glide: 0.008}, decay: 0.14}
    - {noise: [{keeps: middle, hz: 2300, q: 4}], level: -2, decay: 0.04}
    - {noise: [{keeps: middle, hz: 760, q: 3}], level: -1, delay: 0.028, decay: 0.08}
    - {noise: [{keeps: middle, hz: 1500, from: 3500, glide: 0.04}], flutter: {hz: 70, volume: 0.7},
       level: -13, attack: 0.01, decay: 0.22}

# A man hits the grass: hip, shoulder, and the wind that is knocked out of him.
fall:
  peak: -7
  drive: 2.5
  rate: 22050
  layers:
    - {tone: {hz: 70, from: 210, glide: 0.015}, attack: 0.003, decay: 0.22}
    - {noise: [{keeps: low, hz: 700}, {keeps: high, hz: 160}], attack: 0.002, decay: 0.16}
    - {noise: [{keeps: low, hz: 1100}, {keeps: high, hz: 200}], level: -5, delay: 0.09, attack: 0.004, decay: 0.2}
    - {tone: {hz: 105, from: 190, glide: 0.05, wave: saw}, vowel: oh, level: -7, delay: 0.02, attack: 0.015, decay: 0.3}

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
  peak: -12
  rate: 22050
  layers:
    - {noise: [{keeps: middle, hz: 1200, from: 4200, glide: 0.12, q: 1.2}, {keeps: low, hz: 7000}],
       flutter: {hz: 47, volume: 0.3}, attack: 0.05, decay: 0.75}
    - {noise: [{keeps: low, hz: 450}, {keeps: high, hz: 120}], level: -5, attack: 0.02, decay: 0.45}
