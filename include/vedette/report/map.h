/* The table drawn in characters, to scale. */
#pragma once

#include "vedette/report/report.h"

struct cell {
    int column, row;
};

/* How the table lies in a rectangle of characters, which are twice as tall as they are wide. */
struct map_frame {
    struct point size;
    struct cell corner; /* of the table's north-west cell */
    int columns, rows;  /* that the table covers */
};

struct map_frame map_frame_for(const struct view *view, int columns, int rows);
struct cell map_cell(const struct map_frame *frame, struct point point);
struct point map_point(const struct map_frame *frame, struct cell cell);

/* With its border and its key. */
int map_height(const struct map_frame *frame);

/* Fills the sheet's width, and so many rows. */
void map_sheet(const struct view *view, int rows, struct sheet *sheet);

/* The division whose token covers the point, or NONE. */
int map_division_at(const struct view *view, struct point point);

/* "C2 30,18, 3in W of Eylau", and what stands there. */
void map_point_words(const struct view *view, struct point point, struct text *text);
