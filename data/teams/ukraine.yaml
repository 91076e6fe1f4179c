name: Ukraine
short_name: UKR
about: They draw you on, and go round the outside.
kit: {shirt: yellow, trim: blue}
second_kit: {shirt: blue, trim: yellow}
keeper_kit: {shirt: violet, trim: white, shorts: black}
flag:
  colours: {b: blue, y: yellow}
  rows: [b, y]
formations: {arcade: 2-3-1, classic: 4-3-3, cage: 2-1}
style: {depth: 30, width: 90, pressing: 40, counter_attack: 90}
ratings: {pace: 51, agility: 46, strength: 41, control: 46, passing: 51, shooting: 41, tackling: 46, keeping: 46}
players:
  - {name: Воротенко, number: 1, role: keeper, hairstyle: crop, hair: brown, skin: pale}
  - {name: Дубовець, number: 2, role: defender, hairstyle: quiff, hair: blond, skin: pale}
  - {name: Скелюк, number: 4, role: defender, hairstyle: crop, hair: black, skin: pale, boots: white,
     ratings: {tackling: 55, strength: 45}}
  - {name: Залізняк, number: 5, role: defender, hairstyle: crop, hair: brown, skin: pale, face: beard}
  - {name: Ґонтарук, number: 3, role: defender, hairstyle: mop, hair: brown, skin: pale, face: beard, boots: orange}
  - {name: Щитенко, number: 13, role: defender, hairstyle: quiff, hair: brown, skin: tan, boots: orange,
     ratings: {pace: 56, tackling: 41}}
  - {name: Явірчук, number: 7, role: midfielder, hairstyle: bald, hair: blond, skin: pale, face: moustache}
  - {name: Степовий, number: 6, role: midfielder, hairstyle: spikes, hair: blond, skin: pale, boots: yellow,
     ratings: {passing: 60, control: 51}}
  - {name: Їжакевич, number: 8, role: midfielder, hairstyle: mop, hair: brown, skin: pale, face: beard}
  - {name: Джерелко, number: 11, role: midfielder, hairstyle: quiff, hair: brown, skin: tan, face: stubble}
  - {name: Соняшник, number: 14, role: midfielder, hairstyle: crop, hair: brown, skin: pale, face: rosy}
  - {name: Євшаненко, number: 15, role: midfielder, hairstyle: quiff, hair: brown, skin: tan, boots: white,
     ratings: {tackling: 53, passing: 46}}
  - {name: Блискавко, number: 9, role: striker, hairstyle: quiff, hair: blond, skin: pale, face: rosy, boots: white,
     ratings: {shooting: 50, pace: 56}}
  - {name: Вітрюк, number: 10, role: striker, hairstyle: mop, hair: ginger, skin: pale, face: rosy}
  - {name: Стрілюк, number: 16, role: striker, hairstyle: quiff, hair: black, skin: pale, boots: red,
     ratings: {strength: 50, pace: 46}}
  - {name: Жайворон, number: 12, role: keeper, hairstyle: afro, hair: black, skin: brown, face: beard, boots: teal,
     ratings: {keeping: 41}}
