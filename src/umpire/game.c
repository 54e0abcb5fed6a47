#include "vedette/umpire/game.h"

#include "commands.h"
#include "separate.h"
#include "vedette/base/file.h"
#include "vedette/opponent/general.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Commands on their way into a battle. */
struct dictation {
    struct game *game;
    struct battle *battle;
    struct actor actor;
    const char *source;
};

bool umpire_rules(const char *path, struct rules *rules, struct error *error)
{
    struct text text = {0};
    const bool read = rules_standard(rules, error) &&
                      (!path || (file_read(path, &text, error) &&
                                 rules_amend(rules, path, text_string(&text), error)));

    text_free(&text);
    return read;
}

static bool enlist_army(const struct dictation *dictation, const struct command *command,
                        const char *line, struct error *error)
{
    const char *slash = strrchr(dictation->source, '/');
    struct arguments arguments;
    struct roster roster = {0};
    struct text path = {0};
    if (!command_parse(command, line, &arguments, error))
        return false;
    if (slash && arguments.at[0][0] != '/' && !builtin_find("armies/", arguments.at[0]))
        text_append(&path, dictation->source, (size_t)(slash + 1 - dictation->source));
    text_put(&path, arguments.at[0]);

    const struct battle *battle = dictation->battle;
    const struct roster_source source = {text_string(&path), option_value(&arguments, "columns"),
                                         battle->rules};
    const char *side = option_value(&arguments, "side");
    if (!side)
        side = battle->sides.count > 0 ? battle->sides.at[battle->sides.count - 1].name : "";

    const bool enlisted =
        (!path.failed || FAIL_MEMORY(error)) && roster_load(&roster, &source, error) &&
        (roster_keep_side(&roster, side, error) || FAIL_WITHIN(error, "%s", source.name)) &&
        battle_enlist(dictation->battle, &roster, source.name, option_value(&arguments, "under"),
                      error);
    roster_free(&roster);
    text_free(&path);
    return enlisted;
}

static bool take_line(void *context, const char *line, int number, struct error *error)
{
    const struct dictation *dictation = context;
    struct verb verb;

    (void)number;
    if (!find_verb(line, &verb, error))
        return false;
    if (verb.battle != NONE)
        return battle_apply(dictation->battle, dictation->actor, verb.battle, line,
                            &dictation->game->events, error);
    if (verb.own == OWN_ARMY && dictation->actor.scenario)
        return enlist_army(dictation, verb.command, line, error);
    return !verb.command ||
           FAIL(error, "%s %s", verb.command->name,
                dictation->actor.scenario ? "is for play, and not for a scenario file"
                                          : "belongs in a scenario file");
}

/* A general's mistake must never leave a game that cannot go on. */
static bool obey_general(struct dictation *dictation, const char *commands, struct error *error)
{
    struct game *game = dictation->game;
    const int events = game->events.count;
    const bool guarded = !game->strict && commands[0];

    if (guarded && !battle_copy(&game->spare, dictation->battle))
        return FAIL_MEMORY(error);
    if (lines_read("the program's general", commands[0] ? commands : "next", take_line, dictation,
                   error))
        return true;
    game->events.count = events;
    return guarded && !game->names.failed && battle_copy(dictation->battle, &game->spare) &&
           take_line(dictation, "next", 0, error);
}

static bool let_the_program_answer(struct game *game, struct battle *battle, struct error *error)
{
    struct text commands = {0};
    bool answered = true;

    while (answered &&
           (battle_waits_for_program(battle) != NONE || battle_waits_to_fight_apart(battle))) {
        const int side = battle_waits_for_program(battle);

        text_truncate(&commands, 0);
        if (side == NONE) {
            answered = fight_apart(game, battle, &commands, error) &&
                       take_line(&(struct dictation){game, battle, battle_player(battle), ""},
                                 text_string(&commands), 0, error);
            continue;
        }
        struct dictation dictation = {game, battle, battle_general(side), ""};
        const bool weighs = general_weighs(game->generals[side], battle->question.kind);

        answered = !weighs || battle_view(battle, dictation.actor, &game->general, error);
        if (answered && weighs)
            general_answer(game->generals[side], &game->general, battle_whim(battle, side),
                           &commands);
        answered = answered && (!commands.failed || FAIL_MEMORY(error)) &&
                   obey_general(&dictation, text_string(&commands), error);
    }
    text_free(&commands);
    return answered;
}

bool game_start_text(struct game *game, const struct new_game *settings, const char *source,
                     const char *text, struct error *error)
{
    struct dictation dictation = {game, &game->battle, SCENARIO_ACTOR, source};

    if (settings->ready_rules)
        game->rules = *settings->ready_rules;
    else if (!umpire_rules(settings->rules, &game->rules, error))
        return false;
    battle_start(&game->battle, &game->rules, &game->names, settings->seed);
    if (!lines_read(source, text, take_line, &dictation, error))
        return false;
    if (!battle_open(&game->battle, settings->side, &game->events, error))
        return FAIL_WITHIN(error, "%s", source);
    return let_the_program_answer(game, &game->battle, error);
}

static bool fail_no_scenario(const char *name, struct error *error)
{
    struct text names = {0};

    for (const struct builtin *file = builtins; file->path; file++)
        if (builtin_name(file, "scenarios/").text[0]) {
            text_separate(&names, ", ");
            text_put(&names, builtin_name(file, "scenarios/").text);
        }
    error_set(error, "%s: there is no such file or scenario; built in are %s", name,
              text_string(&names));
    text_free(&names);
    return false;
}

bool game_start(struct game *game, const struct new_game *settings, struct error *error)
{
    const char *name = settings->scenario;
    const char *built_in = settings->text ? settings->text : builtin_find("scenarios/", name);
    struct text text = {0};

    if (built_in)
        return game_start_text(game, settings, name, built_in, error);
    if (access(name, F_OK) != 0)
        return fail_no_scenario(name, error);

    const bool started = file_read(name, &text, error) &&
                         game_start_text(game, settings, name, text_string(&text), error);
    text_free(&text);
    return started;
}

/* An answer's word alone gives that answer, and when dice are wanted so do the faces alone. */
static const char *implied_verb(const struct question *question, const char *line)
{
    const int choice = word_exact(&choice_words, line);

    if (choice != NONE && question->kind != QUESTION_NONE && (question->choices & BIT(choice)))
        return "answer ";
    return question->kind == QUESTION_DICE && line[0] >= '0' && line[0] <= '9' ? "dice " : "";
}

bool game_try(struct game *game, const char *line, struct error *error)
{
    struct dictation dictation = {game, &game->next, battle_player(&game->battle), ""};
    struct text whole = {0};

    game->events.count = 0;
    game->names.failed = false;
    text_add(&whole, "%s%s", implied_verb(&game->battle.question, line), line);

    const bool tried =
        ((!whole.failed && battle_copy(&game->next, &game->battle)) || FAIL_MEMORY(error)) &&
        take_line(&dictation, text_string(&whole), 0, error) &&
        let_the_program_answer(game, &game->next, error);
    text_free(&whole);
    return tried;
}

void game_accept(struct game *game)
{
    const struct battle old = game->battle;

    game->battle = game->next;
    game->next = old;
}

void game_free(struct game *game)
{
    battle_free(&game->battle);
    battle_free(&game->next);
    battle_free(&game->spare);
    view_free(&game->general);
    free(game->events.at);
    arena_free(&game->names);
    game->events = (event_list){0};
}
