#include "report/battle/combat_questions.h"

#include "report/text/phrases.h"

static void add_if(struct text *text, bool wanted, const char *words)
{
    if (wanted)
        text_printf(text, ", %s", words);
}

static void format_shot(const struct view *view, const struct shot *shot, struct text *text)
{
    const struct artillery_facts *guns = &shot->facts.guns;

    text_printf(text, "%s at %s: ", view->divisions.at[shot->division].name,
                shot->target == NONE ? feature_name(&view->features.at[shot->feature])
                                     : view->divisions.at[shot->target].name);
    if (is_skirmish(shot))
        text_puts(text, counted(shot->facts.skirmishers.markers, "skirmisher", "skirmishers").text);
    else
        text_printf(text, "%s at %s", counted(batteries_in(shot), "battery", "batteries").text,
                    (table_has_map(view->info.table) ? format_distance : format_length)(
                        shot->range, view->settings.measure)
                        .text);
    add_if(text, guns->enfilade, "enfilade");
    add_if(text, guns->saved && view->settings.combat == COMBAT_BUILT_IN, "fire saved up");
    add_if(text, guns->damaged, "damaged");
    add_if(text, guns->modifier != 0, short_text("%+d", guns->modifier).text);
    add_if(text, shot->target != NONE && shot->facts.shelter != TERRAIN_OPEN,
           terrain_name(shot->facts.shelter));
}

static void shot_odds(const struct view *view, const struct shot *shot, struct text *text)
{
    if (shot->target == NONE) {
        const struct feature *it = &view->features.at[shot->feature];

        text_printf(text, ". " BOLD "%d+%s" PLAIN " of %d points",
                    fire_points(view->rules, &shot->facts.guns),
                    format_formula(view->rules->batter_roll).text,
                    view->rules->terrain[it->kind].points - it->damage);
        return;
    }

    const struct volley_odds odds = volley_odds(view->rules, &shot->facts);
    text_printf(text, ". Hit " BOLD "%s" PLAIN, format_percent(odds.hit).text);
    if (odds.kill > 0)
        text_printf(text, ", kill " BOLD "%s", format_percent(odds.kill).text);
}

static void shot_rows(const struct view *view, struct sheet *sheet)
{
    struct text text = {0};

    /* Ours come first, since the strip may not have room for all. */
    for (int theirs = 0; theirs < SIDES; theirs++)
        EACH(i, view->shots) {
            if ((view->divisions.at[view->shots.at[i].division].side != view->home_side) != theirs)
                continue;
            format_shot(view, &view->shots.at[i], &text);
            if (view->settings.combat == COMBAT_BUILT_IN)
                shot_odds(view, &view->shots.at[i], &text);
            sheet_add_bullet(view, view->divisions.at[view->shots.at[i].division].side, &text,
                             sheet);
        }
}

void shot_summary_rows(const struct view *view, struct sheet *sheet)
{
    for (int side = view->home_side, rows = 0; rows < SIDES; side = SIDES - 1 - side, rows++) {
        struct volley_odds all = {0};
        int shots = 0;

        EACH(i, view->shots) {
            const struct shot *shot = &view->shots.at[i];

            if (view->divisions.at[shot->division].side != side)
                continue;

            shots++;
            if (shot->target == NONE)
                continue;

            const struct volley_odds odds = volley_odds(view->rules, &shot->facts);
            all.hit += odds.hit;
            all.kill += odds.kill;
        }
        if (shots > 0)
            sheet_say(sheet, " %c•" PLAIN " %s: %s, of which about %.1f will hit and %.1f kill",
                      side_ink(view, side), view->sides[side].name,
                      counted(shots, "shot", "shots").text, all.hit, all.kill);
    }
}

void silent_gun_rows(const struct view *view, struct sheet *sheet)
{
    EACH(i, view->divisions)
        if (view->divisions.at[i].silent)
            sheet_say(sheet, FAINT "  The guns of %s are silent: %s.", view->divisions.at[i].name,
                      view->divisions.at[i].silent);
}

static void morale_rows(const struct view *view, struct sheet *sheet)
{
    struct text text = {0};

    EACH(i, view->combatants) {
        const struct seen_division *it = &view->divisions.at[view->combatants.at[i].division];

        text_printf(&text, "%s: %d of %d bases, %s", it->name,
                    it->strength.infantry + it->strength.cavalry, it->strength.full,
                    morale_words.words[it->morale]);
        sheet_add_bullet(view, it->side, &text, sheet);
    }
}

