/* The quick reference, made from the rules in force. */
#pragma once

#include "document.h"

void add_reference(struct document *document, const struct view *view,
                   const struct rules *standard);
