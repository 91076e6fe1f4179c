# For challenges_test.cpp, whose search finds them. A step is [ticks, degrees from the goal, button].
banana: {steps: [[73, -45, sprint], [22, 39, shoot], [8, 39, none], [15, 39, none]], then: "competent passer"}
beat_the_best: {steps: [[6, 105, sprint], [23, 26, sprint], [50, 42, sprint], [29, 5, shoot], [8, 5, none], [28, 75, none]], then: "competent passer"}
beat_three: {steps: [[15, 36, none], [20, 108, shoot], [8, 108, none], [62, 38, none]], then: "swerving hog, from 12 m"}
break: {steps: [], then: "swerving hog, from 12 m"}
cage_match: {steps: [[8, -6, sprint], [31, -22, none], [28, -98, shoot], [8, -98, none], [70, -98, none]], then: "competent passer"}
chased: {steps: [[8, -10, lob], [8, -10, none], [20, -10, none]], then: "swerving hog, from 12 m"}
chip: {steps: [[33, -102, none], [66, -127, sprint], [12, 45, none], [14, 21, lob], [8, 21, none], [14, 91, none], [24, 17, shoot], [8, 17, none], [25, 87, none]], then: "competent passer"}
cones: {steps: [], then: "run straight and shoot"}
corner: {steps: [[70, -33, none], [8, -4, none]], then: "competent passer"}
equaliser: {steps: [[70, -13, sprint], [57, 19, sprint], [27, -10, shoot], [8, -10, none], [61, -10, none]], then: "swerving hog, from 12 m"}
from_the_spot: {steps: [], then: "keep-ball"}
get_it_back: {steps: [], then: "competent passer"}
giant_killers: {steps: [], then: "competent passer"}
give_and_go: {steps: [[6, -8, none], [73, -24, none], [32, 47, pass], [8, 47, none], [24, -23, none]], then: "competent passer"}
head_it: {steps: [[30, -5, sprint], [3, 23, shoot], [8, 23, none], [30, 23, none]], then: "novice"}
keep_ball: {steps: [[25, -99, none], [16, -34, none]], then: "competent passer"}
last_defender: {steps: [[28, 26, sprint]], then: "swerving hog, from 12 m"}
legends: {steps: [[34, -33, none], [43, 4, sprint], [9, -15, pass], [8, -15, none], [25, 55, none], [31, -81, shoot], [8, -81, none], [33, -11, none]], then: "competent passer"}
long_range: {steps: [[28, -44, none], [33, 1, none], [22, -29, shoot], [8, -29, none], [40, 41, none]], then: "competent passer"}
nine_men: {steps: [[40, 34, none], [18, 85, shoot], [8, 85, none], [69, 155, none]], then: "competent passer"}
off_the_wall: {steps: [[60, 52, none], [61, 8, sprint], [68, 41, sprint], [28, -31, shoot], [8, -31, none], [56, -31, none]], then: "swerving hog, from 8 m"}
one_on_one: {steps: [[26, 29, none], [74, -28, sprint], [14, 95, lob], [8, 95, none], [48, 25, none]], then: "hog, from 8 m"}
open_goal: {steps: [], then: "competent passer"}
piggy: {steps: [[9, -93, lob], [8, -93, none], [13, -23, none]], then: "competent passer"}
quick_brace: {steps: [], then: "run straight and shoot"}
round_the_wall: {steps: [[33, 61, none], [30, -18, shoot], [8, -18, none], [37, -88, none]]}
skating: {steps: [[67, -96, none], [15, 23, pass], [8, 23, none], [45, 23, none]], then: "swerving hog, from 12 m"}
solo: {steps: [[28, 26, sprint]], then: "swerving hog, from 12 m"}
street_goal: {steps: [], then: "cut across the keeper"}
tap_in: {steps: [[17, -31, shoot], [8, -31, none], [12, 39, none]], then: "slide at everything"}
team_goal: {steps: [[23, -1, none], [35, -6, sprint], [5, -27, pass], [8, -27, none], [70, -27, none]], then: "competent passer"}
the_bus: {steps: [[32, 108, none]], then: "competent passer"}
three_on_two: {steps: [[67, -89, none], [8, 115, none], [19, -37, none]], then: "swerving hog, from 12 m"}
tight_angle: {steps: [[57, -101, sprint], [9, -34, none], [10, 30, shoot], [8, 30, none], [26, -40, none]]}
two_down: {steps: [[28, 26, sprint]], then: "swerving hog, from 12 m"}
volley: {steps: [[6, -31, none], [19, 44, none], [23, -10, shoot], [8, -10, none], [10, 60, none]]}
