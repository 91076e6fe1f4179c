name: Honeywell Hive
short_name: HIV
about: Everybody chases the ball. It is called a swarm, and it is a plan.
kit: {shirt: yellow, second: black, pattern: hoops, shorts: black, socks: yellow}
second_kit: {shirt: white, trim: yellow, shorts: white, socks: white}
keeper_kit: {shirt: teal, trim: black, shorts: black, socks: teal}
flag:
  colours: {t: teal, y: yellow, k: black, w: white}
  rows:
    - tttttttttttttttttt
    - tttttwwwtwwwtttttt
    - tttttwwwtwwwtttttt
    - ttttttwwtwwtttkttt
    - tttttykkyykktktttt
    - ttttyykkyykkyyyttt
    - ttkyyykkyykkyykytt
    - ttkyyykkyykkyyyytt
    - ttttyykkyykkyyyttt
    - tttttykkyykktttttt
    - ttttttktttkttttttt
    - tttttttttttttttttt
stadium: kestrel
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 1-2}
style: {depth: 78, width: 35, pressing: 98, counter_attack: 50}
ratings: {pace: 47, agility: 50, strength: 47, control: 52, passing: 49, shooting: 49, tackling: 48, keeping: 49}
players:
  - {name: Bumbleby, number: 1, role: keeper, gender: woman, build: tall, hairstyle: crop, hair: black, skin: deep,
     ratings: {keeping: 52}}
  - {name: Melissou, number: 12, role: keeper, gender: man, build: tall, hairstyle: bald, hair: black, skin: brown,
     ratings: {keeping: 44}}
  - {name: Waxley, number: 4, role: defender, gender: woman, build: stocky, hairstyle: puffs, hair: black, skin: brown,
     boots: gold, trait: hard_man, ratings: {strength: 69, control: 46, shooting: 35, tackling: 74}}
  - {name: Pollen, number: 5, role: defender, gender: woman, build: slight, hairstyle: ponytail, hair: brown, skin: tan,
     face: rosy, ratings: {pace: 50, strength: 54, control: 49, shooting: 38, tackling: 59}}
  - {name: Abejita, number: 2, role: defender, gender: woman, build: average, hairstyle: puffs, hair: black, skin: tan,
     boots: teal, ratings: {agility: 46, strength: 53, control: 47, shooting: 35, tackling: 58}}
  - {name: Combe, number: 3, role: defender, gender: man, build: average, hairstyle: locs, hair: blond, skin: pale,
     face: beard, ratings: {agility: 47, strength: 52, control: 49, shooting: 38, tackling: 57}}
  - {name: Asali, number: 13, role: defender, gender: man, build: tall, hairstyle: band, hair: grey, skin: pale,
     glasses: spectacles, ratings: {pace: 44, strength: 51, control: 49, shooting: 35, tackling: 56}}
  - {name: Nectarine, number: 8, role: midfielder, gender: woman, build: slight, hairstyle: crop, hair: brown,
     skin: brown, ratings: {pace: 51, control: 59, passing: 58}}
  - {name: Skepp, number: 6, role: midfielder, gender: woman, build: tall, hairstyle: puffs, hair: black, skin: pale,
     ratings: {strength: 51, control: 58, passing: 57}}
  - {name: Medovik, number: 7, role: midfielder, gender: man, build: tall, hairstyle: mohawk, hair: grey, skin: deep,
     ratings: {strength: 45, control: 57, passing: 56}}
  - {name: Droner, number: 11, role: midfielder, gender: woman, build: average, hairstyle: puffs, hair: brown,
     skin: brown, ratings: {strength: 44, control: 56, passing: 55}}
  - {name: Madhuri, number: 14, role: midfielder, gender: man, build: tall, hairstyle: mohawk, hair: grey, skin: brown,
     face: moustache, ratings: {strength: 44, control: 55, passing: 54}}
  - {name: Stinger, number: 9, role: striker, gender: man, build: slight, hairstyle: crop, hair: brown, skin: brown,
     boots: orange, trait: dribbler,
     ratings: {pace: 63, agility: 71, strength: 38, control: 75, passing: 42, shooting: 62, tackling: 31}}
  - {name: Buzzacott, number: 10, role: striker, gender: man, build: tall, hairstyle: spikes, hair: grey, skin: brown,
     face: rosy, headwear: turban, ratings: {pace: 52, strength: 51, passing: 44, shooting: 61, tackling: 31}}
  - {name: Clovery, number: 15, role: striker, gender: man, build: tall, hairstyle: quiff, hair: brown, skin: pale,
     face: rosy, ratings: {pace: 51, agility: 46, passing: 41, shooting: 60, tackling: 32}}
  - {name: Mitsuba, number: 16, role: striker, gender: woman, build: average, hairstyle: locs, hair: black, skin: deep,
     face: rosy, glasses: shades, ratings: {pace: 50, strength: 44, passing: 42, shooting: 59, tackling: 30}}
