/* Painting the screen of a game: the title line, the panes and the footer. */
#include "tui/game_screen.h"
#include "tui/terminal_modes.h"
#include "vedette/report/campaign.h"

#include <string.h>

static void paint_title(const struct game_screen *screen)
{
    const int width = terminal_area().width;
    struct text title = {0};
    struct text moment = {0};

    text_puts(&title, BOLD);
    format_title(screen_view(screen), &title);
    pages_of(screen_view(screen))->moment(screen_view(screen), &moment);

    const int left = MAX(width - 1 - marked_width(text_string(&moment)), 0);
    /* When room is short, the side is left out before the title is cut. */
    const char *seat = strstr(text_string(&title), " · ");
    if (seat && marked_width(text_string(&title)) > left - 3)
        text_truncate(&title, (size_t)(seat - text_string(&title)));
    paint(screen->terminal, (struct area){1, 0, left - 3, 1}, text_string(&title), SHADE_NONE);
    paint_at(screen->terminal, left, 0, text_string(&moment));
    text_free(&title);
    text_free(&moment);
}

static void add_remark(const struct game_screen *screen, enum pane_name name, struct text *caption)
{
    const struct pane *pane = &screen->panes[name];

    if (name == PANE_ROSTER && screen_view(screen)->phase != PHASE_SETUP) {
        const size_t bare = caption->size;

        text_puts(caption, PLAIN "· ");
        pages_of(screen_view(screen))->score(screen_view(screen), caption);

        /* The score is shown whole or not at all, since a cut one would mislead. */
        if (marked_width(text_string(caption)) > pane->area.width)
            text_truncate(caption, bare);
        else
            text_puts(caption, " ");
    } else if (name == PANE_MAP && screen->window.box > 0) {
        text_printf(caption,
                    PLAIN "· %s: ", screen_view(screen)->map.boxes.at[screen->window.box - 1].name);
        format_box(screen_view(screen), screen->window.box - 1, caption);
        text_puts(caption, " ");
    } else if (name == PANE_MAP && screen->focus == PANE_MAP &&
               table_has_map(screen_view(screen)->info.table)) {
        text_puts(caption, PLAIN "· ");
        format_map_point(screen_view(screen), screen->pointer, caption);
        text_puts(caption, " ");
    } else if (name == PANE_LOG && umpire_filter(screen->umpire)->caption) {
        text_printf(caption, ALERT "· only %s" FAINT " · & changes that ",
                    umpire_filter(screen->umpire)->caption);
    } else if (name == PANE_LOG && screen->new_rows > pane->area.height &&
               screen->focus != PANE_MAP) {
        text_printf(caption, ALERT "· %d more new lines above ",
                    screen->new_rows - pane->area.height);
    } else if (name == PANE_LOG && screen->focus == PANE_LOG) {
        text_printf(caption, FAINT "· v %s moves ", screen->routine_log ? "hides" : "shows");
    }
}

/* The cards' columns are headed in the border, to save a row. */
static void paint_card_headings(const struct game_screen *screen, struct area area)
{
    for (int column = 0; column < SIDES; column++) {
        int left = 0;
        const char *heading = edges_heading(screen_view(screen), area.width, column, &left);

        paint(screen->terminal,
              (struct area){area.left + left - 1, area.top - 1, area.width - left + 1, 1},
              short_text(FAINT " %.20s ", heading).text, SHADE_NONE);
    }
}

static struct area row_area(const struct pane *pane, int row)
{
    return (struct area){pane->area.left, pane->area.top + row - pane->scroll.top, pane->area.width,
                         1};
}

/* All that is written in a pane's border. */
static void paint_caption(const struct game_screen *screen, enum pane_name name)
{
    const struct pane *pane = &screen->panes[name];
    const struct area area = pane->area;
    const bool focused = screen->focus == name;
    struct text caption = {0};

    text_printf(&caption, "%s%s%d %s ", focused ? BOLD : PLAIN, focused ? "»" : " ", name + 1,
                pages_of(screen_view(screen))->titles[name]);
    add_remark(screen, name, &caption);
    paint(screen->terminal,
          (struct area){area.left, area.top - 1, area.width + screen->window.covered, 1},
          text_string(&caption), SHADE_NONE);
    text_free(&caption);
    if (name == PANE_EDGES && screen_view(screen)->mode == MODE_BATTLE)
        paint_card_headings(screen, area);
    paint_more(screen->terminal, area, pane->scroll.top, pane->sheet.rows.count);
}

static void paint_row(const struct game_screen *screen, enum pane_name name, int row)
{
    const struct pane *pane = &screen->panes[name];
    const bool chosen = name != PANE_MAP && row == pane->scroll.cursor && screen->focus == name;

    if (row < pane->sheet.rows.count)
        paint(screen->terminal, row_area(pane, row), sheet_line(&pane->sheet, row),
              chosen ? SHADE_CHOSEN : SHADE_NONE);
}

