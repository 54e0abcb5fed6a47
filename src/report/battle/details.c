/* The details of a formation, and the story so far. */
#include "report/battle/setup_questions.h"
#include "report/text/phrases.h"

#include <inttypes.h>

enum { LABEL_WIDTH = 10, UNIT_NAME_WIDTH = 30, UNIT_KIND_WIDTH = 27, LATEST_EVENTS = 6 };

static void labelled(struct sheet *sheet, const char *label, struct text *text)
{
    sheet_row(sheet, ABOUT_NOTHING, 0);
    sheet_add(sheet, FAINT "%-*s" PLAIN, LABEL_WIDTH, label);
    capitalise(text, 0);
    sheet_add_wrapped(sheet, LABEL_WIDTH, text);
}

/* At company level the same formations go by smaller names. */
static const char *rank_name(const struct view *view, enum rank rank)
{
    if (view->info.level == LEVEL_COMPANY && rank >= RANK_CORPS)
        return rank == RANK_CORPS ? "brigade" : "regiment";
    return rank_words.words[rank];
}

static void format_leader(const struct leader *leader, struct text *text)
{
    const char *name = leader->name[0] ? leader->name : "its commander";

    if (leader->lost)
        text_printf(text, "%s has fallen", name);
    else
        text_printf(text, "%s%s, rated %+d", leader->replaced == NONE ? "" : "the successor to ",
                    name, leader->rating);
    text_puts(text, leader->attached && !leader->lost ? ", with the front" : "");
}

static void format_standing(const struct view *view, const struct seen_division *it,
                            struct text *text)
{
    if (it->whereabouts != ON_TABLE) {
        text_puts(text, it->whereabouts == OFF_TABLE
                            ? (it->awaited ? "yet to come on" : "off the table")
                            : "out of the battle");
        if (it->force != NONE)
            text_printf(text, ", with %s: %s", view->forces.at[it->force].name,
                        force_status(view, &view->forces.at[it->force]).text);
        return;
    }
    if (!table_has_map(view->info.table)) {
        text_printf(text, "in %s; ground: %s%s", formation_words.words[it->formation],
                    terrain_words.words[it->ground], it->blind ? "; still a blind" : "");
        if (enemy_touching(view, it))
            text_printf(text, "; touching %s", enemy_touching(view, it)->name);
        return;
    }
    if (!table_is_estimate(view->info.table))
        text_printf(text, "%s ", format_square(it->token.at).text);
    format_place(view, it->token.at, text);
    if (it->known)
        text_printf(text, "; in %s facing %s%s", formation_words.words[it->formation],
                    compass_word(it->token.facing), it->blind ? ", still a blind" : "");
}

static void nearest_enemy_row(const struct view *view, const struct seen_division *it,
                              struct sheet *sheet)
{
    const struct seen_division *nearest = NULL;
    struct text text = {0};

    EACH(i, view->divisions) {
        const struct seen_division *other = &view->divisions.at[i];

        if (other->token.on_table && other->side != it->side &&
            (!nearest ||
             gap_between(&it->token, &other->token) < gap_between(&it->token, &nearest->token)))
            nearest = other;
    }
    if (!nearest || !it->token.on_table || !table_has_map(view->info.table))
        return;

    const length gap = gap_between(&it->token, &nearest->token);
    text_printf(&text, "%s, %s to the %s", nearest->name,
                gap ? format_distance(gap, view->settings.measure).text : "touching",
                compass_word(bearing_to(it->token.at, nearest->token.at)));
    labelled(sheet, "Nearest", &text);
}

