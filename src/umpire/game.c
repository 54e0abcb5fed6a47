#include "vedette/umpire/game.h"

#include "umpire/commands.h"
#include "umpire/library/decks.h"
#include "umpire/library/terrain_file.h"
#include "umpire/line_source.h"
#include "umpire/offboard_battle.h"
#include "vedette/base/file.h"
#include "vedette/ground/cache.h"
#include "vedette/opponent/general.h"
#include "vedette/report/report.h"
#include "vedette/rules/house_rules.h"
#include "vedette/search/marshal.h"
#include "vedette/umpire/army_library.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool umpire_rules(const char *path, struct rules *rules, struct error *error)
{
    struct text text = {0};
    const bool read =
        rules_standard(rules, error) &&
        (!path || (file_read(path, &text, error) &&
                   house_rules_first_fault(rules, path, text_string(&text), error) == 0));

    text_free(&text);
    return read;
}

bool load_named_list(const struct arguments *arguments, const char *source,
                     const struct rules *rules, const char *side, struct roster *roster,
                     struct text *path, struct error *error)
{
    const char *slash = strrchr(source, '/');
    const char *named = option_value(arguments, "side");
    const char *list = arguments->at[0];
    const struct import_choices choices = {option_value(arguments, "sheet"),
                                           option_value(arguments, "encoding"),
                                           named ? named : side};

    if (slash && list[0] != '/' && !builtin_find("armies/", list))
        text_write(path, source, (size_t)(slash + 1 - source));
    text_puts(path, list);
    /* A file beside the scenario comes before one of the player's armies. */
    if (!file_exists(text_string(path)) && !strpbrk(list, "./") && army_is_kept(list)) {
        text_truncate(path, 0);
        text_puts(path, list);
    }
    return (!path->failed || FAIL_MEMORY(error)) &&
           army_import(roster,
                       &(struct roster_source){text_string(path),
                                               option_value(arguments, "columns"), rules},
                       &choices, error) &&
           (roster_keep_side(roster, named ? named : side, error) ||
            FAIL_WITHIN(error, "%s", text_string(path)));
}

static bool add_army_file(const struct line_source *input, const struct command *command,
                          const char *line, struct error *error)
{
    struct battle *battle = input->battle;
    const char *side =
        battle->sides.count > 0 ? battle->sides.at[battle->sides.count - 1].name : "";
    struct arguments arguments;
    struct roster roster = {0};
    struct text path = {0};
    const bool added =
        command_parse(command, line, &arguments, error) &&
        load_named_list(&arguments, input->source, battle->rules, side, &roster, &path, error) &&
        battle_add_roster(battle, &roster, text_string(&path), option_value(&arguments, "under"),
                          error);

    roster_free(&roster);
    text_free(&path);
    return added;
}

bool apply_line(const struct line_source *input, const struct command *command, const char *line,
                struct error *error)
{
    struct arguments arguments;
    struct action action;
    enum reason reason = REASON_NONE;
    const bool applied =
        battle_allows(input->battle, input->actor, command->verb, error) &&
        command_parse(command, line, &arguments, error) &&
        battle_parse(input->battle, input->actor, command->verb, &arguments, &action, error) &&
        battle_act(input->battle, input->actor, &action, &input->game->events, &reason, error);

    if (reason != REASON_NONE) {
        const struct error start = *error;

        error_set(error, "%s: %s", start.text, reason_text(reason));
    }
    return applied;
}

static bool take_line(void *context, const char *line, int number, struct error *error)
{
    const struct line_source *input = context;
    const struct command *command = NULL;

    (void)number;
    if (!find_command(MODE_BATTLE, line, &command, error))
        return false;
    if (!command)
        return true;
    if (!(command->traits & BY_THE_UMPIRE))
        return apply_line(input, command, line, error);
    if (command->verb == VERB_TERRAIN)
        return terrain_replace(input, command, line, error);
    if (command->verb == VERB_CARDS)
        return add_deck_file(command, line, input->source, &input->battle->settings.chance,
                             input->battle->strings, error) &&
               apply_line(input, umpire_command_for(MODE_BATTLE, VERB_SET), "set cards yes", error);
    if (command->verb == VERB_ARMY && input->actor.scenario)
        return add_army_file(input, command, line, error);
    return FAIL(error, "%s %s", command->name,
                input->actor.scenario ? "is for play, and not for a scenario file"
                                      : "belongs in a scenario file");
}

