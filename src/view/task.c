#include "vedette/view/task.h"

#include <limits.h>

#define RECORD struct task

static const struct field task_fields[] = {
    TEXT("text", text),
    NUMBER("step", step, 0, INT_MAX),
    FLAG("put_back", put_back),
    FLAG("done", done),
};

const struct record_type task_record = RECORD_TYPE("task", struct task, task_fields);
