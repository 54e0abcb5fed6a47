/* The schemes that are worth trying: where to deploy, how to open, and how to go on. */
#include "search/search.h"
#include "search/tuning.h"

/* Chance and his character lean him toward some plans, so that he is not always the same. */
static int whim_for(const struct lookahead *search, uint64_t seed, enum battle_plan plan)
{
    int total = 0;

    for (enum battle_plan any = PLAN_LEFT; any < PLAN_COUNT; any++)
        total += weight_of_plan(search->view, &search->profile, any);
    return key_pick(key_mix(seed, plan), WHIM + 1) +
           WHIM * weight_of_plan(search->view, &search->profile, plan) / MAX(total, 1);
}

static bool is_offered(const struct lookahead *search, enum battle_plan plan)
{
    return weight_of_plan(search->view, &search->profile, plan) > 0;
}

static struct scheme scheme_for(const struct lookahead *search, uint64_t seed,
                                enum battle_plan plan)
{
    return (struct scheme){
        .plan = plan, .style = style_of_plan(search, plan), .favour = whim_for(search, seed, plan)};
}

/* So many inches to the right of the middle of the zone's front, and back from it. */
static void add_deployment(const struct lookahead *search, struct schemes *schemes,
                           struct scheme scheme, int right, int back)
{
    const struct zone zone = view_zone(search->view, (int)search->view->viewer);
    const struct point abreast =
        point_on_bearing(zone_front(&zone), zone_facing(&zone) + RIGHT_ANGLE, right * INCH);

    scheme.deploys = true;
    scheme.muster = point_on_bearing(abreast, zone_facing(&zone) + ABOUT_TURN, (1 + back) * INCH);
    if (is_offered(search, scheme.plan) && ground_contains(zone.size, scheme.muster))
        add_scheme(search, schemes, scheme);
}

void list_deployments(const struct lookahead *search, uint64_t seed, struct schemes *schemes)
{
    enum { WING = 13, BACK = 5 };

    add_deployment(search, schemes, scheme_for(search, seed, PLAN_LEFT), -WING, 0);
    add_deployment(search, schemes, scheme_for(search, seed, PLAN_RIGHT), WING, 0);
    add_deployment(search, schemes, scheme_for(search, seed, PLAN_CENTRE), 0, 0);
    add_deployment(search, schemes, scheme_for(search, seed, PLAN_OUTFLANK), 0, 0);
    for (enum battle_plan plan = PLAN_COUNTER; plan <= PLAN_HOLD; plan++)
        for (int hand = -1; hand <= 1; hand++)
            for (int back = 0; back <= BACK; back += BACK)
                add_deployment(search, schemes, scheme_for(search, seed, plan), hand * WING, back);
}

static void add_detachment(const struct lookahead *search, struct schemes *schemes,
                           struct scheme scheme, const struct detachment *detachment)
{
    scheme.detaches = true;
    scheme.detachment = *detachment;
    if (detachment->mission == MISSION_MARCH) {
        scheme.arrival = arrival_of(search->view, &detachment->arrival, detachment->passes);
        scheme.style.advances_from = detachment->passes - COUNTER_PASSES;
    }
    add_scheme(search, schemes, scheme);
}

void list_openings(const struct lookahead *search, uint64_t seed, struct schemes *schemes)
{
    struct detachment detachments[MOST_DETACHMENTS];
    const int count = general_detachments(search->view, detachments);

    for (enum battle_plan plan = PLAN_LEFT; plan < PLAN_COUNT; plan++) {
        struct scheme scheme = scheme_for(search, seed, plan);

        if (!is_offered(search, plan))
            continue;
        scheme.favour += plan == search->profile.plan ? WORTH_OF_THE_PLAN : 0;

        /* A scenario's holder stands as he has been put. */
        EACH_ON_TABLE(i, &search->known, US)
            scheme.orders.at[i] = plan == PLAN_HOLD ? search->known.divisions[i].order : NO_ORDER;
        add_scheme(search, schemes, scheme);
        for (int i = 0; i < count; i++)
            if (plan == (detachments[i].mission == MISSION_MARCH ? PLAN_OUTFLANK : PLAN_COUNTER))
                add_detachment(search, schemes, scheme, &detachments[i]);
    }
}

static void add_style(const struct lookahead *search, struct schemes *schemes, struct style style,
                      int favour)
{
    add_scheme(search, schemes,
               (struct scheme){.plan = search->profile.plan, .style = style, .favour = favour});
}

/* The enemy divisions that lie most open: the ends of his line, and the one nearest to ours. */
static void add_quarries(const struct lookahead *search, struct schemes *schemes, int planned)
{
    static const enum battle_plan hands[] = {PLAN_LEFT, PLAN_RIGHT};
    struct style style = usual_style();

    style.presses = true;
    for (int i = 0; i < COUNT(hands); i++) {
        style.quarry = style_of_plan(search, hands[i]).quarry;
        add_style(search, schemes, style, style.quarry == planned ? WORTH_OF_THE_PLAN : 0);
    }
}

void list_schemes(const struct lookahead *search, struct schemes *schemes)
{
    const enum battle_plan plan = search->profile.plan;
    const int boldness = search->profile.impetuosity - search->profile.caution;
    const bool waits =
        search->holds_ground || (plan == PLAN_COUNTER && search->known.pass < COUNTER_PASSES);
    const int forward = boldness * WORTH_OF_TEMPER - waits * WORTH_OF_THE_PLAN -
                        search->holds_ground * WORTH_OF_HIS_GROUND;
    struct style advancing = style_of_plan(search, plan < PLAN_COUNTER ? plan : PLAN_OUTFLANK);
    struct style waiting = style_of_plan(search, plan == PLAN_HOLD ? PLAN_HOLD : PLAN_COUNTER);

    add_scheme(search, schemes,
               (struct scheme){.plan = plan,
                               .style = waits ? waiting : advancing,
                               .orders = search->advised,
                               .favour = WORTH_OF_ADVICE});
    add_style(search, schemes, waiting, 0);
    waiting.digs_in = true;
    add_style(search, schemes, waiting, 0);
    add_style(search, schemes, advancing, forward);
    if (!search->holds_ground)
        add_quarries(search, schemes, advancing.quarry);
    advancing.wariness = -BOLDER;
    advancing.closeness = CLOSER;
    add_style(search, schemes, advancing, forward + boldness * WORTH_OF_TEMPER);
    advancing.wariness = BOLDER;
    advancing.closeness = 0;
    add_style(search, schemes, advancing, forward - boldness * WORTH_OF_TEMPER);
}