static void order_rows(const struct view *view, const struct seen_division *it, struct sheet *sheet)
{
    const enum measure measure = view->settings.measure;
    struct text text = {0};

    format_order(&it->order, view->info.table, measure, &text);
    text_printf(&text, " (%s); fights with a D%d", token_colour(it->order.order),
                view->rules->order_die[it->order.order]);
    if (it->tactic != TACTIC_ASK)
        text_printf(&text, "; its tactic is to %s", tactic_words.words[it->tactic]);
    if (it->reaction.wheels)
        text_printf(&text, "; is to wheel %s", compass_word(it->reaction.facing));
    if (it->reaction.shifts)
        text_printf(&text, "; is to shift toward %s", place_in(view, it->reaction.to).text);
    text_puts(&text, it->pinned ? "; " ALERT "pinned" : "");
    text_puts(&text, it->held_up ? "; " ALERT "held up by its own troops or the ground" : "");
    if (!it->pinned && probe_halted_by(view, it))
        text_printf(&text, "; " ALERT "halted, for a Probe goes no nearer to %s",
                    probe_halted_by(view, it)->name);
    labelled(sheet, "Order", &text);
    if (it->queued.given) {
        format_order(&it->queued, view->info.table, measure, &text);
        text_puts(&text, ", from its side's next pass");
        labelled(sheet, "Queued", &text);
    }
    if (it->written.given) {
        format_order(&it->written, view->info.table, measure, &text);
        text_puts(&text, ", to be rolled for");
        labelled(sheet, "Written", &text);
    }
    format_change(view, it, &text);
    labelled(sheet, "Change", &text);
}

static void unit_rows(const struct view *view, const struct seen_division *it, struct sheet *sheet)
{
    sheet_gap(sheet);
    for (int i = 0; i < it->unit_count; i++) {
        const struct unit *unit = &view->units.at[it->first_unit + i];

        sheet_row(sheet, ABOUT_NOTHING, 0);
        sheet_add(sheet, FAINT "%2d" PLAIN "%s%s", i + 1,
                  unit->front_place > 0 && unit->bases > 0 && !unit->routed ? "»" : " ",
                  unit->name);
        sheet_tab(sheet, UNIT_NAME_WIDTH - 2);
        sheet_add(sheet, "%s", format_unit_kind(&unit->kind).text);
        sheet_tab(sheet, UNIT_NAME_WIDTH + UNIT_KIND_WIDTH - 2);
        sheet_add(sheet, "%d/%d %s", unit->bases, unit->full_bases,
                  unit->routed || unit->bases == 0 ? "routed" : morale_words.words[unit->morale]);
        sheet_add(sheet, "%s",
                  unit->damaged && unit->bases > 0 && !unit->routed ? ", damaged" : "");
    }
    if (it->unit_count > 0)
        sheet_say(sheet, FAINT "  » in front: these fight, and take the hits");
}

void division_details(const struct view *view, int division, struct sheet *sheet)
{
    const struct seen_division *it = &view->divisions.at[division];
    struct text text = {0};

    sheet_say(sheet, "%c%s " BOLD "%s" PLAIN ", %s %s", side_ink(view, it->side), it->id.text,
              it->known ? it->title : it->name, view->sides[it->side].name,
              it->known ? rank_name(view, RANK_DIVISION) : "and not yet spotted");
    if (it->dummy)
        sheet_say(sheet, "It cannot spot or fight, and vanishes when it is spotted or touched.");
    if (it->known && !it->dummy) {
        format_leader(&it->leader, &text);
        EACH(i, view->headquarters)
            if (view->headquarters.at[i].rides_with == division &&
                view->headquarters.at[i].leader.name[0])
                text_printf(&text, "; %s rides with it", view->headquarters.at[i].name);
        labelled(sheet, "Leader", &text);
        format_strength(&it->strength, &text);
        text_printf(&text, "; %s%s", morale_words.words[it->morale],
                    it->exhausted ? " and exhausted" : "");
        labelled(sheet, "Strength", &text);
    }
    format_standing(view, it, &text);
    labelled(sheet, "Place", &text);
    nearest_enemy_row(view, it, sheet);
    if (it->order.given)
        order_rows(view, it, sheet);
    unit_rows(view, it, sheet);
}

static bool is_under(const struct view *view, int above, int headquarters)
{
    while (above != NONE && above != headquarters)
        above = view->headquarters.at[above].parent;
    return above != NONE;
}

