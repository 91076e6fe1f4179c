name: Spain
short_name: ESP
about: A high line, short passes, and the ball for as long as they like.
kit: {shirt: red, trim: yellow, shorts: navy, socks: navy}
second_kit: {shirt: cream, trim: red}
keeper_kit: {shirt: teal, trim: white, shorts: black}
flag:
  colours: {r: red, y: yellow, w: white}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - yyyyyyyyyyyyyyyyyy
    - yyyyyryyyyyyyyyyyy
    - yyyyrwryyyyyyyyyyy
    - yyyywrwyyyyyyyyyyy
    - yyyyyryyyyyyyyyyyy
    - yyyyyyyyyyyyyyyyyy
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 2-1}
style: {depth: 90, width: 70, pressing: 80, counter_attack: 0}
ratings: {pace: 58, agility: 58, strength: 53, control: 63, passing: 63, shooting: 53, tackling: 58, keeping: 58}
players:
  - {name: Valdecasa, number: 1, role: keeper, gender: woman, build: tall, hairstyle: ponytail, hair: brown, skin: pale,
     headwear: cap, headwear_colour: navy, boots: teal, trait: sweeper_keeper,
     ratings: {pace: 79, passing: 83, keeping: 68}}
  - {name: Arrizondo, number: 2, role: defender, gender: woman, build: tall, hairstyle: bunches, hair: brown, skin: tan,
     glasses: goggles, ratings: {strength: 60, control: 58, shooting: 36, tackling: 72}}
  - {name: Peñalbor, number: 4, role: defender, hairstyle: crop, hair: brown, skin: tan, boots: orange,
     ratings: {strength: 61, control: 55, shooting: 41, tackling: 77}}
  - {name: Castellví, number: 5, role: defender, gender: woman, build: stocky, hairstyle: braids, hair: black,
     skin: pale, headwear: head_guard, headwear_colour: black,
     ratings: {strength: 64, control: 54, shooting: 42, tackling: 67}}
  - {name: Olmedilla, number: 3, role: defender, build: stocky, hairstyle: spikes, hair: brown, skin: tan, boots: white,
     ratings: {strength: 63, control: 54, shooting: 36, tackling: 70}}
  - {name: Barrenetxe, number: 13, role: defender, gender: woman, hairstyle: bob, hair: black, skin: tan, boots: orange,
     ratings: {pace: 63, strength: 62, control: 56, shooting: 40, tackling: 68}}
  - {name: Quintanar, number: 7, role: midfielder, gender: woman, hairstyle: bun, hair: black, skin: tan,
     trait: playmaker, ratings: {pace: 49, control: 85, passing: 91}}
  - {name: Sotomonte, number: 6, role: midfielder, build: stocky, hairstyle: spikes, hair: brown, skin: pale,
     boots: orange, trait: playmaker, ratings: {pace: 51, control: 82, passing: 92}}
  - {name: Izaguerri, number: 8, role: midfielder, gender: woman, build: slight, hairstyle: long, hair: brown,
     skin: tan, ratings: {control: 69, passing: 73}}
  - {name: Montalbés, number: 11, role: midfielder, build: slight, hairstyle: bald, hair: black, skin: tan,
     face: moustache, headwear: headband, headwear_colour: white, ratings: {control: 67, passing: 69}}
  - {name: Figuerol, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: curls, hair: black,
     skin: brown, ratings: {control: 70, passing: 71}}
  - {name: Ruiseñor, number: 15, role: midfielder, hairstyle: mop, hair: black, skin: tan,
     ratings: {control: 64, passing: 71, tackling: 64}}
  - {name: Carrascal, number: 9, role: striker, build: slight, hairstyle: crop, hair: black, skin: tan,
     ratings: {pace: 66, passing: 59, shooting: 66, tackling: 43}}
  - {name: Torrelaga, number: 10, role: striker, gender: woman, hairstyle: ponytail, hair: black, skin: tan,
     boots: orange, ratings: {pace: 64, passing: 58, shooting: 62, tackling: 42}}
  - {name: Zubieldia, number: 16, role: striker, build: tall, hairstyle: quiff, hair: black, skin: pale, face: stubble,
     ratings: {pace: 63, strength: 62, passing: 56, shooting: 67, tackling: 43}}
  - {name: Navarrés, number: 12, role: keeper, build: tall, hairstyle: crop, hair: black, skin: tan, face: moustache,
     glasses: shades, ratings: {keeping: 53}}
