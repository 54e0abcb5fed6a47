#include "vedette/base/list.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Lists are read and written with memcpy, which keeps every item type clear of aliasing rules. */
struct any_list list_read(const void *list)
{
    struct any_list any;

    memcpy(&any, list, sizeof any);
    return any;
}

bool list_resize(void *list, size_t item_size, int count)
{
    struct any_list any = list_read(list);

    if (count < 0 || count > INT_MAX / 2)
        return false;
    if (count > any.capacity) {
        any.capacity = MAX(count, any.capacity * 2);
        any.at = realloc(any.at, (size_t)any.capacity * item_size);
        if (!any.at)
            return false;
    }
    if (count > any.count)
        memset((char *)any.at + (size_t)any.count * item_size, 0,
               (size_t)(count - any.count) * item_size);
    any.count = count;
    memcpy(list, &any, sizeof any);
    return true;
}

void *list_add(void *list, size_t item_size)
{
    const int index = list_read(list).count;

    if (!list_resize(list, item_size, index + 1))
        return NULL;
    return (char *)list_read(list).at + (size_t)index * item_size;
}

bool list_copy(void *list, const void *original, size_t item_size)
{
    const struct any_list from = list_read(original);

    if (!list_resize(list, item_size, from.count))
        return false;
    if (from.count > 0)
        memcpy(list_read(list).at, from.at, (size_t)from.count * item_size);
    return true;
}
