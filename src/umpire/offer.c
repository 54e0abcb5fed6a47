#include "vedette/umpire/offer.h"

#include "asking.h"
#include "vedette/umpire/umpire.h"

#include <stdlib.h>
#include <string.h>

void offer_add(struct offer *offer, struct candidate candidate)
{
    struct candidate *added = LIST_ADD(offer->candidates);

    if (!added) {
        offer->strings.failed = true;
        return;
    }
    *added = candidate;
    added->word = arena_copy(&offer->strings, candidate.word);
    added->label = candidate.label ? arena_copy(&offer->strings, candidate.label) : added->word;
    added->note = arena_copy(&offer->strings, candidate.note ? candidate.note : "");
}

void offer_free(struct offer *offer)
{
    free(offer->candidates.at);
    arena_free(&offer->strings);
    *offer = (struct offer){0};
}

void offer_words(const struct asking *asking, const struct vocabulary *vocabulary)
{
    for (int i = 0; i < vocabulary->count; i++)
        offer_add(asking->offer, (struct candidate){.word = vocabulary->words[i]});
}

void offer_division(const struct asking *asking, const struct seen_division *it)
{
    const struct view *view = asking->view;
    const struct seen_division *subject = asking->subject;
    struct text note = {0};

    if (subject && subject->token.on_table && it->token.on_table && it->side != subject->side &&
        !view->scene.free)
        text_add(
            &note, "%s away",
            length_words(gap_between(&subject->token, &it->token), view->settings.measure).text);
    else if (it->order.given && it->commanded)
        order_words_for(&it->order, view->settings.measure, &note);
    else
        text_put(&note, it->token.on_table ? view->sides[it->side].name : "off the table");
    offer_add(
        asking->offer,
        (struct candidate){.word = it->id.text, .label = it->name, .note = text_string(&note)});
    text_free(&note);
}

/* Of a shot, either the firer or the target. */
static bool is_in_question(const struct view *view, int division, bool as_doer)
{
    EACH(i, view->clashes)
        if (view->clashes.at[i].target == division || view->clashes.at[i].division == division)
            return true;
    EACH(i, view->shots)
        if ((as_doer ? view->shots.at[i].division : view->shots.at[i].target) == division)
            return true;
    return false;
}

static void own_divisions(const struct asking *asking)
{
    const struct view *view = asking->view;
    const char *verb = asking->given->at[0];
    const bool off_too =
        view->phase == PHASE_SETUP
            ? strcmp(verb, "ride") == 0 || strcmp(verb, "amend") == 0 || strcmp(verb, "rate") == 0
            : strcmp(verb, "order") == 0 || strcmp(verb, "cancel") == 0;

    const bool of_combat =
        strcmp(verb, "aim") == 0 || strcmp(verb, "attach") == 0 || strcmp(verb, "front") == 0;

    /* Those that the question concerns come first, and then those whose pass it is. */
    for (int rank = 0; rank < 2 * SIDES; rank++)
        EACH(i, view->divisions) {
            const struct seen_division *it = &view->divisions.at[i];

            if (it->side == (view->active + rank) % SIDES && it->commanded &&
                (of_combat && is_in_question(view, i, true)) == (rank < SIDES) &&
                (it->token.on_table || (off_too && it->whereabouts == OFF_TABLE)))
                offer_division(asking, it);
        }
}

static void tokens(const struct asking *asking)
{
    EACH(i, asking->view->divisions)
        if (asking->view->divisions.at[i].token.on_table)
            offer_division(asking, &asking->view->divisions.at[i]);
}

/* Whoever is to deploy comes first. */
static void tokens_to_place(const struct asking *asking)
{
    const struct view *view = asking->view;

    for (int next = 1; next >= 0 && view->question.kind == QUESTION_DEPLOY; next--)
        EACH(i, view->divisions)
            if (view->divisions.at[i].awaited &&
                view->divisions.at[i].side == view->question.side &&
                (i == view->question.division) == next)
                offer_division(asking, &view->divisions.at[i]);
    tokens(asking);
}

