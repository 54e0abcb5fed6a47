/* A counter for each division: its arm, id and facing, and how much fight it has left. */
#include "report/map/drawing.h"
#include "report/text/phrases.h"
#include "vedette/base/unicode.h"
#include "vedette/view/facts.h"

#include <stdlib.h>

/* Percentages of a division's first strength, after allowing for morale. */
enum { PLENTY_LEFT = 75, SOME_LEFT = 50, LITTLE_LEFT = 25 };

enum { MOST_NUDGE_ACROSS = 5, MOST_NUDGE_DOWN = 2, MOST_SLIDE = 6 };

/* Most divisions are infantry, so the others stand out best if it has no sign. */
const char *const arm_glyphs[ARM_COUNT] = {
    [ARM_INFANTRY] = "", [ARM_CAVALRY] = "♞", [ARM_ARTILLERY] = "●"};

struct mark gauge_mark(enum fight_left left, bool ours)
{
    static const char *const glyphs[FIGHT_LEVELS] = {"!", "▂", "▄", "▆"};
    struct pen pen = counter_pen(ours, false);

    pen.tint = counter_pen(ours, true).background;
    if (left == FIGHT_BREAKING)
        pen = (struct pen){INK_ALERT, TINT_BLACK, TINT_WARNING};
    return (struct mark){pen, glyphs[left]};
}

static enum fight_left fight_left_in(const struct view *view, const struct seen_division *it)
{
    int64_t left = 0;
    int64_t full = 0;

    if (it->morale >= MORALE_SHAKEN)
        return FIGHT_BREAKING;
    for (int i = it->first_unit; i < it->first_unit + it->unit_count; i++) {
        const struct unit *unit = &view->units.at[i];

        full += (int64_t)unit->full_bases * MORALE_COUNT;
        if (in_the_battle(unit))
            left += (int64_t)unit->bases * (MORALE_COUNT - (int)unit->morale);
    }
    if (left * 100 < full * LITTLE_LEFT)
        return FIGHT_BREAKING;
    if (it->exhausted || left * 100 < full * SOME_LEFT)
        return FIGHT_LITTLE;
    return left * 100 < full * PLENTY_LEFT ? FIGHT_SOME : FIGHT_PLENTY;
}

/* The text before and after the gauge, which a blind does not have. */
struct counter {
    struct short_text head;
    struct mark gauge;
    struct short_text tail;
};

/* Without colour, brackets tell the sides apart. */
static struct counter counter_for(const struct drawing *map, const struct seen_division *it)
{
    const bool home = is_home(map, it->side);
    const bool bracketed = map->window.colours == COLOURS_NONE;
    const char *arm = it->known && !it->dummy ? arm_glyphs[it->arm] : "";
    const char *open = home ? "[" : "{";
    const char *close = home ? "]" : "}";
    const char *facing = it->formation == FORMATION_SQUARE ? "□" : arrow_for(it->token.facing);
    const bool narrow = !arm[0] && !it->id.text[1];

    if (it->blind)
        return (struct counter){.head = short_text(home ? "(%s%s)" : "?%s%s?", arm, it->id.text),
                                .gauge = {.glyph = ""}};
    return (struct counter){
        short_text("%s%s%s", bracketed ? open : (narrow ? " " : ""), arm, it->id.text),
        gauge_mark(fight_left_in(map->view, it), home),
        short_text("%s%s", facing, bracketed ? close : "")};
}

static bool is_taken(const struct canvas *canvas, int column, int row)
{
    const struct spot *spot = canvas_spot(canvas, (struct cell){column, row});

    return spot && spot->taken && spot->pen.background != TINT_FIGHT;
}

/* The clear place nearest to where it stands. A gap from its neighbours is worth a small nudge. */
static struct counter_place find_place(const struct canvas *canvas, struct cell middle, int width)
{
    struct counter_place best = {0};
    int least = INT32_MAX;

