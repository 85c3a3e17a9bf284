## Finesse

finesse-heading = Finesse
finesse-taken-back = Taken back
finesse-none-yet = No fault so far
finesse-summary = { $faults ->
        [0] No finesse faults
        [one] One finesse fault
       *[other] { $faults } finesse faults
    }
finesse-fault-list = Finesse faults
finesse-fault = The { $piece } took { $presses ->
        [one] 1 press
       *[other] { $presses } presses
    }, where { $fewest ->
        [0] a drop
       *[other] { $fewest }
    } would do
finesse-fault-brief = { $piece }: { $presses ->
        [one] 1 press
       *[other] { $presses } presses
    }, not { $fewest }
finesse-extra = { $count ->
        [one] 1 extra press
       *[other] { $count } extra presses
    }
finesse-shorter = Shorter: { $keys }

## Its option

finesse-help = Finesse faults
finesse-help-off = Off
finesse-help-show = Show
finesse-help-take_back = Take back
finesse-help-note = Shows the shorter keys when a piece took too many presses. “Take back” also undoes that piece in Practice.
