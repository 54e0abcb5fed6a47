#include "campaign/months.h"

#include "campaign/chance/cards.h"
#include "campaign/enemy.h"
#include "campaign/knowledge.h"
#include "campaign/marches.h"
#include "campaign/meeting/meeting.h"
#include "campaign/operations/detachments.h"
#include "campaign/operations/upkeep.h"
#include "vedette/rules/weather.h"

bool await_beginning(struct campaign_context *context, const struct job *job)
{
    struct answer answer;

    if (!campaign_ask(context, CAMPAIGN_QUESTION_BEGIN, NONE, NONE, &answer))
        return false;
    deal_strengths(context);
    SCHEDULE(context, job_for(JOB_MONTH, job->army));
    return true;
}

void end_campaign(struct campaign_context *context, int winner, enum reason why)
{
    context->campaign->progress.over = true;
    context->campaign->progress.winner = winner;
    campaign_emit(
        context, TO_ALL, NULL,
        (struct event){.kind = winner == NONE ? EVENT_DRAWN : EVENT_WON,
                       .who = winner == NONE ? NULL : context->campaign->sides.at[winner].name,
                       .reason = why});
}

static void judge_campaign(struct campaign_context *context)
{
    int lead = points_held(context->map, HOME) - points_held(context->map, AWAY);

    if (lead == 0)
        lead = battles_won(context->map, HOME) - battles_won(context->map, AWAY);
    end_campaign(context, lead == 0 ? NONE : lead < 0, REASON_SEASON_OVER);
}

/* Each card's place is its own roll, so the enemy's cannot disturb the order of ours. */
static void shuffle_cards(struct campaign_context *context)
{
    int deck[MOST_ARMIES] = {0};
    uint64_t places[MOST_ARMIES];

    EACH(army, context->map->armies) {
        const uint64_t place = key_mix_text(campaign_dice_key(context->campaign, army, 0), "card");
        int at = army;

        for (; at > 0 && places[at - 1] > place; at--) {
            deck[at] = deck[at - 1];
            places[at] = places[at - 1];
        }
        deck[at] = army;
        places[at] = place;
    }
    EACH(i, context->map->armies)
        if (army_at(context, deck[i])->box != NONE)
            SCHEDULE(context, job_for(JOB_CARD, deck[i]), job_for(JOB_OCCUPY, deck[i]));
}

/* Only this season's battles sway a general, but all of them count in the verdict. */
static void open_season(struct campaign_map *map)
{
    EACH(i, map->armies) {
        map->armies.at[i].earlier_victories = map->armies.at[i].victories;
        map->armies.at[i].earlier_defeats = map->armies.at[i].defeats;
    }
}

static bool end_month(struct campaign_context *context, const struct job *job)
{
    struct campaign_map *map = context->map;
    const int opens = context->rules->campaign.season_opens;
    struct answer answer;

    if (!campaign_ask(context, CAMPAIGN_QUESTION_MONTH_END, NONE, NONE, &answer))
        return false;
    map->now.month++;
    if (month_of_year(map, map->now.month) == opens &&
        month_of_year(map, map->now.month - 1) != opens)
        open_season(map);
    SCHEDULE(context, job_for(JOB_MONTH, job->army));
    return true;
}

static enum weather kind_of_bad_weather(const struct campaign_context *context)
{
    struct dice dice;

    if (!context->campaign->progress.table.chance.changing_weather)
        return WEATHER_BAD;
    dice_keyed(&dice, campaign_dice_key(context->campaign, NONE, 0));
    return roll_weather(context->rules, &context->rules->campaign.bad_weather_kind,
                        is_winter(context->rules, context->map), &dice);
}

/* `count` is 1 when a turn has gone before. */
bool begin_month(struct campaign_context *context, const struct job *job)
{
    struct campaign_map *map = context->map;
    struct job next = *job;
    struct dice dice;

    if (map->now.month + job->count >= map->info.months) {
        judge_campaign(context);
        return true;
    }
    if (job->count > 0)
        return end_month(context, job);

    const int bad_on = range_table_value(&context->rules->campaign.bad_weather_on,
                                         month_of_year(map, map->now.month));
    campaign_dice_begin(context, campaign_dice_key(context->campaign, NONE, 0), HOME, &dice);

    const bool bad =
        roll_dice(&dice, &(struct roll){.purpose = PURPOSE_WEATHER,
                                        .formula = context->rules->campaign.die}) <= bad_on;
    DICE_READ(&dice, "it is bad on %d or less", bad_on);
    dice_need_at_most(&dice, PURPOSE_WEATHER, bad_on);
    if (!campaign_dice_end(context, NONE, &dice))
        return false;
    map->now.weather = bad ? kind_of_bad_weather(context) : WEATHER_FAIR;
    campaign_emit(context, TO_ALL, &dice,
                  (struct event){.kind = EVENT_MONTH, .weather = map->now.weather});
    keep_up_armies(context);
    next.count = 1;
    SCHEDULE(context, next);
    shuffle_cards(context);
    EACH(army, map->armies) {
        army_at(context, army)->activity = ACTIVITY_NOT_MOVED_YET;
        army_at(context, army)->has_fought = false;
        if (army_at(context, army)->extra_scouts > 0)
            SCHEDULE(context, job_for(JOB_DESERTION, army));
    }
    draw_campaign_cards(context);
    return true;
}

