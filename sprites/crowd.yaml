# The people round the pitch, drawn as in props.yaml and dressed at random.
# h hair, H its shine, s skin, e eyes and other ink, m mouth, c coat, d its shade, w white.

# In the far and end stands.
heads:
  - "......... ......... ......... ....w.... ......... ......... ...hhh..."
  - "...hhh... ..hhhh... ...hhh... ...ccc... ...sss... ...ccc... ..hHhhh.."
  - "..hHhhh.. ..hHhhh.. ..hHhhh.. ..wwwww.. ..sssss.. ..cccccd. .hhhhhhh."
  - "..hsssh.. ..ssshh.. .hhssshh. ..sssss.. ..hsssh.. ..hsssh.. .hhssshh."
  - "..seses.. ..seses.. .hsesesh. ..seses.. ..seses.. ..seses.. ..seses.."
  - "..sssss.. ..sssss.. .hsssssh. ..sssss.. ..hhhhh.. ..sssss.. ..sssss.."

# In the near stand.
heads_from_behind:
  - "......... ......... ....w.... ........."
  - "...hhh... ...hhh... ...ccc... ...sss..."
  - "..hHhhh.. ..hHhhh.. ..ccccc.. ..sssss.."
  - "..hhhhh.. ..hhhhh.. ..wwwww.. ..hsssh.."
  - "..shhhs.. ..hhhhh.. ..shhhs.. ..hhhhh.."
  - "...sss... ..hhhhh.. ...sss... ...sss..."

# Drawn over a head: at rest, arms folded, hands apart and together, a fist, both arms, a scarf, hands on head, and
# face in hands.
poses:
  - "......... ......... ......... ......... ......... s.......s ccwwcwwcc ......... ........."
  - "......... ......... ......... ......... ........s s.......s s.......s ..ss.ss.. ........."
  - "......... ......... ......... ......... ........s c.......c c.......c .cs...sc. ........."
  - "......... ......... ......... ......... ........c c.......c c.......c c.......c ..hhhhh.."
  - "......... ......... ......... ......... ........c .c.....c. .c.....c. c.......c ..sshss.."
  - "......... ......... ......... ......... ....m..c. .c..m..c. .c..m..c. .c..m..c. ..ssess.."
  - "..cdddc.. ..wcwcw.. .scdddcs. ..cdsdc.. ..cdddc.. ..cdddc.. ..cdddc.. ..cdddc.. .ccdddcc."
  - ".ccccccd. .ccccwcd. .scccccs. ..csssd.. .cccccd.. ..ccccd.. ..ccccd.. ..ccccd.. .ccccccd."
  - ".sccccds. .cssscds. .ccccccd. .ccccccd. .sccccd.. ..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.."
  - "..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.. ..ccccd.."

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
