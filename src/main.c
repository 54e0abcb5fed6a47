#include "vedette/cli/cli.h"
#include "vedette/tui/tui.h"

#include <locale.h>
#include <signal.h>
#include <stddef.h>

int main(int argc, char **argv)
{
    const char *const *arguments = (const char *const *)argv + 1;

    /* Only the characters: numbers and sorting are the same everywhere. */
    setlocale(LC_CTYPE, "");

    /* A file that may grow no larger is then an error like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    if (cli_handles(argc - 1, arguments))
        return (int)cli_run(argc - 1, arguments);
    return tui_run(argc > 1 ? arguments[0] : NULL) ? STATUS_DONE : STATUS_REFUSED;
}
