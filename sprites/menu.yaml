# The menus' small pictures. l, m and d are the light, middle and dark of whatever colour one is drawn in; k is ink.
gamepad:
  - "..llll.......llll.."
  - ".lllllllllllllllll."
  - "lmmmkmmmmmmmmmkmmml"
  - "mmmkkkmmkmkmmkmkmmm"
  - "mmmmkmmmmmmmmmkmmmm"
  - "mmmmmmmmmmmmmmmmmmm"
  - "mmmmmdddddddddmmmmm"
  - "mmmmd.........dmmmm"
  - ".ddd...........ddd."
keyboard:
  - "lllllllllllllllllll"
  - "mkkmkkmkkmkkmkkmkkm"
  - "mmmmmmmmmmmmmmmmmmm"
  - "mkkkmkkmkkmkkmkkkkm"
  - "mmmmmmmmmmmmmmmmmmm"
  - "mkkmkkkkkkkkkkkmkkm"
  - "mmmmmmmmmmmmmmmmmmm"
  - "ddddddddddddddddddd"
ball:
  - "...lllll..."
  - "..kllllkk.."
  - ".kklllllkk."
  - "llllkkkllll"
  - "lllkkkkklll"
  - "lllkkkkkllm"
  - "klllkkklllk"
  - "kklllllllkk"
  - ".mllllllmm."
  - "..mkkmmkk.."
  - "...kkmmk..."
star:
  - "....l...."
  - "...lll..."
  - "lllllllll"
  - ".mmmmmmm."
  - "..mmmmm.."
  - "..mmdmm.."
  - ".mdd.ddm."
  - ".d.....d."
left: ["...l", "..ll", ".lll", "mmmm", ".mmm", "..mm", "...m"]
right: ["l...", "ll..", "lll.", "mmmm", "mmm.", "mm..", "m..."]
up: ["...l...", "..lll..", ".mmmmm.", "mmmmmmm"]
down: ["lllllll", ".mmmmm.", "..mmm..", "...m..."]
d_pad: ["...lll...", "...lll...", "...mmm...", "lllmmmlll", "mmmmdmmmm", "dddmmmddd", "...mmm...", "...mmm...", "...ddd..."]

# On a PlayStation pad's buttons.
cross: ["l.....l", ".l...l.", "..l.l..", "...l...", "..l.l..", ".l...l.", "l.....l"]
circle: ["..lll..", ".l...l.", "l.....l", "l.....l", "l.....l", ".l...l.", "..lll.."]
square: ["lllllll", "l.....l", "l.....l", "l.....l", "l.....l", "l.....l", "lllllll"]
triangle: ["...l...", "..l.l..", "..l.l..", ".l...l.", ".l...l.", "lllllll", "......."]
