#include "vedette/base/geometry.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SINE_OF_RIGHT_ANGLE = 16384, COMPASS_STEP = 45, ALPHABET = 26, MOST_ROWS = 99 };

const struct vocabulary compass_words =
    ENUM_VOCABULARY("facing", COMPASS_POINTS, "north", "north-east", "east", "south-east", "south",
                    "south-west", "west", "north-west");
const struct vocabulary compass_letters =
    ENUM_VOCABULARY("facing", COMPASS_POINTS, "N", "NE", "E", "SE", "S", "SW", "W", "NW");

static const int sines[RIGHT_ANGLE + 1] = {
    0,     286,   572,   857,   1143,  1428,  1713,  1997,  2280,  2563,  2845,  3126,  3406,
    3686,  3964,  4240,  4516,  4790,  5063,  5334,  5604,  5872,  6138,  6402,  6664,  6924,
    7182,  7438,  7692,  7943,  8192,  8438,  8682,  8923,  9162,  9397,  9630,  9860,  10087,
    10311, 10531, 10749, 10963, 11174, 11381, 11585, 11786, 11982, 12176, 12365, 12551, 12733,
    12911, 13085, 13255, 13421, 13583, 13741, 13894, 14044, 14189, 14330, 14466, 14598, 14726,
    14849, 14968, 15082, 15191, 15296, 15396, 15491, 15582, 15668, 15749, 15826, 15897, 15964,
    16026, 16083, 16135, 16182, 16225, 16262, 16294, 16322, 16344, 16362, 16374, 16382, 16384};

/* Of a bearing from 0 to 359. */
static int sine(int bearing)
{
    const int half = bearing < ABOUT_TURN ? bearing : bearing - ABOUT_TURN;
    const int size = sines[MIN(half, ABOUT_TURN - half)];

    return bearing < ABOUT_TURN ? size : -size;
}

/* An arctangent between north and east, which is within a quarter of a degree. */
static float rough_bearing(length east, length north)
{
    const float bulge = 15.6F;
    const float lean = (float)(east - north) / (float)(east + north);

    return COMPASS_STEP + lean * (COMPASS_STEP + bulge * (1 - fabsf(lean)));
}

int bearing_to(struct point from, struct point to)
{
    const length east = abs(to.x - from.x);
    const length north = abs(to.y - from.y);

    if (east + north == 0)
        return 0;

    /* The table of sines decides between this and the next, so every machine gives the same. */
    const int low = MIN((int)rough_bearing(east, north), RIGHT_ANGLE - 1);
    const int64_t sine_between = sines[low] + sines[low + 1];
    const int64_t cosine_between = sines[RIGHT_ANGLE - low] + sines[RIGHT_ANGLE - low - 1];
    const int from_north = low + (east * cosine_between > north * sine_between);
    const int angle = to.y < from.y ? ABOUT_TURN - from_north : from_north;

    return to.x < from.x && angle > 0 ? FULL_CIRCLE - angle : angle;
}

enum compass compass_of(int bearing)
{
    return (enum compass)(bearing_normal(bearing + COMPASS_STEP / 2) / COMPASS_STEP);
}

static int bearing_of(enum compass compass)
{
    return (int)compass * COMPASS_STEP;
}

int bearing_named(const char *word)
{
    int compass = word_exact(&compass_letters, word);

    for (int i = 0; i < COMPASS_POINTS && compass == NONE; i++)
        if (name_fit(word, compass_words.words[i]) == FIT_WHOLE)
            compass = i;
    return compass == NONE ? NONE : bearing_of((enum compass)compass);
}

struct point point_on_bearing(struct point from, int bearing, length distance)
{
    const int angle = bearing_normal(bearing);
    const int east = sine(angle);
    const int north =
        sine(angle <= RIGHT_ANGLE ? RIGHT_ANGLE - angle : FULL_CIRCLE + RIGHT_ANGLE - angle);

    return (struct point){from.x + divide_rounding((int64_t)distance * east, SINE_OF_RIGHT_ANGLE),
                          from.y + divide_rounding((int64_t)distance * north, SINE_OF_RIGHT_ANGLE)};
}

struct point point_toward(struct point from, struct point to, length distance)
{
    const struct course course = course_between(from, to);

    return point_along(&course, distance);
}

/* What follows the row of a square such as "C2-NE". */
static const char *square_ending(const char *text)
{
    return text + 1 + strspn(text + 1, "0123456789");
}

/* The column of a square such as "C2" or "C2-NE", or NONE. */
static int square_column(const char *text)
{
    const int column = (text[0] | ('a' - 'A')) - 'a';

    if (column < 0 || column >= ALPHABET || square_ending(text) == text + 1)
        return NONE;

    const char *ending = square_ending(text);
    return !ending[0] || (ending[0] == '-' && bearing_named(ending + 1) != NONE) ? column : NONE;
}

