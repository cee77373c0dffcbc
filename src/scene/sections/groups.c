/* Counts the bodies and joints that each section will make, before any is made: limits are then
 * enforced before memory is spent, and a name can refer to a later section. */
#include "sections/sections.h"

static bool makes_a_group(const Section *section) {
    return section->kind == KIND_BODY || section->kind == KIND_CHAIN || section->kind == KIND_JOINT;
}

static bool reserve(Fields *fields, int64_t bodies, int64_t joints) {
    Description *description = &fields->loader->description;
    Key key = fields->section->kind == KIND_CHAIN ? KEY_LINKS : KEY_COUNT;
    bool too_many_bodies = description->body_count + bodies > MAX_BODIES;
    if (too_many_bodies || description->joint_count + joints > MAX_JOINTS) {
        long long total =
            too_many_bodies ? description->body_count + bodies : description->joint_count + joints;
        return field_fail(fields, key, "too many %s: this makes %lld, and the limit is %d",
                          too_many_bodies ? "bodies" : "joints", total,
                          too_many_bodies ? MAX_BODIES : MAX_JOINTS);
    }
    fields->section->group = description->group_count++;
    fields->loader->groups[fields->section->group] =
        (SceneGroup){.name = fields_name(fields, false),
                     .bodies = {description->body_count, (int)bodies},
                     .joints = {description->joint_count, (int)joints},
                     .chain = fields->section->kind == KIND_CHAIN,
                     .line = fields->section->line};
    description->body_count += (int)bodies;
    description->joint_count += (int)joints;
    fields->section->counted = true;
    return bodies == 0 || count_geometry(fields, bodies, 0);
}

/* False only when a limit is passed. */
static bool plan_group(Fields *fields) {
    Section *section = fields->section;
    section->indexed = section->kind == KIND_CHAIN || field_given(fields, KEY_COUNT);
    if (section->kind == KIND_CHAIN) {
        field_require(fields, KEY_LINKS, "'links', the number of its links");
        int links = field_whole(fields, KEY_LINKS);
        int ends = chain_end_is_attached(fields, KEY_ATTACH_FROM) +
                   chain_end_is_attached(fields, KEY_ATTACH_TO);
        return links == 0 || reserve(fields, links, links - 1 + ends);
    }
    int64_t count = read_copies(fields).count;
    bool is_body = section->kind == KIND_BODY;
    return count == 0 || reserve(fields, is_body ? count : 0, is_body ? 0 : count);
}

void plan_groups(Loader *loader) {
    plan_measures(loader);
    size_t group_count = 0;
    for (const Section *section = loader->sections; section; section = section->next) {
        group_count += makes_a_group(section);
    }
    loader->groups = ARENA_NEW(&loader->arena, SceneGroup, group_count);
    bool is_within_limits = true;
    for (Section *section = loader->sections;
         section && is_within_limits && !loader_has_stopped(loader); section = section->next) {
        if (makes_a_group(section)) {
            Fields fields;
            fields_open(&fields, loader, section);
            is_within_limits = plan_group(&fields);
        }
    }
    if (!is_within_limits) {
        loader->past_a_limit = true;
        return;
    }
    plan_events(loader);
    loader->bodies = ARENA_NEW(&loader->arena, SceneBody, loader->description.body_count);
    loader->joints = ARENA_NEW(&loader->arena, SceneJoint, loader->description.joint_count);
    loader->description.groups = loader->groups;
    loader->description.bodies = loader->bodies;
    loader->description.joints = loader->joints;
}
