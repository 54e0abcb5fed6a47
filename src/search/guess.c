/* Fills in what the marshal cannot see: blinds, unseen troops, orders and the enemy's temper. */
#include "search/search.h"
#include "search/tuning.h"

struct guesser {
    const struct lookahead *search;
    struct playout *guess;
    uint64_t key;
    int model;  /* ours that was last copied */
    bool plain; /* it takes every blind for real, and adds nothing */
};

static int draw(struct guesser *guesser, int count)
{
    guesser->key = key_mix(guesser->key, 0);
    return key_pick(guesser->key, count);
}

static bool chance(struct guesser *guesser, int percent)
{
    return draw(guesser, 100) < percent;
}

void send_round(const struct lookahead *search, struct playout *playout, int division,
                struct entry entry)
{
    struct rough_division *it = &playout->divisions[division];

    it->token.on_table = false;
    it->token.at = entry_point(search->view->info.size, entry);
    it->token.facing = edge_inward(entry.edge);
    it->outflanked_pass = 0;
    it->order = order_to_place(ORDER_PROBE, middle_of(search->view, it->token.side == THEM));
}

struct expected_arrival arrival_of(const struct view *view, const struct arrival_facts *facts,
                                   int due)
{
    struct expected_arrival arrival = {.due = due};

    for (int late = 0; late < LATE_STEPS; late++)
        arrival.chances[late] = (int)lround(100 * arrival_chance(view->rules, facts, late * SIDES));
    return arrival;
}

int draw_arrival(const struct expected_arrival *arrival, uint64_t key)
{
    const int drawn = key_pick(key, 100);

    for (int late = 0; late < LATE_STEPS; late++)
        if (drawn < arrival->chances[late])
            return arrival->due + late * SIDES;
    return NONE;
}

/* It rolls to come up in each turn, from the first in which it may. */
static void come_up_late(struct guesser *guesser, struct rough_division *it)
{
    const struct view *view = guesser->search->view;
    const struct zone theirs =
        view_zone(view, it->token.side == US ? !view->viewer : (int)view->viewer);

    it->due = MAX(view->pass + 1, (view->rules->escalation_turn - 1) * SIDES);
    while (it->due < guesser->search->field.passes &&
           1 + draw(guesser, view->rules->setup_roll.sides) < view->rules->escalation_needs)
        it->due += SIDES;
    it->order = order_to_place(ORDER_PROBE, zone_front(&theirs));
}

static void guess_our_arrivals(struct guesser *guesser)
{
    const uint64_t key = guesser->key;

    EACH_OF(i, guesser->guess, US) {
        const struct expected_arrival *arrival = &guesser->search->arrivals[i];
        struct rough_division *it = &guesser->guess->divisions[i];

        if (it->token.on_table)
            continue;
        if (arrival->force == NONE)
            come_up_late(guesser, it);
        else
            it->due = draw_arrival(arrival, key_mix(key, (uint64_t)arrival->force));
    }
}

/* It is taken to be a fresh division like one of ours. Each serves in turn. */
static void raise_division(struct guesser *guesser, int division)
{
    const struct playout *known = &guesser->search->known;
    const int count = known->first[THEM];
    struct rough_division *it = &guesser->guess->divisions[division];

    for (int past = 0; past < count && it->unit_count == 0; past++) {
        const struct rough_division *model = &known->divisions[++guesser->model % count];

        if (model->unit_count == 0 || (it->ground & model->walker.closed) ||
            !give_units(guesser->guess, division, known->units + model->first_unit,
                        model->unit_count))
            continue;
        it->leader = it->attached = MAX(model->leader, 0);
        EACH_ROUGH_UNIT(unit, guesser->guess, it) {
            unit->bases = unit->full_bases;
            unit->morale = MORALE_FORMED;
            unit->routed = unit->damaged = false;
        }
        take_stock(guesser->guess, division);
        choose_rough_front(guesser->guess, division);
    }
}

