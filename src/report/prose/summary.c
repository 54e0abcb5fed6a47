/* The opening of a battle's report: how it came about, and its turning point. */
#include "report/prose/story.h"
#include "report/text/phrases.h"

/* The bloodiest that the side won in the turn, or NULL. */
static const struct fight *chief_fight(const struct turn_record *turn, int side)
{
    const struct fight *chief = NULL;

    EACH(i, turn->fights) {
        const struct fight *it = &turn->fights.at[i];

        if (fight_winner(it) == side && (!chief || fight_weight(it) > fight_weight(chief)))
            chief = it;
    }
    return chief;
}

static int fights_near(const struct battle_record *record, const char *name)
{
    int count = 0;

    EACH(i, record->turns)
        EACH(j, record->turns.at[i].fights) {
            const struct turn_record *turn = &record->turns.at[i];
            const struct landmark *place = landmark_near(&turn->view, turn->fights.at[j].at);

            count += place && table_has_map(turn->view.info.table) && same_name(place->name, name);
        }
    return count;
}

/* The landmark that saw the most fights, if any saw several; or NULL. */
static const struct landmark *hottest_place(const struct battle_record *record)
{
    const struct view *last = &last_turn(record)->view;
    const struct landmark *hottest = NULL;
    int most = 1;

    EACH(i, last->landmarks) {
        const int count = fights_near(record, last->landmarks.at[i].name);

        if (count > most) {
            most = count;
            hottest = &last->landmarks.at[i];
        }
    }
    return hottest;
}

static void tell_first_blow(struct narrator *narrator, const struct battle_record *record)
{
    const struct view *last = &last_turn(record)->view;
    const struct landmark *hottest = hottest_place(record);

    EACH(i, record->turns) {
        const struct turn_record *turn = &record->turns.at[i];

        if (turn->fights.count == 0 || turn->fights.at[0].side == NONE)
            continue;

        const struct landmark *place = landmark_near(&turn->view, turn->fights.at[0].at);
        struct parts parts = about_side(narrator, last, turn->fights.at[0].side);
        parts.where = place_of_fight(narrator, turn, &turn->fights.at[0]);
        parts.whom = hottest ? landmark_called(narrator, last, hottest) : NULL;
        narrator->clock = turn->fights.at[0].end->clock;
        add_phrase(narrator, "at {when} {who} strike[s|] the first blow{where}", parts);
        if (place && hottest && same_name(place->name, hottest->name))
            add_phrase(narrator, ", and it is there that the fighting is hottest", parts);
        else if (hottest)
            add_phrase(narrator, ", but the fighting is hottest around {whom}", parts);
        end_sentence(narrator);
        return;
    }
    tell(narrator,
         last->over ? "the armies never come to close quarters"
                    : "the armies have not yet come to close quarters",
         (struct parts){0});
}

static struct short_text number_or_none(int number)
{
    return number <= 0 ? short_text("none") : short_text("%d", number);
}

static void tell_assault_count(struct narrator *narrator, const struct battle_record *record)
{
    const struct view *last = &last_turn(record)->view;
    int made[SIDES] = {0};
    int won[SIDES] = {0};

    EACH(i, record->turns)
        EACH(j, record->turns.at[i].fights) {
            const struct fight *it = &record->turns.at[i].fights.at[j];

            if (it->side != NONE) {
                made[it->side]++;
                won[it->side] += fight_winner(it) == it->side;
            }
        }

    const int bolder = made[1] > made[0];
    const int other = SIDES - 1 - bolder;
    if (made[bolder] < 2)
        return;
    text_printf(&narrator->sentence, "of %d assaults by %s, %s", made[bolder],
                side_called(narrator, last, bolder),
                won[bolder] == 0 ? "none succeeds"
                                 : counted(won[bolder], "succeeds", "succeed").text);
    if (made[other] > 1)
        text_printf(&narrator->sentence, "; of %d by %s, %s", made[other],
                    side_called(narrator, last, other), number_or_none(won[other]).text);
    else
        add_phrase(narrator,
                   made[other] == 0 ? "; {who} make[s|] none"
                   : won[other] > 0 ? "; {who} attack[s|] just once, and win[s|]"
                                    : "; {who} attack[s|] just once, and in vain",
                   about_side(narrator, last, other));
    end_sentence(narrator);
}

static int clock_of_pass(const struct turn_record *turn, int side)
{
    EACH(i, turn->events)
        if (turn->events.at[i]->kind == EVENT_PASS && (turn->events.at[i]->sides & BIT(side)))
            return turn->events.at[i]->clock;
    return turn->clock;
}

