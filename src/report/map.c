#include "vedette/report/map.h"

#include "phrases.h"
#include "vedette/base/unicode.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEFT_MARGIN = 3, /* row numbers and the border */
    RIGHT_MARGIN = 1,
    TOP_MARGIN = 1,
    BOTTOM_MARGIN = 2, /* the border, and the key */
    OUTLINE_STEP = 6,
    GLYPH_SIZE = 8,
};

struct spot {
    char glyph[GLYPH_SIZE]; /* empty for the second half of a wide character */
    int ink;
    bool taken; /* by a label, which nothing may overwrite */
};

struct canvas {
    const struct view *view;
    struct map_frame frame;
    int columns, rows;
    struct spot *spots;
};

struct map_frame map_frame_for(const struct view *view, int columns, int rows)
{
    const struct point size = view->scene.size;
    const int room_across = MAX(columns - LEFT_MARGIN - RIGHT_MARGIN, 1);
    const int room_down = MAX(rows - TOP_MARGIN - BOTTOM_MARGIN, 1);
    const int across = (int)CLAMP((int64_t)room_down * 2 * size.x / size.y, 1, room_across);
    const int down = (int)CLAMP(((int64_t)across * size.y + size.x) / 2 / size.x, 1, room_down);

    return (struct map_frame){
        size, {LEFT_MARGIN + (room_across - across) / 2, TOP_MARGIN}, across, down};
}

struct cell map_cell(const struct map_frame *frame, struct point point)
{
    const int column = (int)((int64_t)point.x * frame->columns / frame->size.x);
    const int row = (int)((int64_t)(frame->size.y - point.y) * frame->rows / frame->size.y);

    return (struct cell){frame->corner.column + CLAMP(column, 0, frame->columns - 1),
                         frame->corner.row + CLAMP(row, 0, frame->rows - 1)};
}

struct point map_point(const struct map_frame *frame, struct cell cell)
{
    const int64_t across = (cell.column - frame->corner.column) * 2 + 1;
    const int64_t down = (cell.row - frame->corner.row) * 2 + 1;

    return ground_clamp(
        frame->size,
        (struct point){(length)(across * frame->size.x / frame->columns / 2),
                       frame->size.y - (length)(down * frame->size.y / frame->rows / 2)});
}

int map_height(const struct map_frame *frame)
{
    return TOP_MARGIN + frame->rows + BOTTOM_MARGIN;
}

static struct spot *spot_at(const struct canvas *canvas, struct cell cell)
{
    if (cell.column < 0 || cell.column >= canvas->columns || cell.row < 0 ||
        cell.row >= canvas->rows)
        return NULL;
    return &canvas->spots[cell.row * canvas->columns + cell.column];
}

static void draw(const struct canvas *canvas, struct cell cell, int ink, const char *text,
                 bool take)
{
    while (*text) {
        const char *start = text;
        const int width = unicode_columns(unicode_next(&text));

        for (int i = 0; i < width; i++, cell.column++) {
            struct spot *spot = spot_at(canvas, cell);

            if (!spot || spot->taken)
                continue;
            *spot = (struct spot){.ink = ink, .taken = take};
            memcpy(spot->glyph, start, i == 0 ? (size_t)(text - start) : 0);
        }
    }
}

static bool is_clear(const struct canvas *canvas, struct cell cell, int width)
{
    const struct map_frame *frame = &canvas->frame;

    if (cell.row < frame->corner.row || cell.row >= frame->corner.row + frame->rows ||
        cell.column < frame->corner.column ||
        cell.column + width > frame->corner.column + frame->columns)
        return false;
    for (int i = 0; i < width; i++) {
        const struct spot *spot = spot_at(canvas, (struct cell){cell.column + i, cell.row});

        if (!spot || spot->taken)
            return false;
    }
    return true;
}

/* Nudged aside if need be, so that crowded tokens can all be read. */
static bool label(const struct canvas *canvas, struct cell cell, int ink, const char *text)
{
    static const struct cell nudges[] = {{0, 0},   {-1, 0}, {1, 0}, {-2, 0}, {2, 0}, {0, -1},
                                         {0, 1},   {-3, 0}, {3, 0}, {-2, 1}, {2, 1}, {2, -1},
                                         {-2, -1}, {-4, 0}, {4, 0}, {0, 2},  {0, -2}};
    const int width = unicode_width(text);

    for (int i = 0; i < COUNT(nudges); i++) {
        const struct cell at = {cell.column - width / 2 + nudges[i].column,
                                cell.row + nudges[i].row};

        if (is_clear(canvas, at, width)) {
            draw(canvas, at, ink, text, true);
            return true;
        }
    }
    return false;
}

