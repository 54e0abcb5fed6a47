#include "vedette/rules/rules.h"

#include "vedette/base/file.h"
#include "vedette/base/words.h"

#include <string.h>

enum shape { SHAPE_VALUE, SHAPE_FORMULA, SHAPE_BANDS };

enum { MOST_AXES = 2 };

/* A line is the rule's name, a word for each axis, then the value. */
struct rule {
    struct field field;
    enum shape shape;
    const struct vocabulary *axes[MOST_AXES];
};

static const struct vocabulary spotter_words = VOCABULARY("spotter", "other", "probe");

#define RECORD struct rules
#define REACH(label, member, low) \
    FIELD(label, member, .type = FIELD_LENGTH, .least = (low), .most = 20 * FOOT)
#define MODIFIER(label, member) NUMBER(label, member, -20, 20)
#define PASSES(label, member) NUMBER(label, member, -50, 50)
#define MOVES(label, member) NUMBER(label, member, 0, 10)
#define PERCENT(label, member) NUMBER(label, member, 0, 100)
#define DEGREES(label, member) NUMBER(label, member, 0, 180)
#define ROLL(label, member) FIELD(label, member, .type = FIELD_NUMBER), .shape = SHAPE_FORMULA
#define BY(...) .axes = {__VA_ARGS__}
#define BANDED .shape = SHAPE_BANDS

