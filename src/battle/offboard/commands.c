#include "battle/offboard/commands.h"

#include "battle/combat/losses.h"
#include "battle/core/clock.h"
#include "battle/core/division.h"
#include "battle/core/events.h"
#include "battle/core/find_by_name.h"
#include "battle/core/find_group.h"
#include "battle/core/viewers.h"
#include "battle/move/orders.h"
#include "battle/move/spotting.h"
#include "battle/offboard/forces.h"
#include "battle/setup/armies.h"
#include "battle/setup/deployment.h"
#include "battle/setup/dummy_blinds.h"
#include "battle/table/table.h"

#include <string.h>

static bool find_entry(const struct battle_context *context, const struct arguments *arguments,
                       int side, struct entry *entry)
{
    const struct battle *battle = context->battle;
    const int edge = word_find(&edge_words, arguments->at[1], context->error);
    struct point near = {battle->info.size.x / 2, battle->info.size.y / 2};

    if (!table_has_map(battle->info.table) &&
        (arguments->count > 2 || option_value(arguments, "to")))
        return FAIL(
            context->error,
            "on a free table a force comes on at the middle of its edge; order it from there");
    if (edge == NONE || (arguments->count > 2 && !find_place(context, arguments->at[2], &near)))
        return false;
    if (edge == (int)barred_edge(battle, side))
        return FAIL(context->error, "the %s edge is the enemy's rear, and you have no card for it",
                    edge_words.words[edge]);
    *entry = entry_nearest(battle->info.size, (enum edge)edge, near);
    return true;
}

/* The force that is exactly this group, to which an alternative can be added, or NONE. */
static int planned_force(const struct battle *battle, const struct marching_group *group)
{
    const int force = battle->divisions.at[group->members[0]].force;

    for (int i = 0; i < group->count; i++)
        if (battle->divisions.at[group->members[i]].force != force)
            return NONE;
    return force != NONE && force_size(battle, force) == group->count ? force : NONE;
}

/* After a change at set-up, so that the enemy sees no gap in the letters. */
static void tidy_side(struct battle *battle, int side)
{
    EACH(i, battle->forces)
        if (battle->forces.at[i].stage == FORCE_PLANNED && force_size(battle, i) == 0)
            battle->forces.at[i].stage = FORCE_DISSOLVED;
    if (!deployment_was_watched(battle, side))
        label_side(battle, side);
}

/* On a free table a division is taken to be in the middle of its own edge. */
static struct point rough_place(const struct battle *battle, int division)
{
    const enum edge rear = battle->sides.at[battle->divisions.at[division].side].rear;

    return table_has_map(battle->info.table)
               ? table_place(battle, division)
               : entry_point(battle->info.size,
                             (struct entry){rear, edge_span(battle->info.size, rear) / 2});
}

static struct entry nearest_exit(const struct battle *battle, int division)
{
    const struct point size = battle->info.size;
    const struct point at = rough_place(battle, division);
    const int side = battle->divisions.at[division].side;
    struct entry best = entry_nearest(size, battle->sides.at[side].rear, at);

    for (enum edge edge = EDGE_NORTH; edge < EDGE_COUNT; edge++) {
        const struct entry exit = entry_nearest(size, edge, at);

        if (edge != barred_edge(battle, side) && distance_squared(at, entry_point(size, exit)) <
                                                     distance_squared(at, entry_point(size, best)))
            best = exit;
    }
    return best;
}

/* Writes each division its order to march off, and reckons when the force might then be due. */
static bool order_off(struct battle_context *context, const struct marching_group *group, int force,
                      struct mission_option *option)
{
    struct battle *battle = context->battle;
    const struct point size = battle->info.size;
    const bool rolls_this_pass = active_side(battle) == group->side;
    int turns = 1;

    for (int i = 0; i < group->count; i++) {
        const int division = group->members[i];
        const struct point at = rough_place(battle, division);
        const struct entry exit = option->mission == MISSION_SCREEN
                                      ? entry_nearest(size, option->entry.edge, at)
                                      : nearest_exit(battle, division);
        const length pace = MAX(context->rules->moves[ORDER_MARCH], 1) * move_of(battle, division);
        struct division_order order = plain_order(ORDER_MARCH);

        context->refusal = why_cannot_order(battle, division, ORDER_MARCH);
        if (context->refusal)
            return FAIL(context->error, "%s cannot march off", battle->divisions.at[division].name);
        order.aim = AIM_EDGE;
        order.edge = exit.edge;
        order.at = entry_point(size, exit);
        order.force = force;
        write_order(context, division, order);
        measure_march(battle, group->side, exit, option);
        turns = MAX(turns, (distance_between(at, order.at) + pace - 1) / pace);
    }

    const struct march_facts facts = march_facts_for(battle, option);
    battle->forces.at[force].due = battle->forces.at[force].first_due =
        battle->progress.pass + !rolls_this_pass + turns * SIDES +
        arrival_time(context->rules, &facts, NULL);
    return true;
}

