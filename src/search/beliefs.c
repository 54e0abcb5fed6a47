/* What the marshal supposes of the enemy's numbers and temper, from what he has seen. */
#include "search/search.h"
#include "search/tuning.h"

int passes_quiet(const struct view *view)
{
    return view->pass - view->sides[!view->viewer].conduct.last_advance;
}

/* Of the enemy's tokens, the percent that are on the move. */
static int share_moving(const struct lookahead *search)
{
    int moving = 0;
    int all = 0;

    EACH_ON_TABLE(i, &search->known, THEM) {
        all++;
        moving += seen_as(search, i)->moved_lately;
    }
    return 100 * moving / MAX(all, 1);
}

/* Troops form column to attack, so the more of his that are in one, the likelier that he rushes. */
static int chance_of_a_rush(const struct lookahead *search)
{
    /* One usual division is counted in, so that the first to be seen does not settle it. */
    int in_column = IN_COLUMN;
    int all = 1;

    EACH_ON_TABLE(i, &search->known, THEM) {
        const struct rough_division *it = &search->known.divisions[i];

        if (it->spotted && !it->stock.exhausted) {
            in_column += 100 * (it->formation == FORMATION_COLUMN);
            all++;
        }
    }
    return CLAMP(RUSHES + (in_column / all - IN_COLUMN) * RUSHES_A_COLUMN, RUSHES_AT_LEAST,
                 RUSHES_AT_MOST);
}

/* The longer that he has stood still, the likelier he is to go on standing. */
static void judge_temper(const struct lookahead *search, struct beliefs *beliefs)
{
    const struct view *view = search->view;
    const struct conduct *conduct = &view->sides[!view->viewer].conduct;
    const int quiet = passes_quiet(view);

    beliefs->rushes = chance_of_a_rush(search);
    if (conduct->last_advance != NONE && quiet <= SIDES)
        beliefs->stays_put = MAX(STAYS_IF_FEW_MOVE - share_moving(search), STAYS_PUT) *
                             (100 - MAX(beliefs->rushes, RUSHES)) / (100 - RUSHES);
    else
        beliefs->stays_put = MIN(STAYS_AT_DAWN + (quiet - 1) * STAYS_A_PASS, STAYS_FOR_GOOD);
    beliefs->strikes =
        conduct->last_assault != NONE
            ? STRIKES_AGAIN
            : MAX(STRIKES_AT_DAWN - view->pass * STRIKES_LESS_A_PASS, STRIKES_AT_LAST);
}

/* The armies are taken to be of about equal points. */
void form_beliefs(struct lookahead *search)
{
    enum { LIKELIEST = 95 /* percent */ };
    const struct playout *known = &search->known;
    const struct army_losses ours = losses_of(known, US);
    int divisions = 0;
    int blinds = 0;
    int tokens = 0;

    EACH(i, search->view->divisions) {
        const struct seen_division *it = &search->view->divisions.at[i];

        divisions += it->ours && !it->dummy;
        tokens += !it->ours;
        if (!it->ours && it->blind)
            blinds++;
    }

    const int64_t unaccounted = MAX(ours.value - losses_of(known, THEM).value, 0);
    const int missing = (int)(100 * unaccounted * divisions / MAX(ours.value, 1));
    const int most_dummies = 100 * tokens / (search->view->rules->divisions_a_dummy + 1);
    const int wanted = MAX(missing, 100 * blinds - most_dummies);

    search->beliefs.blind_is_real = blinds > 0 ? MIN(wanted / blinds, LIKELIEST) : 0;
    search->beliefs.unseen = MAX(missing - LIKELIEST * blinds, 0);
    judge_temper(search, &search->beliefs);
    guess_plainly(search);
}
