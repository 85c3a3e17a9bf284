## The command line

warning = 警告：{ $message }
flag-ignored = { $flag } 不适用于“{ $mode }”模式，已忽略。
bot-totals =
    { $setup }，起始种子 { $seed }
    局数  { $games }，获胜 { $won }
    方块  { $pieces }
    消行  { $lines }，其中四消或 T 旋 { $big }
    得分  { $score }
    攻击  { $attack }
    用时  { $time }
bot-match = { $mode }，{ $left }对{ $right }
cannot-print = 无法输出结果（{ $cause }）。
no-home = 找不到用户主目录，请用 --data-dir 指定存放文件的位置。
no-display = 没有可以打开窗口的显示环境，或与它的连接已断开。请在桌面会话中运行。
no-opengl = 这里没有 OpenGL 2 或更新版本。请更新显卡驱动，或用 --renderer auto 启动。
cannot-draw = 无法绘制窗口。系统提示：{ $cause }
tbp-ignored = 已忽略第 { $line } 行：{ $cause }
tbp-too-long = 长度超过 1 MiB
tbp-bad-board = 场地最多 40 行，每行 10 格，且不能有满行
tbp-long-queue = 队列最多 { $most } 块
tbp-no-game = 尚未开始对局
tbp-bad-move = 没有这个方块，或该位置放不下
no-such-game = { $game } 既不是文件，也不是模式。模式有：{ $modes }。
printed-drawing = fumen 容不下这个场地，所以输出的是图示。
no-such-piece = 没有第 { $piece } 块：这一局共 { $pieces } 块。
terms-left-out = fumen 无法保存这些内容：{ $terms }
