#include "umpire/commands.h"

#include "vedette/campaign/campaign.h"

#include <string.h>
#include <strings.h>

enum { ANYWHERE = BY_THE_UMPIRE | IN_PLAY | ALSO_IN_CAMPAIGN | LOOKING_BACK };

static const struct command own_commands[] = {
    {VERB_UNDO, "undo", "", BY_THE_UMPIRE | IN_PLAY | ALSO_IN_CAMPAIGN,
     "take back the last command"},
    {VERB_REDO, "redo", "", BY_THE_UMPIRE | IN_PLAY | ALSO_IN_CAMPAIGN, "do again what was undone"},
    {VERB_RUN, "run", "", BY_THE_UMPIRE | IN_SETUP | IN_BATTLE | ALSO_IN_CAMPAIGN,
     "go on to your next real decision"},
    {VERB_CHANCE, "chance", "TEXT", BY_THE_UMPIRE | IN_SETUP | IN_BATTLE,
     "see the odds of an order or a send, without giving it"},
    {VERB_ROLL, "roll", "[DICE]", BY_THE_UMPIRE | IN_PLAY | ALSO_IN_CAMPAIGN,
     "roll any dice, such as 2D6"},
    {VERB_TICK, "tick", "[TASK...]", BY_THE_UMPIRE | IN_PLAY,
     "tick off tasks on the table, or all of them"},
    {VERB_HELP, "help", "[COMMAND]", ANYWHERE, "list the commands, or show one's form"},
    {VERB_EXPLAIN, "explain", "[SUBJECT]", ANYWHERE,
     "explain the present phase, an order, or the cards"},
    {VERB_LOG, "log", "[turn=TURN] [side=SIDE] [formation=FORMATION] [kind=TOPIC] [text=WORDS]",
     ANYWHERE, "filter the log, or with nothing show it all"},
    {VERB_BRANCH, "branch", "GAME [TURN]", ANYWHERE, "start a what-if, as a new game"},
    {VERB_AGAIN, "again", "[GAME]", BY_THE_UMPIRE | AFTER_BATTLE | ALSO_IN_CAMPAIGN,
     "play this game again, as a new one"},
    {VERB_SURVIVORS, "survivors", "[GAME]", BY_THE_UMPIRE | AFTER_BATTLE,
     "take the survivors into a next battle"},
    {VERB_REPORT, "report", "FILE", ANYWHERE, "write the game up, as .html, .md, .txt or .csv"},
    {VERB_SHEETS, "sheets", "FILE", ANYWHERE, "write the sheets to print, as .html, .md or .txt"},
    {VERB_MAPS, "maps", "FOLDER", ANYWHERE, "save the report's maps as .svg files in a folder"},
    {VERB_SCENARIO, "scenario", "FILE", BY_THE_UMPIRE | IN_SETUP,
     "save this set-up as a scenario file"},
    {VERB_EXPORT, "export", "SIDE FILE", BY_THE_UMPIRE | IN_PLAY, "write an army as a CSV file"},
    {VERB_TERRAIN, "terrain", "save|use|roll [TABLE]",
     BY_THE_UMPIRE | IN_SCENARIO | IN_PLAY | NOT_IF_FREE,
     "save the terrain alone, use a saved one, or roll it"},
    {VERB_CARDS, "cards", "FILE",
     BY_THE_UMPIRE | IN_SCENARIO | IN_SETUP | IN_BATTLE | ALSO_IN_CAMPAIGN,
     "play with chance cards, and add a deck of your own"},
    {VERB_DETACH, "detach", "GAME", BY_THE_UMPIRE | IN_BATTLE,
     "save a separate battle as a game to play"},
    {VERB_REJOIN, "rejoin", "GAME", BY_THE_UMPIRE | IN_BATTLE,
     "take a separate battle's outcome from that game"},
    {VERB_ARMY, "army", "FILE [under=NAME] [side=NAME] [columns=LIST] [sheet=NAME] [encoding=NAME]",
     BY_THE_UMPIRE | IN_SCENARIO, "add an army list to the side"},
    {VERB_LIST, "list", "FILE [side=NAME] [columns=LIST] [sheet=NAME] [encoding=NAME]",
     BY_THE_UMPIRE | IN_SCENARIO | ALSO_IN_CAMPAIGN, "add an army list to a campaign's army"},
};

static const struct command *game_command(enum game_mode mode, int index)
{
    return (mode == MODE_CAMPAIGN ? campaign_command : battle_command)(index);
}

