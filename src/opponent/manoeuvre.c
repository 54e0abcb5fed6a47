#include "manoeuvre.h"

#include "opening.h"
#include "threats.h"
#include "weighing.h"

/* In inches to scale. */
enum { IN_TOUCH = 12, END_OF_MARCH = 20, WIDE_BERTH = 10 };

enum { LONGEST_WAIT = 8 };

static void stand(struct staff *staff, const struct seen_division *it,
                  const struct seen_division *facing, const char *why)
{
    instruct(staff, it, (struct intent){.order = standing_order(it), .enemy = facing}, "%s", why);
}

static void rest(struct staff *staff, const struct seen_division *it,
                 const struct seen_division *enemy)
{
    const struct view *view = staff->view;
    const length room = inches_to_scale(view, TOO_CLOSE_TO_REST);
    const struct point away =
        point_on_bearing(it->token.at, bearing_to(enemy->token.at, it->token.at), room);

    stand(staff, it, enemy, "it was beaten, and had to rest");
    if (it->order.order == ORDER_HOLD && !it->reaction.shifts &&
        gap_between(&it->token, &enemy->token) < room && ground_contains(view->scene.size, away))
        text_add(staff->commands, "shift %s %s\n", it->id.text, place_word(view, away).text);
}

/* The hits that it may expect in a pass where it stands, less those that it can give. */
static int fire_suffered(const struct view *view, const struct seen_division *it,
                         const struct seen_division *nearest)
{
    const struct fusillade given = weigh_fire(view, it, gap_between(&it->token, &nearest->token));
    int taken = 0;

    EACH_ENEMY(enemy, view) {
        const length gap = gap_between(&it->token, &enemy->token);
        bool first = enemy->known;

        EACH_FRIEND(other, view)
            first = first && gap_between(&other->token, &enemy->token) >= gap;
        if (first) {
            const struct fusillade fire = weigh_fire(view, enemy, gap);

            taken += fire.guns + fire.skirmishers;
        }
    }
    return taken - given.guns - given.skirmishers;
}

/* Returns whether it is drawing out of a fire that it cannot answer. */
static bool draw_back(struct staff *staff, const struct seen_division *it,
                      const struct seen_division *enemy)
{
    const struct view *view = staff->view;
    const int bearable = is_beaten(it)
                             ? BEARABLE_IF_BEATEN
                             : (it->arm == ARM_CAVALRY ? BEARABLE_BY_HORSE : BEARABLE_FIRE);
    const struct point away =
        point_on_bearing(it->token.at, bearing_to(enemy->token.at, it->token.at),
                         inches_to_scale(view, OUT_OF_FIRE));

    if (it->pinned || it->morale >= MORALE_SHAKEN || !ground_contains(view->scene.size, away) ||
        threat_to(view, it) || fire_suffered(view, it, enemy) <= bearable)
        return false;
    instruct(staff, it, (struct intent){.order = ORDER_PROBE, .place = &away},
             "it was to draw back from a fire that it could not answer");
    return true;
}

/* The nearest enemy who has closed with a friend, if this division has none of its own to face. */
static const struct seen_division *harrier_of_a_friend(const struct view *view,
                                                       const struct seen_division *it,
                                                       const struct seen_division *nearest)
{
    const struct seen_division *harrier = NULL;
    length least = inches_to_scale(view, HELPING_DISTANCE);

    if (gap_between(&it->token, &nearest->token) < inches_to_scale(view, IDLE_DISTANCE))
        return NULL;
    EACH_FRIEND(other, view) {
        const struct seen_division *enemy = nearest_enemy(view, other);

        if (!other->dummy && enemy->known &&
            gap_between(&other->token, &enemy->token) <= pace_of(view, enemy) &&
            gap_between(&it->token, &enemy->token) < least) {
            harrier = enemy;
            least = gap_between(&it->token, &enemy->token);
        }
    }
    return harrier;
}

