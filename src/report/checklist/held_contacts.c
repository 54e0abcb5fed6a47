/*
 * "Does it reach?" is measured from where the figures stand, so they must not have been moved yet.
 * Until it has been asked, the move stays in their offset.
 */
#include "report/checklist/parts.h"

static bool contacts_are_open(const struct view *view)
{
    const struct question *question = &view->question;

    return table_is_estimate(view->info.table) &&
           ((view->phase >= PHASE_PROBE && view->phase <= PHASE_ATTACK) ||
            (question->kind == QUESTION_REACH && question->distance > 0) ||
            question->kind == QUESTION_FACE);
}

bool holds_contact_back(const struct checklist *list, const struct figures *figures)
{
    return !list->change.put_back && contacts_are_open(list->after) &&
           distance_between(figures->stands.at, figures->is->token.at) >= SMALL_MOVE;
}

/* Of two that touch, it is the one whose figures are further off that has yet to come up. */
bool has_contact_to_make(const struct checklist *list, const struct figures *figures)
{
    if (list->change.put_back || figures->was_off_by < SMALL_MOVE ||
        !contacts_are_open(list->before))
        return false;
    EACH_ENEMY_BY(near, list, &figures->was->token, 0)
    {
        const struct figures *enemy = &list->figures[near.number];

        if (is_enemy(figures, enemy) && enemy->was &&
            gap_between(&figures->was->token, &enemy->was->token) == 0 &&
            figures->was_off_by >= enemy->was_off_by)
            return true;
    }
    return false;
}
