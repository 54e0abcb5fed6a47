/* An army being put together from rows that may come in any order. */
#pragma once

#include "vedette/roster/roster.h"

struct node {
    struct roster_entry entry;
    int parent, first_child, last_child, next; /* or NONE */
};

struct tree {
    LIST(struct node) nodes; /* the first is the root, which is no formation */
    int counts[RANK_UNIT + 1];
};

/* Each returns NONE on failure. A formation is known by its rank and name under its parent. */
int tree_add(struct tree *tree, int parent, struct roster_entry entry, struct error *error);
int tree_find(const struct tree *tree, int parent, enum rank rank, const char *name);

/* Appends the entries in the order of a roster. Formations with no units are noted as skipped. */
bool tree_flatten(const struct tree *tree, struct roster *roster, struct error *error);
