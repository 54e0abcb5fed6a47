#include "opponent/choose_assaults.h"

#include "opponent/approach.h"
#include "opponent/assault_value.h"
#include "opponent/posture.h"
#include "opponent/weighed_assaults.h"

/* So many divisions are weighed, in every grouping, for each target. */
enum { CANDIDATES = 4, GROUPINGS = 1 << CANDIDATES };

struct proposal {
    struct planned_assault assault; /* those that are at it already come first */
    int at_it;
    double gain;
};

/* He sees the odds up a rung or down one, as a campaign's general does, for a pass at a time. */
static int misjudgement(const struct decision_context *context)
{
    return (draw_average_die(context, "up") - draw_average_die(context, "down")) / 2;
}

/* What a division's fight must be worth before he will order it. */
static double threshold(const struct decision_context *context, const struct seen_division *it,
                        enum order order)
{
    const struct view *view = context->view;
    const int at_dusk = lead_of(view) > 0 ? WORTH_AT_DUSK : -WORTH_AT_DUSK;
    const bool must_attack =
        context->posture == ARMY_ADVANCES && lead_of(view) < 0 &&
        view->score.for_places[!view->viewer] > view->score.for_places[view->viewer];
    const int for_ground = must_attack ? -WORTH_OF_URGENCY : 0;
    const bool well_ahead =
        lead_of(view) > 0 &&
        view->score.points[view->viewer] - view->score.points[!view->viewer] > CLEAR_LEAD;

    return (LEAST_WORTH - WORTH_BY_TEMPER * boldness(context) +
            (turns_left(view) <= LAST_TURNS ? at_dusk : for_ground) - urgency(context) +
            (well_ahead ? WORTH_OF_A_LEAD : 0) + (order == ORDER_ENGAGE ? WORTH_TO_ENGAGE : 0) -
            (it->arm == ARM_CAVALRY ? WORTH_OF_HORSE : 0)) /
           100.0;
}

static struct assailant assailant_of(const struct view *view, const struct seen_division *it,
                                     const struct planned_assault *assault)
{
    return (struct assailant){
        it, assault->order == ORDER_ATTACK ? passes_on_the_way(view, it, assault->target) : 0,
        it->token.at};
}

/* Those who come up in the same pass make one fight, and the rest go in after them. */
struct waves {
    int count;
    struct planned_assault at[MOST_ASSAILANTS];
};

static struct waves waves_of(const struct planned_assault *assault)
{
    struct waves waves;

    waves.count = 0;
    for (int i = 0; i < assault->count; i++) {
        int nth = 0;

        while (nth < waves.count && waves.at[nth].by[0].delay != assault->by[i].delay)
            nth++;
        if (nth == waves.count)
            waves.at[waves.count++] =
                (struct planned_assault){.target = assault->target, .order = assault->order};
        waves.at[nth].by[waves.at[nth].count++] = assault->by[i];
    }
    return waves;
}

static double worth_of(const struct decision_context *context,
                       const struct planned_assault *assault)
{
    const struct waves waves = waves_of(assault);
    double worth = 0;
    double won = 0;

    for (int i = 0; i < waves.count; i++) {
        const struct assault_value value =
            weigh_once(context->weighed, context->view, &waves.at[i]);

        worth += value.worth - waves.at[i].by[0].delay * waves.at[i].count * COST_OF_DELAY / 100.0;
        won = MAX(won, value.won);
    }
    return worth + won * prize_under(context->view, assault->target);
}

static bool is_at(const struct seen_division *it, const struct seen_division *target,
                  enum order order)
{
    const struct seen_order *coming = coming_order(it);

    return coming->order == order && coming->aim == AIM_ENEMY &&
           same_point(coming->at, target->token.at);
}

