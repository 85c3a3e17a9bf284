title = Skyblue
title-paused = Skyblue — Paused
title-over = Skyblue — Game over

## Menus. A hint shows in the status bar.

menu-game = Game
menu-mode = Mode
menu-level = Level
menu-area = Area
menu-style = Style
menu-options = Options
menu-language = Language
menu-coach = Coach
menu-help = Help

start = Start
    .hint = Start a new game
pause = Pause
    .hint = Pause the game
continue = Continue
    .hint = Go on with the game
end = End
    .hint = End this game with the score that it has
restart = Restart
    .hint = End this game and start another
undo = Undo
    .hint = Take back the last piece
redo = Redo
    .hint = Put back the piece that was taken back
high-scores = High scores…
    .hint = The ten best games of each kind
history = History…
    .hint = Watch, continue, export or delete past games
open-replay = Open replay…
    .hint = Watch a game from a file
watch-replay = Watch replay
    .hint = Watch the game that just ended
exit = Exit
    .hint = Close Skyblue
custom-area = Custom…
    .hint = Choose any size from 4 × 8 to 100 × 100
grid = Grid
    .hint = Show lines between the cells
music = Music
    .hint = Play music during a game
sound-effects = Sound effects
    .hint = Play a sound for turns, locks and clears
ghost = Ghost piece
    .hint = Outline where the piece will land
full-screen = Full screen
    .hint = Fill the whole screen
settings = Settings…
    .hint = All the options in one place
hint = Hint
    .hint = Show the best place for this piece, and why
always-hint = Always show hints
    .hint = A hint for every piece. Such games are not ranked
demo = Watch a demo
    .hint = The coach plays, and gives its reasons
review-last = Review the last game
    .hint = Your accuracy and your costliest mistakes
how-to-play = How to play
    .hint = The rules and the keys
about = About
    .hint = Version and licences

modes-classic = Classic rules
modes-modern = Modern rules
mode-picker = Mode: { $mode }
mode-classic = Classic
    .hint = Six stages, each faster than the last
mode-endless = Classic Endless
    .hint = The stages never stop, nor does the stack
mode-retro = Retro
    .hint = White on black, on a tall board
mode-marathon = Marathon
    .hint = Clear 150 lines, ever faster
mode-sprint = Sprint
    .hint = Clear 40 lines as fast as you can
mode-ultra = Ultra
    .hint = Score all you can in two minutes
mode-daily = Daily
    .hint = Today’s 100 pieces, the same for all
mode-practice = Practice
    .hint = No gravity, and unlimited undo

level-1 = Beginner
level-2 = Casual
level-3 = Skilled
level-4 = Advanced
level-5 = Expert
level-6 = Master
level-hint = The speed at which a game starts

area-standard = Standard
area-small = Small
area-medium = Medium
area-large = Large
area-huge = Huge
area-tall = Tall
area-hint = The board’s size, in columns and rows

style-sky = Sky
style-deep_blue = Deep blue
style-stripes = Stripes
style-flat = Flat
style-mono = Mono
style-symbols = Symbols
style-hint = The look of the blocks

colours = Colours
colours-sky = Sky
    .hint = Skyblue’s own soft colours
colours-familiar = Familiar
    .hint = As in other games of this kind
colours-colour_blind = Colour-blind
    .hint = Distinct with any colour vision
colours-custom = Custom
    .hint = Your own, from Settings > Look

effects = Effects
effects-full = Full
    .hint = Trails, sparks and celebrations
effects-subtle = Subtle
    .hint = Only what shows the result of a move
effects-off = Off
    .hint = Nothing moves but the pieces

theme-hint = Light or dark
key-legend = Key legend
    .hint = List the keys beside the board

language-system = System
language-en = English
language-zh = 简体中文
language-zh_hant = 繁體中文
language-hint = The language of menus and messages

scoring-squared = Squared
scoring-linear = Linear

## The board and its panels

