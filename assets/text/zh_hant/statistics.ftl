## Statistics

totals = 總覽
progress-over-time = 走勢
versus-wins = 對戰戰績
nothing-yet = 還沒有資料
no-statistics = 玩個一兩局，這裡就會顯示你的累計資料和進步。
games-played = 局數
time-played = 遊玩時間
best-result = 最佳
recent-average = 近期平均
what-counts = 近期平均取最近 { $games } 次成績。用過提示或指定種子的遊戲只計入累計資料；教練玩的和中途接手的都不計入。
faults-in-100 = 每百塊多餘按鍵
best-and-recent = 最佳 { $best } · 近期平均 { $recent }
trend-in-words = { $name }走勢圖，共 { $games } 局：起初 { $first }，近期 { $recent }
dots-are-games = 每個點是一局，曲線是移動平均。
dots-are-averages = 每個點是連續幾局的平均，曲線是移動平均。
too-few-pieces = 一局至少放下 { $pieces } 個方塊，才會統計速度和多餘按鍵。
no-finished-race = 達成一次目標，這裡就會畫出你的時間和速度。
not-played = 尚未交手
wins-and-share = { $wins } · 勝率 { $percent }%
which-rounds-count = 用過提示、讓列、其他規則、其他速度、中途接手或指定種子的回合不計入。

## The figures that competitive players know

figure-pps = PPS
    .hint = 每秒塊數（PPS）
figure-kpp = KPP
    .hint = 每塊按鍵（KPP）
figure-apm = APM
    .hint = 每分鐘攻擊（APM）
figure-app = APP
    .hint = 每塊攻擊（APP）
figure-vs = VS
    .hint = VS 分數
figure-b2b = B2B
    .hint = 最長背靠背

## Where the time goes

seconds = { $seconds } 秒
piece-times = 每塊用時
time-by-piece = 每一塊的用時
slowest-link = 最慢：{ $time }
slowest-pieces = 最慢的幾塊
slowest-piece = 第 { $number } 塊停了 { $time }，而你通常只用 { $usual }。
stall = 停頓
stall-of = 停頓 { $time }
time-taken = 這一塊用了 { $time }，你通常只用 { $usual }。
sound-but-slow = 位置沒問題。試著在上一塊落下時就想好它。
what-slows-you = 最拖慢你的
drag = { $pieces }：每塊多用 { $seconds } 秒，佔總用時的 { $percent }%
circumstance-hold = 用了保留的方塊
circumstance-tuck = 側移和旋入
circumstance-fault = 有多餘按鍵的方塊
circumstance-high = 堆得很高時的方塊
circumstance-after_clear = 剛消行之後的方塊
circumstance-i = I 方塊
circumstance-o = O 方塊
circumstance-t = T 方塊
circumstance-j = J 方塊
circumstance-l = L 方塊
circumstance-s = S 方塊
circumstance-z = Z 方塊
