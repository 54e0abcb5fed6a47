#include "battle/table/free_commands.h"

#include "battle/combat/fire_plan.h"
#include "battle/combat/leaders.h"
#include "battle/combat/losses.h"
#include "battle/core/clock.h"
#include "battle/core/division.h"
#include "battle/core/events.h"
#include "battle/core/find_by_name.h"
#include "battle/core/places.h"
#include "battle/core/viewers.h"
#include "battle/move/movement.h"
#include "battle/move/orders.h"
#include "battle/move/spotting.h"
#include "battle/offboard/forces.h"
#include "battle/table/table.h"

#include <string.h>

static bool is_blind(const struct battle *battle, int division)
{
    return !battle->divisions.at[division].spotted;
}

static bool has_blinds(const struct battle *battle, int side)
{
    EACH(i, battle->divisions)
        if (on_table(battle, i) && battle->divisions.at[i].side == side && is_blind(battle, i))
            return true;
    return false;
}

bool is_to_move(const struct battle *battle, int division)
{
    const struct division *it = &battle->divisions.at[division];
    const enum order order = order_of(battle, division);
    const bool in_every_pass =
        battle->progress.in_contact && (order == ORDER_PROBE || order == ORDER_ENGAGE);

    if (!on_table(battle, division) || !order_is_arrow(order) || it->arrived || it->spent ||
        (it->side != active_side(battle) && !in_every_pass))
        return false;
    if (order == ORDER_PROBE ? it->this_pass.has_probed : battle->progress.stage == STAGE_PROBE)
        return false;
    return !hangs_back(battle, division) &&
           table_enemy_within(battle, division, any_enemy, 0) == NONE;
}

static void note_move(struct battle *battle, int division)
{
    struct division *it = &battle->divisions.at[division];

    it->moved_pass = battle->progress.pass;
    it->reforms = false;
    if (morale_of(battle, division) == MORALE_FORMED || it->formation == FORMATION_SQUARE)
        it->formation = it->wanted_formation;
}

static void mark_moved_shots(struct battle *battle)
{
    EACH(i, battle->declared_pairs) {
        struct declared_pair *it = &battle->declared_pairs.at[i];

        it->moved |= !it->touching && (is_to_move(battle, it->from) || is_to_move(battle, it->to));
    }
}

static bool ask_about_moves(struct battle_context *context, enum question_kind kind)
{
    struct battle *battle = context->battle;
    enum choice choice = CHOICE_CONTINUE;

    /* A shot that is declared while the question stands was measured after the move. */
    if (battle->question.kind != kind)
        mark_moved_shots(battle);
    if (!battle_ask(context, question_for(kind, NONE, CHOICE_CONTINUE), &choice))
        return false;
    EACH(i, battle->divisions)
        if (is_to_move(battle, i)) {
            note_move(battle, i);
            battle->divisions.at[i].this_pass.has_probed = true;
        }
    start_gathered_forces(context);
    seat_commanders(battle);
    return true;
}

/* Probes move before the spotting. With nothing left to spot, they are listed with the rest. */
bool ask_for_probes(struct battle_context *context)
{
    const struct battle *battle = context->battle;
    const bool due =
        first_token(battle, is_blind) != NONE && first_token(battle, is_to_move) != NONE;

    return (!due && battle->question.kind != QUESTION_PROBES) ||
           ask_about_moves(context, QUESTION_PROBES);
}

bool is_to_look(const struct battle *battle, int division)
{
    const int side = battle->divisions.at[division].side;

    return on_table(battle, division) && has_blinds(battle, enemy_of(side)) &&
           (battle->progress.in_contact || side != active_side(battle));
}

