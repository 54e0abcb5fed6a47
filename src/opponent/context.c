#include "opponent/context.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* An objective within so many inches of the last is no reason for a new order. */
enum { SAME_PLACE = 5 };

int draw_for(const struct decision_context *context, const char *purpose, int count)
{
    return key_pick(key_mix_text(context->seed, purpose), count);
}

int draw_average_die(const struct decision_context *context, const char *purpose)
{
    return average_faces[draw_for(context, purpose, COUNT(average_faces))];
}

int boldness(const struct decision_context *context)
{
    return context->profile.impetuosity - context->profile.caution;
}

int turns_left(const struct view *view)
{
    return view->info.turns - view->turn;
}

int lead_of(const struct view *view)
{
    const int us = (int)view->viewer;
    const int markers = view->score.markers[us] - view->score.markers[!us];
    const int wavering = view->score.for_wavering[us] - view->score.for_wavering[!us];

    if (view->info.victory == VICTORY_OBJECTIVES && markers != 0)
        return markers;
    return view->score.points[us] - view->score.points[!us] -
           (turns_left(view) > 1 ? wavering * (100 - WAVERING_PERCENT) / 100 : 0);
}

bool is_free(const struct decision_context *context, const struct seen_division *it)
{
    return !context->has_task[it - context->view->divisions.at] && it->order.aim != AIM_EDGE &&
           (!it->waits || context->view->phase == PHASE_SETUP);
}

void give_task(struct decision_context *context, const struct seen_division *it)
{
    context->has_task[it - context->view->divisions.at] = true;
}

length longest_pace(const struct view *view)
{
    return MAX(move_for(view->rules, &view->info, GAIT_FOOT),
               move_for(view->rules, &view->info, GAIT_MOUNTED));
}

length moves_of(const struct view *view, const struct seen_division *it, int hundredths)
{
    return pace_of(view, it) / 100 * hundredths;
}

length inches_to_scale(const struct view *view, int inches)
{
    return inches * INCH * battle_info_scale(view->rules, &view->info);
}

bit_set closed_ground(const struct view *view, const struct seen_division *it)
{
    bit_set closed = it->dummy ? view->closed_to[TROOPS_LINE] : 0;

    for (int i = 0; i < it->unit_count; i++) {
        const enum troops troops = view->units.at[it->first_unit + i].kind.troops;

        closed |= arm_of(troops) == it->arm ? view->closed_to[troops] : 0;
    }
    return closed;
}

int cover_at(const struct view *view, struct point at)
{
    const struct terrain terrain = view_terrain(view);
    int cover = 0;

    for (bit_set kinds = terrain_at(&terrain, at); kinds; kinds &= kinds - 1)
        cover = MAX(cover, view->rules->terrain[first_kind(kinds)].melee);
    return cover;
}

bool is_housed(const struct view *view, const struct seen_division *it)
{
    const struct terrain terrain = view_terrain(view);

    return feature_at(&terrain, it->token.at, BUILDINGS) != NONE;
}

bool is_a_garrison(const struct view *view, const struct seen_division *it)
{
    return it->order.order == ORDER_DEFEND && is_housed(view, it);
}

bool is_beaten(const struct seen_division *it)
{
    return it->exhausted || it->morale >= MORALE_RATTLED ||
           (it->ours && it->barred[ORDER_ATTACK] && !it->barred[ORDER_DEFEND]);
}

bool is_small_beside(const struct seen_division *enemy, const struct seen_division *it)
{
    return enemy->known && 100 * (enemy->strength.infantry + enemy->strength.cavalry) <=
                               SMALL_PERCENT * (it->strength.infantry + it->strength.cavalry);
}

const struct seen_division *nearest_enemy(const struct view *view, const struct seen_division *it)
{
    const struct seen_division *nearest = NULL;

    for (length reach = FOOT; !nearest && reach <= LONGEST_LENGTH; reach *= WIDENING) {
        int64_t least = (int64_t)reach * reach;

        EACH_NEAR(enemy, view, their_side(view), it->token.at, reach)
            if (distance_squared(it->token.at, enemy->token.at) < least) {
                nearest = enemy;
                least = distance_squared(it->token.at, enemy->token.at);
            }
    }
    return nearest;
}

bool is_under(const struct view *view, const struct seen_division *it, int headquarters)
{
    int above = it->headquarters;

    while (above != NONE && above != headquarters)
        above = view->headquarters.at[above].parent;
    return above != NONE && !it->dummy;
}

struct point middle_of(const struct view *view, bool ours)
{
    const enum edge rear = view->sides[ours ? view->viewer : !view->viewer].rear;
    int64_t x = 0;
    int64_t y = 0;
    int count = 0;

