## The coach

confirm-hint = Press { $key } again for a hint. This game will then not be ranked.
demo-note = Demo. Any game key takes over
coach-hold = Coach: hold first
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
