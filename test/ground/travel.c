#include "support/battle.h"

TEST(no_move_ends_in_another_token_or_off_the_table_or_goes_too_far)
{
    uint64_t rng = 7;

    for (int options = 0; options < 300; options++) {
        struct token tokens[12] = {{0}};
        const struct ground ground = {{40 * INCH, 30 * INCH}, tokens, COUNT(tokens), {0}};

        for (int i = 0; i < COUNT(tokens); i++) {
            const length x = draw(&rng, ground.size.x);

            tokens[i] = (struct token){.side = i % 2, .radius = (2 + draw(&rng, 2)) * INCH};
            tokens[i].on_table =
                ground_free_place(&ground, i, 0, NULL, (struct point){x, draw(&rng, ground.size.y)},
                                  0, &tokens[i].at);
        }
        for (int mover = 0; mover < COUNT(tokens); mover++) {
            const struct movement movement = {
                .goal = point_on_bearing(tokens[mover].at, draw(&rng, 360), 15 * INCH),
                .allowance = 12 * INCH,
                .veer = 60,
                .forced = mover % 3 == 0};
            const struct point end = ground_travel(&ground, mover, &movement).end;
            bool sound = ground_contains(ground.size, end) &&
                         (movement.forced ||
                          distance_between(tokens[mover].at, end) <= movement.allowance + 2);

            for (int i = 0; i < COUNT(tokens); i++)
                sound &= i == mover || distance_between(end, tokens[i].at) >=
                                           tokens[i].radius + tokens[mover].radius - 10;
            ck_assert_msg(sound, "trial %d, token %d", options, mover);
            tokens[mover].at = end;
        }
    }
}

/* Tokens of radius 2in stand 6in apart from 10in to 70in, so the first room is at 74in. */
TEST(a_forced_move_goes_on_through_a_column_of_friends_however_long)
{
    struct token tokens[12];
    const struct ground ground = {{100 * INCH, 20 * INCH}, tokens, COUNT(tokens), {0}};
    const struct movement movement = {
        .goal = {12 * INCH, 10 * INCH}, .allowance = 8 * INCH, .forced = true};

    for (int i = 0; i < COUNT(tokens); i++)
        tokens[i] = (struct token){
            .on_table = true, .at = {(4 + 6 * i) * INCH, 10 * INCH}, .radius = 2 * INCH};
    ck_assert_int_eq(ground_travel(&ground, 0, &movement).end.x, inches(74));
}

TEST(the_way_round_never_uses_the_enemys_rear)
{
    const struct point size = {60 * INCH, 40 * INCH};
    const struct entry west = entry_nearest(size, EDGE_WEST, (struct point){0, 35 * INCH});
    const struct entry east = entry_nearest(size, EDGE_EAST, (struct point){0, 30 * INCH});

    ck_assert_int_eq(way_round(size, west, east, EDGE_NORTH), inches(35 + 60 + 30));
    ck_assert_int_eq(way_round(size, west, east, EDGE_SOUTH), inches(5 + 60 + 10));
}
