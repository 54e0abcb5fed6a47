#include "screens.h"

#include "division.h"
#include "forces.h"
#include "losses.h"

static bool is_screen(const struct force *force, int side, enum edge edge)
{
    return force->side == side && force->stage == FORCE_SCREENING && force->entry.edge == edge;
}

static bool is_on_card(const struct force *force, int side, enum edge edge)
{
    return force->side == side && force->entry.edge == edge && force->stage >= FORCE_MARCHING &&
           force->stage <= FORCE_BLOCKED;
}

typedef bool force_filter(const struct force *force, int side, enum edge edge);

static struct figures figures_of(const struct battle *battle, force_filter *wanted, int side,
                                 enum edge edge)
{
    struct figures figures = {0};

    EACH(i, battle->divisions) {
        const struct division *it = &battle->divisions.at[i];

        if (it->whereabouts == OFF_TABLE && it->force != NONE &&
            wanted(&battle->forces.at[it->force], side, edge))
            add_figures(battle, i, &figures);
    }
    return figures;
}

/* Someone who leads both sides knows both cards, but for what was dealt, so he is told nothing. */
static void show_card(struct play *play, int owner, enum edge edge)
{
    struct battle *battle = play->battle;
    const struct figures figures = figures_of(battle, is_on_card, owner, edge);

    battle->cards[owner * EDGE_COUNT + (int)edge] =
        (struct card){true, clock_now(battle), figures.infantry, figures.cavalry};
    tell(play, BIT(enemy_of(owner)) | TO_NOBODY, NONE, NONE,
         (struct event){.kind = figures.infantry + figures.cavalry > 0 ? EVENT_CARD_SEEN
                                                                       : EVENT_CARD_EMPTY,
                        .who = battle->sides.at[owner].name,
                        .text = edge_words.words[edge],
                        .count = figures.infantry,
                        .other_count = figures.cavalry});
}

/* The screen's side sees the marchers' figures, but not who leads them. */
static void tell_both(struct play *play, int force, struct event event)
{
    const struct force *it = &play->battle->forces.at[force];

    event.text = edge_words.words[it->entry.edge];
    event.who = it->name;
    tell(play, to_side(it->side), NONE, NONE, event);
    event.who = "the enemy's flank march";
    tell(play, BIT(enemy_of(it->side)), NONE, NONE, event);
}

static void beat(struct play *play, int force, int percent)
{
    struct battle *battle = play->battle;

    battle->forces.at[force].stage = FORCE_BEATEN;
    EACH(i, battle->divisions)
        if (battle->divisions.at[i].force == force &&
            battle->divisions.at[i].whereabouts == OFF_TABLE) {
            take_losses(play, i, bases_of(battle, i) * percent / 100, NULL);
            take_off_table(play, i, OUT_OF_BATTLE);
        }
}

static void rout_screen(struct play *play, int marchers, int percent)
{
    const struct force *it = &play->battle->forces.at[marchers];

    EACH(i, play->battle->forces)
        if (is_screen(&play->battle->forces.at[i], enemy_of(it->side), it->entry.edge))
            beat(play, i, percent);
}

static void pay_for_passage(struct play *play, int force, const struct screening *cost)
{
    static const enum arm cavalry_first[] = {ARM_CAVALRY, ARM_INFANTRY};
    struct battle *battle = play->battle;
    int bases = cost->hits / play->rules->hits_a_figure / play->rules->figures_a_base;
    int units = cost->fatigued;

    battle->forces.at[force].modifier = cost->modifier;
    for (int arm = 0; arm < COUNT(cavalry_first); arm++)
        EACH(i, battle->divisions)
            if (battle->divisions.at[i].force == force)
                units -= fatigue_units(battle, i, cavalry_first[arm], units);
    EACH(i, battle->divisions)
        if (battle->divisions.at[i].force == force) {
            const int lost = CLAMP(bases_of(battle, i) - 1, 0, bases);

            take_losses(play, i, lost, NULL);
            bases -= lost;
        }
}

static const char *screen_working(struct play *play, const struct screen_facts *facts,
                                  const struct screening *result)
{
    struct text text = {0};

    text_add(&text, "Marchers: %d infantry and %d cavalry figures%s.\n", facts->infantry,
             facts->cavalry, facts->led ? "" : ", with no corps commander");
    text_add(&text, "Screen: %d infantry and %d cavalry figures.\nOutcome: %s.",
             facts->enemy_infantry, facts->enemy_cavalry, screen_words.words[result->outcome]);
    if (result->outcome == SCREEN_BRUSHED_ASIDE)
        text_add(&text, "\nThe cost: %+d on the arrival test, %s fatigued, %s.", result->modifier,
                 counted(result->fatigued, "unit", "units").text,
                 counted(result->hits, "hit", "hits").text);
    return keep_text(play, &text);
}

