/* A right Eekotsi in C, as a student would hand it in. The grading benchmark makes a class of its copies. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int value[3] = {5, 5, 5};
static char name[300] = "Otsi";
enum { I, R, U };

static int is_dead(void) { return abs(value[I]) > 9 || abs(value[R]) > 9 || abs(value[U]) > 9; }

static void age(long hours) {
  int asleep = 0;
  for (long hour = 0; hour < hours && !is_dead(); hour++) {
    if (asleep) {
      value[R] -= hour % 2 == 0;
      asleep = ++value[U] < 9;
    } else {
      value[I] -= (value[R]-- < 0) + (hour % 3 == 0);
      asleep = --value[U] < 0;
    }
  }
}

static int load(FILE *file) {
  struct tm then = {.tm_isdst = -1};
  char sign, digit;
  if (fscanf(file, "%d-%d-%d-%d-%d-%d", &then.tm_year, &then.tm_mon, &then.tm_mday, &then.tm_hour, &then.tm_min,
             &then.tm_sec) != 6)
    return 0;
  for (int index = I; index <= U; index++) {
    if (fscanf(file, " %c%c", &sign, &digit) != 2 || !strchr("+-", sign) || !strchr("0123456789X", digit)) return 0;
    value[index] = (sign == '-' ? -1 : 1) * (digit == 'X' ? 10 : digit - '0');
  }
  if (fscanf(file, " %256[^\n]", name) != 1) return 0;
  then.tm_year -= 1900;
  then.tm_mon -= 1;
  age((long)difftime(time(NULL), mktime(&then)) / 3600);
  return 1;
}

static void show(FILE *to, int index) {
  fprintf(to, "%c%c\n", value[index] < 0 ? '-' : '+', abs(value[index]) > 9 ? 'X' : '0' + abs(value[index]));
}

static int save(const char *path) {
  char stamp[20];
  time_t now = time(NULL);
  FILE *file = fopen(path, "w");
  if (!file) return 0;
  strftime(stamp, sizeof stamp, "%Y-%m-%d-%H-%M-%S", localtime(&now));
  fprintf(file, "%s\n", stamp);
  for (int index = I; index <= U; index++) show(file, index);
  fprintf(file, "%s\n", name);
  return fclose(file) == 0;
}

static int obey(const char *command, const char *argument) {
  if (!strcmp(command, "-u")) {
    if (argument && !save(argument)) return 0;
    value[I] = value[R] = value[U] = 5;
  } else if (is_dead()) return 0;
  else if (!strcmp(command, "-l")) value[I]++, value[U]--;
  else if (!strcmp(command, "-n") && argument && strlen(argument) <= 256) strcpy(name, argument);
  else if (!strcmp(command, "-r") && argument && atoi(argument) > 0) value[I] += value[R] < 0, value[R] += atoi(argument);
  else return 0;
  return 1;
}

int main(int count, char **words) {
  FILE *file = fopen("eekotsi.dat", "r");
  if (file && !load(file)) return fputs("eekotsi.dat on rikki\n", stderr), 1;
  if (count > 1 && !obey(words[1], words[2])) fputs("komento ei onnistu\n", stderr);
  save("eekotsi.dat");
  for (int index = I; index <= U; index++) printf("%c: ", "IRU"[index]), show(stdout, index);
  printf("------\n%s blinks\n------\n(o.o)\n", name);
}
