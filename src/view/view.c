#include "vedette/view/view.h"

#include "vedette/view/generator_options.h"

#include <stdlib.h>
#include <string.h>

const struct vocabulary general_words =
    ENUM_VOCABULARY("general", GENERAL_COUNT, "standard", "marshal", "idle", "random", "rush",
                    "mass", "hunt", "dig");
const struct vocabulary enemy_words = VOCABULARY("enemy", "marshal", "standard");
const struct vocabulary battle_plan_words = ENUM_VOCABULARY(
    "plan", PLAN_COUNT, "none", "left", "right", "centre", "outflank", "counter", "hold");
const struct vocabulary ending_words = ENUM_VOCABULARY(
    "ending", ENDING_COUNT, "none", "dusk", "conceded", "broken", "swept-away", "both-beaten");
const struct vocabulary landscape_words =
    ENUM_VOCABULARY("landscape", LANDSCAPE_COUNT, "farmland", "river", "hills", "winter", "bare");
const struct vocabulary density_words =
    ENUM_VOCABULARY("density", DENSITY_COUNT, "sparse", "middling", "dense");
const struct vocabulary phase_words = ENUM_VOCABULARY(
    "phase", PHASE_COUNT, "Set-up", "Leadership", "Probe", "March", "Engage", "Reaction", "Attack",
    "Fire", "Close combat", "Morale", "Change orders", "Before contact", "Over");
const struct vocabulary whereabouts_words =
    ENUM_VOCABULARY("whereabouts", WHEREABOUTS_COUNT, "on-table", "off-table", "out-of-battle");
const struct vocabulary tactic_words =
    ENUM_VOCABULARY("tactic", TACTIC_COUNT, "ask", "close", "skirmish", "square", "evade");
const struct vocabulary mission_words =
    ENUM_VOCABULARY("mission", MISSION_COUNT, "march", "screen", "absent");
const struct vocabulary force_stage_words =
    ENUM_VOCABULARY("stage", FORCE_STAGE_COUNT, "planned", "leaving", "marching", "fighting",
                    "delayed", "off-course", "entering", "screening", "halted", "blocked", "lost",
                    "beaten", "absent", "dissolved");
const struct vocabulary dice_kind_words = ENUM_VOCABULARY(
    "kind of dice", DICE_KIND_COUNT, "orders", "spotting", "arrivals", "fire", "assault", "morale");
const struct vocabulary combat_words =
    ENUM_VOCABULARY("way of combat", COMBAT_COUNT, "built-in", "own");

void view_free(struct view *view)
{
    free(view->landmarks.at);
    free(view->headquarters.at);
    free(view->divisions.at);
    free(view->tokens.at);
    free(view->index);
    free(view->units.at);
    free(view->forces.at);
    free(view->features.at);
    free(view->corners.at);
    free(view->declared_pairs.at);
    free(view->shots.at);
    free(view->combatants.at);
    campaign_map_free(&view->map);
    *view = (struct view){0};
}

bool game_is_over(const struct view *view)
{
    return view->over && view->battle == 0;
}

const struct question_type *view_question_type(const struct view *view)
{
    return view->mode == MODE_CAMPAIGN ? &campaign_question_types[view->map.question.kind]
                                       : &question_types[view->question.kind];
}

/* Numbers come before letters, and the shorter of each before the longer. */
static int compare_ids(const char *a, const char *b)
{
    const int by_kind = (a[0] > '9') - (b[0] > '9');
    const int by_size = (int)strlen(a) - (int)strlen(b);

    if (by_kind != 0)
        return by_kind;
    return by_size != 0 ? by_size : strcmp(a, b);
}

/* Divisions are nearly always listed in the order of their ids, so a binary search comes first. */
const struct seen_division *view_division(const struct view *view, const char *id)
{
    for (int low = 0, high = view->divisions.count; low < high;) {
        const int middle = (low + high) / 2;
        const int order = compare_ids(view->divisions.at[middle].id.text, id);

        if (order == 0)
            return &view->divisions.at[middle];
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    EACH(i, view->divisions)
        if (strcmp(view->divisions.at[i].id.text, id) == 0)
            return &view->divisions.at[i];
    return NULL;
}

const struct seen_division *view_counterpart(const struct view *view, const struct view *other,
                                             const struct seen_division *it)
{
    const ptrdiff_t place = it - other->divisions.at;

    return place < view->divisions.count &&
                   strcmp(view->divisions.at[place].id.text, it->id.text) == 0
               ? &view->divisions.at[place]
               : view_division(view, it->id.text);
}

struct short_text place_in(const struct view *view, struct point at)
{
    return place_name(view->info.table, at, view->settings.measure);
}

struct terrain view_terrain(const struct view *view)
{
    return (struct terrain){view->rules,
                            view->features.at,
                            view->features.count,
                            view->corners.at,
                            terrain_scale(view->rules, &view->info),
                            view->cache};
}

struct zone view_zone(const struct view *view, int side)
{
    return (struct zone){view->info.size, view->sides[side].rear, view->info.type,
                         view->rules->zone_gap * terrain_scale(view->rules, &view->info)};
}

int pass_clock(const struct rules *rules, const struct battle_info *info, int pass)
{
    return info->dawn + pass * rules->pass_minutes[info->level];
}

const struct seen_division *probe_halted_by(const struct view *view, const struct seen_division *it)
{
    const struct seen_division *nearest = NULL;
    length least = view->rules->probe_distance_moves * pace_of(view, it) + INCH / 4;

    if (!table_has_map(view->info.table) || !it->order.given || it->order.order != ORDER_PROBE ||
        it->tactic == TACTIC_CLOSE)
        return NULL;

    const length to_go = distance_between(it->token.at, it->order.at);
    EACH_NEAR(enemy, view, SIDES - 1 - it->side, it->token.at, it->token.radius + least)
        if (gap_between(&it->token, &enemy->token) < least && to_go > INCH &&
            distance_between(point_toward(it->token.at, it->order.at, INCH), enemy->token.at) <
                distance_between(it->token.at, enemy->token.at)) {
            nearest = enemy;
            least = gap_between(&it->token, &enemy->token);
        }
    return nearest;
}

int pass_side(const struct battle_info *info, int pass)
{
    return (info->first_side + pass) % SIDES;
}

int offboard_scale(const struct rules *rules, const struct battle_info *info)
{
    return MAX(rules->offboard_minutes / rules->pass_minutes[info->level], 1);
}

int men_a_base(const struct rules *rules, const struct battle_info *info)
{
    return info->men_a_base > 0 ? info->men_a_base : rules->men_a_base;
}

int own_pass_from(const struct battle_info *info, int side, int pass)
{
    return pass + (pass_side(info, pass) != side);
}

bool is_worth_holding(const struct landmark *landmark)
{
    return landmark->is_marker || landmark->points > 0;
}

bool is_a_casualty(const struct leader *leader)
{
    return leader->lost || leader->replaced != NONE;
}
