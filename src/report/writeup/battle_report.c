/* A battle's report: the story first, then the plans and each turn, and the tables last. */
#include "report/battle/debrief.h"
#include "report/prose/story.h"
#include "report/svg/pictures.h"
#include "report/text/phrases.h"
#include "report/writeup/chapters.h"

#include <stdlib.h>

static void add_army_table(struct document *document, const struct view *last, int side)
{
    const struct strength strength = strength_of_side(last, side);

    add_heading(document, 3, "%s%s", last->sides[side].name,
                last->sides[side].ours ? "" : ", as far as is known");
    if (strength.full == 0 && strength.batteries == 0) {
        add_paragraph(document, VOICE_PLAIN, "Nothing has been spotted.");
        return;
    }
    for (int i = 0; i < 5; i++)
        add_cell(document, "%s",
                 (const char *[]){"Division", "Leader", "Arm", "Bases",
                                  last->over ? "At the end" : "Now"}[i]);
    end_row(document);
    EACH(i, last->divisions) {
        const struct seen_division *it = &last->divisions.at[i];
        const int left = it->strength.infantry + it->strength.cavalry;

        if (it->side != side || !it->known || it->dummy)
            continue;
        add_cell(document, "%s", it->title);
        add_cell(document, "%s%s", it->leader.name[0] ? it->name : "",
                 is_a_casualty(&it->leader) ? " (a casualty)" : "");
        add_cell(document, "%s", arm_words.words[it->raised_as]);
        add_cell(document, "%d", it->strength.full);
        if (it->whereabouts == ON_TABLE && it->arm != it->raised_as && left == 0)
            add_cell(document, "only its guns");
        else if (it->whereabouts == ON_TABLE)
            add_cell(document, "%d, %s", left,
                     it->exhausted && it->morale < MORALE_SHAKEN ? "exhausted"
                                                                 : morale_words.words[it->morale]);
        else
            add_cell(document, "%s", it->whereabouts == OFF_TABLE ? "off the field" : "broken");
    }
    end_table(document);
}

static void add_plan(struct document *document, const struct view *first, const struct view *last,
                     int side)
{
    struct text text = {0};

    EACH(i, last->headquarters)
        if (last->headquarters.at[i].side == side && last->headquarters.at[i].rank == RANK_ARMY &&
            last->headquarters.at[i].leader.name[0])
            text_printf(&text, "%s commands.", last->headquarters.at[i].leader.name);
    if (last->sides[side].profile.plan != PLAN_NONE) {
        text_separate(&text, " ");
        format_plan(last, side, &text);
    }
    EACH(i, first->forces) {
        const struct seen_force *it = &first->forces.at[i];

        if (it->side != side || it->option.force != i || it->option.mission == MISSION_ABSENT)
            continue;
        text_separate(&text, " ");
        if (it->option_count > 1)
            text_printf(&text, "%s is off the field, with more than one road to take.", it->name);
        else
            text_printf(&text, "%s is to %s the %s.", it->name,
                        it->option.mission == MISSION_MARCH ? "march round by" : "screen",
                        edge_words.words[it->option.entry.edge]);
    }
    if (text.size > 0 || last->sides[side].briefing[0])
        add_heading(document, 3, "%s", last->sides[side].name);
    add_paragraph(document, VOICE_ASIDE, "%s", last->sides[side].briefing);
    add_passage(document, VOICE_PLAIN, &text);
}

/* The heading goes again if nothing comes under it. */
static void add_plans(struct document *document, const struct view *first, const struct view *last,
                      const char *about)
{
    const size_t before = document->text->size;

    add_heading(document, 2, "The plans");

    const size_t after_heading = document->text->size;
    add_paragraph(document, VOICE_PLAIN, "%s", about ? about : "");
    for (int side = 0; side < SIDES; side++)
        add_plan(document, first, last, side);
    if (document->text->size == after_heading)
        text_truncate(document->text, before);
}

static void add_losses(struct document *document, const struct view *last)
{
    for (int i = 0; i < 4; i++)
        add_cell(document, "%s", (const char *[]){"Side", "Bases", "Lost", "Points scored"}[i]);
    if (last->over)
        add_cell(document, "Casualties in men");
    end_row(document);
    for (int side = 0; side < SIDES; side++) {
        const int full = strength_of_side(last, side).full;

        add_cell(document, "%s", last->sides[side].name);
        add_cell(document, "%d%s", full, last->sides[side].ours ? "" : " seen");
        add_cell(document, "%d (%d%%)", bases_lost(last, side),
                 100 * bases_lost(last, side) / MAX(full, 1));
        add_cell(document, "%d", last->score.points[side]);
        if (last->over)
            add_cell(document, "%s", format_casualties(&last->casualties[side]).text);
        end_row(document);
    }
    end_table(document);
    if (last->over)
        add_paragraph(document, VOICE_ASIDE,
                      "Casualties are counted after the stragglers have come back.");
}

