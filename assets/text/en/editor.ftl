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
editor-queue-hint = Letters, such as TIO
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
editor-copied = Copied as text.
editor-saved = Saved as { $name }.
editor-clipboard = Clipboard
editor-nothing-to-paste = The clipboard holds no text.

## File dialogs

position-files = Positions
open-position-title = Open a position
save-position-title = Save the position
