#include "vedette/base/command.h"

#include "base/spaced_value.h"
#include "vedette/base/measure.h"
#include "vedette/base/unicode.h"

#include <string.h>
#include <strings.h>

int command_parameters(const struct command *command, struct parameter list[MOST_PARAMETERS])
{
    const char *at = command->usage;
    int count = 0;

    while (*at && count < MOST_PARAMETERS) {
        struct parameter *parameter = &list[count++];

        *parameter = (struct parameter){.optional = *at == '['};
        at += parameter->optional;

        size_t size = strcspn(at, "=.] ");
        if (at[size] == '=') {
            memcpy(parameter->key.text, at, MIN(size, sizeof parameter->key - 1));
            at += size + 1;
            size = strcspn(at, ".] ");
        }
        memcpy(parameter->kind.text, at, MIN(size, sizeof parameter->kind - 1));
        parameter->repeats = at[size] == '.';
        at += size + strspn(at + size, ".] ");
    }
    return count;
}

static bool misused(const struct command *command, struct error *error)
{
    const struct error cause = *error;

    return FAIL(error, "%s; the form is: %s%s%s", cause.text, command->name,
                command->usage[0] ? " " : "", command->usage);
}

/* The kinds of parameter whose values are lengths or points. */
static const struct vocabulary measured_kinds =
    VOCABULARY("kind", "PLACE", "OBJECTIVE", "WAYPOINT", "FACING", "LENGTH", "RANGE", "AMOUNT",
               "MOVE", "15mm|25mm");

/* A line on its way to becoming arguments. */
struct parser {
    struct parameter list[MOST_PARAMETERS];
    int count;
    int next; /* of the words */
    struct arguments *arguments;
};

static bool is_measured(const struct parameter *parameter)
{
    return word_exact(&measured_kinds, parameter->kind.text) != NONE;
}

static const char *joined_measure(struct parser *parser, const char *start)
{
    struct arguments *arguments = parser->arguments;

    return join_measure(start, &arguments->words, &parser->next,
                        &arguments->joined[parser->next - 1]);
}

/* Whether the next argument may be a length or a point. An optional one may have been left out. */
static bool expects_measure(const struct parser *parser)
{
    int place = 0;

    for (const struct parameter *it = parser->list; it < parser->list + parser->count; it++) {
        if (it->key.text[0] || (place++ < parser->arguments->count && !it->repeats))
            continue;
        if (is_measured(it) || !it->optional)
            return is_measured(it);
    }
    return false;
}

static const struct parameter *option_named(const struct parser *parser, const char *word)
{
    const struct short_text key =
        with_plain_signs(short_text("%.*s", (int)strcspn(word, "="), word).text);

    for (int i = 0; i < parser->count && key.text[0]; i++)
        if (strcasecmp(parser->list[i].key.text, key.text) == 0)
            return &parser->list[i];
    return NULL;
}

static bool next_word_starts_with_equals(const struct parser *parser)
{
    const struct split_line *words = &parser->arguments->words;

    return parser->next < words->count && !words->quoted[parser->next] &&
           words->at[parser->next][0] == '=';
}

/* There may be spaces on either side of the equals sign. */
static bool take_option(struct parser *parser, const char *word, struct error *error)
{
    struct arguments *arguments = parser->arguments;
    const struct split_line *words = &arguments->words;
    const struct parameter *option = option_named(parser, word);
    const char *equals = strchr(word, '=');
    const char *value = (equals ? equals : words->at[parser->next++]) + 1;

    if (!option)
        return FAIL(error, "there is no option \"%.*s\"", (int)strcspn(word, "="), word);
    if (!value[0] && parser->next < words->count && !strchr(words->at[parser->next], '='))
        value = words->at[parser->next++];
    arguments->options[arguments->option_count].key = option->key;
    arguments->options[arguments->option_count++].value =
        is_measured(option) ? joined_measure(parser, value) : value;
    return true;
}

/* Two times may have a dash between them, as in 08:00-18:00. False if the word has none. */
static bool take_hours(struct parser *parser, const char *word)
{
    struct arguments *arguments = parser->arguments;
    struct short_text *plain = &arguments->joined[parser->next - 1];

    *plain = with_plain_signs(word);

    char *dash = strchr(plain->text, '-');
    if (!dash || arguments->count > 1)
        return false;
    *dash = '\0';
    if (plain->text[0])
        arguments->at[arguments->count++] = plain->text;
    if (dash[1])
        arguments->at[arguments->count++] = dash + 1;
    return true;
}

