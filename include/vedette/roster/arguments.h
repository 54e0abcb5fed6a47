/* The words for leaders, troops and doctrine that scenarios and campaigns share. */
#pragma once

#include "vedette/base/command.h"
#include "vedette/roster/roster.h"

#define RATINGS "[rating=N] [crm=N] [lrm=N]"
#define DOCTRINE \
    "[nation=NAME] [year=N] [command=WORD] [drill=WORD] [marches=WORD] [skirmishers=WORD]"

enum { LAST_YEAR = 9999 };

/* These leave alone what the line does not give. */
bool ratings_options(const struct arguments *arguments, struct ratings *ratings,
                     struct error *error);
bool doctrine_options(const struct arguments *arguments, struct doctrine *doctrine,
                      struct error *error);

/* From NAME STRENGTH [WORD...], and from NAME [WORD...]. */
bool regiment_arguments(const struct arguments *arguments, struct unit_kind *kind,
                        struct error *error);
bool battery_arguments(const struct arguments *arguments, struct unit_kind *kind,
                       struct error *error);