    /* Rows are tried from its own outward, so that most places can be passed over at once. */
    for (int tries = 0; tries <= 2 * MOST_NUDGE_DOWN && least > 0; tries++)
        for (int across = -MOST_NUDGE_ACROSS; across <= MOST_NUDGE_ACROSS; across++) {
            const int down = tries % 2 ? -(tries + 1) / 2 : tries / 2;
            const struct cell start = {middle.column - (width - 1) / 2 + across, middle.row + down};
            int cost = across * across + 7 * down * down;

            if (cost >= least || !canvas_is_clear(canvas, start, width))
                continue;
            cost += 4 * (is_taken(canvas, start.column - 1, start.row) +
                         is_taken(canvas, start.column + width, start.row));
            if (cost < least) {
                least = cost;
                best = (struct counter_place){.start = start, .width = width};
            }
        }
    return best;
}

static struct counter_place draw_counter(const struct drawing *map, const struct seen_division *it)
{
    const struct canvas *canvas = &map->canvas;
    const struct counter counter = counter_for(map, it);
    const struct cell middle = map_cell(&map->frame, it->token.at);
    const struct pen pen = counter_pen(is_home(map, it->side), it->blind);
    const int head = unicode_width(counter.head.text);
    const int gauge = unicode_width(counter.gauge.glyph);
    const struct counter_place place =
        find_place(canvas, middle, head + gauge + unicode_width(counter.tail.text));
    const struct cell start = place.start;

    if (place.width == 0) {
        canvas_label(canvas, middle, pen, it->id.text);
        return place;
    }
    canvas_label(canvas, start, pen, counter.head.text);
    canvas_label(canvas, (struct cell){start.column + head, start.row}, counter.gauge.pen,
                 counter.gauge.glyph);
    canvas_label(canvas, (struct cell){start.column + head + gauge, start.row}, pen,
                 counter.tail.text);
    return place;
}

static bool is_shown(const struct drawing *map, const struct seen_division *it)
{
    return it->token.on_table && map_shows(&map->frame, it->token.at);
}

/* Figures are placed before blinds, so that it is a blind that is nudged aside. */
void draw_counters(const struct drawing *map, struct counter_place *places)
{
    const struct seen_division *divisions = map->view->divisions.at;

    for (int blinds = 0; blinds < 2; blinds++)
        EACH(i, map->view->divisions) {
            const bool fighting = places[i].fighting;

            if (divisions[i].blind != blinds || !is_shown(map, &divisions[i]))
                continue;
            places[i] = draw_counter(map, &divisions[i]);
            places[i].fighting = fighting;
        }
}

/* It slides along the edge to find room, and is left out if there is none nearby. */
static void draw_token_beyond(const struct drawing *map, const struct seen_division *it)
{
    const struct canvas *canvas = &map->canvas;
    const struct cell true_cell = map_cell_unclipped(&map->frame, it->token.at);
    const struct cell edge = map_cell(&map->frame, it->token.at);
    const bool aside = abs(true_cell.column - edge.column) > 2 * abs(true_cell.row - edge.row);
    const bool before = aside ? true_cell.column < edge.column : true_cell.row < edge.row;
    const bool breaking = !it->blind && fight_left_in(map->view, it) == FIGHT_BREAKING;
    const struct short_text id =
        short_text("%s%s", it->blind ? "" : it->id.text, breaking ? "!" : "");
    const struct short_text text = aside ? short_text(before ? "◁%s" : "%s▷", id.text)
                                         : short_text("%s%s", before ? "△" : "▽", id.text);
    const int width = unicode_width(text.text);
    const int column = MIN(edge.column, canvas->last.column + 1 - width);

    for (int tries = 0; tries <= 2 * MOST_SLIDE; tries++) {
        const int slide = tries % 2 ? (tries + 1) / 2 : -tries / 2;
        const struct cell start = {column + (aside ? 0 : slide), edge.row + (aside ? slide : 0)};

        if (canvas_has_air(canvas, start, width)) {
            canvas_label(canvas, start, side_pen(is_home(map, it->side)), text.text);
            return;
        }
    }
}

void draw_tokens_beyond(const struct drawing *map)
{
    const struct seen_division *divisions = map->view->divisions.at;

    for (int blinds = 0; blinds < 2; blinds++)
        EACH(i, map->view->divisions)
            if (divisions[i].blind == blinds && divisions[i].token.on_table &&
                !is_shown(map, &divisions[i]))
                draw_token_beyond(map, &divisions[i]);
}
