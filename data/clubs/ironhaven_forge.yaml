name: Ironhaven Forge
short_name: IRO
about: Strikes while it is hot, and quite often when it is not.
kit: {shirt: red, second: black, pattern: halves, shorts: black, socks: red}
second_kit: {shirt: grey, trim: orange, shorts: grey, socks: grey}
keeper_kit: {shirt: teal, second: white, pattern: band, shorts: teal, socks: teal}
flag:
  colours: {r: red, k: black, y: yellow}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrryrrryrrryrrr
    - rrrrrrryrryrryrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrkkkkkkkkkkkkkkrr
    - rrrkkkkkkkkkkkkkrr
    - rrrrrkkkkkkkkkkrrr
    - rrrrrrrrkkkkrrrrrr
    - rrrrrrrrkkkkrrrrrr
    - rrrrrrkkkkkkkkrrrr
    - rrrrrkkkkkkkkkkrrr
    - rrrrrrrrrrrrrrrrrr
stadium: thunderhead
formations: {arcade: 3-2-1, classic: 4-2-3-1, cage: 2-1}
style: {depth: 60, width: 40, pressing: 92, counter_attack: 55}
ratings: {pace: 59, agility: 62, strength: 64, control: 60, passing: 61, shooting: 62, tackling: 61, keeping: 59}
players:
  - {name: Grimstahl, number: 1, role: keeper, gender: woman, build: average, hairstyle: puffs, hair: black, skin: deep,
     ratings: {keeping: 62}}
  - {name: Kovalyk, number: 12, role: keeper, gender: man, build: slight, hairstyle: spikes, hair: brown, skin: pale,
     face: goatee, headwear: head_guard, ratings: {keeping: 54}}
  - {name: Anvilson, number: 4, role: defender, gender: man, build: stocky, hairstyle: mop, hair: black, skin: pale,
     headwear: turban, boots: white, trait: hard_man, ratings: {strength: 86, control: 54, shooting: 52, tackling: 85}}
  - {name: Ferrabrand, number: 5, role: defender, gender: woman, build: average, hairstyle: braids, hair: grey,
     skin: pale, face: rosy, ratings: {pace: 62, strength: 71, control: 57, shooting: 49, tackling: 72}}
  - {name: Ogunirin, number: 2, role: defender, gender: woman, build: average, hairstyle: bunches, hair: black,
     skin: deep, boots: yellow, ratings: {pace: 56, strength: 70, control: 56, shooting: 51, tackling: 71}}
  - {name: Rivett, number: 3, role: defender, gender: man, build: stocky, hairstyle: afro, hair: black, skin: pale,
     ratings: {agility: 58, strength: 69, control: 57, shooting: 51, tackling: 70}}
  - {name: Smedhaug, number: 13, role: defender, gender: woman, build: tall, hairstyle: ponytail, hair: ginger,
     skin: pale, face: rosy, ratings: {agility: 59, strength: 68, control: 56, shooting: 51, tackling: 69}}
  - {name: Demirors, number: 8, role: midfielder, gender: woman, build: average, hairstyle: bunches, hair: brown,
     skin: tan, headwear: headscarf, boots: yellow, trait: long_shot,
     ratings: {strength: 74, control: 67, passing: 70, shooting: 89}}
  - {name: Bellows, number: 6, role: midfielder, gender: man, build: average, hairstyle: tail, hair: brown, skin: tan,
     face: stubble, ratings: {agility: 65, control: 66, passing: 69}}
  - {name: Haddadin, number: 7, role: midfielder, gender: woman, build: tall, hairstyle: long, hair: brown, skin: tan,
     ratings: {agility: 60, control: 65, passing: 68}}
  - {name: Tongsley, number: 11, role: midfielder, gender: man, build: average, hairstyle: afro, hair: black,
     skin: pale, ratings: {strength: 61, control: 64, passing: 67}}
  - {name: Lohari, number: 14, role: midfielder, gender: man, build: average, hairstyle: crop, hair: black, skin: brown,
     face: rosy, headwear: headband, ratings: {strength: 62, control: 63, passing: 66}}
  - {name: Hammerlund, number: 9, role: striker, gender: woman, build: tall, hairstyle: long, hair: black, skin: deep,
     boots: pink, trait: target_man, ratings: {pace: 52, strength: 91, passing: 57, shooting: 79, tackling: 43}}
  - {name: Cinder, number: 10, role: striker, gender: man, build: slight, hairstyle: bald, hair: brown, skin: tan,
     ratings: {pace: 64, strength: 68, passing: 56, shooting: 74, tackling: 43}}
  - {name: Herrada, number: 15, role: striker, gender: woman, build: tall, hairstyle: long, hair: black, skin: brown,
     face: rosy, ratings: {pace: 63, strength: 61, passing: 57, shooting: 73, tackling: 45}}
  - {name: Flintlock, number: 16, role: striker, gender: man, build: tall, hairstyle: tail, hair: grey, skin: pale,
     face: goatee, ratings: {pace: 62, strength: 61, passing: 53, shooting: 72, tackling: 47}}
