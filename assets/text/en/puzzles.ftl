puzzles-title = Puzzles
