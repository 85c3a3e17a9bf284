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
pace-in-full = 每秒块数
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