void headquarters_details(const struct view *view, int headquarters, struct sheet *sheet)
{
    const struct seen_headquarters *it = &view->headquarters.at[headquarters];
    const struct doctrine *doctrine = &view->sides[it->side].doctrine;
    struct strength all = {0};
    struct text text = {0};

    sheet_say(sheet, "%c%s " BOLD "%s" PLAIN ", %s", side_ink(view, it->side), it->id.text,
              it->title, rank_name(view, it->rank));
    format_leader(&it->leader, &text);
    text_printf(&text, "; on a flank march, command %+d and leadership %+d", it->leader.crm,
                it->leader.lrm);
    if (it->rides_with != NONE)
        text_printf(&text, "; rides with %s", view->divisions.at[it->rides_with].name);
    labelled(sheet, "Leader", &text);
    EACH(i, view->divisions)
        if (is_under(view, view->divisions.at[i].headquarters, headquarters)) {
            all.infantry += view->divisions.at[i].strength.infantry;
            all.cavalry += view->divisions.at[i].strength.cavalry;
            all.batteries += view->divisions.at[i].strength.batteries;
        }
    format_strength(&all, &text);
    labelled(sheet, "Strength", &text);
    text_printf(&text, "%s command (needs %d), %s drill, %s skirmishers",
                command_words.words[doctrine->command],
                view->rules->command_class[doctrine->command],
                doctrine->drill == DRILL_FRENCH ? "French" : "Prussian",
                skirmish_words.words[doctrine->skirmishers]);
    labelled(sheet, "Army", &text);
}

/* Only what the viewer knows of is counted. */
static void warn_of_small_table(const struct view *view, struct sheet *sheet)
{
    const struct rules *rules = view->rules;
    struct strength sides[SIDES] = {0};
    struct text faults = {0};
    bit_set kinds = 0;
    bool heavy_guns = false;

    if (view->phase != PHASE_SETUP || MAX(view->info.size.x, view->info.size.y) >
                                          rules->small_table * terrain_scale(rules, &view->info))
        return;
    EACH(i, view->divisions) {
        sides[view->divisions.at[i].side].batteries += view->divisions.at[i].strength.batteries;
        sides[view->divisions.at[i].side].cavalry +=
            view->divisions.at[i].strength.cavalry * rules->figures_a_base;
    }
    EACH(i, view->features)
        kinds |= view->features.at[i].gone ? 0 : BIT(view->features.at[i].kind);
    EACH(i, view->units)
        heavy_guns |= view->units.at[i].kind.troops == TROOPS_ARTILLERY &&
                      view->units.at[i].kind.calibre == CALIBRE_HEAVY;
    if (heavy_guns || MAX(sides[0].batteries, sides[1].batteries) > rules->small_table_batteries)
        text_printf(&faults, " At most %d batteries a side, and no heavy ones, play best.",
                    rules->small_table_batteries);
    if (MAX(sides[0].cavalry, sides[1].cavalry) > rules->small_table_riders)
        text_printf(&faults, " At most %d riders a side play best.", rules->small_table_riders);
    if (kinds & kinds_closed_to(rules, TROOPS_LIGHT))
        text_puts(&faults, " Lakes, forts and impassable ground leave little room to move.");
    if (kinds == 0 && table_has_map(view->info.table))
        text_puts(&faults, " It needs some scenery.");
    if (faults.size > 0) {
        sheet_gap(sheet);
        sheet_say(sheet, ALERT "This is a small table." PLAIN "%s", text_string(&faults));
    }
    text_free(&faults);
}

void briefing_rows(const struct view *view, struct sheet *sheet)
{
    if (view->info.about && view->info.about[0]) {
        sheet_gap(sheet);
        sheet_say(sheet, "%s", view->info.about);
    }
    for (int side = 0; side < SIDES; side++)
        if (view->sides[side].briefing[0]) {
            sheet_gap(sheet);
            sheet_say(sheet, "%c%s." PLAIN " %s", side_ink(view, side), view->sides[side].name,
                      view->sides[side].briefing);
        }
}

static void weather_rows(const struct view *view, struct sheet *sheet)
{
    const enum weather weather = view->info.weather;
    const struct chance_settings *chance = &view->settings.chance;
    struct text text = {0};

    if (weather > WEATHER_BAD)
        format_event(&(struct event){.kind = EVENT_WEATHER,
                                     .weather = weather,
                                     .count = view->rules->weather_move_percent[weather],
                                     .other_count = view->rules->weather_sight_percent[weather]},
                     view->settings.measure, &text);
    if (chance->changing_weather) {
        text_separate(&text, " ");
        text_puts(&text, "The weather may change with each turn.");
    }
    if (chance->cards) {
        text_separate(&text, " ");
        text_puts(&text, "Each side draws chance cards.");
    }
    if (text.size > 0) {
        sheet_gap(sheet);
        sheet_row(sheet, ABOUT_NOTHING, 0);
    }
    sheet_add_wrapped(sheet, 0, &text);
}