static void add_turning_point(struct document *document, struct narrator *narrator,
                              const struct battle_record *record)
{
    int gainer = NONE;
    const struct turn_record *turn = turning_point(record, &gainer);

    if (!turn)
        return;
    add_heading(document, 2, "The turning point%s", last_turn(record)->view.over ? "" : " so far");
    narrate_turning_point(narrator, turn, gainer);
    add_paragraph(document, VOICE_PLAIN, "%s", end_paragraph(narrator));

    const struct event *reason = reason_for_turning_point(record, turn, gainer);
    if (reason)
        add_paragraph(document, VOICE_ASIDE, "As the general reasoned when he gave the order: %s",
                      reason->text);
}

static void add_opening(struct document *document, struct narrator *narrator,
                        const struct battle_record *record)
{
    add_outcome(document, &last_turn(record)->view, format_verdict);
    narrate_course(narrator, record);
    add_paragraph(document, VOICE_PLAIN, "%s", end_paragraph(narrator));
    add_turning_point(document, narrator, record);
    draw_opening_map(document, record);
}

/* Turns with nothing to tell share a heading. */
static void add_lull(struct document *document, struct narrator *narrator,
                     const struct turn_record *first, const struct turn_record *last)
{
    if (first == last)
        add_heading(document, 3, "Turn %d, %s", first->number, format_clock(first->clock).text);
    else
        add_heading(document, 3, "Turns %d to %d, from %s", first->number, last->number,
                    format_clock(first->clock).text);
    narrator->clock = first->clock;
    tell(narrator,
         VARY(narrator, "at {when} there is a lull", "little changes after {when}",
              "from {when} neither side makes headway"),
         (struct parts){0});
    add_paragraph(document, VOICE_PLAIN, "%s", end_paragraph(narrator));
    draw_turn_map(document, last);
}

static bool has_notes(const episode *events)
{
    EACH(i, *events)
        if (events->at[i]->kind == EVENT_NOTE)
            return true;
    return false;
}

static void tell_chance(const episode *events, struct text *text)
{
    EACH(i, *events)
        if (events->at[i]->kind == EVENT_WEATHER || events->at[i]->kind == EVENT_CHANCE_CARD)
            add_sentence(events->at[i], MEASURE_INCHES, text);
}

static void add_turns(struct document *document, struct narrator *narrator,
                      const struct battle_record *record)
{
    const struct turn_record *lull = NULL;

    for (int i = 1; i < record->turns.count; i++) {
        const struct turn_record *turn = &record->turns.at[i];

        narrator->clock = turn->clock;
        narrate_moves(narrator, turn);
        const char *moves = end_paragraph(narrator);
        narrate_fighting(narrator, turn);
        const char *fighting = end_paragraph(narrator);
        narrate_commanders(narrator, turn);
        const char *commanders = end_paragraph(narrator);
        struct text chance = {0};

        tell_chance(&turn->events, &chance);
        document->text->failed |= chance.failed;
        if (!moves[0] && !fighting[0] && !commanders[0] && chance.size == 0 &&
            !has_notes(&turn->events)) {
            lull = lull ? lull : turn;
            continue;
        }
        if (lull)
            add_lull(document, narrator, lull, turn - 1);
        lull = NULL;
        add_heading(document, 3, "Turn %d, %s", i, format_clock(turn->clock).text);
        add_paragraph(document, VOICE_PLAIN, "%s", text_string(&chance));
        text_free(&chance);
        add_paragraph(document, VOICE_PLAIN, "%s", moves);
        add_paragraph(document, VOICE_PLAIN, "%s", fighting);
        add_paragraph(document, VOICE_STRONG, "%s", commanders);
        add_notes(document, &turn->events);
        draw_turn_map(document, turn);
    }
    if (lull)
        add_lull(document, narrator, lull, last_turn(record));
}

/* One that is part of a campaign has no plans or tables of forces of its own. */
static void add_chapters(struct document *document, struct narrator *narrator,
                         const struct battle_record *record, bool whole_game, const char *about)
{
    const struct turn_record *start = &record->turns.at[0];
    const struct view *last = &last_turn(record)->view;

    if (!whole_game)
        add_heading(document, 2, "The battle of %s", last->info.title);
    document->depth += !whole_game;
    add_opening(document, narrator, record);
    document->depth -= !whole_game;
    if (whole_game)
        add_plans(document, &start->view, last, about);
    if (record->turns.count > 1) {
        add_heading(document, whole_game ? 2 : 3, "Turn by turn");
        draw_turn_map(document, start);
    }
    add_notes(document, &start->events);
    add_turns(document, narrator, record);
    add_heading(document, whole_game ? 2 : 3, "The reckoning");
    draw_battle_strengths(document, record);
    add_losses(document, last);
    if (whole_game) {
        add_heading(document, 2, "The armies");
        for (int side = 0; side < SIDES; side++)
            add_army_table(document, last, side);
    }
}

bool add_battle(struct document *document, const struct archive *archive, int battle,
                const char *about, struct error *error)
{
    struct battle_record record = {0};
    struct narrator narrator = {0};
    const bool read = battle_record_read(archive, battle, &record, error);

    if (read)
        add_chapters(document, &narrator, &record, battle == 0, about);
    document->text->failed |= !narrator_free(&narrator);
    battle_record_free(&record);
    return read;
}
