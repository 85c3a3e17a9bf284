## The coach

confirm-hint = 再按一次 { $key } 就會顯示提示，這一局將不列入排名。
demo-note = 示範中，按任一遊戲按鍵即可接手
coach-hold = 教練：先保留
review = 檢討
reviewing = 正在分析…
accuracy = 準確率 { $percent }%
health-by-piece = 每一步的盤面好壞
piece-number = 第 { $number } 個方塊
your-move = 你的放法
better-move = 建議放法
with-hold = 先用保留
without-hold = 不用保留
try-again = 從這裡再試一次
worst-first = 主要失誤（由重到輕）
no-mistakes = 沒有明顯的失誤，玩得漂亮！
nothing-to-review = 這一局還沒有放下任何方塊。
