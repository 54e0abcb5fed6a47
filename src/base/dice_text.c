/* Rolls and their working in words. Every roll of a battle is written, so most of it avoids printf.
 */
#include "base/dice_parts.h"

#include "vedette/base/digits.h"

#include <stdio.h>

enum { COLUMN = 5 }; /* in which the numbers of a working end */

void format_plain_roll(const struct roll *roll, struct text *text)
{
    const int bonus = roll->formula.bonus;

    text_printf(text, "%s%s: ", format_roll_dice(roll).text,
                bonus ? short_text("%+d", bonus).text : "");
    for (int i = 0; i < roll->face_count; i++)
        text_printf(text, "%s%d", i > 0 ? " + " : "", roll->faces[i]);
    if (roll->face_count == 0)
        text_printf(text, "%d", roll->natural);
    if (bonus)
        text_printf(text, " %c %d", bonus > 0 ? '+' : '-', MAX(bonus, -bonus));
    if (bonus || roll->face_count > 1)
        text_printf(text, " = %d", roll->total);
}

struct short_text format_formula(struct formula formula)
{
    return with_digits(formula.count == 1 ? "D" : short_text("%dD", formula.count).text,
                       formula.sides);
}

struct short_text format_roll_dice(const struct roll *roll)
{
    return roll->method == ROLL_AVERAGE_DIE ? short_text("DAv") : format_formula(roll->formula);
}

void dice_note_reading(struct dice *dice, const char *format, ...)
{
    va_list arguments;

    if (dice->roll_count == 0)
        return;
    va_start(arguments, format);
    vsnprintf(dice->rolls[dice->roll_count - 1].reading, sizeof dice->rolls->reading, format,
              arguments);
    va_end(arguments);
}

struct short_text format_roll(const struct roll *roll)
{
    const struct short_text dice = format_roll_dice(roll);

    if (is_handful(roll))
        return short_text("%d of %s", roll->total, dice.text);
    if (roll->total == roll->natural)
        return short_text("%s %d", dice.text, roll->natural);
    return short_text("%s %d %+d = %d", dice.text, roll->natural, roll->total - roll->natural,
                      roll->total);
}

static void add_term(struct text *text, int value, const char *reason)
{
    text_puts(text, "\n");
    text_put_number(text, value, COLUMN, true);
    text_puts(text, "  ");
    text_puts(text, reason);
}

static void add_working(const struct roll *roll, struct text *text)
{
    const char *between = is_handful(roll) || keeps_two(roll) ? ", " : " + ";

    text_puts(text, "Roll for ");
    text_puts(text, roll->whose ? roll->whose : purpose_label(roll->purpose));
    text_puts(text, "\n");
    text_put_number(text, roll->natural, COLUMN, false);
    text_puts(text, "  ");
    text_puts(text, format_roll_dice(roll).text);
    for (int i = 0; (roll->face_count > 1 || is_handful(roll)) && i < roll->face_count; i++)
        text_puts(text, with_digits(i == 0 ? ": " : between, roll->faces[i]).text);
    if (keeps_two(roll))
        text_printf(text, "; the %s two count",
                    roll->method == ROLL_LOWEST_TWO ? "lowest" : "highest");
    if (roll->formula.bonus != 0)
        add_term(text, roll->formula.bonus, "from the table");
    for (int i = 0; i < roll->modifier_count; i++)
        add_term(text, roll->modifiers[i].value, roll->modifiers[i].reason);
    text_puts(text, "\n= ");
    text_put_number(text, roll->total, COLUMN - 2, false);
    text_puts(text, "  ");
    text_puts(text, roll->reading);
}

void dice_working(const struct dice *dice, struct text *text)
{
    for (int i = 0; i < dice->roll_count && dice->explains; i++) {
        text_separate(text, "\n");
        add_working(&dice->rolls[i], text);
    }
}
