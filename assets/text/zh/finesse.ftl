## Finesse

finesse-heading = 最简操作
finesse-taken-back = 已撤回，请重来
finesse-none-yet = 还没有多余按键
finesse-summary = 多余按键 { $faults } 次
finesse-fault-list = 多余按键
finesse-fault = { $piece } 按了 { $presses } 次，{ $fewest ->
        [0] 本可不按
       *[other] 只需 { $fewest } 次
    }
finesse-fault-brief = { $piece } 用 { $presses } 键，{ $fewest ->
        [0] 本可不按
       *[other] 只需 { $fewest } 键
    }
finesse-extra = 多按 { $count } 次
finesse-shorter = 最简操作：{ $keys }

## Its option

finesse-help = 多余按键
finesse-help-off = 不提示
finesse-help-show = 提示
finesse-help-take_back = 撤回
finesse-help-note = 按键多于所需时，提示最简操作。选“撤回”时，练习模式下还会撤回这一块。