static bool take_off_at_setup(struct battle_context *context, const struct marching_group *group,
                              int force)
{
    struct battle *battle = context->battle;

    for (int i = 0; i < group->count; i++) {
        const int division = group->members[i];

        if (on_table(battle, division) && !battle->divisions.at[division].spotted &&
            deployment_was_watched(battle, group->side) && !leave_dummy_for(context, division))
            return false;

        struct division *it = &battle->divisions.at[division];
        if (it->whereabouts == ON_TABLE)
            take_off_table(context, division, OFF_TABLE);
        it->force = force;
        it->spotted = it->awaited = false;
    }
    tidy_side(battle, group->side);
    return true;
}

static bool read_weight(const struct battle_context *context, const struct arguments *arguments,
                        struct mission_order *mission)
{
    mission->alternative = option_value(arguments, "weight") != NULL;
    mission->option.weight = 1;
    return option_number(arguments, "weight", 1, HEAVIEST_WEIGHT, &mission->option.weight,
                         context->error);
}

static bool check_screen(const struct battle_context *context, const struct marching_group *group)
{
    const struct rules *rules = context->rules;
    struct figures figures = {0};

    for (int i = 0; i < group->count; i++)
        add_figures(context->battle, group->members[i], &figures);
    return makes_a_screen(rules, figures.battalions, figures.cavalry) ||
           FAIL(context->error,
                "%s is too small for a screen, which needs %d battalions or %d cavalry figures",
                group->name, rules->screen_battalions, rules->screen_cavalry);
}

static bool check_at_hand(const struct battle_context *context, const struct marching_group *group)
{
    const struct battle *battle = context->battle;

    for (int i = 0; i < group->count; i++) {
        const struct division *it = &battle->divisions.at[group->members[i]];

        if (it->force != NONE && battle->forces.at[it->force].from_afar)
            return FAIL(context->error,
                        "%s is with another army, which has had its orders on the campaign's map",
                        it->name);
    }
    return true;
}

/* For `send`, `screen` and `absent`. */
bool act_mission(struct battle_context *context, const struct action *action)
{
    static const enum event_kind kinds[] = {[MISSION_MARCH] = EVENT_SENT,
                                            [MISSION_SCREEN] = EVENT_POSTED,
                                            [MISSION_ABSENT] = EVENT_KEPT_AWAY};
    struct battle *battle = context->battle;
    const struct marching_group *group = &action->mission.group;
    const bool alternative = action->mission.alternative;
    struct mission_option option = action->mission.option;

    if (!check_at_hand(context, group) ||
        (option.mission == MISSION_SCREEN && !check_screen(context, group)))
        return false;
    if (alternative && !setting_up(battle))
        return FAIL(context->error,
                    "alternatives are dealt before the battle, so weight= is for the set-up");
    option.force = alternative ? planned_force(battle, group) : NONE;
    if (option.force == NONE) {
        struct force *force = LIST_ADD(battle->forces);

        if (!force)
            return FAIL_MEMORY(context->error);
        *force = (struct force){.name = group->name,
                                .side = group->side,
                                .headquarters = group->headquarters,
                                .option = battle->mission_options.count,
                                .stage = setting_up(battle) ? FORCE_PLANNED : FORCE_LEAVING};
        option.force = battle->forces.count - 1;
    }
    emit_for_force(context, to_side(group->side), option.force,
                   (struct event){.kind = kinds[option.mission],
                                  .edge = option.entry.edge,
                                  .at = entry_point(battle->info.size, option.entry),
                                  .count = alternative ? option.weight : 0});
    for (int i = 0; i < group->count; i++)
        battle->divisions.at[group->members[i]].march_place = i;
    if (setting_up(battle) ? !take_off_at_setup(context, group, option.force)
                           : !order_off(context, group, option.force, &option))
        return false;

    struct mission_option *added = LIST_ADD(battle->mission_options);
    if (added)
        *added = option;
    return added || FAIL_MEMORY(context->error);
}

/* At set-up a force starts behind its own edge, unless the scenario puts it far off. */
static bool read_start(const struct battle_context *context, const struct arguments *arguments,
                       const struct marching_group *group, struct mission_option *option)
{
    const struct battle *battle = context->battle;
    const char *distance = option_value(arguments, "distance");
    const int leading = group->members[0];
    const struct point start =
        battle->divisions.at[leading].placed || !table_has_map(battle->info.table)
            ? rough_place(battle, leading)
            : entry_point(battle->info.size, option->entry);

    if (!distance) {
        measure_march(battle, group->side,
                      entry_nearest(battle->info.size, battle->sides.at[group->side].rear, start),
                      option);
        return true;
    }
    if (!setting_up(battle))
        return FAIL(context->error,
                    "in the battle the march is measured, so distance= is for the set-up");
    return length_parse(distance, battle->settings.measure, &option->distance, context->error);
}

