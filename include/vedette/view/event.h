/* Something that happened, with who may know of it. report/ puts it into words. */
#pragma once

#include "vedette/base/arena.h"
#include "vedette/base/dice.h"
#include "vedette/base/field.h"
#include "vedette/base/geometry.h"
#include "vedette/rules/terms.h"

enum { SIDES = 2 };

/* Whose eyes. The first two equal their side's index. */
enum viewer {
    VIEWER_FIRST,
    VIEWER_SECOND,
    VIEWER_BOTH, /* one player leads both sides, so only what was dealt or rolled in secret is
                    hidden */
    VIEWER_OPEN,
    VIEWER_COUNT
};

/* Audiences. */
enum { TO_NOBODY = BIT(VIEWER_OPEN), TO_ALL = BIT(VIEWER_COUNT) - 1 };
int to_side(int side);

enum event_trait {
    EVENT_ROUTINE = 1 << 0, /* left out of the short log */
    EVENT_REVEALS = 1 << 1, /* undoing it leaves a note */
    EVENT_LASTING = 1 << 2, /* survives any undo */
};

/* The words are what saves hold, so they must not change. */
/* clang-format off */
#define EVENT_KINDS(X) \
    X(PASS, "pass", EVENT_ROUTINE) \
    X(IN_CONTACT, "in-contact", 0) \
    X(DEPLOYED, "deployed", 0) \
    X(OPENING_ORDER, "opening-order", 0) \
    X(ORDER_WRITTEN, "order-written", 0) \
    X(ORDER_CANCELLED, "order-cancelled", 0) \
    X(ORDER_WAITS, "order-waits", EVENT_ROUTINE) \
    X(ORDER_DROPPED, "order-dropped", 0) \
    X(ORDER_FAILED, "order-failed", 0) \
    X(ORDER_QUEUED, "order-queued", 0) \
    X(ORDER_BEGUN, "order-begun", EVENT_ROUTINE) \
    X(ORDER_ENDED, "order-ended", 0) \
    X(INSTRUCTED, "instructed", 0) \
    X(EXHAUSTED, "exhausted", 0) \
    X(RIDES, "rides", 0) \
    X(MOVED, "moved", EVENT_ROUTINE) \
    X(DRILLED, "drilled", 0) \
    X(HALTED, "halted", 0) \
    X(CHARGED, "charged", 0) \
    X(TOUCHED, "touched", 0) \
    X(STOOD_OFF, "stood-off", 0) \
    X(GAVE_GROUND, "gave-ground", 0) \
    X(RETIRED, "retired", 0) \
    X(WHEELED, "wheeled", EVENT_ROUTINE) \
    X(FORMED, "formed", 0) \
    X(SPOTTED, "spotted", EVENT_REVEALS) \
    X(NOT_SPOTTED, "not-spotted", EVENT_ROUTINE) \
    X(THROWN_SHORT, "thrown-short", 0) \
    X(SEEN, "seen", 0) \
    X(REVEALED, "revealed", EVENT_REVEALS) \
    X(SIGHTED, "sighted", EVENT_REVEALS) \
    X(RALLIED, "rallied", 0) \
    X(NOT_RALLIED, "not-rallied", 0) \
    X(RALLY_ROLLED, "rally-rolled", 0) \
    X(FRONT, "front", 0) \
    X(ATTACHED, "attached", 0) \
    X(AIMS, "aims", 0) \
    X(HOLDS_FIRE, "holds-fire", 0) \
    X(ADJUSTED, "adjusted", 0) \
    X(HIT, "hit", 0) \
    X(MISSED, "missed", EVENT_ROUTINE) \
    X(THROWN_WIDE, "thrown-wide", 0) \
    X(FIRE_WASTED, "fire-wasted", 0) \
    X(BATTERED, "battered", 0) \
    X(KNOCKED_DOWN, "knocked-down", 0) \
    X(FIGHT_GOES_ON, "fight-goes-on", EVENT_REVEALS) \
    X(BROKE_THROUGH, "broke-through", 0) \
    X(GUNS_DAMAGED, "guns-damaged", 0) \
    X(GUNS_TAKEN, "guns-taken", 0) \
    X(PANICS, "panics", 0) \
    X(STANDS_FIRM, "stands-firm", 0) \
    X(FORCED_IN_PLACE, "forced-in-place", 0) \
    X(GONE_FAR_ENOUGH, "gone-far-enough", 0) \
    X(TRAPPED, "trapped", 0) \
    X(FORDED, "forded", 0) \
    X(LEADER_UNHURT, "leader-unhurt", EVENT_ROUTINE) \
    X(LEADER_SPARED, "leader-spared", 0) \
    X(CLIMBED, "climbed", 0) \
    X(BARRED, "barred", 0) \
    X(HELD_UP, "held-up", 0) \
    X(GAP_OPENED, "gap-opened", 0) \
    X(DISPLACED, "displaced", 0) \
    X(TERRAIN_LAID, "terrain-laid", 0) \
    X(TERRAIN_ERASED, "terrain-erased", 0) \
    X(GUNFIRE, "gunfire", 0) \
    X(FIGHT_WON, "fight-won", EVENT_REVEALS) \
    X(FIGHT_LOST, "fight-lost", EVENT_REVEALS) \
    X(FIGHT_DRAWN, "fight-drawn", EVENT_REVEALS) \
    X(LOSS, "loss", 0) \
    X(GUNS_LOST, "guns-lost", 0) \
    X(STATE, "state", 0) \
    X(FORCED, "forced", 0) \
    X(CARRIED, "carried", 0) \
    X(DISORDERED, "disordered", 0) \
    X(OUT_OF_BATTLE, "out-of-battle", 0) \
    X(LEADER_LOST, "leader-lost", 0) \
    X(LEADER_REPLACED, "leader-replaced", 0) \
    X(SENT, "sent", 0) \
    X(POSTED, "posted", 0) \
    X(KEPT_AWAY, "kept-away", 0) \
    X(RECALLED, "recalled", 0) \
    X(ENTRY_SET, "entry-set", 0) \
    X(DEALT, "dealt", 0) \
    X(LEFT_TABLE, "left-table", 0) \
    X(SET_OFF, "set-off", 0) \
    X(CARD_SEEN, "card-seen", EVENT_REVEALS) \
    X(CARD_EMPTY, "card-empty", EVENT_REVEALS) \
    X(SCREEN_HALTS, "screen-halts", EVENT_REVEALS) \
    X(SCREEN_BLOCKS, "screen-blocks", EVENT_REVEALS) \
    X(SCREEN_FIGHTS, "screen-fights", EVENT_REVEALS) \
    X(SCREEN_ROUTED, "screen-routed", EVENT_REVEALS) \
    X(SEPARATE_WON, "separate-won", 0) \
    X(SEPARATE_LOST, "separate-lost", 0) \
    X(ON_TIME, "on-time", EVENT_REVEALS) \
    X(DELAYED, "delayed", EVENT_REVEALS) \
    X(OFF_COURSE, "off-course", EVENT_REVEALS) \
    X(LOST_FOR_DAY, "lost-for-day", EVENT_REVEALS) \
    X(HESITATES, "hesitates", EVENT_REVEALS) \
    X(ASTRAY, "astray", EVENT_REVEALS) \
    X(ENTERED, "entered", EVENT_REVEALS) \
    X(PLACED, "placed", 0) \
    X(CORRECTED, "corrected", 0) \
    X(SETTING, "setting", 0) \
    X(NOTE, "note", 0) \
    X(UNDONE, "undone", EVENT_LASTING) \
    X(PEEKED, "peeked", EVENT_LASTING | EVENT_REVEALS) \
    X(DICE_OFF, "dice-off", 0) \
    X(ROLE, "role", 0) \
    X(ZONE, "zone", 0) \
    X(MARKER, "marker", 0) \
    X(TAKES_POST, "takes-post", EVENT_ROUTINE) \
    X(FIRST_PASS, "first-pass", 0) \
    X(HANDED_OVER, "handed-over", 0) \
    X(SCALED, "scaled", 0) \
    X(REASON, "reason", 0) \
    X(DUMMY, "dummy", EVENT_REVEALS) \
    X(DUMMY_SEEN, "dummy-seen", 0) \
    X(SEPARATE_LOSSES, "separate-losses", EVENT_REVEALS) \
    X(LEFT_OUT, "left-out", 0) \
    X(AMENDED, "amended", 0) \
    X(COMES_UP, "comes-up", EVENT_ROUTINE) \
    X(NOT_UP, "not-up", 0) \
    X(LOOKS, "looks", EVENT_ROUTINE) \
    X(PARTED, "parted", 0) \
    X(GROUND, "ground", 0) \
    X(NEIGHBOUR, "neighbour", 0) \
    X(CLAIMED, "claimed", 0) \
    X(BEATEN, "beaten", EVENT_REVEALS) \
    X(WON, "won", EVENT_REVEALS) \
    X(DRAWN, "drawn", EVENT_REVEALS) \
    X(MONTH, "month", 0) \
    X(MISSION, "mission", 0) \
    X(DESERTED, "deserted", 0) \
    X(MARCHED, "marched", 0) \
    X(STAYED, "stayed", EVENT_ROUTINE) \
    X(BESIEGES, "besieges", 0) \
    X(TOOK, "took", 0) \
    X(NO_CONTACT, "no-contact", 0) \
    X(CONTACT, "contact", EVENT_REVEALS) \
    X(REPORT, "report", EVENT_REVEALS) \
    X(INTERCEPTS, "intercepts", EVENT_REVEALS) \
    X(MET, "met", EVENT_REVEALS) \
    X(NEVER_MET, "never-met", EVENT_REVEALS) \
    X(AGGRESSION, "aggression", EVENT_ROUTINE) \
    X(SKIRMISH_WON, "skirmish-won", EVENT_REVEALS) \
    X(SKIRMISH_DRAWN, "skirmish-drawn", EVENT_REVEALS) \
    X(DECIDED, "decided", 0) \
    X(CHOSE, "chose", EVENT_REVEALS) \
    X(MANOEUVRED, "manoeuvred", 0) \
    X(RANGE, "range", 0) \
    X(GROUND_CHANGED, "ground-changed", 0) \
    X(GROUND_KEPT, "ground-kept", 0) \
    X(BLUNDERS, "blunders", 0) \
    X(CAUGHT, "caught", 0) \
    X(ADVANTAGE, "advantage", 0) \
    X(NO_ACTIONS, "no-actions", EVENT_ROUTINE) \
    X(ACTIONS, "actions", 0) \
    X(ACTION, "action", 0) \
    X(ESCALATES, "escalates", 0) \
    X(COUNTED, "counted", 0) \
    X(STRAYED, "strayed", 0) \
    X(TO_BATTLE, "to-battle", 0) \
    X(FORCE_SHOWN, "force-shown", EVENT_REVEALS) \
    X(FIELD_WON, "field-won", EVENT_REVEALS) \
    X(FIELD_DRAWN, "field-drawn", EVENT_REVEALS) \
    X(CASUALTIES, "casualties", 0) \
    X(LEADER_FELL, "leader-fell", 0) \
    X(CONTROL, "control", 0) \
    X(DRIVEN_OUT, "driven-out", 0) \
    X(SLIPPED_AWAY, "slipped-away", 0) \
    X(BROKE_UP, "broke-up", 0)
