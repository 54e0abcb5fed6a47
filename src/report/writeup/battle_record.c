#include "report/writeup/battle_record.h"

#include <stdlib.h>
#include <string.h>

bool same_name(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

const struct seen_division *division_named(const struct view *view, const char *name)
{
    EACH(i, view->divisions)
        if (same_name(view->divisions.at[i].name, name))
            return &view->divisions.at[i];
    return NULL;
}

int last_turn_number(const struct archive *archive, int battle)
{
    const enum event_kind opening = archive->campaign && battle == 0 ? EVENT_MONTH : EVENT_PASS;
    int last = 0;

    EACH(i, *archive->log)
        if (archive->log->at[i].battle == battle && archive->log->at[i].kind == opening)
            last = MAX(last, archive->log->at[i].turn);
    return last;
}

bool gather_episode(const struct archive *archive, int battle, int turn, episode *events,
                    struct error *error)
{
    const event_list *log = archive->log;

    events->count = 0;
    EACH(i, *log) {
        if (log->at[i].battle != battle || log->at[i].turn != turn)
            continue;

        const struct event **added = list_add(events, sizeof(const struct event *));
        if (!added)
            return FAIL_MEMORY(error);
        *added = &log->at[i];
    }
    return true;
}

static void take_later_losses(const struct turn_record *turn, struct seen_division *division)
{
    struct strength *strength = &division->strength;

    EACH(i, turn->events) {
        const struct event *it = turn->events.at[i];
        const bool gone = it->kind == EVENT_OUT_OF_BATTLE;
        const int left = gone ? 0 : it->other_count;

        if (!(gone || it->kind == EVENT_LOSS) || !same_name(it->who, division->name))
            continue;
        strength->cavalry = MIN(strength->cavalry, left);
        strength->infantry = MIN(strength->infantry, left - strength->cavalry);
        if (gone) {
            division->whereabouts = OUT_OF_BATTLE;
            division->token.on_table = false;
        }
    }
}

/*
 * A command may run on past the end of a turn, and then the turn's last saved view is from before
 * that command. The log has the moves and losses that came in between.
 */
static void bring_to_end_of_turn(struct turn_record *turn)
{
    struct view *view = &turn->view;
    int first_of_pass = 0;

    if (view->pass % SIDES == SIDES - 1 && view->phase >= PHASE_ORDERS)
        return;
    while (first_of_pass < turn->events.count &&
           turn->events.at[first_of_pass]->clock < view->clock)
        first_of_pass++;
    EACH(i, view->divisions) {
        struct seen_division *it = &view->divisions.at[i];

        if (!it->token.on_table)
            continue;

        const struct point end = place_before(turn, it, turn->events.count);
        if (table_has_map(view->info.table) &&
            !same_point(end, place_before(turn, it, first_of_pass)))
            it->token.at = ground_clamp(view->info.size, end);
        take_later_losses(turn, it);
    }
}

bool battle_record_read(const struct archive *archive, int battle, struct battle_record *record,
                        struct error *error)
{
    const int last = last_turn_number(archive, battle);

    if (!list_resize(&record->turns, sizeof *record->turns.at, last + 1))
        return FAIL_MEMORY(error);
    EACH(i, record->turns) {
        struct turn_record *turn = &record->turns.at[i];

        turn->number = i;
        turn->before = &record->turns.at[MAX(i - 1, 0)].view;
        if (!archive->recall(archive->context, battle, i, &turn->view, error))
            return false;
        turn->clock = pass_clock(turn->view.rules, &turn->view.info, MAX(i - 1, 0) * SIDES);

        /* The log counts the set-up as part of turn 1. */
        if ((i > 0 || last == 0) &&
            !gather_episode(archive, battle, MAX(i, 1), &turn->events, error))
            return false;
        if (i > 0 && i < last)
            bring_to_end_of_turn(turn);
        if (!find_fights(turn))
            return FAIL_MEMORY(error);
    }
    return true;
}

void battle_record_free(struct battle_record *record)
{
    EACH(i, record->turns) {
        view_free(&record->turns.at[i].view);
        free(record->turns.at[i].events.at);
        free(record->turns.at[i].fights.at);
    }
    free(record->turns.at);
}

const struct turn_record *last_turn(const struct battle_record *record)
{
    return &record->turns.at[record->turns.count - 1];
}

struct point place_before(const struct turn_record *turn, const struct seen_division *division,
                          int index)
{
    const struct seen_division *was = view_division(turn->before, division->id.text);
    struct point at = was && was->token.on_table ? was->token.at : division->token.at;

    for (int i = 0; i < index; i++) {
        const struct event *it = turn->events.at[i];

        /* A blind's moves were logged under its letter, but with the same id. */
        if (it->who_id ? it->who_id != division->event_id : !same_name(it->who, division->name))
            continue;
        if (it->kind == EVENT_FORCED)
            at = point_on_bearing(at, it->bearing, it->distance);
        else if (event_topic(it) != TOPIC_ORDERS && !same_point(it->at, (struct point){0, 0}))
            at = it->at;
    }
    return at;
}

struct strength strength_of_side(const struct view *view, int side)
{
    struct strength sum = {0};

    EACH(i, view->divisions) {
        const struct seen_division *it = &view->divisions.at[i];

        if (it->side == side && it->known) {
            sum.infantry += it->strength.infantry;
            sum.cavalry += it->strength.cavalry;
            sum.batteries += it->strength.batteries;
            sum.full += it->strength.full;
        }
    }
    return sum;
}

int bases_lost(const struct view *view, int side)
{
    const struct strength strength = strength_of_side(view, side);

    return strength.full - strength.infantry - strength.cavalry;
}

int bases_lost_in(const struct turn_record *turn, int side)
{
    return bases_lost(&turn->view, side) - bases_lost(turn->before, side);
}

/* The bases that the enemy lost in it beyond the side's own, and one for each fight that it won. */
static int gain_in(const struct turn_record *turn, int side)
{
    int gain = bases_lost_in(turn, SIDES - 1 - side) - bases_lost_in(turn, side);

    EACH(i, turn->fights)
        gain += fight_winner(&turn->fights.at[i]) == side;
    return gain;
}

const struct turn_record *turning_point(const struct battle_record *record, int *gainer)
{
    const struct view *last = &last_turn(record)->view;
    const struct turn_record *best = NULL;
    int most = 0;

    EACH(i, record->turns)
        for (int side = 0; side < SIDES; side++) {
            const int gain = gain_in(&record->turns.at[i], side);

            if (gain > most && (!last->over || last->winner == NONE || last->winner == side)) {
                most = gain;
                best = &record->turns.at[i];
                *gainer = side;
            }
        }
    return best;
}
