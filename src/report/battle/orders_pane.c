/* The orders pane: each division's token, and what lies under it. */
#include "report/text/phrases.h"

#include "vedette/base/unicode.h"

enum { ID_WIDTH = 3, TOKEN_WIDTH = 10, LONGEST_COLUMN = 17, SHORTEST_COLUMN = 9 };

void format_change(const struct view *view, const struct seen_division *division, struct text *text)
{
    if (view->phase == PHASE_SETUP)
        text_puts(text, "An opening order needs no roll.");
    else if (division->waits)
        text_printf(text, "A new order must wait, for %s.", reason_text(division->waits));
    else if (division->change.order == ORDER_RESERVE)
        text_puts(text, "From Reserve a new order needs no roll.");
    else if (division->change.outflanking)
        text_puts(text, "Fresh from its flank march, it needs no roll for a new order.");
    else
        text_printf(text, "The chance of a new order is %s (%s command, on %s).",
                    format_percent(order_change_chance(view->rules, &division->change)).text,
                    command_words.words[division->change.command],
                    order_name(division->change.order));
}

static void add_aim(const struct view *view, const struct seen_order *order, struct sheet *sheet)
{
    if (order->aim == AIM_POINT)
        sheet_add(sheet, "%s", place_in(view, order->at).text);
    else if (order->aim == AIM_FACING)
        sheet_add(sheet, "facing %s", compass_letter(order->facing));
    else if (order->aim != AIM_NOTHING)
        sheet_add(sheet, "%s%s", order->aim == AIM_EDGE ? "off " : "", order->target);
    if (order->via_count > 0)
        sheet_add(sheet, FAINT " via %s", place_in(view, order->via[0]).text);
}

static void add_order(const struct view *view, const struct seen_division *it,
                      const struct seen_order *order, int column, struct sheet *sheet)
{
    sheet_tab(sheet, column);
    sheet_add(sheet, "%s", order_token(order, &it->token).text);
    sheet_tab(sheet, column + TOKEN_WIDTH);
    add_aim(view, order, sheet);
}

/* Why the division is not doing as its order says, or NULL. */
static const char *warning_for(const struct view *view, const struct seen_division *it)
{
    if (it->pinned)
        return "pinned";
    if (it->held_up)
        return "held up";
    return probe_halted_by(view, it) ? "halted" : NULL;
}

/* The aim gives way before the warning does. */
static void add_warning(const char *warning, bool after_aim, struct sheet *sheet)
{
    const int last_column = sheet->width - unicode_width(warning);

    if (sheet->width > 0 && marked_width(sheet_line(sheet, sheet->rows.count - 1)) >= last_column)
        sheet_tab(sheet, last_column);
    else if (after_aim)
        sheet_add(sheet, " ");
    sheet_add(sheet, ALERT "%s", warning);
}

static void division_rows(const struct view *view, int index, int column, struct sheet *sheet)
{
    const struct seen_division *it = &view->divisions.at[index];
    struct seen_order present = it->order;

    if (it->pinned) {
        present.aim = order_is_line(present.order) ? AIM_NOTHING : present.aim;
    } else if (order_is_line(present.order) && table_has_map(view->info.table)) {
        present.aim = AIM_FACING;
        present.facing = it->token.facing;
    }
    sheet_row(sheet, ABOUT_DIVISION, index);
    sheet_add(sheet, "%c%*s" PLAIN " %s", side_ink(view, it->side), ID_WIDTH - 1, it->id.text,
              it->name);
    if (present.given)
        add_order(view, it, &present, column, sheet);
    else
        sheet_add(sheet, FAINT ", off the table");
    if (warning_for(view, it))
        add_warning(warning_for(view, it), present.aim != AIM_NOTHING, sheet);
    if (it->queued.given) {
        sheet_row(sheet, ABOUT_DIVISION, index);
        sheet_add(sheet, FAINT "%*s", column - 1, "next:");
        add_order(view, it, &it->queued, column, sheet);
    }
    if (it->written.given) {
        const struct short_text chance =
            format_percent(order_change_chance(view->rules, &it->change));

        sheet_row(sheet, ABOUT_DIVISION, index);
        sheet_add(sheet, FAINT "%*s", column - 1,
                  it->waits ? "waiting:" : short_text("sent, %s:", chance.text).text);
        add_order(view, it, &it->written, column, sheet);
    }
}

void orders_sheet(const struct view *view, struct sheet *sheet)
{
    int longest = SHORTEST_COLUMN;

    EACH(i, view->divisions)
        if (view->divisions.at[i].order.given || view->divisions.at[i].written.given)
            longest = MAX(longest, unicode_width(view->divisions.at[i].name));

    const int room = sheet->width ? MAX(sheet->width / 3, SHORTEST_COLUMN) : LONGEST_COLUMN;
    EACH(i, view->divisions)
        if (view->divisions.at[i].order.given || view->divisions.at[i].written.given)
            division_rows(view, i, ID_WIDTH + MIN(longest, room) + 1, sheet);
    if (sheet->rows.count == 0)
        sheet_say(sheet, FAINT "No division of ours is on the table.");
}
