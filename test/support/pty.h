/* A real program on a pseudo-terminal, with libvterm keeping its screen. */
#pragma once

#include "vedette/base/text.h"

#include <sys/types.h>
#include <vterm.h>

struct pty {
    int master;
    pid_t child;
    int columns, rows;
    VTerm *terminal;
    struct text screen, raw;
};

/* The program under test, from $VEDETTE. */
const char *vedette_program(void);

/* The settings are NAME=value pairs over a plain UTF-8 terminal. Both lists end with NULL. */
bool pty_start(struct pty *pty, int columns, int rows, const char *const *arguments,
               const char *const *settings);

void pty_type(struct pty *pty, const char *keys);
void pty_resize(struct pty *pty, int columns, int rows);

/* Takes in whatever comes within the time. False if nothing did. */
bool pty_pump(struct pty *pty, int milliseconds);

/* Wait for content, never for time. False if it has not happened after many seconds. */
bool pty_wait_for(struct pty *pty, const char *text);
bool pty_wait_gone(struct pty *pty, const char *text);

const char *pty_screen(struct pty *pty);

/* Sends the signal unless it is 0, waits for the end, and returns the status. `raw` is kept. */
int pty_finish(struct pty *pty, int signal);
void pty_free(struct pty *pty);
