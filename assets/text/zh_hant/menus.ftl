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
column-mode = 模式
menu-level = 難度
menu-area = 場地
menu-style = 樣式
menu-options = 選項
menu-language = 語言
the-coach = 教練
menu-learn = 學習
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
choose-game = 選擇玩法…
    .hint = 所有玩法和題目，以及各自的選項
records = 戰績…
    .hint = 最佳成績、所有對局和進步情形
open-replay = 開啟…
    .hint = 從檔案開啟重播或局面
next-level = 下一級
next-opponent = 下一位對手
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
    .hint = 查看關鍵時刻和需要改進的地方
review-this = 檢討這一局
puzzles = 題目…
    .hint = 題目、開局練習和你自己的錯題
edit-position = 編輯局面…
    .hint = 畫出或貼上一個局面，然後練習
how-to-play = 遊戲說明
    .hint = 規則與按鍵
about = 關於
    .hint = 版本與授權條款

mode-picker = 模式：{ $mode }
choose-game-title = 選擇玩法
choose = 僅選定
shelf-classic = 經典規則
shelf-modern = 現代規則
shelf-together = 一起玩
best-is = 最佳 { $result }
beaten = 已戰勝：{ $level }
daily-streak = 連續 { $days } 天
new-here = 第一次玩？從入門學起
pad-in-dialog = A：確定 · B：返回 · LB、RB：切換
pad-on-board = A：確定 · B：選單
mouse-on-board = 按一下：落下 · 滾輪：旋轉 · 中鍵：下移
pad-in-replay = A：播放 · Y：從這裡玩 · X：選單 · B：關閉
mode-classic = 經典
    .hint = 共 6 關，一關比一關快
    .help = 第 1 關需要 1,000 分，第 2 關再 2,000 分，依此類推；場地較寬時所需的分數較少。通過第 6 關就獲勝。
mode-endless = 經典無盡
    .hint = 關卡沒有盡頭，過關也不清空
    .help = 關卡和經典模式相同，但過關後不會清空場地。第 6 關之後還會繼續變快。
mode-retro = 復古
    .hint = 黑底白方塊，場地更高
    .help = 速度固定，沒有關卡。消除 1 到 4 列各得 10、30、60、100 分。
mode-marathon = 馬拉松
    .hint = 消除 150 列，越來越快
    .help = 消除 150 列。每 10 列加速一次，速度越快，分數的倍率越高。
mode-sprint = 競速
    .hint = 用最短的時間消除 40 列
    .help = 消除 40 列，只比時間。
mode-ultra = 限時
    .hint = 在 2 分鐘內衝高分
    .help = 在 2 分鐘內盡量得分。
mode-daily = 每日挑戰
    .hint = 每天 100 個方塊，人人相同
    .help = 同一天（UTC）每個人拿到的 100 個方塊都相同，挑戰次數不限。
mode-practice = 練習
    .hint = 方塊不會落下，可無限復原
    .help = 方塊會等你放下，而且每一個都可以復原。
mode-dig = 挖掘
    .hint = 儘快清除所有灰色列
    .help = 消除所有灰色的垃圾列。每列有一個缺口，消掉後會從下方補上，直到全部用完。難度決定列數，只比時間。
mode-versus = 人機對戰
    .hint = 在被電腦埋沒之前埋沒它
    .help = 你和電腦拿到的方塊相同，先疊到頂端的一方輸。難度決定電腦的實力。
mode-two_players = 雙人對戰
    .hint = 兩人同螢幕對戰
    .help = 兩人拿到的方塊相同，先疊到頂端的一方輸。可以用下面的按鍵，也可以各用一支手把。實力懸殊時，可以為較強的一方設定讓列。

level-1 = 初級
level-2 = 中級
level-3 = 高級
level-4 = 專家
level-5 = 大師
level-6 = 頂級
level-hint = 遊戲開始時的速度
level-hint-rows = 要清除多少灰色列
level-hint-opponent = 電腦的實力
level-stage = 第 { $stage } 關
level-speed = 速度 { $speed }
level-rows = { $rows } 列
level-pace = 每秒 { $pace } 個
handicap-of = 讓步 { $left } : { $right }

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
effects-subtle = 精簡
effects-off = 關閉

theme-hint = 淺色或深色
key-legend = 按鍵說明

language-system = 系統預設
language-en = English
language-zh = 简体中文
language-zh_hant = 繁體中文
language-hint = 選單和訊息的語言

scoring-squared = 平方
    .hint = 消一到四列分別得 100、400、900、1,600 分。
scoring-linear = 線性
    .hint = 每列 100 分。