static const struct rule all_rules[] = {
    {.field = NUMBER("figure-scale", figure_scale, 1, 4), BY(&figure_words)},
    {.field = NUMBER("level-scale", level_scale, 1, 4), BY(&level_words)},
    {.field = NUMBER("pass-minutes", pass_minutes, 1, 60), BY(&level_words)},
    {.field = NUMBER("battle-turns", turns, 1, 500)},
    {.field = REACH("table-width", table_width, FOOT)},
    {.field = REACH("table-depth", table_depth, FOOT)},
    {.field = NUMBER("order-die", order_die, 2, MOST_SIDES), BY(&order_words)},
    {.field = MODIFIER("change-modifier", change_modifier), BY(&order_words)},
    {.field = MODIFIER("change-when-engaged", change_when_engaged)},
    {.field = MODIFIER("change-after-gunfire", change_after_gunfire)},
    {.field = NUMBER("change-always-on", change_always_on, 1, 1000)},
    {.field = NUMBER("command-class", command_class, 1, 100), BY(&command_words)},
    {.field = ROLL("change-roll", change_roll)},
    {.field = REACH("march-clearance", march_clearance, 0)},
    {.field = WORD("march-halts-to", march_halts_to, order_words)},
    {.field = NUMBER("exhausted-share", exhausted_share, 1, 10)},
    {.field = NUMBER("shy-turns", shy_turns, 0, 20)},
    {.field = REACH("move", move, CENTIMETRE), BY(&gait_words)},
    {.field = MOVES("moves", moves), BY(&order_words)},
    {.field = MOVES("moves-before-contact", moves_before_contact), BY(&order_words)},
    {.field = MOVES("charge-moves", charge_moves)},
    {.field = MOVES("march-halt-moves", march_halt_moves)},
    {.field = MOVES("probe-distance-moves", probe_distance_moves)},
    {.field = MOVES("probe-back-moves", probe_back_moves)},
    {.field = MOVES("retire-moves", retire_moves)},
    {.field = MOVES("engage-seek-moves", engage_seek_moves)},
    {.field = PERCENT("shift-percent", shift_percent)},
    {.field = DEGREES("reaction-wheel", reaction_wheel)},
    {.field = DEGREES("free-wheel", free_wheel)},
    {.field = REACH("radius", radius, CENTIMETRE), BANDED},
    {.field = REACH("blind-radius", blind_radius, CENTIMETRE)},
    {.field = DEGREES("front-arc", front_arc)},
    {.field = DEGREES("rear-arc", rear_arc)},
    {.field = DEGREES("veer", veer)},
    {.field = ROLL("spotting", spotting), BY(&spotter_words, &motion_words)},
    {.field = PERCENT("cover-percent", cover_percent)},
    {.field = PERCENT("fog-percent", fog_percent)},
    {.field = NUMBER("stall-turn", stall_turn, 1, 500)},
    {.field = REACH("gun-reach", gun_reach, 0), BY(&morale_words)},
    {.field = REACH("skirmish-range", skirmish_range, 0), BY(&skirmish_words)},
    {.field = REACH("skirmish-screen", skirmish_screen, 0)},
    {.field = REACH("carry-gap", carry_gap, 0)},
    {.field = REACH("repulse", repulse, 0), BY(&order_words)},
    {.field = MOVES("forced-moves", forced_moves), BY(&forced_words)},
    {.field = NUMBER("charge-disorder", charge_disorder, 0, MORALE_DEMORALIZED)},
    {.field = REACH("march-stage", march_stage, INCH)},
    {.field = PASSES("own-edge-passes", from_own_edge)},
    {.field = PASSES("army-passes", pace_passes), BY(&pace_words)},
    {.field = PASSES("road-passes", road_passes), BY(&roads_words)},
    {.field = PASSES("terrain-passes", going_passes), BY(&going_words)},
    {.field = NUMBER("least-passes", least_passes, 1, 50)},
    {.field = NUMBER("figures-a-base", figures_a_base, 1, 100)},
    {.field = NUMBER("screen-battalions", screen_battalions, 1, 100)},
    {.field = NUMBER("screen-cavalry", screen_cavalry, 1, 1000)},
    {.field = NUMBER("battle-battalions", battle_battalions, 1, 1000)},
    {.field = NUMBER("battle-ratio", battle_ratio, 1, 100)},
    {.field = MODIFIER("screen-cavalry-modifier", screen_by_cavalry.modifier), BANDED},
    {.field = NUMBER("screen-cavalry-fatigued", screen_by_cavalry.fatigued, 0, 20), BANDED},
    {.field = PERCENT("screen-cavalry-hits", screen_by_cavalry.hits), BANDED},
    {.field = MODIFIER("screen-all-modifier", screen_by_all.modifier), BANDED},
    {.field = NUMBER("screen-all-fatigued", screen_by_all.fatigued, 0, 20), BANDED},
    {.field = PERCENT("screen-all-hits", screen_by_all.hits), BANDED},
    {.field = NUMBER("screen-hits-percent", screen_hits_percent, 0, 1000), BY(&going_words)},
    {.field = PERCENT("screen-losses", screen_losses)},
    {.field = PERCENT("pursuit-losses", pursuit_losses)},
    {.field = NUMBER("pursuit-ratio", pursuit_ratio, 1, 100)},
    {.field = NUMBER("fatigue-hits", fatigue_hits, 0, MORALE_DEMORALIZED)},
    {.field = NUMBER("hits-a-figure", hits_a_figure, 1, 100)},
    {.field = NUMBER("battle-passes", battle_passes, 1, 50)},
    {.field = ROLL("arrival-roll", arrival_roll)},
    {.field = MODIFIER("arrival-visibility", arrival_visibility), BY(&visibility_words)},
    {.field = MODIFIER("arrival-roads", arrival_roads), BY(&roads_words)},
    {.field = MODIFIER("arrival-weather", arrival_weather), BY(&weather_words)},
    {.field = NUMBER("arrival-delay", arrival_delay, 0, 50), BANDED},
    {.field = ROLL("daring-roll", daring_roll)},
    {.field = NUMBER("daring-needs", daring_needs, 1, 1000)},
    {.field = NUMBER("daring-passes", daring_passes, 1, 50)},
    {.field = ROLL("stray-roll", stray_roll)},
    {.field = NUMBER("stray-inches", stray_inches, -1000, 1000), BANDED},
    {.field = PERCENT("stray-baseline-percent", stray_baseline_percent)},
    {.field = REACH("stray-table", stray_table, FOOT)},
    {.field = FLAG("stray-shrinks", stray_shrinks)},
    {.field = NUMBER("entry-roads", entry_roads, 1, 10), BY(&roads_words)},
    {.field = NUMBER("divisions-a-road", divisions_a_road, 1, 10)},
};

static int find_rule(const char *name)
{
    for (int i = 0; i < COUNT(all_rules); i++)
        if (strcmp(all_rules[i].field.name, name) == 0)
            return i;
    return NONE;
}

bool rules_know(const char *word)
{
    return find_rule(word) != NONE;
}

static bool fail_unknown(const char *name, struct error *error)
{
    struct search search;
    int index = NONE;

    search_begin(&search, name);
    for (int i = 0; i < COUNT(all_rules); i++)
        search_offer(&search, i, all_rules[i].field.name);
    if (search_end(&search, "rule", &index, error))
        error_set(error, "no rule is called \"%s\"; did you mean %s?", name,
                  all_rules[index].field.name);
    return false;
}

