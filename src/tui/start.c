/* The start screen, and the way into a game. */
#include "battle_form.h"
#include "charts.h"
#include "desk.h"
#include "vedette/base/file.h"
#include "vedette/tui/tui.h"
#include "vedette/umpire/library.h"

#include <stdio.h>

enum {
    CONTINUE_KEY = 'c',
    SAVED_KEY = 's',
    FILE_KEY = 'f',
    CHARTS_KEY = 'h',
    RANDOM_KEY = 'r',
    OWN_KEY = 'o',
    LEARN_KEY = 'l',
    GAMES_DESCRIBED = 40
};

static void paint_banner(void *terminal)
{
    static const char *const lines[] = {BOLD "V  E  D  E  T  T  E", "",
                                        "Umpire, enemy and clerk for the solo Napoleonic wargamer"};
    const struct area whole = terminal_area();

    for (int i = 0; i < COUNT(lines); i++)
        paint_at(terminal, (whole.width - marked_width(lines[i])) / 2,
                 MAX(whole.height / 2 - 12, 0) + i, lines[i]);
}

static struct umpire *complain(const struct backdrop *backdrop, const struct error *error)
{
    page_run(backdrop, "That cannot be done", write_text, error->text);
    return NULL;
}

static struct umpire *resume(const char *game, struct error *error)
{
    struct text path = {0};
    struct umpire *umpire =
        library_path(game, false, &path, error) ? umpire_resume(text_string(&path), error) : NULL;

    text_free(&path);
    if (umpire && umpire_view(umpire)->turn > 1 && !umpire_welcome_back(umpire, error)) {
        umpire_close(umpire);
        return NULL;
    }
    return umpire;
}

/* NULL if the player would rather not have a backup, or there is none; he has then been told. */
static struct umpire *resume_or_restore(const struct backdrop *backdrop, const char *game)
{
    struct error error = {""};
    struct umpire *umpire = resume(game, &error);
    struct text path = {0};
    struct text words = {0};

    text_put(&words, "go back to its last good backup: ");
    if (!umpire && library_path(game, false, &path, &(struct error){""}) &&
        umpire_can_restore(text_string(&path), &words)) {
        if (menu_confirm(backdrop, "The save is damaged. Restore it?", text_string(&words)) &&
            !(umpire_restore(text_string(&path), &words, &error) &&
              (umpire = resume(game, &error))))
            complain(backdrop, &error);
    } else if (!umpire) {
        complain(backdrop, &error);
    }
    text_free(&path);
    text_free(&words);
    return umpire;
}

static void describe(const char *game, struct text *text)
{
    struct text path = {0};
    struct error error = {""};
    struct umpire *umpire = library_path(game, false, &path, &error)
                                ? umpire_visit(text_string(&path), NONE, &error)
                                : NULL;

    if (umpire) {
        const struct view *view = umpire_view(umpire);

        title_words(view, text);
        text_add(text, " · %s",
                 game_is_over(view)
                     ? "over"
                     : phrase("%s %d of %d", view->board == BOARD_MAP ? "month" : "turn",
                              view->turn, view->scene.turns)
                           .text);
    } else {
        text_put(text, "cannot be read");
    }
    umpire_close(umpire);
    text_free(&path);
}

static struct umpire *choose_saved(const struct backdrop *backdrop, const struct library *library)
{
    struct offer offer = {0};
    struct umpire *umpire = NULL;

    EACH(i, library->games) {
        struct text note = {0};

        if (i < GAMES_DESCRIBED)
            describe(library->games.at[i].name, &note);
        offer_add(&offer, (struct candidate){.word = library->games.at[i].name,
                                             .note = text_string(&note)});
        text_free(&note);
    }

    const int chosen = menu_run(backdrop, (struct menu){.title = "Saved games", .offer = &offer});
    if (chosen != NONE)
        umpire = resume_or_restore(backdrop, offer.candidates.at[chosen].word);
    offer_free(&offer);
    return umpire;
}

struct umpire *start_game(struct new_game settings, struct error *error)
{
    struct umpire *umpire = NULL;
    struct text name = {0};
    struct text path = {0};

    settings.seed = fresh_seed();
    if (library_fresh_name(settings.scenario, &name, error) &&
        library_path(text_string(&name), true, &path, error))
        umpire = umpire_new(&settings, text_string(&path), error);
    text_free(&name);
    text_free(&path);
    return umpire;
}

static void offer_sides(const struct synopsis *synopsis, struct offer *offer)
{
    if (synopsis->campaign) {
        offer_add(offer, (struct candidate){.word = synopsis->sides[HOME],
                                            .note = "lead this side; the dice lead the other"});
        return;
    }
    for (int side = 0; side < SIDES; side++)
        offer_add(offer,
                  (struct candidate){.word = synopsis->sides[side],
                                     .note = "lead this side; Vedette leads the other",
                                     .refusal = synopsis->free ? "the table is a free one" : NULL});
    offer_add(offer,
              (struct candidate){.word = "both",
                                 .label = "Both",
                                 .note = "lead both; Vedette keeps the clock and the cards"});
}

static struct umpire *choose_side(const struct backdrop *backdrop, const char *scenario)
{
    struct synopsis synopsis = {0};
    struct offer offer = {0};
    struct umpire *umpire = NULL;
    struct error error = {""};
    bool failed = !umpire_synopsis(scenario, NULL, &synopsis, &error);

