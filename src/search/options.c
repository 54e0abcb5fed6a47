/* The orders that are worth trying for one division. */
#include "search/search.h"
#include "search/tuning.h"

enum { NEAREST_FEW = 3, ENGAGED_FEW = 2 };

struct option_list {
    const struct lookahead *search;
    const struct playout *playout;
    int division;
    struct order_options *options;
};

bool may_be_given(const struct lookahead *search, int division, const struct rough_order *order)
{
    const struct seen_division *it = seen_as(search, division);

    return order->given && it->token.on_table && !it->barred[order->order] &&
           it->order.aim != AIM_EDGE && (search->setting_up || !it->waits) &&
           (!order->shifts || !search->setting_up);
}

static bool is_listed(const struct option_list *list, const struct rough_order *order)
{
    for (int i = 0; i < list->options->count; i++) {
        const struct rough_order *other = &list->options->at[i].order;

        if (other->shifts == order->shifts &&
            (!order->shifts || same_point(other->at, order->at)) &&
            (is_same_order(list->playout, other, order) ||
             (is_in_hand(list->playout, list->division, other) &&
              is_in_hand(list->playout, list->division, order))))
            return true;
    }
    return false;
}

static bool leaves_its_ground(const struct option_list *list, enum motive motive,
                              const struct rough_order *order)
{
    const struct playout *playout = list->playout;
    const struct token *token = &playout->divisions[list->division].token;
    const length near = field_inches(playout, ON_HIS_GROUND);

    if (motive == MOTIVE_ASSAULT)
        return rough_gap(playout, list->division, order->enemy) > near;
    if (motive == MOTIVE_PLACE)
        return distance_between(token->at, order->at) - token->radius > near;
    return motive == MOTIVE_CLOSE || motive == MOTIVE_OUTFLANK;
}

/* One who is to hold his ground leaves it only for a plain gain. */
static int favour_for(const struct option_list *list, enum motive motive,
                      const struct rough_order *order)
{
    const struct opponent_profile *profile = &list->search->profile;
    const struct rough_order *sent = &list->playout->divisions[list->division].written;

    return (motive == MOTIVE_SCHEME) * WORTH_OF_THE_SCHEME +
           is_in_hand(list->playout, list->division, order) * WORTH_OF_NO_CHANGE +
           is_same_order(list->playout, sent, order) * WORTH_OF_PERSISTING +
           (order->given && order->order <= ORDER_ENGAGE) *
               (profile->impetuosity - profile->caution) * WORTH_OF_TEMPER -
           (list->search->holds_ground && leaves_its_ground(list, motive, order)) *
               WORTH_OF_HIS_GROUND;
}

static void add_option(const struct option_list *list, enum motive motive, struct rough_order order)
{
    const struct lookahead *search = list->search;
    const struct rough_division *it = &list->playout->divisions[list->division];
    struct order_options *options = list->options;

    if (order.enemy == NONE && (order.shifts || order_is_arrow(order.order))) {
        order.at = ground_clamp(search->view->info.size, order.at);
        if (options->count > 0 &&
            (grid_cell(&search->field.grid, order.at)->kinds & it->walker.closed))
            return;
    }
    if (options->count > 0 && (options->count == MOST_OPTIONS || is_listed(list, &order) ||
                               (order.given && !may_be_given(search, list->division, &order))))
        return;
    options->at[options->count++] = (struct order_option){
        .order = order, .motive = motive, .favour = favour_for(list, motive, &order)};
}

static int list_nearest(const struct playout *playout, int division, int nearest[NEAREST_FEW])
{
    int count = 0;

    EACH_ON_TABLE(enemy, playout, THEM) {
        int at = count;

        count += count < NEAREST_FEW;
        for (; at > 0 &&
               rough_gap(playout, division, nearest[at - 1]) > rough_gap(playout, division, enemy);
             at--)
            if (at < NEAREST_FEW)
                nearest[at] = nearest[at - 1];
        if (at < NEAREST_FEW)
            nearest[at] = enemy;
    }
    return count;
}

static void add_assaults(const struct option_list *list, const int nearest[], int count)
{
    for (int i = 0; i < count; i++) {
        if (can_attack(list->playout, list->division, nearest[i], FURTHEST_ATTACK))
            add_option(list, MOTIVE_ASSAULT, order_at_enemy(ORDER_ATTACK, nearest[i]));
        if (i < ENGAGED_FEW &&
            can_attack(list->playout, list->division, nearest[i], FURTHEST_ENGAGE))
            add_option(list, MOTIVE_ASSAULT, order_at_enemy(ORDER_ENGAGE, nearest[i]));
    }
}

