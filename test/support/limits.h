/* Files that are just past each of the limits. */
#pragma once

#include "vedette/base/text.h"

enum { MEMORY_CAP = 256 << 20 };

/* The line is written so many times, with its number for each %d. */
struct excess {
    const char *start, *line;
    int times;
    const char *refusal;
};

extern const struct excess excesses[];
extern const int excess_count;

bool write_excess(const struct excess *excess, const char *path);
