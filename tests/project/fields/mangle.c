/* mangle SEED TIMES
 * Prints each line of its input so many times, each time with a few random changes. Most are to
 * whole words, so that the result is often nearly right. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 4000, MOST_WORDS = 2000 };

static const char *const odd_words[] = {
    "0",
    "1",
    "2",
    "3",
    "-1",
    "007",
    "+",
    "-",
    "1e18",
    "2^63",
    "-2^63",
    "9223372036854775807",
    "-9223372036854775808",
    "99999999999999999999",
    "0.5",
    "1e-3",
    ".",
    "n",
    "n-1",
    "n*n",
    "n/m",
    "n%0",
    "2^n",
    "#",
    "len(s)",
    "min(n,",
    "(",
    ")",
    "|",
    "/",
    "[ab]",
    "[",
    "\"1\"",
    "\"",
    "{",
    "}",
    "{distinct}",
    "{sorted}",
    "{tree}",
    "{simple}",
    "{connected}",
    "{acyclic}",
    "{u<v}",
    "{n%2==0}",
    "{sum(n)<=9}",
    "{sum(a)==n}",
    "{a!=#}",
    "{u==1||v==1}",
    "{distinct(u)}",
    "{sorted(v)}",
    "{count[a]>1}",
    "0..3",
    "\xC2\xA0",
    "\xFF",
    "",
};

static size_t random_below(uint64_t *state, size_t end)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*state >> 33) % end;
}

static void print_mangled(uint64_t *state, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *const odd =
            odd_words[random_below(state, sizeof odd_words / sizeof *odd_words)];
        switch (random_below(state, 3 * count + 2)) {
        case 0:
            printf("%s ", odd);
            break;
        case 1:
            printf("%s %s ", words[i], odd);
            break;
        case 2:
            printf("%s ", words[random_below(state, count)]);
            break;
        case 3:
            printf("%.*s", (int)random_below(state, 3), words[i]);
            break;
        default:
            printf("%s ", words[i]);
        }
    }
    putchar('\n');
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    uint64_t state = strtoull(argv[1], NULL, 10);
    char line[MOST_BYTES];
    while (fgets(line, sizeof line, stdin)) {
        const char *words[MOST_WORDS];
        size_t count = 0;
        for (const char *word = strtok(line, " \n"); word; word = strtok(NULL, " \n")) {
            words[count] = word;
            count++;
        }
        for (int i = 0; i < atoi(argv[2]); i++)
            print_mangled(&state, words, count);
    }
    return 0;
}
