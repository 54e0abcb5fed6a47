/* Whether a move is to be told now, and whether as a contact. */
#include "report/checklist/move_search.h"

#include <stdlib.h>

enum { WORST_MISS = INCH * 5 / 2 };

struct contacts {
    bool to_make;  /* the tokens touch, and the figures do not */
    bool to_break; /* the other way about */
};

static struct contacts survey_enemies(struct move_search *search)
{
    const struct figures *figures = search->figures;
    const struct token *token = &figures->is->token;
    struct contacts contacts = {0};
    length least = LONGEST_LENGTH;

    EACH_ENEMY_BY(near, search->list, token, FURTHEST_TOKEN)
    {
        const struct figures *enemy = &search->list->figures[near.number];

        if (!is_enemy(figures, enemy))
            continue;

        const length gap = gap_between(token, &enemy->is->token);
        const bool together =
            enemy->stands.on_table && gap_between(&figures->stands, &enemy->stands) <= INCH / 4;
        const bool touched =
            enemy->was && gap_between(&figures->was->token, &enemy->was->token) == 0;

        const length nearest = touched ? NONE : gap;

        if (nearest < least) {
            least = nearest;
            search->opponent = enemy;
        }
        search->enemy_gap = MIN(search->enemy_gap, gap);
        contacts.to_break |= together && touched && gap > 0;

        /* On an estimate, figures that only seem to be touching are told to. */
        contacts.to_make |=
            gap == 0 && enemy->settled && (!together || (search->list->estimate && !touched));
    }
    return contacts;
}

/* Whether it takes the figures over the limit of skirmishing or of canister. */
static bool changes_range(const struct move_search *search)
{
    const struct view *view = search->list->after;
    const int scale = battle_info_scale(view->rules, &view->info);

    if (!search->opponent)
        return false;

    const length was = gap_between(&search->figures->stands, &search->opponent->is->token);
    const length is = gap_between(&search->figures->is->token, &search->opponent->is->token);
    bool changes = (was <= view->rules->range_bracket[0] * scale) !=
                   (is <= view->rules->range_bracket[0] * scale);
    for (int i = 0; i < SKIRMISH_COUNT; i++)
        changes |= (was <= view->rules->skirmish_range[i] * scale) !=
                   (is <= view->rules->skirmish_range[i] * scale);
    return changes;
}

bool is_about_to_be_touched(const struct checklist *list, const struct figures *figures)
{
    EACH_ENEMY_BY(near, list, &figures->is->token, 0)
    {
        const struct figures *enemy = &list->figures[near.number];

        if (is_enemy(figures, enemy) && enemy->moved && !enemy->settled &&
            gap_between(&figures->is->token, &enemy->is->token) == 0)
            return true;
    }
    return false;
}

/* An enemy is placed by these figures, so he would share their error and add his own. */
static bool must_be_exact(const struct move_search *search)
{
    return !search->list->estimate && !search->figures->corrected && search->span >= INCH &&
           is_about_to_be_touched(search->list, search->figures);
}

static bool can_wait(const struct move_search *search, struct contacts contacts)
{
    const struct checklist *list = search->list;
    const bit_set roads = BIT(TERRAIN_ROAD) | BIT(TERRAIN_OPEN);

    if (must_be_exact(search))
        return false;
    if (!search->figures->moved)
        return list->estimate || search->figures->corrected || search->span < SMALL_MOVE;
    if (contacts.to_make || contacts.to_break || search->span >= SMALL_MOVE ||
        search->forced >= INCH)
        return false;
    if (search->span < INCH)
        return true;
    return !changes_range(search) && (terrain_at(&list->terrain, search->from) | roads) ==
                                         (terrain_at(&list->terrain, search->goal) | roads);
}

static bool wholly_forced(const struct figures *figures)
{
    return abs(distance_between(figures->was->token.at, figures->is->token.at) -
               figures->forced_distance) <= INCH / 4;
}

struct chosen_move choose_move(const struct checklist *list, const struct figures *figures)
{
    const struct token *token = &figures->is->token;
    struct move_search search = {.list = list,
                                 .figures = figures,
                                 .from = figures->stands.at,
                                 .goal = token->at,
                                 .span = distance_between(figures->stands.at, token->at),
                                 .forced = wholly_forced(figures) ? figures->forced_distance : 0,
                                 .enemy_gap = LONGEST_LENGTH,
                                 .best.ends = figures->stands,
                                 .least = LONGEST_LENGTH};

    if (!figures->moved && search.span < INCH)
        return search.best;
    if (can_wait(&search, survey_enemies(&search)))
        return search.best;
    EACH_ENEMY_BY(near, list, token, 0)
    {
        const struct figures *enemy = &list->figures[near.number];

        if (figures->moved && is_enemy(figures, enemy) && enemy->settled && !enemy->is->blind &&
            gap_between(token, &enemy->is->token) == 0)
            try_contact(&search, enemy);
    }
    if (search.best.move.kind == MOVE_NONE)
        try_measurements(&search);

    /* In a crowd no one measurement may do. A tracked table can always fall back on two. */
    if (!list->estimate && distance_between(search.best.ends.at, token->at) > WORST_MISS)
        search.best.move = (struct instruction){.kind = MOVE_PUT};
    return search.best;
}
