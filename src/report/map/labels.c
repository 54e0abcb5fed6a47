/* The names of places and of divisions. No name covers a counter or another name. */
#include "report/map/drawing.h"
#include "report/text/phrases.h"
#include "vedette/base/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { SITES = 4, LONGEST_DIVISION_NAME = 14 };

static const struct pen place_pen = {INK_PLAIN, TINT_BLACK, TINT_NONE};

void draw_objectives(const struct drawing *map)
{
    EACH(i, map->view->landmarks) {
        const struct landmark *it = &map->view->landmarks.at[i];
        const struct cell cell = map_cell(&map->frame, it->at);

        if (!map_shows(&map->frame, it->at))
            continue;
        if (is_worth_holding(it))
            canvas_draw(&map->canvas, cell,
                        it->holder == NONE ? (struct pen){INK_ALERT, TINT_BLACK, TINT_NONE}
                                           : side_pen(is_home(map, it->holder)),
                        "★");
        else if (!feature_called(map->view, it->name))
            canvas_draw(&map->canvas, cell, place_pen, "◆");
    }
}

/* Below it, above it, and to each side. A small area's name stands clear of it. */
static struct cell site_for(const struct drawing *map, const struct landmark *it, int site)
{
    const struct feature *feature = feature_called(map->view, it->name);
    const struct cell middle = map_cell(&map->frame, it->at);
    const int width = unicode_width(it->name);
    const bool area = feature && !feature->is_line;
    const struct cell low = area ? map_cell(&map->frame, feature->low) : middle;
    const int down = CLAMP(low.row - middle.row, 1, 2);
    const int across = CLAMP(middle.column - low.column, 0, 3) + 1;
    const int centred = MAX(MIN(middle.column - width / 2, map->canvas.last.column + 1 - width),
                            map->canvas.first.column);
    const struct cell sites[SITES] = {{centred, middle.row + down},
                                      {centred, middle.row - down},
                                      {middle.column + across, middle.row},
                                      {middle.column - across - width + 1, middle.row}};

    return sites[site];
}

static bool is_named_here(const struct drawing *map, const struct landmark *it)
{
    const struct feature *feature = feature_called(map->view, it->name);

    return map_shows(&map->frame, it->at) && !(feature && feature->gone);
}

/* Gives a name the first site that is free of other names, and draws it if no counter is there. */
static bool settle_name(const struct drawing *map, const struct canvas *names,
                        const struct landmark *it, bool must_show)
{
    const int width = unicode_width(it->name);

    for (int site = 0; site < SITES; site++) {
        const struct cell start = site_for(map, it, site);
        const bool shows = canvas_has_air(&map->canvas, start, width);

        if (!canvas_has_air(names, start, width) || (must_show && !shows))
            continue;
        canvas_label(names, start, place_pen, it->name);
        if (shows)
            canvas_label(&map->canvas, start, place_pen, it->name);
        return shows;
    }
    return false;
}

/*
 * Sites are shared out on a canvas that has no troops, so a name moves only while a counter stands
 * on it, and never pushes another name aside.
 */
bool draw_place_names(const struct drawing *map)
{
    const struct landmark *landmarks = map->view->landmarks.at;
    struct canvas names = map->canvas;
    LIST(int) covered = {0};
    bool whole = true;

    names.colours = COLOURS_NONE;
    if (!canvas_open(&names))
        return false;
    EACH(i, map->view->landmarks)
        if (is_named_here(map, &landmarks[i]))
            canvas_label(&names, map_cell(&map->frame, landmarks[i].at), place_pen, " ");
    EACH(i, map->view->landmarks) {
        if (!is_named_here(map, &landmarks[i]) || settle_name(map, &names, &landmarks[i], false))
            continue;

        int *entry = LIST_ADD(covered);
        if (entry)
            *entry = i;
        whole = whole && entry;
    }
    EACH(i, covered)
        settle_name(map, &names, &landmarks[covered.at[i]], true);
    free(covered.at);
    canvas_close(&names);
    return whole;
}

