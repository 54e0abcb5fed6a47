#include "bench.h"
#include "vedette/base/list.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

void add_since(struct samples *samples, double start)
{
    samples->at[MIN(samples->count, MOST_SAMPLES - 1)] = now() - start;
    samples->count = MIN(samples->count + 1, MOST_SAMPLES);
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double percentile(struct samples *samples, int percent)
{
    qsort(samples->at, (size_t)samples->count, sizeof *samples->at, ascending);
    return samples->count ? samples->at[(samples->count - 1) * percent / 100] : 0;
}

void need(bool done, const struct error *error)
{
    if (!done) {
        fprintf(stderr, "bench: %s\n", error ? error->text : "the program did not answer");
        exit(EXIT_FAILURE);
    }
}

void report(const char *what, double figure, const char *unit, const char *target)
{
    printf("%-52s %8.2f %-4s %s\n", what, figure, unit, target);
}
