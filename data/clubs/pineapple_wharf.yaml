name: Pineapple Wharf
short_name: PIN
about: Spiky outside, sweet in the middle, and divisive on pizza night.
kit: {shirt: yellow, second: green, pattern: sash, shorts: green, socks: yellow}
second_kit: {shirt: pink, second: white, pattern: checks, shorts: pink, socks: pink}
keeper_kit: {shirt: violet, trim: white, shorts: black, socks: violet}
flag:
  colours: {v: violet, y: yellow, l: lime, o: orange}
  rows:
    - vvvvvvvvvvvvvvvvvv
    - vvvvvlvvllvvlvvvvv
    - vvvvvllvllvllvvvvv
    - vvvvvvvllllvvvvvvv
    - vvvvvvyyyyyyvvvvvv
    - vvvvvyoyooyoyvvvvv
    - vvvvvoyoyyoyovvvvv
    - vvvvvyoyooyoyvvvvv
    - vvvvvoyoyyoyovvvvv
    - vvvvvyoyooyoyvvvvv
    - vvvvvvyyyyyyvvvvvv
    - vvvvvvvvvvvvvvvvvv
stadium: solana
formations: {arcade: 2-2-2, classic: 4-3-3, cage: 1-2}
style: {depth: 74, width: 82, pressing: 38, counter_attack: 52}
ratings: {pace: 44, agility: 45, strength: 47, control: 45, passing: 41, shooting: 45, tackling: 43, keeping: 43}
players:
  - {name: Calypso, number: 1, role: keeper, gender: woman, build: slight, hairstyle: crop, hair: brown, skin: tan,
     ratings: {keeping: 46}}
  - {name: Ananas, number: 12, role: keeper, gender: man, build: stocky, hairstyle: quiff, hair: brown, skin: tan,
     ratings: {keeping: 38}}
  - {name: Tamarind, number: 4, role: defender, gender: man, build: tall, hairstyle: mop, hair: brown, skin: tan,
     face: goatee, ratings: {agility: 49, strength: 55, control: 41, shooting: 31, tackling: 55}}
  - {name: Sorrel, number: 5, role: defender, gender: woman, build: average, hairstyle: locs, hair: black, skin: pale,
     ratings: {agility: 48, strength: 54, control: 41, shooting: 33, tackling: 54}}
  - {name: Mauby, number: 2, role: defender, gender: woman, build: average, hairstyle: locs, hair: black, skin: brown,
     ratings: {pace: 41, strength: 53, control: 41, shooting: 32, tackling: 53}}
  - {name: Guavaman, number: 3, role: defender, gender: woman, build: tall, hairstyle: puffs, hair: blond, skin: pale,
     ratings: {pace: 41, strength: 52, control: 38, shooting: 35, tackling: 52}}
  - {name: Plantain, number: 13, role: defender, gender: woman, build: average, hairstyle: ponytail, hair: brown,
     skin: brown, boots: yellow, ratings: {agility: 42, strength: 51, control: 42, shooting: 35, tackling: 51}}
  - {name: Socaray, number: 8, role: midfielder, gender: man, build: average, hairstyle: afro, hair: grey, skin: pale,
     face: beard, glasses: spectacles, ratings: {agility: 48, control: 52, passing: 50}}
  - {name: Callaloo, number: 6, role: midfielder, gender: man, build: tall, hairstyle: locs, hair: black, skin: deep,
     face: rosy, boots: white, ratings: {pace: 47, control: 51, passing: 49}}
  - {name: Nutmeg, number: 7, role: midfielder, gender: woman, build: average, hairstyle: crop, hair: brown, skin: tan,
     ratings: {agility: 41, control: 50, passing: 48}}
  - {name: Pimento, number: 11, role: midfielder, gender: man, build: average, hairstyle: afro, hair: brown, skin: deep,
     face: goatee, ratings: {agility: 41, control: 49, passing: 47}}
  - {name: Soursop, number: 14, role: midfielder, gender: man, build: average, hairstyle: mop, hair: grey, skin: pale,
     ratings: {pace: 42, control: 48, passing: 46}}
  - {name: Papaya, number: 9, role: striker, gender: woman, build: slight, hairstyle: bunches, hair: black, skin: brown,
     boots: orange, trait: dribbler,
     ratings: {pace: 60, agility: 63, strength: 40, control: 66, passing: 33, shooting: 58, tackling: 28}}
  - {name: Zouk, number: 10, role: striker, gender: woman, build: tall, hairstyle: puffs, hair: black, skin: pale,
     face: rosy, headwear: headband, boots: orange, trait: target_man,
     ratings: {pace: 38, strength: 71, passing: 37, shooting: 64, tackling: 25}}
  - {name: Coconelle, number: 15, role: striker, gender: man, build: average, hairstyle: spikes, hair: brown,
     skin: pale, boots: pink, ratings: {pace: 48, strength: 44, passing: 37, shooting: 56, tackling: 26}}
  - {name: Ackee, number: 16, role: striker, gender: man, build: slight, hairstyle: bald, hair: blond, skin: pale,
     face: beard, boots: white, ratings: {pace: 47, agility: 41, passing: 34, shooting: 55, tackling: 27}}
