/* Every quicker way of measuring must agree with the plain one. */
#include "support/battle.h"
#include "vedette/ground/cache.h"
#include "vedette/ground/section.h"
#include "vedette/ground/sight.h"

enum { FEATURES = 14, CORNERS = 7, SIDE = 40 * INCH };

static struct rules rules;
static struct feature features[FEATURES];
static struct point corners[FEATURES * CORNERS];

/* Places on a coarse grid often lie just on a side, and are often asked about again. */
static struct point any_place(uint64_t *rng, length grid)
{
    const length x = draw(rng, SIDE / grid) * grid;

    return (struct point){x, draw(rng, SIDE / grid) * grid};
}

static struct terrain any_terrain(uint64_t *rng)
{
    static const enum terrain_kind kinds[] = {TERRAIN_RIVER, TERRAIN_HEDGE, TERRAIN_ROAD,
                                              TERRAIN_WOOD,  TERRAIN_LAKE,  TERRAIN_HILL,
                                              TERRAIN_MUD};

    ck_assert(rules_standard(&rules, &(struct error){""}));
    for (int i = 0; i < FEATURES; i++) {
        const struct point middle = any_place(rng, INCH);
        const bool is_line = i % COUNT(kinds) < 3;

        features[i] = (struct feature){.kind = kinds[i % COUNT(kinds)],
                                       .is_line = is_line,
                                       .width = is_line ? NARROWEST_LINE + draw(rng, INCH) : 0,
                                       .first_corner = i * CORNERS,
                                       .corner_count = CORNERS};
        for (int j = 0; j < CORNERS; j++)
            corners[i * CORNERS + j] =
                point_on_bearing(middle, j * (is_line ? 30 : 45), (2 + draw(rng, 6)) * INCH);
        feature_enclose(&features[i], corners);
    }
    return (struct terrain){&rules, features, FEATURES, corners, 1, NULL};
}

TEST(the_terrain_kept_near_a_way_is_the_same_as_the_whole_along_it)
{
    uint64_t rng = 1;
    const struct terrain terrain = any_terrain(&rng);
    int different = 0;

    for (int trial = 0; trial < 500; trial++) {
        struct feature kept[MOST_NEARBY];
        const struct point from = any_place(&rng, 1);
        const struct course way = course_between(from, any_place(&rng, 1));
        const struct terrain few = terrain_nearby(&terrain, from, way.toward, kept);

        for (length along = 0; along <= way.span; along += NARROWEST_LINE) {
            const struct point at =
                point_on_bearing(point_along(&way, along), draw(&rng, FULL_CIRCLE), NARROWEST_LINE);

            different += terrain_at(&few, at) != terrain_at(&terrain, at);
        }
    }
    ck_assert_int_eq(different, 0);
}

/* Courses from corner to corner run along sides, and some leave the table. */
static struct course any_course(uint64_t *rng)
{
    struct point ends[2];

    for (int i = 0; i < COUNT(ends); i++)
        ends[i] = draw(rng, 2) ? corners[draw(rng, COUNT(corners))] : any_place(rng, INCH);
    return course_between(ends[0], ends[1]);
}

TEST(a_section_has_the_ground_of_every_point_on_its_course)
{
    uint64_t rng = 2;
    const struct terrain terrain = any_terrain(&rng);
    int different = 0;

    for (int trial = 0; trial < 200; trial++) {
        const struct course course = any_course(&rng);
        struct section section;

        section_begin(&section, &terrain, course, course.span);
        for (length along = 0; along <= course.span; along += 1 + draw(&rng, 8))
            different +=
                section_at(&section, along) != terrain_at(&terrain, point_along(&course, along));
    }
    ck_assert_int_eq(different, 0);
}

TEST(a_section_across_more_hedges_than_it_has_room_for_misses_none)
{
    enum { HEDGE_COUNT = MOST_BOUNDARIES };
    struct feature hedges[HEDGE_COUNT];
    struct point ends[HEDGE_COUNT][2];
    const struct terrain terrain = {&rules, hedges, HEDGE_COUNT, (const struct point *)ends,
                                    1,      NULL};
    struct section section;
    int crossed = 0;

    /* They lie an inch apart, and are listed out of order. */
    for (int i = 0; i < HEDGE_COUNT; i++) {
        ends[i][0] = (struct point){(1 + i * 7 % HEDGE_COUNT) * INCH, 0};
        ends[i][1] = (struct point){ends[i][0].x, FOOT};
        hedges[i] = (struct feature){.kind = TERRAIN_HEDGE,
                                     .is_line = true,
                                     .width = NARROWEST_LINE,
                                     .first_corner = 2 * i,
                                     .corner_count = 2};
        feature_enclose(&hedges[i], (const struct point *)ends);
    }
    section_begin(&section, &terrain,
                  course_between((struct point){0, INCH}, (struct point){SIDE, INCH}), SIDE);
    for (length along = 1; along <= SIDE; along++)
        crossed += section_at(&section, along) && !section_at(&section, along - 1);
    ck_assert_int_eq(crossed, HEDGE_COUNT);
}