/* Any blind may be a dummy, but their number is about what is expected. */
static void guess_blinds(struct guesser *guesser)
{
    struct playout *guess = guesser->guess;
    int blinds = 0;

    EACH_ON_TABLE(i, guess, THEM)
        blinds += !guess->divisions[i].spotted;

    int real = guesser->plain
                   ? blinds
                   : (blinds * guesser->search->beliefs.blind_is_real + draw(guesser, 100)) / 100;
    guesser->model = draw(guesser, MOST_A_SIDE);
    EACH_ON_TABLE(i, guess, THEM)
        if (!guess->divisions[i].spotted && draw(guesser, blinds--) < real) {
            raise_division(guesser, i);
            real--;
        }
}

/* A flank whose card is known to have troops on it, or else either. */
static struct entry guess_flank(struct guesser *guesser)
{
    const struct view *view = guesser->search->view;
    const struct seen_side *them = &view->sides[!view->viewer];
    const enum edge first = (enum edge)(((int)them->rear + 1 + 2 * draw(guesser, 2)) % EDGE_COUNT);
    const struct card *card = &them->cards[first];
    const struct card *other = &them->cards[edge_opposite(first)];
    const bool swaps = other->infantry + other->cavalry > card->infantry + card->cavalry ||
                       (card->seen && card->infantry + card->cavalry == 0);

    return entry_nearest(view->info.size, swaps ? edge_opposite(first) : first,
                         middle_of(view, true));
}

static bool is_deploying(const struct view *view)
{
    return view->question.kind == QUESTION_DEPLOY && view->info.deployment != DEPLOY_ESCALATING;
}

static void guess_unseen_troops(struct guesser *guesser)
{
    enum { MOST_UNSEEN = 12, LATEST = 8 /* passes */, LAST_TO_COME_UP = 6 /* a turn */ };
    const struct lookahead *search = guesser->search;
    const struct view *view = search->view;
    const struct zone zone = view_zone(view, !view->viewer);
    const bool come_up = view->info.zoned && view->info.deployment == DEPLOY_ESCALATING &&
                         view->turn <= LAST_TO_COME_UP;
    const int count = MIN((search->beliefs.unseen + draw(guesser, 100)) / 100, MOST_UNSEEN);
    const struct entry flank = guess_flank(guesser);
    const int due = view->pass + 1 + draw(guesser, LATEST);
    const struct point muster = point_on_bearing(
        zone_front(&zone), zone_facing(&zone) + RIGHT_ANGLE, (draw(guesser, 3) - 1) * FOOT);

    if (!come_up && !is_deploying(view) && !chance(guesser, MARCHES_ROUND))
        return;
    for (int i = 0; i < count; i++) {
        const int division = guesser->guess->first[SIDES];
        struct rough_division *it = add_rough_division(guesser->guess, THEM);

        if (!it)
            return;
        raise_division(guesser, division);
        if (is_deploying(view)) {
            it->token.on_table = true;
            it->token.facing = zone_facing(&zone);
            find_room_for(guesser->guess, division, muster, &zone);
        } else if (come_up) {
            it->token.at = rear_entry(view, THEM);
            come_up_late(guesser, it);
        } else {
            send_round(search, guesser->guess, division, flank);
            it->due = due;
        }
    }
}

/* The player sets up last, and may yet send some of his blinds round. */
static void guess_flank_march(struct guesser *guesser)
{
    enum { SOONEST = 6, SPREAD = 8 }; /* passes */
    struct playout *guess = guesser->guess;
    const struct entry flank = guess_flank(guesser);
    const int due = SOONEST + draw(guesser, SPREAD);

    EACH_ON_TABLE(i, guess, THEM)
        if (!guess->divisions[i].spotted && guess->divisions[i].unit_count > 0 &&
            draw(guesser, 4) == 0) {
            send_round(guesser->search, guess, i, flank);
            guess->divisions[i].due = due;
        }
}

/* The nearest of ours that lies ahead of it, or failing that the nearest of all. */
static int guess_objective(const struct playout *guess, int division)
{
    const struct token *token = &guess->divisions[division].token;
    int64_t least = INT64_MAX;
    int objective = NONE;

    EACH_ON_TABLE(i, guess, US) {
        const int64_t cost = rough_gap(guess, division, i) +
                             angle_off_front(token, guess->divisions[i].token.at) * INCH / 8;

        objective = cost < least ? i : objective;
        least = MIN(least, cost);
    }
    return objective;
}

