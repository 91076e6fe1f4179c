name: Belgium
short_name: BEL
about: Three at the back, and runners from midfield.
kit: {shirt: red, trim: yellow, shorts: black, socks: black}
second_kit: {shirt: sky, trim: black, shorts: black}
keeper_kit: {shirt: violet, trim: white, shorts: black}
flag:
  colours: {k: black, y: yellow, r: red}
  rows: [kyr]
formations: {arcade: 2-3-1, classic: 3-5-2, cage: 1-2}
style: {depth: 60, width: 70, pressing: 40, counter_attack: 70}
ratings: {pace: 55, agility: 49, strength: 60, control: 55, passing: 60, shooting: 55, tackling: 49, keeping: 55}
players:
  - {name: Vandersmet, number: 1, role: keeper, gender: woman, build: stocky, hairstyle: ponytail, hair: blond,
     skin: pale, headwear: cap, headwear_colour: black}
  - {name: Declairaux, number: 2, role: defender, build: tall, hairstyle: bald, hair: brown, skin: tan, boots: white,
     ratings: {strength: 67, control: 47, shooting: 41, tackling: 64}}
  - {name: Moerenhout, number: 4, role: defender, gender: woman, build: stocky, hairstyle: braids, hair: blond,
     skin: tan, ratings: {strength: 69, control: 50, shooting: 39, tackling: 64}}
  - {name: Lukembo, number: 5, role: defender, hairstyle: bald, hair: black, skin: brown, boots: yellow,
     ratings: {strength: 67, control: 51, shooting: 43, tackling: 58}}
  - {name: Wautelier, number: 3, role: defender, gender: woman, build: stocky, hairstyle: bunches, hair: blond,
     skin: tan, boots: red, ratings: {strength: 67, control: 48, shooting: 43, tackling: 61}}
  - {name: Verbiesen, number: 13, role: defender, hairstyle: afro, hair: black, skin: brown, face: stubble,
     headwear: headband, headwear_colour: white,
     ratings: {pace: 60, strength: 71, control: 49, shooting: 40, tackling: 61}}
  - {name: De Kerpel, number: 7, role: midfielder, build: stocky, hairstyle: tail, hair: brown, skin: pale,
     face: stubble, trait: long_shot, ratings: {control: 62, passing: 68, shooting: 88}}
  - {name: Maesschalk, number: 6, role: midfielder, gender: woman, build: slight, hairstyle: long, hair: brown,
     skin: pale, glasses: spectacles, trait: playmaker, ratings: {pace: 48, control: 75, passing: 91}}
  - {name: Hennuyer, number: 8, role: midfielder, hairstyle: crop, hair: brown, skin: pale, headwear: bandana,
     ratings: {control: 56, passing: 66}}
  - {name: Bolangi, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: bob, hair: blond, skin: pale,
     boots: white, ratings: {control: 60, passing: 70}}
  - {name: Thielemant, number: 14, role: midfielder, build: tall, hairstyle: mohawk, hair: black, skin: brown,
     boots: red, ratings: {control: 62, passing: 68}}
  - {name: Goossaert, number: 15, role: midfielder, gender: woman, hairstyle: curls, hair: black, skin: pale,
     ratings: {control: 58, passing: 64, tackling: 56}}
  - {name: Van Reeck, number: 9, role: striker, gender: woman, build: tall, hairstyle: bun, hair: brown, skin: pale,
     trait: target_man, ratings: {pace: 40, agility: 39, strength: 95, passing: 56, shooting: 74, tackling: 31}}
  - {name: Dufrasne, number: 10, role: striker, build: slight, hairstyle: tail, hair: brown, skin: pale,
     ratings: {pace: 63, passing: 51, shooting: 68, tackling: 31}}
  - {name: Kabongé, number: 16, role: striker, gender: woman, hairstyle: ponytail, hair: blond, skin: tan,
     ratings: {pace: 58, strength: 69, passing: 51, shooting: 65, tackling: 36}}
  - {name: Claessart, number: 12, role: keeper, build: stocky, hairstyle: spikes, hair: brown, skin: pale, face: rosy,
     boots: white, ratings: {keeping: 49}}
