#include "opponent/weighed_assaults.h"

void begin_weighing(struct weighed_assaults *weighed, const struct view *view, int error)
{
    weighed->error = error;
    begin_weighing_shots(&weighed->shots, view);
    for (int i = 0; i < ASSAULTS_KEPT; i++)
        weighed->at[i].assault.target = NULL;
    EACH(i, view->divisions)
        weighed->chances[i] = 0;
}

static bool same_assault(const struct planned_assault *a, const struct planned_assault *b)
{
    bool same = a->target == b->target && a->order == b->order && a->count == b->count;

    for (int i = 0; same && i < a->count; i++)
        same = a->by[i].it == b->by[i].it && a->by[i].delay == b->by[i].delay &&
               same_point(a->by[i].end, b->by[i].end);
    return same;
}

static int slot_for(const struct view *view, const struct planned_assault *assault)
{
    uint64_t key = key_mix((uint64_t)(assault->target - view->divisions.at), assault->order);

    for (int i = 0; i < assault->count; i++)
        key = key_mix(key, (uint64_t)(assault->by[i].it - view->divisions.at) +
                               (uint64_t)assault->by[i].end.x * MOST_DIVISIONS);
    return (int)(key % ASSAULTS_KEPT);
}

struct assault_value weigh_once(struct weighed_assaults *weighed, const struct view *view,
                                const struct planned_assault *assault)
{
    const int slot = slot_for(view, assault);

    if (!same_assault(&weighed->at[slot].assault, assault)) {
        weighed->at[slot].assault = *assault;
        weighed->at[slot].value = weigh_assault(&weighed->shots, assault, weighed->error);
    }
    return weighed->at[slot].value;
}

double chance_of_an_order(struct weighed_assaults *weighed, const struct view *view,
                          const struct seen_division *it)
{
    double *chance = &weighed->chances[it - view->divisions.at];

    if (*chance <= 0)
        *chance = order_change_chance(view->rules, &it->change);
    return *chance;
}