static void draw_border(const struct canvas *canvas)
{
    const struct map_frame *frame = &canvas->frame;
    const int left = frame->corner.column - 1;
    const int right = left + frame->columns + 1;
    const int bottom = frame->rows + 1;

    for (int column = left; column <= right; column++) {
        draw(canvas, (struct cell){column, 0}, INK_FAINT, "─", false);
        draw(canvas, (struct cell){column, bottom}, INK_FAINT, "─", false);
    }
    for (int row = 1; row < bottom; row++) {
        draw(canvas, (struct cell){left, row}, INK_FAINT, "│", false);
        draw(canvas, (struct cell){right, row}, INK_FAINT, "│", false);
    }
    draw(canvas, (struct cell){left, 0}, INK_FAINT, "┌", false);
    draw(canvas, (struct cell){right, 0}, INK_FAINT, "┐", false);
    draw(canvas, (struct cell){left, bottom}, INK_FAINT, "└", false);
    draw(canvas, (struct cell){right, bottom}, INK_FAINT, "┘", false);
}

static void draw_squares(const struct canvas *canvas)
{
    const struct map_frame *frame = &canvas->frame;

    for (length x = 0; x < frame->size.x; x += FOOT) {
        const struct cell middle =
            map_cell(frame, (struct point){(x + MIN(x + FOOT, frame->size.x)) / 2, 0});

        draw(canvas, (struct cell){middle.column, middle.row + 1}, INK_PLAIN,
             letters_for(x / FOOT).text, false);
        for (length y = FOOT; x > 0 && y < frame->size.y; y += FOOT)
            draw(canvas, map_cell(frame, (struct point){x, y}), INK_FAINT, "+", false);
    }
    for (length y = 0; y < frame->size.y; y += FOOT) {
        const struct cell middle =
            map_cell(frame, (struct point){0, (y + MIN(y + FOOT, frame->size.y)) / 2});

        draw(canvas, (struct cell){middle.column - LEFT_MARGIN, middle.row}, INK_PLAIN,
             phrase("%2d", y / FOOT + 1).text, false);
    }
}

static void draw_route(const struct canvas *canvas, const struct seen_division *it)
{
    const struct seen_order *order = &it->order;
    const length step = MAX(canvas->frame.size.x / canvas->frame.columns * 2, 1);
    struct point from = it->token.at;

    if (!order->given || !order_is_arrow(order->order))
        return;
    for (int leg = 0; leg <= order->via_count; leg++) {
        const struct point to = leg < order->via_count ? order->via[leg] : order->at;
        const length whole = distance_between(from, to);

        for (length along = step; along < whole; along += step)
            draw(canvas, map_cell(&canvas->frame, point_toward(from, to, along)),
                 order_ink(order->order),
                 along + step < whole ? "·" : arrow_for(bearing_to(from, to)), false);
        from = to;
    }
    draw(canvas, map_cell(&canvas->frame, from), order_ink(order->order), "×", false);
}

/* Only where the scale leaves room round the label. */
static void draw_ground_held(const struct canvas *canvas, const struct seen_division *it)
{
    const struct map_frame *frame = &canvas->frame;
    const length row_height = frame->size.y / frame->rows;

    if (it->token.radius * 4 < row_height * 5)
        return;
    for (length reach = it->token.radius - row_height / 2; reach > 0;
         reach -= MAX(row_height / 2, 1))
        for (int bearing = 0; bearing < FULL_CIRCLE; bearing += OUTLINE_STEP)
            draw(canvas, map_cell(frame, point_on_bearing(it->token.at, bearing, reach)),
                 side_ink(canvas->view, it->side), "░", false);
}

/* The brackets tell the sides, and blinds from figures, without colour. */
static struct phrase token_label(const struct view *view, const struct seen_division *it)
{
    const bool home = it->side == view->home_side;

    if (it->blind)
        return phrase(home ? "(%s)" : "?%s?", it->id.text);
    return phrase(home ? "[%s%s]" : "{%s%s}", it->id.text,
                  it->formation == FORMATION_SQUARE ? "#" : arrow_for(it->token.facing));
}

