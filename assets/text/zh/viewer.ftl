## The replay viewer

viewer-play = 播放
    .hint = 播放回放
viewer-pause = 暂停
    .hint = 暂停回放
previous-piece = 上一块
    .hint = 后退一块
next-piece = 下一块
    .hint = 前进一块
slower = 减速
    .hint = 放慢播放速度
faster = 加速
    .hint = 加快播放速度
take-over = 接手
    .hint = 从此处另开一局接着玩，不计排名
close-replay = 关闭
    .hint = 结束观看
timeline = 时间轴
viewer-key-play = 播放、暂停
viewer-key-step = 逐块
viewer-key-speed = 速度
viewer-key-jump = 跳转
