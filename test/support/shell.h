/* Runs the real program as a script would. */
#pragma once

#include "test.h"

struct run {
    int status;
    char out[1 << 16], err[1 << 12];
};

/* The arguments are split as a game command is. The result is good until the next run. */
const struct run *vedette(const char *arguments);
const struct run *vedette_reading(const char *arguments, const char *input);

/* Its output, having checked that it succeeded. */
const char *output_of(const char *arguments);
void assert_fails(const char *arguments, int status, const char *why);
