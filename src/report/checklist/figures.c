/* Where the figures are believed to stand: by their tokens, but for what has not yet been told. */
#include "report/checklist/parts.h"

#include <stdlib.h>

static struct point plus(struct point at, struct point by)
{
    return (struct point){at.x + by.x, at.y + by.y};
}

static void read_event(const struct checklist *list, const struct event *event,
                       struct figures *figures)
{
    const bool undone = list->change.put_back;

    if (event->kind == EVENT_PLACED) {
        figures->placed = event;
        figures->shift = (struct point){0};
    } else if (event->kind == EVENT_ESTIMATE_MOVED) {
        if (!figures->placed || !same_point(figures->placed->at, event->at))
            figures->shift = point_on_bearing(
                figures->shift, bearing_normal(event->bearing + (undone ? ABOUT_TURN : 0)),
                event->distance);
        figures->stands.facing =
            bearing_normal(figures->stands.facing + (undone ? -event->count : event->count));
        figures->corrected = true;
    } else if (event->kind == EVENT_FORCED && !undone) {
        figures->forced = MAX(figures->forced, event->forced);
        figures->forced_distance += event->distance;
    } else if (event->kind == EVENT_FELL_SHORT) {
        figures->fell_short = !undone;
    } else if (event->kind == EVENT_CHARGED || event->kind == EVENT_COUNTERCHARGED) {
        figures->charged = !undone;
    }
}

/* A correction moves the token to its figures, so it is no move of theirs. */
static void allow_for_corrections(const struct checklist *list, struct figures *figures)
{
    const struct token *token = &figures->is->token;
    const struct point shift = figures->shift;
    struct point from = figures->was->token.at;

    figures->was_off_by = distance_between(figures->stands.at, from);
    if (figures->placed) {
        from = figures->stands.at = list->change.put_back ? token->at : figures->placed->at;
        figures->stands.facing = token->facing;
        figures->corrected = true;
    }
    figures->stands.at = ground_clamp(list->after->info.size, plus(figures->stands.at, shift));

    /* A shift is recorded only to the degree. */
    const length rounding = figures->corrected ? distance_between(from, plus(from, shift)) / 50 : 0;
    figures->moved = distance_between(plus(from, shift), token->at) > TOUCH + rounding;
}

static int compare_ids(const void *first, const void *second)
{
    const struct figures_by_id *a = first;
    const struct figures_by_id *b = second;

    return (a->token_id > b->token_id) - (a->token_id < b->token_id);
}

struct figures *figures_of(const struct checklist *list, int token_id)
{
    const struct figures_by_id *found =
        bsearch(&(struct figures_by_id){.token_id = token_id}, list->by_id,
                (size_t)list->after->divisions.count, sizeof *list->by_id, compare_ids);

    return found ? found->figures : NULL;
}

void note_how_far_off(struct checklist *list, const struct figures *figures)
{
    const length off = distance_between(figures->stands.at, figures->is->token.at);

    if (figures->stands.on_table)
        list->furthest_off = MAX(list->furthest_off, off);
}

static void recall_figures(struct checklist *list, int division)
{
    struct figures *it = &list->figures[division];
    const struct seen_division *is = &list->after->divisions.at[division];
    const struct seen_division *was =
        list->before && is->token.on_table ? view_counterpart(list->before, list->after, is) : NULL;

    it->is = is;
    list->by_id[division] = (struct figures_by_id){is->event_id, it};
    if (!was || !was->token.on_table)
        return;
    it->was = was;
    it->stands = was->token;
    it->stands.radius = is->token.radius;

    const length come = distance_between(was->token.at, is->token.at) + was->token.radius;
    list->furthest_off = MAX(list->furthest_off, come - is->token.radius);
}

bool locate_figures(struct checklist *list, const offset_list *offsets)
{
    const event_list *events = list->change.events;
    const int count = list->after->divisions.count;

    list->figures = calloc((size_t)count + 1, sizeof *list->figures);
    list->by_id = calloc((size_t)count + 1, sizeof *list->by_id);
    if (!list->figures || !list->by_id)
        return false;
    for (int i = 0; i < count; i++)
        recall_figures(list, i);
    qsort(list->by_id, (size_t)count, sizeof *list->by_id, compare_ids);
    EACH(i, *offsets) {
        struct figures *it = figures_of(list, offsets->at[i].token_id);

        if (it && it->was) {
            it->stands.at = plus(it->stands.at, offsets->at[i].by);
            it->stands.facing = bearing_normal(it->stands.facing + offsets->at[i].turn);
        }
    }
    for (int i = 0; events && i < events->count; i++) {
        struct figures *it = figures_of(list, events->at[i].who_id);

        if (it && it->was && event_seen_by(&events->at[i], list->after->viewer))
            read_event(list, &events->at[i], it);
    }
    for (struct figures *it = list->figures; it < list->figures + count; it++)
        if (it->was) {
            allow_for_corrections(list, it);
            note_how_far_off(list, it);
        }
    for (struct figures *it = list->figures; it < list->figures + count; it++)
        it->moved |= it->fell_short || has_contact_to_make(list, it);
    return true;
}

bool record_offsets(const struct checklist *list, offset_list *offsets)
{
    offsets->count = 0;
    for (int i = 0; table_has_map(list->after->info.table) && i < list->after->divisions.count;
         i++) {
        const struct token *token = &list->figures[i].is->token;
        const struct token *stands = &list->figures[i].stands;
        const struct offset offset = {
            .token_id = list->figures[i].is->event_id,
            .by = {stands->at.x - token->at.x, stands->at.y - token->at.y},
            .turn = list->figures[i].is->blind ? 0 : turn_between(token->facing, stands->facing)};

        if (!stands->on_table || (same_point(stands->at, token->at) && offset.turn == 0))
            continue;
        if (!LIST_ADD(*offsets))
            return false;
        offsets->at[offsets->count - 1] = offset;
    }
    return true;
}