/* A general's mistake must never leave a game that cannot go on, so it is logged and passed over.
 */
static bool obey_general(struct line_source *input, const char *commands, struct error *error)
{
    struct game *game = input->game;
    const int events = game->events.count;
    const bool guarded = !game->strict && commands[0];

    if (guarded && !battle_copy(&game->spare, input->battle))
        return FAIL_MEMORY(error);
    if (lines_read("the program's general", commands[0] ? commands : "next", take_line, input,
                   error))
        return true;
    game->events.count = events;
    if (!guarded || game->strings.failed || !battle_copy(input->battle, &game->spare))
        return false;
    battle_log_refusal(input->battle, error, &game->events);
    return take_line(input, "next", 0, error);
}

static bool ask_general(const struct line_source *input, int side, struct text *commands,
                        struct error *error)
{
    struct game *game = input->game;
    const struct battle *battle = input->battle;
    const enum general general = game->has_generals ? game->generals[side] : battle->settings.enemy;
    const uint64_t seed = battle_opponent_seed(battle, side);

    if (!general_weighs(general, battle->question.kind))
        return true;
    game->general.cache = battle->cache;
    if (!battle_view(battle, input->actor, &game->general, error))
        return false;
    if (general == GENERAL_MARSHAL)
        return marshal_answer(&game->general, seed, &game->thinking, commands, error);
    general_answer(general, &game->general, seed, commands);
    return true;
}

static bool let_the_program_answer(struct game *game, struct battle *battle, struct error *error)
{
    struct text commands = {0};
    bool answered = true;

    while (answered &&
           (battle_waits_for_program(battle) != NONE || battle_waits_for_separate_battle(battle))) {
        const int side = battle_waits_for_program(battle);

        text_truncate(&commands, 0);
        if (side == NONE) {
            answered = resolve_separate_battle(game, battle, &commands, error) &&
                       take_line(&(struct line_source){game, battle, battle_player(battle), ""},
                                 text_string(&commands), 0, error);
            continue;
        }
        struct line_source input = {game, battle, battle_general(side), ""};
        answered = ask_general(&input, side, &commands, error) &&
                   (!commands.failed || FAIL_MEMORY(error)) &&
                   obey_general(&input, text_string(&commands), error);
    }
    text_free(&commands);
    return answered;
}

int scenario_first_fault(struct game *game, struct battle *battle, uint64_t seed,
                         const char *source, const char *text, struct error *error)
{
    struct line_source input = {game, battle, SCENARIO_ACTOR, source};

    battle_free(battle);
    battle_start(battle, &game->rules, &game->strings, seed);
    battle->settings.enemy = game->usual_enemy;
    return lines_first_fault(source, text, take_line, &input, error);
}

bool open_battle(struct game *game, struct battle *battle, const struct new_game *settings,
                 const char *source, const char *text, struct error *error)
{
    if (scenario_first_fault(game, battle, settings->seed, source, text, error) != 0)
        return false;
    if (!battle_open(battle, settings->side, &game->events, error))
        return FAIL_WITHIN(error, "%s", source);
    return let_the_program_answer(game, battle, error);
}

static void write_choice(const char *setting, const char *value, struct text *text)
{
    if (value)
        text_printf(text, "set %s %s\n", setting, value);
}

