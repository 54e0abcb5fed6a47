#include "tui/terminal.h"

#include "tui/keyboard.h"
#include "tui/terminal_modes.h"
#include "vedette/base/unicode.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RICH_COLOURS = 256, DIRECT_COLOURS = 1 << 24, ASCII_END = 0x80, LONGEST_ROW = 1024 };

/* Middle tones, which read on a light background and on a dark one. A rich one is a number
 * in xterm's palette of 256. */
static const struct {
    int ink;
    short rich, basic;
    attr_t without_colour;
} palette[] = {
    {INK_FAINT, 244, -1, A_DIM},
    {INK_OURS, 32, COLOR_CYAN, A_NORMAL},
    {INK_THEIRS, 167, COLOR_RED, A_NORMAL},
    {INK_ALERT, 166, COLOR_RED, A_BOLD},
    {INK_ORDER + 0, 160, COLOR_RED, A_NORMAL},
    {INK_ORDER + 1, 208, COLOR_YELLOW, A_NORMAL},
    {INK_ORDER + 2, 142, COLOR_YELLOW, A_NORMAL},
    {INK_ORDER + 3, 34, COLOR_GREEN, A_NORMAL},
    {INK_ORDER + 4, 33, COLOR_BLUE, A_NORMAL},
    {INK_ORDER + 5, 135, COLOR_MAGENTA, A_NORMAL},
    {INK_LEAF, 28, COLOR_GREEN, A_DIM},
    {INK_WATER, 31, COLOR_CYAN, A_DIM},
    {INK_EARTH, 137, COLOR_YELLOW, A_DIM},
};

/* With 8 colours only the counters are tinted. */
static const struct {
    short rich, basic;
} tints[TINT_COUNT] = {
    [TINT_GROUND] = {.rich = 187},        [TINT_GROUND_LIT] = {.rich = 230},
    [TINT_BUMP] = {.rich = 186},          [TINT_HILL] = {.rich = 179},
    [TINT_HILL_LIT] = {.rich = 222},      [TINT_SLOPE] = {.rich = 137},
    [TINT_WOOD] = {.rich = 71},           [TINT_GARDEN] = {.rich = 150},
    [TINT_LEAF] = {.rich = 22},           [TINT_WATER] = {.rich = 110},
    [TINT_STREAM] = {.rich = 26},         [TINT_SNOW] = {.rich = 255},
    [TINT_MUD] = {.rich = 144},           [TINT_VILLAGE] = {.rich = 248},
    [TINT_STONE] = {.rich = 240},         [TINT_ROAD] = {.rich = 94},
    [TINT_BLACK] = {16, COLOR_BLACK},     [TINT_WHITE] = {231, COLOR_WHITE},
    [TINT_OURS] = {19, COLOR_BLUE},       [TINT_THEIRS] = {124, COLOR_RED},
    [TINT_OURS_PALE] = {111, COLOR_CYAN}, [TINT_THEIRS_PALE] = {217, COLOR_WHITE},
    [TINT_BUMP_LIT] = {.rich = 229},      [TINT_WARNING] = {226, COLOR_YELLOW},
    [TINT_FIGHT] = {202, COLOR_MAGENTA},  [TINT_CURSOR] = {127, COLOR_MAGENTA},
};

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);

    return value && value[0];
}

