# Four friends play two against two, and one pulls his cable out in mid-sprint.
# Watch it with: toepoke --pad-script tests/screens/four_pads.yaml
- {plug: [1, 2]}
- {plug: [3], model: playstation}
- {plug: [4], model: switch}
- {press: [a], pads: [1]}
- {expect: sides}
- {press: [a], pads: [2]}
- {press: [a], pads: [3]}
- {press: [a], pads: [4]}
- {press: [a], pads: [1, 2, 3, 4]}
- {expect: match_menu}
- {press: [a], pads: [3]}
- {expect: match}
- {press: [a], pads: [1]}  # skips the walk-out
- {press: [a], pads: [1]}
- {wait: 30}

# Pad 2 is the twin of pad 1.
- {hold: [rb, up], pads: [2]}
- {wait: 45}
- {unplug: [2]}
- {wait: 600}
- {expect: unplugged}
- {plug: [2]}
- {wait: 1}
- {expect: pause}
- {press: [start], pads: [2]}
- {expect: match}
- {wait: 45}
- {stick: [0, -1], pads: [2]}
- {wait: 60}
- {stick: [0, 0], pads: [2]}

- {until: half_time}
- {wait: 60}
- {press: [a], pads: [4]}
- {expect: match}
- {until: full_time}
- {wait: 60}
- {press: [a], pads: [1, 2, 3, 4]}
- {expect: match}
- {wait: 30}