static bool take_word(struct parser *parser, struct error *error)
{
    const struct vocabulary first_hours = VOCABULARY("kind", "START", "FROM");
    struct arguments *arguments = parser->arguments;
    const bool quoted = arguments->words.quoted[parser->next];
    const char *word = arguments->words.at[parser->next++];

    if (!quoted && (strchr(word, '=') || next_word_starts_with_equals(parser)))
        return take_option(parser, word, error);
    if (parser->count > 0 && word_exact(&first_hours, parser->list[0].kind.text) != NONE &&
        take_hours(parser, word))
        return true;
    if (!quoted && expects_measure(parser))
        word = joined_measure(parser, word);
    arguments->at[arguments->count++] = word;
    return true;
}

/* Text is taken as it stands, unless it is one quoted word. A tab in it becomes a space. */
static bool take_text(const char *line, struct arguments *arguments, struct error *error)
{
    struct split_line *words = &arguments->words;
    const char *text = line_after_first_word(line);

    if (!text[0])
        return FAIL(error, "the text is missing");
    if (strlen(line) > LONGEST_LINE)
        return FAIL(error, "the line is longer than %d bytes", LONGEST_LINE);
    if (!split_line(text, 2, words, &(struct error){""}) || words->count != 1 || !words->quoted[0])
        memcpy(words->store, text, strlen(text) + 1);
    for (char *tab = strchr(words->store, '\t'); tab; tab = strchr(tab, '\t'))
        *tab = ' ';
    arguments->at[arguments->count++] = words->store;
    return unicode_is_plain(words->store) ||
           FAIL(error, "the text holds a control character, or is not UTF-8");
}

static bool take_size(struct arguments *arguments, struct error *error)
{
    const struct split_line *words = &arguments->words;
    struct short_text *size = &arguments->joined[0];

    if (words->count < 2)
        return FAIL(error, "WIDTH is missing");
    *size = short_text("%s", words->at[1]);
    for (int i = 2; i < words->count; i++)
        *size = short_text("%s %s", size->text, words->at[i]);
    arguments->at[arguments->count++] = size->text;
    return true;
}

static bool check_count(const struct parameter *list, int count, const struct arguments *arguments,
                        struct error *error)
{
    int room = 0;

    for (int i = 0; i < count; i++) {
        if (list[i].key.text[0])
            continue;
        if (room >= arguments->count && !list[i].optional)
            return FAIL(error, "%s is missing", list[i].kind.text);
        room += list[i].repeats ? MOST_WORDS : 1;
    }
    if (arguments->count > room)
        return FAIL(error, "\"%s\" is one word too many (put quotes round a name with spaces)",
                    arguments->at[room]);
    return true;
}

bool command_parse(const struct command *command, const char *line, struct arguments *arguments,
                   struct error *error)
{
    struct parser parser;

    parser.next = 1;
    parser.arguments = arguments;
    parser.count = command_parameters(command, parser.list);
    arguments->count = arguments->option_count = 0;
    if (strcmp(command->usage, "TEXT") == 0)
        return take_text(line, arguments, error) || misused(command, error);
    if (!split_line(line, MOST_WORDS, &arguments->words, error))
        return false;
    if (strcmp(command->usage, "WIDTH DEPTH") == 0)
        return take_size(arguments, error) || misused(command, error);
    while (parser.next < arguments->words.count)
        if (!take_word(&parser, error))
            return misused(command, error);
    return check_count(parser.list, parser.count, arguments, error) || misused(command, error);
}

const char *option_value(const struct arguments *arguments, const char *key)
{
    for (int i = arguments->option_count - 1; i >= 0; i--)
        if (strcmp(arguments->options[i].key.text, key) == 0)
            return arguments->options[i].value;
    return NULL;
}

bool option_number(const struct arguments *arguments, const char *key, int least, int most,
                   int *value, struct error *error)
{
    const char *text = option_value(arguments, key);

    return !text || number_parse(text, least, most, value, error) || FAIL_WITHIN(error, "%s", key);
}

bool option_word(const struct arguments *arguments, const char *key,
                 const struct vocabulary *vocabulary, int *value, struct error *error)
{
    const char *text = option_value(arguments, key);
    const int found = text ? word_find(vocabulary, text, error) : *value;

    if (text && found == NONE)
        return FAIL_WITHIN(error, "%s", key);
    *value = found;
    return true;
}
