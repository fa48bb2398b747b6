/* --seed hashes its text exactly as it is, so that every seed keeps its maze. Where the text was
 * probably meant as something else, a note on standard error says what. */
#ifndef TOMBFALL_CLI_SEED_NOTE_H
#define TOMBFALL_CLI_SEED_NOTE_H

void seed_note_print(const char *seed);

#endif
