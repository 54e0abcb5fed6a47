#include "battle/combat/leaders.h"

#include "battle/combat/losses.h"
#include "battle/core/clock.h"
#include "battle/core/division.h"
#include "battle/core/events.h"
#include "battle/core/find_by_name.h"
#include "battle/core/viewers.h"

/* A leader on the table: a division's own, or a commander who rides with it. */
struct officer {
    struct leader *leader;
    const char *name;
    int division, headquarters;
};

static struct officer officer_of(const struct battle *battle, int division, int headquarters)
{
    if (headquarters == NONE)
        return (struct officer){&battle->divisions.at[division].leader,
                                battle->divisions.at[division].name, division, NONE};

    struct headquarters *it = &battle->headquarters.at[headquarters];
    return (struct officer){&it->leader, it->name, it->rides_with, headquarters};
}

/* A commander with no name has no figure. */
static bool is_present(const struct officer *officer)
{
    return !officer->leader->lost && (officer->headquarters == NONE || officer->leader->name[0]);
}

/* Steps a zeroed officer through all who are with the division. */
static bool next_officer(const struct battle *battle, int division, struct officer *officer)
{
    for (int next = officer->leader ? officer->headquarters + 1 : NONE;
         next < battle->headquarters.count; next++) {
        if (next != NONE && battle->headquarters.at[next].rides_with != division)
            continue;
        *officer = officer_of(battle, division, next);
        if (is_present(officer))
            return true;
    }
    return false;
}

int attached_rating(const struct battle *battle, const int *divisions, int count)
{
    const struct leader *best = NULL;

    for (int i = 0; i < count; i++)
        for (struct officer it = {0}; next_officer(battle, divisions[i], &it);)
            if (it.leader->attached && (!best || it.leader->rating > best->rating))
                best = it.leader;
    return best ? best->rating : 0;
}

void endanger_leaders(struct battle *battle, int division, enum hazard hazard)
{
    const enum hazard to_commanders =
        battle->rules->commanders_keep_back ? HAZARD_ROUT : HAZARD_ASSAULT;

    for (struct officer it = {0}; next_officer(battle, division, &it);)
        it.leader->at_risk |= it.headquarters == NONE || it.leader->attached
                                  ? hazard != HAZARD_ROUT
                                  : hazard == to_commanders;
}

static void emit_for_officer(struct battle_context *context, const struct officer *officer,
                             struct event event)
{
    const struct battle *battle = context->battle;

    event.who = officer->name;
    event.sides = BIT(battle->divisions.at[officer->division].side);
    battle_emit(context, to_onlookers(battle, officer->division), NONE, NONE, event);
}

static enum reason which_man(const struct leader *leader)
{
    if (!leader->name[0])
        return REASON_UNNAMED_LEADER;
    return leader->replaced == NONE ? REASON_HIMSELF : REASON_SUCCESSOR;
}

/* His death or capture, but not a wound, shakes all who served under him. */
static void lose_officer(struct battle_context *context, const struct officer *officer,
                         struct event event)
{
    struct battle *battle = context->battle;

    officer->leader->lost = true;
    officer->leader->at_risk = false;
    battle->divisions.at[officer->division].hurt_pass = battle->progress.pass;
    event.kind = EVENT_LEADER_LOST;
    event.reason = which_man(officer->leader);
    emit_for_officer(context, officer, event);
    EACH(i, battle->divisions) {
        struct division *it = &battle->divisions.at[i];

        if (event.fate == FATE_WOUNDED ||
            !(officer->headquarters == NONE ? i == officer->division
                                            : serves_under(battle, i, officer->headquarters)))
            continue;
        call_for_panic_test(battle, i, 1);
        it->lost_leader_rating = it->lost_leader_rating == 0
                                     ? officer->leader->rating
                                     : MAX(it->lost_leader_rating, officer->leader->rating);
    }
}

void capture_leaders(struct battle_context *context, int division)
{
    for (struct officer it = {0}; next_officer(context->battle, division, &it);)
        if (it.leader->attached)
            lose_officer(context, &it, (struct event){.fate = FATE_CAPTURED});
}

