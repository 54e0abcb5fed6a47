#include "opponent/manoeuvre.h"

#include "opponent/approach.h"
#include "opponent/choose_position.h"
#include "opponent/posture.h"
#include "opponent/setup.h"
#include "opponent/threats.h"
#include "opponent/way_round.h"

/* In inches to scale. */
enum { END_OF_MARCH = 20, WIDE_BERTH = 10 };

static void stand(struct decision_context *context, const struct seen_division *it,
                  const struct seen_division *facing, const char *why)
{
    write_order_command(context, it, (struct intent){.order = standing_order(it), .enemy = facing},
                        "%s", why);
}

static void rest(struct decision_context *context, const struct seen_division *it,
                 const struct seen_division *enemy)
{
    const struct view *view = context->view;
    const length room = inches_to_scale(view, TOO_CLOSE_TO_REST);
    const struct point away =
        point_on_bearing(it->token.at, bearing_to(enemy->token.at, it->token.at), room);

    stand(context, it, enemy, "it was beaten, and had to rest");
    if (it->order.order == ORDER_HOLD && !it->reaction.shifts &&
        gap_between(&it->token, &enemy->token) < room && ground_contains(view->info.size, away))
        write_shift_command(context, it, away);
}

static void take_post(struct decision_context *context, const struct seen_division *it,
                      const struct seen_division *nearest, const struct seen_division *quarry)
{
    const struct post post = best_post(context->view, it, nearest, quarry);
    const bool stuck = post.reached == POST_HERE || is_held_up(it);

    if (quarry && !post.fires &&
        (cross_elsewhere(context, it, quarry) ||
         (stuck && urgency(context) > 0 && go_round(context, it, quarry))))
        return;
    if (post.reached == POST_BY_PROBE)
        write_order_command(context, it, (struct intent){.order = ORDER_PROBE, .place = &post.at},
                            "%s", post.why);
    else
        stand(context, it, nearest, post.why);
    if (post.reached == POST_BY_SHIFT)
        write_shift_command(context, it, post.at);
}

/* The nearest enemy who has closed with a friend, or NULL. */
static const struct seen_division *harrier_of_a_friend(const struct decision_context *context,
                                                       const struct seen_division *it)
{
    const struct view *view = context->view;
    const struct seen_division *harrier = NULL;
    length least = inches_to_scale(view, HELPING_DISTANCE);

    EACH_FRIEND(other, view) {
        const struct seen_division *enemy = context->nearest[other - view->divisions.at];

        if (!other->dummy && enemy->known && !is_a_chase(it, enemy) &&
            gap_between(&other->token, &enemy->token) <= pace_of(view, enemy) &&
            gap_between(&it->token, &enemy->token) < least) {
            harrier = enemy;
            least = gap_between(&it->token, &enemy->token);
        }
    }
    return harrier;
}

static const char *why_it_waits(const struct decision_context *context)
{
    if (context->posture == ARMY_AWAITS_MARCH)
        return "the flank march had not yet come";
    return lead_of(context->view) > 0 ? "the day was won if nothing was risked"
                                      : "the enemy was to come to it";
}

static void wait_or_help(struct decision_context *context, const struct seen_division *it,
                         const struct seen_division *nearest)
{
    const struct seen_division *harrier = it->pinned ? NULL : harrier_of_a_friend(context, it);

    if (harrier)
        write_order_command(context, it, (struct intent){.order = ORDER_PROBE, .enemy = harrier},
                            "a friend needed help");
    else
        stand(context, it, nearest, why_it_waits(context));
}