/* Past its first 16, xterm's palette is a cube of 6 levels a side, and then a ramp of greys. */
static int rgb_of(int rich)
{
    enum { CUBE = 16, GREYS = 232 };
    static const int levels[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    const int at = rich - CUBE;

    if (rich >= GREYS)
        return (8 + 10 * (rich - GREYS)) * 0x010101;
    return levels[at / 36] << 16 | levels[at / 6 % 6] << 8 | levels[at % 6];
}

/* A direct-colour terminal reads a colour's number as its red, green and blue. */
static int tone_for_terminal(int rich, int basic)
{
    if (COLORS >= DIRECT_COLOURS)
        return rgb_of(rich);
    return COLORS >= RICH_COLOURS ? rich : basic;
}

static void choose_colours(struct terminal *terminal)
{
    const bool colour =
        !is_set("NO_COLOR") && has_colors() && start_color() == OK && use_default_colors() == OK;

    if (colour)
        terminal->colours = COLORS >= RICH_COLOURS ? COLOURS_RICH : COLOURS_BASIC;
    terminal->inks[INK_BOLD] = A_BOLD;
    for (int i = 0; i < COUNT(palette); i++) {
        const short pair = (short)(i + 1);
        const int tone = tone_for_terminal(palette[i].rich, palette[i].basic);

        terminal->inks[palette[i].ink] =
            (unsigned)(colour && tone >= 0 && init_extended_pair(pair, tone, -1) == OK
                           ? COLOR_PAIR(pair)
                           : palette[i].without_colour);
    }
}

static short pair_of_tints(int glyph, int background)
{
    const int pair = alloc_pair(tone_for_terminal(tints[glyph].rich, tints[glyph].basic),
                                tone_for_terminal(tints[background].rich, tints[background].basic));

    return (short)MAX(pair, 0);
}

bool terminal_open(struct terminal *terminal, struct error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return FAIL(
            error,
            "the full screen needs a terminal; without one, use `vedette do` and `vedette show`");
    modes_hold_signals();
    *terminal = (struct terminal){.curses = newterm(NULL, stdout, stdin),
                                  .ascii = strcmp(nl_langinfo(CODESET), "UTF-8") != 0};
    if (!terminal->curses)
        return FAIL(error,
                    "this kind of terminal is unknown; set TERM, for instance to xterm-256color");
    if (!tigetstr("cup")) {
        endwin();
        delscreen(terminal->curses);
        return FAIL(error,
                    "this terminal cannot move its cursor; use `vedette do` and `vedette show`");
    }

    /* Until it has once been left and resumed, ncurses writes at every move of the cursor. */
    endwin();
    refresh();
    typeahead(-1);
    modes_enter();
    keyboard_open();
    curs_set(0);
    choose_colours(terminal);
    if (!is_set("VEDETTE_NO_MOUSE")) {
        mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
        mouseinterval(0);
    }
    return true;
}

void terminal_close(struct terminal *terminal)
{
    modes_leave();
    delscreen(terminal->curses);
    text_free(&terminal->pasted);
}

struct area terminal_area(void)
{
    return (struct area){0, 0, COLS, LINES};
}

bool area_holds(struct area area, int column, int row)
{
    return column >= area.left && column < area.left + area.width && row >= area.top &&
           row < area.top + area.height;
}

static bool is_too_small(void)
{
    return COLS < LEAST_COLUMNS || LINES < LEAST_ROWS;
}

bool terminal_begin(const struct terminal *terminal)
{
    erase();
    if (!is_too_small())
        return true;
    paint_at(terminal, 0, 0, "Window too small:");
    paint_at(terminal, 0, 1, short_text("it needs %dx%d.", LEAST_COLUMNS, LEAST_ROWS).text);
    return false;
}

static int take_key(struct terminal *terminal, bool typing)
{
    const int key = terminal->hung_up ? PRESS_HANG_UP : keyboard_read(terminal, typing);

    curs_set(0);
    terminal->hung_up = key == PRESS_HANG_UP;

    /* Nothing is done to a game that cannot be seen. */
    if (is_too_small() && !terminal->hung_up) {
        terminal->hung_up = key == 'q' || key == CONTROL('C');
        return PRESS_NOTHING;
    }
    return key;
}

int terminal_typed_key(struct terminal *terminal)
{
    return take_key(terminal, true);
}

int terminal_key(struct terminal *terminal)
{
    const int key = take_key(terminal, false);

    if (key != CONTROL('C'))
        return key;
    terminal->hung_up = true;
    return PRESS_HANG_UP;
}

const char *terminal_pasted(const struct terminal *terminal, struct error *error)
{
    if (!terminal->paste_fault.text[0])
        return text_string(&terminal->pasted);
    *error = terminal->paste_fault;
    return NULL;
}

void terminal_cursor(int column, int row)
{
    move(row, column);
    curs_set(1);
}

/* Characters waiting to be painted in one ink. */
struct run {
    wchar_t characters[LONGEST_ROW];
    int count;
};

static void flush_run(struct run *run)
{
    if (run->count > 0)
        addnwstr(run->characters, run->count);
    run->count = 0;
}

static void add_character(const struct terminal *terminal, struct run *run, int32_t character,
                          int columns)
{
    if (run->count + 2 > LONGEST_ROW)
        flush_run(run);
    if (character < ASCII_END || !terminal->ascii) {
        run->characters[run->count++] = unicode_is_printable(character) ? (wchar_t)character : L'?';
        return;
    }

    const char symbol = ascii_symbol(character);
    for (int i = 0; i < MIN(columns, 2); i++)
        run->characters[run->count++] =
            (unsigned char)(symbol ? symbol : unicode_nearest_ascii(character));
}

void paint(const struct terminal *terminal, struct area row, const char *text, enum shade shade)
{
    int room = MIN(row.width, COLS - row.left);
    struct run run;

    if (move(row.top, row.left) == ERR)
        return;
    run.count = 0;
    attr_set(shade == SHADE_CHOSEN ? A_REVERSE : A_NORMAL, 0, NULL);
    while (*text) {
        const int32_t character = unicode_next(&text);

        if (is_ink(character)) {
            /* A chosen row is one bar, without the colours that would break it up. */
            flush_run(&run);
            if (shade != SHADE_CHOSEN)
                attrset((int)terminal->inks[character]);
        } else if (is_tint(character) && *text) {
            const int32_t background = unicode_next(&text);

            flush_run(&run);
            if (is_tint(background))
                attr_set(A_NORMAL,
                         pair_of_tints(character - FIRST_TINT_MARK, background - FIRST_TINT_MARK),
                         NULL);
        } else if (unicode_columns(character) <= room) {
            room -= unicode_columns(character);
            add_character(terminal, &run, character, unicode_columns(character));
        } else {
            break;
        }
    }
    for (; shade == SHADE_CHOSEN && room > 0; room--)
        add_character(terminal, &run, ' ', 1);
    flush_run(&run);
    attr_set(A_NORMAL, 0, NULL);
}

void paint_at(const struct terminal *terminal, int column, int row, const char *text)
{
    paint(terminal, (struct area){column, row, COLS, 1}, text, SHADE_NONE);
}

void terminal_show(void)
{
    refresh();
}

void paint_over(int column, int row)
{
    wchar_t glyph[CCHARW_MAX + 1];
    cchar_t cell;
    attr_t style;
    short pair;

    if (mvin_wch(row, column, &cell) == ERR || getcchar(&cell, glyph, &style, &pair, NULL) == ERR)
        return;

    /* Reversing would not show on a painted map, and a half block would hide half the cursor. */
    if (glyph[0] == L'▀')
        mvaddch(row, column, ' ');
    if (pair > COUNT(palette))
        mvchgat(row, column, 1, A_BOLD, pair_of_tints(TINT_WHITE, TINT_CURSOR), NULL);
    else
        mvchgat(row, column, 1, A_REVERSE, 0, NULL);
}

void paint_blank(struct area area)
{
    for (int row = area.top; row < area.top + area.height; row++)
        mvhline(row, area.left, ' ', area.width);
}

/* A bit for each way that a border leaves this cell: up, right, down, left. */
static int arms_at(const struct area *areas, int count, int column, int row)
{
    int arms = 0;

    for (const struct area *it = areas; it < areas + count; it++) {
        const struct area outer = {it->left - 1, it->top - 1, it->width + 2, it->height + 2};
        const int right = it->left + it->width;
        const int bottom = it->top + it->height;

        if (!area_holds(outer, column, row))
            continue;
        if (column == outer.left || column == right)
            arms |= (row > outer.top) | (row < bottom) << 2;
        if (row == outer.top || row == bottom)
            arms |= (column < right) << 1 | (column > outer.left) << 3;
    }
    return arms;
}

static void paint_lines(const struct terminal *terminal, struct area area)
{
    const wchar_t glyphs[][2] = {{terminal->ascii ? L'-' : L'─'}, {terminal->ascii ? L'|' : L'│'}};
    const attr_t ink = terminal->inks[INK_FAINT];
    cchar_t across;
    cchar_t down;

    setcchar(&across, glyphs[0], ink & ~A_COLOR, (short)PAIR_NUMBER(ink), NULL);
    setcchar(&down, glyphs[1], ink & ~A_COLOR, (short)PAIR_NUMBER(ink), NULL);
    mvhline_set(area.top - 1, area.left, &across, area.width);
    mvhline_set(area.top + area.height, area.left, &across, area.width);
    mvvline_set(area.top, area.left - 1, &down, area.height);
    mvvline_set(area.top, area.left + area.width, &down, area.height);
}

void paint_frame_cell(const struct terminal *terminal, const struct area *areas, int count,
                      int column, int row)
{
    static const char *const joints[] = {" ", "│", "─", "└", "│", "│", "┌", "├",
                                         "─", "┘", "─", "┴", "┐", "┤", "┬", "┼"};

    paint_at(terminal, column, row,
             short_text(FAINT "%s", joints[arms_at(areas, count, column, row)]).text);
}

void paint_frames(const struct terminal *terminal, const struct area *areas, int count)
{
    for (int i = 0; i < count; i++)
        paint_lines(terminal, areas[i]);
    for (int i = 0; i < count * 4; i++) {
        const struct area *it = &areas[i / 4];

        paint_frame_cell(terminal, areas, count, i & 1 ? it->left + it->width : it->left - 1,
                         i & 2 ? it->top + it->height : it->top - 1);
    }
}