/* Those that the phase concerns come first. */
static void figures(const struct asking *asking)
{
    const struct view *view = asking->view;

    const bool adjusting = strcmp(asking->given->at[0], "adjust") == 0;

    for (int concerned = 1; concerned >= (adjusting ? 1 : 0); concerned--)
        EACH(i, view->divisions)
            if (view->divisions.at[i].token.on_table && view->divisions.at[i].known &&
                is_in_question(view, i, adjusting) == concerned)
                offer_division(asking, &view->divisions.at[i]);
}

/* The nearest come first. */
void offer_enemies(const struct asking *asking)
{
    const struct view *view = asking->view;
    const struct seen_division *subject = asking->subject;
    int64_t last = NONE;

    while (subject) {
        int64_t least = INT64_MAX;

        EACH(i, view->divisions) {
            const struct seen_division *it = &view->divisions.at[i];
            const int64_t rank =
                (int64_t)gap_between(&subject->token, &it->token) * view->divisions.count + i;

            if (it->token.on_table && it->side != subject->side && rank > last)
                least = MIN(least, rank);
        }
        if (least == INT64_MAX)
            return;
        offer_division(asking, &view->divisions.at[least % view->divisions.count]);
        last = least;
    }
}

static bool is_outside_zone(const struct asking *asking, struct point at)
{
    const struct view *view = asking->view;

    if (!asking->subject || !view->scene.zoned || view->phase != PHASE_SETUP ||
        strcmp(asking->given->at[0], "place") != 0)
        return false;

    const struct zone zone = view_zone(view, asking->subject->side);
    return !zone_holds(&zone, at);
}

static void places(const struct asking *asking)
{
    const struct view *view = asking->view;

    if (view->scene.free && strcmp(asking->given->at[0], "order") != 0)
        return;
    asking->offer->on_map = !view->scene.free;
    asking->offer->typed = view->scene.free;
    asking->offer->otherwise = view->scene.free ? "Straight ahead" : NULL;
    if (strcmp(asking->given->at[0], "send") == 0 && asking->given->count == 3) {
        asking->offer->prompt = "It comes on nearest to what?";
        asking->offer->otherwise = "The edge's middle";
    } else if (strcmp(asking->given->at[0], "area") == 0) {
        asking->offer->prompt = asking->given->count < 3 ? "A corner, or the middle of a round one?"
                                                         : "Another corner? Two make a rectangle";
        asking->offer->otherwise = asking->given->count == 3 ? "It is round" : NULL;
        asking->offer->option_instead = asking->given->count == 3 ? "radius" : NULL;
    } else if (strcmp(asking->given->at[0], "line") == 0) {
        asking->offer->prompt = asking->given->count < 3 ? "From where?" : "And on to where?";
    }
    EACH(i, view->landmarks)
        offer_add(
            asking->offer,
            (struct candidate){
                .word = view->landmarks.at[i].name,
                .refusal = is_outside_zone(asking, view->landmarks.at[i].at)
                               ? "it is outside the zone"
                               : NULL,
                .note = view->scene.free
                            ? ""
                            : point_words(view->landmarks.at[i].at, view->settings.measure).text});
}

static void facings(const struct asking *asking)
{
    static const enum compass cardinals_first[] = {COMPASS_N,  COMPASS_E,  COMPASS_S,  COMPASS_W,
                                                   COMPASS_NE, COMPASS_SE, COMPASS_SW, COMPASS_NW};

    asking->offer->otherwise = "As it faces now";
    for (int i = 0; i < COMPASS_POINTS; i++)
        offer_add(asking->offer,
                  (struct candidate){.word = compass_words.words[cardinals_first[i]]});
}

