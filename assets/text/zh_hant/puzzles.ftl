puzzles-title = 題目