/* clang-format on */

#define EVENT_KIND_VALUE(name, word, traits) EVENT_##name,
enum event_kind { EVENT_KINDS(EVENT_KIND_VALUE) EVENT_KIND_COUNT };

/* What an order points at. */
enum aim { AIM_NOTHING, AIM_POINT, AIM_LANDMARK, AIM_ENEMY, AIM_EDGE, AIM_FACING };
extern const struct vocabulary aim_words;

/* A kind uses only the facts that its wording names. The strings are borrowed, and may be NULL. */
struct event {
    enum event_kind kind;
    int audience; /* a bit for each viewer; the names below are as those viewers knew them */
    int turn, clock;
    int month;  /* of the calendar, if it happened on the map; or 0 */
    int battle; /* which of a campaign's it happened in, or 0 */
    const char *who, *whom, *text;
    enum order order;
    enum aim aim;
    struct point at;
    int bearing, count, other_count;
    length distance, range;
    bool free; /* it was on a free table, so its places and bearings mean little */
    const char *dice, *working;
};

typedef LIST(struct event) event_list;

extern const struct record_type event_record;

/* The strings are kept in the arena. */
void event_add_dice(struct event *event, const struct dice *dice, struct arena *arena);

bool event_is(const struct event *event, enum event_trait trait);
bool event_seen_by(const struct event *event, enum viewer viewer);
