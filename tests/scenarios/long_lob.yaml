# A hard lob from 40 m comes down at the keeper's feet. He backs up, and takes it on the bounce.
seconds: 5
ball: {pos: [-2, 6, 0], vel: [27.69, -4.15, 13], last_touch: H7}
players:
  H7: {pos: [-3.5, 6], still: true}
  A1: {pos: [31, 1.05]}
