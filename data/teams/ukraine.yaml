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
  - {name: Воротенко, number: 1, role: keeper, build: tall, hairstyle: crop, hair: brown, skin: pale}
  - {name: Дубовець, number: 2, role: defender, gender: woman, hairstyle: bob, hair: blond, skin: pale,
     ratings: {strength: 48, control: 37, shooting: 26, tackling: 55}}
  - {name: Скелюк, number: 4, role: defender, build: stocky, hairstyle: crop, hair: black, skin: pale, boots: white,
     ratings: {strength: 54, control: 39, shooting: 24, tackling: 59}}
  - {name: Залізняк, number: 5, role: defender, gender: woman, build: tall, hairstyle: ponytail, hair: brown,
     skin: pale, ratings: {strength: 46, control: 39, shooting: 24, tackling: 61}}
  - {name: Ґонтарук, number: 3, role: defender, build: stocky, hairstyle: mop, hair: brown, skin: pale, face: beard,
     boots: orange, ratings: {strength: 46, control: 40, shooting: 29, tackling: 56}}
  - {name: Щитенко, number: 13, role: defender, gender: woman, hairstyle: braids, hair: brown, skin: tan,
     glasses: goggles, boots: orange, ratings: {pace: 56, strength: 46, control: 39, shooting: 26, tackling: 58}}
  - {name: Явірчук, number: 7, role: midfielder, gender: woman, build: stocky, hairstyle: bun, hair: blond, skin: pale,
     ratings: {control: 49, passing: 56}}
  - {name: Степовий, number: 6, role: midfielder, hairstyle: spikes, hair: blond, skin: pale, boots: yellow,
     trait: playmaker, ratings: {pace: 42, control: 64, passing: 82}}
  - {name: Їжакевич, number: 8, role: midfielder, gender: woman, build: slight, hairstyle: bunches, hair: brown,
     skin: pale, ratings: {control: 53, passing: 58}}
  - {name: Джерелко, number: 11, role: midfielder, build: slight, hairstyle: quiff, hair: brown, skin: tan,
     face: stubble, ratings: {control: 50, passing: 59}}
  - {name: Соняшник, number: 14, role: midfielder, gender: woman, build: tall, hairstyle: curls, hair: brown,
     skin: pale, face: rosy, ratings: {control: 50, passing: 58}}
  - {name: Євшаненко, number: 15, role: midfielder, hairstyle: quiff, hair: brown, skin: tan, boots: white,
     ratings: {control: 49, passing: 54, tackling: 53}}
  - {name: Блискавко, number: 9, role: striker, gender: woman, build: slight, hairstyle: long, hair: blond, skin: pale,
     face: rosy, boots: white, trait: dribbler,
     ratings: {pace: 75, agility: 72, strength: 31, control: 73, passing: 44, shooting: 56, tackling: 28}}
  - {name: Вітрюк, number: 10, role: striker, build: slight, hairstyle: mop, hair: ginger, skin: pale, face: rosy,
     headwear: headband, headwear_colour: white, ratings: {pace: 57, passing: 43, shooting: 53, tackling: 29}}
  - {name: Стрілюк, number: 16, role: striker, gender: woman, build: tall, hairstyle: ponytail, hair: black, skin: pale,
     boots: red, ratings: {pace: 56, strength: 50, passing: 48, shooting: 52, tackling: 29}}
  - {name: Жайворон, number: 12, role: keeper, gender: woman, build: tall, hairstyle: puffs, hair: black, skin: brown,
     boots: teal, ratings: {keeping: 41}}
