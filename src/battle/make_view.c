/* Makes a view, by copying in only what the viewer may know. */

#include "battle/combat/fire_plan.h"
#include "battle/core/clock.h"
#include "battle/core/division.h"
#include "battle/core/places.h"
#include "battle/core/victory.h"
#include "battle/core/viewers.h"
#include "battle/move/movement.h"
#include "battle/move/orders.h"
#include "battle/move/spotting.h"
#include "battle/offboard/forces.h"
#include "battle/setup/dummy_blinds.h"
#include "battle/table/free_commands.h"
#include "battle/table/table.h"
#include "battle/turn.h"
#include "battle/view_maker.h"

#include <stdlib.h>
#include <string.h>

static struct seen_order view_add_order(const struct view_maker *maker, int division,
                                        enum slot slot)
{
    const struct battle *battle = maker->battle;
    const struct division_order *order = order_in_slot(battle, division, slot);
    struct seen_order seen = {.given = order->given,
                              .order = order->order,
                              .aim = order->aim,
                              .at = objective_place(battle, order),
                              .facing = order->facing,
                              .via_count = order->via_count};

    for (int i = 0; i < order->via_count; i++)
        seen.via[i] = order->via[i];
    if (order->aim == AIM_ENEMY)
        seen.target = name_for(battle, maker->actor.viewer, order->enemy);
    else if (order->aim == AIM_LANDMARK)
        seen.target = battle->landmarks.at[order->landmark].name;
    else if (order->aim == AIM_EDGE)
        seen.target = edge_words.words[order->edge];
    return seen;
}

static void view_add_orders(const struct view_maker *maker, int division,
                            struct seen_division *seen)
{
    const struct battle *battle = maker->battle;
    const struct division *it = &battle->divisions.at[division];

    seen->ours = true;
    seen->awaited = it->awaited;
    seen->commanded = (maker->actor.sides & BIT(it->side)) != 0;
    seen->headquarters = it->headquarters;
    seen->force = it->force;
    seen->written = view_add_order(maker, division, SLOT_WRITTEN);
    for (enum order order = 0; order < ORDER_COUNT; order++)
        seen->barred[order] = why_cannot_order(battle, division, order);
    seen->waits = why_order_waits(battle, division);
    if (it->whereabouts != ON_TABLE)
        return;
    seen->order = view_add_order(maker, division, SLOT_PRESENT);
    seen->queued = view_add_order(maker, division, SLOT_QUEUED);
    seen->change = change_facts_for(battle, division);
    seen->came_round = it->outflanked_pass != NONE;
    seen->station = it->station;
    seen->tactic = it->tactic;
    seen->reaction = it->reaction;
    seen->pinned = is_pinned(battle, division);
    seen->held_up = (it->barred || (seen->order.order == ORDER_ATTACK && it->stands_off)) &&
                    !seen->pinned && table_enemy_within(battle, division, any_enemy, 0) == NONE;
    seen->silent =
        battle->question.kind == QUESTION_FIRE ? why_guns_are_silent(battle, division) : NULL;
}

static bool view_add_roster(const struct view_maker *maker, int division,
                            struct seen_division *seen)
{
    const struct battle *battle = maker->battle;
    const struct division *it = &battle->divisions.at[division];
    struct view *view = maker->view;

    seen->known = true;
    seen->dummy = is_dummy(battle, division);
    seen->title = it->title;
    seen->leader = it->leader;
    seen->strength = strength_of(battle, division);
    seen->arm = main_arm(battle, division);
    seen->raised_as = arm_of(troops_of(battle, division));
    seen->morale = morale_of(battle, division);
    seen->formation = it->formation;
    seen->moved_lately = moved_lately(battle, division);
    seen->fired_lately = fired_lately(battle, division);
    seen->exhausted = is_exhausted(battle, division);
    seen->token.facing = battle->tokens.at[division].facing;
    seen->first_unit = view->units.count;
    seen->unit_count = it->unit_count;
    if (!list_resize(&view->units, sizeof *view->units.at, seen->first_unit + it->unit_count))
        return false;
    for (int i = 0; i < it->unit_count; i++)
        view->units.at[seen->first_unit + i] = battle->units.at[it->first_unit + i];
    return true;
}

static void view_add_declared(const struct battle *battle, int division, struct seen_division *seen)
{
    const struct division *it = &battle->divisions.at[division];

    seen->ground = it->ground;
    seen->move = move_of(battle, division);
    seen->driven = it->driven;
    seen->carried = it->carried;
    seen->reforms = it->reforms;
    seen->to_move = is_to_move(battle, division);
    seen->to_look = is_to_look(battle, division);
    for (enum motion motion = 0; motion < MOTION_COUNT; motion++)
        seen->sees[motion] = it->sees[motion];
}

