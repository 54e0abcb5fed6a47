/* Army lists in, units out. */
#pragma once

#include "vedette/base/arena.h"
#include "vedette/rules/terms.h"

enum { MOST_UNITS = 10000, MOST_DIVISIONS = 1000, MOST_BASES = 1000 };

/* What a unit is made of. A battery counts as one base. */
struct unit_kind {
    enum troops troops;
    enum grade grade;
    enum calibre calibre;
    bool horse_guns;
};

/* How an army is run. */
struct doctrine {
    enum command_class command;
    enum drill drill;
    enum pace pace;
    enum skirmish_quality skirmishers;
};

#define PLAIN_DOCTRINE \
    ((struct doctrine){COMMAND_FUNCTIONAL, DRILL_FRENCH, PACE_ORDINARY, SKIRMISH_ADEQUATE})

enum rank { RANK_ARMY, RANK_WING, RANK_CORPS, RANK_DIVISION, RANK_UNIT };
extern const struct vocabulary rank_words;

/* A formation, or a unit of the division before it. */
struct roster_entry {
    enum rank rank;
    int line;
    const char *name, *leader;
    int bases;
    struct unit_kind kind;
};

/* Owns its entries and their names. */
struct roster {
    LIST(struct roster_entry) entries;
    bool has_doctrine;
    struct doctrine doctrine;
    struct arena names;
};

/* Reads an indented outline into a zeroed roster, which is to be freed even on failure. */
bool roster_read_outline(struct roster *roster, const char *source, const char *text,
                         struct error *error);
void roster_free(struct roster *roster);

/* Reads words such as "veteran hussars" or "heavy horse artillery" over the defaults in `kind`. */
bool unit_kind_parse(const char *description, struct unit_kind *kind, struct error *error);

/* Guesses troops and grade from a name such as "3rd Hussars", passing over unknown words. */
void unit_kind_guess(const char *name, struct unit_kind *kind);

/* The doctrine of a nation in a year, or of its first listed years if that is 0. */
bool doctrine_of(const char *nation, int year, struct doctrine *doctrine, struct error *error);
