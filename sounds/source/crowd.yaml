# The people in the stands. Each layer is one person, multiplied by its `throng`, over noise for those too far away to
# tell apart.

# Always there: thousands of syllables, none of them a word.
murmur:
  peak: -17
  rate: 16000
  loop: 7
  reverb: {decay: 1.8, level: -2}
  layers:
    - {tone: {hz: 135, from: 150, glide: 0.1, wave: saw}, vowel: ah, throng: {count: 220, over: 7, spread: 6},
       attack: 0.07, decay: 0.5}
    - {tone: {hz: 150, from: 140, glide: 0.1, wave: saw}, vowel: oh, throng: {count: 220, over: 7, spread: 6},
       attack: 0.07, decay: 0.5}
    - {tone: {hz: 210, from: 235, glide: 0.1, wave: saw}, vowel: eh, throng: {count: 200, over: 7, spread: 6},
       level: -3, attack: 0.06, decay: 0.45}
    - {tone: {hz: 200, from: 190, glide: 0.1, wave: saw}, vowel: ee, throng: {count: 100, over: 7, spread: 7},
       level: -8, attack: 0.05, decay: 0.4}
    - {noise: [{keeps: middle, hz: 520, q: 0.9}, {keeps: low, hz: 1800}], throng: {count: 40, over: 7, spread: 5},
       level: -1, attack: 0.6, decay: 2}

# Faded in over the murmur as a chance builds: voices raised, and still rising.
clamour:
  peak: -8
  rate: 16000
  loop: 5
  reverb: {decay: 1.8, level: -3}
  layers:
    - {tone: {hz: 270, from: 200, glide: 0.2, wave: saw}, vowel: oh, flutter: {hz: 7, pitch: 0.02},
       throng: {count: 130, over: 5, spread: 7}, attack: 0.35, decay: 1.2}
    - {tone: {hz: 330, from: 250, glide: 0.15, wave: saw}, vowel: ah, flutter: {hz: 8, pitch: 0.02},
       throng: {count: 130, over: 5, spread: 7}, attack: 0.25, decay: 1.1}
    - {noise: [{keeps: low, hz: 2400}], vowel: ah, throng: {count: 40, over: 5}, level: -1, attack: 0.5, decay: 1.6}

# "Yeah!", then a long "aah", whistles and applause.
roar:
  peak: -3
  rate: 16000
  drive: 1.2
  reverb: {decay: 2, level: -4}
  layers:
    - {tone: {hz: 340, from: 220, glide: 0.06, wave: saw}, vowel: eh, flutter: {hz: 9, pitch: 0.025},
       throng: {count: 50, over: 0.25, spread: 7}, attack: 0.14, decay: 3}
    - {tone: {hz: 270, from: 370, glide: 1, wave: saw}, vowel: ah, flutter: {hz: 7, pitch: 0.03},
       throng: {count: 120, over: 5.5, spread: 8, thins: true}, delay: 0.1, attack: 0.35, decay: 2.6}
    - {noise: [{keeps: low, hz: 3500}], vowel: ah, throng: {count: 30, over: 5.5, thins: true}, attack: 0.25, decay: 3.2}
    - {noise: [{keeps: low, hz: 260}, {keeps: high, hz: 70}], level: -6, attack: 0.15, decay: 5}
    - {tone: {hz: 2500, from: 1700, glide: 0.07}, flutter: {hz: 5, pitch: 0.03}, throng: {count: 8, over: 2.6, spread: 4},
       level: -19, delay: 0.6, attack: 0.2, decay: 0.8}
    - {noise: [{keeps: middle, hz: 1600, q: 2}], throng: {count: 900, over: 6, spread: 9, thins: true},
       level: -9, delay: 1.2, decay: 0.05}

# A save, or the woodwork: a sharp "ooh!" that climbs.
gasp:
  peak: -7
  rate: 16000
  reverb: {decay: 1.8, level: -4}
  layers:
    - {tone: {hz: 330, from: 190, glide: 0.09, wave: saw}, vowel: oo, flutter: {hz: 7, pitch: 0.015},
       throng: {count: 60, over: 0.2, spread: 5}, attack: 0.2, decay: 1.5}
    - {tone: {hz: 190, from: 340, glide: 0.45, wave: saw}, vowel: oh, flutter: {hz: 7, pitch: 0.015},
       throng: {count: 60, over: 0.35, spread: 5}, level: -2, delay: 0.25, attack: 0.25, decay: 1.8}
    - {noise: [{keeps: low, hz: 1600}], vowel: oh, throng: {count: 6, over: 0.3}, level: -4, attack: 0.25, decay: 2}

