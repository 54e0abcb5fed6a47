/* A chart of each side's strength through a battle or a campaign. */
#include "report/svg/picture.h"
#include "vedette/report/campaign.h"

#include <stdlib.h>

enum { CHART_HEIGHT = 260, CHART_LEFT = 66, CHART_RIGHT = 20, CHART_TOP = 40, CHART_FOOT = 50 };

bool add_strengths(struct strengths *strengths, const int figures[SIDES])
{
    for (int side = 0; side < SIDES; side++) {
        int *added = LIST_ADD(strengths->figures);

        if (!added)
            return false;
        *added = figures[side];
    }
    return true;
}

/* 1, 2 or 5 times a power of ten, that gives at most six lines. */
static int round_step(int most)
{
    int step = 1;

    for (int i = 0; most / step > 5; i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}

struct axes {
    int width, turns, step;
    int64_t top;
};

static struct pixel plotted(const struct axes *axes, int turn, int64_t figure)
{
    const int base = CHART_HEIGHT - CHART_FOOT;

    return (struct pixel){CHART_LEFT +
                              turn * (axes->width - CHART_LEFT - CHART_RIGHT) / axes->turns,
                          base - (int)(figure * (base - CHART_TOP) / axes->top)};
}

static void draw_axes(struct picture *picture, const struct axes *axes)
{
    const int most_numbered = is_for_phone(picture) ? 8 : 14;
    const struct lettering style = {KEY_LETTERING, BLACK_INK, false, false};

    for (int64_t level = 0; level <= axes->top; level += axes->step) {
        const struct pixel at = plotted(axes, 0, level);
        const struct short_text figure = format_men((int)level);
        const int width = MIN(svg_text_width(figure.text, style), CHART_LEFT - 2 * RIM);

        add_markup(picture->document, "<path d=\"M%d %dH%d\" stroke=\"#e2dccb\"/>\n", at.x, at.y,
                   axes->width - CHART_RIGHT);
        svg_text(picture, (struct pixel){at.x - RIM - width, at.y + 4}, width, figure.text, style);
    }
    for (int turn = 0; turn <= axes->turns; turn += 1 + axes->turns / most_numbered) {
        const struct pixel at = plotted(axes, turn, 0);
        const struct short_text number = turn == 0 ? short_text("start") : short_text("%d", turn);

        svg_text(picture, (struct pixel){at.x - svg_text_width(number.text, style) / 2, at.y + 20},
                 CHART_LEFT, number.text, style);
    }
}

static void draw_chart(struct document *document, const struct view *view,
                       const struct strengths *strengths, int width)
{
    struct picture picture = {.document = document,
                              .width = width,
                              .height = CHART_HEIGHT,
                              .frame = {CHART_LEFT, 0, width, CHART_HEIGHT - KEY_ROW - 3}};
    int most = 1;

    EACH(i, strengths->figures)
        most = MAX(most, strengths->figures.at[i]);

    const int step = round_step(most);
    const struct axes axes = {width, MAX(strengths->figures.count / SIDES - 1, 1), step,
                              ((int64_t)most + step - 1) / step * step};
    open_picture(&picture, "A chart of the strength of both sides");
    svg_text(&picture, (struct pixel){RIM, TITLE_HEIGHT - 8}, width - 2 * RIM,
             arena_format(&document->strings, "%s at the end of each %s", strengths->unit,
                          strengths->period),
             (struct lettering){15, BLACK_INK, true, false});
    draw_axes(&picture, &axes);
    for (int side = 0; side < SIDES; side++) {
        add_markup(document, "<polyline fill=\"none\" stroke=\"%s\" stroke-width=\"3\" points=\"",
                   side_colour(side));
        for (int i = side; i < strengths->figures.count; i += SIDES) {
            const struct pixel at = plotted(&axes, i / SIDES, strengths->figures.at[i]);

            add_markup(document, "%d,%d ", at.x, at.y);
        }
        add_markup(document, "\"/>\n");
    }
    svg_side_key(&picture, view);
    close_picture(&picture);
}

void draw_strengths(struct document *document, const struct view *view,
                    const struct strengths *strengths)
{
    for (int width = 0; (width = next_picture_width(document, width));)
        draw_chart(document, view, strengths, width);
}

void draw_battle_strengths(struct document *document, const struct battle_record *record)
{
    const struct view *last = &last_turn(record)->view;
    struct strengths strengths = {.unit = "Bases", .period = "turn"};

    EACH(i, record->turns) {
        int bases[SIDES];

        for (int side = 0; side < SIDES; side++)
            bases[side] =
                strength_of_side(last, side).full - bases_lost(&record->turns.at[i].view, side);
        document->text->failed |= !add_strengths(&strengths, bases);
    }
    draw_strengths(document, last, &strengths);
    free(strengths.figures.at);
}
