/* All that a move can be measured by, and what each is called. */
#include "report/checklist/parts.h"

#include <string.h>

/* No one aims at the middle of anything wider. */
enum { WIDEST_REFERENCE = 16 * INCH };

/* After an undo some figures may never have been moved, so only those in their places will do. */
static bool sight_token(const struct checklist *list, const struct figures *from,
                        const struct figures *it, struct sighted *sighted)
{
    *sighted = (struct sighted){
        .reference = {REFERENCE_TOKEN, it->is->event_id, NULL}, .at = it->stands.at, .figures = it};
    return it != from && it->stands.on_table &&
           (it->settled || !it->moved || !list->change.put_back);
}

static bool has_a_middle(const struct feature *feature, struct sighted *sighted)
{
    const length width = MAX(feature->high.x - feature->low.x, feature->high.y - feature->low.y);

    sighted->breadth = width / 8;
    return !feature->gone && width <= (feature->is_line ? WIDEST_REFERENCE / 4 : WIDEST_REFERENCE);
}

static bool sight_landmark(const struct checklist *list, int landmark, struct sighted *sighted)
{
    const struct landmark *it = &list->after->landmarks.at[landmark];
    const struct feature *feature = feature_called(list->after, it->name);

    *sighted = (struct sighted){.reference = {REFERENCE_LANDMARK, landmark, NULL}, .at = it->at};
    return !feature || has_a_middle(feature, sighted);
}

/* One with a name is a landmark already, and a house in a village is hard to tell from the rest. */
static bool sight_feature(const struct checklist *list, int feature, struct sighted *sighted)
{
    const struct feature *it = &list->terrain.features[feature];

    *sighted = (struct sighted){.reference = {REFERENCE_FEATURE, feature, NULL},
                                .at = feature_middle(&list->terrain, feature)};
    return !it->name[0] && it->kind != TERRAIN_OPEN && it->kind != TERRAIN_SMALL_BUILDING &&
           it->kind != TERRAIN_BUILDING && has_a_middle(it, sighted);
}

static bool sight_fixed(const struct checklist *list, const struct figures *from, int nth,
                        struct sighted *sighted)
{
    const struct view *view = list->after;
    const struct point size = view->info.size;

    if (nth < view->landmarks.count)
        return sight_landmark(list, nth, sighted);
    nth -= view->landmarks.count;
    if (nth < view->features.count)
        return sight_feature(list, nth, sighted);
    nth -= view->features.count;

    const enum edge edge = (enum edge)(nth % EDGE_COUNT);
    const bool corner = nth >= EDGE_COUNT;
    *sighted = (struct sighted){
        .reference = {corner ? REFERENCE_CORNER : REFERENCE_EDGE, (int)edge, NULL},
        .at = entry_point(size, corner ? (struct entry){edge, edge_span(size, edge)}
                                       : entry_nearest(size, edge, from->stands.at))};
    return true;
}

struct reference_search references_for(const struct checklist *list, const struct figures *from,
                                       length reach)
{
    return (struct reference_search){.list = list,
                                     .from = from,
                                     .reach = reach,
                                     .tokens =
                                         figures_near(list, EITHER_SIDE, from->stands.at, reach)};
}

bool next_reference(struct reference_search *search, struct sighted *sighted)
{
    const struct checklist *list = search->list;
    const int fixed = list->after->landmarks.count + list->after->features.count + 2 * EDGE_COUNT;

    while (search->fixed == 0 && next_token(&search->tokens))
        if (sight_token(list, search->from, &list->figures[search->tokens.number], sighted) &&
            distance_squared(search->from->stands.at, sighted->at) <=
                (int64_t)search->reach * search->reach)
            return true;
    while (search->fixed < fixed)
        if (sight_fixed(list, search->from, search->fixed++, sighted))
            return true;
    return false;
}

/* A blind is called so until its own line has replaced it. */
static void name_token(const struct checklist *list, int token_id, struct text *text)
{
    const struct figures *it = figures_of(list, token_id);
    const struct seen_division *shown = it->settled || !it->was ? it->is : it->was;

    if (shown->blind)
        text_printf(text, "blind %s", shown->id.text);
    else
        text_puts(text, shown->name);
}

static void name_feature(const struct checklist *list, int feature, struct text *text)
{
    const struct feature *it = &list->terrain.features[feature];
    const struct short_text square = format_square(feature_middle(&list->terrain, feature));
    bool alone = true;
    bool alone_in_square = true;

    for (int i = 0; i < list->terrain.count; i++)
        if (i != feature && list->terrain.features[i].kind == it->kind) {
            alone = false;
            alone_in_square &=
                strcmp(format_square(feature_middle(&list->terrain, i)).text, square.text) != 0;
        }
    text_puts(text, feature_name(it));
    if (!it->name[0] && !alone)
        text_printf(text, " in %s",
                    alone_in_square
                        ? square.text
                        : format_part_of_square(feature_middle(&list->terrain, feature)).text);
}

void name_reference(struct checklist *list, struct reference *reference)
{
    const int index = reference->index;
    struct text text = {0};

    if (reference->kind == REFERENCE_TOKEN)
        name_token(list, index, &text);
    else if (reference->kind == REFERENCE_LANDMARK)
        text_puts(&text, list->after->landmarks.at[index].name);
    else if (reference->kind == REFERENCE_FEATURE)
        name_feature(list, index, &text);
    else if (reference->kind == REFERENCE_EDGE)
        text_printf(&text, "the %s edge", edge_words.words[index]);
    else if (reference->kind == REFERENCE_CORNER)
        text_printf(&text, "the %s corner", compass_word(index * RIGHT_ANGLE + RIGHT_ANGLE / 2));
    else if (reference->kind == REFERENCE_COMPASS)
        text_puts(&text, compass_words.words[index]);
    reference->name = arena_keep(list->arena, &text);
}
