#include "vedette/rules/assault.h"

#define LABEL(name, rule, label) label,
const char *const assault_modifier_labels[] = {ASSAULT_MODIFIERS(LABEL)};

static void prepare_own_roll(const struct rules *rules, const struct fighter *it,
                             enum purpose purpose, struct roll *roll)
{
    roll_begin(roll, purpose, (struct formula){1, rules->order_die[it->order], 0});
    roll_modify(roll, rules->assault_grade[it->grade], grade_words.words[it->grade]);
    roll_modify(roll, rules->assault_state[it->state], morale_words.words[it->state]);
    roll_modify(roll, it->leader, "its leader, attached");
    roll_modify(roll, it->well_formed ? rules->assault_formation : 0,
                arm_of(it->troops) == ARM_CAVALRY ? "cavalry in column" : "infantry in line");
    for (int i = 0; i < ASSAULT_MODIFIER_COUNT; i++)
        roll_modify(roll, it->times[i] * rules->assault_modifier[i], assault_modifier_labels[i]);
    roll_modify(roll, it->modifier, "other modifiers");
}

static void modify_for_numbers(const struct rules *rules, struct roll *roll, int ours, int theirs)
{
    roll_modify(roll, range_table_value(&rules->outnumbered, theirs * 100 / MAX(ours, 1)),
                "outnumbered");
}

static struct assault_result read_table(const struct rules *rules,
                                        const struct assault_facts *facts, int difference)
{
    const bool cavalry = arm_of(facts->attacker.troops) == ARM_CAVALRY;
    struct assault_result result = {.difference = difference};

    if (difference > 0)
        result.defender = (cavalry ? rules->cavalry_wins
                                   : rules->infantry_wins)[MIN(difference, WINNING_ROWS) - 1];
    else
        result.attacker = rules->attacker_loses[MIN(-difference, LOSING_ROWS - 1)];
    if (difference == 0)
        result.defender = result.attacker;
    result.next = difference > 0 ? result.defender.next : result.attacker.next;
    result.attacker.lost = MIN(result.attacker.lost, facts->attacker.bases);
    result.defender.lost = MIN(result.defender.lost, facts->defender.bases);

    const int left = facts->defender.bases - result.defender.lost;
    result.defender.captured =
        MIN(result.defender.captured + left * result.defender.captured_percent / 100, left);
    return result;
}

static void apply_orders(const struct rules *rules, const struct assault_facts *facts,
                         struct assault_result *result)
{
    const enum order attacking = facts->attacker.order;
    const enum order defending = facts->defender.order;

    if (attacking == ORDER_ENGAGE || attacking == ORDER_PROBE) {
        result->next =
            result->next == FOLLOW_UP_AGAIN ? FOLLOW_UP_NONE : MIN(result->next, FOLLOW_UP_CARRY);
        result->defender.captured = 0;
        result->repulse = result->attacker.panic * rules->repulse[attacking];
        result->attacker.panic = 0;
    }
    if ((defending == ORDER_MARCH || defending == ORDER_RESERVE) && result->defender.panic > 0)
        result->defender.panic = MIN(result->defender.panic + rules->unready_panic, PANIC_LEVELS);
}

struct assault_result assault_by(const struct rules *rules, const struct assault_facts *facts,
                                 int difference)
{
    struct assault_result result = read_table(rules, facts, difference);

    apply_orders(rules, facts, &result);
    return result;
}

static void prepare_rolls(const struct rules *rules, const struct assault_facts *facts,
                          struct roll *ours, struct roll *theirs)
{
    const struct fighter *attacker = &facts->attacker;
    const struct fighter *defender = &facts->defender;
    const bool at_bay = facts->square && arm_of(attacker->troops) == ARM_CAVALRY;

    prepare_own_roll(rules, attacker, PURPOSE_ATTACKER, ours);
    prepare_own_roll(rules, defender, PURPOSE_DEFENDER, theirs);
    modify_for_numbers(rules, ours, attacker->bases, defender->bases);
    if (!at_bay) {
        roll_modify(ours, rules->assault_troops[attacker->troops],
                    troops_words.words[attacker->troops]);
        modify_for_numbers(rules, theirs, defender->bases, attacker->bases);
    }
    roll_modify(theirs, rules->assault_troops[defender->troops],
                troops_words.words[defender->troops]);
    roll_modify(theirs, facts->cover, "cover");
    roll_modify(theirs, facts->square ? 0 : rules->assault_face[facts->facing],
                facts->facing == FACE_REAR ? "hit in the rear" : "hit in the flank");
}

int assault_margin(const struct rules *rules, const struct assault_facts *facts)
{
    struct roll ours;
    struct roll theirs;

    prepare_rolls(rules, facts, &ours, &theirs);
    return roll_added(&ours) - roll_added(&theirs);
}

struct assault_result roll_assault(const struct rules *rules, const struct assault_facts *facts,
                                   struct dice *dice)
{
    struct roll ours;
    struct roll theirs;

    prepare_rolls(rules, facts, &ours, &theirs);

    const int total = roll_dice(dice, &ours);
    DICE_READ(dice, "%s in front", counted(facts->attacker.bases, "base", "bases").text);

    const struct assault_result result = assault_by(rules, facts, total - roll_dice(dice, &theirs));
    const struct combat_result *effect =
        result.difference > 0 ? &result.defender : &result.attacker;
    DICE_READ(dice, "%s in front; row %+d: %dM %dP %dK to the %s",
              counted(facts->defender.bases, "base", "bases").text, result.difference,
              effect->morale, effect->panic, effect->lost,
              result.difference > 0 ? "defender" : "attacker");
    return result;
}

int assault_verdict(const struct assault_result *result)
{
    return (result->defender.panic > 0) - (result->attacker.panic > 0 || result->repulse > 0);
}

struct assault_odds assault_odds(const struct rules *rules, const struct assault_facts *facts)
{
    const int ours = rules->order_die[facts->attacker.order];
    const int theirs = rules->order_die[facts->defender.order];
    const int margin = assault_margin(rules, facts);
    const double all = ours * theirs;
    int ways[3] = {0};

    for (int thrown = 1 - theirs; thrown < ours; thrown++) {
        const struct assault_result result = assault_by(rules, facts, thrown + margin);

        ways[assault_verdict(&result) + 1] += ways_to_differ(ours, theirs, thrown);
    }
    return (struct assault_odds){
        .lost = ways[0] / all, .undecided = ways[1] / all, .won = ways[2] / all};
}
