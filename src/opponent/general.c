#include "vedette/opponent/general.h"

#include "opponent/baselines.h"
#include "opponent/choose_assaults.h"
#include "opponent/commanders.h"
#include "opponent/flank_marches.h"
#include "opponent/manoeuvre.h"
#include "opponent/objectives.h"
#include "opponent/posture.h"
#include "opponent/scripts.h"
#include "opponent/setup.h"

bool general_weighs(enum general general, enum question_kind question)
{
    const bit_set tactics = BIT(QUESTION_ROLE) | BIT(QUESTION_ZONE) | BIT(QUESTION_MARKERS) |
                            BIT(QUESTION_DEPLOY) | BIT(QUESTION_CHARGED) | BIT(QUESTION_ENGAGE);

    return BIT(question) & (BIT(QUESTION_SETUP) | BIT(QUESTION_ORDERS) |
                            (general <= GENERAL_MARSHAL ? tactics : 0));
}

static void give_orders(struct decision_context *context)
{
    const bool late = turns_left(context->view) <= LAST_TURNS;

    if (late)
        take_markers(context);
    choose_assaults(context);
    if (!late)
        take_markers(context);
    manoeuvre(context);
}

static void find_nearest_enemies(struct decision_context *context)
{
    const struct view *view = context->view;

    EACH_FRIEND(it, view)
        context->nearest[it - view->divisions.at] = nearest_enemy(view, it);
}

/* For a general who has his character and his plan. */
static void begin_orders(struct decision_context *context)
{
    find_nearest_enemies(context);
    context->profile = context->view->sides[context->view->viewer].profile;
    context->posture = choose_posture(context);
}

struct opponent_profile general_character(const struct view *view, uint64_t seed,
                                          struct text *commands)
{
    struct decision_context context = {.view = view, .seed = seed, .commands = commands};

    take_character(&context);
    return context.profile;
}

bool general_advise(const struct view *view, uint64_t seed, advice_list *advice)
{
    struct text none = {0};
    struct decision_context context = {
        .view = view, .seed = seed, .commands = &none, .advice = advice};

    begin_orders(&context);
    if (view->question.kind == QUESTION_SETUP)
        manoeuvre(&context);
    else
        give_orders(&context);
    return !none.failed;
}

void general_deploy_round(const struct view *view, struct point muster, struct text *commands)
{
    struct decision_context context = {
        .view = view, .commands = commands, .profile = view->sides[view->viewer].profile};

    deploy_near(&context, muster);
}

/* Guns fire only ahead, and the umpire offers a wheel only when an assault is near. */
static void face_nearest_enemy(struct decision_context *context, const struct seen_division *it)
{
    const struct view *view = context->view;
    const struct seen_division *enemy = nearest_enemy(view, it);
    const int moves = view->rules->moves[ORDER_ATTACK] + view->rules->charge_moves;

    if (view->question.kind == QUESTION_ORDERS && order_is_line(it->order.order) && enemy &&
        enemy->known && !it->dummy && it->formation != FORMATION_SQUARE &&
        gap_between(&it->token, &enemy->token) <= moves * pace_of(view, enemy) &&
        face_toward(view->rules, &it->token, enemy->token.at) != FACE_FRONT)
        text_printf(context->commands, "wheel %s %s\n", it->id.text,
                    place_word(view, enemy->token.at).text);
}

static void write_advice(struct decision_context *context, const struct advice *advice)
{
    const struct seen_division *it = &context->view->divisions.at[advice->division];
    const struct intent intent = {
        .order = advice->order,
        .enemy = advice->enemy == NONE ? NULL : &context->view->divisions.at[advice->enemy],
        .place = advice->has_place ? &advice->place : NULL,
        .via = advice->has_via ? &advice->via : NULL};

    give_task(context, it);
    if (!advice->carries_on)
        write_order_command(context, it, intent, "%s", advice->why);
    else if (it->written.given)
        text_printf(context->commands, "cancel %s\n", it->id.text);
    if (advice->shifts && it->order.order == ORDER_HOLD)
        write_shift_command(context, it, advice->shift_to);
    face_nearest_enemy(context, it);
}

void general_give_orders(const struct view *view, uint64_t seed, const advice_list *orders,
                         const struct detachment *detachment, struct text *commands)
{
    struct decision_context context = {.view = view, .seed = seed, .commands = commands};

    begin_orders(&context);
    if (detachment)
        write_detachment(&context, detachment);
    EACH(i, *orders)
        if (!context.has_task[orders->at[i].division])
            write_advice(&context, &orders->at[i]);
    if (view->question.kind == QUESTION_SETUP) {
        manoeuvre(&context);
    } else {
        give_orders(&context);
        post_commanders(&context);
    }
    text_puts(commands, "next\n");
}

/* Returns whether the question has been answered. */
static bool standard_general(const struct view *view, uint64_t seed, struct text *commands)
{
    struct decision_context context = {.view = view, .seed = seed, .commands = commands};

    if (view->question.kind == QUESTION_SETUP || view->question.kind == QUESTION_ORDERS)
        find_nearest_enemies(&context);
    take_character(&context);
    if (view->question.kind == QUESTION_ROLE)
        return answer_role(&context);
    take_plan(&context);
    if (view->phase == PHASE_SETUP || view->question.kind == QUESTION_ORDERS)
        context.posture = choose_posture(&context);
    switch (view->question.kind) {
    case QUESTION_ZONE:
        return answer_zone(&context);
    case QUESTION_MARKERS:
        site_markers(&context);
        return false;
    case QUESTION_DEPLOY:
        return deploy_next(&context);
    case QUESTION_SETUP:
        plan_flank_marches(&context);
        keep_reserve(&context);
        manoeuvre(&context);
        return false;
    case QUESTION_ORDERS:
        give_orders(&context);
        post_commanders(&context);
        return false;
    default:
        return choose_tactic(&context);
    }
}

void general_answer(enum general general, const struct view *view, uint64_t seed,
                    struct text *commands)
{
    if (general == GENERAL_STANDARD && standard_general(view, seed, commands))
        return;
    if (general == GENERAL_IDLE)
        idle_general(view, commands);
    else if (general == GENERAL_RANDOM)
        random_general(view, seed, commands);
    else if (general == GENERAL_RUSH)
        rush_general(view, commands);
    else if (general != GENERAL_STANDARD)
        scripted_general(general, view, commands);
    text_puts(commands, "next\n");
}
