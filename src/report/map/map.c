/* The battle map: its margins, and the order in which its parts are drawn. */
#include "report/battle/free_table_questions.h"
#include "report/map/drawing.h"
#include "report/text/phrases.h"

#include <stdlib.h>
#include <string.h>

/* Where the table goes on beyond what is shown, its border is dotted. */
static void draw_border(const struct drawing *map)
{
    const struct map_frame *frame = &map->frame;
    const struct canvas *canvas = &map->canvas;
    const int left = canvas->first.column - 1;
    const int right = canvas->last.column + 1;
    const int top = canvas->first.row - 1;
    const int bottom = canvas->last.row + 1;

    for (int column = left; column <= right; column++) {
        canvas_margin(canvas, (struct cell){column, top}, INK_FAINT, "─");
        canvas_margin(canvas, (struct cell){column, bottom}, INK_FAINT,
                      frame->origin.y > 0 ? "·" : "─");
    }
    for (int row = top + 1; row < bottom; row++) {
        canvas_margin(canvas, (struct cell){left, row}, INK_FAINT, frame->origin.x > 0 ? "·" : "│");
        canvas_margin(canvas, (struct cell){right, row}, INK_FAINT,
                      frame->origin.x + frame->span.x < frame->size.x ? "·" : "│");
    }
    canvas_margin(canvas, (struct cell){left, top}, INK_FAINT, "┌");
    canvas_margin(canvas, (struct cell){right, top}, INK_FAINT, "┐");
    canvas_margin(canvas, (struct cell){left, bottom}, INK_FAINT, "└");
    canvas_margin(canvas, (struct cell){right, bottom}, INK_FAINT, "┘");
}

/* The middle of as much of a one-foot square as is shown. */
static length middle_of_square(length start, length origin, length span)
{
    return (MAX(start, origin) + MIN(start + FOOT, origin + span)) / 2;
}

static void draw_rulers(const struct drawing *map)
{
    const struct map_frame *frame = &map->frame;
    const struct point origin = frame->origin;

    for (length x = origin.x / FOOT * FOOT; x < origin.x + frame->span.x; x += FOOT) {
        const struct cell middle =
            map_cell(frame, (struct point){middle_of_square(x, origin.x, frame->span.x), origin.y});

        canvas_margin(&map->canvas, (struct cell){middle.column, middle.row + 1}, INK_PLAIN,
                      letters_for(x / FOOT).text);
    }
    for (length y = origin.y / FOOT * FOOT; y < origin.y + frame->span.y; y += FOOT) {
        const struct cell middle =
            map_cell(frame, (struct point){origin.x, middle_of_square(y, origin.y, frame->span.y)});

        canvas_margin(&map->canvas, (struct cell){middle.column - LEFT_MARGIN, middle.row},
                      INK_PLAIN, short_text("%2d", y / FOOT + 1).text);
    }
}

static void draw_square_corners(const struct drawing *map)
{
    for (struct point at = {FOOT, FOOT}; at.x < map->frame.size.x; at.x += FOOT)
        for (at.y = FOOT; at.y < map->frame.size.y; at.y += FOOT)
            canvas_draw(&map->canvas, map_cell_unclipped(&map->frame, at),
                        (struct pen){INK_FAINT, TINT_MUD, TINT_NONE}, "+");
}

