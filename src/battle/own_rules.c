#include "own_rules.h"

#include "clashes.h"
#include "division.h"
#include "lookup.h"
#include "losses.h"
#include "movement.h"
#include "orders.h"
#include "table.h"

#include <string.h>

/* What the player says befell a division. */
struct fate {
    bool has_morale, has_setback;
    enum morale morale;
    struct setback setback;
};

struct fight_result {
    enum choice winner;
    int attacker_lost, defender_lost;
    struct fate loser;
};

static bool ask_rally(struct play *play, int division)
{
    struct battle *battle = play->battle;
    const enum morale worst = worst_morale(battle, division);
    const int every_state = (BIT(MORALE_COUNT) - 1) << CHOICE_FORMED;
    enum choice choice = CHOICE_FORMED;

    if (worst == MORALE_FORMED || !battle->divisions.at[division].spotted)
        return true;

    struct question question = question_about(battle, QUESTION_RALLY, division, NONE, every_state,
                                              (enum choice)(CHOICE_FORMED + worst - 1));
    question.side = NONE;
    if (!ask(play, question, &choice))
        return false;

    /* Only units with hits roll, and one that was already better than this stays so. */
    const enum morale rallied = (enum morale)(choice - CHOICE_FORMED);
    EACH_UNIT(unit, battle, division)
        if (unit->morale > rallied || (rallied > worst && unit->morale != MORALE_FORMED))
            unit->morale = rallied;
    tell(play, TO_ALL, division, NONE,
         (struct event){.kind = rallied < worst ? EVENT_RALLIED : EVENT_NOT_RALLIED,
                        .text = morale_words.words[rallied]});
    return true;
}

bool ask_rallies(struct play *play)
{
    for (int division = 0;
         (division = next_by_label(play->battle, active_side(play->battle))) != NONE;) {
        if (!ask_rally(play, division))
            return false;
        play->battle->divisions.at[division].done = true;
    }
    return true;
}

static void hear_gunfire(struct play *play)
{
    if (!play->battle->progress.gunfire)
        tell(play, TO_ALL, NONE, NONE, (struct event){.kind = EVENT_GUNFIRE});
    play->battle->progress.gunfire = true;
}

typedef bool clash_finder(const struct battle *battle, int division, struct seen_clash *clash);

/* Once asked, the question stands even if the losses typed so far have emptied its list. */
static bool is_due(const struct battle *battle, enum question_kind kind, clash_finder *find)
{
    struct seen_clash clash;

    EACH(i, battle->divisions)
        if (find(battle, i, &clash))
            return true;
    return battle->question.kind == kind;
}

bool ask_fire(struct play *play)
{
    const int choices = play->battle->progress.gunfire ? 0 : BIT(CHOICE_SILENT);
    enum choice choice = CHOICE_SILENT;

    if (is_due(play->battle, QUESTION_FIRE, shot_by) &&
        !ask(play, question_for(QUESTION_FIRE, NONE, choices, CHOICE_FIRED), &choice))
        return false;
    if (choice == CHOICE_FIRED)
        hear_gunfire(play);
    return true;
}

bool ask_morale(struct play *play)
{
    enum choice choice = CHOICE_CONTINUE;

    return !is_due(play->battle, QUESTION_MORALE, morale_test_for) ||
           ask(play, question_for(QUESTION_MORALE, NONE, 0, CHOICE_CONTINUE), &choice);
}

static void suffer(struct play *play, int division, int enemy, struct fate fate, struct unit *unit)
{
    if (fate.has_morale && on_table(play->battle, division))
        set_morale(play, division, fate.morale, unit);
    force_back(play, division, enemy, fate.setback);
}

/* The divisions that assault one enemy together, with what each stands to lose. */
struct fight {
    int defender, count;
    int attackers[MOST_DIVISIONS];
    int bases;
};

static void gather_fight(const struct battle *battle, int defender, struct fight *fight)
{
    struct seen_clash assault;

    fight->defender = defender;
    fight->count = fight->bases = 0;
    EACH(i, battle->divisions)
        if (assault_by(battle, i, &assault) && assault.target == defender) {
            fight->attackers[fight->count++] = i;
            fight->bases += bases_of(battle, i);
        }
}

static void share_losses(struct play *play, const struct fight *fight, int lost)
{
    int bases = fight->bases;

    for (int i = 0; i < fight->count && bases > 0; i++) {
        const int own = bases_of(play->battle, fight->attackers[i]);
        const int share = (int)(((int64_t)lost * own + bases - 1) / bases);

        take_losses(play, fight->attackers[i], share, NULL);
        lost -= share;
        bases -= own;
    }
}

static void carry_ground(struct play *play, int winner, struct point ground)
{
    struct battle *battle = play->battle;
    const struct point from = table_place(battle, winner);
    const struct movement movement = {.goal = ground,
                                      .allowance = LARGEST_TABLE,
                                      .standoff = scaled(battle, play->rules->carry_gap)};

    if (!on_table(battle, winner))
        return;
    table_move(battle, winner, table_try_move(battle, winner, movement).end);
    tell_of_move(play, winner, from, EVENT_CARRIED);
}

