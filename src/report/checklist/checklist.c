/*
 * "On the table". The tasks come from comparing two views, so they hold no secret, a token that
 * moved twice is picked up once, and an undo is only the same comparison the other way round.
 */
#include "report/checklist/parts.h"

#include <stdlib.h>
#include <string.h>

/* The order of the lines. What a line measures by must stand still until it has been followed. */
enum line_group {
    GROUP_STILL,   /* so that others can be sent at its figures, by their name */
    GROUP_LEAVING, /* it makes room, and goes back from an enemy who has not yet followed */
    GROUP_MOVING,
    GROUP_ARRIVING,
    GROUP_CLOSING /* it ends in contact, or where an enemy stood */
};

struct line {
    enum line_group group;
    length distance; /* of two that meet, the one that comes further makes the contact */
    int division;
};

static enum line_group group_of(const struct checklist *list, const struct figures *it)
{
    bool touched = false;

    if (!it->was)
        return GROUP_ARRIVING;
    if (!it->moved || !table_has_map(list->after->info.table))
        return GROUP_STILL;
    if (it->forced != FORCED_STAND)
        return GROUP_LEAVING;
    EACH_ENEMY_BY(near, list, &it->is->token, list->furthest_off)
    {
        const struct figures *enemy = &list->figures[near.number];

        if (enemy->is->side == it->is->side || !enemy->was)
            continue;
        if (gap_between(&it->is->token, &enemy->is->token) == 0 ||
            gap_between(&it->is->token, &enemy->stands) == 0)
            return GROUP_CLOSING;
        touched |= gap_between(&it->was->token, &enemy->was->token) == 0;
    }
    return touched ? GROUP_LEAVING : GROUP_MOVING;
}

static int compare_lines(const void *first, const void *second)
{
    const struct line *a = first;
    const struct line *b = second;

    if (a->group != b->group)
        return (int)a->group - (int)b->group;
    return a->distance != b->distance ? a->distance - b->distance : a->division - b->division;
}

static void write_divisions(struct checklist *list)
{
    struct line *lines = calloc((size_t)list->after->divisions.count + 1, sizeof *lines);
    size_t count = 0;

    if (!lines) {
        list->failed = true;
        return;
    }
    EACH(i, list->after->divisions) {
        const struct figures *it = &list->figures[i];

        if (!it->is->token.on_table)
            continue;

        const enum line_group group = group_of(list, it);
        lines[count++] = (struct line){
            group, group == GROUP_CLOSING ? distance_between(it->stands.at, it->is->token.at) : 0,
            i};
    }
    qsort(lines, count, sizeof *lines, compare_lines);
    for (size_t i = 0; i < count; i++) {
        write_division(list, &list->figures[lines[i].division]);
        note_how_far_off(list, &list->figures[lines[i].division]);
    }

    /* A division may be wider than the blind that it replaces. */
    for (size_t i = 0; i < count && table_has_map(list->after->info.table); i++) {
        struct figures *it = &list->figures[lines[i].division];

        if (it->has_line)
            keep_clear_of_enemies(list, &it->stands);
        note_how_far_off(list, it);
    }
    free(lines);
}

static void take_off_divisions(struct checklist *list)
{
    EACH(i, list->before->divisions) {
        const struct seen_division *was = &list->before->divisions.at[i];
        const struct seen_division *is = view_counterpart(list->after, list->before, was);

        if (was->token.on_table && (!is || !is->token.on_table)) {
            text_puts(&list->text, list->text.size > 0 ? ", " : "Take off the table: ");
            add_token(was, &list->text);
        }
    }
    finish_task(list);
}

static void compare_commander(struct checklist *list, const struct seen_headquarters *was,
                              const struct seen_headquarters *is)
{
    if (was->side != is->side || was->leader.lost == is->leader.lost ||
        strcmp(was->name, is->name) != 0)
        return;
    text_printf(&list->text, "%s %s",
                is->leader.lost         ? "Take off the figure of"
                : list->change.put_back ? "Put back the figure of"
                                        : "Put down a new leader in place of",
                is->name);
    finish_task(list);
}

/* Divisions that need nothing but a new order token share a line. */
static void set_order_tokens(struct checklist *list)
{
    EACH(i, list->after->divisions) {
        const struct seen_division *is = &list->after->divisions.at[i];

        if (!list->figures[i].has_line && has_new_order(list, is))
            text_printf(&list->text, "%s%s to %s",
                        list->text.size > 0 ? ", " : "Set the order token of ", is->name,
                        order_name(is->order.order));
    }
    finish_task(list);
}

static void compare(struct checklist *list)
{
    take_off_divisions(list);
    compare_scenery(list);
    write_divisions(list);
    EACH(i, list->after->headquarters)
        EACH(old, list->before->headquarters)
            compare_commander(list, &list->before->headquarters.at[old],
                              &list->after->headquarters.at[i]);
    set_order_tokens(list);
}

bool table_tasks(struct table_change change, offset_list *offsets, struct arena *arena,
                 task_list *tasks)
{
    struct checklist list = {.change = change,
                             .before = change.before,
                             .after = change.after,
                             .terrain = view_terrain(change.after),
                             .measure = change.after->settings.measure,
                             .estimate = table_is_estimate(change.after->info.table),
                             .arena = arena,
                             .tasks = tasks};

    const bool located = locate_figures(&list, offsets);

    if (located && change.before)
        compare(&list);
    else if (located)
        set_out(&list);

    const bool recorded = located && record_offsets(&list, offsets);
    free(list.by_id);
    free(list.figures);
    text_free(&list.text);
    return recorded && !list.failed && !arena->failed;
}
