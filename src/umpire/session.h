/* What an umpire holds. */
#pragma once

#include "vedette/store/store.h"
#include "vedette/umpire/game.h"

struct umpire {
    struct game game;
    struct store *store;
    struct position position;
    bool looks_back; /* at the end of a past turn */

    struct view view;
    task_list tasks;
    struct reply reply;

    /* What a command is leading to, kept apart until it is safely on disk. */
    struct view next_view;
    task_list next_tasks;

    struct arena log_strings;
    event_list log;
};

/* Each is ready to be loaded into. */
struct snapshot present_of(struct game *game);
struct snapshot next_of(struct game *game);

/* Each writes a new file from the player's view, so it can hold no secret. */
bool save_scenario(struct umpire *umpire, const char *path, struct error *error);
bool export_army(struct umpire *umpire, const char *side, const char *path, struct error *error);

/* What `chance` says of the command on the line. */
bool tell_chance(struct umpire *umpire, const char *line, struct error *error);
