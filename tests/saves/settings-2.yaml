# Toepoke rewrites this file when a setting changes.
version: 2
volume: 8
effects: 10
crowd: 10
music: 7
speed: 80
shake: true
radar: true
goal_replays: true
rumble: true
fullscreen: false
match:
  mode: classic
  surface: ""
  home: reds
  away: blues
  cpu_level: easy
  home_level: normal
  away_level: easy
  home_weights: ""
  away_weights: greedy
  home_handicap: 0
  away_handicap: 2
  minutes: 4
  night: false
  knockout: false
  offside: false
  fouls: true
  cards: true
seats:
  - {side: home, assists: full}
  - {side: away, assists: light}
  - {side: home, assists: full}
  - {side: away, assists: full}
tactics:
  - {mode: cage, team: reds, plays: {formation: 2-1, style: {depth: 50, width: 50, pressing: 100, counter_attack: 50}, line_up: [Ann, "Zoë", "O'Neil"]}}
  - {mode: cage, team: reds, twin: true, plays: {style: {depth: 10, width: 50, pressing: 50, counter_attack: 50}}}
controls:
  keyboard: {up: Up, down: Down, left: Left, right: Right, pass: Z, shoot: C, lob: V, sprint: Shift, switch: Space}
  left_keys: {up: W, down: S, left: A, right: D, pass: F, shoot: G, lob: H, sprint: Shift, switch: Space}
  right_keys: {up: Up, down: Down, left: Left, right: Right, pass: Comma, shoot: Period, lob: Slash, sprint: R Shift, switch: M}
  pad_1: {up: up, down: down, left: left, right: right, pass: a, shoot: b, lob: x, sprint: rb, switch: y}
  pad_2: {up: up, down: down, left: left, right: right, pass: a, shoot: x, lob: b, sprint: rt, switch: y}
  pad_3: {up: up, down: down, left: left, right: right, pass: a, shoot: b, lob: x, sprint: rb, switch: y}
  pad_4: {up: up, down: down, left: left, right: right, pass: a, shoot: b, lob: x, sprint: rb, switch: y}
drills_passed:
  - lob
