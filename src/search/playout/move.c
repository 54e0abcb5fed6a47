/* Where a token ends its move in a play-out, among enemies, friends and closed ground. */
#include "search/playout/playout.h"

#include <stdlib.h>

enum { TURN = 20, WIDEST_DETOUR = 100 };

struct stride {
    struct playout *playout;
    int mover;
    length limit, allowance, standoff;
};

static struct journey go_straight(const struct stride *stride, struct point toward)
{
    const struct playout *playout = stride->playout;
    const struct grid *grid = &playout->field->grid;
    const struct rough_division *it = &playout->divisions[stride->mover];
    const struct course course = course_between(it->token.at, toward);
    length clear = MIN(stride->limit, stride->allowance);
    int enemy = NONE;

    EACH_WITHIN(i, playout, !it->token.side, &it->token, clear + stride->standoff)
    {
        const struct token *other = &playout->divisions[i].token;
        const length met =
            meets_circle(&course, other->at, it->token.radius + other->radius + stride->standoff);

        if (met != NONE && met <= clear) {
            clear = met;
            enemy = i;
        }
    }

    const struct walk walk = grid_walk(grid, &it->walker, &course, clear, stride->allowance);
    const struct point end = point_along(&course, walk.distance);
    return (struct journey){.end = ground_clamp(grid->size, end),
                            .reached = walk.distance >= stride->limit,
                            .at_edge = !ground_contains(grid->size, end),
                            .barred_by = walk.barred_by,
                            .spent = walk.spent,
                            .entered = walk.entered,
                            .enemy = walk.distance == clear ? enemy : NONE};
}

static bool is_free(const struct playout *playout, int mover, struct point at)
{
    const struct token *token = &playout->divisions[mover].token;
    bool taken = false;

    EACH_OF(i, playout, token->side) {
        const struct token *other = &playout->divisions[i].token;
        const int64_t apart = token->radius + other->radius - TOUCH;

        taken |= other->on_table & (i != mover) & (distance_squared(at, other->at) < apart * apart);
    }
    return !taken;
}

static int next_turn(int turn)
{
    return turn > 0 ? -turn : TURN - turn;
}

/* It turns aside from closed ground and from friends, and keeps a contact if it can. */
static struct journey turn_aside(const struct stride *stride, int heading, int widest,
                                 const struct journey *straight)
{
    const struct point from = stride->playout->divisions[stride->mover].token.at;
    const bool closing = straight->enemy != NONE && stride->standoff == 0;
    const length planned = distance_between(from, straight->end);
    struct journey best = {.end = from, .barred_by = straight->barred_by, .enemy = NONE};
    bool found = false;

    for (int turn = TURN; abs(turn) <= widest; turn = next_turn(turn)) {
        struct stride aside = *stride;

        aside.limit = closing || straight->barred_by ? stride->limit : planned;

        struct journey journey = go_straight(&aside, point_on_bearing(from, heading + turn, FOOT));
        if (journey.barred_by || !is_free(stride->playout, stride->mover, journey.end))
            continue;
        journey.reached = straight->reached;
        if (!closing || journey.enemy != NONE)
            return journey;
        if (!found)
            best = journey;
        found = true;
    }
    for (length part = planned; !found && part > INCH; part /= 2) {
        best.end = point_toward(from, straight->end, part);
        found = is_free(stride->playout, stride->mover, best.end);
        best.end = found ? best.end : from;
    }
    return best;
}

void set_down(struct playout *playout, int division, struct point at)
{
    struct rough_division *it = &playout->divisions[division];
    const struct cell *cell = grid_cell(&playout->field->grid, at);
    const bool housed_anew = cell->garrison != it->garrison;

    it->token.at = at;
    it->ground = cell->kinds;
    it->garrison = cell->garrison;
    if (cell->kinds & (BRIDGES | BIT(TERRAIN_VILLAGE)))
        it->formation = FORMATION_COLUMN;
    if (housed_anew)
        choose_rough_front(playout, division);
}

