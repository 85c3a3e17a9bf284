## The board and its panels

board = 游戏区域
start-prompt = 按 { $key } 开始
paused = 已暂停
new-game = 新游戏
play-again = 再来一局
stage-passed = 第 { $stage } 关通过！
ending-won = 恭喜获胜！
ending-top_out = 游戏失败
ending-abandoned = 本局结束
again-prompt = 按 { $key } 再来一局
next = 下一个
score = 得分
lines = 消行
time = 用时
stage = 关卡
stage-of = { $stage } / { $last }
stage-number = { $stage }
stage-progress = 本关进度
result-pieces = 方块数
held = 暂存
speed = 速度
rows-left = 剩余行数
pieces-left = 剩余方块
time-left = 剩余时间
pieces-a-second = 每秒块数
old-best = 原纪录
ahead = 领先 { $seconds } 秒
behind = 落后 { $seconds } 秒
at-lines = 消到 { $lines } 行时
result-faults = 多余按键
round-finesse = 多余按键 { $faults } 次
    每块按键 { $keys }
splits = 分段用时
time-up = 时间到！
finished = 完成！
dug-out = 挖通了！
danger = 危险
piece-spoken = { $piece }{ $turns ->
        [1] ，已右转
        [2] ，已倒转
        [3] ，已左转
       *[0] {""}
    }，在{ $place }，将落在第 { $row } 行
heights-spoken = 各列高度：{ $heights }
no-room = 放不下了
clears-single = 单消
clears-double = 双消
clears-triple = 三消
clears-four = 四消
clears-mini_spin = 迷你旋
clears-spin = T 旋
clears-perfect = 全消
callout-four = { $rows } 行齐消！
callout-spin = T 旋{ $rows ->
        [1] 单消
        [2] 双消
        [3] 三消
       *[0] {""}
    }
callout-mini_spin = 迷你 { $piece } 旋{ $rows ->
        [1] 单消
        [2] 双消
       *[0] {""}
    }
back-to-back = 背靠背
combo = 连消 { $count }
perfect-clear = 全消！
pad-unplugged = 手柄已断开
unranked-practice = 练习不计排名
next-game = 更改将从下一局起生效
no-sound = 未找到音频设备，已静音
job-failed = 系统资源不足，请稍后再试
best = 最高分
new-best = 新纪录！
new-place = 排行榜第 { $place } 名
unranked-take_over = 不计排名：从中途开始
unranked-seed = 不计排名：使用了指定的种子
unranked-hint = 不计排名：使用了提示
unranked-handicap = 不计入战绩：有让行
unranked-match = 对战不计排名
unranked-coach = 不计排名：由教练操作
caught-up = 已恢复保存，没有丢失任何内容
set-aside = 未完成的对局已存入战绩
game-unranked = 未完成的那一局已得到提示，不再计入排行
replay-of = 回放：{ $date }
timed-game-hidden = 计时对局结束后才能观看
last-game-in-use = 上一局已在另一个窗口中打开

## Matches

board-of = 游戏区域：{ $name }
seat-you = 你
seat-left = 左边玩家
seat-right = 右边玩家
seat-computer = 电脑 · { $level }
rounds = 比分
clock-and-speed = { $time } · 速度 { $speed }
attack = 送出行数
attack-short = 送出
attack-a-minute = 每分钟攻击
back-to-back-short = 背靠背
meter = { $name }：{ $rows } 行在等待，{ $ripe } 行即将升起
round-won-by = { $name }胜！
round-lost = 你输了
round-drawn = 平局
next-round = 下一局
next-round-prompt = 按 { $key } 开始下一局
at-this-level = 本级别战绩
wins = { $won } 胜 { $lost } 负
level = 等级
grade = 段位
next-grade = 下一段位
share-of-fours = 四消率
sections = 分段用时
section-levels = { $first }–{ $last }
goal-progress = 目标
fresh-board = 重新铺开
unranked-other_terms = 不计入战绩：规则或速度不同
rules-unranked = 这套规则不计排名
clock-and-rounds = { $time } · 先胜 { $rounds } 局
match-won = 你赢得了比赛！
match-won-by = { $name }赢得了比赛！
match-lost = 你输掉了比赛
