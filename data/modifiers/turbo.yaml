name: Turbo
about: Everybody runs a third faster, and never gets out of breath.
order: 8
scale:
  movement: {run_speed: 1.33, sprint_speed: 1.33, top_speed: 1.33, acceleration: 1.5, turn_rate: 1.3}
  stamina: {lasts: 10}
  dribble: {dodge_speed: 1.33, interval: 0.8, sprint_interval: 0.8, fastest_trap: 1.2}
  tackle: {slide_speed: 1.33}
  craft: {pass_arrival: 1.25, space_arrival: 1.33}
  senses: {their_speed: 1.33}
look:
  trail: red
  tint: orange
  flag:
    colours: {r: red, y: yellow, o: orange}
    rows:
      - rrrrrrrrrrrrrrrrrr
      - roorrryyrrryyrrrrr
      - rroorrryyrrryyrrrr
      - rrroorrryyrrryyrrr
      - rrrroorrryyrrryyrr
      - rrrrroorrryyrrryyr
      - rrrrroorrryyrrryyr
      - rrrroorrryyrrryyrr
      - rrroorrryyrrryyrrr
      - rroorrryyrrryyrrrr
      - roorrryyrrryyrrrrr
      - rrrrrrrrrrrrrrrrrr
sounds: {kick: zoom, tone: 1.15}
