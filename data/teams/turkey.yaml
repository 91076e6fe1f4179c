name: Turkey
short_name: TUR
about: "All heart: they chase everything and shoot on sight."
kit: {pattern: band, shirt: red, second: white, trim: white}
second_kit: {pattern: band, shirt: white, second: red, trim: red}
keeper_kit: {shirt: orange, trim: white, shorts: black}
flag:
  colours: {r: red, w: white}
  rows:
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrwwwwrrrrrrrrr
    - rrrrwwrrrrrwrrrrrr
    - rrrrwrrrrrwwwrrrrr
    - rrrrwrrrrrrwrrrrrr
    - rrrrwwrrrrrrrrrrrr
    - rrrrrwwwwrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
    - rrrrrrrrrrrrrrrrrr
formations: {arcade: 2-3-1, classic: 4-2-3-1, cage: 1-2}
style: {depth: 70, width: 40, pressing: 90, counter_attack: 60}
ratings: {pace: 47, agility: 47, strength: 47, control: 47, passing: 42, shooting: 52, tackling: 52, keeping: 42}
players:
  - {name: Kalebaşı, number: 1, role: keeper, hairstyle: quiff, hair: black, skin: pale, boots: red}
  - {name: Demirdağlı, number: 2, role: defender, hairstyle: tail, hair: black, skin: pale}
  - {name: Taşyürek, number: 4, role: defender, hairstyle: quiff, hair: brown, skin: tan, boots: teal,
     ratings: {tackling: 61, strength: 51}}
  - {name: Çınaroğlu, number: 5, role: defender, hairstyle: quiff, hair: black, skin: pale, face: stubble}
  - {name: Sağlamer, number: 3, role: defender, hairstyle: afro, hair: black, skin: brown}
  - {name: Gökırmak, number: 13, role: defender, hairstyle: crop, hair: black, skin: pale, boots: white,
     ratings: {pace: 52, tackling: 47}}
  - {name: Işıkdere, number: 7, role: midfielder, hairstyle: bald, hair: black, skin: pale, boots: yellow}
  - {name: İnceyol, number: 6, role: midfielder, hairstyle: crop, hair: black, skin: tan, face: beard,
     ratings: {passing: 51, control: 51}}
  - {name: Öztoprak, number: 8, role: midfielder, hairstyle: spikes, hair: brown, skin: tan, face: moustache}
  - {name: Yelkıran, number: 11, role: midfielder, hairstyle: band, hair: brown, skin: pale}
  - {name: Akçağlar, number: 14, role: midfielder, hairstyle: mop, hair: black, skin: pale, boots: teal}
  - {name: Üzümcügil, number: 15, role: midfielder, hairstyle: mop, hair: brown, skin: pale, face: stubble,
     ratings: {tackling: 58, passing: 36}}
  - {name: Şimşekalp, number: 9, role: striker, hairstyle: mop, hair: black, skin: tan, face: stubble, boots: white,
     ratings: {shooting: 61, pace: 51}}
  - {name: Doğanışık, number: 10, role: striker, hairstyle: band, hair: black, skin: pale, boots: teal}
  - {name: Kılıçyel, number: 16, role: striker, hairstyle: crop, hair: black, skin: pale, boots: yellow,
     ratings: {strength: 56, pace: 42}}
  - {name: Boğaçhan, number: 12, role: keeper, hairstyle: mop, hair: black, skin: tan,
     ratings: {keeping: 36}}