board = Board
start-prompt = Press { $key } to start
paused = Paused
new-game = New game
play-again = Play again
stage-passed = Stage { $stage } passed!
ending-won = You win!
ending-top_out = Game over
ending-abandoned = Game ended
again-prompt = Press { $key } to play again
next = Next
score = Score
lines = Lines
time = Time
stage = Stage
stage-of = { $stage } of { $last }
stage-number = { $stage }
stage-progress = Progress through the stage
result-pieces = Pieces
held = Hold
speed = Speed
lines-left = Lines left
pieces-left = Pieces left
time-left = Time left
pieces-a-second = Pieces/s
old-best = Old best
ahead = { $seconds } s ahead
behind = { $seconds } s behind
at-lines = at { $lines } lines
time-up = Time’s up!
finished = Finished!
danger = Danger
no-room = No room
clears-single = Singles
clears-double = Doubles
clears-triple = Triples
clears-four = Fours
clears-mini_spin = Mini T-spins
clears-spin = T-spins
clears-perfect = Perfect clears
callout-four = { $rows } rows!
callout-spin = T-spin{ $rows ->
        [1] {" "}single
        [2] {" "}double
        [3] {" "}triple
       *[0] {""}
    }
callout-mini_spin = Mini T-spin{ $rows ->
        [1] {" "}single
        [2] {" "}double
       *[0] {""}
    }
back-to-back = Back-to-back
combo = Combo { $count }
perfect-clear = Perfect clear!
pad-unplugged = The gamepad was unplugged
unranked-practice = Practice is not ranked
next-game = Your change applies to the next game
no-sound = No sound device. Playing on in silence
job-failed = The system has no room for that now. Try again
best = Best
new-best = New best!
new-place = High score no. { $place }
unranked-take_over = Not ranked: taken over midway
unranked-seed = Not ranked: the seed was chosen
unranked-hint = Not ranked: hints were used
unranked-coach = Not ranked: the coach played it
caught-up = Saving works again, and nothing was lost
set-aside = Your unfinished game is kept in History
replay-of = Replay of { $date }
timed-game-hidden = A timed game stays hidden until it ends
last-game-in-use = Your last game is open in another window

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

## History and high scores

history-title = History
high-scores-title = High scores
date = Date
place = #
player = Player
outcome = Result
outcome-won = Won
outcome-top_out = Game over
outcome-abandoned = Ended
outcome-unfinished = Unfinished
outcome-damaged = Damaged
game-in-progress = This is the game in progress. End it before you delete it.
hide-abandoned = Hide games that I ended
watch = Watch
watch-place = Watch no. { $place }
export = Export…
export-title = Export a game
exported = The game was exported
open-replay-title = Open a replay
records = Skyblue games
all-files = All files
no-file-dialog = No file dialog here. Install zenity or a desktop portal
delete = Delete
delete-title = Delete this game?
delete-for-good = Delete for good
delete-high-score = It holds high score no. { $place }, which will go with it.
delete-note = This cannot be undone.
reading-games = Reading your games…
no-games = No games to show. Each game that you play is kept here.
no-scores = No high scores yet.
results-over-time = Results over time
count-lines = { $lines } lines
comma = {", "}

## Keys

action-left = Left
action-right = Right
action-clockwise = Turn right
action-counter_clockwise = Turn left
action-soft_drop = Down
action-hard_drop = Drop
action-hold = Hold
action-undo = Undo
action-redo = Redo
action-start = Start
action-pause = Pause
action-restart = Restart
action-hint = Hint
action-music = Music
action-help = Help
action-full_screen = Full screen
action-exit = Exit
key-space = Space
button-south = A
button-east = B
button-west = X
button-north = Y
button-left_shoulder = LB
button-right_shoulder = RB
button-left_trigger = LT
button-right_trigger = RT
button-select = Select
button-start = Start
button-pad_left = Pad ←
button-pad_right = Pad →
button-pad_up = Pad ↑
button-pad_down = Pad ↓
button-stick_left = Stick ←
button-stick_right = Stick →
button-stick_up = Stick ↑
button-stick_down = Stick ↓

