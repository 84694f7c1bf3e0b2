/* Plain I/O for the test programs. Each defines answer. */
#include <inttypes.h>
#include <stdio.h>

typedef struct {
    int k;
    int64_t a, b, c, d;
} Case;

typedef struct {
    int64_t x, y;
} Hole;

#define NO_HOLE ((Hole){-1, -1})

static Hole answer(Case v);

int main(void)
{
    int64_t cases;
    if (scanf("%" SCNd64, &cases) != 1)
        return 1;
    for (Case v; cases-- > 0;) {
        if (scanf("%d %" SCNd64 " %" SCNd64 " %" SCNd64 " %" SCNd64, &v.k, &v.a, &v.b, &v.c,
                  &v.d) != 5)
            return 1;
        const Hole hole = answer(v);
        printf("%" PRId64 " %" PRId64 "\n", hole.x, hole.y);
    }
    return 0;
}
