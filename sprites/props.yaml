# Small pictures, a character to a pixel, with . for clear. Frames stand side by side with a space between them.
# Outlines are added when they are drawn.

# Rolling to the right. w white, s shade, k patch.
ball:
  - ".wwkk. .wwww. .kkww. .wwww."
  - "wwwwww wkkwwk wwwwww kwwkkw"
  - "kkwwww wkkwwk wwwwkk kwwkkw"
  - "kkwwkk wwwwws kkwwkk wwwwws"
  - "wwwskk wwwkks kkwwss wkkwss"
  - ".ssss. .sskk. .ssss. .kkss."

# Dust, from first to last. w white, s shade.
puff:
  - "..... .ww.. ..w.. ....."
  - "..w.. wwww. .wws. ..w.."
  - ".wws. wwwws ..s.. ....."
  - "..s.. .sss. ..... ....."

# Where the ball strikes a wall or the goal's frame. w white, s gold.
spark:
  - "....... ...w... s..s..s"
  - "...w... .s.w.s. ......."
  - "..www.. ....... ......."
  - ".wwwww. ww...ww s.....s"
  - "..www.. ....... ......."
  - "...w... .s.w.s. ......."
  - "....... ...w... s..s..s"

# Where a high ball will come down.
landing:
  - "ww.....ww"
  - "..ww.ww.."
  - "....w...."
  - "..ww.ww.."
  - "ww.....ww"

# Plain, stripes, hoops, checks, halves, sash and band. a shirt, b second colour, s sleeves, t trim.
shirts:
  - ".ssattass. .ssbttbss. .ssattass. .ssattass. .ssattbss. .ssattbss. .ssattass."
  - "ssaaaaaass ssabaabass ssaaaaaass ssaabbaass ssaaabbbss ssaaaabbss ssaaaaaass"
  - "ssaaaaaass ssabaabass ssbbbbbbss ssbbaabbss ssaaabbbss ssaaabbbss ssbbbbbbss"
  - "..aaaaaa.. ..abaaba.. ..bbbbbb.. ..bbaabb.. ..aaabbb.. ..aabbba.. ..bbbbbb.."
  - "..aaaaaa.. ..abaaba.. ..aaaaaa.. ..aabbaa.. ..aaabbb.. ..abbbaa.. ..bbbbbb.."
  - "..aaaaaa.. ..abaaba.. ..aaaaaa.. ..aabbaa.. ..aaabbb.. ..bbbaaa.. ..aaaaaa.."
  - "..aaaaaa.. ..abaaba.. ..bbbbbb.. ..bbaabb.. ..aaabbb.. ..bbaaaa.. ..aaaaaa.."
  - "..aaaaaa.. ..abaaba.. ..bbbbbb.. ..bbaabb.. ..aaabbb.. ..baaaaa.. ..aaaaaa.."
