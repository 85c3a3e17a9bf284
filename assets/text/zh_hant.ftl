# Traditional Chinese, in Taiwan's wording: a row is 列 and a column is 欄. The lines of a text file
# are still 行.
#
# One rule for spaces: a figure or a Latin word has one between it and a Chinese character, and
# none next to punctuation.

title = 天藍方塊
title-paused = 天藍方塊 — 已暫停
title-over = 天藍方塊 — 遊戲結束

## Menus. A hint shows in the status bar.

menu-game = 遊戲
menu-mode = 模式
menu-level = 難度
menu-area = 場地
menu-style = 樣式
menu-options = 選項
menu-language = 語言
menu-coach = 教練
menu-help = 說明

start = 開始
    .hint = 開始新遊戲
pause = 暫停
    .hint = 暫停遊戲
continue = 繼續
    .hint = 繼續遊戲
end = 結束
    .hint = 以目前的分數結束這一局
restart = 重新開始
    .hint = 結束這一局，再開一局
undo = 復原
    .hint = 收回上一個方塊
redo = 重做
    .hint = 放回剛才收回的方塊
high-scores = 排行榜…
    .hint = 各種玩法的前 10 名
history = 歷史紀錄…
    .hint = 觀看、繼續、匯出或刪除玩過的遊戲
open-replay = 開啟重播…
    .hint = 觀看檔案中的遊戲
watch-replay = 觀看重播
    .hint = 觀看剛結束的這一局
exit = 離開
    .hint = 關閉天藍方塊
custom-area = 自訂…
    .hint = 從 4 × 8 到 100 × 100，大小任選
grid = 格線
    .hint = 顯示格子之間的線
music = 音樂
    .hint = 遊戲中播放音樂
sound-effects = 音效
    .hint = 旋轉、落地和消除時播放音效
ghost = 落點預覽
    .hint = 標示方塊會落下的位置
full-screen = 全螢幕
    .hint = 填滿整個螢幕
settings = 設定…
    .hint = 所有選項都在這裡
hint = 提示
    .hint = 顯示這個方塊的最佳位置和原因
always-hint = 一律顯示提示
    .hint = 每個方塊都有提示，但不列入排名
demo = 觀看示範
    .hint = 由教練示範，並說明每一步
review-last = 檢討上一局
    .hint = 查看準確率和最嚴重的失誤
how-to-play = 遊戲說明
    .hint = 規則與按鍵
about = 關於
    .hint = 版本與授權條款

modes-classic = 經典規則
modes-modern = 現代規則
mode-picker = 模式：{ $mode }
mode-classic = 經典
    .hint = 共 6 關，一關比一關快
mode-endless = 經典無盡
    .hint = 關卡沒有盡頭，過關也不清空
mode-retro = 復古
    .hint = 黑底白方塊，場地更高
mode-marathon = 馬拉松
    .hint = 消除 150 列，越來越快
mode-sprint = 競速
    .hint = 用最短的時間消除 40 列
mode-ultra = 限時
    .hint = 在 2 分鐘內衝高分
mode-daily = 每日挑戰
    .hint = 每天 100 個方塊，人人相同
mode-practice = 練習
    .hint = 方塊不會落下，可無限復原

level-1 = 入門
level-2 = 休閒
level-3 = 熟練
level-4 = 進階
level-5 = 專家
level-6 = 大師
level-hint = 遊戲開始時的速度

area-standard = 標準
area-small = 小
area-medium = 中
area-large = 大
area-huge = 特大
area-tall = 高
area-hint = 場地的欄數和列數

style-sky = 天藍
style-deep_blue = 深藍
style-stripes = 條紋
style-flat = 平面
style-mono = 單色
style-symbols = 符號
style-hint = 方塊的外觀

colours = 配色
colours-sky = 天藍
    .hint = 天藍方塊原創的柔和配色
colours-familiar = 常見配色
    .hint = 和其他同類遊戲一樣的配色