static bool square_parse(const char *text, struct point *point, struct error *error)
{
    static const struct point parts[COMPASS_POINTS] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                                       {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    const char *ending = square_ending(text);
    const struct point part =
        ending[0] ? parts[compass_of(bearing_named(ending + 1))] : (struct point){0, 0};
    int row = 0;

    if (!number_parse(short_text("%.*s", (int)(ending - text - 1), text + 1).text, 1, MOST_ROWS,
                      &row, error))
        return FAIL_WITHIN(error, "square %s", text);
    *point = (struct point){square_column(text) * FOOT + FOOT / 2 + part.x * FOOT / 3,
                            row * FOOT - FOOT / 2 + part.y * FOOT / 3};
    return true;
}

bool looks_like_point(const char *text)
{
    return square_column(text) != NONE || (strchr(text, ',') && strchr("0123456789.-", text[0]));
}

bool point_parse(const char *text, enum measure bare, struct point *point, struct error *error)
{
    const char *comma = strchr(text, ',');

    if (square_column(text) != NONE)
        return square_parse(text, point, error);
    if (!comma || strchr(comma + 1, ',') || (size_t)(comma - text) >= sizeof(struct short_text))
        return FAIL(error, "\"%s\" is not a place; write it like 12,30 or C2", text);

    /* A unit that stands apart, as in "90, 15 cm", is for both numbers. */
    struct short_text x = with_plain_signs(short_text("%.*s", (int)(comma - text), text).text);
    const struct short_text y = with_plain_signs(comma + 1);
    struct written_length written;
    if (length_scan(y.text, &written) && written.unit_apart && length_scan(x.text, &written) &&
        !written.unit)
        x = short_text("%s%s", x.text, y.text + strspn(y.text, " 0123456789."));
    return length_parse(x.text, bare, &point->x, error) &&
           length_parse(y.text, bare, &point->y, error);
}

/* Steps past the x or "by" between two sides. */
static const char *after_times(const char *at)
{
    if (strncasecmp(at, "by", strlen("by")) == 0)
        return at + strlen("by");
    return at + (*at == 'x' || *at == 'X' || *at == '*' || *at == ',');
}

bool table_size_parse(const char *text, enum measure bare, length largest, struct point *size,
                      struct error *error)
{
    const struct short_text plain = with_plain_signs(text);
    struct written_length width;
    struct written_length depth;
    const char *middle = length_scan(plain.text, &width);
    const char *end = middle ? length_scan(after_times(middle), &depth) : NULL;
    length unit = measure_size(bare);

    if (!end || *end)
        return FAIL(error,
                    "\"%s\" is not a width and a depth; write it like 6ft 4ft, 6x4 or 180 x 120 cm",
                    text);

    /* Numbers too small to be inches are feet, unless so small that they may well be metres. */
    const int64_t least = MIN(written_length_in(width, unit), written_length_in(depth, unit));
    if (depth.unit && (depth.unit_apart || after_times(middle) != middle || least < FOOT))
        unit = depth.unit;
    else if (width.unit && least < FOOT)
        unit = width.unit;
    else if (least < FOOT && least >= 2 * (int64_t)unit)
        unit = FOOT;

    const int64_t x = written_length_in(width, unit);
    const int64_t y = written_length_in(depth, unit);
    if (MIN(x, y) < FOOT || MAX(x, y) > largest)
        return FAIL(error,
                    "each side of the table must be from 1ft to %dft; give the unit, as in 6ft 4ft "
                    "or 1.8m 1.2m",
                    largest / FOOT);
    *size = (struct point){(length)x, (length)y};
    return true;
}

struct short_text format_point(struct point point, enum measure measure)
{
    return short_text("%s,%s", length_figure(length_on_tape(point.x, measure), measure).text,
                      length_figure(length_on_tape(point.y, measure), measure).text);
}

/* A point on a line between squares belongs to the lower one, so the far edges stay on the table.
 */
struct short_text format_square(struct point point)
{
    return short_text("%s%d", letters_for(MAX(point.x - 1, 0) / FOOT).text,
                      MAX(point.y - 1, 0) / FOOT + 1);
}

struct short_text letters_for(int index)
{
    char letters[8] = {0};
    int first = COUNT(letters) - 1;

    for (; index >= 0; index = index / ALPHABET - 1)
        letters[--first] = (char)('A' + index % ALPHABET);

    struct short_text word = {{0}};
    memcpy(word.text, letters + first, (size_t)(COUNT(letters) - first));
    return word;
}