void find_room_for(struct playout *playout, int division, struct point at, const struct zone *zone)
{
    enum { RINGS = 8, STEP = 45 };
    const struct grid *grid = &playout->field->grid;
    const struct rough_division *it = &playout->divisions[division];

    for (int ring = 0; ring < RINGS; ring++)
        for (int turn = 0; turn < (ring == 0 ? 1 : FULL_CIRCLE); turn += STEP) {
            const int bearing = it->token.facing + RIGHT_ANGLE + turn / 2 / STEP * STEP +
                                turn / STEP % 2 * ABOUT_TURN;
            const struct point place = point_on_bearing(at, bearing, ring * it->token.radius);

            if (ground_contains(grid->size, place) && is_free(playout, division, place) &&
                (!zone || zone_holds(zone, place)) &&
                !(grid_cell(grid, place)->kinds & it->walker.closed)) {
                set_down(playout, division, place);
                return;
            }
        }
    set_down(playout, division, ground_clamp(grid->size, at));
}

void reveal_rough(struct playout *playout, int division)
{
    struct rough_division *it = &playout->divisions[division];

    if (it->spotted)
        return;
    if (it->unit_count == 0) {
        take_out(playout, division);
        return;
    }
    it->spotted = playout->has_spotted[!it->token.side] = true;
    it->token.radius = playout->field->scale *
                       range_table_value(&playout->field->rules->radius, it->stock.losses.bases);
}

static struct journey make_move(const struct stride *stride, struct point toward, int widest)
{
    struct playout *playout = stride->playout;
    struct rough_division *it = &playout->divisions[stride->mover];
    struct journey journey = go_straight(stride, toward);

    if (journey.barred_by || !is_free(playout, stride->mover, journey.end))
        journey = turn_aside(stride, bearing_to(it->token.at, toward),
                             journey.barred_by ? widest : playout->field->rules->veer, &journey);
    journey.held_up = distance_squared(it->token.at, journey.end) < (int64_t)INCH * INCH / 16;
    if (!same_point(it->token.at, journey.end))
        set_down(playout, stride->mover, journey.end);
    it->moved_pass = journey.held_up ? it->moved_pass : playout->pass;
    return journey;
}

struct journey go_toward(struct playout *playout, int division, struct point goal, length allowance,
                         length standoff)
{
    enum { MOST_STRETCHES = 3 };
    const struct rough_division *it = &playout->divisions[division];
    const int widest = it->order.order == ORDER_ATTACK ? 2 * TURN : WIDEST_DETOUR;
    const struct point start = it->token.at;
    struct journey journey = {.end = start, .reached = true, .enemy = NONE};
    length spent = 0;

    for (int i = 0; i < MOST_STRETCHES && !same_point(it->token.at, goal); i++) {
        const struct point waypoint = grid_waypoint(&playout->field->grid, it->token.at, goal);
        const struct stride stride = {playout, division, distance_between(it->token.at, waypoint),
                                      allowance - spent, standoff};

        journey = make_move(&stride, waypoint, widest);
        spent += journey.spent;
        if (!journey.reached || same_point(waypoint, goal))
            break;
        journey.reached = false;
    }
    journey.spent = spent;
    journey.held_up = same_point(start, it->token.at);
    return journey;
}

struct journey go_on_bearing(struct playout *playout, int division, int bearing, length allowance)
{
    const struct stride stride = {playout, division, allowance, allowance, 0};

    return make_move(&stride,
                     point_on_bearing(playout->divisions[division].token.at, bearing, FOOT),
                     playout->field->rules->veer);
}

struct journey fall_back(struct playout *playout, int division, int bearing, length distance)
{
    enum { FURTHEST = 4 /* times the distance */ };
    const struct point toward =
        point_on_bearing(playout->divisions[division].token.at, bearing, FOOT);
    struct stride stride = {playout, division, distance, distance, 0};
    const struct journey straight = go_straight(&stride, toward);
    struct journey journey = make_move(&stride, toward, playout->field->rules->forced_swerve);

    journey.at_edge = straight.at_edge;
    while (journey.held_up && !straight.barred_by && straight.enemy == NONE && !straight.at_edge &&
           stride.limit < FURTHEST * distance) {
        stride.limit = stride.allowance = stride.limit + distance / 2;
        journey.held_up = make_move(&stride, toward, 0).held_up;
    }
    return journey;
}
