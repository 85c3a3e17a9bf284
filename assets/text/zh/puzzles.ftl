puzzles-title = 题目
