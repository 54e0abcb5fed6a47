/* From a view to the known part of a play-out. */
#include "search/search.h"

#include <stdlib.h>

static int side_in_view(const struct view *view, int side)
{
    return side == US ? (int)view->viewer : !view->viewer;
}

struct point rear_entry(const struct view *view, int side)
{
    const int seen = side_in_view(view, side);
    const struct zone zone = view_zone(view, seen);

    return entry_point(view->info.size,
                       entry_nearest(view->info.size, view->sides[seen].rear, zone_front(&zone)));
}

struct rough_division *add_rough_division(struct playout *playout, int side)
{
    const struct battlefield *field = playout->field;

    if (playout->first[side + 1] - playout->first[side] == MOST_A_SIDE)
        return NULL;

    struct rough_division *it = &playout->divisions[playout->first[SIDES]++];
    playout->first[THEM] += side == US;
    *it =
        (struct rough_division){.token = {.side = side,
                                          .facing = bearing_normal(field->rear[side] + ABOUT_TURN),
                                          .radius = field->rules->blind_radius * field->scale},
                                .order = order_alone(ORDER_HOLD),
                                .queued = NO_ORDER,
                                .written = NO_ORDER,
                                .decided = NO_ORDER,
                                .pace = field->foot_pace,
                                .walker.closed = kinds_closed_to(field->rules, TROOPS_LINE),
                                .due = NONE,
                                .moved_pass = LONG_AGO,
                                .fired_pass = LONG_AGO,
                                .hit_pass = LONG_AGO,
                                .ran_pass = LONG_AGO,
                                .assaulted_pass = LONG_AGO,
                                .panicked_pass = LONG_AGO,
                                .outflanked_pass = LONG_AGO};
    return it;
}

bool give_units(struct playout *playout, int division, const struct unit *units, int count)
{
    const struct battlefield *field = playout->field;
    struct rough_division *it = &playout->divisions[division];
    const int side_starts = it->token.side == US ? 0 : field->our_units;
    int troops[TROOPS_COUNT] = {0};

    if (playout->unit_count + count > side_starts + MOST_UNITS_A_SIDE)
        return false;
    it->first_unit = playout->unit_count;
    it->unit_count = count;
    for (int i = 0; i < count; i++) {
        struct unit *unit = &playout->units[playout->unit_count++];

        *unit = units[i];
        unit->points = value_of(field->rules, unit);
    }
    take_stock(playout, division);
    EACH_ROUGH_UNIT(unit, playout, it)
        troops[unit->kind.troops] += arm_of(unit->kind.troops) == it->stock.arm ? unit->bases : 0;

    const enum troops most = (enum troops)largest_share(troops, TROOPS_COUNT);
    it->pace = it->stock.arm == ARM_CAVALRY ? field->mounted_pace : field->foot_pace;
    it->walker.closed = kinds_closed_to(field->rules, most);
    it->walker.leaving_wood =
        most == TROOPS_LINE ? it->pace * field->rules->reform_percent / 100 : 0;
    choose_rough_front(playout, division);
    return true;
}

static int rating_attached_to(const struct view *view, const struct seen_division *it)
{
    int rating = it->leader.attached && !it->leader.lost ? it->leader.rating : 0;

    EACH(i, view->headquarters) {
        const struct seen_headquarters *commander = &view->headquarters.at[i];

        if (commander->rides_with == it - view->divisions.at && commander->leader.attached &&
            !commander->leader.lost)
            rating = MAX(rating, commander->leader.rating);
    }
    return rating;
}

static bool is_due(const struct view *view, const struct seen_division *it)
{
    const struct seen_force *force = it->force == NONE ? NULL : &view->forces.at[it->force];

    return it->ours && it->whereabouts == OFF_TABLE &&
           (force ? force->option.mission == MISSION_MARCH && force->stage <= FORCE_ENTERING
                  : it->awaited);
}

static void expect_arrival(struct lookahead *search, int division)
{
    const struct view *view = search->view;
    const struct seen_division *seen = seen_as(search, division);
    struct rough_division *it = &search->known.divisions[division];

    it->token.at = rear_entry(view, US);
    search->arrivals[division] = (struct expected_arrival){.force = seen->force};
    if (seen->force == NONE)
        return;

    const struct seen_force *force = &view->forces.at[seen->force];
    send_round(search, &search->known, division, force->option.entry);
    search->arrivals[division] = arrival_of(view, &force->arrival, force->due);
    search->arrivals[division].force = seen->force;
    for (int late = 0; late < LATE_STEPS && force->stage >= FORCE_DELAYED; late++)
        search->arrivals[division].chances[late] = 100;
}