static bool view_add_division(const struct view_maker *maker, int division)
{
    const struct battle *battle = maker->battle;
    const struct division *it = &battle->divisions.at[division];
    const struct token *token = &battle->tokens.at[division];
    struct seen_division *seen = LIST_ADD(maker->view->divisions);

    if (!seen)
        return false;
    maker->divisions[division] = maker->view->divisions.count - 1;
    seen->id = division_id(battle, maker->actor.viewer, division);
    seen->event_id =
        ours(maker, it->side) || it->label != NONE ? division_event_id(battle, division) : 0;
    seen->name = name_for(battle, maker->actor.viewer, division);
    seen->side = it->side;
    seen->whereabouts = it->whereabouts;
    seen->blind = token->on_table && !it->spotted;
    seen->doubt = token->on_table ? table_doubt(battle, division) : 0;
    seen->headquarters = seen->force = NONE;
    if (token->on_table)
        seen->token = (struct token){
            .on_table = true, .side = it->side, .at = token->at, .radius = token->radius};
    if (!table_has_map(battle->info.table))
        view_add_declared(battle, division, seen);
    if (ours(maker, it->side))
        view_add_orders(maker, division, seen);
    return !knows_roster(battle, maker->actor.viewer, division) ||
           view_add_roster(maker, division, seen);
}

/* Our own go in the order of the roster. The enemy's go by letter, which tells nothing. */
static bool view_add_divisions(const struct view_maker *maker, int side)
{
    const struct battle *battle = maker->battle;
    struct division_list listed;

    listed.count = 0;
    if (ours(maker, side)) {
        EACH(i, battle->divisions)
            if (battle->divisions.at[i].side == side)
                listed.at[listed.count++] = i;
    } else {
        list_by_label(battle, side, &listed);
    }
    EACH(i, listed)
        if (knows_of(battle, maker->actor.viewer, listed.at[i]) &&
            !view_add_division(maker, listed.at[i]))
            return false;
    return true;
}

static bool view_add_headquarters(const struct view_maker *maker, int index)
{
    const struct headquarters *it = &maker->battle->headquarters.at[index];
    struct seen_headquarters *seen = LIST_ADD(maker->view->headquarters);
    const bool own = ours(maker, it->side);

    if (!seen)
        return false;
    maker->headquarters[index] = maker->view->headquarters.count - 1;
    *seen =
        (struct seen_headquarters){.id = headquarters_id_for(maker->view->headquarters.count),
                                   .name = it->name,
                                   .title = own ? it->title : it->name,
                                   .rank = it->rank,
                                   .side = it->side,
                                   .parent = own ? seen_as(maker->headquarters, it->parent) : NONE,
                                   .rides_with = seen_as(maker->divisions, it->rides_with),
                                   .leader = it->leader,
                                   .ours = own};
    return true;
}

/* How things stand with a force whose plan is known. */
static void view_add_progress(const struct view_maker *maker, const struct force *force,
                              struct seen_force *seen)
{
    const bool tested = force->stage == FORCE_DELAYED || force->stage == FORCE_OFF_COURSE ||
                        force->stage == FORCE_LOST;

    if (tested && maker->battle->settings.secret_arrivals && maker->actor.viewer != VIEWER_OPEN) {
        seen->stage = FORCE_MARCHING;
        seen->overdue = true;
        seen->due = force->first_due;
        return;
    }
    seen->stage = force->stage;
    seen->due = force->due;
    if (force->stage != FORCE_LEAVING)
        seen->option.entry = force->entry;
}

static bool view_add_force(const struct view_maker *maker, int index)
{
    const struct battle *battle = maker->battle;
    const struct force *force = &battle->forces.at[index];
    const bool undecided =
        force->stage == FORCE_PLANNED || (force->hidden && maker->actor.viewer != VIEWER_OPEN);
    const struct figures figures = force_figures(battle, index);
    struct view *view = maker->view;
    const int first = view->forces.count;
    int weights = 0;

    EACH(i, battle->mission_options) {
        const struct mission_option *option = &battle->mission_options.at[i];

        if (undecided ? option->force != index : i != force->option)
            continue;

        struct seen_force *seen = LIST_ADD(view->forces);
        if (!seen)
            return false;
        *seen =
            (struct seen_force){.name = force->name,
                                .event_id = force_event_id(battle, index),
                                .side = force->side,
                                .option = *option,
                                .stage = FORCE_PLANNED,
                                .infantry = figures.infantry,
                                .cavalry = figures.cavalry,
                                .march = march_facts_for(battle, option),
                                .arrival = arrival_facts_for(battle, index, option->entry.edge)};
        seen->option.force = first;
        seen->due = arrival_time(battle->rules, &seen->march, NULL);
        if (!undecided)
            view_add_progress(maker, force, seen);
        weights += option->weight;
        maker->forces[index] = first;
    }
    for (int i = first; i < view->forces.count; i++) {
        view->forces.at[i].option_count = view->forces.count - first;
        view->forces.at[i].total_weight = weights;
    }
    return true;
}

