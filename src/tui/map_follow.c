/* Keeps the map on the action, and the cursors of all the panes on one division. */
#include "tui/game_screen.h"

static bool has_battle_map(const struct view *view)
{
    return view->mode == MODE_BATTLE && table_has_map(view->info.table);
}

/* The whole table is shown until the armies close. */
void map_choose_zoom(struct game_screen *screen, int columns, int rows)
{
    const struct view *view = screen_view(screen);
    struct following *following = &screen->following;

    if (!has_battle_map(view) || following->zoom_chosen)
        return;
    following->joined =
        view->phase != PHASE_SETUP && (following->joined || map_action_of(view).close);

    const int zoom = following->joined ? map_readable_zoom(view, columns, rows) : 0;
    if (screen->window.zoom == 0 && zoom > 0) {
        following->action_unseen = true;
        following->found_armies = false;
    }
    screen->window.zoom = zoom;
}

/* A line of the log stands for the division that it tells of. */
static int division_under_cursor(const struct game_screen *screen)
{
    const struct view *view = screen_view(screen);
    const struct pane *log = &screen->panes[PANE_LOG];
    const struct seen_division *division = pane_division(screen);

    if (division)
        return (int)(division - view->divisions.at);
    if (screen->focus != PANE_LOG || !log->fresh || log->scroll.cursor >= log->sheet.rows.count)
        return NONE;

    const struct row row = log->sheet.rows.at[log->scroll.cursor];
    const int id = row.subject == ABOUT_EVENT ? screen->log->at[row.index].who_id : 0;
    EACH(i, view->divisions)
        if (id != 0 && view->divisions.at[i].event_id == id)
            return i;
    return NONE;
}

bool row_is_followed(const struct game_screen *screen, enum pane_name name, int row)
{
    const struct pane *pane = &screen->panes[name];
    const int division = screen->following.division;

    if (division == NONE || !pane->fresh || row >= pane->sheet.rows.count)
        return false;

    const struct row it = pane->sheet.rows.at[row];
    const int id = screen_view(screen)->divisions.at[division].event_id;
    if (it.subject == ABOUT_EVENT)
        return id != 0 &&
               (screen->log->at[it.index].who_id == id || screen->log->at[it.index].whom_id == id);
    return it.subject == ABOUT_DIVISION && it.index == division;
}

/* To the division's first row, or in the log to the latest that tells of it; else to the log's end.
 */
static void move_cursor(struct game_screen *screen, enum pane_name name)
{
    struct pane *pane = &screen->panes[name];
    const int count = pane->sheet.rows.count;
    int passed = 0;

    while (passed < count &&
           !row_is_followed(screen, name, name == PANE_LOG ? count - 1 - passed : passed))
        passed++;
    if (name == PANE_LOG)
        pane->scroll.cursor = passed < count ? count - 1 - passed : INT32_MAX;
    else if (passed < count)
        pane->scroll.cursor = passed;
    if (pane->area.height == 0)
        return;

    /* The newest lines stay in sight if they can. */
    if (name == PANE_LOG)
        pane->scroll.top = count;
    scroll_settle(&pane->scroll, count, pane->area.height);
}

void following_reset(struct following *following)
{
    map_background_drop(&following->background);
    sheet_free(&following->previous);
    *following = (struct following){.division = NONE};
}

/* The map stays still while the point is well inside it. */
static void bring_into_view(struct game_screen *screen, struct point point)
{
    const struct map_frame frame = screen_frame(screen);
    const struct point margin = {frame.span.x / 6, frame.span.y / 5};

    if (!map_shows(&frame, ground_clamp(frame.size,
                                        (struct point){point.x - margin.x, point.y - margin.y})) ||
        !map_shows(&frame, ground_clamp(frame.size,
                                        (struct point){point.x + margin.x, point.y + margin.y})))
        screen->window.centre = map_centre_for(screen_view(screen), &frame, point);
}