static void roll_to_see(struct battle_context *context, int division)
{
    struct battle *battle = context->battle;
    struct division *it = &battle->divisions.at[division];
    struct dice dice;

    dice_keyed(&dice, battle_dice_key(battle, it->side, token_subject(battle, division, 0)));
    for (enum motion motion = 0; motion < MOTION_COUNT; motion++) {
        const struct spot_facts facts = {.order = order_of(battle, division),
                                         .target = motion,
                                         .in_fog = fog_now(battle) != NULL,
                                         .weather = battle->info.weather,
                                         .scale = scaled(battle, 1)};

        it->sees[motion] = roll_spot(context->rules, &facts, &dice).range;
        DICE_READ(&dice, "for a %s blind", motion_words.words[motion]);
    }
    battle_emit(context, to_owner(battle, division), division, NONE,
                with_dice(context, &dice,
                          (struct event){.kind = EVENT_LOOKS,
                                         .distance = it->sees[TARGET_MOVING],
                                         .range = it->sees[TARGET_STATIONARY]}));
}

/* A player who throws his own spotting dice is told what to throw instead. */
static void roll_for_lookers(struct battle_context *context)
{
    struct battle *battle = context->battle;

    EACH(i, battle->divisions) {
        struct division *it = &battle->divisions.at[i];

        if (it->done || !is_to_look(battle, i))
            continue;
        it->done = true;
        it->sees[TARGET_MOVING] = it->sees[TARGET_STATIONARY] = 0;
        if (!(battle->settings.own_dice & BIT(DICE_SPOTTING)))
            roll_to_see(context, i);
    }
}

/* Spotting is asked about with the moves, so this only keeps up a question that stands already. */
bool ask_for_sightings(struct battle_context *context)
{
    enum choice choice = CHOICE_CONTINUE;

    return context->battle->question.kind != QUESTION_SIGHTINGS ||
           first_token(context->battle, is_to_look) == NONE ||
           battle_ask(context, question_for(QUESTION_SIGHTINGS, NONE, CHOICE_CONTINUE), &choice);
}

/* One question covers the moves and the spotting. With nothing to move, it is about spotting. */
bool ask_for_moves(struct battle_context *context)
{
    const struct battle *battle = context->battle;
    enum choice choice = CHOICE_CONTINUE;

    roll_for_lookers(context);
    if (battle->progress.in_contact || first_token(battle, is_to_move) != NONE ||
        battle->question.kind == QUESTION_MOVES)
        return ask_about_moves(context, QUESTION_MOVES);
    return first_token(battle, is_to_look) == NONE ||
           battle_ask(context, question_for(QUESTION_SIGHTINGS, NONE, CHOICE_CONTINUE), &choice);
}

bool ask_for_ranges(struct battle_context *context)
{
    struct battle *battle = context->battle;

    for (int i = 0; i < battle->declared_pairs.count;) {
        struct declared_pair *it = &battle->declared_pairs.at[i];
        struct question question = question_for(QUESTION_RANGE, NONE, CHOICE_CONTINUE);
        enum choice choice = CHOICE_CONTINUE;

        question.division = it->from;
        question.other = it->to;
        if (it->moved && !battle_ask(context, question, &choice))
            return false;
        it->moved = false;
        if (choice == CHOICE_SILENT)
            memmove(it, it + 1, (size_t)(--battle->declared_pairs.count - i) * sizeof *it);
        else
            i++;
    }
    return true;
}

/* A division has one shot, and two have one contact between them. */
static bool relate(struct battle_context *context, struct declared_pair pair)
{
    struct battle *battle = context->battle;
    int kept = 0;

    EACH(i, battle->declared_pairs) {
        const struct declared_pair *old = &battle->declared_pairs.at[i];
        const bool same_pair = (old->from == pair.from && old->to == pair.to) ||
                               (old->from == pair.to && old->to == pair.from);

        if (!(pair.touching ? same_pair : old->from == pair.from && !old->touching))
            battle->declared_pairs.at[kept++] = *old;
    }
    if (!list_resize(&battle->declared_pairs, sizeof pair, kept + 1))
        return FAIL_MEMORY(context->error);
    battle->declared_pairs.at[kept] = pair;
    return true;
}

