/* Public structs only grow at the end, so a caller's may be shorter or longer than ours. These
 * helpers copy the part that both know. */
#ifndef MOONPHYS_SIZED_H
#define MOONPHYS_SIZED_H

#include <moonphys/moonphys.h>
#include <string.h>

/* The size of a struct up to and with a field. Given the last field of the first release, that is
 * the least that any caller can have. */
#define SIZE_THROUGH(Type, field) (offsetof(Type, field) + sizeof(((Type *)NULL)->field))

static inline void sized_write(void *theirs, size_t their_size, const void *ours, size_t our_size) {
    memset(theirs, 0, their_size);
    memcpy(theirs, ours, their_size < our_size ? their_size : our_size);
}

/* Fills a caller's definition from our defaults. Both begin with their size. */
static inline mp_status def_write(void *theirs, size_t their_size, const void *defaults,
                                  size_t least_size) {
    if (!theirs || their_size < least_size) {
        return MP_ERROR_ARGUMENT;
    }
    sized_write(theirs, their_size, defaults, *(const size_t *)defaults);
    memcpy(theirs, &their_size, sizeof their_size);
    return MP_OK;
}

/* Lays a caller's definition over ours, which holds the defaults. */
static inline bool def_read(void *ours, const void *theirs, size_t least_size) {
    size_t our_size = *(const size_t *)ours;
    size_t their_size = theirs ? *(const size_t *)theirs : 0;
    if (!theirs || their_size < least_size) {
        return false;
    }
    memcpy(ours, theirs, their_size < our_size ? their_size : our_size);
    memcpy(ours, &our_size, sizeof our_size);
    return true;
}

/* A caller's array, which takes as many elements as fit and counts them all. */
typedef struct Listing {
    void *elements;
    size_t element_size, capacity, count;
} Listing;

static inline bool listing_is_valid(const Listing *listing, size_t least_size) {
    return listing->capacity == 0 || (listing->elements && listing->element_size >= least_size);
}

static inline void listing_add(Listing *listing, const void *element, size_t size) {
    if (listing->count < listing->capacity) {
        char *place = (char *)listing->elements + listing->count * listing->element_size;
        sized_write(place, listing->element_size, element, size);
    }
    listing->count++;
}

#endif
