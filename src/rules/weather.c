#include "vedette/rules/weather.h"

enum weather roll_weather(const struct rules *rules, const struct range_table *table, bool winter,
                          struct dice *dice)
{
    const int total = roll_dice(
        dice, &(struct roll){.purpose = PURPOSE_WEATHER_KIND, .formula = rules->chance_die});
    const enum weather rolled = (enum weather)range_table_value(table, total);
    const bool wet = rolled == WEATHER_RAIN || rolled == WEATHER_STORM;
    const enum weather weather = winter && wet ? WEATHER_SNOW : rolled;

    DICE_READ(dice, "row %s: %s", range_table_heading(table, total).text,
              weather_words.words[weather]);
    return weather;
}
