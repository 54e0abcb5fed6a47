#include "vedette/ground/token_index.h"

#include <stddef.h>
#include <string.h>

static int words_for(int count)
{
    return (count + TOKENS_A_WORD - 1) / TOKENS_A_WORD;
}

static int shift_for(length span)
{
    int shift = 0;

    while (span >> shift >= INDEX_STRIPS)
        shift++;
    return shift;
}

static int strip_of(length along, int shift)
{
    return MIN(MAX(along, 0) >> shift, INDEX_STRIPS - 1);
}

void token_index_build(struct token_index *index, struct point size, const struct token *tokens,
                       int count)
{
    const int words = words_for(count);

    index->x_shift = shift_for(size.x);
    index->y_shift = shift_for(size.y);
    index->widest = 0;
    memset(index->words, 0, (size_t)words * sizeof *index->words);
    for (int i = 0; i < count; i++) {
        struct token_sets *sets = &index->words[i / TOKENS_A_WORD];
        const bit_set bit = BIT(i % TOKENS_A_WORD);

        sets->west_of[strip_of(tokens[i].at.x, index->x_shift) + 1] |= bit;
        sets->south_of[strip_of(tokens[i].at.y, index->y_shift) + 1] |= bit;
        sets->of_side[tokens[i].side] |= bit;
        sets->of_side[EITHER_SIDE] |= bit;
        index->widest = MAX(index->widest, tokens[i].radius);
    }
    for (struct token_sets *sets = index->words; sets < index->words + words; sets++)
        for (int strip = 1; strip <= INDEX_STRIPS; strip++) {
            sets->west_of[strip] |= sets->west_of[strip - 1];
            sets->south_of[strip] |= sets->south_of[strip - 1];
        }
}

/* The token is in the sets of all the strips beyond its own, so only those that it has crossed
 * change. */
static void move_to_strip(bit_set before[INDEX_STRIPS + 1], bit_set bit, int strip)
{
    for (int beyond = strip + 1; beyond <= INDEX_STRIPS && !(before[beyond] & bit); beyond++)
        before[beyond] |= bit;
    for (; strip >= 0 && (before[strip] & bit); strip--)
        before[strip] &= ~bit;
}

void token_index_update(struct token_index *index, int number, const struct token *token)
{
    struct token_sets *sets = &index->words[number / TOKENS_A_WORD];
    const bit_set bit = BIT(number % TOKENS_A_WORD);

    move_to_strip(sets->west_of, bit, strip_of(token->at.x, index->x_shift));
    move_to_strip(sets->south_of, bit, strip_of(token->at.y, index->y_shift));
    index->widest = MAX(index->widest, token->radius);
}

void token_index_copy(struct token_index *copy, const struct token_index *index, int count)
{
    memcpy(copy, index,
           offsetof(struct token_index, words) + (size_t)words_for(count) * sizeof *index->words);
}
