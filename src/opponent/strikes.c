#include "strikes.h"

#include "weighing.h"

/* So many divisions are weighed, in every grouping, for each target. */
enum { CANDIDATES = 4, GROUPINGS = 1 << CANDIDATES };

struct proposal {
    struct strike strike; /* those that are at it already come first */
    int at_it;
    double gain;
};

/* He sees the odds up a rung or down one, as a campaign's general does, for a pass at a time. */
static int misjudgement(const struct staff *staff)
{
    return (average_whim(staff, "up") - average_whim(staff, "down")) / 2;
}

/* What a division's fight must be worth before he will order it. */
static double threshold(const struct staff *staff)
{
    const struct view *view = staff->view;
    const int lead = lead_of(view);
    const int at_dusk = lead > 0 ? WORTH_AT_DUSK : -WORTH_AT_DUSK;

    return (LEAST_WORTH - WORTH_BY_TEMPER * boldness(staff) +
            (lead >= GOOD_LEAD ? WORTH_IF_WINNING : 0) +
            (turns_left(view) <= LAST_TURNS ? at_dusk : 0)) /
           100.0;
}

static bool is_in_the_way(const struct seen_division *it, const struct seen_division *target,
                          const struct seen_division *other)
{
    const length distance = distance_between(it->token.at, other->token.at);

    return gap_between(&it->token, &other->token) + INCH <
               gap_between(&it->token, &target->token) &&
           distance_between(point_toward(it->token.at, target->token.at, distance),
                            other->token.at) < it->token.radius + other->token.radius;
}

static bool can_reach(const struct view *view, const struct seen_division *it,
                      const struct seen_division *target, enum order order)
{
    const struct terrain terrain = view_terrain(view);
    const length gap = gap_between(&it->token, &target->token);
    const int reach = target->formation == FORMATION_COLUMN ? REACH_TO_A_COLUMN : ATTACK_REACH;

    if (gap > moves_of(view, it, order == ORDER_ENGAGE ? ENGAGE_REACH : reach) ||
        (it->pinned && gap > 0) || it->arm == ARM_ARTILLERY)
        return false;
    EACH_ENEMY(other, view)
        if (other != target && is_in_the_way(it, target, other))
            return false;
    return way_is_clear(&terrain, closed_ground(view, it), it->token.at, target->token.at);
}

/* The passes that an Attack will spend on the way, before the one in which it strikes. */
static int passes_on_the_way(const struct view *view, const struct seen_division *it,
                             const struct seen_division *target)
{
    const struct rules *rules = view->rules;
    const struct terrain terrain = view_terrain(view);
    const length gap = gap_between(&it->token, &target->token);
    const bool deploys = it->formation != FORMATION_COLUMN && it->morale == MORALE_FORMED;
    const int changes =
        deploys + (angle_off_front(&it->token, target->token.at) > rules->free_wheel);
    const int drill = changes > (view->sides[it->side].doctrine.drill == DRILL_FRENCH);
    const int charge = deploys || it->formation == FORMATION_COLUMN ? rules->charge_moves : 0;
    const length stride = MAX(rules->moves[ORDER_ATTACK] * pace_of(view, it), 1);
    const struct walk way = terrain_walk(&terrain, &(struct walker){0}, it->token.at,
                                         target->token.at, gap, LONGEST_LENGTH);

    return gap == 0 ? 0 : MAX(way.spent + (drill - charge) * pace_of(view, it) - 1, 0) / stride;
}

static void join(struct strike *strike, const struct seen_division *it, int delay)
{
    strike->delays[strike->count] = delay;
    strike->by[strike->count++] = it;
}

/* Those who come up in the same pass make one fight, and the rest go in after them. */
struct waves {
    int count;
    struct strike at[LARGEST_STRIKE];
};

static struct waves waves_of(const struct strike *strike)
{
    struct waves waves = {0};

    for (int i = 0; i < strike->count; i++) {
        int nth = 0;

        while (nth < waves.count && waves.at[nth].delays[0] != strike->delays[i])
            nth++;
        if (nth == waves.count)
            waves.at[waves.count++] =
                (struct strike){.target = strike->target, .order = strike->order};
        join(&waves.at[nth], strike->by[i], strike->delays[i]);
    }
    return waves;
}

static double worth_of(const struct staff *staff, const struct strike *strike)
{
    const struct waves waves = waves_of(strike);
    double worth = 0;

    for (int i = 0; i < waves.count; i++)
        worth += weigh_strike(staff->view, &waves.at[i], misjudgement(staff)).worth -
                 waves.at[i].delays[0] * waves.at[i].count * COST_OF_DELAY / 100.0;
    return worth;
}

static bool is_at(const struct seen_division *it, const struct seen_division *target,
                  enum order order)
{
    const struct seen_order *coming = coming_order(it);

    return coming->order == order && coming->aim == AIM_ENEMY &&
           same_point(coming->at, target->token.at);
}

/* Fills the candidates, nearest first, and puts into the strike those that cannot be called off. */
static int find_candidates(const struct staff *staff, struct strike *strike,
                           const struct seen_division *candidates[CANDIDATES])
{
    const struct token *target = &strike->target->token;
    int count = 0;

    EACH_FRIEND(it, staff->view) {
        const bool locked = it->waits && is_at(it, strike->target, ORDER_ATTACK);

        if (!(locked || (is_free(staff, it) && !it->barred[strike->order])) ||
            !can_reach(staff->view, it, strike->target, strike->order) ||
            is_a_garrison(staff->view, it))
            continue;
        if (locked) {
            if (strike->count < LARGEST_STRIKE - CANDIDATES)
                join(strike, it, passes_on_the_way(staff->view, it, strike->target));
            continue;
        }

        int at = MIN(count, CANDIDATES - 1);
        if (count == CANDIDATES &&
            gap_between(&it->token, target) >= gap_between(&candidates[at]->token, target))
            continue;
        for (; at > 0 &&
               gap_between(&it->token, target) < gap_between(&candidates[at - 1]->token, target);
             at--)
            candidates[at] = candidates[at - 1];
        candidates[at] = it;
        count = MIN(count + 1, CANDIDATES);
    }
    return count;
}