static void draw_entry(const struct drawing *map, const struct seen_force *force)
{
    static const struct cell outward[EDGE_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const enum edge edge = force->option.entry.edge;
    const struct point at = entry_point(map->frame.size, force->option.entry);
    const struct cell cell = map_cell(&map->frame, at);

    if (force->option.mission == MISSION_MARCH && force->stage <= FORCE_ENTERING &&
        map_shows(&map->frame, at))
        canvas_margin(
            &map->canvas,
            (struct cell){cell.column + outward[edge].column, MAX(cell.row + outward[edge].row, 0)},
            side_ink(map->view, force->side), arrow_for(edge_inward(edge)));
}

void map_background_drop(struct map_background *background)
{
    free(background->spots);
    sheet_free(&background->rows);
    *background = (struct map_background){0};
}

static struct spot *copy_spots(const struct canvas *canvas, const struct spot *spots)
{
    const size_t size = (size_t)canvas->columns * (size_t)canvas->rows * sizeof *spots;
    struct spot *copy = malloc(size);

    return copy ? memcpy(copy, spots, size) : NULL;
}

/* False if memory ran out. */
static bool draw_troops_and_names(const struct drawing *map)
{
    struct counter_place *places = calloc((size_t)map->view->divisions.count + 1, sizeof *places);

    if (!places)
        return false;
    draw_contacts(map, places);
    draw_counters(map, places);
    draw_fire_marks(map, places);
    draw_division_names(map, places, true);
    draw_tokens_beyond(map);

    const bool whole = draw_place_names(map);
    draw_division_names(map, places, false);
    free(places);
    return whole;
}

/* Opens the canvas, with all that no cursor changes. False if memory ran out. */
static bool draw_background(struct drawing *map)
{
    struct map_background *kept = map->window.background;

    if (kept && kept->spots && memcmp(&kept->frame, &map->frame, sizeof map->frame) == 0) {
        map->canvas.spots = copy_spots(&map->canvas, kept->spots);
        for (int row = kept->rows.rows.count; map->canvas.spots && row < map->canvas.rows; row++)
            canvas_row(&map->canvas, row, &kept->rows);
        return map->canvas.spots && !kept->rows.text.failed;
    }
    if (!canvas_open(&map->canvas))
        return false;
    draw_border(map);
    draw_rulers(map);
    draw_square_corners(map);
    draw_terrain(map);
    draw_zones(map);
    draw_frontages(map);
    draw_latest_moves(map);
    EACH(i, map->view->forces)
        draw_entry(map, &map->view->forces.at[i]);
    if (!draw_troops_and_names(map))
        return false;
    if (kept) {
        map_background_drop(kept);
        *kept = (struct map_background){.frame = map->frame,
                                        .spots = copy_spots(&map->canvas, map->canvas.spots)};
    }
    return true;
}

/* A cursor changes few rows. Spots that differ only in their padding cost only time. */
static void add_row(const struct drawing *map, int row, struct sheet *sheet)
{
    const struct map_background *kept = map->window.background;
    const size_t columns = (size_t)map->canvas.columns;
    const size_t first = (size_t)row * columns;

    if (kept && row < kept->rows.rows.count &&
        memcmp((const void *)(kept->spots + first), (const void *)(map->canvas.spots + first),
               columns * sizeof *kept->spots) == 0) {
        sheet_row(sheet, ABOUT_NOTHING, 0);
        text_puts(&sheet->text, sheet_line(&kept->rows, row));
    } else {
        canvas_row(&map->canvas, row, sheet);
    }
}

void map_sheet(const struct view *view, struct map_window window, int rows, struct sheet *sheet)
{
    if (!table_has_map(view->info.table)) {
        declared_pairs_sheet(view, sheet);
        return;
    }

    const struct map_frame frame = map_frame_for(view, window, sheet->width, rows);
    const struct cell last = {frame.corner.column + frame.columns - 1,
                              frame.corner.row + frame.rows - 1};
    struct drawing map = {
        view,
        window,
        frame,
        {window.colours, last.column + 2, last.row + 2, frame.corner, last, NULL}};
    int next_entry = 0;

    if (!draw_background(&map)) {
        canvas_close(&map.canvas);
        sheet->text.failed = true;
        return;
    }

    /* These keep off the counters and names. */
    draw_intentions(&map);
    draw_shots(&map);
    draw_objectives(&map);
    for (int row = 0; row < map.canvas.rows; row++) {
        add_row(&map, row, sheet);
        if (frame.key_rows == 0)
            add_key_entries(&map, &next_entry, sheet);
    }
    for (int row = 0; row < frame.key_rows; row++) {
        sheet_row(sheet, ABOUT_NOTHING, 0);
        add_key_entries(&map, &next_entry, sheet);
    }
    while (window.rest_of_key && !window.rest_of_key->text.failed && next_entry < key_entry_count) {
        sheet_row(window.rest_of_key, ABOUT_NOTHING, 0);
        add_key_entries(&map, &next_entry, window.rest_of_key);
    }
    canvas_close(&map.canvas);
}
