/* The one call of inih that the loader makes. It is given lines that are trimmed, and are neither
 * comments nor headers, and reads only the key of what it is told. */
#ifndef MOONPHYS_STAND_IN_INI_H
#define MOONPHYS_STAND_IN_INI_H

typedef char *ini_reader(char *line, int room, void *stream);
typedef int ini_handler(void *user, const char *section, const char *key, const char *value);

int ini_parse_stream(ini_reader *reader, void *stream, ini_handler *handler, void *user);

#endif
