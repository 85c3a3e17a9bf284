## Statistics

totals = 总览
progress-over-time = 走势
versus-wins = 对战战绩
nothing-yet = 还没有数据
no-statistics = 玩上一两局，这里就会显示你的累计数据和进步。
games-played = 局数
time-played = 游戏时长
best-result = 最佳
recent-average = 近期平均
what-counts = 近期平均取最近 { $games } 次成绩。用过提示或指定种子的对局只计入累计数据；教练的对局和中途接手的对局不计入。
faults-in-100 = 每百块多余按键
best-and-recent = 最佳 { $best } · 近期平均 { $recent }
trend-in-words = { $name }走势图，共 { $games } 局：起初 { $first }，近期 { $recent }
dots-are-games = 每个点是一局，曲线是移动平均。
dots-are-averages = 每个点是连续几局的平均，曲线是移动平均。
too-few-pieces = 一局至少放下 { $pieces } 块，才会统计速度和多余按键。
no-finished-race = 完成一次目标，这里就会画出你的用时和速度。
not-played = 尚未交手
wins-and-share = { $wins } · 胜率 { $percent }%
which-rounds-count = 用过提示、让行、其他规则、其他速度、中途接手或指定种子的对局不计入。

## The figures that competitive players know

figure-pps = PPS
    .hint = 每秒块数（PPS）
figure-kpp = KPP
    .hint = 每块按键（KPP）
figure-apm = APM
    .hint = 每分钟攻击（APM）
figure-app = APP
    .hint = 每块攻击（APP）
figure-vs = VS
    .hint = VS 分数
figure-b2b = B2B
    .hint = 最长背靠背

## Where the time goes

seconds = { $seconds } 秒
piece-times = 每块用时
time-by-piece = 每一块的用时
slowest-link = 最慢：{ $time }
slowest-pieces = 最慢的几块
slowest-piece = 第 { $number } 块停了 { $time }，而你通常只用 { $usual }。
stall = 停顿
stall-of = 停顿 { $time }
time-taken = 这一块用了 { $time }，你通常只用 { $usual }。
sound-but-slow = 位置没问题。试着在上一块落下时就想好它。
what-slows-you = 最拖慢你的
drag = { $pieces }：每块多用 { $seconds } 秒，占总用时的 { $percent }%
circumstance-hold = 用了暂存的方块
circumstance-tuck = 侧移和旋入
circumstance-fault = 有多余按键的方块
circumstance-high = 堆得很高时的方块
circumstance-after_clear = 刚消行之后的方块
circumstance-i = I 块
circumstance-o = O 块
circumstance-t = T 块
circumstance-j = J 块
circumstance-l = L 块
circumstance-s = S 块
circumstance-z = Z 块