void briefing_sheet(const struct view *view, struct sheet *sheet)
{
    warn_of_small_table(view, sheet);
    briefing_rows(view, sheet);
    weather_rows(view, sheet);
    terms_sheet(view, sheet);
}

static void latest_rows(const struct view *view, const event_list *events, struct sheet *sheet)
{
    event_list latest = {events->at, 0, 0};
    int first = events->count;

    int found = 0;

    for (; first > 0 && found < LATEST_EVENTS; first--)
        found += !event_is(&events->at[first - 1], EVENT_ROUTINE);
    if (found == 0)
        return;
    latest.at += first;
    latest.count = events->count - first;
    sheet_heading(sheet, "Lately");
    log_sheet(&latest, view->settings.measure, (struct log_style){0}, sheet);
}

static void in_flight_rows(const struct view *view, struct sheet *sheet)
{
    struct text text = {0};
    bool any = false;

    EACH(i, view->divisions) {
        const struct seen_division *it = &view->divisions.at[i];

        if (!it->queued.given && !it->written.given)
            continue;
        if (!any)
            sheet_heading(sheet, "Orders in flight");
        any = true;
        text_printf(&text, "%s: ", it->name);
        format_order(it->written.given ? &it->written : &it->queued, view->info.table,
                     view->settings.measure, &text);
        text_puts(&text, it->written.given ? ", written" : ", queued");
        sheet_row(sheet, ABOUT_NOTHING, 0);
        sheet_add_wrapped(sheet, 2, &text);
    }
    if (view->forces.count > 0)
        sheet_heading(sheet, "Off the table");
    EACH(i, view->forces) {
        const struct seen_force *it = &view->forces.at[i];
        const bool on_an_edge = it->option_count == 1 && it->option.mission != MISSION_ABSENT;

        if (it->option.force == i)
            sheet_say(sheet, "%c%s" PLAIN "%s: %s", side_ink(view, it->side), it->name,
                      on_an_edge
                          ? short_text(", to the %s", edge_words.words[it->option.entry.edge]).text
                          : "",
                      force_status(view, it).text);
    }
}

void story_sheet(const struct view *view, const event_list *events, struct sheet *sheet)
{
    struct text text = {0};

    format_moment(view, &text);
    sheet_row(sheet, ABOUT_NOTHING, 0);
    sheet_add_wrapped(sheet, 0, &text);
    if (view->viewer == VIEWER_OPEN)
        sheet_say(sheet, FAINT "The seed is %" PRIu64 ".", view->seed);
    if (view->phase == PHASE_SETUP)
        briefing_sheet(view, sheet);
    latest_rows(view, events, sheet);
    in_flight_rows(view, sheet);
    if (view->phase != PHASE_SETUP) {
        sheet_gap(sheet);
        score_sheet(view, sheet);
    }

    bool headed = false;
    EACH(i, view->divisions) {
        const struct seen_division *it = &view->divisions.at[i];

        if (!it->token.on_table || !table_has_map(view->info.table))
            continue;
        if (!headed)
            sheet_heading(sheet, "Where they stand");
        headed = true;
        sheet_row(sheet, ABOUT_NOTHING, 0);
        sheet_add(sheet, "%c%2s" PLAIN " %s", side_ink(view, it->side), it->id.text, it->name);
        sheet_tab(sheet, 2 * LABEL_WIDTH);
        format_place(view, it->token.at, &text);
        if (it->known && !it->blind)
            text_printf(&text, "; %s facing %s", formation_words.words[it->formation],
                        compass_letter(it->token.facing));
        sheet_add_wrapped(sheet, 2 * LABEL_WIDTH, &text);
    }
    if (view->phase != PHASE_SETUP)
        briefing_sheet(view, sheet);
}