static bool serves(enum game_mode mode, const struct command *own)
{
    return mode == MODE_CAMPAIGN ? (own->traits & ALSO_IN_CAMPAIGN) != 0 : own->verb != VERB_LIST;
}

const struct command *umpire_command(enum game_mode mode, int index)
{
    if (game_command(mode, index))
        return game_command(mode, index);

    int count = 0;
    while (game_command(mode, count))
        count++;
    for (int i = 0; i < COUNT(own_commands); i++)
        if (serves(mode, &own_commands[i]) && count++ == index)
            return &own_commands[i];
    return NULL;
}

const struct command *umpire_command_for(enum game_mode mode, enum verb verb)
{
    const struct command *command = NULL;

    for (int i = 0; (command = umpire_command(mode, i)) && command->verb != verb;)
        i++;
    return command;
}

/* Every line is looked up here, and its first letter rules out most commands. */
static bool is_called(const struct command *command, const char *name)
{
    return command->name[0] == (name[0] | ('a' - 'A')) && strcasecmp(command->name, name) == 0;
}

static const struct command *command_named(enum game_mode mode, const char *name)
{
    const struct command *command = NULL;

    for (int i = 0; (command = game_command(mode, i)); i++)
        if (is_called(command, name))
            return command;
    for (command = own_commands; command < own_commands + COUNT(own_commands); command++)
        if (serves(mode, command) && is_called(command, name))
            return command;
    return NULL;
}

/* Only a whole name will do, so that a new command never changes what an old script means. */
static bool fail_unknown(enum game_mode mode, const char *name, struct error *error)
{
    const struct command *elsewhere =
        command_named(mode == MODE_CAMPAIGN ? MODE_BATTLE : MODE_CAMPAIGN, name);
    struct search search;
    int index = NONE;

    if (elsewhere)
        return FAIL(error, "%s is for %s; help lists what can be done here", elsewhere->name,
                    mode == MODE_CAMPAIGN ? "a battle" : "a campaign's map");
    search_begin(&search, name);
    for (int i = 0; umpire_command(mode, i); i++)
        search_consider(&search, i, umpire_command(mode, i)->name);
    if (search_end(&search, "command", &index, error) || search.rival_count > 1)
        return FAIL(error, "no command is called \"%s\"; did you mean %s?", name, search.rivals[0]);
    if (!search.nearest)
        error_set(error, "no command is called \"%s\"; help lists them", name);
    return false;
}

bool find_command(enum game_mode mode, const char *line, const struct command **command,
                  struct error *error)
{
    struct split_line words = {0};

    *command = NULL;
    if (!split_line(line, 1, &words, error))
        return false;
    *command = words.count > 0 ? command_named(mode, words.at[0]) : NULL;
    return words.count == 0 || *command || fail_unknown(mode, words.at[0], error);
}

const struct command *umpire_command_in(enum game_mode mode, const char *line)
{
    const struct command *command = NULL;

    return find_command(mode, line, &command, &(struct error){""}) ? command : NULL;
}

bool command_is_timely(const struct command *command, const struct view *view)
{
    const unsigned now = view->phase == PHASE_SETUP ? IN_SETUP : IN_BATTLE;

    if (view->over && !game_is_over(view) && command->verb == VERB_NEXT)
        return true;
    return (command->traits & (view->over ? AFTER_BATTLE : now)) &&
           !(command->traits & BY_THE_PROGRAM) && table_takes(view->info.table, command);
}

static const struct command *timely_command(const struct view *view, enum verb verb)
{
    const struct command *command = verb == VERB_NONE ? NULL : umpire_command_for(view->mode, verb);

    return command && command_is_timely(command, view) ? command : NULL;
}

void add_answer_commands(struct view *view)
{
    const struct question_type *type = view_question_type(view);

    view->result_command = timely_command(view, type->result.verb);
    for (int i = 0; i < MOST_QUESTION_COMMANDS; i++)
        view->answer_commands[i] = timely_command(view, type->commands[i].verb);
}

static void add_help(const struct command *command, struct text *text)
{
    text_separate(text, "\n");
    text_printf(text, BOLD "%s" PLAIN " %s\n    " FAINT "%s" PLAIN, command->name, command->usage,
                command->summary);
}

bool format_help(enum game_mode mode, const char *name, struct text *text, struct error *error)
{
    const struct command *named = NULL;

    if (name && !find_command(mode, name, &named, error))
        return false;
    if (named)
        add_help(named, text);
    for (int i = 0; !named && umpire_command(mode, i); i++)
        if (umpire_command(mode, i)->traits & IN_PLAY)
            add_help(umpire_command(mode, i), text);
    return true;
}
