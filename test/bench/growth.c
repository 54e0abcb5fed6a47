/* How the slowest commands grow with the number of divisions. */
#include "bench.h"
#include "vedette/umpire/game.h"
#include "vedette/umpire/umpire.h"

#include <stdio.h>
#include <unistd.h>

enum { RANKS = 5, INTERVAL = 8, DEPTH = 112, LAST_TURN = 3 };

static void write_side(FILE *file, int side, int divisions)
{
    const char *name = side ? "Red" : "Blue";
    const int files = divisions / RANKS;

    fprintf(file, "side %s rear=%s nation=french year=1809\ngeneral Chief-%s\n", name,
            side ? "north" : "south", name);
    for (int i = 0; i < divisions; i++) {
        const int x = 6 + i % files * INTERVAL;
        const int y = 4 + i / files * INTERVAL;

        if (i % 4 == 0)
            fprintf(file, "corps Corps-%s-%d Marshal-%s-%d\n", name, i, name, i);
        fprintf(file, "division %s-%d\n", name, i);
        for (int unit = 0; unit < 3; unit++)
            fprintf(file, "unit Regiment-%d 3 %s\n", unit, i % 4 == 3 ? "light cavalry" : "line");
        fprintf(file, "battery Guns\nplace %s-%d %d,%d\n", name, i, x, side ? DEPTH - y : y);
        if (side == 0)
            fprintf(file, "order %s-%d attack %d,%d\n", name, i, x, DEPTH - INTERVAL);
    }
}

/* Two armies in five ranks, on a table as wide as they need. The player's is ordered to attack. */
static void write_armies(const char *path, int divisions)
{
    const int width = (divisions / SIDES / RANKS + 1) * INTERVAL;
    FILE *file = fopen(path, "w");

    need(file, NULL);
    fprintf(file, "table %din %din\nturns 12\nline stream 0,46 %d,48 %d,45\n", width, DEPTH,
            width / 2, width);
    for (int x = 20; x < width - INTERVAL; x += 40)
        fprintf(file, "area %s %d,%d radius=3\n", x / 40 % 2 ? "wood" : "hill", x, 54 + x % 11);
    for (int side = 0; side < SIDES; side++)
        write_side(file, side, divisions / SIDES);
    fclose(file);
}

struct slowest {
    double checking, starting, command;
};

static struct slowest time_commands(const char *scenario, const char *path, int divisions,
                                    enum general enemy)
{
    struct slowest slowest = {0};
    struct text verdict = {0};
    struct error error;

    write_armies(scenario, divisions);
    unlink(path);

    double start = now();
    need(umpire_check(scenario, &verdict, &error), &error);
    slowest.checking = now() - start;

    start = now();
    struct umpire *umpire = umpire_new(
        &(struct new_game){.scenario = scenario, .seed = 1, .usual_enemy = enemy}, path, &error);
    need(umpire, &error);
    slowest.starting = now() - start;

    while (!umpire_view(umpire)->over && umpire_view(umpire)->turn <= LAST_TURN) {
        start = now();
        need(umpire_do(umpire, "next", &error), &error);

        const double taken = now() - start;
        slowest.command = MAX(slowest.command, taken);
    }
    umpire_close(umpire);
    unlink(path);
    text_free(&verdict);
    return slowest;
}

/* With few divisions a command is so short that one pause of the machine's would double it. */
static struct slowest least_of_three(const char *scenario, const char *path, int divisions)
{
    struct slowest least = time_commands(scenario, path, divisions, GENERAL_STANDARD);

    for (int run = 1; run < 3; run++) {
        const struct slowest next = time_commands(scenario, path, divisions, GENERAL_STANDARD);

        least =
            (struct slowest){MIN(least.checking, next.checking), MIN(least.starting, next.starting),
                             MIN(least.command, next.command)};
    }
    return least;
}

void bench_growth(const char *scenario, const char *path)
{
    const struct slowest few = least_of_three(scenario, path, 100);
    const struct slowest few_searched = time_commands(scenario, path, 100, GENERAL_MARSHAL);
    const struct slowest many = least_of_three(scenario, path, 1000);
    const struct slowest many_searched = time_commands(scenario, path, 1000, GENERAL_MARSHAL);

    report("1,000 divisions: slowest command of three turns", many.command, "ms", "1000");
    report("  against 100 divisions", many.command / few.command, "x", "15");
    report("  with the marshal", many_searched.command, "ms", "1000");
    report("  against 100 divisions", many_searched.command / few_searched.command, "x", "15");
    report("  new", many.starting, "ms", "1000");
    report("  against 100 divisions", many.starting / few.starting, "x", "15");
    report("  check", many.checking, "ms", "1000");
    report("  against 100 divisions", many.checking / few.checking, "x", "15");
}