static void meet(struct decision_context *context, const struct seen_division *it,
                 const struct seen_division *threat)
{
    const struct view *view = context->view;
    const bool digs_in =
        it->arm != ARM_CAVALRY && !it->barred[ORDER_DEFEND] && !is_small_beside(threat, it) &&
        gap_between(&it->token, &threat->token) <= moves_of(view, threat, DIG_IN_REACH);

    write_order_command(
        context, it,
        (struct intent){.order = digs_in ? ORDER_DEFEND : standing_order(it), .enemy = threat},
        "%s was coming on%s", threat->name,
        angle_off_front(&it->token, threat->token.at) > view->rules->front_arc
            ? " against its flank"
            : "");
}

/* A division in the line stands on its ground. One behind it comes up where the enemy has come on.
 */
static void keep_station(struct decision_context *context, const struct seen_division *it,
                         const struct seen_division *nearest, const struct seen_division *threat)
{
    const struct view *view = context->view;
    const struct seen_division *harrier = it->pinned ? NULL : harrier_of_a_friend(context, it);
    const length gap = gap_between(&it->token, &nearest->token);
    const bool strayed =
        distance_between(it->token.at, it->station) > inches_to_scale(view, STRAYED);

    if (view->phase == PHASE_SETUP)
        give_task(context, it);
    else if (harrier && !threat && is_on_our_ground(view, &harrier->token) &&
             gap > moves_of(view, it, ENGAGE_REACH) + inches_to_scale(view, STRAYED))
        write_order_command(context, it, (struct intent){.order = ORDER_PROBE, .enemy = harrier},
                            "the enemy had come onto the army's ground");
    else if (strayed && !it->pinned && (!is_on_our_ground(view, &nearest->token) || !threat))
        write_order_command(context, it,
                            (struct intent){.order = ORDER_PROBE, .place = &it->station},
                            "it was to go back to its ground");
    else if (threat)
        meet(context, it, threat);
    else if (it->order.order != ORDER_RESERVE || gap <= inches_to_scale(view, IN_TOUCH))
        stand(context, it, nearest, "it was to hold its ground");
}

/* The enemy that is nearest to it and to the point of the plan. It keeps to one that is nearly as
 * good. */
static const struct seen_division *quarry_of(const struct view *view,
                                             const struct seen_division *it,
                                             const struct seen_division *nearest, struct point aim)
{
    const struct seen_order *coming = coming_order(it);
    const struct seen_division *quarry = nearest;
    length least = LONGEST_LENGTH;
    const length most_off = inches_to_scale(view, KEEPING_ON + EASY_PREY);

    EACH_ENEMY(enemy, view) {
        const length far = gap_between(&it->token, &enemy->token) +
                           distance_between(enemy->token.at, aim) / 100 * PLAN_PERCENT;

        if (far - most_off >= least)
            continue;

        const bool followed = coming->aim == AIM_ENEMY && same_point(coming->at, enemy->token.at);
        const length cost =
            far - inches_to_scale(view, (followed ? KEEPING_ON : 0) +
                                            (enemy->known && is_beaten(enemy) ? EASY_PREY : 0) -
                                            (is_a_chase(it, enemy) ? WASTED_CHASE : 0));

        if (cost >= least || (enemy != nearest && is_housed(view, enemy)))
            continue;

        const struct way way = way_to(view, it, enemy->token.at);
        const length detour = way.open ? way.detour : inches_to_scale(view, WAY_ROUND);
        if (cost + detour < least) {
            quarry = enemy;
            least = cost + detour;
        }
    }
    return quarry;
}

/* Horse that outruns the foot is beaten alone. */
static bool is_out_in_front(const struct decision_context *context, const struct seen_division *it,
                            const struct seen_division *quarry)
{
    const struct view *view = context->view;
    length foot = LONGEST_LENGTH;

    if (it->arm != ARM_CAVALRY || view->phase == PHASE_SETUP)
        return false;
    EACH_FRIEND(other, view)
        if (other->arm == ARM_INFANTRY && !other->dummy && !is_beaten(other) &&
            order_is_arrow(coming_order(other)->order))
            foot = MIN(foot, gap_between(&other->token,
                                         &context->nearest[other - view->divisions.at]->token));
    return foot < LONGEST_LENGTH && foot > inches_to_scale(view, HORSE_LEAD) &&
           gap_between(&it->token, &quarry->token) < foot;
}

