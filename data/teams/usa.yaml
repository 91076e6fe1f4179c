name: United States
short_name: USA
about: They run all day, mostly straight at you.
kit: {pattern: hoops, shirt: white, second: red, trim: navy, shorts: navy}
second_kit: {shirt: navy, trim: red}
keeper_kit: {shirt: lime, trim: white, shorts: black}
flag:
  colours: {n: navy, r: red, w: white}
  rows:
    - nnnnnnnnrrrrrrrrrr
    - nwnwnwnnwwwwwwwwww
    - nnnnnnnnrrrrrrrrrr
    - nnwnwnwnwwwwwwwwww
    - nnnnnnnnrrrrrrrrrr
    - nwnwnwnnwwwwwwwwww
    - nnnnnnnnrrrrrrrrrr
    - wwwwwwwwwwwwwwwwww
    - rrrrrrrrrrrrrrrrrr
    - wwwwwwwwwwwwwwwwww
    - rrrrrrrrrrrrrrrrrr
    - wwwwwwwwwwwwwwwwww
formations: {arcade: 2-2-2, classic: 4-3-3, cage: 1-2}
style: {depth: 70, width: 50, pressing: 90, counter_attack: 80}
ratings: {pace: 55, agility: 49, strength: 49, control: 44, passing: 44, shooting: 49, tackling: 49, keeping: 55}
players:
  - {name: Stonebraker, number: 1, role: keeper, hairstyle: bald, hair: blond, skin: tan, face: stubble}
  - {name: McAlder, number: 2, role: defender, hairstyle: mop, hair: brown, skin: tan}
  - {name: Delacroy, number: 4, role: defender, hairstyle: band, hair: blond, skin: pale,
     ratings: {tackling: 58, strength: 54}}
  - {name: Whitlatch, number: 5, role: defender, hairstyle: tail, hair: black, skin: tan, face: stubble}
  - {name: Kowalden, number: 3, role: defender, hairstyle: afro, hair: black, skin: deep, boots: white}
  - {name: Jeffcott, number: 13, role: defender, hairstyle: mop, hair: brown, skin: pale,
     ratings: {pace: 60, tackling: 44}}
  - {name: Rivermore, number: 7, role: midfielder, hairstyle: quiff, hair: brown, skin: pale}
  - {name: Alvaredo, number: 6, role: midfielder, hairstyle: band, hair: brown, skin: pale, face: stubble,
     ratings: {passing: 53, control: 49}}
  - {name: Tuckerman, number: 8, role: midfielder, hairstyle: band, hair: black, skin: brown}
  - {name: Brightwater, number: 11, role: midfielder, hairstyle: mohawk, hair: black, skin: deep, boots: yellow}
  - {name: Okonner, number: 14, role: midfielder, hairstyle: crop, hair: blond, skin: pale, face: stubble}
  - {name: Lindgrove, number: 15, role: midfielder, hairstyle: band, hair: brown, skin: pale, face: beard,
     ratings: {tackling: 56, passing: 39}}
  - {name: Dashwell, number: 9, role: striker, hairstyle: tail, hair: brown, skin: pale, face: beard, boots: red,
     ratings: {shooting: 58, pace: 59}}
  - {name: Hightree, number: 10, role: striker, hairstyle: band, hair: black, skin: deep, face: goatee, boots: red}
  - {name: Castellan, number: 16, role: striker, hairstyle: spikes, hair: blond, skin: pale, face: stubble,
     ratings: {strength: 58, pace: 49}}
  - {name: Boonesby, number: 12, role: keeper, hairstyle: crop, hair: black, skin: brown, face: moustache,
     ratings: {keeping: 49}}
