### What the commands say.

judge-refused = Step { $number } ({ $step }) is refused: { $text }
input-output = Reading or writing failed: { $detail }
