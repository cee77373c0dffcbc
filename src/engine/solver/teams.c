#include "world.h"

#include <string.h>

uint8_t affordable_level(const Stride *stride, unsigned least, double pace, double bodies) {
    unsigned level = least;
    while ((1 << level) * stride->rate < pace && level < MAX_LEVEL &&
           is_affordable(stride, (2 << level) * stride->rate, bodies)) {
        level++;
    }
    return (uint8_t)level;
}

/* A long stride keeps the pace of the short ones that it stands for. That can be lower than usual
 * for their length, unless the island is delicate. */
static unsigned least_level(const mp_world *world, const Member *island) {
    static const double AMPLE_RATE = HIGHEST_RATE / 4.0;
    /* A quick linkage keeps one pace, since changing it in time with a swing would feed that. */
    static const double SLOW_JOINT_PACE = 20;
    const Stride *stride = &world->stride;
    if (!world->settings.refine) {
        return island->level;
    }
    double rate = stride->rate;
    if (!island->is_delicate) {
        bool is_quick = island->level == LINKAGE_LEVEL &&
                        island->pace * world->settings.time_scale > SLOW_JOINT_PACE;
        rate = min_of(rate * stride->parts, (is_quick ? 2 : 1) * AMPLE_RATE * stride->tempo);
    } else if (is_long(stride)) {
        rate = affordable_rate(stride, island->size, 0);
    }
    unsigned level = 0;
    while ((1 << level) * stride->rate < (1 << island->level) * rate * (1 - ROUNDING)) {
        level++;
    }
    return level;
}

/* `care` is what substeps_needed makes of a pace of 1. */
static uint8_t choose_level(mp_world *world, const Member *island, double care) {
    if (world->settings.substeps != 0) {
        return CONTACT_LEVEL;
    }
    if (island->level == FLYING_LEVEL) {
        return FLYING_LEVEL;
    }
    /* The heaviest body may press so far into the lightest; small islands are cheap to do well.
     * Between two such bodies a contact's stiffness is mass · (CONTACT_RADIANS · pace)². */
    double sag = min_of(CONTACT_SLOP * (1 + island->size / 8.0), CONTACT_DEEPEST / 2);
    double for_contacts = min_of(island->weight, island->pressing) * island->yield /
                          (sag * (CONTACT_RADIANS * CONTACT_RADIANS));
    double pace = max_of(island->pace, sqrt(max_of(for_contacts, island->sway * island->weight)));
    uint8_t level =
        affordable_level(&world->stride, least_level(world, island), pace * care, island->size);
    /* What is short only of the extra care of a fine stride is no shortcut. */
    if ((1 << level) * world->stride.rate < pace) {
        note_shortcut(world, MP_SHORTCUT_FEW_SUBSTEPS, GROUND, island->body);
    }
    return level;
}

/* `open` has each level's latest team. A long stride has one team in all, since it cannot be given
 * up once any team has been stored. */
static uint32_t join_team(mp_world *world, uint32_t open[MAX_LEVEL + 1], const Member *island,
                          uint8_t level) {
    enum { CACHED_BODIES = 512 };
    Teams *teams = &world->teams;
    uint32_t *latest = &open[is_long(&world->stride) ? 0 : level];
    if (*latest == NONE ||
        (teams->all.items[*latest].member_count >= CACHED_BODIES + teams->shared_count &&
         !is_long(&world->stride))) {
        if (!ARRAY_MAKE_ROOM(&world->memory, teams->all, 1)) {
            return NONE;
        }
        *latest = teams->all.count;
        ARRAY_PUSH(teams->all, (Team){0});
    }
    Team *team = &teams->all.items[*latest];
    team->level = level > team->level ? level : team->level;
    team->member_count += island->size;
    return *latest;
}

static bool is_cold(const mp_world *world, const Member *member, const Member *island) {
    return member->yield > 0 && island->size <= FEW_BODIES &&
           is_new_body(world, &world->bodies.items[member->body]);
}

static bool assign_teams(mp_world *world) {
    Member *members = world->islands.members.items;
    bool may_be_cold = world->settings.refine && world->strides.now == 0;
    double care = substeps_needed(&world->stride, 1);
    uint32_t open[MAX_LEVEL + 1];
    memset(open, UINT8_MAX, sizeof open);
    world->teams.all.count = 0;
    for (Member *member = members; member < members + world->islands.members.count; member++) {
        const Member *island = &members[member->root];
        if (member->size == 0) {
            continue;
        }
        member->team = member == island
                           ? join_team(world, open, island, choose_level(world, island, care))
                           : island->team;
        if (member->team == NONE) {
            return false;
        }
        if (may_be_cold && is_cold(world, member, island)) {
            world->teams.all.items[member->team].is_cold = true;
        }
    }
    return true;
}

static void fill_roster(Teams *teams, const Islands *islands) {
    uint32_t first = teams->shared_count;
    for (Team *team = teams->all.items; team < teams->all.items + teams->all.count; team++) {
        team->first_member = first;
        first += team->member_count;
        team->member_count = 0;
    }
    uint32_t shared = 0;
    for (uint32_t i = 0; i < islands->members.count; i++) {
        const Member *member = &islands->members.items[i];
        if (member->size > 0) {
            Team *team = &teams->all.items[member->team];
            teams->roster.items[team->first_member + team->member_count++] = i;
        } else {
            teams->roster.items[shared++] = i;
        }
    }
}

static Team *team_of_link(const mp_world *world, const Link *link) {
    return &world->teams.all.items[dynamic_member(&world->islands, link)->team];
}

/* It keeps their order within an island, and so its motion. */
static bool sort_links(mp_world *world) {
    Teams *teams = &world->teams;
    Link *links = world->islands.links.items;
    uint32_t count = world->islands.links.count;
    if (teams->all.count == 1 || count == 0) {
        teams->all.items->link_count = count;
        return true;
    }
    if (!ARRAY_RESERVE(&world->memory, teams->unsorted_links, count)) {
        return false;
    }
    Link *unsorted = teams->unsorted_links.items;
    for (uint32_t i = 0; i < count; i++) {
        unsorted[i] = links[i];
        team_of_link(world, &links[i])->link_count++;
    }
    uint32_t first = 0;
    for (Team *team = teams->all.items; team < teams->all.items + teams->all.count; team++) {
        team->first_link = first;
        first += team->link_count;
        team->link_count = 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        Team *team = team_of_link(world, &unsorted[i]);
        links[team->first_link + team->link_count++] = unsorted[i];
    }
    return true;
}

bool teams_form(mp_world *world) {
    world->teams.shared_count = world->islands.members.count - world->islands.dynamic_count;
    if (!assign_teams(world) ||
        !ARRAY_RESERVE(&world->memory, world->teams.roster, world->islands.members.count)) {
        return false;
    }
    if (world->teams.all.count == 0) {
        return true;
    }
    fill_roster(&world->teams, &world->islands);
    return sort_links(world);
}
