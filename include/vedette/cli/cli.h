/* The command line: arguments in, text out. */
#pragma once

#include <stdbool.h>

enum status { STATUS_DONE, STATUS_REFUSED, STATUS_USAGE };

/* Whether the first argument asks for a subcommand, help or the version, and not the full screen.
 */
bool cli_handles(int count, const char *const *arguments);

/* The arguments do not include the program's name. */
enum status cli_run(int count, const char *const *arguments);
