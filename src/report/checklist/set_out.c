/* The list for setting a table out. */
#include "report/battle/setup_questions.h"
#include "report/checklist/parts.h"

static struct point stand_as_told(const struct checklist *list, struct figures *figures)
{
    figures->stands = figures->is->token;
    if (list->estimate)
        figures->stands.at =
            ground_clamp(list->after->info.size, part_of_square(figures->stands.at));
    return figures->stands.at;
}

/* A sketch is too rough for a distance, and a stream or a road has no middle to be near. */
static void add_square(const struct checklist *list, const struct figures *figures,
                       struct text *text)
{
    const struct point at = figures->is->token.at;
    struct sighted nearest = {0};
    struct sighted it;
    length least = FOOT * 2 / 3;
    struct reference_search references = references_for(list, figures, 0);

    while (next_reference(&references, &it))
        if (it.reference.kind == REFERENCE_LANDMARK && distance_between(at, it.at) < least) {
            least = distance_between(at, it.at);
            nearest = it;
        }
    text_puts(text, place_in(list->after, at).text);
    if (nearest.reference.kind == REFERENCE_LANDMARK)
        text_printf(text, ", %s%s %s",
                    least < SMALL_MOVE ? "at" : compass_word(bearing_to(nearest.at, at)),
                    least < SMALL_MOVE ? "" : " of",
                    list->after->landmarks.at[nearest.reference.index].name);
}

struct point put_figures(const struct checklist *list, struct figures *figures, struct text *text)
{
    if (list->estimate)
        add_square(list, figures, text);
    else
        format_place(list->after, figures->is->token.at, text);
    return stand_as_told(list, figures);
}

static void set_out_blinds(struct checklist *list, int side)
{
    const struct view *view = list->after;

    EACH(i, view->divisions) {
        const struct seen_division *it = &view->divisions.at[i];

        if (it->side != side || !it->blind)
            continue;
        if (list->text.size == 0)
            text_printf(&list->text, "Put down the %s blinds: ", view->sides[side].name);
        else
            text_puts(&list->text, "; ");
        text_printf(&list->text, "%s ", it->id.text);
        if (table_has_map(view->info.table))
            text_printf(&list->text, "at %s", place_in(view, it->token.at).text);
        else
            text_printf(&list->text, "for %s", it->name);
        stand_as_told(list, &list->figures[i]);
        list->figures[i].settled = true;
    }
    finish_task(list);
}

static bool has_copied_terrain(const struct view *view)
{
    EACH(i, view->features)
        if (view->features.at[i].copied)
            return true;
    return false;
}

static void clear_table(struct checklist *list)
{
    const struct view *view = list->after;

    if (!table_has_map(view->info.table))
        text_printf(&list->text, "Set out your table. Call the %s edge %s, and the %s edge %s",
                    view->sides[0].name, edge_words.words[view->sides[0].rear], view->sides[1].name,
                    edge_words.words[view->sides[1].rear]);
    else
        text_printf(&list->text, "%s %s east by %s north; %s",
                    has_copied_terrain(view) ? "Your table is" : "Clear a table",
                    format_length(view->info.size.x, list->measure).text,
                    format_length(view->info.size.y, list->measure).text,
                    list->estimate
                        ? "A1 is the one-foot square in its south-west corner, with B1 to the "
                          "east. C2 means the middle of that square, and C2-NE its north-east part"
                        : "0,0 is its south-west corner");
    finish_task(list);
    if (!table_has_map(view->info.table) && view->info.zoned) {
        text_puts(&list->text, "Mark the zones: ");
        format_zone_setting(view, &list->text);
        finish_task(list);
    }
}

void set_out(struct checklist *list)
{
    const struct view *view = list->after;

    clear_table(list);
    set_out_scenery(list);
    set_out_blinds(list, view->home_side);
    set_out_blinds(list, SIDES - 1 - view->home_side);
    EACH(i, view->divisions)
        if (view->divisions.at[i].token.on_table && !view->divisions.at[i].blind)
            write_division(list, &list->figures[i]);
    if (table_has_map(view->info.table))
        text_puts(
            &list->text,
            "Stand each division's leader at its middle, and measure from leader to leader. A "
            "division faces the way it goes, unless it goes back or away");
    finish_task(list);
}