static void wait_or_help(struct staff *staff, const struct seen_division *it,
                         const struct seen_division *nearest)
{
    const struct seen_division *harrier = harrier_of_a_friend(staff->view, it, nearest);

    if (harrier)
        instruct(staff, it, (struct intent){.order = ORDER_PROBE, .enemy = harrier},
                 "a friend needed help");
    else
        stand(staff, it, nearest,
              lead_of(staff->view) > 0 ? "the day was won if nothing was risked"
                                       : "the enemy was to come to it");
}

static void meet(struct staff *staff, const struct seen_division *it,
                 const struct seen_division *threat)
{
    const struct view *view = staff->view;
    const bool digs_in =
        it->arm != ARM_CAVALRY && !it->barred[ORDER_DEFEND] &&
        gap_between(&it->token, &threat->token) <= moves_of(view, threat, DIG_IN_REACH);

    instruct(staff, it,
             (struct intent){.order = digs_in ? ORDER_DEFEND : standing_order(it), .enemy = threat},
             "%s was coming on%s", threat->name,
             angle_off_front(&it->token, threat->token.at) > view->rules->front_arc
                 ? " against its flank"
                 : "");
}

/* Whether the army should be going forward, by the plan, the score and the clock. */
static bool is_time_to_advance(const struct staff *staff)
{
    const struct view *view = staff->view;

    if ((lead_of(view) > 0 && turns_left(view) <= SITTING_TURNS) ||
        (turns_left(view) > DESPERATE_TURNS && is_pressed(view)))
        return false;
    return staff->mind.scheme != SCHEME_COUNTER ||
           view->turn + boldness(staff) / 2 >
               MIN(view->scene.turns * WAITING_PERCENT / 100, LONGEST_WAIT);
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

    EACH_ENEMY(enemy, view) {
        const bool followed = coming->aim == AIM_ENEMY && same_point(coming->at, enemy->token.at);
        const length cost =
            gap_between(&it->token, &enemy->token) +
            distance_between(enemy->token.at, aim) / 100 * PLAN_PERCENT -
            inches_to_scale(view, (followed ? KEEPING_ON : 0) +
                                      (enemy->known && is_beaten(enemy) ? EASY_PREY : 0));

        if (cost < least) {
            quarry = enemy;
            least = cost;
        }
    }
    return quarry;
}

/* Horse that outruns the foot is beaten alone. */
static bool is_out_in_front(const struct view *view, const struct seen_division *it,
                            const struct seen_division *quarry)
{
    length foot = LONGEST_LENGTH;

    if (it->arm != ARM_CAVALRY || view->phase == PHASE_SETUP)
        return false;
    EACH_FRIEND(other, view)
        if (other->arm == ARM_INFANTRY && !other->dummy && !is_beaten(other) &&
            order_is_arrow(coming_order(other)->order))
            foot = MIN(foot, gap_between(&other->token, &nearest_enemy(view, other)->token));
    return foot < LONGEST_LENGTH && foot > inches_to_scale(view, HORSE_LEAD) &&
           gap_between(&it->token, &quarry->token) < foot;
}

/* The hits given less those taken in a pass, were it to stand at that gap from the enemy. */
static int exchange_at(const struct view *view, const struct seen_division *it,
                       const struct seen_division *enemy, length gap)
{
    const struct fusillade ours = weigh_fire(view, it, gap);
    const struct fusillade theirs = weigh_fire(view, enemy, gap);

    return ours.guns + ours.skirmishers - (theirs.guns + theirs.skirmishers) * FEAR_PERCENT / 100;
}

static length skirmishing_gap(const struct view *view, const struct seen_division *it)
{
    return view->rules->probe_distance_moves * pace_of(view, it);
}

/* Among its skirmishers if it has the better of that, and otherwise at the range that suits its
 * guns. */
static length best_gap(const struct view *view, const struct seen_division *it,
                       const struct seen_division *enemy)
{
    const length near = skirmishing_gap(view, it);
    const length far = MAX(inches_to_scale(view, GUN_LINE), near);

    return !enemy->known || is_beaten(enemy) ||
                   exchange_at(view, it, enemy, near) >= exchange_at(view, it, enemy, far)
               ? near
               : far;
}

/* Whether it stands at the end of the line from which the enemy is to be outflanked. */
static bool is_on_the_wing(const struct staff *staff, const struct seen_division *it,
                           struct point wide)
{
    int nearer = 0;

