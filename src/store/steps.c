/*
 * The state, versioned by step. A row is written only in a step that changes it, so the state at
 * any step is, for each id, the latest row that is not later. `extent` does the same for how many
 * ids a shelf has. `game` is 0 for the file's own battle.
 */
#include "database.h"

#include <assert.h>

bool create_step_tables(struct store *store, struct error *error)
{
    struct text sql = {0};

    assert(battle_shelf_count <= MOST_SHELVES);
    text_put(&sql, "CREATE TABLE step (step INTEGER PRIMARY KEY, turn INTEGER, command TEXT);"
                   "CREATE TABLE extent (game INTEGER, shelf TEXT, step INTEGER, count INTEGER,"
                   " PRIMARY KEY (game, shelf, step)) WITHOUT ROWID;");
    for (int i = 0; i < battle_shelf_count; i++) {
        text_add(&sql, "CREATE TABLE %s (game INTEGER, id INTEGER, step INTEGER",
                 battle_shelves[i].type.name);
        add_columns(&sql, &battle_shelves[i].type, COLUMN_DEFINITIONS);
        text_put(&sql, ", PRIMARY KEY (game, id, step)) WITHOUT ROWID;");
    }
    return execute_text(store, &sql, error);
}

bool store_position(struct store *store, struct position *position, struct error *error)
{
    *position = (struct position){NONE - 1, NONE - 1};
    if (!query(store, "SELECT step FROM save", NULL, 0, &position->step, error) ||
        !query(store, "SELECT last_step FROM save", NULL, 0, &position->last_step, error))
        return false;
    return (position->step >= NONE && position->step <= position->last_step &&
            position->last_step < INT32_MAX) ||
           damaged(store, "it has lost its place", error);
}

bool store_move_to(struct store *store, int step, struct error *error)
{
    return query(store, "UPDATE save SET step = ?", &step, 1, NULL, error);
}

bool store_step_of_turn(struct store *store, int turn, int *step, struct error *error)
{
    *step = NONE;
    return query(store,
                 "SELECT max(step) FROM step WHERE turn = ? AND step <= (SELECT step FROM save)",
                 &turn, 1, step, error);
}

static bool read_text(struct store *store, const char *sql, int step, struct arena *arena,
                      const char **text, struct error *error)
{
    static const struct field fields[] = {{.name = "text", .type = FIELD_LINES}};
    static const struct record_type type = RECORD_TYPE("a text", const char *, fields);
    sqlite3_stmt *statement = NULL;
    bool read = prepare(store, sql, &step, step != NONE, &statement, error);

    if (read) {
        const int code = sqlite3_step(statement);

        if (code == SQLITE_ROW)
            read = read_record(store, statement, &type, text, arena, error);
        else
            read = code == SQLITE_DONE ? damaged(store, "a record is missing", error)
                                       : database_failed(store, error);
    }
    sqlite3_finalize(statement);
    return read;
}

bool store_rules(struct store *store, struct arena *arena, const char **rules, struct error *error)
{
    return read_text(store, "SELECT 0, text FROM rules", NONE, arena, rules, error);
}

bool store_command(struct store *store, int step, struct arena *arena, const char **command,
                   struct error *error)
{
    return read_text(store, "SELECT 0, command FROM step WHERE step = ?", step, arena, command,
                     error);
}

/* Runs SQL whose first parameter is a name or a command, and whose others are numbers. */
static bool query_named(struct store *store, const char *sql, const char *name, int first,
                        int second, int *result, struct error *error)
{
    const int numbers[] = {0, first, second};
    sqlite3_stmt *statement = NULL;
    bool done = prepare(store, sql, numbers, COUNT(numbers), &statement, error);

    if (done) {
        int code = sqlite3_bind_text(statement, 1, name, -1, SQLITE_STATIC);

        if (code == SQLITE_OK)
            code = sqlite3_step(statement);
        if (code == SQLITE_ROW && result)
            *result = sqlite3_column_int(statement, 0);
        done = code == SQLITE_ROW || code == SQLITE_DONE || database_failed(store, error);
    }
    sqlite3_finalize(statement);
    return done;
}

static bool load_row(struct store *store, int shelf, int id, int step, void *record,
                     struct arena *arena, struct error *error)
{
    const struct record_type *type = &battle_shelves[shelf].type;
    sqlite3_stmt **statement = &store->shelves[shelf].read;

    if (!*statement) {
        struct text sql = {0};

        text_put(&sql, "SELECT id");
        add_columns(&sql, type, COLUMN_NAMES);
        text_add(&sql,
                 " FROM %s WHERE game = 0 AND id = ? AND step <= ? ORDER BY step DESC LIMIT 1",
                 type->name);
        if (!prepare_text(store, &sql, statement, error))
            return false;
    }
    if (sqlite3_bind_int(*statement, 1, id) != SQLITE_OK ||
        sqlite3_bind_int(*statement, 2, step) != SQLITE_OK)
        return database_failed(store, error);

