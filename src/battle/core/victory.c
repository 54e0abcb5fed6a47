#include "battle/core/victory.h"

#include "battle/core/clock.h"
#include "battle/core/division.h"
#include "battle/core/events.h"
#include "battle/core/find_by_name.h"
#include "battle/core/places.h"
#include "battle/core/viewers.h"
#include "vedette/view/facts.h"

static bool has_lost_general(const struct battle *battle, int side)
{
    EACH(i, battle->headquarters) {
        const struct headquarters *it = &battle->headquarters.at[i];

        if (it->side == side && it->rank == RANK_ARMY)
            return is_a_casualty(&it->leader);
    }
    return false;
}

static int points_against(const struct rules *rules, const struct unit *unit)
{
    const int value = value_of(rules, unit);

    if (!in_the_battle(unit))
        return value;
    return unit->morale >= MORALE_SHAKEN ? points_for_wavering(rules, value) : 0;
}

static void score_ground(const struct battle *battle, enum viewer viewer, struct score *score)
{
    EACH(i, battle->landmarks) {
        const struct landmark *place = &battle->landmarks.at[i];
        const int holder = place_holder(battle, viewer, i);

        if (holder == NONE)
            continue;
        score->markers[holder] += place->is_marker;
        score->for_places[holder] += place->points;
    }
    EACH(side, battle->sides) {
        score->handicap[side] = battle->sides.at[side].handicap;
        score->markers[side] += score->handicap[side].markers;
        score->points[side] += score->for_places[side] + score->handicap[side].points;
    }
}

struct score score_for(const struct battle *battle, enum viewer viewer)
{
    const struct rules *rules = battle->rules;
    struct courage_facts armies[SIDES] = {0};
    struct score score = {0};

    EACH(i, battle->divisions) {
        const int side = battle->divisions.at[i].side;

        if (!knows_roster(battle, viewer, i))
            continue;
        EACH_UNIT(unit, battle, i) {
            const int points = points_against(rules, unit);

            score.points[enemy_of(side)] += points;
            score.for_wavering[enemy_of(side)] += in_the_battle(unit) ? points : 0;
            armies[side].start += unit->kind.troops == TROOPS_LINE;
            armies[side].line += unit->kind.troops == TROOPS_LINE && in_the_battle(unit);
        }
    }
    for (int side = 0; side < SIDES; side++) {
        armies[side].general = !has_lost_general(battle, side);
        score.points[enemy_of(side)] +=
            armies[side].general ? 0 : points_for_general(rules, rules->general_points);
        score.courage_lost[side] = armies[side].start - armies[side].line +
                                   (armies[side].general ? 0 : rules->general_courage);
        if (knows_side(viewer, side))
            score.courage[side] = army_courage(rules, &armies[side]);
    }
    score_ground(battle, viewer, &score);
    return score;
}

static void end_battle(struct battle_context *context, enum ending ending, int winner)
{
    static const enum reason causes[] = {[ENDING_DUSK] = REASON_DUSK,
                                         [ENDING_CONCEDED] = REASON_CONCEDED,
                                         [ENDING_BROKEN] = REASON_BROKEN,
                                         [ENDING_SWEPT_AWAY] = REASON_SWEPT_AWAY,
                                         [ENDING_BOTH_BEATEN] = REASON_BOTH_BEATEN};
    struct battle *battle = context->battle;
    const bool one_sided = ending != ENDING_DUSK && ending != ENDING_BOTH_BEATEN;

    battle->progress.winner = winner;
    battle->progress.ending = ending;
    go_to(battle, STAGE_OVER);
    battle_emit(context, TO_ALL, NONE, NONE,
                (struct event){
                    .kind = one_sided ? EVENT_BEATEN : (winner == NONE ? EVENT_DRAWN : EVENT_WON),
                    .reason = causes[ending],
                    .sides = winner == NONE ? 0 : BIT(winner),
                    .who = winner == NONE ? NULL : battle->sides.at[winner].name,
                    .whom = winner == NONE ? NULL : battle->sides.at[enemy_of(winner)].name});
}

static int higher(const int scores[SIDES])
{
    return scores[0] == scores[1] ? NONE : scores[1] > scores[0];
}

/* Who would win if the day ended now. */
static int side_ahead(const struct battle *battle)
{
    const struct score score = score_for(battle, VIEWER_OPEN);
    const int by_markers =
        battle->info.victory == VICTORY_OBJECTIVES ? higher(score.markers) : NONE;

    return by_markers != NONE ? by_markers : higher(score.points);
}

static void judge(struct battle_context *context, enum ending ending)
{
    end_battle(context, ending, side_ahead(context->battle));
}

static enum margin margin_by_score(const struct battle *battle, int winner)
{
    const struct rules *rules = battle->rules;
    const struct score score = score_for(battle, VIEWER_OPEN);
    const int loser = enemy_of(winner);
    const int markers = score.markers[winner] - score.markers[loser];
    int64_t army = 0;

    if (battle->info.victory == VICTORY_OBJECTIVES && markers > 0)
        return (enum margin)range_table_value(&rules->margin_by_markers, markers);
    EACH(i, battle->divisions)
        EACH_UNIT(unit, battle, i)
            army += battle->divisions.at[i].side == loser ? value_of(rules, unit) : 0;

    const int64_t lead = MAX(score.points[winner] - score.points[loser], 0);
    return (enum margin)range_table_value(&rules->margin_by_points,
                                          (int)MIN(lead * 100 / MAX(army, 1), 100));
}

/* To drive an army from the field is a clear victory at the least. */
enum margin battle_margin(const struct battle *battle)
{
    const struct battle_progress *end = &battle->progress;
    const bool driven = end->ending != ENDING_DUSK && end->ending != ENDING_BOTH_BEATEN;

