## The replay viewer

viewer-play = Play
    .hint = Play the replay
viewer-pause = Pause
    .hint = Pause the replay
previous-piece = Previous piece
    .hint = Go back one piece
next-piece = Next piece
    .hint = Go forward one piece
slower = Slower
    .hint = Play more slowly
faster = Faster
    .hint = Play faster
take-over = Take over
    .hint = Play on from here, in a new game that is not ranked
close-replay = Close
    .hint = Stop watching
timeline = Timeline
viewer-key-play = Play, pause
viewer-key-step = By piece
viewer-key-speed = Speed
viewer-key-jump = Jump
