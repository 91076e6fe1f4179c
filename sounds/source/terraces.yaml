# What one end of the ground plays and sings. Each goes round for as long as they keep it up, and each song has its own
# drummer, since nothing would keep two recordings in time.

# Between the songs: a bass drum, a smaller one, and a side drum.
drums:
  peak: -11
  rate: 11025
  drive: 2.5
  reverb: {decay: 1.3, level: -5}
  tune:
    tempo: 126
    repeats: true
    parts:
      - layers:
          - {tone: {hz: 72, from: 170, glide: 0.015}, attack: 0.003, decay: 0.4}
          - {noise: [{keeps: middle, hz: 420, q: 1.5}], level: -3, decay: 0.14}  # for small speakers
        score: x . . x x . . . | x . . x x . x .
      - layers: [{tone: {hz: 165, from: 290, glide: 0.012, wave: triangle}, level: -5, attack: 0.002, decay: 0.22}]
        score: . . . . x . . . . . . . x . x . | . . . . x . . . . . x . . x . x
      - layers: [{noise: [{keeps: middle, hz: 2000, q: 0.8}], level: -5, decay: 0.13}]
        score: x . . x . . x . . . x . . x . . | x . . x . . x . . . x . x x x x

# The scores are level, and they keep themselves warm.
chant:
  peak: -14
  rate: 16000
  reverb: {decay: 1.6, level: -4}
  tune:
    tempo: 138
    repeats: true
    parts:
      - layers: [{noise: [{keeps: middle, hz: 1400, q: 2}], throng: {count: 40, over: 0.05, spread: 8}, decay: 0.06}]
        score: x . x . x x x . | x x x x . . . .
      - layers: [{tone: {hz: 75, from: 170, glide: 0.015}, level: -3, attack: 0.003, decay: 0.35}]
        score: x . x . x . x . | x . x . . x x .
      - layers: [{tone: {hz: 440, from: 370, glide: 0.03, wave: saw}, vowel: oh,
                  throng: {count: 30, over: 0.06, spread: 1.2}, attack: 0.04, decay: 0.6}]
        score: . | . . . . . C4 A3 -

# They need a goal: "Come on!" and three claps, higher each time, and then four shouts.
urging:
  peak: -12
  rate: 16000
  reverb: {decay: 1.6, level: -4}
  tune:
    tempo: 164
    repeats: true
    parts:
      - layers: [{tone: {hz: 440, from: 360, glide: 0.02, wave: saw}, vowel: ah,
                  throng: {count: 24, over: 0.05, spread: 1.3}, level: -2, attack: 0.025, decay: 0.25}]
        score: A3 . . . . . . . | B3 . . . . . . . | C4 . . . . . . . | .
      - layers: [{tone: {hz: 440, from: 360, glide: 0.03, wave: saw}, vowel: oh,
                  throng: {count: 24, over: 0.05, spread: 1.3}, attack: 0.04, decay: 0.5}]
        score: . C4 - - . . . . | . D4 - - . . . . | . E4 - - . . . . | .
      - layers: [{tone: {hz: 440, from: 520, glide: 0.05, wave: saw}, vowel: eh,
                  throng: {count: 24, over: 0.05, spread: 2.5}, attack: 0.02, decay: 0.35}]
        score: . | . | . | D4 D4 D4 D4
      - layers: [{noise: [{keeps: middle, hz: 1400, q: 2}], throng: {count: 40, over: 0.04, spread: 8}, level: -1, decay: 0.06}]
        score: . . . . x x x .
      - layers: [{tone: {hz: 75, from: 170, glide: 0.015}, level: -4, attack: 0.003, decay: 0.3}]
        score: x x x x

# They are ahead.
home_song:
  peak: -13
  rate: 16000
  reverb: {decay: 1.8, level: -4}
  tune:
    tempo: 132
    repeats: true
    parts:
      - layers: [{tone: {hz: 440, from: 400, glide: 0.025, wave: saw}, vowel: oh,
                  throng: {count: 22, over: 0.07, spread: 0.5}, attack: 0.05, decay: 0.55}]
        score: G3 - - A3 C4 - . . | . . E3 - . . . . | A3 - - C4 D4 - . . | .
      - layers: [{tone: {hz: 440, from: 400, glide: 0.025, wave: saw}, vowel: ah,
                  throng: {count: 22, over: 0.07, spread: 0.5}, attack: 0.05, decay: 0.7}]
        score: . . . . . . E4 - | D4 - . . G3 - - . | . . . . . . E4 D4 | C4 - - - . . . .
      - layers: [{noise: [{keeps: middle, hz: 1400, q: 2}], throng: {count: 40, over: 0.05, spread: 8}, level: -3, decay: 0.06}]
        score: . x . x | . x . x | . x . x | . . . . x x x .
      - layers: [{tone: {hz: 75, from: 170, glide: 0.015}, level: -5, attack: 0.003, decay: 0.35}]
        score: x . x .

# They are well ahead, and bouncing.
victory_song:
  peak: -13
  rate: 16000
  reverb: {decay: 1.8, level: -4}
  tune:
    tempo: 144
    repeats: true
    parts:
      - layers: [{tone: {hz: 440, from: 400, glide: 0.02, wave: saw}, vowel: ah,
                  throng: {count: 22, over: 0.05, spread: 0.5}, attack: 0.035, decay: 0.4}]
        score: >
          C4 - G3 C4 - E4 D4 - - G3 - - | A3 - C4 F4 - E4 D4 - - . . . |
          E4 - C4 E4 - G4 F4 - - D4 - B3 | C4 - - . . . . . . . . .
      - layers: [{tone: {hz: 440, from: 520, glide: 0.05, wave: saw}, vowel: eh,
                  throng: {count: 22, over: 0.05, spread: 2.5}, attack: 0.02, decay: 0.35}]
        score: . | . . . D4 | . | . . D4 D4
      - layers: [{noise: [{keeps: middle, hz: 1400, q: 2}], throng: {count: 40, over: 0.05, spread: 8}, level: -4, decay: 0.06}]
        score: x x x x
      - layers: [{tone: {hz: 75, from: 170, glide: 0.015}, level: -5, attack: 0.003, decay: 0.3}]
        score: x . . x . x

# The visitors: fewer, further off, and with a tune from somewhere else.
away_song:
  peak: -14
  rate: 11025
  reverb: {decay: 2, level: -1}
  tune:
    tempo: 140
    repeats: true
    parts:
      - layers: [{tone: {hz: 440, from: 400, glide: 0.025, wave: saw}, vowel: eh,
                  throng: {count: 12, over: 0.06, spread: 0.5}, attack: 0.04, decay: 0.5}]
        score: D4 - - A3 . . . . | G3 - A3 - . . . . | D4 - - A3 . . . . | . . D4 - . . . .
      - layers: [{tone: {hz: 440, from: 400, glide: 0.025, wave: saw}, vowel: oh,
                  throng: {count: 12, over: 0.06, spread: 0.5}, attack: 0.04, decay: 0.6}]
        score: . . . . Bb3 - A3 - | . . . . F3 - - . | . . . . Bb3 - C4 - | E4 - . . D4 - . .
      - layers: [{noise: [{keeps: middle, hz: 1700, q: 1}], level: -7, decay: 0.1}]
        score: x . x x . x x .
