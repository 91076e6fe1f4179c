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

# The tune's last line, for the end of a match. It waits for the whistle.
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
