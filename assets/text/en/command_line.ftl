## The command line

warning = warning: { $message }
flag-ignored = { $flag } does not apply to { $mode }, and was ignored.
bot-totals =
    { $setup }, from seed { $seed }
    games   { $games }, of which won { $won }
    pieces  { $pieces }
    lines   { $lines }, of which in fours or T-spins { $big }
    score   { $score }
    attack  { $attack }
    time    { $time }
bot-match = { $mode }, { $left } against { $right }
cannot-print = cannot write the result ({ $cause }).
no-home = there is no home folder to keep files in. Name a folder with --data-dir.
no-display = there is no display to open a window on, or the connection to it was lost. Run it from a desktop session.
no-opengl = OpenGL 2 or newer is not available here. Update the graphics driver, or start Skyblue with --renderer auto.
cannot-draw = the window cannot be drawn. The system said: { $cause }
tbp-ignored = line { $line } was ignored: { $cause }
tbp-too-long = it is longer than 1 MiB
tbp-bad-board = a board has up to 40 rows of 10 cells, and none of them full
tbp-long-queue = a queue holds up to { $most } pieces
tbp-no-game = no game has been started
tbp-bad-move = that piece is not to hand, or does not fit there
no-such-game = { $game } is neither a file nor a mode. The modes are { $modes }.
printed-drawing = a fumen cannot hold this board, so this is a drawing.
no-such-piece = there is no piece { $piece }: the game has { $pieces }.
terms-left-out = a fumen has no place for this: { $terms }
