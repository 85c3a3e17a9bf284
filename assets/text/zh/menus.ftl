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
statistics = 统计…
    .hint = 各模式的总计、最佳成绩和进步情况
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
practise-from-here = 从这里练习
    .hint = 从当前局面练起，方块不会下落，可以撤销
puzzles = 题目…
    .hint = 题目、开局练习和你自己的错题
edit-position = 编辑局面…
    .hint = 画出或粘贴一个局面，然后练习
how-to-play = 玩法说明
    .hint = 规则与按键
about = 关于
    .hint = 版本与许可证

modes-classic = 经典规则
modes-modern = 现代规则
modes-matches = 对战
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
mode-dig = 挖掘
    .hint = 尽快清除所有灰色行
mode-versus = 人机对战
    .hint = 在被电脑埋没之前埋没它
mode-two_players = 双人对战
    .hint = 两人同屏对战

level-1 = 初级
level-2 = 中级
level-3 = 高级
level-4 = 专家
level-5 = 大师
level-6 = 顶级
level-hint = 开局的下落速度
level-hint-rows = 要清除多少灰色行
level-hint-opponent = 电脑的水平
level-stage = 第 { $stage } 关
level-speed = 速度 { $speed }
level-rows = { $rows } 行
level-pace = 每秒 { $pace } 块
handicap-of = 让步 { $left } : { $right }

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
