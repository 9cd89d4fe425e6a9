/* unruly HABIT [LOCK]: a program that misbehaves, and never reads its input. With LOCK it first
 * leaves a child, which holds that file's lock and the output open for as long as it lives. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifndef _WIN32
#include <sys/file.h>
#endif

#define LIFE_SECONDS 100

static int *volatile nowhere;

static void
leave_child(const char *self, const char *path)
{
  FILE *file = fopen(path, "a");

  signal(SIGTERM, SIG_IGN);
  signal(SIGINT, SIG_IGN);
#ifdef _WIN32
  _spawnl(_P_NOWAIT, self, "unruly", "hang", NULL);
#else
  flock(fileno(file), LOCK_SH);
  if (fork() == 0) {
    sleep(LIFE_SECONDS);
    _exit(0);
  }
#endif
  fputs("started\n", file);
  fflush(file);
}

int
main(int argc, char **argv)
{
  const char *habit = argc > 1 ? argv[1] : "";

  if (argc > 2)
    leave_child(argv[0], argv[2]);
  while (strcmp(habit, "flood") == 0)
    puts("0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0");
  while (strcmp(habit, "chatter") == 0)
    fputs("still going\n", stderr);
  if (strcmp(habit, "garble") == 0)
    fwrite("\xff\xfe\0\x1b[2J\n", 1, 8, stdout);
  if (strcmp(habit, "crash") == 0)
    *nowhere = 0;
  if (strcmp(habit, "close") == 0) {
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
  }
  if (strcmp(habit, "hang") == 0 || strcmp(habit, "close") == 0)
    sleep(LIFE_SECONDS);
  return strcmp(habit, "fail") == 0 ? 7 : 0;
}