static int axis_count(const struct rule *rule)
{
    return (rule->axes[0] != NULL) + (rule->axes[1] != NULL);
}

/* The field of one cell, counting through the rule's axes. */
static struct field cell_of(const struct rule *rule, int cell)
{
    struct field field = rule->field;

    field.offset +=
        (size_t)cell * (rule->shape == SHAPE_FORMULA ? sizeof(struct formula) : sizeof(int));
    return field;
}

static bool set_cell(struct rules *rules, const struct rule *rule, int cell,
                     const char *const *values, int count, struct error *error)
{
    const struct field field = cell_of(rule, cell);
    void *place = (char *)rules + field.offset;

    if (rule->shape == SHAPE_BANDS)
        return bands_parse(values, count, &field, place, error);
    if (count != 1)
        return FAIL(error, "%s takes one value, and has %d", field.name, count);
    if (rule->shape == SHAPE_FORMULA)
        return formula_parse(values[0], place, error);
    if (!field_parse(&field, values[0], rules, error))
        return false;
    return !order_is_arrow(rules->march_halts_to) || field.words != &order_words ||
           FAIL(error, "a halted march must go on to hold, defend or reserve");
}

static bool take_rule(void *rules, const char *line, int number, struct error *error)
{
    struct words words = {0};
    int cell = 0;

    (void)number;
    if (!words_split(line, MOST_WORDS, &words, error))
        return false;
    if (words.count == 0)
        return true;

    const int index = find_rule(words.at[0]);
    if (index == NONE)
        return fail_unknown(words.at[0], error);

    const struct rule *rule = &all_rules[index];
    const int first_value = 1 + axis_count(rule);
    for (int i = 1; i < first_value; i++) {
        const struct vocabulary *axis = rule->axes[i - 1];
        const int value = word_find(axis, i < words.count ? words.at[i] : "", error);

        if (value == NONE)
            return FAIL_WITHIN(error, "%s", rule->field.name);
        cell = cell * axis->count + value;
    }
    return set_cell(rules, rule, cell, words.at + first_value, words.count - first_value, error);
}

bool rules_amend(struct rules *rules, const char *source, const char *text, struct error *error)
{
    struct rules amended = *rules;

    if (!lines_read(source, text, take_rule, &amended, error))
        return false;
    *rules = amended;
    return true;
}

bool rules_standard(struct rules *rules, struct error *error)
{
    *rules = (struct rules){0};
    for (const struct builtin *file = builtins; file->path; file++)
        if (builtin_name(file, "rules/").text[0] &&
            !rules_amend(rules, file->path, file->text, error))
            return false;
    return true;
}

/* Lengths go in millimetres, which lose nothing. */
static struct phrase exact_words(const struct field *field, const void *record)
{
    const int value = field_get(field, record);

    if (field->type == FIELD_LENGTH)
        return phrase("%d.%dmm", value / 10, value % 10);
    return field_words(field, record);
}

static void write_cell(const struct rules *rules, const struct rule *rule, int cell,
                       struct text *text)
{
    struct field field = cell_of(rule, cell);
    const void *place = (const char *)rules + field.offset;

    if (rule->shape == SHAPE_FORMULA) {
        const struct formula *formula = place;

        text_add(text, " %s%+d", formula_words(*formula).text, formula->bonus);
    } else if (rule->shape == SHAPE_BANDS) {
        const struct bands *bands = place;

        field.offset = 0;
        for (int i = 0; i < bands->count; i++)
            text_add(text, " %d%s:%s", bands->from[i],
                     i + 1 < bands->count ? phrase("-%d", bands->from[i + 1] - 1).text : "+",
                     exact_words(&field, &bands->value[i]).text);
    } else {
        text_add(text, " %s", exact_words(&field, rules).text);
    }
}

void rules_write(const struct rules *rules, struct text *text)
{
    for (const struct rule *rule = all_rules; rule < all_rules + COUNT(all_rules); rule++) {
        const int rows = rule->axes[0] ? rule->axes[0]->count : 1;
        const int columns = rule->axes[1] ? rule->axes[1]->count : 1;

        for (int cell = 0; cell < rows * columns; cell++) {
            text_put(text, rule->field.name);
            if (rule->axes[0])
                text_add(text, " %s", rule->axes[0]->words[cell / columns]);
            if (rule->axes[1])
                text_add(text, " %s", rule->axes[1]->words[cell % columns]);
            write_cell(rules, rule, cell, text);
            text_put(text, "\n");
        }
    }
}
