/* One line of "On the table": something to do with the figures. */
#pragma once

#include "vedette/base/field.h"

struct task {
    const char *text;
    int step;      /* whose doing or undoing called for it */
    bool put_back; /* it follows an undo */
    bool done;
};

typedef LIST(struct task) task_list;

extern const struct record_type task_record;
