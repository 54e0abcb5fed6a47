/* Searches the deployment, the set-up and each pass's orders, and leaves the rest to his staff. */
#include "vedette/search/marshal.h"

#include "search/search.h"
#include "search/tuning.h"
#include "vedette/opponent/general.h"

#include <stdlib.h>

/* Too large for a stack. */
struct marshal_decision {
    struct view view; /* borrows its lists, and has his profile as it now is */
    struct lookahead search;
    struct schemes schemes;
    struct order_options options[MOST_A_SIDE];
    advice_list orders;
    struct text *commands;
};

/* His dice come from what he sees, so they can tell him nothing of the game's. */
static uint64_t seed_from(const struct view *view)
{
    uint64_t seed = key_mix((uint64_t)view->pass, view->question.kind);

    EACH(i, view->divisions)
        seed = key_mix(seed, (uint64_t)view->divisions.at[i].token.at.x << 32 |
                                 (uint64_t)view->divisions.at[i].token.at.y);
    return seed;
}

static void take_plan(struct marshal_decision *decision, enum battle_plan plan)
{
    if (plan != decision->search.profile.plan)
        text_printf(decision->commands, "plan %s\n", battle_plan_words.words[plan]);
    decision->view.sides[decision->view.viewer].profile.plan = decision->search.profile.plan = plan;
}

static bool take_advice(struct lookahead *search)
{
    const int64_t behind = -rough_lead(&search->known);

    search->holds_ground =
        search->profile.plan == PLAN_HOLD &&
        (search->setting_up ||
         100 * behind <= (int64_t)CAUSE_TO_LEAVE * losses_of(&search->known, US).value);
    if (!general_advise(search->view, search->seed, &search->advice))
        return false;
    EACH(i, search->advice) {
        const struct advice *advice = &search->advice.at[i];
        struct rough_order order = advice->shifts ? shift_to(advice->shift_to)
                                                  : order_to_place(advice->order, advice->place);

        EACH_ON_TABLE(enemy, &search->known, THEM)
            if (search->seen[enemy] == advice->enemy && order_is_arrow(order.order))
                order.enemy = enemy;
        if (advice->enemy != NONE && order.enemy == NONE && order_is_arrow(order.order))
            order.at = search->view->divisions.at[advice->enemy].token.at;
        order.at = ground_clamp(search->view->info.size, order.at);
        EACH_ON_TABLE(division, &search->known, US)
            if (search->seen[division] == advice->division)
                search->advised.at[division] = order;
    }
    return true;
}

static bool give_orders(struct marshal_decision *decision, const struct scheme *scheme)
{
    struct lookahead *search = &decision->search;

    if (!scheme || !improve_orders(search, scheme, decision->options))
        return false;
    EACH_ON_TABLE(i, &search->known, US) {
        struct advice *order = LIST_ADD(decision->orders);

        if (!order || !put_into_words(search, decision->options, i, order))
            return false;
    }
    general_give_orders(search->view, search->seed, &decision->orders,
                        scheme->detaches ? &scheme->detachment : NULL, decision->commands);
    return true;
}

static bool decide_orders(struct marshal_decision *decision)
{
    struct lookahead *search = &decision->search;

    if (!take_advice(search))
        return false;
    list_schemes(search, &decision->schemes);
    return give_orders(decision,
                       best_scheme(search, &decision->schemes, WORK_ON_SCHEMES, SCHEME_PASSES));
}

static bool decide_opening(struct marshal_decision *decision, uint64_t seed)
{
    struct lookahead *search = &decision->search;

    list_openings(search, seed, &decision->schemes);

    const struct scheme *scheme =
        best_scheme(search, &decision->schemes, WORK_ON_SET_UP, OPENING_PASSES);
    if (!scheme)
        return false;
    take_plan(decision, scheme->plan);
    return take_advice(search) && give_orders(decision, scheme);
}

static bool decide_deployment(struct marshal_decision *decision, uint64_t seed)
{
    struct lookahead *search = &decision->search;

    list_deployments(search, seed, &decision->schemes);
    if (decision->schemes.count == 0) {
        general_answer(GENERAL_STANDARD, search->view, seed, decision->commands);
        return true;
    }

    const struct scheme *scheme =
        best_scheme(search, &decision->schemes, WORK_ON_SET_UP, OPENING_PASSES);
    if (!scheme)
        return false;
    take_plan(decision, scheme->plan);
    general_deploy_round(search->view, scheme->muster, decision->commands);
    return true;
}

/* The first of his real divisions to have been put down, or NULL. */
static const struct seen_division *first_deployed(const struct view *view)
{
    const struct seen_division *first = NULL;

    EACH(i, view->divisions) {
        const struct seen_division *it = &view->divisions.at[i];

        if (it->ours && !it->dummy && it->token.on_table &&
            (!first || it->event_id < first->event_id))
            first = it;
    }
    return first;
}

/* He orders Engage only to close, and an order in the last turn would never take effect. */
static bool takes_what_is_proposed(const struct view *view)
{
    return view->question.kind == QUESTION_ENGAGE ||
           (view->question.kind == QUESTION_ORDERS &&
            view->pass + SIDES >= view->info.turns * SIDES);
}

static bool is_worth_a_search(const struct view *view)
{
    switch (view->question.kind) {
    case QUESTION_DEPLOY:
        return !view->divisions.at[view->question.division].dummy;
    case QUESTION_ORDERS:
        return view->sides[view->viewer].profile.plan != PLAN_NONE;
    default:
        return view->question.kind == QUESTION_SETUP;
    }
}

static bool decide(struct marshal_decision *decision, uint64_t seed)
{
    struct lookahead *search = &decision->search;
    const struct view *view = search->view;

    if (!imagine_battle(search))
        return false;
    form_beliefs(search);
    if (view->question.kind == QUESTION_ORDERS)
        return decide_orders(decision);
    return view->question.kind == QUESTION_SETUP ? decide_opening(decision, seed)
                                                 : decide_deployment(decision, seed);
}

bool marshal_answer(const struct view *view, uint64_t seed, const struct thinking *thinking,
                    struct text *commands, struct error *error)
{
    if (takes_what_is_proposed(view)) {
        text_puts(commands, "next\n");
        return true;
    }
    if (!is_worth_a_search(view)) {
        general_answer(GENERAL_STANDARD, view, view->phase == PHASE_SETUP ? seed : seed_from(view),
                       commands);
        return true;
    }
    if (view->question.kind == QUESTION_DEPLOY && first_deployed(view)) {
        general_deploy_round(view, first_deployed(view)->token.at, commands);
        return true;
    }

    struct marshal_decision *decision = calloc(1, sizeof *decision);
    if (!decision)
        return FAIL_MEMORY(error);

    struct lookahead *search = &decision->search;
    decision->commands = commands;
    decision->view = *view;
    decision->view.sides[view->viewer].profile = search->profile =
        general_character(view, seed, commands);
    search->view = &decision->view;
    search->thinking = thinking;
    search->seed = seed_from(view);
    search->setting_up = view->phase == PHASE_SETUP;

    const bool decided =
        decide(decision, seed) ||
        (search->stopped ? FAIL(error, "the enemy was stopped, and nothing has changed")
                         : FAIL_MEMORY(error));
    grid_free(&search->field.grid);
    free(search->advice.at);
    free(decision->orders.at);
    free(decision);
    return decided;
}