static bool test_officer(struct battle_context *context, const struct officer *officer, int nth)
{
    const struct battle *battle = context->battle;
    const struct pass_effects *this_pass = &battle->divisions.at[officer->division].this_pass;
    const struct risk_facts facts = {.bases_lost = this_pass->lost,
                                     .attached = officer->leader->attached,
                                     .sniped = this_pass->sniped,
                                     .in_cover = this_pass->sheltered};
    struct dice_request request = morale_request(battle, officer->division, nth);
    struct dice dice;
    const bool in_front = officer->headquarters == NONE || officer->leader->attached;
    const bool no_new_loss = in_front && this_pass->lost == this_pass->lost_and_rolled;

    if ((context->rules->risk_needs_loss && no_new_loss) ||
        !leader_is_at_risk(context->rules, &facts))
        return true;

    /* A breakthrough brings him to a second fight in the same phase, which must have its own die.
     */
    request.subject = key_mix(request.subject, (uint64_t)this_pass->move_left);
    request.whose = officer->name;
    battle_dice_begin(context, &request, &dice);

    const enum fate fate = roll_leader_risk(context->rules, &facts, &dice);
    dice_need_at_least(&dice, PURPOSE_LEADER_RISK,
                       MIN(context->rules->risk_wounded, context->rules->risk_killed));
    if (!battle_dice_end(context, &request, &dice))
        return false;

    const struct event event =
        with_dice(context, &dice,
                  (struct event){.kind = dice.source == DICE_TYPED ? EVENT_LEADER_SPARED
                                                                   : EVENT_LEADER_UNHURT,
                                 .reason = which_man(officer->leader),
                                 .fate = fate});
    if (fate == FATE_UNHURT)
        emit_for_officer(context, officer, event);
    else
        lose_officer(context, officer, event);
    return true;
}

static bool is_at_risk(const struct battle *battle, struct officer officer)
{
    return officer.leader->at_risk && is_present(&officer) && on_table(battle, officer.division) &&
           battle->divisions.at[officer.division].hurt_pass == battle->progress.pass;
}

static bool has_leader_at_risk(const struct battle *battle, int division)
{
    return is_at_risk(battle, officer_of(battle, division, NONE));
}

/* The first division with which any officer has yet to roll, or NONE. */
static int first_at_risk(const struct battle *battle)
{
    int first = first_token(battle, has_leader_at_risk);

    EACH(i, battle->headquarters) {
        const struct officer it = officer_of(battle, NONE, i);

        if (it.division != NONE && is_at_risk(battle, it) &&
            goes_before(battle, it.division, first))
            first = it.division;
    }
    return first;
}

bool test_leaders(struct battle_context *context)
{
    struct battle *battle = context->battle;

    for (int division = 0; (division = first_at_risk(battle)) != NONE;) {
        struct pass_effects *this_pass = &battle->divisions.at[division].this_pass;

        for (struct officer it = {0}; next_officer(battle, division, &it);) {
            if (it.leader->at_risk && !test_officer(context, &it, it.headquarters + 1))
                return false;
            it.leader->at_risk = false;
        }
        this_pass->lost_and_rolled = this_pass->lost;
    }

    /* Those who are left were with a division that has gone from the table. */
    EACH(i, battle->headquarters)
        battle->headquarters.at[i].leader.at_risk = false;
    return true;
}

void seat_commanders(struct battle *battle)
{
    battle->commanders_named = false;
    EACH(headquarters, battle->headquarters) {
        int *seat = &battle->headquarters.at[headquarters].rides_with;

        for (int i = 0; i < battle->divisions.count && (*seat == NONE || !on_table(battle, *seat));
             i++)
            if (serves_under(battle, i, headquarters) && !is_dummy(battle, i) &&
                (*seat == NONE || on_table(battle, i)))
                *seat = i;
    }
}

static void replace(struct battle_context *context, bit_set audience, struct leader *leader,
                    const char *name)
{
    if (!leader->lost)
        return;
    *leader = (struct leader){.name = leader->name, .replaced = context->battle->progress.pass};
    battle_emit(context, audience, NONE, NONE,
                (struct event){.kind = EVENT_LEADER_REPLACED,
                               .who = name,
                               .sides = BIT(active_side(context->battle))});
}

void replace_leaders(struct battle_context *context)
{
    struct battle *battle = context->battle;
    const int side = active_side(battle);

    EACH(i, battle->headquarters)
        if (battle->headquarters.at[i].side == side)
            replace(context, to_side(side), &battle->headquarters.at[i].leader,
                    battle->headquarters.at[i].name);
    EACH(i, battle->divisions)
        if (battle->divisions.at[i].side == side)
            replace(context, to_onlookers(battle, i), &battle->divisions.at[i].leader,
                    battle->divisions.at[i].name);
}

