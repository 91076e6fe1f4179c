# The commentary. Each story has lines with blanks in braces. All may use {team}, {opponents} and {score}.
# The best story that is true is told, until its lines run out; then the next best.

opening:  # Before the kick-off. {team} are at home.
  - "{team} against {opponents}, and not a seat to be had."
  - "{opponents} have made the trip. {team} have put the kettle on."
  - "The pies are hot and the nets are up."
  - "Nil-nil, and everybody still believes."
  - "{team} look ready. {opponents} look readier."
  - "Boots tied, shirts tucked in. That will not last."
  - "Somebody is going to be a hero today."
  - "{opponents} have not come here to admire the view."
  - "The talking is over, and not before time."
  - "A clean pitch and a clean slate."

final:  # Before a final.
  - "One match, one cup, and two teams who want it."
  - "The ribbons are ready in both colours."
  - "{team} or {opponents}: the engraver is waiting."
  - "Nobody remembers who came second."
  - "Every road has led here."
  - "The cup has been polished twice."

grudge:  # Two people who have often met.
  - "{person} and {rival} again. There is history here."
  - "{person} against {rival}, and the sofa is not big enough."
  - "{rival} has not forgotten last time. Nor has {person}."
  - "No love lost between {person} and {rival}."
  - "{person} and {rival} have unfinished business."

goal:  # A goal that {player} scores for {team}. In every story {score} has theirs first.
  - "{player} will be smiling all the way home."
  - "{player} makes it {score}."
  - "In it goes, and {player} knew it would."
  - "{opponents} will not want to see that again."
  - "That is what {player} is there for."
  - "The net needed testing, and {player} has tested it."
  - "{team} ask the question, and {player} answers it."
  - "{player}! Pick that one out."
  - "No fuss from {player}. Just a goal."
  - "{opponents} are all looking at one another."
  - "Give {player} a yard, and this is what you get."
  - "They all count, and {player} is counting."
  - "{player} has been practising that all week."
  - "Another for the scrapbook from {player}."
  - "{score}, and {player} is enjoying this."
  - "Somebody tell {opponents} that {player} is playing."
  - "Tidy from {team}, and tidier from {player}."
  - "{player} finds the one place that nobody was."
  - "The {team} end has lost its voice, and its hats."
  - "{player} sends the photographers scrambling."
  - "That will be told in the pub, with extra yards."
  - "Cool as you like from {player}."
  - "{opponents} had a plan. It did not include {player}."
  - "A finish with no manners at all from {player}."

decider:  # It ends the match, by a party rule.
  - "{player} settles it!"
  - "And that is that. {player} has the last word."
  - "No way back from that one. {player} wins it!"
  - "{player} sends everybody home."
  - "It only needed one more, and {player} found it."
  - "The winner, and it belongs to {player}!"
  - "{team} needed a finisher. Enter {player}."
  - "All over! {player} turns out the lights."

opener:  # The first of the match.
  - "{player} gets us started."
  - "First blood to {team}."
  - "The deadlock is broken, and {player} broke it."
  - "{team} are up and running."
  - "So much for the clean sheet, {opponents}."
  - "{player} wakes the scoreboard up."
  - "{score}, and {opponents} must think again."
  - "Somebody had to go first, and it is {player}."

equaliser:
  - "{player} levels it!"
  - "All square, and all to play for."
  - "{team} are back in it."
  - "{score}. Start again, everybody."
  - "That lead did not keep, {opponents}."
  - "{player} wipes the slate clean."
  - "You cannot shake {team} off."
  - "Level! {player} will not be told."

late_equaliser:  # In the last quarter of the last half.
  - "{player} levels it with the clock running out!"
  - "{opponents} could almost touch it!"
  - "Late, late, and level! {team} are alive."
  - "Those who left early will be sorry."
  - "{player} picks the pocket of {opponents}!"

lead:  # From level.
  - "{player} puts {team} in front."
  - "{team} have their noses ahead."
  - "The see-saw tips to {team}."
  - "{score}, and now {opponents} must chase."
  - "{player} breaks the tie."
  - "Advantage {team}, thanks to {player}."

late_lead:
  - "{player}! Is that the winner?"
  - "So late, and {team} lead!"
  - "{player} has left little time for an answer!"
  - "Heartbreak for {opponents}, with the whistle in sight."
  - "Trust {player} to leave it late."

turnaround:  # Ahead, after being behind.
  - "{team} have turned it round!"
  - "From behind to in front. Take a bow, {team}."
  - "{player} stands this match on its head!"
  - "{opponents} were winning this, you know."
  - "The comeback has a name, and it is {player}."

one_back:  # Still behind.
  - "{player} pulls one back."
  - "A flicker of hope for {team}."
  - "{team} are not going quietly."
  - "{score}. Stranger things have happened."
  - "Fetch the ball, {player}. There is work to do."
  - "One back, and {opponents} begin to fidget."

rout:  # Four or more ahead.
  - "{score}. This is getting rude."
  - "{team} are helping themselves now."
  - "Somebody find {opponents} a towel to throw."
  - "The scoreboard will need more numbers."
  - "{player} joins the queue."
  - "No mercy from {team}."

