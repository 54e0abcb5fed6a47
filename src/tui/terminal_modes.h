/* The modes that the terminal is put in, and the signals after which it must be put back. */
#pragma once

#include <stdbool.h>

/* Call it before ncurses starts. Signals are then let in only by modes_wait. */
void modes_hold_signals(void);

void modes_enter(void);
void modes_leave(void);

enum waking {
    WAKING_INPUT, /* there may be a key, or a new size of window */
    WAKING_PAUSE,
    WAKING_END, /* a signal said so, or the terminal has gone */
};

/* Sleeps until something happens. If `timed`, a second without a key is a pause. */
enum waking modes_wait(bool timed);

bool modes_input_waits(void);
