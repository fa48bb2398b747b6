/* Disjoint sets over an array of parents, in which a root is its own parent. */
#ifndef TOMBFALL_ANALYSIS_SETS_H
#define TOMBFALL_ANALYSIS_SETS_H

static inline int sets_root(int *parents, int member) {
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

#endif