static void paint_rows(const struct game_screen *screen, enum pane_name name)
{
    const struct pane *pane = &screen->panes[name];

    for (int row = 0; row < pane->area.height; row++)
        paint_row(screen, name, pane->scroll.top + row);
}

static bool shows_row(const struct pane *pane, struct scroll scroll, int row)
{
    return pane->area.width > 0 && row >= scroll.top && row - scroll.top < pane->area.height;
}

static void repaint_row(const struct game_screen *screen, enum pane_name name, int row)
{
    const struct pane *pane = &screen->panes[name];

    if (!shows_row(pane, pane->scroll, row))
        return;
    paint_blank(row_area(pane, row));
    paint_row(screen, name, row);
}

/* The reading goes in the border under the map, at the right. */
static void paint_tape(const struct game_screen *screen, const struct map_frame *frame)
{
    const struct area area = screen->panes[PANE_MAP].area;
    const int border = area.width + screen->window.covered;
    const struct cell end = map_cell(frame, screen->tape_end);
    struct text reading = {0};

    if (map_shows(frame, screen->tape_end))
        paint_over(area.left + end.column, area.top + end.row);
    text_puts(&reading, " ");
    format_map_tape(screen_view(screen), screen->tape_end, screen->pointer, &reading);
    text_puts(&reading, " ");

    const int width = MIN(marked_width(text_string(&reading)), border);
    paint(screen->terminal,
          (struct area){area.left + border - width, area.top + area.height, width, 1},
          text_string(&reading), SHADE_NONE);
    text_free(&reading);
}

/* The pointer, or else the token of the division under the cursor. */
static void paint_pointer(struct game_screen *screen)
{
    if (screen_view(screen)->mode == MODE_CAMPAIGN)
        return;

    const struct area area = screen->panes[PANE_MAP].area;
    const struct map_frame frame = screen_frame(screen);
    const struct seen_division *division = screen->following.drawn.chosen;
    const bool pointing = screen->focus == PANE_MAP;

    if (area.width == 0 || !table_has_map(screen_view(screen)->info.table) ||
        !(pointing ||
          (division && division->token.on_table && map_shows(&frame, division->token.at))))
        return;

    for (int i = 0; i < screen->waypoint_count; i++) {
        const struct cell mark = map_cell(&frame, screen->waypoints[i]);

        if (map_shows(&frame, screen->waypoints[i]))
            paint_at(screen->terminal, area.left + mark.column, area.top + mark.row, ALERT "w");
    }
    if (pointing)
        paint_tape(screen, &frame);

    const struct cell cell = map_cell(&frame, pointing ? screen->pointer : division->token.at);
    paint_over(area.left + cell.column, area.top + cell.row);
    screen->following.pointer_row = cell.row;
}

static void paint_footer(const struct game_screen *screen)
{
    const struct area whole = terminal_area();
    const struct footer *footer = &screen->footer;
    const int top = whole.height - 1 - footer->sheet.rows.count;
    struct text bar = {0};

    EACH(row, footer->sheet.rows)
        paint_at(screen->terminal, 1, top + row, sheet_line(&footer->sheet, row));
    format_bar(screen, whole.width - 2, &bar);
    paint_at(screen->terminal, 1, whole.height - 1, text_string(&bar));
    text_free(&bar);
}

struct frames {
    struct area at[PANE_COUNT + 1];
    int count;
};

static struct frames frames_of(const struct game_screen *screen)
{
    struct frames frames = {0};

    for (int i = 0; i < PANE_COUNT; i++)
        if (screen->panes[i].area.width > 0)
            frames.at[frames.count++] = screen->panes[i].area;
    if (screen->panel.area.width > 0)
        frames.at[frames.count++] = screen->panel.area;
    return frames;
}

/* In the border, beside each row that follows the cursor of another pane. */
static void paint_followers(const struct game_screen *screen)
{
    for (enum pane_name name = 0; name < PANE_MAP; name++) {
        const struct pane *pane = &screen->panes[name];
        const int row = pane->scroll.cursor;

        if (name != screen->focus && shows_row(pane, pane->scroll, row) &&
            row_is_followed(screen, name, row))
            paint_at(screen->terminal, pane->area.left - 1, row_area(pane, row).top, BOLD "»");
    }
}

