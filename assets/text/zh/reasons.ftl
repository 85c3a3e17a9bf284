## The coach's reasons. Each must be true of the plan that it explains.

reason = { $piece } 放在{ $place }：{ $purpose }
winning-reason = { $piece } 放在{ $place }：{ $purpose }，这样就成功了
one-column = 第 { $column } 列
some-columns = 第 { $left }–{ $right } 列
later-held = 暂存的 { $piece } 块
later-queued = 队列中排第 { $place } 的 { $piece } 块
purpose-perfect = { $pieces ->
        [1] 打出全消
       *[other] 用 { $pieces } 块打出全消
    }
purpose-spin = T 旋{ $rows ->
        [0] {""}
       *[other] ，消除 { $rows } 行
    }
purpose-mini-spin = 迷你旋{ $rows ->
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
purpose-lower = 位置更低，下面也不留空隙
purpose-fewer = 只盖住 { $cells } 格
purpose-keeps-out = 避开第 { $column } 列
purpose-quick = 只要按 { $keys } 个键就能放好，节省时间
purpose-buries = 暂时盖住 { $cells } 格，之后尽快消掉上面的行
hold-for-perfect = 暂存 { $piece }，留给全消
hold-for-spin = 暂存 { $piece }，留着在第 { $column } 列旋入
hold-for-well = 暂存 { $piece }，留给第 { $column } 列的深井
hold-for-place = 暂存 { $piece }，{ $after } 块之后放在{ $place }
hold-for-now = 先把 { $piece } 暂存起来
near-ties = 另有 { $places } 处差不多一样好
flaw-top-out = 这一手堆到了顶端
flaw-risk = 这一手之后，顶上{ $count ->
        [0] 已经没有空行
       *[other] 只剩 { $count } 行
    }
flaw-passes-four = 已经堆得很高，却没有把 I 放进第 { $column } 列消除四行
flaw-slot = T 就在手边，这一手却破坏了第 { $column } 列的 T 旋槽
flaw-buries = 这一手{ $count ->
        [1] 在第 { $column } 列盖出了一个空洞
       *[other] 从第 { $column } 列起盖住了 { $count } 个空格
    }
flaw-wastes-i = 这一手浪费了 I：放进第 { $column } 列本可以消除四行
flaw-gap = 这一手在第 { $column } 列旁边堆高，留下 { $count } 格深的窄缝，只有 I 填得进
flaw-tower = 这一手堆起了高塔，比大部分地方高出 { $count } 行
flaw-well = 这一手封住了第 { $column } 列的深井
flaw-garbage = 这一手盖住了灰色行在第 { $column } 列的缺口
flaw-back-to-back = 这一手中断了背靠背
repair = 之后用了 { $pieces } 块才补救回来
repair-in-race = 这很费时间：过了 { $pieces } 块、{ $seconds } 秒才补救回来
costs-time = 竞速时，为补救多用的每一块都在耗时间
flaw-piles = 这一手压在第 { $column } 列的空洞上，更难挖开了
flaw-misses-spin = 这一手没有错，不过本来有机会打出 T 旋
flaw-misses-perfect = 这一手没有错，不过本来有机会打出全消
play-instead = 建议把 { $reason }
then-play = 再把 { $reason }
play-after-hold = 同样先暂存，再把 { $reason }
play-without-hold = 不用暂存，直接把 { $reason }
spin-follows = 再过 { $pieces } 块就能打出 T 旋
