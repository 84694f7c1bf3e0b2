BEGIN { bases = "No stairs can be climbed in one way, modulo " modulus "."; faster = "Keep a table." }
function size_of(n) { return n + 0 }
function fact(n) { return n < 2 ? 1 : n < 3 ? 2 : (n in known) ? known[n] : (known[n] = (fact(n - 1) + fact(n - 2)) % modulus) }
function own_rules(    r) {
    for (r = 1; r <= rows; r++) guess[r] = fact(size[r])
    if (predicted()) finding("steps of 3 are forgotten", seen " See " input[row_of["3"]] ".")
    for (r = 1; r <= rows; r++) member[r] = size[r] % 3 == 0
    if (only("multiples of 3", 0.5)) finding("only multiples of 3 fail", seen)
    for (r = 1; r <= rows; r++) member[r] = congruent(got[r], residue(times_plus(count[r], 2, 0), modulus))
    if (claim()) finding("all is counted twice", seen " double: " example(first) ", " several(runs, "run") ", " verdict[1] ", " count[by_count[1]] ".")
    for (r = 1; r <= rows; r++) member[r] = off_by(r, 1, 10) && source() ~ /1024/
    if (claim()) { finding("it adds " power(2, 10), seen " so."); spoils_the_rest(first) }
}
