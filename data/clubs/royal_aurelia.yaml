name: Royal Aurelia
short_name: AUR
about: Has a trophy room, and a second for the polish.
kit: {shirt: white, trim: gold, shorts: white, socks: white}
second_kit: {shirt: violet, trim: gold, shorts: violet, socks: violet}
keeper_kit: {shirt: pink, trim: black, shorts: black, socks: pink}
flag:
  colours: {v: violet, y: yellow, r: red, w: white}
  rows:
    - vvvvvvvvvvvvvvvvvv
    - vvvvvvvyyyyvvvvvvv
    - vyyvvvvyyyyvvvvyyv
    - vyyvvvyyyyyyvvvyyv
    - vyyyvvyyyyyyvvyyyv
    - vyyyyyyyyyyyyyyyyv
    - vvyyyyyyyyyyyyyyvv
    - vvyyryyyrryyyryyvv
    - vvyyyyyyyyyyyyyyvv
    - vvwwwwwwwwwwwwwwvv
    - vvwwwwwwwwwwwwwwvv
    - vvvvvvvvvvvvvvvvvv
stadium: kestrel
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 1-2}
style: {depth: 75, width: 70, pressing: 65, counter_attack: 20}
ratings: {pace: 61, agility: 63, strength: 63, control: 65, passing: 67, shooting: 62, tackling: 61, keeping: 62}
players:
  - {name: Valcourant, number: 1, role: keeper, gender: man, build: stocky, hairstyle: tail, hair: blond, skin: pale,
     face: goatee, boots: white, trait: sweeper_keeper, ratings: {pace: 75, passing: 80, keeping: 81}}
  - {name: Orlavie, number: 12, role: keeper, gender: man, build: slight, hairstyle: afro, hair: brown, skin: pale,
     face: stubble, ratings: {keeping: 57}}
  - {name: Adeyanju, number: 4, role: defender, gender: man, build: stocky, hairstyle: tail, hair: grey, skin: deep,
     ratings: {agility: 66, strength: 71, control: 58, shooting: 50, tackling: 73}}
  - {name: Castellane, number: 5, role: defender, gender: woman, build: average, hairstyle: crop, hair: black,
     skin: brown, ratings: {pace: 65, strength: 70, control: 60, shooting: 51, tackling: 72}}
  - {name: Dauphrey, number: 2, role: defender, gender: woman, build: slight, hairstyle: puffs, hair: ginger,
     skin: pale, ratings: {agility: 61, strength: 69, control: 61, shooting: 51, tackling: 71}}
  - {name: Regalby, number: 3, role: defender, gender: woman, build: stocky, hairstyle: bunches, hair: brown, skin: tan,
     ratings: {agility: 61, strength: 68, control: 60, shooting: 52, tackling: 70}}
  - {name: Montclaire, number: 13, role: defender, gender: woman, build: stocky, hairstyle: bob, hair: brown, skin: tan,
     face: rosy, ratings: {agility: 59, strength: 67, control: 58, shooting: 49, tackling: 69}}
  - {name: Okonwe, number: 8, role: midfielder, gender: woman, build: average, hairstyle: bob, hair: ginger, skin: pale,
     headwear: headband, boots: red, trait: playmaker, ratings: {pace: 58, control: 85, passing: 93}}
  - {name: Sceptrini, number: 6, role: midfielder, gender: man, build: slight, hairstyle: mohawk, hair: black,
     skin: tan, boots: yellow, ratings: {strength: 67, control: 71, passing: 75}}
  - {name: Belisar, number: 7, role: midfielder, gender: man, build: average, hairstyle: mop, hair: brown, skin: tan,
     ratings: {pace: 57, control: 70, passing: 74}}
  - {name: Ermine, number: 11, role: midfielder, gender: woman, build: tall, hairstyle: bun, hair: ginger, skin: tan,
     boots: yellow, ratings: {strength: 60, control: 69, passing: 73}}
  - {name: Tiarasu, number: 14, role: midfielder, gender: woman, build: slight, hairstyle: locs, hair: ginger,
     skin: pale, ratings: {strength: 59, control: 68, passing: 72}}
  - {name: Florizel, number: 9, role: striker, gender: woman, build: slight, hairstyle: long, hair: brown, skin: pale,
     glasses: spectacles, boots: yellow, trait: dribbler,
     ratings: {pace: 78, agility: 82, strength: 56, control: 90, passing: 60, shooting: 75, tackling: 45}}
  - {name: Aurelane, number: 10, role: striker, gender: man, build: stocky, hairstyle: bald, hair: brown, skin: deep,
     face: rosy, boots: white, ratings: {pace: 66, agility: 66, passing: 60, shooting: 74, tackling: 44}}
  - {name: Rajvansh, number: 15, role: striker, gender: man, build: tall, hairstyle: spikes, hair: black, skin: brown,
     ratings: {pace: 65, agility: 60, passing: 61, shooting: 73, tackling: 44}}
  - {name: Diadem, number: 16, role: striker, gender: man, build: tall, hairstyle: quiff, hair: brown, skin: pale,
     face: stubble, ratings: {pace: 64, strength: 59, passing: 63, shooting: 72, tackling: 47}}