colours-colour_blind = 色盲友善
    .hint = 色盲、色弱的玩家也容易分辨
colours-custom = 自訂
    .hint = 在「設定 > 外觀」中自選色彩

effects = 特效
effects-full = 完整
    .hint = 殘影、火花和慶祝動畫
effects-subtle = 精簡
    .hint = 只呈現每一步的結果
effects-off = 關閉
    .hint = 除了方塊，沒有任何動畫

theme-hint = 淺色或深色
key-legend = 按鍵說明
    .hint = 在場地旁列出按鍵

language-system = 系統預設
language-en = English
language-zh = 简体中文
language-zh_hant = 繁體中文
language-hint = 選單和訊息的語言

scoring-squared = 平方
scoring-linear = 線性

## The board and its panels

board = 遊戲場地
start-prompt = 按 { $key } 開始
paused = 已暫停
new-game = 新遊戲
play-again = 再玩一次
stage-passed = 第 { $stage } 關過關！
ending-won = 你贏了！
ending-top_out = 遊戲結束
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
lines-left = 剩餘列數
pieces-left = 剩餘方塊
time-left = 剩餘時間
pieces-a-second = 每秒方塊數
old-best = 原紀錄
ahead = 領先 { $seconds } 秒
behind = 落後 { $seconds } 秒
at-lines = 消到 { $lines } 列時
time-up = 時間到！
finished = 完成！
danger = 危險
no-room = 放不下了
clears-single = 消 1 列
clears-double = 消 2 列
clears-triple = 消 3 列
clears-four = 消 4 列
clears-mini_spin = 迷你 T 轉
clears-spin = T 轉
clears-perfect = 全消
callout-four = 一次 { $rows } 列！
callout-spin = T 轉{ $rows ->
        [1] 一消
        [2] 二消
        [3] 三消
       *[0] {""}
    }
