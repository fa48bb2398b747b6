#include "maze/links.h"

Cells links_advance(Links *links, Cells floor, Cells marked) {
    Cells joined = 0;
    Cells covered = 0;
    int count = 0;
    /* Each old set becomes the runs under it, merged with any new set that shares one. New sets
     * never outnumber the old ones read so far, so the array is rewritten in place. */
    for (int i = 0; i < links->count; i++) {
        Cells set = row_spread(links->sets[i], floor);
        joined |= (links->sets[i] & marked) != 0 ? set : 0;
        for (int j = count - 1; j >= 0 && (set & covered) != 0; j--) {
            if ((links->sets[j] & set) != 0) {
                set |= links->sets[j];
                links->sets[j] = links->sets[--count];
            }
        }
        if (set != 0) {
            links->sets[count++] = set;
            covered |= set;
        }
    }
    for (Cells fresh = floor & ~covered; fresh != 0;) {
        links->sets[count++] = row_take_run(&fresh);
    }
    links->count = count;
    return links_joined(links, joined);
}

Cells links_joined(const Links *links, Cells cells) {
    Cells joined = 0;
    for (int i = 0; i < links->count; i++) {
        joined |= (links->sets[i] & cells) != 0 ? links->sets[i] : 0;
    }
    return joined;
}
