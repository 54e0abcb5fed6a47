/* Whether a division can get at an enemy, by which way, and how soon. */
#pragma once

#include "opponent/assault_value.h"

struct way {
    bool open;
    length detour;    /* beyond the straight line */
    struct point via; /* the bridge that it goes by, or else the goal */
};

/* One that still stands. */
bool is_a_bridge(const struct feature *feature);

struct way way_to(const struct view *view, const struct seen_division *it, struct point goal);
/* The same, if it were at that place. */
struct way way_from(const struct view *view, const struct seen_division *it, struct point at,
                    struct point goal);

/* Ground that it cannot cross lies between, so any way through has room for one division. */
bool is_a_defile(const struct view *view, const struct seen_division *it,
                 const struct seen_division *target);

/* Infantry cannot catch a handful of horse that is free to ride off, and is wasted on it. */
bool is_a_chase(const struct seen_division *it, const struct seen_division *target);

/* The gap beyond which no division is sent in on Attack or Engage. */
length longest_reach(const struct view *view, enum order order);

/* On Attack or Engage. */
bool can_reach(const struct view *view, const struct seen_division *it,
               const struct seen_division *target, enum order order);

/* What an order adds to the usual moves, or takes from them. */
struct setting_out {
    int drill;  /* in the first pass */
    int charge; /* in the last */
};

struct setting_out setting_out(const struct view *view, const struct seen_division *it,
                               struct point goal, enum order order);

/* The passes that an Attack will spend on the way, before the one in which it strikes. */
int passes_on_the_way(const struct view *view, const struct seen_division *it,
                      const struct seen_division *target);

/* A copy of the view's tokens, on which moves are tried out. It points into itself. */
struct rehearsal {
    struct ground ground;
    struct token tokens[MOST_DIVISIONS];
    struct token_index index;
};

void begin_rehearsal(const struct view *view, struct rehearsal *table);
void rehearsal_put(struct rehearsal *table, int mover, struct point at);

/* Tries the moves out among friends and enemies as they stand, and corrects each delay and end.
 * False if one of them would not get there. The table is left as it was. */
bool simulate_approach(const struct view *view, struct rehearsal *table,
                       struct planned_assault *assault);
