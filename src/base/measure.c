#include "vedette/base/measure.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { FINEST_FRACTION = 1000000, MILLIMETRE = 10, METRE = 100 * CENTIMETRE };

const struct vocabulary measure_words = ENUM_VOCABULARY("unit", MEASURE_COUNT, "in", "cm");

static const struct {
    const char *suffix;
    length size;
} suffixes[] = {{"in", INCH}, {"inch", INCH},     {"inches", INCH},   {"\"", INCH},
                {"''", INCH}, {"ft", FOOT},       {"foot", FOOT},     {"feet", FOOT},
                {"'", FOOT},  {"cm", CENTIMETRE}, {"mm", MILLIMETRE}, {"m", METRE}};

static const struct {
    const char *sign;
    int quarters;
} fractions[] = {{"¼", 1}, {"½", 2}, {"¾", 3}};

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

length measure_size(enum measure measure)
{
    return measure == MEASURE_INCHES ? INCH : CENTIMETRE;
}

bool number_parse(const char *text, int least, int most, int *number, struct error *error)
{
    const struct short_text plain = with_plain_signs(text);
    char *end = NULL;

    errno = 0;
    const long value = strtol(plain.text, &end, 10);
    if (end == plain.text || *end || errno || value < least || value > most)
        return FAIL(error, "\"%s\" is not a whole number from %d to %d", text, least, most);
    *number = (int)value;
    return true;
}

const char *unit_scan(const char *plain, length *unit)
{
    size_t longest = 0;

    *unit = 0;
    for (int i = 0; i < COUNT(suffixes); i++) {
        if ((plain[0] | ('a' - 'A')) != suffixes[i].suffix[0])
            continue;

        const size_t size = strlen(suffixes[i].suffix);

        if (size > longest && strncasecmp(plain, suffixes[i].suffix, size) == 0) {
            longest = size;
            *unit = suffixes[i].size;
        }
    }
    return plain + longest;
}

/* A comma before three digits might mark thousands, so it is not taken for a decimal point. */
static bool is_decimal_point(const char *at)
{
    return *at == '.' || (*at == ',' && is_digit(at[1]) && strspn(at + 1, "0123456789") < 3);
}

const char *length_scan(const char *plain, struct written_length *written)
{
    const char *at = plain + strspn(plain, " ");
    bool any = false;

    *written = (struct written_length){.divisor = 1};
    for (; is_digit(*at); at++, any = true)
        written->digits = MIN(written->digits * 10 + (*at - '0'), LONGEST_LENGTH);
    if (is_decimal_point(at))
        for (at++; is_digit(*at); at++, any = true)
            if (written->divisor < FINEST_FRACTION) {
                written->digits = written->digits * 10 + (*at - '0');
                written->divisor *= 10;
            }
    for (int i = 0; i < COUNT(fractions) && written->divisor == 1; i++)
        if (strncmp(at, fractions[i].sign, strlen(fractions[i].sign)) == 0) {
            written->digits = written->digits * 4 + fractions[i].quarters;
            written->divisor = 4;
            at += strlen(fractions[i].sign);
            any = true;
        }

    const size_t gap = strspn(at, " ");
    at = unit_scan(at + gap, &written->unit);
    written->unit_apart = gap > 0 && written->unit != 0;
    return any ? at + strspn(at, " ") : NULL;
}

int64_t written_length_in(struct written_length written, length bare)
{
    return (written.digits * (written.unit ? written.unit : bare) + written.divisor / 2) /
           written.divisor;
}

bool length_parse(const char *text, enum measure bare, length *result, struct error *error)
{
    const struct short_text plain = with_plain_signs(text);
    struct written_length written;
    const char *rest = length_scan(plain.text, &written);

    if (!rest || *rest)
        return FAIL(error, "\"%s\" is not a length; write it like 12, 4.5in, 3ft or 30cm", text);

    const int64_t value = written_length_in(written, measure_size(bare));
    if (value > LONGEST_LENGTH)
        return FAIL(error, "\"%s\" is longer than %dft", text, LONGEST_LENGTH / FOOT);
    *result = (length)value;
    return true;
}

struct short_text length_figure(length value, enum measure measure)
{
    const length size = measure_size(measure);
    const int tenths = (int)((llabs(value) * 10 + size / 2) / size);
    const char *sign = value < 0 && tenths > 0 ? "-" : "";

    if (tenths % 10 == 0)
        return short_text("%s%d", sign, tenths / 10);
    return short_text("%s%d.%d", sign, tenths / 10, tenths % 10);
}

struct short_text format_length(length value, enum measure measure)
{
    return short_text("%s%s", length_figure(value, measure).text, measure_words.words[measure]);
}

struct short_text length_exactly(length value)
{
    if (value % (INCH / 2) == 0)
        return format_length(value, MEASURE_INCHES);
    return value % (CENTIMETRE / 10) == 0 ? format_length(value, MEASURE_CENTIMETRES)
                                          : short_text("%d.%dmm", value / 10, value % 10);
}

length length_on_tape(length value, enum measure measure)
{
    const length mark = measure == MEASURE_INCHES ? INCH / 2 : CENTIMETRE;

    return (value + mark / 2) / mark * mark;
}

struct short_text format_distance(length value, enum measure measure)
{
    return format_length(length_on_tape(value, measure), measure);
}

bool clock_parse(const char *text, int *minutes, struct error *error)
{
    const struct short_text plain = with_plain_signs(text);
    char *colon = NULL;
    const long hour = strtol(plain.text, &colon, 10);

    if (!is_digit(plain.text[0]) || hour > DAY / HOUR || strlen(colon) != strlen(":00") ||
        *colon != ':' || colon[1] < '0' || colon[1] > '5' || !is_digit(colon[2]))
        return FAIL(error, "\"%s\" is not a time; write it like 09:20", text);
    *minutes = (int)hour * HOUR + (colon[1] - '0') * 10 + (colon[2] - '0');
    return true;
}

struct short_text format_clock(int minutes)
{
    return short_text("%02d:%02d", minutes % DAY / HOUR, minutes % HOUR);
}