brace:  # The player's second.
  - "Two for {player}!"
  - "{player} again! One more for the ball."
  - "{player} has the taste for it now."
  - "A second helping for {player}."
  - "Lightning does strike twice. Ask {player}."
  - "{opponents} have met {player} before."

hat_trick:
  - "A hat-trick for {player}!"
  - "That is three! The ball goes home with {player}."
  - "One, two, three, and all of them {player}!"
  - "Hats off! {player} has a treble."
  - "{player} completes the set!"

haul:  # The fourth, or more.
  - "{player} again. Is anybody else playing?"
  - "A hat-trick was not enough for {player}."
  - "We have run out of words for {player}."
  - "{player} is simply collecting them now."

long_range:  # {distance} is in metres.
  - "From {distance} metres! What was {player} thinking?"
  - "{player} posts it from another district!"
  - "{distance} metres, and never in doubt."
  - "Shoot, they said. {player} did."
  - "That one came with a stamp on it."
  - "{player} saves the walk, from {distance} metres!"
  - "You need a ticket to travel that far."

header:
  - "{player} nods it home."
  - "Up goes {player}, and in it goes."
  - "{player} uses the old loaf."
  - "Nobody else got off the ground."
  - "A header like a hammer from {player}."

penalty:
  - "No mistake from the spot by {player}."
  - "{player} keeps a steady nerve."
  - "One kick, one goal. Thank you, says {player}."
  - "The penalty is paid in full."

assisted:  # From {assist}'s pass.
  - "{assist} makes it, {player} takes it."
  - "On a plate from {assist}."
  - "{player} owes {assist} a drink."
  - "{assist} to {player}, and the rest is netting."
  - "{assist} saw it before anyone."
  - "Wrapped by {assist}, opened by {player}."
  - "What a ball from {assist}!"
  - "{assist} and {player} have done that before."

against_a_rival:  # {person}'s first of the match, against an old opponent.
  - "{person} is off the mark, and against {rival} too!"
  - "{person} will be reminding {rival} of that one."
  - "That one is for {rival}, with love from {person}."
  - "Do not look at {rival} just now."
  - "{person} has been saving that for {rival}."

own_goal:  # {player} is one of the {opponents}.
  - "Oh, {player}. Wrong end."
  - "{team} send their thanks to {player}."
  - "A lovely finish from {player}, sadly."
  - "{player} would like the ground to open."
  - "Nobody is going near {player} for a while."
  - "It was going nowhere until {player} helped."

unclaimed:  # A goal with no scorer.
  - "Nobody knows whose it is, but {team} will take it."
  - "It is in, somehow. {score}."

sent_off:  # {player} of {team}.
  - "An early bath for {player}."
  - "{player} can have no complaints."
  - "{team} must do it without {player}."
  - "A long walk for {player}, and a lonely one."
  - "{player} has seen red in both senses."

level_at_the_break:
  - "Nothing between them. Pass the oranges."
  - "{score}, and both coaches have plenty to say."
  - "All level, and time for a breather."
  - "Honours even so far."
  - "Neither has blinked yet."
  - "You could not get a bus ticket between them."

ahead_at_the_break:  # {team} lead.
  - "{team} will enjoy their tea."
  - "Mind the teacups in the {opponents} room."
  - "{team} lead, but the job is half done."
  - "{opponents} need a new idea, and quickly."
  - "So far, so good for {team}."
  - "There is still time, {opponents}."
  - "{score}, and {opponents} are glad of the whistle."

win:  # {team} have won.
  - "{team} take it, {score}."
  - "A good day to be {team}."
  - "Back to the drawing board for {opponents}."
  - "{team} will be singing all the way home."
  - "{opponents} gave it everything. {team} had more."
  - "The whistle goes, and so do the hopes of {opponents}."
  - "Job done for {team}."
  - "{opponents} will want a rematch."

narrow_win:  # By one goal.
  - "{team}, by a whisker."
  - "One goal in it, and {team} have it."
  - "{opponents} will lie awake over that."
  - "Just enough from {team}."
  - "No nails left in the {team} end."

thrashing:  # By three or more.
  - "{score}. {opponents} may wish to leave by the back."
  - "{team} were in a league of their own."
  - "The kindest sound {opponents} have heard all day."
  - "That was less a match than a lesson."

comeback:  # After being behind.
  - "{team} came from behind, and how!"
  - "Never write off {team}."
  - "{opponents} had it, and they dropped it."
  - "Down, but never out. {team} win!"

won_on_penalties:
  - "{team} hold their nerve!"
  - "It is a cruel way to lose, {opponents}."
  - "Settled from the spot, for {team}."

cup_won:
  - "{team} are the champions!"
  - "The cup belongs to {team}!"
  - "Start engraving. It is {team}!"

draw:
  - "They could not be parted."
  - "{score}, and both will feel robbed."
  - "Honours even. Go again?"
  - "A draw, and an argument for later."

goalless:
  - "The nets have had a day off."
  - "Nil-nil. One for the purists."
  - "They could have played all night."

abandoned:
  - "{opponents} have run out of players."
  - "The referee has seen enough, and {team} take it."
