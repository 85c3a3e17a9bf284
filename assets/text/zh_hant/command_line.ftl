## The command line

warning = 警告：{ $message }
flag-ignored = { $flag } 不適用於「{ $mode }」模式，已忽略。
bot-totals =
    { $setup }，起始種子 { $seed }
    局數  { $games }，獲勝 { $won }
    方塊  { $pieces }
    消除  { $lines } 列，其中一次消 4 列或 T 轉 { $big }
    分數  { $score }
    攻擊  { $attack }
    時間  { $time }
bot-match = { $mode }，{ $left }對{ $right }
cannot-print = 無法輸出結果（{ $cause }）。
no-home = 找不到家目錄，請用 --data-dir 指定存放檔案的資料夾。
no-display = 沒有可以開啟視窗的顯示環境，或與它的連線已中斷。請在桌面工作階段中執行。
no-opengl = 這裡沒有 OpenGL 2 或更新版本。請更新顯示卡驅動程式，或以 --renderer auto 啟動。
cannot-draw = 無法繪製視窗。系統訊息：{ $cause }
tbp-ignored = 已忽略第 { $line } 行：{ $cause }
tbp-too-long = 長度超過 1 MiB
tbp-bad-board = 場地最多 40 列，每列 10 格，且不能有填滿的列
tbp-long-queue = 佇列最多 { $most } 個方塊
tbp-no-game = 尚未開始遊戲
tbp-bad-move = 沒有這個方塊，或該位置放不下
no-such-game = { $game } 既不是檔案，也不是模式。模式有：{ $modes }。
printed-drawing = fumen 容不下這個場地，所以輸出的是圖示。
no-such-piece = 沒有第 { $piece } 塊：這一局共 { $pieces } 塊。
terms-left-out = fumen 無法儲存這些內容：{ $terms }
