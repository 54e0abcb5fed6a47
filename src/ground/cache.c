#include "vedette/ground/cache.h"

#include "ground/cache_lookup.h"

#include <stdlib.h>
#include <string.h>

/* Most results are wanted again at once or never, and a larger cache is slower to look in. */
enum { ROUTES = 64, WALKS = 128, SIGHTS = 256 };

/* A result counts only while its version is the terrain's. A new one takes the place of an old. */
struct cache_slot {
    struct cache_key key;
    uint64_t version;
};

struct ground_cache {
    uint64_t version; /* of the terrain that is copied here; 0 before there is any */
    LIST(struct feature) features;
    LIST(struct point) corners;
    int scale;

    /* Each result lies beside its key, so that one fetch from memory brings both. */
    struct {
        struct cache_slot slot;
        struct route result;
    } routes[ROUTES];
    struct {
        struct cache_slot slot;
        struct walk result;
    } walks[WALKS];
    struct {
        struct cache_slot slot;
        struct line_of_sight result;
    } sights[SIGHTS];
};

struct ground_cache *ground_cache_new(void)
{
    return calloc(1, sizeof(struct ground_cache));
}

void ground_cache_free(struct ground_cache *cache)
{
    if (!cache)
        return;
    free(cache->features.at);
    free(cache->corners.at);
    free(cache);
}

/* Features that differ only in their padding are taken for a change, which costs only time. */
static bool has_copy_of(const struct ground_cache *cache, const struct terrain *terrain)
{
    return cache->features.count == terrain->count && cache->scale == terrain->scale &&
           memcmp((const void *)cache->features.at, (const void *)terrain->features,
                  (size_t)terrain->count * sizeof *terrain->features) == 0 &&
           memcmp(cache->corners.at, terrain->corners,
                  (size_t)cache->corners.count * sizeof *terrain->corners) == 0;
}

static bool take_copy_of(struct ground_cache *cache, const struct terrain *terrain)
{
    int corners = 0;

    for (int i = 0; i < terrain->count; i++)
        corners =
            MAX(corners, terrain->features[i].first_corner + terrain->features[i].corner_count);
    cache->version++;
    cache->scale = terrain->scale;
    cache->features.count = 0;
    if (!list_resize(&cache->corners, sizeof *terrain->corners, corners) ||
        !list_resize(&cache->features, sizeof *terrain->features, terrain->count))
        return false;
    memcpy(cache->features.at, terrain->features,
           (size_t)terrain->count * sizeof *terrain->features);
    memcpy(cache->corners.at, terrain->corners, (size_t)corners * sizeof *terrain->corners);
    return true;
}

/* An empty table is quicker to measure than to look up. */
static bool is_ready(const struct terrain *terrain)
{
    return terrain->cache && terrain->count > 0 &&
           (has_copy_of(terrain->cache, terrain) || take_copy_of(terrain->cache, terrain));
}

static uint32_t hash_of(const struct cache_key *key)
{
    const uint32_t sum = (uint32_t)key->from.x * 0x9e3779b1U + (uint32_t)key->from.y * 0x85ebca6bU +
                         (uint32_t)key->to.x * 0xc2b2ae35U + (uint32_t)key->to.y * 0x27d4eb2fU +
                         (uint32_t)key->lengths[0] * 0x165667b1U +
                         (uint32_t)key->lengths[1] * 0x2545f491U +
                         (uint32_t)key->kinds * 0x7feb352dU;

    return sum >> 16;
}

/* Returns whether the slot held that key already. */
static bool claim(struct cache_slot *slot, uint64_t version, const struct cache_key *key)
{
    const struct cache_key *held = &slot->key;
    bool same = slot->version == version && same_point(held->from, key->from) &&
                same_point(held->to, key->to) && held->kinds == key->kinds;

    for (int i = 0; i < COUNT(key->lengths); i++)
        same = same && held->lengths[i] == key->lengths[i];
    if (!same)
        *slot = (struct cache_slot){*key, version};
    return same;
}

struct route *cached_route(const struct terrain *terrain, const struct cache_key *key, bool *known)
{
    const uint32_t at = hash_of(key) % ROUTES;

    if (!is_ready(terrain))
        return NULL;
    *known = claim(&terrain->cache->routes[at].slot, terrain->cache->version, key);
    return &terrain->cache->routes[at].result;
}

struct walk *cached_walk(const struct terrain *terrain, const struct cache_key *key, bool *known)
{
    const uint32_t at = hash_of(key) % WALKS;

    if (!is_ready(terrain))
        return NULL;
    *known = claim(&terrain->cache->walks[at].slot, terrain->cache->version, key);
    return &terrain->cache->walks[at].result;
}

struct line_of_sight *cached_sight(const struct terrain *terrain, const struct cache_key *key,
                                   bool *known)
{
    const uint32_t at = hash_of(key) % SIGHTS;

    if (!is_ready(terrain))
        return NULL;
    *known = claim(&terrain->cache->sights[at].slot, terrain->cache->version, key);
    return &terrain->cache->sights[at].result;
}
