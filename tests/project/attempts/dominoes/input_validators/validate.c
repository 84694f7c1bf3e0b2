#include <stdio.h>

int main(void)
{
    int rows, columns;
    char more;
    const int values = scanf("%d %d %c", &rows, &columns, &more);
    return values == 2 && rows >= 1 && rows <= 14 && columns >= 1 && columns <= 14 ? 42 : 43;
}
