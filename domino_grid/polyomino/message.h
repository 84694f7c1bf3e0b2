/* All that goes to stderr. A message comes after the answers so far. */
#ifndef MESSAGE_H
#define MESSAGE_H
#include <stdint.h>
#include <stdlib.h>

/* Every message from now on names this line of the input. */
void set_message_line(uint64_t line);

void report(const char *format, ...);
#define FAIL(...) (report(__VA_ARGS__), exit(1))

/* Sends the answers so far on their way, or ends the program if they cannot be written. */
void flush_output(void);

/* Says every few seconds how far a task has got. The work is a rough count of steps since the
 * last call. */
void show_progress(size_t work, double share_done, const char *task);

#endif
