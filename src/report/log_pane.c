/* The log as a list, and one event of it in full. */
#include "report/text/phrases.h"
#include <string.h>

static const char *ink_for(const struct event *event)
{
    if (event_is(event, EVENT_ROUTINE))
        return event->kind == EVENT_PASS ? BOLD : FAINT;
    return event->kind == EVENT_MONTH ? BOLD : PLAIN;
}

void log_sheet(const event_list *events, enum measure measure, struct log_style style,
               struct sheet *sheet)
{
    EACH(i, *events) {
        const struct event *event = &events->at[i];
        struct text text = {0};

        if (style.filter && style.filter->caption
                ? !filter_admits(style.filter, event, measure)
                : !style.routine && event_is(event, EVENT_ROUTINE))
            continue;
        /* One note does for a run of undos. */
        if (event->kind == EVENT_UNDONE && i + 1 < events->count && event[1].kind == EVENT_UNDONE)
            continue;

        const struct short_text when =
            event->month > 0 ? short_month(event->month) : format_clock(event->clock);
        sheet_row(sheet, ABOUT_EVENT, i);
        sheet_add(sheet, "%s%s ", i < events->count - style.new_events ? FAINT : BOLD, when.text);
        text_puts(&text, ink_for(event));
        format_event(event, measure, &text);
        sheet_add_wrapped(sheet, (int)strlen(when.text) + 1, &text);
    }
}

void event_details(const struct event *event, enum measure measure, struct sheet *sheet)
{
    struct text text = {0};

    if (event->month > 0)
        sheet_say(sheet, FAINT "%s", month_name(event->month).text);
    else
        sheet_say(sheet, FAINT "Turn %d, %s", event->turn, format_clock(event->clock).text);
    sheet_row(sheet, ABOUT_NOTHING, 0);
    format_event(event, measure, &text);
    sheet_add_wrapped(sheet, 0, &text);
    sheet_gap(sheet);
    sheet_say(sheet, "%s",
              event->working && event->working[0] ? event->working
                                                  : FAINT "No dice were rolled for this.");
    if (event->dice && event->dice[0] &&
        (event->reason == REASON_GUNS ||
         (event->month == 0 && event_topic(event) == TOPIC_FIGHTS))) {
        sheet_gap(sheet);
        sheet_say(sheet, FAINT "M is a morale hit, and K a base lost. P is a level of panic: the "
                               "units give ground at once, and their division tests in phase 9.");
    }
}