int take_men(struct campaign_context *context, int army, int men, bool for_the_day)
{
    static const enum troops in_turn[] = {TROOPS_HEAVY_CAVALRY, TROOPS_MEDIUM_CAVALRY,
                                          TROOPS_LIGHT_CAVALRY, TROOPS_ARMOURED_CAVALRY,
                                          TROOPS_LIGHT,         TROOPS_LINE};
    int wanted = men;

    for (int turn = 0; turn < COUNT(in_turn); turn++)
        EACH_PART(part, context->map, army)
            EACH_OWN_LINE(line, context->map, part) {
                int *pool = for_the_day ? &line->engaged : &line->men;
                const int taken = line->rank == RANK_UNIT && line->kind.troops == in_turn[turn]
                                      ? MIN(wanted, *pool / 2)
                                      : 0;

                *pool -= taken;
                wanted -= taken;
                army_at(context, part)->deserted += for_the_day ? 0 : taken;
            }
    return men - wanted;
}

/* The rules give the dice for a month of four weeks. In days, a week's are thrown on its last. */
static int desertion_dice(const struct campaign_context *context)
{
    enum { WEEKS_A_MONTH = 4 };
    const int dice = context->rules->campaign.desertion_dice;
    const enum turn_length period = period_of(context->map->info.first_month);

    if (period == PERIOD_DAY && (context->map->now.month + 1) % DAYS_A_WEEK != 0)
        return 0;
    return period == PERIOD_MONTH ? dice : (dice + WEEKS_A_MONTH - 1) / WEEKS_A_MONTH;
}

bool count_deserters(struct campaign_context *context, const struct job *job)
{
    const struct campaign_rules *table = &context->rules->campaign;
    struct army *army = army_at(context, job->army);
    struct dice dice;

    if (army->extra_scouts == 0 || army->broken_up || desertion_dice(context) == 0)
        return true;
    campaign_dice_begin(context, campaign_dice_key(context->campaign, job->army, 0), HOME, &dice);

    const int figures =
        roll_dice(&dice, &(struct roll){.purpose = PURPOSE_DESERTION,
                                        .formula = {desertion_dice(context), table->die.sides, 0}});
    DICE_READ(&dice, "figures of %d men, from the extra scouts", context->map->info.figure_men);
    if (!campaign_dice_end(context, job->army, &dice))
        return false;

    const int gone =
        take_men(context, job->army,
                 MIN(figures * context->map->info.figure_men, army->extra_scouts), false);
    army->extra_scouts =
        MIN(army->extra_scouts - gone, army_strength_of(context->map, job->army).horse);
    campaign_emit(context, to_side(HOME), &dice,
                  (struct event){.kind = EVENT_DESERTED, WHO(context, army), .count = gone});
    return true;
}

/* The card of an army that has joined another serves for both, if they have yet to move. */
bool draw_card(struct campaign_context *context, const struct job *job)
{
    const int index = chief_of(context->map, job->army);
    struct army *army = army_at(context, index);
    const int meeting = meeting_of(context->map, index);
    const bool fresh = army->activity == ACTIVITY_NOT_MOVED_YET;

    if (!is_afield(army) || (!fresh && (index != job->army || meeting == NONE)))
        return true;
    if (meeting == NONE)
        return march_or_stay(context, index);
    if (fresh)
        army->activity =
            army->side == AWAY ? activity_in_contact(context, index) : ACTIVITY_NO_MOVE;
    if (army->side == HOME)
        meeting_at(context, meeting)->option_given = false;
    play_rounds(context, meeting);
    return true;
}

/* All the country hears when a town changes hands. */
bool occupy_boxes(struct campaign_context *context, const struct job *job)
{
    bool standing[SIDES] = {false, false};

    (void)job;
    join_friends(context);
    EACH(i, context->map->armies) {
        struct army *army = army_at(context, i);

        if (!is_afield(army))
            continue;

        struct box *box = &context->map->boxes.at[army->box];
        standing[army->side] = true;
        if (box->points == 0 || box->holder == army->side || box->siege < box->fortress ||
            army_in(context->map, !army->side, army->box) != NONE)
            continue;
        box->holder = army->side;
        box->siege = 0;
        mark_seen(context, i);
        campaign_emit(context, TO_ALL, NULL,
                      (struct event){.kind = EVENT_TOOK, WHO(context, army), .text = box->name});
    }
    if (!standing[HOME] || !standing[AWAY])
        end_campaign(context, standing[HOME] == standing[AWAY] ? NONE : standing[AWAY],
                     REASON_NO_ARMY_LEFT);
    return true;
}