static bool same_route(struct route a, struct route b)
{
    bool same = a.count == b.count;

    for (int i = 0; same && i < a.count; i++)
        same = same_point(a.at[i], b.at[i]);
    return same;
}

static bool same_walk(struct walk a, struct walk b)
{
    return a.distance == b.distance && a.spent == b.spent && a.entered == b.entered &&
           a.barred_by == b.barred_by;
}

static bool same_sight(struct line_of_sight a, struct line_of_sight b)
{
    return a.clear == b.clear && a.concealed == b.concealed && a.near == b.near && a.far == b.far &&
           a.near_edge == b.near_edge && a.far_edge == b.far_edge && a.same_wood == b.same_wood &&
           a.uphill == b.uphill && a.stops_shot == b.stops_shot && a.shelter == b.shelter &&
           a.cover == b.cover;
}

static bool cache_agrees(const struct terrain *plain, const struct terrain *cached, uint64_t *rng)
{
    const struct point size = {SIDE, SIDE};
    struct token ends[2] = {{0}};

    for (int i = 0; i < COUNT(ends); i++) {
        ends[i].at = point_on_bearing(any_place(rng, SIDE / 2), RIGHT_ANGLE / 2, FOOT);
        ends[i].radius = (1 + 4 * draw(rng, 2)) * INCH;
    }

    const struct point from = ends[0].at;
    const struct point to = ends[1].at;
    const length far = (1 + draw(rng, 2)) * FOOT;
    const length toll = draw(rng, 2) * INCH;
    const struct walker walker = {draw(rng, 2) ? WATER : WOODS, toll, 0};

    return same_route(find_route(plain, size, walker.closed, from, to, far - FOOT),
                      find_route(cached, size, walker.closed, from, to, far - FOOT)) &&
           same_walk(terrain_walk(plain, &walker, from, to, 2 * FOOT, far),
                     terrain_walk(cached, &walker, from, to, 2 * FOOT, far)) &&
           same_sight(line_of_sight_between(plain, &ends[0], &ends[1], 1),
                      line_of_sight_between(cached, &ends[0], &ends[1], 1));
}

TEST(a_cache_changes_no_route_walk_or_sight_even_as_the_terrain_changes)
{
    uint64_t rng = 3;
    const struct terrain plain = any_terrain(&rng);
    struct terrain cached = plain;
    int different = 0;

    cached.cache = ground_cache_new();
    ck_assert_ptr_nonnull(cached.cache);
    for (int change = 0; change < 20; change++) {
        struct feature *changed = &features[draw(&rng, FEATURES)];

        if (change % 2)
            changed->gone = !changed->gone;
        else
            corners[changed->first_corner + 1] = feature_middle(&plain, (int)(changed - features));
        for (int trial = 0; trial < 100; trial++)
            different += !cache_agrees(&plain, &cached, &rng);
    }
    ground_cache_free(cached.cache);
    ck_assert_int_eq(different, 0);
}

TEST(no_pair_is_called_further_apart_than_it_is)
{
    uint64_t rng = 4;
    int wrong = 0;

    for (int trial = 0; trial < 20000; trial++) {
        const struct token a = {.at = any_place(&rng, 1), .radius = 2 * INCH};
        const struct token b = {.at = any_place(&rng, 1), .radius = 3 * INCH};

        wrong += plainly_further(&a, &b, gap_between(&a, &b));
    }
    ck_assert_int_eq(wrong, 0);
}

TEST(a_bearing_is_found_again_from_a_far_point_on_it)
{
    const struct point from = {SIDE, SIDE};

    for (int bearing = 0; bearing < FULL_CIRCLE; bearing++)
        ck_assert_int_eq(bearing_to(from, point_on_bearing(from, bearing, SIDE)), bearing);
}

/* The table of sines is good to a hundredth of a degree. */
TEST(a_bearing_is_the_nearest_whole_degree)
{
    uint64_t rng = 5;
    double worst = 0;

    for (int trial = 0; trial < 20000; trial++) {
        const struct point from = any_place(&rng, 1);
        const struct point to = any_place(&rng, trial % 2 ? 1 : INCH);
        const double truth = atan2(to.x - from.x, to.y - from.y) * ABOUT_TURN / M_PI;

        worst = fmax(worst, fabs(remainder(bearing_to(from, to) - truth, FULL_CIRCLE)));
    }
    ck_assert_double_le(worst, 0.51);
}
