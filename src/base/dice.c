/* Making a roll, and throwing it by key. */
#include "base/dice_parts.h"

const int average_faces[] = {2, 3, 3, 4, 4, 5};

struct roll handful(enum purpose purpose, int count, int sides, int from, int to)
{
    return (struct roll){.purpose = purpose,
                         .formula = {MIN(count, MOST_IN_A_HANDFUL), sides, 0},
                         .counts_from = MAX(from, 1),
                         .counts_to = MIN(to, sides)};
}

struct roll average_die(enum purpose purpose)
{
    return (struct roll){
        .purpose = purpose, .formula = {1, COUNT(average_faces), 0}, .method = ROLL_AVERAGE_DIE};
}

static int sum_of_kept(const struct roll *roll)
{
    const int sign = roll->method == ROLL_HIGHEST_TWO ? 1 : -1;
    int best = sign * (roll->faces[0] + roll->faces[1]);

    for (int i = 0; i < roll->face_count; i++)
        for (int other = 0; other < i; other++)
            best = MAX(best, sign * (roll->faces[i] + roll->faces[other]));
    return sign * best;
}

void add_face(struct roll *roll, int face)
{
    roll->natural = roll->face_count > 0 ? roll->natural : 0;
    roll->faces[roll->face_count++] = (uint8_t)face;
    roll->natural += is_handful(roll) ? face >= roll->counts_from && face <= roll->counts_to : face;
    if (keeps_two(roll) && roll->face_count > 2)
        roll->natural = sum_of_kept(roll);
}

int roll_added(const struct roll *roll)
{
    int added = roll->formula.bonus;

    for (int i = 0; i < roll->modifier_count; i++)
        added += roll->modifiers[i].value;
    return added;
}

int best_total(const struct roll *roll)
{
    return roll->formula.count * roll->formula.sides + roll_added(roll);
}

uint64_t key_mix_text(uint64_t key, const char *text)
{
    for (; *text; text++)
        key = key_mix(key, (unsigned char)*text);
    return key;
}

int key_pick(uint64_t key, int count)
{
    return (int)(key % (uint64_t)count);
}

static void begin(struct dice *dice, enum dice_source source, uint64_t key, const char *typed)
{
    dice->source = source;
    dice->state = DICE_FINE;
    dice->explains = source != DICE_EVERY_TOTAL;
    dice->key = key;
    dice->typed = typed;
    dice->roll_count = dice->fork_count = 0;
}

void dice_keyed(struct dice *dice, uint64_t key)
{
    begin(dice, DICE_KEYED, key, "");
}

void dice_typed(struct dice *dice, uint64_t key, const char *entries)
{
    begin(dice, DICE_TYPED, key, entries);
}

void dice_every_total(struct dice *dice)
{
    begin(dice, DICE_EVERY_TOTAL, 0, "");
}

void throw_keyed(const struct dice *dice, struct roll *roll)
{
    const uint64_t key = key_mix(key_mix_text(dice->key, purpose_ids.words[roll->purpose]),
                                 (uint64_t)dice->roll_count);

    for (int i = 0; i < roll->formula.count; i++) {
        const int side = key_pick(key_mix(key, (uint64_t)i), roll->formula.sides);

        add_face(roll, roll->method == ROLL_AVERAGE_DIE ? average_faces[side] : 1 + side);
    }
}

int roll_dice(struct dice *dice, struct roll *roll)
{
    const bool live = dice->state == DICE_FINE;
    const int added = roll_added(roll);

    assert(dice->roll_count < MOST_ROLLS);
    roll->natural = lowest_natural(roll);
    if (dice->source == DICE_EVERY_TOTAL)
        take_fork(dice, roll, added);
    else if (dice->source == DICE_KEYED)
        throw_keyed(dice, roll);
    else if (live)
        take_typed(dice, roll);
    roll->total = roll->natural + added;
    if (live) {
        dice->rolls[dice->roll_count] = *roll;
        dice->rolls[dice->roll_count++].steps = NULL;
    }
    return roll->total;
}

static void note_need(struct dice *dice, enum purpose purpose, int total, int least)
{
    if (dice->roll_count == 0)
        return;

    struct roll *last = &dice->rolls[dice->roll_count - 1];
    if (last->purpose == purpose)
        last->needs = MAX(total - roll_added(last), least);
}

void dice_need_at_least(struct dice *dice, enum purpose purpose, int total)
{
    note_need(dice, purpose, total, 1);
}

void dice_need_at_most(struct dice *dice, enum purpose purpose, int total)
{
    note_need(dice, purpose, total, 0);
}
