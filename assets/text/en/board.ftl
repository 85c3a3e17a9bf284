## The board and its panels

board = Board
start-prompt = Press { $key } to start
paused = Paused
new-game = New game
play-again = Play again
stage-passed = Stage { $stage } passed!
ending-won = You win!
ending-top_out = Game over
ending-abandoned = Game ended
again-prompt = Press { $key } to play again
next = Next
score = Score
lines = Rows
time = Time
stage = Stage
stage-of = { $stage } of { $last }
stage-number = { $stage }
stage-progress = Progress through the stage
result-pieces = Pieces
held = Hold
speed = Speed
rows-left = Rows left
pieces-left = Pieces left
time-left = Time left
pieces-a-second = Pieces/s
old-best = Old best
ahead = { $seconds } s ahead
behind = { $seconds } s behind
at-lines = at { $lines } rows
result-faults = Finesse faults
round-finesse = { $faults ->
        [1] 1 finesse fault
       *[other] { $faults } finesse faults
    }
    { $keys } keys a piece
splits = Splits
time-up = Time’s up!
finished = Finished!
dug-out = Dug out!
danger = Danger
piece-spoken = { $piece }{ $turns ->
        [1] , turned right
        [2] , upside down
        [3] , turned left
       *[0] {""}
    }, in { $place }, lands on row { $row }
heights-spoken = Heights of the columns: { $heights }
no-room = No room
clears-single = Singles
clears-double = Doubles
clears-triple = Triples
clears-four = Fours
clears-mini_spin = Mini spins
clears-spin = T-spins
clears-perfect = Perfect clears
callout-four = { $rows } rows!
callout-spin = T-spin{ $rows ->
        [1] {" "}single
        [2] {" "}double
        [3] {" "}triple
       *[0] {""}
    }
callout-mini_spin = Mini { $piece }-spin{ $rows ->
        [1] {" "}single
        [2] {" "}double
       *[0] {""}
    }
back-to-back = Back-to-back
combo = Combo { $count }
perfect-clear = Perfect clear!
pad-unplugged = The gamepad was unplugged
unranked-practice = Practice is not ranked
next-game = Your change applies to the next game
no-sound = No sound device. Playing on in silence
job-failed = The system has no room for that now. Try again
best = Best
new-best = New best!
new-place = High score no. { $place }
unranked-take_over = Not ranked: played from midway
unranked-seed = Not ranked: the seed was chosen
unranked-hint = Not ranked: hints used
unranked-handicap = Not counted: played with a handicap
unranked-match = A match is not ranked
unranked-coach = Not ranked: the coach played it
caught-up = Saving works again, and nothing was lost
set-aside = Your unfinished game is kept in Records
game-unranked = Your unfinished game has had advice, and is no longer ranked
replay-of = Replay of { $date }
timed-game-hidden = A timed game stays hidden until it ends
last-game-in-use = Your last game is open in another window

## Matches

board-of = Board: { $name }
seat-you = You
seat-left = Left player
seat-right = Right player
seat-computer = Computer · { $level }
rounds = Rounds won
clock-and-speed = { $time } · Speed { $speed }
attack = Rows sent
attack-short = Sent
attack-a-minute = Attack/min
back-to-back-short = B2B
meter = { $name }: { $rows } waiting, { $ripe } about to rise
round-won-by = { $name } wins!
round-lost = You lose
round-drawn = Draw
next-round = Next round
next-round-prompt = Press { $key } for the next round
at-this-level = At this level
wins = { $won } won, { $lost } lost
level = Level
grade = Grade
next-grade = Next at
share-of-fours = Rows in fours
sections = Sections
section-levels = { $first }–{ $last }
goal-progress = Goal
fresh-board = A fresh board
unranked-other_terms = Not counted: other rules, or another pace
rules-unranked = These rules are not ranked
clock-and-rounds = { $time } · First to { $rounds }
match-won = You win the match!
match-won-by = { $name } wins the match!
match-lost = You lose the match