static void copy_state(const struct lookahead *search, const struct seen_division *seen,
                       struct rough_division *it)
{
    const struct view *view = search->view;
    const struct terrain terrain = view_terrain(view);
    const int side = it->token.side;

    if (seen->token.on_table) {
        it->token = seen->token;
        it->token.side = side;
        it->token.facing =
            seen->known ? it->token.facing : bearing_normal(search->field.rear[side] + ABOUT_TURN);
        it->ground = terrain_at(&terrain, it->token.at);
        it->garrison = garrison_of(&terrain, it->token.at);
    }
    it->spotted = seen->token.on_table && !seen->blind;
    it->formation = seen->formation;
    it->leader = seen->leader.lost ? 0 : seen->leader.rating;
    it->attached = rating_attached_to(view, seen);
    it->moved_pass = seen->moved_lately ? view->pass - !seen->ours : LONG_AGO;
    it->fired_pass = seen->fired_lately ? view->pass : LONG_AGO;
    if (seen->ours) {
        it->spent = seen->change.spent;
        it->arrived = !seen->waits;
        it->ran_pass =
            seen->barred[ORDER_ATTACK] == REASON_JUST_RETREATED ? view->pass - 1 : LONG_AGO;
        it->outflanked_pass =
            seen->change.outflanking ? view->pass - 1 : (seen->came_round ? 0 : LONG_AGO);
    }
}

static bool imagine_division(struct lookahead *search, const struct seen_division *seen)
{
    const struct view *view = search->view;
    struct playout *known = &search->known;
    const int side = seen->ours ? US : THEM;
    const int division = known->first[SIDES];
    const int units = known->unit_count - (side == US ? 0 : search->field.our_units);
    struct rough_division *it =
        units + seen->unit_count <= MOST_UNITS_A_SIDE ? add_rough_division(known, side) : NULL;

    if (!it)
        return false;
    search->seen[division] = (int)(seen - view->divisions.at);
    copy_state(search, seen, it);
    if (seen->unit_count > 0 &&
        !give_units(known, division, view->units.at + seen->first_unit, seen->unit_count))
        return false;
    if (!seen->token.on_table)
        expect_arrival(search, division);
    known->has_spotted[!side] |= it->spotted;
    return true;
}

struct ranked_division {
    int64_t distance;
    int index;
};

static int by_distance(const void *first, const void *second)
{
    const struct ranked_division *a = first;
    const struct ranked_division *b = second;

    return a->distance != b->distance ? (a->distance > b->distance) - (a->distance < b->distance)
                                      : a->index - b->index;
}

/* The enemy token that is nearest to the middle of ours. */
static struct point point_of_contact(const struct view *view)
{
    const struct point ours = middle_of(view, true);
    const struct seen_division *enemy =
        nearest_enemy(view, &(struct seen_division){.token.at = ours});

    return enemy ? enemy->token.at : ours;
}

static bool imagine_armies(struct lookahead *search)
{
    const struct view *view = search->view;
    const struct point centre = point_of_contact(view);
    struct ranked_division *ranked = calloc((size_t)view->divisions.count + 1, sizeof *ranked);

    if (!ranked)
        return false;
    EACH(i, view->divisions)
        ranked[i] =
            (struct ranked_division){view->divisions.at[i].token.on_table
                                         ? distance_squared(centre, view->divisions.at[i].token.at)
                                         : INT64_MAX,
                                     i};
    qsort(ranked, (size_t)view->divisions.count, sizeof *ranked, by_distance);
    for (int side = US; side <= THEM; side++) {
        search->field.our_units = search->known.unit_count;
        EACH(i, view->divisions) {
            const struct seen_division *seen = &view->divisions.at[ranked[i].index];

            if (seen->ours != (side == US) ||
                ((seen->token.on_table || is_due(view, seen)) && imagine_division(search, seen)))
                continue;
            for (int nth = 0; nth < seen->unit_count; nth++) {
                struct unit unit = view->units.at[seen->first_unit + nth];

                unit.points = value_of(view->rules, &unit);
                count_unit(view->rules, &unit, &search->field.left_out[side]);
            }
        }
    }
    free(ranked);
    return true;
}

struct rough_order rough_order_for(const struct lookahead *search, const struct seen_order *seen)
{
    struct rough_order order = order_to_place(seen->order, seen->at);

    order.given = seen->given;
    EACH_ON_TABLE(enemy, &search->known, THEM)
        if (seen->aim == AIM_ENEMY && same_point(seen->at, search->known.divisions[enemy].token.at))
            order.enemy = enemy;
    return order;
}