static void objectives(const struct asking *asking)
{
    struct error ignored = {""};
    const int order =
        asking->given->count > 2 ? word_find(&order_words, asking->given->at[2], &ignored) : NONE;

    if (order != NONE && order_is_line((enum order)order)) {
        asking->offer->prompt = "Facing which way?";
        if (!asking->view->scene.free)
            facings(asking);
    } else if (order != ORDER_RESERVE) {
        offer_enemies(asking);
        places(asking);
    }
}

static void orders(const struct asking *asking)
{
    static const char *const meanings[ORDER_COUNT] = {"charge home; locked until it is made",
                                                      "pin him with one round a turn",
                                                      "scout forward, and skirmish",
                                                      "move fast; halts near the enemy",
                                                      "stand, but wheel and shift",
                                                      "dig in; very hard to change",
                                                      "wait; changes with no roll"};
    const struct seen_division *subject = asking->subject;
    struct text prompt = {0};

    if (subject && subject->ours) {
        text_add(&prompt, BOLD "%s" PLAIN ". ", subject->name);
        change_words_for(asking->view, subject, &prompt);
        asking->offer->preface = arena_copy(&asking->offer->strings, text_string(&prompt));
    }
    text_free(&prompt);
    for (enum order order = 0; order < ORDER_COUNT; order++)
        offer_add(
            asking->offer,
            (struct candidate){
                .word = order_words.words[order],
                .label = phrase("%c%s", INK_ORDER + (int)order, order_name(order)).text,
                .note =
                    phrase("D%-2d %s", asking->view->rules->order_die[order], meanings[order]).text,
                .refusal = subject ? subject->barred[order] : NULL});
}

static void add_headquarters(const struct asking *asking, enum rank highest, bool only_ours)
{
    const struct view *view = asking->view;

    EACH(i, view->headquarters) {
        const struct seen_headquarters *it = &view->headquarters.at[i];

        if (it->rank >= highest && (!only_ours || view->sides[it->side].player_led))
            offer_add(
                asking->offer,
                (struct candidate){.word = it->id.text, .label = it->name, .note = it->title});
    }
}

static void commanders(const struct asking *asking)
{
    add_headquarters(asking, RANK_ARMY, true);
}

static void leaders(const struct asking *asking)
{
    const bool only_ours = strcmp(asking->given->at[0], "fallen") != 0;

    (only_ours ? own_divisions : figures)(asking);
    add_headquarters(asking, RANK_ARMY, only_ours);
}

static void forces(const struct asking *asking)
{
    const struct view *view = asking->view;

    asking->offer->typed = true;
    asking->offer->preface = "For several, type them in their order of march, as in 4,2,5.";
    add_headquarters(asking, RANK_WING, true);
    EACH(i, view->divisions)
        if (view->divisions.at[i].commanded &&
            (view->divisions.at[i].token.on_table || view->phase == PHASE_SETUP))
            offer_division(asking, &view->divisions.at[i]);
}

static int side_named(const struct asking *asking)
{
    EACH(i, asking->view->headquarters)
        if (asking->given->count > 1 &&
            strcmp(asking->view->headquarters.at[i].id.text, asking->given->at[1]) == 0)
            return asking->view->headquarters.at[i].side;
    return asking->subject ? asking->subject->side : NONE;
}

static void edges(const struct asking *asking)
{
    const struct view *view = asking->view;
    const int side = side_named(asking);

    for (enum edge edge = EDGE_NORTH; edge < EDGE_COUNT; edge++) {
        const struct country *country = &view->country[edge];
        const bool barred = side != NONE && view->sides[SIDES - 1 - side].rear == edge;

        offer_add(asking->offer,
                  (struct candidate){.word = edge_words.words[edge],
                                     .note = phrase("%s terrain; roads: %s",
                                                    going_words.words[country->going],
                                                    roads_words.words[country->roads])
                                                 .text,
                                     .refusal = barred ? "it is the enemy's rear" : NULL});
    }
}

