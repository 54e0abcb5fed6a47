#include "opponent/objectives.h"

#include "opponent/posture.h"
#include "opponent/threats.h"

/* Both go where his army will stand: one just behind its front, and one just before it. */
void site_markers(struct decision_context *context)
{
    const struct view *view = context->view;
    const struct terrain terrain = view_terrain(view);
    const struct zone ours = view_zone(view, (int)view->viewer);
    const struct zone theirs = view_zone(view, !view->viewer);

    EACH(i, view->landmarks) {
        const struct landmark *marker = &view->landmarks.at[i];
        const int inches = marker->at_home ? -6 : 2;
        const struct point at =
            whole_inches(point_on_bearing(zone_front(&ours), zone_facing(&ours), inches * INCH));

        if (marker->is_marker && marker->placer == (int)view->viewer &&
            ground_contains(view->info.size, at) && zone_holds(&ours, at) == marker->at_home &&
            !zone_holds(&theirs, at) &&
            !(terrain_at(&terrain, at) & kinds_closed_to(view->rules, TROOPS_LINE)))
            text_printf(context->commands, "marker \"%s\" %s\n", marker->name,
                        place_word(view, at).text);
    }
}

static const struct seen_division *nearest_free(const struct decision_context *context,
                                                struct point at)
{
    const struct view *view = context->view;
    const struct terrain terrain = view_terrain(view);
    const bit_set ground = terrain_at(&terrain, at);
    const struct seen_division *nearest = NULL;

    EACH_FRIEND(it, view)
        if (is_free(context, it) && !it->dummy && !it->pinned && it->morale < MORALE_SHAKEN &&
            !(is_kept_back(context, it) && !is_on_our_ground(view, &(struct token){.at = at})) &&
            !is_a_garrison(view, it) &&
            (!nearest ||
             distance_squared(it->token.at, at) < distance_squared(nearest->token.at, at)) &&
            !(ground & closed_ground(view, it)))
            nearest = it;
    return nearest;
}

static bool is_garrisoned(const struct view *view, const struct landmark *place)
{
    EACH_FRIEND(it, view)
        if (is_a_garrison(view, it) &&
            distance_between(it->token.at, place->at) <= it->token.radius)
            return true;
    return false;
}

/* A place that is worth points stays his with nobody on it, until the enemy comes near. */
static bool needs_a_division(const struct view *view, const struct landmark *place)
{
    const struct seen_division *enemy =
        nearest_enemy(view, &(struct seen_division){.token.at = place->at});

    return is_a_prize(view, place) &&
           (place->is_marker || place->holder != (int)view->viewer ||
            (enemy &&
             distance_between(enemy->token.at, place->at) < inches_to_scale(view, IN_TOUCH) &&
             !is_garrisoned(view, place)));
}

/* A division sets out for each marker or place while it has still the time to get there. */
void take_markers(struct decision_context *context)
{
    const struct view *view = context->view;

    if (view->landmarks.count == 0 || (turns_left(view) > PRESSED_MARKER_TURNS && is_pressed(view)))
        return;
    EACH(i, view->landmarks) {
        const struct landmark *marker = &view->landmarks.at[i];
        const struct seen_division *it =
            needs_a_division(view, marker) ? nearest_free(context, marker->at) : NULL;

        if (!it)
            continue;

        const length gap = distance_between(it->token.at, marker->at) - it->token.radius;
        const int turns = gap / (SIDES * pace_of(view, it));
        if (turns > turns_left(view) || turns + MARKER_TURNS < turns_left(view))
            continue;
        if (gap <= INCH ||
            (marker->holder == (int)view->viewer && gap < inches_to_scale(view, ON_THE_MARKER)))
            write_order_command(context, it, (struct intent){.order = standing_order(it)},
                                "it was to keep %s", marker->name);
        else if (threat_to(view, it))
            write_order_command(context, it, (struct intent){.order = standing_order(it)},
                                "the enemy was too near for it to set out for %s", marker->name);
        else
            write_order_command(
                context, it, (struct intent){.order = ORDER_PROBE, .place = &marker->at},
                "it was to %s %s before the day ended",
                marker->holder == (int)view->viewer ? "make sure of" : "take", marker->name);
    }
}
