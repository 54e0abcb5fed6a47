#include "tui/terminal_modes.h"

#include "vedette/base/list.h"

#include <curses.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT};

static volatile sig_atomic_t told_to_end, told_to_stop;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        told_to_stop = 1;
    else
        told_to_end = 1;
}

/* Few terminfo entries name this mode, and a terminal without it ignores the request. */
static bool bracket_pastes(bool on)
{
    const char *request = on ? "\033[?2004h" : "\033[?2004l";

    return write(STDOUT_FILENO, request, strlen(request)) > 0;
}

void modes_leave(void)
{
    bracket_pastes(false);
    endwin(); /* NOLINT(bugprone-signal-handler,cert-sig30-c) */
}

/* endwin is not safe in a handler, but the program is lost already and the terminal need not be. */
static void restore_and_die(int number)
{
    modes_leave();
    raise(number);
}

/* Holding them means that none can fall between a check and the wait. */
void modes_hold_signals(void)
{
    struct sigaction action = {.sa_handler = note_signal};
    sigset_t held;

    sigemptyset(&action.sa_mask);
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    sigaddset(&held, SIGTSTP);
    sigaction(SIGTSTP, &action, NULL);
    for (int i = 0; i < COUNT(ending_signals); i++) {
        sigaction(ending_signals[i], &action, NULL);
        sigaddset(&held, ending_signals[i]);
    }
    sigprocmask(SIG_BLOCK, &held, NULL);
}

void modes_enter(void)
{
    struct sigaction action = {.sa_handler = restore_and_die, .sa_flags = (int)SA_RESETHAND};
    struct termios modes;

    sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT(fatal_signals); i++)
        sigaction(fatal_signals[i], &action, NULL);
    cbreak();
    noecho();

    /* Ctrl-C comes as a key, so that the prompt can take it. A pasted CR stays a CR. */
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_cc[VINTR] = _POSIX_VDISABLE;
        modes.c_iflag &= ~(tcflag_t)ICRNL;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
    bracket_pastes(true);
}

/* Ctrl-Z. The handler in ncurses would leave the shell with bracketed paste on, and us without. */
static void suspend(void)
{
    struct sigaction stop = {.sa_handler = SIG_DFL};
    struct sigaction ours;
    sigset_t just_stop;

    told_to_stop = 0;
    modes_leave();
    sigemptyset(&stop.sa_mask);
    sigemptyset(&just_stop);
    sigaddset(&just_stop, SIGTSTP);
    sigaction(SIGTSTP, &stop, &ours);
    raise(SIGTSTP);
    sigprocmask(SIG_UNBLOCK, &just_stop, NULL);
    sigprocmask(SIG_BLOCK, &just_stop, NULL);
    sigaction(SIGTSTP, &ours, NULL);
    doupdate();
    bracket_pastes(true);

    /* The window may have changed meanwhile. */
    raise(SIGWINCH);
}

enum waking modes_wait(bool timed)
{
    const struct timespec pause = {.tv_sec = 1};
    fd_set readable;
    sigset_t none;
    int waiting = 0;

    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    sigemptyset(&none);

    const int ready =
        pselect(STDIN_FILENO + 1, &readable, NULL, NULL, timed ? &pause : NULL, &none);
    if (told_to_end)
        return WAKING_END;
    if (told_to_stop)
        suspend();
    if (ready <= 0)
        return ready == 0 ? WAKING_PAUSE : WAKING_INPUT;

    /* A terminal that has gone is ready to be read, but has nothing to read. */
    return ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0 ? WAKING_INPUT : WAKING_END;
}

bool modes_input_waits(void)
{
    const struct timespec no_time = {0};
    fd_set readable;

    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    return pselect(STDIN_FILENO + 1, &readable, NULL, NULL, &no_time, NULL) > 0;
}