static void tell_flank_marches(struct narrator *narrator, const struct turn_record *turn)
{
    for (int side = 0; side < SIDES; side++)
        for (enum edge edge = EDGE_NORTH; edge < EDGE_COUNT; edge++) {
            const struct name_list names = arrivals_by(turn, side, edge);

            if (names.count == 0 || edge == turn->view.sides[side].rear ||
                !is_news(narrator, "flank march %d %d", side, edge))
                continue;

            struct parts parts = about_list(narrator, &names);
            parts.whom = edge_words.words[edge];
            narrator->clock = clock_of_pass(turn, side);
            add_phrase(narrator,
                       VARY(narrator, "at {when} a flank march brings {who} in from the {whom}",
                            "at {when} {who} arrive[s|] from the {whom}"),
                       parts);
            tell(narrator, VARY(narrator, ", to threaten {whom}", ", to the aid of {who}"),
                 about_side(narrator, &turn->view, side));
        }
}

static bool never_came(const struct seen_force *force)
{
    return force->option.mission == MISSION_ABSENT ||
           (force->option.mission == MISSION_MARCH && force->stage < FORCE_ENTERING);
}

static void tell_arrivals(struct narrator *narrator, const struct battle_record *record)
{
    const struct view *last = &last_turn(record)->view;
    struct name_list absent = {0};

    EACH(i, last->forces)
        if (last->over && never_came(&last->forces.at[i]))
            add_name(&absent, last->forces.at[i].name);
    EACH(i, record->turns) {
        const struct turn_record *turn = &record->turns.at[i];

        tell_flank_marches(narrator, turn);
        EACH(j, turn->events) {
            const struct event *it = turn->events.at[j];

            if (it->kind == EVENT_LOST_FOR_DAY || it->kind == EVENT_SEPARATE_LOST ||
                it->kind == EVENT_SCREEN_BLOCKS || it->kind == EVENT_SCREEN_HALTS)
                add_name(&absent, it->who);
        }
    }
    if (absent.count > 0)
        tell(narrator, "{who} never reach[es|] the field", about_list(narrator, &absent));
}

static int lead_in(const struct turn_record *turn, int side)
{
    return turn->view.score.points[side] - turn->view.score.points[SIDES - 1 - side];
}

/* The loser's best moment, if he had won a lead that was worth a tenth of all the day's points. */
static void tell_lost_lead(struct narrator *narrator, const struct battle_record *record)
{
    const struct view *last = &last_turn(record)->view;
    const struct turn_record *best = record->turns.at;

    if (!last->over || last->winner == NONE || last->info.victory == VICTORY_OBJECTIVES)
        return;

    const int loser = SIDES - 1 - last->winner;
    for (int i = 1; i < record->turns.count - 1; i++)
        best = lead_in(&record->turns.at[i], loser) > lead_in(best, loser) ? &record->turns.at[i]
                                                                           : best;

    const int gained = lead_in(best, loser) - MAX(lead_in(record->turns.at, loser), 0);
    if (gained <= 0 || 10 * gained < last->score.points[0] + last->score.points[1])
        return;
    narrator->clock = best[1].clock;
    add_phrase(narrator, "at {when} {who} lead[s|] ", about_side(narrator, last, loser));
    text_printf(&narrator->sentence, "by %d points to %s, but it does not last",
                best->view.score.points[loser],
                number_or_none(best->view.score.points[last->winner]).text);
    end_sentence(narrator);
}

static void tell_commanders_lost(struct narrator *narrator, const struct battle_record *record,
                                 int side)
{
    static const char *const fates[FATE_COUNT] = {[FATE_UNHURT] = "lost",
                                                  [FATE_WOUNDED] = "wounded",
                                                  [FATE_KILLED] = "killed",
                                                  [FATE_CAPTURED] = "captured",
                                                  [FATE_FALLEN] = "fallen"};
    struct parts parts = about_side(narrator, &last_turn(record)->view, side);
    struct name_list lost = {0};

    EACH(i, record->turns)
        EACH(j, record->turns.at[i].events) {
            const struct turn_record *turn = &record->turns.at[i];
            const struct event *it = turn->events.at[j];

            if ((it->sides & BIT(side)) && commander_lost(&turn->view, it))
                add_name(&lost, arena_format(&narrator->strings, "%s (%s at %s)", it->who,
                                             fates[it->fate], format_clock(it->clock).text));
        }
    parts.whom = listed_names(narrator, &lost);
    if (lost.count > 0)
        tell(narrator,
             VARY(narrator, "{who} lose[s|] {whom}", "{who} [is|are] left without {whom}"), parts);
}

static void tell_places_held(struct narrator *narrator, const struct view *last, int side)
{
    struct name_list places = {0};

    EACH(i, last->landmarks)
        if (is_worth_holding(&last->landmarks.at[i]) && last->landmarks.at[i].holder == side)
            add_name(&places, last->landmarks.at[i].name);
    if (places.count == 0)
        return;

    struct parts parts = about_side(narrator, last, side);
    parts.whom = listed_names(narrator, &places);
    tell(narrator,
         last->over ? VARY(narrator, "{who} end[s|] the day holding {whom}",
                           "{who} [is|are] left with {whom}")
                    : "{who} hold[s|] {whom}",
         parts);
}

