## Finesse

finesse-heading = 最簡操作
finesse-taken-back = 已收回，請重來
finesse-none-yet = 還沒有多餘按鍵
finesse-summary = 多餘按鍵 { $faults } 次
finesse-fault-list = 多餘按鍵
finesse-fault = { $piece } 按了 { $presses } 次，{ $fewest ->
        [0] 其實不用按
       *[other] 只要 { $fewest } 次
    }
finesse-fault-brief = { $piece } 用 { $presses } 鍵，{ $fewest ->
        [0] 其實不用按
       *[other] 只要 { $fewest } 鍵
    }
finesse-extra = 多按 { $count } 次
finesse-shorter = 最簡操作：{ $keys }

## Its option

finesse-help = 多餘按鍵
finesse-help-off = 不提示
finesse-help-show = 提示
finesse-help-take_back = 收回
finesse-help-note = 按鍵次數比需要的多時，會提示最簡操作。選「收回」時，練習模式中還會收回那個方塊。
