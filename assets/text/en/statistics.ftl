## Statistics

totals = Totals
progress-over-time = Progress
versus-wins = Versus wins
nothing-yet = Nothing to show yet
no-statistics = Play a game or two, and your totals and your progress will appear here.
games-played = Games
time-played = Time played
best-result = Best
recent-average = Recent average
what-counts = The recent average is that of the last { $games } results. Games with hints or a chosen seed add only to the totals. The coach’s games and take-overs add to nothing.
faults-in-100 = Finesse faults per 100 pieces
best-and-recent = Best { $best } · Recent average { $recent }
trend-in-words = { $name }, plotted over { $games ->
        [1] one game
       *[other] { $games } games
    }: { $first } at first, { $recent } of late
dots-are-games = Each dot is a game, and the line is the running average.
dots-are-averages = Each dot averages a few games in a row, and the line is the running average.
too-few-pieces = Pace and finesse are plotted for games of { $pieces } pieces or more.
no-finished-race = Reach the goal once, and your time and pace will be plotted here.
not-played = Not played yet
wins-and-share = { $wins } · { $percent }%
which-rounds-count = Rounds with hints, a handicap, other rules, another pace, a take-over or a chosen seed are not counted.

## The figures that competitive players know

figure-pps = PPS
    .hint = Pieces a second (PPS)
figure-kpp = KPP
    .hint = Keys a piece (KPP)
figure-apm = APM
    .hint = Attack a minute (APM)
figure-app = APP
    .hint = Attack a piece (APP)
figure-vs = VS
    .hint = VS score
figure-b2b = B2B
    .hint = Longest back-to-back chain

## Where the time goes

seconds = { $seconds } s
piece-times = Time a piece
time-by-piece = The time of each piece
slowest-link = Slowest: { $time }
slowest-pieces = Slowest pieces
slowest-piece = You stalled for { $time } on piece { $number }. Your usual piece takes { $usual }.
stall = Stall
stall-of = A stall of { $time }
time-taken = It took { $time }, where you usually take { $usual }.
sound-but-slow = The place was sound. Choose it while the piece before is still falling.
what-slows-you = What slows you most
drag = { $pieces }: { $seconds } s longer each, { $percent }% of your time
circumstance-hold = Pieces with a hold
circumstance-tuck = Tucks and spins
circumstance-fault = Pieces with a finesse fault
circumstance-high = Pieces on a high stack
circumstance-after_clear = Pieces just after a clear
circumstance-i = The I
circumstance-o = The O
circumstance-t = The T
circumstance-j = The J
circumstance-l = The L
circumstance-s = The S
circumstance-z = The Z