bool game_start_text(struct game *game, const struct new_game *settings, const char *source,
                     const char *text, struct error *error)
{
    /* What it holds is true only under the rules that went before. */
    ground_cache_free(game->cache);
    game->cache = NULL;
    if (settings->ready_rules)
        game->rules = *settings->ready_rules;
    else if (!umpire_rules(settings->rules, &game->rules, error))
        return false;

    struct text amended = {0};
    game->usual_enemy = settings->usual_enemy;
    text_printf(&amended, "%s\n", text);
    write_choice("table", settings->table, &amended);
    write_choice("enemy", settings->enemy, &amended);
    write_choice("weather", settings->weather, &amended);
    write_choice("cards", settings->cards, &amended);
    text = text_string(&amended);

    const bool campaign = is_campaign_text(text);
    const bool opened =
        (!amended.failed || FAIL_MEMORY(error)) &&
        (campaign ? open_campaign(game, settings, source, text, error)
                  : open_battle(game, &game->battle, settings, source, text, error));
    struct chance_settings *chance =
        campaign ? &game->campaign.progress.table.chance : &game->battle.settings.chance;

    text_free(&amended);
    if (opened && settings->chance) {
        *chance = *settings->chance;
        chance->deck = arena_copy(&game->strings, chance->deck ? chance->deck : "");
    }
    return opened && (!game->strings.failed || FAIL_MEMORY(error)) &&
           (!settings->deck || add_cards(settings->deck, chance, &game->strings, error));
}

bool game_can_deploy(struct game *game, bool swap_zones, struct error *error)
{
    struct battle *trial = &game->next;
    const int events = game->events.count;

    if (campaign_exists(&game->campaign))
        return true;

    bool deploys = battle_copy(trial, &game->battle) || FAIL_MEMORY(error);

    /* Whether there is room does not hang on how well he thinks. */
    trial->settings.enemy = GENERAL_STANDARD;
    while (deploys && trial->progress.stage <= STAGE_DEPLOY) {
        struct line_source input = {game, trial, battle_player(trial), ""};
        const bool swaps = swap_zones && trial->question.kind == QUESTION_ZONE;

        deploys = take_line(&input, swaps ? "answer swap" : "next", 0, error) &&
                  let_the_program_answer(game, trial, error);
    }
    game->events.count = events;
    return deploys;
}

const char *builtin_game(const char *name)
{
    const char *scenario = builtin_find("scenarios/", name);

    return scenario ? scenario : builtin_find("campaigns/", name);
}

static bool fail_no_scenario(const char *name, struct error *error)
{
    struct text names = {0};

    for (int campaigns = 0; campaigns <= 1; campaigns++)
        for (const struct builtin *file = builtins; file->path; file++)
            if (builtin_name(file, campaigns ? "campaigns/" : "scenarios/").text[0]) {
                text_separate(&names, ", ");
                text_puts(&names, builtin_name(file, "").text);
            }
    error_set(error, "%s: there is no such file or scenario; built in are %s", name,
              text_string(&names));
    text_free(&names);
    return false;
}

/* Pin and flank, with its flank march still to be sent, against a general who stays to be pinned.
 */
static bool start_lesson(struct game *game, struct new_game settings, struct error *error)
{
    struct text text = {0};

    settings.side = NULL;
    settings.usual_enemy = GENERAL_STANDARD;
    text_printf(&text, "%s\n%s", builtin_game("pin-and-flank"), builtin_find("lesson/", "learn"));

    const bool started = (!text.failed || FAIL_MEMORY(error)) &&
                         game_start_text(game, &settings, LESSON, text_string(&text), error);
    text_free(&text);
    return started;
}

bool game_start(struct game *game, const struct new_game *settings, struct error *error)
{
    const char *name = settings->scenario;
    const char *built_in = settings->text ? settings->text : builtin_game(name);
    struct text text = {0};

    if (built_in)
        return game_start_text(game, settings, name, built_in, error);
    if (strcmp(name, LESSON) == 0)
        return start_lesson(game, *settings, error);
    if (access(name, F_OK) != 0)
        return fail_no_scenario(name, error);

    const bool started = file_read(name, &text, error) &&
                         game_start_text(game, settings, name, text_string(&text), error);
    text_free(&text);
    return started;
}