static struct strike with_group(struct strike strike, const struct seen_division *const *candidates,
                                const int *delays, int group)
{
    for (int i = 0; i < CANDIDATES; i++)
        if (group & BIT(i))
            join(&strike, candidates[i], delays[i]);
    return strike;
}

/* Some of a group may fail to get the order, and then the rest go in without them. */
static double expected_worth(const double worths[GROUPINGS], const double chances[CANDIDATES],
                             int group)
{
    double expected = 0;

    for (int went = group; went > 0; went = (went - 1) & group) {
        double chance = 1;

        for (int i = 0; i < CANDIDATES; i++)
            chance *= group & BIT(i) ? (went & BIT(i) ? chances[i] : 1 - chances[i]) : 1;
        expected += chance * (worths[went] - worths[0]);
    }
    return expected;
}

static void consider(const struct staff *staff, const struct seen_division *target,
                     enum order order, struct proposal *best)
{
    const struct view *view = staff->view;
    const struct seen_division *candidates[CANDIDATES] = {0};
    struct strike strike = {.target = target, .order = order};
    const int count = find_candidates(staff, &strike, candidates);
    double worths[GROUPINGS] = {0};
    double chances[CANDIDATES] = {0};
    double costs[CANDIDATES] = {0};
    int delays[CANDIDATES] = {0};

    for (int i = 0; i < count; i++) {
        const bool at_it = is_at(candidates[i], target, order);

        delays[i] = order == ORDER_ATTACK ? passes_on_the_way(view, candidates[i], target) : 0;
        chances[i] = at_it ? 1 : order_change_chance(view->rules, &candidates[i]->change);
        costs[i] = chances[i] * (threshold(staff) - (at_it ? WORTH_OF_PERSISTING : 0) / 100.0 +
                                 (order == ORDER_ENGAGE ? WORTH_TO_ENGAGE : 0) / 100.0);
    }
    for (int group = strike.count == 0; group < BIT(count) && count > 0; group++) {
        const struct strike tried = with_group(strike, candidates, delays, group);

        worths[group] = worth_of(staff, &tried);

        double gain = expected_worth(worths, chances, group);
        for (int i = 0; i < count; i++)
            gain -= group & BIT(i) ? costs[i] : 0;
        if (gain > best->gain)
            *best = (struct proposal){tried, strike.count, gain};
    }
}

static struct proposal best_against(const struct staff *staff, const struct seen_division *target)
{
    struct proposal best = {0};

    consider(staff, target, ORDER_ATTACK, &best);
    consider(staff, target, ORDER_ENGAGE, &best);
    return best;
}

static void launch(struct staff *staff, const struct proposal *proposal)
{
    const struct strike *strike = &proposal->strike;
    const struct waves waves = waves_of(strike);

    for (int i = proposal->at_it; i < strike->count; i++) {
        const struct strike *wave = waves.at;

        while (wave->delays[0] != strike->delays[i])
            wave++;

        const struct prospect prospect = weigh_strike(staff->view, wave, misjudgement(staff));
        instruct(staff, strike->by[i],
                 (struct intent){.order = strike->order, .enemy = strike->target},
                 "%s%s%s, it looked %.0f%% to win",
                 wave->count > 1 ? phrase("with %d divisions together", wave->count).text : "alone",
                 prospect.outflanks ? ", on the flank" : "",
                 is_beaten(strike->target) ? ", against beaten troops" : "", 100 * prospect.won);
    }
}

/* The best is launched first, and each of the others is weighed again with the troops that are
 * left. */
void plan_strikes(struct staff *staff)
{
    const struct view *view = staff->view;
    double gains[COUNT(staff->has_task)] = {0};

    EACH_ENEMY(target, view)
        gains[target - view->divisions.at] = target->known ? best_against(staff, target).gain : 0;
    for (;;) {
        int next = 0;

        EACH(i, view->divisions)
            next = gains[i] > gains[next] ? i : next;
        if (gains[next] <= 0)
            return;
        gains[next] = 0;

        const struct proposal proposal = best_against(staff, &view->divisions.at[next]);
        if (proposal.gain > 0)
            launch(staff, &proposal);
    }
}

bool choose_tactic(struct staff *staff)
{
    const struct view *view = staff->view;
    const struct question *question = &view->question;

    if (question->division == NONE || question->other == NONE ||
        question->proposed == CHOICE_SQUARE)
        return false;

    const struct seen_division *it = &view->divisions.at[question->division];
    const struct strike alone = {.target = &view->divisions.at[question->other],
                                 .order = ORDER_ENGAGE,
                                 .count = 1,
                                 .by = {it}};
    const bool gives_ground = (question->choices & BIT(CHOICE_BACK)) && is_beaten(it) &&
                              question->proposed != CHOICE_WHEEL;
    const bool skirmishes = (question->choices & BIT(CHOICE_SKIRMISH)) &&
                            weigh_strike(view, &alone, 0).worth < WORTH_TO_CLOSE / 100.0;

    if (gives_ground || skirmishes)
        text_add(staff->commands, "answer %s\n",
                 choice_words.words[gives_ground ? CHOICE_BACK : CHOICE_SKIRMISH]);
    return gives_ground || skirmishes;
}
