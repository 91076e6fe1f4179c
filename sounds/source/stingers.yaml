# A few notes for each occasion, in the key of the tunes and on their instruments.

# The teams walk out: brass, over a side drum. The delay keeps Vorbis from smearing the first note into a click.
walk_out:
  peak: -5
  rate: 22050
  reverb: {decay: 1.4, level: -9}
  tune:
    tempo: 126
    parts:
      - layers:
          - {tone: {hz: 440, from: 420, glide: 0.015, wave: saw}, flutter: {hz: 5.5, pitch: 0.005}, delay: 0.02, attack: 0.02, decay: 0.5}
          - {tone: {hz: 441.3, wave: pulse}, level: -7, delay: 0.02, attack: 0.01, decay: 0.4}
        score: G4 - - G4 D5 - C5 - | E5 - A5 - G5 - F5 D5 | G5 - C6 - - - . .
      - layers: [{tone: {hz: 440, wave: saw}, level: -8, delay: 0.02, attack: 0.03, decay: 0.5}]
        score: E4 - - E4 G4 - G4 - | C5 - C5 - B4 - B4 B4 | C5 - E5 - - - . .
      - layers: [{tone: {hz: 440, wave: square}, level: -12, delay: 0.02, attack: 0.03, decay: 0.5}]
        score: C4 - - C4 F4 - E4 - | A4 - E4 - D4 - G4 F4 | E4 - G4 - - - . .
      - layers: [{tone: {hz: 440, wave: triangle}, delay: 0.02, attack: 0.005, decay: 0.5}]
        score: C3 - B2 C3 | A2 - G2 G2 | E2 C2 - .
      - layers: [{tone: {hz: 65, from: 150, glide: 0.02}, delay: 0.02, attack: 0.002, decay: 0.6}]
        score: x . . x x . x . | x . . . x . x x | x x . .
      - layers: [{noise: [{keeps: high, hz: 1100}], level: -8, delay: 0.02, decay: 0.13}]
        score: . . . . x . x x . . . . x . x x | . . . . x . x x x x x x x x x x | x . . .
      - layers: [{noise: [{keeps: high, hz: 4500}], level: -7, delay: 0.02, attack: 0.002, decay: 1.8}]
        score: x | . | . x . .

# A team sheet slides in, and lands.
line_up:
  peak: -9
  rate: 22050
  layers:
    - {noise: [{keeps: middle, hz: 4200, from: 500, glide: 0.1, q: 2.5}], level: -6, attack: 0.14, decay: 0.12}
    - {tone: {hz: 392, wave: pulse}, level: -3, delay: 0.07, attack: 0.003, decay: 0.15}
    - {tone: {hz: 523.3, wave: pulse}, level: -3, delay: 0.15, attack: 0.003, decay: 0.55}
    - {tone: {hz: 784, wave: square}, level: -8, delay: 0.15, attack: 0.003, decay: 0.55}
    - {tone: {hz: 65, from: 200, glide: 0.012}, delay: 0.15, decay: 0.25}

# A thumbnail, and a coin that rings as it spins.
toss:
  peak: -13
  rate: 22050
  layers:
    - {noise: [{keeps: middle, hz: 3000, q: 2}], level: -3, decay: 0.02}
    - {tone: {hz: 3520}, flutter: {hz: 15, volume: 0.7}, attack: 0.001, decay: 1.1}
    - {tone: {hz: 3547}, level: -6, attack: 0.001, decay: 0.9}
    - {tone: {hz: 6130}, flutter: {hz: 15, volume: 0.7}, level: -7, attack: 0.001, decay: 0.6}
    - {tone: {hz: 8210}, level: -13, attack: 0.001, decay: 0.3}

# The picture freezes on a great goal: a boom, with a bright fifth over it. It shares its moment with the net and the roar.
great_strike:
  peak: -8
  rate: 22050
  drive: 2
  layers:
    - {tone: {hz: 48, from: 240, glide: 0.03}, attack: 0.001, decay: 0.7}
    - {noise: [{keeps: low, hz: 600, from: 8000, glide: 0.07}], level: -3, decay: 0.5}
    - {tone: {hz: 523.3, wave: saw}, level: -7, attack: 0.002, decay: 0.55}
    - {tone: {hz: 784, wave: saw}, level: -8, attack: 0.002, decay: 0.55}
    - {tone: {hz: 2093}, level: -13, attack: 0.002, decay: 0.8}

# One of the last ten seconds: a clock's tick on a heartbeat. It is played higher and louder each time.
countdown:
  peak: -7
  rate: 22050
  layers:
    - {tone: {hz: 784, wave: square}, attack: 0.001, decay: 0.24}
    - {noise: [{keeps: middle, hz: 2200, q: 4}], level: -4, decay: 0.03}
    - {tone: {hz: 65, from: 170, glide: 0.012}, level: -3, attack: 0.001, decay: 0.25}

