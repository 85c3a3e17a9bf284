## The coach

confirm-hint = Press { $key } again for a hint. This game will then not be ranked.
confirm-hint-other = Press { $key } again for a hint. The unfinished game that this comes from will then not be ranked.
demo-note = Demo. Any game key takes over
coach-hold = Coach: hold first
review = Review
reviewing = Reviewing…
accuracy = Accuracy { $percent }%
health-by-piece = Health of the stack, piece by piece
your-move = Yours
better-move = Better
without-hold = Better without hold
try-again = Try again from here
worst-first = Your costliest mistakes
no-mistakes = No costly mistakes. Well played!
nothing-to-review = No piece has been placed in this game.
key-to-wall = { $key } to the wall
key-kept-down = { $key } kept down
piece-of = Piece { $number } of { $pieces }
about-piece = Piece { $number }: { $words }
mistake-cost = cost { $cost }
two-sentences = { $first }. { $second }
step-piece = Piece
step-mistake = Mistake
previous-mistake = Previous mistake
next-mistake = Next mistake
in-play = In play
afterwards = Afterwards
placed = { $piece } in { $place }
placed-after-hold = Hold, then { $piece } in { $place }
no-mistake = No mistake here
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
