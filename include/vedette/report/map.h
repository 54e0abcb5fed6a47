/* The table drawn in characters, to scale. */
#pragma once

#include "vedette/report/report.h"

enum { CLOSEST_ZOOM = 4 };

struct cell {
    int column, row;
};

/* Which part of the table to show, and how. A zeroed one is all of it, as plain text. */
struct map_window {
    int zoom;
    struct point centre;
    int box; /* under the cursor on a campaign's map, from 1; or 0 */
    enum colours colours;
    const struct seen_division *chosen; /* under the cursor, or NULL */
    const event_list *log;              /* for the latest moves, or NULL */
    int covered; /* columns lent to a panel, which a zoomed map gives up without changing scale */
    struct map_background *background; /* to keep that in, or NULL */
    struct sheet *rest_of_key; /* takes the entries that do not fit by the map, or is NULL */
};

/* How the table lies in a rectangle of characters, which are twice as tall as they are wide. */
struct map_frame {
    struct point size;         /* of the table */
    struct point origin, span; /* the south-west corner and the size of what is shown */
    struct cell corner;        /* of the north-west cell */
    int columns, rows;
    int key_rows; /* under the map, or 0 when the key stands beside it */
};

/*
 * The part of a map that no cursor changes, kept so that it is not drawn for every key. Start with
 * a zeroed one, and call map_background_drop whenever the view or the log changes, and at the end.
 */
struct map_background {
    struct map_frame frame;
    struct spot *spots;
    struct sheet rows; /* the same as text, once the map has been drawn a second time */
};

void map_background_drop(struct map_background *background);

struct map_frame map_frame_for(const struct view *view, struct map_window window, int columns,
                               int rows);
bool map_shows(const struct map_frame *frame, struct point point);
struct cell map_cell(const struct map_frame *frame, struct point point);
/* The same, but a point that is not shown gives a cell outside the frame. */
struct cell map_cell_unclipped(const struct map_frame *frame, struct point point);
struct point map_point(const struct map_frame *frame, struct cell cell);

/* With its border and its key. */
int map_height(const struct map_frame *frame);

/* Fills the sheet's width, and so many rows. */
void map_sheet(const struct view *view, struct map_window window, int rows, struct sheet *sheet);

/* The proposed shots, a short row for each, to stand beside the map. */
void map_shots_sheet(const struct view *view, struct sheet *sheet);

/* The least zoom at which counters that stand side by side have room. */
int map_readable_zoom(const struct view *view, int columns, int rows);

/* Where the battle is being decided just now. */
struct map_action {
    int division; /* or NONE */
    bool asked;   /* the question is about it */
    bool close;   /* it is within a long cannon shot or so of its enemy */
    struct point middle;
};

struct map_action map_action_of(const struct view *view);

/* The middle for a frame of that size that shows the most troops, with the point well inside it. */
struct point map_centre_for(const struct view *view, const struct map_frame *frame,
                            struct point point);

/* The division whose token covers the point, or NONE. */
int map_division_at(const struct view *view, struct point point);

/* "C2 30,18, 3in W of Eylau", and what stands and lies there. */
void format_map_point(const struct view *view, struct point point, struct text *text);

/* The range from one point to another, or between the tokens there, and what can be seen. */
void format_map_tape(const struct view *view, struct point from, struct point to,
                     struct text *text);

/* What the terrain at a point does to troops. */
void ground_details(const struct view *view, struct point point, struct sheet *sheet);
