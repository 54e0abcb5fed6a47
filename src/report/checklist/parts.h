/* What the parts of the checklist share. */
#pragma once

#include "report/text/phrases.h"
#include "vedette/report/checklist.h"

/* The figures or the blind of one division, as the lines so far have left them. */
struct figures {
    const struct seen_division *was; /* NULL unless it was on the table */
    const struct seen_division *is;
    struct token stands;
    length was_off_by;          /* from its token, before this step */
    bool settled;               /* its line has been written, or it needs none */
    bool moved;                 /* in this step, other than by a correction */
    bool corrected;             /* the player has said where it is */
    const struct event *placed; /* the last that told where, or NULL */
    struct point shift;         /* of the estimate, since then */
    bool charged;
    enum forced_move forced;
    length forced_distance;
    bool fell_short; /* of a contact, by the player's answer */
    bool held;       /* its move into contact is yet to be told */
    bool has_line;
};

enum {
    NEAR_THE_ENEMY = 18 * INCH,
    FURTHEST_TOKEN = 5 * FOOT, /* by which a move is measured */
    SMALL_MOVE = 2 * INCH      /* any shorter move waits, unless it matters */
};

/* The other may be NULL. */
static inline bool is_enemy(const struct figures *figures, const struct figures *other)
{
    return other && other->is->token.on_table && other->is->side != figures->is->side;
}

struct figures_by_id {
    int token_id;
    struct figures *figures;
};

struct checklist {
    struct table_change change;
    const struct view *before, *after;
    struct terrain terrain;
    enum measure measure;
    bool estimate;
    struct figures *figures;     /* one for each division of `after` */
    struct figures_by_id *by_id; /* the same, in the order of their tokens' ids */
    length furthest_off;         /* that any figures stand from their token, or that it has come */

    struct arena *arena;
    task_list *tasks;
    struct task task; /* the one being written, and its words */
    struct text text;
    bool failed;
};

static inline struct token_search figures_near(const struct checklist *list, int side,
                                               struct point at, length reach)
{
    return tokens_near(list->after->index, list->after->tokens.count, side, at,
                       reach + list->furthest_off);
}

/* In order, each enemy whose figures or token, old or new, is within the gap; and some more. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define EACH_ENEMY_BY(name, list, token, gap)                                          \
    for (struct token_search name =                                                    \
             figures_near(list, !(token)->side, (token)->at, (token)->radius + (gap)); \
         next_token(&name);)
/* NOLINTEND(bugprone-macro-parentheses) */

/* lines.c */
/* Does nothing if no words have been written. */
void finish_task(struct checklist *list);
/* Returns the text, ready for one more thing to do. */
struct text *next_clause(struct checklist *list);
/* "blind 3 (Friant)" for a blind of ours, and otherwise its name. */
void add_token(const struct seen_division *division, struct text *text);

/* figures.c */
bool locate_figures(struct checklist *list, const offset_list *offsets);
/* By the id that events give a token, or NULL. */
struct figures *figures_of(const struct checklist *list, int token_id);
/* Call it when the figures have been moved. */
void note_how_far_off(struct checklist *list, const struct figures *figures);
bool record_offsets(const struct checklist *list, offset_list *offsets);

/* held_contacts.c */
/* On a sketched table a long move into contact is told only once it is known to reach. */
bool holds_contact_back(const struct checklist *list, const struct figures *figures);
bool has_contact_to_make(const struct checklist *list, const struct figures *figures);

/* overlap.c */
/* Figures cannot stand on the enemy's, so a player will push them straight out. */
void keep_clear_of_enemies(const struct checklist *list, struct token *token);

/* choose_move.c */
struct chosen_move {
    struct instruction move;
    struct token ends; /* the figures, once it is followed */
};

bool is_about_to_be_touched(const struct checklist *list, const struct figures *figures);

/* Its kind is MOVE_NONE if the move can wait. */
struct chosen_move choose_move(const struct checklist *list, const struct figures *figures);

/* choose_facing.c */
/* Turns the figures, unless they face nearly the right way, and returns what they are to face. */
struct reference choose_facing(const struct checklist *list, struct figures *figures);

/* references.c */
struct sighted {
    struct reference reference; /* without its name */
    struct point at;
    length breadth; /* how far from there a player might aim */
    const struct figures *figures;
};

/* All that a division might measure by: tokens within the reach, and then what stays still. */
struct reference_search {
    const struct checklist *list;
    const struct figures *from;
    length reach;
    struct token_search tokens;
    int fixed; /* how many of the rest have been passed */
};

struct reference_search references_for(const struct checklist *list, const struct figures *from,
                                       length reach);
/* False when there are no more. */
bool next_reference(struct reference_search *search, struct sighted *sighted);
void name_reference(struct checklist *list, struct reference *reference);

/* move_text.c */
void add_move(struct checklist *list, const struct figures *figures);

/* division_line.c */
void write_division(struct checklist *list, struct figures *figures);
bool has_new_order(const struct checklist *list, const struct seen_division *is);

/* set_out.c */
void set_out(struct checklist *list);
/* Chooses the words for a token's place, and takes its figures to be where they say. */
struct point put_figures(const struct checklist *list, struct figures *figures, struct text *text);

/* scenery.c */
void set_out_scenery(struct checklist *list);
void compare_scenery(struct checklist *list);
