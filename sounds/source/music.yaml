# Four channels of an old console: a pulse wave sings, a square wave spells out the chords, a triangle plays bass,
# and noise is the drummer.

# Eight bars, the same again with a higher ending, and eight for the terraces to answer.
title:
  peak: -3
  rate: 22050
  tune:
    tempo: 152
    repeats: true
    parts:
      - layers:
          - {tone: {hz: 440, from: 425, glide: 0.012, wave: pulse}, flutter: {hz: 5.5, pitch: 0.005},
             attack: 0.004, decay: 0.25}
          # Its echo, a dotted quaver later.
          - {tone: {hz: 441.5, wave: pulse}, level: -15, delay: 0.296, attack: 0.004, decay: 0.25}
        score: >
          E5 - - E5 - - D5 C5 | D5 - - G4 - - . G4 | C5 - - C5 - - D5 E5 | A5 - - - G5 - . . |
          E5 - - E5 - - D5 C5 | D5 - - G5 - - . G5 | A5 - G5 F5 E5 - D5 - | C5 - - - . G4 C5 D5 |
          E5 - - E5 - - D5 C5 | D5 - - G4 - - . G4 | C5 - - C5 - - D5 E5 | A5 - - - G5 - . . |
          E5 - - E5 - - D5 C5 | D5 - - G5 - - . G5 | A5 - G5 F5 G5 - B5 - | C6 - - - - - . . |
          A5 - A5 - A5 G5 F5 - | G5 - - - D5 - . . | G5 - G5 - G5 F5 E5 - | E5 - - - C5 - . . |
          F5 - F5 - F5 E5 D5 C5 | D5 - - E5 - - F#5 - | G5 - - - G5 - G5 - | G5 - . . . G4 C5 D5

      # A second voice joins for the repeat.
      - layers: [{tone: {hz: 440, wave: square}, level: -12, attack: 0.004, decay: 0.25}]
        score: >
          . | . | . | . | . | . | . | . |
          C5 - - C5 - - B4 G4 | B4 - - D4 - - . D4 | A4 - - A4 - - B4 C5 | F5 - - - C5 - . . |
          C5 - - C5 - - B4 G4 | B4 - - D5 - - . D5 | F5 - E5 C5 D5 - G5 - | E5 - - - - - . . |
          F5 - F5 - F5 E5 C5 - | B4 - - - B4 - G5 G5 | E5 - E5 - E5 D5 B4 - | C5 - - - A4 - E5 E5 |
          A4 - A4 - A4 G4 F4 A4 | A4 - - C5 - - D5 - | B4 - - - C5 - D5 - | B4 - . . . . . .

      - layers: [{tone: {hz: 440, wave: square}, level: -14, attack: 0.002, decay: 0.12}]
        score: >
          C4 E4 G4 E4 C4 E4 G4 E4 | B3 D4 G4 D4 B3 D4 G4 D4 | C4 E4 A4 E4 C4 E4 A4 E4 | C4 F4 A4 F4 C4 F4 A4 F4 |
          C4 E4 G4 E4 C4 E4 G4 E4 | B3 D4 G4 D4 B3 D4 G4 D4 | C4 F4 A4 F4 B3 D4 G4 D4 | C4 E4 G4 E4 C4 . . . |
          C4 E4 G4 E4 C4 E4 G4 E4 | B3 D4 G4 D4 B3 D4 G4 D4 | C4 E4 A4 E4 C4 E4 A4 E4 | C4 F4 A4 F4 C4 F4 A4 F4 |
          C4 E4 G4 E4 C4 E4 G4 E4 | B3 D4 G4 D4 B3 D4 G4 D4 | C4 F4 A4 F4 B3 D4 G4 D4 |
          C4 E4 G4 C5 E4 G4 C5 E5 G4 C5 E5 G5 C5 E5 G5 C6 |
          . A4 . A4 . A4 . A4 | . G4 . G4 . G4 . G4 | . G4 . G4 . G4 . G4 | . A4 . A4 . A4 . A4 |
          . F4 . F4 . F4 . F4 | . F#4 . F#4 . F#4 . F#4 | . G4 . G4 . G4 . G4 | G4 . . . . . . .

      - layers:
          - {tone: {hz: 440, wave: triangle}, attack: 0.003, decay: 0.2}
          - {tone: {hz: 440, wave: square}, level: -13, attack: 0.003, decay: 0.12}  # for small speakers
        score: >
          C2 - C3 C2 - C3 C2 C3 | G2 - G3 G2 - G3 G2 G#2 | A2 - A3 A2 - A3 A2 G2 | F2 - F3 F2 - F3 G2 B2 |
          C2 - C3 C2 - C3 C2 C3 | G2 - G3 G2 - G3 G2 G3 | F2 - F3 F2 G2 - G3 G2 | C3 - G2 - C2 - . . |
          C2 - C3 C2 - C3 C2 C3 | G2 - G3 G2 - G3 G2 G#2 | A2 - A3 A2 - A3 A2 G2 | F2 - F3 F2 - F3 G2 B2 |
          C2 - C3 C2 - C3 C2 C3 | G2 - G3 G2 - G3 G2 G3 | F2 - F3 F2 G2 - G3 G2 | C3 - C2 - C2 - D2 E2 |
          F2 F3 F2 F3 F2 F3 F2 F3 | G2 G3 G2 G3 G2 G3 G2 F2 | E2 E3 E2 E3 E2 E3 E2 G#2 | A2 A3 A2 A3 A2 A3 A2 G2 |
          F2 F3 F2 F3 F2 F3 F2 F3 | D2 D3 D2 D3 D2 D3 F#2 D3 | G2 G3 G2 G3 G2 G3 G2 G3 | G2 - . . G2 - A2 B2

      # Kick, snare and hi-hat.
      - layers: [{tone: {hz: 50, from: 260, glide: 0.012}, decay: 0.2}]
        score: x . . x x . . . | x . . x x . . x
      - layers:
          - {noise: [{keeps: high, hz: 900}], level: -2, decay: 0.2}
          - {tone: {hz: 180, from: 320, glide: 0.01, wave: triangle}, level: -6, decay: 0.12}
        score: >
          . x . x | . x . x | . x . x | . . x . . . x x | . x . x | . x . x | . x . x |
          . . . . x . . . x . x x x . x x
      - layers: [{noise: [{keeps: high, hz: 6500}], level: -12, decay: 0.06}]
        score: x . x . x . x x x . x . x . x x

