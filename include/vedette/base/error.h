/* Why something was refused, in words for the player. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

struct error {
    char text[640];
};

/* The text is made safe for a terminal, so it may quote anything that was typed. */
void error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "context: " in front, such as a file and line. */
void error_within(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return FAIL(error, "why");`. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_WITHIN(error, ...) (error_within(error, __VA_ARGS__), false)
#define OUT_OF_MEMORY "out of memory"
#define FAIL_MEMORY(error) FAIL(error, OUT_OF_MEMORY)
