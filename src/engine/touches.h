/* Which bodies touch, and the events of their meeting and parting. It goes by bodies and not by
 * pieces, so nothing happens where one slides from a segment to the next. */
#ifndef MOONPHYS_TOUCHES_H
#define MOONPHYS_TOUCHES_H

#include "collision/contact.h"

typedef struct Touch {
    uint64_t key;          /* of the two bodies */
    uint64_t stride;       /* the last in which they were seen to touch, or UINT64_MAX for ever */
    mp_contact_event last; /* where they were then */
} Touch;

typedef struct Touches {
    ARRAY(Touch) all; /* by rising key */
    ARRAY(mp_contact_event) events;
} Touches;

/* How two bodies were found. */
typedef enum Meeting {
    MEETS_SOFTLY,
    MEETS_WITH_A_BLOW,
    MEETS_AND_BOUNCES,
    MEETS_AND_STICKS
} Meeting;

/* An event of a contact's point, `time` into the stride, that is yet to be given its kind. */
mp_contact_event touch_at(const mp_world *world, const Contact *contact, int point, double time);

/* `parting` is the speed at which they bounce off. */
void touches_note(mp_world *world, mp_contact_event event, Meeting meeting, double parting);

/* Notes the contacts of the team just solved, before its bodies move. */
void touches_note_team(mp_world *world);

/* Notes what sensors see in this stride, before any body moves. */
void touches_note_sensors(mp_world *world);

/* Ends the touches of moving bodies that were not noted in this stride. */
void touches_end_stride(mp_world *world);

#endif
