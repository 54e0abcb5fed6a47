#include "vedette/ground/sight.h"

#include "ground/cache_lookup.h"

enum { RIM_STEP = 20, RIM_ARC = 80, SHOT_STEP = INCH / 4 };

/* Whether a line feature crosses the token's circle on the way to the other. */
static bool stands_behind(const struct terrain *terrain, int feature, const struct token *token,
                          struct point other)
{
    const length reach = MIN(token->radius, distance_between(token->at, other));

    return terrain->features[feature].is_line &&
           feature_meets(terrain, feature, token->at, point_toward(token->at, other, reach));
}

/* Hills, woods and buildings block a line through them, but not into or out of them. */
static bool line_of_sight(const struct terrain *terrain, const struct token *from,
                          const struct token *to)
{
    for (int i = 0; i < terrain->count; i++) {
        const enum terrain_kind kind = terrain->features[i].kind;

        if (!terrain->rules->terrain[kind].blocks_sight ||
            !feature_meets(terrain, i, from->at, to->at) || feature_covers(terrain, i, from->at) ||
            feature_covers(terrain, i, to->at))
            continue;

        /* Those who line a high wall are at its loopholes. */
        if (kind != TERRAIN_HIGH_WALL ||
            !(stands_behind(terrain, i, from, to->at) || stands_behind(terrain, i, to, from->at)))
            return false;
    }
    return true;
}

/* An edge on its far side is no use to it, nor to the other. */
static bool reaches_out_of_wood(const struct terrain *terrain, const struct token *token,
                                struct point other)
{
    const int toward = bearing_to(token->at, other);

    for (int turn = -RIM_ARC; turn <= RIM_ARC; turn += RIM_STEP)
        if (!(terrain_at(terrain, point_on_bearing(token->at, toward + turn, token->radius)) &
              WOODS))
            return true;
    return false;
}

static int level_of(bit_set kinds)
{
    return kinds & BIT(TERRAIN_HILL) ? 2 : (kinds & BIT(TERRAIN_BUMP)) != 0;
}

static length bracket_depth(const struct rules *rules, length range)
{
    int bracket = 0;

    while (bracket + 1 < RANGE_BRACKETS && range > rules->range_bracket[bracket])
        bracket++;
    return rules->range_bracket[bracket] - (bracket > 0 ? rules->range_bracket[bracket - 1] : 0);
}

/* Roundshot goes no further than where its bounce stops. Soft ground must fill half a bracket. */
static bool stops_shot(const struct terrain *terrain, const struct token *from,
                       const struct token *to, int scale)
{
    const struct rules *rules = terrain->rules;
    const struct course course = course_between(from->at, to->at);
    const length range = course.span - to->radius;
    bool any = false;
    length soft = 0;

    for (int i = 0; i < terrain->count && !any; i++)
        any = rules->terrain[terrain->features[i].kind].bounce != BOUNCE_FREE &&
              feature_meets(terrain, i, from->at, to->at);
    for (length along = from->radius; any && along < range; along += SHOT_STEP) {
        enum bounce worst = BOUNCE_FREE;

        for (bit_set kinds = terrain_at(terrain, point_along(&course, along));
             kinds && worst != BOUNCE_STOPPED; kinds &= kinds - 1)
            if (rules->terrain[first_kind(kinds)].bounce != BOUNCE_FREE)
                worst = rules->terrain[first_kind(kinds)].bounce;
        soft += worst == BOUNCE_SOFT ? SHOT_STEP : 0;
        if (worst == BOUNCE_STOPPED || soft * 2 > bracket_depth(rules, along / scale) * scale)
            return true;
    }
    return false;
}

/* The kinds of the lines that shelter a token from the other. */
static bit_set lined_kinds(const struct terrain *terrain, const struct token *from,
                           const struct token *to)
{
    bit_set kinds = 0;

    for (int i = 0; i < terrain->count; i++)
        if (gives_shelter(terrain->rules, terrain->features[i].kind) &&
            stands_behind(terrain, i, to, from->at))
            kinds |= BIT(terrain->features[i].kind);
    return kinds;
}

bool gives_shelter(const struct rules *rules, enum terrain_kind kind)
{
    return !(BIT(kind) & (WOODS | BARE_GROUND)) && rules->terrain[kind].save > 0;
}

void weigh_ground(const struct rules *rules, bit_set lined, struct line_of_sight *sight)
{
    bit_set kinds =
        lined | (sight->near & BIT(TERRAIN_HILL) ? sight->far & ~BIT(TERRAIN_HILL) : sight->far);
    int best = 0;

    sight->uphill = level_of(sight->far) > level_of(sight->near);
    sight->concealed = (kinds & ~BARE_GROUND) != 0;
    for (; kinds; kinds &= kinds - 1) {
        const enum terrain_kind kind = first_kind(kinds);
        const struct terrain_effects effects =
            terrain_effects(rules, &(struct terrain_facts){kind, TROOPS_LINE, sight->far_edge});

        sight->cover =
            MAX(sight->cover, BIT(kind) & BUILDINGS ? rules->building_cover : effects.melee);
        if (effects.save > best) {
            best = effects.save;
            sight->shelter = kind;
        }
    }
}

static struct line_of_sight trace_sight(const struct terrain *all, const struct token *from,
                                        const struct token *to, int scale)
{
    struct feature kept[MOST_NEARBY];
    const struct terrain few = terrain_nearby(all, from->at, to->at, kept);
    const struct terrain *terrain = &few;

    if (few.count == 0)
        return (struct line_of_sight){.clear = true};

    struct line_of_sight sight = {.clear = line_of_sight(terrain, from, to),
                                  .near = terrain_at(terrain, from->at),
                                  .far = terrain_at(terrain, to->at),
                                  .stops_shot = stops_shot(terrain, from, to, scale)};

    sight.near_edge = (sight.near & WOODS) && reaches_out_of_wood(all, from, to->at);
    sight.far_edge = (sight.far & WOODS) && reaches_out_of_wood(all, to, from->at);
    sight.same_wood = (sight.near & WOODS) &&
                      feature_at(terrain, from->at, WOODS) == feature_at(terrain, to->at, WOODS);
    weigh_ground(terrain->rules, lined_kinds(terrain, from, to), &sight);
    return sight;
}

struct line_of_sight line_of_sight_between(const struct terrain *all, const struct token *from,
                                           const struct token *to, int scale)
{
    const struct cache_key key = {from->at, to->at, 0, {from->radius, to->radius, scale}};
    bool known = false;
    struct line_of_sight *kept = cached_sight(all, &key, &known);

    if (known)
        return *kept;

    const struct line_of_sight found = trace_sight(all, from, to, scale);
    if (kept)
        *kept = found;
    return found;
}