static void tell_cost(struct narrator *narrator, const struct view *last)
{
    const int worse = bases_lost(last, 1) > bases_lost(last, 0);

    if (bases_lost(last, worse) == 0)
        return;
    for (int i = 0; i < SIDES; i++) {
        const int side = i == 0 ? worse : SIDES - 1 - worse;
        const int lost = bases_lost(last, side);

        add_phrase(narrator,
                   i > 0 ? ", and {who} "
                         : (last->over ? "the battle costs {who} " : "so far it has cost {who} "),
                   about_side(narrator, last, side));
        text_printf(&narrator->sentence, "%s of %d%s%s", number_or_none(lost).text,
                    strength_of_side(last, side).full, i == 0 ? " bases" : "",
                    last->sides[side].ours ? "" : " seen");
    }
    end_sentence(narrator);
}

void narrate_course(struct narrator *narrator, const struct battle_record *record)
{
    const struct view *last = &last_turn(record)->view;

    tell_first_blow(narrator, record);
    tell_assault_count(narrator, record);
    tell_arrivals(narrator, record);
    tell_lost_lead(narrator, record);
    for (int side = 0; side < SIDES; side++)
        tell_commanders_lost(narrator, record, side);
    for (int side = 0; side < SIDES; side++)
        tell_places_held(narrator, last, side);
    tell_cost(narrator, last);
}

static void add_chief_fight(struct narrator *narrator, const struct turn_record *turn,
                            const struct fight *fight)
{
    const struct seen_division *defender = division_named(&turn->view, fight->end->whom);
    struct parts parts = about_event(narrator, fight->end);

    parts.where = place_of_fight(narrator, turn, fight);
    if (fight->end->kind == EVENT_ASSAULT_LOST)
        add_phrase(narrator, ", when {whom} stands firm{where} against {who}", parts);
    else if (defender && defender->whereabouts == OUT_OF_BATTLE)
        add_phrase(narrator, ", when {who} break[s|] {whom}{where}", parts);
    else if (fight->flight == FORCED_ROUT)
        add_phrase(narrator, ", when {who} rout[s|] {whom}{where}", parts);
    else if (fight->flight == FORCED_STAND)
        add_phrase(narrator, ", when {who} get[s|] the better of {whom}{where}", parts);
    else
        add_phrase(narrator, ", when {who} drive[s|] back {whom}{where}", parts);
}

static void tell_spread(struct narrator *narrator, const struct turn_record *turn, int loser,
                        const struct fight *fight)
{
    struct name_list panicked = {0};

    for (int i = fight->index; i < turn->events.count; i++) {
        const struct event *it = turn->events.at[i];

        if (it->kind == EVENT_PANICS && (it->sides & BIT(loser)) &&
            !same_name(it->who, fight->end->whom) && !is_among_names(it->who, fight->end->who))
            add_name(&panicked, it->who);
    }
    if (panicked.count > 0)
        tell(narrator, "before the turn is out, {who} [is|are] in a panic",
             about_list(narrator, &panicked));
}

void narrate_turning_point(struct narrator *narrator, const struct turn_record *turn, int gainer)
{
    const struct view *view = &turn->view;
    const struct fight *fight = chief_fight(turn, gainer);
    const int loser = SIDES - 1 - gainer;
    const int lost = bases_lost_in(turn, loser);
    const int paid = bases_lost_in(turn, gainer);

    narrator->clock = fight ? fight->end->clock : turn->clock;
    add_phrase(narrator, "the day swings toward {who} at {when}",
               about_side(narrator, view, gainer));
    if (fight)
        add_chief_fight(narrator, turn, fight);
    end_sentence(narrator);
    if (fight)
        tell_spread(narrator, turn, loser, fight);
    if (lost <= 0)
        return;
    add_phrase(narrator, "in that one turn {who} lose[s|] ", about_side(narrator, view, loser));
    text_printf(&narrator->sentence, "%s, and %s %s", counted(lost, "base", "bases").text,
                side_called(narrator, view, gainer), number_or_none(paid).text);
    end_sentence(narrator);
}

const struct event *reason_for_turning_point(const struct battle_record *record,
                                             const struct turn_record *turn, int gainer)
{
    const struct fight *fight = chief_fight(turn, gainer);

    /* A general gives his reason straight after the order. */
    for (int number = turn->number; fight && number > 0; number--) {
        const episode *events = &record->turns.at[number].events;

        for (int i = number == turn->number ? fight->index : events->count - 1; i > 0; i--) {
            const struct event *order = events->at[i - 1];

            if (events->at[i]->kind == EVENT_REASON && order->kind == EVENT_ORDER_WRITTEN &&
                is_among_names(order->who, fight->end->who))
                return order->order == ORDER_ATTACK && same_name(order->whom, fight->end->whom)
                           ? events->at[i]
                           : NULL;
        }
    }
    return NULL;
}
