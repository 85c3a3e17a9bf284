## The coach's reasons. Each must be true of the plan that it explains.

reason = { $piece } in { $place }: { $purpose }
winning-reason = { $piece } in { $place }: { $purpose }. That is all you need
one-column = column { $column }
some-columns = columns { $left }–{ $right }
later-held = the held { $piece }
later-queued = the { $piece }, { $place ->
        [1] next
        [2] second
        [3] third
        [4] fourth
       *[other] fifth
    } in the queue
purpose-perfect = a perfect clear{ $pieces ->
        [one] {""}
        [2] {" "}in two pieces
        [3] {" "}in three pieces
       *[other] {" "}in { $pieces } pieces
    }
purpose-spin = a T-spin{ $rows ->
        [1] {" "}single
        [2] {" "}double
        [3] {" "}triple
       *[0] {""}
    }
purpose-mini-spin = a mini spin{ $rows ->
        [1] {" "}single
        [2] {" "}double
       *[0] {""}
    }
purpose-cancels = cancels { $rows ->
        [one] a waiting row
       *[other] { $rows } waiting rows
    }
purpose-digs = clears { $rows ->
        [one] a grey row
       *[other] { $rows } grey rows
    }
purpose-uncovers = its clear opens the hole in column { $column }
purpose-combo = takes the combo to { $count }
purpose-clears = clears { $rows ->
        [one] a row
        [2] two rows
        [3] three rows
       *[other] four rows
    }
purpose-roofs = roofs a slot in column { $column } for { $later }
purpose-shapes = shapes a slot in column { $column } for { $later }
purpose-for-spin = builds toward a spin in column { $column } with { $later }
purpose-for-four = builds toward a four in column { $column } with { $later }
purpose-digs-toward = helps to clear a row over the hole in column { $column }
purpose-tucks = tucks in under the stack
purpose-covers = covers a gap, to be filled by { $later }
purpose-readies = { $rows ->
        [one] one row now lacks
       *[other] { $rows } rows now lack
    } only the well in column { $column }
purpose-beds = lays a bed for { $later }
purpose-dip = fills the dip there
purpose-for-clear = sets up a clear for { $later }
purpose-digs-through = digs down to the next hole, in column { $column }
purpose-roofs-ahead = roofs a slot in column { $column } for a T to come
purpose-covers-until = covers a gap until a clear by { $later }
purpose-level = comes level with column { $column }
purpose-spares-well = keeps the well in column { $column } open for an I
purpose-evens = evens out the surface
purpose-room = leaves { $place } for { $later }
purpose-fits = fits without covering a gap
purpose-lower = lies lower, with no gap under it
purpose-fewer = covers only { $cells ->
        [one] one cell
       *[other] { $cells } cells
    }
purpose-keeps-out = stays out of column { $column }
purpose-quick = fits with only { $keys ->
        [one] the drop
       *[other] { $keys } keys
    }, which saves time
purpose-buries = covers { $cells ->
        [one] a cell
       *[other] { $cells } cells
    } for now. Clear the rows on top soon
hold-for-perfect = Hold the { $piece } for the perfect clear
hold-for-spin = Hold the { $piece } for a spin in column { $column }
hold-for-well = Hold the { $piece } for the well in column { $column }
hold-for-place = Hold the { $piece }: it goes in { $place }, { $after ->
        [one] one piece
       *[other] { $after } pieces
    } later
hold-for-now = Hold the { $piece } for later
near-ties = { $places ->
        [one] One other place is
       *[other] { $places } other places are
    } about as good
flaw-top-out = Your move reached the top
flaw-risk = Your move left { $count ->
        [0] no free row
        [one] only one free row
       *[other] only { $count } free rows
    } at the top
flaw-passes-four = The stack was high, and your move passed up four rows for the I in column { $column }
flaw-slot = Your move spoiled the slot in column { $column }, with the T at hand for a spin
flaw-buries = Your move covered { $count ->
        [one] a hole in
       *[other] { $count } empty cells, starting in
    } column { $column }
flaw-wastes-i = Your move wasted the I, which would have cleared four rows in column { $column }
flaw-gap = Your move built up beside column { $column }. That gap is now { $count } deep, and only an I fits it
flaw-tower = Your move built a tower, { $count } rows above most of the stack
flaw-well = Your move capped the well in column { $column }
flaw-garbage = Your move covered the gap of the grey row, in column { $column }
flaw-back-to-back = Your move ended the back-to-back
repair = It took { $pieces } more pieces to mend that
repair-in-race = That cost time: it was mended { $pieces } pieces and { $seconds } s later
costs-time = In a race, each piece spent on mending that costs time
flaw-piles = Your move piled on the hole in column { $column }, which makes it harder to dig out
flaw-misses-spin = Your move was fine, but a T-spin was in reach
flaw-misses-perfect = Your move was fine, but a perfect clear was in reach
play-instead = Instead, play { $reason }
then-play = Then play { $reason }
play-after-hold = Hold as you did, and play { $reason }
play-without-hold = Do not hold, and play { $reason }
spin-follows = The T spins { $pieces ->
        [one] next
       *[other] { $pieces } pieces later
    }