static void labelled(struct sheet *sheet, const char *label, struct text *text)
{
    sheet_row(sheet, ABOUT_NOTHING, 0);
    sheet_add(sheet, " %-8s ", label);
    sheet_add_wrapped(sheet, marked_width(" Attacker "), text);
}

static void add_name(const struct view *view, int division, struct text *text)
{
    text_printf(text, "%c%s" PLAIN, side_ink(view, view->divisions.at[division].side),
                view->divisions.at[division].name);
}

static void format_division(const struct view *view, int division, enum order order,
                            struct text *text)
{
    const struct seen_division *it = &view->divisions.at[division];

    add_name(view, division, text);
    text_printf(text, " " BOLD "D%d" PLAIN ", %s in %s", view->rules->order_die[order],
                counted(it->strength.infantry + it->strength.cavalry, "base", "bases").text,
                formation_words.words[it->formation]);
    add_if(text, it->morale != MORALE_FORMED, morale_words.words[it->morale]);
}

/* For his own rules the player needs whole divisions, their dice, and the limits of their orders.
 */
static void own_fight_rows(const struct view *view, struct sheet *sheet)
{
    const struct assault_facts *facts = &view->assault.facts;
    const length repulse =
        view->rules->repulse[facts->attacker.order] * battle_info_scale(view->rules, &view->info);
    struct text text = {0};

    EACH(i, view->combatants) {
        const struct seen_combatant *it = &view->combatants.at[i];

        format_division(view, it->division, it->order, &text);
        text_printf(&text, ", %s the %s", it->charged ? "charging" : "on",
                    face_words.words[it->face]);
        if (i == 0 && it->order == ORDER_ATTACK)
            text_puts(&text, ": rounds until decided");
        else if (i == 0)
            text_printf(&text, ": one round, no breakthrough or captures, %s back for each panic",
                        format_distance(repulse, view->settings.measure).text);
        labelled(sheet, "Attacker", &text);
    }
    format_division(view, view->question.other, facts->defender.order, &text);
    add_if(&text, facts->cover > 0, "in cover");
    if (facts->defender.order == ORDER_MARCH || facts->defender.order == ORDER_RESERVE)
        text_puts(&text, ": any panic is one level worse");
    labelled(sheet, "Defender", &text);
}

static void format_fighter(const struct view *view, const struct fighter *it,
                           const struct roll *roll, bool guessed, struct text *text)
{
    const struct unit_kind kind = {.troops = it->troops, .grade = it->grade};

    text_printf(text, " " BOLD "D%d%s%s" PLAIN ": %s, as %s", view->rules->order_die[it->order],
                guessed ? "?" : "",
                roll->total == roll->natural ? ""
                                             : short_text(" %+d", roll->total - roll->natural).text,
                counted(it->bases, "base", "bases").text,
                it->troops == TROOPS_ARTILLERY ? "guns" : format_unit_kind(&kind).text);
    add_if(text, it->state != MORALE_FORMED, morale_words.words[it->state]);
    add_if(text, it->leader != 0, "led");
}

static void fight_rows(const struct view *view, struct sheet *sheet)
{
    const struct assault_facts *facts = &view->assault.facts;
    const struct assault_odds odds = assault_odds(view->rules, facts);
    struct text text = {0};
    struct dice dice;

    /* Any one throw shows what is added to each die. */
    dice_keyed(&dice, 0);
    roll_assault(view->rules, facts, &dice);
    EACH(i, view->combatants) {
        text_separate(&text, " and ");
        add_name(view, view->combatants.at[i].division, &text);
    }
    format_fighter(view, &facts->attacker, &dice.rolls[0], false, &text);
    add_if(&text, facts->facing != FACE_FRONT,
           short_text("on the %s", face_words.words[facts->facing]).text);
    labelled(sheet, order_name(facts->attacker.order), &text);
    add_name(view, view->question.other, &text);
    format_fighter(view, &facts->defender, &dice.rolls[1], view->assault.order_guessed, &text);
    add_if(&text, facts->square, "in square");
    add_if(&text, facts->cover > 0, short_text("cover %d", facts->cover).text);
    labelled(sheet, "against", &text);
    text_printf(&text,
                "attacker " BOLD "%s" PLAIN ", %s " BOLD "%s" PLAIN ", defender " BOLD "%s" PLAIN
                "%s",
                format_percent(odds.won).text,
                facts->attacker.order == ORDER_ATTACK ? "another round" : "undecided",
                format_percent(odds.undecided).text, format_percent(odds.lost).text,
                view->assault.order_guessed ? ", if he is on Hold" : "");
    labelled(sheet, "Odds", &text);
}

