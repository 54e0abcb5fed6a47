#include "vedette/base/arena.h"

#include "vedette/base/list.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 4000 };

struct arena_block {
    struct arena_block *older;
    size_t used, size;
    char bytes[];
};

static char *reserve(struct arena *arena, size_t size)
{
    struct arena_block *block = arena->newest;

    if (!block || block->size - block->used < size) {
        const size_t room = MAX(size, (size_t)BLOCK_SIZE);

        block = malloc(sizeof *block + room);
        if (!block) {
            arena->failed = true;
            return NULL;
        }
        block->older = arena->newest;
        block->used = 0;
        block->size = room;
        arena->newest = block;
    }
    block->used += size;
    return block->bytes + block->used - size;
}

const char *arena_copy(struct arena *arena, const char *text)
{
    const size_t size = strlen(text) + 1;
    char *copy = size > 1 ? reserve(arena, size) : NULL;

    return copy ? memcpy(copy, text, size) : "";
}

const char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const int needed = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *text = needed > 0 ? reserve(arena, (size_t)needed + 1) : NULL;
    if (!text)
        return "";
    va_start(arguments, format);
    vsnprintf(text, (size_t)needed + 1, format, arguments);
    va_end(arguments);
    return text;
}

const char *arena_keep(struct arena *arena, struct text *text)
{
    const char *kept = arena_copy(arena, text_string(text));

    arena->failed |= text->failed;
    text_free(text);
    return kept;
}

bool arena_add_prose(struct arena *arena, const char **prose, const char *line, struct error *error)
{
    enum { LONGEST_PROSE = 4000 };
    const char *so_far = *prose ? *prose : "";

    if (strlen(so_far) + strlen(line) > LONGEST_PROSE)
        return FAIL(error, "the text is longer than %d bytes in all", LONGEST_PROSE);
    *prose = arena_format(arena, "%s%s%s", so_far, so_far[0] ? " " : "", line);
    return true;
}

void arena_free(struct arena *arena)
{
    while (arena->newest) {
        struct arena_block *older = arena->newest->older;

        free(arena->newest);
        arena->newest = older;
    }
    arena->failed = false;
}
