## How this language writes figures, and marks the key of a menu's entry

thousands-separator = ,
decimal-separator = .
date-format = %Y-%m-%d %H:%M
day-format = %Y-%m-%d
after-millis = {" "}ms
after-seconds = {" "}s
after-degrees = °
after-percent = %
sentence-gap = {" "}
with-letter = { $label } ({ $mnemonic })
with-digit = { $mnemonic }{"  "}{ $label }

## Each language under its own name. These are not translated.

language-en = English
language-zh = 简体中文
language-zh_hant = 繁體中文