    const int code = sqlite3_step(*statement);
    bool read = false;
    if (code == SQLITE_ROW)
        read = read_record(store, *statement, type, record, arena, error);
    else if (code == SQLITE_DONE)
        damaged(store, phrase("%s %d is missing", type->name, id).text, error);
    else
        database_failed(store, error);
    sqlite3_reset(*statement);
    return read;
}

static bool load_shelf(struct store *store, int index, int step, struct battle *battle,
                       struct error *error)
{
    const struct shelf *shelf = &battle_shelves[index];
    int count = shelf->fixed;

    if (!shelf->fixed && !query_named(store,
                                      "SELECT count FROM extent WHERE game = ?3 AND shelf = ?1 AND "
                                      "step <= ?2 ORDER BY step DESC LIMIT 1",
                                      shelf->type.name, step, 0, &count, error))
        return false;
    if (count < 0 || count > shelf->most)
        return damaged(store, phrase("too many of %s", shelf->type.name).text, error);
    if (!shelf_resize(battle, shelf, count))
        return FAIL_MEMORY(error);
    for (int id = 0; id < count; id++)
        if (!load_row(store, index, id, step,
                      (char *)shelf_read(battle, shelf).at + (size_t)id * shelf->type.size,
                      battle->names, error))
            return false;
    return true;
}

bool store_load(struct store *store, int step, struct battle *battle, struct error *error)
{
    struct error why = {""};

    for (int i = 0; i < battle_shelf_count; i++)
        if (!load_shelf(store, i, step, battle, error))
            return false;
    return battle_check(battle, &why) || damaged(store, why.text, error);
}

static bool save_row(struct store *store, int shelf, int id, int step, const void *record,
                     struct error *error)
{
    const struct record_type *type = &battle_shelves[shelf].type;
    sqlite3_stmt **statement = &store->shelves[shelf].write;

    if (!*statement) {
        struct text sql = {0};

        text_add(&sql, "INSERT INTO %s (game, id, step", type->name);
        add_columns(&sql, type, COLUMN_NAMES);
        text_put(&sql, ") VALUES (0, ?, ?");
        add_columns(&sql, type, COLUMN_MARKS);
        text_put(&sql, ")");
        if (!prepare_text(store, &sql, statement, error))
            return false;
    }
    if (sqlite3_bind_int(*statement, 1, id) != SQLITE_OK ||
        sqlite3_bind_int(*statement, 2, step) != SQLITE_OK ||
        !bind_record(*statement, 3, type, record))
        return database_failed(store, error);
    return finish(store, *statement, error);
}

static bool save_shelf(struct store *store, int index, int step, const struct battle *before,
                       const struct battle *after, struct error *error)
{
    const struct shelf *shelf = &battle_shelves[index];
    const struct any_list old = before ? shelf_read(before, shelf) : (struct any_list){0};
    const struct any_list new = shelf_read(after, shelf);

    if (!shelf->fixed && new.count != old.count &&
        !query_named(store, "INSERT INTO extent VALUES (0, ?, ?, ?)", shelf->type.name, step,
                     new.count, NULL, error))
        return false;
    EACH(id, new) {
        const size_t offset = (size_t)id * shelf->type.size;

        if (id < old.count &&
            records_equal(&shelf->type, (char *)old.at + offset, (char *)new.at + offset))
            continue;
        if (!save_row(store, index, id, step, (char *)new.at + offset, error))
            return false;
    }
    return true;
}

static bool drop_steps_after(struct store *store, int step, struct error *error)
{
    for (int i = 0; i < battle_shelf_count; i++)
        if (!query(store, phrase("DELETE FROM %s WHERE step > ?", battle_shelves[i].type.name).text,
                   &step, 1, NULL, error))
            return false;
    return query(store, "DELETE FROM extent WHERE step > ?", &step, 1, NULL, error) &&
           query(store, "DELETE FROM step WHERE step > ?", &step, 1, NULL, error) &&
           drop_events_after(store, step, error);
}

bool store_add_step(struct store *store, const char *command, const struct battle *before,
                    const struct battle *after, struct error *error)
{
    struct position position;

    if (!store_position(store, &position, error) ||
        (position.last_step > position.step && !drop_steps_after(store, position.step, error)))
        return false;

    const int step = position.step + 1;
    for (int i = 0; i < battle_shelf_count; i++)
        if (!save_shelf(store, i, step, before, after, error))
            return false;
    return query_named(store, "INSERT INTO step (command, step, turn) VALUES (?, ?, ?)", command,
                       step, after->progress.pass / SIDES + 1, NULL, error) &&
           query(store, "UPDATE save SET step = ?1, last_step = ?1", &step, 1, NULL, error);
}
