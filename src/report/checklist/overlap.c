/* What a player does when an instruction would put figures on top of the enemy's. */
#include "report/checklist/parts.h"

/* Out of one enemy may be into another. */
enum { MOST_PUSHES = 4 };

static bool push_out(const struct checklist *list, struct token *token)
{
    bool pushed = false;

    EACH_ENEMY_BY(near, list, token, 0)
    {
        const struct token *enemy = &list->figures[near.number].stands;
        const length apart = enemy->radius + token->radius;

        if (!enemy->on_table || enemy->side == token->side ||
            distance_between(enemy->at, token->at) >= apart - TOUCH)
            continue;
        token->at =
            ground_clamp(list->after->info.size,
                         point_on_bearing(enemy->at, bearing_to(enemy->at, token->at), apart));
        pushed = true;
    }
    return pushed;
}

void keep_clear_of_enemies(const struct checklist *list, struct token *token)
{
    token->at = ground_clamp(list->after->info.size, token->at);
    for (int pushes = 0; pushes < MOST_PUSHES && push_out(list, token);)
        pushes++;
}
