#include "vedette/view/event.h"

#include <limits.h>
#include <string.h>

#define EVENT_KIND_WORD(name, word, topic, traits) word,
#define EVENT_KIND_TOPIC(name, word, topic, traits) TOPIC_##topic,
#define EVENT_KIND_TRAITS(name, word, topic, traits) (traits),

static const char *const kind_names[] = {EVENT_KINDS(EVENT_KIND_WORD)};
static const unsigned kind_traits[] = {EVENT_KINDS(EVENT_KIND_TRAITS)};
static const struct vocabulary kind_words = {"kind of event", kind_names, EVENT_KIND_COUNT};

const struct vocabulary topic_words = ENUM_VOCABULARY(
    "kind of event", TOPIC_COUNT, "orders", "movement", "spotting", "fire", "fights", "losses",
    "morale", "leaders", "arrivals", "chance", "notes", "other");
const struct vocabulary aim_words =
    ENUM_VOCABULARY("aim", AIM_COUNT, "nothing", "point", "landmark", "enemy", "edge", "facing");

const struct vocabulary table_kind_words =
    ENUM_VOCABULARY("table", TABLE_KIND_COUNT, "tracked", "free", "sketched");

#define WORD_OF(name, word) word,
static const struct vocabulary reason_words = {"reason", (const char *const[]){REASONS(WORD_OF)},
                                               REASON_COUNT};

const struct vocabulary lesson_words = {"lesson", (const char *const[]){LESSONS(WORD_OF)},
                                        LESSON_COUNT};

/* Every event is saved with these, so they are short. */
const struct vocabulary viewer_words =
    ENUM_VOCABULARY("viewer", VIEWER_COUNT, "1st", "2nd", "both", "open");
static const struct vocabulary side_words = VOCABULARY("side", "1st", "2nd");

#define RECORD struct event

static const struct field event_fields[] = {
    WORD("kind", kind, kind_words),
    SET("audience", audience, viewer_words),
    SET("sides", sides, side_words),
    NUMBER("turn", turn, 0, INT_MAX),
    NUMBER("clock", clock, 0, INT_MAX),
    NUMBER("month", month, 0, INT_MAX),
    NUMBER("battle", battle, 0, INT_MAX),
    SPARSE_WORD("table_kind", table, table_kind_words),
    SPARSE_WORD("reason", reason, reason_words),
    LINES("who", who),
    TEXT("whom", whom),
    NUMBER("who_id", who_id, INT_MIN, INT_MAX),
    NUMBER("whom_id", whom_id, INT_MIN, INT_MAX),
    LINES("text", text),
    SPARSE_WORD("token", order, order_words),
    SPARSE_WORD("aim", aim, aim_words),
    LENGTH("x", at.x),
    LENGTH("y", at.y),
    NUMBER("bearing", bearing, 0, FULL_CIRCLE - 1),
    NUMBER("count", count, -INT_MAX, INT_MAX),
    NUMBER("other_count", other_count, NONE, INT_MAX),
    NUMBER("distance", distance, NONE, LONGEST_LENGTH),
    LENGTH("range", range),
    SPARSE_WORD("edge", edge, edge_words),
    SPARSE_WORD("terrain", terrain, terrain_words),
    SPARSE_WORD("morale", morale, morale_words),
    SPARSE_WORD("face", face, face_words),
    SPARSE_WORD("formation", formation, formation_words),
    SPARSE_WORD("forced", forced, forced_words),
    SPARSE_WORD("fate", fate, fate_words),
    SPARSE_WORD("fact", fact, fact_words),
    SPARSE_WORD("battle_type", battle_type, battle_type_words),
    SPARSE_WORD("troops", troops.troops, troops_words),
    SPARSE_WORD("grade", troops.grade, grade_words),
    SPARSE_WORD("calibre", troops.calibre, calibre_words),
    FLAG("horse_guns", troops.horse_guns),
    SPARSE_WORD("going", country.going, going_words),
    SPARSE_WORD("roads", country.roads, roads_words),
    SPARSE_WORD("visibility", country.visibility, visibility_words),
    SPARSE_WORD("lesson", lesson, lesson_words),
    SPARSE_WORD("weather", weather, weather_words),
    SPARSE_WORD("band", band, range_words),
    SPARSE_WORD("approach", approach, approach_words),
    SPARSE_WORD("option", option, campaign_choice_words),
    SPARSE_WORD("other_option", other_option, campaign_choice_words),
    SPARSE_WORD("piece", piece, piece_words),
    SPARSE_WORD("sector", sector, sector_words),
    SPARSE_WORD("other_sector", other_sector, sector_words),
    TEXT("dice", dice),
    LINES("working", working),
};

const struct record_type event_record = RECORD_TYPE("event", struct event, event_fields);

int event_id(int side, int number)
{
    return (number < 0 ? number : number + 1) * SIDES + side;
}

bit_set to_side(int side)
{
    return BIT(side) | BIT(VIEWER_BOTH) | BIT(VIEWER_OPEN);
}

bool event_list_add(event_list *events, struct event event)
{
    struct event *added = LIST_ADD(*events);

    if (added)
        *added = event;
    return added != NULL;
}

void event_add_dice(struct event *event, const struct dice *dice, struct arena *arena)
{
    struct text text = {0};
    int saved = NONE;

    for (int i = 0; i < dice->roll_count && dice->explains; i++) {
        const struct roll *roll = &dice->rolls[i];

        if (roll->purpose == PURPOSE_SAVING_MORALE_HITS || roll->purpose == PURPOSE_SAVING_BASES) {
            saved = MAX(saved, 0) + roll->total;
            continue;
        }
        text_separate(&text, ", then ");
        text_puts(&text, format_roll(roll).text);
    }
    if (saved != NONE) {
        text_separate(&text, ", ");
        text_printf(&text, "cover saves %s", saved > 0 ? short_text("%d", saved).text : "none");
    }
    event->dice = arena_keep(arena, &text);
    dice_working(dice, &text);
    event->working = arena_keep(arena, &text);
}

enum topic event_topic(const struct event *event)
{
    static const enum topic topics[] = {EVENT_KINDS(EVENT_KIND_TOPIC)};

    return topics[event->kind];
}

bool event_is(const struct event *event, enum event_trait trait)
{
    return (kind_traits[event->kind] & trait) != 0;
}

bool event_seen_by(const struct event *event, enum viewer viewer)
{
    return (event->audience & BIT(viewer)) != 0;
}
