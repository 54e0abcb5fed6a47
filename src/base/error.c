#include "vedette/base/error.h"

#include "vedette/base/unicode.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(struct error *error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    unicode_scrub(error->text);
}

void error_within(struct error *error, const char *format, ...)
{
    const struct error cause = *error;
    char context[sizeof error->text / 2];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    error_set(error, "%s: %s", context, cause.text);
}