# For reading tables by: a soft lead over broken sevenths, with brushes for drums. Eight bars that step down, and eight
# that start from the minor and find their way back.
menus:
  peak: -9
  rate: 22050
  reverb: {decay: 1.2, level: -11}
  tune:
    tempo: 100
    repeats: true
    parts:
      - layers:
          - {tone: {hz: 440, wave: triangle}, flutter: {hz: 4.5, pitch: 0.004}, attack: 0.015, decay: 0.7}
          - {tone: {hz: 440, wave: pulse}, level: -17, attack: 0.004, decay: 0.25}
        score: >
          . . A4 C5 E5 - - C5 | D5 - - B4 G4 - . . | . . F4 A4 C5 - - A4 | B4 - - G4 E4 - . . |
          . . A4 C5 E5 - G5 - | G5 - E5 D5 E5 - C5 - | F5 - - E5 D5 - A4 C5 | D5 - - - . . . . |
          E5 - - A5 G5 - E5 - | D5 - E5 B4 - - . . | C5 - - F5 E5 - C5 - | B4 - C5 G4 - - . . |
          A4 - D5 E5 F5 - A5 - | G5 - - E5 C5 - - E5 | D5 - - C5 A4 - C5 - | B4 - - - . . . .

      - layers: [{tone: {hz: 440}, level: -8, attack: 0.004, decay: 0.9},
                 {tone: {hz: 880, wave: triangle}, level: -21, attack: 0.002, decay: 0.2}]
        score: >
          . A3 C4 E4 . C4 E4 . | . G3 B3 D4 . B3 D4 . | . F3 A3 C4 . A3 C4 . | . E3 G3 B3 . G3 B3 . |
          . A3 C4 E4 . C4 E4 . | . G3 B3 D4 . C4 E4 . | . F3 A3 C4 . A3 F4 . | . G3 C4 D4 . B3 F4 . |
          . A3 C4 E4 . C4 G4 . | . G3 B3 D4 . B3 E4 . | . A3 C4 E4 . C4 F4 . | . G3 B3 E4 . C4 E4 . |
          . A3 C4 F4 . D4 F4 . | . A3 C4 E4 . C4 G4 . | . A3 C4 F4 . C4 F4 . | . G3 B3 D4 . F4 D4 .

      - layers:
          - {tone: {hz: 440, wave: triangle}, level: -2, attack: 0.008, decay: 0.35}
          - {tone: {hz: 880}, level: -14, attack: 0.008, decay: 0.25}  # for small speakers
        score: >
          F2 - - C3 F2 - . . | E2 - - B2 E2 - . . | D2 - - A2 D2 - . . | C2 - - G2 C3 - E2 - |
          F2 - - C3 F2 - . . | E2 - - E2 A2 - . . | D2 - - A2 D3 - . . | G2 - - D2 G2 - G#2 - |
          A2 - - E2 A2 - . . | E2 - - B2 E2 - . . | F2 - - C3 F2 - . . | C2 - - G2 C3 - . . |
          D2 - - A2 D3 - . . | A2 - - E2 A2 - G2 - | F2 - - C3 F2 - . . | G2 - - D2 G2 - . .

      - layers: [{tone: {hz: 52, from: 150, glide: 0.012}, level: -7, decay: 0.16}]
        score: x . . x . . . .
      - layers: [{noise: [{keeps: middle, hz: 2600, q: 1.5}], level: -14, attack: 0.006, decay: 0.16}]
        score: . x . x
      - layers: [{noise: [{keeps: high, hz: 7000}], level: -22, attack: 0.004, decay: 0.05}]
        score: x x . x x x . x