/* Whether it stands at the end of the line from which the enemy is to be outflanked. */
static bool is_on_the_wing(const struct decision_context *context, const struct seen_division *it,
                           struct point wide)
{
    int nearer = 0;

    EACH_FRIEND(other, context->view)
        nearer += !other->dummy &&
                  distance_squared(other->token.at, wide) < distance_squared(it->token.at, wide);
    return context->profile.plan == PLAN_OUTFLANK && nearer == 0;
}

/* A Probe halts a move short of any enemy, so it has to be sent round a garrison in its way. */
static bool find_way_past(const struct view *view, const struct seen_division *it,
                          const struct seen_division *quarry, struct point *past)
{
    const struct point from = it->token.at;
    const int ahead = bearing_to(from, quarry->token.at);

    EACH_NEAR(enemy, view, their_side(view), from, distance_between(from, quarry->token.at)) {
        const length away = distance_between(from, enemy->token.at);
        const length berth = it->token.radius + enemy->token.radius + pace_of(view, it) + INCH;
        const int toward = bearing_to(from, enemy->token.at);
        const int hand = turn_between(toward, ahead) < 0 ? -RIGHT_ANGLE : RIGHT_ANGLE;

        if (enemy == quarry || away >= distance_between(from, quarry->token.at) ||
            distance_between(point_on_bearing(from, ahead, away), enemy->token.at) >=
                berth - INCH ||
            !is_housed(view, enemy))
            continue;
        *past = point_on_bearing(enemy->token.at, toward + hand, berth * 3 / 2);
        return ground_contains(view->info.size, *past);
    }
    return false;
}

static void advance(struct decision_context *context, const struct seen_division *it,
                    const struct seen_division *nearest, struct point aim)
{
    const struct view *view = context->view;
    const struct seen_division *quarry = quarry_of(view, it, nearest, aim);
    const length gap = gap_between(&it->token, &nearest->token);
    const struct point gun_line =
        point_toward(quarry->token.at, it->token.at,
                     quarry->token.radius + it->token.radius + inches_to_scale(view, GUN_LINE));
    const struct point short_of =
        point_toward(quarry->token.at, it->token.at, inches_to_scale(view, END_OF_MARCH));
    const struct point wide =
        view->phase == PHASE_SETUP ? beside(context, aim, inches_to_scale(view, WIDE_BERTH)) : aim;
    struct point past;

    if (cross_elsewhere(context, it, quarry) ||
        (view->phase != PHASE_SETUP && is_held_up(it) && go_round(context, it, quarry)))
        return;
    if (view->phase == PHASE_SETUP && is_on_the_wing(context, it, wide) &&
        ground_contains(view->info.size, wide))
        write_order_command(context, it, (struct intent){.order = ORDER_PROBE, .place = &wide},
                            "it was to work round his flank");
    else if (context->profile.plan == PLAN_OUTFLANK && coming_order(it)->order == ORDER_PROBE &&
             coming_order(it)->aim != AIM_ENEMY)
        give_task(context, it);
    else if (is_out_in_front(context, it, quarry))
        stand(context, it, quarry, "it was ahead of the infantry");
    else if (find_way_past(view, it, quarry, &past))
        write_order_command(context, it, (struct intent){.order = ORDER_PROBE, .place = &past},
                            "a garrison was in its way, and it was to go round");
    else if (gap > inches_to_scale(view, MARCHING_GAP) && !it->barred[ORDER_MARCH] &&
             view->phase != PHASE_SETUP && it->order.order != ORDER_PROBE)
        write_order_command(context, it, (struct intent){.order = ORDER_MARCH, .place = &short_of},
                            "it was far from the fighting");
    else if (quarry->known && !is_beaten(quarry) && !is_a_defile(view, it, quarry))
        write_order_command(context, it, (struct intent){.order = ORDER_PROBE, .place = &gun_line},
                            "to bring %s under its fire", quarry->name);
    else
        write_order_command(
            context, it, (struct intent){.order = ORDER_PROBE, .enemy = quarry}, "%s",
            it->order.order == ORDER_RESERVE ? "it was time for the reserve"
                                             : "it was to find out what stood there");
}

