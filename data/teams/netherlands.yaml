name: Netherlands
short_name: NED
about: Everybody attacks, from one touchline to the other.
kit: {shirt: orange, trim: black, shorts: white}
second_kit: {shirt: navy, trim: orange}
keeper_kit: {shirt: violet, trim: white, shorts: black}
flag:
  colours: {r: red, w: white, b: blue}
  rows: [r, w, b]
formations: {arcade: 2-2-2, classic: 4-3-3, cage: 1-2}
style: {depth: 100, width: 100, pressing: 70, counter_attack: 10}
ratings: {pace: 56, agility: 56, strength: 56, control: 56, passing: 61, shooting: 61, tackling: 51, keeping: 51}
players:
  - {name: Van Duinhof, number: 1, role: keeper, build: stocky, hairstyle: band, hair: black, skin: brown, face: goatee,
     trait: sweeper_keeper, ratings: {pace: 76, passing: 80, keeping: 65}}
  - {name: Dijkgraaf, number: 2, role: defender, build: stocky, hairstyle: crop, hair: brown, skin: tan,
     ratings: {strength: 64, control: 51, shooting: 50, tackling: 66}}
  - {name: Terpstrand, number: 4, role: defender, gender: woman, build: tall, hairstyle: long, hair: brown, skin: pale,
     boots: white, ratings: {strength: 64, control: 53, shooting: 46, tackling: 66}}
  - {name: De Wielen, number: 5, role: defender, hairstyle: crop, hair: black, skin: pale, boots: orange,
     ratings: {strength: 61, control: 52, shooting: 44, tackling: 60}}
  - {name: Hoogeveld, number: 3, role: defender, gender: woman, build: stocky, hairstyle: ponytail, hair: brown,
     skin: pale, boots: yellow, ratings: {strength: 61, control: 48, shooting: 47, tackling: 60}}
  - {name: Kleinsluis, number: 13, role: defender, hairstyle: bald, hair: black, skin: deep, face: stubble,
     ratings: {pace: 61, strength: 63, control: 47, shooting: 44, tackling: 57}}
  - {name: Van Tulpen, number: 7, role: midfielder, build: stocky, hairstyle: quiff, hair: brown, skin: tan,
     glasses: goggles, ratings: {control: 57, passing: 69}}
  - {name: Oosterbrink, number: 6, role: midfielder, gender: woman, hairstyle: bun, hair: brown, skin: pale,
     boots: teal, trait: long_shot, ratings: {control: 57, passing: 70, shooting: 94}}
  - {name: Zandvliet, number: 8, role: midfielder, build: slight, hairstyle: crop, hair: black, skin: brown,
     headwear: headband, headwear_colour: white, ratings: {control: 60, passing: 72}}
  - {name: Purperhart, number: 11, role: midfielder, gender: woman, build: slight, hairstyle: braids, hair: brown,
     skin: pale, ratings: {control: 63, passing: 71}}
  - {name: Molenwijk, number: 14, role: midfielder, build: tall, hairstyle: quiff, hair: brown, skin: pale,
     face: goatee, ratings: {control: 61, passing: 70}}
  - {name: Veenhoeve, number: 15, role: midfielder, gender: woman, hairstyle: bob, hair: black, skin: pale,
     boots: white, ratings: {control: 62, passing: 64, tackling: 57}}
  - {name: Van Stormen, number: 9, role: striker, gender: woman, build: slight, hairstyle: curls, hair: brown,
     skin: pale, trait: dribbler,
     ratings: {pace: 77, agility: 80, strength: 44, control: 82, passing: 58, shooting: 71, tackling: 34}}
  - {name: Snelleman, number: 10, role: striker, hairstyle: bald, hair: black, skin: brown,
     ratings: {pace: 63, passing: 52, shooting: 72, tackling: 36}}
  - {name: Rietkerk, number: 16, role: striker, gender: woman, build: tall, hairstyle: bunches, hair: blond, skin: pale,
     boots: white, ratings: {pace: 57, strength: 65, passing: 58, shooting: 74, tackling: 35}}
  - {name: Blauwendaal, number: 12, role: keeper, gender: woman, build: stocky, hairstyle: ponytail, hair: brown,
     skin: tan, ratings: {keeping: 45}}
