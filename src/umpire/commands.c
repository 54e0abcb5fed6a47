#include "commands.h"

#include "vedette/battle/battle.h"
#include "vedette/umpire/umpire.h"

#include <string.h>
#include <strings.h>

static const struct command own_commands[OWN_COUNT] = {
    [OWN_UNDO] = {"undo", "", IN_PLAY, "take back the last command"},
    [OWN_REDO] = {"redo", "", IN_PLAY, "do again what was undone"},
    [OWN_CHANCE] = {"chance", "TEXT", IN_SETUP | IN_BATTLE,
                    "see the odds of an order or a send, without giving it"},
    [OWN_TICK] = {"tick", "[TASK...]", IN_PLAY, "tick off tasks on the table, or all of them"},
    [OWN_HELP] = {"help", "[COMMAND]", IN_PLAY, "list the commands, or show one's form"},
    [OWN_SAVE] = {"scenario", "FILE", IN_SETUP, "save this set-up as a scenario file"},
    [OWN_EXPORT] = {"export", "SIDE FILE", IN_PLAY, "write an army as a CSV file"},
    [OWN_DETACH] = {"detach", "GAME", IN_BATTLE, "save a separate battle as a game to play"},
    [OWN_REJOIN] = {"rejoin", "GAME", IN_BATTLE, "take a separate battle's outcome from that game"},
    [OWN_ARMY] = {"army", "FILE [under=NAME] [side=NAME] [columns=LIST]", IN_SCENARIO,
                  "add an army list to the side"},
};

static int battle_command_count(void)
{
    int count = 0;

    while (battle_command(count))
        count++;
    return count;
}

const struct command *umpire_command(int index)
{
    const int own = index - battle_command_count();

    if (own < 0)
        return battle_command(index);
    return own < OWN_COUNT ? &own_commands[own] : NULL;
}

/* Only a whole name will do, so that a new command never changes what an old script means. */
static bool fail_unknown(const char *name, struct error *error)
{
    struct search search;
    int index = NONE;

    search_begin(&search, name);
    for (int i = 0; umpire_command(i); i++)
        search_offer(&search, i, umpire_command(i)->name);
    if (search_end(&search, "command", &index, error) || search.rival_count > 1)
        return FAIL(error, "no command is called \"%s\"; did you mean %s?", name, search.rivals[0]);
    if (!search.nearest)
        error_set(error, "no command is called \"%s\"; help lists them", name);
    return false;
}

bool find_verb(const char *line, struct verb *verb, struct error *error)
{
    struct words words = {0};

    *verb = (struct verb){NONE, NONE, NULL};
    if (!words_split(line, 1, &words, error))
        return false;
    if (words.count == 0)
        return true;
    for (int i = 0; battle_command(i); i++)
        if (strcasecmp(battle_command(i)->name, words.at[0]) == 0) {
            *verb = (struct verb){i, NONE, battle_command(i)};
            return true;
        }
    for (int i = 0; i < OWN_COUNT; i++)
        if (strcasecmp(own_commands[i].name, words.at[0]) == 0) {
            *verb = (struct verb){NONE, i, &own_commands[i]};
            return true;
        }
    return fail_unknown(words.at[0], error);
}

const struct command *umpire_command_in(const char *line)
{
    struct error ignored = {""};
    struct verb verb;

    return find_verb(line, &verb, &ignored) ? verb.command : NULL;
}

bool command_is_timely(const struct command *command, const struct view *view)
{
    const unsigned now = view->phase == PHASE_SETUP ? IN_SETUP : IN_BATTLE;

    return (command->traits & (view->over ? AFTER_BATTLE : now)) &&
           !(command->traits & (BY_THE_PROGRAM | (view->scene.free ? NOT_IF_FREE : ONLY_IF_FREE)));
}

static void add_help(const struct command *command, struct text *text)
{
    text_separate(text, "\n");
    text_add(text, BOLD "%s" PLAIN " %s\n    " FAINT "%s" PLAIN, command->name, command->usage,
             command->summary);
}

bool help_words(const char *name, struct text *text, struct error *error)
{
    struct verb verb = {0};

    if (name && !find_verb(name, &verb, error))
        return false;
    if (verb.command)
        add_help(verb.command, text);
    for (int i = 0; !verb.command && umpire_command(i); i++)
        if (umpire_command(i)->traits & IN_PLAY)
            add_help(umpire_command(i), text);
    return true;
}
