## The coach's reasons. Each must be true of the plan that it explains.

reason = { $piece } 放在{ $place }：{ $purpose }
one-column = 第 { $column } 列
some-columns = 第 { $left }–{ $right } 列
later-held = 暂存的 { $piece } 块
later-queued = 队列中排第 { $place } 的 { $piece } 块
purpose-wins = 达成目标
purpose-perfect = { $pieces ->
        [1] 打出全消
       *[other] 用 { $pieces } 块打出全消
    }
purpose-spin = T 旋{ $rows ->
        [0] {""}
       *[other] ，消除 { $rows } 行
    }
purpose-mini-spin = 迷你 T 旋{ $rows ->
        [0] {""}
       *[other] ，消除 { $rows } 行
    }
purpose-cancels = 抵消 { $rows } 行待升的垃圾
purpose-digs = 消除 { $rows } 行灰色方块
purpose-uncovers = 消行后露出第 { $column } 列的空洞
purpose-combo = 把连消延续到 { $count }
purpose-clears = 消除 { $rows } 行
purpose-roofs = 给第 { $column } 列的槽盖上屋檐，留给{ $later }
purpose-shapes = 搭出第 { $column } 列的槽，留给{ $later }
purpose-for-spin = 为 T 旋铺路，好让{ $later }在第 { $column } 列旋入
purpose-for-four = 为四消铺路，好让{ $later }落进第 { $column } 列
purpose-digs-toward = 补上盖住第 { $column } 列空洞的那一行
purpose-tucks = 塞到屋檐下面
purpose-covers = 暂时盖住空隙，稍后由{ $later }补上
purpose-readies = 备好 { $rows } 行，只差第 { $column } 列的深井
purpose-beds = 给{ $later }垫好位置
purpose-dip = 填平那里的凹处
purpose-for-clear = 为{ $later }准备消行
purpose-digs-through = 挖到下一个缺口，在第 { $column } 列
purpose-roofs-ahead = 给第 { $column } 列的槽盖上屋檐，等 T 块到来
purpose-covers-until = 暂时盖住空隙，等{ $later }消行后露出
purpose-level = 顶部与第 { $column } 列齐平
purpose-spares-well = 留着第 { $column } 列的深井等 I 块
purpose-evens = 让表面更平整
purpose-room = 把{ $place }留给{ $later }
purpose-fits = 正好放下，不留空隙
purpose-buries = 会盖住 { $cells } 格，但没找到更好的
hold-for-perfect = 暂存 { $piece }，留给全消
hold-for-spin = 暂存 { $piece }，留着在第 { $column } 列旋入
hold-for-well = 暂存 { $piece }，留给第 { $column } 列的深井
hold-for-place = 暂存 { $piece }，{ $after } 块之后放在{ $place }
hold-for-now = 暂存 { $piece }：眼前的其他方块更合适
near-ties = 另有 { $places } 处差不多一样好
flaw-top-out = 实战这一手堆到了顶端
flaw-buries = 实战这一手在第 { $column } 列一带盖住了 { $cells } 格
flaw-well = 实战这一手堵住了第 { $column } 列的深井
flaw-back-to-back = 实战这一手中断了背靠背
flaw-piles = 实战这一手压在第 { $column } 列的空洞上
play-instead = 建议把 { $reason }
then-play = 再把 { $reason }
