/* Other files made from a save: branches and backups, and the save itself if it has gone. */
#include "database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool create_file(const char *path, struct error *error)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

    if (file < 0)
        return FAIL(error, "%s: %s", path,
                    errno == EEXIST ? "it exists already; choose another name for the new game"
                                    : strerror(errno));
    close(file);
    return true;
}

static bool copy_pages(struct store *to, struct store *from, struct error *error)
{
    sqlite3_backup *copying =
        sqlite3_backup_init(to->connection.database, "main", from->connection.database, "main");
    const int code = copying ? sqlite3_backup_step(copying, -1) : SQLITE_ERROR;

    to->has_campaign = from->has_campaign;
    return (sqlite3_backup_finish(copying) == SQLITE_OK && code == SQLITE_DONE) ||
           database_failed(to, error);
}

static bool cut_short(struct store *store, int step, struct error *error)
{
    return store_begin(store, error) &&
           store_end(
               store,
               drop_steps_after(store, step, error) && execute(store, "DELETE FROM task", error) &&
                   query(store, "UPDATE save SET step = ?1, last_step = ?1", &step, 1, NULL, error),
               error);
}

bool store_copy(struct store *store, int last_step, const char *path, struct error *error)
{
    if (!create_file(path, error))
        return false;

    struct store *copy = connect_to(path, true, error);
    const bool made = copy && copy_pages(copy, store, error) &&
                      (last_step == NONE || cut_short(copy, last_step, error));
    store_close(copy);
    if (!made)
        unlink(path);
    return made;
}

void store_backup_path(const char *path, int nth, struct text *backup)
{
    text_truncate(backup, 0);
    text_add(backup, "%s.bak%d", path, nth);
}

void forget_backups(const char *path)
{
    struct text backup = {0};

    for (int nth = 0; nth <= BACKUPS; nth++) {
        store_backup_path(path, nth, &backup);
        if (!backup.failed)
            unlink(text_string(&backup));
    }
    text_free(&backup);
}

bool has_backup(const struct store *store)
{
    struct text backup = {0};

    store_backup_path(text_string(&store->path), 1, &backup);

    const bool there = access(text_string(&backup), F_OK) == 0;
    text_free(&backup);
    return there;
}

/* The copy is whole before any older one makes way, and a damaged save is never copied. Play goes
 * on if it fails. */
void back_up(struct store *store)
{
    const char *path = text_string(&store->path);
    struct error ignored = {""};
    struct text newer = {0};
    struct text older = {0};

    store_backup_path(path, 0, &newer);
    if (!newer.failed)
        unlink(text_string(&newer));

    const bool copied = !newer.failed && is_as_we_left_it(store) && store_verify(store, &ignored) &&
                        store_copy(store, NONE, text_string(&newer), &ignored);
    for (int nth = BACKUPS; copied && nth > 0; nth--) {
        store_backup_path(path, nth - 1, &newer);
        store_backup_path(path, nth, &older);
        if (!newer.failed && !older.failed)
            rename(text_string(&newer), text_string(&older));
    }
    text_free(&newer);
    text_free(&older);
}

bool store_set_aside(const char *path, struct text *aside, struct error *error)
{
    struct text journal = {0};
    struct text moved = {0};

    text_add(aside, "%s.damaged", path);
    for (int nth = 2; !aside->failed && access(text_string(aside), F_OK) == 0; nth++) {
        text_truncate(aside, 0);
        text_add(aside, "%s.damaged%d", path, nth);
    }
    text_add(&journal, "%s-journal", path);
    text_add(&moved, "%s-journal", text_string(aside));

    const bool done =
        aside->failed || journal.failed || moved.failed
            ? FAIL_MEMORY(error)
            : rename(path, text_string(aside)) == 0 || FAIL(error, "%s: %s", path, strerror(errno));
    if (done)
        rename(text_string(&journal), text_string(&moved));
    text_free(&journal);
    text_free(&moved);
    return done;
}