static bool view_add_side(const struct view_maker *maker, int side)
{
    const struct battle *battle = maker->battle;
    const struct side *it = &battle->sides.at[side];
    struct seen_side *seen = &maker->view->sides[side];

    *seen = (struct seen_side){.name = it->name,
                               .briefing = "",
                               .rear = it->rear,
                               .ours = ours(maker, side),
                               .player_led = it->player_led,
                               .conduct = it->conduct};
    if (seen->ours) {
        seen->briefing = it->briefing ? it->briefing : "";
        seen->doctrine = it->doctrine;
        seen->profile = it->profile;
        seen->dummies_left = dummies_left(battle, side);
    }
    for (int edge = 0; edge < EDGE_COUNT && (!seen->ours || maker->actor.viewer == VIEWER_OPEN);
         edge++)
        seen->cards[edge] = battle->cards[side * EDGE_COUNT + edge];
    if (!view_add_divisions(maker, side))
        return false;
    EACH(i, battle->headquarters)
        if (battle->headquarters.at[i].side == side &&
            knows_commander(battle, maker->actor.viewer, i) && !view_add_headquarters(maker, i))
            return false;
    EACH(i, battle->forces)
        if (seen->ours && battle->forces.at[i].side == side &&
            battle->forces.at[i].stage != FORCE_DISSOLVED && !view_add_force(maker, i))
            return false;
    return true;
}

static void view_add_day(const struct battle *battle, enum viewer viewer, struct view *view)
{
    view->mode = MODE_BATTLE;
    view->viewer = viewer;
    view->rules = battle->rules;
    for (enum troops troops = 0; troops < TROOPS_COUNT; troops++)
        view->closed_to[troops] = kinds_closed_to(battle->rules, troops);
    view->info = battle->info;
    view->settings = battle->settings;
    for (int edge = 0; edge < EDGE_COUNT; edge++)
        view->country[edge] = battle->country[edge];
    view->home_side = home_side(battle, viewer);
    view->pass = battle->progress.pass;
    view->turn = turn_now(battle);
    view->clock = clock_now(battle);
    view->active = active_side(battle);
    view->phase = phase_now(battle);
    view->fog = fog_now(battle);
    view->gunfire = battle->progress.gunfire;
    view->over = battle->progress.stage == STAGE_OVER;
    view->winner = battle->progress.winner;
    view->ending = battle->progress.ending;
    view->score = score_for(battle, viewer);
    view->margin = battle_margin(battle);
    for (int side = 0; side < SIDES; side++)
        view->casualties[side] =
            view->over ? battle_casualties(battle, side) : (struct casualties){0};
    view->seed = viewer == VIEWER_OPEN ? game_dice_seed(&battle->progress.dice) : 0;
    view->headquarters.count = view->divisions.count = view->units.count = view->tokens.count = 0;
    view->forces.count = view->combatants.count = view->shots.count = 0;
    view->assault = (struct seen_assault){0};
    memset(view->reactions, 0, sizeof view->reactions);
}

static bool view_index_tokens(struct view *view)
{
    view->index = view->index ? view->index : malloc(sizeof *view->index);
    if (!view->index || !list_resize(&view->tokens, sizeof *view->tokens.at, view->divisions.count))
        return false;
    EACH(i, view->divisions)
        view->tokens.at[i] = view->divisions.at[i].token;
    token_index_build(view->index, view->info.size, view->tokens.at, view->tokens.count);
    return true;
}

static bool make_view(const struct battle *battle, struct actor actor, struct view *view,
                      struct error *error)
{
    const int count = battle->divisions.count + battle->headquarters.count + battle->forces.count;
    int *indexes = calloc((size_t)count, sizeof *indexes);

    if (!indexes)
        return FAIL_MEMORY(error);
    for (int i = 0; i < count; i++)
        indexes[i] = NONE;

    const struct view_maker maker = {battle,
                                     actor,
                                     view,
                                     indexes,
                                     indexes + battle->divisions.count,
                                     indexes + count - battle->forces.count};
    view_add_day(battle, actor.viewer, view);

    const bool made =
        list_copy(&view->landmarks, &battle->landmarks, sizeof(struct landmark)) &&
        list_copy(&view->features, &battle->features, sizeof(struct feature)) &&
        list_copy(&view->declared_pairs, &battle->declared_pairs, sizeof(struct declared_pair)) &&
        list_copy(&view->corners, &battle->corners, sizeof(struct point)) &&
        view_add_side(&maker, view->home_side) &&
        view_add_side(&maker, enemy_of(view->home_side)) && view_index_tokens(view) &&
        view_add_question(&maker);
    EACH(i, view->divisions) {
        struct seen_division *seen = &view->divisions.at[i];

        seen->headquarters = seen_as(maker.headquarters, seen->headquarters);
        seen->force = seen_as(maker.forces, seen->force);
    }
    EACH(i, view->declared_pairs) {
        view->declared_pairs.at[i].from = maker.divisions[view->declared_pairs.at[i].from];
        view->declared_pairs.at[i].to = maker.divisions[view->declared_pairs.at[i].to];
    }
    EACH(i, view->landmarks)
        view->landmarks.at[i].holder = place_holder(battle, actor.viewer, i);
    view->features.count = table_has_map(battle->info.table) ? view->features.count : 0;
    free(indexes);
    return made || FAIL_MEMORY(error);
}

bool battle_view(const struct battle *battle, struct actor actor, struct view *view,
                 struct error *error)
{
    struct battle indexed = *battle;
    struct token_index index;

    table_lend_index(&indexed, &index);
    return make_view(&indexed, actor, view, error);
}