# A miss: "aww", all the way down.
groan:
  peak: -8
  rate: 16000
  reverb: {decay: 1.8, level: -4}
  layers:
    - {tone: {hz: 130, from: 330, glide: 0.4, wave: saw}, vowel: ah, flutter: {hz: 6, pitch: 0.015},
       throng: {count: 50, over: 0.2, spread: 4}, attack: 0.18, decay: 1.7}
    - {tone: {hz: 105, from: 240, glide: 0.45, wave: saw}, vowel: oh, flutter: {hz: 6, pitch: 0.015},
       throng: {count: 60, over: 0.4, spread: 4}, delay: 0.2, attack: 0.3, decay: 2.2}
    - {noise: [{keeps: low, hz: 700, from: 2200, glide: 0.4}], vowel: oh, throng: {count: 6, over: 0.4},
       level: -5, attack: 0.25, decay: 2.2}

# A foul: boos and whistles.
jeer:
  peak: -9
  rate: 16000
  reverb: {decay: 1.8, level: -4}
  layers:
    - {tone: {hz: 135, from: 160, glide: 0.3, wave: saw}, vowel: oo, flutter: {hz: 5, pitch: 0.012},
       throng: {count: 70, over: 1.4, spread: 4, thins: true}, delay: 0.15, attack: 0.35, decay: 2}
    - {tone: {hz: 230, from: 300, glide: 0.12, wave: saw}, vowel: eh, throng: {count: 30, over: 0.25, spread: 6},
       level: -4, attack: 0.06, decay: 0.7}
    - {tone: {hz: 2100, from: 1600, glide: 0.1}, flutter: {hz: 3, pitch: 0.04}, throng: {count: 14, over: 1.3, spread: 4},
       level: -15, delay: 0.4, attack: 0.25, decay: 0.9}

applause:
  peak: -10
  rate: 22050
  reverb: {decay: 1.4, level: -5}
  layers:
    - {noise: [{keeps: middle, hz: 1500, q: 2.2}], throng: {count: 50, over: 0.25, spread: 9}, level: -4, decay: 0.05}
    - {noise: [{keeps: middle, hz: 1500, q: 2.2}], throng: {count: 900, over: 3.4, spread: 9, thins: true},
       delay: 0.25, decay: 0.05}

# A street has a dozen people at the fence, and no roof to ring.
cheer:
  peak: -9
  rate: 16000
  reverb: {decay: 0.6, level: -9}
  layers:
    - {tone: {hz: 360, from: 230, glide: 0.06, wave: saw}, vowel: eh, flutter: {hz: 11, pitch: 0.025},
       throng: {count: 14, over: 0.3, spread: 6}, attack: 0.12, decay: 1.8}
    - {tone: {hz: 260, from: 400, glide: 0.5, wave: saw}, vowel: ah, flutter: {hz: 9, pitch: 0.03},
       throng: {count: 16, over: 1.4, spread: 7, thins: true}, level: -2, delay: 0.2, attack: 0.2, decay: 1.6}
    - {noise: [{keeps: low, hz: 3000}], vowel: ah, level: -8, attack: 0.15, decay: 2.6}
    - {tone: {hz: 2600, from: 1600, glide: 0.06}, level: -15, delay: 0.8, attack: 0.18, decay: 0.5}
    - {noise: [{keeps: middle, hz: 1500, q: 2.5}], throng: {count: 110, over: 2.8, spread: 8, thins: true},
       level: -2, delay: 0.5, decay: 0.05}

# A hiss on the grass, drumming on the roof, and the nearest drops.
rain:
  peak: -20
  rate: 22050
  loop: 3
  layers:
    - {noise: [{keeps: middle, hz: 4200, q: 0.6}], throng: {count: 40, over: 3, spread: 5}, attack: 0.5, decay: 1.6}
    - {noise: [{keeps: low, hz: 500}], throng: {count: 24, over: 3, spread: 4}, level: -7, attack: 0.5, decay: 1.6}
    - {noise: [{keeps: middle, hz: 2600, q: 5}], throng: {count: 330, over: 3, spread: 13}, decay: 0.02}
