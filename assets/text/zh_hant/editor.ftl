## The editor

editor-title = 編輯局面
editor-play = 開始練習
editor-ask-coach = 請教教練
editor-board = 繪製場地
editor-cursor = 第 { $column } 欄，第 { $row } 列：{ $content }。畫筆：{ $brush }
cell-empty = 空
brush-grey = 灰塊
brush-eraser = 橡皮擦
editor-help =
    拖曳滑鼠繪製，按住右鍵擦除。
    方向鍵移動，空白鍵或 Shift+方向鍵繪製。
    Delete 擦除，字母鍵選擇畫筆。
    可以貼上文字局面、fumen 代碼或連結。
editor-mirror = 鏡像
editor-clear = 清空
editor-open = 開啟…
editor-save = 儲存…
editor-copy = 複製
editor-paste = 貼上
editor-page = 第 { $page } 頁，共 { $pages } 頁
editor-previous-page = 上一頁
editor-next-page = 下一頁

## Its fields

editor-queue = 序列
editor-queue-hint = TIO，或樣式：*p7
editor-no-queue = 方塊由種子決定
editor-seed = 種子
editor-seed-hint = 隨機
editor-area = 場地
editor-streak = 已連續消除 { $count } 次
editor-incoming = { $rows } 行垃圾待升
editor-goal = 目標
editor-goal-count = 數量
editor-goal-none = 無
editor-goal-lines = 消除列數
editor-goal-spin-lines = 用 T 轉消除列數
editor-goal-combo = 達成連擊
editor-goal-garbage = 消除所有灰塊
editor-goal-perfect-clear = 全消

## What it says

editor-not-taken = { $field }應為{ $allowed }。
editor-unplayable = 目前的局面{ $cause }
editor-from-screen = 已載入畫面上的局面。復原即可找回先前的草稿。
editor-saved = 已儲存為 { $name }。
editor-clipboard = 剪貼簿
editor-nothing-to-paste = 剪貼簿裡沒有文字。

## File dialogs

position-files = 局面
open-position-title = 開啟局面
save-position-title = 儲存局面

## Goals and patterns

editor-drawn-queue = 每次重新抽取
goal-possible = 這個目標可以達成。
goal-impossible = 這些方塊無法達成目標。
goal-unknown = 教練沒找到達成目標的辦法，但也許有。
rules-lack-area = 這套規則不能用於這種大小的場地。
allowed-played-by = modern、classic、retro、console、arcade 之一，或寫成一行的規則檔

## The clipboard

copy-board = 複製局面
    .mnemonic = C
    .hint = 把局面複製成 fumen 代碼，任何檢視器都能開啟
paste = 貼上
    .mnemonic = T
    .hint = 開啟剪貼簿裡的 fumen、圖示、規則或邀請
copied-code = 已複製為 fumen 代碼
copied-pages = 已複製為 fumen 代碼，每塊一頁
copied-drawing = fumen 容不下這個場地，已複製為圖示
board-hidden = 這一局結束前，局面是隱藏的