bool parse_ride(const struct battle_context *context, const struct arguments *arguments,
                struct action *action)
{
    if (!find_headquarters(context, arguments->at[0], &action->headquarters))
        return false;

    const struct headquarters *it = &context->battle->headquarters.at[action->headquarters];
    return check_commands(context, it->side, it->name) &&
           find_division(context, arguments->at[1], &action->division);
}

bool act_ride(struct battle_context *context, const struct action *action)
{
    struct battle *battle = context->battle;
    const int headquarters = action->headquarters;
    const int division = action->division;
    struct headquarters *it = &battle->headquarters.at[headquarters];
    const char *name = name_for(battle, context->actor.viewer, division);
    if (battle->divisions.at[division].side == it->side && is_dummy(battle, division))
        return FAIL(context->error, "%s cannot ride with a dummy", it->name);
    if (!serves_under(battle, division, headquarters))
        return FAIL(context->error, "%s does not serve under %s", name, it->name);
    if (!setting_up(battle) &&
        (battle->progress.stage != STAGE_ORDERS || active_side(battle) != it->side))
        return FAIL(context->error,
                    "a commander moves only when his side changes orders, at the end of its pass");
    if (!setting_up(battle) && !on_table(battle, division))
        return FAIL(context->error, "%s is not on the table", name);
    battle->commanders_named &=
        knows_commander(battle, (enum viewer)enemy_of(it->side), headquarters);
    it->rides_with = division;
    battle_emit(context, to_side(it->side), NONE, division,
                (struct event){.kind = EVENT_RIDES, .who = it->name});
    return true;
}

static bool find_officer(const struct battle_context *context, const char *typed,
                         struct action *action)
{
    const struct battle *battle = context->battle;
    struct formation_ref found;

    if (!find_formation(context, typed, RANK_ARMY, &found))
        return false;

    const struct officer officer = officer_of(battle, found.division, found.headquarters);
    action->division = officer.division;
    action->headquarters = officer.headquarters;
    if (officer.division == NONE || !on_table(battle, officer.division) ||
        !knows_roster(battle, context->actor.viewer, officer.division))
        return FAIL(context->error, "that leader has no figure on the table");
    return !officer.leader->lost || FAIL(context->error, "%s has fallen already", officer.name);
}

bool parse_fallen(const struct battle_context *context, const struct arguments *arguments,
                  struct action *action)
{
    const struct vocabulary fates = {"fate", fate_words.words + FATE_WOUNDED,
                                     FATE_FALLEN - FATE_WOUNDED};
    const int word =
        arguments->count > 1 ? word_find(&fates, arguments->at[1], context->error) : fates.count;

    action->fate = (enum fate)(FATE_WOUNDED + word);
    return word != NONE && find_officer(context, arguments->at[0], action);
}

bool act_fallen(struct battle_context *context, const struct action *action)
{
    const struct officer officer =
        officer_of(context->battle, action->division, action->headquarters);

    lose_officer(context, &officer, (struct event){.fate = action->fate});
    return true;
}

bool parse_attach(const struct battle_context *context, const struct arguments *arguments,
                  struct action *action)
{
    const struct battle *battle = context->battle;
    const int attached = word_find(&no_yes_words, arguments->at[1], context->error);

    action->attached = attached > 0;
    return attached != NONE && find_officer(context, arguments->at[0], action) &&
           check_commands(context, battle->divisions.at[action->division].side,
                          officer_of(battle, action->division, action->headquarters).name);
}

bool act_attach(struct battle_context *context, const struct action *action)
{
    const struct battle *battle = context->battle;
    const struct officer officer = officer_of(battle, action->division, action->headquarters);
    const bool attached = action->attached;

    if (battle->progress.rolling && battle->progress.stage >= STAGE_FIRE)
        return FAIL(context->error, "the dice are rolling; undo to move a leader");
    if (officer.headquarters != NONE && !officer.leader->name[0])
        return FAIL(context->error, "%s has no named commander to attach", officer.name);
    officer.leader->attached = attached;

    const bool general = officer.headquarters != NONE &&
                         battle->headquarters.at[officer.headquarters].rank == RANK_ARMY;
    const enum reason to_front = general ? REASON_GENERAL_ATTACHED : REASON_ATTACHED;
    emit_for_officer(context, &officer,
                     (struct event){.kind = EVENT_ATTACHED,
                                    .reason = attached ? to_front : REASON_DETACHED,
                                    .count = points_for_general(context->rules,
                                                                context->rules->general_points)});
    return true;
}
