/* The full screen. */
#pragma once

#include <stdbool.h>

/* Plays the game, or with NULL opens the start screen. On failure it says why on standard error. */
bool tui_run(const char *game);
