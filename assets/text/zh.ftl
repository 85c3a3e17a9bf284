# One rule for spaces: a figure or a Latin word has one between it and a Chinese character, and
# none next to punctuation.

title = 天蓝方块
title-paused = 天蓝方块 — 已暂停
title-over = 天蓝方块 — 游戏结束

## Menus. A hint shows in the status bar.

menu-game = 游戏
menu-mode = 模式
menu-level = 级别
menu-area = 区域
menu-style = 样式
menu-options = 选项
menu-language = 语言
menu-coach = 教练
menu-help = 帮助

start = 开始
    .hint = 开始新的一局
pause = 暂停
    .hint = 暂停游戏
continue = 继续
    .hint = 继续游戏
end = 结束
    .hint = 以当前得分结束本局
restart = 重新开始
    .hint = 结束本局，再开一局
undo = 撤销
    .hint = 撤销上一块
redo = 重做
    .hint = 恢复刚撤销的方块
high-scores = 排行榜…
    .hint = 每种玩法的前 10 名
history = 历史记录…
    .hint = 观看、继续、导出或删除以往的对局
open-replay = 打开回放…
    .hint = 观看文件中的对局
watch-replay = 观看回放
    .hint = 观看刚结束的一局
exit = 退出
    .hint = 关闭天蓝方块
custom-area = 自定义…
    .hint = 在 4 × 8 到 100 × 100 之间任选大小
grid = 网格
    .hint = 显示格线
music = 音乐
    .hint = 游戏时播放音乐
sound-effects = 音效
    .hint = 旋转、落地和消行时播放音效
ghost = 落点提示
    .hint = 标出方块将要落下的位置
full-screen = 全屏
    .hint = 占满整个屏幕
settings = 设置…
    .hint = 调整全部选项
hint = 提示
    .hint = 显示这一块的最佳位置及理由
always-hint = 始终显示提示
    .hint = 每一块都给提示，对局不计排名
demo = 观看演示
    .hint = 由教练演示，并讲解每一步
review-last = 复盘上一局
    .hint = 查看准确率和最大的失误
how-to-play = 玩法说明
    .hint = 规则与按键
about = 关于
    .hint = 版本与许可证

modes-classic = 经典规则
modes-modern = 现代规则
mode-picker = 模式：{ $mode }
mode-classic = 经典
    .hint = 共 6 关，一关比一关快
mode-endless = 经典无尽
    .hint = 关卡不断，过关不清空
mode-retro = 复古
    .hint = 黑底白块，区域更高
mode-marathon = 马拉松
    .hint = 消 150 行，越来越快
mode-sprint = 竞速
    .hint = 以最快速度消 40 行
mode-ultra = 限时
    .hint = 2 分钟内争取最高分
mode-daily = 每日挑战
    .hint = 每天 100 块，所有人都相同
mode-practice = 练习
    .hint = 方块不下落，可无限撤销

level-1 = 初级
level-2 = 中级
level-3 = 高级
level-4 = 专家
level-5 = 大师
level-6 = 顶级
level-hint = 开局的下落速度

area-standard = 标准
area-small = 小
area-medium = 中
area-large = 大
area-huge = 特大
area-tall = 高
area-hint = 区域的列数和行数

style-sky = 天蓝
style-deep_blue = 深蓝
style-stripes = 条纹
style-flat = 扁平
style-mono = 单色
style-symbols = 符号
style-hint = 方块的外观

colours = 配色
colours-sky = 天蓝
    .hint = 天蓝方块自己的柔和配色
colours-familiar = 常见
    .hint = 与其他同类游戏相同的配色
colours-colour_blind = 色觉友好
    .hint = 色盲、色弱玩家也容易区分
colours-custom = 自定义
    .hint = 在“设置 > 外观”中自选颜色

effects = 特效
effects-full = 完整
    .hint = 拖尾、火花和庆祝动画
effects-subtle = 简洁
    .hint = 只显示每一步的结果
effects-off = 关闭
    .hint = 除方块外没有任何动画

theme-hint = 浅色或深色
key-legend = 按键提示
    .hint = 在游戏区域旁列出按键

language-system = 跟随系统
language-en = English
language-zh = 简体中文
language-zh_hant = 繁體中文
language-hint = 菜单和提示所用的语言

