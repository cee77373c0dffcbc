/* The state hash: 64-bit FNV-1a over the bits of each body's pose and motion. */
#ifndef MOONPHYS_STATE_HASH_H
#define MOONPHYS_STATE_HASH_H

#include <moonphys/moonphys.h>
#include <string.h>

#define STATE_HASH_START UINT64_C(0xcbf29ce484222325)
#define STATE_HASH_PRIME UINT64_C(0x100000001b3)

static inline uint64_t state_hash_add(uint64_t hash, const mp_body_state *body) {
    const double numbers[] = {body->position.x, body->position.y, body->angle,
                              body->velocity.x, body->velocity.y, body->angular_velocity};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &numbers[i], sizeof bits);
        for (int shift = 0; shift < 64; shift += 8) {
            hash = (hash ^ ((bits >> shift) & 0xff)) * STATE_HASH_PRIME;
        }
    }
    return hash;
}

#endif
