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
pace-in-full = 每秒方塊數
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
