## The editor

editor-title = Edit position
editor-play = Play
editor-ask-coach = Ask the coach
editor-board = Board to paint
editor-cursor = Column { $column }, row { $row }: { $content }. Brush: { $brush }
cell-empty = empty
brush-grey = Grey
brush-eraser = Eraser
editor-help =
    Drag to paint; the right button erases.
    Arrows move, Space or Shift+arrow paints, Delete erases, and a letter picks its brush.
    Paste takes a drawing, or a fumen code or link.
editor-mirror = Mirror
editor-clear = Clear
editor-open = Open…
editor-save = Save…
editor-copy = Copy
editor-paste = Paste
editor-page = Page { $page } of { $pages }
editor-previous-page = Previous page
editor-next-page = Next page

## Its fields

editor-queue = Queue
editor-queue-hint = TIO, or a pattern: *p7
editor-no-queue = The seed deals the pieces
editor-seed = Seed
editor-seed-hint = Random
editor-area = Area
editor-streak = { $count ->
        [1] Just cleared
       *[other] { $count } clears running
    }
editor-incoming = { $rows ->
        [1] A row incoming
       *[other] { $rows } rows incoming
    }
editor-goal = Goal
editor-goal-count = How many
editor-goal-none = None
editor-goal-lines = Clear rows
editor-goal-spin-lines = Clear by T-spin
editor-goal-combo = Reach a combo
editor-goal-garbage = Clear all the grey
editor-goal-perfect-clear = Perfect clear

## What it says

editor-not-taken = { $field } takes { $allowed }.
editor-unplayable = As drawn, { $cause }
editor-from-screen = This is the position on screen. Undo brings back your draft.
editor-saved = Saved as { $name }.
editor-clipboard = Clipboard
editor-nothing-to-paste = The clipboard holds no text.

## File dialogs

position-files = Positions
open-position-title = Open a position
save-position-title = Save the position

## Goals and patterns

editor-drawn-queue = Drawn afresh for each try
goal-possible = The goal can be reached.
goal-impossible = These pieces cannot reach the goal.
goal-unknown = The coach found no way to the goal, though there may be one.
rules-lack-area = its rules cannot be played on a board of this size.
allowed-played-by = modern, classic, retro, console or arcade, or a rules file on one line

## The clipboard

copy-board = Copy board
    .mnemonic = C
    .hint = Copy the board as a fumen code, which any of its viewers shows
paste = Paste
    .mnemonic = T
    .hint = Open a fumen, a drawing, rules or an invitation from the clipboard
copied-code = Copied as a fumen code
copied-pages = Copied as a fumen code, a page for each piece
copied-drawing = Copied as a drawing, since a fumen cannot hold this board
board-hidden = This board is hidden until the game ends
