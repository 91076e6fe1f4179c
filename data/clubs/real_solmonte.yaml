name: Real Solmonte
short_name: SOL
about: The sun never sets on it, which makes evening games awkward.
kit: {shirt: yellow, second: red, pattern: stripes, shorts: red, socks: yellow}
second_kit: {shirt: navy, trim: yellow, shorts: navy, socks: navy}
keeper_kit: {shirt: violet, trim: black, shorts: black, socks: violet}
flag:
  colours: {r: red, y: yellow}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrryyrrrrrrrr
    - rrrryrrryyrrryrrrr
    - rrrrryrrrrrryrrrrr
    - rrrrrryyyyyyrrrrrr
    - rrrrryyyyyyyyrrrrr
    - ryyyryyyyyyyyryyyr
    - rrrrryyyyyyyyrrrrr
    - rrrrrryyyyyyrrrrrr
    - rrrrryrrrrrryrrrrr
    - rrrryrrryyrrryrrrr
    - rrrrrrrrrrrrrrrrrr
stadium: solana
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 1-2}
style: {depth: 80, width: 90, pressing: 50, counter_attack: 30}
ratings: {pace: 57, agility: 59, strength: 57, control: 65, passing: 64, shooting: 61, tackling: 59, keeping: 59}
players:
  - {name: Alborada, number: 1, role: keeper, gender: man, build: stocky, hairstyle: curls, hair: grey, skin: brown,
     face: stubble, glasses: spectacles, ratings: {keeping: 62}}
  - {name: Mediodía, number: 12, role: keeper, gender: man, build: slight, hairstyle: crop, hair: black, skin: brown,
     glasses: goggles, ratings: {keeping: 54}}
  - {name: Girasol, number: 4, role: defender, gender: woman, build: slight, hairstyle: curls, hair: black, skin: deep,
     ratings: {agility: 63, strength: 65, control: 58, shooting: 51, tackling: 71}}
  - {name: Candelor, number: 5, role: defender, gender: man, build: average, hairstyle: afro, hair: grey, skin: pale,
     headwear: turban, boots: red, ratings: {pace: 60, strength: 64, control: 58, shooting: 51, tackling: 70}}
  - {name: Lucerito, number: 2, role: defender, gender: woman, build: slight, hairstyle: cornrows, hair: black,
     skin: pale, ratings: {agility: 55, strength: 63, control: 61, shooting: 49, tackling: 69}}
  - {name: Solanilla, number: 3, role: defender, gender: woman, build: tall, hairstyle: puffs, hair: black, skin: brown,
     ratings: {agility: 57, strength: 62, control: 61, shooting: 49, tackling: 68}}
  - {name: Brasero, number: 13, role: defender, gender: man, build: slight, hairstyle: mop, hair: black, skin: brown,
     ratings: {pace: 55, strength: 61, control: 58, shooting: 51, tackling: 67}}
  - {name: Azafrán, number: 8, role: midfielder, gender: woman, build: slight, hairstyle: bunches, hair: black,
     skin: pale, boots: yellow, trait: dribbler,
     ratings: {pace: 71, agility: 80, strength: 50, control: 88, passing: 73}}
  - {name: Veranito, number: 6, role: midfielder, gender: woman, build: average, hairstyle: ponytail, hair: grey,
     skin: pale, headwear: headscarf, boots: teal, trait: playmaker, ratings: {pace: 55, control: 82, passing: 88}}
  - {name: Amaneza, number: 7, role: midfielder, gender: man, build: stocky, hairstyle: quiff, hair: black, skin: brown,
     ratings: {pace: 54, control: 70, passing: 71}}
  - {name: Doradillo, number: 11, role: midfielder, gender: woman, build: average, hairstyle: cornrows, hair: brown,
     skin: pale, ratings: {pace: 54, control: 69, passing: 70}}
  - {name: Naranjal, number: 14, role: midfielder, gender: man, build: stocky, hairstyle: curls, hair: ginger,
     skin: tan, glasses: spectacles, boots: gold, ratings: {pace: 55, control: 68, passing: 69}}
  - {name: Chispa, number: 9, role: striker, gender: man, build: slight, hairstyle: bald, hair: black, skin: deep,
     face: moustache, boots: red, trait: dribbler,
     ratings: {pace: 72, agility: 80, strength: 48, control: 89, passing: 59, shooting: 74, tackling: 42}}
  - {name: Fulgor, number: 10, role: striker, gender: woman, build: average, hairstyle: ponytail, hair: black,
     skin: brown, headwear: bandana, ratings: {pace: 62, agility: 63, passing: 59, shooting: 73, tackling: 44}}
  - {name: Centella, number: 15, role: striker, gender: man, build: average, hairstyle: quiff, hair: blond, skin: tan,
     face: moustache, ratings: {pace: 61, strength: 55, passing: 59, shooting: 72, tackling: 44}}
  - {name: Rayuela, number: 16, role: striker, gender: woman, build: average, hairstyle: crop, hair: brown, skin: deep,
     boots: gold, ratings: {pace: 60, agility: 55, passing: 60, shooting: 71, tackling: 41}}
