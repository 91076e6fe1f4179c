name: Senegal
short_name: SEN
about: Strong in the air, and stronger on the run.
kit: {shirt: white, trim: green, socks: green}
second_kit: {shirt: green, trim: yellow}
keeper_kit: {shirt: pink, trim: white, shorts: black}
flag:
  colours: {g: green, y: yellow, r: red}
  rows:
    - ggggggyyyyyyrrrrrr
    - ggggggyyyyyyrrrrrr
    - ggggggyyyyyyrrrrrr
    - ggggggyyyyyyrrrrrr
    - ggggggyyggyyrrrrrr
    - ggggggyggggyrrrrrr
    - ggggggyyggyyrrrrrr
    - ggggggygyygyrrrrrr
    - ggggggyyyyyyrrrrrr
    - ggggggyyyyyyrrrrrr
    - ggggggyyyyyyrrrrrr
    - ggggggyyyyyyrrrrrr
formations: {arcade: 2-2-2, classic: 4-3-3, cage: 1-2}
style: {depth: 50, width: 70, pressing: 70, counter_attack: 80}
ratings: {pace: 56, agility: 51, strength: 56, control: 46, passing: 46, shooting: 51, tackling: 51, keeping: 51}
players:
  - {name: Ndiakhal, number: 1, role: keeper, build: tall, hairstyle: afro, hair: black, skin: deep, face: goatee,
     headwear: cap, headwear_colour: black}
  - {name: Sarrène, number: 2, role: defender, gender: woman, build: tall, hairstyle: locs, hair: black, skin: deep,
     headwear: headscarf, headwear_colour: gold, ratings: {strength: 67, control: 38, shooting: 34, tackling: 62}}
  - {name: Dioufane, number: 4, role: defender, build: stocky, hairstyle: cornrows, hair: black, skin: deep,
     headwear: head_guard, headwear_colour: black, boots: orange, trait: hard_man,
     ratings: {agility: 41, strength: 83, control: 41, shooting: 34, tackling: 77}}
  - {name: Mbengar, number: 5, role: defender, gender: woman, hairstyle: braids, hair: black, skin: brown,
     ratings: {strength: 64, control: 41, shooting: 39, tackling: 64}}
  - {name: Fayel, number: 3, role: defender, build: stocky, hairstyle: band, hair: black, skin: deep, face: goatee,
     boots: white, ratings: {strength: 61, control: 38, shooting: 39, tackling: 66}}
  - {name: Thiandou, number: 13, role: defender, gender: woman, hairstyle: bun, hair: black, skin: brown,
     headwear: headscarf, headwear_colour: gold,
     ratings: {pace: 62, strength: 64, control: 43, shooting: 38, tackling: 61}}
  - {name: Gueyane, number: 7, role: midfielder, gender: woman, hairstyle: cornrows, hair: black, skin: deep,
     ratings: {control: 53, passing: 54}}
  - {name: Sambakhé, number: 6, role: midfielder, build: stocky, hairstyle: afro, hair: black, skin: deep,
     glasses: goggles, ratings: {control: 54, passing: 59}}
  - {name: Cissokhal, number: 8, role: midfielder, gender: woman, build: slight, hairstyle: afro, hair: black,
     skin: deep, boots: teal, ratings: {control: 49, passing: 51}}
  - {name: Badjane, number: 11, role: midfielder, build: slight, hairstyle: band, hair: black, skin: deep, boots: red,
     ratings: {control: 50, passing: 55}}
  - {name: Diattara, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: ponytail, hair: black,
     skin: deep, headwear: headband, headwear_colour: white, ratings: {control: 52, passing: 53}}
  - {name: Ndoyal, number: 15, role: midfielder, hairstyle: locs, hair: black, skin: deep, face: goatee,
     headwear: bandana, ratings: {control: 51, passing: 54, tackling: 58}}
  - {name: Sowane, number: 9, role: striker, gender: woman, build: slight, hairstyle: puffs, hair: black, skin: deep,
     trait: dribbler,
     ratings: {pace: 80, agility: 76, strength: 46, control: 72, passing: 39, shooting: 64, tackling: 34}}
  - {name: Kébédio, number: 10, role: striker, build: tall, hairstyle: band, hair: black, skin: deep, face: stubble,
     trait: target_man, ratings: {pace: 42, agility: 41, strength: 88, passing: 39, shooting: 70, tackling: 32}}
  - {name: Niassène, number: 16, role: striker, gender: woman, hairstyle: curls, hair: black, skin: deep,
     ratings: {pace: 61, strength: 66, passing: 41, shooting: 66, tackling: 34}}
  - {name: Tambadou, number: 12, role: keeper, gender: woman, build: tall, hairstyle: ponytail, hair: black, skin: deep,
     ratings: {keeping: 46}}
