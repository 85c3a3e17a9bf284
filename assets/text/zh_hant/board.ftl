## The board and its panels

board = 遊戲場地
start-prompt = 按 { $key } 開始
paused = 已暫停
new-game = 新遊戲
play-again = 再玩一次
stage-passed = 第 { $stage } 關過關！
ending-won = 你贏了！
ending-top_out = 遊戲失敗
ending-abandoned = 本局已中止
again-prompt = 按 { $key } 再玩一次
next = 下一個
score = 分數
lines = 消除列數
time = 時間
stage = 關卡
stage-of = { $stage } / { $last }
stage-number = { $stage }
stage-progress = 本關進度
result-pieces = 方塊數
held = 保留
speed = 速度
rows-left = 剩餘列數
pieces-left = 剩餘方塊
time-left = 剩餘時間
pieces-a-second = 每秒方塊數
old-best = 原紀錄
ahead = 領先 { $seconds } 秒
behind = 落後 { $seconds } 秒
at-lines = 消到 { $lines } 列時
result-faults = 多餘按鍵
round-finesse = 多餘按鍵 { $faults } 次
    每塊按鍵數 { $keys }
splits = 分段時間
time-up = 時間到！
finished = 完成！
dug-out = 挖通了！
danger = 危險
piece-spoken = { $piece }{ $turns ->
        [1] ，已右轉
        [2] ，已倒轉
        [3] ，已左轉
       *[0] {""}
    }，在{ $place }，將落在第 { $row } 列
heights-spoken = 各欄高度：{ $heights }
no-room = 放不下了
clears-single = 消 1 列
clears-double = 消 2 列
clears-triple = 消 3 列
clears-four = 消 4 列
clears-mini_spin = 迷你轉
clears-spin = T 轉
clears-perfect = 全消
callout-four = 一次 { $rows } 列！
callout-spin = T 轉{ $rows ->
        [1] 一消
        [2] 二消
        [3] 三消
       *[0] {""}
    }
callout-mini_spin = 迷你 { $piece } 轉{ $rows ->
        [1] 一消
        [2] 二消
       *[0] {""}
    }
back-to-back = 背靠背
combo = 連擊 { $count }
perfect-clear = 全消！
pad-unplugged = 手把已中斷連線
unranked-practice = 練習不列入排名
next-game = 變更會在下一局生效
no-sound = 找不到音訊裝置，將以靜音繼續
job-failed = 系統資源不足，請稍後再試
best = 最佳紀錄
new-best = 新紀錄！
new-place = 排行榜第 { $place } 名
unranked-take_over = 不列入排名：從中途開始
unranked-seed = 不列入排名：指定了亂數種子
unranked-hint = 不列入排名：用過提示
unranked-handicap = 不計入戰績：有讓列
unranked-match = 對戰不計排名
unranked-coach = 不列入排名：由教練操作
caught-up = 已恢復儲存，沒有遺失任何資料
set-aside = 未完成的遊戲已存入戰績
game-unranked = 未完成的那一局已得到提示，不再計入排行
replay-of = 重播：{ $date }
timed-game-hidden = 計時遊戲要結束後才能觀看
last-game-in-use = 上一局已在另一個視窗中開啟

## Matches

board-of = 遊戲場地：{ $name }
seat-you = 你
seat-left = 左邊玩家
seat-right = 右邊玩家
seat-computer = 電腦 · { $level }
rounds = 比數
clock-and-speed = { $time } · 速度 { $speed }
attack = 送出列數
attack-short = 送出
attack-a-minute = 每分鐘攻擊
back-to-back-short = 背靠背
meter = { $name }：{ $rows } 列在等待，{ $ripe } 列即將升起
round-won-by = { $name }勝！
round-lost = 你輸了
round-drawn = 平手
next-round = 下一局
next-round-prompt = 按 { $key } 開始下一局
at-this-level = 本等級戰績
wins = { $won } 勝 { $lost } 敗
level = 等級
grade = 段位
next-grade = 下一段位
share-of-fours = 四消率
sections = 分段時間
section-levels = { $first }–{ $last }
goal-progress = 目標
fresh-board = 重新鋪開
unranked-other_terms = 不計入戰績：規則或速度不同
rules-unranked = 這套規則不列入排名
clock-and-rounds = { $time } · 先勝 { $rounds } 局
match-won = 你贏得了比賽！
match-won-by = { $name }贏得了比賽！
match-lost = 你輸掉了比賽