callout-mini_spin = 迷你 T 轉{ $rows ->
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
unranked-take_over = 不列入排名：中途接手
unranked-seed = 不列入排名：指定了亂數種子
unranked-hint = 不列入排名：用過提示
unranked-coach = 不列入排名：由教練操作
caught-up = 已恢復儲存，沒有遺失任何資料
set-aside = 未完成的遊戲已存入歷史紀錄
replay-of = 重播：{ $date }
timed-game-hidden = 計時遊戲要結束後才能觀看
last-game-in-use = 上一局已在另一個視窗中開啟

## The replay viewer

viewer-play = 播放
    .hint = 播放重播
viewer-pause = 暫停
    .hint = 暫停重播
previous-piece = 上一個方塊
    .hint = 倒退一個方塊
next-piece = 下一個方塊
    .hint = 前進一個方塊
slower = 放慢
    .hint = 放慢播放速度
faster = 加快
    .hint = 加快播放速度
take-over = 接手
    .hint = 從這裡另開一局接著玩，不列入排名
close-replay = 關閉
    .hint = 停止觀看
timeline = 時間軸
viewer-key-play = 播放、暫停
viewer-key-step = 逐步
viewer-key-speed = 速度
viewer-key-jump = 跳至頭尾

## The coach

confirm-hint = 再按一次 { $key } 就會顯示提示，這一局將不列入排名。
demo-note = 示範中，按任一遊戲按鍵即可接手
coach-hold = 教練：先保留
reason-wins = 達成目標
reason-survives = 避免疊到頂端
reason-perfect = 清空整個場地
reason-spin = 做出 T 轉
reason-clears = 消除 { $rows } 列
reason-sets-up = 為一次大量消除鋪路
reason-uncovers = 減少 { $cells } 個空洞
reason-burying = 避免留下 { $cells } 個空洞
reason-shallow = 少在空洞上方疊方塊
reason-right-column = 空出最右欄，準備一次消 4 列
reason-gaps = 少留窄縫
reason-flatter = 讓表面更平整
reason-lower = 先填低處
reason-next = 替後面的方塊留好位置
reason-as-good = 沒有更好的位置了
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

## History and high scores

history-title = 歷史紀錄
high-scores-title = 排行榜
date = 日期
place = #
player = 玩家
outcome = 結果
outcome-won = 獲勝
outcome-top_out = 失敗
outcome-abandoned = 已中止
outcome-unfinished = 未完成
outcome-damaged = 已損毀
game-in-progress = 這一局還在進行中，結束後才能刪除。
hide-abandoned = 隱藏自行結束的遊戲
watch = 觀看
watch-place = 觀看第 { $place } 名
export = 匯出…
export-title = 匯出遊戲紀錄
exported = 已匯出遊戲紀錄
open-replay-title = 開啟重播
records = 天藍方塊遊戲紀錄
all-files = 所有檔案
no-file-dialog = 無法開啟檔案對話方塊，請安裝 zenity 或 xdg-desktop-portal
delete = 刪除
delete-title = 要刪除這一局嗎？
delete-for-good = 永久刪除
delete-high-score = 這一局是排行榜第 { $place } 名，成績也會一併刪除。
delete-note = 這個動作無法復原。
reading-games = 正在讀取遊戲紀錄…
no-games = 目前沒有紀錄。玩過的每一局都會留在這裡。
no-scores = 還沒有任何成績。
results-over-time = 歷次成績
count-lines = { $lines } 列
comma = ，

## Keys

action-left = 左移
action-right = 右移
action-clockwise = 右轉
action-counter_clockwise = 左轉
action-soft_drop = 加速落下
action-hard_drop = 直接落下
action-hold = 保留
action-undo = 復原
action-redo = 重做
action-start = 開始
action-pause = 暫停
action-restart = 重新開始
action-hint = 提示
action-music = 音樂
action-help = 說明
action-full_screen = 全螢幕
action-exit = 離開
key-space = 空白鍵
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
button-pad_left = 十字鍵 ←
button-pad_right = 十字鍵 →
button-pad_up = 十字鍵 ↑
button-pad_down = 十字鍵 ↓
button-stick_left = 搖桿 ←
button-stick_right = 搖桿 →
button-stick_up = 搖桿 ↑
button-stick_down = 搖桿 ↓

## Dialogs

ok = 確定
cancel = 取消
close = 關閉
dismiss = 知道了
show-more = 顯示更多
restore-defaults = 還原預設值
ask-new-game = 要開始新遊戲嗎？
ask-new-game-note = 進行中的這一局會存入歷史紀錄，之後還能繼續。
ask-end = 要結束這一局嗎？
ask-end-note = 這一局會以目前的分數結束，之後無法繼續。
end-game = 結束這一局
ask-exit = 不儲存就離開嗎？
ask-exit-note = 部分遊戲進度或選項無法儲存，離開後就會遺失。只要天藍方塊還開著，就會持續重試。
exit-anyway = 仍要離開
options-file = 選項儲存在 { $path }
settings-title = 設定
tab-game = 遊戲
tab-look = 外觀
tab-sound = 聲音
tab-handling = 手感
tab-keys = 按鍵
tab-gamepad = 手把
tab-accessibility = 協助工具
columns = 欄數
rows = 列數
scoring = 計分方式
scoring-note = 僅適用於經典模式。平方：消除 1 到 4 列各得 100、400、900、1,600 分。線性：每列 100 分。
player-name = 你的名字
optional = 選填
preview = 方塊預覽
colour-of-piece = 方塊
colour-code = 色碼
colour-code-form = 請輸入 #55c2ff 這樣的色碼
colour-lightened = 已調亮，在黑底上才看得清楚
hue = 色相
saturation = 飽和度
brightness = 亮度
music-volume = 音樂音量
effects-volume = 音效音量
preset = 預設組合
handling-relaxed = 輕鬆
handling-standard = 標準
handling-fast = 快速
repeat-delay = 連發延遲
repeat-interval = 連發間隔
soft-drop-speed = 加速落下速度
instant = 瞬間
handling-note = 延遲和間隔也稱為 DAS 和 ARR。間隔為 0 時會直接移到牆邊。按一下下方的場地，或用 Tab 移過去，就能試玩。
try-it = 試試看
trial-board = 測試手感的場地
keys-note = 按一下「+」再按下按鍵即可新增；按一下現有的按鍵即可移除。
press-a-key = 請按下按鍵…
press-a-button = 請按下手把按鈕…
add-binding = 新增至「{ $action }」
remove-binding = 從「{ $action }」移除 { $input }
also-bound = { $input } 也用於「{ $action }」
taken-by = { $input } 已由「{ $action }」使用
reset-keys = 重設按鍵
reset-buttons = 重設按鈕
gamepad = 使用手把
gamepad-note = A 是最下方的按鈕。「暫停」按鈕也可以用來開始遊戲。
interface-scale = 介面縮放
theme = 佈景主題
theme-system = 系統預設
theme-light = 淺色
theme-dark = 深色
high-contrast = 高對比
reduced-motion = 減少動態效果
accessibility-note = 「外觀」中的「符號」樣式，不靠顏色也能分辨方塊。
custom-area-title = 自訂場地
range = { $least } 到 { $most }
out-of-range = 請輸入 { $least } 到 { $most } 的整數
help-basics = 移動、旋轉落下的方塊，填滿一整列就會消除；一次消除越多列，分數越高。方塊疊到頂端，遊戲就結束了。
help-classic = 第 1 關需要 1,000 分，第 2 關再 2,000 分，依此類推；場地較寬時所需的分數較少。通過第 6 關就獲勝。
help-endless = 關卡和經典模式相同，但過關後不會清空場地。第 6 關之後還會繼續變快。
help-retro = 速度固定，沒有關卡。消除 1 到 4 列各得 10、30、60、100 分。
help-marathon = 消除 150 列。每 10 列加速一次，速度越快，分數的倍率越高。
help-sprint = 消除 40 列，只比時間。
help-ultra = 在 2 分鐘內盡量得分。
help-daily = 同一天（UTC）每個人拿到的 100 個方塊都相同，挑戰次數不限。
help-practice = 方塊會等你放下，而且每一個都可以復原。
help-modern = 「保留」可以把方塊留到之後再用。方塊落地後還有 0.5 秒可以移動。一次消 4 列和 T 轉的分數最高，連續做出再加五成。
help-keys = 按鍵
help-menus = 按 Alt 加上選單的字母，或按 F10，即可開啟選單。
about-title = 關於天藍方塊
about-name = Skyblue 天藍方塊
about-version = { $project }，版本 { $version }
about-summary = 在電腦上玩的落下型方塊遊戲。
about-licence = 自由軟體，採用 MIT 或 Apache 2.0 授權條款；美術與音樂皆為原創。
about-font = 字型為 Noto Sans CJK 的子集，© Adobe，採用 SIL Open Font License 1.1。

## Problems

problem = { $file }：{ $fault }
more-problems = …還有 { $count } 則。
unreadable = 無法讀取（{ $cause }）。
unwritable = 無法儲存（{ $cause }）。你可以繼續玩，離開前會持續重試。
not-written = 無法寫入（{ $cause }）。
undeletable = 無法刪除（{ $cause }）。
too-large = 超過 { $mebibytes } MiB。
too-deep = 巢狀結構超過 { $levels } 層。
syntax = 第 { $line } 行第 { $column } 個字元：不是有效的 JSON（{ $detail }）。
not-an-object = 第 { $line } 行第 { $column } 個字元：選項必須是 JSON 物件。
moved-aside = { $fault }原檔案已保留為 { $name }，目前使用預設值。
started-afresh = { $fault }原檔案已保留為 { $name }，你的選項會改存到新檔案。
too-crowded = 內容太多，無法編輯。
copied-aside = 不是 UTF-8 編碼，原檔案已保留為 { $name }。
bad-bytes = 不是 UTF-8 編碼。無法辨識的文字已略過，其餘照常使用。請以 UTF-8 編碼儲存。
not-utf8 = { $fault }檔案不是 UTF-8 編碼，請以 UTF-8 編碼儲存。
more-faults = 還有 { $count } 個問題未列出。
newer-options = 來自較新版的天藍方塊，只會套用這個版本支援的部分。
bad-value = 「{ $key }」的值是 { $found }。允許的值：{ $allowed }。這個值未套用。
unknown-key = 「{ $key }」不是選項，已忽略。
misspelt-key = 「{ $key }」不是選項，已忽略。你是指「{ $nearest }」嗎？
clash = 「{ $input }」同時指定給「{ $winner }」和「{ $loser }」，只有前者有效。
not-a-record = 第 1 行：這不是天藍方塊的遊戲紀錄。如果編輯過，請以 UTF-8 編碼儲存。
bad-header = 第 1 行：檔頭已損毀（{ $detail }）。
newer-record = 格式比這個版本還新，檔案未更動。請更新天藍方塊後再開啟。
long-line = 第 { $line } 行超過 1 MiB。
torn = 第 { $line } 行不完整，已略過。
damaged = 第 { $line } 行：{ $damage }。前 { $pieces } 個方塊的紀錄完好；繼續玩會另存新檔，原檔案保持不變。
damage-mismatch = 檢查碼或結果與遊戲不符
damage-garbled = 內容已損毀
damage-impossible = 含有規則不允許的操作或時間
in-use = 正在另一個視窗中進行。
displaced = 已被其他程式修改或佔用，將保持原狀。這一局會改存到 { $name }。
ended-in-copy = 已在 { $name } 中繼續，而且那一局已經結束。
record-full = 已達紀錄上限 { $mebibytes } MiB，這一局之後的內容不會儲存。
allowed-flag = 布林值 true 或 false
allowed-number = { $least } 到 { $most } 的整數
allowed-choice = 下列其中之一：{ $names }
allowed-level = 1 到 { $most } 的整數，或下列其中之一：{ $names }
allowed-area = "4x8" 到 "100x100" 的大小、含有 "columns" 和 "rows" 的物件，或下列其中之一：{ $names }
allowed-colour = 色碼，例如 "#55c2ff"
allowed-keys = 按鍵清單，例如 "Left"、"A" 或 "Ctrl+R"
allowed-buttons = 按鈕清單，可用的有：{ $names }
allowed-speed = { $number }，或 "instant"
allowed-name = 最多 { $most } 個字元的文字
allowed-group = JSON 物件
cause-not-found = 找不到檔案或資料夾
cause-denied = 權限不足
cause-full = 磁碟已滿
cause-folder = 這是資料夾
cause-no-folder = 所需的資料夾被同名檔案佔用

## The command line

warning = 警告：{ $message }
flag-ignored = { $flag } 不適用於「{ $mode }」模式，已忽略。
bot-totals =
    { $setup }，起始種子 { $seed }
    局數  { $games }，獲勝 { $won }
    方塊  { $pieces }
    消除  { $lines } 列，其中一次消 4 列或 T 轉 { $big }
    分數  { $score }
cannot-print = 無法輸出結果（{ $cause }）。
no-home = 找不到家目錄，請用 --data-dir 指定存放檔案的資料夾。
no-display = 找不到圖形介面，無法開啟視窗。請在桌面環境中執行。
no-opengl = 視窗需要 OpenGL 2 以上的版本，但這裡無法使用。請安裝或更新顯示卡驅動程式（Debian 和 Ubuntu：libgl1、libegl1 和 libgl1-mesa-dri）。系統訊息：{ $cause }
