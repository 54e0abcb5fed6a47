#include "opponent/fire_value.h"

#include "vedette/ground/sight.h"

length gun_range(const struct view *view)
{
    return view->rules->gun_reach[MORALE_FORMED] * battle_info_scale(view->rules, &view->info);
}

struct firing_position position_of(const struct seen_division *it)
{
    return (struct firing_position){it, it->token, it->formation, false, ORDER_HOLD};
}

/* The enemy's is a secret, so his skirmishers are taken to be many and good. */
static struct doctrine likely_doctrine(const struct view *view, const struct seen_division *it)
{
    return it->ours ? view->sides[it->side].doctrine
                    : (struct doctrine){.drill = DRILL_FRENCH, .skirmishers = SKIRMISH_GOOD};
}

int garrison_at(const struct view *view, struct point at)
{
    const struct terrain terrain = view_terrain(view);

    return garrison_of(&terrain, at);
}

static struct combatant combatant_at(const struct view *view,
                                     const struct firing_position *position, bit_set ground)
{
    const struct seen_division *it = position->it;

    return (struct combatant){.units = view->units.at + it->first_unit,
                              .unit_count = it->unit_count,
                              .arm = it->arm,
                              .order = position->order,
                              .formation = position->formation,
                              .doctrine = likely_doctrine(view, it),
                              .weather = view->info.weather,
                              .moved_now = position->moving,
                              .moved_lately = position->moving || it->moved_lately,
                              .fired_lately = it->fired_lately,
                              .garrison =
                                  ground & BUILDINGS ? garrison_at(view, position->token.at) : 0};
}

/* Tracing the line of sight is the costly part, so this is asked first. */
static bool is_in_range(const struct view *view, const struct seen_division *it,
                        const struct line_of_fire *fire)
{
    const struct rules *rules = view->rules;

    return (it->strength.infantry > 0 &&
            fire->gap <=
                skirmish_range(rules, likely_doctrine(view, it).skirmishers) * fire->scale) ||
           (it->strength.batteries > 0 &&
            fire->reach <= rules->gun_reach[MORALE_FORMED] * fire->scale);
}

static struct expected_hits weigh_shot(const struct view *view, const struct firing_position *from,
                                       const struct firing_position *to, struct line_of_fire *fire)
{
    const struct rules *rules = view->rules;
    const struct terrain terrain = view_terrain(view);
    struct expected_hits hits = {0};
    struct volley_facts facts;

    fire->sight = line_of_sight_between(&terrain, &from->token, &to->token, fire->scale);
    if (why_cannot_see(fire))
        return hits;
    fire->from = combatant_at(view, from, fire->sight.near);
    fire->to = combatant_at(view, to, fire->sight.far);
    fire->face = face_toward(rules, &to->token, from->token.at);
    if (!gun_facts(rules, fire, &facts))
        hits = expected_hits(rules, &facts);
    if (!skirmisher_facts(rules, fire, &facts))
        hits.morale += expected_hits(rules, &facts).morale;
    return hits;
}

void begin_weighing_shots(struct weighed_shots *shots, const struct view *view)
{
    shots->view = view;
    for (int i = 0; i < SHOTS_KEPT; i++)
        shots->at[i].from.it = NULL;
}

/* But for its facing. */
static bool same_position(const struct firing_position *a, const struct firing_position *b)
{
    return a->it == b->it && same_point(a->token.at, b->token.at) && a->formation == b->formation &&
           a->moving == b->moving && a->order == b->order;
}

static int slot_for(const struct firing_position *from, const struct firing_position *to)
{
    const uint64_t firer = (uint64_t)from->token.at.x << 32 | (uint32_t)from->token.at.y;
    const uint64_t target = (uint64_t)to->token.at.x << 32 | (uint32_t)to->token.at.y;
    const uint64_t rest = (uint64_t)to->token.facing << 16 | from->order << 8 | to->order;

    return (int)(key_mix(firer + rest, target) % SHOTS_KEPT);
}

struct expected_hits hits_on(struct weighed_shots *shots, const struct firing_position *from,
                             const struct firing_position *to)
{
    const struct view *view = shots->view;
    struct weighed_shot *kept = &shots->at[slot_for(from, to)];

    if (kept->from.it && same_position(&kept->from, from) && same_position(&kept->to, to) &&
        kept->to.token.facing == to->token.facing)
        return kept->hits;

    struct line_of_fire fire = {.scale = battle_info_scale(view->rules, &view->info),
                                .gap = gap_between(&from->token, &to->token),
                                .ahead = true};
    fire.reach = fire.gap + from->token.radius;
    if (!is_in_range(view, from->it, &fire))
        return (struct expected_hits){0};
    *kept = (struct weighed_shot){*from, *to, weigh_shot(view, from, to, &fire)};
    return kept->hits;
}

int worth_of_hits(struct expected_hits hits, const struct seen_division *victim)
{
    const int each = WORTH_OF_A_SHOT + WORTH_OF_PILING_ON * (int)victim->morale;

    return (hits.lost + hits.morale * each / 100) * (victim->exhausted ? SHOT_IF_EXHAUSTED : 100) /
           100;
}

/* Of the spotted divisions of a side, but for one. NULL if there is none. */
static const struct seen_division *nearest_mark(const struct view *view, const struct token *from,
                                                int side, const struct seen_division *except)
{
    const struct seen_division *nearest = NULL;

    for (length reach = FOOT; !nearest && reach <= LONGEST_LENGTH; reach *= WIDENING) {
        length least = reach;

        EACH_NEAR(it, view, side, from->at, from->radius + reach) {
            const length gap = it->blind || it == except ? least : gap_between(from, &it->token);

            if (gap < least) {
                nearest = it;
                least = gap;
            }
        }
    }
    return nearest;
}

/* An enemy turns to the nearest of ours, so to draw his fire is to spare a friend. */
int fire_balance(struct weighed_shots *shots, struct firing_position ours)
{
    const struct view *view = shots->view;
    const length range = gun_range(view);
    const struct seen_division *mark = nearest_mark(view, &ours.token, their_side(view), NULL);
    int taken = 0;
    int given = 0;

    if (!mark)
        return 0;
    ours.token.facing = bearing_to(ours.token.at, mark->token.at);
    EACH_NEAR(enemy, view, their_side(view), ours.token.at, ours.token.radius + range) {
        const length gap = gap_between(&ours.token, &enemy->token);

        if (enemy->blind || gap + MIN(enemy->token.radius, ours.token.radius) > range)
            continue;

        const struct seen_division *other =
            nearest_mark(view, &enemy->token, our_side(view), ours.it);
        struct firing_position theirs = position_of(enemy);
        if (!other || gap < gap_between(&other->token, &enemy->token)) {
            const struct firing_position spared = position_of(other ? other : ours.it);

            taken += worth_of_hits(hits_on(shots, &theirs, &ours), ours.it);
            if (other)
                taken -=
                    worth_of_hits(hits_on(shots, &theirs, &spared), other) * SPARED_PERCENT / 100;
            theirs.token.facing = bearing_to(theirs.token.at, ours.token.at);
        }
        if (enemy == mark)
            given = worth_of_hits(hits_on(shots, &ours, &theirs), enemy);
    }
    return given - taken * (lead_of(view) > 0 ? FEAR_IF_AHEAD : 100) / 100;
}