scoring-squared = 平方
scoring-linear = 线性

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
lines-left = 剩余行数
pieces-left = 剩余方块
time-left = 剩余时间
pieces-a-second = 每秒块数
old-best = 原纪录
ahead = 领先 { $seconds } 秒
behind = 落后 { $seconds } 秒
at-lines = 消到 { $lines } 行时
time-up = 时间到！
finished = 完成！
danger = 危险
no-room = 放不下了
clears-single = 单消
clears-double = 双消
clears-triple = 三消
clears-four = 四消
clears-mini_spin = 迷你 T 旋
clears-spin = T 旋
clears-perfect = 全消
callout-four = { $rows } 行齐消！
callout-spin = T 旋{ $rows ->
        [1] 单消
        [2] 双消
        [3] 三消
       *[0] {""}
    }
callout-mini_spin = 迷你 T 旋{ $rows ->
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
unranked-take_over = 不计排名：本局是中途接手的
unranked-seed = 不计排名：使用了指定的种子
unranked-hint = 不计排名：使用了提示
unranked-coach = 不计排名：由教练操作
caught-up = 已恢复保存，没有丢失任何内容
set-aside = 未完成的对局已存入历史记录
replay-of = 回放：{ $date }
timed-game-hidden = 计时对局结束后才能观看
last-game-in-use = 上一局已在另一个窗口中打开

## The replay viewer

viewer-play = 播放
    .hint = 播放回放
viewer-pause = 暂停
    .hint = 暂停回放
previous-piece = 上一块
    .hint = 后退一块
next-piece = 下一块
    .hint = 前进一块
slower = 减速
    .hint = 放慢播放速度
faster = 加速
    .hint = 加快播放速度
take-over = 接手
    .hint = 从此处另开一局接着玩，不计排名
close-replay = 关闭
    .hint = 结束观看
timeline = 时间轴
viewer-key-play = 播放、暂停
viewer-key-step = 逐块
viewer-key-speed = 速度
viewer-key-jump = 跳转

## The coach

confirm-hint = 再按一次 { $key } 显示提示，本局将不计排名。
demo-note = 演示中，按任意游戏键接手
coach-hold = 教练：先暂存
reason-wins = 达成目标
reason-survives = 避免堆到顶端
reason-perfect = 打出全消
reason-spin = 打出 T 旋
reason-clears = 消除 { $rows } 行
reason-sets-up = 为四消或 T 旋做准备
reason-uncovers = 减少 { $cells } 个空洞
reason-burying = 避免留下 { $cells } 个空洞
reason-shallow = 少在空洞上方堆块
reason-right-column = 留出最右一列，等待四消
reason-gaps = 少留窄缝
reason-flatter = 让表面更平整
reason-lower = 先填低处
reason-next = 为后续方块留好位置
reason-as-good = 已是最好的位置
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

## History and high scores

history-title = 历史记录
high-scores-title = 排行榜
date = 日期
place = #
player = 玩家
outcome = 结果
outcome-won = 获胜
outcome-top_out = 失败
outcome-abandoned = 已结束
outcome-unfinished = 未完成
outcome-damaged = 已损坏
game-in-progress = 本局仍在进行，结束后才能删除。
hide-abandoned = 隐藏手动结束的对局
watch = 观看
watch-place = 观看第 { $place } 名
export = 导出…
export-title = 导出对局
exported = 对局已导出
open-replay-title = 打开回放
records = 天蓝方块对局
all-files = 所有文件
no-file-dialog = 无法打开文件对话框，请安装 zenity 或 xdg-desktop-portal
delete = 删除
delete-title = 删除这一局？
delete-for-good = 永久删除
delete-high-score = 它是排行榜第 { $place } 名，这项成绩也会一并删除。
delete-note = 此操作无法撤销。
reading-games = 正在读取对局…
no-games = 暂无对局。玩过的每一局都会保存在这里。
no-scores = 还没有成绩。
results-over-time = 历次成绩
count-lines = { $lines } 行
comma = ，

## Keys

action-left = 左移
action-right = 右移
action-clockwise = 旋转
action-counter_clockwise = 反向旋转
action-soft_drop = 加速下落
action-hard_drop = 直接落下
action-hold = 暂存
action-undo = 撤销
action-redo = 重做
action-start = 开始
action-pause = 暂停
action-restart = 重新开始
action-hint = 提示
action-music = 音乐
action-help = 帮助
action-full_screen = 全屏
action-exit = 退出
key-space = 空格
button-south = A
button-east = B
button-west = X
button-north = Y
button-left_shoulder = LB
button-right_shoulder = RB
button-left_trigger = LT
button-right_trigger = RT
button-select = Select
button-start = Start
button-pad_left = 十字键 ←
button-pad_right = 十字键 →
button-pad_up = 十字键 ↑
button-pad_down = 十字键 ↓
button-stick_left = 摇杆 ←
button-stick_right = 摇杆 →
button-stick_up = 摇杆 ↑
button-stick_down = 摇杆 ↓

## Dialogs

ok = 确定
cancel = 取消
close = 关闭
dismiss = 知道了
show-more = 查看更多
restore-defaults = 恢复默认
ask-new-game = 开始新游戏？
ask-new-game-note = 当前对局会存入历史记录，以后还可以继续。
ask-end = 结束本局？
ask-end-note = 本局将以当前得分结束，之后无法继续。
end-game = 结束本局
ask-exit = 不保存就退出？
ask-exit-note = 部分对局或选项未能保存，退出后将丢失。只要不退出，就会不断重试。
exit-anyway = 仍然退出
options-file = 选项保存在 { $path }
settings-title = 设置
tab-game = 游戏
tab-look = 外观
tab-sound = 声音
tab-handling = 手感
tab-keys = 按键
tab-gamepad = 手柄
tab-accessibility = 无障碍
columns = 列数
rows = 行数
scoring = 计分
scoring-note = 仅用于经典规则。平方：消 1 至 4 行分别得 100、400、900、1,600 分。线性：每行 100 分。
player-name = 你的名字
optional = 可不填
preview = 方块预览
colour-of-piece = 方块
colour-code = 颜色值
colour-code-form = 请输入 #55c2ff 这样的颜色值
colour-lightened = 已调亮，以便在黑底上看清
hue = 色相
saturation = 饱和度
brightness = 亮度
music-volume = 音乐音量
effects-volume = 音效音量
preset = 预设
handling-relaxed = 舒缓
handling-standard = 标准
handling-fast = 快速
repeat-delay = 连发延迟
repeat-interval = 连发间隔
soft-drop-speed = 加速下落速度
instant = 瞬间
handling-note = 延迟和间隔即 DAS 和 ARR。间隔为 0 时直接移到墙边。点击下面的区域或用 Tab 选中它，即可试用。
try-it = 试一试
trial-board = 手感试用区域
keys-note = 点击“+”再按键即可添加，点击已有的键即可移除。
press-a-key = 请按键…
press-a-button = 请按手柄按钮…
add-binding = 为“{ $action }”添加
remove-binding = 从“{ $action }”移除 { $input }
also-bound = { $input } 也用于“{ $action }”
taken-by = { $input } 已被“{ $action }”占用
reset-keys = 重置按键
reset-buttons = 重置按钮
gamepad = 使用手柄
gamepad-note = A 为下方的按钮。“暂停”按钮也可用来开始游戏。
interface-scale = 界面缩放
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
high-contrast = 高对比度
reduced-motion = 减少动态效果
accessibility-note = “外观”中的“符号”样式不靠颜色也能区分方块。
custom-area-title = 自定义区域
range = { $least } 至 { $most }
out-of-range = 请输入 { $least } 至 { $most } 的整数
help-basics = 移动、旋转下落的方块，填满整行即可消除；一次消得越多，得分越高。方块堆到顶端，游戏就失败了。
help-classic = 第 1 关需 1,000 分，此后每关多 1,000 分，区域较宽时所需分数更少。通过第 6 关即获胜。
help-endless = 关卡与经典模式相同，但过关后不清空方块。第 6 关之后速度还会加快。
help-retro = 速度固定，没有关卡。消 1 至 4 行分别得 10、30、60、100 分。
help-marathon = 消除 150 行。每消 10 行速度加 1，速度越快得分越高。
help-sprint = 消除 40 行，只比用时。
help-ultra = 在 2 分钟内尽量多得分。
help-daily = 同一天（UTC）所有人的 100 块都相同，可以反复挑战。
help-practice = 方块不会自行下落，每一块都可以撤销。
help-modern = “暂存”可把方块留到以后再用。方块着地后还有 0.5 秒可以移动。四消和 T 旋得分最高，连续打出再加五成。
help-keys = 按键
help-menus = 按 Alt 加菜单字母，或按 F10，可打开菜单。
about-title = 关于天蓝方块
about-name = Skyblue 天蓝方块
about-version = { $project }，版本 { $version }
about-summary = 一款桌面方块游戏。
about-licence = 自由软件，采用 MIT 或 Apache 2.0 许可证；美术与音乐均为原创。
about-font = 字体为 Noto Sans CJK 的子集，© Adobe，采用 SIL Open Font License 1.1。

## Problems

problem = { $file }：{ $fault }
more-problems = …另有 { $count } 条。
unreadable = 无法读取（{ $cause }）。
unwritable = 无法保存（{ $cause }）。可以继续游戏，稍后会自动重试。
not-written = 无法写入（{ $cause }）。
undeletable = 无法删除（{ $cause }）。
too-large = 大于 { $mebibytes } MiB。
too-deep = 嵌套超过 { $levels } 层。
syntax = 第 { $line } 行第 { $column } 列：不是有效的 JSON（{ $detail }）。
not-an-object = 第 { $line } 行第 { $column } 列：选项必须是 JSON 对象。
moved-aside = { $fault }原文件已改名为 { $name } 保留，现使用默认选项。
started-afresh = { $fault }原文件已改名为 { $name } 保留，当前选项改存到新文件。
too-crowded = 内容过多，无法修改。
copied-aside = 不是 UTF-8 编码，原文件已另存为 { $name }。
bad-bytes = 不是 UTF-8 编码。无法识别的文字已略去，其余内容照常使用。请以 UTF-8 编码保存。
not-utf8 = { $fault }文件不是 UTF-8 编码，请以 UTF-8 编码保存。
more-faults = 另有 { $count } 处问题未列出。
newer-options = 来自更新的版本，只使用本版本能理解的部分。
bad-value = “{ $key }”的值是 { $found }。允许的值：{ $allowed }。该值未被采用。
unknown-key = “{ $key }”不是选项，已忽略。
misspelt-key = “{ $key }”不是选项，已忽略。是否应为“{ $nearest }”？
clash = “{ $input }”同时绑定了“{ $winner }”和“{ $loser }”，只有前者生效。
not-a-record = 第 1 行：这不是天蓝方块的对局记录。如果编辑过，请以 UTF-8 编码保存。
bad-header = 第 1 行：文件头已损坏（{ $detail }）。
newer-record = 格式比本版本更新，文件未作改动。请更新天蓝方块后再打开。
long-line = 第 { $line } 行超过 1 MiB。
torn = 第 { $line } 行不完整，已略去。
damaged = 第 { $line } 行：{ $damage }。前 { $pieces } 块完好；继续游戏会另存为新文件，原文件保持不变。
damage-mismatch = 校验和或结果与对局不符
damage-garbled = 内容已损坏
damage-impossible = 含有规则不允许的操作或时间
in-use = 正在另一个窗口中进行。
displaced = 已被其他程序改动或占用，保持原样。本局改存到 { $name }。
ended-in-copy = 已在 { $name } 中继续，该局已结束。
record-full = 已达到记录的上限 { $mebibytes } MiB，本局之后的内容不会保存。
allowed-flag = 布尔值 true 或 false
allowed-number = { $least } 至 { $most } 的整数
allowed-choice = 以下之一：{ $names }
allowed-level = 1 至 { $most } 的整数，或以下之一：{ $names }
allowed-area = 从 "4x8" 到 "100x100" 的尺寸、含 "columns" 和 "rows" 的对象，或以下之一：{ $names }
allowed-colour = 颜色值，例如 "#55c2ff"
allowed-keys = 按键列表，例如 "Left"、"A" 或 "Ctrl+R"
allowed-buttons = 按钮列表，可选：{ $names }
allowed-speed = { $number }，或 "instant"
allowed-name = 不超过 { $most } 个字符的文本
allowed-group = 一个 JSON 对象
cause-not-found = 文件或文件夹不存在
cause-denied = 没有权限
cause-full = 磁盘已满
cause-folder = 这是一个文件夹
cause-no-folder = 有同名文件占用了所需的文件夹

## The command line

warning = 警告：{ $message }
flag-ignored = { $flag } 不适用于“{ $mode }”模式，已忽略。
bot-totals =
    { $setup }，起始种子 { $seed }
    局数  { $games }，获胜 { $won }
    方块  { $pieces }
    消行  { $lines }，其中四消或 T 旋 { $big }
    得分  { $score }
cannot-print = 无法输出结果（{ $cause }）。
no-home = 找不到用户主目录，请用 --data-dir 指定存放文件的位置。
no-display = 未找到图形界面，无法打开窗口。请在桌面环境中运行。
no-opengl = 窗口需要 OpenGL 2 或更高版本，但此处不可用。请安装或更新显卡驱动（Debian 和 Ubuntu：libgl1、libegl1 和 libgl1-mesa-dri）。系统信息：{ $cause }
