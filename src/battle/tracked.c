/* The tracked table, where the program holds every token's place and does the measuring. */
#include "table.h"

static struct ground ground_of(const struct battle *battle)
{
    return (struct ground){
        battle->scene.size, battle->tokens.at, battle->tokens.count, {.rules = battle->rules}};
}

static enum face face_toward(const struct rules *rules, const struct token *token, struct point to)
{
    const int angle = angle_off_front(token, to);

    if (angle <= rules->front_arc)
        return FACE_FRONT;
    return angle > rules->rear_arc ? FACE_REAR : FACE_FLANK;
}

static void correct(const struct battle *battle, int from, int to, struct sightline *line)
{
    EACH(i, battle->corrections) {
        const struct correction *fix = &battle->corrections.at[i];
        const bool this_way = fix->from == from && fix->to == to;

        if (!this_way && (fix->from != to || fix->to != from))
            continue;
        if (fix->distance != NONE) {
            line->distance = fix->distance;
            line->gap = MAX(0, fix->distance - battle->tokens.at[from].radius -
                                   battle->tokens.at[to].radius);
        }
        if (fix->sight != NONE)
            line->clear = fix->sight;
        if (fix->cover != NONE && this_way)
            line->cover = fix->cover;
    }
}

struct sightline table_measure(const struct battle *battle, int from, int to)
{
    const struct token *first = &battle->tokens.at[from];
    const struct token *second = &battle->tokens.at[to];
    struct sightline line = {.distance = distance_between(first->at, second->at),
                             .gap = gap_between(first, second),
                             .bearing = bearing_to(first->at, second->at),
                             .clear = true,
                             .ahead = face_toward(battle->rules, first, second->at) == FACE_FRONT,
                             .face = face_toward(battle->rules, second, first->at)};

    correct(battle, from, to, &line);
    line.reach = MAX(0, line.distance - second->radius);
    return line;
}

bool any_enemy(const struct battle *battle, int division, int enemy)
{
    return battle->divisions.at[enemy].side != battle->divisions.at[division].side;
}

bool spotted_enemy(const struct battle *battle, int division, int enemy)
{
    return any_enemy(battle, division, enemy) && battle->divisions.at[enemy].spotted;
}

int table_enemy_within(const struct battle *battle, int division, enemy_filter *wanted, length gap)
{
    const struct token *token = &battle->tokens.at[division];
    int nearest = NONE;

    EACH(i, battle->tokens) {
        const struct token *other = &battle->tokens.at[i];

        if (!other->on_table || other->side == token->side)
            continue;

        /* A tie goes by letter, since the order of the roster is a secret. */
        const length between = gap_between(token, other);
        const bool first_of_equals =
            nearest == NONE || battle->divisions.at[i].label < battle->divisions.at[nearest].label;
        if ((between < gap || (between == gap && first_of_equals)) && wanted(battle, division, i)) {
            nearest = i;
            gap = between;
        }
    }
    return nearest;
}

int table_nearest_enemy(const struct battle *battle, int division, enemy_filter *wanted)
{
    return table_enemy_within(battle, division, wanted, LONGEST_LENGTH);
}

bool table_touching(const struct battle *battle, int division, int enemy)
{
    const struct token *first = &battle->tokens.at[division];
    const struct token *second = &battle->tokens.at[enemy];

    return first->on_table && second->on_table && first->side != second->side &&
           gap_between(first, second) == 0;
}

struct journey table_try_move(const struct battle *battle, int division, struct movement movement)
{
    const struct ground ground = ground_of(battle);

    movement.veer = battle->rules->veer;
    return ground_travel(&ground, division, &movement);
}

struct movement table_move_on_bearing(const struct battle *battle, int division, int bearing,
                                      length distance)
{
    return (struct movement){.goal =
                                 point_on_bearing(table_place(battle, division), bearing, distance),
                             .allowance = distance};
}

length table_move(struct battle *battle, int division, struct point to)
{
    const length distance = distance_between(table_place(battle, division), to);

    battle->tokens.at[division].at = to;
    if (distance > 0)
        battle->divisions.at[division].moved_pass = battle->progress.pass;
    return distance;
}

struct point table_place(const struct battle *battle, int division)
{
    return battle->tokens.at[division].at;
}

int table_facing(const struct battle *battle, int division)
{
    return battle->tokens.at[division].facing;
}

void table_face(struct battle *battle, int division, int bearing)
{
    battle->tokens.at[division].facing = bearing_normal(bearing);
}

bool table_set_down(struct battle *battle, int division, struct point at, int facing)
{
    const struct ground ground = ground_of(battle);
    struct token *token = &battle->tokens.at[division];

    if (!ground_free_place(&ground, division, 0, at, facing, &at))
        return false;
    token->at = at;
    token->facing = facing;
    token->on_table = true;
    battle->divisions.at[division].whereabouts = ON_TABLE;
    return true;
}

void table_lift(struct battle *battle, int division, enum whereabouts whereabouts)
{
    battle->tokens.at[division].on_table = false;
    battle->divisions.at[division].whereabouts = whereabouts;
}
