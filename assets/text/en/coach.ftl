## The coach

confirm-hint = Press { $key } again for a hint. This game will then not be ranked.
confirm-hint-other = Press { $key } again for a hint. The unfinished game that this comes from will then not be ranked.
demo-note = Demo. Press a game key to play from here
coach-hold = Coach: hold first
review = Review
reviewing = Reviewing…
accuracy = Accuracy { $percent }%
health-by-piece = Health of the stack, piece by piece
your-move = Yours
better-move = Better
worst-first = Mistakes, the worst first
chances = Chances that you missed
chance = Chance
fine = Well played
grade-slip = Slip
grade-mistake = Mistake
grade-blunder = Blunder
costliest-habit = What cost you most: { $habit }{ $times ->
        [one] {""}
        [2] , twice
       *[other] , { $times } times
    }
habit-top = Risking the top
habit-passed_four = Passing up a four
habit-spoiled_slot = Spoiling a slot
habit-capped_well = Capping the well
habit-covered_garbage = Covering the gap
habit-hole = Covering a hole
habit-wasted_i = Wasting the I
habit-tower = Building a tower
habit-piled_on_hole = Piling on a hole
habit-missed_spin = A T-spin
habit-missed_perfect_clear = A perfect clear
habit-ended_back_to_back = A back-to-back
advice-top = When the stack is high, clear any row that you can, and keep the middle low.
advice-passed-four = When the stack is high and you have an I, drop it into the well at once.
advice-slot = Once a slot has its roof, keep other pieces out, and turn the T into it.
advice-well = Leave the empty column open from top to bottom, until an I comes for it.
advice-garbage = Find the gap in the top grey row first, and fill it before you build over it.
advice-hole = Before you drop, look under the piece. Turn or move it until it leaves no empty cell there.
advice-wasted-i = When four rows lack only one column, the I belongs there.
advice-tower = Fill the low places first and lay pieces flat, so that only one gap waits for an I.
advice-pile = Build beside a hole and not above it, and clear the rows that cover it.
whole-game = Whole game
key-moments = Key moments
play-out = Play both out
play-out-again = Back to the move
line-step = { $line }: { $number }
line-end = { $line }: end
other-board = Opponent
rows-were-waiting = { $rows ->
        [one] One garbage row was
       *[other] { $rows } garbage rows were
    } waiting to rise, and heights count those
no-mistakes = No mistakes. Well played!
nothing-to-review = No piece has been placed in this game.
key-to-wall = { $key } to the wall
key-kept-down = { $key } kept down
piece-of = Piece { $number } of { $pieces }
graded-piece = { $grade } at piece { $number }
about-piece = Piece { $number }: { $words }
two-sentences = { $first }. { $second }
full-stop = { $words }.
in-play = In play
afterwards = Afterwards
placed = { $piece } in { $place }
placed-after-hold = Hold, then { $piece } in { $place }
no-mistake = No mistake here
already-lost = By now, no move could have saved the game
best-moments = Your best moments
best-moment = One of your best moments. Well played!
rows-cleared = { $rows ->
        [one] One row
       *[other] { $rows } rows at once
    }
mistakes-marked = { $count ->
        [one] One mistake is
       *[other] { $count } mistakes are
    } marked on the timeline
