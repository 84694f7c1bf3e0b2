
/* This is added to the end of a brute force in C++. A number that is too large for its variable
 * makes cin fail just after a digit, and the program would go on without a word. */
#ifdef _GLIBCXX_IOSTREAM
static struct TilingsUnreadNumber {
    ~TilingsUnreadNumber()
    {
        if (!std::cin.fail() || std::cin.eof())
            return;
        const auto last_read = std::cin.rdbuf()->sungetc();
        if (last_read >= '0' && last_read <= '9')
            __builtin_trap();
    }
} tilings_unread_number;
#endif
