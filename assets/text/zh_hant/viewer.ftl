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
