#include "battle/core/find_by_name.h"

#include "battle/core/division.h"
#include "battle/core/viewers.h"
#include "battle/table/table.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* What the typing would stand for as an id. It is nonsense if the typing is no id. */
struct typed_id {
    long number, label;
};

static struct typed_id typed_id(const char *typed)
{
    enum { ALPHABET = 26, LONGEST_LABEL = 4 };
    struct typed_id id = {strtol(typed, NULL, 10), NONE};

    for (int i = 0; i < LONGEST_LABEL && typed[i]; i++)
        id.label = (id.label + 1) * ALPHABET + (typed[i] | ('a' - 'A')) - 'a';
    return id;
}

/* Writing out an id is slow, so it is done only for those whose number or letter might fit. */
static void offer_division_ids(const struct battle_context *context, struct search *search,
                               bit_set sides)
{
    const struct battle *battle = context->battle;
    const enum viewer viewer = context->actor.viewer;
    const struct typed_id id = typed_id(search->typed);

    /* A scenario has no letters yet, and numbers its divisions from the first to the last. */
    if (context->actor.scenario) {
        const int i =
            id.number > 0 && id.number <= battle->divisions.count ? (int)id.number - 1 : NONE;

        if (i != NONE && (sides & BIT(battle->divisions.at[i].side)) && knows_of(battle, viewer, i))
            search_consider_id(search, i, short_text("%d", i + 1).text);
        return;
    }

    const int before = battle->sides.at[home_side(battle, viewer)].divisions;
    EACH(i, battle->divisions) {
        const struct division *it = &battle->divisions.at[i];

        if ((id.number == it->number || id.number == before + it->number ||
             id.label == it->label) &&
            (sides & BIT(it->side)) && knows_of(battle, viewer, i))
            search_consider_id(search, i, division_id(battle, viewer, i).text);
    }
}

static bool is_a_divisions_name(const struct battle_context *context, const char *typed,
                                bit_set sides)
{
    EACH(i, context->battle->divisions) {
        const struct division *it = &context->battle->divisions.at[i];

        if ((sides & BIT(it->side)) && strcmp(it->name, typed) == 0 &&
            knows_roster(context->battle, context->actor.viewer, i))
            return true;
    }
    return false;
}

static void offer_divisions(const struct battle_context *context, struct search *search,
                            bit_set sides)
{
    const struct battle *battle = context->battle;
    const enum viewer viewer = context->actor.viewer;

    offer_division_ids(context, search, sides);
    if (search->fit == FIT_ID)
        return;
    search->whole_only = is_a_divisions_name(context, search->typed, sides);
    EACH(i, battle->divisions) {
        const struct division *it = &battle->divisions.at[i];

        if (!(sides & BIT(it->side)) || !knows_of(battle, viewer, i))
            continue;
        if (knows_roster(battle, viewer, i)) {
            search_consider(search, i, it->name);
            search_consider_alias(search, i, it->leader.name, it->name);
            search_consider_alias(search, i, it->title, it->name);
        } else if (name_fit(search->typed, it->alias) == FIT_WHOLE) {
            search_consider(search, i, it->alias);
        }
    }
}

bool find_side(const struct battle_context *context, const char *typed, int *side)
{
    const struct battle *battle = context->battle;
    const char *names[SIDES] = {"", ""};

    EACH(i, battle->sides)
        names[i] = battle->sides.at[i].name;
    *side =
        word_find(&(struct vocabulary){"side", names, battle->sides.count}, typed, context->error);
    return *side != NONE;
}

bool find_division(const struct battle_context *context, const char *typed, int *division)
{
    struct search search;

    search_begin(&search, typed);
    offer_divisions(context, &search, BIT(0) | BIT(1));
    return search_end(&search, "division", division, context->error);
}

bool find_marker(const struct battle_context *context, const char *typed, int *landmark)
{
    const struct battle *battle = context->battle;
    struct search search;

    search_begin(&search, typed);
    EACH(i, battle->landmarks)
        if (is_worth_holding(&battle->landmarks.at[i]))
            search_consider(&search, i, battle->landmarks.at[i].name);
    return search_end(&search, "marker", landmark, context->error);
}

bool check_on_table(const struct battle_context *context, int division)
{
    const struct division *it = &context->battle->divisions.at[division];

    return it->whereabouts == ON_TABLE ||
           FAIL(context->error, "%s is %s", it->name,
                it->whereabouts == OFF_TABLE ? "off the table" : "out of the battle");
}

bool find_token(const struct battle_context *context, const char *typed, int *division)
{
    return find_division(context, typed, division) && check_on_table(context, *division);
}

bool check_commands(const struct battle_context *context, int side, const char *name)
{
    return (context->actor.sides & BIT(side)) ||
           FAIL(context->error, "%s is not yours to command", name);
}

bool find_own_division(const struct battle_context *context, const char *typed, int *division)
{
    struct search search;

    /* Our own come first, so that a name need not be told apart from an enemy's. */
    search_begin(&search, typed);
    offer_divisions(context, &search, context->actor.sides);
    if (search.rival_count > 0 ? !search_end(&search, "division", division, context->error)
                               : !find_division(context, typed, division))
        return false;
    return check_commands(context, context->battle->divisions.at[*division].side,
                          name_for(context->battle, context->actor.viewer, *division));
}