/* An answer's word alone gives that answer, and when dice are wanted so do the faces alone. */
static const char *implied_verb(const struct game *game, const char *line)
{
    const struct question *question = &game->battle.question;
    const int choice = word_exact(&choice_words, line);
    const bool on_map = campaign_mode(&game->campaign) == MODE_CAMPAIGN;

    if (on_map ? word_exact(&campaign_choice_words, line) != NONE &&
                     !umpire_command_in(MODE_CAMPAIGN, line)
               : choice != NONE && question->kind != QUESTION_NONE &&
                     (question->choices & BIT(choice)))
        return "answer ";
    return (on_map ? game->campaign.map.question.kind == CAMPAIGN_QUESTION_DICE
                   : question->kind == QUESTION_DICE) &&
                   line[0] >= '0' && line[0] <= '9'
               ? "dice "
               : "";
}

static bool go_on_at_the_table(struct game *game, const char *line, struct error *error)
{
    struct line_source input = {game, &game->next, battle_player(&game->battle), ""};

    game->cache = game->cache ? game->cache : ground_cache_new();
    if (!game->cache)
        return FAIL_MEMORY(error);
    game->next.cache = game->cache;
    game->next.skips_working = game->skips_working;

    const bool taken =
        take_line(&input, line, 0, error) && let_the_program_answer(game, &game->next, error);
    game->next.cache = NULL;
    if (!taken)
        return false;
    EACH(i, game->events)
        game->events.at[i].battle = game->campaign.progress.battles;
    return true;
}

static bool try_on_the_table(struct game *game, const char *line, struct error *error)
{
    const struct command *command =
        campaign_exists(&game->campaign) && game->battle.progress.stage == STAGE_OVER
            ? umpire_command_in(MODE_BATTLE, line)
            : NULL;

    if (command && command->verb == VERB_NEXT)
        return return_to_the_map(game, error);
    return (battle_copy(&game->next, &game->battle) || FAIL_MEMORY(error)) &&
           go_on_at_the_table(game, line, error);
}

bool game_try(struct game *game, const char *line, struct error *error)
{
    const bool on_map = campaign_mode(&game->campaign) == MODE_CAMPAIGN;
    struct text whole = {0};

    game->events.count = 0;
    game->strings.failed = false;
    text_printf(&whole, "%s%s", implied_verb(game, line), line);

    const bool tried =
        ((!whole.failed && campaign_copy(&game->next_campaign, &game->campaign)) ||
         FAIL_MEMORY(error)) &&
        (on_map ? try_on_the_map : try_on_the_table)(game, text_string(&whole), error);
    text_free(&whole);
    return tried;
}

bool game_try_more(struct game *game, const char *line, struct error *error)
{
    const bool on_map = campaign_mode(&game->next_campaign) == MODE_CAMPAIGN;

    return (on_map ? try_on_the_map : go_on_at_the_table)(game, line, error);
}

void game_accept(struct game *game)
{
    const struct battle old = game->battle;
    const struct campaign old_campaign = game->campaign;

    game->battle = game->next;
    game->next = old;
    game->campaign = game->next_campaign;
    game->next_campaign = old_campaign;
}

bool game_has_ended(const struct game *game)
{
    return campaign_exists(&game->campaign) ? game->campaign.progress.over
                                            : game->battle.progress.stage == STAGE_OVER;
}

static bool make_view(const struct campaign *campaign, const struct battle *battle,
                      struct view *view, struct error *error)
{
    if (campaign_mode(campaign) == MODE_CAMPAIGN)
        return campaign_view(campaign, campaign_viewer(campaign), view, error);
    if (view->mode == MODE_CAMPAIGN)
        view_free(view);
    view->battle = campaign->progress.battles;
    return battle_view(battle, battle_player(battle), view, error);
}

bool game_view(const struct campaign *campaign, const struct battle *battle, struct view *view,
               struct error *error)
{
    if (!make_view(campaign, battle, view, error))
        return false;
    add_answer_commands(view);
    return true;
}

void game_free(struct game *game)
{
    campaign_free(&game->campaign);
    campaign_free(&game->next_campaign);
    battle_free(&game->battle);
    battle_free(&game->next);
    battle_free(&game->spare);
    view_free(&game->general);
    ground_cache_free(game->cache);
    game->cache = NULL;
    free(game->events.at);
    arena_free(&game->strings);
    game->events = (event_list){0};
}
