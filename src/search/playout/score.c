/* Who is winning a play-out, and how surely. */
#include "search/playout/playout.h"
#include "search/tuning.h"

#include <stdlib.h>

struct army_losses losses_of(const struct playout *playout, int side)
{
    struct army_losses all = playout->field->left_out[side];

    EACH_OF(i, playout, side) {
        const struct army_losses *it = &playout->divisions[i].stock.losses;

        all.value += it->value;
        all.routed += it->routed;
        all.wavering += it->wavering;
        all.harm += it->harm;
        all.bases += it->bases;
        all.full_bases += it->full_bases;
        all.line += it->line;
        all.full_line += it->full_line;
    }
    return all;
}

int rough_holder(const struct playout *playout, int place)
{
    const struct place *it = &playout->field->places[place];
    length least = playout->field->rules->marker_reach * playout->field->scale;
    int holder = it->is_marker ? NONE : playout->holders[place];

    for (int i = 0; i < playout->first[SIDES]; i++) {
        const struct rough_division *division = &playout->divisions[i];
        const int64_t reach = least + division->token.radius;

        if (!division->token.on_table || wavers(division) || division->unit_count == 0 ||
            distance_squared(division->token.at, it->at) > reach * reach)
            continue;
        least = MAX(distance_between(division->token.at, it->at) - division->token.radius, 0);
        holder = division->token.side;
    }
    return holder;
}

/* Our lead in each. */
struct standing_lead {
    int points, markers;
};

static struct standing_lead lead_on_the_ground(const struct playout *playout)
{
    const struct battlefield *field = playout->field;
    struct standing_lead lead = {field->points_in_hand, field->markers_in_hand};

    for (int place = 0; place < field->place_count; place++) {
        const int holder = rough_holder(playout, place);
        const int sign = (holder == US) - (holder == THEM);

        lead.points += sign * field->places[place].points;
        lead.markers += sign * field->places[place].is_marker;
    }
    lead.markers = field->victory == VICTORY_OBJECTIVES ? lead.markers : 0;
    return lead;
}

int rough_lead(const struct playout *playout)
{
    const struct standing_lead lead = lead_on_the_ground(playout);
    const struct army_losses ours = losses_of(playout, US);
    const struct army_losses theirs = losses_of(playout, THEM);

    return lead.markers != 0
               ? lead.markers
               : lead.points + theirs.routed + theirs.wavering - ours.routed - ours.wavering;
}

/* As dusk nears, lesser hurts count for less, and wavering units for what the rules give. */
static int points_lost(const struct playout *playout, const struct army_losses *losses,
                       int passes_left)
{
    const int to_come = MIN(passes_left + HARM_AT_DUSK, HARM_PASSES);
    const int harm = playout->styles[THEM].manner == MANNER_STANDS
                         ? losses->harm * HARM_IF_HE_STANDS / 100
                         : losses->harm;

    return losses->routed +
           (harm * to_come + losses->wavering * (HARM_PASSES - to_come)) / HARM_PASSES;
}

/*
 * The lead is in thousandths of an army. What the dice of assaults gave beyond their mean is taken
 * off it, which leaves its own mean as it was and makes it vary less.
 */
int playout_score(const struct playout *playout)
{
    const int left = playout->over ? 0 : playout->field->passes - playout->pass;
    const struct standing_lead ground = lead_on_the_ground(playout);
    const struct army_losses ours = losses_of(playout, US);
    const struct army_losses theirs = losses_of(playout, THEM);
    int64_t lead = (int64_t)(ground.points + points_lost(playout, &theirs, left) -
                             points_lost(playout, &ours, left)) *
                   1000 / MAX(ours.value, 1);

    if (ground.markers != 0)
        lead += (ground.markers + (ground.markers > 0 ? 1 : -1)) * WORTH_OF_A_MARKER /
                (2 + left * left / MARKER_FADING);
    if (playout->beaten != NONE)
        lead += playout->beaten == THEM ? WORTH_OF_THE_FIELD : -WORTH_OF_THE_FIELD;
    lead -= (int64_t)playout->luck * WORTH_OF_LUCK / 10 / MAX(ours.value, 1);

    const int doubt = DOUBT_AT_DUSK + left * DOUBT_A_PASS;
    return (int)(lead * SURE_WIN / (llabs(lead) + doubt));
}