    if (end->stage != STAGE_OVER || end->winner == NONE)
        return MARGIN_NONE;
    return MAX(margin_by_score(battle, end->winner), driven ? MARGIN_CLEAR : MARGIN_MARGINAL);
}

struct score battle_score(const struct battle *battle)
{
    return score_for(battle, VIEWER_OPEN);
}

static void end_if_beaten(struct battle_context *context, enum ending ending,
                          const bool beaten[SIDES])
{
    if (beaten[0] && beaten[1])
        judge(context, ENDING_BOTH_BEATEN);
    else if (beaten[0] || beaten[1])
        end_battle(context, ending, beaten[0]);
}

static bool is_on_its_way(const struct battle *battle, const struct division *it)
{
    const enum force_stage stage =
        it->force == NONE ? FORCE_DISSOLVED : battle->forces.at[it->force].stage;

    return it->whereabouts == OFF_TABLE && (it->awaited || stage <= FORCE_ENTERING);
}

void check_for_survivors(struct battle_context *context)
{
    const struct battle *battle = context->battle;
    bool gone[SIDES] = {true, true};

    for (int i = 0; i < battle->divisions.count && (gone[0] || gone[1]); i++)
        if (gone[battle->divisions.at[i].side] && !is_dummy(battle, i) &&
            (on_table(battle, i) || is_on_its_way(battle, &battle->divisions.at[i])))
            gone[battle->divisions.at[i].side] = false;
    end_if_beaten(context, ENDING_SWEPT_AWAY, gone);
}

bool check_courage(struct battle_context *context)
{
    if (context->battle->info.victory == VICTORY_EAGLES) {
        const struct score score = score_for(context->battle, VIEWER_OPEN);

        end_if_beaten(context, ENDING_BROKEN,
                      (bool[]){score.courage[0].broken, score.courage[1].broken});
    }
    return true;
}

struct toll battle_toll(const struct battle *battle, int side)
{
    struct toll toll = {0};

    EACH(i, battle->divisions)
        if (battle->divisions.at[i].side == side) {
            const struct strength strength = strength_of(battle, i);

            toll.full += strength.full;
            toll.lost += strength.full - strength.infantry - strength.cavalry;
        }
    return toll;
}

struct casualties battle_casualties(const struct battle *battle, int side)
{
    const int men = men_a_base(battle->rules, &battle->info);
    struct casualties casualties = {0};
    int cavalry[SIDES] = {0};

    EACH(i, battle->divisions) {
        const struct strength strength = strength_of(battle, i);
        const int lost = strength.full - strength.infantry - strength.cavalry;

        if (battle->divisions.at[i].whereabouts == OFF_TABLE && lost == 0)
            continue;
        cavalry[battle->divisions.at[i].side] += strength.cavalry;
        if (battle->divisions.at[i].side == side) {
            casualties.engaged += (int64_t)strength.full * men;
            casualties.lost += (int64_t)lost * men;
        }
    }
    casualties.lost -=
        casualties.lost / recovery_share(battle->rules, battle->progress.winner == enemy_of(side),
                                         cavalry[side], cavalry[enemy_of(side)]);
    return casualties;
}

static bool would_concede(const struct battle *battle, int side)
{
    const struct toll toll = battle_toll(battle, side);

    if (battle->sides.at[side].player_led || toll.lost == 0 ||
        toll.lost * 100 < toll.full * battle->rules->concede_percent)
        return false;
    return battle->rules->concede_by_verdict ? side_ahead(battle) == enemy_of(side)
                                             : toll.lost > battle_toll(battle, enemy_of(side)).lost;
}

bool check_resolve(struct battle_context *context)
{
    const struct battle *battle = context->battle;

    take_places(context);
    if (battle->info.victory != VICTORY_EAGLES && battle->progress.pass % SIDES != 0)
        end_if_beaten(context, ENDING_CONCEDED,
                      (bool[]){would_concede(battle, 0), would_concede(battle, 1)});
    return true;
}

/* Only the real table can say who holds a place that is in doubt. */
bool give_verdict(struct battle_context *context)
{
    enum choice choice = CHOICE_CONTINUE;

    if ((has_places_to_claim(context->battle) ||
         context->battle->question.kind == QUESTION_CLAIMS) &&
        !battle_ask(context, question_for(QUESTION_CLAIMS, NONE, CHOICE_CONTINUE), &choice))
        return false;
    judge(context, ENDING_DUSK);
    return true;
}

bool act_concede(struct battle_context *context, const struct action *action)
{
    const struct battle *battle = context->battle;
    int side = active_side(battle);

    if (context->actor.sides == BIT(enemy_of(side)))
        side = enemy_of(side);
    if (action->side != NONE)
        side = action->side;
    if (context->actor.sides && !check_commands(context, side, battle->sides.at[side].name))
        return false;
    end_battle(context, ENDING_CONCEDED, enemy_of(side));
    return true;
}

bool state_handicap(struct battle_context *context, const struct arguments *arguments)
{
    struct handicap handicap = {0};
    int side = NONE;

    if (context->battle->sides.count == 0)
        return FAIL(context->error, "name the side before its handicap");
    if (!find_side(context, arguments->at[0], &side) ||
        !number_parse(arguments->at[1], 0, MOST_WORTH, &handicap.points, context->error) ||
        !option_number(arguments, "markers", 0, MOST_LANDMARKS, &handicap.markers, context->error))
        return false;
    context->battle->sides.at[side].handicap = handicap;
    emit_for_side(context, TO_ALL, side,
                  (struct event){.kind = EVENT_HANDICAP,
                                 .count = handicap.points,
                                 .other_count = handicap.markers});
    return true;
}