bool parse_send(const struct battle_context *context, const struct arguments *arguments,
                struct action *action)
{
    const struct vocabulary entry_orders = {"order on entry", order_words.words + ORDER_PROBE, 2};
    const struct point size = context->battle->info.size;
    const char *goal = option_value(arguments, "to");
    struct marching_group *group = &action->mission.group;
    struct mission_option *option = &action->mission.option;
    int order = ORDER_MARCH - ORDER_PROBE;

    *option = (struct mission_option){.mission = MISSION_MARCH, .goal = {size.x / 2, size.y / 2}};
    if (!find_group(context, arguments->at[0], GROUP_TO_SEND, group) ||
        !find_entry(context, arguments, group->side, &option->entry) ||
        !read_start(context, arguments, group, option) ||
        (goal && !find_place(context, goal, &option->goal)) ||
        !option_word(arguments, "order", &entry_orders, &order, context->error))
        return false;
    option->order = (enum order)(ORDER_PROBE + order);
    return read_weight(context, arguments, &action->mission);
}

bool parse_screen(const struct battle_context *context, const struct arguments *arguments,
                  struct action *action)
{
    struct mission_order *mission = &action->mission;

    mission->option = (struct mission_option){.mission = MISSION_SCREEN};
    return find_group(context, arguments->at[0], GROUP_TO_SEND, &mission->group) &&
           find_entry(context, arguments, mission->group.side, &mission->option.entry) &&
           read_weight(context, arguments, mission);
}

bool parse_absent(const struct battle_context *context, const struct arguments *arguments,
                  struct action *action)
{
    struct mission_order *mission = &action->mission;

    if (!find_group(context, arguments->at[0], GROUP_TO_SEND, &mission->group))
        return false;
    mission->option =
        (struct mission_option){.mission = MISSION_ABSENT,
                                .entry.edge = context->battle->sides.at[mission->group.side].rear};
    return read_weight(context, arguments, mission);
}

bool parse_recall(const struct battle_context *context, const struct arguments *arguments,
                  struct action *action)
{
    return find_group(context, arguments->at[0], GROUP_TO_SEND, &action->mission.group);
}

bool act_recall(struct battle_context *context, const struct action *action)
{
    struct battle *battle = context->battle;
    const struct marching_group *group = &action->mission.group;
    int recalled = 0;

    if (!check_at_hand(context, group))
        return false;
    for (int i = 0; i < group->count; i++) {
        const int division = group->members[i];
        struct division *it = &battle->divisions.at[division];

        if (on_table(battle, division) || it->awaited)
            continue;
        it->force = NONE;
        it->awaited = !starts_on_table(battle, division);
        if (!it->awaited &&
            !(battle->info.zoned ? deploy_in_zone(context, division, NULL)
                                 : deploy_division(context, division, i, group->count)))
            return false;
        recalled++;
    }
    if (recalled == 0)
        return FAIL(context->error, "%s is on no card", group->name);
    tidy_side(battle, group->side);
    battle_emit(context, to_side(group->side), NONE, NONE,
                (struct event){.kind = EVENT_RECALLED, .who = group->name});
    return true;
}

static bool marches_only_elsewhere(const struct battle *battle, int wing, enum edge edge)
{
    bool elsewhere = false;

    EACH(i, battle->mission_options) {
        const struct mission_option *option = &battle->mission_options.at[i];

        if (option->mission != MISSION_MARCH ||
            battle->forces.at[option->force].headquarters != wing)
            continue;
        if (option->entry.edge == edge)
            return false;
        elsewhere = true;
    }
    return elsewhere;
}

bool parse_entry(const struct battle_context *context, const struct arguments *arguments,
                 struct action *action)
{
    const struct battle *battle = context->battle;

    if (!find_headquarters(context, arguments->at[0], &action->headquarters))
        return false;

    const struct headquarters *corps = &battle->headquarters.at[action->headquarters];
    if (!check_commands(context, corps->side, corps->name))
        return false;
    if (corps->parent == NONE || battle->headquarters.at[corps->parent].rank != RANK_WING)
        return FAIL(context->error, "%s is not a corps in a wing; give its entry point with send",
                    corps->name);
    return find_entry(context, arguments, corps->side, &action->entry);
}

bool act_entry(struct battle_context *context, const struct action *action)
{
    struct battle *battle = context->battle;
    struct headquarters *corps = &battle->headquarters.at[action->headquarters];

    corps->entry = action->entry;
    if (marches_only_elsewhere(battle, corps->parent, corps->entry.edge))
        return FAIL(context->error,
                    "the wing of %s is not coming by the %s edge, and a corps keeps to its wing's",
                    corps->name, edge_words.words[corps->entry.edge]);
    corps->has_entry = true;
    battle_emit(context, to_side(corps->side), NONE, NONE,
                (struct event){.kind = EVENT_ENTRY_SET,
                               .who = corps->name,
                               .edge = corps->entry.edge,
                               .at = entry_point(battle->info.size, corps->entry)});
    return true;
}
