name: Mexico
short_name: MEX
about: They push up, press, and leave the back door open.
kit: {shirt: green, trim: white, shorts: white, socks: red}
second_kit: {shirt: white, trim: claret, shorts: claret}
keeper_kit: {shirt: teal, trim: white, shorts: black}
flag:
  colours: {g: green, w: white, r: red, u: brown}
  rows:
    - ggggggwwwwwwrrrrrr
    - ggggggwwwwwwrrrrrr
    - ggggggwwwwwwrrrrrr
    - ggggggwwwwwwrrrrrr
    - ggggggwwuwwwrrrrrr
    - ggggggwwuuwwrrrrrr
    - ggggggwwuuwwrrrrrr
    - ggggggwwggwwrrrrrr
    - ggggggwwwwwwrrrrrr
    - ggggggwwwwwwrrrrrr
    - ggggggwwwwwwrrrrrr
    - ggggggwwwwwwrrrrrr
formations: {arcade: 2-2-2, classic: 4-3-3, cage: 1-2}
style: {depth: 90, width: 60, pressing: 80, counter_attack: 30}
ratings: {pace: 51, agility: 56, strength: 45, control: 56, passing: 51, shooting: 51, tackling: 45, keeping: 51}
players:
  - {name: Xicotén, number: 1, role: keeper, gender: woman, build: stocky, hairstyle: braids, hair: brown, skin: tan,
     trait: sweeper_keeper, ratings: {pace: 72, passing: 67, keeping: 64}}
  - {name: Barragal, number: 2, role: defender, build: tall, hairstyle: quiff, hair: black, skin: tan, face: stubble,
     ratings: {strength: 56, control: 50, shooting: 35, tackling: 54}}
  - {name: Nopalera, number: 4, role: defender, gender: woman, hairstyle: curls, hair: brown, skin: pale, boots: white,
     ratings: {strength: 52, control: 48, shooting: 36, tackling: 64}}
  - {name: Zamarrón, number: 5, role: defender, build: stocky, hairstyle: quiff, hair: black, skin: pale, face: rosy,
     ratings: {strength: 56, control: 50, shooting: 38, tackling: 58}}
  - {name: Cuautlán, number: 3, role: defender, gender: woman, build: stocky, hairstyle: locs, hair: black, skin: brown,
     glasses: spectacles, boots: teal, ratings: {strength: 52, control: 53, shooting: 40, tackling: 55}}
  - {name: Ixtapal, number: 13, role: defender, hairstyle: spikes, hair: brown, skin: pale, face: beard,
     ratings: {pace: 56, strength: 52, control: 50, shooting: 34, tackling: 53}}
  - {name: Robledano, number: 7, role: midfielder, gender: woman, build: slight, hairstyle: bunches, hair: brown,
     skin: tan, ratings: {control: 63, passing: 61}}
  - {name: Tepeyaca, number: 6, role: midfielder, build: stocky, hairstyle: quiff, hair: brown, skin: tan,
     headwear: headband, headwear_colour: white, boots: teal, ratings: {control: 60, passing: 65}}
  - {name: Maldoval, number: 8, role: midfielder, gender: woman, hairstyle: cornrows, hair: black, skin: brown,
     ratings: {control: 61, passing: 56}}
  - {name: Quintanil, number: 11, role: midfielder, build: slight, hairstyle: spikes, hair: brown, skin: tan,
     face: goatee, ratings: {control: 63, passing: 62}}
  - {name: Arreolas, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: bob, hair: black, skin: pale,
     ratings: {control: 57, passing: 62}}
  - {name: Jalisqueño, number: 15, role: midfielder, hairstyle: afro, hair: black, skin: brown, face: moustache,
     ratings: {control: 61, passing: 57, tackling: 52}}
  - {name: Chapulín, number: 9, role: striker, build: slight, hairstyle: tail, hair: brown, skin: tan, face: goatee,
     trait: dribbler,
     ratings: {pace: 73, agility: 78, strength: 34, control: 85, passing: 46, shooting: 63, tackling: 31}}
  - {name: Venegal, number: 10, role: striker, gender: woman, build: tall, hairstyle: long, hair: black, skin: pale,
     ratings: {pace: 56, passing: 43, shooting: 65, tackling: 32}}
  - {name: Ocotlán, number: 16, role: striker, build: slight, hairstyle: band, hair: brown, skin: tan,
     ratings: {strength: 55, passing: 48, shooting: 60, tackling: 30}}
  - {name: Huizar, number: 12, role: keeper, build: stocky, hairstyle: crop, hair: black, skin: tan, face: stubble,
     boots: white, ratings: {keeping: 45}}
