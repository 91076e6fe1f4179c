# The people round the pitch, drawn as in props.yaml and dressed at random.
# h hair, H its shine, s skin, e eyes and other ink, m mouth, c coat, d its shade, w white.

# In the far and end stands.
fans:
  - "......... ......... ......... s..hhh..s ......... ccwwcwwcc ....w...."
  - "...hhh... ..hhhh... ...hhh... s.hhhhh.s ...hhh..s s.hhhhh.s ...ccc..."
  - "..hhhhh.. ..hhhhh.. ..hhhhh.. c.hsssh.c ..hhhhh.s c.hsssh.c ..wwwww.."
  - "..hsssh.. ..ssshh.. .hhssshh. c.seses.c ..sssss.c c.seses.c ..sssss.."
  - "..seses.. ..seses.. .hsesesh. .cssmssc. ..seses.c .csssssc. ..seses.."
  - "..sssss.. ..sssss.. .hsssssh. ..cdddc.. ..ssmssc. ..cdddc.. ..sssss.."
  - "..cdddc.. ..cdddc.. ..cdddc.. ..ccccd.. ..cdddc.. ..ccccd.. ..wcwcw.."
  - ".ccccccd. .ccccccd. .ccccccd. ..ccccd.. .cccccd.. ..ccccd.. .ccccwcd."
  - ".sccccds. .cssscds. .sccccds. ..ccccd.. .sccccd.. ..ccccd.. .scccccs."
  - "..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.."

# In the near stand.
fans_from_behind:
  - "......... ......... s..hhh..s ccwwcwwcc ....w...."
  - "...hhh... ...hhh... s.hhhhh.s s.hhhhh.s ...ccc..."
  - "..hhhhh.. ..hhhhh.. c.hhhhh.c c.hhhhh.c ..ccccc.."
  - "..hhhhh.. ..hhhhh.. c.shhhs.c c.shhhs.c ..wwwww.."
  - "..shhhs.. ..hhhhh.. .c.sss.c. .c.sss.c. ..shhhs.."
  - "...sss... ..hhhhh.. ..ccccc.. ..ccccc.. ...sss..."
  - "..ccccc.. ..chhhc.. ..ccccd.. ..ccccd.. ..wcwcw.."
  - ".ccccccd. .ccccccd. ..ccccd.. ..ccccd.. .ccccccd."
  - ".ccccccd. .ccccccd. ..ccccd.. ..ccccd.. .ccccccd."
  - "..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.."

# Looking left. Also: g grey, l lens, n trousers.
photographers:
  - ".......hhhhh..."
  - "......hHHhhhhh."
  - ".....hhhhhhhhhh"
  - "....gghhhhhhhhh"
  - "...eggessshhhhh"
  - "lwwggggessshhhh"
  - "lwwggggessssshh"
  - "...essesssssss."
  - "....sseeccccc.."
  - ".....ccccccccd."
  - "......ddcccccd."
  - ".......cccccdd."
  - ".....nnnnnnnnn."
  - ".....nnnnnnnnn."
  - "....ggg...gggg."