/* Unless the player says otherwise a loser withdraws, or on Engage or Probe is repulsed. */
static struct fate usual_fate(const struct battle *battle, enum order order, struct fate fate)
{
    if (!fate.has_setback) {
        fate.setback.repulse = scaled(battle, battle->rules->repulse[order]);
        fate.setback.move = fate.setback.repulse > 0 ? FORCED_STAND : FORCED_WITHDRAW;
    }
    return fate;
}

static void tell_of_fight(struct play *play, const struct fight *fight, enum choice winner)
{
    const struct battle *battle = play->battle;
    const enum order held = order_of(battle, fight->defender);
    struct event event = {.kind = winner == CHOICE_ATTACKER ? EVENT_FIGHT_WON : EVENT_FIGHT_LOST};
    struct text text = {0};

    if (winner == CHOICE_DRAW)
        event.kind = EVENT_FIGHT_DRAWN;
    for (int i = 0; i < fight->count; i++) {
        text_separate(&text, i == fight->count - 1 ? " and " : ", ");
        text_put(&text, battle->divisions.at[fight->attackers[i]].name);
    }
    event.who = keep_text(play, &text);
    for (int i = 0; i < fight->count; i++)
        text_add(&text, "%s attacked with a D%d.\n", battle->divisions.at[fight->attackers[i]].name,
                 play->rules->order_die[order_of(battle, fight->attackers[i])]);
    text_add(&text, "%s defended with a D%d.\nYou resolved it by your own rules.",
             battle->divisions.at[fight->defender].name, play->rules->order_die[held]);
    event.working = keep_text(play, &text);
    tell(play, TO_ALL, NONE, fight->defender, event);
}

static void finish_assault(struct play *play, int attacker)
{
    struct division *it = &play->battle->divisions.at[attacker];

    if (it->charged && on_table(play->battle, attacker))
        charge_disorder(play, attacker);
    it->charged = false;
}

static void settle_fight(struct play *play, const struct fight *fight,
                         const struct fight_result *result)
{
    struct battle *battle = play->battle;
    const struct point ground = table_place(battle, fight->defender);

    hear_gunfire(play);
    tell_of_fight(play, fight, result->winner);
    for (int i = 0; i < fight->count; i++) {
        struct division *it = &battle->divisions.at[fight->attackers[i]];

        it->done = true;
        it->spent = order_of(battle, fight->attackers[i]) == ORDER_ATTACK;
    }
    share_losses(play, fight, result->attacker_lost);
    take_losses(play, fight->defender, result->defender_lost, NULL);
    if (result->winner == CHOICE_ATTACKER) {
        suffer(play, fight->defender, fight->attackers[0],
               usual_fate(battle, ORDER_HOLD, result->loser), NULL);
        if (!on_table(battle, fight->defender) ||
            !same_point(ground, table_place(battle, fight->defender)))
            carry_ground(play, fight->attackers[0], ground);
    }
    for (int i = 0; i < fight->count; i++) {
        const int attacker = fight->attackers[i];

        if (result->winner == CHOICE_DEFENDER)
            suffer(play, attacker, fight->defender,
                   usual_fate(battle, order_of(battle, attacker), result->loser), NULL);
        finish_assault(play, attacker);
        if (battle->divisions.at[attacker].spent)
            end_order(play, attacker, "has made its attack");
    }
}

/* One round may well settle nothing. An Attack goes on until decided, so its odds are weighed. */
static enum choice likely_winner(const struct battle *battle, const struct fight *fight)
{
    const int *dice = battle->rules->order_die;

    for (int i = 0; i < fight->count; i++)
        if (order_of(battle, fight->attackers[i]) == ORDER_ATTACK)
            return fight->bases * dice[ORDER_ATTACK] > bases_of(battle, fight->defender) *
                                                           dice[order_of(battle, fight->defender)]
                       ? CHOICE_ATTACKER
                       : CHOICE_DEFENDER;
    return CHOICE_DRAW;
}

bool ask_fights(struct play *play)
{
    struct battle *battle = play->battle;
    struct seen_clash assault;
    struct fight fight;

    EACH(i, battle->divisions) {
        struct fight_result result = {.winner = CHOICE_DRAW};

        if (!assault_by(battle, i, &assault))
            continue;
        gather_fight(battle, assault.target, &fight);

        struct question question = question_about(battle, QUESTION_FIGHT, i, assault.target,
                                                  BIT(CHOICE_ATTACKER) | BIT(CHOICE_DEFENDER),
                                                  likely_winner(battle, &fight));
        question.side = NONE;
        if (!ask(play, question, &result.winner))
            return false;
        settle_fight(play, &fight, &result);
    }

    /* A charge disorders even when its target has gone before the fight. */
    EACH(i, battle->divisions)
        finish_assault(play, i);
    return true;
}

