/* The ground along a straight course, for a walk that asks about it step by step. */
#pragma once

#include "vedette/ground/terrain.h"

enum { MOST_BOUNDARIES = 32 };

/*
 * The ground changes only within its boundaries, which are stretches of the course, in order and
 * apart. Between two of them it is looked up once. Borrows the terrain.
 */
struct section {
    const struct terrain *terrain;
    struct course course;
    int count;
    struct stretch {
        length from, to;
    } boundaries[MOST_BOUNDARIES + 1];  /* the one after the last lies beyond any distance */
    bit_set kinds[MOST_BOUNDARIES + 1]; /* of the ground before each */
    bit_set known;                      /* which of those have been looked up */
};

/* It is good for distances up to `furthest`. */
void section_begin(struct section *section, const struct terrain *terrain, struct course course,
                   length furthest);

/* What terrain_at gives for the point at that distance. */
bit_set section_at(struct section *section, length distance);

/* How much further the ground is sure to stay as it is there. It may be 0. */
length section_even_for(const struct section *section, length distance);
