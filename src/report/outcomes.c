#include "vedette/report/outcomes.h"

#include "report/text/phrases.h"

enum weight {
    UNTOLD,
    IN_DIGEST,
    CONSEQUENCE, /* of the outcome before it, if it concerns the same divisions */
    OUTCOME
};

#define OUTCOMES (BIT(CONSEQUENCE) | BIT(OUTCOME))

static enum weight weight_of(const struct event *event)
{
    static const enum weight weights[EVENT_KIND_COUNT] = {
        [EVENT_ASSAULT_WON] = OUTCOME,
        [EVENT_ASSAULT_LOST] = OUTCOME,
        [EVENT_ASSAULT_DRAWN] = OUTCOME,
        [EVENT_EVADED] = OUTCOME,
        [EVENT_PLACE_TAKEN] = OUTCOME,
        [EVENT_ENTERED] = OUTCOME,
        [EVENT_DELAYED] = OUTCOME,
        [EVENT_OFF_COURSE] = OUTCOME,
        [EVENT_LOST_FOR_DAY] = OUTCOME,
        [EVENT_HESITATES] = OUTCOME,
        [EVENT_ASTRAY] = OUTCOME,
        [EVENT_SCREEN_HALTS] = OUTCOME,
        [EVENT_SCREEN_BLOCKS] = OUTCOME,
        [EVENT_SCREEN_ROUTED] = OUTCOME,
        [EVENT_SEPARATE_WON] = OUTCOME,
        [EVENT_SEPARATE_LOST] = OUTCOME,
        [EVENT_BEATEN] = OUTCOME,
        [EVENT_SKIRMISH_WON] = OUTCOME,
        [EVENT_SKIRMISH_DRAWN] = OUTCOME,
        [EVENT_FIELD_WON] = OUTCOME,
        [EVENT_FIELD_DRAWN] = OUTCOME,
        [EVENT_LEADER_FELL] = OUTCOME,
        [EVENT_LEADER_WOUNDED] = OUTCOME,
        [EVENT_SUPPORT_ENDED] = OUTCOME,
        [EVENT_DRIVEN_OUT] = OUTCOME,
        [EVENT_SLIPPED_AWAY] = OUTCOME,
        [EVENT_BROKE_UP] = OUTCOME,
        [EVENT_TOOK] = OUTCOME,
        [EVENT_WEATHER] = OUTCOME,
        [EVENT_CHANCE_CARD] = OUTCOME,
        [EVENT_UNIT_CHANGED] = CONSEQUENCE,
        [EVENT_ARMY_CHANGED] = CONSEQUENCE,
        [EVENT_FORCED] = CONSEQUENCE,
        [EVENT_FORCED_IN_PLACE] = CONSEQUENCE,
        [EVENT_PANICS] = CONSEQUENCE,
        [EVENT_BROKE_THROUGH] = CONSEQUENCE,
        [EVENT_GUNS_TAKEN] = CONSEQUENCE,
        [EVENT_TRAPPED] = CONSEQUENCE,
        [EVENT_OUT_OF_BATTLE] = CONSEQUENCE,
        [EVENT_LEADER_LOST] = CONSEQUENCE,
        [EVENT_IN_CONTACT] = IN_DIGEST,
        [EVENT_TOUCHED] = IN_DIGEST,
        [EVENT_ORDER_DROPPED] = IN_DIGEST,
        [EVENT_ORDER_ENDED] = IN_DIGEST,
        [EVENT_EXHAUSTED] = IN_DIGEST,
        [EVENT_HALTED] = IN_DIGEST,
        [EVENT_BARRED] = IN_DIGEST,
        [EVENT_HELD_UP] = IN_DIGEST,
        [EVENT_CARD_SEEN] = IN_DIGEST,
        [EVENT_MARCHED] = IN_DIGEST,
        [EVENT_BESIEGES] = IN_DIGEST,
        [EVENT_REPORT] = IN_DIGEST,
        [EVENT_INTERCEPTS] = IN_DIGEST,
        [EVENT_MET] = IN_DIGEST,
        [EVENT_DESERTED] = IN_DIGEST,
        [EVENT_BLUNDERS] = IN_DIGEST,
        [EVENT_REPORTS] = IN_DIGEST,
        [EVENT_MISSING] = IN_DIGEST,
        [EVENT_ADVANTAGE] = IN_DIGEST,
        [EVENT_ESCALATES] = IN_DIGEST,
        [EVENT_CAUGHT] = IN_DIGEST,
        [EVENT_SUPPORTS] = IN_DIGEST,
        [EVENT_JOINED] = IN_DIGEST,
        [EVENT_REINFORCED] = IN_DIGEST,
        [EVENT_ATTRITION] = IN_DIGEST,
    };

    return event->kind == EVENT_MONTH && event->weather != WEATHER_FAIR ? IN_DIGEST
                                                                        : weights[event->kind];
}

static void add_sentence(const struct event *event, enum measure measure, struct text *text)
{
    struct event plain = *event;

    plain.dice = NULL;
    format_event(&plain, measure, text);
}

static bool follows_from(const struct event *event, const struct event *head)
{
    return head && weight_of(event) == CONSEQUENCE && event->who_id != 0 &&
           (event->who_id == head->who_id || event->who_id == head->whom_id);
}

