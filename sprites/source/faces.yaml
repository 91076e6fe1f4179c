# Faces are stamped on, 12 x 8 pixels each: from the front, three-quarters right and nearly in profile.
# k is ink, w white, m mouth and d dark skin. A pose that names no face has the first.
# A woman has eyelashes at e and x, where a man has skin and white, and red lips at u, where he has dark skin.
# l lip, c chin, j jaw and r cheek are skin, unless a player's `face` puts whiskers or colour there.
calm:
  - ............ ............ ............
  - ..exk..kxe.. ...exk..xke. .....exk.xke
  - ...wk..kw... ....wk..wk.. ......wk.wk.
  - ...wk..kw... ....wk..wk.. ......wk.wk.
  - jrr.llll.rrj .jrr.llll.rj ...jrr.llll.
  - jjjlcuucljjj jjjjlcuuclj. ..jjjjluucc.
  - jjjjccccjjjj jjjjjccccjjj ..jjjjjccccc
  - jjjjccccjjjj jjjjjccccjjj ..jjjjjccccc
grit:
  - ............ ............ ............
  - ..kk....kk.. ...kkk...kk. .....kkk..k.
  - ..wkk..kkw.. ....wkk.kk.. ......wk.kk.
  - ..wk....kw.. ....wk..wk.. ......wk.wk.
  - jrr.llll.rrj .jrr.llll.rj ...jrr.llll.
  - jjjmwwwwmjjj jjjjmwwwwmj. ..jjjmwwwmc.
  - jjjjccccjjjj jjjjjccccjjj ..jjjjjccccc
  - jjjjccccjjjj jjjjjccccjjj ..jjjjjccccc
shout:
  - ............ ............ ............
  - ..exk..kxe.. ...exk..xke. .....exk.xke
  - ...wk..kw... ....wk..wk.. ......wk.wk.
  - ............ ............ ............
  - jrr.mmmm.rrj .jrr.mmml.rj ...jrrmmmll.
  - jjjlcmmcljjj jjjjlmmmclj. ..jjjjmmmcc.
  - jjjjccccjjjj jjjjjccccjjj ..jjjjjccccc
  - jjjjccccjjjj jjjjjccccjjj ..jjjjjccccc
shut:
  - ............ ............ ............
  - ..k......k.. ....k....k.. ......k.....
  - ...k....k... .....k..k... .......k..k.
  - ..k......k.. ....k....k.. ......k.....
  - jrr.llll.rrj .jrr.llll.rj ...jrr.llll.
  - jjjmwwwwmjjj jjjjmwwwwmj. ..jjjjmwwwc.
  - jjjjccccjjjj jjjjjccccjjj ..jjjjjccccc
  - jjjjccccjjjj jjjjjccccjjj ..jjjjjccccc
joy:
  - ............ ............ ............
  - ...k....k... ....k...k... ......k.....
  - ..k.k..k.k.. ...k.k.k.k.. .....k.k..k.
  - ............ ............ ............
  - jrrmwwwwmrrj .jrrmwwww.rj ...jrrmwwwl.
  - jjjlmmmmljjj jjjjlmmmclj. ..jjjjlmmcc.
  - jjjjccccjjjj jjjjjccccjjj ..jjjjjccccc
  - jjjjccccjjjj jjjjjccccjjj ..jjjjjccccc
sad:
  - ............ ............ ............
  - ....d..d.... ......d.d... ........d...
  - ..dd....dd.. ....dd...d.. ......dd..d.
  - ..kk....kk.. ....kk..kk.. ......kk..k.
  - jrr.llll.rrj .jrr.llll.rj ...jrr.llll.
  - jjjlcmmcljjj jjjjlcmmclj. ..jjjjlcmmc.
  - jjjjmccmjjjj jjjjjmccmjjj ..jjjjjmcccc
  - jjjjccccjjjj jjjjjccccjjj ..jjjjjccccc