bool set_table_free(struct battle_context *context)
{
    struct battle *battle = context->battle;

    if (!context->actor.scenario && battle_player_viewer(battle) != VIEWER_BOTH)
        return FAIL(context->error,
                    "Vedette needs a tracked or a sketched table in order to lead a side");
    if (!context->actor.scenario &&
        (battle->progress.rolling || battle->progress.stage <= STAGE_DEPLOY))
        return FAIL(context->error, "finish %s first",
                    battle->progress.rolling ? "these rolls" : "deploying");
    EACH(i, battle->divisions) {
        const bit_set under = table_ground_at(battle, table_place(battle, i)) &
                              (WOODS | BUILDINGS | BIT(TERRAIN_HILL) | BIT(TERRAIN_VILLAGE));

        if (!table_has_map(battle->info.table) || context->actor.scenario)
            break;
        battle->divisions.at[i].ground = under ? first_kind(under) : TERRAIN_OPEN;
        battle->divisions.at[i].reaction = (struct reaction){0};
        EACH(other, battle->divisions)
            if (table_touching(battle, i, other) &&
                table_measure(battle, i, other).face >= table_measure(battle, other, i).face &&
                !relate(context,
                        (struct declared_pair){.from = i,
                                               .to = other,
                                               .touching = true,
                                               .face = table_measure(battle, i, other).face}))
                return false;
    }
    EACH(i, battle->landmarks)
        battle->landmarks.at[i].holder = context->actor.scenario
                                             ? battle->landmarks.at[i].holder
                                             : place_holder(battle, VIEWER_OPEN, i);
    EACH(i, battle->tokens)
        battle->tokens.at[i].at = (struct point){0, 0};
    battle->corrections.count = 0;
    battle->info.table = TABLE_FREE;
    return true;
}

static bool read_pair(const struct battle_context *context, const struct arguments *arguments,
                      int face_at, struct declared_pair *pair)
{
    const int face = arguments->count > face_at
                         ? word_find(&face_words, arguments->at[face_at], context->error)
                         : FACE_FRONT;

    if (face == NONE || !find_token(context, arguments->at[0], &pair->from) ||
        !find_token(context, arguments->at[1], &pair->to))
        return false;
    pair->face = (enum face)face;
    return true;
}

static bool check_pair(const struct battle_context *context, const struct declared_pair *pair)
{
    if (context->battle->progress.rolling)
        return FAIL(context->error, "the dice are rolling; declare it when they are done");
    return any_enemy(context->battle, pair->from, pair->to) ||
           FAIL(context->error, "those two are on one side");
}

bool parse_contact(const struct battle_context *context, const struct arguments *arguments,
                   struct action *action)
{
    action->pair = (struct declared_pair){.touching = true};
    return read_pair(context, arguments, 2, &action->pair);
}

/* For a contact, or a charge. */
bool act_contact(struct battle_context *context, const struct action *action)
{
    struct battle *battle = context->battle;
    const struct declared_pair contact = action->pair;
    const bool charging = action->verb == VERB_CHARGE;

    if (!check_pair(context, &contact))
        return false;

    struct division *it = &battle->divisions.at[contact.from];
    const enum order order = order_of(battle, contact.from);
    if (order > ORDER_PROBE)
        return FAIL(context->error,
                    "%s is on %s, and does not close; name first the one that has moved in",
                    it->name, order_name(order));
    if (charging && (order != ORDER_ATTACK || it->side != active_side(battle)))
        return FAIL(context->error, "only an Attack charges, and in its own side's pass");
    if (is_to_move(battle, contact.from))
        note_move(battle, contact.from);
    if (charging && it->formation != FORMATION_COLUMN)
        return FAIL(context->error, "%s is not in column, and cannot charge", it->name);
    it->charged = charging;
    it->tactic = TACTIC_CLOSE;
    it->target.enemy = contact.to;
    if (!relate(context, contact))
        return false;
    battle_emit(
        context, TO_ALL, contact.from, contact.to,
        (struct event){.kind = charging ? EVENT_CHARGED : EVENT_TOUCHED, .face = contact.face});
    reveal_contacts(context, contact.from);
    return true;
}

