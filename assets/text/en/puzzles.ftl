puzzles-title = Puzzles
play = Play
all-puzzles = All puzzles
retry = Try again
next-puzzle = Next puzzle
    .hint = Go on to the next puzzle
next-bag = Another bag
solved = Solved!
next-prompt = Press { $key } to go on
puzzle-goal = Goal
puzzle-name = { $pack } { $number }
puzzle-solved = { $name }, solved
puzzle-helped = { $name }, solved with help
pack-progress = { $solved } of { $total } solved
no-own-puzzles = Review a game (Learn > Review the last game), and its clearest mistakes come here as puzzles.
no-puzzle-in-review = The game that you reviewed gave no puzzle. That takes a costly mistake of your own, with only a few good moves in its place.

pack-first_steps = First steps
    .hint = Learn to play, one thing at a time
pack-digging = Digging
    .hint = Clear every grey cell
pack-spins = Tucks and T-spins
    .hint = Slide or turn a piece under a roof
pack-combos = Combos
    .hint = Clear a row with every piece
pack-perfect_clears = Perfect clears
    .hint = Leave the board empty
pack-openers = Openers
    .hint = Build a well-known start
pack-own = From your games
    .hint = Find a better move than yours

goal-lines = { $rows ->
        [1] Clear a row
       *[other] Clear { $rows } rows
    }
goal-garbage = Clear all the grey
goal-spin = { $rows ->
        [1] Clear a row with a T-spin
       *[other] Clear { $rows } rows by T-spin
    }
goal-combo = Clear with { $pieces } pieces running
goal-perfect = Leave the board empty
goal-place = Find a better move than yours

yours-was = The red outline is where it went in your game. { $flaw }.
puzzles-added = Its clearest mistakes are now in Learn > Puzzles
purpose-solves = the first of { $pieces } pieces that solve it
no-solution-found = The coach found no solution. This is only a good move.
nudge-hold = Hold first.
nudge-left = The { $piece } goes on the left.
nudge-middle = The { $piece } goes near the middle.
nudge-right = The { $piece } goes on the right.
nudge-under = It must get under a roof.
nudge-more = Press { $key } again for its place.
off-outline = That piece missed its outline. Take it back with { $key }.
no-way = These pieces cannot do it from here. Undo, or try again.
dead-end-outlines = The { $piece } is not on its outline
dead-end-combo = The { $piece } cleared no row, and in a combo every piece must
dead-end-spin = { $piece ->
        [T] The T made no spin. Lower it into the slot, and turn it there
       *[other] The { $piece } cleared a row that the spin needs
    }
dead-end-high = The { $piece } sticks up too high: the pieces left cannot fill so many rows
dead-end-short = The { $piece } was the last piece, and left a gap. Move and turn it until it fills that
dead-end-place = The { $piece } leaves the stack harder to build on than it need be
dead-end-other = With the { $piece } there, the pieces left do not fit the gaps
dead-end-ago = That was the { $piece }, { $pieces ->
        [one] one piece
       *[other] { $pieces } pieces
    } ago
no-way-on = No way on
no-way-on-outlines = The outlines lead no further from here. Undo, or try again.

lesson-move = Move the piece over the gap with { $left } and { $right }, and drop it with { $drop }.
    .hint = Move
lesson-together = Every full row vanishes, and two at once score more.
    .hint = Two rows
lesson-turn = Turn the piece with { $turn } until it fits.
    .hint = Turn
lesson-turn_twice = Turn twice to stand a piece on its head.
    .hint = Turn twice
lesson-turn_back = { $turn_back } turns the other way: one press instead of three.
    .hint = Turn back
lesson-next = Look at the next piece, and leave a place for it.
    .hint = Look ahead
lesson-no_holes = Never cover an empty cell, or its row cannot fill.
    .hint = No holes
lesson-four = Keep one column open, and the long piece clears four rows.
    .hint = Four rows
lesson-hold = When a piece does not fit, put it aside with { $hold }.
    .hint = Hold
lesson-swap = { $hold } also brings the held piece back.
    .hint = Swap back
lesson-tuck = Lower the piece to the floor with { $down }, then slide it under the roof.
    .hint = Tuck
lesson-dig = To reach a buried hole, clear the row above it.
    .hint = Dig
lesson-spin = Lower the T upright into the slot with { $down }, and turn it once more before you drop it.
    .hint = T-spin double
lesson-roof = A T-spin needs a roof over one corner of its slot.
    .hint = The roof
lesson-triple = Slide the T flat under the roof, and turn: it kicks down into the slot.
    .hint = T-spin triple
lesson-combo = A combo lasts for as long as every piece clears a row.
    .hint = Combo
lesson-perfect = For a perfect clear, no cell may be left over.
    .hint = Perfect clear
lesson-tki = Fill the outlines. The T goes in last, with a spin.
    .hint = TKI
lesson-dt_cannon = Two bags on the outlines give a T-spin double, then a triple.
    .hint = DT cannon
lesson-perfect_opener = Fill the outlines with the I on hold, then find the four pieces that fill the rest.
    .hint = PC opener
goal-pieces = Place { $pieces } pieces
goal-last-stage = Pass the sixth stage
goal-top-level = Reach level 999
goal-outlast = Outlast the other board

## Drills

goal-outlines = Fill the outlines
drill = Drill
    .hint = Build this shape from a fresh bag each time
mirror-drill = Mirror
    .mnemonic = M
    .hint = Drill this shape the other way round
mirrored = { $name }, mirrored
fade-outlines = Fade outlines
    .mnemonic = F
    .hint = Each success makes a drill’s outlines fainter
successes = Successes
missed-spin = That T must go in last, with a spin. Take it back with { $key }.
lesson-mko = Fill the outlines with the T on hold. The next bag gives its slot a roof.
    .hint = MKO
lesson-albatross = The T spins in above the floor. Leave the gap under it open.
    .hint = Albatross
lesson-pelican = One piece hangs over the slot, and the T spins in under it.
    .hint = Pelican
lesson-hachispin = The first bag gives a T-spin single, and the second a triple.
    .hint = Hachispin
lesson-gamushiro = Fill the outlines with the spare piece on hold. It is the base for a triple and a double.
    .hint = Gamushiro
lesson-perfect_drill = Every deal has a solution.
    .hint = Without end
no-deal = No drill
no-shape = there is nothing to build. A drill takes the pieces of a fumen’s pages, or cells in the colours of pieces.
loose-cells = the cells in the colour of the { $piece } make no whole pieces. Paint what already stands in grey.
piece-overlaps = a page’s { $piece } lies on the stack, or outside the board.
many-outlines = a drill has { $most } pieces at most.
piece-floats = the { $piece } has nothing to rest on.
piece-shut-off = the { $piece } cannot be moved to its place, whatever the order.
no-solvable-draw = no queue that was drawn from the pattern reaches the goal.
deal-too-hard = the coach gave up before it found a solution.

## The player's own

pack-yours = Your drills
    .hint = The drills and puzzles that you have made
no-made-puzzles = Paste a fumen and choose Drill, or draw a puzzle in Learn > Edit position and keep it.
keep-puzzle = Keep…
puzzle-kept = It is now in Learn > Puzzles, under Your drills
puzzle-needs-goal = A puzzle needs a queue and a goal.
name-puzzle = Name this puzzle
puzzle-title = Title
rename = Rename…
share = Copy
ask-delete-puzzle = Delete this puzzle?
untitled = Drill { $number }
