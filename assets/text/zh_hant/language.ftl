## How this language writes figures, and marks the key of a menu's entry

thousands-separator = ,
decimal-separator = .
date-format = %Y-%m-%d %H:%M
day-format = %Y-%m-%d
after-millis = {" "}毫秒
after-seconds = {" "}秒
after-degrees = °
after-percent = %
sentence-gap = {""}
with-letter = { $label }({ $mnemonic })
with-digit = { $label }({ $mnemonic })
