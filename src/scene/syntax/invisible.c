/* Characters that come along from web pages and word processors, and cannot be seen. */
#include "syntax/syntax.h"
#include <string.h>

/* Unicode's Default_Ignorable_Code_Point property. */
static const uint32_t IGNORABLE[][2] = {
    {0xad, 0xad},       {0x34f, 0x34f},    {0x61c, 0x61c},   {0x115f, 0x1160}, {0x17b4, 0x17b5},
    {0x180b, 0x180f},   {0x200b, 0x200f},  {0x202a, 0x202e}, {0x2060, 0x206f}, {0x3164, 0x3164},
    {0xfe00, 0xfe0f},   {0xfeff, 0xfeff},  {0xffa0, 0xffa0}, {0xfff0, 0xfff8}, {0x1bca0, 0x1bca3},
    {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff}};

bool is_unusual_space(uint32_t code) {
    return code == '\t' || code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x202f ||
           code == 0x205f || code == 0x2060 || code == 0x3000 || code == 0xfeff;
}

void blank_unusual_spaces(Origin *origin) {
    for (char *at = origin->clean; *at; at++) {
        Span rest = {at, origin->clean + origin->size};
        if (!is_plain_byte(*at) && !is_continuation_byte(*at) &&
            is_unusual_space(span_take_character(&rest))) {
            memset(at, ' ', (size_t)(rest.start - at));
        }
    }
}

static bool is_letter(Span character) {
    return !span_is_empty(span_take_name(&character, ""));
}

void drop_invisibles(const Origin *origin, Span part, bool is_one_item) {
    char *typed = origin->typed + (part.start - origin->clean);
    char *clean = origin->clean + (part.start - origin->clean);
    size_t kept = 0;
    while (kept < span_length(part) && is_plain_byte(typed[kept])) {
        kept++;
    }
    bool follows_other_script = false;
    for (Span rest = {typed + kept, typed + span_length(part)}; !span_is_empty(rest);) {
        Span character = span_first_character(rest);
        uint32_t code = span_take_character(&rest);
        bool is_other_script = code >= 0x80 && is_letter(character);
        /* Joiners and variation selectors belong to the spelling of names in some scripts. */
        bool is_meant =
            is_unusual_space(code) ? !is_one_item : is_other_script && follows_other_script;
        if (is_meant || !IS_IN_RANGES(code, IGNORABLE)) {
            for (const char *at = character.start; at < character.end; at++, kept++) {
                clean[kept] = clean[at - typed];
                typed[kept] = *at;
            }
            follows_other_script = is_other_script;
        }
    }
    memset(typed + kept, ' ', span_length(part) - kept);
    memset(clean + kept, ' ', span_length(part) - kept);
}
