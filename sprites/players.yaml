# Written by toepoke-bake from sprites/source/. Edit the poses there, not this file.
# Points are metres forward, left and up from the feet.
stride: 0.42
hold: [0.51, 0.00, 0.90]
hairstyles: [crop, bald, quiff, afro, mop, band, tail, mohawk, spikes, long, bob, ponytail, bun, braids, bunches, puffs, curls, locs, cornrows]
usual_hairstyles:
  man: [crop, bald, quiff, afro, mop, band, tail, mohawk, spikes, locs, cornrows]
  woman: [ponytail, long, bob, bun, braids, bunches, puffs, curls, locs, afro, tail]
clips:
  stand:
    use: stand
    frames:
      - {ticks: 34}
      - {ticks: 26}
  run:
    use: run
    frames:
      - {ticks: 3}
      - {ticks: 3}
      - {ticks: 3}
      - {ticks: 3}
      - {ticks: 3}
      - {ticks: 3}
      - {ticks: 3}
      - {ticks: 3}
  set_off:
    use: set_off
    foot: right
    frames:
      - {ticks: 2}
      - {ticks: 3}
      - {ticks: 2}
  set_off_left:
    use: set_off
    foot: left
    frames:
      - {ticks: 2}
      - {ticks: 3}
      - {ticks: 2}
  stop:
    use: stop
    foot: right
    frames:
      - {ticks: 2}
      - {ticks: 3}
      - {ticks: 2}
      - {ticks: 2}
  stop_left:
    use: stop
    foot: left
    frames:
      - {ticks: 2}
      - {ticks: 3}
      - {ticks: 2}
      - {ticks: 2}
  turn:
    use: turn
    foot: right
    frames:
      - {ticks: 2}
      - {ticks: 4}
      - {ticks: 2}
  turn_left:
    use: turn
    foot: left
    frames:
      - {ticks: 2}
      - {ticks: 4}
      - {ticks: 2}
  stumble:
    use: stumble
    frames:
      - {ticks: 3}
      - {ticks: 5}
      - {ticks: 4}
      - {ticks: 4}
  fall:
    use: fall
    frames:
      - {ticks: 3}
      - {ticks: 6}
      - {ticks: 4}
      - {ticks: 16}
      - {ticks: 6}
      - {ticks: 6}
      - {ticks: 4}
  dribble:
    use: dribble
    foot: right
    part: foot
    reach: 0.2
    frames:
      - {ticks: 3}
      - {ticks: 2, touch: [0.51, -0.21, 0.20]}
      - {ticks: 2}
  dribble_left:
    use: dribble
    foot: left
    part: foot
    reach: 0.2
    frames:
      - {ticks: 3}
      - {ticks: 2, touch: [0.51, 0.21, 0.20]}
      - {ticks: 2}
  dribble_stretch:
    use: dribble
    foot: right
    part: foot
    reach: 0.2
    frames:
      - {ticks: 3}
      - {ticks: 2, touch: [0.89, -0.21, 0.22]}
      - {ticks: 2}
  dribble_stretch_left:
    use: dribble
    foot: left
    part: foot
    reach: 0.2
    frames:
      - {ticks: 3}
      - {ticks: 2, touch: [0.89, 0.21, 0.22]}
      - {ticks: 2}
  dodge:
    use: dodge
    foot: right
    part: foot
    reach: 0.45
    frames:
      - {ticks: 3}
      - {ticks: 3, touch: [0.58, -0.24, 0.30]}
      - {ticks: 4}
      - {ticks: 4}
  dodge_left:
    use: dodge
    foot: left
    part: foot
    reach: 0.45
    frames:
      - {ticks: 3}
      - {ticks: 3, touch: [0.58, 0.24, 0.30]}
      - {ticks: 4}
      - {ticks: 4}
  trap:
    use: trap
    foot: right
    part: foot
    reach: 0.25
    frames:
      - {ticks: 2}
      - {ticks: 1, extra_touch: [0.35, -0.26, 0.15]}
      - {ticks: 3, touch: [0.47, -0.24, 0.24]}
      - {ticks: 3, extra_touch: [0.36, -0.27, 0.12]}
  trap_left:
    use: trap
    foot: left
    part: foot
    reach: 0.25
    frames:
      - {ticks: 2}
      - {ticks: 1, extra_touch: [0.35, 0.26, 0.15]}
      - {ticks: 3, touch: [0.47, 0.24, 0.24]}
      - {ticks: 3, extra_touch: [0.36, 0.27, 0.12]}
  trap_stretch:
    use: trap
    foot: right
    part: foot
    reach: 0.25
    frames:
      - {ticks: 2}
      - {ticks: 1, extra_touch: [0.65, -0.25, 0.17]}
      - {ticks: 3, touch: [0.94, -0.23, 0.32]}
      - {ticks: 3, extra_touch: [0.60, -0.27, 0.13]}
  trap_stretch_left:
    use: trap
    foot: left
    part: foot
    reach: 0.25
    frames:
      - {ticks: 2}
      - {ticks: 1, extra_touch: [0.65, 0.25, 0.17]}
      - {ticks: 3, touch: [0.94, 0.23, 0.32]}
      - {ticks: 3, extra_touch: [0.60, 0.27, 0.13]}
  trap_thigh:
    use: trap
    foot: right
    part: body
    reach: 0.25
    frames:
      - {ticks: 2}
      - {ticks: 1, extra_touch: [0.37, -0.17, 0.63]}
      - {ticks: 3, touch: [0.46, -0.16, 0.73]}
      - {ticks: 3, extra_touch: [0.35, -0.18, 0.57]}
  trap_thigh_left:
    use: trap
    foot: left
    part: body
    reach: 0.25
    frames:
      - {ticks: 2}
      - {ticks: 1, extra_touch: [0.37, 0.17, 0.63]}
      - {ticks: 3, touch: [0.46, 0.16, 0.73]}
      - {ticks: 3, extra_touch: [0.35, 0.18, 0.57]}
  chest:
    use: trap
    part: body
    reach: 0.25
    frames:
      - {ticks: 2}
      - {ticks: 1, extra_touch: [0.32, 0.00, 1.01]}
      - {ticks: 4, touch: [0.30, 0.00, 1.09]}
      - {ticks: 2, extra_touch: [0.35, 0.00, 0.99]}
      - {ticks: 3}
  chest_jump:
    use: trap
    part: body
    reach: 0.25
    frames:
      - {ticks: 3}
      - {ticks: 2, extra_touch: [0.32, 0.00, 1.51]}
      - {ticks: 4, touch: [0.30, 0.00, 1.76]}
      - {ticks: 2, extra_touch: [0.31, 0.00, 1.39]}
      - {ticks: 3}
  kick:
    use: kick
    foot: right
    part: foot
    reach: 0.22
    frames:
      - {ticks: 2}
      - {ticks: 3}
      - {ticks: 1, extra_touch: [0.28, -0.24, 0.05]}
      - {ticks: 2, touch: [0.73, -0.21, 0.21]}
      - {ticks: 2, extra_touch: [0.93, -0.23, 0.83]}
      - {ticks: 4}
      - {ticks: 4}
  kick_left:
    use: kick
    foot: left
    part: foot
    reach: 0.22
    frames:
      - {ticks: 2}
      - {ticks: 3}
      - {ticks: 1, extra_touch: [0.28, 0.24, 0.05]}
      - {ticks: 2, touch: [0.73, 0.21, 0.21]}
      - {ticks: 2, extra_touch: [0.93, 0.23, 0.83]}
      - {ticks: 4}
      - {ticks: 4}
  kick_stretch:
    use: kick
    foot: right
    part: foot
    reach: 0.22
    frames:
      - {ticks: 2}
      - {ticks: 3}
      - {ticks: 1, extra_touch: [0.65, -0.24, 0.07]}
      - {ticks: 2, touch: [1.07, -0.21, 0.30]}
      - {ticks: 2, extra_touch: [1.07, -0.22, 0.71]}
      - {ticks: 4}
      - {ticks: 4}
  kick_stretch_left:
    use: kick
    foot: left
    part: foot
    reach: 0.22
    frames:
      - {ticks: 2}
      - {ticks: 3}
      - {ticks: 1, extra_touch: [0.65, 0.24, 0.07]}
      - {ticks: 2, touch: [1.07, 0.21, 0.30]}
      - {ticks: 2, extra_touch: [1.07, 0.22, 0.71]}
      - {ticks: 4}
      - {ticks: 4}
  volley:
    use: kick
    foot: right
    part: foot
    reach: 0.3
    frames:
      - {ticks: 2}
      - {ticks: 3}
      - {ticks: 1, extra_touch: [0.63, -0.50, 0.35]}
      - {ticks: 2, touch: [0.90, -0.25, 0.88]}
      - {ticks: 2, extra_touch: [0.96, -0.17, 1.27]}
      - {ticks: 4}
      - {ticks: 4}
  volley_left:
    use: kick
    foot: left
    part: foot
    reach: 0.3
    frames:
      - {ticks: 2}
      - {ticks: 3}
      - {ticks: 1, extra_touch: [0.63, 0.50, 0.35]}
      - {ticks: 2, touch: [0.90, 0.25, 0.88]}
      - {ticks: 2, extra_touch: [0.96, 0.17, 1.27]}
      - {ticks: 4}
      - {ticks: 4}
  header:
    use: kick
    part: head
    reach: 0.3
    frames:
      - {ticks: 2}
      - {ticks: 3}
      - {ticks: 1, extra_touch: [0.30, 0.00, 1.81]}
      - {ticks: 3, touch: [0.58, 0.00, 1.72]}
      - {ticks: 2, extra_touch: [0.79, 0.00, 1.59]}
      - {ticks: 3}
      - {ticks: 4}
  header_jump:
    use: kick
    part: head
    reach: 0.3
    frames:
      - {ticks: 3}
      - {ticks: 4}
      - {ticks: 1, extra_touch: [0.35, 0.00, 2.58]}
      - {ticks: 3, touch: [0.66, 0.00, 2.51]}
      - {ticks: 2, extra_touch: [0.62, 0.00, 2.37]}
      - {ticks: 4}
      - {ticks: 3}
  dive_header:
    use: diving_header
    part: head
    reach: 0.35
    frames:
      - {ticks: 4}
      - {ticks: 3}
      - {ticks: 2, extra_touch: [0.94, 0.00, 1.46]}
      - {ticks: 4, touch: [1.10, 0.00, 0.93]}
      - {ticks: 3, extra_touch: [1.01, 0.00, 0.86]}
      - {ticks: 16}
      - {ticks: 6}
      - {ticks: 6}
      - {ticks: 4}
  poke:
    use: poke
    foot: right
    part: foot
    reach: 0.25
    frames:
      - {ticks: 2}
      - {ticks: 4}
      - {ticks: 5, touch: [1.10, -0.21, 0.26]}
      - {ticks: 4}
      - {ticks: 3}
  poke_left:
    use: poke
    foot: left
    part: foot
    reach: 0.25
    frames:
      - {ticks: 2}
      - {ticks: 4}
      - {ticks: 5, touch: [1.10, 0.21, 0.26]}
      - {ticks: 4}
      - {ticks: 3}
  slide:
    use: slide
    foot: right
    part: foot
    reach: 0.35
    frames:
      - {ticks: 3}
      - {ticks: 12, touch: [0.93, -0.26, 0.27]}
      - {ticks: 7, extra_touch: [0.84, -0.25, 0.34]}
      - {ticks: 9}
      - {ticks: 9}
      - {ticks: 6}
  slide_left:
    use: slide
    foot: left
    part: foot
    reach: 0.35
    frames:
      - {ticks: 3}
      - {ticks: 12, touch: [0.93, 0.26, 0.27]}
      - {ticks: 7, extra_touch: [0.84, 0.25, 0.34]}
      - {ticks: 9}
      - {ticks: 9}
      - {ticks: 6}
  guard:
    use: guard
    frames:
      - {ticks: 14}
      - {ticks: 12}
  hold:
    use: hold
    frames:
      - {ticks: 30}
      - {ticks: 24}
  throw:
    use: throw
    part: hands
    reach: 0.5
    frames:
      - {ticks: 3}
      - {ticks: 3}
      - {ticks: 3, touch: [0.70, -0.37, 1.32]}
      - {ticks: 5}
      - {ticks: 4}
  catch_low:
    use: catch
    part: hands
    reach: 0.4
    frames:
      - {ticks: 2}
      - {ticks: 6, touch: [0.57, 0.00, 0.30]}
      - {ticks: 3}
      - {ticks: 3}
  catch:
    use: catch
    part: hands
    reach: 0.4
    frames:
      - {ticks: 2}
      - {ticks: 6, touch: [0.56, 0.00, 1.07]}
      - {ticks: 3}
      - {ticks: 3}
  catch_high:
    use: catch
    part: hands
    reach: 0.4
    frames:
      - {ticks: 2}
      - {ticks: 6, touch: [0.42, 0.00, 2.03]}
      - {ticks: 3}
      - {ticks: 3}
  catch_jump:
    use: catch
    part: hands
    reach: 0.4
    frames:
      - {ticks: 3}
      - {ticks: 2}
      - {ticks: 6, touch: [0.36, 0.00, 2.73]}
      - {ticks: 3}
  dive_low:
    use: dive
    part: hands
    reach: 0.3
    frames:
      - {ticks: 3}
      - {ticks: 2, extra_touch: [0.99, 0.00, 0.51]}
      - {ticks: 14, touch: [1.34, 0.00, 0.31]}
      - {ticks: 4}
      - {ticks: 4}
  dive:
    use: dive
    part: hands
    reach: 0.3
    frames:
      - {ticks: 3}
      - {ticks: 2, extra_touch: [0.90, 0.00, 1.03]}
      - {ticks: 14, touch: [1.37, 0.00, 1.15]}
      - {ticks: 4}
      - {ticks: 4}
  dive_high:
    use: dive
    part: hands
    reach: 0.3
    frames:
      - {ticks: 3}
      - {ticks: 2, extra_touch: [0.82, 0.00, 1.77]}
      - {ticks: 14, touch: [1.14, 0.00, 2.21]}
      - {ticks: 4}
      - {ticks: 4}
  get_up:
    use: get_up
    frames:
      - {ticks: 4}
      - {ticks: 3}
      - {ticks: 3}
  celebrate:
    use: celebrate
    frames:
      - {ticks: 6}
      - {ticks: 4}
      - {ticks: 10}
      - {ticks: 5}
  fist_pump:
    use: celebrate
    frames:
      - {ticks: 7}
      - {ticks: 11}
      - {ticks: 5}
  dance:
    use: celebrate
    frames:
      - {ticks: 9}
      - {ticks: 5}
      - {ticks: 9}
      - {ticks: 5}
  on_his_knees:
    use: celebrate
    frames:
      - {ticks: 12}
      - {ticks: 10}
  splits:
    use: celebrate
    frames:
      - {ticks: 8}
      - {ticks: 4}
      - {ticks: 6}
      - {ticks: 4}
      - {ticks: 14}
  aeroplane:
    use: celebrate
    frames:
      - {ticks: 6}
      - {ticks: 6}
      - {ticks: 6}
      - {ticks: 6}
      - {ticks: 6}
      - {ticks: 6}
  backflip:
    use: celebrate
    frames:
      - {ticks: 9}
      - {ticks: 4}
      - {ticks: 4}
      - {ticks: 5}
      - {ticks: 4}
      - {ticks: 3}
      - {ticks: 6}
      - {ticks: 22}
  robot:
    use: celebrate
    frames:
      - {ticks: 11}
      - {ticks: 11}
      - {ticks: 11}
      - {ticks: 11}
  dejected:
    use: dejected
    frames:
      - {ticks: 36}
      - {ticks: 30}
  sunk:
    use: dejected
    frames:
      - {ticks: 40}
      - {ticks: 30}
  despair:
    use: dejected
    frames:
      - {ticks: 18}
      - {ticks: 7}
      - {ticks: 9}
      - {ticks: 7}
      - {ticks: 9}
      - {ticks: 30}
  hold_up:
    use: hold_up
    part: hands
    reach: 0.5
    frames:
      - {ticks: 30, touch: [0.01, 0.00, 2.39]}
      - {ticks: 24, extra_touch: [0.01, 0.00, 2.30]}
  throw_in:
    use: throw_in
    part: hands
    reach: 0.5
    frames:
      - {ticks: 5, extra_touch: [-0.34, 0.00, 2.33]}
      - {ticks: 3, touch: [0.57, 0.00, 2.28]}
      - {ticks: 6}
      - {ticks: 4}
  signal:
    use: signal
    frames:
      - {ticks: 10}
      - {ticks: 50}
  book:
    use: book
    part: hands
    reach: 0
    frames:
      - {ticks: 10}
      - {ticks: 60, touch: [0.00, -0.67, 2.20]}
