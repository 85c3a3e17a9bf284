## The editor

editor-title = 编辑局面
editor-play = 开始练习
editor-ask-coach = 请教教练
editor-board = 绘制区域
editor-cursor = 第 { $column } 列，第 { $row } 行：{ $content }。画笔：{ $brush }
cell-empty = 空
brush-grey = 灰块
brush-eraser = 橡皮
editor-help =
    拖动鼠标绘制，按住右键擦除。
    方向键移动，空格或 Shift+方向键绘制。
    Delete 擦除，字母键选择画笔。
    可以粘贴文本局面、fumen 代码或链接。
editor-mirror = 镜像
editor-clear = 清空
editor-open = 打开…
editor-save = 保存…
editor-copy = 复制
editor-paste = 粘贴
editor-page = 第 { $page } 页，共 { $pages } 页
editor-previous-page = 上一页
editor-next-page = 下一页

## Its fields

editor-queue = 序列
editor-queue-hint = TIO，或模式：*p7
editor-no-queue = 方块由种子决定
editor-seed = 种子
editor-seed-hint = 随机
editor-area = 区域
editor-streak = 已连续消除 { $count } 次
editor-incoming = { $rows } 行垃圾待升
editor-goal = 目标
editor-goal-count = 数量
editor-goal-none = 无
editor-goal-lines = 消行
editor-goal-spin-lines = 用 T 旋消行
editor-goal-combo = 达成连击
editor-goal-garbage = 消除所有灰块
editor-goal-perfect-clear = 全消

## What it says

editor-not-taken = { $field }应为{ $allowed }。
editor-unplayable = 当前局面{ $cause }
editor-from-screen = 已载入屏幕上的局面。撤销即可找回之前的草稿。
editor-saved = 已保存为 { $name }。
editor-clipboard = 剪贴板
editor-nothing-to-paste = 剪贴板里没有文本。

## File dialogs

position-files = 局面
open-position-title = 打开局面
save-position-title = 保存局面

## Goals and patterns

editor-drawn-queue = 每次重新抽取
goal-possible = 这个目标可以达成。
goal-impossible = 这些方块无法达成目标。
goal-unknown = 教练没找到达成目标的办法，但也许有。
rules-lack-area = 这套规则不能用于这种大小的场地。
allowed-played-by = modern、classic、retro、console、arcade 之一，或写成一行的规则文件

## The clipboard

copy-board = 复制局面
    .mnemonic = C
    .hint = 把局面复制成 fumen 代码，任何查看器都能打开
paste = 粘贴
    .mnemonic = T
    .hint = 打开剪贴板里的 fumen、图示、规则或邀请
copied-code = 已复制为 fumen 代码
copied-pages = 已复制为 fumen 代码，每块一页
copied-drawing = fumen 容不下这个场地，已复制为图示
board-hidden = 这一局结束前，局面是隐藏的
