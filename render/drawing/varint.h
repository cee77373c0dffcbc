/* Whole numbers as text, five bits a character. render/protocol.md has the format. */
#ifndef MOONPHYS_RENDER_VARINT_H
#define MOONPHYS_RENDER_VARINT_H

#include "support/text.h"
#include <stdint.h>

void varint_add(Text *text, uint64_t number);
void varint_add_signed(Text *text, int64_t number);

/* Each reads at `*offset`, and moves it on. */
uint64_t varint_read(const Text *text, size_t *offset);
int64_t varint_read_signed(const Text *text, size_t *offset);

#endif
