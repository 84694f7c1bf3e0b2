/* write_cases ROOT PROBLEM
 * Brings the judge's inputs in build/cases/PROBLEM/ up to date, for `make cases`. */
#include "../judge/cases.h"
#include "../judge/process.h"

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    const Problem problem = load_problem(argv[1], start_scratch(), argv[2]);
    judges_inputs(&problem);
    return 0;
}
