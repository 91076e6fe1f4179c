# Toepoke rewrites this file after every match.
version: 1
career: {mode: cage, level: easy, minutes: 3}
seed: 1
season: 2
week: 10
last_id: 226
window: true
deals: [[107, 17, 31, 660], [64, 10, 31, 573], [84, 13, 31, 490], [74, 12, 31, 487]]
margins: []
divisions:
  - [6, 1, 5, 7, 14, 0, 3, 8]
  - [13, 4, 2, 18, 12, 15, 21, 10]
  - [23, 11, 19, 31, 27, 9, 17, 16]
  - [30, 29, 25, 22, 26, 20, 24, 28]
cup: [17, 14, 5, 28, 20, 19, 26, 0, 6, 24, 16, 31, 22, 10, 3, 4, 18, 21, 27, 29, 11, 1, 30, 7, 13, 23, 12, 8, 2, 15, 25, 9]
results:
  - {week: 1, home: 6, goals: [3, 1], scorers: {home: [37, 39, 38], away: [49]}}
  - {week: 1, home: 1, goals: [1, 3], scorers: {home: [10], away: [20, 6, 19]}}
  - {week: 1, home: 0, goals: [3, 2], scorers: {home: [5, 5, 55], away: [31, 32]}}
  - {week: 1, home: 7, goals: [5, 3], scorers: {home: [44, 44, 44, 44, 44], away: [86, 87, 87]}}
  - {week: 1, home: 13, goals: [2, 2], scorers: {home: [80, 79], away: [61, 62]}}
  - {week: 1, home: 4, goals: [6, 1], scorers: {home: [25, 25, 25, 26, 27, 26], away: [127]}}
  - {week: 1, home: 15, goals: [2, 3], scorers: {home: [78, 78], away: [15, 15, 14]}}
  - {week: 1, home: 18, goals: [1, 1], scorers: {home: [111], away: [77]}}
  - {week: 1, home: 23, goals: [2, 2], scorers: {home: [139, 141], away: [97, 97]}}
  - {week: 1, home: 11, goals: [3, 4], scorers: {home: [71, 68, 67], away: [104, 104, 104, 105]}}
  - {week: 1, home: 9, goals: [3, 1], scorers: {home: [58, 56, 58], away: [116]}}
  - {week: 1, home: 31, goals: [3, 3], scorers: {home: [189, 189, 187], away: [163, 163, 165]}}
  - {week: 1, home: 30, goals: [2, 0], scorers: {home: [182, 183], away: []}}
  - {week: 1, home: 29, goals: [1, 3], scorers: {home: [119], away: [147, 145, 147]}}
  - {week: 1, home: 20, goals: [1, 2], scorers: {home: [121], away: [152, 154]}}
  - {week: 1, home: 22, goals: [4, 2], scorers: {home: [134, 134, 133, 135], away: [157, 159]}}
  - {week: 2, home: 8, goals: [3, 2], scorers: {home: [54, 50, 54], away: [8, 11]}}
  - {week: 2, home: 5, goals: [2, 1], scorers: {home: [31, 33], away: [38]}}
  - {week: 2, home: 3, goals: [6, 1], scorers: {home: [20, 20, 19, 20, 20, 6], away: [44]}}
  - {week: 2, home: 14, goals: [1, 1], scorers: {home: [87], away: [1]}}
  - {week: 2, home: 10, goals: [1, 3], scorers: {home: [63], away: [27, 27, 27]}}
  - {week: 2, home: 2, goals: [2, 1], scorers: {home: [15, 14], away: [79]}}
  - {week: 2, home: 21, goals: [2, 1], scorers: {home: [127, 129], away: [111]}}
  - {week: 2, home: 12, goals: [3, 1], scorers: {home: [75, 75, 52], away: [88]}}
  - {week: 2, home: 16, goals: [3, 2], scorers: {home: [99, 101, 101], away: [67, 68]}}
  - {week: 2, home: 19, goals: [0, 3], scorers: {home: [], away: [60, 60, 141]}}
  - {week: 2, home: 17, goals: [2, 3], scorers: {home: [103, 104], away: [192, 188, 192]}}
  - {week: 2, home: 27, goals: [1, 0], scorers: {home: [163], away: []}}
  - {week: 2, home: 28, goals: [2, 3], scorers: {home: [125, 125], away: [119, 119, 119]}}
  - {week: 2, home: 25, goals: [1, 3], scorers: {home: [144], away: [160, 182, 183]}}
  - {week: 2, home: 24, goals: [3, 2], scorers: {home: [147, 146, 146], away: [133, 134]}}
  - {week: 2, home: 26, goals: [0, 1], scorers: {home: [], away: [122]}}
  - {week: 3, home: 17, goals: [3, 1], scorers: {home: [103, 105, 103], away: [59]}}
  - {week: 3, home: 4, goals: [1, 3], scorers: {home: [27], away: [111, 110, 109]}}
  - {week: 3, home: 0, goals: [3, 2], scorers: {home: [55, 55, 55], away: [23, 23]}}
  - {week: 3, home: 6, goals: [3, 2], scorers: {home: [38, 42, 42], away: [45, 22]}}
  - {week: 3, home: 28, goals: [1, 5], scorers: {home: [174], away: [13, 13, 15, 14, 14]}}
  - {week: 3, home: 22, goals: [2, 2], penalties: [3, 4], scorers: {home: [138, 137], away: [176, 119]}}
  - {week: 3, home: 20, goals: [1, 3], scorers: {home: [123], away: [50, 49, 51]}}
  - {week: 3, home: 31, goals: [2, 3], scorers: {home: [187, 187], away: [71, 70, 71]}}
  - {week: 3, home: 14, goals: [2, 1], scorers: {home: [86, 86], away: [151]}}
  - {week: 3, home: 3, goals: [4, 0], scorers: {home: [20, 19, 20, 24], away: []}}
  - {week: 3, home: 26, goals: [2, 2], penalties: [4, 3], scorers: {home: [162, 158], away: [139, 141]}}
  - {week: 3, home: 24, goals: [2, 0], scorers: {home: [147, 146], away: []}}
  - {week: 3, home: 5, goals: [2, 0], scorers: {home: [32, 31], away: []}}
  - {week: 3, home: 10, goals: [5, 0], scorers: {home: [62, 62, 63, 63, 61], away: []}}
  - {week: 3, home: 19, goals: [2, 4], scorers: {home: [117, 116], away: [75, 52, 75, 52]}}
  - {week: 3, home: 16, goals: [2, 3], scorers: {home: [98, 97], away: [8, 11, 11]}}
  - {week: 4, home: 5, goals: [2, 0], scorers: {home: [32, 32], away: []}}
  - {week: 4, home: 7, goals: [2, 2], scorers: {home: [44, 21], away: [10, 10]}}
  - {week: 4, home: 6, goals: [3, 2], scorers: {home: [39, 39, 38], away: [86, 86]}}
  - {week: 4, home: 0, goals: [0, 1], scorers: {home: [], away: [24]}}
  - {week: 4, home: 2, goals: [3, 2], scorers: {home: [15, 15, 14], away: [62, 63]}}
  - {week: 4, home: 18, goals: [4, 3], scorers: {home: [109, 111, 111, 110], away: [27, 28, 28]}}
  - {week: 4, home: 13, goals: [2, 3], scorers: {home: [80, 80], away: [75, 52, 77]}}
  - {week: 4, home: 15, goals: [1, 2], scorers: {home: [93], away: [130, 129]}}
  - {week: 4, home: 19, goals: [2, 2], scorers: {home: [120, 116], away: [99, 101]}}
  - {week: 4, home: 31, goals: [4, 2], scorers: {home: [192, 188, 189, 192], away: [71, 67]}}
  - {week: 4, home: 23, goals: [3, 1], scorers: {home: [143, 143, 139], away: [168]}}
  - {week: 4, home: 9, goals: [4, 1], scorers: {home: [58, 58, 57, 56], away: [103]}}
  - {week: 4, home: 25, goals: [2, 5], scorers: {home: [156, 152], away: [173, 173, 173, 125, 172]}}
  - {week: 4, home: 22, goals: [1, 0], scorers: {home: [134], away: []}}
  - {week: 4, home: 30, goals: [2, 1], scorers: {home: [182, 181], away: [157]}}
  - {week: 4, home: 20, goals: [2, 0], scorers: {home: [123, 121], away: []}}
  - {week: 5, home: 8, goals: [3, 1], scorers: {home: [49, 50, 54], away: [21]}}
  - {week: 5, home: 14, goals: [4, 5], scorers: {home: [87, 87, 86, 4], away: [32, 32, 32, 32, 32]}}
  - {week: 5, home: 1, goals: [3, 2], scorers: {home: [11, 11, 11], away: [5, 3]}}
  - {week: 5, home: 3, goals: [4, 1], scorers: {home: [24, 20, 24, 20], away: [37]}}
  - {week: 5, home: 10, goals: [3, 2], scorers: {home: [61, 61, 61], away: [111, 111]}}
  - {week: 5, home: 12, goals: [2, 4], scorers: {home: [52, 52], away: [15, 15, 13, 15]}}
  - {week: 5, home: 4, goals: [1, 2], scorers: {home: [27], away: [88, 91]}}
  - {week: 5, home: 21, goals: [1, 3], scorers: {home: [127], away: [80, 80, 80]}}
  - {week: 5, home: 16, goals: [2, 3], scorers: {home: [97, 98], away: [187, 189, 188]}}
  - {week: 5, home: 27, goals: [0, 1], scorers: {home: [], away: [116]}}
  - {week: 5, home: 11, goals: [3, 1], scorers: {home: [70, 68, 72], away: [59]}}
  - {week: 5, home: 17, goals: [2, 3], scorers: {home: [104, 105], away: [139, 60, 139]}}
  - {week: 5, home: 28, goals: [3, 4], scorers: {home: [125, 172, 172], away: [134, 134, 134, 138]}}
  - {week: 5, home: 26, goals: [5, 1], scorers: {home: [157, 157, 158, 158, 159], away: [151]}}
  - {week: 5, home: 29, goals: [4, 1], scorers: {home: [177, 178, 177, 177], away: [121]}}
  - {week: 5, home: 24, goals: [4, 4], scorers: {home: [145, 145, 146, 147], away: [183, 160, 160, 160]}}
  - {week: 6, home: 14, goals: [2, 5], scorers: {home: [89, 89], away: [51, 50, 51, 49, 51]}}
  - {week: 6, home: 0, goals: [1, 2], scorers: {home: [3], away: [45, 45]}}
  - {week: 6, home: 5, goals: [2, 4], scorers: {home: [33, 32], away: [20, 20, 20, 19]}}
  - {week: 6, home: 6, goals: [1, 2], scorers: {home: [38], away: [11, 8]}}
  - {week: 6, home: 12, goals: [2, 2], scorers: {home: [75, 74], away: [63, 62]}}
  - {week: 6, home: 15, goals: [3, 1], scorers: {home: [78, 88, 91], away: [110]}}
  - {week: 6, home: 2, goals: [4, 1], scorers: {home: [16, 16, 15, 16], away: [128]}}
  - {week: 6, home: 13, goals: [2, 1], scorers: {home: [23, 80], away: [25]}}
  - {week: 6, home: 27, goals: [0, 2], scorers: {home: [], away: [102, 97]}}
  - {week: 6, home: 9, goals: [3, 3], scorers: {home: [58, 57, 56], away: [189, 188, 188]}}
  - {week: 6, home: 19, goals: [2, 2], scorers: {home: [115, 120], away: [103, 104]}}
  - {week: 6, home: 23, goals: [0, 2], scorers: {home: [], away: [68, 71]}}
  - {week: 6, home: 26, goals: [0, 1], scorers: {home: [], away: [173]}}
  - {week: 6, home: 20, goals: [2, 5], scorers: {home: [126, 124], away: [135, 134, 133, 133, 134]}}
  - {week: 6, home: 25, goals: [2, 1], scorers: {home: [151, 144], away: [145]}}
  - {week: 6, home: 30, goals: [3, 3], scorers: {home: [186, 181, 181], away: [176, 176, 119]}}
  - {week: 7, home: 17, goals: [2, 3], scorers: {home: [104, 105], away: [111, 109, 109]}}
  - {week: 7, home: 0, goals: [0, 3], scorers: {home: [], away: [37, 38, 37]}}
  - {week: 7, home: 2, goals: [1, 2], scorers: {home: [15], away: [119, 119]}}
  - {week: 7, home: 8, goals: [1, 1], penalties: [4, 3], scorers: {home: [49], away: [72]}}
  - {week: 7, home: 14, goals: [3, 3], penalties: [4, 3], scorers: {home: [4, 87, 87], away: [6, 20, 20]}}
  - {week: 7, home: 26, goals: [2, 2], penalties: [4, 3], scorers: {home: [158, 158], away: [147, 145]}}
  - {week: 7, home: 5, goals: [2, 1], scorers: {home: [32, 32], away: [61]}}
  - {week: 7, home: 12, goals: [0, 2], scorers: {home: [], away: [11, 8]}}
  - {week: 8, home: 8, goals: [3, 1], scorers: {home: [50, 50, 50], away: [193]}}
  - {week: 8, home: 3, goals: [2, 0], scorers: {home: [20, 19], away: []}}
  - {week: 8, home: 7, goals: [2, 5], scorers: {home: [21, 22], away: [39, 39, 38, 38, 37]}}
  - {week: 8, home: 1, goals: [2, 5], scorers: {home: [8, 10], away: [33, 31, 32, 32, 32]}}
  - {week: 8, home: 10, goals: [1, 2], scorers: {home: [63], away: [78, 88]}}
  - {week: 8, home: 21, goals: [3, 2], scorers: {home: [129, 130, 130], away: [77, 52]}}
  - {week: 8, home: 18, goals: [2, 2], scorers: {home: [109, 111], away: [80, 80]}}
  - {week: 8, home: 4, goals: [3, 3], scorers: {home: [25, 26, 26], away: [14, 15, 15]}}
  - {week: 8, home: 16, goals: [3, 3], scorers: {home: [97, 98, 98], away: [58, 56, 58]}}
  - {week: 8, home: 17, goals: [0, 1], scorers: {home: [], away: [164]}}
  - {week: 8, home: 31, goals: [2, 2], scorers: {home: [189, 188], away: [141, 60]}}
  - {week: 8, home: 11, goals: [0, 5], scorers: {home: [], away: [116, 116, 116, 116, 117]}}
  - {week: 8, home: 28, goals: [1, 5], scorers: {home: [172], away: [121, 121, 121, 123, 121]}}
  - {week: 8, home: 24, goals: [3, 0], scorers: {home: [150, 150, 146], away: []}}
  - {week: 8, home: 22, goals: [3, 1], scorers: {home: [134, 134, 134], away: [181]}}
  - {week: 8, home: 29, goals: [1, 0], scorers: {home: [176], away: []}}
  - {week: 9, home: 3, goals: [3, 1], scorers: {home: [24, 6, 19], away: [53]}}
  - {week: 9, home: 6, goals: [2, 2], scorers: {home: [38, 42], away: [194, 194]}}
  - {week: 9, home: 14, goals: [1, 2], scorers: {home: [89], away: [8, 8]}}
  - {week: 9, home: 5, goals: [3, 2], scorers: {home: [32, 31, 31], away: [45, 22]}}
  - {week: 9, home: 21, goals: [3, 3], scorers: {home: [128, 129, 128], away: [61, 63, 61]}}
  - {week: 9, home: 13, goals: [4, 3], scorers: {home: [23, 23, 80, 80], away: [78, 88, 88]}}
  - {week: 9, home: 12, goals: [0, 1], scorers: {home: [], away: [27]}}
  - {week: 9, home: 2, goals: [2, 1], scorers: {home: [15, 13], away: [111]}}
  - {week: 9, home: 17, goals: [0, 1], scorers: {home: [], away: [97]}}
  - {week: 9, home: 23, goals: [1, 4], scorers: {home: [60], away: [56, 56, 57, 59]}}
  - {week: 9, home: 27, goals: [0, 2], scorers: {home: [], away: [68, 72]}}
  - {week: 9, home: 19, goals: [2, 2], scorers: {home: [115, 116], away: [192, 192]}}
  - {week: 9, home: 24, goals: [3, 1], scorers: {home: [145, 149, 146], away: [173]}}
  - {week: 9, home: 30, goals: [0, 3], scorers: {home: [], away: [123, 121, 123]}}
  - {week: 9, home: 26, goals: [1, 4], scorers: {home: [159], away: [176, 119, 179, 179]}}
  - {week: 9, home: 25, goals: [3, 1], scorers: {home: [152, 152, 154], away: [138]}}
news:
  - weight: 26
    headline: "Demirors joins Baobab Wanderers"
    text: "They paid Ironhaven Forge 1580k for the defender, who is 30."
    club: 9
    pictured: 17
    glad: true
  - weight: 26
    headline: "Kipshaw joins Baobab Wanderers"
    text: "They paid Port Meridian 2006k for the defender, who is 19."
    club: 9
    pictured: 198
    glad: true
  - weight: 10
    headline: "Barsati joins Northgate Stags"
    text: "They paid Monsoon Tuskers 3027k for the defender, who is 24."
    club: 6
    pictured: 61
    glad: true
  - weight: 6
    headline: "Ogunirin joins Monsoon Tuskers"
    text: "They paid Ironhaven Forge 2156k for the defender, who is 25."
    club: 10
    pictured: 16
    glad: true
  - weight: 6
    headline: "Sefudi joins Kettle End"
    text: "They paid Baobab Wanderers 763k for the defender, who is 28."
    club: 26
    pictured: 58
    glad: true
back_page:
  - weight: 63
    headline: "Reds held by Cactus Wells"
    text: "Cactus Wells 2, Reds 2. Oyelund got 2, and has 6 this season."
    club: 31
    pictured: 192
    glad: true
  - weight: 48
    headline: "Shuntley silences Sakura Springs"
    text: "Sakura Springs 0, Junction Loco 1. Shuntley got 1, and has 7 this season."
    club: 16
    pictured: 97
    glad: true
  - weight: 37
    headline: "Two-goal Thandeka sinks Ballyharp Rovers"
    text: "Ballyharp Rovers 1, Baobab Wanderers 4. Thandeka got 2, and has 6 this season."
    club: 9
    pictured: 56
    glad: true
  - weight: 36
    headline: "No way past Foxhollow Town"
    text: "Nether Woolley 0, Foxhollow Town 2. Vixley got 1, and has 5 this season."
    club: 11
    pictured: 68
    glad: true
  - weight: 29
    headline: "Orlaith is injured"
    text: "Ballyharp Rovers must do without for 4 weeks."
    club: 23
    pictured: 139
    glad: false
