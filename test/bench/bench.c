/* `make bench`: measures the program against its targets. vedette(6) gives the method. */
#include "support/pty.h"
#include "vedette/report/pages.h"
#include "vedette/rules/procedure.h"
#include "vedette/umpire/game.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { WATERLOO_DIVISIONS = 24, STARTS = 30, KEYS = 300, MOST_SAMPLES = 5000, QUIET_MS = 10 };

struct samples {
    int count;
    double at[MOST_SAMPLES];
};

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void add_since(struct samples *samples, double start)
{
    samples->at[MIN(samples->count, MOST_SAMPLES - 1)] = now() - start;
    samples->count = MIN(samples->count + 1, MOST_SAMPLES);
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(struct samples *samples, int percent)
{
    qsort(samples->at, (size_t)samples->count, sizeof *samples->at, ascending);
    return samples->count ? samples->at[(samples->count - 1) * percent / 100] : 0;
}

static void need(bool done, const struct error *error)
{
    if (!done) {
        fprintf(stderr, "bench: %s\n", error ? error->text : "the program did not answer");
        exit(EXIT_FAILURE);
    }
}

static void report(const char *what, double figure, const char *unit, const char *target)
{
    printf("%-52s %8.2f %-4s %s\n", what, figure, unit, target);
}

/* Two armies that start in sight and set on each other, over Waterloo's fifteen turns. */
static void write_scenario(int divisions, int units, struct text *text)
{
    text_put(text, "table 8ft 5ft\nturns 15\nline stream 0,28 30,31 60,29 96,32\nline road 48,0 "
                   "48,60\nline hedge 60,25 80,25\n"
                   "area wood 14,27 22,33\narea orchard 64,32 70,35\narea hill 84,30 "
                   "radius=4\narea lake 32,28 radius=2\n"
                   "area village 45,27 51,33\narea building 54,33 57,36\n");
    for (int side = 0; side < SIDES; side++) {
        text_add(text, "side %s command=efficient\n", side ? "Red" : "Blue");
        for (int i = 0; i < divisions; i++) {
            const int depth = 20 - i / 12 * 8;

            text_add(text, "%sdivision Leader-%d-%d\n", i % 4 ? "" : "corps Corps\n", side, i);
            for (int unit = 0; unit < units; unit++)
                text_add(text, unit % 5 == 4 ? "battery Guns\n" : "unit Regiment 2 %s\n",
                         i % 3 ? "line" : "hussars");
            text_add(text, "place Leader-%d-%d %d,%d\n", side, i, 4 + i % 12 * 8,
                     side ? 60 - depth : depth);
            text_add(text, "order Leader-%d-%d probe %d,30\n", side, i, 4 + i % 12 * 8);
        }
    }
}

static void write_file(const char *path, int units)
{
    struct text scenario = {0};
    FILE *file = fopen(path, "w");

    need(file, NULL);
    write_scenario(WATERLOO_DIVISIONS, units, &scenario);
    fputs(text_string(&scenario), file);
    fclose(file);
    text_free(&scenario);
}

/* Plays up to that turn, ordering a third of the army in at each pass. Returns the time in all. */
static double play(const char *scenario, const char *path, int last_turn, struct samples *samples)
{
    struct error error;
    const double start = now();

    unlink(path);

    struct umpire *umpire =
        umpire_new(&(struct new_game){.scenario = scenario, .seed = 1}, path, &error);
    need(umpire, &error);
    for (const struct view *view = umpire_view(umpire); !view->over && view->turn <= last_turn;) {
        for (int i = view->turn % 3;
             i < WATERLOO_DIVISIONS && view->question.kind == QUESTION_ORDERS; i += 3) {
            const double before = now();

            if (umpire_do(umpire, phrase("order %d %s", i + 1, i % 2 ? "attack" : "engage").text,
                          &error))
                add_since(samples, before);
        }

        const double before = now();
        need(umpire_do(umpire, "next", &error), &error);
        add_since(samples, before);
    }
    umpire_close(umpire);
    return now() - start;
}

static double time_start(const char *const *arguments, const char *sign)
{
    static struct samples samples;
    struct pty pty;

    samples.count = 0;
    for (int i = 0; i < STARTS; i++) {
        const double start = now();
        const bool started = pty_start(&pty, 80, 24, arguments, NULL) && pty_wait_for(&pty, sign);

        add_since(&samples, start);
        pty_finish(&pty, SIGTERM);
        pty_free(&pty);
        if (!started)
            return 0;
    }
    return percentile(&samples, 50);
}

static void let_settle(struct pty *pty)
{
    for (bool more = true; more;)
        more = pty_pump(pty, QUIET_MS);
}

static double time_keys(struct pty *pty)
{
    static struct samples samples;

    samples.count = 0;
    for (int i = 0; i < KEYS; i++) {
        let_settle(pty);

        const double start = now();
        pty_type(pty, i % 2 ? "k" : "j");
        need(pty_pump(pty, 1000), NULL);
        add_since(&samples, start);
    }
    return percentile(&samples, 50);
}

/* A figure from Linux's account of a process, or -1 elsewhere. */
static double process_figure(pid_t process, const char *name)
{
    FILE *file = fopen(phrase("/proc/%d/status", (int)process).text, "r");
    char line[200];
    double figure = -1;

    while (file && fgets(line, sizeof line, file))
        if (strncmp(line, name, strlen(name)) == 0)
            figure = strtod(line + strlen(name), NULL);
    if (file)
        fclose(file);
    return figure;
}

static void bench_tig(void)
{
    const char *const tig[] = {"tig", NULL};
    const double start = time_start(tig, "[main] ");
    struct pty pty;

    if (start == 0) {
        puts("tig is not installed, or this is no repository, so it is not measured");
        return;
    }
    report("  tig: start to first screen", start, "ms", "");
    need(pty_start(&pty, 80, 24, tig, NULL) && pty_wait_for(&pty, "[main] "), NULL);
    report("  tig: cursor key to repaint", time_keys(&pty), "ms", "");
    pty_finish(&pty, SIGTERM);
    pty_free(&pty);
}

static void bench_screen(const char *path)
{
    const char *const arguments[] = {vedette_program(), path, NULL};
    struct pty pty;

    report("start to first full screen, median", time_start(arguments, "Space closes"), "ms",
           "20, and half of tig's");
    need(pty_start(&pty, 80, 24, arguments, NULL) && pty_wait_for(&pty, "Space closes"), NULL);
    pty_type(&pty, " ");
    need(pty_wait_gone(&pty, "Space closes"), NULL);
    report("cursor key to repaint, median", time_keys(&pty), "ms", "no more than tig's");
    let_settle(&pty);

    const double woken = process_figure(pty.child, "voluntary_ctxt_switches:");
    pty_pump(&pty, 1000);
    report("wake-ups in an idle second",
           process_figure(pty.child, "voluntary_ctxt_switches:") - woken, "", "0");
    while (!strstr(pty_screen(&pty), "battle is over")) {
        pty_type(&pty, ":next\r");
        need(pty_pump(&pty, 5000), NULL);
        let_settle(&pty);
    }
    report("peak memory, playing on to the end", process_figure(pty.child, "VmHWM:") / 1024, "MiB",
           "10");
    pty_finish(&pty, SIGTERM);
    pty_free(&pty);
    bench_tig();
}

static void bench_odds(void)
{
    static const char *const hardest[] = {"spot order=probe target=moving distance=24",
                                          "order-change order=defend",
                                          "arrival modifier=-9",
                                          "assault enemy-order=defend",
                                          "skirmish-fire quality=good markers=100",
                                          "save kind=wood hits=100",
                                          "ford bases=100",
                                          "artillery guns=heavy,heavy range=2"};
    struct rules rules;
    struct error error;
    double worst = 0;

    need(rules_standard(&rules, &error), &error);
    for (int i = 0; i < COUNT(hardest); i++) {
        outcome_list outcomes = {0};
        struct words words;
        union facts facts;
        const double start = now();

        need(words_split(hardest[i], MOST_WORDS, &words, &error), &error);

        const struct procedure *procedure = procedure_find(words.at[0], &error);
        need(
            procedure &&
                procedure_facts(procedure, &rules, words.at + 1, words.count - 1, &facts, &error) &&
                procedure_odds(procedure, &rules, &facts, &outcomes, &error),
            &error);
        worst = MAX(worst, now() - start);
        free(outcomes.at);
    }
    report("slowest odds", worst, "ms", "10");
}

static void bench_import(void)
{
    struct roster roster = {0};
    struct text list = {0};
    struct rules rules;
    struct error error;

    need(rules_standard(&rules, &error), &error);
    text_put(&list, "Corps;Division;Regiment;Strength;Type;Quality;Commander\r\n");
    for (int i = 0; i < MOST_UNITS; i++)
        text_add(&list,
                 "Corps %d;Division %d;\"%de Régiment de Chasseurs\";1.577;light "
                 "cavalry;veteran;Général %d\r\n",
                 i / 100, i / 10, i, i / 10);

    const double start = now();
    need(roster_read(&roster, &(struct roster_source){"bench", NULL, &rules}, text_string(&list),
                     &error),
         &error);
    report("import of a list of 10,000 units", now() - start, "ms", "200");
    roster_free(&roster);
    text_free(&list);
}

static void bench_battles(void)
{
    enum { BATTLES = 200 };
    struct text scenario = {0};
    struct error error;

    write_scenario(8, 5, &scenario);

    const double start = now();
    for (uint64_t seed = 0; seed < BATTLES; seed++) {
        struct game game = {0};

        need(game_start_text(&game, &(struct new_game){.side = "none", .seed = seed}, "bench",
                             text_string(&scenario), &error),
             &error);
        for (; game.battle.progress.stage != STAGE_OVER; game_accept(&game))
            need(game_try(&game, "next", &error), &error);
        game_free(&game);
    }
    report("whole battles a second, 8 divisions a side", BATTLES * 1e3 / (now() - start), "",
           "100");
    text_free(&scenario);
}

/* The real Waterloo, played out by the program. */
static void bench_history(const char *path)
{
    static struct samples samples;
    struct text text = {0};
    struct error error;
    struct stat saved;

    unlink(path);

    struct umpire *umpire = umpire_new(
        &(struct new_game){.scenario = "waterloo", .side = "none", .seed = 1}, path, &error);
    need(umpire, &error);
    while (!umpire_view(umpire)->over)
        need(umpire_do(umpire, "next", &error), &error);
    need(stat(path, &saved) == 0, NULL);
    report("Waterloo itself: save file", (double)saved.st_size / (1 << 20), "MiB", "1");
    for (int turn = umpire_view(umpire)->turn; turn >= 0; turn--) {
        const double before = now();

        need(umpire_look_at(umpire, turn, &error) && umpire_log(umpire, 240, &error), &error);
        add_since(&samples, before);
    }
    report("  a past turn and its log, slowest", percentile(&samples, 100), "ms", "10");

    const double before = now();
    need(umpire_report(umpire, FORMAT_HTML, &text, &error), &error);
    report("  its report in HTML", now() - before, "ms", "200");
    umpire_close(umpire);
    unlink(path);
    text_free(&text);
}

/* A grid of 20 by 10, with ten armies a side that start a march apart and seek battle. */
static void write_campaign(struct text *text)
{
    enum { ACROSS = 20, DOWN = 10 };

    text_put(text, "campaign Bench\nmonths 12 January 1805\n");
    for (int i = 0; i < ACROSS * DOWN; i++) {
        text_add(text, "box Box-%d-x %d,%d\n", i, i % ACROSS, i / ACROSS);
        if (i % ACROSS > 0)
            text_add(text, "road Box-%d-x Box-%d-x\n", i - 1, i);
        if (i >= ACROSS)
            text_add(text, "road Box-%d-x Box-%d-x\n", i - ACROSS, i);
    }
    for (int side = 0; side < SIDES; side++) {
        text_add(text, "side %s\naim Box-%d-x\n", side ? "Red" : "Blue", side ? ACROSS - 1 : 0);
        for (int i = 0; i < DOWN; i++)
            text_add(text, "army Army-%d General-%d-%d Box-%d-x\nlist %s\n", i, side, i,
                     i * ACROSS + 7 + 5 * side, side ? "austria" : "france");
    }
}

static void bench_campaign(const char *path)
{
    static struct samples marches;
    static struct samples battles;
    struct text text = {0};
    struct error error;

    write_campaign(&text);
    unlink(path);

    struct umpire *umpire =
        umpire_new(&(struct new_game){.scenario = "bench", .text = text_string(&text), .seed = 1},
                   path, &error);
    need(umpire, &error);
    for (const struct view *view = umpire_view(umpire); !view->over;) {
        const bool fight = view->theatre.query.kind == QUERY_FIGHT;
        const double before = now();
        struct sheet sheet = {0};

        need(umpire_do(umpire, fight ? "fight" : "next", &error), &error);
        status_sheet(view, &sheet);
        add_since(fight ? &battles : &marches, before);
        sheet_free(&sheet);
    }
    report("campaign, 200 boxes and 20 armies, 99th percentile", percentile(&marches, 99), "ms",
           "10");
    report("  one of its battles fought out, median", percentile(&battles, 50), "ms", "");
    umpire_close(umpire);
    unlink(path);
    text_free(&text);
}

int main(void)
{
    static struct samples samples;
    const char *scenario = "build/bench.scenario";
    const char *on_disk = "build/bench.vedette";
    const struct phrase in_memory = phrase(
        "%s/vedette-bench-%d", access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "build", (int)getpid());
    struct stat saved;

    setlocale(LC_CTYPE, "C.UTF-8");
    printf("%-52s %13s %s\n", "A Waterloo-sized battle: 48 divisions, 240 units", "measured",
           "target");
    write_file(scenario, 50);

    const double tenfold = play(scenario, in_memory.text, 15, &samples) / samples.count;
    write_file(scenario, 5);
    samples.count = 0;

    const double usual = play(scenario, in_memory.text, 15, &samples) / samples.count;
    report("command and answer, without sync, median", percentile(&samples, 50), "ms", "");
    report("command and answer, without sync, 99th percentile", percentile(&samples, 99), "ms",
           "10");
    report("cost of a command with ten times the units", tenfold / usual, "x", "12");
    unlink(in_memory.text);
    samples.count = 0;
    play(scenario, on_disk, 15, &samples);
    report("command and answer, on this disk, 99th percentile", percentile(&samples, 99), "ms", "");
    need(stat(on_disk, &saved) == 0, NULL);
    report("save file of the whole battle", (double)saved.st_size / (1 << 20), "MiB", "1");
    play(scenario, on_disk, 12, &samples);
    bench_screen(on_disk);
    bench_odds();
    bench_import();
    bench_battles();
    bench_history(in_memory.text);
    bench_campaign(in_memory.text);
    return EXIT_SUCCESS;
}
