/* Strings that live and die together. A zeroed arena is empty, and owns all that it returns. */
#pragma once

#include "vedette/base/text.h"

#include <stddef.h>

struct arena {
    struct arena_block *newest;
    bool failed; /* memory ran out, and "" was returned: check once, when the work is done */
};

const char *arena_copy(struct arena *arena, const char *text);
const char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* Copies a finished text, and frees it. */
const char *arena_keep(struct arena *arena, struct text *text);

/* Runs a line on at the end of a paragraph, which may be NULL. */
bool arena_add_prose(struct arena *arena, const char **prose, const char *line,
                     struct error *error);

void arena_free(struct arena *arena);
