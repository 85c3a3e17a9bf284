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
pace-in-full = Pieces a second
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
