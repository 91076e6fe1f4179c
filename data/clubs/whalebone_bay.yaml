name: Whalebone Bay
short_name: WHA
about: Sits very deep, and comes up about once a half.
kit: {shirt: navy, second: sky, pattern: band, shorts: navy, socks: navy}
second_kit: {shirt: white, second: teal, pattern: hoops, shorts: teal, socks: white}
keeper_kit: {shirt: green, second: white, pattern: band, shorts: black, socks: green}
flag:
  colours: {s: sky, n: navy, w: white, b: blue}
  rows:
    - ssssssssssssssssss
    - sswwswwsssssssssss
    - sssswsssssssnnsnns
    - sssswssssssssnnnss
    - ssnnnnnnnsssssnsss
    - snnnnnnnnnnssnnsss
    - snnwnnnnnnnnnnnsss
    - snnnnnnnnnnnnnssss
    - swwwwwnnnnnnnsssss
    - sswwwwwwnnnsssssss
    - bbbbbbbbbbbbbbbbbb
    - bbbbbbbbbbbbbbbbbb
stadium: herring
formations: {arcade: 3-2-1, classic: 5-3-2, cage: 2-1}
style: {depth: 8, width: 50, pressing: 20, counter_attack: 82}
ratings: {pace: 50, agility: 46, strength: 46, control: 47, passing: 41, shooting: 44, tackling: 50, keeping: 45}
players:
  - {name: Baleen, number: 1, role: keeper, gender: man, build: average, hairstyle: tail, hair: brown, skin: brown,
     ratings: {keeping: 48}}
  - {name: Tohora, number: 12, role: keeper, gender: man, build: tall, hairstyle: spikes, hair: grey, skin: pale,
     headwear: head_guard, ratings: {keeping: 40}}
  - {name: Flukes, number: 4, role: defender, gender: woman, build: stocky, hairstyle: long, hair: grey, skin: tan,
     ratings: {pace: 54, strength: 54, control: 41, shooting: 33, tackling: 62}}
  - {name: Ambergris, number: 5, role: defender, gender: woman, build: average, hairstyle: ponytail, hair: grey,
     skin: deep, ratings: {agility: 50, strength: 53, control: 44, shooting: 33, tackling: 61}}
  - {name: Moanaroa, number: 2, role: defender, gender: man, build: average, hairstyle: quiff, hair: black, skin: pale,
     ratings: {agility: 42, strength: 52, control: 42, shooting: 30, tackling: 60}}
  - {name: Krill, number: 3, role: defender, gender: woman, build: tall, hairstyle: long, hair: grey, skin: brown,
     ratings: {agility: 42, strength: 51, control: 44, shooting: 32, tackling: 59}}
  - {name: Spouter, number: 13, role: defender, gender: man, build: average, hairstyle: mop, hair: brown, skin: deep,
     ratings: {agility: 42, strength: 50, control: 44, shooting: 31, tackling: 58}}
  - {name: Narwell, number: 8, role: midfielder, gender: woman, build: stocky, hairstyle: bunches, hair: grey,
     skin: tan, boots: gold, trait: long_shot, ratings: {strength: 53, control: 54, passing: 50, shooting: 69}}
  - {name: Scrimshaw, number: 6, role: midfielder, gender: man, build: slight, hairstyle: quiff, hair: black,
     skin: brown, face: rosy, ratings: {pace: 54, control: 53, passing: 49}}
  - {name: Tangaroa, number: 7, role: midfielder, gender: woman, build: average, hairstyle: braids, hair: ginger,
     skin: tan, face: rosy, boots: red, ratings: {strength: 42, control: 52, passing: 48}}
  - {name: Plankton, number: 11, role: midfielder, gender: woman, build: average, hairstyle: puffs, hair: brown,
     skin: tan, ratings: {pace: 46, control: 51, passing: 47}}
  - {name: Kujira, number: 14, role: midfielder, gender: man, build: tall, hairstyle: spikes, hair: black, skin: pale,
     ratings: {agility: 42, control: 50, passing: 46}}
  - {name: Breacher, number: 9, role: striker, gender: man, build: tall, hairstyle: quiff, hair: brown, skin: tan,
     face: beard, boots: white, trait: target_man,
     ratings: {pace: 46, strength: 70, passing: 35, shooting: 62, tackling: 34}}
  - {name: Finback, number: 10, role: striker, gender: woman, build: average, hairstyle: bob, hair: black, skin: deep,
     boots: white, ratings: {pace: 55, strength: 50, passing: 36, shooting: 56, tackling: 35}}
  - {name: Hvalsey, number: 15, role: striker, gender: woman, build: stocky, hairstyle: braids, hair: grey, skin: tan,
     ratings: {pace: 54, agility: 44, passing: 34, shooting: 55, tackling: 32}}
  - {name: Barnacle, number: 16, role: striker, gender: man, build: average, hairstyle: locs, hair: black, skin: brown,
     ratings: {pace: 53, agility: 44, passing: 33, shooting: 54, tackling: 33}}
