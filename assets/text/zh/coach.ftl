## The coach

confirm-hint = 再按一次 { $key } 显示提示，本局将不计排名。
demo-note = 演示中，按任意游戏键接手
coach-hold = 教练：先暂存
review = 复盘
reviewing = 正在复盘…
accuracy = 准确率 { $percent }%
health-by-piece = 局面走势
piece-number = 第 { $number } 块
your-move = 实战
better-move = 推荐
with-hold = 先用暂存
without-hold = 不用暂存
try-again = 从这里重来
worst-first = 主要失误（从重到轻）
no-mistakes = 没有明显失误，打得好！
nothing-to-review = 本局还没有落下方块。