# A lap of honour: a march in triplets with bells on top. It opens with the call that `cup_final` leaves unanswered.
champions:
  peak: -4
  rate: 22050
  reverb: {decay: 1.2, level: -12}
  tune:
    tempo: 120
    repeats: true
    parts:
      - layers:
          - {tone: {hz: 440, from: 420, glide: 0.015, wave: saw}, flutter: {hz: 5.5, pitch: 0.005}, attack: 0.012, decay: 0.35}
          - {tone: {hz: 441.3, wave: pulse}, level: -7, attack: 0.006, decay: 0.3}
        score: >
          C5 - - G5 - - - - E5 F5 - G5 | A5 - F5 C5 - - | B4 - - G5 - - - - D5 E5 - F5 | G5 - E5 C5 - - |
          A4 - - E5 - - - - C5 D5 - E5 | F5 - G5 A5 - C6 | B5 - - A5 - G5 D5 - - G5 - A5 | G5 - - . |
          A5 - - A5 - B5 C6 - - A5 - - | G5 - E5 G5 - - | F5 - - F5 - G5 A5 - - F5 - - | E5 - C5 E5 - - |
          D5 - E5 F5 - A5 | G5 - - C6 - - - - G5 E5 - G5 | A5 - - F5 - A5 B5 - - G5 - B5 | C6 - - - - - . . . G4 A4 B4

      - layers: [{tone: {hz: 440, wave: square}, level: -11, attack: 0.01, decay: 0.3}]
        score: >
          E4 - G4 C5 | C5 - A4 - | G4 - B4 - | C5 - G4 - | E4 - A4 C5 | A4 - C5 F5 | D5 - B4 C5 | B4 - - . |
          F5 - F5 C5 | E5 - C5 - | D5 - D5 A4 | C5 - A4 - | A4 - D5 - | E5 - C5 - | C5 - D5 - | E5 - . .

      - layers: [{tone: {hz: 440}, level: -13, attack: 0.001, decay: 0.5}]
        score: >
          . | . . . F6 A6 C7 | . | . . . E6 G6 C7 | . | . | . | G6 D6 B5 D6 G6 B6 D7 - - . . . |
          F6 A6 C7 A6 | E6 G6 C7 G6 | D6 F6 A6 F6 | C6 E6 A6 E6 | D6 F6 A6 F6 | E6 G6 C7 G6 | F6 A6 G6 B6 |
          C7 G6 E6 G6 C7 E7 C7 - - . . .

      - layers:
          - {tone: {hz: 440, wave: triangle}, attack: 0.004, decay: 0.25}
          - {tone: {hz: 440, wave: square}, level: -13, attack: 0.004, decay: 0.15}
        score: >
          C3 G2 C3 E2 | F2 C3 F2 A2 | G2 D3 G2 B2 | C3 G2 C3 B2 | A2 E2 A2 G2 | F2 C3 F2 D2 | G2 D3 G2 D2 | G2 F2 E2 G2 |
          F2 C3 F2 C3 | E2 C3 E2 C3 | D2 A2 D3 A2 | A2 E2 A2 E2 | D2 A2 D3 F2 | G2 C3 G2 C3 | F2 F2 G2 G2 | C3 G2 C2 .

      - layers: [{tone: {hz: 55, from: 200, glide: 0.014}, level: -1, decay: 0.25}]
        score: x . x .
      - layers: [{noise: [{keeps: high, hz: 1100}], level: -6, decay: 0.14}]
        score: . . . x . x . . . x . . | . . . x . x . . . x x x
      - layers: [{noise: [{keeps: high, hz: 4500}], level: -8, attack: 0.002, decay: 1.6}]
        score: x | . | . | .
