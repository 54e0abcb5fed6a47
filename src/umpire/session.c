/* Starting, resuming and closing a game. */
#include "session.h"

#include <stdlib.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

uint64_t fresh_seed(void)
{
    uint64_t seed = 0;

    if (getentropy(&seed, sizeof seed) != 0)
        seed = key_mix((uint64_t)time(NULL), (uint64_t)getpid());
    return seed >> 1;
}

static struct snapshot snapshot_of(struct game *game, struct campaign *campaign,
                                   struct battle *battle)
{
    campaign->rules = battle->rules = &game->rules;
    campaign->names = battle->names = &game->names;
    return (struct snapshot){campaign, battle};
}

struct snapshot present_of(struct game *game)
{
    return snapshot_of(game, &game->campaign, &game->battle);
}

struct snapshot next_of(struct game *game)
{
    return snapshot_of(game, &game->next_campaign, &game->next);
}

static struct umpire *unless_failed(struct umpire *umpire, bool ready)
{
    if (ready)
        return umpire;
    umpire_close(umpire);
    return NULL;
}

static bool look(struct umpire *umpire, struct error *error)
{
    return game_view(&umpire->game.campaign, &umpire->game.battle, &umpire->view, error);
}

static bool save_first_step(struct umpire *umpire, const char *path, struct error *error)
{
    struct game *game = &umpire->game;
    struct text rules = {0};

    rules_write(&game->rules, &rules);
    if (!rules.failed)
        umpire->store =
            store_create(path, text_string(&rules), campaign_exists(&game->campaign), error);
    else
        error_set(error, OUT_OF_MEMORY);
    text_free(&rules);
    if (!umpire->store)
        return false;

    const bool written =
        store_add_step(umpire->store, "", (struct snapshot){0}, present_of(game), error) &&
        store_add_events(umpire->store, game->events.at, game->events.count, error) &&
        store_set_tasks(umpire->store, &umpire->tasks, error);
    if (store_end(umpire->store, written, error))
        return true;
    unlink(path);
    return false;
}

static bool list_first_tasks(struct umpire *umpire, struct error *error)
{
    return !umpire->view.settings.checklist || umpire->view.board == BOARD_MAP ||
           table_tasks(NULL, &umpire->view, (struct task){0}, &umpire->game.names,
                       &umpire->tasks) ||
           FAIL_MEMORY(error);
}

struct umpire *umpire_new(const struct new_game *settings, const char *path, struct error *error)
{
    struct umpire *umpire = calloc(1, sizeof *umpire);

    return unless_failed(umpire, (umpire || FAIL_MEMORY(error)) &&
                                     game_start(&umpire->game, settings, error) &&
                                     look(umpire, error) && list_first_tasks(umpire, error) &&
                                     save_first_step(umpire, path, error));
}

/* A rule that a later release adds keeps its standard value in an older game. */
static bool load_rules(struct umpire *umpire, const char *path, struct error *error)
{
    struct arena strings = {0};
    const char *saved = NULL;
    const bool loaded = rules_standard(&umpire->game.rules, error) &&
                        store_rules(umpire->store, &strings, &saved, error) &&
                        (rules_amend(&umpire->game.rules, "its rules", saved, error) ||
                         FAIL_WITHIN(error, "%s: the save is damaged", path));

    arena_free(&strings);
    return loaded;
}

static bool go_to_turn(struct umpire *umpire, int turn, struct error *error)
{
    if (turn == NONE)
        return store_tasks(umpire->store, &umpire->game.names, &umpire->tasks, error);
    return store_step_of_turn(umpire->store, turn, &umpire->position.step, error) &&
           (umpire->position.step != NONE || FAIL(error, "the game has not had a turn %d", turn));
}

static struct umpire *open_game(const char *path, enum store_access access, int turn,
                                struct error *error)
{
    struct umpire *umpire = calloc(1, sizeof *umpire);

    if (!umpire) {
        error_set(error, OUT_OF_MEMORY);
        return NULL;
    }

    struct game *game = &umpire->game;

    umpire->store = store_open(path, access, error);
    if (!umpire->store || !store_begin(umpire->store, error))
        return unless_failed(umpire, false);

    const bool loaded = load_rules(umpire, path, error) &&
                        store_position(umpire->store, &umpire->position, error) &&
                        go_to_turn(umpire, turn, error) &&
                        store_load(umpire->store, umpire->position.step, present_of(game), error);
    return unless_failed(umpire, store_end(umpire->store, loaded, error) && look(umpire, error));
}

struct umpire *umpire_resume(const char *path, struct error *error)
{
    return open_game(path, STORE_PLAY, NONE, error);
}

struct umpire *umpire_visit(const char *path, int turn, struct error *error)
{
    struct umpire *umpire = open_game(path, STORE_READ, turn, error);

    if (umpire)
        umpire->looks_back = turn != NONE;
    return umpire;
}

void umpire_close(struct umpire *umpire)
{
    if (!umpire)
        return;
    store_close(umpire->store);
    view_free(&umpire->view);
    view_free(&umpire->next_view);
    free(umpire->tasks.at);
    free(umpire->next_tasks.at);
    free(umpire->reply.events.at);
    text_free(&umpire->reply.said);
    free(umpire->log.at);
    arena_free(&umpire->log_strings);
    game_free(&umpire->game);
    free(umpire);
}

const struct view *umpire_view(const struct umpire *umpire)
{
    return &umpire->view;
}

const struct reply *umpire_reply(const struct umpire *umpire)
{
    return &umpire->reply;
}

const task_list *umpire_tasks(const struct umpire *umpire)
{
    return &umpire->tasks;
}

const event_list *umpire_log(struct umpire *umpire, int most, struct error *error)
{
    const struct log_query query = {.viewer = umpire->view.viewer,
                                    .last_step = umpire->position.step,
                                    .lasting = !umpire->looks_back,
                                    .battle = umpire->view.battle,
                                    .most = most};

    arena_free(&umpire->log_strings);
    return store_events(umpire->store, query, &umpire->log_strings, &umpire->log, error)
               ? &umpire->log
               : NULL;
}