# It waits for the net, and is over by the time that the roar is at its height.
goal_sting:
  peak: -11
  rate: 22050
  tune:
    tempo: 200
    parts:
      - layers: [{tone: {hz: 440, wave: pulse}, flutter: {hz: 6, pitch: 0.006}, attack: 0.003, decay: 0.25}]
        score: . . . G4 C5 E5 G5 - E5 G5 C6 - - - - -
      - layers: [{tone: {hz: 440, wave: square}, level: -7, attack: 0.003, decay: 0.25}]
        score: . . . E4 G4 C5 E5 - C5 E5 G5 - - - - -
      - layers: [{tone: {hz: 440, wave: triangle}, level: -2, attack: 0.003, decay: 0.25}]
        score: . . . . . . G2 - . . C3 - - - - -

# The same for a goal at the wrong end: down, and in the minor.
conceded:
  peak: -10
  rate: 16000
  tune:
    tempo: 200
    parts:
      - layers: [{tone: {hz: 440, wave: pulse}, flutter: {hz: 5, pitch: 0.008}, attack: 0.003, decay: 0.25}]
        score: . . . G4 - F4 Eb4 - - D4 C4 - - - - -
      - layers: [{tone: {hz: 440, wave: triangle}, level: -2, attack: 0.003, decay: 0.25}]
        score: . . . . . . G2 - . . C2 - - - - -

# Two low notes a tritone apart, under the referee's three pips. A red card has it lower still.
card_sting:
  peak: -9
  drive: 3
  rate: 16000
  layers:
    - {tone: {hz: 185, wave: saw}, level: -2, delay: 0.4, attack: 0.006, decay: 0.3}
    - {tone: {hz: 130.8, wave: saw}, flutter: {hz: 6, pitch: 0.01}, delay: 0.6, attack: 0.006, decay: 1}
    - {tone: {hz: 311.1, wave: square}, level: -9, delay: 0.6, attack: 0.006, decay: 0.9}
    - {tone: {hz: 60, from: 160, glide: 0.015}, level: -2, delay: 0.6, decay: 0.4}

# The announcer's chime: down for whoever goes off, and up for whoever comes on.
sub_sting:
  peak: -16
  rate: 16000
  tune:
    tempo: 220
    parts:
      - layers: [{tone: {hz: 440}, attack: 0.003, decay: 0.55}, {tone: {hz: 1320}, level: -13, attack: 0.002, decay: 0.2}]
        score: G5 D5 . E5 A5 . . .

# A ball rattles out of the pot, and pops open.
drawn_ball:
  peak: -12
  rate: 22050
  layers:
    - {noise: [{keeps: middle, hz: 1700, q: 7}], throng: {count: 5, over: 0.08, spread: 5}, level: -4, decay: 0.03}
    - {tone: {hz: 784, from: 300, glide: 0.012}, delay: 0.07, attack: 0.002, decay: 0.16}

# The draw is made.
cup_draw:
  peak: -8
  rate: 22050
  reverb: {decay: 1, level: -11}
  tune:
    tempo: 152
    parts:
      - layers: [{tone: {hz: 440, wave: pulse}, flutter: {hz: 5.5, pitch: 0.005}, attack: 0.004, decay: 0.4}]
        score: D5 . D5 E5 F5 - A5 - G5 - - - - - - -
      - layers: [{tone: {hz: 440, wave: square}, level: -9, attack: 0.004, decay: 0.4}]
        score: A4 . A4 C5 C5 - F5 - E5 - - - - - - -
      - layers: [{tone: {hz: 440, wave: triangle}, attack: 0.003, decay: 0.4}]
        score: D3 F2 C3 -
      - layers: [{noise: [{keeps: high, hz: 900}], level: -6, decay: 0.2}]
        score: x . x x x . x . x . . . . . . .

# The title tune's last line, for a win. It waits for the whistle.
fanfare:
  peak: -6
  rate: 22050
  tune:
    tempo: 152
    parts:
      - layers: [{tone: {hz: 440, wave: pulse}, flutter: {hz: 5.5, pitch: 0.005}, attack: 0.004, decay: 0.3}]
        score: . | . G4 C5 E5 G5 - - G5 | A5 - G5 F5 G5 - B5 - | C6 - - - . . . .
      - layers: [{tone: {hz: 440, wave: square}, level: -9, attack: 0.004, decay: 0.3}]
        score: . | . E4 G4 C5 E5 - - E5 | F5 - E5 C5 D5 - G5 - | E5 - - - . . . .
      - layers: [{tone: {hz: 440, wave: triangle}, attack: 0.003, decay: 0.3}]
        score: . | . . . . C3 - C2 - | F2 - F3 F2 G2 - G3 G2 | C3 - - - . . . .
      - layers: [{noise: [{keeps: high, hz: 900}], level: -4, decay: 0.22}]
        score: . | . x x x x . . . | x . x . x . x x | x . . .

