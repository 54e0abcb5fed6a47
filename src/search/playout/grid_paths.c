/* Walking and looking across the grid. */
#include "search/playout/grid.h"

/* The cells along a course, one cell's width at a time. */
struct stepper {
    struct point at, step;
};

static struct stepper stepper_for(const struct grid *grid, const struct course *course)
{
    const struct point next = point_along(course, 1 << grid->shift);

    return (struct stepper){course->from, {next.x - course->from.x, next.y - course->from.y}};
}

static const struct cell *next_cell(const struct grid *grid, struct stepper *stepper)
{
    stepper->at.x = CLAMP(stepper->at.x + stepper->step.x, 0, grid->size.x);
    stepper->at.y = CLAMP(stepper->at.y + stepper->step.y, 0, grid->size.y);
    return grid_cell(grid, stepper->at);
}

static length toll_between(const struct grid *grid, const struct walker *walker, bit_set before,
                           bit_set after)
{
    length toll = (before & WOODS) && !(after & WOODS) ? walker->leaving_wood : 0;

    for (bit_set entered = after & ~before; entered; entered &= entered - 1)
        toll += grid->tolls[first_kind(entered)];
    return toll;
}

struct walk grid_walk(const struct grid *grid, const struct walker *walker,
                      const struct course *course, length limit, length allowance)
{
    struct stepper stepper = stepper_for(grid, course);
    bit_set here = grid_cell(grid, course->from)->kinds;
    struct walk walk = {0};

    while (walk.distance < limit && walk.spent < allowance) {
        const struct cell *cell = next_cell(grid, &stepper);
        length step = MIN(1 << grid->shift, limit - walk.distance);
        length cost = step;

        if (cell->kinds | here) {
            walk.barred_by = cell->kinds & ~here & walker->closed;
            if (walk.barred_by)
                break;
            cost = step * 100 / cell->rate + toll_between(grid, walker, here, cell->kinds);
            walk.entered |= cell->kinds & ~here;
            here = cell->kinds;
        }
        if (walk.spent + cost > allowance)
            step = (length)((int64_t)step * (allowance - walk.spent) / cost);
        walk.distance += step;
        walk.spent = MIN(walk.spent + cost, allowance);
    }
    return walk;
}

struct point grid_waypoint(const struct grid *grid, struct point from, struct point goal)
{
    const int here = grid_cell(grid, from)->bank;
    const int there = grid_cell(grid, goal)->bank;
    struct point waypoint = goal;
    length least = LONGEST_LENGTH;

    for (int i = 0; i < grid->bridge_count && here != there; i++)
        for (int end = 0; end < 2; end++) {
            const struct bridge *bridge = &grid->bridges[i];
            const bool on_it = here == NONE;

            if (on_it ? bridge->banks[!end] != there : bridge->banks[end] != here)
                continue;

            const length way =
                distance_between(from, bridge->middle) + distance_between(bridge->ends[!end], goal);
            if (way >= least)
                continue;

            const bool at_it =
                on_it || distance_between(from, bridge->ends[end]) <= 1 << grid->shift;
            least = way;
            waypoint = bridge->ends[at_it ? !end : end];
        }
    return waypoint;
}

static bool is_at_edge(const struct grid *grid, const struct token *token, struct point other)
{
    const struct point rim = point_toward(token->at, other, token->radius);

    return !(grid_cell(grid, ground_clamp(grid->size, rim))->kinds & WOODS);
}

struct line_of_sight grid_sight(const struct grid *grid, const struct token *from, bit_set near,
                                const struct token *to, bit_set far)
{
    const struct course course = course_between(to->at, from->at);
    const int near_screen = grid_cell(grid, from->at)->screen;
    const int far_screen = grid_cell(grid, to->at)->screen;
    struct stepper stepper = stepper_for(grid, &course);
    struct line_of_sight sight = {.clear = true, .near = near, .far = far};
    bit_set lined = 0;

    for (length gone = 1 << grid->shift; gone < course.span; gone += 1 << grid->shift) {
        const struct cell *cell = next_cell(grid, &stepper);

        lined |= gone <= to->radius ? cell->kinds & grid->shelters : 0;
        sight.stops_shot |= (cell->kinds & grid->shot_stoppers) && gone > to->radius &&
                            gone < course.span - from->radius;
        sight.clear &=
            cell->screen == NONE || cell->screen == near_screen || cell->screen == far_screen;
    }
    if (!(near | far | lined))
        return sight;
    sight.near_edge = (near & WOODS) && is_at_edge(grid, from, to->at);
    sight.far_edge = (far & WOODS) && is_at_edge(grid, to, from->at);
    sight.same_wood = (near & WOODS) && near_screen == far_screen;
    weigh_ground(grid->rules, lined, &sight);
    return sight;
}