/* Dummies go forward when the army does, to make it look wider. */
static void feint(struct decision_context *context, const struct seen_division *it,
                  const struct seen_division *nearest)
{
    if (nearest && it->order.order != ORDER_PROBE)
        write_order_command(context, it, (struct intent){.order = ORDER_PROBE, .enemy = nearest},
                            "it was to pass for real troops");
}

static bool is_in_touch(const struct view *view, const struct seen_division *it,
                        const struct seen_division *nearest)
{
    return view->phase != PHASE_SETUP && nearest->known &&
           gap_between(&it->token, &nearest->token) <= inches_to_scale(view, IN_TOUCH);
}

/* The nearest infantry deals with a garrison, and the rest look past it to the army in the field.
 */
static const struct seen_division *enemy_in_front(const struct view *view,
                                                  const struct seen_division *it)
{
    const struct seen_division *nearest = nearest_enemy(view, it);
    const struct seen_division *in_field = NULL;
    bool its_task = it->arm == ARM_INFANTRY;

    if (!nearest || it->pinned || !is_housed(view, nearest))
        return nearest;
    EACH_FRIEND(other, view)
        its_task &= other->arm != ARM_INFANTRY || other->dummy || is_beaten(other) ||
                    distance_squared(other->token.at, nearest->token.at) >=
                        distance_squared(it->token.at, nearest->token.at);
    EACH_ENEMY(enemy, view)
        if ((!in_field || distance_squared(it->token.at, enemy->token.at) <
                              distance_squared(it->token.at, in_field->token.at)) &&
            !is_housed(view, enemy))
            in_field = enemy;
    return its_task || !in_field ? nearest : in_field;
}

void manoeuvre(struct decision_context *context)
{
    const struct view *view = context->view;
    const struct point aim = point_of_the_plan(context);

    EACH_FRIEND(it, view) {
        if (!is_free(context, it) || is_a_garrison(view, it))
            continue;

        const struct seen_division *nearest = enemy_in_front(view, it);
        const struct seen_division *threat = threat_to(view, it);
        const bool advancing = context->posture == ARMY_ADVANCES || it->came_round;
        const bool held_back =
            it->order.order == ORDER_RESERVE && (!advancing || view->turn <= RESERVE_TURNS);

        if (it->dummy)
            feint(context, it, advancing ? nearest : NULL);
        else if (!nearest && advancing)
            write_order_command(context, it, (struct intent){.order = ORDER_PROBE, .place = &aim},
                                "to find the enemy");
        else if (nearest && is_kept_back(context, it) && !is_beaten(it))
            keep_station(context, it, nearest, threat);
        else if (!nearest || (held_back && !threat))
            continue;
        else if (advancing && !threat && is_halted_by_a_blind(view, it, nearest))
            write_order_command(context, it,
                                (struct intent){.order = ORDER_ENGAGE, .enemy = nearest},
                                "to find out what stood in its way");
        else if (advancing && !threat && is_going_round(it))
            give_task(context, it);
        else if (!threat && !it->pinned && is_in_touch(view, it, nearest))
            take_post(context, it, nearest, advancing ? quarry_of(view, it, nearest, aim) : NULL);
        else if (is_beaten(it))
            rest(context, it, nearest);
        else if (threat)
            meet(context, it, threat);
        else if (advancing && !it->pinned)
            advance(context, it, nearest, aim);
        else
            wait_or_help(context, it, nearest);
    }
}