honours:
  - tables: [[7, 3, 0, 5, 1, 6, 2, 4], [8, 14, 13, 15, 12, 10, 9, 11], [21, 18, 17, 19, 16, 23, 20, 22], [31, 27, 25, 24, 26, 29, 28, 30]]
    cup: 3
    scorer: Gromek
    goals: 16
clubs:
  - id: royal_aurelia
    people: false
    owners: []
    handicap: 0
    money: 1523
    books: [1146, 2910, -1186, -1435, -3145]
    upgrades: [3, 2, 0, 1, 0]
    aim: 4
    rival: 1
    run: WDWLLLLLD
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 75, width: 70, pressing: 65, counter_attack: 20}
    careers: [{id: 1, age: 32, talent: 610, form: -12, fitness: [6, 0, 0, 0], season: [4, 1, -30], history: [[0, 1, 14, 13]]}, {id: 3, age: 23, talent: 681, form: -2, fitness: [1, 0, 0, 0], season: [6, 2, -70], history: [[0, 1, 19, 15]]}, {id: 5, age: 29, talent: 622, form: -34, fitness: [53, 0, 0, 0], season: [9, 3, -175], history: [[0, 1, 13, 4]]}, {id: 193, age: 18, talent: 553, form: -14, fitness: [9, 0, 0, 0], season: [2, 1, -85], history: [[0, 2, 2, 1]]}, {id: 194, age: 17, talent: 541, form: 16, fitness: [19, 0, 0, 0], season: [1, 2, 50], history: [[0, 2, 1, 2]]}, {id: 55, age: 20, talent: 697, form: -6, fitness: [23, 0, 0, 0], season: [5, 4, 65], history: [[9, 1, 17, 9], [0, 2, 5, 4]]}]
    team: {name: "Royal Aurelia", short_name: AUR, about: "Has a trophy room, and a second for the polish.", stadium: kestrel, kit: {shirt: white, trim: gold, shorts: white, socks: white}, second_kit: {shirt: violet, trim: gold, shorts: violet, socks: violet}, keeper_kit: {shirt: pink, trim: black, shorts: black, socks: pink}, flag: {colours: {v: violet, y: yellow, r: red, w: white}, rows: [vvvvvvvvvvvvvvvvvv, vvvvvvvyyyyvvvvvvv, vyyvvvvyyyyvvvvyyv, vyyvvvyyyyyyvvvyyv, vyyyvvyyyyyyvvyyyv, vyyyyyyyyyyyyyyyyv, vvyyyyyyyyyyyyyyvv, vvyyryyyrryyyryyvv, vvyyyyyyyyyyyyyyvv, vvwwwwwwwwwwwwwwvv, vvwwwwwwwwwwwwwwvv, vvvvvvvvvvvvvvvvvv]}, players: [{name: Adeyanju, number: 4, role: defender, gender: man, build: stocky, hairstyle: tail, hair: grey, skin: deep, trait: hard_man, ratings: {pace: 53.6, agility: 58.6, strength: 65.4, control: 52.4, passing: 61.4, shooting: 44.5, tackling: 67.4, keeping: 56.4}}, {name: Aurelane, number: 10, role: striker, gender: man, build: stocky, hairstyle: bald, hair: brown, skin: deep, face: rosy, boots: white, ratings: {pace: 63.4, agility: 63.4, strength: 61.1, control: 63.1, passing: 58.1, shooting: 72.4, tackling: 42.2, keeping: 59.4}}, {name: Rajvansh, number: 15, role: striker, gender: man, build: tall, hairstyle: spikes, hair: black, skin: brown, ratings: {pace: 61.2, agility: 56.2, strength: 59.2, control: 61.2, passing: 57.2, shooting: 69.2, tackling: 40.2, keeping: 58.2}}, {name: Adeyemi, number: 12, role: striker, gender: woman, build: tall, hairstyle: bob, hair: ginger, skin: deep, headwear: bandana, ratings: {pace: 44, agility: 44, strength: 39.2, control: 39.3, passing: 44.3, shooting: 49.4, tackling: 29.5, keeping: 29}}, {name: Ulvmark, number: 13, role: striker, gender: woman, build: slight, hairstyle: afro, hair: blond, skin: deep, boots: orange, ratings: {pace: 47.3, agility: 37.3, strength: 37.4, control: 37.5, passing: 27.4, shooting: 42.7, tackling: 32.5, keeping: 22.3}}, {name: Kwabenya, number: 5, role: defender, gender: man, build: stocky, hairstyle: spikes, hair: black, skin: deep, face: stubble, boots: orange, trait: hard_man, ratings: {pace: 52.8, agility: 50.8, strength: 76.6, control: 52, passing: 49, shooting: 43.8, tackling: 81.1, keeping: 48.8}}]}
  - id: real_solmonte
    people: false
    owners: []
    handicap: 0
    money: 4562
    books: [1058, 2490, -1518, -1435, 2556]
    upgrades: [3, 2, 0, 1, 0]
    aim: 2
    rival: 3
    run: LLWDWWWLW
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 80, width: 90, pressing: 50, counter_attack: 30}
    careers: [{id: 10, age: 26, talent: 655, form: 21, fitness: [53, 2, 0, 0], season: [9, 4, 160], history: [[1, 1, 18, 7]]}, {id: 8, age: 30, talent: 708, form: 28, fitness: [53, 0, 0, 0], season: [9, 7, 85], history: [[1, 1, 25, 19]]}, {id: 11, age: 21, talent: 689, form: 4, fitness: [53, 0, 0, 0], season: [9, 8, 115], history: [[1, 1, 14, 10]]}, {id: 7, age: 33, talent: 580, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[1, 1, 7, 7]]}, {id: 9, age: 32, talent: 598, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[1, 1, 11, 8]]}]
    team: {name: "Real Solmonte", short_name: SOL, about: "The sun never sets on it, which makes evening games awkward.", stadium: solana, kit: {pattern: stripes, shirt: yellow, second: red, shorts: red, socks: yellow}, second_kit: {shirt: navy, trim: yellow, shorts: navy, socks: navy}, keeper_kit: {shirt: violet, trim: black, shorts: black, socks: violet}, flag: {colours: {r: red, y: yellow}, rows: [rrrrrrrrrrrrrrrrrr, rrrrrrrryyrrrrrrrr, rrrryrrryyrrryrrrr, rrrrryrrrrrryrrrrr, rrrrrryyyyyyrrrrrr, rrrrryyyyyyyyrrrrr, ryyyryyyyyyyyryyyr, rrrrryyyyyyyyrrrrr, rrrrrryyyyyyrrrrrr, rrrrryrrrrrryrrrrr, rrrryrrryyrrryrrrr, rrrrrrrrrrrrrrrrrr]}, players: [{name: "Azafrán", number: 8, role: defender, gender: woman, build: slight, hairstyle: bunches, hair: black, skin: pale, boots: yellow, trait: dribbler, ratings: {pace: 68.1, agility: 77.1, strength: 47.3, control: 85.5, passing: 70.5, shooting: 58.6, tackling: 56.7, keeping: 56.1}}, {name: Chispa, number: 9, role: striker, gender: man, build: slight, hairstyle: bald, hair: black, skin: deep, face: moustache, boots: red, trait: dribbler, ratings: {pace: 67.9, agility: 75.9, strength: 44.5, control: 85.5, passing: 55.5, shooting: 70.5, tackling: 38.5, keeping: 55.5}}, {name: Centella, number: 15, role: striker, gender: man, build: average, hairstyle: quiff, hair: blond, skin: tan, face: moustache, ratings: {pace: 60.5, agility: 58.5, strength: 54.9, control: 65.4, passing: 59.5, shooting: 73.1, tackling: 44.9, keeping: 58.5}}, {name: Girasol, number: 4, role: defender, gender: woman, build: slight, hairstyle: curls, hair: black, skin: deep, ratings: {pace: 49.3, agility: 55.3, strength: 59.7, control: 52.7, passing: 58.7, shooting: 45.8, tackling: 65.7, keeping: 53.7}}, {name: Fulgor, number: 10, role: striker, gender: woman, build: average, hairstyle: ponytail, hair: black, skin: brown, headwear: bandana, ratings: {pace: 55.5, agility: 56.5, strength: 52.3, control: 60.3, passing: 54.3, shooting: 68.3, tackling: 39.3, keeping: 54.3}}]}
  - id: ironhaven_forge
    people: false
    owners: []
    handicap: 0
    money: 5054
    books: [851, 1950, -2012, -325, 3362]
    upgrades: [3, 1, 0, 1, 1]
    aim: 2
    rival: 4
    run: WWWWWWLDW
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 60, width: 40, pressing: 92, counter_attack: 55}
    careers: [{id: 13, age: 20, talent: 787, form: 31, fitness: [38, 0, 0, 0], season: [9, 4, 340], history: [[2, 1, 19, 14]]}, {id: 14, age: 30, talent: 626, form: 10, fitness: [8, 0, 0, 0], season: [7, 6, 320], history: [[2, 1, 19, 17]]}, {id: 15, age: 20, talent: 739, form: 39, fitness: [38, 0, 0, 0], season: [9, 14, 465], history: [[2, 1, 21, 19]]}, {id: 18, age: 26, talent: 643, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[2, 1, 4, 2]]}]
    team: {name: "Ironhaven Forge", short_name: IRO, about: "Strikes while it is hot, and quite often when it is not.", stadium: thunderhead, kit: {pattern: halves, shirt: red, second: black, shorts: black, socks: red}, second_kit: {shirt: grey, trim: orange, shorts: grey, socks: grey}, keeper_kit: {pattern: band, shirt: teal, second: white, shorts: teal, socks: teal}, flag: {colours: {r: red, k: black, y: yellow}, rows: [rrrrrrrrrrrrrrrrrr, rrrrrryrrryrrryrrr, rrrrrrryrryrryrrrr, rrrrrrrrrrrrrrrrrr, rrkkkkkkkkkkkkkkrr, rrrkkkkkkkkkkkkkrr, rrrrrkkkkkkkkkkrrr, rrrrrrrrkkkkrrrrrr, rrrrrrrrkkkkrrrrrr, rrrrrrkkkkkkkkrrrr, rrrrrkkkkkkkkkkrrr, rrrrrrrrrrrrrrrrrr]}, players: [{name: Anvilson, number: 4, role: defender, gender: man, build: stocky, hairstyle: mop, hair: black, skin: pale, headwear: turban, boots: white, trait: hard_man, ratings: {pace: 59.2, agility: 62.2, strength: 87.7, control: 56.4, passing: 63.1, shooting: 55.3, tackling: 88, keeping: 59.2}}, {name: Ferrabrand, number: 5, role: defender, gender: woman, build: average, hairstyle: braids, hair: grey, skin: pale, face: rosy, ratings: {pace: 58.5, agility: 58.5, strength: 68.1, control: 54.3, passing: 58.2, shooting: 46.5, tackling: 69.4, keeping: 56.1}}, {name: Hammerlund, number: 9, role: striker, gender: woman, build: tall, hairstyle: long, hair: black, skin: deep, boots: pink, trait: target_man, ratings: {pace: 52.2, agility: 62.2, strength: 92.6, control: 62.3, passing: 59.2, shooting: 82.5, tackling: 46.1, keeping: 59.2}}, {name: Cinder, number: 10, role: striker, gender: man, build: slight, hairstyle: bald, hair: brown, skin: tan, ratings: {pace: 61.7, agility: 59.7, strength: 65.7, control: 57.7, passing: 53.7, shooting: 71.8, tackling: 40.7, keeping: 56.7}}]}
  - id: imperial_jade
    people: false
    owners: []
    handicap: 0
    money: 6063
    books: [1517, 3750, -1653, -1435, 2053]
    upgrades: [3, 2, 0, 1, 0]
    aim: 1
    rival: 1
    run: WWWWWWLWW
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 70, width: 45, pressing: 60, counter_attack: 8}
    careers: [{id: 19, age: 23, talent: 659, form: 68, fitness: [53, 0, 0, 0], season: [9, 6, 635], history: [[3, 1, 25, 19]]}, {id: 20, age: 21, talent: 781, form: 40, fitness: [15, 0, 0, 0], season: [8, 15, 540], history: [[3, 1, 26, 30]]}, {id: 6, age: 20, talent: 720, form: 28, fitness: [44, 0, 0, 0], season: [6, 4, 220], history: [[0, 1, 1, 0], [3, 1, 11, 9]]}, {id: 24, age: 21, talent: 679, form: 27, fitness: [19, 0, 0, 0], season: [4, 5, 235], history: [[3, 1, 7, 7]]}, {id: 197, age: 17, talent: 637, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[3, 2, 0, 0]]}]
    team: {name: "Imperial Jade", short_name: JAD, about: "Nine hundred passes, and then the one that matters.", stadium: kestrel, kit: {shirt: green, trim: gold, shorts: white, socks: green}, second_kit: {pattern: band, shirt: cream, second: green, shorts: green, socks: cream}, keeper_kit: {shirt: orange, trim: black, shorts: orange, socks: orange}, flag: {colours: {f: forest, y: yellow, r: red}, rows: [ffffffffffffffffff, ffffffffyyffffffff, fffyffyyyyyyffyfff, fffyyyyyyyyyyyyfff, ffffffrrffrrffffff, ffyfffrrrrrrfffyff, ffyyyyyyyyyyyyyyff, fffffrrrffrrrfffff, fyfffrrrrrrrrfffyf, fyyyyyyyyyyyyyyyyf, ffffrrrrffrrrrffff, ffffffffffffffffff]}, players: [{name: Tieshu, number: 4, role: defender, gender: woman, build: average, hairstyle: curls, hair: black, skin: brown, trait: hard_man, ratings: {pace: 57.1, agility: 63.1, strength: 66.5, control: 58.8, passing: 65.6, shooting: 48.6, tackling: 69.2, keeping: 57.1}}, {name: Feiyun, number: 9, role: striker, gender: woman, build: slight, hairstyle: ponytail, hair: black, skin: deep, boots: pink, trait: dribbler, ratings: {pace: 72.7, agility: 77.7, strength: 50.9, control: 85.7, passing: 61, shooting: 75.1, tackling: 45.1, keeping: 57.7}}, {name: Diadem, number: 17, role: striker, gender: man, build: tall, hairstyle: quiff, hair: brown, skin: pale, face: stubble, ratings: {pace: 63, agility: 62, strength: 59.1, control: 65.5, passing: 63.2, shooting: 73, tackling: 48, keeping: 61}}, {name: Bichngoc, number: 16, role: striker, gender: man, build: average, hairstyle: tail, hair: black, skin: pale, face: moustache, glasses: goggles, headwear: bandana, boots: white, ratings: {pace: 60.7, agility: 59.7, strength: 56.7, control: 63.3, passing: 59.2, shooting: 69.7, tackling: 41.4, keeping: 57.7}}, {name: Linddal, number: 12, role: defender, gender: man, build: average, hairstyle: quiff, hair: brown, skin: pale, face: moustache, glasses: spectacles, ratings: {pace: 49.4, agility: 34.4, strength: 59.4, control: 39.4, passing: 39.4, shooting: 39.4, tackling: 59.4, keeping: 34.4}}]}
  - id: port_meridian
    people: false
    owners: []
    handicap: 0
    money: 3858
    books: [600, 1680, -1583, -325, 1805]
    upgrades: [3, 1, 0, 1, 1]
    aim: 2
    rival: 2
    run: WWLLLLDW
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 65, width: 85, pressing: 65, counter_attack: 45}
    careers: [{id: 25, age: 24, talent: 659, form: 22, fitness: [29, 0, 0, 0], season: [7, 5, 165], history: [[4, 1, 18, 13]]}, {id: 26, age: 28, talent: 642, form: 1, fitness: [29, 0, 0, 0], season: [7, 4, 20], history: [[4, 1, 19, 11]]}, {id: 27, age: 27, talent: 642, form: 9, fitness: [27, 0, 0, 0], season: [7, 8, 135], history: [[4, 1, 19, 17]]}, {id: 28, age: 23, talent: 668, form: 0, fitness: [0, 0, 0, 0], season: [1, 2, 20], history: [[4, 1, 6, 4]]}, {id: 29, age: 29, talent: 626, form: -8, fitness: [0, 0, 0, 0], season: [2, 0, -80], history: [[4, 1, 6, 2]]}]
    team: {name: "Port Meridian", short_name: PTM, about: "Sets the clocks for the country, and the pace for the league.", stadium: thunderhead, kit: {pattern: hoops, shirt: navy, second: white, shorts: navy, socks: navy}, second_kit: {pattern: sash, shirt: white, second: navy, shorts: white, socks: white}, keeper_kit: {shirt: green, trim: black, shorts: black, socks: green}, flag: {colours: {n: navy, w: white, y: yellow}, rows: [nnnnnnnnnnnnnnnnnn, nnnnnnnyyyynnnnnnn, nnnnnnnynnynnnnnnn, nnnnnnnyyyynnnnnnn, nnnnnwwwwwwwwnnnnn, nnnnnnnnwwnnnnnnnn, nnwwnnnnwwnnnnwwnn, nnwwwnnnwwnnnwwwnn, nnnwwnnnwwnnnwwnnn, nnnnwwwwwwwwwwnnnn, nnnnnnwwwwwwnnnnnn, nnnnnnnnnnnnnnnnnn]}, players: [{name: Oyelaran, number: 4, role: defender, gender: man, build: average, hairstyle: spikes, hair: black, skin: deep, ratings: {pace: 61.5, agility: 57.5, strength: 68.6, control: 55, passing: 61.1, shooting: 51.2, tackling: 70.2, keeping: 57.5}}, {name: Corsaro, number: 9, role: striker, gender: woman, build: tall, hairstyle: ponytail, hair: black, skin: tan, boots: white, trait: target_man, ratings: {pace: 51.4, agility: 57.4, strength: 86.4, control: 58.4, passing: 53.4, shooting: 78.4, tackling: 38.4, keeping: 57.4}}, {name: Fathom, number: 10, role: striker, gender: woman, build: average, hairstyle: crop, hair: blond, skin: tan, headwear: headscarf, boots: orange, ratings: {pace: 63.4, agility: 57.4, strength: 63.4, control: 58.5, passing: 55.4, shooting: 73.7, tackling: 39.4, keeping: 57.4}}, {name: Bowsprit, number: 5, role: defender, gender: man, build: average, hairstyle: band, hair: brown, skin: deep, face: stubble, ratings: {pace: 62.8, agility: 57.8, strength: 67, control: 52, passing: 60, shooting: 52, tackling: 68, keeping: 57.8}}, {name: Windlass, number: 15, role: striker, gender: man, build: stocky, hairstyle: crop, hair: brown, skin: pale, face: beard, ratings: {pace: 62.4, agility: 57.4, strength: 57.4, control: 58.4, passing: 53.4, shooting: 72.4, tackling: 42.4, keeping: 57.4}}]}
  - id: dynamo_voltava
    people: false
    owners: []
    handicap: 0
    money: 906
    books: [1535, 3330, -1741, -1285, -2841]
    upgrades: [3, 2, 0, 0, 0]
    aim: 4
    rival: 6
    run: LWWWWLWWW
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 35, width: 60, pressing: 70, counter_attack: 95}
    careers: [{id: 31, age: 21, talent: 676, form: 58, fitness: [43, 0, 0, 0], season: [8, 6, 430], history: [[5, 1, 18, 10]]}, {id: 32, age: 26, talent: 694, form: 53, fitness: [53, 0, 0, 0], season: [9, 16, 420], history: [[5, 1, 25, 32]]}, {id: 33, age: 26, talent: 611, form: 11, fitness: [6, 0, 0, 0], season: [4, 3, 85], history: [[5, 1, 16, 12]]}, {id: 34, age: 24, talent: 626, form: -6, fitness: [0, 0, 0, 0], season: [1, 0, -70], history: [[5, 1, 7, 4]]}, {id: 35, age: 30, talent: 575, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[5, 1, 3, 1]]}, {id: 36, age: 23, talent: 627, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[5, 1, 1, 0]]}, {id: 12, age: 20, talent: 701, form: 0, fitness: [23, 0, 0, 0], season: [5, 0, -20], history: [[1, 1, 0, 0], [5, 2, 5, 0]]}]
    team: {name: "Dynamo Voltava", short_name: DYN, about: "The lights dim across the city whenever it counter-attacks.", stadium: kestrel, kit: {pattern: sash, shirt: blue, second: white, shorts: blue, socks: blue}, second_kit: {shirt: yellow, trim: blue, shorts: yellow, socks: yellow}, keeper_kit: {shirt: violet, trim: white, shorts: black, socks: violet}, flag: {colours: {b: blue, y: yellow}, rows: [bbbbbbbbbbbbbbbbbb, bbbbbbbbbyyyyybbbb, bbbbbbbbyyyyybbbbb, bbbbbbbyyyyybbbbbb, bbbbbbyyyyybbbbbbb, bbbbbyyyyyyyyybbbb, bbbbyyyyyyyyybbbbb, bbbbbbbbyyyybbbbbb, bbbbbbbyyybbbbbbbb, bbbbbbyybbbbbbbbbb, bbbbbybbbbbbbbbbbb, bbbbbbbbbbbbbbbbbb]}, players: [{name: Ohmsky, number: 4, role: defender, gender: woman, build: average, hairstyle: cornrows, hair: black, skin: pale, ratings: {pace: 60.5, agility: 59.5, strength: 64.1, control: 55.9, passing: 55, shooting: 49.6, tackling: 71.6, keeping: 55.5}}, {name: Gromek, number: 9, role: striker, gender: woman, build: slight, hairstyle: crop, hair: ginger, skin: tan, face: rosy, boots: orange, trait: dribbler, ratings: {pace: 72.3, agility: 72.3, strength: 42.6, control: 79.1, passing: 47.8, shooting: 69.4, tackling: 42.2, keeping: 53.3}}, {name: Jouleva, number: 10, role: striker, gender: woman, build: tall, hairstyle: crop, hair: blond, skin: tan, boots: orange, ratings: {pace: 63.2, agility: 58.2, strength: 53.3, control: 55.5, passing: 45.4, shooting: 67.8, tackling: 39.6, keeping: 53.2}}, {name: Turbinek, number: 5, role: defender, gender: man, build: average, hairstyle: bald, hair: black, skin: tan, face: stubble, ratings: {pace: 62.3, agility: 54.3, strength: 60.9, control: 50.9, passing: 51.9, shooting: 41.9, tackling: 66.9, keeping: 53.3}}, {name: Fulgeru, number: 15, role: striker, gender: man, build: slight, hairstyle: curls, hair: brown, skin: pale, face: beard, ratings: {pace: 61, agility: 50, strength: 52.6, control: 54.6, passing: 44.6, shooting: 65.6, tackling: 38.6, keeping: 52.6}}, {name: Villamos, number: 16, role: striker, gender: woman, build: slight, hairstyle: crop, hair: brown, skin: brown, ratings: {pace: 61.2, agility: 54.2, strength: 51.3, control: 55.3, passing: 45.3, shooting: 65.3, tackling: 41.3, keeping: 53.2}}, {name: Rayuela, number: 17, role: striker, gender: woman, build: average, hairstyle: crop, hair: brown, skin: deep, boots: gold, ratings: {pace: 59.6, agility: 54.6, strength: 57.1, control: 65.1, passing: 60.3, shooting: 71.1, tackling: 41.6, keeping: 58.6}}]}
  - id: northgate_stags
    people: false
    owners: []
    handicap: 0
    money: 840
    books: [1454, 2850, -1285, -1435, -3027]
    upgrades: [3, 2, 0, 1, 0]
    aim: 4
    rival: 7
    run: WLWWLLWWD
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 45, width: 65, pressing: 55, counter_attack: 80}
    careers: [{id: 37, age: 25, talent: 669, form: 28, fitness: [53, 0, 0, 0], season: [9, 5, 230], history: [[6, 1, 25, 19]]}, {id: 38, age: 29, talent: 596, form: 55, fitness: [47, 0, 0, 0], season: [8, 9, 465], history: [[6, 1, 21, 17]]}, {id: 39, age: 24, talent: 639, form: 18, fitness: [7, 0, 0, 0], season: [5, 5, 135], history: [[6, 1, 15, 12]]}, {id: 40, age: 28, talent: 577, form: -4, fitness: [0, 0, 0, 0], season: [1, 0, -70], history: [[6, 1, 4, 1]]}, {id: 42, age: 21, talent: 674, form: 5, fitness: [23, 0, 0, 0], season: [4, 3, 45], history: [[6, 1, 10, 10]]}, {id: 200, age: 18, talent: 592, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[6, 2, 0, 0]]}, {id: 61, age: 24, talent: 633, form: 23, fitness: [38, 0, 0, 0], season: [9, 8, 195], history: [[10, 1, 21, 14], [6, 2, 0, 0]]}]
    team: {name: "Northgate Stags", short_name: NGS, about: "Eleven points clear, and that is only the antlers.", stadium: thunderhead, kit: {shirt: claret, trim: sky, shorts: white, socks: claret}, second_kit: {pattern: hoops, shirt: sky, second: claret, shorts: sky, socks: sky}, keeper_kit: {shirt: green, trim: black, shorts: black, socks: green}, flag: {colours: {c: claret, r: cream, g: gold, k: black}, rows: [cccccccccccccccccc, crccrccccccccrccrc, crccrcrccccrcrccrc, crrrrcrccccrcrrrrc, cccrrrrccccrrrrccc, ccccccrrccrrcccccc, cccggcggggggcggccc, cccccggkggkggccccc, ccccccggggggcccccc, cccccccggggccccccc, cccccccgkkgccccccc, cccccccccccccccccc]}, players: [{name: Hjortdal, number: 4, role: defender, gender: woman, build: stocky, hairstyle: crop, hair: black, skin: tan, boots: gold, trait: hard_man, ratings: {pace: 57.9, agility: 54.9, strength: 75.5, control: 48.3, passing: 52.1, shooting: 43.6, tackling: 82.9, keeping: 56.9}}, {name: Tynecroft, number: 5, role: defender, gender: man, build: average, hairstyle: spikes, hair: brown, skin: brown, face: stubble, ratings: {pace: 60.9, agility: 54.9, strength: 62, control: 49.3, passing: 51.2, shooting: 45.5, tackling: 67.3, keeping: 56.9}}, {name: Monarque, number: 9, role: striker, gender: woman, build: tall, hairstyle: puffs, hair: brown, skin: pale, boots: red, trait: target_man, ratings: {pace: 52.2, agility: 55.2, strength: 81.1, control: 54.4, passing: 46.4, shooting: 76.4, tackling: 43.4, keeping: 57.2}}, {name: Glenarvie, number: 2, role: defender, gender: man, build: stocky, hairstyle: bald, hair: brown, skin: pale, ratings: {pace: 53.9, agility: 54.9, strength: 60.9, control: 48.9, passing: 50.9, shooting: 41.9, tackling: 65.9, keeping: 56.9}}, {name: Staghelm, number: 10, role: striker, gender: woman, build: tall, hairstyle: bob, hair: black, skin: pale, glasses: goggles, ratings: {pace: 65.2, agility: 61.2, strength: 57.2, control: 56.1, passing: 45.6, shooting: 70.4, tackling: 43.1, keeping: 59.2}}, {name: Kuroda, number: 12, role: striker, gender: woman, build: stocky, hairstyle: puffs, hair: brown, skin: pale, boots: teal, ratings: {pace: 48.2, agility: 53.2, strength: 48.2, control: 38.2, passing: 38.2, shooting: 53.2, tackling: 28.2, keeping: 38.2}}, {name: Barsati, number: 6, role: defender, gender: man, build: stocky, hairstyle: curls, hair: ginger, skin: tan, boots: white, trait: hard_man, ratings: {pace: 51.2, agility: 49.2, strength: 74.2, control: 51.8, passing: 51, shooting: 39, tackling: 75.1, keeping: 51.2}}]}
  - id: zenith_al_qamar
    people: false
    owners: []
    handicap: 0
    money: 484
    books: [1027, 3960, -1412, -1285, -2282]
    upgrades: [3, 2, 0, 0, 0]
    aim: 6
    rival: 6
    run: WLLDLWLL
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 72, width: 55, pressing: 78, counter_attack: 40}
    careers: [{id: 22, age: 26, talent: 620, form: -14, fitness: [33, 0, 0, 0], season: [7, 3, -135], history: [[3, 1, 3, 3], [7, 1, 12, 5]]}, {id: 44, age: 31, talent: 660, form: -32, fitness: [38, 0, 0, 0], season: [8, 7, -110], history: [[7, 1, 22, 15]]}, {id: 45, age: 28, talent: 583, form: 8, fitness: [20, 0, 0, 0], season: [3, 4, 60], history: [[7, 1, 14, 11]]}, {id: 48, age: 27, talent: 573, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[7, 1, 3, 1]]}, {id: 43, age: 26, talent: 579, form: 4, fitness: [0, 0, 0, 0], season: [1, 0, 35], history: [[7, 1, 9, 7]]}, {id: 201, age: 18, talent: 577, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[7, 2, 0, 0]]}, {id: 21, age: 24, talent: 645, form: -8, fitness: [6, 0, 0, 0], season: [5, 3, -75], history: [[3, 1, 12, 12], [7, 2, 5, 3]]}]
    team: {name: "Zenith Al-Qamar", short_name: ZAQ, about: "Does its best work under lights, and never has an off phase.", stadium: solana, kit: {pattern: band, shirt: black, second: gold, shorts: black, socks: black}, second_kit: {pattern: halves, shirt: white, second: teal, shorts: white, socks: white}, keeper_kit: {pattern: band, shirt: grey, second: white, shorts: grey, socks: grey}, flag: {colours: {n: navy, c: cream, y: yellow}, rows: [nnnnnnnnnnnnnnnnnn, nnnnnccccnnnnnnnnn, nnnccccnnnnnnnnnnn, nnncccnnnnnnynnnnn, nncccnnnnnnyyynnnn, nncccnnnnyyyyyyynn, nncccnnnnnnyyynnnn, nncccnnnnnyynyynnn, nnncccnnnnnnnnnnnn, nnncccccnnccnnnnnn, nnnnnccccccnnnnnnn, nnnnnnnnnnnnnnnnnn]}, players: [{name: Minglan, number: 6, role: defender, gender: man, build: stocky, hairstyle: spikes, hair: ginger, skin: pale, face: stubble, ratings: {pace: 58, agility: 57, strength: 63.1, control: 54.4, passing: 63.1, shooting: 42.5, tackling: 65.5, keeping: 55}}, {name: Shihabi, number: 9, role: striker, gender: woman, build: slight, hairstyle: crop, hair: black, skin: brown, boots: orange, trait: dribbler, ratings: {pace: 64.6, agility: 69.6, strength: 38.8, control: 75.8, passing: 48.8, shooting: 69.9, tackling: 31.8, keeping: 52.8}}, {name: Mirzam, number: 10, role: striker, gender: woman, build: average, hairstyle: braids, hair: grey, skin: pale, ratings: {pace: 55, agility: 53, strength: 54, control: 54, passing: 50, shooting: 70, tackling: 33, keeping: 54}}, {name: Dabaran, number: 16, role: striker, gender: woman, build: average, hairstyle: puffs, hair: grey, skin: brown, face: rosy, ratings: {pace: 53, agility: 53, strength: 48, control: 54, passing: 50, shooting: 68, tackling: 35, keeping: 54}}, {name: Suhayl, number: 4, role: defender, gender: man, build: slight, hairstyle: mop, hair: grey, skin: deep, trait: hard_man, ratings: {pace: 53, agility: 53, strength: 59.1, control: 51.5, passing: 54.4, shooting: 45.6, tackling: 63.5, keeping: 54}}, {name: Faletti, number: 12, role: striker, gender: woman, build: stocky, hairstyle: bob, hair: brown, skin: brown, boots: yellow, ratings: {pace: 49.6, agility: 49.6, strength: 39.6, control: 39.6, passing: 39.6, shooting: 49.6, tackling: 39.6, keeping: 29.6}}, {name: Hisui, number: 11, role: striker, gender: woman, build: stocky, hairstyle: bunches, hair: black, skin: brown, face: rosy, ratings: {pace: 60.1, agility: 57.1, strength: 60.3, control: 61.7, passing: 58.7, shooting: 69.7, tackling: 40.7, keeping: 55.1}}]}
  - id: cape_lantern
    people: false
    owners: []
    handicap: 0
    money: 2112
    books: [671, 1905, -1000, -1435, 1692]
    upgrades: [2, 2, 0, 1, 0]
    aim: 6
    rival: 7
    run: LWWLWWWWL
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 30, width: 55, pressing: 40, counter_attack: 75}
    careers: [{id: 49, age: 21, talent: 712, form: 21, fitness: [4, 2, 0, 0], season: [7, 5, 265], history: [[8, 1, 22, 19]]}, {id: 50, age: 23, talent: 619, form: 20, fitness: [53, 0, 0, 0], season: [9, 7, 275], history: [[8, 1, 22, 14]]}, {id: 51, age: 28, talent: 564, form: -15, fitness: [26, 0, 0, 0], season: [6, 4, -45], history: [[8, 1, 18, 15]]}, {id: 53, age: 23, talent: 598, form: 5, fitness: [31, 0, 0, 0], season: [2, 1, 35], history: [[8, 1, 2, 1]]}, {id: 54, age: 26, talent: 566, form: 8, fitness: [6, 0, 0, 0], season: [3, 3, 145], history: [[8, 1, 6, 4]]}]
    team: {name: "Cape Lantern", short_name: CAP, about: "Warns everybody about the rocks, then plays four of them.", stadium: herring, kit: {pattern: hoops, shirt: red, second: white, shorts: white, socks: red}, second_kit: {shirt: navy, trim: red, shorts: navy, socks: navy}, keeper_kit: {shirt: lime, trim: white, shorts: black, socks: lime}, flag: {colours: {n: navy, w: white, r: red, y: yellow}, rows: [nnnnnnnnnnnnnnnnnn, nnnnnnnnrrnnnnnnnn, yyynnnnrrrrnnnnyyy, yyyyyynyyyynyyyyyy, yyynnnnrrrrnnnnyyy, nnnnnnnwwwwnnnnnnn, nnnnnnnrrrrnnnnnnn, nnnnnnwwwwwwnnnnnn, nnnnnnrrrrrrnnnnnn, nnnnnwwwwwwwwnnnnn, nnnnrrrrrrrrrrnnnn, nnnnnnnnnnnnnnnnnn]}, players: [{name: Skerrow, number: 4, role: defender, gender: man, build: stocky, hairstyle: band, hair: brown, skin: pale, face: moustache, boots: orange, trait: hard_man, ratings: {pace: 55.6, agility: 54.6, strength: 78.5, control: 51.7, passing: 50.2, shooting: 40, tackling: 85.8, keeping: 52.6}}, {name: Fresnay, number: 5, role: defender, gender: woman, build: average, hairstyle: bob, hair: brown, skin: brown, face: rosy, boots: orange, trait: hard_man, ratings: {pace: 59.2, agility: 54.2, strength: 63.4, control: 49.6, passing: 48.4, shooting: 37.3, tackling: 68.8, keeping: 52.2}}, {name: Todai, number: 9, role: striker, gender: woman, build: tall, hairstyle: curls, hair: brown, skin: deep, boots: yellow, trait: target_man, ratings: {pace: 47.2, agility: 52.2, strength: 81.2, control: 50.2, passing: 38.2, shooting: 67.4, tackling: 38.2, keeping: 50.2}}, {name: Lampedo, number: 3, role: defender, gender: woman, build: slight, hairstyle: locs, hair: ginger, skin: pale, ratings: {pace: 53.4, agility: 50.4, strength: 59.4, control: 46.4, passing: 46.5, shooting: 34.5, tackling: 64.5, keeping: 50.4}}, {name: Reefe, number: 10, role: striker, gender: man, build: average, hairstyle: band, hair: blond, skin: tan, face: stubble, ratings: {pace: 58.2, agility: 56.2, strength: 54.2, control: 50.4, passing: 41.3, shooting: 60.4, tackling: 40.5, keeping: 50.2}}]}
  - id: baobab_wanderers
    people: false
    owners: []
    handicap: 0
    money: 3100
    books: [321, 880, -621, -17, 1826]
    upgrades: [2, 1, 0, 0, 0]
    aim: 2
    rival: 11
    run: WLLWLDDW
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 28, width: 45, pressing: 45, counter_attack: 70}
    careers: [{id: 17, age: 30, talent: 613, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[2, 1, 7, 6], [9, 2, 0, 0]]}, {id: 56, age: 29, talent: 530, form: 45, fitness: [35, 0, 0, 0], season: [7, 6, 260], history: [[9, 1, 18, 13]]}, {id: 57, age: 22, talent: 679, form: 11, fitness: [38, 0, 0, 0], season: [8, 3, -35], history: [[9, 1, 25, 9]]}, {id: 59, age: 24, talent: 547, form: 27, fitness: [19, 0, 0, 0], season: [3, 3, 50], history: [[9, 1, 4, 5]]}, {id: 198, age: 19, talent: 665, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[4, 2, 0, 0], [9, 2, 0, 0]]}]
    team: {name: "Baobab Wanderers", short_name: BAO, about: "Deep roots, a broad trunk and, despite the name, no wandering.", stadium: solana, kit: {pattern: band, shirt: green, second: yellow, shorts: green, socks: green}, second_kit: {shirt: red, trim: yellow, shorts: black, socks: red}, keeper_kit: {pattern: band, shirt: teal, second: white, shorts: teal, socks: teal}, flag: {colours: {y: yellow, f: forest, b: brown}, rows: [yyyyyyyyyyyyyyyyyy, yyyyffffffffffyyyy, yyffffffffffffffyy, yffffffffffffffffy, yffbffbffffbffbffy, yyyybbybbbbybbyyyy, yyyyyybbbbbbyyyyyy, yyyyyyybbbbyyyyyyy, yyyyyyybbbbyyyyyyy, yyyyyybbbbbbyyyyyy, yyyyybbbbbbbbyyyyy, yyyyyyyyyyyyyyyyyy]}, players: [{name: Demirors, number: 10, role: defender, gender: woman, build: average, hairstyle: bunches, hair: brown, skin: tan, headwear: headscarf, boots: yellow, trait: long_shot, ratings: {pace: 55.5, agility: 58.5, strength: 71.1, control: 64.1, passing: 67.1, shooting: 86.2, tackling: 58.1, keeping: 56.1}}, {name: Thandeka, number: 5, role: defender, gender: man, build: stocky, hairstyle: quiff, hair: black, skin: tan, ratings: {pace: 50.2, agility: 52.2, strength: 55.2, control: 43.2, passing: 44.2, shooting: 36.3, tackling: 61.2, keeping: 46.2}}, {name: Jabulile, number: 9, role: striker, gender: woman, build: slight, hairstyle: puffs, hair: blond, skin: pale, boots: orange, trait: dribbler, ratings: {pace: 66.7, agility: 69.7, strength: 39.7, control: 74.7, passing: 42.7, shooting: 64.1, tackling: 37.8, keeping: 48.7}}, {name: Abenaa, number: 8, role: defender, gender: man, build: tall, hairstyle: mop, hair: brown, skin: pale, face: moustache, boots: red, trait: long_shot, ratings: {pace: 50.4, agility: 48.4, strength: 54.6, control: 57.6, passing: 53.6, shooting: 74.7, tackling: 50.6, keeping: 46.4}}, {name: Kipshaw, number: 12, role: defender, gender: man, build: slight, hairstyle: mop, hair: grey, skin: pale, glasses: spectacles, ratings: {pace: 55.6, agility: 40.6, strength: 65.6, control: 45.6, passing: 55.6, shooting: 40.6, tackling: 65.6, keeping: 40.6}}]}
  - id: monsoon_tuskers
    people: false
    owners: []
    handicap: 0
    money: 1477
    books: [731, 1020, -904, -325, 568]
    upgrades: [2, 1, 0, 1, 1]
    aim: 4
    rival: 13
    run: DLWLWDLLD
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 62, width: 50, pressing: 80, counter_attack: 60}
    careers: [{id: 64, age: 33, talent: 553, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[10, 1, 3, 1]]}, {id: 62, age: 21, talent: 638, form: -18, fitness: [38, 0, 0, 0], season: [9, 5, -45], history: [[10, 1, 23, 14]]}, {id: 63, age: 22, talent: 615, form: 1, fitness: [38, 0, 0, 0], season: [9, 7, 25], history: [[10, 1, 20, 14]]}, {id: 65, age: 28, talent: 544, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[10, 1, 4, 3]]}, {id: 204, age: 18, talent: 540, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[10, 2, 0, 0]]}, {id: 16, age: 25, talent: 636, form: 21, fitness: [17, 0, 0, 0], season: [2, 3, 135], history: [[2, 1, 5, 5], [10, 2, 0, 0]]}]
    team: {name: "Monsoon Tuskers", short_name: MON, about: "Never forgets a defeat, and arrives all at once in June.", stadium: solana, kit: {shirt: orange, trim: forest, shorts: forest, socks: orange}, second_kit: {pattern: stripes, shirt: white, second: orange, shorts: white, socks: white}, keeper_kit: {shirt: grey, trim: white, shorts: black, socks: grey}, flag: {colours: {o: orange, g: grey, k: black, w: white, n: navy}, rows: [oooooooooooooooooo, oonnnoggggggonnnoo, onnnnoggggggonnnno, onnnnggggggggnnnno, onnnngkggggkgnnnno, onnnnggggggggnnnno, oonnnggggggggnnnoo, ooonowwoggowwonooo, ooooowooggoowooooo, oooowwooggoowwoooo, oooooooggggooooooo, oooooooooooooooooo]}, players: [{name: Hathiwala, number: 8, role: defender, gender: man, build: slight, hairstyle: mohawk, hair: black, skin: deep, boots: teal, trait: dribbler, ratings: {pace: 61.2, agility: 63.2, strength: 42.6, control: 73.6, passing: 55.6, shooting: 47.6, tackling: 48.6, keeping: 48.6}}, {name: Airavat, number: 9, role: striker, gender: man, build: tall, hairstyle: afro, hair: black, skin: deep, boots: teal, trait: target_man, ratings: {pace: 45.4, agility: 51.4, strength: 81.4, control: 57.6, passing: 44.1, shooting: 71.9, tackling: 38.5, keeping: 53.4}}, {name: Garjan, number: 10, role: striker, gender: woman, build: average, hairstyle: bun, hair: brown, skin: tan, face: rosy, ratings: {pace: 58, agility: 51, strength: 58, control: 56.1, passing: 47, shooting: 64.9, tackling: 39.8, keeping: 53}}, {name: Chhatri, number: 15, role: striker, gender: woman, build: average, hairstyle: ponytail, hair: blond, skin: tan, glasses: shades, ratings: {pace: 55, agility: 49, strength: 50, control: 54, passing: 43, shooting: 61, tackling: 34, keeping: 51}}, {name: Fjelvik, number: 12, role: defender, gender: man, build: tall, hairstyle: quiff, hair: grey, skin: pale, glasses: spectacles, headwear: bandana, ratings: {pace: 35.2, agility: 40.2, strength: 50.2, control: 35.2, passing: 35.2, shooting: 35.2, tackling: 50.2, keeping: 25.2}}, {name: Ogunirin, number: 2, role: defender, gender: woman, build: average, hairstyle: bunches, hair: black, skin: deep, boots: yellow, ratings: {pace: 53.7, agility: 59.7, strength: 67.9, control: 53.9, passing: 58.9, shooting: 49, tackling: 69.1, keeping: 56.7}}]}
  - id: foxhollow_town
    people: false
    owners: []
    handicap: 0
    money: 1216
    books: [411, 800, -668, -17, 0]
    upgrades: [2, 1, 0, 0, 0]
    aim: 2
    rival: 17
    run: LLWLWWLLW
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 22, width: 60, pressing: 30, counter_attack: 98}
    careers: [{id: 67, age: 28, talent: 538, form: 30, fitness: [26, 0, 0, 0], season: [6, 3, 105], history: [[11, 1, 14, 10]]}, {id: 68, age: 32, talent: 600, form: 8, fitness: [53, 0, 0, 0], season: [9, 5, 15], history: [[11, 1, 24, 11]]}, {id: 71, age: 26, talent: 526, form: -6, fitness: [7, 0, 0, 0], season: [5, 5, 35], history: [[11, 1, 9, 9]]}, {id: 70, age: 31, talent: 523, form: -8, fitness: [6, 0, 0, 0], season: [3, 2, 75], history: [[11, 1, 10, 7]]}, {id: 72, age: 22, talent: 569, form: 23, fitness: [23, 0, 0, 0], season: [4, 3, 85], history: [[11, 1, 4, 3]]}, {id: 205, age: 19, talent: 454, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[11, 2, 0, 0]]}]
    team: {name: "Foxhollow Town", short_name: FOX, about: "Quiet for eighty minutes, then into the bins.", stadium: aqueduct, kit: {pattern: sash, shirt: orange, second: white, shorts: black, socks: orange}, second_kit: {shirt: forest, trim: orange, shorts: forest, socks: forest}, keeper_kit: {shirt: grey, trim: white, shorts: grey, socks: grey}, flag: {colours: {f: forest, o: orange, w: white, k: black}, rows: [ffffffffffffffffff, ffooffffffffffooff, ffowoffffffffowoff, ffowoooooooooowoff, ffooooooooooooooff, ffoookooooookoooff, fooookooooookoooof, fwwwoooooooooowwwf, fffwwwwoooowwwwfff, fffffwwwwwwwwfffff, fffffffwkkwfffffff, ffffffffffffffffff]}, players: [{name: Brushwood, number: 4, role: defender, gender: woman, build: stocky, hairstyle: puffs, hair: black, skin: tan, trait: hard_man, ratings: {pace: 52.5, agility: 52.5, strength: 57.5, control: 41.5, passing: 44.5, shooting: 35.5, tackling: 61.5, keeping: 49.5}}, {name: Vixley, number: 9, role: striker, gender: man, build: slight, hairstyle: crop, hair: grey, skin: deep, boots: orange, trait: dribbler, ratings: {pace: 64.9, agility: 64.9, strength: 38.7, control: 71.7, passing: 34.7, shooting: 56.7, tackling: 33.7, keeping: 47.7}}, {name: Earthy, number: 15, role: striker, gender: man, build: average, hairstyle: mohawk, hair: black, skin: brown, ratings: {pace: 56.5, agility: 46.5, strength: 49.5, control: 48.6, passing: 36.5, shooting: 56.7, tackling: 32.6, keeping: 49.5}}, {name: Volpetti, number: 5, role: defender, gender: woman, build: average, hairstyle: ponytail, hair: brown, skin: brown, ratings: {pace: 54.1, agility: 46.1, strength: 55.3, control: 43.3, passing: 43.3, shooting: 33.5, tackling: 59.3, keeping: 48.3}}, {name: Tallyho, number: 16, role: striker, gender: man, build: tall, hairstyle: tail, hair: brown, skin: pale, face: goatee, headwear: bandana, ratings: {pace: 56.2, agility: 45.2, strength: 50.2, control: 49.5, passing: 39.3, shooting: 56.5, tackling: 33.6, keeping: 50.2}}, {name: Diasi, number: 12, role: striker, gender: man, build: average, hairstyle: quiff, hair: black, skin: brown, ratings: {pace: 36, agility: 31, strength: 26, control: 36, passing: 21, shooting: 46, tackling: 16, keeping: 21}}]}
  - id: scholars_athene
    people: false
    owners: []
    handicap: 0
    money: 1651
    books: [828, 1130, -870, -325, -598]
    upgrades: [2, 1, 0, 1, 1]
    aim: 4
    rival: 13
    run: DWWWLDLLL
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 58, width: 35, pressing: 42, counter_attack: 12}
    careers: [{id: 77, age: 29, talent: 556, form: -6, fitness: [8, 0, 0, 0], season: [6, 3, 50], history: [[12, 1, 16, 7]]}, {id: 74, age: 32, talent: 528, form: 2, fitness: [17, 0, 0, 0], season: [3, 1, 70], history: [[12, 1, 15, 5]]}, {id: 75, age: 20, talent: 656, form: -28, fitness: [38, 0, 0, 0], season: [9, 6, 10], history: [[12, 1, 22, 12]]}, {id: 76, age: 24, talent: 566, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[12, 1, 3, 3]]}, {id: 73, age: 32, talent: 531, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[12, 1, 13, 12]]}, {id: 52, age: 20, talent: 653, form: -1, fitness: [38, 0, 0, 0], season: [9, 7, 215], history: [[8, 1, 2, 2], [12, 2, 9, 7]]}]
    team: {name: "Scholars Athene", short_name: ATH, about: "Has proved that it should have won, with footnotes.", stadium: aqueduct, kit: {pattern: halves, shirt: sky, second: navy, shorts: navy, socks: sky}, second_kit: {shirt: cream, trim: brown, shorts: brown, socks: cream}, keeper_kit: {shirt: orange, trim: black, shorts: orange, socks: orange}, flag: {colours: {s: sky, b: brown, w: white, k: black, y: yellow}, rows: [ssssssssssssssssss, sssbbssssssssbbsss, sssbbbbbbbbbbbbsss, sssbwwwwbbwwwwbsss, sssbwkkwbbwkkwbsss, sssbwkkwyywkkwbsss, sssbbwwbyybwwbbsss, sssbbbbbbbbbbbbsss, sssbbbbbbbbbbbbsss, ssssbbbbbbbbbbssss, ssssssyyssyyssssss, ssssssssssssssssss]}, players: [{name: Lexikou, number: 8, role: defender, gender: woman, build: tall, hairstyle: puffs, hair: blond, skin: pale, face: rosy, glasses: spectacles, boots: red, trait: playmaker, ratings: {pace: 41.4, agility: 51.4, strength: 49.4, control: 72.5, passing: 85.4, shooting: 52.5, tackling: 51.5, keeping: 51.4}}, {name: Vellum, number: 5, role: defender, gender: woman, build: average, hairstyle: bun, hair: ginger, skin: tan, boots: yellow, ratings: {pace: 44.8, agility: 47.8, strength: 54.6, control: 45.6, passing: 55.6, shooting: 38.6, tackling: 60.6, keeping: 49.6}}, {name: Lemma, number: 9, role: striker, gender: woman, build: tall, hairstyle: cornrows, hair: black, skin: tan, ratings: {pace: 54.2, agility: 54.2, strength: 57.5, control: 57.1, passing: 55.2, shooting: 71, tackling: 38.9, keeping: 54.2}}, {name: Glaukos, number: 2, role: defender, gender: man, build: average, hairstyle: mohawk, hair: grey, skin: deep, face: rosy, ratings: {pace: 43.5, agility: 51.5, strength: 55.7, control: 45.7, passing: 57.7, shooting: 39.7, tackling: 61.7, keeping: 51.5}}, {name: Ibid, number: 4, role: defender, gender: woman, build: slight, hairstyle: curls, hair: blond, skin: tan, face: rosy, trait: hard_man, ratings: {pace: 44.8, agility: 47.8, strength: 55.6, control: 43.7, passing: 55.6, shooting: 40.7, tackling: 61.6, keeping: 49.6}}, {name: Beaconby, number: 3, role: defender, gender: woman, build: slight, hairstyle: braids, hair: black, skin: tan, headwear: headscarf, ratings: {pace: 55.6, agility: 50.6, strength: 63.4, control: 47, passing: 49.7, shooting: 38.2, tackling: 69.2, keeping: 52.6}}]}
  - id: honeywell_hive
    people: false
    owners: []
    handicap: 0
    money: 1371
    books: [807, 1595, -676, -325, 0]
    upgrades: [2, 1, 0, 1, 1]
    aim: 4
    rival: 10
    run: DLLLWWDW
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 78, width: 35, pressing: 98, counter_attack: 50}
    careers: [{id: 79, age: 28, talent: 550, form: 9, fitness: [30, 0, 0, 0], season: [8, 2, 75], history: [[13, 1, 22, 13]]}, {id: 80, age: 26, talent: 603, form: 48, fitness: [30, 0, 0, 0], season: [8, 11, 220], history: [[13, 1, 24, 22]]}, {id: 23, age: 32, talent: 575, form: 23, fitness: [30, 0, 0, 0], season: [8, 5, 35], history: [[3, 1, 0, 0], [13, 1, 12, 10]]}, {id: 82, age: 33, talent: 460, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[13, 1, 2, 0]]}, {id: 84, age: 29, talent: 480, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[13, 1, 2, 2]]}, {id: 207, age: 17, talent: 530, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[13, 2, 0, 0]]}]
    team: {name: "Honeywell Hive", short_name: HIV, about: "Everybody chases the ball. It is called a swarm, and it is a plan.", stadium: kestrel, kit: {pattern: hoops, shirt: yellow, second: black, shorts: black, socks: yellow}, second_kit: {shirt: white, trim: yellow, shorts: white, socks: white}, keeper_kit: {shirt: teal, trim: black, shorts: black, socks: teal}, flag: {colours: {t: teal, y: yellow, k: black, w: white}, rows: [tttttttttttttttttt, tttttwwwtwwwtttttt, tttttwwwtwwwtttttt, ttttttwwtwwtttkttt, tttttykkyykktktttt, ttttyykkyykkyyyttt, ttkyyykkyykkyykytt, ttkyyykkyykkyyyytt, ttttyykkyykkyyyttt, tttttykkyykktttttt, ttttttktttkttttttt, tttttttttttttttttt]}, players: [{name: Waxley, number: 4, role: defender, gender: woman, build: stocky, hairstyle: puffs, hair: black, skin: brown, boots: gold, trait: hard_man, ratings: {pace: 43.1, agility: 46.1, strength: 65.1, control: 42.2, passing: 45.1, shooting: 31.3, tackling: 70.2, keeping: 45.1}}, {name: Stinger, number: 9, role: striker, gender: man, build: slight, hairstyle: crop, hair: brown, skin: brown, boots: orange, trait: dribbler, ratings: {pace: 59.1, agility: 67.1, strength: 34.1, control: 71.5, passing: 38.2, shooting: 58.9, tackling: 27.4, keeping: 45.1}}, {name: Jinghai, number: 17, role: striker, gender: man, build: stocky, hairstyle: mohawk, hair: black, skin: tan, ratings: {pace: 55.4, agility: 49.4, strength: 54.2, control: 58.2, passing: 53.2, shooting: 65.2, tackling: 34.2, keeping: 53.2}}, {name: Pollen, number: 5, role: defender, gender: woman, build: slight, hairstyle: ponytail, hair: brown, skin: tan, face: rosy, ratings: {pace: 41.3, agility: 41.3, strength: 47.7, control: 42.7, passing: 42.7, shooting: 31.7, tackling: 52.7, keeping: 42.7}}, {name: Mitsuba, number: 16, role: striker, gender: woman, build: average, hairstyle: locs, hair: black, skin: deep, face: rosy, glasses: shades, ratings: {pace: 46.1, agility: 46.1, strength: 40.1, control: 48.1, passing: 38.1, shooting: 55.1, tackling: 26.1, keeping: 45.1}}, {name: Fjelmark, number: 12, role: defender, gender: man, build: stocky, hairstyle: crop, hair: ginger, skin: deep, headwear: head_guard, boots: sky, ratings: {pace: 36, agility: 26, strength: 41, control: 31, passing: 31, shooting: 31, tackling: 51, keeping: 26}}]}
  - id: fjordvik_sails
    people: false
    owners: []
    handicap: 0
    money: 1266
    books: [1375, 1795, -811, -1967, -1166]
    upgrades: [3, 1, 0, 1, 0]
    aim: 6
    rival: 8
    run: LDWLLLWLL
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 48, width: 80, pressing: 62, counter_attack: 85}
    careers: [{id: 85, age: 32, talent: 509, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[14, 1, 11, 10]]}, {id: 86, age: 31, talent: 532, form: -13, fitness: [24, 0, 0, 0], season: [6, 6, 10], history: [[14, 1, 19, 14]]}, {id: 87, age: 26, talent: 545, form: -9, fitness: [13, 0, 0, 0], season: [7, 7, -15], history: [[14, 1, 18, 19]]}, {id: 89, age: 24, talent: 555, form: -15, fitness: [34, 0, 0, 0], season: [5, 3, -115], history: [[14, 1, 10, 6]]}, {id: 208, age: 19, talent: 527, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[14, 2, 0, 0]]}, {id: 209, age: 19, talent: 586, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[14, 2, 0, 0]]}, {id: 4, age: 32, talent: 613, form: -21, fitness: [53, 0, 0, 0], season: [9, 2, -180], history: [[0, 1, 8, 8], [14, 2, 9, 2]]}]
    team: {name: "Fjordvik Sails", short_name: FJO, about: "Turns up by boat and leaves with the points.", stadium: herring, kit: {pattern: stripes, shirt: teal, second: white, shorts: navy, socks: teal}, second_kit: {shirt: red, trim: white, shorts: red, socks: red}, keeper_kit: {pattern: checks, shirt: yellow, second: white, shorts: yellow, socks: yellow}, flag: {colours: {s: sky, r: red, w: white, b: brown, l: blue}, rows: [ssssssssssssssssss, ssssssssbbssssssss, ssssrwwrrrrwwrssss, ssssrwwrrrrwwrssss, ssssrwwrrrrwwrssss, bbssrwwrrrrwwrssbb, sbssrwwrrrrwwrssbs, sbbsssssbbsssssbbs, ssbbbbbbbbbbbbbbss, sssbbbbbbbbbbbbsss, llllllllllllllllll, llllllllllllllllll]}, players: [{name: Skarvoy, number: 4, role: defender, gender: man, build: slight, hairstyle: spikes, hair: grey, skin: tan, face: goatee, trait: hard_man, ratings: {pace: 48.8, agility: 49.8, strength: 54.6, control: 38.7, passing: 42.6, shooting: 32.8, tackling: 58.6, keeping: 45.6}}, {name: Brisling, number: 9, role: striker, gender: woman, build: tall, hairstyle: long, hair: ginger, skin: pale, boots: teal, trait: target_man, ratings: {pace: 44, agility: 47, strength: 73.2, control: 46.2, passing: 39.2, shooting: 66.3, tackling: 29.2, keeping: 46.2}}, {name: Eldrid, number: 10, role: striker, gender: woman, build: average, hairstyle: ponytail, hair: brown, skin: tan, boots: orange, ratings: {pace: 57.4, agility: 49.4, strength: 52.4, control: 47.5, passing: 39.4, shooting: 60.8, tackling: 30.4, keeping: 47.4}}, {name: Vindheim, number: 15, role: striker, gender: woman, build: stocky, hairstyle: cornrows, hair: blond, skin: tan, face: rosy, ratings: {pace: 56.4, agility: 49.4, strength: 46.2, control: 48.4, passing: 40.3, shooting: 60.4, tackling: 32.4, keeping: 47.4}}, {name: Kuroda, number: 12, role: defender, gender: woman, build: slight, hairstyle: bun, hair: brown, skin: deep, boots: white, ratings: {pace: 42.8, agility: 37.8, strength: 52.8, control: 32.8, passing: 37.8, shooting: 32.8, tackling: 47.8, keeping: 22.8}}, {name: Lindlund, number: 13, role: striker, gender: man, build: stocky, hairstyle: bald, hair: black, skin: deep, boots: white, ratings: {pace: 46.1, agility: 56.1, strength: 41.1, control: 46.1, passing: 36.1, shooting: 56.1, tackling: 31.1, keeping: 31.1}}, {name: Okonwe, number: 8, role: defender, gender: woman, build: average, hairstyle: bob, hair: ginger, skin: pale, headwear: headband, boots: red, trait: playmaker, ratings: {pace: 50.6, agility: 55.6, strength: 57.4, control: 79.4, passing: 87.4, shooting: 56.5, tackling: 55.4, keeping: 56.4}}]}
  - id: castel_rocca
    people: false
    owners: []
    handicap: 0
    money: 317
    books: [606, 1485, -759, -175, -1425]
    upgrades: [2, 1, 0, 1, 0]
    aim: 6
    rival: 12
    run: LLLLWWWL
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 12, width: 30, pressing: 25, counter_attack: 72}
    careers: [{id: 91, age: 26, talent: 581, form: 6, fitness: [30, 0, 0, 0], season: [8, 2, -5], history: [[15, 1, 21, 17]]}, {id: 88, age: 26, talent: 542, form: 40, fitness: [29, 0, 0, 0], season: [6, 6, 195], history: [[14, 1, 4, 5], [15, 1, 12, 12]]}, {id: 93, age: 28, talent: 506, form: 0, fitness: [0, 0, 0, 0], season: [1, 1, -5], history: [[15, 1, 13, 5]]}, {id: 96, age: 22, talent: 548, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[15, 1, 6, 6]]}, {id: 92, age: 26, talent: 523, form: -2, fitness: [0, 0, 0, 0], season: [2, 0, -60], history: [[15, 1, 14, 10]]}, {id: 210, age: 18, talent: 523, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[15, 2, 0, 0]]}, {id: 78, age: 23, talent: 599, form: 10, fitness: [29, 0, 0, 0], season: [7, 5, -5], history: [[12, 1, 6, 2], [15, 2, 7, 5]]}]
    team: {name: "Castel Rocca", short_name: ROC, about: "Last conceded in a siege, and still disputes it.", stadium: aqueduct, kit: {pattern: checks, shirt: violet, second: white, shorts: violet, socks: violet}, second_kit: {shirt: grey, trim: violet, shorts: grey, socks: grey}, keeper_kit: {pattern: band, shirt: yellow, second: black, shorts: black, socks: yellow}, flag: {colours: {v: violet, w: white, k: black}, rows: [vvvvvvvvvvvvvvvvvv, vvwvwvwvvvvwvwvwvv, vvwwwwwvvvvwwwwwvv, vvvwwwvvvvvvwwwvvv, vvvwkwvwvvwvwkwvvv, vvvwwwwwwwwwwwwvvv, vvvwwwwwwwwwwwwvvv, vvvwwwwwkkwwwwwvvv, vvvwwwwkkkkwwwwvvv, vvvwwwwkkkkwwwwvvv, vvwwwwwkkkkwwwwwvv, vvvvvvvvvvvvvvvvvv]}, players: [{name: Fossato, number: 4, role: defender, gender: woman, build: stocky, hairstyle: puffs, hair: black, skin: brown, glasses: shades, boots: white, trait: hard_man, ratings: {pace: 45.4, agility: 44.4, strength: 68.7, control: 40.3, passing: 42.9, shooting: 30.5, tackling: 77.3, keeping: 46.4}}, {name: Tindra, number: 6, role: defender, gender: man, build: stocky, hairstyle: quiff, hair: grey, skin: deep, face: stubble, ratings: {pace: 55.4, agility: 49.4, strength: 55.6, control: 43, passing: 44.8, shooting: 36.3, tackling: 60, keeping: 47.4}}, {name: Balestra, number: 9, role: striker, gender: man, build: tall, hairstyle: crop, hair: black, skin: deep, face: goatee, boots: orange, trait: target_man, ratings: {pace: 41.4, agility: 44.4, strength: 72.4, control: 45.4, passing: 35.4, shooting: 62.4, tackling: 35.4, keeping: 46.4}}, {name: Arietti, number: 10, role: striker, gender: woman, build: tall, hairstyle: locs, hair: brown, skin: pale, headwear: bandana, ratings: {pace: 51.2, agility: 48.2, strength: 48.2, control: 46.3, passing: 39.2, shooting: 54.6, tackling: 37.5, keeping: 47.2}}, {name: Portcullo, number: 5, role: defender, gender: man, build: slight, hairstyle: band, hair: brown, skin: tan, trait: hard_man, ratings: {pace: 49.4, agility: 44.4, strength: 54.4, control: 39.9, passing: 42.7, shooting: 30, tackling: 61.9, keeping: 46.4}}, {name: Diasi, number: 12, role: defender, gender: woman, build: tall, hairstyle: tail, hair: grey, skin: deep, ratings: {pace: 41.7, agility: 26.7, strength: 51.7, control: 26.7, passing: 36.7, shooting: 21.7, tackling: 46.7, keeping: 21.7}}, {name: "Euréka", number: 11, role: striker, gender: man, build: slight, hairstyle: crop, hair: grey, skin: tan, ratings: {pace: 51.3, agility: 56.3, strength: 50.7, control: 53.7, passing: 52.7, shooting: 65.8, tackling: 34.7, keeping: 52.3}}]}
  - id: junction_loco
    people: false
    owners: []
    handicap: 0
    money: 379
    books: [333, 520, -460, -17, 0]
    upgrades: [1, 1, 0, 0, 0]
    aim: 4
    rival: 17
    run: DWLDLWDW
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 55, width: 15, pressing: 72, counter_attack: 62}
    careers: [{id: 97, age: 24, talent: 571, form: 49, fitness: [38, 0, 0, 0], season: [8, 7, 295], history: [[16, 1, 21, 17]]}, {id: 98, age: 31, talent: 474, form: 12, fitness: [6, 0, 0, 0], season: [4, 4, 55], history: [[16, 1, 15, 8]]}, {id: 99, age: 26, talent: 510, form: -8, fitness: [33, 0, 0, 0], season: [7, 2, -70], history: [[16, 1, 17, 9]]}, {id: 101, age: 24, talent: 508, form: 31, fitness: [20, 0, 0, 0], season: [4, 3, 245], history: [[16, 1, 8, 5]]}, {id: 102, age: 33, talent: 463, form: 8, fitness: [0, 0, 0, 0], season: [1, 1, 55], history: [[16, 1, 6, 2]]}, {id: 211, age: 19, talent: 423, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[16, 2, 0, 0]]}]
    team: {name: "Junction Loco", short_name: JUN, about: "The late winner is expected shortly. It apologises for the delay.", stadium: thunderhead, kit: {pattern: stripes, shirt: black, second: white, shorts: black, socks: black}, second_kit: {pattern: band, shirt: red, second: cream, shorts: black, socks: red}, keeper_kit: {pattern: checks, shirt: sky, second: black, shorts: sky, socks: sky}, flag: {colours: {c: cream, k: black, r: red, y: yellow, g: grey}, rows: [cccccccccccccccccc, cccccccgggcggccccc, ccrrrrrccccggccccc, cccryyrccccckkcccc, cccryyrcckcckkcccc, cccrrrrrrrrrrrrccc, cccrrrrrrrrrrrrycc, cckkkkkkkkkkkkkccc, ccckkkkcckkckkkkcc, ccckggkcckkckkckcc, cccckkcccccccccccc, cccccccccccccccccc]}, players: [{name: Shuntley, number: 4, role: defender, gender: man, build: stocky, hairstyle: bald, hair: black, skin: tan, face: moustache, boots: teal, trait: hard_man, ratings: {pace: 45.2, agility: 44.2, strength: 66.6, control: 43.9, passing: 44.7, shooting: 36.9, tackling: 69.9, keeping: 46.2}}, {name: Signalle, number: 5, role: defender, gender: woman, build: average, hairstyle: puffs, hair: black, skin: tan, ratings: {pace: 46.4, agility: 41.4, strength: 48.6, control: 38.6, passing: 41.6, shooting: 36.6, tackling: 55.6, keeping: 44.6}}, {name: Firebox, number: 9, role: striker, gender: woman, build: stocky, hairstyle: locs, hair: black, skin: deep, boots: white, trait: long_shot, ratings: {pace: 50.8, agility: 43.8, strength: 45.8, control: 45, passing: 35.9, shooting: 61, tackling: 29, keeping: 45.8}}, {name: Buffery, number: 8, role: defender, gender: woman, build: average, hairstyle: bun, hair: grey, skin: brown, face: rosy, boots: red, trait: long_shot, ratings: {pace: 45.1, agility: 44.1, strength: 53.5, control: 52.6, passing: 52.6, shooting: 73.6, tackling: 46.6, keeping: 46.1}}, {name: Ekspres, number: 10, role: striker, gender: woman, build: tall, hairstyle: curls, hair: grey, skin: tan, face: rosy, ratings: {pace: 45, agility: 39, strength: 44.4, control: 42.4, passing: 34.4, shooting: 57.4, tackling: 29.4, keeping: 43.4}}, {name: Takamori, number: 12, role: striker, gender: man, build: slight, hairstyle: crop, hair: blond, skin: deep, face: moustache, ratings: {pace: 34.4, agility: 34.4, strength: 29.4, control: 34.4, passing: 19.4, shooting: 34.4, tackling: 24.4, keeping: 24.4}}]}
  - id: sakura_springs
    people: false
    owners: []
    handicap: 0
    money: 801
    books: [470, 654, -549, -17, 0]
    upgrades: [1, 1, 0, 0, 0]
    aim: 4
    rival: 16
    run: WLWLLDLLL
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 64, width: 72, pressing: 35, counter_attack: 25}
    careers: [{id: 103, age: 20, talent: 563, form: -3, fitness: [47, 0, 0, 0], season: [8, 5, 60], history: [[17, 1, 20, 19]]}, {id: 104, age: 23, talent: 610, form: -22, fitness: [53, 0, 0, 0], season: [9, 7, -20], history: [[17, 1, 26, 19]]}, {id: 105, age: 20, talent: 573, form: -12, fitness: [15, 0, 0, 0], season: [8, 4, -80], history: [[17, 1, 21, 13]]}, {id: 106, age: 28, talent: 465, form: -1, fitness: [0, 0, 0, 0], season: [1, 0, -35], history: [[17, 1, 6, 1]]}, {id: 107, age: 22, talent: 517, form: -13, fitness: [19, 0, 0, 0], season: [1, 0, -40], history: [[17, 1, 4, 2]]}, {id: 108, age: 23, talent: 496, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[17, 1, 1, 1]]}]
    team: {name: "Sakura Springs", short_name: SAK, about: "Glorious for two weeks every April.", stadium: kestrel, kit: {shirt: pink, trim: white, shorts: white, socks: pink}, second_kit: {pattern: band, shirt: navy, second: pink, shorts: navy, socks: navy}, keeper_kit: {pattern: hoops, shirt: lime, second: white, shorts: black, socks: lime}, flag: {colours: {w: white, p: pink, y: yellow}, rows: [wwwwwwwwwwwwwwwwww, wwwwwwwppppwwwwwww, wwwwwwppppppwwwwww, wwwwwwppppppwwwwww, wwppppwppppwppppww, wwppppppyyppppppww, wwwppppyyyyppppwww, wwwwwwppyyppwwwwww, wwwwppppppppppwwww, wwwwppppwwppppwwww, wwwwwpppwwpppwwwww, wwwwwwwwwwwwwwwwww]}, players: [{name: Onsen, number: 4, role: defender, gender: woman, build: stocky, hairstyle: bun, hair: ginger, skin: pale, trait: hard_man, ratings: {pace: 45.9, agility: 43.9, strength: 52, control: 41.8, passing: 50.9, shooting: 36.8, tackling: 57.5, keeping: 45.9}}, {name: Tsubame, number: 9, role: striker, gender: man, build: slight, hairstyle: bald, hair: brown, skin: tan, face: moustache, headwear: turban, boots: red, trait: dribbler, ratings: {pace: 58.2, agility: 60.2, strength: 35.8, control: 70.9, passing: 42.9, shooting: 59.2, tackling: 28.9, keeping: 44.2}}, {name: Hotaru, number: 10, role: striker, gender: woman, build: average, hairstyle: locs, hair: grey, skin: deep, boots: teal, ratings: {pace: 47.9, agility: 47.9, strength: 44, control: 48.8, passing: 45.8, shooting: 60.8, tackling: 31.6, keeping: 45.9}}, {name: Wakaba, number: 8, role: defender, gender: woman, build: stocky, hairstyle: cornrows, hair: black, skin: deep, glasses: spectacles, boots: yellow, trait: playmaker, ratings: {pace: 38.3, agility: 41.3, strength: 40.3, control: 64.3, passing: 72.3, shooting: 43.3, tackling: 40.3, keeping: 43.3}}, {name: Kaede, number: 15, role: striker, gender: woman, build: stocky, hairstyle: crop, hair: ginger, skin: tan, ratings: {pace: 45, agility: 40, strength: 41, control: 45.1, passing: 40.1, shooting: 55.1, tackling: 25.3, keeping: 44}}, {name: Nadeshi, number: 16, role: striker, gender: woman, build: average, hairstyle: braids, hair: brown, skin: deep, ratings: {pace: 43.4, agility: 38.4, strength: 40.4, control: 44.4, passing: 41.4, shooting: 53.4, tackling: 24.4, keeping: 43.4}}]}
  - id: molendam_millers
    people: false
    owners: []
    handicap: 0
    money: 600
    books: [446, 896, -524, -325, 0]
    upgrades: [1, 1, 0, 1, 1]
    aim: 6
    rival: 15
    run: DLWWLLWDL
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 66, width: 95, pressing: 45, counter_attack: 22}
    careers: [{id: 109, age: 23, talent: 532, form: 16, fitness: [33, 0, 0, 0], season: [8, 5, 195], history: [[18, 1, 18, 15]]}, {id: 110, age: 20, talent: 603, form: -20, fitness: [38, 0, 0, 0], season: [9, 3, -95], history: [[18, 1, 24, 9]]}, {id: 111, age: 21, talent: 566, form: 7, fitness: [38, 0, 0, 0], season: [9, 10, 150], history: [[18, 1, 21, 17]]}, {id: 112, age: 26, talent: 494, form: -5, fitness: [0, 0, 0, 0], season: [1, 0, -55], history: [[18, 1, 6, 5]]}, {id: 113, age: 28, talent: 472, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[18, 1, 2, 2]]}, {id: 114, age: 26, talent: 480, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[18, 1, 1, 1]]}]
    team: {name: "Molendam Millers", short_name: MOL, about: "Goes round and round until the other side is flour.", stadium: aqueduct, kit: {pattern: checks, shirt: orange, second: white, shorts: white, socks: orange}, second_kit: {shirt: blue, trim: orange, shorts: blue, socks: blue}, keeper_kit: {shirt: yellow, trim: black, shorts: black, socks: yellow}, flag: {colours: {b: blue, w: white, o: orange, k: black}, rows: [bbbbbbbbbbbbbbbbbb, bbbwwbbbbbbbbwwbbb, bbwwwwbbbbbbwwwwbb, bbbwwwwbbbbwwwwbbb, bbbbbwwwwwwwwbbbbb, bbbbbbbwkkwbbbbbbb, bbbbbwwwwwwwwbbbbb, bbbwwwwoooowwwwbbb, bbwwwwboooobwwwwbb, bbwwbboooooobbwwbb, bbbbboookkooobbbbb, bbbbbbbbbbbbbbbbbb]}, players: [{name: Tarwe, number: 4, role: defender, gender: woman, build: average, hairstyle: bob, hair: brown, skin: tan, face: rosy, headwear: bandana, boots: pink, trait: hard_man, ratings: {pace: 42.4, agility: 47.4, strength: 55.1, control: 44.4, passing: 51.2, shooting: 33.8, tackling: 56.4, keeping: 43.4}}, {name: Windekind, number: 9, role: striker, gender: man, build: tall, hairstyle: band, hair: brown, skin: brown, face: rosy, boots: pink, trait: target_man, ratings: {pace: 38.7, agility: 44.7, strength: 74, control: 49.8, passing: 48, shooting: 70.7, tackling: 32, keeping: 44.7}}, {name: Gortzak, number: 10, role: striker, gender: man, build: slight, hairstyle: spikes, hair: grey, skin: brown, headwear: turban, ratings: {pace: 48.6, agility: 47.6, strength: 47.8, control: 48.9, passing: 45.5, shooting: 61.5, tackling: 30.6, keeping: 44.6}}, {name: Dijkhof, number: 5, role: defender, gender: woman, build: slight, hairstyle: bun, hair: blond, skin: tan, ratings: {pace: 45.3, agility: 42.3, strength: 52.3, control: 39.5, passing: 49.3, shooting: 33.6, tackling: 53.6, keeping: 42.3}}, {name: Havermout, number: 15, role: striker, gender: woman, build: slight, hairstyle: locs, hair: blond, skin: pale, face: rosy, headwear: bandana, ratings: {pace: 45.3, agility: 39.3, strength: 45.3, control: 45.3, passing: 42.3, shooting: 56.3, tackling: 26.3, keeping: 42.3}}, {name: Sluisje, number: 16, role: striker, gender: man, build: stocky, hairstyle: mop, hair: black, skin: brown, headwear: turban, ratings: {pace: 44.3, agility: 40.3, strength: 45.3, control: 45.3, passing: 43.3, shooting: 55.3, tackling: 27.3, keeping: 42.3}}]}
  - id: cactus_wells
    people: false
    owners: []
    handicap: 0
    money: 1274
    books: [424, 702, -349, -17, 337]
    upgrades: [1, 1, 0, 0, 0]
    aim: 4
    rival: 16
    run: LLLDWDWD
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 33, width: 42, pressing: 68, counter_attack: 58}
    careers: [{id: 115, age: 31, talent: 501, form: 31, fitness: [38, 0, 0, 0], season: [8, 2, 10], history: [[19, 1, 23, 9]]}, {id: 116, age: 20, talent: 569, form: 41, fitness: [38, 0, 0, 0], season: [8, 9, 145], history: [[19, 1, 22, 13]]}, {id: 117, age: 23, talent: 510, form: 10, fitness: [6, 0, 0, 0], season: [4, 2, -30], history: [[19, 1, 13, 13]]}, {id: 120, age: 21, talent: 543, form: -5, fitness: [20, 0, 0, 0], season: [4, 2, -50], history: [[19, 1, 10, 7]]}, {id: 214, age: 17, talent: 471, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[19, 2, 0, 0]]}]
    team: {name: "Cactus Wells", short_name: CAC, about: "Prickly at the back, and used to long dry spells up front.", stadium: solana, kit: {pattern: halves, shirt: lime, second: brown, shorts: brown, socks: lime}, second_kit: {shirt: cream, trim: green, shorts: cream, socks: cream}, keeper_kit: {shirt: orange, trim: black, shorts: orange, socks: orange}, flag: {colours: {g: gold, f: forest, b: brown}, rows: [gggggggggggggggggg, ggggggggffgggggggg, ggggggggffgggffggg, gggffgggffgggffggg, gggffgggffgggffggg, gggffgggfffffffggg, gggfffffffffffgggg, ggggffffffgggggggg, ggggggggffgggggggg, ggggggggffgggggggg, gggbbbbbbbbbbbbggg, gggggggggggggggggg]}, players: [{name: Mesquite, number: 4, role: defender, gender: man, build: stocky, hairstyle: mop, hair: black, skin: deep, face: beard, boots: white, trait: hard_man, ratings: {pace: 39.2, agility: 38.2, strength: 62.4, control: 34.4, passing: 38.4, shooting: 29.4, tackling: 66.4, keeping: 38.4}}, {name: Arroyito, number: 5, role: defender, gender: man, build: slight, hairstyle: crop, hair: black, skin: pale, face: moustache, boots: teal, ratings: {pace: 47.9, agility: 42.9, strength: 53.5, control: 38.1, passing: 43.9, shooting: 36.7, tackling: 61.8, keeping: 41.9}}, {name: Coyotl, number: 9, role: striker, gender: woman, build: stocky, hairstyle: bun, hair: grey, skin: deep, boots: yellow, trait: long_shot, ratings: {pace: 48.4, agility: 41.4, strength: 47.9, control: 41.9, passing: 33.9, shooting: 58.2, tackling: 29.9, keeping: 40.4}}, {name: Rattler, number: 10, role: striker, gender: woman, build: average, hairstyle: crop, hair: black, skin: brown, ratings: {pace: 48.7, agility: 45.7, strength: 44.7, control: 43.1, passing: 38.1, shooting: 58.3, tackling: 34.6, keeping: 41.7}}, {name: Doreira, number: 12, role: striker, gender: woman, build: average, hairstyle: bunches, hair: grey, skin: deep, boots: white, ratings: {pace: 29.1, agility: 39.1, strength: 29.1, control: 29.1, passing: 19.1, shooting: 39.1, tackling: 19.1, keeping: 19.1}}]}
  - id: pineapple_wharf
    people: false
    owners: []
    handicap: 0
    money: 921
    books: [169, 416, -339, -17, 327]
    upgrades: [1, 1, 0, 0, 0]
    aim: 2
    rival: 22
    run: LWLWLLWW
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 74, width: 82, pressing: 38, counter_attack: 52}
    careers: [{id: 121, age: 27, talent: 445, form: 60, fitness: [33, 0, 0, 0], season: [6, 8, 330], history: [[20, 1, 17, 16]]}, {id: 122, age: 24, talent: 561, form: -4, fitness: [38, 0, 0, 0], season: [8, 1, -125], history: [[20, 1, 22, 6]]}, {id: 123, age: 24, talent: 486, form: 38, fitness: [33, 0, 0, 0], season: [7, 5, 75], history: [[20, 1, 19, 10]]}, {id: 124, age: 26, talent: 446, form: -7, fitness: [0, 0, 0, 0], season: [2, 1, -90], history: [[20, 1, 7, 3]]}, {id: 126, age: 24, talent: 453, form: -3, fitness: [0, 0, 0, 0], season: [1, 1, -25], history: [[20, 1, 2, 1]]}]
    team: {name: "Pineapple Wharf", short_name: PIN, about: "Spiky outside, sweet in the middle, and divisive on pizza night.", stadium: solana, kit: {pattern: sash, shirt: yellow, second: green, shorts: green, socks: yellow}, second_kit: {pattern: checks, shirt: pink, second: white, shorts: pink, socks: pink}, keeper_kit: {shirt: violet, trim: white, shorts: black, socks: violet}, flag: {colours: {v: violet, y: yellow, l: lime, o: orange}, rows: [vvvvvvvvvvvvvvvvvv, vvvvvlvvllvvlvvvvv, vvvvvllvllvllvvvvv, vvvvvvvllllvvvvvvv, vvvvvvyyyyyyvvvvvv, vvvvvyoyooyoyvvvvv, vvvvvoyoyyoyovvvvv, vvvvvyoyooyoyvvvvv, vvvvvoyoyyoyovvvvv, vvvvvyoyooyoyvvvvv, vvvvvvyyyyyyvvvvvv, vvvvvvvvvvvvvvvvvv]}, players: [{name: Tamarind, number: 4, role: defender, gender: man, build: tall, hairstyle: mop, hair: brown, skin: tan, face: goatee, trait: hard_man, ratings: {pace: 39.2, agility: 44.2, strength: 50.3, control: 36.5, passing: 36.3, shooting: 26.7, tackling: 50.4, keeping: 38.2}}, {name: Papaya, number: 9, role: striker, gender: woman, build: slight, hairstyle: bunches, hair: black, skin: brown, boots: orange, trait: dribbler, ratings: {pace: 55.2, agility: 58.2, strength: 35.9, control: 62.7, passing: 29.9, shooting: 55, tackling: 25.4, keeping: 38.2}}, {name: Zouk, number: 10, role: striker, gender: woman, build: tall, hairstyle: puffs, hair: black, skin: pale, face: rosy, headwear: headband, boots: orange, trait: target_man, ratings: {pace: 33.2, agility: 40.2, strength: 67.1, control: 41.9, passing: 33.9, shooting: 61.1, tackling: 22, keeping: 38.2}}, {name: Sorrel, number: 5, role: defender, gender: woman, build: average, hairstyle: locs, hair: black, skin: pale, ratings: {pace: 39.2, agility: 43.2, strength: 49.2, control: 36.2, passing: 36.2, shooting: 28.2, tackling: 49.3, keeping: 38.2}}, {name: Ackee, number: 16, role: striker, gender: man, build: slight, hairstyle: bald, hair: blond, skin: pale, face: beard, boots: white, ratings: {pace: 42.2, agility: 36.2, strength: 42.4, control: 40.4, passing: 29.4, shooting: 50.4, tackling: 22.4, keeping: 38.2}}]}
  - id: whalebone_bay
    people: false
    owners: []
    handicap: 0
    money: 620
    books: [824, 858, -379, -1067, 0]
    upgrades: [2, 1, 0, 1, 0]
    aim: 6
    rival: 18
    run: LWLWLLWD
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 8, width: 50, pressing: 20, counter_attack: 82}
    careers: [{id: 127, age: 24, talent: 501, form: -14, fitness: [36, 0, 0, 0], season: [7, 3, -120], history: [[21, 1, 21, 13]]}, {id: 128, age: 30, talent: 458, form: 11, fitness: [20, 0, 0, 0], season: [5, 3, -85], history: [[21, 1, 17, 10]]}, {id: 129, age: 27, talent: 470, form: 9, fitness: [33, 0, 0, 0], season: [6, 4, 0], history: [[21, 1, 18, 19]]}, {id: 130, age: 20, talent: 550, form: 20, fitness: [6, 0, 0, 0], season: [4, 3, 140], history: [[21, 1, 7, 5]]}, {id: 131, age: 32, talent: 425, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[21, 1, 1, 1]]}, {id: 132, age: 28, talent: 453, form: -10, fitness: [0, 0, 0, 0], season: [2, 0, -120], history: [[21, 1, 5, 2]]}]
    team: {name: "Whalebone Bay", short_name: WHA, about: "Sits very deep, and comes up about once a half.", stadium: herring, kit: {pattern: band, shirt: navy, second: sky, shorts: navy, socks: navy}, second_kit: {pattern: hoops, shirt: white, second: teal, shorts: teal, socks: white}, keeper_kit: {pattern: band, shirt: green, second: white, shorts: black, socks: green}, flag: {colours: {s: sky, n: navy, w: white, b: blue}, rows: [ssssssssssssssssss, sswwswwsssssssssss, sssswsssssssnnsnns, sssswssssssssnnnss, ssnnnnnnnsssssnsss, snnnnnnnnnnssnnsss, snnwnnnnnnnnnnnsss, snnnnnnnnnnnnnssss, swwwwwnnnnnnnsssss, sswwwwwwnnnsssssss, bbbbbbbbbbbbbbbbbb, bbbbbbbbbbbbbbbbbb]}, players: [{name: Flukes, number: 4, role: defender, gender: woman, build: stocky, hairstyle: long, hair: grey, skin: tan, trait: hard_man, ratings: {pace: 49.2, agility: 41.2, strength: 50, control: 37.2, passing: 37.1, shooting: 29.7, tackling: 58.6, keeping: 40.2}}, {name: Ambergris, number: 5, role: defender, gender: woman, build: average, hairstyle: ponytail, hair: grey, skin: deep, ratings: {pace: 43.4, agility: 43.4, strength: 47, control: 38.1, passing: 35, shooting: 27.2, tackling: 55.2, keeping: 39}}, {name: Breacher, number: 9, role: striker, gender: man, build: tall, hairstyle: quiff, hair: brown, skin: tan, face: beard, boots: white, trait: target_man, ratings: {pace: 40.6, agility: 40.6, strength: 64.6, control: 41.9, passing: 29.6, shooting: 57.1, tackling: 28.7, keeping: 39.6}}, {name: Moanaroa, number: 2, role: defender, gender: man, build: average, hairstyle: quiff, hair: black, skin: pale, ratings: {pace: 46.9, agility: 38.9, strength: 49.5, control: 39.7, passing: 38.6, shooting: 28, tackling: 58, keeping: 41.9}}, {name: Narwell, number: 8, role: defender, gender: woman, build: stocky, hairstyle: bunches, hair: grey, skin: tan, boots: gold, trait: long_shot, ratings: {pace: 41, agility: 37, strength: 45.8, control: 46.8, passing: 42.8, shooting: 61.8, tackling: 42.8, keeping: 37.8}}, {name: Finback, number: 10, role: striker, gender: woman, build: average, hairstyle: bob, hair: black, skin: deep, boots: white, ratings: {pace: 49.6, agility: 40.6, strength: 44.6, control: 41.6, passing: 30.6, shooting: 50.6, tackling: 29.6, keeping: 39.6}}]}
  - id: copperpit_miners
    people: false
    owners: []
    handicap: 0
    money: 606
    books: [160, 364, -294, -17, 0]
    upgrades: [1, 1, 0, 0, 0]
    aim: 2
    rival: 24
    run: WLLWWWWL
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 20, width: 25, pressing: 60, counter_attack: 48}
    careers: [{id: 133, age: 33, talent: 463, form: 13, fitness: [38, 0, 0, 0], season: [8, 4, 230], history: [[22, 1, 23, 15]]}, {id: 134, age: 30, talent: 434, form: 35, fitness: [37, 0, 0, 0], season: [7, 12, 430], history: [[22, 1, 18, 19]]}, {id: 135, age: 31, talent: 422, form: 12, fitness: [7, 0, 0, 0], season: [5, 2, 90], history: [[22, 1, 17, 10]]}, {id: 136, age: 23, talent: 467, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[22, 1, 0, 0]]}, {id: 137, age: 25, talent: 443, form: 0, fitness: [0, 0, 0, 0], season: [1, 1, 35], history: [[22, 1, 5, 2]]}, {id: 138, age: 28, talent: 420, form: -5, fitness: [19, 0, 0, 0], season: [3, 3, 25], history: [[22, 1, 6, 3]]}]
    team: {name: "Copperpit Miners", short_name: COP, about: "Has hit rock bottom, and found it quite promising.", stadium: thunderhead, kit: {pattern: stripes, shirt: brown, second: orange, shorts: black, socks: brown}, second_kit: {shirt: sky, trim: brown, shorts: brown, socks: sky}, keeper_kit: {pattern: hoops, shirt: pink, second: white, shorts: pink, socks: pink}, flag: {colours: {k: black, w: white, o: orange}, rows: [kkkkkkkkkkkkkkkkkk, kkkkkwwwwwwwwkkkkk, kkkwwwwwwwwwwwwkkk, kkwwwkkooookkwwwkk, kkwwkkkkookkkkwwkk, kwkkkkkkookkkkkkwk, kkkkkkkkookkkkkkkk, kkkkkkkkookkkkkkkk, kkkkkkkkookkkkkkkk, kkkkkkkkookkkkkkkk, kkkkkkkkookkkkkkkk, kkkkkkkkkkkkkkkkkk]}, players: [{name: Gornik, number: 4, role: defender, gender: man, build: stocky, hairstyle: spikes, hair: blond, skin: pale, boots: red, trait: hard_man, ratings: {pace: 34, agility: 35, strength: 60.4, control: 32.4, passing: 35.5, shooting: 17.5, tackling: 61.5, keeping: 36.4}}, {name: Davylamp, number: 5, role: defender, gender: woman, build: slight, hairstyle: locs, hair: black, skin: deep, ratings: {pace: 37.6, agility: 42.6, strength: 47.2, control: 35.5, passing: 37.2, shooting: 23.6, tackling: 51.3, keeping: 38.2}}, {name: Nugget, number: 9, role: striker, gender: man, build: tall, hairstyle: crop, hair: black, skin: pale, face: beard, glasses: spectacles, boots: red, trait: target_man, ratings: {pace: 31.4, agility: 37.4, strength: 64.6, control: 37.6, passing: 32.6, shooting: 52.6, tackling: 25.6, keeping: 37.6}}, {name: Seamly, number: 2, role: defender, gender: woman, build: average, hairstyle: ponytail, hair: grey, skin: brown, headwear: headscarf, ratings: {pace: 34.8, agility: 39.8, strength: 46.8, control: 33.8, passing: 37.8, shooting: 23.8, tackling: 50.8, keeping: 38.8}}, {name: Malachite, number: 3, role: defender, gender: woman, build: slight, hairstyle: puffs, hair: brown, skin: deep, face: rosy, ratings: {pace: 38.8, agility: 35.8, strength: 45.9, control: 36.1, passing: 38, shooting: 23.1, tackling: 50.3, keeping: 38.8}}, {name: Canary, number: 10, role: striker, gender: man, build: tall, hairstyle: quiff, hair: blond, skin: pale, glasses: shades, ratings: {pace: 43.8, agility: 39.8, strength: 43.8, control: 38.8, passing: 31.8, shooting: 45.8, tackling: 24.8, keeping: 38.8}}]}
  - id: ballyharp_rovers
    people: false
    owners: []
    handicap: 0
    money: 927
    books: [406, 598, -378, -17, -527]
    upgrades: [1, 1, 0, 0, 0]
    aim: 6
    rival: 31
    run: DWLWWLDL
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 52, width: 76, pressing: 58, counter_attack: 42}
    careers: [{id: 139, age: 29, talent: 443, form: -11, fitness: [38, 4, 0, 0], season: [8, 5, 210], history: [[23, 1, 20, 15]]}, {id: 60, age: 25, talent: 555, form: -7, fitness: [38, 0, 0, 0], season: [8, 5, 35], history: [[9, 1, 0, 0], [23, 2, 8, 5]]}, {id: 141, age: 29, talent: 451, form: -22, fitness: [34, 0, 0, 0], season: [6, 4, -20], history: [[23, 1, 18, 10]]}, {id: 142, age: 31, talent: 424, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[23, 1, 5, 1]]}, {id: 143, age: 29, talent: 436, form: 5, fitness: [0, 0, 0, 0], season: [1, 2, 90], history: [[23, 1, 6, 6]]}, {id: 140, age: 32, talent: 430, form: 0, fitness: [0, 0, 0, 0], season: [1, 0, 0], history: [[23, 1, 14, 10]]}]
    team: {name: "Ballyharp Rovers", short_name: BAL, about: "Every defeat gets a ballad, and some run to forty verses.", stadium: aqueduct, kit: {pattern: hoops, shirt: green, second: white, shorts: white, socks: green}, second_kit: {pattern: sash, shirt: black, second: gold, shorts: black, socks: black}, keeper_kit: {pattern: band, shirt: teal, second: black, shorts: teal, socks: teal}, flag: {colours: {f: forest, y: yellow, w: white}, rows: [ffffffffffffffffff, fffyyyyfffffyyffff, fffyyyyyyfyyyyffff, fffyyfwfyyyyyyffff, fffyyfwfwfwfyyffff, fffyyfwfwfwyyfffff, fffyyfwfwfyyffffff, fffyyfwfwyyfffffff, fffyyfwfyyffffffff, fffyyfyyyfffffffff, fffyyyyyffffffffff, ffffffffffffffffff]}, players: [{name: Orlaith, number: 4, role: defender, gender: man, build: average, hairstyle: band, hair: brown, skin: pale, face: moustache, trait: hard_man, ratings: {pace: 38.2, agility: 43.2, strength: 49.2, control: 34.4, passing: 41.3, shooting: 31.4, tackling: 51.5, keeping: 38.2}}, {name: Makena, number: 11, role: striker, gender: woman, build: average, hairstyle: cornrows, hair: black, skin: brown, boots: white, ratings: {pace: 55.2, agility: 52.2, strength: 48.5, control: 50.6, passing: 38.7, shooting: 60.8, tackling: 33.8, keeping: 46.2}}, {name: Niamh, number: 10, role: striker, gender: woman, build: average, hairstyle: crop, hair: brown, skin: pale, glasses: spectacles, ratings: {pace: 43.2, agility: 43.2, strength: 41.2, control: 38.2, passing: 34.2, shooting: 56.2, tackling: 23.2, keeping: 38.2}}, {name: Bodhran, number: 5, role: defender, gender: woman, build: average, hairstyle: cornrows, hair: black, skin: deep, ratings: {pace: 35.8, agility: 40.8, strength: 47, control: 34, passing: 40, shooting: 30, tackling: 49, keeping: 37}}, {name: Dulaman, number: 15, role: striker, gender: man, build: slight, hairstyle: afro, hair: brown, skin: deep, ratings: {pace: 42.2, agility: 37.2, strength: 41.2, control: 38.2, passing: 33.2, shooting: 55.2, tackling: 22.2, keeping: 38.2}}, {name: Fergal, number: 9, role: striker, gender: man, build: average, hairstyle: bald, hair: ginger, skin: pale, headwear: bandana, ratings: {pace: 40.6, agility: 38.6, strength: 39.4, control: 36.4, passing: 33.4, shooting: 55.4, tackling: 19.4, keeping: 36.4}}]}
  - id: the_dog_and_duck
    people: false
    owners: []
    handicap: 0
    money: 532
    books: [227, 316, -274, 0, 0]
    upgrades: [0, 0, 0, 0, 0]
    aim: 4
    rival: 25
    run: WWWLDLLWW
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 60, width: 58, pressing: 28, counter_attack: 66}
    careers: [{id: 145, age: 22, talent: 521, form: 56, fitness: [53, 0, 0, 0], season: [9, 6, 390], history: [[24, 1, 23, 16]]}, {id: 146, age: 31, talent: 405, form: 30, fitness: [36, 0, 0, 0], season: [7, 6, 230], history: [[24, 1, 21, 19]]}, {id: 147, age: 20, talent: 507, form: 0, fitness: [4, 2, 0, 0], season: [7, 6, 110], history: [[24, 1, 21, 16]]}, {id: 148, age: 29, talent: 407, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[24, 1, 1, 3]]}, {id: 149, age: 29, talent: 392, form: 13, fitness: [23, 0, 0, 0], season: [3, 1, -25], history: [[24, 1, 4, 1]]}, {id: 150, age: 25, talent: 408, form: 20, fitness: [5, 0, 0, 0], season: [1, 2, 90], history: [[24, 1, 2, 2]]}]
    team: {name: "The Dog and Duck", short_name: DOG, about: "The dog is suspended, so the duck is on the badge.", stadium: herring, kit: {pattern: halves, shirt: forest, second: yellow, shorts: forest, socks: forest}, second_kit: {pattern: hoops, shirt: white, second: brown, shorts: brown, socks: white}, keeper_kit: {pattern: band, shirt: pink, second: white, shorts: pink, socks: pink}, flag: {colours: {g: green, y: yellow, o: orange, k: black, s: sky}, rows: [gggggggggggggggggg, gggggyyygggggggggg, ggggyyyyyggggggggg, ggooykyyyggggggggg, goooyyyyygggggyggg, gggggyyygggggyyggg, ggggyyyyyyyyyyyggg, gggyyyyyooooyyyggg, gggyyyyyyooyyygggg, ggggyyyyyyyyyggggg, ssssssssssssssssss, ssssssssssssssssss]}, players: [{name: Firkin, number: 4, role: defender, gender: man, build: stocky, hairstyle: crop, hair: ginger, skin: tan, face: beard, headwear: headband, boots: yellow, trait: hard_man, ratings: {pace: 38.5, agility: 37.5, strength: 62.5, control: 33.5, passing: 36.5, shooting: 25.5, tackling: 63.1, keeping: 37.5}}, {name: Darts, number: 9, role: striker, gender: man, build: tall, hairstyle: crop, hair: grey, skin: brown, face: stubble, boots: gold, trait: target_man, ratings: {pace: 27.8, agility: 32.8, strength: 65, control: 36.1, passing: 26, shooting: 54.3, tackling: 21, keeping: 34}}, {name: Quackett, number: 10, role: striker, gender: woman, build: average, hairstyle: puffs, hair: grey, skin: pale, face: rosy, trait: long_shot, ratings: {pace: 43.4, agility: 40.4, strength: 41.8, control: 41.2, passing: 32.9, shooting: 52, tackling: 25.6, keeping: 37.4}}, {name: Shandy, number: 5, role: defender, gender: woman, build: slight, hairstyle: long, hair: brown, skin: deep, headwear: headband, ratings: {pace: 36.2, agility: 38.2, strength: 46.2, control: 34.2, passing: 34.2, shooting: 25.2, tackling: 47.2, keeping: 35.2}}, {name: Biscuit, number: 15, role: striker, gender: woman, build: average, hairstyle: bob, hair: black, skin: deep, ratings: {pace: 40.2, agility: 35.2, strength: 35.2, control: 37.2, passing: 26.2, shooting: 46.2, tackling: 22.2, keeping: 35.2}}, {name: Rover, number: 16, role: striker, gender: man, build: average, hairstyle: crop, hair: ginger, skin: tan, face: rosy, ratings: {pace: 39.2, agility: 33.2, strength: 39.2, control: 37.3, passing: 28.2, shooting: 45.3, tackling: 18.4, keeping: 35.2}}]}
  - id: toadstool_green
    people: false
    owners: []
    handicap: 0
    money: 142
    books: [309, 312, -309, 0, -590]
    upgrades: [0, 0, 0, 0, 0]
    aim: 4
    rival: 26
    run: WLLLLWLW
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 68, width: 38, pressing: 22, counter_attack: 78}
    careers: [{id: 154, age: 29, talent: 383, form: 30, fitness: [31, 0, 0, 0], season: [3, 2, 155], history: [[25, 1, 9, 4]]}, {id: 152, age: 22, talent: 548, form: 11, fitness: [38, 0, 0, 0], season: [8, 4, -100], history: [[25, 1, 25, 14]]}, {id: 156, age: 20, talent: 473, form: -1, fitness: [0, 0, 0, 0], season: [1, 1, -25], history: [[25, 1, 4, 3]]}, {id: 151, age: 32, talent: 358, form: 1, fitness: [1, 0, 0, 0], season: [5, 3, -75], history: [[25, 1, 16, 10]]}, {id: 155, age: 26, talent: 395, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[25, 1, 3, 4]]}, {id: 153, age: 31, talent: 376, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[25, 1, 11, 13]]}, {id: 144, age: 21, talent: 509, form: -5, fitness: [36, 0, 0, 0], season: [7, 2, -110], history: [[23, 1, 4, 1], [25, 2, 7, 2]]}]
    team: {name: "Toadstool Green", short_name: TOA, about: "Pops up overnight in the box. Do not eat the half-time snacks.", stadium: aqueduct, kit: {pattern: checks, shirt: red, second: white, shorts: red, socks: red}, second_kit: {shirt: violet, trim: lime, shorts: violet, socks: violet}, keeper_kit: {pattern: checks, shirt: teal, second: black, shorts: black, socks: teal}, flag: {colours: {f: forest, r: red, w: white, c: cream}, rows: [ffffffffffffffffff, ffffffrrrrrrffffff, ffffrwwrrrrwwrffff, ffrrwwrrrrrrwwrrff, frrrrrrrwwrrrrrrrf, frwwrrrrwwrrrrwwrf, frrrrrrrrrrrrrrrrf, fffffffccccfffffff, fffffffccccfffffff, ffffffccccccffffff, ffffffccccccffffff, ffffffffffffffffff]}, players: [{name: Gilly, number: 8, role: defender, gender: man, build: average, hairstyle: crop, hair: black, skin: brown, face: moustache, boots: gold, trait: playmaker, ratings: {pace: 34.2, agility: 35.2, strength: 33.2, control: 51.2, passing: 60.2, shooting: 34.2, tackling: 31.2, keeping: 35.2}}, {name: Chantrelle, number: 9, role: striker, gender: woman, build: slight, hairstyle: braids, hair: ginger, skin: tan, glasses: goggles, boots: pink, trait: dribbler, ratings: {pace: 52.7, agility: 58.7, strength: 28.7, control: 59.7, passing: 29.7, shooting: 50.3, tackling: 20, keeping: 36.7}}, {name: Fernley, number: 16, role: striker, gender: woman, build: tall, hairstyle: curls, hair: grey, skin: deep, face: rosy, ratings: {pace: 41.7, agility: 33.7, strength: 35.8, control: 38.1, passing: 29, shooting: 47.2, tackling: 18.1, keeping: 37.7}}, {name: Inkcap, number: 4, role: defender, gender: woman, build: slight, hairstyle: ponytail, hair: black, skin: brown, face: rosy, trait: hard_man, ratings: {pace: 32.6, agility: 34.6, strength: 39.4, control: 26.4, passing: 32.4, shooting: 22.5, tackling: 41.4, keeping: 33.4}}, {name: Button, number: 15, role: striker, gender: woman, build: tall, hairstyle: cornrows, hair: brown, skin: brown, face: rosy, glasses: spectacles, ratings: {pace: 40.2, agility: 35.2, strength: 31.2, control: 35.2, passing: 30.2, shooting: 45.3, tackling: 14.2, keeping: 35.2}}, {name: Sporran, number: 10, role: striker, gender: man, build: tall, hairstyle: crop, hair: black, skin: brown, ratings: {pace: 38.8, agility: 32.8, strength: 36, control: 34, passing: 26, shooting: 45, tackling: 12, keeping: 34}}, {name: Hornpipe, number: 17, role: striker, gender: man, build: average, hairstyle: mop, hair: brown, skin: brown, ratings: {pace: 43.4, agility: 37.4, strength: 43.4, control: 40.6, passing: 39.8, shooting: 56.8, tackling: 28.3, keeping: 40.4}}]}
  - id: kettle_end
    people: false
    owners: []
    handicap: 0
    money: 231
    books: [228, 350, -218, 0, -426]
    upgrades: [0, 0, 0, 0, 0]
    aim: 4
    rival: 25
    run: LLWLWLWLL
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 42, width: 48, pressing: 52, counter_attack: 35}
    careers: [{id: 157, age: 23, talent: 457, form: -6, fitness: [8, 0, 0, 0], season: [5, 4, 20], history: [[26, 1, 15, 8]]}, {id: 161, age: 20, talent: 507, form: -37, fitness: [47, 0, 0, 0], season: [8, 0, -225], history: [[26, 1, 16, 7]]}, {id: 159, age: 23, talent: 458, form: -24, fitness: [37, 0, 0, 0], season: [7, 3, -175], history: [[26, 1, 17, 11]]}, {id: 158, age: 28, talent: 412, form: -6, fitness: [24, 0, 0, 0], season: [5, 5, 130], history: [[26, 1, 16, 9]]}, {id: 162, age: 30, talent: 400, form: -2, fitness: [1, 0, 0, 0], season: [2, 1, -5], history: [[26, 1, 7, 4]]}, {id: 58, age: 28, talent: 518, form: 17, fitness: [8, 0, 0, 0], season: [6, 7, 215], history: [[9, 1, 11, 12], [26, 2, 0, 0]]}]
    team: {name: "Kettle End", short_name: KET, about: "Takes a while to warm up, and is at its best at half-time.", stadium: herring, kit: {pattern: band, shirt: red, second: cream, shorts: cream, socks: red}, second_kit: {shirt: teal, trim: cream, shorts: teal, socks: teal}, keeper_kit: {shirt: orange, trim: black, shorts: black, socks: orange}, flag: {colours: {c: cream, r: red, k: black, g: grey}, rows: [cccccccccccccccccc, ccgccccckkkkcccccc, cccgccckcccckccccc, cccccckcccccckcccc, ccrrcckcckkcckcccc, cccrrcrrrrrrrrcccc, cccrrrrrrrrrrrrccc, ccccrrrrrrrrrrrccc, cccccrrrrrrrrrrccc, cccccrrrrrrrrrrccc, ccccckkkkkkkkkkccc, cccccccccccccccccc]}, players: [{name: Urnshaw, number: 4, role: defender, gender: woman, build: slight, hairstyle: long, hair: brown, skin: deep, headwear: headband, ratings: {pace: 35.2, agility: 38.2, strength: 47.2, control: 35.2, passing: 40.2, shooting: 29.3, tackling: 50.2, keeping: 36.2}}, {name: Twolumps, number: 8, role: defender, gender: woman, build: average, hairstyle: ponytail, hair: black, skin: deep, boots: gold, trait: playmaker, ratings: {pace: 31.1, agility: 37.1, strength: 40.7, control: 58.9, passing: 69.2, shooting: 41.3, tackling: 40.9, keeping: 38.1}}, {name: Rooibos, number: 9, role: striker, gender: woman, build: average, hairstyle: locs, hair: black, skin: brown, ratings: {pace: 41, agility: 38, strength: 39.4, control: 38.4, passing: 32.4, shooting: 52.4, tackling: 20.4, keeping: 36}}, {name: Chaiwala, number: 5, role: defender, gender: woman, build: tall, hairstyle: ponytail, hair: black, skin: brown, trait: hard_man, ratings: {pace: 38.7, agility: 34.7, strength: 44.7, control: 32.7, passing: 38.7, shooting: 27.7, tackling: 47.7, keeping: 35.7}}, {name: Scone, number: 10, role: striker, gender: man, build: slight, hairstyle: curls, hair: brown, skin: pale, boots: pink, ratings: {pace: 38.5, agility: 33.5, strength: 41.1, control: 36.1, passing: 32.1, shooting: 49.1, tackling: 21.1, keeping: 35.1}}, {name: Sefudi, number: 2, role: defender, gender: woman, build: stocky, hairstyle: bun, hair: black, skin: brown, ratings: {pace: 48.2, agility: 48.2, strength: 54.2, control: 45.2, passing: 44.2, shooting: 35.3, tackling: 60.2, keeping: 46.2}}]}
  - id: nether_woolley
    people: false
    owners: []
    handicap: 0
    money: 201
    books: [434, 403, -210, -700, 0]
    upgrades: [1, 1, 0, 0, 0]
    aim: 6
    rival: 31
    run: DWLLLLWL
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 40, width: 8, pressing: 75, counter_attack: 28}
    careers: [{id: 163, age: 24, talent: 478, form: -12, fitness: [38, 0, 0, 0], season: [8, 3, -20], history: [[27, 1, 23, 14]]}, {id: 164, age: 27, talent: 390, form: 2, fitness: [33, 0, 0, 0], season: [6, 1, 20], history: [[27, 1, 17, 10]]}, {id: 165, age: 30, talent: 370, form: -6, fitness: [6, 0, 0, 0], season: [4, 1, -85], history: [[27, 1, 13, 8]]}, {id: 166, age: 30, talent: 368, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[27, 1, 3, 0]]}, {id: 167, age: 24, talent: 403, form: -8, fitness: [0, 0, 0, 0], season: [2, 0, -110], history: [[27, 1, 3, 0]]}, {id: 168, age: 25, talent: 394, form: -30, fitness: [20, 0, 0, 0], season: [4, 1, -145], history: [[27, 1, 10, 7]]}]
    team: {name: "Nether Woolley", short_name: WOO, about: "Where one goes, the other ten follow.", stadium: aqueduct, kit: {shirt: cream, trim: black, shorts: black, socks: cream}, second_kit: {pattern: stripes, shirt: green, second: cream, shorts: green, socks: green}, keeper_kit: {pattern: checks, shirt: yellow, second: white, shorts: black, socks: yellow}, flag: {colours: {g: green, w: white, k: black}, rows: [gggggggggggggggggg, gggggggwwgwwgwwggg, ggggggwwwwwwwwwwgg, ggkgwwwwwwwwwwwwgg, ggkkkkwwwwwwwwwwgg, ggkwkkwwwwwwwwwwgg, ggkkkkwwwwwwwwwwgg, gggkkgwwwwwwwwwggg, gggggggwwwgwwwgggg, gggggggkggggkggggg, gggggggkggggkggggg, gggggggggggggggggg]}, players: [{name: Tupp, number: 4, role: defender, gender: woman, build: stocky, hairstyle: bob, hair: brown, skin: deep, boots: gold, trait: hard_man, ratings: {pace: 30.6, agility: 33.6, strength: 55.7, control: 31.1, passing: 38.8, shooting: 24.1, tackling: 64.5, keeping: 34.6}}, {name: Bellwether, number: 5, role: defender, gender: woman, build: average, hairstyle: bun, hair: black, skin: pale, trait: hard_man, ratings: {pace: 30.4, agility: 36.4, strength: 41.4, control: 25.6, passing: 37.4, shooting: 22.6, tackling: 48.4, keeping: 34.4}}, {name: Ramsbotham, number: 9, role: striker, gender: man, build: average, hairstyle: spikes, hair: grey, skin: brown, ratings: {pace: 35.2, agility: 32.2, strength: 36.8, control: 31.8, passing: 28.8, shooting: 46.8, tackling: 22.8, keeping: 33.8}}, {name: Lanolin, number: 2, role: defender, gender: man, build: average, hairstyle: quiff, hair: black, skin: deep, ratings: {pace: 29.2, agility: 28.2, strength: 39.8, control: 28.8, passing: 36.8, shooting: 23.8, tackling: 46.8, keeping: 33.8}}, {name: Dagley, number: 8, role: defender, gender: woman, build: average, hairstyle: ponytail, hair: brown, skin: tan, headwear: bandana, ratings: {pace: 34.4, agility: 33.4, strength: 34.7, control: 39.7, passing: 46.7, shooting: 34.7, tackling: 37.7, keeping: 34.4}}, {name: Gambol, number: 10, role: striker, gender: man, build: tall, hairstyle: spikes, hair: grey, skin: pale, face: goatee, ratings: {pace: 35.4, agility: 33.4, strength: 37.4, control: 32.6, passing: 31.4, shooting: 46.8, tackling: 23.6, keeping: 34.4}}]}
  - id: plot_nine_roots
    people: false
    owners: []
    handicap: 0
    money: 56
    books: [160, 208, -219, 0, -364]
    upgrades: [0, 0, 0, 0, 0]
    aim: 6
    rival: 29
    run: LLLWLWLL
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 25, width: 66, pressing: 33, counter_attack: 40}
    careers: [{id: 172, age: 20, talent: 473, form: -23, fitness: [33, 0, 0, 0], season: [6, 4, -105], history: [[28, 1, 11, 9]]}, {id: 170, age: 29, talent: 393, form: -17, fitness: [7, 0, 0, 0], season: [6, 0, -215], history: [[28, 1, 16, 5]]}, {id: 174, age: 24, talent: 414, form: 0, fitness: [0, 0, 0, 0], season: [2, 1, -25], history: [[28, 1, 7, 4]]}, {id: 169, age: 33, talent: 362, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[28, 1, 10, 4]]}, {id: 173, age: 22, talent: 438, form: 10, fitness: [20, 0, 0, 0], season: [4, 5, 130], history: [[28, 1, 9, 7]]}, {id: 223, age: 17, talent: 334, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[28, 2, 0, 0]]}, {id: 125, age: 28, talent: 433, form: -30, fitness: [33, 0, 0, 0], season: [6, 4, -100], history: [[20, 1, 5, 4], [28, 2, 6, 4]]}]
    team: {name: "Plot Nine Roots", short_name: PLO, about: "Allotment holders. Weak in the air, unbeaten under the ground.", stadium: aqueduct, kit: {pattern: checks, shirt: lime, second: forest, shorts: forest, socks: lime}, second_kit: {shirt: orange, trim: lime, shorts: brown, socks: orange}, keeper_kit: {pattern: checks, shirt: sky, second: white, shorts: black, socks: sky}, flag: {colours: {b: brown, o: orange, l: lime, r: red}, rows: [bbbbbbbbbbbbbbbbbb, bbbbllbbllbbllbbbb, bbbbbllbllbllbbbbb, bbbbbbbllllbbbbbbb, bbbbboooooooobbbbb, bbbbboooooooobbbbb, bbbbbbroooorbbbbbb, bbbbbboooooobbbbbb, bbbbbbbroorbbbbbbb, bbbbbbboooobbbbbbb, bbbbbbbboobbbbbbbb, bbbbbbbbbbbbbbbbbb]}, players: [{name: Radish, number: 2, role: defender, gender: woman, build: stocky, hairstyle: braids, hair: brown, skin: brown, ratings: {pace: 32.7, agility: 35.7, strength: 44.9, control: 29.6, passing: 38.4, shooting: 25, tackling: 48.7, keeping: 35.7}}, {name: Bhindi, number: 5, role: defender, gender: man, build: stocky, hairstyle: band, hair: brown, skin: pale, ratings: {pace: 36.4, agility: 33.4, strength: 43.4, control: 30.4, passing: 35.4, shooting: 22.4, tackling: 46.4, keeping: 33.4}}, {name: Sprout, number: 10, role: striker, gender: woman, build: tall, hairstyle: bunches, hair: black, skin: pale, ratings: {pace: 38.4, agility: 33.4, strength: 40.8, control: 34, passing: 27.9, shooting: 47.1, tackling: 19.1, keeping: 33.4}}, {name: Mulch, number: 4, role: defender, gender: woman, build: tall, hairstyle: crop, hair: black, skin: deep, ratings: {pace: 28.6, agility: 31.6, strength: 42, control: 26, passing: 33, shooting: 21, tackling: 45, keeping: 31}}, {name: Cloche, number: 8, role: defender, gender: woman, build: average, hairstyle: puffs, hair: black, skin: tan, face: rosy, boots: gold, trait: long_shot, ratings: {pace: 34.3, agility: 34.3, strength: 45.3, control: 41.4, passing: 45.3, shooting: 61.7, tackling: 36.8, keeping: 34.3}}, {name: Minada, number: 12, role: striker, gender: woman, build: average, hairstyle: bob, hair: brown, skin: tan, headwear: bandana, boots: white, ratings: {pace: 19.1, agility: 24.1, strength: 9.1, control: 9.1, passing: 9.1, shooting: 29.1, tackling: 0.8, keeping: 0.8}}, {name: Coconelle, number: 15, role: striker, gender: man, build: average, hairstyle: spikes, hair: brown, skin: pale, boots: pink, ratings: {pace: 43.2, agility: 40.2, strength: 39.2, control: 40.2, passing: 32.2, shooting: 51.2, tackling: 21.2, keeping: 38.2}}]}
  - id: chippy_corner
    people: false
    owners: []
    handicap: 0
    money: 342
    books: [261, 389, -242, 0, -375]
    upgrades: [0, 0, 0, 0, 0]
    aim: 6
    rival: 28
    run: LWWLWDWWW
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 82, width: 62, pressing: 44, counter_attack: 68}
    careers: [{id: 178, age: 26, talent: 406, form: 5, fitness: [0, 0, 0, 0], season: [1, 1, 90], history: [[29, 1, 10, 9]]}, {id: 176, age: 23, talent: 432, form: 28, fitness: [47, 0, 0, 0], season: [8, 5, 55], history: [[29, 1, 21, 12]]}, {id: 177, age: 28, talent: 379, form: 4, fitness: [10, 0, 0, 0], season: [6, 3, 0], history: [[29, 1, 17, 9]]}, {id: 175, age: 26, talent: 380, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[29, 1, 6, 3]]}, {id: 179, age: 29, talent: 367, form: 28, fitness: [20, 0, 0, 0], season: [3, 2, 50], history: [[29, 1, 7, 2]]}, {id: 180, age: 29, talent: 364, form: 0, fitness: [0, 0, 0, 0], season: [1, 0, 20], history: [[29, 1, 3, 3]]}, {id: 119, age: 30, talent: 447, form: 59, fitness: [47, 0, 0, 0], season: [8, 9, 370], history: [[19, 1, 1, 2], [29, 2, 8, 9]]}]
    team: {name: "Chippy Corner", short_name: CHI, about: "Gets battered every Friday, and opens again on Saturday.", stadium: herring, kit: {pattern: sash, shirt: sky, second: yellow, shorts: white, socks: sky}, second_kit: {pattern: hoops, shirt: blue, second: cream, shorts: blue, socks: blue}, keeper_kit: {pattern: checks, shirt: grey, second: black, shorts: grey, socks: grey}, flag: {colours: {b: blue, g: gold, w: white, k: black}, rows: [bbbbbbbbbbbbbbbbbb, bbbwbbbbbbbbbbbbbb, bbwbbbbgggbbbbbbbb, bbbbbggggggbbbggbb, bbbgggggggggbgggbb, bbggwkgggggggggbbb, bbgggggwggggggbbbb, bbbbgggwgggggggbbb, bbbgggggggggbgggbb, bbbbbggggggbbbggbb, bbbbbbbggbbbbbbbbb, bbbbbbbbbbbbbbbbbb]}, players: [{name: Tiddler, number: 8, role: defender, gender: man, build: slight, hairstyle: crop, hair: blond, skin: tan, boots: orange, trait: dribbler, ratings: {pace: 49.7, agility: 53.7, strength: 21.7, control: 58.7, passing: 39.7, shooting: 33, tackling: 29.7, keeping: 31.7}}, {name: Kipper, number: 9, role: striker, gender: woman, build: tall, hairstyle: braids, hair: black, skin: brown, boots: orange, trait: target_man, ratings: {pace: 27.8, agility: 32.8, strength: 60.7, control: 36.8, passing: 28.8, shooting: 52.8, tackling: 17.8, keeping: 31.8}}, {name: Crispin, number: 10, role: striker, gender: woman, build: tall, hairstyle: cornrows, hair: blond, skin: tan, ratings: {pace: 40.7, agility: 32.7, strength: 36.7, control: 34.7, passing: 22.7, shooting: 44.7, tackling: 13.7, keeping: 31.7}}, {name: Saveloy, number: 4, role: defender, gender: man, build: tall, hairstyle: tail, hair: black, skin: deep, boots: yellow, ratings: {pace: 35.7, agility: 35.7, strength: 40.7, control: 28.8, passing: 30.7, shooting: 22.9, tackling: 41.8, keeping: 31.7}}, {name: Goujon, number: 15, role: striker, gender: woman, build: stocky, hairstyle: braids, hair: brown, skin: pale, glasses: shades, ratings: {pace: 39.7, agility: 28.7, strength: 32.7, control: 34.7, passing: 26.7, shooting: 43.7, tackling: 11.7, keeping: 31.7}}, {name: Saltpot, number: 16, role: striker, gender: woman, build: stocky, hairstyle: cornrows, hair: black, skin: deep, ratings: {pace: 38.7, agility: 30.7, strength: 32.7, control: 34.7, passing: 24.7, shooting: 42.7, tackling: 11.7, keeping: 31.7}}, {name: Tumbler, number: 11, role: defender, gender: man, build: stocky, hairstyle: tail, hair: blond, skin: pale, boots: orange, trait: long_shot, ratings: {pace: 40.4, agility: 39.4, strength: 50, control: 47.1, passing: 48, shooting: 68.1, tackling: 45.1, keeping: 39}}]}
  - id: drizzlewick
    people: false
    owners: []
    handicap: 0
    money: 103
    books: [210, 182, -216, 0, -375]
    upgrades: [0, 0, 0, 0, 0]
    aim: 6
    rival: 29
    run: WWLWDDLL
    formation: 2-1
    spots: [{role: defender, place: [-0.8, -0.7]}, {role: defender, place: [-0.8, 0.7]}, {role: striker, place: [1, 0]}]
    style: {depth: 18, width: 70, pressing: 15, counter_attack: 55}
    careers: [{id: 181, age: 25, talent: 402, form: 7, fitness: [7, 0, 0, 0], season: [5, 4, 135], history: [[30, 1, 16, 9]]}, {id: 182, age: 23, talent: 419, form: -24, fitness: [33, 0, 0, 0], season: [6, 3, 120], history: [[30, 1, 17, 8]]}, {id: 183, age: 26, talent: 389, form: -9, fitness: [6, 0, 0, 0], season: [5, 3, 65], history: [[30, 1, 15, 8]]}, {id: 184, age: 23, talent: 409, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[30, 1, 4, 1]]}, {id: 185, age: 30, talent: 355, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[30, 1, 4, 0]]}, {id: 186, age: 24, talent: 404, form: -20, fitness: [20, 0, 0, 0], season: [3, 1, -105], history: [[30, 1, 8, 3]]}, {id: 160, age: 22, talent: 455, form: -13, fitness: [21, 0, 0, 0], season: [5, 4, 55], history: [[26, 1, 1, 1], [30, 2, 5, 4]]}]
    team: {name: Drizzlewick, short_name: DRI, about: "Has had more games called off than won, and prefers it so.", stadium: herring, kit: {pattern: stripes, shirt: grey, second: sky, shorts: grey, socks: grey}, second_kit: {shirt: yellow, trim: navy, shorts: yellow, socks: yellow}, keeper_kit: {pattern: band, shirt: violet, second: black, shorts: black, socks: violet}, flag: {colours: {n: navy, y: yellow, w: white, s: sky}, rows: [nnnnnnnnnnnnnnnnnn, nnsnnnnyyyynnnnsnn, nnnnnyyyyyyyynnnnn, nnnnyyyyyyyyyynnnn, nnnyyyyyyyyyyyynnn, nnyyyyyyyyyyyyyynn, nnynnynnwwnnynnynn, nnnnnnnnwwnnnnnnnn, nnnsnnnnwwnnnsnnnn, nnnnnwwnwwnnnnnnnn, nnnnnnwwwnnnnnnsnn, nnnnnnnnnnnnnnnnnn]}, players: [{name: Puddle, number: 4, role: defender, gender: woman, build: average, hairstyle: bun, hair: ginger, skin: pale, ratings: {pace: 38, agility: 32, strength: 41, control: 25.3, passing: 31.1, shooting: 19.7, tackling: 47.9, keeping: 35}}, {name: Mizzle, number: 5, role: defender, gender: woman, build: slight, hairstyle: bun, hair: brown, skin: pale, face: rosy, boots: orange, ratings: {pace: 34.6, agility: 36.6, strength: 41.7, control: 26.7, passing: 32.7, shooting: 20.8, tackling: 47.7, keeping: 35.6}}, {name: Splosh, number: 9, role: striker, gender: man, build: average, hairstyle: crop, hair: brown, skin: brown, face: goatee, ratings: {pace: 40, agility: 36, strength: 33, control: 32, passing: 27, shooting: 45.1, tackling: 19.1, keeping: 35}}, {name: Cagoule, number: 2, role: defender, gender: man, build: average, hairstyle: tail, hair: brown, skin: tan, face: moustache, glasses: goggles, ratings: {pace: 32, agility: 32, strength: 39.4, control: 29.4, passing: 31.4, shooting: 22.4, tackling: 45.4, keeping: 35}}, {name: Sopwith, number: 8, role: defender, gender: man, build: average, hairstyle: mop, hair: grey, skin: brown, boots: red, trait: long_shot, ratings: {pace: 32.8, agility: 30.8, strength: 40.4, control: 38.4, passing: 39.4, shooting: 55.4, tackling: 34.4, keeping: 34.4}}, {name: Welly, number: 10, role: striker, gender: man, build: slight, hairstyle: tail, hair: black, skin: deep, ratings: {pace: 39, agility: 36, strength: 33.2, control: 32.7, passing: 27.7, shooting: 44.8, tackling: 18.8, keeping: 35}}, {name: Dunker, number: 3, role: defender, gender: woman, build: tall, hairstyle: bunches, hair: brown, skin: tan, ratings: {pace: 35.3, agility: 32.3, strength: 44.3, control: 32.5, passing: 39.3, shooting: 27.6, tackling: 47.7, keeping: 36.3}}]}
  - id: reds
    people: true
    owners: [{name: "Zoë", id: 5, marker: 3}]
    handicap: 0
    money: 588
    books: [172, 429, -250, 0, 0]
    upgrades: [0, 0, 0, 0, 0]
    aim: 6
    rival: 27
    run: DWLWWDDD
    formation: 1-2
    spots: [{role: defender, place: [-1, 0]}, {role: striker, place: [0.8, -0.8]}, {role: striker, place: [0.8, 0.8]}]
    style: {depth: 50, width: 50, pressing: 50, counter_attack: 50}
    careers: [{id: 187, age: 20, talent: 500, form: 6, fitness: [6, 0, 0, 0], season: [4, 4, 110], history: [[31, 1, 14, 12]]}, {id: 188, age: 27, talent: 404, form: 10, fitness: [38, 0, 0, 0], season: [8, 6, 110], history: [[31, 1, 23, 27]]}, {id: 189, age: 26, talent: 411, form: 4, fitness: [38, 0, 0, 0], season: [8, 6, 110], history: [[31, 1, 23, 21]]}, {id: 190, age: 26, talent: 411, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[31, 1, 0, 0]]}, {id: 191, age: 22, talent: 460, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[31, 1, 0, 0]]}, {id: 192, age: 20, talent: 500, form: 30, fitness: [20, 0, 0, 0], season: [4, 6, 245], history: [[31, 1, 9, 8]]}, {id: 226, age: 17, talent: 336, form: 0, fitness: [0, 0, 0, 0], season: [0, 0, 0], history: [[31, 2, 0, 0]]}]
    team: {name: Reds, short_name: RED, kit: {pattern: stripes, shirt: red, second: white, trim: white, shorts: navy}, second_kit: {shirt: white, trim: red, shorts: red}, keeper_kit: {shirt: yellow, trim: white, shorts: black}, flag: {colours: {a: red, b: white, c: red}, rows: [aaaaaaaaaaaaaaaaaa, aaaaaaaaaaaaaaaaaa, aaaaaaaaaaaaaaaaaa, aaaaaaaaaaaaaaaaaa, bbbbbbbbbbbbbbbbbb, bbbbbbbbbbbbbbbbbb, bbbbbbbbbbbbbbbbbb, bbbbbbbbbbbbbbbbbb, cccccccccccccccccc, cccccccccccccccccc, cccccccccccccccccc, cccccccccccccccccc]}, players: [{name: Brickley, number: 2, role: defender, gender: man, build: tall, hairstyle: bald, hair: brown, skin: tan, face: beard, headwear: headband, headwear_colour: white, boots: black, ratings: {pace: 42.2, agility: 42.2, strength: 42.8, control: 43.5, passing: 43.2, shooting: 44.1, tackling: 43.7, keeping: 42.2}}, {name: Toomey, number: 12, role: striker, gender: woman, build: tall, hairstyle: long, hair: brown, skin: pale, boots: yellow, trait: long_shot, ratings: {pace: 40, agility: 40, strength: 40, control: 40.1, passing: 40, shooting: 40.6, tackling: 40, keeping: 40}}, {name: Pellegrew, number: 13, role: striker, gender: man, build: average, hairstyle: quiff, hair: ginger, skin: pale, face: rosy, boots: white, ratings: {pace: 40, agility: 40, strength: 40, control: 40.3, passing: 40, shooting: 40.7, tackling: 40.3, keeping: 40}}, {name: Adebola, number: 9, role: defender, gender: man, build: average, hairstyle: afro, hair: black, skin: deep, glasses: goggles, boots: orange, ratings: {pace: 40, agility: 40, strength: 40, control: 40, passing: 40, shooting: 40, tackling: 40, keeping: 40}}, {name: Vintnor, number: 10, role: defender, gender: woman, build: slight, hairstyle: bob, hair: blond, skin: pale, glasses: spectacles, boots: red, ratings: {pace: 40, agility: 40, strength: 40, control: 40, passing: 40, shooting: 40, tackling: 40, keeping: 40}}, {name: Oyelund, number: 11, role: defender, gender: man, build: tall, hairstyle: mop, hair: black, skin: brown, boots: yellow, ratings: {pace: 42.3, agility: 42.3, strength: 42.8, control: 43.1, passing: 42.9, shooting: 43.6, tackling: 43.4, keeping: 42.3}}, {name: Okobo, number: 14, role: striker, gender: woman, build: stocky, hairstyle: long, hair: ginger, skin: pale, ratings: {pace: 19.6, agility: 14.6, strength: 14.6, control: 19.6, passing: 14.6, shooting: 24.6, tackling: 0.8, keeping: 0.8}}]}
whole: true
