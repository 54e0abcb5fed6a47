#include "support/field.h"
#include "vedette/base/file.h"
#include "vedette/umpire/offer.h"

static void read_page(const char *path, struct text *page)
{
    struct error error = {""};

    ck_assert_msg(file_read(path, page, &error), "%s", error.text);
}

static bool names(const struct text *page, const char *name)
{
    return strstr(text_string(page), phrase("Ic %s ", name).text) ||
           strstr(text_string(page), phrase("Ic %s\n", name).text);
}

static void assert_in_manual(enum board board)
{
    struct text play = {0};
    struct text files = {0};

    read_page("man/vedette.6", &play);
    read_page("man/vedette-files.5", &files);
    for (int i = 0; umpire_command(board, i); i++) {
        const struct command *command = umpire_command(board, i);
        const int traits = (int)command->traits;
        const struct text *page = (traits & IN_PLAY) && !(traits & BY_THE_PROGRAM) ? &play : &files;
        struct parameter parameters[MOST_PARAMETERS];

        if ((traits & BY_THE_PROGRAM) && !(traits & IN_SCENARIO))
            continue;

        ck_assert_msg(names(page, command->name), "%s is not in the manual", command->name);
        for (int at = command_parameters(command, parameters) - 1; at >= 0; at--)
            ck_assert_msg(
                !parameters[at].key.text[0] ||
                    strstr(text_string(page), phrase("Cm %s Ns =", parameters[at].key.text).text),
                "%s= of %s is not in the manual", parameters[at].key.text, command->name);
    }
    text_free(&play);
    text_free(&files);
}

TEST(the_manual_has_every_command_and_option)
{
    assert_in_manual(BOARD_TABLE);
    assert_in_manual(BOARD_MAP);
}

TEST(the_examples_of_files_in_the_manual_are_sound)
{
    struct text files = {0};
    struct text example = {0};
    int count = 0;

    read_page("man/vedette-files.5", &files);
    for (const char *at = text_string(&files); (at = strstr(at, ".Bd -literal")); count++) {
        struct error error = {""};

        at = strchr(at, '\n') + 1;
        text_truncate(&example, 0);
        text_append(&example, at, (size_t)(strstr(at, ".Ed") - at));
        ck_assert_msg(
            umpire_check(scratch_file("example", text_string(&example)), &example, &error), "%s",
            error.text);
    }
    ck_assert_int_eq(count, 4);
    text_free(&files);
    text_free(&example);
}

static void assert_completes(const char *line, const char *wanted)
{
    struct offer offer = {0};
    struct text all = {0};
    int start = 0;

    offer_completions(&view, line, &start, &offer);
    EACH(i, offer.candidates)
        words_add(&all, offer.candidates.at[i].word);
    ck_assert_str_eq(text_string(&all), wanted);
    text_free(&all);
    offer_free(&offer);
}

TEST(completion_offers_what_is_legal_in_words_that_need_no_quotes)
{
    begin_as("table 100 100\nlandmark \"Mont St Jean\" 5,5\nside Blue\n" FOOT_AT(
                 "\"von Blücher\"", "50,5") RED FOOT_AT("Sacken", "50,95"),
             "blue", 1);
    assert_completes("ord", "order");
    assert_completes("order blu", "von-Blücher");
    assert_completes("order blu ", "probe march hold reserve");
    assert_completes("order blu march m", "Mont-St-Jean");
    assert_completes("order blu march 1,1 via=mo", "\"via=Mont-St-Jean\"");
    assert_completes("chance send 1 ", "east south west");
    assert_completes("place sa", "");
    give("order von-Blücher march Mont-St-Jean");
    give("order 1 probe blind-A");
}
