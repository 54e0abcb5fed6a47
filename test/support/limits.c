#include "limits.h"

#include "vedette/base/list.h"

#include <stdio.h>

#define CAMPAIGN "campaign C\nbox A 0,1000\nside Blue\n"

const struct excess excesses[] = {
    {"side Blue\ndivision D\n", "unit U%d 1\n", 10001, "at most 10000 units"},
    {"side Blue\n", "division D%d\nunit U 1\n", 1001, "at most 1000 divisions"},
    {"title T\n", "area wood 1,1 5,5 name=Wood-%d-x\n", 1001, "at most 1000"},
    {"title T\n", "# A comment that goes on for line after line, and this is number %d\n", 130000,
     "larger than 8 MiB"},
    {"side ", "%dxxxxxxxxx", 20, "longer than 200 bytes"},
    {"Division,Unit,Bases\n", "D,U%d,1\n", 10001, "10000"},
    {"Division,Unit,Bases\n", "D%d,U,1\n", 1001, "1000"},
    {"Division,Unit,Bases\n", "D%d,U,1\n", 600000, "1000"},
    {"!Austria 1809\nCorps - C\n  Division - D\n", "    U%d - 1 bases line\n", 10001, "10000"},
    {"!Austria 1809\n", "Division %d - D\n  U - 1 bases line\n", 1001, "1000"},
    {CAMPAIGN, "box B%d %d,0\n", 1000, "at most 1000 boxes"},
    {CAMPAIGN "army A G A\ndivision D\n", "unit U%d 1\n", 10001, "at most 10000"},
};
const int excess_count = COUNT(excesses);

bool write_excess(const struct excess *excess, const char *path)
{
    FILE *file = fopen(path, "w");

    if (!file)
        return false;
    fputs(excess->start, file);
    for (int i = 0; i < excess->times; i++)
        fprintf(file, excess->line, i, i);
    return fclose(file) == 0;
}