# A defeat: the fanfare's instruments sink through the minor.
defeat:
  peak: -9
  rate: 22050
  tune:
    tempo: 132
    parts:
      - layers: [{tone: {hz: 440, from: 452, glide: 0.03, wave: pulse}, flutter: {hz: 4.5, pitch: 0.008}, attack: 0.01, decay: 0.5}]
        score: . | G4 - Ab4 G4 F4 - D4 - | Eb4 - C4 - - - . .
      - layers: [{tone: {hz: 440, wave: square}, level: -11, attack: 0.01, decay: 0.5}]
        score: . | Eb4 - C4 B3 | G3 - - .
      - layers: [{tone: {hz: 440, wave: triangle}, attack: 0.005, decay: 0.5}]
        score: . | C3 - F2 G2 | C2 - - .

# A draw: it goes up, comes down, and stops short of home.
stalemate:
  peak: -8
  rate: 22050
  tune:
    tempo: 140
    parts:
      - layers: [{tone: {hz: 440, wave: pulse}, flutter: {hz: 5.5, pitch: 0.005}, attack: 0.004, decay: 0.4}]
        score: . | . C5 E5 G5 F5 - E5 C5 | D5 - - - . . . .
      - layers: [{tone: {hz: 440, wave: square}, level: -10, attack: 0.004, decay: 0.4}]
        score: . | . G4 C5 E5 A4 - A4 A4 | G4 - - - . . . .
      - layers: [{tone: {hz: 440, wave: triangle}, attack: 0.003, decay: 0.4}]
        score: . | C3 - F2 - | G2 - . .

# Into the next round: one figure, a step higher each time.
through:
  peak: -6
  rate: 22050
  reverb: {decay: 1, level: -12}
  tune:
    tempo: 168
    parts:
      - layers: [{tone: {hz: 440, wave: pulse}, flutter: {hz: 5.5, pitch: 0.005}, delay: 0.02, attack: 0.004, decay: 0.35}]
        score: E5 C5 G5 - F5 D5 A5 - | G5 D5 B5 G5 C6 - - -
      - layers: [{tone: {hz: 440, wave: square}, level: -9, delay: 0.02, attack: 0.004, decay: 0.35}]
        score: G4 G4 E5 - A4 A4 F5 - | B4 B4 D5 D5 E5 - - -
      - layers: [{tone: {hz: 440, wave: triangle}, delay: 0.02, attack: 0.003, decay: 0.35}]
        score: C3 C2 D3 D2 | G2 G3 C3 -
      - layers: [{noise: [{keeps: high, hz: 900}], level: -5, delay: 0.02, decay: 0.2}]
        score: . . x . . . x . | x x x x x . . .
      - layers: [{noise: [{keeps: high, hz: 4500}], level: -8, delay: 0.02, attack: 0.002, decay: 1.2}]
        score: . | . x

# Out of the cup: one slow voice, and a bell.
knocked_out:
  peak: -9
  rate: 22050
  reverb: {decay: 1.6, level: -8}
  tune:
    tempo: 126
    parts:
      - layers:
          - {tone: {hz: 440, wave: triangle}, flutter: {hz: 4.5, pitch: 0.007}, attack: 0.03, decay: 0.7}
          - {tone: {hz: 440, wave: pulse}, level: -14, attack: 0.03, decay: 0.5}
        score: E5 - - C5 D5 - B4 G#4 | A4 - . .
      - layers: [{tone: {hz: 440, wave: triangle}, level: -8, attack: 0.03, decay: 0.7}]
        score: C4 - F4 E4 | C4 - . .
      - layers: [{tone: {hz: 440}, level: -2, attack: 0.004, decay: 1.2}, {tone: {hz: 1056}, level: -14, attack: 0.002, decay: 0.9}]
        score: A2 . D3 E2 | A2 . . .

# Before the final: kettledrums, and a call that ends on a question.
cup_final:
  peak: -5
  rate: 22050
  reverb: {decay: 1.6, level: -8}
  tune:
    tempo: 120
    parts:
      - layers:
          - {tone: {hz: 440, from: 420, glide: 0.015, wave: saw}, flutter: {hz: 5.5, pitch: 0.005}, attack: 0.02, decay: 0.5}
          - {tone: {hz: 441.3, wave: pulse}, level: -7, attack: 0.01, decay: 0.4}
        score: C5 - - G5 - - - - E5 F5 - G5 | A5 - F5 G5 - - - - - . . .
      - layers: [{tone: {hz: 440, wave: saw}, level: -8, attack: 0.03, decay: 0.5}]
        score: G4 - - E5 - - - - C5 C5 - E5 | F5 - C5 D5 - - - - - . . .
      - layers: [{tone: {hz: 440, wave: square}, level: -12, attack: 0.03, decay: 0.5}]
        score: E4 G4 - G4 | A4 B4 - .
      - layers: [{tone: {hz: 440, from: 620, glide: 0.015, wave: triangle}, attack: 0.002, decay: 0.6}]
        score: C2 . . C2 . . G2 G2 G2 C3 . . | F2 . . G2 G2 G2 G2 G2 G2 G2 . .
      - layers: [{noise: [{keeps: high, hz: 4500}], level: -7, attack: 0.002, decay: 1.8}]
        score: x | . x . .
