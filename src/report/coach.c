/* The guided battle. Nothing is kept of the lessons but the log, so they survive undo and a
 * restart. */
#include "vedette/report/sheet.h"
#include "vedette/report/teaching.h"

#include <string.h>

#define KEY(key) BOLD key PLAIN

struct pupil {
    bool sent, spotted, undid, resumed, ordered, failed, pinned, arrived, struck;
};

static struct pupil judge_pupil(const event_list *log)
{
    struct pupil it = {0};

    EACH(i, *log) {
        const struct event *event = &log->at[i];
        const bool ours = (event->sides & BIT(0)) != 0;

        it.sent = event->kind == EVENT_SENT || (it.sent && event->kind != EVENT_RECALLED);
        it.spotted |= event->kind == EVENT_SPOTTED || event->kind == EVENT_REVEALED;
        it.undid |= event->kind == EVENT_TRIED && strcmp(event->text, "undo") == 0;
        it.resumed |= event->kind == EVENT_TRIED && strcmp(event->text, "resuming") == 0;
        it.ordered |= event->kind == EVENT_ORDER_WRITTEN && event->order == ORDER_ENGAGE;
        it.failed =
            event->kind == EVENT_ORDER_FAILED || (it.failed && event->kind != EVENT_ORDER_QUEUED);
        it.pinned |= it.ordered && event->kind == EVENT_ORDER_BEGUN && event->order == ORDER_ENGAGE;
        it.arrived |= ours && event->kind == EVENT_ENTERED;
        it.struck |=
            it.arrived && event->kind == EVENT_ORDER_WRITTEN && event->order == ORDER_ATTACK;
    }
    return it;
}

struct pairing {
    const struct seen_division *ours, *theirs;
    length gap;
};

/* The nearest division of ours that could be given the order now, and its nearest spotted enemy. */
static struct pairing readiest(const struct view *view, enum order order)
{
    const struct seen_division *all = view->divisions.at;
    struct pairing best = {.gap = LONGEST_LENGTH};

    for (const struct seen_division *it = all; it < all + view->divisions.count; it++)
        for (const struct seen_division *enemy = all; enemy < all + view->divisions.count; enemy++)
            if (it->commanded && it->token.on_table && !it->barred[order] &&
                it->order.order != ORDER_ENGAGE && it->written.order != ORDER_ENGAGE &&
                (order == ORDER_ATTACK ? it->token.at.x > view->scene.size.x * 2 / 3
                                       : it->arm == ARM_INFANTRY) &&
                !enemy->ours && enemy->known && enemy->token.on_table &&
                gap_between(&it->token, &enemy->token) < best.gap)
                best = (struct pairing){it, enemy, gap_between(&it->token, &enemy->token)};
    return best;
}

static void set_up_lesson(const struct pupil *pupil, struct text *text)
{
    if (!pupil->sent)
        text_put(text, "1 of 7. Send II Corps round the enemy's flank: press " KEY(
                           "f") ", then choose Tiefenbach, the east edge, Windmill, and Do it.");
    else
        text_put(text, "2 of 7. II Corps is on its card in pane 3. Press " KEY(
                           "m") " to see the map, where "
                                "?A? is an enemy blind, "
                                "and " KEY("m") " to come "
                                                "back. "
                                                "Then"
                                                " " KEY("Spac"
                                                        "e") " begins.");
}

static void pinning_lesson(const struct view *view, const struct pupil *pupil, struct text *text)
{
    const struct pairing pair = readiest(view, ORDER_ENGAGE);

    if (pupil->ordered && pupil->failed)
        text_put(text, "4 of 7. The order did not get through: see the roll in the log. It is "
                       "tried again each turn, so write orders early. " KEY("Space") " goes on.");
    else if (pupil->ordered)
        text_put(text, "4 of 7. An order is rolled for at the end of your pass, and takes effect "
                       "in your next. Pane 2 shows it on its way. " KEY("Space") " goes on.");
    else if (pair.ours)
        text_add(text,
                 "4 of 7. Now pin him: Engage holds an enemy still, at little cost. Press " KEY(
                     "o") ", and choose %s, Engage, %s.",
                 pair.ours->name, pair.theirs->name);
    else
        text_put(text,
                 "4 of 7. Your foot must come up before it can pin him. " KEY("Space") " goes on.");
}

static void flank_lesson(const struct view *view, const struct pupil *pupil, struct text *text)
{
    const struct pairing pair = readiest(view, ORDER_ATTACK);
    bool coming = false;

    EACH(i, view->forces)
        coming |= view->forces.at[i].stage <= FORCE_ENTERING;
    if (!pupil->arrived && coming)
        text_put(text,
                 "6 of 7. Hold on for the flank march: pane 3 says when it is due, but it may be "
                 "late. " KEY("Space") " rolls each shot and fight at the odds shown.");
    else if (pupil->arrived && !pupil->struck && pair.ours && pair.gap < FOOT)
        text_add(
            text,
            "7 of 7. Strike! Attack is bloody from the front, but deadly on a flank. Press " KEY(
                "o") ", and choose %s, Attack, %s.",
            pair.ours->name, pair.theirs->name);
    else if (pupil->arrived && !pupil->struck && pair.ours)
        text_put(text,
                 "7 of 7. II Corps is on the table. Let it come nearer, with " KEY("Space") ".");
    else
        text_put(
            text,
            "That is the game: fight it out. " KEY("?") " explains any phase, order or card, " KEY(
                "b") " shows the score, and " KEY("[") " looks back. " KEY(":set coach no") " dismi"
                                                                                            "sses "
                                                                                            "me.");
}

void coach_words(const struct view *view, const event_list *log, struct text *text)
{
    const struct pupil pupil = judge_pupil(log);

    if (!view->settings.coach || view->over)
        return;
    text_put(text, ALERT "Coach: " PLAIN);
    if (view->phase == PHASE_SETUP)
        set_up_lesson(&pupil, text);
    else if (!pupil.spotted)
        text_put(text, "2 of 7. Every division acts on its order by itself. Yours are on Probe, to "
                       "find which blinds are real. Press " KEY("Space") " until one is spotted.");
    else if (!pupil.undid)
        text_put(text,
                 "3 of 7. A blind is spotted! Press " KEY("u") " to undo that, and " KEY(
                     "Space") " to go on again: the dice will be the same, so undo cannot cheat.");
    else if (!pupil.pinned && view->turn <= view->scene.turns / 2)
        pinning_lesson(view, &pupil, text);
    else if (!pupil.resumed)
        text_put(text, "5 of 7. He will be pinned when you touch him. Every key is saved, so try "
                       "leaving: press " KEY("q") ", run Vedette again, and choose Continue.");
    else
        flank_lesson(view, &pupil, text);
}
