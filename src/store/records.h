/* Records, high scores and kept replays in the data folder (see platform/data_folder.h).
 *
 * Nothing is cached. Each change locks the folder, reads the file, merges and replaces it, so two
 * copies of the game lose nothing. A file that cannot be read is reported and never overwritten. No
 * failure here should stop a game: show the problem and play on. */
#ifndef TOMBFALL_STORE_RECORDS_H
#define TOMBFALL_STORE_RECORDS_H

#include "files/files.h"
#include "store/record.h"

/* With no file yet, or on failure, the result is empty but usable. */
bool records_load(const char *folder, const Category *category, Record *record, Problem *problem);
bool records_load_high_scores(const char *folder, const Rules *rules, HighScores *scores,
                              Problem *problem);

/* Appends one byte, with no lock and no wait for the disk. */
bool records_count_attempt(const char *folder, const Category *category, Problem *problem);

/* Hands in a sealed recording, once, however the run ended: an abandoned one can still hold a best
 * segment or a score. It is kept for good if it is a best or a high score, and else among the
 * recent runs. One abandoned within seconds costs no I/O. On failure, `beaten` tells what was
 * saved. */
bool records_submit(const char *folder, const Category *category, const Replay *replay,
                    const char *initials, Beaten *beaten, Problem *problem);

/* Changes the initials of a high score that has been submitted. */
bool records_sign(const char *folder, const Rules *rules, const RecordedRun *entry,
                  const char *initials, Problem *problem);

void records_replay_path(const char *folder, const RecordedRun *entry, char path[PATH_SIZE]);

typedef struct {
    Record *records; /* the latest best first; the caller frees it */
    int count;
} RecordList;

/* Fails if any file could not be read, but still lists the others. */
bool records_list(const char *folder, RecordList *list, Problem *problem);

enum { RECORDS_RECENT_RUNS = 100 };

/* The replays of that many runs, kept for good or not: the latest first, named as in an
 * RecordedRun. */
bool records_list_recent(const char *folder, FileList *list, Problem *problem);

/* Saves a record as LiveSplit's splits. */
bool records_export(const Record *record, const char *path, Problem *problem);

/* The same, under a new name in the data folder: the timer keeps its history in the earlier ones.
 */
bool records_export_to_folder(const char *folder, const Record *record, char path[PATH_SIZE],
                              Problem *problem);

/* Removes the temporary files of saves that were killed. */
void records_remove_leftovers(const char *folder);

#endif
