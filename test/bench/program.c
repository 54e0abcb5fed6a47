/* The real program on a pty, beside tig. */
#include "bench.h"
#include "support/limits.h"
#include "support/pty.h"
#include "vedette/base/list.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { STARTS = 30, KEYS = 300, MOST_KEYS = 1000, QUIET_MS = 10 };

static double time_start(const char *const *arguments, const char *sign)
{
    static struct samples samples;
    struct pty pty;

    samples.count = 0;
    for (int i = 0; i < STARTS; i++) {
        const double start = now();
        const bool started = pty_start(&pty, 80, 24, arguments, NULL) && pty_wait_for(&pty, sign);

        add_since(&samples, start);
        pty_finish(&pty, SIGTERM);
        pty_free(&pty);
        if (!started)
            return 0;
    }
    return percentile(&samples, 50);
}

static void let_settle(struct pty *pty)
{
    for (bool more = true; more;)
        more = pty_pump(pty, QUIET_MS);
}

/* The medians, to the first byte of the answer and to its last. */
static void report_keys(struct pty *pty, const char *what, const char *target)
{
    static struct samples first;
    static struct samples last;

    first.count = last.count = 0;
    let_settle(pty);
    for (int i = 0; i < KEYS; i++) {
        const double start = now();

        pty_type(pty, i % 2 ? "k" : "j");
        need(pty_pump(pty, 1000), NULL);
        add_since(&first, start);
        add_since(&last, start);
        while (pty_pump(pty, QUIET_MS))
            last.at[i] = now() - start;
    }
    report(what, percentile(&first, 50), "ms", target);
    report("    to its last byte", percentile(&last, 50), "ms", "");
}

/* A figure from Linux's account of a process, or -1 elsewhere. */
static double process_figure(pid_t process, const char *name)
{
    FILE *file = fopen(short_text("/proc/%d/status", (int)process).text, "r");
    char line[200];
    double figure = -1;

    while (file && fgets(line, sizeof line, file))
        if (strncmp(line, name, strlen(name)) == 0)
            figure = strtod(line + strlen(name), NULL);
    if (file)
        fclose(file);
    return figure;
}

static void bench_tig(void)
{
    const char *const tig[] = {"tig", NULL};
    const double start = time_start(tig, "[main] ");
    struct pty pty;

    if (start == 0) {
        puts("tig is not installed, or this is no repository, so it is not measured");
        return;
    }
    report("  tig: start to first screen", start, "ms", "");
    for (int wide = 0; wide < 2; wide++) {
        need(pty_start(&pty, wide ? 140 : 80, wide ? 45 : 24, tig, NULL) &&
                 pty_wait_for(&pty, "[main] "),
             NULL);
        report_keys(&pty, wide ? "  tig: the same at 140x45" : "  tig: cursor key to repaint", "");
        pty_finish(&pty, SIGTERM);
        pty_free(&pty);
    }
}

static void bench_wide_screen(const char *const *arguments)
{
    struct pty pty;

    need(pty_start(&pty, 140, 45, arguments, NULL) && pty_wait_for(&pty, "Space closes"), NULL);
    pty_type(&pty, " ");
    need(pty_wait_gone(&pty, "Space closes"), NULL);
    report_keys(&pty, "cursor key beside the map at 140x45, median", "no more than tig's");
    pty_finish(&pty, SIGTERM);
    pty_free(&pty);
}

void bench_screen(const char *game)
{
    const char *const arguments[] = {vedette_program(), game, NULL};
    struct pty pty;

    report("start to first full screen, median", time_start(arguments, "Space closes"), "ms",
           "20, and half of tig's");
    bench_wide_screen(arguments);
    need(pty_start(&pty, 80, 24, arguments, NULL) && pty_wait_for(&pty, "Space closes"), NULL);
    pty_type(&pty, " ");
    need(pty_wait_gone(&pty, "Space closes"), NULL);
    report_keys(&pty, "cursor key to repaint, median", "no more than tig's");
    pty_type(&pty, "m");
    need(pty_wait_for(&pty, "5 Map"), NULL);
    report_keys(&pty, "  the same, on the map", "no more than tig's");
    pty_type(&pty, "m");
    let_settle(&pty);

    const double woken = process_figure(pty.child, "voluntary_ctxt_switches:");
    pty_pump(&pty, 1000);
    report("wake-ups in an idle second",
           process_figure(pty.child, "voluntary_ctxt_switches:") - woken, "", "0");
    for (int keys = 0; !strstr(pty_screen(&pty), "The verdict"); keys++) {
        pty_type(&pty, " ");
        need(keys < MOST_KEYS && pty_pump(&pty, 5000), NULL);
        let_settle(&pty);
    }
    report("peak memory, playing on to the end", process_figure(pty.child, "VmHWM:") / 1024, "MiB",
           "10");
    pty_finish(&pty, SIGTERM);
    pty_free(&pty);
    bench_tig();
}

void bench_limits(const char *path)
{
    const struct short_text capped =
        short_text("ulimit -v %d && exec \"$0\" check \"$1\"", MEMORY_CAP / 1024);
    const char *const arguments[] = {"sh", "-c", capped.text, vedette_program(), path, NULL};
    double slowest = 0;

    for (int i = 0; i < excess_count; i++) {
        struct pty pty;

        need(write_excess(&excesses[i], path), NULL);

        const double start = now();
        need(pty_start(&pty, 200, 24, arguments, NULL) && pty_wait_for(&pty, excesses[i].refusal),
             NULL);
        slowest = MAX(slowest, now() - start);
        pty_finish(&pty, 0);
        pty_free(&pty);
    }
    unlink(path);
    report("slowest refusal of a limit, in 256 MiB", slowest, "ms", "1000");
}
