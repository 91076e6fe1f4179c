name: Copperpit Miners
short_name: COP
about: Has hit rock bottom, and found it quite promising.
kit: {shirt: brown, second: orange, pattern: stripes, shorts: black, socks: brown}
second_kit: {shirt: sky, trim: brown, shorts: brown, socks: sky}
keeper_kit: {shirt: pink, second: white, pattern: hoops, shorts: pink, socks: pink}
flag:
  colours: {k: black, w: white, o: orange}
  rows:
    - kkkkkkkkkkkkkkkkkk
    - kkkkkwwwwwwwwkkkkk
    - kkkwwwwwwwwwwwwkkk
    - kkwwwkkooookkwwwkk
    - kkwwkkkkookkkkwwkk
    - kwkkkkkkookkkkkkwk
    - kkkkkkkkookkkkkkkk
    - kkkkkkkkookkkkkkkk
    - kkkkkkkkookkkkkkkk
    - kkkkkkkkookkkkkkkk
    - kkkkkkkkookkkkkkkk
    - kkkkkkkkkkkkkkkkkk
stadium: thunderhead
formations: {arcade: 3-2-1, classic: 4-4-2, cage: 2-1}
style: {depth: 20, width: 25, pressing: 60, counter_attack: 48}
ratings: {pace: 43, agility: 44, strength: 45, control: 43, passing: 42, shooting: 38, tackling: 45, keeping: 43}
players:
  - {name: Trewheal, number: 1, role: keeper, gender: woman, build: stocky, hairstyle: puffs, hair: brown, skin: tan,
     face: rosy, ratings: {keeping: 46}}
  - {name: Kibble, number: 12, role: keeper, gender: man, build: stocky, hairstyle: quiff, hair: blond, skin: pale,
     headwear: head_guard, boots: orange, ratings: {keeping: 38}}
  - {name: Gornik, number: 4, role: defender, gender: man, build: stocky, hairstyle: spikes, hair: blond, skin: pale,
     boots: red, trait: hard_man, ratings: {strength: 67, control: 39, shooting: 24, tackling: 68}}
  - {name: Davylamp, number: 5, role: defender, gender: woman, build: slight, hairstyle: locs, hair: black, skin: deep,
     ratings: {agility: 48, strength: 52, control: 40, shooting: 28, tackling: 56}}
  - {name: Seamly, number: 2, role: defender, gender: woman, build: average, hairstyle: ponytail, hair: grey,
     skin: brown, headwear: headscarf, ratings: {pace: 39, strength: 51, control: 38, shooting: 28, tackling: 55}}
  - {name: Malachite, number: 3, role: defender, gender: woman, build: slight, hairstyle: puffs, hair: brown,
     skin: deep, face: rosy, ratings: {agility: 40, strength: 50, control: 40, shooting: 27, tackling: 54}}
  - {name: Adit, number: 13, role: defender, gender: woman, build: average, hairstyle: crop, hair: ginger, skin: tan,
     headwear: headband, ratings: {agility: 40, strength: 49, control: 40, shooting: 27, tackling: 53}}
  - {name: Cobrizo, number: 8, role: midfielder, gender: man, build: average, hairstyle: spikes, hair: ginger,
     skin: tan, ratings: {strength: 48, control: 50, passing: 51}}
  - {name: Stannary, number: 6, role: midfielder, gender: woman, build: average, hairstyle: curls, hair: blond,
     skin: pale, ratings: {agility: 47, control: 49, passing: 50}}
  - {name: Winze, number: 7, role: midfielder, gender: woman, build: tall, hairstyle: braids, hair: black, skin: brown,
     headwear: bandana, boots: white, ratings: {pace: 39, control: 48, passing: 49}}
  - {name: Pitprop, number: 11, role: midfielder, gender: man, build: tall, hairstyle: mohawk, hair: blond, skin: pale,
     face: goatee, glasses: goggles, ratings: {agility: 42, control: 47, passing: 48}}
  - {name: Gwynfor, number: 14, role: midfielder, gender: man, build: average, hairstyle: crop, hair: blond, skin: pale,
     face: goatee, boots: orange, ratings: {pace: 39, control: 46, passing: 47}}
  - {name: Nugget, number: 9, role: striker, gender: man, build: tall, hairstyle: crop, hair: black, skin: pale,
     face: beard, glasses: spectacles, boots: red, trait: target_man,
     ratings: {pace: 38, strength: 70, passing: 38, shooting: 58, tackling: 31}}
  - {name: Canary, number: 10, role: striker, gender: man, build: tall, hairstyle: quiff, hair: blond, skin: pale,
     glasses: shades, ratings: {pace: 48, strength: 48, passing: 36, shooting: 50, tackling: 29}}
  - {name: Blaster, number: 15, role: striker, gender: man, build: average, hairstyle: bald, hair: black, skin: brown,
     face: stubble, glasses: goggles, ratings: {pace: 47, agility: 40, passing: 34, shooting: 49, tackling: 29}}
  - {name: Lodestar, number: 16, role: striker, gender: woman, build: stocky, hairstyle: crop, hair: black, skin: tan,
     ratings: {pace: 46, agility: 42, passing: 37, shooting: 48, tackling: 27}}
