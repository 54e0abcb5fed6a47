/* The targets of `make fuzz`. Each takes any bytes at all, and must only not crash, hang or leak.
 */
#pragma once

#include "vedette/umpire/game.h"

typedef void fuzz_target(const uint8_t *bytes, size_t size);

/* Writes every pane and page. */
void show_everything(const struct view *view);

/* saves.c */
fuzz_target fuzz_save;
