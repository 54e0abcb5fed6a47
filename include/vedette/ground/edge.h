/* The four edges of the table, and the way round it. */
#pragma once

#include "vedette/base/geometry.h"

/* Clockwise. */
enum edge { EDGE_NORTH, EDGE_EAST, EDGE_SOUTH, EDGE_WEST, EDGE_COUNT };
extern const struct vocabulary edge_words;

/* A point on an edge, by its distance from that edge's anticlockwise corner. */
struct entry {
    enum edge edge;
    length along;
};

enum edge edge_opposite(enum edge edge);
length edge_span(struct point size, enum edge edge);

/* The bearing of someone who stands on the edge and faces the table. */
int edge_inward(enum edge edge);

struct entry entry_nearest(struct point size, enum edge edge, struct point point);
struct point entry_point(struct point size, struct entry entry);

/* Along the edges, without using the barred one. */
length way_round(struct point size, struct entry from, struct entry to, enum edge barred);

/* Goes round the corner ahead and some way along the next edge, stopping at its far corner. */
struct entry round_the_corner(struct point size, enum edge edge, bool clockwise, length distance);
