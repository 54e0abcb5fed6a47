#include "vedette/rules/range_table.h"

#include <stdlib.h>

enum { LARGEST_HEADING = 10000 };

struct span {
    long from, to;
    const char *value;
};

static bool read_span(const char *row, struct span *span, struct error *error)
{
    char *at = NULL;

    span->from = span->to = strtol(row, &at, 10);
    if (at != row && *at == '-') {
        span->to = strtol(at + 1, &at, 10);
    } else if (at != row && *at == '+') {
        span->to = LARGEST_HEADING;
        at++;
    }
    if (at == row || *at != ':' || span->from < -LARGEST_HEADING || span->to < span->from ||
        span->to > LARGEST_HEADING)
        return FAIL(error, "\"%s\" is not a row; write it like 5:1, 8-9:6 or 17+:0", row);
    span->value = at + 1;
    return true;
}

bool range_table_parse(const char *const *rows, int count, const struct field *cell,
                       struct range_table *bands, struct error *error)
{
    struct range_table read = {.count = count};
    struct field value = *cell;
    long reached = 0;

    if (count < 1 || count > MOST_RANGES)
        return FAIL(error, "%s needs from 1 to %d rows", cell->name, MOST_RANGES);
    value.offset = 0;
    for (int i = 0; i < count; i++) {
        struct span span;

        if (!read_span(rows[i], &span, error) ||
            !field_parse(&value, span.value, &read.value[i], error))
            return false;
        if (i > 0 && span.from != reached + 1)
            return FAIL(error, "there is %s between \"%s\" and \"%s\"",
                        span.from > reached ? "a gap" : "an overlap", rows[i - 1], rows[i]);
        read.from[i] = (int)span.from;
        reached = span.to;
    }
    *bands = read;
    return true;
}

static int row_of(const struct range_table *bands, int number)
{
    int row = 0;

    while (row + 1 < bands->count && number >= bands->from[row + 1])
        row++;
    return row;
}

int range_table_value(const struct range_table *bands, int number)
{
    return bands->value[row_of(bands, number)];
}

struct short_text range_table_heading(const struct range_table *bands, int number)
{
    const int row = row_of(bands, number);

    if (row + 1 == bands->count)
        return short_text("%d up", bands->from[row]);
    if (bands->from[row + 1] == bands->from[row] + 1)
        return short_text("%d", bands->from[row]);
    return short_text("%d-%d", bands->from[row], bands->from[row + 1] - 1);
}