bool find_own_token(const struct battle_context *context, const char *typed, int *division)
{
    return find_own_division(context, typed, division) && check_on_table(context, *division);
}

bool find_figures(const struct battle_context *context, const char *typed, int *division)
{
    if (!find_token(context, typed, division))
        return false;
    return knows_roster(context->battle, context->actor.viewer, *division) ||
           FAIL(context->error, "%s has no figures on the table until it is spotted",
                context->battle->divisions.at[*division].alias);
}

/* Their indexes in the search follow on from the divisions'. */
static void offer_headquarters(const struct battle_context *context, struct search *search,
                               enum rank highest, bit_set sides)
{
    const struct battle *battle = context->battle;
    const bool by_id =
        !context->actor.scenario && strncasecmp(search->typed, "hq", strlen("hq")) == 0;
    const int home = home_side(battle, context->actor.viewer);
    int numbers[SIDES] = {0}; /* as headquarters_id gives them, without counting again for each */

    for (int i = 0; by_id && i < battle->headquarters.count; i++)
        numbers[enemy_of(home)] += battle->headquarters.at[i].side == home &&
                                   knows_commander(battle, context->actor.viewer, i);
    for (int i = 0; i < battle->headquarters.count && search->fit != FIT_ID; i++) {
        const struct headquarters *it = &battle->headquarters.at[i];

        if (!knows_commander(battle, context->actor.viewer, i))
            continue;
        numbers[it->side]++;
        if (it->rank < highest || !(sides & BIT(it->side)))
            continue;
        if (by_id)
            search_consider_id(search, battle->divisions.count + i,
                               headquarters_id_for(numbers[it->side]).text);
        search_consider(search, battle->divisions.count + i, it->name);
        search_consider_alias(search, battle->divisions.count + i, it->leader.name, it->name);
        if (knows_side(context->actor.viewer, it->side))
            search_consider_alias(search, battle->divisions.count + i, it->title, it->name);
    }
}

bool find_formation(const struct battle_context *context, const char *typed, enum rank highest,
                    struct formation_ref *found)
{
    const int divisions = context->battle->divisions.count;
    struct search search;
    int index = NONE;

    search_begin(&search, typed);
    offer_headquarters(context, &search, highest, BIT(0) | BIT(1));
    offer_divisions(context, &search, BIT(0) | BIT(1));
    if (!search_end(&search, "formation", &index, context->error))
        return false;
    *found = (struct formation_ref){index < divisions ? index : NONE,
                                    index < divisions ? NONE : index - divisions};
    return true;
}

bool find_own_formation(const struct battle_context *context, const char *typed,
                        struct formation_ref *found)
{
    struct search divisions;
    struct search commands;

    *found = (struct formation_ref){NONE, NONE};
    search_begin(&divisions, typed);
    offer_divisions(context, &divisions, context->actor.sides);
    search_begin(&commands, typed);
    if (divisions.fit < FIT_WHOLE)
        offer_headquarters(context, &commands, RANK_WING, context->actor.sides);
    if (commands.fit > divisions.fit) {
        if (!search_end(&commands, "corps or wing", &found->headquarters, context->error))
            return false;
        found->headquarters -= context->battle->divisions.count;
        return true;
    }
    if (divisions.fit == FIT_NONE && !divisions.nearest && commands.nearest)
        return search_end(&commands, "division or corps", &found->headquarters, context->error);
    return divisions.fit > FIT_NONE
               ? search_end(&divisions, "division", &found->division, context->error)
               : find_own_division(context, typed, &found->division);
}

bool find_headquarters(const struct battle_context *context, const char *typed, int *headquarters)
{
    struct search search;

    search_begin(&search, typed);
    offer_headquarters(context, &search, RANK_ARMY, BIT(0) | BIT(1));
    if (!search_end(&search, "corps, wing or army", headquarters, context->error))
        return false;
    *headquarters -= context->battle->divisions.count;
    return true;
}

bool check_ground(const struct battle_context *context, int division, struct point at)
{
    const struct battle *battle = context->battle;
    const bool known = knows_roster(battle, context->actor.viewer, division);
    const bit_set closed =
        table_ground_at(battle, at) &
        (known ? closed_to(battle, division) : kinds_closed_to(context->rules, TROOPS_LIGHT));

    return !closed ||
           FAIL(context->error, "%s cannot stand at %s: the %s is closed to it",
                known ? battle->divisions.at[division].name : battle->divisions.at[division].alias,
                place_name(battle->info.table, at, battle->settings.measure).text,
                terrain_name(first_kind(closed)));
}