/* Only the player's own moves count: a pane that is rewritten may put another row under its cursor.
 */
static void follow_cursor(struct game_screen *screen, bool game_changed)
{
    struct following *following = &screen->following;
    const int division = division_under_cursor(screen);
    const bool moved = !game_changed && screen->focus == following->focus &&
                       division != following->division && division != NONE;

    /* Over bare ground the last division is kept, so that a place can be judged by its reach. */
    if (game_changed || screen->focus != PANE_MAP || division != NONE)
        following->division = division;
    following->focus = screen->focus;
    if (!moved || screen->picking)
        return;
    for (enum pane_name name = PANE_ROSTER; name <= PANE_LOG; name++)
        if (name != screen->focus && name != PANE_EDGES)
            move_cursor(screen, name);

    const struct token *token = &screen_view(screen)->divisions.at[division].token;
    if (screen->focus == PANE_MAP || !token->on_table || !has_battle_map(screen_view(screen)))
        return;
    following->action_unseen = false;
    screen->pointer = token->at;
    if (screen->panes[PANE_MAP].area.width > 0)
        bring_into_view(screen, token->at);
}

static void note_action(struct game_screen *screen)
{
    struct following *following = &screen->following;
    const struct map_action action = map_action_of(screen_view(screen));

    /* Between fights the map is left where the player has it, once it has found the armies. */
    if (!same_point(action.middle, following->action.middle) &&
        (action.asked || screen->panes[PANE_MAP].area.width == 0 || !following->found_armies))
        following->action_unseen = true;
    following->action = action;
}

static void show_action(struct game_screen *screen)
{
    struct following *following = &screen->following;
    const struct view *view = screen_view(screen);
    const struct map_action action = following->action;

    following->action_unseen = false;
    if (screen->picking || action.division == NONE)
        return;

    const struct map_frame before = screen_frame(screen);
    if (following->found_armies && screen->window.covered == 0)
        bring_into_view(screen, action.middle);
    else
        screen->window.centre = map_centre_for(view, &before, action.middle);
    following->found_armies = true;
    screen->pointer = screen->tape_end = view->divisions.at[action.division].token.at;

    const struct map_frame frame = screen_frame(screen);
    if (!map_shows(&frame, screen->pointer))
        screen->window.centre = screen->pointer;
}

bool map_write(struct game_screen *screen)
{
    const struct view *view = screen_view(screen);
    const int division = screen->following.division;
    struct pane *pane = &screen->panes[PANE_MAP];
    struct map_window window = screen->window;

    if (pane->area.width == 0)
        return false;
    window.colours = screen->terminal->colours;
    window.chosen = division == NONE ? NULL : &view->divisions.at[division];
    window.log = screen->log;
    window.background = &screen->following.background;
    if (pane->fresh && window.chosen == screen->following.drawn.chosen &&
        same_point(window.centre, screen->following.drawn.centre))
        return false;
    if (!pane->fresh)
        map_background_drop(window.background);

    const struct sheet spare = screen->following.previous;
    screen->following.previous = pane->sheet;
    pane->sheet = spare;
    sheet_clear(&pane->sheet, pane->area.width);
    sheet_clear(&screen->panel.key, screen->panel.area.width);
    window.rest_of_key = screen->panel.area.width > 0 ? &screen->panel.key : NULL;
    pages_of(view)->map(view, window, pane->area.height, &pane->sheet);
    pane->fresh = true;
    screen->following.drawn = window;
    return true;
}

void map_follow(struct game_screen *screen)
{
    const struct view *view = screen_view(screen);
    const bool shown = screen->panes[PANE_MAP].area.width > 0;
    bool changed = !screen->following.fresh;

    screen->following.fresh = true;
    if (changed && has_battle_map(view) && view->phase != PHASE_SETUP)
        note_action(screen);
    if (shown && screen->following.action_unseen) {
        show_action(screen);
        changed = true;
    }
    follow_cursor(screen, changed);
}
