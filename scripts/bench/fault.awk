# Copies a source file with one token changed at random, by `seed`. It knows nothing of the edits
# that --fix tries. Comments, strings and the code that reads the input are left alone.

BEGIN {
    TOKEN = "[A-Za-z_][A-Za-z_0-9]*|[0-9]+|<<|>>|[-+<>=!]=|&&|\\|\\||\\+\\+|--|//|[-+*/%<>&|]"
    KEYWORD = "^(if|elif|else|for|while|in|and|or|not|return|def|const|static|final|new|int|long)$"
    LEFT_ALONE = "^ *(#|/?\\*|//|import|using|enum)|\"|'|" \
        "scan|cin|cout|Scanner|nextInt|input\\(|main"
    split("< <= > >= == !=;+ - *;/ %;<< >>;& |;&& ||;+= -=;++ --", families, ";")
}

# Park and Miller's generator, which is exact in a double.
function random_below(limit) {
    seed = seed * 16807 % 2147483647
    return int(seed / 7) % limit
}

function other_among(words, word,    list, count, choice) {
    count = split(words, list, " ")
    choice = list[1 + random_below(count)]
    return choice == word ? "" : choice
}

# A near number, an operator of the same family, or another variable of the same line. May be "".
function replacement(word, names,    i) {
    if (word ~ /^[0-9]/ && length(word) > 3)
        return substr(word, 1, 1) substr(word, 3)
    if (word ~ /^[0-9]/)
        return word + 0 == 0 || random_below(2) ? word + 1 : word - 1
    if (word ~ /^[A-Za-z_]/)
        return other_among(names, word)
    for (i = 1; i in families; i++)
        if (index(" " families[i] " ", " " word " "))
            return other_among(families[i], word)
    return ""
}

# Lists the tokens of a line that could be changed. A name that is called or indexed is not one.
function list_tokens(number, code,    offset, at, word, next_character) {
    sub(/\/\*.*/, "", code)
    for (at = match(code, TOKEN); at; at = match(substr(code, offset + 1), TOKEN)) {
        word = substr(code, offset + at, RLENGTH)
        offset += at + RLENGTH - 1
        next_character = substr(code, offset + 1, 1)
        if (word ~ KEYWORD || word ~ /_t$/ || (word ~ /^[A-Za-z_]/ && next_character ~ /[[(.]/))
            continue
        tokens++
        token_line[tokens] = number
        token_end[tokens] = offset
        token_text[tokens] = word
        if (word ~ /^[A-Za-z_]/)
            names_on[number] = names_on[number] " " word
    }
}

/^static .* read_/ { in_reader = 1 }

{
    lines[NR] = $0
    if (!in_reader && $0 !~ LEFT_ALONE)
        list_tokens(NR, $0)
}

END {
    seed = seed * 7919 + 104729
    for (new = ""; new == ""; new = replacement(old, names_on[line]) "") {
        chosen = 1 + random_below(tokens)
        line = token_line[chosen]
        old = token_text[chosen]
    }
    text = lines[line]
    end = token_end[chosen]
    lines[line] = substr(text, 1, end - length(old)) new substr(text, end + 1)
    for (i = 1; i <= NR; i++)
        print lines[i]
}
