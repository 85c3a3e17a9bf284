## The coach

confirm-hint = Press { $key } again for a hint. This game will then not be ranked.
demo-note = Demo. Any game key takes over
coach-hold = Coach: hold first
reason-wins = Reaches the goal
reason-survives = Keeps the stack from reaching the top
reason-perfect = Empties the whole board
reason-spin = Scores a T-spin
reason-clears = Clears { $rows ->
        [one] a row
        [2] two rows at once
        [3] three rows at once
       *[4] four rows at once
    }
reason-sets-up = Sets up a big clear
reason-uncovers = Leaves { $cells ->
        [one] one buried cell fewer
       *[other] { $cells } buried cells fewer
    }
reason-burying = Avoids burying { $cells ->
        [one] a cell
        [2] two cells
        [3] three cells
        [4] four cells
       *[other] { $cells } cells
    }
reason-shallow = Piles less on top of the holes
reason-right-column = Keeps the right column open for four rows
reason-gaps = Leaves fewer narrow gaps
reason-flatter = Keeps the surface flatter
reason-lower = Builds lower down
reason-next = Leaves better places for the coming pieces
reason-as-good = No other place is better
review = Review
reviewing = Reviewing…
accuracy = Accuracy { $percent }%
health-by-piece = Health of the stack, piece by piece
piece-number = Piece { $number }
your-move = Yours
better-move = Better
with-hold = Use hold first
without-hold = Without hold
try-again = Try again from here
worst-first = Your costliest mistakes, the worst first
no-mistakes = No costly mistakes. Well played!
nothing-to-review = No piece has been placed in this game.