/* A division's formation, and whether it has moved, tell much of its order. */
static enum order guess_order(struct guesser *guesser, int division, bool stays_put)
{
    const struct playout *guess = guesser->guess;
    const struct rough_division *it = &guess->divisions[division];
    const bool moving = it->moved_pass != LONG_AGO && passes_quiet(guesser->search->view) <= SIDES;

    if (!it->spotted || guesser->search->setting_up)
        return stays_put ? ORDER_HOLD : ORDER_PROBE;
    if (moving && it->formation == FORMATION_COLUMN && !it->stock.exhausted &&
        enemy_within(guess, division, 0) == NONE && !(it->stock.hurt && chance(guesser, 70)))
        return ORDER_ATTACK;
    if (moving && !it->stock.hurt)
        return ORDER_PROBE;
    return it->stock.arm == ARM_INFANTRY && !guesser->plain && chance(guesser, DEFENDS)
               ? ORDER_DEFEND
               : ORDER_HOLD;
}

static struct style guess_style(struct guesser *guesser)
{
    struct style style = usual_style();

    if (chance(guesser, guesser->search->beliefs.stays_put)) {
        style.manner =
            chance(guesser, guesser->search->beliefs.strikes) ? MANNER_CONSIDERS : MANNER_STANDS;
        style.advances_from = guesser->search->field.passes;
    } else if (chance(guesser, guesser->search->beliefs.rushes)) {
        style.manner = MANNER_RUSHES;
    } else {
        style.wariness = chance(guesser, 50) ? -BOLDER : 0;
        style.presses = true;
    }
    return style;
}

/* A play-out's table is rough, so no order may be chosen for what hangs on half an inch. */
static void blur_enemies(struct guesser *guesser)
{
    struct playout *guess = guesser->guess;
    const length most = field_inches(guess, BLUR) / 10;

    EACH_ON_TABLE(i, guess, THEM) {
        struct token *token = &guess->divisions[i].token;
        const int bearing = draw(guesser, FULL_CIRCLE);

        if (enemy_within(guess, i, most) != NONE)
            continue;
        token->at = ground_clamp(guess->field->grid.size,
                                 point_on_bearing(token->at, bearing, draw(guesser, most + 1)));
        token->facing =
            bearing_normal(token->facing + draw(guesser, 2 * BLUR_OF_FACING + 1) - BLUR_OF_FACING);
    }
}

static void fill_in(struct guesser *guesser)
{
    const struct lookahead *search = guesser->search;
    struct playout *guess = guesser->guess;

    playout_copy(guess, &search->known);
    guess->seed = guesser->key;
    guess->styles[US] = usual_style();
    guess->styles[THEM] = guess_style(guesser);
    guess_our_arrivals(guesser);
    guess_blinds(guesser);
    if (!guesser->plain) {
        blur_enemies(guesser);
        guess_unseen_troops(guesser);
    }
    if (!guesser->plain && search->view->question.kind == QUESTION_SETUP &&
        chance(guesser, MARCHES_AT_SET_UP))
        guess_flank_march(guesser);

    const bool stays_put =
        guesser->plain ? search->beliefs.stays_put > 50 : guess->styles[THEM].advances_from > 0;
    EACH_ON_TABLE(i, guess, THEM) {
        const int objective = guess_objective(guess, i);
        const enum order order = guess_order(guesser, i, stays_put);
        const struct zone ours = view_zone(search->view, (int)search->view->viewer);

        guess->divisions[i].order = objective == NONE ? order_to_place(order, zone_front(&ours))
                                                      : order_at_enemy(order, objective);
    }
}

void guess_battle(const struct lookahead *search, uint64_t seed, struct playout *guess)
{
    fill_in(&(struct guesser){.search = search, .guess = guess, .key = seed});
    if (search->setting_up)
        return;

    /* He has rolled for new orders since his figures last moved. */
    write_rough_orders(guess, THEM);
    roll_rough_orders(guess, THEM, false);
}

void guess_plainly(struct lookahead *search)
{
    fill_in(&(struct guesser){
        .search = search, .guess = &search->likely, .key = search->seed, .plain = true});
}