    if (!failed) {
        offer_sides(&synopsis, &offer);

        const int chosen =
            menu_run(backdrop, (struct menu){synopsis.title, synopsis.about, &offer,
                                             synopsis.free && !synopsis.campaign ? SIDES : 0});
        failed = chosen != NONE &&
                 !(umpire = start_game((struct new_game){.scenario = scenario,
                                                         .side = offer.candidates.at[chosen].word},
                                       &error));
    }
    offer_free(&offer);
    arena_free(&synopsis.strings);
    return failed ? complain(backdrop, &error) : umpire;
}

static struct umpire *choose_file(const struct backdrop *backdrop)
{
    struct text path = {0};
    struct umpire *umpire = NULL;

    if (prompt_run(backdrop, (struct prompt){.label = BOLD "File: ", .files = true}, &path))
        umpire = choose_side(backdrop, text_string(&path));
    text_free(&path);
    return umpire;
}

static void open_charts(const struct backdrop *backdrop)
{
    struct rules rules;
    struct error error = {""};

    if (umpire_rules(NULL, &rules, &error))
        charts_run(backdrop, &rules);
    else
        complain(backdrop, &error);
}

static void offer_built_in(const char *folder, struct offer *offer)
{
    for (const struct builtin *file = builtins; file->path; file++) {
        const struct phrase name = builtin_name(file, folder);
        struct synopsis synopsis = {0};
        struct error error = {""};

        if (name.text[0] && umpire_synopsis(name.text, NULL, &synopsis, &error))
            offer_add(offer, (struct candidate){
                                 .word = name.text,
                                 .label = synopsis.title,
                                 .note = arena_format(&synopsis.strings, "a %s: %s against %s",
                                                      synopsis.campaign ? "campaign" : "battle",
                                                      synopsis.sides[0], synopsis.sides[1])});
        arena_free(&synopsis.strings);
    }
}

static void offer_start(const struct library *library, struct offer *offer)
{
    struct text note = {0};

    if (library->games.count > 0) {
        describe(library->games.at[0].name, &note);
        offer_add(offer, (struct candidate){
                             .word = "Continue", .note = text_string(&note), .key = CONTINUE_KEY});
        offer_add(offer,
                  (struct candidate){.word = "Saved games",
                                     .note = counted(library->games.count, "game", "games").text,
                                     .key = SAVED_KEY});
    }
    offer_add(offer, (struct candidate){.word = "Learn to play",
                                        .note = "a guided battle of ten minutes",
                                        .key = LEARN_KEY});
    offer_built_in("scenarios/", offer);
    offer_built_in("campaigns/", offer);
    offer_add(offer, (struct candidate){.word = "A random battle",
                                        .note = "country, armies and terms by the dice",
                                        .key = RANDOM_KEY});
    offer_add(offer, (struct candidate){.word = "Your own battle",
                                        .note = "your armies, on your table",
                                        .key = OWN_KEY});
    offer_add(offer, (struct candidate){.word = "A file",
                                        .note = "a scenario or a campaign of your own",
                                        .key = FILE_KEY});
    offer_add(offer, (struct candidate){.word = "Charts",
                                        .note = "the odds of any roll, with no game",
                                        .key = CHARTS_KEY});
    offer_add(offer, (struct candidate){.word = "Quit", .key = 'q'});
    text_free(&note);
}

/* NULL if the player would rather leave. */
static struct umpire *start_screen(struct terminal *terminal)
{
    const struct backdrop backdrop = {terminal, paint_banner, terminal};
    struct library library = {0};
    struct offer offer = {0};
    struct umpire *umpire = NULL;
    struct error error = {""};

    if (!library_read(&library, &error))
        complain(&backdrop, &error);
    offer_start(&library, &offer);
    for (int chosen = 0; !umpire;) {
        chosen =
            menu_run(&backdrop, (struct menu){.title = "Play", .offer = &offer, .cursor = chosen});

        const int key = chosen == NONE ? 'q' : offer.candidates.at[chosen].key;
        if (key == 'q')
            break;
        if (key == CONTINUE_KEY)
            umpire = resume_or_restore(&backdrop, library.games.at[0].name);
        else if (key == LEARN_KEY &&
                 !(umpire = start_game((struct new_game){.scenario = LESSON}, &error)))
            complain(&backdrop, &error);
        else if (key == SAVED_KEY)
            umpire = choose_saved(&backdrop, &library);
        else if (key == FILE_KEY)
            umpire = choose_file(&backdrop);
        else if (key == RANDOM_KEY || key == OWN_KEY)
            umpire = battle_form(&backdrop, key == OWN_KEY);
        else if (key == CHARTS_KEY)
            open_charts(&backdrop);
        else if (key == 0)
            umpire = choose_side(&backdrop, offer.candidates.at[chosen].word);
    }
    offer_free(&offer);
    library_free(&library);
    return umpire;
}

bool tui_run(const char *game)
{
    struct terminal terminal;
    struct error error = {""};
    struct umpire *umpire = game ? resume(game, &error) : NULL;
    const bool ready = (umpire || !game) && terminal_open(&terminal, &error);

    if (ready) {
        if (!umpire)
            umpire = start_screen(&terminal);
        if (umpire)
            desk_play(&terminal, umpire);
        terminal_close(&terminal);
    } else {
        fprintf(stderr, "vedette: %s\n", error.text);
    }
    umpire_close(umpire);
    return ready;
}
