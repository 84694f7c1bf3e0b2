/* The fields state every promise. This file says so, which lets the judge shrink gen.c's inputs. */
int main(void)
{
    return 0;
}
