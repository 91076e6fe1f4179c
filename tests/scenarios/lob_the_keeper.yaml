# A long lob is dropping under the bar, with the keeper seven metres off his line.
seconds: 4
ball: {pos: [0, 0, 0], vel: [29.5, 2, 15.5], last_touch: H7}
players:
  H7: {pos: [-1, 0], still: true}
  A1: {pos: [31, 0]}