static bool is_in_fight(const char *name, int id, const struct event *fight)
{
    return (id != 0 && (id == fight->who_id || id == fight->whom_id)) ||
           (name && (is_among_names(name, fight->who) || is_among_names(name, fight->whom)));
}

/* An estimate of an enemy's strength replaces the last, and a fight implies the contact. */
static bool supersedes(const struct event *later, const struct event *event)
{
    if (event->kind == EVENT_REPORTS)
        return later->kind == EVENT_REPORTS && later->whom_id == event->whom_id;
    return event->kind == EVENT_TOUCHED &&
           (later->kind == EVENT_ASSAULT_WON || later->kind == EVENT_ASSAULT_LOST ||
            later->kind == EVENT_ASSAULT_DRAWN) &&
           is_in_fight(event->who, event->who_id, later) &&
           is_in_fight(event->whom, event->whom_id, later);
}

static bool is_superseded(const event_list *events, int at)
{
    for (int i = at + 1; i < events->count; i++)
        if (supersedes(&events->at[i], &events->at[at]))
            return true;
    return false;
}

/* The events that have one of the weights, in the order in which they happened. */
static void add_events(const event_list *events, bit_set weights, enum measure measure,
                       struct text *text)
{
    const struct event *head = NULL;

    EACH(i, *events) {
        const struct event *event = &events->at[i];

        if (!(weights & BIT(weight_of(event))) || is_superseded(events, i))
            continue;
        text_separate(text, follows_from(event, head) ? " " : "\n");
        head = follows_from(event, head) ? head : event;
        add_sentence(event, measure, text);
    }
}

void format_outcomes(const event_list *events, enum measure measure, struct text *text)
{
    add_events(events, OUTCOMES, measure, text);
}

static int bases_of(const struct seen_division *it)
{
    return it->strength.infantry + it->strength.cavalry;
}

/* A division that has only now been spotted is taken to have been whole. */
static int bases_lost(const struct view *before, const struct seen_division *it)
{
    EACH(i, before->divisions)
        if (before->divisions.at[i].event_id == it->event_id && before->divisions.at[i].known)
            return bases_of(&before->divisions.at[i]) - bases_of(it);
    return it->strength.full - bases_of(it);
}

static void add_list(const char *heading, struct text *list, struct text *text)
{
    if (list->size > 0) {
        text_separate(text, "\n");
        text_printf(text, "%s: %s.", heading, text_string(list));
    }
    text->failed |= list->failed;
    text_free(list);
}

static void add_losses(const struct view *before, const struct view *after, struct text *text)
{
    struct text list = {0};

    EACH(i, after->divisions) {
        const struct seen_division *it = &after->divisions.at[i];

        if (it->known && bases_lost(before, it) > 0) {
            text_separate(&list, ", ");
            text_printf(&list, "%d by %c%s" PLAIN, bases_lost(before, it),
                        side_ink(after, it->side), it->name);
        }
    }
    add_list("Bases lost", &list, text);
}

static bool was_a_blind(const struct view *before, const struct seen_division *it)
{
    EACH(i, before->divisions)
        if (before->divisions.at[i].event_id == it->event_id && before->divisions.at[i].known)
            return false;
    return true;
}

static void add_sightings(const struct view *before, const struct view *after, struct text *text)
{
    struct text list = {0};

    EACH(i, after->divisions) {
        const struct seen_division *it = &after->divisions.at[i];

        if (it->known && !it->ours && was_a_blind(before, it)) {
            text_separate(&list, ", ");
            text_printf(&list, "%c%s" PLAIN, side_ink(after, it->side), it->name);
        }
    }
    add_list("Spotted", &list, text);
}

static void add_divisions(const event_list *events, enum event_kind kind, const char *heading,
                          struct text *text)
{
    struct text list = {0};

    EACH(i, *events)
        if (events->at[i].kind == kind) {
            text_separate(&list, ", ");
            text_puts(&list, kind == EVENT_DUMMY ? events->at[i].whom : events->at[i].who);
        }
    add_list(heading, &list, text);
}

void format_digest(const struct view *before, const struct view *after, const event_list *events,
                   struct text *text)
{
    const enum measure measure = after->settings.measure;

    /* A small screen shows only the first lines, so in a battle the outcomes come first. */
    if (before->mode == MODE_BATTLE) {
        add_events(events, OUTCOMES, measure, text);
        add_events(events, BIT(IN_DIGEST), measure, text);
    } else {
        add_events(events, OUTCOMES | BIT(IN_DIGEST), measure, text);
    }

    /* The end of a battle opens every roster, which is no news of this step. */
    if (before->mode == MODE_BATTLE && after->mode == MODE_BATTLE && !after->over) {
        add_losses(before, after, text);
        add_sightings(before, after, text);
    }
    add_divisions(events, EVENT_DUMMY, "Found to be dummies", text);
    add_divisions(events, EVENT_ORDER_QUEUED, "Orders got through to", text);
    add_divisions(events, EVENT_ORDER_FAILED, "Orders did not reach", text);
    if (text->size == 0)
        text_puts(text, "Nothing of note has happened.");
}
