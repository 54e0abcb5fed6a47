/* Opening, creating and closing a save, and its transactions. */
#include "database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    APPLICATION_ID = 0x56445454, /* "VDTT" */
    FORMAT = 1,
    PATIENCE_MS = 5000,
    APPLICATION_ID_AT = 68, /* in SQLite's file header */
};

static const char sqlite_magic[] = "SQLite format 3";

/* Read before SQLite is let near the file, so that nothing else is ever touched. */
static bool check_header(const char *path, struct error *error)
{
    unsigned char header[APPLICATION_ID_AT + 4] = {0};
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);

    if (file < 0)
        return FAIL(error, "%s: %s", path,
                    errno == ENOENT ? "there is no such game" : strerror(errno));

    const bool whole = read(file, header, sizeof header) == (ssize_t)sizeof header;
    close(file);
    if (!whole || memcmp(header, sqlite_magic, sizeof sqlite_magic) != 0 ||
        memcmp(header + APPLICATION_ID_AT, "VDTT", 4) != 0)
        return FAIL(error, "%s: this is not a Vedette save", path);
    return true;
}

bool store_is_save(const char *path)
{
    struct error ignored = {""};

    return check_header(path, &ignored);
}

/* Even a reader opens for writing if it may, so that SQLite can undo a write cut short by a kill.
 */
static bool connect_to_file(struct store *store, enum store_access access, struct error *error)
{
    struct text path = {0};

    /* The prefix keeps a name such as "file:x" from being read as a URI. */
    text_add(&path, "%s%s", text_string(&store->path)[0] == '/' ? "" : "./",
             text_string(&store->path));

    const int code = path.failed ? SQLITE_NOMEM
                                 : sqlite3_open_v2(text_string(&path), &store->database,
                                                   SQLITE_OPEN_READWRITE, NULL);
    text_free(&path);
    if (code != SQLITE_OK || sqlite3_busy_timeout(store->database, PATIENCE_MS) != SQLITE_OK ||
        sqlite3_db_config(store->database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL) != SQLITE_OK ||
        sqlite3_db_config(store->database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL) != SQLITE_OK)
        return database_failed(store, error);
    return execute(store,
                   access == STORE_READ ? "PRAGMA query_only = ON"
                                        : "PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL",
                   error);
}

static struct store *start(const char *path, enum store_access access, struct error *error)
{
    struct store *store = calloc(1, sizeof *store);

    if (!store) {
        error_set(error, OUT_OF_MEMORY);
        return NULL;
    }
    store->lock = NONE;
    text_put(&store->path, path);
    if ((!store->path.failed || FAIL_MEMORY(error)) &&
        (access == STORE_READ || lock_take(store, error)) && connect_to_file(store, access, error))
        return store;
    store_close(store);
    return NULL;
}

static bool check_format(struct store *store, struct error *error)
{
    int format = 0;

    if (!query(store, "PRAGMA user_version", NULL, 0, &format, error))
        return false;
    if (format > FORMAT)
        return FAIL(error,
                    "%s: it was saved by a newer Vedette, in format %d; this one reads up to %d",
                    text_string(&store->path), format, FORMAT);
    if (format != FORMAT)
        return damaged(store, "it has no format number", error);

    int campaign = 0;
    const bool read = query(store, "SELECT campaign FROM save", NULL, 0, &campaign, error);
    store->has_campaign = campaign != 0;
    return read;
}

struct store *store_open(const char *path, enum store_access access, struct error *error)
{
    struct store *store = check_header(path, error) ? start(path, access, error) : NULL;

    if (store && !check_format(store, error)) {
        store_close(store);
        return NULL;
    }
    return store;
}

static bool write_heading(struct store *store, const char *rules, struct error *error)
{
    struct text sql = {0};
    sqlite3_stmt *insert = NULL;

    text_add(&sql,
             "PRAGMA application_id = %d; PRAGMA user_version = %d;"
             "CREATE TABLE save (step INTEGER, last_step INTEGER, campaign INTEGER);"
             "INSERT INTO save VALUES (-1, -1, %d);"
             "CREATE TABLE rules (text TEXT)",
             APPLICATION_ID, FORMAT, store->has_campaign);

    const bool written = execute_text(store, &sql, error) &&
                         prepare(store, "INSERT INTO rules VALUES (?)", NULL, 0, &insert, error) &&
                         (sqlite3_bind_text(insert, 1, rules, -1, SQLITE_STATIC) == SQLITE_OK ||
                          database_failed(store, error)) &&
                         finish(store, insert, error);
    sqlite3_finalize(insert);
    return written;
}

static bool create_file(const char *path, struct error *error)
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
    sqlite3_backup *copying = sqlite3_backup_init(to->database, "main", from->database, "main");
    const int code = copying ? sqlite3_backup_step(copying, -1) : SQLITE_ERROR;

    to->has_campaign = from->has_campaign;
    return (sqlite3_backup_finish(copying) == SQLITE_OK && code == SQLITE_DONE) ||
           database_failed(to, error);
}

bool store_branch(struct store *store, int step, const char *path, struct error *error)
{
    if (!create_file(path, error))
        return false;

    struct store *branch = start(path, STORE_PLAY, error);
    const bool made =
        branch && copy_pages(branch, store, error) && store_begin(branch, error) &&
        store_end(
            branch,
            drop_steps_after(branch, step, error) && execute(branch, "DELETE FROM task", error) &&
                query(branch, "UPDATE save SET step = ?1, last_step = ?1", &step, 1, NULL, error),
            error);
    store_close(branch);
    if (!made)
        unlink(path);
    return made;
}

struct store *store_create(const char *path, const char *rules, bool campaign, struct error *error)
{
    if (!create_file(path, error))
        return NULL;

    struct store *store = start(path, STORE_PLAY, error);
    if (store)
        store->has_campaign = campaign;
    if (store && store_begin(store, error) && write_heading(store, rules, error) &&
        create_row_tables(store, error) && create_step_tables(store, error) &&
        create_log_tables(store, error))
        return store;
    store_close(store);
    unlink(path);
    return NULL;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    for (int i = 0; i < MOST_SHELVES; i++) {
        sqlite3_finalize(store->shelves[i].read);
        sqlite3_finalize(store->shelves[i].write);
    }
    sqlite3_finalize(store->add_event);
    sqlite3_close(store->database);
    lock_release(store);
    text_free(&store->path);
    text_free(&store->lock_path);
    free(store);
}

bool store_begin(struct store *store, struct error *error)
{
    return execute(store, "BEGIN", error);
}

bool store_end(struct store *store, bool keep, struct error *error)
{
    struct error later = {""};

    if (keep && execute(store, "COMMIT", error))
        return true;

    /* After some faults SQLite has rolled back already. The first error is the one to report. */
    if (!sqlite3_get_autocommit(store->database))
        execute(store, "ROLLBACK", &later);
    return false;
}

bool store_verify(struct store *store, struct error *error)
{
    int faults = 0;

    return query(store, "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'",
                 NULL, 0, &faults, error) &&
           (faults == 0 || damaged(store, "its pages do not agree", error));
}
