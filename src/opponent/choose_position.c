#include "opponent/choose_position.h"

#include "opponent/approach.h"
#include "opponent/fire_value.h"

/* Posts are looked for on rings of a shift, and of twice and four times that. */
enum { RINGS = 3, POST_STEP = 45 };

struct position_search {
    const struct view *view;
    const struct seen_division *it, *quarry;
    struct way way; /* to the quarry */
    bit_set closed;
    struct weighed_shots *shots;
};

/* In hundredths of a base. */
struct merits {
    int fire, ground;
};

static int per_inch(const struct view *view, length distance, int worth)
{
    return (int)((int64_t)MAX(distance, 0) * worth / inches_to_scale(view, 1));
}

/* To the nearest other token of a side, and below 0 if they overlap; but no more than `most`. */
static length room_from(const struct position_search *search, struct point at, int side,
                        length most)
{
    const length radius = search->it->token.radius;
    length room = most;

    EACH_NEAR(other, search->view, side, at, radius + most)
        if (other != search->it && !(other->ours && other->dummy))
            room = MIN(room, distance_between(at, other->token.at) - other->token.radius - radius);
    return room;
}

static bool can_stand_at(const struct position_search *search, struct point at)
{
    const struct view *view = search->view;
    const struct terrain terrain = view_terrain(view);
    const length inch = inches_to_scale(view, 1);

    return ground_contains(view->info.size, at) && room_from(search, at, our_side(view), 0) == 0 &&
           room_from(search, at, their_side(view), inch) == inch &&
           !(terrain_at(&terrain, at) & search->closed);
}

/* The beaten want to be far from the enemy, and the rest near their quarry or the bridge to him. */
static int worth_of_distance(const struct position_search *search, const struct token *there)
{
    const struct view *view = search->view;

    if (is_beaten(search->it) || (!search->quarry && lead_of(view) > 0))
        return per_inch(view,
                        room_from(search, there->at, their_side(view),
                                  inches_to_scale(view, TOO_CLOSE_TO_REST)),
                        is_beaten(search->it) ? WORTH_OF_REST : WORTH_OF_SAFETY);
    if (!search->quarry)
        return 0;
    if (search->way.detour > moves_of(view, search->it, SHORT_DETOUR))
        return -per_inch(view, distance_between(there->at, search->way.via), PULL_OF_A_BRIDGE);
    return -per_inch(
        view, gap_between(there, &search->quarry->token) - inches_to_scale(view, NEAR_ENOUGH),
        PULL_OF_A_QUARRY);
}

static struct merits merits_of(const struct position_search *search, struct point at)
{
    const struct view *view = search->view;
    const struct terrain terrain = view_terrain(view);
    const length nearby = room_from(search, at, our_side(view), FOOT);
    const length from_friends =
        nearby < FOOT ? nearby : room_from(search, at, our_side(view), LONGEST_LENGTH);
    const length apart =
        from_friends < LONGEST_LENGTH ? from_friends - inches_to_scale(view, ELBOW_ROOM) : 0;
    struct firing_position there = position_of(search->it);

    there.token.at = at;
    there.formation = there.formation == FORMATION_SQUARE ? FORMATION_SQUARE : FORMATION_LINE;
    return (struct merits){fire_balance(search->shots, there),
                           worth_of_distance(search, &there.token) +
                               cover_at(view, at) * WORTH_OF_COVER -
                               per_inch(view, apart, COST_OF_A_GAP) -
                               (terrain_at(&terrain, at) & BRIDGES ? COST_OF_CHOKING : 0)};
}

static const char *reason_for(const struct position_search *search, struct merits here,
                              struct merits there)
{
    if (is_beaten(search->it))
        return "it was beaten, and had to draw back";
    if (there.fire - here.fire > there.ground - here.ground)
        return here.fire < 0 ? "it was under a fire that it could not answer"
                             : "it would have the better of the fire there";
    if (!search->quarry)
        return "there was safer ground at hand";
    return search->way.detour > moves_of(search->view, search->it, SHORT_DETOUR)
               ? "it was to go by the bridge"
               : "it was to close up for an attack";
}

/* A Probe stops a move short of the enemy, and the wavering will not make one. */
static bool can_probe_to(const struct position_search *search, const struct seen_division *nearest,
                         struct point at)
{
    const struct seen_division *it = search->it;
    struct token there = it->token;

    there.at = at;
    return it->morale < MORALE_SHAKEN &&
           gap_between(&there, &nearest->token) >=
               MIN(search->view->rules->probe_distance_moves * pace_of(search->view, it),
                   gap_between(&it->token, &nearest->token));
}

struct post best_post(const struct view *view, const struct seen_division *it,
                      const struct seen_division *nearest, const struct seen_division *quarry)
{
    struct weighed_shots shots;

    begin_weighing_shots(&shots, view);

    const struct position_search search = {view,
                                           it,
                                           quarry,
                                           quarry ? way_to(view, it, quarry->token.at)
                                                  : (struct way){0},
                                           closed_ground(view, it) | BUILDINGS,
                                           &shots};
    const enum order coming = coming_order(it)->order;
    const int ahead = bearing_to(it->token.at, nearest->token.at);
    const struct merits here = merits_of(&search, it->token.at);
    struct post best = {it->token.at, POST_HERE,
                        is_beaten(it)   ? "it was beaten, and had to rest"
                        : here.fire > 0 ? "it was to wear the enemy down by fire"
                                        : "it was to wait for its chance",
                        here.fire > 0};
    int most = here.fire + here.ground;

    for (int ring = 0; ring < RINGS; ring++) {
        const length reach = moves_of(view, it, view->rules->shift_percent << ring);
        const bool shifts = ring == 0 && it->order.order == ORDER_HOLD && coming == ORDER_HOLD;
        const int cost = per_inch(view, reach, COST_OF_A_STEP) +
                         (shifts || coming == ORDER_PROBE ? 0 : COST_OF_AN_ORDER);

        for (int turn = 0; turn < FULL_CIRCLE; turn += POST_STEP) {
            const struct point at =
                whole_inches(point_on_bearing(it->token.at, ahead + turn, reach));

            if (!(shifts || can_probe_to(&search, nearest, at)) || !can_stand_at(&search, at))
                continue;

            const struct merits there = merits_of(&search, at);
            if (there.fire + there.ground - cost > most) {
                most = there.fire + there.ground - cost;
                best = (struct post){at, shifts ? POST_BY_SHIFT : POST_BY_PROBE,
                                     reason_for(&search, here, there), best.fires};
            }
        }
    }
    return best;
}