static void draw_landmark(const struct canvas *canvas, const struct landmark *landmark)
{
    const struct cell cell = map_cell(&canvas->frame, landmark->at);
    const int width = unicode_width(landmark->name);
    const struct cell places[] = {{cell.column + 1, cell.row},
                                  {cell.column - width, cell.row},
                                  {cell.column - width / 2, cell.row + 1},
                                  {cell.column - width / 2, cell.row - 1}};

    draw(canvas, cell, INK_PLAIN, "◆", true);
    for (int i = 0; i < COUNT(places); i++)
        if (is_clear(canvas, places[i], width)) {
            draw(canvas, places[i], INK_PLAIN, landmark->name, true);
            return;
        }
}

static void draw_entry(const struct canvas *canvas, const struct seen_force *force)
{
    static const struct cell outward[EDGE_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const enum edge edge = force->plan.entry.edge;
    const struct cell cell =
        map_cell(&canvas->frame, entry_point(canvas->frame.size, force->plan.entry));

    if (force->plan.mission == MISSION_MARCH && force->stage <= FORCE_ENTERING)
        draw(canvas,
             (struct cell){cell.column + outward[edge].column, cell.row + outward[edge].row},
             side_ink(canvas->view, force->side), arrow_for(edge_inward(edge)), true);
}

static void draw_all(const struct canvas *canvas)
{
    const struct view *view = canvas->view;

    draw_border(canvas);
    draw_squares(canvas);
    EACH(i, view->forces)
        draw_entry(canvas, &view->forces.at[i]);
    EACH(i, view->divisions)
        draw_ground_held(canvas, &view->divisions.at[i]);
    EACH(i, view->divisions)
        draw_route(canvas, &view->divisions.at[i]);
    EACH(i, view->divisions) {
        const struct seen_division *it = &view->divisions.at[i];
        const struct cell cell = map_cell(&canvas->frame, it->token.at);

        if (it->token.on_table &&
            !label(canvas, cell, side_ink(view, it->side), token_label(view, it).text))
            draw(canvas, cell, side_ink(view, it->side), it->id.text, true);
    }
    EACH(i, view->landmarks)
        draw_landmark(canvas, &view->landmarks.at[i]);
}

static void copy_row(const struct canvas *canvas, int row, struct sheet *sheet)
{
    int ink = INK_PLAIN;

    sheet_row(sheet, ABOUT_NOTHING, 0);
    for (int column = 0; column < canvas->columns; column++) {
        const struct spot *spot = &canvas->spots[row * canvas->columns + column];
        const char mark = (char)spot->ink;

        if (spot->ink && spot->ink != ink) {
            text_append(&sheet->text, &mark, 1);
            ink = spot->ink;
        }
        text_put(&sheet->text, spot->ink ? spot->glyph : " ");
    }
}

void map_sheet(const struct view *view, int rows, struct sheet *sheet)
{
    const struct map_frame frame = map_frame_for(view, sheet->width, rows);
    struct canvas canvas = {view, frame, MAX(sheet->width, 1), frame.rows + TOP_MARGIN + 1, NULL};

    canvas.spots = calloc((size_t)canvas.columns * (size_t)canvas.rows, sizeof *canvas.spots);
    if (!canvas.spots) {
        sheet->text.failed = true;
        return;
    }
    draw_all(&canvas);
    for (int row = 0; row < canvas.rows; row++)
        copy_row(&canvas, row, sheet);
    free(canvas.spots);
    sheet_row(sheet, ABOUT_NOTHING, 0);
    sheet_add(sheet, "%*s" OURS "(blind) [figures] %s  " THEIRS "?blind? {figures} %s",
              frame.corner.column - 1, "", view->sides[view->home_side].name,
              view->sides[SIDES - 1 - view->home_side].name);
}

int map_division_at(const struct view *view, struct point point)
{
    int found = NONE;
    length least = LONGEST_LENGTH;

    EACH(i, view->divisions) {
        const struct token *token = &view->divisions.at[i].token;
        const length distance = distance_between(token->at, point);

        if (token->on_table && distance <= token->radius && distance < least) {
            found = i;
            least = distance;
        }
    }
    return found;
}

void map_point_words(const struct view *view, struct point point, struct text *text)
{
    const int division = map_division_at(view, point);

    text_add(text, "%s ", square_words(point).text);
    place_words(view, point, text);
    if (division != NONE)
        text_add(text, ": %s", view->divisions.at[division].name);
}
