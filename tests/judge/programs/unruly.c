/* unruly HABIT [LOCK]: a program that misbehaves, and never reads its input. With LOCK it first
 * leaves a child, which holds that file's lock and the output open for as long as it lives. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define LIFE_SECONDS 100

static void
leave_child(const char *path)
{
  int file = open(path, O_WRONLY | O_APPEND);

  flock(file, LOCK_SH);
  signal(SIGTERM, SIG_IGN);
  signal(SIGINT, SIG_IGN);
  if (fork() == 0) {
    sleep(LIFE_SECONDS);
    _exit(0);
  }
  dprintf(file, "started\n");
}

int
main(int argc, char **argv)
{
  const char *habit = argc > 1 ? argv[1] : "";

  if (argc > 2)
    leave_child(argv[2]);
  while (strcmp(habit, "flood") == 0)
    puts("0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0");
  while (strcmp(habit, "chatter") == 0)
    fputs("still going\n", stderr);
  if (strcmp(habit, "garble") == 0)
    fwrite("\xff\xfe\0\x1b[2J\n", 1, 8, stdout);
  if (strcmp(habit, "crash") == 0)
    raise(SIGSEGV);
  if (strcmp(habit, "close") == 0) {
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
  }
  if (strcmp(habit, "hang") == 0 || strcmp(habit, "close") == 0)
    sleep(LIFE_SECONDS);
  return strcmp(habit, "fail") == 0 ? 7 : 0;
}