static void choices(const struct asking *asking)
{
    const struct view *view = asking->view;

    for (enum choice choice = 0; choice < CHOICE_COUNT && !view->over; choice++)
        if (view->question.choices & BIT(choice))
            offer_add(asking->offer, (struct candidate){.word = choice_words.words[choice],
                                                        .note = choice_meaning(view, choice)});
}

static void sides(const struct asking *asking)
{
    for (int side = 0; side < SIDES; side++)
        if (asking->view->sides[side].player_led || strcmp(asking->given->at[0], "concede") != 0)
            offer_add(asking->offer, (struct candidate){.word = asking->view->sides[side].name});
}

static void setting_values(const struct asking *asking)
{
    const char *setting = asking->given->count > 1 ? asking->given->at[1] : "";

    /* Only kinds of dice come in lists. */
    if (asking->given->count > 2) {
        if (word_exact(&dice_kind_words, asking->given->at[2]) != NONE)
            offer_words(asking, &dice_kind_words);
    } else if (name_fit(setting, "dice") != FIT_NONE) {
        offer_words(asking, &(struct vocabulary)VOCABULARY("dice", "all", "none"));
        offer_words(asking, &dice_kind_words);
    } else if (name_fit(setting, "table") != FIT_NONE) {
        offer_add(
            asking->offer,
            (struct candidate){.word = "free",
                               .note = "forget every place, for good; you measure from now on"});
    } else if (name_fit(setting, "combat") != FIT_NONE) {
        offer_words(asking, &combat_words);
    } else {
        offer_words(asking,
                    name_fit(setting, "units") != FIT_NONE ? &measure_words : &no_yes_words);
    }
}

static void formations(const struct asking *asking)
{
    const struct view *view = asking->view;

    EACH(i, view->divisions)
        offer_add(asking->offer,
                  (struct candidate){.word = view->divisions.at[i].id.text,
                                     .label = view->divisions.at[i].name,
                                     .note = view->sides[view->divisions.at[i].side].name});
    EACH(i, view->headquarters)
        if (view->headquarters.at[i].ours && view->headquarters.at[i].rank != RANK_ARMY)
            offer_add(asking->offer, (struct candidate){.word = view->headquarters.at[i].id.text,
                                                        .label = view->headquarters.at[i].name,
                                                        .note = view->headquarters.at[i].title});
    EACH(i, view->theatre.armies)
        offer_add(asking->offer, (struct candidate){.word = view->theatre.armies.at[i].general,
                                                    .note = view->theatre.armies.at[i].name});
}

static void topics(const struct asking *asking)
{
    offer_words(asking, &topic_words);
}

/* A branch is from the turn in view, unless another is typed. */
static void turns(const struct asking *asking)
{
    asking->offer->typed = strcmp(asking->given->at[0], "branch") != 0;
}

static void subjects(const struct asking *asking)
{
    asking->offer->otherwise = "This phase";
    offer_words(asking, &order_words);
    offer_add(asking->offer, (struct candidate){.word = "cards"});
}

static void commands(const struct asking *asking)
{
    const struct command *it = NULL;

    for (int i = 0; (it = umpire_command(asking->view->board, i)); i++)
        if (command_is_timely(it, asking->view))
            offer_add(asking->offer, (struct candidate){.word = it->name, .note = it->summary});
}