## Dialogs

ok = OK
cancel = Cancel
close = Close
dismiss = Dismiss
show-more = Show more
restore-defaults = Restore defaults
ask-new-game = Start a new game?
ask-new-game-note = The one in progress is kept in History, where you can continue it.
ask-end = End this game?
ask-end-note = It ends with the score that it has, and cannot be continued.
end-game = End the game
ask-exit = Exit without saving?
ask-exit-note = Some of your game or your options could not be saved, and would be lost. Saving is tried again for as long as Skyblue stays open.
exit-anyway = Exit anyway
options-file = The options are kept in { $path }
settings-title = Settings
tab-game = Game
tab-look = Look
tab-sound = Sound
tab-handling = Handling
tab-keys = Keys
tab-gamepad = Gamepad
tab-accessibility = Accessibility
columns = Columns
rows = Rows
scoring = Scoring
scoring-note = Classic only. Squared gives 100, 400, 900 and 1,600 for one to four rows. Linear gives 100 a row.
player-name = Your name
optional = Optional
preview = Preview of the blocks
colour-of-piece = Piece
colour-code = Colour code
colour-code-form = Type a code such as #55c2ff
colour-lightened = Lightened, to show on black
hue = Hue
saturation = Saturation
brightness = Brightness
music-volume = Music volume
effects-volume = Effects volume
preset = Preset
handling-relaxed = Relaxed
handling-standard = Standard
handling-fast = Fast
repeat-delay = Repeat delay
repeat-interval = Repeat interval
soft-drop-speed = Soft drop speed
instant = Instant
handling-note = Delay and interval are also known as DAS and ARR. An interval of 0 goes straight to the wall. To try them, click the board or Tab to it.
try-it = Try it
trial-board = Board for trying the handling
keys-note = Choose + and press a key to add it. Choose a key to remove it.
press-a-key = Press a key…
press-a-button = Press a button…
add-binding = Add to { $action }
remove-binding = Remove { $input } from { $action }
also-bound = { $input } is also { $action }
taken-by = { $input } is taken by { $action }
reset-keys = Reset the keys
reset-buttons = Reset the buttons
gamepad = Use a gamepad
gamepad-note = A is the bottom face button. The Pause button also starts a game.
interface-scale = Interface scale
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
high-contrast = High contrast
reduced-motion = Reduced motion
accessibility-note = The Symbols style, under Look, tells the pieces apart without colour.
custom-area-title = Custom area
range = { $least } to { $most }
out-of-range = Enter a number from { $least } to { $most }
help-basics = Move and turn the falling piece to fill whole rows. A full row disappears, and several at once earn more. The game is over when the stack reaches the top.
help-classic = Earn 1,000 points to pass the first stage, 2,000 more for the second, and so on. Wide boards need fewer. Pass the sixth stage to win.
help-endless = Classic’s stages, on a board that is never emptied. Past the sixth, it keeps getting faster.
help-retro = One speed and no stages. One to four rows earn 10, 30, 60 and 100 points.
help-marathon = Clear 150 lines. The speed rises every ten, and multiplies your points.
help-sprint = Clear 40 lines. Only the time counts.
help-ultra = Score as much as you can in two minutes.
help-daily = Everyone gets the same 100 pieces on a date (UTC). Try as often as you like.
help-practice = A piece waits until you drop it, and every piece can be undone.
help-modern = Hold keeps a piece for later. A piece that has landed can move for half a second more. Four rows and T-spins earn most, and half as much again back-to-back.
help-keys = Keys
help-menus = Alt with a menu’s letter, or F10, opens the menus.
about-title = About Skyblue
about-name = Skyblue 天蓝方块
about-version = { $project }, version { $version }
about-summary = A falling-block game for the desktop.
about-licence = Free software under the MIT or Apache 2.0 licence, with original art and music.
about-font = The font is a subset of Noto Sans CJK, © Adobe, under the SIL Open Font License 1.1.

