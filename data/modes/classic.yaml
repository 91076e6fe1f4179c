# Lengths are in metres. All but the goal's are those of the Laws.
about: Eleven a side on a full pitch, with a referee.
order: 2
team_size: 11
fewest_players: 7
keepers: true
formation: 4-4-2
surface: dry
venue: stadium
laws: {offside: true, fouls: true, cards: true}
pitch: {length: 105, width: 68, walls: false, run_off: 6, circle_radius: 9.15, corner_arc: 1}
goal: {width: 10, height: 2.75, depth: 3, post_radius: 0.1}
area: {length: 16.5, width: 40.32, penalty_spot: 11, goal_area_length: 5.5, goal_area_width: 18.32}
ball_radius: 0.25

# With ten to get past and further to go, ground gained counts for more, and runs are longer and keener.
tunables:
  carrier: {threat: 4.6, in_behind: 3.6, sets_up: 3.5, shot: 22, cross: 1.4, runners_lead: 14}
  runs: {in_behind: 2.6, length: 15, rests: 0.6, mistimes: 0.45}
  senses: {lost_race: -0.21, won_race: 0.18}
  shape:
    attack_push: 0.2
    attack_length: 0.46
    attack_width: 0.88
    defence_push: -0.04
    defence_width: 0.54
    central_pull: 0.1
    squeeze: 0.25
    funnel: 0.4
    midfielder_drops: 0.05
    striker_drops: -0.3
  support: {threat: 3}
  defence: {rashness: 1, second_thoughts: 0.3, going_past: 4, jockey_off: 2.2}
  keeper: {far_depth: 12}