static const struct {
    const char *kind, *prompt;
    offer_maker *list;
} kinds[] = {
    {"DIVISION", "Which division?", own_divisions},
    {"TOKEN", "Which token?", tokens_to_place},
    {"MARKER", "Which marker?", offer_markers},
    {"BLIND", "Which blind?", offer_blinds},
    {"RANGE", "At what range?", offer_ranges},
    {"GOING", "What sort of country?", offer_goings},
    {"ROADS", "What roads?", offer_roads},
    {"VISIBILITY", "Is the table in view?", offer_visibilities},
    {"FIGURES", "Which division?", figures},
    {"TARGET", "And which enemy?", offer_enemies},
    {"MARK", "At what?", offer_marks},
    {"FACT", "Change what?", offer_facts},
    {"AMOUNT", "To what?", offer_amounts},
    {"TERRAIN", "What kind?", offer_terrain},
    {"ORDER", "Which order?", orders},
    {"OBJECTIVE", "Toward what?", objectives},
    {"PLACE", "Where?", places},
    {"WAYPOINT", "By way of where?", places},
    {"FACING", "Facing which way?", facings},
    {"COMMANDER", "Which commander?", commanders},
    {"LEADER", "Which leader?", leaders},
    {"FORCE", "Which corps or division?", forces},
    {"EDGE", "Which edge?", edges},
    {"BASES", "How many bases lost?", offer_numbers},
    {"ATTACKER-LOST", "Bases lost by the attacker?", offer_numbers},
    {"DEFENDER-LOST", "Bases lost by the defender?", offer_numbers},
    {"STATE", "In what state is it left?", offer_states},
    {"MOVE", "Is it forced back?", offer_forced_moves},
    {"UNIT", "Which regiment?", offer_units},
    {"CHOICE", "Which answer?", choices},
    {"SIDE", "Which side?", sides},
    {"VALUE", "Set it to what?", setting_values},
    {"COMMAND", "Which command?", commands},
    {"FORMATION", "Which formation?", formations},
    {"TOPIC", "Which kind of event?", topics},
    {"TURN", "Which turn?", turns},
    {"SUBJECT", "Explain what?", subjects},
};

static const struct seen_division *find_subject(const struct view *view, const struct words *given)
{
    struct search search;
    struct error ignored = {""};
    int index = NONE;

    search_begin(&search, given->count > 1 ? given->at[1] : "");
    EACH(i, view->divisions) {
        search_offer_id(&search, i, view->divisions.at[i].id.text);
        search_offer(&search, i, view->divisions.at[i].name);
    }
    return search_end(&search, "division", &index, &ignored) ? &view->divisions.at[index] : NULL;
}

/* Above each menu, whom it is about. */
static void remind(const struct asking *asking)
{
    const struct view *view = asking->view;
    const struct question *fight = &view->question;

    if (strcmp(asking->given->at[0], "result") == 0 && fight->kind == QUESTION_FIGHT &&
        fight->division != NONE && fight->other != NONE)
        asking->offer->preface = arena_format(
            &asking->offer->strings, BOLD "%s" PLAIN "%s attacks " BOLD "%s" PLAIN ".",
            view->divisions.at[fight->division].name,
            view->clashes.count > 1 ? ", with others," : "", view->divisions.at[fight->other].name);
    else if (asking->subject)
        asking->offer->preface =
            arena_format(&asking->offer->strings, BOLD "%s", asking->subject->name);
    asking->offer->subject = asking->subject;
}

void offer_for(const struct view *view, const struct parameter *parameter,
               const struct words *given, struct offer *offer)
{
    const struct asking asking = {view, given, find_subject(view, given), offer};
    const char *kind = parameter->kind.text;

    if (view->board == BOARD_MAP && offer_on_the_map(&asking, kind))
        return;
    remind(&asking);
    for (int i = 0; i < COUNT(kinds); i++)
        if (strcmp(kinds[i].kind, kind) == 0) {
            offer->prompt = kinds[i].prompt;
            kinds[i].list(&asking);
            return;
        }
    offer->prompt = strncmp(kind, "attacker", strlen("attacker")) == 0 ? "Who wins?" : "Which?";
    if (strncmp(kind, "front|", strlen("front|")) == 0)
        offer->prompt = "On which face of it?";
    if (strcmp(given->at[0], "attach") == 0)
        offer->prompt = "Does he fight with the front?";
    offer->typed = !strchr(kind, '|');
    for (const char *word = kind; !offer->typed && *word; word += *word == '|') {
        const int size = (int)strcspn(word, "|");

        offer_add(offer, (struct candidate){.word = phrase("%.*s", size, word).text});
        word += size;
    }
}