/* The odds are against one enemy. Others are named by their reach, for their orders are secret. */
static void other_threats_row(const struct view *view, struct sheet *sheet)
{
    const struct question *question = &view->question;

    if (question->kind == QUESTION_CAVALRY || !view->reactions[question->proposed].known ||
        !table_has_map(view->info.table))
        return;

    const struct seen_division *it = &view->divisions.at[question->division];
    const struct seen_division *named = &view->divisions.at[question->other];
    const struct seen_division *nearest = NULL;
    int count = 0;
    EACH(i, view->divisions) {
        const struct seen_division *other = &view->divisions.at[i];
        const length gap = gap_between(&it->token, &other->token);

        if (other == named || other->side == it->side || !other->token.on_table || other->blind ||
            other->arm == ARM_ARTILLERY || other->morale == MORALE_DEMORALIZED ||
            gap > view->rules->moves[ORDER_ATTACK] * pace_of(view, other))
            continue;
        count++;
        nearest = !nearest || gap < gap_between(&it->token, &nearest->token) ? other : nearest;
    }
    if (nearest)
        sheet_say(sheet, ALERT " %s%s could join in" PLAIN ", which these odds leave out.",
                  nearest->name, count > 1 ? short_text(" and %d more", count - 1).text : "");
}

static void reaction_rows(const struct view *view, struct sheet *sheet)
{
    enum { ODDS_COLUMN = 18 };

    for (enum choice choice = 0; choice < CHOICE_COUNT; choice++) {
        const struct reaction_odds *it = &view->reactions[choice];

        if (!it->known)
            continue;
        sheet_row(sheet, ABOUT_NOTHING, 0);
        sheet_add(sheet, " " BOLD "%c" PLAIN " %s", choice_keys[choice],
                  choice_label(view, choice));
        sheet_tab(sheet, ODDS_COLUMN);
        if (it->escapes)
            sheet_add(sheet, "gets out of his reach");
        else
            sheet_add(sheet, "%swins " BOLD "%s" PLAIN ", loses " BOLD "%s" PLAIN,
                      view->question.kind == QUESTION_THREATENED ? "if he attacks, " : "",
                      format_percent(it->odds.lost).text, format_percent(it->odds.won).text);
        if (choice == view->question.proposed)
            sheet_add(sheet, FAINT " (proposed)");
    }
}

void combat_rows(const struct view *view, struct sheet *sheet)
{
    reaction_rows(view, sheet);
    other_threats_row(view, sheet);
    if (view->question.kind == QUESTION_FIRE)
        shot_rows(view, sheet);
    else if (view->question.kind == QUESTION_MORALE)
        morale_rows(view, sheet);
    else if (view->question.kind == QUESTION_ASSAULT && view->combatants.count > 0)
        (view->settings.combat == COMBAT_OWN ? own_fight_rows : fight_rows)(view, sheet);
    if (view->question.kind != QUESTION_ASSAULT)
        return;
    EACH(i, view->combatants)
        general_risk_row(view, view->combatants.at[i].division, sheet);
    general_risk_row(view, view->question.other, sheet);
}

void general_risk_row(const struct view *view, int division, struct sheet *sheet)
{
    EACH(i, view->headquarters) {
        const struct seen_headquarters *it = &view->headquarters.at[i];

        if (it->rank == RANK_ARMY && view->sides[it->side].player_led && it->ours &&
            it->rides_with == division && it->leader.attached && !it->leader.lost)
            sheet_say(sheet,
                      ALERT "%s is at the front of %s, and may fall if it loses a base. That would "
                            "give the enemy %d points, and might panic the whole army.",
                      it->name, view->divisions.at[division].name,
                      points_for_general(view->rules, view->rules->general_points));
    }
}
