/* One command being carried out: how the rules ask a question and roll dice. */
#pragma once

#include "vedette/battle/battle.h"

struct battle_context {
    struct battle *battle;
    const struct rules *rules;
    struct actor actor;
    event_list *events;
    struct error *error;
    int answer;          /* an enum choice for the question that was asked, or NONE */
    enum reason refusal; /* that the error's text is to end with */
    bool refused;        /* found out while running on: impossible dice, or no memory */
};

/* A parser turns words into an action, and a handler applies it. A statement's handler does both.
 */
typedef bool action_parser(const struct battle_context *context, const struct arguments *arguments,
                           struct action *action);
typedef bool action_handler(struct battle_context *context, const struct action *action);
typedef bool statement_handler(struct battle_context *context, const struct arguments *arguments);

struct battle_context battle_context_for(struct battle *battle, struct actor actor,
                                         event_list *events, struct error *error);

/*
 * Work that needs an answer is run twice. The first time this returns false, and the work must
 * return false too, having changed nothing. The second time it gives the choice.
 */
bool battle_ask(struct battle_context *context, struct question question, enum choice *choice);

/* A command that answers changes nothing else, so what was proposed need not be worked out again.
 */
static inline bool is_answering(const struct battle_context *context, enum question_kind kind)
{
    return context->answer != NONE && context->battle->question.kind == kind;
}

/* What tells one test from every other in a pass. */
struct dice_request {
    enum dice_kind kind;
    int side;
    uint64_t subject;
    int division, other, force; /* for the question, if the player rolls */
    const char *whose;          /* the unit or leader that it is for, or NULL */
    int needs;
    bool open; /* neither secret nor a foregone conclusion */
};

uint64_t battle_dice_key(const struct battle *battle, int side, uint64_t subject);

/* A token's nth test in this stage. It goes by letter, so that no die depends on a secret. */
uint64_t token_subject(const struct battle *battle, int division, int nth);
struct dice_request morale_request(const struct battle *battle, int division, int nth);

/* Around a procedure. When battle_dice_end returns false, drop the result and stop, as for
 * battle_ask.
 */
void battle_dice_begin(const struct battle_context *context, const struct dice_request *request,
                       struct dice *dice);
bool battle_dice_end(struct battle_context *context, const struct dice_request *request,
                     const struct dice *dice);

/* Begins a stage, dropping whatever the last one had in hand. */
void go_to(struct battle *battle, enum stage stage);