static void note_garrison(struct playout *known, struct point place)
{
    for (int i = 0; i < known->first[SIDES]; i++) {
        struct rough_division *it = &known->divisions[i];

        it->keeps_house |= it->garrison > 0 && order_is_line(it->order.order) &&
                           distance_between(it->token.at, place) <= it->token.radius;
    }
}

static void imagine_places(struct lookahead *search)
{
    const struct view *view = search->view;
    struct battlefield *field = &search->field;

    EACH(i, view->landmarks) {
        const struct landmark *it = &view->landmarks.at[i];

        if (field->place_count == MOST_PLACES ||
            !(it->points > 0 || (it->is_marker && view->info.victory == VICTORY_OBJECTIVES)))
            continue;
        search->known.holders[field->place_count] =
            it->holder == NONE ? NONE : it->holder != (int)view->viewer;
        field->places[field->place_count++] = (struct place){it->at, it->points, it->is_marker};
        note_garrison(&search->known, it->at);
    }
}

/* Whatever the score has that the play-out does not count stays as it is. */
static void note_points_in_hand(struct lookahead *search)
{
    const struct score *score = &search->view->score;
    const int us = (int)search->view->viewer;
    struct battlefield *field = &search->field;
    const struct army_losses ours = losses_of(&search->known, US);
    const struct army_losses theirs = losses_of(&search->known, THEM);

    field->markers_in_hand = score->handicap[us].markers - score->handicap[!us].markers;
    field->points_in_hand = score->points[us] - score->points[!us] -
                            (theirs.routed + theirs.wavering - ours.routed - ours.wavering);
    for (int place = 0; place < field->place_count; place++)
        field->points_in_hand -=
            field->places[place].points *
            ((search->known.holders[place] == US) - (search->known.holders[place] == THEM));
}

/* The enemy's doctrine is a secret, and is taken to be like ours. */
static void describe_field(const struct view *view, struct battlefield *field)
{
    const struct rules *rules = view->rules;

    field->rules = rules;
    field->scale = battle_info_scale(rules, &view->info);
    field->passes = view->info.turns * SIDES;
    field->outflanking_passes = rules->outflanking_passes * offboard_scale(rules, &view->info);
    field->first_active = pass_side(&view->info, 0) != (int)view->viewer;
    field->victory = view->info.victory;
    field->weather = view->info.weather;
    field->foot_pace = move_for(rules, &view->info, GAIT_FOOT);
    field->mounted_pace = move_for(rules, &view->info, GAIT_MOUNTED);
    field->doctrine = view->sides[view->viewer].doctrine;
    for (int side = US; side <= THEM; side++) {
        const struct seen_side *seen = &view->sides[side_in_view(view, side)];

        field->concedes[side] = !seen->player_led;
        field->rear[side] = edge_inward(edge_opposite(seen->rear));
    }
    for (int bearing = 0; bearing < FULL_CIRCLE; bearing++)
        field->headings[bearing] = point_on_bearing((struct point){0, 0}, bearing, FOOT);
    for (enum order order = 0; order < ORDER_COUNT; order++)
        for (int hot = 0; hot < 2; hot++) {
            const struct change_facts facts = {.command = field->doctrine.command,
                                               .order = order,
                                               .gunfire = hot,
                                               .engaged = hot,
                                               .spent = true};

            field->change_chances[order][hot] =
                (int)lround(100 * order_change_chance(rules, &facts));
        }
}

bool imagine_battle(struct lookahead *search)
{
    const struct view *view = search->view;
    const struct terrain terrain = view_terrain(view);
    struct playout *known = &search->known;

    describe_field(view, &search->field);
    known->field = &search->field;
    known->pass = view->pass;
    known->gunfire = view->gunfire;
    known->in_contact = view->phase != PHASE_SETUP && view->phase != PHASE_APPROACH;
    known->has_spotted[US] = known->has_spotted[THEM] = known->in_contact;
    known->beaten = NONE;
    if (!grid_make(&search->field.grid, &terrain, view->info.size, search->field.scale) ||
        !imagine_armies(search))
        return false;
    EACH_ON_TABLE(i, known, US) {
        known->divisions[i].order = rough_order_for(search, &seen_as(search, i)->order);
        known->divisions[i].queued = rough_order_for(search, &seen_as(search, i)->queued);
        known->divisions[i].written = rough_order_for(search, &seen_as(search, i)->written);
    }
    imagine_places(search);
    note_points_in_hand(search);
    return true;
}
