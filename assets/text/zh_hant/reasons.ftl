## The coach's reasons. Each must be true of the plan that it explains.

reason = { $piece } 放在{ $place }：{ $purpose }
one-column = 第 { $column } 欄
some-columns = 第 { $left }–{ $right } 欄
later-held = 保留的 { $piece } 方塊
later-queued = 佇列中排第 { $place } 的 { $piece } 方塊
purpose-wins = 達成目標
purpose-perfect = { $pieces ->
        [1] 清空整個場地
       *[other] 用 { $pieces } 個方塊清空場地
    }
purpose-spin = T 轉{ $rows ->
        [0] {""}
       *[other] ，消除 { $rows } 列
    }
purpose-mini-spin = 迷你 T 轉{ $rows ->
        [0] {""}
       *[other] ，消除 { $rows } 列
    }
purpose-cancels = 抵銷 { $rows } 列等待中的垃圾
purpose-digs = 消除 { $rows } 列灰色方塊
purpose-uncovers = 消除後露出第 { $column } 欄的空洞
purpose-combo = 把連擊延續到 { $count }
purpose-clears = 消除 { $rows } 列
purpose-roofs = 替第 { $column } 欄的槽蓋上屋簷，留給{ $later }
purpose-shapes = 搭出第 { $column } 欄的槽，留給{ $later }
purpose-for-spin = 為 T 轉鋪路，好讓{ $later }在第 { $column } 欄轉入
purpose-for-four = 為一次消 4 列鋪路，好讓{ $later }落進第 { $column } 欄
purpose-digs-toward = 補上蓋住第 { $column } 欄空洞的那一列
purpose-tucks = 塞到屋簷下面
purpose-covers = 暫時蓋住空隙，稍後由{ $later }補上
purpose-readies = 備好 { $rows } 列，只差第 { $column } 欄的深井
purpose-beds = 替{ $later }墊好位置
purpose-dip = 填平那裡的凹處
purpose-for-clear = 替{ $later }準備消除
purpose-digs-through = 挖到下一個缺口，在第 { $column } 欄
purpose-roofs-ahead = 替第 { $column } 欄的槽蓋上屋簷，等 T 方塊到來
purpose-covers-until = 暫時蓋住空隙，等{ $later }消除後露出
purpose-level = 頂部與第 { $column } 欄齊平
purpose-spares-well = 留著第 { $column } 欄的深井等 I 方塊
purpose-evens = 讓表面更平整
purpose-room = 把{ $place }留給{ $later }
purpose-fits = 剛好放下，不留空隙
purpose-buries = 會蓋住 { $cells } 格，但沒找到更好的
hold-for-perfect = 保留 { $piece }，用來清空場地
hold-for-spin = 保留 { $piece }，稍後在第 { $column } 欄轉入
hold-for-well = 保留 { $piece }，留給第 { $column } 欄的深井
hold-for-place = 保留 { $piece }，{ $after } 個方塊之後放在{ $place }
hold-for-now = 保留 { $piece }：眼前的其他方塊更合適
near-ties = 另有 { $places } 處差不多一樣好
flaw-top-out = 你的放法疊到了頂端
flaw-buries = 你的放法在第 { $column } 欄一帶蓋住了 { $cells } 格
flaw-well = 你的放法堵住了第 { $column } 欄的深井
flaw-back-to-back = 你的放法中斷了背靠背
flaw-piles = 你的放法壓在第 { $column } 欄的空洞上
play-instead = 建議把 { $reason }
then-play = 再把 { $reason }