    EACH_TOKEN(it, view, ours) {
        x += it->token.at.x;
        y += it->token.at.y;
        count++;
    }
    return count > 0 ? (struct point){(length)(x / count), (length)(y / count)}
                     : entry_point(view->info.size,
                                   (struct entry){rear, edge_span(view->info.size, rear) / 2});
}

const struct seen_order *coming_order(const struct seen_division *it)
{
    return it->queued.given ? &it->queued : &it->order;
}

enum order standing_order(const struct seen_division *it)
{
    return coming_order(it)->order == ORDER_DEFEND ? ORDER_DEFEND : ORDER_HOLD;
}

struct point whole_inches(struct point at)
{
    return (struct point){at.x / INCH * INCH, at.y / INCH * INCH};
}

struct short_text place_word(const struct view *view, struct point at)
{
    at = ground_clamp(view->info.size, at);
    return short_text("%din,%din", at.x / INCH, at.y / INCH);
}

static bool fulfils(const struct view *view, const struct seen_order *order,
                    const struct intent *intent)
{
    if (!order->given || order->order != intent->order)
        return false;
    if (intent->via && (order->via_count == 0 || !same_point(order->via[0], *intent->via)))
        return false;
    if (intent->enemy && order_is_arrow(intent->order))
        return order->aim == AIM_ENEMY && same_point(order->at, intent->enemy->token.at);
    return !intent->place ||
           distance_between(order->at, *intent->place) < inches_to_scale(view, SAME_PLACE);
}

static void add_advice(struct decision_context *context, const struct seen_division *it,
                       const struct intent *intent, const char *format, va_list arguments)
    PRINTF_LIKE(4, 0);

static void add_advice(struct decision_context *context, const struct seen_division *it,
                       const struct intent *intent, const char *format, va_list arguments)
{
    const struct seen_division *first = context->view->divisions.at;
    struct advice *advice = LIST_ADD(*context->advice);

    context->commands->failed |= !advice;
    if (!advice)
        return;
    *advice = (struct advice){.division = (int)(it - first),
                              .order = intent->order,
                              .enemy = intent->enemy ? (int)(intent->enemy - first) : NONE,
                              .has_place = intent->place != NULL,
                              .place = intent->place ? *intent->place : it->token.at,
                              .has_via = intent->via != NULL,
                              .via = intent->via ? *intent->via : it->token.at};
    vsnprintf(advice->why, sizeof advice->why, format, arguments);
}

void write_shift_command(struct decision_context *context, const struct seen_division *it,
                         struct point to)
{
    if (!context->advice) {
        text_printf(context->commands, "shift %s %s\n", it->id.text,
                    place_word(context->view, to).text);
    } else if (context->advice->count > 0) {
        context->advice->at[context->advice->count - 1].shifts = true;
        context->advice->at[context->advice->count - 1].shift_to = to;
    }
}

/* A line faces the enemy's place, for his letter might be read as a point of the compass. */
static struct short_text objective_word(const struct view *view, const struct intent *intent)
{
    if (intent->enemy)
        return order_is_line(intent->order) ? place_word(view, intent->enemy->token.at)
                                            : intent->enemy->id;
    return intent->place ? place_word(view, *intent->place) : (struct short_text){""};
}

void write_order_command(struct decision_context *context, const struct seen_division *it,
                         struct intent intent, const char *format, ...)
{
    const struct view *view = context->view;
    struct text *commands = context->commands;
    va_list arguments;

    give_task(context, it);
    context->will_assault[it - view->divisions.at] = intent.order <= ORDER_ENGAGE;
    if (context->advice) {
        va_start(arguments, format);
        add_advice(context, it, &intent, format, arguments);
        va_end(arguments);
        return;
    }
    if (fulfils(view, coming_order(it), &intent) || it->barred[intent.order]) {
        if (it->written.given)
            text_printf(commands, "cancel %s\n", it->id.text);
        return;
    }
    if (fulfils(view, &it->written, &intent))
        return;
    text_printf(commands, "order %s %s %s%s%s\nreason %s to %s%s%s: ", it->id.text,
                order_words.words[intent.order], objective_word(view, &intent).text,
                intent.via ? " via=" : "", intent.via ? place_word(view, *intent.via).text : "",
                it->name, order_name(intent.order),
                intent.enemy && order_is_arrow(intent.order) ? " " : "",
                intent.enemy && order_is_arrow(intent.order)
                    ? (intent.enemy->known ? intent.enemy->name : "toward an enemy blind")
                    : "");
    va_start(arguments, format);
    text_vprintf(commands, format, arguments);
    va_end(arguments);
    text_puts(commands, ".\n");
}
