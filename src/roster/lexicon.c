/* The everyday words for troops and nations, from data/words/. */
#include "vedette/base/file.h"
#include "vedette/base/measure.h"
#include "vedette/base/unicode.h"
#include "vedette/base/words.h"
#include "vedette/roster/roster.h"

#include <string.h>

enum { LAST_YEAR = 9999 };

/* What the words of a description have said so far. NONE where they have not. */
struct reading {
    int troops, grade, weight;
    bool cavalry, guns, mounted;
};

/* The first word of the line in data/words/troops.txt that lists this one, or "". */
static struct phrase meaning_of(const char *word, size_t size)
{
    const char *text = builtin_find("words/", "troops");
    const struct phrase needle = phrase(" %.*s", (int)size, word);

    for (const char *at = text; (at = strstr(at, needle.text)); at++) {
        const char *line = at;
        const char after = at[strlen(needle.text)];

        while (line > text && line[-1] != '\n')
            line--;
        if (*line != '#' && (after == ' ' || after == '\n'))
            return phrase("%.*s", (int)strcspn(line, ":"), line);
    }
    return (struct phrase){{0}};
}

static bool take_word(const char *word, size_t size, struct reading *reading)
{
    struct phrase meaning = meaning_of(word, size);

    if (!meaning.text[0] && word[size - 1] == 's')
        meaning = meaning_of(word, size - 1);

    const int grade = word_exact(&grade_words, meaning.text);
    const int weight = word_exact(&calibre_words, meaning.text);
    const int troops = word_exact(&troops_words, meaning.text);
    if (grade != NONE && reading->grade == NONE)
        reading->grade = grade;
    if (weight != NONE)
        reading->weight = weight;
    else if (troops == TROOPS_ARTILLERY)
        reading->guns = true;
    else if (troops > reading->troops)
        reading->troops = troops;
    reading->cavalry |= strcmp(meaning.text, "cavalry") == 0;
    reading->mounted |= strcmp(meaning.text, "horse") == 0;
    return meaning.text[0];
}

static enum troops troops_read(const struct reading *reading, enum troops otherwise)
{
    static const enum troops cavalry_by_weight[] = {TROOPS_HEAVY_CAVALRY, TROOPS_MEDIUM_CAVALRY,
                                                    TROOPS_LIGHT_CAVALRY};

    if (reading->guns)
        return TROOPS_ARTILLERY;
    if (reading->troops == TROOPS_ARMOURED_CAVALRY)
        return TROOPS_ARMOURED_CAVALRY;
    if (reading->cavalry || reading->mounted || reading->troops > TROOPS_LIGHT) {
        if (reading->weight != NONE)
            return cavalry_by_weight[reading->weight];
        return reading->troops > TROOPS_LIGHT ? (enum troops)reading->troops
                                              : TROOPS_MEDIUM_CAVALRY;
    }
    if (reading->weight == CALIBRE_LIGHT)
        return TROOPS_LIGHT;
    return reading->troops == NONE ? otherwise : (enum troops)reading->troops;
}

/* With no `error`, unknown words are passed over. */
static bool read_kind(const char *description, struct unit_kind *kind, struct error *error)
{
    struct reading reading = {NONE, NONE, NONE, false, false, false};
    char folded[FOLDED_SIZE];

    unicode_fold(description, folded, sizeof folded);
    for (const char *word = folded; *word; word += *word == ' ') {
        const size_t size = strcspn(word, " ");

        if (!take_word(word, size, &reading) && error)
            return FAIL(error,
                        "\"%.*s\" is not a known grade or kind of troops; `vedette data "
                        "troops` lists them",
                        (int)size, word);
        word += size;
    }
    kind->troops = troops_read(&reading, kind->troops);
    if (reading.grade != NONE)
        kind->grade = (enum grade)reading.grade;
    if (reading.guns) {
        kind->calibre = reading.weight == NONE ? CALIBRE_MEDIUM : (enum calibre)reading.weight;
        kind->horse_guns = reading.mounted;
    }
    return true;
}

bool unit_kind_parse(const char *description, struct unit_kind *kind, struct error *error)
{
    return read_kind(description, kind, error);
}

void unit_kind_guess(const char *name, struct unit_kind *kind)
{
    struct unit_kind guess = *kind;

    /* A regiment of so many bases is no battery, whatever it is called. */
    if (read_kind(name, &guess, NULL) && guess.troops != TROOPS_ARTILLERY)
        *kind = guess;
}

struct nation_query {
    const char *nation;
    int year;
    bool found;
    struct doctrine doctrine;
};

static bool take_nation(void *context, const char *line, int number, struct error *error)
{
    enum { FROM, COMMAND, DRILL, PACE, SKIRMISHERS, NAMES };
    struct nation_query *query = context;
    struct words words = {0};
    int from = 0;

    (void)number;
    if (!words_split(line, MOST_WORDS, &words, error))
        return false;
    for (int i = NAMES; i < words.count; i++) {
        if (name_fit(query->nation, words.at[i]) != FIT_WHOLE)
            continue;
        if (!number_parse(words.at[FROM], 0, LAST_YEAR, &from, error))
            return false;
        if (query->found && from > query->year)
            return true;
        query->found = true;
        query->doctrine = (struct doctrine){
            (enum command_class)word_exact(&command_words, words.at[COMMAND]),
            (enum drill)word_exact(&drill_words, words.at[DRILL]),
            (enum pace)word_exact(&pace_words, words.at[PACE]),
            (enum skirmish_quality)word_exact(&skirmish_words, words.at[SKIRMISHERS]),
        };
    }
    return true;
}

bool doctrine_of(const char *nation, int year, struct doctrine *doctrine, struct error *error)
{
    struct nation_query query = {.nation = nation, .year = year};

    if (!lines_read("nations", builtin_find("words/", "nations"), take_nation, &query, error))
        return false;
    if (!query.found)
        return FAIL(error,
                    "\"%s\" is not a grade, a command class or a known nation; `vedette "
                    "data nations` lists those",
                    nation);
    *doctrine = query.doctrine;
    return true;
}
