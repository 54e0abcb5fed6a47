/* From divisions to shots and fights: what there is to resolve in phases 7, 8 and 9. */
#pragma once

#include "play.h"

/* The indexes in a clash are of the true state here. Each returns false if the division has none.
 */
bool shot_by(const struct battle *battle, int division, struct seen_clash *shot);
bool assault_by(const struct battle *battle, int division, struct seen_clash *assault);
bool morale_test_for(const struct battle *battle, int division, struct seen_clash *test);

/* The clash, if any, that the division brings to the question in hand. */
bool clash_in_question(const struct battle *battle, int division, struct seen_clash *clash);