static void paint_borders(const struct game_screen *screen)
{
    const struct footer *footer = &screen->footer;
    const int top = terminal_area().height - 1 - footer->sheet.rows.count;
    const struct frames frames = frames_of(screen);

    paint_frames(screen->terminal, frames.at, frames.count);
    for (enum pane_name name = 0; name < PANE_COUNT; name++)
        if (screen->panes[name].area.width > 0)
            paint_caption(screen, name);
    paint_followers(screen);
    if (footer->unseen_tasks > 0)
        paint_at(screen->terminal, 1, top - 1,
                 short_text(" On the table " ALERT "· %d more ", footer->unseen_tasks).text);
    else if (footer->end_task > 0)
        paint_at(screen->terminal, 1, top - 1, " On the table ");
}

void screen_paint(void *context)
{
    struct game_screen *screen = context;

    screen_lay_out(screen);
    map_follow(screen);
    map_write(screen);
    paint_title(screen);
    paint_borders(screen);
    for (enum pane_name name = 0; name < PANE_COUNT; name++)
        paint_rows(screen, name);
    question_panel_paint(screen);
    paint_footer(screen);
    paint_pointer(screen);
}

static bool is_cursor_step(const struct game_screen *screen, int key)
{
    const bool sideways = key == PRESS_LEFT || key == PRESS_RIGHT || key == 'h' || key == 'l';

    return scroll_step(key) != 0 || (sideways && screen->focus == PANE_MAP);
}

static void repaint_cursor(const struct game_screen *screen, enum pane_name name, struct scroll was)
{
    const struct pane *pane = &screen->panes[name];

    if (pane->area.width > 0 && pane->scroll.top != was.top) {
        paint_blank(pane->area);
        paint_rows(screen, name);
    } else if (name == screen->focus) {
        repaint_row(screen, name, was.cursor);
        repaint_row(screen, name, pane->scroll.cursor);
    }
}

/* The cells of the borders that tell of cursors: the followers' marks, and the arrows that show
 * more. */
static void repaint_border_marks(const struct game_screen *screen,
                                 const struct scroll was[PANE_MAP])
{
    const struct frames frames = frames_of(screen);

    for (enum pane_name name = 0; name < PANE_MAP; name++) {
        const struct pane *pane = &screen->panes[name];
        const struct area area = pane->area;

        if (name != screen->focus && shows_row(pane, was[name], was[name].cursor))
            paint_frame_cell(screen->terminal, frames.at, frames.count, area.left - 1,
                             area.top + was[name].cursor - was[name].top);
        for (int end = 0; end < 2 && area.width > 0 && pane->scroll.top != was[name].top; end++)
            paint_frame_cell(screen->terminal, frames.at, frames.count, area.left + area.width,
                             area.top + end * (area.height - 1));
    }
    for (const struct pane *pane = screen->panes; pane < screen->panes + PANE_MAP; pane++)
        if (pane->area.width > 0)
            paint_more(screen->terminal, pane->area, pane->scroll.top, pane->sheet.rows.count);
    paint_followers(screen);
}

static void repaint_changed_map(const struct game_screen *screen)
{
    const struct sheet *now = &screen->panes[PANE_MAP].sheet;
    const struct sheet *was = &screen->following.previous;

    for (int row = 0; row < MAX(now->rows.count, was->rows.count); row++)
        if (row >= MIN(now->rows.count, was->rows.count) ||
            strcmp(sheet_line(now, row), sheet_line(was, row)) != 0)
            repaint_row(screen, PANE_MAP, row);
}

bool screen_paint_cursor(struct game_screen *screen, int key, struct scroll before)
{
    const bool map_shown = screen->panes[PANE_MAP].area.width > 0;
    struct scroll was[PANE_MAP];

    if (!is_cursor_step(screen, key) || !screen_is_laid_out(screen) ||
        (screen->focus != PANE_MAP && screen->panes[screen->focus].scroll.cursor == before.cursor))
        return false;
    for (enum pane_name name = 0; name < PANE_MAP; name++)
        was[name] = name == screen->focus ? before : screen->panes[name].scroll;
    if (screen->focus != PANE_MAP)
        repaint_cursor(screen, screen->focus, before);

    /* In a burst of keys, as from a wheel, only the last draws the map. */
    const bool in_burst = map_shown && screen->focus != PANE_MAP && modes_input_waits();
    map_follow(screen);
    if (!in_burst && map_write(screen)) {
        repaint_changed_map(screen);
        question_panel_paint(screen);
    }
    for (enum pane_name name = 0; name < PANE_MAP; name++)
        if (name != screen->focus && name != PANE_EDGES)
            repaint_cursor(screen, name, was[name]);
    if (screen->focus == PANE_MAP)
        paint_borders(screen);
    else
        repaint_border_marks(screen, was);
    if (map_shown && !in_burst) {
        repaint_row(screen, PANE_MAP, screen->following.pointer_row);
        paint_pointer(screen);
    }
    return true;
}
