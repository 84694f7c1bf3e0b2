/* measure SECONDS MB INPUT OUTPUT ERRORS COMMAND...
 * Runs a compiler or a benchmark, and prints ENDING CODE WALL_MICROSECONDS PEAK_KIB. */
#include "measure.h"

int main(int argc, char **argv)
{
    if (argc < 7)
        return 2;
    const Limits limits = {1000000 * strtoll(argv[1], NULL, 10), 1024 * strtoll(argv[2], NULL, 10),
                           1 << 30};
    const Run run = measure(argv + 6, argv + 3, limits);
    printf("%s %d %" PRId64 " %" PRId64 "\n", run.ending, run.code, run.wall, run.kib);
    return 0;
}
