/* The fights that have been weighed in one decision. The same one comes up in many groupings. */
#pragma once

#include "opponent/assault_value.h"

enum { ASSAULTS_KEPT = 128 };

/* It is good for one view. */
struct weighed_assaults {
    int error; /* by which the general misjudges each, in pips */
    struct {
        struct planned_assault assault;
        struct assault_value value;
    } at[ASSAULTS_KEPT];
    struct weighed_shots shots;
    double chances[MOST_DIVISIONS]; /* by index in the view; 0 until worked out */
};

void begin_weighing(struct weighed_assaults *weighed, const struct view *view, int error);

/* What weigh_assault and order_change_chance give. */
struct assault_value weigh_once(struct weighed_assaults *weighed, const struct view *view,
                                const struct planned_assault *assault);
double chance_of_an_order(struct weighed_assaults *weighed, const struct view *view,
                          const struct seen_division *it);