    EACH_FRIEND(other, staff->view)
        nearer += !other->dummy &&
                  distance_squared(other->token.at, wide) < distance_squared(it->token.at, wide);
    return staff->mind.scheme == SCHEME_OUTFLANK && nearer < 2;
}

static void advance(struct staff *staff, const struct seen_division *it,
                    const struct seen_division *nearest, struct point aim)
{
    const struct view *view = staff->view;
    const struct seen_division *quarry = quarry_of(view, it, nearest, aim);
    const length gap = gap_between(&it->token, &nearest->token);
    const length wanted =
        best_gap(view, it, gap < inches_to_scale(view, IN_TOUCH) ? nearest : quarry);
    const struct point post = point_toward(quarry->token.at, it->token.at,
                                           quarry->token.radius + it->token.radius + wanted);
    const struct point short_of =
        point_toward(quarry->token.at, it->token.at, inches_to_scale(view, END_OF_MARCH));
    const struct point wide = beside(staff, aim, inches_to_scale(view, WIDE_BERTH));

    if (nearest->known && gap <= wanted + INCH)
        stand(staff, it, nearest, "it was to wear him down by fire");
    else if (view->phase == PHASE_SETUP && is_on_the_wing(staff, it, wide) &&
             ground_contains(view->scene.size, wide))
        instruct(staff, it, (struct intent){.order = ORDER_PROBE, .place = &wide},
                 "it was to work round his flank");
    else if (staff->mind.scheme == SCHEME_OUTFLANK && coming_order(it)->order == ORDER_PROBE &&
             coming_order(it)->aim != AIM_ENEMY)
        give_task(staff, it);
    else if (is_out_in_front(view, it, quarry))
        stand(staff, it, quarry, "it was ahead of the infantry");
    else if (gap > inches_to_scale(view, MARCHING_GAP) && !it->barred[ORDER_MARCH] &&
             view->phase != PHASE_SETUP && it->order.order != ORDER_PROBE)
        instruct(staff, it, (struct intent){.order = ORDER_MARCH, .place = &short_of},
                 "it was far from the fighting");
    else if (quarry->known && wanted > skirmishing_gap(view, it))
        instruct(staff, it, (struct intent){.order = ORDER_PROBE, .place = &post},
                 "to bring %s under its fire", quarry->name);
    else
        instruct(staff, it, (struct intent){.order = ORDER_PROBE, .enemy = quarry}, "%s",
                 it->order.order == ORDER_RESERVE ? "it was time for the reserve"
                                                  : "to feel the way for the plan");
}

/* Dummies go forward when the army does, to make it look wider. */
static void feint(struct staff *staff, const struct seen_division *it,
                  const struct seen_division *nearest)
{
    if (nearest && it->order.order != ORDER_PROBE)
        instruct(staff, it, (struct intent){.order = ORDER_PROBE, .enemy = nearest},
                 "it was to pass for real troops");
}

void manoeuvre(struct staff *staff)
{
    const struct view *view = staff->view;
    const bool advancing = is_time_to_advance(staff);
    const struct point aim = point_of_the_plan(staff);

    EACH_FRIEND(it, view) {
        if (!is_free(staff, it) || is_a_garrison(view, it))
            continue;

        const struct seen_division *nearest = nearest_enemy(view, it);
        const struct seen_division *threat = threat_to(view, it);
        const bool held_back =
            it->order.order == ORDER_RESERVE && (!advancing || view->turn <= RESERVE_TURNS);

        if (it->dummy)
            feint(staff, it, advancing ? nearest : NULL);
        else if (!nearest && advancing)
            instruct(staff, it, (struct intent){.order = ORDER_PROBE, .place = &aim},
                     "to find the enemy");
        else if (!nearest || (held_back && !threat) || draw_back(staff, it, nearest))
            continue;
        else if (is_beaten(it))
            rest(staff, it, nearest);
        else if (threat)
            meet(staff, it, threat);
        else if (advancing)
            advance(staff, it, nearest, aim);
        else
            wait_or_help(staff, it, nearest);
    }
}
