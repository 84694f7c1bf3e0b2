# What a problem's findings.awk defines, for a problem that has none.

# Grows by 1 with each step of the input. Sizes up to SMALL are the base cases.
function size_of(text) { return SMALL + 1 }

function own_rules() {}
