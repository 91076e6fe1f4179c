# Somebody makes a first team with one pad: its name, its kit, a player's name and face, and a formation of its own.
# Watch it with: toepoke --pad-script tests/screens/first_team.yaml
- {plug: [1]}
- {press: [up], pads: [1]}
- {press: [up], pads: [1]}
- {press: [up], pads: [1]}
- {press: [up], pads: [1]}
- {press: [a], pads: [1]}
- {expect: your_teams}
- {press: [a], pads: [1]}
- {expect: name}

# The name is CAB.
- {press: [right], pads: [1]}
- {press: [right], pads: [1]}
- {press: [a], pads: [1]}
- {press: [left], pads: [1]}
- {press: [left], pads: [1]}
- {press: [a], pads: [1]}
- {press: [right], pads: [1]}
- {press: [a], pads: [1]}
- {press: [start], pads: [1]}
- {expect: team_editor}

# Red hoops.
- {press: [down], pads: [1]}
- {press: [down], pads: [1]}
- {press: [a], pads: [1]}
- {expect: kits}
- {press: [down], pads: [1]}
- {press: [right], pads: [1]}
- {press: [right], pads: [1]}
- {press: [down], pads: [1]}
- {press: [right], pads: [1]}
- {press: [b], pads: [1]}

# The first player is called A, and gets another hairstyle and glasses.
- {press: [down], pads: [1]}
- {press: [down], pads: [1]}
- {press: [a], pads: [1]}
- {expect: squad}
- {press: [a], pads: [1]}
- {expect: player}
- {press: [a], pads: [1]}
- {press: [a], pads: [1]}
- {press: [start], pads: [1]}
- {press: [down], pads: [1]}
- {press: [a], pads: [1]}
- {expect: player_looks}
- {press: [down], pads: [1]}
- {press: [down], pads: [1]}
- {press: [down], pads: [1]}
- {press: [right], pads: [1]}
- {press: [down], pads: [1]}
- {press: [down], pads: [1]}
- {press: [down], pads: [1]}
- {press: [right], pads: [1]}
- {press: [b], pads: [1]}
- {press: [b], pads: [1]}
- {press: [b], pads: [1]}

# A defender moves up, and overlaps.
- {press: [down], pads: [1]}
- {press: [a], pads: [1]}
- {expect: team_tactics}
- {press: [down], pads: [1]}
- {press: [down], pads: [1]}
- {press: [a], pads: [1]}
- {expect: formation_editor}
- {press: [a], pads: [1]}
- {press: [up], pads: [1]}
- {press: [up], pads: [1]}
- {press: [a], pads: [1]}
- {press: [down], pads: [1]}
- {press: [down], pads: [1]}
- {press: [right], pads: [1]}
- {press: [up], pads: [1]}
- {press: [up], pads: [1]}
- {press: [up], pads: [1]}
- {press: [a], pads: [1]}
- {expect: team_tactics}
- {press: [b], pads: [1]}

# Save.
- {press: [up], pads: [1]}
- {press: [up], pads: [1]}
- {press: [up], pads: [1]}
- {press: [up], pads: [1]}
- {press: [up], pads: [1]}
- {press: [up], pads: [1]}
- {press: [a], pads: [1]}
- {expect: your_teams}