static bool read_fate_word(const struct play *play, const char *word, struct fate *fate)
{
    const char *words[MORALE_COUNT + FORCED_COUNT];

    if (strchr("0123456789.", word[0])) {
        fate->has_setback = true;
        if (!word[strspn(word, "0123456789")])
            return FAIL(play->error,
                        "\"%s\" is one number too many; a repulse needs its unit, as in 2in", word);
        return length_parse(word, MEASURE_INCHES, &fate->setback.repulse, play->error);
    }
    memcpy(words, morale_words.words, sizeof *words * MORALE_COUNT);
    memcpy(words + MORALE_COUNT, forced_words.words, sizeof *words * FORCED_COUNT);

    const int found = word_find(&(struct vocabulary){"state or forced move", words, COUNT(words)},
                                word, play->error);
    if (found >= MORALE_COUNT) {
        fate->has_setback = true;
        fate->setback.move = (enum forced_move)(found - MORALE_COUNT);
    } else if (found != NONE) {
        fate->has_morale = true;
        fate->morale = (enum morale)found;
    }
    return found != NONE;
}

static bool read_fate(const struct play *play, const struct arguments *arguments, int first,
                      struct fate *fate)
{
    for (int i = first; i < arguments->count; i++)
        if (!read_fate_word(play, arguments->at[i], fate))
            return false;
    return true;
}

static bool is_count(const struct arguments *arguments, int index)
{
    const char *word = index < arguments->count ? arguments->at[index] : "";

    return word[0] && !word[strspn(word, "-0123456789")];
}

bool command_result(struct play *play, const struct arguments *arguments)
{
    const struct vocabulary winners = {"winner", choice_words.words + CHOICE_ATTACKER, 3};
    struct battle *battle = play->battle;
    struct fight_result result = {0};
    struct fight fight;
    int next = 1;

    if (battle->question.kind != QUESTION_FIGHT)
        return FAIL(play->error, "no fight is waiting for its result; use loss or morale");
    gather_fight(battle, battle->question.other, &fight);

    const int winner = word_find(&winners, arguments->at[0], play->error);
    if (winner == NONE || fight.count == 0)
        return winner != NONE && FAIL(play->error, "nobody is assaulting");
    result.winner = (enum choice)(CHOICE_ATTACKER + winner);
    if (is_count(arguments, next) &&
        !number_parse(arguments->at[next++], 0, fight.bases, &result.attacker_lost, play->error))
        return FAIL_WITHIN(play->error, "the attacker's losses");
    if (is_count(arguments, next) &&
        !number_parse(arguments->at[next++], 0, bases_to_lose(battle, fight.defender),
                      &result.defender_lost, play->error))
        return FAIL_WITHIN(play->error, "the defender's losses");
    if (!read_fate(play, arguments, next, &result.loser))
        return false;
    if (result.winner == CHOICE_DRAW && next < arguments->count)
        return FAIL(play->error, "a draw has no loser; give each side's state with morale");
    settle_fight(play, &fight, &result);
    return true;
}

/* Leaves the unit NULL if none is named. */
static bool find_unit(const struct play *play, const struct arguments *arguments, int division,
                      struct unit **unit)
{
    const char *typed = option_value(arguments, "unit");
    struct unit *units = first_unit(play->battle, division);
    struct search search;
    int index = NONE;

    if (!typed)
        return true;
    search_begin(&search, typed);
    for (int i = 0; i < play->battle->divisions.at[division].unit_count; i++)
        if (in_the_battle(&units[i])) {
            search_offer_id(&search, i, phrase("%d", i + 1).text);
            search_offer(&search, i, units[i].name);
        }
    if (!search_end(&search, "unit of it", &index, play->error))
        return FAIL_WITHIN(play->error, "%s", play->battle->divisions.at[division].name);
    *unit = &units[index];
    return true;
}

bool command_loss(struct play *play, const struct arguments *arguments)
{
    struct fate fate = {0};
    struct unit *unit = NULL;
    int division = NONE;
    int bases = 0;

    if (!find_figures(play, arguments->at[0], &division) ||
        !find_unit(play, arguments, division, &unit))
        return false;
    if (!number_parse(arguments->at[1], 0,
                      unit ? unit->bases : bases_to_lose(play->battle, division), &bases,
                      play->error))
        return FAIL_WITHIN(play->error, "bases lost by %s",
                           unit ? unit->name : play->battle->divisions.at[division].name);
    if (!read_fate(play, arguments, 2, &fate))
        return false;
    if (play->battle->question.kind == QUESTION_FIRE)
        hear_gunfire(play);
    take_losses(play, division, bases, unit);
    suffer(play, division, NONE, fate, unit);
    return true;
}

bool command_morale(struct play *play, const struct arguments *arguments)
{
    struct fate fate = {0};
    struct unit *unit = NULL;
    int division = NONE;

    if (!find_figures(play, arguments->at[0], &division) ||
        !find_unit(play, arguments, division, &unit) || !read_fate(play, arguments, 1, &fate))
        return false;
    suffer(play, division, NONE, fate, unit);
    return true;
}
