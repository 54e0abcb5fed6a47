/* The terminal itself: keys in, marked text out. */
#pragma once

#include "vedette/report/sheet.h"

/* A key is its character, or one of these. */
enum press {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 033,
    PRESS_BACKSPACE = 0177,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_DELETE,
    PRESS_BACK_TAB,
    PRESS_HELP,
    PRESS_CLICK,
    PRESS_PASTE,   /* see terminal_pasted; a screen with no use for text ignores it */
    PRESS_NOTHING, /* such as a resize: paint again */
    PRESS_HANG_UP, /* the program must end, and every later key is this too */
};

#define CONTROL(letter) ((letter) - 'A' + 1)

struct area {
    int left, top, width, height;
};

enum { LEAST_COLUMNS = 60, LEAST_ROWS = 18, MOST_HELD_KEYS = 64 };

struct terminal {
    struct screen *curses;
    bool ascii, hung_up;
    enum colours colours;
    unsigned inks[INK_END];
    int click_column, click_row;
    int held_keys[MOST_HELD_KEYS]; /* that have been read ahead, the first first */
    int held_count;
    struct text pasted;
    struct error paste_fault;

    /* If set, it is called once, when no key has come for a second. */
    void (*at_pause)(void *context);
    void *pause_context;
};

bool terminal_open(struct terminal *terminal, struct error *error);
void terminal_close(struct terminal *terminal);

struct area terminal_area(void);
bool area_holds(struct area area, int column, int row);

/* Clears the screen. If it is too small to use, says so on it and returns false. */
bool terminal_begin(const struct terminal *terminal);

/* Shows what has been painted, for work that takes a while. */
void terminal_show(void);

/* Shows what has been painted, and sleeps until a key comes. Ctrl-C is PRESS_HANG_UP. */
int terminal_key(struct terminal *terminal);

/* Whether Ctrl-C has been pressed during some work. It drops the keys before it, and keeps others.
 */
bool terminal_interrupted(struct terminal *terminal);

/* The same as terminal_key for a line being typed, where Ctrl-C is a key like any other. */
int terminal_typed_key(struct terminal *terminal);

/*
 * All of the last PRESS_PASTE, with \n for each line end, and good until the next paste. It may
 * hold control characters or bad UTF-8. NULL, with an error, if it broke off or was over
 * LARGEST_FILE.
 */
const char *terminal_pasted(const struct terminal *terminal, struct error *error);

/* Puts the typing cursor there until the next key. */
void terminal_cursor(int column, int row);

enum shade { SHADE_NONE, SHADE_CHOSEN };

/* One row, cut to the width. A chosen row is a bar of the whole width. */
void paint(const struct terminal *terminal, struct area row, const char *text, enum shade shade);
void paint_at(const struct terminal *terminal, int column, int row, const char *text);
void paint_over(int column, int row);
void paint_blank(struct area area);

/* Borders one cell outside each area, joined where they meet. */
void paint_frames(const struct terminal *terminal, const struct area *areas, int count);
void paint_frame_cell(const struct terminal *terminal, const struct area *areas, int count,
                      int column, int row);

/* What lies behind a menu or the prompt. */
struct backdrop {
    struct terminal *terminal;
    void (*paint)(void *context);
    void *context;
};