static void meet_screen(struct play *play, int force, const struct screen_facts *facts,
                        const struct screening *result)
{
    static const struct {
        enum event_kind event;
        enum force_stage stage;
    } sequels[] = {
        [SCREEN_HALTED] = {EVENT_SCREEN_HALTS, FORCE_HALTED},
        [SCREEN_BLOCKED] = {EVENT_SCREEN_BLOCKS, FORCE_BLOCKED},
        [SCREEN_BATTLE] = {EVENT_SCREEN_FIGHTS, FORCE_FIGHTING},
        [SCREEN_BRUSHED_ASIDE] = {EVENT_SCREEN_ROUTED, FORCE_MARCHING},
    };
    struct battle *battle = play->battle;
    struct force *it = &battle->forces.at[force];

    show_card(play, it->side, it->entry.edge);
    EACH(i, battle->forces)
        if (is_screen(&battle->forces.at[i], enemy_of(it->side), it->entry.edge))
            battle->forces.at[i].hidden = false;
    tell_both(play, force,
              (struct event){.kind = sequels[result->outcome].event,
                             .count = result->enemy_losses,
                             .working = screen_working(play, facts, result)});
    it->stage = sequels[result->outcome].stage;
    if (result->outcome == SCREEN_BRUSHED_ASIDE) {
        pay_for_passage(play, force, result);
        rout_screen(play, force, result->enemy_losses);
    }
}

void meet_card(struct play *play, int force)
{
    struct battle *battle = play->battle;
    struct force *it = &battle->forces.at[force];
    const struct figures ours = force_figures(battle, force);
    const struct figures theirs = figures_of(battle, is_screen, enemy_of(it->side), it->entry.edge);
    const struct screen_facts facts = {.infantry = ours.infantry,
                                       .cavalry = ours.cavalry,
                                       .enemy_infantry = theirs.infantry,
                                       .enemy_cavalry = theirs.cavalry,
                                       .enemy_battalions = theirs.battalions,
                                       .led = it->headquarters != NONE ||
                                              force_size(battle, force) > 1,
                                       .pursuit = true,
                                       .going = battle->country[it->entry.edge].going};
    const struct screening result = screen(play->rules, &facts);

    it->past_screen = true;
    it->hidden = it->hidden && battle->settings.secret_arrivals && result.outcome == SCREEN_CLEAR;

    /* The sight of a card would give away a plan that is still face down. */
    if (!it->hidden && it->entry.edge != battle->sides.at[it->side].rear)
        show_card(play, enemy_of(it->side), it->entry.edge);
    if (result.outcome != SCREEN_CLEAR)
        meet_screen(play, force, &facts, &result);
}

bool settle_separate_battle(struct play *play, int force)
{
    struct battle *battle = play->battle;
    struct force *it = &battle->forces.at[force];
    const struct figures ours = force_figures(battle, force);
    const struct figures theirs = figures_of(battle, is_screen, enemy_of(it->side), it->entry.edge);
    const bool stronger = ours.infantry + ours.cavalry > theirs.infantry + theirs.cavalry;
    struct question question =
        question_for(QUESTION_SEPARATE_BATTLE, NONE, BIT(CHOICE_MARCHERS) | BIT(CHOICE_SCREEN),
                     stronger ? CHOICE_MARCHERS : CHOICE_SCREEN);
    enum choice winner = CHOICE_SCREEN;

    question.force = force;
    question.purpose = edge_words.words[it->entry.edge];
    if (!ask(play, question, &winner))
        return false;
    if (winner == CHOICE_SCREEN) {
        tell_both(play, force, (struct event){.kind = EVENT_SEPARATE_LOST});
        beat(play, force, 0);
        return true;
    }
    it->stage = FORCE_MARCHING;
    it->due = it->first_due = battle->progress.pass + play->rules->battle_passes;
    tell_both(play, force,
              (struct event){.kind = EVENT_SEPARATE_WON,
                             .count = pass_clock(play->rules, &battle->scene, it->due)});
    rout_screen(play, force, 0);
    return true;
}
