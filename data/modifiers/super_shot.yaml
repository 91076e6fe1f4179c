name: Super shot
about: Keep the ball to charge it. Your next shot then flies like a rocket.
order: 6
rules:
  super_shot: {charges_in: 22, speed: 1.6}
look:
  flag:
    colours: {v: violet, t: teal, w: white}
    rows:
      - vvvvvvvvvvtwwtvvvv
      - vvvvvvvvvtwwtvvvvv
      - vvvvvvvvtwwtvvvvvv
      - vvvvvvvtwwtvvvvvvv
      - vvvvvvtwwwttttvvvv
      - vvvvvtwwwwwwwtvvvv
      - vvvvvttttwwwtvvvvv
      - vvvvvvvvtwwtvvvvvv
      - vvvvvvvtwwtvvvvvvv
      - vvvvvvtwttvvvvvvvv
      - vvvvvtwtvvvvvvvvvv
      - vvvvvttvvvvvvvvvvv
sounds: {charged: power_up, super_shot: blast}