## Problems

problem = { $file }: { $fault }
more-problems = …and { $count } more.
unreadable = cannot be read ({ $cause }).
unwritable = cannot be saved ({ $cause }). You can play on, and saving will be tried again until you exit.
not-written = cannot be written ({ $cause }).
undeletable = cannot be deleted ({ $cause }).
too-large = is larger than { $mebibytes } MiB.
too-deep = is nested more than { $levels } levels deep.
syntax = line { $line }, column { $column }: not valid JSON ({ $detail }).
not-an-object = line { $line }, column { $column }: the options must be a JSON object.
moved-aside = { $fault } It was kept as { $name }, and the defaults apply.
started-afresh = { $fault } It was kept as { $name }, and your options go on in a new file.
too-crowded = holds too much to be edited.
copied-aside = was not UTF-8. The original was kept as { $name }.
bad-bytes = is not UTF-8. Text that could not be read was left out, and the rest was used. Save it as UTF-8.
not-utf8 = { $fault } The file is not UTF-8: save it as UTF-8.
more-faults = further faults, not listed: { $count }.
newer-options = comes from a newer Skyblue. It is used as far as this one understands it.
bad-value = “{ $key }” is { $found }, but must be { $allowed }. That value was not used.
unknown-key = “{ $key }” is not an option, and was ignored.
misspelt-key = “{ $key }” is not an option, and was ignored. Did you mean “{ $nearest }”?
clash = “{ $input }” is bound to both “{ $winner }” and “{ $loser }”. It does only the first.
not-a-record = line 1: this is not the record of a Skyblue game. If it was edited, save it as UTF-8.
bad-header = line 1: the header is damaged ({ $detail }).
newer-record = is in a newer format than this Skyblue knows, and was left alone. Update Skyblue to open it.
long-line = line { $line } is longer than 1 MiB.
torn = line { $line } was cut short, and is left out.
damaged = line { $line }: { $damage }. The game is intact up to piece { $pieces }. Continuing it makes a new file, and leaves this one as it is.
damage-mismatch = the checksum or the result does not match the game
damage-garbled = it is damaged
damage-impossible = it holds a move or a time that the game does not allow
in-use = is being played in another window.
displaced = was changed or taken by another program, and is left as it is. Your game goes on in { $name }.
ended-in-copy = was continued in { $name }, and that game has ended.
record-full = has reached { $mebibytes } MiB, the most that a record can hold. The rest of this game is not saved.
allowed-flag = true or false
allowed-number = a whole number from { $least } to { $most }
allowed-choice = one of { $names }
allowed-level = a whole number from 1 to { $most }, or one of { $names }
allowed-area = a size from "4x8" to "100x100", an object with "columns" and "rows", or one of { $names }
allowed-colour = a colour, such as "#55c2ff"
allowed-keys = a list of keys, such as "Left", "A" or "Ctrl+R"
allowed-buttons = a list of buttons, from { $names }
allowed-speed = { $number }, or "instant"
allowed-name = a text of up to { $most } characters
allowed-group = a JSON object
cause-not-found = no such file or folder
cause-denied = permission denied
cause-full = the disk is full
cause-folder = it is a folder
cause-no-folder = a file stands where its folder should be

## The command line

warning = warning: { $message }
flag-ignored = { $flag } does not apply to { $mode }, and was ignored.
bot-totals =
    { $setup }, from seed { $seed }
    games   { $games }, of which won { $won }
    pieces  { $pieces }
    lines   { $lines }, of which in fours or T-spins { $big }
    score   { $score }
cannot-print = cannot write the result ({ $cause }).
no-home = there is no home folder to keep files in. Name a folder with --data-dir.
no-display = there is no display to open a window on. Run it from a desktop session.
no-opengl = the window needs OpenGL 2 or newer, which is not available here. Install or update the graphics driver (on Debian and Ubuntu: libgl1, libegl1 and libgl1-mesa-dri). The system said: { $cause }