/* Fills the candidates, nearest first, and puts into the strike those that cannot be called off. */
static int find_candidates(const struct decision_context *context, struct planned_assault *assault,
                           const struct seen_division *candidates[CANDIDATES])
{
    const struct token *target = &assault->target->token;
    int count = 0;

    EACH_NEAR(it, context->view, our_side(context->view), target->at,
              target->radius + longest_reach(context->view, assault->order)) {
        const bool locked = it->waits && is_at(it, assault->target, ORDER_ATTACK);

        if (!(locked || (is_free(context, it) && !it->barred[assault->order])) ||
            !can_reach(context->view, it, assault->target, assault->order) ||
            is_a_garrison(context->view, it) ||
            (!locked && is_kept_back(context, it) && !is_on_our_ground(context->view, target)))
            continue;
        if (locked) {
            if (assault->count < MOST_ASSAILANTS - CANDIDATES)
                assault->by[assault->count++] = assailant_of(context->view, it, assault);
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

static struct planned_assault with_group(struct planned_assault assault,
                                         const struct assailant assailants[CANDIDATES],
                                         bit_set group)
{
    for (int i = 0; i < CANDIDATES; i++)
        if (group & BIT(i))
            assault.by[assault.count++] = assailants[i];
    return assault;
}

/* Some of a group may fail to get the order, and then the rest go in without them. */
static double expected_worth(const double worths[GROUPINGS], const double chances[CANDIDATES],
                             bit_set group)
{
    double expected = 0;

    for (bit_set went = group; went > 0; went = (went - 1) & group) {
        double chance = 1;

        for (int i = 0; i < CANDIDATES; i++)
            chance *= group & BIT(i) ? (went & BIT(i) ? chances[i] : 1 - chances[i]) : 1;
        expected += chance * (worths[went] - worths[0]);
    }
    return expected;
}

/* The ways in which one target might be struck on one order. A grouping is a set of candidates. */
struct options {
    struct planned_assault locked; /* those that cannot be called off */
    int count;
    struct assailant candidates[CANDIDATES];
    double chances[CANDIDATES]; /* of getting the order */
    double costs[CANDIDATES];
    double worths[GROUPINGS];
    bit_set in_defiles;
    bit_set muddled; /* groupings of which one would not get there */
};

static bool is_possible(const struct options *options, bit_set group)
{
    const bit_set filing = group & options->in_defiles;

    /* Only one can go by a defile. */
    return (filing & (filing - 1)) == 0 && !(options->muddled & BIT(group));
}

static struct options options_against(const struct decision_context *context,
                                      const struct seen_division *target, enum order order)
{
    const struct view *view = context->view;
    const struct seen_division *candidates[CANDIDATES] = {0};
    struct options options = {.locked = {.target = target, .order = order}};

    options.count = find_candidates(context, &options.locked, candidates);
    for (int i = 0; i < options.count; i++) {
        const struct seen_division *it = candidates[i];
        const bool at_it = is_at(it, target, order);
        const bool defile = is_a_defile(view, it, target);
        const int extra = (defile ? COST_OF_A_DEFILE : 0) - (at_it ? WORTH_OF_PERSISTING : 0) +
                          (it->morale >= MORALE_SHAKEN ? COST_OF_WAVERING : 0) +
                          (is_a_chase(it, target) ? COST_OF_A_CHASE : 0);

        options.in_defiles |= defile ? BIT(i) : 0;
        options.candidates[i] = assailant_of(view, it, &options.locked);
        options.chances[i] = at_it ? 1 : chance_of_an_order(context->weighed, view, it);
        options.costs[i] = options.chances[i] * (threshold(context, it, order) + extra / 100.0);
    }
    for (bit_set group = options.locked.count == 0; group < BIT(options.count) && options.count > 0;
         group++)
        if (is_possible(&options, group)) {
            const struct planned_assault assault =
                with_group(options.locked, options.candidates, group);

            options.worths[group] = worth_of(context, &assault);
        }
    return options;
}

/* The grouping that gains most, if that is more than `gain`; or else 0. */
static bit_set best_group(const struct options *options, double *gain)
{
    bit_set best = 0;

    for (bit_set group = 1; group < BIT(options->count); group++) {
        if (!is_possible(options, group))
            continue;

        double its_gain = expected_worth(options->worths, options->chances, group);

        for (int i = 0; i < options->count; i++)
            its_gain -= group & BIT(i) ? options->costs[i] : 0;
        if (its_gain > *gain) {
            best = group;
            *gain = its_gain;
        }
    }
    return best;
}

/* A rehearsal is slow, so it is kept for what looks best, until that has been rehearsed already. */
static void consider(const struct decision_context *context, struct rehearsal *table,
                     const struct seen_division *target, enum order order, struct proposal *best)
{
    struct options options = options_against(context, target, order);
    struct planned_assault rehearsed[GROUPINGS];
    bit_set is_rehearsed = 0;

    for (;;) {
        double gain = best->gain;
        const bit_set group = best_group(&options, &gain);
        struct planned_assault *assault = &rehearsed[group];

        if (group == 0)
            return;
        if (is_rehearsed & BIT(group)) {
            *best = (struct proposal){*assault, options.locked.count, gain};
            return;
        }
        is_rehearsed |= BIT(group);
        *assault = with_group(options.locked, options.candidates, group);

        const bool arrives = simulate_approach(context->view, table, assault);
        options.worths[group] = arrives ? worth_of(context, assault) : -COST_OF_A_MUDDLE / 100.0;
        options.muddled |= arrives ? 0 : BIT(group);
    }
}

static double gain_at_a_glance(const struct decision_context *context,
                               const struct seen_division *target)
{
    double gain = 0;

    for (enum order order = ORDER_ATTACK; order <= ORDER_ENGAGE && target->known; order++) {
        const struct options options = options_against(context, target, order);

        best_group(&options, &gain);
    }
    return gain;
}

static void launch(struct decision_context *context, const struct proposal *proposal)
{
    const struct planned_assault *assault = &proposal->assault;
    const struct waves waves = waves_of(assault);

    for (int i = proposal->at_it; i < assault->count; i++) {
        const struct planned_assault *wave = waves.at;

        while (wave->by[0].delay != assault->by[i].delay)
            wave++;

        const struct assault_value value = weigh_once(context->weighed, context->view, wave);
        write_order_command(
            context, assault->by[i].it,
            (struct intent){.order = assault->order, .enemy = assault->target},
            "%s%s%s, it looked %.0f%% to win",
            wave->count > 1 ? short_text("with %d divisions together", wave->count).text : "alone",
            value.outflanks ? ", on the flank" : "",
            is_beaten(assault->target) ? ", against beaten troops" : "", 100 * value.won);
    }
}

/* The best is launched first, and each of the others is weighed again with the troops that are
 * left. */
void choose_assaults(struct decision_context *context)
{
    const struct view *view = context->view;
    double gains[MOST_DIVISIONS];
    struct weighed_assaults weighed;
    struct rehearsal table;

    begin_rehearsal(view, &table);
    begin_weighing(&weighed, view, misjudgement(context));
    gains[0] = 0;
    EACH(i, view->divisions)
        gains[i] = 0;

    /* cppcheck-suppress autoVariables ; it is taken back below */
    context->weighed = &weighed;
    EACH_ENEMY(target, view)
        gains[target - view->divisions.at] = gain_at_a_glance(context, target);
    for (;;) {
        int next = 0;

        EACH(i, view->divisions)
            next = gains[i] > gains[next] ? i : next;
        if (gains[next] <= 0)
            break;
        gains[next] = 0;

        struct proposal proposal = {0};
        consider(context, &table, &view->divisions.at[next], ORDER_ATTACK, &proposal);
        consider(context, &table, &view->divisions.at[next], ORDER_ENGAGE, &proposal);
        if (proposal.gain > 0)
            launch(context, &proposal);
    }
    context->weighed = NULL;
}

bool choose_tactic(struct decision_context *context)
{
    const struct view *view = context->view;
    const struct question *question = &view->question;

    if (question->division == NONE || question->other == NONE ||
        question->proposed == CHOICE_SQUARE)
        return false;

    const struct seen_division *it = &view->divisions.at[question->division];
    const struct planned_assault alone = {.target = &view->divisions.at[question->other],
                                          .order = ORDER_ENGAGE,
                                          .count = 1,
                                          .by = {{it, 0, it->token.at}}};
    struct weighed_shots shots;

    begin_weighing_shots(&shots, view);

    const bool gives_ground = (question->choices & BIT(CHOICE_BACK)) && is_beaten(it) &&
                              question->proposed != CHOICE_WHEEL;
    const bool skirmishes = (question->choices & BIT(CHOICE_SKIRMISH)) &&
                            weigh_assault(&shots, &alone, 0).worth < WORTH_TO_CLOSE / 100.0;

    if (gives_ground || skirmishes)
        text_printf(context->commands, "answer %s\n",
                    choice_words.words[gives_ground ? CHOICE_BACK : CHOICE_SKIRMISH]);
    return gives_ground || skirmishes;
}