bool parse_shoot(const struct battle_context *context, const struct arguments *arguments,
                 struct action *action)
{
    action->pair = (struct declared_pair){0};
    return read_pair(context, arguments, 3, &action->pair) &&
           length_parse(arguments->at[2], context->battle->settings.measure, &action->pair.range,
                        context->error);
}

bool act_shoot(struct battle_context *context, const struct action *action)
{
    struct battle *battle = context->battle;
    const struct declared_pair shot = action->pair;

    if (!check_pair(context, &shot) || !relate(context, shot) ||
        !check_shot(context, shot.from, shot.to))
        return false;
    battle->divisions.at[shot.from].target =
        (struct chosen_target){.enemy = shot.to, .feature = NONE};
    battle_emit(context, TO_ALL, shot.from, shot.to, (struct event){.kind = EVENT_AIMS});
    return true;
}

bool act_part(struct battle_context *context, const struct action *action)
{
    const int before = context->battle->declared_pairs.count;
    const int division = action->division;

    table_part(context->battle, division);
    battle_emit(context, TO_ALL, division, NONE, (struct event){.kind = EVENT_PARTED});
    return context->battle->declared_pairs.count < before ||
           FAIL(context->error, "%s is in no contact and no shot",
                context->battle->divisions.at[division].name);
}

bool act_halt(struct battle_context *context, const struct action *action)
{
    struct battle *battle = context->battle;
    const int division = action->division;

    struct division *it = &battle->divisions.at[division];
    const struct division_order *order = order_in_slot(battle, division, SLOT_PRESENT);
    if (!order_is_arrow(order->order) || it->arrived)
        return FAIL(context->error, "%s is not moving", it->name);
    if (is_to_move(battle, division))
        note_move(battle, division);
    if (order->aim == AIM_EDGE) {
        march_off(context, division);
        return true;
    }
    it->arrived = true;
    it->spent = order->order == ORDER_ATTACK;
    end_order(context, division, REASON_GONE_AS_FAR);
    return true;
}

bool parse_ground(const struct battle_context *context, const struct arguments *arguments,
                  struct action *action)
{
    const int kind = word_find(&terrain_words, arguments->at[1], context->error);

    action->ground = (enum terrain_kind)MAX(kind, 0);
    return kind != NONE && find_token(context, arguments->at[0], &action->division);
}

bool act_ground(struct battle_context *context, const struct action *action)
{
    const enum terrain_kind kind = action->ground;
    const int division = action->division;

    if ((BIT(kind) & (WOODS | BUILDINGS)) &&
        !is_open_to(context->rules, kind, troops_of(context->battle, division)))
        return FAIL(context->error, "the %s is closed to %s", terrain_words.words[kind],
                    context->battle->divisions.at[division].name);
    context->battle->divisions.at[division].ground = kind;
    battle_emit(context, TO_ALL, division, NONE,
                (struct event){.kind = EVENT_GROUND, .terrain = kind});
    return true;
}

bool act_gone(struct battle_context *context, const struct action *action)
{
    const int division = action->division;

    put_out_of_battle(context, division, REASON_ROUTED_OFF);
    return true;
}

bool act_near(struct battle_context *context, const struct action *action)
{
    struct battle *battle = context->battle;
    const int panicked = battle->question.division;
    const int division = action->division;

    if (battle->question.kind != QUESTION_NEIGHBOURS || panicked == NONE)
        return FAIL(context->error, "no division has just panicked");
    if (any_enemy(battle, panicked, division) || battle->divisions.at[division].done)
        return FAIL(context->error, "%s is no friend of it, or has tested already",
                    battle->divisions.at[division].name);
    call_for_panic_test(battle, division, battle->divisions.at[panicked].panic_level);
    battle_emit(context, TO_ALL, division, panicked, (struct event){.kind = EVENT_NEIGHBOUR});
    return true;
}
