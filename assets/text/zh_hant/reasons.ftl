## The coach's reasons. Each must be true of the plan that it explains.

reason = { $piece } 放在{ $place }：{ $purpose }
winning-reason = { $piece } 放在{ $place }：{ $purpose }，這樣就成功了
one-column = 第 { $column } 欄
some-columns = 第 { $left }–{ $right } 欄
later-held = 保留的 { $piece } 方塊
later-queued = 佇列中排第 { $place } 的 { $piece } 方塊
purpose-perfect = { $pieces ->
        [1] 清空整個場地
       *[other] 用 { $pieces } 個方塊清空場地
    }
purpose-spin = T 轉{ $rows ->
        [0] {""}
       *[other] ，消除 { $rows } 列
    }
purpose-mini-spin = 迷你轉{ $rows ->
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
purpose-lower = 位置更低，下面也不留空隙
purpose-fewer = 只蓋住 { $cells } 格
purpose-keeps-out = 避開第 { $column } 欄
purpose-quick = 只要按 { $keys } 個鍵就能放好，節省時間
purpose-buries = 暫時蓋住 { $cells } 格，之後盡快消掉上面幾列
hold-for-perfect = 保留 { $piece }，用來清空場地
hold-for-spin = 保留 { $piece }，稍後在第 { $column } 欄轉入
hold-for-well = 保留 { $piece }，留給第 { $column } 欄的深井
hold-for-place = 保留 { $piece }，{ $after } 個方塊之後放在{ $place }
hold-for-now = 先把 { $piece } 保留起來
near-ties = 另有 { $places } 處差不多一樣好
flaw-top-out = 這一手疊到了頂端
flaw-risk = 這一手之後，頂端{ $count ->
        [0] 已經沒有空位
       *[other] 只剩 { $count } 列
    }
flaw-passes-four = 已經疊得很高，卻沒有把 I 放進第 { $column } 欄消除四列
flaw-slot = T 就在手邊，這一手卻破壞了第 { $column } 欄的 T 轉槽
flaw-buries = 這一手{ $count ->
        [1] 在第 { $column } 欄蓋出了一個空洞
       *[other] 從第 { $column } 欄起蓋住了 { $count } 個空格
    }
flaw-wastes-i = 這一手浪費了 I：放進第 { $column } 欄本來可以消除四列
flaw-gap = 這一手在第 { $column } 欄旁邊疊高，留下 { $count } 格深的窄縫，只有 I 填得進
flaw-tower = 這一手疊起了高塔，比大部分地方高出 { $count } 列
flaw-well = 這一手封住了第 { $column } 欄的深井
flaw-garbage = 這一手蓋住了灰色列在第 { $column } 欄的缺口
flaw-back-to-back = 這一手中斷了背靠背
repair = 之後用了 { $pieces } 個方塊才補救回來
repair-in-race = 這很花時間：過了 { $pieces } 個方塊、{ $seconds } 秒才補救回來
costs-time = 競速時，為補救多用的每個方塊都在耗時間
flaw-piles = 這一手壓在第 { $column } 欄的空洞上，更難挖開了
flaw-misses-spin = 這一手沒有錯，不過本來有機會打出 T 轉
flaw-misses-perfect = 這一手沒有錯，不過本來有機會清空場地
play-instead = 建議把 { $reason }
then-play = 再把 { $reason }
play-after-hold = 同樣先保留，再把 { $reason }
play-without-hold = 不用保留，直接把 { $reason }
spin-follows = 再過 { $pieces } 個方塊就能打出 T 轉
