/* A bot that costs almost nothing, for measuring the referee: plays a seeded random legal move.
   cc -O2 steady.c -o steady;  ./steady [MICROSECONDS of busy thinking a move [and of sleep]] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static char* after(char* line, const char* key) {
  char* at = strstr(line, key);
  return at ? at + strlen(key) + strspn(at + strlen(key), ": [") : NULL;
}

static long microseconds(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec * 1000000 + t.tv_nsec / 1000;
}

int main(int argc, char** argv) {
  static char line[1 << 16];
  long think = argc > 1 ? atol(argv[1]) : 0;
  long nap = argc > 2 ? atol(argv[2]) : 0;
  while (fgets(line, sizeof line, stdin)) {
    char* type = after(line, "\"type\"");
    if (!type) continue;
    if (!strncmp(type, "\"hello\"", 7)) puts("{\"type\":\"ready\"}");
    if (!strncmp(type, "\"start\"", 7)) srand(atol(after(line, "\"seed\"")));
    if (!strncmp(type, "\"quit\"", 6)) break;
    if (!strncmp(type, "\"turn\"", 6)) {
      char* moves[1024];
      int count = 0;
      long id = atol(after(line, "\"id\""));
      for (char* at = after(line, "\"legal\""); *at == '"'; at += 1 + strspn(at + 1, ", ")) {
        moves[count++] = at + 1;
        at = strchr(at + 1, '"');
        *at = 0;
      }
      if (nap) usleep(nap);
      for (long until = think ? microseconds() + think : 0; until && microseconds() < until;) {
      }
      printf("{\"type\":\"move\",\"id\":%ld,\"move\":\"%s\"}\n", id, moves[rand() % count]);
    }
    fflush(stdout);
  }
}