static bool read_point(const struct battle_context *context, const char *typed, struct point *point)
{
    const struct point size = context->battle->info.size;
    const enum measure measure = context->battle->settings.measure;
    const struct point margin = {size.x + CENTIMETRE, size.y + CENTIMETRE};

    if (!table_has_map(context->battle->info.table))
        return FAIL(context->error,
                    "a free table has no coordinates; name a place, such as \"the church\"");
    if (!point_parse(typed, measure, point, context->error))
        return false;

    /* The last squares of a table may be only part of a foot, and its size is shown rounded. */
    const bool square = typed[0] >= 'A';
    const struct point corner = {point->x / FOOT * FOOT + 1, point->y / FOOT * FOOT + 1};
    const bool off = square ? !ground_contains(size, corner) : !ground_contains(margin, *point);
    if (off && table_is_estimate(context->battle->info.table))
        return FAIL(context->error, "%s is off the table, which runs from A1 to %s", typed,
                    format_square(size).text);
    if (off)
        return FAIL(context->error, "%s is off the table, which runs from 0,0 (A1) to %s (%s)",
                    typed, format_point(size, measure).text, format_square(size).text);
    *point = ground_clamp(size, *point);
    return true;
}

static bool find_aim(const struct battle_context *context, const char *typed, bit_set sides,
                     struct division_order *order)
{
    const struct battle *battle = context->battle;
    struct search search;
    int index = NONE;

    if (looks_like_point(typed)) {
        order->aim = AIM_POINT;
        return read_point(context, typed, &order->at);
    }
    search_begin(&search, typed);
    offer_divisions(context, &search, sides);
    EACH(i, battle->landmarks)
        search_consider(&search, battle->divisions.count + i, battle->landmarks.at[i].name);
    /* On a free table, an objective is whatever the player calls it. */
    if (!table_has_map(battle->info.table) && sides && search.fit == FIT_NONE && !search.nearest) {
        if (!add_landmark(context, typed, order->at))
            return false;
        index = battle->divisions.count + battle->landmarks.count - 1;
    } else if (!search_end(&search, sides ? "enemy or landmark" : "landmark", &index,
                           context->error))
        return context->actor.scenario && FAIL_WITHIN(context->error, "among the lines above");
    if (index >= battle->divisions.count) {
        order->aim = AIM_LANDMARK;
        order->landmark = index - battle->divisions.count;
        order->at = battle->landmarks.at[order->landmark].at;
        return true;
    }
    order->aim = AIM_ENEMY;
    order->enemy = index;
    order->at = table_place(battle, index);
    return check_on_table(context, index);
}

bool find_place(const struct battle_context *context, const char *typed, struct point *place)
{
    struct division_order aim = {0};

    if (!find_aim(context, typed, 0, &aim))
        return false;
    *place = aim.at;
    return true;
}

bool find_objective(const struct battle_context *context, const char *typed, int side,
                    struct division_order *order)
{
    return find_aim(context, typed, BIT(enemy_of(side)), order);
}

bool find_facing(const struct battle_context *context, const char *typed, int side,
                 struct point from, int *facing)
{
    struct division_order aim = {0};

    *facing = bearing_named(typed);
    if (*facing != NONE)
        return true;
    if (!table_has_map(context->battle->info.table))
        return FAIL(context->error, "on a free table a facing is a point of the compass");
    if (!find_objective(context, typed, side, &aim))
        return FAIL_WITHIN(context->error,
                           "a facing is a point of the compass, a place or an enemy");
    *facing = bearing_to(from, aim.at);
    return true;
}

bool add_landmark(const struct battle_context *context, const char *name, struct point at)
{
    struct battle *battle = context->battle;

    if (!name_check(name, context->error))
        return false;
    if (looks_like_point(name))
        return FAIL(context->error,
                    "\"%s\" would be read as a place; give the landmark another name", name);
    if (battle->landmarks.count == MOST_LANDMARKS)
        return FAIL(context->error, "a table may have at most %d landmarks", MOST_LANDMARKS);
    EACH(i, battle->landmarks)
        if (strcasecmp(battle->landmarks.at[i].name, name) == 0)
            return FAIL(context->error, "there is a landmark called %s already", name);

    struct landmark *landmark = LIST_ADD(battle->landmarks);
    if (!landmark)
        return FAIL_MEMORY(context->error);
    *landmark = (struct landmark){
        .name = arena_copy(battle->strings, name), .at = at, .placer = NONE, .holder = NONE};
    return true;
}

bool find_any_unit(const struct battle_context *context, const char *typed, int division,
                   struct unit **unit)
{
    struct unit *units = first_unit(context->battle, division);
    struct search search;
    int index = NONE;

    search_begin(&search, typed);
    for (int i = 0; i < context->battle->divisions.at[division].unit_count; i++) {
        search_consider_id(&search, i, short_text("%d", i + 1).text);
        search_consider(&search, i, units[i].name);
    }
    if (!search_end(&search, "unit of it", &index, context->error))
        return FAIL_WITHIN(context->error, "%s", context->battle->divisions.at[division].name);
    *unit = &units[index];
    return true;
}

bool find_unit(const struct battle_context *context, const char *typed, int division,
               struct unit **unit)
{
    return find_any_unit(context, typed, division, unit) &&
           (in_the_battle(*unit) || FAIL(context->error, "%s is out of the battle", (*unit)->name));
}