static void add_moves(const struct option_list *list, int enemy)
{
    enum { ROUND_THE_FLANK = 55 /* degrees */ };
    const struct playout *playout = list->playout;
    const struct rough_division *it = &playout->divisions[list->division];
    const int ahead = bearing_to(it->token.at, playout->divisions[enemy].token.at);
    const length gap = rough_gap(playout, list->division, enemy);
    const length step = it->pace * playout->field->rules->shift_percent / 100;

    add_option(list, MOTIVE_CLOSE, order_at_enemy(ORDER_PROBE, enemy));
    if (gap > 2 * field_inches(playout, SAFE_GAP)) {
        add_option(list, MOTIVE_CLOSE, order_at_enemy(ORDER_MARCH, enemy));
        return;
    }
    for (int hand = -1; hand <= 1; hand += 2)
        add_option(list, MOTIVE_OUTFLANK,
                   order_to_place(ORDER_PROBE,
                                  point_on_bearing(it->token.at, ahead + hand * ROUND_THE_FLANK,
                                                   3 * it->pace)));
    if (gap > field_inches(playout, SAFE_GAP))
        return;
    add_option(
        list, MOTIVE_WITHDRAW,
        order_to_place(ORDER_PROBE, away_from(playout, list->division, enemy, 2 * it->pace)));
    if (it->order.order == ORDER_HOLD) {
        add_option(list, MOTIVE_WITHDRAW,
                   shift_to(away_from(playout, list->division, enemy, step)));
        if (gap > step)
            add_option(list, MOTIVE_CLOSE,
                       shift_to(away_from(playout, list->division, enemy, -step)));
    }
    if (it->stock.arm == ARM_INFANTRY)
        add_option(list, MOTIVE_STAND, order_alone(ORDER_DEFEND));
}

/* The nearest two that it has the time to reach. */
static void add_places(const struct option_list *list)
{
    const struct battlefield *field = list->playout->field;
    const struct rough_division *it = &list->playout->divisions[list->division];
    const int left = field->passes - list->playout->pass;
    length beyond = it->token.radius;

    for (int nth = 0; nth < 2; nth++) {
        const struct place *nearest = NULL;
        length least = left * it->pace + it->token.radius;

        for (const struct place *place = field->places; place < field->places + field->place_count;
             place++) {
            const length distance = distance_between(it->token.at, place->at);

            if (distance > beyond && distance < least &&
                left - distance / it->pace <= EARLIEST_FOR_A_PLACE) {
                nearest = place;
                least = distance;
            }
        }
        if (!nearest)
            return;
        add_option(list, MOTIVE_PLACE, order_to_place(ORDER_PROBE, nearest->at));
        beyond = least;
    }
}

/* The best within a turn's move, if it is better than where it stands. */
static void add_cover(const struct option_list *list)
{
    enum { STEP = 30 /* degrees */ };
    const struct grid *grid = &list->playout->field->grid;
    const struct rough_division *it = &list->playout->divisions[list->division];
    int most = grid_cell(grid, it->token.at)->cover;
    struct point best = it->token.at;

    for (length away = it->pace / 2; away <= 2 * it->pace; away += it->pace / 2)
        for (int bearing = 0; bearing < FULL_CIRCLE; bearing += STEP) {
            const struct point at =
                ground_clamp(grid->size, point_on_bearing(it->token.at, bearing, away));

            if (grid_cell(grid, at)->cover > most &&
                !(grid_cell(grid, at)->kinds & it->walker.closed)) {
                most = grid_cell(grid, at)->cover;
                best = at;
            }
        }
    if (!same_point(best, it->token.at) && it->stock.arm == ARM_INFANTRY)
        add_option(list, MOTIVE_COVER, order_to_place(ORDER_PROBE, best));
}

void list_options(const struct lookahead *search, const struct scheme *scheme, int division,
                  struct order_options *options)
{
    const struct option_list list = {search, &search->likely, division, options};
    const struct rough_division *it = &search->likely.divisions[division];
    const struct rough_order hold = order_alone(ORDER_HOLD);
    int nearest[NEAREST_FEW];

    options->count = 0;
    add_option(&list, MOTIVE_SCHEME, scheme->orders.at[division]);
    if (!may_be_given(search, division, &hold) || it->unit_count == 0 || it->keeps_house ||
        (scheme->detaches &&
         is_detached(search->view, &scheme->detachment, seen_as(search, division))))
        return;

    const int count = list_nearest(list.playout, division, nearest);
    add_option(&list, MOTIVE_CARRY_ON, NO_ORDER);
    add_option(&list, MOTIVE_AS_SENT, it->written);
    add_option(&list, MOTIVE_RULE_OF_THUMB, search->advised.at[division]);
    add_option(&list, MOTIVE_STAND, hold);
    add_assaults(&list, nearest, count);
    add_places(&list);
    if (count > 0)
        add_moves(&list, nearest[0]);
    add_cover(&list);
    if (search->setting_up)
        add_option(&list, MOTIVE_RESERVE, order_alone(ORDER_RESERVE));
}