static bool hides_objective(const struct drawing *map, struct cell start, int width)
{
    EACH(i, map->view->landmarks) {
        const struct cell cell = map_cell_unclipped(&map->frame, map->view->landmarks.at[i].at);

        if (cell.row == start.row && cell.column >= start.column &&
            cell.column < start.column + width)
            return true;
    }
    return false;
}

/* A name that lay against two counters of its side could be either's. */
static bool touches_a_friend(const struct drawing *map, const struct counter_place *places,
                             int division, struct cell start, int width)
{
    const struct seen_division *divisions = map->view->divisions.at;

    EACH(i, map->view->divisions) {
        const int rows_apart = abs(places[i].start.row - start.row);
        const int overlap = MIN(places[i].start.column + places[i].width, start.column + width) -
                            MAX(places[i].start.column, start.column);

        if (i != division && divisions[i].side == divisions[division].side && !divisions[i].blind &&
            places[i].width > 0 && rows_apart <= 1 && overlap > (rows_apart == 1 ? 1 : -2))
            return true;
    }
    return false;
}

/* A long name loses words from its end, as Lefebvre-Desnouettes becomes Lefebvre. */
static struct short_text name_on_the_map(const char *name)
{
    struct short_text cut = short_text("%s", name);

    for (size_t end = strlen(cut.text); end > 0 && unicode_width(cut.text) > LONGEST_DIVISION_NAME;
         end--)
        if (cut.text[end] == ' ' || cut.text[end] == '-')
            cut.text[end] = '\0';
    return cut;
}

/* Behind the counter for choice, which is away from the fighting; then before it. Only a name that
 * matters now is squeezed in beside it. */
static void draw_division_name(const struct drawing *map, const struct counter_place *places,
                               int division)
{
    const struct seen_division *it = &map->view->divisions.at[division];
    const struct counter_place place = places[division];
    const struct short_text name = name_on_the_map(it->name);
    const int width = unicode_width(name.text);
    const int behind = abs(turn_between(it->token.facing, 0)) <= RIGHT_ANGLE ? 1 : -1;
    const int centred = place.start.column + (place.width - width) / 2;
    const struct cell sites[SITES] = {{centred, place.start.row + behind},
                                      {centred, place.start.row - behind},
                                      {place.start.column + place.width, place.start.row},
                                      {place.start.column - width, place.start.row}};
    const int tried = place.fighting || it->morale >= MORALE_SHAKEN ? SITES : SITES / 2;

    for (int site = 0; site < tried && width <= LONGEST_DIVISION_NAME; site++) {
        const struct cell start = sites[site];
        const bool beside = start.row == place.start.row;
        const struct cell with_air = {start.column - (start.column < place.start.column),
                                      start.row};

        if ((beside ? !canvas_is_clear(&map->canvas, with_air, width + 1)
                    : !canvas_has_air(&map->canvas, start, width) ||
                          touches_a_friend(map, places, division, start, width)) ||
            hides_objective(map, start, width))
            continue;
        canvas_label(&map->canvas, start, side_pen(is_home(map, it->side)), name.text);
        return;
    }
}

/* Without colour they look like the names of places, so they wait for a closer zoom. */
void draw_division_names(const struct drawing *map, const struct counter_place *places,
                         bool fighting)
{
    if (usual_radius(map) < (map->window.colours == COLOURS_NONE ? 3 : 2))
        return;
    for (int wavering = 1; wavering >= 0; wavering--)
        EACH(i, map->view->divisions) {
            const struct seen_division *it = &map->view->divisions.at[i];

            if (places[i].width > 0 && !it->blind && (it->morale >= MORALE_SHAKEN) == wavering &&
                (places[i].fighting || wavering) == fighting)
                draw_division_name(map, places, i);
        }
}
